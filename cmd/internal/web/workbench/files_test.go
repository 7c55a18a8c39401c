package workbench

import (
	"slices"
	"strings"
	"testing"
)

func TestTheListHasOnlyRules(t *testing.T) {
	b := fenced(t)
	b.write("campaign/act/one.YML", "extends: ../duel.yaml")
	b.write("campaign/a/b/c/d/deep.yaml", duel)
	list := b.last(Question{Ask: "listing"}).Listing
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
	for _, e := range b.last(Question{Ask: "listing"}).Listing.Files {
		q := Question{Ask: "run", File: e.Name, Fields: fields{"fights": "20"}}
		if e.Kind == "ruleset" {
			q.Ask = "show"
		}
		q.Text = new(b.last(Question{Ask: "open", File: e.Name}).Opened.Text + "\n# Edited.\n")
		if last := b.last(q); last.Result == nil {
			t.Errorf("%s: %+v", e.Name, last.Problems)
		}
	}
}

func TestAFileFromNotepadOpensAsTheEditorHoldsIt(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/old.yaml": "title: \xe9p\xe9e\r\nextends: duel.yaml\r\n"})
	contains(t, b.last(Question{Ask: "open", File: "old.yaml"}).Opened.Text, "title: épée\nextends: duel.yaml\n")
}

func TestTheBrowsersFilesStandInForAFolder(t *testing.T) {
	b := newBench(t, nil)
	kept := map[string][]byte{
		"duel.yaml": []byte(*edit("need: 10", "need: 20")), "needs.csv": []byte("name,need\nhero,0\n"),
		"one.yaml": []byte("extends: ../rules/duel.yaml\ntables: {needs: 'C:\\sheets\\needs.csv'}\nset: {hero.need: 'needs[\"hero\"]'}\n"),
	}
	if hidden := b.last(Question{Ask: "listing", Kept: kept}).Listing.Hidden; !slices.Equal(hidden, []string{"duel.yaml"}) {
		t.Errorf("the folder hides %q", hidden)
	}
	contains(t, b.last(Question{Ask: "open", Kept: kept}).Opened.Text, duel)

	site := &bench{t: t, longest: LongestAnswer}
	contains(t, site.result(Question{Ask: "run", File: "one.yaml", Kept: kept}).Markdown, "100%")
	kept["beasts/rat.md"] = []byte("# Rat\n\nHit Dice: 7\n")
	contains(t, site.result(Question{Ask: "show", Kept: kept, Text: new(duel + "creatures: ../beasts")}).Markdown, "hd: 7")
	site.refused(Question{Ask: "run", File: "gone.yaml", Kept: kept}, "no file gone.yaml in this browser")
	site.refused(Question{Ask: "run", Text: new(duel + "creatures: need.csv"), Kept: kept}, "did you mean needs.csv")
}

func TestTheUsersNamesakeDoesNotStandInForTheBundledFileThatIsShown(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/speed-duel.yaml": duel})
	if text := b.result(Question{Ask: "run", File: "speed-duel"}).Markdown; strings.Contains(text, "orc") || strings.Contains(text, "your own") {
		t.Error(text)
	}
}
