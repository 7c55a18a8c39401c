// Package reference is a second simulator, for tests only. It follows docs/fights.md as plainly as it can, rolls every
// die, and shares no code with the engine, not even for formulas. Random files must give the same figures in both.
//
// To try more files than the usual few:
//
//	go test ./sim/internal/reference -files 1000 -from 100 -shrink
package reference

import (
	"context"
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/internal/randomfile"
	"tohit/sim/rules"
)

var (
	files   = flag.Uint64("files", 16, "how many random files to play at each level")
	from    = flag.Uint64("from", 0, "the seed of the first file")
	work    = flag.Int("work", 6000, "about how many turns the reference plays of each file, at first")
	shrinks = flag.Bool("shrink", false, "cut down each file that fails")
)

// These gaps are in standard errors. Chance gives the second about once in 10^12 figures.
const suspect, certain = 3, 7

func TestEngineAgreesWithReference(t *testing.T) {
	for level, name := range []string{"melee", "weapons", "triggers", "reactions", "turns"} {
		for seed := *from; seed < *from+*files; seed++ {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				text := randomfile.Text(seed, randomfile.Level(level), 4)
				found, err := disagreements(text)
				if err != nil {
					t.Fatalf("%v\n%s", err, text)
				}
				if found != nil && *shrinks {
					text, found = shrink(text, found)
				}
				if found != nil {
					t.Errorf("%s\n%s", strings.Join(found, "\n"), text)
				}
			})
		}
	}
}

func load(text string) (*rules.Rules, error) {
	file, err := scenarios.Open(fstest.MapFS{"f.yaml": {Data: []byte(text)}}, "f.yaml")
	if err != nil {
		return nil, err
	}
	return file.Rules()
}

// disagreements lists the figures that differ. A few fights raise a suspicion, and more and more fresh ones must confirm it.
func disagreements(text string) (found []string, err error) {
	r, err := load(text)
	if err != nil {
		return nil, err
	}
	// The reference checks nothing, so the engine must first find no fault.
	if _, err := playEngine(r, 1000); err != nil {
		return nil, err
	}
	for work := *work; ; work *= 5 {
		var worst float64
		if found, worst, err = compare(r, work); worst < suspect {
			return nil, err
		}
		if worst > certain {
			return found, nil
		}
	}
}

// compare lists the figures that are suspect, and gives the widest gap in standard errors.
func compare(r *rules.Rules, work int) (found []string, worst float64, err error) {
	reference, fights := playReference(r, work)
	engine, err := playEngine(r, 4*fights)
	n := float64(fights)
	for name, a := range engine {
		b := reference[name]
		// The added variance allows for what is too rare to have been seen.
		variance := max(a.variance(4*n), b.variance(n)) + 3/n
		gap := math.Abs(a.sum/(4*n)-b.sum/n) / math.Sqrt(variance*(1/n+1/(4*n)))
		if worst = max(worst, gap); gap >= suspect {
			found = append(found, fmt.Sprintf("%s %s: engine %.3f, reference %.3f", name.of, name.what, a.sum/(4*n), b.sum/n))
		}
	}
	slices.Sort(found)
	return found, worst, err
}

func (s sample) variance(n float64) float64 { return s.squares/n - s.sum*s.sum/(n*n) }

func playEngine(r *rules.Rules, fights int) (map[figure]sample, error) {
	plan, err := sim.Compile(r)
	if err != nil {
		return nil, err
	}
	totals, err := plan.Run(context.Background(), sim.Options{Fights: int64(fights), Seed: uint64(fights), Workers: 1})
	if err != nil {
		return nil, err
	}
	t, all := totals.Variants[0], map[figure]sample{}
	add := func(of, what string, m sim.Moments) { all[figure{of, what}] = sample{m.Sum, m.Squares} }
	add(t.Sides[0], "wins", t.Wins[0])
	add(t.Sides[1], "wins", t.Wins[1])
	add("fight", "draws", t.Draws)
	add("fight", "stalemates", t.Stalemates)
	add("fight", "rounds", t.Rounds)
	for _, m := range t.Measures {
		if m.Encounter {
			add("cleared", m.Name, m.Moments)
		} else {
			add("measure", m.Name, m.Moments)
		}
	}
	for _, g := range t.Groups {
		for _, s := range sim.Statistics {
			add(g.Name, s.Name, g.Stat(s.Name))
		}
		for _, c := range g.Conditions {
			add(g.Name, "ever "+c.Name, sim.Moments{Sum: c.Fights, Squares: c.Fights})
		}
		for _, w := range g.Weapons {
			add(g.Name, "swings with "+w.Name, w.Swings)
		}
	}
	return all, nil
}
