# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
# Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
#
# The rules are the SRD's, restated as formulas. Scores, gear, tactics and whatever says "assumed" are not.
title: Fifth edition
armour_class: ascending
assumes:
  - Characters have assumed scores, gear and tactics, fixed hit points, and no race or subclass. A monster given only hit dice is assumed to be as strong as they suggest.
  - A fireball is assumed to catch four foes and a cone two, and neither a friend. The fallen of a side that loses are dead.
  - The rules are from the SRD 5.1 by Wizards of the Coast LLC, under CC BY 4.0.

distance: 30 # assumed
melee_range: 5
turn:
  # A bonus-action spell leaves only a cantrip, so a turn has one spell with a slot. Sneak attack is once a turn.
  budget: {free_moves: 1, actions: 1, bonus_actions: 1, reactions: 1, slot_spells: 1, sneaks: 1}
  # One who has nothing in reach dashes: the action pays for a second move.
  move: {actions: 1 * (attacker.free_moves <= 0), free_moves: 1 * (attacker.free_moves > 0 or not attacker.dashes)}
initiative: {roll: d20, bonus: attacker.dex_mod, by: group, each: fight, ties: random}

tables:
  by_level:
    proficiency: {1-4: 2, 5: 3}
    sneak dice: {1-2: 1, 3-4: 2, 5: 3}
    cantrip dice: {1-4: 1, 5: 2}
    1st slots: {1: 2, 2: 3, 3-5: 4}
    2nd slots: {1-2: 0, 3: 2, 4-5: 3}
    3rd slots: {1-4: 0, 5: 2}
  class_die: {fighter: 10, rogue: 8, cleric: 8, wizard: 6, monster: 8}
  armours: # its AC, the most that DEX adds, and the STR that it takes to keep one's speed
    none: {ac: 10, dex: 10, str: 0}
    leather: {ac: 11, dex: 10, str: 0}
    studded: {ac: 12, dex: 10, str: 0}
    hide: {ac: 12, dex: 2, str: 0}
    chain shirt: {ac: 13, dex: 2, str: 0}
    scale: {ac: 14, dex: 2, str: 0}
    breastplate: {ac: 14, dex: 2, str: 0}
    half plate: {ac: 15, dex: 2, str: 0}
    ring: {ac: 14, dex: 0, str: 0}
    chain mail: {ac: 16, dex: 0, str: 13}
    splint: {ac: 17, dex: 0, str: 15}
    plate: {ac: 18, dex: 0, str: 15}
  styles: # what each adds to AC, to hit with missiles, and to one-handed damage
    none: {ac: 0, missiles: 0, one-handed: 0}
    archery: {ac: 0, missiles: 2, one-handed: 0}
    defence: &defence {ac: 1, missiles: 0, one-handed: 0}
    defense: *defence
    duelling: &duelling {ac: 0, missiles: 0, one-handed: 2}
    dueling: *duelling
  damage_types: # so that a misspelt one is an error
    {none: 1, bludgeoning: 1, piercing: 1, slashing: 1, fire: 1, cold: 1, acid: 1, lightning: 1, thunder: 1, poison: 1,
    radiant: 1, necrotic: 1, psychic: 1, force: 1}
  share_taken: {normal: 1, resistant: 1/2, vulnerable: 2, immune: 0}

conditions: # `stunned` is built in
  poisoned: {ends: turn_end}
  frightened: {ends: turn_end}
  restrained: {ends: turn_end}
  prone: {}
  paralysed: {acts: false, ends: turn_end, until: d20 + self.con_save + self.bless_die >= source.dc}
  unconscious: {acts: false, ends: turn_end} # asleep; at 0 hp a character is dying or stable
  off_guard: {acts: false, ends: turn_end} # surprised
  concentrating: {ends: turn_start}
  blessed: {until: not source.concentrating}
  held: {acts: false, until: not source.concentrating} # paralysed by hold person
  shielded: {ends: turn_start}
  lit: {ends: source_turn_end} # by a guiding bolt
  dying: {down: true}
  stable: {down: true}
  regenerating: {down: true}

# A house rule can change any of these and keep the rest, as in `attack_bonus: previous + 1`.
terms:
  in_sunlight: false
  fireball_catches: 4 # assumed
  cone_catches: 2 # assumed
  slot_worth: 2 # the damage that a caster wants, over a cantrip's, for each level of a slot (assumed)
  rest_heals: 1 # hp, between encounters (assumed)

  ranged: weapon.kind != "melee"
  in_range: not ranged or range <= weapon.long_range
  ally_beside: defender.attackers > (if ranged then 0 else 1)
  advantage: >
    defender.incapacitated or defender.restrained or defender.lit or defender.prone and range <= 5
    or attacker.pack_tactics and ally_beside
  disadvantage: >
    attacker.poisoned or attacker.frightened or attacker.restrained or attacker.prone or attacker.dazzled and in_sunlight
    or (defender.prone or defender.unconscious) and range > 5
    or ranged and (attacker.engaged or range > weapon.normal_range)
  edge: advantage - disadvantage
  attack_bonus: weapon.attack_bonus
  attack_total: roll + attack_bonus + blessing
  ac_to_beat: defender.ac + 5 * defender.shielded
  critical: weapon.attacks and (roll == 20 or defender.helpless and range <= 5)

  sneaking: >
    attacker.sneak_dice > 0 and attacker.sneaks > 0 and (weapon.finesse or weapon.kind == "missile")
    and (edge > 0 or ally_beside and not disadvantage)
  pressing: attacker.martial_dice > 0 and attacker.sneaks > 0 and ally_beside
  extra_dice: >
    (if sneaking then attacker.sneak_dice else 0) + (if pressing then attacker.martial_dice else 0)
    + (if attacker.ambush_dice > 0 and enemy.surprised and round == 1 then attacker.ambush_dice else 0)
  damage_roll: >
    weapon.damage + weapon.damage_bonus + (extra_dice)d6
    + (if critical then weapon.damage - weapon.flat_part + (extra_dice)d6 else 0)
  resistance: >
    damage_types[weapon.type] * share_taken[if weapon.type == "bludgeoning" then defender.vs_bludgeoning
    else if weapon.type == "piercing" then defender.vs_piercing else if weapon.type == "slashing" then defender.vs_slashing
    else if weapon.type == "fire" then defender.vs_fire else if weapon.type == "cold" then defender.vs_cold
    else if weapon.type == "acid" then defender.vs_acid else if weapon.type == "lightning" then defender.vs_lightning
    else if weapon.type == "thunder" then defender.vs_thunder else if weapon.type == "poison" then defender.vs_poison
    else if weapon.type == "radiant" then defender.vs_radiant else if weapon.type == "necrotic" then defender.vs_necrotic
    else if weapon.type == "psychic" then defender.vs_psychic else if weapon.type == "force" then defender.vs_force
    else "normal"]
  dodged: >
    not defender.incapacitated
    and (if defender.restrained then 2d20kl else d20) + defender.dex_save + defender.bless_die >= attacker.dc
  burning: weapon.type == "fire" or weapon.type == "acid"

  # How casters weigh their spells, all of it assumed. A score is in hit points, like the mean damage of a weapon.
  slot_price: slot_worth * weapon.slot
  slot_to_spare: weapon.slot > 1 or attacker.slots_1 > attacker.keeps_slots
  likely_to_hit: >
    let p = clamp(21 + attack_bonus - defender.ac, 1, 19) / 20 in
    if edge > 0 then p * (2 - p) else if edge < 0 then p * p else p
  troll_to_burn: defender.regains > 0 and burning and not defender.burned
  just_out_of_reach: range > attacker.speed * attacker.free_moves + 5 and range <= 2 * weapon.normal_range

attack:
  count: if weapon.kind == "spell" then 1 else attacker.attacks_an_action
  only: in_range
  prefer: 2 * defender.helpless + (attacker.sneak_dice > 0 and defender.attackers > 0) # assumed
  rolls:
    blessing: if weapon.attacks then attacker.bless_die else 0
  roll: if edge > 0 then 2d20kh else if edge < 0 then 2d20kl else d20
  hit: roll == 20 or roll > 1 and attack_total >= ac_to_beat
  damage: damage_roll * resistance
  retreat: attacker.gives_ground

defaults:
  side: {surprised: false}
  weapon:
    type: none
    effect: none # or trip, restrain, poison, frighten, stun or paralyse, unless the target saves against its owner's dc
    lasts: 1 # of the target's turns
    attacks: true # false if it has no attack roll
    finesse: false
    two_handed: false
    normal_range: weapon.long_range
    long_range: 120
    slot: 0
    ability: if weapon.kind == "spell" then spell_mod else if finesse then max(str_mod, dex_mod) else if weapon.kind == "missile" then dex_mod else str_mod
    attack_bonus: proficiency + ability + (if weapon.kind == "missile" then styles[style, "missiles"] else 0)
    # A monster's damage is as its stat block prints it, with the modifier.
    damage_bonus: >
      if class == "monster" or weapon.kind == "spell" then 0
      else ability + (if weapon.kind == "melee" and not two_handed then styles[style, "one-handed"] else 0)
    damage: 0
    # A critical hit rolls the dice again, but not the 4 of 2d8+4. Their spread and variance tell how many they are.
    spread: most(damage) - least(damage)
    variance: mean(let x = damage in x * x) - mean(damage) * mean(damage)
    flat_part: least(damage) - (if spread > 0 then round(spread * spread / (12 * variance - 2 * spread)) else 0)
  creature:
    class: fighter # or rogue, cleric, wizard, monster
    level: 1 # to 5
    hd: level
    prime: if level >= 4 then 18 else 16 # the class's chief score
    str: 10
    dex: 10
    con: 10
    int: 10
    wis: 10
    cha: 10
    str_mod: floor((str - 10) / 2)
    dex_mod: floor((dex - 10) / 2)
    con_mod: floor((con - 10) / 2)
    int_mod: floor((int - 10) / 2)
    wis_mod: floor((wis - 10) / 2)
    cha_mod: floor((cha - 10) / 2)
    proficiency: by_level["proficiency", level]
    str_save: str_mod + (if class == "fighter" then proficiency else 0)
    con_save: con_mod + (if class == "fighter" then proficiency else 0)
    dex_save: dex_mod + (if class == "rogue" then proficiency else 0)
    wis_save: wis_mod + (if class == "cleric" or class == "wizard" then proficiency else 0)
    spell_mod: if class == "wizard" then int_mod else if class == "cleric" then wis_mod else cha_mod
    dc: 8 + proficiency + spell_mod
    hit_die: class_die[class]
    hp: hit_die + (level - 1) * (hit_die / 2 + 1) + level * con_mod
    armour: none
    shield: 0 # 1 with a shield
    style: none # a fighter's: archery, defence or duelling
    ac: >
      armours[armour, "ac"] + (if armours[armour, "dex"] > 0 then min(dex_mod, armours[armour, "dex"]) else 0)
      + 2 * shield + styles[style, "ac"]
    walk: 30 - (if str < armours[armour, "str"] then 10 else 0) # feet; give this, so that conditions can slow it
    speed: if restrained or frightened then 0 else if stood_in_round == round then walk / 2 else walk
    dashes: class != "cleric" and class != "wizard" # a caster keeps its action for a spell (assumed)
    gives_ground: 0 # feet, after attacking
    xp: 0 # for building encounters
    humanoid: class != "monster"
    undead: false
    elf: false

    attacks_an_action: 1
    second_winds: 0
    action_surges: 0
    sneak_dice: 0
    uncanny_dodge: false
    slots_1: 0
    slots_2: 0
    slots_3: 0
    keeps_slots: 0 # of the 1st level, for healing
    knows_shield: false
    pack_tactics: false
    dazzled: false # by sunlight
    disengages: false
    martial_dice: 0
    ambush_dice: 0
    fortitude: false
    regains: 0

    vs_bludgeoning: normal # or resistant, vulnerable, immune
    vs_piercing: normal
    vs_slashing: normal
    vs_fire: normal
    vs_cold: normal
    vs_acid: normal
    vs_lightning: normal
    vs_thunder: normal
    vs_poison: if undead then "immune" else "normal"
    vs_radiant: normal
    vs_necrotic: normal
    vs_psychic: normal
    vs_force: normal

    # What a fight keeps track of.
    helpless: paralysed or held or unconscious
    incapacitated: helpless or stunned
    bless_die: each if blessed then d4 else 0
    stood_in_round: -1
    holding: false
    hold_dc: 0
    burned: false
    successes: 0
    failures: 0
    dead: hp <= 0 and (class == "monster" or failures >= 3 or side.standing == 0)
  given:
    hd without level or class: {class: monster}
    hd without level or class or str or str_mod: {str: "10 + min(hd, 16)"} # assumed, as is its proficiency
    hp without level or class: {class: monster}
    type is humanoid: {humanoid: true} # as a bestiary gives it
    type is undead: {undead: true}
    class is monster: {tactic: best, proficiency: 2 + floor(hd / 8), hp: (ceil(hd))d(hit_die) + ceil(hd) * con_mod}
    # Characters go for the most wounded foe. The scores, gear and spells are assumed.
    class is fighter:
      {str: prime, dex: 12, con: 14, wis: 12, armour: chain mail, shield: 1, style: duelling, target: weakest, tactic: best,
      second_winds: 1, action_surges: 1 * (level >= 2), attacks_an_action: 1 + (level >= 5), weapons: [longsword, javelin]}
    class is rogue:
      {dex: prime, con: 14, int: 12, wis: 12, armour: leather, target: weakest,
      sneak_dice: 'by_level["sneak dice", level]', uncanny_dodge: level >= 5, weapons: [rapier, shortbow]}
    class is cleric:
      <<: &caster {slots_1: 'by_level["1st slots", level]', slots_2: 'by_level["2nd slots", level]', slots_3: 'by_level["3rd slots", level]', target: weakest}
      wis: prime
      str: 14
      con: 14
      armour: scale
      shield: 1
      keeps_slots: 1
      weapons: [healing word, healing word (2nd), cure wounds, bless, hold person,
        guiding bolt, guiding bolt (2nd), guiding bolt (3rd), sacred flame, mace]
    class is wizard:
      <<: *caster
      int: prime
      dex: 14
      con: 14
      wis: 12
      behind: 10
      knows_shield: true
      weapons: [fireball, burning hands, burning hands (2nd), magic missile, magic missile (2nd), fire bolt, dagger]

weapons:
  dagger: {damage: d4, type: piercing, finesse: true}
  mace: {damage: d6, type: bludgeoning}
  shortsword: {damage: d6, type: piercing, finesse: true}
  rapier: {damage: d8, type: piercing, finesse: true}
  longsword: {damage: d8, type: slashing}
  two-handed longsword: {damage: d10, type: slashing, two_handed: true}
  greatsword: {damage: 2d6, type: slashing, two_handed: true}
  shortbow: {kind: missile, two_handed: true, damage: d6, type: piercing, normal_range: 80, long_range: 320}
  longbow: {kind: missile, two_handed: true, damage: d8, type: piercing, normal_range: 150, long_range: 600}
  # These are thrown only while the nearest foe is a little too far to reach. That, and their uses, are assumed.
  javelin: &thrown
    {kind: thrown, damage: d6, type: piercing, normal_range: 30, long_range: 120, uses: 1, when: just_out_of_reach, attack: {prefer: -range}}
  thrown dagger: {<<: *thrown, damage: d4, finesse: true, normal_range: 20, long_range: 60}
  first aid:
    effect: first aid
    attacks: false
    attack: {count: 1, aim: ally, only: defender.dying and range <= 5, roll: d20, hit: roll + attacker.wis_mod >= 10, damage: 0, score: 5}

  fire bolt:
    kind: spell
    type: fire
    damage: (by_level["cantrip dice", level])d10
    attack:
      only: in_range and (defender.hp > 0 or defender.regenerating and troll_to_burn)
      prefer: previous + 4 * troll_to_burn
      score: likely_to_hit * (mean(weapon.damage) * resistance + troll_to_burn * (if defender.hp > 0 then defender.regains else 100))
  sacred flame:
    kind: spell
    type: radiant
    attacks: false
    long_range: 60
    damage: (by_level["cantrip dice", level])d8
    attack: {rolls: {saved: dodged}, roll: 0, hit: not saved, damage: weapon.damage * resistance}

  # To cast one of these with a higher slot, give it another `slot`, as in {name: bless, slot: 2}.
  magic missile: &magic-missile
    kind: spell
    slot: 1
    type: force
    effect: magic missile
    attacks: false
    damage: d4+1
    attack:
      cost: &action {actions: 1, slot_spells: 1, slots_1: 1 * (weapon.slot == 1), slots_2: 1 * (weapon.slot == 2), slots_3: 1 * (weapon.slot == 3)}
      count: 2 + weapon.slot
      roll: 0
      hit: not defender.shielded
      damage: weapon.damage * resistance
      score: (not defender.shielded) * min(total(enemies.hp), (2 + weapon.slot) * 3.5 * resistance) - slot_price
  magic missile (2nd): {<<: *magic-missile, slot: 2}
  burning hands: &burning-hands
    kind: spell
    slot: 1
    type: fire
    attacks: false
    long_range: 15
    catches: cone_catches
    damage: (2 + slot)d6
    attack: &area
      cost: *action
      targets: weapon.catches
      prefer: defender.hp
      shared: {blast: weapon.damage}
      rolls: {saved: dodged}
      roll: 0
      hit: true
      damage: (if saved then floor(blast / 2) else blast) * resistance
      score: min(weapon.catches, enemy.standing) * min(defender.hp, 0.8 * mean(weapon.damage) * resistance) - slot_price
  burning hands (2nd): {<<: *burning-hands, slot: 2}
  fireball: {kind: spell, slot: 3, type: fire, attacks: false, long_range: 150, catches: fireball_catches, damage: (5 + slot)d6, attack: *area}
  guiding bolt: &guiding-bolt
    kind: spell
    slot: 1
    type: radiant
    effect: guiding bolt
    damage: (3 + slot)d6
    when: slot_to_spare and edge >= 0
    attack:
      cost: *action
      prefer: defender.hp
      score: likely_to_hit * min(defender.hp, 3 + mean(weapon.damage) * resistance) - slot_price # 3 for the advantage
  guiding bolt (2nd): {<<: *guiding-bolt, slot: 2}
  guiding bolt (3rd): {<<: *guiding-bolt, slot: 3}
  healing word: &healing-word # kept for the fallen
    kind: spell
    slot: 1
    effect: heal
    attacks: false
    long_range: 60
    heals: (slot)d4 + spell_mod
    attack:
      cost: {<<: *action, actions: 0, bonus_actions: 1}
      aim: ally
      only: in_range and (defender.dying or defender.stable)
      prefer: defender.failures
      roll: 0
      hit: true
      damage: 0
      score: 100 - slot_price
  healing word (2nd): {<<: *healing-word, slot: 2}
  cure wounds: # for the fallen, or one with a quarter of its hp while the fight has a way to go
    kind: spell
    slot: 1
    effect: heal
    attacks: false
    long_range: 5
    heals: (slot)d8 + spell_mod
    attack:
      cost: *action
      aim: ally
      only: in_range and (defender.dying or defender.stable or defender.hp * 4 <= defender.max_hp)
      prefer: -defender.hp
      roll: 0
      hit: true
      damage: 0
      score: if defender.hp <= 0 then 50 else slot_to_spare * min(mean(weapon.heals), total(enemies.hp) / 3) - slot_price
  bless:
    kind: spell
    slot: 1
    effect: bless
    attacks: false
    long_range: 30
    when: not attacker.concentrating and slot_to_spare and side.standing >= 3
    attack:
      cost: *action
      aim: ally
      targets: 2 + weapon.slot
      only: in_range and not defender.blessed
      prefer: defender.class != "wizard"
      roll: 0
      hit: true
      damage: 0
      score: min(16, total(enemies.hp) / 5) - slot_price # the longer the fight, the more it gives
  hold person:
    kind: spell
    slot: 2
    effect: hold person
    attacks: false
    long_range: 60
    when: not attacker.concentrating and side.standing >= 2
    attack:
      cost: *action
      targets: weapon.slot - 1
      only: in_range and defender.humanoid and not defender.helpless
      prefer: defender.hp
      roll: d20 + defender.wis_save + defender.bless_die
      hit: roll < attacker.dc
      damage: 0
      score: defender.hp / 2 - slot_price

triggers:
  surprise: {on: round_start, if: side.surprised and round == 1, set: {self.off_guard: 1}}
  stands up:
    on: turn_start
    by: self
    if: self.prone and not self.stunned and self.speed > 0
    set: {self.prone: 0, self.stood_in_round: round}
  opportunity attack: {on: withdraw, by: defender, if: not attacker.disengages and not defender.stunned, cost: {reactions: 1}, swing: true}

  # A fighter takes a second wind at half hp, and surges as soon as there is enough to hit (assumed).
  second wind:
    on: turn_start
    by: self
    if: self.class == "fighter" and self.hp * 2 <= self.max_hp and not self.stunned
    cost: {bonus_actions: 1, second_winds: 1}
    set: {self.hp: "min(self.max_hp, self.hp + d10 + self.level)"}
  action surge:
    on: use
    by: attacker
    if: >
      attacker.class == "fighter" and attacker.action_surges > 0 and weapon.attacks and weapon.kind != "thrown"
      and total(enemies.hp) > 10 * attacker.attacks_an_action
    cost: {action_surges: 1}
    set: {attacker.actions: attacker.actions + 1}
  drops shield: {on: use, if: attacker.shield > 0 and weapon.two_handed, set: {attacker.shield: 0}}
  sneak attack: {on: hit, if: weapon.attacks and sneaking, set: {attacker.sneaks: 0}}
  martial advantage: {on: hit, if: weapon.attacks and pressing, set: {attacker.sneaks: 0}}
  uncanny dodge:
    on: hit
    by: defender
    if: defender.uncanny_dodge and weapon.attacks and damage > 1 and not defender.stunned
    cost: {reactions: 1}
    set: {damage: floor(damage / 2)}

  shield spell: # only if it will make a difference
    on: roll
    by: defender
    if: >
      defender.knows_shield and hits and not defender.stunned
      and (weapon.effect == "magic missile" or weapon.attacks and roll < 20 and attack_total < ac_to_beat + 5)
    cost: {reactions: 1, slots_1: 1}
    set: {defender.shielded: 1}
  light used: {on: hit, if: weapon.attacks and defender.lit, set: {defender.lit: 0}}
  light wasted: {on: miss, if: weapon.attacks and defender.lit, set: {defender.lit: 0}}
  guiding light: {on: hit, if: weapon.effect == "guiding bolt", set: {defender.lit: 1}}
  healing:
    on: hit
    if: weapon.effect == "heal"
    set: {defender.hp: "min(defender.max_hp, defender.hp + max(1, weapon.heals))"}
  first aid: {on: hit, if: weapon.effect == "first aid", set: {defender.dying: 0, defender.stable: 1, defender.successes: 0, defender.failures: 0}}
  concentration: {on: use, if: weapon.effect == "bless", set: {attacker.concentrating: 10, attacker.holding: false}}
  blessing: {on: hit, if: weapon.effect == "bless", set: {defender.blessed: 1}}
  hold:
    on: hit
    if: weapon.effect == "hold person"
    set: {attacker.concentrating: 10, attacker.holding: true, defender.held: 1, defender.hold_dc: attacker.dc, defender.concentrating: 0}
  breaks free: {on: turn_end, if: self.held and d20 + self.wis_save + self.bless_die >= self.hold_dc, set: {self.held: 0}}
  lets go:
    on: turn_start
    if: self.concentrating and (self.incapacitated or self.holding and count(enemies.held > 0) == 0)
    set: {self.concentrating: 0}
  loses concentration:
    on: hurt
    if: defender.concentrating and (defender.hp <= 0 or d20 + defender.con_save + defender.bless_die < max(10, floor(damage / 2)))
    set: {defender.concentrating: 0}

  trip:
    on: hit
    if: weapon.effect == "trip" and (defender.incapacitated or d20 + defender.str_save + defender.bless_die < attacker.dc)
    set: {defender.prone: 1}
  restrain:
    on: hit
    if: weapon.effect == "restrain" and (defender.incapacitated or d20 + defender.str_save + defender.bless_die < attacker.dc)
    set: {defender.restrained: weapon.lasts}
  poison:
    on: hit
    if: weapon.effect == "poison" and defender.vs_poison != "immune" and d20 + defender.con_save + defender.bless_die < attacker.dc
    set: {defender.poisoned: weapon.lasts}
  frighten:
    on: hit
    if: weapon.effect == "frighten" and d20 + defender.wis_save + defender.bless_die < attacker.dc
    set: {defender.frightened: weapon.lasts}
  stun:
    on: hit
    if: weapon.effect == "stun" and d20 + defender.con_save + defender.bless_die < attacker.dc
    set: {defender.stunned: weapon.lasts, defender.concentrating: 0}
  paralyse:
    on: hit
    if: >
      weapon.effect == "paralyse" and not defender.elf and not defender.undead
      and d20 + defender.con_save + defender.bless_die < attacker.dc
    set: {defender.paralysed: weapon.lasts, defender.concentrating: 0}

  undead fortitude:
    on: down
    if: defender.fortitude and weapon.type != "radiant" and not critical and d20 + defender.con_save >= 5 + damage
    set: {defender.hp: 1}
  burns: {on: hurt, if: defender.regains > 0 and burning, set: {defender.burned: true}}
  slumps: {on: down, if: defender.regains > 0, set: {defender.regenerating: 1, defender.prone: 1}}
  regeneration:
    on: turn_start
    if: self.regains > 0 and not self.burned and self.hp < self.max_hp
    set: {self.hp: "min(self.max_hp, self.hp + self.regains)"}
  too burned to heal: {on: turn_start, if: self.regains > 0 and self.burned, set: {self.burned: false, self.regenerating: 0}}

  massive damage: {on: down, if: defender.class != "monster" and -defender.hp >= defender.max_hp, set: {defender.failures: 3}}
  falls unconscious:
    on: down
    if: defender.class != "monster" and -defender.hp < defender.max_hp
    set: {defender.dying: 1, defender.prone: 1, defender.successes: 0, defender.failures: 0}
  death save:
    on: turn_start
    if: self.dying
    rolls: {die: d20, bless: self.bless_die}
    set:
      self.successes: self.successes + (die > 1 and die + bless >= 10)
      self.failures: self.failures + (if die == 1 then 2 else die + bless < 10)
      self.hp: 1 * (die == 20)
  stabilises: {on: turn_start, if: self.dying and self.successes >= 3, set: {self.dying: 0, self.stable: 1, self.successes: 0, self.failures: 0}}
  dies: {on: turn_start, if: self.dying and self.failures >= 3, set: {self.dying: 0}}

  short rest:
    on: rest
    set:
      self.hp: min(self.max_hp, self.hp + rest_heals)
      self.second_winds: 1 * (self.class == "fighter")
      self.action_surges: 1 * (self.class == "fighter" and self.level >= 2)
      self.stood_in_round: -1

measures:
  deaths: side.dead

options:
  the_fallen:
    spared: {}
    attacked: # monsters in melee finish off the dying before anyone else
      defaults.creature.helpless: previous or dying or stable
      attack.only: previous and (defender.hp > 0 or attacker.class == "monster" and range <= 5 and (defender.dying or defender.stable))
      triggers.struck while down:
        on: hit
        if: weapon.attacks and damage > 0 and (defender.dying or defender.stable)
        rolls: {failed: "defender.failures + (if damage >= defender.max_hp then 3 else 1 + critical)"}
        set: {defender.failures: failed, defender.dying: failed < 3, defender.stable: 0}

# Use one with `like: orc`. The SRD's scores are given here by their modifiers. Those as good with a bow are assumed to shoot.
creatures:
  kobold:
    {class: monster, tactic: shoot, xp: 25, humanoid: true, ac: 12, hp: 2d6-2, str_mod: -2, dex_mod: 2, con_mod: -1, int_mod: -1, wis_mod: -2, cha_mod: -1,
    pack_tactics: true, dazzled: true, weapons: [{name: dagger, damage: d4+2},
    {name: sling, kind: missile, damage: d4+2, type: bludgeoning, normal_range: 30}]}
  bandit:
    {class: monster, xp: 25, humanoid: true, ac: 12, hp: 2d8+2, dex_mod: 1, con_mod: 1,
    weapons: [{name: scimitar, damage: d6+1, type: slashing, finesse: true},
    {name: crossbow, kind: missile, damage: d8+1, type: piercing, normal_range: 80, long_range: 320}]}
  goblin:
    {class: monster, tactic: shoot, xp: 50, humanoid: true, ac: 15, hp: 2d6, str_mod: -1, dex_mod: 2, wis_mod: -1, cha_mod: -1, disengages: true,
    weapons: [{name: scimitar, damage: d6+2, type: slashing, finesse: true}, {name: shortbow, damage: d6+2}]}
  skeleton:
    {class: monster, tactic: shoot, xp: 50, undead: true, ac: 13, hp: 2d8+4, dex_mod: 2, con_mod: 2, int_mod: -2, wis_mod: -1, cha_mod: -3,
    vs_bludgeoning: vulnerable, weapons: [{name: shortsword, damage: d6+2}, {name: shortbow, damage: d6+2}]}
  zombie:
    {class: monster, xp: 50, undead: true, ac: 8, hp: 3d8+9, walk: 20, str_mod: 1, dex_mod: -2, con_mod: 3, int_mod: -4, wis_mod: -2, cha_mod: -3,
    wis_save: 0, fortitude: true, weapons: [{name: slam, damage: d6+1, type: bludgeoning}]}
  wolf:
    {class: monster, xp: 50, ac: 13, hp: 2d8+2, walk: 40, str_mod: 1, dex_mod: 2, con_mod: 1, int_mod: -4, wis_mod: 1, cha_mod: -2,
    pack_tactics: true, dc: 11, weapons: [{name: bite, attack_bonus: 4, damage: 2d4+2, type: piercing, effect: trip}]}
  orc: # Its second move is a bonus action.
    {class: monster, xp: 100, humanoid: true, ac: 13, hp: 2d8+6, free_moves: 2, str_mod: 3, dex_mod: 1, con_mod: 3, int_mod: -2,
    weapons: [{name: greataxe, damage: d12+3, type: slashing}, {name: javelin, damage: d6+3}]}
  hobgoblin:
    {class: monster, tactic: shoot, xp: 100, humanoid: true, ac: 18, hp: 2d8+2, str_mod: 1, dex_mod: 1, con_mod: 1, cha_mod: -1, martial_dice: 2,
    weapons: [{name: longsword, damage: d8+1}, {name: longbow, damage: d8+1}]}
  ghoul:
    {class: monster, xp: 200, undead: true, ac: 12, hp: 5d8, str_mod: 1, dex_mod: 2, int_mod: -2, cha_mod: -2, dc: 10,
    weapons: [{name: claws, attack_bonus: 4, damage: 2d4+2, type: slashing, effect: paralyse, lasts: 10},
    {name: bite, attack_bonus: 2, damage: 2d6+2, type: piercing, when: defender.helpless}]}
  bugbear:
    {class: monster, xp: 200, humanoid: true, ac: 16, hp: 5d8+5, str_mod: 2, dex_mod: 2, con_mod: 1, int_mod: -1, cha_mod: -1, ambush_dice: 2,
    weapons: [{name: morningstar, damage: 2d8+2, type: piercing}, {name: javelin, damage: d6+2}]}
  ogre:
    {class: monster, xp: 450, ac: 11, hp: 7d10+21, walk: 40, str_mod: 4, dex_mod: -1, con_mod: 3, int_mod: -3, wis_mod: -2, cha_mod: -2,
    weapons: [{name: greatclub, damage: 2d8+4, type: bludgeoning}, {name: javelin, damage: 2d6+4}]}
  troll: # A side with no one else standing has lost: the victors are assumed to burn its trolls.
    {class: monster, xp: 1800, ac: 15, hp: 8d10+40, str_mod: 4, dex_mod: 1, con_mod: 5, int_mod: -2, wis_mod: -1, cha_mod: -2,
    proficiency: 3, regains: 10, weapons: [[{name: bite, damage: d6+4, type: piercing},
    {name: claw, damage: 2d6+4, type: slashing}, {name: claw, damage: 2d6+4, type: slashing}]]}

unsure:
  distance: 10..70:30
  fireball_catches: 2..6:2
  cone_catches: 1..3
  slot_worth: 0..4:2
  defaults.creature.prime: [previous - 2, previous + 2]
  weapons.javelin.uses: 1..3

labels:
  class=*: the * class
  str: STR
  dex: DEX
  con: CON
  int: INT
  wis: WIS
  cha: CHA
  prime: chief score
  proficiency: proficiency bonus
  attacks_an_action: attacks an action
  sneak_dice: Sneak Attack dice
  armour=*: "* armour"
  armour=none: no armour
  shield=0: no shield
  shield=1: a shield
  style: fighting style
  style=*: the * style
  slots_1: 1st-level slots
  slots_2: 2nd-level slots
  slots_3: 3rd-level slots
  fireball_catches: foes that a fireball catches
  cone_catches: foes that a cone catches
  slot_worth: worth of a spell slot
  in_sunlight=true: sunlight
  in_sunlight=false: no sunlight
  the_fallen: treatment of the fallen
  the_fallen=spared: the fallen spared
  the_fallen=attacked: the fallen attacked
