package odds

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// longestFraction is the most characters of a fraction that are worth reading. JSON has any.
const longestFraction = 21

func (q odds) finding() string {
	first := q.Answers[0]
	alike := len(q.ofKind(first.Kind)) == len(q.Answers)
	switch {
	case len(q.Contests) > 0:
		return q.contestFinding()
	case len(q.Answers) == 1:
		return q.inFull(first)
	case len(q.Answers) > len(q.titles):
		return q.varied()
	case alike && first.Kind != analysis.TextAnswer:
		return q.ranking()
	}
	return words.Sentences(pick.Each(q.Answers[:min(len(q.Answers), answer.MostNamed)], q.inFull)...)
}

// uncertain writes a probability that is known to be neither 0 nor 1, though its float may have rounded to one.
func uncertain(p float64) string {
	if p <= 0 {
		return "<1e-300%"
	}
	return words.Percent.Exact(min(p, math.Nextafter(1, 0)), 2)
}

// mean writes an answer's mean, or its chance of being true.
func mean(a analysis.Answer) string {
	switch {
	case isSampled(a):
		return estimated(a)
	case a.Kind != analysis.TruthAnswer:
		return words.Number.Short(a.Mean)
	case a.Fraction != nil && a.Fraction.IsInt():
		return words.Percent.Exact(a.Mean, 0)
	case a.Mean == 0 && a.Left > 0:
		return fmt.Sprintf("under %.0e%%", 200*a.Left)
	}
	return uncertain(a.Mean)
}

// fraction is the exact mean, if it is short and not a whole number.
func fraction(r *big.Rat) string {
	if r == nil || r.IsInt() || r.Denom().BitLen() > 4*longestFraction || len(r.String()) > longestFraction {
		return ""
	}
	return r.String()
}

// oneIn writes a chance as "1 in 6". A likely thing is better told by how often it fails.
func oneIn(a analysis.Answer) string {
	p, fails := a.Mean, a.Mean > 2.0/3
	if fails && a.Fraction != nil {
		p, _ = new(big.Rat).Sub(big.NewRat(1, 1), a.Fraction).Float64()
	} else if fails {
		p = 1 - p
	}
	if p <= a.Left || isSampled(a) || math.IsInf(1/p, 0) {
		return ""
	}
	n, text := 1/p, words.Number.Short(1/p)
	if n >= 100 && n < 1e15 {
		text = words.Whole(int64(math.Round(n)))
	}
	return pick.Either(fails, "all but ", "") + pick.Either(math.Abs(n-math.Round(n)) < 1e-9*min(n, 1e6) && n < 1e15, "", "about ") +
		"1 in " + text
}

func (q odds) inFull(a analysis.Answer) string {
	return q.names.With(a.Settings, tell(q.titles[a.Formula], a))
}

// tell is a sentence on one answer, without its capital.
func tell(formula string, a analysis.Answer) string {
	exact := fraction(a.Fraction)
	var sentence string
	switch {
	case a.Kind == analysis.TruthAnswer && a.Fraction != nil && a.Fraction.IsInt():
		sentence = fmt.Sprintf("the chance of %s is exactly %s: it %s happens.", formula, mean(a),
			pick.Either(a.Mean == 0, "never", "always"))
	case a.Kind == analysis.TruthAnswer:
		sentence = fmt.Sprintf("the chance of %s is %s%s%s.", formula, mean(a), pick.Either(exact == "", "", ", exactly "+exact),
			pick.Either(oneIn(a) == "", "", ", or "+oneIn(a)))
	case len(a.Values) == 1 && isSampled(a):
		sentence = fmt.Sprintf("the result of %s was %s in all %s rolls.", formula, a.Values[0].Label, words.Whole(a.Tries))
	case len(a.Values) == 1 && a.Left == 0:
		sentence = fmt.Sprintf("the result of %s is always %s.", formula, a.Values[0].Label)
	case a.Kind == analysis.TextAnswer:
		likeliest := slices.Clone(a.Values)
		slices.SortStableFunc(likeliest, func(a, b analysis.Chance) int { return cmp.Compare(b.P, a.P) })
		sentence = "the chances are " + words.Some(pick.Each(likeliest,
			func(c analysis.Chance) string {
				return pick.Either(isSampled(a), chance(a.Rate(c.P)), uncertain(c.P)) + " for " + c.Label
			}), answer.MostNamed) + "."
	default:
		sentence = fmt.Sprintf("the mean of %s is %s%s, with a standard deviation of %s. %s",
			formula, mean(a), pick.Either(exact == "", "", " (exactly "+exact+")"), words.Number.Short(a.SD), middle(a))
	}
	return sentence
}

// middle tells the range of a number, and where most rolls fall.
func middle(a analysis.Answer) string {
	low, high := a.Percentiles[0], a.Percentiles[len(a.Percentiles)-1]
	lowest, highest := a.Values[0].Label, a.Values[len(a.Values)-1].Label
	median := "The median is " + a.Percentiles[len(a.Percentiles)/2].Label
	whole := fmt.Sprintf("it runs from %s to %s", lowest, highest)
	most := fmt.Sprintf("at least %d%% of rolls fall from %s to %s", high.Percent-low.Percent, low.Label, high.Label)
	switch {
	case a.Left > 0 || isSampled(a):
		return median + ", and " + most + "."
	case low.Label == lowest && high.Label == highest:
		return median + ", and " + whole + "."
	}
	return median + "; " + whole + ", but " + most + "."
}

func (q odds) measure(a analysis.Answer) string {
	return pick.Either(a.Kind == analysis.TruthAnswer, "chance", "mean")
}

func level(a, b analysis.Answer) bool {
	if isSampled(a) || isSampled(b) {
		return !a.Differs(b)
	}
	if a.Fraction != nil && b.Fraction != nil {
		return a.Fraction.Cmp(b.Fraction) == 0
	}
	return math.Abs(a.Mean-b.Mean) <= 1e-9*math.Abs(a.Mean)
}

// ranking tells several formulas of one kind, the highest first.
func (q odds) ranking() string {
	ranked := slices.Clone(q.Answers)
	slices.SortStableFunc(ranked, func(a, b analysis.Answer) int { return cmp.Compare(b.Mean, a.Mean) })
	top := ranked[0]
	tied := pick.Filter(ranked, func(a analysis.Answer) bool { return level(a, top) })
	if len(tied) == len(ranked) {
		return q.names.With(top.Settings, fmt.Sprintf("the %s is %s for %s, %s.", q.measure(top), pick.Either(q.anySampled(), "the same within the noise", "the same"),
			pick.Either(len(ranked) == 2, "both", "all"), mean(top)))
	}
	formula := func(a analysis.Answer) string { return q.titles[a.Formula] }
	rest := pick.Each(pick.Filter(ranked, func(a analysis.Answer) bool { return !level(a, top) }),
		func(a analysis.Answer) string { return mean(a) + " for " + formula(a) })
	return q.names.With(top.Settings, fmt.Sprintf("the %s is %s for %s, at %s, against %s.", q.measure(top),
		pick.Either(len(ranked) == 2, "higher", "highest"),
		words.Some(pick.Each(tied, formula), answer.MostNamed), mean(top), words.Some(rest, answer.MostNamed)))
}

// varied tells how each formula moves over the variants, and where two cross.
func (q odds) varied() string {
	var sentences []string
	for i, formula := range q.titles[:min(len(q.titles), answer.MostNamed)] {
		answers := pick.Filter(q.Answers, func(a analysis.Answer) bool { return a.Formula == i })
		low, high := pick.Extremes(answers, func(a analysis.Answer) float64 { return a.Mean })
		switch {
		case slices.ContainsFunc(answers, func(a analysis.Answer) bool { return a.Kind == analysis.TextAnswer }):
			sentences = append(sentences, q.inFull(answers[0]), q.inFull(answers[len(answers)-1]))
		case level(low, high):
			sentences = append(sentences, fmt.Sprintf("The %s of %s is %s%s in every variant.", q.measure(low), formula,
				pick.Either(isSampled(low), "about ", ""), mean(low)))
		default:
			sentences = append(sentences, fmt.Sprintf("The %s of %s runs from %s with %s to %s with %s.",
				q.measure(low), formula, mean(low), q.names.Phrase(low.Settings), mean(high), q.names.Phrase(high.Settings)))
		}
	}
	return words.Sentences(append(q.crossings(), sentences...)...)
}

func (q odds) crossings() []string {
	var sentences []string
	for _, c := range q.Crossings[:min(len(q.Crossings), answer.MostNamed)] {
		sentences = append(sentences, fmt.Sprintf("Between %s and %s, %s overtakes %s.", q.names.Phrase(c.Before), q.names.Phrase(c.After),
			q.titles[c.Ahead], q.titles[c.Behind]))
	}
	numeric := len(q.ofKind(analysis.TextAnswer)) == 0
	if last := q.Axes[len(q.Axes)-1]; len(q.Crossings) == 0 && len(q.titles) > 1 && numeric && answer.Sweep(last) != nil {
		return []string{"The formulas do not cross as " + q.names.The(last.Key) + " changes."}
	}
	if more := len(q.Crossings) - answer.MostNamed; more > 0 {
		sentences = append(sentences, "They change places "+words.Count(more, "more time")+".")
	}
	return sentences
}
