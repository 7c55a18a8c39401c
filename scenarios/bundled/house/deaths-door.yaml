# At 0 hp a character is down and bleeding, but may live. Healing brings it back into the fight.
title: Death's door
terms:
  bleeds_a_round: 1
defaults:
  creature:
    dies_at: 0
    bled_to: 0 # how far below 0 the dying are
    dead: hp <= 0 and (min(hp, bled_to) <= dies_at or side.standing == 0) # nobody tends the losers
measures:
  dead on the first side: side.dead
  dead on the second side: enemy.dead
options:
  deaths_door:
    on:
      <<: &dying
        conditions.dying: {down: true}
        triggers.starts to bleed:
          on: down
          if: defender.dies_at < 0 and defender.hp > defender.dies_at
          set: {defender.dying: 1, defender.bled_to: defender.hp}
        triggers.bleeding:
          on: turn_end
          if: self.dies_at < 0 and self.dying
          set: {self.bled_to: self.bled_to - bleeds_a_round, self.dying: self.bled_to - bleeds_a_round > self.dies_at}
        weapons:
          cure light wounds: {attack: {only: previous and (defender.hp > 0 or defender.dying), prefer: previous + 1000 * defender.dying}}
      defaults.creature.dies_at: if class == "monster" then 0 else -level
      assumes: ["A character is assumed to die at minus its level in hp, or if left down on the losing side. The dying lose 1 hp a round, and healing counts from 0."]
    minus ten:
      <<: *dying
      defaults.creature.dies_at: if class == "monster" then 0 else -10
      assumes: ["A character is assumed to die at -10 hp, or if left down on the losing side. The dying lose 1 hp a round, and healing counts from 0."]
    off: {}

unsure:
  bleeds_a_round: 0..2
labels:
  deaths_door: rule for dying
  deaths_door=on: death at minus one's level
  deaths_door=minus ten: death at -10 hp
  deaths_door=off: death at 0 hp
  bleeds_a_round: hp that the dying lose a round
