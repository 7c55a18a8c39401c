package scenarios_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"tohit/scenarios"
)

// companies has, for each ruleset, a side that brings most of its rules into play. X ends each group's name.
var companies = map[string]string{
	"sns":             "{warriorX: {level: 3, ac: 6, weapons: [flail, long sword]}, thievesX: {count: 2, class: thief, level: 2, dex: 16}}",
	"chainmail":       "{pikesX: {count: 2, ac: 2, weapons: [pike]}, knivesX: {ac: 5, weapons: [dagger]}, knightX: {ac: 8}}",
	"target20":        "{fighterX: {level: 4, ac: 2}, wizardsX: {count: 2, class: wizard, level: 2}}",
	"swords-wizardry": wizardryCompany,
	"cairn":           "{heroesX: {count: 2}, archerX: {behind: 20, weapons: [bow]}, wolvesX: {like: wolf, count: 2}}",
	"fifth-edition":   "{fighterX: {level: 2}, rogueX: {class: rogue}, clericX: {class: cleric, level: 3}, wizardX: {class: wizard}, ghoulX: {like: ghoul}}",
	"pars-fortuna":    wizardryCompany,
}

const wizardryCompany = `{fighterX: {level: 3, armour: plate, weapons: [javelin, spear]},
    clericX: {class: cleric, level: 2, weapons: [cure light wounds, mace]},
    archerX: {dex: 14, behind: 20, weapons: [short bow, dagger]},
    wizardX: {class: magic-user, level: 3, behind: 20, weapons: [sleep, fireball, magic missile]},
    wolfX: {like: wolf}, ghoulX: {like: ghoul}, trollX: {like: troll}}`

// everyChoice has no settings, and then each later choice of each option.
func (g game) everyChoice() []string {
	all := []string{""}
	for _, c := range g.Controls() {
		for _, choice := range c.Choices[min(1, len(c.Choices)):] {
			all = append(all, c.Key+"="+choice)
		}
	}
	return all
}

func TestBundledRulesetsFavourNeitherSide(t *testing.T) {
	const fights = 4000
	for _, entry := range scenarios.Bundled() {
		if entry.Kind != "ruleset" {
			continue
		}
		company, ok := companies[entry.Name]
		if !ok {
			t.Fatalf("add a company for %s", entry.Name)
		}
		g := bundledGame(t, entry.Name, "distance: 80", fmt.Sprintf("sides:\n  left: %s\n  right: %s",
			strings.ReplaceAll(company, "X", "_l"), strings.ReplaceAll(company, "X", "_r")))
		variants := g.everyChoice()
		if entry.Name == "pars-fortuna" {
			variants = append(variants, "order=speed; movement=all first", "order=speed; initiative.by=group", "order=speed; initiative.by=side")
		}
		for _, settings := range variants {
			tally := g.play(settings, fights)
			left, right := tally.Wins[0].Sum, tally.Wins[1].Sum
			if math.Abs(left-right) > 4*math.Sqrt(left+right) || left+right < fights/2 {
				t.Errorf("%s with %q: the left wins %g and the right %g", entry.Name, settings, left, right)
			}
		}
	}
}
