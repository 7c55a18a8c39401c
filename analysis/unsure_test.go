package analysis

import (
	"math"
	"slices"
	"strconv"
	"testing"
)

func unsure(t *testing.T, text string, fights int64) *Sensitivity {
	t.Helper()
	s, o := study(t, text), Sampling{Seed: 1, Fights: fights}
	return must(Unsure(t.Context(), s, must(Compare(t.Context(), s, CompareOptions{Sampling: o}))(t), o))(t)
}

func TestAnAnswerCanTurnInTheMiddleOfARange(t *testing.T) {
	s := unsure(t, oneBlow+`
terms: {guess: 3, spare: 1}
unsure: {spare: 1..2, guess: -3..3}
options: {charm: {off: {}, on: {hero.bonus: guess * guess - 4}}}
vary: {charm: [off, on]}
`, 20_000)
	got := s.Results[1].Guesses[0]
	if got.Key != "guess" || !got.Flips || !slices.Equal(got.Turns, [][2]string{{"-3", "-1"}, {"1", "3"}}) || !slices.Equal(s.Idle, []string{"spare"}) {
		t.Fatalf("got %+v, with %v idle", got, s.Idle)
	}
	for i, d := range got.Values {
		guess, _ := strconv.Atoi(got.At[i])
		if want := heroWins(guess*guess-4, 11) - heroWins(0, 11); math.Abs(d.Value-want) > 2*d.HalfWidth() {
			t.Errorf("at %d: got %+v, want %v", guess, d, want)
		}
	}
}

func TestNoiseIsNoTurn(t *testing.T) {
	// Both variants are the same game, on different dice.
	got := unsure(t, oneBlow+"unsure: {hero.ac: 5..15}\nvary: {attack.roll: [d20, 21 - d20]}", 5000).Results[1]
	if got.Flips() || got.Holds() {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheBundledGuessesThatAFightMeetsAreTried(t *testing.T) {
	s := unsure(t, `
extends: sns
weapons: {mace: {bonus: 5}}
sides:
  a: {hero: {weapons: [flail]}}
  b: {orc: {weapons: [mace]}}
set: {to_hit: flat}
`, 2000)
	var keys []string
	for _, g := range s.Results[0].Guesses {
		keys = append(keys, g.Key)
	}
	// The mace's bonus is the user's own now, and nobody has a pike.
	if !slices.Contains(keys, "weapons.flail.bonus") || slices.Contains(keys, "weapons.mace.bonus") || slices.Contains(keys, "weapons.pike.bonus") {
		t.Errorf("got %v", keys)
	}
}

func TestTheGuessesOfAnExactAnswerAreExact(t *testing.T) {
	s := study(t, oneBlow+"unsure: {hero.ac: 9..11}", "hero.bonus=0,4")
	got := must(Unsure(t.Context(), s, exact(t, s), Sampling{}))(t).Results[1].Guesses[0]
	exactly(t, "the gain at AC 9", got.Values[0].Value, heroWins(4, 9)-heroWins(0, 9))

	// A bundled guess is kept only if it is seen to matter, which takes no fights either.
	s = study(t, "{extends: sns, set: {to_hit: flat}, sides: {a: {hero: {hp: 2, weapons: [flail]}}, b: {orc: {hp: 2, weapons: [flail]}}}}")
	guesses := must(Unsure(t.Context(), s, exact(t, s), Sampling{}))(t).Results[0].Guesses
	if !slices.ContainsFunc(guesses, func(g MovedGuess) bool { return g.Key == "weapons.flail.bonus" }) {
		t.Errorf("got %+v", guesses)
	}
}
