package reports

import (
	"strings"

	"tohit/reports/internal/doc"
	"tohit/reports/internal/render"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// List tells what is bundled, kind by kind.
func List(entries []scenarios.Entry, o Origin) *Document {
	kind := func(e scenarios.Entry) string { return string(e.Kind) }
	d := &Document{title: "What comes with tohit", origin: Origin{Version: o.Version}}
	var counts []string
	var tables []doc.Block
	for _, name := range distinct(each(entries, kind)) {
		t := doc.Table{Head: []string{name, "title"}, Labels: 2}
		for _, e := range filter(entries, func(e scenarios.Entry) bool { return kind(e) == name }) {
			t.Rows = append(t.Rows, doc.Texts(e.Name, e.Title))
		}
		counts, tables = append(counts, words.Count(len(t.Rows), name)), append(tables, t)
	}
	d.add(doc.Finding("Bundled: " + words.List(counts) + ". A name serves wherever a file does."))
	d.add(tables...)
	d.add(doc.Note("Run a scenario with \"tohit run NAME\", build a draft with \"tohit report NAME -o DIR\", and bring a ruleset or add-on " +
		"into a file of your own with \"extends\". \"tohit init NAME\" makes a copy to edit."))
	d.data = func() doc.Object {
		return doc.Object{}.With("results", doc.Each(entries, func(e scenarios.Entry) doc.Object {
			return resultData(nil).With("name", e.Name).With("kind", kind(e)).With("title", e.Title)
		}))
	}
	d.sheet = func() doc.Sheet {
		return doc.Sheet{Head: []string{"name", "kind", "title"}, Rows: each(entries, func(e scenarios.Entry) doc.Array {
			return doc.Array{e.Name, kind(e), e.Title}
		})}
	}
	return d
}

// Merged is the rules of one variant, as finally merged.
type Merged struct {
	Settings scenarios.Variant
	YAML     string
}

// Show gives the merged rules of each variant. As text it is YAML and nothing else, so that it can be saved.
func Show(variants []Merged, o Origin) *Document {
	d := &Document{title: "The rules", origin: Origin{Version: o.Version}}
	d.add(doc.Code{Language: "yaml", Text: strings.Join(each(variants, func(m Merged) string {
		return either(len(m.Settings) == 0, "", "# With "+render.Line(named(m.Settings))+"\n") + strings.TrimRight(m.YAML, "\n") + "\n"
	}), "---\n")})
	d.data = func() doc.Object {
		return doc.Object{}.With("results", doc.Each(variants,
			func(m Merged) doc.Object { return resultData(m.Settings).With("yaml", m.YAML) }))
	}
	return d
}

// indented puts margin before each line of text.
func indented(margin, text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(margin + line)
	}
	return out.String()
}
