package reference

import (
	"slices"
	"strings"
)

// shrink deletes each key, with all that is under it, for as long as the two simulators still disagree.
func shrink(text string, found []string) (string, []string) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	indent := func(i int) int { return len(lines[i]) - len(strings.TrimLeft(lines[i], " ")) }
	for i := len(lines) - 1; i >= 0; i-- {
		end := i + 1
		for end < len(lines) && indent(end) > indent(i) {
			end++
		}
		shorter := slices.Concat(lines[:i], lines[end:])
		if still, _ := disagreements(strings.Join(shorter, "\n")); still != nil {
			lines, found = shorter, still
		}
	}
	return strings.Join(lines, "\n"), found
}
