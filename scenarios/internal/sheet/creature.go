package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
)

// creature reads a record as a map of stats.
func (l *listReader) creature(r *record) *tree.Node {
	stats := tree.NewMap(r.name.pos, false)
	stats.Grow(len(r.fields) + len(r.fields)/2)
	stats.Whole = true // It is the whole creature, not a change to one of that name.
	if actions := r.find("actions"); actions != nil && r.actions == nil {
		r.actions = book.SplitActions(actions.text)
	}
	l.style.Defines = func(name string) bool {
		own := r.find(name)
		return l.Defines[name] || own != nil && isNumber(own.text)
	}
	// implied has the stats that a column gives besides its own, unless another column is theirs.
	implied := tree.NewMap(r.name.pos, false)
	attacks := map[string]*tree.Node{}
	for _, f := range r.fields {
		c := l.column(f.label)
		if c.stat == "" && c.second == "" {
			continue
		}
		n := l.stat(r, f, c, implied)
		if slices.Contains(attackLabels, c.usual) && attacks[c.usual] == nil && (c.usual == "weapons" || !isBonus(f.value.text)) {
			attacks[c.usual] = n
		}
		if c.stat != "weapons" && c.stat != "" {
			addStat(stats, c.stat, f, n)
		}
		if c.second != "" {
			addStat(stats, c.second, f, l.secondHalf(r, f, c))
		}
	}
	for _, e := range implied.Entries() {
		if own := stats.Get(e.Key); own == nil {
			stats.Add(e.Key, e.Pos, e.Value)
		} else if book.Blank(own.Origin.Printed) {
			*own = *e.Value
		}
	}
	if weapons := l.weapons(r, attacks); weapons != nil {
		stats.Add("weapons", weapons.Pos, weapons)
	}
	return stats
}

// isBonus tells the +3 of a column such as Atk from a number of attacks.
func isBonus(s string) bool {
	_, err := strconv.Atoi(strings.Replace(s, "−", "-", 1))
	return err == nil && (s[0] < '0' || s[0] > '9')
}

// addStat makes a stat that two columns give a problem, unless one is empty or they are the two armour classes.
func addStat(stats *tree.Node, name string, f field, n *tree.Node) {
	earlier, added := stats.Add(name, f.label.pos, n)
	switch {
	case added || book.Blank(n.Origin.Printed) || name == "ac" && len(n.Origin.ByArmourClass) == 2:
	case book.Blank(earlier.Value.Origin.Printed):
		*earlier.Value = *n
	default:
		*earlier.Value = *refuse(like(n, ""), fmt.Errorf("there are two columns called %s; remove or rename one, and keep the header to one row", name))
	}
}

// stat reads one field, and adds to implied what else follows from it.
func (l *listReader) stat(r *record, f field, c column, implied *tree.Node) *tree.Node {
	n, ok := r.node(f)
	printed := f.value.text
	if ok && c.second != "" {
		if first, _, two := book.Halves(printed); two {
			printed = first
		}
	}
	switch unit := ""; {
	case !ok:
	case c.stat == "ac":
		l.armourClass(n, r, f)
	case c.usual == "ac" || c.usual == "aac" || c.usual == "dac":
		ac := like(n, "")
		l.armourClass(ac, r, f)
		l.value(n, c, printed, false)
		n.Origin.Used = true
		implied.Add("ac", f.label.pos, ac)
	case c.stat == "hd":
		hd, err := book.ReadHitDice(printed)
		n.Text, n.Origin.Effects = hd.Text, hd.Effects
		if refuse(n, err); hd.HP != "" {
			implied.Add("hp", n.Pos, like(n, hd.HP))
		}
	case slices.Contains([]string{"like", "target", "tactic", "name", "weapons"}, c.stat):
		n.Text = book.Unmark(printed)
	default:
		unit = l.value(n, c, printed, c.usual == "hp" || c.stat == "count" || c.usual == "damage")
		// Books and rules count moves in too many ways for one in feet to be taken for granted.
		if c.usual != c.stat && !n.Unusable() && unit != "feet" && !slices.Contains(attackLabels, c.usual) {
			usual := like(n, n.Text)
			usual.Origin.Used, usual.Origin.Effects = true, n.Origin.Effects
			implied.Add(c.usual, f.label.pos, usual)
		}
	}
	return n
}

// secondHalf reads the stat that is in brackets, in the heading and in the cell.
func (l *listReader) secondHalf(r *record, f field, c column) *tree.Node {
	n, ok := r.node(f)
	switch _, second, two := book.Halves(f.value.text); {
	case !ok:
	case c.second == "ac":
		l.armourClass(n, r, f)
	case two:
		l.value(n, column{stat: c.second}, second, false)
	default:
		n.Origin.Problem = errBlank.Error()
	}
	return n
}

// specialLabels hold what a creature can do besides its attacks.
var specialLabels = strings.Fields("special special_attacks special_defenses special_defences special_abilities abilities sa sd sp " +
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
		all, err = l.style.Actions(r.actions)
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
