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
	// totals is for the block in hand. Blocks pass between workers, so two of them may share a cache line.
	totals *Totals
	// fights has one for each variant, unless keeping them all would take too much memory.
	fights []*fight.Fight
	// scores has a column for each score of each variant, with a row for each fight of the block.
	scores [][]float64
	// mixed is a column for a contrast.
	mixed []float64
}

// keptCreatures bounds the creatures that a worker keeps between blocks.
const keptCreatures = 50_000

func newWorker(r *run) *worker {
	w := &worker{run: r, memory: fight.NewMemory(), totals: r.layout.newTotals(),
		fights: make([]*fight.Fight, len(r.plan.variants)), mixed: make([]float64, r.size)}
	for range r.layout.columns {
		w.scores = append(w.scores, make([]float64, r.size))
	}
	return w
}

// play fills a block with n fights from first on. On a fault it keeps that of the lowest fight.
func (w *worker) play(b *block, first, n int64) {
	r, seed := w.run, luck.Seed(w.run.Seed)
	b.Fights, b.err = n, nil
	for v := range r.plan.variants {
		f, i := w.fight(v), int64(0)
		tally, columns := &w.totals.Variants[v], w.scores[r.layout.first[v]:]
		err := fight.Catch(func() {
			for ; i < n && !r.stop.Load(); i++ {
				f.Play(seed.Member(first + i))
				tally.count(&f.Result)
				tally.score(columns, i, &f.Result)
			}
		})
		if err != nil {
			// The fight was left half played.
			w.fights[v] = nil
			b.err, n = &VariantError{v, inFight(err, first+i)}, i
		}
	}
	if b.err == nil && !r.stop.Load() {
		w.sum(w.totals, n)
		b.drain(w.totals)
	}
}

func (w *worker) fight(variant int) *fight.Fight {
	f := w.fights[variant]
	if f == nil {
		f = fight.New(w.run.plan.variants[variant], w.memory, nil)
		f.Stop = &w.run.stop
		if len(w.fights) == 1 || w.run.layout.creatures <= keptCreatures {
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

// count adds a fight to all of a tally but its scores.
func (t *Tally) count(r *fight.Result) {
	switch r.Outcome {
	case fight.Draw:
		t.Draws++
	case fight.Stalemate:
		t.Stalemates++
	}
	for r.Rounds >= len(t.Lengths) {
		t.Lengths = append(t.Lengths, 0)
	}
	t.Lengths[r.Rounds]++
	next := 0
	for i := range t.Groups {
		g, result := &t.Groups[i], &r.Groups[i]
		var all fight.WeaponResult
		for j := range g.Weapons {
			w := &r.Weapons[next]
			if next++; w.Swings == 0 {
				continue
			}
			all.Swings, all.Hits, all.Damage = all.Swings+w.Swings, all.Hits+w.Hits, all.Damage+w.Damage
			used := &g.Weapons[j]
			used.Swings.add(float64(w.Swings))
			used.Fights++
		}
		swings, hits := float64(all.Swings), float64(all.Hits)
		g.Swings.add(swings)
		g.Hits.add(hits)
		g.HitsBySwings += hits * swings
		g.Damage.add(float64(all.Damage))
		g.Size.add(float64(result.Size))
		g.Down.add(float64(result.Heads[plan.CountDown]))
		g.StruckFirst += int64(result.StruckFirst)
		if result.Heads[plan.CountFled]|result.Heads[plan.CountOut]|result.Disrupted != 0 {
			g.Fled.add(float64(result.Heads[plan.CountFled]))
			g.Out.add(float64(result.Heads[plan.CountOut]))
			g.Disrupted.add(float64(result.Disrupted))
		}
	}
}

// score writes a fight's scores in row i of the columns, in the order of [Scores.each].
func (s *Scores) score(columns [][]float64, i int64, r *fight.Result) {
	columns[0][i], columns[1][i], columns[2][i] = float64(bit(r.Outcome == 0)), float64(bit(r.Outcome == 1)), float64(r.Rounds)
	for m := range s.Measures {
		if m >= len(r.Measures) {
			columns[fixedScores+m][i] = float64(bit(r.Cleared > m-len(r.Measures)))
			continue
		}
		v := r.Measures[m].Value
		columns[fixedScores+m][i] = v.Float()
		s.Measures[m].Rate = s.Measures[m].Rate && v.Kind() == formula.Truth
	}
}

// sum adds up the first n rows of each column, and of each contrast of columns.
func (w *worker) sum(t *Totals, n int64) {
	layout := w.run.layout
	for v := range t.Variants {
		for i, m := range t.Variants[v].each {
			m.addAll(w.scores[layout.first[v]+i][:n])
		}
	}
	for c := range t.Contrasts {
		for i, m := range t.Contrasts[c].each {
			mixed := w.mixed[:n]
			clear(mixed)
			for _, term := range layout.contrasts[c].terms[i] {
				for row, x := range w.scores[term.column][:n] {
					mixed[row] += term.weight * x
				}
			}
			m.addAll(mixed)
		}
	}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
