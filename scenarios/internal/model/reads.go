package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/rules"
)

// Reads has the names that some formulas read: as tables, as stats, as weapon fields, or bare, which may be either.
// Direct has those that a term of the same name would not hide.
type Reads struct{ stats, fields, tables, direct map[string]bool }

var lookUp = text.Pattern(`([\pL\pN\pM_]+) *\[`)

// Gather finds what the formulas in some trees read.
func Gather(trees ...*tree.Node) *Reads {
	r := &Reads{stats: map[string]bool{}, fields: map[string]bool{}, tables: map[string]bool{}, direct: map[string]bool{}}
	(&tree.Node{Items: trees}).Walk(func(n *tree.Node) {
		if schema.NamesStats(n) {
			for _, name := range n.Keys() {
				name = strings.TrimPrefix(name, "side.")
				r.stats[name], r.direct[name] = true, true
			}
		}
		for _, name := range schema.Implied(n) {
			r.stats[name], r.direct[name] = true, true
		}
		if schema.HoldsStats(n) {
			r.amongStats(n)
		}
		e := schema.Expr(n)
		if e == nil {
			return
		}
		if strings.Contains(n.Text, "[") {
			for _, m := range lookUp().FindAllStringSubmatch(n.Text, -1) {
				r.tables[m[1]] = true
			}
		}
		for _, name := range e.Names() {
			dot := strings.LastIndexByte(name, '.')
			ofWeapon := dot >= 0 && (name[:dot] == "weapon" || name[:dot] == "defender_weapon")
			if dot >= 0 {
				r.direct[name[dot+1:]] = true
			}
			// Outside a creature's stats, a bare damage is that of the swing or the weapon.
			if !ofWeapon && name != "damage" {
				r.stats[name[dot+1:]] = true
			}
			if ofWeapon || dot < 0 {
				r.fields[name[dot+1:]] = true
			}
		}
	})
	return r
}

// amongStats notes the bare names in the formulas of a creature or a weapon, which may be its own or its owner's.
func (r *Reads) amongStats(owner *tree.Node) {
	for _, stat := range owner.Entries() {
		e := schema.Expr(stat.Value)
		if e == nil {
			continue
		}
		for _, name := range e.Names() {
			if !strings.Contains(name, ".") && (name != "damage" || !schema.IsWeapon(owner)) {
				r.direct[name], r.stats[name] = true, true
			}
		}
	}
}

// allReads keeps the names of each top-level map with that map, so that a bestiary is walked once, not once a variant.
func (b *Builder) allReads() []*Reads {
	if b.reads != nil {
		return b.reads
	}
	for _, root := range append([]*tree.Node{b.Root}, b.Also...) {
		for _, e := range root.Entries() {
			if e.Value.Kind != tree.Map {
				b.reads = append(b.reads, Gather(e.Value))
			} else if r, ok := e.Value.Memo(func() any { return Gather(e.Value) }).(*Reads); ok {
				b.reads = append(b.reads, r)
			}
		}
	}
	return b.reads
}

func (b *Builder) readsStat(name string) bool {
	return slices.Contains(rules.BuiltInStats, name) || !b.onlyATerm(name) && slices.ContainsFunc(b.allReads(), func(r *Reads) bool { return r.stats[name] })
}

// onlyATerm reports whether each mention of a name reads a term, and so never a stat or field of that name.
func (b *Builder) onlyATerm(name string) bool {
	return b.Root.Get("terms", name) != nil && !slices.Contains(rules.BuiltInStats, name) && !slices.Contains(rules.BuiltInFields, name) &&
		!slices.ContainsFunc(b.allReads(), func(r *Reads) bool { return r.direct[name] })
}

// everRead reports whether the engine or a formula reads a name, here or under any other choice.
func (b *Builder) everRead(name string, kind nameKind) bool {
	read := func(r *Reads) bool { return r != nil && kind.in(r)[name] }
	return slices.Contains(kind.builtIn, name) || read(b.Elsewhere) || slices.ContainsFunc(b.allReads(), read)
}

// Reading returns a builder for which the formulas in other trees count as well.
func (b *Builder) Reading(others []*tree.Node) *Builder {
	return &Builder{Root: b.Root, Also: others, used: b.used}
}

func (b *Builder) readsField(name string) bool {
	return slices.Contains(rules.BuiltInFields, name) || !b.onlyATerm(name) && slices.ContainsFunc(b.allReads(), func(r *Reads) bool { return r.fields[name] })
}
