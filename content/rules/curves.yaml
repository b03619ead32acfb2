format: 1
fireball: 5d6
saves: {1: 20%, 2: 20%, 3: 25%, 4: 25%, 5: 35%}  # by hit dice
grid-dice: 10
grid-faces: 12
