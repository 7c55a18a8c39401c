package sim

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A worker plays blocks. It shares nothing that changes with any other.
type worker struct {
	run    *run
	memory *fight.Memory
	// fights has one for each variant, unless keeping them all would take too much memory.
	fights []*fight.Fight
	keep   bool
	// These are for the block in hand: its groups, and the swings of each of their weapons in turn.
	groups []*groupColumns
	swings []*column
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
	f, t := w.fight(variant), newTally(w.run.plan.variants[variant])
	for len(w.groups) < len(f.Groups) {
		w.groups = append(w.groups, new(groupColumns))
	}
	for len(w.swings) < len(f.Weapons) {
		w.swings = append(w.swings, new(column))
	}
	seed := luck.Seed(w.run.Seed)
	err := fight.Catch(func() {
		for t.Fights < n && !w.run.stop.Load() {
			f.Play(seed.Member(first + t.Fights))
			w.record(t, first+t.Fights, &f.Result)
		}
	})
	if err != nil {
		w.fights[variant] = nil // It was left half played.
		return nil, &VariantError{variant, inFight(err, first+t.Fights)}
	}
	w.finish(t)
	return t, nil
}

func (w *worker) fight(variant int) *fight.Fight {
	f := w.fights[variant]
	if f == nil {
		f = fight.New(w.run.plan.variants[variant], w.memory, nil)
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

func newTally(p *plan.Plan) *Tally {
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
		t.Groups = append(t.Groups, group)
	}
	return t
}

// endings lists a tally's by [fight.Outcome].
func (t *Tally) endings() [4]*Moments {
	return [...]*Moments{&t.Wins[0], &t.Wins[1], fight.Draw: &t.Draws, fight.Stalemate: &t.Stalemates}
}

// record adds the fight with that number to a tally.
func (w *worker) record(t *Tally, number int64, r *fight.Result) {
	t.endings()[r.Outcome].Batches[uint8(number)]++
	t.Rounds.addFight(number, float64(r.Rounds))
	t.addLength(r.Rounds, 1)
	for i := range t.Measures {
		m := &t.Measures[i]
		if m.Encounter {
			m.addFight(number, bit(r.Cleared > i-len(r.Measures)))
		} else if stored := r.Measures[i]; stored != nil {
			m.addFight(number, stored.Value.Float())
			m.Rate = m.Rate && stored.Value.Kind() == formula.Truth
		}
	}
	row, weapon := uint(t.Fights)%mostInBlock, 0
	for i := range t.Groups {
		var swings, hits, damage int
		for range t.Groups[i].Weapons {
			used := &r.Weapons[weapon]
			swings, hits, damage = swings+used.Swings, hits+used.Hits, damage+used.Damage
			w.swings[weapon][row] = int64(used.Swings)
			weapon++
		}
		result, g := &r.Groups[i], w.groups[i]
		g.swings[row], g.hits[row], g.damage[row] = int64(swings), int64(hits), int64(damage)
		g.struckFirst[row], g.disrupted[row] = int64(result.StruckFirst), int64(result.Disrupted)
		g.size[row], g.down[row] = int64(result.Size), int64(result.Heads[plan.CountDown])
		g.fled[row], g.out[row] = int64(result.Heads[plan.CountFled]), int64(result.Heads[plan.CountOut])
	}
	t.Fights++
}

// finish sums what record left for the end of the block.
func (w *worker) finish(t *Tally) {
	for _, ending := range t.endings() {
		ending.sumRate(t.Rounds)
	}
	columns := w.swings
	for i := range t.Groups {
		g := &t.Groups[i]
		for j := range Statistics {
			g.Statistics[j] = Statistics[j].tally(w.groups[i], t.Fights)
		}
		for j := range g.Weapons {
			swings, used := columns[j][:t.Fights], int64(0)
			for _, n := range swings {
				used += min(n, 1)
			}
			g.Weapons[j].Swings, g.Weapons[j].Fights = momentsOf(swings), float64(used)
		}
		columns = columns[len(g.Weapons):]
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
