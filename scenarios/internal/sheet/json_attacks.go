package sheet

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
)

// printedAttacks writes attacks as a book would print them. They may be text, objects, or a map from each name.
func printedAttacks(raw json.RawMessage) string {
	if len(raw) > 20*book.MaxCell {
		return string(raw) // It is too long to be a cell.
	}
	var all []string
	for _, item := range decode[[]json.RawMessage](raw) {
		all = append(all, printedAttacks(item))
	}
	o := decode[object](raw).snakeCase()
	if damage := o.damage(); damage != "" {
		count, name, bonus := o.take("count", "number", "num", "times"), o.take("name"), o.toHit()
		inside := []string{damage, o.take("effect", "special")}
		o.take("type", "kind", "damage_type", "id", "desc", "description")
		// Whatever else it has is then listed as not modelled.
		for _, key := range slices.Sorted(maps.Keys(o)) {
			inside = append(inside, "its "+book.StatName(key))
		}
		inside = slices.DeleteFunc(inside, func(s string) bool { return s == "" })
		return strings.Join([]string{count, cmp.Or(name, "attack"), bonus, "(" + strings.Join(inside, ", ") + ")"}, " ")
	}
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if one := decode[object](o[name]); len(one) > 0 && one["name"] == nil {
			one["name"], _ = json.Marshal(name) // Text and decoded JSON can always be written.
			o[name], _ = json.Marshal(one)
			all = append(all, printedAttacks(o[name]))
		} else if damage := plain(o[name]); book.HasDice(damage) {
			all = append(all, name+" ("+damage+")")
		}
	}
	return cmp.Or(strings.Join(all, ", "), plain(raw))
}

// snakeCase returns a copy in which toHit and "To Hit" are to_hit.
func (o object) snakeCase() object {
	renamed := object{}
	for key, raw := range o {
		if plain := strings.ToLower(capital().ReplaceAllString(key, "${1}_$2")); string(raw) != "null" {
			renamed[strings.ReplaceAll(plain, " ", "_")] = raw
		}
	}
	return renamed
}

// take is like first, but removes the keys.
func (o object) take(keys ...string) string {
	s := o.first(keys...)
	for _, key := range keys {
		delete(o, key)
	}
	return s
}

func (o object) toHit() string { return withSign(o.take("attack_bonus", "to_hit", "hit", "bonus")) }

func withSign(s string) string {
	if startsWithDigit(s) {
		return "+" + s
	}
	return s
}

// damage takes an attack's damage: text, dice with a bonus apart, or a list of those to be added up.
func (o object) damage() string {
	parts := decode[[]json.RawMessage](o["damage"])
	if parts == nil {
		parts = []json.RawMessage{o["damage"]}
	}
	var sum []string
	for _, part := range parts {
		s := plain(part)
		if inner := decode[object](part).snakeCase(); len(inner) > 0 {
			s = inner.first("formula", "dice", "damage_dice", "value") + withSign(inner.first("bonus", "modifier", "mod", "damage_bonus"))
		}
		sum = append(sum, s)
	}
	delete(o, "damage")
	dice := cmp.Or(strings.Join(sum, " + "), o.take("damage_dice", "dmg", "dice"))
	if dice == "" {
		return ""
	}
	return dice + withSign(o.take("damage_bonus", "damage_mod", "damage_modifier"))
}

// A use is a part of a Multiattack: an action so many times, several of those, or a choice among them.
type use struct {
	Action         string `json:"action_name"`
	Count          json.RawMessage
	Actions, Items []use
	Choice         *struct{ From struct{ Options []use } } `json:"action_options"`
}

// names lists the actions of one routine. It is nil if their number is not fixed.
func (u use) names() (names []string) {
	for _, part := range append(u.Actions, u.Items...) {
		names = append(names, part.names()...)
	}
	if n, err := strconv.Atoi(plain(u.Count)); err == nil && u.Action != "" {
		return slices.Repeat([]string{u.Action}, max(0, min(n, book.MaxAttacks)))
	}
	return names
}

func actionsOf(raw json.RawMessage) (actions []book.Action) {
	objects := sync.OnceValue(func() []object { return decode[[]object](raw) })
	for i, a := range decode[[]struct {
		Name, Desc, Description, Text string
		Entries                       []string
		use
	}](raw) {
		action := book.Action{Name: untag(a.Name), Text: untag(cmp.Or(a.Desc, a.Description, a.Text, strings.Join(a.Entries, " ")))}
		if action.Text == "" {
			// Some lists have an attack's numbers, and no sentences.
			o := objects()[i].snakeCase()
			if bonus, damage := o.toHit(), o.damage(); bonus != "" && damage != "" {
				action.Text = "Attack: " + bonus + " Hit: " + text.Clean(damage)
			}
		}
		options := []use{a.use}
		if a.Choice != nil {
			options = a.Choice.From.Options
		}
		for _, option := range options {
			if names := option.names(); names != nil {
				action.Routines = append(action.Routines, names)
			}
		}
		if action.Name != "" {
			actions = append(actions, action)
		}
	}
	return actions
}

// tag finds the likes of {@damage 1d6}.
var tag = text.Pattern(`\{@(\w+) ?([^|{}]*)[^{}]*\}`)

// untag spells out the tags of some collections, such as {@hit 4}.
func untag(s string) string {
	if s = text.Clean(s); !strings.Contains(s, "{@") {
		return s
	}
	return tag().ReplaceAllStringFunc(s, func(found string) string {
		switch m := tag().FindStringSubmatch(found); {
		case m[1] == "h":
			return "Hit: "
		case m[1] == "hit" && !strings.ContainsAny(m[2], "+-"):
			return "+" + m[2]
		case m[1] == "recharge":
			return "(Recharge)"
		case strings.HasPrefix(m[1], "atk") && strings.HasPrefix(m[2], "r"):
			return "Ranged Attack:"
		case strings.HasPrefix(m[1], "atk"):
			return "Melee Attack:"
		default:
			return m[2]
		}
	})
}
