package fight

import (
	"math"

	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// seek picks by attack.aim, only and prefer, and then by the target rule. The first n of the enemy are in reach.
func (f *Fight) seek(s *search, n int) *creature {
	f.heed()
	c := s.c
	f.about(c)
	f.weapon = s.w
	if s.w.Aim == program.AtSelf {
		if c.stands() && f.allowsPick(s, c) {
			return c
		}
		return nil
	}
	var room [5]stretch
	stretches := f.stretches(room[:0], s, n)
	best, listed := f.bestListed(s, stretches)
	if !listed {
		best = f.best(s, stretches)
	}
	if best == nil || c.group.Target != rules.Paired || s.w.Aim == program.AtAlly {
		return best
	}
	if t := &f.creatures[c.Enemy]; t.stands() && t.Place < n && f.allowsPick(s, t) && f.liking(s, t) == f.liking(s, best) {
		return t
	}
	return best
}

// stretches has those who may be aimed at, enemies first.
func (f *Fight) stretches(list []stretch, s *search, n int) []stretch {
	c, w, own := s.c, s.w, s.c.side
	if w.Aim != program.AtAlly {
		list = append(list, stretch{c.enemy, 0, n})
		if w.Lingering {
			list = append(list, lingering(c.enemy))
		}
	}
	if w.Aim == program.AtEnemy {
		return list
	}
	from, to := 0, len(own.line)
	if w.Melee {
		from, to = own.within(c.Back-f.meleeRange-1), own.within(c.Back+f.meleeRange)
	}
	if w.Aim == program.AtAnyone && c.stands() {
		list, from = append(list, stretch{own, from, c.Place}), c.Place+1
	}
	if list = append(list, stretch{own, from, to}); w.Lingering {
		list = append(list, lingering(own))
	}
	return list
}

func lingering(of *side) stretch { return stretch{of, len(of.all), 2 * len(of.all)} }

// best looks at everyone in the stretches, and picks among those liked best.
func (f *Fight) best(s *search, stretches []stretch) *creature {
	f.found = f.found[:0]
	for _, of := range stretches {
		f.addAllowed(s, f.occupants(s, of))
	}
	if len(f.found) == 0 {
		return nil
	}
	if s.w.Prefers {
		f.keepLiked(s)
	}
	if s.c.group.Target == rules.Random {
		return f.found[f.below(len(f.found), s.at)]
	}
	best, least := f.found[0], s.order(f.found[0])
	for _, t := range f.found[1:] {
		if order := s.order(t); order < least {
			best, least = t, order
		}
	}
	return best
}

func (f *Fight) addAllowed(s *search, list []*creature) {
	for _, t := range list {
		if t.struck {
			continue
		}
		if p := s.w.Against[f.seen(t)]; p.Only != nil {
			if n := p.Only.CertainAt(caseOf(&p.Only.Cases, s.c, t)); n == 0 || n < 0 && !f.allows(s.c, t, p) {
				continue
			}
		}
		f.found = append(f.found, t)
	}
}

func (f *Fight) keepLiked(s *search) {
	found, kept, top := f.found, 0, math.Inf(-1)
	for _, t := range found {
		liking := f.liking(s, t)
		if liking > top {
			kept, top = 0, liking
		}
		if liking == top {
			found[kept] = t
			kept++
		}
	}
	f.found = found[:kept]
}

func (f *Fight) occupants(s *search, of stretch) []*creature {
	if of.to <= len(of.side.line) {
		return of.side.line[min(of.from, of.to):of.to]
	}
	list := f.unstruck[:0]
	for place := of.from; place < of.to; place++ {
		if t := f.occupant(s, of.side, place); t != nil {
			list = append(list, t)
		}
	}
	return list
}
