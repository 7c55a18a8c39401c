package workbench

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

// fenced has files that would give away the secret if they were read, inside the folder and above it.
func fenced(t *testing.T) *bench {
	const rules, table = "assumes: [" + secret + "]\n", "key,value\n" + secret + ",(\n"
	b := newBench(t, map[string]string{
		"above.yaml": rules, "above.csv": table, "campaign-2/beside.yaml": rules,
		"campaign/.hidden.yaml": rules, "campaign/.private/rules.yaml": rules, "campaign/.private/table.csv": table,
		"campaign/keys.pem": rules, "campaign/login.yaml": "password: " + secret,
	})
	b.link("campaign/out.yaml", "../above.yaml")
	b.link("campaign/whole.yaml", b.path("above.yaml"))
	b.link("campaign/out.csv", "../above.csv")
	b.link("campaign/up", "..")
	b.link("campaign/shy.yaml", ".hidden.yaml")
	b.link("campaign/pem.yaml", "keys.pem")
	b.link("campaign/open", ".private")
	return b
}

func TestNothingIsReadBeyondTheFence(t *testing.T) {
	b := fenced(t)
	for name, want := range map[string]string{
		"../above.yaml": "outside", "../campaign-2/beside.yaml": "outside", `..\above.yaml`: "outside", b.path("above.yaml"): "outside",
		"out.yaml": "outside", "whole.yaml": "outside", "up/above.yaml": "outside",
		".hidden.yaml": "hidden", ".private/rules.yaml": "hidden", "shy.yaml": "hidden", "pem.yaml": "hidden", "open/rules.yaml": "hidden",
		"keys.pem": "bundled",
	} {
		b.refused(Question{Ask: "show", Text: new(duel + "extends: '" + name + "'")}, want)
		b.refused(Question{Ask: "show", File: name}, want)
		b.refused(Question{Ask: "file", File: name}, want)
		b.refused(Question{Ask: "open", File: name}, want)
	}
	for name, want := range map[string]string{
		"../above.csv": "outside", b.path("above.csv"): "outside", "out.csv": "outside", "up/above.csv": "outside",
		".private/table.csv": "hidden", "open/table.csv": "hidden", "keys.pem": "no file",
	} {
		b.refused(Question{Ask: "show", Text: new(duel + "tables: {t: '" + name + "'}")}, want)
		b.refused(Question{Ask: "show", Text: new(duel + "creatures: '" + name + "'")}, want)
		b.refused(Question{Ask: "show", Text: new(duel + "tables: {t: {1: 1}}"), Set: []string{"tables.t=" + name}}, want)
	}
	b.refused(Question{Ask: "show", File: "login.yaml"}, "not a file of rules")
	b.refused(Question{Ask: "show", Text: new("extends: login.yaml")}, "not a file of rules")
}

func TestFilesInTheFolderAreReadAsOnTheCommandLine(t *testing.T) {
	b := newBench(t, map[string]string{
		"campaign/needs.csv":    "name,need\nhero,0\n",
		"campaign/act/one.yaml": "extends: ../linked.yaml\ntables: {needs: ../../campaign/needs.csv}\nset: {hero.need: 'needs[\"hero\"]'}\n",
		"campaign/sns":          "not rules, and not in the way of the bundled sns",
	})
	b.link("campaign/linked.yaml", "duel.yaml")
	contains(t, b.result(Question{Ask: "run", File: "act/one.yaml"}).Markdown, "100%")
	b.result(Question{Ask: "run", File: "matrix-or-flat"})
}

func TestNothingIsWritten(t *testing.T) {
	b := newBench(t, nil)
	contents := func() map[string]string {
		all := map[string]string{}
		_ = filepath.WalkDir(b.above, func(name string, _ fs.DirEntry, _ error) error {
			data, _ := os.ReadFile(name) // A folder counts as empty.
			all[name] = string(data)
			return nil
		})
		return all
	}
	t.Chdir(b.path("campaign"))
	before := contents()
	for _, ask := range []string{"run", "table", "replay", "odds", "show", "report", "file", "init"} {
		b.last(Question{Ask: ask, Text: edit("need: 10", "need: 5"), Set: []string{"orc.hp=2"}, Fields: fields{"dice": "d6\n--plot=duel.svg"}})
	}
	if after := contents(); !maps.Equal(before, after) || len(after) != 3 {
		t.Errorf("the folder went from %v to %v", before, after)
	}
}
