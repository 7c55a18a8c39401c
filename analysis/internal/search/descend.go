package search

import "context"

// descend improves x until no change of one unknown helps, nor a step of one place in each of two.
func (s *searcher) descend(ctx context.Context, cells []*cell) {
	for improved := true; improved && ctx.Err() == nil; {
		improved = false
		for u := range s.Sizes {
			for _, candidate := range s.candidates(u) {
				improved = ctx.Err() == nil && s.move(cells, []int{u}, []int{candidate}) || improved
			}
		}
		for u := 0; u < len(s.Sizes) && !improved; u++ {
			for v := range u {
				improved = ctx.Err() == nil && s.stepTogether(cells, u, v) || improved
			}
		}
	}
}

func (s *searcher) stepTogether(cells []*cell, u, v int) bool {
	if len(readers(readers(cells, u), v)) == 0 {
		return false
	}
	for _, step := range [][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		a, b := s.x[u]+step[0], s.x[v]+step[1]
		if a >= 0 && a < s.Sizes[u] && b >= 0 && b < s.Sizes[v] && s.move(cells, []int{u, v}, []int{a, b}) {
			return true
		}
	}
	return false
}

// move gives some unknowns new candidates if that is better.
func (s *searcher) move(cells []*cell, unknowns, to []int) bool {
	swap := func() {
		for i, u := range unknowns {
			s.x[u], to[i] = to[i], s.x[u]
		}
	}
	s.workOut(cells)
	before := s.loss(cells)
	swap()
	s.workOut(cells)
	if s.loss(cells).beats(before) {
		return true
	}
	swap()
	return false
}

// workOut makes sure that each cell knows its residual at x.
func (s *searcher) workOut(cells []*cell) {
	s.Each(len(cells), func(i int) { cells[i].residual(s.x) })
}
