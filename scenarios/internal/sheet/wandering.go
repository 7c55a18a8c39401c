package sheet

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/tree"
)

var (
	monsterLabels = []string{"monster", "monsters", "creature", "encounter", "wandering_monster", "like"}
	numberLabels  = []string{"number", "no", "count", "no_appearing", "number_appearing", "na", "how_many"}
)

// wandering makes a table of wandering monsters have only the columns like and count, if it is one.
func (l *layout) wandering() {
	column := func(labels []string) int {
		return 1 + slices.IndexFunc(l.header[1:], func(c cell) bool {
			return slices.Contains(labels, book.StatName(strings.Replace(c.text, "#", "no ", 1)))
		})
	}
	monster, number := column(monsterLabels), column(numberLabels)
	if monster == 0 {
		return
	}
	keep := func(cells []cell) []cell {
		if number == 0 {
			return []cell{cells[0], cells[monster]}
		}
		return []cell{cells[0], cells[monster], cells[number]}
	}
	l.header, l.named = keep(l.header), true
	if l.header[1].text = "like"; number > 0 {
		l.header[2].text = "count"
	}
	for i := range l.body {
		l.body[i].cells = keep(l.body[i].cells)
	}
}

// nameCell reads a cell that names a creature, even if the name has a comma in it.
func nameCell(c cell) *tree.Node {
	return &tree.Node{Kind: tree.Scalar, Pos: c.pos, Text: book.Unmark(c.text), Quoted: true}
}
