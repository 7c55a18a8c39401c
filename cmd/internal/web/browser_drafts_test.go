//go:build browser

package web

import (
	"strings"
	"testing"
)

const twoInThree = 100.0 * 2 / 3

func TestBrowserFollowsEveryFileThatTheAnswerRead(t *testing.T) {
	b := newBench(t)
	b.write("needs.csv", "name,need\nhero,10\n")
	b.write("top.yaml", "extends: duel.yaml\ntables: {needs: needs.csv}\nset: {hero.need: 'needs[\"hero\"]'}\n")
	p := newProfile(b, b.serve()+"/")
	p.visit("file=top.yaml&fights=100000")
	p.winRate(twoInThree)
	b.write("needs.csv", "name,need\nhero,15\n")
	p.winRate(100 * 0.25 / (1 - 0.75*0.5))
	b.write("duel.yaml", strings.Replace(duel, "need: 10, quick: 0", "need: 00, quick: 0", 1))
	p.winRate(25)
	b.write("top.yaml", "extends: [duel.yaml, later.yaml]\n")
	p.await(`rules.includes("later.yaml") && text("#problems").includes("later.yaml")`)
	b.write("later.yaml", "set: {luck: blessed}\n")
	p.winRate(100)
}

func TestBrowserKeepsADraftOfEachFile(t *testing.T) {
	p := newTab(t, "file=my-game&fights=100000")
	const edited = `rules.includes("A grudge") && $('[data-key="orc.hp"] input').value === "2" && ` + settled
	p.choose("#file", "duel.yaml")
	p.edit("title: A duel", "title: A grudge")
	p.click(`[aria-label="Raise orc.hp"]`)
	p.await(edited + ` && location.hash.includes("orc.hp")`)

	p.read("history.back()")
	p.await(`$("#file").value === "my-game" && ` + settled)
	p.choose("#file", "speed-duel")
	p.shows("speed-duel")
	p.choose("#file", "duel.yaml")
	p.await(edited)
	p.reload()
	p.await(edited)
	for _, fragment := range []string{"", "file=duel.yaml"} {
		p.visit(fragment)
		p.await(edited)
	}

	p.click("#revert")
	p.click("#reset")
	p.winRate(twoInThree)
	p.reload()
	p.await(`rules.includes("title: A duel") && $("#edited").hidden`)
	p.click("#undo-edits")
	p.click("#undo-settings")
	p.await(edited)
}

func TestBrowserPointsOutAFileThatChangedUnderItsDraft(t *testing.T) {
	p := newTab(t, onDuel)
	p.edit("title: A duel", "title: A grudge")
	p.write("duel.yaml", duel+"# Saved elsewhere.\n")
	p.await(`$("#outdated").checkVisibility() && rules.includes("A grudge")`)
	p.visit(onDuel)
	p.click("#keep-edits")
	p.await(`$("#outdated").hidden && rules.includes("A grudge")`)
	p.write("duel.yaml", duel+"# Saved again.\n")
	p.click("#take-saved")
	p.await(`$("#outdated").hidden && rules.includes("Saved again")`)
	p.click("#undo-edits")
	p.await(`$("#outdated").checkVisibility() && rules.includes("A grudge")`)
}

// firstBookmark is as the first release wrote it. Its text is "extends: duel.yaml" and "title: Épée".
const firstBookmark = "file=old.yaml&view=table&set=hero.need%3D5&vary=luck%3Dplain%2Cblessed&show=damage&attacker=hero" +
	"&cols=defender.hp%3D1..2&text=eJxLrShJzUsptlJIKU3N0atMzM3hKsksyUm1UjjcWXB4ZSoXANdLDP4"

func TestBrowserOpensABookmarkOfTheFirstReleaseAndKeepsTheDraft(t *testing.T) {
	p := newTab(t, firstBookmark)
	p.shows("old.yaml --set hero.need=5 --set attacker=hero --vary luck=plain,blessed --cols defender.hp=1..2 --show damage")
	p.edit("Épée", "Sabre")
	p.visit(firstBookmark)
	p.await(`rules.includes("Épée")`)
	p.click("#undo-edits")
	p.await(`rules.includes("Sabre")`)
}
