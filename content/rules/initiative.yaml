format: 1
die: 6
segments: 10
speeds:
  Small weapon, loaded crossbow: 0
  One-handed, bow, thrown: 1
  Two-handed: 2
  Load a crossbow (and fire): 3
  Ogre stopper, loaded: 0
  Ogre stopper, load and fire: 20
side-damage: d6
side-move: 12
side-heavy-moves: [9, 6]
