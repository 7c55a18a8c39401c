package fight

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tohit/sim/rules"
)

// The model is a plain list in order of arrival, sorted afresh for every question.
func TestLineAgainstASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := &line{queued: rapid.Bool().Draw(t, "queued")}
		for i := range 20 {
			l.everyone = append(l.everyone, &creature{index: int32(i)})
		}
		l.plant([rules.Paired + 1]bool{rules.Weakest: true})
		l.trees[0].fill(nil)
		var model []*creature
		for range 60 {
			c, back := rapid.SampledFrom(l.everyone).Draw(t, "who"), rapid.IntRange(-2, 2).Draw(t, "back")
			at := slices.Index(model, c)
			switch c.hp = rapid.IntRange(1, 5).Draw(t, "hp"); {
			case at < 0:
				c.back, model = back, append(model, c)
				l.insert(c)
			case back == c.back:
				model = slices.Delete(model, at, at+1)
				l.remove(c)
			default:
				model = append(slices.Delete(model, at, at+1), c)
				l.shift(c, back)
			}
			slices.SortStableFunc(model, func(a, b *creature) int { return a.back - b.back })
			checkLine(t, l, model, back)
		}
	})
}

func checkLine(t *rapid.T, l *line, model []*creature, back int) {
	if len(l.members) != len(model) || l.queued && !slices.Equal(l.members, model) {
		t.Fatalf("the line has %d members, or has them out of order", len(l.members))
	}
	n := 0
	for i, c := range l.members {
		if n += bit(c.back <= back); c.slot != i || c.back != model[i].back || !slices.Contains(model, c) {
			t.Fatalf("slot %d is wrong", i)
		}
	}
	if n == 0 {
		return
	}
	weakest := slices.MinFunc(model[:n], func(a, b *creature) int { return cmp.Or(a.hp-b.hp, int(a.index-b.index)) })
	if l.within(back) != n || l.front != model[0].back || l.best(rules.Weakest, n) != weakest {
		t.Fatalf("%d are within %d, want %d; or the front or the weakest is wrong", l.within(back), back, n)
	}
}
