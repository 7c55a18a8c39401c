package verdicts

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestAlternateCombat(t *testing.T) {
	checkDraft(t, "alternate-combat", map[string]check{
		"Are the thief's two examples right?":                         {"Yes", thiefExamples},
		"One swing at +2, or two at +1?":                              {"It hardly matters", chartBonus},
		"Is the flat bonus the matrix in another form?":               {"No", cellByCell},
		"Does it change who wins?":                                    {"Yes", inFights},
		"Does it wash out weapon against armour?":                     {"Yes", washingOut},
		"Is the flail still worth drawing against plate?":             {"Yes, but plate is no longer the reason", flailAgainstPlate},
		"Do middling warriors hardly ever miss with the level bonus?": {"On the matrix, except against plate", middlingWarriors},
		"Does the level bonus change fights?":                         {"Yes, more at higher levels", levelBonus},
		"What should the flat bonuses be?":                            {"Higher", bestBonuses},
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
	r := s.results(0)
	matrixOn, matrixOff, flatOn, flatOff := r[0], r[1], r[2], r[3]
	s.says("the party wins less often, and the fight takes more than three times as long",
		flatOn.gain("party").Hi < 0, flatOn.Rounds.Lo > 3*matrixOn.Rounds.Hi)
	little := matrixOff.gain("party")
	s.says("a little on the matrix and nearly everything under the flat rule",
		little.Hi < 0, little.Lo > -0.1, flatOff.Win["party"].Hi < flatOn.Win["party"].Lo/5)
}

func washingOut(s section) {
	tables := s.results(0)
	sometimesBest := func(best []bool) bool { return slices.Contains(best, true) && slices.Contains(best, false) }
	s.says("the best of these weapons changes with the armour", slices.ContainsFunc(tables[0].Best, sometimesBest))
	s.says("the same ones are best against every armour", len(tables[1].Best) > 1, !slices.ContainsFunc(tables[1].Best, sometimesBest))
}

func flailAgainstPlate(s section) {
	tables, fights := s.results(0), s.results(1)
	matrix, flat := less(tables[0].row("long sword"), tables[0].row("flail")), less(tables[1].row("long sword"), tables[1].row("flail"))
	s.says("nothing over the sword against the lightest armour and several pips against plate", matrix[0] == 0, matrix[len(matrix)-1] >= 3)
	s.says("gains the same against everything", flat[0] > 0, within(flat, flat[0], flat[0]))
	s.says("worth a great deal under either rule",
		fights[1].Win["party"].Lo > fights[0].Win["party"].Hi+0.2, fights[3].Win["party"].Lo > fights[2].Win["party"].Hi+0.2)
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
}

func bestBonuses(s section) {
	fit, fights := s.results(0)[0], s.results(1)
	s.commands = append(s.commands, "table sns --rows weapon --cols defender.ac=1 --show weapon.bonus", "table sns --rows weapon --cols defender.ac=1..8")
	bundled, matrix := s.results(2)[0], s.results(3)[0]
	for _, weapon := range bundled.Rows {
		s.says("Every weapon needs more", fit.Values["weapons."+weapon+".bonus"] > bundled.row(weapon)[0])
	}
	s.says("removes about half of the gap", math.Abs(fit.After/fit.Before-0.5) < 0.1)
	for _, weapon := range []string{"mace", "flail"} {
		s.says("the mace and the flail hardly fall at all", matrix.cell(weapon, "8") > matrix.cell(weapon, "1")-0.05)
	}
	for _, weapon := range []string{"long sword", "flail", "spear"} {
		path := "weapons." + weapon + ".bonus"
		s.says("With the fitted bonuses", strings.Contains(s.commands[1], fmt.Sprintf("%s=%g", path, fit.Values[path])))
	}
	gain := fights[1].gain("party")
	s.says("close to the matrix's, in both its winner and its length",
		gain.Lo > -0.03, gain.Hi < 0.03, math.Abs(fights[1].Rounds.Value-fights[0].Rounds.Value) < 0.5)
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
