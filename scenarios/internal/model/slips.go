package model

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/rules"
)

// A nameKind is the stats of creatures, or the fields of weapons.
type nameKind struct {
	noun    string
	builtIn []string
	in      func(*Reads) map[string]bool
}

var (
	creatureStats = nameKind{"stat", rules.BuiltInStats, func(r *Reads) map[string]bool { return r.stats }}
	weaponFields  = nameKind{"weapon field", rules.BuiltInFields, func(r *Reads) map[string]bool { return r.fields }}
)

// otherWords are those that people type for a stat, but that in a book's heading may mean something else.
var otherWords = map[string]string{"number": "count", "quantity": "count", "qty": "count", "aac": "ac"}

// checkDamage refuses damage that is typed as a creature's stat, if the creature would keep the weapons that it starts with.
func (b *Builder) checkDamage(layer, below *tree.Node) {
	if layer.Get("weapons") != nil || below.Get("weapons") == nil {
		return
	}
	for _, e := range layer.Entries() {
		if book.UsualName(e.Key) == "damage" && len(e.Key) > 1 && !fromSheet(e.Value) && !b.everRead(e.Key, creatureStats) {
			b.Faults.Add(e.Pos, "no formula reads the stat %s; damage belongs to a weapon, as in weapons: [{name: bite, damage: %s}]", e.Key, text.Brief(e.Value.Text))
		}
	}
}

// checkSlips refuses a name in layer that nothing reads, if it is plainly a slip for one that is read and would
// silently keep its value from below. With no value below, the formula that reads it finds the mistake.
func (b *Builder) checkSlips(layer, below *tree.Node, kind nameKind) {
	const mostCompared = 1_000_000
	for _, e := range layer.Entries() {
		if below != layer && below.Get(e.Key) != nil || isKnownColumn(e) || b.compared > mostCompared || b.everRead(e.Key, kind) {
			continue
		}
		// The rows of a book have the same columns, so those are compared once.
		column := kind.noun + " " + e.Key
		if fromSheet(e.Value) && b.noSlips[column] {
			continue
		}
		known := slices.Concat(below.Keys(), kind.builtIn)
		b.compared += len(known)
		known = slices.DeleteFunc(known, func(name string) bool { return name == e.Key })
		meant := slipFor(e.Key, known)
		if other := otherWords[strings.ToLower(e.Key)]; !fromSheet(e.Value) && slices.Contains(known, other) {
			meant = other
		}
		if meant == "" && b.noSlips != nil {
			b.noSlips[column] = true
		}
		// The defaults of several files are one map by now, so there the name that was meant is present too.
		given := layer.Get(meant) != nil && (below != layer || layer.Get(meant).Pos.File == e.Pos.File)
		if meant != "" && !given && b.everRead(meant, kind) {
			b.Faults.Add(e.Pos, "no formula reads the %s %s (did you mean %s?); correct it, or if it is only a remark, rename or remove it", kind.noun, e.Key, meant)
		}
	}
}

// isKnownColumn reports whether a cell is not read under its own name for a reason that is no slip.
func isKnownColumn(e tree.Entry) bool {
	return fromSheet(e.Value) && (e.Value.Unusable() || e.Value.Origin.Used || book.UsualName(e.Key) != e.Key)
}

// slipFor returns the one of known that typed is plainly meant to be, or "".
func slipFor(typed string, known []string) string {
	if name := book.UsualName(typed); slices.Contains(known, name) {
		return name
	}
	letters := strings.NewReplacer("_", "", "-", "", " ", "")
	typed = letters.Replace(strings.ToLower(typed))
	for _, name := range known {
		if isSlip(typed, letters.Replace(strings.ToLower(name))) {
			return name
		}
	}
	return ""
}

// isSlip allows less in a short name, where one letter often makes another word: xp is not hp, nor fear gear.
func isSlip(typed, name string) bool {
	const longest = 40
	consonants := func(s string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune("aeiou", r) {
				return -1
			}
			return r
		}, s)
	}
	switch {
	case typed == name:
		return true
	case len(name) < 3 || len(typed) < 2 || max(len(name), len(typed)) > longest:
		return false
	case swapped(typed, name):
		return true
	case typed[0] != name[0] && len(name) < 6:
		return false
	case len(typed) >= 3 && typed == consonants(name):
		return true
	case levenshtein.ComputeDistance(typed, name) > 1:
		return false
	}
	return len(typed) != len(name) || len(name) >= 6 || len(name) == 5 && consonants(typed) == consonants(name)
}

// swapped reports whether a is b with two neighbouring letters the wrong way round.
func swapped(a, b string) bool {
	for i := 1; i < len(a) && len(a) == len(b); i++ {
		if a[i-1] != b[i-1] {
			return a[i-1] == b[i] && a[i] == b[i-1] && a[i+1:] == b[i+1:]
		}
	}
	return false
}

// Respell returns a patch in which each stat or field spelt with armor has armour, or the other way round,
// wherever only the other spelling is read.
func (b *Builder) Respell(patch *tree.Node) *tree.Node {
	return patch.Rename(func(m *tree.Node, name string) string {
		other := strings.ReplaceAll(name, "armor", "armour")
		if other == name {
			other = strings.ReplaceAll(name, "armour", "armor")
		}
		read := func(name string) bool { return b.everRead(name, creatureStats) || b.everRead(name, weaponFields) }
		if other != name && schema.HoldsStats(m) && m.Get(other) == nil && !read(name) && read(other) {
			return other
		}
		return name
	})
}
