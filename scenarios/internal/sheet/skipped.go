package sheet

import (
	"regexp"
	"strconv"

	"github.com/yuin/goldmark/ast"

	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
)

// A skipped is a block of Markdown that is not read, since it may be an example and its markup may be any.
type skipped struct {
	kind ast.NodeKind
	pos  fault.Pos
	text []byte
}

var (
	// namesDefence finds a word that a stat block has, and namesDamage one that a list of weapons has.
	namesDefence = text.Pattern(`(?i)\b(?:a?ac|hd|hp|hit.?dice|hit.?points|armou?r.?class)\b`)
	namesDamage  = text.Pattern(`(?i)\b(?:damage|dmg)\b`)
)

// skip notes a block of code or HTML. A comment is plainly not meant to be read.
func (p *page) skip(block ast.Node) {
	if html, ok := block.(*ast.HTMLBlock); block.Lines().Len() == 0 || ok && html.HTMLBlockType == ast.HTMLBlockType2 {
		return
	}
	p.skipped = append(p.skipped, skipped{block.Kind(), p.at("", block.Lines().At(0).Start).pos, block.Lines().Value(p.source)})
}

// losses tells of the blocks that have one of some words: the first of each kind, which counts the others.
func losses(blocks []skipped, words func() *regexp.Regexp) (all []error) {
	for _, k := range []struct {
		kind       ast.NodeKind
		what, cure string
	}{
		{ast.KindFencedCodeBlock, "in a code fence", "remove the fence's lines above and below them"},
		{ast.KindCodeBlock, "that are indented as code", "remove the spaces that start their lines"},
		{ast.KindHTMLBlock, "in HTML", "remove the tags, or paste a table from your browser into a spreadsheet"},
	} {
		var found []fault.Pos
		for _, b := range blocks {
			if b.kind == k.kind && words().Match(b.text) {
				found = append(found, b.pos)
			}
		}
		others := ""
		if len(found) > 1 {
			others = " (this is the first of " + strconv.Itoa(len(found)) + " places)"
		}
		if len(found) > 0 {
			all = append(all, fault.At(found[0], "stats %s are not read%s; to use them, %s; if they are only an example, put them between <!-- and -->", k.what, others, k.cure))
		}
	}
	return all
}
