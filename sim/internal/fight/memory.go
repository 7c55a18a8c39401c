package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A Memory keeps the tables of formulas that read variables, for one worker's fights of any plan.
//
// A table is found by a 64-bit hash: first of the variables' values, and failing that of the values of the
// formula's dice-free parts, which many more situations share. Forgetting changes no result, only the time
// taken to make the table again.
type Memory struct {
	recent [1 << recentBits]struct {
		key   uint64
		table *plan.Table
	}
	tables map[uint64]*plan.Table
	bytes  int
}

const (
	recentBits  = 15
	memoryBytes = 16 << 20
)

// NewMemory returns an empty memory.
func NewMemory() *Memory { return &Memory{tables: map[uint64]*plan.Table{}} }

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
	return f.table(formula).Pick(at.Draw()).N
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
	key := formula.ID
	for _, v := range formula.Vars {
		key = (key ^ key>>32 ^ uint64(f.peek(v))) * uint64(luck.Try)
	}
	entry := &f.memory.recent[key>>(64-recentBits)]
	if entry.key != key || entry.table == nil {
		entry.table, entry.key = f.find(formula), key
	}
	return entry.table
}

func (f *Fight) find(formula *plan.Formula) *plan.Table {
	key := formula.ID
	for _, part := range formula.Parts {
		// A part that fails does no harm in a branch that is not taken.
		if v, err := part.Value(f); err == nil {
			key += plan.Store(v).Hash
		}
		key = luck.Mix(key + uint64(luck.Try))
	}
	m := f.memory
	if table := m.tables[key]; table != nil {
		return table
	}
	table, err := formula.Build(f)
	if err != nil {
		panic(raised{err})
	}
	if m.bytes > memoryBytes {
		clear(m.recent[:])
		clear(m.tables)
		m.bytes = 0
	}
	m.tables[key] = table
	m.bytes += table.Bytes()
	return table
}
