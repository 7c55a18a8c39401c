# On its highest result, roll a weapon's damage again and add: on an 8 for d8 or 2d4, on a 5 for d4+1.
title: Exploding damage
options:
  exploding_damage:
    on:
      damage_roll: explode(previous)
      assumes: ["A weapon's whole damage roll, not each die, is assumed to explode, for monsters too."]
    characters:
      damage_roll: if attacker.class == "monster" then previous else explode(previous)
      assumes: ["A weapon's whole damage roll, not each die, is assumed to explode, for characters only."]
    off: {}

labels:
  exploding_damage=characters: exploding damage for characters only
