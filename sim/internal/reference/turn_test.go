package reference

import (
	"slices"

	"tohit/sim/rules"
)

// undeclaredTurns gives a round's order in rules with turn.
func (f *fight) undeclaredTurns() []turn {
	var turns []turn
	for _, c := range where(f.present, (*creature).hasTurns) {
		s, rule := c.against(nil, nil, 1), f.rules.Initiative
		turns = append(turns, turn{creature: c, phase: s.number(rule.Phase, 0), total: s.number(rule.Bonus, 0)})
	}
	return f.order(turns)
}

// A mover is a creature in its turn, in rules with turn.
type mover struct {
	actor
	hasMoved bool
}

func (a actor) chooseAndAct() {
	m := &mover{actor: a}
	var enemy *creature
	var last *rules.Weapon
	a.swings = 0
	// Advancing gives no second try at a random target.
	picks := a.fight.drawPicks()
	for a.goesOn() && len(a.side.enemy.standing()) > 0 {
		all := a.choices(enemy, picks)
		ready := where(all, func(o choice) bool { return len(a.listSwings(o.routine, o.defender)) > 0 })
		o := a.choose(where(ready, m.canBringInReach))
		if o.routine == nil {
			tooFar := slices.ContainsFunc(all, func(o choice) bool { return !m.canBringInReach(o) })
			reloading := slices.ContainsFunc(all, func(o choice) bool {
				return o.weapon.Kind != rules.Melee && len(a.listSwings(o.routine, o.defender)) == 0
			})
			if (tooFar || last == nil && !reloading) && m.close() {
				continue
			}
			break
		}
		if !a.reaches(o.defender, o.weapon) {
			m.close()
		}
		a.aimAt(o.defender, o.weapon)
		a.paid = false
		a.use(o.routine, a.listSwings(o.routine, o.defender), o.price())
		if a.paid {
			last = o.weapon
		}
		if a.target.side != a.side {
			enemy = a.target
		}
		picks = a.fight.drawPicks()
	}
	if last == nil || !a.stands() || !a.canAct() || a.fight.decided() {
		return
	}
	if feet := a.retreatFeet(last, a.target); feet > 0 && m.payForMove() {
		a.retreat(last, feet)
	}
}

func (m *mover) canBringInReach(o choice) bool {
	if m.reaches(o.defender, o.weapon) {
		return true
	}
	if !m.mayAdvance() || m.feetTo(o.defender)-m.gap() > m.fight.meleeRange || m.rankOnClosing() > m.ranks(o.weapon) {
		return false
	}
	moves := (m.gap() + m.speed() - 1) / m.speed()
	if len(m.fight.rules.Turn.Move) == 0 {
		return moves == 1 && !m.hasMoved
	}
	total := o.price()
	for name, amount := range m.scope().priceOf(m.fight.rules.Turn.Move) {
		total[name] += amount * float64(moves)
	}
	return m.canPay(total)
}

// rankOnClosing is the rank that the creature would swing from, once it has advanced into melee.
func (m *mover) rankOnClosing() int {
	if m.fight.frontage == 0 || !m.stands() {
		return m.swingRank
	}
	ahead := where(m.side.standing(), func(a *creature) bool { return a.depth() <= m.depth()-m.gap() })
	return len(ahead)/m.fight.frontage + 1
}

// close advances with every move that is needed and can be paid for, and reports whether it made any.
func (m *mover) close() bool {
	before := m.place
	for m.mayAdvance() && m.payForMove() {
		m.advance()
	}
	return m.place != before
}

func (m *mover) payForMove() bool {
	cost := m.scope().priceOf(m.fight.rules.Turn.Move)
	if len(cost) == 0 && m.hasMoved || !m.canPay(cost) {
		return false
	}
	m.hasMoved = true
	m.pay(cost)
	return true
}
