package reference

import (
	"math"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

type state string

const (
	standing state = "standing"
	down     state = "down"
	fled     state = "fled"
	out      state = "out"
)

type creature struct {
	fight *fight
	side  *side
	group *rules.Group
	state state
	// falling is true while its down triggers run.
	falling bool
	// stats has those that were rolled once or have been set. The others follow their formulas.
	stats map[string]float64
	uses  map[supply]int
	marks map[string]mark

	// place is in feet along the line. The creature got there at the time arrived, and moved so far this round.
	place, arrived, moved int
	// swingRank is its rank when the round began or it last moved.
	swingRank int

	// It chose routine and target last. wielded is what others read as defender_weapon.
	routine     rules.Routine
	target      *creature
	meleeTarget *creature
	// lastAttackers is how many it had before the round's declarations.
	lastAttackers int
	wielded       *rules.Weapon
	// foe is whom a creature with the target rule paired keeps to.
	foe *creature
	// foughtIn has the rounds in which it fought each defender in melee.
	foughtIn map[*creature][]int

	// turnBegan and firstHurt are times. The second is 0 until a swing damages it this round.
	turnBegan, firstHurt int
	// swings and extraSwings are those of the turn under way.
	swings, extraSwings int
	// numbered is the highest number that a swing of this round has been given, in rules without turn.
	numbered int
	// paid is true once this round's declared use has been paid for, and shared then has its shared rolls.
	paid   bool
	shared map[string]value
}

// A supply is the uses that weapons of one name share.
type supply struct{ name, uses string }

func supplyOf(w *rules.Weapon) supply {
	if e := w.Fields["uses"]; e != nil {
		return supply{w.Name, e.Source().Text}
	}
	return supply{}
}

func newCreature(f *fight, d *side, g *rules.Group) *creature {
	c := &creature{fight: f, side: d, group: g, state: standing}
	c.stats, c.uses, c.marks = map[string]float64{}, map[supply]int{}, map[string]mark{}
	for _, name := range sortedKeys(g.Stats) {
		if g.Stats[name].Timing() == formula.Once {
			c.stats[name] = c.stat(name)
		}
	}
	c.stats["hp"] = max(1, math.Floor(c.stat("hp")))
	c.stats["max_hp"] = c.stats["hp"]
	c.refill(func(string) bool { return true })
	for _, k := range f.rules.Conditions {
		if c.stat(k.Name) > 0 {
			f.tallies[figure{g.Name, "ever " + k.Name}] = 1
		}
	}
	return c
}

func (c *creature) refill(named func(string) bool) {
	for _, routine := range c.group.Weapons {
		for i := range routine {
			if w := &routine[i]; w.Fields["uses"] != nil && named(w.Name) {
				c.uses[supplyOf(w)] = int(c.field(w, "uses").number)
			}
		}
	}
}

func (c *creature) hasUses(w *rules.Weapon) bool {
	return w.Fields["uses"] == nil || c.uses[supplyOf(w)] > 0
}

func (c *creature) stands() bool { return c.state == standing }

// stays is false for one who has been put out, even while it awaits a swing's damage.
func (c *creature) stays() bool { return c.stands() && c.stat("out") == 0 }

func (c *creature) hasTurns() bool { return c.stands() || c.lingers() }

// settle brings the creature's state into line with its stats.
func (c *creature) settle() {
	if c.state == down {
		c.stats["out"] = 0
	}
	switch {
	case c.lingers() && c.stats["hp"] > 0:
		c.state, c.arrived = standing, c.fight.tick()
		// It cannot stand behind enemies who have advanced over it.
		for _, enemy := range c.side.enemy.standing() {
			c.place -= max(0, (c.place-enemy.place)*c.side.forward) * c.side.forward
		}
		c.swingRank = c.rank()
		c.clearConditions(func(k rules.Condition) bool { return k.Down })
	case (c.stands() || c.state == out) && c.stats["hp"] <= 0:
		c.state = down
	case c.stands() && c.stat("out") != 0 && c != c.fight.awaiting:
		c.state = out
	}
	if c.lingers() {
		c.stats["hp"] = 0
	}
}

func (c *creature) exchange(defender *creature) int {
	n := 1
	for slices.Contains(c.foughtIn[defender], c.fight.round-n) {
		n++
	}
	return n
}

func (c *creature) engage(defender *creature, w *rules.Weapon) {
	if w.Kind == rules.Melee {
		c.foughtIn[defender] = append(c.foughtIn[defender], c.fight.round)
	}
}

func (c *creature) attackers() []*creature {
	return where(c.side.enemy.standing(), func(e *creature) bool {
		return e.meleeTarget == c && (c.fight.rules.Turn != nil || e.reaches(c, &e.routine[0]))
	})
}

func (c *creature) tally(what string, amount float64) {
	c.fight.tallies[figure{c.group.Name, what}] += amount
}

func where[T any](all []T, keep func(T) bool) []T {
	kept := make([]T, 0, len(all))
	for _, x := range all {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

// best keeps those with the highest score.
func best[T any](all []T, score func(T) float64) []T {
	const rounding = 1e-9
	var kept []T
	top := math.Inf(-1)
	for _, x := range all {
		switch s := score(x); {
		case s > top+rounding:
			top, kept = s, []T{x}
		case s >= top-rounding:
			kept = append(kept, x)
		}
	}
	return kept
}
