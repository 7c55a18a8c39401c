package render

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"tohit/reports/internal/doc"
)

// markup draws text made of whatever means something in some format.
var markup = rapid.Custom(func(t *rapid.T) string {
	pieces := rapid.SampledFrom([]string{
		"*", "**", "_", "__", "`", "```", "|", `\`, "[", "]", "(x)", "![", "<b>", "</td>", "<", ">", "&amp;", "&", "#", "~~", "-", "---", "+", "=",
		"1.", "2)", " ", "    ", "\n", "\t", "\x1b[31m", "\u202e", "\u0085", "\x00", "\xff", `"`, "'", "@", "a", "é", "龍", "[/code]", "[b]", ":", "$",
	})
	return strings.Join(rapid.SliceOfN(pieces, 1, 8).Draw(t, "pieces"), "")
})

func everywhere(s string) []doc.Block {
	return []doc.Block{
		doc.Heading{Level: 2, Text: s}, doc.Finding(s), doc.Alert(s), doc.Note(s), doc.List{Items: []string{s}},
		doc.Fold{Blocks: []doc.Block{doc.Paragraph(s)}},
		doc.Table{Title: s, Head: []string{s, s}, Labels: 1, Rows: [][]doc.Cell{doc.Texts(s, s)}},
		doc.Code{Text: s}, doc.Command(s),
	}
}

var tag = regexp.MustCompile(`<[^>]*>`)

// checkPage holds that a page has the elements that plain text gives, and says the same but for that text.
func checkPage(t *rapid.T, s string, page func([]doc.Block) string) {
	const plain = "plain"
	got, want := page(everywhere(s)), page(everywhere(plain))
	if !reflect.DeepEqual(tag.FindAllString(got, -1), tag.FindAllString(want, -1)) {
		t.Fatalf("%q changes the markup:\n%s", s, got)
	}
	said := func(page string) string { return html.UnescapeString(tag.ReplaceAllString(page, "")) }
	squeezed := func(s string) string { return strings.Join(strings.Fields(s), "") }
	if squeezed(said(got)) != squeezed(strings.ReplaceAll(said(want), plain, Line(s))) {
		t.Fatalf("%q is not shown as it is:\n%s", s, got)
	}
}

func visible(s string) bool { return strings.TrimSpace(Line(s)) != "" }

func TestTextStaysTextInMarkdown(t *testing.T) {
	reader := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough),
		goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
	rapid.Check(t, func(t *rapid.T) {
		checkPage(t, markup.Filter(visible).Draw(t, "text"), func(blocks []doc.Block) string {
			var out bytes.Buffer
			if err := reader.Convert([]byte(Markdown(blocks)), &out); err != nil {
				t.Fatal(err)
			}
			return out.String()
		})
	})
}

func TestTextStaysTextInHTML(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkPage(t, markup.Filter(visible).Draw(t, "text"), func(blocks []doc.Block) string {
			page, err := Fragment(blocks)
			if err != nil {
				t.Fatal(err)
			}
			return string(page)
		})
	})
}

func TestTextStaysTextInBBCode(t *testing.T) {
	code, tags := regexp.MustCompile(`(?s)\[code\].*?\[/code\]`), regexp.MustCompile(`\[/?[a-z*]+\]`)
	read := func(s string) []string {
		return tags.FindAllString(code.ReplaceAllString(BBCode(everywhere(s)), "[code]"), -1)
	}
	rapid.Check(t, func(t *rapid.T) {
		if s := markup.Draw(t, "text"); !reflect.DeepEqual(read(s), read("plain")) {
			t.Fatalf("%q changes the tags:\n%s", s, BBCode(everywhere(s)))
		}
	})
}

func TestNothingDrivesATerminal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := markup.Draw(t, "text")
		blocks := everywhere(s)
		all := Text(blocks) + Markdown(blocks) + BBCode(blocks) + CSV(doc.Sheet{Head: []string{s}}) + JSON(doc.Object{}.With(s, s))
		if strings.ContainsAny(all, "\x1b\u202e\u0085\x00") {
			t.Fatalf("%q gets through:\n%q", s, all)
		}
	})
}

func TestCSV(t *testing.T) {
	row := doc.Array{"=1+1", " @x", "-2+3", "+cmd", "-2", "a,\"b\"\nc", -0.25, 1e-9, math.NaN(), math.Inf(1), nil, true, int64(7)}
	want := []string{"'=1+1", "' @x", "'-2+3", "'+cmd", "-2", `a,"b" c`, "-0.25", "1e-09", "", "", "", "true", "7", ""}
	records, err := csv.NewReader(strings.NewReader(CSV(doc.Sheet{Head: make([]string, len(want)), Rows: []doc.Array{row}}))).ReadAll()
	if err != nil || !reflect.DeepEqual(records[1], want) {
		t.Errorf("got %q, %v\nwant %q", records, err, want)
	}
}

func TestJSONReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, v := markup.Draw(t, "text"), rapid.Float64().Draw(t, "number")
		text := JSON(doc.Object{}.With(s, doc.Array{s, v, math.NaN(), math.Inf(-1), doc.Object{}, doc.Array{true, 1}}))
		valid := string([]rune(s))
		want := map[string]any{valid: []any{valid, v, nil, nil, map[string]any{}, []any{true, 1.0}}}
		var got map[string]any
		if err := json.Unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s reads as %v, %v", text, got, err)
		}
	})
}

func TestTextTable(t *testing.T) {
	got := Text([]doc.Block{doc.Table{Title: "Hits", Head: []string{"2d6+1", "rate", ""}, Labels: 1, Rows: [][]doc.Cell{
		{{Text: "flail"}, {Text: "100%", Strong: true}, {Bar: 0.1}},
		{{Text: "dagger"}, {Text: "5.5%", Margin: "±0.1"}, {Bar: 0.05}},
	}}})
	want := `Hits
2d6+1        rate
------  ---------  ---
flail   100%*      ███
dagger  5.5% ±0.1  █▌
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestTextFitsThePageAndLosesNothing(t *testing.T) {
	phrase := rapid.StringMatching(`[a-z龍]{1,12}( [a-z]{1,12}){0,6}`)
	rapid.Check(t, func(t *rapid.T) {
		table := doc.Table{Labels: rapid.IntRange(0, 8).Draw(t, "labels"), Rows: make([][]doc.Cell, 2)}
		var numbers []string
		for col := range table.Labels + rapid.IntRange(1, 25).Draw(t, "numbers") {
			table.Head = append(table.Head, phrase.Draw(t, "head"))
			for i := range table.Rows {
				text := phrase.Draw(t, "label")
				if col >= table.Labels {
					text = fmt.Sprintf("<%d.%d>", col, i)
					numbers = append(numbers, text)
				}
				table.Rows[i] = append(table.Rows[i], doc.Cell{Text: text})
			}
		}
		got := Text([]doc.Block{doc.Finding(strings.Join(table.Head, " ")), doc.List{Items: table.Head}, table})
		for line := range strings.SplitSeq(got, "\n") {
			if width(line) > pageWidth {
				t.Fatalf("a line of %d columns in\n%s", width(line), got)
			}
		}
		for _, number := range numbers {
			if strings.Count(got, number) != 1 {
				t.Fatalf("%s is not there once in\n%s", number, got)
			}
		}
	})
}

func TestAnAddressStaysWhole(t *testing.T) {
	address := "https://example.org/~jo/_posts/Flail_(weapon)?a=1&b=" + strings.Repeat("x", pageWidth) + "#c1"
	blocks := []doc.Block{doc.Assumptions{"As in the post (" + address + "), *mostly*."}}
	if got, want := Markdown(blocks), "(<"+address+">), \\*mostly\\*."; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s in it", got, want)
	}
	if got := Text(blocks); !strings.Contains(got, address) {
		t.Errorf("the address is broken in\n%s", got)
	}
}

func TestWorkbookKeepsTextAndNumbersApart(t *testing.T) {
	sheet := doc.Sheet{Head: make([]string, 7), Rows: []doc.Array{{"1-6", "épée", "=1+1", "007", "3", 0.25, math.NaN()}}}
	data, err := Workbook(sheet, []doc.Block{doc.Finding("It is ±1."), doc.Warnings{"Look out."}})
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range map[string]string{"A2": "text 1-6", "B2": "text épée", "C2": "text =1+1", "D2": "text 007", "E2": "3", "F2": "0.25", "G2": ""} {
		got, _ := book.GetCellValue("Numbers", cell)
		if kind, _ := book.GetCellType("Numbers", cell); kind == excelize.CellTypeInlineString {
			got = "text " + got
		}
		if got != want {
			t.Errorf("%s is %q, want %q", cell, got, want)
		}
	}
	if rows, _ := book.GetRows("Answer"); fmt.Sprint(rows) != "[[It is ±1.] [] [Warnings] [Look out.]]" {
		t.Errorf("the answer is %q", rows)
	}
}
