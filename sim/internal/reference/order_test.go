package reference

import (
	"cmp"
	"slices"

	"tohit/sim/rules"
)

// An initiative is what a side, group or creature rolled.
type initiative struct{ roll, tieBreak float64 }

type turn struct {
	creature               *creature
	phase, total, tieBreak float64
	// swings are those declared for this phase. A turn of move_phase only moves.
	swings    []declaredSwing
	onlyMoves bool
	// first and last are among the creature's turns of the round.
	first, last bool
}

// rollInitiative rolls for a side, group, creature or tie, unless it already has.
func (f *fight) rollInitiative(roller any) initiative {
	if _, ok := f.initiative[roller]; !ok {
		f.initiative[roller] = initiative{scope{fight: f}.number(f.rules.Initiative.Roll, float64(f.rollDie(6))), f.random.Float64()}
	}
	return f.initiative[roller]
}

// order sorts a round's turns. Each creature's bonus is already in its turns' totals.
func (f *fight) order(turns []turn) []turn {
	rule := f.rules.Initiative
	if !rule.EachFight {
		clear(f.initiative)
	}
	for i := range turns {
		t := &turns[i]
		rolled := f.rollInitiative([]any{t.creature.side, t.creature.group, t.creature}[rule.By])
		t.total, t.tieBreak = t.total+rolled.roll, rolled.tieBreak
		if !rule.RandomTies {
			t.tieBreak = (f.rollInitiative([2]float64{t.phase, t.total}).tieBreak - 0.5) * float64(t.creature.side.forward)
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int {
		return cmp.Or(cmp.Compare(a.phase, b.phase), cmp.Compare(b.total, a.total), cmp.Compare(a.tieBreak, b.tieBreak))
	})
	for i, t := range turns {
		own := func(other turn) bool { return other.creature == t.creature }
		turns[i].first, turns[i].last = !slices.ContainsFunc(turns[:i], own), !slices.ContainsFunc(turns[i+1:], own)
	}
	return turns
}

func (f *fight) takeTurns(turns []turn) {
	for len(turns) > 0 && !f.decided() {
		n := 1
		for !f.rules.Initiative.RandomTies && n < len(turns) && turns[n].phase == turns[0].phase && turns[n].total == turns[0].total {
			n++
		}
		f.tieBegan = f.tick()
		stood := where(f.present, (*creature).stands)
		for _, t := range turns[:n] {
			t.take(slices.Contains(stood, t.creature))
		}
		turns = turns[n:]
	}
}

// take plays a turn. One who stood when its tie began takes it even if it has fallen since.
func (t turn) take(stood bool) {
	c := t.creature
	if !stood && !c.hasTurns() {
		return
	}
	fell := stood && !c.stands()
	if t.first {
		c.turnBegan = c.fight.tick()
		c.fillBudget()
		c.testConditionsAt(rules.TurnStart, rules.SourceTurnStart)
		c.scope().fire(rules.OnTurnStart)
	}
	// One who has just risen can lose its turn like anyone else.
	a := actor{creature: c, fellInTie: fell && !c.stands()}
	c.extraSwings = 0
	switch {
	case !a.isUp():
	case c.stat("stunned") > 0:
		if !t.onlyMoves {
			c.stats["stunned"] = c.stat("stunned") - 1
		}
	case c.fight.rules.Turn != nil:
		a.chooseAndAct()
	default:
		a.actAsDeclared(t)
	}
	if t.last && (a.isUp() || c.lingers()) {
		c.scope().fire(rules.OnTurnEnd)
	}
	if t.last && (a.isUp() || c.lingers()) {
		c.testConditionsAt(rules.TurnEnd, rules.SourceTurnEnd)
	}
}

// An actor is a creature that is taking its turn.
type actor struct {
	*creature
	fellInTie bool
}

func (a actor) isUp() bool { return a.stands() || a.fellInTie }

func (a actor) goesOn() bool { return a.isUp() && a.canAct() }
