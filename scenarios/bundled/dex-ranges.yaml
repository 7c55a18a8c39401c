# Do ranges by DEX matter in a room, and what do they do to bows outdoors? The fight is made up.
title: Ranges by weapon or by DEX, in a room and outdoors
extends: pars-fortuna

sides:
  party: # They hold their ground. Otherwise they would charge whenever a shot had no chance.
    archers: {count: 2, level: 2, dex: 11, armour: leather, tactic: hold, weapons: [short bow, short sword]}
    skirmisher:
      level: 2
      dex: 11
      armour: leather
      tactic: hold
      weapons: [{name: javelin, when: range > 10 and range <= 40}, spear] # saved for the last moment
  raiders:
    orcs: {like: orc, count: 5}

options:
  place:
    room: {distance: 30} # feet: the largest room that the post names
    outdoors: {distance: 150}

vary:
  place: [room, outdoors]
  ranges: [weapon, dex] # or dex-as-printed, dex-thrown-only, dex-multiples

labels:
  place=room: a room to fight in
  place=outdoors: open ground
