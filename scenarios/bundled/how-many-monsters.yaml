# How many monsters can the party take, and what does the encounter-building table call that fight?
# The XP figures of the table are from the D&D Basic Rules (2018), chapter 13, read in secondary copies. They are
# copyright Wizards of the Coast, and are not part of the SRD or under its licence.
title: How many monsters can the party take?
extends: fifth-edition
assumes: [The party starts at full hit points and saves nothing for later. The monsters fight to the death.]

terms:
  party_level: 3

tables:
  step_for_monsters: {1: 1, 2: 2, 3-6: 3, 7-10: 4, 11-14: 5, 15+: 6} # by their number
  step_for_party: {1-2: 1, 3-5: 0, 6+: -1}
  xp_times: {0: 0.5, 1: 1, 2: 1.5, 3: 2, 4: 2.5, 5: 3, 6: 4, 7: 5} # by the sum of the steps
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
  creature: {dropped: false, deadly_from: "deadly_xp[level]"}
triggers:
  drops: {on: down, if: defender.class != "monster" and not defender.dropped, set: {defender.dropped: true}}
measures:
  someone dropped: party.dropped > 0
  someone died: party.dead > 0
  share of a deadly budget: >
    foes.xp * xp_times[step_for_monsters[foes.size] + step_for_party[party.size]] / party.deadly_from

options:
  encounter: # for the draft encounter-table
    as listed: {}
    # The table calls each of these hard, for four characters of level 3.
    3 ghouls: {monsters.like: ghoul, monsters.count: 3}
    3 bugbears: {monsters.like: bugbear, monsters.count: 3}
    2 ogres: {monsters.like: ogre, monsters.count: 2}
    10 goblins: {monsters.like: goblin, monsters.count: 10}
    6 orcs: {monsters.like: orc, monsters.count: 6}
    10 zombies: {monsters.like: zombie, monsters.count: 10}
    10 wolves: {monsters.like: wolf, monsters.count: 10}
    # And each of these just deadly.
    4 goblins at level 1: {party_level: 1, monsters.like: goblin, monsters.count: 4}
    4 orcs at level 2: {party_level: 2, monsters.like: orc, monsters.count: 4}
    4 bugbears at level 3: {party_level: 3, monsters.like: bugbear, monsters.count: 4}
    5 bugbears at level 4: {party_level: 4, monsters.like: bugbear, monsters.count: 5}
    5 ogres at level 5: {party_level: 5, monsters.like: ogre, monsters.count: 5}
  reserves:
    rested: {}
    spent:
      fighter: {second_winds: 0, action_surges: 0}
      cleric: &no-slots {slots_1: 0, slots_2: 0, slots_3: 0}
      wizard: *no-slots

vary:
  monsters.count: 1..6

labels:
  party_level: party's level
  party_level=*: a party of level *
  monsters.like: kind of monster
  encounter=*: "*"
  reserves: party's reserves
  reserves=rested: a rested party
  reserves=spent: no slots, second wind or surge
