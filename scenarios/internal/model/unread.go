package model

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// Unread warns of the stats and fields in trees that the user wrote and that no formula reads: once for
// each name, and once for a whole spreadsheet. The trees are patches, or the settings of a matchup.
func (b *Builder) Unread(written []*tree.Node, users func(fault.Pos) bool) []*fault.Fault {
	u := unread{users: users, used: b.used, known: Reads{stats: map[string]bool{}, fields: map[string]bool{}}, said: map[[2]string]bool{}, columns: map[*fault.File][]string{}}
	for _, r := range append(b.allReads(), &Reads{stats: set(rules.BuiltInStats), fields: set(rules.BuiltInFields)}) {
		maps.Copy(u.known.stats, r.stats)
		maps.Copy(u.known.fields, r.fields)
	}
	u.terms = b.Root.Get("terms")
	for _, term := range u.terms.Keys() {
		if b.onlyATerm(term) {
			delete(u.known.stats, term)
			delete(u.known.fields, term)
		}
	}
	for _, root := range written {
		u.scan(root)
	}
	for _, file := range u.sheets {
		w := fault.At(fault.Pos{File: file}, "no formula reads these, so they change nothing: %s", strings.Join(u.columns[file], ", "))
		w.Public = fmt.Sprintf("no formula reads %d of the sheet's columns, so they change nothing", len(u.columns[file]))
		u.warnings = append(u.warnings, w)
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
	known    Reads
	terms    *tree.Node
	used     map[string]bool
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
		if len(u.used) == 0 && !fromSheet(e.Value) || u.used[formula.Fold(e.Key)] {
			u.creature(e.Value)
		}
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
	fromSheet := fromSheet(e.Value)
	if fromSheet {
		key[0] = file.Name
	}
	if known[e.Key] || u.said[key] || !u.users(e.Pos) || len(u.said) > 4*tree.MaxFaults || fromSheet && (!couldBeStat(e.Value) || known[book.UsualName(e.Key)]) {
		return
	}
	u.said[key] = true
	if !fromSheet {
		cure := near(e.Key, known)
		if u.terms.Get(e.Key) != nil {
			cure = "; the rules have a term of that name, so change that under terms"
		}
		u.warnings = append(u.warnings, fault.At(e.Pos, "no formula reads the %s %s, so it changes nothing%s", noun, e.Key, cure))
		return
	}
	if e.Value.Origin.Printed == "" {
		// It is a part of a cell, such as the 18-20 of an attack, so its name is ours and may be published.
		u.warnings = append(u.warnings, fault.At(e.Pos, "%s"+notModelled+"its %s, which no formula reads", e.Value.Origin.Cell, e.Key))
		return
	}
	if u.columns[file] == nil {
		u.sheets = append(u.sheets, file)
	}
	u.columns[file] = append(u.columns[file], e.Key)
}

// couldBeStat reports whether a cell holds a number, dice or a truth that went into nothing else. Columns of words
// are notes, and an answer that is passed on must not name them.
func couldBeStat(cell *tree.Node) bool {
	if cell.Unusable() {
		return !cell.Origin.Used && book.HasDice(cell.Text) && !strings.Contains(cell.Text, " ")
	}
	e := schema.Expr(cell)
	return e != nil && !cell.Origin.Used && len(e.Names()) == 0 && (cell.Text == "true" || strings.ContainsAny(cell.Text, "0123456789"))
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
