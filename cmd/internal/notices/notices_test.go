package main

import (
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	linked, err := libraries(runtime.GOOS)
	if err != nil {
		t.Fatal(err)
	}
	// Some systems' packages keep Go's own licence elsewhere, which should stop a release but not the tests.
	text, err := notices(linked[1:])
	if err != nil {
		t.Fatal(err)
	}
	for phrase, want := range map[string]bool{
		"github.com/spf13/cobra v": true, "SIL OPEN FONT LICENSE": true, "work of the FreeType Team": true, "Cephes": true,
		"@codemirror/view":   true,
		"pgregory.net/rapid": false, "chromedp": false,
	} {
		if strings.Contains(string(text), phrase) != want {
			t.Errorf("has %q: want %v", phrase, want)
		}
	}
}

func TestMissingTermsStopARelease(t *testing.T) {
	for _, l := range []library{
		{name: "example.com/bare", source: fstest.MapFS{"README.md": {}}},
		{name: "github.com/golang/freetype", source: fstest.MapFS{"LICENSE": {}}},
	} {
		if _, err := notices([]library{l}); err == nil || !strings.Contains(err.Error(), l.name) {
			t.Errorf("%s: got %v", l.name, err)
		}
	}
}
