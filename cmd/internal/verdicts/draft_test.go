// Package verdicts holds the bundled drafts to their word. It has only tests.
//
// Each section of a draft states a verdict and has blocks as evidence. A test runs those very blocks and checks
// each statement of the prose against their results, quoting it, so that neither can change without the other.
package verdicts

import (
	"bytes"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tohit/cmd/internal/app"
	"tohit/reports"
	"tohit/scenarios"
)

type estimate struct{ Value, Lo, Hi float64 }

// A result has the JSON fields of run, rank, table, odds and fit.
type result struct {
	Settings map[string]string
	Win      map[string]estimate
	Rounds   estimate
	Measures map[string]estimate
	Diff     json.RawMessage
	Unsure   map[string]struct{ Values []estimate }

	Names     []string
	Scores    [][]estimate
	Overall   map[string]estimate
	OutdoneBy map[string]string `json:"outdone_by"`
	Groups    map[string]struct{ Conditions map[string]estimate }

	Rows, Cols []string
	Cells      [][]float64
	Best       [][]bool

	P float64

	Values map[string]float64
	Before float64 `json:"rms_before"`
	After  float64 `json:"rms_after"`
	Tables []struct{ Residual [][]float64 }
}

// gain is the paired change in a side's wins from the baseline.
func (r result) gain(side string) estimate {
	var diff struct{ Win map[string]estimate }
	if err := json.Unmarshal(r.Diff, &diff); err != nil {
		panic(err)
	}
	return diff.Win[side]
}

// gainsIfGuessed is the first side's gain at every value of every guess.
func (r result) gainsIfGuessed() (gains []float64) {
	for _, guess := range r.Unsure {
		for _, gain := range guess.Values {
			gains = append(gains, gain.Value)
		}
	}
	return gains
}

func (r result) row(name string) []float64 { return r.Cells[slices.Index(r.Rows, name)] }

func (r result) cell(row, col string) float64 { return r.row(row)[slices.Index(r.Cols, col)] }

// A section is the text under one heading, on one line, and its commands.
type section struct {
	*testing.T
	prose    string
	commands []string
}

// says checks that the prose has these words, and that they are true.
func (s section) says(words string, holds ...bool) {
	s.Helper()
	if !strings.Contains(s.prose, words) {
		s.Errorf("the draft no longer says %q", words)
	}
	if i := slices.Index(holds, false); i >= 0 {
		s.Errorf("the results do not bear out %q (condition %d)", words, i+1)
	}
}

// results runs the section's i-th command, which must give no warning.
func (s section) results(i int) []result {
	s.Helper()
	must := func(err error) {
		s.Helper()
		if err != nil {
			s.Fatalf("%s: %v", s.commands[i], err)
		}
	}
	request, err := app.ParseLine(s.commands[i])
	must(err)
	answer, err := (&app.App{}).Answer(s.Context(), request)
	must(err)
	for _, warning := range answer.Warnings {
		s.Errorf("%s warns: %v", s.commands[i], warning)
	}
	var out bytes.Buffer
	must(answer.Document.Write(&out, reports.JSON))
	var data struct{ Results []result }
	must(json.Unmarshal(out.Bytes(), &data))
	return data.Results
}

var (
	block   = regexp.MustCompile("(?s)```tohit\n(.*?)\n```")
	verdict = regexp.MustCompile(`\*\*Verdict: (.*?)\.\*\*`)
)

// A check has the verdict that a section must state, and tests it.
type check struct {
	verdict string
	test    func(section)
}

// checkDraft demands a check for each section with a verdict, and the same verdicts in the opening table.
func checkDraft(t *testing.T, name string, checks map[string]check) {
	t.Parallel()
	source, err := scenarios.Source(name)
	if err != nil {
		t.Fatal(err)
	}
	parts := strings.Split(strings.ReplaceAll(string(source), "\r", ""), "\n## ")
	if stated := len(verdict.FindAllString(string(source), -1)); stated != len(checks) {
		t.Errorf("%d verdicts and %d checks", stated, len(checks))
	}
	for _, part := range parts[1:] {
		question, body, _ := strings.Cut(part, "\n")
		s := section{prose: strings.Join(strings.Fields(block.ReplaceAllString(body, "")), " ")}
		for _, found := range block.FindAllStringSubmatch(body, -1) {
			s.commands = append(s.commands, strings.Split(strings.ReplaceAll(found[1], "\n  --", " --"), "\n")...)
		}
		if !verdict.MatchString(s.prose) {
			continue
		}
		t.Run(question, func(t *testing.T) {
			t.Parallel()
			c, ok := checks[question]
			if !ok || !strings.Contains(parts[0], "| "+question+" | "+c.verdict+" |") {
				t.Fatalf("no check, or the opening table does not answer %q", c.verdict)
			}
			s.T = t
			s.says("**Verdict: " + c.verdict + ".**")
			c.test(s)
		})
	}
}

const exact = 1e-9

func same(a, b float64) bool { return math.Abs(a-b) < exact }

// less is a - b, cell by cell.
func less(a, b []float64) []float64 {
	gaps := make([]float64, len(a))
	for i := range a {
		gaps[i] = a[i] - b[i]
	}
	return gaps
}

// within reports whether there are values, and all are from lo to hi.
func within(values []float64, lo, hi float64) bool {
	return len(values) > 0 && slices.Min(values) > lo-exact && slices.Max(values) < hi+exact
}

// above reports whether a is more than b beyond doubt.
func above(a, b estimate) bool { return a.Lo > b.Hi }
