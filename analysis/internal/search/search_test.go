package search

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// problem makes a problem of cells that read unknowns through get, which notes any that is withheld.
func problem(sizes []int, cells int, residual func(cell int, get func(u int) int) float64) *Problem {
	return &Problem{Sizes: sizes, Cells: cells, Residual: func(cell int, x []int) (r float64, failure string) {
		r = residual(cell, func(u int) int {
			if x[u] == Withheld {
				failure = "withheld"
			}
			return max(x[u], 0)
		})
		if failure == "" && math.IsNaN(r) {
			failure = "faulty"
		}
		return r, failure
	}, Each: func(n int, do func(int)) {
		for i := range n {
			do(i)
		}
	}}
}

func squares(p *Problem, x []int) (sum float64) {
	for cell := range p.Cells {
		r, _ := p.Residual(cell, x)
		sum += r * r
	}
	return sum
}

// The cells here choose what to read next from what they have read, so no single point shows the structure.
func TestAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes := rapid.SliceOfN(rapid.IntRange(2, 4), 1, 5).Draw(t, "sizes")
		salts := rapid.SliceOfN(rapid.IntRange(0, 9999), 1, 6).Draw(t, "salts")
		p := problem(sizes, len(salts), func(cell int, get func(int) int) float64 {
			state := salts[cell]
			for depth := 0; depth < 3 && state%3 != 0; depth++ {
				state = (state*31 + 17*get(state/3%len(sizes))) % 1009
			}
			return float64(state%11 - 5)
		})
		x, all, least := make([]int, len(sizes)), []int{0, 1, 2, 3, 4}[:len(sizes)], math.Inf(1)
		for more := true; more; more = p.advance(x, all) {
			least = min(least, squares(p, x))
		}
		got, err := p.Minimise(context.Background(), x)
		if err != nil || !got.Exhaustive || squares(p, got.X) != least {
			t.Fatalf("got %+v, %v with loss %v, want %v", got, err, squares(p, got.X), least)
		}
	})
}

func TestSharedUnknownIsStillExhaustive(t *testing.T) {
	const own = 30
	p := problem(slices.Repeat([]int{12}, own+2), own+1, func(cell int, get func(int) int) float64 {
		if cell == own {
			return float64(get(own) - 3)
		}
		return float64(get(cell) + get(own) - 3 - cell%12)
	})
	got, err := p.Minimise(t.Context(), make([]int, own+2))
	if err != nil || !got.Exhaustive || squares(p, got.X) != 0 {
		t.Fatalf("got %+v, %v", got, err)
	}
	if got.Unknowns[0].Idle || !got.Unknowns[0].Perfect || !got.Unknowns[own+1].Idle {
		t.Errorf("only the last unknown is idle: %+v", got.Unknowns)
	}
}

func TestTangleIsSearchedLocally(t *testing.T) {
	const n = 8
	p := problem(slices.Repeat([]int{10}, n), n, func(cell int, get func(int) int) (r float64) {
		for u := range n {
			r += float64(get(u)-u) / 8
		}
		return r + float64(get(cell)-cell)
	})
	got, err := p.Minimise(t.Context(), make([]int, n))
	if err != nil || got.Exhaustive || squares(p, got.X) != 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFailuresArePassedOverAndTiesKeepTheStart(t *testing.T) {
	p := problem([]int{6}, 1, func(_ int, get func(int) int) float64 { return []float64{math.NaN(), 1, 1, 1, 2, 3}[get(0)] })
	got, _ := p.Minimise(t.Context(), []int{5})
	if got.X[0] != 3 || !slices.Equal(got.Unknowns[0].Ties, []int{1, 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultDoesNotHideAnUnknown(t *testing.T) {
	p := problem([]int{2, 2}, 1, func(_ int, get func(int) int) float64 {
		if get(0) == 0 {
			return 5
		}
		return []float64{math.NaN(), 0}[get(1)]
	})
	if got, _ := p.Minimise(t.Context(), []int{0, 0}); !slices.Equal(got.X, []int{1, 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := problem([]int{6}, 1, func(_ int, get func(int) int) float64 { cancel(); return float64(get(0)) })
	if _, err := p.Minimise(ctx, []int{0}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
