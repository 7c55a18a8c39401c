package scenarios

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

func (f *File) finder(v *variant) schema.Finder {
	return schema.Finder{Root: v.Root, Options: f.options, Matchup: true}
}

// Expand returns a setting for each path that pattern matches, with its present value, or "" if it has none.
// In the pattern, * stands for every name at its place, as in weapons.*.bonus.
func (f *File) Expand(pattern string, settings ...Setting) ([]Setting, error) {
	pattern = text.Squeeze(text.Clean(pattern))
	return build(f, settings, true, func(v *variant) (all []Setting) {
		if choice, ok := f.options.Get(pattern).Find(v.picks[pattern]); ok {
			return []Setting{{Key: pattern, Value: choice.Key}}
		}
		finder := f.finder(v)
		finder.Stars = true
		paths, err := finder.Find(pattern)
		if err != nil {
			v.Faults.Add(fault.Pos{}, "%s: %v", pattern, err)
		}
		for _, path := range paths {
			s := Setting{Key: pattern, Value: v.present(path)}
			if strings.Contains(pattern, "*") {
				s.Key = path.String()
			}
			all = append(all, s)
		}
		return all
	})
}

// present is the value that path has in effect, which may come from the defaults or a bestiary entry.
func (v *variant) present(path schema.Path) string {
	keys, n := path.Keys, v.Root
	switch {
	case path.Matchup && keys[0] == "range":
		n = v.roles.Changes
	case path.Matchup && keys[0] == "weapon":
		n, keys = v.Wielded(v.roles, v.Stats(v.Role(v.roles, "attacker").Value)), keys[1:]
	case path.Matchup:
		n, keys = v.Stats(v.Role(v.roles, keys[0]).Value), keys[1:]
	case keys[0] == "weapons" && len(keys) > 2:
		n, keys = v.Fields(&tree.Node{Kind: tree.Scalar, Text: keys[1]}), keys[2:]
	case keys[0] == "creatures" && len(keys) > 2:
		n, keys = v.Stats(model.Like(&tree.Node{Kind: tree.Scalar, Text: keys[1]})), keys[2:]
	case keys[0] == "sides" && len(keys) > 3:
		n, keys = v.Stats(n.Get(keys[:3]...)), keys[3:]
	case keys[0] == "sides" && len(keys) == 3 && n.Get(keys...) == nil:
		keys = []string{"defaults", "side", keys[2]}
	}
	if n = n.Get(keys...); n == nil {
		return ""
	}
	if n = v.Plain(n); n.Kind == tree.Scalar {
		return n.Text
	}
	return tree.Flow(n)
}

// A Control is a setting that a form can offer: an option with its choices, or a plain number.
type Control struct {
	Key, Value string
	// Choices is empty for a number.
	Choices []string
}

// Controls returns the options, then each group's count and those of its own stats that are plain numbers.
func (f *File) Controls(settings ...Setting) []Control {
	v := f.variant(settings, new(tree.Faults), true)
	var all []Control
	for _, e := range f.options.Entries() {
		choice, _ := e.Value.Find(v.picks[e.Key])
		all = append(all, Control{Key: e.Key, Value: choice.Key, Choices: e.Value.Keys()})
	}
	for _, side := range v.Root.Get("sides").Entries() {
		for _, group := range side.Value.Entries() {
			if group.Value.Kind != tree.Map {
				continue
			}
			stats := v.Stats(group.Value)
			if stats.Get("count") == nil {
				all = append(all, Control{Key: group.Key + ".count", Value: "1"})
			}
			for _, e := range stats.Entries() {
				own := group.Value.Get(e.Key) != nil || slices.Contains([]string{"count", "hp"}, e.Key)
				if own && schema.Expr(e.Value) != nil && number(e.Value.Text) != nil {
					all = append(all, Control{Key: group.Key + "." + e.Key, Value: e.Value.Text})
				}
			}
		}
	}
	return all
}

// Numbers returns the path of each number that a rule reads of the first side or of one of its groups, less those
// that are only a bundled file's working.
func (f *File) Numbers(settings ...Setting) ([]string, error) {
	return build(f, settings, false, func(v *variant) []string { return v.Numbers(f.reader.isUsers) })
}

// IsOption reports whether a key is one of the file's options.
func (f *File) IsOption(key string) bool { return f.options.Get(key) != nil }
