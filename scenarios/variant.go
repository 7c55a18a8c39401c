package scenarios

import (
	"fmt"
	"maps"
	"strings"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A pick is one choice of one option. The choice's name is folded.
type pick struct {
	option, choice string
	pos            fault.Pos
}

// A variant is a file merged under some settings, ready to build from.
type variant struct {
	*model.Builder
	// picks has the folded name of each option's choice.
	picks map[string]string
	roles model.Roles
	// patches has what each setting came to.
	patches []*tree.Node
}

func (f *File) variant(settings []Setting, faults *tree.Faults, matchup bool) *variant {
	var picked []*pick
	var paths []Setting
	for _, s := range settings {
		if s = s.placed(); f.options.Get(s.Key) == nil || matchup && f.namesRole(s) {
			paths = append(paths, s)
		} else if p := f.pick(s, faults); p != nil {
			picked = append(picked, p)
		}
	}
	v := &variant{picks: f.choose(picked, faults), roles: model.Roles{Names: map[string]*tree.Node{}}}
	v.Builder = &model.Builder{Root: f.merge(v.picks), Faults: faults, Pos: f.pos, Options: f.options, Elsewhere: f.reads}
	checker := f.checker(faults)
	var editor tree.Editor
	for _, s := range paths {
		if matchup && f.namesRole(s) && v.Root.Get("terms", s.Key) == nil {
			v.roles.Names[s.Key] = s.word()
			continue
		}
		patch, ofMatchup := s.patch(schema.Finder{Root: v.Root, Options: f.options, Matchup: matchup}, checker)
		if strings.Contains(s.Key+s.Value, "armo") {
			patch = (&model.Builder{Also: append(v.patches, patch), Elsewhere: f.reads}).Respell(patch)
		}
		if v.patches = append(v.patches, patch); ofMatchup {
			v.roles.Changes = editor.Merge(v.roles.Changes, patch)
		} else {
			v.Root = editor.Merge(v.Root, patch)
		}
	}
	v.Also = []*tree.Node{v.roles.Changes}
	return v
}

// checker checks the values of settings, which may name spreadsheets.
func (f *File) checker(faults *tree.Faults) *schema.Checker {
	return &schema.Checker{Faults: faults, Sheet: func(ref *tree.Node, of string) *tree.Node {
		n, err := f.reader.sheet(ref, of)
		faults.Join(err)
		return n
	}}
}

// namesRole reports whether s says who attacks, who defends or with what, and is not a choice of the user's own option.
func (f *File) namesRole(s Setting) bool {
	return (s.Key == "attacker" || s.Key == "defender" || s.Key == "weapon") && f.options.Get(s.Key, s.word().Text) == nil
}

// pick reads a setting whose key is an option. It is nil after a fault.
func (f *File) pick(s Setting, faults *tree.Faults) *pick {
	choices, name := f.options.Get(s.Key), s.word()
	if choices.Get(name.Text) == nil {
		faults.Add(name.Pos, "the option %s has no choice %s%s", s.Key, text.Brief(name.Text), faults.Suggest(name.Text, choices, "its choices are"))
		return nil
	}
	return &pick{s.Key, formula.Fold(name.Text), name.Pos}
}

// choose settles every option. A choice may pick for other options, so it goes round until nothing changes.
func (f *File) choose(picked []*pick, faults *tree.Faults) map[string]string {
	first := map[string]string{}
	for _, e := range f.options.Entries() {
		first[e.Key] = formula.Fold(e.Value.Entries()[0].Key)
	}
	picks := first
	for round := 0; ; round++ {
		next, last := maps.Clone(first), f.pos
		for _, s := range f.steps {
			if s.pick != nil && s.choice == picks[s.option] {
				next[s.pick.option], last = s.pick.choice, s.pick.pos
			}
		}
		for _, p := range picked {
			next[p.option] = p.choice
		}
		if maps.Equal(next, picks) {
			return picks
		}
		if picks = next; round == tree.MaxDepth {
			faults.Add(last, "the choices of some options pick one another and never settle; remove one of those picks")
			return picks
		}
	}
}

// merge returns the files' own layers under picks.
func (f *File) merge(picks map[string]string) *tree.Node {
	key := fmt.Sprintf("%q", picks)
	if root, ok := f.merged.Load(key); ok {
		return root.(*tree.Node)
	}
	var editor tree.Editor
	var root *tree.Node
	for _, s := range f.steps {
		if s.choice == picks[s.option] {
			root = editor.Merge(root, s.patch)
		}
	}
	f.merged.Store(key, root)
	return root
}
