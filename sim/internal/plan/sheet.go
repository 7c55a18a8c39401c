package plan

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

// A sheet is the stats of a group or a side while they are being compiled.
type sheet struct {
	c     *compiler
	stats map[string]*formula.Expr
	side  int
	// group and plan are nil in a side's sheet.
	group *rules.Group
	plan  *Group
	out   *Sheet

	slots  map[string]int32
	scopes map[statKey]*statScope
	// fixed has the values of hp and count where they are the same in every fight.
	fixed map[string]formula.Value
	// timed has the stats whose dice have been found in order.
	timed map[string]bool
}

func (c *compiler) newSheet(out *Sheet, side int, stats map[string]*formula.Expr) *sheet {
	// The side is part of the address, so a group and its mirror image never share luck.
	out.Key = luck.Named(out.Name).Member(int64(side))
	return &sheet{c: c, stats: stats, side: side, out: out, slots: map[string]int32{},
		scopes: map[statKey]*statScope{}, fixed: map[string]formula.Value{}, timed: map[string]bool{}}
}

// The engine keeps these stats itself, whatever their formulas start them at.
var keptStats = map[string]What{"hp": HP, "stunned": Stunned, "count": Count}

// A creature has these unless its file gives the name another meaning.
var (
	builtInStats = map[string]What{
		"max_hp": MaxHP, "moved": Moved, "out": Out, "engaged": Engaged, "attackers": Attackers, "rank": Rank,
	}
	defaultStats = map[string]*formula.Expr{
		"count": literal("count", 1), "speed": literal("speed", 30), "behind": literal("behind", 0),
	}
)

func literal(label string, n int64) *formula.Expr {
	return formula.Literal(formula.Int(n), formula.Source{Label: label, Text: fmt.Sprint(n)})
}

// formula is the stat as written, or its default.
func (s *sheet) formula(name string) *formula.Expr {
	if s.group == nil {
		return s.stats[name]
	}
	return over(s.stats[name], defaultStats[name])
}

// stat is what a stat of that creature, or of the side, stands for.
func (s *sheet) stat(name string, who uint8) (formula.Meaning, error) {
	if m, ok := s.builtIn(name, who); ok {
		return m, nil
	}
	e := s.formula(name)
	if e == nil {
		return formula.Meaning{}, s.lacks(name)
	}
	if err := s.checkDice(name, e); err != nil {
		return formula.Meaning{}, err
	}
	written := formula.Meaning{Expr: e, Scope: s.scope(who, name)}
	if e.Timing() != formula.Once && !s.c.settable[settable{s.group == nil, name}] {
		return written, nil
	}
	stored, has := s.slot(name, who)
	if e.Timing() == formula.Once {
		return stored.meaning()
	}
	return formula.Choose(has.bound(), written, formula.Meaning{Bound: stored.bound()}), nil
}

func (s *sheet) builtIn(name string, who uint8) (m formula.Meaning, ok bool) {
	if s.group == nil {
		return m, false
	}
	what, ok := keptStats[name]
	if !ok && s.stats[name] == nil {
		what, ok = builtInStats[name]
	}
	if v, known := s.fixed[name]; known {
		return formula.Meaning{Bound: formula.Constant(v)}, true
	}
	if ok {
		return formula.Meaning{Bound: Var{What: what, Who: who}.bound()}, true
	}
	switch g := s.group; name {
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

func (s *sheet) lacks(name string) error {
	known := sortedKeys(s.stats)
	if s.group == nil {
		known = append(known, "standing", "size")
		return fmt.Errorf("a side has no %s%s; its own stats go under defaults.side", name, fault.Suggest(name, known, "it has"))
	}
	return fmt.Errorf("%s has no %s%s", s.out.Name, name, fault.Suggest(name, known, "it has"))
}

// slot returns the variables for a stored stat's value, and for whether it has one yet.
func (s *sheet) slot(name string, who uint8) (stored, has Var) {
	slot, ok := s.slots[name]
	if !ok {
		slot = int32(s.out.Slots)
		s.slots[name] = slot
		s.out.Slots++
	}
	if s.group == nil {
		return Var{SideStat, uint8(s.side), slot}, Var{HasSideStat, uint8(s.side), slot}
	}
	return Var{Stat, who, slot}, Var{HasStat, who, slot}
}

// checkDice refuses a stat with dice of its own that does not say when they are rolled.
func (s *sheet) checkDice(name string, e *formula.Expr) error {
	if e.Timing() != formula.Unsaid || name == "damage" || s.timed[name] {
		return nil
	}
	if formula.Bind(e, &opaqueScope{s.scope(Actor, name)}).Random() {
		text := e.Source().Text
		err := fault.At(e.Source().Pos, "%s of %s has dice, so it must say when they are rolled: "+
			"`once %s` for once a fight, or `each %s` for every time it is read", name, s.out.Name, text, text)
		s.c.report(err)
		return err
	}
	s.timed[name] = true
	return nil
}

// An opaqueScope hides the dice of other stats.
type opaqueScope struct{ *statScope }

func (s *opaqueScope) Name(name string) (formula.Meaning, error) {
	if s.owns(name) || strings.Contains(name, ".") {
		return Var{What: Stat}.meaning()
	}
	return s.term(name)
}

type statKey struct {
	who uint8
	// hidden is a stat that is passed over, so that `level: level` reads the term.
	hidden string
}

// A statScope is that of a stat's own formula.
type statScope struct {
	*sideScope
	sheet *sheet
	statKey
}

// scope returns the same pointer each time, which is how a cycle is recognised.
func (s *sheet) scope(who uint8, stat string) *statScope {
	key := statKey{who: who}
	if s.c.file.Defines(stat) {
		key.hidden = stat
	}
	if s.scopes[key] == nil {
		s.scopes[key] = &statScope{s.c.sideScopes[s.side], s, key}
	}
	return s.scopes[key]
}

func (s *statScope) owns(name string) bool {
	if name == s.hidden {
		return false
	}
	_, builtIn := s.sheet.builtIn(name, s.who)
	return s.sheet.stats[name] != nil || !s.fileScope.Defines(name) && (builtIn || s.sheet.formula(name) != nil)
}

func (s *statScope) Defines(word string) bool {
	return s.sheet.formula(word) != nil || word == "max_hp" || s.fileScope.Defines(word)
}

func (s *statScope) Name(name string) (formula.Meaning, error) {
	owner, stat, dotted := strings.Cut(name, ".")
	switch {
	case s.owns(name):
		return s.sheet.stat(name, s.who)
	case dotted && owner == "self":
		return s.sheet.stat(stat, s.who)
	case dotted && slices.Contains(swingOwners, owner):
		return formula.Meaning{}, errors.New("a stat knows nothing of a swing; it reads its owner's other stats by bare name")
	case !dotted && name != "round" && !s.fileScope.Defines(name) && s.rules.Tables[name] == nil:
		return formula.Meaning{}, s.sheet.lacks(name)
	}
	return s.shared(name)
}
