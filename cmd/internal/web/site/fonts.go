package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const fontModule = "codeberg.org/go-fonts/liberation"

// usedFonts are those that plots are drawn in.
var usedFonts = []string{"liberationsansregular", "liberationsansbold"}

// withFewerFonts writes a go.mod under which each unused font is another name for a used one, and returns its path.
// gonum/plot links all twelve whether or not they are drawn in, which would add 1.9 MB to the download.
func withFewerFonts(scratch string) (string, error) {
	ours, err := goTool(nil, "env", "GOMOD")
	_, downloadErr := goTool(nil, "mod", "download", fontModule)
	theirs, listErr := goTool(nil, "list", "-m", "-f", "{{.Dir}}", fontModule)
	if err = errors.Join(err, downloadErr, listErr); err != nil {
		return "", err
	}
	copied := filepath.Join(scratch, "fonts")
	if err := os.CopyFS(copied, os.DirFS(strings.TrimSpace(string(theirs)))); err != nil {
		return "", err
	}
	sources, err := filepath.Glob(filepath.Join(copied, "*", "data.go"))
	for _, source := range sources {
		if font := filepath.Base(filepath.Dir(source)); !slices.Contains(usedFonts, font) {
			alias := fmt.Appendf(nil, "package %s\n\nimport used %q\n\nvar TTF = used.TTF\n", font, fontModule+"/"+usedFonts[0])
			err = errors.Join(err, os.WriteFile(source, alias, 0o644))
		}
	}
	for name, more := range map[string]string{"go.mod": fmt.Sprintf("\nreplace %s => %q\n", fontModule, copied), "go.sum": ""} {
		text, readErr := os.ReadFile(filepath.Join(filepath.Dir(strings.TrimSpace(string(ours))), name))
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(scratch, name), append(text, more...), 0o644))
	}
	return filepath.Join(scratch, "go.mod"), err
}
