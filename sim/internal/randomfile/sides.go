package randomfile

import (
	"fmt"
	"slices"
	"strings"
)

// armoury has a weapon for each way that one can be chosen, aimed or paid for.
var armoury = []struct {
	level        Level
	name, fields string
}{
	{Melee, "sword", "damage: d4"},
	{Melee, "claw", "damage: 1"},
	{Melee, "pike", "length: 2, attack: {ranks: 2}"},
	{Weapons, "maul", "damage: d2 + might, uses: 2, attack: {count: 1/2}"},
	{Weapons, "rapier", "attack: {retreat: 15}"},
	{Weapons, "flail", "damage: d2, attack: {targets: 2}"},
	{Weapons, "stake", "damage: 4, when: defender.hp < 4"},
	{Weapons, "bow", "kind: missile, attack: {hit: roll - floor(range / 20) >= defender.ac}"},
	{Weapons, "crossbow", "kind: missile, damage: d2 + 2, attack: {count: 1/2}"},
	{Weapons, "sling", "kind: missile, damage: d2, attack: {retreat: 10, prefer: defender.ac}"},
	{Weapons, "javelin", "kind: thrown, damage: d4, uses: 1, attack: {only: range <= 30}"},
	{Weapons, "blast", "kind: spell, uses: d2, attack: {hit: true, targets: 3}"},
	{Weapons, "hail", "kind: missile, attack: {aim: anyone, targets: 2}"},
	{Triggers, "balm", "kind: spell, uses: 2, attack: {aim: ally, damage: 0, only: defender.hp < defender.max_hp, prefer: 0 - defender.hp}"},
	{Triggers, "chant", "uses: 1, when: round > 1, attack: {aim: self, damage: 0}"},
	{Reactions, "bolt", "kind: spell, damage: d2 + 2, attack: {cost: {slots: 1}}"},
	{Reactions, "flurry", "attack: {count: 2, cost: {side.momentum: 1}}"},
	{Reactions, "bomb", "kind: thrown, uses: 1, attack: {targets: 2, shared: {burst: d4}, damage: burst}"},
	{Reactions, "feint", "damage: 1, attack: {score: 3 * (defender.marked == 0) * (attacker.hp > 2)}"},
	{Reactions, "revive", "kind: spell, attack: {aim: ally, damage: 0, only: defender.dying > 0, cost: {slots: 1}}"},
	{Turns, "jab", "damage: d2, attack: {cost: {quick: 1}}"},
	{Turns, "dart", "kind: thrown, damage: 1, uses: 2, attack: {cost: {actions: 0}}"},
	{Turns, "smash", "damage: d3 + 3, attack: {cost: {actions: 2}}"},
}

func (w *writer) weapons() {
	w.line("weapons:")
	for _, weapon := range armoury {
		if weapon.level <= w.level {
			w.line("  %s: {%s}", weapon.name, weapon.fields)
		}
	}
}

func (w *writer) carried() string {
	names := []string{w.pick("sword", "sword", "pike", "[claw, claw]", "[claw, sword]")}
	for range w.IntN(3) {
		if weapon := armoury[w.IntN(len(armoury))]; w.level >= Weapons && weapon.level <= w.level && !slices.Contains(names, weapon.name) {
			names = append(names, weapon.name)
		}
	}
	if w.level >= Weapons && w.oneIn(6) {
		names = names[1:]
	}
	if w.level >= Weapons && w.oneIn(12) {
		names = append(names, "{name: dagger, kind: thrown, uses: 2}", w.pick("{name: dagger, uses: 2}", "[{name: dagger}, claw]"))
	}
	w.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return "[" + strings.Join(names, ", ") + "]"
}

func (w *writer) sides(creatures int) {
	w.line("sides:")
	w.side("red", creatures)
	groups := w.side("blue", creatures)
	if w.level >= Triggers && len(groups) > 1 && w.oneIn(3) {
		w.line("encounters:\n  hall:\n    groups: [%s]", groups[0])
		w.maybe(3, "    frontage", "1")
		w.line("  crypt:\n    groups: [%s]", strings.Join(groups[1:], ", "))
		w.maybe(2, "    distance", "10", "30")
		w.maybe(2, "    refill", "[javelin, blast, maul]")
	}
	w.line("measures:")
	for _, measure := range slices.Concat(
		[]string{"side.hp", "blue1.hp", "red.won and red1.down == 0", "round given blue.won"},
		w.from(Triggers, "red.grit", "blue.grit", "red.momentum", "enemy.standing + round"),
		w.from(Reactions, "red.slots + blue.slots", "red.marked + blue.marked", "red.hexed + blue.hexed", "red.dying + blue.dying"),
	) {
		w.line("  %s: %s", strings.ReplaceAll(measure, ".", " "), measure)
	}
}

func (w *writer) side(name string, creatures int) (groups []string) {
	w.line("  %s:", name)
	for left := 1 + w.IntN(creatures); left > 0; {
		count := 1 + w.IntN(left)
		left -= count
		groups = append(groups, fmt.Sprint(name, len(groups)+1))
		w.line("    %s:\n      hp: %s\n      weapons: %s", groups[len(groups)-1], w.pick("2", "4", "7", "10", "d3 + 2"), w.carried())
		if count > 1 {
			w.line("      count: %s%d", w.pick("", "", "", "d"), count)
		}
		w.maybe(3, "      ac", "2", "4", "once d2 + 2")
		w.maybe(3, "      might", "0", "2")
		if w.level >= Weapons {
			w.maybe(2, "      target", "first", "weakest", "nearest", "paired")
			w.maybe(6, "      tactic", "charge", "hold", "best")
			w.maybe(4, "      speed", "10", "20")
			w.maybe(5, "      behind", "5", "20")
		}
		if w.level >= Triggers {
			w.maybe(12, "      stunned", "1")
		}
		if w.level >= Triggers && name == "red" && len(groups) > 1 {
			w.maybe(10, "      out", "true")
		}
		if w.level >= Reactions {
			w.maybe(10, "      hexed", "1", "2")
		}
		if w.level == Turns {
			w.maybe(8, "      actions", "2")
		}
	}
	return groups
}
