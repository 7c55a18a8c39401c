package sim

import (
	"fmt"
	"maps"
	"slices"

	"tohit/sim/internal/plan"
)

// fixedScores is how many scores come before the measures: two wins and the rounds.
const fixedScores = 3

// A layout gives each score of each variant a column, and says which columns each contrast mixes.
type layout struct {
	plan *Plan
	// first has each variant's first column.
	first     []int
	columns   int
	creatures int64
	contrasts []mixture
}

type mixture struct {
	measures []Measure
	// terms has a list for each score.
	terms [][]term
}

type term struct {
	column int
	weight float64
}

func newLayout(p *Plan, contrasts []Contrast) (*layout, error) {
	l := &layout{plan: p, creatures: p.Size()}
	measures := make([][]Measure, len(p.variants))
	for v, variant := range p.variants {
		measures[v] = measuresOf(variant)
		l.first = append(l.first, l.columns)
		l.columns += fixedScores + len(measures[v])
	}
	for i, c := range contrasts {
		variants := slices.Sorted(maps.Keys(c))
		if len(variants) == 0 || variants[0] < 0 || variants[len(variants)-1] >= len(p.variants) {
			return nil, fmt.Errorf("sim: contrast %d must weigh variants from 0 to %d", i, len(p.variants)-1)
		}
		l.contrasts = append(l.contrasts, l.mix(c, variants, measures))
	}
	return l, nil
}

func (l *layout) mix(c Contrast, variants []int, measures [][]Measure) mixture {
	m := mixture{terms: make([][]term, fixedScores)}
	for _, v := range variants {
		for score := range fixedScores {
			m.terms[score] = append(m.terms[score], term{l.first[v] + score, float64(c[v])})
		}
	}
	for _, measure := range measures[variants[0]] {
		var terms []term
		for _, v := range variants {
			if at := slices.Index(measures[v], measure); at >= 0 {
				terms = append(terms, term{l.first[v] + fixedScores + at, float64(c[v])})
			}
		}
		if len(terms) == len(variants) {
			measure.Rate = false
			m.measures, m.terms = append(m.measures, measure), append(m.terms, terms)
		}
	}
	return m
}

func measuresOf(p *plan.Plan) []Measure {
	var measures []Measure
	for _, m := range p.Measures {
		measures = append(measures, Measure{Name: m.Name, Rate: true})
	}
	for _, e := range p.Encounters {
		if e.Name != "" {
			measures = append(measures, Measure{Name: e.Name, Encounter: true, Rate: true})
		}
	}
	return measures
}

func (l *layout) newTotals() *Totals {
	t := &Totals{Variants: make([]Tally, len(l.first)), Contrasts: make([]Scores, len(l.contrasts))}
	for v, p := range l.plan.variants {
		tally := &t.Variants[v]
		tally.Sides, tally.Measures = [2]string{p.Sides[0].Name, p.Sides[1].Name}, measuresOf(p)
		tally.Groups = make([]GroupTally, len(p.Groups))
		for i, g := range p.Groups {
			tally.Groups[i] = GroupTally{Name: g.Name, Side: g.Side, Weapons: make([]WeaponTally, len(g.Weapons))}
			for j, arm := range g.Weapons {
				tally.Groups[i].Weapons[j] = WeaponTally{Name: arm.Name, Disruptable: arm.Disruptable}
			}
		}
	}
	for c, m := range l.contrasts {
		t.Contrasts[c].Measures = slices.Clone(m.measures)
	}
	return t
}
