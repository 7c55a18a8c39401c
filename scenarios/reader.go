package scenarios

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"tohit/scenarios/internal/sheet"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Limits on a file and on all that it brings in.
const (
	maxRulesBytes = 2 << 20
	maxSheetBytes = 8 << 20
	maxJSONBytes  = 32 << 20
	maxTotalBytes = 48 << 20
	maxFiles      = 200
)

// A reader finds and reads the files of one [File]. A setting can name a spreadsheet, so it outlives Open.
type reader struct {
	fsys fs.FS
	// here stands for a file in the working folder.
	here  source
	rules sheet.Rules
	// origins maps each *fault.File read to its source.
	origins sync.Map

	mu           sync.Mutex
	sheets       map[sheetKey]loadedSheet
	files, bytes int
}

type sheetKey struct {
	id, part, of string
}

type loadedSheet struct {
	root *tree.Node
	err  error
}

func newReader(fsys fs.FS, dir string) *reader {
	here := source{path: path.Join(".", dir, "_"), shown: "_"}
	return &reader{fsys: fsys, here: here, sheets: map[sheetKey]loadedSheet{}}
}

// origin returns the file that pos is in, or the working folder for something typed.
func (r *reader) origin(pos fault.Pos) source {
	stored, _ := r.origins.Load(pos.File)
	if src, ok := stored.(source); ok {
		return src
	}
	return r.here
}

func (r *reader) isUsers(pos fault.Pos) bool { return !r.origin(pos).bundled }

func (r *reader) system(src source) fs.FS {
	if src.bundled {
		return embedded
	}
	return r.fsys
}

func (r *reader) stat(src source) (fs.FileInfo, error) {
	if r.system(src) == nil || !fs.ValidPath(src.path) {
		return nil, fs.ErrNotExist
	}
	return fs.Stat(r.system(src), src.path)
}

// first returns the first of places that has a file, or failing that the first that has anything.
func (r *reader) first(places ...source) (source, bool) {
	for _, folders := range []bool{false, true} {
		for _, src := range places {
			if info, err := r.stat(src); errors.Is(err, fs.ErrPermission) || err == nil && info.IsDir() == folders {
				return src, true
			}
		}
	}
	return source{}, false
}

func bundledSource(file string) source {
	return source{bundled: true, path: bundledDir + "/" + file, shown: file}
}

// findRules takes ref as a path, then as a path that lacks its ending, then as a bundled name. Chain has the files
// that led here. None of those stands in for a bundled file, so that a file can extend the one whose name it has.
func (r *reader) findRules(ref *tree.Node, chain []source) (source, error) {
	from, name := r.here, withSlashes(ref.Text)
	if name == "" {
		return source{}, fault.At(ref.Pos, "the name of a file is missing; tohit list shows the bundled ones")
	}
	for _, s := range chain {
		if !s.bundled {
			from = s
		}
	}
	places := []source{from.beside(name), from.beside(name + ".yaml"), from.beside(name + ".yml")}
	if slices.Contains(bundledNames(".yaml"), name) {
		places = slices.DeleteFunc(places, func(place source) bool {
			return slices.ContainsFunc(chain, func(s source) bool { return strings.EqualFold(s.id(), place.id()) })
		})
		places = append(places, bundledSource(name+".yaml"))
	}
	src, ok := r.first(places...)
	if ext := strings.ToLower(path.Ext(name)); ok && slices.Contains(sheet.Endings, ext) && ext != ".txt" && ext != ".json" {
		return src, fault.At(ref.Pos, "%s is not a file of rules; name a spreadsheet under tables or creatures in one, and give a Markdown draft to tohit report", name)
	} else if ok {
		return src, nil
	}
	if slices.Contains(bundledNames(".md"), name) {
		return src, fault.At(ref.Pos, "%s is a draft of a report, not rules; try tohit report %[1]s", name)
	}
	known := append(r.nearby(from, name, []string{".yaml", ".yml", ".txt"}), bundledNames(".yaml")...)
	hint := fault.Suggest(name, known, "there are")
	if at := slices.IndexFunc(known, func(k string) bool { return path.Base(k) == strings.TrimSuffix(name, ".yaml") }); at >= 0 {
		hint = " (did you mean " + known[at] + "?)"
	} else if strings.Contains(name, ",") && ref.Pos.File != nil {
		hint = "; to extend several, put them in square brackets: [" + name + "]"
	}
	return src, fault.At(ref.Pos, "there is no file or bundled name %s%s", ref.Text, hint)
}

// nearby lists the files with one of endings in the folder where name was looked for, as ref would name them.
func (r *reader) nearby(from source, name string, endings []string) (names []string) {
	const most = 2000
	name = withSlashes(name)
	folder := from.beside(path.Dir(name))
	if info, err := r.stat(folder); err != nil || !info.IsDir() {
		return nil
	}
	entries, _ := fs.ReadDir(r.system(folder), folder.path) // Without them there are just no suggestions.
	for _, e := range entries {
		if slices.Contains(endings, strings.ToLower(path.Ext(e.Name()))) && len(names) < most {
			names = append(names, path.Join(path.Dir(name), e.Name()))
		}
	}
	return names
}

// read returns a file's bytes. It looks before it opens, since opening a pipe or a device may never return.
func (r *reader) read(src source, limit int, from fault.Pos) ([]byte, error) {
	info, err := r.stat(src)
	switch {
	case err != nil:
		return nil, unreadable(src, from, err)
	case info.IsDir():
		return nil, fault.At(from, "%s is a folder; name a file inside it", src.shown)
	case !info.Mode().IsRegular():
		return nil, fault.At(from, "%s is a pipe or a device, not a file; save what it gives to a file first", src.shown)
	}
	file, err := r.system(src).Open(src.path)
	if err != nil {
		return nil, unreadable(src, from, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	r.files, r.bytes = r.files+1, r.bytes+len(data)
	switch {
	case err != nil:
		return nil, unreadable(src, from, err)
	case len(data) > limit:
		return nil, fault.At(from, "%s is larger than the limit of %d MB; check that it is the right file", src.shown, limit>>20)
	case r.files > maxFiles || r.bytes > maxTotalBytes:
		return nil, fault.At(from, "with %s the rules pass the limit of %d files or %d MB in all", src.shown, maxFiles, maxTotalBytes>>20)
	}
	return data, nil
}

func unreadable(src source, from fault.Pos, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fault.At(from, "%s cannot be read: %v", src.shown, err)
}

func (r *reader) readText(src source, from fault.Pos) (*fault.File, error) {
	data, err := r.read(src, maxRulesBytes, from)
	if err != nil {
		return nil, err
	}
	file := &fault.File{Name: src.shown}
	if file.Text, err = text.Read(data); err != nil {
		return nil, fault.At(fault.Pos{File: file}, "the file %v", err)
	}
	r.origins.Store(file, src)
	return file, nil
}
