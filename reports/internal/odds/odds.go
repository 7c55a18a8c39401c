// Package odds tells the exact chances of formulas.
package odds

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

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
	if _, cut := pick.Extremes(q.Answers, func(a analysis.Answer) float64 { return a.Left }); cut.Left > 0 {
		return doc.Note(fmt.Sprintf("Exact, apart from rounding and from open-ended rolls, which were followed until a probability of %.1e was left.", cut.Left))
	}
	return "Exact, apart from rounding."
}

func (q odds) data() doc.Object {
	data := answer.BasisData(q.Basis).With("results", doc.Each(q.Answers, q.answerData))
	return data.With("crossings", doc.Each(q.Crossings, func(c analysis.Crossing) doc.Object {
		return doc.Object{}.With("ahead", q.Formulas[c.Ahead]).With("behind", q.Formulas[c.Behind]).
			With("before", answer.SettingsData(c.Before)).With("after", answer.SettingsData(c.After))
	}))
}

func (q odds) answerData(a analysis.Answer) doc.Object {
	var fraction any
	if a.Fraction != nil {
		fraction = a.Fraction.RatString()
	}
	data := answer.ResultData(a.Settings).With("formula", q.Formulas[a.Formula]).With("label", q.titles[a.Formula]).With("words", q.Words[a.Formula]).
		With("left", a.Left).With("notes", doc.All(a.Notes))
	switch a.Kind {
	case analysis.TruthAnswer:
		return data.With("p", a.Mean).With("fraction", fraction)
	case analysis.TextAnswer:
		return data.With("outcomes", doc.Each(a.Values, func(c analysis.Chance) doc.Object {
			return doc.Object{}.With("value", c.Label).With("p", c.P)
		}))
	default:
		return data.With("mean", a.Mean).With("mean_fraction", fraction).With("sd", a.SD).
			With("percentiles", doc.Object(pick.Each(a.Percentiles, func(p analysis.Percentile) doc.Field {
				return doc.Field{Name: strconv.Itoa(p.Percent), Value: p.Value}
			}))).
			With("outcomes", doc.Each(a.Values, func(c analysis.Chance) doc.Object {
				return doc.Object{}.With("value", c.Value).With("p", c.P).With("at_least", c.AtLeast).With("at_most", c.AtMost)
			}))
	}
}

func (q odds) sheet() doc.Sheet {
	s := answer.VariantSheet(q.Axes, "formula", "value", "p", "at_least", "at_most")
	for _, a := range q.Answers {
		lead := slices.Concat(doc.All(answer.Values(a.Settings)), doc.Array{q.Formulas[a.Formula]})
		if a.Kind == analysis.TruthAnswer {
			s.Add(lead, true, a.Mean)
			continue
		}
		for _, c := range a.Values {
			if a.Kind == analysis.TextAnswer {
				s.Add(lead, c.Label, c.P)
			} else {
				s.Add(lead, c.Value, c.P, c.AtLeast, c.AtMost)
			}
		}
	}
	return s
}
