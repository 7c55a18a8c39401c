// Package book reads what rule books print in a cell: 2-8 for two four-sided dice, 7 [12] for an armour class,
// 2 claws (1d4) for a routine.
//
// There is one grammar. A cell is scanned into numbers, dice, words, marks and brackets, and each kind of column
// has its rule over those. A rule takes in the whole cell or refuses it, and returns as effects the parts that it
// understands to be no number, such as "+ poison". Errors are plain sentences that name the value and the cure;
// the caller adds the place.
package book

import (
	"fmt"
	"strconv"
	"strings"
)

// ReadAs joins a range to its dice in a note for the user.
const ReadAs = " is read as "

// MaxCell is the most characters in a cell.
const MaxCell = 300

// dashes are the characters that books use for a minus or a range.
const dashes = "-‐‑‒–—−"

// A pair is two whole numbers with a plus or a dash between them, and nothing else.
type pair struct {
	a, b         int
	plus, spaced bool
}

func parsePair(s string) (pair, bool) {
	left, right, plus := strings.Cut(plainDashes(s), "+")
	if !plus {
		left, right, _ = strings.Cut(left, "-")
	}
	a, okA := whole(strings.TrimSpace(left))
	b, okB := whole(strings.TrimSpace(right))
	return pair{a, b, plus, strings.Contains(s, " ")}, okA && okB
}

func whole(s string) (int, bool) {
	if s == "" || len(s) > 6 || strings.Trim(s, "0123456789") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(s)
	return n, err == nil
}

func plainDashes(s string) string {
	return strings.Map(func(r rune) rune {
		if r > '-' && strings.ContainsRune(dashes, r) {
			return '-'
		}
		return r
	}, s)
}

// Value reads a stat, field or cell that is only two numbers, such as 2-8, or those and a bonus. It returns the dice that a range
// means, and any other text as it is.
func Value(s string) (string, error) {
	timing, rest, _ := strings.Cut(s, " ")
	if strings.EqualFold(timing, "once") || strings.EqualFold(timing, "each") {
		timing += " "
	} else {
		timing, rest = "", s
	}
	p, ok := parsePair(strings.TrimSpace(rest))
	span, bonus, _ := strings.Cut(rest, "+")
	_, plain := whole(strings.TrimSpace(bonus))
	switch first, ranged := parsePair(strings.TrimSpace(span)); {
	case plain && ranged && first.a < first.b && !first.spaced:
		dice, err := Value(strings.TrimSpace(span))
		return timing + dice + "+" + strings.TrimSpace(bonus), err
	case !ok:
		return s, nil
	case p.spaced:
		return s, Formula(rest)
	case p.plus:
		return "", fmt.Errorf("%s could be hit dice or a sum; write the dice, such as %dd8+%d, or the number %d", rest, p.a, p.b, p.a+p.b)
	case p.b <= p.a:
		return "", fmt.Errorf("%s could be hit dice or a subtraction; write the dice, such as %dd8-%d, or the number %d", rest, p.a, p.b, p.a-p.b)
	}
	dice := readings(p.a, p.b)
	switch len(dice) {
	case 0:
		return "", fmt.Errorf("%s is not the range of any usual dice; write the dice, such as %s, or the number %d", rest, roll(1, p.b-p.a+1, p.a-1), p.a-p.b)
	case 1:
		return timing + dice[0], nil
	}
	return "", fmt.Errorf("%s could be %s; write the one you mean", rest, strings.Join(dice, " or "))
}

// Formula refuses a formula that is only a range of dice. Anywhere but in a value, 1-6 would be minus five.
func Formula(s string) error {
	p, ok := parsePair(s)
	if !ok || p.plus || p.b <= p.a {
		return nil
	}
	if dice := readings(p.a, p.b); len(dice) > 0 {
		return fmt.Errorf("%s could be dice or a subtraction; write %s, or the number %d", s, strings.Join(dice, " or "), p.a-p.b)
	}
	return nil
}

// readings lists the rolls of usual dice that run from lo to hi. Books take nothing off a roll, and use
// the d2 and d3 sparingly.
func readings(lo, hi int) []string {
	var dice []string
	for _, faces := range []int{2, 3, 4, 6, 8, 10, 12, 20, 100} {
		count := (hi - lo) / (faces - 1)
		plus := lo - count
		usual := faces > 3 || count == 1 || faces == 3 && plus == 0 && count <= 3
		if (hi-lo)%(faces-1) == 0 && plus >= 0 && usual {
			dice = append(dice, roll(count, faces, plus))
		}
	}
	if lo > 0 && lo%10 == 0 && hi%10 == 0 {
		for _, tenth := range readings(lo/10, hi/10) {
			if !strings.Contains(tenth, "+") {
				dice = append(dice, tenth+"*10")
			}
		}
	}
	return dice
}

func roll(count, faces, plus int) string {
	s := "d" + strconv.Itoa(faces)
	if count > 1 {
		s = strconv.Itoa(count) + s
	}
	if plus != 0 {
		s += fmt.Sprintf("%+d", plus)
	}
	return s
}
