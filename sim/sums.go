package sim

func (m *Moments) add(x float64) {
	m.Sum += x
	m.Squares += x * x
}

func (m *Moments) addAll(xs []float64) {
	sum, squares := m.Sum, m.Squares
	for _, x := range xs {
		sum, squares = sum+x, squares+x*x
	}
	m.Sum, m.Squares = sum, squares
}

// each yields the moments of every score, in the order of their columns.
func (s *Scores) each(yield func(int, *Moments) bool) {
	if !yield(0, &s.Wins[0]) || !yield(1, &s.Wins[1]) || !yield(2, &s.Rounds) {
		return
	}
	for i := range s.Measures {
		if !yield(fixedScores+i, &s.Measures[i].Moments) {
			return
		}
	}
}

// The drain methods add another's sums to the receiver's, and leave the other at zero for reuse.

func drain[T int64 | float64](to, from *T) { *to, *from = *to+*from, 0 }

func (m *Moments) drain(from *Moments) {
	drain(&m.Sum, &from.Sum)
	drain(&m.Squares, &from.Squares)
}

func (t *Totals) drain(from *Totals) {
	drain(&t.Fights, &from.Fights)
	for i := range t.Variants {
		t.Variants[i].drain(&from.Variants[i])
	}
	for i := range t.Contrasts {
		t.Contrasts[i].drain(&from.Contrasts[i])
	}
}

func (s *Scores) drain(from *Scores) {
	s.Wins[0].drain(&from.Wins[0])
	s.Wins[1].drain(&from.Wins[1])
	s.Rounds.drain(&from.Rounds)
	for i := range s.Measures {
		s.Measures[i].drain(&from.Measures[i].Moments)
		s.Measures[i].Rate = s.Measures[i].Rate && from.Measures[i].Rate
	}
}

func (t *Tally) drain(from *Tally) {
	t.Scores.drain(&from.Scores)
	drain(&t.Draws, &from.Draws)
	drain(&t.Stalemates, &from.Stalemates)
	for rounds, fights := range from.Lengths {
		if rounds == len(t.Lengths) {
			t.Lengths = append(t.Lengths, 0)
		}
		t.Lengths[rounds] += fights
	}
	from.Lengths = from.Lengths[:0]
	for i := range t.Groups {
		t.Groups[i].drain(&from.Groups[i])
	}
}

func (g *GroupTally) drain(from *GroupTally) {
	g.Size.drain(&from.Size)
	g.Swings.drain(&from.Swings)
	g.Hits.drain(&from.Hits)
	g.Damage.drain(&from.Damage)
	g.Down.drain(&from.Down)
	g.Fled.drain(&from.Fled)
	g.Out.drain(&from.Out)
	g.Disrupted.drain(&from.Disrupted)
	drain(&g.HitsBySwings, &from.HitsBySwings)
	drain(&g.StruckFirst, &from.StruckFirst)
	for i := range g.Weapons {
		drain(&g.Weapons[i].Fights, &from.Weapons[i].Fights)
		g.Weapons[i].Swings.drain(&from.Weapons[i].Swings)
	}
}
