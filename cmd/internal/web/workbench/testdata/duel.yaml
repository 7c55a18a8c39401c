# A duel, to the first blow.
title: A duel
attack:
  hit: roll > attacker.need
initiative: {roll: 0, bonus: attacker.quick}
weapons:
  sword: {damage: 1}
sides:
  party:
    hero: {hp: 1, need: 10, quick: 1, weapons: [sword]}
  foes:
    orc: {hp: 1, need: 10, quick: 0, weapons: [sword]}
options:
  luck:
    plain: {}
    blessed: {hero.need: 0}
