// Package pick has the few generic helpers that choose from lists and between wordings.
package pick

import (
	"cmp"
	"slices"
)

// Each has what f gives for each item.
func Each[T, V any](items []T, f func(T) V) []V {
	out := make([]V, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// Filter has the items to keep, in a new slice.
func Filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// Extremes gives the first items with the lowest and the highest score. There must be some.
func Extremes[T any](items []T, score func(T) float64) (lowest, highest T) {
	order := func(a, b T) int { return cmp.Compare(score(a), score(b)) }
	return slices.MinFunc(items, order), slices.MaxFunc(items, order)
}

// Distinct keeps the first of each item.
func Distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return Filter(items, func(item T) bool {
		first := !seen[item]
		seen[item] = true
		return first
	})
}

// Either picks between two wordings, or the like.
func Either[T any](which bool, yes, no T) T {
	if which {
		return yes
	}
	return no
}

// Span is how many items from the first are alike.
func Span[T any](items []T, alike func(T) bool) int {
	n := 0
	for n < len(items) && alike(items[n]) {
		n++
	}
	return n
}
