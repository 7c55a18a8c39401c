package sim_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"tohit/sim"
)

func TestAStoppedRunCanBeReproduced(t *testing.T) {
	plan := compile(t, testdata(t, "skirmish"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stopped, err := plan.Run(ctx, sim.Options{Fights: 1e12, Seed: 1, Workers: 3, Check: func(totals *sim.Totals) bool {
		if totals.Fights > 5000 {
			cancel()
		}
		return false
	}})
	if !errors.Is(err, context.Canceled) || stopped.Fights < 5000 {
		t.Fatalf("stopped with %v", err)
	}
	if again := must(plan.Run(t.Context(), sim.Options{Fights: stopped.Fights, Seed: 1}))(t); !reflect.DeepEqual(stopped, again) {
		t.Error("the same number of fights gives other totals")
	}
}

func TestBatchesHoldFightsByNumber(t *testing.T) {
	plan := compile(t, testdata(t, "duel"))
	var want sim.Batches
	for n := int64(101); n <= 400; n++ {
		want[n%256] += float64(must(plan.Replay(t.Context(), 0, 2, n))(t).Rounds)
	}
	if got := must(plan.Run(t.Context(), sim.Options{Fights: 300, Skip: 100, Seed: 2}))(t).Variants[0].Rounds; *got.Batches != want {
		t.Errorf("the batches of rounds are %v, want %v", got.Batches, want)
	}
}

func TestARunGoesOnFromAnEarlierOne(t *testing.T) {
	plan := compile(t, testdata(t, "skirmish"))
	first := must(plan.Run(t.Context(), sim.Options{Fights: 700, Seed: 1}))(t)
	both := must(plan.Run(t.Context(), sim.Options{Fights: 1500, Skip: 700, Earlier: first.Variants, Seed: 1}))(t)
	if whole := must(plan.Run(t.Context(), sim.Options{Fights: 2200, Seed: 1}))(t); !reflect.DeepEqual(both.Variants, whole.Variants) {
		t.Error("two runs give other tallies than one of the same fights")
	}
}

func TestARareFaultNamesItsLowestFight(t *testing.T) {
	plan := compile(t, testdata(t, "duel"), "red_champion.luck=once d5000", "blue_champion.luck=2", "attack.hit=roll / (attacker.luck - 1) >= 0")
	_, err := plan.Run(t.Context(), sim.Options{Fights: 1e6, Seed: 1, Workers: 5})
	var named int64
	if _, after, ok := strings.Cut(fmt.Sprint(err), "first in "); !ok || must(fmt.Sscanf(after, "fight %d", &named))(t) != 1 {
		t.Fatalf("the fault is %v", err)
	}
	if _, err := plan.Replay(t.Context(), 0, 1, named); err == nil || !strings.Contains(err.Error(), "zero") {
		t.Errorf("fight %d replays with %v", named, err)
	}
	must(plan.Run(t.Context(), sim.Options{Fights: named - 1, Seed: 1}))(t)
}

func TestAHugeFightCanBeStopped(t *testing.T) {
	// This one fight would take hours.
	plan := compile(t, testdata(t, "skirmish"), "veterans.count=20000", "raiders.count=20000", "attack.count=1000", "attack.damage=0", "max_rounds=100000")
	ctx, stop := context.WithCancel(t.Context())
	time.AfterFunc(20*time.Millisecond, stop)
	if _, err := plan.Run(ctx, sim.Options{Fights: 1, Seed: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("the run ends with %v", err)
	}
}

func TestFightsAllocateNothing(t *testing.T) {
	for _, name := range []string{"duel", "phases", "crawl", "party"} {
		plan := compile(t, testdata(t, name), "triggers.tire={on: round_end, if: round > 3, set: {self.hp: self.hp - 1}}")
		allocations := func(fights int64) float64 {
			return testing.AllocsPerRun(1, func() { must(plan.Run(t.Context(), sim.Options{Fights: fights, Seed: 1, Workers: 1}))(t) })
		}
		// Each block of fights has its tally, and a few tables are still met for the first time.
		if more := allocations(16_000) - allocations(8_000); more > 4000 {
			t.Errorf("%s: 8,000 more fights make %v more allocations", name, more)
		}
	}
}
