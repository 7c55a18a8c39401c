package answer

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tohit/analysis"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
	"tohit/sim/formula"
)

// Names puts settings into a reader's words. Every sentence, table and plot names a variant through it.
// It uses the file's labels, then those of the engine's own keys, and otherwise makes words of the key.
type Names struct{ labels map[string]string }

// builtIn has the labels of the engine's own keys, as a file would give them.
var builtIn = map[string]string{
	"distance": "starting distance", "distance=*": "a start * feet apart", "range": "range in feet", "range=*": "a range of * feet",
	"melee_range=*": "melee at * feet", "room": "room to give ground", "room=*": "* feet of ground to give",
	"frontage=*": "* abreast", "frontage=0": "any number abreast", "max_rounds": "round limit", "max_rounds=*": "a limit of * rounds",
	"behind=*": "a start * feet back", "behind=0": "a start in front",
	"hp": "hit points", "hp=*": "* hp", "ac": "AC", "like": "kind", "weapon=*": "*",
	"attack.hit": "rule to hit", "attack.damage": "rule for damage", "attack.roll=*": "a * roll",
	"attacker=*": "* attacking", "defender=*": "* defending",
	"initiative.by": "roller of initiative", "initiative.by=*": "initiative by *", "initiative.each=*": "initiative rolled each *",
	"initiative.ties": "rule for ties", "initiative.ties=*": "* ties",
}

// setTo joins a key and a value for which there are no better words.
const setTo = " set to "

// NamesOf gives the names for a result.
func NamesOf(b analysis.Basis) Names {
	n := Names{map[string]string{}}
	for key, label := range b.Labels {
		name, value, found := strings.Cut(key, "=")
		n.labels[formula.Fold(strings.TrimSpace(name)+pick.Either(found, "=", "")+strings.TrimSpace(value))] = label
	}
	return n
}

// find gives the label of a key with an ending such as "=8", or else that of the stat or field which the key ends in.
// own is true if the label is of the whole key, and so needs no owner.
func (n Names) find(key, ending string) (label string, own bool) {
	for _, labels := range []map[string]string{n.labels, builtIn} {
		if label := labels[formula.Fold(key+ending)]; label != "" {
			return label, true
		}
		if label := labels[formula.Fold(last(key)+ending)]; label != "" {
			return label, false
		}
	}
	return "", false
}

func (n Names) label(s scenarios.Setting) string {
	label, _ := n.find(s.Key, "="+s.Value)
	return label
}

// last is the part of a key that names a stat or a field. A key of the rules' own, such as attack.hit, is all one name.
func last(key string) string {
	switch first, rest, _ := strings.Cut(key, "."); first {
	case "terms":
		return rest
	case "attack", "initiative", "morale", "tables", "triggers", "measures":
		return key
	}
	return key[strings.LastIndex(key, ".")+1:]
}

// owner is the group, creature, weapon or encounter whose stat a key names, if any.
func owner(key string) words.Name {
	path := strings.Split(strings.TrimSuffix(strings.TrimSuffix(key, last(key)), "."), ".")
	switch path[0] {
	case "terms":
		return ""
	case "defaults":
		return words.Name("default " + path[len(path)-1])
	}
	return words.Name(words.Spaced(path[len(path)-1]))
}

// stat names the last part of a key, without its owner.
func (n Names) stat(key string) string {
	label, _ := n.find(key, "")
	if table, ok := strings.CutPrefix(key, "tables."); ok {
		key = table + " table"
	}
	return cmp.Or(label, words.Spaced(strings.ReplaceAll(last(key), ".", " ")))
}

// The names what a setting changes, for a sentence: "the knights' armour".
func (n Names) The(key string) string {
	label, own := n.find(key, "")
	switch whose := owner(key); {
	case own || whose == "":
		if isSymbol(key) && label == "" || strings.HasPrefix(label, "the ") {
			return n.stat(key)
		}
		return "the " + n.stat(key)
	case last(key) == "count":
		return "the number of " + string(whose)
	default:
		return whose.Possessive() + " " + asNoun(bare(n.stat(key)))
	}
}

// Key is [Names.The] as the head of a column or the title of an axis.
func (n Names) Key(key string) string { return bare(n.The(key)) }

// Value names a setting's value, where its key has been named already.
func (n Names) Value(s scenarios.Setting) string {
	if label := n.label(s); label != "" && s.Value != "on" && s.Value != "off" {
		return strings.TrimPrefix(strings.TrimPrefix(bare(label), "a "), "an ")
	}
	return plainValue(s.Value)
}

// Setting names one setting so that it can follow "with": "the flat bonus", "2 orcs", "level 3 for the thief".
func (n Names) Setting(s scenarios.Setting) string {
	phrase, own := n.phrase(s)
	switch whose := owner(s.Key); {
	case own || whose == "":
		return phrase
	case last(s.Key) == "weapons":
		return whose.The() + " carrying " + phrase
	case last(s.Key) == "like" && whose.Plural():
		return bare(phrase) + " " + string(whose)
	case last(s.Key) == "like":
		return phrase + " as " + whose.The()
	default:
		return phrase + " for " + whose.The()
	}
}

// Unowned is [Names.Setting] where the reader knows whose stat it is: "plate and shield", "level 3".
func (n Names) Unowned(s scenarios.Setting) string {
	phrase, _ := n.phrase(s)
	return phrase
}

func (n Names) phrase(s scenarios.Setting) (phrase string, own bool) {
	if label, own := n.find(s.Key, "="+s.Value); label != "" {
		return label, own
	}
	value, stat := plainValue(s.Value), n.stat(s.Key)
	if label, own := n.find(s.Key, "=*"); label != "" {
		return strings.ReplaceAll(label, "*", value), own
	}
	_, own = n.find(s.Key, "")
	switch whose := owner(s.Key); {
	case last(s.Key) == "count" && whose != "":
		return whose.Counted(value), true
	case IsNamed(s) && value != "":
		value = strings.NewReplacer("[", "", "]", "").Replace(writtenOut.ReplaceAllString(value, "$1"))
		return words.List(pick.Each(strings.Split(value, ","), func(name string) string { return words.Name(strings.TrimSpace(name)).The() })), own
	case value == "on" || value == "true":
		return stat, own
	case value == "off" || value == "false" || value == "none" || value == "":
		return "no " + bare(stat), own
	case isSymbol(s.Key) && !own:
		return stat + " = " + value, own
	case isNumber(value) && strings.HasPrefix(stat, "to "):
		return pick.Either(strings.ContainsAny(value, "+-"), "", "+") + value + " " + stat, own
	case isNumber(value):
		return bare(stat) + " " + value, own
	}
	return stat + setTo + value, own
}

// writtenOut matches a weapon that is given by its fields, and finds its name.
var writtenOut = regexp.MustCompile(`\{[^{}]*?\bname: *([^,{}]+)(?:[^{}]|\{[^{}]*\})*\}`)

// plainValue leaves a list without its brackets, and a sheet without its folder.
func plainValue(value string) string {
	switch {
	case strings.HasPrefix(value, "[") && strings.HasSuffix(value, "]"):
		return value[1 : len(value)-1]
	case slices.Contains([]string{".csv", ".tsv", ".txt", ".xlsx", ".md"}, strings.ToLower(path.Ext(value))):
		return fileName(value)
	case strings.IndexFunc(value, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' }) < 0:
		return words.Spaced(value)
	}
	return value
}

func fileName(typed string) string { return path.Base(strings.ReplaceAll(typed, `\`, "/")) }

// asNoun makes "bonus to hit" of a stat called to_hit, which cannot follow a possessive.
func asNoun(stat string) string {
	return pick.Either(strings.HasPrefix(stat, "to "), "bonus ", "") + stat
}

func bare(phrase string) string { return strings.TrimPrefix(phrase, "the ") }

// isSymbol is true of a name such as n, which is no word.
func isSymbol(key string) bool { return utf8.RuneCountInString(key) == 1 }

func isNumber(s string) bool { return s != "" && strings.Trim(s, "+-./0123456789") == "" }
