package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// MissingColumns warns of a spreadsheet in use that lacks a stat which all of the rules' own creatures give.
// The defaults that its rows fall back on are then unlikely to be meant for such creatures.
func (b *Builder) MissingColumns() (warnings []*fault.Fault) {
	const fewest = 3 // Fewer creatures make no rule.
	var own, rows []*tree.Node
	for _, e := range b.Root.Get("creatures").Entries() {
		if !fromSheet(e.Value) {
			own = append(own, e.Value)
		} else if b.Uses(e.Key) && e.Value.Whole && e.Value.Get("like") == nil {
			rows = append(rows, e.Value)
		}
	}
	if len(own) < fewest || len(rows) == 0 {
		return nil
	}
	var missing []string
	stats := b.Stats(rows[0])
	for _, stat := range own[0].Keys() {
		fallback := b.Root.Get("defaults", "creature", stat)
		inRow := func(name string) bool { return rows[0].Get(name) != nil }
		if e := schema.Expr(fallback); e != nil && slices.ContainsFunc(e.Names(), inRow) {
			continue // It is worked out from what the row gives.
		}
		if fallback != nil && stats.Get(stat) == fallback && b.readsStat(stat) && !slices.ContainsFunc(own, func(n *tree.Node) bool { return n.Get(stat) == nil }) {
			missing = append(missing, stat+": "+text.Brief(tree.Flow(fallback)))
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return []*fault.Fault{fault.At(fault.Pos{File: rows[0].Pos.File}, "the rules' own creatures all give stats that have no column here, so these rows take the defaults (%s); add the columns, or a column like", strings.Join(missing, "; "))}
}
