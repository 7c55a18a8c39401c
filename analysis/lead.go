package analysis

import (
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
)

// FindLead gives the figure that a user's word names, for [Study.Lead]: a measure, an encounter, a side, or rounds,
// draws or stalemates.
func (s Study) FindLead(word string) (string, error) {
	_, variants, err := s.begin()
	if err != nil {
		return "", err
	}
	r, err := s.Source.Rules(s.with(variants[0])...)
	if err != nil {
		return "", err
	}
	var known []string
	for _, m := range r.Measures {
		known = append(known, m.Name)
	}
	for _, e := range r.Encounters {
		known = append(known, e.Name)
	}
	for _, side := range r.Sides {
		known = append(known, side.Name)
	}
	known = append(known, "rounds", "draws", "stalemates")
	if i := slices.IndexFunc(known, func(name string) bool { return formula.Fold(name) == formula.Fold(strings.TrimSpace(word)) }); i >= 0 {
		return known[i], nil
	}
	return "", fault.New("there is no figure %q to lead with%s", word, fault.Suggest(word, known, "there are"))
}
