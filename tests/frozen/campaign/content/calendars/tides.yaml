format: 1
weekdays: [Neap, Spring]
months:
  - {name: Ebb, days: 9}
  - {name: Flood, days: 9}
