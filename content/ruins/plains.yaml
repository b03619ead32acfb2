format: 1
ruins:
  - name: The Ninth Wagon
    entrances:
      - "The tailgate: an iron ramp, let down for the oxen and never raised"
      - "The grease hatch: crawl under the sunken rear axle, and come up black to the waist"
    rooms:
      - name: Yoke Deck
        role: entrance
        features: [rack, table]
        look: Four hundred ox yokes hang on a rack. Three envoys’ lances are stuck in a table, each with a letter.
        search: The khans bid 2,000 gp, 300 mares, and a son in marriage, for the wagon delivered. Each letter ends by promising war on whoever sells to the others.
      - name: Driver’s Box
        role: heart
        features: [throne, machine]
        look: An iron throne faces a slit full of horizon. Before it, a machine of levers strains against one slender stick.
        search: "The stick is the wagon master’s goad, wedged in for a brake. Pulled without a sword in its place, it lets the wagon lurch: everyone aboard saves or takes d6. The levers steer. Whoever the goad pricks works all day untiring, then sleeps for two."
      - name: Treadwheels
        role: hall
        features: [machine]
        look: Two wheels of a towering machine stand ready, ten worn places in each. A fingertip sets them rocking.
        search: "Twenty walkers drive the wagon a mile a day, through walls, woods or armies. With nineteen it rolls back: save or take d8. Skeletons count."
      - name: Plow Hopper
        role: chamber
        features: [rubble, bell]
        look: Rubble of six different colors fills an iron hopper. A village bell lies on top, flattened like a hat.
        search: This is what the wagon drove through. An hour’s sifting finds a town’s charter, whose refugees would give 120 gp and a street’s name for it.
      - name: Grease Kitchen
        role: chamber
        features: [cauldron, barrels]
        look: Ox horns are heaped between a cauldron and numbered barrels. The numbers stop at four hundred.
        search: The team was rendered to keep the axles turning. A handful silences armor for a day, but all cattle within a mile come to look at the wearer.
      - name: Convoy Chart
        role: chamber
        features: [table]
        look: Nine iron toys stand on a map table. Eight have been laid on their sides. One has been stood up again.
        search: Each toy creeps as its wagon does. The Fourth is forty miles off and coming this way, a mile a day. Who is walking its wheels?
      - name: Drover’s Bunk
        role: cell
        features: [beds]
        look: Above a narrow bed, someone has carved the names of oxen, covering the wall and half the ceiling.
        search: Only Buttercup is not crossed out. Call her from the tailgate and she comes in d4 days, ancient, and able to pull like ten.
  - name: Hundred Wives
    entrances:
      - "The least mound: its turf has slumped, baring a tunnel dug with a hand mirror"
      - "The masons’ plug: a slab in the great mound’s flank, an hour’s work for crowbars"
    rooms:
      - name: Youngest’s Mound
        role: entrance
        features: [beds, rubble]
        look: A bridal bed stands in rubble, stripped of its slats. Scratches run along the wall at a girl’s eye level.
        search: "Men see only scratches. A woman reads: “Someone is knocking. I am digging toward her. If you come after us, sister, never stand where he can see you.”"
      - name: The Khan Alone
        role: heart
        features: [throne, tomb]
        look: A gilded skull glares from a throne, beside a tomb scraped bare. One hundred braids are knotted across the ceiling.
        search: "The khan’s gilded skull is tied to the braids, which hold up the roof. Lifted from in front, it drops ten tons of earth: 3d6, save for half. From behind the throne, the slipknot is plain. They left him nothing else, not even teeth."
      - name: Wives’ Parliament
        role: hall
        features: [pews, hearth]
        look: Pews of packed earth ring a tiny hearth. Worn spoons, combs and mirrors lie in rows, like honored weapons.
        search: "The minutes cover eleven weeks. A woman reads the last motion, carried: to dig outward. Any of these spoons goes through earth at ten feet an hour."
      - name: Hammering Room
        role: chamber
        features: [forge]
        look: A forge has been made from a helmet, with a wineskin for bellows. The floor glitters faintly.
        search: "Here his gold was beaten small. Sweepings fetch 30 gp. A woman reads: “We hid it where he never looked.” That means cradles, cookpots and washtubs."
      - name: Cradle Mound
        role: chamber
        features: [beds]
        look: A very small bed has been carved from a saddle. The wall above is scratched with one long lullaby.
        search: A woman who sings it reaches the words “under the baby,” where 140 gp lies in beads. The last verse says that the child was pushed out alive.
      - name: First Wife’s Mound
        role: chamber
        features: [statue, cauldron]
        look: A clay statue of a stout woman points sternly at a gleaming cauldron. Her other hand is behind her back.
        search: "A woman reads: “For his brothers.” The gleam is poisoned brass: save or lose that hand’s use for a week. The hidden fist holds his signet, 100 gp."
      - name: The One Who Stayed
        role: cell
        features: [coffins]
        look: A coffin lies neatly shut, among cushions. A tunnel was dug to here from outside, and then politely filled in.
        search: She loved him. Bring her the skull, even for a moment, and she unclasps her hands from a ring that warms near anyone who loves the wearer.
  - name: Lark Tower
    entrances:
      - "The speckled door: wade through ankle-deep feathers, with the tune growing louder at each step"
      - "The fledging ledge: twenty feet up, through a blizzard of indignant birds"
    rooms:
      - name: Wax Lobby
        role: entrance
        features: [barrels]
        look: A barrel of beeswax stands under a sign reading EARS. Overhead, something small is singing the ceiling blue.
        search: Plugged ears shut out all song and speech. Anyone unplugged hums the tune until dawn, and cannot surprise. The wax was last used by someone very hairy.
      - name: The Singing Master
        role: heart
        features: [dais, nest]
        look: A one-armed skeleton sits on a dais, hand raised to conduct. A nest fills its ribs, and larks wait on every ledge.
        search: "The mage’s bone flute, made from his other arm, is woven into the nest under four eggs. Unpicking takes a turn and a Dexterity roll. Break an egg and the flock sings fire: 3d6, save for half. Play it, and they all follow you."
      - name: Choir Loft
        role: hall
        features: [pews, pillars]
        look: Song pours down between pillars ringed with perches. The one pew is scorched at one end and frosted at the other.
        search: "An hour on the pew teaches anyone one random spell, good for one casting. Roll secretly: on 1 in 6 the birds have it wrong, and it strikes the whistler."
      - name: Wrong Notes
        role: chamber
        features: [cage, statue]
        look: Hooded cages hang around the statue of an apprentice, who has a lark on his finger and a doubtful look.
        search: "Unhooded, a bird sings its mistake at the nearest person, who saves or: shrinks, floats, sleeps, or turns to stone (d4, for a day). The cages are portable."
      - name: Hatchery
        role: chamber
        features: [nest, brazier]
        look: Nests lie in labeled trays around a brazier. Some eggs smoke, one floats, and one tray seems to hold nothing.
        search: There are d6 eggs, and one invisible. Kept in an armpit for a week, each hatches a lark with one first-level spell, which it sings every dawn, regardless.
      - name: Seed Loft
        role: chamber
        features: [crates]
        look: Crates of millet are stenciled with an army’s arrow. Somebody has stamped each one MUNITIONS, DO NOT SPILL.
        search: "A handful thrown brings two hundred larks in a round, blinding all within ten feet for d4 rounds. Fed birds sing truer: no error in the next spell learned."
      - name: The Cat’s Cell
        role: cell
        features: [cage]
        look: A cage with nine locks holds a cat’s collar and a tidy heap of tiny feet. The locks are all fastened.
        search: The cat ate forty spells, to no effect, and left between the bars. Its bell, rung, silences every bird and every spell within thirty feet for a round. Three uses.
  - name: Saltpeter Deep
    entrances:
      - "The felt ladder: every rung is padded, and a bucket waits for pipes and flints"
      - "The blowhole: a glassy crater, with half a boot and a deep crack at the bottom"
    rooms:
      - name: Glowworm Counter
        role: entrance
        features: [shelves]
        look: Jars of glowworms dim and brighten on shelves. White fur grows on the walls, and the air tastes of pepper.
        search: Six jars still light ten feet each. Anywhere in this mine, open flame explodes 1 in 6 each turn, for 3d6 to all in the room. A placard says so.
      - name: The White Face
        role: heart
        features: [crystals, table]
        look: Crystals hang in curtains, fine as hair. At a table sits a frosted man, beside a lantern burning blue.
        search: "The overseer’s cold lantern lights thirty feet and ignites nothing. His fist is frozen to it, and his other holds flint against a steel buckle: he meant to end a strike. Jog him and it sparks, 3 in 6, for 3d6. Wet the flint first."
      - name: Keg Gallery
        role: hall
        features: [barrels, rails]
        look: Barrels line wooden rails, each bedded in fleece like an egg. A black trickle crosses the floor.
        search: "Most have split. One sealed keg remains: 50 pounds, worth 100 gp, or 3d6 and any door. Whoever treads in the trickle lays a fuse wherever they walk next."
      - name: Slipper Room
        role: chamber
        features: [rack]
        look: Felt slippers hang on a rack, by numbers. Along the wall runs a row of black silhouettes, one scratching its head.
        search: The slippers are silent. Hobnails and dropped steel count as flame for that turn. One silhouette is pointing at a loose stone, which hides 35 gp.
      - name: Leaching Vats
        role: chamber
        features: [pool]
        look: A pool of yellow lye is the only wet thing in the mine. Stiff blankets are stacked on the brink.
        search: It stinks of stables. A soaked blanket halves blast damage for six turns, and gives 2 worse on reactions until the wearer has bathed twice.
      - name: Cold Canteen
        role: chamber
        features: [table, hearth]
        look: A table is laid with raw turnips, before a hearth with a fire painted in it. The painting is very good.
        search: Twelve years of longing have made it warm. It cooks, dries and comforts, and sets nothing off. Chiseled out whole, it weighs 60 pounds.
      - name: Smoker’s Corner
        role: cell
        features: [bones]
        look: Bones sit in irons, gazing at a filled pipe nailed to the wall just out of reach.
        search: Light it for him outdoors and he appears in the smoke, sighs, and says where any three traps in the mine are. Light it here and roll.
  - name: Our Lady of Hay
    entrances:
      - "The harvest door: it opens inward a foot, and then you must burrow"
      - "The owl hole: high in the gable, with a long soft slide beyond"
    rooms:
      - name: Sickle Porch
        role: entrance
        features: [pews]
        look: Nineteen pairs of little clogs wait under a pew. Hay bulges from every crack, green and warm, and somebody shushes somebody.
        search: A raider’s torch lies here, sprouting. Fire in this chapel takes a turn to catch, and the children start coughing first. The clogs bear initials, but no names.
      - name: The Saint’s Lap
        role: heart
        features: [statue, altar]
        look: A statue of a broad farm woman sits behind an altar, finger to her lips. Her apron is heaped with hay.
        search: The parish baptism roll is under her hand, which lifts for anyone who lays down all weapons and says the raiders have gone. It has 200 names; nineteen are unfaded. Each called brings out a child, sixty years late, hungry, and asking for its mother.
      - name: The Great Mow
        role: hall
        features: [pillars]
        look: Hay is packed between the pillars to the rafters, riddled with child-sized tunnels. Giggles keep just ahead of you.
        search: Nobody can be caught here. Guessing names works 1 in 20 a turn. Anyone who hides in the hay and counts to a hundred comes out a year later, unaged.
      - name: Mothers’ Wall
        role: chamber
        features: [shelves]
        look: Shelves hold sixty years of birthday cakes, the oldest gone to dust. The latest has one shaky candle.
        search: "Its note reads: “Tib, I was only going to be a minute. I have forgotten your church name. Your sister.” She would give her farm. It is Tabitha."
      - name: Raider’s Rest
        role: chamber
        features: [cart]
        look: A hay cart stands with its shafts up. From the load stick two spurred boots and the butt of a pitchfork.
        search: He too is kept, in mid-thrust. Pull him out and he is twenty, drunk and horrified. The fork’s points are an inch from somebody’s braid.
      - name: Christening Room
        role: chamber
        features: [fountain]
        look: A stone fountain drips into a basin full of clover. The drips sound oddly like syllables.
        search: "An ear held to the water for a turn catches one child’s right name: Osmund, Perpetua, Wystan or Avice. Listening a second time costs you your own, until dawn."
      - name: The Seeker’s Nook
        role: cell
        features: []
        look: A boy of six stands with his face to the wall and his hands over his eyes, counting very high numbers.
        search: He was told it was a game, and is not among the nineteen. He knows everyone’s nickname, no use at all, and finds any hidden thing 4 in 6.
  - name: Fort Hindmost
    entrances:
      - "The welcome gate: it stands wide open, and every ballista swivels to watch you in"
      - "The shirkers’ drain: dug from inside, it ends in a ditch bristling with old bolts"
    rooms:
      - name: Stragglers’ Pen
        role: entrance
        features: [rack]
        look: Thrown-away shields fill a rack, all undented. A line is painted on the floor, with the words WALK, DON’T.
        search: The way out is marked with footprints a short pace apart. Anyone leaving faster draws a ballista bolt each round (as HD 4, 2d6) for 300 yards.
      - name: Provost’s Bench
        role: heart
        features: [throne, table]
        look: A skeleton in a black sash sits enthroned at a table of death warrants. There is a bolt in its back.
        search: In the end, he ran too. The provost’s black sash lifts off freely. The ballistas spare its wearer, and shoot whomever the wearer calls a coward, but the wearer must save to retreat from anything. The last warrant is unsigned, and valid.
      - name: Ballista Walk
        role: hall
        features: [machine]
        look: Six great machines creak on their pivots, winding themselves. They follow a distant hare, and lose interest when it stops.
        search: Each takes a turn to unstring, and shoots anyone who backs away from it meanwhile (2d6). Carted off, 400 pounds, one will guard any place against all departures.
      - name: Confiscations
        role: chamber
        features: [crates, shelves]
        look: Candlesticks, quilts and stuffed geese overflow crates and shelves, each ticketed with the name of a man shot.
        search: Each turn’s rummage yields d4 × 10 gp in bulky plate, three times. On the way out a strap breaks, 2 in 6. Who chases the rolling dish?
      - name: Excuses Office
        role: chamber
        features: [table]
        look: A table is buried in notes from mothers, surgeons and gods. One rubber-soled boot props up its short leg.
        search: "In the boot is the only pass ever granted: “Bearer is advancing in another direction.” Held overhead, it lets one person run. It is very flimsy."
      - name: Pacing School
        role: chamber
        features: [machine, circle]
        look: A ticking machine swings its pendulum over a circle worn into the floor. Painted wolves leap from every wall.
        search: The garrison practiced strolling here. Last six turns while the wolves howl and snap (save, or bolt), and gain +2 against fear for a month.
      - name: The Runner’s Cell
        role: cell
        features: [bones]
        look: Long-legged bones lie under a blanket, still clutching a dispatch case. The bolt went through both.
        search: "He was only carrying a message: “We have won. Stand down.” Read aloud from the Provost’s Bench, it stills the ballistas for good."
  - name: The Sod Palace
    entrances:
      - "The front door: down six turf steps, between sheep who will not move"
      - "The cold chimney: the only one of forty with a lamb bleating at the bottom"
    rooms:
      - name: Old Growth
        role: entrance
        features: [pillars, hearth]
        look: The pillars have bark, and the hearth has gone woody. A portrait of a magician is putting out white shoots.
        search: "His almanac hangs on a nail: “New room monthly. Pick gold green, and sun it within the week or it rots. Never sleep in anything unripe.”"
      - name: The Mother Tuber
        role: heart
        features: [dais, web]
        look: A wrinkled brown closet squats on a dais, in a web of pale roots. Its brass knob shines like new.
        search: The seed doorknob twists off with a Strength roll, and the roots lash everyone for d6. No more rooms will bud here. Planted anywhere, it grows a room a month, downward, through whatever is there. Inside the closet the magician has gone to seed, smiling.
      - name: Unripe Ballroom
        role: hall
        features: [pillars]
        look: Everything is white and damp. The pillars bend if leaned on, and the chandelier is still a tight bud.
        search: The floor takes prints of all who crossed this month. Anyone standing still for a turn sprouts a dancing partner, faceless and devoted, who wilts in daylight.
      - name: Treasury Patch
        role: chamber
        features: [chest]
        look: Soft chests lie along a vine like squashes. One has split, showing rows of pale green coins.
        search: There are 140, bendy as cheese. A day’s sun hardens them to gold; a week’s dark turns them to slime. The king on them has the picker’s face.
      - name: Budding Bedroom
        role: chamber
        features: [beds]
        look: A bed is unfurling from the floor, its pillows downy as a peach. It is exactly your size.
        search: "A night here heals all wounds. The sleeper wakes rooted: d6 to tear free. In a month the bed bears a mild, pale copy, who comes looking for them."
      - name: Blighted Wing
        role: chamber
        features: [mushrooms, table]
        look: A table has slumped to black mush, under gray mushrooms. The smell gets into your teeth.
        search: Boots carry the blight, unless scorched. It rots one room a day here, and afterward any wooden door, ship or inn that the wearer kicks.
      - name: This Month’s Room
        role: cell
        features: []
        look: The walls are wet and faintly pulsing. Small bumps on the floor have not yet decided what to be.
        search: "Talk to it for a turn and it becomes what you describe, by next month: armory, library or bath. Everything in it needs a day’s sun to work."
  - name: Bonemeal Mill
    entrances:
      - "The sack door: behind the millstones, a ramp runs down to the diggings"
      - "The green furrow: follow the rankest grass to where the turf has fallen in"
    rooms:
      - name: Grinding Floor
        role: entrance
        features: [machine, crates]
        look: The machine still turns when the wind blows, muttering names. Crates of white meal are addressed to farms.
        search: The order book lists thirty fields, all now whispering. Breathing the dust (save) gives a stranger’s last morning as a nightmare, and no rest that night.
      - name: The Sifting Room
        role: heart
        features: [machine, table]
        look: A shaking machine hangs over a table. Its mesh is made of hundreds of wedding rings, wired together, chiming.
        search: The miller’s sieve of rings unhooks in a round. Bones shaken through it sort themselves into persons, and say who they were. Whoever carries it is asked, all night, by 300 voices, to take each ring home. Selling any brings its owner in person.
      - name: The Cavalry Seam
        role: hall
        features: [bones, rails]
        look: Rails end at a cliff of bones, horses and riders together, still in the order of the charge.
        search: "A turn’s work fills a 40-pound sack. For each reburied outside, a voice names one hiding place: a secret door here, or d6 × 10 gp under some distant hearth."
      - name: Grading Benches
        role: chamber
        features: [table, barrels]
        look: Barrels beside a long table are marked OURS, THEIRS and HORSE. All three feed the same chute.
        search: "Mixed enemies quarrel. A pinch from the chute, thrown, raises a screaming dust brawl ten feet across: no speech, spells or aim for d6 rounds. Five pinches."
      - name: Trial Beds
        role: chamber
        features: [beds]
        look: Barley grows in raised beds, without light, tall as pikes. It comes to attention as you enter.
        search: It gives name and rank only, unless addressed by an officer. Then it reports everything that has passed through in a week. Reaping it is very loud.
      - name: Miller’s Find
        role: chamber
        features: [cart, bones]
        look: A cart stands half loaded. One set of bones has been lifted out again, and wrapped in a floury coat.
        search: "The miller knew his son by a mended arm, and never ground another sack. Bury the boy, and the father’s voice gives up his savings: 130 gp, under the cart."
      - name: Bag Store
        role: cell
        features: [shelves]
        look: New sacks lie folded on shelves, each printed with a smiling sheaf. One is breathing slowly.
        search: It holds a whole surgeon, finely ground. Poured on a wound he heals d6, complaining. There is enough of him for four; he would rather be buried.
  - name: The Dry Span
    entrances:
      - "The bridgehead: a ramp climbs from the grass to a gate hacked nearly through"
      - "The water stair: it starts eight feet up a pier, beside a mooring ring"
    rooms:
      - name: Roll Call
        role: entrance
        features: [rack]
        look: Twelve pegs make a rack, with a name over each. Eleven names are gilded. The last has been spat on.
        search: "He was Odo Farthing. A duty slate adds: “Midnight, the Gap, all hands.” Whoever hangs a cloak on his peg is taken for him, and gets some hard looks."
      - name: The Gap
        role: heart
        features: [statue, rubble]
        look: Eleven statues lock shields across a bank of rubble, leaving room for one more. A shield leans there, unscratched.
        search: "At midnight they fight, and the gap draws two spears a round (as HD 2, d6). Hold it for six rounds and the armory under the rubble opens: twelve spears, one +1. The absent twelfth’s shield lifts only for that fight; whoever lasts keeps it."
      - name: The Thousands
        role: hall
        features: [bones, pillars]
        look: Bones lie in drifts against the pillars, all facing one way. The farthest back are holding lunch.
        search: Just before midnight they rise as mist and form a queue. A convincing rumor started here (roll reaction) thins the attack to one spear a round.
      - name: Last Supper Mess
        role: chamber
        features: [table, barrels]
        look: A table is laid for twelve, beside a small barrel. Eleven cups are upside down. One is still full.
        search: Drinking it gives 6 extra hp until dawn. At midnight the drinker’s legs march to the Gap, by the shortest way, whatever their owner thinks.
      - name: Toll Keeper’s View
        role: chamber
        features: [boat]
        look: A boat hangs from the ceiling. Through the loophole comes a smell of river, though there is only grass below.
        search: The river comes back with the ghosts, for an hour. Launched then, the boat carries six to any place on its old course, thirty miles, before grounding in a field.
      - name: Ballad Room
        role: chamber
        features: [table]
        look: Drafts of a ballad litter a table. The poet has had great trouble finding a rhyme for eleven.
        search: "The margins note how the enemy thrust: low, then high. A turn’s study gives 2 better AC in the Gap. The finished song would earn a month’s suppers."
      - name: Odo’s Privy
        role: cell
        features: [bones]
        look: The latch has dropped on the outside. Within, armored bones lie with their fists worn down to the wrists.
        search: He never ran. Carry him to the Gap at midnight and he fights beside you, taking every second spear. Afterward the last name is gilded, and the battle stops.
  - name: Marmot Town
    entrances:
      - "The big hole: a smooth ramp, announced by whistling from every heap around"
      - "The old back door: a burrow under a thornbush, passable without a pack"
    rooms:
      - name: Whistle Stop
        role: entrance
        features: [pit, rubble]
        look: A knight’s legs stick out of a pit, amid fresh rubble. Small round faces watch from holes, without sympathy.
        search: "Every floor here is hollow: metal armor breaks through, 2 in 6 a room, for a d6 fall. The marmots whistle just before. The knight’s spurs have been sorted already."
      - name: The Best Thing
        role: heart
        features: [dais, nest]
        look: Thousands of buttons spiral inward, dullest to brightest, to an earthen dais. On top, in a nest, one flashes like ice.
        search: It is a general’s diamond button, on a crust that bears 60 pounds; beneath is a 30-foot drop. Stolen, it sets ten thousand marmots undermining the thief, 4 in 6 a room. They will trade it gladly for anything shinier, such as a mirror.
      - name: Hall of Round
        role: hall
        features: [pillars]
        look: "Between pillars of packed earth, everything round has been graded by size: beads, coins, bucklers, kneecaps, a wagon wheel."
        search: "The coins make 120 gp, but are filed among 9,000 other things: 20 gp a turn. Leave a pebble in each gap, or the whistling brings a wandering monster."
      - name: Hall of Pointed
        role: chamber
        features: [rack]
        look: Roots form a rack for everything sharp, from needles up to lances. All of it points at you.
        search: Crossing at more than a creep does d4. Three silver arrowheads are filed between the thorns and the teeth. The floor slopes, and the lances are at the bottom.
      - name: Winter Quarters
        role: chamber
        features: [nest]
        look: A nest of shredded battle flags rises and falls. Several hundred fat bodies are snoring in it.
        search: One flag is whole, and its regiment would pay 100 gp. Drawing it out takes three Dexterity rolls. Anyone who lies down here saves or sleeps until shaken.
      - name: Undecided
        role: chamber
        features: [rubble]
        look: Odd objects sit apart on the rubble, each ringed by a path that has been paced for generations.
        search: A corkscrew (round or pointed?), a glass eye, a key to one lock here. Settle a case by placing it firmly, and an elderly marmot leads you over sound floor.
      - name: The Sutler
        role: cell
        features: [bones]
        look: A peddler’s bones have been arranged by length, very nicely. His tray is untouched, being square.
        search: Nobody here collects square. The tray holds a tinderbox, loaded dice, a cake of soap, and a tin mirror, face down, which they have never seen the front of.
  - name: The Sky’s Table
    entrances:
      - "The top stair: climb the blue steps and go down again, well before noon"
      - "The ox tunnel: a ramp at the foot, choked with a century of tumbleweed"
    rooms:
      - name: Tethering Place
        role: entrance
        features: [rack]
        look: Lead boots and ropes hang on a rack. The ceiling is dented, and there is a hat stuck to it.
        search: "At noon, anything on the platform outside falls upward for good. In here it hits the ceiling: d6, and d6 back a turn later. The boots prevent both."
      - name: The Sky’s Mouth
        role: heart
        features: [altar, well]
        look: An altar stands beneath a well that goes up. A blue bowl hovers in the shaft, upside down, and something rumbles.
        search: The sky priest’s blue bowl is held by suction, twenty feet up. Whoever frees it is swallowed, unless roped or preceded by 100 pounds of meat. Water poured from it falls as rain over a mile. The sky, starved a century, follows it about.
      - name: Sacred Stockyard
        role: hall
        features: [pillars, cart]
        look: Gilded halters hang from blue pillars. A cart stands loaded with salt, parsley and one enormous napkin.
        search: An ox left on top at noon buys a week of chosen weather; seasoned from this cart, a month. Anything smaller buys an hour, and whets the appetite.
      - name: Bill of Fare
        role: chamber
        features: [table]
        look: "Tiles on a long table pair beasts with weathers: ox and rain, goat and breeze. The last has been turned over."
        search: It shows a man, and a lightning bolt striking a crown. The price is accurate, at any distance. The underside is worn with handling, and a fresh thumbprint.
      - name: Leavings
        role: chamber
        features: [bones]
        look: Bones lie heaped under a chute, every one clean, frosted, and broken by a long fall.
        search: The sky spits out what it cannot eat. Among the horseshoes are a priest’s belt (70 gp) and a hailstone that never melts, with a tooth mark in it.
      - name: Last Priests’ Mess
        role: chamber
        features: [cauldron]
        look: Blue robes lie around a cauldron with an ox skull in it. The roof above has been clawed from outside.
        search: In a famine they ate the offering, and never dared go out again. Anyone wearing a robe under open sky is struck by lightning within the hour (3d6).
      - name: Cloud Pantry
        role: cell
        features: [shelves]
        look: Stoppered blue jars tremble on shelves. Their labels say Drizzle, Fair Later, and Not Indoors.
        search: These were the sky’s small change. The first douses all fire in a room; the second ends any storm for an hour; the third is a whirlwind (2d6, no favorites).
  - name: Stirrup Gate
    entrances:
      - "The horse ramp: between the stone forelegs, where all the hoofprints point inward"
      - "The grooms’ way: a low arch behind one stone tail, stopped with old saddles"
    rooms:
      - name: Mounting Block
        role: entrance
        features: [dais, bell]
        look: A worn dais stands beside a bell hung with horsehair. Your breath smokes, and so does something else’s, at horse height.
        search: "Ring, and name a dead friend: the race is on, at the Winning Post, within the hour. Those who came without a horse hear only laughter."
      - name: Winning Post
        role: heart
        features: [pillars, throne]
        look: A track loops around two pillars. A black bridle hangs from the judge’s throne, and a rider’s shape waits in the dust.
        search: Each lap, roll d6 plus 1 per 60 Mv; the dead rider adds 5. Win two of three, and your friend rides out with you. Lose, and your horse stays. To race for a bridle of black hair, which any horse obeys, stake yourself.
      - name: Losers’ Paddock
        role: hall
        features: [pool]
        look: Gray horses stand around a black pool, in harness of every age. One or two are still partly brown.
        search: A brown one can be led out, for a year of your life. A horse that drinks adds 1 each lap, and never again casts a shadow.
      - name: The Clans’ Stand
        role: chamber
        features: [pews]
        look: The dead sit along stone pews in their best hats, perfectly still. Each holds out a coin.
        search: They are betting. Take a coin (10 gp) and you have wagered a finger on the living rider. Your own dead are here too, at the back, looking hopeful.
      - name: Cold Farrier
        role: chamber
        features: [forge]
        look: A forge burns with frost. The horseshoes on the anvil have their nail holes on the wrong side.
        search: "A horse shod here runs on water or air for one round at a time: enough to cut a corner, and reroll one lap. It screams throughout the shoeing."
      - name: Champion’s Stall
        role: chamber
        features: [tomb]
        look: A small tomb is heaped with wreaths. The carving shows a bowlegged girl, looking back over her shoulder.
        search: "Altani is the dead rider, and still hopes that her mother will come for her. Call her name during one lap, and she looks back: 3 off her roll."
      - name: Weighing Room
        role: cell
        features: [machine]
        look: A weighing machine has a saddle on one arm. On the other sits a lump of something dark and damp.
        search: It weighs grief. A rider who truly misses the dead adds 1 each lap; one who wants them for a password or a debt takes 1 off.
  - name: Spoils House
    entrances:
      - "The marble porch: it came from somewhere hot, and does not quite meet the wall"
      - "The ship’s hatch: set in the scullery roof, and barnacled on the wrong side"
    rooms:
      - name: Stolen Vestibule
        role: entrance
        features: [statue]
        look: Half a statue is built into the wall, cut clean. Every door in sight has been padded with old socks.
        search: A slammed door reopens, for one turn, on the palace that its room came from. Guards come in d6 rounds, with a list. Whoever lingers is 900 miles from home.
      - name: The Enemy’s Study
        role: heart
        features: [table, throne]
        look: A throne is drawn up to a table of war maps. The tea is still warm. One door has a jade knob.
        search: "That is a doorknob from the enemy’s palace: any door fitted with it opens there. Unscrewing takes a turn, and unless the door is wedged a draft slams it. Outside stands an old king, with six guards, who has waited forty years for his desk."
      - name: The Queen’s Bath
        role: hall
        features: [pool, pillars]
        look: Steam drifts over a pool among rose-colored pillars. Gold pipes run into the wall and stop, but still gush.
        search: A soak heals d4. Slammed, the door shows a queen in a tin tub, in a bare yard. She offers a county for her room back, and throws soap accurately.
      - name: Northern Larder
        role: chamber
        features: [barrels]
        look: Snow lies on the barrels, and goes on falling. The beams are carved with bears in a foreign style.
        search: It held a city’s winter stores. Slam the door and thin children look in. Each barrel rolled through earns a friend; ten can be moved in a turn.
      - name: Borrowed Dungeon
        role: chamber
        features: [cage]
        look: A man in the rags of a court dress sits in a cage, doing sums. He begs you to close things gently.
        search: He was stolen with the room, on the eve of his beheading, and has not aged. Slam the door and the headsman is there, with the 100 gp reward.
      - name: Half a Library
        role: chamber
        features: [shelves]
        look: Lacquered shelves hold an encyclopedia in a graceful script. It ends, with the wall, in the middle of M.
        search: It answers any question on a subject from A to M, 3 in 6. The librarians beyond the door have the rest, and will swap answers, through gritted teeth.
      - name: The Wizard’s Own
        role: cell
        features: [beds]
        look: A plank bed, a peg and a rag rug. It is the only room in the house that is not magnificent.
        search: He stole this one first. Slammed, it opens on a cottage, where a very old woman asks whether he is coming in for supper. She has his spellbook.
  - name: The Oubliettes
    entrances:
      - "The shifted lid: a rope of plaited rags hangs twenty feet into a grain pit"
      - "The escape tunnel: it comes up under a molehill, four yards inside the old fence"
    rooms:
      - name: Receiving Pit
        role: entrance
        features: [bones, table]
        look: "Bones sit in line before a table made of packed chaff. Scratched above it: NEW MEN REPORT HERE. ANY NEWS?"
        search: A voice asks who won. The truth, that nobody remembers, puts out all lights for a turn. Any offer to carry a letter brings a rustle from every pit.
      - name: Exchange Office
        role: heart
        features: [table, pillars]
        look: An officer’s coat sits upright at a table, between pillars of bundled letters. A little white ship rests by its cuff.
        search: "The men built it to go home in: a ship made of soup bones. The colonel yields it to whoever swears to deliver ten letters; snatched, it brings the roof down (2d6). They never learned that he refused their exchange, over a point of precedence."
      - name: The Theater
        role: hall
        features: [dais, pews]
        look: Earthen pews face a dais, with a curtain of sewn sacks. A straw wig lies where the heroine fell.
        search: Sit, and the ghosts perform for an hour. They are dreadful. Applause earns the place of one secret door; an honest review earns a bowl to the head (d4).
      - name: Letter Pit
        role: chamber
        features: [shelves]
        look: Letters fill shelves cut in the clay, written on shirt tails, in soot. Each is folded to show the address.
        search: "Take one, and its ghost pays half a secret now, half on delivery: a buried 100 gp, a lord’s true father, a postern. The sweethearts are ninety, or dead."
      - name: Tunnel Committee
        role: chamber
        features: [machine, cart]
        look: A bellows machine made of boots wheezes beside a tiny cart. A plan on the wall shows every tunnel meeting another.
        search: They steered by a needle that points at the nearest prisoner. It still does, and is on the cart. The plan shows all the corridors here, but no doors.
      - name: The Guard Who Fell
        role: chamber
        features: [bones, hearth]
        look: By a little hearth lie bones in the other side’s uniform, tucked up in the best blanket.
        search: He went on lowering bread after the army left, until the rope broke. The ghosts will give any three secrets for his burial, and hound whoever takes the blanket.
      - name: Calendar Pit
        role: cell
        features: []
        look: Tally marks spiral up the wall to the height of a man on another man’s shoulders. The last is fresh.
        search: Tell the counter that he may stop, and he gives you his nail. Any lock scratched with it daily opens on the seventh day.
  - name: The Wooden Horse
    entrances:
      - "The belly hatch: a knotted rope, then a ladder down one leg to the cellars"
      - "The off hind hoof: a cat flap, enlarged over three generations"
    rooms:
      - name: The Belly
        role: entrance
        features: [pews, rack]
        look: Pews for two hundred face a rack of swords wrapped in wool. Every wall says HUSH, in older and newer spelling.
        search: "Any noise above a whisper is shushed by two hundred ghosts: save or be mute for a turn. A standing order reads: “Once through a gate, any gate, spare nobody.”"
      - name: The Lookout’s Eye
        role: heart
        features: [throne, bones]
        look: Up a short stair, tiny old bones sit on a throne of saddles, watching through a knothole for the city to open.
        search: She was the last. The signal horn, never blown, is on her lap, and comes away if someone promises to keep watch. Blown, it looses two hundred ghosts to sack whatever walls surround it, for one night. Blown in open grass, it sends them home.
      - name: Cellar Farm
        role: hall
        features: [mushrooms, well]
        look: Mushrooms grow in ranks around a well with a padded bucket. A goat’s skeleton wears four felt boots and a gag.
        search: Twenty days’ food can be picked. Whoever eats it makes no sound at all for six turns, not even to cast spells or call for help.
      - name: Left Haunch
        role: chamber
        features: [beds]
        look: Small beds hang like swallows’ cups. The toys are a rattle with nothing in it and a drum made of fleece.
        search: An alphabet sampler teaches their hand speech in an hour. A is for Ambush. Sign to the ghosts and they will point out one danger, shyly.
      - name: Model of the City
        role: chamber
        features: [table]
        look: A city of chewed bread covers a table. Every house is labeled with who will get it.
        search: "The real one fell down long ago, but the model is true. Pacing from the hooves to its treasury finds a buried strongroom: two days’ digging, and 140 gp left."
      - name: Wheel Pits
        role: chamber
        features: [machine]
        look: A machine of oak rollers has been greased every day for ninety years. A tow rope lies coiled, with a gift tag.
        search: Thirty oxen could move the horse three miles a day. Hauled through any gate, its ghosts sack the place that night. Some lord would pay well; some other, better.
      - name: Shouting Box
        role: cell
        features: []
        look: Quilts line the walls, a yard thick. A sandglass hangs by a list of names, booked years ahead.
        search: "Each had one minute yearly. The quilts are full: slit one and a lifetime of screams comes out, forcing morale checks on all within 60 feet. Three can be carried."
  - name: The Countermine
    entrances:
      - "The red flag: a timbered mouth, sealed with hides that suck inward when cut"
      - "The blue flag: the other side’s tunnel, behind a foot of rammed clay"
    rooms:
      - name: Red Sap Head
        role: entrance
        features: [rails, table]
        look: Rails run past a table with two candle clocks on it. As the air comes in, something far off begins to hiss.
        search: Start counting turns. There are two matches, Red and Blue, far apart. Either blast does 6d6 in its own room and 2d6 in all the others, and buries the exits.
      - name: Listening Post
        role: heart
        features: [table, bones]
        look: Two sets of bones sit at a table, in different uniforms, ears bent to one drum. Dried peas dance on its skin.
        search: "The master sappers met, and could not stop their own sides. The master sapper’s listening drum is gripped by both, and freed by joining their hands. Its peas hop toward any sound within 100 feet, through rock: just now, in two directions, toward the matches."
      - name: Red Charge
        role: hall
        features: [barrels, pillars]
        look: Barrels are stacked to the roof between tarred pillars. A spark is strolling along a cord, high up among them.
        search: "Reaching it takes a turn’s climb and a Dexterity roll; failure brings down kegs for d6, and costs another turn. Chalked on the top keg: THEY HAVE ONE TOO."
      - name: Blue Charge
        role: chamber
        features: [barrels, pool]
        look: Barrels stand on an island in a black pool. Six cords lead to them through lead pipes, all smoking.
        search: Five are decoys. The true pipe is the only warm one, and cutting any other sprays quicklime (d6). Bailing the pool over the barrels takes three turns, and also works.
      - name: Double Pay Chest
        role: chamber
        features: [chest, table]
        look: A red chest and a blue one share a table. The same handwriting is on both sets of books.
        search: One clerk served both armies, and kept the war going. Each chest holds 70 gp in coppers, weighs 200 pounds and takes a turn to force. Is there time?
      - name: The Breakthrough
        role: chamber
        features: [rubble, bones]
        look: Two tunnels meet a yard out of true. Bones fill the rubble, fighting with picks in a space too low to kneel.
        search: Crawling through takes a turn, or a round for anyone who lets the hands pass them along. They ask “Red or Blue?” and half of them punch (d4).
      - name: Air Boy’s Stool
        role: cell
        features: [machine]
        look: A fan machine stands by a child’s stool. Its crank has been tied down with a bootlace, in a careful bow.
        search: He stopped the air to slow the matches, and stayed. Cranked backward, it halts both for as long as someone turns it; after three turns, torches die and everyone gasps.
  - name: The Wolf Minster
    entrances:
      - "The she-wolves: walk between them, and each stone nose is briefly wet on your hand"
      - "The cubs’ run: a crawl under the fallen dome, polished by small knees"
    rooms:
      - name: Leaving Step
        role: entrance
        features: [statue, shelves]
        look: A wolf statue lies curled around a hollow the size of a baby. Half-coins and ribbons crowd the shelves.
        search: Each token matches one kept by a mother. The wolf growls at anyone armed who nears the hollow, and whatever is laid in it cannot be harmed until morning.
      - name: The Great Dam
        role: heart
        features: [statue, fountain]
        look: A colossal wolf statue stands over a fountain of gray milk. Stone children crowd beneath her, one holding up a silver cup.
        search: Each cup gives 1 better AC and 30 less Mv, forever; four make a statue. The foundlings’ silver cup is held by a boy who had three and a half. Asked kindly, he lets go, over six hours. Break his fingers and she bites (3d6).
      - name: Slow Procession
        role: hall
        features: [pillars, statue]
        look: Statues of young people stand among the pillars, all in mid-stride. There is no dust on their leading feet.
        search: They are leaving, at a yard a year, and are awake. Carry one outdoors (400 pounds), and by next month it has smiled, and begun to point at something buried.
      - name: Weaning Room
        role: chamber
        features: [cauldron, table]
        look: Tiny bowls line a table, by a cauldron of bitter green paste. The spoons have been bitten through.
        search: A bowlful undoes one cup of the milk, if eaten within a day, with cramps for d6. It also softens a square foot of any stone. Five bowls remain.
      - name: Recruiter’s Desk
        role: chamber
        features: [table, rack]
        look: A rack of very small helmets stands by a table. The ledger has columns for Age, Cups and Price.
        search: The last abbot sold three-cup orphans as shield walls. Eleven still stand in a named lord’s gateway, unpaid. The abbot’s fee, 110 gp, is in the smallest helmet.
      - name: Howling Choir
        role: chamber
        features: [pews]
        look: The pews are chewed at the corners. The hymnbook has one word in it, eleven pages long.
        search: Sing it together, and real wolves answer from outside. For a month no wolf or dog will attack the singers, and orphans tend to follow them.
      - name: Abbot’s Penance
        role: cell
        features: [statue]
        look: A statue of a fat cleric cowers against the wall, with a funnel in its mouth.
        search: The orphans gave him four cups, less a sip. He can move one eye, and will signal yes or no to anything, hoping for the weaning paste.
  - name: Thunder Hollow
    entrances:
      - "The buffalo jump: forty feet of rope, down a face worn smooth by falling hides"
      - "The butchers’ crack: a greasy cleft beyond the trampled ground, which breathes dust at intervals"
    rooms:
      - name: Foot of the Jump
        role: entrance
        features: [bones]
        look: Bones are packed as hard as paving. Pebbles begin to skip, and handprints climb the wall to a ledge.
        search: The herd passes through every room each third turn, for 3d6 to anyone on the floor. Pebbles give a round’s warning. Most rooms have ledges for all but one.
      - name: The Turning
        role: heart
        features: [pillars, chasm]
        look: A beaten track swings around a rock pillar, on the lip of a chasm. The pillar is deeply scored at shoulder height.
        search: "The lead bull’s horn is on the lead bull, the only solid beast. Drop on him from the pillar (Dexterity roll, or 3d6), and wrench with a Strength roll. The herd then follows the horn: into the chasm, or wherever its holder runs."
      - name: The Long Straight
        role: hall
        features: [bones]
        look: The floor is flat as a threshing ground. Gold glints all down the middle, among bones pressed thin as leaves.
        search: "Hunters’ armbands, trodden into foil: 20 gp for each turn’s peeling, seven times. The best is farthest from the ledges, two rounds’ run. Who is keeping count?"
      - name: Hunters’ Ledge
        role: chamber
        features: [hearth]
        look: A hearth sits on a high shelf of rock. Above it, painted men drive painted cattle, then cover their faces.
        search: They killed four thousand and ate six. Cook and eat a scrap of the old dried meat, giving thanks, and the herd parts around you on its next pass.
      - name: Calves’ Eddy
        role: chamber
        features: [stalagmites]
        look: Small hoofprints wander among the stalagmites. Something knee-high and nearly invisible butts your leg, and bawls.
        search: It fell behind, and the herd is searching for it. It follows anyone with salt. Brought to the Turning, it halts them all for six turns.
      - name: Drivers’ Masks
        role: chamber
        features: [rack]
        look: Wolf skins hang on a rack of antlers, with rattles and burnt-out torches. They swing each time the floor shakes.
        search: A wearer who stands and howls turns the stampede down any chosen passage, 4 in 6. Otherwise it recognizes them, and does double damage.
      - name: Counter’s Niche
        role: cell
        features: [bones]
        look: Bones sit in a cleft, a knotted cord in hand. One leg sticks out, and is much wider than the other.
        search: The cord times the herd exactly; whoever tells its knots gets a full turn’s warning. A last, loose knot means that every tenth pass comes early.
troubles:
  - opens: Someone at [ruin] has found the old army’s bugle
    rooms:
      - name: Practice Room
        role: chamber
        features: [table, bones]
        look: A tutor book lies open on a table, ticked as far as page nine. The bones of a sergeant stand by, wincing.
        search: "The margins are in a child’s hand: “None of them is Grandad yet.” The last page, Dismiss, is stuck to the Charge. The sergeant can hum it, if saluted."
      - name: Reveille
        role: hall
        features: [dais, rack]
        look: A small girl stands on a dais, murdering a bugle call. Dead officers wait by a rack of colors, with terrible patience.
        search: "Wren is raising regiments to find her dying grandmother’s husband. Four officers (AC 5 [14], HD 2, hp 9, saber d8, Mv 90, Ml 12) guard her, longing for the Charge. Their roll, on the rack, shows him hanged for desertion, and in which ditch. Threatened, she blows Alarm: d6 more each round."
    soon: She masters Forage. Dead soldiers strip every farm of hay for horses they no longer have; fodder costs triple.
    later: She masters Picket. Sentries hold all the roads, and turn back anyone without a password sixty years old.
    last: Nine thousand dead stand in line a mile from [town], lances level. Far off, someone keeps fluffing the same high note.
    endings:
      - "Take the bugle: the council pays its 1,000 gp and locks it up. The regiments stay standing in the wheat, awaiting orders, and every warlord hears of it."
      - "Teach her Dismiss: it takes two days, and she agrees only once her grandfather is brought home. The dead lie down. The council pays half, as she keeps the bugle."
      - "Too late: the charge goes through [town] and on over the horizon, leaving a road of splinters. It comes back every new moon. Wren walks behind, still looking."
  - opens: No foal has been born alive this year
    rooms:
      - name: Undertaker’s Bill
        role: chamber
        features: [table, cart]
        look: A toy horse on wheels lies by a funeral cart, its head pulled off. A bill is weighted to a table.
        search: "It reads: “Stallion, 400 gp, struck out. Substitute, 2 sp,” over the khan’s own seal. The stepmother is covering for him. The boy’s name, Temur, is on the toy."
      - name: The Unborn Herd
        role: hall
        features: [tomb, circle]
        look: Hundreds of tiny, transparent foals run in a circle around a tomb. A dead youth tries to mount one, and it crumples.
        search: Temur (AC 4 [15], HD 4, hp 19, whip d8, Mv 120, Ml 10) cannot ride to his ancestors, and is ashamed. He frees the foals for a horse that somebody loves, killed here, or for a person who will carry him on their back until dawn. Slain, he rises next night.
    soon: The clans pull up the boundary stones and cut the plow oxen’s traces. No horse is for sale at any price.
    later: Two thousand riders camp around [town]. Grown horses begin to stumble in their sleep, and the party’s own lose 30 Mv.
    last: The last mare is in labor, in a ring of silent men holding unlit torches. The stepmother has packed.
    endings:
      - "Give him a mount: a loved horse dies, or his bearer comes back gray, ten years older. The last foal lives, and the stepmother pays 700 gp for silence."
      - "Show the clans the bill: they spare [town], and bury the khan’s own stallion, with the khan on it. Nobody pays, and three uncles go to war for the succession."
      - "Too late: [town] burns, and the foals die anyway. In a few years the clans are on foot, and a horse costs ten times the price, and needs guarding."
  - opens: The locusts have a queen this year
    rooms:
      - name: Weighing In
        role: chamber
        features: [machine, cage]
        look: A weighing machine stands by a cage. A slate scores five villages, in pounds. Some of the entries have surnames.
        search: "The leading village’s reeve has signed for three neighbors. A tinker in the cage, tomorrow’s delivery, has read the queen’s terms to all five: each is told it is winning."
      - name: The Laying Floor
        role: hall
        features: [nest, throne]
        look: The floor is one frothy nest, ticking. On a throne of saddles lies a wagon-sized locust, holding a pen.
        search: "The queen (AC 4 [15], HD 6, hp 28, bite 2d6, Mv 30, Ml 9) admits anyone bringing meat. Each blow on her hatches a swarm: 1 damage a round to all. Smoke stills them. Her brood will spare nobody, she admits, but can be laid facing any direction. Six captives lie beneath her."
    soon: Every dog, mule and old ox has vanished. Villagers are suddenly very hospitable to strangers, and ask what they weigh.
    later: Villages raid each other by night, with carts. Anyone sleeping outside [town] is attacked, 2 in 6, by apologetic farmers.
    last: The ground hums for miles around [ruin]. The factors have sold their grain abroad, and bread is 1 gp a loaf.
    endings:
      - "Take her head: the factors pay 900 gp. The eggs must still be burned, a day’s work, and the slate read out or hidden. The villages know who sold whom."
      - "Turn the brood: for ten tons of beef she frees her captives and lays facing the next realm. The factors secretly pay double. The survivors there will find out why."
      - "Too late: everything green is eaten, the winning village first. Rations cost five times as much for a year, there is no grazing, and three daughters have sent terms."
  - opens: The wind has stopped. Sail wagons lie becalmed
    rooms:
      - name: Robbers’ Peek
        role: chamber
        features: [rubble, bones]
        look: "Everything here has been blown against one wall: rubble, bedding, bones. A deaf robber sits in the wreck, shouting politely."
        search: "They loosened the cord an inch, to see the gold. He has the seller’s instructions: “Three knots. Undo one a day, outdoors, mouth pointing away from anything you like.”"
      - name: The Bag
        role: hall
        features: [pillars, web]
        look: An oxhide bag fills the room, bulging between the pillars in a web of ropes. It creaks. Barefoot men whisper around it.
        search: "Six robbers (AC 7 [12], HD 1, hp 4, padded club d4, Mv 120, Ml 7) want 500 gp, and hold a pin. Any missed edged blow pricks it, 1 in 6: 4d6 to all, and the wind is out. Weightless now, it can be kneaded through doors, a turn each. The wind inside begs."
    soon: Smoke and stink hang where they were made. Sail wagons are selling for firewood, and water costs 1 gp a skin.
    later: Herds die around the still pumps, and flies blanket [town]. Each day in armor, save or lose d4 hp.
    last: The bag has lifted the roof off [ruin], and can be seen for miles. Everyone is digging a hole to lie in.
    endings:
      - "Undo the knots: three days outdoors, holding off robbers and the miller’s men. One gale wrecks whatever it was aimed at. The grateful wind is at the party’s back for life."
      - "Sell it back: the miller pays 600 gp and lets it out by the cupful. The pumps turn again, for subscribers, and he is soon the real ruler of [town]."
      - "Too late: nothing stands within twenty miles of [ruin]. The wind has gone wild, and hates millers; one day in six, travel is impossible and arrows are useless."
  - opens: A grassfire has been burning in one spot
    rooms:
      - name: Hearth Tribute
        role: chamber
        features: [cart, rack]
        look: A cart of cedar and cinnamon waits by a rack of wedding gifts, all slightly melted. One is a picture frame.
        search: "It holds the contract, burned into a shingle: “The warmest heart in my house.” The groom has never seen her. The old mayor’s kitchen stove has an equal claim."
      - name: The Bridegroom
        role: hall
        features: [brazier, circle]
        look: A tall flame paces inside a circle of ash, beside a brazier laid for two. It has made itself a hat.
        search: The fire (AC 5 [14], HD 6, hp 27, embrace 2d6, Mv 180, Ml 10; a bucket does it d8) has kept its word, and is lonely. It does not know that she would die. Shown so, on a leg of mutton, it will consider any bride who can last the night.
    soon: Love letters appear, burned into the pastures in words a furlong high. Grazing is short, and the drovers want her handed over.
    later: Every candle in [town] leans toward her window. Any fire that the party lights listens, and reports to the groom.
    last: A ring of flame ten miles across closes on [town] at a wedding march. She has put on the dress.
    endings:
      - "Find him a match: carry him in a pot to a stove or forge, and stand witness. The father pays 800 gp. With him settled indoors, wild fires return to the plain."
      - "Put him out: it takes a fight, or forty barrels. The father pays, but no flame in the realm will light for the party again without ten minutes’ coaxing."
      - "Too late: she walks out to him, and [town] is spared. There are two fires on the plain now, and the smaller one remembers everybody who stayed indoors."
  - opens: The great khan has been dead eleven months
    rooms:
      - name: Saddler’s Secret
        role: chamber
        features: [table, barrels]
        look: Barrels of salt and glue stand by a table. On it lie a spare mustache and a list of things to grunt.
        search: The embalmer, chained to a barrel, says that the khan’s cook has written every order since the death. She has his seal in her apron, and plans for roads.
      - name: The Rest Cure
        role: hall
        features: [throne, machine]
        look: A magnificent old man glares from a throne, a little lopsided. Behind him, a machine of reins is being hastily covered.
        search: "Four bodyguards (AC 5 [14], HD 2, hp 10, saber d8, Mv 120, Ml 10) must be buried with him, once it is known, and so must the cook. They will kill for the secret, or do anything to escape. He will last one more public appearance: roll under Dexterity to work him."
    soon: Three sons arrive early at [town], with 500 riders each. All are buying steel, and weapons cost double.
    later: A vulture has begun following the royal litter. The sons hire the party, separately, to get close enough to sniff.
    last: Twelve clans sit mounted around a race course with nobody on it. The townsfolk are burying their spoons.
    endings:
      - "Let him ride: strap him on, work the reins, have him name the cook regent and gallop into the sunset. No body, so no burial. The party knows too much."
      - "Bring out the body: the eldest son pays 900 gp and spares [town], and takes the horde abroad. Sixty servants go into the barrow, unless someone gets them away first."
      - "Too late: his head comes off at the first fence. Three hordes fight over the realm for years; every road has a toll, and [town] changes hands monthly."
  - opens: Two heralds have measured out a battlefield
    rooms:
      - name: Heralds’ Office
        role: chamber
        features: [table, shelves]
        look: Two tabards hang over one table. The shelves hold centuries of fixtures, bound in calf, with scores.
        search: The rules allow a battle to be settled by five champions a side, or moved if the field holds old bones. Both heralds take bribes in wine.
      - name: The Game Board
        role: hall
        features: [table, throne]
        look: Two dead kings lean from thrones over a table of living turf. Tiny real smoke rises from a tiny town.
        search: "Each (AC 3 [16], HD 5, hp 22, scepter d8, Mv 60, Ml 11) is sick of it, but will not concede; they unite against anyone who jogs the table. What is done to the board happens outside: a thumb is a crater. Either accepts five champions, who must beat five guards of 2 HD."
    soon: White lines appear across the fields, and straight through houses. Dead surveyors chalk a number on each member of the party.
    later: Grandstands of turf rise around [town]. Everyone wakes wearing red or blue, and must save to be civil to the other color.
    last: Twenty thousand dead are drawn up on either side of [town], and a herald is asking people to move their washing.
    endings:
      - "Fight as champions: win or lose, the match is settled, and [town] pays 1,000 gp. The losing king demands a return bout in a year, against the same five."
      - "Move the fixture: plant old bones in [town] and bribe the heralds, or simply turn the board. The battle falls on some village instead; the party must choose which."
      - "Too late: the battle lasts three days and is a draw. Half of [town] is rubble, the fallen townsfolk have been signed by both sides, and a replay is announced."
  - opens: The grass is growing a foot a day
    rooms:
      - name: The Idle Scythe
        role: chamber
        features: [rack, barrels]
        look: A scythe twelve feet long rests on a rack, by barrels of harvest beer. Straw crosses cover the wall.
        search: "Each cross was a year’s wages; the last nail is bare. Two people can swing the scythe: it clears a road at walking pace, or does 2d6, striking last."
      - name: The Mower’s Bed
        role: hall
        features: [beds, pillars]
        look: A huge old woman lies on a bed of hay between the pillars, boots off. Grass is sprouting from everything but her.
        search: "She (AC 6 [13], HD 7, hp 33, whetstone 2d6, Mv 120, Ml 10) has mown the plain nightly for 900 years, for one sheaf, and the bailiffs taxed that. She wants an apology and an apprentice. Or she will lend her boots: whoever wears them mows from dusk to dawn, unstoppably."
    soon: The grass is over a rider’s head. Travel takes twice as long, and parties get lost 3 in 6, even on roads.
    later: Villages signal by kite, and some have stopped. Things that hunt in grass surprise 4 in 6, right up to the gates.
    last: The grass stands higher than the walls of [town], and has turned yellow. Every fire is forbidden. There is thunder about.
    endings:
      - "Pay her wages: the tax farmer must carry the sheaf to her on his knees, and some child be bound apprentice. The graziers give 800 gp; the tax farmer remembers."
      - "Take the boots: someone mows every night for a month, and saves the realm. The graziers pay, but the post is theirs until another fool tries the boots on."
      - "Too late: lightning strikes, and the whole plain burns in a night. The realm is black, bare and hungry, and every buried door and barrow on it lies exposed."
