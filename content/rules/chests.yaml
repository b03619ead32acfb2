format: 1
gp-per-point: 100
locked: [spades, clubs]
trapped: [spades, diamonds]
trap-damage: d6
metals:
  silver-copper:
    title: silver and copper
    multiple-of: 2
    coins:
      - {name: sp, worth: 1/10, share: 9/10}
      - {name: cp, worth: 1/100, share: 1/10}
  gold:
    title: gold
    multiple-of: 3
  platinum:
    title: platinum
    multiple-of: 5
    coins:
      - {name: pp, worth: 5, share: 1}
  mixed:
    title: mixed coin
equipment:
  J: gear
  Q: armor
  K: weapons
