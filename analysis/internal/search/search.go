// Package search minimises a sum of squares over unknowns that each have a few candidates.
//
// It is told nothing of which cell reads which unknown, and does not guess that from cells that fail to change. It
// withholds unknowns: a cell that can be worked out without one cannot depend on it. With that known, unknowns that
// share no cell are solved apart, and one that ties others together is fixed at each candidate in turn until they come
// apart. That is exhaustive. When it would take too long the search is a descent by one or two unknowns at a time.
package search

import (
	"context"
	"math"
	"slices"
)

// Withheld stands in place of a candidate for an unknown that has no value.
const Withheld = -1

// These bound an exhaustive search: the residuals worked out, and those looked up.
const (
	mostResiduals = 150_000
	mostLookUps   = 20_000_000
)

// neighbours is how many cells are explored in turn, each with a hunch from the one before.
const neighbours = 8

// A Problem is a sum of squares. A choice x has the index of a candidate for each unknown.
type Problem struct {
	// Sizes has each unknown's number of candidates.
	Sizes []int
	Cells int
	// Residual works out one cell. It says why it fails, if the choice is faulty or the cell needs an unknown that is withheld.
	// A residual that is not finite counts as a failure of the choice, but not as needing anything.
	Residual func(cell int, x []int) (r float64, failure string)
	// Each calls do for 0 to n-1, perhaps on several goroutines.
	Each func(n int, do func(i int))
}

// A Result is the best choice found.
type Result struct {
	X []int
	// Exhaustive is true if no choice is better.
	Exhaustive bool
	// Unknowns describes each one, with the others as in X.
	Unknowns []Unknown
}

// An Unknown is how one unknown bears on the result.
type Unknown struct {
	// Idle is true if no candidate changes a cell.
	Idle bool
	// Perfect is true if the cells that read it have no residual.
	Perfect bool
	// Ties has the other candidates that do as well.
	Ties []int
}

// Minimise searches from start, at which no cell should fail. Of equally good candidates it keeps the nearest to start.
func (p *Problem) Minimise(ctx context.Context, start []int) (Result, error) {
	cells, complete := make([]*cell, p.Cells), make([]bool, p.Cells)
	p.Each((p.Cells+neighbours-1)/neighbours, func(batch int) {
		var hunch []int
		for i := batch * neighbours; i < min(p.Cells, (batch+1)*neighbours); i++ {
			cells[i] = &cell{Problem: p, index: i, known: map[string]float64{}, hunch: hunch}
			complete[i] = cells[i].explore(ctx, start, mostResiduals/float64(p.Cells))
			hunch = cells[i].reads
		}
	})
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	s := &searcher{Problem: p, start: start, x: slices.Clone(start)}
	result := Result{Exhaustive: true}
	for _, part := range split(cells, nil) {
		plan := p.plan(part, nil)
		if plan.cost <= mostLookUps && !slices.ContainsFunc(part, func(c *cell) bool { return !complete[c.index] }) {
			s.exhaust(plan)
		} else {
			result.Exhaustive = false
		}
	}
	if !result.Exhaustive {
		s.descend(ctx, cells)
	}
	for u := range p.Sizes {
		result.Unknowns = append(result.Unknowns, s.describe(ctx, cells, u))
	}
	result.X = s.x
	return result, ctx.Err()
}

// A loss is how bad a choice is: first by the cells that it fails in, then by the squares of the rest.
type loss struct {
	failed  int
	squares float64
}

func (l loss) plus(m loss) loss { return loss{l.failed + m.failed, l.squares + m.squares} }

// beats reports whether l is better by more than rounding.
func (l loss) beats(m loss) bool {
	return l.failed < m.failed || l.failed == m.failed && l.squares < m.squares*(1-1e-11)-1e-20
}

type searcher struct {
	*Problem
	start, x []int
}

func (s *searcher) loss(cells []*cell) (l loss) {
	for _, c := range cells {
		if r := c.residual(s.x); math.IsNaN(r) || math.IsInf(r, 0) {
			l.failed++
		} else {
			l.squares += r * r
		}
	}
	return l
}

// candidates lists an unknown's candidates, the nearest to its start first.
func (s *searcher) candidates(u int) []int {
	order := []int{s.start[u]}
	for away := 1; len(order) < s.Sizes[u]; away++ {
		for _, i := range [2]int{s.start[u] - away, s.start[u] + away} {
			if i >= 0 && i < s.Sizes[u] {
				order = append(order, i)
			}
		}
	}
	return order
}

func (s *searcher) describe(ctx context.Context, cells []*cell, u int) Unknown {
	cells = readers(cells, u)
	chosen, best := s.x[u], s.loss(cells)
	d := Unknown{Idle: true, Perfect: !(loss{}).beats(best)}
	residuals := make([]float64, len(cells))
	for i, c := range cells {
		residuals[i] = c.residual(s.x)
	}
	for s.x[u] = 0; s.x[u] < s.Sizes[u] && ctx.Err() == nil; s.x[u]++ {
		if s.x[u] != chosen && !best.beats(s.loss(cells)) {
			d.Ties = append(d.Ties, s.x[u])
		}
		for i, c := range cells {
			r := c.residual(s.x)
			d.Idle = d.Idle && (math.IsNaN(r) || r == residuals[i] || math.Abs(r-residuals[i]) < 1e-12)
		}
	}
	s.x[u] = chosen
	return d
}

func readers(cells []*cell, unknowns ...int) []*cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c *cell) bool {
		return !slices.ContainsFunc(unknowns, func(u int) bool { return slices.Contains(c.reads, u) })
	})
}

func (p *Problem) choices(unknowns []int) float64 {
	n := 1.0
	for _, u := range unknowns {
		n *= float64(p.Sizes[u])
	}
	return n
}

// advance moves x to the next choice of some unknowns, as an odometer does, and is false when it comes round.
func (p *Problem) advance(x, unknowns []int) bool {
	for _, u := range unknowns {
		if x[u] = (x[u] + 1) % p.Sizes[u]; x[u] != 0 {
			return true
		}
	}
	return false
}
