package formula

import (
	"slices"

	"tohit/sim/formula/internal/dice"
)

// A reading is late if it depends on something rolled with or after its pool, as count(a > highest(b)) does.
// Listing every hand would serve it, but a big pool has too many. So the pool is dealt twice: first for its other
// readings, and again, among the hands that agree in those, at the point where the late ones can be known.

// fewHands is how many hands are quicker listed than dealt twice.
const fewHands = 500

// A secondDeal is waiting for the evaluator to reach a body.
type secondDeal struct {
	pools []dice.Pool
	// local is the pool's place among the locals, from the outermost.
	local int
	early []dice.Reading
	// dealt keeps the hands for each way of reading the pool, since few ways come up, each many times.
	dealt map[string]dice.Dist[*dice.Hand]
}

// secondDealAt follows lets and pools inward from n for as long as the
// late readings all lie further in. It gives the body reached, or nil if they cannot be known there.
func (e *evaluator) secondDealAt(n *node, late []*node) *node {
	if e.leadsToDeal == nil {
		e.leadsToDeal, e.secondDeals = map[*node]bool{}, map[*node][]secondDeal{}
	}
	holdsLate := func(n *node) (found bool) {
		n.visit(func(n *node) bool { found = found || slices.Contains(late, n); return !found })
		return found
	}
	for (n.op == opLet || n.op == opPool) && !slices.ContainsFunc(n.kids[:len(n.kids)-1], holdsLate) {
		e.leadsToDeal[n], n = true, n.kids[len(n.kids)-1]
	}
	known := true
	var check func(n *node, inner int)
	check = func(n *node, inner int) {
		if n.op.readsPool() && len(n.kids) > 1 {
			// A reading inside another's test would be worked out before the second deal.
			known = known && !holdsLate(n.kids[1]) && (!slices.Contains(late, n) || n.kids[1].reads>>n.locals(1)&(1<<inner-1) == 0)
		}
		for i, kid := range n.kids {
			check(kid, inner+n.locals(i))
		}
	}
	if check(n, 0); !known {
		return nil
	}
	return n
}

// dealAgain works out body after the second deals that are waiting for it.
func (e *evaluator) dealAgain(deals []secondDeal, body *node, locals []Value) (dist, error) {
	if len(deals) == 0 {
		return e.dist(body, locals)
	}
	deal := deals[0]
	s := survey{evaluator: e, readings: slices.Clone(deal.early), known: len(locals) - deal.local}
	s.scan(body, locals, len(locals)-1-deal.local)
	key := dice.Signature(deal.pools, s.readings[len(deal.early):])
	hands, known := deal.dealt[key]
	if !known || key == "" || s.failed != nil {
		var err error
		if hands, err = s.deal(deal.pools); err != nil {
			return dist{}, err
		}
		deal.dealt[key] = hands
	}
	first := e.hands[locals[deal.local].num]
	if err := e.budget.Spend(len(hands.Outcomes), 100*len(deal.early)+len(key)); err != nil {
		return dist{}, err
	}
	hands = hands.Where(func(h *dice.Hand) bool {
		return !slices.ContainsFunc(deal.early, func(r dice.Reading) bool { return h.Read(r) != first.Read(r) })
	}, true)
	hands.Left = 0 // The first deal has counted what was cut.
	locals = slices.Clone(locals)
	return dice.Mix(&e.budget, hands.Rescaled(), ascending, func(h *dice.Hand) (dist, error) {
		locals[deal.local] = e.hold(h)
		return e.dealAgain(deals[1:], body, locals)
	})
}
