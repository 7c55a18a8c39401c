package text

import (
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":                   "é: 1\n",
		"with a mark":             "\xef\xbb\xbfé: 1\r\n",
		"Windows-1252":            "\xe9:\xa01\r\n\x1a",
		"old Mac line ends":       "é: 1\r",
		"UTF-16":                  "\xff\xfe\xe9\x00:\x00 \x001\x00\n\x00",
		"UTF-16, big":             "\xfe\xff\x00\xe9\x00:\x00 \x001\x00\n",
		"an accent apart":         "e\u0301: 1\n",
		"unseen and wide letters": "é\u200b:\u202f１\u2028",
	} {
		if got, err := Read([]byte(data)); got != "é: 1\n" || err != nil {
			t.Errorf("%s: got %q and %v", name, got, err)
		}
	}
	for _, data := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", `{\rtf1 hit: true}`} {
		if got, err := Read([]byte(data)); err == nil {
			t.Errorf("%q was read as text", got)
		}
	}
}

func TestTheFirstAccentMayComeLast(t *testing.T) {
	plain := strings.Repeat("a", 5000)
	for _, accent := range []string{"\xe9", "é"} {
		if got := Decode([]byte(plain + accent)); got != plain+"é" {
			t.Errorf("%q is read as %q", accent, got[len(plain):])
		}
	}
}
