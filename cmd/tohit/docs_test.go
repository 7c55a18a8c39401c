package main

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
	"github.com/yuin/goldmark/ast"
)

var update = flag.Bool("update", false, "rewrite the output and plots that the README and docs show")

var (
	commandLine = regexp.MustCompile(`^(?:tohit|bin/tohit|go run \./cmd/tohit) (.*?)(?:\s+#.*)?$`)
	namedInside = regexp.MustCompile(`^# ([\w-]+\.yaml)\n`)
	namedAbove  = regexp.MustCompile("as\\s+`([\\w-]+\\.\\w+)`:\\s*$")
)

// cut ends an output that is shown only in part.
const cut = "...\n"

// A reader follows one page from the top, in an empty folder. docs/code.md says how a page is marked up for it.
type reader struct {
	*page
	t      *testing.T
	folder string
}

func TestDocs(t *testing.T) {
	for _, p := range manual(t) {
		t.Run(filepath.Base(p.path), func(t *testing.T) {
			t.Parallel()
			r := reader{p, t, t.TempDir()}
			r.followBlocks()
			r.checkMentions()
			r.checkPlots()
		})
	}
}

func (r reader) followBlocks() {
	var fresh []byte
	copied := 0
	for _, block := range find[*ast.FencedCodeBlock](r.root) {
		if name := r.fileName(block); name != "" {
			write(r.t, filepath.Join(r.folder, name), []byte(r.lines(block)))
		}
		commands, next := r.commands(block), block.NextSibling()
		for i, args := range commands {
			if i < len(commands)-1 || r.language(next) != "text" {
				tohit(r.t, r.folder, quickly(args)...)
				continue
			}
			shown := r.lines(next)
			printed := excerpt(tohit(r.t, r.folder, args...), shown)
			if printed != shown && !*update {
				r.t.Errorf("tohit %s prints\n%s\nbut the page shows\n%s\nIf that is meant, run this test with -update.", shellquote.Join(args...), printed, shown)
			}
			lines := next.Lines()
			fresh = slices.Concat(fresh, r.source[copied:lines.At(0).Start], []byte(printed))
			copied = lines.At(lines.Len() - 1).Stop
		}
	}
	if fresh = append(fresh, r.source[copied:]...); *update && !bytes.Equal(fresh, r.source) {
		write(r.t, r.path, fresh)
	}
}

// fileName is the name that the page says to save a block under, if any.
func (r reader) fileName(block ast.Node) string {
	match := namedInside.FindStringSubmatch(r.lines(block))
	if above, ok := block.PreviousSibling().(*ast.Paragraph); ok && match == nil {
		match = namedAbove.FindStringSubmatch(r.lines(above))
	}
	if match == nil {
		return ""
	}
	return match[1]
}

func (r reader) commands(block ast.Node) (commands [][]string) {
	if r.language(block) != "sh" {
		return nil
	}
	for line := range strings.Lines(strings.ReplaceAll(r.lines(block), "\\\n", " ")) {
		if args := r.arguments(line); args != nil {
			commands = append(commands, args)
		}
	}
	return commands
}

// arguments are those that a line gives tohit, or nil if it runs something else.
func (r reader) arguments(line string) []string {
	match := commandLine.FindStringSubmatch(strings.TrimSpace(line))
	if match == nil {
		return nil
	}
	args, err := shellquote.Split(match[1])
	if err != nil {
		r.t.Fatalf("%s: %v", line, err)
	}
	for i, arg := range args {
		if strings.Contains(arg, "/testdata/") {
			args[i], _ = filepath.Abs(filepath.Join(project, arg))
		}
	}
	return args
}

// quickly shortens a command whose result the page does not show.
func quickly(args []string) []string {
	switch {
	case args[0] == "serve":
		return append(args, "--help")
	case slices.Contains([]string{"run", "solve", "report"}, args[0]) && !slices.Contains(args, "--plot"):
		return append(args, "--fights", "200")
	}
	return args
}

// checkMentions checks the names and flags of commands within sentences, which may have FILE and the like for arguments.
func (r reader) checkMentions() {
	seen := map[string]bool{}
	for _, span := range find[*ast.CodeSpan](r.root) {
		line := r.words(span)
		if args := r.arguments(line); args != nil && !seen[line] {
			seen[line] = true
			tohit(r.t, r.folder, append(args, "--help")...)
		}
	}
}

// excerpt cuts printed to as many paragraphs as shown has, if shown is cut.
func excerpt(printed, shown string) string {
	paragraphs, keep := strings.SplitAfter(printed, "\n\n"), strings.Count(shown, "\n\n")
	if !strings.HasSuffix(shown, "\n\n"+cut) || len(paragraphs) <= keep {
		return printed
	}
	return strings.Join(paragraphs[:keep], "") + cut
}

// checkPlots holds each image against the file of that name which the page's commands drew.
func (r reader) checkPlots() {
	for _, image := range find[*ast.Image](r.root) {
		path := r.resolve(string(image.Destination))
		if strings.HasPrefix(filepath.Base(path), "screenshot") {
			read(r.t, path) // No command draws it, but it must be there.
			continue
		}
		drawn := read(r.t, filepath.Join(r.folder, filepath.Base(path)))
		if shown, _ := os.ReadFile(path); lookAlike(shown, drawn) {
			continue
		}
		if *update {
			write(r.t, path, drawn)
		} else {
			r.t.Errorf("%s is not what its command draws. If that is meant, run this test with -update.", path)
		}
	}
}

// lookAlike compares two PNGs, allowing for edges that another processor shades a little differently.
func lookAlike(a, b []byte) bool {
	x, errX := png.Decode(bytes.NewReader(a))
	y, errY := png.Decode(bytes.NewReader(b))
	if errX != nil || errY != nil || x.Bounds() != y.Bounds() {
		return false
	}
	for row := range x.Bounds().Dy() {
		for col := range x.Bounds().Dx() {
			_, greenX, _, _ := x.At(col, row).RGBA()
			_, greenY, _, _ := y.At(col, row).RGBA()
			if max(greenX, greenY)-min(greenX, greenY) > 0xffff/4 {
				return false
			}
		}
	}
	return true
}

// tohit runs a command that must succeed, and returns its result.
func tohit(t *testing.T, folder string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "tohit", args...)
	cmd.Dir, cmd.Stderr = folder, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("tohit %s: %v\n%s", shellquote.Join(args...), err, &stderr)
	}
	return string(out)
}
