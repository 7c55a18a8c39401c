package fight

import (
	"fmt"
	"math"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// A Matchup plays the opening of a fight between two, for tables. Each question follows a call of Open.
type Matchup struct {
	*Fight
	of                 *program.Matchup
	attacker, defender *creature
}

// NewMatchup is for a program that has been trimmed.
func NewMatchup(of *program.Matchup, memory *Memory, o Options) *Matchup {
	f := New(of.Program, memory, o)
	return &Matchup{f, of, &f.creatures[1], &f.creatures[2]}
}

// Open plays the fight at that address as far as the attacker's first swing.
func (m *Matchup) Open(at luck.Address) {
	f, c, t := m.Fight, m.attacker, m.defender
	f.origin, f.Extra = at, f.Extra[:0]
	f.start()
	f.meet()
	f.countRound()
	f.runRound(f.program.RoundStart)
	c.Routine, c.target, c.InTurn = m.of.Routine.Index, t, true
	f.Turn = state.Turn{GoneAt: c.GoneAt}
	f.runSelf(c, c.group.On[program.OnTurnStart])
	f.engage(c)
	f.aim(c, t, m.of.Routine.Lead, 1)
}

// Unusable says what keeps the attacker from using its weapon, in words that follow the weapon's name.
func (m *Matchup) Unusable() string {
	c, t, w, p := m.attacker, m.defender, m.of.Routine.Lead, m.of.Pairing()
	switch {
	case p == nil:
		return "is not aimed at enemies"
	case !m.inReach(c, t, w):
		return fmt.Sprintf("does not reach beyond %d feet", m.meleeRange)
	case !m.allows(c, t, p):
		return "can be aimed only if " + p.Only.Words()
	case !m.wants(c, t, w, 1):
		return "is used only if " + p.When.Words()
	case !m.canPay(m.of.Routine.Cost):
		return "costs more than the attacker has"
	}
	return ""
}

// begin starts the use, and gives the first swing's address.
func (m *Matchup) begin() luck.Address {
	m.beginUse(m.attacker, m.defender)
	m.aim(m.attacker, m.defender, m.of.Routine.Lead, 1)
	return m.at + m.attacker.key + luck.Swing
}

// Hit is 1 if the first swing hits. Its damage need not make sense.
func (m *Matchup) Hit() float64 { return float64(m.judge(m.of.Pairing(), m.begin())) }

// Swing makes the first swing as far as its damage, and gives 1 for a hit and the damage after triggers.
func (m *Matchup) Swing() (hit, damage int) {
	p, at := m.of.Pairing(), m.begin()
	hit, damage = m.rollApart(p, at)
	m.Slots[program.DamageSlot] = damage
	m.runSwing(p.On[program.OnMiss+hit], at)
	return hit, m.Slots[program.DamageSlot]
}

// MeanDamage is that of the swings of a round in which they only deal damage.
func (m *Matchup) MeanDamage() float64 {
	return m.meanDamage(m.attacker, m.defender, m.of.Routine, m.defender.Routine, 1)
}

// Value is that of a formula.
func (m *Matchup) Value(of *program.Formula) float64 {
	if m.of.ReadsSwing(of) && m.of.Pairing() != nil {
		m.Swing()
	}
	return m.value(of, m.at+forScore).Float()
}

// Needed is the lowest roll that can hit, or NaN if there is none. Where low rolls are the good ones, it is the
// highest, and under is true.
func (m *Matchup) Needed() (needed float64, under bool) {
	p, at := m.of.Pairing(), m.begin()
	outer, b := m.Branches, &luck.Branches{}
	m.Branches = b
	lowest, highest, lean, hitting, mean := math.Inf(1), math.Inf(-1), 0.0, 0.0, 0.0
	for branches := 0; b.Next(nil); branches++ {
		if branches > 50*mostMeanBranches {
			Check(formula.ErrTooLarge)
		}
		m.storeEach(p.Rolls, at)
		roll := m.value(p.Roll, at)
		m.Slots[program.RollSlot] = m.memory.pack(roll)
		hit := m.number(p.Hit, at+forHit) != 0 && roll.Kind() != formula.Text
		if mean += b.Chance * roll.Float(); hit {
			lowest, highest = min(lowest, roll.Float()), max(highest, roll.Float())
			lean, hitting = lean+b.Chance*roll.Float(), hitting+b.Chance
		}
	}
	m.Branches = outer
	// If every roll hits, only rolls beyond the dice can tell which way is good.
	if lean -= hitting * mean; math.Abs(lean) < 1e-9 {
		lean = m.hitsOn(p, 1000) - m.hitsOn(p, -1000)
	}
	switch {
	case hitting == 0:
		return math.NaN(), lean < 0
	case lean < 0:
		return highest, true
	}
	return lowest, false
}

// hitsOn is the chance to hit with a roll, or 0 if that makes no sense.
func (m *Matchup) hitsOn(p *program.Pairing, roll int) float64 {
	m.Slots[program.RollSlot] = roll
	if t, err := p.Hit.Build(m.Fight); err == nil {
		return t.Mean
	}
	return 0
}
