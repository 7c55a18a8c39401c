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

// inDoubt has the fights whose winner is in doubt, those that may yet show an outclassed choice to be worth taking, and
// the noisier fights of each choice whose place or whose change from the first variant is in doubt.
func (l *ladder) inDoubt(first *ladder, sure confidence) (samples []*sample) {
	for n, i := range l.order {
		tied := func(other int) bool {
			return other >= 0 && other < len(l.order) && l.above(i, l.order[other], sure) == 0
		}
		if l != first && l.overall[i].Less(first.overall[i]).Sign(0, sure.strict) == 0 {
			samples = slices.Concat(samples, l.noisier(i), first.noisier(i))
		} else if tied(n-1) || tied(n+1) {
			samples = append(samples, l.noisier(i)...)
		}
		better := l.outclassed(i, sure)
		for j, s := range l.cells[i] {
			if l.mirror() && l.scores[i][j].Sign(evenScore, sure.strict) == 0 {
				samples = append(samples, s)
			}
			if better >= 0 && l.scores[i][j].Value > l.scores[better][j].Value {
				samples = append(samples, s, l.cells[better][j])
			}
		}
	}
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
		r.Circles, r.Mix = l.circles(sure), l.mix(r.Outclassed, sure)
	}
	return r
}

// betterSomewhere reports whether one choice does clearly better than another against some opponent.
func (l *ladder) betterSomewhere(i, j int, sure confidence) bool {
	for col, score := range l.scores[i] {
		if other := l.scores[j][col]; score.Value > other.Value && score.Less(other).Sign(0, sure.strict) > 0 {
			return true
		}
	}
	return false
}

func (l *ladder) outclassed(i int, sure confidence) int {
	for _, better := range l.order[:slices.Index(l.order, i)] {
		if l.above(better, i, sure) > 0 && !l.betterSomewhere(i, better, sure) {
			return better
		}
	}
	return -1
}

// circles lists first those whose narrowest win is the widest.
func (l *ladder) circles(sure confidence) (circles [][3]int) {
	beats := make([][]bool, len(l.scores))
	for i, row := range l.scores {
		for _, score := range row {
			beats[i] = append(beats[i], score.Sign(evenScore, sure.strict) > 0)
		}
	}
	for a := range beats {
		for b := a + 1; b < len(beats); b++ {
			for c := a + 1; c < len(beats); c++ {
				if beats[a][b] && beats[b][c] && beats[c][a] {
					circles = append(circles, [3]int{a, b, c})
				}
			}
		}
	}
	narrowest := func(c [3]int) float64 {
		return min(l.scores[c[0]][c[1]].Value, l.scores[c[1]][c[2]].Value, l.scores[c[2]][c[0]].Value)
	}
	slices.SortStableFunc(circles, func(a, b [3]int) int { return cmp.Compare(narrowest(b), narrowest(a)) })
	return circles[:min(len(circles), mostCircles)]
}

// mix lets the best of each set of choices that look alike stand for the set, so that noise does not pick among them.
// Those that are outclassed have no part in it.
func (l *ladder) mix(outclassed []int, sure confidence) []float64 {
	var sets [][]int
	for _, i := range l.order {
		if outclassed[i] >= 0 {
			continue
		}
		at := slices.IndexFunc(sets, func(set []int) bool {
			return l.above(set[0], i, sure) == 0 && !l.betterSomewhere(set[0], i, sure) && !l.betterSomewhere(i, set[0], sure)
		})
		if at < 0 {
			at, sets = len(sets), append(sets, nil)
		}
		sets[at] = append(sets[at], i)
	}
	shares := equilibrium(len(sets), func(a, b int) float64 { return l.scores[sets[a][0]][sets[b][0]].Value })
	if shares == nil {
		return nil
	}
	mix := make([]float64, len(l.order))
	for n, set := range sets {
		for _, i := range set {
			mix[i] = shares[n] / float64(len(set))
		}
	}
	return mix
}
