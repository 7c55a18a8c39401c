package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// A standIn takes the place of some source files in a library, whose data would be linked though we never use it.
type standIn struct {
	module string
	// files are patterns for those files, and source is what follows the package clause in each.
	files  []string
	source string
}

const anyFont = `import used "codeberg.org/go-fonts/liberation/liberationsansregular"

var TTF = used.TTF
`

var standIns = []standIn{
	// gonum/plot links sixteen fonts, and plots are drawn in two.
	{"codeberg.org/go-fonts/liberation", []string{"liberationmono*/data.go", "liberationserif*/data.go", "liberationsans*italic/data.go"}, anyFont},
	{"golang.org/x/image", []string{"font/gofont/go*/data.go"}, anyFont},
	// excelize links every character set, for workbooks whose XML is not the UTF-8 that spreadsheet programs write.
	{"golang.org/x/net", []string{"html/charset/charset.go"}, `import (
	"errors"
	"io"
)

func NewReaderLabel(label string, _ io.Reader) (io.Reader, error) {
	return nil, errors.New("it is written in " + label + "; save it again from a spreadsheet program")
}
`},
}

// withStandIns writes a go.mod under which the stand-ins are used, and returns its path.
func withStandIns(scratch string) (string, error) {
	ours, err := goTool(nil, "env", "GOMOD")
	if err != nil {
		return "", err
	}
	top := filepath.Dir(strings.TrimSpace(string(ours)))
	mod, modErr := os.ReadFile(filepath.Join(top, "go.mod"))
	sum, sumErr := os.ReadFile(filepath.Join(top, "go.sum"))
	err = errors.Join(modErr, sumErr)
	for _, s := range standIns {
		copied := filepath.Join(scratch, path.Base(s.module))
		err, mod = errors.Join(err, s.write(copied)), fmt.Appendf(mod, "\nreplace %s => %q\n", s.module, copied)
	}
	modfile := filepath.Join(scratch, "go.mod")
	return modfile, errors.Join(err, os.WriteFile(modfile, mod, 0o644), os.WriteFile(filepath.Join(scratch, "go.sum"), sum, 0o644))
}

// write copies the module to a folder, with the stand-in in its files.
func (s standIn) write(folder string) error {
	_, downloadErr := goTool(nil, "mod", "download", s.module)
	theirs, err := goTool(nil, "list", "-m", "-f", "{{.Dir}}", s.module)
	if err = errors.Join(downloadErr, err); err != nil {
		return err
	}
	err = os.CopyFS(folder, os.DirFS(strings.TrimSpace(string(theirs))))
	for _, pattern := range s.files {
		files, _ := filepath.Glob(filepath.Join(folder, filepath.FromSlash(pattern))) // If none match, the size limit tells.
		for _, file := range files {
			err = errors.Join(err, os.WriteFile(file, fmt.Appendf(nil, "package %s\n\n%s", filepath.Base(filepath.Dir(file)), s.source), 0o644))
		}
	}
	return err
}
