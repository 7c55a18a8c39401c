package schema

import (
	"tohit/scenarios/internal/tree"
	"tohit/sim/formula"
)

// carried checks a creature's weapons: names, weapons written in place, and routines of those.
func (c *Checker) carried(n *tree.Node, label string, routine bool) *tree.Node {
	list := &tree.Node{Kind: tree.List, Pos: n.Pos, Origin: n.Origin}
	seen := map[string]bool{}
	for _, item := range n.Elements() {
		checked := c.carriedItem(item, label, routine)
		if checked == nil {
			continue
		}
		name := WeaponName(checked)
		// One dagger may be listed both for melee and for throwing.
		use := formula.Fold(name) + "\x00"
		if checked.Kind == tree.Map && checked.Get("kind") != nil {
			use += checked.Get("kind").Text
		}
		if again := !routine && name != "" && seen[formula.Fold(name)]; again && item.Origin != nil && item.Origin.Optional {
			continue
		} else if again && seen[use] {
			c.Faults.Add(item.Pos, "%s lists %s twice, but the list is of weapons to choose from; to swing both each round, make a routine: [[%[2]s, %[2]s]]", label, name)
		}
		seen[formula.Fold(name)], seen[use] = true, true
		list.Items = append(list.Items, checked)
	}
	return list
}

// carriedCell keeps the faults of a bestiary's weapons until that creature is needed.
func (c *Checker) carriedCell(n *tree.Node, label string) *tree.Node {
	own := Checker{Faults: new(tree.Faults), cells: c.cells}
	list := own.carried(n, label, false)
	if err := own.Faults.Err(); err != nil {
		list.Text, list.Items = n.Origin.Printed, nil
		own.refuse(list, err)
	}
	return list
}

func (c *Checker) carriedItem(item *tree.Node, label string, inRoutine bool) *tree.Node {
	switch {
	case item.Kind == tree.List && (inRoutine || len(item.Items) == 0):
		c.Faults.Add(item.Pos, "a routine in %s lists one or more weapons and no other routine, as in [[claw, claw, bite]]", label)
	case item.Kind == tree.List:
		return c.carried(item, label, true)
	case item.Kind != tree.Map:
		return c.check(aText, item, label)
	case item.Get("name") == nil:
		c.Faults.Add(item.Pos, "a weapon in %s has no name; write it as {name: bite, damage: d8}", label)
	default:
		if m := c.mapping(weapon, item, label+"."+item.Get("name").Text); m.Get("name") != nil {
			return m
		}
	}
	return nil
}

// WeaponName returns the name of an item in a creature's weapons, or "" for a routine.
func WeaponName(item *tree.Node) string {
	if item.Kind == tree.Map {
		return item.Get("name").Word()
	}
	return item.Text
}
