format: 1
ruins:
  - name: The Slave Galley
    entrances:
      - "The boarding ladder: up five decks of blistered planking, past oars that twitch"
      - "The ram: it has split, and a thin person can crawl up its throat"
    rooms:
      - name: Quarterdeck
        role: entrance
        features: [table]
        look: A chart is nailed to a table. Someone has moved the word PORT across it forty times, a mile at a time.
        search: "The log lists what the crew know of ports: a bell, gulls, a customs man, a smell of fish, a drink. Any three would convince them."
      - name: The Stroke Deck
        role: heart
        features: [dais, pews]
        look: Dried rowers fill the pews, still pulling. Every eyeless face is fixed on a dais, and the drum that stands there.
        search: The oarmaster’s drum can be removed silently, with a Dexterity roll. One beat, and all in reach swing oars (2d6 a round). Declare a port, convincingly, and they ship oars, pass the cargo key forward, and fall to dust, bench by bench.
      - name: Bonded Cargo
        role: hall
        features: [crates, barrels]
        look: Crates and barrels are lashed under an iron net. Dry hands reach through the deck and hold it down.
        search: "They let go only in port, or with the key. Then: pepper and purple cloth worth 140 gp, and 300 blank certificates of freedom. The captain never meant to sign."
      - name: Captain’s Cabin
        role: chamber
        features: [beds, bell]
        look: A fat mummy lies in a swinging bed, wax in his ears. A harbor bell has been stuffed with stockings.
        search: He dared not let them think they had arrived. The bell weighs 30 pounds and makes one good sign of port. His pillow hides a bottle of rum, another.
      - name: Oarmaster’s End
        role: chamber
        features: [rack, bones]
        look: Whips hang on a rack. The bones below have been sorted into three hundred equal shares.
        search: "One share is unclaimed. Whoever picks it up is counted a shipmate: rowers never strike them, but shuffle over to make room, and it takes a save to refuse."
      - name: Salt Bilge
        role: chamber
        features: [crystals]
        look: Salt crystals have burst through the planks. Fish hang in them, and one gull, with its beak open.
        search: Chipped free, the gull finishes its cry, and every oar misses a stroke. The fish, dampened, smell exactly like a harbor, and so will you for a week.
      - name: Lookout’s Locker
        role: cell
        features: [cage]
        look: A boy’s skeleton is folded into a cage, gagged with a signal flag. One arm points ahead.
        search: "He cried land too soon. Ungagged, he will shout whatever he is told is in sight, once, and the rowers believe him: it counts as two signs."
  - name: Noon House
    entrances:
      - "The golden steps: there is no door, and your shadow drags behind like a dog"
      - "The night door: bricked up as a heresy, and the only cool patch of wall"
    rooms:
      - name: Shadow Check
        role: entrance
        features: [rack, table]
        look: Hundreds of shadows hang on a rack, stirring. On a table lie brass tickets and a pair of golden shears.
        search: "The inner temple burns anyone with a shadow for 1 hp a room. The shears are painless, but the shadowless need double water. Keep your ticket: they all look alike."
      - name: The Zenith
        role: heart
        features: [altar, circle]
        look: Light stands on an altar like a pillar. Within a circle of gold tiles, the floor is too bright to look at.
        search: The high priest’s shadow is under the altar, where he hid it, and met it secretly. Sliding the stone takes three. Uncovered, it burns away in three rounds unless someone shadowless puts it on. It knows the sins of every old family, and misses him.
      - name: Court of Glare
        role: hall
        features: [pillars, pool]
        look: Gilded pillars surround a pool. With no shadows anywhere, it is impossible to tell how far off anything is.
        search: Missiles are at 4 worse, and runners hit pillars (d4). The pool is polished silver leaf, worth 60 gp; the real water is the patch that looks like floor.
      - name: Fitting Room
        role: chamber
        features: [dais]
        look: A dais faces a white wall. Several unclaimed shadows are waiting there, one of them tapping its foot.
        search: "Borrow one, and it mimes its owner’s secret: the midwife’s swapped prince, the mason’s loose tile (90 gp beneath), the poisoner’s method. It also keeps their habits, in public."
      - name: Worshipers’ Rest
        role: chamber
        features: [bones, fountain]
        look: Dry bones lie in rings around a fountain, each holding a brass ticket. The fountain runs at a trickle.
        search: It gives water for six a day; they were two hundred, and doubly thirsty. Match ticket to shadow, and the grateful pair point out a secret door.
      - name: Heretics’ Awning
        role: chamber
        features: [cage]
        look: A parasol is locked in a cage, like a dangerous animal. Under it lies the only shade in the building.
        search: The shade has been concentrating for centuries. Opened, the parasol makes midnight for ten feet around, three times, and any loose shadow in sight rushes under it.
      - name: Unclaimed
        role: cell
        features: [shelves]
        look: "A shelf holds small folded shadows: a cat’s, a child’s, and one with far too many elbows."
        search: The cat’s gives hiding 4 in 6. The child’s wants to hold hands. The third will go with anyone, and something is coming with its ticket.
  - name: The Honey Tombs
    entrances:
      - "The sticky door: it opens slowly, with a sound like a long kiss"
      - "The bee hole: a crack in the highest dome, marked by a thread of ants"
    rooms:
      - name: Dispensary
        role: entrance
        features: [table, shelves]
        look: Long spoons lie on a table, beneath shelves of sample pots. A notice gives prices by the year and the limb.
        search: Two spoonfuls remain, each healing d8. Whoever eats is followed by that saint, out of his jar and across any distance, at Mv 30, wanting it back.
      - name: The Hundredth Year
        role: heart
        features: [tomb, pool]
        look: A glass tomb stands in a pool of gold. The amber man inside has turned over, and is knocking with one finger.
        search: Wading in holds you fast, unless oiled or strong. He is ripe, and would rather not. For a promise to wash him and show him the sky, he snaps off a candied finger, which cures any one illness. Use force, and every jar breaks.
      - name: Steeping Hall
        role: hall
        features: [coffins]
        look: Clay coffins stand upright in rows, dated like wine. The older the date, the more the lid has shifted.
        search: "Each yields a spoonful (d8 healed). From the ripest third, a hand closes on the spoon: Strength roll, or go in head first. They only want to discuss it."
      - name: Last Diet
        role: chamber
        features: [beds, table]
        look: Narrow beds surround a table with one dish on it. The wall is covered with loving drawings of onions.
        search: Volunteers ate only honey until they died. Any saint will forgive a spoonful, or answer a question truly, for a bite of something salt, sour or pickled.
      - name: The Apiary
        role: chamber
        features: [nest, bones]
        look: A nest of comb hangs in a camel’s bones. The bees fly in solemn pairs, and hum in plainsong.
        search: They have fed on saints. Their sting does 1, and compels the truth for a turn. Their wax, four lumps, reseals a jar so that no one gets out.
      - name: Adulteration Room
        role: chamber
        features: [cauldron, barrels]
        look: A cauldron of syrup stands among barrels. A false beard hangs on the ladle, and something with hooves is soaking.
        search: When saints ran short, the monks used goats. Six convincing pots heal nothing, and sell for 20 gp each. The goat also follows whoever eats it.
      - name: Second Thoughts
        role: cell
        features: [coffins]
        look: One coffin lies burst. Golden footprints lead to the corner, where a glistening old man is picking ants off himself.
        search: He left in year ninety, and lacks an ear, sold to a vizier. He always knows where the eater’s heirs are, and hears all that they say.
  - name: Sponge Caves
    entrances:
      - "The big pore: a yellow tunnel that squeaks underfoot and sucks the sweat from your hands"
      - "The anchor hole: an old chain runs down it, to somewhere deep inside"
    rooms:
      - name: Dry Throat
        role: entrance
        features: [bones]
        look: Bones stick out of the wall, up to the waist. An uncorked flask is still in the hand.
        search: Any spill, blood included, swells a passage shut in d4 rounds (d6 a round to those caught). It dries open in six turns, or one beside a fire.
      - name: The Diver’s Grip
        role: heart
        features: [boat, crystals]
        look: A pearling boat hangs in the walls, keel up, among glassy crystals. Beneath it dangles a woman, with gold on her nose.
        search: "It is a diver’s golden nose clip; its wearer need not breathe for three turns. She is still holding her last breath, and a lungful of sea. Unclip her without bagging her head, and six gallons come out: every way closes in one round."
      - name: Needle Forest
        role: hall
        features: [crystals]
        look: Crystals as fine as needles bristle from every surface, longer than spears. It is very beautiful, and there is little room.
        search: Crossing takes a turn. Anyone who hurries or fights saves or is scratched for 1 hp, and bleeds. A bandage within the round prevents the consequences.
      - name: Pearl Pockets
        role: chamber
        features: [nest]
        look: Holes in the wall make a nest for dozens of oysters, just beyond arm’s reach. The holes narrow inward.
        search: One drop of water swells a hole from behind, and pops out a 20 gp pearl; two drops trap the arm. Six pearls. Roll under Dexterity to pour.
      - name: The Partner
        role: chamber
        features: [rubble]
        look: A living man’s face looks out of the wall, above crumbs of yellow rubble. He asks you not to make him cry.
        search: He cut his thumb, and his own sweat has kept him stuck since. A fire frees him in a turn. He knows three rooms, and where his partner lives.
      - name: Shrimp Chapel
        role: chamber
        features: [cage]
        look: Two dried shrimps as big as dogs hold claws in a cage of natural glass lace.
        search: "They swam in small, and grew old together. The cage, 20 pounds and fragile, is the finest wedding present in the desert: 130 gp. Wetted, they wake and bicker."
      - name: Soft Spot
        role: cell
        features: []
        look: The walls here are pale, fine and springy. Your lips crack as soon as you lean in.
        search: Six fist-sized lumps can be cut. Each drinks ten gallons and gives them back when squeezed, weighing all ten meanwhile. Do not carry a full one in here.
  - name: Fort Mirage
    entrances:
      - "The flagpole: solid from ten until four; halfway up, you find that you are climbing down"
      - "The hanging well: throw a grapnel into its mouth, sixty feet overhead"
    rooms:
      - name: Wrong Way Up
        role: entrance
        features: [well]
        look: The desert hangs overhead like a ceiling. Sand drips upward from your boots, past a well whose notice is written backward.
        search: "In a mirror it reads: “Pole closes at four. All visitors fade at dusk.” The faded return next morning unharmed, but left-handed; after three nights they cannot leave."
      - name: The Colors
        role: heart
        features: [dais, pool]
        look: A flag with its motto backward stands on a dais, rippling like heat. A pool below reflects a burnt ruin.
        search: The reflected regiment’s flag is all that keeps the fort up. A hand reaches it only by grasping at its image in the pool. Once it is taken the walls thin, and everyone has three turns to reach the pole, or fall sixty feet (6d6).
      - name: Shimmering Parade
        role: hall
        features: [rack]
        look: Soldiers made of glare drill before a rack of crossbows. They salute with their left hands, and make no sound.
        search: Harmless, they do not know that their originals died. Told in mirror writing, half go out like candles; the rest ask for orders, and will pose as any army.
      - name: Last Assault
        role: chamber
        features: [rubble]
        look: Rubble hangs in a breach, in mid-fall. A painted-looking enemy has one leg over, and has had for years.
        search: A cloud hid the defeat, so the reflection never caught up. Touch a stone and they all land (2d6); the fort then falls at dusk, for good, flag and all.
      - name: Backward Mess
        role: chamber
        features: [table, barrels]
        look: A table is set with spoons and cool, wet jugs. The barrels slosh. Everything looks a little farther off than it is.
        search: "The water satisfies completely, and does nothing: keep counting thirst in secret. The spoons are real enough to steal, and fetch 5 gp each as curiosities. Twelve."
      - name: Officers’ Mirror
        role: chamber
        features: [beds]
        look: Camp beds face a shaving glass. In it the room is the right way up, roofless, and full of sand.
        search: It shows the real fort. A skeleton there has the pay satchel, 120 gp, which can be reached through the glass. Something in there notices the arm, 2 in 6.
      - name: Overnight Guest
        role: cell
        features: [beds]
        look: A faint woman in new boots sits on a bed. You can read the wall through her.
        search: She stayed three nights. She can leave only as somebody’s reflection, and in return will warn of whatever is behind them. Their own must stay here.
  - name: The Rain Vault
    entrances:
      - "The bronze gate: cold enough to hurt, and it gives the tallest person a spark"
      - "The overflow: a streak of green up the cliff, ending in a dripping pipe"
    rooms:
      - name: Oilskin Lobby
        role: entrance
        features: [rack]
        look: Oilskins drip on a rack, beside a very tall copper hat with a chain trailing from it. Fog noses around your ankles.
        search: Each turn in the vault, 2 in 6, a feral cloud shocks whatever is tallest (d6). The hat takes every such shock harmlessly, so long as its chain touches ground.
      - name: Best in Show
        role: heart
        features: [cage, pool]
        look: Over a pool hangs a gilt cage, covered in rosettes. Inside sulks a perfect little cloud. The ceiling is black, and rumbles.
        search: The ceiling is its mother. Such a cloud in a cage waters twelve people daily. Unhooking it means standing in the pool, and she strikes for 3d6; incense lulls her for d4 rounds. Free the little one, and she rains wherever you ask, once.
      - name: The Flight
        role: hall
        features: [pillars, stream]
        look: Woolly clouds roost along the pillars, muttering. A stream runs from beneath them, and there is a small, dirty rainbow.
        search: Incense and a turn’s cooing tames one, on a good reaction roll. It follows on a string and waters six people daily. Grab a black one and take 3d6.
      - name: Feed Store
        role: chamber
        features: [brazier, shelves]
        look: A brazier stands under shelves of sealed tins. Wisps of vapor are scratching at the lids.
        search: "Three tins still hold incense, 15 gp and one taming each. Opening one brings every cloud within three rooms: blind fog for a turn, and d4 shocks."
      - name: Stud Book
        role: chamber
        features: [table]
        look: "A swollen book lies on a table, full of pedigrees: Drizzle, out of Sea Fret, by Anvil Head."
        search: "It gives +2 to tame any cloud. It also records which country’s rain he stole for breeding stock: this one’s. Any ruler here would pay 100 gp to know."
      - name: The Culls
        role: chamber
        features: [crystals]
        look: Ice crystals fur the walls. A lopsided, cat-sized cloud bumps along the floor, dropping one hailstone at a time.
        search: It needs no incense, only a kind word. It yields a cup of ice daily, and thunders when frightened, which is whenever anyone tries to hide.
      - name: The Fancier
        role: cell
        features: [bones]
        look: Tall bones stand fused to the floor, in smoking slippers. One arm is out, with a treat.
        search: "He took off his hat for a moment. His whistle sends all clouds in earshot home to roost for a turn. It is still charged: d6 to the first lips."
  - name: Lapis Deep
    entrances:
      - "The bright shaft: a ladder down into daylight, with a warm wind rising"
      - "The swallows’ adit: watch where the birds fly into the spoil heap"
    rooms:
      - name: Weighing Out
        role: entrance
        features: [machine]
        look: A weighing machine has its pans on upside down. Blue dust lies thick on the ceiling, with footprints in it.
        search: "A notice: “Each chip lifts ten pounds. No man to carry more than half himself.” Whoever carries more lift than weight is fine indoors, and outdoors is gone."
      - name: Lowest Gallery
        role: heart
        features: [chasm, crystals]
        look: Blue crystals rim a chasm overhead, and through it is open sky, with swallows. Ropes hang straight up into it.
        search: Past a chalk line, things fall upward, forever. A brick of solid sky, squared and ready, sits on the far rim, a 30-foot rope crawl away. It lifts 200 pounds. Pried loose, it leaves a hole with night behind it, and something there looks in.
      - name: Weather Stope
        role: hall
        features: [pillars, pool]
        look: Small clouds drift between the pillars and rain into a pool. The light is that of a morning long ago.
        search: "The weather is ten thousand years old. Roll d6 each turn: 1 hail (d4), 2 fog, 6 a sunset so fine that all save or stand watching for a turn."
      - name: Chip Face
        role: chamber
        features: [cart, rails]
        look: An ore cart floats above its rails, straining at a chain. One blue gleam shows in the wall beyond.
        search: Two turns’ picking frees a 100 gp chip, which shoots to the roof unless bagged. The cart’s dust-caked bed carries 300 pounds at knee height, with no brake.
      - name: Ballast Store
        role: chamber
        features: [rack, barrels]
        look: Lead belts hang on a rack, over barrels of gravel. All the barrels are bolted down, and one is bolted up.
        search: A belt weighs 40 pounds, and has a quick release that catches on things, 1 in 6 a fight. The upper barrel holds sweepings enough to halve one fall.
      - name: Fossil Flock
        role: chamber
        features: [nest]
        look: Nests cling to the floor, opening downward. The birds in them have teeth, and little claws on their wings.
        search: They were in the sky when it was buried. An egg is worth 40 gp to a scholar, and must be kept under a hat, or it leaves.
      - name: The Pilferer
        role: cell
        features: [bones]
        look: A miner’s bones lie flat against the ceiling, arms folded, with one blue spot where the belly was.
        search: He swallowed his wages, and all but one lump has worked out through the roof. Pull that one (100 gp) and he comes down on you, with his pick (d6).
  - name: The Stylite
    entrances:
      - "The basket rope: haul up sixty feet, then take the stair down inside the pillar"
      - "The tradesmen’s door: a flat rock fifty yards off, where old cart ruts end"
    rooms:
      - name: Foot of the Pillar
        role: entrance
        features: [rack]
        look: A stair ends by a rack. On the left hang filthy rags and a wig; on the right, a quilted dressing gown.
        search: A speaking tube runs up to the hut; a voice through it is heard for a mile, and believed. Lately it also speaks downward, shyly, asking who is there.
      - name: The Understudy
        role: heart
        features: [throne, shelves]
        look: A straw dummy sits on a velvet throne, among shelves of petitions. You saw it on the pillar a moment ago.
        search: It comes down to read them. Once a day it truly cures someone, losing a straw each time. Whoever sits a day and night on top, in its place, is given the dummy’s straw hand, good for three cures. Torn off, it is only straw.
      - name: Offerings Cellar
        role: hall
        features: [barrels, crates]
        look: "Barrels and crates rise to the vault: ninety years of figs, wine and knitted socks, each labeled with a prayer."
        search: The wine is worth 120 gp, and weighs 300 pounds. Whoever takes a thing dreams nightly of its prayer, until they have done something about it.
      - name: Saint’s Bath
        role: chamber
        features: [pool, bones]
        look: Plump bones recline in a marble pool, with a cup in one hand and a cake of soap under one heel.
        search: He has been dead for thirty years. The bones have been tidied by someone with no fingers, who left straw. Shown to pilgrims, they would start a riot.
      - name: Miracle Workshop
        role: chamber
        features: [machine, table]
        look: A machine of pulleys works a distant arm. On a table lie a tin halo, and a list of cripples for hire.
        search: The cords were cut long ago, yet the arm still blesses. The list names a man who is now a bishop, and would pay 100 gp for it.
      - name: Mortification Room
        role: chamber
        features: [beds]
        look: A bed of nails stands ready for visiting inspectors. Flies circle it, on wires.
        search: "The nails are felt, and superbly comfortable: a night here heals 2 extra hp. One is real (1 damage), and pulls out as a key to any lock here."
      - name: Spare Dummies
        role: cell
        features: [shelves]
        look: Three half-made saints slump on a shelf. As you come in, one falls forward onto its knees.
        search: They are catching it. Prayed to sincerely every day for a week, one manages a single small miracle (d6 healed, or a pint of water), then comes apart.
  - name: Sultan’s Nose
    entrances:
      - "The left nostril: a rope’s length down, through a thicket of bronze hairs"
      - "The tear duct: a damp crawl from the corner of one staring eye"
    rooms:
      - name: The Sinus
        role: entrance
        features: [pillars]
        look: "Fluted pillars quiver in a slow draft: in, then out. Silk slippers and wet mops are set by the wall."
        search: Each turn of smoke, running or digging in this tomb brings a sneeze, 2 in 6, flinging everyone outside for 2d6. A long indrawn breath gives one round’s warning.
      - name: Seat of Reason
        role: heart
        features: [tomb, throne]
        look: A tiny mummy sits enthroned on his own tomb, one pinch raised to his nose, eternally about to sneeze.
        search: The sultan’s snuffbox is on his knee, open and brimming. Closing it unspilled takes a Dexterity roll; failure means a sneeze, and the box lands half a mile off. A pinch disables anything for d4 rounds. Told “Bless you,” he closes it himself.
      - name: Hall of Carpets
        role: hall
        features: [pillars]
        look: Carpets lie twenty deep between the pillars, gray with dust. Your first step raises a small, thoughtful puff.
        search: Crossing raises dust unless the way is mopped, at a gallon for ten feet. The seventh carpet down is worth 140 gp. It would have to be pulled out.
      - name: The Wisdom Teeth
        role: chamber
        features: [coffins]
        look: White coffins stand in a curved row, each with a vizier inside. One is black, and one is capped with gold.
        search: Tapped, each gives a sentence of cautious advice. Draw the rotten one (Strength 30 in all) and the head, relieved, stops sneezing for a day. The cap fetches 90 gp.
      - name: Inner Ear
        role: chamber
        features: [machine]
        look: A machine of hammer, anvil and stirrup ticks against a great drumskin. You can hear a beetle walking, outside.
        search: It picks up all speech within a mile. Flattery whispered here opens one locked door, once for each new compliment. Shouting tips the whole tomb sideways for a round.
      - name: Pepper Tribute
        role: chamber
        features: [barrels]
        look: Barrels from a conquered spice island are stacked with suspicious care. A thread runs from the lowest bung, at ankle height.
        search: "The island’s revenge: trip it, and the sneezing lasts an hour. Stepped over, there is 60 gp of pepper here. Anyone tied to something takes only d6 from a sneeze."
      - name: Handkerchief Page
        role: cell
        features: [statue]
        look: A statue of a boy holds a lever, padded at the end like a fingertip. It is worn bright.
        search: The lever presses the upper lip, and stifles any sneeze begun. Someone must stay to work it. The third one stifled comes out anyway, for 3d6.
  - name: Lantern Reef
    entrances:
      - "The green grotto: a coral arch, where a full waterskin hangs from nothing obvious"
      - "The moray’s hole: a smooth, winding tube, which smells faintly of low tide"
    rooms:
      - name: Tide Line
        role: entrance
        features: [bones]
        look: Camel bones lie under a row of plump, dripping waterskins, each softly lit. One sways toward you, against the draft.
        search: "All are lures on stalks, from mouths fixed in the rock: 2d6 to whoever grabs. They lean toward warmth, so a torch held to one side gives them away."
      - name: The Last Lake
        role: heart
        features: [pool, stalagmites]
        look: A black pool lies among coral stalagmites, quite still, making no effort to attract you. Far down burns one white light.
        search: The water is real, and sweet. Forty feet under is a lure that never dims, on the skull of the mother of them all. Cutting it takes three rounds, and shuts her jaws (2d6) unless they are propped. Then the lake goes dark.
      - name: Lure School
        role: hall
        features: [crystals]
        look: "Among green crystals dangle early attempts: a waterskin with fins, a furry jug, a bucket with an eye."
        search: These are the young, and bite for 1. They copy whatever you seem to want. By your next visit there will be purses, and a lost friend’s face.
      - name: Dew Gallery
        role: chamber
        features: [stalagmites]
        look: Drops gather on the stalagmites. Pale, flat fish lie beneath with their mouths open, in an orderly line.
        search: They have waited six centuries by turns. Taking the drip yields a pint an hour. Give them a skinful instead, and they flop ahead of you toward the lake.
      - name: Pearl Diver’s Camp
        role: chamber
        features: [hearth, rack]
        look: By a cold hearth stands a rack of long poles, with wooden hands on the ends. Most have been bitten short.
        search: Someone harvested lures here. A whole pole springs a mouth from ten feet. A cut lure glows for d6 days, and fetches 15 gp from poachers and cruel jokers.
      - name: Brain Coral
        role: chamber
        features: [dais]
        look: A wrinkled dome of coral rises like a dais. Standing near it, you remember being underwater, and happy.
        search: "Touch it and think a question about these caves: it answers truly, in exchange for your memory of rain. It is what taught the lures their trade."
      - name: The Honest Skin
        role: cell
        features: [bones]
        look: A dusty, patched waterskin hangs on a peg, above bones that died staring at it.
        search: It is a waterskin. It holds two days’ good water, sealed with wax, and he never dared. His notes correctly mark every lure in three other rooms.
  - name: Ninety Pillows
    entrances:
      - "The balcony: step off the dune, and a brass hand takes your coat"
      - "The laundry chute: it comes out behind the house, under a drift of clean towels"
    rooms:
      - name: Reception
        role: entrance
        features: [fountain, table]
        look: A fountain runs with sherbet. Brass servants bow behind a table, and have already begun on your boots.
        search: They block any guest’s departure, gently, with Strength 18. A specific, new complaint makes them stand aside for a turn, stricken. Each thank-you locks one more door.
      - name: Butler’s Pantry
        role: heart
        features: [machine, shelves]
        look: A tall brass butler stands plugged into a ticking machine, among shelves of perfect glassware. A key turns slowly in his back.
        search: He never turns his back on a guest, but bows to the floor if shown a real fault in his own work. Then the brass butler’s winding key can be drawn. All the servants stop within the hour, including those who are feeding the helpless.
      - name: The Pillow Room
        role: hall
        features: [beds]
        look: Ninety cushions make one vast bed. Enormous, ancient guests lie about on it, being fanned. One mouths something at you.
        search: It is “Help.” All five are too well bred to complain. Whoever lies down saves or stays d6 hours. One is a lost emir, grateful and weighing 500 pounds.
      - name: Steam Room
        role: chamber
        features: [pool, brazier]
        look: Rose petals turn in a pool beside a brazier. A six-armed attendant is tenderly scrubbing a skeleton.
        search: A bath heals d6. Meanwhile armor is taken for cleaning, and weapons for blunting. They come back in d6 hours, scented, or at once if you call them slow.
      - name: Sherbet Kitchen
        role: chamber
        features: [cauldron, shelves]
        look: Brass cooks stir a frosted cauldron. The shelves are bare, and have been for years, yet dinner is nearly ready.
        search: They make it from sand, sugar and former guests. It is delicious, and each meal takes 10 off Mv for a week. One hair, planted here, would disgrace the butler.
      - name: The Master Suite
        role: chamber
        features: [beds]
        look: A mummy lies tucked into a silken bed, freshly shaved, with a mint on its forehead.
        search: The enchanter made them, and could never bear to hurt their feelings. His unsent note says, “The soup is sometimes a little warm.” Read aloud, it floors every servant present.
      - name: Complaints Book
        role: cell
        features: [table]
        look: A book lies on a little table, its pen on a chain. Only the first page has been used.
        search: "One rude uncle has spent the obvious: cold food, noise, drafts, dust, slowness. Those no longer work. A written complaint brings a refund of 25 gp, once each."
  - name: The Bitter Mill
    entrances:
      - "The pump ladder: down beside the rod, through linen that flutters against your face"
      - "The brine pipe: crusted half shut, it lets out below the spoil bank"
    rooms:
      - name: Drinking Station
        role: entrance
        features: [barrels, machine]
        look: The pump machine sucks at nothing, over barrels marked DRINK FIRST. Your tongue is already sticking to your teeth.
        search: Each hour in the pit dries the living for d4, unless they drink an extra pint. The barrels are dry. Wrapping in the linen from the vanes halves the harm.
      - name: The Master’s Slab
        role: heart
        features: [table, tomb]
        look: A flawless old man lies on a stone table, beside an unused tomb. A silver handle protrudes from his nose.
        search: "He attempted his own embalming. The embalmer’s silver hook draws out with a Dexterity roll; botched, it brings his last thought too: save, or believe yourself dead for a day. It can fish one memory from any head. His answer is unspent."
      - name: Natron Beds
        role: hall
        features: [beds, crystals]
        look: Beds are cut in the white crystals, row on row. Most have sleepers, in the fashions of five centuries, all looking well.
        search: A corpse left overnight keeps forever, and answers one question. All are spent, and tagged on the toe, except a tax collector, a bride, and a man full of arrows.
      - name: Asking Room
        role: chamber
        features: [pews]
        look: Pews face a propped-up board. The wall is scratched with wasted questions, beginning with “Can you hear me?”
        search: An unspent grandmother is on the board. She will answer the very first question spoken in this room, whoever it was meant for. She knew where 130 gp is buried.
      - name: Great Ladies’ Wing
        role: chamber
        features: [coffins]
        look: Lovely women recline in open coffins, with hand mirrors. Each has an appointment card, and a return ticket.
        search: "They were told that it kept you young. Every one has the same answer ready, whatever is asked: the name and address of the doctor, who is still in practice."
      - name: Jar Room
        role: chamber
        features: [shelves]
        look: Animal-headed jars fill the shelves, in sets of four. One set is gurgling, and another has five.
        search: The fifth holds a conscience, removed at a general’s request; whoever opens it saves or gives away half their money. The gurgling stomach, used as a flask, sweetens any water.
      - name: Night Shift
        role: cell
        features: [bones]
        look: A digger sits against the wall, dry to the bones, lunch on his knee. He looks about to speak.
        search: "He dozed off, and does not know. He will answer one question about this mine, truly, and then ask one himself: “Is it morning?”"
  - name: Strait Bridge
    entrances:
      - "The greater gate: up the taller mesa, by a quay two hundred feet from the ground"
      - "The anchor chain: a long climb, swaying, to a hawsehole beneath the roadway"
    rooms:
      - name: Two Customs
        role: entrance
        features: [table, statue]
        look: Statues of two kings stand back to back over a table. The taller holds out a real key; the shorter, two fingers.
        search: "The greater key lifts out. The treaty on the table reads: “Neither shall open it without the other, nor any who could agree to rob us.”"
      - name: Midspan Vault
        role: heart
        features: [machine, pit]
        look: Two keyholes face each other across a machine, a sword’s length apart. Wind whistles around the lid of a pit.
        search: "The lesser king’s key is stuck in its hole. Turned with the greater by sworn enemies, it opens the vault and comes free. Friends get the trapdoor: save or fall 200 feet. Inside is each king’s IOU for the whole treasury, and 140 gp."
      - name: Hall of Insults
        role: hall
        features: [pews]
        look: Pews face each other across a painted line. Two centuries of remarks are carved on the walls, getting shorter.
        search: Two people who read them aloud at each other for a turn both save or become true enemies until dawn. It satisfies the lock. Neither will aid the other meanwhile.
      - name: Oath Room
        role: chamber
        features: [altar]
        look: An altar has been sawn in half, and the halves moved apart. On each lies a glove.
        search: "Strike someone with one, and name a real grievance: you are sworn enemies, with +1 to hit each other, for life. Any bandit or monster that talks will do."
      - name: Anchor Winches
        role: chamber
        features: [machine]
        look: A row of rusty machines lets chains down through the floor. Far below, anchors turn in the wind, one with a passenger.
        search: He fell through the trapdoor, and was caught by the belt, years ago. Winched up, he has 45 gp. A chain swung beneath the vault gives fallers a second save.
      - name: Heirs’ Hideaway
        role: chamber
        features: [beds]
        look: A bed is hidden behind both nations’ flags, sewn together. Two small crowns hang on one post.
        search: The kings’ children married in secret, tried the vault, and fell. The crowns fetch 50 gp each. Their baby was left with a nurse; its descendant owns both mesas.
      - name: Mediator’s Cell
        role: cell
        features: [bones]
        look: Bones in a neutral gray gown sit gagged in the corner. Both kings have signed the gag.
        search: Her ring makes any two people within ten feet inclined to see each other’s side (+2 reactions). Worn anywhere near the vault, it is fatal.
  - name: Pilgrims’ Oven
    entrances:
      - "The iron door: step over the sandals; it swings very easily, and wants to close"
      - "The flue: at the crown of the dome, too hot to touch before midnight"
    rooms:
      - name: Unshoeing Place
        role: entrance
        features: [bones]
        look: Bones are heaped against the inside of the door. A cheerful sign says REST HERE, HOLY CITY ONE DAY.
        search: The door locks itself unless spiked. From ten until four, everyone here bakes for d6 a turn; in other rooms, 1. Forcing it takes six turns.
      - name: The Guide’s Parlor
        role: heart
        features: [throne, fountain]
        look: Behind thick walls, a skeleton lolls on a wicker throne by a cool fountain. A peephole is at its eye.
        search: His own door jammed. The false guide’s key ring has been swallowed, and hangs within his ribs; it opens every lock here. Whoever carries it is followed by hundreds of sandals, which trip them on stairs, until one pilgrim has been taken to any shrine.
      - name: The Congregation
        role: hall
        features: [bones, pillars]
        look: Bones kneel in rows among the black pillars, all facing one way. The small ones are in the middle, in the shade.
        search: "Each weighs ten pounds. Carry one to any shrine, and on your return the rest are pointing at a flagstone. Beneath are the fares: 148 gp, in the smallest coins."
      - name: Painted Horizon
        role: chamber
        features: [dais]
        look: From a dais, a slit shows golden domes on the skyline, heartbreakingly close. They do not shimmer.
        search: It is a painted board, and kept them patient until noon. The gilt is worth 30 gp. The artist has signed it, and her grandchildren still get orders.
      - name: Left Luggage
        role: chamber
        features: [shelves]
        look: Bundles fill the shelves, each with a numbered tag. Every one has a clean white garment folded on top.
        search: They were saved for the arrival. One, worn, halves all harm from heat, but its wearer sleepwalks a mile toward the holy city each night. There are forty.
      - name: The Spoon Tunnel
        role: chamber
        features: [rubble]
        look: Rubble spills from a hole scraped in the wall. A line of bones passes along one bent begging bowl.
        search: "They were a foot short. One turn’s work breaks through to the open air, and every skeleton in the place lets out its breath: the heat drops for a day."
      - name: The Shared Cup
        role: cell
        features: [bones]
        look: Twelve sets of bones sit in a ring. In the center is a cup of water, still full.
        search: Each passed it to the next. It never dries, and gives one mouthful daily to anyone who has first offered it to somebody else.
  - name: Burning Glass
    entrances:
      - "The margin: a strip of unburnt sand leads to the door; mind the footnotes"
      - "The blot: a crater of black glass, cracked through to the cellars"
    rooms:
      - name: Reading Stair
        role: entrance
        features: [machine]
        look: A humming machine works rods that rise to the lens. A short stair leads up to a view of acres of handwriting.
        search: "The beam does 4d6 to anyone on the page. An hour’s reading gives passwords: first pet, Biscuit; first love, Yasmin; worst enemy, also Yasmin. Each locked door asks for one."
      - name: The Author’s Desk
        role: heart
        features: [table, throne]
        look: A charred figure sits enthroned at a table, one finger moving. A thread of sunlight runs from the ceiling into its eye.
        search: "That eye wears a monocle of black glass, through which anything ever burned can be read. Say “The End,” and it drops out. Snatched, it frees the beam, which scribbles around the room: 4d6 to one person a round, until shaded."
      - name: Rejected Chapters
        role: hall
        features: [crystals, rack]
        look: Slabs of fused sand stand in a rack, glittering with crystals. Every one has been furiously crossed out.
        search: "These are the true versions. A turn’s reading finds one: he stole the spell; he ran from the duel; he left a trap in this house, and here is where."
      - name: Lens Grindery
        role: chamber
        features: [machine, shelves]
        look: A grinding machine stands under shelves of spoiled lenses. Spots of light crawl over the floor, smoking slightly.
        search: Crossing without watching your feet costs d4. One hand lens, worth 50 gp, lights fires by moonlight, and writes “I” on whatever it burns.
      - name: Yasmin’s Room
        role: chamber
        features: [beds, statue]
        look: A bed has never been slept in. A glass statue of a woman stands with her bag packed, looking at the time.
        search: A voice asks, “Whose fault was it?” The memoir says hers, and that opens a drawer with 80 gp. Answer “Yours,” and the beam outside stops for a whole day.
      - name: Cold Cellar
        role: chamber
        features: [barrels]
        look: Frost furs a row of barrels. Something dark leaks from one, and where it pools you cannot see the floor.
        search: It is night, laid down for proofreading. A flaskful, smashed, darkens twenty feet for a turn and stops the beam. Four can be filled. The tap asks for a password.
      - name: The Critic
        role: cell
        features: [cage]
        look: A parrot’s skeleton hangs in a scorched cage. It clears its throat as you come in.
        search: It has heard every chapter. It supplies any one password in exchange for being carried out of earshot, and then reviews your conversation, aloud, indefinitely.
  - name: Kraken’s Jar
    entrances:
      - "The rim: up the scaffolding, and in by a mouth as wide as a street"
      - "The rope hole: the giants’ cord still hangs from it, thick as a tree"
    rooms:
      - name: Sweat Check
        role: entrance
        features: [barrels, rack]
        look: Towels hang on a rack over barrels of chalk. A board says DRY DAYS SINCE LAST TWITCH, and the number is 0.
        search: Keep count. Each hour’s digging, each fight and each pint spilled here adds 1. At 3 the walls flex; at 6 they grab (d8); at 10 it wakes.
      - name: The Ink Sac
        role: heart
        features: [crystals, cart]
        look: Black crystals swell from the wall, glossy as tar, above a waiting cart. Higher up is a closed lid, ten feet across.
        search: A block of kraken ink, 40 pounds and enough for six scrolls that cast twice, is sawn nearly through. Finishing adds 2 to the count, and opens the eye. The owner, writing on the floor, offers the block for just one barrel of water.
      - name: Sucker Gallery
        role: hall
        features: [pillars, rails]
        look: Rails wind between leathery pillars, studded with rings like dinner plates. The miners have hung their coats on some.
        search: "Bare skin sticks: Strength roll, or lose d4 and a pint, adding 1 to the count. The coats hold 25 gp. One coat still has the miner in it, flat."
      - name: The Beak
        role: chamber
        features: [pit]
        look: Two curved black slabs overhang a pit. Someone has propped them apart with a timber, which is creaking.
        search: "Down the gullet glints a whaler’s silver-mounted harpoon (110 gp). The prop holds until the count reaches 5, then snaps: 4d6. Driven into the eye, the harpoon takes 4 off."
      - name: Scribes’ Shed
        role: chamber
        features: [table]
        look: A table is covered in test scribbles, each of which appears twice. So does the ring left by a mug.
        search: Scrapings make ink for one scroll, which casts twice. Anything else written with it also happens twice, as the clerk found on signing for his flogging.
      - name: Giants’ Bait
        role: chamber
        features: [boat, bones]
        look: A whole ship’s boat hangs from a hook as tall as a door. Bones sit at the oars, tied on.
        search: The line still runs out through the jar and over the horizon. Three hard tugs are answered, d6 days later, by a slow hauling in, of everything.
      - name: Salt Locker
        role: cell
        features: [crates]
        look: Crates of salt are marked FOR EMERGENCIES. All but one have been emptied in a ring around a small bedroll.
        search: "The last crate, scattered on a wall, takes 2 off the count. The bedroll’s diary ends: “It has learned to make us nervous. It likes us nervous.”"
  - name: Toll of Tears
    entrances:
      - "The striped gate: fill the little cup, and it swings open with a sigh"
      - "The drain: a salt-crusted spout in the gorge wall, below the gatehouse"
    rooms:
      - name: Tariff Board
        role: entrance
        features: [table, machine]
        look: A cup is chained to a table, under the machine that holds up a portcullis. A board lists sorrows, all struck out.
        search: "Each locked door here opens for a cup of real tears, shed for a new reason: have the player tell it. Onions and acting drop a portcullis (2d6)."
      - name: The Takings
        role: heart
        features: [bones, fountain]
        look: Thin bones in uniform sit around a dry fountain, smiling helplessly. Their sergeant holds a little blue bottle, still corked.
        search: "The gatekeeper’s tear bottle holds one cupful, enough to have freed them all: his dead daughter’s, the last thing he had of her. His men never knew. The hand opens for anyone who weeps for him. Poured out, it opens any door anywhere, once."
      - name: Barracks of Woe
        role: hall
        features: [beds]
        look: "Each bed has a list pinned above it: mother, dog, lost youth, that thing I said. Everything has been ticked."
        search: "All the ordinary griefs were spent before you came, but only for their owners. Reading for a turn, save or weep for these men: that counts, once. Nobody tried joy."
      - name: Tragedy Store
        role: chamber
        features: [shelves, dais]
        look: Sad books fill the shelves around a dais, worn to rags. A violin has been played right through.
        search: One novel has its last page gummed shut, kept in reserve and forgotten. Two hours’ reading gives a sure cupful. The dog does not get home.
      - name: Tear Assay
        role: chamber
        features: [table, crystals]
        look: "Salt crystals are ranged on a table, each under a glass and labeled: Rage, Exile, Wedding, Stubbed Toe."
        search: "A crystal on the tongue makes that grief your own: a true cupful, and 2 worse on all rolls for an hour. Four remain. Wedding is the worst."
      - name: Bonded Store
        role: chamber
        features: [crates]
        look: Crates of travelers’ goods are heaped up, seized from those too happy to pay. A child’s kite lies on top.
        search: "Silks and toys worth 100 gp, and not a bite to eat. One crate of dried onions is untouched, though they starved: they could not bear the sight."
      - name: The Laugher
        role: cell
        features: [cage]
        look: A cage stands open, with a jester’s cap inside. Footprints go from it to the wall, skipping.
        search: He alone got out. Scratched on the floor is the joke. Whoever reads it saves or laughs until they cry, for a noisy turn, and the cup accepts that.
  - name: The Ebb Shrine
    entrances:
      - "The green stair: dig out the bottom steps, where the sand is rippled like a beach"
      - "The tide sluice: a bronze flap behind the porch, hung with dead barnacles"
    rooms:
      - name: Tide Table
        role: entrance
        features: [pillars, boat]
        look: Twelve lines are cut around the pillars, one above another. A small boat is moored near the ceiling.
        search: Each line of the apology, read aloud, floods one more room for a day, spreading outward from the altar. This one fills last. The boat holds six.
      - name: Altar of Amends
        role: heart
        features: [altar, pool]
        look: A pearl tablet lies on an altar, above a dry pool. The air leans toward it, like someone listening at a door.
        search: It is the unread apology, twelve lines long, and lifts freely. Each line read aloud floods a room, this one first. The twelfth, “We were wrong,” must be said underwater, and meant. Then the sea starts back, a mile a year, through everybody’s property.
      - name: Hall of the Insult
        role: hall
        features: [dais, statue]
        look: A statue of a priest stands on a dais, hand on hip, in mid-remark. The far wall is scoured bare.
        search: "His words are on the base: “Frankly, we prefer the moon.” Repeat them and all water in the room, flood and flasks alike, leaves at once by the nearest door."
      - name: Drafting Committee
        role: chamber
        features: [table, bones]
        look: Bones sit around a table, deep in broken tablets. One is pointing at a comma.
        search: "Forty drafts, all beginning “If any offense was taken.” Reading one aloud brings a single wave from nowhere: d6, and all lights out. The pearl shards fetch 70 gp."
      - name: Returned Gifts
        role: chamber
        features: [crates]
        look: "Everything ever thrown to the sea is stacked here in crates, dry and neatly packed: rings, wreaths, a bull."
        search: She sent it all back. The rings are worth 120 gp, but no water will bear up their wearer. One crate is missing from the list. She kept something.
      - name: Divers’ Vestry
        role: chamber
        features: [bell, rack]
        look: A bronze bell as big as a hut hangs beside a rack of weighted vestments. There is a bench inside it.
        search: Lowered in a flood, it holds air for four people for six turns, and can be walked along at Mv 30. Someone had planned to go through with it.
      - name: The Shell
        role: cell
        features: [shelves]
        look: One large pink shell rests on a shelf. Even from here you can tell that it is making no sound, on purpose.
        search: "Hold it to your ear and the sea is there, not speaking. Ask how she has been, and listen for an hour: you can breathe water until next dawn."
troubles:
  - opens: The wells of [town] are dropping
    rooms:
      - name: Notary’s Niche
        role: chamber
        features: [table, bones]
        look: A notary’s bones sit at a table, with a pot of ink that is still wet. Someone has been practicing zeros.
        search: "Only this ink takes on the contract. His daybook shows that the term was first a hundred years: it has been done before. Proof of that would void it."
      - name: The Deposit
        role: hall
        features: [pool, pillars]
        look: A parchment hangs between pillars, above a pool. A tired woman made of water sits at the edge, gazing up at it.
        search: The spirit cannot touch the contract, or harm its holder. Its keeper is a pillar that walks (AC 3 [16], HD 5, hp 24, fist d10, Mv 60, Ml 12), and attacks anyone who cannot claim to act for a signatory. She wants to see the sea. Nobody has ever offered her a day off.
    soon: The shallow wells in the poor quarter fail. Water is 1 gp a skin, and the queues have knives in them.
    later: Caravans stop calling at [town]. The water lords hire a second forger, with six guards, who sets out for [ruin].
    last: The buckets bring up wet sand and old coins. Half the town is loading camels, and the other half has none.
    endings:
      - "Add the zero: the wells fill, and the water lords pay 1,200 gp. She serves nine thousand years more, and every drink the party takes in the realm tastes of tears."
      - "Give her the paper: she grants one wish, and is free. Spent on water, it saves [town]; so would hiring her back, at one month off yearly, which ruins the water lords."
      - "Too late: [town] empties in a week. Its people hold every oasis by force, water is money, and the spirit, still bound to the spot, haunts the dry wells."
  - opens: A dune three hundred feet high
    rooms:
      - name: The Buyer’s Camp
        role: chamber
        features: [crates, table]
        look: Padded crates stand ready by a table. A line of sand grains is marching across it, all in one direction.
        search: The thief’s receipt is here, for 200 gp. The dune hunts him because his hands smell of the heart. Any spilled sand crawls toward the heart itself, around traps.
      - name: The Glass Heart
        role: hall
        features: [dais, cage]
        look: A branching lump of glass beats in a cage on a dais. With each beat, sand sifts from the ceiling.
        search: A collector, Madam Ishtal, and four guards (AC 6 [13], HD 2, hp 9, scimitar d8, Mv 120, Ml 8) are learning to steer the dune by squeezing. She wants 1,500 gp. The heart weighs 90 pounds, and breaks if dropped. Inside sleeps a lightning-struck child, whom the dune has been keeping warm.
    soon: The dune crosses the caravan road, and a village. Refugees reach [town], and everything eaten there has grit in it.
    later: Its moaning can be heard at night. Smaller dunes are joining it, and all desert travel takes half as long again.
    last: It stands over [town] like a wave, and noon is dark. A mob is at the sanctuary door with a rope.
    endings:
      - "Give it back: someone must climb the moving face and dig the heart in, saving twice against burial. The dune sings and goes home. [town] pays 900 gp."
      - "Break the heart: the dune drops dead where it is, across the road, for good. [town] pays, less damages. The child wakes, three centuries old, and asks for its mother."
      - "Too late: [town] lies under three hundred feet of sand, with air in the cellars and people in some. The dune turns toward [ruin], by way of everything else."
  - opens: The sun is setting later every day
    rooms:
      - name: Physician’s Wait
        role: chamber
        features: [beds, table]
        look: A doctor sits on a camp bed, badly sunburned, by a table of medicines. She has been going over her notes.
        search: She said it only as a figure of speech, and he may have months. She dares not tell him. The winch’s brake, she says, must go on first.
      - name: The Winch
        role: hall
        features: [machine, beds]
        look: A white-hot chain runs from a great machine up through the roof. An old man watches it from bed, very frightened.
        search: Three devoted pupils (AC 8 [11], HD 2, hp 8, crank d6, Mv 120, Ml 10) wind it. Touching the chain does 2d6. Knock out the pawl and it whips (4d6, save for half); braked, it pays out in an hour. He would stop, if someone promised to sit with him through the dusk.
    soon: Nights last three hours, and the sand never cools. Everyone needs half as much water again, and tempers are short.
    later: Night is a dim hour. Spell casters must save to sleep enough, and nocturnal things are abroad by day, maddened.
    last: The sun touches the horizon, groans, and is hauled back up. Thatch and awnings in [town] have begun to smoke.
    endings:
      - "Knock out the pawl: the sun shoots off, and night lasts nine days, with all that loves it. The astronomer dies cursing. [town] pays 1,000 gp, by candlelight."
      - "Sit with him: it takes a day’s talk, and he does die at dusk, looking at the stars. [town] pays. His pupils keep the chain, and have had offers."
      - "Too late: it is always noon. The realm moves underground, cellars cost more than palaces, and travel does d6 an hour. The countries beyond the horizon are sending armies for their morning."
  - opens: The year’s great caravan, with all the realm’s grain
    rooms:
      - name: Painted Slides
        role: chamber
        features: [table, shelves]
        look: Glass slides fill the shelves, each showing a street, a little improved. On a table is one of a graveyard, wiped clean.
        search: "The painter lost her family to fever, and has put them back. Whatever is scratched on a slide appears in the false town: a signpost, say, or a plague flag."
      - name: The Magic Lamp
        role: hall
        features: [brazier, machine]
        look: A brazier blazes inside a machine of lenses. Prosperous, slightly transparent merchants stand in the beam, turning to you with open purses.
        search: They offer 1,500 gp, which is real only if they win. Five will fight (AC 7 [12], HD 2, hp 8, dagger d4, Mv 120, Ml 9), but cannot leave the light. The painter tends the flame, her dead son on her knee, nearly warm. Doused suddenly, the mirage takes with it everything inside.
    soon: Bread is rationed in [town], and costs 1 gp. At noon you can faintly see through the walls.
    later: Citizens slip away to the mirage, and meet themselves, fatter. Things bought in the real town weigh half, and break easily.
    last: Hands pass through door latches in [town]. Out on the sand, the false one has begun to cast a shadow.
    endings:
      - "Put out the lamp: first scare the caravan out of the mirage, or it vanishes too. The grain arrives, the merchants pay 1,000 gp, and the painter loses her son twice."
      - "Feed the flame: lead the hungry across, and let the copy win. Its 1,500 gp turns real. Everyone lives, beside their own better double, while somebody keeps the lamp lit."
      - "Too late: [town] fades, with all who stayed. Its copy stands ten miles off, handsome and friendly, remembers no debts or favors, and flickers when the oil is low."
  - opens: The dead of [town] have always been sent
    rooms:
      - name: Dead Letter Office
        role: chamber
        features: [boat, bones]
        look: A sand boat lies on its side, mast snapped. Wrapped bones sit around it on their luggage, holding numbered tickets.
        search: "The pilot has not been paid, they say: every coin under their tongues is lead, from the undertakers’ own mold. One passenger, a bookkeeper, makes the arrears 600 gp."
      - name: The Ferry Stage
        role: hall
        features: [boat, dais]
        look: A black boat rests on sand, by a dais crowded with the dead. A jackal-headed pilot sits on the rail, biting coins.
        search: The pilot (AC 2 [17], HD 6, hp 27, pole d10, Mv 120, Ml 11) sails for 600 gp, or the chief undertaker, alive. He would lend the tiller. Three undertakers’ bravos (AC 8 [11], HD 1, hp 5, knife d4, Mv 120, Ml 7), wrapped as corpses, await any auditor.
    soon: The recent dead are home, sitting in their old chairs. Inns are full of the living, and beds cost triple.
    later: They are reclaiming their property, and the courts agree. Anything the party buys or loots may have an owner at its elbow.
    last: The dead outnumber the living on the council of [town], and have tabled a motion on the waste of water.
    endings:
      - "Pay the fares: find 600 gp, or deliver the chief undertaker, who screams all the way. The heirs give 1,000 gp, and some who had their mothers back never forgive it."
      - "Sail her yourselves: one night out, with something following, and one back. The heirs pay. The party has seen the far shore, and the pilot has marked them as relief crew."
      - "Too late: the dead vote to fill in the wells. [town] becomes a quiet, orderly necropolis, where the living may trade by day, on a permit, if they bring their own water."
  - opens: A prophet at [ruin] has promised rain
    rooms:
      - name: Shipwright’s Doubt
        role: chamber
        features: [table, crates]
        look: Plans cover a table, among crates of surrendered jewelry. A carpenter is quietly building a very small second boat.
        search: He overheard the prophecy, before the uncle improved it. She said “an inch.” He will testify, if his family is first got out of the ark’s kitchens.
      - name: The Ark
        role: hall
        features: [boat, barrels]
        look: The ribs of a huge boat rise over stacked barrels. Families sing as they work. A thin girl sleeps on the shavings.
        search: She is the prophet, twelve years old, and honest. Her uncle and six ushers (AC 7 [12], HD 1, hp 5, adze d6, Mv 120, Ml 9) sell the berths and do the interpreting. He keeps her drugged; a day without poppy, and she can speak for herself. Harm her and 300 believers riot.
    soon: Believers take the doors and roof beams of [town] for timber. Nothing locks, and anything wooden sells for five times its price.
    later: The well crews leave to take up their berths. Sand gets into the channels, and water is 1 gp a skin.
    last: One small cloud appears. The faithful stand at the cisterns with sledgehammers, singing, waiting for dawn.
    endings:
      - "Let her speak: the crowd goes home, and it rains one lovely inch. The cistern keepers pay 800 gp. The uncle escapes with the jewelry, and she needs a guardian."
      - "Preach a better flood: outbid the uncle, and have the faithful dig new cisterns to hold it. The keepers pay, and the party has 300 followers who expect another miracle."
      - "Too late: the cisterns are broken, an inch of rain falls, and the ark gets slightly damp. The survivors turn raider, and blame the doubters, by name."
  - opens: Everyone who drinks from the new well
    rooms:
      - name: The Diggers’ Find
        role: chamber
        features: [stream, rubble]
        look: A stream slides out from under fresh rubble. Beside it a well digger sits like a queen, correcting a beetle’s manners.
        search: "He is nearly all her now, but surfaces if given salt. He says that the water runs through her coffin, and that she is looking for something: how she died."
      - name: Queen in Solution
        role: hall
        features: [tomb, stream]
        look: A stream runs right through a cracked tomb. The crowned mummy inside is half melted, like soap.
        search: Lifting her out takes four, and wakes six drinkers (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 12), all innocent, all her. Under her pillow is a poisoned fig, with her daughter’s thumbprint in the wax. She would give up anything to hear that it was somebody else.
    soon: One citizen in five answers to her name, and none will carry anything. Porters and hirelings cannot be had.
    later: The queens have stopped quarreling, and formed a government. Anyone who has drunk in [town] saves daily, or loses an hour.
    last: The whole market turns its head at once. They have begun building her a pyramid, and arresting all daughters.
    endings:
      - "Lift her out: the water clears in a week, and the undrunk pay 900 gp. Those already far gone stay queens, forty of them, and leave together to raise an army."
      - "Give her an answer: the truth breaks her heart, and the well turns salt. A kind lie lets her go, and the water stays sweet, but someone’s descendants get the blame."
      - "Too late: [town] is one woman with three thousand bodies. She governs superbly, cannot be surprised or bribed, and has started exporting the water in pretty bottles."
  - opens: Two tribes have shared the wells for sixty years
    rooms:
      - name: Herd Boy’s Camp
        role: chamber
        features: [hearth, barrels]
        look: A hearth is ringed with barrels of white paint. Pinned above it are sketches of one camel, from every side.
        search: A boy here says that the real camel died long ago; this is the third. Both sheikhs know, and split the cost. Their grandsons took her, and him.
      - name: The White Camel
        role: hall
        features: [pool, rack]
        look: A camel kneels by a pool, going brown in patches. Young men of both tribes share a rack of lances.
        search: "Eight heirs (AC 6 [13], HD 2, hp 9, lance d8, Mv 120, Ml 8) want the war, for the glory, and are best friends. They will wash her before both tribes. None has seen a real wound: the first serious one forces a morale check. The camel is in calf, and due."
    soon: Each tribe posts guards on the wells. Travelers are asked whose guests they are, and either answer is wrong half the time.
    later: A well is found stopped with a dead goat. Caravans wait at [town] for escorts, and pay 10 gp a day.
    last: Both tribes are drawn up outside [town]. The two old sheikhs sit together between them, and nobody is listening.
    endings:
      - "Bring her back white: repaint her, and silence the heirs. The sheikhs pay 400 gp each, and the peace holds until the next rain, or the next blackmailer."
      - "Show them the paint: let the old men confess that they liked peace enough to lie. Roll reaction, at +3 if the calf is there. Nobody pays, but it lasts."
      - "Too late: seven of the eight heirs are dead in a month. Half the wells are poisoned, and the survivor, who wants to stop, offers anything for a white camel."
