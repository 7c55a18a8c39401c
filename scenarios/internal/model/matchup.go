package model

import (
	"slices"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// DefaultCreature is what a matchup calls a creature that is nothing but the defaults.
const DefaultCreature = "default creature"

// Roles are the settings of a matchup.
type Roles struct {
	// Names has the name given for attacker, defender or weapon.
	Names map[string]*tree.Node
	// Changes has the stats and fields set for each of those, and the range.
	Changes *tree.Node
}

// Matchup builds one attacker against one defender.
func (b *Builder) Matchup(roles Roles) *rules.Matchup {
	attacker, defender := b.Role(roles, "attacker"), b.Role(roles, "defender")
	stats := b.Stats(attacker.Value)
	m := &rules.Matchup{
		Rules:     b.Rules(),
		Attacker:  b.Group(attacker),
		Defender:  b.Group(defender),
		Weapon:    b.Weapon(b.Wielded(roles, stats), stats),
		Range:     b.formula(roles.Changes.Get("range")),
		SideStats: [2]map[string]*formula.Expr{b.sideStats(b.sideOf(attacker, 0)), b.sideStats(b.sideOf(defender, 1))},
	}
	for _, g := range []rules.Group{m.Attacker, m.Defender} {
		if g.Wandering != nil {
			m.Rules.Assumes = append(slices.Clip(m.Rules.Assumes), "In fights, "+g.Name+" is rolled on a table; here it is "+g.Like+".")
		}
	}
	if own := m.Attacker.Weapons; roles.Names["weapon"] == nil && len(own) > 0 && len(own[0]) > 1 {
		m.Then = own[0][1:]
	}
	return m
}

// sideOf returns the side that has a group, or else the one at usual, if there are sides.
func (b *Builder) sideOf(group tree.Entry, usual int) (members *tree.Node) {
	for i, side := range b.Root.Get("sides").Entries() {
		if side.Value.Get(group.Key) != nil {
			return side.Value
		}
		if i == usual {
			members = side.Value
		}
	}
	return members
}

// Role returns the attacker or the defender, with its own stats.
func (b *Builder) Role(roles Roles, role string) tree.Entry {
	e := tree.Entry{Key: DefaultCreature, Pos: b.Pos, Value: tree.NewMap(b.Pos, false)}
	sides := b.Root.Get("sides").Entries()
	if name := roles.Names[role]; name != nil {
		e = b.named(name, e)
	} else if len(sides) == 2 {
		if role == "defender" {
			sides = sides[1:]
		}
		if groups := groupsOf(sides[:1]); len(groups) > 0 {
			e = groups[0]
		}
	}
	e.Value = new(tree.Editor).Merge(e.Value, roles.Changes.Get(role))
	return e
}

func groupsOf(sides []tree.Entry) (groups []tree.Entry) {
	for _, side := range sides {
		for _, e := range side.Value.Entries() {
			if e.Value.Kind == tree.Map {
				groups = append(groups, e)
			}
		}
	}
	return groups
}

// named finds a group, or else a bestiary entry.
func (b *Builder) named(name *tree.Node, plain tree.Entry) tree.Entry {
	var known []string
	for _, g := range groupsOf(b.Root.Get("sides").Entries()) {
		if known = append(known, g.Key); g.Key == name.Text {
			return g
		}
	}
	if entry, ok := b.Creature(name.Text); ok {
		entry.Value = Like(name)
		return entry
	}
	if name.Text != DefaultCreature {
		known = append(known, b.Root.Get("creatures").Keys()...)
		b.Faults.Add(name.Pos, "no group or creature is called %s%s", text.Brief(name.Text), fault.Suggest(name.Text, known, "there are"))
	}
	return plain
}

// Like returns the stats of a creature that is just like the named bestiary entry.
func Like(name *tree.Node) *tree.Node {
	stats := tree.NewMap(name.Pos, false)
	stats.Add("like", name.Pos, name)
	return stats
}

// Wielded returns the fields of a matchup's weapon: the attacker's own version if it has one.
func (b *Builder) Wielded(roles Roles, attacker *tree.Node) *tree.Node {
	fields := b.Root.Get("defaults", "weapon")
	if item := b.pick(roles.Names["weapon"], attacker); item != nil {
		fields = b.Fields(item)
	}
	b.checkSlips(roles.Changes.Get("weapon"), fields, weaponFields)
	return new(tree.Editor).Merge(fields, roles.Changes.Get("weapon"))
}

func (b *Builder) pick(name, attacker *tree.Node) *tree.Node {
	own := carried(attacker)
	if name == nil {
		if len(own) > 0 {
			return own[0]
		}
		if listed := b.Root.Get("weapons").Entries(); len(listed) > 0 {
			return &tree.Node{Kind: tree.Scalar, Pos: listed[0].Pos, Text: listed[0].Key}
		}
		return nil
	}
	if item := findWeapon(own, name.Text); item != nil {
		return item
	}
	if b.Root.Get("weapons", name.Text) != nil {
		return name
	}
	if item := findWeapon(b.inline(), name.Text); item != nil {
		return item
	}
	b.Faults.Add(name.Pos, "no weapon is called %s%s", text.Brief(name.Text), fault.Suggest(name.Text, b.WeaponNames(attacker), "there are"))
	return nil
}

func findWeapon(items []*tree.Node, name string) *tree.Node {
	for _, item := range items {
		if formula.Fold(schema.WeaponName(item)) == formula.Fold(name) {
			return item
		}
	}
	return nil
}

// carried lists a creature's weapons, with those of its routines.
func carried(stats *tree.Node) (items []*tree.Node) {
	if list := stats.Get("weapons"); list != nil {
		for _, item := range list.Items {
			items = append(items, item.Elements()...)
		}
	}
	return items
}

// inline lists the weapons of the groups, or in a ruleset of the default creature.
func (b *Builder) inline() (items []*tree.Node) {
	groups := groupsOf(b.Root.Get("sides").Entries())
	for _, g := range groups {
		if stats := b.Stats(g.Value); b.size <= maxSize {
			own := carried(stats)
			items = append(items, own...)
			b.grow(len(stats.Entries())+len(own), g.Pos)
		}
	}
	if len(groups) == 0 {
		return carried(b.Stats(nil))
	}
	return items
}

// WeaponNames lists the file's weapons, then those written in place for the attacker and for the groups.
func (b *Builder) WeaponNames(attacker *tree.Node) []string {
	names := tree.NewMap(b.Pos, true)
	for _, name := range b.Root.Get("weapons").Keys() {
		names.Add(name, b.Pos, nil)
	}
	for _, item := range append(carried(attacker), b.inline()...) {
		names.Add(schema.WeaponName(item), b.Pos, nil)
	}
	return names.Keys()
}
