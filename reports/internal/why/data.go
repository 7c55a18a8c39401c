package why

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// A figure is one estimate with its name in JSON and CSV. side is -1 for one of the fight as a whole.
type figure struct {
	name     string
	side     int
	estimate *analysis.Estimate
}

func figures(r analysis.Reason) []figure {
	all := []figure{{"first_blood", -1, r.FirstBlood}, {"first_down", -1, r.FirstDown}}
	for side := range 2 {
		all = append(all, figure{"behind", side, r.Behind[side]}, figure{"comeback", side, r.Comeback[side]},
			figure{"standing", side, r.Standing[side]}, figure{"hp_left", side, r.HP[side]})
	}
	return all
}

// data adds why to each result of a run's JSON.
func (w reasons) data(run doc.Object) doc.Object {
	results := answer.Results(run)
	for i, r := range w.Results {
		of := func(side int) doc.Object {
			return pick.Each(pick.Filter(figures(r), func(f figure) bool { return f.side == side }),
				func(f figure) doc.Field { return doc.Field{Name: f.name, Value: answer.OptionalData(f.estimate)} })
		}
		why := of(-1).With("fights", w.Fights).With("settled", pick.Either[any](r.Settled == 0, nil, r.Settled)).
			With("ahead", doc.Each(r.Ahead, answer.EstimateData)).
			With("sides", doc.Object{}.With(w.Sides[0], of(0)).With(w.Sides[1], of(1))).
			With("rolled", doc.Object(pick.Each(r.Rolled, rolledData)))
		results[i] = results[i].(doc.Object).With("why", why)
	}
	return run
}

func rolledData(s analysis.RolledStat) doc.Field {
	levels := doc.Each(s.Levels, func(l analysis.Level) doc.Object {
		value := pick.Either(l.Text != "", doc.Object{}.With("text", l.Text), doc.Object{}.With("from", l.From).With("to", l.To))
		return value.With("fights", l.Fights).With("win", answer.EstimateData(l.Win))
	})
	return doc.Field{Name: s.Key, Value: doc.Object{}.With("gap", answer.DifferenceData(s.Gap)).With("levels", levels)}
}

// sheet adds a row to a run's CSV for each figure of each variant.
func (w reasons) sheet(run doc.Sheet) doc.Sheet {
	for _, r := range w.Results {
		add := func(quantity string, of any, e analysis.Estimate) {
			row := make(doc.Array, len(run.Head))
			copy(row, doc.All(answer.Values(r.Settings)))
			row[slices.Index(run.Head, "fights")] = w.Fights
			copy(row[slices.Index(run.Head, "quantity"):], []any{"why_" + quantity, of, nil, e.Value, e.Lo, e.Hi})
			run.Rows = append(run.Rows, row)
		}
		for _, f := range figures(r) {
			if f.estimate != nil {
				add(f.name, pick.Either[any](f.side < 0, nil, w.Sides[max(0, f.side)]), *f.estimate)
			}
		}
		for round, ahead := range r.Ahead {
			add("ahead", round+1, ahead)
		}
		for _, s := range r.Rolled {
			for _, l := range s.Levels {
				add("rolled", s.Key+"="+level(l), l.Win)
			}
		}
	}
	return run
}
