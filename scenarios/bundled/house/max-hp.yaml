# A group that is given its own hp keeps them.
title: Maximum starting hit points
options:
  max_hp:
    on: # the first hit die is not rolled
      defaults.creature.hp: if class == "monster" then previous else hit_die + (hp_dice - 1)d(hit_die) + hp_added
      assumes: [Only characters are assumed to get the most from their first hit die.]
    every level:
      defaults.creature.hp: if class == "monster" then previous else most(previous)
      assumes: [Only characters are assumed to get the most from every hit die.]
    off: {}

labels:
  max_hp: rule for starting hp
  max_hp=on: maximum hp at first level
  max_hp=every level: maximum hp at every level
  max_hp=off: rolled hp
