package dice

import (
	"math/big"
	"slices"
)

// handOver passes the states that have reached stop to rest, whose dice can show only the faces to come.
func (w *walk[S]) handOver(toCome []turn, order Order[S]) error {
	if w.rest == nil {
		return nil
	}
	if err := w.budget.Spend(len(toCome), callWork); err != nil {
		return err
	}
	if toCome = slices.Clone(toCome); !w.upward {
		slices.Reverse(toCome)
	}
	rest := make([]batch, len(w.batches))
	for _, t := range toCome {
		d := &rest[t.batch].shows
		d.Outcomes, d.Weights = append(d.Outcomes, t.face), append(d.Weights, t.weight)
	}
	for placed := w.stop; placed <= w.size; placed++ {
		for _, s := range w.states[placed] {
			for i, n := range s.unplaced {
				rest[i].count, rest[i].shows.Total = n, w.batches[i].shows.Total
			}
			if err := w.complete(s, rest, order); err != nil {
				return err
			}
			delete(w.known, s.key)
		}
		w.states[placed] = nil
	}
	return nil
}

func (w *walk[S]) complete(s *state[S], rest []batch, order Order[S]) error {
	summaries := s.summaries.dist(order, 0)
	summaries.Total = one
	for i, g := range w.batches {
		placed, err := w.budget.power(g.shows.Total, g.count-s.unplaced[i])
		if err != nil {
			return err
		}
		summaries.Total = product(summaries.Total, placed)
	}
	d, err := w.rest(summaries, rest)
	if err != nil {
		return err
	}
	// The result may have been put in lower terms.
	scale := new(big.Int).Quo(w.total, d.Total)
	err = w.budget.Spend(len(d.Outcomes), callWork+productWork(words(d.Total), words(scale)))
	for i := 0; err == nil && i < len(d.Outcomes); i++ {
		err = w.done.add(d.Outcomes[i], d.Weights[i], scale)
	}
	return err
}
