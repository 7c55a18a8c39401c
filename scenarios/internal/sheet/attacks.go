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
var specialLabels = strings.Fields("special special_attacks special_defenses special_defences special_abilities abilities sa sd sp " +
	"damage_resistances damage_immunities damage_vulnerabilities")

// attackCells gathers the cells that say how one creature attacks.
type attackCells struct {
	// byLabel has the cell for each of [attackLabels], and for "ranged".
	byLabel map[string]*attackCell
	// effects name the cells that are not modelled.
	effects []string
}

// An attackCell is one cell, or those of some numbered columns joined.
type attackCell struct {
	printed string
	// node is that of the first cell that is filled.
	node  *tree.Node
	nodes []*tree.Node
	fault error
}

// add takes in one field, which was read as n. Read means that the rules have their own use for its column.
func (a *attackCells) add(f field, c column, n *tree.Node, read bool) {
	label, printed, joins := c.usual, f.value.text, false
	if book.Blank(printed) {
		printed = ""
	}
	switch stem := strings.TrimRight(c.stat, "_123456789"); {
	case read:
	case stem != c.stat && len(stem) > 1: // As in Damage 2, but not d6.
		label, joins = book.UsualName(stem), true
	case label == "full_attack" && printed != "":
		// Beside it, Attack is only the first swing.
		if label = "attacks"; a.byLabel[label] != nil {
			a.byLabel[label].printed = ""
		}
	case slices.Contains(specialLabels, c.stat) && !slices.Contains([]string{"", "none", "nil"}, strings.ToLower(printed)):
		a.effects = append(a.effects, "what it has under "+f.label.text)
	}
	isRanged := label == "ranged" && !read && book.HasDice(printed)
	if !isRanged && !slices.Contains(attackLabels, label) || label != "weapons" && isBonus(printed) {
		return
	}
	if a.byLabel == nil {
		a.byLabel = map[string]*attackCell{}
	}
	cell := cmp.Or(a.byLabel[label], &attackCell{node: n})
	a.byLabel[label], cell.nodes = cell, append(cell.nodes, n)
	switch {
	case printed == "":
		return
	case cell.printed == "":
		cell.printed, cell.node = printed, n
	case joins && label == "damage":
		cell.printed += " / " + printed
	case joins:
		cell.printed += ", " + printed
	default:
		a.effects = append(a.effects, "its second "+f.label.text+", "+text.Brief(printed))
		return
	}
	cell.fault = cmp.Or(cell.fault, f.value.fault(), book.Damaged(printed))
}

// isBonus tells the +3 of a column such as Atk from a number of attacks.
func isBonus(s string) bool {
	_, err := strconv.Atoi(strings.Replace(s, "−", "-", 1))
	return err == nil && !startsWithDigit(s)
}

func (a *attackCells) printed(label string) string {
	if cell := a.byLabel[label]; cell != nil {
		return cell.printed
	}
	return ""
}

// read puts the cells together. What it shoots is a choice beside the rest.
func (a *attackCells) read(style book.Style) (book.Attacks, error) {
	all, err := style.Attacks(book.Printed{Attacks: a.printed("attacks"), Weapons: a.printed("weapons"), Damage: a.printed("damage")})
	ranged, errRanged := style.Attacks(book.Printed{Attacks: a.printed("ranged")})
	for _, routine := range ranged.Routines {
		for i := range routine {
			routine[i].Missile = true
		}
	}
	all.Routines, all.Effects = append(all.Routines, ranged.Routines...), append(all.Effects, ranged.Effects...)
	return all, cmp.Or(err, errRanged)
}

// weapons makes a creature's weapons from its actions, or its cells of attacks, weapons and damage. It is nil if it
// has none of those.
func (l *listReader) weapons(r *record, a attackCells) *tree.Node {
	var source *attackCell
	var err error
	for _, label := range []string{"ranged", "attacks", "weapons", "damage"} {
		if cell := a.byLabel[label]; cell != nil && (source == nil || cell.printed != "") {
			source, err = cell, cmp.Or(err, cell.fault)
		}
	}
	if r.actions == nil && (source == nil || len(a.byLabel) == 1 && book.PerRound(a.printed("attacks")) != "") {
		return nil
	}
	list := &tree.Node{Kind: tree.List, Pos: r.name.pos, Origin: &tree.Origin{Cell: text.Brief(r.name.text)}}
	var all book.Attacks
	switch {
	case (source == nil || source.printed == "") && r.actions != nil:
		all, err = l.style.Actions(slices.Concat(r.actions, r.traits))
	case source.printed == "":
		source.place(list)
		list.Origin.Printed, list.Origin.Problem = source.node.Origin.Printed, errBlank.Error()
		return list
	default:
		if source.place(list); err == nil {
			all, err = a.read(l.style)
		}
	}
	for _, cell := range a.byLabel {
		for _, n := range cell.nodes {
			n.Origin.Used, n.Origin.Note, n.Origin.Effects = true, "", nil
		}
		if err != nil && strings.HasPrefix(err.Error(), "in "+cell.printed+", ") {
			cell.place(list)
		}
	}
	if refuse(list, err); err != nil {
		return list
	}
	list.Items, list.Origin.Effects = carried(all, list), slices.Concat(all.Effects, a.effects)
	if all.Ranged {
		var damages []string
		for _, a := range slices.Concat(all.Routines...) {
			damages = append(damages, cmp.Or(a.Damage, a.Name))
		}
		list.Origin.Note = list.Origin.Cell + ": " + list.Origin.Printed + book.ReadAs + text.Brief(strings.Join(damages, ", "))
	}
	return list
}

// place makes messages about a list of weapons point at the cell.
func (c *attackCell) place(list *tree.Node) {
	list.Pos, list.Origin = c.node.Pos, &tree.Origin{Cell: c.node.Origin.Cell, Printed: c.printed}
}
