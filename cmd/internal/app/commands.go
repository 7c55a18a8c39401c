package app

import "context"

const mostFormulas = 100

// A Command is one thing that can be asked, with its help.
type Command struct {
	// Args names the arguments, as a line of usage does.
	Name, Args           string
	Short, Long, Example string

	fewestArgs, mostArgs int
	flags                []func(*Request)
	// answer is nil for a command that writes files.
	answer func(*App, context.Context, *Request) (*Answer, error)
}

// Commands lists them in the order of the help.
func Commands() []Command {
	return []Command{{
		Name: "run", Args: "FILE", fewestArgs: 1, mostArgs: 1, answer: (*App).run,
		flags: flags(settingFlags, fightsFlags, seedFlag, workersFlag, detailFlag, formatFlag, plotFlag),
		Short: "Play many fights: who wins, how fast, and what each variant changes",
		Long: `Plays the same fights under each variant of the rules, and compares each with the first.
FILE is a path or a bundled name. Ctrl-C stops early and prints what was finished.`,
		Example: `  tohit run matrix-or-flat
  tohit run matrix-or-flat --vary knights.count=1..4 --fights 100,000
  tohit run speed-initiative --precision 0.2% --detail
  tohit run level-bonus --format markdown --plot levels.png`,
	}, {
		Name: "replay", Args: "FILE", fewestArgs: 1, mostArgs: 1, answer: (*App).replay,
		flags: flags(replayFlags, settingFlags, seedFlag, formatFlag),
		Short: "Tell one fight of a run, blow by blow",
		Long: `Tells one of the very fights that run counts, with its rolls, under each variant.
Use it to see that your rules do what you meant.`,
		Example: `  tohit replay matrix-or-flat --fight 7 --set to_hit=flat --set level_bonus=on`,
	}, {
		Name: "odds", Args: "FORMULA...", fewestArgs: 1, mostArgs: mostFormulas, answer: (*App).odds,
		flags: flags(oddsFlags, settingFlags, formatFlag, plotFlag),
		Short: "Work out the exact odds of a roll",
		Long: `Works out the exact chance or distribution of each formula. Put each one in quotes.
--set and --vary give values to the names that the formulas use.`,
		Example: `  tohit odds "2d6 + 1 >= 11"
  tohit odds 3d6 4d6kh3
  tohit odds "d20 >= n" "3d6 >= n" --vary n=5..16
  tohit odds "2d6 + modifier[3d6] >= 9" --rules sns`,
	}, {
		Name: "table", Args: "FILE", fewestArgs: 1, mostArgs: 1, answer: (*App).table,
		flags: flags(settingFlags, shapeFlags, simulateFlag, seedFlag, formatFlag, plotFlag),
		Short: "Print an exact table of chances to hit, or of damage",
		Long: `Works out one attacker's swing at one defender for every row and column.
They are the first group of each side, or else the default creature. Change them with
--set attacker=NAME, attacker.STAT=VALUE, defender=NAME, weapon=NAME and range=FEET.`,
		Example: `  tohit table sns --rows weapon --cols defender.ac=1..8
  tohit table sns --rows weapon=flail,spear --cols defender.ac=1..8 --vary to_hit=matrix,flat
  tohit table swords-wizardry --rows attacker.level=1..5 --cols defender=orc,ogre --show rounds-to-kill`,
	}, {
		Name: "fit", Args: "FILE", fewestArgs: 1, mostArgs: 1, answer: (*App).fit,
		flags: flags(settingFlags, fitFlags, shapeFlags, formatFlag, plotFlag),
		Short: "Find the whole numbers that bring one table closest to another",
		Long: `Finds the numbers that make the table under --set most like the table under --match,
by least squares on the cells, and shows what no choice of them can recover.`,
		Example: `  tohit fit sns --set to_hit=flat --match to_hit=matrix --adjust "weapons.*.bonus=0..12"
  tohit fit pars-fortuna --set ranges=dex-multiples --match ranges=weapon \
      --adjust "weapons.*.multiple=1..12" --rows "weapon=short bow,sling" --cols range=10..200:10`,
	}, {
		Name: "solve", Args: "FILE", fewestArgs: 1, mostArgs: 1, answer: (*App).solve,
		flags: flags(settingFlags, solveFlags, seedFlag, workersFlag, formatFlag, plotFlag),
		Short: "Find the number that makes a fight fair",
		Long: `Finds the value of one setting whose win rate comes closest to the one you want,
and confirms it and its neighbours on fresh fights.`,
		Example: `  tohit solve dex-ranges --set ranges=dex --adjust orcs.count=1..40 --win party=50%`,
	}, {
		Name: "report", Args: "FILE", fewestArgs: 1, mostArgs: 1,
		flags: flags(reportFlags, settingFlags, fightsFlags, seedFlag, workersFlag),
		Short: "Write a balance report with plots, from a scenario or a Markdown draft",
		Long: `From a scenario, writes a whole balance report. From a Markdown draft, writes your text
with each "tohit" code block replaced by its result; --fights, --precision, --seed and
--workers then serve the blocks that do not have their own.
It replaces only files that it wrote and that you have not changed since.`,
		Example: `  tohit report matrix-or-flat -o out
  tohit report alternate-combat -o post --format markdown`,
	}, {
		Name: "list", answer: (*App).list, flags: flags(formatFlag),
		Short:   "List the bundled rulesets, scenarios, add-ons and drafts",
		Example: `  tohit list`,
	}, {
		Name: "show", Args: "FILE", fewestArgs: 1, mostArgs: 1, answer: (*App).show,
		flags: flags(settingFlags, formatFlag),
		Short: "Print the rules as they are finally merged",
		Long:  "Prints the rules after extends, options and settings, with how each spreadsheet cell was read.",
		Example: `  tohit show matrix-or-flat
  tohit show sns --set to_hit=flat`,
	}, {
		Name: "init", Args: "NAME [NEW-NAME]", fewestArgs: 1, mostArgs: 2,
		Short: "Write a commented file to edit",
		Long: `Writes a copy of the bundled file NAME, or if there is none, a small game to start from.
It never overwrites a file.`,
		Example: `  tohit init my-game
  tohit init matrix-or-flat
  tohit init sns my-sns`,
	}}
}

func flags(defines ...func(*Request)) []func(*Request) { return defines }
