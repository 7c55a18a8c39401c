# A small game, whole in one file. Change anything, then ask:
#   tohit run THIS-FILE       who wins, and what each variant changes
#   tohit replay THIS-FILE    one fight, blow by blow, to check that the rules do what you meant
#   tohit table THIS-FILE     the chances to hit
# To build on a published game instead, see "tohit list" and start with "extends: swords-wizardry".
title: Do critical hits favour the party?

attack:
  roll: d20
  hit: roll + attacker.bonus >= defender.ac
  damage: weapon.damage

initiative:
  roll: d6
  by: side # or group, or creature

weapons:
  sword: {damage: d8}
  mace: {damage: d6}
  spear: {damage: d6}

# Stats are yours to name. Only hp and weapons are needed.
defaults:
  creature: {bonus: 0, ac: 10}

sides:
  party:
    fighter: {hp: 2d8 + 2, bonus: 2, ac: 16, weapons: [sword]}
    priest: {hp: 2d6, bonus: 1, ac: 15, weapons: [mace]}
  raiders:
    goblins: {count: 4, hp: d6, bonus: 1, ac: 13, weapons: [spear]}

# An option is a rule with choices. Each choice lists what it changes; the first is the default.
options:
  criticals:
    off: {}
    double:
      attack.damage: if roll == 20 then 2 * weapon.damage else weapon.damage

# Words for the answer to use, in place of a setting as it is typed.
labels:
  criticals=double: double damage on a 20

# The variants to compare. Any number can be varied too, as in "goblins.count: 3..6".
vary:
  criticals: [off, double]
