package analysis

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
)

var seeds = flag.Int("seeds", 60, "how many runs each test of coverage makes")

// These fights have hit points and rolled damage, so only the exact engine knows their odds.
const clubs = `
attack: {hit: roll + attacker.bonus >= defender.ac}
defaults:
  creature: {hp: 5, ac: 12, bonus: 0, weapons: [{name: club, damage: d4}]}
sides:
  good: {hero: {}}
  bad: {thug: {}}
`

// A tally counts how often something that should seldom happen did.
type tally struct{ missed, all int }

func (c *tally) add(missed bool) {
	c.all++
	if missed {
		c.missed++
	}
}

func (c *tally) cover(e Estimate, truth float64) { c.add(truth < e.Lo || truth > e.Hi) }

// check allows 5% of misses, and three standard errors for the luck of so few runs.
func (c *tally) check(t *testing.T, what string) {
	t.Helper()
	t.Logf("%s: %d of %d missed", what, c.missed, c.all)
	if float64(c.missed)/float64(c.all) > 0.05+3*math.Sqrt(0.05*0.95/float64(*seeds)) {
		t.Errorf("%s: %d of %d missed", what, c.missed, c.all)
	}
}

// exactClubs has the hero's exact win rate and score under some settings.
func exactClubs(t *testing.T, settings ...string) (win, score float64) {
	t.Helper()
	o := exact(t, study(t, clubs, settings...)).Outcomes[0]
	return o.Win[0].Value, (1 + o.Win[0].Value - o.Win[1].Value) / 2
}

func TestSolveCoversExactFights(t *testing.T) {
	wins := map[float64]float64{}
	for bonus := -4; bonus <= 8; bonus++ {
		wins[float64(bonus)], _ = exactClubs(t, fmt.Sprint("hero.bonus=", bonus))
	}
	s := study(t, clubs)
	var intervals tally
	for seed := range uint64(*seeds) {
		o := SolveOptions{Sampling: Sampling{Seed: seed, Fights: 300}, Adjust: axis(t, "hero.bonus=-4..8"), Goals: []Goal{{Value: 0.6}}}
		got := must(Solve(t.Context(), s, o))(t).Results[0].Goals[0].Best
		intervals.cover(got.Aimed, wins[got.Value])
	}
	intervals.check(t, "the win rate of the value found")
}

// A ladder stops playing a pairing once it is clear, and its winner is picked from several.
func TestALadderCoversExactFights(t *testing.T) {
	bonuses := []int{0, 1, 2, 3}
	truth := make([]float64, len(bonuses))
	for i, own := range bonuses {
		for _, other := range bonuses {
			if _, score := exactClubs(t, fmt.Sprint("hero.bonus=", own), fmt.Sprint("thug.bonus=", other)); other != own {
				truth[i] += score / float64(len(bonuses)-1)
			}
		}
	}
	s := study(t, clubs)
	var intervals, winners, verdicts tally
	for seed := range uint64(*seeds) {
		got := smallRanking(t, s, seed, "bonus=0..3", 6*fewestInCell).Results[0]
		wrong := false
		for i, overall := range got.Overall {
			intervals.cover(overall, truth[i])
			wrong = wrong || i > 0 && got.Places[i] > got.Places[i-1] || got.Outclassed[i] >= 0 && got.Outclassed[i] < i
		}
		winners.cover(got.Overall[got.Ladder[0]], truth[got.Ladder[0]])
		verdicts.add(wrong)
	}
	intervals.check(t, "every score")
	winners.check(t, "the winner's score")
	verdicts.check(t, "ladders with a wrong verdict")
}

func TestAPriceCoversExactFights(t *testing.T) {
	base, _ := exactClubs(t)
	gain, _ := exactClubs(t, "hero.ac=13")
	step, _ := exactClubs(t, "hero.hp=6")
	s := study(t, clubs)
	var gains, prices tally
	for seed := range uint64(*seeds) {
		got := must(Worth(t.Context(), s, WorthOptions{Sampling{Seed: seed, Fights: 1500}, []string{"hero.ac"}, "hero.hp"}))(t).Results[0].Changes[0]
		gains.cover(got.Win.Estimate, gain-base)
		prices.cover(*got.In, (gain-base)/(step-base))
	}
	gains.check(t, "the gain")
	prices.check(t, "the price")
}

// The second variant is the same game on other dice, so each of the many verdicts on its guesses would be false.
func TestManyGuessesSeldomGiveAFalseVerdict(t *testing.T) {
	s := study(t, clubs+"unsure: {thug.ac: 8..16, hero.hp: 2..9}\nvary: {attack.roll: [d20, 21 - d20]}")
	var verdicts tally
	for seed := range uint64(*seeds) {
		o := Sampling{Seed: seed, Fights: 200}
		got := must(Unsure(t.Context(), s, must(Compare(t.Context(), s, CompareOptions{Sampling: o}))(t), o))(t).Results[1]
		verdicts.add(slices.ContainsFunc(got.Guesses, func(g MovedGuess) bool {
			return slices.ContainsFunc(g.Values, func(d Difference) bool { return d.Clear })
		}))
	}
	verdicts.check(t, "runs with a false verdict")
}
