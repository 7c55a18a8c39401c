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
	begun bool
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
	captions := make([]caption, g.size())
	cells, err := g.fill(ctx, settings, func(cell int, r reading) error {
		if captions[cell] = newCaption(r); visit == nil {
			return nil
		}
		return visit(cell, r)
	})
	if err != nil {
		return nil, err
	}
	for _, c := range captions {
		h.take(c)
	}
	return cells, nil
}

// A caption is the little that is kept of a cell's rules, which would fill memory in a large table.
type caption struct {
	// names are those of the attacker, the defender, the weapon and the range.
	names          [4]string
	title          string
	assumes, notes []string
	labels         map[string]string
	warnings       []*fault.Fault
}

func newCaption(r reading) caption {
	m := r.matchup
	c := caption{[4]string{m.Attacker.Name, m.Defender.Name, m.Weapon.Name}, m.Rules.Title, m.Rules.Assumes, r.swing.Notes(), m.Rules.Labels, ambiguities(m)}
	if m.Range != nil {
		c.names[3] = m.Range.Source().Text
	} else if m.Weapon.Kind != rules.Melee && slices.Contains(attackReads(m), "range") {
		c.notes = append(c.notes, rangeUnsaid)
	}
	return c
}

func (h *heading) take(c caption) {
	h.basis.adopt(&rules.Rules{Title: c.title, Assumes: c.assumes, Labels: c.labels}, c.notes)
	h.basis.warnOnce(c.warnings...)
	for i, shared := range []*string{&h.Attacker, &h.Defender, &h.Weapon, &h.Range} {
		if !h.begun {
			*shared = c.names[i]
		} else if *shared != c.names[i] {
			*shared = ""
		}
	}
	h.begun = true
}
