package table

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// Section has a table for each attacker, after a sentence on the one that the variants change most.
func Section(tables []*analysis.Tables, variants int) []doc.Block {
	var blocks []doc.Block
	var finding string
	most, note := 0.0, "These chances are exact, and are for the first swing of a fight."
	for _, t := range tables {
		h := newHitTables(t)
		if len(h.variants()) == 1 {
			blocks = append(blocks, h.grid.Table(h.grid.Heading()+pick.Either(variants > 1, ", in every variant", ""),
				h.variants()[0].Cells, h.variants()[0].Best))
			continue
		}
		blocks = append(blocks, h.stackedCells(h.grid.Heading()))
		if _, variant := pick.Extremes(h.variants(), largestGap); largestGap(variant) > most {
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
	if slices.ContainsFunc(tables, func(t *analysis.Tables) bool { return len(t.Tables) > 1 && len(t.Tables) < variants }) {
		note += " Only the first few variants that differ are shown."
	}
	return slices.Concat(answer.Section("Hit tables"), pick.Either(finding == "", nil, []doc.Block{doc.Paragraph(finding)}), blocks,
		[]doc.Block{doc.Note(note)})
}
