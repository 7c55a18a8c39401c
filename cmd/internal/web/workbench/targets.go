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

type target struct {
	Of   string `json:"of"`
	From string `json:"from,omitzero"`
	To   string `json:"to,omitzero"`
}

// targetsSetting names each target by what it measures, or by its whole line if that name is taken.
func targetsSetting(lines []string) string {
	targets := map[string]target{}
	for _, line := range lines {
		rest, to, _ := strings.Cut(line, toJoin)
		of, from, _ := strings.Cut(rest, fromJoin)
		name := of
		if _, taken := targets[name]; taken {
			name = line
		}
		targets[name] = target{of, from, to}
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
		var targets map[string]target
		_ = json.Unmarshal([]byte(strings.TrimPrefix(s, targetsKey)), &targets) // Any other setting fails the test below.
		var own []string
		for _, name := range slices.Sorted(maps.Keys(targets)) {
			t := targets[name]
			own = append(own, strings.TrimSuffix(strings.TrimSuffix(t.Of+fromJoin+t.From, fromJoin)+toJoin+t.To, toJoin))
		}
		if s == targetsSetting(own) {
			lines = append(lines, own...)
		} else {
			others = append(others, s)
		}
	}
	return lines, others
}
