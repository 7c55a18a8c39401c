package save

import (
	"archive/zip"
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
	var picture, book bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	must(t, zip.NewWriter(&book).Close())
	s := Saver{Source: "a.yaml"}
	for _, f := range []File{
		{"a.png", picture.Bytes()}, {"a.xlsx", book.Bytes()}, {"a.html", []byte("<p>tohit-sha256</p>")}, {"a.md", nil},
		{"a.pdf", []byte("%PDF-1.3\nxref\ntrailer\n<<>>\nstartxref\n9\n%%EOF\n")},
	} {
		whole := s.seal(f)
		sealed := func(data []byte) bool { return s.sealed(File{f.Name, data}) }
		if !sealed(whole) || sealed(f.Data) || sealed(append(bytes.Clone(whole), 'x')) || (Saver{Source: "b.yaml"}).sealed(File{f.Name, whole}) {
			t.Errorf("%s is misjudged", f.Name)
		}
		for i := range whole {
			changed := bytes.Clone(whole)
			if changed[i] ^= 1; sealed(changed) || sealed(whole[:i]) {
				t.Errorf("%s: a change at %d went unnoticed", f.Name, i)
			}
		}
	}
	if _, err := png.Decode(bytes.NewReader(s.seal(File{"a.png", picture.Bytes()}))); err != nil {
		t.Errorf("a sealed picture: %v", err)
	}
	sealed := s.seal(File{"a.xlsx", book.Bytes()})
	if r, err := zip.NewReader(bytes.NewReader(sealed), int64(len(sealed))); err != nil || !strings.HasPrefix(r.Comment, sealLabel) {
		t.Errorf("a sealed workbook: %v", err)
	}
}

func TestReplacesOnlyItsOwnUnchangedFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "out")
	page := filepath.Join(dir, "page.html")
	must(t, Saver{}.Write(dir, File{"page.html", []byte("one")}))
	must(t, Saver{}.Write(dir, File{"page.html", []byte("two")}))
	data, err := os.ReadFile(page)
	if err != nil || !bytes.HasPrefix(data, []byte("two")) {
		t.Fatalf("got %q, %v", data, err)
	}
	must(t, os.WriteFile(page, append([]byte("mine "), data...), 0o666))
	err = Saver{}.Write(dir, File{"first.svg", nil}, File{"page.html", []byte("three")})
	if len(fault.List(err)) != 1 || names(t, dir) != "page.html" {
		t.Errorf("got %v, leaving %s", err, names(t, dir))
	}
}

func TestLinksLeadNowhere(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	must(t, Saver{}.Write(elsewhere, File{"ours.svg", []byte("one")}))
	for _, name := range []string{"ours.svg", "missing.svg"} {
		if err := os.Symlink(filepath.Join(elsewhere, name), filepath.Join(dir, name)); err != nil {
			t.Skip("no symbolic links here")
		}
		if (Saver{Replace: true}).Write(dir, File{name, []byte("two")}) == nil || Create(filepath.Join(dir, name), []byte("two")) == nil {
			t.Errorf("wrote to a link to %s", name)
		}
	}
	if got := names(t, elsewhere); got != "ours.svg" {
		t.Errorf("the other folder has %s", got)
	}
}

func TestFailureWritesNoPage(t *testing.T) {
	dir := t.TempDir()
	err := Saver{}.Write(filepath.Join(dir, "out"), File{"page.md", nil}, File{strings.Repeat("long", 100), nil})
	if err == nil || strings.Contains(err.Error(), ".tmp") || names(t, filepath.Join(dir, "out")) != "" {
		t.Errorf("got %v", err)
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
