package formula

import (
	"slices"

	"tohit/sim/formula/internal/dice"
)

// pool works out its body once for each hand, or rather for each set of hands that the body cannot tell apart.
func (e *evaluator) pool(n *node, locals []Value) (dist, error) {
	rolls, body := n.kids[:len(n.kids)-1], n.kids[len(n.kids)-1]
	var numbers []*node
	for _, r := range rolls {
		numbers = r.numbers(numbers)
	}
	return each(e, numbers, locals, ascending, func(numbers []Value) (dist, error) {
		pools := make([]dice.Pool, len(rolls))
		for i, r := range rolls {
			var t throw
			var err error
			if r.op == opRepeat {
				t.pool, err = e.tries(r, numbers[0], locals)
			} else {
				t, err = e.throw(r, numbers)
			}
			if err != nil {
				return dist{}, r.blame(err)
			}
			pools[i], numbers = t.pool, numbers[len(r.numbers(nil)):]
		}
		return e.deal(pools, body, locals)
	})
}

// deal tells hands apart by just the readings that body makes, if those can be known beforehand.
func (e *evaluator) deal(pools []dice.Pool, body *node, locals []Value) (dist, error) {
	if err := e.budget.Spend(int(body.size), nodeWork); err != nil {
		return dist{}, err
	}
	s := survey{evaluator: e, readings: []dice.Reading{}, whole: e.wholeHands}
	s.scan(body, append(slices.Clip(locals), Value{}), 0)
	var dealAt *node
	if len(s.late) > 0 && dice.CountHands(pools) > fewHands {
		dealAt = e.secondDealAt(body, s.late)
	}
	if dealAt != nil {
		s.late = nil
	}
	hands, err := s.deal(pools)
	if err != nil {
		return dist{}, err
	}
	if dealAt != nil && !s.whole {
		waiting := e.secondDeals[dealAt]
		e.secondDeals[dealAt] = append(slices.Clip(waiting), secondDeal{pools, len(locals), s.readings, map[string]dice.Dist[*dice.Hand]{}})
		defer func() { e.secondDeals[dealAt] = waiting }()
	}
	values, err := dice.Map(&e.budget, hands, ascending, func(hand *dice.Hand) (Value, error) { return e.hold(hand), nil })
	if err != nil {
		return dist{}, err
	}
	return e.let(values, body, locals)
}

// hold gives the value of a local that points to a hand.
func (e *evaluator) hold(hand *dice.Hand) Value {
	e.hands = append(e.hands, hand)
	return Value{num: int64(len(e.hands) - 1), tag: tagIndex}
}

// A survey finds the readings of one pool.
type survey struct {
	*evaluator
	readings []dice.Reading
	// known is how many locals have values, counting inward from the pool's own.
	known int
	// late has the readings that depend on the other locals.
	late []*node
	// whole is set if all hands must be told apart.
	whole  bool
	failed error
}

func (s *survey) deal(pools []dice.Pool) (dice.Dist[*dice.Hand], error) {
	if !s.whole && len(s.late) == 0 && s.failed == nil {
		hands, err := dice.Hands(&s.budget, pools, s.readings)
		// A test that fails on some face may never be reached with it.
		if s.failed == nil {
			return hands, err
		}
	}
	s.whole = true
	return dice.Hands(&s.budget, pools, nil)
}

// scan looks through n, in which the pool is the local at depth.
func (s *survey) scan(n *node, locals []Value, depth int) {
	if n.reads>>depth&1 == 0 || s.whole || s.failed != nil {
		return
	}
	if n.op.readsPool() && n.kids[0].index == depth {
		if len(n.kids) > 1 && n.kids[1].reads>>n.locals(1)&(1<<(depth+1-s.known)-1) != 0 {
			s.late = append(s.late, n)
		} else {
			r := s.reading(n, locals, &s.failed)
			if s.readings = append(s.readings, r); n.op == opNthHighest || n.op == opNthLowest {
				r.Score = oneEach
				s.readings = append(s.readings, r)
			}
		}
	}
	for i, kid := range n.kids {
		inner := n.locals(i)
		s.scan(kid, append(slices.Clip(locals), make([]Value, inner)...), depth+inner)
	}
}

func oneEach(int64) int64 { return 1 }

// reading describes n to package dice. A fault, now or when a die is scored, goes to failed.
func (e *evaluator) reading(n *node, locals []Value, failed *error) dice.Reading {
	r := dice.Reading{To: dice.All, Matches: n.op == opMatches, Lowest: n.op == opLowest || n.op == opNthLowest}
	switch n.op {
	case opSize:
		r.Score = oneEach
	case opCount:
		r.Score = e.scorer(n.kids[1], locals, failed)
	case opHighest, opLowest, opNthHighest, opNthLowest:
		nth := n.op >= opNthHighest
		v, err := e.value(n.kids[1], locals)
		var count int64
		if err == nil {
			count, err = n.whole(v, Bool(nth).num, "dice")
		}
		if err != nil {
			*failed = err
		}
		if r.To = int(min(count, dice.All)); nth {
			r.From = r.To - 1
		}
	}
	return r
}

// scorer gives 1 for a face that passes test. It remembers the last face, which a walk asks about many times.
func (e *evaluator) scorer(test *node, locals []Value, failed *error) func(int64) int64 {
	locals = append(slices.Clip(locals), Bool(false))
	var passes Value
	return func(face int64) int64 {
		if die := &locals[len(locals)-1]; *die != Int(face) && *failed == nil {
			*die = Int(face)
			passes, *failed = e.value(test, locals)
		}
		return passes.num
	}
}

// read works out a reading of the hand that a pool's local points to.
func (e *evaluator) read(n *node, locals []Value) (Value, error) {
	const readWork = 200
	hand := e.hands[locals[len(locals)-1-n.kids[0].index].num]
	failed := e.budget.Spend(1, readWork)
	r := e.reading(n, locals, &failed)
	if failed == nil && (n.op == opNthHighest || n.op == opNthLowest) && r.To > hand.Len() {
		return Value{}, n.tooFew(r.To)
	}
	value := hand.Read(r)
	return Int(value), failed
}
