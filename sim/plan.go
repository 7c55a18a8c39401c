// Package sim plays fights under compiled rules.
//
// [Compile] turns the variants of a scenario into a [Plan], which can be run on every core, worked out
// exactly, or replayed a fight at a time. [NewSwing] and [Odds] give exact answers from the same compiled rules. The package knows
// no game, and touches no file or terminal.
//
// Every random number comes from its address in the run, not from a stream. So a seed gives the same totals
// with any number of workers, and variants share their luck.
package sim

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tohit/sim/fault"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// A Plan is the variants of a scenario, compiled. It is safe for concurrent use.
type Plan struct {
	variants []*variant
}

// A VariantError is a fault in the variant with that index.
type VariantError struct {
	Variant int
	Err     error
}

func (e *VariantError) Error() string { return e.Err.Error() }

func (e *VariantError) Unwrap() error { return e.Err }

// Compile checks and compiles rules that have two sides. It reports all the faults of the first variant
// that has any, as a [*VariantError].
func Compile(variants ...*rules.Rules) (*Plan, error) {
	if len(variants) == 0 {
		return nil, fault.New("there are no variants to play")
	}
	p, cache := &Plan{make([]*variant, len(variants))}, &program.Cache{}
	err := eachVariant(len(variants), runtime.GOMAXPROCS(0), func(i int) (err error) {
		p.variants[i], err = compileVariant(variants[i], cache)
		return err
	})
	if err != nil {
		return nil, err
	}
	return p, nil
}

// eachVariant does something for each of n, several at once, and returns the error of the first that has one.
func eachVariant(n, atOnce int, do func(i int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	var wg sync.WaitGroup
	for range min(atOnce, n) {
		wg.Go(func() {
			for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
				if errs[i] = do(i); errs[i] != nil {
					// Earlier variants are all in hand, and later ones no longer matter.
					next.Store(int64(n))
				}
			}
		})
	}
	wg.Wait()
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return &VariantError{i, errs[i]}
	}
	return nil
}

// Variant is a plan of just the variant with that index.
func (p *Plan) Variant(i int) *Plan { return &Plan{p.variants[i : i+1]} }

// Join is a plan of all the variants of some plans, in order.
func Join(plans ...*Plan) *Plan {
	joined := &Plan{}
	for _, p := range plans {
		joined.variants = append(joined.variants, p.variants...)
	}
	return joined
}

// Size is the most creatures that a fight can have, summed over the variants. The time that a run takes
// grows with it.
func (p *Plan) Size() int64 {
	size := 0
	for _, v := range p.variants {
		size += v.creatures
	}
	return int64(size)
}

func (p *Plan) lineups() (all []lineup) {
	for _, v := range p.variants {
		all = append(all, v.lineups...)
	}
	return all
}

// Notes says what the results rest on that the rules leave unsaid.
func (p *Plan) Notes() (notes []string) {
	for _, v := range p.variants {
		notes = append(notes, v.wanderingNotes()...)
	}
	if slices.ContainsFunc(p.lineups(), lineup.Crowded) {
		notes = append(notes, "With no frontage, any number can attack one foe at once, as in the open; a corridor can change the result greatly.")
	}
	return notes
}

// Warnings are about rules that run, but seldom do what was meant.
func (p *Plan) Warnings() (warnings []*fault.Fault) {
	for _, l := range p.lineups() {
		for _, w := range l.Warnings {
			if !slices.ContainsFunc(warnings, func(other *fault.Fault) bool { return other.Message == w.Message }) {
				warnings = append(warnings, w)
			}
		}
	}
	return warnings
}
