package sim

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// A worker plays blocks. It shares nothing that changes with any other.
type worker struct {
	run    *run
	memory *fight.Memory
	// fights has one for each program, unless keeping them all would take too much memory.
	fights map[*program.Program]talliedFight
	keep   bool
	// counts is room for the columns of the block in hand, and endings are that block's.
	counts  []int32
	endings [4]*Moments
}

// A talliedFight is a fight with the columns that read its tallies.
type talliedFight struct {
	*fight.Fight
	columns *columns
}

// keptCreatures bounds the creatures that a worker keeps between blocks.
const keptCreatures = 50_000

func newWorker(r *run) *worker {
	lineups, creatures := r.plan.lineups(), 0
	for _, l := range lineups {
		creatures += l.Creatures
	}
	return &worker{run: r, memory: fight.NewMemory(), fights: map[*program.Program]talliedFight{},
		keep: len(lineups) == 1 || creatures <= keptCreatures}
}

// play tallies n fights of a variant from first on, or stops at one that has a fault.
func (w *worker) play(variant int, first, n int64) (*Tally, error) {
	v, seed := w.run.plan.variants[variant], luck.Seed(w.run.Seed)
	if len(v.lineups) == 1 {
		return w.playLineup(variant, v.lineups[0].Program, n, func(i int64) int64 { return first + i })
	}
	numbers, sum := make([][]int64, len(v.lineups)), &Tally{}
	for number := first; number < first+n; number++ {
		i := v.lineupAt(seed.Member(number))
		numbers[i] = append(numbers[i], number)
	}
	for l, own := range numbers {
		if len(own) == 0 {
			continue
		}
		t, err := w.playLineup(variant, v.lineups[l].Program, int64(len(own)), func(i int64) int64 { return own[i] })
		if err != nil {
			return nil, err
		}
		v.include(sum, t)
	}
	return sum, nil
}

// playLineup tallies n fights of one program, given the number of each.
func (w *worker) playLineup(variant int, p *program.Program, n int64, numberOf func(i int64) int64) (*Tally, error) {
	f, t, seed := w.fight(p), newTally(p), luck.Seed(w.run.Seed)
	w.counts, w.endings = f.columns.begin(w.counts), t.endings()
	err := fight.Catch(func() {
		for t.Fights < n {
			number := numberOf(t.Fights)
			f.Play(seed.Member(number))
			w.record(t, number, f.Fight)
			f.columns.add()
		}
	})
	if err != nil {
		delete(w.fights, p) // It was left half played.
		return nil, &VariantError{variant, inFight(err, numberOf(t.Fights))}
	}
	t.finish()
	f.columns.finish(t)
	return t, nil
}

func (w *worker) fight(p *program.Program) talliedFight {
	f, kept := w.fights[p]
	if !kept {
		f.Fight = fight.New(p, w.memory, fight.Options{})
		f.Stop, f.columns = &w.run.stop, newColumns(p, f.Tallies)
		if w.keep {
			w.fights[p] = f
		}
	}
	return f
}

func inFight(err error, number int64) error {
	var named []error
	for _, f := range fault.List(err) {
		named = append(named, fault.At(f.Pos, "%s (first in fight %d)", f.Message, number))
	}
	if named == nil {
		return err
	}
	return fault.Join(named...)
}

// newTally has no groups yet.
func newTally(p *program.Program) *Tally {
	t := &Tally{Sides: [2]string{p.Sides[0].Name, p.Sides[1].Name}, Rounds: Batched()}
	for _, ending := range t.endings() {
		ending.Batches = new(Batches)
	}
	for _, m := range p.Measures {
		t.Measures = append(t.Measures, Measure{Name: m.Name, Rate: true, Moments: Batched()})
	}
	for _, e := range p.Encounters {
		if e.Name != "" {
			t.Measures = append(t.Measures, Measure{Name: e.Name, Encounter: true, Rate: true, Moments: Batched()})
		}
	}
	return t
}

func newGroupTallies(p *program.Program) (groups []GroupTally) {
	for _, g := range p.Groups {
		group := GroupTally{Name: g.Name, Side: g.Side, Statistics: make([]StatisticTally, len(Statistics))}
		for _, weapon := range g.Weapons {
			group.Weapons = append(group.Weapons, WeaponTally{Name: weapon.Name, Disruptable: weapon.Disruptable})
		}
		for _, name := range p.ConditionNames {
			group.Conditions = append(group.Conditions, ConditionTally{Name: name})
		}
		groups = append(groups, group)
	}
	return groups
}

// endings lists a tally's by [state.Outcome].
func (t *Tally) endings() [4]*Moments {
	return [...]*Moments{&t.Wins[0], &t.Wins[1], state.Draw: &t.Draws, state.Stalemate: &t.Stalemates}
}

// record adds the fight with that number to a tally.
func (w *worker) record(t *Tally, number int64, r *fight.Fight) {
	batch := uint8(number)
	w.endings[r.Outcome&3].Batches[batch]++
	t.Rounds.Batches[batch] += float64(r.Rounds)
	t.Rounds.Counts[batch]++
	t.addLength(r.Rounds, 1)
	for i := range t.Measures {
		m := &t.Measures[i]
		if m.Encounter {
			m.AddFight(number, bit(r.Cleared > i-len(r.Measures)))
		} else if measured := r.Measures[i]; !measured.Absent {
			m.AddFight(number, measured.Value.Float())
			m.Rate = m.Rate && measured.Value.Kind() == formula.Truth
		}
	}
	t.Fights++
}

// finish sums what record left for the end of the block.
func (t *Tally) finish() {
	for rounds, fights := range t.Lengths {
		if fights > 0 {
			t.Rounds.merge(repeated(float64(rounds), fights))
		}
	}
	for _, ending := range t.endings() {
		ending.sumRate(t.Rounds)
	}
}

// bit goes by way of an int, which the compiler sets without a branch.
func bit(is bool) float64 {
	n := 0
	if is {
		n = 1
	}
	return float64(n)
}
