package reports

import (
	"cmp"
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/render"
	"tohit/reports/internal/words"
	"tohit/sim/fault"
)

// Evidence is what a balance report is made from. All but the comparison may be left out.
type Evidence struct {
	Comparison *analysis.Comparison
	// Tables are the hit tables of the weapons in play.
	Tables []*analysis.Tables
	// Replays gives the sample fight, which is the first of its stories.
	Replays *analysis.Replays
	// Rules is the baseline's rules as finally merged, in YAML.
	Rules string
}

// Balance writes a whole balance report, as one [HTML] page or as [Markdown] with PNG plots.
// The files are named after name, the scenario's path. The first is the page.
func Balance(name string, e Evidence, format Format, o Origin) ([]File, error) {
	a, err := newArticle(name, format)
	if err != nil {
		return nil, err
	}
	r := newRun(e.Comparison)
	if r.empty() {
		return nil, fault.New("no fight was finished, so there is nothing to report")
	}
	title := cmp.Or(r.Title, a.stem)
	blocks := slices.Concat(
		[]doc.Block{doc.Heading{Level: 1, Text: title}}, r.alerts(), r.findings(),
		r.winSection(), tableSection(e.Tables), r.lengthSection(), r.lossSection(), sampleSection(e.Replays), e.rulesSection(o),
	)
	if format == HTML {
		text, err := page(title, blocks)
		return a.files(text), err
	}
	blocks, err = a.illustrate(blocks)
	return a.files(render.Markdown(blocks)), err
}

func section(title string, blocks ...doc.Block) []doc.Block {
	return append([]doc.Block{doc.Heading{Level: 2, Text: title}}, blocks...)
}

func (r run) plot(title string, panels ...chart.Panel) doc.Figure {
	return doc.Figure{Figure: r.framed(title, panels...)}
}

func (r run) winSection() []doc.Block {
	return slices.Concat(
		section(either(len(r.Outcomes) > 1, "The variants compared", "Who wins"), r.plot("Who wins", r.winPanels()...), r.metricTable("", r.endingMetrics(0))),
		r.measureTables(), r.effectTables(len(r.Effects) <= longTable), []doc.Block{r.method(0)},
	)
}

// longTable is the most rows that a report shows unasked.
const longTable = 24

func foldedIfLong(t doc.Table) doc.Block {
	return either[doc.Block](len(t.Rows) > longTable, folded(t), t)
}

func tableSection(tables []*analysis.Tables) []doc.Block {
	if len(tables) == 0 {
		return nil
	}
	blocks := section("Hit tables")
	for _, t := range tables {
		if len(tables) > 1 {
			blocks = append(blocks, doc.Heading{Level: 3, Text: grid{t.Layout}.heading()})
		}
		blocks = append(blocks, quietly(Table(t, Origin{}).body)...)
	}
	return blocks
}

// quietly turns findings into plain paragraphs, so that the report's own stands alone.
func quietly(body []doc.Block) []doc.Block {
	return each(body, func(b doc.Block) doc.Block {
		if finding, ok := b.(doc.Finding); ok {
			return doc.Paragraph(finding)
		}
		return b
	})
}

func (r run) lengthSection() []doc.Block {
	shortest, longest := extremes(r.Outcomes, func(o analysis.Outcome) float64 { return o.Rounds.Value })
	sentence := length(shortest.Rounds)
	if from, to := sampled(words.Number, shortest.Rounds), sampled(words.Number, longest.Rounds); from.Value != to.Value {
		sentence = fmt.Sprintf("On average, fights last from %s with %s to %s with %s.", from.Of("rounds"), named(shortest.Settings), to.Of(""), named(longest.Settings))
	}
	return section("How long fights last", doc.Paragraph(words.Sentences(sentence, r.stalemates())),
		r.plot("Fight length", r.lengthPanel()), foldedIfLong(r.metricTable("", []metric{roundsMetric()})))
}

func (r run) lossSection() []doc.Block {
	return section("Losses", doc.Paragraph(r.losses()), foldedIfLong(r.lossTable()), foldedIfLong(r.swingTable()), folded(r.weaponTable()))
}

// losses tells which group of each side loses the largest share of itself in the baseline.
func (r run) losses() string {
	base := r.Outcomes[0]
	var sentences []string
	for side := range base.Sides {
		groups := filter(base.Groups, func(g analysis.Group) bool { return g.Side == side && g.Size.Value > 0 })
		if len(groups) == 0 {
			continue
		}
		_, g := extremes(groups, func(g analysis.Group) float64 { return g.Down.Value / g.Size.Value })
		group := words.Name(g.Name)
		sentence := fmt.Sprintf("%s %s a fight", group.Does("lose"), sampled(words.Number, g.Down).Of("of "+words.Number.Short(g.Size.Value)))
		switch {
		case g.Down.Value == 0:
			sentence = r.name(side).The() + " never had anyone down"
		case g.Size.NoSpread && g.Size.Value == 1:
			sentence = fmt.Sprintf("%s in %s", group.Does("fall"), percent(g.Down).Of("of fights"))
		}
		if len(groups) > 1 && g.Down.Value > 0 {
			sentence += ", the largest share seen in " + r.name(side).The()
		}
		sentences = append(sentences, under(either(len(sentences) == 0, base.Settings, nil), sentence+"."))
	}
	return words.Sentences(sentences...)
}

func sampleSection(r *analysis.Replays) []doc.Block {
	if r == nil || len(r.Stories) == 0 {
		return nil
	}
	story := r.Stories[0]
	rounds := narrate(story.Events)
	if len(story.Events) > 2*longTable {
		rounds = []doc.Block{doc.Fold{Summary: "Blow by blow", Blocks: rounds}}
	}
	return append(section("A sample fight", doc.Paragraph(ending(story, r.Fight)+" Rolls are before any bonus.")), rounds...)
}

func (e Evidence) rulesSection(o Origin) []doc.Block {
	assumes := slices.Concat(e.Comparison.Assumes, e.Comparison.Notes)
	for _, t := range e.Tables {
		assumes = slices.Concat(assumes, t.Assumes, t.Notes)
	}
	blocks := section("Assumptions and rules")
	if len(assumes) > 0 {
		blocks = append(blocks, doc.List{Items: distinct(assumes)})
	}
	if e.Rules != "" {
		blocks = append(blocks, doc.Fold{Summary: "The rules in full", Blocks: []doc.Block{doc.Code{Language: "yaml", Text: e.Rules}}})
	}
	return append(append(blocks, closing(nil, o.Command)...), o.colophon())
}
