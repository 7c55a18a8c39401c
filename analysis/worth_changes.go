package analysis

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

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
	case slices.Contains([]string{"weapons", "like", "name", "target", "tactic"}, c.Key[dot+1:]) && dot >= 0:
		return fault.New("%s is not a number, so nothing can be added to it; to price another value, give it, as in %[1]s=VALUE", c.Key)
	case now[0].Value == "" && dot >= 0 && !slices.Contains(rules.BuiltInStats, c.Key[dot+1:]): // The engine's own have defaults.
		paths, _ := s.Source.Numbers(s.with(variant)...)
		return fault.New("%s has no value to add to%s; or give it one, as in %[1]s=1", c.Key, fault.Suggest(c.Key, paths, "the first side has"))
	}
	return nil
}
