package app

import (
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/reports"
	"tohit/scenarios"
)

const site = "https://example.org/tohit/"

// campaign has the word secret wherever its answers do not read.
var campaign = map[string]string{
	"secret folder/game.yaml": `# A secret comment.
extends: swords-wizardry
creatures: sheets/monsters.csv
tables: {grit: sheets/grit.csv, secret_plans: {1: 2}}
set: {creatures.secret duke.hp: 99}
`,
	"secret folder/sheets/monsters.csv": "Name,HD,AC,Damage,Notes\nbugaboo,2,12,1d6,a secret\ngrue,3,13,1d8,a secret\nsecret duke,9,17,2d8,the traitor\n",
	"secret folder/sheets/tougher.csv":  "Name,HD,AC,Damage,Notes\nbugaboo,4,12,1d6,a secret\nsecret duke,9,17,2d8,the traitor\n",
	"secret folder/sheets/grit.csv":     "level,bonus\n1,2\n2,5\n",
	"secret folder/fight.yaml": `title: Ambush
extends: game.yaml
sides:
  party:
    hero: {class: fighter, level: 2, hp: "10 + grit[2]", weapons: [long sword]} #secret
  foes:
    them: {like: bugaboo}
options:
  nerve: {steady: {}, shaky: {hero.hp: 6}}
  ending: {plain: {}, twist: {them.like: secret duke}}
`,
}

func filesOf(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

var linkPattern = regexp.MustCompile(regexp.QuoteMeta(site) + `#link=([\w-]+)`)

func written(t *testing.T, a App, r *Request, format reports.Format) string {
	t.Helper()
	answer, err := a.Answer(t.Context(), r)
	var text strings.Builder
	if err != nil || answer.Document.Write(&text, format) != nil {
		t.Fatalf("%q: %v", r.words(), err)
	}
	return text.String()
}

func linkIn(t *testing.T, text string) string {
	t.Helper()
	found := linkPattern.FindStringSubmatch(text)
	if found == nil {
		t.Fatalf("there is no link in:\n%.2000s", text)
	}
	return found[1]
}

func parsed(t *testing.T, line string) *Request {
	t.Helper()
	r, err := ParseLine(line)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// follow checks that the link under an answer gives the same numbers from its own files alone, and returns those files.
func follow(t *testing.T, disk fs.FS, dir, line string) map[string]string {
	t.Helper()
	author, r := App{Files: disk, Dir: dir, Site: site}, parsed(t, line)
	again, files, err := ReadLink(linkIn(t, written(t, author, r, reports.Markdown)))
	if err != nil {
		t.Fatal(err)
	}
	numbers := regexp.MustCompile(`\d+\.\d+`)
	want, got := written(t, author, r, reports.CSV), written(t, App{Files: filesOf(files), Dir: "."}, again, reports.CSV)
	if found := numbers.FindAllString(want, -1); len(found) == 0 || !reflect.DeepEqual(found, numbers.FindAllString(got, -1)) {
		t.Errorf("%s gives\n%s\nbut its link gives\n%s", line, want, got)
	}
	return files
}

func TestALinkGivesTheSameDigitsAndHoldsOnlyWhatWasRead(t *testing.T) {
	for line, wants := range map[string][]string{
		"run fight.yaml --fights 500": {"- swords-wizardry", "bugaboo", "shaky"},
		"run fight.yaml --fights 500 --set them.like=grue --vary nerve=shaky,steady": {"grue"},
		"run fight.yaml --fights 500 --vary them.like=bugaboo,grue":                  {"bugaboo", "grue"},
		"run fight.yaml --fights 500 --set creatures=sheets/tougher.csv":             {"bugaboo"},
		"table fight.yaml --rows attacker.level=1..3 --cols defender=grue,orc":       {"grue"},
		"odds 'd6 + grit[d2]' --rules game.yaml":                                     {"grit"},
	} {
		all := ""
		for name, text := range follow(t, filesOf(campaign), "secret folder", line) {
			all += name + "\n" + text
		}
		for _, want := range wants {
			if !strings.Contains(all, want) || strings.Contains(all, "secret") || strings.Contains(all, "sheets") {
				t.Errorf("%s: want %q and no secret in the link's files:\n%s", line, want, all)
			}
		}
	}
}

func TestLinksKeepEachFileAsAFile(t *testing.T) {
	copies := map[string]string{}
	for _, name := range BundledNames(scenarios.Scenario, scenarios.Ruleset, scenarios.AddOn) {
		text, _ := scenarios.Source(name)
		copies[name+".yaml"] = string(text)
	}
	frozen := os.DirFS("../../tohit/testdata/format1")
	for _, name := range BundledNames(scenarios.Scenario) {
		if files := follow(t, nil, ".", "run "+name+" --fights 20"); len(files) > 0 {
			t.Errorf("%s: a link to a bundled file holds %d files", name, len(files))
		}
		if files := follow(t, filesOf(copies), ".", "run "+name+".yaml --fights 20"); files["my-"+name+".yaml"] == "" {
			t.Errorf("%s was merged into one file", name)
		}
	}
	for _, name := range []string{"cleave-and-morale", "crawl", "rolled-dex", "skirmish", "speed-phases", "splintered-shield"} {
		if files := follow(t, frozen, ".", "run "+name+".yaml --fights 20"); files[name+".yaml"] == "" {
			t.Errorf("%s was merged into one file", name)
		}
	}
}

func TestEachFormatAndReportCarriesTheLink(t *testing.T) {
	a := App{Site: site + "#old", Files: filesOf(map[string]string{"post.md": "# Post\n\n```tohit\nodds 3d6\n```\n"}), Dir: "."}
	for format, want := range map[reports.Format]string{
		reports.Markdown: "[Change this and rerun](" + site + "#link=1", reports.BBCode: "[url=" + site + "#link=1",
		reports.HTML: `<a href="` + site + "#link=1",
	} {
		if text := written(t, a, parsed(t, "odds 3d6"), format); !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
	for line, want := range map[string]string{"report speed-duel --fights 50": "run speed-duel --fights 50", "report post.md": "odds 3d6"} {
		report, err := a.Report(t.Context(), parsed(t, line))
		if err != nil {
			t.Fatal(err)
		}
		if r, _, err := ReadLink(linkIn(t, string(report.Files[0].Data))); err != nil || strings.Join(r.words(), " ") != want {
			t.Errorf("%s: %v, %v", line, r, err)
		}
	}
}

func TestBadLinksSaySo(t *testing.T) {
	encode := func(l link) string {
		fragment, err := l.encode()
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimPrefix(fragment, "#link=")
	}
	good := encode(link{Words: []string{"run", "a.yaml"}, Files: map[string]string{"a.yaml": "title: A"}})
	if _, files, err := ReadLink(good + ")."); err != nil || files["a.yaml"] != "title: A" {
		t.Errorf("at the end of a sentence: %v", err)
	}
	for cut := range len(good) - len(linkEnd) {
		if _, _, err := ReadLink(good[:cut]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("cut at %d: %v", cut, err)
		}
	}
	for bad, want := range map[string]string{
		good[:20] + strings.ToUpper(good[20:]): "damaged", "2" + good[1:]: "later release", strings.Repeat("1", longestLink+1): "limit",
		encode(link{Words: []string{"init", "x"}}): "does not know", encode(link{Words: []string{"run"}}): "does not know",
	} {
		if _, _, err := ReadLink(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if _, _, err := ReadLink(linkStart + compress(make([]byte, 2*largestLink)) + linkEnd); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("a link that unpacks to too much: %v", err)
	}
}
