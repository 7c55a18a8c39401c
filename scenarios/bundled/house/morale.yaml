# A group flees if 2d6 beats its morale. Give a group `leader: true`, and its side also checks when no leader stands.
title: Morale
defaults:
  creature: {leader: false}
  side: {led: false, led_until: 0}
options:
  morale_checks:
    on:
      morale.check: [side.standing < side.size, side.standing * 2 <= side.size, side.led and side.led_until < round]
      morale.holds: 2d6 <= self.morale
      triggers.takes command: {on: round_start, if: self.leader and round == 1, set: {side.led: true}}
      triggers.still leads: {on: round_end, if: self.leader, set: {side.led_until: round}}
      assumes: ["Morale is assumed to be checked at the first loss, at half strength and on losing the leader. A group given no morale never flees."]
    at half:
      morale.check: [side.standing * 2 <= side.size]
      morale.holds: 2d6 <= self.morale
      assumes: [Morale is assumed to be checked at half strength. A group given no morale never flees.]
    off: {}

labels:
  morale_checks=at half: morale checked at half strength
