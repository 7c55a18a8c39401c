package reference

import (
	"cmp"

	"tohit/sim/rules"
)

// A mark says who last set a condition above 0, and when.
type mark struct {
	source *creature
	time   int
}

func (c *creature) has(which func(rules.Condition) bool) bool {
	for _, k := range c.fight.rules.Conditions {
		if which(k) && c.stat(k.Name) > 0 {
			return true
		}
	}
	return false
}

func (c *creature) canAct() bool { return !c.has(func(k rules.Condition) bool { return k.Stops }) }

func (c *creature) lingers() bool {
	return c.state == down && c.has(func(k rules.Condition) bool { return k.Down })
}

func (c *creature) clearConditions(which func(rules.Condition) bool) {
	for _, k := range where(c.fight.rules.Conditions, which) {
		c.stats[k.Name] = 0
	}
}

// sourceOf is the bearer itself, for a condition that it had from the start.
func (c *creature) sourceOf(k rules.Condition) *creature { return cmp.Or(c.marks[k.Name].source, c) }

func (c *creature) untilIsTrue(k rules.Condition) bool {
	s := c.scope()
	s.source = c.sourceOf(k)
	return s.number(k.Until, 0) != 0
}

// testConditions counts down those in force whose moment has come.
func (f *fight) testConditions(due func(rules.Condition, *creature) bool) {
	for _, k := range f.rules.Conditions {
		for _, bearer := range f.present {
			if left := bearer.stat(k.Name); left > 0 && due(k, bearer) {
				bearer.stats[k.Name] = max(0, left-1) * oneIf(!bearer.untilIsTrue(k))
				f.settle()
			}
		}
	}
}

// testConditionsAt is for the start or end of the creature's turn. One that was set during that turn is not due.
func (c *creature) testConditionsAt(asBearer, asSource rules.Moment) {
	c.fight.testConditions(func(k rules.Condition, bearer *creature) bool {
		return bearer.marks[k.Name].time < c.turnBegan &&
			(k.Ends == asBearer && bearer == c || k.Ends == asSource && bearer.hasTurns() && bearer.sourceOf(k) == c)
	})
}

func (f *fight) testConditionsAtRoundEnd() {
	f.testConditions(func(k rules.Condition, bearer *creature) bool {
		ofSource := k.Ends == rules.SourceTurnStart || k.Ends == rules.SourceTurnEnd
		return bearer.hasTurns() && (k.Ends == rules.RoundEnd || ofSource && !bearer.sourceOf(k).hasTurns())
	})
}

// endUntimedConditions ends those with no ends whose until is true, and reports whether there were any.
func (f *fight) endUntimedConditions() (ended bool) {
	for _, k := range f.rules.Conditions {
		for _, bearer := range f.present {
			if k.Ends == rules.Never && k.Until != nil && bearer.stat(k.Name) > 0 && bearer.untilIsTrue(k) {
				bearer.stats[k.Name], ended = 0, true
			}
		}
	}
	return ended
}
