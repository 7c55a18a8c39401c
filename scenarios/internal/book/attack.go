package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An item is one attack as a cell prints it, before the cells of a creature are put together.
type item struct {
	Attack
	// count is how many swings, or 0 if the cell does not say.
	count int
	// after is what parts the item from the one before: a comma, a slash, "or" and so on.
	after token
	// label has the words that follow the damage. They may name the attack or the kind of damage.
	label phrase
	// each has the damages of (1d4/1d4/1d8), and bonuses those of +7/+2.
	each, bonuses []string
	// ambiguous is what else the print could mean, unless another cell gives the same number of attacks.
	ambiguous error
	// opens marks the first item inside square brackets, and closes the last.
	opens, closes bool
}

func (it item) swings() int { return max(1, it.count) }

// damages lists the one or several that the item has.
func (it item) damages() []string {
	if it.each == nil {
		return []string{it.Damage}
	}
	return it.each
}

// An attackReader reads the cells that say how one creature attacks.
type attackReader struct {
	Style
	// ofDamage means that the cell being read is in a column of damage, so that a bare number is no count.
	// besideDamage means that another cell gives the damage.
	ofDamage, besideDamage bool
	effects                []string
	ranged                 bool
}

var (
	errMissing  = errors.New("an attack is missing; write attacks as in 2 claws (1d4), bite (1d8)")
	errNotFixed = errors.New("it is no fixed number of attacks; pick one, or give the group its own weapons")
	errDivision = errors.New("it could be several attacks or a division; give the number of attacks, or write floor(a / b)")
	errGrips    = errors.New("it could be several attacks or a choice of grips; give the number of attacks, or put or between the damages")
	errEach     = errors.New("it does not say how many there are of each; write the number, as in 2 claws (1d4)")
	errTooMany  = fmt.Errorf("a cell can give up to %d attacks", MaxAttacks)
	// isPointer starts words that send the reader elsewhere, such as "see below" or "by weapon".
	isPointer = wordSet("see by per as but special varies variable")
	isNothing = wordSet("none nil no")
	// isBlow is an attack of its own, even after a plus.
	isBlow = wordSet("bite claw claws tail sting horn horns gore beak slam")
	// isFollowUp is an attack that comes only when others have hit.
	isFollowUp = wordSet("hug rend rake rakes swallow")
	isGrip     = wordSet("handed hands versatile")
)

// items reads a cell as a list of attacks.
func (r *attackReader) items(p phrase) (items []item, err error) {
	parts := p.split(func(i int) bool { return r.parts(p, i) })
	for i, part := range parts {
		switch rest := part.phrase; {
		case len(rest) == 0 && i+1 < len(parts) && parts[i+1].after.is("or", "and"), len(rest) == 0 && i > 0 && i == len(parts)-1:
		case len(rest) == 0:
			return nil, errMissing
		case len(rest) == 1 && rest[0].kind == group && (rest[0].text[0] == '[' || rest[0].inner.hasKind(group)):
			inner, err := r.items(rest[0].inner)
			if err != nil {
				return nil, err
			}
			if len(inner) > 0 {
				inner[0].after, inner[0].opens, inner[len(inner)-1].closes = part.after, true, true
			}
			items = append(items, inner...)
		default:
			if items, err = r.joined(items, part, i == len(parts)-1); err != nil {
				return nil, err
			}
		}
	}
	return items, nil
}

// parts reports whether the token at i comes between two attacks.
func (r *attackReader) parts(p phrase, i int) bool {
	switch after := p[i+1:]; {
	case p[i].is("/"):
		return !after.isThreat() && !isPer(after.at(0)) && !after.at(0).is("+", "-")
	case p[i].is("or"):
		// Not in "swallows on a 19 or 20".
		return p.at(i-1).kind != number || after.at(0).kind != number || p.at(i-2).kind != word
	}
	return p[i].is(",", ";", "&", "and")
}

// joined reads one part of a list, which is several items if a plus joins names, as in claw + bite.
func (r *attackReader) joined(items []item, part part, last bool) ([]item, error) {
	for rest, after := part.phrase, part.after; len(rest) > 0; {
		counted := slices.ContainsFunc(items, func(it item) bool { return it.count > 0 })
		armed := rest.has(func(t token) bool { return t.inner.isDamage() }) || !r.ofDamage && rest[len(rest)-1].kind == dice
		rider := after.is("+") && counted && !rest.at(0).isAmount() && !armed && !isBlow(rest[0])
		rider = rider || after.is("+") && isFollowUp(rest.at(1))
		rider = rider || rest[0].is("+") && rest.at(1).kind == word
		rider = rider || r.ofDamage && after.is(",") && last && !rest.has(token.isAmount) && !rest[0].is("special")
		// Among damages, "special" holds the place of an attack.
		pointer := isPointer(rest[0]) && (!r.ofDamage || !rest[0].is("special"))
		pointer = pointer || r.ofDamage && after.is("or") && rest[0].is("weapon") && !rest.hasKind(dice)
		otherHarm := r.ofDamage && rest[0].isAmount() && !rest.isDamage()
		afterOne := after.is("/") && len(items) > 0 && strings.HasSuffix("+"+items[len(items)-1].Damage, "+1")
		if otherHarm && afterOne && rest[0].kind == number && !rest[0].spaced {
			return nil, errDivision // As in 1d6+1/2 level.
		}
		if rider || pointer || otherHarm || isNothing(rest[0]) {
			if !isNothing(rest[0]) || len(rest) > 1 {
				r.effects = effect(r.effects, rest)
			}
			break
		}
		it := item{after: after}
		left, err := r.item(&it, rest)
		if err != nil {
			return nil, err
		}
		if it.Name == "" && it.Damage == "" && (it.count == 0 || r.ofDamage) || it.count < 0 && (it.Name != "" || len(items) > 0) {
			return nil, errMissing
		}
		if it.count > MaxAttacks || len(items) > MaxAttacks {
			return nil, errTooMany
		}
		if after.is("/") && len(items) > 0 && items[len(items)-1].Damage != "" {
			named := &items[len(items)-1]
			it.ambiguous = cmp.Or(slashDoubt(named.Damage, rest), it.ambiguous)
			// In claw/bite 1d4/1d8 the damages belong to the names.
			if !r.ofDamage && named.Name != "" && it.Name == "" && it.count+len(it.label)+len(left) == 0 {
				named.each, named.ambiguous = append(named.damages(), it.Damage), it.ambiguous
				break
			}
		}
		if items = append(items, it); !left.at(0).is("+") || it.Name == "" && it.Damage != "" {
			r.effects = effect(r.effects, left)
			items[len(items)-1].label = slices.Concat(it.label, left)
			break
		}
		after, rest = left[0], left[1:]
	}
	return items, nil
}

// slashDoubt says what else a slash could mean, between one damage and the phrase that starts with another.
func slashDoubt(before string, after phrase) error {
	switch {
	case len(after) == 1 && after[0].kind == number, before == "1" && strings.HasPrefix(after[0].text, "2d"):
		return errDivision
	case after.has(isGrip):
		return errGrips
	}
	return nil
}

// item reads an attack, and returns what is left after it.
func (r *attackReader) item(it *item, p phrase) (rest phrase, err error) {
	if p.at(1).is(":") && p.at(2).kind == number && p.at(3).is("×") {
		p = p[2:] // Which head makes the attack.
	} else if p.at(0).is("att", "atk") && p.at(1).kind == number {
		p = p[1:]
	}
	if r.isFormula(p) && (r.ofDamage || p.hasKind(dice)) {
		return r.damage(it, p)
	}
	if p, err = r.count(it, p); err != nil || len(p) == 0 {
		return nil, err
	}
	if !p[0].isAmount() {
		return r.named(it, p)
	}
	if it.count > 0 {
		it.ambiguous = errMultiplied
	}
	if rest, err = r.damage(it, p); rest.at(0).is("×") && rest.at(1).kind == number {
		it.count, _ = strconv.Atoi(rest[1].text) // Too many digits give the largest number, which is refused.
		it.ambiguous, rest = errMultiplied, rest[2:]
	} else if inner := rest.at(0).inner; len(inner) == 2 && inner[0].is("×") && inner[1].kind == number {
		it.count, _ = strconv.Atoi(inner[1].text)
		rest = rest[1:]
	}
	return rest, err
}

var errMultiplied = errors.New("it could be several attacks or one that is multiplied; list the attacks, as in 1d6/1d6, or multiply with *")

// count reads the number of swings that an attack starts with, if it does.
func (r *attackReader) count(it *item, p phrase) (rest phrase, err error) {
	if n := slices.Index(numbers, strings.ToLower(p[0].text)) + 1; n > 0 && p.at(1).spaced && !p[1].is("handed") || n > 0 && len(p) == 1 {
		it.count = n
		return p[1:], nil
	}
	if !p[0].isAmount() {
		return p, nil
	}
	_, rest, _ = p.amount()
	fixed := p[0].kind == number && !p.isRange()
	withDamage := rest.has(func(t token) bool { return t.inner.isDamage() })
	named := rest.at(0).kind == word && withDamage || rest.at(0).is("×") && (fixed || rest.at(1).kind == word)
	if !named && (r.ofDamage || !fixed && !r.besideDamage) {
		return p, nil
	}
	if it.count, err = strconv.Atoi(strings.TrimSuffix(p[0].text, ".0")); !fixed || err != nil && !errors.Is(err, strconv.ErrRange) {
		return nil, errNotFixed
	}
	if it.count == 0 {
		it.count = -1
	} else if len(rest) == 1 && rest[0].is("+") || rest.at(0).is("per", "every", "each", "for", "or", "to") {
		return nil, errNotFixed
	}
	if rest.at(0).is("×") {
		rest = rest[1:]
	}
	return rest, nil
}

// named reads a name and what follows it: a bonus, damage, brackets.
func (r *attackReader) named(it *item, p phrase) (rest phrase, err error) {
	var name phrase
	for len(p) > 0 && err == nil {
		_, after, signed := p.signed()
		signed = signed && p[0].is("+", "-") && !p[1].spaced && (p[0].spaced || len(name) == 0 || p[0].is("+"))
		switch t := p[0]; {
		case signed && len(name) == 0 && after.at(0).kind == word:
			r.effects = append(r.effects, "the "+p[:2].String()+" to hit of a magic weapon")
			name, p = p[:2:2], after
		case signed:
			it.bonuses, p = append(it.bonuses, p[:2].String()), after
			for p.at(0).is("/", "melee", "ranged", "touch", "to", "hit") {
				it.Missile, p = it.Missile || p[0].is("ranged"), p[1:]
			}
		case len(t.inner) == 1 && t.inner[0].kind == number && (r.besideDamage || p[1:].isDamage() || p.at(1).inner.isDamage()):
			// The damage is elsewhere, so in claws (2) the number is a count.
			if it.count != 0 {
				return nil, errNotFixed
			}
			it.count, _ = strconv.Atoi(t.inner[0].text)
			p = p[1:]
		case t.kind == group:
			err, p = r.inside(it, t.inner), p[1:]
		case t.is("×") && p.at(1).kind == number && it.count == 0:
			it.count, _ = strconv.Atoi(p[1].text)
			p = p[2:]
		case t.is("+") || it.Damage != "":
			it.Name = name.String()
			return p, nil
		case (t.kind == dice || p.isRange()) && p.isDamage():
			p, err = r.damage(it, p)
			r.label(it)
		case t.is(":", "for") && p.at(1).isAmount(), t.is(".") && len(p) == 1:
			p = p[1:]
		case len(name) == 0 && t.kind != word:
			return nil, errMissing
		default:
			name, p = append(name, t), p[1:]
		}
	}
	it.Name = name.String()
	// Beside a column of damage, the likes of "up to 4" are a number of attacks and no name.
	if r.besideDamage && it.Damage == "" && it.count == 0 && name.at(0).kind == word && name.hasKind(number) {
		err = errNotFixed
	}
	return nil, err
}

// label lists the words after a named attack's damage as an effect, unless they are the kind of damage.
func (r *attackReader) label(it *item) {
	if it.count == 0 && it.label.at(0).is("each") {
		it.ambiguous = errEach
	}
	if it.label.has(func(t token) bool { return !isDamageType(t) }) {
		r.effects = effect(r.effects, it.label)
	}
	it.label = nil
}

// inside reads what is in the brackets after a name.
func (r *attackReader) inside(it *item, p phrase) error {
	if r.isFormula(p) && it.Damage == "" && (p.hasKind(dice) || p.hasKind(number)) {
		_, err := r.damage(it, p)
		return err
	}
	for _, part := range p.split(func(i int) bool { return p[i].is(",", ";") }) {
		rest := part.phrase
		if rest.at(0).is("crit", "critical", "threat") && rest[1:].isThreat() {
			rest = rest[1:]
		}
		n, after, signed := rest.signed()
		switch {
		case len(rest) == 2 && rest[0].is("×") && it.count == 0 && it.Damage == "":
			it.count, _ = strconv.Atoi(rest[1].text)
			continue
		case signed && rest[0].is("+", "-") && (len(after) == 0 || after[0].is("to", "attack")) && it.bonuses == nil:
			it.bonuses = []string{fmt.Sprintf("%+d", n)}
			continue
		case rest.isThreat() && it.Damage != "":
			rest = it.threat(slices.Concat(slash, rest))
		case rest.at(0).kind == number && rest.at(1).kind == word && !rest.isRange() && !isDamageType(rest[1]) && !rest[1].is("plus", "or"):
			// In "3 (2 claws, bite) or weapon" the 2 is no damage.
		case rest.isDamage() && it.Damage == "":
			var err error
			if rest, err = r.damages(it, rest); err != nil {
				return err
			}
		}
		r.effects = effect(r.effects, rest)
	}
	return nil
}

// damages reads one damage, or several with slashes between them.
func (r *attackReader) damages(it *item, p phrase) (rest phrase, err error) {
	for {
		it.Damage = ""
		if p, err = r.damage(it, p); err != nil {
			return nil, err
		}
		r.label(it)
		if it.each = append(it.each, it.Damage); !p.at(0).is("/") || !p[1:].isDamage() {
			it.Damage = it.each[0]
			return p, nil
		}
		p = p[1:]
		it.ambiguous = cmp.Or(slashDoubt(it.Damage, p), it.ambiguous)
	}
}
