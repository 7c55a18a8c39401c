package formula

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/syntax"
)

// A Key is the heading of a table's row or column.
type Key struct {
	shown string
	// text is what text must fold to in order to match. For a key such as 1/2 it is the fraction.
	text string
	// numeric keys match lo to hi. Label is the words around the numbers, if any.
	numeric bool
	lo, hi  int64
	label   string
}

// bounds are the words that may stand for a sign before a number.
var bounds = [][2]string{
	{"no more than", "<="}, {"under", "<"}, {"below", "<"}, {"less than", "<"}, {"fewer than", "<"}, {"up to", "<="}, {"at most", "<="},
	{"over", ">"}, {"above", ">"}, {"more than", ">"}, {"greater than", ">"}, {"at least", ">="},
}

// ParseKey reads text, 7, 1/2, 4-5, -3..-1, 13+, "3 or less", "under 4" or <=3. A label with a number, such as "AC 3"
// or "Level 1-3", matches both as text and as its number.
func ParseKey(text string, pos fault.Pos) (Key, error) {
	k := Key{shown: strings.TrimFunc(text, syntax.IsSpace), text: Fold(text)}
	if k.text == "" {
		return Key{}, fault.At(pos, "a table's key is empty; give each row and column a heading")
	}
	if v, ok := fractionKey(k.text); ok {
		k.text = v.String()
	}
	spelt := k.text
	for _, bound := range bounds {
		if before, after, found := strings.Cut(" "+spelt, " "+bound[0]+" "); found && strings.IndexAny(after, "-0123456789") == 0 {
			spelt = strings.TrimPrefix(before+" "+bound[1]+after, " ")
		}
	}
	start := strings.IndexAny(spelt, "0123456789+-<>≤≥")
	if start < 0 {
		return k, nil
	}
	lo, hi, after, ok := readRange(spelt[start:])
	before := spelt[:start]
	// In "level-3" the dash may be a hyphen or a minus.
	hyphenated := spelt[start] == '-' && before != "" && !strings.HasSuffix(before, " ")
	if !ok || hyphenated || strings.ContainsFunc(after, unicode.IsNumber) {
		return k, nil
	}
	k.label = strings.TrimSpace(before + after)
	switch {
	case lo <= hi:
		k.numeric, k.lo, k.hi = true, lo, hi
	case k.label == "":
		return Key{}, fault.At(pos, "the key %s runs backwards; put the lower number first, and write 00 as 100", k.shown)
	}
	return k, nil
}

// String is the key as it was written.
func (k Key) String() string { return k.shown }

// fractionKey reads 1/2, 0.5, ½ or 3.0.
func fractionKey(text string) (Value, bool) {
	if !strings.ContainsAny(text, "./½⅓⅔¼¾⅛") {
		return Value{}, false
	}
	n, err := syntax.Parse(text, 0)
	switch {
	case err != nil:
		return Value{}, false
	case n.Op == syntax.Number:
		return ratio(n.Num, n.Den), true
	case n.Op == syntax.Divide && n.Kids[0].Den == 1 && n.Kids[1].Den == 1 && n.Kids[1].Num != 0:
		return ratio(n.Kids[0].Num, n.Kids[1].Num), true
	}
	return Value{}, false
}

// readRange reads the numbers at the start of folded text.
func readRange(text string) (lo, hi int64, after string, ok bool) {
	sign, text := cutAny(text, "<=", "≤", "<", ">=", "≥", ">")
	n, after, ok := readInt(text)
	switch sign {
	case "<=", "≤":
		return math.MinInt64, n, after, ok
	case "<":
		return math.MinInt64, n - 1, after, ok
	case ">=", "≥":
		return n, math.MaxInt64, after, ok
	case ">":
		return n + 1, math.MaxInt64, after, ok
	}
	if dash, rest := cutAny(after, "...", "..", "…", "-", "to"); dash != "" {
		if end, rest, found := readInt(rest); found {
			return n, end, rest, ok
		}
	}
	if open, rest := cutAny(after, "+", "or more", "or higher", "or above", "or over", "or greater", "and up", "and over", "and above", "and higher", "& up"); open != "" {
		return n, math.MaxInt64, rest, ok
	}
	if open, rest := cutAny(after, "or less", "or lower", "or fewer", "or below", "or under", "and under", "and below", "and less"); open != "" {
		return math.MinInt64, n, rest, ok
	}
	return n, n, after, ok && !strings.HasPrefix(after, "-")
}

// cutAny removes the first of prefixes that text starts with, spaces aside.
func cutAny(text string, prefixes ...string) (found, rest string) {
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(text, " "), prefix); ok {
			return prefix, rest
		}
	}
	return "", text
}

func readInt(text string) (n int64, after string, ok bool) {
	sign, digits := cutAny(text, "-", "+", "")
	after = strings.TrimLeft(digits, "0123456789")
	n, err := strconv.ParseInt(sign+digits[:len(digits)-len(after)], 10, 62)
	return n, after, err == nil
}
