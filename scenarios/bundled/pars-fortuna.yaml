# Source: the blog post "Combat Notions for Pars Fortuna" [post] and its comments [comment].
# The first choice of each option is plain Swords & Wizardry.
title: Pars Fortuna
extends: swords-wizardry

terms:
  speed_phase: if attacker.move >= 15 then 2 else if attacker.move <= 9 then 4 else 3 # quick, slow, normal [post]
  reach_bonus: 1 # to initiative, for the longer weapon [post]
  moving_phase: -1 # when everyone moves, if they do so together
  dex_penalty: if ranged then -max(0, ceil(range / attacker.dex_range) - 1) else 0 # -1 a band [post]

defaults:
  weapon: {multiple: ceil(weapon.increment / 10)} # for one not listed below
  creature:
    dex_range: if class == "monster" then 10 else dex # feet in a band [post]

# For dex-multiples. Assumed: a tenth of the increment, so that DEX 10 keeps about the weapon's own bands.
weapons:
  long bow: {multiple: 7}
  short bow: {multiple: 5}
  heavy crossbow: {multiple: 8}
  light crossbow: {multiple: 6}
  sling: {multiple: 4}
  javelin: {multiple: 2}
  thrown spear: {multiple: 2}
  dart: {multiple: 2}
  thrown hand axe: {multiple: 1}
  thrown dagger: {multiple: 1}

options:
  order:
    side: {}
    speed: # first shots, then the quick, the normal and the slow, then spells, then later shots [post]
      initiative.phase: >
        if weapon.kind == "spell" then 5
        else if not ranged then speed_phase
        else if swing == 1 then 1 else 6
      initiative.by: creature # the post also allows group or side
      initiative.bonus: if weapon.kind == "melee" and weapon.reach > defender_weapon.reach then reach_bonus else 0
      moving_phase: 1.5 # after the first shots
      assumes: [The reach of each weapon is assumed.]
  movement:
    in turn: {} # each creature moves, then attacks
    all first: {initiative.move_phase: moving_phase} # everyone moves, then everyone attacks [post]
  point_blank: # a shot at an enemy who has closed since it was declared
    allowed: {} # assumed
    lost: {attack.only: previous and not (ranged and attacker.engaged)}
  ranges:
    weapon: {}
    dex: # the post's rule
      range_penalty: dex_penalty
    dex-as-printed: # the post's DEX 6 example, whose bands end at 1, 2, 4 and 6 times DEX
      range_penalty: if ranged and range > attacker.dex_range then -ceil(range / (2 * attacker.dex_range)) else 0
      assumes: ["Past the printed bands, each is taken to be twice DEX wide."]
    dex-thrown-only: # [comment]
      range_penalty: if weapon.kind == "thrown" then dex_penalty else previous
    dex-multiples: # [comment]
      range_penalty: if ranged then -max(0, ceil(range / (attacker.dex_range * weapon.multiple)) - 1) else 0
      assumes: [Each weapon's multiple of DEX is assumed.]
      unsure: {weapons.*.multiple: [previous / 2, previous * 2]}

labels:
  range_penalty: modifier to hit for range
  order: order of play
  order=side: initiative by side
  order=speed: the order by speed
  movement=in turn: each moving in its own turn
  movement=all first: everyone moving first
  point_blank: shot at an enemy who has closed
  point_blank=allowed: a shot allowed once the enemy closes
  point_blank=lost: a shot lost once the enemy closes
  ranges: rule for ranges
  ranges=weapon: ranges by weapon
  ranges=dex: ranges by DEX
  ranges=dex-as-printed: the DEX ranges as printed
  ranges=dex-thrown-only: DEX ranges for thrown weapons only
  ranges=dex-multiples: ranges in multiples of DEX
  dex_range: range band in feet
  multiple: multiple of DEX
  reach_bonus: bonus for reach
