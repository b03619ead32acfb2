format: 1
title: Frozen
seed: heron-42
calendar: tides
start: 2 Ebb
route: marsh:6,port:4,marsh:4
slain: [Old Pike]
reroll-day: [3]
party: party.yaml
sections:
  - sheet: page
    source: intro.md
  - sheet: travel
    note: {2: The ferry is late}
  - sheet: encounters
  - sheet: chests
    id: crypt
    level: 3
    count: 8
    reroll: [2]
    for: gm
  - sheet: undead
    count: 4
  - sheet: table
    source: flotsam
    count: 5
  - sheet: delays
