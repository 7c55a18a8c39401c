package program

import (
	"slices"

	"tohit/sim/fault"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// A carried weapon is one that is being compiled.
type carried struct {
	*Weapon
	party
	attack rules.Attack
	// routine is the one that the weapon is part of.
	routine *Routine
}

func (w carried) unarmed() bool { return w.routine == w.group.Unarmed }

// Each kind of weapon that is tried apart has its own pick of a target. In melee that shares the first swing's draw.
var picks = [...]luck.Address{
	rules.Melee: luck.Swing, rules.Missile: luck.Named("shot"), rules.Thrown: luck.Named("shot"), rules.Spell: luck.Named("spell"),
}

func (o *owner) layOutRoutine(weapons ...*rules.Weapon) *Routine {
	c, p := o.c, o.c.program
	r := &Routine{Index: len(p.Routines)}
	c.defenders, p.Routines = append(c.defenders, party{o, Target, weapons[0]}), append(p.Routines, r)
	for _, written := range weapons {
		w := &Weapon{Name: written.Name, Pos: written.Pos, Key: luck.Named(written.Name), Index: len(p.Weapons), Uses: -1,
			Melee: written.Kind == rules.Melee, Pick: picks[written.Kind]}
		r.Weapons, p.Weapons = append(r.Weapons, w), append(p.Weapons, w)
		c.weapons = append(c.weapons, carried{w, party{o, Actor, written}, attackOver(written.Attack, attackOver(c.rules.Attack, defaults().attack)), r})
	}
	r.Lead = r.Weapons[0]
	return r
}

// compile compiles all of a weapon that needs no defender.
func (w carried) compile() {
	c, g := w.c, w.group
	if w.unarmed() {
		w.Closes, w.Melee, w.Pick = true, true, picks[rules.Melee]
		return
	}
	scope := c.swingScope(w.party, party{}, noTarget)
	w.compileAim(scope)
	w.Closes = w.Melee && (w.Aim == AtEnemy || w.Aim == AtAnyone)
	w.Ranks = c.compile(w.attack.Ranks, scope, asWhole)
	if at := slices.IndexFunc(g.Weapons, func(other *Weapon) bool { return sameName(other.Name, w.Name) }); at >= 0 {
		w.Tally = g.Weapons[at].Tally
	} else {
		w.Tally, g.Weapons = c.tallies(3), append(g.Weapons, w.Weapon)
	}
	w.compileUses(scope)
	if w.Weapon == w.routine.Lead {
		w.compileCost(scope)
	}
}

func (c *compiler) tallies(n int) (first int) {
	c.program.Tallies += n
	return c.program.Tallies - n
}

// compileUses gives the weapon its supply. Weapons of one name share it, if they have the same uses.
func (w carried) compileUses(scope *swingScope) {
	c, g, e := w.c, w.group, w.weapon.Fields["uses"]
	if e == nil {
		return
	}
	f, supplies := c.compile(e, scope.fieldScope(w.party, party{}, "uses"), asWhole), 0
	w.checkEarly(e, f)
	w.Swing = append(w.Swing, Step{Kind: Spend})
	name := hidden("uses", w.Name)
	for _, roll := range g.Rolls {
		if sameName(roll.Name, name) && roll.Value.ID == f.ID {
			w.Uses = int(roll.Var.Slot)
			return
		}
		if roll.Hidden() {
			supplies++
		}
	}
	w.Uses = c.creatureSlots.of(hidden("uses", string(rune('0'+supplies))), 0)
	g.Rolls = append(g.Rolls, Set{Name: name, Var: Var{InSlot, Actor, int32(w.Uses)}, Key: w.Key + luck.Named("uses"), Value: f})
}

// Hidden reports whether s sets something that is not a stat.
func (s *Set) Hidden() bool { return s.Name[0] == 0 }

// compileCost adds an action to a cost that names nothing in the budget.
func (w carried) compileCost(scope *swingScope) {
	c, r, cost := w.c, w.routine, w.attack.Cost
	if c.rules.Turn != nil && !slices.ContainsFunc(cost, func(a rules.Assignment) bool { return indexOf(c.budget, a.Name) >= 0 }) {
		cost = allOver(cost, defaults().action)
	}
	if r.Cost = w.party.compileCost(cost, scope, w.Name); r.Cost != nil {
		r.Use = append(r.Use, Step{Kind: Pay})
	}
}

var aims = []string{"enemy", "ally", "self", "anyone"}

func (w carried) compileAim(scope *swingScope) {
	source := w.attack.Aim.Source()
	f := w.c.beforehand(w.attack.Aim, scope, asValue)
	if f.Fixed == nil {
		return
	}
	word := f.Fixed.Values[0].String()
	aim := slices.IndexFunc(aims, func(name string) bool { return sameName(name, word) })
	switch {
	case !f.Certain:
		w.c.refuse(source.Pos, "%s cannot have dice; to hit friends by chance, aim at anyone", source.Label)
	case aim < 0:
		w.c.refuse(source.Pos, "%s comes to %s, which is not an aim%s", source.Label, word, fault.Suggest(word, aims, "use one of"))
	default:
		w.Aim = Aim(aim)
	}
	if w.Aim != w.routine.Lead.Aim {
		w.c.refuse(w.weapon.Pos, "%s and %s are in one routine but have different aims; list them apart", w.routine.Lead.Name, w.Name)
	}
}

// meets reports whether the weapon can be aimed at a group.
func (w carried) meets(o *owner) bool {
	switch w.Aim {
	case AtEnemy:
		return o.side != w.side
	case AtAlly:
		return o.side == w.side
	case AtSelf:
		return o == w.owner
	}
	return true
}

// offer puts a routine where the choice of weapon will look for it.
func (w carried) offer(scored bool) {
	g, r := w.group, w.routine
	shoots := slices.ContainsFunc(w.carried()[1:], func(o carried) bool { return o.weapon.Kind == rules.Missile || o.weapon.Kind == rules.Thrown })
	switch {
	case g.Tactic == rules.Charge && !w.Melee:
	case scored:
		g.Scored = append(g.Scored, r)
	case w.weapon.Fields["when"] != nil || w.Aim == AtAlly || w.Aim == AtSelf:
		g.First = append(g.First, r)
	case w.Melee:
		g.Melee, g.Close = append(g.Melee, r), append(g.Close, r)
		if g.Tactic == rules.Best && shoots {
			g.Missiles = append(g.Missiles, r)
		}
	case w.weapon.Kind == rules.Spell:
		g.Spells, g.Close = append(g.Spells, r), append(g.Close, r)
	default:
		if g.Missiles = append(g.Missiles, r); g.Tactic == rules.Best {
			w.Pick = picks[rules.Melee] // Weapons that compete are tried on the same pick.
		}
	}
}
