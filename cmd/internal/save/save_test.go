package save

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tohit/sim/fault"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func names(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return strings.Join(names, " ")
}

func TestSealNoticesEveryChange(t *testing.T) {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	for _, data := range []string{picture.String(), "%PDF-1.3\nxref\ntrailer\n<<>>\nstartxref\n9\n%%EOF\n", "<p>tohit-sha256</p>", ""} {
		whole := seal([]byte(data))
		if !sealed(whole) || sealed([]byte(data)) || sealed(append(bytes.Clone(whole), 'x')) {
			t.Errorf("%q is misjudged", data)
		}
		for i := range whole {
			changed := bytes.Clone(whole)
			if changed[i] ^= 1; sealed(changed) || sealed(whole[:i]) {
				t.Errorf("%q: a change at %d went unnoticed", data, i)
			}
		}
	}
	if _, err := png.Decode(bytes.NewReader(seal(picture.Bytes()))); err != nil {
		t.Errorf("a sealed picture: %v", err)
	}
}

func TestReplacesOnlyItsOwnUnchangedFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "out")
	page := filepath.Join(dir, "page.html")
	must(t, Replace(dir, File{"page.html", []byte("one")}))
	must(t, Replace(dir, File{"page.html", []byte("two")}))
	data, err := os.ReadFile(page)
	if err != nil || !bytes.HasPrefix(data, []byte("two")) {
		t.Fatalf("got %q, %v", data, err)
	}
	must(t, os.WriteFile(page, append([]byte("mine "), data...), 0o666))
	err = Replace(dir, File{"first.svg", nil}, File{"page.html", []byte("three")})
	if len(fault.List(err)) != 1 || names(t, dir) != "page.html" {
		t.Errorf("got %v, leaving %s", err, names(t, dir))
	}
}

func TestLinksLeadNowhere(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	must(t, Replace(elsewhere, File{"ours.svg", []byte("one")}))
	for _, name := range []string{"ours.svg", "missing.svg"} {
		if err := os.Symlink(filepath.Join(elsewhere, name), filepath.Join(dir, name)); err != nil {
			t.Skip("no symbolic links here")
		}
		if Replace(dir, File{name, []byte("two")}) == nil || Create(filepath.Join(dir, name), []byte("two")) == nil {
			t.Errorf("wrote to a link to %s", name)
		}
	}
	if got := names(t, elsewhere); got != "ours.svg" {
		t.Errorf("the other folder has %s", got)
	}
}

func TestFailureLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	err := Replace(filepath.Join(dir, "a", "b"), File{strings.Repeat("long", 100), nil}, File{"fine.svg", nil})
	if err == nil || strings.Contains(err.Error(), ".tohit-") || names(t, dir) != "" {
		t.Errorf("got %v, leaving %s", err, names(t, dir))
	}
}

func TestCreateNeverReplaces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.yaml")
	must(t, Create(path, []byte("one")))
	err := Create(path, []byte("two"))
	if data, _ := os.ReadFile(path); len(fault.List(err)) != 1 || string(data) != "one" {
		t.Errorf("got %v and %q", err, data)
	}
}
