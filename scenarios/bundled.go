package scenarios

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

//go:embed bundled
var embedded embed.FS

const bundledDir = "bundled"

// A Kind is what a bundled file is for.
type Kind string

// The kinds of bundled file.
const (
	Scenario Kind = "scenario"
	Ruleset  Kind = "ruleset"
	// An AddOn is a house rule to extend beside a ruleset.
	AddOn Kind = "add-on"
	// A Draft is Markdown for a report.
	Draft Kind = "draft"
)

// An Entry describes a bundled file.
type Entry struct {
	Name, Title string
	Kind        Kind
}

// Bundled lists the bundled files: scenarios, rulesets, add-ons and drafts, each by name.
func Bundled() []Entry { return slices.Clone(bundledEntries()) }

var bundledEntries = sync.OnceValue(func() (all []Entry) {
	for _, file := range bundledFiles() {
		data, _ := embedded.ReadFile(path.Join(bundledDir, file)) // It was just listed.
		e := Entry{Name: strings.TrimSuffix(file, path.Ext(file)), Kind: Draft}
		if path.Ext(file) == ".md" {
			heading, _, _ := strings.Cut(string(data), "\n")
			e.Title = strings.TrimLeft(heading, "# ")
		} else {
			root, _ := tree.Parse(&fault.File{Text: string(data)}) // A test opens every bundled file.
			e.Title, e.Kind = root.Get("title").Word(), kindOf(file, root)
		}
		all = append(all, e)
	}
	order := []Kind{Scenario, Ruleset, AddOn, Draft}
	slices.SortStableFunc(all, func(a, b Entry) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	return all
})

func isAddOn(file string) bool { return strings.Contains(file, "/") }

func kindOf(file string, root *tree.Node) Kind {
	switch {
	case isAddOn(file):
		return AddOn
	case root.Get("sides") != nil || root.Get("vary") != nil:
		return Scenario
	}
	return Ruleset
}

// Source returns the text of a bundled file. A name that both rules and a draft have means the rules,
// unless it ends in ".md".
func Source(name string) ([]byte, error) {
	for _, ext := range []string{".yaml", ".md", ""} {
		if data, err := embedded.ReadFile(bundledDir + "/" + name + ext); err == nil {
			return data, nil
		}
	}
	return nil, fault.New("nothing bundled is called %s%s", name, fault.Suggest(name, bundledNames(".yaml", ".md"), "there are"))
}

func bundledFiles() (files []string) {
	for _, pattern := range []string{"/*.yaml", "/*/*.yaml", "/*.md"} {
		found, _ := fs.Glob(embedded, bundledDir+pattern) // The patterns are well formed.
		for _, file := range found {
			files = append(files, strings.TrimPrefix(file, bundledDir+"/"))
		}
	}
	return files
}

func bundledNames(exts ...string) (names []string) {
	for _, file := range bundledFiles() {
		if ext := path.Ext(file); slices.Contains(exts, ext) {
			names = append(names, strings.TrimSuffix(file, ext))
		}
	}
	return names
}
