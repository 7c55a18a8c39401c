package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
)

// specialLabels hold what a creature can do besides its attacks.
var specialLabels = strings.Fields("ranged special special_attacks special_defenses special_defences special_abilities abilities sa sd sp " +
	"damage_resistances damage_immunities damage_vulnerabilities")

// weapons makes a creature's weapons from its actions, or its cells of attacks, weapons and damage. It is nil if it
// has none of those.
func (l *listReader) weapons(r *record, cells map[string]*tree.Node) *tree.Node {
	var source *tree.Node
	var err error
	printed := map[string]string{}
	for _, label := range []string{"attacks", "weapons", "damage"} {
		n := cells[label]
		if n == nil {
			continue
		}
		if source == nil || !book.Blank(n.Origin.Printed) {
			source = n
		}
		if !book.Blank(n.Origin.Printed) {
			printed[label] = n.Origin.Printed
			err = cmp.Or(err, r.faultOf(n))
		}
	}
	if r.actions == nil && (source == nil || len(cells) == 1 && book.IsCount(printed["attacks"])) {
		return nil
	}
	list := &tree.Node{Kind: tree.List, Pos: r.name.pos, Origin: &tree.Origin{Cell: text.Brief(r.name.text)}}
	var all book.Attacks
	switch {
	case len(printed) == 0 && r.actions != nil:
		all, err = l.style.Actions(slices.Concat(r.actions, r.traits))
	case len(printed) == 0:
		list.Pos, list.Origin = source.Pos, like(source, "").Origin
		list.Origin.Problem = errBlank.Error()
		return list
	default:
		if list.Pos, list.Origin = source.Pos, like(source, "").Origin; err == nil {
			all, err = l.style.Attacks(book.Printed{Attacks: printed["attacks"], Weapons: printed["weapons"], Damage: printed["damage"]})
		}
	}
	for _, n := range cells {
		n.Origin.Used, n.Origin.Note, n.Origin.Effects = true, "", nil
		if err != nil && strings.HasPrefix(err.Error(), "in "+n.Origin.Printed+", ") {
			list.Pos, list.Origin = n.Pos, like(n, "").Origin
		}
	}
	if refuse(list, err); err != nil {
		return list
	}
	list.Items, list.Origin.Effects = carried(all, list), all.Effects
	for _, f := range r.fields {
		if c := l.column(f.label); slices.Contains(specialLabels, c.stat) && !l.Reads[c.stat] && !book.Blank(f.value.text) && !slices.Contains([]string{"none", "nil"}, strings.ToLower(f.value.text)) {
			list.Origin.Effects = append(list.Origin.Effects, "what it has under "+f.label.text)
		}
	}
	if all.Ranged {
		var damages []string
		for _, a := range slices.Concat(all.Routines...) {
			damages = append(damages, cmp.Or(a.Damage, a.Name))
		}
		list.Origin.Note = list.Origin.Cell + ": " + list.Origin.Printed + book.ReadAs + text.Brief(strings.Join(damages, ", "))
	}
	return list
}

// faultOf is what the format showed to be wrong with the cell that n was read from.
func (r *record) faultOf(n *tree.Node) error {
	for _, f := range r.fields {
		if f.value.pos == n.Pos && f.value.text == n.Origin.Printed {
			return f.value.fault()
		}
	}
	return nil
}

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
