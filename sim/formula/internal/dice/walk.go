package dice

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
)

// A walk takes a handful's faces in order and asks how many dice show each. Of r dice not yet placed,
// c show a face of weight w in C(r, c)·wᶜ ways. All that it remembers of the dice placed is how many
// they are and a summary S, so rolls that agree in those are worked on together.
type walk[S comparable] struct {
	budget  *Budget
	batches []batch
	upward  bool
	// step updates a summary for count dice that show face and come after passed others.
	step func(summary S, face int64, passed, count int) S
	// stepWork is what a step costs beyond the usual.
	stepWork int
	// stop is the number of dice after which faces no longer matter: the rest are stepped over at once,
	// or if rest is not nil are handed to it as plain dice.
	stop int
	rest func(summaries Dist[S], unplaced []batch) (Dist[S], error)

	size  int
	total *big.Int
	// ahead is the weight of each batch's faces that are still to come.
	ahead  []*big.Int
	powers map[[2]int]*big.Int
	// states are listed by the number of dice placed, and found by the numbers unplaced.
	states [][]*state[S]
	known  map[string]*state[S]
	done   *tally[S]
}

type state[S comparable] struct {
	key       string
	unplaced  []int
	summaries *tally[S]
}

// A turn is one face of one batch.
type turn struct {
	face   int64
	batch  int
	weight *big.Int
}

func (w *walk[S]) run(start S, order Order[S]) (Dist[S], error) {
	// Every roll must place a die to be counted, even if no face matters.
	w.stop = max(w.stop, 1)
	turns, err := w.begin(start)
	if err != nil {
		return Dist[S]{}, err
	}
	if w.size == 0 {
		return Sure(start), nil
	}
	for i, t := range turns {
		w.ahead[t.batch].Sub(w.ahead[t.batch], t.weight)
		clear(w.powers)
		if err := w.budget.Spend(len(w.states), 2); err != nil {
			return Dist[S]{}, err
		}
		// A state feeds only those with more dice placed, so going backwards it can stay where it is.
		for placed := min(w.size, w.stop) - 1; placed >= 0; placed-- {
			if err := w.advance(t, placed); err != nil {
				return Dist[S]{}, err
			}
		}
		if err := w.handOver(turns[i+1:], order); err != nil {
			return Dist[S]{}, err
		}
	}
	return w.done.dist(order, 0), nil
}

func (w *walk[S]) begin(start S) ([]turn, error) {
	var turns []turn
	unplaced := make([]int, len(w.batches))
	w.total = one
	for i, g := range w.batches {
		all, err := w.budget.power(g.shows.Total, g.count)
		if err = cmp.Or(err, w.budget.Spend(len(g.shows.Outcomes)+g.count, 100)); err != nil {
			return nil, err
		}
		w.size, w.total, w.ahead, unplaced[i] = w.size+g.count, product(w.total, all), append(w.ahead, g.shows.Weight()), g.count
		for j := 0; g.count > 0 && j < len(g.shows.Outcomes); j++ {
			turns = append(turns, turn{g.shows.Outcomes[j], i, g.shows.Weights[j]})
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return byFace(a.face, b.face) })
	if !w.upward {
		slices.Reverse(turns)
	}
	w.states, w.known, w.powers = make([][]*state[S], w.size+1), map[string]*state[S]{}, map[[2]int]*big.Int{}
	w.done = newTally[S](w.budget, w.total)
	return turns, w.state(unplaced, 0).add(start, one, one)
}

// state returns the summaries of the rolls that leave these dice unplaced.
func (w *walk[S]) state(unplaced []int, placed int) *tally[S] {
	key := make([]byte, 0, 32)
	for _, n := range unplaced {
		key = binary.AppendUvarint(key, uint64(n))
	}
	s := w.known[string(key)]
	if s == nil {
		s = &state[S]{string(key), slices.Clone(unplaced), newTally[S](w.budget, w.total)}
		w.known[s.key], w.states[placed] = s, append(w.states[placed], s)
	}
	return s.summaries
}

// advance gives the turn's face to each number of dice, from each state with so many placed.
func (w *walk[S]) advance(t turn, placed int) error {
	for _, s := range w.states[placed] {
		if err := w.spread(t, s, placed); err != nil {
			return err
		}
	}
	if w.ahead[t.batch].Sign() == 0 {
		w.states[placed] = slices.DeleteFunc(w.states[placed], func(s *state[S]) bool { return s.unplaced[t.batch] > 0 })
	}
	return nil
}

func (w *walk[S]) spread(t turn, s *state[S], placed int) error {
	free := s.unplaced[t.batch]
	finishes := w.rest == nil && placed+free >= w.stop
	most := free
	if finishes {
		most = w.stop - placed - 1
	}
	if err := w.budget.Spend(most+2, 200+20*len(s.unplaced)+3*productWork(words(w.total), words(t.weight))); err != nil {
		return err
	}
	unplaced, ways := slices.Clone(s.unplaced), big.NewInt(1)
	var unfinished, spare big.Int
	for count := 0; count <= most; count++ {
		if count > 0 {
			ways.Mul(ways, spare.SetInt64(int64(free-count+1))).Quo(ways, spare.SetInt64(int64(count))).Mul(ways, t.weight)
		}
		if count < free && w.ahead[t.batch].Sign() == 0 {
			continue
		}
		if finishes {
			others, err := w.later(t.batch, free-count)
			if err != nil {
				return err
			}
			addProduct(&unfinished, ways, others, &spare)
		}
		if unplaced[t.batch] = free - count; count > 0 {
			if err := w.carry(s, w.state(unplaced, placed+count), t.face, placed, count, ways, w.negligible(unplaced)); err != nil {
				return err
			}
		}
	}
	if finishes {
		return w.finish(t, s, placed, &unfinished)
	}
	return nil
}

// finish takes together all the counts that reach stop: every way for the dice to fall, less those that do not.
func (w *walk[S]) finish(t turn, s *state[S], placed int, unfinished *big.Int) error {
	all, err := w.budget.power(new(big.Int).Add(w.ahead[t.batch], t.weight), s.unplaced[t.batch])
	if err != nil {
		return err
	}
	ways := new(big.Int).Sub(all, unfinished)
	for i, n := range s.unplaced {
		if i == t.batch {
			continue
		}
		others, err := w.later(i, n)
		if err != nil {
			return err
		}
		ways.Mul(ways, others)
	}
	return w.carry(s, w.done, t.face, placed, w.size-placed, ways, w.negligible(nil))
}

// later is the number of ways for n dice of a batch to show faces that are still to come.
func (w *walk[S]) later(batch, n int) (*big.Int, error) {
	if p, ok := w.powers[[2]int{batch, n}]; ok {
		return p, w.budget.Spend(1, productWork(words(p), words(w.total)-words(p)+1))
	}
	p, err := w.budget.power(w.ahead[batch], n)
	w.powers[[2]int{batch, n}] = p
	return p, err
}

// negligible is the length in bits below which a weight is not worth carrying on, with these dice unplaced.
// It is 0 unless the dice were compounded: their answer is cut in any case, and most of their sums are far
// too unlikely to matter.
func (w *walk[S]) negligible(unplaced []int) int {
	if !compounded(w.batches) {
		return 0
	}
	length := math.Log2(w.budget.Cut) - 20
	for i, g := range w.batches {
		placed := g.count
		if unplaced != nil {
			placed -= unplaced[i]
		}
		length += float64(placed * (g.shows.Total.BitLen() - 1))
	}
	return int(length)
}

func (w *walk[S]) carry(from *state[S], to *tally[S], face int64, placed, count int, ways *big.Int, negligible int) error {
	weights := from.summaries.weights
	if len(weights) == 0 || ways.Sign() == 0 {
		return nil
	}
	work, each := 5*len(weights), callWork+w.stepWork+productWork(words(ways), words(weights[len(weights)/2]))
	for i, summary := range from.summaries.outcomes {
		if weights[i].BitLen()+ways.BitLen() < negligible {
			continue
		}
		if work += each; int64(work) > w.budget.Work {
			break
		}
		if err := to.add(w.step(summary, face, placed, count), weights[i], ways); err != nil {
			return err
		}
	}
	return w.budget.Spend(1, work)
}
