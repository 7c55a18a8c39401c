package answer

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// Cases names a set of encounters, with their weights unless those are equal.
func (n Names) Cases(cases []analysis.Case) string {
	unequal := slices.ContainsFunc(cases, func(c analysis.Case) bool { return !Negligible(c.Weight - cases[0].Weight) })
	return words.Some(pick.Each(cases, func(c analysis.Case) string {
		return n.Label(c.Settings) + pick.Either(unequal, " ("+words.Percent.Short(c.Weight)+")", "")
	}), 2*MostNamed)
}

// CasesData is a set of encounters in JSON.
func CasesData(cases []analysis.Case) doc.Array {
	return doc.Each(cases, func(c analysis.Case) doc.Object { return ResultData(c.Settings).With("weight", c.Weight) })
}
