package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
)

const preface = `tohit is built with the libraries and fonts below, unchanged. Each one's terms follow its name.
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

// libraries returns Go itself and each module that is linked into pkg.
func (p platform) libraries(pkg string) ([]library, error) {
	toolchain, err := p.goTool("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(toolchain), "\n")
	all := []library{{"Go", version, os.DirFS(root)}}

	listed, err := p.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}", pkg)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listed))) {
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
