package formula

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unique"

	"golang.org/x/text/unicode/norm"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/syntax"
)

// A Kind is a kind of value.
type Kind int

// The kinds of value.
const (
	Number Kind = iota
	Truth
	Text
)

// A Value is an exact fraction, true or false, or text. The zero Value is the number 0.
// Values may be compared with ==, which unlike a formula's == tells true from 1 and "Hit" from "hit".
type Value struct {
	num int64
	// tag is a number's denominator less 1, or one of the negative tags below.
	tag  int64
	text unique.Handle[spelling]
}

const (
	tagTruth = -1 - iota
	tagText
	// tagIndex marks a place in one of the evaluator's lists. It never leaves the package.
	tagIndex
)

type spelling struct{ shown, folded string }

// Int returns a whole number.
func Int(n int64) Value { return Value{num: n} }

// ratio returns num/den in lowest terms. It panics if den is 0, as division does.
func ratio(num, den int64) Value {
	if den == 0 {
		panic("formula: ratio with denominator 0")
	}
	g := gcd(num, den)
	if den < 0 {
		g = -g
	}
	return Value{num: num / g, tag: den/g - 1}
}

// Bool returns true or false.
func Bool(b bool) Value {
	if b {
		return Value{num: 1, tag: tagTruth}
	}
	return Value{tag: tagTruth}
}

// String returns text.
func String(s string) Value {
	return Value{tag: tagText, text: unique.Make(spelling{s, Fold(s)})}
}

// Fold removes what text is compared without: case, stray spaces, and the ways of typing a dash, an
// apostrophe or an accent.
func Fold(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return strings.ToLower(s)
	}
	s = strings.Join(strings.FieldsFunc(norm.NFC.String(s), syntax.IsSpace), " ")
	return strings.Map(func(r rune) rune {
		switch r {
		case '–', '−', '—', '‐', '‑', '‒':
			return '-'
		case '’', '‘':
			return '\''
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, s)
}

// Kind says what v is.
func (v Value) Kind() Kind {
	switch v.tag {
	case tagTruth:
		return Truth
	case tagText:
		return Text
	}
	return Number
}

// Fraction returns v in lowest terms, with den positive. True is 1; false and text are 0.
func (v Value) Fraction() (num, den int64) { return v.num, v.den() }

func (v Value) den() int64 { return max(v.tag, 0) + 1 }

// Whole returns v if it is a whole number.
func (v Value) Whole() (int64, bool) { return v.num, v.tag == 0 }

// Float is the fraction as a float.
func (v Value) Float() float64 { return float64(v.num) / float64(v.den()) }

// Floor is the fraction rounded down.
func (v Value) Floor() int64 {
	if v.tag <= 0 {
		return v.num
	}
	if v.num < 0 {
		return v.num/v.den() - 1
	}
	return v.num / v.den()
}

func (v Value) ceil() int64 {
	if v.tag <= 0 {
		return v.num
	}
	return v.Floor() + 1
}

// True reports whether v is true, or a number other than 0.
func (v Value) True() bool { return v.num != 0 }

// String gives 7, -3/2, true, or the text as it was written.
func (v Value) String() string {
	if v.tag == tagText {
		return v.text.Value().shown
	}
	var buffer [48]byte
	return string(v.appendTo(buffer[:0]))
}

// appendTo writes a value that is not text.
func (v Value) appendTo(b []byte) []byte {
	if v.tag == tagTruth {
		return strconv.AppendBool(b, v.True())
	}
	if b = strconv.AppendInt(b, v.num, 10); v.tag > 0 {
		b = strconv.AppendInt(append(b, '/'), v.den(), 10)
	}
	return b
}

// quoted is String with text in quotes, for messages.
func (v Value) quoted() string {
	if v.tag == tagText {
		return `"` + v.String() + `"`
	}
	return v.String()
}

// Add returns v + w. Text, or a sum too large to hold, is a fault that has no place.
func (v Value) Add(w Value) (Value, error) {
	sum, err := apply(opAdd, v, w)
	if err != nil {
		return Value{}, fault.New("a sum %v", err)
	}
	return sum, nil
}

// order is the order of a formula's comparisons: numbers, with true as 1, and then text.
func order(v, w Value) int {
	switch vText, wText := v.tag == tagText, w.tag == tagText; {
	case vText && wText:
		return strings.Compare(v.text.Value().folded, w.text.Value().folded)
	case vText:
		return 1
	case wText:
		return -1
	}
	return compareFractions(v, w)
}

// ascending is the order of outcomes. It keeps true apart from 1.
func ascending(v, w Value) int { return cmp.Or(order(v, w), cmp.Compare(v.tag, w.tag)) }
