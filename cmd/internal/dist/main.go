// Dist builds the release archives. Run it through "make dist", from the top of the project.
//
// It is Go rather than a script so that a release needs no tar, zip or checksum program, and so that
// the same commit and toolchain give the same bytes anywhere.
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

const program = "./cmd/tohit"

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 || !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(os.Args[1]) {
		log.Fatal("usage: dist VERSION FOLDER, where VERSION is such as v1.2.3")
	}
	if err := release(os.Args[1], os.Args[2]); err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(version, folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, p := range platforms {
		files, err := p.contents(version)
		if err != nil {
			return err
		}
		top := fmt.Sprintf("tohit-%s-%s-%s", version, p.os, p.arch)
		name, pack := top+".tar.gz", packTar
		if p.os == "windows" {
			name, pack = top+".zip", packZip
		}
		var archive bytes.Buffer
		if err := pack(&archive, top, files); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive.Bytes(), 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		log.Print(filepath.Join(folder, name))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// contents returns all that one archive holds.
func (p platform) contents(version string) ([]file, error) {
	binary, err := p.build(version)
	if err != nil {
		return nil, err
	}
	linked, err := p.libraries(program)
	if err != nil {
		return nil, err
	}
	text, err := notices(linked)
	if err != nil {
		return nil, err
	}
	pages, err := manual(os.DirFS("."))
	return append([]file{binary, {"THIRD-PARTY-NOTICES.txt", text, readable}}, pages...), err
}

func (p platform) build(version string) (file, error) {
	name := "tohit"
	if p.os == "windows" {
		name += ".exe"
	}
	scratch, err := os.MkdirTemp("", "tohit-dist")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(scratch)
	out := filepath.Join(scratch, name)
	if _, err := p.goTool("build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", out, program); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(out)
	return file{name, data, runnable}, err
}

func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], p.os, p.arch, err)
	}
	return string(out), nil
}

func manual(project fs.FS) ([]file, error) {
	names, err := fs.Glob(project, "docs/*.*")
	if err != nil {
		return nil, err
	}
	var files []file
	for _, name := range append([]string{"README.md"}, names...) {
		data, err := fs.ReadFile(project, name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name, data, readable})
	}
	return files, nil
}
