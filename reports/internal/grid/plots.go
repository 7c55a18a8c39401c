package grid

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// Mapped is true if the cells make a heat map. A single row or column is better seen as a line or as bars.
func (g Grid) Mapped() bool { return len(g.Rows) > 1 && len(g.Cols) > 1 }

// Scale is the axis on which the cells are drawn.
func (g Grid) Scale() chart.Axis {
	return chart.Axis{Label: words.Capital(g.Quantity()), Unit: answer.PlotUnit(g.Unit()), Better: g.better()}
}

// better is the way that favours the attacker.
func (g Grid) better() chart.Direction {
	return pick.Either(g.LowerIsBetter(), chart.Lower, chart.Higher)
}

// HeatMap draws cells, and outlines the best if best is not nil.
func (g Grid) HeatMap(title string, cells analysis.Cells, best [][]bool) chart.HeatMap {
	return chart.HeatMap{
		Title: title, RowTitle: g.RowAxis().Title(), ColTitle: g.ColAxis().Title(), Rows: g.RowAxis().Labels(), Cols: g.ColAxis().Labels(),
		Cells: cells, Scale: g.Scale(), Marked: best,
	}
}

// DifferenceMap draws cells that are differences.
func (g Grid) DifferenceMap(title string, cells analysis.Cells) chart.HeatMap {
	m := g.HeatMap(title, cells, nil)
	m.Scale, m.Diverging = chart.Axis{Label: "Difference", Unit: answer.PlotUnit(g.Unit().Difference()), Better: g.better()}, true
	return m
}

// Series is one line or set of bars for [Grid.Strip].
func (g Grid) Series(name string, t analysis.Table) chart.Series {
	return chart.Series{Name: name, Values: pick.Each(g.All(t.Cells), func(c analysis.Cell) chart.Estimate {
		return answer.Plotted(estimate(g.Unit(), t, c.Row, c.Col))
	})}
}

// Strip draws tables of one row or one column, a series each.
func (g Grid) Strip(series []chart.Series) chart.Panel {
	along := pick.Either(len(g.Rows) > 1, g.RowAxis(), g.ColAxis())
	if at := answer.Ordered(along.Labels()); at != nil {
		return chart.Lines{X: chart.Axis{Label: along.Title()}, Y: g.Scale(), At: at, Series: series}
	}
	return chart.Intervals{Axis: g.Scale(), Labels: along.Names(), Series: series}
}
