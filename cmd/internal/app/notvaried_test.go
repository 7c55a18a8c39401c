package app

import (
	"strings"
	"testing"

	"tohit/reports"
)

func TestAnAnswerDoesNotClaimAValueThatAChoiceChanges(t *testing.T) {
	for vary, want := range map[string]bool{"reserves=rested,spent": true, "encounter=2 ogres,3 ghouls": false} {
		r, _ := Parse([]string{"run", "how-many-monsters", "--fights=2", "--vary", vary})
		answer, err := new(App).Answer(t.Context(), r)
		if err != nil {
			t.Fatal(err)
		}
		var text strings.Builder
		if err := answer.Document.Write(&text, reports.Markdown); err != nil || strings.Contains(text.String(), "with 2 monsters") != want {
			t.Errorf("with %s: %v\n%s", vary, err, &text)
		}
	}
}
