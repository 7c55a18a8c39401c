package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// starterName stands for the small game that "tohit init" writes.
const starterName = "my-game"

// An entry is a line of the page's list of files.
type entry struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Kind is "folder", "kept", "starter", or a bundled file's kind.
	Kind string `json:"kind"`
}

// A listing is what there is to open.
type listing struct {
	// FolderID tells folders of the same name apart, without giving their paths.
	Folder   string  `json:"folder"`
	FolderID string  `json:"folderId"`
	Files    []entry `json:"files"`
	// Hidden names the browser's files that are not read, since the folder has files of the same names.
	Hidden []string `json:"hidden,omitzero"`
}

func (a *answering) listing() *listing {
	l := new(listing)
	if f := a.bench.Folder; f != nil {
		l.Folder, l.FolderID = f.name(), fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(f.dir)))
		for _, name := range f.ruleFiles() {
			l.Files = append(l.Files, entry{Name: name, Kind: "folder"})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.Kept)) {
		if _, err := a.disk.Stat(name); err == nil {
			l.Hidden = append(l.Hidden, name)
		} else if namesRules(name) {
			l.Files = append(l.Files, entry{Name: name, Kind: "kept"})
		}
	}
	l.Files = append(l.Files, bundledEntries()...)
	return l
}

func bundledEntries() (all []entry) {
	all = append(all, entry{starterName, "A small game to start from", "starter"})
	for _, e := range scenarios.Bundled() {
		if e.Kind == scenarios.Scenario || e.Kind == scenarios.Ruleset {
			all = append(all, entry{e.Name, e.Title, string(e.Kind)})
		}
	}
	return all
}

// ruleFiles goes level by level, so that if it must stop early it has the files nearest the top.
func (f *Folder) ruleFiles() (names []string) {
	visited := 0
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		entries, _ := f.ReadDir(queue[0]) // A folder that cannot be read lists nothing.
		for _, e := range entries {
			if visited++; visited > mostVisited || len(names) == mostListed {
				return names
			}
			name := path.Join(queue[0], e.Name())
			if e.IsDir() && strings.Count(name, "/") < deepestList {
				queue = append(queue, name)
			} else if _, err := f.readRules(name); err == nil {
				names = append(names, name)
			}
		}
	}
	return names
}

func (f *Folder) readRules(name string) (string, error) {
	if !namesRules(name) {
		return "", fault.New("%s is not a file of rules, whose name ends in .yaml", name)
	}
	if _, err := f.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return "", fault.New("there is no file %s in the folder %s", name, f.name())
	}
	text, err := readText(f, name)
	if err == nil && !scenarios.IsRules(text) {
		return "", fault.New("%s is not a file of rules, which has keys such as attack: and sides:; tohit init writes one to start from", name)
	}
	return text, err
}

// readText gives a file as the editor will hold it.
func readText(files fs.FS, name string) (text string, err error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		return "", fault.New("%s is a folder, a pipe or a device, not a file of rules", name)
	case info.Size() > largestText:
		return "", tooLarge(name)
	default:
		var data []byte
		data, err = fs.ReadFile(files, name)
		text = scenarios.Decode(data)
	}
	if err != nil {
		return "", fault.New("%s cannot be read: %v", name, cmp.Or(errors.Unwrap(err), err))
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

func readBundled(name string) (string, error) {
	if name == starterName {
		r, _ := app.Parse([]string{"init", name}) // The words are fixed.
		s, err := new(app.App).Starter(r)
		// Its opening comment is about commands.
		_, rules, _ := strings.Cut(string(s.Text), "\ntitle:")
		return "# A small game, whole in one file. Change anything, and the results follow.\ntitle:" + rules, err
	}
	text, err := scenarios.Source(name + ".yaml")
	if err != nil {
		known := app.BundledNames(scenarios.Scenario, scenarios.Ruleset, scenarios.AddOn)
		return "", fault.New("%s is neither bundled rules nor a file that ends in .yaml%s", name, fault.Suggest(name, known, "there are"))
	}
	return string(text), nil
}
