package analysis

import (
	"context"
	"slices"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

const rangeUnsaid = "With no range set, melee weapons are at melee range and all others at the distance at which a fight starts."

// A heading gathers what the cells of some tables have in common.
type heading struct {
	Layout
	basis *Basis
	// begun is true after the first cell, and rolled after the first that needs a roll.
	begun, rolled bool
}

func (g *grid) heading(basis *Basis) *heading {
	return &heading{basis: basis, Layout: Layout{
		Show: g.show, Chance: g.show == ShowHit,
		RowKey: g.rows.Key, ColKey: g.cols.Key, Rows: labels(g.rows), Cols: labels(g.cols),
	}}
}

func labels(a scenarios.Axis) []string {
	labels := make([]string, len(a.Values))
	for i, s := range a.Values {
		labels[i] = s.Value
	}
	return labels
}

// fill is [grid.fill], and takes the table's cells into the heading.
func (h *heading) fill(ctx context.Context, g *grid, settings []scenarios.Setting, visit func(int, reading) error) (Cells, error) {
	summaries := make([]summary, g.size())
	cells, err := g.fill(ctx, settings, func(cell int, r reading) error {
		if summaries[cell] = summarise(r, g.show); visit == nil {
			return nil
		}
		return visit(cell, r)
	})
	if err != nil {
		return nil, err
	}
	for _, s := range summaries {
		h.take(s)
	}
	return cells, nil
}

// A summary is the little that is kept of a cell's rules, which would fill memory in a large table.
type summary struct {
	// names are those of the attacker, the defender, the weapon and the range.
	names          [4]string
	title          string
	assumes, notes []string
	labels         map[string]string
	warnings       []*fault.Fault
	// routine names the weapons of a round, if they are several and the cell is of whole rounds.
	routine string
	// rolling is nil unless the cell has a roll that is needed.
	rolling *Rolling
}

func summarise(r reading, show Show) summary {
	m := r.matchup
	s := summary{
		names: [4]string{m.Attacker.Name, m.Defender.Name, m.Weapon.Name},
		title: m.Rules.Title, assumes: m.Rules.Assumes, notes: r.swing.Notes(), labels: m.Rules.Labels, warnings: ambiguities(m),
	}
	if m.Range != nil {
		s.names[3] = m.Range.Source().Text
	} else if m.Weapon.Kind != rules.Melee && (r.why != "" || slices.Contains(attackReads(m), "range")) {
		s.notes = append(s.notes, rangeUnsaid)
	}
	if show == ShowNeeded && finite(r.value) {
		s.rolling = new(RollOver)
		if r.swing.Under {
			*s.rolling = RollUnder
		}
	}
	if r.wholeRounds && len(m.Then) > 0 {
		s.routine = m.Weapon.Name
		for _, w := range m.Then {
			s.routine += ", " + w.Name
		}
	}
	return s
}

func (h *heading) take(s summary) {
	h.basis.adopt(&rules.Rules{Title: s.title, Assumes: s.assumes, Labels: s.labels}, s.notes)
	h.basis.warnOnce(s.warnings...)
	if s.routine != "" {
		h.basis.Labels[weaponKey+"="+s.names[2]] = s.routine
	}
	for i, shared := range []*string{&h.Attacker, &h.Defender, &h.Weapon, &h.Range} {
		if !h.begun {
			*shared = s.names[i]
		} else if *shared != s.names[i] {
			*shared = ""
		}
	}
	if s.rolling != nil {
		if h.rolled && h.Rolling != *s.rolling {
			*s.rolling = RollEither
		}
		h.Rolling, h.rolled = *s.rolling, true
	}
	h.begun = true
}
