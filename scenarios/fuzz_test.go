package scenarios_test

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// seeds gives the files with one of the endings from the cases in testdata.
func seeds(f *testing.F, endings ...string) (all [][]byte) {
	f.Helper()
	archives, _ := filepath.Glob("testdata/refused/*.txtar")
	for _, name := range archives {
		for _, file := range must[*txtar.Archive](f)(txtar.ParseFile(name)).Files {
			for _, ending := range endings {
				if strings.HasSuffix(file.Name, ending) {
					all = append(all, file.Data)
				}
			}
		}
	}
	return all
}

// exercise holds that any files give either faults or rules, and that rules which load are shown as rules which load.
func exercise(t *testing.T, files fstest.MapFS, set ...scenarios.Setting) {
	t.Helper()
	isFault := func(err error) bool {
		if err != nil && (fault.List(err) == nil || strings.ContainsRune(err.Error(), 0)) {
			t.Fatalf("not a fault: %q", err)
		}
		return err != nil
	}
	f, err := scenarios.Open(files, "f.yaml")
	if isFault(err) {
		return
	}
	_, err = f.Matchup(set...)
	isFault(err)
	_, err = f.Expand("*.hp", set...)
	isFault(err)
	_, err = f.WeaponNames(set...)
	isFault(err)
	_, err = scenarios.Combine(f.Axes(set, nil))
	isFault(err)
	f.Warnings(set...)
	f.Controls(set...)
	if _, err = f.Rules(set...); isFault(err) {
		return
	}
	shown, err := f.Show(set...)
	if isFault(err) {
		return
	}
	again, err := scenarios.Open(folder("f.yaml", shown), "f.yaml")
	if err == nil {
		_, err = again.Rules()
	}
	if err != nil {
		t.Fatalf("what was shown does not load: %v\n%s", err, shown)
	}
}

func FuzzRules(f *testing.F) {
	for _, seed := range seeds(f, ".yaml") {
		f.Add(seed, "orc.hp=d6")
	}
	f.Add([]byte(everything), "crits=on")
	f.Add([]byte(everything), "thief.weapons=[{name: x, damage: 1-6}, [sling, sling]]")
	f.Fuzz(func(t *testing.T, data []byte, typed string) {
		var set []scenarios.Setting
		if axis, err := scenarios.ParseAxis(typed); err == nil {
			set = axis.Values[:1]
		}
		exercise(t, folder("f.yaml", string(data), "base.yaml", duel, "m.csv", "x,1,2\na,1,2\n"), set...)
	})
}

func FuzzSheets(f *testing.F) {
	for _, seed := range seeds(f, ".csv", ".md") {
		f.Add(seed, false)
	}
	for _, seed := range []string{monsters, "| a | 1 |\n|---|---|\n| **b** | 2-8 |\n", "sep=;\na;1;2\nb;1,5;½\n",
		"# Rat\n\n| AC | 7 [12] |\n|-|-|\n| HD | 1 |\n| Attacks | bite (1d3) |\n", "Rat\nAC: 7\nHit Dice: 1\nDamage: 1-3\n", "Rat: AC 7, HD 1, Att bite (1d3)\n4 HP, 1 Armor, axe (d6)",
		`[{"name": "Rat", "hp": 4, "ac": [{"value": 3}], "actions": [{"name": "Bite", "desc": "Attack: +1. Hit: 2 (1d4)"}]}]`} {
		f.Add([]byte(seed), false)
	}
	f.Add([]byte(`<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1"><v>1</v></c><c><v>2</v></c></row>`+
		`<row r="2"><c r="A2" t="inlineStr"><is><t>rat</t></is></c><c r="B2" s="0"><f>1/3</f><v>0.333333333333333</v></c><c s="1"><v>45000</v></c></row>`+
		`</sheetData><mergeCells><mergeCell ref="B2:C2"/></mergeCells><sheetData>`), true)
	f.Fuzz(func(t *testing.T, data []byte, isXML bool) {
		sheet := string(data)
		if isXML { // The archive's checksums would keep a fuzzer from ever reaching the cells.
			sheet = archived(t, sheet)
		}
		exercise(t, folder("f.yaml", "tables: {m: m.csv}", "m.csv", sheet))
		exercise(t, folder("f.yaml", "weapons: m.csv", "m.csv", sheet))
		for _, name := range []string{"m.csv", "m.txt", "m.md", "m.json"} {
			exercise(t, folder("f.yaml", "extends: base.yaml\narmour_class: ascending\ndefaults: {creature: {hp: (hd)d8}}\ncreatures: "+name, "base.yaml", duel, name, sheet))
		}
	})
}
