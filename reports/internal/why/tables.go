package why

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func (w reasons) table() doc.Table {
	t := w.names.Table("How the fights go", w.Axes, 0)
	t.Rows = pick.Each(w.Results, func(r analysis.Reason) []doc.Cell { return w.names.Row(r.Settings) })
	column := func(head string, of func(analysis.Reason) *analysis.Estimate) {
		answer.AddColumn(&t, head, answer.EstimateCells(words.Percent, pick.Each(w.Results, of)))
	}
	column("first blood wins", func(r analysis.Reason) *analysis.Estimate { return r.FirstBlood })
	column("first down loses", func(r analysis.Reason) *analysis.Estimate { return r.FirstDown })
	for i, side := range w.Sides {
		column(side+" comeback", func(r analysis.Reason) *analysis.Estimate { return r.Comeback[i] })
	}
	answer.AddColumn(&t, "settled in round", pick.Each(w.Results, func(r analysis.Reason) doc.Cell {
		return doc.Cell{Text: pick.Either(r.Settled == 0, words.None, words.Whole(r.Settled))}
	}))
	for i, side := range w.Sides {
		column(side+" hp left in a win", func(r analysis.Reason) *analysis.Estimate { return r.HP[i] })
	}
	return t
}

func (w reasons) rolledTable() doc.Table {
	t := w.names.Table("How often "+w.side(0).Does("win")+", by what is rolled at the start (for a group, its mean)", w.Axes, 3, "stat", "low roll", "high roll")
	var low, high []*analysis.Estimate
	var gaps []*analysis.Difference
	for _, r := range w.Results {
		for _, s := range r.Rolled[:min(len(r.Rolled), max(1, mostRows/len(w.Results)))] {
			first, last := &s.Levels[0], &s.Levels[len(s.Levels)-1]
			t.Rows = append(t.Rows, w.names.Row(r.Settings, w.names.Key(s.Key), level(*first), level(*last)))
			low, high, gaps = append(low, &first.Win), append(high, &last.Win), append(gaps, &s.Gap)
		}
	}
	answer.AddColumn(&t, "when low", answer.EstimateCells(words.Percent, low))
	answer.AddColumn(&t, "when high", answer.EstimateCells(words.Percent, high))
	answer.AddColumn(&t, "gap", answer.DifferenceCells(words.Percent, gaps))
	return answer.WithoutRepeats(t, len(w.Axes))
}
