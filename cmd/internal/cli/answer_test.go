package cli

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/cmd/internal/app"
)

func TestPartialAnswerReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	run(t, "tohit odds 3d6 --plot finished.svg")
	before, _ := os.ReadFile("finished.svg")

	ctx, interrupt := context.WithCancel(t.Context())
	c := &cli{app: app.App{Watch: func(analysis.Progress) { interrupt() }}, stdout: io.Discard, stderr: io.Discard}
	r, err := app.ParseLine("run matrix-or-flat --fights 1e9 --plot finished.svg -o new.txt --replace")
	if err != nil {
		t.Fatal(err)
	}
	if err := c.answer(ctx, r); err == nil {
		t.Fatal("the run was not interrupted")
	}
	after, _ := os.ReadFile("finished.svg")
	partial, _ := os.ReadFile("new.txt")
	if len(before) == 0 || string(before) != string(after) || !strings.Contains(string(partial), "Partial") {
		t.Errorf("the plot went from %d bytes to %d, and the new file has %q", len(before), len(after), partial)
	}
}

func TestWindowsPaths(t *testing.T) {
	for name, want := range map[string]string{
		"C:/games/m.csv": `C:\games\m.csv`, "C:": `C:\`, "UNC/server/share/m.csv": `\\server\share\m.csv`, "games/m.csv": `\games\m.csv`,
	} {
		if got := systemPath(name, "windows"); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestDoubleClickWaitsAfterAFailure(t *testing.T) {
	var console strings.Builder
	keys := strings.NewReader("\n")
	status := DoubleClicked(t.Context(), "test", []string{t.TempDir() + "/missing.yaml"}, keys, &console)
	if status != exitFault || keys.Len() != 0 || !strings.Contains(console.String(), "missing.yaml cannot be read") {
		t.Errorf("status %d: %s", status, &console)
	}
}
