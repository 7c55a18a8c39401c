# Every swing hits. What would have changed the roll changes the damage, so armour and other rules still count.
# The d20 is still rolled, for any rule that reads it, such as criticals.
title: No attack roll
terms:
  edge_per_damage: 2
options:
  no_attack_roll:
    on:
      connects: true
      attack.damage: previous + floor((attack_bonus - (ac_to_beat - 10)) / edge_per_damage)
      assumes: ["With no attack roll, damage is assumed to change by half of (attack bonus less AC above 10), rounded down."]
    off: {}

unsure:
  edge_per_damage: 1..4
labels:
  no_attack_roll: rule of no attack roll
  no_attack_roll=on: no attack roll
  no_attack_roll=off: the usual attack roll
