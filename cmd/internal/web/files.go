package web

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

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
	// Kind is "folder", "starter", or a bundled file's kind.
	Kind string `json:"kind"`
}

func (f *folder) entries() []entry {
	var all []entry
	for _, name := range f.ruleFiles() {
		all = append(all, entry{Name: name, Kind: "folder"})
	}
	all = append(all, entry{starterName, "A small game to start from", "starter"})
	for _, e := range scenarios.Bundled() {
		if e.Kind == scenarios.Scenario || e.Kind == scenarios.Ruleset {
			all = append(all, entry{e.Name, e.Title, string(e.Kind)})
		}
	}
	return all
}

// ruleFiles goes level by level, so that if it must stop early it has the files nearest the top.
func (f *folder) ruleFiles() (names []string) {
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

// ruleKey finds a key that tells rules from the other YAML that a folder may hold. It asks little, since a file
// with mistakes in it must still open.
var ruleKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?mi)(^|[{,])[ "']*(extends|sides|attack|weapons|creatures|tables|terms|triggers|initiative|morale|assumes|vary)["']? *:`)
})

func (f *folder) readRules(name string) (string, error) {
	if !namesRules(name) {
		return "", fault.New("%s is not a file of rules, whose name ends in .yaml", name)
	}
	info, err := f.Stat(name)
	text := ""
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		return "", fault.New("%s is a folder, a pipe or a device, not a file of rules", name)
	case info.Size() > largestText:
		return "", tooLarge(name)
	default:
		var data []byte
		data, err = fs.ReadFile(f, name)
		text = scenarios.Decode(data)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fault.New("there is no file %s in the folder %s", name, f.name())
	case err != nil:
		return "", fault.New("%s cannot be read: %v", name, errors.Unwrap(err))
	case !ruleKey().MatchString(text):
		return "", fault.New("%s is not a file of rules, which has keys such as attack: and sides:; tohit init writes one to start from", name)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

func readBundled(name string) (string, error) {
	if name == starterName {
		r, _ := app.Parse([]string{"init", name}) // The words are fixed.
		s, err := new(app.App).Starter(r)
		return string(s.Text), err
	}
	text, err := scenarios.Source(name + ".yaml")
	if err != nil {
		known := app.BundledNames(scenarios.Scenario, scenarios.Ruleset, scenarios.AddOn)
		return "", fault.New("%s is neither bundled rules nor a file that ends in .yaml%s", name, fault.Suggest(name, known, "there are"))
	}
	return string(text), nil
}
