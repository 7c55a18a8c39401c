package program

import (
	"errors"
	"hash/maphash"
	"sync"
	"sync/atomic"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Cache shares tables among all variants and workers. Forgetting a table changes
// no result. It is safe for concurrent use.
type Cache struct {
	mu sync.RWMutex
	// tables has nil for one that is too large.
	tables map[uint64]*Table
	bytes  int
	// Emptied counts the times that it has been full. Those who keep its tables should then let them go.
	Emptied atomic.Int64

	// constants has a *Formula for each [constantKey].
	constants sync.Map
	// closed has a *formula.Bound for each *formula.Expr, which is nil if it reads any name or table.
	closed sync.Map
}

type constantKey struct {
	value formula.Value
	need  need
}

const cacheBytes = 64 << 20

// Find returns f's table as things stand, calling build if it has none yet.
func (c *Cache) Find(f *Formula, r formula.Reader, build func(formula.Reader) (*Table, error)) (*Table, error) {
	key := f.ID
	for _, part := range f.parts {
		// A part that fails does no harm in a branch that is not taken.
		if v, err := part.Value(r); err == nil {
			key += maphash.Comparable(seed, v)
		}
		key = luck.Mix(key + uint64(luck.Try))
	}
	c.mu.RLock()
	t, known := c.tables[key]
	c.mu.RUnlock()
	if !known {
		var err error
		if t, err = build(r); err != nil && !tooLarge(err) {
			return nil, err
		}
		t = c.keep(key, t)
	}
	if t == nil {
		return nil, formula.ErrTooLarge
	}
	return t, nil
}

func (c *Cache) keep(key uint64, t *Table) *Table {
	c.mu.Lock()
	defer c.mu.Unlock()
	if other, known := c.tables[key]; known {
		return other
	}
	if c.tables == nil || c.bytes > cacheBytes {
		c.tables, c.bytes = map[uint64]*Table{}, 0
		c.Emptied.Add(1)
	}
	c.tables[key] = t
	if t != nil {
		c.bytes += t.bytes()
	}
	return t
}

// A blindScope knows nothing, and notes whether it was asked.
type blindScope struct{ asked bool }

func (s *blindScope) Defines(string) bool {
	s.asked = true
	return false
}

func (s *blindScope) Name(string) (formula.Meaning, error) {
	s.asked = true
	return constant(formula.Int(1))
}

func (s *blindScope) Table(string) (*formula.Table, error) {
	s.asked = true
	return nil, errors.ErrUnsupported
}

// bind binds a formula that reads nothing only once, for all scopes.
func (c *Cache) bind(e *formula.Expr, scope formula.Scope) *formula.Bound {
	known, ok := c.closed.Load(e)
	if !ok {
		blind := &blindScope{}
		b := formula.Bind(e, blind)
		if blind.asked {
			b = nil
		}
		known, _ = c.closed.LoadOrStore(e, b)
	}
	if b, _ := known.(*formula.Bound); b != nil {
		return b
	}
	return formula.Bind(e, scope)
}
