package answer

import (
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// setup tells who fights, and from where: "The party (1 thief and 2 guards) and the orcs start 10 feet apart."
func setup(s *analysis.Setup) string {
	if s == nil {
		return ""
	}
	abreast := pick.Either(plainNumber(s.Frontage) && s.Frontage != "0", ", and fight "+s.Frontage+" abreast", "")
	return words.Capital(strings.Join(pick.Each(s.Sides, side), " and ")) + " start " + distances(s.Starts) + abreast + "."
}

// plainNumber is true of a number or dice, which a reader can follow without the rules.
func plainNumber(formula string) bool {
	return formula != "" && strings.Trim(formula, "0123456789d+-*/ ") == ""
}

func side(s analysis.SideSetup) string {
	counted := slices.ContainsFunc(s.Groups, func(g analysis.GroupSetup) bool { return g.Count != "1" })
	groups := pick.Each(s.Groups, func(g analysis.GroupSetup) string {
		return pick.Either(counted && plainNumber(g.Count), g.Count+" ", "") + words.Spaced(g.Name)
	})
	if len(groups) == 0 || slices.Equal(groups, []string{s.Name}) {
		return words.Name(s.Name).The()
	}
	return words.Name(s.Name).The() + " (" + words.Some(groups, MostNamed) + ")"
}

// distances has the feet at each encounter, or "30 or 150" where the variants differ.
func distances(starts [][]string) string {
	feet := pick.Each(starts, func(values []string) string {
		if len(values) > 3 {
			return values[0] + " to " + values[len(values)-1]
		}
		return strings.Join(values, " or ")
	})
	if len(pick.Distinct(feet)) == 1 {
		return words.Spaced(feet[0]) + " feet apart"
	}
	return words.Spaced(words.List(feet)) + " feet apart in turn"
}
