package fault

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the end of a message about an unknown word: ` (did you mean hit?)` if one of known is
// close to it, or else the first few of known after lead, as in ` (it has: hp, armour)`.
func Suggest(word string, known []string, lead string) string {
	const longest, most = 200, 12
	best, least := "", (len(word)+1)/3+1
	for _, name := range known {
		if len(word) > longest || len(name) > longest {
			continue
		}
		if d := distance(strings.ToLower(word), strings.ToLower(name)); d < least && d < min(len(word), len(name)) {
			best, least = name, d
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf(" (did you mean %s?)", best)
	case len(known) == 0:
		return ""
	case len(known) > most:
		return fmt.Sprintf(" (%s: %s and %d more)", lead, strings.Join(known[:most], ", "), len(known)-most)
	}
	return fmt.Sprintf(" (%s: %s)", lead, strings.Join(known, ", "))
}

// distance counts slips of the finger. Two letters the wrong way round are one.
func distance(a, b string) int {
	for i := 1; i < len(a); i++ {
		if a[i] != a[i-1] && a[:i-1]+a[i:i+1]+a[i-1:i]+a[i+1:] == b {
			return 1
		}
	}
	return levenshtein.ComputeDistance(a, b)
}
