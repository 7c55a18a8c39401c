package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Rules is what a sheet must know of the rules that it is read for.
type Rules struct {
	// Defines has the names of their stats, fields and terms; Reads, those that their formulas read after a dot.
	Defines, Reads map[string]bool
	// LowArmour means that their usual armour class is below 9, so that a low one shows nothing of its direction.
	LowArmour bool
	// Wanders means that some group is rolled on a table of wandering monsters.
	Wanders bool
}

// A listReader turns the records of one book into a tree.
type listReader struct {
	Rules
	name    string
	records []*record
	style   book.Style
	columns map[string]column
	cells   map[string]cellReading
	// units has the unit that most of the cells of each stat are in, or "" if none leads.
	units  map[string]string
	armour armourClasses
	losses []error
}

// list reads each record. Those that share a name are numbered, and the bare name is then a fault if it is used.
func (l *listReader) list(read func(*record) *tree.Node) (*tree.Node, error) {
	l.survey()
	whole := fault.Pos{File: l.records[0].name.pos.File}
	list, named := tree.NewMap(whole, true), tree.NewMap(whole, true)
	list.Origin = &tree.Origin{Printed: l.name, Losses: l.losses}
	namesakes := map[string][]*record{}
	for _, r := range l.records {
		name := book.Unmark(text.Brief(r.name.text))
		if len(r.name.text) < book.MaxCell {
			name = book.Unmark(r.name.text)
		}
		if name == "" {
			name, r.problem = "line "+strconv.Itoa(r.name.pos.Line), errors.New("it has no name; fill it in, or remove it")
		}
		if first, added := named.Add(name, r.name.pos, nil); !added {
			name = first.Key
		}
		if !slices.ContainsFunc(namesakes[name][:min(1, len(namesakes[name]))], r.repeats) {
			namesakes[name] = append(namesakes[name], r)
		}
	}
	size := 0
	for _, e := range named.Entries() {
		all := namesakes[e.Key]
		if len(all) > 1 {
			n := l.entry(&record{name: all[1].name, problem: fmt.Errorf("%d entries have this name; pick one, from %s (1) to %[2]s (%[1]d), or rename them", len(all), e.Key)}, nil)
			n.Origin.Used = true
			list.Add(e.Key, e.Pos, n)
		}
		for i, r := range all {
			name, n := e.Key, l.entry(r, read)
			if len(all) > 1 {
				name += " (" + strconv.Itoa(i+1) + ")"
			}
			// One cell can give a hundred attacks.
			if n.Get("weapons").Walk(func(*tree.Node) { size++ }); size > MaxCells {
				return nil, (&document{file: whole.File}).tooLarge()
			}
			list.Add(name, r.name.pos, n)
		}
	}
	return list, nil
}

// repeats reports whether r adds nothing to an earlier record of its name: it says the same, or it is in a later
// table of a Markdown file, of which the first that has a name counts.
func (r *record) repeats(earlier *record) bool {
	if r.table != nil && earlier.table != nil && r.table != earlier.table && len(r.table.pieces) > 1 && r.table.document == earlier.table.document {
		return true
	}
	return r.actions == nil && slices.EqualFunc(r.fields, earlier.fields, func(a, b field) bool { return a.value.text == b.value.text })
}

func (l *listReader) entry(r *record, read func(*record) *tree.Node) *tree.Node {
	origin := &tree.Origin{Cell: text.Brief(r.name.text), Book: l.name}
	if r.table != nil {
		origin.Cell = "row " + origin.Cell
	}
	if err := errors.Join(r.problem, r.name.problem); err != nil {
		origin.Problem = err.Error()
		return &tree.Node{Kind: tree.Scalar, Pos: r.name.pos, Text: "?", Origin: origin}
	}
	n := read(r)
	n.Origin = origin
	return n
}
