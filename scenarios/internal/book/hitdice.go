package book

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// HitDice is what a cell of a hit-dice column says.
type HitDice struct {
	// Reading has the stat hd.
	Reading
	// HP is a formula for hp, if the cell says more than hd. In it, previous is what the rules make of hd.
	HP string
}

// largestPartDie is the most hit points that a creature with less than one hit die is given.
const largestPartDie = 8

// ReadHitDice reads 3, 4+1*, 1-1, ½, 2d8+2 or 1-4 hp, and what follows in brackets.
func ReadHitDice(printed string) (h HitDice, err error) {
	if err := Damaged(printed); err != nil {
		return h, err
	}
	p, err := scan(strings.NewReplacer("*", "", " plus ", "+", "½d", "½ d").Replace(printed))
	if err != nil || !p.at(0).isAmount() {
		return h, notHitDice(printed)
	}
	if inner := p.at(1).inner; p[0].kind == number && diceCount(inner) > 1 && strconv.Itoa(diceCount(inner)) != p[0].text && math.Abs(mean(inner.String())-mean(p[0].text)) < 1 {
		p, _ = p.withoutAverage()
	}
	end := 0
	for end < len(p) && p[end].kind != group && !p[end].is("or") && !p[end:].startsAnother() {
		end++
	}
	head, rest := p[:end], p[end:]
	if sizes := head.split(func(i int) bool { return head[i].is("/") }); len(sizes) > 1 && head[len(sizes[0].phrase)].spaced {
		// As in 8 / 12 / 16, for a creature that comes in sizes.
		head, rest = sizes[0].phrase, nil
		h.Effects = []string{"the sizes after the first"}
	}
	if err := h.read(head, printed); err != nil {
		return h, err
	}
	if rest.at(0).kind == group && h.explains(rest[0].inner) {
		rest = rest[1:]
	}
	h.Effects = effect(h.Effects, rest)
	return h, nil
}

// startsAnother reports whether the phrase starts with a semicolon, or a comma that is no decimal one.
func (p phrase) startsAnother() bool { return p.at(0).is(";") || p.at(0).is(",") && p.at(1).spaced }

func notHitDice(printed string) error {
	return fmt.Errorf("%s is not a number of hit dice; write them as 3, 3+1, 1-1, 1/2, 2d8+2 or 1-4 hp", printed)
}

// withoutPoints takes "hp" or "hit points" off either end.
func (p phrase) withoutPoints() (rest phrase, had bool) {
	if p.at(len(p) - 1).is(".") {
		p = p[:len(p)-1]
	}
	switch last := len(p) - 1; {
	case p.at(0).is("hp"):
		return p[1:], true
	case p.at(last).is("hp", "hps"):
		return p[:last], true
	case p.at(last-1).is("hit") && p.at(last).is("point", "points", "pts"):
		return p[:last-1], true
	}
	return p, false
}

// roll reads a phrase that is nothing but amounts that are added or taken away.
func (p phrase) roll() (formula string, ok bool) {
	if !p.at(0).isAmount() || p.has(func(t token) bool { return !t.isAmount() && !t.is("+", "-", "to") }) {
		return "", false
	}
	formula, err := arithmetic(p, "")
	return formula, err == nil && p[len(p)-1].isAmount()
}

func (h *HitDice) read(p phrase, printed string) (err error) {
	p, points := p.withoutPoints()
	if p.at(len(p) - 1).is("hd") {
		p = p[:len(p)-1]
	}
	s := strings.TrimSuffix(p.String(), ".0")
	count, rest, counted := p.signed()
	switch {
	case points && (!counted || !rest.at(0).is("+")):
		var ok bool
		if h.HP, ok = p.roll(); !ok {
			return notHitDice(printed)
		}
		if h.Text = "1/2"; mean(h.HP) > largestPartDie {
			return fmt.Errorf("%s is hit points, and says nothing of hit dice; put the hit dice here, and the hit points in a column HP", printed)
		}
	case p.at(0).kind == dice:
		var ok bool
		if h.HP, ok = p.roll(); !ok {
			return notHitDice(printed)
		}
		h.Text = strconv.Itoa(diceCount(p))
	case strings.HasPrefix(s, "1/") && isFraction(s), decimal().MatchString(s) && strings.TrimLeft(s, "0")[0] <= '.':
		h.Text, err = Style{}.number(s)
		// Half of a d8, rounded up, is exactly a d4.
		h.HP = "let hd = 1 in ceil(previous * " + h.Text + ")"
	case len(p) == 4 && p[3].kind == dice && strings.HasPrefix(s, "1/") && isFraction(p[:3].String()):
		h.Text, h.HP = p[:3].String(), "ceil("+p[3].text+" * "+p[:3].String()+")"
	case p.isRange():
		return fmt.Errorf("%s is a range of hit dice; pick one, as in {like: ..., hd: %s}, or give each size a row", printed, p[0].text)
	case !strings.ContainsFunc(s, func(r rune) bool { return !isDigit(r) }) && s != "":
		h.Text = s
	case counted && rest.at(0).is("+", "-"):
		change, ok := rest[1:].roll()
		if !ok {
			return notHitDice(printed)
		}
		if strings.ContainsAny(change, "+-") {
			change = "(" + change + ")"
		}
		h.Text, h.HP = strconv.Itoa(count), "previous "+rest[0].text+" "+change
	default:
		return notHitDice(printed)
	}
	return err
}

// explains reports whether what is in brackets after hit dice only spells them out: their average, or the dice
// of a part of one.
func (h *HitDice) explains(inner phrase) bool {
	p, points := inner.withoutPoints()
	rolled, ok := p.roll()
	switch {
	case !ok:
		return false
	case HasDice(rolled) && (points || strings.HasPrefix(h.HP, "let") || strconv.Itoa(diceCount(p)) == h.Text):
		h.HP = rolled
		return true
	case len(p) == 1 && rolled[0] == 'd' && !strings.Contains(h.HP, "d"):
		// As in 6 (d10), the size of the hit die.
		h.HP = h.Text + rolled + strings.TrimPrefix(h.HP, "previous")
		return true
	case strings.HasPrefix(h.HP, "ceil"):
		return points
	case h.HP != "" && !strings.Contains(h.HP, "previous"):
		return math.Abs(mean(h.HP)-mean(rolled)) < 1
	}
	bonus := 0.0
	if change, ok := strings.CutPrefix(h.HP, "previous"); ok {
		bonus = mean("0" + change)
	}
	// The book's hit die is not known here, so the average of any usual one will do.
	for _, die := range []float64{3.5, 4.5, 5.5} {
		if math.Abs(mean(h.Text)*die+bonus-mean(rolled)) < 1 {
			return true
		}
	}
	return false
}

func diceCount(p phrase) (count int) {
	for _, t := range p {
		if t.kind == dice {
			n, _ := whole(t.text[:span(t.text, 0, isDigit)])
			count += max(1, n)
		}
	}
	return count
}
