# Each creature rolls its own d6, in place of one for the side.
title: Individual initiative
options:
  individual_initiative:
    on:
      initiative.by: creature
      initiative.bonus: previous + attacker.dex_bonus
      assumes: [The DEX bonus is assumed to count in initiative.]
    once: # the first round's rolls stand for the whole fight
      initiative.by: creature
      initiative.each: fight
      initiative.bonus: previous + attacker.dex_bonus
      assumes: [The DEX bonus is assumed to count in initiative.]
    off: {}

labels:
  individual_initiative=once: individual initiative rolled once
  individual_initiative=off: no individual initiative
