package app

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestDraftOnWindows(t *testing.T) {
	a := App{Dir: "C:/Users/ann", Windows: true, Files: fstest.MapFS{
		"D:/blog/post.md":      {Data: []byte("# Caf\xe9\r\n```tohit\r\nodds t[1] --rules games\\f.yaml --set tables.t=D:\\secret\\t.csv\r\n```\r\n")},
		"D:/blog/games/f.yaml": {Data: []byte("tables: {t: {1: 1}}")},
		"D:/secret/t.csv":      {Data: []byte("key,value\n1,12345\n")},
	}}
	r, _ := Parse([]string{"report", `d:\blog\post.md`, "--format", "markdown"})
	report, err := a.Report(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	page := string(report.Files[0].Data)
	for phrase, want := range map[string]bool{"Café": true, "12345": true, "tables.t=t.csv": true, "secret": false, "blog": false} {
		if strings.Contains(page, phrase) != want {
			t.Errorf("has %q: want %v in\n%s", phrase, want, page)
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
