package scenarios_test

import (
	"os"
	"regexp"
	"testing"

	"tohit/scenarios"
	"tohit/sim"
)

func examples(t *testing.T, page, language string) (all []string) {
	t.Helper()
	text := must[[]byte](t)(os.ReadFile("../docs/" + page))
	for _, m := range regexp.MustCompile("(?s)```"+language+"\r?\n(.*?)```").FindAllSubmatch(text, -1) {
		all = append(all, string(m[1]))
	}
	if len(all) == 0 {
		t.Fatalf("%s has no %s examples", page, language)
	}
	return all
}

func TestTheManualsFilesLoad(t *testing.T) {
	all := examples(t, "files.md", "yaml")
	for _, example := range all {
		rulesOf(t, open(t, "f.yaml", example))
	}
	must[*sim.Plan](t)(sim.Compile(rulesOf(t, open(t, "f.yaml", all[0]), "criticals=on")))
}

func TestTheManualsSheetsAreReadAsItSays(t *testing.T) {
	sheets := examples(t, "spreadsheets.md", "csv")
	f := must[*scenarios.File](t)(scenarios.Open(folder("f.yaml", "extends: swords-wizardry\ntables: {matrix: a.csv}\ncreatures: b.csv", "a.csv", sheets[0], "b.csv", sheets[1]), "f.yaml"))
	equal(t, "the table", lookUp(t, rulesOf(t, f), `matrix["dagger", 2]`), "7")
	for name, want := range map[string]string{"kobold": "12 1..4 mean 5/2", "hobgoblin": "14 2..9 mean 11/2", "troll": "15 9..51 mean 30"} {
		m := matchupOf(t, f, "attacker="+name)
		s := &scope{stats: m.Attacker.Stats, tables: m.Rules.Tables}
		equal(t, name, s.outcomes(s.stats["ac"])+" "+s.outcomes(s.stats["hp"]), want)
	}
}
