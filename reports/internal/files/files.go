// Package files tells what is bundled, and shows rules as merged.
package files

import (
	"strings"

	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/render"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// List tells what is bundled, kind by kind.
func List(entries []scenarios.Entry) *answer.Answer {
	kind := func(e scenarios.Entry) string { return string(e.Kind) }
	d := &answer.Answer{Title: "What comes with tohit"}
	var counts []string
	var tables []doc.Block
	for _, name := range pick.Distinct(pick.Each(entries, kind)) {
		t := doc.Table{Head: []string{name, "title"}, Labels: 2}
		for _, e := range pick.Filter(entries, func(e scenarios.Entry) bool { return kind(e) == name }) {
			t.Rows = append(t.Rows, doc.Texts(e.Name, e.Title))
		}
		counts, tables = append(counts, words.Count(len(t.Rows), name)), append(tables, t)
	}
	d.Add(doc.Finding("Bundled: " + words.List(counts) + ". A name serves wherever a file does."))
	d.Add(tables...)
	d.Add(doc.Note("Run a scenario with \"tohit run NAME\", build a draft with \"tohit report NAME -o DIR\", and bring a ruleset or add-on " +
		"into a file of your own with \"extends\". \"tohit init NAME\" makes a copy to edit."))
	d.Data = func() doc.Object {
		return doc.Object{}.With("results", doc.Each(entries, func(e scenarios.Entry) doc.Object {
			return answer.ResultData(nil).With("name", e.Name).With("kind", kind(e)).With("title", e.Title)
		}))
	}
	d.Sheet = func() doc.Sheet {
		return doc.Sheet{Head: []string{"name", "kind", "title"}, Rows: pick.Each(entries, func(e scenarios.Entry) doc.Array {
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
func Show(variants []Merged) *answer.Answer {
	d := &answer.Answer{Title: "The rules"}
	d.Add(doc.Code{Language: "yaml", Text: strings.Join(pick.Each(variants, func(m Merged) string {
		return pick.Either(len(m.Settings) == 0, "", "# With "+render.Line(answer.Typed(m.Settings))+"\n") + strings.TrimRight(m.YAML, "\n") + "\n"
	}), "---\n")})
	d.Data = func() doc.Object {
		return doc.Object{}.With("results", doc.Each(variants,
			func(m Merged) doc.Object { return answer.ResultData(m.Settings).With("yaml", m.YAML) }))
	}
	return d
}
