package book

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tohit/scenarios/internal/text"
)

// StatName makes a heading such as "Move (ft.)" or "Hit Dice" the name of a stat.
func StatName(heading string) string {
	name := plainName(heading)
	if short, ok := shortNames[name]; ok {
		return short
	}
	return name
}

// UsualName is the name by which most rules know a stat that goes by several, such as attacks for #AT.
func UsualName(heading string) string {
	name := StatName(heading)
	if usual, ok := usualNames[name]; ok {
		return usual
	}
	return name
}

// IsUsual reports whether a name is one of those that books commonly give a stat, such as hp or level.
func IsUsual(name string) bool { return slices.Contains(slices.Collect(maps.Values(usualNames)), name) }

func plainName(heading string) string {
	const longest = 60
	name, gap := make([]byte, 0, longest), false
	for _, r := range heading {
		switch {
		case r == '(' || r == '[' || len(name) > longest:
			return string(name)
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
			if gap && len(name) > 0 {
				name = append(name, '_')
			}
			name, gap = utf8.AppendRune(name, unicode.ToLower(r)), false
		case r != '.':
			gap = true
		}
	}
	return string(name)
}

// shortNames replace a heading. Stored files read the others by their own names, so none can be added here.
var shortNames = byWord(map[string]string{
	"hp": "hit_points", "hd": "hit_dice", "ac": "armor_class armour_class", "weapons": "weapon",
	"damage": "dmg dam damage_attack", "attacks": "att atk attack_s no_of_attacks number_of_attacks",
})

var usualNames = byWord(map[string]string{
	"attacks": "at of_attacks atks atts attack no_attacks no_att no_of_att no_at num_attacks attacks_round attacks_per_round attack_routine melee",
	"damage":  "d dmg_attack damage_per_attack damage_att dmg_att damage_dice dmg_dice damage_die dmg_die",
	"hp":      "hitpoints hit_protection",
	"hd":      "hitdice",
	"ac":      "armorclass armourclass",
	"aac":     "ascending_ac ac_ascending ascending_armor_class ascending_armour_class",
	"dac":     "descending_ac ac_descending descending_armor_class descending_armour_class",
	"armour":  "armor", "move": "mv movement", "morale": "ml", "level": "lvl lv", "save": "saving_throw sv",
	"str": "strength", "dex": "dexterity", "con": "constitution", "int": "intelligence", "wis": "wisdom", "cha": "charisma",
})

// byWord maps each word of each list to the list's key.
func byWord(lists map[string]string) map[string]string {
	keys := map[string]string{}
	for key, words := range lists {
		for word := range strings.FieldsSeq(words) {
			keys[word] = key
		}
	}
	return keys
}

// IsName reports whether a text is only words, perhaps with commas and a last few in brackets, as in "Ant, Giant".
func IsName(s string) bool { return creatureName().MatchString(s) }

var creatureName = text.Pattern(`^\pL[\pL\pM ,'’-]*(?: \([\pL\d ]+\))?$`)
