package main

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"tohit": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"refuses": refuses, "misses": misses,
	}})
}

// refuses runs a command that must be the user's fault: status 2, a message, and no result.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[0], args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 || ts.ReadFile("stdout") != "" || ts.ReadFile("stderr") == "" {
		ts.Fatalf("got %v, want status 2 with only a message", err)
	}
}

// misses runs a check that must miss a target, which is status 3.
func misses(ts *testscript.TestScript, _ bool, args []string) {
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[0], args[1:]...)); !ok || exit.ExitCode() != 3 {
		ts.Fatalf("got %v, want status 3", exit)
	}
}

func TestClosedPipe(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil || r.Close() != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "tohit", "odds", "3d6")
	cmd.Stdout, cmd.Stderr = w, &stderr
	if _ = cmd.Run(); cmd.ProcessState.ExitCode() != 1 || !strings.HasPrefix(stderr.String(), "tohit: cannot write the result: ") {
		t.Errorf("%v: %s", cmd.ProcessState, &stderr)
	}
}

// Package heap causes one collection, and leaves room for all the garbage of a small question.
func TestSmallQuestionCollectsGarbageOnce(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "tohit", "run", "dungeon-crawl", "--fights", "1")
	cmd.Env = append(os.Environ(), "GODEBUG=gctrace=1", "GOGC=100", "GOMEMLIMIT=off")
	if out, err := cmd.CombinedOutput(); err != nil || strings.Contains(string(out), "gc 2 @") {
		t.Errorf("%v: %s", err, out)
	}
}
