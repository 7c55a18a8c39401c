package answer

import (
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/words"
)

// Plotted is an estimate as a plot takes it.
func Plotted(e analysis.Estimate) chart.Estimate {
	return chart.Estimate{Value: e.Value, Lo: e.Lo, Hi: e.Hi}
}

// PlotUnit is the unit in which a plot writes such numbers.
func PlotUnit(u words.Unit) chart.Unit {
	switch u {
	case words.Percent:
		return chart.Percent
	case words.Points:
		return chart.Points
	default:
		return chart.Number
	}
}

// Exactly is a number with no interval, as a plot takes it.
func Exactly(v float64) chart.Estimate { return chart.Estimate{Value: v, Lo: v, Hi: v} }

// MostCurves is how many lines or distributions can be told apart in one panel.
const MostCurves = 6

// Extend adds a value to the series of that name, starting one if need be.
func Extend(series []chart.Series, name string, e chart.Estimate) []chart.Series {
	at := slices.IndexFunc(series, func(s chart.Series) bool { return s.Name == name })
	if at < 0 {
		at, series = len(series), append(series, chart.Series{Name: name})
	}
	series[at].Values = append(series[at].Values, e)
	return series
}

// MostMaps is how many heat maps one plot holds.
const MostMaps = 6

// PlottedIfAny is [Plotted], or a gap for nil.
func PlottedIfAny(e *analysis.Estimate) chart.Estimate {
	if e == nil {
		return Exactly(math.NaN())
	}
	return Plotted(*e)
}
