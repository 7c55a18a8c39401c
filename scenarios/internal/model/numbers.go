package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Numbers lists the paths of the numbers that are read of the first side and its groups. A bundled file
// keeps its working among its defaults, so of those only the usual stats and the ones with labels are listed.
func (b *Builder) Numbers(users func(fault.Pos) bool) (paths []string) {
	sides := b.Root.Get("sides").Entries()
	if len(sides) == 0 {
		return nil
	}
	add := func(owner string, stats *tree.Node, layers ...*tree.Node) {
		for _, stat := range stats.Entries() {
			given := users(stat.Value.Pos) || slices.ContainsFunc(layers, func(n *tree.Node) bool { return n.Get(stat.Key) != nil })
			if !given && !book.IsUsual(stat.Key) && b.Root.Get("labels", stat.Key) == nil {
				continue
			}
			if b.readsStat(stat.Key) && b.isNumber(stat.Value, stats) && !slices.Contains([]string{"name", "like", "stunned"}, stat.Key) {
				paths = append(paths, owner+"."+stat.Key)
			}
		}
	}
	for _, g := range groupsOf(sides[:1]) {
		own := b.firstEntry(g.Value)
		add(g.Key, b.Stats(own), append(b.entriesUnder(own), own)...)
	}
	add(sides[0].Key, b.Root.Get("defaults", "side"), sides[0].Value)
	return paths
}

// isNumber is false of a stat that is plainly text, or true or false: a test, or with no digit and no stat or term.
func (b *Builder) isNumber(n, stats *tree.Node) bool {
	e := schema.Expr(n)
	return e != nil && !e.IsTest() && (strings.ContainsAny(n.Text, "0123456789") || slices.ContainsFunc(e.Names(), func(name string) bool {
		return stats.Get(name) != nil || b.Root.Get("terms", name) != nil || name == "previous"
	}))
}
