format: 1
title: The Marsh
climate: damp
distance: d6x10
monsters:
  hearts:
    group: {name: eel, times: 2.5, stats: HD 1}
    jack: big eel
    queen: bigger eel
    king: biggest eel
  diamonds:
    group: {name: toad, times: 1, stats: HD 1}
    jack: big toad
    queen: bigger toad
    king: biggest toad
  spades:
    group: {name: reed cutter, times: 1.5, stats: HD 1}
    jack: big reed cutter
    queen: bigger reed cutter
    king: {name: Old Pike, unique: true}
  clubs:
    group: {name: crab, times: 1, stats: HD 1}
    jack: big crab
    queen: bigger crab
    king: biggest crab
  jokers: [ferryman, bailiff]
ruins: [Mill]
settlements: [Hamlet]
occupants:
  monsters: [wight]
  bandits: [poacher]
  food-animals: [duck]
  valuable-animals: [otter]
