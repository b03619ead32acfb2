format: 1
title: Haunted Forest
mark: H
gap: d4
daily: 2 in 6
distance: 2d6x5
forage: true
encounters:
  - name: hanged poacher
    number: d6
    mind: person
    stats: AC 8 [11], HD 2, noose d6, Mv 60, Ml 11
    special: Travels by rope, and dies on touching ground.
    doing:
      - dangling over the path, asking not to be cut down
      - lowering a noose, very slowly, behind the last in line
      - offering the way out of the wood for a pair of warm socks
  - name: lost child
    plural: lost children
    number: d3
    mind: person
    stats: AC 7 [12], HD 2, cold hand d4, Mv 120, Ml 7
    special: Led out, turns to bones. The guide is blessed.
    doing:
      - asking the way to a village that burned a century ago
      - counting to a hundred against a tree, and already at ninety
      - laying a trail of finger bones, having run out of crumbs
  - name: hollow woodcutter
    mind: person
    stats: AC 6 [13], HD 4, axe d8, Mv 90, Ml 10
    special: Only a shell, open at the back. Fears fire.
    doing:
      - chalking a felling mark on the tallest of the party
      - offering stew at his hut, and taking care never to turn around
      - asking for help in finding which tree has the rest of him
  - name: gallows oak
    mind: mindless
    stats: AC 4 [15], HD 8, 2 boughs d8, Mv 10, Ml 12
    special: Takes only those who have killed a person.
    looks: a dry place to camp
    doing:
      - standing a good deal nearer than it was
      - hung with ((2d4)) suits of armor, ripe and ready to drop
      - growing a fruit with a party member’s face, nearly finished
  - name: ghost hound
    number: 2d4
    mind: beast
    stats: AC 6 [13], HD 2, bite d6, Mv 180, Ml 9
    special: Can’t cross running water. Obeys a horn.
    doing:
      - being given the scent from a glove that the party has lost
      - running down a naked, gasping man with the buds of antlers
      - whining at a fallen tree, under which lie a skeleton and a silver horn
  - name: antlered huntsman
    mind: person
    when: night
    stats: AC 3 [16], HD 7, spear 2d6, Mv 180, Ml 11
    special: Grants a favor to quarry that lasts till dawn.
    doing:
      - turning over an hourglass and courteously closing his eyes
      - calling for beaters, and paying in gold that lasts a week
      - counting the party’s rations as game taken from his wood
  - name: voice thief
    plural: voice thieves
    number: d3
    mind: beast
    stats: AC 7 [12], HD 1, beak d4, Mv 30 fly 150, Ml 6
    special: Pecks out a voice. Eat the bird to get it back.
    doing:
      - calling for help in the voice of someone who is standing right here
      - reciting a dead wizard’s spell, all but the last word
      - singing a party member’s mother’s lullaby, off to the left
  - name: moss sleeper
    number: 2d4
    mind: mindless
    stats: AC 8 [11], HD 1+1, embrace d4, Mv 60, Ml 12
    special: Anyone held 3 rounds saves or sleeps a year.
    looks: a row of green logs
    doing:
      - lying in rusted mail, with room left at the end for the party
      - breathing slowly, across the whole width of the path
      - curled around a pay chest holding ((3d6x10)) gp
  - name: owl-faced widow
    mind: person
    when: night
    stats: AC 6 [13], HD 5, 2 talons d6, Mv 90 fly 180, Ml 9
    special: Answers one question for one happy memory.
    doing:
      - sewing a shroud, and asking someone to hold it up for size
      - coughing up a pellet with a belt buckle and a good ring in it
      - asking who, who, who killed her husband, and believing any answer
  - name: corpse candle
    number: d4
    mind: mindless
    when: night
    stats: AC 3 [16], HD 1, cold flame d4, Mv 0 fly 120, Ml 12
    special: Kept in a lantern, it flares near undead.
    doing:
      - drifting toward whichever of the party will be next to bleed
      - bobbing along the route that a funeral will take tomorrow
      - settling on the party’s wicks, as the real flames go out
  - name: stray shadow
    number: d4
    mind: person
    stats: AC 7 [12], HD 2, chill d4, Mv 120, Ml 8
    special: Hurt only by things that are on fire.
    doing:
      - whispering to the party’s shadows, which seem interested
      - begging to be sewn to a heel and smuggled out of the wood
      - acting out a murder on a tree trunk, then pointing
  - name: charcoal burner
    number: d4
    mind: person
    stats: AC 8 [11], HD 1, rake d6, Mv 120, Ml 9
    special: Alive. Sells ash that the dead won’t cross.
    doing:
      - tending a mound that screams, and asking to be left to it
      - roped to a stump, and asking for a drop of blood as proof of life
      - paying 20 gp to anyone who will fetch the axe left in a certain glade
  - name: white hind
    mind: beast
    stats: AC 6 [13], HD 3, hooves d6, Mv 240, Ml 6
    special: Hide worth 300 gp. Its killer takes its place.
    doing:
      - weeping, with a silver arrow in its flank
      - scratching letters in the dirt, so far R and U
      - stepping in a careful zigzag over a harmless-looking glade
  - name: fairy reveler
    number: 2d6
    mind: person
    when: night
    stats: AC 5 [14], HD 1, thorn rapier d4, Mv 150, Ml 7
    special: Iron does double. Each dance costs a day.
    doing:
      - short of a partner, the last having worn down to the knees
      - asking prettily to have the party’s names, and meaning to keep them
      - laying a feast, at which a thin man shakes his head very slightly
  - name: wicker wolf
    plural: wicker wolves
    number: d6
    mind: mindless
    stats: AC 7 [12], HD 2, thorn bite d6, Mv 150, Ml 12
    special: Falls apart if the red thread is pulled.
    doing:
      - creaking along with a live peddler caged in the ribs
      - gathering sticks for a much bigger one, half built
      - nosing out every axe and wooden thing the party carries
  - name: late traveler
    number: d4
    mind: person
    stats: AC 8 [11], HD 1, walking stick d4, Mv 120, Ml 6
    special: Dead and unaware. Crumbles if told.
    doing:
      - asking to share a fire, having been unable to get warm for ages
      - warning against the left fork, and stuck full of arrows
      - inviting the party to loot a body in strangely familiar clothes
