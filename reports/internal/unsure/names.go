package unsure

import (
	"cmp"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/pick"
	"tohit/scenarios"
)

// name is a guess in words.
func (g guesses) name(m analysis.MovedGuess) string {
	path := strings.Split(m.Key, ".")
	switch {
	case len(path) > 2 && path[0] == "tables":
		cell := pick.Filter(path[2:], func(key string) bool { return key != "*" })
		return g.names.The("tables."+path[1]) + pick.Either(len(cell) == 0, "", " ("+strings.Join(cell, ", ")+")")
	case slices.Contains(path, "*"):
		return "every " + g.names.Key(path[len(path)-1])
	}
	return g.names.The(m.Key)
}

// step splits a value such as previous - 1 into its operator and its number. Any other has neither.
func step(typed string) (operator, number string) {
	if parts := strings.Fields(typed); len(parts) == 3 && parts[0] == "previous" {
		return parts[1], parts[2]
	}
	return "", ""
}

// value is one value of a guess in words.
func (g guesses) value(m analysis.MovedGuess, typed string) string {
	operator, n := step(typed)
	relative := map[string]string{"+": n + " more", "-": n + " less", "*": n + " times as much", "/": "1/" + n + " as much"}
	return cmp.Or(relative[operator], g.names.Value(scenarios.Setting{Key: m.Key, Value: typed}))
}

// mark is the same in the few letters that fit beside a bar.
func (g guesses) mark(m analysis.MovedGuess, typed string) string {
	operator, n := step(typed)
	return cmp.Or(map[string]string{"+": "+" + n, "-": "−" + n, "*": "×" + n, "/": "÷" + n}[operator], g.value(m, typed))
}
