package sim

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"tohit/sim/event"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// NoSide stands where a [Course] names neither side.
const NoSide = -1

// A Course is how one fight went, in brief.
type Course struct {
	Winner int
	// FirstBlood is the side that first damaged the other, and FirstLoss the first to have a creature down or taken out.
	// They are NoSide if both did so at once.
	FirstBlood, FirstLoss int
	// Leads has, for the end of each round, the share of its hit points that the first side has left, less the second's.
	Leads []float64
	// Standing and HP are what each side has left at the end: creatures, and the share of its hit points.
	Standing [2]int
	HP       [2]float64
	// Rolled has what was rolled before the fighting.
	Rolled []Rolled
}

// Rolled is one stat of a group or a side. It is Text, or else a Number, which for a group is its members' mean.
type Rolled struct {
	Owner, Stat, Text string
	Number            float64
	members           float64
}

// Follow plays n fights of a variant from first on, on one core, and shows visit how each went. It must not keep that.
func (p *Plan) Follow(ctx context.Context, variant int, seed uint64, first, n int64, visit func(*Course)) error {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	v, memory, number := p.variants[variant], fight.NewMemory(), first
	fights, w := make([]*fight.Fight, len(v.lineups)), &follower{}
	err := fight.Catch(func() {
		for ; number < first+n; number++ {
			at := luck.Seed(seed).Member(number)
			i := v.lineupAt(at)
			if fights[i] == nil {
				fights[i] = fight.New(v.lineups[i].Program, memory, fight.Options{Observer: w.observe})
				fights[i].Stop = &stop
			}
			w.follow(fights[i], &v.lineups[i], at)
			visit(&w.Course)
		}
	})
	switch {
	case errors.Is(err, fight.ErrStopped):
		return ctx.Err()
	case err != nil:
		return &VariantError{variant, inFight(err, number)}
	}
	return nil
}

// A follower writes down a fight's course.
type follower struct {
	Course
	fight       *fight.Fight
	program     *program.Program
	blood, loss race
}

// A race is for the first side to which something happens.
type race struct {
	side, round, tie int
	run              bool
}

func (r *race) note(side int, f *fight.Fight) {
	if !r.run {
		*r = race{side, f.Rounds, f.Tie, true}
	} else if side != r.side && f.Rounds == r.round && f.Tie == r.tie {
		r.side = NoSide
	}
}

func (w *follower) follow(f *fight.Fight, l *lineup, at luck.Address) {
	w.fight, w.program, w.blood, w.loss = f, l.Program, race{side: NoSide}, race{side: NoSide}
	w.Leads, w.Rolled = w.Leads[:0], w.Rolled[:0]
	for _, entry := range l.rolled {
		w.Rolled = append(w.Rolled, Rolled{Owner: entry.Name, Stat: "like", Text: entry.Value, members: 1})
	}
	f.Follow(at, func() {
		w.look()
		w.Leads = append(w.Leads, w.HP[0]-w.HP[1])
	})
	w.look()
	if w.Winner, w.FirstBlood, w.FirstLoss = int(f.Outcome), w.blood.side, w.loss.side; w.Winner > 1 {
		w.Winner = NoSide
	}
}

func (w *follower) look() {
	for side := range w.HP {
		w.Standing[side], w.HP[side] = w.fight.Left(side)
	}
}

func (w *follower) observe(e *event.Event) {
	switch group := w.program.Groups[e.Group]; e.Kind {
	case event.Dealt:
		if e.Damage > 0 && group.Side != w.program.Groups[e.TargetGroup].Side {
			w.blood.note(group.Side, w.fight)
		}
	case event.Down, event.Out:
		if w.fight.Rounds > 0 {
			w.loss.note(group.Side, w.fight)
		}
	case event.Encounter:
		if w.fight.Encounter == 0 {
			w.roll("", "distance", event.NamedValue{Number: float64(e.Range)})
			for _, v := range e.Values {
				w.roll("", v.Name, v)
			}
		}
	case event.Enter:
		if group.Side == 0 && w.fight.Encounter > 0 {
			return // These are what an earlier encounter has left.
		}
		members := w.roll(group.Name, "hp", event.NamedValue{Number: float64(e.HP)}).members
		w.roll(group.Name, "count", event.NamedValue{}).Number = members
		for _, v := range e.Values {
			w.roll(group.Name, v.Name, v)
		}
	}
}

// roll takes in one member's value of a stat. Text that differs between members comes to "mixed".
func (w *follower) roll(owner, stat string, v event.NamedValue) *Rolled {
	at := slices.IndexFunc(w.Rolled, func(r Rolled) bool { return r.Stat == stat && r.Owner == owner })
	if at < 0 {
		at, w.Rolled = len(w.Rolled), append(w.Rolled, Rolled{Owner: owner, Stat: stat})
	}
	r := &w.Rolled[at]
	r.members++
	r.Number += (v.Number - r.Number) / r.members
	if v.Number == 0 && !slices.Contains([]string{"", "0", "false", r.Text}, v.Value) {
		if r.Text = v.Value; r.members > 1 {
			r.Text = "mixed"
		}
	}
	return r
}
