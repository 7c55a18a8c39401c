package app

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func warningsOf(t *testing.T, files map[string]string, line string) (warnings string, err error) {
	t.Helper()
	disk := fstest.MapFS{}
	for name, text := range files {
		disk[name] = &fstest.MapFile{Data: []byte(text)}
	}
	a := App{Files: disk, Dir: "."}
	r, err := ParseLine(line)
	if err != nil {
		t.Fatal(err)
	}
	if !r.Command.Answers() {
		report, err := a.Report(t.Context(), r)
		if err != nil {
			return "", err
		}
		return fmt.Sprint(report.Warnings), nil
	}
	answer, err := a.Answer(t.Context(), r)
	if err != nil {
		return "", err
	}
	return fmt.Sprint(answer.Warnings), nil
}

func TestAnIdleFlagSaysSo(t *testing.T) {
	drafts := map[string]string{"own.md": "```tohit\nrun speed-duel --fights 20\n```\n", "exact.md": "```tohit\nodds d6\n```\n"}
	for line, want := range map[string]string{
		"report own.md --fights 10 --seed 2":                      "[--fights has no effect here: every block that takes it has its own]",
		"report exact.md --seed 2":                                "[--seed has no effect here: no block takes it]",
		"run speed-duel --fights 10 --detail --format json":       "[--detail has no effect here: json always has every figure]",
		"run speed-duel --fights 20 --fights 10":                  "[--fights 20 has no effect here: only the last --fights counts]",
		"run speed-duel --fights 10 --detail":                     "[]",
		"table sns --rows weapon=flail --seed 3":                  "[--seed has no effect here: nothing is sampled]",
		"run speed-duel --fights 10 --set room=0 --vary room=1,2": "[--vary room has no effect here: --set gives it one value]",
	} {
		if got, err := warningsOf(t, drafts, line); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", line, got, err, want)
		}
	}
}

func TestAValueThatATableLacksIsBlamedWhereItIsWritten(t *testing.T) {
	const sides = "extends: swords-wizardry\nsides:\n  a:\n    hero: {%s}\n  b:\n    orc: {like: orc}\n"
	for _, c := range []struct{ stats, line, want string }{
		{"armour: lether", "run f.yaml", "f.yaml:4:20: armour cannot be lether: armour_ac has no such key (did you mean leather?)"},
		{"armour: lether", "table f.yaml --set defender=hero", "f.yaml:4:20: armour cannot be lether"},
		{"armour: lether", "report f.yaml", "f.yaml:4:20: armour cannot be lether"},
		{"class: figther", "run f.yaml", "f.yaml:4:19: class cannot be figther"},
		{"dex: 14, level: 14", "run f.yaml", "f.yaml:4:28: level cannot be 14"},
		{"level: 1", "run f.yaml --vary hero.armour=plate,lether", "armour cannot be lether"},
	} {
		_, err := warningsOf(t, map[string]string{"f.yaml": fmt.Sprintf(sides, c.stats)}, c.line)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want %s", c.line, c.stats, err, c.want)
		}
	}
}
