package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// maxSubtables is how deep one wandering-monster table may lead into others.
const maxSubtables = 8

// wanderingTable is the table that a like such as wander[d6] rolls on. It is not ok if like names a creature.
func (b *Builder) wanderingTable(like *tree.Node) (table tree.Entry, ok bool) {
	if like == nil || b.Root.Get("creatures", like.Text) != nil {
		return table, false
	}
	name, _, rolled := strings.Cut(like.Text, "[")
	table, ok = b.Root.Get("tables").Find(strings.TrimSpace(name))
	return table, rolled && ok
}

// isEntry is true of a cell of a wandering-monster table: a creature's name, or stats that have a like.
func isEntry(cell *tree.Node) bool { return cell.Kind != tree.Map || cell.Get("like") != nil }

// withEntry is a group's own stats with a table's entry in place of their like. Its own still win.
func withEntry(own, cell *tree.Node) *tree.Node {
	if cell.Kind != tree.Map {
		cell = Like(cell)
	}
	rest := slices.DeleteFunc(slices.Clone(own.Entries()), func(e tree.Entry) bool { return e.Key == "like" })
	stats := tree.NewMap(own.Pos, false)
	for _, e := range slices.Concat(rest, cell.Entries()) {
		stats.Add(e.Key, e.Pos, e.Value)
	}
	return stats
}

// firstEntry is a group's own stats with the first entry of any table that it rolls on, for what needs one creature.
func (b *Builder) firstEntry(own *tree.Node) *tree.Node {
	for range maxSubtables {
		table, ok := b.wanderingTable(own.Get("like"))
		if !ok {
			break
		}
		cell := table.Value
		for len(cell.Entries()) > 0 && (cell == table.Value || !isEntry(cell)) {
			cell = cell.Entries()[0].Value
		}
		own = withEntry(own, cell)
	}
	return own
}

// wandering builds a group for each entry of the table that e's like rolls on, if it does.
func (b *Builder) wandering(e tree.Entry) *rules.Wandering {
	like := e.Value.Get("like")
	table, ok := b.wanderingTable(like)
	if !ok {
		return nil
	}
	if b.subtables++; b.subtables > maxSubtables {
		b.Faults.Add(like.Pos, "the table %s leads into other tables more than %d deep, or into itself; end it with a creature", table.Key, maxSubtables)
		b.size = maxSize + 1
		return nil
	}
	defer func() { b.subtables-- }()
	roll, err := formula.Parse(formula.Source{Label: "like", Text: like.Text, Pos: like.Pos})
	if b.Faults.Join(err); err != nil {
		return nil
	}
	w := &rules.Wandering{Roll: roll, Table: table.Key}
	w.Places = b.places(w, e, table.Value, map[string]int{})
	return w
}

// places is a table in which each entry is replaced by its place in w.Entries. Entries that are alike share one.
func (b *Builder) places(w *rules.Wandering, group tree.Entry, table *tree.Node, known map[string]int) *formula.Table {
	var entries []formula.Entry
	for _, row := range table.Entries() {
		key, err := formula.ParseKey(row.Key, row.Pos)
		if err != nil {
			return nil // Building the table itself has said so.
		}
		entry := formula.Entry{Key: key, Pos: row.Value.Pos}
		if !isEntry(row.Value) {
			entry.Row = b.places(w, group, row.Value, known)
		} else {
			written := tree.Flow(row.Value)
			if _, seen := known[written]; !seen {
				known[written] = len(w.Entries)
				w.Entries = append(w.Entries, b.Group(tree.Entry{Key: group.Key, Pos: group.Pos, Value: withEntry(group.Value, b.asStats(row.Value))}))
			}
			entry.Cell = formula.Literal(formula.Int(int64(known[written])), formula.Source{Pos: entry.Pos})
		}
		entries = append(entries, entry)
	}
	places, _ := formula.NewTable(w.Table, table.Pos, entries) // As above.
	return places
}

// asStats refuses a row that gives more than which creature it is and how many.
func (b *Builder) asStats(cell *tree.Node) *tree.Node {
	for _, e := range cell.Entries() {
		if e.Key != "like" && e.Key != "count" {
			b.Faults.Add(e.Pos, "an entry of a wandering-monster table takes only like and count, not %s%s; give other stats under creatures",
				e.Key, fault.Suggest(e.Key, []string{"like", "count"}, ""))
			return cell.Get("like")
		}
	}
	return cell
}
