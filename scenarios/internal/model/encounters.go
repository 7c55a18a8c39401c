package model

import (
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// encounters checks the names in each, and lays its formulas over the file's.
func (b *Builder) encounters(r *rules.Rules) {
	sides := r.Sides
	if len(r.Encounters) == 0 || len(sides) != 2 {
		r.Encounters = nil
		return
	}
	met := map[string]string{}
	carried := carriedBy(sides[0])
	for i := range r.Encounters {
		enc := &r.Encounters[i]
		e, _ := b.Root.Get("encounters").Find(enc.Name)
		over := func(key string) *formula.Expr {
			return b.overDefault(new(tree.Editor).Merge(b.Root.Get(key), e.Value.Get(key)))
		}
		enc.Distance, enc.Frontage, enc.Room, enc.Refill = over("distance"), over("frontage"), over("room"), nil
		b.meet(e, sides[1].Name, met)
		for _, n := range e.Value.Get("refill").Elements() {
			if name, ok := carried[formula.Fold(n.Text)]; ok {
				enc.Refill = append(enc.Refill, name)
			} else if b.Root.Get("weapons", n.Text) == nil {
				b.Faults.Add(n.Pos, "the encounter %s refills %s, but no weapon is called that%s", e.Key, n.Text, b.Faults.Suggest(n.Text, b.Root.Get("weapons"), "there are"))
			}
		}
	}
	for _, g := range sides[1].Groups {
		if _, ok := met[g.Name]; !ok {
			b.Faults.Add(g.Pos, "the group %s is in no encounter, so it would never fight; add it to the groups of one", g.Name)
		}
	}
}

// meet checks the groups of an encounter, and records in met which encounter each is in.
func (b *Builder) meet(e tree.Entry, side string, met map[string]string) {
	members := b.Root.Get("sides", side)
	listed := e.Value.Get("groups").Elements()
	if len(listed) == 0 {
		b.Faults.Join(fault.At(e.Pos, "the encounter %s has no one in it; list some of %s, as in groups: [goblins]", e.Key, side))
	}
	for _, n := range listed {
		if g := members.Get(n.Text); g == nil || g.Kind != tree.Map {
			b.Faults.Add(n.Pos, "the encounter %s lists %s, but the second side, %s, has no such group%s", e.Key, n.Text, side, b.Faults.Suggest(n.Text, members, "it has"))
		} else if other, again := met[n.Text]; again {
			b.Faults.Add(n.Pos, "%s is in the encounter %s already; to meet more of them, add another group", n.Text, other)
		}
		met[n.Text] = e.Key
	}
}

// carriedBy maps the folded names of a side's weapons to their names.
func carriedBy(side rules.Side) map[string]string {
	names := map[string]string{}
	for _, g := range side.Groups {
		for _, routine := range g.Weapons {
			for _, w := range routine {
				names[formula.Fold(w.Name)] = w.Name
			}
		}
	}
	return names
}
