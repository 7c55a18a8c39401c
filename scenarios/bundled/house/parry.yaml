# Two ways to trade accuracy in melee: for AC, or for damage.
title: Parry and power attack
terms:
  parry_cost: if attacker.parries and weapon.kind == "melee" then 2 else 0
  parry_ac: if defender.parries and weapon.kind == "melee" and defender_weapon.kind == "melee" then 2 else 0
  power_trade: if attacker.power_attacks and weapon.kind == "melee" then 2 else 0
defaults:
  creature: # or give a group true, false or a rule of its own
    parries: class != "monster" and hp * 2 <= max_hp
    power_attacks: class == "fighter" and not parries
options:
  parry:
    on:
      attack_bonus: previous - parry_cost - power_trade
      ac_to_beat: previous + parry_ac
      attack.damage: previous + power_trade
      assumes: ["By default a character at half hp is assumed to parry (-2 to hit, +2 AC), and a fighter above that to power attack (-2 to hit, +2 damage)."]
    parry only:
      attack_bonus: previous - parry_cost
      ac_to_beat: previous + parry_ac
      assumes: ["By default a character at half hp is assumed to parry (-2 to hit, +2 AC)."]
    power only:
      attack_bonus: previous - power_trade
      attack.damage: previous + power_trade
      assumes: ["By default a fighter above half hp is assumed to power attack (-2 to hit, +2 damage)."]
    off: {}

unsure:
  parry_cost: [previous / 2, previous * 2]
  parry_ac: [previous / 2, previous * 2]
  power_trade: [previous / 2, previous * 2]
labels:
  parry=on: parry and power attack
  parry=parry only: parry only
  parry=power only: power attack only
  parry=off: neither parry nor power attack
