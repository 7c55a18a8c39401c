package workbench

import (
	"strings"
	"testing"

	"tohit/cmd/internal/app"
	"tohit/reports"
)

func TestAnswersAreTheCommandLines(t *testing.T) {
	b := newBench(t, nil)
	for line, q := range map[string]Question{
		"run matrix-or-flat --set to_hit=flat --fights 2000 --seed 7 --detail": {Ask: "run", Set: []string{"to_hit=flat"}, Fields: fields{"seed": "7", "detail": "on"}},
		"replay matrix-or-flat --fight 12":                                     {Ask: "replay", Fields: fields{"fight": "12"}},
		"table matrix-or-flat --set attacker=thief --cols defender.ac=1..3 --show damage": {
			Ask: "table", Fields: fields{"attacker": "thief", "cols": "defender.ac=1..3", "show": "damage"},
		},
		"odds -d4 'd6 + n' --vary n=1..2":           {Ask: "odds", Fields: fields{"dice": "-d4\nd6 + n", "names": "n=1..2"}, Set: []string{"to_hit=flat"}},
		"odds modifier[3d6] --rules matrix-or-flat": {Ask: "odds", Fields: fields{"dice": "modifier[3d6]", "lend": "on"}},
		"show matrix-or-flat":                       {Ask: "show"},
	} {
		r, err := app.ParseLine(line)
		if err != nil {
			t.Fatal(err)
		}
		answer, err := (&app.App{}).Answer(t.Context(), r)
		if err != nil {
			t.Fatal(err)
		}
		var markdown, bbcode strings.Builder
		_, _ = answer.Document.Write(&markdown, reports.Markdown), answer.Document.Write(&bbcode, reports.BBCode)
		html, _ := answer.Document.Fragment()
		q.File = "matrix-or-flat"
		if got := b.result(q); got.Markdown != markdown.String() || got.BBCode != bbcode.String() || !strings.Contains(markdown.String(), " --") && got.HTML != string(html) {
			t.Errorf("%s gives\n%s\nbut the workbench gives\n%s", line, &markdown, got.Markdown)
		}
	}
}

func TestARunSendsControlsThenEstimates(t *testing.T) {
	all := newBench(t, nil).frames(Question{Ask: "run", Fields: fields{"fights": "200000"}})
	first, last := all[1], all[len(all)-1]
	if all[0].Offer == nil || first.Result == nil || first.Done >= last.Done || last.Done != 200_000 {
		t.Fatalf("frames: %+v", all)
	}
	contains(t, first.Result.Markdown, "Partial result")
	contains(t, last.Result.Markdown, "wins 66.")
}

func TestEditedTextStandsInForTheFile(t *testing.T) {
	b := newBench(t, nil)
	for _, file := range []string{"duel.yaml", "gone.yaml", "matrix-or-flat"} {
		got := b.result(Question{Ask: "run", File: file, Text: edit("need: 10", "need: 0")})
		contains(t, got.Markdown, "100%", "tohit run "+strings.TrimSuffix(file, ".yaml")+".yaml")
	}
}

func TestBadInputGetsItsMessage(t *testing.T) {
	b := newBench(t, nil)
	for want, q := range map[string]Question{
		"cannot be asked":  {Ask: "init"},
		"no file":          {Ask: "run", File: "gone.yaml"},
		"did you mean sns": {Ask: "run", File: "snss"},
		"empty":            {Ask: "run", Text: new("")},
		"no choice":        {Ask: "run", Set: []string{"luck=cursed"}},
		"a setting is":     {Ask: "run", Set: []string{"luck"}},
		"not a range":      {Ask: "run", Vary: []string{"orc.count=1..x"}},
		"“Seed” takes":     {Ask: "run", Fields: fields{"seed": "-1"}},
		"“Fights” takes":   {Ask: "run", Fields: fields{"fights": "-5"}},
		"fill in “Rolls”":  {Ask: "odds", Fields: fields{"dice": " "}},
		"zero":             {Ask: "odds", Fields: fields{"dice": "1 / (d2 - 1)"}},
	} {
		b.refused(q, want)
	}
	b.result(Question{Ask: "run", Fields: fields{"names": "half typed in another view", "rows": "n=1..999"}})
}

func TestDiceOutliveAMistakeInTheRules(t *testing.T) {
	last := newBench(t, nil).last(Question{Ask: "odds", Fields: fields{"dice": "2d6 >= 10"}, Text: edit("attack:", "atack:")})
	if last.Result == nil || len(last.Problems) == 0 || last.Problems[0].Line != 3 {
		t.Fatalf("%+v", last)
	}
	contains(t, last.Result.Markdown, "1/6")
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)>"
	b := newBench(t, nil)
	text := strings.NewReplacer("A duel\n", markup+"\nassumes: ['"+markup+"']\n", "sword", "'"+markup+"'").Replace(duel)
	pages := []string{b.last(Question{Ask: "report", Text: &text}).Download.Text}
	for _, ask := range []string{"run", "table", "replay", "odds", "show"} {
		q := Question{Ask: ask, Text: &text, Fields: fields{"detail": "on", "cols": "attacker.need=1..2", "dice": `"` + markup + `"`}}
		pages = append(pages, b.result(q).HTML)
	}
	for _, html := range pages {
		if contains(t, html, "&lt;img"); strings.Contains(html, "<img src=x") {
			t.Errorf("markup came through: %.500s", html)
		}
	}
}

func TestTheReportHasTheEditsAndTheSettings(t *testing.T) {
	q := Question{Ask: "report", Text: edit("title: A duel", "title: A grudge"), Vary: []string{"luck=plain,blessed"}}
	d := newBench(t, nil).last(q).Download
	contains(t, d.Name, "duel.html")
	contains(t, d.Text, "<!doctype html>", "<h1>A grudge</h1>", "luck set to blessed")
}
