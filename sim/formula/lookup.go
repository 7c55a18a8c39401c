package formula

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"tohit/sim/formula/internal/syntax"
)

// cells is what a look-up whose keys can change needs of a table, worked out once.
type cells struct {
	// fixed are the cells that mean the same in any scope, already bound.
	fixed map[*Entry]*node
	// named are the other cells, which each look-up binds for itself; places finds one among them.
	named  []*Entry
	places map[*Entry]int
	// summary has the flags of all the fixed cells together.
	summary node
	digest  string
}

func (t *Table) prepared() *cells {
	t.prepare.Do(func() {
		t.cells = &cells{fixed: map[*Entry]*node{}, places: map[*Entry]int{}}
		hash := fnv.New128a()
		t.cells.add(t, &binder{}, func(b []byte) { _, _ = hash.Write(b) })
		t.cells.digest = fmt.Sprintf("%x", hash.Sum(nil))
	})
	return t.cells
}

func (c *cells) add(t *Table, b *binder, write func([]byte)) {
	var key []byte
	for i := range t.entries {
		e := &t.entries[i]
		key = fmt.Appendf(key[:0], "%q", e.Key.shown)
		switch {
		case e.Row != nil:
			write(append(key, '['))
			c.add(e.Row, b, write)
			key = append(key[:0], ']')
		case e.Cell == nil:
		case e.Cell.tree.Has(syntax.Lookup) || len(e.Cell.Names()) > 0 || e.Cell.earlier != nil || e.Cell.timing == Once:
			c.places[e], c.named = len(c.named), append(c.named, e)
			key = append(key, '?')
		default:
			n := b.root(e.Cell, nil)
			c.fixed[e], key = n, n.appendKey(key)
			c.summary.random, c.summary.notes = c.summary.random || n.random, c.summary.notes|n.notes
		}
		write(key)
	}
}

// A search is a look-up that has got part of the way through its keys.
type search struct {
	site
	// table is the row reached so far, and path the keys that led to it.
	table *Table
	path  string
}

// step follows one key. It returns the entry, which has a cell if the key is the last and else a row.
func (s search) step(key Value, last bool) (*Entry, error) {
	e := s.table.find(key)
	if e != nil && (last && e.Cell != nil || !last && e.Row != nil) {
		return e, nil
	}
	name := s.syntax.Word
	if at := slices.IndexFunc(s.table.entries, func(e Entry) bool { return e.Key.text == "" }); e == nil && at >= 0 {
		e = &s.table.entries[at]
	}
	if e != nil && e.Problem != nil {
		return nil, e.Problem
	}
	if e == nil {
		return nil, s.blame(s.table.missing(name, s.path, key))
	}
	place := name + "[" + s.next(e).path + "]"
	switch {
	case e.Row != nil:
		return nil, s.errorf("looks up %s, which is a whole row; add a key for the column: %s[row, column]", place, name)
	case e.Cell != nil:
		return nil, s.errorf("gives %s too many keys; %s is already one value", name, place)
	}
	if where := e.Pos.String(); where != "" {
		place += " (" + where + ")"
	}
	return nil, s.errorf("needs the cell %s, which is empty; fill it in", place)
}

func (s search) next(e *Entry) search {
	return search{s.site, e.Row, strings.TrimPrefix(s.path+", "+e.Key.shown, ", ")}
}

func (b *binder) lookup(p place, s *syntax.Node) *node {
	at := p.site(s)
	if p.scope == nil {
		return unknown(at, errors.New("there are no tables here"))
	}
	table, err := p.scope.Table(s.Word)
	if err != nil {
		return unknown(at, err)
	}
	keys, found := b.all(p, s.Kids), search{site: at, table: table}
	for keys[0].op == opConstant {
		e, err := found.step(keys[0].value, len(keys) == 1)
		if err != nil {
			return failure(err, false)
		}
		if found, keys = found.next(e), keys[1:]; len(keys) == 0 {
			return b.enter(at, s.Word+"["+found.path+"]", place{e.Cell, p.scope, p.floor})
		}
	}
	c := found.table.prepared()
	n := &node{op: opLookup, site: at, index: len(keys), random: c.summary.random, notes: c.summary.notes, detail: &detail{search: found}}
	for _, e := range c.named {
		if b.steps++; b.steps > maxSize {
			return abandoned()
		}
		keys = append(keys, b.enter(at, s.Word+"["+found.next(e).path+"]", place{e.Cell, p.scope, p.floor}))
	}
	n.kids = keys
	return b.fold(n)
}

// cell returns the formula that a look-up finds for its keys.
func (n *node) cell(keys []Value) (*node, error) {
	from := n.detail.search
	e := &Entry{Row: from.table}
	for _, key := range keys {
		if e.Row == nil {
			return nil, from.failure(keys)
		}
		if e = e.Row.find(key); e == nil {
			return nil, from.failure(keys)
		}
	}
	if e.Cell == nil {
		return nil, from.failure(keys)
	}
	if e.Cell.literal != nil {
		return e.Cell.literal, nil
	}
	c := from.table.cells
	if i, ok := c.places[e]; ok {
		return n.kids[n.index+i], nil
	}
	return c.fixed[e], nil
}

// failure goes over a failed look-up again, to say where it went wrong.
func (s search) failure(keys []Value) error {
	for i := 0; ; i++ {
		e, err := s.step(keys[i], i == len(keys)-1)
		if err != nil {
			return err
		}
		s = s.next(e)
	}
}
