package scenarios

import (
	"path"
	"slices"
	"strings"

	"tohit/scenarios/internal/sheet"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// sheet loads the spreadsheet that ref names: a path, then perhaps # and a sheet or a Markdown heading.
func (r *reader) sheet(ref *tree.Node, bestiary bool) (*tree.Node, error) {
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
	key := sheetKey{src.id(), part, bestiary}
	loaded, ok := r.sheets[key]
	if !ok {
		loaded.root, loaded.err = r.loadSheet(src, key, ref.Pos)
		r.sheets[key] = loaded
	}
	return loaded.root, loaded.err
}

func (r *reader) loadSheet(src source, key sheetKey, from fault.Pos) (*tree.Node, error) {
	data, err := r.read(src, maxSheetBytes, from)
	if err != nil {
		return nil, err
	}
	grid, err := sheet.Read(src.shown, data, key.part)
	if err != nil {
		return nil, err
	}
	r.origins.Store(grid.File, src)
	read := grid.Table
	if key.bestiary {
		read = grid.Bestiary
	}
	r.bytes += grid.Unpacked
	root, err := read()
	if err != nil {
		return nil, err
	}
	return root, nil
}
