// Package odds tells the exact chances of formulas.
package odds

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

// Answer tells the exact chance or distribution of each formula, and restates each in words.
func Answer(c *analysis.Chances) *answer.Answer {
	q := odds{c, answer.NamesOf(c.Basis), slices.Clone(c.Formulas)}
	for i, title := range c.Titles {
		q.titles[i] = cmp.Or(title, q.titles[i])
	}
	d := answer.New(c.Basis, "")
	d.Title = "The odds of " + words.Some(q.titles, answer.MostNamed)
	d.Data, d.Sheet = q.data, q.sheet
	d.Add(doc.Finding(q.finding()), q.readings())
	d.Add(q.otherReadings()...)
	d.AddPlot(q.figure())
	d.Add(q.tables()...)
	d.Add(q.longFraction()...)
	d.Add(q.method())
	for _, a := range c.Answers {
		d.Assumes = pick.Distinct(append(d.Assumes, a.Notes...))
	}
	return d
}

type odds struct {
	*analysis.Chances
	names answer.Names
	// titles has each formula's label, or else the formula.
	titles []string
}

// name tells an answer from the others.
func (q odds) name(a analysis.Answer) string {
	switch {
	case len(a.Settings) == 0:
		return q.titles[a.Formula]
	case len(q.Formulas) == 1:
		return q.names.Label(a.Settings)
	}
	return q.titles[a.Formula] + " with " + q.names.Label(a.Settings)
}

func (q odds) ofKind(kind analysis.AnswerKind) []analysis.Answer {
	return pick.Filter(q.Answers, func(a analysis.Answer) bool { return a.Kind == kind })
}

func (q odds) readings() doc.Block {
	if len(q.Formulas) == 1 {
		return doc.Paragraph("Read as: " + q.Words[0] + ".")
	}
	list := doc.List{Title: "Read as"}
	for i, formula := range q.titles {
		list.Items = append(list.Items, formula+": "+q.Words[i]+".")
	}
	return list
}

// longFraction has a lone chance's fraction, if it is too long for the finding but would not fill the screen.
func (q odds) longFraction() []doc.Block {
	const mostBits = 600
	a := q.Answers[0]
	if len(q.Answers) > 1 || a.Kind != analysis.TruthAnswer || a.Fraction == nil || a.Fraction.IsInt() ||
		fraction(a.Fraction) != "" || a.Fraction.Denom().BitLen() > mostBits {
		return nil
	}
	return []doc.Block{doc.Note(fmt.Sprintf("As a fraction it is %s / %s.", a.Fraction.Num(), a.Fraction.Denom()))}
}

func (q odds) method() doc.Note {
	if q.anySampled() {
		return doc.Note(q.sampledNote())
	}
	if _, cut := pick.Extremes(q.Answers, func(a analysis.Answer) float64 { return a.Left }); cut.Left > 0 {
		return doc.Note(fmt.Sprintf("Exact, apart from rounding and from open-ended rolls, which were followed until a probability of %.1e was left.", cut.Left))
	}
	return "Exact, apart from rounding."
}
