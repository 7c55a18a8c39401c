package workbench

import (
	"errors"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tohit/scenarios"
)

// A download is a file for the browser to save, with a sentence about it.
type download struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Note string `json:"note"`
	// Others has the other files of a link, which the user has no copy of.
	Others map[string]string `json:"others,omitzero"`
}

// file is the editor's text with the controls' settings written in: under set and vary if the result is shown to be
// the same rules, and otherwise in a comment.
func (a *answering) file() *download {
	d := &download{Name: path.Base(a.document.file), Text: a.document.text}
	if a.Link != "" {
		d.Others = map[string]string{}
		for name, data := range a.Kept {
			if name != a.document.file && namesRules(name) {
				d.Others[path.Base(name)] = string(data)
			}
		}
	}
	if len(a.Set)+len(a.Vary) == 0 {
		return d
	}
	if text, err := a.keepChoices(); err == nil {
		d.Text, d.Note = text, "Your settings are in it, under set and vary."
		return d
	}
	d.Note = "Your settings could not be applied to it, so they are in a comment at its end."
	d.Text = strings.TrimRight(d.Text, "\n") + "\n\n# Settings from the workbench, not applied:\n" + comments("set", a.Set) + comments("vary", a.Vary)
	return d
}

func comments(label string, settings []string) string {
	var out strings.Builder
	for _, s := range settings {
		out.WriteString("#   " + label + " " + strings.Join(strings.Fields(s), " ") + "\n")
	}
	return out.String()
}

func (a *answering) keepChoices() (string, error) {
	before, err := a.document.load()
	if err != nil {
		return "", err
	}
	c, err := a.choose(before)
	text := a.document.text
	if err == nil && len(c.set) > 0 {
		text, err = rewrite(text, "set", c.writeSet)
	}
	if err == nil && (len(c.vary) > 0 || len(c.axes) != len(before.Axes(nil, nil))) {
		text, err = rewrite(text, "vary", c.writeVary)
	}
	if err != nil {
		return "", err
	}
	after, err := a.document.edited(text).load()
	if err == nil && !slices.Equal(merged(before, c.set, c.axes), merged(after, nil, after.Axes(nil, nil))) {
		err = errors.New("the rules would change")
	}
	return text, err
}

// merged is the rules of each variant, or what is wrong with them.
func merged(f *scenarios.File, set []scenarios.Setting, axes []scenarios.Axis) (all []string) {
	variants, _ := scenarios.Combine(axes) // They have been counted.
	for _, variant := range variants {
		text, err := f.Show(slices.Concat(set, variant)...)
		if err != nil {
			text = err.Error()
		}
		all = append(all, text)
	}
	return all
}

// writeSet puts each setting last, where it wins.
func (c choices) writeSet(entries []*yaml.Node) (kept []*yaml.Node) {
	for entry := range slices.Chunk(entries, 2) {
		if !slices.ContainsFunc(c.set, func(s scenarios.Setting) bool { return s.Key == entry[0].Value }) {
			kept = append(kept, entry...)
		}
	}
	for _, s := range c.set {
		kept = append(kept, scalar(s.Key), value(s.Value))
	}
	return kept
}

// writeVary leaves as typed each entry that no control has changed.
func (c choices) writeVary(old []*yaml.Node) (entries []*yaml.Node) {
	for _, axis := range c.axes {
		changed := slices.ContainsFunc(c.marked, func(marked scenarios.Axis) bool { return marked.Key == axis.Key })
		if i := indexKey(old, axis.Key); i >= 0 && !changed {
			entries = append(entries, old[i:i+2]...)
			continue
		}
		list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, s := range axis.Values {
			list.Content = append(list.Content, value(s.Value))
		}
		entries = append(entries, scalar(axis.Key), list)
	}
	return entries
}

func indexKey(entries []*yaml.Node, key string) int {
	for i := 0; i < len(entries); i += 2 {
		if entries[i].Value == key {
			return i
		}
	}
	return -1
}

// rescueComments moves the comments of each entry that is gone to the entry that took its key, or else above the block.
func rescueComments(blockKey *yaml.Node, old, now []*yaml.Node) {
	for entry := range slices.Chunk(old, 2) {
		if slices.Contains(now, entry[0]) {
			continue
		}
		heir := blockKey
		if i := indexKey(now, entry[0].Value); i >= 0 {
			heir = now[i]
			now[i+1].LineComment, entry[1].LineComment = entry[1].LineComment, ""
		}
		heir.HeadComment = strings.Join(commentsIn(&yaml.Node{HeadComment: heir.HeadComment, Content: entry}), "\n")
	}
}

func commentsIn(n *yaml.Node) []string {
	all := []string{n.HeadComment, n.LineComment}
	for _, inner := range n.Content {
		all = append(all, commentsIn(inner)...)
	}
	return slices.DeleteFunc(append(all, n.FootComment), func(comment string) bool { return comment == "" })
}

func scalar(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

// value reads a setting's value as the loader does: as YAML if it starts with a bracket or a quote.
func value(typed string) *yaml.Node {
	var parsed yaml.Node
	if strings.IndexAny(typed, `[{"'`) == 0 && yaml.Unmarshal([]byte(typed), &parsed) == nil {
		return parsed.Content[0]
	}
	return scalar(typed)
}

// rewrite changes the entries under one top-level key, adding it if need be. The rest of the text is left as typed.
func rewrite(text, key string, change func(entries []*yaml.Node) []*yaml.Node) (string, error) {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	start := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, key+":") })
	if start < 0 {
		start, lines = len(lines)+1, append(lines, "", key+":")
	}
	end := blockEnd(lines, start)
	var block yaml.Node
	if err := yaml.Unmarshal([]byte(strings.Join(lines[start:end], "\n")), &block); err != nil {
		return "", err
	}
	top := block.Content[0]
	if top.Kind != yaml.MappingNode {
		return "", errors.New(key + " is not a key")
	}
	old, now := top.Content[1], &yaml.Node{Kind: yaml.MappingNode, Content: change(top.Content[1].Content)}
	rescueComments(top.Content[0], old.Content, now.Content)
	// The encoder misplaces a comment after the key itself, so that goes above.
	beside := &yaml.Node{Content: []*yaml.Node{top.Content[0], {HeadComment: old.HeadComment, LineComment: old.LineComment, FootComment: old.FootComment}}}
	top.Content = []*yaml.Node{{Kind: yaml.ScalarNode, Value: key, HeadComment: strings.Join(commentsIn(beside), "\n")}, now}
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(&block)
	return strings.Join(slices.Replace(lines, start, end, strings.TrimRight(out.String(), "\n")), "\n") + "\n", err
}

// blockEnd is the index after the last indented line that belongs to the key at start.
func blockEnd(lines []string, start int) int {
	end := start + 1
	for i := end; i < len(lines); i++ {
		switch line := lines[i]; {
		case strings.TrimSpace(line) == "" || line[0] == '#':
		case line[0] == ' ' || line[0] == '}':
			end = i + 1
		default:
			return end
		}
	}
	return end
}
