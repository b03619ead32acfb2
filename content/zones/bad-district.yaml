format: 1
title: Bad District
mark: B
gap: d3
daily: 3 in 6
distance: 2d10
forage: false
encounters:
  - name: cutthroat
    number: d4
    mind: person
    distance: d6
    stats: AC 7 [12], HD 2, razor d6, Mv 120, Ml 7
    special: Double damage from behind.
    doing:
      - asking for a light, to get a better look at the earrings
      - carrying a rolled carpet that kicks, and asking the way to the river
      - offering to stop following the party for half what the client paid
  - name: gang bravo
    number: 2d6
    mind: person
    stats: AC 7 [12], HD 1, cleaver d6, Mv 120, Ml 8
    special: Will settle for single combat, and cheat.
    doing:
      - taking exception to the color of someone’s cloak
      - selling safe passage as far as the pump, where another gang starts
      - hiring strangers at 5 gp a head to stand at the back and look large
  - name: body snatcher
    number: d3+1
    mind: person
    when: night
    stats: AC 8 [11], HD 1, shovel d6, Mv 120, Ml 6
    special: The surgeons pay 15 gp, or 30 if still warm.
    doing:
      - walking a dead alderman along like a drunken friend
      - filling an order for someone of just a party member’s build
      - chasing the merchandise, which has woken up and wants protection
  - name: fence
    mind: person
    stats: AC 8 [11], HD 2, hidden crossbow d6, Mv 90, Ml 6
    special: Pays a third of the worth of anything.
    doing:
      - offering for sale something that the party left locked in its room
      - desperate to sell a crown for 50 gp in the next minute
      - taking orders for things that have not been stolen yet
  - name: crooked watchman
    plural: crooked watchmen
    number: d4+2
    mind: person
    stats: AC 6 [13], HD 1, cudgel d6, Mv 90, Ml 6
    special: Takes 10 gp, and stays bought for an hour.
    doing:
      - finding contraband in the party’s bags, on the second try
      - dragging a corpse over the parish line, to the party’s feet
      - out of uniform, lost and offering anything for an escort home
  - name: sewer rat
    number: 2d6
    mind: beast
    stats: AC 8 [11], HD ½, bite d3, Mv 120 swim 60, Ml 6
    special: If bitten, save or be feverish for d6 days.
    doing:
      - pouring out of a tenement that has begun to creak
      - filing toward a grating with a coin apiece, as tribute
      - walking down the street inside an overcoat
  - name: beggar
    number: 2d4
    mind: person
    stats: AC 9 [10], HD 1, loaded crutch d6, Mv 120, Ml 7
    special: Alms buy a warning before the next ambush.
    doing:
      - summoning the party to an audience with the king under the bridge
      - wearing the rags of a famous adventuring company, and full of advice
      - chalking a sign on a party member’s back that makes people stand clear
  - name: card sharp
    mind: person
    stats: AC 8 [11], HD 2, sleeve knife d4, Mv 120, Ml 5
    special: Two of the onlookers are hers.
    doing:
      - losing heavily to the party, in coins still warm from the mold
      - staking a deed, a monkey and a man named Oswin
      - needing an honest face to sit in at a gang boss’s table
  - name: pit dog
    number: d3
    mind: beast
    stats: AC 7 [12], HD 2+1, bite d8, Mv 150, Ml 11
    special: Never lets go. The owner pays 50 gp for it.
    doing:
      - trailing a chain with part of a wall on the end
      - standing guard over a dead bookmaker and ((3d6x10)) gp
      - trying to hide behind the party from a man with a hook
  - name: poppy eater
    number: d6
    mind: person
    stats: AC 9 [10], HD 1, broken pipe d3, Mv 60, Ml 10
    special: Feels no wound until the fight is over.
    doing:
      - greeting the party from last night’s dream, and sorry how it ended
      - offering a good family’s door key for the price of a pipe
      - drifting a foot off the ground, and asking to be held down
  - name: fire raiser
    number: d2
    mind: person
    when: night
    stats: AC 8 [11], HD 1, burning oil d8, Mv 120, Ml 6
    special: Carries six flasks, which any flame sets off.
    doing:
      - asking which way the wind will blow tonight, and smelling of lamp oil
      - needing help to read an address, which is where the party lodges
      - nailing a door shut, having been assured that the house is empty
  - name: back-alley surgeon
    mind: person
    stats: AC 9 [10], HD 2, bone saw d6, Mv 120, Ml 6
    special: Heals d8 for 10 gp; on a 1, keeps a finger.
    doing:
      - calling for four strong people to hold down a gang boss
      - bidding 60 gp for a party member’s left hand, fitting included
      - chasing a patient who has run off with a diamond sewn inside
  - name: gin hag
    mind: person
    stats: AC 7 [12], HD 4, 2 nails d4, Mv 90, Ml 9
    special: Her gin makes the drinker tell the truth.
    doing:
      - pouring free cups, while a clerk sits ready behind the curtain
      - buying years off the ends of lives at 100 gp each
      - corking a drunk’s last breath, and shelving it with the others
  - name: gutter ooze
    mind: mindless
    distance: d6
    stats: AC 8 [11], HD 4, acid d8, Mv 30, Ml 12
    special: Eats leather first. Soap drives it off.
    looks: a puddle
    doing:
      - lying across the alley, with ((3d6)) very clean gold coins at the bottom
      - creeping uphill toward a sleeping drunk
      - dripping from a washing line, one drop at a time, onto someone’s pack
  - name: roof runner
    number: d4
    mind: person
    stats: AC 7 [12], HD 1+1, slate d4, Mv 150, Ml 6
    special: Guides across town by the roofs for 5 gp.
    doing:
      - fishing for hats and wands with a line from the eaves
      - dropping a sack into the party’s arms, just as the whistles start
      - hanging from a gutter by four fingers, and open to any terms
  - name: rent collector
    mind: person
    when: day
    stats: AC 6 [13], HD 4+1, door d8, Mv 90, Ml 10
    special: An ogre in a waistcoat. Cries if thanked.
    doing:
      - charging the party for the time it has spent standing here
      - shaking a family out of a top window, grandmother next
      - hiring help for the one tenant, in the cellar, who frightens him
