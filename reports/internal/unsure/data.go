package unsure

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// data adds the guesses to each result of a run's JSON.
func (g guesses) data(run doc.Object) doc.Object {
	results := answer.Results(run)
	for i, r := range g.Results {
		one := func(d analysis.Difference) doc.Object {
			return pick.Either(i == 0, answer.EstimateData(d.Estimate), answer.DifferenceData(d))
		}
		moved := pick.Each(r.Guesses, func(m analysis.MovedGuess) doc.Field {
			data := doc.Object{}.With("low", one(m.Values[0])).With("high", one(m.Values[len(m.Values)-1]))
			if i > 0 {
				data = data.With("flips", m.Flips).With("holds", m.Holds).
					With("turns", doc.Each(m.Turns, func(turn [2]string) doc.Array { return doc.All(turn[:]) }))
			}
			return doc.Field{Name: m.Key, Value: data.With("at", doc.All(m.At)).With("values", doc.Each(m.Values, one))}
		})
		results[i] = results[i].(doc.Object).With(pick.Either(i == 0, "unsure_win", "unsure"), doc.Object(moved))
	}
	return run.With("unsure_fights", g.Fights)
}

// sheet adds a row to a run's CSV for each value of each guess in each variant.
func (g guesses) sheet(run doc.Sheet) doc.Sheet {
	for i, r := range g.Results {
		for _, m := range r.Guesses {
			for v, d := range m.Values {
				row := make(doc.Array, len(run.Head))
				copy(row, doc.All(answer.Values(r.Settings)))
				put := func(column string, values ...any) { copy(row[slices.Index(run.Head, column):], values) }
				put("fights", g.Fights)
				put("quantity", "unsure_win", m.Key+"="+m.At[v])
				if i == 0 {
					put("value", d.Value, d.Lo, d.Hi)
				} else {
					put("diff", d.Value, d.Lo, d.Hi, d.Clear)
				}
				run.Rows = append(run.Rows, row)
			}
		}
	}
	return run
}
