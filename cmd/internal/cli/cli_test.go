package cli

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
)

func run(t *testing.T, line string) string {
	t.Helper()
	words, err := shellquote.Split(line)
	if err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	if status := Main(t.Context(), "test", words[1:], &stdout, &stderr); status != exitOK || stdout.Len() == 0 {
		t.Fatalf("%s: status %d: %s", line, status, &stderr)
	}
	return stdout.String()
}

// Each example of the help works, and the command that its result cites gives that result again.
func TestExamples(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, edit := range map[string]string{"old.yaml": "", "game.yaml": "set: {knights.ac: 7}"} {
		if err := os.WriteFile(name, []byte("extends: matrix-or-flat\ntargets: {ends: {of: round, to: 50}}\n"+edit), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range app.Commands() {
		flags := app.NewRequest(c).Flags
		for line := range strings.Lines(strings.ReplaceAll(c.Example, "\\\n", "")) {
			if line = strings.TrimSpace(line); flags.Lookup("fights") != nil {
				line += " --fights 300"
			}
			switch {
			case c.Name == "report" && slices.Contains(app.BundledNames(scenarios.Draft), strings.Fields(line)[2]):
				// The bundled drafts take seconds, and have tests of their own.
			case c.Name == "report" || c.Name == "init":
				run(t, line)
			default:
				reproduce(t, line)
			}
		}
	}
}

func reproduce(t *testing.T, line string) {
	t.Helper()
	var first, second struct {
		Command string
		Results []any
	}
	if err := json.Unmarshal([]byte(run(t, line+" --format json")), &first); err != nil || len(first.Results) == 0 {
		t.Errorf("%s: no results: %v", line, err)
	}
	if first.Command == "" || first.Command == strings.Join(strings.Fields(line), " ") {
		return
	}
	if err := json.Unmarshal([]byte(run(t, first.Command+" --format json")), &second); err != nil || !reflect.DeepEqual(first, second) {
		t.Errorf("%s does not reproduce %s: %v", first.Command, line, err)
	}
}

func TestInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	t.Chdir(t.TempDir())
	for _, line := range []string{"run matrix-or-flat", "table sns", "report matrix-or-flat", "solve dex-ranges --adjust orcs.count=1..9"} {
		if status := Main(ctx, "test", strings.Fields(line), io.Discard, io.Discard); status != exitInterrupted {
			t.Errorf("%s: status %d", line, status)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestOutputThatCannotBeWritten(t *testing.T) {
	for _, arg := range []string{"list", "--help", "--version"} {
		var stderr strings.Builder
		if status := Main(t.Context(), "test", []string{arg}, fullDisk{}, &stderr); status != exitFailure || !strings.Contains(stderr.String(), "cannot write") {
			t.Errorf("%s: status %d: %s", arg, status, &stderr)
		}
	}
}
