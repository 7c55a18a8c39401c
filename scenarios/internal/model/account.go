package model

import (
	"slices"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// An Account says how much of one book of creatures can be used.
type Account struct {
	Book string
	// Names has all of its creatures.
	Names []string
	// Stopped has those that cannot fight.
	Stopped []Stopped
	// Simplified counts those that can, but have something that is not modelled.
	Simplified int
}

// Stopped is a creature with the first thing that keeps it from fighting.
type Stopped struct {
	Name string
	Why  *fault.Fault
}

// Accounts tries each creature that is from a book, as a group of its own would have it.
func (b *Builder) Accounts() (all []Account) {
	noSlips := map[string]bool{}
	for _, e := range b.Root.Get("creatures").Entries() {
		origin := e.Value.Origin
		if origin == nil || origin.Book == "" || origin.Used {
			continue
		}
		at := slices.IndexFunc(all, func(a Account) bool { return a.Book == origin.Book })
		if at < 0 {
			at, all = len(all), append(all, Account{Book: origin.Book})
		}
		trial := Builder{Root: b.Root, Faults: new(tree.Faults), Elsewhere: b.Elsewhere, reads: b.allReads(), noSlips: noSlips}
		g := trial.Group(tree.Entry{Key: e.Key, Pos: e.Pos, Value: Like(&tree.Node{Kind: tree.Scalar, Pos: e.Pos, Text: e.Key})})
		faults := fault.List(trial.Faults.Err())
		switch a := &all[at]; {
		case len(faults) > 0:
			a.Stopped = append(a.Stopped, Stopped{e.Key, faults[0]})
		case g.Stats["hp"] == nil:
			a.Stopped = append(a.Stopped, Stopped{e.Key, fault.At(e.Pos, "%s has no hit points; give it some, or add hp: (hd)d8 or the like to defaults.creature", e.Key)})
		case !slices.ContainsFunc(slices.Concat(g.Weapons...), b.harms):
			a.Stopped = append(a.Stopped, Stopped{e.Key, fault.At(e.Pos, "%s has no attack that deals damage; give its group weapons", e.Key)})
		case slices.ContainsFunc(trial.Notes, IsNotModelled):
			a.Simplified++
		}
		all[at].Names = append(all[at].Names, e.Key)
	}
	return all
}

// Fighters names the creatures of the bestiary, less those from a book that cannot fight, which it counts.
func (b *Builder) Fighters() (names []string, stopped int) {
	cannot := map[string]bool{}
	for _, a := range b.Accounts() {
		for _, s := range a.Stopped {
			cannot[s.Name] = true
		}
	}
	for _, e := range b.Root.Get("creatures").Entries() {
		// A name that several entries share is none of them.
		if shared := fromSheet(e.Value) && e.Value.Origin.Used; !cannot[e.Key] && !shared {
			names = append(names, e.Key)
		}
	}
	return names, len(cannot)
}

func (b *Builder) harms(w rules.Weapon) bool {
	if damage := w.Fields["damage"]; damage != nil {
		return damage.Source().Text != "0"
	}
	return w.Attack.Damage != nil || b.Root.Get("attack", "damage") != nil
}

// Uses reports whether anything that has been built started from a bestiary entry.
func (b *Builder) Uses(name string) bool { return b.used[formula.Fold(name)] }
