package scenarios

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// Locate gives the path in a file system of a name that was typed in its folder dir, as [OpenIn] reads it.
func Locate(dir, typed string) string { return newReader(nil, dir).here.beside(typed).path }

// FileNames cuts paths to their files' own names, for publishing, with only as many folders as tell them apart.
// A bundled name, and the name of a sheet after #, stay whole.
func FileNames(paths ...string) []string {
	bundled := bundledNames(".yaml")
	folders, parts := make([][]string, len(paths)), make([]string, len(paths))
	for i, p := range paths {
		if at := regexp.MustCompile(`\.\w+ *(#)`).FindStringSubmatchIndex(p); at != nil {
			p, parts[i] = p[:at[2]], p[at[2]:]
		}
		folders[i] = strings.Split(strings.Trim(withSlashes(p), "/"), "/")
	}
	last := func(n int, names []string) string { return path.Join(names[max(len(names)-n, 0):]...) }
	names := slices.Clone(paths)
	for i, own := range folders {
		n := 1
		for n < len(own) && slices.ContainsFunc(folders, func(other []string) bool {
			return last(n, other) == last(n, own) && !slices.Equal(other, own)
		}) {
			n++
		}
		if !slices.Contains(bundled, paths[i]) {
			names[i] = last(n, own) + parts[i]
		}
	}
	return names
}

// WithoutFolders returns settings that do the same, but show a spreadsheet by its name alone.
func WithoutFolders(settings ...Setting) []Setting {
	if len(settings) == 0 || !slices.ContainsFunc(settings, Setting.namesSheet) {
		return settings
	}
	settings = slices.Clone(settings)
	paths := make([]string, len(settings))
	for i, s := range settings {
		paths[i] = s.placed().node.Text
	}
	for i, name := range FileNames(paths...) {
		if s := settings[i].placed(); s.namesSheet() {
			s.Value, s.was = name, [2]string{s.Key, name}
			settings[i] = s
		}
	}
	return settings
}

// leavesFolder reports whether a setting names a spreadsheet by a full path, or by one that leads upward.
func (s Setting) leavesFolder() bool {
	name := withSlashes(s.Value)
	return s.namesSheet() && (path.IsAbs(name) || strings.Contains(name, ":/") || strings.HasPrefix(name, "../"))
}
