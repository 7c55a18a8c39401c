package program

import (
	"cmp"
	"slices"
	"sync"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// over is e in place of earlier, either of which may be nil.
func over(e, earlier *formula.Expr) *formula.Expr {
	if e == nil || earlier == nil {
		return cmp.Or(e, earlier)
	}
	return e.Over(earlier)
}

// allOver merges two lists by name. A name keeps its place in the earlier.
func allOver(list, earlier []rules.Assignment) []rules.Assignment {
	merged := slices.Clone(earlier)
	for _, a := range list {
		if i := indexOf(merged, a.Name); i >= 0 {
			merged[i].Pos, merged[i].Value = a.Pos, over(a.Value, merged[i].Value)
		} else {
			merged = append(merged, a)
		}
	}
	return merged
}

func indexOf(list []rules.Assignment, name string) int {
	return slices.IndexFunc(list, func(a rules.Assignment) bool { return a.Name == name })
}

func attackOver(a, under rules.Attack) rules.Attack {
	return rules.Attack{
		Count: over(a.Count, under.Count), Roll: over(a.Roll, under.Roll), Hit: over(a.Hit, under.Hit),
		Damage: over(a.Damage, under.Damage), Targets: over(a.Targets, under.Targets), Aim: over(a.Aim, under.Aim),
		Only: over(a.Only, under.Only), Prefer: over(a.Prefer, under.Prefer), Ranks: over(a.Ranks, under.Ranks),
		Retreat: over(a.Retreat, under.Retreat), Score: over(a.Score, under.Score),
		Cost: allOver(a.Cost, under.Cost), Rolls: allOver(a.Rolls, under.Rolls), Shared: allOver(a.Shared, under.Shared),
	}
}

type defaultFormulas struct {
	attack                                                    rules.Attack
	phase, initiative, bonus, distance, meleeRange, maxRounds *formula.Expr
	// action is what a turn has, and what a use costs.
	action []rules.Assignment
	stats  map[string]*formula.Expr
	// mention only reads a name, for a [namesScope] to answer.
	mention *formula.Expr
}

var defaults = sync.OnceValue(func() *defaultFormulas {
	return &defaultFormulas{
		attack: rules.Attack{
			Count: parse("attack.count", "1"), Roll: parse("attack.roll", "d20"), Damage: parse("attack.damage", "weapon.damage"),
			Targets: parse("attack.targets", "1"), Aim: parse("attack.aim", `"enemy"`), Only: parse("attack.only", "true"),
			Prefer: parse("attack.prefer", "0"), Ranks: parse("attack.ranks", "1"), Retreat: parse("attack.retreat", "0"),
		},
		phase: parse("initiative.phase", "0"), initiative: parse("initiative.roll", "d6"), bonus: parse("initiative.bonus", "0"),
		distance: parse("distance", "10"), meleeRange: parse("melee_range", "10"), maxRounds: parse("max_rounds", "100"),
		action:  []rules.Assignment{{Name: "actions", Value: parse("actions", "1")}},
		stats:   map[string]*formula.Expr{"count": parse("count", "1"), "speed": parse("speed", "30"), "behind": parse("behind", "0")},
		mention: parse("a stat", "it"),
	}
})

// parse is for the compiler's own formulas.
func parse(label, text string) *formula.Expr {
	return parseAt(formula.Source{Label: label, Text: text})
}

func parseAt(source formula.Source) *formula.Expr {
	e, err := formula.Parse(source)
	if err != nil {
		panic(err)
	}
	return e
}
