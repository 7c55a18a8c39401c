package reference

import (
	"slices"
	"strings"

	"tohit/sim/rules"
)

// A price maps stats, such as slots or side.momentum, to amounts.
type price map[string]float64

func (s scope) priceOf(cost []rules.Assignment) price {
	p := price{}
	for _, a := range cost {
		p[a.Name] = s.number(a.Value, 0)
	}
	return p
}

// price is that of one use of the scope's weapon.
func (s scope) price() price {
	cost := merged(s.rules.Attack.Cost, s.weapon.Attack.Cost)
	p := s.priceOf(cost)
	inBudget := func(a rules.Assignment) bool {
		return a.Name == "actions" || slices.ContainsFunc(s.rules.Turn.Budget, named(a.Name))
	}
	if s.rules.Turn != nil && !slices.ContainsFunc(cost, inBudget) {
		p["actions"] = 1
	}
	return p
}

func (c *creature) funds(name string) float64 {
	if stat, ofSide := strings.CutPrefix(name, "side."); ofSide {
		return c.side.stats[stat]
	}
	return c.stat(name)
}

func (c *creature) canPay(p price) bool {
	for name, amount := range p {
		if c.funds(name) < amount {
			return false
		}
	}
	return true
}

func (c *creature) pay(p price) {
	for name, amount := range p {
		if stat, ofSide := strings.CutPrefix(name, "side."); ofSide {
			c.side.stats[stat] -= amount
		} else {
			c.stats[name] = c.stat(name) - amount
		}
	}
	c.fight.settle()
}

func (c *creature) fillBudget() {
	if c.fight.rules.Turn == nil {
		return
	}
	for _, a := range merged([]rules.Assignment{{Name: "actions"}}, c.fight.rules.Turn.Budget) {
		delete(c.stats, a.Name)
		if c.group.Stats[a.Name] != nil {
			c.stats[a.Name] = c.stat(a.Name)
		} else {
			c.stats[a.Name] = c.scope().number(a.Value, 1)
		}
	}
}

func named(name string) func(rules.Assignment) bool {
	return func(a rules.Assignment) bool { return a.Name == name }
}

// merged lays a weapon's entries over the file's, by name.
func merged(file, own []rules.Assignment) []rules.Assignment {
	all := slices.Clone(file)
	for _, a := range own {
		if i := slices.IndexFunc(all, named(a.Name)); i >= 0 {
			all[i] = a
		} else {
			all = append(all, a)
		}
	}
	return all
}
