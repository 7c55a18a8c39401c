package scenarios

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// A Guess is one entry of a file's unsure: a path, and the values that it might really have.
type Guess struct {
	Axis
	Pos     fault.Pos
	Bundled bool

	file *File
	// declared is the step that gives the range, and end the place after the last step of that step's file.
	declared, end int
	// root is the rules up to end, in which the path is looked up.
	root *tree.Node
}

// Guesses returns the guesses that are in force under some settings.
func (f *File) Guesses(settings ...Setting) ([]Guess, error) {
	return build(f, settings, false, func(v *variant) (guesses []Guess) {
		for _, e := range v.Root.Get("unsure").Entries() {
			if e.Value.Kind == tree.Empty {
				continue
			}
			axis, err := fileAxis("unsure", e)
			if v.Faults.Join(err); err == nil && len(axis.Values) < 2 {
				v.Faults.Add(e.Value.Pos, "unsure needs a range for %s, as in 3..7, or a list of two or more values; "+
					"for a range of fractions give a step, as in 0..1:0.25", e.Key)
			}
			g := Guess{Axis: axis, Pos: e.Pos, Bundled: !f.reader.isUsers(e.Pos), file: f}
			g.findLayer(e, v.picks)
			guesses = append(guesses, g)
		}
		return guesses
	})
}

// findLayer finds the step that declares the guess. One that a setting declares counts as coming after them all.
func (g *Guess) findLayer(e tree.Entry, picks map[string]string) {
	steps := g.file.steps
	g.declared, g.end = len(steps), len(steps)
	for i, s := range steps {
		if n := s.patch.Get("unsure", e.Key); n != nil && n.Pos == e.Value.Pos {
			g.declared = i
		}
		if s.patch != nil && s.patch.Pos.File == e.Value.Pos.File {
			g.end = i + 1
		}
	}
	var editor tree.Editor
	for _, s := range steps[:g.end] {
		if s.choice == picks[s.option] {
			g.root = editor.Merge(g.root, s.patch)
		}
	}
}

// At returns the rules as they would be if the guess had one of its values. The value takes the place of the one that was
// guessed, so a later choice, file or setting that replaces that number still does.
func (g Guess) At(value Setting) (*File, error) {
	f := g.file
	if !strings.Contains(g.Key, "*") {
		f.asked.note([]Setting{value}, nil)
	}
	guessed := &File{pos: f.pos, reader: f.reader, options: f.options, reads: f.reads}
	var faults tree.Faults
	var added step
	if g.declared < len(f.steps) {
		added.option, added.choice = f.steps[g.declared].option, f.steps[g.declared].choice
	}
	if f.options.Get(g.Key) != nil {
		added.pick = f.pick(value, &faults)
		guessed.steps = slices.Insert(slices.Clone(f.steps), g.end, added)
		return guessed, faults.Err()
	}
	paths, err := schema.Finder{Root: g.root, Options: f.options, Stars: true}.Find(g.Key)
	if err != nil {
		return nil, fault.At(g.Pos, "unsure: %v", err)
	}
	after := map[int][]step{}
	for _, path := range paths {
		if len(paths) > 1 && g.root.Get(path.Keys...) == nil {
			continue // A star stands only for what has a value.
		}
		added.patch = f.checker(&faults).Patch(path, g.Pos, value.node)
		at := g.givenAt(path, added)
		after[at] = append(after[at], added)
	}
	for i, s := range f.steps {
		guessed.steps = append(append(guessed.steps, s), after[i]...)
	}
	return guessed, faults.Err()
}

// givenAt is the step that gives the guessed number: the last that has its path and applies when the guess does.
func (g Guess) givenAt(path schema.Path, when step) int {
	for i, s := range slices.Backward(g.file.steps[:g.end]) {
		if s.option == when.option && s.choice == when.choice && s.patch.Get(path.Keys...) != nil {
			return i
		}
	}
	return min(g.declared, g.end-1)
}

// keepGuesses takes out of a trimmed tree the guesses about what is no longer in it.
func keepGuesses(root *tree.Node, options *tree.Node) *tree.Node {
	unsure := root.Get("unsure")
	if unsure == nil {
		return root
	}
	kept := slices.DeleteFunc(slices.Clone(unsure.Entries()), func(e tree.Entry) bool {
		paths, _ := schema.Finder{Root: root, Stars: true}.Find(e.Key)
		return options.Get(e.Key) != nil || !slices.ContainsFunc(paths, func(p schema.Path) bool {
			return root.Get(p.Keys...) != nil || p.Keys[0] == "sides" || len(p.Keys) == 1
		})
	})
	entries := slices.Clone(root.Entries())
	at := slices.Index(root.Keys(), "unsure")
	if entries[at].Value = unsure.WithEntries(kept); len(kept) == 0 {
		entries = slices.Delete(entries, at, at+1)
	}
	return root.WithEntries(entries)
}
