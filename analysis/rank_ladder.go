package analysis

import (
	"cmp"
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
)

const (
	evenScore   = 0.5
	mostCircles = 10
	// mostParted is how far down a ladder fights are spent on parting close choices. Most of a long one would be close.
	mostParted = 24
	// Leeway is the most by which a choice that is never worth taking may still do better against some opponent.
	Leeway = 0.02
)

// A ladder is one variant's grid: a row for each choice, and a column for each choice or encounter.
type ladder struct {
	settings scenarios.Variant
	cases    []Case
	samples  []*sample
	// cells has nil where a choice would meet itself. side is the one whose score a cell's sample gives to its row.
	cells [][]*sample
	side  func(row, col int) int

	// These are as of the last call of score. order has the rows, best first.
	scores  [][]infer.Number
	overall []infer.Number
	order   []int
}

// newLadder takes the samples in the order of [ranker.setups].
func newLadder(settings scenarios.Variant, choices int, cases []Case, side int, samples []*sample) *ladder {
	l := &ladder{settings: settings, cases: cases, samples: samples}
	if len(cases) > 0 {
		l.cells, l.side = slices.Collect(slices.Chunk(samples, len(cases))), func(int, int) int { return side }
		return l
	}
	l.cells = slices.Collect(slices.Chunk(make([]*sample, choices*choices), choices))
	l.side = func(row, col int) int { return max(0, cmp.Compare(row, col)) }
	for i := range choices {
		for j := i + 1; j < choices; j++ {
			l.cells[i][j], l.cells[j][i], samples = samples[0], samples[0], samples[1:]
		}
	}
	return l
}

func (l *ladder) mirror() bool { return len(l.cases) == 0 }

// score works out the numbers from the fights so far.
func (l *ladder) score() {
	l.scores, l.overall, l.order = nil, nil, nil
	for i, row := range l.cells {
		var scores []infer.Number
		var terms []infer.Term
		for j, s := range row {
			if s == nil {
				scores = append(scores, infer.Exact(evenScore))
				continue
			}
			weight := 1 / float64(len(row)-1)
			if !l.mirror() {
				weight = l.cases[j].Weight
			}
			scores = append(scores, s.score(l.side(i, j)))
			terms = append(terms, infer.Term{Weight: weight, Number: scores[j]})
		}
		l.scores, l.overall, l.order = append(l.scores, scores), append(l.overall, infer.Sum(terms...)), append(l.order, i)
	}
	slices.SortStableFunc(l.order, func(i, j int) int { return cmp.Compare(l.overall[j].Value, l.overall[i].Value) })
}

// above is 1 or -1 if one choice is clearly better or worse overall than another.
func (l *ladder) above(i, j int, sure confidence) int {
	return l.overall[i].Less(l.overall[j]).Sign(0, sure.strict)
}

// inDoubt has the fights whose winner is in doubt, those on which the mix or the worth of a choice hangs, and
// the noisier fights of each choice whose place or whose change from the first variant is in doubt.
func (l *ladder) inDoubt(first *ladder, sure confidence) (samples []*sample) {
	for n, i := range l.order {
		tied := func(other int) bool {
			return other >= 0 && other < len(l.order) && l.above(i, l.order[other], sure) == 0
		}
		if l != first && l.overall[i].Less(first.overall[i]).Sign(0, sure.strict) == 0 {
			samples = slices.Concat(samples, l.noisier(i), first.noisier(i))
		} else if n < mostParted && (tied(n-1) || tied(n+1)) {
			samples = append(samples, l.noisier(i)...)
		}
		for j, s := range l.cells[i] {
			if n < mostParted && l.mirror() && l.scores[i][j].Sign(evenScore, sure.strict) == 0 {
				samples = append(samples, s)
			}
		}
		samples = append(samples, l.mayRedeem(i, sure)...)
	}
	samples = append(samples, l.mixed(sure)...)
	return slices.DeleteFunc(samples, func(s *sample) bool { return s == nil })
}

// noisier has the fights of a row whose interval is at least half as wide as its widest.
func (l *ladder) noisier(row int) (samples []*sample) {
	widths := make([]float64, len(l.cells[row]))
	for j, score := range l.scores[row] {
		widths[j] = estimate(score).HalfWidth()
	}
	widest := slices.Max(widths)
	for j, s := range l.cells[row] {
		if widths[j] >= widest/2 {
			samples = append(samples, s)
		}
	}
	return samples
}

func (l *ladder) ranking(first *ladder, sure confidence) Ranking {
	r := Ranking{Settings: l.settings, Ladder: l.order, Places: make([]int, len(l.order))}
	for i, row := range l.scores {
		var scores []Estimate
		for _, score := range row {
			scores = append(scores, sure.estimate(score))
		}
		r.Scores, r.Overall = append(r.Scores, scores), append(r.Overall, sure.estimate(l.overall[i]))
		r.Outclassed = append(r.Outclassed, l.outclassed(i, sure))
		if l != first {
			r.Change = append(r.Change, sure.difference(l.overall[i].Less(first.overall[i])))
		}
	}
	top := 0
	for n, i := range l.order {
		if l.above(l.order[top], i, sure) > 0 {
			top = n
		}
		r.Places[i] = top + 1
	}
	if l.mirror() {
		r.Circles, r.Mix = l.circles(sure), l.mix(sure)
	}
	return r
}
