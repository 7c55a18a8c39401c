// Package answer has what the answers to all questions share: the [Answer] itself, the names of variants, and
// estimates as words, cells, plots and data.
//
// Each question has a package beside this one, such as run or odds, whose function Answer turns a result into one.
package answer

import (
	"cmp"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// An Answer is a result in words, tables, a plot and data, with no regard to format.
type Answer struct {
	Title string
	// Body opens with the finding.
	Body []doc.Block
	// Warnings and Assumes are sentences that bear on the result. Every format shows them.
	Warnings, Assumes []string
	// Setup says who fights and from where, if the answer is about fights.
	Setup string
	// Figure has no panels if there is nothing to plot.
	Figure chart.Figure
	// Brief is true if the finding and the plot tell enough for an article, which can then fold the tables away.
	Brief bool
	// Data and Sheet are built on demand: they have every number, and most readers want a few.
	// Sheet is nil for what is not a table.
	Data  func() doc.Object
	Sheet func() doc.Sheet
}

// New starts an answer with what its result rests on. It has the file's title, or else untitled.
func New(b analysis.Basis, untitled string) *Answer {
	names := NamesOf(b)
	return &Answer{
		Title: cmp.Or(b.Title, untitled), Setup: setup(b.Setup), Warnings: names.reworded(b, pick.Each(b.Warnings, Warning)),
		Assumes: pick.Distinct(slices.Concat(b.Assumes, names.reworded(b, b.Notes))),
	}
}

// Add appends to the body.
func (a *Answer) Add(blocks ...doc.Block) { a.Body = append(a.Body, blocks...) }

// Stopped opens the body by saying what the run did not get to.
func (a *Answer) Stopped(before string) {
	a.Body = slices.Insert(a.Body, 0, doc.Block(doc.Alert("Partial result: the run stopped before "+before+".")))
}

// AddFinding puts one more after those that open the body.
func (a *Answer) AddFinding(finding string) {
	opening := pick.Span(a.Body, func(b doc.Block) bool {
		_, alert := b.(doc.Alert)
		_, finding := b.(doc.Finding)
		return alert || finding
	})
	a.Body = slices.Insert(a.Body, opening, doc.Block(doc.Finding(finding)))
}

// AddPlot puts the answer's plot at this point of its body.
func (a *Answer) AddPlot(figure chart.Figure) {
	if a.Figure = figure; len(figure.Panels) > 0 {
		a.Add(doc.Figure{Figure: figure})
	}
}

// RestsOn is the set-up, and then what is assumed.
func (a *Answer) RestsOn() []string {
	return slices.Concat(pick.Either(a.Setup == "", nil, []string{a.Setup}), a.Assumes)
}

// Blocks is the body with its warnings, and then what it rests on.
func (a *Answer) Blocks() []doc.Block {
	rests := a.RestsOn()
	return slices.Concat(Warned(a.Body, a.Warnings), pick.Either(len(rests) > 0, []doc.Block{doc.Assumptions(rests)}, nil))
}

// Section puts blocks under a heading of a report.
func Section(title string, blocks ...doc.Block) []doc.Block {
	return append([]doc.Block{doc.Heading{Level: 2, Text: title}}, blocks...)
}
