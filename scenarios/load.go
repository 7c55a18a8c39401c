package scenarios

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/model"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// format is the version of the file format that this release reads.
const format = "1"

// maxValues is the most values and cells in a file and all that it brings in.
const maxValues = 400_000

// A step is one patch, or one pick of an option's choice, in the order of layering.
type step struct {
	// option and choice say when the step applies. They are empty if it always does.
	option, choice string
	patch          *tree.Node
	pick           *pick
}

// A loader reads a file and those that it extends into steps.
type loader struct {
	file   *File
	faults tree.Faults
	// incomplete means that a whole file is missing, so that faults in the merged rules would be echoes.
	incomplete bool
	// chain has the files being read, outermost first; done, those already read.
	chain  []source
	done   map[string]bool
	editor tree.Editor
	values int
}

func (l *loader) open(name string) {
	l.read(&tree.Node{Kind: tree.Scalar, Text: name})
	for _, layer := range l.file.layers {
		l.declareOptions(layer.root.Get("options"))
	}
	l.file.reader.rules = rulesForSheets(l.file.layers)
	var vary *tree.Node
	for _, layer := range l.file.layers {
		l.add(step{patch: l.checker().File(layer.root)})
		for _, option := range layer.root.Get("options").Entries() {
			for _, choice := range option.Value.Entries() {
				l.settings(choice.Value, step{option: option.Key, choice: formula.Fold(choice.Key)}, "the choice "+choice.Key)
			}
		}
		l.settings(layer.root.Get("set"), step{}, "set")
		if layer.root.Get("vary") != nil {
			vary = layer.root.Get("vary")
		}
	}
	l.axes(vary)
	l.respell()
}

// respell lets armor stand for armour, once it is known which of them the formulas read.
func (l *loader) respell() {
	f := l.file
	patches := slices.Clone(f.varied)
	for _, s := range f.steps {
		patches = append(patches, s.patch)
	}
	f.reads = model.Gather(patches...)
	b := model.Builder{Elsewhere: f.reads}
	for i := range f.steps {
		f.steps[i].patch = b.Respell(f.steps[i].patch)
	}
	for i := range f.varied {
		f.varied[i] = b.Respell(f.varied[i])
	}
}

func (l *loader) checker() *schema.Checker {
	return &schema.Checker{Faults: &l.faults, Sheet: func(ref *tree.Node, of string) *tree.Node {
		if l.values > maxValues {
			return nil
		}
		n, err := l.file.reader.sheet(ref, of)
		if l.faults.Join(err); n == nil || !l.spend(n, ref.Pos) {
			l.incomplete = true
			return nil
		}
		return n
	}}
}

// spend counts the values of one more file, and reports whether all so far are within the limit.
func (l *loader) spend(root *tree.Node, pos fault.Pos) bool {
	root.Walk(func(n *tree.Node) {
		if l.values++; n.Origin == nil || n.Origin.Problem == "" {
			l.values += len(n.Text) / tree.BytesPerValue
		}
	})
	if l.values > maxValues {
		l.faults.Add(pos, "with this file the rules pass the limit of %d values and cells in all", maxValues)
	}
	return l.values <= maxValues
}

// read adds the layers of the file that ref names, and says where it is. A file that two others extend is read once.
func (l *loader) read(ref *tree.Node) source {
	src, err := l.file.reader.findRules(ref, l.chain)
	if at := slices.IndexFunc(l.chain, func(s source) bool { return s.id() == src.id() }); err == nil && at >= 0 {
		var names []string
		for _, s := range append(slices.Clone(l.chain[at:]), src) {
			names = append(names, s.shown)
		}
		err = fault.At(ref.Pos, "extends goes round in a circle: %s; remove one", strings.Join(names, " -> "))
	}
	if err == nil && l.done[src.id()] {
		return src
	}
	var root *tree.Node
	if err == nil {
		l.done[src.id()] = true
		if !src.bundled && slices.Contains(bundledNames(".yaml"), ref.Text) {
			l.file.notes = append(l.file.notes, fault.New("%s is your own %s, not the bundled file; rename yours to use that one", ref.Text, src.shown))
		}
		root, err = l.parse(src, ref.Pos)
	}
	if l.faults.Join(err); root == nil || !l.spend(root, root.Pos) {
		l.incomplete = true
		return src
	}
	l.chain = append(l.chain, src)
	var bases []source
	for _, base := range root.Get("extends").Elements() {
		if base.Kind != tree.Scalar {
			l.faults.Add(base.Pos, "extends takes a bundled name, a path, or a list of them, as in [swords-wizardry, house/cleave]")
			l.incomplete = true
		} else if !l.faults.Full() && l.values <= maxValues {
			bases = append(bases, l.read(base))
		}
	}
	l.chain = l.chain[:len(l.chain)-1]
	if src.bundled && isAddOn(src.shown) {
		root = l.addOn(root, ref)
	}
	l.file.layers = append(l.file.layers, layer{src, root, bases})
	return src
}

// addOn returns a bundled add-on's layer. Its title is for the list of bundled files, not for results.
func (l *loader) addOn(root, ref *tree.Node) *tree.Node {
	if len(l.file.layers) == 0 {
		l.faults.Add(ref.Pos, "%s is an add-on, which changes rules that come before it; put it after them, as in extends: [swords-wizardry, %[1]s]", ref.Text)
		l.incomplete = true
	}
	layer := tree.NewMap(root.Pos, false)
	for _, e := range root.Entries() {
		if e.Key != "title" {
			layer.Add(e.Key, e.Pos, e.Value)
		}
	}
	return layer
}

func (l *loader) parse(src source, from fault.Pos) (*tree.Node, error) {
	file, err := l.file.reader.readText(src, from)
	if err != nil {
		return nil, err
	}
	whole := fault.Pos{File: file}
	// What is extended may be any file at all, so its lines are shown only if it is plainly rules.
	if len(l.chain) == 0 {
		l.file.pos = whole
	} else if plainly, possibly := schema.LooksLikeRules(file.Text); !possibly {
		return nil, fault.At(from, "%s is not a file of rules, which has keys such as attack: and sides: at the start of its lines", src.shown)
	} else if !plainly {
		defer func() { file.Text = "" }()
	}
	root, err := tree.Parse(file)
	switch {
	case root == nil:
		return nil, err
	case root.Kind == tree.Empty:
		return nil, fault.Join(err, fault.At(whole, "the file is empty; tohit init writes one to start from"))
	case root.Kind != tree.Map:
		return nil, fault.Join(err, fault.At(root.Pos, "this is not a file of rules, which has keys such as attack: and sides: at the start of its lines; tohit init writes one to start from"))
	}
	if n := root.Get("format"); n != nil && strings.TrimSuffix(n.Text, ".0") != format {
		return nil, fault.At(n.Pos, "this release of tohit reads format %s only; for a later format, get a later release", format)
	}
	return root, err
}

// declareOptions adds one file's options and choices to those known.
func (l *loader) declareOptions(options *tree.Node) {
	if options == nil || !l.isMap(options, "options holds each option with its choices, as in crits: {off: {}, on: {...}}") {
		return
	}
	declared := tree.NewMap(options.Pos, false)
	for _, option := range options.Entries() {
		choices := tree.NewMap(option.Pos, true)
		for _, choice := range option.Value.Entries() {
			if earlier, added := choices.Add(choice.Key, choice.Pos, &tree.Node{}); !added {
				l.faults.Add(choice.Pos, "%s has the choices %s and %s, but capitals make no difference; rename one", option.Key, earlier.Key, choice.Key)
			}
		}
		switch {
		case len(choices.Entries()) > 0:
			declared.Add(option.Key, option.Pos, choices)
		case option.Value.Text == tree.Reported:
			l.incomplete = true
		case option.Value.Kind == tree.Scalar:
			l.faults.Add(option.Pos, "options is where choices are defined; to pick one, write set: {%s: %s}", option.Key, option.Value.Text)
		default:
			l.faults.Add(option.Pos, "the option %s needs its choices, each with its settings, as in {off: {}, on: {attack.roll: 2d10}}", option.Key)
		}
	}
	l.file.options = l.editor.Merge(l.file.options, declared)
}

func (l *loader) isMap(n *tree.Node, otherwise string) bool {
	if n.Kind != tree.Map && n.Kind != tree.Empty && n.Text != tree.Reported {
		l.faults.Add(n.Pos, "%s", otherwise)
	}
	return n.Kind == tree.Map
}

// settings adds a step like when for each setting in n.
func (l *loader) settings(n *tree.Node, when step, label string) {
	if n == nil || !l.isMap(n, label+" holds settings, as in {attack.roll: 2d10}; write {} for none") {
		return
	}
	for _, e := range n.Entries() {
		when.patch, when.pick = l.setting(fileSetting(e, e.Value))
		l.add(when)
	}
}

func (l *loader) setting(s Setting) (*tree.Node, *pick) {
	if l.faults.Full() || l.incomplete {
		return nil, nil
	}
	if l.file.options.Get(s.Key) != nil {
		return nil, l.file.pick(s, &l.faults)
	}
	patch, _ := s.patch(schema.Finder{Root: l.file.everything, Options: l.file.options}, l.checker())
	return patch, nil
}

func (l *loader) add(s step) {
	if s.patch == nil && s.pick == nil {
		return
	}
	l.file.steps = append(l.file.steps, s)
	l.file.everything = l.editor.Merge(l.file.everything, s.patch)
}

// axes reads the file's vary, and checks each value now rather than in the middle of a run.
func (l *loader) axes(vary *tree.Node) {
	if vary == nil || !l.isMap(vary, "vary holds settings with the values to try, as in {orcs.count: [2, 4]}") {
		return
	}
	for _, e := range vary.Entries() {
		axis, err := fileAxis("vary", e)
		l.faults.Join(err)
		l.file.vary = append(l.file.vary, axis)
		if _, err := countVariants(l.file.vary); err != nil {
			l.faults.Add(e.Pos, "%v", err)
			return
		}
		for _, s := range axis.Values {
			if patch, _ := l.setting(s); patch != nil {
				l.file.varied = append(l.file.varied, patch)
			}
		}
	}
}
