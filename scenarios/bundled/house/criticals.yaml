title: Critical hits and fumbles
terms:
  critical_on: 20 # 19 makes them twice as common
  critical_times: if roll >= critical_on then 2 else 1
  fumbled: roll == 1 and weapon.kind != "spell"
options:
  criticals:
    on:
      attack.hit: roll >= critical_on or (previous and not fumbled)
      damage_roll: previous * critical_times # bonuses are not doubled
      triggers.fumble: {on: miss, if: fumbled, set: {attacker.stunned: 1}}
      assumes: ["A critical (by default a 20) is assumed to hit and double the damage roll, and a 1 to miss and cost the next turn."]
    no fumbles:
      attack.hit: roll >= critical_on or previous
      damage_roll: previous * critical_times
      assumes: [A critical (by default a 20) is assumed to hit and double the damage roll.]
    off: {}

unsure:
  critical_on: 19..20
labels:
  criticals=on: criticals and fumbles
  criticals=no fumbles: criticals but no fumbles
  critical_on: lowest critical roll
  critical_on=*: criticals from * up
