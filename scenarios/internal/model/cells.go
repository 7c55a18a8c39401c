package model

import (
	"fmt"
	"slices"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// underRules returns what a spreadsheet's cell is under the merged rules: the half of 7 [12] that they want, a
// problem if it is in the wrong unit, or a list of attacks without the names that are no weapon of theirs.
func (b *Builder) underRules(name string, n *tree.Node) *tree.Node {
	if n.Origin == nil {
		return n
	}
	if other := n.Origin.ByArmourClass[b.Root.Get("armour_class").Word()]; other != nil {
		return other
	}
	if unit := b.Root.Get("units", name).Word(); unit != "" && n.Origin.Unit != "" && unit != n.Origin.Unit {
		return &tree.Node{Kind: tree.Scalar, Pos: n.Pos, Text: n.Text, Origin: &tree.Origin{Cell: n.Origin.Cell, Printed: n.Origin.Printed, Problem: fmt.Sprintf(
			"%s is in %s, but these rules count %s in %s; write it in those, or give the group its own %[3]s", n.Origin.Printed, n.Origin.Unit, name, unit)}}
	}
	if n.Kind != tree.List || n.Origin.Cell == "" {
		return n
	}
	list, origin := *n, *n.Origin
	list.Origin, list.Items = &origin, nil
	isEffect := func(item *tree.Node) bool {
		name := schema.WeaponName(item)
		effect := item.Origin != nil && item.Origin.Optional && b.Root.Get("weapons", name) == nil
		if effect && !slices.Contains(origin.Effects, name) {
			origin.Effects = append(slices.Clip(origin.Effects), name)
		}
		return effect
	}
	for _, item := range n.Items {
		if item.Kind == tree.List {
			item = &tree.Node{Kind: tree.List, Pos: item.Pos, Items: slices.DeleteFunc(slices.Clone(item.Items), isEffect)}
		}
		if len(item.Elements()) > 0 && !isEffect(item) {
			list.Items = append(list.Items, item)
		}
	}
	if len(list.Items) == 0 && len(n.Items) > 0 {
		list.Text, origin.Problem = "?", "none of its attacks ("+strings.Join(origin.Effects, ", ")+") deals damage; give its group weapons"
	}
	return &list
}

const notModelled = ": not modelled: "

// IsNotModelled reports whether a warning is of something in a cell that the fight leaves out.
func IsNotModelled(w *fault.Fault) bool { return strings.Contains(w.Message, notModelled) }

// note passes on what is worth knowing of a value that is used.
func (b *Builder) note(n *tree.Node) {
	if n == nil || n.Origin == nil {
		return
	}
	if n.Origin.Note != "" {
		b.Notes = append(b.Notes, &fault.Fault{Pos: n.Pos, Message: n.Origin.Note})
	}
	if effects := strings.Join(n.Origin.Effects, "; "); effects != "" && n.Origin.Printed != "" {
		b.Notes = append(b.Notes, fault.At(n.Pos, "%s (%s)"+notModelled+"%s", n.Origin.Cell, text.Brief(n.Origin.Printed), effects))
	} else if effects != "" {
		b.Notes = append(b.Notes, fault.At(n.Pos, "%s"+notModelled+"%s", n.Origin.Cell, effects))
	}
}

// unusable reports a spreadsheet's cell that could not be read, now that it is needed.
func (b *Builder) unusable(n *tree.Node) bool {
	if n == nil || !n.Unusable() {
		return false
	}
	b.Faults.Join(problem(n))
	return true
}

func problem(n *tree.Node) error { return fault.At(n.Pos, "%s: %s", n.Origin.Cell, n.Origin.Problem) }

func fromSheet(n *tree.Node) bool { return n.Origin != nil && n.Origin.Cell != "" }

// Remark gathers the notes on a patch that other variants use, and on the bestiary entries that it names.
func (b *Builder) Remark(patch *tree.Node) {
	patch.Walk(func(n *tree.Node) {
		if n.Origin != nil && n.Origin.Cell == "" {
			b.note(n)
		}
		if like := n.Get("like"); like != nil {
			b.Group(tree.Entry{Value: Like(like)})
		}
	})
}
