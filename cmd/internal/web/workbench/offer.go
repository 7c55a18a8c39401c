package workbench

import (
	"maps"
	"slices"
	"strings"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
)

// An offer is what the page can show of rules that load.
type offer struct {
	Controls []control `json:"controls"`
	// Names has lists by kind, for completion in the editor and suggestions in the fields.
	Names map[string][]string `json:"names"`
	// Defaults has the values of the fields that depend on the rules.
	Defaults   map[string]string `json:"defaults"`
	Overridden []override        `json:"overridden,omitzero"`
}

// An override is a line of the editor's text with a value that a control has replaced.
type override struct {
	Line int    `json:"line"`
	Key  string `json:"key"`
}

// formulaWords are the names that any formula of a fight may use.
var formulaWords = []string{
	"attacker", "defender", "weapon", "side", "roll", "damage", "range", "round", "if", "then", "else", "and", "or", "not", "true", "false",
	"min", "max", "clamp", "floor", "ceil", "abs", "explode", "highest", "lowest", "count", "repeat", "let", "given",
}

func (a *answering) offer(f *scenarios.File, c choices) *offer {
	names := f.Names()
	o := &offer{Controls: a.document.controls(f, c.set), Defaults: suggest(names), Overridden: a.overridden(f, c)}
	var settings, numbers, picks, headings, outcomes []string
	for _, control := range o.Controls {
		if settings, picks = append(settings, control.Key), append(picks, control.Choices...); control.Choices == nil {
			numbers = append(numbers, control.Key)
		}
	}
	for _, stat := range names.Stats {
		headings = append(headings, "attacker."+stat, "defender."+stat)
	}
	for _, group := range names.Groups {
		settings = append(settings, group+".like", group+".weapons")
	}
	for _, side := range names.Sides {
		outcomes = append(outcomes, formulaName(side)+".won", formulaName(side)+".down")
	}
	o.Names = map[string][]string{
		"sides": names.Sides, "groups": names.Groups, "creatures": names.Creatures, "weapons": names.Weapons,
		"stats": names.Stats, "fields": names.Fields, "counts": {"standing", "down", "fled", "size", "won"},
		"fighters": slices.Concat(names.Groups, names.Creatures),
		"formula":  slices.Concat(names.Terms, names.Tables, names.Sides, names.Groups, formulaWords),
		"settings": slices.Concat(settings, names.Terms), "numbers": slices.Concat(numbers, names.Terms), "choices": picks,
		"headings": slices.Concat([]string{"weapon", "attacker", "defender", "range"}, headings),
		"measures": names.Measures, "figures": slices.Concat(names.Measures, names.Sides, []string{"rounds", "draws", "stalemates"}),
		"outcomes": slices.Concat(outcomes, []string{"round"}, names.Measures),
		"bundled":  app.BundledNames(scenarios.Ruleset, scenarios.AddOn, scenarios.Scenario),
		"files":    slices.DeleteFunc(slices.Sorted(maps.Keys(a.Kept)), func(name string) bool { return !namesRules(name) }),
	}
	for kind, list := range o.Names {
		o.Names[kind] = append([]string{}, list[:min(len(list), mostNames)]...)
	}
	return o
}

// formulaName is a side's name as a formula writes it.
func formulaName(name string) string { return strings.NewReplacer(" ", "_", "-", "_").Replace(name) }

// suggest gives the fields that a question needs a first value from the rules, so that it has an answer at once.
func suggest(names scenarios.Names) map[string]string {
	defaults := map[string]string{}
	if len(names.Groups) > 0 {
		defaults["solve.adjust"] = names.Groups[len(names.Groups)-1] + ".count=1..40"
	}
	if len(names.Sides) > 0 && len(names.Targets) == 0 {
		defaults[targetsName] = formulaName(names.Sides[0]) + ".won" + fromJoin + "45%" + toJoin + "55%"
	}
	// A table of chances to hit says nothing of a game with no attack roll.
	if names.AlwaysHits {
		defaults["show"] = "damage"
	}
	return defaults
}

func (a *answering) overridden(f *scenarios.File, c choices) (all []override) {
	changes := make([][]scenarios.Setting, len(c.set))
	for i := range c.set {
		changes[i] = c.set[i : i+1]
	}
	for _, axis := range c.marked {
		if len(axis.Values) > 0 {
			changes = append(changes, axis.Values)
		}
	}
	for _, values := range changes {
		for _, pos := range f.Overridden(values...) {
			if o := (override{pos.Line, values[0].Key}); a.document.holds(pos) && !slices.Contains(all, o) {
				all = append(all, o)
			}
		}
	}
	return all
}
