package book

import (
	"errors"
	"slices"
	"strings"

	"tohit/sim/formula"
)

func wordSet(words string) func(token) bool {
	set := byWord(map[string]string{"in": words})
	return func(t token) bool { return set[strings.ToLower(t.text)] != "" }
}

var (
	// isDamageType is a word that only says what kind of damage the amount before it is.
	isDamageType = wordSet("damage dmg hp point points pts of each acid bludgeoning cold electric electrical electricity fire force heat " +
		"lightning necrotic piercing poison psychic radiant slashing sonic thunder")
	// isOtherHarm is a word that shows the amount before it to be no damage to hit points.
	isOtherHarm = wordSet("level levels str strength dex dexterity con constitution int intelligence wis wisdom wil cha charisma " +
		"hull round rounds turn turns day days hour hours minute minutes year years bleed ongoing")
	// isPer is a word after "per" or a slash that makes the amount before it a rate.
	isPer = wordSet("round rd rnd r turn day hour hd level lvl hit die")
	// isCondition starts words that say when an amount applies.
	isCondition = wordSet("if when while on vs versus against with without only unless for to save")
	isFunction  = wordSet("d max min floor ceil round abs clamp count total highest lowest explode most least mean repeat")
	isKeyword   = wordSet("if then else and or not let in true false")
	// isDiceWord changes how the dice before it are rolled.
	isDiceWord = wordSet("drop keep reroll exploding explodes advantage disadvantage")
)

// isDamage reports whether the phrase starts with an amount of damage, and not a rate, a distance or another harm.
func (p phrase) isDamage() bool {
	if !p.at(0).isAmount() {
		return false
	}
	_, rest, _ := p.amount()
	for rest.at(0).is("point", "points", "pts", "of") {
		rest = rest[1:]
	}
	unit, _ := rest.unit()
	rate := rest.at(0).is("/", "per") && isPer(rest.at(1))
	return (unit == "" || unit == "hit points") && !rest.at(0).is("%") && !isOtherHarm(rest.at(0)) && !rate
}

// isThreat reports whether the phrase starts as the 18-20 or the ×3 of a critical hit does.
func (p phrase) isThreat() bool {
	const lowest = 12
	if p.at(0).is("20") && p.at(1).is("/") {
		return p.at(2).is("×") && p[2:].isThreat()
	}
	n, _ := whole(p.at(0).text)
	return p.isRange() && n >= lowest && p[2].is("20") || p.at(0).is("×") && p.at(1).kind == number
}

// isFormula reports whether a phrase is a formula over names that the rules have, such as d6 + level.
// In 1d6 + poison, the word is an effect.
func (st Style) isFormula(p phrase) bool {
	named := false
	var known func(p phrase) bool
	known = func(p phrase) bool {
		for i, t := range p {
			glued := func(j int) bool { return p.at(j).is(".") && !p.at(j+1).spaced && p.at(j+1).kind == word }
			switch {
			case t.kind == group && !known(t.inner):
				return false
			case t.kind != word || isKeyword(t):
				named = named || t.is("if", "*") || t.kind == group && p.at(i+1).kind == dice
			case isFunction(t) && p.at(i+1).kind == group, glued(i - 1), glued(i + 1), strings.Contains(t.text, "_"),
				st.Defines != nil && st.Defines(t.text) && (t.spaced || !p.at(i-1).is("/")):
				named = true
			default:
				return false
			}
		}
		return true
	}
	if !known(p) || !named {
		return false
	}
	_, err := formula.Parse(formula.Source{Text: p.String()})
	return err == nil
}

// damage reads a sum of amounts, the words that label it and its critical hit. It returns what is left.
func (r *attackReader) damage(it *item, p phrase) (rest phrase, err error) {
	if r.isFormula(p) {
		if it.Damage = p.String(); p.at(0).isAmount() {
			it.Damage, err = arithmetic(p, it.Damage)
		}
		return nil, err
	}
	p, averaged := p.withoutAverage()
	if pair, ok := parsePair(p.String()); ok && !p.isRange() && !pair.spaced {
		_, err := Value(p.String())
		return nil, err
	}
	for sign := ""; ; {
		r.ranged = r.ranged || p.isRange()
		amount, after, err := p.amount()
		if err != nil {
			return nil, err
		}
		if n, _ := whole(after.at(1).text); after.at(0).is("*") && n > 0 || after.at(0).is("×") && n >= 10 {
			amount, after = "("+amount+") * "+after[1].text, after[2:]
		}
		if sign == "+" && it.Damage == amount && amount[0] == 'd' && !p.isRange() {
			r.effects = append(r.effects, "keeping only the higher die of "+amount+"+"+amount+", unless the rules do that, as cairn does")
		} else if sign == "-" && strings.Contains(amount, "+") {
			amount = "(" + amount + ")"
		}
		it.Damage += sign + amount
		if inner := after.at(0).inner; len(inner) == 3 && inner.isRange() && inner.middle() == mean(it.Damage) {
			after = after[1:] // As in 1d4+1 (2-5).
		}
		if isDiceWord(after.at(0)) {
			return nil, errors.New("words change how its dice are rolled; write them as dice alone, such as 1d6! or 4d6dl1")
		}
		for p = after; p.at(0).kind == word && !p[0].is("plus", "or", "and") && !isCondition(p[0]); p = p[1:] {
			it.label = append(it.label, p[0])
		}
		p = it.threat(p)
		if !p.at(0).is("+", "-", "plus") || !p[1:].isDamage() {
			return p, nil
		}
		// In 2d4+3 (1d6 at range) the 3 is a bonus, and no average.
		averaged = averaged || p[0].is("plus")
		sign, p = strings.Replace(strings.ToLower(p[0].text), "plus", "+", 1), p[1:]
		if averaged {
			p, _ = p.withoutAverage()
		}
	}
}

// withoutAverage reads 7 (1d8 + 3) as the dice in its brackets.
func (p phrase) withoutAverage() (rest phrase, had bool) {
	if inner := p.at(1).inner; p[0].kind == number && inner.isDamage() && (inner[0].kind == dice || inner.isRange()) {
		return slices.Concat(inner, p[2:]), true
	}
	return p, false
}

// threat reads /18-20, /×3 or both.
func (it *item) threat(p phrase) phrase {
	for p.at(0).is("/") && p[1:].isThreat() {
		switch {
		case p[1].is("×"):
			it.Multiplier, p = p[2].text, p[3:]
		case p[1:].isRange():
			it.Threat, p = p[1].text, p[4:]
		default:
			it.Threat, p = p[1].text, p[2:]
		}
	}
	return p
}

var slash = phrase{{kind: mark, text: "/"}}

// Critical reads a cell such as 19-20/×2, which has only a threat range, a multiplier or both.
func Critical(printed string) (a Attack, ok bool) {
	var it item
	p, _ := scan(printed) // What cannot be scanned is left over.
	rest := it.threat(slices.Concat(slash, p))
	return it.Attack, len(rest) == 0
}

var errNoDamage = errors.New("it is not damage; write dice such as 1d8+1, or a range such as 2-8")

// Damage reads a cell that is the damage of one weapon.
func (st Style) Damage(printed string) (Attack, []string, error) {
	all, err := st.Attacks(Printed{Damage: printed})
	switch {
	case err != nil:
		return Attack{}, nil, err
	case len(all.Routines) == 0 || all.Routines[0][0].Damage == "":
		return Attack{}, nil, errNoDamage
	case len(all.Routines) > 1 || len(all.Routines[0]) > 1:
		return Attack{}, nil, errors.New(printed + " is several values; keep the one that is meant, or give each a column")
	}
	return all.Routines[0][0], all.Effects, nil
}
