package analysis

import (
	"cmp"
	"slices"
)

// A Contest is how one formula's roll compares with another's, as "2d6 vs 1d12" asks.
type Contest struct {
	// First and Second index [Chances.Answers].
	First, Second int
	// Higher is the chance that the first is higher. The intervals have no width unless an answer was sampled.
	Higher, Tie, Lower Estimate
}

// contest compares two answers' independent rolls. It is false if either gives text.
func contest(answers []Answer, first, second int) (Contest, bool) {
	a, b := answers[first], answers[second]
	if a.Kind == TextAnswer || b.Kind == TextAnswer {
		return Contest{}, false
	}
	var higher, tie, lower float64
	others := b.numbers()
	for _, mine := range a.numbers() {
		i, same := slices.BinarySearchFunc(others, mine.Value, byValue)
		if i > 0 {
			higher += mine.P * others[i-1].AtMost
		}
		if same {
			tie += mine.P * others[i].P
			i++
		}
		if i < len(others) {
			lower += mine.P * others[i].AtLeast
		}
	}
	// Two samples use the same luck, so their errors may add up. Half the smaller one's size allows for that.
	both := Answer{Tries: max(a.Tries, b.Tries)}
	if a.Tries > 0 && b.Tries > 0 {
		both.Tries = min(a.Tries, b.Tries) / 2
	}
	return Contest{first, second, both.Rate(min(higher, 1)), both.Rate(min(tie, 1)), both.Rate(min(lower, 1))}, true
}

func byValue(c Chance, value float64) int { return cmp.Compare(c.Value, value) }

// numbers is the answer's Values, with false and true as 0 and 1.
func (a Answer) numbers() []Chance {
	if a.Kind == TruthAnswer {
		return []Chance{{P: 1 - a.Mean, AtMost: 1 - a.Mean, AtLeast: 1}, {Value: 1, P: a.Mean, AtMost: 1, AtLeast: a.Mean}}
	}
	return a.Values
}
