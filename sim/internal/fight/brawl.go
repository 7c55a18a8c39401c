package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A stroke is one of the swings that a creature makes in a round of a brawl.
type stroke struct {
	at      luck.Address
	against []*plan.Pairing
	tally   *WeaponResult
	number  int
}

// inMelee reports whether everyone is within melee range of every enemy.
func (f *Fight) inMelee() bool {
	first, second := f.sides[0].bands, f.sides[1].bands
	return first[len(first)-1].back+second[len(second)-1].back <= f.plan.MeleeRange
}

// startBrawl reports whether the rest of the encounter can be played as one. A watcher needs every step.
func (f *Fight) startBrawl() bool {
	if f.Watcher != nil || !f.inMelee() {
		return false
	}
	f.brawling = true
	first := 0
	for _, c := range f.roster {
		c.moved, c.stance = 0, c.group.Steady.Stance
		first += 1 - c.group.Side
	}
	f.sides[0].brawlers, f.sides[1].brawlers = f.roster[:first], f.roster[first:]
	return true
}

// listStrokes gives each group its swings for this round.
func (f *Fight) listStrokes() {
	for i := range f.groups {
		g := &f.groups[i]
		g.strokes = g.strokes[:0]
		for j, arm := range g.Steady.Arms {
			for range plan.Swings(f.plan.Brawl.Counts[i][j], f.round) {
				number := len(g.strokes) + 1
				g.strokes = append(g.strokes, stroke{luck.Address(number)*luck.Swing + forSwing, arm.Against, &f.Weapons[arm.Tally], number})
			}
		}
	}
}

// brawl is declare, order and act for a round that has the shape of a [plan.Brawl].
func (f *Fight) brawl() {
	p, b := f.plan, f.plan.Brawl
	if b.Uneven {
		f.listStrokes()
	}
	if f.round == 1 || !p.Initiative.EachFight {
		f.rollSides()
	}
	first := plan.Place(b.Phase[0], b.Bonus[0]+f.sides[0].ownRoll)
	second := plan.Place(b.Phase[1], b.Bonus[1]+f.sides[1].ownRoll)
	tie, tied := first, bit(first == second)
	if p.Initiative.RandomTies {
		tie = 1
	}
	lead := bit(second < first) | tied&luck.Below(f.tieDraw(tie), 2)
	if p.Initiative.RandomTies {
		tied = 0
	}
	f.tick++
	f.volley(&f.sides[lead&1], &f.sides[lead&1^1])
	f.tick += 1 - tied
	f.volley(&f.sides[lead&1^1], &f.sides[lead&1])
}

// volley plays the turns of one side's creatures.
func (f *Fight) volley(s, enemy *side) {
	if len(s.brawlers) != s.standing {
		s.brawlers = dropGone(s.brawlers, f.tick)
	}
	for _, c := range s.brawlers {
		var t *creature
		strokes := c.group.strokes
		for i := range strokes {
			stroke := &strokes[i]
			at := f.at + c.key + stroke.at
			draw := at.Draw()
			if t == nil || !t.standing() {
				pick := draw
				if t != nil {
					pick = (at + forRepick).Draw()
				}
				if len(enemy.members) == 0 {
					return
				}
				t = enemy.members[luck.Below(pick, len(enemy.members))]
			}
			if f.swung != [2]bool{true, true} {
				f.noteFirst(c.group)
			}
			swing := stroke.against[t.stance].Swing
			table := swing.Fixed
			if table == nil {
				f.actor, f.target, f.swing = c, t, stroke.number
				table = f.recall(swing)
			}
			row := table.Pick(draw)
			stroke.tally.Swings++
			stroke.tally.Hits += int(row.Hit)
			stroke.tally.Damage += row.N
			if t.hp -= row.N; t.hp <= 0 {
				f.leave(t, plan.CountDown)
			}
		}
	}
}
