package solve

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

func (s solutions) data() doc.Object {
	data := answer.BasisData(s.Basis).With("seed", s.Seed).With("partial", s.Partial)
	data = append(data, s.goal(0).data()...).With("over", answer.CasesData(s.Over))
	var results doc.Array
	for answers := range slices.Chunk(s.found(), len(s.Goals)) {
		r := answers[0].solution
		results = append(results, append(answer.ResultData(r.Settings), s.foundData(answers[0])...).
			With("goals", doc.Each(answers, func(f found) doc.Object { return append(f.goal.data(), s.foundData(f)...) })))
	}
	return data.With("results", results)
}

func (g goal) data() doc.Object {
	return doc.Object{}.With("side", g.Side).With("goal", g.Value).With("fair", g.Fair).
		With("of", pick.Either[any](g.Measure == "", nil, g.Measure)).With("bound", []any{"at most", nil, "at least"}[g.Bound+1])
}

func (s solutions) foundData(f found) doc.Object {
	trial := func(t analysis.Trial) doc.Object {
		return append(doc.Object{}.With("value", t.Value), f.goal.trialData(t)...)
	}
	var rival any
	if f.Rival != nil {
		rival = trial(*f.Rival)
	}
	return append(doc.Object{}.With("values", doc.Object{}.With(s.Path, f.Best.Value)), f.goal.trialData(f.Best)...).
		With("reached", f.Reached).With("monotone", f.Monotone).With("rival", rival).
		With("neighbours", doc.Each(f.Neighbours, trial)).With("scan", doc.Each(f.Scan, trial)).With("skipped", doc.All(f.solution.Skipped))
}

func (g goal) trialData(t analysis.Trial) doc.Object {
	data := doc.Object{}.With("win", answer.EstimateData(t.Win[g.side])).With("loss", answer.EstimateData(t.Win[1-g.side])).
		With("draw", answer.EstimateData(t.Draw)).With("stalemate", answer.EstimateData(t.Stalemate)).With("fights", t.Fights)
	if g.Measure != "" {
		return data.With("measure", answer.EstimateData(t.Aimed))
	}
	return data
}

func (s solutions) sheet() doc.Sheet {
	sheet := answer.VariantSheet(s.Axes, s.Path, "win", "lo", "hi", "confirmed", "closest", "goal", "reached", "loss", "draw",
		"stalemate", "fights", "measure", "measure_lo", "measure_hi")
	for _, f := range s.found() {
		for _, t := range curve(f) {
			confirmed := slices.ContainsFunc(f.Neighbours, func(n analysis.Trial) bool { return n.Value == t.Value })
			win := t.Win[f.goal.side]
			row := []any{t.Value, win.Value, win.Lo, win.Hi, confirmed, t.Value == f.Best.Value, f.goal.label(), f.Reached,
				t.Win[1-f.goal.side].Value, t.Draw.Value, t.Stalemate.Value, t.Fights}
			if f.goal.Measure != "" {
				row = append(row, t.Aimed.Value, t.Aimed.Lo, t.Aimed.Hi)
			}
			sheet.Add(doc.All(answer.Values(f.solution.Settings)), row...)
		}
	}
	return sheet
}
