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
	// fights has one for each variant, unless keeping them all would take too much memory.
	fights  []*fight.Fight
	keep    bool
	columns columns
}

// keptCreatures bounds the creatures that a worker keeps between blocks.
const keptCreatures = 50_000

func newWorker(r *run) *worker {
	variants := len(r.plan.variants)
	return &worker{run: r, memory: fight.NewMemory(), fights: make([]*fight.Fight, variants),
		keep: variants == 1 || r.plan.Size() <= keptCreatures}
}

// play tallies n fights of a variant from first on, or stops at the first that has a fault.
func (w *worker) play(variant int, first, n int64) (*Tally, error) {
	p := w.run.plan.variants[variant]
	f, t := w.fight(variant), newTally(p)
	w.columns.reset(p, int(n))
	seed := luck.Seed(w.run.Seed)
	err := fight.Catch(func() {
		for t.Fights < n {
			f.Play(seed.Member(first + t.Fights))
			w.record(t, first+t.Fights, f)
		}
	})
	if err != nil {
		w.fights[variant] = nil // It was left half played.
		return nil, &VariantError{variant, inFight(err, first+t.Fights)}
	}
	w.finish(t, p)
	return t, nil
}

func (w *worker) fight(variant int) *fight.Fight {
	f := w.fights[variant]
	if f == nil {
		f = fight.New(w.run.plan.variants[variant], w.memory, fight.Options{})
		f.Stop = &w.run.stop
		if w.keep {
			w.fights[variant] = f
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

func newTally(p *program.Program) *Tally {
	t := &Tally{Sides: [2]string{p.Sides[0].Name, p.Sides[1].Name}, Rounds: batched()}
	for _, ending := range t.endings() {
		ending.Batches = new(Batches)
	}
	for _, m := range p.Measures {
		t.Measures = append(t.Measures, Measure{Name: m.Name, Rate: true, Moments: batched()})
	}
	for _, e := range p.Encounters {
		if e.Name != "" {
			t.Measures = append(t.Measures, Measure{Name: e.Name, Encounter: true, Rate: true, Moments: batched()})
		}
	}
	for _, g := range p.Groups {
		group := GroupTally{Name: g.Name, Side: g.Side, Statistics: make([]StatisticTally, len(Statistics))}
		for _, weapon := range g.Weapons {
			group.Weapons = append(group.Weapons, WeaponTally{Name: weapon.Name, Disruptable: weapon.Disruptable})
		}
		for _, condition := range p.Conditions {
			group.Conditions = append(group.Conditions, ConditionTally{Name: condition.Name})
		}
		t.Groups = append(t.Groups, group)
	}
	return t
}

// endings lists a tally's by [state.Outcome].
func (t *Tally) endings() [4]*Moments {
	return [...]*Moments{&t.Wins[0], &t.Wins[1], state.Draw: &t.Draws, state.Stalemate: &t.Stalemates}
}

// record adds the fight with that number to a tally.
func (w *worker) record(t *Tally, number int64, r *fight.Fight) {
	t.endings()[r.Outcome].Batches[uint8(number)]++
	t.Rounds.addFight(number, float64(r.Rounds))
	t.addLength(r.Rounds, 1)
	for i := range t.Measures {
		m := &t.Measures[i]
		if m.Encounter {
			m.addFight(number, bit(r.Cleared > i-len(r.Measures)))
		} else if measured := r.Measures[i]; !measured.Absent {
			m.addFight(number, measured.Value.Float())
			m.Rate = m.Rate && measured.Value.Kind() == formula.Truth
		}
	}
	w.columns.add(r.Tallies)
	t.Fights++
}

// finish sums what record left for the end of the block.
func (w *worker) finish(t *Tally, p *program.Program) {
	for _, ending := range t.endings() {
		ending.sumRate(t.Rounds)
	}
	c := &w.columns
	for i, g := range p.Groups {
		tally := &t.Groups[i]
		for j, s := range Statistics {
			sums := &tally.Statistics[j]
			if sums.Moments = c.moments(s.of(g), 0); s.per != nil {
				sums.Per = c.moments(s.per(g), 1)
				sums.Products = dot(c.sums[0], c.sums[1])
			}
		}
		for j, weapon := range g.Weapons {
			tally.Weapons[j].Swings, tally.Weapons[j].Fights = c.moments([]int{weapon.Tally}, 0), c.nonzero(weapon.Tally)
		}
		for j := range tally.Conditions {
			tally.Conditions[j].Fights = c.nonzero(g.StruckFirst + 1 + j)
		}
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
