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

const (
	// usualWidth is how many values an axis gets when the user names none.
	usualWidth = 8
	// roughly is the haste of cells that only serve to choose an axis.
	roughly = 50
)

// chooseAxes fills in the axes that were left out or given as a bare "weapon".
func (g *grid) chooseAxes(also []scenarios.Setting) error {
	_, variants, err := g.begin()
	if err != nil {
		return err
	}
	axes := []*scenarios.Axis{&g.rows, &g.cols}
	for i, axis := range axes {
		switch other := axes[1-i].Key; {
		case len(axis.Values) > 0:
		case axis.Key == weaponKey:
			*axis, err = g.weapons(variants[0], true)
		case axis.Key != "":
			err = fault.New("%s needs its values, as in %[1]s=this,that or %[1]s=1..8", axis.Key)
		case other != weaponKey && (i == 0 || strings.HasPrefix(other, "defender")):
			*axis, err = g.usualWeapons(variants[0])
		}
		if err != nil {
			return err
		}
	}
	for i, axis := range axes {
		if axis.Key != "" {
			continue
		}
		var cases [][]scenarios.Setting
		for _, other := range firstFew(axes[1-i].Values) {
			for _, variant := range append(slices.Clone(firstFew(variants)), slices.Concat(variants[0], also)) {
				cases = append(cases, append(slices.Clone(variant), other))
			}
		}
		if *axis, err = g.defences(cases); err != nil {
			return err
		}
	}
	return nil
}

func firstFew[T any](all []T) []T { return all[:min(len(all), 4)] }

// weapons is an axis of the weapons that are meant for enemies, less spells if asked, unless that leaves none.
func (g *grid) weapons(variant scenarios.Variant, spells bool) (scenarios.Axis, error) {
	names, err := g.Source.WeaponNames(g.with(variant)...)
	if err == nil && len(names) == 0 {
		err = fault.New("these rules have no weapons to make a table of; add some under weapons")
	}
	var all, wanted []scenarios.Setting
	for _, name := range names {
		s := scenarios.Setting{Key: weaponKey, Value: name}
		all = append(all, s)
		m, err := g.Source.Matchup(g.with(variant, []scenarios.Setting{s})...)
		if err != nil || !helps(m.Weapon) && (spells || m.Weapon.Kind != rules.Spell) {
			wanted = append(wanted, s)
		}
	}
	if len(wanted) == 0 {
		wanted = all
	}
	return scenarios.Axis{Key: weaponKey, Values: wanted}, err
}

func helps(w rules.Weapon) bool {
	return w.Attack.Aim != nil && slices.Contains([]string{"ally", "self"}, w.Attack.Aim.Source().Text)
}

// usualWeapons is the weapon that is set, or a monster's own attacks, or else all but the spells, which seldom roll to hit.
func (g *grid) usualWeapons(variant scenarios.Variant) (scenarios.Axis, error) {
	if axis, given, err := g.userAxis(weaponKey); given {
		return axis, err
	}
	if own := g.ownAttacks(variant); len(own.Values) > 0 {
		return own, nil
	}
	return g.weapons(variant, false)
}

// ownAttacks has those of an attacker that is from the bestiary, or that has a routine or a weapon which no one else could take up.
func (g *grid) ownAttacks(variant scenarios.Variant) scenarios.Axis {
	axis := scenarios.Axis{Key: weaponKey}
	m, err := g.Source.Matchup(g.with(variant)...)
	if err != nil {
		return axis // The table itself will report it.
	}
	listed, _ := g.Source.Expand("weapons.*.name", g.with(variant)...) // There may be no such list.
	monster := m.Attacker.Like != ""
	var names []string
	for _, routine := range m.Attacker.Weapons {
		for i, w := range routine {
			isListed := slices.ContainsFunc(listed, func(s scenarios.Setting) bool { return strings.EqualFold(s.Key, "weapons."+w.Name+".name") })
			if monster = monster || i > 0 || len(listed) > 0 && !isListed; !helps(w) && (i == 0 || !g.routines) {
				names = appendNew(names, w.Name)
			}
		}
	}
	for _, name := range names {
		if monster {
			axis.Values = append(axis.Values, scenarios.Setting{Key: weaponKey, Value: name})
		}
	}
	return axis
}

// userAxis keeps a default axis from overruling the user: a key that is set has just that value, and one that is varied
// is not to be had.
func (g *grid) userAxis(key string) (axis scenarios.Axis, given bool, err error) {
	for _, s := range slices.Backward(g.Set) {
		if s.Key == key {
			return scenarios.Axis{Key: key, Values: []scenarios.Setting{s}}, true, nil
		}
	}
	if slices.ContainsFunc(g.Vary, hasKey(key)) {
		return axis, true, fault.New("%s would be an axis of this table; give its values to --rows or --cols, not --vary", key)
	}
	return axis, false, nil
}

// defences is an axis over the first number of the defender's that the attack reads and that matters. From the defender's own value it
// runs the way that is harder to hit, and then the other way, as far as every one of cases gives a cell.
func (g *grid) defences(cases [][]scenarios.Setting) (scenarios.Axis, error) {
	probe := &grid{Study: g.Study, read: readers[ShowDamage], haste: roughly}
	first, err := probe.reading(cases[0])
	if err != nil {
		return scenarios.Axis{}, first.blame(err, cases[0])
	}
	var best scenarios.Axis
	var own, most int
	for _, key := range attackReads(first.matchup) {
		stat := first.matchup.Defender.Stats[strings.TrimPrefix(key, "defender.")]
		if !strings.HasPrefix(key, "defender.") || stat == nil || most > 2 {
			continue
		}
		if axis, fixed, err := g.userAxis(key); fixed {
			return axis, err
		}
		e, _ := formula.Parse(formula.Source{Text: key}) // It was read from a formula.
		if value, err := first.swing.Mean(e); err == nil {
			// A true-or-false stat has just two levels of harm, and one that does not matter here has one.
			if axis, levels := probe.spread(key, int(value), cases); len(axis.Values) > 1 && levels > most {
				best, own, most = axis, int(value), levels
			}
		}
	}
	if most > 0 && g.narrow {
		best.Values = []scenarios.Setting{{Key: best.Key, Value: strconv.Itoa(own)}}
	}
	if most > 0 {
		return best, nil
	}
	return scenarios.Axis{}, fault.New("say what the table is over, as in --rows weapon --cols attacker.level=1..6")
}

func (g *grid) spread(key string, own int, cases [][]scenarios.Setting) (axis scenarios.Axis, levels int) {
	setting := func(n int) scenarios.Setting { return scenarios.Setting{Key: key, Value: strconv.Itoa(n)} }
	known := map[int]float64{}
	harm := func(n int) (sum float64) {
		if sum, ok := known[n]; ok {
			return sum
		}
		for _, settings := range cases {
			r, err := g.reading(settings, []scenarios.Setting{setting(n)})
			if err != nil {
				return 0
			}
			sum += r.value
		}
		known[n] = sum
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
	axis.Key = key
	harms := map[float32]bool{}
	for _, n := range values {
		axis.Values, harms[float32(harm(n))] = append(axis.Values, setting(n)), true
	}
	return axis, len(harms)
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
