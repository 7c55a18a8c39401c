package randomfile

import (
	"slices"
	"strings"
)

func (w *writer) conditions() {
	w.line("conditions:")
	for _, name := range []string{"marked", "hexed"} {
		w.line("  %s:", name)
		if w.oneIn(5) {
			w.line("    until: %s", w.pick("source.hp < 3", "self.grit > 1", "self.hp < source.hp"))
		} else {
			w.line("    ends: %s", w.pick("turn_start", "turn_end", "round_end", "source_turn_start", "source_turn_end"))
			w.maybe(3, "    until", "d2 == 1", "d4 + self.might > source.might + 2")
		}
		w.maybe(4, "    acts", "false")
	}
	w.line("  dying:\n    down: true")
	w.maybe(3, "    ends", "turn_end", "round_end")
}

func (w *writer) triggers() {
	w.line("triggers:")
	w.line(`  heal: {on: hit, if: weapon.name == "balm" or weapon.name == "revive", set: {defender.hp: defender.hp + 2}}`)
	if w.level >= Reactions && w.oneIn(2) {
		w.line("  drop: {on: down, set: {defender.dying: 2, defender.grit: defender.grit + (defender.hp < 0)}}")
		w.maybe(2, "  rally", "{on: turn_start, if: self.dying > 0 and d3 == 1, set: {self.hp: 1}}")
	}
	for i := range 1 + w.IntN(4) {
		w.line("  t%d:", i+1)
		if w.oneIn(3) {
			w.triggerOfSelf()
		} else {
			w.triggerOfTwo()
		}
	}
}

func (w *writer) triggerOfSelf() {
	w.line("    on: %s", w.pick(append(w.from(Reactions, "turn_start", "turn_end", "turn_start", "turn_end"), "round_start", "round_end", "rest")...))
	w.maybe(2, "    if", "d2 == 1", "self.hp < self.max_hp", "round == 2", "self.might == 1", "side.standing <= enemy.standing")
	if w.level >= Reactions && w.oneIn(4) {
		w.line("    by: self\n    cost: {slots: 1}")
	}
	w.set(w.changes("self"))
}

func (w *writer) triggerOfTwo() {
	event := w.pick(append(w.from(Reactions, "use", "roll", "hurt", "withdraw"), "hit", "hit", "miss", "down")...)
	w.line("    on: %s", event)
	tests := []string{"d2 == 1", "attacker.might == 1", `weapon.kind == "melee"`, "defender.hp > 2", "not defender.ally"}
	if event == "withdraw" {
		tests[2] = "defender.might == 1" // No weapon is in use.
	}
	changes := append(w.changes("attacker"), w.changes("defender")...)
	switch event {
	case "roll":
		tests = append(tests, "hits", "not hits")
		changes = append(changes, "roll: roll - 2", "roll: d6", "defender.ac: 4")
	case "hit", "miss":
		tests = append(tests, "roll >= 4", "swing == 1")
		changes = append(changes, "damage: damage + 1", "damage: damage / 2", "damage: 0", "extra_swings: swing < 3")
	case "down":
		changes = append(changes, "extra_swings: swing < 4", "defender.hp: d2 - 1")
	case "hurt":
		tests = append(tests, "damage > 1")
	}
	if w.level >= Reactions && w.oneIn(6) {
		w.line("    rolls: {luck: d3}")
		tests, changes = []string{"luck > 1"}, append(changes, "attacker.grit: luck")
	}
	w.maybe(2, "    if", tests...)
	if w.level >= Reactions && w.oneIn(2) {
		w.line("    by: %s", w.pick("attacker", "defender", "defender"))
		w.line("    cost: {%s: 1}", w.pick("reactions", "reactions", "slots"))
		w.maybe(2, "    swing", "true", "true", "sword", "bow")
	}
	w.set(changes)
}

// changes lists what a trigger might do to a creature or its side.
func (w *writer) changes(who string) []string {
	all := slices.Concat(
		[]string{"@.grit: 1 - @.grit", "@.grit: 2", "@.hp: @.hp - 1", `@.hp: "min(@.max_hp, @.hp + d2 - 1)"`, "@.might: 2",
			"@.stunned: d2 - 1", "@.out: d4 == 1", "side.momentum: side.momentum + 1", "enemy.momentum: 0"},
		w.from(Reactions, "@.marked: 1", "@.marked: 2", "@.hexed: 1", "@.hexed: d3 - 1", "@.marked: 1", "@.hexed: 2",
			"@.grit: total(allies.power) > 2", "@.grit: lowest(enemies.hp) < 3"),
	)
	for i := range all {
		all[i] = strings.ReplaceAll(all[i], "@", who)
	}
	return all
}

// set writes one or two of the changes.
func (w *writer) set(changes []string) {
	first, second := w.pick(changes...), w.pick(changes...)
	w.line("    set:\n      %s", first)
	if target, _, _ := strings.Cut(first, ":"); w.oneIn(2) && !strings.HasPrefix(second, target) {
		w.line("      %s", second)
	}
}
