package fight

import (
	"math/bits"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// A Memory is what one worker keeps for its fights of any program that share a cache. Forgetting changes no
// result, only the time taken.
type Memory struct {
	// recent finds a table by a 64-bit hash of the values of its formula's variables. It is never more than an
	// eighth full, and starts small so as to stay in the processor's cache.
	recent []recalled
	shift  uint8
	filled int
	// emptied is the cache's, as of the tables in recent.
	emptied int64

	// values has the last for each part of the hashes, of formulas that have no tables. It is nil until one is met.
	values *[1 << valueBits]recalledValue

	// boxed and hands have the values and the pools that slots point to.
	boxed   []formula.Value
	boxOf   map[formula.Value]int
	hands   [][]formula.Value
	handsOf map[uint64]int
}

type recalled struct {
	key   uint64
	table *program.Table
	// n is that of the table's first row.
	n int
}

type recalledValue struct {
	key   uint64
	value formula.Value
}

const valueBits = 13

const fewestRecalled, mostRecalled, mostBoxed = 1 << 6, 1 << 19, 1 << 16

// NewMemory returns an empty memory.
func NewMemory() *Memory {
	m := &Memory{boxOf: map[formula.Value]int{}, handsOf: map[uint64]int{}}
	m.restart(fewestRecalled)
	return m
}

// home is where a key most likely is.
func (m *Memory) home(key uint64) *recalled { return &m.recent[key>>(m.shift&63)] }

// place is where a key is, or where it would go.
func (m *Memory) place(key uint64) *recalled {
	for i := key >> (m.shift & 63); ; i = (i + 1) & uint64(len(m.recent)-1) {
		if entry := &m.recent[i]; entry.key == key || entry.table == nil {
			return entry
		}
	}
}

// lastValue is where the value for a key is, if it is still known.
func (m *Memory) lastValue(key uint64) *recalledValue {
	if m.values == nil {
		m.values = new([1 << valueBits]recalledValue)
	}
	return &m.values[key>>(64-valueBits)]
}

func (m *Memory) remember(key uint64, t *program.Table, cache *program.Cache) {
	if emptied := cache.Emptied.Load(); emptied != m.emptied {
		m.emptied = emptied
		m.restart(len(m.recent))
	}
	if m.filled++; 8*m.filled > len(m.recent) {
		m.restart(min(4*len(m.recent), mostRecalled))
	}
	entry := m.place(key)
	if *entry = (recalled{key: key, table: t}); len(t.Rows) > 0 {
		entry.n = t.Rows[0].N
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

// tidy keeps memory flat. It is for between fights, when no slot points to anything.
func (m *Memory) tidy() {
	if len(m.boxed)+len(m.hands) > mostBoxed {
		*m = *NewMemory()
	}
}

// pack is what a slot holds for v.
func (m *Memory) pack(v formula.Value) int {
	if packed := program.Pack(v); packed != program.Boxed {
		return packed
	}
	i, known := m.boxOf[v]
	if !known {
		i, m.boxed = len(m.boxed), append(m.boxed, v)
		m.boxOf[v] = i
	}
	return program.Boxed + i
}

func (m *Memory) unpack(packed int) formula.Value {
	switch {
	case packed < program.Unset:
		return formula.Int(int64(packed))
	case packed == program.Unset:
		return formula.Int(0)
	case packed < program.Boxed:
		return formula.Bool(packed == program.True)
	}
	return m.boxed[packed-program.Boxed]
}

// packHand is what a slot holds for a pool that shows these faces, in any order.
func (m *Memory) packHand(faces []formula.Value) int {
	var key uint64
	for _, face := range faces {
		key += luck.Mix(uint64(face.Floor()) + uint64(luck.Die))
	}
	i, known := m.handsOf[key]
	if !known {
		hand := slices.SortedFunc(slices.Values(faces), func(a, b formula.Value) int { return int(b.Floor() - a.Floor()) })
		i, m.hands = len(m.hands), append(m.hands, hand)
		m.handsOf[key] = i
	}
	return i
}
