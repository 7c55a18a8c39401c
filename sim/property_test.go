package sim_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tohit/sim"
	"tohit/sim/event"
	"tohit/sim/internal/randomfile"
)

var longer = flag.Uint64("longer", 1, "try each property on that many times as many random files")

// forRandomFiles tries a property on files of every level. Each in turn has at most one of the sizes a side.
func forRandomFiles(t *testing.T, files uint64, sizes []int, property func(t *testing.T, text string, settings ...string)) {
	// The reference simulator does not play these, so they are not in the files.
	twists := []string{"attack.count=d3 - 1", "attack.only=d4 > 1", "initiative.bonus=d2", "defaults.creature.speed=each d2 * 10"}
	const levels = uint64(randomfile.Turns + 1)
	for seed := range files * *longer {
		text := randomfile.Text(seed, randomfile.Level(seed%levels), sizes[seed/levels%uint64(len(sizes))])
		var settings []string
		if seed%3 == 0 {
			settings = []string{twists[seed/3%uint64(len(twists))]}
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Log(text, settings)
			property(t, text, settings...)
		})
	}
}

// A replay never takes the fast loop, so this holds that to the procedure, digit for digit. It also shows
// that a fight leaves nothing behind for the next, since each replay starts afresh.
func TestRunIsTheSumOfItsReplays(t *testing.T) {
	forRandomFiles(t, 80, []int{2, 5, 5, 50}, runIsTheSumOfItsReplays)
}

// These fights come to the fast loop in every way that there is.
func TestTheFastLoopGivesTheProceduresDigits(t *testing.T) {
	changes := []string{
		"distance=70", "initiative.ties=random", "initiative.each=fight", "initiative.roll=d2", "attack.count=2", "max_rounds=3",
		"attack.hit=roll + 8 - 3 * swing >= defender.ac", "attack.damage=d7 * d11 * d13 / 60", "raiders.count=2d20", "veterans.hp=3d12",
		"veterans.weapons=[{name: sword, damage: d8}, {name: dart, kind: thrown, damage: d4, uses: 2}]",
		"raiders.weapons=[{name: hex, kind: spell, damage: 3d6, uses: 1, when: round > 1}, [{name: claw, damage: d4}, {name: bite, damage: d6}]]",
		"sides.blue={shaman: {hp: 3, ac: 9, target: weakest, weapons: [{name: rod, damage: d4}]}}",
	}
	for seed := range 60 * *longer {
		chosen := rand.New(rand.NewPCG(seed, 1)).Perm(len(changes))[:1+seed%5]
		var settings []string
		for _, i := range chosen {
			settings = append(settings, changes[i])
		}
		t.Run(fmt.Sprint(chosen), func(t *testing.T) { runIsTheSumOfItsReplays(t, testdata(t, "skirmish"), settings...) })
	}
}

func runIsTheSumOfItsReplays(t *testing.T, text string, settings ...string) {
	const fights = 8
	plan := compile(t, text, settings...)
	tally := must(plan.Run(t.Context(), sim.Options{Fights: fights, Seed: 7}))(t).Variants[0]
	ran := map[string]float64{"red": tally.Wins[0].Sum, "blue": tally.Wins[1].Sum, "draw": tally.Draws.Sum,
		"stalemate": tally.Stalemates.Sum, "rounds": tally.Rounds.Sum}
	sideOf := map[string]int{}
	for _, g := range tally.Groups {
		for _, what := range []string{"swings", "hit_rate", "damage", "down", "disrupted", "struck_first"} {
			ran[fmt.Sprint(len(sideOf), " ", what)] = g.Stat(what).Sum
		}
		sideOf[fmt.Sprint(len(sideOf))] = g.Side
	}
	replayed := map[string]float64{}
	for n := range int64(fights) {
		retell(must(plan.Replay(t.Context(), 0, 7, n+1))(t), sideOf, replayed)
	}
	for _, sums := range []map[string]float64{ran, replayed} {
		// A swing that reacts to a roll is told before the swing that came first.
		maps.DeleteFunc(sums, func(name string, sum float64) bool {
			return sum == 0 || strings.HasSuffix(name, "struck_first") && strings.Contains(text, "on: roll")
		})
	}
	if !maps.Equal(ran, replayed) {
		t.Fatalf("the run has\n%v\nbut its replays have\n%v", ran, replayed)
	}
}

// retell adds up a story by the index of each group.
func retell(story *sim.Story, sideOf map[string]int, sums map[string]float64) {
	sums[story.Outcome]++
	sums["rounds"] += float64(story.Rounds)
	swung, first := map[int]bool{}, map[string]bool{}
	for _, e := range story.Events {
		group := fmt.Sprint(e.Group)
		switch e.Kind {
		case event.Hit, event.Miss:
			sums[group+" swings"]++
			sums[group+" damage"] += float64(e.Damage)
			if e.Kind == event.Hit {
				sums[group+" hit_rate"]++
			}
			if own, other := sideOf[group], sideOf[fmt.Sprint(e.TargetGroup)]; own != other {
				swung[own] = true
				first[group] = first[group] || !swung[other]
			}
		case event.Down, event.Disrupted:
			sums[group+" "+string(e.Kind)]++
		case event.Rises:
			sums[group+" down"]--
		}
	}
	for group, did := range first {
		if did {
			sums[group+" struck_first"]++
		}
	}
}

func TestMirrorImagesWinAlike(t *testing.T) {
	forRandomFiles(t, 50, []int{4}, func(t *testing.T, text string, settings ...string) {
		r := *load(t, text, settings...)
		blue := r.Sides[0]
		blue.Name, blue.Groups = "blue", slices.Clone(blue.Groups)
		for i := range blue.Groups {
			blue.Groups[i].Name = fmt.Sprint("blue", i+1)
		}
		r.Sides, r.Encounters = append(r.Sides[:1:1], blue), nil
		wins := must(must(sim.Compile(&r))(t).Run(t.Context(), sim.Options{Fights: 1000, Seed: 1, Workers: 1}))(t).Variants[0].Wins
		if red, blue := wins[0].Sum, wins[1].Sum; math.Abs(red-blue) > 5.5*math.Sqrt(red+blue) {
			t.Fatalf("red wins %v and blue %v", red, blue)
		}
	})
}

func TestSamplesAgreeWithExactFights(t *testing.T) {
	const fights = 4000
	forRandomFiles(t, 20, []int{1, 1, 1, 1, 2}, func(t *testing.T, text string, settings ...string) {
		plan := compile(t, text, append(settings, "max_rounds=2")...)
		totals, err := plan.Exact(t.Context())
		if err != nil && strings.Contains(err.Error(), "--fights") {
			t.Skip("too large")
		}
		exact := figures(&must(totals, err)(t).Variants[0])
		for name, m := range figures(&must(plan.Run(t.Context(), sim.Options{Fights: fights, Seed: 1, Workers: 1}))(t).Variants[0]) {
			// The added variance allows for what is too rare to have been seen.
			mean := m.Sum / fights
			if limit := 6 * math.Sqrt((m.Squares/fights-mean*mean+5.0/fights)/fights); !(math.Abs(mean-exact[name].Sum) <= limit) {
				t.Errorf("%s is exactly %v, but %v in a sample", name, exact[name].Sum, mean)
			}
		}
	})
}

// figures names all of a tally's numbers.
func figures(tally *sim.Tally) map[string]sim.Moments {
	rate := func(n float64) sim.Moments { return sim.Moments{Sum: n, Squares: n} }
	all := map[string]sim.Moments{"red": tally.Wins[0], "blue": tally.Wins[1], "draws": tally.Draws, "stalemates": tally.Stalemates, "rounds": tally.Rounds}
	for rounds, n := range tally.Lengths {
		all[fmt.Sprint("length ", rounds)] = rate(n)
	}
	for _, m := range tally.Measures {
		all[m.Name], all[m.Name+" given"] = m.Moments, rate(m.Count)
	}
	for _, g := range tally.Groups {
		for _, s := range sim.Statistics {
			all[g.Name+" "+s.Name] = g.Stat(s.Name)
		}
		for _, w := range g.Weapons {
			all[g.Name+" "+w.Name], all[g.Name+" used "+w.Name] = w.Swings, rate(w.Fights)
		}
		for _, c := range g.Conditions {
			all[g.Name+" "+c.Name] = rate(c.Fights)
		}
	}
	return all
}

func TestWorkersDoNotChangeTheTotals(t *testing.T) {
	text := testdata(t, "phases") + "measures: {share: spearman.hp / 7}\n"
	plan := must(sim.Compile(load(t, text), load(t, text, "order=side", "wolf.count=d3")))(t)
	run := func(workers int) *sim.Totals {
		return must(plan.Run(t.Context(), sim.Options{Fights: 10_007, Seed: 3, Workers: workers}))(t)
	}
	one := run(1)
	for _, workers := range []int{2, 7} {
		if !reflect.DeepEqual(run(workers), one) {
			t.Errorf("%d workers give other totals than one", workers)
		}
	}
}
