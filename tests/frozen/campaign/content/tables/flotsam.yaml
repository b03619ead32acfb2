format: 1
tables:
  flotsam:
    die: d6
    rows:
      1-3: ((d20)) corks
      4-6: An oar
