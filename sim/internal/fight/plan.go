package fight

import (
	"cmp"
	"math"
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// mostSteps keeps memory flat where phases or counts are rolled.
const mostSteps = 1 << 17

// forgetPlans is for when no creature has one.
func (f *Fight) forgetPlans() {
	routines := len(f.program.Routines)
	f.plans = plans{routines: routines, steps: make([]*step, 1), planned: map[uint64]*step{}}
	for range f.program.Cycle {
		f.byRound = append(f.byRound, make([]*step, routines*routines))
	}
	f.kept = f.byRound[f.Round%f.program.Cycle]
	for _, w := range f.program.Weapons {
		extra := f.newStep(w, 0, 0)
		extra.guarded, extra.id = true, int32(len(f.steps))
		f.steps, f.extra = append(f.steps, &extra), append(f.extra, &extra)
	}
	for i := range f.groups {
		f.groups[i].turn = nil
	}
}

// mostUnheeded is how many swings a creature may make in a round before they heed a stop.
const mostUnheeded = 100

func (f *Fight) newStep(w *program.Weapon, number, nth int) step {
	s := step{against: w.Against, at: luck.Address(number) * luck.Swing, reach: farAway / 2, tally: (*[3]int)(f.Tallies[w.Tally:]), weapon: w,
		number: int32(number), nth: int32(nth), guarded: w.Guarded || f.patient || number > mostUnheeded, acts: true, ranks: math.MaxInt32}
	if w.Melee {
		s.reach, s.ranked = f.meleeRange, -1
	}
	if s.ready = s.reach; w.Uses >= 0 {
		s.ready = math.MinInt
	}
	if w.Closes && w.Ranks != nil {
		s.ranks = int32(max(1, w.Ranks.N))
	}
	return s
}

// A planner works out a plan. It notes whether that would be the same another time.
type planner struct {
	*Fight
	c, t   *creature
	varies bool
}

func (p *planner) timing(of *program.Formula, at luck.Address) int {
	p.varies = p.varies || !of.Certain && !of.ReadsOnlySwing()
	return p.number(of, p.at+p.c.key+at)
}

// plan is the first step of c's use of a routine against t. With turns it is nil if there is no
// swing, and first is the number that the first would have.
func (f *Fight) plan(c, t *creature, r *program.Routine, first int) *step {
	kept := &f.kept[r.Index*f.routines+t.Routine]
	if *kept != nil {
		return *kept
	}
	p := &planner{Fight: f, c: c, t: t}
	p.listSwings(r, first)
	total := len(f.draft)
	switch {
	case f.program.Turn == nil:
		p.placeTurns(r)
	case total == 0:
		return nil
	}
	made := f.keepDraft(c.group, total)
	if !p.varies {
		*kept = made
	}
	return made
}

// planTurn is the one step of a round, where the rules have turns.
func (f *Fight) planTurn(c *creature) *step {
	g, p := c.group, &planner{Fight: f, c: c}
	if g.turn != nil {
		return g.turn
	}
	f.about(c)
	s := f.newStep(g.Unarmed.Lead, 0, 0)
	s.place = program.Place(p.timing(g.Phase, luck.Swing+forPhase), p.timing(g.Bonus, forBonus))
	f.draft = append(f.draft[:0], s)
	made := f.keepDraft(g, 0)
	if !p.varies {
		g.turn = made
	}
	return made
}

func (p *planner) listSwings(r *program.Routine, first int) {
	p.draft = p.draft[:0]
	for _, w := range r.Weapons {
		against, follows := w.Against[p.t.Routine], w != r.Lead
		p.varies = p.varies || follows && (w.Uses >= 0 || w.Conditional)
		if against.Count == nil || follows && (!p.has(p.c, w) || !p.wants(p.c, p.t, w, first+len(p.draft))) {
			continue
		}
		_, rounds := program.CountFraction(against.Count.N)
		p.varies = p.varies || !against.Count.Certain || p.program.Cycle%rounds != 0
		p.aim(p.c, p.t, w, first+len(p.draft))
		for n := range p.swingCount(p.c, w, against) {
			p.draft = append(p.draft, p.newStep(w, len(p.draft)+1, n+1))
		}
	}
}

// placeTurns gives each swing the place of its phase, and adds the turns that have none.
func (p *planner) placeTurns(r *program.Routine) {
	if len(p.draft) == 0 {
		p.draft = append(p.draft, p.newStep(r.Lead, 0, 0))
	}
	for i := range p.draft {
		s := &p.draft[i]
		against := s.against[p.t.Routine]
		p.aim(p.c, p.t, s.weapon, i+1)
		phase := p.timing(against.Phase, luck.Address(i+1)*luck.Swing+forPhase)
		if same := slices.IndexFunc(p.draft[:i], func(s step) bool { return program.PhaseOf(s.place) == phase }); same >= 0 {
			s.place = p.draft[same].place
		} else {
			s.place = program.Place(phase, p.timing(against.Bonus, forBonus))
		}
	}
	if lead := r.Lead.Against[p.t.Routine]; lead.MovePhase != nil {
		p.aim(p.c, p.t, r.Lead, 1)
		move := p.newStep(r.Lead, 0, 0)
		move.acts, move.place = false, program.Place(p.timing(lead.MovePhase, forMovePhase), p.timing(lead.Bonus, forBonus))
		p.draft = slices.Insert(p.draft, 0, move)
	}
	if len(p.draft) > 1 {
		slices.SortStableFunc(p.draft, func(a, b step) int { return cmp.Compare(a.place, b.place) })
	}
}

// keepDraft returns the first step of a plan that is the same as the draft.
func (f *Fight) keepDraft(g *group, total int) *step {
	var hash uint64
	for i := range f.draft {
		s := &f.draft[i]
		hash = luck.Mix(luck.Mix(hash+s.place) + uint64(s.weapon.Index)<<40 + uint64(s.number)<<20 + uint64(s.nth))
	}
	if known := f.planned[hash]; known != nil {
		return known
	}
	p, on, steps := f.program, &g.On, slices.Clone(f.draft)
	var later *step
	for i := range slices.Backward(steps) {
		s, w := &steps[i], steps[i].weapon
		if s.nextTurn = later; later != nil && later.place == s.place && s.acts {
			s.next, s.nextTurn, later.walks = later, later.nextTurn, false
		}
		s.id, s.total, s.walks = int32(len(f.steps)), int32(total), w.Closes && p.Turn == nil && (!s.acts || p.Initiative.MovePhase == nil)
		s.closes = w.Retreats || on[program.OnTurnStart] != nil || on[program.OnTurnEnd] != nil || p.Turn != nil
		s.opens = s.closes || s.number == 0 || w.Act != nil || on[program.OnAct] != nil || len(p.Conditions) > 0 ||
			s.guarded || f.patient || s.next != nil && s.next.opens
		f.steps, later = append(f.steps, s), s
	}
	f.planned[hash] = later
	return later
}

// wants reports whether the weapon's when, if it has one, is true.
func (f *Fight) wants(c, t *creature, w *program.Weapon, number int) bool {
	when := w.Against[f.seen(t)].When
	if when == nil {
		return true
	}
	if f.aim(c, t, w, number); when.Simple {
		return f.draw(when, 0) != 0
	}
	return f.allRound(when, f.at+c.key+w.Key+forWhen) != 0
}

// swingCount is how many swings the weapon has this round against the subject's target.
func (f *Fight) swingCount(c *creature, w *program.Weapon, p *program.Pairing) int {
	n := f.allRound(p.Count, f.at+c.key+w.Key+forCount)
	if _, den := program.CountFraction(n); f.Branches != nil {
		for every := f.Every; f.Every%den != 0 && f.Every < program.MaxSwings; {
			f.Every += every
		}
	}
	return program.Swings(n, f.Round)
}
