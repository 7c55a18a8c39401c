package sim

import (
	"fmt"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
)

// maxEvents bounds a story's memory.
const maxEvents = 200_000

// Replay plays one fight of a run again, alone. Fights count from 1.
func (p *Plan) Replay(variant int, seed uint64, number int64) (*Story, error) {
	if variant < 0 || variant >= len(p.variants) {
		return nil, fmt.Errorf("sim: there is no variant %d of %d", variant, len(p.variants))
	}
	if number < 1 {
		return nil, fault.New("fights count from 1, so there is no fight %d", number)
	}
	compiled := p.variants[variant]
	n := &narrator{}
	f := fight.New(compiled, fight.NewMemory(), n)
	n.fight = f
	if err := fight.Catch(func() { f.Play(luck.Seed(seed).Member(number)) }); err != nil {
		return nil, &VariantError{variant, err}
	}
	if f.Stop.Load() {
		return nil, fault.New("fight %d is too long to replay, with more than %d events; try it with fewer creatures or a lower max_rounds",
			number, maxEvents)
	}
	outcomes := [...]string{compiled.Sides[0].Name, compiled.Sides[1].Name, fight.Draw: "draw", fight.Stalemate: "stalemate"}
	return &Story{Outcome: outcomes[f.Outcome], Rounds: f.Rounds, Events: n.events}, nil
}

// A narrator watches a fight and writes down its events.
type narrator struct {
	fight  *fight.Fight
	events []Event
	// swing is the index of the last hit or miss.
	swing int
}

func (n *narrator) add(kind EventKind, who fight.Who, e Event, values ...fight.Named) {
	e.Kind, e.Round, e.Actor, e.Side = kind, n.fight.Round(), who.Name, who.Side
	for _, v := range values {
		e.Values = append(e.Values, NamedValue(v))
	}
	if n.events = append(n.events, e); len(n.events) > maxEvents {
		n.fight.Stop.Store(true)
		n.events, n.swing = n.events[:1], 0
	}
}

func either(first bool, a, b EventKind) EventKind {
	if first {
		return a
	}
	return b
}

func (n *narrator) Met(encounter string, distance int, rolled []fight.Named) {
	n.add(EventEncounter, fight.Who{}, Event{Name: encounter, Range: distance}, rolled...)
}

func (n *narrator) Entered(who fight.Who, hp int, rolled []fight.Named) {
	n.add(EventEnter, who, Event{HP: hp}, rolled...)
}

func (n *narrator) Rolled(who fight.Who, initiative string) {
	n.add(EventInitiative, who, Event{Roll: initiative})
}

func (n *narrator) Moved(who fight.Who, forward bool, feet, gap int) {
	n.add(either(forward, EventAdvance, EventRetreat), who, Event{Feet: feet, Range: gap})
}

func (n *narrator) Swung(who, at fight.Who, weapon string, roll formula.Value, feet int, hit bool) {
	n.swing = len(n.events)
	n.add(either(hit, EventHit, EventMiss), who, Event{Target: at.Name, Weapon: weapon, Roll: roll.String(), Range: feet})
}

func (n *narrator) Dealt(damage, hp int) { n.events[n.swing].Damage, n.events[n.swing].HP = damage, hp }

func (n *narrator) Disrupted(who fight.Who, weapon string) {
	n.add(EventDisrupted, who, Event{Weapon: weapon})
}

func (n *narrator) Stunned(who fight.Who) { n.add(EventStunned, who, Event{}) }

func (n *narrator) Fired(trigger string, who, at fight.Who, set []fight.Named) {
	n.add(EventTrigger, who, Event{Name: trigger, Target: at.Name}, set...)
}

func (n *narrator) Left(who fight.Who, down bool, hp int) {
	n.add(either(down, EventDown, EventOut), who, Event{HP: hp})
}

func (n *narrator) Tested(who fight.Who, holds bool) {
	n.add(either(holds, EventHolds, EventFlees), who, Event{})
}
