// Package schema knows which keys a file may have and what each holds.
//
// One description, the shape of a file, serves everything: a [Checker] holds a tree against it and parses
// each formula once, and follows a setting's path through it. What comes out of either is a patch: a tree
// from the file's root down, ready to be merged over the layers below it.
package schema

import (
	"reflect"
	"slices"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

type kind int

const (
	kindMap     kind = iota // Keys with shapes of their own, names that share a shape, or both.
	kindFormula             // A bare word is a name.
	kindValue               // A bare word may be text, and 2-8 is dice.
	kindText                // Never a formula.
	kindSetting             // Any value, kept as the text of a setting.
	kindList                // One item may stand for a list of one.
	kindCarried             // A creature's weapons.
	kindMember              // In a side: a group, or one of the side's stats.
	kindSheet               // A map, or a spreadsheet that gives one.
	kindRow                 // In a table: a cell, or a row of them.
)

type shape struct {
	kind kind
	keys []key
	// each is the shape of a list's items, and of a map's entries that are not among its keys.
	each *shape
	// noun is what one of those entries is called, and example shows how the whole is written.
	noun, example string
	// words are the texts allowed, if not all are.
	words []string
	// folded names match without regard to case. An open map takes new names from a setting's path.
	folded, open bool
	// removable is true of what off takes out of its map; adds, of a list that continues the one below.
	removable, adds bool
	// defaulted is true of a formula that the engine has a default for; namesStats, of a map whose names are stats.
	defaulted, namesStats bool
	// roll is true of a formula that may start with pool; bare, of a map whose key alone stands for {}.
	roll, bare bool
}

type key struct {
	name  string
	shape *shape
	// field is where package rules declares the key. It is nil for those that package model builds by hand.
	field []int
}

func (s *shape) key(name string) *shape {
	for _, k := range s.keys {
		if k.name == name {
			return k.shape
		}
	}
	return nil
}

func (s *shape) keyNames() []string {
	names := make([]string, len(s.keys))
	for i, k := range s.keys {
		names[i] = k.name
	}
	return names
}

func (s *shape) newMap(pos fault.Pos) *tree.Node {
	m := tree.NewMap(pos, s.folded)
	m.Data = s
	return m
}

// HoldsCells reports whether a checked map is a table or one of its rows.
func HoldsCells(n *tree.Node) bool { return n.Data == table || n.Data == row }

// HoldsStats reports whether a checked map is the stats of a creature or the fields of a weapon.
func HoldsStats(n *tree.Node) bool { return n.Data == creature || n.Data == weapon }

// IsWeapon reports whether a checked map is the fields of a weapon.
func IsWeapon(n *tree.Node) bool { return n.Data == weapon }

// Given reads a key of defaults.given, such as "hd without level or class".
func Given(key string) (stat string, without []string) {
	stat, rest, _ := strings.Cut(key, " without ")
	return stat, strings.Fields(strings.NewReplacer(",", " ", " or ", " ").Replace(rest))
}

// NamesStats reports whether the keys of a checked map are stats that the engine reads.
func NamesStats(n *tree.Node) bool {
	s, _ := n.Data.(*shape)
	return s != nil && s.namesStats
}

// Implied returns the stats that the engine reads on account of a checked map, whatever the map names.
func Implied(n *tree.Node) []string {
	if n.Data == file.key("turn") {
		return []string{"actions"}
	}
	return nil
}

// Idle reports whether a checked value is an empty map that might as well be left out.
func Idle(n *tree.Node) bool {
	return n.Kind == tree.Map && len(n.Entries()) == 0 && n.Data != file.key("turn")
}

// Events returns what a trigger may wait for.
func Events() []string { return file.key("triggers").each.key("on").words }

// The words of the keys that take one of a few, in the order of their values in package rules.
var (
	Kinds   = []string{"melee", "missile", "thrown", "spell"}
	Targets = []string{"random", "first", "weakest", "nearest", "paired"}
	Tactics = []string{"shoot", "charge", "hold", "best"}
)

// LayerKeys say how a file is layered rather than what its rules are, so no setting can change them.
var LayerKeys = []string{"format", "extends", "options", "set", "vary"}

// Reserved are the keys that no term, option or group may be called. Every other key of the file gives way to
// those in a setting, so that a new key takes no name from a file that was written before it.
var Reserved = slices.Concat(LayerKeys, []string{
	"title", "assumes", "tables", "terms", "defaults", "weapons", "creatures", "attack", "initiative", "distance",
	"melee_range", "max_rounds", "frontage", "room", "morale", "triggers", "measures", "sides", "encounters",
})

var (
	aFormula = &shape{kind: kindFormula}
	aValue   = &shape{kind: kindValue}
	aText    = &shape{kind: kindText}
	ofRules  = declared(reflect.TypeFor[rules.Rules](), "")

	weapon = &shape{noun: "field", example: "{damage: d8}", each: aValue, open: true, keys: []key{
		{name: "name", shape: aText},
		{name: "kind", shape: &shape{kind: kindText, words: Kinds}},
		{name: "attack", shape: ofRules.key("attack")},
	}}
	creature = &shape{noun: "stat", example: "{hp: 5, weapons: [spear]}", each: aValue, open: true, keys: []key{
		{name: "name", shape: aText},
		{name: "like", shape: aText},
		{name: "weapons", shape: &shape{kind: kindCarried}},
		{name: "target", shape: &shape{kind: kindText, words: Targets}},
		{name: "tactic", shape: &shape{kind: kindText, words: Tactics}},
	}}
	defaults = &shape{example: "{creature: {hp: 5}}", keys: []key{
		{name: "creature", shape: creature},
		{name: "given", shape: &shape{noun: "stat", example: "{hd without level: {class: monster}}", each: creature}},
		{name: "weapon", shape: weapon},
		{name: "side", shape: &shape{noun: "stat", example: "{surprised: false}", each: aValue, open: true}},
	}}
	side  = &shape{noun: "group", example: "{orcs: {count: 4, hp: 5}}", each: &shape{kind: kindMember}}
	row   = &shape{noun: "column", each: aValue, folded: true}
	table = &shape{kind: kindSheet, noun: "key", each: &shape{kind: kindRow}, folded: true}

	// file has the keys that package rules declares, and those that take more than filling in.
	file = (&shape{example: "attack: {hit: roll >= defender.ac}", keys: ofRules.keys}).
		before("terms", "tables", &shape{noun: "table", example: "{matrix: matrix.csv}", each: table}).
		before("attack", "defaults", defaults).
		before("attack", "weapons", &shape{kind: kindSheet, noun: "weapon", example: "{sword: {damage: d8}}", each: weapon, folded: true}).
		before("attack", "creatures", &shape{kind: kindSheet, noun: "creature", example: "{orc: {hp: 5}}", each: creature, folded: true}).
		before("encounters", "sides", &shape{noun: "side", example: "{party: {...}, foes: {...}}", each: side})

	// matchup is what a table's settings may change beyond the file.
	matchup = &shape{keys: []key{
		{name: "attacker", shape: creature}, {name: "defender", shape: creature}, {name: "weapon", shape: weapon}, {name: "range", shape: aFormula},
	}}
)

// before adds a key ahead of the one called next.
func (s *shape) before(next, name string, inner *shape) *shape {
	s.keys = slices.Insert(slices.Clone(s.keys), slices.Index(s.keyNames(), next), key{name: name, shape: inner})
	return s
}

// Keys returns the top-level keys that hold rules, in the order of the manual.
func Keys() []string { return file.keyNames() }
