package replay

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/sim/event"
	"tohit/sim/formula"
)

// needs says what each comparison asks of a roll, and opposite what it asks when it must fail.
var (
	needs    = map[string]string{">=": "%s", ">": "over %s", "<=": "%s or less", "<": "under %s", "==": "exactly %s", "!=": "anything but %s"}
	opposite = map[string]string{">=": "<", ">": "<=", "<=": ">", "<": ">=", "==": "!=", "!=": "=="}
)

// rolled tells a roll with its bonus and what it needed to succeed: "rolls 5 + 4 = 9, needs 7".
func rolled(t formula.Test, succeeded bool) string {
	sign := pick.Either(t.Passed == succeeded, t.Sign, opposite[t.Sign])
	roll, total, against := t.Roll.String(), t.Total.String(), t.Against.String()
	switch {
	case t.Natural, roll == total && total == against && (sign == "==" || sign == "!="):
		return "rolls a natural " + roll
	case t.Total.Kind() != formula.Number:
		roll += pick.Either(roll == total, "", ", which is "+total)
	default:
		roll = sum(t.Roll.Float(), t.Total.Float())
	}
	return "rolls " + roll + ", needs " + fmt.Sprintf(needs[sign], against)
}

// sum is a roll with its bonus, if it has one: "5 + 4 = 9".
func sum(roll, total float64) string {
	short := words.Number.Short
	if roll == total {
		return short(roll)
	}
	return short(roll) + pick.Either(total > roll, " + ", " - ") + short(math.Abs(total-roll)) + " = " + short(total)
}

// decided is an event's deciding roll in brackets, after the named rolls that went into it. It is empty if there were none.
func decided(e event.Event, succeeded bool) string {
	var parts []string
	// A named roll that comes to nothing is most often one that only some creatures make.
	named := slices.DeleteFunc(slices.Clone(e.Values), func(v event.NamedValue) bool { return v.Value == "0" && v.Dice == nil })
	if is(e, event.Hit, event.Miss) && len(named) > 0 {
		parts = append(parts, stats(named))
	}
	if e.Test != nil {
		parts = append(parts, rolled(*e.Test, succeeded))
	}
	return pick.Either(parts == nil, "", " ("+strings.Join(parts, "; ")+")")
}

// effects tells the rolls that decided how much: a critical, or a save.
func effects(e event.Event) string {
	amount := pick.Either(is(e, event.Hit, event.Miss), "the damage", "its effect")
	return words.Sentences(pick.Each(e.Effects, func(t formula.Test) string {
		if !t.Fresh && e.Test != nil && asked(t) == asked(*e.Test) {
			return "That roll also changes " + amount + "."
		}
		if !t.Fresh {
			return fmt.Sprintf("The roll is also enough to change %s (%s).", amount, rolled(t, t.Passed))
		}
		return fmt.Sprintf("A further roll, to change %s, %s (%s).", amount, pick.Either(t.Passed, "succeeds", "fails"), rolled(t, t.Passed))
	})...)
}

// asked tells a test in full, to compare it with another.
func asked(t formula.Test) string {
	t.Natural = false
	return rolled(t, t.Passed)
}

func testData(t formula.Test) doc.Object {
	return doc.Object{}.With("roll", t.Roll.String()).With("total", t.Total.String()).With("sign", t.Sign).
		With("against", t.Against.String()).With("passed", t.Passed)
}

// stats lists values by name, a pool with its dice: "dex 16, dice 9 (6, 2, 1)".
func stats(values []event.NamedValue) string {
	return strings.Join(pick.Each(values, func(v event.NamedValue) string {
		faces := strings.Join(pick.Each(v.Dice, words.Whole), ", ")
		name := words.Possessives(v.Name)
		switch {
		case faces != "":
			return name + " " + faces
		case v.Value == "true" || v.Value == "false":
			return pick.Either(v.Value == "true", "", "not ") + name
		}
		return name + " " + v.Value
	}), ", ")
}
