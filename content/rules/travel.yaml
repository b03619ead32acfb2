format: 1
weak-weather: [A, 2, 3]
heavy-weather: [J, Q, K]
ruins: [3, 6, 9]
settlements: [4, 8]
ruin-holds:
  clubs: monsters
  spades: bandits
  hearts: food animals
  diamonds: valuable animals
