package analysis

import (
	"cmp"
	"slices"
)

// betterSomewhere reports whether one choice does clearly better than another against some opponent.
func (l *ladder) betterSomewhere(i, j int, sure confidence) bool {
	for col, score := range l.scores[i] {
		if other := l.scores[j][col]; score.Value > other.Value && score.Less(other).Sign(0, sure.strict) > 0 {
			return true
		}
	}
	return false
}

// betters has the choices that are clearly better than one overall, and not clearly worse against any opponent.
func (l *ladder) betters(i int, sure confidence) []int {
	return slices.DeleteFunc(slices.Clone(l.order[:slices.Index(l.order, i)]), func(better int) bool {
		return l.above(better, i, sure) <= 0 || l.betterSomewhere(i, better, sure)
	})
}

// openColumns has the opponents against which one choice may still be better than another by more than the leeway.
// A verdict needs every column closed, so their number adds nothing to its chance of being wrong.
func (l *ladder) openColumns(i, better int, sure confidence) (columns []int) {
	for col, score := range l.scores[i] {
		if sure.estimate(score.Less(l.scores[better][col])).Hi > Leeway {
			columns = append(columns, col)
		}
	}
	return columns
}

// outclassed is the best choice that leaves one never worth taking, or -1. Too few fights are no evidence of that.
func (l *ladder) outclassed(i int, sure confidence) int {
	for _, better := range l.betters(i, sure) {
		if len(l.openColumns(i, better, sure)) == 0 {
			return better
		}
	}
	return -1
}

// mayRedeem has the fights that may yet show a choice to be worth taking, or never worth it.
func (l *ladder) mayRedeem(i int, sure confidence) (samples []*sample) {
	if l.outclassed(i, sure) >= 0 {
		return nil
	}
	for _, better := range l.betters(i, sure) {
		for _, col := range l.openColumns(i, better, sure) {
			samples = append(samples, l.cells[i][col], l.cells[better][col])
		}
	}
	return samples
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
func (l *ladder) mix(sure confidence) []float64 {
	var sets [][]int
	for _, i := range l.order {
		if l.outclassed(i, sure) >= 0 {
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

// mixed has the fights between the choices in the mix, whose shares move with every point of those scores.
func (l *ladder) mixed(sure confidence) (samples []*sample) {
	if !l.mirror() {
		return nil
	}
	mix := l.mix(sure)
	for i := range mix {
		for j := range i {
			if mix[i] > 0 && mix[j] > 0 {
				samples = append(samples, l.cells[i][j])
			}
		}
	}
	return samples
}
