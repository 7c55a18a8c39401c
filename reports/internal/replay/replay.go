// Package replay tells one fight blow by blow.
package replay

import (
	"cmp"
	"fmt"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/sim/event"
)

// Answer tells one fight blow by blow, with its rolls and every trigger that fires, as each variant played it.
func Answer(r *analysis.Replays) *answer.Answer {
	d, names := answer.New(r.Basis, ""), answer.NamesOf(r.Basis)
	d.Setup = "" // The story tells it.
	d.Title = cmp.Or(r.Title, "Replay") + pick.Either(r.Where == "", ": fight "+words.Whole(r.Fight), ": the first fight where "+r.Where)
	d.Data = func() doc.Object {
		return answer.BasisData(r.Basis).With("seed", r.Seed).With("fight", r.Fight).With("results",
			doc.Each(r.Stories, func(s analysis.Story) doc.Object {
				return answer.ResultData(s.Settings).With("fight", s.Fight).With("wandering", wanderingData(s)).
					With("outcome", s.Outcome).With("rounds", s.Rounds).With("events",
					doc.Each(s.Events, eventData))
			}))
	}
	d.Sheet = func() doc.Sheet { return eventSheet(r) }
	endings := pick.Each(r.Stories, func(s analysis.Story) string { return ending(names, s, s.Fight) })
	if r.Where != "" {
		endings[0] += " It is the first fight found where “" + r.Where + "” is true."
	}
	if d.Add(doc.Finding(endings[0])); len(endings) > 1 {
		d.Add(doc.List{Items: endings[1:]})
	}
	for _, s := range r.Stories {
		if len(r.Stories) > 1 {
			d.Add(doc.Heading{Level: 2, Text: names.Titled("", s.Settings)})
		}
		for _, group := range s.Wandering {
			d.Add(doc.Note(fmt.Sprintf("Rolled for %s: %s.", words.Name(group.Name).The(), group.Value)))
		}
		d.Add(narrate(s.Events)...)
	}
	d.Add(doc.Note(fmt.Sprintf("This is one fight of the run with seed %d, and proves nothing by itself.", r.Seed)))
	return d
}

func wanderingData(s analysis.Story) doc.Object {
	return pick.Each(s.Wandering, func(group event.NamedValue) doc.Field { return doc.Field{Name: group.Name, Value: group.Value} })
}

func ending(names answer.Names, s analysis.Story, fight int64) string {
	rounds := words.Count(s.Rounds, "round")
	switch s.Outcome {
	case s.Sides[0], s.Sides[1]:
		return names.With(s.Settings, fmt.Sprintf("%s fight %s in %s.", words.Name(s.Outcome).Does("win"), words.Whole(fight), rounds))
	case "draw":
		return names.With(s.Settings, fmt.Sprintf("fight %s is a draw: after %s no one is left standing.", words.Whole(fight), rounds))
	}
	return names.With(s.Settings, fmt.Sprintf("fight %s is a stalemate: both sides still stand after %s.", words.Whole(fight), rounds))
}

// eventData has the fields that the event's kind fills.
func eventData(e event.Event) doc.Object {
	data := doc.Object{}.With("kind", string(e.Kind)).With("round", e.Round)
	for _, f := range eventFields(e) {
		if f.Value != nil {
			data = append(data, f)
		}
	}
	if len(e.Values) > 0 {
		data = data.With("values", doc.Object(pick.Each(e.Values,
			func(v event.NamedValue) doc.Field { return doc.Field{Name: v.Name, Value: v.Value} })))
	}
	if e.Test != nil {
		data = data.With("test", testData(*e.Test))
	}
	if len(e.Effects) > 0 {
		data = data.With("effects", doc.Each(e.Effects, testData))
	}
	if len(e.Tied) > 0 {
		data = data.With("tied", doc.All(e.Tied))
	}
	return data.With("text", tell(e, true))
}

// eventFields has every field but the kind, round and values, nil where the kind does not fill it.
func eventFields(e event.Event) doc.Object {
	text := func(s string) any { return pick.Either[any](s == "", nil, s) }
	number := func(n int, kinds ...event.Kind) any { return pick.Either[any](is(e, kinds...), n, nil) }
	return doc.Object{}.
		With("actor", text(e.Actor)).With("side", text(e.Side)).With("target", text(e.Target)).
		With("weapon", text(e.Weapon)).With("name", text(e.Name)).With("roll", text(e.Roll)).
		With("damage", number(e.Damage, event.Hit, event.Miss)).
		With("hp", number(e.HP, event.Enter, event.Hit, event.Down, event.Rises)).
		With("feet", number(e.Feet, event.Advance, event.Retreat)).
		With("range", number(e.Range, event.Encounter, event.Advance, event.Retreat, event.Hit, event.Miss))
}

func eventSheet(r *analysis.Replays) doc.Sheet {
	head := []string{"round", "kind"}
	head = append(head, pick.Each(eventFields(event.Event{}), func(f doc.Field) string { return f.Name })...)
	s := answer.VariantSheet(r.Axes, append(head, "values", "fight", "text")...)
	for _, story := range r.Stories {
		for _, e := range story.Events {
			fields := doc.Each(eventFields(e), func(f doc.Field) any { return f.Value })
			s.Add(append(doc.All(answer.Values(story.Settings)), e.Round, string(e.Kind)), append(fields, typed(e.Values), story.Fight, tell(e, true))...)
		}
	}
	return s
}

func typed(values []event.NamedValue) string {
	return strings.Join(pick.Each(values, func(v event.NamedValue) string { return v.Name + " " + v.Value }), ", ")
}
