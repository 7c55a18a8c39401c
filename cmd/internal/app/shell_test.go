package app

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestCommandReadsBack(t *testing.T) {
	awkward := rapid.StringOf(rapid.RuneFrom([]rune(`ab é,=*!$'"\<>#;-` + "`\n")))
	rapid.Check(t, func(t *rapid.T) {
		formula, set := "-d6"+awkward.Draw(t, "formula")+"1", "n"+awkward.Draw(t, "setting")
		r, err := Parse([]string{"odds", "--set", set, formula, "--format", "csv", "--set", "m=2", "-o", "odds.csv"})
		if err != nil {
			t.Fatal(err)
		}
		line := new(App).join(r.words()...)
		back, err := ParseLine(line)
		if err != nil || !slices.Equal(back.formulas(), []string{formula}) || !slices.Equal(back.All(setFlag), []string{set, "m=2"}) ||
			back.Given(FormatFlag) || back.Given(OutputFlag) {
			t.Fatalf("%s read back as %+v, %v", line, back, err)
		}
	})
}

func TestQuoting(t *testing.T) {
	for word, want := range map[string][2]string{
		"d6! >= 5":       {`tohit "d6! >= 5"`, `tohit "d6! >= 5"`},
		"d6!>4":          {`tohit 'd6!>4'`, `tohit "d6!>4"`},
		"a=1,2":          {`tohit a=1,2`, `tohit "a=1,2"`},
		"-1.5":           {`tohit -1.5`, `tohit "-1.5"`},
		"death's door":   {`tohit "death's door"`, `tohit "death's door"`},
		`game == "D&D"`:  {`tohit 'game == "D&D"'`, `tohit --% "game == \"D"&"D\""`},
		"title=5$ a day": {`tohit 'title=5$ a day'`, `tohit --% "title=5$ a day"`},
	} {
		if got := [2]string{new(App).join(word), (&App{Windows: true}).join(word)}; got != want {
			t.Errorf("%s: got %s", word, got)
		}
	}
}

// throughCmd splits a line as Windows documents it for a program's arguments. It fails if cmd.exe, for which every
// quote opens or closes, would take a mark for its own.
func throughCmd(line string) (words []string, ok bool) {
	var word strings.Builder
	cmdQuoted, quoted, slashes := false, false, 0
	for _, r := range line + " " {
		if r == '\\' {
			slashes++
			continue
		}
		if r == '"' {
			word.WriteString(strings.Repeat(`\`, slashes/2) + strings.Repeat(`"`, slashes%2))
			cmdQuoted, quoted, slashes = !cmdQuoted, quoted == (slashes%2 == 1), 0
			continue
		}
		word.WriteString(strings.Repeat(`\`, slashes))
		slashes = 0
		switch {
		case !cmdQuoted && strings.ContainsRune("&|<>^", r):
			return nil, false
		case r == ' ' && !quoted:
			words = append(words, word.String())
			word.Reset()
		default:
			word.WriteRune(r)
		}
	}
	return words, true
}

func TestWindowsCommandSurvivesCmd(t *testing.T) {
	awkward := rapid.StringOf(rapid.RuneFrom([]rune(`ab ,=!$'"\<>&^|`)))
	rapid.Check(t, func(t *rapid.T) {
		// Quotes come in pairs in any formula or value that can be read.
		word := awkward.Filter(func(s string) bool { return strings.Count(s, `"`)%2 == 0 }).Draw(t, "word")
		line := (&App{Windows: true}).join("run", word, "a > b")
		if got, ok := throughCmd(line); !ok || !slices.Equal(Prepare(got), []string{"tohit", "run", word, "a > b"}) {
			t.Fatalf("%s became %q", line, got)
		}
	})
}

func TestBlocksTakeWindowsPaths(t *testing.T) {
	for line, want := range map[string][]string{
		`run games\duel.yaml`:                          {"run", `games\duel.yaml`},
		`run "C:\My Games\(old)\duel.yaml"`:            {"run", `C:\My Games\(old)\duel.yaml`},
		`run 'C:\games\duel' ..\..\a`:                  {"run", `C:\games\duel`, `..\..\a`},
		`--set tables.t=\\server\share\m.csv`:          {"--set", `tables.t=\\server\share\m.csv`},
		`run my\ game.yaml weapons.\*.bonus=\(1\)`:     {"run", "my game.yaml", "weapons.*.bonus=(1)"},
		`odds "name == \"D"&"D\"" "a's" "b\c's" "d\e"`: {"odds", `name == "D&D"`, "a's", `b\c's`, `d\e`},
	} {
		if got, err := split(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}
