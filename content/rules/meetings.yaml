format: 1
hit-die: 8
surprise: 2 in 6  # rolled for each side
surprise-distance: d4x10
forage: 1 in 6
