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
	best, least := "", len(word)/3+2
	for _, name := range known {
		if len(word) > longest || len(name) > longest {
			continue
		}
		d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(name))
		if d < least && d < min(len(word), len(name)) {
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
