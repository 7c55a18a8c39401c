package plan

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Measure is a formula to work out at the end of each fight.
type Measure struct {
	Name string
	Key  luck.Address
	// Given, if it is not nil, is true of the fights that count.
	Value, Given *Formula
}

// A Sum adds something up over the members of some groups, for measures to read.
type Sum struct {
	Name   string
	Key    luck.Address
	Groups []*Group
	// Stats has each group's formula for the stat. It is nil if Headcount says whom to count instead.
	Stats     []*Formula
	Headcount Headcount
}

// A Headcount is which members of a group to count.
type Headcount int

// The headcounts, named as in headcounts.
const (
	CountStanding Headcount = iota
	CountDown
	CountFled
	CountOut
	CountAll
)

var headcounts = []string{"standing", "down", "fled", "out", "size"}

func (c *compiler) compileMeasures() {
	scope := &measureScope{c.file, c}
	for _, m := range c.rules.Measures {
		value, given := m.Value.Conditional()
		measure := Measure{Name: m.Name, Key: luck.Named("measure " + m.Name), Value: c.compile(value, scope, asNumber)}
		if given != nil {
			measure.Given = c.compile(given, scope, asNumber)
		}
		c.plan.Measures = append(c.plan.Measures, measure)
	}
}

// A measureScope sees groups and sides as wholes.
type measureScope struct {
	*fileScope
	c *compiler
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
	owner, stat, known := spelt(name[:dot]), name[dot+1:], []string{"side", "enemy"}
	for i, side := range s.c.plan.Sides {
		if owner == known[i] || owner == spelt(side.Name) {
			return s.ofSide(i, name, stat)
		}
		known = append(known, spelt(side.Name))
	}
	for _, g := range s.c.plan.Groups {
		if owner == spelt(g.Name) {
			return s.sum(name, stat, g)
		}
		known = append(known, spelt(g.Name))
	}
	return formula.Meaning{}, fmt.Errorf("no group or side is called %s%s", owner, fault.Suggest(owner, known, "there are"))
}

func (s *measureScope) ofSide(side int, name, stat string) (formula.Meaning, error) {
	switch {
	case stat == "won":
		return Var{What: Won, Who: uint8(side)}.meaning()
	case s.c.sides[side].stats[stat] != nil:
		return s.c.sides[side].stat(stat, 0)
	}
	return s.sum(name, stat, s.c.plan.Sides[side].Groups...)
}

func (s *measureScope) sum(name, stat string, groups ...*Group) (formula.Meaning, error) {
	p := s.c.plan
	slot := slices.IndexFunc(p.Sums, func(sum Sum) bool { return sum.Name == name })
	if slot < 0 {
		sum := Sum{Name: name, Key: luck.Named(name), Groups: groups, Headcount: Headcount(slices.Index(headcounts, stat))}
		if sum.Headcount < 0 {
			if err := s.compileStats(&sum, stat); err != nil {
				return formula.Meaning{}, err
			}
		}
		slot, p.Sums = len(p.Sums), append(p.Sums, sum)
	}
	return Var{What: Total, Slot: int32(slot)}.meaning()
}

// compileStats keeps those of the sum's groups that have the stat.
func (s *measureScope) compileStats(sum *Sum, stat string) error {
	groups, lacking := sum.Groups, errors.New("the side has no groups")
	sum.Groups = nil
	for _, g := range groups {
		sheet := s.c.groups[g.Index]
		if _, err := sheet.stat(stat, Actor); err != nil {
			lacking = err
			continue
		}
		use := asNumber
		if len(groups) == 1 && g.Most == 1 {
			use = asValue
		}
		sum.Groups, sum.Stats = append(sum.Groups, g), append(sum.Stats, sheet.compileStat(stat, use))
	}
	if sum.Groups == nil {
		return lacking
	}
	return nil
}
