# Source: Daniel Collins's Target 20 (oedgames.com), beside the 1974 attack matrix that it replaces.
title: Target 20
armour_class: descending
assumes:
  - Hit dice and damage are d6; clerics attack as thieves do, and part levels round down (all assumed).

tables:
  # The share of its level that each class adds. The cleric's is assumed.
  share: {fighter: 1, monster: 1, cleric: 2/3, thief: 2/3, wizard: 1/2}
  # The 1974 matrix: the roll needed against AC 0, by level. The thief's and monster's rows are assumed.
  matrix:
    fighter: {1-3: 19, 4-6: 17, 7-9: 14, 10-12: 12, 13-15: 10, 16+: 7}
    monster: {1-3: 19, 4-6: 17, 7-9: 14, 10-12: 12, 13-15: 10, 16+: 7}
    cleric: {1-4: 19, 5-8: 17, 9-12: 14, 13-16: 12, 17-20: 10, 21+: 7}
    thief: {1-4: 19, 5-8: 17, 9-12: 14, 13-16: 12, 17-20: 10, 21+: 7}
    wizard: {1-5: 19, 6-10: 17, 11-15: 14, 16-20: 12, 21-25: 10, 26+: 7}

options:
  to_hit:
    target20:
      attack.hit: roll == 20 or roll + floor(attacker.hd * share[attacker.class]) + defender.ac >= 20
    matrix:
      attack.hit: roll >= matrix[attacker.class, attacker.hd] - defender.ac
      assumes: [On the 1974 matrix thieves use the cleric's row and monsters the fighter's (assumed).]

defaults:
  creature:
    class: fighter
    level: 1
    hd: level # give a monster its hd instead
    dex: 10 # no rule here reads it
    ac: 9 # lower is better: 9 is no armour, 2 is plate and shield
    hp: (hd)d6 # assumed
    weapons: [sword]
  given: # what has hit dice and no level is a monster, unless it has a class too
    hd without level: {class: monster}

weapons:
  sword: {damage: d6} # assumed

unsure:
  tables.share.cleric: [1/2, 1]
  tables.matrix.thief.*: [previous - 1, previous + 1]
  tables.matrix.monster.*: [previous - 2, previous + 2]
  defaults.creature.hp: [(hd)d4, (hd)d8]
  weapons.sword.damage: [d4, d8]

labels:
  to_hit: way to hit
  to_hit=target20: Target 20
  to_hit=matrix: the 1974 matrix
  class=*: the * class
  hd: hit dice
  hd=*: "* HD"
  ac: armour class
  ac=*: AC *
  ac=9: no armour
  ac=8: shield
  ac=7: leather
  ac=6: leather and shield
  ac=5: chain
  ac=4: chain and shield
  ac=3: plate
  ac=2: plate and shield
