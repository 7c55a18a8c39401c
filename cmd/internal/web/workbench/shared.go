package workbench

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tohit/cmd/internal/app"
	"tohit/sim/fault"
)

// An opened is a file's own text. If it came in a link, it has the link's question as the page's state.
type opened struct {
	File   string            `json:"file"`
	Text   string            `json:"text"`
	View   string            `json:"view,omitzero"`
	Set    []string          `json:"set,omitzero"`
	Vary   []string          `json:"vary,omitzero"`
	Fields map[string]string `json:"fields,omitzero"`
}

func (a *answering) opened() (o *opened, err error) {
	if o = new(opened); a.Link != "" {
		if o, err = a.unpackLink(); err != nil {
			return nil, err
		}
	}
	if err := a.open(); err != nil {
		return nil, err
	}
	o.File, o.Text = a.File, a.document.saved
	return o, nil
}

// unpackLink puts the link's files in place of the folder's and the browser's. A stranger wrote it, and whatever its
// rules could read would go out again in the next link.
func (a *answering) unpackLink() (*opened, error) {
	r, files, err := app.ReadLink(a.Link)
	if err != nil {
		return nil, err
	}
	o, err := stateOf(r)
	if err != nil {
		return nil, err
	}
	if _, held := files[o.File]; namesRules(o.File) && (!held || !fs.ValidPath(o.File)) {
		return nil, fault.New("this link is damaged: it does not hold the rules that it names; ask for it again")
	}
	a.disk, a.File, a.Kept = watch(nil), o.File, map[string][]byte{}
	for name, text := range files {
		a.Kept[name] = []byte(text)
	}
	if len(o.Vary) > 0 {
		a.dropFilesVary()
	}
	return o, nil
}

// dropFilesVary is needed since a command's comparisons replace the file's, where the page's add to them.
func (a *answering) dropFilesVary() {
	alone := a.bench.answering(&Question{File: a.File, Kept: a.Kept})
	if alone.disk = a.disk; alone.open() != nil {
		return // The answer reports it.
	}
	if f, err := alone.document.load(); err != nil || len(f.Axes(nil, nil)) == 0 {
		return
	}
	if text, err := rewrite(alone.document.text, "vary", func([]*yaml.Node) []*yaml.Node { return nil }); err == nil {
		a.File, a.Kept[alone.document.file] = alone.document.file, []byte(text)
	}
}

// stateOf is the reverse of [answering.request].
func stateOf(r *app.Request) (*opened, error) {
	v, err := findView(r.Command.Name)
	if err != nil {
		return nil, err
	}
	o := &opened{File: r.Args[len(r.Args)-1], View: v.Name, Fields: map[string]string{}}
	o.Set, o.Vary = slices.Clone(r.All(app.Flag{Name: "set"})), r.All(app.Flag{Name: "vary"})
	for _, f := range v.Fields {
		values := r.All(f.flag)
		switch {
		case f.Name == "dice":
			values, o.File, o.Vary = r.Args, starterName, nil
		case f.Name == "names" && !r.Given(app.Flag{Name: "rules"}):
			values, o.Set = slices.Concat(o.Set, values), nil
		case f.Name == "lend" && r.Given(app.Flag{Name: "rules"}):
			values, o.File = []string{"on"}, r.Text(app.Flag{Name: "rules"})
		case f.Name == "old":
			values = r.Args[:1]
		case f.Name == targetsName:
			values, o.Set = takeTargets(o.Set)
		case f.prefix != "":
			values, o.Set = takePrefixed(o.Set, f.prefix)
		case f.Kind == "tick" && !r.On(f.flag):
			values = nil
		}
		// Where the page would suggest a value, the link's own default must stand.
		if len(values) > 0 || f.Name == targetsName || f.Name == "show" {
			o.Fields[f.Name] = cmp.Or(strings.Join(values, "\n"), f.Value)
		}
	}
	return o, nil
}

// takePrefixed parts the settings into the last value of one key, and the others.
func takePrefixed(settings []string, prefix string) (taken, others []string) {
	for _, s := range settings {
		if value, ok := strings.CutPrefix(s, prefix); ok {
			taken = []string{value}
		} else {
			others = append(others, s)
		}
	}
	return taken, others
}
