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
	// groups has, for each group, its fights of the block in hand.
	groups [][]groupFight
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
	for len(w.groups) < len(t.Groups) {
		w.groups = append(w.groups, make([]groupFight, w.run.size))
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
	for _, ending := range t.endings() {
		ending.sumRate(t.Rounds)
	}
	for g := range t.Groups {
		for i := range Statistics {
			t.Groups[g].Statistics[i] = Statistics[i].tally(w.groups[g][:t.Fights])
		}
	}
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

// record adds the fight with that number to a tally. Its groups' statistics wait for the end of the block.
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
	weapons := r.Weapons
	for i := range t.Groups {
		result, g := &r.Groups[i], &w.groups[i][t.Fights]
		*g = groupFight{
			struckFirst: float64(result.StruckFirst), disrupted: float64(result.Disrupted), size: float64(result.Size),
			down: float64(result.Heads[plan.CountDown]), fled: float64(result.Heads[plan.CountFled]), out: float64(result.Heads[plan.CountOut]),
		}
		for j := range t.Groups[i].Weapons {
			used, sum := weapons[j], &t.Groups[i].Weapons[j]
			g.swings, g.hits, g.damage = g.swings+float64(used.Swings), g.hits+float64(used.Hits), g.damage+float64(used.Damage)
			sum.Swings.add(float64(used.Swings))
			sum.Fights += bit(used.Swings > 0)
		}
		weapons = weapons[len(t.Groups[i].Weapons):]
	}
	t.Fights++
}

// bit goes by way of an int, which the compiler sets without a branch.
func bit(is bool) float64 {
	n := 0
	if is {
		n = 1
	}
	return float64(n)
}
