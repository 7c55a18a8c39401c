package plan

import (
	"hash/maphash"
	"math"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Formula is a compiled formula: a table, or the means to make one.
type Formula struct {
	// Fixed is the table if it never changes. It is nil too if making it fails, which is a fault only in
	// a fight that needs it.
	Fixed *Table
	// Certain is true if Fixed has a single row. N is then that row's.
	Certain bool
	N       int

	// ID is the same for formulas that give the same table from the same variables.
	ID   uint64
	Vars []Var
	// Weights hash the commonest of Vars in a few steps, and Unweighted has the rest.
	Weights    Weights
	Unweighted []Var
	// Parts are the formula's dice-free pieces. The table depends on Vars only through their values.
	Parts  []*formula.Bound
	Build  func(formula.Reader) (*Table, error)
	random bool
}

// Weights are arbitrary numbers to multiply variables by, or 0 for those that a formula does not read.
type Weights struct{ Range, Swing, Round, ActorHP, TargetHP uint64 }

func (f *Formula) read(v Var) {
	f.Vars = append(f.Vars, v)
	weight := luck.Mix(uint64(v.ID()) + 1)
	switch v {
	case Var{What: Range}:
		f.Weights.Range = weight
	case Var{What: Swing}:
		f.Weights.Swing = weight
	case Var{What: Round}:
		f.Weights.Round = weight
	case Var{What: HP, Who: Actor}:
		f.Weights.ActorHP = weight
	case Var{What: HP, Who: Target}:
		f.Weights.TargetHP = weight
	default:
		f.Unweighted = append(f.Unweighted, v)
	}
}

// Reads reports whether f depends on a variable of that kind.
func (f *Formula) Reads(what What) bool {
	return slices.ContainsFunc(f.Vars, func(v Var) bool { return v.What == what })
}

func (f *Formula) is(n int) bool { return f.Certain && f.N == n }

// HashParts adds to a key the values of a formula's parts.
func HashParts(key uint64, parts []*formula.Bound, r formula.Reader) uint64 {
	for _, part := range parts {
		// A part that fails does no harm in a branch that is not taken.
		if v, err := part.Value(r); err == nil {
			key += Store(v).Hash
		}
		key = luck.Mix(key + uint64(luck.Try))
	}
	return key
}

// A Table is a distribution that can be sampled.
type Table struct {
	// Mean is that of the rows' N.
	Mean float64
	luck.Sampler
	// Values is indexed by a row's Value.
	Values  []Stored
	Chances []float64
}

func newTable(rows []luck.Row, chances []float64, values []Stored) *Table {
	t := &Table{Sampler: luck.NewSampler(rows, chances), Values: values, Chances: chances}
	for i, row := range rows {
		t.Mean += chances[i] * float64(row.N)
	}
	return t
}

// Bytes is about how much memory the table holds.
func (t *Table) Bytes() int { return 200 + 8*len(t.Cells) + 32*len(t.Rows) + 48*len(t.Values) }

// depend records what the bound formulas read, apart from the variable late, which holds a roll of the first.
func (f *Formula) depend(late int, bounds ...*formula.Bound) {
	for _, b := range bounds {
		f.ID = luck.Mix(f.ID + maphash.String(textSeed, b.Key()))
		f.random = f.random || b.Random()
		f.Parts = append(f.Parts, b.Parts(bounds[0], late)...)
		for _, id := range b.Variables() {
			if v := VarOf(id); id != late && !slices.Contains(f.Vars, v) {
				f.read(v)
			}
		}
	}
}

// failing is a Formula that raises err if it is ever needed.
func failing(err error) *Formula {
	return &Formula{ID: math.MaxUint64, Build: func(formula.Reader) (*Table, error) { return nil, err }}
}

// outcomes lists b's values, ascending, with their chances.
func outcomes(b *formula.Bound, r formula.Reader) ([]formula.Value, []float64, error) {
	if !b.Random() {
		v, err := b.Value(r)
		return []formula.Value{v}, []float64{1}, err
	}
	d, err := b.Dist(r)
	if err != nil {
		return nil, nil, err
	}
	values, chances := make([]formula.Value, d.Len()), make([]float64, d.Len())
	for i := range values {
		values[i], chances[i] = d.Value(i), d.P(i)
	}
	return values, chances, nil
}
