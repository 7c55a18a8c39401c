package formula

import (
	"errors"
	"math/rand/v2"

	"tohit/sim/formula/internal/dice"
)

const (
	// A sample has at most mostTries, and stops sooner once it has cost sampleWork: about a second.
	mostTries, sampleWork = 1_000_000, 100_000_000
	// fewestTries is the smallest sample worth giving.
	fewestTries = 1000
)

// Odds is [Bound.Dist] for a formula with no variables. If that is too large it rolls the formula many times
// instead, always with the same luck, and [Dist.Tries] says how many.
func (b *Bound) Odds() (*Dist, error) {
	d, tooLarge := b.dist(nil, maxWork)
	if !errors.Is(tooLarge, ErrTooLarge) {
		return d, located(tooLarge)
	}
	luck := &sampleDice{Rand: rand.New(rand.NewPCG(1, 2))} //nolint:gosec // The same question should get the same answer.
	root, failed := luck.listParts(b)
	if failed != nil {
		return nil, located(tooLarge)
	}
	roller, counts, tries := Roller{Dice: luck}, map[Value]int64{}, int64(0)
	weight := root.root.rollWeight()
	for work := int64(0); tries < mostTries && work < sampleWork; tries++ {
		v, err := roller.Roll(root)
		work += weight * (int64(maxRolls-roller.left) + 2*int64(root.root.size))
		if roller.left <= 0 || tries < fewestTries && work > sampleWork/fewestTries*(tries+100) {
			return nil, located(tooLarge)
		}
		if err != nil {
			return nil, err
		}
		counts[v]++
	}
	sample, err := newEvaluator(nil).oneKind(dice.Counted(counts, ascending))
	return &Dist{dist: sample, notes: b.root.notes, tries: tries}, located(err)
}

// rollWeight is the cost of a die beside a plain one: those with modifiers or in pools are sorted and tested too.
func (n *node) rollWeight() int64 {
	weight := int64(1)
	n.visit(func(n *node) bool {
		if n.op == opModifier || n.op == opPool {
			weight = 8
		}
		return true
	})
	return weight
}

// sampleDice have no variables but the values that have been worked out beforehand.
type sampleDice struct {
	*rand.Rand
	values []Value
}

func (d *sampleDice) Read(id int) Value     { return d.values[id] }
func (d *sampleDice) Die(sides int64) int64 { return 1 + d.Int64N(sides) }

// listParts works out the parts of b that have no dice left, such as the highest value of what explodes.
func (d *sampleDice) listParts(b *Bound) (rest *Bound, failed error) {
	rest = b.Split(func(part *Bound) (int, bool) {
		if part.Random() || failed != nil {
			return 0, false
		}
		var v Value
		v, failed = part.Value(nil)
		d.values = append(d.values, v)
		return len(d.values) - 1, true
	})
	// One that depends on a let would have to be listed for every try.
	rest.root.visit(func(n *node) bool {
		if n.op.summarises() {
			failed = ErrTooLarge
		}
		return true
	})
	return rest, failed
}
