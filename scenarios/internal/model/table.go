package model

import (
	"slices"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A builtTable is kept with its map, since nearly every variant has the same tables.
type builtTable struct {
	table *formula.Table
	notes []*fault.Fault
	err   error
}

func (b *Builder) tables() map[string]*formula.Table {
	tables := map[string]*formula.Table{}
	for _, e := range b.Root.Get("tables").Entries() {
		if e.Value.Kind != tree.Map {
			continue
		}
		built, _ := e.Value.Memo(func() any {
			own := Builder{Root: b.Root, Faults: new(tree.Faults)}
			return builtTable{own.table(e.Key, e.Value), own.Notes, own.Faults.Err()}
		}).(builtTable)
		tables[e.Key] = built.table
		// An answer may be passed on, so it says nothing of a table that it does not read.
		looksUp := func(r *Reads) bool { return r != nil && r.tables[e.Key] }
		if len(built.notes) > 0 && (looksUp(b.Elsewhere) || slices.ContainsFunc(b.allReads(), looksUp)) {
			b.Notes = append(b.Notes, built.notes...)
		}
		b.Faults.Join(built.err)
	}
	return tables
}

func (b *Builder) table(name string, n *tree.Node) *formula.Table {
	b.note(n)
	entries := make([]formula.Entry, 0, len(n.Entries()))
	var row, cell *tree.Entry
	for _, e := range n.Entries() {
		if e.Key == tree.Unreadable && e.Value.Unusable() {
			entries = append(entries, formula.Entry{Problem: problem(e.Value)})
			continue
		}
		key, err := formula.ParseKey(e.Key, e.Pos)
		if b.Faults.Join(err); err != nil {
			continue
		}
		entry := formula.Entry{Key: key, Pos: e.Value.Pos}
		switch {
		case e.Value.Kind == tree.Map:
			entry.Row, row = b.table(name, e.Value), &e
		case e.Value.Unusable():
			entry.Problem = problem(e.Value)
		case e.Value.Kind == tree.Scalar:
			entry.Cell, cell = b.formula(e.Value), &e
		}
		entries = append(entries, entry)
	}
	if row != nil && cell != nil {
		b.Faults.Add(cell.Pos, "in the table %s, %s has one value but %s has a row of them; give every key a row, or none", name, cell.Key, row.Key)
	}
	t, err := formula.NewTable(name, n.Pos, entries)
	b.Faults.Join(err)
	return t
}
