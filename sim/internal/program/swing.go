package program

import (
	"math"
	"math/rand/v2"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// join gives a swing its Joint.
func (c *compiler) join(s *Swing) {
	late := []int{scratch(RollSlot).ID(), scratch(DieSlot).ID()}
	formulas := []*Formula{s.Roll, s.Hit}
	for _, roll := range s.NamedRolls() {
		late, formulas = append(late, roll.Var.ID()), append(formulas, roll.Value)
	}
	for _, f := range append(slices.Clone(formulas), s.Damage) {
		for _, v := range c.program.within(f) {
			if v.What == OfPool && c.program.Readings[v.Slot].Side < 0 {
				r := c.program.Readings[v.Slot]
				late, formulas = append(late, v.ID()), append(formulas, r.Members[0], r.Count)
			}
		}
	}
	joint := &Formula{Inputs: Inputs{ID: math.MaxUint32}}
	for _, f := range formulas {
		if f != nil {
			joint.depend(f.Bound, s.Roll.Bound, late...)
		}
	}
	joint.depend(s.Damage.Bound.Floor(), s.Roll.Bound, late...)
	if len(late) > 2 {
		// The formulas do not say which named roll is in which slot, or what a reading reads, so no other swing may share its means.
		joint.ID += rand.Uint64()
	}
	rolled := func(f *Formula) bool { return f.Rolled != nil && f.Bound.Random() }
	s.Joint = joint
	s.Listed = len(late) == 2 && !rolled(s.Roll) && !rolled(s.Hit) && !rolled(s.Damage) && c.tables(joint) <= mostTables &&
		(s.Roll.Fixed == nil || len(s.Roll.Fixed.Rows) <= mostTables)
	if !s.Listed {
		// Its table will have only a mean.
		joint.ID++
		return
	}
	listed := *s
	joint.Build = func(r formula.Reader) (*Table, error) { return listed.list(c.cache, r) }
	joint.findCases(s.Roll.Bound, s.Hit.Bound, s.Damage.Bound)
	if s.Cases = joint.Cases; len(joint.Vars) > 0 {
		return
	}
	if joint.Fixed, _ = c.cache.Find(joint, nil, joint.Build); joint.Fixed != nil {
		s.Outcomes = joint.Fixed.Outcomes
	}
}

// NamedRolls has the shared rolls and then the others.
func (s *Swing) NamedRolls() (rolls []Set) {
	for _, shared := range s.Shared {
		rolls = append(rolls, shared.Set)
	}
	return append(rolls, s.Rolls...)
}

// withRoll reads as another reader does, once the roll is known.
type withRoll struct {
	formula.Reader
	roll formula.Value
}

func (w *withRoll) Read(id int) formula.Value {
	if id == scratch(RollSlot).ID() {
		return w.roll
	}
	return w.Reader.Read(id)
}

// list has the outcomes by natural roll, and then miss before hit. So the draw that picks a row of it picks
// a roll from that formula's own table that agrees.
func (s *Swing) list(cache *Cache, r formula.Reader) (*Table, error) {
	rolls, err := cache.Find(s.Roll, r, s.Roll.Build)
	if err != nil {
		return nil, err
	}
	var hits []int
	var chances []float64
	t, known := &Table{}, &withRoll{Reader: r}
	for i, roll := range rolls.Values {
		known.roll = roll
		judged, err := cache.Find(s.Hit, known, s.Hit.Build)
		if err != nil {
			return nil, err
		}
		for j, row := range judged.Rows {
			chance, damage := rolls.Chances[i]*judged.Chances[j], noDamage
			if row.N == 1 {
				if damage, err = cache.Find(s.Damage, known, s.Damage.Build); err != nil {
					return nil, err
				}
			}
			t.Mean += chance * damage.Mean
			if last := len(hits) - 1; last >= 0 && t.Damage[last] == damage {
				chances[last] += chance
			} else {
				hits, chances, t.Damage = append(hits, row.N), append(chances, chance), append(t.Damage, damage)
			}
		}
	}
	t.Table = luck.NewTable(hits, chances)
	t.Outcomes = Outcomes{luck.Mixed}
	if rolls.Even() && t.Even() {
		t.fillOutcomes(rolls.Parts())
	}
	return t, nil
}

func (t *Table) fillOutcomes(rolls int) {
	const fewCells, mostCells = 512, 4096
	t.Spread = multipleOf(rolls, t.Parts(), mostCells*mostCells)
	across := 1
	for _, damage := range t.Damage {
		across = multipleOf(across, damage.Parts(), mostCells)
	}
	if t.Spread > mostCells {
		return
	}
	// Cells that stay in the processor's nearest cache are worth a rare look at the rows, as for a critical hit's larger damage.
	if usual := t.likeliestDamage().Parts(); across*t.Spread > fewCells && usual <= across {
		across = usual * max(1, fewCells/t.Spread/usual)
	}
	across = min(across, mostCells/t.Spread)
	t.Outcomes = make(Outcomes, 0, t.Spread*across)
	var damages luck.Cells[int32]
	for i, last := 0, -1; i < t.Spread; i++ {
		if row := t.RowOf(i, t.Spread); row != last {
			damages, last = t.Damage[row].Cells(across), row
		}
		for _, cell := range damages {
			outcome := int16(luck.Mixed)
			if cell != luck.Mixed && cell <= math.MaxInt16/2 {
				outcome = int16(2*int(cell) + t.Rows[last].N)
			}
			t.Outcomes = append(t.Outcomes, outcome)
		}
	}
}

func (t *Table) likeliestDamage() *Table {
	likeliest, most := noDamage, 0.0
	for i, damage := range t.Damage {
		if t.Chances[i] > most && damage != noDamage {
			likeliest, most = damage, t.Chances[i]
		}
	}
	return likeliest
}

// multipleOf is the least common multiple, or a multiple of a that is past the limit.
func multipleOf(a, b, limit int) int {
	multiple := a
	for multiple%b != 0 && multiple <= limit {
		multiple += a
	}
	return multiple
}

// Beats reports whether one mean is higher than another by more than rounding.
func Beats(mean, other float64) bool { return mean > other*(1+1e-11) }
