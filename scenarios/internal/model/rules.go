// Package model builds the rules model from a merged tree.
//
// The tree has been through package schema, so its shapes are right and its formulas parsed. What is left
// is what only the merged whole can tell: what a creature or weapon starts from, what previous stands for,
// whether the names that parts give each other exist, and which stats nothing reads. This runs once a
// variant, so it parses nothing and looks only at the creatures and weapons that take part.
package model

import (
	"slices"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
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
	// Notes gathers remarks about the values that were used.
	Notes []*fault.Fault

	entries map[*tree.Node]*tree.Node // Each bestiary entry met, with all that it starts from.
	reads   []*reads
	// size counts the stats and fields built, which defaults and routines multiply.
	size int
}

// Rules builds the whole model. It is complete only if no fault was recorded.
func (b *Builder) Rules() *rules.Rules {
	root := b.Root
	r := &rules.Rules{
		Pos:           b.Pos,
		Title:         root.Get("title").Word(),
		Assumes:       b.assumes(),
		Tables:        b.tables(),
		Terms:         map[string]*formula.Expr{},
		DefaultWeapon: b.defaultWeapon(),
		Attack:        b.attack(root.Get("attack")),
		Initiative:    b.initiative(root.Get("initiative")),
		Distance:      b.overDefault(root.Get("distance")),
		MeleeRange:    b.overDefault(root.Get("melee_range")),
		MaxRounds:     b.overDefault(root.Get("max_rounds")),
		Frontage:      b.overDefault(root.Get("frontage")),
		Room:          b.overDefault(root.Get("room")),
		Morale:        b.morale(root.Get("morale")),
		Triggers:      b.triggers(),
		Sides:         b.sides(),
	}
	b.note(root.Get("title"))
	for _, e := range root.Get("terms").Entries() {
		r.Terms[e.Key] = b.formula(e.Value)
	}
	for _, e := range root.Get("measures").Entries() {
		if e.Value.Kind != tree.Empty {
			r.Measures = append(r.Measures, rules.Measure{Name: e.Key, Value: b.formula(e.Value)})
		}
	}
	r.Encounters = b.encounters(r.Sides)
	b.checkNames(r.Sides)
	return r
}

func (b *Builder) assumes() []string {
	var all []string
	seen := map[string]bool{}
	for _, n := range b.Root.Get("assumes").Elements() {
		if b.note(n); !seen[n.Text] {
			all, seen[n.Text] = append(all, n.Text), true
		}
	}
	return all
}

func (b *Builder) attack(n *tree.Node) rules.Attack {
	get := func(key string) *formula.Expr { return b.overDefault(n.Get(key)) }
	return rules.Attack{
		Count: get("count"), Roll: get("roll"), Hit: get("hit"), Damage: get("damage"), Targets: get("targets"),
		Aim: get("aim"), Only: get("only"), Prefer: get("prefer"), Ranks: get("ranks"), Retreat: get("retreat"),
	}
}

func (b *Builder) initiative(n *tree.Node) rules.Initiative {
	get := func(key string) *formula.Expr { return b.overDefault(n.Get(key)) }
	return rules.Initiative{
		Phase: get("phase"), Roll: get("roll"), Bonus: get("bonus"), MovePhase: get("move_phase"),
		By:         rules.Roller(choice(schema.Rollers, n.Get("by"))),
		EachFight:  n.Get("each").Word() == "fight",
		RandomTies: n.Get("ties").Word() == "random",
	}
}

// choice is the place of n's word among words; the first is the default.
func choice(words []string, n *tree.Node) int { return max(0, slices.Index(words, n.Word())) }

func (b *Builder) morale(n *tree.Node) rules.Morale {
	m := rules.Morale{Holds: b.formula(n.Get("holds"))}
	for _, check := range n.Get("check").Elements() {
		m.Checks = append(m.Checks, b.formula(check))
	}
	if len(m.Checks) > 0 && n.Get("holds") == nil {
		b.Faults.Add(n.Pos, "morale has a check but no holds; say when a group stands its ground, as in holds: 2d6 <= self.morale")
	}
	if n.Get("holds") != nil && n.Get("check") == nil {
		b.Faults.Add(n.Pos, "morale has no check, so it would never be tested; say when, as in check: side.standing < side.size")
	}
	return m
}

func (b *Builder) triggers() []rules.Trigger {
	var all []rules.Trigger
	for _, e := range b.Root.Get("triggers").Entries() {
		if e.Value.Kind != tree.Map {
			continue
		}
		t := rules.Trigger{Name: e.Key, Pos: e.Pos, On: rules.Event(e.Value.Get("on").Word()), If: b.formula(e.Value.Get("if"))}
		for _, a := range e.Value.Get("set").Entries() {
			t.Set = append(t.Set, rules.Assignment{Name: a.Key, Pos: a.Pos, Value: b.formula(a.Value)})
		}
		if t.On == "" {
			b.Faults.Add(e.Pos, "the trigger %s does not say when it fires; add on: hit, miss, down, round_start, round_end or rest", e.Key)
		}
		if len(t.Set) == 0 {
			b.Faults.Add(e.Pos, "the trigger %s changes nothing; add what it sets, as in set: {damage: 0}", e.Key)
		}
		all = append(all, t)
	}
	return all
}

// checkNames keeps the start of every setting unambiguous.
func (b *Builder) checkNames(sides []rules.Side) {
	taken := map[string]string{}
	for _, key := range slices.Concat(schema.Keys(), schema.LayerKeys) {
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
