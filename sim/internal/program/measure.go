package program

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

func (c *compiler) compileMeasures() {
	scope := &measureScope{c.file, c}
	// A measure reads the rounds of the whole fight, which do not bear on how it goes.
	readRound := c.program.readRound
	for _, m := range c.rules.Measures {
		value, given := m.Value.Conditional()
		c.program.Measures = append(c.program.Measures,
			Measure{m.Name, luck.Named("measure " + m.Name), c.compile(value, scope, asNumber), c.compile(given, scope, asCondition)})
	}
	c.program.readRound = readRound
}

// A measureScope sees groups and sides as wholes.
type measureScope struct {
	*fileScope
	c *compiler
}

// A whole is a side or a group, as a measure can name it.
type whole struct {
	name, what string
	// side is -1 for a group.
	side   int
	groups []*Group
}

// spelt is a group's or side's name as a formula can write it without quotes.
func spelt(name string) string { return strings.NewReplacer(" ", "_", "-", "_").Replace(name) }

func (s *measureScope) Name(name string) (formula.Meaning, error) {
	dot := strings.LastIndex(name, ".")
	switch {
	case name == "round":
		return s.builtIn(name, Var{What: Round})
	case dot < 0:
		return s.term(name, "round")
	}
	w, err := s.find(name[:dot])
	stat := name[dot+1:]
	switch {
	case err != nil:
		return formula.Meaning{}, err
	case w.side >= 0 && stat == "won":
		return sideVar(Won, w.side).meaning()
	case w.side >= 0 && s.c.sides[w.side].stats[stat] != nil:
		return s.c.sides[w.side].stat(stat, s.c.sides[w.side].who())
	}
	return s.sum(name, stat, w.groups)
}

// find refuses a name that could mean two things, unless they are the same creatures.
func (s *measureScope) find(name string) (whole, error) {
	var all []whole
	for i, side := range s.c.program.Sides {
		all = append(all, whole{[]string{"side", "enemy"}[i], []string{"the first side", "the second side"}[i], i, side.Groups},
			whole{side.Name, "the side " + side.Name, i, side.Groups})
	}
	for _, g := range s.c.program.Groups {
		all = append(all, whole{g.Name, "the group " + g.Name, -1, []*Group{g}})
	}
	exact := name != spelt(name) && slices.ContainsFunc(all, func(w whole) bool { return w.name == name })
	var found []whole
	var known []string
	for _, w := range all {
		if w.name == name || !exact && spelt(w.name) == spelt(name) {
			found = append(found, w)
		}
		known = append(known, spelt(w.name))
	}
	if found == nil {
		return whole{}, fmt.Errorf("no group or side is called %s%s", spelt(name), fault.Suggest(spelt(name), known, "there are"))
	}
	for _, other := range found[1:] {
		if !slices.Equal(other.groups, found[0].groups) {
			return whole{}, fmt.Errorf("%s could be %s or %s; rename one of them", name, found[0].what, other.what)
		}
	}
	return found[0], nil
}

var headcounts = []string{StandingHeads: "standing", DownHeads: "down", FledHeads: "fled", OutHeads: "out", AllHeads: "size"}

func (s *measureScope) sum(name, stat string, groups []*Group) (formula.Meaning, error) {
	p := s.c.program
	slot := s.c.scratchSlots.of(hidden("sum", name), 20)
	if !slices.ContainsFunc(p.Sums, func(sum Sum) bool { return sum.Slot == slot }) {
		sum := Sum{Name: name, Key: luck.Named(name), Slot: slot, Groups: groups, Headcount: slices.Index(headcounts, stat)}
		if sum.Headcount < 0 {
			if err := s.compileStats(&sum, stat); err != nil {
				return formula.Meaning{}, err
			}
		}
		p.Sums = append(p.Sums, sum)
	}
	return scratch(slot).meaning()
}

// compileStats keeps those of the sum's groups that have the stat.
func (s *measureScope) compileStats(sum *Sum, stat string) error {
	groups, lacking := sum.Groups, errors.New("the side has no groups")
	sum.Groups = nil
	for _, g := range groups {
		o := s.c.groups[g.Index]
		m, err := o.stat(stat, Actor)
		if err != nil {
			lacking = err
			continue
		}
		f := o.compileStat(stat, asNumber)
		switch {
		case stat == "hp":
			// Overkill is not hit points left.
			f = s.c.compile(hpLeft, &namesScope{s.fileScope, map[string]formula.Meaning{"hp": m}}, asNumber)
		case len(groups) == 1 && g.Most == 1:
			f = o.compileStat(stat, asValue)
		}
		sum.Groups, sum.Stats = append(sum.Groups, g), append(sum.Stats, f)
	}
	if sum.Groups == nil {
		return lacking
	}
	return nil
}

var hpLeft = parse("hp", "max(0, hp)")
