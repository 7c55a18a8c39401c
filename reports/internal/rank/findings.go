package rank

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func (r rankings) findings(detail bool) (blocks []doc.Block) {
	if len(r.Results) > mostTold && !detail {
		return []doc.Block{doc.Finding(r.summary())}
	}
	var points []string
	for _, v := range r.Results {
		blocks = append(blocks, doc.Finding(words.Sentences(r.names.With(v.Settings, r.best(v)), r.movers(v), r.breadth(v))))
		// Where nothing is clear, the rest would only be noise.
		if len(firstPlaced(v)) == len(v.Ladder) && len(v.Circles) == 0 {
			continue
		}
		told := pick.Filter([]string{r.outclassed(v), r.circles(v), r.mix(v)}, func(s string) bool { return s != "" })
		if len(r.Results) == 1 {
			points = pick.Each(told, words.Capital)
		} else {
			points = append(points, words.Sentences(r.names.With(v.Settings, told[0]), words.Sentences(pick.Each(told[1:], words.Capital)...)))
		}
	}
	if len(points) > 0 {
		blocks = append(blocks, doc.List{Items: points})
	}
	return blocks
}

func (r rankings) named(choices []int) string {
	return words.Some(pick.Each(choices, func(i int) string { return r.spoken[i] }), answer.MostNamed)
}

func firstPlaced(v analysis.Ranking) []int {
	return pick.Filter(v.Ladder, func(i int) bool { return v.Places[i] == 1 })
}

func worthTaking(v analysis.Ranking) []int {
	return pick.Filter(v.Ladder, func(i int) bool { return v.Outclassed[i] < 0 })
}

// summary tells how often each choice comes first, among many variants.
func (r rankings) summary() string {
	var clauses []string
	for _, i := range r.Results[0].Ladder {
		if n := len(pick.Filter(r.Results, func(v analysis.Ranking) bool { return v.Places[i] == 1 })); n > 0 {
			clauses = append(clauses, fmt.Sprintf("%s (in %s)", r.spoken[i], pick.Either(n == len(r.Results), "all", strconv.Itoa(n))))
		}
	}
	fewest, most := pick.Extremes(r.Results, func(v analysis.Ranking) float64 { return float64(len(worthTaking(v))) })
	breadth := fmt.Sprintf("Each variant leaves %s worth taking.", words.Count(len(worthTaking(most)), "choice"))
	if len(worthTaking(fewest)) < len(worthTaking(most)) {
		breadth = fmt.Sprintf("The number of choices worth taking runs from %d with %s to %d with %s.",
			len(worthTaking(fewest)), r.names.Phrase(fewest.Settings), len(worthTaking(most)), r.names.Instead(most.Settings))
	}
	return fmt.Sprintf("Of the %d variants, first place is taken or shared by %s. %s", len(r.Results), words.Some(clauses, answer.MostNamed), breadth)
}

func (r rankings) best(v analysis.Ranking) string {
	first, last := firstPlaced(v), v.Ladder[len(v.Ladder)-1]
	where := pick.Either(r.mirror(), "against the others", pick.Either(len(r.Against) > 1, "over the encounters", ""))
	top, bottom := answer.Percent(v.Overall[first[0]]).Of(where), answer.Percent(v.Overall[last]).Of("")
	lowest := fmt.Sprintf("Last comes %s, with %s.", r.spoken[last], bottom)
	switch {
	case len(first) == len(v.Ladder):
		return fmt.Sprintf("no choice is clearly best. The scores run from %s for %s to %s for %s, a gap that is within the noise.",
			top, r.spoken[first[0]], bottom, r.spoken[last])
	case len(first) > 1:
		return fmt.Sprintf("the best choices are %s, too close to tell apart; %s scores %s. %s", r.named(first), r.spoken[first[0]], top, lowest)
	}
	return fmt.Sprintf("the best choice is %s, which scores %s. %s", r.spoken[first[0]], top, lowest)
}

// movers tells who rises and who falls most from the first variant.
func (r rankings) movers(v analysis.Ranking) string {
	if v.Change == nil {
		return ""
	}
	than := r.names.Instead(r.Results[0].Settings)
	var clauses []string
	for _, way := range []float64{1, -1} {
		those := pick.Filter(v.Ladder, func(i int) bool { return v.Change[i].Clear && way*v.Change[i].Value > 0 })
		if len(those) == 0 {
			continue
		}
		_, most := pick.Extremes(those, func(i int) float64 { return way * v.Change[i].Value })
		clauses = append(clauses, fmt.Sprintf("%s %s%s by %s", r.spoken[most], pick.Either(way > 0, "rises", "falls"),
			pick.Either(len(those) > 1, " most,", ""), answer.Points(v.Change[most], "")))
	}
	if len(clauses) == 0 {
		return fmt.Sprintf("No choice clearly rises or falls from where it was with %s: %s.", than, answer.RulesOut(v.Change...))
	}
	return fmt.Sprintf("Compared with %s, %s.", than, strings.Join(clauses, ", and "))
}

// breadth tells whether a variant leaves more choices worth taking than the first.
func (r rankings) breadth(v analysis.Ranking) string {
	now, was := len(worthTaking(v)), len(worthTaking(r.Results[0]))
	switch {
	case v.Change == nil:
		return ""
	case now == was:
		return fmt.Sprintf("The number of choices worth taking stays at %d.", now)
	}
	return fmt.Sprintf("It leaves %s choices worth taking: %d instead of %d.", pick.Either(now > was, "more", "fewer"), now, was)
}

func (r rankings) outclassed(v analysis.Ranking) string {
	worth := worthTaking(v)
	never := pick.Filter(v.Ladder, func(i int) bool { return v.Outclassed[i] >= 0 })
	if len(never) == 0 {
		return "no choice can be written off: each is level with those above it, or may do better " +
			pick.Either(r.mirror(), "against some opponent.", "in some encounter.")
	}
	verdict, better := r.named(never)+pick.Either(len(never) > 1, " are ", " is ")+"never worth taking", "for each, another choice does"
	if len(never) > answer.MostNamed && len(worth) < len(never) {
		verdict, better = "only "+r.named(worth)+" can be worth taking", "for each of the rest, some choice does"
	}
	by := pick.Distinct(pick.Each(never, func(i int) int { return v.Outclassed[i] }))
	if len(by) == 1 && len(never) <= answer.MostNamed {
		better = r.spoken[by[0]] + " does"
	}
	return fmt.Sprintf("%s: %s better overall, and about as well or better %s.", verdict, better,
		pick.Either(r.mirror(), "against every opponent", "in every encounter"))
}

func (r rankings) circles(v analysis.Ranking) string {
	if len(v.Circles) == 0 {
		return ""
	}
	told := pick.Each(v.Circles[:min(len(v.Circles), mostCircles)], func(c [3]int) string {
		return fmt.Sprintf("%s beats %s, which beats %s, which beats %[1]s", r.spoken[c[0]], r.spoken[c[1]], r.spoken[c[2]])
	})
	return "there " + pick.Either(len(told) > 1, "are circles: ", "is a circle: ") + strings.Join(told, "; ") + "."
}

func (r rankings) mix(v analysis.Ranking) string {
	if v.Mix == nil {
		return ""
	}
	taken := pick.Filter(v.Ladder, func(i int) bool { return v.Mix[i] > 0 })
	slices.SortStableFunc(taken, func(i, j int) int { return cmp.Compare(v.Mix[j], v.Mix[i]) })
	if len(taken) == 1 {
		return "players would all settle on " + r.spoken[taken[0]] + "."
	}
	return "players would settle on a mix of " +
		words.Some(pick.Each(taken, func(i int) string { return r.spoken[i] + " (" + share(v.Mix[i]) + ")" }), answer.MostNamed) +
		"; the shares are rough."
}

// share is a part of the mix, which is known too roughly for decimals.
func share(v float64) string {
	return pick.Either(v > 0 && v < 0.005, "<1", words.Fixed(100*v, 0)) + "%"
}
