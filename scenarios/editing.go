package scenarios

import (
	"slices"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// An Outline says what may stand at one place in a file, for an editor to offer.
type Outline = schema.Outline

// FileOutline is the outline of a whole file.
func FileOutline() *Outline { return schema.FileOutline() }

// Names has what a file defines, by kind.
type Names struct {
	Sides, Groups, Creatures, Weapons, Terms, Tables, Measures, Targets []string
	// Stats are those of any creature or group, and Fields those of any weapon.
	Stats, Fields []string
	// AlwaysHits is true of a game with no attack roll.
	AlwaysHits bool
}

// Names returns the names in the file as it stands.
func (f *File) Names() Names {
	root := f.variant(nil, new(tree.Faults), true).Root
	n := Names{
		Sides: root.Get("sides").Keys(), Creatures: root.Get("creatures").Keys(), Weapons: root.Get("weapons").Keys(),
		Terms: root.Get("terms").Keys(), Tables: root.Get("tables").Keys(), Measures: root.Get("measures").Keys(),
		Targets: root.Get("targets").Keys(), AlwaysHits: root.Get("attack", "hit").Word() == "true",
		Stats:  slices.Concat(rules.BuiltInStats, root.Get("defaults", "creature").Keys()),
		Fields: slices.Concat(rules.BuiltInFields, root.Get("defaults", "weapon").Keys()),
	}
	for _, side := range root.Get("sides").Entries() {
		for _, group := range side.Value.Entries() {
			if group.Value.Kind == tree.Map {
				n.Groups, n.Stats = append(n.Groups, group.Key), append(n.Stats, group.Value.Keys()...)
			}
		}
	}
	for _, e := range root.Get("creatures").Entries() {
		n.Stats = append(n.Stats, e.Value.Keys()...)
	}
	for _, e := range root.Get("weapons").Entries() {
		n.Fields = append(n.Fields, e.Value.Keys()...)
	}
	n.Stats, n.Fields = slices.Compact(slices.Sorted(slices.Values(n.Stats))), slices.Compact(slices.Sorted(slices.Values(n.Fields)))
	return n
}

// PlainNumbers returns a control for the distance, and for each term, that is only a number and is written at a wanted place.
func (f *File) PlainNumbers(wanted func(fault.Pos) bool, settings ...Setting) (all []Control) {
	root := f.variant(settings, new(tree.Faults), true).Root
	for _, e := range append(slices.Clone(root.Get("terms").Entries()), tree.Entry{Key: "distance", Value: root.Get("distance")}) {
		if e.Value != nil && wanted(e.Value.Pos) && number(e.Value.Text) != nil {
			all = append(all, Control{Key: e.Key, Value: e.Value.Text})
		}
	}
	return all
}

// Overridden returns the places of the values that have no effect under any of some settings of one key.
func (f *File) Overridden(settings ...Setting) (places []fault.Pos) {
	key := settings[0].Key
	var roots []*tree.Node
	for _, s := range settings {
		roots = append(roots, f.variant([]Setting{s}, new(tree.Faults), true).Root)
	}
	places = replaced(f.variant(nil, new(tree.Faults), true).Root, roots)
	for _, s := range f.steps {
		if s.pick != nil && s.option == "" && s.pick.option == key {
			places = append(places, s.pick.pos)
		}
	}
	left := f.Axes(settings[:1], nil)
	for _, axis := range f.vary {
		if !slices.ContainsFunc(left, func(a Axis) bool { return a.Key == axis.Key }) {
			places = append(places, axis.Values[0].keyPos)
		}
	}
	return places
}

// replaced finds the values in base that none of others still has.
func replaced(base *tree.Node, others []*tree.Node) (places []fault.Pos) {
	if base == nil || slices.Contains(others, base) {
		return nil
	}
	if base.Kind != tree.Map {
		if base.Adds || slices.ContainsFunc(others, func(n *tree.Node) bool { return n != nil && (n.Pos == base.Pos || n.Under != nil) }) {
			return nil
		}
		return []fault.Pos{base.Pos}
	}
	for _, e := range base.Entries() {
		inner := make([]*tree.Node, len(others))
		for i, other := range others {
			inner[i] = other.Get(e.Key)
		}
		places = append(places, replaced(e.Value, inner)...)
	}
	return places
}
