# For missiles and thrown weapons, at someone who has an enemy within melee range (the shooter counts).
title: Firing into melee
terms:
  into_melee_penalty: 4
options:
  firing_into_melee:
    on:
      attack_bonus: previous - (if ranged and defender.engaged then into_melee_penalty else 0)
      assumes: ["A shot at someone in melee is assumed to be at -4 by default, and shooters not to look for a clearer target."]
    random: # a clear shot if there is one; otherwise at anyone in the melee, friend or foe
      attack.aim: if ranged then "anyone" else previous
      attack.only: previous and (not ranged or not defender.ally or defender.engaged)
      attack.prefer: previous - (if ranged and defender.engaged then d1000 else 0) # the die overrules `target`
      assumes: ["With no clear target, shooters are assumed to shoot anyway, at a random friend or foe in the melee."]
    forbidden:
      attack.only: previous and not (ranged and defender.engaged)
      assumes: ["With no clear target, shooters are assumed to close to melee, unless their tactic is hold."]
    off: {}

unsure:
  into_melee_penalty: 2..6:2
labels:
  firing_into_melee: rule for firing into melee
  firing_into_melee=on: a penalty for firing into melee
  firing_into_melee=random: shots into melee at random
  firing_into_melee=forbidden: no firing into melee
  firing_into_melee=off: free firing into melee
