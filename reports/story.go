package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
	"tohit/sim"
)

func is(e sim.Event, kinds ...sim.EventKind) bool { return slices.Contains(kinds, e.Kind) }

// narrate makes a list of each round, and of what comes before and between encounters.
func narrate(events []sim.Event) []doc.Block {
	// The range of a swing is worth telling only if it is not always the same.
	swings := filter(events, func(e sim.Event) bool { return is(e, sim.EventHit, sim.EventMiss) })
	ranged := slices.ContainsFunc(swings, func(e sim.Event) bool { return e.Range != swings[0].Range })
	events = inSingular(events)
	var blocks []doc.Block
	for len(events) > 0 {
		first := events[0]
		n := 1 + span(events[1:], func(e sim.Event) bool { return e.Round == first.Round && e.Kind != sim.EventEncounter })
		list := doc.List{Title: fmt.Sprint("Round ", first.Round), Items: tellAll(events[:n], ranged)}
		switch {
		case first.Kind == sim.EventEncounter:
			list.Title = "The sides meet" + either(first.Name == "", "", " in the encounter “"+first.Name+"”")
		case first.Round == 0:
			list.Title = either(len(blocks) == 0, "Before the fight", "Rest")
		}
		blocks, events = append(blocks, list), events[n:]
	}
	return blocks
}

// inSingular renames "goblins 3" as "goblin 3", where the plural is a plain one and no one else has that name.
func inSingular(events []sim.Event) []sim.Event {
	names := map[string]bool{}
	for _, e := range events {
		names[e.Actor] = true
	}
	rename := func(name string) string {
		single := words.Member(name)
		return either(names[single], name, single)
	}
	return each(events, func(e sim.Event) sim.Event {
		e.Actor, e.Target = rename(e.Actor), rename(e.Target)
		return e
	})
}

// tellAll has a line for each event, except that a side's creatures, a round's initiative, and a blow with
// the fall that it causes each share one.
func tellAll(events []sim.Event, ranged bool) []string {
	var lines []string
	for len(events) > 0 {
		e, n := events[0], 1
		line := words.Capital(tell(e, ranged))
		switch {
		case is(e, sim.EventEnter):
			n = span(events, func(next sim.Event) bool { return next.Kind == e.Kind && next.Side == e.Side })
			line = words.Capital(words.Name(e.Side).The()) + ": " + words.List(each(events[:n], creature)) + "."
		case is(e, sim.EventInitiative):
			n = span(events, func(next sim.Event) bool { return next.Kind == e.Kind })
			line = "Initiative: " + strings.Join(each(events[:n], func(e sim.Event) string { return e.Actor + " rolls " + e.Roll }), ", ") + "."
		case is(e, sim.EventHit) && e.Damage == 0 && len(events) > 1 && is(events[1], sim.EventTrigger) && e.Roll == "":
			line = words.Capital(fmt.Sprintf("%s uses %s on %s.", e.Actor, e.Weapon, e.Target))
		case is(e, sim.EventHit) && e.HP <= 0:
			// The fall is told with the blow, ahead of the triggers that either wakes.
			fall := 1 + span(events[1:], func(next sim.Event) bool { return is(next, sim.EventTrigger) })
			if fall < len(events) && is(events[fall], sim.EventDown) && events[fall].Actor == e.Target {
				lines = append(lines, line+" "+words.Capital(tell(events[fall], ranged)))
				lines, events = append(lines, each(events[1:fall], trigger)...), events[fall+1:]
				continue
			}
		}
		lines, events = append(lines, line), events[n:]
	}
	return lines
}

func creature(e sim.Event) string {
	return fmt.Sprintf("%s (%s)", e.Actor, strings.TrimSuffix(fmt.Sprintf("%d hp, %s", e.HP, stats(e.Values)), ", "))
}

func stats(values []sim.NamedValue) string {
	return strings.Join(each(values, func(v sim.NamedValue) string { return v.Name + " " + v.Value }), ", ")
}

// tell is one event as a sentence.
func tell(e sim.Event, ranged bool) string {
	swing := fmt.Sprintf("%s with %s%s", e.Target, e.Weapon, either(ranged, fmt.Sprintf(" at %d feet", e.Range), ""))
	swing += either(e.Roll == "", "", " (rolls "+e.Roll+")")
	group := words.Name(e.Actor)
	switch e.Kind {
	case sim.EventEncounter:
		return words.Sentences(fmt.Sprintf("They start %d feet apart.", e.Range), either(len(e.Values) > 0, "Rolled: "+stats(e.Values)+".", ""))
	case sim.EventEnter:
		return creature(e) + " enters."
	case sim.EventInitiative:
		return e.Actor + " rolls " + e.Roll + " for initiative."
	case sim.EventAdvance:
		return fmt.Sprintf("%s advances %d feet, to %d feet from the enemy.", e.Actor, e.Feet, e.Range)
	case sim.EventRetreat:
		return fmt.Sprintf("%s gives %d feet of ground, to %d feet from the enemy.", e.Actor, e.Feet, e.Range)
	case sim.EventHit:
		if e.Damage == 0 {
			return fmt.Sprintf("%s hits %s for no damage.", e.Actor, swing)
		}
		return fmt.Sprintf("%s hits %s for %d damage, leaving %d hp.", e.Actor, swing, e.Damage, e.HP)
	case sim.EventMiss:
		if e.Damage > 0 {
			return fmt.Sprintf("%s misses %s, but deals %d damage.", e.Actor, swing, e.Damage)
		}
		return e.Actor + " misses " + swing + "."
	case sim.EventDisrupted:
		return e.Actor + " has been hurt this round, so " + e.Weapon + " is disrupted."
	case sim.EventStunned:
		return e.Actor + " is stunned and loses a turn."
	case sim.EventTrigger:
		return trigger(e)
	case sim.EventDown:
		return e.Actor + " is down."
	case sim.EventOut:
		return e.Actor + " is out of the fight."
	case sim.EventHolds:
		return "Morale: " + group.Does("hold") + "."
	case sim.EventFlees:
		return "Morale: " + group.Does("flee") + "."
	}
	return words.Sentences(e.Actor, string(e.Kind)) + "."
}

func trigger(e sim.Event) string {
	changes := words.List(each(e.Values, func(v sim.NamedValue) string { return v.Name + " becomes " + v.Value }))
	return fmt.Sprintf("The rule “%s” applies to %s%s: %s.", e.Name, e.Actor, either(e.Target == "", "", "'s swing at "+e.Target), cmp.Or(changes, "nothing changes"))
}
