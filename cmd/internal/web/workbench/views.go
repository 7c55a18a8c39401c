package workbench

import (
	"cmp"
	"slices"
	"strings"

	"tohit/cmd/internal/app"
	"tohit/sim/fault"
)

// A view is a command as the page offers it.
type view struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Tab is shared by the balance questions.
	Tab   string `json:"tab"`
	About string `json:"about,omitzero"`
	// Plays is true if it plays many fights, which are worth sharing among cores.
	Plays  bool    `json:"plays,omitzero"`
	Fields []field `json:"fields,omitzero"`

	// inFull is true if each variant gets a table, a story or its rules.
	inFull bool
}

const balance = "Balance"

// wordings has what the page says of each command, in the page's order, with any fields that are not flags of their own.
// A command that is not here is offered among the balance questions, in the words of its help.
func wordings() []view {
	return []view{
		{Name: "run", Tab: "Who wins"},
		{Name: "solve", Tab: balance, Title: "Fair fight", About: "How many does it take, or how strong must they be, for the win rate that you want?", Fields: []field{
			{Name: "solve.each", Label: "For each", Kind: "boxes", Boxes: pair("such as foes.like", "settings", "among", "all, or such as orc,ogre")},
		}},
		{Name: "rank", Tab: balance, Title: "Best choice", About: "Which weapon, class or creature does best? Each choice fights each of the others."},
		{Name: "worth", Tab: balance, Title: "What it's worth", About: "How much does one more point of each number help the first side?"},
		{Name: "check", Tab: balance, Title: "Targets", About: "Does the game meet its targets? Give some here, or keep them in the rules under targets.",
			Fields: []field{targetsField()}},
		{Name: "diff", Tab: balance, Title: "My edits", About: "What did each of your edits do?", Fields: []field{
			{Name: "old", Label: "Compare with", Kind: "boxes", Boxes: []box{{Hint: "this file before your edits", Names: "files"}}},
		}},
		{Name: "fit", Tab: balance, Title: "Fit numbers", About: "Which whole numbers make these rules hit most like those of another setting?"},
		{Name: "table", Tab: "Hit tables", inFull: true, Fields: []field{role("attacker", "Attacker"), role("defender", "Defender")}},
		{Name: "replay", Tab: "Sample fight", inFull: true},
		{Name: "odds", Tab: "Dice", Fields: []field{
			{Name: "dice", Label: "Rolls, one to a line", Kind: "lines", Value: "3d6\n4d6kh3", needed: true},
			{Name: "names", Label: "Values to try, one name to a line", Kind: "lines", Boxes: []box{{Hint: "such as n=5..16"}}, flag: app.Flag{Name: "vary"}},
			{Name: "lend", Label: "Use the tables and terms of these rules", Kind: "tick"},
		}},
		{Name: "show", Tab: "Full rules", inFull: true, About: "The rules as they are played: your text, all that it extends, and the settings."},
	}
}

func role(name, label string) field {
	return field{Name: name, Label: label, Kind: "boxes", Boxes: []box{{Hint: "first of its side", Names: "fighters"}},
		flag: app.Flag{Name: "set"}, prefix: name + "="}
}

// views has one for each command that answers a question about rules or dice.
func views() (all []view) {
	commands := slices.DeleteFunc(app.Commands(), func(c app.Command) bool { return !c.Answers() || c.Args.Most == 0 })
	worded := wordings()
	for _, c := range commands {
		if !slices.ContainsFunc(worded, func(v view) bool { return v.Name == c.Name }) {
			worded = append(worded, view{Name: c.Name, Tab: balance, Title: c.Name, About: c.Short})
		}
	}
	for _, v := range worded {
		if i := slices.IndexFunc(commands, func(c app.Command) bool { return c.Name == v.Name }); i >= 0 {
			v.Title, v.Plays = cmp.Or(v.Title, v.Tab), hasFlag(commands[i], "workers")
			if flags := fieldsOf(commands[i]); v.Tab == balance {
				v.Fields = append(flags, v.Fields...)
			} else {
				v.Fields = append(v.Fields, flags...)
			}
			all = append(all, v)
		}
	}
	return all
}

func hasFlag(c app.Command, name string) bool {
	return slices.ContainsFunc(c.Flags, func(f app.Flag) bool { return f.Name == name })
}

// findView gives a report those fields of "Who wins" that it takes.
func findView(name string) (view, error) {
	all := views()
	if name == "report" {
		r, err := app.Build(name, nil, nil)
		all[0].Fields = slices.DeleteFunc(all[0].Fields, func(f field) bool { return !hasFlag(r.Command, f.flag.Name) })
		return all[0], err
	}
	if i := slices.IndexFunc(all, func(v view) bool { return v.Name == name }); i >= 0 {
		return all[i], nil
	}
	return view{}, fault.New("the workbench cannot be asked for %q; reload the page", name)
}

func quoted(label string) string {
	short, _, _ := strings.Cut(label, ",")
	return "“" + short + "”"
}
