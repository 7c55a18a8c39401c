package program

import (
	"errors"
	"hash/maphash"
	"sync"
	"sync/atomic"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Library shares tables among all variants and workers. It is only a cache: forgetting a table changes
// no result. It is safe for concurrent use.
type Library struct {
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

const libraryBytes = 64 << 20

// Find returns f's table as things stand, calling build if it has none yet.
func (l *Library) Find(f *Formula, r formula.Reader, build func(formula.Reader) (*Table, error)) (*Table, error) {
	key := f.ID
	for _, part := range f.parts {
		// A part that fails does no harm in a branch that is not taken.
		if v, err := part.Value(r); err == nil {
			key += maphash.Comparable(seed, v)
		}
		key = luck.Mix(key + uint64(luck.Try))
	}
	l.mu.RLock()
	t, known := l.tables[key]
	l.mu.RUnlock()
	if !known {
		var err error
		if t, err = build(r); err != nil && !tooLarge(err) {
			return nil, err
		}
		t = l.keep(key, t)
	}
	if t == nil {
		return nil, formula.ErrTooLarge
	}
	return t, nil
}

func (l *Library) keep(key uint64, t *Table) *Table {
	l.mu.Lock()
	defer l.mu.Unlock()
	if other, known := l.tables[key]; known {
		return other
	}
	if l.tables == nil || l.bytes > libraryBytes {
		l.tables, l.bytes = map[uint64]*Table{}, 0
		l.Emptied.Add(1)
	}
	l.tables[key] = t
	if t != nil {
		l.bytes += t.bytes()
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
func (l *Library) bind(e *formula.Expr, scope formula.Scope) *formula.Bound {
	known, ok := l.closed.Load(e)
	if !ok {
		blind := &blindScope{}
		b := formula.Bind(e, blind)
		if blind.asked {
			b = nil
		}
		known, _ = l.closed.LoadOrStore(e, b)
	}
	if b, _ := known.(*formula.Bound); b != nil {
		return b
	}
	return formula.Bind(e, scope)
}
