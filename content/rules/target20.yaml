format: 1
die: 20
target: 20
best-ac: -2
highest-bonus: 12
