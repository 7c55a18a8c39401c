package scenarios_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// folder makes a file system from names and contents in turn.
func folder(pairs ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return files
}

// open opens the first of some files.
func open(t testing.TB, pairs ...string) *scenarios.File {
	t.Helper()
	return must[*scenarios.File](t)(scenarios.Open(folder(pairs...), pairs[0]))
}

func must[T any](t testing.TB) func(T, error) T {
	return func(v T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func settings(t testing.TB, typed ...string) (all []scenarios.Setting) {
	t.Helper()
	for _, s := range typed {
		all = append(all, must[scenarios.Setting](t)(scenarios.ParseSetting(s)))
	}
	return all
}

func rulesOf(t testing.TB, f *scenarios.File, typed ...string) *rules.Rules {
	t.Helper()
	return must[*rules.Rules](t)(f.Rules(settings(t, typed...)...))
}

func matchupOf(t testing.TB, f *scenarios.File, typed ...string) *rules.Matchup {
	t.Helper()
	return must[*rules.Matchup](t)(f.Matchup(settings(t, typed...)...))
}

// A scope lets a test work out formulas over some stats and tables.
type scope struct {
	stats  map[string]*formula.Expr
	tables map[string]*formula.Table
}

func (s *scope) Defines(word string) bool { return s.stats[word] != nil }

func (s *scope) Name(name string) (formula.Meaning, error) {
	if e := s.stats[name]; e != nil {
		return formula.Meaning{Expr: e}, nil
	}
	return formula.Meaning{}, errors.New("there is none")
}

func (s *scope) Table(name string) (*formula.Table, error) {
	if table := s.tables[name]; table != nil {
		return table, nil
	}
	return nil, errors.New("there is none")
}

// outcomes describes what e can come to: "7", or "2..8 mean 5", or the fault that it meets.
func (s *scope) outcomes(e *formula.Expr) string {
	if e == nil {
		return "unset"
	}
	d, err := formula.Bind(e, s).Dist(nil)
	switch {
	case err != nil:
		return err.Error()
	case d.Len() == 1:
		return d.Value(0).String()
	}
	return fmt.Sprintf("%v..%v mean %s", d.Value(0), d.Value(d.Len()-1), d.Mean().RatString())
}

func outcomes(e *formula.Expr) string { return new(scope).outcomes(e) }

func stat(g rules.Group, name string) string { return (&scope{stats: g.Stats}).outcomes(g.Stats[name]) }

func lookUp(t testing.TB, r *rules.Rules, typed string) string {
	t.Helper()
	return (&scope{tables: r.Tables}).outcomes(must[*formula.Expr](t)(formula.Parse(formula.Source{Text: typed})))
}

// arms describes a group's weapons, as in "claw 1..3 mean 2 + bite 4 | sling 1".
func arms(g rules.Group) string {
	var routines []string
	for _, routine := range g.Weapons {
		var swings []string
		for _, w := range routine {
			swings = append(swings, w.Name+" "+outcomes(w.Fields["damage"]))
		}
		routines = append(routines, strings.Join(swings, " + "))
	}
	return strings.Join(routines, " | ")
}

func texts(exprs map[string]*formula.Expr) string {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(exprs)) {
		all = append(all, name+"="+strings.Join(strings.Fields(exprs[name].Source().Text), " "))
	}
	return strings.Join(all, "; ")
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
