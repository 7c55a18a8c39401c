package verdicts

import (
	"math"
	"slices"
	"testing"
)

// pip is one face of a d20.
const pip = 0.05

func TestCombatNotions(t *testing.T) {
	checkDraft(t, "combat-notions", map[string]check{
		"Does speed matter in a fight?":              {"Only under the new order", speed},
		"Do the quick always strike first?":          {"Not across a gap", acrossAGap},
		"Does travelling light pay?":                 {"Drop the pack, keep the plate", travellingLight},
		"What is the reach bonus worth?":             {"Little", reach},
		"Do missiles gain by going first?":           {"Hardly", missilesFirst},
		"Does it matter who rolls the d6?":           {"No", whoRolls},
		"Are spells disrupted more often?":           {"Yes, if anyone can reach the caster", disruption},
		"Does range matter in a room?":               {"Barely, even by DEX", inARoom},
		"Do DEX ranges punish bows?":                 {"Yes, outdoors", bows},
		"Is DEX 8 against 11 worth the bookkeeping?": {"It is a real difference", eightAgainstEleven},
		"Does high DEX gain?":                        {"Only compared with low DEX", highDex},
		"What if only thrown weapons use DEX?":       {"Bows recover, and little else changes", thrownOnly},
		"Can multiples of DEX rescue the rule?":      {"Yes", multiples},
		"Does the DEX 6 example follow the rule?":    {"No", printedBands},
	})
}

func speed(s section) {
	duel, band := s.results(0), s.results(1)
	one, other := duel[0].Win["challenger"], duel[0].Win["champion"]
	s.says("With a d6 for each side the duel is even", math.Abs(one.Value-other.Value) < 0.015)
	gain := duel[1].gain("challenger")
	s.says("the quick one wins more often, though the edge is modest: less than ten points", gain.Lo > 0, gain.Hi < 0.1)
	s.says("gain more against three guards in plate than the duellist did", above(band[1].gain("light"), gain))
}

func acrossAGap(s section) {
	r := s.results(0)
	s.says("speed makes him the underdog", above(r[0].Win["champion"], r[0].Win["challenger"]))
	s.says("The variation cures this", above(r[1].Win["challenger"], r[1].Win["champion"]))
}

func travellingLight(s section) {
	r := s.results(0)
	side, speed := r[:3], r[3:]
	for lighter := 1; lighter < 3; lighter++ {
		wins := speed[lighter].Win["challenger"]
		s.says("lighter armour costs less than it did, but it still costs",
			above(wins, side[lighter].Win["challenger"]), above(speed[0].Win["challenger"], wins))
	}
	s.says("make him slow, and that loses fights", s.results(1)[1].gain("challenger").Hi < -0.02)
}

func reach(s section) {
	s.commands = append(s.commands, "run speed-duel --fights 50,000 --vary hero.move=12,15")
	gain, quick := s.results(0)[1].gain("challenger"), s.results(1)[1].gain("challenger")
	s.says("It helps, but by less than half as much as being quick", gain.Lo > 0, gain.Hi < quick.Lo/2)
}

func missilesFirst(s section) {
	r := s.results(0)
	sling := r[2].gain("challenger")
	s.says("A sling gains less than two points", sling.Lo > 0, sling.Hi < 0.02)
	s.says("A javelin gains nothing", !above(r[3].Win["challenger"], r[1].Win["challenger"]))
}

func whoRolls(s section) {
	r := s.results(0)
	side := r[1].gain("light")
	s.says("Any difference is under two points", max(side.Hi, -side.Lo) < 0.02)
}

func disruption(s section) {
	cast := func(r result) estimate { return r.Measures["the spell went off"] }
	r, melee := s.results(0), s.results(1)
	side, speed := r[:4], r[4:]
	s.says("with no archers, he casts under either order", cast(side[0]).Lo > 0.99, cast(speed[0]).Lo > 0.99)
	var lost []float64
	for i := 1; i < 4; i++ {
		lost = append(lost, cast(side[i]).Value-cast(speed[i]).Value)
		s.says("the new order costs him more spells, and more with each archer", above(cast(side[i]), cast(speed[i])), slices.IsSorted(lost))
	}
	s.says("four of them stop most castings, where before they stopped fewer than half",
		speed[3].Settings["archers.count"] == "4", cast(speed[3]).Hi < 0.5, cast(side[3]).Lo > 0.5)
	s.says("he also loses more spells than before", above(cast(melee[0]), cast(melee[1])))
}

func inARoom(s section) {
	tables, gain := s.results(0), s.results(1)[1].gain("party")
	s.says("bows, which take no penalty in a room, though thrown weapons already do",
		within(tables[0].row("short bow"), 0, 0), tables[0].cell("javelin", "30") < 0, tables[0].cell("thrown dagger", "20") < 0)
	s.says("DEX ranges give bows a small one", within(tables[1].row("short bow")[1:], -2, -1))
	s.says("move by only a few points", gain.Hi < 0, gain.Lo > -0.05)
}

func bows(s section) {
	table, r := s.results(0)[0], s.results(1)
	s.says("he cannot hit at all at a range where by the long bow's own increment he still has a fair chance",
		table.cell("dex", "90") == 0, table.cell("weapon", "90") > 0.25)
	s.says("more than five times what it costs in the room", r[2].Win["party"].Lo-r[3].Win["party"].Hi > -5*r[1].gain("party").Lo)
}

func eightAgainstEleven(s section) {
	tables := s.results(0)
	s.says("one pip apart at any range", within(less(tables[0].row("11"), tables[0].row("8")), pip, pip))
	s.says("the gap grows to three times that", same(slices.Max(less(tables[1].row("11"), tables[1].row("8"))), 3*pip))
}

func highDex(s section) {
	tables := s.results(0)
	before, after := less(tables[0].row("18"), tables[0].row("6")), less(tables[1].row("18"), tables[1].row("6"))
	s.says("the gap between DEX 18 and DEX 6 widens at every range", within(less(after, before), pip, 1))
	s.says("no archer shoots better than he did before",
		within(less(slices.Concat(tables[1].Cells...), slices.Concat(tables[0].Cells...)), -1, 0))
}

func thrownOnly(s section) {
	gain, tables := s.results(0)[2].gain("party"), s.results(1)
	change := func(weapon string) []float64 { return less(tables[1].row(weapon), tables[0].row(weapon)) }
	s.says("to within a point of the old rule", gain.Lo > -0.01, gain.Hi < 0.01, within(change("short bow"), 0, 0))
	s.says("a javelin stays within one pip of its old penalty", within(change("javelin"), -1, 1))
	s.says("a thrown dagger gets better", within(change("thrown dagger")[1:], 1, 10))
}

func multiples(s section) {
	fit := s.results(0)[0]
	s.says("no chance in the table is more than one pip from the old rule's", within(slices.Concat(fit.Tables[0].Residual...), -pip, pip))
	for weapon, increment := range map[string]float64{"long bow": 70, "short bow": 50, "heavy crossbow": 80, "light crossbow": 60, "sling": 40, "javelin": 20} {
		s.says("about a twentieth of the weapon's increment", math.Abs(fit.Values["weapons."+weapon+".multiple"]-increment/20) <= 0.5)
	}
}

func printedBands(s section) {
	six, others := s.results(0)[0], s.results(1)[0]
	kinder, past := less(six.row("dex-as-printed"), six.row("dex")), slices.Index(six.Cols, "18")+1
	s.says("They agree out to 18 feet, and past that the example is kinder", within(kinder[:past], 0, 0), within(kinder[past:], 1, 10))
	for feet, penalty := range map[string]float64{"10": 0, "11": -1, "20": -1, "21": -2, "30": -2, "31": -3, "40": -3} {
		s.says("with 10-foot bands, does follow the rule", others.cell("10", feet) == penalty)
	}
	s.says("starts at 25 feet and ends at 32 for DEX 8",
		others.cell("8", "24") == -2, others.cell("8", "25") == -3, others.cell("8", "32") == -3, others.cell("8", "33") == -4)
	s.says("starts at 34 for DEX 11", others.cell("11", "33") == -2, others.cell("11", "34") == -3)
}
