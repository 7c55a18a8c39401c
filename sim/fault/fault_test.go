package fault

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestErrorShowsThePlace(t *testing.T) {
	file := &File{Name: "duel.yaml", Text: "attack:\n  hit: é >= \x1b[2J\n"}
	for pos, want := range map[Pos]string{
		{file, 2, 10}: "duel.yaml:2:10: wrong\n    hit: é >= \ufffd[2J\n           ^",
		{file, 1, 0}:  "duel.yaml:1: wrong\n    attack:",
		{file, 9, 1}:  "duel.yaml:9:1: wrong",
		{file, 0, 0}:  "duel.yaml: wrong",
		{}:            "wrong",
	} {
		if got := At(pos, "wrong").Error(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestALongLineIsCutAroundTheCaret(t *testing.T) {
	file := &File{Text: strings.Repeat("a", 500) + "!" + strings.Repeat("b", 500)}
	lines := strings.Split(At(Pos{file, 1, 501}, "wrong").Error(), "\n")
	if len(lines[1]) > 100 || strings.Index(lines[1], "!") != strings.Index(lines[2], "^") {
		t.Errorf("got\n%s\n%s", lines[1], lines[2])
	}
}

func TestJoinSortsAndDropsRepeats(t *testing.T) {
	file := &File{Name: "f"}
	late, early := At(Pos{file, 9, 1}, "late"), At(Pos{file, 2, 1}, "early")
	err := Join(nil, fmt.Errorf("wrapped: %w", late), errors.Join(early, At(early.Pos, "early")), io.EOF)
	if got := List(err); len(got) != 2 || got[0] != early || got[1] != late || !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
	if Join(nil, nil) != nil {
		t.Error("no errors join to one")
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"hp", "armour", "move"}
	for word, want := range map[string]string{"armor": " (did you mean armour?)", "HP": " (did you mean hp?)", "mvoe": " (did you mean move?)",
		"ac": " (it has: hp, armour, move)", "mud": " (it has: hp, armour, move)"} {
		if got := Suggest(word, known, "it has"); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
