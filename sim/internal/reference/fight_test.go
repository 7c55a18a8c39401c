package reference

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A game is what lasts from one fight to the next.
type game struct {
	rules  *rules.Rules
	random *rand.Rand
	trees  map[*formula.Expr]*node
	means  map[question]float64
	// listing is not nil while a mean is worked out, nor inputs while its question is.
	listing *listing
	inputs  []byte
	// clock gives times, which say what happened before what.
	clock int
}

type fight struct {
	*game
	sides [2]*side
	// everyone has the creatures of all encounters, and present those of this one.
	everyone, present          []*creature
	meleeRange, frontage, room int
	round, rounds              int
	initiative                 map[any]initiative
	// tieBegan is the time at which the turns under way began.
	tieBegan int
	// counted has those who stood as a round's triggers began, while they run.
	counted []*creature
	// declaring is the side of the one who is, or nil.
	declaring *side
	// awaiting is the defender of the swing in hand, until its damage is dealt. Being put out waits for that.
	awaiting *creature

	over    bool
	winner  *side
	tallies map[figure]float64
}

type side struct {
	*rules.Side
	enemy   *side
	present []*creature
	stats   map[string]float64
	// Its starting line is at start, and forward is 1 or -1.
	start, forward, size int
	checked              map[*formula.Expr]bool
	hasSwung             bool
}

func (d *side) standing() []*creature { return where(d.present, (*creature).stands) }

func (f *fight) tick() int {
	f.clock++
	return f.clock
}

func (f *fight) decided() bool {
	return len(f.sides[0].standing()) == 0 || len(f.sides[1].standing()) == 0
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }

// play plays one fight, and gives its figures.
func (g *game) play() map[figure]float64 {
	f := &fight{game: g, tallies: map[figure]float64{}}
	f.sides = [2]*side{{Side: &g.rules.Sides[0], forward: 1}, {Side: &g.rules.Sides[1], forward: -1}}
	for i, d := range f.sides {
		d.enemy = f.sides[1-i]
		for j := range d.Groups {
			for range (scope{fight: f}).whole(d.Groups[j].Stats["count"], 1) {
				f.everyone = append(f.everyone, newCreature(f, d, &d.Groups[j]))
			}
		}
	}
	if len(g.rules.Encounters) == 0 {
		f.meet(rules.Encounter{})
	}
	for i, e := range g.rules.Encounters {
		if i > 0 {
			if f.rest(e); len(f.sides[0].standing()) == 0 {
				f.winner = f.sides[1]
				break
			}
		}
		f.meet(e)
		if f.winner != f.sides[0] {
			break
		}
		f.tallies[figure{"cleared", e.Name}] = 1
	}
	return f.figures()
}

// meet plays one encounter.
func (f *fight) meet(e rules.Encounter) {
	f.lineUp(e)
	limit := scope{fight: f}.whole(f.rules.MaxRounds, math.MaxInt32)
	fewest, fewestSince := len(where(f.present, (*creature).stands)), 0
	for !f.decided() && f.round < limit && (f.rules.MaxRounds != nil || f.round < fewestSince+100) {
		f.playRound()
		if n := len(where(f.present, (*creature).stands)); n < fewest {
			fewest, fewestSince = n, f.round
		}
	}
	for _, d := range f.sides {
		if len(d.standing()) > 0 && len(d.enemy.standing()) == 0 {
			f.winner = d
		}
	}
}

func (f *fight) lineUp(e rules.Encounter) {
	s := scope{fight: f}
	f.round, f.winner, f.initiative = 0, nil, map[any]initiative{}
	f.meleeRange = s.whole(f.rules.MeleeRange, 10)
	f.frontage = s.whole(cmp.Or(e.Frontage, f.rules.Frontage), 0)
	f.room = s.whole(cmp.Or(e.Room, f.rules.Room), math.MaxInt32)
	f.sides[1].start = s.whole(cmp.Or(e.Distance, f.rules.Distance), 10)
	f.present = where(f.everyone, func(c *creature) bool {
		return c.side == f.sides[0] || e.Groups == nil || slices.Contains(e.Groups, c.group.Name)
	})
	for _, d := range f.sides {
		d.present = where(f.present, func(c *creature) bool { return c.side == d })
		d.stats, d.checked = map[string]float64{}, map[*formula.Expr]bool{}
		for _, name := range sortedKeys(d.Stats) {
			d.stats[name] = s.number(d.Stats[name], 0)
		}
	}
	for _, c := range f.present {
		c.place, c.arrived = c.side.start-c.side.forward*int(c.stat("behind")), f.tick()
		c.target, c.meleeTarget, c.foe, c.wielded = nil, nil, nil, &f.rules.DefaultWeapon
		c.foughtIn = map[*creature][]int{}
		c.fillBudget()
	}
	f.settle()
	for _, d := range f.sides {
		d.size = len(d.standing())
	}
}

func (f *fight) rest(next rules.Encounter) {
	f.round = 0
	party := f.sides[0].present
	for _, c := range party {
		if c.state != down {
			c.state = standing
		}
		c.stats["out"], c.stats["stunned"] = 0, 0
		c.refill(func(name string) bool { return slices.Contains(next.Refill, name) })
	}
	for _, c := range where(party, (*creature).hasTurns) {
		c.scope().fire(rules.OnRest)
	}
	for _, c := range party {
		c.clearConditions(func(rules.Condition) bool { return true })
	}
}

func (f *fight) playRound() {
	f.round++
	f.rounds++
	for _, c := range f.present {
		c.moved, c.firstHurt, c.paid = 0, 0, false
		if f.rules.Turn == nil {
			c.wielded = &f.rules.DefaultWeapon
		}
	}
	f.fireForAll(rules.OnRoundStart)
	for _, c := range f.present {
		c.swingRank = c.rank()
	}
	if f.decided() {
		return
	}
	if f.rules.Turn == nil {
		f.takeTurns(f.declare())
	} else {
		turns := f.undeclaredTurns()
		for range (scope{fight: f}).whole(f.rules.Turn.Count, 1) {
			f.takeTurns(turns)
		}
	}
	if f.decided() {
		return
	}
	f.fireForAll(rules.OnRoundEnd)
	f.testConditionsAtRoundEnd()
	if !f.decided() {
		f.testMorale()
	}
}

// inFairOrder lists the standing, with a coin to say which side comes first.
func (f *fight) inFairOrder() []*creature {
	d := f.sides[f.random.IntN(2)]
	return append(d.standing(), d.enemy.standing()...)
}

func (f *fight) fireForAll(event rules.Event) {
	f.counted = f.inFairOrder()
	for _, c := range f.counted {
		c.scope().fire(event)
	}
	f.counted = nil
}

func (f *fight) testMorale() {
	var fleeing []*creature
	for _, d := range f.sides {
		for _, check := range f.rules.Morale.Checks {
			if d.checked[check] || !(scope{fight: f, side: d}).allows(check) {
				continue
			}
			d.checked[check] = true
			for i := range d.Groups {
				members := where(d.standing(), func(c *creature) bool { return c.group == &d.Groups[i] })
				if len(members) > 0 && !members[0].scope().allows(f.rules.Morale.Holds) {
					fleeing = append(fleeing, members...)
				}
			}
		}
	}
	for _, c := range fleeing {
		c.state = fled
	}
	f.settle()
}
