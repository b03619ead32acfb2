# yaml-language-server: $schema=../../.schemas/regions.json
# A region is named by its file. This one takes whatever it leaves out from the swamp.
format: 1
extends: swamp
title: The Fens
monsters:
  spades:
    group:  # met on the ace to the ten: the card's value, times this number
      name: bog bandit
      times: 1.5
      stats: AC 7 [12], HD 1, club d4  # any game's; with HD in it, hit points are rolled
      doing:
        - moving the marker poles
        - wading on stilts, with the loot held high
        - boiling a stolen saddle for supper
    king:
      name: Mother Eel
      unique: true
      stats: AC 5 [14], HD 7, bite 2d6
      wants: Her ten thousand children let out of the weirs.
add:
  ruins:
    - Pump house: the wheel still turns, and something below is glad
