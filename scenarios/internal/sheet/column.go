package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios/internal/book"
)

// A column is what a label means.
type column struct {
	// stat is the name that it gives, and usual the one that most rules know it by.
	stat, usual string
	// second is the stat in the brackets of a heading such as "old [AC]".
	second string
	unit   string
}

func (l *listReader) column(label cell) column {
	c, ok := l.columns[label.text]
	if ok {
		return c
	}
	c = column{stat: book.StatName(label.text), usual: book.UsualName(label.text), unit: book.HeadingUnit(label.text)}
	if _, inside, two := strings.Cut(label.text, "["); two && c.unit == "" {
		c.second = book.StatName(inside)
	}
	// A formula that reads attacker.attack has its own use for that column.
	if l.Reads[c.stat] && slices.Contains(attackLabels, c.usual) {
		c.usual = c.stat
	}
	if l.columns == nil {
		l.columns = map[string]column{}
	}
	l.columns[label.text] = c
	return c
}

// survey looks over the whole book for what no single cell shows.
func (l *listReader) survey() {
	l.cells = map[string]cellReading{}
	units := unitCounts{}
	for _, r := range l.records {
		for _, f := range r.fields {
			if c := l.column(f.label); f.value.fault() == nil && mayHaveUnit(f.value.text) {
				units.add(c.stat, cmp.Or(l.cell(f.value.text).Unit, c.unit))
			} else if _, err := strconv.Atoi(f.value.text); err == nil {
				units.add(c.stat, c.unit)
			}
		}
		l.armour.learn(l, r)
	}
	l.units = units.leaders()
}
