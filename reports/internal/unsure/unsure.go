// Package unsure tells whether the answer of a run rests on a number that was guessed.
package unsure

import (
	"cmp"
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

const title = "Does the answer rest on a guess?"

// AddTo adds to the answer of a run what its guesses do. The tornado becomes its plot.
func AddTo(a *answer.Answer, s *analysis.Sensitivity) {
	if s == nil {
		a.Stopped("the guesses were tried")
		return
	}
	g := guesses{s, answer.NamesOf(s.Basis)}
	a.AddFinding(g.finding())
	if len(g.told()[0].Guesses) > 0 {
		a.Add(answer.Section(title, g.details()...)...)
		a.Figure, a.Brief = g.figure(), false
	}
	data, sheet := a.Data, a.Sheet
	a.Data = func() doc.Object { return g.data(data()) }
	a.Sheet = func() doc.Sheet { return g.sheet(sheet()) }
}

// Section is the same for a report. It is empty if the file has no guess that bears on the fight.
func Section(s *analysis.Sensitivity) []doc.Block {
	if s == nil || len(s.Results[0].Guesses)+len(s.Idle) == 0 {
		return nil
	}
	g := guesses{s, answer.NamesOf(s.Basis)}
	return append(answer.Section(title, doc.Finding(g.finding())), g.details()...)
}

type guesses struct {
	*analysis.Sensitivity
	names answer.Names
}

// compares is true if the numbers are differences from the baseline, and not the win rates of a lone variant.
func (g guesses) compares() bool { return len(g.Results) > 1 }

func (g guesses) told() []analysis.Sensitive { return g.Results[min(1, len(g.Results)-1):] }

func (g guesses) unit() words.Unit { return pick.Either(g.compares(), words.Points, words.Percent) }

func (g guesses) finding() string {
	first := g.told()[0]
	idle := ""
	if len(g.Idle) > 0 {
		idle = "No value of " + words.Some(g.Idle, answer.MostNamed) + " changed a fight: check that a rule reads it, and that no choice or setting replaces it."
	}
	if len(first.Guesses) == 0 {
		return words.Sentences(pick.Either(g.Declared == 0, "The rules mark no number as a guess; give each one a range under unsure.",
			"None of the guesses in the rules changes this fight."), idle)
	}
	if !g.compares() {
		return words.Sentences(fmt.Sprintf("The guess that matters most is %s.", g.moves(first.Guesses[0])), idle)
	}
	across := "across the range of " + pick.Either(len(first.Guesses) == 1, "the one guess that bears",
		fmt.Sprintf("each of the %d guesses that bear", len(first.Guesses))) + " on this fight"
	turned := pick.Filter(g.told(), analysis.Sensitive.Flips)
	unproven := pick.Filter(g.told(), func(r analysis.Sensitive) bool { return !r.Holds() })
	var verdict string
	switch lone := len(g.told()) == 1; {
	case len(turned) > 1:
		verdict = fmt.Sprintf("The answer rests on a guess, in %d of the %d comparisons. %s", len(turned), len(g.told()), g.verdict(turned[0]))
	case len(turned) > 0:
		verdict = "The answer rests on a guess. " + g.verdict(turned[0])
	case len(unproven) > 0 && lone:
		verdict = fmt.Sprintf("No guess is seen to reverse the answer, but the change in how often %s is not clear %s.", g.wins(), across)
	case len(unproven) > 0:
		verdict = fmt.Sprintf("No guess is seen to reverse the answer, but in %d of the %d comparisons the change in how often %s is not clear %s.",
			len(unproven), len(g.told()), g.wins(), across)
	case lone:
		verdict = "No single guess reverses the answer. " + g.names.With(first.Settings, g.wins()+" "+often(first.Written.Value)+" "+across+".")
	default:
		verdict = fmt.Sprintf("No single guess reverses the answer. Each variant helps %s, or hurts, %s.", words.Name(g.Side).The(), across)
	}
	return words.Sentences(verdict, idle)
}

func (g guesses) wins() string { return words.Name(g.Side).Does("win") }

func often(change float64) string { return pick.Either(change > 0, "more often", "less often") }

// verdict says whether one variant helps or hurts whatever the guesses, or else at which values of the first that can turn it.
func (g guesses) verdict(r analysis.Sensitive) string {
	now, was := answer.Differing(r.Settings, g.Results[0].Settings)
	than := " than with " + g.names.Instead(was)
	switch {
	case r.Holds():
		return g.names.With(now, g.wins()+" "+often(r.Written.Value)+than+", whatever the guesses.")
	case !r.Flips():
		return g.names.With(now, "the change in how often "+g.wins()+" is not clear at every value of the guesses.")
	}
	m := r.Guesses[slices.IndexFunc(r.Guesses, func(m analysis.MovedGuess) bool { return m.Flips })]
	values := pick.Each(m.At, func(at string) string { return g.value(m, at) })
	where := func(way float64) string {
		var places []int
		for i, d := range m.Values {
			if d.Clear && d.Value*way > 0 {
				places = append(places, i)
			}
		}
		return cmp.Or(words.Either(words.Runs(places, values, true)), "as written")
	}
	way := pick.Either(r.Written.Value > 0, 1.0, -1)
	plural := words.Name(g.name(m)).Plural()
	return g.names.With(now, fmt.Sprintf("%s %s%s if %s %s %s, but %s if %s %s.", g.wins(), often(way), than,
		g.name(m), pick.Either(plural, "are", "is"), where(way), often(-way), pick.Either(plural, "they are", "it is"), where(-way)))
}

// leastMove is the smallest change in a win rate that is worth a row.
const leastMove = 0.001

// moving leaves out the guesses that hardly move this variant, but keeps at least one. Of many variants it keeps
// only the guess that matters most, and any that turn the answer.
func (g guesses) moving(r analysis.Sensitive) []analysis.MovedGuess {
	return append(r.Guesses[:1:1], pick.Filter(r.Guesses[1:], func(m analysis.MovedGuess) bool {
		low, high := extremes(m)
		return m.Flips || m.Values[high].Value-m.Values[low].Value >= leastMove && len(g.told()) <= answer.MostNamed
	})...)
}

func extremes(m analysis.MovedGuess) (lowest, highest int) {
	places := make([]int, len(m.Values))
	for i := range places {
		places[i] = i
	}
	return pick.Extremes(places, func(i int) float64 { return m.Values[i].Value })
}

// moves names a guess and tells how far it takes the answer.
func (g guesses) moves(m analysis.MovedGuess) string {
	low, high := extremes(m)
	at := func(i int) string {
		return answer.Sampled(g.unit(), m.Values[i].Estimate).Brief(pick.Either(g.compares(), "points", "")) + " at " + g.value(m, m.At[i])
	}
	what := pick.Either(g.compares(), "the change in ", "") + words.Name(g.Side).Possessive() + " win rate"
	return fmt.Sprintf("%s, which takes %s from %s to %s", g.name(m), what, at(low), at(high))
}

func (g guesses) details() (blocks []doc.Block) {
	if len(g.told()[0].Guesses) == 0 {
		return nil
	}
	if g.compares() && len(g.told()) <= answer.MostNamed {
		blocks = append(blocks, doc.List{Items: pick.Each(g.told(), func(r analysis.Sensitive) string {
			// The finding has told the verdict on a lone difference.
			return words.Sentences(pick.Either(len(g.told()) == 1, "", g.verdict(r)), "The guess that matters most is "+g.moves(r.Guesses[0])+".")
		})})
	}
	return append(blocks, doc.Figure{Figure: g.figure()}, answer.Folded(g.table()), doc.Note(g.method()))
}

func (g guesses) method() string {
	return "Guesses move one at a time, so several wrong at once could do more. Those that matter least are not listed. " +
		pick.Either(g.Fights == 0, "Exact at each value.", fmt.Sprintf("From %s at each value, seed %d.", words.Count(g.Fights, "fight"), g.Seed))
}
