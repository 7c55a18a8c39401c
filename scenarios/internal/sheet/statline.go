package sheet

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
)

var (
	// firstStat finds where the stats of a line start, as in "AC 6" or "4 HP".
	firstStat = text.Pattern(`\b(?:(?:A?AC|HD|HP|hp|Hit Dice|Hit Points|Armou?r Class|Init|STR):? ?[-+½\d]|\d+ ?(?:HP|hp|HD)\b)`)
	// labelFirst finds a label of capitals or with a colon, and labelLast the label of "1 Armor".
	labelFirst = text.Pattern(`^(#?\p{Lu}[\p{Lu}\d/#]{0,7}|\p{Lu}[\pL ]{1,20}:) (.+)$`)
	labelLast  = text.Pattern(`^(\d+) ?(\pL+)$`)
	brackets   = text.Pattern(`\([^()]*\)`)
	howMany    = text.Pattern(` ?\([\dd–-]+\)$`)
	// leadingCount finds the 4 of "4 Goblins", and gap where stats meet in a line that has no commas.
	leadingCount = text.Pattern(`^\d+ (\pL.*s)$`)
	gap          = text.Pattern(`\.? (A?AC|HD|HP|hp|Att|Atk|ATK|#AT|Dmg|THAC0|MV|ML|SV|AL|XP|Initiative) |\. `)
	bullet       = text.Pattern(` [|•·] `)
	// attackSentence finds the attack in "STR 9. d6 claws" and "STR 9. Attacks: claws (d6)".
	attackSentence = text.Pattern(`^\. (?:Attacks?: |\d*d\d+ \pL+(?:\.?$|, | or ))`)
	counted        = text.Pattern(`(?:^|, )\d|[×x] ?\d`)
)

// statLine reads a whole stat block on one line, such as "Orc: AC 6, HD 1, Att spear (1d6)" or
// "4 HP, 1 Armor, dagger (d6)". It is nil for any other line.
func statLine(c cell) *record {
	start := c.text[:min(len(c.text), 100)]
	if !strings.ContainsAny(start, "0123456789½") {
		return nil
	}
	at := firstStat().FindStringIndex(start)
	if at == nil {
		return nil
	}
	name, stats := c.text[:at[0]], c.text[at[0]:]
	if before, after, found := strings.Cut(name, ": "); found && !slices.Contains(knownLabels, book.UsualName(before)) {
		name, stats = before, after+stats
	}
	name = howMany().ReplaceAllString(strings.Trim(name, " :.,(-–—•·|"), "")
	r := &record{name: c.with(leadingCount().ReplaceAllString(name, "$1"))}
	if stats = bullet().ReplaceAllString(stats, ", "); len(stats) < book.MaxCell && !strings.ContainsAny(brackets().ReplaceAllString(stats, ""), ",;:") {
		stats = gap().ReplaceAllString(stats, ", $1 ")
	}
	var loose []string
	for _, item := range items(stats) {
		last := len(r.fields) - 1
		m := labelLast().FindStringSubmatch(item)
		label, value := labelOf(item)
		switch {
		case m != nil && r.takesLabelLast(m[2]):
			r.fields, r.sparse = append(r.fields, newField(c.with(m[2]), c.with(m[1]))), r.sparse || last < 0
		case label != "":
			r.fields = append(r.fields, newField(c.with(label), c.with(value)))
		case last < 0:
			return nil
		case r.sparse || loose != nil || book.HasDice(item) && r.fields[last].usual != "special" && !slices.Contains(attackLabels, r.fields[last].usual):
			loose = append(loose, item)
		default:
			r.fields[last].value.text += ", " + item
		}
	}
	// Attacks with no label and no counts are there to choose from, one a turn.
	switch all := strings.Join(loose, ", "); {
	case all == "":
	case !book.HasDice(all) || r.find("attacks") != nil:
		r.fields = append(r.fields, newField(c.with("Special"), c.with(all)))
	case counted().MatchString(all) || len(slices.Compact(loose)) < len(loose):
		r.fields = append(r.fields, newField(c.with("Attacks"), c.with(all)))
	default:
		r.fields = append(r.fields, newField(c.with("Weapons"), c.with(all)))
	}
	var labels []cell
	for _, f := range r.fields {
		labels = append(labels, f.label)
	}
	if labelled(labels, knownLabels) < 2 || name != "" && (!isName(name) || labelled(labels, attackLabels) == 0 && len(labels) < 3) {
		return nil
	}
	return r
}

// takesLabelLast reports whether a word after a number is its label, as in "4 HP", and not an attack, as in "2 weapons".
func (r *record) takesLabelLast(word string) bool {
	if slices.Contains(knownLabels, book.UsualName(word)) {
		return len(r.fields) == 0 || r.sparse || len(word) == 2
	}
	return r.sparse && word == strings.ToUpper(word)
}

// labelOf cuts "Hit Dice 2" or "ML 7" into its label and its value.
func labelOf(item string) (label, value string) {
	words := strings.SplitN(item, " ", 4)
	for n := len(words) - 1; n > 0; n-- {
		label = strings.TrimSuffix(strings.Join(words[:n], " "), ":")
		name := book.UsualName(label)
		// In small letters, "weapon (1d6)" and "special, see below" are attacks.
		if slices.Contains(knownLabels, name) && !strings.ContainsAny(label, "(123456789") && (label != strings.ToLower(label) || slices.Contains(defenceLabels, name)) && label[len(label)-1] > '/' {
			return label, strings.Join(words[n:], " ")
		}
	}
	if m := labelFirst().FindStringSubmatch(item); m != nil {
		return strings.TrimSuffix(m[1], ":"), m[2]
	}
	return "", ""
}

// items splits a line at the commas and semicolons that are outside brackets. It ends at a full stop that no attack
// follows, or where a bracket closes that was opened before it.
func items(s string) (all []string) {
	start, depth := 0, 0
	for i := 0; i <= len(s); i++ {
		rest := s[i:]
		if rest != "" && (rest[0] == '(' || rest[0] == '[') {
			depth++
		} else if rest != "" && (rest[0] == ')' || rest[0] == ']') {
			depth--
		}
		stops := depth == 0 && strings.HasPrefix(rest, ". ") && i > 0 && !strings.HasSuffix(s[:i], "ft") && (i-start > len("No. of Att") || startsWithDigit(s[i-1:]))
		ends := rest == "" || rest == "." || depth < 0 || stops && !attackSentence().MatchString(rest)
		if ends || stops || depth == 0 && (rest[0] == ';' || strings.HasPrefix(rest, ", ")) {
			if item := strings.TrimSpace(s[start:i]); item != "" {
				all = append(all, item)
			}
			start = i + 1
		}
		if ends {
			break
		}
	}
	return all
}
