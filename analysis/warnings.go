package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/rules"
)

const (
	// fewestForWarning is the fewest fights from which "never" and "always the same" are worth a warning.
	fewestForWarning = 200
	// mostNamed keeps a warning about a large sweep short.
	mostNamed = 3
)

// playWarnings are those that only playing can give. The samples have had the same fights.
func playWarnings(samples []*sample) []*fault.Fault {
	if samples[0].Fights < fewestForWarning && !samples[0].exact {
		return emptyMeasures(samples)
	}
	return slices.Concat(emptyMeasures(samples), sameFights(samples), unusedWeapons(samples))
}

// emptyMeasures finds the measures whose condition was never true in some variant.
func emptyMeasures(samples []*sample) (warnings []*fault.Fault) {
	named := map[string]bool{}
	for _, s := range samples {
		for _, m := range s.Measures {
			if m.Count == 0 && !named[m.Name] {
				named[m.Name] = true
				empty := fault.New("the measure %s has no value, since its condition after given was true of no fight", m.Name)
				warnings = append(warnings, fault.List(under(s.settings, empty))...)
			}
		}
	}
	return warnings
}

// sameFights finds variants with equal tallies. As variants share their luck, those played out alike.
func sameFights(samples []*sample) []*fault.Fault {
	var sets [][]string
	index := map[string]int{}
	for _, s := range samples {
		key := s.fingerprint()
		if _, seen := index[key]; !seen {
			index[key], sets = len(sets), append(sets, nil)
		}
		sets[index[key]] = append(sets[index[key]], "["+describe(s.settings)+"]")
	}
	sets = slices.DeleteFunc(sets, func(set []string) bool { return len(set) < 2 })
	if len(sets) == 0 || isSteppedSweep(samples) {
		return nil
	}
	var warnings []*fault.Fault
	for _, set := range sets[:min(len(sets), mostNamed)] {
		warnings = append(warnings, fault.New(
			"the variants %s are the same fight: what differs between them never came into play", some(set)))
	}
	if len(sets) > mostNamed {
		warnings = append(warnings, fault.New("more sets of variants are the same fight, %d in all", len(sets)))
	}
	return warnings
}

// isSteppedSweep reports whether some key runs through many numbers, and every key changes the fight somewhere.
// Level stretches are then a finding, not a mistake.
func isSteppedSweep(samples []*sample) (swept bool) {
	const fewestSteps = 5
	for k := range samples[0].settings {
		numbers, fights, matters := map[float64]bool{}, map[string]string{}, false
		for _, s := range samples {
			if k >= len(s.settings) {
				return false
			}
			if n, err := strconv.ParseFloat(s.settings[k].Value, 64); err == nil {
				numbers[n] = true
			}
			others, fight := fmt.Sprint(s.settings[:k], s.settings[k+1:]), s.fingerprint()
			matters = matters || fights[others] != "" && fights[others] != fight
			fights[others] = fight
		}
		if !matters && len(fights) < len(samples) {
			return false
		}
		swept = swept || len(numbers) >= fewestSteps
	}
	return swept
}

// some lists two or more names, or the first few.
func some(names []string) string {
	if len(names) > mostNamed+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// unusedWeapons finds the weapons that a group carries and swings in no variant. A mirror image counts as its group.
func unusedWeapons(samples []*sample) (warnings []*fault.Fault) {
	type carried struct{ group, weapon string }
	var order []carried
	used, where := map[carried]bool{}, map[carried]fault.Pos{}
	for _, s := range samples {
		for _, g := range s.Groups {
			group := groupOf(s.rules, g.Name)
			for _, w := range g.Weapons {
				key := carried{strings.TrimPrefix(g.Name, mirrorPrefix), w.Name}
				_, listed := where[key]
				if !listed && !group.ReadyMade && g.Stat("size").Sum > 0 && (s.exact || s.Fights >= fewestForWarning) {
					where[key], order = group.Pos, append(order, key)
				}
				used[key] = used[key] || w.Fights > 0
			}
		}
	}
	for _, key := range order {
		if !used[key] {
			warnings = append(warnings, fault.At(where[key],
				"%s never used %s, so that weapon has no bearing on this result", key.group, key.weapon))
		}
	}
	return warnings
}

func groupOf(r *rules.Rules, name string) rules.Group {
	for _, side := range r.Sides {
		for _, g := range side.Groups {
			if g.Name == name {
				return g
			}
		}
	}
	return rules.Group{Pos: r.Pos}
}
