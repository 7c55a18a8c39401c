package program

import (
	"slices"
)

// usual finds the routine that a group chooses once all its weapons with uses have run out, if there is just one.
func (c *compiler) usual(g *Group, engaged bool) (usual Usual) {
	tried := g.Close
	if !engaged {
		tried = slices.Concat(g.Spells, g.Missiles, g.Melee)
	}
	for _, r := range g.First {
		if r.Cost != nil {
			return Usual{}
		}
		r.First, usual.Tries = true, append(usual.Tries, r)
	}
	var left []*Routine
	for _, r := range tried {
		switch w := r.Lead; {
		case !engaged && !w.Melee && slices.ContainsFunc(g.Melee, func(r *Routine) bool { return !r.Lead.Ranks.Is(1) }):
			// From a later rank, it may be able to strike instead.
			return Usual{}
		case !engaged && w.Melee && slices.Contains(g.Missiles, r):
			// It competes with the missiles.
			return Usual{}
		case !engaged && w.Simple && (slices.Equal(g.Spells, []*Routine{r}) || slices.Equal(g.Missiles, []*Routine{r})):
			usual.Tries = append(usual.Tries, r)
		case w.Uses >= 0:
			usual.Spent = append(usual.Spent, w.Uses)
		case !w.Closes || !w.Simple || len(left) > 0 && !w.Ranks.Is(left[0].Lead.Ranks.N):
			return Usual{}
		default:
			left = append(left, r)
		}
	}
	switch {
	case len(left) == 0 && (engaged || g.Scored != nil):
		return Usual{}
	case len(left) < 2:
		usual.Routine = append(left, g.Unarmed)[0]
		return usual
	}
	for _, enemy := range c.program.Sides[1-g.Side].Groups {
		best, most := left[0], -1.0
		for _, r := range left {
			mean, fixed := c.program.fixedMean(r, enemy.Unarmed.Index)
			if !fixed {
				return Usual{}
			}
			if Beats(mean, most) {
				best, most = r, mean
			}
		}
		if usual.Routine != nil && best != usual.Routine {
			return Usual{}
		}
		usual.Routine = best
	}
	return usual
}

func (p *Program) fixedMean(r *Routine, defender int) (mean float64, fixed bool) {
	number := 1
	for _, w := range r.Weapons {
		against := w.Against[defender]
		if !against.Count.Certain {
			return 0, false
		}
		num, den := CountFraction(against.Count.N)
		for n := 0; n*den < num; n++ {
			table := p.SwingTable(against, number)
			if table == nil {
				return 0, false
			}
			mean, number = mean+float64(min(den, num-n*den))/float64(den)*table.Mean, number+1
		}
	}
	return mean, true
}
