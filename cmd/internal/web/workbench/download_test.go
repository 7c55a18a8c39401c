package workbench

import (
	"strings"
	"testing"
)

func TestTheDownloadedFileGivesWhatThePageShowed(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/varied.yaml": varied})
	withoutCommand := func(q Question) string {
		q.Ask = "run"
		text, _, _ := strings.Cut(b.result(q).Markdown, "To reproduce")
		_, tables, _ := strings.Cut(text, "|") // The settings that all variants share are named before them.
		contains(t, tables, "%")
		return tables
	}
	for name, c := range map[string]struct {
		Question
		want string
	}{
		"no settings": {Question{Text: new(varied)}, varied},
		"new keys": {
			Question{Text: new(duel), Set: []string{"orc.hp=2"}, Vary: []string{"luck=blessed,plain"}},
			duel + "\nset:\n  orc.hp: 2\n\nvary:\n  luck: [blessed, plain]\n",
		},
		"an earlier set": {
			Question{Text: new("set:\n  orc.hp: 5\n  hero.hp: 2 # Tough.\n\n" + duel), Set: []string{"orc.hp=3", "luck=plain"}},
			"set:\n  hero.hp: 2 # Tough.\n  orc.hp: 3\n  luck: plain\n\n" + duel,
		},
		"a pinned axis": {
			Question{Text: new(varied), Set: []string{"orc.hp=3"}},
			duel + "vary:\n  attack.damage: [\"max(1, 1)\", 2]\n\nset:\n  orc.hp: 3\n",
		},
		"comments under vary": {
			Question{Text: new(duel + "vary: # All of it.\n  # Tougher.\n  orc.hp: 1..2 # Or more.\n  hero.hp: [1, 2] # Fair.\n  luck: [plain, blessed] # Gone.\n"),
				Set: []string{"luck=plain"}, Vary: []string{"hero.hp=1,3"}},
			duel + "# Gone.\n# All of it.\nvary:\n  # Tougher.\n  orc.hp: 1..2 # Or more.\n  hero.hp: [1, 3] # Fair.\n\nset:\n  luck: plain\n",
		},
		"inherited axes, all pinned": {
			Question{Text: new("extends: varied.yaml"), Set: []string{"orc.hp=3", "attack.damage=d2"}},
			"extends: varied.yaml\n\nset:\n  orc.hp: 3\n  attack.damage: d2\n\nvary: {}\n",
		},
	} {
		c.Ask = "file"
		d := b.last(c.Question).Download
		if d.Text != c.want || d.Name != "duel.yaml" {
			t.Errorf("%s: %s is\n%s\nwant\n%s", name, d.Name, d.Text, c.want)
		}
		if shown, kept := withoutCommand(c.Question), withoutCommand(Question{Text: &d.Text}); shown != kept {
			t.Errorf("%s: the page showed\n%s\nbut the file gives\n%s", name, shown, kept)
		}
	}
}

func TestSettingsThatCannotBeAppliedAreKeptInAComment(t *testing.T) {
	b := newBench(t, nil)
	for _, text := range []string{"sides: [unfinished", duel + "\"set\": {hero.hp: 2}"} {
		d := b.last(Question{Ask: "file", Text: &text, Set: []string{"orc.hp=\n2"}, Vary: []string{"orc.count=1..3"}}).Download
		contains(t, d.Text, text, "\n#   set orc.hp= 2\n#   vary orc.count=1..3\n")
		contains(t, d.Note, "could not be applied")
	}
}
