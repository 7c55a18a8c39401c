package rank

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

func (r rankings) data() doc.Object {
	return answer.BasisData(r.Basis).With("seed", r.Seed).With("partial", r.Partial).With("fights", r.Fights).
		With("comparisons", r.Comparisons).With("against", answer.CasesData(r.Against)).With("results", doc.Each(r.Results, r.rankingData))
}

func (r rankings) rankingData(v analysis.Ranking) doc.Object {
	names := answer.Values(r.Choices)
	byName := func(value func(i int) any) (data doc.Object) {
		for i, name := range names {
			data = data.With(name, value(i))
		}
		return data
	}
	name := func(i int) string { return names[i] }
	data := answer.ResultData(v.Settings).With("names", doc.All(names)).
		With("scores", doc.Each(v.Scores, func(row []analysis.Estimate) doc.Array { return doc.Each(row, answer.EstimateData) })).
		With("overall", byName(func(i int) any { return answer.EstimateData(v.Overall[i]) })).
		With("ladder", doc.Each(v.Ladder, name)).
		With("places", byName(func(i int) any { return v.Places[i] })).
		With("outdone_by", byName(func(i int) any { return pick.Either[any](v.Outclassed[i] < 0, nil, name(max(0, v.Outclassed[i]))) }))
	if v.Change != nil {
		data = data.With("diff", byName(func(i int) any { return answer.DifferenceData(v.Change[i]) }))
	}
	if r.mirror() {
		data = data.With("circles", doc.Each(v.Circles, func(c [3]int) doc.Array { return doc.Each(c[:], name) }))
	}
	if v.Mix != nil {
		data = data.With("mix", byName(func(i int) any { return v.Mix[i] }))
	}
	return data
}

// sheet has a row for each choice overall, with no opponent, and then one for each of its opponents.
func (r rankings) sheet() doc.Sheet {
	s := answer.VariantSheet(r.Axes, "choice", "against", "score", "lo", "hi", "place", "outdone_by", "mix", "diff", "diff_lo", "diff_hi", "diff_clear")
	names := answer.Values(r.Choices)
	opponents := pick.Either(r.mirror(), names, pick.Each(r.Against, func(c analysis.Case) string { return answer.Typed(c.Settings) }))
	for _, v := range r.Results {
		lead := doc.All(answer.Values(v.Settings))
		for _, i := range v.Ladder {
			e := v.Overall[i]
			row := []any{names[i], nil, e.Value, e.Lo, e.Hi, v.Places[i], nil, nil}
			if v.Outclassed[i] >= 0 {
				row[len(row)-2] = names[v.Outclassed[i]]
			}
			if v.Mix != nil {
				row[len(row)-1] = v.Mix[i]
			}
			if v.Change != nil {
				row = append(row, v.Change[i].Value, v.Change[i].Lo, v.Change[i].Hi, v.Change[i].Clear)
			}
			s.Add(lead, row...)
		}
		for i, row := range v.Scores {
			for j, e := range row {
				s.Add(lead, names[i], opponents[j], e.Value, e.Lo, e.Hi)
			}
		}
	}
	return s
}
