title: Reach and weapon speed
terms:
  outreaches: > # as a foe closes, or in the first round
    weapon.kind == "melee" and defender_weapon.kind == "melee" and weapon.reach > defender_weapon.reach
    and (round == 1 or not defender.engaged)
  weapon_speed: if weapon.kind != "melee" then 0 else if weapon.reach <= 2 then 1 else if weapon.reach >= 5 then -1 else 0
options:
  reach:
    on:
      initiative.move_phase: -2 # everyone moves first, or a spear could not meet a charge
      initiative.phase: previous - (if outreaches then 1 else 0)
      initiative.bonus: previous + weapon_speed
      attack.ranks: if weapon.reach >= 6 then 2 else previous # matters only with a frontage
      assumes: ["All are assumed to move first, and the longer weapon to strike first as they meet. A reach of 2 feet or less is +1 to initiative, 5 or more is -1, and 6 strikes from the second rank."]
    speed only:
      initiative.bonus: previous + weapon_speed
      assumes: ["A reach of 2 feet or less is assumed to be +1 to initiative, and 5 or more -1."]
    off: {}

unsure:
  weapon_speed: [0, previous * 2]
labels:
  reach=on: reach and weapon speed
  reach=speed only: weapon speed only
  reach=off: neither reach nor weapon speed
