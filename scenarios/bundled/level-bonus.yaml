# Does the level bonus make a warrior too good as the levels go up? The fight is made up.
title: The level bonus, level by level
extends: sns

sides:
  hero:
    warrior: {level: hero_level, ac: 7}
  watch:
    guards: {count: hero_level, ac: 5} # one more for each level, to keep it close

terms:
  hero_level: 3

vary:
  level_bonus: [off, on]
  hero_level: 1..9:2
