package sheet

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Bestiary reads a file, or the files of a folder, as a map from each creature's name to its stats.
func Bestiary(name string, files []File, rules Rules) (*tree.Node, error) {
	l := listReader{Rules: rules, name: name}
	nothing := fault.At(fault.Pos{File: &fault.File{Name: name}}, "no creature was found in its Markdown files; one needs hit dice or hit points, as in Hit Dice: 2")
	var unread []skipped
	for _, f := range files {
		d, err := read(f, true)
		var records []*record
		if err == nil {
			records, err = d.creatures()
			unread = append(unread, d.skipped...)
		}
		stem := cell{text: strings.NewReplacer("-", " ", "_", " ").Replace(strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)))}
		switch {
		case err != nil && f.Name == name:
			return nil, err
		case err != nil:
			stem.pos = fault.List(err)[0].Pos
			records = []*record{{name: stem, problem: errors.New(fault.List(err)[0].Message)}}
		case f.Name == name:
			l.style = d.style
			nothing = fault.At(fault.Pos{File: d.file}, "no creature was found%s", strings.Replace(d.noTable(), "one needs", "a table of them needs", 1))
		default:
			records = slices.DeleteFunc(records, func(r *record) bool { return !r.isCreature() })
		}
		if len(records) == 1 && records[0].name.text == "" {
			records[0].name.text = stem.text
		}
		l.records = append(l.records, records...)
	}
	l.losses = losses(unread, namesDefence)
	if len(l.records) == 0 {
		return nil, cmp.Or(fault.Join(l.losses...), error(nothing))
	}
	l.fillGaps()
	return l.list(l.creature)
}

// fillGaps gives a stat block an empty cell for the armour class or the attacks that others in its book have, so
// that it does not take the default in silence.
func (l *listReader) fillGaps() {
	for _, labels := range [][]string{{"ac", "aac", "dac"}, attackLabels, {"armour"}} {
		var label cell
		var lacking []*record
		for _, r := range l.records {
			at := slices.IndexFunc(r.fields, func(f field) bool { return slices.Contains(labels, l.column(f.label).usual) })
			if at >= 0 {
				label = r.fields[at].label
			} else if r.table == nil && (labels[0] != "attacks" || r.actions == nil) && (labels[0] != "armour" || r.sparse && r.find("ac") == nil) {
				lacking = append(lacking, r)
			}
		}
		if labels[0] == "armour" && label.text == "" {
			label.text = "Armour"
		}
		for _, r := range lacking {
			if value := r.name.with(map[string]string{"armour": "0"}[labels[0]]); label.text != "" {
				r.fields = append(r.fields, newField(r.name.with(label.text), value))
			}
		}
	}
}
