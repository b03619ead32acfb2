format: 1
visits:
  - name: The Icebound
    walls: timber
    way-in: A ramp of frozen slops leads up to 1. Rooms 4 and 5 are cellars, cut in the peat.
    passages: [west-1, 1-2 door, 2-3 door, 2-4 stairs, 4-5 narrow, 3-5 secret]
    held: 2
    rooms:
      - name: Muster Deck
        at: 0,0
        size: 4x3
        shape: apse
        facing: west
        features: [table]
        look: Sixty tin plates are stacked on a table, and one is laid.
        search: Tokens appear in pockets here. Roll for whose is black. It returns if thrown away, but passes to anyone who accepts it.
      - name: The Galley
        at: 5,0
        size: 6x3
        features: [cauldron]
        look: A menu hangs over a cauldron. The later dishes have surnames.
        search: The cook’s log notes that the captain never drew black. A smear from the mustard pot makes any biter let go.
      - name: Surgeon’s Berth
        at: 12,0
        size: 4x3
        features: [shelves]
        look: Shelves of jars flank a chart of every sailor’s weight.
        search: Reading the chart aloud halts all pursuit for d6 rounds. The jars hold 120 gp of laudanum. One shelf swings out.
      - name: The Abstainers
        at: 6,5
        size: 4x3
        shape: ragged
        features: [beds]
        look: Five thin men lie in their beds, with hands folded.
        search: They starved sooner than draw lots. If asked, one takes the black token, and is hunted in its holder’s place for six turns.
      - name: Drawing Room
        at: 12,4
        size: 5x4
        shape: ragged
        features: [throne]
        look: A stout, frozen man on a throne of sea chests holds out a bag.
        search: This is the captain, with the prize. The chests hold 400 gp in unpaid wages. Moving one before the draw topples him, for 2d6.
