format: 1
visits:
  - name: The Stump Light
    walls: stone
    closer: The keeper is dead, but clockwork still turns his lamp. The lens is in 6.
    way-in: "The keeper’s door, into 1, is papered with tax demands. The tower’s floors are drawn side by side: 2, then 5, then 6. Rooms 3 and 4 are cellars."
    passages: [west-1 door, 1-2 door, 2-3 stairs, 3-4 door, 5-2 stairs, 6-5 stairs]
    nook: 3
    rooms:
      - name: Assessor’s Wait
        at: 0,0
        size: 4x4
        features: [table]
        look: A skeleton in a good coat sits at a table. Both its legs are splinted.
        search: Its notebook reads, “Nine. Eighteen. Mind twenty-sev”. Its pocket holds chalk dust, enough to outline three invisible things.
      - name: Keeper’s Supper
        at: 5,0
        size: 4x4
        shape: round
        features: [hearth]
        look: Before the hearth, two slippers rest on air. Dust outlines a pair of knees.
        search: The keeper’s corpse sits here. He painted himself with the varnish in 4, and sickened where no doctor could find him. His coat holds 240 gp.
      - name: Window Store
        at: 4,6
        size: 6x2
        features: [rack]
        look: Sixty windows stand in a rack, each still showing its old view.
        search: The smallest shows the coming night, and a crowded ship steering by the light.
      - name: Varnish Shop
        at: 11,5
        size: 4x3
        features: [cauldron]
        look: Brushes stand in a cauldron that seems to have no bottom. Drip-shaped holes spot the floor.
        search: There is varnish to make one shield or door invisible for good. Whoever peers in saves or is blinded until scrubbed with lamp oil.
      - name: Wreck Book Room
        at: 11,0
        size: 4x4
        shape: round
        features: [shelves]
        look: Logbooks fill the shelves, beside a child’s shoe and a black ribbon. Overhead is open sky.
        search: The logs show one dark night, and sixty drowned. A spare lamp here, with oil, can replace the lens. The unseen stair to 6 starts by the wall; a climber who is not counting steps saves or falls, for 6d6.
      - name: The Lantern
        at: 17,0
        size: 5x5
        shape: round
        features: [machine]
        look: You stand on nothing, in a ring of gulls. An unseen machine ticks, and the beam sweeps by.
        search: The lens can be found by its heat, and unclips in a turn. Whoever looks through it sees only hidden and invisible things. Take it, and a ship is wrecked that night unless another light is hung. Anyone upright when the lamp arm swings past saves or takes d6. The gulls duck first.
  - name: Saint Limpet’s
    walls: cave
    closer: The chapel is a living limpet. High tide comes d4 hours after the party arrives, and ebbs six hours later. With no air left, all take d6 a turn. The chalice is in 6.
    way-in: At low water the rim stands four feet clear of the reef; duck under it into 1. The weathercock unscrews, uncovering a tight flue to 3. It seals too.
    passages: [west-1, north-3 narrow, 1-2, 2-3 door, 2-4 door, 2-6, 4-5 narrow]
    nook: 3
    rooms:
      - name: The Lip
        at: 0,2
        size: 3x4
        shape: apse
        facing: west
        features: [bones]
        look: The wall’s edge hangs overhead, wet and muscular. A row of leg bones lies beneath it.
        search: The rim quivers for a round, then clamps; anyone under it saves or takes 3d6. Butter rubbed into the floor opens it for one round, enough for a thief.
      - name: Low-Breath Nave
        at: 4,3
        size: 9x2
        features: [pews]
        look: The pews are built for lying down. The hymns are marked “to be thought.”
        search: Lying here halves the air used; a torch counts as a person. “Eight of us” is scratched on a pew. Lower down is “Six. Forgive me.” The writer, a widow’s son, lies dead beneath.
      - name: Bladder Vestry
        at: 6,0
        size: 6x2
        features: [rack]
        look: Plump seal bladders hang on a rack, each with a donor’s name.
        search: Each of the nine holds an hour’s air for one person. A crock among them, labeled For the Floor, has butter for one use.
      - name: The Rasp
        at: 5,6
        size: 5x2
        features: [pool]
        look: A ribbon of iron teeth slides out of a pool, scours a yard of floor, and slides back.
        search: This is the chapel’s tongue. It does 2d4 to anyone who lies down here. A shed length of it, in the pool, saws through an iron bar in a turn.
      - name: Doorkeeper’s Niche
        at: 11,6
        size: 2x2
        look: A lead starfish hangs behind a curtain, with its face to the wall.
        search: It terrifies the chapel. The first time that it is brandished, everyone saves or is thrown flat, and the rim lifts a foot for two rounds.
      - name: The Holdfast
        at: 14,1
        size: 6x6
        shape: round
        facing: east
        features: [altar]
        look: Gold plate gleams on an altar that grows from the floor. The floor is warm, and ripples.
        search: The chalice (400 gp) stands among 200 gp of plate. A touch shuts the shell; putting everything back opens it at the next ebb. The rim is two rounds away, so butter must be used in 1.
  - name: The Royal Anne
    walls: timber
    closer: She has not dropped yet. Each drop does d6 to all aboard, and the fourth 10d6. The pay and the shell are in 6.
    way-in: Climb ninety feet of anchor cable to a hawsehole in 1, or follow a smugglers’ tunnel through the cliff to 4. The hold, 4 and 5, is drawn below the deck.
    passages: [west-1 narrow, south-4 narrow, 1-2, 2-3 door, 2-4 stairs, 4-5 door, 3-6 door]
    nook: 4
    rooms:
      - name: Cable Tier
        at: 0,0
        size: 4x4
        shape: apse
        facing: west
        features: [bell]
        look: The ship’s bell hangs a little off true, and clinks whenever anyone moves.
        search: It rings a round before each drop. Anyone who grabs a rope in that round is unhurt, unless the drop is the fourth.
      - name: Engine Deck
        at: 5,0
        size: 7x4
        features: [machine]
        look: A two-ton bolt-throwing machine strains downhill against one frayed lashing.
        search: If the ship drops or the rope is cut, all here save or take 3d6. The engine then crashes overboard, and the ship shifts three times, each a chance to drop. New rope secures the engine.
      - name: Midshipmen’s Berth
        at: 13,0
        size: 3x4
        features: [beds]
        look: A dead boy lies in one of the short beds. Knotted blankets hang out of a port.
        search: The blankets end forty feet above the rocks. His friends went down them for help. His mother, Ann Tregear, a laundress who lives below the cliff, would pay 60 gp for the letter in his hand.
      - name: Ballast Hold
        at: 6,6
        size: 7x3
        features: [rubble]
        look: Pigs of iron lie among rubble. Daylight shows between the planks underfoot.
        search: Three pigs are loose, and each weighs as much as 1,000 of the coins in 6. Rubble will do for the rest, at a turn’s hauling for each 1,000.
      - name: Carpenter’s Walk
        at: 14,6
        size: 6x2
        features: [shelves]
        look: Shelves of wedges run from toothpick to tombstone. The wall is covered in sums.
        search: The sums end, “Three falls, and no fourth.” An iron pig from 4, wedged against the cliff here, cancels one drop.
      - name: Admiral’s Cabin
        at: 17,0
        size: 5x4
        features: [table, chest]
        look: A dead man is lashed to a table, with a conch at his jaw. A chest has slid against the stern windows.
        search: The conch is the speaking shell, which carries a voice five miles. The chest holds 6,000 sp. Swap the coins for an equal weight of ballast from 4, and the ship stays still. The dead admiral only whispers, “All hands, stand still.”
  - name: Mermaids’ Jail
    walls: cave
    closer: The mermaids died in the middle of a song. Listeners save every third turn, and only a listener’s first five pearls have value. The helmet is in 6.
    way-in: Pull three combs from the grille of 1, and a bar comes with them. A slick feeding shaft drops from the clifftop to 3.
    passages: [west-1 bars, north-3 narrow, 1-2, 2-3, 2-4, 3-5, 4-6, 5-6 narrow]
    nook: 3
    rooms:
      - name: Turnkey’s Ledge
        at: 0,4
        size: 4x4
        shape: cave
        features: [barrels]
        look: Barrels of candle ends stand open, pocked with fingermarks. Far in, women are singing.
        search: Wax in the ears shuts out the song, and all talk. The song always breaks off on the same note.
      - name: The Tanks
        at: 5,3
        size: 5x6
        shape: cave
        features: [cage, stream]
        look: A stream runs through sunken cages. Each has a view of the open sea.
        search: The smallest cage is scratched with a child’s name, Ilune, and the way home. Ilune’s sister, who swims to the grille at dusk, gives a day’s service for a rubbing of the marks.
      - name: Grading Room
        at: 7,0
        size: 5x2
        features: [table]
        look: Trays on a table are labeled Pain, Temper, Homesickness and Joy. The last has a hollow for just one pearl.
        search: That pearl (120 gp), wept when the lord died, lies in a crack. Swallowed, it ends any despair.
      - name: Prospectors’ Camp
        at: 11,6
        size: 4x3
        shape: cave
        features: [bones]
        look: Dry bones sit around a dead lantern, with hats held under their chins.
        search: The three hats hold thirteen good pearls, and dozens like gray grit. A diary says “Just one more” for four pages.
      - name: The Lord’s Box
        at: 14,0
        size: 5x3
        shape: cave
        features: [throne, bones]
        look: A velvet throne faces a crack, through which the singing pours. Shrunken bones lie on the cushion.
        search: The lord took out his wax once, to hear what he owned. Under him are five good pearls, and a key that opens a neck iron in a round.
      - name: Weeping Gallery
        at: 16,4
        size: 6x5
        shape: cave
        features: [pool, throne]
        look: Seven neck irons ring a green pool. A skeleton sits on a coral throne, holding a sieve.
        search: Here listeners save every round, and earplugs shake loose on 1 in 6 a turn. The skeleton is the jailer, whose helmet is proof against all songs; unstrapping it takes three rounds. Opening all seven irons, a turn each, lets the song end. Seven shapes then slip away through the pool, and all hp wept away return.
  - name: Jet Stairs
    walls: mine
    closer: A bead takes the love along with the grief. Anyone sobbing is at −2 to all rolls. The brooch is in 6.
    way-in: A hundred tarred rungs go down the cliff to 1. Swimmers can enter 4 between two waves; save or be thrown in for d6.
    passages: [north-1 stairs, west-4 narrow, 1-2 door, 1-3 stairs, 3-4, 3-5, 5-6 stairs]
    nook: 2
    rooms:
      - name: Mourners’ Counter
        at: 5,0
        size: 4x3
        features: [table]
        look: A table holds a tray of black beads and a heap of handkerchiefs.
        search: Six beads are unused (20 gp each). One held for a turn takes a grief or a magical fear.
      - name: Turning Shop
        at: 10,0
        size: 4x3
        features: [machine]
        look: A treadle machine stands deep in brown dust, with one bead on its spindle.
        search: It grinds a bead open harmlessly, and shows the memory. This one shows a man pushed off a quay by his wife, now long dead. Raw jet worth 190 gp lies under the bench.
      - name: Century Gallery
        at: 5,5
        size: 7x3
        features: [pillars]
        look: Strings of tagged beads hang between pillars like black rain. Many have dropped and rolled.
        search: Anyone who runs or fights here breaks one on 3 in 6. A bead shot from a sling makes its target save or sob.
      - name: The Great Storm
        at: 0,5
        size: 4x4
        shape: cave
        features: [boat]
        look: A boat has been dragged in and filled with beads, all tagged with the same date.
        search: They hold one village’s grief. A note from Annis Crewe offers her house, two miles off, for her own bead, since she cannot remember her husband’s face. Finding it takes a turn.
      - name: The Unclaimed
        at: 13,5
        size: 8x2
        features: [cart, rails]
        look: A cart stands on the rails, heaped with beads that have lost their tags. The heap is warm.
        search: The first person to sort them finds a bead of their own, left in childhood. Broken, it recalls a forgotten sister, who died young. The brake is rotten; a shove sends the cart down the steps to 6, and topples the statue into the pit.
      - name: The Queen’s Seam
        at: 16,0
        size: 5x3
        shape: ragged
        features: [pit, statue]
        look: A veiled statue stands on a sagging plank, over a pit full of beads.
        search: The brooch is at her throat. Whoever pins it on misses a dead king terribly, and knows every door of his palace. The plank bears one unarmored person; anyone heavier falls, for d6. A fall breaks hundreds of beads, and everyone here saves or sobs for a day.
  - name: Sandcastle
    walls: masonry
    closer: The child drowned on this beach, and nobody has called her home. A falling ceiling does 2d6. The spade is in 6.
    way-in: The scallop gate opens on 1. A wet crawl from the moat leads to 3. Each door opens for a compliment, but none works twice.
    passages: [west-1 door, north-3 narrow, 1-2 door, 2-3 door, 2-4 door, 4-6 double, 4-5 door]
    nook: 0
    rooms:
      - name: Bucket Porch
        at: 0,2
        size: 4x4
        shape: round
        features: [pillars]
        look: The pillars are shaped like upturned buckets. A small footprint appears as you watch.
        search: The unseen child follows visitors, and answers by writing in the sand. Ceilings trickle when she is cross.
      - name: Horse Room
        at: 5,0
        size: 4x8
        features: [statue]
        look: Statues of horses fill the hall, each with a different number of legs.
        search: The first to be sincerely admired comes alive, and carries its admirer at Mv 240 until it gets wet. One wears a real silver bridle (120 gp).
      - name: The Hole
        at: 10,0
        size: 3x3
        shape: round
        features: [pool]
        look: A sun hat floats in a small pool of seawater. Nothing here has been decorated.
        search: The child drowned in a hole like this, and never comes in. Whoever steps close saves or slides under, for d6 a round until pulled out. A pole reaches the hat, and no ceiling falls on its wearer.
      - name: Papa’s Study
        at: 10,4
        size: 7x4
        features: [table]
        look: A man of sand sits at a table, bent over a book. He has been modeled only from behind.
        search: The book is real, and holds a failed spell to raise the drowned. Every margin says, “Time to come in now, Minnow.”
      - name: Treasure Room
        at: 14,0
        size: 3x3
        shape: round
        features: [chest]
        look: A driftwood chest, marked SECRIT in pebbles, overflows with sea glass and corks.
        search: One bit is an emerald (140 gp), which she trades for anything blue. If it is stolen, she pats the door shut until it is put back.
      - name: The Best Room
        at: 18,4
        size: 4x4
        shape: round
        features: [throne]
        look: A tin spade is patting a throne into shape, all by itself.
        search: The child runs ahead to be found here, and asks visitors to stay and play. Her spade digs ten feet of sand a turn. Snatching it drops the ceilings. She swaps it for a better toy, or gives it up on hearing “Time to come in now, Minnow.” Called home, she runs up the beach, and the next tide takes the castle for good.
  - name: The Oar Barrow
    walls: rock
    closer: The forty dead rowers (AC 6 [13], HD 2, hp 9, fist d8, Mv 90, Ml 11) bind anyone in boots. Only six leave their oars at once. The steering oar is in 6.
    way-in: Squeeze in at the one empty oar port, to 1. Or follow the wake of torn turf behind the mound, and shift loose stones, to 5. The prow, 3, points inland.
    passages: [north-1 narrow, east-5 stuck, 1-2, 2-3, 2-4 door, 4-5 door, 2-6]
    cast: [off-watch rower]
    nook: 5
    rooms:
      - name: Boarding Plank
        at: 7,0
        size: 5x2
        features: [rack]
        look: Forty shields hang on a rack, over forty pairs of boots. The floor gives a slow, regular lurch.
        search: Whoever leaves boots and shield here counts as crew. Anyone else is cargo, to be tied up and stowed in 4.
      - name: Rowing Benches
        at: 5,3
        size: 11x3
        features: [pews]
        look: Dead men heave on benches like pews, oars thrust through the walls. One makes room.
        search: Six arm rings are left on the mast, one to a rower. Any visitor who rows must save, or row in their sleep and heal at half rate forever after, unless the king releases them.
      - name: The Prow
        at: 0,3
        size: 4x3
        shape: apse
        facing: west
        features: [statue, rubble]
        look: A dragon-headed statue has its snout buried in rubble. It spits out a pebble.
        search: The figurehead can talk. If asked, it admits that the sea lies astern. It is afraid to tell the king.
      - name: Voyage Stores
        at: 6,7
        size: 7x2
        features: [barrels]
        look: Barrels are chalked with a ration for each day. Only the first day is crossed off.
        search: The crew think that it is still the first morning, so the ale is fresh. A horn of it gives +2 to a rower’s save.
      - name: Those Who Waved
        at: 14,7
        size: 6x2
        features: [coffins]
        look: Coffins stand upright, lids off. The women in them each have one arm raised, holding a mitten.
        search: They are the rowers’ wives. A rower who is brought a mitten weeps, and fights for the bringer for six turns.
      - name: The Stern
        at: 17,2
        size: 5x4
        shape: apse
        facing: east
        features: [throne]
        look: A dead king steers through solid earth. Beside him is an empty throne, with a gutter around it.
        search: The king (AC 4 [15], HD 7, hp 32, oar 2d6, Mv 90, Ml 12) has an oar that holds any course. He gives it to whoever rows an hour and then tells him that the sea lies astern. The throne straps a sitter down, and stabs for 3d6 in three rounds unless the straps are cut.
  - name: Chain Gate
    walls: masonry
    closer: The serpent (AC 3 [16], HD 15, hp 68, bite 4d6, Mv 0 swim 180, Ml 10) was a prince’s pet. The pawl is in 6.
    way-in: The dealers’ ramp leads to 1, in the west tower. The only way to the east tower, 6, is a plank gallery, 5, built on the chain. Room 4 is upstairs.
    passages: [west-1, 1-2 door, 1-3 door, 3-5, 4-3 stairs, 5-6 door]
    nook: 2
    rooms:
      - name: Scrap Weighing
        at: 0,0
        size: 4x4
        shape: octagon
        features: [cart]
        look: A cart sags under one iron link, spiked on one side.
        search: Ten spare links lie here, 400 pounds each; dealers will buy no more than ten. A serpent’s scale as big as a door is stuck on one spike.
      - name: Link Smithy
        at: 0,5
        size: 4x3
        features: [forge]
        look: A cold forge holds a new link, finished but for the closing.
        search: In a day, three people can swap it for the filed link in 5, if the serpent sleeps throughout. The ports’ agent, Silas Roe, rows by each dusk, and pays 500 gp for it. An iron bar here would fit the windlass.
      - name: Mutton Chute
        at: 5,0
        size: 4x4
        shape: octagon
        features: [pit, barrels]
        look: A greased pit slopes down to black water. Barrels of salt mutton stand along its lip.
        search: Three are full, and each busies the serpent for a turn. Anyone who looks in empty-handed saves or is licked off the edge, for 2d6.
      - name: Lullaby Loft
        at: 5,6
        size: 4x2
        features: [bell]
        look: A bell hangs with its clapper wrapped in sheepskin. A child’s drawing of a worm is labeled Wriggles.
        search: Tolled softly for a turn, the bell lulls the serpent to sleep for an hour. After a hard stroke, the serpent attacks all who cross 5. Called Wriggles, it hesitates a round.
      - name: Filers’ Bench
        at: 10,1
        size: 7x2
        features: [planks, table]
        look: The gallery’s sides are full of holes. Halfway, four lunches lie on a table, under the wet track of a forked tongue.
        search: The four dealers were eaten. One link is bright, and six more hours of filing will part it. Unless lulled or fed, the serpent attacks anyone crossing on 3 in 6, a round after the water bulges.
      - name: Windlass Room
        at: 18,0
        size: 4x5
        shape: octagon
        features: [machine]
        look: The chain winds onto a machine as tall as a house. It tightens and slackens like breathing.
        search: The unbendable pawl alone holds this windlass, and can be knocked out only while the serpent sleeps. An iron bar in its place lasts d6 days. With nothing there, the chain runs out and frees the serpent; all here save or take 3d6.
  - name: Captain’s Rest
    walls: timber
    closer: Each of the nineteen corpses gives up its scrap for any coin. One that is robbed, and not paid, bites for d4. The tankard is in 6.
    way-in: A gangplank runs up to 1, under a sign, SHIPMATES WELCOME. A cellar flap, worn by dragging, opens on 4. Rooms 4 to 6 are the cellars.
    passages: [west-1 door, south-4 door, 1-2 door, 2-3 door, 2-4 stairs, 4-5 door, 4-6 door]
    nook: 5
    rooms:
      - name: Visitors’ Pegs
        at: 2,0
        size: 4x3
        features: [rack]
        look: Nineteen hats sway on a rack. A twentieth peg has been dusted.
        search: "Each hatband holds an invitation: “Bring your bit of the chart.” Landlubbers save or are seasick, at −1 to hit while indoors."
      - name: Snug
        at: 7,0
        size: 5x3
        features: [hearth, cage]
        look: Two armchairs face a hearth, one with a hole through its back. A bald parrot sits in a cage.
        search: The hearthstone, rumored to hide gold, covers only the bosun and his scrap. For a biscuit, the parrot does the guests’ last words, ending with “Why is there a cross in your mug, sir?”
      - name: Wave Room
        at: 13,0
        size: 5x3
        shape: apse
        facing: east
        features: [machine]
        look: A pendulum swings through a machine of cams and ropes. Its lever is set at Light Airs.
        search: It rocks the house. At Gale, everyone saves each round or falls. At Calm, the nineteen dead (AC 8 [11], HD 1, hp 4, bite d4, Mv 60, Ml 12) rise and demand their shares.
      - name: The Lower Deck
        at: 5,5
        size: 10x3
        features: [coffins]
        look: Coffins swing in hammocks, each lettered with a name and “Paid in full.”
        search: Seventeen sailors lie here with their throats cut, each gripping a scrap. Their earrings come to 170 gp.
      - name: Cook’s Last Berth
        at: 0,5
        size: 4x3
        shape: apse
        facing: west
        features: [barrels]
        look: Rum barrels roll an inch each way. A wooden leg sticks out of one.
        search: The cook is pickled inside, with his scrap tattooed on his scalp; a coin makes it peel off. Whoever drinks that rum has +4 to saves against poison for a day.
      - name: The Twentieth
        at: 16,4
        size: 5x5
        shape: apse
        facing: east
        features: [tomb, table]
        look: A dead man sits at a table by an open tomb, with a tankard raised to one eye.
        search: The captain, dead by his own poison, yields the tankard to whoever drinks its dregs, which smell of almonds (save or 3d6). Stand it on all nineteen scraps, and a scratch on its bottom marks an island hoard of 1,200 gp, six days’ sail away. His purse has 130 gp.
  - name: Wrack Mill
    walls: mine
    closer: The rooms flood in numbered order, over and over, for a turn each, starting a turn after the party enters. Anyone caught saves or takes d6. The cloth is in 6.
    way-in: A weedy stair goes down from the miller’s door to 1. On the ebb, the wheel carries a rider underwater to 4.
    passages: [north-1 stairs, east-4 narrow, 1-2 stairs, 2-3, 2-5 door, 3-4, 4-6 stairs]
    nook: 5
    rooms:
      - name: Tide Board
        at: 0,0
        size: 4x3
        features: [machine]
        look: A machine of floats and rods moves tin fish across a painted plan. One is just going under.
        search: It shows which room floods next.
      - name: Settling Beds
        at: 6,0
        size: 5x4
        shape: ragged
        features: [pool]
        look: Pools step down one below another. The crabs in the last are gilded.
        search: Twelve crabs (8 gp each) take a round apiece to catch. Even in a sack, they scrabble just before a room floods.
      - name: Miller’s Mistake
        at: 12,0
        size: 4x3
        features: [bones]
        look: Bones hang by the belt from a hook, a hand’s breadth below the high-water mark.
        search: This is the drowned miller, whose boots hold 110 gp of gold dust. A flood leaves a foot of air here, but nobody with armor or gold can float up to it.
      - name: Pump Gallery
        at: 17,0
        size: 4x4
        features: [well, machine]
        look: A hose as thick as an ox gulps at a well. Its machine has four hand cranks.
        search: WHEEL WORKS PUMP is chalked on it. If the wheel jams, each person who cranks holds off the flood for one more turn, and is then spent.
      - name: Dry Cupboard
        at: 7,5
        size: 2x2
        features: [beds]
        look: A tarred door opens on a tiny bed, a candle and a book.
        search: Shut from within, it stays dry, with an hour’s air for three. The latch sticks on 1 in 6. The miller’s note says, “Never unlace the cloth without hands on the cranks.”
      - name: The Hopper
        at: 14,6
        size: 7x3
        features: [machine, chest]
        look: Seawater pours through a shining cloth in a great machine. Yellow dust trickles into a rotten chest.
        search: The chest is the hopper, and keeps only 140 gp. The cloth strains 5 gp a tide on any shore, for 100 more tides. Unlacing it takes a turn and jams the wheel, which drives the pump in 4; six turns later, every room is flooded. Whoever cuts it free instead saves or is dragged into the gears, for 2d6.
  - name: Neap Temple
    walls: stone
    closer: A song, even hummed, keeps only its own room dry. One round after it stops the sea falls, for 2d6, and all must swim. A voice lasts as many turns as half its owner’s Constitution.
    way-in: Walk down the beach singing, into 1. Each stair passes through bare halls, and takes a turn. At low water, a marble chimney offshore drops to 4.
    passages: [west-1, north-4 narrow, 1-2 stairs, 2-3 door, 2-4 stairs, 4-5 door, 4-6 stairs]
    nook: 0
    rooms:
      - name: First Fathom
        at: 0,0
        size: 3x4
        features: [pillars]
        look: The sea lies across green pillars like a ceiling. A line of a hymn is carved on each.
        search: The hymn gives singers their words, and its first line rouses the choir in 4.
      - name: Gargling Room
        at: 5,0
        size: 4x4
        shape: octagon
        features: [fountain]
        look: A fountain runs with warm honey and water. Scarves hang around it.
        search: It restores a spent voice, but nobody can drink while singing. A flask of it keeps for a day.
      - name: Cradle Chapel
        at: 4,5
        size: 5x3
        shape: apse
        facing: west
        features: [altar]
        look: Sunlight wavers down on an altar heaped with small shoes. Seahorses hang overhead.
        search: A lullaby brings drowned children’s faces to the water above, and they drop a coral rattle (80 gp). The singer saves or falls asleep as the verse ends.
      - name: Drowned Choir
        at: 11,0
        size: 5x4
        features: [pews, bones]
        look: Bones in surplices fill the pews. Every skull is turned toward one small boy.
        search: The boy has a frog’s bones in his pocket; it croaked, the choir laughed, and the sea fell. If sung a hymn’s first line, the dead follow the party into one more room, and sing for three turns.
      - name: Whale’s Stall
        at: 11,5
        size: 5x3
        features: [throne]
        look: A throne as wide as a barn has barnacles rubbed off on its arms.
        search: A slow song here is answered by a whale, who keeps the temple dry for six turns, once a day. A diver is trapped alive in an air pocket overhead.
      - name: Ninth Hall
        at: 18,0
        size: 4x5
        shape: apse
        facing: south
        features: [altar, statue]
        look: Dark water trembles over a golden altar. A statue holds a red fork to its ear.
        search: Struck, the coral fork keeps water back for a turn, once a day. The statue trades it for a song that it has never heard; any made up today will do. Stripping the altar’s 140 gp of gold raises dust; each singer saves or sneezes, breaking the song.
  - name: The Giant’s Pier
    walls: rock
    closer: His sweetheart thinks that he jilted her. The letter that would undeceive her is in 6.
    way-in: A basalt lid at the shore end has been slid aside, over huge steps down to 1. A cleft under the broken end, eighty feet above the rocks, leads to 5.
    passages: [west-1 stairs, east-5 narrow, 1-2, 2-3, 2-4 stairs, 3-5, 5-6 stairs]
    nook: 2
    rooms:
      - name: Mason’s Pocket
        at: 0,0
        size: 4x4
        shape: hexagon
        facing: east
        features: [pillars]
        look: Six-sided pillars wall in a hollow. A thumbprint in the mortar is as wide as a shield.
        search: "The giant’s tally reads: 9,000 stones laid, 212 to go. His sweetheart has added a scratch for each year of waiting."
      - name: The Bouquet
        at: 5,0
        size: 5x4
        shape: hexagon
        facing: east
        features: [rubble]
        look: Thirty cherry trees lie on the rubble, tied with a sail. They have rooted, and blossom all year.
        search: A giant who is offered a sprig saves or sits down to ask who sent it.
      - name: Sweetmeats
        at: 11,0
        size: 4x4
        shape: hexagon
        facing: east
        features: [crates]
        look: Crates are set out in frilled rows. Each holds one entire cow, dipped in honey.
        search: Each is a month’s rations. Whoever climbs in saves or sticks fast, and smothers in three rounds unless pulled out. One cow has been bitten, and holds a gold filling (150 gp).
      - name: Where He Lies
        at: 5,6
        size: 5x3
        shape: cave
        features: [pool, bones]
        look: The bones of one vast hand reach up from a tide pool, holding a stone clear of the water.
        search: Six people or one giant can lift the stone. If it is set on the end of the pier, the other 211 rise, and bridge the sea for a day, to the sweetheart’s bare island, ten miles out.
      - name: Practice Room
        at: 16,0
        size: 5x4
        shape: hexagon
        facing: east
        features: [statue]
        look: A rough statue of a large woman stands before two deep dents, worn by kneeling.
        search: Whoever kneels hears the giant’s proposal, stammer and all. Recited to his sweetheart, it stays her fist for a turn.
      - name: The Proposal
        at: 16,6
        size: 5x3
        shape: hexagon
        facing: east
        features: [table]
        look: A slate as big as a door leans on a table, covered in crossings-out. A gold hoop lies against it.
        search: "The slate is the love letter: “Nearly there. Will you have me?” It takes two to carry. The hoop is an earring (140 gp). Six turns after either is moved, the sweetheart (AC 4 [15], HD 12, hp 54, fist 3d6, Mv 150, Ml 10) comes through the roof; save or take 2d6. She cannot read. Whoever reads her the letter earns one day’s service."
  - name: Old Lookout
    walls: stone
    closer: For bait he picks the youngest, who saves or is gone. The altar and the hook are in 5.
    way-in: Rungs climb his back to the door in his hat, above 1. At low tide, a split boot heel leads to 2. Rooms 2 to 4 are in the reef under his feet.
    passages: [north-1 stairs, west-2 narrow, 1-2 stairs, 2-3 door, 2-4 door, 5-4 stairs, 5-6 door]
    nook: 2
    rooms:
      - name: Under the Hat
        at: 5,0
        size: 3x3
        shape: round
        features: [shelves]
        look: Shelves of thank-offerings line the bronze skull, each tied with black ribbon.
        search: Each is tagged with a treasure, and one person “who went along,” with an age. None is over twenty.
      - name: The Creel
        at: 0,5
        size: 8x3
        features: [boat]
        look: A boat and a figurehead lie dripping, each pierced by a huge hook.
        search: "Those who asked for them could not bear to collect. Under the boat’s seat are 230 gp and a note: “It was not worth Tom.”"
      - name: Bait Box
        at: 0,1
        size: 4x3
        features: [beds]
        look: Soft beds lie on damp moss, beside dishes of cream. The ceiling has air holes.
        search: An hour’s sleep heals 2d6, once per person, and leaves the sleeper plump and glossy. The statue picks such a person before the youngest, and allows no save.
      - name: Fly-Tying Room
        at: 9,5
        size: 6x3
        features: [table]
        look: A half-made figure of feathers and tinsel is clamped to a table. It has a wig.
        search: Finishing this lure takes an hour and a pint of blood (d4 hp). Laid on the altar in 5 before anything is asked, it fools the god on 5 in 6.
      - name: The Belly
        at: 10,0
        size: 6x3
        shape: round
        features: [altar]
        look: Over an altar in a bronze stomach hangs a hook as long as a man.
        search: A voice overhead asks, “What have you lost?” The god lands 600 gp of treasure in all, and cannot fish without this hook. Any line tied to it never misses a fish. Untying it takes a sailor one turn, and anyone else three. On 1 in 6 it pricks, and that person is the next bait.
      - name: The Reel
        at: 17,0
        size: 4x4
        shape: round
        features: [machine]
        look: A drum of wet line fills a bronze machine. It ticks out a foot, and stops.
        search: Four people winding for three turns bring up the last bait, alive. At present that is a girl, who has been awake throughout, and has seen every wreck on this coast. The nearest, a mile out, holds 200 gp.
  - name: The Lazaret
    walls: timber
    closer: An uncorked disease strikes its target that night, then d6 neighbors. Each lies abed a month, then saves or dies. The sneeze is in 6.
    way-in: The yellow door of 1 opens if shown a tongue. A laundry drain leads to 4. The steel door is only bolted.
    passages: [west-1 door, south-4 narrow, 1-2 door, 2-3 door, 2-4 door, 2-5 steel, 2-6 locked]
    nook: 4
    rooms:
      - name: Vinegar Bath
        at: 0,3
        size: 3x3
        features: [pool]
        look: A pool of vinegar lies across the way in.
        search: Wading it gives +4 to saves against disease for six turns.
      - name: Long Ward
        at: 4,3
        size: 13x3
        features: [beds]
        look: The beds are all stripped. Over each hangs a glass funnel, and a chart ending “Cured.”
        search: An hour under a funnel draws a disease into an empty bottle from 4. Without one, it enters the nearest healthy person.
      - name: Doctor’s Rooms
        at: 5,0
        size: 5x2
        features: [table]
        look: A skeleton in a beaked mask sits at a table laid for two. Across from him, an open bottle rests on cushions.
        search: The doctor died of a consumption that he loved, Lily. She still lives in the bottle, and asks to be held. Whoever touches her saves or loses 1 Constitution a week. His coat holds 260 gp and the key to 6.
      - name: Nursery
        at: 6,7
        size: 5x2
        features: [crates]
        look: Tiny vials lie in crates of straw, spotted and gurgling. One has learned to wave.
        search: She is a cowpox, and wants a friend. Whoever uncorks her fights at −1 for three days, but is immune to every other disease here. Six bottles are empty.
      - name: Isolation
        at: 13,7
        size: 3x2
        features: [chest]
        look: A lead chest stands alone, in three chains. A pleasant voice inside asks what year it is.
        search: This is the gray plague. It answers any question of medicine truly, for one chain undone. The third frees it, to kill one person in three.
      - name: The Dispensary
        at: 18,1
        size: 4x7
        features: [shelves, cage]
        look: Shelves of bottles turn their small faces to you, and tap. In a padded cage, one vial holds its breath.
        search: That vial is the sneeze. Opened or jolted, it knocks down everyone within 30 feet. Its cage is furred with dust; lifting it quietly takes a Dexterity check. If it goes off here, d4 bottles break, and all present save or catch a disease.
  - name: Guano Keep
    walls: mine
    closer: The governor would not give way to birds, and is still on his throne in 6, wearing the wig. Anyone who faints is out for a turn.
    way-in: A plank-lined adit, marked WALK, leads to 1. A chimney pot, ankle high among the nests, drops to 4.
    passages: [west-1, north-4 narrow, 1-2, 2-3 door, 2-4, 2-5, 4-6 double, 5-6 narrow]
    nook: 4
    rooms:
      - name: Slow Lobby
        at: 0,1
        size: 3x3
        features: [cart]
        look: A cart of white muck stands under the lowest drops of a chandelier.
        search: Six vinegar rags and two chisels hang on the cart. A rag gives +4 against the fumes, and dries out in six turns.
      - name: Buried Ballroom
        at: 4,0
        size: 6x8
        features: [pillars]
        look: Pillars of droppings hold up a painted heaven. A gilt harp sticks out of one, which is cracked.
        search: Digging out the harp (230 gp) takes three turns. Unless the roof is propped, the pillar falls on 2 in 6, for 2d6.
      - name: State Bedroom
        at: 0,5
        size: 3x3
        features: [beds]
        look: A four-poster bed has been mined out whole. Boots stick out from under the quilt.
        search: Dob the digger fainted, and his mates tucked him in and went home. Whenever he wakes, he runs and faints again. If held still, he warns of the dangers in 5 and 6.
      - name: Last Dinner
        at: 11,0
        size: 6x3
        features: [table]
        look: A table is laid for twelve, with a rotted umbrella over each place.
        search: The silver is worth 110 gp. A sealed dish cover holds the clean air of sixty years ago. Lifted, it wakes the fainted, and allows one round of safe running.
      - name: Niter Pocket
        at: 11,5
        size: 5x3
        shape: ragged
        features: [crystals]
        look: Yellow crystals fur a row of portraits. At the threshold, torches burn violet and spit.
        search: A flame carried in does 3d6 to all here. The crystals fill three sacks, each of which does as much within ten feet, if lit.
      - name: Governor’s Levee
        at: 18,0
        size: 4x8
        facing: east
        features: [throne]
        look: A smooth white cone sits on a gilt throne, with curls on top. The roof sags over it.
        search: The curls are the wig, whose wearer no bird will attack. A turn’s gentle chiseling frees it. The governor, inside the cone, asks if the birds have surrendered; told that they have, he lets it slide off. After one hard blow the roof falls in four rounds, for 3d6. Walking clear takes five.
  - name: Sailors’ Tithe
    walls: timber
    closer: An insurer picks the victims. Three turns after the party enters, a model in 3 is wrecked unless lifted out. The flagship is in 6.
    way-in: Duck under the keels in the porch, 1. Wet footprints on the beach lead to a hatch into 5. Rooms 4 and 5 are the crypt.
    passages: [west-1 door, south-5 door, 1-2 door, 2-3 door, 2-6, 2-4 stairs, 4-5]
    nook: 4
    rooms:
      - name: Launching Porch
        at: 0,1
        size: 3x3
        features: [table]
        look: Little ships hang overhead, rolling in different weathers. One lies smashed on a table.
        search: A lens on the table shows the crews, who look up. A long hooked pole leans here.
      - name: Home Waters
        at: 4,0
        size: 9x4
        features: [pool, pews]
        look: Among the pews is a candlelit pool, with a toy harbor at one end.
        search: One model at a time, set in it, brings its ship safe to port within a day. Notes on the rim beg for a turn, and enclose 150 gp. A missed blow here wrecks a ship on 1 in 6.
      - name: Wreckers’ Laundry
        at: 4,5
        size: 4x3
        features: [cauldron]
        look: A model grain ship circles a washtub as big as a cauldron, closing on a rock.
        search: Its crew’s cries are heard in 2. The wreckers are away, awaiting its cargo. Their list, wrapped around 100 gp, names the insurer, Lemuel Sarsby, who calls here alone at dusk.
      - name: Widows’ Knitting
        at: 9,6
        size: 4x3
        features: [rack]
        look: Swatches of blue wool hang on a rack, no two alike, each with a name stitched on.
        search: Matching a swatch to a drowned man’s jersey in 5 takes a turn, and gives his name.
      - name: Arrivals
        at: 14,6
        size: 6x3
        features: [pews]
        look: Six drowned sailors sit dripping on the pews, holding blank wooden tags.
        search: Each lies down in peace if given any name. Given his own, he first does one service, and can climb in 6 without touching a model. If refused a name, they clutch (AC 8 [11], HD 2, hp 9, grip d6, Mv 60, Ml 12).
      - name: Fleet Chancel
        at: 14,0
        size: 6x4
        shape: apse
        facing: east
        features: [altar]
        look: A gilded three-decker hangs high over the altar, sails drawing. Lesser ships crowd the air around it.
        search: This is the royal flagship, twenty feet up. The real ship carries 600; d20 drown whenever the model’s bearer falls. A climber makes a Dexterity check or falls (2d6). Each try wrecks another ship on 2 in 6, or 1 in 6 with the porch’s pole.
  - name: The Gullet
    walls: cave
    closer: Every pool shivers a turn before the whirlpool returns. Going in to the strongbox, in 6, takes a turn, and so does coming out.
    way-in: Row into 1 at slack water, which comes every six hours. A crack above the tide, bristling with planks, drops to 3.
    passages: [west-1, north-3 narrow, 1-2, 2-3, 3-4, 2-5, 4-6 stairs, 5-6 narrow]
    nook: 3
    rooms:
      - name: Cork and Feathers
        at: 0,4
        size: 4x4
        shape: cave
        features: [barrels]
        look: Barrels and oars are wedged across the roof. Far inside, something gurgles.
        search: Four barrels are sound, and have lids. Anyone in a barrel when the whirlpool returns is spat out with only d6 damage.
      - name: Timber Reach
        at: 5,4
        size: 6x5
        shape: cave
        features: [statue]
        look: Masts lie combed all one way. Figureheads stand among them like statues.
        search: Crossing takes an extra turn; whoever hurries saves or sprains an ankle, for a day at half speed. One figurehead begs to be carried out, and then names the pilot who wrecked her ship for pay, Jory Maddern. He lives in a hut on the cliff above.
      - name: Last Gasp
        at: 6,0
        size: 4x3
        shape: cave
        look: A ledge under the roof has a blanket, limpet shells and 412 scratches.
        search: The ledge stays above the whirlpool, and holds two. The scratches end, “Going to try for the gold.”
      - name: Iron Bend
        at: 12,0
        size: 8x3
        shape: cave
        features: [rubble]
        look: Anchors, stoves and swords have rusted into a reef of rubble. One hilt is still bright.
        search: Two turns’ chipping frees a silvered sword. An iron bar here will do as a lever in 6. Anyone lashed to an anchor takes half damage from the whirlpool.
      - name: The Sorter’s Doubt
        at: 12,5
        size: 3x3
        shape: round
        features: [pool]
        look: A cradle goes round and round in a pool, never landing. It is dry inside.
        search: It floats unharmed through any water, with any load up to a halfling’s weight, or the strongbox.
      - name: The Crop
        at: 16,5
        size: 5x4
        shape: round
        features: [pit, chest]
        look: The floor spirals down to a pit scoured bright with gold. An iron chest is jammed in the bottom.
        search: This is the strongbox, which holds 900 gp and forty emigrants’ letters home. Levering it out takes two turns, and brings the whirlpool a turn early. It takes two to carry. Loose coin can be scraped up at 40 gp a turn, to 200 gp.
  - name: Windseller’s
    walls: timber
    closer: The witch labeled all her knots backward. Wriggling up any stair takes a turn and a Dexterity roll; failure snaps a rope. The cord is in 6.
    way-in: The shop door opens on 1. The tower leans so far that a ten-foot climb reaches the window of 4. Its floors are drawn side by side, rising eastward.
    passages: [west-1 door, south-4 narrow, 1-2 door, 3-1 stairs, 4-3 stairs, 3-5 door, 6-4 stairs]
    nook: 2
    rooms:
      - name: Shop Counter
        at: 0,5
        size: 4x4
        shape: round
        features: [table, web]
        look: A web of humming rope bars the stair behind a table.
        search: Tallow under the table gives +4 to rolls to pass ropes. The till holds 140 gp.
      - name: Returns
        at: 0,1
        size: 4x3
        features: [crates]
        look: Crates of frayed ends are tagged with complaints. A weathercock is driven into the wall, up to its tail.
        search: "A widow has sent back a spent cord, with a note: “He only wanted the breeze. Your labels are backward.”"
      - name: Fair Winds
        at: 6,4
        size: 4x4
        shape: round
        features: [rack]
        look: Silk bows flutter on a rack, smelling of cloves, hay and rain.
        search: All are stale but one (100 gp), which blows a ship safe to its home port. Its ticket says Foul.
      - name: Ropewalk
        at: 12,3
        size: 4x4
        shape: round
        features: [machine]
        look: A twisting machine holds a half-laid cable. Something is caught in it by the tail, and howling.
        search: It is a young north wind. If freed, it follows the party for a week, and turns aside one gale. Cranked into the cable, it makes a knot worth 100 gp.
      - name: The Doldrum
        at: 6,0
        size: 4x3
        shape: round
        features: [circle]
        look: Inside a circle of slack gray rope, a moth hangs motionless.
        search: The rope holds a calm. Laid in a ring anywhere, it stops wind, arrows and speech. Anyone inside saves each turn for the will to leave.
      - name: The Witch’s Knot
        at: 18,2
        size: 4x4
        shape: round
        features: [web, throne]
        look: Every rope runs to one great web. A dead woman sits on a throne within it, her hair streaming.
        search: "Passing the web takes three Dexterity rolls; each failure snaps a rope. The cord ties her braid, and loosing it frees her last breath: “Backward.” Its knots (100 gp each to skippers) hold a breeze, a gale and a hurricane. The one marked “breeze” is the hurricane, which does 6d6 to all within 100 feet, and here fells the tower."
