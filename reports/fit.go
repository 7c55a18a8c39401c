package reports

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
)

// Fit tells the values that bring one table closest to another, ready to paste, and what they cannot recover.
func Fit(f *analysis.Fits, o Origin) *Document {
	t := fits{f, grid{f.Layout}}
	d := newDocument(f.Basis, "The closest fit to "+named(f.Match), o)
	d.data, d.sheet = t.data, t.sheet
	var residuals []doc.Block
	for _, r := range f.Results {
		d.add(doc.Finding(t.finding(r)))
		if cautions := t.cautions(r); len(cautions) > 0 {
			d.add(doc.Paragraph(words.Sentences(cautions...)))
		}
		if len(r.Values) > 0 {
			d.add(t.valueTable(r), doc.Fold{Summary: "Ready to paste", Blocks: []doc.Block{
				doc.Paragraph("To use these values, paste this into your file:"), doc.Code{Language: "yaml", Text: pasted(r.Values)},
			}})
		}
		for _, table := range r.Tables {
			residuals = append(residuals, t.grid.differences(t.residualTitle(r, table)+t.grid.inUnits(), table.Residual))
		}
	}
	d.addPlot(t.figure())
	if len(residuals) <= mostMaps {
		residuals = []doc.Block{plottedToo(residuals)}
	}
	d.add(residuals...)
	d.add(doc.Note(t.heading() + ". Exact. The typical gap is the root mean square over all cells, which the fit makes least."))
	return d
}

type fits struct {
	*analysis.Fits
	grid grid
}

func (f fits) heading() string { return captioned(f.grid.heading(), besidesMatchup(f.Set)) }

func (f fits) finding(r analysis.Fitted) string {
	target, size := named(f.Match), f.grid.unit().Size
	best := either(r.Exhaustive, "the best values", "the best values found")
	if len(r.Values) > 0 && len(r.Values) <= 3 {
		best += ", " + words.List(each(r.Values, func(v analysis.FittedValue) string { return fmt.Sprint(v.Path, "=", v.Value) })) + ","
	}
	before := fmt.Sprintf(", %s from %s", either(r.RMSAfter < r.RMSBefore, "down", "up"), size(r.RMSBefore))
	switch {
	case negligible(r.RMSAfter):
		return under(r.Settings, fmt.Sprintf("%s give exactly the %s of %s in every cell.", best, f.grid.quantity(), target))
	case math.IsNaN(r.RMSBefore):
		before = ""
	case negligible(r.RMSBefore - r.RMSAfter):
		before = ", no closer than the file's own values"
	}
	return words.Sentences(under(r.Settings, fmt.Sprintf("%s match the %s of %s with a typical gap of %s%s.", best,
		f.grid.quantity(), target, size(r.RMSAfter), before)), f.worst(r))
}

// worst tells the cell that the best values leave farthest from the target.
func (f fits) worst(r analysis.Fitted) string {
	tables := filter(r.Tables, func(t analysis.FittedTable) bool { return len(t.Largest) > 0 })
	if len(tables) == 0 {
		return ""
	}
	_, t := extremes(tables, func(t analysis.FittedTable) float64 { return math.Abs(t.Largest[0].Value) })
	c := t.Largest[0]
	return fmt.Sprintf("%s The worst cell is %s: %s where the target has %s.",
		either(r.Exhaustive, "No choice in the range recovers the rest.", "Some gap remains."),
		captioned(f.grid.place(c), t.Over), f.grid.value(t.After[c.Row][c.Col]), f.grid.value(t.Target[c.Row][c.Col]))
}

func (f fits) valueTable(r analysis.Fitted) doc.Table {
	t := doc.Table{Head: []string{"setting", "was", "best"}, Labels: 1}
	ties := slices.ContainsFunc(r.Values, func(v analysis.FittedValue) bool { return len(v.Ties) > 0 })
	if ties {
		t.Head = append(t.Head, "as good")
	}
	for _, v := range r.Values {
		row := doc.Texts(v.Path, either(v.Was == "", words.None, v.Was), whole(v.Value), words.Some(each(v.Ties, whole), mostNamed))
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
	if edges := filter(r.Values, func(v analysis.FittedValue) bool { return v.Edge }); len(edges) > 0 && !negligible(r.RMSAfter) {
		paths := each(edges, func(v analysis.FittedValue) string { return v.Path })
		cautions = append(cautions, "At an end of the range, so that a wider range may do better: "+words.Some(paths, mostNamed)+".")
	}
	if len(r.Unused) > 0 {
		cautions = append(cautions, "Left alone, since no cell depends on them: "+words.Some(r.Unused, 2)+".")
	}
	return cautions
}

func (f fits) residualTitle(r analysis.Fitted, t analysis.FittedTable) string {
	return captioned("What is left: the best fit less the target", slices.Concat(r.Settings, t.Over))
}

func (f fits) figure() chart.Figure {
	figure := chart.Figure{Title: "The closest fit to " + named(f.Match), Subtitle: f.heading(), Note: "Exact."}
	for _, r := range f.Results {
		for _, t := range r.Tables {
			figure.Panels = append(figure.Panels, f.grid.differenceMap(f.residualTitle(r, t), t.Residual))
		}
	}
	if n := len(figure.Panels); n > mostMaps {
		figure.Panels = figure.Panels[:mostMaps]
		figure.Note += fmt.Sprintf(" Only the first %d of %d tables are drawn.", mostMaps, n)
	}
	return figure
}

func (f fits) data() doc.Object {
	return basisData(f.Basis).With("match", settingsData(f.Match)).With("results",
		doc.Each(f.Results, func(r analysis.Fitted) doc.Object {
			var best, details doc.Object
			for _, v := range r.Values {
				best = best.With(v.Path, v.Value)
				details = details.With(v.Path, doc.Object{}.With("was", either[any](v.Was == "", nil, v.Was)).With("edge",
					v.Edge).With("ties", doc.All(v.Ties)))
			}
			result := resultData(r.Settings).With("values", best).With("rms_before", r.RMSBefore).With("rms_after", r.RMSAfter).
				With("exhaustive", r.Exhaustive).With("details", details).With("unused", doc.All(r.Unused))
			return append(result, f.grid.data()...).With("tables", doc.Each(r.Tables, func(t analysis.FittedTable) doc.Object {
				return doc.Object{}.With("over", settingsData(t.Over)).With("target", cellsData(t.Target)).With("before",
					cellsData(t.Before)).
					With("after", cellsData(t.After)).With("residual", cellsData(t.Residual)).With("largest",
					doc.Each(t.Largest, f.grid.cellData))
			}))
		}))
}

// sheet has a row for each value, then for the typical gap, then for each cell.
func (f fits) sheet() doc.Sheet {
	s := variantSheet(f.Axes, "quantity", "of", f.RowKey, f.ColKey, "before", "after", "target")
	for _, r := range f.Results {
		lead := doc.All(values(r.Settings))
		for _, v := range r.Values {
			s.Add(lead, "value", v.Path, nil, nil, v.Was, v.Value)
		}
		s.Add(lead, "rms", nil, nil, nil, r.RMSBefore, r.RMSAfter)
		for _, t := range r.Tables {
			for _, c := range f.grid.all(t.After) {
				before := math.NaN()
				if t.Before != nil {
					before = t.Before[c.Row][c.Col]
				}
				s.Add(lead, "cell", label(t.Over), f.Rows[c.Row], f.Cols[c.Col], before, c.Value, t.Target[c.Row][c.Col])
			}
		}
	}
	return s
}
