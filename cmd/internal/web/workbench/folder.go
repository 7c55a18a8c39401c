package workbench

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A Folder is the part of the disk that the workbench may read: rule files and tables that are not hidden.
// It is an [fs.FS] of them.
type Folder struct {
	root *os.Root
	// dir is absolute, with no link in it.
	dir string
}

// OpenFolder opens dir. Close it after use.
func OpenFolder(dir string) (*Folder, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	f := &Folder{dir: dir}
	if err == nil {
		f.root, err = os.OpenRoot(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the folder: %w", err)
	}
	return f, nil
}

// Close lets go of the folder.
func (f *Folder) Close() error { return f.root.Close() }

// slashPath is where the rules take the folder to be. With none, it is deep enough for their paths to climb out of.
func (f *Folder) slashPath() string {
	if f == nil {
		return "a/b/c/d/browser"
	}
	return path.Join(".", filepath.ToSlash(f.dir))
}

func (f *Folder) name() string { return filepath.Base(f.dir) }

// A denial is a reason not to read a file. It counts as a lack of permission, which the loader passes on to the user.
type denial string

const (
	outside denial = "the workbench reads nothing outside the folder where it was started; start it in a folder that holds all the files"
	hidden  denial = "the workbench reads only rule files and tables, and none that are hidden"
)

func (d denial) Error() string        { return string(d) }
func (d denial) Is(target error) bool { return target == fs.ErrPermission }

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

func namesRules(name string) bool { return hasEnding(name, ".yaml", ".yml") }

func namesTable(name string) bool {
	return hasEnding(name, ".csv", ".tsv", ".tab", ".txt", ".md", ".markdown", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".json")
}

func isHidden(name string) bool { return name != "." && strings.Contains("/"+name, "/.") }

func readable(name string, info fs.FileInfo) bool {
	return !isHidden(name) && (info.IsDir() || namesRules(name) || namesTable(name))
}

// Stat decides what may be read.
func (f *Folder) Stat(name string) (fs.FileInfo, error) {
	fail := func(err error) (fs.FileInfo, error) { return nil, &fs.PathError{Op: "stat", Path: name, Err: err} }
	if isHidden(name) {
		return fail(hidden)
	}
	info, err := fs.Stat(f.root.FS(), name)
	switch {
	case err == nil && readable(name, info):
	case err == nil, errors.Is(err, fs.ErrNotExist), !namesRules(name) && !namesTable(name):
		// Any other file is as good as absent, so that it cannot stand in the way of a bundled name.
		return fail(fs.ErrNotExist)
	case errors.Is(err, fs.ErrPermission):
		return nil, err
	default:
		return fail(outside) // Package os does not export its error for a link that leaves the root.
	}
	if !readable(f.follow(name), info) {
		return fail(hidden)
	}
	return info, nil
}

// follow gives the place in the folder that name's links lead to, or else a name that counts as hidden.
func (f *Folder) follow(name string) string {
	target, err := filepath.EvalSymlinks(filepath.Join(f.dir, filepath.FromSlash(name)))
	if err == nil {
		target, err = filepath.Rel(f.dir, target)
	}
	if err != nil {
		return ".."
	}
	return filepath.ToSlash(target)
}

// Open opens what Stat allows.
func (f *Folder) Open(name string) (fs.File, error) {
	if _, err := f.Stat(name); err != nil {
		return nil, err
	}
	return f.root.FS().Open(name)
}

// ReadDir leaves out what is hidden, so that no suggestion names it.
func (f *Folder) ReadDir(name string) ([]fs.DirEntry, error) {
	if _, err := f.Stat(name); err != nil {
		return nil, err
	}
	entries, err := fs.ReadDir(f.root.FS(), name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isHidden(e.Name()) }), err
}
