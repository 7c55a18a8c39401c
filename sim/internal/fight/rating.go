package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// A search is a creature's look for a target.
type search struct {
	c  *creature
	w  *program.Weapon
	at luck.Address
}

// A stretch is the places of a side from one up to another. Those in its line come first, and then one for each
// of its creatures, which is filled only while that lingers.
type stretch struct {
	side     *side
	from, to int
}

// seen is the routine that t is seen to have. What others declare is hidden until everyone has.
func (f *Fight) seen(t *creature) int {
	if f.declaring {
		return t.unarmed
	}
	return t.Routine
}

// allows reports whether attack.only lets c aim at t. Its dice get no second try.
func (f *Fight) allows(c, t *creature, p *program.Pairing) bool {
	f.face(c, t)
	return p.Only == nil || f.allRound(p.Only, f.at+c.key+t.key*luck.Target+forOnly) != 0
}

// occupant is who may be aimed at in one of a side's places, or nil.
func (f *Fight) occupant(s *search, of *side, place int) *creature {
	if uint(place) < uint(len(of.line)) {
		return of.line[place]
	}
	return f.lingerer(s, of, place-len(of.all))
}

func (f *Fight) lingerer(s *search, of *side, index int) *creature {
	if index < 0 || !s.w.Lingering {
		return nil
	}
	if t := &of.all[index]; t.Lingers && t != s.c && f.present(t.group) && f.inReach(s.c, t, s.w) {
		return t
	}
	return nil
}

// liking is what attack.prefer makes of t, for the searcher, who is the subject's actor.
func (f *Fight) liking(s *search, t *creature) float64 {
	p := s.w.Against[f.seen(t)]
	if p.Prefer == nil {
		return p.Liking
	}
	f.target, f.base[program.Target] = t, t.slots
	return f.value(p.Prefer, s.at+t.key*luck.Target+forPrefer).Float()
}

// rate is for whoever is in one of a side's places.
func (f *Fight) rate(s *search, of *side, place int) rating {
	if t := f.occupant(s, of, place); t != nil && f.allowsPick(s, t) {
		return rating{liking: f.liking(s, t), order: s.order(t), count: 1, best: int32(t.id)}
	}
	return rating{}
}

func (f *Fight) allowsPick(s *search, t *creature) bool {
	return !t.struck && f.allows(s.c, t, s.w.Against[f.seen(t)])
}

// An order is lowest for the one that a target rule puts first. Ties go as listed, enemies first.
const indexBits, farthest = 17, 1 << 45

// orderOf is for an enemy.
func orderOf(t *creature, rule rules.Target) uint64 {
	by := 0
	switch rule {
	case rules.Weakest:
		by = min(t.HP, farthest)
	case rules.Nearest:
		by = t.Back + farthest
	case rules.Paired:
		by = int(t.TargetedBy)
	}
	return uint64(by<<indexBits | t.index)
}

func (s *search) order(t *creature) uint64 {
	rule, friend := s.c.group.Target, bit(t.side == s.c.side)
	order := orderOf(t, rule)
	switch {
	case rule == rules.Nearest && s.w.Choosy:
		order = uint64(rangeBetween(s.c, t)<<indexBits | t.index)
	case rule == rules.Paired && friend == 1:
		// A friend's count depends on which side has declared first, so it is left out.
		order = uint64(t.index)
	}
	return order | uint64(friend<<(indexBits-1))
}

// with sums up both. Of two that are alike in all, it has the earlier as its best.
func (r rating) with(later rating) rating {
	switch {
	case later.count == 0 || r.count > 0 && r.liking > later.liking:
		return r
	case r.count == 0 || later.liking > r.liking:
		return later
	case later.order < r.order:
		r.order, r.best = later.order, later.best
	}
	r.count += later.count
	return r
}
