package model

import (
	"maps"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
)

// Clone returns needs that can grow without changing these.
func (n *Needs) Clone() *Needs {
	clone := *n
	clone.texts, clone.words, clone.creatures = maps.Clone(n.texts), maps.Clone(n.words), maps.Clone(n.creatures)
	return &clone
}

// Keep returns what is needed of one patch. The patch adds no needs, since later ones may replace what it says.
func (n *Needs) Keep(patch *tree.Node) *tree.Node {
	kept := tree.NewMap(patch.Pos, false)
	for _, e := range patch.Entries() {
		if value := n.Clone().trim(e.Value, e.Key, 1); !schema.Idle(value) {
			kept.Add(e.Key, e.Pos, value)
		}
	}
	return kept
}
