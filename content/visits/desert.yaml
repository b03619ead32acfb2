format: 1
visits:
  - name: The Slave Galley
    walls: timber
    closer: Any three signs of a port will convince the dead rowers, such as a bell, a gull’s cry and rum. The drum is in 4.
    way-in: A ladder climbs the stern to 1. The ram has split, and a tight crawl leads up it to 6. Salt chokes the other decks.
    passages: [west-1, 1-2 door, 1-3 door, 2-4 stairs, 3-4 stairs, 4-5 double, 5-6 door, east-6 narrow]
    nook: 2
    rooms:
      - name: Quarterdeck
        at: 0,0
        size: 3x7
        shape: octagon
        features: [table]
        look: A chart is nailed to a table. The word PORT has been moved across it forty times.
        search: "The log lists what the rowers expect of a port: a bell, gulls, a lookout’s cry, a smell of fish, a drink."
      - name: Captain’s Cabin
        at: 4,0
        size: 3x3
        features: [beds, bell]
        look: A fat mummy lies in bed, with wax in his ears. Stockings muffle a harbor bell.
        search: The captain never meant to arrive, and shams sleep whatever is done to him. Under his pillow are a bottle of rum and 300 deeds of freedom, all unsigned.
      - name: Oarmaster’s End
        at: 4,4
        size: 3x3
        features: [rack, bones]
        look: Whips hang on a rack, over bones sorted into three hundred equal shares.
        search: The bones are the oarmaster’s. No rower strikes whoever carries a share of them, but in 4 the carrier saves, or sits and rows until dragged off.
      - name: The Stroke Deck
        at: 9,0
        size: 5x7
        facing: east
        features: [pews, dais]
        look: Dried rowers fill the benches, still pulling. Every eyeless face is fixed on a drum, on a dais.
        search: Anyone who works to the drum’s beat needs no rest for a day. Whoever lifts it unbidden rolls under Dexterity or sounds it, and the rowers club the drummer (2d6 a round). Given three signs, they ship oars, give up drum and cargo, and fall to dust.
      - name: Bonded Cargo
        at: 15,1
        size: 3x5
        features: [crates, crystals]
        look: Dry hands reach through the deck to hold a net over crates. A gull hangs in salt crystals, beak open.
        search: The cargo is pepper and cloth (140 gp). The hands claw anyone who pulls at it (d6). Chipped free, the gull finishes its cry, which is one sign of a port.
      - name: Lookout’s Locker
        at: 19,2
        size: 3x3
        shape: pentagon
        facing: east
        features: [cage]
        look: A boy’s skeleton is folded into a cage, gagged with a flag.
        search: He cried “Land” too soon. Ungagged, he shouts what he is told to, once. The rowers trust him, and count it as two signs.
  - name: Noon House
    walls: stone
    closer: Anyone who keeps a shadow smokes, and takes 1 damage on entering each room after the first. The high priest’s shadow is in 5.
    way-in: Golden steps climb to 1. Behind the temple, the only cool patch of wall is a bricked door into 6, which takes a turn to break.
    passages: [west-1, 1-2, 2-3 door, 2-4, 2-5 double, 5-6 door, east-6 stuck]
    nook: 4
    rooms:
      - name: Shadow Check
        at: 0,4
        size: 3x4
        features: [rack, table]
        look: Shadows stir on a rack. Brass tickets and golden shears lie on a table.
        search: Each ticket matches a shadow to its owner. The shears (150 gp) cut off a shadow painlessly.
      - name: Court of Glare
        at: 4,4
        size: 7x4
        features: [pillars, pool]
        look: Gilded pillars surround a pool. It is impossible to tell how far off anything is.
        search: Missiles are at −4, and runners hit a pillar (d4). The pool is silver leaf (60 gp). All the temple’s gold tiles total 300 gp.
      - name: Shadows to Try On
        at: 4,0
        size: 3x3
        features: [dais]
        look: Three shadows wait by a dais. One taps its foot.
        search: Each mimes a secret when worn. The midwife’s shows a long-dead prince swapped at birth; the mason’s, 90 gp under a tile in 2; the thief’s, that the parasol in 6 should be held over the altar.
      - name: Worshipers’ Rest
        at: 8,0
        size: 3x3
        features: [fountain, bones]
        look: Bones lie in rings around a trickling fountain, each hand holding a ticket.
        search: It waters six people a day. Two hundred died waiting. If a skeleton’s ticket is used to fetch its shadow from 1, the skeleton rises and helps push the altar in 5.
      - name: The Zenith
        at: 12,3
        size: 5x5
        shape: octagon
        features: [altar]
        look: Light stands on an altar like a pillar. The floor is too bright to look at.
        search: Three people can slide the altar; each without a blindfold saves or is blind for an hour. The high priest’s shadow lies under it, and burns away in three rounds unless someone shadowless puts it on. It knows the sins of every old family. Once worn, it mimes how the Banu Sirr, a rich caravan family, poisoned a rival’s well.
      - name: Heretics’ Awning
        at: 18,4
        size: 3x3
        features: [cage]
        look: A parasol is locked in a cage, like a dangerous animal.
        search: The bars bend to a combined Strength of 25. Opened, the parasol makes midnight for ten feet and one turn, and no shadow there burns. It works three times.
  - name: The Honey Tombs
    walls: stone
    closer: A saint (AC 8 [11], HD 2, hp 10, grip d6, Mv 30, Ml 12) follows whoever eats his honey, until given something salt or sour. The finger is in 5.
    way-in: A sticky door opens slowly into 1. A thread of ants marks a crack into the dome of 3. Each room is one dome.
    passages: [west-1 stuck, 1-2 door, 2-3 door, 3-4, 4-5 door, 2-4 door, north-3 narrow]
    nook: 2
    rooms:
      - name: Spoon Room
        at: 0,4
        size: 4x4
        shape: round
        features: [table, shelves]
        look: Long spoons lie on a table, under shelves of pots. A notice gives prices by the limb.
        search: The pots hold two spoonfuls of honey, from a saint in 4. The cash jar holds 180 gp. Under the table are a crock of pickled onions and enough oil to coat two people.
      - name: Room of Farewells
        at: 5,4
        size: 4x4
        shape: round
        features: [pews]
        look: Benches face a wall of small clay handprints.
        search: The saints’ children made them. Each bears a name and the illness that the father hoped to cure, such as “Amal, palsy.” A saint told that his child lived lies down content. Amal’s print hides a 40 gp locket.
      - name: Second Thoughts
        at: 5,0
        size: 4x3
        shape: round
        features: [coffins]
        look: Golden footprints lead from a burst coffin to a glistening old man, who is picking ants off himself.
        search: Brother Idris climbed out ten years early. For an onion from 1, he tells what the eldest wants, and that honey cannot hold an oiled foot.
      - name: Steeping Hall
        at: 10,0
        size: 6x8
        shape: octagon
        features: [coffins]
        look: Clay coffins stand in rows, dated like wine. The older the date, the more the lid has shifted.
        search: "They yield six spoonfuls. On 2 in 6 a hand grips the spoon: roll under Strength or be pulled in head first, for d4 a round until hauled out."
      - name: The Hundredth Year
        at: 17,2
        size: 5x5
        shape: hexagon
        features: [pool, tomb]
        look: A glass tomb stands in a pool of gold. The amber man inside is knocking with one finger.
        search: He is the eldest. Promised a wash and a sight of the sky, he gives that finger, which cures any one illness. Taking it by force brings 2d4 saints from 4. The pool’s honey heals nobody, and unoiled waders roll under Strength or stick until hauled out.
  - name: Sponge Caves
    walls: cave
    closer: Swelling walls crush for d6 a round; fire reopens them in a turn. The nose clip is in 6.
    way-in: The biggest pore squeaks underfoot, and leads to 1. On the hilltop, an anchor chain runs down a hole to 4.
    passages: [west-1, 1-2, 1-3, 2-4, 3-5 narrow, 4-5, 4-6, 5-6 narrow, north-4 narrow]
    nook: 4
    rooms:
      - name: Dry Throat
        at: 0,3
        size: 4x3
        shape: cave
        features: [bones]
        look: A skeleton sticks out of the wall from the waist up. One hand holds an uncorked flask.
        search: The dead man spilled it, and the wall swelled around him. His pack holds bandages, a waxed leather bag and wood for two fires.
      - name: The Partner
        at: 5,0
        size: 4x3
        shape: round
        features: [rubble]
        look: A living face looks out of the wall, above yellow rubble. It asks you not to make it cry.
        search: Hamid cut his thumb, and his sweat keeps the wall swollen. Talk of home makes him cry, 3 in 6, and the room swells shut. Freed by fire, he warns that the diver in 6 sloshes.
      - name: Needle Forest
        at: 5,5
        size: 5x4
        shape: cave
        features: [crystals]
        look: Glassy crystals bristle from every surface, longer than spears.
        search: Crossing safely takes a turn. Anyone who hurries saves or takes 1 damage, and the blood drips unless bandaged that round.
      - name: Soft Spot
        at: 11,0
        size: 4x5
        shape: cave
        look: The walls are pale, fine and springy. Your lips crack as you lean in.
        search: Six small sponges can be cut here, worth 15 gp each. One soaks up ten gallons, and catches any spill on a roll under Dexterity.
      - name: Pearl Pockets
        at: 12,6
        size: 4x3
        shape: round
        features: [nest]
        look: Oysters nest in narrow holes, just beyond arm’s reach.
        search: Six hold a 20 gp pearl each, 120 gp in all. One drop of water squeezes an oyster out. The pourer rolls under Dexterity, or has an arm trapped for six turns.
      - name: The Diver’s Grip
        at: 17,1
        size: 5x8
        shape: cave
        features: [boat]
        look: A pearling boat is lodged overhead. A woman dangles from it by one ankle, with gold on her nose.
        search: The drowned diver hangs twelve feet up, and her nose clip gives three turns without breathing. Her cheeks bulge, and a drop trembles on her lip. If the clip is taken before her head is bagged, or she is cut down and not caught, six gallons of sea pour out and shut every exit in one round.
  - name: Fort Mirage
    walls: masonry
    closer: Those who fade return left-handed; after three nights they cannot leave. The flag is in 6.
    way-in: The flagpole leads to 1; halfway up, climbers find that they are climbing down. A grapnel thrown sixty feet catches the breach in 4.
    passages: [west-1, 1-2, 2-3 door, 2-4 door, 2-5 door, 6-5 stairs, north-4]
    nook: 0
    rooms:
      - name: Wrong Way Up
        at: 0,4
        size: 4x4
        shape: round
        features: [well]
        look: The desert hangs overhead. Sand drips upward past a well, whose notice is written backward.
        search: The notice reads “Pole closes at four.” Anything let go of outdoors falls to the desert.
      - name: Shimmering Parade
        at: 5,4
        size: 10x4
        features: [rack]
        look: Twenty soldiers made of glare drill in silence before a rack of crossbows.
        search: They bar the door to 5 with real bolts (d6 a round), and blows pass through them. They stand aside for the watchword, or a left-handed salute.
      - name: Letter Room
        at: 5,0
        size: 3x3
        features: [table, shelves]
        look: Backward letters fill the shelves. On a table, a pen is finishing one more.
        search: All date from the fort’s last night. One gives the watchword, “Evening.” One writer’s descendant, Idris Kattan, a scribe camped near the pole, pays 80 gp for copies.
      - name: Last Assault
        at: 10,0
        size: 4x3
        features: [rubble]
        look: Rubble hangs over a breach, stopped in mid-fall.
        search: Anyone passing under it rolls under Dexterity, or brushes it and brings it down (2d6).
      - name: Officers’ Mirror
        at: 16,5
        size: 5x3
        shape: octagon
        features: [beds]
        look: A faint woman sits on a bed, by a shaving glass. The glass shows this room in ruins.
        search: Samira stayed three nights, and can leave only as someone’s reflection. If someone agrees to that, she explains how to take the flag. An arm put through the glass reaches 120 gp in the ruins, but a jackal bites it, 2 in 6 (d6).
      - name: The Colors
        at: 16,0
        size: 5x3
        shape: octagon
        features: [dais, pool]
        look: A flag ripples on a dais. The pool below reflects it over a burnt ruin.
        search: The flag can be taken only by grasping its image in the pool. Planted anywhere at noon, it shows two hundred silent soldiers for an hour. Once it is taken the floors thin, and in three turns the fort vanishes, dropping anyone inside (6d6). Groping back to the ground takes all three. Running takes one, but each runner saves or falls through.
  - name: The Rain Vault
    walls: rock
    closer: In any room, a feral cloud strikes each turn, 2 in 6. The caged cloud is in 6.
    way-in: The bronze gate opens on 1. A green streak up the cliff ends in an overflow pipe, which leads to 3.
    passages: [west-1 double, 1-2, 2-3 door, 2-4 door, 4-5 door, 2-6 double, west-3 narrow]
    nook: 4
    rooms:
      - name: Oilskin Lobby
        at: 0,1
        size: 3x3
        features: [rack]
        look: Oilskins drip on a rack, by a tall copper hat with a trailing chain.
        search: The hat draws off the clouds’ shocks, but only while its chain touches dry ground.
      - name: The Flight
        at: 4,0
        size: 10x5
        features: [pillars, stream]
        look: Woolly clouds roost on the pillars, some white and some black. A stream runs from beneath them.
        search: Black clouds do 3d6 if grabbed. Only three are white. To tame a white one, burn incense, coo for a turn, and roll 7 or more for reaction. It then follows on a string.
      - name: Incense Tins
        at: 4,6
        size: 3x3
        features: [brazier, shelves]
        look: A brazier stands under shelves of tins. Wisps of vapor scratch at the lids.
        search: Three tins hold incense, each worth 15 gp and good for one use. Opening one here draws a flock, and d4 people are shocked (d6).
      - name: Stud Book
        at: 8,6
        size: 4x3
        features: [table]
        look: "A swollen book of pedigrees lies on a table: Drizzle, out of Anvil Head, by Sea Fret."
        search: It sells for 100 gp, and gives its reader +2 to reactions with clouds. The last page says that Anvil Head has never left her caged child, Drizzle, in 6.
      - name: The Fancier
        at: 13,6
        size: 3x3
        shape: octagon
        features: [bones]
        look: A tall, bareheaded skeleton stands fused to the floor, holding out a treat.
        search: This is the sorcerer. His gold whistle (80 gp) sends any cloud but the mother away for a turn. It shocks the first person to blow it (d6).
      - name: Best in Show
        at: 15,0
        size: 7x5
        shape: round
        features: [pool, cage]
        look: A little cloud sulks in a gilt cage, over a pool. The ceiling is black, and rumbles.
        search: The little cloud waters twelve people daily. The ceiling is its mother, who strikes whoever unhooks the cage (3d6). Unhooking takes two rounds, standing in water, where the hat is useless. Incense from 3 lulls her for d4 rounds. If her child is freed instead, she rains once wherever the party asks.
  - name: Lapis Deep
    walls: mine
    closer: Outdoors, anyone outlifted by their chips floats away. Two chips are left, in 2 and 4. The brick is in 6.
    way-in: A ladder goes down the shaft to 1. Swallows fly into a spoil heap, by a crawl that reaches 4.
    passages: [north-1, 1-2, 2-3 stairs, 3-4, 3-5, 5-6 stairs, west-4 narrow]
    nook: 4
    rooms:
      - name: Weighing Out
        at: 0,0
        size: 3x3
        features: [machine]
        look: A weighing machine has its pans on upside down. There are footprints in the dust on the ceiling.
        search: Six lead belts here weigh 40 pounds each. With one on, most people can carry the brick outdoors. Sixty feet of rope hangs here.
      - name: The Pilferer
        at: 7,0
        size: 4x3
        shape: ragged
        look: A miner’s bones lie flat against the ceiling, with one blue spot where the belly was.
        search: He swallowed stolen chips, and starved up there. One is left. Pulling it out drops him on the puller (d6).
      - name: Weather Stope
        at: 6,5
        size: 6x4
        shape: ragged
        features: [pillars, pool]
        look: Small clouds drift between pillars and rain into a pool. The light is that of a morning long ago.
        search: "Roll d6 each turn: 1, hail does d4 to all; 2, blinding fog; 3–5, drizzle; 6, a sunset so fine that everyone saves or watches for a turn."
      - name: Chip Face
        at: 0,6
        size: 4x3
        shape: ragged
        features: [cart, rails]
        look: An ore cart floats over its rails, straining at a chain. Something blue gleams in the wall.
        search: Two turns’ picking frees the second chip, which shoots to the roof unless bagged. The cart floats 300 pounds at knee height, and has no brake.
      - name: Fossil Flock
        at: 13,5
        size: 3x3
        shape: octagon
        features: [nest]
        look: Birds with teeth scream from a nest that opens downward.
        search: Their three eggs fetch 40 gp each, and fall upward. The birds peck a robber for d4 a round, until fed.
      - name: Lowest Gallery
        at: 18,3
        size: 4x6
        shape: ragged
        features: [chasm, crystals]
        look: Ten feet in, past a chalk line, crystals rim a chasm of open sky overhead. Old ropes hang straight up into it.
        search: Falling upward begins at the line. The brick, which lifts 200 pounds, is in the far rim, a 30-foot rope crawl away. A crawler rolls under Strength each way, or falls up forever unless tied on. In a fall, an old rope snaps on 2 in 6; the rope from 1 holds. Prying the brick out opens a hole into night, and something looks through. It means no harm, but will know the thief’s face.
  - name: The Stylite
    walls: rock
    closer: The saint is thirty years dead. So many honest prayers have made the dummy holy, and each cure costs it a straw. It is in 6.
    way-in: The basket rope rises sixty feet to 1, whose stair winds down inside the pillar to the cellars. Old cart ruts end at a flat rock, the secret door of a tunnel to 3.
    passages: [west-1, 1-2 stairs, 2-3, 3-4 door, 3-5 door, 4-6 door, 5-6 door, south-3 secret]
    nook: 5
    rooms:
      - name: Basket Landing
        at: 0,0
        size: 3x3
        shape: round
        features: [machine]
        look: A hoisting machine fills half the hut. Today’s basket holds one egg, and a child’s drawing of a sick mother.
        search: The drawing says “Maryam, in the red tent,” which stands a mile off. The dummy’s seat is empty, for it has slipped down to 6. Whoever takes its place saves at noon and at midnight, or faints and falls (6d6) unless tied on.
      - name: Foot of the Pillar
        at: 0,5
        size: 3x3
        shape: round
        features: [rack]
        look: A rack holds filthy rags, a wig and a quilted dressing gown.
        search: A shy voice comes from a speaking tube, and asks who is there. It is the dummy in 6, and warns of the floor in 4.
      - name: Offerings Cellar
        at: 4,4
        size: 9x5
        features: [barrels, crates]
        look: Barrels and crates rise to the vault, each labeled with a prayer.
        search: The saint’s wine (120 gp) weighs 300 pounds. Whoever takes any dreams nightly of the prayer on its label (“Feed my child”), until they do as much for someone.
      - name: Saint’s Bath
        at: 6,0
        size: 5x3
        shape: octagon
        features: [pool, bones]
        look: Bones recline in a marble pool, with a cake of soap under one heel.
        search: This is the saint. Anyone who walks the gleaming floor saves or falls (d6). His gold cup is worth 100 gp.
      - name: Spare Dummies
        at: 14,6
        size: 5x3
        features: [shelves]
        look: Three half-made saints slump on a shelf. One falls forward onto its knees.
        search: Prayed to sincerely, each heals d6 and comes apart. None can take the dummy’s place.
      - name: The Understudy
        at: 14,0
        size: 5x4
        shape: octagon
        features: [throne, shelves]
        look: A straw dummy sits on a velvet throne, reading petitions.
        search: The dummy is very thin, and longs for rest. Take its place in 1 for a day and a night, and it gives one of its hands, good for three cures. A hand torn off is only straw. Shown the drawing from 1, it gives a straw to cure Maryam.
  - name: Sultan’s Nose
    walls: rock
    closer: A long gasp warns of each sneeze. It gives one round to tie on to something, which halves the damage. Torches risk a sneeze each turn; lanterns are safe. The snuffbox is in 6.
    way-in: A rope down either nostril reaches 1, and a damp crawl from one eye reaches 4. The chin is to the west.
    passages: [north-1, south-1, 1-2 door, 1-3, 3-4, 3-5 door, 3-6 locked, north-4 narrow]
    nook: 2
    rooms:
      - name: The Sinus
        at: 5,2
        size: 4x5
        shape: pentagon
        facing: east
        features: [pillars]
        look: "Fluted pillars quiver in a slow draft: in, then out. Mops and two full buckets stand by the wall."
        search: The buckets hold enough water to mop a way across the dust in 3.
      - name: The Wisdom Teeth
        at: 0,2
        size: 4x5
        shape: round
        features: [coffins]
        look: White coffins stand in a curved row. One is black, and one is capped with gold.
        search: "Each holds a vizier, who gives advice if tapped: “Whisper praise in his ear. Bless him before you touch his box.” The gold cap fetches 90 gp. Pulling out the black coffin takes a combined Strength of 30, and stops all sneezes for a day."
      - name: Hall of Carpets
        at: 10,4
        size: 5x2
        look: Carpets lie twenty deep, gray with dust. Your first step raises a small puff.
        search: Crossing risks a sneeze, unless the way is mopped. The seventh carpet down is worth 140 gp, and pulling it out dry makes a sneeze certain.
      - name: Behind the Eye
        at: 11,0
        size: 4x3
        shape: round
        features: [pool]
        look: The sky shows through a crystal dome, above a salt pool.
        search: Touching the dome makes the eye water. The flood lays all dust for six turns, and douses every light.
      - name: Inner Ear
        at: 11,7
        size: 4x2
        shape: apse
        facing: west
        features: [machine]
        look: A machine of hammer and anvil ticks against a drumskin. You can hear a beetle walking, outside.
        search: A whispered compliment to the sultan unlocks the door to 6. A shout tips the whole tomb, for d4 to all.
      - name: Seat of Reason
        at: 16,1
        size: 6x7
        shape: round
        features: [throne, tomb]
        look: A tiny mummy sits enthroned on his tomb, with one pinch raised to his nose.
        search: The sultan’s snuffbox lies open on his knee. Say “Bless you,” and he shuts it. Whoever touches it sooner rolls under Dexterity or spills it, and a sneeze blows it half a mile away. It holds six pinches. One, thrown, leaves any creature unable to act for d4 rounds.
  - name: Lantern Reef
    walls: cave
    closer: Grabbing a lure brings a bite (2d6). Lures lean toward warmth, so a torch held aside betrays them. The undimming lure is in 6.
    way-in: A green coral arch opens on 1. A smooth tube that smells of low tide winds in to 3.
    passages: [west-1, 1-2, 2-3, 2-4 narrow, 3-5, 4-6 narrow, 5-6, south-3 narrow]
    nook: 3
    rooms:
      - name: Tide Line
        at: 0,0
        size: 3x6
        shape: cave
        features: [bones]
        look: Camel bones lie under a row of plump, glowing waterskins. One sways toward you, against the draft.
        search: All are the lures of fish that lurk out of reach. A saddlebag beneath the lowest holds 130 gp, and whoever fetches it by hand is bitten, 3 in 6 (2d6).
      - name: Lure School
        at: 5,1
        size: 4x4
        shape: cave
        features: [crystals]
        look: Among green crystals dangle a waterskin with fins, a furry jug and a bucket with an eye.
        search: These are the lures of young fish, which bite for 1 damage. They copy whatever visitors want. Within a turn, one shows a dead friend’s face.
      - name: Pearl Diver’s Camp
        at: 5,6
        size: 5x3
        shape: cave
        features: [hearth, rack]
        look: By a cold hearth stands a rack of poles, tipped with wooden hands. Most are bitten short.
        search: One pole is whole. It can take four bites in place of a hand, or prop the jaws in 6. Six lures can be cut off after bites. Each glows for d6 days, and sells for 15 gp.
      - name: Spawning Ledge
        at: 11,0
        size: 4x4
        shape: cave
        features: [nest, stream]
        look: A thin stream wets a nest of glassy eggs. In each, a spark turns to follow you.
        search: The stream is drying. The twelve eggs sell for 10 gp each. Carried to the lake instead, they hatch, and nothing here bites the carrier again.
      - name: The Honest Skin
        at: 11,6
        size: 4x3
        shape: cave
        features: [bones]
        look: A dusty, patched waterskin hangs above bones that died staring at it.
        search: It is real, and holds two days’ water. The dead man’s note says “The true lake does not call to you.”
      - name: The Last Lake
        at: 16,0
        size: 6x9
        shape: cave
        features: [pool, stalagmites]
        look: A black pool lies quite still among coral stalagmites. Far down burns one white light.
        search: The water is sweet. The light is the undimming lure, on a great fish’s skull forty feet down; it lights thirty feet, even underwater. Swimming takes two rounds each way. Cutting it takes three, and the jaws shut (2d6) unless propped. After six rounds under, a diver saves each round or takes d6.
  - name: Ninety Pillows
    walls: stone
    closer: A complaint moves the servants (AC 4 [15], HD 2, hp 9, grip d4, Mv 90, Ml 12) for one turn, but each works only once. Thanking a servant locks a door. The key is in 6.
    way-in: Step off the dune onto the balcony of 1. Behind the house, a drift of clean towels hides a laundry chute to 3.
    passages: [south-1 door, 1-2 double, 2-3 door, 2-4 door, 3-5 door, 4-6 door, 1-5 door, west-3 narrow]
    nook: 5
    rooms:
      - name: Reception
        at: 6,5
        size: 7x3
        shape: octagon
        features: [fountain, table]
        look: A fountain runs with sherbet. Four brass servants bow, and begin on your boots.
        search: The servants bar the way out. A book on the table lists the complaints already used (cold food, noise, dust). Each new one written there earns a refund of 25 gp, six times in all.
      - name: The Pillow Room
        at: 6,0
        size: 7x4
        shape: octagon
        features: [beds]
        look: Enormous, ancient guests lie on five beds of cushions, being fanned. One mouths something.
        search: The word is “Help.” She is Nura, thirty years here, and her son Faris, a saddler camped over the dune, would pay 200 gp for her. Each guest needs four bearers. Anyone who lies down saves or stays d6 hours.
      - name: Steam Room
        at: 0,0
        size: 5x4
        shape: round
        features: [pool, brazier]
        look: Petals turn in a pool by a brazier. A brass attendant tenderly scrubs a skeleton.
        search: One bath a day heals d6, but the bather’s weapons are taken away, and come back blunted (−1).
      - name: Sherbet Kitchen
        at: 14,0
        size: 5x3
        features: [cauldron, shelves]
        look: A frosted cauldron stands under bare shelves, yet dinner is nearly ready.
        search: Dinner is made of sand, sugar and former guests. Each meal fattens the eater, taking 10 off Mv for a week. There is a hair in the pot, which is a real fault.
      - name: The Master Suite
        at: 0,5
        size: 5x3
        features: [beds]
        look: A mummy lies tucked into a silken bed, freshly shaved.
        search: This is the enchanter. His unsent note says “The sherbet is sometimes a little warm.” That is a real fault.
      - name: Butler’s Pantry
        at: 14,4
        size: 5x4
        features: [machine, shelves]
        look: A tall brass butler stands by a ticking machine, among shelves of perfect glassware.
        search: The butler (AC 3 [16], HD 4, hp 20, grip d6, Mv 90, Ml 12) hides his back. Shown a real fault (from 4 or 5), he bows, baring the key there. It winds any clockwork for a year. Drawing it stops every servant, leaving the five helpless guests in 2 unfed.
  - name: The Bitter Mill
    walls: mine
    closer: An extra pint each hour prevents the drying. Each room takes half an hour to search. The hook is in 6.
    way-in: A ladder goes down beside the pump rod to 1. Below the spoil bank, a crusted brine pipe leads to 3.
    passages: [north-1, 1-2 stairs, 2-3, 2-4 door, 4-5 locked, 5-6 door, west-3 narrow]
    nook: 0
    rooms:
      - name: Drinking Station
        at: 0,0
        size: 3x3
        shape: round
        features: [machine, barrels]
        look: A pumping machine sucks at nothing, over barrels marked DRINK FIRST.
        search: They are empty. Wearing linen from the vanes halves the drying.
      - name: Natron Beds
        at: 5,0
        size: 9x3
        features: [beds, crystals]
        look: Beds are cut in the white crystals, row on row. The sleepers all look well.
        search: "Toe tags mark those already questioned. Two have none. If asked, a bride warns of the mirrors in 5; an apprentice says that the hook draws safely if turned left."
      - name: Wrapping Room
        at: 4,5
        size: 5x3
        features: [table, rack]
        look: On a table lies a small bundle, half wrapped. A toy horse is tucked in with it.
        search: The master embalmer began on his own son, and could not go on. Whoever finishes finds a 60 gp amulet, and suffers no drying for a day.
      - name: Asking Room
        at: 15,0
        size: 4x3
        features: [pews]
        look: Benches face a dead grandmother, strapped to a board.
        search: She answers the first question spoken here, whoever it was meant for. She knows that 130 gp is sewn in her hem, and that the key to 5 is under the front bench.
      - name: Great Ladies’ Wing
        at: 10,5
        size: 8x3
        features: [coffins]
        look: Lovely women recline in five open coffins. Each holds a mirror, and their nails are broken.
        search: "They were promised youth, and locked in to die. Asked by whom, each names Doctor Iksir, who brings a new patient in three days. Taking a mirror (20 gp) raises a cloud of natron: save or take d6."
      - name: The Master’s Slab
        at: 19,4
        size: 3x5
        shape: coffin
        facing: south
        features: [table]
        look: A flawless old man lies on a stone table. A silver handle sticks out of his nose.
        search: This is the master embalmer, who gives his one answer only if his son in 3 is wrapped. Whoever draws the hook, unless turning it left, rolls under Dexterity or feels dead for a day, and cannot act. In an hour, it fishes one memory out of any still head, for good.
  - name: Strait Bridge
    walls: stone
    closer: Each king secretly robbed the treasury. The greater king’s key is in 1, and the lesser king’s in 3.
    way-in: A path climbs the taller mesa to 1. A long, swaying climb up an anchor chain reaches 6, below the lesser mesa’s tower.
    passages: [west-1 double, 1-2 door, 2-3 door, 3-4 door, 4-5 door, 5-6 stairs, south-6 narrow]
    nook: 4
    rooms:
      - name: Two Customs
        at: 0,0
        size: 4x6
        shape: octagon
        features: [statue, table]
        look: Statues of two kings turn their backs on a table. The taller holds out a real key.
        search: The greater king’s key lifts out. A treaty on the table reads “Let both keys be turned together, and never by friends.”
      - name: Hall of Insults
        at: 5,2
        size: 4x2
        look: Two centuries of remarks are carved on the facing walls, getting shorter.
        search: Two people who read them at each other for a turn are sworn enemies until dawn, unless either saves. Neither will aid the other meanwhile.
      - name: Midspan Vault
        at: 10,1
        size: 4x4
        shape: octagon
        features: [machine, pit]
        look: Two keyholes face each other across a machine. Wind whistles around the lid of a pit.
        search: "The machine is the vault, and holds only 140 gp and two royal notes of apology. The lesser king’s key is stuck in it until enemies turn both keys. Freed, it grows hot in the hand of anyone who hates its owner. Whoever turns a key must stand on the lid, which opens under friends: save or fall 200 feet, and die. Others can edge past it."
      - name: The Shared Kitchen
        at: 15,2
        size: 3x2
        features: [hearth]
        look: A painted line divides one hearth. The paint is worn away where hands reached across.
        search: The garrisons were secretly friends. A pot is still warm, and two who share it cannot count as enemies for a day.
      - name: Oath Room
        at: 19,0
        size: 3x4
        shape: octagon
        features: [altar]
        look: An altar has been sawn in half. On each half lies a glove.
        search: Strike someone with a glove and name a real grievance, and you are sworn enemies for life, at +1 to hit each other. Any creature that talks will do.
      - name: Anchor Winches
        at: 17,6
        size: 5x2
        features: [machine]
        look: Rusty machines let chains down. A dead man is lashed to one anchor.
        search: Winched up, he yields 45 gp and two small crowns worth 50 gp each. A turn’s winching swings a chain under 3, giving anyone who falls a second save.
  - name: Pilgrims’ Oven
    walls: stone
    closer: From ten until four, the heat does d6 a turn in 1 and 2, and 1 damage a turn in rooms 3 to 5. The key ring is in 6.
    way-in: The iron door swings easily into 1, but locks unless spiked, and then takes six turns to force. The flue drops into 2, and is cool only from midnight to dawn.
    passages: [west-1 steel, 1-2, 2-3 door, 2-4, 4-5 narrow, 2-6 locked, 5-6 secret, north-2 narrow]
    nook: 0
    rooms:
      - name: Unshoeing Place
        at: 0,1
        size: 3x3
        shape: apse
        facing: west
        features: [bones]
        look: Bones are heaped against the inside of the door. A sign says REST HERE, HOLY CITY ONE DAY.
        search: The city is a month off; any village has a shrine. The walls are warm by nine.
      - name: The Kneelers
        at: 4,0
        size: 8x8
        shape: octagon
        features: [bones, pillars]
        look: Bones kneel among black pillars, all facing one way. The small ones are in the middle, in the shade.
        search: Each skeleton weighs ten pounds. The hoard (148 gp) is under one of 400 flagstones, and each takes a turn to lift. An eye socket shows at a hole in the door to 6, which takes six turns to force.
      - name: Left Luggage
        at: 0,5
        size: 3x2
        features: [shelves]
        look: Bundles fill the shelves, each under a clean white garment.
        search: These were saved for the holy city. One halves heat damage, but its wearer sleepwalks a mile that way each night.
      - name: The Shared Cup
        at: 13,5
        size: 3x2
        features: [bones]
        look: Twelve skeletons sit in a ring, around a full cup of water.
        search: Each passed it on without drinking. The cup gives one mouthful daily, which stops the heat for an hour, to anyone who has first offered it to another.
      - name: The Spoon Tunnel
        at: 17,5
        size: 4x2
        features: [rubble, bones]
        look: Rubble spills from a scraped hole. A line of bones passes along one bent spoon.
        search: The north wall is cool and damp. The diggers stopped one foot short of 6, and a turn’s digging breaks through. The plan marks the spot as a secret door.
      - name: The Guide’s Parlor
        at: 13,1
        size: 8x3
        features: [throne, fountain]
        look: A skeleton leans from a wicker throne toward a peephole. A cool fountain plays behind it.
        search: No heat comes here. This is the guide, whose own door jammed. His key ring is inside his ribs, which snap shut on a bare hand (d6). It opens every lock here, but empty sandals follow its bearer until one pilgrim reaches a shrine.
  - name: Burning Glass
    walls: stone
    closer: The wizard is still writing, in 6, and wears the monocle.
    way-in: A margin of unburnt sand leads to 1. A crater of black glass has cracked through to 3. Room 2 is the tower’s top, and 3 to 6 are cellars.
    passages: [west-1 door, 2-1 stairs, 1-3 stairs, 3-4 door, 3-5 locked, 5-6 locked, south-3 narrow]
    nook: 3
    rooms:
      - name: Lens Grindery
        at: 0,4
        size: 4x4
        shape: round
        features: [machine, shelves]
        look: A grinding machine stands under shelves of lenses. Spots of light crawl over the floor, smoking.
        search: The spots burn anyone who hurries (d4). One hand lens, worth 50 gp, lights fires even by moonlight.
      - name: Reading Stair
        at: 0,-1
        size: 4x3
        shape: round
        features: [machine]
        look: A humming machine steers the great lens. Acres of handwriting lie below.
        search: "An hour’s reading gives both passwords, Biscuit and Yasmin. Touching the machine swings the beam through this room: save or take 4d6."
      - name: Rejected Chapters
        at: 6,4
        size: 5x4
        features: [rack, crystals]
        look: Slabs of fused sand stand in a rack, all crossed out. The east door asks, “My first pet?”
        search: “Biscuit” opens it. A turn’s reading shows that the wizard never knew how to end anything, and feared the barrels in 4.
      - name: Cold Cellar
        at: 7,0
        size: 4x3
        features: [barrels]
        look: Frost furs a row of barrels. Where one has leaked, you cannot see the floor.
        search: They hold four flasks of liquid night, worth 40 gp each. Smashed, one darkens twenty feet for a turn, and stops any beam.
      - name: Yasmin’s Room
        at: 12,4
        size: 4x3
        features: [beds, statue]
        look: A glass statue of a woman waits by a bed, with her bag packed. The east door asks, “My first love?”
        search: Told “Yasmin,” it asks in the wizard’s voice whose fault it was, and opens to any reply. The reply “Hers” also opens a drawer of 80 gp. “Yours” stops the beam outside for a day.
      - name: The Author’s Desk
        at: 17,3
        size: 5x5
        shape: hexagon
        features: [table, throne]
        look: A charred figure sits enthroned at a table, one finger moving. A thread of sunlight runs from the ceiling to its eye.
        search: The monocle in the wizard’s eye reads any burned page. Say “The End” and it drops out. Snatch it, and the sunbeam does 4d6 a round until the ceiling hole is covered. The hole is fifteen feet up, and a shield would cover it.
  - name: Kraken’s Jar
    walls: cave
    closer: The kraken’s moisture starts at 2. Each fight, spill or hour’s digging adds 1. At 3 the walls flex; at 6 they grab one person a turn (d8); at 10 it crawls off to find the sea, crushing those inside (4d6).
    way-in: Scaffolding climbs to the jar’s mouth, at 1. The giants’ cord, thick as a tree, hangs from a hole into 3.
    passages: [west-1, 1-2, 2-3 door, 2-4, 3-5, 4-6, 5-6, north-3 narrow]
    nook: 3
    rooms:
      - name: Sweat Check
        at: 0,2
        size: 3x4
        features: [rack, barrels]
        look: "Towels hang on a rack, over barrels of chalk. A board says DRY DAYS SINCE LAST TWITCH: 0."
        search: The miners have all fled. The leathery walls are the kraken. A party that dusts itself with chalk adds no moisture for its first fight.
      - name: Sucker Gallery
        at: 4,0
        size: 4x8
        shape: octagon
        features: [pillars]
        look: Leathery pillars are studded with rings like dinner plates. Coats hang on some.
        search: Whoever touches a ring rolls under Strength, or takes d4 and adds 1 moisture. The coats hold 25 gp.
      - name: Salt Locker
        at: 9,0
        size: 4x3
        features: [crates]
        look: Crates of salt have been emptied in a ring around a bedroll. One is still full.
        search: A crate of salt removes 2 moisture. A diary ends “It has learned that we sweat when we are frightened.”
      - name: The Beak
        at: 9,4
        size: 8x4
        features: [pit]
        look: Two curved black slabs overhang a pit, propped apart by a creaking timber.
        search: A silver harpoon (110 gp) lies ten feet down. At moisture 5 the prop snaps, for 4d6 to anyone in the pit. Driven into the eye in 6, the harpoon removes 4 moisture.
      - name: The Third Heart
        at: 14,0
        size: 3x3
        features: [machine]
        look: A mass like a leather tent is clamped in a machine with one huge screw.
        search: It is a heart. Tightening the screw removes 2 moisture, once. Loosening it adds 3, and one beat squeezes out ambergris worth 75 gp.
      - name: The Ink Sac
        at: 18,0
        size: 4x8
        shape: octagon
        features: [crystals, cart]
        look: Black crystals swell from the wall, over a cart. Above them is a closed eyelid, ten feet across.
        search: The only usable ink is one 40-pound block, enough for six scrolls. Sawing it free takes two hours (2 moisture). At the first stroke the eye opens, and a tentacle writes on the floor, offering the block for a barrel of water. That would bring moisture to 10.
  - name: Toll of Tears
    walls: masonry
    closer: Locked doors take a cupful each way, and shut again. To fill a cup, a player tells what the character weeps for. Tears of joy count; false ones drop a portcullis (2d6). The bottle is in 6.
    way-in: The striped gate opens on 1 for one tear. A fresh crack in the gorge wall climbs to 2. The far gate is in 5.
    passages: [south-1 door, 1-2 locked, 1-3 locked, 2-4, 3-5, 4-6 locked, 5-6 locked, west-2 narrow, north-5 locked]
    nook: 2
    rooms:
      - name: Tariff Board
        at: 5,4
        size: 9x3
        features: [table, machine]
        look: A cup is chained to a table, under a machine that holds up a portcullis. A board lists sorrows, all struck out.
        search: Every locked door has such a cup and portcullis.
      - name: Barracks of Woe
        at: 0,4
        size: 4x4
        features: [beds]
        look: "Lists are pinned over the beds: mother, dog, lost youth. Everything is ticked."
        search: Anyone who reads for a turn saves or weeps a cupful, once. No list mentions joy.
      - name: The Onion Sack
        at: 15,4
        size: 4x4
        features: [crates]
        look: Crates of seized goods are heaped to the roof. A kite lies on top.
        search: All is rotten but a sack of onions. The one man who paid with onion tears lies by the door, in halves.
      - name: The Lord’s Bath
        at: 0,0
        size: 4x3
        features: [pool]
        look: Glass pipes run from every door to a small marble pool, crusted white.
        search: "One cupful of tears remains, good for one door. No soldier dared take it. Whoever touches it barehanded knows a thousand strangers’ griefs: save or be unable to act for a turn."
      - name: The Laugher
        at: 15,0
        size: 4x3
        features: [cage]
        look: A cage stands open, with a jester’s cap inside. Footprints skip away from it.
        search: "The jester alone got out. His joke is scratched on the floor: “Here lies a fool. I lied, I’ve left.” Readers save, or laugh until they cry a cupful."
      - name: The Takings
        at: 5,0
        size: 9x3
        shape: octagon
        features: [fountain, bones]
        look: Thin bones in uniform sit around a dry fountain. Their sergeant holds a little blue bottle, still corked.
        search: The takings (100 gp) are in the fountain. The bottle holds the tears of the sergeant’s daughter, labeled “Leila, the night she died.” Poured out, it opens any one door, anywhere, and would have freed the garrison. He lets go for anyone who weeps for him. Prying at his hand spills it, 3 in 6.
  - name: The Ebb Shrine
    walls: rock
    closer: The first six lines flood the rooms waist deep, from 6 back to 1. The last six fill them, in the same order. After six rounds without air, save each round or drown. The floods drain in a day.
    way-in: The green stair leads to 1, and a bronze sluice behind the porch to 3.
    passages: [west-1 stairs, 1-2 double, 2-3 door, 2-4 door, 2-5 stairs, 5-6 stairs, north-3 narrow]
    nook: 3
    rooms:
      - name: Tide Table
        at: 0,3
        size: 3x3
        features: [pillars, boat]
        look: Flood marks are cut around the pillars. A small boat is moored near the ceiling.
        search: The boat holds six, and a flood leaves air above it.
      - name: Hall of the Insult
        at: 4,3
        size: 6x3
        features: [statue]
        look: A statue of a priest stands hand on hip, in mid-remark.
        search: Its base reads “Frankly, we prefer the moon.” Said aloud, this drives all water from the room, even from flasks, and the apology must begin again.
      - name: Returned Gifts
        at: 4,0
        size: 5x2
        features: [crates]
        look: Crates overflow with rings, wreaths and bottles.
        search: All were once thrown to the sea. The rings are worth 120 gp, but a wearer sinks. A list shows that the sea kept one thing, a child’s toy boat.
      - name: Divers’ Vestry
        at: 5,7
        size: 5x2
        features: [bell]
        look: A bronze bell as big as a hut has a bench inside.
        search: This diving bell holds air for four people for six turns. They can walk it along at Mv 30, and it just fits the doors and stairs.
      - name: Chapel of the Drowned
        at: 12,2
        size: 3x4
        shape: apse
        facing: north
        features: [statue]
        look: Little clay ships crowd the feet of a statue of a woman, whose back is turned.
        search: She is the sea. Whoever sincerely thanks her for something cannot drown in the shrine. Taking the 50 gp comb from her hair fills the thief’s lungs with brine (d6).
      - name: Altar of Amends
        at: 17,0
        size: 5x7
        shape: chancel
        facing: east
        features: [altar, pool]
        look: A pearl tablet lies on an altar, above a dry pool. The air seems to be listening.
        search: The tablet (300 gp) lifts freely, but works only if read here. Its last line, “We were wrong,” must be said underwater, and meant. The sea, appeased, then starts back, a mile a year. If the reader does not mean it, a wave hurls everyone back to 5 (2d6).
