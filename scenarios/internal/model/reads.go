package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/rules"
)

// reads has the names that some formulas read: as stats, as weapon fields, or bare, which may be either.
type reads struct{ stats, fields map[string]bool }

func gather(n *tree.Node) *reads {
	r := &reads{stats: map[string]bool{}, fields: map[string]bool{}}
	n.Walk(func(n *tree.Node) {
		if schema.NamesStats(n) {
			for _, name := range n.Keys() {
				r.stats[strings.TrimPrefix(name, "side.")] = true
			}
		}
		e := schema.Expr(n)
		if e == nil {
			return
		}
		for _, name := range e.Names() {
			dot := strings.LastIndexByte(name, '.')
			ofWeapon := dot >= 0 && (name[:dot] == "weapon" || name[:dot] == "defender_weapon")
			if !ofWeapon {
				r.stats[name[dot+1:]] = true
			}
			if ofWeapon || dot < 0 {
				r.fields[name[dot+1:]] = true
			}
		}
	})
	return r
}

// allReads keeps the names of each top-level map with that map, so that a bestiary is walked once, not once a variant.
func (b *Builder) allReads() []*reads {
	if b.reads != nil {
		return b.reads
	}
	for _, root := range append([]*tree.Node{b.Root}, b.Also...) {
		for _, e := range root.Entries() {
			if e.Value.Kind != tree.Map {
				b.reads = append(b.reads, gather(e.Value))
			} else if r, ok := e.Value.Memo(func() any { return gather(e.Value) }).(*reads); ok {
				b.reads = append(b.reads, r)
			}
		}
	}
	return b.reads
}

func (b *Builder) readsStat(name string) bool {
	return slices.Contains(rules.BuiltInStats, name) || slices.ContainsFunc(b.allReads(), func(r *reads) bool { return r.stats[name] })
}
