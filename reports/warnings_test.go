package reports

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tohit/reports/internal/answertest"
	"tohit/sim/fault"
)

func workbookText(t *testing.T, data string) string {
	t.Helper()
	book := answertest.Must(excelize.OpenReader(strings.NewReader(data)))(t)
	return fmt.Sprint(answertest.Must(book.GetRows("Numbers"))(t), answertest.Must(book.GetRows("Answer"))(t))
}

func TestWhatBearsOnAnAnswerIsInEveryFormat(t *testing.T) {
	file := &fault.File{Name: `C:\Users\jo\duel.yaml`, Text: "luck: 3 # the duke is the traitor"}
	c := answertest.Comparison(t, nil, 0.6)
	c.Notes = []string{"Orcs never flee."}
	c.Warnings = []*fault.Fault{{Pos: fault.Pos{File: file, Line: 1, Col: 1}, Message: "nothing reads luck, nor secret", Public: "nothing reads luck"}}
	d := Run(c, false, Origin{})
	outputs := map[string]string{}
	for _, format := range Formats() {
		outputs[format] = written(t, d, Format(format))
	}
	outputs["xlsx"] = workbookText(t, outputs["xlsx"])
	for _, format := range []Format{HTML, Markdown, BBCode} {
		report := answertest.Must(Balance("duel", Evidence{Comparison: c}, format, Origin{}))(t)
		draft := answertest.Must(Draft("post.md", "```tohit\nrun\n```\n", format, Origin{}, func(string) (*Document, error) { return d, nil }))(t)
		outputs["report "+string(format)], outputs["draft "+string(format)] = string(report[0].Data), string(draft[0].Data)
	}
	if note := d.answer.WholeFigure().Note; !strings.Contains(note, "Nothing reads luck") || !strings.Contains(note, "1 assumption") {
		t.Errorf("the plot says %q", note)
	}
	for name, got := range outputs {
		for phrase, want := range map[string]bool{
			"Nothing reads luck (duel.yaml, line 1).": true, "Orcs never flee.": true, "Users": false, "traitor": false, "nor secret": false,
		} {
			if strings.Contains(got, phrase) != want {
				t.Errorf("%s: %q is there: %v", name, phrase, !want)
			}
		}
	}
}
