package formula

import (
	"regexp"
	"strings"
	"unicode"

	"tohit/sim/fault"
)

// A LookUp is a look-up of a key that its table lacks.
type LookUp struct {
	// Table names the table or its row. Hint suggests a key, in brackets after a space.
	Key, Table, Hint string
	// Text is true if the key is not a number.
	Text bool
	// Names has the words on the look-up's line, among which is that of the stat looked up.
	Names []string
}

// missingKey reads the message of [Table.missing], which is all that survives of it once a fight has passed it up.
var missingKey = regexp.MustCompile(`looks up ("?)(.*?)"? in (.*), which has no such key(.*)$`)

// FailedLookUp gives the look-up that a fault is about, or nil if it is about something else.
func FailedLookUp(f *fault.Fault) *LookUp {
	m := missingKey.FindStringSubmatch(f.Message)
	if m == nil {
		return nil
	}
	line := fault.At(f.Pos, "").Error()
	names := strings.FieldsFunc(line[strings.Index(line, "[")+1:], func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return &LookUp{Key: m[2], Table: m[3], Hint: m[4], Text: m[1] != "", Names: names}
}
