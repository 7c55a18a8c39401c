// Package model builds the rules model from a merged tree.
//
// The tree has been through package schema, so its shapes are right and its formulas parsed. What is left
// is what only the merged whole can tell: what a creature or weapon starts from, what previous stands for,
// whether the names that parts give each other exist, and which stats nothing reads. This runs once a
// variant, so it parses nothing and looks only at the creatures and weapons that take part.
package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// A Builder builds from one merged tree. It is not safe for concurrent use.
type Builder struct {
	Root   *tree.Node
	Faults *tree.Faults
	// Pos is the file as a whole.
	Pos fault.Pos
	// Options has the options' names, which no group or term may share.
	Options *tree.Node
	// Also has trees outside Root whose formulas count as reading stats.
	Also []*tree.Node
	// Elsewhere has what the file reads under any choice or variant.
	Elsewhere *Reads
	// Notes gathers remarks about the values that were used.
	Notes []*fault.Fault

	// used has the names of the bestiary entries met.
	used  map[string]bool
	reads []*Reads
	// compared counts the work of looking for slips.
	compared int
	// noSlips, if it is not nil, has the columns that were found to be none.
	noSlips map[string]bool
	// subtables is how many wandering-monster tables have led to the group in hand.
	subtables int
	// size counts the stats and fields built, which defaults and routines multiply.
	size int
}

// Rules builds the whole model. It is complete only if no fault was recorded.
func (b *Builder) Rules() *rules.Rules {
	r := &rules.Rules{Pos: b.Pos, Tables: b.tables(), DefaultWeapon: b.defaultWeapon(), Sides: b.sides()}
	schema.Fill(r, b.Root, b)
	seen := map[string]bool{}
	r.Assumes = slices.DeleteFunc(r.Assumes, func(s string) bool {
		again := seen[s]
		seen[s] = true
		return again
	})
	b.checkMorale()
	b.checkTriggers(r.Triggers)
	b.encounters(r)
	b.checkNames(r.Sides)
	return r
}

// choice is the place of n's word among words; the first is the default.
func choice(words []string, n *tree.Node) int { return max(0, slices.Index(words, n.Word())) }

func (b *Builder) checkMorale() {
	n := b.Root.Get("morale")
	if len(n.Get("check").Elements()) > 0 && n.Get("holds") == nil {
		b.Faults.Add(n.Pos, "morale has a check but no holds; say when a group stands its ground, as in holds: 2d6 <= self.morale")
	}
	if n.Get("holds") != nil && n.Get("check") == nil {
		b.Faults.Add(n.Pos, "morale has no check, so it would never be tested; say when, as in check: side.standing < side.size")
	}
}

func (b *Builder) checkTriggers(triggers []rules.Trigger) {
	for _, t := range triggers {
		if b.Root.Get("triggers", t.Name).Kind != tree.Map {
			continue // It has been reported.
		}
		if t.On == "" {
			b.Faults.Add(t.Pos, "the trigger %s does not say when it fires; add on, with one of: %s", t.Name, strings.Join(schema.Events(), ", "))
		}
		if len(t.Set) == 0 && len(t.Cost) == 0 && t.Swing == "" {
			b.Faults.Add(t.Pos, "the trigger %s changes nothing; add what it sets, as in set: {damage: 0}", t.Name)
		}
	}
}

// checkNames keeps the start of every setting unambiguous.
func (b *Builder) checkNames(sides []rules.Side) {
	taken := map[string]string{}
	for _, key := range schema.Reserved {
		taken[key] = "a key of the file"
	}
	claim := func(name, what string, pos fault.Pos) {
		if other, clash := taken[name]; clash {
			b.Faults.Add(pos, "%s is the name of %s and of %s, so a setting could mean either; rename one", name, what, other)
		}
		taken[name] = what
	}
	for _, e := range b.Options.Entries() {
		claim(e.Key, "an option", e.Pos)
	}
	for _, e := range b.Root.Get("terms").Entries() {
		claim(e.Key, "a term", e.Pos)
	}
	for _, side := range sides {
		for _, g := range side.Groups {
			claim(g.Name, "a group of "+side.Name, g.Pos)
		}
	}
}
