package fight

import (
	"slices"

	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// inRank reports whether c is near enough the front to strike with a melee weapon.
func (f *Fight) inRank(c *creature, w *program.Weapon) bool {
	return c.Rank <= 1 || f.reachesFromRank(c, w)
}

func (f *Fight) reachesFromRank(c *creature, w *program.Weapon) bool {
	f.about(c)
	return w.Ranks != nil && int(c.Rank) <= f.allRound(w.Ranks, f.at+c.key+forRanks)
}

// closesInRank is inRank for where c would stand, once it has advanced into melee.
func (f *Fight) closesInRank(c *creature, w *program.Weapon) bool {
	rank := c.Rank
	if f.Frontage > 0 && c.stands() {
		c.Rank = int32(c.side.within(f.meleeRange-c.enemy.front)/f.Frontage + 1)
	}
	can := f.inRank(c, w)
	c.Rank = rank
	return can
}

// inReach reports whether a swing could land on t from where c is.
func (f *Fight) inReach(c, t *creature, w *program.Weapon) bool { return !w.Melee || f.inMelee(c, t) }

func (f *Fight) setEnemy(c *creature, id int32) {
	if c.Enemy != id {
		f.changeEnemy(c, id)
	}
}

func (f *Fight) changeEnemy(c *creature, id int32) {
	was, now := &f.creatures[c.Enemy], &f.creatures[id]
	was.TargetedBy--
	now.TargetedBy++
	if c.Enemy = id; c.enemy.large {
		was.touch()
		now.touch()
	}
}

func (f *Fight) setMeleeTarget(c *creature, id int32) {
	was, now := &f.creatures[c.MeleeTarget], &f.creatures[id]
	was.Attackers--
	now.Attackers++
	if c.MeleeTarget = id; c.enemy.large && was != now {
		was.touch()
		now.touch()
	}
}

func (f *Fight) disengage(c *creature) {
	if f.setEnemy(c, 0); f.program.Reads[program.Attackers] {
		f.setMeleeTarget(c, 0)
	}
}

// engage counts c among those who aim at its target, and who attack it in melee. With turns, a melee target
// outlasts the choice of another weapon or of a friend.
func (f *Fight) engage(c *creature) {
	t, turns := c.target, f.program.Turn != nil
	if turns && t.side != c.enemy {
		return
	}
	if f.setEnemy(c, int32(t.id*bit(turns || c.stands() && t.side == c.enemy))); !f.program.Reads[program.Attackers] {
		return
	}
	if r := f.program.Routines[c.Routine]; !turns || r.Lead.Melee {
		f.setMeleeTarget(c, int32(t.id*bit(c.stands() && t.side == c.enemy && f.attacksInMelee(c, t, r))))
	}
}

func (f *Fight) attacksInMelee(c, t *creature, r *program.Routine) bool {
	return r != c.group.Unarmed && r.Lead.Melee && f.inMelee(c, t) && f.inRank(c, r.Lead)
}

// reengage counts anew the melees that c is in, now that it has moved.
func (f *Fight) reengage(c *creature) {
	if f.program.Turn != nil {
		f.breakOff(c)
		return
	}
	f.engage(c)
	for i, left := 0, c.TargetedBy; left > 0 && f.program.Reads[program.Attackers] && i < len(c.enemy.line); i++ {
		if enemy := c.enemy.line[i]; int(enemy.Enemy) == c.id {
			f.engage(enemy)
			left--
		}
	}
}

// breakOff is for rules with turns. It ends the melees that c is in and can no longer be, now that it has moved or fallen.
func (f *Fight) breakOff(c *creature) {
	apart := func(enemy *creature) bool { return !c.stands() || c.Back+enemy.Back > f.meleeRange }
	if c.MeleeTarget != 0 && apart(&f.creatures[c.MeleeTarget]) {
		f.setMeleeTarget(c, 0)
	}
	for i := 0; c.Attackers > 0 && i < len(c.enemy.line); i++ {
		if enemy := c.enemy.line[i]; int(enemy.MeleeTarget) == c.id && apart(enemy) {
			f.setMeleeTarget(enemy, 0)
		}
	}
}

// noteExchange notes that c fights t in melee this round.
func (f *Fight) noteExchange(c, t *creature) {
	now := state.Exchange{Attacker: int32(c.id), Defender: int32(t.id), Rounds: f.exchange(c, t)}
	if n := len(f.Fought); n == 0 || f.Fought[n-1] != now {
		f.Fought = append(f.Fought, now)
	}
}

// closeExchanges makes this round's exchanges the last round's.
func (f *Fight) closeExchanges() {
	slices.SortFunc(f.Fought, byPair)
	f.Fought, f.FoughtBefore = f.FoughtBefore[:0], slices.Compact(f.Fought)
}
