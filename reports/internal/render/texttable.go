package render

import (
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"tohit/reports/internal/doc"
)

const (
	gap      = 2
	barWidth = 30
	// narrowest is the least that wrapping leaves of a column.
	narrowest = 12
)

// A column is one column of a text table, its cells already lined up with one another.
type column struct {
	head  string
	cells []string
	// joined is true if the column must stay beside the one before.
	left, joined bool
	// body is the width of the widest cell, and width what the column is given.
	body, width int
}

// textTable fits a table to the page: first by wrapping heads, then labels, and last by splitting it.
func textTable(t doc.Table) string {
	columns := make([]*column, len(t.Head))
	for i := range columns {
		columns[i] = newColumn(t, i)
	}
	labels, numbers := columns[:t.Labels], columns[t.Labels:]
	shrink(columns, pageWidth, headFloor)
	shrink(labels, max(pageWidth-span(numbers)-gap, pageWidth/2), labelFloor)
	// Labels too many to repeat are split like the rest.
	if span(labels) > pageWidth-2*narrowest && span(columns) > pageWidth {
		labels, numbers = nil, columns
	}
	var parts []string
	room := pageWidth - span(labels) - gap
	for _, part := range splitEvenly(numbers, room) {
		// A part may have room again for the heads that were wrapped.
		fitted := map[*column]int{}
		for _, c := range part {
			fitted[c], c.width = min(c.width, room), max(c.width, width(c.head))
		}
		shrink(part, room, func(c *column) int { return fitted[c] })
		parts = append(parts, draw(slices.Concat(labels, part)))
	}
	return strings.Join(parts, "\n\n")
}

// labelFloor is how narrow a column of labels can be made without breaking any but the longest words.
func labelFloor(c *column) int {
	return min(max(longestWord(c.head), longestWord(strings.Join(c.cells, " ")), narrowest), 2*narrowest)
}

// headFloor is how narrow wrapping its head alone can make a column.
func headFloor(c *column) int { return max(c.body, min(longestWord(c.head), 2*narrowest)) }

func newColumn(t doc.Table, col int) *column {
	c := &column{head: Line(t.Head[col]), left: col < t.Labels, joined: slices.Contains(t.Joined, col)}
	texts, margins := make([]string, len(t.Rows)), make([]string, len(t.Rows))
	textWidth, marginWidth := 0, 0
	for i, row := range t.Rows {
		texts[i] = Line(row[col].Text)
		if row[col].Margin != "" {
			margins[i] = " " + Line(row[col].Margin)
		}
		if row[col].Strong {
			margins[i] += strongMark
		}
		textWidth, marginWidth = max(textWidth, width(texts[i])), max(marginWidth, width(margins[i]))
	}
	bars := hasBars(t, col)
	for i, row := range t.Rows {
		cell := texts[i] + margins[i]
		if !c.left {
			cell = padLeft(texts[i], textWidth) + padRight(margins[i], marginWidth)
		}
		if bars {
			cell += bar(row[col].Bar, barWidth)
		}
		c.cells, c.body = append(c.cells, cell), max(c.body, width(cell))
	}
	c.left = c.left || bars
	c.width = max(c.body, width(c.head), 1)
	return c
}

func longestWord(s string) int {
	longest := 1
	for word := range strings.FieldsSeq(s) {
		longest = max(longest, width(word))
	}
	return longest
}

func span(columns []*column) int {
	total := -gap
	for _, c := range columns {
		total += c.width + gap
	}
	return total
}

// shrink narrows the widest columns first, none below its floor, until they fit in room.
func shrink(columns []*column, room int, floor func(*column) int) {
	widest := 0
	for _, c := range columns {
		widest = max(widest, c.width)
	}
	for limit := min(widest, room); limit > 0 && span(columns) > room; limit-- {
		for _, c := range columns {
			c.width = min(c.width, max(limit, floor(c)))
		}
	}
}

// splitEvenly splits into no more parts than split does, without leaving the last a stub.
func splitEvenly(columns []*column, room int) [][]*column {
	parts := split(columns, room)
	for room--; len(parts) > 1 && room > narrowest; room-- {
		tighter := split(columns, room)
		if len(tighter) > len(parts) {
			break
		}
		parts = tighter
	}
	return parts
}

// split deals columns into runs that each fit in room. It gives one run even of none.
func split(columns []*column, room int) [][]*column {
	parts := [][]*column{nil}
	for i, c := range columns {
		last, need := len(parts)-1, c.width
		if i+1 < len(columns) && columns[i+1].joined {
			need = span(columns[i : i+2])
		}
		if len(parts[last]) > 0 && span(parts[last])+gap+need > room {
			parts, last = append(parts, nil), last+1
		}
		parts[last] = append(parts[last], c)
	}
	return parts
}

func draw(columns []*column) string {
	var out strings.Builder
	table := newTableWriter(&out, columns)
	// Appending strings and writing to memory cannot fail.
	table.Header(heads(columns))
	for row := range columns[0].cells {
		cells := make([]string, len(columns))
		for i, c := range columns {
			cells[i] = strings.Join(wrap(c.cells[row], c.width), "\n")
		}
		_ = table.Append(cells)
	}
	_ = table.Render()
	var trimmed []string
	for line := range strings.Lines(out.String()) {
		trimmed = append(trimmed, strings.TrimRight(line, " \n"))
	}
	return strings.Join(trimmed, "\n")
}

// heads wraps the columns' heads and sets each on the rule below them.
func heads(columns []*column) []string {
	wrapped, height := make([][]string, len(columns)), 0
	for i, c := range columns {
		wrapped[i] = wrap(c.head, c.width)
		height = max(height, len(wrapped[i]))
	}
	out := make([]string, len(columns))
	for i, head := range wrapped {
		out[i] = strings.Repeat(" \n", height-len(head)) + strings.Join(head, "\n")
	}
	return out
}

func newTableWriter(out *strings.Builder, columns []*column) *tablewriter.Table {
	aligns := make(tw.Alignment, len(columns))
	for i, c := range columns {
		if aligns[i] = tw.AlignRight; c.left {
			aligns[i] = tw.AlignLeft
		}
	}
	space := strings.Repeat(" ", gap)
	return tablewriter.NewTable(out,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders: tw.BorderNone,
			Symbols: tw.NewSymbolCustom("plain").WithRow("-").WithColumn(space).WithCenter(space),
		})),
		tablewriter.WithPadding(tw.PaddingNone),
		tablewriter.WithAlignment(aligns),
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithTrimSpace(tw.Off),
		tablewriter.WithTrimLine(tw.Off),
	)
}
