// Package why adds to the answer of a run what goes with winning and losing.
package why

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

const (
	title = "What goes with winning"
	// mostTold is how many variants are told in sentences. With more, a table has them all.
	mostTold = 2
	// mostStats is how many rolled stats get a sentence, and mostRows a row.
	mostStats, mostRows = 3, 12
)

// AddTo adds a finding, a section, a plot and data to a run's answer. With nil, it says that it was stopped first.
func AddTo(a *answer.Answer, all *analysis.Reasons) {
	if all == nil {
		a.Stopped("it could say why")
		return
	}
	w := reasons{all, answer.NamesOf(all.Basis)}
	first := w.Results[0]
	a.AddFinding(w.names.With(first.Settings, w.firsts(first)))
	a.Add(answer.Section(title)...)
	for _, r := range w.Results[:min(len(w.Results), mostTold)] {
		points := slices.Concat([]string{w.comebacks(r), w.settled(r), w.left(r)}, w.rolled(r))
		if len(w.Results) > 1 {
			points = slices.Insert(points, 0, words.Capital(w.firsts(r)))
		}
		a.Add(doc.List{Title: w.names.Titled("", r.Settings), Items: pick.Filter(points, func(s string) bool { return s != "" })})
	}
	a.AddPlot(w.figure())
	if len(w.Results) > mostTold {
		a.Add(w.table())
	}
	if t := w.rolledTable(); len(t.Rows) > 0 {
		a.Add(answer.FoldedIfLong(t))
	}
	a.Add(doc.Note(fmt.Sprintf("These are associations, not causes: a side that draws first blood may simply be the stronger one. "+
		"They come from the first %s%s, seed %d. Fights in which both sides do a thing at once are left out of its figure.",
		words.Count(w.Fights, "fight"), pick.Either(len(w.Results) > 1, " of each variant", ""), w.Seed)))
	data, sheet := a.Data, a.Sheet
	a.Data, a.Sheet, a.Brief = func() doc.Object { return w.data(data()) }, func() doc.Sheet { return w.sheet(sheet()) }, false
}

type reasons struct {
	*analysis.Reasons
	names answer.Names
}

func (w reasons) side(i int) words.Name { return words.Name(w.Sides[i]) }

func (w reasons) firsts(r analysis.Reason) string {
	var clauses []string
	if r.FirstBlood != nil {
		clauses = append(clauses, "the side that draws first blood goes on to win "+answer.Percent(*r.FirstBlood).Of("of the time"))
	}
	if r.FirstDown != nil {
		clauses = append(clauses, "the side that fells the first foe wins "+answer.Percent(*r.FirstDown).Of("of the time"))
	}
	if len(clauses) == 0 {
		return "in no fight did one side draw blood, or fell a foe, before the other."
	}
	return words.List(clauses) + "."
}

func (w reasons) comebacks(r analysis.Reason) string {
	var clauses []string
	for i, comeback := range r.Comeback {
		if comeback != nil {
			clauses = append(clauses, fmt.Sprintf("%s in %s of fights, and %s %s", w.side(i).Does("trail"), answer.Percent(*r.Behind[i]).Value,
				w.side(i).Verb("win"), answer.Percent(*comeback).Of("of those")))
		}
	}
	far := "by " + words.Percent.Short(analysis.FarBehind) + " of a side's hit points or more"
	switch len(clauses) {
	case 0:
		return "No side was seen to trail " + far + " before the last round."
	case 1:
		return "Coming back from behind (" + far + "): " + clauses[0] + "."
	}
	return "Coming back from behind (" + far + "): " + clauses[0] + "; " + clauses[1] + "."
}

func (w reasons) settled(r analysis.Reason) string {
	if r.Settled == 0 {
		return ""
	}
	return fmt.Sprintf("The outcome is as good as settled in round %d: by its end the winner has won, or is ahead on hit points, in %s.",
		r.Settled, answer.Percent(r.Ahead[r.Settled-1]).Of("of the fights that anyone wins"))
}

func (w reasons) left(r analysis.Reason) string {
	var sentences []string
	for i, hp := range r.HP {
		if hp != nil {
			standing := answer.Sampled(words.Number, *r.Standing[i])
			sentences = append(sentences, fmt.Sprintf("On average %s with %s still standing, and %s.", w.side(i).Does("win"),
				pick.Either(r.Standing[i].NoSpread, standing.Value, standing.Brief("")), answer.Percent(*hp).Of("of the hit points left")))
		}
	}
	return words.Sentences(sentences...)
}

func level(l analysis.Level) string {
	switch {
	case l.Text != "":
		return l.Text
	case l.From == l.To:
		return words.Number.Short(l.From)
	}
	return words.Number.Short(l.From) + " to " + words.Number.Short(l.To)
}

func (w reasons) rolled(r analysis.Reason) []string {
	telling := pick.Filter(r.Rolled, func(s analysis.RolledStat) bool { return s.Gap.Clear })
	if len(telling) == 0 && len(r.Rolled) > 0 {
		return []string{"Nothing that is rolled at the start clearly goes with winning."}
	}
	return pick.Each(telling[:min(len(telling), mostStats)], func(s analysis.RolledStat) string {
		low, high := s.Levels[0], s.Levels[len(s.Levels)-1]
		return fmt.Sprintf("The win rate goes with %s: %s %s on a roll of %s, and %s on %s.", w.names.The(s.Key), w.side(0).Does("win"),
			answer.Percent(low.Win).Of(""), level(low), answer.Percent(high.Win).Of(""), level(high))
	})
}
