package odds

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

const (
	// mostValues is how many values get a row each. Beyond it they are grouped into at most about groupedRows.
	mostValues, groupedRows = 100, 30
	// tail is the chance below which the ends of a long distribution share a row.
	tail = 0.0005
	// sideBySide is how many distributions are tabulated value by value.
	sideBySide = 4
)

func (q odds) tables() []doc.Block {
	var tables []doc.Block
	if len(q.Contests) > 0 {
		tables = append(tables, q.contestTable())
	}
	if truths := q.ofKind(analysis.TruthAnswer); len(q.Answers) > 1 && len(truths) > 0 {
		tables = append(tables, answer.Folded(q.chanceTable(truths)))
	}
	numbers := q.ofKind(analysis.NumberAnswer)
	if len(q.Answers) > 1 && len(numbers) > 0 {
		tables = append(tables, q.summaryTable(numbers))
	}
	if len(numbers) > 0 && len(numbers) <= sideBySide {
		tables = append(tables, doc.Fold{Summary: "The chance of each value", Blocks: []doc.Block{q.valueTable(numbers)}})
	}
	if texts := q.ofKind(analysis.TextAnswer); len(texts) > 0 {
		tables = append(tables, answer.Folded(q.textTable(texts)))
	}
	return tables
}

// answerTable starts a table with a row for each answer.
func (q odds) answerTable(answers []analysis.Answer, head []string, cells func(analysis.Answer) []doc.Cell) doc.Table {
	several := len(q.titles) > 1
	t := q.names.Table("", q.Axes, pick.Either(several, 1, 0), slices.Concat(pick.Either(several, []string{"formula"}, nil), head)...)
	for _, a := range answers {
		t.Rows = append(t.Rows, slices.Concat(q.names.Row(a.Settings), pick.Either(several, doc.Texts(q.titles[a.Formula]), nil), cells(a)))
	}
	return answer.WithoutRepeats(t, len(q.Axes))
}

func (q odds) chanceTable(truths []analysis.Answer) doc.Table {
	if len(q.titles) == 1 || len(q.Answers) == len(q.titles) || len(truths) < len(q.Answers) {
		return q.answerTable(truths, []string{"chance", "exactly", "or", ""}, func(a analysis.Answer) []doc.Cell {
			return append(doc.Texts(mean(a), fraction(a.Fraction), oneIn(a)), doc.Cell{Bar: a.Mean})
		})
	}
	t := q.names.Table("", q.Axes, 0, q.titles...)
	for row := range slices.Chunk(truths, len(q.titles)) {
		t.Rows = append(t.Rows, q.names.Row(row[0].Settings, pick.Each(row, mean)...))
	}
	return t
}

func (q odds) summaryTable(numbers []analysis.Answer) doc.Table {
	head := append([]string{"mean", "standard deviation"}, pick.Each(numbers[0].Percentiles, func(p analysis.Percentile) string {
		return pick.Either(p.Percent == 50, "median", fmt.Sprintf("%dth pct.", p.Percent))
	})...)
	return q.answerTable(numbers, head, func(a analysis.Answer) []doc.Cell {
		labels := pick.Each(a.Percentiles, func(p analysis.Percentile) string { return p.Label })
		return append(doc.Texts(pick.Either(isSampled(a), mean(a), words.Number.Exact(a.Mean, 2)), words.Number.Exact(a.SD, 2)), doc.Texts(labels...)...)
	})
}

func textLabels(texts []analysis.Answer) []string {
	var labels []string
	for _, a := range texts {
		labels = append(labels, pick.Each(a.Values, func(c analysis.Chance) string { return c.Label })...)
	}
	return pick.Distinct(labels)
}

// textChance is how likely a named outcome is, if it can happen.
func textChance(a analysis.Answer, label string) (p float64, text string) {
	switch i := slices.IndexFunc(a.Values, func(c analysis.Chance) bool { return c.Label == label }); {
	case i < 0:
		return 0, pick.Either(isSampled(a), noneSeen, "0%")
	case isSampled(a):
		return a.Values[i].P, sampledShare(a.Values[i].P)
	case len(a.Values) == 1 && a.Left == 0:
		return 1, "100%"
	default:
		return a.Values[i].P, uncertain(a.Values[i].P)
	}
}

func (q odds) textTable(texts []analysis.Answer) doc.Table {
	labels := textLabels(texts)
	if len(texts) > 1 {
		return q.answerTable(texts, labels, func(a analysis.Answer) []doc.Cell {
			return pick.Each(labels, func(label string) doc.Cell {
				p, text := textChance(a, label)
				return doc.Cell{Text: text, Shade: p}
			})
		})
	}
	t := doc.Table{Head: []string{"result", "chance", ""}, Labels: 1}
	for _, label := range labels {
		p, text := textChance(texts[0], label)
		t.Rows = append(t.Rows, append(doc.Texts(label, text), doc.Cell{Bar: p}))
	}
	return withLongestBar(t)
}

// valueTable has the chance of each value, of at least it, and for one answer of at most it.
func (q odds) valueTable(numbers []analysis.Answer) doc.Table {
	t := doc.Table{Head: []string{"value", "exactly", "at least", "at most", ""}, Labels: 1}
	if len(numbers) > 1 {
		t.Title, t.Head = "The chance of exactly each value, and of at least that", t.Head[:1]
		for _, a := range numbers {
			t.Head, t.Joined = append(t.Head, q.name(a), "at least"), append(t.Joined, len(t.Head)+1)
		}
	}
	for _, b := range bins(numbers) {
		row := doc.Texts(b.label)
		for _, a := range numbers {
			p, within := chanceWithin(a, b.from, b.to)
			_, atLeast := chanceWithin(a, b.from, math.Inf(1))
			if row = append(row, doc.Texts(within, atLeast)...); len(numbers) == 1 {
				_, atMost := chanceWithin(a, math.Inf(-1), b.to)
				row = append(row, doc.Cell{Text: atMost}, doc.Cell{Bar: p})
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return withLongestBar(t)
}

// withLongestBar stretches the bars of the last column until one is full.
func withLongestBar(t doc.Table) doc.Table {
	last := len(t.Head) - 1
	if _, row := pick.Extremes(t.Rows, func(row []doc.Cell) float64 { return row[last].Bar }); row[last].Bar > 0 {
		longest := row[last].Bar
		for _, row := range t.Rows {
			row[last].Bar /= longest
		}
	}
	return t
}

// A bin is the values that share a row.
type bin struct {
	label    string
	from, to float64
}

// chanceWithin is how likely an answer is to fall from one value to another. Only what is certain is written 100%.
func chanceWithin(a analysis.Answer, from, to float64) (p float64, text string) {
	first := sort.Search(len(a.Values), func(i int) bool { return a.Values[i].Value >= from })
	end := sort.Search(len(a.Values), func(i int) bool { return a.Values[i].Value > to })
	for _, c := range a.Values[first:end] {
		p += c.P
	}
	switch {
	case isSampled(a):
		return p, sampledShare(p)
	case first == end:
		return 0, pick.Either(a.Left > 0 && first == len(a.Values), "<0.0001%", "0%")
	case end-first == len(a.Values) && (a.Left == 0 || math.IsInf(to, 1)):
		return 1, "100%"
	}
	return p, uncertain(p)
}

// bins gives each value of any answer a row, but merges long tails, and groups the rest if they are too many.
func bins(numbers []analysis.Answer) []bin {
	all := slices.Concat(pick.Each(numbers, func(a analysis.Answer) []analysis.Chance { return a.Values })...)
	likely := pick.Filter(all, func(c analysis.Chance) bool { return c.AtMost >= tail && c.AtLeast >= tail })
	low, high := pick.Extremes(likely, func(c analysis.Chance) float64 { return c.Value })
	slices.SortFunc(all, func(a, b analysis.Chance) int { return cmp.Compare(a.Value, b.Value) })
	all = slices.CompactFunc(all, func(a, b analysis.Chance) bool { return a.Value == b.Value })

	// Values with the same rank share a row.
	rank := func(c analysis.Chance) float64 { return c.Value }
	if len(pick.Filter(all, func(c analysis.Chance) bool { return c.Value >= low.Value && c.Value <= high.Value })) > mostValues {
		step := roundStep((high.Value - low.Value) / groupedRows)
		rank = func(c analysis.Chance) float64 { return math.Floor(c.Value / step) }
	}
	trim := len(all) > groupedRows || slices.ContainsFunc(numbers, func(a analysis.Answer) bool { return a.Left > 0 || isSampled(a) })
	below := func(c analysis.Chance) bool { return trim && rank(c) < rank(low) }
	above := func(c analysis.Chance) bool { return trim && rank(c) > rank(high) }
	var rows []bin
	for len(all) > 0 {
		from := all[0]
		n := pick.Span(all, func(c analysis.Chance) bool { return rank(c) == rank(from) || below(c) || above(from) })
		to := all[n-1]
		row := bin{from.Label + " to " + to.Label, from.Value, to.Value}
		switch {
		case n == 1:
			row.label = from.Label
		case below(from):
			row.label, row.from = to.Label+" or less", math.Inf(-1)
		case above(from):
			row.label, row.to = from.Label+" or more", math.Inf(1)
		}
		rows, all = append(rows, row), all[n:]
	}
	return rows
}

// roundStep is the least of 1, 2 and 5 times a power of ten that is no less than size.
func roundStep(size float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(size)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= size {
			return factor * power
		}
	}
	return 10 * power
}
