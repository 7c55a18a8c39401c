package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// A key is a heading or a row's label, with what it is read as.
type key struct {
	cell
	err error
	// names has the names in one such as "Mace, Hammer".
	names []string
}

func (l *layout) keys(heading string, cells []cell) []key {
	keys, texts := make([]key, len(cells)), make([]string, len(cells))
	units, counts := make([]string, len(cells)), unitCounts{}
	for i, c := range cells {
		if keys[i] = (key{cell: c, err: c.fault()}); keys[i].err == nil {
			var reading book.Reading
			reading, keys[i].err = l.style.Key(c.text)
			texts[i], units[i] = reading.Text, reading.Unit
			counts.add("", reading.Unit)
		}
	}
	book.Keys(heading, texts)
	leader := counts.leaders()[""]
	for i := range keys {
		if keys[i].err = cmp.Or(keys[i].err, mixedUnits(keys[i].text, units[i], leader)); keys[i].err == nil && texts[i] != "" {
			keys[i].text, keys[i].names = texts[i], book.Names(texts[i])
		}
	}
	return keys
}

var errNoKey = errors.New("it is empty; fill it in, or remove the row")

// keyedBy makes a map of rows or of columns. A key that cannot be read is kept under [tree.Unreadable].
func keyedBy(keys []key, values []*tree.Node, pos fault.Pos, what string) *tree.Node {
	m, shared := tree.NewMap(pos, true), tree.NewMap(pos, true)
	for i, k := range keys {
		if k.err != nil || k.text == "" {
			m.Add(tree.Unreadable, k.pos, problem(k.cell, strings.TrimSpace("the key of a "+what+" "+k.address), cmp.Or(k.err, errNoKey)))
		} else if earlier, added := m.Add(k.text, k.pos, values[i]); !added {
			*earlier.Value = *problem(k.cell, what+" "+text.Brief(k.text),
				fmt.Errorf("there are two %ss of that name (the first at %s); remove or rename one, and keep each table in a sheet of its own", what, earlier.Pos))
		}
		for _, name := range k.names {
			if earlier, added := shared.Add(name, k.pos, &tree.Node{Under: values[i]}); !added {
				earlier.Value.Under = nil // As in "Sword, Long" and "Sword, Short".
			}
		}
	}
	for _, e := range shared.Entries() {
		if e.Value.Under != nil {
			m.Add(e.Key, e.Pos, e.Value.Under)
		}
	}
	return m
}
