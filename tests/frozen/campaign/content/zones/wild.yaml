format: 1
gap: d6
encounters: [wolf]
