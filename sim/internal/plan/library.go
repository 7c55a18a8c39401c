package plan

import (
	"errors"
	"sync"
	"sync/atomic"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Library shares finished tables among the formulas of all variants.
// It is safe for concurrent use.
type Library struct {
	// tables is by a formula's ID, and has nil for one that fails. constants has a *Formula for each [constantKey].
	tables, constants sync.Map
	// closed has a *formula.Bound for each *formula.Expr, which is nil if it reads any name or table.
	closed sync.Map
	bytes  atomic.Int64
}

type constantKey struct {
	value formula.Value
	use   use
}

// libraryBytes bounds the tables made ahead of time. Past it they are made when a fight needs them.
const libraryBytes = 48 << 20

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

// finish gives f its table now, if it reads nothing.
func (l *Library) finish(f *Formula, small bool) *Formula {
	if len(f.Vars) > 0 {
		return f
	}
	known, _ := l.tables.Load(f.ID)
	t, ok := known.(*Table)
	if !ok {
		if l.bytes.Load() > libraryBytes && !small {
			return f
		}
		var err error
		if t, err = f.Build(nil); err != nil {
			l.tables.Store(f.ID, (*Table)(nil))
			return f
		}
		// If another goroutine has made it meanwhile, both use the same one.
		known, _ = l.tables.LoadOrStore(f.ID, t)
		t, _ = known.(*Table)
		l.bytes.Add(int64(t.Bytes()))
	}
	if t == nil {
		return f
	}
	// Without its recipe, the formula no longer keeps its bound tree alive.
	return &Formula{Fixed: t, Certain: len(t.Rows) == 1, N: t.Rows[0].N}
}

// compile makes a Formula of e, bound as b, whose values are put to that use.
func (l *Library) compile(e *formula.Expr, b *formula.Bound, use use) *Formula {
	v, constant := b.Constant()
	if !constant {
		return l.compileAnew(e, b, use)
	}
	known, _ := l.constants.Load(constantKey{v, use})
	f, ok := known.(*Formula)
	if !ok {
		// A fault has its own formula's place, and so cannot be shared.
		if f = l.compileAnew(e, b, use); f.Fixed != nil {
			l.constants.Store(constantKey{v, use}, f)
		}
	}
	return f
}

func (l *Library) compileAnew(e *formula.Expr, b *formula.Bound, use use) *Formula {
	f := &Formula{ID: uint64(use), Build: func(r formula.Reader) (*Table, error) {
		values, chances, err := outcomes(b, r)
		if err != nil {
			return nil, err
		}
		rows, stored := make([]luck.Row, len(values)), make([]Stored, len(values))
		for i, v := range values {
			if rows[i].N, err = use.convert(e, v); err != nil {
				return nil, err
			}
			rows[i].Value, stored[i] = int32(i), Store(v)
		}
		return newTable(rows, chances, stored), nil
	}}
	f.depend(-1, b)
	return l.finish(f, true)
}
