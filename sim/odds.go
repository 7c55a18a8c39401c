package sim

import (
	"tohit/sim/formula"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// Odds is the distribution of a formula, which is a sample if the formula is too large to work out. It can read
// the tables and terms of r, which may be nil, and names, which win over terms.
func Odds(e *formula.Expr, r *rules.Rules, names map[string]*formula.Expr) (*formula.Dist, error) {
	b := formula.Bind(e, program.OddsScope(r, names))
	if err := b.Faults(); err != nil {
		return nil, err
	}
	return b.Odds()
}
