package reports

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"tohit/analysis"
)

func TestBalanceReport(t *testing.T) {
	_, evidence := everyKind(t, "hero")
	files := must(Balance("games/ford.yaml", evidence, HTML, Origin{Command: "tohit report ford.yaml"}))(t)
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

func TestThePlotSuitsTheRun(t *testing.T) {
	for want, vary := range map[string][]string{
		"Intervals Distribution":        nil,
		"Intervals Intervals Intervals": {"luck=none,hero"},
		"Lines Lines":                   {"luck=none,hero", "goblins.count=1..4"},
		"HeatMap Lines":                 {"hero.hp=6,9,12", "goblins.count=1..4"},
	} {
		c := must(analysis.Compare(t.Context(), study(t, "hero", vary...), analysis.CompareOptions{Sampling: fewFights}))(t)
		var got []string
		for _, panel := range Run(c, false, Origin{}).figure.Panels {
			got = append(got, strings.TrimPrefix(fmt.Sprintf("%T", panel), "chart."))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("varying %v: got %v, want %s", vary, got, want)
		}
	}
}
