# How many monsters can the party take, and what does the encounter-building table call that fight?
# The XP figures of the table are from the D&D Basic Rules (2018), chapter 13, read in secondary copies. They are
# copyright Wizards of the Coast, and are not part of the SRD or under its licence.
title: How many monsters can the party take?
extends: fifth-edition
assumes: [The party is rested and spends whatever helps. The monsters fight to the death.]

terms:
  party_level: 3

tables:
  xp_times: {1: 1, 2: 1.5, 3-6: 2, 7-10: 2.5, 11-14: 3, 15+: 4} # by the number of monsters, for a party of three to five
  deadly_xp: {1: 100, 2: 200, 3: 400, 4: 500, 5: 1100} # for each character, by level

sides:
  party:
    fighter: {class: fighter, level: party_level}
    rogue: {class: rogue, level: party_level}
    cleric: {class: cleric, level: party_level}
    wizard: {class: wizard, level: party_level}
  foes:
    monsters: {like: ogre, count: 2}

defaults:
  creature: {dropped: false}
triggers:
  drops: {on: down, if: defender.class != "monster" and not defender.dropped, set: {defender.dropped: true}}
measures:
  someone dropped: party.dropped > 0
  someone died: party.dead > 0
  share of a deadly budget: foes.xp * xp_times[foes.size] / (party.size * deadly_xp[party_level])

vary:
  monsters.count: 1..6

labels:
  party_level: party's level
  party_level=*: a party of level *
  monsters.like: kind of monster
