package book

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"tohit/scenarios/internal/text"
)

// A Reading is what a cell comes to.
type Reading struct {
	// Text is a formula, or text.
	Text string
	// Unit is what the cell counts in, such as feet, if it says.
	Unit string
	// Effects are the parts of the cell that Text leaves out.
	Effects []string
}

const (
	footnotes = "†‡§⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜ"
	months    = `(?:jan|feb|f[eé]v|ene|gen|m[aä]r|mrz|a[pvb]r|ma[yig]|mei|ju[nl]|jui|giu|lug|aug|ao[uû]|ago|se[pt]|o[ckut]t|nov|d[eéi][czs])\pL*\.?`
)

var (
	date = text.Pattern(`(?i)^(?:\d{1,2}(?:[-/]|\. ?)` + months + `(?:[-/ ]\d{2,4})?|` + months + `[-/]\d{1,4}|` +
		`\d{1,2} ` + months + ` \d{4}|` + months + ` \d{1,2}, \d{4}|` +
		`(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d\d?[/.]\d\d?[/.]\d\d)(?:[ T]\d\d?:\d\d.*)?)$`)

	units = byWord(map[string]string{
		"feet": "' ’ ′ ft feet foot", "inches": `" ” ″ in inch inches`, "metres": "m metres meters", "yards": "yd yds yards",
		"squares": "sq squares", "pounds": "lb lbs pounds", "kilograms": "kg", "hit points": "hp",
	})
)

// Blank reports whether a cell has nothing in it but a sign that it has nothing in it.
func Blank(s string) bool {
	return strings.Trim(s, dashes+" ") == "" || strings.EqualFold(s, "n/a")
}

// Unmark drops the footnote marks from a name or a heading.
func Unmark(s string) string {
	if bare := strings.TrimLeft(strings.TrimRight(s, "* "+footnotes), "*†‡ "); bare != "" {
		return bare
	}
	return s
}

// Damaged says what a spreadsheet program did to a cell, if it did anything.
func Damaged(s string) error {
	switch {
	case strings.HasPrefix(s, "#") && (strings.ContainsAny(s[len(s)-1:], "!?#") || s == "#N/A"), strings.HasPrefix(s, "Err:"):
		return fmt.Errorf("%s is the spreadsheet's own error; mend that cell, or format it as text and type it again", s)
	case len(s) > 4 && len(s) < 40 && strings.ContainsAny(s, "0123456789") && !strings.ContainsAny(s, "([+") && date().MatchString(s):
		return Date(s)
	}
	return nil
}

// Date is the error for a cell that has become the given date.
func Date(shown string) error {
	return fmt.Errorf("%s is a date, which is what a spreadsheet makes of a range such as 2-8 or a fraction such as 1/2; format the cell as text and type it again", shown)
}

// HasDice reports whether a formula rolls any.
func HasDice(s string) bool {
	if !strings.ContainsAny(s, "0123456789({%fF") || !strings.ContainsAny(s, "dD") {
		return false
	}
	p, _ := scan(s) // What cannot be scanned is no formula.
	for i, t := range p {
		if t.kind == dice || t.is("d") && (p.at(i+1).kind == group || p.at(i+1).is("{")) || t.is("df") || t.kind == group && HasDice(t.inner.String()) {
			return true
		}
	}
	return false
}

// HeadingUnit returns the unit in a heading such as "Move (ft.)", or "".
func HeadingUnit(heading string) string {
	_, inside, _ := strings.Cut(strings.ReplaceAll(heading, "[", "("), "(")
	return units[strings.ToLower(strings.Trim(inside, ")]. "))]
}

// unit reads the unit that the phrase starts with, if it does.
func (p phrase) unit() (unit string, rest phrase) {
	if unit = units[strings.ToLower(p.at(0).text)]; unit == "" || p[0].is("in") && p.at(1).kind == word {
		return "", p
	}
	if p.at(1).is(".") || p[0].is("'") && p.at(1).is("'") {
		return map[string]string{".": unit, "'": "inches"}[p[1].text], p[2:]
	}
	return unit, p[1:]
}

// Cell reads a stat or a table's cell: a number, dice or a range, each perhaps with a unit and a remark in
// brackets. What starts in any other way is text or a formula, and is returned as it is.
func (st Style) Cell(printed string) (Reading, error) {
	if _, ok := whole(printed); ok || printed == "±0" {
		return Reading{Text: strings.TrimPrefix(printed, "±")}, nil
	}
	if err := Damaged(printed); err != nil {
		return Reading{}, err
	}
	if first, _ := next(printed); first.kind == word {
		return Reading{Text: Unmark(printed)}, nil
	}
	p, err := scan(printed)
	if first := p.at(0); len(p) == 1 && first.kind == group && isNumeral(first.inner.String()) {
		return Reading{}, fmt.Errorf("%s could be %s or, as accounts write it, -%[2]s; write the one you mean", printed, first.inner)
	} else if err != nil || !first.isAmount() && (!first.is("+", "-", ",") || !p.at(1).isAmount()) {
		return Reading{Text: Unmark(printed)}, nil //nolint:nilerr // Text may hold any brackets.
	}
	var r Reading
	p = r.trim(p)
	switch s := strings.TrimSpace(strings.TrimSuffix(p.String(), "+")); {
	case isNumeral(s):
		r.Text, err = st.number(s)
	case isNumeral(strings.TrimSuffix(strings.ReplaceAll(s, " %", "%"), "%")):
		err = fmt.Errorf("%s could be %s or %[2]s/100; write the one that your formulas expect", printed, strings.Trim(s, "% "))
	case p.isThreat() && (p[0].is("18", "19") || len(p) > 3): // A wider range, such as 15-20, is as likely to be dice.
		err = fmt.Errorf("%s is a range of rolls, such as those of a critical hit; write the lowest of them, %s", printed, p[0].text)
	default:
		r.Text, err = arithmetic(p, printed)
	}
	return r, err
}

// trim takes the unit and the remarks off the end of a value.
func (r *Reading) trim(p phrase) phrase {
	for i := 1; i < len(p); i++ {
		if !p[i-1].isAmount() {
			continue
		}
		unit, rest := p[i:].unit()
		if restates(rest.at(0).inner, p[:i], unit) {
			rest = rest[1:]
		}
		_, afterAmount := rest.at(0).inner[min(1, len(rest.at(0).inner)):].unit()
		remark := rest.at(0).kind == group && rest[0].inner.hasKind(word) && (!rest[0].inner[0].isAmount() || len(afterAmount) > 0) ||
			unit != "" && (rest.at(0).kind == word || rest.at(0).is(",", ";") && rest.at(1).kind == word)
		if len(rest) == 0 || remark {
			r.Unit, r.Effects = unit, effect(nil, rest)
			return p[:i]
		}
	}
	return p
}

// restates reports whether what is in brackets only says a value again: in another unit, as in 30 ft. (6 squares),
// or as an ability score's modifier, as in 14 (+2).
func restates(inner, value phrase, unit string) bool {
	n, after, ok := inner.signed()
	if !ok {
		return false
	}
	if other, rest := after.unit(); other != "" {
		return unit != "" && other != unit && len(rest) == 0
	}
	score, isScore := whole(value.String())
	return isScore && unit == "" && len(after) == 0 && inner[0].kind == mark && n == score/2-5
}

// effect adds a part of a cell that is not modelled to a list of them.
func effect(effects []string, p phrase) []string {
	for p.at(0).is(",", ";", ".", "plus", "and", "&") || p.at(0).is("+") && (p.at(1).spaced || p.at(1).kind == word) {
		p = p[1:]
	}
	if len(p) == 1 && p[0].kind == group {
		p = p[0].inner
	}
	if s := strings.TrimSuffix(p.String(), "."); s != "" && !slices.Contains(effects, s) {
		effects = append(effects, s)
	}
	return effects
}

// arithmetic reads what starts with an amount and goes on. It refuses whatever a book would not mean as a sum.
func arithmetic(p phrase, printed string) (string, error) {
	if p.has(func(t token) bool { return t.is("<", ">", "=", "≤", "≥") }) && !p.at(len(p)-1).is("<", ">") {
		return p.String(), nil
	}
	if s := p.String(); isFraction(s) {
		return Style{}.number(s)
	}
	for i, t := range p {
		before, after := p.at(i-1), p.at(i+1)
		unit, _ := p[i:].unit()
		partOfAmount := unit != "" || i > 0 && p[i-1:].isRange() || t.is("d") && after.kind == group
		switch {
		case t.kind == group && (before.isAmount() || units[before.text] != "" || before.is(".")):
			return "", fmt.Errorf("%s is two values; which is meant? Keep %s or %s", printed, p[:i], t.inner)
		case t.is("/") && after.kind == word && !after.spaced && !t.spaced:
			return "", fmt.Errorf("%s could be so much for each %s, or a division; write a formula with *, or with spaces around the /", printed, after.text)
		case t.is("/", ",", ";", "or") && (after.isAmount() || after.is("+", "-")) && (!t.is("/") || !p.hasName()):
			return "", fmt.Errorf("%s is several values; keep the one that is meant, or to divide, write floor(a / b)", printed)
		case t.kind == word && before.isAmount() && !partOfAmount:
			return "", fmt.Errorf("%s has words after its number; keep only the number, and put the rest in brackets or in a column of its own", printed)
		}
	}
	if pair, ok := parsePair(p.String()); ok && (pair.plus || pair.a < pair.b) {
		return Value(strings.ReplaceAll(p.String(), " ", ""))
	}
	var s strings.Builder
	for rest := p; len(rest) > 0; {
		if rest[0].spaced && s.Len() > 0 {
			s.WriteByte(' ')
		}
		// A range stands at the start or after a plus. In d6-1-2 there is none.
		if before := p.at(len(p) - len(rest) - 1); !rest.isRange() || before.kind != none && !before.is("+") {
			s.WriteString(strings.Replace(rest[0].text, "×", "x", 1))
			rest = rest[1:]
			continue
		}
		rolled, after, err := rest.amount()
		if err != nil {
			return "", err
		}
		if rest = after; rest.at(0).is("×", "*") && strings.Contains(rolled, "+") {
			rolled = "(" + rolled + ")"
		}
		if s.WriteString(rolled); rest.at(0).is("×") {
			s.WriteString("*")
			rest = rest[1:]
		}
	}
	return Value(s.String())
}

// hasName reports whether a phrase has a word that is no unit.
func (p phrase) hasName() bool {
	return p.has(func(t token) bool { return t.kind == word && units[strings.ToLower(t.text)] == "" })
}

// isFraction tells 1/2, 5/36 and 1 1/2 from two values such as 6/18 and 17/14.
func isFraction(s string) bool {
	s = strings.TrimLeft(s, "+-")
	if m := mixed().FindStringSubmatch(s); m != nil {
		s = m[2]
	}
	top, bottom, _ := strings.Cut(s, "/")
	a, okA := whole(top)
	b, okB := whole(bottom)
	return okA && okB && a > 0 && b > 1 && big.NewRat(int64(a), int64(b)).Denom().Int64() == int64(b) && (a < b || b <= 4 && a < 10)
}
