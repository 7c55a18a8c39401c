package analysis

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
)

const (
	// The changes to be priced share worthFights, within these bounds.
	worthFights                = 2_000_000
	fewestAChange, mostAChange = 20_000, 500_000
	mostChanges                = 500
)

// WorthOptions say what to price, and in what.
type WorthOptions struct {
	Sampling
	// Of has the changes: PATH adds 1 to a number or formula, PATH+N and PATH-N other amounts, and KEY=VALUE is any
	// setting. It defaults to adding 1 to each number of the first side that a rule reads.
	Of []string
	// In, if it is not empty, is the path of a number in which to price each change.
	In string
}

// Worth plays each change beside the rules as they are, on the same fights.
// If ctx is cancelled it returns ctx's error, and with it a partial result if some fights were finished.
func Worth(ctx context.Context, s Study, o WorthOptions) (*Worths, error) {
	basis, variants, err := s.begin()
	if err = cmp.Or(err, o.check()); err != nil {
		return nil, err
	}
	all := &Worths{Basis: basis, In: strings.TrimSpace(o.In), Seed: o.Seed, Every: len(o.Of) == 0}
	x := newExperiment(o.Sampling, &all.Basis)
	changes, err := s.changes(ctx, x, variants, o.Of)
	if err != nil {
		return nil, err
	}
	if all.Comparisons = len(changes) * len(variants); all.Comparisons > mostChanges {
		return nil, fault.New("that is %d changes over all the variants, and the most is %d; name fewer with --of", all.Comparisons, mostChanges)
	}
	// Each variant has a row: itself, and then itself with each change.
	rows, err := s.prepareChanges(ctx, x, variants, changes)
	if err != nil {
		return nil, err
	}
	pricers := make([]*pricer, len(rows))
	for i, row := range rows {
		if pricers[i], err = newPricer(ctx, s, x, all.In, row[0]); err != nil {
			return nil, err
		}
	}
	err = x.play(ctx, cmp.Or(o.Fights, min(max(worthFights/int64(all.Comparisons), fewestAChange), mostAChange)), slices.Concat(rows...)...)
	if all.Fights = rows[0][0].Fights; err != nil && (!stopped(ctx, err) || all.Fights == 0) {
		return nil, err
	}
	for i, row := range rows {
		v := Valuation{Settings: variants[i], Win: estimate(row[0].win(0)), Changes: slices.Clone(changes)}
		for n, changed := range row[1:] {
			c := &v.Changes[n]
			c.Win, c.Idle = among(all.Comparisons).difference(changed.from(row[0]).win(0)), changed.fingerprint() == row[0].fingerprint()
			if all.In != "" && err == nil {
				c.In, err = pricers[i].price(ctx, changed)
			}
		}
		v.findAlike(row[1:])
		all.Results = append(all.Results, v)
	}
	if all.Partial = err != nil; all.Partial && !stopped(ctx, err) {
		return nil, err
	}
	all.Side, all.Played = rows[0][0].Sides[0], x.progress.done
	var tried []scenarios.Setting
	if !all.Every { // A change that nobody asked for is no mistake to warn of.
		for _, c := range changes {
			tried = append(tried, c.setting())
		}
	}
	all.checkFile(s, tried...)
	all.warnOnce(unusedWeapons(slices.Concat(rows...))...)
	return all, err
}

func (s Study) prepareChanges(ctx context.Context, x *experiment, variants []scenarios.Variant, changes []Priced) ([][]*sample, error) {
	var rows [][]*sample
	for _, variant := range variants {
		row, err := x.prepare(ctx, s.setup(variant))
		if err != nil {
			return nil, err
		}
		var setups []setup
		for _, c := range changes {
			if err := s.checkAddend(c, variant); err != nil {
				return nil, err
			}
			setups = append(setups, s.setup(variant, []scenarios.Setting{c.setting()}))
		}
		changed, err := x.apart().prepare(ctx, setups...)
		if err != nil {
			return nil, err
		}
		rows = append(rows, append(row, changed...))
	}
	return rows, nil
}

// findAlike has the shortest name stand for the changes to one group that play the same, as AC does for a shield.
func (v *Valuation) findAlike(samples []*sample) {
	kinds, shortest := make([][2]string, len(samples)), map[[2]string]string{}
	for i, c := range v.Changes {
		kinds[i] = [2]string{c.Key[:strings.LastIndex(c.Key, ".")+1], samples[i].fingerprint()}
		if name := shortest[kinds[i]]; name == "" || len(c.Name) < len(name) {
			shortest[kinds[i]] = c.Name
		}
	}
	for i, c := range v.Changes {
		if name := shortest[kinds[i]]; name != c.Name && !c.Idle {
			v.Changes[i].Like = name
		}
	}
}
