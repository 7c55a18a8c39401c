package analysis

import (
	"reflect"
	"testing"
)

func why(t *testing.T, s Study, workers int) Reason {
	t.Helper()
	return must(Why(t.Context(), s, Sampling{Fights: 10_000, Seed: 1, Workers: workers}))(t).Results[0]
}

// Each side takes two hits, and hits half the time. The hero swings first.
func TestWhyAgainstClosedForm(t *testing.T) {
	got := why(t, study(t, duel, "hero.skill=10", "thug.skill=10", "defaults.creature.hp=2"), 0)
	// Whoever swings next lands the next hit 2 times in 3. After first blood the other side needs two in a row,
	// and then swings next for the first of them but not for the second.
	near(t, "first blood", *got.FirstBlood, 1-2.0/3*1/3)
	exactly(t, "first down", got.FirstDown.Value, 1)
	// At the end of a round the hero swings next, so he comes back by 2/3 · 1/3 and the thug by 1/3 · 1/3.
	near(t, "the hero's comeback", *got.Comeback[0], 2.0/9)
	near(t, "the thug's comeback", *got.Comeback[1], 1.0/9)
	// He wins unhurt by 2/3 · 1/3, and hurt by 2/3 · 2/3 · 2/3 + 1/3 · 2/3 · 1/3.
	near(t, "hit points left", *got.HP[0], (2.0/9+10.0/27/2)/(2.0/9+10.0/27))
	if got.Standing[0].Value != 1 || len(got.Rolled) != 0 || got.Settled < 2 || got.Ahead[got.Settled-2].Value >= AsGoodAsSettled {
		t.Errorf("got %+v", got)
	}
}

func TestWhatHappensToBothAtOnceIsNoFirst(t *testing.T) {
	if got := why(t, study(t, duel, "thug.quick=1", "hero.skill=20", "thug.skill=20"), 0); got.FirstBlood != nil || got.FirstDown != nil || got.Settled != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestTheWinRateFollowsWhatIsRolled(t *testing.T) {
	s := study(t, duel, "hero.skill=once 4 * d4", "thug.luck=once d6", "attack.hit=roll <= attacker.skill + 0 * defender.luck", "hero.luck=1")
	got := why(t, s, 1).Rolled
	if got[0].Key != "hero.skill" || len(got[0].Levels) != 3 || !got[0].Gap.Clear || len(got) > 1 && got[1].Gap.Clear {
		t.Fatalf("got %+v", got)
	}
	near(t, "a low roll", got[0].Levels[0].Win, duelWin(4, 5))
	near(t, "the gap", got[0].Gap.Estimate, duelWin(16, 5)-duelWin(4, 5))
	if !reflect.DeepEqual(got, why(t, s, 3).Rolled) {
		t.Error("the workers change the result")
	}
	kinds := why(t, study(t, wandering), 0).Rolled[0]
	if kinds.Key != "foes.like" || kinds.Levels[0].Text != "ogre" || kinds.Levels[2].Text != "giant rat" {
		t.Errorf("got %+v", kinds)
	}
}
