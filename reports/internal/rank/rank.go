// Package rank tells which of some choices is best, and which are never worth taking.
package rank

import (
	"fmt"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

const (
	// mostCircles is how many get a mention.
	mostCircles = 2
	// mostTold is how many variants are told one by one, unless detail is asked for.
	mostTold = 3
)

// Answer tells the ladder of each variant, and who rises and falls from the first. Without detail it keeps to about a screen.
func Answer(all *analysis.Rankings, detail bool) *answer.Answer {
	r := rankings{Rankings: all, names: answer.NamesOf(all.Basis)}
	r.choices, r.spoken = r.names.Choices(r.Choices)
	a := answer.New(r.Basis, "Which choice is best")
	a.Data, a.Sheet, a.Brief = r.data, r.sheet, !detail
	if r.Partial {
		a.Add(doc.Alert("Partial result: the run stopped after " + words.Count(r.Fights, "fight") + "."))
	}
	a.Add(r.findings(detail)...)
	a.AddPlot(r.figure())
	a.Add(r.tables(detail)...)
	a.Add(r.method())
	return a
}

type rankings struct {
	*analysis.Rankings
	names answer.Names
	// choices has the name of each for a table, and spoken for a sentence.
	choices, spoken []string
}

func (r rankings) mirror() bool { return len(r.Against) == 0 }

func (r rankings) method() doc.Note {
	fought := "The encounters are " + r.names.Cases(r.Against) + "."
	if r.mirror() {
		fought = "Every choice fights every other, given to " + pick.Either(r.Group == "", "two default creatures.",
			words.Name(r.Group).The()+" on each side.")
	}
	fights := pick.Either(r.Fewest < r.Most, words.Whole(r.Fewest)+" to ", "") + words.Count(r.Most, "fight") + " a pairing"
	if r.Fewest < r.Most {
		fights += ", most where the order was in doubt"
	}
	return doc.Note(fmt.Sprintf("%s A score is wins plus half of the draws and stalemates. From %s, seed %d; brackets and ± give "+
		"95%% intervals. Places and verdicts allow for %s (Bonferroni).", fought, fights, r.Seed, words.Count(r.Comparisons, "comparison")))
}
