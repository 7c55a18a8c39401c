title: Ganging up
terms:
  others_attacking: if weapon.kind == "melee" then max(0, defender.attackers - 1) else 0
options:
  ganging_up:
    on:
      attack_bonus: previous + min(3, others_attacking)
      assumes: ["Each other melee attacker of the same foe is assumed to give +1 to hit, up to +3."]
    flanking:
      attack_bonus: previous + (if others_attacking > 0 then 2 else 0)
      assumes: [Two or more melee attackers of the same foe are assumed to get +2 to hit.]
    off: {}

labels:
  ganging_up: bonus for ganging up
  ganging_up=on: a bonus for each ally
  ganging_up=flanking: a bonus for flanking
