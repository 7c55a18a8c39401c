package book

import (
	"fmt"
	"strings"
	"unicode"

	"tohit/scenarios/internal/text"
)

const months = `(?:jan|feb|f[eé]v|ene|gen|m[aä]r|mrz|a[pvb]r|ma[yig]|mei|ju[nl]|jui|giu|lug|aug|ao[uû]|ago|se[pt]|o[ckut]t|nov|d[eéi][czs])\pL*\.?`

var (
	date = text.Pattern(`(?i)^(?:\d{1,2}(?:[-/]|\. ?)` + months + `(?:[-/ ]\d{2,4})?|` + months + `[-/]\d{1,4}|` +
		`\d{1,2} ` + months + ` \d{4}|` + months + ` \d{1,2}, \d{4}|` +
		`(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d\d?[/.]\d\d?[/.]\d\d)(?:[ T]\d\d?:\d\d.*)?)$`)
	twoValues = text.Pattern(`^([-+]?\d[^\[(]*?) ?[\[(]([-+]?\d[^\])]*)[\])]$`)
	unit      = text.Pattern(`(?i)^(.*\d) ?(?:'|’|′|"|”|″|ft\.?|feet|lbs?\.?|hp)$`)
	numeric   = text.Pattern(`^[-+]?\d[\d.,/ '’]*$`)
	dice      = text.Pattern(`(?i)(?:^|[^\pL_.])d(?:\d|%|\(|\{|f\b)`)
)

// Blank reports whether a cell has nothing in it but a sign that it has nothing in it.
func Blank(s string) bool {
	return strings.Trim(s, dashes+" ") == "" || strings.EqualFold(s, "n/a")
}

// Unmark drops the footnote marks from a cell or a heading.
func Unmark(s string) string {
	bare := strings.TrimRightFunc(s, func(r rune) bool { return strings.ContainsRune("*†‡§⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜ ", r) })
	if bare = strings.TrimLeft(bare, "*†‡ "); bare == "" {
		return s
	}
	return bare
}

// Damaged says what a spreadsheet program did to a cell, if it did anything.
func Damaged(s string) error {
	switch {
	case strings.HasPrefix(s, "#") && (strings.ContainsAny(s[len(s)-1:], "!?#") || s == "#N/A"), strings.HasPrefix(s, "Err:"):
		return fmt.Errorf("%s is the spreadsheet's own error; mend that cell, or format it as text and type it again", s)
	case len(s) > 4 && strings.ContainsAny(s, "0123456789") && date().MatchString(s):
		return Date(s)
	}
	return nil
}

// Date is the error for a cell that has become the given date.
func Date(shown string) error {
	return fmt.Errorf("%s is a date, which is what a spreadsheet makes of a range such as 2-8 or a fraction such as 1/2; format the cell as text and type it again", shown)
}

// TwoValues splits a cell such as "7 [12]".
func TwoValues(s string) (first, second string, ok bool) {
	if !strings.HasSuffix(s, "]") && !strings.HasSuffix(s, ")") {
		return "", "", false
	}
	m := twoValues().FindStringSubmatch(Unmark(plainDashes(s)))
	if m == nil || strings.ContainsAny(m[1][len(m[1])-1:], "dD+-*/x×") {
		return "", "", false
	}
	return m[1], m[2], true
}

// HasDice reports whether a formula rolls any.
func HasDice(s string) bool { return dice().MatchString(s) }

// Cell reads a spreadsheet's cell as a value for [Value]: a number without its marks and units, or else the text.
func (st Style) Cell(printed string) (string, error) {
	if _, ok := whole(printed); ok {
		return printed, nil
	}
	if err := Damaged(printed); err != nil {
		return "", err
	}
	s := Unmark(printed)
	if first, second, ok := TwoValues(s); ok {
		return "", fmt.Errorf("%s is two values, such as a descending and an ascending armour class; which is meant? Keep %s or %s", printed, first, second)
	}
	if r := []rune(s); len(r) == 0 || unicode.IsLetter(r[0]) {
		return s, nil
	}
	s = fractions(plainDashes(s))
	if m := unit().FindStringSubmatch(s); m != nil {
		s = m[1]
	}
	if p, ok := parsePair(s); ok && (p.plus || p.a < p.b) {
		return Value(strings.ReplaceAll(s, " ", ""))
	}
	bare := strings.TrimSpace(strings.TrimSuffix(s, "+"))
	switch inner := strings.Trim(s, "()% "); {
	case numeric().MatchString(bare), exponent().MatchString(bare):
		return st.number(bare)
	case numeric().MatchString(inner) && strings.HasSuffix(s, "%"):
		return "", fmt.Errorf("%s could be %s or %[2]s/100; write the one that your formulas expect", printed, inner)
	case numeric().MatchString(inner):
		return "", fmt.Errorf("%s could be %s or, as accounts write it, -%[2]s; write the one you mean", printed, inner)
	case decimal().MatchString(s):
		return st.number(s)
	}
	return Value(s)
}

// Key reads a heading or a row's label as a table's key.
func (st Style) Key(printed string) (string, error) {
	if err := Damaged(printed); err != nil {
		return "", err
	}
	s := Unmark(printed)
	if first, second, ok := TwoValues(s); ok && strings.HasSuffix(s, "]") {
		return "", fmt.Errorf("%s is two values, such as a descending and an ascending armour class; which is meant? Keep %s or %s", printed, first, second)
	}
	if m := unit().FindStringSubmatch(s); m != nil && !unicode.IsLetter([]rune(s)[0]) {
		s = m[1]
	}
	if decimal().MatchString(s) || exponent().MatchString(s) {
		return st.number(s)
	}
	return s, nil
}
