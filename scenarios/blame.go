package scenarios

import (
	"slices"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// Blame moves each failed look-up in err to the place where the user wrote the value that the table lacks, as in
// armour: lether. The settings are those of every variant. Other errors are returned as they are.
func (f *File) Blame(err error, settings ...Setting) error {
	faults := fault.List(err)
	if !slices.ContainsFunc(faults, func(one *fault.Fault) bool { return formula.FailedLookUp(one) != nil }) {
		return err
	}
	// What is layered last is the likeliest to be in play.
	patches := slices.Concat(f.varied, f.variant(settings, new(tree.Faults), true).patches)
	slices.Reverse(patches)
	for _, s := range slices.Backward(f.steps) {
		patches = append(patches, s.patch)
	}
	var moved []error
	for _, one := range faults {
		moved = append(moved, f.blame(one, patches))
	}
	return fault.Join(moved...)
}

func (f *File) blame(one *fault.Fault, patches []*tree.Node) *fault.Fault {
	failed := formula.FailedLookUp(one)
	// A table of the user's own may just as well lack a number.
	if failed == nil || !failed.Text && f.reader.isUsers(one.Pos) {
		return one
	}
	var found []tree.Entry
	for _, patch := range patches {
		for _, top := range []string{"attacker", "defender", "weapon", "sides", "defaults", "terms", "weapons", "creatures"} {
			patch.Get(top).Walk(func(n *tree.Node) {
				for _, e := range n.Entries() {
					if formula.Fold(e.Value.Word()) == formula.Fold(failed.Key) && f.reader.isUsers(e.Value.Pos) {
						found = append(found, e)
					}
				}
			})
		}
	}
	// A number is too common to blame unless the look-up names its stat.
	at := slices.IndexFunc(found, func(e tree.Entry) bool { return slices.Contains(failed.Names, e.Key) })
	if at < 0 && (!failed.Text || len(found) == 0) {
		return one
	}
	e := found[max(at, 0)]
	return fault.At(e.Value.Pos, "%s cannot be %s: %s has no such key%s", e.Key, e.Value.Text, failed.Table, failed.Hint)
}
