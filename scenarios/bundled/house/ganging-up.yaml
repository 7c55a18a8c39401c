title: Ganging up
terms:
  ganging_cap: 3
  flanking_gives: 2
  others_attacking: if weapon.kind == "melee" then max(0, defender.attackers - 1) else 0
options:
  ganging_up:
    on:
      attack_bonus: previous + min(ganging_cap, others_attacking)
      assumes: ["Each other melee attacker of the same foe is assumed to give +1 to hit, by default up to +3."]
    flanking:
      attack_bonus: previous + (if others_attacking > 0 then flanking_gives else 0)
      assumes: [Two or more melee attackers of the same foe are assumed to get +2 to hit by default.]
    off: {}

unsure:
  ganging_cap: 1..5
  flanking_gives: 1..4
labels:
  ganging_up: bonus for ganging up
  ganging_up=on: a bonus for each ally
  ganging_up=flanking: a bonus for flanking
