package workbench

import (
	"regexp"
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
