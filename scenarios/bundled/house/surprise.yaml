# To settle it for a side, write `surprised: true` or `false` beside its groups; against bugbears, also `surprise_roll: 6`.
title: Surprise, charge and backstab
terms:
  surprised_on: 2 # or less, on a d6
  caught_out: round == 1 and side.surprised
  charge_bonus: if weapon.kind == "melee" and attacker.moved >= 10 then 2 else 0
defaults:
  side: {surprised: false}
options:
  surprise:
    on:
      defaults.side.surprise_roll: once d6
      defaults.side.surprised: surprise_roll <= surprised_on
      triggers.stalked: # by foes who are all stealthier than most, such as bugbears
        on: round_start
        if: round == 1 and lowest(enemies.surprises_on) >= side.surprise_roll and side.surprise_roll > surprised_on and not side.surprised
        set: {side.surprised: true}
      attack.count: if caught_out then 0 else previous # so that its whole round is the one turn lost
      triggers.surprised: {on: round_start, if: caught_out, set: {self.stunned: 1}}
      attack_bonus: previous + charge_bonus
      backstabbing: previous or round == 1 and enemy.surprised and attacker.class == "thief" and weapon.kind == "melee"
      assumes: ["A surprised side (by default 2 times in 6) is assumed to lose round 1, when thieves backstab it. Moving 10 feet into melee is +2 to hit."]
    charge only:
      attack_bonus: previous + charge_bonus
      assumes: [Moving 10 feet into melee is assumed to give +2 to hit.]
    off: {}

unsure:
  surprised_on: 1..3
  charge_bonus: [previous / 2, previous * 2]
labels:
  surprise=on: surprise and charging
  surprise=charge only: charging only
  surprise=off: neither surprise nor charging
