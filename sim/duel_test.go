package sim_test

import (
	"fmt"
	"math"
	"testing"
)

// A duellist hits on need or more on a d20, for one die of damage plus a bonus.
type duellist struct{ hp, need, die, plus int }

// A duel is solved exactly, by a recurrence over both duellists' hit points that shares nothing with the
// simulator. order has the chances that a round has red first, both at once, and blue first.
type duel struct {
	red, blue duellist
	order     [3]float64
	known     map[[2]int]fate
}

type fate struct{ red, draw, rounds float64 }

// damages has the chance of each amount from one swing.
func (d duellist) damages() map[int]float64 {
	hit := float64(21-d.need) / 20
	chances := map[int]float64{0: 1 - hit}
	for face := 1; face <= d.die; face++ {
		chances[face+d.plus] += hit / float64(d.die)
	}
	return chances
}

func (d *duel) from(red, blue int) fate {
	if f, ok := d.known[[2]int{red, blue}]; ok {
		return f
	}
	f, again := fate{rounds: 1}, 0.0
	for toBlue, p := range d.red.damages() {
		for toRed, q := range d.blue.damages() {
			switch chance := p * q; {
			case toBlue >= blue && toRed >= red:
				f.red, f.draw = f.red+chance*d.order[0], f.draw+chance*d.order[1]
			case toBlue >= blue:
				f.red += chance
			case toRed >= red:
			case toBlue+toRed == 0:
				again = chance
			default:
				next := d.from(red-toRed, blue-toBlue)
				f = fate{f.red + chance*next.red, f.draw + chance*next.draw, f.rounds + chance*next.rounds}
			}
		}
	}
	f = fate{f.red / (1 - again), f.draw / (1 - again), f.rounds / (1 - again)}
	d.known[[2]int{red, blue}] = f
	return f
}

func solve(red, blue duellist, order [3]float64) fate {
	return (&duel{red, blue, order, map[[2]int]fate{}}).from(red.hp, blue.hp)
}

func TestSolverGivesIcepoolsFirstStrike(t *testing.T) {
	twin := duellist{50, 10, 8, 3}
	if got := solve(twin, twin, [3]float64{1, 0, 0}).red; math.Abs(got-0.541308976289) > 1e-11 {
		t.Errorf("the first to strike wins %v", got)
	}
}

func TestDuelsMatchTheExactSolver(t *testing.T) {
	orders := []struct {
		settings []string
		order    [3]float64
	}{
		{nil, [3]float64{15. / 36, 6. / 36, 15. / 36}},
		{[]string{"initiative.by=creature"}, [3]float64{15. / 36, 6. / 36, 15. / 36}},
		{[]string{"initiative.ties=random"}, [3]float64{0.5, 0, 0.5}},
		{[]string{"initiative.ties=random", "initiative.by=group"}, [3]float64{0.5, 0, 0.5}},
		{[]string{"initiative.bonus=2 * attacker.quick"}, [3]float64{26. / 36, 4. / 36, 6. / 36}},
		{[]string{"initiative.bonus=attacker.quick / 100", "initiative.by=creature"}, [3]float64{21. / 36, 0, 15. / 36}},
		{[]string{"initiative.phase=attacker.quick"}, [3]float64{0, 0, 1}},
		{[]string{"initiative.roll=1", "a.target=weakest"}, [3]float64{0, 1, 0}},
	}
	for _, pair := range [][2]duellist{{{4, 6, 8, 0}, {5, 4, 6, 1}}, {{20, 12, 12, 2}, {26, 9, 4, 1}}} {
		red, blue := pair[0], pair[1]
		text := fmt.Sprintf(`
attack: {hit: roll >= attacker.need}
max_rounds: 1000
sides:
  red: {a: {hp: %d, need: %d, quick: 1, weapons: [{name: w, damage: d%d+%d}]}}
  blue: {b: {hp: %d, need: %d, quick: 0, weapons: [{name: w, damage: d%d+%d}]}}
`, red.hp, red.need, red.die, red.plus, blue.hp, blue.need, blue.die, blue.plus)
		check := func(want fate, settings ...string) {
			got := play(t, text, settings...)
			near(t, fmt.Sprint(pair, settings, " wins"), got.Wins[0], want.red)
			near(t, fmt.Sprint(pair, settings, " draws"), got.Draws, want.draw)
			near(t, fmt.Sprint(pair, settings, " rounds"), got.Rounds, want.rounds)
		}
		for _, o := range orders {
			check(solve(red, blue, o.order), o.settings...)
		}
		// One roll for the fight is a mixture of three fixed orders.
		var kept fate
		for i, chance := range orders[0].order {
			var order [3]float64
			order[i] = 1
			f := solve(red, blue, order)
			kept = fate{kept.red + chance*f.red, kept.draw + chance*f.draw, kept.rounds + chance*f.rounds}
		}
		check(kept, "initiative.each=fight")
		check(kept, "initiative.each=fight", "initiative.by=creature")
	}
}
