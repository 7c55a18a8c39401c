package analysis

import (
	"tohit/analysis/internal/infer"
	"tohit/sim"
)

func (s *sample) outcome() Outcome {
	o := Outcome{
		Settings: s.settings, Sides: s.Sides, Win: [2]Estimate{estimate(s.win(0)), estimate(s.win(1))},
		Draw: estimate(s.number(s.Draws, true)), Stalemate: estimate(s.number(s.Stalemates, true)), Rounds: estimate(s.rounds()),
	}
	for _, fights := range s.Lengths {
		o.Lengths = append(o.Lengths, estimate(s.share(fights)))
	}
	for _, m := range s.Measures {
		measure := Measure{m.Name, m.Rate, estimate(s.number(m.Moments, m.Rate))}
		if m.Encounter {
			o.Encounters = append(o.Encounters, measure)
		} else {
			o.Measures = append(o.Measures, measure)
		}
	}
	for _, t := range s.Groups {
		g := Group{Name: t.Name, Side: t.Side}
		for i, statistic := range sim.Statistics {
			g.Statistics = append(g.Statistics, s.statistic(statistic, t.Statistics[i]))
		}
		for _, w := range t.Weapons {
			g.Weapons = append(g.Weapons, WeaponUse{w.Name, w.Disruptable, estimate(s.share(w.Fights)), estimate(s.number(w.Swings, false))})
		}
		for _, c := range t.Conditions {
			g.Conditions = append(g.Conditions, Condition{c.Name, estimate(s.share(c.Fights))})
		}
		o.Groups = append(o.Groups, g)
	}
	return o
}

func (s *sample) statistic(of sim.Statistic, t sim.StatisticTally) *Estimate {
	n := s.number(t.Moments, of.Rate)
	switch {
	case of.Given && !s.exact && t.Least == t.Most:
		return &Estimate{Value: t.Least, Lo: t.Least, Hi: t.Least, NoSpread: true}
	case t.Per.Count == 0:
	case t.Per.Sum == 0:
		return nil
	case s.exact:
		n = infer.Exact(t.Sum / t.Per.Sum)
	default:
		n = infer.Pooled(t.Moments, t.Per, t.Products)
	}
	return new(estimate(n))
}
