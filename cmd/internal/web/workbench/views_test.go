package workbench

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tohit/cmd/internal/app"
)

func TestEveryFlagOfEveryQuestionHasAControl(t *testing.T) {
	for _, c := range app.Commands() {
		v, err := findView(c.Name)
		if !c.Answers() || c.Args.Most == 0 {
			continue
		}
		offered := map[string]bool{"set": true, "vary": true, "rules": true}
		for _, f := range v.Fields {
			offered[f.flag.Name] = f.Label != "" || offered[f.flag.Name]
		}
		for _, flag := range c.Flags {
			if err != nil || !flag.Local && !offered[flag.Name] {
				t.Errorf("%s --%s has no control: %v", c.Name, flag.Name, err)
			}
		}
	}
}

func TestMessagesSpeakOfControls(t *testing.T) {
	b, flag := newBench(t, nil), regexp.MustCompile(`--[a-z]|tohit [a-z]`)
	for want, q := range map[string]Question{
		"the New button":      {Ask: "run", Text: new("")},
		"“Hit tables”":        {Ask: "run", File: "sns"},
		"“Values to try”":     {Ask: "odds", Fields: fields{"dice": "d6 + n"}},
		"“Precision” takes":   {Ask: "run", Fields: fields{"fights": "", "run.precision": "much"}},
		"untick “Exact”":      {Ask: "run", File: "dungeon-crawl", Fields: fields{"run.exact": "on"}},
		"fill in the values":  {Ask: "solve", Fields: fields{"solve.adjust": "orc.count"}},
		"fill in “Play like”": {Ask: "fit"},
	} {
		if p := b.refused(q, want); flag.MatchString(p.Message) {
			t.Errorf("%s", p.Message)
		}
	}
}

func TestLinesThatControlsOverrideAreNamed(t *testing.T) {
	q := Question{Ask: "show", Text: new(varied), Set: []string{"luck=blessed"}, Vary: []string{"orc.need=3,4"}}
	got := newBench(t, nil).frames(q)[0].Offer.Overridden
	if len(got) != 2 || got[0] != (override{10, "luck"}) || got[1] != (override{12, "orc.need"}) {
		t.Errorf("%+v", got)
	}
}

func TestExactSetsAsideHowManyFightsToPlay(t *testing.T) {
	got := newBench(t, nil).result(Question{Ask: "run", Fields: fields{"run.exact": "on", "fights": "10000", "seed": "3"}})
	contains(t, got.Markdown, "66.67%")
}

func TestTargetsAreGivenInBoxes(t *testing.T) {
	b := newBench(t, nil)
	contains(t, b.result(Question{Ask: "check"}).Markdown, "45% to 55%", "missed")
	const lines = "party.won from 60%\nparty.won to 70%\nround > 1 to 30%"
	got := b.result(Question{Ask: "check", Set: []string{"orc.quick=-1"}, Fields: fields{targetsName: lines}})
	if o, _ := b.visit(got.Link); o.Fields[targetsName] != lines || len(o.Set) != 1 || strings.Contains(got.Markdown, "missed") {
		t.Errorf("its link opens as %+v, and it says\n%s", o, got.Markdown)
	}
}

func TestAGameWithNoAttackRollOpensAtItsDamage(t *testing.T) {
	contains(t, newBench(t, nil).result(Question{Ask: "table", Text: edit("roll > attacker.need", "true"), Fields: fields{"cols": "defender.hp=1"}}).Markdown, "mean damage")
}

func TestTheNumbersInTheEditorHaveControls(t *testing.T) {
	text := "extends: matrix-or-flat\ndistance: 40\nterms: {edge: 2, twice: 2 * edge}\nset: {edge: 3}"
	var got []string
	for _, c := range newBench(t, nil).frames(Question{Ask: "show", Text: &text})[0].Offer.Controls {
		if c.Group == "" && c.Choices == nil {
			got = append(got, c.Key+"="+c.Value)
		}
	}
	if !slices.Equal(got, []string{"edge=3", "distance=40"}) {
		t.Error(got)
	}
}

func TestTheSiteSaysHowToBringAMissingFile(t *testing.T) {
	site := &bench{t: t, longest: LongestAnswer}
	site.refused(Question{Ask: "run", Text: new(duel + "creatures: orcs.csv")}, "drop it on the page")
}
