package reports

import (
	"tohit/analysis"
	"tohit/reports/internal/check"
	"tohit/reports/internal/diff"
	"tohit/reports/internal/files"
	"tohit/reports/internal/fit"
	"tohit/reports/internal/odds"
	"tohit/reports/internal/rank"
	"tohit/reports/internal/replay"
	"tohit/reports/internal/run"
	"tohit/reports/internal/solve"
	"tohit/reports/internal/table"
	"tohit/reports/internal/unsure"
	"tohit/reports/internal/why"
	"tohit/reports/internal/worth"
	"tohit/scenarios"
)

// Each question is answered by a package of its own under internal.

// Run tells who wins, how fast, and what each variant changes. Detail adds what each group did and suffered,
// and every effect of a large design. JSON and CSV always have everything.
func Run(c *analysis.Comparison, detail bool, o Origin) *Document {
	return &Document{run.Answer(c, detail), o}
}

// AddWhy adds to the document of a [Run] what goes with winning. With nil, it says that it was stopped first.
func (d *Document) AddWhy(r *analysis.Reasons) { why.AddTo(d.answer, r) }

// Replay tells one fight blow by blow, as each variant played it.
func Replay(r *analysis.Replays, o Origin) *Document { return &Document{replay.Answer(r), o} }

// Odds tells the exact chance or distribution of each formula, and restates each in words.
func Odds(c *analysis.Chances, o Origin) *Document { return &Document{odds.Answer(c), o} }

// Table tells how a swing fares over two axes, which weapons are best, and how the variants differ.
// Detail adds tables of the differences, however long.
func Table(t *analysis.Tables, detail bool, o Origin) *Document {
	return &Document{table.Answer(t, detail), o}
}

// Fit tells the values that bring one table closest to another, ready to paste, and what they cannot recover.
func Fit(f *analysis.Fits, o Origin) *Document { return &Document{fit.Answer(f), o} }

// Solve tells the value that brings a side's win rate closest to a goal, or that none gets there.
func Solve(s *analysis.Solutions, o Origin) *Document { return &Document{solve.Answer(s), o} }

// Rank tells which choice is best, which are never worth taking, and who rises and falls between variants.
// Detail adds each variant's ladder and grid.
func Rank(r *analysis.Rankings, detail bool, o Origin) *Document {
	return &Document{rank.Answer(r, detail), o}
}

// Worth tells what each change gains the first side, in win rate and in another number. Where every number
// was tried, detail lists them all.
func Worth(w *analysis.Worths, detail bool, o Origin) *Document {
	return &Document{worth.Answer(w, detail), o}
}

// Check tells which targets of some files are met, missed or too close to call.
func Check(files []*analysis.Checked, o Origin) *Document { return &Document{check.Answer(files), o} }

// Diff tells what the edits between two files did, together and one by one.
func Diff(r *analysis.Revisions, o Origin) *Document { return &Document{diff.Answer(r), o} }

// AddUnsure adds to the document of a [Run] whether its answer rests on a guess. With nil, it says that it was stopped first.
func (d *Document) AddUnsure(s *analysis.Sensitivity) { unsure.AddTo(d.answer, s) }

// List tells what is bundled, kind by kind.
func List(entries []scenarios.Entry, o Origin) *Document {
	return &Document{files.List(entries), Origin{Version: o.Version}}
}

// Merged is the rules of one variant, as finally merged: its Settings, and its YAML.
type Merged = files.Merged

// Show gives the merged rules of each variant. As text it is YAML and nothing else, so that it can be saved.
func Show(variants []Merged, o Origin) *Document {
	return &Document{files.Show(variants), Origin{Version: o.Version}}
}
