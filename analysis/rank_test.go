package analysis

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tohit/scenarios"
)

// In styles, one hit kills and the two swing at once, so a score follows from the two chances to hit.
const styles = `
tables:
  chance:
    rock: {rock: 10, scissors: 14, paper: 6, stone: 10, straw: 14}
    stone: {rock: 10, scissors: 14, paper: 6, stone: 10, straw: 14}
    scissors: {rock: 6, scissors: 10, paper: 16, stone: 6, straw: 14}
    paper: {rock: 12, scissors: 4, paper: 10, stone: 12, straw: 14}
    straw: {rock: 1, scissors: 1, paper: 1, stone: 1, straw: 1}
attack: {hit: "roll <= chance[attacker.style, defender.style] + attacker.bonus"}
initiative: {roll: 0}
defaults:
  creature: {hp: 1, style: rock, bonus: 0, weapons: [{name: sword, damage: 5}]}
creatures: {novice: {bonus: -5}, soldier: {bonus: 0}, master: {bonus: 5}}
`

func duelScore(own, other float64) float64 {
	a, b := own/20, other/20
	return (a*(1-b) + a*b/2) / (1 - (1-a)*(1-b))
}

func rank(t *testing.T, s Study, o RankOptions, by string) *Rankings {
	t.Helper()
	o.By = axis(t, by)
	return must(Rank(t.Context(), s, o))(t)
}

func TestRankAgainstClosedForm(t *testing.T) {
	got := rank(t, study(t, styles), RankOptions{Sampling: Sampling{Fights: 20_000}}, "style=rock,scissors,paper,stone,straw").Results[0]
	ab, bc, ca := duelScore(14, 6), duelScore(16, 4), duelScore(12, 6)
	near(t, "a cell", got.Scores[0][1], ab)
	near(t, "its reverse", got.Scores[1][0], 1-ab)
	near(t, "overall", got.Overall[0], (ab+1-ca+0.5+duelScore(14, 1))/4)
	// In a circle of three, each one's share is in step with the margin between the other two.
	total := ab + bc + ca - 1.5
	for i, want := range []float64{(bc - 0.5) / total / 2, (ca - 0.5) / total, (ab - 0.5) / total, (bc - 0.5) / total / 2, 0} {
		if math.Abs(got.Mix[i]-want) > 0.015 {
			t.Errorf("choice %d has %v of the mix, want %v", i, got.Mix[i], want)
		}
	}
	if got.Places[0] != got.Places[3] || got.Places[4] != 5 || got.Outclassed[4] < 0 || slices.Max(got.Outclassed[:4]) >= 0 {
		t.Errorf("places %v, outclassed by %v", got.Places, got.Outclassed)
	}
	if len(got.Circles) != 2 || !slices.Contains(got.Circles, [3]int{0, 1, 2}) {
		t.Errorf("circles %v", got.Circles)
	}
}

func TestRankTheBestiaryInAScenario(t *testing.T) {
	file := styles + "measures: {fell: foes.down}\nsides: {us: {hero: {}}, them: {foes: {}}}"
	o := RankOptions{Sampling: Sampling{Fights: 10_000}}
	all := rank(t, study(t, file, "defaults.creature.style=rock,straw"), o, "like")
	near(t, "the master against the novice", all.Results[0].Scores[2][0], duelScore(15, 5))
	near(t, "a change", all.Results[1].Change[2].Estimate, (1+duelScore(6, 1)-duelScore(15, 5)-duelScore(15, 10))/2)

	o.Against, o.On = []scenarios.Axis{axis(t, "hero.like=novice:3,master")}, "foes"
	got := rank(t, study(t, file), o, "bonus=0,2").Results[0]
	near(t, "the second side's score", got.Overall[1], (3*duelScore(12, 5)+duelScore(12, 15))/4)
	if got.Mix != nil || !slices.Equal(got.Ladder, []int{1, 0}) || got.Outclassed[0] != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestRankFaults(t *testing.T) {
	s := study(t, styles+"options: {luck: {good: {}, bad: {}}}\nsides: {us: {hero: {}}, them: {foes: {}}}")
	for by, words := range map[string]string{
		"style=rock": "two or more", "style=rock,rock": "twice", "heor.style=rock,paper": "did you mean hero",
		"luck=good,bad": "holds for both sides", "like=novice,mastre": "did you mean master", "bonus=1..200": "the most is 10000",
	} {
		_, err := Rank(t.Context(), s, RankOptions{By: axis(t, by)})
		wantFault(t, err, words)
	}
}

// The weaker choice scores 2.5 points more against one opponent, which 200 fights cannot show.
func TestFewFightsWriteNoChoiceOff(t *testing.T) {
	const file = `
tables: {chance: {strong: {common: 18, rare: 10}, weak: {common: 2, rare: 11}}}
attack: {hit: "roll <= chance[attacker.style, defender.kind]"}
max_rounds: 1
sides:
  us: {hero: {hp: 1, style: strong, weapons: [{name: sword, damage: 5}]}}
  them: {foe: {hp: 1, kind: common, weapons: []}}
`
	for _, fights := range []int64{200, 0} {
		o := RankOptions{Sampling: Sampling{Fights: fights}, Against: []scenarios.Axis{axis(t, "foe.kind=common,rare")}}
		if got := rank(t, study(t, file), o, "style=strong,weak").Results[0]; got.Places[1] != 2 || got.Outclassed[1] >= 0 {
			t.Errorf("with %d fights: %+v", fights, got)
		}
	}
}

// smallRanking spends fights as a default ranking does, but starts with fewer.
func smallRanking(t *testing.T, s Study, seed uint64, by string, fights int64) *Rankings {
	t.Helper()
	r := &ranker{Study: s, all: &Rankings{}}
	r.experiment = newExperiment(Sampling{Seed: seed}, &r.all.Basis)
	if err := r.findChoices(RankOptions{By: axis(t, by)}); err != nil {
		t.Fatal(err)
	}
	if err := r.playLadders(t.Context(), must(r.ladders(t.Context(), []scenarios.Variant{nil}))(t), fights); err != nil {
		t.Fatal(err)
	}
	return r.all
}

// Fights go where the ladder is in doubt. Intervals must still hold, and equal choices must seldom be parted.
func TestALadderIsHonest(t *testing.T) {
	bonuses := []float64{0, 0, 0, 1, 2, 6}
	s := study(t, styles, "attack.hit=roll <= 8 + floor(attacker.bonus)")
	var intervals, covered, parted int
	const runs = 40
	for seed := range uint64(runs) {
		all := smallRanking(t, s, seed, "bonus=0,0.1,0.2,1,2,6", 15*fewestInCell)
		if all.Fewest == all.Most {
			t.Fatalf("every cell had %d fights", all.Most)
		}
		got := all.Results[0]
		for i, own := range bonuses {
			truth := -0.5
			for _, other := range bonuses {
				truth += duelScore(8+own, 8+other)
			}
			if intervals++; got.Overall[i].Lo <= truth/5 && truth/5 <= got.Overall[i].Hi {
				covered++
			}
		}
		if got.Places[0] != got.Places[1] || got.Places[1] != got.Places[2] {
			parted++
		}
	}
	if 100*covered < 93*intervals || parted > runs/20 {
		t.Errorf("%d of %d intervals hold the truth, and %d of %d ladders part equal choices", covered, intervals, parted, runs)
	}
}

func TestWorkersDoNotChangeARanking(t *testing.T) {
	with := func(workers int) []Ranking {
		return rank(t, study(t, styles), RankOptions{Sampling: Sampling{Fights: 3000, Workers: workers}}, "like").Results
	}
	if !reflect.DeepEqual(with(1), with(5)) {
		t.Error("the results differ")
	}
}

func TestNoChoiceBeatsTheEquilibrium(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for game := range 300 {
		n := 1 + r.IntN(25)
		scores := slices.Collect(slices.Chunk(slices.Repeat([]float64{0.5}, n*n), n))
		for i := range n {
			for j := range i {
				if scores[i][j] = r.Float64(); game%2 == 0 {
					scores[i][j] = float64(r.IntN(3)) / 2
				}
				scores[j][i] = 1 - scores[i][j]
			}
		}
		mix := equilibrium(n, func(i, j int) float64 { return scores[i][j] })
		for i := range n {
			score, total := 0.0, 0.0
			for j, share := range mix {
				score, total = score+share*scores[i][j], total+share
			}
			if score > 0.5001 || math.Abs(total-1) > 1e-9 {
				t.Fatalf("game %d: choice %d scores %v against %v", game, i, score, mix)
			}
		}
	}
}
