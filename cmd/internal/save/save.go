// Package save writes files whole or not at all, and never over a user's work.
//
// Each file is written under a temporary name in its folder and then renamed, which also means that no write goes
// through a symbolic link. A file that may be replaced later carries a checksum of itself, so that it can be told from
// a user's own, or from one that the user has since changed, without keeping a list anywhere.
package save

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tohit/sim/fault"
)

// largest is far above any file of ours. A larger one is not read to find that out.
const largest = 256 << 20

// A File is a name within a folder, and what goes in it.
type File struct {
	Name string
	Data []byte
}

// Check says, before the work is done, whether [Replace] would refuse a path.
func Check(path string) error {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return failure(path, err)
	}
	if info.Mode().IsRegular() && info.Size() < largest {
		if data, err := os.ReadFile(path); err == nil && sealed(data) {
			return nil
		}
	}
	return fault.New("%s is in the way: tohit did not write it, or it has been changed since; move it or choose another name", path)
}

// Replace writes pages and pictures into a folder, which it makes if need be. They may replace only what an earlier
// call wrote. All are checked and written out before the first takes its name.
func Replace(folder string, files ...File) (err error) {
	for _, f := range files {
		if filepath.Base(f.Name) != f.Name {
			return fmt.Errorf("cannot write %q: it is not a plain file name", f.Name)
		}
		if err := Check(filepath.Join(folder, f.Name)); err != nil {
			return err
		}
	}
	made, err := makeFolder(folder)
	temporary := make([]string, 0, len(files))
	defer func() {
		if err != nil {
			discard(append(temporary, made...)...)
		}
	}()
	if err != nil {
		return failure(folder, err)
	}
	for _, f := range files {
		name, err := stage(folder, seal(f.Data))
		if err != nil {
			return failure(filepath.Join(folder, f.Name), err)
		}
		temporary = append(temporary, name)
	}
	for i, f := range files {
		if err := os.Rename(temporary[i], filepath.Join(folder, f.Name)); err != nil {
			return failure(filepath.Join(folder, f.Name), err)
		}
	}
	return nil
}

// Create writes a new file, as it is, for the user to edit. It replaces nothing.
func Create(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return fault.New("%s already exists, and is left as it is; choose another name", path)
	}
	made, err := makeFolder(filepath.Dir(path))
	name := ""
	if err == nil {
		name, err = stage(filepath.Dir(path), data)
	}
	if err == nil {
		err = os.Rename(name, path)
	}
	if err != nil {
		discard(append([]string{name}, made...)...)
		return failure(path, err)
	}
	return nil
}

// makeFolder returns the folders that were missing, the deepest first.
func makeFolder(folder string) (made []string, err error) {
	for dir := filepath.Clean(folder); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		made = append(made, dir)
	}
	return made, os.MkdirAll(folder, 0o777)
}

func stage(folder string, data []byte) (name string, err error) {
	name = filepath.Join(folder, ".tohit-"+rand.Text())
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	_, err = f.Write(data)
	if err = cmp.Or(err, f.Sync(), f.Close()); err != nil {
		discard(name)
	}
	return name, err
}

// discard tidies up after a failure, which is the thing to report whatever happens here.
func discard(paths ...string) {
	for _, path := range paths {
		_ = os.Remove(path)
	}
}

// failure gives the cause alone, without the system call and the temporary name.
func failure(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}
