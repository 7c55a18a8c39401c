package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

func (b *Builder) sides() []rules.Side {
	n := b.Root.Get("sides")
	if n == nil {
		return nil
	}
	if all := n.Entries(); len(all) > 2 {
		b.Faults.Add(all[2].Pos, "a fight has two sides, but there are %d (%s); each group goes one step further in than its side, and a file that extends a scenario must use its sides' names", len(all), strings.Join(n.Keys()[:3], ", "))
		return nil
	} else if len(all) < 2 {
		b.Faults.Add(n.Pos, "a fight has two sides, but sides has %d; write each side's name with its groups under it", len(all))
	}
	var sides []rules.Side
	for _, e := range n.Entries() {
		sides = append(sides, b.side(e))
	}
	return sides
}

func (b *Builder) side(e tree.Entry) rules.Side {
	side := rules.Side{Name: e.Key, Pos: e.Pos, Stats: b.sideStats(e.Value)}
	declared := b.Root.Get("defaults", "side")
	if e.Key == "draw" || e.Key == "stalemate" {
		b.Faults.Add(e.Pos, "%s is how a fight can end, so a side cannot be called that; rename it", e.Key)
	}
	for _, member := range e.Value.Entries() {
		switch {
		case member.Value.Kind == tree.Map:
			side.Groups = append(side.Groups, b.Group(member))
		case declared.Get(member.Key) != nil || member.Value.Text == tree.Reported:
		case b.Root.Get("creatures", member.Key) != nil && member.Value.Text != "" && strings.Trim(member.Value.Text, "0123456789") == "":
			b.Faults.Add(member.Pos, "a group needs its stats in braces: %s: {like: %[1]s, count: %s}", member.Key, member.Value.Text)
		default:
			b.Faults.Add(member.Pos, "%s in the side %s is neither a group, which has stats as in %[1]s: {hp: 5}, nor a stat declared in defaults.side%[3]s", member.Key, e.Key, b.Faults.Suggest(member.Key, declared, "declared"))
		}
	}
	if len(e.Value.Entries()) == 0 {
		b.Faults.Add(e.Pos, "the side %s has no one on it; add a group under it, as in orcs: {count: 4, hp: 5}", e.Key)
	}
	return side
}

// sideStats layers the stats among a side's members over those of defaults.side.
func (b *Builder) sideStats(members *tree.Node) map[string]*formula.Expr {
	stats, declared := map[string]*formula.Expr{}, b.Root.Get("defaults", "side")
	var editor tree.Editor
	for _, stat := range declared.Entries() {
		own := members.Get(stat.Key)
		if own != nil && own.Kind != tree.Scalar {
			b.Faults.Add(own.Pos, "%s is a stat in defaults.side, so it takes one value and no group can be called that", stat.Key)
			continue
		}
		stats[stat.Key] = b.formula(editor.Merge(stat.Value, own), declared)
	}
	return stats
}

// RequireWeapons reports the groups that were never given any, which matters only in a fight, and in rules that have swings.
func (b *Builder) RequireWeapons(r *rules.Rules) {
	if b.Faults.Err() != nil {
		return // They may be missing because of that.
	}
	armed := func(side rules.Side) bool {
		return slices.ContainsFunc(side.Groups, func(g rules.Group) bool { return len(g.Weapons) > 0 })
	}
	if r.Attack.Hit == nil && len(r.Triggers) > 0 && !slices.ContainsFunc(r.Sides, armed) {
		return
	}
	for _, side := range r.Sides {
		for _, g := range side.Groups {
			if g.Weapons == nil {
				b.Faults.Add(g.Pos, "%s has no weapons; add some, as in weapons: [{name: sword, damage: d8}], or write weapons: [] if it never attacks", g.Name)
			}
		}
	}
}
