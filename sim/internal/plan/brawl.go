package plan

import (
	"cmp"
	"math"
	"slices"

	"tohit/sim/rules"
)

// A Brawl is a round in which nothing is left to decide. Each side acts as one, and each creature swings
// its usual weapons at a target that it might as well pick when it needs one.
type Brawl struct {
	Leads
	// Counts has the N of attack.count for each arm of each group's steady routine.
	Counts [][]int
	// Plain is true if every swing is a plain one at a random target, and no one is ever stunned.
	Plain bool

	// phase and bonus are the N that each side's creatures all have.
	phase, bonus [2]int
}

// Leads settle a brawl's order from one draw. The second side leads if it is below secondLeads, and the rolls
// tie if it is from tiesFrom to tiesTo. simultaneous is how many of those draws have the two act at once.
type Leads struct{ secondLeads, tiesFrom, tiesTo, simultaneous uint64 }

// A brawl is not worth setting up for more pairs of initiative rolls, or a plain one for more swings.
const maxBrawl = 100_000

func (c *compiler) brawl() *Brawl {
	p := c.plan
	first, second := p.Sides[0].Roll.Fixed, p.Sides[1].Roll.Fixed
	if p.Initiative.By != rules.BySide || p.Initiative.MovePhase != nil || p.Exchange || p.Attackers ||
		first == nil || second == nil || len(first.Rows)*len(second.Rows) > maxBrawl ||
		slices.ContainsFunc(p.Groups, func(g *Group) bool { return g.Steady == nil || g.Target == rules.Weakest }) {
		return nil
	}
	b, swings := &Brawl{Counts: make([][]int, len(p.Groups)), Plain: !p.Stuns}, 0
	for _, g := range p.Groups {
		if !b.admit(g, p.Sides[1-g.Side].Groups, g == p.Sides[g.Side].Groups[0]) {
			return nil
		}
		for _, count := range b.Counts[g.Index] {
			swings += g.Most * Swings(count, 1)
		}
	}
	b.Plain = b.Plain && swings <= maxBrawl
	b.divide(first, second, p.Initiative.RandomTies)
	return b
}

// admit reports whether a group swings alike against all its enemies, and when the rest of its side does.
func (b *Brawl) admit(g *Group, enemies []*Group, first bool) bool {
	if model := g.Steady.Lead.Against[enemies[0].Steady.Stance]; first {
		b.phase[g.Side], b.bonus[g.Side] = model.Phase.N, model.Bonus.N
	}
	for _, arm := range g.Steady.Arms {
		count := arm.Against[enemies[0].Steady.Stance].Count.N
		differs := func(enemy *Group) bool {
			p := arm.Against[enemy.Steady.Stance]
			return p.When != nil || !p.Count.is(count) || !p.Phase.is(b.phase[g.Side]) || !p.Bonus.is(b.bonus[g.Side])
		}
		if arm.Reach != Melee || arm.Supply > 0 || arm.Choosy || arm.Disruptable || arm.Retreats || slices.ContainsFunc(enemies, differs) {
			return false
		}
		b.Counts[g.Index] = append(b.Counts[g.Index], count)
		// In a routine, a fraction would change the numbers of the later swings from round to round.
		b.Plain = b.Plain && arm.Plain && count > 0 && g.Target == rules.Random && (count <= MaxSwings || len(g.Steady.Arms) == 1)
	}
	return true
}

// compare is negative if the first side goes first with these rolls, and 0 for a tie.
func (b *Brawl) compare(first, second int) int {
	return cmp.Compare(Place(b.phase[0], b.bonus[0]+first), Place(b.phase[1], b.bonus[1]+second))
}

// divide shares out the draws: the second side first, then the ties, and then the first side.
func (b *Brawl) divide(first, second *Table, randomTies bool) {
	var chances [3]float64
	for i, mine := range first.Rows {
		for j, theirs := range second.Rows {
			chances[1-b.compare(mine.N, theirs.N)] += first.Chances[i] * second.Chances[j]
		}
	}
	all := chances[0] + chances[1] + chances[2]
	draws := func(chance float64) uint64 {
		if chance >= all {
			return math.MaxUint64
		}
		return uint64(math.Ldexp(chance/all, 64))
	}
	b.tiesFrom, b.secondLeads, b.tiesTo = draws(chances[0]), draws(chances[0]+chances[1]/2), draws(chances[0]+chances[1])
	if !randomTies {
		b.simultaneous = b.tiesTo - b.tiesFrom
	}
}

// Lead says whether the second side goes first with that draw, and whether the two act simultaneously.
func (l *Leads) Lead(draw uint64) (second, simultaneous bool) {
	return draw < l.secondLeads, draw-l.tiesFrom < l.simultaneous
}

// Allows reports whether these rolls can be the ones behind a draw.
func (b *Brawl) Allows(first, second int, draw uint64) bool {
	switch b.compare(first, second) {
	case 0:
		return draw >= b.tiesFrom && draw <= b.tiesTo && b.tiesFrom != b.tiesTo
	case 1:
		return draw <= b.tiesFrom && b.tiesFrom > 0
	}
	return draw >= b.tiesTo
}
