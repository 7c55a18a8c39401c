package reference

import (
	"encoding/binary"
	"math"

	"tohit/sim/rules"
)

// A throw is one die of a formula whose every outcome is being listed.
type throw struct{ face, sides int }

// A listing goes through all the ways in which some dice can fall, as an odometer does.
type listing struct {
	throws []throw
	next   int
	chance float64
}

func (g *game) rollDie(sides int) int {
	l := g.listing
	if l == nil {
		return 1 + g.random.IntN(sides)
	}
	if l.next == len(l.throws) {
		l.throws = append(l.throws, throw{1, sides})
	}
	l.next++
	l.chance /= float64(sides)
	return l.throws[l.next-1].face
}

func (g *game) rollDice(count, sides int, modifier string) value {
	var dice []float64
	for len(dice) < count {
		face := g.rollDie(sides)
		dice = append(dice, float64(face))
		// A listing has to stop somewhere.
		if modifier == "!" && face == sides && (g.listing == nil || g.listing.chance > 1e-12) {
			count++
		}
	}
	return value{number: summarise(modifier, dice), dice: dice}
}

// mean is the average of f over every way in which its dice can fall.
func (g *game) mean(f func() float64) float64 {
	l, sum := &listing{}, 0.0
	g.listing = l
	for {
		l.next, l.chance = 0, 1
		x := f()
		sum += x * l.chance
		last := len(l.throws) - 1
		for last >= 0 && l.throws[last].face == l.throws[last].sides {
			last--
		}
		if last < 0 {
			g.listing = nil
			return sum
		}
		l.throws = l.throws[:last+1]
		l.throws[last].face++
	}
}

// A question is a swing whose mean is wanted, with all the values that its formulas read.
type question struct {
	weapon   *rules.Weapon
	defender *rules.Group
	inputs   string
}

// meanOfSwing counts misses and leaves out triggers. Listing is slow, so answers are kept.
func (s scope) meanOfSwing() float64 {
	swing := func() float64 {
		s.rolled = s.rollShared()
		s.rollSwing()
		return oneIf(s.hits()) * s.damage()
	}
	s.inputs = []byte{}
	swing()
	q := question{s.weapon, s.defender.group, string(s.inputs)}
	s.inputs = nil
	if _, ok := s.means[q]; !ok {
		s.means[q] = s.mean(swing)
	}
	return s.means[q]
}

// noteInputs stands in for evaluate. It rolls nothing, and notes each value that any branch reads.
func (s *scope) noteInputs(n *node) value {
	if n.op == "name" {
		v := s.read(n.root, n.text)
		s.inputs = append(binary.BigEndian.AppendUint64(s.inputs, math.Float64bits(v.number)), v.text...)
		return v
	}
	for _, arg := range n.args {
		if readsPool(n.op) {
			s.forEach(arg, arg)
		} else {
			s.noteInputs(arg)
		}
	}
	return value{number: n.number}
}
