package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tohit/cmd/internal/app"
	"tohit/reports"
	"tohit/scenarios"
)

// complete sets up what a shell offers for a command's arguments and flags.
func (c *cli) complete(cmd *cobra.Command, r *app.Request) {
	words := func(choices ...string) cobra.CompletionFunc {
		return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
	}
	rules := bundledOrFile(scenarios.Ruleset, scenarios.Scenario)
	byFlag := map[string]cobra.CompletionFunc{
		"format": words(reports.Formats()...),
		"show":   words("hit", "damage", "round-damage", "rounds-to-kill", "needed"),
		"plot":   cobra.FixedCompletions(plotKinds(), cobra.ShellCompDirectiveFilterFileExt),
		"output": cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		"rules":  rules,
		"set":    c.settings(false), "match": c.settings(false),
		"vary": c.settings(true), "over": c.settings(true), "adjust": c.settings(true),
		"rows": c.settings(true), "cols": c.settings(true),
	}
	switch cmd.ValidArgsFunction = rules; r.Command.Name {
	case "run", "replay", "solve":
		cmd.ValidArgsFunction = bundledOrFile(scenarios.Scenario)
	case "report":
		cmd.ValidArgsFunction = bundledOrFile(scenarios.Scenario, scenarios.Draft)
		byFlag["format"] = words(string(reports.HTML), string(reports.Markdown))
	case "init":
		cmd.ValidArgsFunction = bundledOrFile()
	case "odds", "list":
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	r.Flags.VisitAll(func(f *pflag.Flag) {
		offer := byFlag[f.Name]
		if offer == nil {
			offer = cobra.NoFileCompletions
		}
		_ = cmd.RegisterFlagCompletionFunc(f.Name, offer) // It fails only for a flag that is missing or done twice.
	})
}

// bundledOrFile offers bundled names. A shell turns to files when none of them fits.
func bundledOrFile(kinds ...scenarios.Kind) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return startingWith(typed, app.BundledNames(kinds...)), cobra.ShellCompDirectiveDefault
	}
}

// settings offers the options and numbers of the file that has been named: each choice, or with all, the whole list.
func (c *cli) settings(all bool) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if rules := cmd.Flag("rules"); rules != nil {
			args = []string{rules.Value.String()}
		}
		if len(args) == 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		f, err := c.app.Open(args[0])
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		var offers []string
		for _, control := range f.Controls() {
			choices := control.Choices
			if all || len(choices) == 0 {
				choices = []string{strings.Join(choices, ",")}
			}
			for _, choice := range choices {
				offers = append(offers, control.Key+"="+choice)
			}
		}
		offers, directive := startingWith(typed, offers), cobra.ShellCompDirectiveNoFileComp
		if len(offers) == 1 && strings.HasSuffix(offers[0], "=") {
			directive |= cobra.ShellCompDirectiveNoSpace
		}
		return offers, directive
	}
}

func startingWith(typed string, words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, typed) })
}
