package reference

import (
	"slices"

	"tohit/sim/rules"
)

// A declaredSwing is the nth of its weapon, and has a number in the round. It was counted against a target.
type declaredSwing struct {
	weapon      *rules.Weapon
	nth, number int
	against     *creature
}

// declare has everyone choose, and gives the round's turns in order.
func (f *fight) declare() []turn {
	declaring := where(f.present, (*creature).stands)
	for _, c := range f.present {
		c.lastAttackers = len(c.attackers())
	}
	for _, c := range f.present {
		c.target, c.swings = nil, 0
		if !c.stands() {
			c.routine = nil
		}
		if c.group.Target != rules.Paired {
			c.meleeTarget, c.foe = nil, nil
		}
	}
	for _, c := range declaring {
		f.declaring = c.side
		o := c.choose(c.choices(nil, f.drawPicks()))
		kept := c.foe
		c.routine, c.meleeTarget, c.foe = o.routine, nil, nil
		if c.aimAt(o.defender, o.weapon); o.routine == nil {
			c.foe = kept
			c.target = c.pick(c.wielded, c.choosable(c.wielded), f.random.Float64())
			c.foe = c.target
		}
	}
	f.declaring = nil
	for _, c := range declaring {
		if c.routine != nil {
			c.wielded = &c.routine[0]
		}
	}
	var turns []turn
	for _, c := range where(f.present, (*creature).hasTurns) {
		turns = append(turns, c.declaredTurns()...)
	}
	return f.order(turns)
}

func (c *creature) declaredTurns() []turn {
	rule := c.fight.rules.Initiative
	s := c.against(c.target, c.wielded, 1)
	if s.defender == nil {
		s.defender = c.side.enemy.standing()[0]
	}
	bonus := s.number(rule.Bonus, 0)
	var turns []turn
	for _, swing := range c.listSwings(c.routine, c.target) {
		s := c.against(c.target, swing.weapon, swing.number)
		c.numbered = swing.number
		phase := s.number(rule.Phase, 0)
		i := slices.IndexFunc(turns, func(t turn) bool { return t.phase == phase })
		if i < 0 {
			i, turns = len(turns), append(turns, turn{creature: c, phase: phase, total: s.number(rule.Bonus, 0)})
		}
		turns[i].swings = append(turns[i].swings, swing)
	}
	if turns == nil {
		turns = []turn{{creature: c, phase: s.number(rule.Phase, 0), total: bonus}}
	}
	if rule.MovePhase != nil {
		turns = slices.Insert(turns, 0, turn{creature: c, phase: s.number(rule.MovePhase, 0), total: bonus, onlyMoves: true})
	}
	return turns
}

func (c *creature) listSwings(routine rules.Routine, target *creature) []declaredSwing {
	var all []declaredSwing
	for i := range routine {
		for nth := range c.against(target, &routine[i], c.swings+len(all)+1).swingsThisRound() {
			all = append(all, declaredSwing{&routine[i], nth + 1, len(all) + 1, target})
		}
	}
	return all
}

func (a actor) actAsDeclared(t turn) {
	f := a.fight
	if !a.goesOn() || len(t.swings) > 0 && a.losesTurn(t.swings[0].weapon) {
		return
	}
	closes := a.routine == nil || a.routine[0].Kind == rules.Melee && !f.helps(&a.routine[0])
	if closes && a.moved == 0 && a.mayAdvance() && t.onlyMoves == (f.rules.Initiative.MovePhase != nil) {
		a.advance()
	}
	if len(t.swings) == 0 {
		if a.routine != nil && a.mayStrike(&a.routine[0], a.target) {
			a.engage(a.target, &a.routine[0])
		}
		return
	}
	a.use(a.routine, t.swings, a.declaredPrice())
	if w := t.swings[0].weapon; a.moved == 0 && a.stands() && a.canAct() && !f.decided() {
		if feet := a.retreatFeet(w, a.target); feet > 0 {
			a.retreat(w, feet)
		}
	}
}

func (c *creature) declaredPrice() price { return c.against(c.target, &c.routine[0], 1).price() }

// losesTurn reports whether the creature cannot pay or is disrupted. A disrupted use is spent and paid for.
func (c *creature) losesTurn(w *rules.Weapon) bool {
	if !c.paid && !c.canPay(c.declaredPrice()) {
		return true
	}
	if !c.hasUses(w) || !c.disrupted(w) {
		return false
	}
	c.tally("disrupted", 1)
	c.uses[supplyOf(w)]--
	if !c.paid {
		c.paid = true
		c.pay(c.declaredPrice())
	}
	return true
}

func (c *creature) disrupted(w *rules.Weapon) bool {
	disruptable := c.scope().number(w.Fields["disruptable"], oneIf(w.Kind == rules.Spell)) != 0
	return disruptable && c.firstHurt > 0 && c.firstHurt < c.fight.tieBegan
}
