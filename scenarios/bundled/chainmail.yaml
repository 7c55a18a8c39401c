# Source: the man-to-man melee rules of Chainmail, by Gary Gygax and Jeff Perren.
title: Chainmail, man to man
armour_class: ascending
assumes:
  - One toss decides which side is the attacker, and a man's blows in a round come together.

tables:
  # Roll this or more on 2d6. The columns are the stat ac: 1 no armour, 2 leather, 3 shield,
  # 4 leather and shield, 5 chain, 6 chain and shield, 7 plate, 8 plate and shield.
  matrix:
    dagger: {1: 6, 2: 7, 3: 8, 4: 8, 5: 9, 6: 10, 7: 12, 8: 12}
    hand axe: {1: 7, 2: 7, 3: 8, 4: 9, 5: 10, 6: 10, 7: 11, 8: 12}
    mace: {1: 8, 2: 8, 3: 8, 4: 9, 5: 8, 6: 8, 7: 7, 8: 8}
    sword: {1: 7, 2: 8, 3: 8, 4: 9, 5: 8, 6: 9, 7: 10, 8: 11}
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
  shorter_by: defender_weapon.class - weapon.class

attack:
  count: if shorter_by >= 8 then 3 else if shorter_by >= 4 then 2 else 1
  roll: 2d6
  hit: roll >= matrix[weapon.name, defender.ac]
  damage: if defender.class == "monster" then ceil(defender.max_hp / defender.hd) else defender.hp # a hit kills a man

initiative:
  # A weapon two classes longer strikes first as the men meet, and one two classes shorter from then on.
  phase: if (exchange <= 1 and shorter_by <= -2) or (exchange > 1 and shorter_by >= 2) then 1 else 2
  # Otherwise the attacker does. Here that is the side that wins the toss (assumed).
  each: fight
  ties: random

defaults:
  weapon: {class: 4} # a foe whose weapon is not known counts as a swordsman (assumed)
  # Men differ only in weapon and armour: no rule here reads level or dex.
  creature: {class: fighter, level: 1, hd: 1, dex: 10, ac: 1, hp: 1, weapons: [sword], target: paired}
  given: # a monster takes one hit for each of its hit dice (assumed)
    hd without level: {class: monster, hp: ceil(hd)}

weapons:
  dagger: {class: 1}
  hand axe: {class: 1}
  mace: {class: 3}
  sword: {class: 4}
  battle axe: {class: 5}
  morning star: {class: 6}
  flail: {class: 7}
  spear: {class: 8}
  pole arm: {class: 9}
  halberd: {class: 9}
  two-handed sword: {class: 10}
  mounted lance: {class: 11}
  pike: {class: 12}

unsure:
  defaults.weapon.class: [1, 4, 8, 12]

labels:
  ac: armour
  ac=1: no armour
  ac=2: leather
  ac=3: shield
  ac=4: leather and shield
  ac=5: chain
  ac=6: chain and shield
  ac=7: plate
  ac=8: plate and shield
  hd: hit dice
  hd=*: "* HD"
