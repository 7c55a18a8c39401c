# Sources: [post] is the blog post "Alternate Combat System"; [reviews] are reviews of the game.
title: Spellcraft & Swordplay
armour_class: ascending
assumes:
  - Ability modifiers, and the level bonus, attacks and chart bonus away from level 3, are assumed.

tables:
  modifier: {1-3: -3, 4-5: -2, 6-8: -1, 9-12: 0, 13-15: 1, 16-17: 2, 18+: 3} # 16 is +2 [post]; the rest assumed
  # Attacks and chart bonus for each level. Assumed, to fit the post's level 3 warrior and thief.
  # Extra hp: warrior and wizard [reviews]; the others assumed.
  classes:
    warrior: {attacks: 1, chart: 2/3, hp: 3}
    priest: {attacks: 1/2, chart: 1/3, hp: 0}
    thief: {attacks: 1/2, chart: 1/3, hp: 0}
    monster: {attacks: 0, chart: 2/3, hp: 0} # assumed: its routine once a round, with a warrior's chart bonus
    wizard: {attacks: 1/4, chart: 1/6, hp: -1}
  # A STAND-IN. The book's matrix is not public, so this is Chainmail's man-to-man table with its
  # armour columns read as AC 1 to 8. docs/games.md shows how to put the book's own in.
  matrix:
    dagger: {1: 6, 2: 7, 3: 8, 4: 8, 5: 9, 6: 10, 7: 12, 8: 12}
    hand axe: {1: 7, 2: 7, 3: 8, 4: 9, 5: 10, 6: 10, 7: 11, 8: 12}
    mace: {1: 8, 2: 8, 3: 8, 4: 9, 5: 8, 6: 8, 7: 7, 8: 8}
    long sword: {1: 7, 2: 8, 3: 8, 4: 9, 5: 8, 6: 9, 7: 10, 8: 11}
    battle axe: {1: 8, 2: 8, 3: 8, 4: 8, 5: 7, 6: 7, 7: 9, 8: 10}
    morning star: {1: 6, 2: 6, 3: 7, 4: 7, 5: 6, 6: 7, 7: 8, 8: 8}
    flail: {1: 7, 2: 7, 3: 7, 4: 7, 5: 6, 6: 7, 7: 6, 8: 7}
    spear: {1: 8, 2: 8, 3: 9, 4: 9, 5: 10, 6: 10, 7: 11, 8: 12}
    pole arm: {1: 6, 2: 6, 3: 6, 4: 7, 5: 7, 6: 8, 7: 9, 8: 10}
    halberd: {1: 8, 2: 8, 3: 8, 4: 7, 5: 6, 6: 6, 7: 7, 8: 8}
    two-handed sword: {1: 6, 2: 6, 3: 6, 4: 6, 5: 5, 6: 5, 7: 6, 8: 7}
    mounted lance: {1: 5, 2: 5, 3: 5, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9}
    pike: {1: 8, 2: 8, 3: 8, 4: 8, 5: 8, 6: 8, 7: 9, 8: 10}

terms:
  from_ability: modifier[if weapon.heavy then attacker.str else attacker.dex] # [post]
  from_level: 1 + floor(attacker.level / 3) # +2 at level 3 [post]; the rest assumed
  from_chart: if swing == 1 then attacker.chart else 0
  off_for_armour: defender.ac # with the flat bonus [post]
  total: roll + from_ability + from_level + from_chart
  hits: total >= matrix[weapon.name, defender.ac] # that the matrix takes the same bonuses is assumed

attack:
  count: attacker.attacks
  roll: 2d6
  hit: hits
  damage: weapon.damage + from_ability # [reviews]; that it is the ability used to hit is assumed

defaults:
  weapon: {damage: d6, heavy: false} # d6 [reviews]
  creature:
    class: warrior
    level: 1
    str: 10
    dex: 10
    ac: 3 # 1 to 8, higher is better: studded leather is 3 and plate is 8 [post]
    hp: (level)d6 + classes[class, "hp"] # d6 hit dice [reviews]
    attacks: max(1, ceil(level * classes[class, "attacks"]))
    chart: floor(level * classes[class, "chart"])
    weapons: [long sword]
  given: # what has hit dice and no level is a monster, unless it has a class too
    hd without level: {class: monster, level: ceil(hd)}

# Only the long sword's +4 is from the post. Each other bonus is assumed: that +4, moved by how much
# lower the weapon's matrix row is on average. Which weapons are heavy is assumed too.
weapons:
  dagger: {bonus: 4}
  hand axe: {bonus: 4}
  mace: {bonus: 5}
  long sword: {bonus: 4}
  battle axe: {bonus: 5}
  morning star: {bonus: 6}
  flail: {bonus: 6}
  spear: {bonus: 3}
  pole arm: {bonus: 5, heavy: true}
  halberd: {bonus: 6, heavy: true}
  two-handed sword: {bonus: 7, heavy: true}
  mounted lance: {bonus: 7}
  pike: {bonus: 4, heavy: true}

options:
  to_hit:
    matrix:
      assumes: ["The matrix is a stand-in, not the book's: Chainmail's table, read as AC 1 to 8."]
      unsure: {tables.matrix.*.*: [previous - 1, previous + 1]}
    flat: # [post]
      hits: total + weapon.bonus - off_for_armour >= 11
      assumes: [Flat bonuses other than the long sword's +4 are assumed.]
      unsure:
        weapons.dagger.bonus: 2..6
        weapons.hand axe.bonus: 2..6
        weapons.mace.bonus: 2..6
        weapons.battle axe.bonus: 2..6
        weapons.morning star.bonus: 3..7
        weapons.flail.bonus: 3..7
        weapons.spear.bonus: 1..5
        weapons.pole arm.bonus: 2..6
        weapons.halberd.bonus: 3..7
        weapons.two-handed sword.bonus: 4..8
        weapons.mounted lance.bonus: 4..8
        weapons.pike.bonus: 2..6
  flat_armour: # how much of the AC the flat bonus takes off
    full: {}
    half: {off_for_armour: floor(defender.ac / 2)} # not in the post
  level_bonus: # the post adds it to attacks; one of its commenters does not
    on: {}
    off: {from_level: 0}
  chart_bonus: # the player's choice [post]
    one swing: {}
    spread: {from_chart: ceil((attacker.chart - swing + 1) / attacker.attacks)}
  naturals: # a 12 always hits and a 2 always misses; one review says so of checks, none of attacks
    off: {}
    on: {attack.hit: roll == 12 or (roll != 2 and hits)}

unsure:
  tables.modifier.1-3: -4..-2
  tables.modifier.4-5: -3..-1
  tables.modifier.6-8: -2..0
  tables.modifier.13-15: 0..2
  tables.modifier.18+: 2..4
  from_level: ["min(2, attacker.level)", ceil(attacker.level / 2)] # each is +2 at level 3
  tables.classes.warrior.attacks: [3/4, 1]
  tables.classes.warrior.chart: [2/3, 9/10]
  tables.classes.thief.attacks: [2/5, 2/3]
  tables.classes.thief.chart: [1/3, 1/2]
  tables.classes.thief.hp: -1..1
  tables.classes.priest.attacks: [1/3, 2/3]
  tables.classes.priest.chart: [1/4, 1/2]
  tables.classes.priest.hp: 0..2
  tables.classes.wizard.attacks: [1/6, 1/3]
  tables.classes.wizard.chart: [0, 1/3]

labels:
  to_hit: way to hit
  to_hit=matrix: the matrix
  to_hit=flat: the flat bonus
  flat_armour: share of AC taken off
  flat_armour=full: the whole AC taken off
  flat_armour=half: half the AC taken off
  level_bonus=on: the level bonus
  level_bonus=off: no level bonus
  chart_bonus=one swing: the chart bonus on one swing
  chart_bonus=spread: the chart bonus spread out
  naturals: rule for 2 and 12
  naturals=on: a 12 that always hits and a 2 that always misses
  naturals=off: no sure hit or miss
  from_level: bonus by level
  from_level=min(2, attacker.level): early
  from_level=ceil(attacker.level / 2): steady
  chart: chart bonus
  bonus: flat bonus
  bonus=*: a flat bonus of *
  str: STR
  dex: DEX
  class=*: the * class
