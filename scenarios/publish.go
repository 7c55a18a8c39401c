package scenarios

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Publish returns one YAML file that stands alone and plays the same variants as set and axes do. It holds only
// the creatures, weapons, tables, terms and stats that those variants can reach, and no comment or path.
//
// The names in also count as reached. They are for what a question asks beyond the fight, such as a table's
// attacker, weapon or formula.
func (f *File) Publish(set []Setting, axes []Axis, also ...Setting) (string, error) {
	needs := model.NewNeeds()
	// An axis that is a plain path is layered last, so it can be written as it stands. The others become options.
	var optional, plain []Axis
	for _, axis := range axes {
		if f.options.Get(axis.Key) != nil || slices.ContainsFunc(axis.Values, Setting.namesSheet) {
			optional = append(optional, axis)
		} else {
			plain, also = append(plain, axis), slices.Concat(also, axis.Values)
		}
	}
	for _, s := range slices.Concat(set, also) {
		s.needCreature(needs)
	}
	for _, s := range also {
		s.mention(needs)
	}
	variants, err := Combine(optional)
	if err != nil {
		return "", err
	}
	roots := make([]*tree.Node, len(variants))
	for i, settings := range variants {
		if roots[i], err = build(f, slices.Concat(set, settings), true, (*variant).written); err != nil {
			return "", err
		}
	}
	for i, root := range needs.Trim(roots) {
		roots[i] = keepGuesses(root, f.options)
	}
	file, vary := shared(roots), tree.NewMap(f.pos, false)
	options := separateOptions(optional, roots)
	if !makesEach(file, options, roots) {
		options = oneOption(file, variants, roots)
	}
	for _, option := range options.Entries() {
		vary.Add(option.Key, f.pos, tree.NewList(option.Value.Keys()))
	}
	for _, axis := range plain {
		values := tree.NewList(nil)
		for _, s := range axis.Values {
			values.Items = append(values.Items, s.placed().value())
		}
		vary.Add(axis.Key, f.pos, values)
	}
	if len(optional) > 0 {
		file.Add("options", f.pos, options)
	}
	if len(axes) > 0 {
		file.Add("vary", f.pos, vary)
	}
	return tree.Block(file), nil
}

// namesSheet reports whether the value is the name of a spreadsheet, which a reader would not have.
func (s Setting) namesSheet() bool {
	table, isTable := strings.CutPrefix(s.Key, "tables.")
	whole := isTable && !strings.Contains(table, ".") || s.Key == "creatures" || s.Key == "weapons"
	return whole && s.placed().value().Kind == tree.Scalar
}

// value is a placed setting's value as a file would write it.
func (s Setting) value() *tree.Node {
	if n, err := s.parsed(); err == nil {
		return n
	}
	return s.node
}

// needCreature counts the bestiary entry that a setting names as needed.
func (s Setting) needCreature(needs *model.Needs) {
	if s.Key == "attacker" || s.Key == "defender" || strings.HasSuffix(s.Key, ".like") {
		needs.Creature(s.placed().word().Text)
	}
}

func (s Setting) mention(needs *model.Needs) {
	parts := strings.Split(s.Key, ".")
	for _, part := range parts {
		needs.Mention(part)
	}
	if parts[0] == "creatures" && len(parts) > 1 {
		needs.Creature(parts[1])
	}
	s.placed().value().Walk(func(n *tree.Node) {
		needs.Mention(n.Text)
		needs.Creature(n.Get("like").Word())
	})
}

// shared is what the trees of some variants have in common. The order of top-level keys makes no difference.
func shared(roots []*tree.Node) *tree.Node {
	file := tree.NewMap(roots[0].Pos, false)
	for _, key := range roots[0].Keys() {
		var values []*tree.Node
		for _, root := range roots {
			values = append(values, root.Get(key))
		}
		if value := tree.Shared(values); value != nil {
			file.Add(key, file.Pos, value)
		}
	}
	return file
}

// separateOptions makes each axis an option, whose choices hold what that axis changes in the first variant.
func separateOptions(axes []Axis, roots []*tree.Node) *tree.Node {
	options, stride := tree.NewMap(fault.Pos{}, false), len(roots)
	for _, axis := range axes {
		stride /= len(axis.Values)
		var along []*tree.Node
		for i := range axis.Values {
			along = append(along, roots[i*stride])
		}
		choices, base := tree.NewMap(fault.Pos{}, true), shared(along)
		for i, s := range axis.Values {
			addChoice(choices, Variant{s}, base, along[i])
		}
		name := axis.Key
		if slices.Contains(schema.Reserved, name) {
			name += " from"
		}
		options.Add(name, fault.Pos{}, choices)
	}
	return options
}

// makesEach reports whether the choices of options, in every combination, turn file into each of roots.
func makesEach(file, options *tree.Node, roots []*tree.Node) bool {
	for i, root := range roots {
		var editor tree.Editor
		made, stride := file, len(roots)
		for _, option := range options.Entries() {
			choices := option.Value.Entries()
			stride /= len(choices)
			made = editor.Merge(made, choices[i/stride%len(choices)].Value)
		}
		for _, key := range schema.Keys() {
			a, b := made.Get(key), root.Get(key)
			if (a == nil) != (b == nil) || a != nil && !a.Adds && tree.Flow(a) != tree.Flow(b) {
				return false
			}
		}
	}
	return true
}

// oneOption has a choice for each variant, for axes that affect one another.
func oneOption(file *tree.Node, variants []Variant, roots []*tree.Node) *tree.Node {
	options, choices := tree.NewMap(fault.Pos{}, false), tree.NewMap(fault.Pos{}, true)
	for i, v := range variants {
		addChoice(choices, v, file, roots[i])
	}
	options.Add("rules tested", fault.Pos{}, choices)
	return options
}

// addChoice adds the choice that turns base into root.
func addChoice(choices *tree.Node, v Variant, base, root *tree.Node) {
	var values []string
	for _, s := range v {
		value := s.Value
		if s.namesSheet() {
			value = path.Base(withSlashes(value))
		}
		if len(v) > 1 {
			value = s.Key + " " + value
		}
		values = append(values, value)
	}
	name := strings.Join(values, ", ")
	if choices.Get(name) != nil {
		name += " " + strconv.Itoa(len(choices.Entries())+1)
	}
	choices.Add(name, fault.Pos{}, cmp.Or(tree.Changes(base, root), tree.NewMap(fault.Pos{}, false)))
}
