// Notices prints the terms of everything that is linked into tohit, on any system, for a release's archives.
package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"tohit/cmd/internal/web"
)

const preface = `tohit is built with the libraries and fonts below. Each one's terms follow its name.
They cover that library or font, and not tohit itself.
`

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)`)

// extras has what a module asks for beyond the licence files at its top: a credit, or the terms of a part.
var extras = map[string]struct{ credit, files string }{
	"github.com/golang/freetype": {
		credit: "This software is based in part on the work of the FreeType Team (https://freetype.org), under the FreeType License.",
		files:  "licenses/ftl.txt",
	},
	"github.com/ajstarks/svgo": {credit: "SVGo is by Anthony Starks: https://github.com/ajstarks/svgo"},
	"golang.org/x/image":       {files: "font/gofont/ttfs/README"},
	"gonum.org/v1/gonum":       {files: "THIRD_PARTY_LICENSES/*"},
}

type library struct {
	name, version string
	source        fs.FS
}

func main() {
	linked, err := libraries("linux", "darwin", "windows")
	if err != nil {
		log.Fatal(err)
	}
	text, err := notices(linked)
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func goTool(system string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system), os.Stderr
	out, err := cmd.Output()
	return string(out), err
}

// libraries returns Go itself and each module that is linked in on any of the systems.
func libraries(systems ...string) ([]library, error) {
	toolchain, err := goTool("", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(toolchain), "\n")
	all, modules := []library{{"Go", version, os.DirFS(root)}}, ""
	for _, system := range systems {
		listed, err := goTool(system, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}", "tohit/cmd/tohit")
		if err != nil {
			return nil, err
		}
		modules += listed
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		if parts := strings.SplitN(strings.TrimSpace(line), " ", 3); len(parts) == 3 {
			all = append(all, library{parts[0], parts[1], os.DirFS(parts[2])})
		}
	}
	return all, nil
}

func notices(libraries []library) ([]byte, error) {
	text, rule := bytes.NewBufferString(preface), strings.Repeat("=", 100)
	for _, l := range libraries {
		names, err := l.licences()
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(text, "\n%s\n%s %s\n%[1]s\n", rule, l.name, l.version)
		if credit := extras[l.name].credit; credit != "" {
			fmt.Fprintf(text, "\n%s\n", credit)
		}
		for _, name := range names {
			terms, err := fs.ReadFile(l.source, name)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", l.name, err)
			}
			fmt.Fprintf(text, "\n--- %s ---\n\n%s\n", name, bytes.TrimSpace(terms))
		}
	}
	fmt.Fprintf(text, "\n%s\nCodeMirror, the workbench's editor\n%[1]s\n\n%s", rule, web.Page()["page/vendor/NOTICES.txt"])
	return text.Bytes(), nil
}

// licences names the files that hold l's terms. Finding none stops the release.
func (l library) licences() ([]string, error) {
	entries, err := fs.ReadDir(l.source, ".")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.name, err)
	}
	var names []string
	for _, e := range entries {
		if !e.IsDir() && licenceName.MatchString(e.Name()) {
			names = append(names, e.Name())
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has no licence file", l.name)
	}
	if pattern := extras[l.name].files; pattern != "" {
		more, err := fs.Glob(l.source, pattern)
		if err != nil || len(more) == 0 {
			return nil, fmt.Errorf("%s no longer has %s: find where those terms went", l.name, pattern)
		}
		names = append(names, more...)
	}
	return names, nil
}
