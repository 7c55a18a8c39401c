# What do the flat attack bonus and the level bonus each do to a fight?
# The thief and the warrior's level are from the post "Alternate Combat System"; the rest is made up.
title: The attack matrix or a flat bonus
extends: sns

sides:
  party:
    warrior: {class: warrior, level: 3, ac: 5, weapons: [flail]}
    thief: {class: thief, level: 3, dex: 16, ac: 3, weapons: [long sword]}
  guards:
    knights: {count: 2, level: 2, ac: 8, weapons: [long sword]}
    squires: {count: 2, level: 1, ac: 3, weapons: [spear]}

vary:
  to_hit: [matrix, flat]
  level_bonus: [on, off]

labels:
  knights.ac=8: the knights in plate
