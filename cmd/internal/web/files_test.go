package web

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestTheListHasOnlyRules(t *testing.T) {
	b := fenced(t)
	b.write("campaign/act/one.YML", "extends: ../duel.yaml")
	b.write("campaign/a/b/c/d/deep.yaml", duel)
	var list struct {
		Folder string
		Files  []entry
	}
	if err := json.Unmarshal(b.get("/page/files").Body.Bytes(), &list); err != nil {
		t.Fatal(err)
	}
	var own []string
	for _, e := range list.Files {
		if e.Kind == "folder" {
			own = append(own, e.Name)
		}
	}
	if want := []string{"duel.yaml", "act/one.YML"}; !slices.Equal(own, want) || list.Folder != "campaign" {
		t.Errorf("%s has %q, want %q", list.Folder, own, want)
	}
}

func TestEveryListedFileGivesAResultWhenEdited(t *testing.T) {
	b := newBench(t, nil)
	for _, e := range b.folder.entries() {
		q := question{Ask: "run", File: e.Name, Fights: 20}
		if e.Kind == "ruleset" {
			q.Ask = "show"
		}
		d, err := b.folder.document(e.Name, nil)
		if err != nil {
			t.Fatal(err)
		}
		q.Text = new(d.text + "\n# Edited.\n")
		if last := b.last(q); last.Result == nil {
			t.Errorf("%s: %+v", e.Name, last.Problems)
		}
	}
}

func TestAFileFromNotepadOpensAsTheEditorHoldsIt(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/old.yaml": "title: \xe9p\xe9e\r\nextends: duel.yaml\r\n"})
	contains(t, b.get("/page/file?name=old.yaml").Body.String(), `"title: épée\nextends: duel.yaml\n"`)
}
