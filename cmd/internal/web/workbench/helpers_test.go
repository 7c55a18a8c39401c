package workbench

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// duel is won by whoever lands a blow first. The hero swings first, so with chances p and q he wins p/(1-(1-p)(1-q)):
// two in three as written.
//
//go:embed testdata/duel.yaml
var duel string

// secret is in every file that the workbench must not read.
const secret = "swordfish"

// A bench is a workbench for the folder campaign, which has duel.yaml. The paths of more are from the folder above.
type bench struct {
	Workbench
	longest time.Duration
	t       *testing.T
	above   string
}

func newBench(t *testing.T, more map[string]string) *bench {
	t.Helper()
	b := &bench{t: t, above: t.TempDir(), longest: LongestAnswer}
	b.write("campaign/duel.yaml", duel)
	for name, text := range more {
		b.write(name, text)
	}
	var err error
	if b.Folder, err = OpenFolder(b.path("campaign")); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.Folder.Close() })
	return b
}

func (b *bench) path(name string) string { return filepath.Join(b.above, filepath.FromSlash(name)) }

func (b *bench) write(name, text string) {
	b.t.Helper()
	if err := os.MkdirAll(filepath.Dir(b.path(name)), 0o755); err != nil {
		b.t.Fatal(err)
	}
	if err := os.WriteFile(b.path(name), []byte(text), 0o644); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) link(name, target string) {
	b.t.Helper()
	if err := os.Symlink(filepath.FromSlash(target), b.path(name)); err != nil {
		b.t.Skip("links cannot be made here:", err)
	}
}

type fields = map[string]string

// frames asks a question, about duel.yaml unless it says otherwise, and checks that the answer ends as it should.
func (b *bench) frames(q Question) (all []Frame) {
	b.t.Helper()
	q.File = cmp.Or(q.File, "duel.yaml")
	given := q.Fields
	q.Fields = fields{"fights": "2000"}
	maps.Copy(q.Fields, given)
	ctx, cancel := context.WithTimeout(b.t.Context(), b.longest)
	defer cancel()
	b.Answer(ctx, &q, func(f Frame) { all = append(all, f) })
	body, _ := json.Marshal(all)
	if strings.Contains(string(body), secret) {
		b.t.Errorf("the answer gives away a file: %s", body)
	}
	if len(all) == 0 || !all[len(all)-1].Last {
		b.t.Fatalf("the answer has no last frame: %s", body)
	}
	return all
}

func (b *bench) last(q Question) Frame {
	b.t.Helper()
	all := b.frames(q)
	return all[len(all)-1]
}

func (b *bench) result(q Question) *result {
	b.t.Helper()
	last := b.last(q)
	if last.Result == nil {
		b.t.Fatalf("there is no result: %+v", last.Problems)
	}
	return last.Result
}

// refused checks that a question gets no result, but a problem that says want.
func (b *bench) refused(q Question, want string) problem {
	b.t.Helper()
	last := b.last(q)
	if last.Result != nil || len(last.Problems) == 0 {
		b.t.Fatalf("want a problem that says %q, got a result", want)
	}
	contains(b.t, last.Problems[0].Message, want)
	return last.Problems[0]
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%.2000s", want, text)
		}
	}
}

// edit is duel with one change.
func edit(old, with string) *string { return new(strings.Replace(duel, old, with, 1)) }
