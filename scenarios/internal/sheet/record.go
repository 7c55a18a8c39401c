package sheet

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
)

// A record is one creature or weapon as it is printed, whatever the layout.
type record struct {
	name   cell
	fields []field
	// traits have only their names, to be listed as not modelled if it fights by its actions.
	actions, traits []book.Action
	// problem is why none of it can be used.
	problem error
	// table is the one that it is a row of, if any.
	table *layout
	// oneLine means that it was all on one line, and sparse that its layout leaves out a stat that is 0.
	oneLine, sparse bool
}

type field struct {
	label, value cell
	// usual is the usual name for the label.
	usual string
	// isList means that the value is on the lines under the label, an item to each.
	isList bool
}

func newField(label, value cell) field {
	return field{label: label, value: value, usual: book.UsualName(label.text)}
}

// find returns the value whose label has some usual name, or nil.
func (r *record) find(name string) *cell {
	for i := range r.fields {
		if r.fields[i].usual == name {
			return &r.fields[i].value
		}
	}
	return nil
}

// cellName names one of the record's cells for a message.
func (r *record) cellName(f field) string {
	if r.table != nil {
		return cellName(r.name, f.label, f.value)
	}
	return text.Brief(r.name.text) + ", " + text.Brief(f.label.text)
}

var (
	// nameLabels head the column of names.
	nameLabels = []string{"name", "monster", "creature", "monster_name", "creature_name"}
	// defenceLabels tell a creature from anything else.
	defenceLabels = []string{"hd", "hp", "ac", "aac", "dac"}
	attackLabels  = []string{"attacks", "damage", "weapons"}
	knownLabels   = slices.Concat(nameLabels, defenceLabels, attackLabels, strings.Fields(
		"armour move speed morale level save saves str dex con int wis wil cha thac0 init xp alignment special challenge "+
			"full_attack initiative no_appearing save_as treasure_type"))
)

// labelled counts the different usual names among some cells that are in a list.
func labelled(cells []cell, list []string) int {
	var found []string
	for _, c := range cells {
		if len(c.text) > 40 || c.text == "" || c.text[0] <= '9' && c.text[0] != '#' {
			continue
		}
		if name := book.UsualName(c.text); slices.Contains(list, name) && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	return len(found)
}

// isHeader reports whether a row is plainly the header of a list of creatures or weapons.
func (r row) isHeader() bool {
	return !slices.ContainsFunc(r.cells, func(c cell) bool { return isNumber(c.text) && book.HasDice(c.text) }) &&
		labelled(r.cells, knownLabels) >= 2 && labelled(r.cells, slices.Concat(defenceLabels, attackLabels)) > 0 &&
		2*len(slices.DeleteFunc(slices.Clone(r.cells), func(c cell) bool { return !isNumber(c.text) })) < len(r.cells)
}

// recordsOf reads a grid as rows under one header or several. Names are in the first column that has one of labels.
func (g *grid) recordsOf(labels []string) (records []*record, err error) {
	for _, section := range g.sections() {
		layouts, err := section.layOut(labels)
		if err != nil {
			return nil, err
		}
		for _, l := range layouts {
			if numbers := slices.DeleteFunc(slices.Clone(l.header), func(c cell) bool { return !isNumber(c.text) }); 2*len(numbers) >= len(l.header) {
				return nil, faultAt(l.header[0], "this looks like the first row, so there is no header; add a row of headings above it, such as Name, HD, AC, Damage")
			}
			if labelled(l.header[:1], slices.Concat(defenceLabels, []string{"attacks", "damage"})) > 0 {
				return nil, faultAt(l.header[0], "no column has the names; add one, headed Name")
			}
			for _, row := range l.body {
				if slices.Contains([]string{"total", "totals", "sum", "average", "mean"}, strings.ToLower(row.cells[0].text)) {
					continue
				}
				r := &record{name: row.cells[0], problem: row.problem, table: l, fields: make([]field, len(l.header)-1)}
				for i := range r.fields {
					r.fields[i] = newField(l.header[i+1], row.cells[i+1])
				}
				records = append(records, r)
			}
		}
	}
	return records, nil
}

// sections cuts a grid at each header. A header that only repeats the last starts no section.
func (g *grid) sections() (sections []*grid) {
	for i, r := range g.rows {
		last := len(sections) - 1
		switch {
		case (last < 0 || !slices.ContainsFunc(r.cells, func(c cell) bool { return isNumber(c.text) })) && r.isHeader() && (last < 0 || !sameTexts(r.cells, sections[last].rows[0].cells)):
			sections = append(sections, &grid{document: g.document, rows: g.rows[i : i+1 : i+1], headed: true})
		case last >= 0:
			sections[last].rows = append(sections[last].rows, r)
		}
	}
	if sections == nil {
		return []*grid{g}
	}
	return sections
}

func faultAt(c cell, format string, args ...any) error { return fault.At(c.pos, format, args...) }
