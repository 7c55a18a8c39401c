package replay

import (
	"cmp"
	"fmt"
	"strings"

	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/sim/event"
)

// plainly has the sentences that need only the actor.
var plainly = map[event.Kind]string{
	event.Stunned: "%s is stunned and loses a turn.",
	event.Down:    "%s is down.",
	event.Lingers: "%s lingers, and may yet rise.",
	event.Out:     "%s is out of the fight.",
}

// tell is one event as a sentence or two.
func tell(e event.Event, ranged bool) string {
	condition := words.Spaced(e.Name)
	switch e.Kind {
	case event.Encounter:
		return words.Sentences(fmt.Sprintf("They start %d feet apart.", e.Range), pick.Either(len(e.Values) > 0, "Rolled: "+stats(e.Values)+".", ""))
	case event.Enter:
		return creature(e) + " enters."
	case event.Initiative:
		return e.Actor + " rolls " + e.Roll + " for initiative."
	case event.Order:
		return order(e.Turns)
	case event.Tie:
		return "These turns are simultaneous, so whoever falls in them still acts: " + words.Some(e.Tied, 2*answer.MostNamed) + "."
	case event.Advance:
		return fmt.Sprintf("%s advances %d feet, to %d feet from the enemy.", e.Actor, e.Feet, e.Range)
	case event.Retreat:
		return fmt.Sprintf("%s gives %d feet of ground, to %d feet from the enemy.", e.Actor, e.Feet, e.Range)
	case event.Use:
		return fmt.Sprintf("%s uses %s (now %s).", e.Actor, e.Weapon, stats(e.Values))
	case event.Hit, event.Miss:
		return words.Sentences(swung(e, ranged)+harm(e)+".", effects(e))
	case event.Disrupted:
		return e.Actor + " has been hurt this round, so " + e.Weapon + " is disrupted."
	case event.Unpaid:
		return e.Actor + " can no longer pay for " + e.Weapon + ", and loses a turn."
	case event.Stopped:
		return e.Actor + " is " + condition + " and cannot act."
	case event.Trigger, event.Unfired:
		return firing(e, e.Actor)
	case event.Ends:
		return e.Actor + " is no longer " + condition + decided(e, true) + "."
	case event.Lasts:
		return e.Actor + " is still " + condition + decided(e, false) + "."
	case event.Rises:
		return fmt.Sprintf("%s stands again, with %d hp.", e.Actor, e.HP)
	case event.Holds:
		return "Morale: " + words.Name(e.Actor).Does("hold") + decided(e, true) + "."
	case event.Flees:
		return "Morale: " + words.Name(e.Actor).Does("flee") + decided(e, false) + "."
	}
	return fmt.Sprintf(cmp.Or(plainly[e.Kind], "%s: "+string(e.Kind)+"."), e.Actor)
}

func creature(e event.Event) string {
	return fmt.Sprintf("%s (%s)", e.Actor, strings.TrimSuffix(fmt.Sprintf("%d hp, %s", e.HP, stats(e.Values)), ", "))
}

// swung is who swung at whom, and how: "thief hits goblin 2 with sling at 40 feet (rolls 14 + 1 = 15, needs 13)".
func swung(e event.Event, ranged bool) string {
	return words.Sentences(e.Actor, pick.Either(e.Reacting, "reacts and", ""), pick.Either(is(e, event.Hit), "hits", "misses"), e.Target,
		"with", e.Weapon, pick.Either(ranged, fmt.Sprintf("at %d feet", e.Range), "")) + decided(e, is(e, event.Hit))
}

func harm(e event.Event) string {
	switch {
	case e.Damage == 0:
		return pick.Either(is(e, event.Hit), " for no damage", "")
	case is(e, event.Miss):
		return fmt.Sprintf(", but deals %d damage", e.Damage)
	}
	return fmt.Sprintf(" for %d damage, leaving %d hp", e.Damage, e.HP)
}

// order tells a round's turns phase by phase, with the rolls that placed them.
func order(turns []event.Turn) string {
	var phases []string
	for len(turns) > 0 {
		phase := turns[:pick.Span(turns, func(t event.Turn) bool { return t.Phase == turns[0].Phase })]
		names := pick.Each(phase, func(t event.Turn) string {
			return t.Actor + pick.Either(t.Moves, " to move", "") + pick.Either(t.Contested, " ("+sum(t.Roll, t.Total)+")", "")
		})
		phases, turns = append(phases, words.Some(names, 2*answer.MostNamed)), turns[len(phase):]
	}
	return "Order of play: " + strings.Join(phases, "; then ") + "."
}

// firing tells what a trigger set and for whom, or that its roll failed. What belongs to no creature is put down to
// owner, if there is one.
func firing(e event.Event, owner string) string {
	rule := "The rule “" + words.Spaced(e.Name) + "”"
	if is(e, event.Unfired) {
		return rule + " has no effect" + pick.Either(owner == "", "", " for "+owner) + decided(e, false) + "."
	}
	roles := map[string]string{"attacker": e.Actor, "self": e.Actor, "defender": e.Target}
	changes := pick.Each(e.Values, func(v event.NamedValue) string {
		name, whose := v.Name, owner
		if role, stat, _ := strings.Cut(v.Name, "."); roles[role] != "" && stat != "" {
			name, whose = stat, roles[role]
		}
		if v.Value == "true" && whose != "" {
			return "marks " + whose + " as “" + words.Possessives(name) + "”"
		}
		return "sets " + words.Possessives(name) + " to " + v.Value + pick.Either(whose == "", "", " for "+whose)
	})
	rule += pick.Either(e.By == "", "", ", used by "+e.By+",") + decided(e, true)
	return words.Sentences(rule+" "+cmp.Or(words.List(changes), "takes effect")+".", effects(e))
}
