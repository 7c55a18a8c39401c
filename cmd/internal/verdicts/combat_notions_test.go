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
		"Do the quick always strike first?":          {"Not from every distance", acrossAGap},
		"Does travelling light pay?":                 {"Drop the pack, keep the plate", travellingLight},
		"What is the reach bonus worth?":             {"Little", reach},
		"Do missiles gain by going first?":           {"Only if an enemy who closes can spoil the shot", missilesFirst},
		"Does it matter who rolls the d6?":           {"No", whoRolls},
		"Are spells disrupted more often?":           {"Yes, if anyone can reach the caster", disruption},
		"Does range matter in a room?":               {"Barely, even by DEX", inARoom},
		"Do DEX ranges punish bows?":                 {"Yes, outdoors", bows},
		"Is DEX 8 against 11 worth the bookkeeping?": {"It is a real difference", eightAgainstEleven},
		"Does high DEX gain?":                        {"With a thrown dagger, but not with a bow", highDex},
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
	for i, inTurn := range r[:len(r)/2] {
		wins, allFirst := inTurn.Win["challenger"].Value, r[len(r)/2+i]
		if feet := 10 * (i + 1); feet >= 70 && feet <= 100 {
			s.says("From 70 to 100 feet he goes first, stops short, and hands the first blow to the slower one, so he wins only about 45%", math.Abs(wins-0.45) < 0.015)
		} else {
			s.says("about 55% of duels from 10 to 60 feet, and again from 110 to 150", math.Abs(wins-0.55) < 0.015)
		}
		s.says("The variation cures this at every distance", above(allFirst.Win["challenger"], allFirst.Win["champion"]))
	}
}

func travellingLight(s section) {
	r := s.results(0)
	side, speed := r[0], r[1]
	for i, lighter := range []string{"chain", "leather"} {
		s.says("lighter armour costs less than it did, but plate still beats both chain and leather",
			above(speed.Overall[lighter], side.Overall[lighter]), speed.Scores[0][1+i].Lo > 0.5)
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
	s.says("a sling gains less than two points", sling.Lo > 0, sling.Hi < 0.02)
	s.says("and a javelin nothing", !above(r[3].Win["challenger"], r[1].Win["challenger"]))
	s.says("about four points to the sling", math.Abs(s.results(1)[1].gain("challenger").Value-0.04) < 0.007)
	s.says("The javelin gains from three to five, with any range penalty from -1 to -3", within(s.results(2)[1].gainsIfGuessed(), 0.025, 0.055))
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
	tables, gains := s.results(0), s.results(1)[1].gainsIfGuessed()
	s.says("bows, which take no penalty in a room, though thrown weapons already do",
		within(tables[0].row("short bow"), 0, 0), tables[0].cell("javelin", "30") < 0, tables[0].cell("thrown dagger", "20") < 0)
	s.says("DEX ranges give bows a small one", within(tables[1].row("short bow")[1:], -2, -1))
	s.says("move by only a few points, with any old penalty from -1 to -3", within(gains, -0.06, 0))
}

func bows(s section) {
	table, r := s.results(0)[0], s.results(1)
	s.says("he cannot hit at all at a range where by the long bow's own increment he still has a fair chance",
		table.cell("dex", "90") == 0, table.cell("weapon", "90") > 0.25)
	s.says("more than 15 points of its chance to win, with any old penalty from -1 to -3", within(r[1].gainsIfGuessed(), -1, -0.15))
}

func eightAgainstEleven(s section) {
	tables := s.results(0)
	s.says("1 apart on the d20 at any range", within(less(tables[0].row("11"), tables[0].row("8")), pip, pip))
	s.says("the gap grows to three times that", same(slices.Max(less(tables[1].row("11"), tables[1].row("8"))), 3*pip))
}

func highDex(s section) {
	tables := s.results(0)
	before, after := less(tables[0].row("18"), tables[0].row("6")), less(tables[1].row("18"), tables[1].row("6"))
	s.says("the gap between DEX 18 and DEX 6 widens at every range", within(less(after, before), pip, 1))
	s.says("no archer shoots better than he did before",
		within(less(slices.Concat(tables[1].Cells...), slices.Concat(tables[0].Cells...)), -1, 0))
	dagger := s.results(1)[0]
	s.says("from hitting 25% of the time to 40%", same(dagger.cell("weapon", "2"), 0.25), same(dagger.cell("dex", "2"), 0.4))
	s.says("He gains with any old penalty from -1 to -3", within(less(dagger.row("dex"), dagger.row("weapon")), pip, 1))
}

func thrownOnly(s section) {
	gain, tables := s.results(0)[2].gain("party"), s.results(1)
	change := func(weapon string) []float64 { return less(tables[1].row(weapon), tables[0].row(weapon)) }
	s.says("to within a point of the old rule", gain.Lo > -0.01, gain.Hi < 0.01, within(change("short bow"), 0, 0))
	s.says("a javelin stays within 1 of its old penalty", within(change("javelin"), -1, 1))
	s.says("a thrown dagger gets better", within(change("thrown dagger")[1:], 1, 10))
}

func multiples(s section) {
	fit := s.results(0)[0]
	s.says("no chance in the table is more than 5 points from the old rule's", within(slices.Concat(fit.Tables[0].Residual...), -pip, pip))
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
