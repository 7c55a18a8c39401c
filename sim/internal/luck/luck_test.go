package luck

import (
	"fmt"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// uniform fails if the counts are too uneven, or too even, for chance.
func uniform(t *testing.T, what string, counts []float64) {
	t.Helper()
	mean, chi := 0.0, 0.0
	for _, n := range counts {
		mean += n / float64(len(counts))
	}
	for _, n := range counts {
		chi += (n - mean) * (n - mean) / mean
	}
	if p := (distuv.ChiSquared{K: float64(len(counts) - 1)}).CDF(chi); p < 1e-6 || p > 1-1e-6 {
		t.Errorf("%s: chi-squared is %.0f on %d degrees of freedom", what, chi, len(counts)-1)
	}
}

// A place is the parts of an address: seed, fight, round, creature, swing, target, encounter and try.
type place [8]int64

var (
	parts = [...]string{"seeds", "fights", "rounds", "creatures", "swings", "targets", "encounters", "tries"}
	orcs  = Named("orcs")
)

func (p place) draw() uint64 {
	at := Seed(uint64(p[0])).Member(p[1]) + orcs.Member(p[3])
	return (at + Address(p[2])*Round + Address(p[4])*Swing + Address(p[5])*Target + Address(p[6])*Encounter + Address(p[7])*Try).Draw()
}

const samples = 100_000

// The shifts give the bits that decide a table, a pick of target, and the lowest.
var shifts = []int{60, 28, 0}

func TestDrawsAreUniformAlongEachPart(t *testing.T) {
	for part, name := range parts {
		for shift := 0; shift < 64; shift += 8 {
			counts := make([]float64, 256)
			for p := (place{1, 1, 1}); p[part] < samples; p[part]++ {
				counts[uint8(p.draw()>>shift)]++
			}
			uniform(t, fmt.Sprintf("bits %d up, along %s", shift, name), counts)
		}
	}
}

// Three in a row, since a weak mixer of evenly spaced inputs can pass in pairs.
func TestNeighboursAreIndependent(t *testing.T) {
	for part, name := range parts {
		for _, shift := range shifts {
			counts := make([]float64, 16*16*16)
			for fight := range int64(samples) {
				p, cell := place{1, 3 * fight, 1}, uint64(0)
				for range 3 {
					cell = cell<<4 | p.draw()>>shift&15
					p[part]++
				}
				counts[cell]++
			}
			uniform(t, fmt.Sprintf("bits %d up, of three neighbouring %s", shift, name), counts)
		}
	}
}

// Addresses are sums, so the four corners of two steps are the likeliest to be related.
func TestCornersAreIndependent(t *testing.T) {
	for a := 2; a < 5; a++ {
		for b := a + 1; b < 6; b++ {
			counts := make([]float64, 8*8*8*8)
			for fight := range int64(samples) {
				cell := uint64(0)
				for corner := range int64(4) {
					p := place{1, fight, 1}
					p[a], p[b] = p[a]+corner&1, p[b]+corner>>1
					cell = cell<<3 | p.draw()>>61
				}
				counts[cell]++
			}
			uniform(t, parts[a]+" by "+parts[b], counts)
		}
	}
}

func TestNeighbouringSeedsShareNoFights(t *testing.T) {
	seen := map[Address]bool{}
	for seed := range uint64(4) {
		for fight := range int64(samples / 4) {
			seen[Seed(seed).Member(fight)] = true
		}
	}
	if len(seen) != samples {
		t.Errorf("%d fights have %d addresses", samples, len(seen))
	}
}
