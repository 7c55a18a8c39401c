package book

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/text"
)

// An Action is an entry of a stat block in the manner of fifth edition: a name, and sentences.
type Action struct {
	Name, Text string
	// Routines are those of a Multiattack, by the names of actions, if the book lists them apart from its sentences.
	Routines [][]string
}

var (
	toHit   = text.Pattern(`(?i)attack(?: roll)?: ?([-+] ?\d+)`)
	limited = text.Pattern(`(?i)recharge|/day`)
	// uses finds "two with its claws" and "two scimitar attacks".
	uses = text.Pattern(`\b(one|two|three|four|five|six|seven|eight|nine|ten|\d\d?)(?: attacks?)? (?:with (?:its|his|her|their|a) ([a-z' -]+?)(?:,|\.| and | or |$)|([a-z' -]+?) attacks?|attacks|to ([a-z]+))`)
	// goesOn finds a second sentence, a choice or a condition.
	goesOn  = text.Pattern(`\. \S|\b(?:or|if|uses?|only)\b`)
	numbers = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
)

// IsAction reports whether some sentences describe an attack.
func IsAction(sentences string) bool {
	return strings.Contains(sentences, "Hit:") && toHit().MatchString(sentences)
}

var (
	markup = text.Pattern(`<[^<>]*>|[*_]`)
	// actionName finds a few words with capitals that stand as a sentence.
	actionName = text.Pattern(`(?:^|[.:] )(\p{Lu}[\pL'’-]*(?: (?:\p{Lu}[\pL'’-]*|of)){0,3}(?: \([^()]*\))?)\. `)
)

// SplitActions reads actions that are all in one text, which may have HTML in it. It is nil if none is an attack.
func SplitActions(all string) (actions []Action) {
	if all = text.Squeeze(markup().ReplaceAllString(all, " ")); !IsAction(all) {
		return nil
	}
	found := actionName().FindAllStringSubmatchIndex(all, MaxAttacks)
	for i, at := range found {
		end := len(all)
		if i+1 < len(found) {
			end = found[i+1][2]
		}
		actions = append(actions, Action{Name: all[at[2]:at[3]], Text: strings.TrimSpace(all[at[1]:end])})
	}
	return actions
}

// Actions reads a creature's actions. Its Multiattack comes first, then each attack on its own. An action that
// is no attack, or that it cannot make every round, is an effect.
func (st Style) Actions(actions []Action) (Attacks, error) {
	r := attackReader{Style: st}
	var singles []Attack
	for _, a := range actions {
		attack, err := r.action(a)
		if err != nil {
			return Attacks{}, err
		}
		if attack.Damage != "" {
			singles = append(singles, attack)
		} else if !a.isMultiattack() {
			r.effects = append(r.effects, a.Name)
		}
	}
	var all Attacks
	if at := slices.IndexFunc(actions, Action.isMultiattack); at >= 0 {
		var whole bool
		if all.Routines, whole = actions[at].routines(singles); all.Routines == nil {
			r.effects = append(r.effects, "Multiattack")
		} else if !whole {
			r.effects = append(r.effects, "the rest of its Multiattack")
		}
	}
	for _, attack := range singles {
		// A swing that a routine has already is never the better choice on its own.
		if !slices.ContainsFunc(all.Routines, func(routine []Attack) bool { return slices.Contains(routine, attack) }) {
			all.Routines = append(all.Routines, []Attack{attack})
		}
	}
	all.Effects = r.effects
	return all, nil
}

func bareName(name string) string {
	name, _, _ = strings.Cut(strings.ToLower(name), "(")
	return strings.TrimSpace(name)
}

// action reads "Melee Weapon Attack: +4 to hit, ... Hit: 7 (2d4 + 2) piercing damage".
func (r *attackReader) action(a Action) (Attack, error) {
	before, hit, found := strings.Cut(plainDashes(a.Text), "Hit:")
	if !found || limited().MatchString(a.Name) {
		return Attack{}, nil
	}
	first, more, _ := strings.Cut(hit, ". ")
	p, err := scan(first[:min(len(first), MaxCell)])
	if err != nil {
		first, more, _ = strings.Cut(hit, ",")
		p, _ = scan(first[:min(len(first), MaxCell)]) // If this fails too, the action is listed as an effect.
	}
	if !p.isDamage() {
		return Attack{}, nil
	}
	it := item{Attack: Attack{Name: bareName(a.Name), Missile: strings.HasPrefix(strings.TrimSpace(before), "Ranged")}}
	if m := toHit().FindStringSubmatch(before); m != nil {
		it.Bonus = strings.TrimLeft(strings.ReplaceAll(m[1], " ", ""), "+")
	}
	rest, err := r.damage(&it, p)
	// As in "7 (1d8 + 3) damage, or 8 (1d10 + 3) damage with two hands, plus 3 (1d6) fire damage".
	for i := range rest {
		if err == nil && rest[i].is(",") && rest.at(i+1).is("plus") && rest[i+2:].isDamage() {
			var extra item
			if after, _ := r.damage(&extra, rest[i+2:]); len(after) <= 1 && extra.Damage != "" {
				it.Damage += "+" + extra.Damage
			}
		}
	}
	if len(rest) > 1 || strings.TrimSpace(more) != "" {
		r.effects = append(r.effects, "what else a hit with its "+it.Name+" does")
	}
	return it.Attack, err
}
