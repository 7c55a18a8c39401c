# Two fighters, alike until you change one: what is its move, armour or reach worth? The fight is made up.
title: Twins, but for one thing
extends: pars-fortuna

defaults:
  creature: {armour: chain, weapons: [short sword]} # 60 pounds: move 12
sides:
  challenger:
    hero: {}
  champion:
    twin: {}

set:
  order: speed
vary:
  hero.move: [12, 15, 9] # normal, quick and slow

labels:
  hero.move=12: a hero of normal speed
  hero.move=15: a quick hero
  hero.move=9: a slow hero
  hero.move: hero's speed
