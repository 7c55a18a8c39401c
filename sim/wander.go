package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	"tohit/sim/event"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// mostLineups bounds the programs of one variant.
const mostLineups = 500

// A variant has a lineup for each way that its groups can be rolled on wandering-monster tables. Most have just one.
type variant struct {
	lineups []lineup
	// creatures is the most that any lineup can have.
	creatures int
	// weapons has, for each group, those that it carries in any lineup.
	weapons [][]WeaponTally
}

type lineup struct {
	*program.Program
	// upTo is the chance of this lineup or an earlier one.
	chance, upTo float64
	// rolled has each wandering group's name and its entry.
	rolled []event.NamedValue
}

func compileVariant(r *rules.Rules, cache *program.Cache) (*variant, error) {
	v := &variant{}
	if err := v.add(r, lineup{chance: 1}, cache); err != nil {
		return nil, err
	}
	total := 0.0
	v.weapons = make([][]WeaponTally, len(v.lineups[0].Groups))
	for i := range v.lineups {
		l := &v.lineups[i]
		total += l.chance
		l.upTo, v.creatures = total, max(v.creatures, l.Creatures)
		for g, group := range l.Groups {
			for _, w := range group.Weapons {
				if weaponIndex(v.weapons[g], w.Name) < 0 {
					v.weapons[g] = append(v.weapons[g], WeaponTally{Name: w.Name, Disruptable: w.Disruptable})
				}
			}
		}
	}
	return v, nil
}

func weaponIndex(weapons []WeaponTally, name string) int {
	return slices.IndexFunc(weapons, func(w WeaponTally) bool { return w.Name == name })
}

// add compiles rules with each entry that their first wandering group can be, and so on until none is left.
func (v *variant) add(r *rules.Rules, l lineup, cache *program.Cache) (err error) {
	for s, side := range r.Sides {
		at := slices.IndexFunc(side.Groups, func(g rules.Group) bool { return g.Wandering != nil })
		if at < 0 {
			continue
		}
		group := side.Groups[at]
		odds, err := entryOdds(r, group.Wandering)
		for i := 0; err == nil && i < odds.Len(); i++ {
			entry, picked, next := group.Wandering.Entries[odds.Value(i).Floor()], *r, l
			entry.Name, picked.Sides = group.Name, slices.Clone(r.Sides)
			picked.Sides[s].Groups = slices.Clone(side.Groups)
			picked.Sides[s].Groups[at] = entry
			if next.chance *= odds.P(i); entry.Wandering == nil {
				next.rolled = append(slices.Clip(l.rolled), event.NamedValue{Name: group.Name, Value: cmp.Or(entry.Like, entry.Title)})
			}
			if len(v.lineups) == mostLineups {
				return fault.At(group.Pos, "the wandering-monster tables give more than %d different fights; roll fewer groups on them", mostLineups)
			}
			err = v.add(&picked, next, cache)
		}
		return err
	}
	l.Program, err = program.Compile(r, cache)
	v.lineups = append(v.lineups, l)
	return err
}

// entryOdds is the chance of each place among a wandering group's entries.
func entryOdds(r *rules.Rules, w *rules.Wandering) (*formula.Dist, error) {
	placed := *r
	placed.Tables = maps.Clone(r.Tables)
	placed.Tables[w.Table] = w.Places
	return Odds(w.Roll, &placed, nil)
}

var forLineup = luck.Named("wandering monsters")

// lineupAt is the index of the lineup that the fight at an address has.
func (v *variant) lineupAt(at luck.Address) int {
	last := len(v.lineups) - 1
	if last == 0 {
		return 0
	}
	draw := float64(luck.Mix(uint64(at+forLineup))>>11) / (1 << 53) * v.lineups[last].upTo
	return sort.Search(last, func(i int) bool { return draw < v.lineups[i].upTo })
}

// include adds the tally of one lineup to that of the variant, in which each group has the weapons of all.
func (v *variant) include(sum, t *Tally) {
	for i := range t.Groups {
		all := slices.Clone(v.weapons[i])
		for j := range all {
			all[j].Swings.Count = t.Rounds.Count
		}
		for _, w := range t.Groups[i].Weapons {
			all[weaponIndex(all, w.Name)] = w
		}
		t.Groups[i].Weapons = all
	}
	sum.Add(t)
}

// wanderingNotes says, of each group that is rolled on a table, how often it is each creature.
func (v *variant) wanderingNotes() (notes []string) {
	for i, group := range v.lineups[0].rolled {
		var entries []string
		chances := map[string]float64{}
		for _, l := range v.lineups {
			if !slices.Contains(entries, l.rolled[i].Value) {
				entries = append(entries, l.rolled[i].Value)
			}
			chances[l.rolled[i].Value] += l.chance
		}
		for n, entry := range entries {
			entries[n] = fmt.Sprintf("%s %.3g%%", entry, 100*chances[entry])
		}
		notes = append(notes, fmt.Sprintf("Each fight rolls what the group %s is: %s.", group.Name, strings.Join(entries, ", ")))
	}
	return notes
}
