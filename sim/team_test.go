package sim_test

import (
	"context"
	"fmt"
	"reflect"
	"sync"
	"testing"

	"tohit/sim"
)

// inTeam runs a plan in each of some members, and gives what each came to.
func inTeam(t *testing.T, plan *sim.Plan, o sim.Options, size int) ([]*sim.Totals, []error) {
	mail := make([][]chan []byte, size)
	for to := range mail {
		for range size {
			mail[to] = append(mail[to], make(chan []byte, 2))
		}
	}
	totals, errs := make([]*sim.Totals, size), make([]error, size)
	var members sync.WaitGroup
	for member := range size {
		exchange := func(ctx context.Context, mine []byte) (all [][]byte, _ error) {
			for to := range mail {
				mail[to][member] <- mine
			}
			for _, from := range mail[member] {
				all = append(all, <-from)
			}
			return all, ctx.Err()
		}
		members.Go(func() {
			totals[member], errs[member] = plan.Run(sim.WithTeam(t.Context(), sim.Team{Member: member, Size: size, Exchange: exchange}), o)
		})
	}
	members.Wait()
	return totals, errs
}

func TestATeamComesToWhatOneProgramDoes(t *testing.T) {
	duel := testdata(t, "duel")
	sound := must(sim.Compile(load(t, duel, "measures.third=round / 3"), load(t, duel, "red_champion.count=3", "measures.long=round > 2")))(t)
	faulty := compile(t, duel, "red_champion.luck=once d5000", "blue_champion.luck=2", "attack.hit=roll / (attacker.luck - 1) >= 0")
	enough := func(so *sim.Totals) bool { return so.Fights > 4000 }
	for _, c := range []struct {
		plan *sim.Plan
		sim.Options
	}{
		{sound, sim.Options{Fights: 1}}, {sound, sim.Options{Fights: 20_001, Skip: 77, Seed: 3}},
		{sound, sim.Options{Fights: 1e12, Check: enough}}, {faulty, sim.Options{Fights: 1e6, Seed: 1}},
	} {
		want, wantErr := c.plan.Run(t.Context(), c.Options)
		for _, size := range []int{1, 2, 5} {
			totals, errs := inTeam(t, c.plan, c.Options, size)
			for member := range size {
				if !reflect.DeepEqual(totals[member], want) || fmt.Sprint(errs[member]) != fmt.Sprint(wantErr) {
					t.Errorf("%d fights: member %d of %d differs, with %v for %v", c.Fights, member, size, errs[member], wantErr)
				}
			}
		}
	}
}
