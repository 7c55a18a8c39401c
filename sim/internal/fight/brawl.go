package fight

// startBrawl reports whether the rest of the encounter can be played as a brawl, and readies it if so.
// Each side has to stand together, and a roll that lasts the fight must not have been made yet.
func (f *Fight) startBrawl() bool {
	first, second := &f.sides[0], &f.sides[1]
	if first.front+second.front > f.meleeRange || first.front != first.rear || second.front != second.rear ||
		f.plan.Initiative.EachFight && f.round > 1 {
		return false
	}
	// Before any round has been played, everyone is as a brawl needs them.
	if f.round > 1 || len(f.plan.Encounters) > 1 {
		for _, c := range f.roster {
			c.moved, c.stance = 0, c.group.Steady.Stance
		}
	}
	f.ringed = 0
	return true
}

// brawl is declare, order and act for a round that has the shape of a [plan.Brawl].
func (f *Fight) brawl() {
	draw := (f.initiativeAt + f.leadKey).Draw()
	second, simultaneous := f.plan.Brawl.Lead(draw)
	if f.watcher != nil && (f.round == 1 || !f.plan.Initiative.EachFight) {
		f.tellLead(draw)
	}
	f.tick++
	f.steps = f.steps[:0]
	f.volley(&f.sides[bit(second)])
	f.tick += bit(!simultaneous)
	f.volley(&f.sides[bit(!second)])
}

// volley plays the turns of one side's creatures.
func (f *Fight) volley(s *side) {
	for _, written := range s.groups {
		members := f.groups[written.Index].members
		for i := range members {
			c := &members[i]
			if c.goneAt < f.tick || f.plan.Initiative.RandomTies && (!c.standing() || f.over()) {
				continue
			}
			// Any enemy will do to find the script, even a fallen one, and the first swing picks the target.
			c.target, c.repicked = nil, false
			t := c.enemy.members[:1][0]
			script := *f.scriptFor(c, t)
			if script == nil {
				script = f.writeScript(c, t)
			}
			f.playTurn(c, script)
		}
	}
}
