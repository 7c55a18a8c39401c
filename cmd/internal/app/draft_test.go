package app

import (
	"testing"
	"testing/fstest"
)

func TestDraftsInAnyEncoding(t *testing.T) {
	for _, data := range []string{"é", "\xef\xbb\xbfé", "\xff\xfe\xe9\x00", "\xfe\xff\x00\xe9", "\xe9"} {
		if got, err := ReadText(fstest.MapFS{"d.md": {Data: []byte(data)}}, "d.md"); got != "é" || err != nil {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

func TestBlocksKeepTheirOwnFlags(t *testing.T) {
	report, _ := ParseLine("report d.md --fights 10 --seed 2")
	for line, want := range map[string]string{
		"run f":                "tohit run f --fights 10 --seed 2",
		"run f --precision 1%": "tohit run f --precision 1% --seed 2",
		"replay f --seed 9":    "tohit replay f --seed 9",
		"odds d6":              "tohit odds d6",
	} {
		if block, err := parseBlock(line, report); err != nil || new(App).join(block.words()...) != want {
			t.Errorf("%s: got %v, %v", line, block, err)
		}
	}
}
