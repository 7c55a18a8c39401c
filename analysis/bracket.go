package analysis

import (
	"maps"
	"math"
	"slices"
)

const (
	coarseSteps = 8
	// mostMoves bounds how far fresh fights may move the answer from where the search left it.
	mostMoves = 8
)

// A bracketing is the search for the value whose win rate is closest to a goal. It assumes no direction.
type bracketing struct {
	values []float64
	goal   float64
	// play gives the win rate at an index of values, or nil if that value gives no fight.
	play func(i int, fresh bool) (*Estimate, error)
	// scan and fresh hold what play gave.
	scan, fresh map[int]*Estimate
}

// run scans, bisects and confirms. It finds nothing if no value gives a fight.
func (b *bracketing) run() (s Solution, found bool, err error) {
	b.scan, b.fresh = map[int]*Estimate{}, map[int]*Estimate{}
	var next []int
	for step := range coarseSteps + 1 {
		next = append(next, (len(b.values)-1)*step/coarseSteps)
	}
	for ; len(next) > 0; next = b.gaps() {
		if err := b.try(next, false); err != nil {
			return s, false, err
		}
	}
	best := b.closest()
	if b.scan[best] == nil {
		return s, false, nil
	}
	for moves := 0; ; moves++ {
		if err := b.try(b.around(best), true); err != nil {
			return s, false, err
		}
		closer := b.closestOf(b.fresh, append([]int{best}, b.around(best)...))
		if closer == best || moves == mostMoves {
			break
		}
		best = closer
	}
	if b.fresh[best] == nil {
		return s, false, nil
	}
	return b.solution(best), true, nil
}

func (b *bracketing) try(indices []int, fresh bool) (err error) {
	results := b.scan
	if fresh {
		results = b.fresh
	}
	for _, i := range indices {
		if _, tried := results[i]; !tried {
			if results[i], err = b.play(i, fresh); err != nil {
				return err
			}
		}
	}
	return nil
}

// gaps gives the middle of each untried stretch that may hold the answer: one across which the win rate passes the
// goal, one in which fights become possible, and those beside the closest value yet, where the rate may turn.
func (b *bracketing) gaps() []int {
	var middles []int
	tried, best := slices.Sorted(maps.Keys(b.scan)), b.closest()
	for n := 1; n < len(tried); n++ {
		i, j := tried[n-1], tried[n]
		low, high := b.scan[i], b.scan[j]
		if j-i < 2 || low == nil && high == nil {
			continue
		}
		if low == nil || high == nil || i == best || j == best || (low.Value < b.goal) != (high.Value < b.goal) {
			middles = append(middles, (i+j)/2)
		}
	}
	return middles
}

func (b *bracketing) closest() int { return b.closestOf(b.scan, slices.Sorted(maps.Keys(b.scan))) }

// closestOf is the first of indices that is as near the goal as any.
func (b *bracketing) closestOf(results map[int]*Estimate, indices []int) int {
	best := indices[0]
	for _, i := range indices {
		if b.miss(results[i]) < b.miss(results[best]) {
			best = i
		}
	}
	return best
}

func (b *bracketing) miss(win *Estimate) float64 {
	if win == nil {
		return math.Inf(1)
	}
	return math.Abs(win.Value - b.goal)
}

func (b *bracketing) around(i int) []int {
	return slices.DeleteFunc([]int{i - 1, i, i + 1}, func(j int) bool { return j < 0 || j >= len(b.values) })
}

func (b *bracketing) solution(best int) Solution {
	win := b.fresh[best]
	s := Solution{Best: Trial{b.values[best], *win}}
	for _, i := range b.around(best) {
		other := b.fresh[i]
		if other == nil {
			continue
		}
		s.Neighbours = append(s.Neighbours, Trial{b.values[i], *other})
		if i != best && b.miss(other)-b.miss(win) <= other.HalfWidth()+win.HalfWidth() {
			s.Rival = &Trial{b.values[i], *other}
		}
	}
	var below, above bool
	for _, i := range slices.Sorted(maps.Keys(b.scan)) {
		seen := b.scan[i]
		if seen == nil {
			s.Skipped = append(s.Skipped, b.values[i])
			continue
		}
		s.Scan = append(s.Scan, Trial{b.values[i], *seen})
		below, above = below || seen.Hi < b.goal, above || seen.Lo > b.goal
	}
	for _, t := range s.Neighbours {
		below, above = below || t.Win.Lo <= b.goal, above || t.Win.Hi >= b.goal
	}
	s.Reached, s.Monotone = below && above, monotone(s.Scan)
	return s
}

// monotone is false if the rate both rises and falls by more than its intervals allow.
func monotone(trials []Trial) bool {
	var rises, falls bool
	lowestHi, highestLo := math.Inf(1), math.Inf(-1)
	for _, t := range trials {
		rises, falls = rises || t.Win.Lo > lowestHi, falls || t.Win.Hi < highestLo
		lowestHi, highestLo = min(lowestHi, t.Win.Hi), max(highestLo, t.Win.Lo)
	}
	return !rises || !falls
}
