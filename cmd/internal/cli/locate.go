package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tohit/cmd/internal/app"
)

// locate finds a path within the whole of its disk, so that a file may extend others above it.
func locate(typed string) (app.Place, error) {
	dir, name := "", typed
	var err error
	if filepath.VolumeName(typed) != "" || typed != "" && os.IsPathSeparator(typed[0]) {
		name, err = filepath.Abs(typed)
		dir = filepath.VolumeName(name)
		name = name[len(dir):]
	} else if dir, err = os.Getwd(); err == nil {
		// The shell's name for the folder may go through a link, above which ".." means something else.
		if physical, err := filepath.EvalSymlinks(dir); err == nil {
			dir = physical
		}
	}
	if err != nil {
		return app.Place{}, fmt.Errorf("cannot find the current folder: %w", err)
	}
	volume := filepath.VolumeName(dir)
	if dir = strings.Trim(filepath.ToSlash(dir[len(volume):]), "/"); dir == "" {
		dir = "."
	}
	return app.Place{FS: os.DirFS(volume + string(filepath.Separator)), Dir: dir, Name: filepath.ToSlash(name)}, nil
}
