package program

import (
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// warn looks for rules that run, but seldom do what was meant.
func (c *compiler) warn() {
	c.warnOfHarmToFriends()
	c.warnOfReadingTheDown()
	c.warnOfStaleDeclarations()
	c.warnOfUnfinishedSums()
	c.warnOfUnseenDamage()
	c.warnOfMisspeltSwings()
}

// warnAt gives at most one warning for a place, since many groups may share the rule.
func (c *compiler) warnAt(pos fault.Pos, format string, args ...any) {
	if !slices.ContainsFunc(c.program.Warnings, func(w *fault.Fault) bool { return w.Pos == pos }) {
		c.program.Warnings = append(c.program.Warnings, fault.At(pos, format, args...))
	}
}

func (c *compiler) warnOfHarmToFriends() {
	for _, w := range c.weapons {
		if w.Aim != AtAlly && w.Aim != AtSelf {
			continue
		}
		for _, p := range w.pairings() {
			for _, t := range p.triggers() {
				if harm := p.harm(t); harm != "" && !c.testsWhomItIsFor(t) {
					c.warnAt(t.Pos, "trigger %s also %s when %s uses %s on %s; add `and not defender.ally` to its if, or test the weapon",
						t.Name, harm, w.group.Name, w.Name, map[Aim]string{AtAlly: "an ally", AtSelf: "itself"}[w.Aim])
				}
			}
		}
	}
}

// harm says what a trigger does to the defender that no friend would want, or is empty.
func (p *Pairing) harm(t *Trigger) string {
	if p.Damage.Is(0) && t.If.ReadsSlot(DamageSlot) {
		return ""
	}
	for _, set := range t.Sets {
		switch {
		case set.Var == scratch(DamageSlot) && mayGive(set.Value, 0, func(n int) bool { return n > 0 }):
			return "adds damage"
		case set.Var.Who == Target && set.Condition != nil && set.Condition.Stops && mayGive(set.Value, 0, func(n int) bool { return n > 0 }):
			return "leaves the target " + set.Condition.Name
		}
	}
	return ""
}

// testsWhomItIsFor goes by what is written, since compiling has folded such tests away.
func (c *compiler) testsWhomItIsFor(t *Trigger) bool {
	written := c.rules.Triggers[slices.IndexFunc(c.rules.Triggers, func(other rules.Trigger) bool { return other.Name == t.Name })]
	formulas, seen := []*formula.Expr{written.If}, map[string]bool{}
	for _, a := range slices.Concat(written.Rolls, written.Set) {
		formulas = append(formulas, a.Value)
	}
	for i := 0; i < len(formulas); i++ {
		if formulas[i] == nil {
			continue
		}
		for _, name := range formulas[i].Names() {
			if name == "defender.ally" || strings.HasPrefix(name, "weapon.") {
				return true
			}
			if !seen[name] {
				seen[name], formulas = true, append(formulas, c.rules.Terms[name])
			}
		}
	}
	return false
}

func (c *compiler) warnOfReadingTheDown() {
	for _, r := range c.program.Readings {
		for _, member := range r.Members {
			for _, v := range c.program.within(member) {
				if condition := c.conditionIn(v); v.Who == Member && condition != nil && condition.Down {
					c.warnAt(r.Each.Source().Pos, "%s asks %s about %s, but they are only those who stand, so it misses all who are down; "+
						"keep count in a stat of the side, or pick them with attack.only: defender.%[3]s > 0", r.Each.Source().Label, r.Pool, condition.Name)
				}
			}
		}
	}
}

func (c *compiler) warnOfStaleDeclarations() {
	if c.rules.Turn != nil {
		return
	}
	changing := c.changingInARound()
	for _, w := range c.weapons {
		for _, p := range w.pairings() {
			for _, f := range []*Formula{p.Count, p.When} {
				for _, v := range c.program.within(f) {
					// A when that reads where everyone stands is how a shot is saved for the right range.
					if name := c.nameOf(v); changing[name] || f == p.Count && slices.Contains(placeNames, name) {
						source := c.staleSource(w, f == p.When)
						c.warnAt(source.Pos, "%s reads %s as it is when %s declares, though that can change before its turn comes; "+
							"to have everyone choose as their turn comes, add turn: {budget: {actions: 1}}", source.Label, name, w.group.Name)
					}
				}
			}
		}
	}
}

func (c *compiler) staleSource(w carried, when bool) formula.Source {
	if when {
		return w.weapon.Fields["when"].Source()
	}
	return w.attack.Count.Source()
}

var placeNames = []string{"range", "engaged", "attackers", "rank"}

// changingInARound names what can change between declaring and acting, apart from where everyone stands.
func (c *compiler) changingInARound() map[string]bool {
	names := map[string]bool{"hp": true, "moved": true, "standing": true}
	var steps []Step
	for _, w := range c.weapons {
		for _, p := range w.pairings() {
			for _, t := range p.triggers() {
				steps = append(steps, Step{Trigger: t})
			}
			steps = slices.Concat(steps, p.On[OnDown], p.On[OnHurt])
		}
		for _, cost := range w.routine.Cost {
			// Its own stats pay only once it has acted, but an ally may spend the side's first.
			names[c.nameOf(cost.Var)] = names[c.nameOf(cost.Var)] || cost.Var.Who >= FirstSide
		}
	}
	for _, g := range c.program.Groups {
		steps = slices.Concat(steps, g.On[OnTurnStart], g.On[OnTurnEnd], slices.Concat(g.Withdraw...))
	}
	for _, step := range steps {
		if step.Condition != nil {
			names[step.Condition.Name] = true
		}
		if step.Trigger == nil {
			continue
		}
		for _, set := range step.Trigger.Sets {
			names[c.nameOf(set.Var)] = true
		}
		for _, cost := range step.Trigger.Cost {
			names[c.nameOf(cost.Var)] = true
		}
	}
	delete(names, "")
	return names
}

// nameOf is the name of a creature's or side's variable, or is empty.
func (c *compiler) nameOf(v Var) string {
	if v.What == InSlot && v.Who != Scratch {
		return c.slotsOf(v.Who).names[v.Slot]
	}
	return variableNames[v.What]
}

var variableNames = [whats]string{HP: "hp", MaxHP: "max_hp", Moved: "moved", Stunned: "stunned", Standing: "standing",
	Range: "range", RangeToAnyone: "range", Engaged: "engaged", Attackers: "attackers", Rank: "rank"}

func (c *compiler) warnOfUnfinishedSums() {
	for event, cure := range []string{
		OnRoundStart: "read it on a later event, or work the sum out at once with total(allies.STAT)",
		OnRoundEnd:   "add it up on round_start, or work the sum out at once with total(allies.STAT)",
	} {
		adders := map[Var][]adder{}
		for _, g := range c.program.Groups {
			for _, step := range g.On[event] {
				for _, v := range c.addsTo(step.Trigger) {
					adders[v] = append(adders[v], adder{g, step.Trigger.Name})
				}
			}
		}
		for _, g := range c.program.Groups {
			for _, step := range g.On[event] {
				t := step.Trigger
				for _, v := range c.program.readBy(t) {
					i := slices.IndexFunc(adders[v], func(a adder) bool { return a.group != g || g.Most > 1 })
					if i >= 0 && !slices.ContainsFunc(t.Sets, func(s Set) bool { return s.Var == v }) {
						c.warnAt(t.Pos, "trigger %s reads a side's %s while trigger %s is still adding to it, one creature at a time, "+
							"so it sees only part of the sum; %s", t.Name, c.nameOf(v), adders[v][i].trigger, cure)
					}
				}
			}
		}
	}
}

// An adder is a group's trigger that adds to a side's stat.
type adder struct {
	group   *Group
	trigger string
}

// addsTo lists the sides' stats that a trigger sets from themselves. One whose if reads what it sets is taken to
// see to its own order, as one that fires once for a side does.
func (c *compiler) addsTo(t *Trigger) (vars []Var) {
	for _, set := range t.Sets {
		switch {
		case set.Var.Who < FirstSide:
		case slices.Contains(c.program.within(t.If), set.Var):
			return nil
		case slices.Contains(set.Value.Vars, set.Var):
			vars = append(vars, set.Var)
		}
	}
	return vars
}

func (c *compiler) warnOfUnseenDamage() {
	for _, g := range c.program.Groups {
		byMean := slices.DeleteFunc(slices.Clone(g.Scored), func(r *Routine) bool {
			w := c.weapons[r.Lead.Index]
			return w.attack.Score != nil || w.Aim == AtAlly || w.Aim == AtSelf
		})
		for _, rivals := range [][]*Routine{byMean, g.Close, g.Spells, g.Missiles} {
			for _, enemy := range c.program.Sides[1-g.Side].Groups {
				c.compareRivals(g, rivals, enemy.Unarmed.Index)
			}
		}
	}
}

func (c *compiler) compareRivals(g *Group, rivals []*Routine, defender int) {
	if len(rivals) < 2 {
		return
	}
	changers := make([][]*Trigger, len(rivals))
	for i, r := range rivals {
		changers[i] = r.damageTriggers(defender)
	}
	for i, triggers := range changers {
		for _, t := range triggers {
			j := slices.IndexFunc(changers, func(others []*Trigger) bool {
				return !slices.ContainsFunc(others, func(other *Trigger) bool { return other.Name == t.Name })
			})
			if j >= 0 {
				c.warnAt(t.Pos, "trigger %s changes the damage of %s and not of %s, but %s chooses between them by mean damage, which leaves out "+
					"triggers; put the change in attack.damage, or give the weapons an attack.score", t.Name, rivals[i].Lead.Name, rivals[j].Lead.Name, g.Name)
			}
		}
	}
}

// damageTriggers lists those that can change the damage of a routine's swings.
func (r *Routine) damageTriggers(defender int) (triggers []*Trigger) {
	const sample = 7
	changes := func(set Set) bool {
		return set.Var == scratch(DamageSlot) && mayGive(set.Value, sample, func(n int) bool { return n != sample })
	}
	for _, w := range r.Weapons {
		for _, t := range w.Against[defender].triggers() {
			if slices.ContainsFunc(t.Sets, changes) {
				triggers = append(triggers, t)
			}
		}
	}
	return triggers
}

// warnOfMisspeltSwings passes over other names, since a ruleset may react with a weapon that no one here carries.
func (c *compiler) warnOfMisspeltSwings() {
	var names []string
	for _, w := range c.weapons {
		if !w.unarmed() {
			names = append(names, w.Name)
		}
	}
	for _, t := range c.rules.Triggers {
		if t.Swing == "" || t.Swing == rules.BestWeapon || slices.ContainsFunc(names, func(name string) bool { return sameName(name, t.Swing) }) {
			continue
		}
		if hint := fault.Suggest(t.Swing, names, ""); strings.Contains(hint, "did you mean") {
			c.warnAt(t.Pos, "trigger %s never fires, since no one carries %s%s", t.Name, t.Swing, hint)
		}
	}
}

// pairings lists the weapon's, without the repeats of one that several defenders share.
func (w *Weapon) pairings() []*Pairing {
	return slices.Compact(slices.DeleteFunc(slices.Clone(w.Against), func(p *Pairing) bool { return p == nil }))
}

// triggers lists those that can fire before a swing's damage is dealt.
func (p *Pairing) triggers() (triggers []*Trigger) {
	for event, steps := range p.On[:OnDown] {
		for _, step := range steps {
			if event != OnMiss || !p.Hit.Is(1) {
				triggers = append(triggers, step.Trigger)
			}
		}
	}
	return triggers
}

// A guess reads the swing's damage as one number, and every other variable as another.
type guess struct{ damage, other int }

func (g guess) Read(id int) formula.Value {
	if VarOf(id) == scratch(DamageSlot) {
		return formula.Int(int64(g.damage))
	}
	return formula.Int(int64(g.other))
}

// mayGive tries a formula on a few guesses, and reports whether any outcome passes a test.
func mayGive(f *Formula, damage int, passes func(int) bool) bool {
	for _, other := range []int{0, 1, 20} {
		table, err := f.list(guess{damage, other}, true)
		if tooLarge(err) {
			return true
		}
		for i := 0; err == nil && i < len(table.Rows); i++ {
			if passes(table.Rows[i].N) {
				return true
			}
		}
	}
	return false
}
