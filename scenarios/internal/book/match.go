package book

import (
	"errors"
	"slices"
	"strings"
)

// isSpecial is the name of an attack that is no blow, and so does not share the damage printed for blows.
var isSpecial = wordSet("breath gaze spell spells magic special")

var errMismatch = errors.New("the damage does not match the attacks one for one; give each its own, as in 2 claws (1d4), bite (1d8)")

// withDamage gives named attacks the damage from another cell: by its labels if it has any, or else in order.
func (r *attackReader) withDamage(named, damage []item) ([]item, error) {
	if len(named) == 0 || len(damage) == 0 {
		items := slices.Concat(named, damage)
		for i, it := range items {
			if label := it.ownLabel(); it.Name == "" {
				items[i].Name = strings.TrimPrefix(label.String(), "per ")
			}
		}
		return items, nil
	}
	// In "claw + bite" with "1d4 + 1d6", the plus could add the dice or part them.
	isSum := func(d item) bool { return strings.Count(d.Damage, "d") > 1 || d.label.hasKind(dice) }
	if slices.ContainsFunc(named, func(it item) bool { return it.after.is("+") }) && slices.ContainsFunc(damage, isSum) {
		return nil, errMismatch
	}
	used := make([]bool, len(damage))
	var unmatched []int
	for i := range named {
		best, most := -1, 0
		for j, d := range damage {
			if n := 2*overlap(named[i].Name, d.Name+" "+d.label.String()) - boolInt(used[j]); n > most {
				best, most = j, n
			}
		}
		if best < 0 {
			unmatched = append(unmatched, i)
			continue
		}
		named[i].take(damage[best])
		if used[best] = true; damage[best].Damage == "" {
			r.effects = append(r.effects, damage[best].Name)
		}
	}
	if len(unmatched) == len(named) {
		for _, d := range damage {
			if d.Damage == "" {
				r.effects = append(r.effects, d.Name)
			} else if label := d.ownLabel(); len(label) > 0 {
				r.effects = effect(r.effects, label)
			}
		}
		return inOrder(named, damage)
	}
	for j, d := range damage {
		switch {
		case used[j]:
		case len(unmatched) > 0 && d.Damage != "" && (len(d.ownLabel()) == 0 || named[unmatched[0]].count > 0):
			named[unmatched[0]].take(d)
			unmatched = unmatched[1:]
		case d.Damage != "" && !d.after.is("or") && slices.ContainsFunc(named, func(it item) bool { return overlap(it.Name, d.label.String()) > 0 }):
			return nil, errMismatch
		default:
			r.effects = append(r.effects, strings.TrimSpace(d.Damage+" "+d.Name+d.label.String()))
		}
	}
	return named, nil
}

func boolInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// ownLabel is the words straight after an item's damage, less those that only give its kind.
func (it item) ownLabel() phrase {
	end := slices.IndexFunc(it.label, func(t token) bool { return t.kind != word || t.is("plus") || isCondition(t) })
	if end < 0 {
		end = len(it.label)
	}
	return slices.DeleteFunc(slices.Clone(it.label[:end]), isDamageType)
}

// take gives an attack the damage of d, unless it has its own.
func (it *item) take(d item) {
	if it.Damage == "" {
		it.Damage, it.Threat, it.Multiplier = d.Damage, d.Threat, d.Multiplier
		if it.count == 0 {
			it.count = d.count
		}
	}
}

// overlap counts the words of a name that a label has too, in the singular or the plural.
func overlap(name, label string) (n int) {
	stems := func(s string) (all []string) {
		for w := range strings.FieldsFuncSeq(strings.ToLower(s), func(r rune) bool { return strings.ContainsRune(" /+(),", r) }) {
			w = strings.NewReplacer("hooves", "hoof", "teeth", "tooth", "feet", "foot").Replace(w)
			if w = strings.TrimSuffix(strings.TrimSuffix(w, "s"), "e"); len(w) >= 3 {
				all = append(all, w)
			}
		}
		return all
	}
	labels := stems(label)
	for _, a := range stems(name) {
		n += boolInt(slices.ContainsFunc(labels, func(b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) }))
	}
	return n
}

// inOrder pairs attacks with damage: one for each swing, one for each kind of attack, or one for all.
func inOrder(named, damage []item) ([]item, error) {
	split := func(items []item) (runs [][]item) {
		for i, it := range items {
			if i == 0 || it.after.is("or") {
				runs = append(runs, nil)
			}
			runs[len(runs)-1] = append(runs[len(runs)-1], it)
		}
		return runs
	}
	attacks, damages := split(named), split(damage)
	switch {
	case len(damages) == 1 && len(damage) == len(named):
		attacks = [][]item{named}
	case len(attacks) == 1 && len(named) == 1:
		// One name for several damages to choose from.
		attacks = slices.Repeat(attacks, len(damages))
	case len(damages) != 1 && len(damages) != len(attacks):
		return nil, errMismatch
	}
	var all []item
	for i, routine := range attacks {
		paired, err := pairUp(slices.Clone(routine), damages[i%len(damages)], i > 0 && len(damages) == 1)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			paired[0].after = token{kind: word, text: "or"}
		}
		all = append(all, paired...)
	}
	return all, nil
}

// pairUp pairs one routine with its damage. Again means that this damage has served an earlier routine.
func pairUp(routine, damage []item, again bool) (paired []item, err error) {
	var each []item
	for _, d := range damage {
		n := d.swings()
		d.count = 0
		each = append(each, slices.Repeat([]item{d}, n)...)
	}
	kinds := slices.CompactFunc(slices.Clone(routine), func(a, b item) bool { return a.Name == b.Name })
	for i, it := range routine {
		switch kind := slices.IndexFunc(kinds, func(k item) bool { return k.Name == it.Name }); {
		case (i > 0 || again) && len(damage) == 1 && isSpecial(token{text: it.Name}):
		case len(each) == swings(routine):
			for range it.swings() {
				one := it
				if one.count = min(1, it.count); len(paired) > 0 && one.Name == paired[len(paired)-1].Name && it.count > 1 {
					one.after = token{}
				}
				one.take(each[len(paired)])
				paired = append(paired, one)
			}
			continue
		case len(damage) == len(routine):
			it.take(damage[i])
		case len(damage) == len(kinds) || len(damage) == 1:
			it.take(damage[kind%len(damage)])
		case len(routine) == 1 && it.count == 0 && each[0].Damage != "":
			for j, d := range slices.DeleteFunc(each, func(d item) bool { return d.Damage == "" }) { // As in "claws" with 1d4/1d4.
				paired = append(paired, routine[0])
				if paired[j].take(d); j > 0 {
					paired[j].after = token{}
				}
			}
			continue
		default:
			return nil, errMismatch
		}
		paired = append(paired, it)
	}
	return paired, nil
}
