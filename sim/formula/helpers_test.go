package formula

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"tohit/sim/fault"
)

// testScope has terms, tables, and the variables v0 to v3.
type testScope struct {
	terms    map[string]*Expr
	meanings map[string]Meaning
	tables   map[string]*Table
}

func (s *testScope) Name(name string) (Meaning, error) {
	if m, ok := s.meanings[name]; ok {
		return m, nil
	}
	if e, ok := s.terms[name]; ok {
		return Meaning{Expr: e}, nil
	}
	if len(name) == 2 && name[0] == 'v' && '0' <= name[1] && name[1] <= '3' {
		return Meaning{Bound: Variable(int(name[1] - '0'))}, nil
	}
	return Meaning{}, fmt.Errorf("there is no such name%s", fault.Suggest(name, slices.Sorted(maps.Keys(s.terms)), "there are"))
}

func (s *testScope) Defines(word string) bool { return s.terms[word] != nil }

func (s *testScope) Table(name string) (*Table, error) {
	if t, ok := s.tables[name]; ok {
		return t, nil
	}
	return nil, fmt.Errorf("there is no table %s", name)
}

// values is a Reader.
type values []Value

func (v values) Read(id int) Value { return v[id] }

// tester is what the helpers need of testing.T, testing.B and rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func parsed(t tester, text string) *Expr {
	t.Helper()
	e, err := Parse(Source{Text: text})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return e
}

// withTerms takes names and formulas in turn.
func withTerms(t tester, pairs ...string) *testScope {
	t.Helper()
	s := &testScope{terms: map[string]*Expr{}, meanings: map[string]Meaning{}, tables: map[string]*Table{}}
	for pair := range slices.Chunk(pairs, 2) {
		e, err := Parse(Source{Label: "the term " + pair[0], Text: pair[1]})
		if err != nil {
			t.Fatalf("%v", err)
		}
		s.terms[pair[0]] = e
	}
	return s
}

// newTable takes keys and, in turn, a cell's text, a row, or nil.
func newTable(name string, pairs ...any) (*Table, error) {
	var entries []Entry
	for pair := range slices.Chunk(pairs, 2) {
		key, err := ParseKey(fmt.Sprint(pair[0]), fault.Pos{})
		e := Entry{Key: key}
		if text, ok := pair[1].(string); ok && err == nil {
			e.Cell, err = ParseValue(Source{Label: "a cell of " + name, Text: text}, false)
		}
		if err != nil {
			return nil, err
		}
		e.Row, _ = pair[1].(*Table)
		entries = append(entries, e)
	}
	return NewTable(name, fault.Pos{}, entries)
}

func table(t tester, name string, pairs ...any) *Table {
	t.Helper()
	made, err := newTable(name, pairs...)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return made
}

// game is the scope of the formulas in testdata.
func game(t tester) *testScope {
	t.Helper()
	s := withTerms(t, "level", "3", "dex", "16", "damage", "d8 + 1", "ping", "pong + 1", "pong", "ping + 1", "broken", "1 + levle")
	s.tables["bonus"] = table(t, "bonus", "1-2", "0", "3-4", "level", "5+", "d4")
	s.tables["matrix"] = table(t, "matrix",
		"long sword", table(t, "matrix", "AC 1", "7", "AC 2", nil),
		"Épée", table(t, "matrix", "AC 1", "9", "AC 2", "10"))
	return s
}

func evaluate(text string, s Scope) (*Dist, error) {
	e, err := Parse(Source{Text: text})
	if err != nil {
		return nil, err
	}
	return Bind(e, s).Dist(nil)
}

func distOf(t tester, text string, s Scope) *Dist {
	t.Helper()
	d, err := evaluate(text, s)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return d
}

// listing is a distribution as "value:chance ...".
func listing(d *Dist) string {
	parts := make([]string, d.Len())
	for i := range parts {
		parts[i] = d.Value(i).String() + ":" + d.Chance(i).RatString()
	}
	return strings.Join(parts, " ")
}

// A sample is a formula in testdata with the indented lines under it.
type sample struct {
	text string
	want []string
}

func samples(t testing.TB, file string) (all []sample) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		line = strings.TrimRight(line, "\r\n")
		if want, indented := strings.CutPrefix(line, "\t"); indented {
			all[len(all)-1].want = append(all[len(all)-1].want, want)
		} else if line != "" && line[0] != '#' {
			all = append(all, sample{text: line})
		}
	}
	return all
}
