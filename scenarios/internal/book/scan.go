package book

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	none   kind = iota
	number      // 7 or 0.5
	dice        // 2d6, with anything that is joined to it, as in 4d6kh3
	word
	mark  // any other character
	group // a pair of brackets and what is between them
)

// A token is one piece of a cell.
type token struct {
	kind kind
	text string
	// spaced means that a space comes before it.
	spaced bool
	inner  phrase
}

// A phrase is a run of tokens.
type phrase []token

// foreignDice are the letters that other languages have for the d of 2d6.
const foreignDice = "wWtTкКдД"

var errBrackets = errors.New("its brackets do not pair up; close each one that is opened")

// scan splits a cell into tokens. Footnote marks are left out, and each kind of dash and times sign is made one.
func scan(cell string) (phrase, error) {
	s := fractions(plainDashes(cell))
	open, starts := []phrase{make(phrase, 0, 1+len(s)/3)}, []int{}
	for at, spaced := 0, false; at < len(s); {
		t, size := next(s[at:])
		t.spaced = spaced
		top := len(open) - 1
		switch {
		case t.text == " " || isFootnote(s, at, t):
			// A mark between two numbers must not join them.
			at, spaced = at+size, spaced || t.text == " " || digitAt(s, at+size)
			continue
		case t.is("(", "["):
			open[top] = append(open[top], t)
			open, starts = append(open, nil), append(starts, at)
		case t.is(")", "]"):
			if top == 0 || (s[starts[top-1]] == '(') != t.is(")") {
				return nil, errBrackets
			}
			g := &open[top-1][len(open[top-1])-1]
			g.kind, g.text, g.inner = group, s[starts[top-1]:at+1], open[top]
			open, starts = open[:top], starts[:top-1]
		default:
			open[top] = append(open[top], t)
		}
		at, spaced = at+size, false
	}
	if len(open) > 1 {
		return nil, errBrackets
	}
	return open[0], nil
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func digitAt(s string, i int) bool { return i < len(s) && isDigit(rune(s[i])) }

// span is how far s goes, from a place in it, while its characters pass a test.
func span(s string, from int, in func(rune) bool) int {
	return len(s) - len(strings.TrimLeftFunc(s[from:], in))
}

// next reads the token that s starts with.
func next(s string) (token, int) {
	r, size := utf8.DecodeRuneInString(s)
	end := span(s, 0, isDigit)
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) || isDigit(r) || r == '_' }
	letter, width := utf8.DecodeRuneInString(s[end:])
	switch rest := s[end:]; {
	case end > 0 && strings.ContainsRune(foreignDice, letter) && digitAt(rest, width):
		faces := span(s, end+width, isDigit)
		return token{kind: dice, text: s[:end] + "d" + s[end+width:faces]}, faces
	case len(rest) > 1 && (rest[0] == 'd' || rest[0] == 'D') && (digitAt(rest, 1) || rest[1] == '%'):
		end = span(s, end+2, isDigit)
		if joined := strings.ToLower(s[end:]); !strings.HasPrefix(joined, "x") && !strings.HasPrefix(joined, "hp") {
			end = span(s, end, func(r rune) bool { return inWord(r) || r == '!' })
		}
		return token{kind: dice, text: s[:end]}, end
	case strings.HasPrefix(rest, ".") && digitAt(rest, 1):
		end = span(s, end+1, isDigit)
		return token{kind: number, text: s[:end]}, end
	case end > 0:
		return token{kind: number, text: s[:end]}, end
	case r == '×', (r == 'x' || r == 'X') && (span(s, 1, inWord) == 1 || digitAt(s, 1)):
		return token{kind: mark, text: "×"}, size
	case unicode.IsLetter(r) && !strings.ContainsRune(footnotes, r) || r == '_':
		end = span(s, 0, func(r rune) bool { return inWord(r) && !strings.ContainsRune(footnotes, r) })
		return token{kind: word, text: s[:end]}, end
	}
	return token{kind: mark, text: s[:size]}, size
}

// isFootnote tells a star that hangs on the end of something from one that multiplies.
func isFootnote(s string, at int, t token) bool {
	if t.text != "*" {
		return t.kind == mark && strings.Contains(footnotes, t.text)
	}
	after := strings.TrimLeft(s[at+1:], " ")
	hangs := at > 0 && s[at-1] != ' ' && strings.HasPrefix(s[at+1:], " ") && !digitAt(after, 0)
	return hangs || after == "" || strings.ContainsAny(after[:1], "*,;/)]+") || at > 0 && s[at-1] == '*'
}

// is reports whether the token is one of some marks or words, whatever its capitals.
func (t token) is(texts ...string) bool {
	return t.kind != group && slices.ContainsFunc(texts, func(s string) bool { return strings.EqualFold(s, t.text) })
}

func (t token) isAmount() bool { return t.kind == number || t.kind == dice }

// at returns a token of kind none beyond either end.
func (p phrase) at(i int) token {
	if i < 0 || i >= len(p) {
		return token{}
	}
	return p[i]
}

func (p phrase) String() string {
	var s strings.Builder
	for i, t := range p {
		if i > 0 && t.spaced {
			s.WriteByte(' ')
		}
		s.WriteString(t.text)
	}
	return s.String()
}

// has reports whether any token passes a test, those inside brackets included.
func (p phrase) has(test func(token) bool) bool {
	return slices.ContainsFunc(p, func(t token) bool { return test(t) || t.inner.has(test) })
}

func (p phrase) hasKind(k kind) bool { return p.has(func(t token) bool { return t.kind == k }) }

// A part is a piece of a phrase, with the token that parts it from the piece before.
type part struct {
	after token
	phrase
}

// split cuts a phrase at each token for which cuts is true. Empty pieces are kept.
func (p phrase) split(cuts func(i int) bool) []part {
	parts, start := []part{{}}, 0
	for i, t := range p {
		if cuts(i) {
			parts[len(parts)-1].phrase, start = p[start:i], i+1
			parts = append(parts, part{after: t})
		}
	}
	parts[len(parts)-1].phrase = p[start:]
	return parts
}

// signed reads a whole number that may have a sign.
func (p phrase) signed() (n int, rest phrase, ok bool) {
	sign := 1
	if p.at(0).is("+", "-") {
		if p[0].is("-") {
			sign = -1
		}
		p = p[1:]
	}
	if n, ok = whole(p.at(0).text); !ok {
		return 0, nil, false
	}
	return sign * n, p[1:], true
}

// isRange reports whether the phrase starts with a lower number, a dash or "to", and a higher one.
func (p phrase) isRange() bool {
	lo, okLo := whole(p.at(0).text)
	hi, okHi := whole(p.at(2).text)
	return okLo && okHi && lo < hi && p[1].is("-", "to")
}

// middle is the average of the range that the phrase starts with.
func (p phrase) middle() float64 { return (mean(p[0].text) + mean(p[2].text)) / 2 }

// amount reads the dice, range or number that the phrase starts with, as a formula.
func (p phrase) amount() (formula string, rest phrase, err error) {
	if inner := p.at(3).inner; p.isRange() && inner.hasKind(dice) && mean(inner.String()) == p.middle() {
		return inner.String(), p[4:], nil // As in 3-12 (3d4).
	} else if p.isRange() {
		formula, err = Value(p[0].text + "-" + p[2].text)
		return formula, p[3:], err
	}
	return p[0].text, p[1:], nil
}
