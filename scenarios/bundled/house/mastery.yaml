# To choose for a group: `weapons: [{name: mace, mastered: true}, {name: sling, mastered: false}]`.
title: Weapon mastery
terms:
  mastery_to_hit: 1
  mastery_damage: 2
defaults:
  weapon: {mastered: class == "fighter" and weapon.kind != "spell"}
options:
  mastery:
    on:
      attack_bonus: previous + (if weapon.mastered then mastery_to_hit else 0)
      attack.damage: previous + (if weapon.mastered then mastery_damage else 0)
      assumes: ["Mastery (by default, a fighter's of any weapon) is assumed to give +1 to hit and +2 damage, unless set otherwise."]
    extra swing: # in rounds 1, 3, 5 and so on
      swing_count: previous + (if weapon.mastered and weapon.kind == "melee" then 1/2 else 0)
      assumes: ["Mastery (by default, a fighter's of any weapon) is assumed to give an extra melee swing every other round."]
    off: {}

unsure:
  mastery_to_hit: 1..3
  mastery_damage: 1..3
labels:
  mastery: weapon mastery
  mastery=extra swing: mastery as an extra swing
