package main

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/kballard/go-shellquote"
)

// frozen holds files in format 1, each with JSON that the first release gave for it. Add to it, but change nothing there.
const frozen = "testdata/format1"

// free names the fields that must stay but whose values are not promised: sentences, and what depends on the luck of one run.
var free = []string{
	"version", "command", "notes", "warnings", "words", "text", "yaml",
	"seed", "fights", "lengths", "comparisons", "neighbours", "scan", "rival", "left",
}

// The other tests hold results against outside values. This one holds the promise that old files and
// old readers of JSON keep working, so it plays other fights than the frozen answers did.
func TestFormat1KeepsItsResults(t *testing.T) {
	answers, _ := filepath.Glob(filepath.Join(frozen, "*.json"))
	if len(answers) == 0 {
		t.Fatal("nothing is frozen")
	}
	for _, path := range answers {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			var then, now map[string]any
			if err := json.Unmarshal(read(t, path), &then); err != nil {
				t.Fatal(err)
			}
			args, err := shellquote.Split(then["command"].(string))
			if err != nil {
				t.Fatal(err)
			}
			if args = append(args[1:], "--format", "json"); args[0] == "run" || args[0] == "solve" {
				args = append(args, "--seed", "2", "--fights", "10000")
			}
			// The first release cut every fight off at 100 rounds, which was wrong, and this one is often longer.
			if args[1] == "matrix-or-flat.yaml" && args[0] == "run" {
				args = append(args, "--set", "max_rounds=100")
			}
			if err := json.Unmarshal([]byte(tohit(t, frozen, args...)), &now); err != nil {
				t.Fatal(err)
			}
			for _, change := range changes("", then, now) {
				t.Error(change)
			}
		})
	}
}

// changes lists what is gone from a frozen answer, or has moved. Fields may be added.
func changes(path string, then, now any) (found []string) {
	switch then := then.(type) {
	case map[string]any:
		if now, ok := now.(map[string]any); ok {
			return fieldChanges(path, then, now)
		}
	case []any:
		if now, ok := now.([]any); ok && len(now) == len(then) {
			for i := range then {
				found = append(found, changes(fmt.Sprintf("%s[%d]", path, i), then[i], now[i])...)
			}
			return found
		}
	case float64:
		if now, ok := now.(float64); ok && math.Abs(now-then) < 1e-9 {
			return nil
		}
	}
	if reflect.DeepEqual(then, now) {
		return nil
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", path, then, now)}
}

func fieldChanges(path string, then, now map[string]any) (found []string) {
	_, sampled := then["lo"]
	for name, was := range then {
		is, kept := now[name]
		switch {
		case !kept && name != "no_spread":
			found = append(found, fmt.Sprintf("%s.%s is gone", path, name))
		case !sampled && !slices.Contains(free, name):
			found = append(found, changes(path+"."+name, was, is)...)
		}
	}
	if sampled && len(found) == 0 && !withinNoise(then, now) {
		found = append(found, fmt.Sprintf("%s was %v, and is %v", path, then, now))
	}
	return found
}

// withinNoise allows two estimates five standard errors, and a little for what is too rare to have been seen.
func withinNoise(a, b map[string]any) bool {
	standardError := func(e map[string]any) float64 { return (e["hi"].(float64) - e["lo"].(float64)) / 2 / 1.96 }
	return math.Abs(a["value"].(float64)-b["value"].(float64)) <= 5*math.Hypot(standardError(a), standardError(b))+0.001
}

func TestChangesAreNoticed(t *testing.T) {
	const then = `{"p": [0.5], "win": {"value": 0.5, "lo": 0.49, "hi": 0.51}, "seed": 1}`
	for now, want := range map[string]int{
		`{"p": [0.5], "win": {"value": 0.51, "lo": 0.5, "hi": 0.52}, "seed": 2, "new": 1}`: 0,
		`{"p": [0.5], "win": {"value": 0.55, "lo": 0.54, "hi": 0.56}, "seed": 1}`:          1,
		`{"p": [0.501], "win": {"value": 0.5, "lo": 0.49}}`:                                3,
	} {
		var a, b any
		if json.Unmarshal([]byte(then), &a) != nil || json.Unmarshal([]byte(now), &b) != nil {
			t.Fatal("bad JSON")
		}
		if found := changes("", a, b); len(found) != want {
			t.Errorf("%s: got %q, want %d changes", now, found, want)
		}
	}
}
