package scenarios

import (
	"slices"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Warnings returns likely mistakes in what the user wrote, such as a stat that no formula reads under any
// choice, and notes on how values were read. Each of settings counts even if a later one replaces it, so
// all the values of all axes may be passed at once.
func (f *File) Warnings(settings ...Setting) []*fault.Fault {
	v := f.variant(settings, new(tree.Faults), true)
	v.Matchup(v.cast)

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
	all := model.Builder{Root: v.Root, Also: append(readers, keys)}
	unread := all.Unread(slices.Concat(written, f.varied, v.patches), f.shelf.isUsers)

	var warnings []error
	for _, w := range slices.Concat(unread, v.Notes) {
		if f.shelf.isUsers(w.Pos) {
			warnings = append(warnings, w)
		}
	}
	list := fault.List(fault.Join(warnings...))
	return list[:min(len(list), tree.MaxFaults)]
}
