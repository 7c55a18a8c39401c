title: Weapon against armour
tables:
  against_armour: # to hit, by AC without shield or DEX: none, leather, ring and chain, plate
    edged: {0-11: 1, 12: 0, 13-15: -1, 16+: -2}
    pointed: {0-11: 0, 12: 1, 13-15: 0, 16+: -1}
    blunt: {0-11: -1, 12: -1, 13-15: 1, 16+: 2}
    other: {0+: 0}
defaults:
  creature: {body_ac: ac - shield - dex_bonus} # so a monster's hide counts as armour
  weapon: {blow: if ranged then "pointed" else "other"} # give a melee weapon of your own its blow
weapons:
  dagger: {blow: pointed}
  short sword: {blow: pointed}
  spear: {blow: pointed}
  hand axe: {blow: edged}
  thrown hand axe: {blow: edged}
  long sword: {blow: edged}
  scimitar: {blow: edged}
  battle axe: {blow: edged}
  pole arm: {blow: edged}
  two-handed sword: {blow: edged}
  club: {blow: blunt}
  war hammer: {blow: blunt}
  mace: {blow: blunt}
  staff: {blow: blunt}
  flail: {blow: blunt}
  hurled rock: {blow: blunt}
  sling: {blow: blunt}
options:
  weapon_vs_armour:
    on:
      attack_bonus: previous + against_armour[weapon.blow, max(0, defender.body_ac)]
      assumes: ["The whole table of edged, pointed and blunt weapons against armour is assumed. Claws and bites get nothing from it."]
    off: {}

unsure:
  tables.against_armour.*.*: [previous / 2, previous * 2]
labels:
  weapon_vs_armour: table of weapon against armour
  weapon_vs_armour=on: the table of weapon against armour
