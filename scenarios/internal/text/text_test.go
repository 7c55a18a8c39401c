package text

import "testing"

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":                   "é: 1\n",
		"with a mark":             "\xef\xbb\xbfé: 1\r\n",
		"Windows-1252":            "\xe9:\xa01\r\n\x1a",
		"old Mac line ends":       "é: 1\r",
		"UTF-16":                  "\xff\xfe\xe9\x00:\x00 \x001\x00\n\x00",
		"UTF-16, big, no mark":    "\x00\xe9\x00:\x00 \x001\x00\n",
		"UTF-32":                  "\xff\xfe\x00\x00\xe9\x00\x00\x00:\x00\x00\x00 \x00\x00\x001\x00\x00\x00\n\x00\x00\x00",
		"an accent apart":         "e\u0301: 1\n",
		"unseen and wide letters": "é\u200b:\u202f１\u2028",
	} {
		if got, err := Decode([]byte(data)); got != "é: 1\n" || err != nil {
			t.Errorf("%s: got %q and %v", name, got, err)
		}
	}
	for _, data := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", `{\rtf1 hit: true}`} {
		if got, err := Decode([]byte(data)); err == nil {
			t.Errorf("%q was read as text", got)
		}
	}
}
