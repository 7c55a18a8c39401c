package sheet

import (
	"fmt"
	"slices"

	"tohit/scenarios/internal/book"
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
	var attacks attackCells
	for _, f := range r.fields {
		c := l.column(f.label)
		if c.stat == "" && c.second == "" {
			continue
		}
		n := l.stat(r, f, c, implied)
		attacks.add(f, c, n, l.Reads[c.stat])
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
