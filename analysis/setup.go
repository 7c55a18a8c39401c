package analysis

import (
	"slices"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A Setup is who fights and from where. Its numbers are formulas as written; what differs between variants is empty.
type Setup struct {
	// Sides has one side if it meets its mirror image, and none if two default creatures meet.
	Sides []SideSetup
	// Starts has the feet between the sides at each encounter, or at the only one: each distance that some variant has.
	Starts   [][]string
	Frontage string
}

// A SideSetup is a side and its groups.
type SideSetup struct {
	Name   string
	Groups []GroupSetup
}

// A GroupSetup is how many are in a group, and the bestiary entry that they are like, if any.
type GroupSetup struct {
	Name, Count, Like string
	// Wandering is true if both are rolled on a table.
	Wandering bool
}

func written(e *formula.Expr, otherwise string) string {
	if e == nil {
		return otherwise
	}
	return e.Source().Text
}

func setupOf(r *rules.Rules) *Setup {
	s := &Setup{Frontage: written(r.Frontage, "0")}
	for _, side := range r.Sides {
		groups := make([]GroupSetup, len(side.Groups))
		for i, g := range side.Groups {
			groups[i] = GroupSetup{Name: g.Name, Wandering: g.Wandering != nil}
			if g.Wandering == nil {
				groups[i].Count, groups[i].Like = written(g.Stats["count"], "1"), g.Like
			}
		}
		s.Sides = append(s.Sides, SideSetup{side.Name, groups})
	}
	distance := written(r.Distance, "10")
	for _, e := range r.Encounters {
		s.Starts = append(s.Starts, []string{written(e.Distance, distance)})
		if written(e.Frontage, s.Frontage) != s.Frontage {
			s.Frontage = ""
		}
	}
	if len(s.Starts) == 0 {
		s.Starts = [][]string{{distance}}
	}
	return s
}

// shared keeps of s what another variant's set-up has too. A nil s is that of no variant yet.
func (s *Setup) shared(other *Setup) *Setup {
	if s == nil {
		return other
	}
	if s.Frontage != other.Frontage {
		s.Frontage = ""
	}
	for i := range min(len(s.Starts), len(other.Starts)) {
		s.Starts[i] = appendNew(s.Starts[i], other.Starts[i]...)
	}
	var others []GroupSetup
	for _, side := range other.Sides {
		others = append(others, side.Groups...)
	}
	for _, side := range s.Sides {
		for i, g := range side.Groups {
			if !slices.ContainsFunc(others, func(o GroupSetup) bool { return o.Name == g.Name && o.Count == g.Count }) {
				side.Groups[i].Count = ""
			}
			if !slices.ContainsFunc(others, func(o GroupSetup) bool { return o.Name == g.Name && o.Like == g.Like }) {
				side.Groups[i].Like = ""
			}
		}
	}
	return s
}
