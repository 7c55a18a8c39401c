package replay

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
)

// Section is a balance report's sample fight: the first of the stories.
func Section(r *analysis.Replays) []doc.Block {
	if r == nil || len(r.Stories) == 0 {
		return nil
	}
	story := r.Stories[0]
	rounds := narrate(story.Events)
	if len(story.Events) > 3*answer.LongTable {
		rounds = []doc.Block{doc.Fold{Summary: "Blow by blow", Blocks: rounds}}
	}
	return append(answer.Section("A sample fight", doc.Paragraph(ending(answer.NamesOf(r.Basis), story, r.Fight))), rounds...)
}
