# How often does a spell go off, once spells come late in the round? The fight is made up.
title: A spell under fire
extends: pars-fortuna

distance: 40
sides:
  party:
    wizard: {class: magic-user, level: 3, behind: 10, weapons: [sleep, dagger]}
    fighter: {level: 2, armour: chain, shield: 1}
  raiders:
    orcs: {like: orc, count: 3}
    archers: {like: orc, count: 2, weapons: [short bow, short sword]}

# A trigger notes the casting, and a measure reports it.
defaults:
  creature: {cast: false}
triggers:
  spell cast: {on: hit, if: weapon.kind == "spell", set: {attacker.cast: true}}
measures:
  the spell went off: wizard.cast > 0

vary:
  order: [side, speed]
  archers.count: [0, 1, 2, 4]

labels:
  archers.count: number of orc archers
