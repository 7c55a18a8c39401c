package scenarios

import (
	"path"
	"strings"

	"tohit/scenarios/internal/text"
)

// A source is where a file is.
type source struct {
	bundled bool
	// path is the file's place in its file system, and shown its name in messages.
	path, shown string
}

func (s source) id() string {
	if s.bundled {
		return "\x00" + s.path
	}
	return s.path
}

// withSlashes lets a path be written as Windows writes it.
func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// volume finds the C: or the UNC/server/share that a path on Windows starts with.
var volume = text.Pattern(`^(?:[A-Za-z]:(?:/|$)|UNC/[^/]+/[^/]+)`)

// beside returns the place of name, taken from the folder that s is in. A full path is shown by its last part,
// since messages end up in answers that are passed on.
func (s source) beside(name string) source {
	switch name = withSlashes(name); {
	case strings.HasPrefix(name, "//") && volume().MatchString(s.path):
		return source{path: path.Join("UNC", name), shown: path.Base(name)}
	case strings.Index(name, ":/") == 1:
		return source{path: strings.ToUpper(name[:2]) + path.Clean(name[2:]), shown: path.Base(name)}
	case path.IsAbs(name):
		return source{path: path.Join(".", volume().FindString(s.path), path.Clean(name)), shown: path.Base(name)}
	}
	return source{s.bundled, path.Join(path.Dir(s.path), name), path.Join(path.Dir(s.shown), name)}
}
