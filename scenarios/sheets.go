package scenarios

import (
	"io/fs"
	"math/big"
	"path"
	"slices"
	"strings"

	"tohit/scenarios/internal/sheet"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// maxBookFiles is the most Markdown files in a folder of creatures.
const maxBookFiles = 10_000

// sheet loads the spreadsheet that ref names: a path, then perhaps # and a sheet or a Markdown heading. Of is what
// one of its entries is: a creature, a weapon or a table's key.
func (r *reader) sheet(ref *tree.Node, of string) (*tree.Node, error) {
	if ref.Origin != nil && ref.Origin.Comment != "" {
		return nil, fault.At(ref.Pos, "with a space before it, # starts a comment; to name a sheet write %s#%s, and for a comment put a space after the #", ref.Text, ref.Origin.Comment)
	}
	from, name, part := r.origin(ref.Pos), ref.Text, ""
	for i, c := range name {
		if c == '#' && slices.Contains(sheet.Endings, strings.ToLower(path.Ext(strings.TrimSpace(name[:i])))) {
			name, part = strings.TrimSpace(name[:i]), strings.TrimSpace(name[i+1:])
			break
		}
	}
	src, ok := r.first(from.beside(name))
	if !ok && path.Ext(name) == "" {
		return nil, fault.At(ref.Pos, "%s is neither keys with values nor the name of a spreadsheet, such as monsters.csv", name)
	} else if !ok {
		return nil, fault.At(ref.Pos, "there is no file %s%s", name, fault.Suggest(withSlashes(name), r.nearby(from, name, sheet.Endings), "there are"))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	key := sheetKey{src.id(), part, of}
	loaded, ok := r.sheets[key]
	if !ok {
		loaded.root, loaded.err = r.loadSheet(src, key, ref.Pos)
		r.sheets[key] = loaded
	}
	return loaded.root, loaded.err
}

func (r *reader) loadSheet(src source, key sheetKey, from fault.Pos) (root *tree.Node, err error) {
	var files []sheet.File
	if info, errStat := r.stat(src); errStat == nil && info.IsDir() && key.of == "creature" {
		files, err = r.folder(src, from)
	} else {
		files = []sheet.File{{Name: src.shown, Part: key.part}}
		limit := maxSheetBytes
		if strings.EqualFold(path.Ext(src.path), ".json") {
			limit = maxJSONBytes
		}
		files[0].Data, err = r.read(src, limit, from)
	}
	switch {
	case err != nil:
	case key.of == "creature":
		root, err = sheet.Bestiary(src.shown, files, r.rules)
	case key.of == "weapon":
		root, err = sheet.Weapons(files[0], r.rules)
	default:
		root, err = sheet.Table(files[0], r.rules)
	}
	if err != nil {
		return nil, err
	}
	r.origins.Store(root.Pos.File, src)
	return root, nil
}

// folder reads the Markdown files of a folder, which count as one towards the limit on files.
func (r *reader) folder(src source, from fault.Pos) (files []sheet.File, err error) {
	entries, err := fs.ReadDir(r.system(src), src.path)
	if err != nil {
		return nil, unreadable(src, from, err)
	}
	for _, e := range entries {
		if ext := strings.ToLower(path.Ext(e.Name())); e.IsDir() || ext != ".md" && ext != ".markdown" || strings.HasPrefix(e.Name(), ".") {
			continue
		}
		if len(files) == maxBookFiles {
			return nil, fault.At(from, "%s has more than the limit of %d Markdown files; keep only those that the rules use", src.shown, maxBookFiles)
		}
		file := source{src.bundled, path.Join(src.path, e.Name()), path.Join(src.shown, e.Name())}
		data, err := r.read(file, maxSheetBytes, from)
		if r.files--; err != nil {
			return nil, err
		}
		files = append(files, sheet.File{Name: file.shown, Data: data})
	}
	return files, nil
}

var readAfterDot = text.Pattern(`\.(\pL[\pL\d_]*)`)

// rulesForSheets gathers from the files as they are written what their sheets must know before they are read.
func rulesForSheets(layers []layer) sheet.Rules {
	rules := sheet.Rules{Defines: map[string]bool{"hd": true, "roll": true}, Reads: map[string]bool{}}
	for _, l := range layers {
		layer := l.root
		for _, key := range []string{"terms", "defaults", "sides", "creatures", "weapons"} {
			for _, e := range layer.Get(key).Entries() {
				rules.Defines[e.Key] = rules.Defines[e.Key] || key == "terms"
				e.Value.Walk(func(n *tree.Node) {
					for _, stat := range n.Entries() {
						rules.Defines[stat.Key] = rules.Defines[stat.Key] || stat.Value.Kind == tree.Scalar
					}
				})
			}
		}
		layer.Walk(func(n *tree.Node) {
			rules.Wanders = rules.Wanders || strings.Contains(n.Get("like").Word(), "[")
			for _, m := range readAfterDot().FindAllStringSubmatch(n.Text, -1) {
				rules.Reads[m[1]] = true
			}
		})
		if ac := number(layer.Get("defaults", "creature", "ac").Word()); ac != nil {
			rules.LowArmour = ac.Cmp(big.NewRat(9, 1)) < 0
		}
	}
	return rules
}
