package reports

import (
	"regexp"
	"strings"
	"testing"

	"tohit/reports/internal/answertest"
)

func TestBalanceReport(t *testing.T) {
	_, evidence := everyKind(t, "hero")
	files := answertest.Must(Balance("games/ford.yaml", evidence, HTML, Origin{Command: "tohit report ford.yaml"}))(t)
	if len(files) != 1 || files[0].Name != "ford.html" {
		t.Fatalf("got %d files, the first %s", len(files), files[0].Name)
	}
	rest := string(files[0].Data)
	if outside := regexp.MustCompile(`<script|<link|url\(|@import|(src|href)="[^d]`).FindString(rest); outside != "" {
		t.Errorf("the page is not self-contained: it has %s", outside)
	}
	for _, part := range []string{
		"<h1>hero at the ford", `class="finding"`, "The variants compared", "<img", "Hit tables", "Fight length", "Losses",
		"A sample fight", "Round 1", "hero is brave.", "extra_swings", "tohit report ford.yaml",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%s is missing or out of order", part)
		}
	}
}
