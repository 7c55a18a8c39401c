package luck

import (
	"math"
	"testing"
)

var tables = map[string][]float64{
	"a d4":       {0.25, 0.25, 0.25, 0.25},
	"2d3":        {1. / 9, 2. / 9, 3. / 9, 2. / 9, 1. / 9},
	"irrational": {1 / math.Pi, 1 / math.E, 1 - 1/math.Pi - 1/math.E},
	"lopsided":   {1e-6, 1 - 2e-6, 1e-6},
}

func tableOf(chances []float64) *Table {
	numbers := make([]int, len(chances))
	for i := range numbers {
		numbers[i] = i
	}
	t := NewTable(numbers, chances)
	return &t
}

func TestEvenlySpacedDrawsGiveEachRowItsShare(t *testing.T) {
	const bits = 20
	for name, chances := range tables {
		table, shares, last := tableOf(chances), make([]float64, len(chances)), 0
		cells := table.Cells(table.Parts())
		for i := range uint64(1 << bits) {
			draw := i << (64 - bits)
			row := table.Pick(draw)
			if cell := cells.At(draw); row < last || cell != Mixed && cell != row {
				t.Fatalf("%s: draw %d gives row %d after row %d, and cell %d", name, i, row, last, cell)
			}
			shares[row], last = shares[row]+1./(1<<bits), row
		}
		for i, share := range shares {
			if math.Abs(share-chances[i]) > 2./(1<<bits) {
				t.Errorf("%s: row %d has a share of %v, want %v", name, i, share, chances[i])
			}
		}
	}
}

// chanceOf adds up the branches in which some code gives true.
func chanceOf(code func(*Branches) bool) (chance float64) {
	for b := new(Branches); b.Next(nil); {
		if code(b) {
			chance += b.Chance
		}
	}
	return chance
}

func TestBranchesHaveTheChancesOfDraws(t *testing.T) {
	d4, twoD3 := tableOf(tables["a d4"]), tableOf(tables["2d3"])
	for name, c := range map[string]struct {
		code func(*Branches) bool
		want float64
	}{
		"two draws are equal":        {func(b *Branches) bool { return b.Pick(d4, 1) == b.Pick(d4, 2) }, 1. / 4},
		"one draw, read two ways":    {func(b *Branches) bool { return b.Pick(d4, 1) == 0 && b.Pick(twoD3, 1) == 1 }, 1./4 - 1./9},
		"a table and a number":       {func(b *Branches) bool { return b.Pick(d4, 1)/2 == b.Below(2, 1) }, 1},
		"three lots fall in one way": {func(b *Branches) bool { return b.Rank(1) < b.Rank(2) && b.Rank(2) < b.Rank(3) }, 1. / 6},
	} {
		if got := chanceOf(c.code); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%s with a chance of %v, want %v", name, got, c.want)
		}
	}
}
