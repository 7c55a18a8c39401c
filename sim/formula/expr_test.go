package formula

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	for _, s := range samples(t, "words.txt") {
		if got := parsed(t, s.text).Words(); got != s.want[0] {
			t.Errorf("%s\ngot  %s\nwant %s", s.text, got, s.want[0])
		}
	}
}

// Wording any part twice would take for ever here.
func TestWordsOfDeepFormulas(t *testing.T) {
	for _, form := range []string{"max(%s, 1)", "count(%s > 1)", "highest(%s)", "repeat(%s, 1)", "(%s)d6", "d(%s)", "d6ro(%s)", "t[%s]"} {
		text := "deepest"
		for range 60 {
			text = fmt.Sprintf(form, text)
		}
		if words := parsed(t, text).Words(); strings.Count(words, "deepest") != 1 {
			t.Errorf("%s is worded as %s", form, words)
		}
	}
}

func TestParseValue(t *testing.T) {
	scope := withTerms(t, "level", "3", "dex", "1", "each", "5")
	for _, c := range []struct {
		text   string
		quoted bool
		timing Timing
		want   string
	}{
		{"thief", false, Unsaid, "thief:1"},
		{" magic-user ", false, Unsaid, "magic-user:1"},
		{"chain mail", false, Unsaid, "chain mail:1"},
		{"sword and board", false, Unsaid, "sword and board:1"},
		{"dragon’s épée", false, Unsaid, "dragon’s épée:1"},
		{"2h", false, Unsaid, "2h:1"},
		{"in", false, Unsaid, "in:1"},
		{"level", false, Unsaid, "3:1"},
		{"level", true, Unsaid, "level:1"},
		{"level-dex", false, Unsaid, "2:1"},
		{"level-dex", true, Unsaid, "level-dex:1"},
		{"level - dex", true, Unsaid, "2:1"},
		{"level-1", true, Unsaid, "2:1"},
		{"not dex", true, Unsaid, "false:1"},
		{"True", true, Unsaid, "true:1"},
		{"9", true, Unsaid, "9:1"},
		{"3x10", false, Unsaid, "30:1"},
		{"1D2", true, Unsaid, "1:1/2 2:1/2"},
		{"once d2", false, Once, "1:1/2 2:1/2"},
		{"Each (dex)d2", true, Each, "1:1/2 2:1/2"},
		{"once level", false, Once, "3:1"},
		{"each + 1", false, Unsaid, "6:1"},
		{"each", false, Unsaid, "5:1"},
	} {
		e, err := ParseValue(Source{Text: c.text}, c.quoted)
		if err != nil {
			t.Fatal(err)
		}
		if d, err := Bind(e, scope).Dist(nil); err != nil || listing(d) != c.want || e.Timing() != c.timing {
			t.Errorf("%q, quoted %v: got %v, %v, timing %v; want %s", c.text, c.quoted, d, err, e.Timing(), c.want)
		}
	}
	for _, text := range []string{"2d6r1", "d6 arrows", "level -", "", "once 3d6 +"} {
		if _, err := ParseValue(Source{Text: text}, false); err == nil {
			t.Errorf("%q passed for a value", text)
		}
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string][]string{
		"attacker.dex + t[level, dex] + level":             {"attacker.dex", "level", "dex"},
		`"giant rat".down + self."hit dice" + a.d6 + b.in`: {"giant rat.down", "self.hit dice", "a.d6", "b.in"},
		"half-orc.down":                 {"half", "orc.down"},
		"let x = x + y in x + z":        {"x", "y", "z"},
		"(n)d(sides)kh(keep)cs>=target": {"n", "sides", "keep", "target"},
		"repeat r = d6, hp = hp - r until hp <= floor_ in hp + r": {"hp", "floor_"},
	} {
		if got := parsed(t, text).Names(); !slices.Equal(got, want) {
			t.Errorf("%s reads %q, want %q", text, got, want)
		}
	}
}

func TestOver(t *testing.T) {
	base, err := ParseValue(Source{Text: "once d1 + level"}, false)
	if err != nil {
		t.Fatal(err)
	}
	word, err := ParseValue(Source{Text: "previous"}, false)
	if err != nil {
		t.Fatal(err)
	}
	double, more := parsed(t, "previous * 2"), parsed(t, "previous + 1")
	for _, stacked := range []*Expr{word.Over(more.Over(double.Over(base))), more.Over(double).Over(base)} {
		d, err := Bind(stacked, withTerms(t, "level", "3")).Dist(nil)
		if err != nil || listing(d) != "9:1" || stacked.Timing() != Once || !slices.Equal(stacked.Names(), []string{"level"}) {
			t.Errorf("got %v, %v, timing %v, names %v", d, err, stacked.Timing(), stacked.Names())
		}
	}
	if own := parsed(t, "let previous = 1 in previous"); own.Over(base) != own {
		t.Error("a let-name was taken for the earlier formula")
	}
	if v, _ := Bind(more.Over(base), withTerms(t, "previous", "10")).Constant(); v != Int(11) {
		t.Errorf("with a term named previous: %v", v)
	}
}

func Example() {
	e, _ := Parse(Source{Text: "2d6 + 1 ≥ 11"})
	d, _ := Bind(e, nil).Dist(nil)
	fmt.Println(e.Words())
	fmt.Println(d.Value(1), d.Chance(1))
	// Output:
	// the total of two 6-sided dice plus 1 is at least 11
	// true 1/6
}
