package dice

import (
	"errors"
	"math/big"
	"slices"
)

// ErrEveryFace is returned for a reroll or an explosion whose condition no face escapes.
var ErrEveryFace = errors.New("the condition covers every face")

// A Pool is a number of dice, rolled together and not yet added up. Its methods return a new one.
//
// A die that is rerolled or added is rolled with the rerolls and compounding that came before.
type Pool struct {
	// ways are the handfuls that the pool may come to, as explosions add dice.
	ways Dist[*handful]
	// open is set once an explosion has been cut short.
	open bool
	// pending, if it is not nil, stands in for ways.
	pending *pending
}

// pending is an explosion of the dice that were kept. Its ways are so many that they are listed only if more
// than the total is wanted.
type pending struct {
	list func() (Pool, error)
	// sum is nil if it cannot be had without the list.
	sum func(score func(int64) int64) (Die, error)
}

// listed returns p with its ways.
func (p Pool) listed() (Pool, error) {
	if p.pending != nil {
		return p.pending.list()
	}
	return p, nil
}

// A handful is a fixed number of independent dice, of which some at each end are dropped.
type handful struct {
	batches           []batch
	dropLow, dropHigh int
	// sorted is set once the dice no longer show what a fresh one would.
	sorted bool
}

// A batch is dice that are alike: what each shows, and what a new one would.
type batch struct {
	count        int
	shows, fresh Die
}

// compounded reports whether a die's own faces were cut short, as only compounding does.
func compounded(batches []batch) bool {
	return slices.ContainsFunc(batches, func(g batch) bool { return g.shows.Left > 0 })
}

func (h *handful) size() (n int) {
	for _, g := range h.batches {
		n += g.count
	}
	return n
}

func (h *handful) kept() int { return h.size() - h.dropLow - h.dropHigh }

// NewPool returns count dice, none if count is not positive. The die's chances must add up to 1, but for its Left.
func NewPool(count int64, die Die) (Pool, error) {
	if count > maxDice || !bounded(die, maxFace) {
		return Pool{}, ErrTooLarge
	}
	return Pool{ways: Sure(&handful{batches: []batch{{int(max(count, 0)), die, die}}}), open: die.Left > 0}, nil
}

// Keep keeps the n highest dice, or the n lowest; all of them if there are fewer.
func (p Pool) Keep(n int64, highest bool) Pool {
	return p.drop(!highest, func(kept int64) int64 { return kept - max(n, 0) })
}

// Drop drops the n highest dice, or the n lowest; all of them if there are fewer.
func (p Pool) Drop(n int64, highest bool) Pool {
	return p.drop(highest, func(int64) int64 { return n })
}

func (p Pool) drop(highest bool, count func(kept int64) int64) Pool {
	if p.pending != nil {
		return Pool{open: p.open, pending: &pending{list: func() (Pool, error) {
			p, err := p.listed()
			return p.drop(highest, count), err
		}}}
	}
	p.ways.Outcomes = slices.Clone(p.ways.Outcomes)
	for i, h := range p.ways.Outcomes {
		next, kept := *h, int64(h.kept())
		if n := int(min(max(count(kept), 0), kept)); highest {
			next.dropHigh += n
		} else {
			next.dropLow += n
		}
		p.ways.Outcomes[i] = &next
	}
	return p
}

// Reroll rolls again each die whose face is on: once, or until it is not.
func (p Pool) Reroll(b *Budget, on func(face int64) bool, once bool) (Pool, error) {
	return p.eachDie(b, func(fresh Die) (func(int64) (Die, error), error) {
		stays := fresh.Where(on, false)
		if len(stays.Outcomes) == 0 && fresh.Left == 0 {
			return nil, ErrEveryFace
		}
		again := fresh
		if !once {
			again = stays
			again.Total = new(big.Int).Sub(fresh.Total, fresh.Where(on, true).Weight())
		}
		return func(face int64) (Die, error) {
			if on(face) {
				return again, nil
			}
			return Sure(face), nil
		}, nil
	})
}

// Limit makes each face no lower than limit, or if upper no higher.
func (p Pool) Limit(b *Budget, limit int64, upper bool) (Pool, error) {
	if limit < -maxFace || limit > maxFace {
		return Pool{}, ErrTooLarge
	}
	return p.eachDie(b, func(Die) (func(int64) (Die, error), error) {
		return func(face int64) (Die, error) {
			if upper {
				return Sure(min(face, limit)), nil
			}
			return Sure(max(face, limit)), nil
		}, nil
	})
}

// eachDie replaces the face of every kept die, and of every fresh one, by a roll that depends on it.
func (p Pool) eachDie(b *Budget, rule func(fresh Die) (func(face int64) (Die, error), error)) (Pool, error) {
	ways, err := p.afterDrops(b, false)
	if err != nil {
		return Pool{}, err
	}
	var change func(int64) (Die, error)
	var fresh Die
	p.pending = nil
	p.ways, err = Map(b, ways, nil, func(h *handful) (*handful, error) {
		next := &handful{batches: slices.Clone(h.batches), sorted: h.sorted}
		for i, g := range h.batches {
			var err error
			// Every batch of a pool has the same fresh die.
			if change == nil {
				if change, err = rule(g.fresh); err != nil {
					return nil, err
				}
				if fresh, err = replaced(b, g.fresh, change); err != nil {
					return nil, err
				}
			}
			next.batches[i] = batch{g.count, fresh, fresh}
			if h.sorted {
				if next.batches[i].shows, err = replaced(b, g.shows, change); err != nil {
					return nil, err
				}
			}
		}
		return next, nil
	})
	return p, err
}

func replaced(b *Budget, d Die, change func(int64) (Die, error)) (Die, error) {
	d, err := Mix(b, d, byFace, change)
	if err != nil {
		return Die{}, err
	}
	return d.Reduced(b)
}

// afterDrops returns the pool's ways with no dice waiting to be dropped: which are dropped depends on the
// faces, so such a handful becomes each hand that it can show. With known, so does every sorted one.
func (p Pool) afterDrops(b *Budget, known bool) (Dist[*handful], error) {
	p, err := p.listed()
	if err != nil {
		return Dist[*handful]{}, err
	}
	return Mix(b, p.ways, nil, func(h *handful) (Dist[*handful], error) {
		if len(h.batches) == 0 || h.dropLow+h.dropHigh == 0 && (!known || !h.sorted) {
			return Sure(h), nil
		}
		hands, err := newReader(b, nil, true).hands(h)
		if err != nil {
			return Dist[*handful]{}, err
		}
		return Map(b, hands, nil, func(hand *Hand) (*handful, error) {
			next := &handful{sorted: true}
			for run := hand; run.count > 0; run = run.higher {
				next.batches = append(next.batches, batch{run.count, Sure(run.face), h.batches[0].fresh})
			}
			return next, b.Spend(len(next.batches), batchWork)
		})
	})
}

// batchWork is the cost of storing a batch.
const batchWork = 400
