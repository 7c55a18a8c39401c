package randomfile

import "slices"

func (w *writer) rules() {
	w.line("defaults.creature: {ac: 3, might: 1, grit: 0, slots: 2, reactions: 1, power: each d2, vigour: might + 1}")
	w.line("defaults.side: {momentum: 1}")
	w.line("defaults.weapon: {damage: d3, length: 1}")
	w.attack()
	w.initiative()
	if !w.oneIn(8) {
		w.line("max_rounds: %s", w.pick("2", "4", "6", "10"))
	}
	if w.level >= Weapons {
		w.maybe(2, "distance", "5", "20", "40", "70", "d4 * 10")
		w.maybe(6, "melee_range", "5", "20")
		w.maybe(4, "frontage", "1", "2")
		w.maybe(3, "room", "0", "15", "40")
	}
	if w.level >= Triggers && w.oneIn(4) {
		w.line("morale:\n  holds: %s", w.pick("d6 <= 3", "d6 <= self.hp", "d4 + side.standing > enemy.standing + 2"))
		w.line("  check: [%s]", w.pick("side.standing < side.size", "round == 2, side.standing * 2 <= side.size", "side.momentum > 1"))
	}
	if w.level == Turns {
		w.line("turn:\n  budget: {actions: %s, quick: 1, reactions: 1}", w.pick("1", "1", "2", "3"))
		w.maybe(3, "  move", "{actions: 1}", "{quick: 1}")
		w.maybe(6, "  count", "2")
	}
}

func (w *writer) attack() {
	w.line("terms:\n  edge: %s\n  harm: %s", w.bonus(), w.bonus())
	w.line("attack:\n  hit: roll + edge >= defender.ac\n  damage: weapon.damage + harm")
	if w.level >= Reactions && w.oneIn(3) {
		w.line("  rolls: {dice: pool (attacker.might + 1)d3, wild: d2}")
		w.line("  roll: %s", w.pick("highest(dice) + wild", "count(dice >= 2) + wild", "dice", "lowest(dice) * wild"))
	} else {
		w.line("  roll: %s", w.pick("d6", "d6", "d4", "2d4kh"))
	}
	w.maybe(4, "  count", slices.Concat([]string{"2", "3/2", "1/2"}, w.from(Weapons, "1 + (defender.max_hp < 5)"))...)
}

// bonus is a small number that a swing reads.
func (w *writer) bonus() string {
	return w.pick(slices.Concat(
		[]string{"0", "0", "0", "attacker.might", "weapon.length - 1", "(roll == 4)"},
		w.from(Weapons, "0", "1 - swing", "(range > 15)", "exchange - 1", "defender.attackers - 1", "(attacker.moved > 0)",
			"attacker.engaged", "1 - attacker.rank", "(round > 1)", "side.standing - enemy.standing", "(defender.hp < 3)",
			"defender_weapon.length - 1", "(side.size > 2)"),
		w.from(Triggers, "attacker.grit", "attacker.vigour - 2", "(side.momentum > enemy.momentum)", "0 - defender.grit"),
		w.from(Reactions, "2 * (defender.marked > 0)", "attacker.marked", "0 - attacker.hexed", "2 * reacting",
			"count(allies.hp < allies.max_hp)", "(highest(enemies.hp) > 4)"),
	)...)
}

func (w *writer) initiative() {
	w.line("initiative:\n  roll: %s", w.pick("d6", "d2", "1"))
	w.maybe(2, "  by", "creature", "group")
	w.maybe(2, "  ties", "random")
	w.maybe(4, "  each", "fight")
	w.maybe(4, "  bonus", append(w.declared("weapon.length", "weapon.length > defender_weapon.length"), "attacker.might")...)
	w.maybe(4, "  phase", append(w.declared("swing", `weapon.kind == "spell"`, "0 - weapon.length"), "attacker.might")...)
	if w.level >= Weapons && w.level != Turns {
		w.maybe(6, "  move_phase", "-5", "5")
	}
}
