package model

import (
	"maps"
	"slices"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// Overridden warns of a group's stat that only goes into defaults which the group does not take, as armour does
// for a monster that has its own ac. The formulas in others count as reading stats too.
func (b *Builder) Overridden(others []*tree.Node) (warnings []*fault.Fault) {
	const mostGroups = 200
	outside := append(slices.Clone(others), b.Root.Get("defaults", "weapon"), b.Root.Get("defaults", "side"))
	for _, e := range b.Root.Entries() {
		if e.Key != "defaults" && e.Key != "creatures" && e.Key != "sides" {
			outside = append(outside, e.Value)
		}
	}
	groups, defaults := groupsOf(b.Root.Get("sides").Entries()), b.Root.Get("defaults", "creature")
	groups = groups[:min(len(groups), mostGroups)]
	read, layered := Gather(outside...).stats, make([]*tree.Node, len(groups))
	for i, g := range groups {
		layered[i] = b.Stats(g.Value)
		maps.Copy(read, Gather(layered[i].Get("weapons")).stats)
	}
	start := slices.AppendSeq(slices.Clone(rules.BuiltInStats), maps.Keys(read))
	for i, g := range groups {
		needed := reached(layered[i], start)
		for _, stat := range g.Value.Entries() {
			if needed[stat.Key] || defaults.Get(stat.Key) == nil {
				continue
			}
			var own []string
			for _, e := range defaults.Entries() {
				if needed[e.Key] && layered[i].Get(e.Key) != e.Value && reached(defaults, []string{e.Key})[stat.Key] {
					own = append(own, e.Key)
				}
			}
			if own != nil {
				warnings = append(warnings, fault.At(stat.Pos, "%s.%s changes nothing, since %[1]s has its own %[3]s; change that instead, as in %[4]s: previous + 1",
					g.Key, stat.Key, strings.Join(own, " and "), own[0]))
			}
		}
	}
	return warnings
}

// reached returns some names with all that their formulas among stats read, however indirectly.
func reached(stats *tree.Node, names []string) map[string]bool {
	found := map[string]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !found[name] {
			if found[name] = true; stats.Get(name) != nil {
				queue = slices.AppendSeq(queue, maps.Keys(Gather(stats.Get(name)).stats))
			}
		}
	}
	return found
}
