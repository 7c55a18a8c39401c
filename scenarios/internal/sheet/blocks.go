package sheet

import (
	"cmp"
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
)

// A blockReader finds creatures among headings, prose, lines such as "Hit Dice: 2" and tables.
type blockReader struct {
	records []*record
	// open is the record that fields are being added to.
	open *record
	// heading is the last one, and line the last line that could be a name, until a record takes them.
	heading, line *cell
	// touching means that line is just above, in the same paragraph; interrupted, that prose has come since the last field.
	touching, interrupted bool
	// offTurn means that the actions being read are reactions or the like, and so none of a round's attacks.
	offTurn bool
}

// creatures finds every creature in a document, in any layout.
func (d *document) creatures() ([]*record, error) {
	b := blockReader{records: d.records}
	for _, p := range unwrap(d.pieces) {
		if p.grid == nil {
			b.read(p)
		} else if err := b.grid(p.grid, len(d.pieces) == 1); err != nil {
			return nil, err
		}
	}
	b.close()
	if b.records == nil {
		// A table whose headings are all the user's own.
		if at := slices.IndexFunc(d.pieces, func(p piece) bool { return p.grid != nil }); at >= 0 {
			return d.pieces[at].grid.recordsOf(nameLabels)
		}
	}
	return b.records, nil
}

// read takes in a heading or a line.
func (b *blockReader) read(p piece) {
	if p.text == "" {
		return
	}
	if name := book.StatName(p.text); len(p.text) < 20 && slices.Contains(subheadings, name) {
		b.offTurn = strings.HasSuffix(name, "actions") && name != "actions"
		return
	}
	if m := challenged().FindStringSubmatch(p.text); m != nil {
		p.text, p.heading = m[1], true
	}
	line := statLine(p.cell)
	f, isField := fieldOf(p.cell)
	if p.opens && (isField || line != nil) {
		b.touching = false
	}
	if line != nil {
		if line.name.text != "" {
			if b.close(); len(b.records) > 0 && strings.EqualFold(b.records[len(b.records)-1].name.text, line.name.text) && !b.records[len(b.records)-1].oneLine {
				return // It sums up the block above.
			}
			b.open, b.heading, b.line, b.interrupted = &record{name: line.name, oneLine: true}, nil, nil, false
		}
		for _, f := range line.fields {
			b.add(f)
		}
		b.open.sparse = line.sparse
		return
	}
	if p.heading {
		b.close()
		b.heading, b.line = &p.cell, nil
		return
	}
	if b.open != nil && (book.IsAction(p.text) || strings.HasPrefix(p.text, "Multiattack") || len(b.open.actions) > 0 && b.line == nil && !p.prose) {
		if m := action().FindStringSubmatch(p.text); m != nil && strings.Count(m[1], " ") < 6 && !slices.Contains(knownLabels, book.UsualName(m[1])) {
			if b.offTurn {
				m[2] = ""
			}
			b.open.actions = append(b.open.actions, book.Action{Name: m[1], Text: m[2]})
			return
		}
	}
	if isField {
		for _, f := range splitFields(f) {
			b.add(f)
		}
		return
	}
	if b.continues(p) {
		return
	}
	if m := action().FindStringSubmatch(p.text); m != nil && b.open != nil && strings.Count(m[1], " ") < 3 && len(b.open.traits) < book.MaxAttacks {
		b.open.traits = append(b.open.traits, book.Action{Name: m[1]})
	}
	switch {
	case isName(p.text) && !p.prose && (p.opens || !b.touching):
		b.line, b.touching = &p.cell, true
	case !sizeAndKind().MatchString(p.text):
		b.touching = false
	}
	b.interrupted = true
}

// continues adds a line to the last field, if it is the rest of its value or an attack in a list under its label.
func (b *blockReader) continues(p piece) bool {
	if b.interrupted || b.open == nil || len(b.open.fields) == 0 {
		return false
	}
	const longestAttack = 60
	f := &b.open.fields[len(b.open.fields)-1]
	above, gap := f.value.text, " "
	isItem := f.usual == "attacks" && len(p.text) <= longestAttack && book.HasDice(p.text) && len(above) <= book.MaxCell
	switch {
	case !p.opens && (strings.HasSuffix(above, ",") || strings.HasSuffix(above, " or") || strings.HasPrefix(p.text, "or ")):
	case above == "" && (isItem || !p.opens):
		f.isList = isItem
	case f.isList && isItem:
		gap = ", "
	default:
		return false
	}
	f.value = f.value.with(above + gap + p.text)
	return true
}

// add gives a field to the open record, or to a new one if a name or the same label has come in between.
func (b *blockReader) add(f field) {
	name := f.usual
	names := slices.Contains(nameLabels, name) || name == "title"
	again := b.open != nil && (b.open.find(name) != nil && slices.Contains(defenceLabels, name) || names && b.open.isCreature())
	if b.open == nil || b.line != nil || again {
		b.close()
		b.open = &record{name: f.label.with("")}
		if !b.touching && b.heading != nil {
			b.line = nil
		}
		if title := cmp.Or(b.line, b.heading); title != nil {
			b.open.name = *title
		}
		b.line, b.interrupted = nil, false
	}
	switch {
	case names:
		b.open.name = f.value
	case len(b.open.fields) >= book.MaxCell:
	case b.open.find(name) != nil && (b.interrupted || !slices.Contains(attackLabels, name)):
	case (name == "attacks" || name == "ranged") && book.HasDice(f.value.text) && !strings.HasSuffix(f.value.text, "."):
		b.open.fields = append(b.open.fields, f)
	case b.interrupted && (!slices.Contains(knownLabels, name) || !startsWithDigit(f.value.text)):
		// After a block come notes such as "Weapons: They favour spears."
	case strings.HasSuffix(f.value.text, ".") && !startsWithDigit(f.value.text) && (name == "speed" || name == "weapons" && b.open.find("attacks") != nil):
	default:
		b.open.fields = append(b.open.fields, f)
	}
}

func startsWithDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }

func (r *record) isCreature() bool {
	has := func(labels []string) bool {
		return slices.ContainsFunc(labels, func(name string) bool { return r.find(name) != nil && len(r.find(name).text) < 80 })
	}
	return has([]string{"hd", "hp"}) || has(defenceLabels) && has(attackLabels)
}

// close ends the open record. If that is no creature, what it knows may be the rest of the one before.
func (b *blockReader) close() {
	r := b.open
	if b.open, b.offTurn = nil, false; r == nil {
		return
	}
	if r.isCreature() {
		if b.records = append(b.records, r); b.heading != nil && r.name == *b.heading {
			b.heading = nil
		}
	} else if last := len(b.records) - 1; last >= 0 && b.heading == nil && b.records[last].table == nil {
		b.records[last].actions = append(b.records[last].actions, r.actions...)
	}
}

// grid takes in a table: of creatures, one to a row or a column, or of the stats of one. If it is all that the
// file holds, its headings may be any.
func (b *blockReader) grid(g *grid, alone bool) error {
	b.touching = false
	var first []cell
	for _, r := range g.rows {
		first = append(first, r.cells[r.margin()])
	}
	switch {
	case len(g.rows) == 0:
	case labelled(first, defenceLabels) > 0 && labelled(first, slices.Concat(defenceLabels, attackLabels)) > 1:
		b.columns(g)
	case g.headed && len(g.rows) == 2 && !alone && labelled(g.rows[0].cells, nameLabels) == 0 && slices.Contains(knownLabels, book.UsualName(first[0].text)):
		for i, label := range g.rows[0].cells {
			b.add(newField(label, g.rows[1].at(i)))
		}
	case alone || g.rows[0].isHeader():
		b.close()
		records, err := g.recordsOf(nameLabels)
		// Another kind of table, such as one of weapons, may share the file.
		isOther := func(r *record) bool { return labelled(r.table.header, defenceLabels) == 0 }
		if !alone || slices.ContainsFunc(records, func(r *record) bool { return !isOther(r) }) {
			records = slices.DeleteFunc(records, isOther)
		}
		b.records = append(b.records, records...)
		return err
	}
	return nil
}

// margin is the first column in which a row has something.
func (r row) margin() int {
	return slices.IndexFunc(r.cells, func(c cell) bool { return c.text != "" })
}

// columns reads a grid that has its labels down the side.
func (b *blockReader) columns(g *grid) {
	left, right := 0, 0
	for _, r := range g.rows {
		if at := r.margin(); labelled(r.cells[at:at+1], defenceLabels) > 0 {
			left, right = at, max(right, len(r.cells)-1)
		}
	}
	for column := left + 1; column <= right; column++ {
		for i, r := range g.rows {
			switch label, value := r.at(left), r.at(column); {
			case len(r.cells) == left+1 && labelled(r.cells, knownLabels) == 0 || value.copied && value.text == label.text:
				b.read(piece{cell: label, opens: true})
			case label.text == "" || i == 0 && right > left+1 && labelled(r.cells[left:left+1], knownLabels) == 0:
				b.read(piece{cell: value, opens: true})
			default:
				b.add(newField(label.with(strings.TrimSuffix(label.text, ":")), value))
			}
		}
		b.interrupted = true
	}
}
