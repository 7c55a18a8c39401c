package model

import (
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// maxSize is the most stats and fields that the groups of one fight may have between them.
const maxSize = 500_000

// Group builds a group from its own stats.
func (b *Builder) Group(e tree.Entry) rules.Group {
	g := rules.Group{Name: e.Key, Pos: e.Pos, Title: e.Key, Stats: map[string]*formula.Expr{}}
	if b.size > maxSize {
		return g
	}
	g.Wandering = b.wandering(e)
	stats := b.Stats(e.Value)
	for _, stat := range stats.Entries() {
		n := stat.Value
		if fromSheet(n) && !n.Stacks && !b.readsStat(stat.Key) {
			// Nothing is said of a cell that nothing reads, but a table may still show it.
			if !n.Unusable() {
				g.Stats[stat.Key] = schema.Expr(n)
			}
			continue
		}
		if b.unusable(n) {
			continue
		}
		switch stat.Key {
		case "name":
			b.note(n)
			g.Title = n.Text
		case "like":
			entry, _ := b.Creature(n.Text)
			g.Like = entry.Key
		case "target":
			g.Target = rules.Target(choice(schema.Targets, n))
		case "tactic":
			g.Tactic = rules.Tactic(choice(schema.Tactics, n))
		case "weapons":
			b.note(n)
			g.Weapons = b.routines(n, stats)
			g.ReadyMade = e.Value.Get("weapons") == nil && n.Pos.File != e.Pos.File
		default:
			g.Stats[stat.Key] = b.stat(stat, stats)
		}
	}
	b.grow(len(stats.Entries()), e.Pos)
	return g
}

func (b *Builder) grow(by int, pos fault.Pos) {
	if b.size <= maxSize && b.size+by > maxSize {
		b.Faults.Add(pos, "the groups have more than %d stats and weapon fields between them; use count for creatures that are alike", maxSize)
	}
	b.size += by
}

func (b *Builder) stat(stat tree.Entry, stats *tree.Node) *formula.Expr {
	if stat.Key == "count" || stat.Key == "speed" || stat.Key == "behind" {
		return b.overDefault(stat.Value, stats)
	}
	return b.formula(stat.Value, stats)
}

func (b *Builder) routines(list, owner *tree.Node) []rules.Routine {
	all := make([]rules.Routine, 0, len(list.Items))
	for _, item := range list.Items {
		var routine rules.Routine
		for _, n := range item.Elements() {
			if b.size <= maxSize {
				routine = append(routine, b.Weapon(b.Fields(n), owner))
			}
		}
		all = append(all, routine)
	}
	return all
}

// Fields layers an item of a creature's weapons over the file's weapon of that name and the default weapon.
// The result has the weapon's name, and its position.
func (b *Builder) Fields(item *tree.Node) *tree.Node {
	name, weapons := schema.WeaponName(item), b.Root.Get("weapons")
	listed, ok := weapons.Find(name)
	if !ok && item.Kind != tree.Map && name != tree.Reported {
		hint := b.Faults.Suggest(name, weapons, "there are")
		if strings.Contains(name, ",") {
			hint = "; to list several, put them in square brackets: [" + name + "]"
		} else if hint == "" {
			hint = "; add it under weapons, or write it here as {name: " + name + ", damage: d6}"
		}
		b.Faults.Add(item.Pos, "no weapon is called %s%s", text.Brief(name), hint)
	}
	if b.unusable(listed.Value) {
		listed.Value = nil
	}
	if own := listed.Value.Get("name"); own != nil && formula.Fold(own.Text) != formula.Fold(name) {
		b.Faults.Add(own.Pos, "the weapon %s is named by its key, so it cannot have another name; remove this one", listed.Key)
	}
	if !ok || item.Kind == tree.Map {
		listed.Pos = item.Pos
	}
	if !ok {
		listed.Key = name
	}
	named := tree.NewMap(listed.Pos, false)
	named.Add("name", listed.Pos, &tree.Node{Kind: tree.Scalar, Pos: listed.Pos, Text: listed.Key})
	var editor tree.Editor
	fields := editor.Merge(named, b.Root.Get("defaults", "weapon"))
	b.checkSlips(listed.Value, fields, weaponFields)
	if fields = editor.Merge(fields, listed.Value); item.Kind == tree.Map {
		b.checkSlips(item, fields, weaponFields)
		fields = editor.Merge(fields, item)
	}
	return editor.Merge(fields, named)
}

// Weapon builds a weapon from its layered fields. Owner has the stats of whoever carries it.
func (b *Builder) Weapon(fields, owner *tree.Node) rules.Weapon {
	w := rules.Weapon{Pos: b.Pos, Fields: map[string]*formula.Expr{}}
	for _, e := range fields.Entries() {
		if e.Value = b.underRules(e.Key, e.Value); fromSheet(e.Value) && e.Value.Unusable() {
			if b.readsField(e.Key) {
				b.unusable(e.Value)
			}
			continue
		}
		switch e.Key {
		case "name":
			w.Name, w.Pos = e.Value.Text, e.Value.Pos
		case "kind":
			w.Kind = rules.Kind(choice(schema.Kinds, e.Value))
		case "attack":
			schema.Fill(&w.Attack, e.Value, b, "attack")
		default:
			w.Fields[e.Key] = b.formula(e.Value, fields, owner)
		}
	}
	b.grow(len(fields.Entries())+1, w.Pos)
	return w
}

func (b *Builder) defaultWeapon() rules.Weapon {
	fields, stats := b.Root.Get("defaults", "weapon"), b.Root.Get("defaults", "creature")
	b.checkSlips(fields, fields, weaponFields)
	b.checkSlips(stats, stats, creatureStats)
	return b.Weapon(fields, stats)
}
