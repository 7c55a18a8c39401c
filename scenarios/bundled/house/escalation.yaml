# A bonus to hit that grows as the fight goes on, and starts again in each encounter.
title: An escalation die
terms:
  escalation_cap: 6
  escalation_die: min(escalation_cap, round - 1)
options:
  escalation:
    on:
      attack_bonus: previous + (if attacker.class == "monster" then 0 else escalation_die)
      assumes: ["Characters are assumed to add the escalation die to hit: by default +1 in round 2, rising to +6."]
    everyone:
      attack_bonus: previous + escalation_die
      assumes: ["Everyone is assumed to add the escalation die to hit: by default +1 in round 2, rising to +6."]
    off: {}

unsure:
  escalation_cap: 2..8:2
labels:
  escalation: escalation die
  escalation=on: an escalation die for characters
  escalation=everyone: an escalation die for everyone
