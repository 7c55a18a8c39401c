package web

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"time"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// A document is the text in the editor, standing in for its file.
//
// It is also the [fs.FS] from which the rules load. That has the folder at its true path and nothing else, so a path
// means what it does on the command line, and one that leaves the folder is refused without a look at the disk.
type document struct {
	folder *folder
	// arg names the document in a command, and file is its path in the folder.
	arg, file string
	text      string
	bundled   bool
}

// document finds a bundled name, or a path in the folder. Edited text, if there is any, needs no file behind it.
func (f *folder) document(name string, edited *string) (d document, err error) {
	d = document{folder: f, arg: name, file: name, bundled: !namesRules(name)}
	if d.bundled {
		d.file += ".yaml"
	}
	switch {
	case !fs.ValidPath(name) || strings.Contains(name, `\`):
		err = fault.New("%q cannot be opened: %v", name, outside)
	case edited != nil && len(*edited) > largestText:
		err = tooLarge("this text")
	case edited != nil:
		return d.edited(*edited), nil
	case name == starterName:
		d.text, err = readBundled(name)
		d.arg = d.file
	case d.bundled:
		d.text, err = readBundled(name)
	default:
		d.text, err = f.readRules(name)
	}
	return d, err
}

// edited is named as its download will be, so that the command under a result reproduces it.
func (d document) edited(text string) document {
	d.arg, d.text = d.file, text
	return d
}

// app answers with the document in place of its file.
func (d document) app(version string) *app.App {
	return &app.App{Version: version, Files: d, Dir: d.dir()}
}

func (d document) load() (*scenarios.File, error) { return scenarios.OpenIn(d, d.dir(), d.arg) }

// holds reports whether pos is in the editor's text. A user's file may extend the bundled one whose name it shares.
func (d document) holds(pos fault.Pos) bool {
	if pos.File == nil || pos.File.Name != d.file {
		return false
	}
	namesake, _ := scenarios.Source(d.file) // Most files have none.
	return pos.File.Text != string(namesake) || d.text == string(namesake)
}

func (d document) dir() string {
	dir := d.folder.dir[len(filepath.VolumeName(d.folder.dir)):]
	return path.Join(".", filepath.ToSlash(dir))
}

// find gives a path's place in the folder, and its contents if they are not on the disk.
func (d document) find(name string) (place string, held *heldFile, err error) {
	place, inside := strings.CutPrefix(name+"/", strings.TrimPrefix(d.dir()+"/", "./"))
	if !inside {
		return "", nil, &fs.PathError{Op: "open", Path: name, Err: outside}
	}
	if place = path.Clean(place); place == d.file {
		return place, &heldFile{strings.NewReader(d.text), place}, nil
	}
	// The tables of a bundled file are bundled beside it.
	if table, err := scenarios.Source(place); err == nil && d.bundled && namesTable(place) {
		return place, &heldFile{strings.NewReader(string(table)), place}, nil
	}
	return place, nil, nil
}

func (d document) Open(name string) (fs.File, error) {
	switch place, held, err := d.find(name); {
	case err != nil:
		return nil, err
	case held != nil:
		return held, nil
	default:
		return d.folder.Open(place)
	}
}

// Stat does not open the file, which for a pipe would never return.
func (d document) Stat(name string) (fs.FileInfo, error) {
	switch place, held, err := d.find(name); {
	case err != nil:
		return nil, err
	case held != nil:
		return held, nil
	default:
		return d.folder.Stat(place)
	}
}

func (d document) ReadDir(name string) ([]fs.DirEntry, error) {
	place, _, err := d.find(name)
	if err != nil {
		return nil, err
	}
	return d.folder.ReadDir(place)
}

// A heldFile is a file in memory, and its own description.
type heldFile struct {
	*strings.Reader
	path string
}

func (h *heldFile) Stat() (fs.FileInfo, error) { return h, nil }
func (h *heldFile) Close() error               { return nil }
func (h *heldFile) Name() string               { return path.Base(h.path) }
func (h *heldFile) Mode() fs.FileMode          { return 0o444 }
func (h *heldFile) ModTime() time.Time         { return time.Time{} }
func (h *heldFile) IsDir() bool                { return false }
func (h *heldFile) Sys() any                   { return nil }
