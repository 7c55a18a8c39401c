// Package text turns the bytes of a file, however it was saved, into plain UTF-8 with "\n" line ends.
//
// Every reader of the loader starts here, so that encodings, line ends, invisible characters and the two
// spellings of an accented letter are dealt with once.
package text

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Decode reads UTF-8, UTF-16 with its byte-order mark, or Windows-1252.
func Decode(data []byte) string {
	unmarked := charmap.Windows1252.NewDecoder()
	if utf8.Valid(data) {
		unmarked = encodings.UTF8.NewDecoder()
	}
	decoded, _, _ := transform.Bytes(encodings.BOMOverride(unmarked), data) // These decoders replace what they cannot read.
	return string(decoded)
}

// Read decodes a file and cleans it. Its error completes "the file ...".
func Read(data []byte) (string, error) {
	s := strings.TrimRight(Decode(data), "\x00\x1a") // Padding, and the end mark of DOS.
	if strings.ContainsRune(s, 0) || strings.HasPrefix(s, `{\rtf`) || strings.HasPrefix(s, "%PDF") {
		return "", errors.New("is not plain text; save it as plain text in UTF-8")
	}
	return Clean(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(s)), nil
}

// Clean makes text that looks the same be the same: it composes accents, turns every kind of space and
// full-width letters into the plain ones, and drops what cannot be seen.
func Clean(s string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~', r == '\n', r == '\t':
			return r
		case r == '\u2028', r == '\u2029', r == '\u0085':
			return '\n'
		case r == '\ufeff', r == '\u200b', r == '\u2060', r == '\u00ad', r == '\u200e', r == '\u200f':
			return -1
		case r >= '０' && r <= 'ｚ' && (unicode.IsLetter(r) || unicode.IsDigit(r)), r == '＋', r == '－', r == '．':
			return r - '０' + '0'
		case r == 0:
			return unicode.ReplacementChar
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, s))
}

// Squeeze drops the spaces around s and makes each run of them inside it one space.
func Squeeze(s string) string {
	if s == strings.TrimSpace(s) && !strings.Contains(s, "\t") && !strings.Contains(s, "\n") && !strings.Contains(s, "  ") {
		return s
	}
	return strings.Join(strings.Fields(s), " ")
}

// Brief shortens s to fit in a message.
func Brief(s string) string {
	const most = 60
	s = Squeeze(s)
	if len(s) <= most || utf8.RuneCountInString(s) <= most {
		return s
	}
	return string([]rune(s)[:most-3]) + "..."
}
