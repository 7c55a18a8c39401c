package syntax

import "strings"

// IsPhrase reports whether text is only words, with spaces, hyphens and apostrophes between them.
// Numbers and dice are not words.
func IsPhrase(text string) bool {
	if !inWord(first(text)) {
		return false
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return IsSpace(r) || strings.ContainsRune("-‐‑'’", r) }) {
		rest := strings.TrimLeftFunc(word, isDigit)
		if prefix(word, inWord) != word || rest == "" || StartsDice(rest) || rest != word && (isTimes(rest) || foreignDie(rest) > 0) {
			return false
		}
	}
	return !strings.HasSuffix(text, "-")
}
