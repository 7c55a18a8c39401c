package workbench

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// The command line checks only the targets that the rules set. The page has boxes for more, which become one setting.

const (
	targetsName = "check.targets"
	targetsKey  = "targets="
	// fromJoin and toJoin part a target's line: "party.won from 45% to 55%".
	fromJoin, toJoin = " from ", " to "
)

func targetsField() field {
	return field{Name: targetsName, Label: "Target", Kind: "boxes", Repeats: true, Boxes: []box{
		{Hint: "such as party.won or round", Names: "outcomes"}, {Join: fromJoin, Label: "from"}, {Join: toJoin, Label: "to"},
	}}
}

// targetsSetting names each target by its line.
func targetsSetting(lines []string) string {
	targets := map[string]map[string]string{}
	for _, line := range lines {
		rest, to, _ := strings.Cut(line, toJoin)
		of, from, _ := strings.Cut(rest, fromJoin)
		targets[line] = map[string]string{"of": of, "from": from, "to": to}
		maps.DeleteFunc(targets[line], func(_, value string) bool { return value == "" })
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(targets) // It is only text.
	return targetsKey + strings.TrimSpace(text.String())
}

// takeTargets parts the settings into the lines that [targetsSetting] was given, and the others.
func takeTargets(settings []string) (lines, others []string) {
	for _, s := range settings {
		var targets map[string]any
		_ = json.Unmarshal([]byte(strings.TrimPrefix(s, targetsKey)), &targets) // Any other setting fails the test below.
		if names := slices.Sorted(maps.Keys(targets)); s == targetsSetting(names) {
			lines = append(lines, names...)
		} else {
			others = append(others, s)
		}
	}
	return lines, others
}
