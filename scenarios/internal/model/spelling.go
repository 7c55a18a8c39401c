package model

import (
	"slices"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// quotedText finds text in a formula, with the test for equality that comes before it, if any.
var quotedText = text.Pattern(`(=\s*)?["“]([^"“”]+)["”]`)

// Misspelt warns of text that the user's formulas compare with, if the rules have nothing that it could
// equal but do have something close to it.
func (b *Builder) Misspelt(users func(fault.Pos) bool) (warnings []*fault.Fault) {
	type comparison struct {
		word string
		pos  fault.Pos
	}
	var compared []comparison
	known, roots := set(slices.Concat(schema.Kinds, schema.Targets, schema.Tactics)), append([]*tree.Node{b.Root}, b.Also...)
	for _, root := range roots {
		root.Walk(func(n *tree.Node) {
			if schema.Expr(n) == nil {
				return
			}
			for _, found := range quotedText().FindAllStringSubmatch(n.Text, -1) {
				if c := (comparison{found[2], n.Pos}); found[1] == "" || !users(n.Pos) {
					known[formula.Fold(c.word)] = true
				} else {
					compared = append(compared, c)
				}
			}
		})
	}
	if compared == nil {
		return nil
	}
	for _, root := range roots {
		root.Walk(func(n *tree.Node) {
			for _, word := range append(n.Keys(), n.Text) {
				known[formula.Fold(word)] = true
			}
		})
	}
	tried := map[string]bool{}
	for _, c := range compared {
		word := formula.Fold(c.word)
		if known[word] || tried[word] || len(tried) > tree.MaxFaults {
			continue
		}
		tried[word] = true
		if hint := near(word, known); hint != "" {
			warnings = append(warnings, fault.At(c.pos, "nothing in these rules is %q, so the comparison never finds it%s", text.Brief(c.word), hint))
		}
	}
	return warnings
}
