package table

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// Section draws and tabulates each attacker's tables, after a sentence on the one that the variants change most.
// Variants is how many the report compares.
func Section(tables []*analysis.Tables, variants int) []doc.Block {
	var blocks []doc.Block
	var finding string
	most := 0.0
	for _, t := range tables {
		h := newHitTables(t)
		title := h.grid.Heading() + pick.Either(variants > 1 && len(t.Tables) == 1, ", in every variant", "")
		blocks = append(blocks, doc.Figure{Figure: h.bars(title)}, answer.PlottedToo([]doc.Block{h.stackedCells(title)}))
		if why := h.whyEmpty(); why != "" {
			blocks = append(blocks, doc.Note(why))
		}
		// A chance outweighs any change in damage, since the two cannot be compared.
		weight := pick.Either(t.Chance, 1e9, 1)
		changed := pick.Filter(h.variants(), func(t analysis.Table) bool { return !h.alike(t) })
		if len(changed) == 0 {
			continue
		}
		if _, variant := pick.Extremes(changed, largestGap); finding == "" || weight*largestGap(variant) > most {
			most = weight * largestGap(variant)
			finding = "Of the changes shown, the largest is for " + words.Name(t.Attacker).The() + ". " + h.contrast(variant)
		}
	}
	if len(blocks) == 0 {
		return nil
	}
	if finding == "" && variants > 1 {
		finding = "The variants change neither the chances nor the damage of a fight's first round."
	}
	return slices.Concat(answer.Section("Hit tables"), pick.Either(finding == "", nil, []doc.Block{doc.Paragraph(finding)}), blocks,
		[]doc.Block{doc.Note("These are for the first round of a fight. Among several weapons, the best is marked.")})
}

// bars draws a row for each cell that has a number, with a bar for each variant.
func (h hitTables) bars(title string) chart.Figure {
	cells := pick.Filter(h.grid.All(h.variants()[0].Cells), func(c analysis.Cell) bool {
		return slices.ContainsFunc(h.variants(), func(t analysis.Table) bool { return answer.Finite(t.Cells[c.Row][c.Col]) })
	})
	series := pick.Each(h.variants(), func(t analysis.Table) chart.Series {
		return chart.Series{Name: h.names.Label(t.Settings), Values: pick.Each(cells, func(c analysis.Cell) chart.Estimate {
			return answer.Plotted(t.Estimate(c.Row, c.Col))
		})}
	})
	return chart.Figure{Title: title, Panels: []chart.Panel{chart.Intervals{Axis: h.grid.Scale(), Labels: pick.Each(cells, h.grid.CellName), Series: series}}}
}
