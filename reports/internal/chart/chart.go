// Package chart draws results as pictures.
//
// A [Figure] is plain data: a title and some panels. [Render] turns each panel into gonum plots, stacks
// them on a page narrow enough to read on a phone, and writes PNG, SVG or PDF.
//
// Orange means worse, and nothing else is orange. Everything given is drawn, in a bounded height: rows grow
// thin until only some have names, and too many series or like panels become one heat map. A number that is
// NaN or infinite is left out, and text is never read as markup.
package chart

// A Figure is one picture.
type Figure struct {
	Title string
	// Subtitle goes under the title, and Note in small print at the foot.
	Subtitle, Note string
	// Panels are drawn one under another.
	Panels []Panel
}

// A Panel is one plot of a figure: [Intervals], [Ladder], [Tornado], [Targets], [Lines], [HeatMap] or [Distribution].
type Panel interface {
	draw(pg *page)
	// asMap gives the same numbers in the form that holds the most.
	asMap() HeatMap
}

// A Unit says how numbers are written.
type Unit int

// Percent and Points take fractions: 0.25 is written 25%, or +25 (percentage points).
const (
	Number Unit = iota
	Percent
	Points
)

// A Direction says which way along an axis is better.
type Direction int

// Nothing is orange on an axis where Neither way is better.
const (
	Higher Direction = iota
	Lower
	Neither
)

// An Axis names a scale of numbers. The unit is added to the label where the ticks do not show it.
type Axis struct {
	Label  string
	Unit   Unit
	Better Direction
}

// An Estimate is a value and its interval. An exact value has Lo and Hi equal to it, or both zero.
type Estimate struct {
	Value, Lo, Hi float64
}

// A Series is a named list of estimates, one for each row or place of its panel. NaN leaves a gap.
type Series struct {
	Name   string
	Values []Estimate
}
