// Package check tells whether a game still meets its targets.
package check

import (
	"fmt"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// Answer tells which targets of some files are met, which are missed and by how much, and which are too close to call.
func Answer(files []*analysis.Checked) *answer.Answer {
	c := checks{files: files}
	for _, f := range files {
		c.basis.Assumes, c.basis.Notes = slices.Concat(c.basis.Assumes, f.Assumes), slices.Concat(c.basis.Notes, f.Notes)
		c.basis.Warnings, c.basis.Set = slices.Concat(c.basis.Warnings, f.Warnings), f.Set
		for _, v := range f.Results {
			where := answer.NamesOf(f.Basis).Label(v.Settings)
			if len(files) > 1 {
				where = f.File + pick.Either(where == "", "", ", "+where)
			}
			for _, t := range v.Targets {
				c.rows = append(c.rows, row{t, where})
			}
		}
	}
	if len(files) == 1 {
		c.basis = files[0].Basis
	}
	a := answer.New(c.basis, "Targets")
	a.Data, a.Sheet = c.data, c.sheet
	if c.partial() {
		a.Add(doc.Alert("Partial result: the check was stopped before every target was decided."))
	}
	a.Add(c.findings()...)
	a.AddPlot(c.figure(a.Title))
	// The table itself shows any targets that a setting gives.
	set := pick.Filter(c.basis.Set, func(s scenarios.Setting) bool { return s.Key != "targets" })
	a.Add(c.table(answer.NamesOf(c.basis).Titled(c.basis.Title, set)), doc.Note(c.method()))
	return a
}

type checks struct {
	files []*analysis.Checked
	basis analysis.Basis
	rows  []row
}

// A row is one target in one variant of one file.
type row struct {
	analysis.CheckedTarget
	where string
}

func (c checks) partial() bool {
	return slices.ContainsFunc(c.files, func(f *analysis.Checked) bool { return f.Partial })
}

func (c checks) with(v analysis.Verdict) []row {
	return pick.Filter(c.rows, func(r row) bool { return r.Verdict == v })
}

func (c checks) findings() []doc.Block {
	missed, open := c.with(analysis.Missed), c.with(analysis.Close)
	tally := func(rows []row, verdict string) string {
		if len(c.rows) == 1 {
			return "The target is " + verdict
		}
		return fmt.Sprintf("%d of %d targets %s %s", len(rows), len(c.rows), pick.Either(len(rows) == 1, "is", "are"), verdict)
	}
	var lead string
	switch {
	case len(missed) > 0:
		lead = tally(missed, "missed") + pick.Either(len(open) == 0, ".", fmt.Sprintf(", and %d more %s too close to call.", len(open), pick.Either(len(open) == 1, "is", "are")))
	case len(open) > 0:
		lead = "No target is missed, but " + pick.Either(len(c.rows) == 1, "it is too close to call.", tally(open, "too close to call."))
	case len(c.rows) == 1:
		lead = "The game holds: " + c.rows[0].told()
	default:
		lead = fmt.Sprintf("The game holds: %s targets are met.", pick.Either(len(c.rows) == 2, "both", fmt.Sprint("all ", len(c.rows))))
	}
	told := pick.Each(append(missed, open...), row.told)
	if len(told) <= 1 {
		return []doc.Block{doc.Finding(words.Sentences(append([]string{lead}, told...)...))}
	}
	if len(told) > answer.MostNamed+1 {
		told = append(told[:answer.MostNamed], "The table has the rest.")
	}
	return []doc.Block{doc.Finding(lead), doc.List{Items: told}}
}

func (r row) unit() words.Unit {
	u := pick.Either(r.Share, words.Percent, words.Number)
	return pick.Either(r.Relative, u.Difference(), u)
}

func (r row) name() string { return r.Name + pick.Either(r.where == "", "", ", "+r.where) }

func (r row) told() string {
	quoted := "“" + r.Name + "”" + pick.Either(r.where == "", "", " ("+r.where+")")
	if !answer.Finite(r.Value) {
		return quoted + " has no value, since no fight met its condition."
	}
	return fmt.Sprintf("%s is %s, and should be %s.", quoted, answer.Sampled(r.unit(), r.Estimate).Of(r.points()), r.wanted())
}

func (r row) points() string { return pick.Either(r.unit() == words.Points, "points", "") }

func (r row) wanted() string {
	bounds := r.unit().Short(r.From) + " to " + r.unit().Short(r.To)
	switch {
	case math.IsInf(r.From, 0):
		bounds = "at most " + r.unit().Short(r.To)
	case math.IsInf(r.To, 0):
		bounds = "at least " + r.unit().Short(r.From)
	}
	return words.Sentences(bounds, r.points())
}

func (c checks) table(title string) doc.Table {
	t := doc.Table{Title: title, Head: []string{"where", "target", "verdict", "should be", "is", "fights"}, Labels: 4}
	for _, r := range c.rows {
		verdict := doc.Cell{Text: string(r.Verdict), Shade: pick.Either(r.Verdict == analysis.Missed, -1.0, 0)}
		value := answer.EstimateCells(r.unit(), []*analysis.Estimate{pick.Either(answer.Finite(r.Value), &r.Estimate, nil)})[0]
		t.Rows = append(t.Rows, []doc.Cell{{Text: r.where}, {Text: r.Name}, verdict, {Text: r.wanted()}, value, {Text: words.Whole(r.Fights)}})
	}
	if slices.ContainsFunc(c.rows, func(r row) bool { return r.where != "" }) {
		return answer.WithoutRepeats(t, 1)
	}
	t.Head, t.Labels, t.Rows = t.Head[1:], t.Labels-1, pick.Each(t.Rows, func(cells []doc.Cell) []doc.Cell { return cells[1:] })
	return t
}

func (c checks) method() string {
	f := c.files[0]
	return words.Sentences(fmt.Sprintf("Each target is played until it is decided, or for %s, seed %d.", words.Count(f.MostFights, "fight"), f.Seed),
		"The intervals are widened so that the chance of any wrong verdict in a file is at most 5%.",
		pick.Either(len(c.with(analysis.Close)) > 0, "More fights, or wider bounds, may decide one that is close.", ""))
}

func (c checks) figure(title string) chart.Figure {
	rows := pick.Each(c.rows, func(r row) chart.Target {
		return chart.Target{Name: r.name(), Unit: answer.PlotUnit(r.unit()), Estimate: answer.Plotted(r.Estimate),
			From: r.From, To: r.To, Missed: r.Verdict == analysis.Missed}
	})
	return chart.Figure{
		Title: title, Subtitle: fmt.Sprintf("%d of %s met", len(c.with(analysis.Met)), words.Count(len(c.rows), "target")),
		Note: "Each band is where the value should lie.", Panels: []chart.Panel{chart.Targets{Rows: rows}},
	}
}

func (c checks) data() doc.Object {
	var results doc.Array
	for _, f := range c.files {
		for _, v := range f.Results {
			targets := pick.Each(v.Targets, func(t analysis.CheckedTarget) doc.Field {
				return doc.Field{Name: t.Name, Value: answer.EstimateData(t.Estimate).
					With("verdict", string(t.Verdict)).With("from", t.From).With("to", t.To).With("fights", t.Fights)}
			})
			results = append(results, answer.ResultData(v.Settings).With("file", f.File).With("targets", doc.Object(targets)))
		}
	}
	return answer.BasisData(c.basis).With("seed", c.files[0].Seed).With("partial", c.partial()).
		With("missed", len(c.with(analysis.Missed))).With("close", len(c.with(analysis.Close))).With("results", results)
}

func (c checks) sheet() doc.Sheet {
	s := doc.Sheet{Head: []string{"file", "variant", "target", "verdict", "from", "to", "value", "lo", "hi", "fights"}}
	for _, f := range c.files {
		for _, v := range f.Results {
			for _, t := range v.Targets {
				s.Add(nil, f.File, answer.Typed(v.Settings), t.Name, string(t.Verdict), t.From, t.To, t.Value, t.Lo, t.Hi, t.Fights)
			}
		}
	}
	return s
}
