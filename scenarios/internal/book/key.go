package book

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios/internal/text"
)

var (
	ordinal    = text.Pattern(`(?i)(\d)(?:st|nd|rd|th)\b`)
	percentile = text.Pattern(`^(\d\d ?[-–—] ?)?00$`)
	lowerBound = text.Pattern(`(?i)\b(?:from|min|minimum|at least|starting|starts|or more)\b|≥|>=`)
	upperBound = text.Pattern(`(?i)\b(?:up to|max|maximum|at most|or less)\b|≤|<=`)
)

// Key reads a heading or a row's label as a table's key.
func (st Style) Key(printed string) (Reading, error) {
	if err := Damaged(printed); err != nil {
		return Reading{}, err
	}
	r := Reading{Text: Unmark(printed)}
	p, _ := scan(printed) // Text may hold any brackets.
	if !p.at(0).isAmount() && !p.at(1).isAmount() {
		return r, nil
	}
	if _, rest, ok := p.signed(); ok && len(rest) == 1 && strings.HasPrefix(rest[0].text, "[") {
		if _, after, ok := rest[0].inner.signed(); ok && len(after) == 0 {
			return r, fmt.Errorf("%s is two values, such as a descending and an ascending armour class; which is meant? Keep %s or %s", printed, p[:len(p)-1], rest[0].inner)
		}
	}
	if p.at(0).kind == word {
		return r, nil
	}
	if len(p) == 2 && p[0].kind == number && p[1].is("-") {
		return Reading{Text: p[0].text + " or less"}, nil
	}
	var bare phrase
	for rest := p; len(rest) > 0; {
		if unit, after := rest.unit(); unit != "" && bare.at(len(bare)-1).kind == number {
			r.Unit, rest = unit, after
		} else {
			bare, rest = append(bare, rest[0]), rest[1:]
		}
	}
	if r.Unit != "" {
		r.Text = bare.String()
	}
	if strings.ContainsAny(r.Text, "-–—") && len(ordinal().FindAllString(r.Text, 2)) == 2 {
		r.Text = ordinal().ReplaceAllString(r.Text, "$1")
	}
	var err error
	if decimal().MatchString(r.Text) || exponent().MatchString(r.Text) {
		r.Text, err = st.number(r.Text)
	}
	return r, err
}

// Keys rewrites the keys of a table where only their heading, or the whole run of them, shows what they mean:
// 00 at the end of a percentile table, and numbers that each start or end a band.
func Keys(heading string, keys []string) {
	if last := len(keys) - 1; last > 0 && percentile().MatchString(keys[last]) {
		keys[last] = strings.TrimSuffix(keys[last], "00") + "100"
	}
	from, upTo := lowerBound().MatchString(heading), upperBound().MatchString(heading)
	var bounds []int
	for _, key := range keys {
		n, err := strconv.Atoi(strings.TrimSuffix(plainDashes(key), "+"))
		if err != nil || from == upTo || strings.HasSuffix(key, "+") && upTo {
			return
		}
		bounds = append(bounds, n)
	}
	sorted := slices.Compact(slices.Sorted(slices.Values(bounds)))
	for i, n := range bounds {
		switch at, _ := slices.BinarySearch(sorted, n); {
		case from && at == len(sorted)-1:
			keys[i] = fmt.Sprintf("%d+", n)
		case from:
			keys[i] = fmt.Sprintf("%d..%d", n, sorted[at+1]-1)
		case at == 0:
			keys[i] = fmt.Sprintf("%d or less", n)
		default:
			keys[i] = fmt.Sprintf("%d..%d", sorted[at-1]+1, n)
		}
	}
}

// Names returns the names in a key such as "Mace, Hammer" or "2 or 3", if it has several. "Sword, long" is one.
func Names(key string) (names []string) {
	p, _ := scan(key) // What cannot be scanned is one name.
	capital := func(s string) bool { return s != strings.ToLower(s) }
	for _, part := range p.split(func(i int) bool { return p[i].is(",", ";", "or", "and", "&") || p[i].is("/") && p.hasKind(word) }) {
		name := part.String()
		if len(names) > 0 && (part.hasKind(number) != p[0].isAmount() || part.after.is(",") && capital(name) != capital(names[0])) {
			return nil
		}
		if name != "" {
			names = append(names, name)
		}
	}
	if len(names) < 2 || Blank(key) {
		return nil
	}
	return names
}
