package rank

import (
	"fmt"
	"slices"
	"strconv"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

const (
	// widestGrid is the most columns of a grid that is printed. The plot and the data have any.
	widestGrid = 12
	// Without detail a grid is printed only up to smallGrid choices and columns, and of a long ladder only the ends.
	smallGrid             = 6
	ladderTop, ladderFoot = 12, 4
)

func (r rankings) tables(detail bool) (blocks []doc.Block) {
	columns := len(r.Results[0].Scores[0])
	if detail || len(r.Results) == 1 && len(r.Choices) <= smallGrid && columns <= smallGrid {
		for _, v := range r.Results {
			blocks = append(blocks, r.ladder(v))
		}
		if columns > widestGrid {
			return append(blocks, doc.Note("The grid is too wide to print; the plot, CSV and JSON have it."))
		}
		for _, v := range r.Results {
			if columns > 1 {
				blocks = append(blocks, answer.Folded(r.grid(v)))
			}
		}
		return blocks
	}
	t := r.ladder(r.Results[0])
	if len(r.Results) > 1 {
		t = r.sideBySide()
	}
	rest := pick.Either(len(r.Results) > 1, "The best choices are marked. ", "") + "The plot has each pairing, and --detail every table."
	if rows := len(t.Rows); rows > answer.LongTable {
		t.Rows = slices.Delete(t.Rows, ladderTop, rows-ladderFoot)
		rest = fmt.Sprintf("These are the first %d and the last %d of %d rows. %s", ladderTop, ladderFoot, rows, rest)
	}
	return []doc.Block{t, doc.Note(rest)}
}

// sideBySide has every variant's scores, in the order of the first. A variant is a column, unless there are more of them than choices.
func (r rankings) sideBySide() doc.Table {
	title, order := r.names.Titled("Each choice's score", r.Set), r.Results[0].Ladder
	score := func(v analysis.Ranking, i int) doc.Cell {
		cell := answer.EstimateCells(words.Percent, []*analysis.Estimate{&v.Overall[i]})[0]
		cell.Strong = v.Places[i] == 1 && len(firstPlaced(v)) < len(order)
		return cell
	}
	if len(r.Results) > max(len(order), mostTold) {
		t := r.names.Table(title, r.Axes, 0)
		t.Rows = pick.Each(r.Results, func(v analysis.Ranking) []doc.Cell { return r.names.Row(v.Settings) })
		for _, i := range order {
			answer.AddColumn(&t, r.choices[i], pick.Each(r.Results, func(v analysis.Ranking) doc.Cell { return score(v, i) }))
		}
		return t
	}
	t := doc.Table{Title: title, Head: []string{"choice"}, Labels: 1}
	t.Rows = pick.Each(order, func(i int) []doc.Cell { return doc.Texts(r.choices[i]) })
	for _, v := range r.Results {
		answer.AddColumn(&t, r.names.Label(v.Settings), pick.Each(order, func(i int) doc.Cell { return score(v, i) }))
		if v.Change != nil && len(r.Results) <= mostTold {
			t.Joined = append(t.Joined, len(t.Head))
			answer.AddColumn(&t, "change", changes(v, order))
		}
	}
	return t
}

func changes(v analysis.Ranking, order []int) []doc.Cell {
	return answer.DifferenceCells(words.Percent, pick.Each(order, func(i int) *analysis.Difference { return &v.Change[i] }))
}

func (r rankings) ladder(v analysis.Ranking) doc.Table {
	t := doc.Table{Title: r.names.Titled("The ladder", slices.Concat(r.Set, v.Settings)), Head: []string{"place", "choice"}, Labels: 2}
	for _, i := range v.Ladder {
		tied := slices.ContainsFunc(v.Ladder, func(j int) bool { return j != i && v.Places[j] == v.Places[i] })
		t.Rows = append(t.Rows, doc.Texts(strconv.Itoa(v.Places[i])+pick.Either(tied, " (tie)", ""), r.choices[i]))
	}
	answer.AddColumn(&t, "score", answer.EstimateCells(words.Percent, pick.Each(v.Ladder, func(i int) *analysis.Estimate { return &v.Overall[i] })))
	if v.Change != nil {
		answer.AddColumn(&t, "change", changes(v, v.Ladder))
	}
	if v.Mix != nil {
		answer.AddColumn(&t, "mix", pick.Each(v.Ladder, func(i int) doc.Cell { return doc.Cell{Text: pick.Either(v.Mix[i] > 0, share(v.Mix[i]), "")} }))
	}
	if len(worthTaking(v)) < len(v.Ladder) {
		answer.AddColumn(&t, "outdone by", pick.Each(v.Ladder, func(i int) doc.Cell { return doc.Cell{Text: r.outdoneBy(v, i)} }))
	}
	return t
}

func (r rankings) outdoneBy(v analysis.Ranking, i int) string {
	if v.Outclassed[i] < 0 {
		return ""
	}
	return r.choices[v.Outclassed[i]]
}

// opponents names the grid's columns, and gives their order: that of the ladder if they are the choices.
func (r rankings) opponents(v analysis.Ranking) (names []string, order []int) {
	if r.mirror() {
		return r.choices, v.Ladder
	}
	for i, c := range r.Against {
		names, order = append(names, r.names.Brief(c.Settings)), append(order, i)
	}
	return names, order
}

func (r rankings) gridTitle(v analysis.Ranking) string {
	return r.names.Titled("Each row's score against each column", v.Settings)
}

func (r rankings) grid(v analysis.Ranking) doc.Table {
	t := doc.Table{Title: r.gridTitle(v), Head: []string{"choice"}, Labels: 1}
	t.Rows = pick.Each(v.Ladder, func(i int) []doc.Cell { return doc.Texts(r.choices[i]) })
	names, order := r.opponents(v)
	for _, j := range order {
		answer.AddColumn(&t, names[j], answer.EstimateCells(words.Percent, pick.Each(v.Ladder, func(i int) *analysis.Estimate {
			return pick.Either(r.mirror() && i == j, nil, &v.Scores[i][j])
		})))
	}
	return t
}
