package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// mostSwings bounds the swings simulated for one cell, which cannot be interrupted.
const mostSwings = 100_000_000

// TableOptions say which table is wanted.
type TableOptions struct {
	Shape
	// Swings, if it is not 0, is how many to simulate for each cell, beside the exact number. Seed is for those, and for
	// cells that are too large to work out.
	Swings int64
	Seed   uint64
}

// Tabulate works out a table of one attacker against one defender, for each variant.
func Tabulate(ctx context.Context, s Study, o TableOptions) (*Tables, error) {
	g, err := newGrid(s, o.Shape, nil)
	if err != nil {
		return nil, err
	}
	shows := o.Show.split()
	basis, variants, err := s.begin(g.rows, g.cols)
	if err = cmp.Or(err, g.checkSize(len(variants)*len(shows)), o.check(g.show, len(shows))); err != nil {
		return nil, err
	}
	g.seed = o.Seed
	var all []*Tables
	var shown []scenarios.Setting
	for _, show := range shows {
		if err := g.chooseReader(show); err != nil {
			return nil, err
		}
		g.chooseHaste(variants)
		t := &Tables{Swings: o.Swings, Seed: o.Seed}
		if err := o.fill(ctx, t, g, g.heading(&basis), variants); err != nil {
			return nil, err
		}
		all, shown = append(all, t), slices.Concat(shown, g.rows.Values, g.cols.Values, g.sample())
	}
	basis.checkFile(s, shown...)
	for _, t := range all {
		t.Basis = basis
	}
	all[0].Beside = all[1:]
	return all[0], nil
}

// fill gives t a table for each variant, and compares them.
func (o TableOptions) fill(ctx context.Context, t *Tables, g *grid, h *heading, variants []scenarios.Variant) error {
	for _, variant := range variants {
		table, err := o.table(ctx, g, h, variant)
		if err != nil {
			return err
		}
		t.Tables = append(t.Tables, table)
	}
	t.Layout = h.Layout
	for i := range t.Tables {
		table := &t.Tables[i]
		if table.Best, table.Marked, table.NeverBest = bestWeapons(t.Layout, *table); i > 0 {
			table.Diff = table.Cells.less(t.Tables[0].Cells)
			table.Largest = table.Diff.largest()
		}
	}
	return nil
}

func (o TableOptions) table(ctx context.Context, g *grid, h *heading, variant scenarios.Variant) (t Table, err error) {
	width := len(h.Cols)
	simulated, margins, unusable := make([]Estimate, g.size()), make([]float64, g.size()), make([]Unusable, g.size())
	t.Settings = variant
	t.Cells, err = h.fill(ctx, g, variant, func(cell int, r reading) (err error) {
		margins[cell], unusable[cell] = r.margin, Unusable{cell / width, cell % width, r.matchup.Weapon.Name, r.why}
		if simulated[cell] = (Estimate{Value: math.NaN(), Lo: math.NaN(), Hi: math.NaN()}); o.Swings > 0 && r.why == "" {
			simulated[cell], err = o.simulate(r, g.show, cell)
		}
		return err
	})
	t.Unusable = slices.Clone(slices.DeleteFunc(unusable, func(u Unusable) bool { return u.Why == "" }))
	if o.Swings > 0 {
		t.Simulated = slices.Collect(slices.Chunk(simulated, width))
	}
	if slices.Max(margins) > 0 {
		t.Margins = slices.Collect(slices.Chunk(margins, width))
	}
	return t, err
}

func (o TableOptions) check(show Show, shows int) error {
	switch {
	case o.Swings < 0 || o.Swings > mostSwings:
		return fault.New("the swings to simulate for a cell must be from 1 to 100,000,000")
	case o.Swings > 0 && shows > 1:
		return fault.New("swings are simulated for one quantity at a time; give --show just hit or damage")
	case o.Swings > 0 && show != ShowHit && show != ShowDamage:
		return fault.New("single swings are simulated, so the table must show hit or damage, not %s", show)
	}
	return nil
}

// simulate gives each cell a seed of its own, so that one run of luck does not colour the whole table.
func (o TableOptions) simulate(r reading, show Show, cell int) (Estimate, error) {
	hits, damage, err := r.swing.Simulate(o.Swings, o.Seed*mostCells+uint64(cell))
	if show == ShowHit {
		return estimate(infer.Rate(hits)), err
	}
	return estimate(infer.Mean(damage)), err
}

func (c Cells) less(other Cells) Cells {
	diff := make(Cells, len(c))
	for i, row := range c {
		diff[i] = make([]float64, len(row))
		for j, cell := range row {
			if !finite(cell) || !finite(other[i][j]) {
				diff[i][j] = math.NaN()
			} else if !level(cell, other[i][j]) {
				diff[i][j] = cell - other[i][j]
			}
		}
	}
	return diff
}

func (c Cells) largest() []Cell {
	const few = 3
	var cells []Cell
	for i, row := range c {
		for j, value := range row {
			if finite(value) && value != 0 {
				cells = append(cells, Cell{i, j, value})
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b Cell) int {
		return cmp.Compare(float32(math.Abs(b.Value)), float32(math.Abs(a.Value))) // Equal but for rounding is a tie.
	})
	return slices.Clone(cells[:min(few, len(cells))])
}

// chooseHaste keeps a large table to seconds. If its first cell has to be sampled, so will most others, and they
// spend little on trying to be exact.
func (g *grid) chooseHaste(variants []scenarios.Variant) {
	const unhurried, ifExact, ifSampled = 12, 2, 15
	large := g.size() * len(variants) / unhurried
	if g.haste = min(large, ifExact); large <= ifExact {
		return
	}
	if first, err := g.reading(variants[0], g.settingsAt(0)); err == nil && first.margin > 0 { // The table itself reports a fault.
		g.haste = min(large, ifSampled)
	}
}
