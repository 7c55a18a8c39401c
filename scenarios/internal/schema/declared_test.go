package schema

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

func parse(t *testing.T, yaml string) *tree.Node {
	t.Helper()
	n, err := tree.Parse(&fault.File{Text: yaml})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

type asWritten struct{}

func (asWritten) Formula(n *tree.Node, _ bool) *formula.Expr { return Expr(n) }
func (asWritten) Text(n *tree.Node) string                   { return n.Text }

type price struct {
	Name  string
	Pos   fault.Pos
	Value *formula.Expr
}

type everyKind struct {
	Pace  int               `key:"pace" words:"slow,steady,fast"`
	Loud  bool              `key:"loud" words:"false,true"`
	Tags  []string          `key:"tags"`
	With  map[string]string `key:"with,setting"`
	Costs []price           `key:"costs,off,stats" noun:"cost" example:"{slots: 1}"`
	Given *struct {
		Count *formula.Expr `key:"count"`
	} `key:"given" example:"{count: 1}"`
	Absent *struct {
		Count *formula.Expr `key:"count"`
	} `key:"absent"`
}

func TestDeclaredKeysAreCheckedAndFilledIn(t *testing.T) {
	s, c := declared(reflect.TypeFor[everyKind](), ""), Checker{Faults: new(tree.Faults)}
	n := c.check(s, parse(t, "pace: Fast\nloud: true\ntags: one\nwith: {a.b: [x, y], c: 2}\ngiven: {count: d6}\ncosts:\n  slots: 1\n  rage: off\n  ki: 2"), "")
	if err := c.Faults.Err(); err != nil {
		t.Fatal(err)
	}
	var k everyKind
	s.fill(reflect.ValueOf(&k).Elem(), n, asWritten{})
	got := fmt.Sprintln(k.Pace, k.Loud, k.Tags, k.With, k.Given.Count.Source().Text, k.Absent, len(k.Costs), k.Costs[1].Name, k.Costs[1].Pos.Line, NamesStats(n.Get("costs")))
	if want := "2 true [one] map[a.b:[x, y] c:2] d6 <nil> 2 ki 9 true\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	for yaml, want := range map[string]string{"pace: fats": "did you mean fast?", "given: {cuont: 1}": "did you mean count?", "costs: [a]": "as in {slots: 1}"} {
		c := Checker{Faults: new(tree.Faults)}
		if c.check(s, parse(t, yaml), ""); !strings.Contains(fmt.Sprint(c.Faults.Err()), want) {
			t.Errorf("%s: got %v, want %q", yaml, c.Faults.Err(), want)
		}
	}
}

func TestPaths(t *testing.T) {
	for _, c := range []struct{ yaml, path, want string }{
		{"title: x", "armour_class", "armour_class"},
		{"terms: {armour_class: 1}", "armour_class", "terms armour_class"},
		{"sides: {a: {armour_class: {hp: 1}}}", "armour_class.hp", "sides a armour_class hp"},
		{"sides: {armour_class: {orc: {hp: 1}}}", "armour_class.orc.hp", "sides armour_class orc hp"},
		{"sides: {attack: {hit: {hp: 1}}}", "attack.hit", "attack hit"},
		{"weapons: {St. George: {damage: 1}}", "weapons.st. george.bonus", "weapons St. George bonus"},
	} {
		root := (&Checker{Faults: new(tree.Faults)}).File(parse(t, c.yaml))
		if paths, err := (Finder{Root: root}).Find(c.path); err != nil || strings.Join(paths[0].Keys, " ") != c.want {
			t.Errorf("%s in %s: got %v and %v, want %s", c.path, c.yaml, paths, err, c.want)
		}
	}
}
