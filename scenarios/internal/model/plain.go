package model

import (
	"errors"
	"strings"
	"unicode"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/formula"
)

// Plain returns a copy of n in which each formula stands alone, with the text of those under it written in.
func (b *Builder) Plain(n *tree.Node) *tree.Node { return b.plain(n, nil) }

func (b *Builder) plain(n, owner *tree.Node) *tree.Node {
	if n.Kind == tree.Map {
		m := tree.NewMap(n.Pos, false)
		m.Origin, m.Data = n.Origin, n.Data
		for _, e := range n.Entries() {
			value := b.plain(b.underRules(e.Key, e.Value), n)
			if schema.HoldsCells(n) && value.Unusable() && e.Key != tree.Unreadable {
				value = &tree.Node{Origin: &tree.Origin{Printed: "what cannot be read: " + value.Origin.Problem}}
			}
			m.Add(e.Key, e.Pos, value)
		}
		return m
	}
	flat := *n
	flat.Under, flat.Items = nil, nil
	for _, item := range n.Items {
		flat.Items = append(flat.Items, b.plain(item, nil))
	}
	if n.Under != nil && !b.OwnsPrevious(owner, b.Root.Get("defaults", "creature")) {
		timing, body := b.spelt(n, owner)
		flat.Text, flat.Quoted = timing+body, false
	}
	return &flat
}

// maxSpelt bounds a formula's text, which doubles with each layer that says previous twice.
const maxSpelt = 1 << 20

// spelt returns the once or each of n's formula, and the rest with previous written out.
func (b *Builder) spelt(n, owner *tree.Node) (timing, body string) {
	body = n.Text
	if first, rest, _ := strings.Cut(body, " "); strings.EqualFold(first, "once") || strings.EqualFold(first, "each") {
		timing, body = first+" ", rest
	}
	if n.Under == nil {
		return timing, body
	}
	inherited, earlier := b.spelt(n.Under, owner)
	if timing == "" {
		timing = inherited
	}
	if b.isText(n.Under, owner) {
		earlier = `"` + earlier + `"`
	}
	if len(earlier)*strings.Count(body, schema.Previous) > maxSpelt {
		b.Faults.Add(n.Pos, "with each previous written out, this formula is too long to show; put the earlier part in a term")
		return timing, body
	}
	return timing, replaceName(body, schema.Previous, "("+earlier+")")
}

// isText reports whether n is a value that stands for its own words.
func (b *Builder) isText(n, owner *tree.Node) bool {
	if schema.Expr(n) == nil || n.Stacks {
		return false
	}
	v, ok := formula.Bind(schema.Expr(n), &namesOnly{b.Root, owner}).Constant()
	return ok && v.Kind() == formula.Text && strings.EqualFold(v.String(), n.Text)
}

// namesOnly is a scope that knows which names exist and nothing of what they mean.
type namesOnly struct{ root, owner *tree.Node }

func (s *namesOnly) Defines(word string) bool {
	return s.owner.Get(word) != nil || s.root.Get("terms", word) != nil ||
		s.root.Get("defaults", "creature", word) != nil || s.root.Get("defaults", "weapon", word) != nil
}

func (*namesOnly) Name(string) (formula.Meaning, error) {
	return formula.Meaning{}, errors.ErrUnsupported
}

func (*namesOnly) Table(string) (*formula.Table, error) { return nil, errors.ErrUnsupported }

// replaceName replaces each mention of name in a formula, outside quotes.
func replaceName(source, name, with string) string {
	var out strings.Builder
	start, quoted := 0, false
	for i, r := range source + " " {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '.' {
			continue
		}
		if word := source[start:i]; word == name && !quoted {
			out.WriteString(with)
		} else {
			out.WriteString(word)
		}
		if start = i + len(string(r)); i < len(source) {
			out.WriteRune(r)
		}
		quoted = quoted != strings.ContainsRune(`"“”`, r)
	}
	return out.String()
}
