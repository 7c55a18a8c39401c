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
	if t := &f.creatures[c.Enemy]; rule == rules.Paired && t.stands() && t.Place < len(line) && !t.struck {
		return t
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
	switch f.unstruck = left; {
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
		if c.stands() && f.rate(s, c).count > 0 {
			return c
		}
		return nil
	}
	var current rating
	if t := &f.creatures[c.Enemy]; c.group.Target == rules.Paired && s.w.Aim != program.AtAlly && t.stands() && t.Place < n {
		if current = f.rate(s, t); current.count > 0 && !s.w.Choosy {
			return t
		}
	}
	var room [5]stretch
	id, top := f.best(s, f.stretches(room[:0], s, n))
	switch {
	case current.count > 0 && current.liking == top.liking:
		id = current.best
	case id == 0:
		return nil
	}
	return &f.creatures[id]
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

// best picks among the stretches, and gives the rating of them all. It is nobody if there is no one to pick.
func (f *Fight) best(s *search, stretches []stretch) (id int32, top rating) {
	f.found = f.found[:0]
	for _, of := range stretches {
		if of.from >= of.to {
			continue
		}
		if of.side.large && f.considerListed(s, of, &top) {
			continue
		}
		for place := of.from; place < of.to; place++ {
			if r := f.rate(s, f.occupant(s, of.side, place)); r.count > 0 {
				f.consider(s, &top, r, nil, 0)
			}
		}
	}
	if top.count == 0 || s.c.group.Target != rules.Random {
		return top.best, top
	}
	n := int32(f.below(int(top.count), s.at))
	i := 0
	for ; n >= f.found[i].count; i++ {
		n -= f.found[i].count
	}
	if found := &f.found[i]; found.list != nil {
		return nth(found.list.nodes, found.node, n), top
	}
	return f.found[i].best, top
}

// consider takes in a rating, which may be that of a node of a shortlist. A pick by chance needs all who are liked best.
func (f *Fight) consider(s *search, top *rating, r rating, l *shortlist, node int) {
	if r.count == 0 || top.count > 0 && r.liking < top.liking {
		return
	}
	if r.liking > top.liking {
		f.found = f.found[:0]
	}
	if *top = top.with(r); s.c.group.Target == rules.Random {
		f.found = append(f.found, candidate{r.count, r.best, l, node})
	}
}

// considerListed considers a stretch by its shortlist, and reports whether it has one.
func (f *Fight) considerListed(s *search, of stretch, top *rating) bool {
	l := f.shortlist(s, of.side)
	if l == nil {
		return false
	}
	if of.from == 0 && of.to == len(of.side.line) && !s.w.Lingering {
		f.consider(s, top, l.nodes[1], l, 1)
		return true
	}
	var room [40]int
	for _, node := range l.cover(room[:0], of) {
		f.consider(s, top, l.nodes[node], l, node)
	}
	return true
}

// stillAllowed reports whether c may go on swinging at t.
func (f *Fight) stillAllowed(c, t *creature, w *program.Weapon) bool {
	if !w.Choosy {
		return t.stands() && f.inReach(c, t, w)
	}
	f.weapon = w
	return (t.stands() || t.Lingers && w.Lingering) && f.inReach(c, t, w) && f.allows(c, t, w.Against[t.Routine])
}
