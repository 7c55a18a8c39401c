package workbench

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// A document is the text in the editor, standing in for its file.
//
// It is also the [fs.FS] from which the rules load. That has the folder at its true path and nothing else, so a path
// means what it does on the command line, and one that leaves the folder is refused without a look at the disk.
type document struct {
	disk *watchedFolder
	// dir is the folder's path, with slashes.
	dir string
	// kept has the files of the browser or of a link. The folder's come first.
	kept fstest.MapFS
	// arg names the document in a command, and file is its path in the folder.
	arg, file string
	// text is what the editor holds, and saved what the file does.
	text, saved string
	bundled     bool
}

// open finds the question's file. Edited text, if there is any, needs no file behind it.
func (a *answering) open() (err error) {
	if a.Link != "" {
		if _, err := a.unpackLink(); err != nil {
			return err
		}
	}
	name := a.File
	d := document{disk: a.disk, dir: a.disk.folder.slashPath(), kept: fstest.MapFS{}, arg: name, file: name, bundled: !namesRules(name)}
	for kept, data := range a.Kept {
		d.kept[kept] = &fstest.MapFile{Data: data}
	}
	switch {
	case !fs.ValidPath(name) || strings.Contains(name, `\`):
		return fault.New("%q cannot be opened: %v", name, outside)
	case a.Text != nil && len(*a.Text) > largestText:
		return tooLarge("this text")
	case d.bundled:
		d.file += ".yaml"
		d.saved, err = readBundled(name)
	default:
		d.saved, err = d.readSaved()
	}
	switch d.text = d.saved; {
	case a.Text != nil:
		d, err = d.edited(*a.Text), nil
	case name == starterName:
		d = d.edited(d.saved)
	}
	a.document = d
	return err
}

func (d document) readSaved() (string, error) {
	if _, err := d.disk.Stat(d.file); errors.Is(err, fs.ErrNotExist) && d.kept[d.file] != nil {
		// The user chose this file, so it opens even if it is empty or not yet rules.
		return readText(d.kept, d.file)
	} else if d.disk.folder == nil {
		return "", fault.New("there is no file %s in this browser", d.file)
	}
	return d.disk.folder.readRules(d.file)
}

// edited is named as its download will be, so that the command under a result reproduces it.
func (d document) edited(text string) document {
	d.arg, d.text = d.file, text
	return d
}

// unedited names a file that holds the text as it was before the edits. A link may bring such a file of its own.
func (d document) unedited() string {
	stem := strings.TrimSuffix(d.file, path.Ext(d.file)) + "-before-edits"
	for d.kept[stem+".yaml"] != nil {
		stem += "-2"
	}
	return stem + ".yaml"
}

func (d document) load() (*scenarios.File, error) { return scenarios.OpenIn(d, d.dir, d.arg) }

// holds reports whether pos is in the editor's text. A user's file may extend the bundled one whose name it shares.
func (d document) holds(pos fault.Pos) bool {
	if pos.File == nil || pos.File.Name != d.file {
		return false
	}
	namesake, _ := scenarios.Source(d.file) // Most files have none.
	return pos.File.Text != string(namesake) || d.text == string(namesake)
}

// find says where a path leads.
func (d document) find(name string) (fs.FS, string) {
	place, inside := strings.CutPrefix(name+"/", strings.TrimPrefix(d.dir+"/", "./"))
	place = path.Clean(place)
	only := func(text string) (fs.FS, string) { return fstest.MapFS{place: {Data: []byte(text)}}, place }
	// The tables of a bundled file are bundled beside it.
	table, notBundled := scenarios.Source(place)
	switch {
	case !inside:
	case place == d.file && d.arg != d.file:
		return fstest.MapFS{}, place // The editor shows the bundled file, so the user's file of that name must not win.
	case place == d.file:
		return only(d.text)
	case place == d.unedited():
		return only(d.saved)
	case d.bundled && namesTable(place) && notBundled == nil:
		return only(string(table))
	default:
		if _, err := d.disk.Stat(place); !errors.Is(err, fs.ErrNotExist) {
			return d.disk, place
		}
	}
	// A browser is not told which folder a file was in, so a kept file answers to any path that ends in its name.
	for tail, more := name, true; more; _, tail, more = strings.Cut(tail, "/") {
		if _, err := d.kept.Stat(tail); err == nil && tail != d.file {
			return d.kept, tail
		}
	}
	if !inside && d.disk.folder != nil {
		return refusing{}, name
	}
	return d.kept, place
}

// refusing is all that lies outside the folder.
type refusing struct{}

func (refusing) Open(name string) (fs.File, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: outside}
}

func (d document) Open(name string) (fs.File, error) {
	files, place := d.find(name)
	return files.Open(place)
}

// Stat does not open the file, which for a pipe would never return.
func (d document) Stat(name string) (fs.FileInfo, error) { return fs.Stat(d.find(name)) }

func (d document) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(d.find(name)) }
