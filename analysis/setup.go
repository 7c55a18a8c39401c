package analysis

import (
	"slices"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A Setup is who fights and from where. Its numbers are formulas as written; a count or frontage that differs between variants is empty.
type Setup struct {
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

// A GroupSetup is how many are in a group.
type GroupSetup struct{ Name, Count string }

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
			if groups[i].Name = g.Name; g.Wandering == nil {
				groups[i].Count = written(g.Stats["count"], "1")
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
	for i, side := range s.Sides {
		for j, g := range side.Groups {
			if i >= len(other.Sides) || !slices.Contains(other.Sides[i].Groups, g) {
				side.Groups[j].Count = ""
			}
		}
	}
	return s
}
