title: Armour as damage reduction
terms:
  ac_per_soak: 2
defaults:
  creature:
    body_ac: ac - shield - dex_bonus # so a monster's hide counts as armour
    soak: max(0, floor((body_ac - 10) / ac_per_soak)) # leather and ring 1, chain 2, plate 3
options:
  damage_reduction:
    on: # armour stops damage, and only shield and DEX make one harder to hit
      ac_to_beat: previous - max(0, defender.body_ac - 10)
      attack.damage: previous - defender.soak
      assumes: [Armour or hide is assumed to stop 1 damage for each 2 points of AC that it would have given.]
    keep ac: # armour does both
      attack.damage: previous - defender.soak
      assumes: [Armour or hide is assumed to stop 1 damage for each 2 points of AC that it gives.]
    off: {}

unsure:
  ac_per_soak: 1..3
labels:
  damage_reduction=on: armour that stops damage
  damage_reduction=keep ac: armour that stops damage and keeps its AC
  damage_reduction=off: ordinary armour
  soak: damage stopped
