package program

import (
	"slices"
	"strings"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// findSettable works out which stats can change, and reports whether it had to bind anything to tell.
// It first supposes that every trigger can fire, then leaves out those that no attacker or self can wake.
func (c *compiler) findSettable() bool {
	all := c.rules.Triggers
	if c.settable = c.changedBy(all); len(all) == 0 {
		return false
	}
	lenient := c.lenient
	c.lenient = true
	awake := slices.DeleteFunc(slices.Clone(all), func(t rules.Trigger) bool { return !c.canWake(t) })
	c.lenient, c.settable = lenient, c.changedBy(awake)
	return true
}

// changedBy has the stats that the triggers set, and those that anything is paid with.
func (c *compiler) changedBy(triggers []rules.Trigger) map[statName][]*formula.Expr {
	stats := map[statName][]*formula.Expr{}
	paid := func(costs []rules.Assignment) {
		for _, a := range costs {
			name, ofSide := strings.CutPrefix(a.Name, "side.")
			stats[statName{ofSide, name}] = append(stats[statName{ofSide, name}], nil)
		}
	}
	for _, t := range triggers {
		paid(t.Cost)
		for _, set := range t.Set {
			if prefix, name, dotted := strings.Cut(set.Name, "."); dotted {
				stat := statName{prefix == "side" || prefix == "enemy", name}
				stats[stat] = append(stats[stat], set.Value)
			}
		}
	}
	for _, w := range c.weapons {
		paid(w.attack.Cost)
	}
	if c.rules.Turn != nil {
		paid(c.rules.Turn.Move)
	}
	return stats
}

// changes reports whether a stat can be set to anything but the constant that it starts as.
func (o *owner) changes(name string) bool {
	return slices.ContainsFunc(o.c.settable[statName{o.group == nil, name}], func(e *formula.Expr) bool {
		if e == nil {
			return true
		}
		blind := &blindScope{}
		v, constant := formula.Bind(e, blind).Constant()
		return !constant || blind.asked || Pack(v) != o.start(name)
	})
}

func (c *compiler) canWake(t rules.Trigger) bool {
	wakes := func(scope formula.Scope) bool {
		if t.If == nil {
			return true
		}
		v, constant := formula.Bind(t.If, scope).Constant()
		return !constant || v.Kind() == formula.Text || v.True()
	}
	if t.On.OfSelf() {
		return slices.ContainsFunc(c.groups, func(o *owner) bool { return wakes(&selfScope{sideScope: c.sideScopes[o.side], self: o}) })
	}
	// With no defender, whatever reads one is not a constant.
	return slices.ContainsFunc(c.weapons, func(w carried) bool { return !w.unarmed() && wakes(c.swingScope(w.party, party{}, dealt)) })
}
