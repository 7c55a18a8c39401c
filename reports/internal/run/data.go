package run

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/sim"
)

func (r run) data() doc.Object {
	data := answer.BasisData(r.Basis).With("seed", r.Seed).With("exact", r.Exact).With("partial", r.Partial).
		With("comparisons", r.Comparisons)
	if r.Precision > 0 {
		data = data.With("precision", doc.Object{}.With("asked", r.Precision).With("reached", r.Reached))
	}
	data = data.With("results", doc.Each(r.Outcomes, r.outcomeData))
	if len(r.MainEffects) == 0 {
		return data
	}
	effect := func(e analysis.Effect) doc.Object {
		return append(stepData(e.Step).With("at", answer.SettingsData(e.At)), r.changeData(e.Change)...)
	}
	return data.
		With("effects", doc.Each(r.Effects, effect)).
		With("main_effects", doc.Each(r.MainEffects, effect)).
		With("interactions", doc.Each(r.Interactions, func(i analysis.Interaction) doc.Object {
			return append(doc.Object{}.With("a", stepData(i.A)).With("b", stepData(i.B)), r.changeData(i.Change)...)
		}))
}

func (r run) outcomeData(o analysis.Outcome) doc.Object {
	measure := func(m analysis.Measure) doc.Field {
		return doc.Field{Name: m.Name, Value: answer.EstimateData(m.Estimate).With("rate", m.Rate)}
	}
	data := answer.ResultData(o.Settings).
		With("fights", r.Fights).
		With("win", doc.Object{}.With(o.Sides[0], answer.EstimateData(o.Win[0])).With(o.Sides[1], answer.EstimateData(o.Win[1]))).
		With("draw", answer.EstimateData(o.Draw)).
		With("stalemate", answer.EstimateData(o.Stalemate)).
		With("rounds", answer.EstimateData(o.Rounds)).
		With("measures", doc.Object(pick.Each(o.Measures, measure))).
		With("encounters", doc.Object(pick.Each(o.Encounters, measure)))
	if o.Diff != nil {
		data = data.With("diff", r.changeData(*o.Diff))
	}
	var lengths doc.Array
	for rounds, share := range o.Lengths {
		if share.Value > 0 {
			lengths = append(lengths, append(doc.Object{}.With("rounds", rounds), answer.EstimateData(share)...))
		}
	}
	return data.
		With("groups", doc.Object(pick.Each(o.Groups, func(g analysis.Group) doc.Field {
			return doc.Field{Name: g.Name, Value: groupData(g, o.Sides[g.Side])}
		}))).
		With("lengths", lengths)
}

func groupData(g analysis.Group, side string) doc.Object {
	data := doc.Object{}.With("side", side)
	for i, s := range sim.Statistics {
		data = data.With(s.Name, answer.OptionalData(g.Statistics[i]))
	}
	data = data.With("conditions", doc.Object(pick.Each(g.Conditions, func(c analysis.Condition) doc.Field {
		return doc.Field{Name: c.Name, Value: answer.EstimateData(c.Estimate)}
	})))
	return data.With("weapons", doc.Object(pick.Each(g.Weapons, func(w analysis.WeaponUse) doc.Field {
		return doc.Field{Name: w.Name, Value: doc.Object{}.With("used", answer.EstimateData(w.Used)).With("swings", answer.EstimateData(w.Swings))}
	})))
}

func stepData(s analysis.Step) doc.Object {
	return doc.Object{}.With("key", s.Key).With("from", s.From).With("to", s.To)
}

func (r run) changeData(c analysis.Change) doc.Object {
	measure := func(m analysis.MeasureChange) doc.Field {
		return doc.Field{Name: m.Name, Value: answer.DifferenceData(m.Difference)}
	}
	sides := r.Outcomes[0].Sides
	return doc.Object{}.
		With("win", doc.Object{}.With(sides[0], answer.DifferenceData(c.Win[0])).With(sides[1], answer.DifferenceData(c.Win[1]))).
		With("rounds", answer.DifferenceData(c.Rounds)).
		With("measures", doc.Object(pick.Each(c.Measures, measure))).
		With("encounters", doc.Object(pick.Each(c.Encounters, measure)))
}

// sheet has a row for each number of each variant, with its difference from the baseline where there is one.
func (r run) sheet() doc.Sheet {
	s := answer.VariantSheet(r.Axes, "fights", "partial", "quantity", "of", "weapon", "value", "lo", "hi", "diff", "diff_lo",
		"diff_hi", "diff_clear")
	for _, o := range r.Outcomes {
		lead := append(doc.All(answer.Values(o.Settings)), r.Fights, r.Partial)
		add := func(quantity string, of, weapon any, e *analysis.Estimate, d *analysis.Difference) {
			switch {
			case e == nil:
			case d == nil:
				s.Add(lead, quantity, of, weapon, e.Value, e.Lo, e.Hi)
			default:
				s.Add(lead, quantity, of, weapon, e.Value, e.Lo, e.Hi, d.Value, d.Lo, d.Hi, d.Clear)
			}
		}
		addMetric := func(quantity string, of any, m metric) {
			if o.Diff == nil {
				add(quantity, of, nil, m.value(o), nil)
			} else {
				add(quantity, of, nil, m.value(o), m.change(o.Diff))
			}
		}
		for side, name := range o.Sides {
			addMetric("win", name, run{r.Comparison, r.names, side}.winMetric(side))
		}
		add("draw", nil, nil, &o.Draw, nil)
		add("stalemate", nil, nil, &o.Stalemate, nil)
		addMetric("rounds", nil, roundsMetric())
		for _, m := range o.Measures {
			addMetric("measure", m.Name, namedMetric(m.Name, false))
		}
		for _, m := range o.Encounters {
			addMetric("encounter", m.Name, namedMetric(m.Name, true))
		}
		for _, g := range o.Groups {
			for i, statistic := range sim.Statistics {
				add(statistic.Name, g.Name, nil, g.Statistics[i], nil)
			}
			for _, c := range g.Conditions {
				add("conditions."+c.Name, g.Name, nil, &c.Estimate, nil)
			}
			for _, w := range g.Weapons {
				add("weapon_used", g.Name, w.Name, &w.Used, nil)
				add("weapon_swings", g.Name, w.Name, &w.Swings, nil)
			}
		}
	}
	return s
}
