// Package luck decides all that is left to chance: by random numbers, or by taking every branch in turn.
//
// There is no stream. A number is a function of its address, which is a sum of one term for each of the
// seed and fight, the round, the turn, the creature, the purpose, the swing and the target. So workers share
// nothing, any fight can be played alone, and variants meet the same luck wherever they do the same thing.
package luck

import (
	"hash/fnv"
	"math/bits"
)

// An Address names one random number. Addresses are combined by adding them.
type Address uint64

// Multiples of these count along each part of an address. They are odd and otherwise arbitrary (the
// fractional parts of the square roots of primes), so no small combination of them cancels.
const (
	Encounter Address = 0xbb67ae8584caa73b
	Round     Address = 0x3c6ef372fe94f82b
	Swing     Address = 0xa54ff53a5f1d36f1
	Target    Address = 0x510e527fade682d1
	Try       Address = 0x9b05688c2b3e6c1f
	Turn      Address = 0x428a2f98d728ae23
	Use       Address = 0x7137449123ef65cd
	Die       Address = 0xb5c0fbcfec4d3b2f
)

// Seed is the address of a run. It is mixed, so that neighbouring seeds share no fights.
func Seed(seed uint64) Address { return Address(Mix(seed + uint64(Round))) }

// Named is the address of something known by name: a side, a group, a stat or a purpose.
func Named(name string) Address {
	h := fnv.New64a()
	h.Write([]byte(name))
	return Address(Mix(h.Sum64()))
}

// Member is the address of the nth fight of a run or creature of a group, unrelated to any other.
func (a Address) Member(n int64) Address {
	return Address(Mix(uint64(a + Address(n+1)*Try)))
}

// Draw is the random number at a. It is the output step of wyrand (Wang Yi), which is made for inputs
// that differ by multiples of a large odd number, and costs one multiplication.
func (a Address) Draw() uint64 {
	hi, lo := bits.Mul64(uint64(a), uint64(a)^0xe7037ed1a0b428db)
	return hi ^ lo
}

// Below turns the high half of a draw into a number from 0 to n-1. A higher draw never gives a lower number.
func Below(draw uint64, n int) int { return int(draw >> 32 * uint64(n) >> 32) }

// Second is another draw made of the low half of the same one, which has next to no bearing on what the first gives.
func Second(draw uint64) uint64 { return draw << 32 }

// BelowBySecond is [Below] for the [Second] of a draw.
func BelowBySecond(draw uint64, n int) int { return int(uint64(uint32(draw)) * uint64(n) >> 32) }

// Coin is 0 or 1 by a draw's lowest bit, which has next to no bearing on what either half gives.
func Coin(draw uint64) int { return int(draw & 1) }

// Within is another draw made of where this one falls within its part, of so many equal ones. It has no bearing on
// which part that is.
func Within(draw uint64, parts int) uint64 { return draw>>32*uint64(parts)<<32 | draw<<32>>32 }

// Mix scrambles x one to one (the finalizer of SplitMix64).
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
