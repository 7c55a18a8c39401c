package analysis

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
)

// equilibrium is the mix of n choices against which none scores more than a half, where score(i, j) is that of i
// against j. It is nil if the solver fails.
//
// It is the usual linear program of a zero-sum game: with every score raised by 1, make Σy as large as it can be
// while no choice scores more than 1 against y, and scale y to add up to 1.
func equilibrium(n int, score func(i, j int) float64) []float64 {
	a, cost, limits, slack := mat.NewDense(n, 2*n, nil), make([]float64, 2*n), make([]float64, n), make([]int, n)
	for i := range n {
		for j := range n {
			a.Set(i, j, 1+score(i, j))
		}
		a.Set(i, n+i, 1)
		// Limits that differ by a hair keep the solver out of ties, which scores of exactly 0 and 1 are full of.
		cost[i], limits[i], slack[i] = -1, 1+1e-9*float64(i), n+i
	}
	_, y, err := lp.Simplex(cost, a, limits, 1e-10, slack)
	if err != nil {
		return nil
	}
	y = y[:n]
	for i := range y {
		if y[i] < 1e-5 {
			y[i] = 0
		}
	}
	floats.Scale(1/floats.Sum(y), y)
	return y
}
