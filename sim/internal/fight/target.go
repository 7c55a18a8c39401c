package fight

import (
	"math"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// pick returns a target for a weapon, or nil. In melee it looks no farther than feet.
func (f *Fight) pick(c *creature, w *program.Weapon, feet int, at luck.Address) *creature {
	enemy := c.enemy
	n := len(enemy.line)
	if w.Melee {
		n = min(enemy.within(feet-c.Back), f.front)
	}
	switch rule := c.group.Target; {
	case w.Choosy:
	case n == 0:
		return nil
	case rule == rules.Random && len(f.struck) == 0:
		return enemy.line[f.below(n, at)]
	case !enemy.large:
		return f.pickByRule(c, enemy.line[:n], at)
	}
	return f.seek(&search{c, w, at}, n)
}

// pickByRule is what seek comes to among a few enemies, for a weapon that may be aimed at any of them.
func (f *Fight) pickByRule(c *creature, line []*creature, at luck.Address) *creature {
	rule := c.group.Target
	if rule == rules.Paired {
		if t := &f.creatures[c.Enemy]; t.stands() && t.Place < len(line) && !t.struck {
			return t
		}
	}
	if len(f.struck) == 0 && rule != rules.Random {
		return &c.enemy.all[leastOrder(line, rule)&(1<<indexBits-1)]
	}
	left := f.unstruck[:0]
	for _, t := range line {
		if !t.struck {
			left = append(left, t)
		}
	}
	switch {
	case len(left) == 0:
		return nil
	case rule == rules.Random:
		return left[f.below(len(left), at)]
	}
	return &c.enemy.all[leastOrder(left, rule)&(1<<indexBits-1)]
}

func leastOrder(line []*creature, rule rules.Target) uint64 {
	least := uint64(math.MaxUint64)
	if rule == rules.Weakest {
		for _, t := range line {
			least = min(least, orderOf(t, rules.Weakest))
		}
		return least
	}
	for _, t := range line {
		least = min(least, orderOf(t, rule))
	}
	return least
}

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

// stillAllowed reports whether c may go on swinging at t.
func (f *Fight) stillAllowed(c, t *creature, w *program.Weapon) bool {
	if !w.Choosy {
		return t.stands() && f.inReach(c, t, w)
	}
	f.weapon = w
	return (t.stands() || t.Lingers && w.Lingering) && f.inReach(c, t, w) && f.allows(c, t, w.Against[t.Routine])
}
