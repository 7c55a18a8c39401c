// Package tree holds what a file says as ordered maps, lists and scalars, each with its position.
//
// [Parse] reads YAML into a tree and words YAML's complaints for a designer. Scalars stay as typed: no
// word becomes a number or a truth here. Trees are never changed once built. An [Editor] lays one tree over
// another and copies only the maps that differ, so that variants share nearly everything.
package tree

import (
	"slices"
	"sync"

	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A Kind is a kind of node.
type Kind uint8

// The kinds of node. Empty is a key with nothing after it, or null.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// A Node is one value. The methods that read accept nil as an empty map.
type Node struct {
	Kind   Kind
	Quoted bool
	// Whole makes a map replace the one below it, and Adds makes a list continue the one below it.
	Whole, Adds bool
	// Stacks marks a scalar that builds on the one it replaces, which is then kept as Under.
	Stacks bool
	Under  *Node

	Pos   fault.Pos
	Text  string
	Items []*Node

	// Origin is set where the reader of a file has more to say about a value than its text.
	Origin *Origin
	// Data is for the caller: what the scalar was parsed into.
	Data any

	*table
}

// An Origin says how a value was come by.
type Origin struct {
	// Cell names a spreadsheet's cell, as in "row orc, column AC".
	Cell string
	// Printed is what the file has, if that is not the node's text.
	Printed string
	// Note is worth telling whoever uses the value.
	Note string
	// Problem is why the value cannot be used. It is a fault only if the value is needed.
	Problem string
	// Effects are the parts of the cell that are not modelled.
	Effects []string
	// Unit is what the cell counts in, if it says.
	Unit string
	// ByArmourClass has the values that the cell takes instead under an armour_class.
	ByArmourClass map[string]*Node
	// Book is the file or folder that a creature or a weapon is from.
	Book string
	// Losses tell of the parts of a book that seem to have entries, but were not read.
	Losses []error
	// Optional marks a name among a creature's weapons that is an effect unless the rules have such a weapon.
	Optional bool
	// Used marks a cell that did its work in making another value.
	Used bool
	// Comment is what followed the value after a # with no space behind it.
	Comment string
}

// Unreadable is the key of a table's row or column whose own key cannot be read.
const Unreadable = "(unreadable)"

// An Entry is one key of a map, with the key's position.
type Entry struct {
	Key   string
	Pos   fault.Pos
	Value *Node
	id    string
}

type table struct {
	entries []Entry
	index   map[string]int // Only in a map too long to search.
	folded  bool
	owner   *Editor
	once    sync.Once
	memo    any
}

const longestSearch = 40

// NewMap returns an empty map. If folded, its keys match without regard to case or stray spaces.
func NewMap(pos fault.Pos, folded bool) *Node {
	return &Node{Kind: Map, Pos: pos, table: &table{folded: folded}}
}

// Grow makes room in a map for more entries.
func (n *Node) Grow(more int) { n.entries = slices.Grow(n.entries, more) }

// NewList returns a list of texts.
func NewList(texts []string) *Node {
	list := &Node{Kind: List}
	for _, s := range texts {
		list.Items = append(list.Items, &Node{Kind: Scalar, Text: s})
	}
	return list
}

// Entries returns a map's entries in order.
func (n *Node) Entries() []Entry {
	if n == nil || n.table == nil {
		return nil
	}
	return n.entries
}

// Keys returns a map's keys in order.
func (n *Node) Keys() []string {
	keys := make([]string, len(n.Entries()))
	for i, e := range n.Entries() {
		keys[i] = e.Key
	}
	return keys
}

// Find returns the entry for key, with the key as the map spells it.
func (n *Node) Find(key string) (Entry, bool) {
	if len(n.Entries()) > 0 {
		if i := n.search(n.id(key)); i >= 0 {
			return n.entries[i], true
		}
	}
	return Entry{}, false
}

// Get follows keys down through maps. It returns nil if one is missing.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		e, _ := n.Find(key)
		n = e.Value
	}
	return n
}

// Elements returns a list's items, a lone value as a list of one, and nothing for an empty node.
func (n *Node) Elements() []*Node {
	switch {
	case n == nil || n.Kind == Empty:
		return nil
	case n.Kind == List:
		return n.Items
	}
	return []*Node{n}
}

// Word returns a scalar's text, and "" for nil.
func (n *Node) Word() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Add appends an entry to a map that is being built. If the key is taken it returns the entry that has it.
func (n *Node) Add(key string, pos fault.Pos, value *Node) (earlier Entry, added bool) {
	id := n.id(key)
	if i := n.search(id); i >= 0 {
		return n.entries[i], false
	}
	n.append(Entry{Key: key, Pos: pos, Value: value, id: id})
	return Entry{}, true
}

// Memo returns what work gave the first time that it was called for this map.
func (n *Node) Memo(work func() any) any {
	n.once.Do(func() { n.memo = work() })
	return n.memo
}

// Walk visits n and everything in it, the scalars kept under others included.
func (n *Node) Walk(visit func(*Node)) {
	if n == nil {
		return
	}
	visit(n)
	n.Under.Walk(visit)
	for _, item := range n.Items {
		item.Walk(visit)
	}
	for _, e := range n.Entries() {
		e.Value.Walk(visit)
	}
}

func (t *table) id(key string) string {
	if t.folded {
		return formula.Fold(key)
	}
	return key
}

func (t *table) search(id string) int {
	if t.index != nil {
		if i, ok := t.index[id]; ok {
			return i
		}
		return -1
	}
	for i := range t.entries {
		if t.entries[i].id == id {
			return i
		}
	}
	return -1
}

func (t *table) append(e Entry) {
	t.entries = append(t.entries, e)
	if t.index != nil {
		t.index[e.id] = len(t.entries) - 1
	} else if len(t.entries) > longestSearch {
		t.index = make(map[string]int, 2*len(t.entries))
		for i, e := range t.entries {
			t.index[e.id] = i
		}
	}
}

// WithEntries returns a map like n that has these entries in place of its own.
func (n *Node) WithEntries(entries []Entry) *Node {
	m := *n
	m.table = &table{folded: n.folded}
	for _, e := range entries {
		m.Add(e.Key, e.Pos, e.Value)
	}
	return &m
}
