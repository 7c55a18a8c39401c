# Monsters, spells and gear: github.com/vonkow/swords-wizardry-content, under the AELF Open License 1.0a. It draws
# on the System Reference Document 5.1 by Wizards of the Coast LLC (creativecommons.org/licenses/by/4.0).
# [S] is the Swords & Wizardry SRD at d20swsrd.com, and [B] the book Swords & Wizardry Complete, in secondary copies.
# Swords & Wizardry is a trademark of Mythmere Games LLC, which does not endorse this file.
title: Swords & Wizardry
armour_class: ascending
units: {move: inches} # as the books print it: 12 is 40 feet a round
assumes:
  - The -2 for range, unlisted weapons' increments, and non-fighters' hit dice, saves and later attack bonuses, are assumed.
  - The uses of spells and thrown weapons, and whom spells strike, are assumed.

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
  slept: {0-1: 2d8, 2: 2d6, 3: d6, 4: 1} # how many Sleep takes, by their hit dice; 1+1 counts as 2
  missiles_by_level: {0-4: 1, 5-9: 3, 10+: 5}
  strength_to_hit: {4 or less: -2, 5-6: -1, 7-12: 0, 13-16: 1, 17+: 2} # [B]
  strength_to_damage: {4 or less: -1, 5-15: 0, 16: 1, 17: 2, 18+: 3} # [B]
  backstab_by_level: {0-4: 2, 5-8: 3, 9+: 4} # times the damage

# A house rule can change any of these and keep the rest, as in `attack_bonus: previous + 1`.
terms:
  ranged: weapon.kind == "missile" or weapon.kind == "thrown"
  per_increment: 2 # off the roll for each range increment past the first (assumed)
  range_penalty: if ranged then -per_increment * max(0, ceil(range / weapon.increment) - 1) else 0
  in_sunlight: false # goblins and orcs fight worse there
  above_ground: in_sunlight # and kobolds there
  casting_in_melee: false # [B]
  free_to_cast: casting_in_melee or not attacker.engaged
  backstabbing: round == 1 and attacker.unseen and attacker.class == "thief" and weapon.kind == "melee"
  backstab_to_hit: 4
  melee_to_hit: if weapon.kind == "melee" then attacker.str_to_hit + (if backstabbing then backstab_to_hit else 0) else 0
  melee_to_damage: if weapon.kind == "melee" then attacker.str_to_damage + attacker.both_hands * weapon.grip_bonus else 0
  attack_bonus: >
    attacker.base_attack - attacker.dazzle + (if ranged then attacker.dex_bonus + range_penalty else melee_to_hit)
  ac_to_beat: defender.ac + (if weapon.kind == "melee" then defender.dex_parry else 0)
  connects: roll + attack_bonus >= ac_to_beat
  damage_dice: weapon.damage # which dice
  damage_roll: damage_dice * (if backstabbing then backstab_by_level[attacker.level] else 1) # how they are rolled
  # A fighter has a swing for each level against foes of 1 hit die or less. That this is in melee only is assumed.
  sweep_swings: if attacker.sweeps and weapon.kind == "melee" and defender.one_hd_or_less then max(0, attacker.hd - 1) else 0
  swing_count: weapon.shots + sweep_swings
  others_save: 16 # before hit dice, for all but fighters (assumed)

attack:
  count: swing_count
  hit: connects
  damage: damage_roll + melee_to_damage

initiative: {roll: d6, by: side, each: round, ties: simultaneous} # each side takes its whole turn [S]

conditions:
  regrowing: {down: true} # a felled troll

defaults:
  weapon:
    shots: 1
    reach: 1 # in feet, and assumed throughout
    hands: 1
    grip_bonus: 0
    effect: none
    increment: if weapon.kind == "thrown" then 20 else 50 # as a javelin or a short bow, for one not listed (assumed)
  creature:
    class: fighter # or cleric, magic-user, thief, monster
    level: 1
    hd: level # give a monster its hd instead
    one_hd_or_less: hd < 1 or hd == 1 and extra_hp <= 0
    str: 10
    dex: 10
    con: 10
    # Only fighters gain from STR [B]. That it counts in melee only, and not for monsters, is assumed.
    str_counted: if class == "fighter" then str else if class == "monster" then 10 else min(str, 10)
    str_to_hit: strength_to_hit[str_counted]
    str_to_damage: strength_to_damage[str_counted]
    con_bonus: if class == "monster" then 0 else if con >= 13 then 1 else if con <= 8 then -1 else 0 # [B]
    dex_parry: if class == "fighter" then clamp(dex - 13, 0, 5) else 0 # off each melee swing at it
    dex_bonus: if dex >= 13 then 1 else if dex <= 8 then -1 else 0
    base_attack: if class == "monster" then min(floor(hd), 15) else class_bonus[class, level]
    hit_die: class_die[class]
    extra_hp: 0 # the +1 of "4+1 hit dice"
    hp_dice: if class == "fighter" then min(9, ceil(hd)) else ceil(hd) # a fighter then gains 2 a level [S]
    hp_added: hp_dice * con_bonus + 2 * (ceil(hd) - hp_dice) + extra_hp
    hp: (hp_dice)d(hit_die) + hp_added
    armour: none
    shield: 0 # 1 with a shield
    both_hands: class != "monster" and shield == 0 # on a spear or battle axe (assumed)
    ac: armour_ac[armour] + shield + dex_bonus # higher is better
    gear: 10 # pounds, besides armour and shield
    load: gear + armour_weight[armour] + 10 * shield
    move: move_by_load[load]
    speed: move * 10 / 3 # feet a round
    save: (if class == "fighter" then 15 else others_save) - ceil(hd) # all but the fighter's assumed
    save_vs_spells: save - (if class == "magic-user" then 2 else 0)
    save_vs_paralysis: save - (if class == "cleric" then 2 else if class == "fighter" then 1 else 0) # and poison
    sweeps: class == "fighter"
    unseen: false # a thief who is backstabs in round 1
    dazzle: 0 # off its attack rolls, for the light
    surprises_on: 0 # chances in 6, if better than most; for house/surprise
    fights_on: 0 # rounds after 0 hp
    falls_in_round: 0
    morale: 12 # for house rules; characters never break (assumed)
    regains: 0 # hp a round
    regrows: false # it regains them even when down, unless fire or acid felled it
    regrown_to: 0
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
  spear: {damage: d6, reach: 6, grip_bonus: 1} # to damage, in both hands
  long sword: {damage: d8, reach: 3}
  scimitar: {damage: d8, reach: 3} # the orc's other weapon
  flail: {damage: d8, reach: 3, hands: 2}
  battle axe: {damage: d8, reach: 3, grip_bonus: 1}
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

  hurled rock: {kind: thrown, damage: 2d8, increment: 40, uses: 3} # a hill giant's; the increment is assumed
  hugging claw: {damage: d6, attack: {damage: previous + (if roll >= 18 then 2d8 else 0)}} # an owlbear's

  # Nobody casts in melee, unless casting_in_melee is true. That all missiles go at one target is assumed.
  magic missile:
    kind: spell
    uses: 1
    attack: {only: free_to_cast, hit: range <= 150, damage: "repeat(missiles_by_level[attacker.level], d4+1)"}
  aimed magic missile: # the spell's other version: each missile is rolled for, at +1
    kind: spell
    uses: 1
    attack:
      only: free_to_cast
      hit: range <= 150
      damage: repeat(missiles_by_level[attacker.level], if d20 + attacker.base_attack + 1 >= defender.ac then d6+1 else 0)
  fireball:
    kind: spell
    uses: 1
    effect: fire
    attack:
      only: free_to_cast
      targets: 4 # assumed; each has its own damage roll and save
      hit: range <= 240
      damage: (attacker.level)d6 / (if d20 >= defender.save_vs_spells then 2 else 1)
  sleep:
    kind: spell
    uses: 1
    effect: sleep
    when: true # cast at the first chance
    attack:
      only: free_to_cast and range <= 240 and defender.hd <= 4 and not defender.undead
      prefer: defender.hd - defender.one_hd_or_less # the strongest first, and its hit dice say how many fall (assumed)
      targets: slept[if defender.one_hd_or_less then 1 else max(2, defender.hd)]
      hit: true
      damage: 0
  cure light wounds:
    kind: spell
    uses: 1
    effect: cure
    attack:
      aim: ally
      only: free_to_cast and defender.hp * 2 <= defender.max_hp # kept for someone at half hp or less (assumed)
      prefer: defender.max_hp - defender.hp
      hit: true
      damage: 0

triggers:
  asleep: {on: hit, if: weapon.effect == "sleep", set: {defender.out: true}}
  cured:
    on: hit
    if: weapon.effect == "cure"
    set: {defender.hp: "min(defender.max_hp, defender.hp + d6 + 1)"}
  paralysed: # for 3d6 turns of ten minutes, which outlast the fight
    on: hit
    if: weapon.effect == "paralysis" and d20 < defender.save_vs_paralysis
    set: {defender.out: true}
  regeneration:
    on: round_end
    if: self.regains > 0 and self.hp < self.max_hp
    set: {self.hp: "min(self.max_hp, self.hp + self.regains)"}
  # A side with no one else standing has lost: the victors are assumed to burn its trolls.
  starts to regrow:
    on: down
    if: defender.regrows and weapon.effect != "fire" and weapon.effect != "acid"
    set: {defender.regrowing: 1, defender.regrown_to: defender.hp}
  regrowth:
    on: turn_end
    if: self.regrows and self.regrowing and side.standing > 0
    set: {self.regrown_to: self.regrown_to + self.regains, self.hp: "max(0, self.regrown_to + self.regains)"}
  fights on:
    on: down
    if: defender.fights_on > 0
    set: {defender.hp: 1, defender.falls_in_round: "if defender.falls_in_round > 0 then defender.falls_in_round else round + defender.fights_on"}
  falls at last: {on: round_end, if: self.fights_on > 0 and round == self.falls_in_round, set: {self.hp: 0}}

# Use one with `like: orc`. The names of the weapons are assumed. A monster with less than one hit die counts
# as half of one, and so adds nothing to hit [B].
creatures:
  kobold: {class: monster, hd: 1/2, hit_die: 4, ac: 12, move: 6, save: 18, morale: 6, dazzle: 1 * above_ground,
    weapons: [short sword]}
  goblin: {class: monster, hd: 1/2, hit_die: 6, ac: 13, move: 9, save: 18, morale: 7, dazzle: 1 * in_sunlight,
    weapons: [short sword]}
  giant rat: {class: monster, hd: 1/2, hit_die: 4, ac: 12, move: 12, save: 18, morale: 8,
    weapons: [{name: bite, damage: d3}]}
  bandit: {class: monster, hd: 1, ac: 12, move: 12, save: 17, morale: 8, weapons: [long sword]}
  orc: {class: monster, hd: 1, ac: 13, move: 9, save: 17, morale: 8, dazzle: 1 * in_sunlight, weapons: [spear]}
  skeleton: {class: monster, hd: 1, ac: 11, move: 12, save: 17, morale: 12, undead: true, weapons: [short sword]}
  hobgoblin: {class: monster, hd: 1, extra_hp: 1, ac: 14, move: 9, save: 17, morale: 8, weapons: [long sword]}
  zombie: {class: monster, hd: 2, ac: 11, move: 6, save: 16, morale: 12, undead: true,
    weapons: [{name: fist, damage: d8}]}
  gnoll: {class: monster, hd: 2, ac: 14, move: 9, save: 16, morale: 8, weapons: [{name: flail, damage: d10}]}
  ghoul: {class: monster, hd: 2, ac: 13, move: 9, save: 16, morale: 9, undead: true,
    weapons: [[{name: claw, damage: d3, effect: paralysis}, {name: claw, damage: d3, effect: paralysis},
      {name: bite, damage: d4, effect: paralysis}]]}
  wolf: {class: monster, hd: 2, extra_hp: 2, ac: 12, move: 18, save: 16, morale: 8,
    weapons: [{name: bite, damage: d4+1}]}
  bugbear: {class: monster, hd: 3, extra_hp: 1, ac: 14, move: 9, save: 14, morale: 9, surprises_on: 3,
    weapons: [{name: mace, damage: d8+1}]}
  wild boar: {class: monster, hd: 3, extra_hp: 3, ac: 12, move: 15, save: 14, morale: 9, fights_on: 2,
    weapons: [{name: tusks, damage: 3d4}]}
  worg: {class: monster, hd: 4, ac: 13, move: 18, save: 13, morale: 9, weapons: [{name: bite, damage: d6+1}]}
  centaur: {class: monster, hd: 4, ac: 14, move: 18, save: 13, morale: 8,
    weapons: [[{name: hoof, damage: d6}, {name: hoof, damage: d6}, long sword]]}
  ogre: {class: monster, hd: 4, extra_hp: 1, ac: 14, move: 9, save: 13, morale: 10,
    weapons: [{name: great club, damage: d10+1, reach: 5}]}
  owlbear: {class: monster, hd: 5, ac: 14, move: 12, save: 12, morale: 9,
    weapons: [[hugging claw, hugging claw, {name: bite, damage: 2d6}]]}
  troll: {class: monster, hd: 6, extra_hp: 3, ac: 15, move: 12, save: 11, morale: 10, regains: 3, regrows: true,
    weapons: [[{name: claw, damage: d4}, {name: claw, damage: d4}, {name: bite, damage: d8}]]}
  hill giant: {class: monster, hd: 8, extra_hp: 2, ac: 15, move: 12, save: 8, morale: 8,
    weapons: [{name: great club, damage: 2d8, reach: 8}, hurled rock]}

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
  weapons.hurled rock.uses: 1..5:2
  weapons.hurled rock.increment: 20..60:20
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
  con: CON
  per_increment: penalty per range increment
  others_save: base save of non-fighters
  casting_in_melee=true: casting allowed in melee
  casting_in_melee=false: no casting in melee
  in_sunlight=true: sunlight
  in_sunlight=false: no sunlight
  dex_bonus: DEX bonus
  base_attack: base attack bonus
  extra_hp: extra hp
  armour=*: "* armour"
  armour=none: no armour
  shield=0: no shield
  shield=1: a shield
  save: saving throw
  regains: hp regained a round
  increment: range increment
  shots: swings a round
