package odds

import (
	"slices"
	"strconv"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

func (q odds) data() doc.Object {
	data := answer.BasisData(q.Basis).With("results", doc.Each(q.Answers, q.answerData)).With("contests", doc.Each(q.Contests, q.contestData))
	return data.With("crossings", doc.Each(q.Crossings, func(c analysis.Crossing) doc.Object {
		return doc.Object{}.With("ahead", q.Formulas[c.Ahead]).With("behind", q.Formulas[c.Behind]).
			With("before", answer.SettingsData(c.Before)).With("after", answer.SettingsData(c.After))
	}))
}

func (q odds) answerData(a analysis.Answer) doc.Object {
	data := answer.ResultData(a.Settings).With("formula", q.Formulas[a.Formula]).With("label", q.titles[a.Formula]).With("words", q.Words[a.Formula])
	return withChances(data, a).With("other_readings", doc.Each(a.Others, func(other analysis.OtherReading) doc.Object {
		return withChances(doc.Object{}.With("roller", other.Roller).With("formula", other.Formula), other.Answer)
	}))
}

func withChances(data doc.Object, a analysis.Answer) doc.Object {
	var fraction any
	if a.Fraction != nil {
		fraction = a.Fraction.RatString()
	}
	data = data.With("left", a.Left).With("notes", doc.All(a.Notes)).With("exact", !isSampled(a))
	if isSampled(a) {
		data = data.With("tries", a.Tries)
		if a.Kind != analysis.TextAnswer {
			data = data.With("lo", a.MeanInterval().Lo).With("hi", a.MeanInterval().Hi)
		}
	}
	switch a.Kind {
	case analysis.TruthAnswer:
		return data.With("p", a.Mean).With("fraction", fraction)
	case analysis.TextAnswer:
		return data.With("outcomes", doc.Each(a.Values, func(c analysis.Chance) doc.Object {
			return doc.Object{}.With("value", c.Label).With("p", c.P)
		}))
	default:
		return data.With("mean", a.Mean).With("mean_fraction", fraction).With("sd", a.SD).
			With("percentiles", doc.Object(pick.Each(a.Percentiles, func(p analysis.Percentile) doc.Field {
				return doc.Field{Name: strconv.Itoa(p.Percent), Value: p.Value}
			}))).
			With("outcomes", doc.Each(a.Values, func(c analysis.Chance) doc.Object {
				return doc.Object{}.With("value", c.Value).With("p", c.P).With("at_least", c.AtLeast).With("at_most", c.AtMost)
			}))
	}
}

// sheet has a row for each value and each result of a contest. If any is sampled, it adds the interval of p.
func (q odds) sheet() doc.Sheet {
	sampled := q.anySampled()
	s := answer.VariantSheet(q.Axes, slices.Concat([]string{"formula", "value", "p", "at_least", "at_most"}, pick.Either(sampled, []string{"lo", "hi"}, nil))...)
	add := func(a analysis.Answer, formula string, value any, p analysis.Estimate, atLeast, atMost any) {
		s.Add(doc.All(answer.Values(a.Settings)), slices.Concat([]any{formula, value, p.Value, atLeast, atMost}, pick.Either(sampled, []any{p.Lo, p.Hi}, nil))...)
	}
	for _, a := range q.Answers {
		if a.Kind == analysis.TruthAnswer {
			add(a, q.Formulas[a.Formula], true, a.MeanInterval(), nil, nil)
		}
		for _, c := range a.Values {
			if a.Kind == analysis.TextAnswer {
				add(a, q.Formulas[a.Formula], c.Label, a.Rate(c.P), nil, nil)
			} else {
				add(a, q.Formulas[a.Formula], c.Value, a.Rate(c.P), c.AtLeast, c.AtMost)
			}
		}
	}
	for _, c := range q.Contests {
		first := q.Answers[c.First]
		for i, p := range []analysis.Estimate{c.Higher, c.Tie, c.Lower} {
			add(first, q.Formulas[first.Formula]+" vs "+q.Formulas[q.Answers[c.Second].Formula], contestResults[i], p, nil, nil)
		}
	}
	return s
}
