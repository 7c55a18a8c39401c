package cli

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
)

// A disk is every file of this computer, so that a file of rules may extend one anywhere. On Windows a name starts
// with its drive, as in C:/games/m.csv, or is UNC/server/share/m.csv.
type disk struct{}

const networkShare = "UNC/"

func (disk) Open(name string) (fs.File, error) {
	return os.Open(systemPath(name, runtime.GOOS))
}

// Stat does not open the file, which for a pipe would never return.
func (disk) Stat(name string) (fs.FileInfo, error) {
	return os.Stat(systemPath(name, runtime.GOOS))
}

// systemPath turns a name on the [disk] into the system's own.
func systemPath(name, system string) string {
	if system != "windows" {
		return path.Join("/", name)
	}
	first, rest, _ := strings.Cut(name, "/")
	switch {
	case first+"/" == networkShare:
		name = "//" + rest
	case strings.HasSuffix(first, ":"):
		name = first + "/" + rest
	default:
		name = path.Join("/", name)
	}
	return strings.ReplaceAll(name, "/", `\`)
}

// workingFolder is the working folder's name on the [disk].
func workingFolder() string {
	dir, err := os.Getwd()
	if err != nil {
		// The folder has been deleted. No file is found under this name, but bundled names and full paths still work.
		return "\x00"
	}
	// The shell's name for the folder may go through a link, above which ".." means something else.
	if physical, err := filepath.EvalSymlinks(dir); err == nil {
		dir = physical
	}
	dir = filepath.ToSlash(dir)
	if share, ok := strings.CutPrefix(dir, "//"); ok {
		dir = networkShare + share
	}
	return path.Join(".", dir)
}

// expandStars puts the files that a name such as *.yaml matches in its place, which the shells of Windows do not.
func expandStars(names []string) (files []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name) // A malformed pattern is just a name.
		if !strings.Contains(name, "*") || len(matches) == 0 {
			matches = []string{name}
		}
		files = append(files, matches...)
	}
	return files
}
