package analysis

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"tohit/analysis/internal/search"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// FitOptions say which table to aim at and what may change.
type FitOptions struct {
	Shape
	// Match has the settings that give the table aimed at, on top of the study's.
	Match []scenarios.Setting
	// Adjust has the paths to fit, each with the whole numbers that it may take. A * in a path is every name there.
	Adjust []scenarios.Axis
	// Over has further axes. The tables of all their combinations are fitted at once.
	Over []scenarios.Axis
	// Keep has formulas that must be true in every cell, where cell is its value.
	Keep []string
}

// Fit finds, for each variant, the whole numbers that bring a table closest to another, by least squares on the cells.
// Values that give a fault, or no number in a cell where the target has one, are passed over.
func Fit(ctx context.Context, s Study, o FitOptions) (*Fits, error) {
	if len(o.Match) == 0 || len(o.Adjust) == 0 {
		return nil, fault.New("a fit needs a table to aim at and values to change, as in " +
			`--match to_hit=matrix --adjust "weapons.*.bonus=0..12"`)
	}
	keep, err := parseConditions(o.Keep)
	if err != nil {
		return nil, err
	}
	if len(o.Show.split()) > 1 {
		return nil, fault.New("a fit is on one quantity; give --show just one")
	}
	g, err := newGrid(s, o.Shape, o.Match)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(keep, condition.lacksPercentSign); i >= 0 && g.show == ShowHit {
		return nil, fault.New("--keep %s is true of every chance, since a chance is at most 1; write a percentage with its sign, as in 95%%", keep[i].text)
	}
	basis, variants, err := s.begin(slices.Concat([]scenarios.Axis{g.rows, g.cols}, o.Over, o.Adjust)...)
	if err != nil {
		return nil, err
	}
	over, err := scenarios.Combine(o.Over)
	if err = cmp.Or(err, g.checkSize(len(variants)*len(over))); err != nil {
		return nil, err
	}
	fits := &Fits{Basis: basis, Match: o.Match, Keep: o.Keep}
	h := g.heading(&fits.Basis)
	for _, variant := range variants {
		f := &fitter{grid: g, heading: h, variant: variant, over: over, keep: keep}
		fitted, err := f.fit(ctx, o)
		if err != nil {
			return nil, err
		}
		fits.Results = append(fits.Results, fitted)
	}
	if !slices.ContainsFunc(fits.Results, func(f Fitted) bool { return len(f.Values) > 0 }) {
		return nil, fault.New("%s changes no cell of this table, so there is nothing to fit; "+
			"check its spelling, and use --set to choose the rule that reads it", o.Adjust[0].Key)
	}
	fits.Layout = h.Layout
	fits.checkFile(s, slices.Concat(o.Match, over[0], g.sample())...)
	return fits, nil
}

// A fitter fits one variant.
type fitter struct {
	*grid
	heading  *heading
	variant  scenarios.Variant
	over     []scenarios.Variant
	keep     []condition
	unknowns []unknown
	target   []Cells
}

func (f *fitter) fit(ctx context.Context, o FitOptions) (fitted Fitted, err error) {
	if f.unknowns, err = findUnknowns(f.Study, f.variant, o.Adjust); err != nil {
		return fitted, err
	}
	if f.target, err = f.tables(ctx, o.Match); err != nil {
		return fitted, err
	}
	start, err := f.start(ctx)
	if err != nil {
		return fitted, err
	}
	problem := search.Problem{Cells: f.size() * len(f.over), Residual: f.residual, Each: func(n int, do func(int)) {
		_ = each(ctx, n, func(i int) error { do(i); return nil }) // The search looks at ctx itself.
	}}
	for _, u := range f.unknowns {
		problem.Sizes = append(problem.Sizes, len(u.values))
	}
	best, err := problem.Minimise(ctx, start)
	if err != nil {
		return fitted, err
	}
	return f.result(ctx, best)
}

// tables works out the table for each value of the further axes.
func (f *fitter) tables(ctx context.Context, settings []scenarios.Setting) ([]Cells, error) {
	tables := make([]Cells, len(f.over))
	for i, over := range f.over {
		var err error
		if tables[i], err = f.heading.fill(ctx, f.grid, slices.Concat(f.variant, settings, over), exactOnly); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// start is a choice without faults: the nearest to the file's own values, or else the middle or an end of each range.
func (f *fitter) start(ctx context.Context) ([]int, error) {
	var first error
	for _, pick := range []func(unknown) int{
		unknown.nearest,
		func(u unknown) int { return len(u.values) / 2 },
		func(u unknown) int { return len(u.values) - 1 },
		func(unknown) int { return 0 },
	} {
		x := make([]int, len(f.unknowns))
		for i, u := range f.unknowns {
			x[i] = pick(u)
		}
		_, err := f.tables(ctx, f.settings(x))
		if err == nil {
			return x, nil
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

func (f *fitter) settings(x []int) []scenarios.Setting {
	settings := make([]scenarios.Setting, len(x))
	for i, u := range f.unknowns {
		settings[i] = u.setting(x[i])
	}
	return settings
}

// residual leaves out the cells where the target has no number. It is infinite for a cell that breaks a condition.
func (f *fitter) residual(cell int, x []int) (residual float64, failure string) {
	table, cell, width := cell/f.size(), cell%f.size(), len(f.cols.Values)
	r, err := f.reading(f.variant, f.settings(x), f.over[table], f.settingsAt(cell))
	if err != nil {
		return 0, err.Error()
	}
	if slices.ContainsFunc(f.keep, func(c condition) bool { return !c.holds(r.value) }) {
		return math.Inf(1), ""
	}
	if want := f.target[table][cell/width][cell%width]; finite(want) {
		return r.value - want, ""
	}
	return 0, ""
}

func (f *fitter) result(ctx context.Context, best search.Result) (Fitted, error) {
	fitted := Fitted{Settings: f.variant, Exhaustive: best.Exhaustive, RMSBefore: math.NaN()}
	after, err := f.tables(ctx, f.settings(best.X))
	if err != nil {
		return fitted, err
	}
	if err := f.checkKept(after, best.Exhaustive); err != nil {
		return fitted, err
	}
	if f.heading.Chance {
		fitted.Certain, fitted.Impossible = newlyAt(1, after, f.target), newlyAt(0, after, f.target)
	}
	if fitted.RMSAfter = rms(after, f.target); math.IsNaN(fitted.RMSAfter) {
		return fitted, fault.New("no values in range give a number in every cell where the table aimed at has one; " +
			"widen the range, or fit on hit or damage")
	}
	f.listValues(ctx, &fitted, best, after)
	before, err := f.tables(ctx, nil)
	if err == nil {
		fitted.RMSBefore = rms(before, f.target)
	}
	leftOut := 0
	for i, over := range f.over {
		t := FittedTable{Over: over, Target: f.target[i], After: after[i], Residual: after[i].less(f.target[i])}
		if t.Largest = t.Residual.largest(); before != nil {
			t.Before = before[i]
		}
		leftOut += f.size() - len(slices.DeleteFunc(slices.Concat(t.Target...), func(x float64) bool { return !finite(x) }))
		fitted.Tables = append(fitted.Tables, t)
	}
	if basis := f.heading.basis; leftOut > 0 {
		basis.Notes = appendNew(basis.Notes,
			fmt.Sprintf("The fit leaves out the cells where the table aimed at has no number (%d of them).", leftOut))
	}
	return fitted, ctx.Err()
}

// listValues sets apart the idle unknowns, provided that the tables are the same with all of them left alone.
func (f *fitter) listValues(ctx context.Context, fitted *Fitted, best search.Result, after []Cells) {
	var active []scenarios.Setting
	for i, u := range f.unknowns {
		if !best.Unknowns[i].Idle {
			active = append(active, u.setting(best.X[i]))
		}
	}
	alone, err := f.tables(ctx, active)
	canLeave := err == nil && level(rms(alone, after), 0)
	for i, u := range f.unknowns {
		if !canLeave || !best.Unknowns[i].Idle {
			fitted.Values = append(fitted.Values, u.fitted(best.X[i], best.Unknowns[i]))
		} else if !u.stray {
			fitted.Unused = append(fitted.Unused, u.path)
		}
	}
}

// rms is the root mean square difference over the cells where target has a number. It is NaN if got lacks one there.
func rms(got, target []Cells) float64 {
	var squares, cells float64
	for i := range target {
		wants := slices.Concat(target[i]...)
		for j, diff := range slices.Concat(got[i].less(target[i])...) {
			if finite(wants[j]) {
				squares, cells = squares+diff*diff, cells+1
			}
		}
	}
	return math.Sqrt(squares / cells)
}

// exactOnly keeps a fit from chasing the noise of sampled cells.
func exactOnly(_ int, r reading) error {
	if r.margin > 0 {
		return fault.New("these cells are too large to work out exactly, as a fit needs; fit on hit or damage, or use smaller creatures")
	}
	return nil
}
