format: 1
title: Add-ons, a bestiary from a spreadsheet, and ground to give
extends: [wizardry.yaml, house/reach.yaml, house/surprise.yaml, house/firing-into-melee.yaml, house/morale.yaml]
creatures: monsters.csv
distance: d6 * 20
room: 30
attack:
  retreat: if ranged then attacker.speed / 2 else 0
sides:
  scouts:
    archers: {count: 2, armour: leather, behind: 10, target: weakest, weapons: [short bow, short sword]}
    guards: {count: 2, level: 2, armour: chain, target: paired, weapons: [spear]}
  lair:
    imps: {like: imp, count: d4 + 2, target: nearest}
    brute: {like: brute, leader: true}
vary:
  firing_into_melee: [on, random]
