package reports

import (
	"cmp"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/replay"
	"tohit/reports/internal/run"
	"tohit/reports/internal/table"
	"tohit/reports/internal/unsure"
	"tohit/sim/fault"
)

// Evidence is what a balance report is made from. All but the comparison may be left out.
type Evidence struct {
	Comparison *analysis.Comparison
	// Unsure says whether the comparison rests on a guess.
	Unsure *analysis.Sensitivity
	// Tables are the hit tables of the weapons in play.
	Tables []*analysis.Tables
	// Replays gives the sample fight, which is the first of its stories.
	Replays *analysis.Replays
	// Rules is the baseline's rules as finally merged, in YAML.
	Rules string
}

// Balance writes a whole balance report, as one [HTML] page or as [Markdown] or [BBCode] with PNG plots.
// The files are named after name, the scenario's path. The first is the page.
func Balance(name string, e Evidence, format Format, o Origin) ([]File, error) {
	a, err := newArticle(name, format)
	if err != nil {
		return nil, err
	}
	c := e.Comparison
	if c.Fights == 0 || len(c.Outcomes) == 0 {
		return nil, fault.New("no fight was finished, so there is nothing to report")
	}
	title := cmp.Or(c.Title, a.stem)
	blocks := slices.Concat(
		[]doc.Block{doc.Heading{Level: 1, Text: title}},
		answer.Warned(run.Opening(c), e.basis().Warnings), unsure.Section(e.Unsure),
		table.Section(e.Tables, len(c.Outcomes)), run.Closing(c), replay.Section(e.Replays), e.rulesSection(o),
	)
	if format == HTML {
		text, err := page(title, blocks)
		return a.files(text), err
	}
	text, err := a.illustrate(blocks)
	return a.files(text), err
}

func (e Evidence) rulesSection(o Origin) []doc.Block {
	assumes := e.basis().RestsOn()
	blocks := answer.Section("Assumptions and rules")
	if len(assumes) > 0 {
		blocks = append(blocks, doc.List{Items: assumes})
	}
	if e.Rules != "" {
		blocks = append(blocks, doc.Fold{Summary: "The rules in full", Blocks: []doc.Block{doc.Code{Language: "yaml", Text: e.Rules}}})
	}
	return append(append(blocks, o.command()...), o.colophon())
}

// basis has what every part of the evidence rests on, each sentence once.
func (e Evidence) basis() *answer.Answer {
	all := answer.New(e.Comparison.Basis, "")
	for _, t := range e.Tables {
		part := answer.New(t.Basis, "")
		all.Warnings = pick.Distinct(append(all.Warnings, part.Warnings...))
		all.Assumes = pick.Distinct(append(all.Assumes, part.Assumes...))
	}
	return all
}
