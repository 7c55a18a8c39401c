package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/sim/fault"
)

// mostSwings bounds the swings simulated for one cell, which cannot be interrupted.
const mostSwings = 100_000_000

// TableOptions say which table is wanted.
type TableOptions struct {
	Shape
	// Swings, if it is not 0, is how many to simulate for each cell, with Seed, beside the exact number.
	Swings int64
	Seed   uint64
}

// Tabulate works out a table of one attacker against one defender, exactly, for each variant.
func Tabulate(ctx context.Context, s Study, o TableOptions) (*Tables, error) {
	g, err := newGrid(s, o.Shape, nil)
	if err != nil {
		return nil, err
	}
	basis, variants, err := s.begin(g.rows, g.cols)
	if err = cmp.Or(err, g.checkSize(len(variants)), o.check(g.show)); err != nil {
		return nil, err
	}
	t := &Tables{Basis: basis, Swings: o.Swings, Seed: o.Seed}
	h := g.heading(&t.Basis)
	for i, variant := range variants {
		table := Table{Settings: variant}
		var visit func(int, reading) error
		if o.Swings > 0 {
			simulated := make([]Estimate, g.size())
			table.Simulated = slices.Collect(slices.Chunk(simulated, len(h.Cols)))
			visit = func(cell int, r reading) (err error) {
				simulated[cell], err = o.simulate(r, g.show, cell)
				return err
			}
		}
		if table.Cells, err = h.fill(ctx, g, variant, visit); err != nil {
			return nil, err
		}
		table.Best, table.NeverBest = bestWeapons(h.Layout, table.Cells)
		if i > 0 {
			table.Diff = table.Cells.less(t.Tables[0].Cells)
			table.Largest = table.Diff.largest()
		}
		t.Tables = append(t.Tables, table)
	}
	t.Layout = h.Layout
	t.checkFile(s, g.sample()...)
	return t, nil
}

func (o TableOptions) check(show Show) error {
	switch {
	case o.Swings < 0 || o.Swings > mostSwings:
		return fault.New("the swings to simulate for a cell must be from 1 to 100,000,000")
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

func bestWeapons(l Layout, cells Cells) (best [][]bool, never []string) {
	weapons, others, byRow := l.Rows, l.Cols, l.RowKey == weaponKey
	if !byRow {
		weapons, others = others, weapons
	}
	if readers[l.Show] == nil || len(weapons) < 2 || !byRow && l.ColKey != weaponKey {
		return nil, nil
	}
	best = slices.Collect(slices.Chunk(make([]bool, len(l.Rows)*len(l.Cols)), len(l.Cols)))
	place := func(weapon, other int) (row, col int) {
		if byRow {
			return weapon, other
		}
		return other, weapon
	}
	marked, merits := make([]bool, len(weapons)), make([]float64, len(weapons))
	for other := range others {
		for w := range weapons {
			row, col := place(w, other)
			merits[w] = merit(l.Show, cells[row][col])
		}
		top := slices.Max(merits)
		for w := range weapons {
			if row, col := place(w, other); finite(top) && level(merits[w], top) {
				best[row][col], marked[w] = true, true
			}
		}
	}
	for w, name := range weapons {
		if !marked[w] {
			never = append(never, name)
		}
	}
	return best, never
}

// merit is higher for a better weapon, and -Inf for one that does nothing.
func merit(show Show, cell float64) float64 {
	lowerIsBetter := show == ShowNeeded || show == ShowRoundsToKill
	switch {
	case !finite(cell) || cell == 0 && !lowerIsBetter:
		return math.Inf(-1)
	case lowerIsBetter:
		return -cell
	}
	return cell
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
