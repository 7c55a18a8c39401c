package book

import (
	"slices"
	"strings"
)

func (a Action) isMultiattack() bool {
	return strings.HasPrefix(strings.ToLower(a.Name), "multiattack")
}

// routines finds the attacks of a Multiattack, and reports whether they are all that it says.
func (a Action) routines(attacks []Attack) (routines [][]Attack, whole bool) {
	lists, whole := a.Routines, true
	if lists == nil {
		lists = a.listed()
		whole = !goesOn().MatchString(a.Text)
	}
	// As in "two attacks, only one of which can be a bite".
	_, limit, _ := strings.Cut(a.Text, ", only ")
	for _, names := range lists {
		var routine []Attack
		for _, name := range names[:min(len(names), MaxAttacks)] {
			name = bareName(name)
			at := slices.IndexFunc(attacks, func(a Attack) bool { return a.Name == name })
			if at < 0 && a.Routines == nil {
				at = slices.IndexFunc(attacks, func(a Attack) bool {
					anyMelee := (name == "" || name == "melee" || name == "weapon") && !a.Missile && overlap(a.Name, limit) == 0
					return overlap(a.Name, name) > 0 || anyMelee || name == "ranged" && a.Missile
				})
			}
			if at >= 0 {
				routine = append(routine, attacks[at])
			} else if a.Routines == nil {
				whole = false
			}
		}
		if len(routine) > 0 && len(routines) < MaxAttacks {
			routines = append(routines, routine)
		}
	}
	return routines, whole
}

var sameWording = strings.NewReplacer("can make ", "makes ", "—", ":", "--", ":", "attacks, one with", ": one with", ", either with", " with")

// listed reads the first routine that the sentences of a Multiattack give.
func (a Action) listed() [][]string {
	_, sentence, _ := strings.Cut(sameWording.Replace(strings.ToLower(a.Text)), "makes ")
	sentence, _, _ = strings.Cut(sentence, ". ")
	if _, each, found := strings.Cut(sentence, ":"); found {
		sentence, _, _ = strings.Cut(each, ":")
	}
	sentence, _, _ = strings.Cut(sentence, " or ")
	sentence, _, _ = strings.Cut(sentence, ", only ")
	var names []string
	for _, m := range uses().FindAllStringSubmatch(sentence, MaxAttacks) {
		count, _ := whole(m[1])
		names = append(names, slices.Repeat([]string{m[2] + m[3] + m[4]}, max(count, slices.Index(numbers, m[1])+1))...)
	}
	return [][]string{names}
}
