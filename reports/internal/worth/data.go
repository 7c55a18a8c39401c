package worth

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

func (w worths) data() doc.Object {
	change := func(c analysis.Priced) doc.Field {
		return doc.Field{Name: c.Name, Value: doc.Object{}.
			With("win", answer.DifferenceData(c.Win)).With("in", answer.OptionalData(c.In)).With("idle", c.Idle)}
	}
	return answer.BasisData(w.Basis).With("seed", w.Seed).With("partial", w.Partial).With("comparisons", w.Comparisons).
		With("side", w.Side).With("in", pick.Either[any](w.In == "", nil, w.In)).
		With("results", doc.Each(w.Results, func(v analysis.Valuation) doc.Object {
			return answer.ResultData(v.Settings).With("fights", w.Fights).With("win", answer.EstimateData(v.Win)).
				With("worth", doc.Object(pick.Each(v.Changes, change)))
		}))
}

func (w worths) sheet() doc.Sheet {
	s := answer.VariantSheet(w.Axes, "change", "fights", "win_before", "win", "lo", "hi", "clear", "in", "in_lo", "in_hi")
	for _, v := range w.Results {
		for _, c := range ranked(v) {
			row := []any{c.Name, w.Fights, v.Win.Value, c.Win.Value, c.Win.Lo, c.Win.Hi, c.Win.Clear}
			if c.In != nil {
				row = append(row, c.In.Value, c.In.Lo, c.In.Hi)
			}
			s.Add(doc.All(answer.Values(v.Settings)), row...)
		}
	}
	return s
}
