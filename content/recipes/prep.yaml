format: 1
title: A Month’s Prep
region: swamp
sections:
  - sheet: travel
    days: 28
    monsters: dates
  - sheet: encounters
    weeks: 4
  - sheet: undead
  - sheet: chests
