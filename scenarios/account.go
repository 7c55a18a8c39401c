package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tohit/scenarios/internal/model"
)

func accountLines(a model.Account) []string {
	fit := len(a.Names) - len(a.Stopped)
	lines := []string{fmt.Sprintf("%s: %d of %d creatures can fight.", a.Book, fit, len(a.Names))}
	if a.Simplified > 0 {
		lines[0] += fmt.Sprintf(" Of those, %d have something that is not modelled, which their results will list.", a.Simplified)
	}
	// Creatures that are stopped in the same words are listed together. The words after the last semicolon are the cure.
	var cures []string
	stopped := map[string][]model.Stopped{}
	for _, s := range a.Stopped {
		cure := strings.Map(func(r rune) rune {
			if unicode.IsDigit(r) {
				return -1
			}
			return r
		}, s.Why.Message[strings.LastIndex(s.Why.Message, "; ")+1:])
		if cure = cure[:min(len(cure), 20)]; stopped[cure] == nil {
			cures = append(cures, cure)
		}
		stopped[cure] = append(stopped[cure], s)
	}
	slices.SortStableFunc(cures, func(a, b string) int { return len(stopped[b]) - len(stopped[a]) })
	for _, cure := range cures[:min(len(cures), mostStopped)] {
		first, others := stopped[cure][0], stopped[cure][1:]
		lines = append(lines, fmt.Sprintf("- %s: %s", first.Why.Pos, first.Why.Message))
		var names []string
		for _, s := range others[:min(len(others), mostStopped)] {
			names = append(names, s.Name)
		}
		if len(others) > len(names) {
			names = append(names, fmt.Sprintf("and %d more", len(others)-len(names)))
		}
		if len(names) > 0 {
			lines = append(lines, "Likewise: "+strings.Join(names, "; "))
		}
	}
	if len(cures) > mostStopped {
		lines = append(lines, fmt.Sprintf("- and %d more kinds of fault", len(cures)-mostStopped))
	}
	if len(a.Names) > longestShown {
		lines = append(lines, fmt.Sprintf("Only those in use are shown. To see how another is read, add --set \"attacker=%s\".", a.Names[0]))
	}
	return lines
}
