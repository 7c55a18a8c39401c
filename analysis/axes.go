package analysis

import (
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// usualWidth is how many values an axis gets when the user names none.
const usualWidth = 8

// chooseAxes fills in the axes that were left out or given as a bare "weapon".
func (g *grid) chooseAxes(also []scenarios.Setting) error {
	_, variants, err := g.begin()
	if err != nil {
		return err
	}
	axes := []*scenarios.Axis{&g.rows, &g.cols}
	for i, axis := range axes {
		other := axes[1-i].Key
		if axis.Key == "" && other != weaponKey && (i == 0 || strings.HasPrefix(other, "defender.")) {
			axis.Key = weaponKey
		}
		if axis.Key == weaponKey && len(axis.Values) == 0 {
			if axis.Values, err = g.weapons(variants[0]); err != nil {
				return err
			}
		}
		if axis.Key != "" && len(axis.Values) == 0 {
			return fault.New("%s needs its values, as in %[1]s=1..8", axis.Key)
		}
	}
	for i, axis := range axes {
		if axis.Key != "" {
			continue
		}
		cases := [][]scenarios.Setting{slices.Concat(variants[0], also, axes[1-i].Values[:1])}
		for _, variant := range variants[:min(len(variants), usualWidth)] {
			cases = append(cases, slices.Concat(variant, axes[1-i].Values[:1]))
		}
		if *axis, err = g.defences(cases); err != nil {
			return err
		}
	}
	return nil
}

// weapons lists the one weapon that is set, or else all of them.
func (g *grid) weapons(variant scenarios.Variant) ([]scenarios.Setting, error) {
	for _, s := range slices.Backward(g.Set) {
		if s.Key == weaponKey {
			return []scenarios.Setting{s}, nil
		}
	}
	names, err := g.Source.WeaponNames(g.with(variant)...)
	if err == nil && len(names) == 0 {
		err = fault.New("these rules have no weapons to make a table of; add some under weapons")
	}
	values := make([]scenarios.Setting, len(names))
	for i, name := range names {
		values[i] = scenarios.Setting{Key: weaponKey, Value: name}
	}
	return values, err
}

// defences is an axis over the first number of the defender's that the attack reads. From the defender's own value it
// runs the way that is harder to hit, and then the other way, as far as every one of cases gives a cell.
func (g *grid) defences(cases [][]scenarios.Setting) (scenarios.Axis, error) {
	probe := &grid{Study: g.Study, read: readers[ShowDamage]}
	first, err := probe.reading(cases[0])
	if err != nil {
		return scenarios.Axis{}, err
	}
	for _, key := range attackReads(first.matchup) {
		stat := first.matchup.Defender.Stats[strings.TrimPrefix(key, "defender.")]
		if !strings.HasPrefix(key, "defender.") || stat == nil {
			continue
		}
		e, _ := formula.Parse(formula.Source{Text: key}) // It was read from a formula.
		if own, err := first.swing.Mean(e); err == nil {
			if axis := probe.spread(key, int(own), cases); len(axis.Values) > 1 {
				return axis, nil
			}
		}
	}
	return scenarios.Axis{}, fault.New("say what the table is over, as in --rows weapon --cols attacker.level=1..6")
}

func (g *grid) spread(key string, own int, cases [][]scenarios.Setting) scenarios.Axis {
	setting := func(n int) scenarios.Setting { return scenarios.Setting{Key: key, Value: strconv.Itoa(n)} }
	harm := func(n int) (sum float64) {
		for _, settings := range cases {
			r, err := g.reading(settings, []scenarios.Setting{setting(n)})
			if err != nil {
				return 0
			}
			sum += r.value
		}
		return sum
	}
	harder := 1
	if harm(own+1) > harm(own-1) && harm(own-1) > 0 {
		harder = -1
	}
	values := []int{own}
	for _, step := range []int{harder, -harder} {
		for n := own + step; len(values) < usualWidth && n >= min(own, 0) && harm(n) > 0; n += step {
			values = append(values, n)
		}
	}
	slices.Sort(values)
	axis := scenarios.Axis{Key: key}
	for _, n := range values {
		axis.Values = append(axis.Values, setting(n))
	}
	return axis
}

// attackReads lists the names that a matchup's attack reads, those of the hit first, and then those read through terms.
func attackReads(m *rules.Matchup) []string {
	var names []string
	for _, e := range []*formula.Expr{m.Weapon.Attack.Hit, m.Rules.Attack.Hit, m.Weapon.Attack.Damage, m.Rules.Attack.Damage} {
		if e == nil {
			continue
		}
		next := len(names)
		for names = appendNew(names, e.Names()...); next < len(names); next++ {
			if term := m.Rules.Terms[names[next]]; term != nil {
				names = appendNew(names, term.Names()...)
			}
		}
	}
	return names
}
