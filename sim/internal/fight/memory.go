package fight

import (
	"math/bits"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A Memory keeps the tables of formulas that read variables, for one worker's fights of any plan.
//
// A table is found by a 64-bit hash: first of the variables' values, and failing that of the values of the
// formula's dice-free parts, which many more situations share. Forgetting changes no result, only the time
// taken to make the table again.
type Memory struct {
	// recent is a hash table that is never more than a quarter full. It is kept small, to stay in cache.
	recent []recalled
	shift  uint8
	filled int
	tables map[uint64]*plan.Table
	bytes  int
}

type recalled struct {
	key   uint64
	table *plan.Table
}

const (
	fewestBits, mostBits = 6, 18
	memoryBytes          = 16 << 20
)

// NewMemory returns an empty memory.
func NewMemory() *Memory {
	m := &Memory{tables: map[uint64]*plan.Table{}}
	m.restart(1 << fewestBits)
	return m
}

// table is a formula's distribution in the scene.
func (f *Fight) table(formula *plan.Formula) *plan.Table {
	if formula.Fixed != nil {
		return formula.Fixed
	}
	return f.recall(formula)
}

// Look is table for the swing of that number.
func (f *Fight) Look(formula *plan.Formula, swing int) *plan.Table {
	f.swing = swing
	return f.table(formula)
}

// number samples a formula's N.
func (f *Fight) number(formula *plan.Formula, at luck.Address) int {
	if formula.Certain {
		return formula.N
	}
	return f.rollNumber(formula, at)
}

func (f *Fight) rollNumber(formula *plan.Formula, at luck.Address) int {
	return f.table(formula).Cell(at.Draw()).N()
}

// A drawn is a sample of a formula, as its N and as its value.
type drawn struct {
	n int
	*plan.Stored
}

func (f *Fight) sample(formula *plan.Formula, at luck.Address) drawn {
	table := f.table(formula)
	row := table.Pick(at.Draw())
	return drawn{row.N, &table.Values[row.Value]}
}

func (f *Fight) recall(formula *plan.Formula) *plan.Table {
	return f.recallFor(formula, f.actor, f.target, f.swing)
}

// recallFor needs no scene but the weapon.
func (f *Fight) recallFor(formula *plan.Formula, c, t *creature, swing int) *plan.Table {
	w := &formula.Weights
	key := formula.ID + w.Range*uint64(c.back+t.back) + w.Swing*uint64(swing) + w.Round*uint64(f.round) +
		w.ActorHP*uint64(c.hp) + w.TargetHP*uint64(t.hp)
	m := f.memory
	if entry := &m.recent[key>>(m.shift&63)]; entry.key == key && formula.Unweighted == nil {
		return entry.table
	}
	f.actor, f.target, f.swing = c, t, swing
	return f.recallRest(formula, key)
}

func (f *Fight) recallRest(formula *plan.Formula, key uint64) *plan.Table {
	for _, v := range formula.Unweighted {
		key = (key ^ key>>32 ^ uint64(f.peek(v))) * uint64(luck.Try)
	}
	m := f.memory
	if entry := m.place(key); entry.table != nil {
		return entry.table
	}
	table := f.find(formula)
	if m.filled++; 4*m.filled > len(m.recent) {
		m.restart(min(4*len(m.recent), 1<<mostBits))
	}
	*m.place(key) = recalled{key, table}
	return table
}

// place is where a key is, or where it would go.
func (m *Memory) place(key uint64) *recalled {
	for i := key >> m.shift; ; i = (i + 1) & uint64(len(m.recent)-1) {
		if entry := &m.recent[i]; entry.key == key || entry.table == nil {
			return entry
		}
	}
}

func (m *Memory) restart(size int) {
	if size == len(m.recent) {
		clear(m.recent)
	} else {
		m.recent = make([]recalled, size)
	}
	m.shift, m.filled = uint8(bits.LeadingZeros64(uint64(size-1))), 0
}

func (f *Fight) find(formula *plan.Formula) *plan.Table {
	key, m := plan.HashParts(formula.ID, formula.Parts, f), f.memory
	if table := m.tables[key]; table != nil {
		return table
	}
	table, err := formula.Build(f)
	if err != nil {
		panic(raised{err})
	}
	if m.bytes > memoryBytes {
		m.restart(len(m.recent))
		clear(m.tables)
		m.bytes = 0
	}
	m.tables[key] = table
	m.bytes += table.Bytes()
	return table
}
