package sheet

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/sim/formula"
)

// An object is one of JSON, with its values still to be decoded.
type object map[string]json.RawMessage

// readJSON reads a list of objects. It may be under a key, or be an object from each name to an object.
func (d *document) readJSON(body, part string) error {
	var list []object
	err := json.Unmarshal([]byte(body), &list)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := body[:min(len(body), int(syntax.Offset))]
		c := d.cell("", strings.Count(before, "\n")+1, len([]rune(before[strings.LastIndexByte(before, '\n')+1:])))
		return faultAt(c, "the file is not JSON from about here on; check its commas, quotes and brackets")
	} else if len(list) == 0 {
		list = decode[object](json.RawMessage(body)).list(part)
	}
	if d.others = "; a JSON file needs a list such as [{\"name\": \"Orc\", \"hp\": 5}]"; part != "" {
		d.others = " under the key " + part + d.others
	}
	for _, o := range list {
		if d.size += len(o); d.size > MaxCells {
			return d.tooLarge()
		}
		if len(o) > 0 {
			d.records = append(d.records, d.recordOf(o))
		}
	}
	return nil
}

// decode gives the zero value for JSON of any other shape.
func decode[T any](raw json.RawMessage) (v T) {
	if len(raw) > 0 {
		_ = json.Unmarshal(raw, &v)
	}
	return v
}

// list finds the objects in one that wraps them, or that is the only one.
func (o object) list(part string) (list []object) {
	if o["name"] != nil && part == "" && len(o) > 3 {
		return []object{o}
	}
	var named []object
	for _, key := range slices.Sorted(maps.Keys(o)) {
		if inner := decode[[]object](o[key]); len(inner) > len(list) && (part == "" || formula.Fold(key) == formula.Fold(part)) {
			list = inner
		} else if one := decode[object](o[key]); len(one) > 0 && part == "" {
			if one["name"] == nil {
				one["name"], _ = json.Marshal(key) // Any text can be written.
			}
			named = append(named, one)
		}
	}
	if list == nil {
		return named
	}
	return list
}

// capital finds where the words of armorClass meet.
var capital = text.Pattern(`(\p{Ll})(\p{Lu})`)

func (d *document) recordOf(o object) *record {
	for _, key := range []string{"stats", "attributes", "abilities", "ability_scores", "combat"} {
		if inner := decode[object](o[key]); len(inner) > 0 {
			delete(o, key)
			maps.Copy(inner, o)
			o = inner
		}
	}
	r := &record{name: d.cell("", 0, 0), fields: make([]field, 0, len(o))}
	for _, key := range slices.Sorted(maps.Keys(o)) {
		raw, label := o[key], key
		if key != strings.ToLower(key) {
			label = capital().ReplaceAllString(key, "$1 $2")
		}
		switch name := book.UsualName(label); name {
		case "url", "image", "index", "slug", "proficiencies", "senses", "hit_points_roll":
		case "name", "monster", "creature":
			r.name = d.cell(text.Clean(plain(raw)), 0, 0)
		case "actions", "action":
			r.actions = slices.Concat(actionsOf(raw), book.SplitActions(untag(decode[string](raw))))
		case "special_abilities", "trait", "traits", "reactions", "reaction", "legendary_actions", "legendary", "bonus_actions":
			for _, a := range decode[[]struct{ Name string }](raw) {
				r.traits = append(r.traits, book.Action{Name: text.Clean(a.Name)})
			}
		case "attacks", "weapons":
			r.fields = append(r.fields, newField(d.cell(text.Clean(label), 0, 0), d.cell(text.Clean(printedAttacks(raw)), 0, 0)))
		default:
			r.fields = append(r.fields, newField(d.cell(text.Clean(label), 0, 0), d.cell(text.Clean(plain(raw)), 0, 0)))
		}
	}
	// Fifth edition gives the average hit points, and the dice apart, sometimes without their bonus.
	if hp, hd := r.find("hp"), r.find("hd"); hp != nil && hd != nil && book.HasDice(hd.text) {
		if average, err := strconv.Atoi(hp.text); err == nil {
			hp.text = cmp.Or(plain(o["hit_points_roll"]), book.WithAverage(hd.text, average))
		}
	}
	return r
}

// plain writes a value as a book would print it.
func plain(raw json.RawMessage) string {
	switch {
	case len(raw) == 0 || raw[0] == 'n':
		return ""
	case raw[0] == '"' && !slices.Contains(raw, '\\'):
		return string(raw[1 : len(raw)-1])
	case raw[0] == '"':
		return decode[string](raw)
	case len(raw) > 20*book.MaxCell:
		return string(raw) // It is too long to be a cell.
	case raw[0] == '[':
		var items []string
		for _, item := range decode[[]json.RawMessage](raw) {
			items = append(items, plain(item))
		}
		return strings.Join(items, ", ")
	case raw[0] != '{':
		return string(raw)
	}
	o := decode[object](raw)
	if o["ascending"] != nil && o["descending"] != nil {
		return o.first("descending") + " [" + o.first("ascending") + "]"
	}
	// Of speeds, one that cannot walk has another.
	return o.first("formula", "dice", "value", "ac", "average", "walk", "fly", "swim", "burrow", "number", "name")
}

// first returns the first of some keys that has more than nothing.
func (o object) first(keys ...string) (s string) {
	for _, key := range keys {
		if s = cmp.Or(plain(o[key]), s); s != "" && s != "0" && !strings.HasPrefix(s, "0 ") {
			break
		}
	}
	return s
}
