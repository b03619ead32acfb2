# yaml-language-server: $schema=.schemas/recipes.json
# Print this with: almanac build recipe.yaml
format: 1
title: My Campaign
seed: SEED  # keep it, and every page comes out the same again
theme: style.css
party: party.yaml

# Where the party sleeps, from day 1. Add to the route week by week, and move from-day on.
route: fens:7, town:2, fens:5
from-day: 1
slain: []  # uniques that are gone for good, such as [Mother Eel]

sections:
  - sheet: page
    source: intro.md
  - sheet: table
    source: road  # from content/tables/road.yaml
    count: 6
    for: gm
    new-page: false
  - sheet: travel
  - sheet: chests
    level: 1
  - sheet: delays
