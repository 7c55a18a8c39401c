// Package run tells who wins, how fast, and what each variant changes.
package run

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// Answer tells who wins, how fast, and what each variant changes. Without detail it keeps to about a screen.
// JSON and CSV always have everything.
func Answer(c *analysis.Comparison, detail bool) *answer.Answer {
	r := newRun(c)
	d := answer.New(c.Basis, "Who wins")
	d.Data, d.Sheet, d.Brief = r.data, r.sheet, !detail
	d.Add(r.alerts()...)
	if r.empty() {
		return d
	}
	d.Add(r.findings(detail)...)
	d.AddPlot(r.figure(detail))
	if !detail {
		d.Add(append(r.briefTables(), r.method(notable, false))...)
		return d
	}
	d.Add(r.metricTable(r.names.Titled(r.Title, r.Set), append(r.endingMetrics(0), roundsMetric())))
	d.Add(slices.Concat(r.measureTables(true), r.effectTables(true))...)
	d.Add(r.swingTable(), r.lossTable(), r.weaponTable())
	d.Add(append(r.conditionTables(false), r.method(0, true))...)
	return d
}

// A run is a comparison as seen from one side.
type run struct {
	*analysis.Comparison
	names answer.Names
	// side is the one whose fortunes are told: the one chosen to lead, or else the first, unless only the second's change.
	side int
}

func newRun(c *analysis.Comparison) run {
	r := run{Comparison: c, names: answer.NamesOf(c.Basis)}
	if !r.empty() && slices.Contains(c.Outcomes[0].Sides[:], c.Lead) {
		r.side = slices.Index(c.Outcomes[0].Sides[:], c.Lead)
	} else if !r.moves(0) && r.moves(1) {
		r.side = 1
	}
	return r
}

// moves reports whether some variant clearly changes how often a side wins.
func (r run) moves(side int) bool {
	return slices.ContainsFunc(r.Outcomes, func(o analysis.Outcome) bool { return o.Diff != nil && o.Diff.Win[side].Clear })
}

func (r run) empty() bool { return r.Fights == 0 && !r.Exact || len(r.Outcomes) == 0 }

func (r run) name(side int) words.Name { return words.Name(r.Outcomes[0].Sides[side]) }

func (r run) win(o analysis.Outcome) analysis.Estimate { return o.Win[r.side] }

const exactNote = "Exact, apart from rounding: every way that the fight can go was worked out."

func (r run) noDifference() string {
	return pick.Either(r.Exact, "no difference", "no clear difference")
}

// played is the size of the run: "1,000,000 fights a variant".
func (r run) played() string {
	return words.Count(r.Fights, "fight") + pick.Either(len(r.Outcomes) > 1, " a variant", "")
}

func (r run) alerts() []doc.Block {
	switch {
	case r.empty():
		return []doc.Block{doc.Alert("Partial result: the run stopped before any fight was counted.")}
	case r.Partial:
		return []doc.Block{doc.Alert("Partial result: only the first " + r.played() + ".")}
	case r.Precision > 0 && r.Reached > r.Precision:
		return []doc.Block{doc.Alert(fmt.Sprintf("The run ended at ±%s points, short of the ±%s asked for.",
			words.Points.AtMost(r.Reached), words.Points.AtMost(r.Precision)))}
	}
	return nil
}

// method is the small print on how to read the numbers, in a table that leaves out endings no commoner than least.
func (r run) method(least float64, detail bool) doc.Note {
	note := words.Sentences(r.rareEndings(least),
		pick.Either(r.Exact, exactNote, fmt.Sprintf("From %s, seed %d; brackets and ± give 95%% intervals.", r.played(), r.Seed)))
	if len(r.Outcomes) > 1 {
		note += " Changes in rates are in percentage points."
	}
	if r.Comparisons > 1 && detail && !r.Exact {
		note += fmt.Sprintf(" Verdicts on noise allow for %s (Bonferroni).", words.Count(r.Comparisons, "comparison"))
	}
	return doc.Note(note)
}
