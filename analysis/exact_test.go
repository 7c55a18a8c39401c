package analysis

import "testing"

func exact(t *testing.T, s Study) *Comparison {
	t.Helper()
	return must(Compare(t.Context(), s, CompareOptions{Exact: true}))(t)
}

func TestExactAgainstClosedForm(t *testing.T) {
	c := exact(t, study(t, duel, "measures.given=round given good.won", "hero.skill=5,12", "thug.quick=0,-1"))
	o := c.Outcomes[2]
	for what, pair := range map[string]struct {
		got  Estimate
		want float64
	}{
		"win": {o.Win[0], duelWin(12, 5)}, "rounds": {o.Rounds, duelRounds(12, 5)}, "given": {o.Measures[2].Estimate, duelRounds(12, 5)},
		"hit rate": {*o.Groups[0].Statistic("hit_rate"), 0.6}, "one round": {o.Lengths[1], 1 / duelRounds(12, 5)},
		"difference": {o.Diff.Win[0].Estimate, duelWin(12, 5) - duelWin(5, 5)},
	} {
		if exactly(t, what, pair.got.Value, pair.want); !pair.got.Exact || pair.got.Lo != pair.got.Hi {
			t.Errorf("%s: %+v", what, pair.got)
		}
	}
	if same := c.Outcomes[1].Diff.Win[0]; !o.Diff.Win[0].Clear || same.Clear || same.Value != 0 || c.Fights != 0 {
		t.Errorf("a change is %+v, and none is %+v", o.Diff.Win[0], same)
	}
	_, err := Compare(t.Context(), study(t, duel), CompareOptions{Exact: true, Precision: 0.01})
	wantFault(t, err, "plays no fights")
}
