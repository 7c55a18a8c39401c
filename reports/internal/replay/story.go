package replay

import (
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
	n := narrator{ranged: rangedWeapons(events), fallen: map[string]bool{}, sides: map[int]string{}}
	events = inSingular(events)
	for _, e := range pick.Filter(events, func(e event.Event) bool { return is(e, event.Enter) }) {
		n.sides[e.Group] = e.Side
	}
	var blocks []doc.Block
	for len(events) > 0 {
		first := events[0]
		end := 1 + pick.Span(events[1:], func(e event.Event) bool { return e.Round == first.Round && e.Kind != event.Encounter })
		list := doc.List{Title: fmt.Sprint("Round ", first.Round), Items: n.lines(events[:end])}
		switch {
		case first.Kind == event.Encounter:
			if list.Title = "The sides meet"; first.Name != "" {
				blocks = append(blocks, doc.Heading{Level: 3, Text: "Encounter: " + first.Name})
			}
		case first.Round == 0:
			list.Title = pick.Either(len(blocks) == 0, "Before the fight", "Rest")
		}
		blocks, events = append(blocks, list), events[end:]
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
		e.Actor, e.Target, e.By, e.Tied = rename(e.Actor), rename(e.Target), rename(e.By), pick.Each(e.Tied, rename)
		e.Turns = pick.Each(e.Turns, func(t event.Turn) event.Turn {
			t.Actor = rename(t.Actor)
			return t
		})
		return e
	})
}

// A narrator tells a fight's events in order.
type narrator struct {
	ranged map[string]bool
	// fallen has those who have gone down or out in this round.
	fallen map[string]bool
	// sides has each group's.
	sides map[int]string
}

// lines has one for each event of a round, except that a side's creatures, the initiative, and a swing with all
// that comes of it each share one.
func (n narrator) lines(events []event.Event) (lines []string) {
	clear(n.fallen)
	if slices.ContainsFunc(events, func(e event.Event) bool { return is(e, event.Order) }) {
		// The order has the rolls that matter.
		events = pick.Filter(events, func(e event.Event) bool { return !is(e, event.Initiative) })
	}
	// That a use costs an action goes without saying.
	events = pick.Filter(events, func(e event.Event) bool {
		return !is(e, event.Use) || slices.ContainsFunc(e.Values, func(v event.NamedValue) bool { return v.Name != "actions" })
	})
	for len(events) > 0 {
		e, told := events[0], 1
		line := words.Capital(tell(e, false))
		switch {
		case is(e, event.Enter):
			told = pick.Span(events, func(next event.Event) bool { return next.Kind == e.Kind && next.Side == e.Side })
			line = words.Capital(words.Name(e.Side).The()) + ": " + words.List(pick.Each(events[:told], creature)) + "."
		case is(e, event.Initiative):
			told = pick.Span(events, func(next event.Event) bool { return next.Kind == e.Kind })
			line = "Initiative: " + strings.Join(pick.Each(events[:told], func(e event.Event) string { return e.Roll + " for " + e.Actor }), ", ") + "."
		case is(e, event.Hit, event.Miss):
			told += pick.Span(events[1:], func(next event.Event) bool {
				return is(next, event.Trigger, event.Unfired) && next.Actor == e.Actor && next.Target == e.Target ||
					is(next, event.Down, event.Out, event.Lingers) && next.Actor == e.Target
			})
			line = n.swingAndAfter(e, events[1:told])
		}
		if n.fallen[e.Actor] && is(e, event.Hit, event.Miss, event.Advance, event.Retreat, event.Use) {
			line = words.Capital(e.Actor) + ", while falling," + strings.TrimPrefix(line, words.Capital(e.Actor))
		}
		for _, e := range pick.Filter(events[:told], func(e event.Event) bool { return is(e, event.Down, event.Out, event.Rises) }) {
			n.fallen[e.Actor] = !is(e, event.Rises)
		}
		lines, events = append(lines, line), events[told:]
	}
	return lines
}

// swingAndAfter tells a swing, and then the triggers and the fall that follow from it.
func (n narrator) swingAndAfter(swing event.Event, after []event.Event) string {
	ranged, harmless := n.ranged[swing.Weapon], is(swing, event.Hit) && swing.Damage == 0
	sentences := []string{words.Capital(tell(swing, ranged))}
	if harmless && swing.Test == nil && n.sides[swing.TargetGroup] == swing.Side {
		sentences[0] = words.Capital(swing.Actor) + " uses " + swing.Weapon + pick.Either(swing.Target == swing.Actor, "", " on "+swing.Target) + "."
	} else if harmless && slices.ContainsFunc(after, func(e event.Event) bool { return is(e, event.Trigger) }) {
		// What it did instead, such as healing, is about to be told.
		sentences[0] = words.Capital(swung(swing, ranged)) + "."
	}
	for _, e := range after {
		sentences = append(sentences, pick.Either(is(e, event.Trigger, event.Unfired), firing(e, ""), words.Capital(tell(e, false))))
	}
	return words.Sentences(sentences...)
}
