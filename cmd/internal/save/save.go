// Package save writes files whole or not at all, and never over a user's work.
//
// A file whose format has comments carries a checksum of itself and of what it was made from. That tells it from a
// user's own file, or from one that the user has since changed, without a list kept anywhere.
package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"

	"tohit/sim/fault"
)

// largest is far above any file of ours. A larger one is not read to find that out.
const largest = 256 << 20

// A File is a name within a folder, and what goes in it.
type File struct {
	Name string
	Data []byte
}

// A Saver writes answers, pages and pictures. It replaces only unchanged files that were saved from the same source.
type Saver struct {
	// Source names what the files are made from. It goes into their checksums, and cannot be read from them.
	Source string
	// Replace is true if the user asked to replace whatever file is there.
	Replace bool
}

// Check says, before the work is done, whether [Saver.Write] would refuse a path.
func (s Saver) Check(path string) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return failure(path, err)
	case !info.Mode().IsRegular():
		return fault.New("%s is in the way, and is a folder, a link or a device; choose another name", path)
	case s.Replace:
		return nil
	}
	if info.Size() < largest {
		if data, err := os.ReadFile(path); err == nil && s.sealed(File{path, data}) {
			return nil
		}
	}
	why := "it may hold your own work"
	if s.Source != "" {
		why = "it is not this report's own, or it has been changed since"
	}
	return fault.New("%s is in the way: %s; choose another name, or add --replace", path, why)
}

// Write writes files into a folder, which it makes if need be. All are checked before any is written, and the first,
// which may refer to the others, is written last.
func (s Saver) Write(folder string, files ...File) error {
	for _, f := range files {
		if err := s.Check(filepath.Join(folder, f.Name)); err != nil {
			return err
		}
	}
	for i := len(files) - 1; i >= 0; i-- {
		if err := write(filepath.Join(folder, files[i].Name), s.seal(files[i])); err != nil {
			return err
		}
	}
	return nil
}

// Create writes a new file, as it is, for the user to edit. It replaces nothing.
func Create(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return fault.New("%s already exists, and is left as it is; choose another name", path)
	}
	return write(path, data)
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return failure(path, err)
	}
	// The library ignores the umask, so a file is as private as the one that it replaces, or else as its folder.
	like, err := os.Stat(path)
	if err != nil {
		like, err = os.Stat(filepath.Dir(path))
	}
	if err == nil {
		err = atomicwriter.WriteFile(path, data, like.Mode()&0o644)
	}
	return failure(path, err)
}

// failure gives the cause alone, without the system call and the temporary name.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
