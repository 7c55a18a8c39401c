package chart

import (
	"slices"
	"strings"
	"testing"
)

func TestWrapBreaksBetweenSettings(t *testing.T) {
	got := strings.Split(wrap(plainStyle, "to_hit=flat, chart_bonus=one swing", 200, 3), "\n")
	if want := []string{"to_hit=flat,", "chart_bonus=one swing"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestShortenedNamesKeepBothEnds(t *testing.T) {
	lines := strings.Split(wrap(plainStyle, "start"+strings.Repeat("m", 100_000)+"=12", 150, 2), "\n")
	if len(lines) != 2 || widest(plainStyle, lines) > 150 ||
		!strings.HasPrefix(lines[0], "start") || !strings.HasSuffix(lines[1], "=12") || !strings.Contains(lines[1], "…") {
		t.Errorf("%q", lines)
	}
}

func TestLackingGlyphsAreNoticed(t *testing.T) {
	for text, want := range map[string]bool{"Ørc Гоблин Ωμέγα − … –": false, "ゴブリン": true, "גובלין": true} {
		if got := layOut(Figure{Title: text}).lacksGlyphs(); got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}
