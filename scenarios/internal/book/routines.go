package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tohit/scenarios/internal/text"
)

// MaxAttacks is the longest routine that a cell may give.
const MaxAttacks = 100

// An Attack is one swing of a routine. Name or Damage may be empty, but not both.
type Attack struct {
	Name, Damage string
	// Bonus is to hit. Threat is the lowest roll that threatens a critical hit, and Multiplier is that hit's.
	Bonus, Threat, Multiplier string
	// Rate is the swings a round, if the print settles that whatever the rules say.
	Rate    string
	Missile bool
}

// Printed has the cells that say how a creature attacks. Any may be empty.
type Printed struct{ Attacks, Weapons, Damage string }

// Attacks is what a creature can do in a round.
type Attacks struct {
	// Routines are there to choose from.
	Routines [][]Attack
	// Effects are the parts of the print that Routines leave out.
	Effects []string
	// Ranged means that some damage was printed as a range, such as 2-8.
	Ranged bool
}

// PerRound reads a cell that is only a number of attacks, such as 2, 2/1 or "3 every 2 rounds". It is "" for any other.
func PerRound(printed string) string {
	count, rate := attackCount(printed)
	return cmp.Or(rate, count)
}

var perRounds = text.Pattern(`(?i)^(\d{1,6})(?:\.0)?(?: attacks?)?(?: ?(?:/|per|every|in|a) ?(\d)? ?(rounds?|rds?|turns?)?)?$`)

// attackCount reads 2 or "2 per round" as a count, and 3/2 or "3 every 2 rounds" as one attack with a rate.
func attackCount(printed string) (count, rate string) {
	s := fractions(Unmark(printed))
	switch m := perRounds().FindStringSubmatch(s); {
	case s == "0.5" || s == "1.5" || s == "2.5":
		return "1", s
	case m == nil || m[2] == "" && m[3] == "" && strings.ContainsAny(s, "/ ") && !strings.HasSuffix(strings.TrimSuffix(s, "s"), "attack"):
	case m[2] == "" || m[2] == "1":
		return m[1], ""
	case isFraction(m[1] + "/" + m[2]):
		return "1", m[1] + "/" + m[2]
	}
	return "", ""
}

// Attacks puts together cells such as "2 claws, 1 bite" and "1d4 claw, 1d8 bite".
func (st Style) Attacks(printed Printed) (Attacks, error) {
	r := attackReader{Style: st}
	routines, err := r.read(printed)
	all := Attacks{Effects: r.effects, Ranged: r.ranged}
	for _, routine := range routines {
		if len(routine) > MaxAttacks {
			return all, errTooMany
		}
		if len(routine) > 0 && !slices.ContainsFunc(all.Routines, func(other []Attack) bool { return slices.Equal(other, routine) }) {
			all.Routines = append(all.Routines, routine)
		}
	}
	return all, err
}

// cell reads one cell. Its errors start with what the cell has in it.
func (r *attackReader) cell(printed string, ofDamage, besideDamage bool) ([]item, error) {
	if err := Damaged(printed); err != nil || printed == "" {
		return nil, err
	}
	r.ofDamage, r.besideDamage = ofDamage, besideDamage
	p, err := scan(printed)
	var items []item
	if err == nil {
		items, err = r.items(r.withoutTotal(p))
	}
	if err != nil && !strings.HasPrefix(err.Error(), printed) {
		err = fmt.Errorf("in %s, %w", printed, err)
	}
	return items, err
}

// withoutTotal reads "3 (2 claws, bite)" as "2 claws, bite", and "2 (hooves)" as "2 hooves".
func (r *attackReader) withoutTotal(p phrase) phrase {
	total, _ := whole(p.at(0).text)
	if len(p) != 2 || total == 0 || r.ofDamage || !p[1].inner.hasKind(word) || p[1].inner.hasKind(dice) {
		return p
	}
	trial := attackReader{Style: r.Style, besideDamage: true}
	items, err := trial.items(p[1].inner)
	switch {
	case err != nil || len(items) == 0:
	case swings(choices(items)[0]) == total:
		return p[1].inner
	case len(items) == 1 && items[0].count == 0:
		return append(p[:1:1], p[1].inner...)
	}
	return p
}

func swings(items []item) (n int) {
	for _, it := range items {
		n += it.swings()
	}
	return n
}

func (r *attackReader) read(printed Printed) ([][]Attack, error) {
	count, rate := attackCount(printed.Attacks)
	attacks, errAttacks := r.cell(cmp.Or(count, printed.Attacks), false, printed.Damage != "")
	weapons, errWeapons := r.cell(strings.Trim(printed.Weapons, "[]"), false, printed.Damage != "")
	damage, errDamage := r.cell(printed.Damage, true, false)
	if err := cmp.Or(errAttacks, errWeapons, errDamage); err != nil {
		return nil, err
	}
	for i, it := range weapons {
		if it.after.is(",", ";") { // In a list of weapons a comma is a choice, as it is in a file of rules.
			weapons[i].after.text = "or"
		}
	}
	for i := 1; i < len(attacks); i++ {
		if attacks[i].after.is(",", ";") && attacks[i].shoots() != attacks[i-1].shoots() {
			attacks[i].after.text = "or" // Nobody swings a sword and shoots a bow in one round.
		}
	}
	counts, named := r.counts(attacks)
	switch {
	case named != nil && weapons != nil:
		return nil, errors.New("both attacks and weapons say what it fights with; leave one of them empty")
	case attacks == nil && weapons == nil && damage != nil && printed.Attacks != "":
		return nil, fmt.Errorf("%s does not say how many attacks it makes; write the number", printed.Attacks)
	case slices.Contains(counts, -1):
		return nil, nil
	}
	items, err := r.withDamage(shareNames(append(named, weapons...)), damage)
	if err != nil {
		return nil, err
	}
	routines, err := r.routines(items, counts)
	if err == nil && routines == nil && len(r.effects) > 0 {
		err = errors.New("it has no attack that deals damage; give its group weapons")
	}
	if err != nil {
		cells := slices.DeleteFunc([]string{printed.Attacks, printed.Weapons, printed.Damage}, func(s string) bool { return s == "" })
		return nil, fmt.Errorf("in %s, %w", strings.Join(cells, " with "), err)
	}
	for _, routine := range routines {
		for i := range routine {
			if routine[i].Rate = rate; len(counts) > 0 && len(routine) > 1 {
				routine[i].Rate = "1" // The rules must not count them again.
			}
		}
	}
	return routines, nil
}

var isLauncher = wordSet("bow longbow shortbow crossbow sling")

// shoots reports whether an attack is marked as ranged, or is named for a weapon that can be nothing else.
func (it item) shoots() bool {
	return it.Missile || isLauncher(token{text: it.Name[strings.LastIndexByte(it.Name, ' ')+1:]})
}

// counts returns the numbers in a cell such as "2", "3 or 1" or "1 + special", or else its items.
func (r *attackReader) counts(items []item) (counts []int, named []item) {
	bare := func(it item) bool { return it.Name == "" && it.Damage == "" }
	if len(items) == 0 || !bare(items[0]) {
		return nil, slices.DeleteFunc(items, func(it item) bool { return bare(it) || it.count < 0 })
	}
	for _, it := range items {
		switch {
		case !bare(it):
			r.effects = append(r.effects, cmp.Or(it.Name, it.Damage))
		case len(counts) > 0 && !it.after.is("or", "/"):
			counts[len(counts)-1] += it.count
		default:
			counts = append(counts, it.count)
		}
	}
	return counts, nil
}

// shareNames deals with names that share the damage in one pair of brackets: claw/claw/bite (1d4/1d4/1d8) is three
// attacks, and 1 × tusk/bite (2d6) is one.
func shareNames(items []item) []item {
	for i := 1; i < len(items); i++ {
		last, first := items[i], i
		for last.Damage != "" && last.Name != "" && first > 0 && items[first].after.is("/", "or") && items[first-1].Damage == "" && (first == i || items[first].count == 0) {
			first--
		}
		run := items[first : i+1]
		switch {
		case len(run) == 1:
		case len(last.each) == swings(run) || len(last.each) == len(run):
			for j, from := 0, 0; j < len(run); j++ {
				n := 1
				if len(last.each) > len(run) {
					n = run[j].swings()
				}
				run[j].Damage, run[j].each, run[j].ambiguous, from = last.each[from], last.each[from:from+n], nil, from+n
			}
		case run[0].count > 0 && last.count == 0:
			last.Name, last.count, last.after = run[0].Name+"/"+last.Name, run[0].count, run[0].after
			items, i = slices.Replace(items, first, i+1, last), first
		case last.after.is("/"):
			for j := range run {
				run[j].Damage = last.Damage
			}
		}
	}
	return items
}

// choices splits a list at each "or". What follows an alternative that deals no damage goes on with the routine
// before it, as the tail does in "2 claws, 1 bite or breath, 1 tail".
func choices(items []item) (all [][]item) {
	armed := slices.ContainsFunc(items, func(it item) bool { return it.Damage != "" })
	open, inBrackets := 0, false
	for i, it := range items {
		switch {
		case i == 0:
			all = append(all, []item{it})
		case it.after.is("or") && (!inBrackets || it.Damage == ""):
			if all = append(all, []item{it}); it.Damage != "" || !armed || it.opens {
				open = len(all) - 1
			}
		case it.after.is("or"):
			// Inside brackets the alternative is to one attack only.
			all = append(all, append(slices.Clone(all[open][:len(all[open])-1]), it))
		default:
			all[open] = append(all[open], it)
		}
		inBrackets = (inBrackets || it.opens) && !it.closes
	}
	return all
}

// routines spells out each choice swing by swing, and holds it to the numbers of attacks that were printed.
func (r *attackReader) routines(items []item, counts []int) (routines [][]Attack, err error) {
	all := choices(items)
	if len(all) == 0 && len(counts) > 0 && len(r.effects) == 0 {
		return nil, errors.New("it has a number of attacks, but no damage or weapon for them; fill one in")
	} else if len(counts) > 1 && len(counts) != len(all) {
		return nil, errors.New("it is no fixed number of attacks; pick one, or give each number its damage, as in 1d4/1d4 or 1d8")
	}
	for i, choice := range all {
		var routine []Attack
		for _, it := range choice {
			if it.ambiguous != nil && (len(counts) == 0 || counts[i%len(counts)] != swings(choice)) && (it.Name == "" || it.count == 0) {
				return nil, it.ambiguous
			}
			if i > 0 && len(routine) > 0 && it.after.is(",", ";") && !choice[0].opens && it.Damage != "" && len(counts) == 0 {
				r.effects = append(r.effects, "its "+cmp.Or(it.Name, it.Damage)+" beside the attacks before the or, unless square brackets say so")
			}
			routine = append(routine, r.spell(it)...)
			if i > 0 && it.Damage != "" && isSpecial(token{text: it.Name}) {
				r.effects = append(r.effects, "any limit on how often it uses its "+it.Name)
			}
		}
		if len(counts) > 0 && (routine[0].Damage != "" || i == 0 || routines[0][0].Damage == "") {
			if count := counts[i%len(counts)]; len(routine) == 1 && count <= MaxAttacks {
				routine = slices.Repeat(routine, count)
			} else if len(routine) != count {
				return nil, fmt.Errorf("the number of attacks is %d, but %d are listed; make the two agree", count, len(routine))
			}
		}
		routines = append(routines, routine)
	}
	return routines, nil
}

// spell returns each swing of an item.
func (r *attackReader) spell(it item) (all []Attack) {
	n := it.swings()
	if it.count == 0 {
		n = max(1, len(it.each), len(it.bonuses))
	}
	if len(it.each) > 1 && len(it.each) != n {
		r.effects = append(r.effects, "the damages after the first, "+strings.Join(it.each[1:], " and "))
	}
	for i := range n {
		a := it.Attack
		if len(it.each) == n {
			a.Damage = it.each[i]
		}
		if len(it.bonuses) > 0 {
			a.Bonus = strings.TrimPrefix(it.bonuses[min(i, len(it.bonuses)-1)], "+")
		}
		all = append(all, a)
	}
	return all
}
