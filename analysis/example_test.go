package analysis_test

import (
	"context"
	"fmt"
	"log"

	"tohit/analysis"
	"tohit/scenarios"
)

// Play one fight many times. The digits of a sampled number may move between releases, within its interval.
func ExampleCompare_run() {
	file, err := scenarios.Open(nil, "matrix-or-flat")
	if err != nil {
		log.Fatal(err)
	}
	// Setting every key that the file varies leaves one variant.
	study := analysis.Study{Source: file, Set: []scenarios.Setting{{Key: "to_hit", Value: "matrix"}, {Key: "level_bonus", Value: "on"}}}
	options := analysis.CompareOptions{Sampling: analysis.Sampling{Fights: 20_000, Seed: 1}}
	result, err := analysis.Compare(context.Background(), study, options)
	if err != nil {
		log.Fatal(err)
	}
	outcome := result.Outcomes[0]
	win := outcome.Win[0]
	fmt.Printf("The %s wins %.0f fights in 10, known to within %.1f points.\n", outcome.Sides[0], 10*win.Value, 100*win.HalfWidth())
	// Output: The party wins 6 fights in 10, known to within 0.7 points.
}

// Compare two rules on the same fights.
func ExampleCompare() {
	file, err := scenarios.Open(nil, "matrix-or-flat")
	if err != nil {
		log.Fatal(err)
	}
	axis, err := scenarios.ParseAxis("to_hit=matrix,flat")
	if err != nil {
		log.Fatal(err)
	}
	study := analysis.Study{Source: file, Vary: []scenarios.Axis{axis}}
	options := analysis.CompareOptions{Sampling: analysis.Sampling{Fights: 20_000, Seed: 1}}
	result, err := analysis.Compare(context.Background(), study, options)
	if err != nil {
		log.Fatal(err)
	}
	change := result.Outcomes[1].Diff
	fmt.Printf("The flat bonus changes the party's chance by %+.1f and the rounds by %+.0f.\n", change.Win[0].Value, change.Rounds.Value)
	fmt.Println("Beyond the noise:", change.Win[0].Clear)
	// Output:
	// The flat bonus changes the party's chance by -0.1 and the rounds by +7.
	// Beyond the noise: true
}

func ExampleOdds() {
	chances, err := analysis.Odds(context.Background(), analysis.Study{}, "2d6 + 1 >= 11", "4d6dl1")
	if err != nil {
		log.Fatal(err)
	}
	for _, answer := range chances.Answers {
		fmt.Printf("%s: %s, or %.3f\n", chances.Formulas[answer.Formula], answer.Fraction, answer.Mean)
	}
	// Output:
	// 2d6 + 1 >= 11: 1/6, or 0.167
	// 4d6dl1: 15869/1296, or 12.245
}
