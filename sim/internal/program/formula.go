package program

import (
	"hash/maphash"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Formula is a compiled formula. It is worked out in one of three ways: from a table that never changes,
// from one that is found by the values of its variables, or by rolling its dice. Which way depends on the
// formula alone, so that every worker gives the same digits.
type Formula struct {
	// Certain is true if Fixed has a single row. N is then that row's.
	Certain bool
	N       int
	// Fixed is the table if it never changes. It is nil too if making it fails, which is a fault only in
	// a fight that needs it.
	Fixed *Table
	// Simple is true if it has no dice, and is found by slots and the commonest variables alone.
	Simple bool
	// Rolled is not nil if its tables would be too large, or too many.
	Rolled *formula.Bound
	// Repeats is true if it is Rolled, but has no dice and reads only plain variables.
	Repeats bool
	Cases
	Inputs

	// Pool is true of a named roll that keeps its dice apart.
	Pool  bool
	Bound *formula.Bound
	Vars  []Var
	// parts are its dice-free pieces. Its table depends on Vars only through their values.
	parts []*formula.Bound
	// Build makes the table.
	Build func(formula.Reader) (*Table, error)
	expr  *formula.Expr
	need  need
}

// Inputs turn the values of some variables into a hash, by weighing each with an arbitrary number.
type Inputs struct {
	// ID is the same for formulas that give the same table from the same variables.
	ID uint64
	// The commonest variables have weights of their own, which are 0 if they are not read.
	ActorHP, ActorMaxHP, TargetHP, TargetMaxHP, Range uint64
	Slots, Others                                     []Input
	// Common is true if any of the first are read, OfTarget if any of those needs the target, and More if any of the others are.
	Common, OfTarget, More bool
}

// An Input is a variable and its weight.
type Input struct {
	Var    Var
	Weight uint64
}

func (in *Inputs) add(v Var) {
	weight := luck.Mix(uint64(v.ID())+1) | 1
	switch {
	case v == Var{What: HP, Who: Actor}:
		in.ActorHP = weight
	case v == Var{What: MaxHP, Who: Actor}:
		in.ActorMaxHP = weight
	case v == Var{What: HP, Who: Target}:
		in.TargetHP = weight
	case v == Var{What: MaxHP, Who: Target}:
		in.TargetMaxHP = weight
	case v.What == Range:
		in.Range = weight
	case slices.Contains(in.Slots, Input{v, weight}) || slices.Contains(in.Others, Input{v, weight}):
	case v.What == InSlot || v.What == IsSet:
		in.Slots = append(in.Slots, Input{v, weight})
	default:
		in.Others = append(in.Others, Input{v, weight})
	}
	in.OfTarget = in.TargetHP|in.TargetMaxHP|in.Range != 0
	in.Common = in.OfTarget || in.ActorHP|in.ActorMaxHP != 0
	in.More = len(in.Slots)+len(in.Others) > 0
}

var seed = maphash.MakeSeed()

// depend records what b reads, apart from the variables late, of which the first holds a roll of rolled.
func (f *Formula) depend(b, rolled *formula.Bound, late ...int) {
	f.ID = luck.Mix(f.ID + maphash.String(seed, b.Key()))
	f.parts = append(f.parts, b.Parts(rolled, late...)...)
	for _, id := range b.Variables() {
		if v := VarOf(id); !slices.Contains(late, id) && !slices.Contains(f.Vars, v) {
			f.Vars = append(f.Vars, v)
			f.add(v)
		}
	}
}

// Words restates the formula in plain English.
func (f *Formula) Words() string { return f.expr.Words() }

// Convert turns one of the formula's values into its N.
func (f *Formula) Convert(v formula.Value) (int, error) { return f.need.convert(f.expr, v) }

// Reads reports whether f depends on a variable of that kind.
func (f *Formula) Reads(what What) bool {
	return slices.ContainsFunc(f.Vars, func(v Var) bool { return v.What == what })
}

// ReadsSlot reports whether f depends on that scratch slot.
func (f *Formula) ReadsSlot(slot int) bool { return f != nil && slices.Contains(f.Vars, scratch(slot)) }

// ReadsOnlySwing reports whether f has no dice, and depends on nothing but the swing's number.
func (f *Formula) ReadsOnlySwing() bool {
	return !f.Bound.Random() && len(f.Vars) == 1 && f.ReadsSlot(SwingSlot)
}

// Is reports whether f always gives n.
func (f *Formula) Is(n int) bool { return f.Certain && f.N == n }

// failing is a Formula that raises err if it is ever needed.
func failing(err error) *Formula {
	return &Formula{Inputs: Inputs{ID: 1}, Bound: formula.Constant(formula.Value{}), Build: func(formula.Reader) (*Table, error) { return nil, err }}
}
