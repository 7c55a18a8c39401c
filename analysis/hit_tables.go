package analysis

import (
	"context"
	"fmt"
	"math"
	"slices"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// mostTabulated is how many variants a report's hit tables are worked out for. Beyond it, each key keeps its ends.
const mostTabulated = 32

// HitTables sets each group's weapons against its enemies, under the variants of a comparison that differ in that. Where
// the variants leave a group's chance to hit alone but change its damage, a table of that follows. A group whose
// table cannot be worked out gets a warning in c.
func HitTables(ctx context.Context, s Study, c *Comparison) ([]*Tables, error) {
	if len(c.Axes) > 0 {
		s.Vary = slices.Clone(c.Axes)
	}
	if len(c.Outcomes) > mostTabulated {
		for i, axis := range s.Vary {
			s.Vary[i].Values = slices.Compact([]scenarios.Setting{axis.Values[0], axis.Values[len(axis.Values)-1]})
		}
		c.Notes = appendNew(c.Notes, "The hit tables have only the first and last value of each thing that is varied.")
	}
	var all []*Tables
	for _, g := range c.Outcomes[0].Groups {
		attacking := s
		attacking.Set = s.with([]scenarios.Setting{{Key: "attacker", Value: g.Name}})
		tables, err := attacking.tablesInPlay(ctx, c, g)
		if faults := fault.List(err); len(faults) > 0 {
			c.Warnings = append(c.Warnings, fault.At(faults[0].Pos, "the report has no hit table for %s: %s", g.Name, faults[0].Message))
		} else if err != nil {
			return nil, err
		}
		all = append(all, tables...)
	}
	return all, nil
}

func (s Study) tablesInPlay(ctx context.Context, c *Comparison, attacker Group) ([]*Tables, error) {
	shape := Shape{Rows: scenarios.Axis{Key: weaponKey}, Cols: scenarios.Axis{Key: "defender"}}
	own, err := s.Source.Matchup(s.with(c.Outcomes[0].Settings)...)
	if err != nil {
		return nil, err
	}
	for _, w := range attacker.Weapons {
		// A wandering group's table is that of one of its entries, which lacks the others' weapons.
		carried := func(r rules.Routine) bool {
			return slices.ContainsFunc(r, func(weapon rules.Weapon) bool { return weapon.Name == w.Name })
		}
		if own.Attacker.Wandering != nil && !slices.ContainsFunc(own.Attacker.Weapons, carried) {
			continue
		}
		weapon := scenarios.Setting{Key: weaponKey, Value: w.Name}
		m, err := s.Source.Matchup(s.with(c.Outcomes[0].Settings, []scenarios.Setting{weapon})...)
		if err != nil || !helps(m.Weapon) {
			shape.Rows.Values = append(shape.Rows.Values, weapon)
		}
	}
	for _, g := range c.Outcomes[0].Groups {
		if g.Side != attacker.Side {
			shape.Cols.Values = append(shape.Cols.Values, scenarios.Setting{Key: "defender", Value: g.Name})
		}
	}
	var tables []*Tables
	for _, shape.Show = range []Show{ShowHit, ShowDamage, ShowRoundDamage} {
		if len(shape.Rows.Values) == 0 || len(tables) > 0 && len(c.Outcomes) == 1 {
			break
		}
		t, err := Tabulate(ctx, s, TableOptions{Shape: shape})
		if err != nil {
			return tables, err
		}
		if t.dropRepeats(); len(t.Tables) > 1 {
			return append(tables, t), nil
		}
		if tables == nil {
			tables = append(tables, t)
		}
	}
	return tables, nil
}

// dropRepeats leaves out each varied key that changes no cell, and the variants that differ only in such keys.
func (t *Tables) dropRepeats() {
	same := func(a, b []float64) bool {
		return slices.EqualFunc(a, b, func(x, y float64) bool { return x == y || math.IsNaN(x) && math.IsNaN(y) })
	}
	for i := len(t.Axes) - 1; i >= 0; i-- {
		first, matters := map[string]Cells{}, false
		var kept []Table
		for _, table := range t.Tables {
			table.Settings = slices.Delete(slices.Clone(table.Settings), i, i+1)
			if cells, seen := first[fmt.Sprint(table.Settings)]; seen {
				matters = matters || !slices.EqualFunc(cells, table.Cells, same)
			} else {
				first[fmt.Sprint(table.Settings)], kept = table.Cells, append(kept, table)
			}
		}
		if !matters {
			t.Axes, t.Tables = slices.Delete(slices.Clone(t.Axes), i, i+1), kept
		}
	}
}
