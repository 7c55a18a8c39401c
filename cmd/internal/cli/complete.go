package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
)

// complete sets up what a shell offers for a command's arguments and flags.
func (c *cli) complete(cmd *cobra.Command, command app.Command) {
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	if kinds := command.Args.Bundled; len(kinds) > 0 {
		cmd.ValidArgsFunction = bundledOrFile(kinds...)
	}
	for _, f := range command.Flags {
		_ = cmd.RegisterFlagCompletionFunc(f.Name, c.offer(f)) // It fails only for a flag that is missing or done twice.
	}
}

func (c *cli) offer(f app.Flag) cobra.CompletionFunc {
	switch {
	case f.Takes == app.Setting || f.Takes == app.Axis:
		return c.settings(f.Takes == app.Axis)
	case f.Takes == app.Rules:
		return bundledOrFile(scenarios.Ruleset, scenarios.Scenario)
	case f.Takes == app.Destination && len(f.Choices) == 0:
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	case f.Takes == app.Destination:
		return cobra.FixedCompletions(f.Choices, cobra.ShellCompDirectiveFilterFileExt)
	}
	return cobra.FixedCompletions(f.Choices, cobra.ShellCompDirectiveNoFileComp)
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
