package worth

import (
	"cmp"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// leftOut keeps a table of every number short. It drops those that changed no fight in any variant, and without
// detail, those that play the same as another and all but the largest.
func (w worths) leftOut(detail bool) (idle, hidden []string) {
	type change struct {
		name string
		size float64
	}
	var distinct []change
	for i, c := range w.Results[0].Changes {
		each := pick.Each(w.Results, func(v analysis.Valuation) analysis.Priced { return v.Changes[i] })
		_, largest := pick.Extremes(each, func(c analysis.Priced) float64 { return math.Abs(c.Win.Value) })
		switch {
		case !slices.ContainsFunc(each, func(c analysis.Priced) bool { return !c.Idle }):
			idle = append(idle, c.Name)
		case !slices.ContainsFunc(each, func(c analysis.Priced) bool { return c.Like == "" }):
			hidden = append(hidden, c.Name)
		default:
			distinct = append(distinct, change{c.Name, math.Abs(largest.Win.Value)})
		}
	}
	switch {
	case !w.Every || len(distinct) == 0 || w.Comparisons <= mostTold:
		return nil, nil
	case detail || len(distinct)+len(hidden) <= mostShown:
		return idle, nil
	}
	slices.SortStableFunc(distinct, func(a, b change) int { return cmp.Compare(b.size, a.size) })
	for _, c := range distinct[min(len(distinct), mostShown):] {
		hidden = append(hidden, c.name)
	}
	return idle, hidden
}

// shown is ranked, less what is left out.
func (w worths) shown(v analysis.Valuation) []analysis.Priced {
	return pick.Filter(ranked(v), func(c analysis.Priced) bool {
		return !slices.Contains(w.idle, c.Name) && !slices.Contains(w.hidden, c.Name)
	})
}

func (w worths) table() doc.Table {
	t := w.names.Table(w.names.Titled(cmp.Or(w.Title, "What each change is worth"), w.Set), w.Axes, 1, "change")
	var gains []*analysis.Difference
	var prices []doc.Cell
	var idle []int
	for _, v := range w.Results {
		for _, c := range w.shown(v) {
			if c.Idle {
				idle = append(idle, len(t.Rows))
			}
			t.Rows, gains = append(t.Rows, w.names.Row(v.Settings, w.label(c))), append(gains, &c.Win)
			cell := doc.Cell{Text: pick.Either(w.Partial, words.None, "no amount")}
			if c.In != nil {
				cell = doc.Cell{Text: price(*c.In).Value, Margin: "(" + price(*c.In).Range + ")"}
			}
			prices = append(prices, cell)
		}
	}
	cells := answer.DifferenceCells(words.Percent, gains)
	for _, row := range idle {
		cells[row] = doc.Cell{Text: "0", Margin: "(no fight changed)"}
	}
	answer.AddColumn(&t, w.side.Wins(), cells)
	if w.In != "" {
		answer.AddColumn(&t, "in "+w.names.Key(w.In), prices)
	}
	return answer.WithoutRepeats(t, len(w.Axes))
}
