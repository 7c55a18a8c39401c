package sim

import (
	"context"
	"errors"
	"fmt"

	"tohit/sim/event"
	"tohit/sim/fault"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// A Story is one fight, blow by blow.
type Story struct {
	// Outcome is the winning side's name, "draw" or "stalemate".
	Outcome string
	Rounds  int
	// Wandering has each group that was rolled on a table, and the creature that it turned out to be.
	Wandering []event.NamedValue
	Events    []event.Event
}

// maxEvents bounds a story's memory.
const maxEvents = 200_000

// Replay plays one fight of a run again, alone. Fights count from 1.
func (p *Plan) Replay(ctx context.Context, variant int, seed uint64, number int64) (*Story, error) {
	if variant < 0 || variant >= len(p.variants) {
		return nil, fmt.Errorf("sim: there is no variant %d of %d", variant, len(p.variants))
	}
	if number < 1 {
		return nil, fault.New("fights count from 1, so there is no fight %d", number)
	}
	n := &narrator{}
	observer := func(e *event.Event) {
		if n.add(e); len(n.events) > maxEvents {
			fight.Check(fault.New("fight %d is too long to replay, with more than %d events; try it with fewer creatures or a lower max_rounds",
				number, maxEvents))
		}
	}
	v, at := p.variants[variant], luck.Seed(seed).Member(number)
	l := v.lineups[v.lineupAt(at)]
	f := fight.New(l.Program, fight.NewMemory(), fight.Options{Observer: observer, Explains: true})
	defer context.AfterFunc(ctx, func() { f.Stop.Store(true) })()
	switch err := fight.Catch(func() { f.Play(at) }); {
	case errors.Is(err, fight.ErrStopped):
		return nil, ctx.Err()
	case err != nil:
		return nil, &VariantError{variant, err}
	}
	return &Story{Outcome: outcomeName(l.Program, f.Outcome), Rounds: f.Rounds, Wandering: l.rolled, Events: n.events}, nil
}

func outcomeName(p *program.Program, o state.Outcome) string {
	return [...]string{p.Sides[0].Name, p.Sides[1].Name, state.Draw: "draw", state.Stalemate: "stalemate"}[o]
}

// A narrator writes down a fight's events, each swing with the damage that it came to.
type narrator struct {
	events []event.Event
	// swings has the indexes of those whose damage has not been dealt.
	swings []int
}

func (n *narrator) add(e *event.Event) {
	switch e.Kind {
	case event.Fled:
		return
	case event.Dealt:
		last := len(n.swings) - 1
		swing := &n.events[n.swings[last]]
		swing.Damage, swing.HP, n.swings = e.Damage, e.HP, n.swings[:last]
		return
	case event.Hit, event.Miss:
		n.swings = append(n.swings, len(n.events))
	}
	n.events = append(n.events, *e)
}
