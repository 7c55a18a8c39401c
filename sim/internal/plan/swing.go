package plan

import (
	"math"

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
	f := &Formula{ID: math.MaxUint32, Build: s.build}
	f.depend(rollID, s.roll.bound, s.hit.bound, s.damage.bound)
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
func (s swing) build(r formula.Reader) (*Table, error) {
	rolls, rollChances, err := outcomes(s.roll.bound, r)
	if err != nil {
		return nil, err
	}
	var (
		rows        []luck.Row
		chances     []float64
		values      = make([]Stored, len(rolls))
		known       = &withRoll{Reader: r}
		damages     []share
		damageParts = s.damage.bound.Parts(-1)
		damageKey   uint64
	)
	for i, roll := range rolls {
		known.roll, values[i] = roll, Store(roll)
		hits, err := s.hit.shares(known, asTest)
		if err != nil {
			return nil, err
		}
		for _, hit := range hits {
			if hit.n == 0 {
				rows, chances = append(rows, luck.Row{Value: int32(i)}), append(chances, rollChances[i]*hit.chance)
				continue
			}
			// Damage that reads the roll mostly asks only whether it was a critical.
			if key := HashParts(0, damageParts, known); damages == nil || key != damageKey {
				if damages, err = s.damage.shares(known, asDamage); err != nil {
					return nil, err
				}
				damageKey = key
			}
			for _, damage := range damages {
				rows = append(rows, luck.Row{N: damage.n, Hit: 1, Value: int32(i)})
				chances = append(chances, rollChances[i]*hit.chance*damage.chance)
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

func (p piece) shares(r formula.Reader, use use) ([]share, error) {
	values, chances, err := outcomes(p.bound, r)
	if err != nil {
		return nil, err
	}
	shares := make([]share, 0, len(values))
	for i, v := range values {
		n, err := use.convert(p.expr, v)
		if err != nil {
			return nil, err
		}
		if last := len(shares) - 1; last >= 0 && shares[last].n == n {
			shares[last].chance += chances[i]
		} else {
			shares = append(shares, share{n, chances[i]})
		}
	}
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
