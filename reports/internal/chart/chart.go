// Package chart draws results as pictures.
//
// A [Figure] is plain data: a title and one or more panels, each of which is [Intervals], [Lines], a
// [HeatMap] or a [Distribution]. [Render] lays it out at the width of a blog's column, as tall as its
// content needs, and writes PNG, SVG or PDF.
//
// Panels put shapes and labels on a sheet, top to bottom, and the finished sheet is painted on one of
// gonum/plot's canvases. Its Plot type is not used: that needs the height before the content, cannot wrap a
// long name, and parses twelve fonts whenever the program starts.
//
// Any data can be drawn. A number that is NaN or infinite is left out, a panel with nothing in it says so,
// text is never read as markup, and what is too much to read is thinned with a note that says how.
package chart

// A Figure is one picture.
type Figure struct {
	Title string
	// Subtitle goes under the title, and Note in small print at the foot.
	Subtitle, Note string
	// Panels are drawn one under another.
	Panels []Panel
}

// A Panel is one plot of a figure: [Intervals], [Lines], [HeatMap] or [Distribution].
type Panel interface {
	draw(s *sheet)
}

// A Unit says how numbers are written.
type Unit int

// Percent and Points take fractions: 0.25 is written 25%, or +25 (percentage points).
const (
	Number Unit = iota
	Percent
	Points
)

// An Axis names a scale of numbers. The unit is added to the label where the ticks do not show it.
type Axis struct {
	Label string
	Unit  Unit
}

// An Estimate is a value and its interval. An exact value has Lo and Hi equal to it, or both zero.
type Estimate struct {
	Value, Lo, Hi float64
}

// A Series is a named run of estimates, one for each row or place of its panel. NaN leaves a gap.
type Series struct {
	Name   string
	Values []Estimate
}

// Intervals is a row of horizontal bars for each label, one bar a series, with intervals and values.
type Intervals struct {
	Title  string
	Axis   Axis
	Labels []string
	// Series has a legend if there are several.
	Series []Series
	// Differences draws dots about a line at zero, with signed values, instead of bars.
	Differences bool
}

// Lines is a line for each series, with its intervals as a band.
type Lines struct {
	Title string
	X, Y  Axis
	// At places the values along a numeric axis. If it is nil, Names spaces them evenly.
	At     []float64
	Names  []string
	Series []Series
	// Guides are levels of Y marked by a dashed line, such as a fair fight or no difference.
	Guides []float64
}

// A HeatMap is a table of numbers, coloured by size.
type HeatMap struct {
	Title string
	// RowTitle and ColTitle say what Rows and Cols are values of.
	RowTitle, ColTitle string
	Rows, Cols         []string
	// Cells is a list of rows. A cell that is NaN, infinite or absent is drawn as missing.
	Cells [][]float64
	// Scale says what the cells are. A figure's maps with the same one share their colours.
	Scale Axis
	// Diverging colours by sign and size about zero, for differences.
	Diverging bool
	// Marked, if not nil, has the shape of Cells and outlines some, such as the best of each column.
	Marked [][]bool
}

// A Distribution is the chance of each outcome, as bars, or as curves if there are many.
type Distribution struct {
	Title string
	// X says what the outcomes are. Y defaults to "Chance", or "Chance of at least this".
	X, Y string
	// Names, if not nil, are outcomes that are not numbers: an outcome's Value is then an index into it.
	Names  []string
	Series []Outcomes
	// AtLeast draws the chance of each value or more.
	AtLeast bool
}

// Outcomes is one named distribution: P[i] is the chance of Values[i].
type Outcomes struct {
	Name      string
	Values, P []float64
}
