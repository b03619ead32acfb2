format: 1
title: Road
mark: R
gap: d8
daily: 1 in 8
distance: 2d6x10
forage: true
encounters:
  - name: highway robber
    number: d4
    mind: person
    stats: AC 7 [12], HD 2, crossbow d6, Mv 240, Ml 7
    special: Gives a receipt, which other robbers honor.
    doing:
      - robbing a coach, and asking the party to wait in line
      - offering a cut to anyone who will lie in the road and groan
      - trying to give back a stolen box that has started whispering
  - name: toll keeper
    number: d3
    mind: person
    stats: AC 7 [12], HD 1, billhook d8, Mv 90, Ml 7
    special: Charges 1 sp a leg. The tin holds ((4d6)) gp.
    doing:
      - hurrying ahead of the party with a portable gate
      - waving everyone through free, while a crossbow pokes from the hut
      - waiving the fee for anyone who takes the old road and reports back
  - name: pilgrim
    number: 2d6
    mind: person
    stats: AC 9 [10], HD 1, staff d4, Mv 90, Ml 9
    special: Pilgrims and their escorts pay no tolls.
    doing:
      - walking backward under a vow, and asking what lies ahead
      - carrying a saint’s arm that has just swung to point at the party
      - offering 25 gp to have a sin carried the rest of the way
  - name: tinker
    mind: person
    stats: AC 8 [11], HD 1, hammer d4, Mv 90, Ml 6
    special: Mends anything metal overnight for 1 gp.
    doing:
      - recommending a short cut that runs past his brothers
      - selling a dented helmet that shouts when anyone is behind it
      - about to melt down a strange key, the size of a forearm, for solder
  - name: royal courier
    mind: person
    stats: AC 7 [12], HD 2, saber d8, Mv 240, Ml 10
    special: Hindering the mail is a hanging matter.
    doing:
      - demanding the party’s best mount, in exchange for a chit
      - sliding from the saddle, two arrows in her, holding out a letter
      - nailing up a reward of ((2d4x100)) gp for someone the party met yesterday
  - name: carter
    number: d3
    mind: person
    stats: AC 9 [10], HD 1, whip d3, Mv 90, Ml 6
    special: Repays help with a day’s ride.
    doing:
      - mired to the axles, and oddly unwilling to unload the turnips
      - running after a wagon of lamp oil that is coming downhill
      - delivering a long box of earth, and anxious about the time
  - name: drover
    number: d4
    mind: person
    when: day
    stats: AC 8 [11], HD 1, goad d4, Mv 120, Ml 8
    special: Knows which inns rob their guests.
    doing:
      - filling the road with cattle, and charging 10 gp for any frightened
      - selling off cheap a cow that predicts deaths
      - seeking company as far as the ford, where the herd is always robbed
  - name: knight errant
    mind: person
    stats: AC 2 [17], HD 5, lance d10, Mv 150, Ml 11
    special: Unhorse him and the horse is yours.
    doing:
      - holding a bridge against all comers, beside a perfectly good ford
      - sworn to serve the next people he meets, and to correct their morals
      - lying on his back in the ditch since yesterday, too proud to call out
  - name: strolling player
    number: 2d4
    mind: person
    stats: AC 9 [10], HD 1, wooden sword d2, Mv 120, Ml 5
    special: Hires out disguises at 5 gp a day.
    doing:
      - fleeing the last town in the costumes of a royal court
      - short of someone to play the corpse, the last having overdone it
      - rehearsing a play that gives away how to get into a real castle
  - name: escaped convict
    number: d4
    mind: person
    stats: AC 9 [10], HD 1+1, chain d4, Mv 90, Ml 8
    special: Worth 40 gp at the next town.
    doing:
      - dressed for holy orders, and clanking
      - offering half of a buried payroll for the loan of a file
      - driving the prison wagon, with the guards shouting in the back
  - name: bounty hunter
    number: d3
    mind: person
    stats: AC 6 [13], HD 3, net or mace d6, Mv 120, Ml 8
    special: Paid by the head, and not fussy whose.
    doing:
      - addressing a hireling by a different name
      - escorting a small, polite old lady in eleven sets of irons
      - asking to buy some salt, and carrying a sack that needs it
  - name: road mender
    number: 2d4
    mind: person
    when: day
    stats: AC 9 [10], HD 1, mattock d6, Mv 120, Ml 7
    special: By law, may demand an hour’s work of anyone.
    doing:
      - paving with pieces of a tablet that is clearly a map
      - turning the signpost around, in the pay of an inn
      - looking into a pothole that has stairs
  - name: gibbeted thief
    mind: person
    stats: AC 5 [14], HD 2, grab d4, Mv 0, Ml 12
    special: Dead a year. Sees all who pass, forgets none.
    doing:
      - offering his hidden loot in return for a decent burial
      - asking to be turned to face the other way, before it comes by again
      - calling out the contents of each traveler’s purse to the bushes
  - name: black dog
    mind: beast
    when: night
    stats: AC 5 [14], HD 4, bite 2d4, Mv 180, Ml 10
    special: Can’t leave the road or pass a crossroads.
    doing:
      - walking a little ahead, and looking back as if to hurry the party up
      - lying across the way to a bridge that is about to fall
      - scratching at a milestone that has hair caught under it
  - name: runaway bride
    mind: person
    stats: AC 9 [10], HD 1, cake knife d4, Mv 120, Ml 9
    special: Wearing a dowry of ((2d6x50)) gp.
    doing:
      - offering to swap clothes with anyone at all, quickly
      - a mile ahead of the groom, who is tracking her by scent
      - running toward the wedding, where her double has reached the vows
  - name: empty coach
    plural: empty coaches
    mind: mindless
    when: night
    stats: AC 4 [15], HD 6, trample 2d6, Mv 180, Ml 12
    special: Goes 50 miles in an hour, and keeps one rider.
    doing:
      - drawing up with the door open and the step let down
      - waiting with a hot supper inside, laid for exactly the party’s number
      - bearing down the middle of the road, small fists beating on the glass
