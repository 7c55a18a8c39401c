package verdicts

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestAlternateCombat(t *testing.T) {
	checkDraft(t, "alternate-combat", map[string]check{
		"Are the thief's two examples right?":                         {"Yes", thiefExamples},
		"One swing at +2, or two at +1?":                              {"It hardly matters", chartBonus},
		"Is the flat bonus the matrix in another form?":               {"No", cellByCell},
		"Does it change who wins?":                                    {"With a sword, yes; with a flail, it rests on a guess", inFights},
		"Does it wash out weapon against armour?":                     {"Yes", washingOut},
		"Is the flail still worth drawing against plate?":             {"Plate is no longer a reason to", flailAgainstPlate},
		"Do middling warriors hardly ever miss with the level bonus?": {"On the matrix, except against plate", middlingWarriors},
		"Does the level bonus change fights?":                         {"Yes, more at higher levels", levelBonus},
		"What should the flat bonuses be?":                            {"Leave them, and halve the AC", bestBonuses},
		"Does it play like Target 20?":                                {"No", target20},
	})
}

func thiefExamples(s section) {
	rolls, table := s.results(0), s.results(1)[0]
	leather, plate := table.cell("on", "3"), table.cell("on", "8")
	s.says("the rules give the same chances as those two rolls", same(rolls[0].P, leather), same(rolls[1].P, plate))
	s.says("hits leather far more often than not, and mostly misses plate", leather > 0.75, plate < 0.25)
	s.says("only on a double six", same(table.cell("off", "8"), 1.0/36))
}

func chartBonus(s section) {
	table := s.results(0)[0]
	gain := less(table.row("spread"), table.row("one swing"))
	s.says("Spreading is a little better against light armour and one big swing a little better against heavy",
		slices.Min(gain[:3]) > 0, slices.Max(gain[3:]) < 0)
	s.says("never exceeds one extra hit in 36 rounds", within(gain, -3.5/36, 3.5/36))
}

func cellByCell(s section) {
	tables := s.results(0)
	matrix, flat := tables[0], tables[1]
	var harsher int
	var light, heavy float64
	for i := range flat.Rows {
		gaps := less(flat.Cells[i], matrix.Cells[i])
		harsher += len(slices.DeleteFunc(slices.Clone(gaps), func(gap float64) bool { return gap > -exact }))
		light, heavy = light+gaps[0]+gaps[1]+gaps[2]+gaps[3], heavy+gaps[4]+gaps[5]+gaps[6]+gaps[7]
	}
	s.says("harsher in most cells, and harshest against heavy armour", harsher > len(flat.Rows)*len(flat.Cols)/2, heavy < light)
	s.says("a long sword cannot hit plate at all", flat.cell("long sword", "8") == 0)
}

func inFights(s section) {
	swords, matrix, flails := s.results(0), s.results(1)[0].Win["party"], s.results(2)
	s.says("between 20 and 30 points of its chance to win, whatever the guesses", within(swords[1].gainsIfGuessed(), -0.3, -0.2))
	s.says("more than three times as long", swords[1].Rounds.Lo > 3*swords[0].Rounds.Hi)
	wins := func(bonus int) estimate { return flails[bonus-4].Win["party"] }
	s.says("On the matrix the party wins about 60%", math.Abs(matrix.Value-0.6) < 0.02)
	s.says("worse with any bonus up to +6, and better from +7", above(matrix, wins(5)), above(matrix, wins(6)), above(wins(7), matrix))
	s.says("about one fight in nine at +4, and nearly nine in ten at +8", math.Abs(wins(4).Value-1.0/9) < 0.015, wins(8).Lo > 0.85, wins(8).Hi < 0.9)
}

func washingOut(s section) {
	r := s.results(0)
	for _, weapon := range r[0].Names {
		s.says("On the matrix each of the four is worth carrying for some armour", r[0].OutdoneBy[weapon] == "")
		best := weapon == "mace" || weapon == "battle axe"
		s.says("the mace and the battle axe are the best against every armour, and the other two are never worth taking", (r[1].OutdoneBy[weapon] == "") == best)
	}
}

func flailAgainstPlate(s section) {
	tables := s.results(0)
	matrix, flat := less(tables[0].row("long sword"), tables[0].row("flail")), less(tables[1].row("long sword"), tables[1].row("flail"))
	s.says("nothing over the sword against the lightest armour, and needs a roll at least 3 lower against plate", matrix[0] == 0, matrix[len(matrix)-1] >= 3)
	s.says("gains the same against everything", flat[0] > 0, within(flat, flat[0], flat[0]))
}

func middlingWarriors(s section) {
	tables := s.results(0)
	matrix, flat := tables[0].row("on"), tables[1].row("on")
	s.says("at least nine times in ten against AC 6 or lighter", within(matrix[:6], 0.9, 1), within(matrix[6:], 0, 0.9))
	s.says("without it he does not manage that against any armour", within(tables[0].row("off"), 0, 0.9))
	s.says("only against the lightest, and he still misses plate most of the time", flat[0] > 0.9, within(flat[2:], 0, 0.9), flat[7] < 0.5)
}

func levelBonus(s section) {
	r := s.results(0)
	off, on := r[:len(r)/2], r[len(r)/2:]
	var gains []float64
	for i := range off {
		gains = append(gains, on[i].Win["hero"].Value-off[i].Win["hero"].Value)
		s.says("at every level it makes fights shorter", above(off[i].Rounds, on[i].Rounds))
	}
	s.says("more at higher levels", slices.IsSorted(gains))
	s.says("At level 1 it nearly cancels", math.Abs(gains[0]) < 0.03)
	last := len(off) - 1
	s.says("By level 9 it turns a fight that he usually loses into one that he usually wins",
		on[last].Settings["hero_level"] == "9", off[last].Win["watch"].Lo > 0.6, on[last].Win["hero"].Lo > 0.6)
	gains = s.results(1)[1].gainsIfGuessed()
	s.says("more than 15 points to him there, though it could be as much as 60", within(gains, 0.15, 0.63), slices.Max(gains) > 0.57)
}

func bestBonuses(s section) {
	closest, kept, thief, halved := s.results(0)[0], s.results(1)[0], s.results(2)[0], s.results(3)[0]
	s.commands = append(s.commands, "table sns --rows weapon --cols defender.ac=1 --show weapon.bonus", "table sns --set to_hit=flat --rows weapon --cols defender.ac=1..8")
	guessed := s.results(5)[0]
	for _, weapon := range guessed.Rows {
		path := "weapons." + weapon + ".bonus"
		s.says("higher for every weapon", closest.Values[path] > guessed.row(weapon)[0])
		s.commands[6] += fmt.Sprintf(` --set "%s=%g"`, path, closest.Values[path])
	}
	certain := slices.DeleteFunc(slices.Concat(s.results(6)[0].Cells...), func(p float64) bool { return !same(p, 1) })
	points := func(gap float64) float64 { return math.Round(100 * gap) }
	s.says("a typical gap is 37 points", points(closest.Before) == 37)
	s.says("down to 18 points", points(closest.After) == 18)
	s.says("could not miss in 16 pairings", len(certain) == 16)
	s.says("a gap of 24 points. Even those give the long sword +7", points(kept.After) == 24, kept.Values["weapons.long sword.bonus"] == 7)
	s.says("hits leather every time", same(thief.cell("7", "3"), 1))
	s.says("a gap of 14 points with no bonus changed, and tuning them then gains less than one more", points(halved.Before) == 14, halved.Before-halved.After < 0.01)
	thiefHalved := s.results(4)[0]
	s.says("would miss leather only on a double one, and would hit plate more often than not",
		same(thiefHalved.cell("half", "3"), 35.0/36), thiefHalved.cell("half", "8") > 0.5)
}

func target20(s section) {
	var twoDice, d20 []float64
	for pair := range slices.Chunk(s.results(0), 2) {
		twoDice, d20 = append(twoDice, pair[0].P), append(d20, pair[1].P)
	}
	s.commands = append(s.commands, "table sns --set to_hit=flat --rows 'weapon=long sword' --cols defender.ac=1..8",
		"table target20 --rows weapon --cols defender.ac=9,8,7,6,5,4,3,2")
	s.says("a level 1 fighter swings a sword under each",
		within(less(twoDice, s.results(1)[0].Cells[0]), 0, 0), within(less(d20, s.results(2)[0].Cells[0]), 0, 0))
	s.says("They start almost level", math.Abs(twoDice[0]-d20[0]) < 0.05)
	s.says("each step of armour costs the same on a d20", within(less(d20[:7], d20[1:]), 0.05, 0.05))
	s.says("on 2d6 the first step costs more than three times as much", twoDice[0]-twoDice[1] > 3*0.05)
	s.says("a handicap under Target 20 and a wall under the flat rule", d20[7] > 0.1, twoDice[7] == 0)
}
