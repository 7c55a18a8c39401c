package book

import (
	"strconv"
	"strings"
)

// An ArmourClass is what a cell of an armour-class column says.
type ArmourClass struct {
	Reading
	// Other is the same armour class counted the other way, as in 7 [12].
	Other string
}

// ArmourClass reads 14, 7 [12] or 14 (natural armor). Of several, as in 17/14, it takes the first.
func (st Style) ArmourClass(printed string) (ac ArmourClass, err error) {
	p, _ := scan(printed) // Cell says what is wrong with it.
	n, rest, ok := p.signed()
	goesOn := rest.at(0).isAmount() || p.isRange() || rest.at(0).kind == mark && !rest[0].is("/") && !rest.startsAnother()
	if !ok || goesOn || Damaged(printed) != nil {
		ac.Reading, err = st.Cell(printed)
		return ac, err
	}
	ac.Text = strconv.Itoa(n)
	// The two ways of counting add up to 19 in some games, and to 20 in others.
	if other, after, ok := rest.at(0).inner.signed(); ok && len(after) == 0 && (rest[0].text[0] == '[' || n+other == 19 || n+other == 20) {
		ac.Other, rest = strconv.Itoa(other), rest[1:]
	} else if other, after, ok := rest[min(1, len(rest)):].signed(); ok && rest[0].is("/") && n+other == 19 {
		ac.Other, rest = strconv.Itoa(other), after
	}
	worn := rest.has(func(t token) bool {
		return t.is("armor", "armour", "shield", "mail", "plate", "leather", "chain", "natural", "hide")
	})
	if rest.at(0).is("/") {
		rest = rest[1:]
	}
	if !worn || rest.hasKind(number) {
		ac.Effects = effect(nil, rest)
	}
	return ac, nil
}

// Halves splits a cell such as 7 [12] or 120' (40').
func Halves(printed string) (first, second string, ok bool) {
	if !strings.ContainsAny(printed, "([") {
		return "", "", false
	}
	p, _ := scan(printed) // What cannot be scanned has no halves.
	last := len(p) - 1
	starts := func(p phrase) bool { return p.at(0).isAmount() || p.at(0).is("+", "-") && p.at(1).isAmount() }
	if p.at(last).kind != group || !starts(p) || !starts(p[last].inner) || p.at(last-1).is("d", "+", "-", "*", "/", "×") {
		return "", "", false
	}
	return p[:last].String(), p[last].inner.String(), true
}
