# Cleave: felling a foe in melee earns another swing. Sweep: a swing for each level against foes of 1 HD or less.
title: Cleave and sweep
terms:
  sweep_swings: if attacker.cleaves and weapon.kind == "melee" and defender.hd <= 1 then max(0, attacker.hd - 1) else 0
defaults:
  creature: {cleaves: class == "fighter"} # or give a group true or false
triggers:
  cleave: {on: down, if: attacker.cleaves and weapon.kind == "melee", set: {extra_swings: 1}}
options:
  cleave:
    on:
      assumes: ["Fighters, by default, are assumed to cleave, with no limit to the chain."]
    sweep:
      triggers.cleave: off
      swing_count: previous + sweep_swings
      assumes: ["Fighters, by default, are assumed to sweep foes of 1 hit die or less."]
    both:
      swing_count: previous + sweep_swings
      assumes: ["Fighters, by default, are assumed to cleave without limit and to sweep foes of 1 hit die or less."]
    off: {triggers.cleave: off}

labels:
  cleave=sweep: sweep
  cleave=both: both cleave and sweep
  cleave=off: neither cleave nor sweep
