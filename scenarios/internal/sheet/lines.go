package sheet

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
)

var (
	// keyed finds "Key: value", and spaced "Armor Class 15".
	keyed  = text.Pattern(`^([#%\pL][\pL\d_ .#/()\[\]'’-]{0,30}?) ?: ?(.*)$`)
	spaced = text.Pattern(`^([#\pL][\pL .#/]{0,20}?0?) ([-+–−½\d].*)$`)
	// melee finds "Melee sabre +5 (1d6)", and challenged a name with its challenge rating.
	melee      = text.Pattern(`^(Melee|Ranged) (.*\+\d.*\(.*)$`)
	challenged = text.Pattern(`^(\pL[^:;.]{0,60}) CR [\d/½]+$`)
	// sizeAndKind is the line under a name in fifth edition, and action a line such as "Bite. Melee Weapon Attack: ...".
	sizeAndKind = text.Pattern(`^(?:Tiny|Small|Medium|Large|Huge|Gargantuan) .*, \pL|^[LNC][GNE]? (?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal) `)
	// listsStats finds the likes of "Fort +5, Ref +4".
	listsStats  = text.Pattern(`: | [-+–−]\d+[,;] `)
	action      = text.Pattern(`^(\p{Lu}[^.:]{1,60})[.:] (.*)$`)
	subheadings = strings.Fields("actions traits reactions legendary_actions bonus_actions stats statistics stat_block combat description " +
		"lair_actions mythic_actions defense defence offense offence tactics ecology")
)

// isName reports whether a line could be the name of a creature.
func isName(s string) bool {
	return len(s) <= 70 && strings.Count(s, " ") < 9 && strings.ToLower(s) != strings.ToUpper(s) && !strings.ContainsAny(s[len(s)-1:], ".!?,;") &&
		!listsStats().MatchString(s) && !sizeAndKind().MatchString(s)
}

// fieldOf reads a line that is one label and its value.
func fieldOf(c cell) (field, bool) {
	start := c.text[:min(len(c.text), 40)]
	if m := melee().FindStringSubmatch(c.text); m != nil && !book.IsAction(c.text) {
		return newField(c.with(m[1]), c.with(m[2])), true
	}
	if !strings.ContainsAny(start, ":0123456789½") {
		return field{}, false
	}
	if m := keyed().FindStringSubmatch(start); m != nil && strings.Count(m[1], " ") < 4 {
		return newField(c.with(m[1]), c.with(c.text[len(start)-len(m[2]):])), true
	}
	if m := spaced().FindStringSubmatch(start); m != nil && slices.Contains(knownLabels, book.UsualName(m[1])) && len(m[1]) > 1 {
		return newField(c.with(m[1]), c.with(c.text[len(m[1]):])), true
	}
	return field{}, false
}

// splitFields cuts a field whose value goes on with others, as in "Armor Class: 16 Hit Dice: 6".
func splitFields(f field) []field {
	words := strings.Fields(f.value.text[:min(len(f.value.text), book.MaxCell)])
	for end := 1; end < len(words) && len(f.value.text) <= book.MaxCell; end++ {
		for start := max(1, end-2); start <= end && strings.HasSuffix(words[end], ":"); start++ {
			if label := strings.Join(words[start:end+1], " "); label != strings.ToLower(label) && !strings.ContainsAny(label, "123456789()") && slices.Contains(knownLabels, book.UsualName(label)) {
				rest := newField(f.label.with(strings.TrimSuffix(label, ":")), f.value.with(strings.Join(words[end+1:], " ")))
				f.value.text = strings.Join(words[:start], " ")
				return append([]field{f}, splitFields(rest)...)
			}
		}
	}
	return []field{f}
}

// unwrap joins the lines of an action that was copied from a page with narrow columns.
func unwrap(pieces []piece) (joined []piece) {
	for _, p := range pieces {
		if last := len(joined) - 1; last >= 0 && p.grid == nil && !p.opens && !p.heading && len(joined[last].text) < 4*book.MaxCell {
			above := joined[last].text
			unfinished := !strings.HasSuffix(above, ".") || !strings.Contains(above, "Hit:") && !strings.HasPrefix(above, "Multiattack")
			if unfinished && (strings.HasPrefix(above, "Multiattack") || strings.Contains(above, " Attack: ") && strings.Contains(above, ". ")) {
				joined[last].text += " " + p.text
				continue
			}
		}
		joined = append(joined, p)
	}
	return joined
}

// hasBlocks reports whether plain text has a stat block before any header row.
func hasBlocks(body string) bool {
	d := document{}
	for line := range strings.SplitSeq(body, "\n") {
		var r row
		for s := range strings.FieldsFuncSeq(line[:min(len(line), 2*book.MaxCell)], func(r rune) bool { return strings.ContainsRune(",;\t|", r) }) {
			r.cells = append(r.cells, d.cell(s, 0, 0))
		}
		if r.isHeader() && !slices.ContainsFunc(r.cells, func(c cell) bool { return strings.ContainsAny(c.text, "123456789") }) {
			return false
		}
		c := d.cell(line, 0, 0)
		if f, ok := fieldOf(c); statLine(c) != nil || ok && slices.Contains(defenceLabels, f.usual) {
			return true
		}
	}
	return false
}
