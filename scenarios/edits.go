package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

const (
	// mostEdits is how many edits are listed one by one. Beyond it, those under one key count as one.
	mostEdits = 40
	// mostCellEdits is the same for the cells of one table.
	mostCellEdits = 4
)

// notPlayed has the keys that change no fight.
var notPlayed = []string{"title", "assumes", "labels", "measures", "targets", "unsure"}

// An Edit is one difference between two sets of merged rules.
type Edit struct {
	Path string
	// From and To are the values as a file would write them. One is empty for something added or removed.
	From, To string

	keys []string
	// reorders is true if the edit is to the order of a map's entries.
	reorders bool
}

// Edits are the differences between two sets of merged rules.
type Edits struct {
	// Played has the edits that a fight can meet.
	Played []Edit
	// Others has the paths of the rest, but for those in the bestiary, which may be private and are only counted.
	Others   []string
	Bestiary int

	before, after *variant
}

// Diff lists what differs between the rules of two files, each under its own settings.
func Diff(before, after *File, setBefore, setAfter []Setting) (*Edits, error) {
	e := &Edits{}
	var faults tree.Faults
	e.before, e.after = before.variant(setBefore, &faults, false), after.variant(setAfter, &faults, false)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	was, now := e.before.Root.Get("sides").Keys(), e.after.Root.Get("sides").Keys()
	if len(was) == 2 && len(now) == 2 && (was[0] == now[1] || was[1] == now[0]) {
		return nil, fault.At(e.after.Root.Get("sides").Pos, "the sides are in a different order in the two files, so their wins cannot be compared; put %s first in both", was[0])
	}
	plain := []*tree.Node{e.before.written(), e.after.written()}
	played := model.NewNeeds().Trim([]*tree.Node{without(plain[0], notPlayed...), without(plain[1], notPlayed...)})
	for depth := tree.MaxDepth; depth == tree.MaxDepth || len(e.Played) > mostEdits; depth = min(depth-1, 3) {
		e.Played, e.Others, e.Bestiary = nil, nil, 0
		e.compare(nil, version{e.before.Root, plain[0], played[0]}, version{e.after.Root, plain[1], played[1]}, depth)
	}
	return e, nil
}

func without(m *tree.Node, keys ...string) *tree.Node {
	return m.WithEntries(slices.DeleteFunc(slices.Clone(m.Entries()), func(e tree.Entry) bool { return slices.Contains(keys, e.Key) }))
}

// A version is one place in one file's rules: as merged, with each formula written out, and cut to what fights read.
type version struct{ merged, plain, played *tree.Node }

func (v version) at(key string) version {
	e, _ := v.merged.Find(key)
	return version{e.Value, v.plain.Get(e.Key), v.played.Get(e.Key)}
}

func isMap(n *tree.Node) bool { return n != nil && n.Kind == tree.Map }

func spelt(n *tree.Node) string {
	switch {
	case n == nil || n.Kind == tree.Empty:
		return ""
	case n.Kind == tree.Scalar:
		return n.Text
	}
	return tree.Flow(n)
}

// compare adds the edits under keys, going at most so many keys further down.
func (e *Edits) compare(keys []string, a, b version, depth int) {
	if spelt(a.plain) == spelt(b.plain) {
		return
	}
	// A top-level key that one file lacks is an empty map there.
	opens := isMap(a.merged) && isMap(b.merged) || len(keys) == 1 && isMap(cmp.Or(a.merged, b.merged)) && (a.merged == nil || b.merged == nil)
	if !opens || depth == 0 || len(keys) == 1 && slices.Contains(notPlayed, keys[0]) {
		e.add(keys, a, b)
		return
	}
	listed := len(e.Played)
	names := slices.Concat(b.merged.Keys(), slices.DeleteFunc(a.merged.Keys(), func(key string) bool { return b.merged.Get(key) != nil }))
	for _, name := range names {
		e.compare(append(slices.Clip(keys), name), a.at(name), b.at(name), depth-1)
	}
	if len(keys) == 2 && keys[0] == "tables" && len(e.Played) > listed+mostCellEdits {
		e.Played = e.Played[:listed]
		e.add(keys, a, b)
	}
	ordered := len(keys) == 2 && keys[0] == "sides" || len(keys) == 1 && (keys[0] == "triggers" || keys[0] == "encounters")
	if was, now := keysAlsoIn(a.merged, b.merged), keysAlsoIn(b.merged, a.merged); ordered && was != now {
		e.Played = append(e.Played, Edit{Path: "the order of " + strings.Join(keys, "."), From: was, To: now, keys: keys, reorders: true})
	}
}

func keysAlsoIn(m, other *tree.Node) string {
	return strings.Join(slices.DeleteFunc(m.Keys(), func(key string) bool { return other.Get(key) == nil }), ", ")
}

func (e *Edits) add(keys []string, a, b version) {
	edit := Edit{Path: schema.Path{Keys: keys}.String(), From: spelt(a.played), To: spelt(b.played), keys: keys}
	switch {
	case edit.From != edit.To:
		// A stat that a group does not give itself still has a value.
		edit.From, edit.To = cmp.Or(edit.From, e.before.inherited(keys)), cmp.Or(edit.To, e.after.inherited(keys))
		e.Played = append(e.Played, edit)
	case keys[0] == "creatures":
		e.Bestiary++
	default:
		e.Others = append(e.Others, edit.Path)
	}
}

func (v *variant) inherited(keys []string) string {
	if keys[0] == "sides" && len(keys) == 4 || (keys[0] == "weapons" || keys[0] == "creatures") && len(keys) == 3 {
		return v.present(schema.Path{Keys: keys})
	}
	return ""
}

// Rules returns the earlier rules with some of the edits made, given by their places in [Edits.Played]. They have no
// measures, which might read what is not there.
func (e *Edits) Rules(edits ...int) (*rules.Rules, error) {
	root := e.before.Root
	for _, i := range slices.Sorted(slices.Values(edits)) {
		root = e.Played[i].apply(root, e.after.Root, e.Played[i].keys)
	}
	b := &model.Builder{Root: without(root, "measures", "targets"), Faults: new(tree.Faults), Pos: e.after.Pos, Elsewhere: e.after.Elsewhere}
	r := b.Rules()
	b.RequireWeapons(r)
	return r, b.Faults.Err()
}

// apply returns the map m with what keys lead to made as it is in the map after.
func (e Edit) apply(m, after *tree.Node, keys []string) *tree.Node {
	if len(keys) == 0 && !e.reorders {
		return after
	}
	if m == nil {
		m = after.WithEntries(nil)
	}
	entries := slices.Clone(m.Entries())
	place := func(key string) int { return slices.Index(after.Keys(), key) }
	if len(keys) == 0 {
		slices.SortStableFunc(entries, func(a, b tree.Entry) int { return place(a.Key) - place(b.Key) })
		return m.WithEntries(entries)
	}
	entry, had := m.Find(keys[0])
	at := slices.Index(m.Keys(), entry.Key)
	if had {
		entries = slices.Delete(entries, at, at+1)
	} else {
		// A new entry goes before the first that follows it in after.
		entry, _ = after.Find(keys[0])
		at = slices.IndexFunc(append(entries, tree.Entry{}), func(next tree.Entry) bool { return next.Value == nil || place(next.Key) > place(entry.Key) })
	}
	if entry.Value = e.apply(m.Get(keys[0]), after.Get(keys[0]), keys[1:]); entry.Value != nil {
		entries = slices.Insert(entries, at, entry)
	}
	return m.WithEntries(entries)
}

// EditedChoices returns the options' choices that both files have, but with different settings.
func EditedChoices(before, after *File) (edited []Setting) {
	for _, option := range after.options.Entries() {
		for _, choice := range option.Value.Keys() {
			if before.options.Get(option.Key, choice) != nil && before.choiceText(option.Key, choice) != after.choiceText(option.Key, choice) {
				edited = append(edited, Setting{Key: option.Key, Value: choice})
			}
		}
	}
	return edited
}

func (f *File) choiceText(option, choice string) string {
	var text strings.Builder
	for _, s := range f.steps {
		if s.option != option || s.choice != formula.Fold(choice) {
			continue
		}
		if text.WriteString(spelt(s.patch)); s.pick != nil {
			text.WriteString(s.pick.option + "=" + s.pick.choice)
		}
	}
	return text.String()
}
