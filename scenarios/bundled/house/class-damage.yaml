# A character's damage no longer depends on the weapon. Monsters and spells keep their own.
title: Damage by class
terms:
  damage_is_by_class: attacker.class != "monster" and weapon.kind != "spell"
options:
  class_damage:
    on: # fighter d8, cleric d6, magic-user and thief d4
      damage_dice: if damage_is_by_class then d(attacker.hit_die) else previous
      assumes: [A character is assumed to deal its hit die with any weapon.]
    all d6:
      damage_dice: if damage_is_by_class then d6 else previous
      assumes: [A character is assumed to deal d6 with any weapon.]
    off: {}

labels:
  class_damage: damage by class
  class_damage=all d6: d6 damage for every character
  class_damage=off: damage by weapon
