// Package scenarios reads rulesets and scenarios, applies settings to them, and holds the bundled ones.
//
// [Open] reads a file and all that it extends, checks them, and parses each formula once. The result is a
// list of patches in the order that docs/files.md gives: for each file its keys, its options' choices and
// its set. A variant is those patches merged, less the choices not picked, with its own settings on top.
// Merging copies only what differs, so thousands of variants cost little and share their tables.
//
// Files are read only through an [fs.FS]. Every mistake in one is a [fault.Fault].
package scenarios

import (
	"io/fs"
	"sync"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// A File is a ruleset or scenario with everything that it extends. It is safe for concurrent use.
type File struct {
	pos    fault.Pos
	reader *reader
	steps  []step
	// layers has each file, the extended before the extending.
	layers []layer
	// everything is the steps with every choice taken, which is all that a path could name.
	everything *tree.Node
	// options maps each option to its choices, over all the files.
	options *tree.Node
	vary    []Axis
	// varied has a patch for each value in vary.
	varied []*tree.Node
	// reads has the stats and fields that are read under any choice or variant.
	reads *model.Reads
	// notes say which of the user's own files took the place of bundled ones.
	notes []error
	// merged has the tree for each combination of choices met so far.
	merged sync.Map
	asked  asked
}

// Open reads the file called name: a slash-separated path inside fsys, or a bundled name. The files that it
// names are found relative to it. With a nil fsys there are only the bundled files.
func Open(fsys fs.FS, name string) (*File, error) { return OpenIn(fsys, ".", name) }

// OpenIn is [Open] from the folder dir of fsys. A name that starts with a slash starts at the root of fsys, and
// C:\games\rules.yaml is C:/games/rules.yaml there. Messages show a full path by its last part, and others as given.
func OpenIn(fsys fs.FS, dir, name string) (*File, error) {
	f := &File{reader: newReader(fsys, dir)}
	l := loader{file: f, done: map[string]bool{}}
	l.open(name)
	if l.faults.Err() == nil {
		return f, nil
	}
	if !l.incomplete {
		// Go on to the faults that only the merged whole shows, to report them all at once.
		f.variant(nil, &l.faults, false).Rules()
	}
	return nil, l.faults.Err()
}

// Rules returns the rules under some settings, of which later ones win.
func (f *File) Rules(settings ...Setting) (*rules.Rules, error) {
	return build(f, settings, false, func(v *variant) *rules.Rules {
		r := v.Rules()
		v.RequireWeapons(r)
		return r
	})
}

// Matchup returns one attacker against one defender. Besides the settings of [File.Rules] it takes attacker
// and defender (a group or a bestiary entry), weapon, range, attacker.STAT, defender.STAT and weapon.FIELD.
func (f *File) Matchup(settings ...Setting) (*rules.Matchup, error) {
	return build(f, settings, true, func(v *variant) *rules.Matchup { return v.Matchup(v.roles) })
}

// WeaponNames returns the file's weapons in order, then those written inside the groups' lists.
func (f *File) WeaponNames(settings ...Setting) ([]string, error) {
	return build(f, settings, true, func(v *variant) []string {
		return v.WeaponNames(v.Stats(v.Role(v.roles, "attacker").Value))
	})
}

// build merges for some settings and returns what work makes of the result, unless either finds a fault.
func build[T any](f *File, settings []Setting, matchup bool, work func(*variant) T) (result T, err error) {
	var faults tree.Faults
	v := f.variant(settings, &faults, matchup)
	if err := faults.Err(); err != nil {
		return result, err
	}
	f.asked.note(settings, v.picks)
	built := work(v)
	if err := faults.Err(); err != nil {
		if model.LacksCreature(err) {
			// No warning is given after a fault, and the creature may be in what its book lost.
			err = fault.Join(append([]error{err}, f.losses(v, "creatures")...)...)
		}
		return result, err
	}
	return built, nil
}

// Decode reads the bytes of a text file: UTF-8, UTF-16 with its byte-order mark, or Windows-1252.
func Decode(data []byte) string { return text.Decode(data) }

// IsRules reports whether a text has a key that only rules have. It may still have mistakes in it.
func IsRules(contents string) bool {
	plainly, _ := schema.LooksLikeRules(text.Clean(contents))
	return plainly
}
