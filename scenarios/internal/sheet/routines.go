package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/tree"
)

// carried writes routines as the items of a creature's weapons.
func carried(all book.Attacks, list *tree.Node) (items []*tree.Node) {
	routines := all.Routines
	armed := len(all.Effects) > 0 || slices.ContainsFunc(slices.Concat(routines...), func(a book.Attack) bool { return a.Damage != "" })
	taken := tree.NewMap(list.Pos, true)
	for i, routine := range routines {
		item := &tree.Node{Kind: tree.List, Pos: list.Pos}
		for _, a := range routine {
			unnamed := a.Name == "" && len(routines) > 1
			a.Name = cmp.Or(a.Name, "attack")
			if _, added := taken.Add(a.Name+strconv.Itoa(len(routine)), list.Pos, nil); unnamed || !added && len(routine) == 1 && a.Damage != "" {
				a.Name += " " + strconv.Itoa(i+1)
			}
			n := tree.NewMap(list.Pos, false)
			n.Add("name", list.Pos, &tree.Node{Kind: tree.Scalar, Pos: list.Pos, Text: a.Name})
			if addFields(n, a, list); len(n.Entries()) == 1 {
				n = n.Get("name")
			}
			// Beside damage or effects, a bare name may be a weapon of the rules or something like "breath".
			if a.Damage == "" && armed {
				n.Origin = &tree.Origin{Optional: true}
			}
			item.Items = append(item.Items, n)
		}
		if len(item.Items) == 1 {
			item = item.Items[0]
		}
		items = append(items, item)
	}
	return items
}

// addFields gives a weapon the fields of an attack that was read from a cell.
func addFields(weapon *tree.Node, a book.Attack, from *tree.Node) {
	if a.Missile {
		weapon.Add("kind", from.Pos, &tree.Node{Kind: tree.Scalar, Pos: from.Pos, Text: "missile"})
	}
	for _, f := range [][2]string{{"damage", a.Damage}, {"attack_bonus", a.Bonus}, {"threat", a.Threat}, {"multiplier", a.Multiplier}} {
		if f[1] != "" {
			weapon.Add(f[0], from.Pos, &tree.Node{Kind: tree.Scalar, Pos: from.Pos, Text: f[1], Origin: &tree.Origin{Cell: from.Origin.Cell}})
		}
	}
	if a.Rate != "" {
		attack := tree.NewMap(from.Pos, false)
		attack.Add("count", from.Pos, &tree.Node{Kind: tree.Scalar, Pos: from.Pos, Text: a.Rate})
		weapon.Add("attack", from.Pos, attack)
	}
}
