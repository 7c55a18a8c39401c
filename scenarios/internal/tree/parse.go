package tree

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
)

// Limits on one YAML file. An alias counts as all that it stands for.
const (
	MaxValues = 100_000
	MaxDepth  = 32
	// BytesPerValue is how much text costs as much as one more value.
	BytesPerValue = 16
)

// Parse reads a file's YAML. It may return a tree with faults; the tree is nil if the file is not YAML at all.
func Parse(file *fault.File) (*Node, error) {
	p := parser{file: file, open: map[*yaml.Node]bool{}, bangs: map[[2]int]bool{}}
	root := p.parse()
	return root, p.faults.Err()
}

type parser struct {
	file   *fault.File
	faults Faults
	lines  []string
	values int
	// open has the anchored values being read, to catch one that holds an alias of itself.
	open map[*yaml.Node]bool
	// bangs has the line and column of each ! that stands alone.
	bangs   map[[2]int]bool
	refused bool
}

func (p *parser) at(line, col int) fault.Pos { return fault.Pos{File: p.file, Line: line, Col: col} }

func (p *parser) parse() *Node {
	if !p.withinLimits() {
		return nil
	}
	p.lines = strings.Split(p.file.Text, "\n")
	if !p.tidy() {
		return nil
	}
	docs, err := decode(p.lines)
	switch {
	case err != nil:
		p.explain(err)
		return nil
	case len(docs) == 0:
		return &Node{Pos: p.at(0, 0)}
	case len(docs) > 1:
		p.faults.Add(p.at(docs[1].Line, 0), "a second document starts here, and it would not be read; remove the --- line above it, or make it a file of its own")
	}
	if root := p.node(docs[0], 0); !p.refused {
		return root
	}
	return nil
}

// withinLimits counts roughly, before the YAML library spends memory on each value.
func (p *parser) withinLimits() bool {
	separators := 0
	for _, s := range []string{",", "[", "{", "\n", "- ", "? "} {
		separators += strings.Count(p.file.Text, s)
	}
	if max(separators, strings.Count(p.file.Text, ":")) > MaxValues {
		p.tooMany(p.at(0, 0))
	}
	return !p.refused
}

func (p *parser) tooMany(pos fault.Pos) {
	p.refuse(pos, "the file has more than %d lines or values, counting all that its aliases (*name) stand for", MaxValues)
}

func (p *parser) tooDeep(pos fault.Pos) {
	p.refuse(pos, "lists and maps are nested more than %d deep; look for a bracket that is never closed", MaxDepth)
}

func (p *parser) refuse(pos fault.Pos, format string, args ...any) {
	if !p.refused {
		p.faults.Add(pos, format, args...)
	}
	p.refused = true
}

// decode returns the first two documents that are not empty.
func decode(lines []string) ([]*yaml.Node, error) {
	var docs []*yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines, "\n")))
	for len(docs) < 2 {
		var doc yaml.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(doc.Content) > 0 && !isNull(doc.Content[0]) {
			docs = append(docs, doc.Content[0])
		}
	}
	return docs, nil
}

func isNull(y *yaml.Node) bool { return y.Kind == yaml.ScalarNode && y.Tag == "!!null" }

func (p *parser) node(y *yaml.Node, depth int) *Node {
	pos := p.at(y.Line, y.Column)
	// An alias of a long formula costs as much as the formula.
	if p.values += 1 + len(y.Value)/BytesPerValue; p.values > MaxValues {
		p.tooMany(pos)
	}
	if depth > MaxDepth {
		p.tooDeep(pos)
	}
	if p.open[y] {
		p.refuse(pos, "&%s contains *%[1]s, so it would never end", y.Anchor)
	}
	if p.refused {
		return &Node{Pos: pos}
	}
	if y.Anchor != "" {
		p.open[y] = true
		defer delete(p.open, y)
	}
	if p.tagged(y) {
		p.faults.Add(pos, "a value cannot start with !; in a formula write not, and put text in quotes")
		return placeholder(pos)
	}
	switch y.Kind {
	case yaml.AliasNode:
		return p.node(y.Alias, depth)
	case yaml.MappingNode:
		return p.mapping(y, depth)
	case yaml.SequenceNode:
		list := &Node{Kind: List, Pos: pos}
		for i := 0; i < len(y.Content); i++ {
			item, last := p.element(y, i, depth)
			list.Items, i = append(list.Items, item), last
		}
		return list
	}
	return scalar(y, pos)
}

// tagged also looks at the text, since the library drops a lone ! without a trace.
func (p *parser) tagged(y *yaml.Node) bool {
	if y.Style&yaml.TaggedStyle != 0 {
		return y.Tag != "!!str" && y.Tag != "!!int" && y.Tag != "!!float" && y.Tag != "!!bool"
	}
	return y.Kind == yaml.ScalarNode && p.bangs[[2]int{y.Line, y.Column}]
}

// placeholder stands for a value that has been reported already.
func placeholder(pos fault.Pos) *Node { return &Node{Kind: Scalar, Pos: pos, Text: Reported} }

// Reported is the text of a scalar that stands for one that could not be read.
const Reported = "\x00"

func scalar(y *yaml.Node, pos fault.Pos) *Node {
	if isNull(y) {
		return &Node{Pos: pos}
	}
	n := &Node{Kind: Scalar, Pos: pos, Text: strings.TrimSpace(text.Clean(y.Value))}
	n.Quoted = y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
	if c := y.LineComment; y.Style == 0 && len(c) > 1 && c[1] != ' ' {
		n.Origin = &Origin{Comment: c[1:]}
	}
	return n
}

// element reads parent.Content[i]. If commas have cut it apart, last is the index of its last piece.
func (p *parser) element(parent *yaml.Node, i, depth int) (n *Node, last int) {
	y := parent.Content[i]
	if parent.Style&yaml.FlowStyle == 0 || y.Kind != yaml.ScalarNode || y.Style != 0 {
		return p.node(y, depth+1), i
	}
	whole := y.Value
	step := 1
	if parent.Kind == yaml.MappingNode {
		step = 2
	}
	open := parentheses(whole)
	for last = i; last+step < len(parent.Content); last += step {
		piece := parent.Content[last+1]
		bare := step == 1 || isNull(parent.Content[last+2]) && parent.Content[last+2].Value == ""
		decimal := step == 2 && last == i && isDigits(piece.Value) && piece.Column == y.Column+len(y.Value)+1
		if !bare || open <= 0 && !decimal {
			break
		}
		if decimal {
			p.faults.Add(p.at(y.Line, y.Column), "the comma in %s,%s ends the value; write %[1]s.%[2]s for a fraction, or leave the comma out", y.Value, piece.Value)
			return placeholder(p.at(y.Line, y.Column)), last + step
		}
		whole, open = text.Brief(whole+", "+piece.Value), open+parentheses(piece.Value)
	}
	if last == i {
		return p.node(y, depth+1), i
	}
	p.faults.Add(p.at(y.Line, y.Column), "inside {...} or [...] a comma ends the value; put quotes around it: %s", quote(whole))
	return placeholder(p.at(y.Line, y.Column)), last
}

func parentheses(s string) int { return strings.Count(s, "(") - strings.Count(s, ")") }

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func (p *parser) mapping(y *yaml.Node, depth int) *Node {
	m := NewMap(p.at(y.Line, y.Column), false)
	var merged []*Node
	for i := 0; i+1 < len(y.Content); i++ {
		key := y.Content[i]
		pos := p.at(key.Line, key.Column)
		var value *Node
		value, i = p.element(y, i+1, depth)
		switch name := text.Squeeze(text.Clean(key.Value)); {
		case key.Tag == "!!merge":
			merged = append(merged, value.Elements()...)
		case key.Kind != yaml.ScalarNode || name == "" || p.tagged(key):
			p.faults.Add(pos, "a name is needed before this colon; if it starts with a bracket, * or !, put quotes around it")
		default:
			if earlier, added := m.Add(name, pos, value); !added {
				p.faults.Add(pos, "%s is given twice (first on line %d); remove or rename one", text.Brief(name), earlier.Pos.Line)
			}
		}
	}
	for _, other := range merged {
		if other.Kind != Map {
			p.faults.Add(other.Pos, "<< copies the keys of a map, as in <<: *orc, but this is not a map")
		}
		for _, e := range other.Entries() {
			m.Add(e.Key, e.Pos, e.Value)
		}
	}
	return m
}
