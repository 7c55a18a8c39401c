package app

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/reports"
)

type data struct {
	Command string
	Partial bool
	Results []any
}

func ask(ctx context.Context, t *testing.T, a App, line string) (d data, err error) {
	t.Helper()
	r, err := ParseLine(line)
	if err != nil {
		t.Fatal(err)
	}
	answer, err := a.Answer(ctx, r)
	var text strings.Builder
	if answer == nil || answer.Document.Write(&text, reports.JSON) != nil || json.Unmarshal([]byte(text.String()), &d) != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return d, err
}

func TestPartialRunCitesACommandThatReproducesIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stopper := App{Watch: func(analysis.Progress) { cancel() }}
	partial, err := ask(ctx, t, stopper, "run matrix-or-flat --precision 0.001% --fights 1e11 --seed 4")
	if !errors.Is(err, context.Canceled) || !partial.Partial {
		t.Fatalf("got %v, partial %v", err, partial.Partial)
	}
	if again, err := ask(t.Context(), t, App{}, partial.Command); err != nil || !reflect.DeepEqual(again.Results, partial.Results) {
		t.Errorf("%s gives something else: %v", partial.Command, err)
	}
}
