package scenarios

import (
	"fmt"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
)

// Show returns the merged rules as one YAML file that loads as the same rules, with nothing left to extend,
// pick or vary. Comments give the choices taken and what each spreadsheet cell had in it.
func (f *File) Show(settings ...Setting) (string, error) {
	return build(f, settings, false, func(v *variant) string {
		v.Rules()
		var out strings.Builder
		for _, e := range f.options.Entries() {
			choice, _ := e.Value.Find(v.picks[e.Key])
			out.WriteString(tree.Comment(fmt.Sprintf("%s: %s (of %s)", e.Key, choice.Key, strings.Join(e.Value.Keys(), ", "))) + "\n")
		}
		return out.String() + tree.Block(v.written())
	})
}

// written is the merged tree as a file of its own would say it, in the order of the manual.
func (v *variant) written() *tree.Node {
	file := tree.NewMap(v.Pos, false)
	file.Add("format", v.Pos, &tree.Node{Kind: tree.Scalar, Text: format})
	for _, key := range schema.Keys() {
		if n := v.Root.Get(key); n != nil {
			file.Add(key, n.Pos, v.Plain(n))
		}
	}
	return file
}
