// Package schema knows which keys a file may have and what each holds.
//
// One description, the shape of a file, serves everything: a [Checker] holds a tree against it and parses
// each formula once, and follows a setting's path through it. What comes out of either is a patch: a tree
// from the file's root down, ready to be merged over the layers below it.
package schema

import (
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

type form int

const (
	formMap      form = iota // Keys with shapes of their own, names that share a shape, or both.
	formFormula              // A bare word is a name.
	formValue                // A bare word may be text, and 2-8 is dice.
	formText                 // Never a formula.
	formList                 // One item may stand for a list of one.
	formCarried              // A creature's weapons.
	formMember               // In a side: a group, or one of the side's stats.
	formTable                // A map of cells or of rows, or a spreadsheet.
	formRow                  // In a table: a cell, or a row of them.
	formBestiary             // A map of creatures, or a spreadsheet.
)

type shape struct {
	form form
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
}

type key struct {
	name  string
	shape *shape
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

func (s *shape) newMap(pos fault.Pos) *tree.Node { return tree.NewMap(pos, s.folded) }

// The words of the keys that take one of a few, in the order of their values in package rules.
var (
	Kinds   = []string{"melee", "missile", "thrown", "spell"}
	Targets = []string{"random", "first", "weakest", "nearest", "paired"}
	Tactics = []string{"shoot", "charge", "hold"}
	Rollers = []string{"side", "group", "creature"}
)

// LayerKeys say how a file is layered rather than what its rules are, so no setting can change them.
var LayerKeys = []string{"format", "extends", "options", "set", "vary"}

var (
	aFormula = &shape{form: formFormula}
	aValue   = &shape{form: formValue}
	aText    = &shape{form: formText}
	names    = &shape{form: formList, each: aText}

	attack = &shape{example: "{hit: roll >= defender.ac}", keys: []key{
		{"count", aFormula}, {"roll", aFormula}, {"hit", aFormula}, {"damage", aFormula}, {"targets", aFormula},
		{"aim", aValue}, {"only", aFormula}, {"prefer", aFormula}, {"ranks", aFormula}, {"retreat", aFormula},
	}}
	initiative = &shape{example: "{roll: d6, by: side}", keys: []key{
		{"phase", aFormula}, {"roll", aFormula}, {"bonus", aFormula}, {"move_phase", aFormula},
		{"by", &shape{form: formText, words: Rollers}},
		{"each", &shape{form: formText, words: []string{"round", "fight"}}},
		{"ties", &shape{form: formText, words: []string{"simultaneous", "random"}}},
	}}
	weapon = &shape{noun: "field", example: "{damage: d8}", each: aValue, open: true, keys: []key{
		{"name", aText}, {"kind", &shape{form: formText, words: Kinds}}, {"attack", attack},
	}}
	creature = &shape{noun: "stat", example: "{hp: 5, weapons: [spear]}", each: aValue, open: true, keys: []key{
		{"name", aText}, {"like", aText}, {"weapons", &shape{form: formCarried}},
		{"target", &shape{form: formText, words: Targets}}, {"tactic", &shape{form: formText, words: Tactics}},
	}}
	trigger = &shape{example: "{on: hit, set: {damage: 0}}", removable: true, keys: []key{
		{"on", &shape{form: formText, words: []string{"hit", "miss", "down", "round_start", "round_end", "rest"}}},
		{"if", aFormula},
		{"set", &shape{noun: "target", example: "{damage: 0}", each: aFormula, open: true}},
	}}
	encounter = &shape{example: "{groups: [goblins]}", keys: []key{
		{"groups", names}, {"distance", aFormula}, {"frontage", aFormula}, {"room", aFormula}, {"refill", names},
	}}
	side  = &shape{noun: "group", example: "{orcs: {count: 4, hp: 5}}", each: &shape{form: formMember}}
	row   = &shape{noun: "column", each: aValue, folded: true}
	table = &shape{form: formTable, noun: "key", each: &shape{form: formRow}, folded: true}

	file = &shape{example: "attack: {hit: roll >= defender.ac}", keys: []key{
		{"title", aText},
		{"assumes", &shape{form: formList, each: aText, adds: true}},
		{"tables", &shape{noun: "table", example: "{matrix: matrix.csv}", each: table}},
		{"terms", &shape{noun: "term", example: "{bonus: attacker.level}", each: aFormula}},
		{"defaults", &shape{example: "{creature: {hp: 5}}", keys: []key{
			{"creature", creature}, {"weapon", weapon},
			{"side", &shape{noun: "stat", example: "{surprised: false}", each: aValue, open: true}},
		}}},
		{"weapons", &shape{noun: "weapon", example: "{sword: {damage: d8}}", each: weapon, folded: true}},
		{"creatures", &shape{form: formBestiary, noun: "creature", example: "{orc: {hp: 5}}", each: creature, folded: true}},
		{"attack", attack},
		{"initiative", initiative},
		{"distance", aFormula}, {"melee_range", aFormula}, {"max_rounds", aFormula}, {"frontage", aFormula}, {"room", aFormula},
		{"morale", &shape{example: "{check: side.standing < side.size, holds: 2d6 <= 7}", removable: true, keys: []key{
			{"check", &shape{form: formList, each: aFormula}}, {"holds", aFormula},
		}}},
		{"triggers", &shape{noun: "trigger", example: "{cleave: {on: down, set: {extra_swings: 1}}}", each: trigger}},
		{"measures", &shape{noun: "measure", example: "{anyone fell: side.down > 0}", each: &shape{form: formFormula, removable: true}}},
		{"sides", &shape{noun: "side", example: "{party: {...}, foes: {...}}", each: side}},
		{"encounters", &shape{noun: "encounter", example: "{guard room: {groups: [goblins]}}", each: encounter}},
	}}

	// matchup is what a table's settings may change beyond the file.
	matchup = &shape{keys: []key{{"attacker", creature}, {"defender", creature}, {"weapon", weapon}, {"range", aFormula}}}
)

// Keys returns the top-level keys that hold rules, in the order of the manual.
func Keys() []string { return file.keyNames() }
