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
	who := strings.Join(pick.Each(s.Sides, side), " and ")
	switch len(s.Sides) {
	case 0:
		who = "the two"
	case 1:
		who += " and a mirror image"
	}
	return words.Capital(who) + " start " + distances(s.Starts) + abreast + "."
}

// plainNumber is true of a number or dice, which a reader can follow without the rules.
func plainNumber(formula string) bool {
	return formula != "" && strings.Trim(formula, "0123456789d+-*/ ") == ""
}

func side(s analysis.SideSetup) string {
	s.Groups = pick.Filter(s.Groups, func(g analysis.GroupSetup) bool { return g.Count != "0" })
	counted := slices.ContainsFunc(s.Groups, func(g analysis.GroupSetup) bool { return g.Count != "1" })
	groups := pick.Each(s.Groups, func(g analysis.GroupSetup) string {
		return pick.Either(counted && plainNumber(g.Count), g.Count+" ", "") + kind(g) + words.Spaced(g.Name)
	})
	if len(groups) == 0 || slices.Equal(groups, []string{s.Name}) {
		return words.Name(s.Name).The()
	}
	return words.Name(s.Name).The() + " (" + words.Some(groups, MostNamed) + ")"
}

// kind goes before a group's name, as in "orc foes", unless the name tells it already.
func kind(g analysis.GroupSetup) string {
	if g.Wandering {
		g.Like = "wandering"
	}
	like := []rune(strings.ToLower(g.Like[strings.LastIndex(g.Like, " ")+1:]))
	// Three letters find "wolf" in "wolves".
	if strings.Contains(strings.ToLower(g.Name), string(like[:min(len(like), 3)])) {
		return ""
	}
	return words.Spaced(g.Like) + " "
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
