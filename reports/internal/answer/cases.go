package answer

import (
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// Brief is [Names.Label] in which a bestiary entry or a weapon stands by itself: "orc", not "orc foes".
func (n Names) Brief(settings []scenarios.Setting) string {
	return strings.Join(pick.Each(settings, func(s scenarios.Setting) string {
		return pick.Either(IsNamed(s), bare(n.Unowned(s)), n.Label([]scenarios.Setting{s}))
	}), ", ")
}

// IsNamed is true of a setting whose value names a creature or weapons.
func IsNamed(s scenarios.Setting) bool { return last(s.Key) == "like" || last(s.Key) == "weapons" }

// Cases names a set of encounters, with their weights unless those are equal.
func (n Names) Cases(cases []analysis.Case) string {
	unequal := slices.ContainsFunc(cases, func(c analysis.Case) bool { return !Negligible(c.Weight - cases[0].Weight) })
	return words.Some(pick.Each(cases, func(c analysis.Case) string {
		return n.Brief(c.Settings) + pick.Either(unequal, " ("+words.Percent.Short(c.Weight)+")", "")
	}), 2*MostNamed)
}

// CasesData is a set of encounters in JSON.
func CasesData(cases []analysis.Case) doc.Array {
	return doc.Each(cases, func(c analysis.Case) doc.Object { return ResultData(c.Settings).With("weight", c.Weight) })
}
