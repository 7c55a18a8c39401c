package fight

import (
	"fmt"
	"strconv"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

// A Watcher is told what happens in a fight.
type Watcher interface {
	Met(encounter string, distance int, rolled []Named)
	Entered(who Who, hp int, rolled []Named)
	Rolled(who Who, initiative string)
	Moved(who Who, forward bool, feet, gap int)
	// Swung is followed by the swing's triggers, and then by Dealt.
	Swung(who, at Who, weapon string, roll formula.Value, feet int, hit bool)
	Dealt(damage, hp int)
	Disrupted(who Who, weapon string)
	Stunned(who Who)
	Fired(trigger string, who, at Who, set []Named)
	Left(who Who, down bool, hp int)
	Tested(who Who, holds bool)
}

// A Who is a creature, group or side.
type Who struct{ Name, Side string }

// A Named is a value and what it is the value of.
type Named struct{ Name, Value string }

// Round is the round of the encounter being played.
func (f *Fight) Round() int { return f.round }

func (c *creature) who() Who {
	g := c.group
	if g == nil {
		return Who{}
	}
	if g.Most == 1 {
		return Who{g.Name, g.side.Name}
	}
	return Who{fmt.Sprintf("%s %d", g.Name, c.place()+1), g.side.Name}
}

func rolled(sheet *plan.Sheet, stats []*plan.Stored, prefix string) []Named {
	var named []Named
	for _, roll := range sheet.Rolls {
		if v := roll.Var; v.What == plan.Stat || v.What == plan.SideStat {
			named = append(named, Named{prefix + roll.Name, stats[v.Slot].Value.String()})
		}
	}
	return named
}

func (f *Fight) tellMeeting(e *plan.Encounter) {
	var stats []Named
	for i := range f.sides {
		s := &f.sides[i]
		stats = append(stats, rolled(&s.Sheet, s.stats, s.Name+".")...)
	}
	f.watcher.Met(e.Name, f.sides[1].front+f.sides[0].front, stats)
	for _, c := range f.roster {
		f.watcher.Entered(c.who(), c.hp, rolled(&c.group.Sheet, c.stats, ""))
	}
}

func (f *Fight) tellInitiative() {
	f.findRollers()
	for _, sharers := range f.rollers {
		c := sharers[0]
		who := c.who()
		switch f.plan.Initiative.By {
		case rules.BySide:
			who.Name = who.Side
		case rules.ByGroup:
			who.Name = c.group.Name
		}
		f.watcher.Rolled(who, strconv.FormatFloat(plan.Score(*c.initiative), 'f', -1, 64))
	}
}

// tellLead finds initiative rolls that give a brawl's round the order that it has. Trying until some do
// gives each pair its true chance.
func (f *Fight) tellLead(draw uint64) {
	for at := f.initiativeAt + forInitiative + luck.Try; ; at += luck.Try {
		f.rollSides(at)
		if f.plan.Brawl.Allows(f.sides[0].ownRoll, f.sides[1].ownRoll, draw) {
			f.tellInitiative()
			return
		}
	}
}

func (f *Fight) tellTrigger(t *plan.Trigger) {
	set := make([]Named, len(t.Sets))
	for i, s := range t.Sets {
		set[i] = Named{s.Name, strconv.Itoa(f.values[i].n)}
		if what := s.Var.What; what == plan.Stat || what == plan.SideStat || what == plan.Out {
			set[i].Value = f.values[i].Value.String()
		}
	}
	f.watcher.Fired(t.Name, f.actor.who(), f.target.who(), set)
}
