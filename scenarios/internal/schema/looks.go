package schema

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
)

// keyAtStart finds a key that starts a line.
var keyAtStart = text.Pattern(`(?m)^([ \t]*)["'“‘]?([\pL_][\pL\d_]*)[\pL\d_.]*["'”’]? *:`)

// sharedKeys are found in the files of other programs too.
var sharedKeys = []string{"format", "title", "defaults", "options", "set", "room", "distance", "targets", "labels", "conditions"}

// LooksLikeRules judges a file by its top-level keys, without parsing it, since rules with mistakes in them are
// still rules. It is plainly rules if it has a key that only rules have, and possibly if it has no other keys
// but slips for ours.
func LooksLikeRules(contents string) (plainly, possibly bool) {
	const mostKeys = 10_000
	inBraces := strings.HasPrefix(strings.TrimSpace(contents), "{")
	if inBraces {
		contents = strings.NewReplacer("{", "\n", ",", "\n").Replace(contents)
	}
	found := keyAtStart().FindAllStringSubmatch(contents, mostKeys)
	known, possibly := slices.Concat(Keys(), LayerKeys), len(found) > 0 || strings.TrimSpace(contents) == ""
	for _, m := range found {
		if m[1] != found[0][1] && !inBraces {
			continue
		}
		name := strings.ToLower(m[2])
		if slices.Contains(known, name) && !slices.Contains(sharedKeys, name) {
			return true, true
		}
		possibly = possibly && strings.HasSuffix(fault.Suggest(name, known, ""), "?)")
	}
	return false, possibly
}
