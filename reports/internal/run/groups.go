package run

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/sim"
)

func (r run) swingTable() doc.Table { return r.groupTable("What each group does in a fight", false) }

func (r run) lossTable() doc.Table { return r.groupTable("What each group loses in a fight", true) }

// groupTable has a column for each statistic of what groups lose, or of what they do.
func (r run) groupTable(title string, losses bool) doc.Table {
	t := r.names.Table(title, r.Axes, 1, "group")
	var groups []analysis.Group
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			t.Rows, groups = append(t.Rows, r.names.Row(o.Settings, g.Name)), append(groups, g)
		}
	}
	for i, s := range sim.Statistics {
		estimates := pick.Each(groups, func(g analysis.Group) *analysis.Estimate { return g.Statistics[i] })
		seen := slices.ContainsFunc(estimates, func(e *analysis.Estimate) bool { return e != nil && e.Value > 0 })
		if s.Loss != losses || s.Rare && !seen {
			continue
		}
		cells := answer.EstimateCells(pick.Either(s.Rate, words.Percent, words.Number), estimates)
		for row, e := range estimates {
			if s.Given && e.NoSpread {
				cells[row].Margin = ""
			}
		}
		answer.AddColumn(&t, s.Label, cells)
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
