// Package words writes numbers, lists and names as a sentence or a table wants them.
//
// Rounding never flatters: an interval is rounded outward, and a number that is not 0, or a chance that is
// not 100%, gets as many digits as it takes to show that.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// List joins items as in "a, b and c".
func List(items []string) string { return join(items, " and ") }

// Either joins items as in "a, b or c".
func Either(items []string) string { return join(items, " or ") }

func join(items []string, word string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + word + items[last]
}

// Some is [List] cut short, as in "a, b and 7 more".
func Some(items []string, most int) string {
	if len(items) <= most+1 {
		return List(items)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
}

// Sentences joins those that are not empty.
func Sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(all), func(s string) bool { return s == "" }), " ")
}

// Capital raises the first letter. It is not for a setting or a formula, whose case is part of it.
func Capital(s string) string {
	if s == "" {
		return s
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

// Whole writes a count with commas.
func Whole[N int | int64](n N) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// Count writes so many of a noun whose plural takes an s.
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Whole(n) + " " + noun
}
