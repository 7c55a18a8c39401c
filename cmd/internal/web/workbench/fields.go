package workbench

import (
	"cmp"
	"slices"
	"strings"

	"tohit/cmd/internal/app"
)

// A field is the control for one part of a question, which is most often a flag.
type field struct {
	// Name is its key in the page's address, so it must never change.
	Name  string `json:"name"`
	Label string `json:"label"`
	// Kind is tick, choice, number, lines or boxes.
	Kind    string      `json:"kind"`
	Help    string      `json:"help,omitzero"`
	Value   string      `json:"value,omitzero"`
	Choices [][2]string `json:"choices,omitzero"`
	Boxes   []box       `json:"boxes,omitzero"`
	Repeats bool        `json:"repeats,omitzero"`
	// A Rare field is kept under "More".
	Rare bool `json:"rare,omitzero"`
	// Unless names the tick that leaves this field with nothing to say.
	Unless string `json:"unless,omitzero"`

	// flag is given each of the field's values, after prefix.
	flag   app.Flag
	prefix string
	// There is no answer until a needed field is filled in.
	needed bool
}

// A box takes one part of a flag's value, so that nobody has to type the marks between the parts.
type box struct {
	Label string `json:"label,omitzero"`
	// Join stands between this box and the one before, in the value.
	Join string `json:"join,omitzero"`
	Hint string `json:"hint,omitzero"`
	// Names is the kind of name to suggest.
	Names string `json:"names,omitzero"`
	// A value with no Join in it passes over an Optional box.
	Optional bool `json:"optional,omitzero"`
}

// fieldsOf leaves out the flags that the page has other controls for, or no use for.
func fieldsOf(c app.Command) (all []field) {
	for _, flag := range c.Flags {
		if flag.Local || slices.Contains([]string{"set", "vary", "rules"}, flag.Name) {
			continue
		}
		f := field{Name: c.Name + "." + flag.Name, Label: cmp.Or(flag.Label, flag.Name), Value: flag.Default, Repeats: flag.Repeats, flag: flag}
		f.byKind()
		f.refine(c.Name)
		if hasFlag(c, "exact") && slices.Contains([]string{"fights", "precision", "seed"}, flag.Name) {
			f.Unless = c.Name + ".exact"
		}
		// These are named as in the bookmarks of the first release.
		if flag.Name == "seed" || slices.Contains([]string{"run.fights", "run.detail", "replay.fight", "table.show", "table.rows", "table.cols"}, f.Name) {
			f.Name = flag.Name
		}
		all = append(all, f)
	}
	return all
}

// byKind makes the control that any flag of its kind can use.
func (f *field) byKind() {
	f.Kind = "boxes"
	switch {
	case f.flag.Takes == app.Switch:
		f.Kind, f.Help = "tick", f.flag.Usage
	case len(f.flag.Choices) > 0:
		f.Kind = "choice"
		for _, value := range f.flag.Choices {
			f.Choices = append(f.Choices, [2]string{value, cmp.Or(shownAs[value], value)})
		}
	case f.flag.Takes == app.Axis:
		f.Boxes = pair("a setting", "settings", "being", "such as 1..6 or 2,4,8")
	case f.flag.Takes == app.Setting:
		f.Boxes = pair("a setting", "settings", "set to", "a value")
		f.Boxes[1].Names = "choices"
	default:
		_, example, _ := strings.Cut(f.flag.Usage, "such as ")
		if f.Boxes = []box{{}}; example != "" {
			f.Boxes[0].Hint = "such as " + strings.Trim(example, `"`)
		}
	}
}

var shownAs = map[string]string{
	"hit": "Chance to hit", "damage": "Damage a swing", "round-damage": "Damage a round", "rounds-to-kill": "Rounds to kill", "needed": "Roll needed",
}

func pair(keyHint, keyNames, between, valueHint string) []box {
	return []box{{Hint: keyHint, Names: keyNames}, {Join: "=", Label: between, Hint: valueHint}}
}

// refine improves on that where the flag is known.
func (f *field) refine(command string) {
	switch f.flag.Name {
	case "fights":
		f.Kind, f.Boxes = "choice", nil
		f.Choices = [][2]string{{"", "Standard"}, {"10000", "10,000"}, {"100000", "100,000"}, {"1000000", "1,000,000"}, {"10000000", "10,000,000"}}
		if f.Rare = command != "run"; !f.Rare {
			f.Choices, f.Choices[3][0] = f.Choices[1:], ""
		}
	case "seed", "fight":
		f.Kind, f.Boxes = "number", nil
		f.Rare = command != "replay"
	case "precision", "simulate", "unsure", "keep":
		f.Rare = true
	case "lead":
		f.Rare, f.Boxes = true, []box{{Hint: "the first side's wins", Names: "figures"}}
	case "over":
		f.Rare = true
		if command == "solve" {
			f.Label, f.Boxes = "Averaged over", pair("such as foes.like", "settings", "being", "such as orc:3,ghoul:1")
		}
	case "measure":
		f.Rare, f.Label, f.Boxes = true, "Or so that", pair("a measure or a formula", "measures", "averages", "such as 25%")
	case "rows":
		f.Boxes = pair("such as attacker.level", "headings", "being", "such as 1..6")
	case "cols":
		f.Boxes = pair("such as defender.ac", "headings", "being", "such as 1..8")
	case "by":
		f.Boxes = pair("weapons, like or a stat", "stats", "among", "all, or chain,plate")
	case "on":
		f.Rare, f.Label, f.Boxes = true, "Chosen by", []box{{Hint: "the first group", Names: "groups"}}
	case "against":
		f.Boxes = pair("each other, or foes.like", "settings", "being", "such as orc:3,ghoul:1")
	case "of":
		f.Label, f.Boxes = "Price", []box{{Hint: "every number, or such as fighter.ac, fighter.level+2 or cleave=on", Names: "settings"}}
	case "in":
		f.Label, f.Boxes = "In terms of", []box{{Hint: "win rate alone, or such as fighter.hp", Names: "numbers"}}
	case "match":
		f.needed = true
	case "adjust":
		f.Boxes = []box{{Hint: "such as weapons.*.bonus", Names: "numbers"}, {Join: "=", Label: "from"}, {Join: "..", Label: "to"}}
		if f.needed = true; command == "solve" {
			f.Repeats, f.Boxes[0].Hint = false, "such as orcs.count"
		}
	case "win":
		f.Label, f.Boxes = "So that", pair("the first side", "sides", "wins", "evenly, or such as 75%")
		f.Boxes[0].Optional = true
	}
}
