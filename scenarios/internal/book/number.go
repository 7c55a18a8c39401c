package book

import (
	"fmt"
	"math/big"
	"strings"

	"tohit/scenarios/internal/text"
)

var (
	grouped  = text.Pattern(`^-?[1-9]\d{0,2}(?:(?:,\d{3}){2,}|(?:\.\d{3}){2,}|(?:[ '’]\d{3})+)$`)
	both     = text.Pattern(`^(-?[1-9]\d{0,2}(?:(?:[, '’]\d{3})+\.|(?:[. ]\d{3})+,))(\d+)$`)
	mixed    = text.Pattern(`^(\d+) (\d+/\d+)$`)
	decimal  = text.Pattern(`^[-+]?(\d*)([.,])(\d+)$`)
	exponent = text.Pattern(`^[-+]?\d{1,9}(?:[.,]\d{1,18})?[eE][-+]?\d\d?$`)
)

// A Style is what is known of a sheet beyond the cell being read. It settles whether 1,200 is a thousand and more.
type Style struct {
	point, comma bool
	// Semicolons between cells are a sign of decimal commas, but no proof.
	Semicolons bool
	// Defines reports whether the rules have a stat or term of some name. It may be nil.
	Defines func(name string) bool
}

// Learn takes note of a cell that can only be a fraction, or only millions.
func (st *Style) Learn(cell string) {
	if !strings.ContainsAny(cell, ".,") {
		return
	}
	if m := decimal().FindStringSubmatch(cell); m != nil && !maybeThousands(m[1], m[3]) {
		st.point, st.comma = st.point || m[2] == ".", st.comma || m[2] == ","
	} else if grouped().MatchString(cell) {
		st.point, st.comma = st.point || strings.Contains(cell, ","), st.comma || strings.Contains(cell, ".")
	}
}

// isNumeral reports whether s is one number, in any of the ways of grouping its digits.
func isNumeral(s string) bool {
	digits := strings.TrimLeft(s, "+-")
	return len(s)-len(digits) < 2 && digits != "" && span(digits, 0, isDigit) == len(digits) ||
		decimal().MatchString(s) || exponent().MatchString(s) || grouped().MatchString(s) || both().MatchString(s)
}

func maybeThousands(before, after string) bool {
	return len(after) == 3 && before != "" && len(before) <= 3 && before[0] != '0'
}

func ungroup(s string) string {
	return strings.NewReplacer(",", "", ".", "", " ", "", "'", "", "’", "").Replace(s)
}

// number rewrites a number as formulas spell it.
func (st Style) number(s string) (string, error) {
	s = strings.TrimPrefix(s, "+")
	if m := mixed().FindStringSubmatch(strings.TrimPrefix(s, "-")); m != nil && s[0] == '-' {
		return "-" + m[1] + " - " + m[2], nil
	} else if m != nil {
		return m[1] + " + " + m[2], nil
	}
	if m := both().FindStringSubmatch(s); m != nil {
		return shortest(ungroup(m[1]) + "." + m[2]), nil
	}
	m := decimal().FindStringSubmatch(s)
	switch {
	case grouped().MatchString(s):
		return ungroup(s), nil
	case m == nil && !exponent().MatchString(s):
		return s, nil
	case m == nil || !maybeThousands(m[1], m[3]):
	case st.point != st.comma && st.point != (m[2] == "."):
		return ungroup(s), nil
	case st.point == st.comma && (m[2] == "," || st.comma || st.Semicolons):
		return "", fmt.Errorf("%s could be %s or a fraction; write a thousand without a separator, or a fraction with another number of decimals", s, ungroup(s))
	}
	return shortest(strings.Replace(s, ",", ".", 1)), nil
}

// shortest writes a decimal number with no exponent and no spare zeros.
func shortest(s string) string {
	r, ok := new(big.Rat).SetString(s)
	if !ok {
		return s
	}
	digits, _ := r.FloatPrec()
	return r.FloatString(digits)
}

// fractions spells out ½ and its like, with a space after any whole number before it.
func fractions(s string) string {
	if !strings.ContainsAny(s, "½⅓⅔¼¾⅕⅙⅛⅜⅝⅞⁄") {
		return s
	}
	spelt := [...]string{"1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "1/6", "1/8", "3/8", "5/8", "7/8"}
	for i, r := range []rune("½⅓⅔¼¾⅕⅙⅛⅜⅝⅞") {
		if before, after, found := strings.Cut(s, string(r)); found {
			if strings.TrimRight(before, "0123456789") != before {
				before += " "
			}
			s = before + spelt[i] + after
		}
	}
	return strings.ReplaceAll(s, "⁄", "/")
}
