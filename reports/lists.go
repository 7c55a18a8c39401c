package reports

import (
	"cmp"
	"slices"
)

func each[T, V any](items []T, f func(T) V) []V {
	out := make([]V, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// extremes gives the first items with the lowest and the highest score. There must be some.
func extremes[T any](items []T, score func(T) float64) (lowest, highest T) {
	order := func(a, b T) int { return cmp.Compare(score(a), score(b)) }
	return slices.MinFunc(items, order), slices.MaxFunc(items, order)
}

// distinct keeps the first of each item.
func distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return filter(items, func(item T) bool {
		first := !seen[item]
		seen[item] = true
		return first
	})
}

// either picks between two wordings, or the like.
func either[T any](which bool, yes, no T) T {
	if which {
		return yes
	}
	return no
}

// span is how many items from the first are alike.
func span[T any](items []T, alike func(T) bool) int {
	n := 0
	for n < len(items) && alike(items[n]) {
		n++
	}
	return n
}

// runs gives the labels at some ascending places. If they are in order, three or more in a row become "2 to 5".
func runs(places []int, labels []string, inOrder bool) []string {
	var out []string
	for len(places) > 0 {
		n := 1
		for inOrder && n < len(places) && places[n] == places[0]+n {
			n++
		}
		n = either(n < 3, 1, n)
		out, places = append(out, labels[places[0]]+either(n > 1, " to "+labels[places[n-1]], "")), places[n:]
	}
	return out
}
