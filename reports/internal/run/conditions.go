package run

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// conditionTables has a row for each condition that a group had in some variant, and no table if none had any.
func (r run) conditionTables(folded bool) []doc.Block {
	seen := map[[2]string]bool{}
	r.eachCondition(func(_ analysis.Outcome, g analysis.Group, c analysis.Condition) {
		key := [2]string{g.Name, c.Name}
		seen[key] = seen[key] || c.Value > 0
	})
	t := r.names.Table("The conditions that each group had", r.Axes, 2, "group", "condition")
	var shares []*analysis.Estimate
	r.eachCondition(func(o analysis.Outcome, g analysis.Group, c analysis.Condition) {
		if seen[[2]string{g.Name, c.Name}] {
			t.Rows, shares = append(t.Rows, r.names.Row(o.Settings, g.Name, c.Name)), append(shares, &c.Estimate)
		}
	})
	if len(shares) == 0 {
		return nil
	}
	answer.AddColumn(&t, "share of fights", answer.EstimateCells(words.Percent, shares))
	t = answer.WithoutRepeats(t, len(r.Axes))
	return []doc.Block{pick.Either[doc.Block](folded, answer.Folded(t), t)}
}

func (r run) eachCondition(do func(analysis.Outcome, analysis.Group, analysis.Condition)) {
	for _, o := range r.Outcomes {
		for _, g := range o.Groups {
			for _, c := range g.Conditions {
				do(o, g, c)
			}
		}
	}
}
