package scenarios

import (
	"fmt"
	"slices"
	"sync"
)

// asked remembers enough of the variants that were built from a file to tell all that they read: the first with each
// combination of choices, and the first with each setting.
type asked struct {
	mu       sync.Mutex
	seen     map[[2]string]bool
	variants []Variant
}

func (a *asked) note(settings []Setting, picks map[string]string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.seen == nil {
		a.seen = map[[2]string]bool{}
	}
	known := len(a.seen)
	a.seen[[2]string{"", fmt.Sprint(picks)}] = true
	for _, s := range settings {
		a.seen[[2]string{s.Key, s.Value}] = true
	}
	if len(a.seen) > known {
		a.variants = append(a.variants, slices.Clone(settings))
	}
}

func (a *asked) all() []Variant {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.variants)
}

// OthersAsked returns the settings that variants have been built with, such as a table's rows, besides those of set.
// It leaves out the names of spreadsheets.
func (f *File) OthersAsked(set []Setting) (others []Setting) {
	for _, s := range slices.Concat(f.asked.all()...) {
		same := func(other Setting) bool { return other.Key == s.Key && other.Value == s.Value }
		if !s.namesSheet() && !slices.ContainsFunc(set, same) && !slices.ContainsFunc(others, same) {
			others = append(others, s)
		}
	}
	return others
}
