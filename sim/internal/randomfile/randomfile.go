// Package randomfile writes small random scenarios for property tests. Nothing but tests imports it.
//
// Every file loads, and its fights end without a fault. Dice are small and rules have large effects, so that a
// mistake shows in few fights. Each line holds one key, so a file can be shrunk by deleting lines.
package randomfile

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A Level says how much of the file format may be used. Each includes those before it.
type Level int

// The levels.
const (
	// Melee has fights in which only hit points change.
	Melee Level = iota
	// Weapons adds ranges, frontage, uses, target rules and choosing between weapons.
	Weapons
	// Triggers adds triggers, morale and encounters.
	Triggers
	// Reactions adds costs, conditions, named rolls, all events, reactions and whole sides.
	Reactions
	// Turns is Reactions with the key turn.
	Turns
)

// Text is the scenario of a seed. A side has at most that many creatures; with 1 or 2, most fights can be exact.
func Text(seed uint64, level Level, creatures int) string {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, uint64(level))), level: level}
	w.rules()
	if level >= Reactions {
		w.conditions()
	}
	if level >= Triggers {
		w.triggers()
	}
	w.weapons()
	w.sides(creatures)
	return w.String()
}

type writer struct {
	*rand.Rand
	strings.Builder
	level Level
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *writer) oneIn(n int) bool { return w.IntN(n) == 0 }

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// maybe gives a key one of the values, in one of n files.
func (w *writer) maybe(n int, key string, values ...string) {
	if w.oneIn(n) {
		w.line("%s: %s", key, w.pick(values...))
	}
}

// from gives the choices if the file's level allows them.
func (w *writer) from(level Level, choices ...string) []string {
	if w.level < level {
		return nil
	}
	return choices
}

// declared gives the choices in a file without turn.
func (w *writer) declared(choices ...string) []string {
	if w.level == Turns {
		return nil
	}
	return choices
}
