package answer

import (
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// setup tells who fights, and from where: "The party (thief and 2 guards) and the orcs start 10 feet apart."
func setup(s *analysis.Setup) string {
	if s == nil {
		return ""
	}
	sides := pick.Each(s.Sides, func(side analysis.SideSetup) string {
		groups := pick.Each(side.Groups, func(g analysis.GroupSetup) string {
			return pick.Either(g.Count == "" || g.Count == "1", g.Name, g.Count+" "+g.Name)
		})
		name := words.Name(side.Name).The()
		return name + pick.Either(len(groups) == 0 || slices.Equal(groups, []string{side.Name}), "", " ("+words.Some(groups, MostNamed)+")")
	})
	starts := pick.Each(s.Starts, func(at analysis.Start) string {
		return words.Sentences(pick.Either(at.Distance == "", "as far apart as the variant says", at.Distance+" feet apart"),
			pick.Either(at.Encounter == "", "", "at "+words.Name(at.Encounter).The()))
	})
	if len(pick.Distinct(pick.Each(s.Starts, func(at analysis.Start) string { return at.Distance }))) == 1 && s.Starts[0].Distance != "" {
		starts = []string{s.Starts[0].Distance + " feet apart"}
	}
	abreast := pick.Either(s.Frontage == "" || s.Frontage == "0", "", ", and fight "+s.Frontage+" abreast")
	return words.Capital(strings.Join(sides, " and ")) + " start " + words.Some(starts, MostNamed) + abreast + "."
}
