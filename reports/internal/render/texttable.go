package render

import (
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

const (
	gap      = 2
	barWidth = 30
	// labelWidth is what long labels are wrapped to in a table that does not fit.
	labelWidth = 24
)

// A column is one column of a text table.
type column struct {
	head  string
	cells []string
	// label is true if the cells say what a row is, and joined if the column must stay beside the one before.
	label, joined bool
	align         tw.Align
}

func columnsOf(t doc.Table) []column {
	columns := make([]column, len(t.Head))
	for i, head := range t.Head {
		c := column{head: Line(head), label: i < t.Labels, joined: slices.Contains(t.Joined, i), align: tw.AlignRight}
		if c.label || hasBars(t, i) {
			c.align = tw.AlignLeft
		}
		margins := pick.Each(t.Rows, func(row []doc.Cell) string {
			return Line(strings.TrimRight(" "+row[i].Margin, " ")) + pick.Either(row[i].Strong, strongMark, "")
		})
		// Margins of one width keep the numbers' last digits in line.
		to := widest(margins)
		for j, row := range t.Rows {
			c.cells = append(c.cells, Line(row[i].Text)+margins[j]+strings.Repeat(" ", to-width(margins[j]))+bar(row[i].Bar, barWidth))
		}
		columns[i] = c
	}
	return columns
}

// widest is the width of the longest line in texts.
func widest(texts []string) (most int) {
	for line := range strings.SplitSeq(strings.Join(texts, "\n"), "\n") {
		most = max(most, width(line))
	}
	return most
}

func span(columns []column) int {
	total := -gap
	for _, c := range columns {
		total += max(widest(c.cells), widest([]string{c.head})) + gap
	}
	return total
}

// narrowed wraps the head to the width of the cells, or to limit if that is more.
func (c column) narrowed(limit int) column {
	c.head = wrap(c.head, max(limit, widest(c.cells)))
	return c
}

func (c column) narrowest() column {
	if c.label {
		c.cells = pick.Each(c.cells, func(cell string) string { return wrap(cell, labelWidth) })
	}
	return c.narrowed(0)
}

// fitted wraps heads no more than it takes to fit the page, and then long labels too.
func fitted(columns []column) []column {
	wrapped := columns
	for limit := pageWidth / 2; limit > -4 && span(wrapped) > pageWidth; limit -= 4 {
		wrapped = pick.Each(columns, func(c column) column { return c.narrowed(limit) })
	}
	if span(wrapped) <= pageWidth {
		return wrapped
	}
	return pick.Each(columns, column.narrowest)
}

// Fits reports whether a table fits a terminal in one piece, with a line for each row.
func Fits(t doc.Table) bool {
	return span(headsWrapped(t)) <= pageWidth
}

func headsWrapped(t doc.Table) []column {
	return pick.Each(columnsOf(t), func(c column) column { return c.narrowed(0) })
}

// textTable splits a table that cannot fit the page, which tablewriter would cut short. Each part repeats the labels.
func textTable(t doc.Table) string {
	if len(t.Head) == 0 {
		return ""
	}
	columns := columnsOf(t)
	labels, rest := columns[:t.Labels], columns[t.Labels:]
	if span(fitted(columns)) <= pageWidth {
		return draw(fitted(columns))
	}
	narrowest := func(columns []column) int {
		return span(pick.Each(columns, column.narrowest))
	}
	if narrowest(labels) > pageWidth*2/3 {
		labels, rest = nil, columns
	}
	var parts []string
	for len(rest) > 0 {
		n := 1
		for n < len(rest) && narrowest(slices.Concat(labels, rest[:n+1])) <= pageWidth {
			n++
		}
		if n > 1 && n < len(rest) && rest[n].joined {
			n--
		}
		parts, rest = append(parts, draw(fitted(slices.Concat(labels, rest[:n])))), rest[n:]
	}
	return strings.Join(parts, "\n\n")
}

func draw(columns []column) string {
	var out strings.Builder
	space := strings.Repeat(" ", gap)
	table := tablewriter.NewTable(&out,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders: tw.BorderNone,
			Symbols: tw.NewSymbolCustom("plain").WithRow("-").WithColumn(space).WithCenter(space),
		})),
		tablewriter.WithPadding(tw.PaddingNone),
		tablewriter.WithAlignment(pick.Each(columns, func(c column) tw.Align { return c.align })),
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithTrimSpace(tw.Off),
		tablewriter.WithTrimLine(tw.Off),
	)
	// Heads sit on the rule below them.
	breaks := func(c column) int { return strings.Count(c.head, "\n") }
	most := slices.Max(pick.Each(columns, breaks))
	table.Header(pick.Each(columns, func(c column) string { return strings.Repeat(" \n", most-breaks(c)) + c.head }))
	// Appending strings and writing to memory cannot fail.
	for row := range columns[0].cells {
		_ = table.Append(pick.Each(columns, func(c column) string { return c.cells[row] }))
	}
	_ = table.Render()
	lines := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	return strings.Join(pick.Each(lines, func(line string) string { return strings.TrimRight(line, " ") }), "\n")
}
