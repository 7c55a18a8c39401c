# In Cairn only the highest die counts against one target. Should a party still gang up, and what is its armour worth?
# The fight is made up. Like cairn, this file is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/
title: Gang up or spread out?
extends: cairn

sides:
  party:
    adventurers: {count: 4} # each is rolled anew for every fight
  pack:
    wolves: {like: wolf, count: 4}

options:
  plan:
    spread: {}
    gang up: {adventurers.target: first}

measures:
  anyone fell: party.down > 0

vary:
  adventurers.armour: [1, 0, 3]
  plan: [spread, gang up]

labels:
  plan: party's plan
  plan=spread: a foe each
  plan=gang up: all on one foe
