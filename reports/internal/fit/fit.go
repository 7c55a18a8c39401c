// Package fit tells the values that bring one table closest to another.
package fit

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/grid"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// indented puts margin before each line of text.
func indented(margin, text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(margin + line)
	}
	return out.String()
}

// Answer tells the values that bring one table closest to another, ready to paste, and what they cannot recover.
func Answer(f *analysis.Fits) *answer.Answer {
	t := fits{f, answer.NamesOf(f.Basis), grid.New(f.Layout, f.Basis)}
	d := answer.New(f.Basis, "The closest fit to "+t.names.Phrase(f.Match))
	d.Data, d.Sheet = t.data, t.sheet
	var residuals []doc.Block
	for _, r := range f.Results {
		d.Add(doc.Finding(t.finding(r)))
		if cautions := t.cautions(r); len(cautions) > 0 {
			d.Add(doc.Alert(words.Sentences(cautions...)))
		}
		if len(r.Values) > 0 {
			d.Add(t.valueTable(r), doc.Fold{Summary: "Ready to paste", Blocks: []doc.Block{
				doc.Paragraph("To use these values, paste this into your file:"), doc.Code{Language: "yaml", Text: pasted(r.Values)},
			}})
		}
		for _, table := range r.Tables {
			residuals = append(residuals, t.grid.Changes(t.residualTitle(r, table)+t.grid.InUnits(), analysis.Table{Cells: table.Residual}))
		}
	}
	d.AddPlot(t.figure())
	if len(residuals) <= answer.MostMaps {
		residuals = []doc.Block{answer.PlottedToo(residuals)}
	}
	d.Add(residuals...)
	d.Add(doc.Note(t.heading() + ". Exact. The typical gap is the root mean square over all cells, which the fit makes least."))
	return d
}

type fits struct {
	*analysis.Fits
	names answer.Names
	grid  grid.Grid
}

func (f fits) heading() string { return f.names.Titled(f.grid.Heading(), grid.BesidesMatchup(f.Set)) }

func (f fits) finding(r analysis.Fitted) string {
	target, size := f.names.Phrase(f.Match), f.grid.Unit().Size
	best := pick.Either(r.Exhaustive, "the best values", "the best values found")
	if len(r.Values) > 0 && len(r.Values) <= 3 {
		best += ", " + words.List(pick.Each(r.Values, func(v analysis.FittedValue) string { return f.names.At(v.Path, whole(v.Value)) })) + ","
	}
	before := fmt.Sprintf(", %s from %s", pick.Either(r.RMSAfter < r.RMSBefore, "down", "up"), size(r.RMSBefore))
	switch {
	case answer.Negligible(r.RMSAfter):
		return f.names.With(r.Settings, fmt.Sprintf("%s give in every cell just the same %s as %s.", best, f.grid.Quantity(), target))
	case math.IsNaN(r.RMSBefore):
		before = ""
	case answer.Negligible(r.RMSBefore - r.RMSAfter):
		before = ", no closer than the file's own values"
	}
	return words.Sentences(f.names.With(r.Settings, fmt.Sprintf("%s leave a typical gap of %s from the %s with %s%s.", best,
		size(r.RMSAfter), f.grid.Quantity(), target, before)), f.worst(r))
}

// worst tells the cell that the best values leave farthest from the target.
func (f fits) worst(r analysis.Fitted) string {
	tables := pick.Filter(r.Tables, func(t analysis.FittedTable) bool { return len(t.Largest) > 0 })
	if len(tables) == 0 {
		return ""
	}
	_, t := pick.Extremes(tables, func(t analysis.FittedTable) float64 { return math.Abs(t.Largest[0].Value) })
	c := t.Largest[0]
	return fmt.Sprintf("%s The worst cell is %s: %s where the target has %s.",
		pick.Either(r.Exhaustive, "No choice in the range recovers the rest.", "Some gap remains."),
		f.names.Titled(f.grid.CellName(c), t.Over), f.grid.Value(t.After[c.Row][c.Col]), f.grid.Value(t.Target[c.Row][c.Col]))
}

func (f fits) valueTable(r analysis.Fitted) doc.Table {
	t := doc.Table{Head: []string{"setting", "was", "best"}, Labels: 1}
	ties := slices.ContainsFunc(r.Values, func(v analysis.FittedValue) bool { return len(v.Ties) > 0 })
	if ties {
		t.Head = append(t.Head, "as good")
	}
	for _, v := range r.Values {
		row := doc.Texts(f.names.Key(v.Path), pick.Either(v.Was == "", words.None, v.Was), whole(v.Value), words.Some(pick.Each(v.Ties, whole), answer.MostNamed))
		t.Rows = append(t.Rows, row[:len(t.Head)])
	}
	return t
}

func whole(n int64) string { return strconv.FormatInt(n, 10) }

// pasted is the values as a file's `set`, quoted as YAML needs.
func pasted(fitted []analysis.FittedValue) string {
	text := "set:\n"
	for _, v := range fitted {
		line, _ := yaml.Marshal(map[string]int64{v.Path: v.Value}) // A string and a number always encode.
		text += indented("  ", string(line))
	}
	return text
}

func (f fits) cautions(r analysis.Fitted) []string {
	var cautions []string
	if !r.Exhaustive {
		cautions = append(cautions, "The optimum is local: the values affect one another, and not every combination was tried.")
	}
	if edges := pick.Filter(r.Values, func(v analysis.FittedValue) bool { return v.Edge }); len(edges) > 0 && !answer.Negligible(r.RMSAfter) {
		paths := pick.Each(edges, func(v analysis.FittedValue) string { return f.names.The(v.Path) })
		cautions = append(cautions, "At an end of the range, so that a wider range may do better: "+words.Some(paths, answer.MostNamed)+".")
	}
	if len(f.Keep) > 0 {
		cautions = append(cautions, "Only values that keep "+words.List(f.Keep)+" in every cell were considered.")
	}
	if r.Certain+r.Impossible > 0 {
		cautions = append(cautions, extremes(r))
	}
	if len(r.Unused) > 0 {
		cautions = append(cautions, "Left alone, since no cell depends on them: "+words.Some(pick.Each(r.Unused, f.names.The), 2)+".")
	}
	return cautions
}

// extremes tells of the cells in which the fit leaves nothing to the dice.
func extremes(r analysis.Fitted) string {
	var became []string
	if r.Certain > 0 {
		became = append(became, "certain in "+words.Count(r.Certain, "cell"))
	}
	if r.Impossible > 0 {
		became = append(became, "impossible in "+words.Count(r.Impossible, "cell"))
	}
	return "These values make a hit " + words.List(became) + ` where it was not; to rule that out, keep "cell > 0 and cell < 1".`
}

func (f fits) residualTitle(r analysis.Fitted, t analysis.FittedTable) string {
	return f.names.Titled("What is left: the best fit less the target", slices.Concat(r.Settings, t.Over))
}

func (f fits) figure() chart.Figure {
	figure := chart.Figure{Title: "The closest fit to " + f.names.Phrase(f.Match), Subtitle: f.heading(), Note: "Exact."}
	for _, r := range f.Results {
		for _, t := range r.Tables {
			figure.Panels = append(figure.Panels, f.grid.DifferenceMap(f.residualTitle(r, t), t.Residual))
		}
	}
	return figure
}

func (f fits) data() doc.Object {
	return answer.BasisData(f.Basis).With("match", answer.SettingsData(f.Match)).With("keep", doc.All(f.Keep)).With("results",
		doc.Each(f.Results, func(r analysis.Fitted) doc.Object {
			var best, details doc.Object
			for _, v := range r.Values {
				best = best.With(v.Path, v.Value)
				details = details.With(v.Path, doc.Object{}.With("was", pick.Either[any](v.Was == "", nil, v.Was)).With("edge",
					v.Edge).With("ties", doc.All(v.Ties)))
			}
			result := answer.ResultData(r.Settings).With("values", best).With("rms_before", r.RMSBefore).With("rms_after", r.RMSAfter).
				With("exhaustive", r.Exhaustive).With("details", details).With("unused", doc.All(r.Unused)).
				With("certain", r.Certain).With("impossible", r.Impossible)
			return append(result, f.grid.Data()...).With("tables", doc.Each(r.Tables, func(t analysis.FittedTable) doc.Object {
				return doc.Object{}.With("over", answer.SettingsData(t.Over)).With("target", grid.CellsData(t.Target)).With("before",
					grid.CellsData(t.Before)).
					With("after", grid.CellsData(t.After)).With("residual", grid.CellsData(t.Residual)).With("largest",
					doc.Each(t.Largest, f.grid.CellData))
			}))
		}))
}

// sheet has a row for each value, then for the typical gap, then for each cell.
func (f fits) sheet() doc.Sheet {
	s := answer.VariantSheet(f.Axes, "quantity", "of", f.RowKey, f.ColKey, "before", "after", "target")
	for _, r := range f.Results {
		lead := doc.All(answer.Values(r.Settings))
		for _, v := range r.Values {
			s.Add(lead, "value", v.Path, nil, nil, v.Was, v.Value)
		}
		s.Add(lead, "rms", nil, nil, nil, r.RMSBefore, r.RMSAfter)
		for _, t := range r.Tables {
			for _, c := range f.grid.All(t.After) {
				before := math.NaN()
				if t.Before != nil {
					before = t.Before[c.Row][c.Col]
				}
				s.Add(lead, "cell", answer.Typed(t.Over), f.Rows[c.Row], f.Cols[c.Col], before, c.Value, t.Target[c.Row][c.Col])
			}
		}
	}
	return s
}
