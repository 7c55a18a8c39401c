package dice

// Sum returns the distribution of the total of the kept dice. If score is not nil, each counts as the
// score of its face, which must be no further from 0 than the largest face allowed.
func (p Pool) Sum(b *Budget, score func(face int64) int64) (Die, error) {
	if p.pending != nil && p.pending.sum != nil {
		return p.pending.sum(score)
	}
	p, err := p.listed()
	if err != nil {
		return Die{}, err
	}
	sum, err := Mix(b, p.ways, byFace, func(h *handful) (Die, error) {
		if h.dropLow+h.dropHigh == 0 {
			return sumAll(b, h.batches, score)
		}
		return sumKept(b, h, score)
	})
	if err == nil && p.open {
		sum.Left = missing(sum)
	}
	return sum, err
}

// missing is the chance that d gives to no outcome.
func missing[T comparable](d Dist[T]) float64 {
	sum := d.Weight()
	if sum.Sub(d.Total, sum).Sign() == 0 {
		return 0
	}
	return max(ratio(sum, d.Total), tiniest)
}

func sumAll(b *Budget, batches []batch, score func(int64) int64) (Die, error) {
	sum := Sure[int64](0)
	for i, g := range batches {
		d, err := g.shows, error(nil)
		if score != nil {
			d, err = Map(b, d, byFace, func(face int64) (int64, error) { return score(face), nil })
		}
		if err == nil {
			d, err = Repeat(b, d, int64(g.count))
		}
		if err == nil && i > 0 {
			d, err = Add(b, sum, d)
		}
		if sum = d; err != nil {
			return Die{}, err
		}
	}
	return sum, nil
}

// sumKept walks from the end that is sooner done with.
func sumKept(b *Budget, h *handful, score func(int64) int64) (Die, error) {
	const manyKept = 12
	kept, dropped := h.kept(), h.dropLow+h.dropHigh
	// When a few of many dice are dropped at one end, the rest are a plain sum once those are known.
	plainRest := min(h.dropLow, h.dropHigh) == 0 && kept >= manyKept && dropped < kept/2 && !compounded(h.batches)
	w := walk[int64]{budget: b, batches: h.batches, upward: (h.dropLow < h.dropHigh) != plainRest}
	from := h.dropHigh
	if w.upward {
		from = h.dropLow
	}
	if w.stop = from + kept; plainRest {
		w.stop = from
		w.rest = func(sums Die, rest []batch) (Die, error) {
			more, err := sumAll(b, rest, score)
			if err != nil {
				return Die{}, err
			}
			return Add(b, sums, more)
		}
	}
	w.step = func(sum, face int64, passed, count int) int64 {
		if score != nil {
			face = score(face)
		}
		return sum + face*int64(overlap(passed, passed+count, from, from+kept))
	}
	return w.run(0, byFace)
}

func overlap(from, to, otherFrom, otherTo int) int {
	return max(0, min(to, otherTo)-max(from, otherFrom))
}
