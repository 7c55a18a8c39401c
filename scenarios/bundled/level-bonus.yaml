# What does the level bonus do for a warrior as the levels go up? The fight is made up.
title: The level bonus, level by level
extends: sns

terms:
  hero_level: 3

sides:
  hero:
    warrior: {level: hero_level, ac: 5}
  watch:
    guards: {count: hero_level, level: 1, ac: 6} # one for each of the hero's levels, to keep it close

vary:
  level_bonus: [off, on]
  hero_level: 1..9:2

labels:
  hero_level: warrior's level
  hero_level=*: a warrior of level *
