package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Name is what a user called a side or a group. Its grammar is guessed from its spelling.
type Name string

// labels are names that are not nouns, and so take no article.
const labels = " red blue green black white first second left right north south east west " +
	"light heavy quick fast slow old new good evil friendly hostile attacking defending us them we they you "

// The is the name as a sentence has it: "the party", "the goblins", "red", "Conan".
func (n Name) The() string {
	s := string(n)
	first, _ := utf8.DecodeRuneInString(s)
	switch {
	case !unicode.IsLower(first) || strings.HasPrefix(s, "the ") || strings.HasSuffix(s, "ed") || strings.Contains(labels, " "+s+" "):
		return s
	case len(s) == 1:
		return "“" + s + "”"
	}
	return "the " + s
}

// Verb gives a regular verb the ending that agrees with the name: "wins" or "win".
func (n Name) Verb(stem string) string {
	if n.Plural() {
		return stem
	}
	return stem + "s"
}

// Does is [Name.The] and [Name.Verb] together: "the party wins".
func (n Name) Does(stem string) string { return n.The() + " " + n.Verb(stem) }

// Wins heads a column of the side's win rates: "party wins", "orcs win".
func (n Name) Wins() string { return string(n) + " " + n.Verb("win") }

// Plural is true of a name such as "orcs" or "lizard men".
func (n Name) Plural() bool {
	head, _, _ := strings.Cut(strings.ToLower(string(n)), " of ")
	return slices.Contains([]string{"us", "them", "we", "they", "you"}, head) ||
		endsIn(head, "s", "men", "folk", "people", "undead") && !endsIn(head, "ss", "us", "chaos")
}

func endsIn(s string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(s, ending) })
}

// Member turns the name of one of a group, "goblins 3", into "goblin 3". It leaves any plural that it is unsure of.
func Member(name string) string {
	group := strings.TrimRight(name, "0123456789")
	stem, plural := strings.CutSuffix(group, "s ")
	// What is left of "harpies" or "cyclopes" is no word, where that of "ogres" is.
	unsure := []string{"a", "i", "o", "u", "s", "ie", "oe", "ve", "he", "se", "xe", "ze", "pe"}
	switch {
	case group == name:
	case endsIn(group, "foes "):
		return stem + " " + name[len(group):]
	case strings.HasSuffix(group, "men "):
		return strings.TrimSuffix(group, "men ") + "man " + name[len(group):]
	case endsIn(group, "lves ", "rves ", "ieves "):
		return strings.TrimSuffix(group, "ves ") + "f " + name[len(group):]
	case plural && !strings.Contains(stem, " of ") && stem != "" && !endsIn(stem, unsure...):
		return stem + " " + name[len(group):]
	}
	return name
}

// Possessive is "the thief's" or "the orcs'".
func (n Name) Possessive() string {
	if strings.HasSuffix(string(n), "s") && n.Plural() {
		return n.The() + "'"
	}
	return n.The() + "'s"
}

// Counted is so many of a group: "no orcs", "1 orc", "2 orcs".
func (n Name) Counted(count string) string {
	switch count {
	case "0":
		return "no " + string(n)
	case "1":
		return "1 " + strings.TrimSuffix(Member(string(n)+" 1"), " 1")
	}
	return count + " " + string(n)
}

// Spaced makes words of a name such as level_bonus.
func Spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }
