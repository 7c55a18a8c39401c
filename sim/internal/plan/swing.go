package plan

import (
	"math"
	"sync"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A piece is a formula as written and as bound.
type piece struct {
	expr  *formula.Expr
	bound *formula.Bound
}

// A swing is the three formulas whose joint distribution makes one table.
type swing struct{ roll, hit, damage piece }

var rollID = Var{What: Roll}.ID()

func (l *Library) compileSwing(s swing) *Formula {
	// A swing may build many tables, or none if the library has its one already.
	sharers := sync.OnceValues(func() (hit, damage sharer) { return s.hit.sharer(asTest), s.damage.sharer(asDamage) })
	f := &Formula{ID: math.MaxUint32, Build: func(r formula.Reader) (*Table, error) {
		hit, damage := sharers()
		return s.build(r, hit, damage)
	}}
	f.depend(rollID, s.roll.bound, s.hit.bound, s.damage.bound.Floor())
	return l.finish(f, false)
}

// withRoll reads as another reader does, once the roll is known.
type withRoll struct {
	formula.Reader
	roll formula.Value
}

func (w *withRoll) Read(id int) formula.Value {
	if id == rollID {
		return w.roll
	}
	return w.Reader.Read(id)
}

// build lists the outcomes by natural roll, then miss before hit, then by damage.
func (s swing) build(r formula.Reader, hit, damage sharer) (*Table, error) {
	rolls, rollChances, err := outcomes(s.roll.bound, r)
	if err != nil {
		return nil, err
	}
	var (
		rows    []luck.Row
		chances []float64
		values  = make([]Stored, len(rolls))
		known   = &withRoll{Reader: r}
	)
	for i, roll := range rolls {
		known.roll, values[i] = roll, Store(roll)
		hits, err := hit.shares(known)
		if err != nil {
			return nil, err
		}
		for _, h := range hits {
			if h.n == 0 {
				rows, chances = append(rows, luck.Row{Value: int32(i)}), append(chances, rollChances[i]*h.chance)
				continue
			}
			damages, err := damage.shares(known)
			if err != nil {
				return nil, err
			}
			for _, d := range damages {
				rows = append(rows, luck.Row{N: d.n, Hit: 1, Value: int32(i)})
				chances = append(chances, rollChances[i]*h.chance*d.chance)
			}
		}
		if len(rows) > maxRows {
			source := s.damage.expr.Source()
			return nil, fault.At(source.Pos, "%s and attack.roll have more than %d outcomes between them; use fewer or smaller dice",
				source.Label, maxRows)
		}
	}
	return newTable(rows, chances, values), nil
}

// A share is the chance of one whole number.
type share struct {
	n      int
	chance float64
}

// A sharer works out a piece for one roll after another. Most rolls give what the last did: damage mostly
// asks only whether it was a critical.
type sharer struct {
	piece
	use   use
	parts []*formula.Bound
	key   uint64
	last  []share
}

func (p piece) sharer(use use) sharer {
	return sharer{piece: p, use: use, parts: p.bound.Parts(nil)}
}

func (p *sharer) shares(r formula.Reader) ([]share, error) {
	key := HashParts(0, p.parts, r)
	if p.last != nil && key == p.key {
		return p.last, nil
	}
	values, chances, err := outcomes(p.bound, r)
	if err != nil {
		return nil, err
	}
	shares := make([]share, 0, len(values))
	for i, v := range values {
		n, err := p.use.convert(p.expr, v)
		if err != nil {
			return nil, err
		}
		if last := len(shares) - 1; last >= 0 && shares[last].n == n {
			shares[last].chance += chances[i]
		} else {
			shares = append(shares, share{n, chances[i]})
		}
	}
	p.key, p.last = key, shares
	return shares, nil
}

// A Looker finds a formula's table as things stand, for the swing with that number.
type Looker interface {
	Look(f *Formula, swing int) *Table
}

// Worth is the routine's mean damage a round against a stance. A fractional count is taken as its average.
func (r *Routine) Worth(stance int, l Looker) float64 {
	worth, swung := 0.0, 0
	for _, arm := range r.Arms {
		pairing, most := arm.Against[stance], 0
		counts := l.Look(pairing.Count, swung+1)
		for i, row := range counts.Rows {
			num, den := countFraction(row.N)
			for n := 0; n*den < num; n++ {
				part := counts.Chances[i]
				if left := num - n*den; left < den {
					part *= float64(left) / float64(den)
				}
				worth += part * l.Look(pairing.Swing, swung+n+1).Mean
				most = max(most, n+1)
			}
		}
		swung += most
	}
	return worth
}

// Beats reports whether one worth is higher than another by more than rounding.
func Beats(worth, other float64) bool { return worth > other*(1+1e-11) }
