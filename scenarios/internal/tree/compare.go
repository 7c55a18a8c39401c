package tree

import "slices"

// Shared returns the most of the first tree that can be made into each of the trees by merging something on top.
// Merging cannot remove or reorder, so a map ends at the first key that the trees do not all have in that place.
func Shared(trees []*Node) *Node {
	first := trees[0]
	if slices.ContainsFunc(trees, func(n *Node) bool { return n == nil || n.Kind != first.Kind }) {
		return nil
	}
	if first.Adds {
		shared := *first
		shared.Items = slices.DeleteFunc(slices.Clone(first.Items), func(item *Node) bool {
			return slices.ContainsFunc(trees, func(n *Node) bool { return !n.lists(item) })
		})
		return &shared
	}
	if first.Kind != Map {
		return first
	}
	shared := NewMap(first.Pos, false)
	for i, e := range first.Entries() {
		var values []*Node
		for _, n := range trees {
			if i >= len(n.entries) || n.entries[i].Key != e.Key {
				return shared
			}
			values = append(values, n.entries[i].Value)
		}
		value := Shared(values)
		if value == nil {
			break
		}
		shared.Add(e.Key, e.Pos, value)
	}
	return shared
}

func (n *Node) lists(item *Node) bool {
	return slices.ContainsFunc(n.Items, func(other *Node) bool { return other.Text == item.Text })
}

// Changes returns what to merge on top of base to make n, or nil if they are the same.
func Changes(base, n *Node) *Node {
	switch {
	case base == nil || base.Kind != n.Kind:
		return n
	case n.Adds:
		added := *n
		if added.Items = slices.DeleteFunc(slices.Clone(n.Items), base.lists); len(added.Items) == 0 {
			return nil
		}
		return &added
	case n.Kind != Map && Flow(base) == Flow(n):
		return nil
	case n.Kind != Map:
		return n
	}
	changes := NewMap(n.Pos, false)
	for _, e := range n.Entries() {
		if change := Changes(base.Get(e.Key), e.Value); change != nil {
			changes.Add(e.Key, e.Pos, change)
		}
	}
	if len(changes.Entries()) == 0 {
		return nil
	}
	return changes
}

// Rename returns n with the keys that rename gives for each map's. It copies only what changes.
func (n *Node) Rename(rename func(m *Node, key string) string) *Node {
	if n == nil {
		return nil
	}
	renamed := n
	for i, item := range n.Items {
		if other := item.Rename(rename); other != item {
			list := *renamed
			list.Items = slices.Clone(list.Items)
			list.Items[i], renamed = other, &list
		}
	}
	for i, e := range n.Entries() {
		key, value := rename(n, e.Key), e.Value.Rename(rename)
		if renamed == n && (key != e.Key || value != e.Value) {
			m := *n
			m.table, renamed = &table{folded: n.folded}, &m
			for _, same := range n.entries[:i] {
				m.append(same)
			}
		}
		if renamed != n {
			renamed.Add(key, e.Pos, value)
		}
	}
	return renamed
}
