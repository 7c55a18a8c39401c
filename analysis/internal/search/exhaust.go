package search

import (
	"maps"
	"slices"
)

// A plan solves some cells: it fixes one unknown at each candidate, and then solves the parts that are left apart.
// With no parts, the cells read nothing that is not fixed.
type plan struct {
	cells   []*cell
	unknown int
	parts   []*plan
	// cost is the residuals that it looks up.
	cost float64
}

func (p *Problem) plan(cells []*cell, fixed []int) *plan {
	counts := map[int]int{}
	for _, c := range cells {
		for _, u := range c.reads {
			if !slices.Contains(fixed, u) {
				counts[u]++
			}
		}
	}
	pl := &plan{cells: cells, cost: float64(len(cells))}
	if len(counts) == 0 {
		return pl
	}
	pl.unknown = slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b int) int { return counts[a] - counts[b] })
	fixed = append(slices.Clone(fixed), pl.unknown)
	pl.cost = 0
	for _, part := range split(cells, fixed) {
		pl.parts = append(pl.parts, p.plan(part, fixed))
		pl.cost += float64(p.Sizes[pl.unknown]+1) * pl.parts[len(pl.parts)-1].cost
	}
	return pl
}

// split groups cells so that no two groups read the same unknown, but for those that are fixed.
func split(cells []*cell, fixed []int) [][]*cell {
	const none = -1
	joined := map[int]int{}
	root := func(u int) int {
		for next, ok := joined[u]; ok; next, ok = joined[u] {
			u = next
		}
		return u
	}
	first := make([]int, len(cells))
	for i, c := range cells {
		first[i] = none
		for _, u := range c.reads {
			switch {
			case slices.Contains(fixed, u):
			case first[i] == none:
				first[i] = u
			case root(u) != root(first[i]):
				joined[root(u)] = root(first[i])
			}
		}
	}
	groups := map[int][]*cell{}
	for i, c := range cells {
		groups[root(first[i])] = append(groups[root(first[i])], c)
	}
	var parts [][]*cell
	for _, u := range slices.Sorted(maps.Keys(groups)) {
		parts = append(parts, groups[u])
	}
	return parts
}

// exhaust leaves the plan's unknowns at their best, and returns the loss there.
func (s *searcher) exhaust(pl *plan) loss {
	if pl.parts == nil {
		return s.loss(pl.cells)
	}
	at := func(candidate int) (sum loss) {
		s.x[pl.unknown] = candidate
		for _, part := range pl.parts {
			sum = sum.plus(s.exhaust(part))
		}
		return sum
	}
	var best int
	var least loss
	for n, candidate := range s.candidates(pl.unknown) {
		if l := at(candidate); n == 0 || l.beats(least) {
			best, least = candidate, l
		}
	}
	return at(best)
}
