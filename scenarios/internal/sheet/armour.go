package sheet

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/tree"
)

const ascending, descending = "ascending", "descending"

// armourClasses is what a whole book shows of which way its armour classes run.
type armourClasses struct {
	// numbers counts the cells that have one, and pairs is how many more cells are like 7 [12] than like 12 [7].
	numbers, pairs int
	// Of the cells with one number: how many, how many are at most 9 and at least 11, and the highest.
	single, low, high, highest int
	// n and the sums give the covariance of those with hit dice.
	n, sumAC, sumHD, sumBoth float64
}

func (a *armourClasses) learn(l *listReader, r *record) {
	var ac book.ArmourClass
	var hd book.HitDice
	for _, f := range r.fields {
		if c := l.column(f.label); f.value.fault() != nil {
			continue
		} else if c.usual == "ac" || c.second == "ac" {
			ac, _ = l.style.ArmourClass(f.value.text) // A cell that cannot be read has no say.
		} else if c.usual == "hd" {
			hd, _ = book.ReadHitDice(f.value.text)
		}
	}
	first, err := strconv.Atoi(ac.Text)
	if err != nil {
		return
	}
	a.numbers++
	if other, err := strconv.Atoi(ac.Other); err == nil {
		a.pairs += min(max(other-first, -1), 1)
		return
	}
	a.single, a.highest = a.single+1, max(a.highest, first)
	if first <= 9 {
		a.low++
	} else if first >= 11 {
		a.high++
	}
	if dice, err := strconv.ParseFloat(hd.Text, 64); err == nil {
		a.n, a.sumAC, a.sumHD, a.sumBoth = a.n+1, a.sumAC+float64(first), a.sumHD+dice, a.sumBoth+dice*float64(first)
	}
}

// direction is which way the cells with one number run, or "" if they do not show. Descending ones stop at 10, and
// fall as hit dice rise.
func (a *armourClasses) direction(lowArmour bool) string {
	switch rises := a.n*a.sumBoth > a.sumAC*a.sumHD; {
	case 2*a.high > a.single:
		return ascending
	case a.low > 0 && 10*a.high <= a.single && !lowArmour && (!rises || a.highest == 9 || a.highest == 10):
		return descending
	}
	return ""
}

// armourClass reads the stat ac into n. Which value that has, if any, may depend on the rules' armour_class.
func (l *listReader) armourClass(n *tree.Node, r *record, f field) {
	c, printed := l.column(f.label), f.value.text
	ac, err := l.style.ArmourClass(printed)
	if _, whole := strconv.Atoi(ac.Text); err != nil || whole != nil {
		if l.value(n, column{stat: "ac"}, printed, false); l.armour.numbers*2 > len(l.records) && !strings.ContainsAny(printed, "0123456789+-*[_") && !l.Defines[printed] {
			refuse(n, fmt.Errorf("%s is no number, as the book's other armour classes are; give its group an ac", printed))
		}
		return
	}
	n.Text, n.Origin.Effects = ac.Text, ac.Effects
	runs := headingDirection(c, f.label)
	values := map[string]string{}
	for _, other := range r.fields {
		if way := headingDirection(l.column(other.label), other.label); way != "" && way != runs && ac.Other == "" {
			if second, _ := l.style.ArmourClass(other.value.text); isNumber(second.Text) && other.value.fault() == nil {
				values[way], values[opposite(way)] = second.Text, ac.Text
			}
		}
	}
	if ac.Other != "" {
		if values[descending], values[ascending] = ac.Text, ac.Other; l.armour.pairs < 0 {
			values[descending], values[ascending] = ac.Other, ac.Text
		}
		switch c.second {
		case "ac":
			n.Text = ac.Other
		case "":
			refuse(n, fmt.Errorf("%s is two values; say which the rules want, with armour_class: ascending for %s or armour_class: descending for %s",
				printed, values[ascending], values[descending]))
		}
	} else if c.second == "ac" {
		n.Text, n.Origin.Problem = "", errBlank.Error()
		return
	}
	cases := map[string]*tree.Node{}
	for way, value := range values {
		cases[way] = like(n, value)
		cases[way].Origin.Effects = ac.Effects
	}
	if runs == "" {
		runs = l.armour.direction(l.LowArmour)
	}
	if wanted := opposite(runs); len(values) == 0 && runs != "" {
		cases[wanted] = refuse(like(n, ""), errors.New("the book's armour classes are "+runs+", but these rules want them "+wanted+
			"; give both, as in 7 [12], or if they are "+wanted+" after all, head the column AC ("+wanted+")"))
	}
	n.Origin.ByArmourClass = cases
}

// headingDirection is which way a label says that its armour classes run, or "".
func headingDirection(c column, label cell) string {
	switch heading := strings.ToLower(label.text); {
	case c.usual == "aac" || c.usual == "ac" && c.second == "" && strings.Contains(heading, "asc"):
		return ascending
	case c.usual == "dac" || c.usual == "ac" && c.second == "" && strings.Contains(heading, "desc"):
		return descending
	}
	return ""
}

func opposite(direction string) string {
	if direction == ascending {
		return descending
	}
	return ascending
}
