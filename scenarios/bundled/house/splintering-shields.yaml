# Give up a shield to stop all the damage of one blow. It stays broken in later encounters.
title: Splintering shields
terms:
  can_splinter: defender.shield > 0 and not defender.splintered and weapon.kind != "spell"
  worth_a_shield: damage >= defender.hp
  ac_to_beat: previous - defender.splintered * defender.shield
defaults:
  creature: {splintered: false}
triggers:
  shield splinters: {on: hit, if: can_splinter and worth_a_shield, set: {damage: 0, defender.splintered: true}}
options:
  splintering_shields:
    on:
      assumes: ["A shield is assumed to be kept for a blow that would fell its bearer, and to stop no spell."]
    first blow:
      worth_a_shield: damage > 0
      assumes: ["A shield is assumed to be spent on the first blow that hurts, and to stop no spell."]
    off: {triggers.shield splinters: off}

labels:
  splintering_shields=first blow: shields that splinter at the first blow
