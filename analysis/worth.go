package analysis

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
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

// Worths say what some changes gain the first side, for each variant.
type Worths struct {
	Basis
	// Side is the first side, and In the path in which changes are priced, or empty.
	Side, In string
	Seed     uint64
	// Fights is how many each change played, and Played how many there were in all.
	Fights, Played int64
	// Comparisons is how many the verdicts allow for.
	Comparisons int
	// Partial is true if the run was cancelled. Some prices may then be missing.
	Partial bool
	Results []Valuation
}

// A Valuation is what the changes are worth in one variant.
type Valuation struct {
	Settings scenarios.Variant
	// Win is the first side's win rate before any change.
	Win     Estimate
	Changes []Priced
}

// Priced is what one change is worth.
type Priced struct {
	// Name is the change as it was given. It adds Amount to Key, or if Amount is 0, sets Key to Value.
	Name, Key, Value string
	Amount           float64
	// Win is the difference that it makes to the first side's win rate. Idle is true if it changed no fight at all.
	Win  Difference
	Idle bool
	// In is the amount of [Worths.In] that gains as much, or nil if none does. A bound that no amount reaches is infinite.
	In *Estimate
}

// Worth plays each change beside the rules as they are, on the same fights.
// If ctx is cancelled it returns ctx's error, and with it a partial result if some fights were finished.
func Worth(ctx context.Context, s Study, o WorthOptions) (*Worths, error) {
	basis, variants, err := s.begin()
	if err = cmp.Or(err, o.check()); err != nil {
		return nil, err
	}
	all := &Worths{Basis: basis, In: strings.TrimSpace(o.In), Seed: o.Seed}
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
		all.Results = append(all.Results, v)
	}
	if all.Partial = err != nil; all.Partial && !stopped(ctx, err) {
		return nil, err
	}
	all.Side, all.Played = rows[0][0].Sides[0], x.progress.done
	var tried []scenarios.Setting
	for _, c := range changes {
		tried = append(tried, c.setting())
	}
	all.checkFile(s, tried...)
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

var withAmount = regexp.MustCompile(`^(.*?) *([+-]) *(\d{1,9}(?:\.\d+)?)$`)

// changes reads those that were given, or else finds the first side's numbers.
func (s Study) changes(ctx context.Context, x *experiment, variants []scenarios.Variant, texts []string) ([]Priced, error) {
	if len(texts) == 0 {
		return s.everyNumber(ctx, x, variants)
	}
	var changes []Priced
	for _, text := range appendNew(nil, texts...) {
		c := Priced{Name: text, Key: strings.TrimSpace(text), Amount: 1}
		if strings.Contains(text, "=") {
			setting, err := scenarios.ParseSetting(text)
			if err != nil {
				return nil, err
			}
			c.Key, c.Value, c.Amount = setting.Key, setting.Value, 0
		} else if parts := withAmount.FindStringSubmatch(strings.ReplaceAll(c.Key, "−", "-")); parts != nil {
			c.Key = parts[1]
			if c.Amount, _ = strconv.ParseFloat(parts[2]+parts[3], 64); c.Amount == 0 {
				return nil, fault.New("%s changes nothing; give an amount such as %s+2", text, c.Key)
			}
		}
		changes = append(changes, c)
	}
	return changes, nil
}

// everyNumber adds 1 to each number that can take it: not to text, nor to a level that is the last in its table.
func (s Study) everyNumber(ctx context.Context, x *experiment, variants []scenarios.Variant) (changes []Priced, err error) {
	if _, err := x.prepare(ctx, s.setup(variants[0])); err != nil {
		return nil, err
	}
	paths, err := s.Source.Numbers(s.with(variants[0])...)
	for _, path := range paths {
		c := Priced{Name: path, Key: path, Amount: 1}
		rows, err := s.prepareChanges(ctx, x.apart(), variants, []Priced{c})
		if err == nil {
			err = x.play(ctx, firstScanning, slices.Concat(rows...)...)
		}
		switch {
		case err == nil:
			changes = append(changes, c)
		case len(fault.List(err)) == 0:
			return nil, err
		default:
			x.basis.Warnings = append(x.basis.Warnings, fault.New("%s is left out, since the rules cannot be played with 1 added to it", path))
		}
	}
	if err == nil && len(changes) == 0 {
		err = fault.New("the first side has no number that a rule reads; say what to price, as in --of cleave=on")
	}
	return changes, err
}

func (c Priced) setting() scenarios.Setting {
	if c.Amount == 0 {
		return scenarios.Setting{Key: c.Key, Value: c.Value}
	}
	return scenarios.Setting{Key: c.Key, Value: "previous + " + strconv.FormatFloat(c.Amount, 'f', -1, 64)}
}

// checkAddend makes sure that a change which adds has something to add to.
func (s Study) checkAddend(c Priced, variant scenarios.Variant) error {
	if c.Amount == 0 {
		return nil
	}
	now, err := s.Source.Expand(c.Key, s.with(variant)...)
	switch dot := strings.LastIndex(c.Key, "."); {
	case err != nil:
		return err
	case len(now) != 1 || strings.Contains(c.Key, "*"):
		return fault.New("%s stands for several numbers; name one at a time", c.Key)
	case s.Source.IsOption(c.Key):
		return fault.New("%s is an option, so nothing can be added to it; name a choice, as in %[1]s=%s", c.Key, now[0].Value)
	case now[0].Value == "" && dot >= 0 && !slices.Contains(rules.BuiltInStats, c.Key[dot+1:]): // The engine's own have defaults.
		paths, _ := s.Source.Numbers(s.with(variant)...)
		return fault.New("%s has no value to add to%s; or give it one, as in %[1]s=1", c.Key, fault.Suggest(c.Key, paths, "the first side has"))
	}
	return nil
}
