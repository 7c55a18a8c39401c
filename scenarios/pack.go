package scenarios

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A layer is one file as it was written.
type layer struct {
	source source
	root   *tree.Node
	// extends has what each name under its extends led to.
	extends []source
}

// Pack adds to files the user's own files of rules, for someone else to go on with, and returns the name to open.
// Unlike [File.Publish] it keeps their options and leaves bundled files as names, so the same settings still apply.
//
// The files have no comments or folders, and have their spreadsheets written in. They hold only what has been read by
// the variants built from f so far, from the files that it is compared with, or is named in formulas.
// With noVary, the file's own vary is left out.
//
// The result is loaded and compared. If it differs, as when a setting names a spreadsheet, ok is false.
func (f *File) Pack(files map[string]string, formulas []string, noVary bool, compared ...*File) (name string, ok bool) {
	top := f.layers[len(f.layers)-1].source
	if top.bundled {
		return strings.TrimSuffix(top.shown, ".yaml"), true
	}
	start := model.NewNeeds()
	for _, text := range formulas {
		start.Mention(text)
	}
	for _, other := range compared {
		if _, err := other.reach(other.asked.all(), start); err != nil {
			return "", false
		}
	}
	variants, needs := f.asked.all(), start.Clone()
	want, err := f.reach(variants, needs)
	if err != nil || len(variants) == 0 {
		return "", false
	}
	p := &packer{File: f, needs: needs, names: map[string]string{}, unplayed: map[pick]bool{}, noVary: noVary}
	p.chooseChoices(variants)
	packed, disk := maps.Clone(files), fstest.MapFS{}
	for _, l := range f.layers {
		if l.source.bundled {
			continue
		}
		file := p.layer(l)
		if l.source == top {
			file = p.withOmissions(file)
		}
		name = freeName(l.source, packed)
		p.names[l.source.id()], packed[name] = name, tree.Block(file)
	}
	for file, text := range packed {
		disk[file] = &fstest.MapFile{Data: []byte(text)}
	}
	again, err := Open(disk, name)
	if err != nil {
		return "", false
	}
	got, err := again.reach(variants, start)
	if err != nil || !slices.EqualFunc(got, want, func(a, b *tree.Node) bool { return tree.Flow(a) == tree.Flow(b) }) {
		return "", false
	}
	maps.Copy(files, packed)
	return name, true
}

// reach adds to needs what some variants need, and returns each with only that.
func (f *File) reach(variants []Variant, needs *model.Needs) ([]*tree.Node, error) {
	roots := make([]*tree.Node, len(variants))
	for i, settings := range variants {
		for _, s := range settings {
			s.needCreature(needs)
			if f.options.Get(s.Key) == nil {
				s.mention(needs)
			}
		}
		var faults tree.Faults
		// Packing drops guesses and adds assumptions, and neither changes a fight.
		if roots[i] = without(f.variant(settings, &faults, true).written(), "unsure", "assumes"); faults.Err() != nil {
			return nil, faults.Err()
		}
	}
	return needs.Trim(roots), nil
}

// freeName is a file's own name, unless that is taken or would hide a bundled file.
func freeName(src source, taken map[string]string) string {
	stem := strings.TrimSuffix(path.Base(src.path), path.Ext(src.path))
	if slices.Contains(bundledNames(".yaml"), stem) {
		stem = "my-" + stem
	}
	for taken[stem+".yaml"] != "" {
		stem += "-2"
	}
	return stem + ".yaml"
}

// A packer writes the layers of a file again.
type packer struct {
	*File
	needs *model.Needs
	// names has the new name of each of the user's files so far, and unplayed the choices that are left out.
	names    map[string]string
	unplayed map[pick]bool
	noVary   bool
}

// chooseChoices keeps each choice that was not played if it shows no more of a spreadsheet or bestiary than the others.
func (p *packer) chooseChoices(variants []Variant) {
	played := map[pick]bool{}
	for _, v := range variants {
		for option, choice := range p.variant(v, new(tree.Faults), true).picks {
			played[pick{option: option, choice: choice}] = true
		}
	}
	for _, l := range p.layers {
		for _, option := range l.root.Get("options").Entries() {
			for _, choice := range option.Value.Entries() {
				if !l.source.bundled && !played[pick{option: option.Key, choice: formula.Fold(choice.Key)}] && !p.admit(variants[0], option.Key, choice) {
					p.unplayed[pick{option: option.Key, choice: choice.Key}] = true
				}
			}
		}
	}
}

// admit adds what a choice needs, unless some of that is private.
func (p *packer) admit(base Variant, option string, choice tree.Entry) bool {
	// The choice's own settings come last, so that those of base cannot hide what it needs.
	settings := append(slices.Clone(base), Setting{Key: option, Value: choice.Key})
	for _, e := range choice.Value.Entries() {
		settings = append(settings, fileSetting(e, e.Value))
	}
	root, more := p.variant(settings, new(tree.Faults), true).written(), p.needs.Clone()
	if slices.ContainsFunc(settings[len(base):], Setting.namesSheet) || p.private(more.Trim([]*tree.Node{root})[0]) != p.private(p.needs.Keep(root)) {
		return false
	}
	p.needs = more
	return true
}

// private counts the values in a tree that are from the user's spreadsheets or bestiary.
func (p *packer) private(root *tree.Node) (count int) {
	for _, e := range root.Entries() {
		e.Value.Walk(func(n *tree.Node) {
			src := p.reader.origin(n.Pos)
			isRules := slices.ContainsFunc(p.layers, func(l layer) bool { return l.source == src })
			if n.Kind == tree.Scalar && !src.bundled && (e.Key == "creatures" || !isRules) {
				count++
			}
		})
	}
	return count
}

// checker reads again what has been read before, so there are no faults to hear of.
func (p *packer) checker() *schema.Checker {
	return &schema.Checker{Faults: new(tree.Faults), Sheet: func(ref *tree.Node, of string) *tree.Node {
		n, _ := p.reader.sheet(ref, of)
		return n
	}}
}

func (p *packer) layer(l layer) *tree.Node {
	file := tree.NewMap(fault.Pos{}, false)
	add := func(key string, value *tree.Node) {
		if value != nil && (value.Kind == tree.Scalar || len(value.Items)+len(value.Entries()) > 0) {
			file.Add(key, file.Pos, value)
		}
	}
	var bases []string
	for _, base := range l.extends {
		if bases = append(bases, p.names[base.id()]); base.bundled {
			bases[len(bases)-1] = strings.TrimSuffix(base.shown, ".yaml")
		}
	}
	respeller := model.Builder{Elsewhere: p.reads}
	rules := p.needs.Keep(respeller.Respell(p.checker().File(l.root)))
	add("format", &tree.Node{Kind: tree.Scalar, Text: format})
	add("title", rules.Get("title"))
	add("extends", tree.NewList(bases))
	for _, e := range rules.Entries() {
		if e.Key == "unsure" {
			add(e.Key, p.guesses(e.Value))
		} else {
			file.Add(e.Key, e.Pos, e.Value)
		}
	}
	options := tree.NewMap(file.Pos, false)
	for _, option := range l.root.Get("options").Entries() {
		choices := tree.NewMap(file.Pos, false)
		for _, choice := range option.Value.Entries() {
			if !p.unplayed[pick{option: option.Key, choice: choice.Key}] {
				choices.Add(choice.Key, choice.Pos, p.settings(choice.Value))
			}
		}
		if len(choices.Entries()) > 0 {
			options.Add(option.Key, option.Pos, choices)
		}
	}
	add("options", options)
	add("set", p.settings(l.root.Get("set")))
	if vary := l.root.Get("vary"); vary != nil && !p.noVary {
		file.Add("vary", file.Pos, withoutRemarks(vary))
	}
	return file
}

// withOmissions adds to a file's assumptions what its cells had that is not modelled, since the cells themselves are gone.
func (p *packer) withOmissions(file *tree.Node) *tree.Node {
	var omissions []string
	for _, w := range p.allWarnings(p.OthersAsked(nil)) {
		if model.IsNotModelled(w) && !slices.Contains(omissions, w.Message+".") {
			omissions = append(omissions, w.Message+".")
		}
	}
	if omissions == nil {
		return file
	}
	assumes := tree.NewList(omissions)
	assumes.Items = slices.Concat(file.Get("assumes").Elements(), assumes.Items)
	others := slices.DeleteFunc(slices.Clone(file.Entries()), func(e tree.Entry) bool { return e.Key == "assumes" })
	return file.WithEntries(append(others, tree.Entry{Key: "assumes", Value: assumes}))
}

// guesses keeps those about something that is needed.
func (p *packer) guesses(all *tree.Node) *tree.Node {
	needed := schema.Finder{Root: p.needs.Keep(p.everything), Options: p.options, Stars: true}
	return all.WithEntries(slices.DeleteFunc(slices.Clone(all.Entries()), func(e tree.Entry) bool {
		_, err := needed.Find(e.Key)
		return err != nil && p.options.Get(e.Key) == nil
	}))
}

// settings keeps those that change something needed, with only what is needed of their values.
func (p *packer) settings(all *tree.Node) *tree.Node {
	kept, finder := tree.NewMap(fault.Pos{}, false), schema.Finder{Root: p.everything, Options: p.options}
	for _, e := range all.Entries() {
		value := withoutRemarks(e.Value)
		if p.options.Get(e.Key) == nil {
			paths, err := finder.Find(e.Key)
			patch, _ := fileSetting(e, e.Value).patch(finder, p.checker())
			if err == nil && patch != nil {
				respeller := model.Builder{Elsewhere: p.reads}
				if value = p.needs.Keep(patch).Get(paths[0].Keys...); value == nil && respeller.Respell(patch).Get(paths[0].Keys...) == nil {
					value = withoutRemarks(e.Value) // It is read under another spelling.
				}
			}
		}
		if value != nil && !p.unplayed[pick{option: e.Key, choice: e.Value.Text}] {
			kept.Add(e.Key, e.Pos, value)
		}
	}
	return kept
}

func withoutRemarks(n *tree.Node) *tree.Node {
	if n.Kind == tree.Map {
		m := tree.NewMap(n.Pos, false)
		for _, e := range n.Entries() {
			m.Add(e.Key, e.Pos, withoutRemarks(e.Value))
		}
		return m
	}
	bare := &tree.Node{Kind: n.Kind, Quoted: n.Quoted, Text: n.Text}
	for _, item := range n.Items {
		bare.Items = append(bare.Items, withoutRemarks(item))
	}
	return bare
}
