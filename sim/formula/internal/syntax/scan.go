package syntax

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner is a place in the text. After the first mistake it is at the end, so every loop stops.
type scanner struct {
	text string
	at   int
	err  *Error
}

func (s *scanner) fail(at int, format string, args ...any) {
	if s.err == nil {
		s.err = &Error{At: at, Message: fmt.Sprintf(format, args...)}
	}
	s.at = len(s.text)
}

func (s *scanner) rest() string { return s.text[s.at:] }

func first(text string) rune {
	if text == "" {
		return 0
	}
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// IsSpace also takes in the invisible characters that come with pasted text.
func IsSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\u2060' || r == '\ufeff' || r == '\u200e' || r == '\u200f'
}

func isDigit(r rune) bool    { return '0' <= r && r <= '9' }
func startsWord(r rune) bool { return r == '_' || unicode.IsLetter(r) }

func inWord(r rune) bool {
	return startsWord(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '\u200c' || r == '\u200d'
}

func prefix(text string, in func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, in))]
}

// skip passes over spaces and returns where the next thing starts.
func (s *scanner) skip() int {
	s.at += len(prefix(s.rest(), IsSpace))
	return s.at
}

// take consumes ASCII text, in either case, if it is next with no space before it.
func (s *scanner) take(text string) bool {
	if rest := s.rest(); len(rest) < len(text) || !strings.EqualFold(rest[:len(text)], text) {
		return false
	}
	s.at += len(text)
	return true
}

// word returns the next word without consuming it.
func (s *scanner) word() string {
	s.skip()
	if !startsWord(first(s.rest())) {
		return ""
	}
	return prefix(s.rest(), inWord)
}

func (s *scanner) takeWord(word string) bool {
	return len(s.word()) == len(word) && s.take(word)
}

// symbol returns the operator or bracket right at the scanner, in its plain spelling, and its length.
func (s *scanner) symbol() (plain string, size int) {
	rest := s.rest()
	if len(rest) >= 2 {
		switch pair := rest[:2]; pair {
		case "==", "!=", "<=", ">=", "=>", "=<", "<>", "&&", "||", "**", "//", "..":
			return pair, 2
		}
	}
	r, size := utf8.DecodeRuneInString(rest)
	switch r {
	case '–', '−', '—', '‐', '‑', '‒':
		return "-", size
	case '×', '·', '⋅', '∗', '✕':
		return "*", size
	case '÷', '⁄', '∕':
		return "/", size
	case '≥', '⩾', '≧':
		return ">=", size
	case '≤', '⩽', '≦':
		return "<=", size
	case '≠':
		return "!=", size
	}
	return rest[:size], size
}

func (s *scanner) takeSymbol(symbol string) bool {
	s.skip()
	next, size := s.symbol()
	if next != symbol {
		return false
	}
	s.at += size
	return true
}

func comparison(symbol string) (Op, bool) {
	switch symbol {
	case "==", "=":
		return Equal, true
	case "!=":
		return Unequal, true
	case "<":
		return Less, true
	case "<=":
		return AtMost, true
	case ">":
		return Greater, true
	case ">=":
		return AtLeast, true
	}
	return 0, false
}

func isKeyword(word string) bool {
	switch strings.ToLower(word) {
	case "and", "or", "not", "if", "then", "else", "let", "in", "given", "true", "false":
		return true
	}
	return false
}

// printedFraction is the value of a character such as ½, in the form that big.Rat reads.
func printedFraction(r rune) string {
	const signs = "½⅓⅔¼¾⅛"
	if i := strings.IndexRune(signs, r); i >= 0 {
		return [...]string{"1/2", "1/3", "2/3", "1/4", "3/4", "1/8"}[utf8.RuneCountInString(signs[:i])]
	}
	return ""
}

func startsNumber(text string) bool {
	r := first(text)
	return isDigit(r) || r == '.' && isDigit(first(text[1:])) || printedFraction(r) != ""
}

// number reads 12, 1.5, .5 or 1½.
func (s *scanner) number() *Node {
	n := &Node{Op: Number, Start: s.at, At: s.at, Den: 1}
	s.at += len(prefix(s.rest(), isDigit))
	if rest := s.rest(); first(rest) == '.' && isDigit(first(rest[1:])) {
		s.at += 1 + len(prefix(rest[1:], isDigit))
	}
	digits, part := s.text[n.Start:s.at], printedFraction(first(s.rest()))
	if part != "" {
		s.at += utf8.RuneLen(first(s.rest()))
	}
	n.End = s.at
	if whole, err := strconv.ParseInt(digits, 10, 64); err == nil && part == "" {
		n.Num = whole
		return n
	}
	value, _ := new(big.Rat).SetString("0" + digits)
	if extra, ok := new(big.Rat).SetString(part); ok {
		value.Add(value, extra)
	}
	if !value.Num().IsInt64() || !value.Denom().IsInt64() {
		s.fail(n.Start, "has a number with too many digits; 18 is the most")
		return n
	}
	n.Num, n.Den = value.Num().Int64(), value.Denom().Int64()
	return n
}

// closers returns the marks that end text opened by r. Word processors mix straight and curly ones.
func closers(r rune) string {
	switch r {
	case '"', '“', '”', '„':
		return `"“”`
	case '\'', '‘', '’':
		return "'‘’"
	case '«':
		return "»"
	}
	return ""
}

func (s *scanner) quoted() string {
	start := s.at
	opener, size := utf8.DecodeRuneInString(s.rest())
	inside := s.rest()[size:]
	end := strings.IndexAny(inside, closers(opener))
	if end < 0 {
		s.fail(start, "opens a quote and never closes it; add the closing %c", first(closers(opener)))
		return ""
	}
	s.at += size + end + utf8.RuneLen(first(inside[end:]))
	return inside[:end]
}

// dotted reads the rest of a name whose first part has been read. A part may be quoted: "giant rat".down.
func (s *scanner) dotted(name string) string {
	for first(s.rest()) == '.' {
		switch next := first(s.rest()[1:]); {
		case startsWord(next):
			s.at++
			part := s.word()
			s.at += len(part)
			name += "." + part
		case closers(next) != "":
			s.at++
			name += "." + s.quoted()
		default:
			return name
		}
	}
	return name
}
