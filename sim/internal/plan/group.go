package plan

import (
	"cmp"
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// An armed is an arm while it is being compiled.
type armed struct {
	*Arm
	hand
	attack rules.Attack
	// routine is the one that the arm is part of.
	routine *Routine
}

func (a armed) unarmed() bool { return a.routine == a.plan.Unarmed }

func sameName(a, b string) bool { return strings.EqualFold(a, b) }

func (c *compiler) layOutGroup(side int, written *rules.Group) *Group {
	g := &Group{Sheet: Sheet{Name: written.Name}, Index: len(c.groups), Side: side, Target: written.Target, Tactic: written.Tactic}
	s := c.newSheet(&g.Sheet, side, written.Stats)
	s.group, s.plan = written, g
	c.groups, c.plan.Groups = append(c.groups, s), append(c.plan.Groups, g)

	g.Unarmed = s.layOutRoutine(&c.rules.DefaultWeapon)
	g.Bare = g.Unarmed.Stance
	for _, routine := range written.Weapons {
		weapons := make([]*rules.Weapon, len(routine))
		for i := range routine {
			weapons[i] = &routine[i]
		}
		if len(weapons) > 0 {
			s.layOutRoutine(weapons...)
		}
	}
	return g
}

func (s *sheet) layOutRoutine(weapons ...*rules.Weapon) *Routine {
	c := s.c
	r := &Routine{Stance: len(c.stances)}
	c.stances, c.plan.Routines = append(c.stances, hand{s, Target, weapons[0]}), append(c.plan.Routines, r)
	for _, w := range weapons {
		arm := &Arm{Name: w.Name, Key: luck.Named(w.Name), Index: len(c.arms), Reach: [...]Reach{Melee, Shot, Shot, Spell}[w.Kind]}
		r.Arms, c.plan.Arms = append(r.Arms, arm), append(c.plan.Arms, arm)
		c.arms = append(c.arms, armed{arm, hand{s, Actor, w}, c.attackOf(w), r})
	}
	r.Lead = r.Arms[0]
	return r
}

// attackOf layers a weapon's attack over the file's, and that over the defaults.
func (c *compiler) attackOf(w *rules.Weapon) rules.Attack {
	layer := func(a, under rules.Attack) rules.Attack {
		return rules.Attack{
			Count: over(a.Count, under.Count), Roll: over(a.Roll, under.Roll), Hit: over(a.Hit, under.Hit),
			Damage: over(a.Damage, under.Damage), Targets: over(a.Targets, under.Targets), Aim: over(a.Aim, under.Aim),
			Only: over(a.Only, under.Only), Prefer: over(a.Prefer, under.Prefer), Ranks: over(a.Ranks, under.Ranks),
			Retreat: over(a.Retreat, under.Retreat),
		}
	}
	return layer(w.Attack, layer(c.rules.Attack, defaults().attack))
}

// compileGroup compiles all that needs no defender.
func (s *sheet) compileGroup() {
	c, g := s.c, s.plan
	s.compileCount()
	s.compileRolls()
	if s.stats["hp"] == nil {
		err := fault.At(s.group.Pos, "%s has no hp; give it some, as in hp: 2d8, here or under defaults.creature", g.Name)
		c.report(err)
		g.Rolls = slices.Insert(g.Rolls, 0, Set{Name: "hp", Var: Var{What: MaxHP}, Value: failing(err)})
	}
	g.Speed, g.Behind = s.compileStat("speed", asWhole), s.compileStat("behind", asWhole)
	s.checkEarly(s.formula("behind"), g.Behind)
	for _, a := range c.arms {
		if a.sheet == s {
			a.compileArm()
		}
	}
	self := &selfScope{c.sideScopes[s.side], s}
	g.RoundStart = c.compileTriggers(rules.OnRoundStart, self)
	g.RoundEnd = c.compileTriggers(rules.OnRoundEnd, self)
	if s.side == 0 && len(c.rules.Encounters) > 1 {
		g.Rest = c.compileTriggers(rules.OnRest, self)
	}
	s.compileMorale(self)
}

// compileStat compiles one of the creature's stats as a formula would read it.
func (s *sheet) compileStat(name string, use use) *Formula {
	m, err := s.stat(name, Actor)
	if err != nil {
		return failing(err)
	}
	return s.c.library.compile(cmp.Or(s.formula(name), defaults().mention), s.c.bindMeaning(m), use)
}

// bindMeaning binds a formula directly where it can, so that every fault has a place in the file. One that
// says once goes through a name, which is what refuses it.
func (c *compiler) bindMeaning(m formula.Meaning) *formula.Bound {
	if m.Expr != nil && m.Expr.Timing() != formula.Once {
		return c.bind(m.Expr, m.Scope).bound
	}
	return c.bind(defaults().mention, &oneName{c.file, m}).bound
}

// A oneName is a scope in which any name has the same meaning.
type oneName struct {
	*fileScope
	meaning formula.Meaning
}

func (s *oneName) Name(string) (formula.Meaning, error) { return s.meaning, nil }

func (s *sheet) compileMorale(self *selfScope) {
	c, g, morale := s.c, s.plan, s.c.rules.Morale
	for _, check := range morale.Checks {
		g.Checks = append(g.Checks, c.compile(check, self, asTest))
	}
	if g.Checks == nil {
		return
	}
	if morale.Holds == nil {
		c.report(fault.At(morale.Checks[0].Source().Pos, "morale has a check but no holds; add one, as in holds: 2d6 <= self.morale"))
	}
	g.Holds = c.compile(morale.Holds, self, asTest)
}

var aims = []string{"enemy", "ally", "self", "anyone"}

func (a armed) compileArm() {
	c, g := a.c, a.plan
	if a.unarmed() {
		a.Closes, a.Reach = true, Melee
		return
	}
	scope := c.swingScope(a.hand, hand{}, noTarget)
	a.compileAim(scope)
	a.Closes = a.Reach == Melee && (a.Aim == AtEnemy || a.Aim == AtAnyone)
	a.Ranks = c.compile(a.attack.Ranks, scope, asWhole)

	if at := slices.IndexFunc(g.Weapons, func(other *Arm) bool { return sameName(other.Name, a.Name) }); at >= 0 {
		a.Tally, a.Supply = g.Weapons[at].Tally, g.Weapons[at].Supply
		return
	}
	a.Tally, g.Weapons = c.plan.Weapons, append(g.Weapons, a.Arm)
	c.plan.Weapons++
	if uses := a.weapon.Fields["uses"]; uses != nil {
		a.Uses = c.compile(uses, scope.fieldScope(a.hand, hand{}, "uses"), asWhole)
		a.checkEarly(uses, a.Uses)
		a.Supply, g.Limited = len(g.Limited)+1, append(g.Limited, a.Arm)
	}
}

func (a armed) compileAim(scope *swingScope) {
	source := a.attack.Aim.Source()
	f := a.c.settled(a.attack.Aim, scope, asValue)
	if f.Fixed == nil {
		return
	}
	word := f.Fixed.Values[0].Value.String()
	aim := slices.IndexFunc(aims, func(name string) bool { return sameName(name, word) })
	switch {
	case !f.Certain:
		a.c.report(fault.At(source.Pos, "%s cannot have dice; to hit friends by chance, aim at anyone", source.Label))
	case aim < 0:
		a.c.report(fault.At(source.Pos, "%s comes to %s, which is not an aim%s", source.Label, word, fault.Suggest(word, aims, "use one of")))
	default:
		a.Aim = Aim(aim)
	}
	if a.Aim != a.routine.Lead.Aim {
		a.c.report(fault.At(a.weapon.Pos, "%s and %s are in one routine but have different aims; list them apart", a.routine.Lead.Name, a.Name))
	}
}
