package cmd

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers is the order in which imports run: each may import itself and those after it.
var layers = []string{
	"cmd/internal/notices", "cmd/tohit", "cmd/internal/cli", "cmd/internal/web", "cmd/internal/app", "cmd/internal/save",
	"cmd/internal/heap", "reports", "analysis", "scenarios", "sim", "sim/rules", "sim/formula", "sim/fault",
}

// barred has what a folder may not import besides. Everything under the command line could run in a browser.
var barred = map[string][]string{
	"sim":              {"os", "io/fs", "net", "syscall", "log"},
	"scenarios":        {"os", "net", "syscall"},
	"analysis":         {"os", "net", "syscall"},
	"reports":          {"os", "syscall"},
	"cmd/internal/app": {"os", "net", "syscall", "github.com/spf13/cobra", "tohit/cmd/internal/save"},
}

func within(pkg, folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") }

func layer(pkg string) int {
	for i, folder := range slices.Backward(layers) {
		if within(pkg, folder) {
			return i
		}
	}
	return -1
}

func checkImport(t *testing.T, file, imported string) {
	t.Helper()
	pkg := path.Dir(file)
	if ours, ok := strings.CutPrefix(imported, "tohit/"); ok && (layer(pkg) < 0 || layer(ours) < layer(pkg)) {
		t.Errorf("%s imports %s, against the order", file, imported)
	}
	for folder, list := range barred {
		if within(pkg, folder) && slices.ContainsFunc(list, func(b string) bool { return within(imported, b) }) {
			t.Errorf("%s imports %s", file, imported)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	root, files := os.DirFS(".."), 0
	visit := func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") || strings.Contains(file, "/testdata/") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../"+file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			checkImport(t, file, imported)
		}
		return nil
	}
	for _, top := range []string{"cmd", "reports", "analysis", "scenarios", "sim"} {
		if err := fs.WalkDir(root, top, visit); err != nil {
			t.Fatal(err)
		}
	}
	if files < len(layers) {
		t.Errorf("found only %d files", files)
	}
}
