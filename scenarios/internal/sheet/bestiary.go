package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Bestiary reads the grid as a map from each row's name to its stats. A cell that cannot be read is kept
// with its problem, which is a fault only if a fight needs that cell.
func (g *Grid) Bestiary() (*tree.Node, error) {
	l, err := g.layOut()
	if err != nil {
		return nil, err
	}
	names := max(0, slices.IndexFunc(l.header, func(c cell) bool {
		return slices.Contains([]string{"name", "monster", "creature"}, statName(c.text))
	}))
	columns := l.statColumns(names)
	bestiary := tree.NewMap(fault.Pos{File: g.File}, true)
	bestiary.Origin = &tree.Origin{Printed: g.File.Name}
	armed := 0
	for _, cells := range l.body {
		r := creature{layout: l, cells: cells, label: cells[names], stats: tree.NewMap(l.pos(cells[names]), false)}
		r.stats.Whole = true // A row is the whole creature, not a change to one of that name.
		r.read(columns)
		// One cell can give a hundred attacks.
		if r.stats.Get("weapons").Walk(func(*tree.Node) { armed++ }); armed > MaxCells {
			return nil, g.tooLarge()
		}
		if r.label.text == "" {
			l.faults.Add(l.pos(cells[0]), "this row has no name; fill it in, or remove the row")
		}
		l.put(bestiary, l.key(r.label), r.label, r.stats, "row")
	}
	return bestiary, l.faults.Err()
}

// A column gives one stat. Under a heading such as "AC [AAC]" there are two, and half says which this is.
type column struct {
	stat        string
	index, half int
}

func (l *layout) statColumns(names int) (columns []column) {
	seen := tree.NewMap(fault.Pos{}, false)
	for i, heading := range l.header {
		if i == names {
			continue
		}
		found := []column{{statName(heading.text), i, 0}}
		if outside, inside, two := strings.Cut(heading.text, "["); two && !isUnit(inside) {
			found = []column{{statName(outside), i, 1}, {statName(inside), i, 2}}
		}
		for _, c := range found {
			if c.stat != "" {
				l.put(seen, c.stat, heading, nil, "column")
				columns = append(columns, c)
			}
		}
	}
	return columns
}

func isUnit(s string) bool {
	return slices.Contains([]string{"ft", "feet", "lb", "lbs"}, strings.Trim(strings.ToLower(s), "]. "))
}

// statName makes a heading such as "Move (ft.)" or "Hit Dice" the name of a stat.
func statName(heading string) string {
	heading, _, _ = strings.Cut(strings.ToLower(text.Brief(heading)), "(")
	if outside, inside, ok := strings.Cut(heading, "["); ok && isUnit(inside) {
		heading = outside
	}
	name := strings.Join(strings.FieldsFunc(strings.ReplaceAll(heading, ".", ""), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	}), "_")
	switch name {
	case "hit_points":
		return "hp"
	case "hit_dice":
		return "hd"
	case "armor_class", "armour_class":
		return "ac"
	case "weapon":
		return "weapons"
	case "dmg", "dam", "damage_attack":
		return "damage"
	case "att", "atk", "attack_s", "no_of_attacks", "number_of_attacks":
		return "attacks"
	}
	return name
}

// A creature is one row being read.
type creature struct {
	*layout
	cells []cell
	label cell
	stats *tree.Node
}

func (r creature) read(columns []column) {
	var hp *tree.Node
	arms := map[string]*tree.Node{}
	for _, col := range columns {
		n, printed := r.node(col)
		switch {
		case n.Origin.Problem != "":
		case col.stat == "hd":
			hp = r.hitDice(n, printed)
		case slices.Contains([]string{"like", "target", "tactic", "name", "weapons"}, col.stat):
			n.Text = book.Unmark(printed)
		default:
			r.value(col.stat, n, printed)
		}
		if col.stat == "weapons" || col.stat == "attacks" || col.stat == "damage" {
			arms[col.stat], n.Origin.Used = n, true
		}
		if col.stat != "weapons" {
			r.stats.Add(col.stat, r.pos(r.header[col.index]), n)
		}
	}
	if own := r.stats.Get("hp"); hp != nil && own == nil {
		r.stats.Add("hp", hp.Pos, hp)
	} else if hp != nil && book.Blank(own.Origin.Printed) {
		*own = *hp
	}
	if weapons := r.weapons(arms); weapons != nil {
		r.stats.Add("weapons", weapons.Pos, weapons)
	}
}

// node starts the value of a column, and returns the text to read it from.
func (r creature) node(col column) (n *tree.Node, printed string) {
	c := r.cells[col.index]
	n = &tree.Node{Kind: tree.Scalar, Pos: r.pos(c), Origin: &tree.Origin{Cell: place(r.label, r.header[col.index], c), Printed: c.text}}
	first, second, two := book.TwoValues(c.text)
	switch {
	case c.fault() != nil:
		refuse(n, c.fault())
	case book.Blank(c.text), col.half == 2 && !two:
		n.Origin.Problem = "the cell has no value, but the rules need one; fill it in"
	case two && col.half == 0 && col.stat != "damage" && col.stat != "attacks":
		stat := strings.ToUpper(col.stat)
		refuse(n, fmt.Errorf("%s is two values; which is meant? Head the column %q for %s, or %q for %s", c.text, stat+" [other]", first, "other ["+stat+"]", second))
	case two && col.half == 1:
		return n, first
	case two && col.half == 2:
		return n, second
	}
	return n, c.text
}

func refuse(n *tree.Node, err error) {
	if err != nil {
		n.Text, n.Origin.Problem = cmp.Or(n.Origin.Printed, "?"), err.Error()
	}
}

func (r creature) value(stat string, n *tree.Node, printed string) {
	var err error
	n.Text, err = r.style.Cell(printed)
	first, _, _ := strings.Cut(strings.ToLower(n.Text), " ")
	switch rolled := book.HasDice(n.Text); {
	case strings.EqualFold(n.Text, "yes"), strings.EqualFold(n.Text, "no"):
		n.Text = strconv.FormatBool(first == "yes")
	case rolled && first != "once" && first != "each" && !slices.Contains([]string{"hp", "count", "damage"}, stat):
		err = fmt.Errorf("%s is dice; write once %s to roll them once a fight, or each %[2]s for every time that they are read", printed, n.Text)
	case rolled && !book.HasDice(printed) && stat != "damage":
		n.Origin.Note = n.Origin.Cell + ": " + printed + book.ReadAs + n.Text
	}
	refuse(n, err)
}

// hitDice fills in n, and returns the hit points if the cell changes them.
func (r creature) hitDice(n *tree.Node, printed string) *tree.Node {
	hd, formula, err := book.HitDice(printed)
	n.Text = hd
	if refuse(n, err); err != nil || formula == "" {
		return nil
	}
	return &tree.Node{Kind: tree.Scalar, Pos: n.Pos, Text: formula, Origin: &tree.Origin{Cell: n.Origin.Cell, Printed: printed}}
}

// weapons makes a creature's weapons from its columns weapons, attacks and damage. It is nil if it has none of them.
func (r creature) weapons(arms map[string]*tree.Node) *tree.Node {
	var source *tree.Node
	printed := map[string]string{}
	for _, stat := range []string{"attacks", "weapons", "damage"} {
		n := arms[stat]
		if n == nil {
			continue
		}
		if source == nil || !book.Blank(n.Origin.Printed) {
			source = n
		}
		if !book.Blank(n.Origin.Printed) {
			printed[stat] = n.Origin.Printed
		}
	}
	_, counted := attackCount(printed["attacks"])
	if source == nil || counted && len(arms) == 1 {
		return nil
	}
	list := &tree.Node{Kind: tree.List, Pos: source.Pos, Origin: &tree.Origin{Cell: source.Origin.Cell, Printed: source.Origin.Printed}}
	if len(printed) == 0 {
		list.Origin.Problem = source.Origin.Problem
		return list
	}
	routines, err := r.routines(printed)
	if slices.ContainsFunc(r.cells, func(c cell) bool { return c.fault() != nil && c.text == source.Origin.Printed }) {
		err = errors.New(source.Origin.Problem)
	}
	if refuse(list, err); err == nil {
		list.Items = items(routines, list, counted)
		if read := damages(routines); book.HasDice(read) && !book.HasDice(source.Origin.Printed) {
			list.Origin.Note = source.Origin.Cell + ": " + source.Origin.Printed + book.ReadAs + read
		}
	}
	return list
}
