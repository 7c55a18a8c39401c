package program

import (
	"errors"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Table is a distribution that can be sampled. Each of its lists that is not nil has an entry for each row.
type Table struct {
	luck.Table
	// Outcomes is for a swing.
	Outcomes Outcomes
	// Spread is for a swing: the parts within which its draw also settles the damage, or 0 if that needs its own.
	Spread int
	// Damage is for a swing. On a miss it is a table of 0.
	Damage []*Table
	// Mean is that of the rows' N, or of a swing's damage.
	Mean   float64
	Values []formula.Value
	// Hands is for a pool.
	Hands [][]formula.Value
}

// Outcomes are the cells of a swing. Each is twice the damage, plus 1 for a hit.
type Outcomes = luck.Cells[int16]

var noDamage = &Table{Table: luck.NewTable([]int{0}, []float64{1})}

func (t *Table) bytes() int {
	size := 200 + t.Bytes() + 24*len(t.Values) + 8*len(t.Damage) + 2*len(t.Outcomes)
	for _, hand := range t.Hands {
		size += 24 + 24*len(hand)
	}
	return size
}

// maxRows is the most outcomes that are worth a table.
const maxRows = 50_000

// list makes the table of a formula. If it is quick, that fails with [formula.ErrTooLarge] rather than take long.
func (f *Formula) list(r formula.Reader, quick bool) (*Table, error) {
	if f.Pool {
		hands, chances, err := f.Bound.Hands(r)
		if err != nil {
			return nil, err
		}
		return &Table{Table: luck.NewTable(make([]int, len(hands)), chances), Hands: hands}, nil
	}
	values, chances, err := outcomes(f.Bound, r, quick)
	if err != nil {
		return nil, err
	}
	t := &Table{}
	if f.need <= asNumber {
		t.Values = values
	}
	var numbers []int
	var merged []float64
	for i, v := range values {
		n, err := f.Convert(v)
		if err != nil {
			return nil, err
		}
		t.Mean += chances[i] * float64(n)
		if last := len(numbers) - 1; t.Values == nil && last >= 0 && numbers[last] == n {
			merged[last] += chances[i]
		} else {
			numbers, merged = append(numbers, n), append(merged, chances[i])
		}
	}
	t.Table = luck.NewTable(numbers, merged)
	return t, nil
}

// outcomes lists b's values, ascending, with their chances.
func outcomes(b *formula.Bound, r formula.Reader, quick bool) ([]formula.Value, []float64, error) {
	if !b.Random() {
		v, err := b.Value(r)
		return []formula.Value{v}, []float64{1}, err
	}
	dist := b.Dist
	if quick {
		dist = b.QuickDist
	}
	d, err := dist(r)
	if err != nil {
		return nil, nil, err
	}
	if quick && d.Len() > maxRows {
		return nil, nil, formula.ErrTooLarge
	}
	values, chances := make([]formula.Value, d.Len()), make([]float64, d.Len())
	for i := range values {
		values[i], chances[i] = d.Value(i), d.P(i)
	}
	return values, chances, nil
}

func tooLarge(err error) bool { return errors.Is(err, formula.ErrTooLarge) }
