package run

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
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
	cells := answer.EstimateCells(m.unit, pick.Each(groups, m.value))
	for i, g := range groups {
		if m.field == "size" && g.Size.NoSpread { // A fixed count is an input, not an estimate.
			cells[i].Margin = ""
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

func (r run) groupTable(title string, metrics []groupMetric) doc.Table {
	t := r.names.Table(title, r.Axes, 1, "group")
	var groups []analysis.Group
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			t.Rows, groups = append(t.Rows, r.names.Row(o.Settings, g.Name)), append(groups, g)
		}
	}
	for _, m := range metrics {
		if !m.rare || slices.ContainsFunc(groups, func(g analysis.Group) bool { return m.value(g).Value > 0 }) {
			answer.AddColumn(&t, m.head, m.cells(groups))
		}
	}
	return answer.WithoutRepeats(t, len(r.Axes))
}

func (r run) weaponTable() doc.Table {
	t := r.names.Table("The weapons used", r.Axes, 2, "group", "weapon")
	var used, swings []*analysis.Estimate
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			for _, w := range g.Weapons {
				t.Rows, used, swings = append(t.Rows, r.names.Row(o.Settings, g.Name, w.Name)), append(used, &w.Used),
					append(swings, &w.Swings)
			}
		}
	}
	answer.AddColumn(&t, "fights used in", answer.EstimateCells(words.Percent, used))
	answer.AddColumn(&t, "swings a fight", answer.EstimateCells(words.Number, swings))
	return answer.WithoutRepeats(t, len(r.Axes))
}
