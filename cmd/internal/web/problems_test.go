package web

import "testing"

func TestProblemsHaveLinesOnlyInTheEditorsText(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/base.yaml": "\natack: {}\n"})
	if p := b.refused(question{Ask: "run", Text: edit("attacker.need", "attacker.nede")}, "nede"); p.Line != 4 || p.Col != 15 {
		t.Errorf("in the text: %+v", p)
	}
	if p := b.refused(question{Ask: "run", Text: new(duel + "extends: base.yaml")}, "atack"); p.Line != 0 || p.Place != "base.yaml:2:1" {
		t.Errorf("in another file: %+v", p)
	}
	namesake := question{Ask: "table", File: "sns.yaml", Text: new("extends: sns\ndefaults: {creature: {class: bard}}"), Cols: "defender.ac=1..2"}
	if p := b.refused(namesake, "bard"); p.Line != 0 {
		t.Errorf("in the bundled file of the same name: %+v", p)
	}
}

func TestWarningsComeBesideTheResult(t *testing.T) {
	last := newBench(t, nil).last(question{Ask: "run", Text: edit("quick: 0", "quick: 0, dx: 16")})
	if last.Result == nil || len(last.Problems) != 1 || !last.Problems[0].Warning || last.Problems[0].Line != 12 {
		t.Errorf("%+v", last.Problems)
	}
}
