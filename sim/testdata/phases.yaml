title: Benchmark with missiles, a spell, movement and initiative by speed
terms:
  range_penalty: -2 * max(0, ceil(range / weapon.increment) - 1)
  tier: if attacker.move >= 15 then 2 else if attacker.move <= 9 then 4 else 3
defaults:
  creature: {dex: 10, move: 12, speed: move * 10 / 3, bonus: 0}
  weapon: {reach: 1, shots: 1}
weapons:
  spear: {damage: d6, reach: 6}
  dagger: {damage: d4}
  bite: {damage: d4+1, reach: 0}
  short bow: {kind: missile, damage: d6, shots: 2, increment: 50}
  javelin: {kind: thrown, damage: d6, uses: 1, increment: 20}
  flame:
    kind: spell
    uses: 1
    attack:
      hit: true
      damage: let burn = 2d6 in if d20 >= 16 then burn / 2 else burn
      targets: 2
attack:
  count: weapon.shots
  hit: >
    roll + attacker.bonus + (if weapon.kind == "melee" then 0 else range_penalty) >= defender.ac
options:
  order:
    side: {}
    speed:
      initiative.by: creature
      initiative.phase: >
        if weapon.kind == "spell" then 5
        else if weapon.kind == "melee" then tier
        else if swing == 1 then 1 else 6
      initiative.bonus: weapon.kind == "melee" and weapon.reach > defender_weapon.reach
  ranges:
    weapon: {}
    dex:
      range_penalty: -max(0, ceil(range / attacker.dex) - 1)
distance: 60
sides:
  party:
    spearman: {hp: 2d8, ac: 16, move: 9, bonus: 1, weapons: [spear]}
    archer: {hp: 2d6, ac: 12, dex: 14, bonus: 1, behind: 10, weapons: [short bow, dagger]}
    wizard: {hp: 2d4, ac: 10, behind: 10, weapons: [flame, dagger]}
  pack:
    wolf: {hp: 2d8+2, ac: 12, move: 18, bonus: 2, weapons: [bite]}
    goblins: {count: 3, hp: d6, ac: 13, move: 9, weapons: [javelin, spear]}
set: {order: speed, ranges: dex}
