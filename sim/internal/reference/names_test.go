package reference

import (
	"slices"

	"tohit/sim/rules"
)

// A scope says what the names in a formula mean.
type scope struct {
	*fight
	side                             *side
	attacker, defender, self, source *creature
	weapon                           *rules.Weapon
	swing                            int
	reacting                         bool
	// rolled has the named rolls, and roll, hits, damage and extra_swings once they are known.
	rolled map[string]value

	// Bare names read the stats of owner, and the fields of carried.
	owner   *creature
	carried *rules.Weapon
	// member is each creature in turn, in a reading of a whole side.
	member *creature
}

func (c *creature) scope() scope { return scope{fight: c.fight, side: c.side, self: c} }

func (c *creature) against(defender *creature, w *rules.Weapon, swing int) scope {
	return scope{fight: c.fight, side: c.side, attacker: c, defender: defender, weapon: w, swing: swing}
}

func (s *scope) creatureCalled(name string) *creature {
	switch name {
	case "attacker":
		return s.attacker
	case "defender":
		return s.defender
	case "self":
		return s.self
	case "source":
		return s.source
	case "allies", "enemies":
		return s.member
	}
	return nil
}

func (s *scope) sideCalled(name string) *side {
	if name == "enemy" || name == "enemies" {
		return s.side.enemy
	}
	return s.side
}

func (s *scope) read(root, name string) value {
	switch {
	case root == "":
		return s.readBare(name)
	case s.over:
		return value{number: s.readAtEnd(root, name)}
	case root == "weapon":
		return s.attacker.field(s.weapon, name)
	case root == "defender_weapon":
		return s.defender.field(s.defender.wielded, name)
	case root == "side" || root == "enemy":
		return value{number: s.sideStat(s.sideCalled(root), name)}
	case name == "ally":
		return value{number: oneIf(s.defender.side == s.attacker.side)}
	}
	return s.creatureCalled(root).read(name)
}

func (s *scope) readBare(name string) value {
	if v, ok := s.rolled[name]; ok {
		return v
	}
	switch {
	case s.rules.Terms[name] != nil:
		return s.value(s.rules.Terms[name])
	case s.carried != nil && s.carried.Fields[name] != nil:
		return s.value(s.carried.Fields[name])
	case name == "round":
		return value{number: float64(s.round)}
	case s.owner != nil:
		return s.owner.read(name)
	case name == "swing":
		return value{number: float64(s.swing)}
	case name == "range":
		return value{number: float64(s.attacker.feetTo(s.defender))}
	case name == "exchange":
		return value{number: oneIf(s.weapon.Kind == rules.Melee) * float64(s.attacker.exchange(s.defender))}
	case name == "reacting":
		return value{number: oneIf(s.reacting)}
	}
	panic("the reference does not know " + name)
}

func (c *creature) field(w *rules.Weapon, name string) value {
	switch name {
	case "name":
		return value{text: w.Name}
	case "kind":
		return value{text: w.Kind.String()}
	}
	return scope{fight: c.fight, side: c.side, owner: c, carried: w}.value(w.Fields[name])
}

func (c *creature) read(name string) value {
	if x, ok := c.stats[name]; ok {
		return value{number: x}
	}
	if e := c.group.Stats[name]; e != nil {
		return scope{fight: c.fight, side: c.side, owner: c}.value(e)
	}
	switch name {
	case "name":
		return value{text: c.group.Title}
	case "speed":
		return value{number: 30}
	case "moved":
		return value{number: float64(c.moved)}
	case "engaged":
		return value{number: oneIf(c.engaged() && c.rank() == 1)}
	case "attackers":
		if c.side == c.fight.declaring {
			return value{number: float64(c.lastAttackers)}
		}
		return value{number: float64(len(c.attackers()))}
	case "rank":
		return value{number: float64(c.rank())}
	}
	// Conditions, stunned and the like start at 0.
	return value{}
}

func (c *creature) stat(name string) float64 { return c.read(name).number }

// countedOf lists those of a side whom formulas take to stand.
func (f *fight) countedOf(d *side) []*creature {
	if f.counted != nil {
		return where(f.counted, func(c *creature) bool { return c.side == d })
	}
	return d.standing()
}

func (f *fight) sideStat(d *side, name string) float64 {
	switch name {
	case "standing":
		return float64(len(f.countedOf(d)))
	case "size":
		return float64(d.size)
	}
	return d.stats[name]
}

// readAtEnd gives X.y in a measure.
func (f *fight) readAtEnd(root, name string) float64 {
	members := where(f.everyone, func(c *creature) bool { return c.group.Name == root })
	for i, d := range f.sides {
		if root != d.Name && root != []string{"side", "enemy"}[i] {
			continue
		}
		if x, ok := d.stats[name]; ok {
			return x
		}
		if name == "won" {
			return oneIf(f.winner == d)
		}
		members = where(f.everyone, func(c *creature) bool { return c.side == d })
	}
	sum := 0.0
	for _, c := range members {
		switch {
		case slices.Contains([]state{standing, down, fled, out}, state(name)):
			sum += oneIf(c.state == state(name))
		case name == "size":
			sum++
		case name == "hp":
			sum += max(0, c.stat(name))
		default:
			sum += c.stat(name)
		}
	}
	return sum
}
