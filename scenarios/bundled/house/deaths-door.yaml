# At 0 hp a character is down, but may live. The fight is the same; the measures count the dead apart.
title: Death's door
defaults:
  creature:
    dies_at: 0
    dead: hp <= dies_at
measures:
  dead on the first side: side.dead
  dead on the second side: enemy.dead
options:
  deaths_door:
    on:
      defaults.creature.dies_at: if class == "monster" then 0 else -level
      assumes: ["A character is assumed to die at minus its level in hp. The down do not bleed, rise or get finished off."]
    minus ten:
      defaults.creature.dies_at: if class == "monster" then 0 else -10
      assumes: ["A character is assumed to die at -10 hp. The down do not bleed, rise or get finished off."]
    off: {}

labels:
  deaths_door: rule for dying
  deaths_door=on: death at minus one's level
  deaths_door=minus ten: death at -10 hp
  deaths_door=off: death at 0 hp
