# Adapted from Cairn, second edition, by Yochai Gal: https://github.com/yochaigal/cairn
# Cairn and this file are under the Creative Commons Attribution-ShareAlike 4.0 licence:
# https://creativecommons.org/licenses/by-sa/4.0/
#
# Changes: the rules of combat and six monsters are restated as formulas, with the guesses marked "assumed".
# Retreat is left out, and so are the scars that do not bear on the fight.
title: Cairn
assumes:
  - A new character is assumed to have a sword and 1 armour. Everyone spreads their attacks, and no character retreats.
  - A creature with hp of its own and no class is a monster. Monsters test morale as the round ends. Of two damage dice, the higher counts.
  - Those with critical damage are assumed to be saved if their side wins, and to die if it loses.
  - The rules are from Cairn by Yochai Gal, under CC BY-SA 4.0.

# The characters act, and then their foes. The sides start in melee, as one move of 40 feet would reach anyone nearby.
initiative: {phase: attacker.class != "character", ties: random}

terms:
  impaired: attacker.impaired or weapon.kind != "melee" and defender.in_cover
  enhanced: attacker.enhanced or defender.helpless
  damage_die: if impaired == enhanced then weapon.die else if enhanced then d12 else d4 # that they cancel is assumed
  most_armour: 3
  has_monsters: count(allies.class != "character") > 0

# There is no attack roll: the roll is the damage die.
attack:
  roll: damage_die
  hit: true
  damage: roll - min(defender.armour, most_armour)
  targets: if weapon.blast then weapon.die else 1

defaults:
  weapon:
    blast: false
    # The book's "d6+d6" is the higher die, not the sum. The chances of their sum tell which two dice they are.
    larger: round(1 / max(mean(damage == floor(mean(damage))), 1/1000))
    smaller: round(2 * mean(damage) - 2 - larger)
    two_dice: least(damage) == 2 and smaller > 1 and abs(mean(damage == 2) * larger * smaller - 1) < 1/1000
    die: if two_dice then max(d(larger), d(smaller)) else damage
  creature:
    class: character # or monster
    hp: d6 # hit protection
    str: once 3d6
    dex: once 3d6
    wil: once 3d6
    armour: 1 # brigandine 1, chainmail 2 or plate 3; and 1 each for a shield, a helmet or a gambeson
    speed: 40
    target: paired # since only the highest die counts against one target
    weapons: [sword]
    impaired: false
    enhanced: false
    in_cover: false
    helpless: false
    morale: wil # or its leader's
    relentless: false # it makes no save against critical damage

    # What a fight keeps track of. A creature at 0 HP still stands, so it is `spent` and its hp stays at 1.
    spent: false
    worst_blow: 0 # of this round
    str_lost: 0 # in this round
    scars: 0
    doomed: false
    slain: false
    dead: hp <= 0 and (class != "character" or slain or side.standing == 0) or out and side.standing == 0
  given:
    hd without level or class: {class: monster}
    hp without class: {class: monster}
    class is monster: {armour: 0, str: 10, dex: 10, wil: 10}

weapons:
  unarmed: {damage: d4}
  dagger: {damage: d6}
  staff: {damage: d6}
  sling: {kind: missile, damage: d6}
  bow: {kind: missile, damage: d6}
  sword: {damage: d8}
  spear: {damage: d8}
  mace: {damage: d8}
  axe: {damage: d8}
  crossbow: {kind: missile, damage: d8}
  halberd: {damage: d10}
  war hammer: {damage: d10}
  long sword: {damage: d10}
  two daggers: {damage: d6+d6}

# A save is a d20 no higher than the attribute; a 1 always passes and a 20 always fails.
triggers:
  slow to act: {on: round_start, if: "round == 1 and self.class == \"character\" and d20 > clamp(self.dex, 1, 19)", set: {self.stunned: 1}}
  highest die only:
    on: hit
    if: damage > 0
    set: {damage: "max(0, damage - defender.worst_blow)", defender.worst_blow: "max(damage, defender.worst_blow)"}
  past 0 HP:
    on: down
    set:
      defender.hp: 1
      defender.spent: true
      defender.str: defender.str + defender.hp - defender.spent
      defender.str_lost: defender.str_lost - defender.hp + defender.spent

  # A side's blows land together, so they are judged once it has finished: as the victim's turn starts, or as the round ends.
  critical damage: &critical
    on: turn_start
    if: self.str_lost > 0 and (self.str <= 0 or not self.relentless and d20 > clamp(self.str, 1, 19))
    set: {self.hp: 0, self.slain: self.str <= 0 or self.doomed}
  scar: &scar
    on: turn_start
    if: self.class == "character" and self.spent and self.worst_blow > 0 and self.str_lost == 0
    set: {self.scars: self.scars + 1, self.out: self.worst_blow == 11, self.doomed: self.doomed or self.worst_blow >= 12}
  still up: &still-up
    on: turn_start
    if: self.worst_blow > 0
    set: {self.worst_blow: 0, self.str_lost: 0}
  critical damage at the round's end: {<<: *critical, on: round_end}
  scar at the round's end: {<<: *scar, on: round_end}
  still up at the round's end: {<<: *still-up, on: round_end}

  catches breath: {on: rest, set: {self.hp: self.max_hp, self.spent: false, self.worst_blow: 0, self.str_lost: 0}}

morale: # at the first casualty, at half lost, and for a lone foe at 0 HP
  check:
    - has_monsters and side.standing < side.size
    - has_monsters and side.size > 2 and side.standing * 2 <= side.size
    - has_monsters and side.size == 1 and count(allies.spent > 0) == 1
  holds: self.class == "character" or d20 <= clamp(self.morale, 1, 19)

measures:
  deaths: side.dead

# Use one with `like: wolf`. The names of the weapons are assumed.
creatures:
  goblin: {class: monster, hp: 4, str: 8, dex: 12, wil: 8, weapons: [dagger]}
  bandit: {class: monster, hp: 4, armour: 1, str: 12, dex: 12, wil: 9, morale: 13, weapons: [{name: short sword, damage: d6}]} # led
  wolf: {class: monster, hp: 6, str: 12, dex: 14, wil: 8, weapons: [{name: bite, damage: d8}]}
  ghoul: {class: monster, hp: 6, str: 14, dex: 8, wil: 3, weapons: [{name: claws, damage: d6+d6}]}
  ogre: {class: monster, hp: 6, armour: 1, str: 16, dex: 8, wil: 6, weapons: [{name: club, damage: d10}]}
  troll: # That it uses one of its attacks a turn is assumed.
    {class: monster, hp: 14, armour: 1, str: 14, dex: 12, wil: 4, relentless: true,
    weapons: [{name: bite, damage: d10}, {name: claws, damage: d8+d8}]}

unsure:
  defaults.creature.armour: 0..2

labels:
  str: STR
  dex: DEX
  wil: WIL
  armour=*: "* armour"
  armour=0: no armour
  most_armour: limit on armour
