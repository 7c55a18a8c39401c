package tree

// WithEntries returns a map like n that has these entries in place of its own.
func (n *Node) WithEntries(entries []Entry) *Node {
	m := *n
	m.table = &table{folded: n.folded}
	for _, e := range entries {
		m.Add(e.Key, e.Pos, e.Value)
	}
	return &m
}
