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
	joint.Build = func(r formula.Reader) (*Table, error) { return listed.list(c.library, r) }
	if len(joint.Vars) == 0 {
		joint.Fixed, _ = c.library.Find(joint, nil, joint.Build)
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
func (s *Swing) list(l *Library, r formula.Reader) (*Table, error) {
	rolls, err := l.Find(s.Roll, r, s.Roll.Build)
	if err != nil {
		return nil, err
	}
	var hits []int
	var chances []float64
	t, known := &Table{}, &withRoll{Reader: r}
	for i, roll := range rolls.Values {
		known.roll = roll
		judged, err := l.Find(s.Hit, known, s.Hit.Build)
		if err != nil {
			return nil, err
		}
		for j, row := range judged.Rows {
			chance, damage := rolls.Chances[i]*judged.Chances[j], noDamage
			if row.N == 1 {
				if damage, err = l.Find(s.Damage, known, s.Damage.Build); err != nil {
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
	t.fillGrid()
	return t, nil
}

func (t *Table) fillGrid() {
	const mostDown, mostCells = 256, 4096
	g := &t.Grid
	g.Down, g.Across = min(t.Parts(), mostDown), 1
	for _, damage := range t.Damage {
		for step := g.Across; g.Across%damage.Parts() != 0 && g.Across < mostCells; {
			g.Across += step
		}
	}
	g.Across = min(g.Across, mostCells/g.Down)
	g.Cells = slices.Repeat(luck.Unknown, g.Down*g.Across)
	var across luck.Cells
	for i, last := 0, -1; i < g.Down; i++ {
		row := t.RowOf(i, g.Down)
		if row < 0 {
			continue
		}
		if row != last {
			across, last = t.Damage[row].Cells(g.Across), row
		}
		for j, damage := range across {
			if damage != luck.Mixed {
				g.Cells[i*g.Across+j] = 2*damage + int32(t.Rows[row].N)
			}
		}
	}
}

// Beats reports whether one mean is higher than another by more than rounding.
func Beats(mean, other float64) bool { return mean > other*(1+1e-11) }
