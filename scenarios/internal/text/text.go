// Package text turns the bytes of a file, however it was saved, into plain UTF-8 with "\n" line ends.
//
// Every reader of the loader starts here, so that encodings, line ends, invisible characters and the two
// spellings of an accented letter are dealt with once.
package text

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

// Decode reads UTF-8, UTF-16, UTF-32 or Windows-1252. Its error completes "the file ...".
func Decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte(`{\rtf`)) || bytes.HasPrefix(data, []byte("%PDF")) {
		return "", errors.New("is a formatted document; save it as plain text")
	}
	s := ""
	if wide := wideEncoding(data); wide != nil {
		decoded, err := wide.NewDecoder().Bytes(data)
		if err != nil {
			return "", errors.New("is damaged; save it again as UTF-8")
		}
		s = string(decoded)
	} else {
		s = narrow(data)
	}
	s = strings.TrimRight(s, "\x00\x1a") // Padding, and the end mark of DOS.
	if strings.ContainsRune(s, 0) {
		return "", errors.New("is not text; save it as plain text in UTF-8")
	}
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		s = strings.ReplaceAll(s, end, "\n")
	}
	return Clean(s), nil
}

func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var zeros [2]int
	sample := data[:min(len(data), 400)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), zeros[0] == 0 && zeros[1] > len(sample)/8:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[1] == 0 && zeros[0] > len(sample)/8:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// narrow reads each byte that is not UTF-8 as Windows-1252, which also serves a file pasted from both.
func narrow(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var b strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		b.WriteRune(r)
		data = data[size:]
	}
	return b.String()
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
	if s == strings.TrimSpace(s) && !strings.ContainsAny(s, "\t\n") && !strings.Contains(s, "  ") {
		return s
	}
	return strings.Join(strings.Fields(s), " ")
}

// Brief shortens s to fit in a message.
func Brief(s string) string {
	const most = 60
	s = Squeeze(s)
	if utf8.RuneCountInString(s) <= most {
		return s
	}
	return string([]rune(s)[:most-3]) + "..."
}
