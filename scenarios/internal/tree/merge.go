package tree

import (
	"maps"
	"slices"
)

// An Editor merges trees. It copies a map the first time that it changes it and then works on its copy, so
// a run of merges costs no more than the trees laid on top. Once a result is shared, use a new Editor.
type Editor struct {
	_ byte // Editors are told apart by address.
}

// Merge lays over on base: maps merge key by key, keeping base's order, and anything else is replaced.
func (e *Editor) Merge(base, over *Node) *Node {
	switch {
	case over == nil:
		return base
	case base == nil || base.Kind != over.Kind || over.Whole:
		return over
	case over.Kind == Scalar:
		return stack(base, over)
	case over.Adds:
		sum := *over
		sum.Items = slices.Concat(base.Items, over.Items)
		return &sum
	case over.Kind != Map:
		return over
	}
	for _, entry := range over.entries {
		if base.owner != e {
			base = e.own(base)
			base.Grow(len(over.entries))
		}
		if entry.id = base.id(entry.Key); base.search(entry.id) < 0 {
			base.append(entry)
			continue
		}
		old := &base.entries[base.search(entry.id)]
		if old.Value = e.Merge(old.Value, entry.Value); old.Value.Kind != Map || old.Value == entry.Value {
			old.Pos = entry.Pos
		}
	}
	return base
}

func (e *Editor) own(n *Node) *Node {
	own := *n
	own.table = &table{entries: slices.Clone(n.entries), index: maps.Clone(n.index), folded: n.folded, owner: e}
	return &own
}

// stack puts base at the bottom of the scalars that over builds on.
func stack(base, over *Node) *Node {
	if !over.Stacks {
		return over
	}
	top := *over
	if top.Under = base; over.Under != nil {
		top.Under = stack(base, over.Under)
	}
	return &top
}
