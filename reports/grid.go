package reports

import (
	"math"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

const weaponKey = "weapon"

// A grid lays out exact cells over two axes, for tables and fits alike.
type grid struct{ analysis.Layout }

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// negligible is true of what floating point leaves when equal numbers are subtracted.
func negligible(difference float64) bool { return math.Abs(difference) < 1e-12 }

func (g grid) quantity() string {
	switch g.Show {
	case analysis.ShowHit, "":
		return "chance to hit"
	case analysis.ShowDamage:
		return "mean damage a swing"
	case analysis.ShowRoundDamage:
		return "mean damage a round"
	case analysis.ShowRoundsToKill:
		return "mean number of rounds to kill"
	case analysis.ShowNeeded:
		return "lowest roll that hits"
	}
	return either(g.Chance, "chance of ", "average ") + string(g.Show)
}

func (g grid) unit() words.Unit { return either(g.Chance, words.Percent, words.Number) }

func (g grid) inUnits() string { return either(g.Chance, ", in percentage points", "") }

// matchup names what all cells share: "thief with long sword against orc at 40 feet".
func (g grid) matchup() string {
	if g.Attacker == g.Defender && g.Attacker != "" {
		g.Defender = "another"
	}
	var parts []string
	for _, part := range [][3]string{{"", g.Attacker}, {"with ", g.Weapon}, {"against ", g.Defender}, {"at ", g.Range, " feet"}} {
		if part[1] != "" {
			parts = append(parts, strings.Join(part[:], ""))
		}
	}
	return strings.Join(parts, " ")
}

func (g grid) heading() string {
	if matchup := g.matchup(); matchup != "" {
		return words.Capital(g.quantity()) + ": " + matchup
	}
	return words.Capital(g.quantity())
}

// naming is true of a key whose values are names, and so speak for themselves.
func naming(key string) bool { return key == weaponKey || key == "attacker" || key == "defender" }

func besidesMatchup(settings []scenarios.Setting) []scenarios.Setting {
	return filter(settings, func(s scenarios.Setting) bool { return !naming(s.Key) && s.Key != "range" })
}

func axisValue(key, value string) string { return either(naming(key), value, key+"="+value) }

func (g grid) row(i int) string { return axisValue(g.RowKey, g.Rows[i]) }
func (g grid) col(i int) string { return axisValue(g.ColKey, g.Cols[i]) }

// place names a cell: "flail at defender.ac=7".
func (g grid) place(c analysis.Cell) string {
	first, second, key := g.row(c.Row), g.col(c.Col), g.ColKey
	if g.ColKey == weaponKey {
		first, second, key = second, first, g.RowKey
	}
	switch {
	case key == "defender":
		return first + " against " + second
	case g.RowKey != weaponKey && g.ColKey != weaponKey:
		return first + ", " + second
	}
	return first + either(key == "attacker", " used by ", " at ") + second
}

// value writes a cell for a sentence.
func (g grid) value(v float64) string { return g.text(v, g.decimals(analysis.Cells{{v}})) }

func (g grid) text(v float64, decimals int) string {
	switch {
	case math.IsInf(v, 1):
		return "never"
	case math.IsNaN(v):
		return "none"
	}
	return g.unit().Exact(v, decimals)
}

// decimals is how many the cells are written to: none if they are all whole numbers.
func (g grid) decimals(cells analysis.Cells) int {
	fractional := slices.ContainsFunc(slices.Concat(cells...),
		func(v float64) bool { return finite(v) && !negligible(v-math.Round(v)) })
	return either(g.Chance, 1, either(fractional, 2, 0))
}

func (g grid) all(cells analysis.Cells) []analysis.Cell {
	var all []analysis.Cell
	for i, row := range cells {
		for j, v := range row {
			all = append(all, analysis.Cell{Row: i, Col: j, Value: v})
		}
	}
	return all
}

func (g grid) table(caption string, cells analysis.Cells, best [][]bool) doc.Table {
	decimals := g.decimals(cells)
	t := g.fill(caption, cells, func(v float64) string { return g.text(v, decimals) })
	for _, c := range g.all(cells) {
		t.Rows[c.Row][1+c.Col].Strong = len(best) > 0 && best[c.Row][c.Col]
	}
	return t
}

func (g grid) differences(caption string, cells analysis.Cells) doc.Table {
	decimals := g.decimals(cells)
	return g.fill(caption, cells, func(v float64) string { return g.unit().Difference().Exact(either(negligible(v), 0, v), decimals) })
}

// fill lays out the cells of one table, or of several in turn.
func (g grid) fill(caption string, cells analysis.Cells, text func(float64) string) doc.Table {
	t := doc.Table{Caption: caption, Head: append([]string{g.RowKey + ` \ ` + g.ColKey}, g.Cols...), Labels: 1}
	deepest := either(g.Chance, 0.5, 0)
	for _, c := range g.all(cells) {
		deepest = max(deepest, either(finite(c.Value), math.Abs(c.Value), 0))
	}
	for i, row := range cells {
		t.Rows = append(t.Rows, append(doc.Texts(g.Rows[i%len(g.Rows)]), each(row, func(v float64) doc.Cell {
			return doc.Cell{Text: text(v), Shade: v / deepest}
		})...))
	}
	return t
}

// mapped is true if the cells make a heat map. A single row or column is better seen as a line or as bars.
func (g grid) mapped() bool { return len(g.Rows) > 1 && len(g.Cols) > 1 }

func (g grid) scale() chart.Axis {
	return chart.Axis{Label: words.Capital(g.quantity()), Unit: plotUnit(g.unit())}
}

func (g grid) heatMap(title string, cells analysis.Cells, best [][]bool) chart.HeatMap {
	return chart.HeatMap{
		Title: title, RowTitle: g.RowKey, ColTitle: g.ColKey, Rows: g.Rows, Cols: g.Cols,
		Cells: cells, Scale: g.scale(), Marked: best,
	}
}

func (g grid) differenceMap(title string, cells analysis.Cells) chart.HeatMap {
	m := g.heatMap(title, cells, nil)
	m.Scale, m.Diverging = chart.Axis{Label: "Difference", Unit: plotUnit(g.unit().Difference())}, true
	return m
}

func (g grid) series(name string, cells analysis.Cells) chart.Series {
	return chart.Series{Name: name, Values: each(slices.Concat(cells...), exactly)}
}

func exactly(v float64) chart.Estimate { return chart.Estimate{Value: v, Lo: v, Hi: v} }

// strip draws tables of one row or one column, a series each.
func (g grid) strip(series []chart.Series) chart.Panel {
	key, labels := g.ColKey, g.Cols
	if len(g.Rows) > 1 {
		key, labels = g.RowKey, g.Rows
	}
	if at := ordered(labels); at != nil {
		return chart.Lines{X: chart.Axis{Label: key}, Y: g.scale(), At: at, Series: series}
	}
	return chart.Intervals{Axis: g.scale(), Labels: each(labels, func(v string) string { return axisValue(key, v) }), Series: series}
}

func (g grid) data() doc.Object {
	orNull := func(s string) any { return either[any](s == "", nil, s) }
	return doc.Object{}.
		With("show", string(g.Show)).
		With("attacker", orNull(g.Attacker)).With("defender", orNull(g.Defender)).
		With("weapon", orNull(g.Weapon)).With("range", orNull(g.Range)).
		With("row_key", g.RowKey).With("col_key", g.ColKey).
		With("rows", doc.All(g.Rows)).With("cols", doc.All(g.Cols))
}

func (g grid) cellData(c analysis.Cell) doc.Object {
	return doc.Object{}.With("row", g.Rows[c.Row]).With("col", g.Cols[c.Col]).With("value", c.Value)
}

func cellsData(cells analysis.Cells) any {
	if cells == nil {
		return nil
	}
	return doc.Each(cells, doc.All)
}
