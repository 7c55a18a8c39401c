package scenarios_test

import (
	"testing"

	"tohit/sim"
	"tohit/sim/event"
)

func TestDungeonCrawlIsClose(t *testing.T) {
	const fights = 2000
	g := bundledGame(t, "dungeon-crawl")
	equal(t, "warnings", len(g.Warnings()), 0)
	wins := func(settings string) float64 { return g.play(settings, fights).Wins[0].Sum / fights }
	corridor, open, saved := wins(""), wins("frontage=0"), wins("frontage=0; casting=saved")
	if corridor < 0.35 || corridor > 0.75 || open > corridor-0.2 || saved < open+0.2 {
		t.Errorf("the party wins %g in the corridor, %g in the open, and %g there with Sleep saved", corridor, open, saved)
	}
}

// The replays are followed as a referee would, and must agree with the measures of the run.
func TestDungeonCrawlKeepsItsBooks(t *testing.T) {
	const fights = 300
	g := bundledGame(t, "dungeon-crawl")
	plan := must[*sim.Plan](t)(sim.Compile(rulesOf(t, g.File, "casting=saved")))
	var deaths, sleeps, cures float64
	for fight := int64(1); fight <= fights; fight++ {
		story := must[*sim.Story](t)(plan.Replay(t.Context(), 0, 1, fight))
		died, slept, cured := story.Outcome == "monsters", false, 0
		for _, e := range story.Events {
			switch {
			case e.Kind == event.Enter && e.HP <= 0:
				t.Fatalf("in fight %d, %s goes on with %d hp", fight, e.Actor, e.HP)
			case e.Kind == event.Hit && e.Side == "monsters" && e.HP <= 0:
				died = true
			case e.Kind == event.Hit && e.Weapon == "sleep":
				slept = true
			case e.Kind == event.Hit && e.Weapon == "cure light wounds":
				cured++
			}
		}
		if cured > 2 {
			t.Errorf("in fight %d the cleric casts %d cures, but has 2 for the whole dungeon", fight, cured)
		}
		deaths, sleeps, cures = deaths+countOf(died), sleeps+countOf(slept), cures+float64(cured)
	}
	measures := g.play("casting=saved", fights).Measures
	equal(t, measures[0].Name, measures[0].Sum, deaths)
	equal(t, measures[1].Name, measures[1].Sum, sleeps)
	equal(t, "the cleric heals", cures > 0, true)
}

func countOf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func TestGhoulsVictimIsDownOrParalysedNotBoth(t *testing.T) {
	g := withAddOns(t, nil, props, "sides: {us: {x: {like: ghoul}}, them: {y: {like: straw}}}")
	victim := g.play("", gameFights).Groups[1]
	g.averages("down", victim.Stat("down"), 1-0.35*0.35*0.35) // Each of three swings hits on an 8.
	g.averages("paralysed", victim.Stat("out"), 0)
}

func TestTrollRegainsNoMoreThanItLost(t *testing.T) {
	g := withAddOns(t, nil, props, "measures: {left: y.hp}", "sides: {us: {x: {weapons: [maul]}}, them: {y: {like: troll, hp: 30, weapons: []}}}")
	g.averages("hp", firstMeasure(g.play("", gameFights)), 30-(1+2+3+4+5+6+7+8+9)/12.0)
}
