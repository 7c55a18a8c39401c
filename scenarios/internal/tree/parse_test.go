package tree

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
)

func parse(t rapid.TB, yaml string) *Node {
	t.Helper()
	n, err := Parse(&fault.File{Text: yaml})
	if err != nil {
		t.Fatalf("%v\n%s", err, yaml)
	}
	return n
}

func TestParse(t *testing.T) {
	for yaml, want := range map[string]string{
		"on: no\nb: 010\nc: 1.50\nd:":                         "{on: no, b: 010, c: 1.50, d: null}",
		"a:\n\tb:\n\t\t- 1\n\tc:\t2":                          "{a: {b: [1], c: 2}}",
		"a: {“b”: “max(1, 2)”, c: ‘it’s’}":                    `{a: {b: "max(1, 2)", c: "it’s"}}`,
		"a: “kind == “melee””\nb: kind == “melee”":            `{a: "kind == “melee”", b: "kind == “melee”"}`,
		"a: Combat - “fast”\nb: x, “y”\nc: t[“z”]":            `{a: "Combat - “fast”", b: "x, “y”", c: "t[“z”]"}`,
		"a: >\n  “x”\nb:\n  - “y”\n  - [p, “q, r”,\n    “s”]": `{a: "“x”", b: ["y", [p, "q, r", "s"]]}`,
		"a:\n- so\n  “fast”\n- “b”":                           `{a: ["so “fast”", "b"]}`,
		`a: "m[“x”, y]"`:                                      `{a: "m[“x”, y]"}`,
		"a: &x {b: 1, c: 2}\nd: {c: 3, <<: *x}\ne: *x":        "{a: {b: 1, c: 2}, d: {c: 3, b: 1}, e: {b: 1, c: 2}}",
		"```yaml\n---\na: >\n  d6! +\n  1\n---\n```":          "{a: d6! + 1}",
		`{"a": ["1", 2], "b":!!str 3}`:                        `{a: ["1", 2], b: 3}`,
	} {
		if got := Flow(parse(t, yaml)); got != want {
			t.Errorf("%q: got %s, want %s", yaml, got, want)
		}
	}
}

func TestPositionsCountCharacters(t *testing.T) {
	pos := parse(t, "a:\n\té: {“b”: x}").Get("a", "é", "b").Pos
	if pos.Line != 2 || pos.Col != 11 {
		t.Errorf("got %d:%d, want 2:11", pos.Line, pos.Col)
	}
}

func TestAnyTextIsWrittenSoThatItReadsBack(t *testing.T) {
	words := rapid.Map(rapid.StringOfN(rapid.RuneFrom([]rune("a1 -:#,[]{}()&*!|>'\"%@`?\\~<=.“”‘’é\x1b")), 1, 8, -1), text.Squeeze).
		Filter(func(s string) bool { return s != "" })
	rapid.Check(t, func(t *rapid.T) {
		key, value := words.Draw(t, "key"), &Node{Kind: Scalar, Text: words.Draw(t, "value")}
		key += strings.Repeat("x", rapid.SampledFrom([]int{0, 1100}).Draw(t, "length"))
		m := NewMap(fault.Pos{}, false)
		m.Add(key, fault.Pos{}, value)
		m.Add("list", fault.Pos{}, &Node{Kind: List, Items: []*Node{value, value}})
		for _, written := range []string{Block(m), Flow(m)} {
			if back := parse(t, written); back.Get(key).Word() != value.Text || back.Get("list").Items[1].Text != value.Text || strings.ContainsRune(written, 0x1b) {
				t.Fatalf("%q and %q were written as %q", key, value.Text, written)
			}
		}
	})
}
