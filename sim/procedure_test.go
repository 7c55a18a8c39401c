package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"tohit/sim"
	"tohit/sim/event"
)

// drill has every swing hit for 1, red acting first, so that a fight has only one way to go.
const drill = `
attack: {hit: true}
initiative: {phase: attacker.order}
max_rounds: 2
defaults:
  creature: {hp: 9, order: 1, weapons: [club]}
  weapon: {damage: 1}
  side: {alarmed: false}
weapons:
  club: {}
  axe: {damage: 2}
  bow: {kind: missile}
  bolt: {kind: spell, damage: 3, uses: 1}
sides:
  red: {a: {}}
  blue: {x: {order: 2}, y: {order: 2, count: 0}}
`

// tell writes a story short: "a>x:club" is a swing, "a+30" an advance, and "|" starts a round.
func tell(story *sim.Story) string {
	var words []string
	round := 0
	for _, e := range story.Events {
		if e.Round != round && e.Round > 0 && len(words) > 0 {
			words = append(words, "|")
		}
		round = e.Round
		switch who := strings.ReplaceAll(e.Actor, " ", ""); e.Kind {
		case event.Hit, event.Miss:
			words = append(words, fmt.Sprintf("%s>%s:%s%s", who, strings.ReplaceAll(e.Target, " ", ""), e.Weapon, strings.Repeat("'", max(0, e.Damage-1))))
		case event.Advance:
			words = append(words, fmt.Sprintf("%s+%d", who, e.Feet))
		case event.Retreat:
			words = append(words, fmt.Sprintf("%s-%d", who, e.Feet))
		case event.Trigger:
			words = append(words, e.Name+"!")
		case event.Encounter, event.Enter, event.Initiative, event.Order, event.Tie:
		default:
			words = append(words, who+"."+string(e.Kind))
		}
	}
	return strings.Join(append(words, "=", story.Outcome), " ")
}

// A telling is what tell must give for the drill with some settings.
type telling struct{ settings, want string }

func checkStories(t *testing.T, all map[string]telling) {
	t.Helper()
	for name, c := range all {
		t.Run(name, func(t *testing.T) {
			if got := tell(must(compile(t, drill, strings.Split(c.settings, "; ")...).Replay(t.Context(), 0, 1, 1))(t)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestProcedure(t *testing.T) {
	const idle, two = "x.weapons=[]; x.tactic=hold; y.weapons=[]; y.tactic=hold; ", "y.count=1; "
	checkStories(t, map[string]telling{
		"the down lose their turn":  {"x.hp=1", "a>x:club x.down = red"},
		"a fraction of swings":      {idle + "attack.count=3/2; max_rounds=3", "a>x:club a>x:club | a>x:club | a>x:club a>x:club = stalemate"},
		"a routine":                 {idle + "a.weapons=[[club, club, axe]]; max_rounds=1", "a>x:club a>x:club a>x:axe' = stalemate"},
		"phases split a round":      {"attack.count=2; initiative.phase=10 * swing + attacker.order; max_rounds=1", "a>x:club x>a:club a>x:club x>a:club = stalemate"},
		"closing":                   {"distance=75; x.speed=20", "a+30 x+20 | a+15 a>x:club x>a:club = stalemate"},
		"spell, missile, melee":     {idle + "a.weapons=[axe, bow, bolt]; distance=20", "a>x:bolt'' | a>x:bow = stalemate"},
		"spells compete in melee":   {idle + "a.weapons=[club, bolt, axe, bow]", "a>x:bolt'' | a>x:axe' = stalemate"},
		"charging":                  {idle + "a.weapons=[bow, club]; a.tactic=charge; distance=20; max_rounds=1", "a+10 a>x:club = stalemate"},
		"a hopeless shot":           {idle + "a.weapons=[bow, club]; distance=70; attack.hit=range < 50", "a+30 | a>x:bow = stalemate"},
		"no swing, but it advances": {idle + "distance=100; attack.count=1/2", "a+30 | a+30 = stalemate"},
		"reloading in place":        {idle + "a.weapons=[bow]; distance=50; attack.count=1/2; max_rounds=3", "a>x:bow | | a>x:bow = stalemate"},
		"when comes first":          {idle + "a.weapons=[axe, {name: club, when: round == 2}]", "a>x:axe' | a>x:club = stalemate"},
		"disruption spends a use":   {"a.weapons=[bow]; x.weapons=[bolt, bow]; distance=50", "a>x:bow x.disrupted | a>x:bow x>a:bow = stalemate"},
		"weakest, then a new one":   {idle + two + "a.target=weakest; y.hp=1; attack.count=2; max_rounds=1", "a>y:club y.down a>x:club = stalemate"},
		"nearest":                   {idle + two + "a.target=nearest; a.weapons=[bow]; x.behind=5; max_rounds=1", "a>y:bow = stalemate"},
		"first within reach":        {idle + two + "a.target=first; x.behind=5; max_rounds=1", "a>y:club = stalemate"},
		"paired":                    {idle + two + "a.count=3; a.target=paired", "a1>x:club a2>y:club a3>x:club | a1>x:club a2>y:club a3>x:club = stalemate"},
		"the count must reach":      {idle + two + "a.target=first; x.hp=1; attack.count=1 + (defender.max_hp == 1); max_rounds=1", "a>x:club x.down = stalemate"},
		"several targets":           {idle + two + "a.target=first; attack.targets=3; max_rounds=1", "a>x:club a>y:club = stalemate"},
		"exchange":                  {idle + two + "a.target=first; x.hp=3; attack.damage=exchange; max_rounds=3", "a>x:club | a>x:club' x.down | a>y:club = stalemate"},
		"the defender's weapon":     {"x.weapons=[axe]; attack.damage=defender_weapon.damage; max_rounds=1", "a>x:club' x>a:axe = stalemate"},
		"extra swings chain":        {idle + "x.count=3; x.hp=1; a.target=first; triggers.cleave={on: down, set: {extra_swings: 1}}", "a>x1:club cleave! x1.down a>x2:club cleave! x2.down a>x3:club cleave! x3.down = red"},
		"kept up":                   {idle + "x.hp=1; triggers.rally={on: down, if: round == 1, set: {defender.hp: 1}}; triggers.gloat={on: down, set: {attacker.hp: 9}}", "a>x:club rally! | a>x:club gloat! x.down = red"},
		"sets happen together":      {idle + "triggers.swap={on: hit, set: {damage: attacker.order + 1, attacker.order: damage + 2}}", "a>x:club' swap! | a>x:club''' swap! = stalemate"},
		"stats follow until set":    {idle + "defaults.creature.power=order + 1; attack.damage=attacker.power; max_rounds=3; triggers.t={on: hit, if: round < 3, set: {attacker.order: attacker.order + 1}}; triggers.u={on: hit, if: round == 2, set: {attacker.power: 1}}", "a>x:club' t! | a>x:club'' t! u! | a>x:club = stalemate"},
		"setting a word":            {idle + "defaults.creature.mood=calm; attack.damage=1 + (attacker.mood == \"angry\"); triggers.t={on: hit, if: round == 1, set: {attacker.mood: angry}}", "a>x:club t! | a>x:club' = stalemate"},
		"a phase without a weapon":  {"initiative.phase=weapon.slow; a.weapons=[{name: bolt, slow: 1}]; weapons.club.slow=2", "a>x:bolt'' x>a:club | x>a:club = stalemate"},
		"stunned":                   {"triggers.stun={on: hit, if: round == 1, set: {defender.stunned: 1}}", "a>x:club stun! x.stunned | a>x:club x>a:club = stalemate"},
		"out":                       {"triggers.sleep={on: hit, set: {defender.out: true}}", "a>x:club sleep! x.out = red"},
		"down beats out":            {"x.hp=1; triggers.sleep={on: hit, set: {defender.out: true}}", "a>x:club sleep! x.down = red"},
		"both flee at once":         {"morale={check: [round == 1], holds: false}", "a>x:club x>a:club a.flees x.flees = draw"},
		"a check fires once":        {idle + "morale={check: [true], holds: round > 0}", "a>x:club a.holds x.holds | a>x:club = stalemate"},
		"a side's stat":             {"attack.damage=1 + side.alarmed; max_rounds=1; triggers.cry={on: hit, if: attacker.order == 1, set: {enemy.alarmed: true}}", "a>x:club cry! x>a:club' = stalemate"},
		"frontage":                  {"frontage=1; a.count=2; x.count=2; x.hp=1", "a1>x1:club x1.down | a1>x2:club x2.down = red"},
		"the second rank":           {idle + "frontage=1; a.count=3; attack.ranks=2; max_rounds=1", "a1>x:club a2>x:club = stalemate"},
		"a pike before a bow":       {idle + "frontage=1; a.count=2; a.weapons=[bow, {name: club, attack: {ranks: 2}}]; max_rounds=1", "a1>x:club a2>x:club = stalemate"},
		"out from the start":        {two + "y.weapons=[]; x.out=true; max_rounds=1", "x.out | a>y:club = stalemate"},
		"out follows its formula":   {idle + "x.out=hp < 8; max_rounds=3", "a>x:club | a>x:club x.out = red"},
		"one dagger is thrown once": {idle + "distance=40; a.weapons=[club, {name: club, kind: thrown, uses: 1}]", "a>x:club | a+30 a>x:club = stalemate"},
		"all move, then all attack": {"distance=60; initiative.move_phase=attacker.order - 5; max_rounds=1", "a+30 x+20 a>x:club x>a:club = stalemate"},
		"giving ground":             {idle + "a.weapons=[bow]; attack.retreat=50; room=40", "a>x:bow a-30 | a>x:bow a-10 = stalemate"},
		"aiming at a friend":        {"x.hp=1; y.count=1; y.hp=2; a.weapons=[]; y.weapons=[]; x.weapons=[club, {name: bow, attack: {aim: ally, only: defender.hp > 0, prefer: defender.max_hp}}]; max_rounds=1", "x>y:bow = stalemate"},
		"encounters": {two + "x.hp=3; y.hp=3; a.weapons=[bolt, bow]; max_rounds=1; encounters={hall: {groups: [x]}, crypt: {groups: [y]}}; triggers.nap={on: rest, set: {self.hp: 1}}",
			"a>x:bolt'' x.down nap! | a>y:bow y>a:club a.down = blue"},
	})
}

func TestATieIsSimultaneous(t *testing.T) {
	tied := []string{"x.order=1", "initiative.roll=1", "max_rounds=1"}
	if got := play(t, drill, append(tied, "defaults.creature.hp=1")...); got.Draws.Sum != fights {
		t.Errorf("%v of the fights are draws, want all", got.Draws.Sum)
	}
	got := play(t, drill, append(tied, "x.weapons=[bolt]")...)
	near(t, "disruptions", got.Groups[1].Stat("disrupted"), 0)
	near(t, "red's being resolved first", got.Groups[0].Stat("struck_first"), 0.5)
}

func TestOneWhoRisesInATieFinishesItsTurn(t *testing.T) {
	// x falls at the first blow, and its own first hit heals it.
	tied := []string{"x.order=1", "initiative.roll=1", "max_rounds=1", "x.hp=1", "x.weapons=[[axe, axe, axe]]", "conditions.dying={down: true}",
		"triggers.drop={on: down, set: {defender.dying: 1}}", "triggers.drain={on: hit, if: attacker.max_hp == 1, set: {attacker.hp: 1}}"}
	near(t, "declared swings", play(t, drill, tied...).Groups[1].Stat("swings"), 3)
	near(t, "swings with turns", play(t, drill, append(tied, "turn.count=1")...).Groups[1].Stat("swings"), 3)
}

func TestAStalemateIsAHundredRoundsWithNoOneFalling(t *testing.T) {
	unlimited, idle := strings.Replace(drill, "max_rounds: 2", "", 1), []string{"x.weapons=[]", "a.target=first", "x.count=3"}
	for hp, want := range map[int]string{100: "red after 300", 101: "stalemate after 100"} {
		story := must(compile(t, unlimited, append(idle, fmt.Sprint("x.hp=", hp))...).Replay(t.Context(), 0, 1, 1))(t)
		if got := fmt.Sprint(story.Outcome, " after ", story.Rounds); got != want {
			t.Errorf("against %d hp: %s, want %s", hp, got, want)
		}
	}
}

func TestAMeleeWeaponIsPassedOverIfTheRanksWouldBeFull(t *testing.T) {
	const setting = "turn.count=1; frontage=1; distance=20; max_rounds=1; a.count=2; a.tactic=best; a.weapons=[axe, bow]; x.weapons=[]; x.tactic=hold"
	checkStories(t, map[string]telling{
		"the second shoots": {setting, "a1+10 a1.use a1>x:axe' a2.use a2>x:bow = stalemate"},
		"unless it reaches": {setting + "; attack.ranks=2", "a1+10 a1.use a1>x:axe' a2+10 a2.use a2>x:axe' = stalemate"},
	})
}

func TestDiceWithNoTableAreRolled(t *testing.T) {
	// An exploding die of n sides has a mean of n(n+1) / 2(n-1).
	got := play(t, drill, "x.weapons=[]", "x.hp=1000000", "max_rounds=1", "attack.damage=d4! * d6! * d8! + d10! * d12! * attacker.hp")
	near(t, "damage", got.Groups[0].Stat("damage"), 20./6*42/10*72/14+110./18*156/22*9)
}

func TestATurnsTargetIsKeptForACharge(t *testing.T) {
	// A throw and then a blow fell one of two only if both land on the same.
	got := play(t, drill, "turn.budget.actions=2", "distance=20", "max_rounds=1", "a.weapons=[{name: dart, kind: thrown, uses: 1}, club]",
		"x.count=2", "x.hp=2", "x.weapons=[]")
	near(t, "those struck twice", got.Groups[1].Stat("down"), 1)
}

func TestPricesAreWorkedOutBeforeAnyIsPaid(t *testing.T) {
	got := play(t, drill, "max_rounds=1", "a.mana=2", "a.grit=0", "a.weapons=[{name: axe, attack: {cost: {mana: 1, grit: 2 - attacker.mana}}}]",
		"measures={mana: a.mana, grit: a.grit}")
	near(t, "mana", got.Measures[0].Moments, 1)
	near(t, "grit", got.Measures[1].Moments, 0)
}

func TestTheFallenOfAnEarlierEncounterAreLeftThere(t *testing.T) {
	got := play(t, drill, "y.count=1", "x.hp=1", "conditions.dying={down: true}", "triggers.drop={on: down, set: {defender.dying: 1}}",
		"y.weapons=[{name: salve, attack: {aim: ally, only: defender.dying > 0}}]", "encounters={hall: {groups: [x]}, crypt: {groups: [y]}}")
	near(t, "swings at the fallen", got.Groups[2].Stat("swings"), 0)
}

func TestOneWhoIsPutOutDoesNotReact(t *testing.T) {
	got := play(t, drill, "triggers.t={on: roll, by: defender, if: not reacting, swing: true, set: {defender.out: true}}")
	near(t, "swings back", got.Groups[1].Stat("swings"), 0)
}

func TestBeingPutOutWaitsForTheDamage(t *testing.T) {
	const sleep = "triggers.sleep={on: hit, set: {defender.out: true}}; "
	const doze = "x.asleep=false; x.out=asleep; triggers.doze={on: hit, set: {defender.asleep: true}}; "
	checkStories(t, map[string]telling{
		"a later trigger undoes it": {sleep + "triggers.resist={on: hit, set: {defender.out: false}}; x.weapons=[]; max_rounds=1", "a>x:club sleep! resist! = stalemate"},
		"but not once it has left":  {sleep + "triggers.wake={on: hurt, set: {defender.out: false}}", "a>x:club sleep! x.out wake! = red"},
		"no reaction is made at it": {sleep + "triggers.again={on: hit, by: attacker, if: not reacting, swing: true}", "a>x:club sleep! x.out = red"},
		"nor by it, if by formula":  {doze + "triggers.back={on: hit, by: defender, if: not reacting, swing: true}", "a>x:club doze! x.out = red"},
	})
}

func TestDownBeatsOutInEitherOrder(t *testing.T) {
	const daze, again = "triggers.daze={on: hurt, set: {defender.out: true}}; ", "triggers.again={on: hit, by: attacker, if: not reacting, swing: true"
	checkStories(t, map[string]telling{
		"a swing under way fells it": {daze + again + "}; x.hp=2; triggers.gloat={on: down, set: {attacker.hp: 9}}",
			"a>x:club again! a>x:club daze! x.out gloat! x.down daze! = red"},
		"its hp is set to 0":      {daze + "triggers.slay={on: hurt, set: {defender.hp: 0}}", "a>x:club daze! x.out slay! x.down = red"},
		"put out, and not struck": {again + ", set: {defender.out: true}}", "a>x:club again! x.out = red"},
	})
}

func TestAReactionKeepsToItsWeaponsAim(t *testing.T) {
	const setting = "max_rounds=1; a.weapons=[]; y.count=1; y.hp=2; x.weapons=[{name: bow, attack: {aim: ally, only: defender.hp == 2}}]; " +
		"y.weapons=[{name: axe, when: false}]; triggers.back={on: hit, by: defender, if: not reacting, swing: axe}"
	checkStories(t, map[string]telling{
		"at enemies": {setting, "x>y:bow = stalemate"},
		"at anyone":  {setting + "; weapons.axe.attack.aim=anyone", "x>y:bow back! y>x:axe' = stalemate"},
	})
}

func TestOneWhoAdvancesIntoARearRankIsNoAttacker(t *testing.T) {
	// Both close with x, but only the first can swing. So x has one attacker in both rounds.
	checkStories(t, map[string]telling{
		"with turns": {"turn.count=1; frontage=1; distance=20; a.count=2; x.weapons=[]; attack.damage=defender.attackers",
			"a1+10 a1.use a1>x:club a2+10 | a1.use a1>x:club = stalemate"},
	})
}

func TestTheFallenHaveNoHitPointsInAMeasure(t *testing.T) {
	got := play(t, drill, "attack.damage=20", "y.count=1", "y.weapons=[]", "a.target=first", "max_rounds=1", "measures.left=blue.hp")
	near(t, "hit points", got.Measures[0].Moments, 9)
}

func TestTheFallenOfATieKeepTheirRanks(t *testing.T) {
	// Whichever side is resolved first, only the first of the three can swing.
	got := play(t, drill, "x.order=1", "initiative.roll=1", "frontage=1", "distance=20", "a.count=3", "a.hp=1", "x.weapons=[{name: bow, attack: {targets: 3}}]")
	near(t, "swings", got.Groups[0].Stat("swings"), 1)
}

func TestNoTwoSwingsOfARoundShareANumber(t *testing.T) {
	checkStories(t, map[string]telling{
		"an extra swing between phases": {"x.weapons=[]; max_rounds=1; attack.count=2; attack.damage=swing; initiative.phase=swing; " +
			"triggers.more={on: hit, if: swing == 1, set: {extra_swings: 1}}", "a>x:club more! a>x:club'' a>x:club' = stalemate"},
	})
}

func TestConditionsOfOtherEncountersAreLeftAlone(t *testing.T) {
	series := []string{"y.count=1", "x.hp=1", "encounters={hall: {groups: [x]}, crypt: {groups: [y]}}"}
	// Only y hurts a, after x has been left behind.
	got := play(t, drill, append(series, "conditions.marked={until: source.hp < 9}", "triggers.mark={on: down, set: {defender.marked: 1}}", "measures.m=x.marked")...)
	near(t, "marks on the fallen", got.Measures[0].Moments, 1)

	// Only the first encounter has a second round.
	got = play(t, drill, append(series, "x.hp=2", "y.hp=1", "y.warded=1", "conditions.warded={until: round == 2}", "measures.m=y.warded")...)
	near(t, "wards on one who came later", got.Measures[0].Moments, 1)
}

func TestAUseDoesNotRuleOutItsOwnTarget(t *testing.T) {
	checkStories(t, map[string]telling{
		"by its trigger": {"max_rounds=1; x.weapons=[]; defaults.creature.marked=false; a.weapons=[{name: axe, attack: {only: not defender.marked}}]; " +
			"triggers.mark={on: use, set: {defender.marked: true}}", "mark! a>x:axe' = stalemate"},
	})
}

func TestChancesInClosedForm(t *testing.T) {
	quiet := []string{"x.weapons=[]", "max_rounds=1"}
	// Three blows fell one of four, unless all three land on different creatures.
	got := play(t, drill, append(quiet, "a.count=3", "x.count=4", "x.hp=2")...)
	near(t, "those struck twice", got.Groups[1].Stat("down"), 1-3./4*2/4)

	got = play(t, drill, append(quiet, "x.count=2d4", "x.hp=d6 - 2", "attack.targets=9")...)
	near(t, "a rolled count", got.Groups[1].Stat("size"), 5)
	near(t, "those with 1 hp, once raised to it", got.Groups[1].Stat("down"), 5./2)

	for timing, want := range map[string]float64{"once": 1. / 2, "each": 1. / 4} {
		got = play(t, drill, append(quiet, "attack.count=2", "x.hp=2", "x.dodge="+timing+" d2", "defaults.creature.dodge=0", "attack.hit=defender.dodge == 1")...)
		near(t, "two hits with a stat rolled "+timing, got.Wins[0], want)
	}

	got = play(t, drill, append(quiet, "attack.damage=d4", "measures={left: x.hp / 2, hurt: blue.hp < 7, luck: d6}")...)
	for i, want := range []float64{(9 - 2.5) / 2, 0.5, 3.5} {
		if near(t, got.Measures[i].Name, got.Measures[i].Moments, want); got.Measures[i].Rate != (i == 1) {
			t.Errorf("%s is a rate: %v", got.Measures[i].Name, got.Measures[i].Rate)
		}
	}
}
