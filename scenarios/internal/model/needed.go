package model

import (
	"slices"
	"strings"
	"unicode"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// Needs finds the creatures, weapons, tables, terms, stats and fields that some rules can reach, so that the
// rest can be left out of what is published.
type Needs struct {
	// texts has each value met, words each word in one, and creatures each name given to like. All are folded.
	texts, words, creatures map[string]bool
}

// NewNeeds starts from what the engine itself reads.
func NewNeeds() *Needs {
	return &Needs{words: set(slices.Concat(rules.BuiltInStats, rules.BuiltInFields)), texts: map[string]bool{}, creatures: map[string]bool{}}
}

// Mention counts the names in a text as needed.
func (n *Needs) Mention(text string) {
	text = formula.Fold(text)
	n.texts[text] = true
	for _, word := range wordsOf(text) {
		n.words[word] = true
	}
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r != '_' && !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}

// Creature counts a bestiary entry as needed.
func (n *Needs) Creature(name string) {
	n.creatures[formula.Fold(name)], n.creatures[formula.Fold(book.Unmark(name))] = true, true
	// A roll on a wandering-monster table needs all the table's entries.
	if table, _, rolled := strings.Cut(name, "["); rolled {
		n.creatures[formula.Fold(strings.TrimSpace(table))+"["] = true
	}
}

// Trim returns each of some merged trees with only what any of them needs.
func (n *Needs) Trim(roots []*tree.Node) []*tree.Node {
	trimmed := make([]*tree.Node, len(roots))
	for found := -1; found != len(n.texts)+len(n.creatures); {
		found = len(n.texts) + len(n.creatures)
		for i, root := range roots {
			trimmed[i] = n.trim(root, "", 0)
		}
	}
	return trimmed
}

// trim copies what is known to be needed of a node, which is at depth under the top-level key top.
func (n *Needs) trim(node *tree.Node, top string, depth int) *tree.Node {
	if node.Kind != tree.Map {
		kept := *node
		if top != "title" && top != "assumes" && top != "labels" {
			n.Mention(node.Text)
		}
		kept.Items, kept.Origin = nil, nil
		for _, item := range node.Items {
			kept.Items = append(kept.Items, n.trim(item, top, depth+1))
		}
		return &kept
	}
	for _, name := range schema.Implied(node) {
		n.Mention(name)
	}
	m := tree.NewMap(node.Pos, false)
	m.Data = node.Data
	for _, e := range node.Entries() {
		if depth == 0 {
			top = e.Key
		}
		if !n.needs(node, e, top, depth) {
			continue
		}
		if value := n.trim(e.Value, top, depth+1); depth > 0 || !schema.Idle(value) {
			m.Add(e.Key, e.Pos, value)
		}
	}
	return m
}

// isRemark reports whether a spreadsheet's cell is words or nothing, in a column that no look-up can name.
func (n *Needs) isRemark(column string, cell *tree.Node) bool {
	named := n.texts[column] || slices.Contains(slices.Concat(schema.Kinds, schema.Targets, schema.Tactics), column) ||
		!slices.ContainsFunc(wordsOf(column), func(word string) bool { return !n.words[word] })
	worded := cell.Text == "" || slices.ContainsFunc(wordsOf(cell.Text), func(word string) bool { return !strings.ContainsAny(word, "0123456789") })
	return worded && !named && !strings.ContainsAny(column, "0123456789")
}

func (n *Needs) needs(m *tree.Node, e tree.Entry, top string, depth int) bool {
	name := formula.Fold(e.Key)
	switch {
	case depth == 1 && top == "creatures":
		return n.creatures[name]
	case depth == 1 && top == "labels":
		key, value, _ := strings.Cut(name, "=")
		if entry, ok := strings.CutPrefix(key, "creatures."); ok {
			value, _, _ = strings.Cut(entry, ".")
		} else if !strings.HasSuffix(key, "like") {
			return true
		}
		return value == "" || value == "*" || n.creatures[value]
	case depth == 1 && top == "weapons":
		return n.texts[name]
	case depth == 1 && top == "tables" && n.creatures[name+"["]:
		e.Value.Walk(func(cell *tree.Node) { n.Creature(cell.Text) })
		return true
	case depth == 1 && (top == "tables" || top == "terms"):
		return n.words[name]
	case e.Key == tree.Unreadable:
		return false
	case depth == 3 && top == "tables" && e.Value.Origin != nil:
		return !n.isRemark(name, e.Value)
	case !schema.HoldsStats(m):
		if top == "triggers" || depth == 2 && top == "sides" || schema.NamesStats(m) || depth == 2 && top == "defaults" {
			n.Mention(e.Key)
		}
		return true
	case e.Key == "like":
		n.Creature(e.Value.Text)
	}
	return n.words[name] && !e.Value.Unusable()
}
