package reports

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
)

// A groupMetric is one of the numbers kept for each group. Its value is nil where the group has none.
type groupMetric struct {
	// field is its name in JSON and CSV.
	field, head string
	unit        words.Unit
	value       func(analysis.Group) *analysis.Estimate
	// rare is true if tables leave it out when it was never seen.
	rare bool
}

func swingMetrics() []groupMetric {
	return []groupMetric{
		{"swings", "swings", words.Number, func(g analysis.Group) *analysis.Estimate { return &g.Swings }, false},
		{"hit_rate", "hit rate", words.Percent, func(g analysis.Group) *analysis.Estimate { return g.HitRate }, false},
		{"damage", "damage dealt", words.Number, func(g analysis.Group) *analysis.Estimate { return &g.Damage }, false},
		{"struck_first", "struck first", words.Percent, func(g analysis.Group) *analysis.Estimate { return &g.StruckFirst }, false},
		{"disrupted", "turns disrupted", words.Number, func(g analysis.Group) *analysis.Estimate { return &g.Disrupted }, true},
	}
}

func lossMetrics() []groupMetric {
	return []groupMetric{
		{"size", "size", words.Number, func(g analysis.Group) *analysis.Estimate { return &g.Size }, false},
		{"down", "down", words.Number, func(g analysis.Group) *analysis.Estimate { return &g.Down }, false},
		{"fled", "fled", words.Number, func(g analysis.Group) *analysis.Estimate { return &g.Fled }, true},
		{"out", "taken out", words.Number, func(g analysis.Group) *analysis.Estimate { return &g.Out }, true},
	}
}

func (m groupMetric) cells(groups []analysis.Group) []doc.Cell {
	cells := estimateCells(m.unit, each(groups, m.value))
	for i, g := range groups {
		if m.field == "size" && g.Size.NoSpread { // A fixed count is an input, not an estimate.
			cells[i].Aside = ""
		}
	}
	return cells
}

func (r run) swingTable() doc.Table {
	return r.groupTable("What each group does in a fight", swingMetrics())
}

func (r run) lossTable() doc.Table {
	return r.groupTable("What each group loses in a fight", lossMetrics())
}

func (r run) groupTable(caption string, metrics []groupMetric) doc.Table {
	t := variantTable(caption, r.Axes, 1, "group")
	var groups []analysis.Group
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			t.Rows, groups = append(t.Rows, variantRow(o.Settings, g.Name)), append(groups, g)
		}
	}
	for _, m := range metrics {
		if !m.rare || slices.ContainsFunc(groups, func(g analysis.Group) bool { return m.value(g).Value > 0 }) {
			addColumn(&t, m.head, m.cells(groups))
		}
	}
	return withoutRepeats(t, len(r.Axes))
}

func (r run) weaponTable() doc.Table {
	t := variantTable("The weapons used", r.Axes, 2, "group", "weapon")
	var used, swings []*analysis.Estimate
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			for _, w := range g.Weapons {
				t.Rows, used, swings = append(t.Rows, variantRow(o.Settings, g.Name, w.Name)), append(used, &w.Used),
					append(swings, &w.Swings)
			}
		}
	}
	addColumn(&t, "fights used in", estimateCells(words.Percent, used))
	addColumn(&t, "swings a fight", estimateCells(words.Number, swings))
	return withoutRepeats(t, len(r.Axes))
}
