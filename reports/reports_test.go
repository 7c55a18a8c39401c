package reports

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"tohit/analysis"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// skirmish is a small fight whose chances can be counted: a swing hits on d20 + bonus >= ac.
const skirmish = `
title: "NAME at the ford"
assumes: ["NAME is brave."]
attack: {hit: roll + weapon.bonus >= defender.ac}
weapons:
  "NAME blade": {damage: d6, bonus: 2}
  flail: {damage: d6, bonus: "if defender.ac > 14 then 4 else 0"}
options:
  luck: {none: {}, "NAME": {attack.hit: roll + weapon.bonus + 2 >= defender.ac}}
triggers:
  "NAME cleaves": {on: down, set: {extra_swings: 1}}
measures:
  "NAME wins": side.won
sides:
  "NAME side":
    "NAME": {hp: 12, ac: 14, weapons: ["NAME blade"]}
  raiders:
    goblins: {count: 3, hp: d6, ac: 12, weapons: [flail]}
`

// study is the skirmish with a name in every place that takes one.
func study(t *testing.T, name string, vary ...string) analysis.Study {
	t.Helper()
	quoted := strconv.Quote(name)
	text := strings.ReplaceAll(skirmish, "NAME", quoted[1:len(quoted)-1])
	file := must(scenarios.Open(fstest.MapFS{"ford.yaml": {Data: []byte(text)}}, "ford.yaml"))(t)
	return analysis.Study{Source: file, Vary: each(vary, func(s string) scenarios.Axis { return must(scenarios.ParseAxis(s))(t) })}
}

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

var (
	fewFights = analysis.Sampling{Fights: 2000, Seed: 1}
	byArmour  = axis("defender.ac", "10", "12", "14", "16", "18")
)

// everyKind has a document from each builder, and the evidence for a balance report.
func everyKind(t *testing.T, name string) (map[string]*Document, Evidence) {
	t.Helper()
	s, ctx, o := study(t, name), t.Context(), Origin{Version: "test", Command: "tohit run " + name}
	s.Vary = []scenarios.Axis{axis("luck", "none", name)}
	shape := analysis.Shape{Rows: axis("weapon", name+" blade", "flail"), Cols: byArmour}
	e := Evidence{
		Comparison: must(analysis.Compare(ctx, s, analysis.CompareOptions{Sampling: fewFights}))(t),
		Tables:     []*analysis.Tables{must(analysis.Tabulate(ctx, s, analysis.TableOptions{Shape: shape, Swings: 100}))(t)},
		Replays:    must(analysis.Replay(ctx, s, 1, 1))(t),
		Rules:      must(s.Source.(*scenarios.File).Show())(t),
	}
	fit := analysis.FitOptions{Shape: shape, Match: s.Vary[0].Values[1:],
		Adjust: []scenarios.Axis{axis("weapons.*.bonus", "0", "2", "4", "6")}}
	solve := analysis.SolveOptions{Sampling: fewFights, Adjust: axis("goblins.count", "1", "2", "3", "4"), Side: "raiders", Goal: 0.5}
	odds := must(analysis.Odds(ctx, analysis.Study{}, `if d6 > 2 then "hit" else "miss"`, "2d6", "d6 > 2"))(t)
	odds.Formulas[1], odds.Answers[0].Values[0].Label = name, name
	return map[string]*Document{
		"run": Run(e.Comparison, true, o), "table": Table(e.Tables[0], o), "replay": Replay(e.Replays, o), "odds": Odds(odds, o),
		"fit":   Fit(must(analysis.Fit(ctx, analysis.Study{Source: s.Source}, fit))(t), o),
		"solve": Solve(must(analysis.Solve(ctx, s, solve))(t), o),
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
	case JSON:
		if !json.Valid([]byte(got)) {
			t.Errorf("not JSON:\n%s", got)
		}
	case CSV:
		for _, record := range must(csv.NewReader(strings.NewReader(got)).ReadAll())(t) {
			if formulas := filter(record, func(cell string) bool { return strings.HasPrefix(cell, "=") }); len(formulas) > 0 {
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
			if len(d.figure.Panels) > 0 {
				checkPlots(t, d)
			}
		})
	}
	for _, format := range []Format{HTML, Markdown} {
		checkText(t, format, string(must(Balance(hostile, evidence, format, Origin{}))(t)[0].Data))
		files := must(Draft("post.md", "```tohit\ntable\n```\n", format, Origin{}, func(kind string) (*Document, error) { return documents[kind], nil }))(t)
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

func TestJSONHasTheFixedFields(t *testing.T) {
	documents, _ := everyKind(t, "hero")
	for kind, paths := range map[string]string{
		"run": "seed results.1.settings.luck results.1.fights results.1.win.raiders.lo results.1.draw.hi results.1.stalemate.value results.1.rounds.value " +
			"results.1.groups.hero.hit_rate.value results.1.groups.goblins.down.value results.1.groups.goblins.fled.value " +
			"results.1.diff.win.raiders.value results.1.diff.rounds.hi",
		"replay": "seed results.0.outcome results.0.rounds results.0.events.0.kind",
		"odds":   "results.0.outcomes.1.p results.1.mean results.1.sd results.1.outcomes.0.value results.2.p results.2.fraction",
		"table":  "results.0.rows.1 results.0.cols.4 results.0.cells.1.4 results.1.diff.0.0",
		"fit":    "results.0.values results.0.rms_before results.0.rms_after",
		"solve":  "seed results.0.values results.0.win.lo",
	} {
		var top any
		if err := json.Unmarshal([]byte(written(t, documents[kind], JSON)), &top); err != nil {
			t.Fatal(err)
		}
		for path := range strings.FieldsSeq("format version results.0.settings " + paths) {
			if dig(top, path) == nil {
				t.Errorf("%s has no %s", kind, path)
			}
		}
	}
}

func dig(v any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		if list, ok := v.([]any); ok {
			i, _ := strconv.Atoi(key)
			v = list[i]
		} else {
			object, _ := v.(map[string]any)
			v = object[key]
		}
	}
	return v
}

func TestWhatCannotBeDoneIsAFault(t *testing.T) {
	rules := Show([]Merged{{YAML: "a: 1\n"}}, Origin{})
	_, misspelt := ParseFormat("markdwn")
	_, notAnArticle := Draft("post.md", "", CSV, Origin{}, nil)
	for want, err := range map[string]error{
		"did you mean markdown?": misspelt, "use html or markdown": notAnArticle, "cannot be CSV": rules.Write(io.Discard, CSV),
		"nothing to plot": rules.Plot(io.Discard, "png"), "use png, svg or pdf": rules.Plot(io.Discard, "gif"),
	} {
		if len(fault.List(err)) != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault that says %q", err, want)
		}
	}
}

func TestShowIsOnlyYAML(t *testing.T) {
	luck := axis("luck", "none", "a\nb: 2").Values
	got := written(t, Show([]Merged{{luck[:1], "a: 1\n"}, {luck[1:], "a: 2\n"}}, Origin{Command: "tohit show"}), Text)
	if want := "# With luck=none\na: 1\n---\n# With luck=a b: 2\na: 2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
