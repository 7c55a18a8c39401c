# Source: the openly licensed Swords & Wizardry SRD, except where a line says "assumed".
title: Swords & Wizardry
armour_class: ascending
units: {move: inches} # as the books print it: 12 is 40 feet a round
assumes:
  - The -2 for range, and non-fighters' hit dice, saves and later attack bonuses, are assumed.
  - The uses of spells and thrown weapons, whom spells strike, and how paralysis works are assumed.

tables:
  class_bonus: # by level; assumed past cleric 5, magic-user 4 and thief 3
    fighter: {1-2: 0, 3: 1, 4-5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7}
    cleric: {1-2: 0, 3-4: 1, 5-6: 2, 7-8: 3, 9: 4, 10: 5}
    magic-user: {1-3: 0, 4-5: 1, 6-7: 2, 8-9: 3, 10: 4}
    thief: {1-3: 0, 4-5: 1, 6-7: 2, 8-9: 3, 10: 4}
  class_die: {fighter: 8, monster: 8, cleric: 6, magic-user: 4, thief: 4} # the last three assumed
  armour_ac: {none: 10, leather: 12, ring: 13, chain: 14, plate: 16}
  armour_weight: {none: 0, leather: 25, ring: 40, chain: 50, plate: 70} # pounds
  move_by_load: {0-75: 12, 76-100: 9, 101-150: 6, 151-300: 3}
  slept: {0-1: 2d8, 2: 2d6, 3: d6, 4: 1} # how many Sleep takes, by their hit dice

# A house rule can change any of these and keep the rest, as in `attack_bonus: previous + 1`.
terms:
  ranged: weapon.kind == "missile" or weapon.kind == "thrown"
  per_increment: 2 # off the roll for each range increment past the first (assumed)
  range_penalty: if ranged then -per_increment * max(0, ceil(range / weapon.increment) - 1) else 0
  attack_bonus: attacker.base_attack + (if ranged then attacker.dex_bonus + range_penalty else 0)
  ac_to_beat: defender.ac
  connects: roll + attack_bonus >= ac_to_beat
  damage_dice: weapon.damage # which dice
  damage_roll: damage_dice # how they are rolled
  swing_count: weapon.shots
  others_save: 16 # before hit dice, for all but fighters (assumed)

attack:
  count: swing_count
  hit: connects
  damage: damage_roll

initiative: {roll: d6, by: side, each: round, ties: simultaneous}

defaults:
  weapon: {shots: 1, reach: 1, hands: 1, effect: none} # reach is in feet, and assumed throughout
  creature:
    class: fighter # or cleric, magic-user, thief, monster
    level: 1
    hd: level # give a monster its hd instead
    str: 10 # for house rules
    dex: 10
    dex_bonus: if dex >= 13 then 1 else if dex <= 8 then -1 else 0
    base_attack: if class == "monster" then min(floor(hd), 15) else class_bonus[class, level]
    hit_die: class_die[class]
    extra_hp: 0 # the +1 of "4+1 hit dice"
    hp: (ceil(hd))d(hit_die) + extra_hp
    armour: none
    shield: 0 # 1 with a shield
    ac: armour_ac[armour] + shield + dex_bonus # higher is better
    gear: 10 # pounds, besides armour and shield
    load: gear + armour_weight[armour] + 10 * shield
    move: move_by_load[load]
    speed: move * 10 / 3 # feet a round
    save: (if class == "fighter" then 15 else others_save) - ceil(hd) # all but the fighter's assumed
    morale: 12 # for house rules; characters never break (assumed)
    regains: 0 # hp a round
    undead: false
    weapons: [long sword]
  given: # what has hit dice and no level is a monster, unless it has a class too
    hd without level: {class: monster, level: if class == "monster" then 1 else ceil(hd)}

weapons:
  dagger: {damage: d4}
  club: {damage: d4, reach: 2}
  war hammer: {damage: d4+1, reach: 2}
  hand axe: {damage: d6, reach: 2}
  mace: {damage: d6, reach: 2}
  short sword: {damage: d6, reach: 2}
  staff: {damage: d6, reach: 5, hands: 2}
  spear: {damage: d6, reach: 6}
  long sword: {damage: d8, reach: 3}
  flail: {damage: d8, reach: 3}
  battle axe: {damage: d8, reach: 3}
  pole arm: {damage: d8+1, reach: 7, hands: 2}
  two-handed sword: {damage: d10, reach: 5, hands: 2}

  # The increment is in feet. Uses are assumed.
  long bow: {kind: missile, damage: d6, shots: 2, increment: 70, hands: 2}
  short bow: {kind: missile, damage: d6, shots: 2, increment: 50, hands: 2}
  heavy crossbow: {kind: missile, damage: d6+1, shots: 1/2, increment: 80, hands: 2}
  light crossbow: {kind: missile, damage: d4+1, increment: 60, hands: 2}
  sling: {kind: missile, damage: d4, increment: 40}
  javelin: {kind: thrown, damage: d6, increment: 20, uses: 1}
  thrown spear: {kind: thrown, damage: d6, increment: 20, uses: 1}
  dart: {kind: thrown, damage: d3, shots: 3, increment: 15, uses: 3}
  thrown hand axe: {kind: thrown, damage: d6, increment: 10, uses: 1}
  thrown dagger: {kind: thrown, damage: d4, increment: 10, uses: 1}

  magic missile: {kind: spell, uses: 1, attack: {hit: range <= 150, damage: d4+1}}
  fireball:
    kind: spell
    uses: 1
    attack:
      targets: 4 # assumed; each has its own damage roll and save
      hit: range <= 240
      damage: (attacker.level)d6 / (if d20 >= defender.save then 2 else 1)
  sleep:
    kind: spell
    uses: 1
    effect: sleep
    when: true # cast at the first chance, even in melee
    attack:
      only: range <= 240 and defender.hd <= 4 and not defender.undead # sparing the undead is assumed
      prefer: defender.hd # the strongest first, and its hit dice say how many fall (assumed)
      targets: slept[defender.hd]
      hit: true
      damage: 0
  cure light wounds:
    kind: spell
    uses: 1
    effect: cure
    attack:
      aim: ally
      only: defender.hp * 2 <= defender.max_hp # kept for someone at half hp or less (assumed)
      prefer: defender.max_hp - defender.hp
      hit: true
      damage: 0

triggers:
  asleep: {on: hit, if: weapon.effect == "sleep", set: {defender.out: true}}
  cured:
    on: hit
    if: weapon.effect == "cure"
    set: {defender.hp: "min(defender.max_hp, defender.hp + d6 + 1)"}
  paralysed: # the save, and that it outlasts the fight, are assumed
    on: hit
    if: weapon.effect == "paralysis" and d20 < defender.save
    set: {defender.out: true}
  regeneration:
    on: round_end
    if: self.regains > 0 and self.hp < self.max_hp
    set: {self.hp: "min(self.max_hp, self.hp + self.regains)"}

# Use one with `like: orc`. The damage is the SRD's; the weapon's name is assumed. A monster with less
# than one hit die counts as half of one, and so adds nothing to hit (assumed).
creatures:
  kobold: {class: monster, hd: 1/2, hit_die: 4, ac: 12, move: 6, save: 18, morale: 6, weapons: [short sword]}
  goblin: {class: monster, hd: 1/2, hit_die: 6, ac: 13, move: 9, save: 18, morale: 7, weapons: [short sword]}
  giant rat: {class: monster, hd: 1/2, hit_die: 4, ac: 12, move: 12, save: 18, morale: 8,
    weapons: [{name: bite, damage: d3}]}
  bandit: {class: monster, hd: 1, ac: 12, move: 12, save: 17, morale: 8, weapons: [long sword]}
  orc: {class: monster, hd: 1, ac: 13, move: 9, save: 17, morale: 8, weapons: [spear]}
  skeleton: {class: monster, hd: 1, ac: 11, move: 12, save: 17, morale: 12, undead: true, weapons: [short sword]}
  hobgoblin: {class: monster, hd: 1, extra_hp: 1, ac: 14, move: 9, save: 17, morale: 8, weapons: [long sword]}
  zombie: {class: monster, hd: 2, ac: 11, move: 6, save: 16, morale: 12, undead: true,
    weapons: [{name: fist, damage: d8}]}
  gnoll: {class: monster, hd: 2, ac: 14, move: 9, save: 16, morale: 8, weapons: [{name: flail, damage: 2d4}]}
  ghoul: {class: monster, hd: 2, ac: 13, move: 9, save: 16, morale: 9, undead: true,
    weapons: [[{name: claw, damage: d3, effect: paralysis}, {name: claw, damage: d3, effect: paralysis},
      {name: bite, damage: d4, effect: paralysis}]]}
  wolf: {class: monster, hd: 2, extra_hp: 2, ac: 12, move: 18, save: 16, morale: 8,
    weapons: [{name: bite, damage: d4+1}]}
  bugbear: {class: monster, hd: 3, extra_hp: 1, ac: 14, move: 9, save: 14, morale: 9,
    weapons: [{name: mace, damage: 2d4}]}
  wild boar: {class: monster, hd: 3, extra_hp: 3, ac: 12, move: 15, save: 14, morale: 9,
    weapons: [{name: tusks, damage: 3d4}]}
  worg: {class: monster, hd: 4, ac: 13, move: 18, save: 13, morale: 9, weapons: [{name: bite, damage: d6+1}]}
  centaur: {class: monster, hd: 4, ac: 14, move: 18, save: 13, morale: 8,
    weapons: [[{name: hoof, damage: d6}, {name: hoof, damage: d6}, long sword]]}
  ogre: {class: monster, hd: 4, extra_hp: 1, ac: 14, move: 9, save: 13, morale: 10,
    weapons: [{name: great club, damage: d10+1, reach: 5}]}
  owlbear: {class: monster, hd: 5, ac: 14, move: 12, save: 12, morale: 9,
    weapons: [[{name: claw, damage: d6}, {name: claw, damage: d6}, {name: bite, damage: 2d6}]]}
  troll: {class: monster, hd: 6, extra_hp: 3, ac: 15, move: 12, save: 11, morale: 10, regains: 3,
    weapons: [[{name: claw, damage: d4}, {name: claw, damage: d4}, {name: bite, damage: d8}]]}
  hill giant: {class: monster, hd: 8, extra_hp: 2, ac: 15, move: 12, save: 8, morale: 8,
    weapons: [{name: great club, damage: 2d8, reach: 8}]}

unsure:
  per_increment: 1..3
  others_save: 15..17
  defaults.creature.morale: 9..12
  tables.class_die.cleric: [6, 8]
  tables.class_die.magic-user: [4, 6]
  tables.class_die.thief: [4, 6]
  tables.class_bonus.cleric.7-8: [previous - 1, previous + 1]
  tables.class_bonus.cleric.9: [previous - 1, previous + 1]
  tables.class_bonus.cleric.10: [previous - 1, previous + 1]
  tables.class_bonus.magic-user.6-7: [previous - 1, previous + 1]
  tables.class_bonus.magic-user.8-9: [previous - 1, previous + 1]
  tables.class_bonus.magic-user.10: [previous - 1, previous + 1]
  tables.class_bonus.thief.4-5: [previous - 1, previous + 1]
  tables.class_bonus.thief.6-7: [previous - 1, previous + 1]
  tables.class_bonus.thief.8-9: [previous - 1, previous + 1]
  tables.class_bonus.thief.10: [previous - 1, previous + 1]
  defaults.weapon.reach: 1..2
  weapons.dagger.reach: 1..3
  weapons.war hammer.reach: 1..3
  weapons.hand axe.reach: 1..3
  weapons.mace.reach: 1..3
  weapons.short sword.reach: 1..3
  weapons.staff.reach: 4..6
  weapons.spear.reach: 5..7
  weapons.long sword.reach: 2..4
  weapons.flail.reach: 2..4
  weapons.battle axe.reach: 2..4
  weapons.pole arm.reach: 6..8
  weapons.two-handed sword.reach: 4..6
  weapons.javelin.uses: 1..3
  weapons.thrown spear.uses: 1..3
  weapons.thrown hand axe.uses: 1..3
  weapons.thrown dagger.uses: 1..3
  weapons.dart.uses: 3..9:3
  weapons.magic missile.uses: 1..2
  weapons.fireball.uses: 1..2
  weapons.sleep.uses: 1..2
  weapons.cure light wounds.uses: 1..2
  weapons.fireball.attack.targets: 2..6

labels:
  class=*: the * class
  hd: hit dice
  hd=*: "* HD"
  str: STR
  dex: DEX
  dex_bonus: DEX bonus
  extra_hp: extra hp
  armour=*: "* armour"
  armour=none: no armour
  shield=0: no shield
  shield=1: a shield
  save: saving throw
  regains: hp regained a round
  increment: range increment
  shots: swings a round
