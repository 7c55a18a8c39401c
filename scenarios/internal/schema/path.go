package schema

import (
	"fmt"
	"slices"
	"strings"

	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A Path leads from the root of a file to one value, or from a matchup to one of its own.
type Path struct {
	// Keys are spelt as the file spells them.
	Keys []string
	// Matchup is true of a path that starts with attacker, defender, weapon or range.
	Matchup bool
	// shapes has the shape of the root and of each key's value.
	shapes []*shape
}

func (p Path) last() *shape { return p.shapes[len(p.shapes)-1] }

func (p Path) with(key string, s *shape) Path {
	return Path{Keys: append(slices.Clip(p.Keys), key), Matchup: p.Matchup, shapes: append(slices.Clip(p.shapes), s)}
}

// String is the shortest setting that reaches the value.
func (p Path) String() string {
	keys := p.Keys
	if len(keys) > 3 && keys[0] == "sides" {
		keys = keys[2:]
	} else if len(keys) == 2 && keys[0] == "terms" {
		keys = keys[1:]
	}
	return strings.Join(keys, ".")
}

// A Finder follows paths through the layers merged so far.
type Finder struct {
	Root *tree.Node
	// Options are named only in suggestions.
	Options *tree.Node
	// Matchup lets a path start with attacker, defender, weapon or range.
	Matchup bool
	// Stars lets * stand for every name at its place.
	Stars bool
}

// Find returns what path leads to: one value, unless it has stars. Its error is a sentence with no place.
func (f Finder) Find(path string) ([]Path, error) {
	head, rest, _ := strings.Cut(path, ".")
	root := Path{shapes: []*shape{file}}
	terms := root.with("terms", file.key("terms"))
	sides := root.with("sides", file.key("sides"))
	switch {
	case slices.Contains(LayerKeys, head):
		return nil, fmt.Errorf("%s cannot be changed by a setting; change it in the file", head)
	case f.Root.Get("terms", path) != nil:
		return f.follow(terms, path)
	case f.Matchup && matchup.key(head) != nil:
		return f.follow(Path{Matchup: true, shapes: []*shape{matchup}}, path)
	case head == "*" && f.Stars:
		return f.follow(sides, "*.*."+rest)
	}
	for _, e := range f.Root.Get("sides").Entries() {
		if name, _, ok := longest(e.Value, path); ok && e.Value.Get(name).Kind == tree.Map {
			if found, err := f.follow(sides.with(e.Key, side), path); err == nil || file.key(head) == nil {
				return found, err
			}
		}
	}
	if _, _, ok := longest(f.Root.Get("sides"), path); ok && !slices.Contains(Reserved, head) {
		if found, err := f.follow(sides, path); err == nil || file.key(head) == nil {
			return found, err
		}
	}
	if file.key(head) != nil {
		return f.follow(root, path)
	}
	return nil, f.unknown(path, head)
}

func (f Finder) unknown(path, head string) error {
	if matchup.key(head) != nil {
		return fmt.Errorf("%s is a setting for tables, which pit one attacker against one defender; for a fight, start the path with a group's name or with weapons", path)
	}
	for _, home := range []string{"weapons", "creatures", "triggers"} {
		if _, _, ok := longest(f.Root.Get(home), path); ok {
			return fmt.Errorf("no option, group, term or key is called %s (did you mean %s.%s?)", head, home, path)
		}
	}
	if f.Root.Get("terms", head) != nil {
		return fmt.Errorf("the term %s is one formula, so it has no part %s", head, path[len(head)+1:])
	}
	known := f.Options.Keys()
	groups := len(known)
	for _, side := range f.Root.Get("sides").Entries() {
		known = append(known, side.Value.Keys()...)
	}
	if owner := "defaults.creature"; f.Root.Get("defaults", "creature", path) != nil {
		if f.Matchup {
			owner = "attacker"
		} else if groups < len(known) {
			owner = known[groups]
		}
		return fmt.Errorf("%s is a stat, so say whose, as in %s.%[1]s", path, owner)
	}
	known = slices.Concat(known, f.Root.Get("terms").Keys(), Keys())
	if f.Matchup {
		known = append(known, matchup.keyNames()...)
	}
	return fmt.Errorf("no option, group, term or key is called %s%s", text.Brief(head), fault.Suggest(head, known, "there are"))
}

// longest finds the longest name in m that path starts with. Names may have dots in them.
func longest(m *tree.Node, path string) (name, rest string, ok bool) {
	for end, tries := len(path), 0; end > 0 && tries <= tree.MaxDepth; tries++ {
		if e, found := m.Find(path[:end]); found {
			return e.Key, path[min(end+1, len(path)):], true
		}
		end = strings.LastIndexByte(path[:end], '.')
	}
	return "", "", false
}

func (f Finder) follow(at Path, rest string) ([]Path, error) {
	if rest == "" {
		return []Path{at}, nil
	}
	s, here := at.last(), f.Root.Get(at.Keys...)
	head, tail, _ := strings.Cut(rest, ".")
	switch {
	case s.kind == kindMember && here != nil && here.Kind == tree.Map:
		s = creature
	case s.kind == kindRow && here != nil && here.Kind == tree.Map:
		s = row
	case s.kind == kindCarried:
		return nil, fmt.Errorf("%s is a list, which is set as a whole, as in %[1]s=[{name: sword, damage: d8}]", at)
	case s.kind != kindMap && s.kind != kindSheet:
		return nil, fmt.Errorf("%s is one value, so it has no part %s", at, text.Brief(rest))
	}
	at.shapes = append(slices.Clip(at.shapes[:len(at.shapes)-1]), s)
	if inner := s.key(head); inner != nil {
		return f.follow(at.with(head, inner), tail)
	}
	if s.each == nil {
		return nil, fmt.Errorf("%s has no key %s%s", at, text.Brief(head), fault.Suggest(head, s.keyNames(), "its keys are"))
	}
	if name, tail, ok := longest(here, rest); ok {
		return f.follow(at.with(name, s.each), tail)
	}
	if head == "*" && f.Stars {
		return f.followAll(at, here, tail)
	}
	return f.add(at, here, rest)
}

// followAll passes over the names that tail does not fit, unless it fits none.
func (f Finder) followAll(at Path, here *tree.Node, tail string) ([]Path, error) {
	var all []Path
	err := fmt.Errorf("%s is empty, so * stands for nothing", at)
	for _, name := range here.Keys() {
		var found []Path
		found, err = f.follow(at.with(name, at.last().each), tail)
		all = append(all, found...)
	}
	if len(all) > 0 {
		return all, nil
	}
	return nil, err
}

// add ends a path with a name that is not there yet, where that cannot be a slip that nothing would report.
func (f Finder) add(at Path, here *tree.Node, rest string) ([]Path, error) {
	s := at.last()
	head, tail, _ := strings.Cut(rest, ".")
	switch {
	case s.open && strings.HasSuffix(rest, "."):
		return nil, fmt.Errorf("%s.%s ends in a dot; leave it off", at, text.Brief(rest))
	case s.open && s.keys != nil && tail != "":
		return nil, fmt.Errorf("%s.%s is one value, so it has no part %s%s", at, head, tail, fault.Suggest(head, s.keyNames(), "the keys are"))
	case s.open && s.key(strings.ToLower(rest)) != nil:
		return nil, fmt.Errorf("write %s in small letters: %s", rest, strings.ToLower(rest))
	case s.open, s.each.removable && tail == "", s == side && f.Root.Get("defaults", "side", rest) != nil:
		return []Path{at.with(rest, s.each)}, nil
	}
	if owner := f.carrier(head); s.noun == "weapon" && owner != "" {
		return nil, fmt.Errorf("%s is written inside the weapons of %s, where no path reaches it; move it under the file's weapons, or set %[2]s.weapons as a whole", head, owner)
	}
	hint := fault.Suggest(head, here.Keys(), "there are")
	if at.Keys[0] == "tables" && len(at.Keys) > 1 {
		return nil, fmt.Errorf("%s has no %s %s%s", at, s.noun, text.Brief(head), hint)
	}
	return nil, fmt.Errorf("no %s is called %s%s", s.noun, text.Brief(head), hint)
}

// carrier names a group that has written the weapon in place.
func (f Finder) carrier(weapon string) (owner string) {
	for _, side := range f.Root.Get("sides").Entries() {
		for _, group := range side.Value.Entries() {
			group.Value.Get("weapons").Walk(func(n *tree.Node) {
				if n.Kind == tree.Map && formula.Fold(WeaponName(n)) == formula.Fold(weapon) {
					owner = group.Key
				}
			})
		}
	}
	return owner
}

// Patch checks value as what path leads to, and returns it in a tree from the root down, or nil.
// The keys of that tree are placed at pos.
func (c *Checker) Patch(path Path, pos fault.Pos, value *tree.Node) *tree.Node {
	n := c.entry(path.shapes[len(path.shapes)-2], path.last(), value, path.String())
	for i := len(path.Keys) - 1; i >= 0 && n != nil; i-- {
		outer := path.shapes[i].newMap(pos)
		outer.Add(path.Keys[i], pos, n)
		n = outer
	}
	return n
}

// TakesText reports whether a typed value for the path is a sentence, even if it starts with a bracket.
func (p Path) TakesText() bool { return p.last().kind == kindText && p.last().words == nil }
