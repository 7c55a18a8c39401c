package workbench

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestSizeIsBounded(t *testing.T) {
	long := duel + strings.Repeat("#", largestText)
	b := newBench(t, map[string]string{"campaign/long.yaml": long})
	b.refused(Question{Ask: "run", Text: &long}, "limit of 512 KB")
	b.refused(Question{Ask: "run", File: "long.yaml"}, "limit of 512 KB")
}

func TestWorkIsBounded(t *testing.T) {
	b := newBench(t, nil)
	for want, q := range map[string]Question{
		"501 variants":       {Ask: "run", Vary: []string{"orc.count=1..501"}},
		"600 variants":       {Ask: "run", Text: new(duel + "vary: {orc.hp: 1..300}"), Vary: []string{"luck=plain,blessed"}},
		"700 variants":       {Ask: "odds", Fields: fields{"dice": "d6 > n", "names": "n=1..700"}},
		"61 rows or columns": {Ask: "table", Fields: fields{"cols": "attacker.need=1..61"}},
		"201 settings":       {Ask: "run", Set: slices.Repeat([]string{"orc.hp=2"}, 201)},
	} {
		b.refused(q, want)
	}
}

func TestViewsOfEachVariantShowTheFirstFew(t *testing.T) {
	last := newBench(t, nil).last(Question{Ask: "replay", Vary: []string{"orc.count=1..40", "luck=plain,blessed"}})
	contains(t, last.Result.Markdown, "--vary orc.count=1,2,3,4,5,6,7,8 --vary luck=plain,blessed")
	contains(t, last.Problems[0].Message, "room for 16 variants")
}

func TestTimeIsBounded(t *testing.T) {
	b := newBench(t, nil)
	b.longest = 100 * time.Millisecond
	for _, ask := range []string{"run", "report"} {
		last := b.last(Question{Ask: ask, Fields: fields{"fights": "1e12"}, Set: []string{"hero.count=200", "orc.count=200"}})
		contains(t, last.Problems[0].Message, "the workbench stops after")
		if last.Result != nil { // A busy machine may not have finished a block.
			contains(t, last.Result.HTML, "Partial result")
		}
	}
}
