package model

import (
	"maps"
	"slices"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// What the engine reads, whatever the formulas say.
var (
	engineStats  = []string{"hp", "weapons", "count", "like", "name", "speed", "behind", "target", "tactic", "stunned", "out"}
	engineFields = []string{"name", "kind", "uses", "when", "disruptable", "attack", "damage"}
)

// reads has the names that some formulas read: as stats, as weapon fields, or bare, which may be either.
type reads struct{ stats, fields map[string]bool }

func gather(n *tree.Node) *reads {
	r := &reads{stats: map[string]bool{}, fields: map[string]bool{}}
	n.Walk(func(n *tree.Node) {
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
	return slices.Contains(engineStats, name) || slices.ContainsFunc(b.allReads(), func(r *reads) bool { return r.stats[name] })
}

// Unread warns of the stats and fields in trees that the user wrote and that no formula reads: once for
// each name, and once for a whole spreadsheet. The trees are patches, or the settings of a matchup.
func (b *Builder) Unread(written []*tree.Node, users func(fault.Pos) bool) []*fault.Fault {
	u := unread{users: users, known: reads{map[string]bool{}, map[string]bool{}}, said: map[[2]string]bool{}, columns: map[*fault.File][]string{}}
	for _, r := range append(b.allReads(), &reads{set(engineStats), set(engineFields)}) {
		maps.Copy(u.known.stats, r.stats)
		maps.Copy(u.known.fields, r.fields)
	}
	for _, root := range written {
		u.scan(root)
	}
	for _, file := range u.sheets {
		u.warnings = append(u.warnings, fault.At(fault.Pos{File: file}, "no formula reads these columns, so they change nothing: %s", strings.Join(u.columns[file], ", ")))
	}
	return u.warnings
}

func set(names []string) map[string]bool {
	s := map[string]bool{}
	for _, name := range names {
		s[name] = true
	}
	return s
}

type unread struct {
	users    func(fault.Pos) bool
	known    reads
	said     map[[2]string]bool
	sheets   []*fault.File
	columns  map[*fault.File][]string
	warnings []*fault.Fault
}

func (u *unread) scan(root *tree.Node) {
	for _, n := range []*tree.Node{root.Get("defaults", "creature"), root.Get("defaults", "side"), root.Get("attacker"), root.Get("defender")} {
		u.creature(n)
	}
	u.names(root.Get("defaults", "weapon"), "weapon field", u.known.fields)
	u.names(root.Get("weapon"), "weapon field", u.known.fields)
	for _, e := range root.Get("weapons").Entries() {
		u.names(e.Value, "weapon field", u.known.fields)
	}
	for _, side := range root.Get("sides").Entries() {
		for _, e := range side.Value.Entries() {
			if u.creature(e.Value); e.Value.Kind == tree.Scalar {
				u.name(e, "stat", u.known.stats)
			}
		}
	}
	for _, e := range root.Get("creatures").Entries() {
		u.creature(e.Value)
	}
}

func (u *unread) creature(n *tree.Node) {
	u.names(n, "stat", u.known.stats)
	for _, item := range n.Get("weapons").Elements() {
		for _, weapon := range item.Elements() {
			u.names(weapon, "weapon field", u.known.fields)
		}
	}
}

func (u *unread) names(n *tree.Node, noun string, known map[string]bool) {
	for _, e := range n.Entries() {
		u.name(e, noun, known)
	}
}

func (u *unread) name(e tree.Entry, noun string, known map[string]bool) {
	key, file := [2]string{noun, e.Key}, e.Value.Pos.File
	fromSheet := e.Value.Origin != nil && e.Value.Origin.Cell != ""
	if fromSheet {
		key[0] = file.Name
	}
	if known[e.Key] || u.said[key] || !u.users(e.Pos) || len(u.said) > 4*tree.MaxFaults || fromSheet && e.Value.Origin.Used {
		return
	}
	u.said[key] = true
	if !fromSheet {
		u.warnings = append(u.warnings, fault.At(e.Pos, "no formula reads the %s %s, so it changes nothing%s", noun, e.Key, near(e.Key, known)))
		return
	}
	if u.columns[file] == nil {
		u.sheets = append(u.sheets, file)
	}
	u.columns[file] = append(u.columns[file], e.Key+near(e.Key, known))
}

// near suggests a name that is read, or nothing.
func near(name string, known map[string]bool) string {
	const most = 1000 // More would take long to compare.
	if len(known) > most {
		return ""
	}
	if hint := fault.Suggest(name, slices.Sorted(maps.Keys(known)), ""); strings.HasSuffix(hint, "?)") {
		return hint
	}
	return ""
}
