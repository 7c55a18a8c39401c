package scenarios

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Warnings returns likely mistakes in what the user wrote, such as a stat that no formula reads under any
// choice, and notes on how values were read. Each of settings counts even if a later one replaces it, so
// all the values of all axes may be passed at once.
func (f *File) Warnings(settings ...Setting) []*fault.Fault {
	list := f.allWarnings(settings)
	return list[:min(len(list), tree.MaxFaults)]
}

func (f *File) allWarnings(settings []Setting) []*fault.Fault {
	v := f.variant(settings, new(tree.Faults), true)
	v.Matchup(v.roles)

	// Formulas that the present choices and settings replace are read under others, so they count too.
	var editor tree.Editor
	var keys *tree.Node
	var written []*tree.Node
	readers := slices.Concat(v.patches, f.varied)
	for _, s := range f.steps {
		if written = append(written, s.patch); s.option == "" {
			keys = editor.Merge(keys, s.patch)
		} else {
			readers = append(readers, s.patch)
		}
	}
	for _, s := range settings {
		if s = s.placed(); s.Key != "weapon" && f.namesRole(s) {
			v.Remark(model.Like(s.word()))
		} else if s.Key == "weapon" {
			v.Weapon(v.Fields(s.word()), nil)
		}
	}
	for _, patch := range readers {
		v.Remark(patch)
	}
	missing, overridden := v.MissingColumns(), v.Overridden(readers)
	all := v.Reading(append(readers, keys))
	unread := all.Unread(slices.Concat(written, f.varied, v.patches), f.reader.isUsers)

	warnings := slices.Concat(f.notes, f.losses(v, "creatures"), f.losses(v, "weapons"))
	for _, w := range slices.Concat(unread, all.Misspelt(f.reader.isUsers), v.Notes, missing, overridden) {
		if f.reader.isUsers(w.Pos) {
			warnings = append(warnings, w)
		}
	}
	for _, s := range settings {
		if s.leftOut > 0 {
			warnings = append(warnings, fault.New("%s leaves out the bestiary's creatures that cannot fight (%d of them); tohit show says what stops each", s.Key, s.leftOut))
		}
	}
	return foldRanges(fault.List(fault.Join(warnings...)))
}

// losses tell of what was not read in the books that are named under a key.
func (f *File) losses(v *variant, key string) (all []error) {
	patches := slices.Concat(f.varied, v.patches)
	for _, s := range f.steps {
		patches = append(patches, s.patch)
	}
	for _, patch := range patches {
		if list := patch.Get(key); list != nil && list.Origin != nil {
			all = append(all, list.Origin.Losses...)
		}
	}
	return all
}

// foldRanges keeps the first note on a range of dice in each file, and has it count the others.
func foldRanges(warnings []*fault.Fault) (kept []*fault.Fault) {
	first, more := map[*fault.File]int{}, map[int]int{}
	for _, w := range warnings {
		if strings.Contains(w.Message, book.ReadAs) {
			if i, again := first[w.Pos.File]; again {
				more[i]++
				continue
			}
			first[w.Pos.File] = len(kept)
		}
		kept = append(kept, w)
	}
	for i, n := range more {
		kept[i] = fault.At(kept[i].Pos, "%s, and %d more in this file likewise; tohit show lists them", kept[i].Message, n)
	}
	return kept
}
