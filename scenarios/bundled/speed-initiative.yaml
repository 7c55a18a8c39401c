# What is speed worth once it decides who strikes first? The fight is made up.
title: Light and quick against armoured and slow
extends: pars-fortuna

distance: 30
sides:
  light:
    runners: {count: 4, armour: leather, move: 15} # no load gives a character 15, so it is set here
  heavy:
    guards: {count: 3, armour: plate, shield: 1} # 90 pounds: move 9

vary:
  order: [side, speed]

labels:
  runners.move=15: quick runners
  runners.move=12: runners of normal speed
