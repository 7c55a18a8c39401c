package dice

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// A tray is the brute-force pool: the chance of each sorted list of faces, a byte to a die.
type tray map[string]float64

const faceOffset = 10

func spell(face int64) string { return string([]byte{byte(min(face+faceOffset, 255))}) }
func read(die byte) int64     { return int64(die) - faceOffset }

func dieTray(faces []int64) tray {
	die := tray{}
	for _, face := range faces {
		die[spell(face)] += 1 / float64(len(faces))
	}
	return die
}

// with rolls other beside t. It forgets the very unlikely, so that explosions end.
func (t tray) with(other tray) tray {
	both := tray{}
	for a, p := range t {
		for b, q := range other {
			if all := []byte(a + b); p*q > 1e-11 {
				slices.Sort(all)
				both[string(all)] += p * q
			}
		}
	}
	return both
}

// each replaces every die, one at a time, by what change gives for its face.
func (t tray) each(change func(face int64) tray) tray {
	changed := tray{}
	for hand, p := range t {
		result := tray{"": p}
		for i := range len(hand) {
			result = result.with(change(read(hand[i])))
		}
		for hand, p := range result {
			changed[hand] += p
		}
	}
	return changed
}

func (t tray) edit(change func(hand string) string) tray {
	changed := tray{}
	for hand, p := range t {
		changed[change(hand)] += p
	}
	return changed
}

func total(hand string, score func(int64) int64) (sum int64) {
	for i := range len(hand) {
		sum += score(read(hand[i]))
	}
	return sum
}

func itself(face int64) int64 { return face }

// A twin is a pool beside the same thing done by brute force.
type twin struct {
	pool        Pool
	tray, fresh tray
	exploded    bool
}

func newTwin(count int64, faces []int64) *twin {
	w := &twin{pool: must(NewPool(count, listed(faces))), tray: tray{"": 1}, fresh: dieTray(faces)}
	for range count {
		w.tray = w.tray.with(w.fresh)
	}
	return w
}

func (w *twin) drop(n int, highest, keep bool) {
	if keep {
		w.pool = w.pool.Keep(int64(n), highest)
	} else {
		w.pool = w.pool.Drop(int64(n), highest)
	}
	w.tray = w.tray.edit(func(hand string) string {
		cut := min(n, len(hand))
		if highest {
			cut = len(hand) - cut
		}
		if highest == keep {
			return hand[cut:]
		}
		return hand[:cut]
	})
}

func (w *twin) reroll(on func(int64) bool, once bool) {
	w.pool = must(w.pool.Reroll(ample(), on, once))
	again := w.fresh
	if !once {
		var stays float64
		again = maps.Clone(again)
		maps.DeleteFunc(again, func(die string, _ float64) bool { return on(read(die[0])) })
		for _, p := range again {
			stays += p
		}
		for die := range again {
			again[die] /= stays
		}
	}
	change := func(face int64) tray {
		if on(face) {
			return again
		}
		return tray{spell(face): 1}
	}
	w.tray, w.fresh = w.tray.each(change), w.fresh.each(change)
}

func (w *twin) explode(on func(int64) bool, compound bool) {
	chain := tray{}
	change := func(face int64) tray {
		if !on(face) {
			return tray{spell(face): 1}
		}
		all := chain.with(tray{spell(face): 1})
		if compound {
			return all.edit(func(hand string) string { return spell(total(hand, itself)) })
		}
		return all
	}
	for range 40 {
		chain = w.fresh.each(change)
	}
	if w.tray, w.exploded = w.tray.each(change), true; compound {
		w.pool, w.fresh = must(w.pool.Compound(ample(), on)), chain
	} else {
		w.pool = must(w.pool.Explode(ample(), on, Again))
	}
}

func (w *twin) tolerance() float64 {
	if w.exploded {
		return 1e-6
	}
	return 1e-9
}

// someTwin draws a few dice with up to four modifiers in any order.
func someTwin(t *rapid.T, most int64) *twin {
	faces := append(rapid.SliceOfN(rapid.Int64Range(-1, 5), 1, 3).Draw(t, "faces"), 2, 4)
	count := rapid.Int64Range(0, most).Draw(t, "count")
	w := newTwin(count, faces)
	for range rapid.IntRange(0, 4).Draw(t, "modifiers") {
		face, flag := rapid.SampledFrom(faces).Draw(t, "face"), rapid.Bool().Draw(t, "flag")
		on := func(f int64) bool { return f == face }
		switch kind := rapid.IntRange(0, 3).Draw(t, "kind"); {
		case kind < 2:
			w.drop(rapid.IntRange(0, 4).Draw(t, "n"), flag, kind == 0)
		case w.fresh[spell(face)] > 0.45:
		case kind == 2:
			w.reroll(on, flag)
		case !w.exploded && count <= 3 && face > 0 && w.fresh[spell(face)] < 0.35:
			w.explode(on, flag)
		}
	}
	return w
}

func (w *twin) checkSum(t *rapid.T) {
	successes := func(face int64) int64 { return int64(byFace(face, 2)) }
	sums, counts := map[int64]float64{}, map[int64]float64{}
	for hand, p := range w.tray {
		sums[total(hand, itself)] += p
		counts[total(hand, successes)] += p
	}
	sum := must(w.pool.Sum(ample(), nil))
	agree(t, sum, sums, w.tolerance())
	agree(t, must(w.pool.Sum(ample(), successes)), counts, w.tolerance())
	if sum.Left != missing(sum) || sum.Left > 1e-12 || !slices.IsSorted(sum.Outcomes) {
		t.Fatalf("%g was left and %g is missing", sum.Left, missing(sum))
	}
}

func TestPoolsAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { someTwin(t, 5).checkSum(t) })
}

func TestDroppingFewOfManyAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newTwin(rapid.Int64Range(13, 17).Draw(t, "count"), someFaces(t, 4))
		w.drop(rapid.IntRange(1, 4).Draw(t, "n"), rapid.Bool().Draw(t, "highest"), false)
		w.checkSum(t)
	})
}

// An explosion on a middle face mixes the two kinds of dice in the order, and many go the way of a plain rest.
func TestExplodingOnSeveralFacesAgainstBruteForce(t *testing.T) {
	w := newTwin(2, []int64{1, 1, 1, 2, 3, 3, 3, 4, 5, 5, 5, 5})
	w.explode(func(face int64) bool { return face%2 == 0 }, false)
	many := newTwin(13, []int64{1, 1, 1, 1, 2, 3, 3, 3, 3, 3})
	many.explode(func(face int64) bool { return face == 2 }, false)
	for _, w := range []*twin{w, many} {
		for _, highest := range []bool{true, false} {
			dropped := *w
			dropped.drop(1, highest, false)
			sum := must(dropped.pool.Sum(ample(), nil))
			want := map[int64]float64{}
			for hand, p := range dropped.tray {
				want[total(hand, itself)] += p
			}
			agree(t, sum, want, 1e-6)
		}
	}
}

func TestConditionsOnEveryFaceAreRefused(t *testing.T) {
	p, always := must(NewPool(2, listed([]int64{1, 2}))), func(int64) bool { return true }
	_, reroll := p.Reroll(ample(), always, false)
	_, explode := p.Explode(ample(), always, Again)
	_, compound := must(NewPool(1, Sure[int64](1))).Compound(ample(), nil)
	for _, err := range []error{reroll, explode, compound} {
		if !errors.Is(err, ErrEveryFace) {
			t.Errorf("got %v", err)
		}
	}
}

func ExamplePool() {
	b := &Budget{Work: 1e6, Cut: 1e-14}
	d6, _ := Numbered(b, 6)
	four, _ := NewPool(4, d6)
	score, _ := four.Keep(3, true).Sum(b, nil)
	last := len(score.Outcomes) - 1
	fmt.Println(score.Outcomes[last], "comes", score.Weights[last], "times in", score.Total)
	// Output: 18 comes 21 times in 1296
}
