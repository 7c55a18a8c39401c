package odds

import (
	"fmt"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

var contestResults = []string{"beats", "ties", "loses"}

func (q odds) rivals(c analysis.Contest) (first, second string) {
	first, second = q.titles[q.Answers[c.First].Formula], q.titles[q.Answers[c.Second].Formula]
	if first == second {
		return "the first " + first, "the second"
	}
	return first, second
}

// contestFinding tells every contest if they are few, and otherwise the first and the last.
func (q odds) contestFinding() string {
	told := q.Contests
	if len(told) > 3 {
		told = []analysis.Contest{told[0], told[len(told)-1]}
	}
	return words.Sentences(pick.Each(told, func(c analysis.Contest) string {
		first, second := q.rivals(c)
		return q.names.With(q.Answers[c.First].Settings, fmt.Sprintf("the roll of %s beats %s %s of the time, ties %s and loses %s.",
			first, second, chance(c.Higher), chance(c.Tie), chance(c.Lower)))
	})...)
}

func (q odds) contestName(c analysis.Contest) string {
	first, second := q.rivals(c)
	return q.names.Titled(first+" vs "+second, q.Answers[c.First].Settings)
}

func (q odds) contestTable() doc.Table {
	t := q.names.Table("", q.Axes, 1, "contest", "beats", "ties", "loses", "beats or ties")
	for _, c := range q.Contests {
		first, second := q.rivals(c)
		atLeast := analysis.Estimate{Value: min(c.Higher.Value+c.Tie.Value, 1)}
		if c.Lower.Lo < c.Lower.Hi {
			atLeast.Lo, atLeast.Hi = 1-c.Lower.Hi, 1-c.Lower.Lo
		}
		t.Rows = append(t.Rows, q.names.Row(q.Answers[c.First].Settings, first+" vs "+second, chance(c.Higher), chance(c.Tie), chance(c.Lower), chance(atLeast)))
	}
	return t
}

func (q odds) contestPanel() chart.Panel {
	return chart.Intervals{
		Title: pick.Either(len(q.Contests) == 1, q.contestName(q.Contests[0]), ""),
		Axis:  chart.Axis{Label: "Chance", Unit: chart.Percent}, Labels: contestResults,
		Series: pick.Each(q.Contests, func(c analysis.Contest) chart.Series {
			return chart.Series{Name: q.contestName(c), Values: pick.Each([]analysis.Estimate{c.Higher, c.Tie, c.Lower}, answer.Plotted)}
		}),
	}
}

func (q odds) contestData(c analysis.Contest) doc.Object {
	first, second := q.Answers[c.First], q.Answers[c.Second]
	return answer.ResultData(first.Settings).With("first", q.Formulas[first.Formula]).With("second", q.Formulas[second.Formula]).
		With("higher", answer.EstimateData(c.Higher)).With("tie", answer.EstimateData(c.Tie)).With("lower", answer.EstimateData(c.Lower))
}

// otherReadings tells what each formula comes to as other rollers read it, in its first variant and its last.
func (q odds) otherReadings() []doc.Block {
	list := doc.List{Title: "As other rollers read it"}
	for i, a := range q.Answers {
		if i >= len(q.Formulas) && i < len(q.Answers)-len(q.Formulas) {
			continue
		}
		for _, other := range a.Others {
			list.Items = append(list.Items, fmt.Sprintf("%s reads %s as %s. %s", other.Roller, q.Formulas[a.Formula], other.Formula,
				q.names.With(a.Settings, tell(other.Formula, other.Answer))))
		}
	}
	return pick.Either(len(list.Items) > 0, []doc.Block{list}, nil)
}
