package schema

import (
	"slices"
	"strings"
	"unicode"

	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A Checker turns what a user wrote into patches. It records each fault and goes on with the rest.
type Checker struct {
	Faults *tree.Faults
	// Sheet loads the spreadsheet that ref names. Of is "creature", "weapon" or, for a table, "key". It is nil after a fault.
	Sheet func(ref *tree.Node, of string) *tree.Node

	cells map[string]*formula.Expr
}

// File checks the keys of one file, leaving out [LayerKeys].
func (c *Checker) File(n *tree.Node) *tree.Node {
	return c.mapping(file, c.undot(n), "")
}

// undot lets a file say attack.hit at the top, as the manual's list of keys does.
func (c *Checker) undot(n *tree.Node) *tree.Node {
	var editor tree.Editor
	root := tree.NewMap(n.Pos, false)
	for _, e := range n.Entries() {
		path := strings.Split(e.Key, ".")
		if slices.Contains(LayerKeys, e.Key) {
			continue
		}
		if len(path) > tree.MaxDepth || file.key(path[0]) == nil || file.key(path[0]).keys == nil {
			path = []string{e.Key}
		}
		value := e.Value
		for _, key := range slices.Backward(path) {
			outer := tree.NewMap(e.Pos, false)
			outer.Add(key, e.Pos, value)
			value = outer
		}
		if overlaps(root, value) {
			c.Faults.Add(e.Pos, "%s gives a key that this file has given already; remove one", e.Key)
		}
		root = editor.Merge(root, value)
	}
	return root
}

func overlaps(a, b *tree.Node) bool {
	if a == nil || a.Kind != tree.Map || b.Kind != tree.Map {
		return a != nil && a.Kind != tree.Empty
	}
	return slices.ContainsFunc(b.Entries(), func(e tree.Entry) bool { return overlaps(a.Get(e.Key), e.Value) })
}

// check returns n as it is to be merged, or nil if it is of no use. Messages call it label.
func (c *Checker) check(s *shape, n *tree.Node, label string) *tree.Node {
	if s.removable && (n.Kind == tree.Empty && !s.bare || strings.EqualFold(n.Text, "off")) {
		return &tree.Node{Pos: n.Pos, Text: "off"}
	}
	if n.Origin != nil && len(n.Origin.ByArmourClass) > 0 {
		n = c.eachWay(s, n, label)
	}
	if n.Text == tree.Reported || n.Origin != nil && n.Origin.Problem != "" {
		return n
	}
	switch s.kind {
	case kindMap:
		return c.mapping(s, n, label)
	case kindSetting:
		return n
	case kindList:
		return c.list(s, n, label)
	case kindCarried:
		if n.Origin != nil && n.Origin.Cell != "" {
			return c.carriedCell(n, label)
		}
		return c.carried(n, label, false)
	case kindMember:
		if n.Kind == tree.Scalar {
			return c.scalar(aValue, n, label)
		}
		return c.mapping(creature, n, label)
	case kindRow:
		if n.Kind == tree.Map {
			return c.mapping(row, n, label)
		}
		return c.entry(row, aValue, n, label)
	case kindSheet:
		if n.Kind == tree.Scalar {
			if n = c.Sheet(n, s.noun); n == nil {
				return nil
			}
		}
		return c.mapping(s, n, label)
	}
	return c.scalar(s, n, label)
}

// eachWay returns an armour class with its other values checked.
func (c *Checker) eachWay(s *shape, n *tree.Node, label string) *tree.Node {
	checked, origin := *n, *n.Origin
	checked.Origin, origin.ByArmourClass = &origin, map[string]*tree.Node{}
	for way, value := range n.Origin.ByArmourClass {
		origin.ByArmourClass[way] = c.check(s, value, label)
	}
	return &checked
}

// entry checks a value of a map. Only a table may leave one empty.
func (c *Checker) entry(parent, s *shape, n *tree.Node, label string) *tree.Node {
	if parent == row && (n.Kind == tree.Empty || !n.Quoted && slices.Contains([]string{"-", "–", "—"}, n.Text)) {
		return &tree.Node{Pos: n.Pos, Origin: n.Origin}
	}
	return c.check(s, n, label)
}

func (c *Checker) mapping(s *shape, n *tree.Node, label string) *tree.Node {
	if n.Kind != tree.Map && n.Kind != tree.Empty {
		c.notMap(s, n, label)
		return nil
	}
	m := s.newMap(n.Pos)
	m.Whole, m.Origin = n.Whole, n.Origin
	m.Grow(len(n.Entries()))
	for _, e := range n.Entries() {
		name, inner := c.shapeOf(s, e, label)
		if inner == nil {
			continue
		}
		value := c.entry(s, inner, e.Value, childLabel(s, label, name, e.Value))
		if value == nil {
			continue
		}
		if earlier, added := m.Add(name, e.Pos, value); !added && name == e.Key {
			c.Faults.Add(e.Pos, "%s is given twice (as %s on line %d), since capitals make no difference here; remove or rename one", name, earlier.Key, earlier.Pos.Line)
		}
	}
	return m
}

func (c *Checker) notMap(s *shape, n *tree.Node, label string) {
	switch {
	case s == table:
		c.Faults.Add(n.Pos, "%s needs a key for each value, as in {1: 0, 2-3: 1}, or the name of a spreadsheet", label)
	case n.Kind == tree.List:
		c.Faults.Add(n.Pos, "%s holds names with values, not a list; leave out the dashes or square brackets, as in %s", label, s.example)
	case strings.Contains(n.Text, ":"):
		c.Faults.Add(n.Pos, "%s holds names with values; put a space after each colon, as in %s", label, s.example)
	default:
		c.Faults.Add(n.Pos, "%s holds names with values, as in %s, but here it is just %s", label, s.example, text.Brief(n.Text))
	}
}

// childLabel is how messages name an entry: as the shortest setting that would reach it.
func childLabel(parent *shape, label, name string, value *tree.Node) string {
	switch {
	case label == "", parent == side && value.Kind != tree.Scalar, parent == file.key("terms"):
		return name
	case parent == table:
		return strings.TrimPrefix(label, "tables.") + "[" + name + "]"
	case parent == row:
		return strings.TrimSuffix(label, "]") + ", " + name + "]"
	}
	return label + "." + name
}

// shapeOf finds the shape of an entry. A misspelt key is read as the one meant, to find the faults inside it too.
func (c *Checker) shapeOf(s *shape, e tree.Entry, label string) (name string, inner *shape) {
	if inner = s.key(e.Key); inner != nil {
		return e.Key, inner
	}
	if before, after, found := strings.Cut(e.Key, ":"); found && e.Value.Kind == tree.Empty && !s.folded {
		c.Faults.Add(e.Pos, "put a space after the colon: %s: %s", before, after)
		return "", nil
	}
	if s.each == nil {
		return c.unknownKey(s, e, label)
	}
	if lower := strings.ToLower(e.Key); s.key(lower) != nil {
		c.Faults.Add(e.Pos, "write %s in small letters: %s", e.Key, lower)
		return lower, s.key(lower)
	}
	if (s.noun == "term" || s.noun == "table" || s.noun == "roll") && !IsName(e.Key) {
		c.Faults.Add(e.Pos, "a formula could not mention a %s called %s; use letters, digits and _, starting with a letter", s.noun, text.Brief(e.Key))
	}
	if s.open && s.keys != nil && strings.Contains(e.Key, ".") {
		before, after, _ := strings.Cut(e.Key, ".")
		c.Faults.Add(e.Pos, "a %s's name cannot have a dot in it; if %s is a part of %s, write %[3]s: {%[2]s: ...}", s.noun, after, before)
		return "", nil
	}
	return e.Key, s.each
}

func (c *Checker) unknownKey(s *shape, e tree.Entry, label string) (string, *shape) {
	known, owner := s.keyNames(), label
	if s == file {
		known, owner = append(known, LayerKeys...), "a file"
	}
	hint := fault.Suggest(e.Key, known, "its keys are")
	meant := strings.TrimSuffix(strings.TrimPrefix(hint, " (did you mean "), "?)")
	if home := homeOf(e.Key); s == file && home != "" {
		hint, meant = "; if it belongs to "+home+", indent it under that", ""
	} else if s == file && strings.Contains(e.Key, ".") {
		hint, meant = "; a path like this one goes under set", ""
	} else if s != file && meant == hint && file.key(e.Key) != nil {
		hint = "; if it is the file's own " + e.Key + ", move it to the start of the line"
	}
	c.Faults.Add(e.Pos, "%s has no key %s%s", owner, text.Brief(e.Key), hint)
	return meant, s.key(meant)
}

// homeOf names the top-level key that has a key called name.
func homeOf(name string) string {
	for _, k := range file.keys {
		if k.shape.key(name) != nil && k.name != "defaults" {
			return k.name
		}
	}
	return ""
}

// IsName reports whether a formula can mention s.
func IsName(s string) bool {
	for i, r := range s {
		if !unicode.IsLetter(r) && r != '_' && (i == 0 || !unicode.IsDigit(r) && !unicode.IsMark(r)) {
			return false
		}
	}
	return s != ""
}

func (c *Checker) list(s *shape, n *tree.Node, label string) *tree.Node {
	list := &tree.Node{Kind: tree.List, Pos: n.Pos, Adds: s.adds}
	for _, item := range n.Elements() {
		if item = c.check(s.each, item, label); item != nil {
			list.Items = append(list.Items, item)
		}
	}
	return list
}
