package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
		r.winSection(), r.tableSection(e.Tables), r.lengthSection(), r.lossSection(), sampleSection(e.Replays), e.rulesSection(o),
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
	var measures []doc.Block
	if panels := r.measurePanels(); len(panels) > 0 {
		measures = append(measures, r.plot("Along the way", panels...))
	}
	return slices.Concat(
		section(either(len(r.Outcomes) > 1, "The variants compared", "Who wins"), r.plot("Who wins", r.winPanels()...),
			r.metricTable("", r.endingMetrics(notable))),
		measures, r.measureTables(true), r.effectTables(len(r.Effects) <= longTable), []doc.Block{r.method(notable)},
	)
}

// longTable is the most rows that a report shows unasked.
const longTable = 24

func foldedIfLong(t doc.Table) doc.Block {
	return either[doc.Block](len(t.Rows) > longTable, folded(t), t)
}

// tableSection has a table for each attacker, after a sentence on the one that the variants change most.
func (r run) tableSection(tables []*analysis.Tables) []doc.Block {
	var blocks []doc.Block
	var finding string
	most, note := 0.0, "These chances are exact, and are for the first swing of a fight."
	for _, t := range tables {
		h := newHitTables(t)
		if len(h.variants()) == 1 {
			blocks = append(blocks, h.grid.table(h.grid.heading()+either(len(r.Outcomes) > 1, ", in every variant", ""),
				h.variants()[0].Cells, h.variants()[0].Best))
			continue
		}
		blocks = append(blocks, h.stackedCells(h.grid.heading()))
		if _, variant := extremes(h.variants(), largestGap); largestGap(variant) > most {
			most, finding = largestGap(variant),
				"Of the changes shown, the largest is for "+words.Name(t.Attacker).The()+". "+h.contrast(variant)
		}
	}
	if len(blocks) == 0 {
		return nil
	}
	if slices.ContainsFunc(tables, func(t *analysis.Tables) bool { return t.Tables[0].Best != nil }) {
		note += " Among several weapons, the likeliest to hit is marked."
	}
	if slices.ContainsFunc(tables, func(t *analysis.Tables) bool { return len(t.Tables) > 1 && len(t.Tables) < len(r.Outcomes) }) {
		note += " Only the first few variants that differ are shown."
	}
	return slices.Concat(section("Hit tables"), either(finding == "", nil, []doc.Block{doc.Paragraph(finding)}), blocks,
		[]doc.Block{doc.Note(note)})
}

func (r run) lengthSection() []doc.Block {
	shortest, longest := extremes(r.Outcomes, func(o analysis.Outcome) float64 { return o.Rounds.Value })
	sentence := length(shortest.Rounds)
	if from, to := sampled(words.Number, shortest.Rounds), sampled(words.Number, longest.Rounds); from.Value != to.Value {
		sentence = fmt.Sprintf("On average, fights last from %s with %s to %s with %s.", from.Of("rounds"),
			named(shortest.Settings), to.Of(""), named(longest.Settings))
	}
	return section("Fight length", doc.Paragraph(words.Sentences(sentence, r.stalemates())),
		r.plot(lengthTitle, r.lengthPanel("")), foldedIfLong(r.metricTable("", []metric{roundsMetric()})))
}

func (r run) lossSection() []doc.Block {
	return section("Losses", doc.Paragraph(r.losses()), foldedIfLong(r.downTable()), folded(r.lossTable()), folded(r.swingTable()),
		folded(r.weaponTable()))
}

// downTable has a column for each group, so that the variants can be compared at a glance.
func (r run) downTable() doc.Table {
	var names []string
	for _, o := range r.Outcomes {
		names = append(names, each(o.Groups, func(g analysis.Group) string { return g.Name })...)
	}
	return r.metricTable("How many of each group are down at the end, on average", each(distinct(names), func(name string) metric {
		return metric{name: name, unit: words.Number, value: func(o analysis.Outcome) *analysis.Estimate {
			if i := slices.IndexFunc(o.Groups, func(g analysis.Group) bool { return g.Name == name }); i >= 0 {
				return &o.Groups[i].Down
			}
			return nil
		}}
	}))
}

// losses tells which group of each side loses the largest share of itself in the baseline.
func (r run) losses() string {
	base := r.Outcomes[0]
	var clauses []string
	for side := range base.Sides {
		groups := filter(base.Groups, func(g analysis.Group) bool { return g.Side == side && g.Size.Value > 0 })
		if len(groups) == 0 {
			continue
		}
		_, g := extremes(groups, func(g analysis.Group) float64 { return g.Down.Value / g.Size.Value })
		group := words.Name(g.Name)
		switch {
		case g.Down.Value == 0:
			clauses = append(clauses, r.name(side).The()+" never had anyone down")
		case g.Size.NoSpread && g.Size.Value == 1:
			clauses = append(clauses, group.Does("fall")+" in "+percent(g.Down).Of("of fights"))
		default:
			clauses = append(clauses, group.Does("lose")+" "+sampled(words.Number,
				g.Down).Of("of "+words.Number.Short(g.Size.Value)+" on average"))
		}
	}
	return words.Sentences(under(base.Settings, strings.Join(clauses, ", and ")+"."),
		either(len(base.Groups) > len(base.Sides), "Those are the hardest hit on each side.", ""))
}

func sampleSection(r *analysis.Replays) []doc.Block {
	if r == nil || len(r.Stories) == 0 {
		return nil
	}
	story := r.Stories[0]
	rounds := narrate(story.Events)
	if len(story.Events) > 3*longTable {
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
