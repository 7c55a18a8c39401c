package scenarios_test

import (
	"flag"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

var update = flag.Bool("update", false, "rewrite the messages in testdata/refused; read the difference before committing it")

// jargon is what no message to a designer should have in it.
var jargon = regexp.MustCompile(`(?i)yaml: line|unmarshal|scalar|mapping|token|anchor|%!|\bnil\b|strconv|\bEOF\b`)

// Each archive in testdata/refused has cases, a folder each: f.yaml and the files that it names, perhaps
// settings and look-ups in tables (one a line), and the message that they must give. Files in no folder serve every case.
func TestRefused(t *testing.T) {
	archives, err := filepath.Glob("testdata/refused/*.txtar")
	if err != nil || len(archives) == 0 {
		t.Fatal("no archives:", err)
	}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for i, file := range archive.Files {
			if path.Base(file.Name) != "message" {
				continue
			}
			t.Run(strings.TrimSuffix(filepath.Base(name), ".txtar")+"/"+path.Dir(file.Name), func(t *testing.T) {
				got := complaints(t, caseFiles(archive, path.Dir(file.Name)))
				if archive.Files[i].Data = []byte(got); got != string(file.Data) && !*update {
					t.Errorf("got:\n%s\nwant:\n%s", got, file.Data)
				}
				if got == "" || jargon.MatchString(got) {
					t.Errorf("not a message for a designer: %q", got)
				}
			})
		}
		if *update {
			if err := os.WriteFile(name, txtar.Format(archive), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func caseFiles(archive *txtar.Archive, folder string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, f := range archive.Files {
		if name, ok := strings.CutPrefix(f.Name, folder+"/"); ok || !strings.Contains(name, "/") {
			files[name] = &fstest.MapFile{Data: f.Data}
		}
	}
	return files
}

// complaints returns the faults of f.yaml, or if it has none its warnings.
func complaints(t *testing.T, files fs.FS) string {
	t.Helper()
	typed, _ := fs.ReadFile(files, "settings")
	set := settings(t, strings.FieldsFunc(string(typed), func(r rune) bool { return r == '\n' })...)
	f, err := scenarios.Open(files, "f.yaml")
	if err == nil {
		_, err = f.Rules(set...)
	}
	if err != nil {
		if fault.List(err) == nil {
			t.Errorf("not a fault: %v", err)
		}
		return err.Error() + "\n"
	}
	var all strings.Builder
	lookUps, _ := fs.ReadFile(files, "look-ups")
	for typed := range strings.Lines(string(lookUps)) {
		all.WriteString(lookUp(t, must[*rules.Rules](t)(f.Rules(set...)), strings.TrimSpace(typed)) + "\n")
	}
	for _, w := range f.Warnings(set...) {
		all.WriteString("warning: " + w.Error() + "\n")
	}
	return all.String()
}
