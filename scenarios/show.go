package scenarios

import (
	"fmt"
	"strings"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
)

// A book with more creatures than longestShown is shown by its account, and one has at most mostStopped reasons.
const longestShown, mostStopped = 25, 10

// Show returns the merged rules as one YAML file that loads as the same rules, with nothing left to extend,
// pick or vary. Comments give the choices taken, an account of each book of creatures, and what each spreadsheet
// cell had in it. Of a long book it has only the creatures in use, and the attacker and defender if settings name them.
func (f *File) Show(settings ...Setting) (string, error) {
	return build(f, settings, true, func(v *variant) string {
		v.Rules()
		v.Stats(v.Role(v.roles, "attacker").Value)
		v.Stats(v.Role(v.roles, "defender").Value)
		var comments []string
		for _, e := range f.options.Entries() {
			choice, _ := e.Value.Find(v.picks[e.Key])
			comments = append(comments, fmt.Sprintf("%s: %s (of %s)", e.Key, choice.Key, strings.Join(e.Value.Keys(), ", ")))
		}
		hidden := map[string]bool{}
		for _, a := range v.Accounts() {
			comments = append(comments, accountLines(a)...)
			for _, name := range a.Names {
				hidden[name] = len(a.Names) > longestShown && !v.Uses(name)
			}
		}
		v.Root = withCreatures(v.Root, func(name string) bool { return !hidden[name] })
		var out strings.Builder
		for _, line := range comments {
			out.WriteString(tree.Comment(line) + "\n")
		}
		if len(hidden) > 0 {
			out.WriteString("\n")
		}
		return out.String() + tree.Block(v.written())
	})
}

// withCreatures returns a merged tree with only some of its bestiary.
func withCreatures(root *tree.Node, keep func(name string) bool) *tree.Node {
	bestiary := root.Get("creatures")
	if bestiary == nil {
		return root
	}
	kept, over := tree.NewMap(bestiary.Pos, true), tree.NewMap(root.Pos, false)
	kept.Whole, kept.Origin = true, bestiary.Origin
	for _, e := range bestiary.Entries() {
		if keep(e.Key) {
			kept.Add(e.Key, e.Pos, e.Value)
		}
	}
	over.Add("creatures", bestiary.Pos, kept)
	return new(tree.Editor).Merge(root, over)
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
