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

func (m groupMetric) cell(g analysis.Group) doc.Cell {
	switch e := m.value(g); {
	case e == nil:
		return doc.Cell{Text: words.None}
	case m.field == "size" && e.NoSpread: // A fixed count is an input, not an estimate.
		return doc.Cell{Text: words.Number.Short(e.Value)}
	default:
		return estimateCell(m.unit, *e)
	}
}

func (r run) swingTable() doc.Table {
	return r.groupTable("What each group does in a fight", swingMetrics())
}

func (r run) lossTable() doc.Table {
	return r.groupTable("What each group loses in a fight", lossMetrics())
}

func (r run) groupTable(caption string, metrics []groupMetric) doc.Table {
	metrics = filter(metrics, func(m groupMetric) bool {
		return !m.rare || slices.ContainsFunc(r.Outcomes, func(o analysis.Outcome) bool {
			return slices.ContainsFunc(o.Groups, func(g analysis.Group) bool { return m.value(g).Value > 0 })
		})
	})
	t := variantTable(caption, r.Axes, 1, append([]string{"group"}, each(metrics, func(m groupMetric) string { return m.head })...)...)
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			cells := each(metrics, func(m groupMetric) doc.Cell { return m.cell(g) })
			t.Rows = append(t.Rows, append(variantRow(o.Settings, doc.Cell{Text: g.Name}), cells...))
		}
	}
	return withoutRepeats(t)
}

func (r run) weaponTable() doc.Table {
	t := variantTable("The weapons used", r.Axes, 2, "group", "weapon", "fights used in", "swings a fight")
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			for _, w := range g.Weapons {
				t.Rows = append(t.Rows, variantRow(o.Settings, doc.Cell{Text: g.Name}, doc.Cell{Text: w.Name},
					estimateCell(words.Percent, w.Used), estimateCell(words.Number, w.Swings)))
			}
		}
	}
	return withoutRepeats(t)
}

// withoutRepeats empties the labels of a row, all but its last, where they are all those of the row above.
func withoutRepeats(t doc.Table) doc.Table {
	for i := len(t.Rows) - 1; i > 0; i-- {
		if shared := max(t.Labels-1, 0); slices.Equal(t.Rows[i][:shared], t.Rows[i-1][:shared]) {
			clear(t.Rows[i][:shared])
		}
	}
	return t
}
