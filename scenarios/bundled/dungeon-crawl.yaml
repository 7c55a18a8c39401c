# Four characters go through three fights in a row, keeping their wounds and spent spells.
# The party, the monsters and the dungeon are all assumed.
title: A dungeon crawl
extends: swords-wizardry
assumes:
  - The party, the dungeon and the d3 hp that a rest gives back are assumed.
  - A party that loses is dead. So is anyone who is down, unless a house rule says otherwise.

distance: 30
frontage: 2 # a corridor: two fight abreast, and the rest wait or shoot

sides:
  party:
    fighter: {level: 3, armour: plate, shield: 1, weapons: [long sword]}
    cleric: {class: cleric, level: 3, armour: chain, shield: 1, weapons: [{name: cure light wounds, uses: 2}, mace]}
    thief: {class: thief, level: 3, dex: 14, armour: leather, behind: 10, tactic: hold, weapons: [sling, short sword]}
    wizard: {class: magic-user, level: 3, behind: 10, tactic: hold, weapons: [sleep, magic missile, dart, dagger]}
  monsters:
    goblins: {like: goblin, count: 6}
    ghoul: {like: ghoul}
    hobgoblins: {like: hobgoblin, count: 6}

encounters:
  guard post: {groups: [goblins]}
  crypt: {groups: [ghoul], distance: 20}
  barracks: {groups: [hobgoblins]}

terms:
  rest_heals: d3

defaults:
  creature: {cast_sleep: false, dead: hp <= 0} # house/deaths-door replaces dead

triggers:
  spell cast: {on: hit, if: weapon.effect == "sleep" and not attacker.cast_sleep, set: {attacker.cast_sleep: true}}
  binds wounds: {on: rest, if: self.hp < self.max_hp, set: {self.hp: "min(self.max_hp, self.hp + rest_heals)"}}

measures:
  anyone died: party.dead > 0 or monsters.won
  the wizard got Sleep off: wizard.cast_sleep > 0

options:
  casting: # when the wizard tries the one Sleep
    at once: {}
    saved: {weapons.sleep.when: defender.like == "hobgoblin"}

vary:
  casting: [at once, saved]
  frontage: [2, 0] # 0 is open ground

unsure:
  rest_heals: [0, d3, d6]
  goblins.count: 4..8:2
  hobgoblins.count: 4..8:2

labels:
  rest_heals: healing from a rest
  casting: time to cast Sleep
  casting=at once: Sleep cast at once
  casting=saved: Sleep saved for last
  frontage: ground
  frontage=2: a corridor
  frontage=0: open ground
