package program

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// An owner is a group or a side while its stats are being compiled.
type owner struct {
	c     *compiler
	stats map[string]*formula.Expr
	side  int
	// written and group are nil for a side.
	written *rules.Group
	group   *Group
	out     *Stats

	scopes map[statKey]*statScope
	// fixed has the values of max_hp and count where they are the same in every fight.
	fixed map[string]formula.Value
	// fresh has what slots hold at the start, for the stats that have been looked at.
	fresh map[string]int
	// timed has the stats whose dice have been found in order.
	timed map[string]bool
	// read has the stats that have been mentioned.
	read map[string]bool
}

func (c *compiler) newOwner(out *Stats, side int, stats map[string]*formula.Expr) *owner {
	// The side is part of the address, so a group and its mirror image never share luck.
	out.Key = luck.Named(out.Name).Member(int64(side))
	return &owner{c: c, stats: stats, side: side, out: out,
		scopes: map[statKey]*statScope{}, fixed: map[string]formula.Value{}, fresh: map[string]int{}, timed: map[string]bool{}, read: map[string]bool{}}
}

// The engine keeps these stats itself, whatever their formulas start them at.
var keptStats = map[string]What{"hp": HP, "stunned": Stunned, "count": Count, "out": Out}

// A creature has these unless its file gives the name another meaning.
var builtInStats = map[string]What{"max_hp": MaxHP, "moved": Moved, "engaged": Engaged, "attackers": Attackers, "rank": Rank}

// who is the owner as its own formulas know it.
func (o *owner) who() Who {
	if o.group == nil {
		return FirstSide + Who(o.side)
	}
	return Actor
}

// formula is the stat as written, or its default.
func (o *owner) formula(name string) *formula.Expr {
	if o.group == nil {
		return o.stats[name]
	}
	return over(o.stats[name], defaults().stats[name])
}

// has reports whether the rules give the owner that stat.
func (o *owner) has(name string) bool { return o.stats[name] != nil || o.common(name) }

// common reports whether a stat is a condition or in the budget, and so is one that every creature has.
func (o *owner) common(name string) bool {
	return o.group != nil && (o.c.condition(name) != nil || indexOf(o.c.budget, name) >= 0)
}

func (c *compiler) condition(name string) *Condition {
	for _, condition := range c.conditions {
		if condition.Name == name {
			return condition
		}
	}
	return nil
}

// stat is what a stat of that creature, or of the side, stands for.
func (o *owner) stat(name string, who Who) (formula.Meaning, error) {
	o.read[name] = true
	if o.common(name) {
		if o.c.condition(name) != nil && o.stats[name] == nil && !o.changes(name) {
			return constant(formula.Int(0))
		}
		return o.slot(name, who).meaning()
	}
	if o.group != nil && o.stats["hp"] == nil && (name == "hp" || name == "max_hp" && o.stats[name] == nil) {
		return formula.Meaning{}, o.lacks("hp")
	}
	if m, ok := o.builtIn(name, who); ok {
		return m, nil
	}
	e := o.formula(name)
	if e == nil {
		return formula.Meaning{}, o.lacks(name)
	}
	if err := o.checkDice(name, e); err != nil {
		return formula.Meaning{}, err
	}
	written := formula.Meaning{Expr: e, Scope: o.scope(who, name)}
	if e.Timing() != formula.Once && !o.changes(name) {
		return written, nil
	}
	stored := o.slot(name, who)
	if e.Timing() == formula.Once || o.start(name) != Unset {
		return stored.meaning()
	}
	// It follows its formula until it is set.
	return formula.Choose(Var{IsSet, who, stored.Slot}.bound(), written, formula.Meaning{Bound: stored.bound()}), nil
}

// start is what a stat's slot holds at the start: its value if that is a constant, and otherwise Unset.
func (o *owner) start(name string) int {
	if o.common(name) {
		return 0
	}
	if packed, known := o.fresh[name]; known {
		return packed
	}
	// This also ends the search if the stat reads itself.
	o.fresh[name] = Unset
	if e := o.formula(name); e != nil && e.Timing() != formula.Once {
		if v, constant := formula.Bind(e, o.scope(o.who(), name)).Constant(); constant && Pack(v) != Boxed {
			o.fresh[name] = Pack(v)
		}
	}
	return o.fresh[name]
}

func (o *owner) slot(name string, who Who) Var {
	cases := 40.0
	switch e := o.formula(name); {
	case o.common(name):
		cases = 4
	case e != nil && e.Timing() == formula.Once:
		cases = 16
	case o.start(name) == False || o.start(name) == True:
		cases = 2
	}
	return Var{InSlot, who, int32(o.c.slotsOf(who).of(name, cases))}
}

func (o *owner) builtIn(name string, who Who) (m formula.Meaning, ok bool) {
	if o.group == nil {
		return m, false
	}
	what, ok := keptStats[name]
	if !ok && o.stats[name] == nil {
		what, ok = builtInStats[name]
	}
	if v, known := o.fixed[name]; known {
		return formula.Meaning{Bound: formula.Constant(v)}, true
	}
	if ok {
		return formula.Meaning{Bound: Var{What: what, Who: who}.bound()}, true
	}
	switch g := o.written; name {
	case "name":
		name = g.Title
	case "like":
		name = g.Like
	case "target":
		name = g.Target.String()
	case "tactic":
		name = g.Tactic.String()
	default:
		return m, false
	}
	return formula.Meaning{Bound: formula.Constant(formula.String(name))}, true
}

func (o *owner) lacks(name string) error {
	known := sortedKeys(o.stats)
	if o.group == nil {
		known = append(known, "standing", "size")
		return fmt.Errorf("a side has no %s%s; its own stats go under defaults.side", name, fault.Suggest(name, known, "it has"))
	}
	for _, common := range o.c.creatureSlots.names {
		if o.common(common) && o.stats[common] == nil {
			known = append(known, common)
		}
	}
	return fmt.Errorf("%s has no %s%s", o.out.Name, name, fault.Suggest(name, known, "it has"))
}

// compileStat compiles one of the creature's stats as a formula would read it.
func (o *owner) compileStat(name string, need need) *Formula {
	m, err := o.stat(name, Actor)
	if err != nil {
		return failing(err)
	}
	e := o.formula(name)
	if e == nil {
		e = defaults().mention
	}
	return o.c.compileMeaning(e, m, need)
}

// checkDice refuses a stat with dice of its own that does not say when they are rolled.
func (o *owner) checkDice(name string, e *formula.Expr) error {
	if e.Timing() != formula.Unsaid || name == "damage" || o.timed[name] {
		return nil
	}
	if formula.Bind(e, &opaqueScope{o.scope(o.who(), name)}).Random() {
		text := e.Source().Text
		err := fault.At(e.Source().Pos, "%s of %s has dice, so it must say when they are rolled: "+
			"`once %s` for once a fight, or `each %s` for every time it is read", name, o.out.Name, text, text)
		o.c.report(err)
		return err
	}
	o.timed[name] = true
	return nil
}

// An opaqueScope hides the dice of other stats.
type opaqueScope struct{ *statScope }

func (s *opaqueScope) Name(name string) (formula.Meaning, error) {
	if s.owns(name) || strings.Contains(name, ".") {
		return Var{What: Round}.meaning()
	}
	return s.term(name)
}

func (s *opaqueScope) Reading(formula.Reading) (formula.Meaning, error) {
	return Var{What: Round}.meaning()
}

type statKey struct {
	who Who
	// hidden is a stat that is passed over, so that `level: level` reads the term.
	hidden string
}

// A statScope is that of a stat's own formula.
type statScope struct {
	*sideScope
	owner *owner
	statKey
}

// scope returns the same pointer each time, which is how a cycle is recognised.
func (o *owner) scope(who Who, stat string) *statScope {
	key := statKey{who: who}
	if o.c.file.Defines(stat) {
		key.hidden = stat
	}
	if o.scopes[key] == nil {
		o.scopes[key] = &statScope{o.c.sideScopes[o.side], o, key}
	}
	return o.scopes[key]
}

func (s *statScope) owns(name string) bool {
	if name == s.hidden {
		return false
	}
	_, builtIn := s.owner.builtIn(name, s.who)
	return s.owner.stats[name] != nil || !s.fileScope.Defines(name) && (builtIn || s.owner.formula(name) != nil || s.owner.common(name))
}

func (s *statScope) Defines(word string) bool {
	return s.owner.formula(word) != nil || s.owner.common(word) || word == "max_hp" || s.fileScope.Defines(word)
}

func (s *statScope) PoolOf(name string) string {
	if s.owns(name) {
		return ""
	}
	return s.sideScope.PoolOf(name)
}

func (s *statScope) Name(name string) (formula.Meaning, error) {
	prefix, stat, dotted := strings.Cut(name, ".")
	switch {
	case s.owns(name):
		return s.owner.stat(name, s.who)
	case dotted && prefix == "self":
		return s.owner.stat(stat, s.who)
	case dotted && slices.Contains(swingPrefixes, prefix):
		return formula.Meaning{}, errors.New("a stat knows nothing of a swing; it reads its owner's other stats by bare name")
	case !dotted && name != "round" && !s.fileScope.Defines(name) && s.rules.Tables[name] == nil:
		return formula.Meaning{}, s.owner.lacks(name)
	}
	return s.shared(name)
}
