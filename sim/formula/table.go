package formula

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"tohit/sim/fault"
)

// An Entry is a key with its cell, or in a table of rows its row. With neither it is an empty cell,
// which is a fault if it is looked up.
type Entry struct {
	Key  Key
	Cell *Expr
	Row  *Table
	Pos  fault.Pos
	// Problem is the fault to give if the entry is looked up. With no key, it is given for any key that is missing.
	Problem error
}

// A Table finds formulas by one key or, through its rows, by several.
type Table struct {
	name    string
	entries []Entry
	// texts and ranges hold places in entries; ranges is in ascending order.
	texts  map[string]int
	ranges []int

	prepare sync.Once
	cells   *cells
}

// NewTable returns a table, or a row of one. It is a fault if there are no entries or two keys overlap.
func NewTable(name string, pos fault.Pos, entries []Entry) (*Table, error) {
	if len(entries) == 0 {
		return nil, fault.At(pos, "the table %s is empty; give it keys and values", name)
	}
	t := &Table{name: name, entries: slices.Clone(entries), texts: map[string]int{}}
	var faults []error
	for i, e := range entries {
		if e.Key.text == "" {
			continue
		}
		if e.Key.numeric {
			t.ranges = append(t.ranges, i)
		}
		if e.Key.numeric && e.Key.label == "" {
			continue
		}
		if j, taken := t.texts[e.Key.text]; taken {
			faults = append(faults, t.overlap(j, i))
		}
		t.texts[e.Key.text] = i
	}
	if err := fault.Join(append(faults, t.sortRanges()...)...); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) sortRanges() (overlaps []error) {
	key := func(i int) *Key { return &t.entries[i].Key }
	slices.SortStableFunc(t.ranges, func(i, j int) int { return cmp.Compare(key(i).lo, key(j).lo) })
	for n := 1; n < len(t.ranges); n++ {
		i, j := t.ranges[n-1], t.ranges[n]
		switch a, b := key(i), key(j); {
		case a.hi < b.lo:
		case a.label != b.label && a.label != "" && b.label != "":
			// As in "sword +1" and "axe +1": these numbers are parts of names.
			t.ranges = slices.DeleteFunc(t.ranges, func(i int) bool { return key(i).label != "" })
			return t.sortRanges()
		default:
			overlaps = append(overlaps, t.overlap(min(i, j), max(i, j)))
		}
	}
	return overlaps
}

func (t *Table) overlap(first, second int) error {
	return fault.At(t.entries[second].Pos, "in the table %s the keys %s and %s overlap; change one, so that each value has one place",
		t.name, t.entries[first].Key, t.entries[second].Key)
}

// find returns the entry for a value, or nil. A fraction with no key of its own is rounded up.
func (t *Table) find(v Value) *Entry {
	if v.tag == tagText {
		text := v.text.Value().folded
		if i, ok := t.texts[text]; ok {
			return &t.entries[i]
		}
		n, after, ok := readInt(text)
		if !ok || after != "" {
			return nil
		}
		v = Int(n)
	}
	if v.tag != 0 && len(t.texts) > 0 {
		var buffer [48]byte
		if i, ok := t.texts[string(v.appendTo(buffer[:0]))]; ok {
			return &t.entries[i]
		}
	}
	n := v.ceil()
	for lo, hi := 0, len(t.ranges); lo < hi; {
		middle := (lo + hi) / 2
		switch e := &t.entries[t.ranges[middle]]; {
		case n < e.Key.lo:
			hi = middle
		case n > e.Key.hi:
			lo = middle + 1
		default:
			return e
		}
	}
	return nil
}

// missing says that t, which is the table name or the row of it that path leads to, has no key v.
func (t *Table) missing(name, path string, v Value) error {
	keys := make([]string, len(t.entries))
	for i, e := range t.entries {
		keys[i] = e.Key.shown
	}
	word, where := "", name
	if v.tag == tagText {
		word = v.String()
	}
	if path != "" {
		where = "the row " + path + " of " + name
	}
	return fmt.Errorf("looks up %s in %s, which has no such key%s", v.quoted(), where, fault.Suggest(word, keys, "it has"))
}
