# Cleave: felling a foe in melee earns another swing. It may replace the sweep, which is the fighter's swing for
# each level against foes of 1 HD or less.
title: Cleave and sweep
defaults:
  creature: {cleaves: class == "fighter"} # or give a group true or false
triggers:
  cleave: {on: down, if: attacker.cleaves and weapon.kind == "melee", set: {extra_swings: 1}}
options:
  cleave:
    on:
      defaults.creature.sweeps: false
      assumes: ["Fighters, by default, are assumed to cleave instead of sweeping, with no limit to the chain."]
    sweep: # for all who would cleave, fighters or not
      triggers.cleave: off
      defaults.creature.sweeps: cleaves
      assumes: ["Fighters, by default, are assumed to sweep foes of 1 hit die or less."]
    both:
      defaults.creature.sweeps: cleaves
      assumes: ["Fighters, by default, are assumed to cleave without limit and to sweep foes of 1 hit die or less."]
    off: {triggers.cleave: off}

labels:
  cleave=on: cleave in place of sweep
  cleave=sweep: sweep
  cleave=both: both cleave and sweep
  cleave=off: no cleave
