package state

import (
	"hash/maphash"
	"slices"
)

// A Snapshot is a copy of the whole state.
type Snapshot struct {
	Fight
	Sides     [2]Side
	Creatures []Creature
	Links     []Links
	// First is the step that the turn under way began with, and Swing that of its next swing.
	First, Swing int32
}

// Set makes f a copy of another, in its own memory.
func (f *Fight) Set(from *Fight) {
	f.Progress = from.Progress
	f.Slots = append(f.Slots[:0], from.Slots...)
	f.Order = append(f.Order[:0], from.Order...)
	f.Extra = append(f.Extra[:0], from.Extra...)
	f.Fought = append(f.Fought[:0], from.Fought...)
	f.FoughtBefore = append(f.FoughtBefore[:0], from.FoughtBefore...)
	f.Noted = append(f.Noted[:0], from.Noted...)
}

// Clone is a copy that shares no memory with s.
func (s *Snapshot) Clone() *Snapshot {
	c := &Snapshot{Sides: s.Sides, Creatures: slices.Clone(s.Creatures), Links: slices.Clone(s.Links), First: s.First, Swing: s.Swing}
	c.Set(&s.Fight)
	return c
}

// Bytes is about how much memory s holds.
func (s *Snapshot) Bytes() int {
	return 400 + 128*len(s.Creatures) + 8*len(s.Slots) + 16*(len(s.Order)+len(s.Fought)+len(s.FoughtBefore))
}

// Hash is the same for equal snapshots. Among a million that differ, the chance that any two share one is
// 3 in 100 million.
func (s *Snapshot) Hash(seed maphash.Seed) uint64 {
	h := maphash.Comparable(seed, s.Progress) + 3*maphash.Comparable(seed, s.Sides)
	h = Hash(seed, h+uint64(s.First)<<32+uint64(s.Swing), s.Creatures)
	h = Hash(seed, h, s.Links)
	h = Hash(seed, h, s.Slots)
	h = Hash(seed, h, s.Order)
	h = Hash(seed, h, s.Extra)
	h = Hash(seed, h, s.Fought)
	h = Hash(seed, h, s.FoughtBefore)
	return Hash(seed, h, s.Noted)
}

// Hash adds a list to a hash.
func Hash[T comparable](seed maphash.Seed, h uint64, list []T) uint64 {
	const odd = 0x9e3779b97f4a7c15
	for i := range list {
		h = (h^h>>32)*odd + maphash.Comparable(seed, list[i])
	}
	return (h ^ h>>32) * odd
}
