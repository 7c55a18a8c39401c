package scenarios

import (
	"strings"
	"unicode/utf8"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// A Setting picks an option's choice, or gives a value to a dotted path. The value is a formula or text as
// it stands, or a YAML list or map if it starts with a bracket.
type Setting struct {
	Key, Value string

	// A setting from a file keeps its place there, for as long as Key and Value are not changed.
	keyPos fault.Pos
	node   *tree.Node
	was    [2]string
	// leftOut counts the creatures that the whole bestiary lacks, on the first value of an axis that stands for it.
	leftOut int
}

// ParseSetting reads "key=value".
func ParseSetting(typed string) (Setting, error) {
	key, value, found := strings.Cut(text.Clean(typed), "=")
	s := Setting{Key: text.Squeeze(key), Value: strings.TrimSpace(value)}
	if !found || s.Key == "" || s.Value == "" {
		return Setting{}, fault.New("a setting is a name, = and a value, as in orcs.count=4, but this one is %q", text.Brief(typed))
	}
	return s, nil
}

func fileSetting(e tree.Entry, value *tree.Node) Setting {
	s := Setting{Key: e.Key, Value: value.Text, keyPos: e.Pos, node: value}
	if value.Kind != tree.Scalar {
		s.Value = tree.Flow(value)
	}
	s.was = [2]string{s.Key, s.Value}
	return s
}

// placed gives a typed setting a line of its own to point at.
func (s Setting) placed() Setting {
	if s.was == [2]string{s.Key, s.Value} && s.node != nil {
		return s
	}
	s.Key, s.Value, s.was = text.Squeeze(text.Clean(s.Key)), strings.TrimSpace(text.Clean(s.Value)), [2]string{}
	s.keyPos = fault.Pos{File: &fault.File{Text: s.Key + "=" + s.Value}, Line: 1, Col: 1}
	s.node = &tree.Node{Kind: tree.Scalar, Pos: s.keyPos, Text: s.Value}
	s.node.Pos.Col += utf8.RuneCountInString(s.Key) + 1
	if inner, ok := unquote(s.Value); ok {
		s.node.Text, s.node.Quoted = inner, true
	} else if s.Value == "null" {
		s.node.Kind, s.node.Text = tree.Empty, ""
	}
	return s
}

// unquote takes the quotes off a value that is one quoted text, as YAML would.
func unquote(s string) (string, bool) {
	for _, q := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		inner, opens := strings.CutPrefix(s, q[0])
		if inner, closes := strings.CutSuffix(inner, q[1]); opens && closes && !strings.Contains(inner, q[1]) {
			return strings.TrimSpace(inner), true
		}
	}
	return s, false
}

// word is a placed setting's value taken as a name.
func (s Setting) word() *tree.Node {
	if s.node.Kind == tree.Scalar {
		return s.node
	}
	return &tree.Node{Kind: tree.Scalar, Pos: s.node.Pos, Text: s.Value}
}

// parsed is a placed setting's value. One that was typed is a list or a map if it starts with a bracket.
func (s Setting) parsed() (*tree.Node, error) {
	if typed := s.was == [2]string{}; typed && (strings.HasPrefix(s.Value, "[") || strings.HasPrefix(s.Value, "{")) {
		return tree.Parse(&fault.File{Text: s.Value})
	}
	return s.node, nil
}

// patch turns a placed setting into a tree to merge. It is nil after a fault.
func (s Setting) patch(finder schema.Finder, c *schema.Checker) (patch *tree.Node, ofMatchup bool) {
	paths, err := finder.Find(s.Key)
	if err != nil {
		c.Faults.Add(s.keyPos, "%v", err)
		return nil, false
	}
	value := s.node
	if !paths[0].TakesText() {
		if value, err = s.parsed(); err != nil {
			c.Faults.Join(err)
			return nil, false
		}
	}
	return c.Patch(paths[0], s.keyPos, value), paths[0].Matchup
}
