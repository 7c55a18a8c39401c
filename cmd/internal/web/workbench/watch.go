package workbench

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"sync"
)

// A watchedFolder notes what each file held when it was first looked for. The page asks again from time to time, and
// so learns that a result is out of date.
type watchedFolder struct {
	folder *Folder

	mu   sync.Mutex
	seen map[string]string
}

func watch(f *Folder) *watchedFolder { return &watchedFolder{folder: f, seen: map[string]string{}} }

// note comes before the file is read, so that a save during the reading shows as a change.
func (w *watchedFolder) note(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, ok := w.seen[name]; !ok && w.folder != nil {
		w.seen[name] = w.folder.fingerprint(name)
	}
}

func (w *watchedFolder) fingerprints() map[string]string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return maps.Clone(w.seen)
}

// fingerprint goes by contents, since a save can leave a file's size and time as they were.
func (f *Folder) fingerprint(name string) string {
	info, err := f.Stat(name)
	var contents []byte
	switch {
	case err != nil:
	case info.IsDir():
		var entries []fs.DirEntry
		entries, err = f.ReadDir(name)
		for _, e := range entries {
			contents = fmt.Appendln(contents, e.Name())
		}
	case !info.Mode().IsRegular() || info.Size() > largestWatched:
		return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
	default:
		contents, err = fs.ReadFile(f, name)
	}
	if err != nil {
		return "unreadable"
	}
	return fmt.Sprintf("%d-%x", len(contents), crc32.ChecksumIEEE(contents))
}

func (w *watchedFolder) Open(name string) (fs.File, error) {
	if _, err := w.Stat(name); err != nil {
		return nil, err
	}
	return w.folder.Open(name)
}

func (w *watchedFolder) Stat(name string) (fs.FileInfo, error) {
	if w.note(name); w.folder == nil {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
	}
	return w.folder.Stat(name)
}

func (w *watchedFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	if _, err := w.Stat(name); err != nil {
		return nil, err
	}
	return w.folder.ReadDir(name)
}
