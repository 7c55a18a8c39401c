package analysis

import (
	"math"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim"
)

func newOutcome(s infer.Sample, settings scenarios.Variant, t *sim.Tally) Outcome {
	o := Outcome{
		Settings: settings, Sides: t.Sides,
		Win:  [2]Estimate{Estimate(s.Rate(t.Wins[0].Sum)), Estimate(s.Rate(t.Wins[1].Sum))},
		Draw: share(s, t.Draws), Stalemate: share(s, t.Stalemates), Rounds: count(s, t.Rounds),
	}
	longest := len(t.Lengths)
	for longest > 0 && t.Lengths[longest-1] == 0 {
		longest--
	}
	for _, fights := range t.Lengths[:longest] {
		o.Lengths = append(o.Lengths, share(s, fights))
	}
	for _, m := range t.Measures {
		measure := Measure{Name: m.Name, Rate: m.Rate || m.Encounter, Estimate: Estimate(s.Mean(m.Sum, m.Squares))}
		if measure.Rate {
			measure.Estimate = Estimate(s.Rate(m.Sum))
		}
		if m.Encounter {
			o.Encounters = append(o.Encounters, measure)
		} else {
			o.Measures = append(o.Measures, measure)
		}
	}
	for i := range t.Groups {
		o.Groups = append(o.Groups, newGroup(s, &t.Groups[i]))
	}
	return o
}

func newGroup(s infer.Sample, t *sim.GroupTally) Group {
	g := Group{
		Name: t.Name, Side: t.Side, Size: count(s, t.Size), Swings: count(s, t.Swings), HitRate: hitRate(s, t),
		Damage: count(s, t.Damage), Down: count(s, t.Down), Fled: count(s, t.Fled), Out: count(s, t.Out),
		Disrupted: count(s, t.Disrupted), StruckFirst: share(s, t.StruckFirst),
	}
	for _, w := range t.Weapons {
		g.Weapons = append(g.Weapons, WeaponUse{w.Name, w.Disruptable, share(s, w.Fights), count(s, w.Swings)})
	}
	return g
}

func hitRate(s infer.Sample, t *sim.GroupTally) *Estimate {
	if t.Swings.Sum == 0 {
		return nil
	}
	rate := s.Ratio(t.Swings.Sum, t.Hits.Sum, t.Swings.Squares, t.HitsBySwings, t.Hits.Squares).Within(0, 1)
	if rate.NoSpread {
		// Every swing hit, or none did, or there were very few. Wilson's interval on the fights that had swings is
		// then the honest one, and (Σx)²/Σx² is a lower bound on how many those were.
		fights := max(1, math.Floor(t.Swings.Sum*t.Swings.Sum/t.Swings.Squares))
		wilson := infer.Of(int64(fights)).Rate(rate.Value * fights)
		rate = infer.Interval{Value: rate.Value, Lo: wilson.Lo, Hi: wilson.Hi}
	}
	return new(Estimate(rate))
}

func share(s infer.Sample, fights int64) Estimate { return Estimate(s.Rate(float64(fights))) }

// count is the mean of a number that cannot be negative.
func count(s infer.Sample, m sim.Moments) Estimate {
	return Estimate(s.Mean(m.Sum, m.Squares).Within(0, math.Inf(1)))
}
