package plan

import (
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// compileRolls lists what is rolled before a fight, each after the rolls that it reads.
func (s *sheet) compileRolls() {
	var rolls []Set
	for _, name := range sortedKeys(s.stats) {
		e := s.stats[name]
		what, kept := keptStats[name]
		v, use := Var{What: what}, asWhole
		switch {
		case s.group != nil && name == "count":
			continue
		case s.group != nil && kept:
		case e.Timing() == formula.Once:
			v, _ = s.slot(name, Actor)
			use = asValue
		default:
			continue
		}
		if v.What == HP {
			v.What = MaxHP
		}
		f := s.c.compile(e, s.scope(Actor, name), use)
		if v.What == MaxHP && f.Certain && s.stats["max_hp"] == nil && !s.c.settable[settable{name: "max_hp"}] {
			s.fixed["max_hp"] = formula.Int(int64(max(1, f.N)))
		}
		s.c.plan.Stuns = s.c.plan.Stuns || v.What == Stunned && !f.is(0)
		rolls = append(rolls, Set{Name: name, Var: v, Key: luck.Named(name), Value: f})
	}
	for _, roll := range rolls {
		s.queueRoll(roll, rolls, nil)
	}
}

func (s *sheet) queueRoll(roll Set, rolls []Set, path []string) {
	if slices.ContainsFunc(s.out.Rolls, func(r Set) bool { return r.Name == roll.Name }) {
		return
	}
	e := s.stats[roll.Name]
	if at := slices.Index(path, roll.Name); at >= 0 {
		s.c.report(fault.At(e.Source().Pos, "stats of %s depend on each other in a cycle: %s -> %s; give one of them a number",
			s.out.Name, strings.Join(path[at:], " -> "), roll.Name))
		s.out.Rolls = append(s.out.Rolls, roll)
		return
	}
	s.checkEarly(e, roll.Value)
	for _, v := range roll.Value.Vars {
		if v.What == HP {
			v.What = MaxHP
		}
		if i := slices.IndexFunc(rolls, func(r Set) bool { return r.Var == v }); i >= 0 {
			s.queueRoll(rolls[i], rolls, append(path, roll.Name))
		}
	}
	s.out.Rolls = append(s.out.Rolls, roll)
}

// checkEarly refuses a formula that is worked out before the fight but reads the fight's state.
func (s *sheet) checkEarly(e *formula.Expr, f *Formula) {
	for _, v := range f.Vars {
		switch v.What {
		case HP, MaxHP, Count, Stat, HasStat:
			continue
		case SideStat, HasSideStat:
			if s.group == nil && int(v.Who) == s.side {
				continue
			}
		}
		s.c.report(fault.At(e.Source().Pos, "%s is worked out before the fight, so it can read only terms and other stats of %s",
			e.Source().Label, s.out.Name))
	}
}

// compileCount settles how many creatures the group can have.
func (s *sheet) compileCount() {
	g, e := s.plan, s.formula("count")
	g.Count = s.c.settled(e, s.scope(Actor, "count"), asAmount)
	if g.Count.Fixed == nil {
		return
	}
	rows := g.Count.Fixed.Rows
	if g.Most = rows[len(rows)-1].N; g.Most > MaxCreatures {
		s.c.report(fault.At(e.Source().Pos, "the count of %s is %d, but the limit is %d creatures a side", g.Name, g.Most, MaxCreatures))
		g.Most = 0
	}
	if g.Count.Certain {
		s.fixed["count"] = formula.Int(int64(g.Count.N))
	}
}
