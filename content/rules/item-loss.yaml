format: 1
roll: d6-3
mild-roll: d6-4
big-ticket-gp: 1000
