package workbench

import "testing"

func TestProblemsHaveLinesOnlyInTheEditorsText(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/base.yaml": "\natack: {}\n"})
	if p := b.refused(Question{Ask: "run", Text: edit("attacker.need", "attacker.nede")}, "nede"); p.Line != 4 || p.Col != 15 {
		t.Errorf("in the text: %+v", p)
	}
	if p := b.refused(Question{Ask: "run", Text: new(duel + "extends: base.yaml")}, "atack"); p.Line != 0 || p.Place != "base.yaml:2:1" {
		t.Errorf("in another file: %+v", p)
	}
	namesake := Question{Ask: "table", File: "sns.yaml", Text: new("extends: sns\ndefaults: {creature: {level: tall}}"), Fields: fields{"cols": "defender.ac=1..2"}}
	if p := b.refused(namesake, "tall"); p.Line != 0 {
		t.Errorf("in the bundled file of the same name: %+v", p)
	}
}

func TestWarningsAreMarkedAndInEveryCopy(t *testing.T) {
	last := newBench(t, nil).last(Question{Ask: "run", Text: edit("quick: 0", "quick: 0, dx: 16")})
	if last.Result == nil || len(last.Problems) != 1 || !last.Problems[0].Warning || last.Problems[0].Line != 12 {
		t.Fatalf("%+v", last.Problems)
	}
	for _, text := range []string{last.Result.HTML, last.Result.Markdown, last.Result.BBCode} {
		contains(t, text, "dx")
	}
}
