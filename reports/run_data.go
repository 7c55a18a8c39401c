package reports

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
)

func (r run) data() doc.Object {
	data := basisData(r.Basis).With("seed", r.Seed).With("partial", r.Partial).With("comparisons", r.Comparisons)
	if r.Precision > 0 {
		data = data.With("precision", doc.Object{}.With("asked", r.Precision).With("reached", r.Reached))
	}
	data = data.With("results", doc.Each(r.Outcomes, r.outcomeData))
	if len(r.MainEffects) == 0 {
		return data
	}
	effect := func(e analysis.Effect) doc.Object {
		return append(stepData(e.Step).With("at", settingsData(e.At)), r.changeData(e.Change)...)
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
		return doc.Field{Name: m.Name, Value: estimateData(m.Estimate).With("rate", m.Rate)}
	}
	data := resultData(o.Settings).
		With("fights", r.Fights).
		With("win", doc.Object{}.With(o.Sides[0], estimateData(o.Win[0])).With(o.Sides[1], estimateData(o.Win[1]))).
		With("draw", estimateData(o.Draw)).
		With("stalemate", estimateData(o.Stalemate)).
		With("rounds", estimateData(o.Rounds)).
		With("measures", doc.Object(each(o.Measures, measure))).
		With("encounters", doc.Object(each(o.Encounters, measure)))
	if o.Diff != nil {
		data = data.With("diff", r.changeData(*o.Diff))
	}
	var lengths doc.Array
	for rounds, share := range o.Lengths {
		if share.Value > 0 {
			lengths = append(lengths, append(doc.Object{}.With("rounds", rounds), estimateData(share)...))
		}
	}
	return data.
		With("groups", doc.Object(each(o.Groups, func(g analysis.Group) doc.Field {
			return doc.Field{Name: g.Name, Value: groupData(g, o.Sides[g.Side])}
		}))).
		With("lengths", lengths)
}

func groupData(g analysis.Group, side string) doc.Object {
	data := doc.Object{}.With("side", side)
	for _, m := range slices.Concat(swingMetrics(), lossMetrics()) {
		if e := m.value(g); e != nil {
			data = data.With(m.field, estimateData(*e))
		} else {
			data = data.With(m.field, nil)
		}
	}
	return data.With("weapons", doc.Object(each(g.Weapons, func(w analysis.WeaponUse) doc.Field {
		return doc.Field{Name: w.Name, Value: doc.Object{}.With("used", estimateData(w.Used)).With("swings", estimateData(w.Swings))}
	})))
}

func stepData(s analysis.Step) doc.Object {
	return doc.Object{}.With("key", s.Key).With("from", s.From).With("to", s.To)
}

func (r run) changeData(c analysis.Change) doc.Object {
	measure := func(m analysis.MeasureChange) doc.Field {
		return doc.Field{Name: m.Name, Value: differenceData(m.Difference)}
	}
	sides := r.Outcomes[0].Sides
	return doc.Object{}.
		With("win", doc.Object{}.With(sides[0], differenceData(c.Win[0])).With(sides[1], differenceData(c.Win[1]))).
		With("rounds", differenceData(c.Rounds)).
		With("measures", doc.Object(each(c.Measures, measure))).
		With("encounters", doc.Object(each(c.Encounters, measure)))
}

func differenceData(d analysis.Difference) doc.Object {
	return estimateData(d.Estimate).With("clear", d.Clear).With("rules_out", d.RulesOut)
}

// sheet has a row for each number of each variant, with its difference from the baseline where there is one.
func (r run) sheet() doc.Sheet {
	s := variantSheet(r.Axes, "fights", "partial", "quantity", "of", "weapon", "value", "lo", "hi", "diff", "diff_lo",
		"diff_hi", "diff_clear")
	for _, o := range r.Outcomes {
		lead := append(doc.All(values(o.Settings)), r.Fights, r.Partial)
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
			addMetric("win", name, run{r.Comparison, side}.winMetric(side))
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
			for _, m := range slices.Concat(swingMetrics(), lossMetrics()) {
				add(m.field, g.Name, nil, m.value(g), nil)
			}
			for _, w := range g.Weapons {
				add("weapon_used", g.Name, w.Name, &w.Used, nil)
				add("weapon_swings", g.Name, w.Name, &w.Swings, nil)
			}
		}
	}
	return s
}
