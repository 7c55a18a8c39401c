package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestSizeIsBounded(t *testing.T) {
	long := duel + strings.Repeat("#", largestText)
	b := newBench(t, map[string]string{"campaign/long.yaml": long})
	b.refused(question{Ask: "run", Text: &long}, "limit of 512 KB")
	b.refused(question{Ask: "run", File: "long.yaml"}, "limit of 512 KB")
	if code := b.do(post(encode(question{Ask: "odds", Formulas: []string{long, long}}))).Code; code != http.StatusRequestEntityTooLarge {
		t.Errorf("status %d", code)
	}
}

func TestWorkIsBounded(t *testing.T) {
	b := newBench(t, nil)
	for want, q := range map[string]question{
		"10000001 fights":    {Ask: "report", Fights: mostFights + 1},
		"101 variants":       {Ask: "run", Vary: []string{"orc.count=1..101"}},
		"120 variants":       {Ask: "run", Text: new(duel + "vary: {orc.hp: 1..60}"), Vary: []string{"luck=plain,blessed"}},
		"500 variants":       {Ask: "odds", Formulas: []string{"d6 > n"}, Names: []string{"n=1..500"}},
		"61 rows or columns": {Ask: "table", Cols: "attacker.need=1..61"},
		"201 settings":       {Ask: "run", Set: slices.Repeat([]string{"orc.hp=2"}, 201)},
	} {
		b.refused(q, want)
	}
}

func TestViewsOfEachVariantShowTheFirstFew(t *testing.T) {
	last := newBench(t, nil).last(question{Ask: "replay", Vary: []string{"orc.count=1..40", "luck=plain,blessed"}})
	contains(t, last.Result.Markdown, "--vary orc.count=1,2,3,4,5,6,7,8 --vary luck=plain,blessed")
	contains(t, last.Problems[0].Message, "room for 16 variants")
}

func TestTimeIsBounded(t *testing.T) {
	b := newBench(t, nil)
	b.longest = 100 * time.Millisecond
	for _, ask := range []string{"run", "report"} {
		q := endless()
		q.Ask = ask
		last := b.last(q)
		contains(t, last.Problems[len(last.Problems)-1].Message, "the workbench stops after")
		if last.Result != nil { // A busy machine may not have finished a block.
			contains(t, last.Result.HTML, "Partial result")
		}
	}
}

func TestQuestionsAtOnceAreBounded(t *testing.T) {
	b := newBench(t, nil)
	b.patience = time.Millisecond
	for range mostAtOnce {
		b.slots <- struct{}{}
	}
	b.refused(question{Ask: "run"}, "busy")
	<-b.slots
	b.patience = longestWait
	b.result(question{Ask: "run"})
}
