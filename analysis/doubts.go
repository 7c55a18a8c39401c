package analysis

import (
	"fmt"
	"slices"
	"strings"

	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

const (
	// fewestTelling is the fewest fights from which "never" and "always the same" are worth a warning.
	fewestTelling = 200
	// mostNamed keeps a warning about a large sweep short.
	mostNamed = 3
)

// doubts are the warnings that only playing can give.
func (r *run) doubts(t *sim.Totals, c *Comparison) []*fault.Fault {
	var doubts []*fault.Fault
	if c.Precision != 0 && c.Reached > c.Precision && !c.Partial {
		doubts = append(doubts, fault.New("the fights ran out at a precision of %.2g%%, short of the %.2g%% asked for; allow more",
			100*c.Reached, 100*c.Precision))
	}
	if t.Fights < fewestTelling {
		return doubts
	}
	return slices.Concat(doubts, r.sameFights(t), r.unusedWeapons(t))
}

// sameFights finds variants with equal tallies. As variants share their luck, those played out alike.
func (c *compiled) sameFights(t *sim.Totals) []*fault.Fault {
	var sets [][]string
	index := map[string]int{}
	for i := range t.Variants {
		key := fingerprint(&t.Variants[i])
		if _, seen := index[key]; !seen {
			index[key], sets = len(sets), append(sets, nil)
		}
		sets[index[key]] = append(sets[index[key]], "["+describe(c.variants[i])+"]")
	}
	sets = slices.DeleteFunc(sets, func(set []string) bool { return len(set) < 2 })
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

func fingerprint(t *sim.Tally) string {
	key := fmt.Append(nil, t.Scores, t.Draws)
	for _, g := range t.Groups {
		key = fmt.Append(key, g.Size, g.Swings, g.Hits, g.Damage, g.Down, g.Fled, g.Out, g.Disrupted, g.StruckFirst)
	}
	return string(key)
}

// some lists two or more names, or the first few.
func some(names []string) string {
	if len(names) > mostNamed+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// unusedWeapons finds the weapons that a group carries and swings in no variant.
func (c *compiled) unusedWeapons(t *sim.Totals) []*fault.Fault {
	type carried struct{ group, weapon string }
	var order []carried
	used, where := map[carried]bool{}, map[carried]*rules.Rules{}
	for i := range t.Variants {
		for _, g := range t.Variants[i].Groups {
			for _, w := range g.Weapons {
				key := carried{g.Name, w.Name}
				if where[key] == nil && g.Size.Sum > 0 {
					where[key], order = c.rules[i], append(order, key)
				}
				used[key] = used[key] || w.Fights > 0
			}
		}
	}
	var warnings []*fault.Fault
	for _, key := range order {
		if !used[key] {
			warnings = append(warnings, fault.At(groupPos(where[key], key.group),
				"%s carries %s and never used it, so its numbers have no bearing on this result", key.group, key.weapon))
		}
	}
	return warnings
}

func groupPos(r *rules.Rules, name string) fault.Pos {
	for _, side := range r.Sides {
		for _, g := range side.Groups {
			if g.Name == name {
				return g.Pos
			}
		}
	}
	return r.Pos
}
