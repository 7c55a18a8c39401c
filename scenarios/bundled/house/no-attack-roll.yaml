# Every swing hits. What would have changed the roll changes the damage, so armour and other rules still count.
# The d20 is still rolled, for any rule that reads it, such as criticals.
title: No attack roll
options:
  no_attack_roll:
    on:
      connects: true
      attack.damage: previous + floor((attack_bonus - (ac_to_beat - 10)) / 2)
      assumes: ["With no attack roll, damage is assumed to change by half of (attack bonus less AC above 10), rounded down."]
    off: {}

labels:
  no_attack_roll: rule of no attack roll
  no_attack_roll=on: no attack roll
  no_attack_roll=off: the usual attack roll
