package scenarios_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tohit/scenarios"
	"tohit/sim"
)

// Rules are the same if they give the same fights.
func TestShownRulesFightTheSame(t *testing.T) {
	names, _ := filepath.Glob("testdata/fights/*-*.yaml")
	for _, name := range append(names, "speed-initiative", "matrix-or-flat", "dungeon-crawl") {
		f := must[*scenarios.File](t)(scenarios.Open(os.DirFS("."), filepath.ToSlash(name)))
		variants := must[[]scenarios.Variant](t)(scenarios.Combine(f.Axes(nil, nil)))
		last := variants[len(variants)-1]
		original, err := f.Rules(last...)
		if err != nil || len(original.Sides) == 0 {
			equal(t, name, err, nil)
			continue
		}
		shown := rulesOf(t, open(t, "f.yaml", must[string](t)(f.Show(last...))))
		plan := must[*sim.Plan](t)(sim.Compile(original, shown))
		for fight := range int64(5) {
			a, b := must[*sim.Story](t)(plan.Replay(t.Context(), 0, 1, fight+1)), must[*sim.Story](t)(plan.Replay(t.Context(), 1, 1, fight+1))
			equal(t, name, fmt.Sprint(len(b.Events), b.Rounds), fmt.Sprint(len(a.Events), a.Rounds))
		}
	}
}

func TestShowWritesOutPrevious(t *testing.T) {
	f := open(t, "f.yaml", duel+"defaults: {creature: {dex: once 3d6, class: thief, hp: 4}}\nset: {orc.hp: previous * 2}")
	shown := must[string](t)(f.Show(settings(t, "defaults.creature.dex=previous + 1", `defaults.creature.class=if true then previous else "previous"`)...))
	for _, want := range []string{"once (3d6) + 1", `if true then ("thief") else "previous"`, "hp: (5) * 2"} {
		if !strings.Contains(shown, want) {
			t.Errorf("no %s in:\n%s", want, shown)
		}
	}
}

func TestShowSaysHowCellsWereRead(t *testing.T) {
	shown := must[string](t)(open(t, "f.yaml", "tables: {m: m.csv}", "m.csv", "weapon,AC 1,AC 2\naxe,7+,2–8\nbow,1,2\n").Show())
	equal(t, "shown", shown, "format: 1\ntables:\n  m: # from m.csv\n    axe:\n      AC 1: 7 # from 7+\n      AC 2: 2d4 # from 2–8\n    bow: {AC 1: 1, AC 2: 2}\n")
}

// Whole words are swapped, which reaches odd but well-formed files far sooner than changing bytes does.
func TestAnyValueAnywhereGivesRulesOrFaults(t *testing.T) {
	word := regexp.MustCompile(`\{[^{}\n]*\}|\[[^\[\]\n]*\]|[\w.]+`)
	odd := []string{"", "null", "off", "[]", "{}", "[[]]", "[{}]", "{a: {b: {c: 1}}}", "[1, 2]", "previous", "1-6", "m.csv", `""`, `"\0"`, "name", "like", "weapons", "attack", "thief", "party", "beast", "a.b", "*", "<<", "—"}
	rapid.Check(t, func(rt *rapid.T) {
		for range 4 {
			file := everything
			for range rapid.IntRange(1, 3).Draw(rt, "changes") {
				words := word.FindAllStringIndex(file, -1)
				at := words[rapid.Uint32().Draw(rt, "word")*2654435761%uint32(len(words))]
				file = file[:at[0]] + rapid.SampledFrom(odd).Draw(rt, "with") + file[at[1]:]
			}
			exercise(t, folder("f.yaml", file, "m.csv", "k,hp,like\nrat,2,\n"))
		}
	})
}
