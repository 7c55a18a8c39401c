package chart

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"tohit/reports/internal/pick"
)

// maxCells bounds the size of a picture's file. Smaller cells than it allows could not be told apart.
const maxCells, maxCols = 12000, 110

// stack joins like maps into one, each under the last, with columns matched by name.
func stack(maps []HeatMap) HeatMap {
	title, unchanged := takeSharedTitle(maps), takeUnchangedRows(maps)
	first := maps[0]
	all := HeatMap{Title: title, RowTitle: unchanged, ColTitle: first.ColTitle, Scale: first.Scale, Diverging: first.Diverging, Even: first.Even}
	rows, place := 0, map[string]int{}
	for _, m := range maps {
		rows += len(m.Rows)
		for _, col := range m.Cols {
			if _, ok := place[col]; !ok {
				place[col], all.Cols = 0, append(all.Cols, col)
			}
		}
	}
	if !slices.ContainsFunc(maps, func(m HeatMap) bool { return !slices.IsSortedFunc(m.Cols, byNumber) }) {
		slices.SortStableFunc(all.Cols, byNumber)
	}
	for c, col := range all.Cols {
		place[col] = c
	}
	// With too many rows to name, each map keeps only its title.
	crowded := rows*barPitch > leastRoom
	if crowded && len(first.Rows) > 1 {
		all.RowTitle += "Rows of each block: " + strings.Join(first.Rows, ", ")
	}
	for _, m := range maps {
		for r, name := range m.Rows {
			cells, marks := slices.Repeat([]float64{math.NaN()}, len(all.Cols)), make([]bool, len(all.Cols))
			for c, col := range m.Cols {
				cells[place[col]], marks[place[col]] = m.cell(r, c), m.marked(r, c)
			}
			switch {
			case !crowded:
				name = strings.Trim(m.Title+": "+name, ": ")
			case r == len(m.Rows)/2:
				name = m.Title
			default:
				name = ""
			}
			all.Rows, all.Cells, all.Marked = append(all.Rows, name), append(all.Cells, cells), append(all.Marked, marks)
		}
		if len(m.Rows) > 1 {
			all.Rows, all.Cells, all.Marked = append(all.Rows, ""), append(all.Cells, nil), append(all.Marked, nil)
		}
	}
	return all
}

// takeSharedTitle removes the words with which all the maps' titles start, which would crowd out those that differ.
func takeSharedTitle(maps []HeatMap) string {
	shared := maps[0].Title
	for shared != "" && slices.ContainsFunc(maps, func(m HeatMap) bool { return !strings.HasPrefix(m.Title, shared+" ") }) {
		shared = shared[:max(strings.LastIndex(shared, " "), 0)]
	}
	if len(shared) < 16 {
		return ""
	}
	for i := range maps {
		maps[i].Title = "…" + maps[i].Title[len(shared):]
	}
	return shared + "…"
}

// takeUnchangedRows removes the rows that show no difference in any of the maps, and gives a sentence if it did.
func takeUnchangedRows(maps []HeatMap) string {
	rows := maps[0].Rows
	if !maps[0].Diverging || maps[0].Even != 0 || slices.ContainsFunc(maps, func(m HeatMap) bool { return !slices.Equal(m.Rows, rows) || m.Marked != nil }) {
		return ""
	}
	changed := pick.Filter(indices(len(rows)), func(r int) bool {
		return slices.ContainsFunc(maps, func(m HeatMap) bool {
			return slices.ContainsFunc(indices(len(m.Cols)), func(c int) bool { return m.cell(r, c) != 0 })
		})
	})
	if len(changed) == 0 || len(changed) == len(rows) {
		return ""
	}
	for i, m := range maps {
		maps[i].Rows = pick.Each(changed, func(r int) string { return rows[r] })
		maps[i].Cells = pick.Each(changed, func(r int) []float64 {
			return pick.Each(indices(len(m.Cols)), func(c int) float64 { return m.cell(r, c) })
		})
	}
	return "Only the rows that change are shown. "
}

// byNumber orders names that are numbers, and takes all others as zero.
func byNumber(a, b string) int {
	number := func(s string) float64 {
		v, _ := strconv.ParseFloat(strings.Replace(s, "−", "-", 1), 64)
		return v
	}
	return cmp.Compare(number(a), number(b))
}

// averaged merges neighbouring cells of a map that has too many, and reports whether it did.
func (p HeatMap) averaged() (HeatMap, bool) {
	groups := func(n, most int) [][]int { return slices.Collect(slices.Chunk(indices(n), (n+most-1)/most)) }
	cols := groups(len(p.Cols), maxCols)
	rows := groups(len(p.Rows), maxCells/len(cols))
	if len(rows) == len(p.Rows) && len(cols) == len(p.Cols) {
		return p, false
	}
	name := func(names []string) func([]int) string {
		return func(group []int) string { return cmp.Or(names[group[0] : group[0]+len(group)]...) }
	}
	small := p
	small.Rows, small.Cols, small.Marked = pick.Each(rows, name(p.Rows)), pick.Each(cols, name(p.Cols)), nil
	small.Cells = pick.Each(rows, func(rs []int) []float64 {
		return pick.Each(cols, func(cs []int) float64 {
			sum, n := 0.0, 0.0
			for _, r := range rs {
				for _, c := range cs {
					if v := p.cell(r, c); drawable(v) {
						sum, n = sum+v, n+1
					}
				}
			}
			return sum / n
		})
	})
	return small, true
}
