title: Two weapons and two-handers
terms:
  second_weapon_gives: 1
  second_swing_costs: 4
  two_hander_gives: 1
  two_in_hand: attacker.dual_wields and weapon.kind == "melee" and weapon.hands == 1
  two_handed: weapon.kind == "melee" and weapon.hands == 2
defaults:
  creature:
    dual_wields: (class == "fighter" or class == "thief") and shield == 0 # or give a group true or false
options:
  two_weapons:
    on:
      defaults.creature.both_hands: previous and not dual_wields
      attack_bonus: previous + (if two_in_hand then second_weapon_gives else 0)
      attack.damage: previous + (if two_handed then two_hander_gives else 0)
      assumes: ["A second weapon (by default, any fighter's or thief's with a free hand) is assumed to give +1 to hit, and a two-hander +1 damage."]
    extra swing:
      defaults.creature.both_hands: previous and not dual_wields
      swing_count: previous + (if two_in_hand then 1 else 0)
      attack_bonus: previous - (if two_in_hand then second_swing_costs else 0)
      attack.damage: previous + (if two_handed then two_hander_gives else 0)
      assumes: ["A second weapon (by default, any fighter's or thief's with a free hand) is assumed to give one more swing, all at -4, and a two-hander +1 damage."]
    off: {}

unsure:
  second_weapon_gives: 1..2
  second_swing_costs: 2..6:2
  two_hander_gives: 0..2
labels:
  two_weapons: rule for two weapons
  two_weapons=on: a second weapon for +1 to hit
  two_weapons=extra swing: a second weapon for an extra swing
  two_weapons=off: no gain from a second weapon
