package fight

import "tohit/sim/internal/plan"

// muster makes room for every creature that a fight can have.
func (f *Fight) muster() {
	p := f.plan
	f.groups, f.shortened = make([]group, len(p.Groups)), make([]*creature, p.Creatures)
	for _, written := range p.Arms {
		f.arms = append(f.arms, newArm(written))
	}
	creatures, allExtras := make([]creature, p.Creatures), make([]extras, p.Creatures)
	for i := range f.sides {
		s := &f.sides[i]
		s.Side, s.stats = *p.Sides[i], make([]*plan.Stored, p.Sides[i].Slots)
		s.enemy, s.checked = &f.sides[1-i], make([]bool, len(s.Groups[0].Checks))
		for _, written := range s.Groups {
			g := &f.groups[written.Index]
			*g = group{Group: *written, side: s, result: &f.Groups[written.Index], all: creatures[:written.Most]}
			if g.HP != nil && len(g.HP.Rows) > 1 {
				g.hitDice, g.hpKey = g.HP.Cells, g.Rolls[0].Key
			}
			if p.Simple && len(g.hitDice)+len(g.Limited) > 0 {
				f.rolled = append(f.rolled, g)
			}
			g.habit = f.habitOf(written)
			f.musterGroup(g, allExtras)
			creatures, allExtras = creatures[g.Most:], allExtras[g.Most:]
		}
		s.plant(p.Targets[i])
	}
}

func (f *Fight) musterGroup(g *group, allExtras []extras) {
	supplies := 1 + len(g.Limited)
	uses, stats := make([]int, g.Most*supplies), make([]*plan.Stored, g.Most*g.Slots)
	for i := range g.all {
		c := &g.all[i]
		*c = creature{group: g, enemy: &f.sides[1-g.Side], key: g.Key.Member(int64(i)), index: int32(len(g.side.everyone)), extras: &allExtras[i]}
		c.uses, c.stats = uses[i*supplies:][:supplies], stats[i*g.Slots:][:g.Slots]
		c.uses[0] = never
		c.initiative = [...]*int{&g.side.ownRoll, &g.ownRoll, &c.ownRoll}[f.plan.Initiative.By]
		g.side.everyone = append(g.side.everyone, c)
	}
}
