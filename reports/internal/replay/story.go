package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/sim/event"
)

func is(e event.Event, kinds ...event.Kind) bool { return slices.Contains(kinds, e.Kind) }

// narrate makes a list of each round, and of what comes before and between encounters.
func narrate(events []event.Event) []doc.Block {
	ranged := rangedWeapons(events)
	events = inSingular(events)
	var blocks []doc.Block
	for len(events) > 0 {
		first := events[0]
		n := 1 + pick.Span(events[1:], func(e event.Event) bool { return e.Round == first.Round && e.Kind != event.Encounter })
		list := doc.List{Title: fmt.Sprint("Round ", first.Round), Items: tellAll(events[:n], ranged)}
		switch {
		case first.Kind == event.Encounter:
			if list.Title = "The sides meet"; first.Name != "" {
				blocks = append(blocks, doc.Heading{Level: 3, Text: "Encounter: " + first.Name})
			}
		case first.Round == 0:
			list.Title = pick.Either(len(blocks) == 0, "Before the fight", "Rest")
		}
		blocks, events = append(blocks, list), events[n:]
	}
	return blocks
}

// rangedWeapons has those that were ever swung from farther than the closest swing, whose range is worth telling.
func rangedWeapons(events []event.Event) map[string]bool {
	ranged := map[string]bool{}
	if swings := pick.Filter(events, func(e event.Event) bool { return is(e, event.Hit, event.Miss) }); len(swings) > 0 {
		closest, _ := pick.Extremes(swings, func(e event.Event) float64 { return float64(e.Range) })
		for _, e := range swings {
			ranged[e.Weapon] = ranged[e.Weapon] || e.Range > closest.Range
		}
	}
	return ranged
}

// inSingular renames "goblins 3" as "goblin 3", where the plural is a plain one and no one else has that name.
func inSingular(events []event.Event) []event.Event {
	names := map[string]bool{}
	for _, e := range events {
		names[e.Actor] = true
	}
	rename := func(name string) string {
		single := words.Member(name)
		return pick.Either(names[single], name, single)
	}
	return pick.Each(events, func(e event.Event) event.Event {
		e.Actor, e.Target = rename(e.Actor), rename(e.Target)
		return e
	})
}

// tellAll has a line for each event, except that a side's creatures, a round's initiative, and a swing with all
// that comes of it each share one.
func tellAll(events []event.Event, ranged map[string]bool) []string {
	var lines []string
	for len(events) > 0 {
		e, n := events[0], 1
		line := words.Capital(tell(e, false))
		switch {
		case is(e, event.Enter):
			n = pick.Span(events, func(next event.Event) bool { return next.Kind == e.Kind && next.Side == e.Side })
			line = words.Capital(words.Name(e.Side).The()) + ": " + words.List(pick.Each(events[:n], creature)) + "."
		case is(e, event.Initiative):
			n = pick.Span(events, func(next event.Event) bool { return next.Kind == e.Kind })
			line = "Initiative: " + strings.Join(pick.Each(events[:n],
				func(e event.Event) string { return e.Roll + " for " + e.Actor }), ", ") + "."
		case is(e, event.Hit, event.Miss):
			n += pick.Span(events[1:], func(next event.Event) bool {
				return is(next, event.Trigger) && next.Actor == e.Actor && next.Target == e.Target ||
					is(next, event.Down, event.Out) && next.Actor == e.Target
			})
			line = blow(e, events[1:n], ranged[e.Weapon])
		}
		lines, events = append(lines, line), events[n:]
	}
	return lines
}

// blow tells a swing, and then the triggers and the fall that follow from it.
func blow(swing event.Event, after []event.Event, ranged bool) string {
	sentences := []string{words.Capital(tell(swing, ranged))}
	if is(swing, event.Hit) && swing.Damage == 0 && len(after) > 0 {
		// What it did instead, such as healing, is about to be told.
		sentences[0] = words.Capital(fmt.Sprintf("%s hits %s.", swing.Actor, aimed(swing, ranged)))
	}
	for _, e := range after {
		sentences = append(sentences, pick.Either(is(e, event.Trigger), firing(e, ""), words.Capital(tell(e, false))))
	}
	return words.Sentences(sentences...)
}

// aimed is whom a swing was at and how: "goblin 2 with sling at 40 feet (rolls 14)".
func aimed(e event.Event, ranged bool) string {
	return e.Target + " with " + e.Weapon + pick.Either(ranged, fmt.Sprintf(" at %d feet", e.Range), "") +
		pick.Either(e.Roll == "", "", " (rolls "+e.Roll+")")
}

func creature(e event.Event) string {
	return fmt.Sprintf("%s (%s)", e.Actor, strings.TrimSuffix(fmt.Sprintf("%d hp, %s", e.HP, stats(e.Values)), ", "))
}

func stats(values []event.NamedValue) string {
	return strings.Join(pick.Each(values, func(v event.NamedValue) string { return v.Name + " " + v.Value }), ", ")
}

// tell is one event as a sentence.
func tell(e event.Event, ranged bool) string {
	swing, group := aimed(e, ranged), words.Name(e.Actor)
	switch e.Kind {
	case event.Encounter:
		return words.Sentences(fmt.Sprintf("They start %d feet apart.", e.Range),
			pick.Either(len(e.Values) > 0, "Rolled: "+stats(e.Values)+".", ""))
	case event.Enter:
		return creature(e) + " enters."
	case event.Initiative:
		return e.Actor + " rolls " + e.Roll + " for initiative."
	case event.Advance:
		return fmt.Sprintf("%s advances %d feet, to %d feet from the enemy.", e.Actor, e.Feet, e.Range)
	case event.Retreat:
		return fmt.Sprintf("%s gives %d feet of ground, to %d feet from the enemy.", e.Actor, e.Feet, e.Range)
	case event.Hit:
		if e.Damage == 0 {
			return fmt.Sprintf("%s hits %s for no damage.", e.Actor, swing)
		}
		return fmt.Sprintf("%s hits %s for %d damage, leaving %d hp.", e.Actor, swing, e.Damage, e.HP)
	case event.Miss:
		if e.Damage > 0 {
			return fmt.Sprintf("%s misses %s, but deals %d damage.", e.Actor, swing, e.Damage)
		}
		return e.Actor + " misses " + swing + "."
	case event.Disrupted:
		return e.Actor + " has been hurt this round, so " + e.Weapon + " is disrupted."
	case event.Stunned:
		return e.Actor + " is stunned and loses a turn."
	case event.Trigger:
		return firing(e, e.Actor)
	case event.Down:
		return e.Actor + " is down."
	case event.Out:
		return e.Actor + " is out of the fight."
	case event.Holds:
		return "Morale: " + group.Does("hold") + "."
	case event.Flees:
		return "Morale: " + group.Does("flee") + "."
	}
	return words.Sentences(e.Actor, string(e.Kind)) + "."
}

// firing tells what a trigger set and for whom. What belongs to no creature is put down to owner, if there is one.
func firing(e event.Event, owner string) string {
	roles := map[string]string{"attacker": e.Actor, "self": e.Actor, "defender": e.Target}
	changes := pick.Each(e.Values, func(v event.NamedValue) string {
		name, whose := v.Name, owner
		if role, stat, _ := strings.Cut(v.Name, "."); roles[role] != "" && stat != "" {
			name, whose = stat, roles[role]
		}
		return name + " to " + v.Value + pick.Either(whose == "", "", " for "+whose)
	})
	return "The rule “" + e.Name + "” sets " + cmp.Or(words.List(changes), "nothing") + "."
}
