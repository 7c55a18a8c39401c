// Command site builds the workbench as static files: the page, and the engine as WebAssembly.
//
//	go run ./cmd/internal/web/site FOLDER [VERSION]
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"tohit/cmd/internal/web"
)

// largest is the most that a visitor may have to download, in bytes.
const largest = 8_000_000

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: site FOLDER [VERSION]")
	}
	if err := build(os.Args[1], append(os.Args, "dev")[2]); err != nil {
		log.Fatal(err)
	}
}

func build(folder, version string) error {
	files := maps.Clone(web.Page())
	engine, runtime, err := compile(version)
	if err != nil {
		return err
	}
	if files["THIRD-PARTY-NOTICES.txt"], err = goTool(nil, "run", "tohit/cmd/internal/notices"); err != nil {
		return err
	}
	// A new engine gets a new folder, so that no browser pairs it with an old one's runtime. Its ending is not .gz,
	// which some hosts unpack on the way and others do not.
	sum := sha256.Sum256(engine)
	name := fmt.Sprintf("engine/%x/", sum[:4])
	files[name+"tohit.bin"], files[name+"wasm_exec.js"] = engine, runtime
	named := fmt.Sprintf(`<meta name="engine" content="%stohit.bin" data-size="%d">`, name, len(engine))
	files["index.html"] = bytes.Replace(files["index.html"], []byte(`<meta name="engine" content="">`), []byte(named), 1)

	size := 0
	for name, data := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return err
		}
		size += min(len(data), len(compress(data, gzip.BestSpeed)))
	}
	if size > largest {
		return fmt.Errorf("the site is %d bytes compressed, which is more than the limit of %d", size, largest)
	}
	_, err = fmt.Printf("%s has the site: %.2f MB compressed.\n", folder, float64(size)/1e6)
	return err
}

// compile gives the engine, compressed, and the script with which Go runs it.
func compile(version string) (engine, runtime []byte, err error) {
	scratch, err := os.MkdirTemp("", "tohit-site")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "tohit.wasm")
	modfile, err := withStandIns(scratch)
	if err != nil {
		return nil, nil, err
	}
	args := []string{"build", "-modfile", modfile, "-trimpath", "-buildvcs=false", "-tags=minimal", "-ldflags=-s -w -X main.version=" + version}
	// Code that plays no fights gains little from inlining, and is 0.5 MB smaller without.
	for _, cold := range []string{"tohit/cmd", "tohit/reports", "tohit/analysis", "tohit/scenarios", "github.com", "crypto"} {
		args = append(args, "-gcflags="+cold+"/...=-l")
	}
	if _, err = goTool([]string{"GOOS=js", "GOARCH=wasm"}, append(args, "-o", program, "tohit/cmd/internal/web/worker")...); err != nil {
		return nil, nil, err
	}
	root, rootErr := goTool(nil, "env", "GOROOT")
	runtime, runtimeErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	engine, err = os.ReadFile(program)
	return compress(engine, gzip.BestCompression), runtime, errors.Join(rootErr, runtimeErr, err)
}

func goTool(env []string, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	return cmd.Output()
}

func compress(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level) // The level is sound, and a buffer takes everything.
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}
