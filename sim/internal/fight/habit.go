package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

// A habit is a group's way of declaring, where that is simple enough to follow without working anything out:
// a random target, the same routine in melee, and out of melee that routine or one other.
type habit struct {
	// near and far say whether the habit holds with an enemy in melee range, and with none.
	near, far bool
	// melee and ranged are the two routines' stances.
	melee, ranged int
	// supply and pick are the ranged weapon's, and the address of its pick of target.
	supply int
	pick   luck.Address
	// verdicts says whether the ranged weapon is worth using, by the target's group and the range. It is nil
	// if there is no such weapon.
	verdicts [][keptRanges]verdict
}

// habitGroups bounds the memory for verdicts.
const habitGroups = 100

type verdict uint8

const (
	untried verdict = iota
	worthless
	worthwhile
)

func (f *Fight) habitOf(g *plan.Group) habit {
	if g.Steady == nil || g.Target != rules.Random || f.plan.Attackers || f.watcher != nil {
		return habit{}
	}
	h := habit{near: true, far: len(g.Melee) == 1 && len(g.Ranged) <= 1, melee: g.Steady.Stance}
	if !h.far || g.Ranged == nil {
		return h
	}
	lead := g.Ranged[0].Lead
	h.far = len(f.groups) <= habitGroups && !lead.Choosy && !slices.ContainsFunc(f.plan.Sides[1-g.Side].Groups, func(enemy *plan.Group) bool {
		pairing := lead.Against[enemy.Bare]
		return pairing.Rate == 0 || pairing.Swing.Fixed == nil && !pairing.ByRange
	})
	if h.far {
		h.ranged, h.supply, h.pick = g.Ranged[0].Stance, lead.Supply, pickFor(lead.Reach)
		h.verdicts = make([][keptRanges]verdict, len(f.groups))
	}
	return h
}

// followHabits declares for creatures as choose would, and returns the rest of them from the first that
// needs more thought. It makes no calls, which is most of its speed.
func (f *Fight) followHabits(creatures []*creature) []*creature {
	for i, c := range creatures {
		c.moved, c.repicked, c.taken = 0, false, 0
		h, enemy, reach := &c.group.habit, c.enemy, f.meleeRange-c.back
		n := enemy.foremost
		switch far := enemy.front > reach; {
		case far && !h.far || !h.near:
			return creatures[i:]
		case far && h.verdicts != nil && c.uses[h.supply] > 0:
			t := enemy.members[luck.Below((f.at+c.key+h.pick).Draw(), len(enemy.members))]
			feet := uint(c.back + t.back)
			if feet >= keptRanges || h.verdicts[t.group.Index][feet] == untried {
				return creatures[i:]
			}
			if h.verdicts[t.group.Index][feet] == worthwhile {
				c.target, c.stance = t, h.ranged
				continue
			}
		case reach >= enemy.second:
			n = enemy.within(reach)
		}
		c.target, c.stance = enemy.members[luck.Below(f.pickAt(c, plan.Melee).Draw(), n)], h.melee
	}
	return nil
}

// learn notes what a routine is worth to c against t, if it is the habit's ranged one.
func (h *habit) learn(r *plan.Routine, c, t *creature, worth float64) {
	if feet := c.back + t.back; h.verdicts != nil && r.Stance == h.ranged && feet < keptRanges {
		h.verdicts[t.group.Index][feet] = worthless + verdict(bit(worth > 0))
	}
}
