package reports

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"tohit/analysis"
	"tohit/reports/internal/answertest"
	"tohit/reports/internal/pick"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// everyKind has a document from each builder, and the evidence for a balance report.
func everyKind(t *testing.T, name string) (map[string]*Document, Evidence) {
	t.Helper()
	s, ctx, o := answertest.Study(t, name), t.Context(), Origin{Version: "test", Command: "tohit run " + name}
	s.Vary = []scenarios.Axis{answertest.Axis("luck", "none", name)}
	shape := analysis.Shape{Rows: answertest.Axis("weapon", name+" blade", "flail"), Cols: answertest.ByArmour}
	e := Evidence{
		Comparison: answertest.Must(analysis.Compare(ctx, s, analysis.CompareOptions{Sampling: answertest.FewFights}))(t),
		Tables:     []*analysis.Tables{answertest.Must(analysis.Tabulate(ctx, s, analysis.TableOptions{Shape: shape, Swings: 100}))(t)},
		Replays:    answertest.Must(analysis.Replay(ctx, s, 1, 1))(t),
		Rules:      answertest.Must(s.Source.Show())(t),
	}
	fit := analysis.FitOptions{Shape: shape, Match: s.Vary[0].Values[1:],
		Adjust: []scenarios.Axis{answertest.Axis("weapons.*.bonus", "0", "2", "4", "6")}}
	solve := analysis.SolveOptions{Sampling: answertest.FewFights, Adjust: answertest.Axis("goblins.count", "1", "2", "3", "4"), Goals: []analysis.Goal{{Side: "raiders", Value: 0.5}}}
	odds := answertest.Must(analysis.Odds(ctx, analysis.Study{}, `if d6 > 2 then "hit" else "miss"`, "2d6", "d6 > 2"))(t)
	odds.Formulas[1], odds.Answers[0].Values[0].Label = name, name
	return map[string]*Document{
		"run": Run(e.Comparison, true, o), "table": Table(e.Tables[0], true, o), "replay": Replay(e.Replays, o), "odds": Odds(odds, o),
		"fit":   Fit(answertest.Must(analysis.Fit(ctx, analysis.Study{Source: s.Source}, fit))(t), o),
		"solve": Solve(answertest.Must(analysis.Solve(ctx, s, solve))(t), o),
		"list":  List([]scenarios.Entry{{Name: name, Title: name, Kind: scenarios.Ruleset}}, o),
	}, e
}

const hostile = "=Grim <script>x</script> \"'`` ``` *a* |b| [url=c]d[/url] [/code] [e](f) &amp; \x1b[31m\u202e\n# g"

// checkText holds that a page or text shows the hostile name, and that nothing in the name is live.
func checkText(t *testing.T, format Format, got string) {
	t.Helper()
	live := map[Format]string{Markdown: `<script|<em>a<|href=|<h1>g`, HTML: `<script`, BBCode: `\[url|\[/code`, JSON: `<script`}[format]
	switch format {
	case Markdown:
		var page bytes.Buffer
		trusting := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe()))
		if err := trusting.Convert([]byte(got), &page); err != nil {
			t.Fatal(err)
		}
		got = page.String()
	case BBCode:
		got = regexp.MustCompile(`(?s)\[code\].*?\[/code\]`).ReplaceAllString(got, "Grim")
	case XLSX:
		got = workbookText(t, got)
	case JSON:
		if !json.Valid([]byte(got)) {
			t.Errorf("not JSON:\n%s", got)
		}
	case CSV:
		for _, record := range answertest.Must(csv.NewReader(strings.NewReader(got)).ReadAll())(t) {
			if formulas := pick.Filter(record, func(cell string) bool { return strings.HasPrefix(cell, "=") }); len(formulas) > 0 {
				t.Errorf("a spreadsheet would run %q", formulas)
			}
		}
	default:
	}
	if found := regexp.MustCompile(strings.TrimSuffix("[\x1b\u202e]|"+live, "|")).FindString(got); found != "" ||
		!strings.Contains(got, "Grim") {
		t.Errorf("%s lacks the name or has %q live:\n%s", format, found, got)
	}
}

func TestANameStaysTextEverywhere(t *testing.T) {
	documents, evidence := everyKind(t, hostile)
	for kind, d := range documents {
		t.Run(kind, func(t *testing.T) {
			for _, format := range Formats() {
				checkText(t, Format(format), written(t, d, Format(format)))
			}
			if len(d.answer.Figure.Panels) > 0 {
				checkPlots(t, d)
			}
		})
	}
	for _, format := range []Format{HTML, Markdown, BBCode} {
		checkText(t, format, string(answertest.Must(Balance(hostile, evidence, format, Origin{}))(t)[0].Data))
		files := answertest.Must(Draft("post.md", "```tohit\ntable\n```\n", format, Origin{}, func(kind string) (*Document, error) { return documents[kind], nil }))(t)
		checkText(t, format, string(files[0].Data))
	}
}

func checkPlots(t *testing.T, d *Document) {
	t.Helper()
	for kind, magic := range map[string]string{"png": "\x89PNG", "pdf": "%PDF", "svg": "<svg"} {
		var out bytes.Buffer
		if err := d.Plot(&out, kind); err != nil || !strings.HasPrefix(out.String(), magic) {
			t.Fatalf("no %s: %v", kind, err)
		}
		for svg := xml.NewDecoder(&out); kind == "svg"; {
			token, err := svg.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			if element, _ := token.(xml.StartElement); err != nil || element.Name.Local == "script" {
				t.Fatalf("the SVG has %v, %v", token, err)
			}
		}
	}
}

func TestWhatCannotBeDoneIsAFault(t *testing.T) {
	rules := Show([]Merged{{YAML: "a: 1\n"}}, Origin{})
	_, misspelt := ParseFormat("markdwn")
	_, notAnArticle := Draft("post.md", "", CSV, Origin{}, nil)
	for want, err := range map[string]error{
		"did you mean markdown?": misspelt, "use html, markdown or bbcode": notAnArticle, "cannot be CSV": rules.Write(io.Discard, CSV),
		"nothing to plot": rules.Plot(io.Discard, "png"), "use png, svg or pdf": rules.Plot(io.Discard, "gif"),
	} {
		if len(fault.List(err)) != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault that says %q", err, want)
		}
	}
}

func TestShowIsOnlyYAML(t *testing.T) {
	luck := answertest.Axis("luck", "none", "a\nb: 2").Values
	got := written(t, Show([]Merged{{Settings: luck[:1], YAML: "a: 1\n"}, {Settings: luck[1:], YAML: "a: 2\n"}}, Origin{Command: "tohit show"}), Text)
	if want := "# With luck=none\na: 1\n---\n# With luck=a b: 2\na: 2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func written(t *testing.T, d *Document, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := d.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPartialRunsAreMarked(t *testing.T) {
	c := answertest.Comparison(t, nil, 0.6)
	c.Partial, c.Fights = true, 2048
	for format, mark := range map[Format]string{Text: "Partial", Markdown: "Partial", BBCode: "Partial", HTML: "Partial", CSV: "2048,true", JSON: `"partial": true`} {
		if got := written(t, Run(c, false, Origin{}), format); !strings.Contains(got, mark) {
			t.Errorf("no %q in %s", mark, got)
		}
	}
	answertest.Says(t, Run(&analysis.Comparison{Partial: true}, true, Origin{}).answer, "stopped before any fight")
}
