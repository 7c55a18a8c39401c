package sim_test

import (
	"strings"
	"testing"
)

func TestRulesThatSeldomDoWhatWasMeant(t *testing.T) {
	const (
		healer   = "a.weapons=[{name: cure, damage: 0, uses: 1, attack: {aim: ally}}, club]; conditions={held: {acts: false}, dying: {down: true}}; "
		hasted   = "defaults.creature.fast=0; triggers.haste={on: hit, set: {attacker.fast: 1}}; "
		counting = "defaults.side.sum=0; triggers.add={on: round_end, set: {side.sum: side.sum + 1}}; "
		reading  = "triggers.read={on: round_end, if: side.sum > 2, set: {self.hp: 1}}"
		smiting  = `a.weapons=[club, axe]; triggers.smite={on: hit, if: weapon.name == "club", set: {damage: damage + d8}}`
	)
	for _, c := range []struct{ settings, want string }{
		{healer + "triggers.t={on: hit, set: {damage: damage + 2}}", "t also adds damage when a uses cure on an ally"},
		{healer + "triggers.t={on: hit, if: roll == 20, set: {defender.held: 1}}", "t also leaves the target held"},
		{healer + "triggers.t={on: hit, set: {damage: damage * 2}}", ""},
		{healer + "triggers.t={on: hit, if: damage > 0, set: {defender.held: 1}}", ""},
		{healer + "triggers.t={on: miss, set: {damage: 1}}", ""},
		{healer + `terms={curing: weapon.name == "cure"}; triggers.t={on: hit, if: curing, set: {defender.held: 1}}`, ""},

		{healer + "triggers.drop={on: down, set: {defender.dying: 1}}; triggers.t={on: round_end, if: count(allies.dying > 0), set: {self.hp: 1}}", "asks allies about dying"},
		{healer + "triggers.hold={on: miss, set: {attacker.held: 1}}; triggers.t={on: round_end, if: count(allies.held > 0), set: {self.hp: 1}}", ""},

		{hasted + "attack.count=1 + attacker.fast", "attack.count reads fast as it is when a declares"},
		{hasted + "weapons.club.when=attacker.fast == 0", "when reads fast"},
		{"attack.count=2 - (attacker.moved > 0)", "reads moved"},
		{hasted + "attack.count=1 + attacker.fast; turn={count: 1}", ""},
		{"defaults.creature.fast=0; triggers.t={on: round_start, set: {self.fast: d2}}; attack.count=attacker.fast", ""},
		{"weapons.club.when=range <= 20", ""},
		{"defaults.creature.slots=2; weapons.club.attack.cost={slots: 1}; weapons.club.when=attacker.slots > 1", ""},

		{counting + reading + "; a.count=2", "read reads a side's sum while trigger add is still adding to it"},
		{counting + reading + "; a.count=2; triggers.add.on=round_start", ""},
		{counting + "a.count=2", ""},

		{smiting, "smite changes the damage of club and not of axe"},
		{`a.weapons=[club, axe]; triggers.t={on: hit, set: {damage: damage + 4 * (weapon.name == "axe")}}`, "of axe and not of club"},
		{smiting + "; weapons.club.attack.score=5; weapons.axe.attack.score=2", ""},
		{smiting + "; a.weapons=[club, bow]", ""},
		{"a.weapons=[club, axe]; triggers.t={on: hit, set: {damage: damage + 1}}", ""},

		{"triggers.t={on: miss, by: defender, swing: clubb}", "no one carries clubb (did you mean club?)"},
		{"triggers.t={on: miss, by: defender, swing: halberd}", ""},
	} {
		warnings := compile(t, drill, strings.Split(c.settings, "; ")...).Warnings()
		if c.want == "" && len(warnings) > 0 || c.want != "" && (len(warnings) != 1 || !strings.Contains(warnings[0].Message, c.want)) {
			t.Errorf("%s gives\n%v\nwant %q", c.settings, warnings, c.want)
		}
	}
}
