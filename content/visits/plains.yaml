format: 1
visits:
  - name: The Ninth Wagon
    walls: timber
    closer: The goad, in 6, is the wagon’s only brake. If it is pulled with nothing in its place, the wagon lurches, doing d6 to all aboard.
    way-in: The tailgate is an iron ramp up to 1. A grease hatch by the sunken rear axle is a squeeze into 3.
    passages: [west-1 double, 1-2 door, 1-3 door, 3-4 door, 2-5 door, 4-6 stuck, 5-6 steel, south-3 narrow]
    nook: 3
    rooms:
      - name: Yoke Deck
        at: 0,0
        size: 4x8
        features: [rack, table]
        look: Ox yokes fill a rack. Three lances are stuck in a table, each with a letter.
        search: "These are the khans’ bids for the wagon: 600 gp, twelve mares, and a son in marriage. Each khan promises war if he loses. Each lance has a gold collar (60 gp); taking one accepts that bid. The khans camp three miles off, with fifty riders each."
      - name: Treadwheels
        at: 5,0
        size: 8x4
        features: [machine]
        look: A towering machine has two wheels, with ten worn places in each. A breath sets them rocking.
        search: Twenty walkers, living or dead, drive the wagon. If fewer try, the wheels spin backward, and each walker saves or takes d8.
      - name: Grease Kitchen
        at: 5,5
        size: 5x3
        features: [cauldron, barrels]
        look: Horns are heaped between a cauldron and numbered barrels.
        search: The oxen were boiled down for axle grease. Six handfuls are still good. Each silences armor for a day, or frees the rusted door from 4 to 6.
      - name: Plow Hopper
        at: 11,5
        size: 6x3
        features: [rubble, bell]
        look: Rubble of six colors creaks in an iron hopper. A flattened bell lies on top.
        search: This is all that is left of six towns that the wagon drove through. Three turns’ sifting finds 220 gp of plate. If the wagon lurches, the heap slides on anyone here, for 2d6.
      - name: Convoy Chart
        at: 14,0
        size: 3x4
        features: [table]
        look: Nine toy wagons are set on a map table. One is creeping.
        search: Each moves as its real wagon does. The Fourth, with a dead crew, will ram this one in twelve days.
      - name: Driver’s Box
        at: 18,0
        size: 4x8
        shape: octagon
        facing: east
        features: [throne, machine]
        look: An iron throne faces a slit full of horizon. A machine of levers strains against one slender stick.
        search: The stick is the goad. Anyone pricked with it works tirelessly for a day, then sleeps for two. A sword can take its place; a lance from 1 snaps after a turn. The steel door to 5 is bolted on this side.
  - name: Hundred Wives
    walls: rock
    closer: The wives trapped the khan’s chamber (6), where his skull is. Their scratches warn women of every danger.
    way-in: Slumped turf on the smallest mound reveals a tunnel to 1. A slab, an hour’s work for crowbars, seals 4.
    passages: [west-1 narrow, 1-2, 2-3 narrow, 2-6 narrow, 3-6 narrow, 6-4 narrow, 4-5, east-4 stuck]
    nook: 2
    rooms:
      - name: Youngest’s Mound
        at: 0,0
        size: 3x3
        shape: round
        features: [beds]
        look: A bridal bed has been stripped of its slats. Scratches run along the wall.
        search: "They read: “Someone is knocking. I am digging toward her. Sister, always go behind the khan’s chair.”"
      - name: Wives’ Parliament
        at: 4,0
        size: 5x3
        shape: round
        features: [hearth]
        look: Worn spoons and combs lie around a tiny hearth, like honored weapons.
        search: Scratches record eleven weeks of meetings, and a vote to hide the gold “where he never looked,” meaning 3. Each spoon digs ten feet of earth in an hour, and snaps.
      - name: Cradle Mound
        at: 5,4
        size: 3x3
        shape: round
        features: [beds]
        look: A very small bed is carved from a saddle. A lullaby is scratched above it.
        search: It says “under the baby,” where 140 gp of beads lie. In the last verse, the child is pushed out of an air hole, alive.
      - name: First Wife’s Mound
        at: 18,2
        size: 3x3
        shape: round
        features: [statue, cauldron]
        look: A clay statue points at a gleaming cauldron. Her other hand is behind her back.
        search: "Scratches say “For his brothers, when they come to rob.” The cauldron is poisoned: whoever touches it saves, or loses the use of a hand for a week. The statue’s hidden fist holds the khan’s signet (100 gp)."
      - name: The Way Out
        at: 18,6
        size: 3x3
        shape: round
        features: [bones]
        look: Small bones lie atop a heap of earth, with grass roots wound through the fingers.
        search: The last digger died a foot short of the air. If her bones are carried out, her ghost pulls the bearer clear of one trap.
      - name: The Khan Alone
        at: 10,0
        size: 7x7
        shape: round
        features: [throne, tomb]
        look: A gilded skull glares from a throne, by a tomb scraped bare. A hundred braids cross the ceiling.
        search: The skull’s gilding is worth 300 gp. It is tied to the braids, which hold up the roof (3d6 if it falls), and earth trickles at a touch. A slipknot, seen only from behind the throne, frees the skull.
  - name: Lark Tower
    walls: stone
    closer: The larks follow whoever plays the mage’s flute, spells and all. It is in 5.
    way-in: The round floors are drawn side by side, from the ground up. A speckled door opens on 1. A climber can squeeze into 4 from the fledging ledge, sixty feet up.
    passages: [west-1 door, 2-1 stairs, 3-2 stairs, 4-3 stairs, 5-4 stairs, north-4 narrow]
    nook: 3
    rooms:
      - name: Wax Lobby
        at: 0,0
        size: 3x3
        shape: round
        features: [barrels]
        look: A barrel of beeswax stands under a sign reading EARS. As one lark sings, the ceiling turns blue.
        search: Wax earplugs shut out all speech and song, but not the fire in 5. Anyone who goes up without them hums until dawn, and surprises nothing.
      - name: Wrong Notes
        at: 0,5
        size: 3x3
        shape: round
        features: [cage, statue]
        look: Hooded cages hang around the statue of an apprentice, who has a stone lark on his finger.
        search: "Unhooded, a lark sings at the nearest person, who saves or for a day (d4): 1 shrinks, 2 floats, 3 sleeps, 4 is stone. The four silver cages fetch 70 gp each."
      - name: Seed Loft
        at: 5,4
        size: 4x4
        shape: round
        features: [crates]
        look: Crates of millet are stamped MUNITIONS, DO NOT SPILL.
        search: A thrown handful brings two hundred larks, which blind all within ten feet for d4 rounds. Once fed, they teach their next spell without error.
      - name: Choir Loft
        at: 11,4
        size: 4x4
        shape: round
        features: [pews]
        look: Song pours down on a single pew, scorched at one end and frosted at the other.
        search: A listener learns one spell a month, of level 1 or 2, here or wherever the flock goes. Roll the 1 in 6 in secret; a wrong spell strikes its caster. A cat’s bell under the pew, rung, silences every bird for a round; it works three times.
      - name: The Singing Master
        at: 17,4
        size: 4x4
        shape: round
        features: [dais, nest]
        look: A one-armed skeleton sits on a dais, hand raised to conduct. A nest fills its ribs, and larks watch from every ledge.
        search: The skeleton is the mage. The flute, carved from his missing arm, lies under four eggs in the nest. The larks draw breath when a hand nears it. Roll under Dexterity to free it, or an egg breaks and the flock sings fire (3d6). Millet from 3 lures them off for one safe try.
  - name: Saltpeter Deep
    walls: mine
    closer: Beyond 2, hobnails or dropped steel count as flame. The lantern is in 6.
    way-in: A felt-padded ladder drops to 1, past a bucket for pipes and flints. A crack in a glassy crater leads to 5.
    passages: [north-1, 1-2 door, 2-3 stairs, 3-4, 3-5, 4-6, 5-6 narrow, east-5 narrow]
    nook: 2
    rooms:
      - name: Glowworm Counter
        at: 0,0
        size: 3x3
        features: [shelves]
        look: Jars of glowworms brighten on shelves. The air tastes of pepper.
        search: "Six jars light ten feet each. A placard warns against flame, and adds: SLIPPERS NEXT DOOR."
      - name: Felt and Shadows
        at: 0,5
        size: 3x3
        features: [rack]
        look: Felt slippers hang on a rack. Black silhouettes line the wall, one of them pointing.
        search: The slippers cover hobnails. The silhouette points at a loose stone, which hides 135 gp.
      - name: Keg Gallery
        at: 5,5
        size: 9x3
        features: [barrels, rails]
        look: Barrels line wooden rails, each bedded in fleece. A black trickle crosses the floor.
        search: Three 50-pound kegs are sealed; each, if lit, does 3d6 within twenty feet. Whoever treads in the trickle trails powder, and any blast runs back along it to the kegs, doubling the damage.
      - name: Leaching Vats
        at: 9,0
        size: 5x3
        shape: ragged
        features: [pool]
        look: Fumes from a yellow pool sting the eyes. Stiff blankets are stacked on the brink.
        search: A soaked blanket halves blast damage for six turns. It will also wet the flint in 6.
      - name: Smoker’s Corner
        at: 16,5
        size: 4x3
        shape: ragged
        features: [bones]
        look: Bones sit in irons, gazing at a filled pipe nailed just out of reach.
        search: The skull begs for a light. If promised a smoke outdoors instead, it warns of the flint in 6.
      - name: The White Face
        at: 15,0
        size: 6x3
        shape: ragged
        features: [crystals, table]
        look: Crystals hang in curtains, fine as hair. A frosted man sits at a table, gripping a blue lantern.
        search: The prize lantern, frozen in the dead overseer’s fist, lights thirty feet and ignites nothing. Whoever stoops sees his other hand under the table, pressing a flint to his steel buckle. Unless the flint is wetted, prying the lantern loose sets off a blast, 3 in 6.
  - name: Our Lady of Hay
    walls: stone
    closer: Nineteen children are in the hay, and cannot be caught. Each one called out is no older, and asks for its mother. The roll is in 5.
    way-in: The harvest door opens only a foot, and visitors must burrow through hay into 1. An owl hole, high in the west gable, gives a long soft slide into 2.
    passages: [south-1 stuck, 1-2 door, 2-3 narrow, 2-4 door, 2-5, 4-5 narrow, west-2 narrow]
    nook: 4
    rooms:
      - name: Sickle Porch
        at: 1,5
        size: 3x3
        features: [pews]
        look: Nineteen pairs of little clogs wait under a pew. Somewhere in the hay, somebody shushes somebody.
        search: "A note on a fresh cake reads: “Tib, I was only going to be a minute. Your sister.” Tib is Tabitha on the roll, and her sister, who visits each dusk, gives 200 gp for her."
      - name: The Great Mow
        at: 0,0
        size: 13x4
        features: [pillars]
        look: Hay is packed between the pillars, riddled with child-sized tunnels. Giggles keep just ahead of you.
        search: A flame sets the children coughing, and a turn later the hay burns, for 2d6 a round. Anyone who hides here and counts to a hundred comes out a year later.
      - name: Raider’s Rest
        at: 5,5
        size: 4x3
        features: [cart]
        look: Two spurred boots and the butt of a pitchfork stick out of a hay cart.
        search: The saint froze a raider here (AC 7 [12], HD 1, hp 5, pitchfork d6, Mv 120, Ml 6), with his fork an inch from a child. Pushed, he finishes the thrust. Pulled out, he is twenty, drunk and horrified. His loot is worth 90 gp.
      - name: Christening Room
        at: 10,5
        size: 7x3
        features: [fountain]
        look: A stone fountain drips into a basin of clover. The drips sound like syllables.
        search: "A turn’s listening gives one child’s name (Osmund, Perpetua, Wystan or Avice). Whoever listens twice forgets their own name until dawn."
      - name: The Saint’s Lap
        at: 14,0
        size: 6x4
        shape: apse
        facing: east
        features: [statue, altar]
        look: A statue of a broad farm woman sits behind an altar, one finger to her lips.
        search: The baptism roll, with nineteen names unfaded, is under her other hand, which no force lifts. She eyes every weapon, and whispers, “Are they still out there?” The hand lifts for anyone who disarms and says that the raiders have gone.
  - name: Fort Hindmost
    walls: rock
    closer: The ballistas attack as HD 4, once a round, for 300 yards. The sash is in 5.
    way-in: The gate stands open on 1, and every ballista swivels to watch. A shirkers’ drain runs from the ditch to 4. Rooms 3 and 4 are cellars.
    passages: [west-1 double, 1-2 door, 1-3 stairs, 2-5 door, 3-4 bars, 5-4 stairs, south-4 narrow]
    nook: 3
    rooms:
      - name: Stragglers’ Pen
        at: 3,0
        size: 5x3
        shape: diamond
        features: [rack]
        look: Undented shields fill a rack. Painted on the floor are the words WALK, DO NOT RUN.
        search: Painted footprints mark the way out, a short pace apart.
      - name: Ballista Walk
        at: 9,0
        size: 7x4
        features: [machine]
        look: Great crossbow machines wind themselves. They follow a distant hare, and lose interest when it stops.
        search: There are four ballistas. Each takes a turn to unstring, and shoots anyone who backs away meanwhile. Set up elsewhere (400 pounds), one shoots whoever runs from that place.
      - name: Confiscations
        at: 4,5
        size: 5x3
        features: [crates, shelves]
        look: Candlesticks and quilts overflow crates and shelves, each tagged with the name of a man shot.
        search: The near crates hold 3d4 × 10 gp. An hour’s digging behind them finds 250 gp of plate and a key to the bars between here and 4. As the party leaves the fort, 2 in 6, a dish drops and rolls; whoever chases it is shot at.
      - name: The Runner’s Cell
        at: 12,5
        size: 3x3
        features: [bones]
        look: Long-legged bones clutch a dispatch case. One bolt went through both.
        search: "The order inside reads: “We have won. Stand down.” Read aloud at the provost’s bench (5), it stills the ballistas for good. The runner’s ghost asks everyone the way there, and follows them up."
      - name: Provost’s Bench
        at: 17,1
        size: 7x7
        shape: star
        features: [throne, table]
        look: A skeleton in a black sash sits on a throne, at a table of death warrants. There is a bolt in its back.
        search: The ballistas spare the sash’s wearer, who must save to retreat from anything. The sash lifts freely, but the skull screams “Run!” All but the lifter save, or flee out of the gate until a ballista has shot at them once.
  - name: The Sod Palace
    walls: cave
    closer: The palace grows from the doorknob of its oldest closet (6), and stops if that is taken.
    way-in: The front door opens on 1, between sheep who will not move. The one cold chimney, where a lamb bleats, drops to 3.
    passages: [west-1 door, 1-2 stairs, 2-3 narrow, 2-4, 3-5 narrow, 4-6 narrow, 5-6, north-3 narrow]
    nook: 3
    rooms:
      - name: Old Growth
        at: 0,4
        size: 4x4
        shape: round
        features: [hearth]
        look: The hearth has gone woody. A magician’s portrait is putting out white shoots.
        search: "An almanac on a nail says: “Pick gold green, and sun it within the week or it rots. Never sleep in anything unripe.”"
      - name: Unripe Ballroom
        at: 6,4
        size: 6x4
        shape: round
        features: [pillars]
        look: Everything is white and damp. The pillars bend, and the chandelier is a tight bud.
        search: Stand still for a turn, and the floor sprouts a faceless dancing partner, who follows you until daylight wilts it.
      - name: Budding Bedroom
        at: 7,0
        size: 4x3
        shape: round
        features: [beds]
        look: A bed is unfurling from the floor, downy as a peach. It is exactly your size.
        search: An hour in it heals all wounds, but tearing free does d6. In a month it bears a pale copy of the sleeper, which comes to take their place.
      - name: Blighted Wing
        at: 13,5
        size: 3x3
        shape: cave
        features: [mushrooms]
        look: Furniture has slumped to black mush under gray mushrooms.
        search: The blight clings to boots, and rots a room a day wherever it is tracked. The roots in 6 will not lash anyone smeared with it.
      - name: Treasury Patch
        at: 17,0
        size: 5x3
        shape: round
        features: [chest]
        look: Soft chests lie along a vine like squashes. One has split, showing green coins.
        search: This month’s 140 coins are as soft as cheese, and worth 1 gp each after a day’s sun. Two more such monthly crops will follow, unless blight from 4 kills them.
      - name: The Mother Tuber
        at: 17,4
        size: 5x5
        shape: round
        features: [dais, web]
        look: A wrinkled closet squats on a dais, in a web of twitching roots. Its brass knob shines.
        search: Twisting off the knob takes a roll under Strength, while roots lash everyone for d6. Planted anywhere, it grows a room a month, but no gold. The magician sits rooted inside, and asks about the weather. He stills the roots if promised that the knob will be planted in the sun.
  - name: Bonemeal Mill
    walls: mine
    closer: The dead have six hiding places, all in the grass outside, each with d6 × 10 gp. The sieve is in 6.
    way-in: The mill door opens on 1, and steps go down from there to the diggings. Where the grass is rankest, the turf has fallen into 4.
    passages: [west-1 door, 1-2 stairs, 2-3, 3-4, 3-5 narrow, 2-6 door, 4-6, east-4 narrow]
    nook: 2
    rooms:
      - name: Grinding Floor
        at: 0,0
        size: 4x4
        shape: round
        features: [machine]
        look: A milling machine turns with the sails, muttering names. White dust lies over everything.
        search: Whoever stirs up the dust saves, or dreams of a soldier’s last morning and gets no rest tonight. There are ten empty sacks.
      - name: Grading Benches
        at: 6,1
        size: 5x3
        features: [table, barrels]
        look: Barrels by a long table are marked OURS, THEIRS and HORSE. All three feed one chute.
        search: The chute holds five pinches of meal, in which both armies are ground together. A thrown pinch raises a screaming cloud, in which nobody can cast or aim for d6 rounds.
      - name: The Cavalry Seam
        at: 5,6
        size: 9x3
        features: [bones, rails]
        look: Rails run below a bulging cliff of bones, horses and riders still in the order of the charge.
        search: A turn’s digging fills a sack. Unless the cliff is propped, it falls on 2 in 6, for 2d6.
      - name: Miller’s Find
        at: 15,5
        size: 4x4
        shape: ragged
        features: [cart, bones]
        look: Beside a half-loaded cart, one set of bones has been wrapped in a floury coat.
        search: The sieve from 6 names these as the miller’s son. Bury him, and the miller’s voice tells of 130 gp under the cart.
      - name: Drummers’ Pocket
        at: 0,6
        size: 3x3
        shape: ragged
        features: [bones]
        look: Small bones lie close together among burst drums.
        search: Reburied, these twelve boys drum a warning of the party’s next three ambushes. If robbed of their silver badges (60 gp), they warn the party’s foes instead.
      - name: The Sifting Room
        at: 14,1
        size: 5x3
        features: [table]
        look: A mesh of wedding rings hangs chiming over a table.
        search: Bones shaken in this sieve sort themselves and give their names. Once it is unhooked, 300 voices beg to have their rings taken to their captain’s widow, Dame Ilka, three miles off. Its bearer cannot sleep until they are promised this. Sell a ring (5 gp), and its dead owner chokes the seller nightly, for d4, until it is bought back.
  - name: The Dry Span
    walls: stone
    closer: The river left this bed long ago. The twelfth never ran; he lies latched in the privy (5). His shield is in 3.
    way-in: Ramps climb from the grass to hacked gates, at 1 and 4. Rooms 2 and 3 are the open roadway, forty feet up, and 6 is inside a pier.
    passages: [west-1 stuck, 1-2, 2-3, 3-4 door, 4-5 door, 3-6 stairs, east-4 stuck]
    nook: 4
    rooms:
      - name: Roll Call
        at: 0,0
        size: 4x4
        shape: octagon
        features: [rack]
        look: A rack has twelve pegs, with a name over each. Eleven names are gilded. The last has been spat on.
        search: "That name is Wilkin Farthing. A slate says: “Midnight, the Gap, all hands.”"
      - name: The Thousands
        at: 5,0
        size: 6x3
        features: [bones]
        look: Bones lie in drifts along the roadway, all facing east.
        search: "The attackers rise as mist just before midnight. Tell them a frightening rumor and roll reaction: on a good result, only one spear a round strikes in 3."
      - name: The Gap
        at: 12,0
        size: 5x3
        features: [statue, rubble]
        look: Stone statues lock shields across a bank of rubble, leaving room for one more. A shield leans there, unscratched.
        search: The shield lifts only at midnight, when the ghosts step out of the stone and call for Farthing. Whoever fills the gap faces two spears a round (HD 2, d6). Lasting six rounds wins the shield, and uncovers the stair to 6. Whoever gives ground sooner saves or is swept off the bridge, for 4d6.
      - name: Last Supper Mess
        at: 18,0
        size: 4x4
        shape: octagon
        features: [table]
        look: A table is laid for twelve, and one cup is still full. A bundle lies at each place, labeled for home.
        search: The cup gives 6 extra hp until dawn, but marches its drinker to 3 at midnight. Each bundle holds 20 gp, and a letter naming kin on a farm within a day’s walk.
      - name: The Latched Privy
        at: 19,5
        size: 3x3
        features: [bones]
        look: The door was latched from the outside. Armored bones lie against it, their fists worn away.
        search: This is Farthing, shut in as a joke. Carried to 3, he takes every second spear meant for his bearer, and holding the Gap then ends the battle for good.
      - name: Armory
        at: 11,5
        size: 4x3
        shape: hexagon
        features: [rack]
        look: Twelve spears stand in a rack, still bright with oil.
        search: Rubble in 3 hides the stair here until the Gap has been held. The one spear without a notch is +1.
  - name: Marmot Town
    walls: cave
    closer: "The 300 marmots never fight, and gladly trade for anything shinier. They undermine a thief: each floor on the way out gives way, 4 in 6. Any collapse does d6. The button is in 6."
    way-in: The big hole slopes down to 1, amid whistling from every heap. A burrow under a thornbush reaches 4, and is too tight for packs.
    passages: [west-1, 1-2, 2-3, 2-4 narrow, 3-6, 4-5 narrow, 5-6 narrow, south-4 narrow]
    nook: 4
    rooms:
      - name: Whistle Stop
        at: 0,1
        size: 4x3
        shape: cave
        features: [pit]
        look: A knight’s legs stick out of a pit. Small round faces watch from the walls.
        search: The marmots whistle a round before any floor gives. The dead knight’s gilt spurs are worth 90 gp.
      - name: Hall of Round
        at: 5,0
        size: 5x5
        shape: round
        features: [pillars]
        look: "Between earthen pillars, everything round is graded by size: beads, coins, kneecaps, a wheel."
        search: Picking out the 120 gp takes six turns. Unless a pebble is left for each coin, it counts as theft.
      - name: Hall of Pointed
        at: 11,1
        size: 4x3
        shape: cave
        features: [rack]
        look: Roots form a rack for everything sharp, from needles to lances. The floor slopes toward it.
        search: Anyone who crosses faster than a creep slides onto the points, for d6. Three silver arrowheads are filed between the thorns and the teeth.
      - name: Undecided
        at: 5,6
        size: 5x3
        shape: cave
        features: [rubble]
        look: A corkscrew and a fishhook sit on rubble. An old marmot paces around them.
        search: He cannot tell if they are round or pointed. For a firm ruling, he guides the party over sound floor.
      - name: The Sutler
        at: 11,6
        size: 4x3
        shape: cave
        features: [bones]
        look: A peddler’s bones have been arranged by length. His tray is untouched, being square.
        search: The tray holds soap, loaded dice and, face down, a tin mirror. The marmots have never seen their faces, and would trade the diamond button for it.
      - name: The Best Thing
        at: 16,0
        size: 6x5
        shape: round
        features: [dais]
        look: Thousands of buttons spiral inward, dullest to brightest, to a cracked dais. One on top flashes like ice.
        search: This is the diamond button (500 gp). The earthen dais sounds hollow, and bears only 60 pounds, over a 30-foot drop (3d6).
  - name: The Sky’s Table
    walls: stone
    closer: The sky eats anyone who falls into it, such as whoever is on the platform’s top at noon. The bowl is in 5.
    way-in: Stairs lead down from the platform’s top to 1. At its foot, a gate choked with tumbleweed opens on 2.
    passages: [north-1 stairs, 1-2 stairs, 2-3 door, 1-4 stairs, 3-5 door, 4-5 door, west-2 stuck]
    nook: 3
    rooms:
      - name: Tethering Place
        at: 0,0
        size: 5x3
        features: [rack]
        look: Lead boots and ropes hang on a rack. The ceiling is dented, and a hat is stuck to it.
        search: At noon, anyone here hits the ceiling for d6, and drops a turn later for d6 more. The boots prevent it, but will not hold anyone down in 5.
      - name: Sacred Stockyard
        at: 0,5
        size: 9x3
        features: [pillars, cart]
        look: Gilded halters hang from blue pillars. A cart is loaded with salt, parsley and one enormous napkin.
        search: An ox seasoned from the cart buys a month of weather, instead of a week. The six halters fetch 40 gp each.
      - name: Last Priests’ Mess
        at: 10,5
        size: 4x3
        features: [cauldron]
        look: Blue robes lie around a cauldron with an ox skull in it. They are scorched at the shoulders.
        search: These priests ate the sky’s ox. Whoever wears a robe outdoors is struck by lightning within the hour (3d6). A crock holds 60 pounds of salt beef.
      - name: Cloud Pantry
        at: 7,0
        size: 7x3
        features: [shelves]
        look: Blue jars tremble on shelves, labeled Drizzle, Fair Later, and Not Indoors.
        search: Each jar works once. The first douses all fire in a room, the second stops a storm, and the third is a whirlwind that does 2d6 to all near.
      - name: The Sky’s Mouth
        at: 15,0
        size: 6x8
        shape: octagon
        facing: east
        features: [altar]
        look: A shaft rises above an altar with iron rings in it. A blue bowl plugs the shaft twenty feet up, and something above it rumbles.
        search: Whoever frees the bowl is sucked skyward, unless tied to the rings with rope from 1, or unless 100 pounds of meat goes first. Water poured from it falls as rain for a mile around. Hungry clouds follow its owner, and steal a ration a day. On the altar is a priest’s belt (70 gp).
  - name: Stirrup Gate
    walls: rock
    closer: Each rider gets one race, in 6, and stakes their life if racing for the bridle. A party can only ever win back one friend, under a month dead, who loses 2 Constitution forever.
    way-in: The ramp between the stone horses runs down to 1.
    passages: [west-1, 1-2 door, 1-3, 2-4 door, 3-5 door, 4-6, 5-6]
    nook: 0
    rooms:
      - name: Mounting Block
        at: 0,6
        size: 3x3
        shape: octagon
        features: [bell]
        look: A bell hangs from a horsehair rope. Your breath smokes.
        search: Ring, and say whether you race for a dead friend or the bridle. The race is within the hour. A ringer with no horse hears only laughter.
      - name: Weighing Room
        at: 0,0
        size: 3x3
        features: [machine]
        look: A weighing machine has a saddle on one arm.
        search: It weighs grief. A rider who sits in it adds 1 to each lap if racing for love, and subtracts 1 if for gain.
      - name: Losers’ Paddock
        at: 4,5
        size: 4x4
        shape: round
        features: [pool]
        look: A black pool is ringed with empty harness of every age.
        search: A horse that drinks adds 1 to each lap, and loses its shadow. The silver fittings fetch 300 gp; a thief saves or ages ten years.
      - name: Champion’s Stall
        at: 5,0
        size: 4x4
        shape: apse
        facing: east
        features: [tomb]
        look: A small tomb is heaped with wreaths. It shows a girl looking back over her shoulder.
        search: "It is the champion’s, and reads: “Altani. Wait here, and Mother will come for you.”"
      - name: Cold Farrier
        at: 13,6
        size: 5x3
        features: [forge]
        look: A forge burns with frost. The horseshoes beside it weigh nothing.
        search: A horse shod here runs on air once, to reroll one lap. Unless blindfolded, it kicks whoever shoes it, for d8.
      - name: Winning Post
        at: 11,0
        size: 11x5
        shape: round
        facing: east
        features: [pillars, throne]
        look: A track loops around stone pillars, past the seated dead. A black bridle hangs from the judge’s throne, and a girl waits on a gray mare.
        search: She is the champion, Altani, and looks back if her name is called (−3 that lap). Each lap, roll d6, plus 1 per 60 Mv, against her d6+5; reroll ties, and win two of three. Any horse obeys the bridle, but a hand that snatches it drops it, and is useless for a week. The party’s own dead sit at the back, looking hopeful.
  - name: Spoils House
    walls: stone
    closer: Whoever stays beyond a slammed door past the turn is 900 miles from home. Palace guards (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9) may come through in 1 and 6. The knob is in 6.
    way-in: A marble porch, which does not quite meet the wall, leads to 1. Every door is padded with socks. In each room, “Slam” tells where a door leads if slammed.
    passages: [west-1 door, 1-2 door, 1-3 door, 2-4 door, 3-5 door, 4-6 door, 5-6 door]
    nook: 5
    rooms:
      - name: Stolen Vestibule
        at: 0,1
        size: 4x7
        shape: niches
        features: [statue]
        look: Half a statue is built into the wall, cut clean.
        search: "Slam: the statue’s other half, in a palace hall with d6 guards."
      - name: The Queen’s Bath
        at: 5,0
        size: 5x4
        shape: octagon
        features: [pool]
        look: Steam drifts over a rose marble pool. Gold pipes stop short of the wall, but still gush.
        search: "A soak heals d4, once a day. The pipes fetch 300 gp, and scald for 2d6 if cut. Slam: a queen in a tin tub, who offers 400 gp for the pipes."
      - name: Northern Larder
        at: 5,5
        size: 4x3
        features: [barrels]
        look: Snow lies on the barrels, and goes on falling.
        search: "Slam: a besieged city, where thin children wait. Ten barrels can be rolled through in the turn, and each feeds a street."
      - name: Borrowed Dungeon
        at: 11,1
        size: 3x3
        shape: round
        features: [cage]
        look: A ragged courtier sits in a cage. He begs you to close things gently.
        search: "He was stolen on the eve of his beheading. Freed, he warns of the draft in 6. Slam: the headsman, who offers 100 gp for him."
      - name: The Wizard’s Own
        at: 10,5
        size: 3x3
        features: [beds]
        look: A plank bed and a rag rug furnish a poor, bare room.
        search: "The wizard slept here as a boy. Slam: a cottage, where his very old mother asks if he is coming in to supper. She gives his spellbook (hold portal, knock and wizard lock) to any friend of his."
      - name: The Enemy’s Study
        at: 15,1
        size: 6x7
        shape: cross
        facing: east
        features: [table, throne]
        look: A throne is drawn up to a table of maps, which stir in a draft. The tea is still warm. One door has a jade knob.
        search: "Any door fitted with that knob opens on the enemy’s palace. Unscrewing it takes a turn; unless its door (to 4) is wedged, the draft slams it. Slam: six guards and their king (same figures), who has waited forty years for his table, and will trade the knob for it."
  - name: The Oubliettes
    walls: rock
    closer: The prisoners’ own colonel refused their release, over a point of rank. His ghost has the ship, in 6.
    way-in: A rope of rags hangs twenty feet from a shifted lid into 1. An escape tunnel, under a molehill, reaches 3. All the tunnels are crawls.
    passages: [north-1, 1-2 narrow, 1-3 narrow, 2-4 narrow, 3-5 narrow, 4-5 narrow, 4-6 narrow, south-3 narrow]
    nook: 2
    rooms:
      - name: Receiving Pit
        at: 0,0
        size: 4x4
        shape: round
        features: [bones]
        look: Bones sit in line below the words NEW MEN REPORT HERE. ANY NEWS?
        search: A voice asks who won the war. If told that nobody remembers, the ghosts put out all lights for a turn.
      - name: The Theater
        at: 6,0
        size: 4x4
        shape: round
        features: [dais]
        look: A dais has a curtain of sewn sacks. A straw wig lies where the heroine fell.
        search: The ghosts act for anyone who sits, and are dreadful. Applauded, they tell what the colonel did. A critic gets a bowl to the head (d4).
      - name: Sun Pit
        at: 0,5
        size: 4x4
        shape: round
        features: [circle]
        look: A thread of daylight falls on a circle of worn hollows.
        search: Each prisoner had a minute a day in the light. Whoever steps into it, and then makes way for an unseen ghost, is healed d6, once. Staying longer brings unseen fists, for d6.
      - name: Letter Pit
        at: 11,0
        size: 4x4
        shape: round
        features: [shelves]
        look: Letters fill clay shelves, written in soot on shirt tails.
        search: Each writer’s ghost tells half a secret now, and the rest once his letter is delivered. Three secrets each lead to 100 gp, under the molehill; the others are soup recipes. Ten letters name sweethearts on farms within a day’s walk, now ninety or dead.
      - name: The Guard Who Fell
        at: 11,5
        size: 4x4
        shape: round
        features: [bones]
        look: Bones in the other side’s uniform are tucked up in the best blanket.
        search: This guard went on lowering bread after his army left, until he fell in. If he is buried, the ghosts keep the roof in 6 from falling.
      - name: Exchange Office
        at: 17,0
        size: 5x5
        shape: round
        features: [table]
        look: An officer’s coat sits upright at a table, under a cracked roof. A little white ship rests by its cuff.
        search: The coat is the colonel, who speaks only to the party’s leader. He gives the ship (200 gp to a collector), which his men carved, to whoever swears to deliver the ten letters from 4. Snatching it brings down the roof, for 2d6.
  - name: The Wooden Horse
    walls: timber
    closer: Two hundred ghosts still wait here in silence for the horn, which is in 3.
    upright: yes
    way-in: The horse is drawn from the side, facing east, with cellars under its hooves. A knotted rope hangs from a hatch in the saddle, over 1. A crawl under a hind hoof leads to 4.
    passages: [north-1, 1-2 door, 3-1 stairs, 2-4 stairs, 1-5 stairs, 4-5 narrow, west-4 narrow]
    nook: 5
    rooms:
      - name: Troop Belly
        at: 5,0
        size: 9x4
        features: [pews, rack]
        look: Pews for two hundred face a rack of swords wrapped in wool. Every wall says HUSH.
        search: "Whoever speaks above a whisper saves or is struck mute for a turn; a shout brings unseen blades, for 2d6. An order reads: “Once through a gate, any gate, spare nobody.”"
      - name: Left Haunch
        at: 0,0
        size: 4x4
        shape: round
        features: [beds]
        look: Small beds hang like swallows’ nests. The toys are an empty rattle and a drum made of fleece.
        search: A sampler teaches the garrison’s hand speech in an hour. If signed to, the children’s ghosts ask what grass is like, and warn against the mushrooms in 4.
      - name: The Lookout’s Eye
        at: 16,0
        size: 6x3
        shape: coffin
        facing: east
        features: [throne, bones]
        look: Tiny old bones sit on a throne of saddles, staring out through the horse’s eye. A horn lies in their lap.
        search: The last lookout asks, in signs, whether the gate has opened yet. She gives the horn to anyone who promises to keep her watch, one night a month. If it is snatched, she shouts, and unseen blades strike the thief for 2d6. It sounds only once. Inside walls, it looses the ghosts for a night; on open grass, it sends all 200 home for good.
      - name: Cellar Farm
        at: 0,6
        size: 5x3
        shape: ragged
        features: [mushrooms, well]
        look: Mushrooms grow in ranks around a well with a padded bucket.
        search: Whoever eats one can make no sound for six turns, and cannot cast spells or blow a horn. Three generations’ wedding rings (180 gp) hang in the well.
      - name: Model of the City
        at: 10,6
        size: 5x3
        shape: ragged
        features: [table]
        look: A city of chewed bread covers a table. Every house is labeled with who will get it.
        search: The model is accurate. Pacing out its streets from the hooves leads to the vanished city’s treasury, a mile east, where two days’ digging finds 140 gp.
  - name: The Countermine
    walls: mine
    closer: The fuses are in 3 and 5. Either blast does 6d6 nearby and 2d6 throughout. The drum is in 4.
    way-in: "Under the red flag, hides seal the way to 1. Under the blue, a clay plug seals 6. Opening either lets in air: start counting turns."
    passages: [west-1 door, 1-2, 2-3, 3-4 narrow, 4-5 narrow, 5-6, east-6 stuck]
    nook: 0
    rooms:
      - name: Red Sap Head
        at: 0,0
        size: 4x3
        features: [machine]
        look: A fan machine stands by a child’s stool, its crank tied down with a bootlace. Far off, something hisses.
        search: A boy stopped the fan to starve the fuses, and died here. Cranked backward, the fan halts both fuses by sucking out air, and after three turns all torches go out.
      - name: Truce Hole
        at: 5,0
        size: 3x3
        features: [table]
        look: Two hands of cards lie on a table, with red tobacco and blue brandy.
        search: "The sentries met here in secret. A note from the blue side says: “Our fuse is in the warm pipe. Where is yours?” The stakes come to 75 gp."
      - name: Red Charge
        at: 2,5
        size: 6x4
        features: [barrels, pillars]
        look: Barrels are stacked between tarred pillars. High among them, a spark creeps along a cord.
        search: "Climbing to pinch it out takes a turn and a roll under Dexterity; a fall does d6. Chalked on top: THEY HAVE ONE TOO."
      - name: Listening Post
        at: 9,4
        size: 4x5
        shape: ragged
        features: [table, bones]
        look: Bones in two uniforms sit at a table, ears bent to one drum. Peas dance on its skin.
        search: Each dead sapper grips the drum with one hand, and reaches out with the other. They release it if their free hands are joined. Peas on it hop toward any sound within 100 feet, and now toward 3 and 5.
      - name: Blue Charge
        at: 15,5
        size: 6x4
        features: [barrels, pool]
        look: Six lead pipes, all smoking, run past a pool to a stack of barrels.
        search: The fuse is in the one warm pipe. The rest spray quicklime (d6) if cut. Cutting the warm pipe ends the fuse; soaking the barrels instead takes three turns.
      - name: Double Pay Chest
        at: 16,0
        size: 5x3
        features: [chest]
        look: Red and blue chests stand side by side, with the same handwriting on both.
        search: One paymaster robbed both armies. Their pay totals 140 gp, in copper. Each chest holds 70 gp, weighs 200 pounds and takes a turn to force.
  - name: The Wolf Minster
    walls: stone
    closer: Four cups of milk turn the drinker to stone. The milk and the silver cup are in 3, and the cure is in 4.
    way-in: Walk between the stone she-wolves to 1; their noses are wet. A crawl under the fallen side of the dome, polished by small knees, reaches 4.
    passages: [west-1, 1-2 double, 2-3, 3-4 door, 3-5 door, east-4 narrow]
    nook: 4
    rooms:
      - name: Leaving Step
        at: 0,2
        size: 3x4
        features: [statue, shelves]
        look: A wolf statue is curled around a hollow the size of a baby. Half-coins and ribbons crowd the shelves.
        search: Each token was left with a child. The wolf growls at drawn steel, and bites anyone who carries a bare blade past, for 2d6. Nothing laid in the hollow can be harmed until morning.
      - name: Slow Procession
        at: 4,2
        size: 5x4
        features: [statue]
        look: Statues of young people face the door, all in mid-stride. There is no dust on their leading feet.
        search: These orphans drank too much. They are awake, and are leaving at a yard a year. Each of the first three carried outdoors (400 pounds) slowly points, over a day, to a buried 100 gp.
      - name: The Great Dam
        at: 10,0
        size: 6x8
        shape: octagon
        features: [statue, fountain]
        look: A colossal wolf statue stands over a fountain of gray milk. A stone boy beneath her holds up a silver cup.
        search: The boy is faintly warm, and not quite stone. Asked kindly, he lets go of the cup (250 gp) in six hours. The wolf’s lip lifts when anyone takes hold of him; break his fingers, and she bites for 3d6.
      - name: Weaning Room
        at: 18,1
        size: 4x3
        shape: apse
        facing: east
        features: [cauldron, table]
        look: Tiny bowls line a table, by a cauldron of bitter green paste. The spoons are bitten through.
        search: There are five bowlfuls. Each undoes one cup of milk drunk that day, with cramps for d6. Smeared on the boy’s hand in 3, one bowlful makes him let go in a turn, not six hours.
      - name: Abbot’s Penance
        at: 18,5
        size: 4x3
        shape: apse
        facing: east
        features: [statue]
        look: A statue of a fat cleric cowers, with a funnel in its mouth. One eye follows you.
        search: He hardened orphans and sold them as shields, until they fed him four cups. He blinks yes or no. For paste from 4, which cannot cure him, he rolls his eye toward 110 gp under his feet.
  - name: Thunder Hollow
    walls: cave
    closer: The herd is ghostly, and seeks a calf lost in 5. It runs through 1, 2, 6 and 4, and pebbles jump a round before it passes. Only the lead bull is solid, and he is best caught in 6.
    way-in: Forty feet of rope down the sinkhole reach 1. A greasy cleft reaches 3.
    passages: [north-1, 1-2, 2-6, 6-4, 4-1, 2-3 narrow, 4-5 narrow, east-3 narrow]
    nook: 3
    rooms:
      - name: Foot of the Jump
        at: 5,0
        size: 4x4
        shape: cave
        features: [bones]
        look: Bones are packed as hard as paving. Handprints climb the west wall to a ledge.
        search: The ledge holds all but one of the party. The first pass comes in d3 turns.
      - name: The Long Straight
        at: 10,0
        size: 7x4
        shape: cave
        features: [bones]
        look: Gold glints down the middle of a flat floor, among bones pressed thin as leaves.
        search: The gold is trampled to foil. Each turn spent peeling it up yields 20 gp, to 140 gp in all. Safety in 3 is two rounds away.
      - name: Hunters’ Ledge
        at: 18,1
        size: 4x3
        shape: cave
        features: [hearth]
        look: Above a hearth, painted men drive painted cattle, then cover their faces.
        search: The hunters killed four thousand cattle and ate six. A bag holds salt, 80 gp of amber, and dried meat. The herd parts once around anyone who eats some and gives thanks.
      - name: The Wallow
        at: 5,5
        size: 4x4
        shape: cave
        features: [pool]
        look: The track divides around a pool of warm red mud.
        search: The herd never enters the pool, which holds three people. A coat of mud halves the damage of the next trampling. Small hoofprints lead to 5.
      - name: Calves’ Eddy
        at: 0,6
        size: 3x3
        shape: cave
        features: [stalagmites]
        look: Something knee-high and nearly invisible bawls among the stalagmites.
        search: The lost calf follows anyone with salt. Led to 6, it halts the herd for an hour.
      - name: The Turning
        at: 12,5
        size: 6x4
        shape: cave
        features: [pillars, well]
        look: The track swings around a rock pillar, on the lip of a black pit.
        search: The lead bull (AC 5 [14], HD 6, hp 28, gore 2d6, Mv 180, Ml 11) turns by the pillar, an easy climb. Drop on him (roll under Dexterity, or be trampled), and wrench off his horn (under Strength). The herd follows it forever, even over a cliff, walking if it is carried and stampeding if it is thrown. The pit is 100 feet deep.
  - name: Heavylids
    walls: rock
    closer: When the king hears intruders, the ghouls raise his eyelids, which takes three rounds. Anyone then before him, in 5, 2 or 1, saves or dies. He never stirs from 5.
    way-in: "The black door stands open on 1, in line with the throne in 5: walk beside the dead grass. A ghouls’ scrape under the wall reaches 3."
    passages: [west-1, 1-2, 2-5, 2-3 door, 2-4 door, west-3 narrow]
    cast: [blindfolded ghoul]
    nook: 3
    rooms:
      - name: Porch of Veils
        at: 0,2
        size: 3x3
        features: [rack, bones]
        look: Black veils hang on a rack. The bones of birds lie in a straight line across the floor.
        search: Each of six lead-woven veils gives +2 to one save against the king’s look, and crumbles.
      - name: Last Audience
        at: 4,2
        size: 9x3
        features: [pews]
        look: Withered courtiers sit in pews, hiding their faces.
        search: "Their chains are worth 120 gp, and clink loudly enough for the king to hear, 3 in 6. A pageboy has scratched: “When he asks for his lids, get behind him.”"
      - name: Sealed Larder
        at: 4,6
        size: 4x3
        features: [barrels]
        look: Barrels stand inside a ring of holy signs. Outside it, claws have worn the floor into grooves.
        search: Undead cannot cross the ring. The barrels hold six hams, still good. The ghouls in 5 smell an unpacked ham, and come in d4 rounds.
      - name: The Queen’s Room
        at: 9,6
        size: 4x3
        features: [beds]
        look: A small skeleton lies on a bed, in a crown of dried poppies. Its arms are open.
        search: A tablet says that the king looked at his wife once, at her own asking, when she was very old. If her poppies are laid on his knee, he gives up the stone, or answers one question about anything buried.
      - name: The Earth King
        at: 14,0
        size: 7x7
        shape: round
        facing: east
        features: [throne]
        look: A squat giant, caked in soil, fills a throne. His iron eyelids reach the floor. Two ghouls lean on long forks.
        search: The stone in the king’s lap reveals invisible things. He hears if it is taken, or if the 1,400 gp is raked out (three turns). With no ghouls, he heaves up one lid himself in d4 rounds. No weapon harms him. Four people can crouch behind the throne. The ghouls (AC 6 [13], HD 2*, hp 9, claws d6, Mv 90, Ml 9) need the forks to lift his lids, but drop them for meat. Anyone clawed saves or is paralyzed for a turn.
  - name: The Outriders’ Barrow
    walls: rock
    closer: The riders start a turn behind the thief, and cannot cross a furrow. Ringed by one until dawn, they collapse; closing the ring takes three rounds, under their lances. The coat and the plowshare are in 5.
    way-in: A turf door, tall enough for a horseman, swings open on 1. A robbers’ rope hangs down a shaft from the top of the mound into 4.
    passages: [west-1 double, 1-3, 1-2 door, 2-3 door, 3-4 door, 3-5 double, north-4 narrow]
    nook: 2
    rooms:
      - name: Mounting Yard
        at: 0,4
        size: 4x5
        shape: apse
        facing: west
        features: [cart, bones]
        look: Robbers’ bones are heaped in a funeral cart, each ribcage holed by a lance.
        search: "One clutches a note: “Fast horse no good. Pieter reached the plowland, and they stood at the edge all night.”"
      - name: Stuffing Room
        at: 1,0
        size: 7x3
        features: [table, barrels]
        look: A stained table stands among barrels of chaff. Curved needles are stuck along its edge.
        search: A wound packed with chaff and stitched heals d6, once a person. For a week the patient rustles, and must save to cross a furrow.
      - name: The Twelve
        at: 5,4
        size: 10x4
        shape: niches
        features: [pillars]
        look: Twelve dead riders sit dead horses, propped against pillars. Chaff trickles from their stitches.
        search: These riders (AC 6 [13], HD 2, hp 9, lance d8, Mv 240, Ml 12) move only if struck, or to hunt a thief. Each girth quietly cut delays that rider a turn; roll under Dexterity, or he wakes. No furrow can be cut in the paving here.
      - name: The Seamstress
        at: 11,0
        size: 4x3
        features: [beds]
        look: A dead woman sits up in bed, threading a needle with gold wire. She misses the eye every time.
        search: She sews stolen scales back on the coat. If her needle is threaded, she tells how the riders swore never to trample what the queen had plowed. Whoever jogs her arm is stitched to the bed, for d4.
      - name: The Scaled Queen
        at: 16,3
        size: 6x6
        shape: apse
        facing: east
        features: [tomb]
        look: A tall woman lies on a tomb, in a coat of gold scales. Her head rests on a golden plowshare.
        search: The plowshare (400 gp) slides out without rousing anyone, and cuts turf at a run when dragged. The coat comes off easily, and twelve heads turn in 3. One scale taken outside is enough to start the hunt.
  - name: Shroudeater’s Acre
    walls: rock
    closer: A brick from 2, wedged in Orsolya’s jaws, stills her forever. She lies in 5, with the shroud.
    way-in: A slab between the gateposts lifts on steps to 1. Forty paces off, a sunken grave slides into 3. The chewing is louder toward the east.
    passages: [north-1 stairs, 1-2 door, 1-3 door, 2-4 door, 3-4 bars, 4-5 stairs, south-3 narrow]
    nook: 3
    rooms:
      - name: Sexton’s Lodge
        at: 0,0
        size: 4x3
        features: [table]
        look: A burial register lies on a table, with an iron key for a bookmark.
        search: Every burial is marked “brick in mouth” until Dame Orsolya’s, where the handwriting changes. Fifty-one weekly deaths follow. The key opens the bars between 3 and 4.
      - name: The Bricked Elders
        at: 6,0
        size: 8x3
        features: [coffins]
        look: Six ancient coffins lie open. Each skull has a brick in its jaws, worn halfway through.
        search: These are the only bricks here. A skull without its brick for a round climbs out with its skeleton (AC 7 [12], HD 1, hp 5, bite d6, Mv 60, Ml 12). A boot in its jaws quiets it for a day.
      - name: The New Coffins
        at: 1,5
        size: 9x4
        features: [coffins]
        look: Coffins stand in rows, each cheaper than the last. The newest are made from doors.
        search: Each body weighs no more than a coat. One holds a locket (60 gp), and a father’s letter that begs the finder to save his last child, Mattis, who herds goats a mile off.
      - name: Family Tree
        at: 11,4
        size: 5x5
        shape: octagon
        features: [statue]
        look: A marble statue of a tree spreads over the ceiling. Most of its leaves lie on the floor, each with a name.
        search: Nine still hang, one marked Mattis. After a turn’s reading, anyone can pass as Orsolya’s cousin.
      - name: Dame Orsolya
        at: 18,2
        size: 4x7
        shape: coffin
        facing: north
        features: [tomb]
        look: A plump, rosy corpse lies in an open tomb, chewing. Nine yards of linen trail from her mouth.
        search: If the shroud is cut or pulled before she is bricked, Orsolya rises (AC 5 [14], HD 5, hp 24, bite 2d6, Mv 90, Ml 12). Wedging a brick takes a roll under Dexterity; each miss is a bite for d6. No roll is needed if someone poses as a cousin, for she pauses to say, “None of you shall outlive me.” Her rings are worth 700 gp. No undead will bite anyone wrapped in the shroud.
  - name: Three Hoops
    walls: stone
    closer: All three hoops are whole. The cask and the mallet are in 5.
    way-in: A low door in the tallest hive, sealed with pitch, opens on 1. The main gutter is a dry crawl to 4.
    passages: [west-1 stuck, 1-2, 2-3 door, 2-4 door, 3-5 door, 4-5 door, south-4 narrow]
    nook: 3
    rooms:
      - name: Drying Porch
        at: 0,0
        size: 3x3
        shape: round
        features: [rack]
        look: Slit waterskins hang on a rack. Letters a foot high say NOTHING WET PAST HERE.
        search: A mural shows a cask, three buckets and a burning city. A box holds six handfuls of blotting sand; each soaks up a bucketful, if thrown on the cask within a round, but no answer is then given.
      - name: Victims’ Gallery
        at: 4,0
        size: 7x3
        shape: round
        features: [coffins]
        look: Two hundred dried bodies stand in brick coffins, all with their mouths open.
        search: Behind one with a missing thumb, 900 gp is walled up. The warlock can reveal it; a search takes twenty turns. Any body whose lips are wetted whispers, “Never the third bucket.” Whoever touches one barehanded is parched, for d6.
      - name: Cooperage
        at: 14,0
        size: 3x3
        shape: round
        features: [forge]
        look: A fourth hoop lies by a small forge, not yet riveted.
        search: An hour’s work finishes it. Driven on with the silver mallet, it replaces one burst hoop. The cooper’s notes warn that the warlock may lie, except when paid in water.
      - name: Gutter Cistern
        at: 5,4
        size: 4x4
        shape: round
        features: [well]
        look: Every drain runs to a well with a chained lid. Three buckets are nailed to the floor.
        search: "The water is good. Two buckets pry up easily; the third takes a turn. Scratched on the lid: “He did my daughter’s voice. Do not listen.”"
      - name: The Cask
        at: 13,4
        size: 5x4
        shape: round
        features: [barrels, dais]
        look: An iron-hooped barrel stands on a dais, with a silver mallet on top. A dry voice asks for water.
        search: The mallet is free to take, and nothing that it knocks shut opens for a day, such as both doors here. After two buckets the warlock cries “Fire!” and makes smoke curl from the staves. Then he begs in a child’s voice. Freed, he attacks (AC 3 [16], HD 8, hp 36, touch 2d6, Mv 150, Ml 11).
  - name: Whistler’s Stockade
    walls: timber
    closer: Solovar whistles for 2d6 along sixty feet. Save for half, at +4 if gripping one of the iron handles set in every floor. He is in 5.
    way-in: The gate to 1 opens for anyone who claims to cook. Behind a drift of blown hats, two rotten logs leave a gap into 3.
    passages: [west-1 double, 1-2 door, 1-3 door, 2-3 door, 2-4 door, 3-5 door, east-3 narrow]
    nook: 4
    rooms:
      - name: Purse Yard
        at: 0,4
        size: 12x5
        features: [cart, crates]
        look: "A cart lies upside down on some crates. Empty purses are nailed to the logs, around a board: COOK WANTED, NO PICKLES."
        search: One crate, marked for burning, holds a dozen lemons.
      - name: Kitchen
        at: 4,0
        size: 4x3
        features: [hearth, cauldron]
        look: A woman in a merchant’s furs is chained between the hearth and a cauldron, peeling turnips.
        search: Her chain is only pegged, and her husband pays 150 gp for her. She has hoarded sugar and butter for toffee, which takes three turns to boil. The smell brings Solovar, 2 in 6, to ask what it is.
      - name: Mess Hall
        at: 9,0
        size: 11x3
        features: [table]
        look: Eight robbers eat from chained plates at a bolted table. Hand signs are chalked on the wall.
        search: The robbers (AC 7 [12], HD 1, hp 4, ax d6, Mv 120, Ml 8) are deaf, and attack all but cooks. A turn’s study teaches their signs; they obey “lie flat” at once. A diagram shows that the whistle’s blast is only five feet wide.
      - name: The Flogged Cook
        at: 0,0
        size: 3x3
        features: [cage]
        look: An old man lies bandaged in a cage. A sprig of sorrel is nailed above him.
        search: Freed, he tells how his sour soup stopped Solovar’s whistle, and hands over stolen pliers. They draw a held man’s tooth in one round.
      - name: Solovar’s Roost
        at: 13,4
        size: 7x5
        shape: round
        features: [nest, chest]
        look: A barrel-chested man with a gold tooth sprawls in a nest of oak boughs, one foot on a chest.
        search: This is Solovar (AC 6 [13], HD 4*, hp 19, club d6, Mv 120, Ml 8), with 1,600 gp in the chest. He tastes whatever a cook brings. Toffee plugs his tooth, and sour food puckers him for an hour, but he sniffs out lemon unless it is hidden in honey or meat. Unable to whistle, he checks morale. Pulled, the tooth whistles once a week.
  - name: Kennel Dykes
    walls: rock
    closer: Anyone in an unwashed blanket of theirs passes as kin among the raiders (AC 7 [12], HD 1+1, hp 6, spear d6, Mv 150, Ml 8). The collar is in 5.
    way-in: Two sentries sniff all comers at the gate to 1. Six filthy blankets hang over the north rampart, above a smoke hole into 3.
    passages: [west-1 double, 1-2, 2-3 door, 2-4 door, 3-5 door, 4-5 door, north-3 narrow]
    nook: 0
    rooms:
      - name: Sniffing Post
        at: 0,3
        size: 4x3
        shape: hexagon
        features: [pillars, pool]
        look: A greasy pillar stands beside a shallow pool. Tufts of fur cling to the stone.
        search: Whoever rubs against the pillar smells like a raider for three turns. The pool is for scrubbing captives, and one splash spoils any disguise.
      - name: The Heap
        at: 5,2
        size: 6x7
        shape: octagon
        features: [hearth, bones]
        look: Thirty dog-headed raiders snore in one heap, between a hearth and a midden of bones.
        search: They wake at a strange smell. The rest are on watch or away. Anyone who smells right can steal d6 blankets a turn. A thrown bone starts a brawl for a turn.
      - name: Feast Kitchen
        at: 12,2
        size: 4x3
        features: [cauldron, shelves]
        look: A cauldron big enough to bathe in has been scoured bright. One jar on the shelves is sealed three times over.
        search: The jar holds eight handfuls of pepper, each of which stops a raider’s nose for a turn. An old, noseless scullion sees through any disguise, but keeps quiet for a kind word.
      - name: The Sty
        at: 12,6
        size: 4x3
        features: [cage]
        look: Nine plump, miserable people sit in a wooden cage, among nutshells and milk pails.
        search: The bar lifts from outside. Each captive needs a blanket, and moves at 60. One, a midwife, knows every room, and has heard the pack mother groan about fleas. Their families pay 30 gp a head.
      - name: The Pack Mother
        at: 17,1
        size: 5x9
        shape: pentagon
        facing: east
        features: [beds]
        look: A huge gray dog-headed woman lies on a bed of coins and rugs, clawing under a spiked collar.
        search: Scratched for a turn, the pack mother (AC 5 [14], HD 4, hp 20, bite d10, Mv 150, Ml 9) takes off the collar, and dozes for three turns. No dog or raider will attack its wearer. The bed holds 1,100 gp; each 200 gp drawn out wakes her, 1 in 6.
  - name: Quillgate
    walls: masonry
    closer: The manticore (AC 4 [15], HD 6, hp 27, bite 2d4 or spines d6 each, Mv 120, Ml 9) is nearsighted, and dummies draw its fire. It lairs in 6, with the shield.
    way-in: The toll arch hangs open on 1, behind scarecrows shot to rags. A rusted coin chute lets the unarmored slide into 2.
    passages: [south-1 double, 1-2 door, 1-3 door, 3-4 door, 2-5 door, 5-6 door, 4-6, west-2 narrow]
    nook: 2
    rooms:
      - name: Toll Passage
        at: 7,4
        size: 3x4
        features: [table, bones]
        look: Bones lie before a table, pinned down by spines in groups of six.
        search: "A dying archer chalked: “Three volleys, then it ran.” The table top shelters two people from one volley."
      - name: Seized Goods
        at: 1,4
        size: 5x4
        features: [crates]
        look: A wooden hand sticks out of a stack of crates. One crate hums.
        search: The hand belongs to a dressmaker’s dummy. The humming crate holds hornets (d6 to all if moved); the one under it holds saffron worth 90 gp.
      - name: Muster Hall
        at: 11,4
        size: 7x4
        features: [rack]
        look: Six suits of parade armor stand on a wheeled rack.
        search: Stuffing a suit as a dummy takes a turn. Wheeled ahead on the rack, each draws a volley. Ungreased, the wheels shriek, and the manticore comes in d6 rounds.
      - name: The Whispering Well
        at: 14,0
        size: 4x3
        shape: round
        features: [bones, well]
        look: Gnawed bones lie around a well. Someone down it is whispering a prayer.
        search: A wounded carrier has stood on a ledge in the well for three days. He escaped on all fours, for the beast shoots only at upright shapes.
      - name: Toll Keeper’s Bed
        at: 1,0
        size: 4x3
        shape: round
        features: [beds]
        look: A uniform lies on a bed, under a portrait of a squinting toll keeper.
        search: The keeper’s diary tells how greed made him the manticore. Whoever wears the uniform and announces an inspection freezes the beast for a round.
      - name: The Counting Room
        at: 6,0
        size: 7x3
        features: [nest]
        look: A wingless lion with an old man’s face lies on a nest of coins, squinting into a shining shield.
        search: The nest holds the 1,300 gp. The shield turns back one missile a round. Out of spines, the manticore hides down the well in 4, on top of anyone there, but comes back biting when its gold clinks.
  - name: The Blind Granary
    walls: masonry
    closer: Anyone without a pass from 1 is bitten for d3 each turn. The king and the crown are in 5.
    way-in: The loading door of 1 is opened at dusk for any cart of food. Where the paths meet, a gnawed tunnel reaches 3. There is no light inside.
    passages: [west-1 double, 1-2 door, 1-3 narrow, 3-2 narrow, 2-4 door, 4-5 door, south-3 narrow]
    nook: 3
    rooms:
      - name: Weighing Floor
        at: 0,0
        size: 4x4
        features: [machine]
        look: Rats file across a weighing machine, each with an ear of wheat. Cats’ skulls are nailed above it.
        search: Whoever lays food on the scale is given a rat’s tail, a pass that is honored for a day.
      - name: The Great Bin
        at: 5,0
        size: 8x8
        features: [planks, pit]
        look: Planks run over deep wheat, from both west openings to the east door. A gloved hand sticks up from a pit.
        search: Whoever leaves the planks saves or sinks, and smothers in six rounds unless roped. The hand wears a ring worth 100 gp. Rats tip the planks under a fleeing thief.
      - name: Old Stumptail
        at: 0,5
        size: 4x3
        features: [nest]
        look: An old rat with a stump for a tail lies in a nest of torn books. It says good evening.
        search: It gnawed itself free of the king, and its wits are fading. For cheese, it tells how jealous the heads are, and that pulling the one white tail slips the knot without a blade.
      - name: Hall of Spoons
        at: 14,5
        size: 6x3
        features: [shelves]
        look: "Shelves hold thousands of stolen trifles, sorted by shine: thimbles, buttons, spoons and spectacles."
        search: A turn’s search finds any small household thing, or d6 of thirty silver spoons (3 gp each). One trifle is gift enough for a head in 5.
      - name: The Knot
        at: 14,0
        size: 6x4
        shape: apse
        facing: east
        features: [throne]
        look: Thirty rats sit in a ring on a throne of loaves, tails knotted under one crown. They speak in unison.
        search: The king (AC 7 [12], HD 4, hp 18, bites 2d6, Mv 30, Ml 9) offers to spare one village’s barns for every ten dead cats. In a fight it calls d6 giant rats a round (AC 7 [12], HD ½, hp 2, bite d3, Mv 120, Ml 8). A gift to one head sets all squabbling for a turn. Cutting the knot unmakes the king, and takes a hit, at −4 unless they squabble. The crown’s wearer understands vermin. The 1,200 gp is baked into the throne.
  - name: The Threshing Floor
    walls: rock
    closer: Anyone slack-faced passes as already threshed. Whoever a flail brings to 0 hp lives, soulless, and obeys any flail. The basket is in 6.
    way-in: Steps between two columns go down to 1. A dusty chaff vent at the paving’s edge drops ten feet into 5.
    passages: [west-1 stairs, 1-2, 1-3 door, 2-4, 4-5 bars, 4-6 double, north-5 narrow]
    nook: 3
    rooms:
      - name: Hiring Porch
        at: 0,4
        size: 3x3
        features: [table, rack]
        look: Smocks hang on a rack. A card on a table says REAPERS, 1 SP A DAY, NO FOOD NEEDED.
        search: The hiring book lists sixty bodies, at work on three farms two miles off. Their families would give 100 gp for it.
      - name: The Beating Floor
        at: 4,2
        size: 7x7
        shape: round
        features: [circle]
        look: Four hooded figures beat a circle of polished clay with flails.
        search: "These winnowers (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 8) use a pin to test anyone who acts threshed: save or flinch, and be attacked."
      - name: The Corn Mother
        at: 0,0
        size: 3x3
        shape: apse
        facing: north
        features: [statue]
        look: A statue of plaited straw has been turned to face the wall.
        search: This was her temple. If turned to face the room, she drops a bracelet whose wearer cannot be threshed.
      - name: Brewhouse
        at: 12,4
        size: 4x3
        features: [cauldron, barrels]
        look: A fire is laid under a copper cauldron. One barrel stands beside it.
        search: Holing the cauldron delays the brewing a week. The barrel holds last year’s brew. A cup gives a stranger’s memories for a day; save or answer only to the stranger’s name.
      - name: Waiting Pen
        at: 12,0
        size: 4x3
        features: [cage]
        look: A tinker sits in a wicker cage, practicing a shuffle.
        search: He is to be threshed tomorrow. He knows that the pin in 2 always goes in the left arm, and has leather to pad three arms. The bars to 4 lift from either side.
      - name: The High Winnower
        at: 17,1
        size: 5x8
        shape: apse
        facing: north
        features: [dais, chest]
        look: A woman in a straw crown sits on a dais, by a chest. The barley in her basket is whispering.
        search: This high winnower (AC 6 [13], HD 4, hp 18, flail d8, Mv 120, Ml 9) hands the basket to any threshed servant at meals. Tossed from it, the souls fly home. It also expels possessing spirits. The chest holds 800 gp.
  - name: Saint Zhiva’s Waters
    walls: stone
    closer: This year’s waking is unused. The serpent admits only mourners who came on foot. She and the flask are in 4.
    way-in: The mourners’ door, between the runnels, opens on 1. Behind the chapel, a dry drain is a crawl to 5.
    passages: [west-1 door, 1-2, 2-3 door, 2-4 double, 4-5 door, east-5 narrow]
    nook: 3
    rooms:
      - name: Foot Washing
        at: 0,0
        size: 4x3
        shape: apse
        facing: west
        features: [pool]
        look: Worn-out shoes line a shallow pool. Spurs lie in a heap, each bitten in two.
        search: "A verse says: “Come walking, come weeping; the black to mend, the clear to wake.” The feet of anyone who rode here are stained red for a day, and the serpent attacks anyone so marked."
      - name: The Second Comers
        at: 5,0
        size: 4x7
        features: [coffins]
        look: Coffins, small and large, lie in rows, each with a gift on its lid.
        search: These dead came after the year’s waking was spent. The gifts are worth 250 gp. A thief is followed by the sound of weeping, which wakes the serpent.
      - name: Mourners’ Milk
        at: 0,4
        size: 4x3
        shape: apse
        facing: west
        features: [shelves]
        look: Milk pails stand on cool shelves, left by mourners.
        search: One is still sweet, and puts the serpent to sleep for an hour. Coins lie in the sour ones, 45 gp in all.
      - name: The Two Springs
        at: 10,0
        size: 7x7
        shape: round
        features: [fountain]
        look: A white serpent is coiled around a double fountain. One spout runs black, the other clear.
        search: The serpent (AC 4 [15], HD 7, hp 32, bite 2d6, Mv 90, Ml 10) asks, “Whom have you lost?” and strikes at a lie. Milk puts her to sleep; drawing the flask from her coils then takes a roll under Dexterity, or she wakes. The flask keeps a dose of each water fresh forever, but filling it spends the year’s waking. No party ever gets a second, even by force. The woken lose 2 Constitution forever.
      - name: The Walled Penitent
        at: 18,2
        size: 3x3
        features: [cage]
        look: A ghoul in a nun’s habit sits in a cage. Its key lies on the floor outside.
        search: She (AC 6 [13], HD 2*, hp 9, claws d6, Mv 90, Ml 9) was given only the clear water, and locked herself in. She begs for the black, which will lay her to rest, and offers her silver beads (60 gp). She cannot help clawing at any hand in reach, whose owner saves or is paralyzed for a turn.
  - name: Fourface
    walls: timber
    closer: The idol can see only the nave (4), and spares anything on four legs, so crawling works.
    way-in: A wide arch for the horses opens on 1. A notched pole leads to a hay hatch over 2.
    passages: [west-1, 1-2, 1-3 door, 2-4, 3-4 door, 4-5 door, north-2 narrow]
    nook: 2
    rooms:
      - name: Porch of Boots
        at: 0,1
        size: 3x7
        features: [rack]
        look: Scorched boots are set out on a rack. Worn leather pads hang below them, with mittens shaped like hooves.
        search: Six sets of the priests’ kneepads are usable, and let one crawl at half speed. A halter rope here would make a lasso.
      - name: The White Stalls
        at: 4,0
        size: 6x4
        features: [pillars]
        look: Carved pillars divide a stable fit for kings. One stallion stands sweating, as if ridden all night.
        search: The stallion (AC 7 [12], HD 3, hp 15, hooves d8, Mv 240, Ml 9) is the god’s own. He kicks anyone with a rope in hand. Whoever rubs him down may cling under his belly, and be carried safely through 4.
      - name: The Last Priest
        at: 4,5
        size: 6x3
        features: [beds]
        look: An old man lies curled on a bed of hay. His knees are like a camel’s.
        search: He has not stood up in sixty years. To anyone who gets down to his level, he explains the idol’s lightning, and begs to be carried out to see a horizon.
      - name: The Idol’s Nave
        at: 11,0
        size: 7x9
        shape: octagon
        features: [statue]
        look: An oak statue with four faces holds up a great horn. Six white horses doze at its feet, among smoking boots.
        search: "Hair prickles at the threshold. Lightning does 3d6 to anyone upright; save for half. The horn is eight feet up, and lassoing it takes a hit on AC 5 [14]. Catching it means rising into the lightning. Otherwise its 1,200 gp crash down and the horses stampede: each crawler saves or takes 2d6. Filled with mead, once a week, it foretells by its level whether a venture will prosper."
      - name: Mead Cellar
        at: 19,3
        size: 3x3
        features: [barrels]
        look: Barrels lie with their taps at ankle height. Drinking bowls are set on the floor.
        search: Four gallons of mead remain, worth 20 gp each; one fills the horn. A first bowlful heals d4, but the drinker saves or stands up to propose a toast on the way back through 4.
  - name: The Early Mass
    walls: stone
    closer: Eighty dead (AC 8 [11], HD 1, hp 4, nails d4, Mv 90, Ml 12) keep their heads bowed until the amen. In a chase, they stop a round to shred any dropped cloak. The chalice is in 5.
    way-in: The great door to 1 is rusted shut by day, and swings freely from midnight. A bier hole, behind nettles, leads into 3 at any hour.
    passages: [west-1 double, 1-2 door, 2-3 door, 2-4 door, 2-5, south-3 narrow]
    nook: 4
    rooms:
      - name: Cloak Porch
        at: 0,0
        size: 3x4
        features: [rack, bell]
        look: Moldy cloaks hang on a rack, beside a fallen bell. Its rope rises into empty air.
        search: A pull on the rope makes all the dead kneel for a round; a third pull in one night brings the amen.
      - name: The Congregation
        at: 4,0
        size: 11x4
        features: [pews]
        look: Snow lies on the pews, whatever the season.
        search: "From midnight the dead fill them. Whoever sits among them is warned, once: “Leave before the amen, cousin.” Anyone who runs in the aisle is clawed from both sides, for 2d4."
      - name: The Winter Pit
        at: 4,5
        size: 6x3
        shape: ragged
        features: [bones]
        look: A long pit has been neatly filled, except at one end. A skeleton kneels there, with a spade.
        search: These are the priest’s bones; nobody was left to bury him. If a prayer is said over them, his ghost in 5 leaves out the amen for one night. The spade strikes undead as a magic weapon, for d6.
      - name: Wardens’ Vestry
        at: 11,5
        size: 4x3
        features: [table, shelves]
        look: A pewter collection plate lies on a table, under shelves of swollen hymnals.
        search: Its bearer may take anything, even the chalice, but must offer the plate to everyone met, and must not run. A hymnal shows that the amen follows the last hymn, which has nine verses and lasts one turn.
      - name: The Altar
        at: 16,0
        size: 6x4
        shape: apse
        facing: east
        features: [altar]
        look: Nettles grow around an altar.
        search: It is bare by day. From midnight it blazes with silver, and a dead priest sings behind it. He sets down the chalice only for the last hymn. Water drunk from it cures one person a day of plague. The silver takes three turns to gather, and lasts if carried out. Touching chalice or silver without the plate from 4 brings the amen at once.
  - name: Emmet Diggings
    walls: mine
    closer: Fifty ants (AC 4 [15], HD 1, hp 5, bite d6, Mv 180, Ml 12) hunt intruders, but carry anyone smeared with dead ant, unharmed, to the rubbish gallery (6).
    way-in: The old adit leads to 1. A hole atop the glittering spoil drops to 3.
    passages: [west-1, 1-2, 2-3 narrow, 2-4, 2-5 narrow, 4-6, north-3 narrow]
    nook: 0
    rooms:
      - name: Lamp Room
        at: 0,3
        size: 3x3
        features: [rack]
        look: Miners’ lamps hang on a rack. A sunbeam creeps toward two chalk marks.
        search: The marks show the hour after noon, when the ants rest. A crushed ant in the corner has juice to smear three people.
      - name: The Highway
        at: 5,4
        size: 10x2
        features: [rails]
        look: Fox-sized ants stream along the rails in both directions.
        search: Each round, d6 ants turn aside to attack any intruder. Scrubbing out a yard of their trail halts them all for a turn.
      - name: Meat Store
        at: 4,0
        size: 5x3
        shape: cave
        features: [bones]
        look: Jointed cattle are stacked on a floor of bones. A man’s boot twitches in the stack.
        search: A prospector lies there, stung stiff; wine revives him. He offers half of a nugget worth 70 gp. Moving any meat brings d4 ants.
      - name: Fungus Beds
        at: 11,0
        size: 5x3
        shape: cave
        features: [mushrooms]
        look: Gray mushrooms grow in rows on chewed pit props. The roof creaks.
        search: Each of six ripe caps makes the eater smell like a nestmate for a turn. Any heavy blow here drops rock on everyone, for d6.
      - name: The Last Miner
        at: 12,7
        size: 4x2
        shape: ragged
        look: A woman caked in something brown peers over a barricade.
        search: She has played dead for a year. For a tenth of the gold she teaches how to go limp, and warns that anyone smeared with dead ant must eat a cap from 4 to walk out again.
      - name: Rubbish Gallery
        at: 18,0
        size: 4x8
        shape: cave
        features: [rubble, bones]
        look: Gold dust lies in drifts among rubble and bones. The husk of an ant as big as a pony sits on top.
        search: The husk is the last queen’s. The prize gland, under its jaw, makes insects obey, six times. Bagging the 1,800 gp takes four turns; each turn, even at noon, d4 ants attack anyone seen moving. Ants carry back here anyone who leaves smelling dead.
  - name: The Knapperies
    walls: cave
    closer: Note every name that the players say. An arrowhead takes three turns to chip, and a false name sends it back at the archer. The hammer is in 6.
    way-in: A notched trunk leads down the deep hole to 1, and a voice asks who is there. A turn’s digging in a brambly pit opens 3.
    passages: [north-1, 1-2, 2-3, 2-4, 3-5 narrow, 4-6, 5-6 narrow, south-3 narrow]
    nook: 3
    rooms:
      - name: Visitors’ Gallery
        at: 0,1
        size: 3x3
        shape: round
        features: [table]
        look: "A guest book lies on a chalk table, by a sign: PLEASE SIGN IN FULL."
        search: "The last ten names are crossed out, except for “Nobody Much.” A note by that one says: “False. Killed our archer.”"
      - name: Chipping Hall
        at: 5,1
        size: 6x3
        shape: cave
        features: [rubble]
        look: Eight goblins squat in flint rubble. They stop work, and cup their ears.
        search: The goblins (AC 7 [12], HD 1−1, hp 3, bow d6, Mv 90, Ml 7) ask after everyone’s family. They sell any arrowhead for 100 gp, even to its target. Running on the flints does d4.
      - name: The Black Seam
        at: 4,5
        size: 5x4
        shape: cave
        features: [crystals]
        look: Glossy flints bulge from a cracked wall like crystals.
        search: A raw flint swallows the first name spoken to it, and no arrowhead can then be made for that name. On 2 in 6, prying one out brings down chalk, for d6.
      - name: Stock Room
        at: 14,1
        size: 4x3
        shape: cave
        features: [shelves]
        look: Arrowheads lie on chalk shelves. Each whispers a name when touched.
        search: A turn’s search finds a given person’s arrowhead, 2 in 6. Broken, it screams, and the goblins come from 2.
      - name: The Nameless Girl
        at: 10,6
        size: 3x3
        shape: round
        features: [cage]
        look: A girl sits in a cage of antlers, with sweets piled just outside it.
        search: In a month she has not told her name. She knows the names of the goblins in 2; each checks morale if named. The cage is only tied shut. Her father, Col Arkle, who searches the pits each dusk, gives 80 gp for her.
      - name: The Master’s Floor
        at: 15,5
        size: 6x5
        shape: cave
        facing: east
        features: [throne, chest]
        look: An old goblin on a flint throne taps with an antler hammer, using a chest for a bench.
        search: This master knapper (AC 6 [13], HD 3, hp 13, hammer d6, Mv 90, Ml 8) wears an arrowhead with his own name. Snatch it, with a hit at −2, and he yields. His hammer splits stone, and the chest holds the 1,100 gp.
  - name: Toothpull Adit
    walls: mine
    closer: The warriors (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) kill each other if an unseen hand throws a stone among them. A newly sown one attacks his sower, unless shown a foe.
    way-in: The adit leads in over the sacking to 1. On top of the bluff, a tarpaulin covers an air shaft, twenty feet down to 3.
    passages: [west-1, 1-2, 2-3, 2-4 narrow, 3-5 door, 4-5 narrow, north-3 narrow]
    nook: 3
    rooms:
      - name: Searching Room
        at: 0,6
        size: 4x3
        features: [table, rack]
        look: Pocketless smocks hang on a rack by a table. The floor is boarded, and a sign says NO TOOTH TOUCHES DIRT.
        search: A tooth is wedged between two boards, just above the soil. Drawing it out takes a roll under Dexterity, or it falls and sprouts a warrior.
      - name: The Dropped Basket
        at: 6,5
        size: 7x5
        shape: ragged
        features: [rubble]
        look: Eighteen warriors in bronze stand around a patch of burst earth and rubble. All have the same face.
        search: They demand to be told an enemy, and attack if there is no answer. Given a name, they march off to kill its owner. If a thrown stone sets them brawling, d4 are left, at half hit points.
      - name: The Jaw
        at: 4,1
        size: 11x3
        shape: coffin
        facing: east
        features: [bones]
        look: A jawbone as long as the room curves out of the rock. Scaffolding climbs the bones, past empty sockets.
        search: "One socket holds a red nerve that twitches. Touching it shakes the mine: all save or fall for d4, and the tooth in 1 drops. Spare sacking lies here."
      - name: The Boy Who Tripped
        at: 14,6
        size: 3x3
        shape: ragged
        features: [barrels]
        look: Someone is breathing inside one of the barrels. Pebbles are heaped by the bunghole.
        search: This boy dropped the basket. He knows what a thrown stone does to the warriors. He never misses at thirty feet, and wants his mother told that he is sorry.
      - name: Pay Office
        at: 18,1
        size: 4x8
        features: [chest]
        look: An iron chest hangs on a chain over bare earth. Two bronze warriors stand beneath it, back to back.
        search: The prize bag of teeth is inside, with 900 gp. The chest hangs lid downward; opened there, it spills all seven teeth on the earth. Lowering it takes two people. The warriors guard it.
  - name: Ruddle Pit
    walls: mine
    closer: Washed, a painted corpse dies again. Overseer Brannock is painted too, and does not know it. He has the pot, in 6.
    way-in: Ring twice, and the headframe’s cage goes down to 1. A red ditch leads to a drain into 5.
    passages: [north-1, 1-2 door, 1-3, 3-4 locked, 3-5, 2-4 locked, 4-6 door, 5-6 narrow, south-5 narrow]
    cast: [ruddled miner]
    nook: 4
    rooms:
      - name: Pit Bottom
        at: 0,0
        size: 3x8
        features: [cart]
        look: "A cart holds two muddy coffins, under a sign: WASHING IS FORBIDDEN."
        search: Red dust from the floor disguises the living as workers. A key under the cart’s seat opens both locked doors of 4.
      - name: Painting Room
        at: 4,0
        size: 4x3
        features: [table, cauldron]
        look: A dead woman lies on a table by a cauldron, red from the feet to the waist.
        search: There is just enough ocher to finish her. She wakes, asks for her children, and helps anyone who will take her home, to the nearest settlement.
      - name: The Red Face
        at: 5,5
        size: 9x3
        shape: ragged
        features: [rails, rubble]
        look: Thirty red miners shovel rubble beside the rails. They talk of supper after the shift.
        search: The miners (AC 8 [11], HD 1+1, hp 5, pick d6, Mv 90, Ml 10) all think it their first day. They attack if Brannock calls, or at the sight of water. Shown their grave clothes from 4, they turn on Brannock. This ocher is too pale to wake corpses.
      - name: Effects Store
        at: 9,0
        size: 5x3
        features: [shelves]
        look: Shelves hold bundles of grave clothes.
        search: There are thirty-one bundles. The last is Brannock’s, with a letter about the fall that killed him. The keepsakes come to 90 gp.
      - name: Pump Room
        at: 16,5
        size: 4x3
        shape: ragged
        features: [machine, pool]
        look: A pumping machine nods over a clear pool. A hose is coiled nearby.
        search: The hose reaches any room. With two pumping, it washes one corpse a round.
      - name: Overseer’s Office
        at: 17,0
        size: 5x4
        features: [table, chest]
        look: A very rosy man sits at a table under an umbrella, boots on a chest. His neck is not quite straight.
        search: This is Brannock (AC 6 [13], HD 3, hp 14, whip d6, Mv 120, Ml 8). Shown his own bundle from 4, he opens the chest and asks to be washed. The chest holds the 1,300 gp and the pot, with ocher for five corpses, good until rain. The painted never heal, and cannot be woken twice. The miners attack anyone who keeps more than half of their wages.
  - name: Ironnose’s Stud
    walls: cave
    closer: The mares hide as a bat (3), a stone (5) and a puddle (6), all smelling of horse. The hag’s halter, in 2, restores true shapes.
    way-in: The dark mouth leads to 1, and a voice calls out that there is work for a groom. A muck hole a little to the south reaches 4.
    passages: [west-1, 1-2, 2-3, 2-4, 3-5 narrow, 4-6, 3-6 narrow, west-4 narrow]
    cast: [flesh-eating colt]
    nook: 0
    rooms:
      - name: Hiring Stall
        at: 0,1
        size: 3x3
        shape: cave
        features: [table]
        look: Bread, apples and beer are set on a table. Eleven pairs of boots stand under it.
        search: "The beer is drugged: save or sleep until an hour before dawn. Scratched on the table: “Use your nose.”"
      - name: Ironnose’s Kitchen
        at: 4,0
        size: 5x5
        shape: cave
        features: [hearth]
        look: An old woman lies along the hearth, raking the coals with her iron nose. A halter hangs from her wrist.
        search: The hag (AC 4 [15], HD 6, hp 26, iron nose 2d6, Mv 120, Ml 9) lends the halter for the night; a winner may keep it instead of a foal. If her nose misses in a fight, she saves or sticks in the wall for three turns.
      - name: Bat Roost
        at: 11,1
        size: 5x3
        shape: cave
        features: [stalagmites]
        look: Hundreds of bats hang above the stalagmites.
        search: The eldest mare is the one bat that sleeps upright, twenty feet up, and comes down for an apple. Startled, the roost puts out all lights, and she hides for an hour.
      - name: The Foaling Cave
        at: 3,6
        size: 7x3
        shape: cave
        features: [cage]
        look: Four glossy foals prance in a cage of ribs. A scabby runt lies in the muck.
        search: Human teeth lie in the manger. The glossy foals (AC 7 [12], HD 2, hp 9, bite d8, Mv 210, Ml 8) kneel to be mounted, and then eat their riders. The runt is worth 1,000 gp, and screams for the hag if stolen.
      - name: The Stone Field
        at: 17,0
        size: 5x5
        shape: cave
        features: [rubble]
        look: Round gray stones lie like rubble. Flies keep settling on one.
        search: That is the second mare. Unless haltered first, she kicks whoever lifts her, for d8. A dead groom’s 45 gp lies beneath.
      - name: Dripping Cave
        at: 11,6
        size: 5x3
        shape: cave
        features: [pool]
        look: Puddles surround a pool. One shivers when a drip strikes it.
        search: That puddle is the youngest mare, who flows away from a heavy step. For a kind word, she says to choose the runt.
  - name: Woe’s Fold
    walls: cave
    closer: Woe the giantess (AC 5 [14], HD 8, hp 38, crook 2d8, Mv 120, Ml 9) is a turn away by day, and comes if her tools shout. They are worth 700 gp, and neither stick nor shout for hands greased in 3.
    way-in: The cave mouth leads to 1, from dawn to dusk. At any hour, the unarmored can climb thirty feet down a greasy smoke crack into 4.
    passages: [south-1, 1-2, 2-3, 3-4 narrow, 3-5, south-4 narrow]
    nook: 3
    rooms:
      - name: The Counting Gap
        at: 0,1
        size: 3x5
        shape: cave
        features: [rubble]
        look: Walls of rubble narrow to a gap, one sheep wide. A gold crook leans there, with a withered hand stuck to it.
        search: The crook is worth 150 gp. Woe sits here at dawn, feels each back that passes, and lets out whatever is woolly.
      - name: The Fold
        at: 4,0
        size: 7x7
        shape: cave
        features: [pillars]
        look: Hurdles are lashed between rock pillars. A gold milking stool stands in deep droppings.
        search: The stool is worth 200 gp. A person can ride out under a ram, with a roll under Strength when Woe pats it. Each night Woe gropes here for one guest to eat, and takes the loudest.
      - name: Rendering Cave
        at: 12,2
        size: 4x3
        shape: cave
        features: [cauldron]
        look: Huge finger marks are scooped in a cauldron of white fat. A gold knife lies beside it, among fleeces.
        search: The knife is worth 150 gp. A coat of this sheep’s fat lasts three turns; warmed, it frees anyone already stuck. A turn’s sewing makes a fleece suit, but Woe feels for boots.
      - name: The Watching Pool
        at: 12,6
        size: 4x3
        shape: cave
        features: [pool]
        look: Something like a pale melon lies in a deep pool. It turns to follow the light.
        search: It is Woe’s eye, put out by a guest and still alive. She would give anything for it, and keeps a sworn word. Once it is back in her head, no fleece fools her.
      - name: Woe’s Bed
        at: 17,0
        size: 5x7
        shape: cave
        features: [beds]
        look: A vast bed of fleeces lies against the rock. Golden shears hang beside it, twelve feet up.
        search: The prize shears cut any rope, chain or bar, and stick like the rest. A gold comb (200 gp) is under the pillow. From dusk Woe lies here listening; a new song puts her to sleep for an hour.
  - name: Caller’s Earth
    walls: cave
    closer: The caller (AC 5 [14], HD 6, hp 28, bite 2d8, Mv 180, Ml 8) only repeats last words. It runs through 1, 2, 5 and 4 every three turns, and is helpless from behind, where blows always hit.
    way-in: Thirty feet of rope down the pit reach 1. A quill-strewn burrow, too tight for the beast, reaches 3.
    passages: [north-1, 1-2, 2-5, 5-4, 4-1, 4-3 narrow, west-3 narrow]
    nook: 3
    rooms:
      - name: Rescuers’ Landing
        at: 4,0
        size: 5x3
        shape: cave
        features: [bones]
        look: Cut ropes lie over bones. A little girl calls from the dark, “Is that you, Father? I hurt my leg.”
        search: The voice is the beast’s, and says the same whatever is asked. Cloven tracks run past in one direction only. A red shoe lies here; the girl’s father, who wanders nearby, gives his mule for it, and stops searching.
      - name: Gallery of Echoes
        at: 14,0
        size: 7x3
        shape: cave
        features: [crystals]
        look: Pale crystals murmur in the walls. A dead man with a boar spear stands in a slot in the north wall.
        search: He waited to strike from behind, and then heard his wife’s voice. The slot hides two people. Six crystals hold last words, and families give 20 gp each; snapping one brings the beast in d6 rounds.
      - name: The Silent Man
        at: 0,5
        size: 3x3
        shape: cave
        features: [beds]
        look: A living man lies on a bed of coats. He has tied a gag on himself.
        search: He fears that his voice will lure his sons. His ankle is broken. If promised rescue, he writes down the beast’s route, and that it can turn only in 5.
      - name: Drinking Place
        at: 4,5
        size: 5x3
        shape: cave
        features: [stream]
        look: A stream crosses a floor of soft clay. The same four hoofprints are sunk at its edge.
        search: The beast stops to drink on each circuit, deaf for a minute. Two turns’ digging at the bank makes a bog that holds it for three rounds.
      - name: The Caller’s Bed
        at: 14,4
        size: 7x5
        shape: cave
        features: [nest]
        look: A groove is worn right through a nest of hair and clothing. Purses are trodden into its sides.
        search: The purses hold 950 gp, and take four turns to gather. Here the caller can turn and fight. The prize stone in its left eye shines green a round before the beast arrives. Held under the tongue, the stone copies any voice.
  - name: Twain’s Den
    walls: cave
    closer: Each head (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 60, Ml 9) spares anyone offering to lead it to the thief. Face to face, they swallow each other, leaving a ring whose wearer never needs sleep.
    way-in: The shed skin leads under the roots to 1. The hollow trunk is a sixty-foot crawl to 6. The serpent lies from 4 to 5, by way of 2, 1 and 3.
    passages: [north-1, 1-2, 1-3, 2-4, 3-5, 4-6, 6-5 narrow, south-6 narrow]
    nook: 3
    rooms:
      - name: Under the Roots
        at: 8,0
        size: 5x3
        shape: cave
        features: [web]
        look: Roots hang in a web. Behind them a scaly wall slides to and fro, red to the west and gray to the east.
        search: This is the serpent’s middle. A pinch brings a roar from two directions, and 20 damage cuts it into two serpents.
      - name: The Woodcutter
        at: 1,0
        size: 4x3
        shape: cave
        features: [bones]
        look: Crushed bones lie by an ax. A small snake is nailed up in four pieces, and each has two live heads.
        search: "The ax is silvered (90 gp). Smears on the wall show where the great body flexes: whoever squeezes past saves or takes 2d6."
      - name: Still Water
        at: 15,0
        size: 5x3
        shape: cave
        features: [pool]
        look: A black pool reflects like a mirror. The rock around it is scored by fangs.
        search: "A head that is led past stops to fight its image for a turn, then doubts its guide: roll reaction. Six broken fangs in the water fetch 15 gp each."
      - name: The Red Head
        at: 0,4
        size: 6x5
        shape: cave
        features: [nest]
        look: A red head as big as a rowboat rests on a nest of coins. It asks, “Are you the thief?”
        search: This head has 700 gp, and follows a guide for three turns before it loses patience and bites.
      - name: The Gray Head
        at: 16,4
        size: 6x4
        shape: cave
        features: [nest, stalagmites]
        look: A gray head lies on a nest of coins, among stalagmites. Its eyes are raw from watching.
        search: It has never dared to sleep. If someone swears to keep watch, it naps for three turns, and counts its 700 gp on waking.
      - name: The Surveyor
        at: 9,4
        size: 4x4
        shape: cave
        features: [table]
        look: A woman sits at a folding table, drawing a map of one very long line.
        search: She has found that the two heads are one serpent, and both called her a liar. She tells this for an escort out.
  - name: The Hare House
    walls: stone
    closer: Vashko heals fully each round, and freezes any visitor who is not selling greens. If the hare (in 2) dies, he reaches it in d4+2 rounds. Whoever holds the needle commands him, and snapping it kills him.
    way-in: Ring at the wire doors of 1, and call “Greens!” A cold, netted chimney leads down to 3.
    passages: [south-1 double, 1-2 door, 2-3 door, 2-4 door, 2-5 door, 3-6 door, west-3 narrow]
    nook: 4
    rooms:
      - name: Wire Lobby
        at: 8,4
        size: 4x3
        features: [crates]
        look: "Crates of greens stand under a sign: SHUT THE DOOR. A frozen man has his hand on the latch."
        search: Anyone with an armful of greens passes as a tradesman. One crate holds fresh parsley. The man has a net, and thaws alive by a fire.
      - name: The Long Gallery
        at: 0,0
        size: 20x3
        features: [pillars]
        look: Turf is laid between the pillars. Dozens of hares sit up.
        search: The true hare (AC 3 [16], HD 1, hp 4, kick 1, Mv 240, Ml 4) quacks, and cannot be run down, but comes to parsley. Killed, it frees the duck (AC 5 [14], HD 1, hp 3, peck 1, Mv fly 240, Ml 4), which makes for the rafters, and lays the egg when caught.
      - name: Housekeeper’s Room
        at: 0,4
        size: 3x4
        features: [hearth]
        look: A woman in three shawls sits by a hearth with a painted fire.
        search: For an oath to take her home to the nearest settlement, she shows the party the cupboard (6), and calls Vashko away for a turn. She warns that he feels the hare die.
      - name: Game Larder
        at: 13,4
        size: 3x3
        features: [rack]
        look: A hawk and a hound hang from a rack, each in a block of ice.
        search: Each thaws in a turn, and serves its rescuer. The hawk takes the duck in a round; the hound barks, and brings Vashko.
      - name: Vashko’s Study
        at: 17,4
        size: 4x4
        shape: apse
        facing: south
        features: [throne, chest]
        look: A man like a bundle of sticks sits on a frosted throne, by a chest. Three swords are stuck through him.
        search: This is Vashko (AC 7 [12], HD 5**, hp 20, frost 2d6, Mv 60, Ml 10), who cannot leave the house. Anyone he fells is frozen, and thaws alive by a fire. His 1,700 gp lie in the chest, in ice that nothing melts; chipping out each 300 gp does d6 from cold.
      - name: The Boot Cupboard
        at: 4,4
        size: 3x2
        features: [barrels]
        look: The ceiling is five feet high. A net hangs over a barrel of duck feed.
        search: "If the hare is killed here, the duck has no room to fly, and is caught at once. Its egg is slippery: roll under Dexterity, or it rolls out to 3."
  - name: Twist Tower
    walls: stone
    closer: The beard trails from the wizard in 5 down to 3. Once it is cut, he surrenders. Whirled overhead, it flies one person a mile, daily.
    way-in: "The floors are drawn side by side: 2 is the vault, and 3, 4 and 5 climb past the kink. A door that turns like a screw opens on 1. A grain hatch slides down to 2."
    passages: [south-1 door, 1-2 stairs, 3-1 stairs, 4-3 stairs, 5-4 stairs, west-2 narrow]
    nook: 2
    rooms:
      - name: Landing Floor
        at: 6,5
        size: 3x3
        shape: round
        features: [rubble, cart]
        look: A cart is wedged in the rubble of several roofs. A sign forbids scissors.
        search: Under the cart’s seat are sheep shears, which cut the beard in one round. Any other blade takes three.
      - name: Eleven Harvests
        at: 0,4
        size: 4x4
        shape: round
        features: [pillars]
        look: Wheat, hay and apples circle between the pillars in a roaring ring, never touching the floor.
        search: Crossing upright does d6; crawling is safe. A farmer’s strongbox (130 gp) flies by each minute, and can be netted with a hit on AC 4 [15].
      - name: Combing Room
        at: 11,5
        size: 5x3
        shape: round
        features: [beds]
        look: Five women in tattered wedding gowns sit on beds, combing the end of a gray beard that comes down the stairs.
        search: They are allowed nothing sharp. They know that the wizard dozes every sixth turn, and then takes a round to notice a cut. Otherwise he arrives at the first snip. Each bride’s family pays 50 gp.
      - name: The Bloody Knife
        at: 12,0
        size: 3x3
        shape: round
        features: [table]
        look: A kitchen knife lies under a glass dome on a table. The beard gives it a wide berth.
        search: It once lamed the wizard. Thrown, it always hits him (d4), and grounds him for a turn. Lifting the dome sounds a whistle, unless its air hole is plugged.
      - name: The Wizard’s Couch
        at: 17,0
        size: 5x3
        shape: round
        facing: east
        features: [throne, chest]
        look: A man three feet tall, with a bandaged leg, sits on a throne by a chest. All the windows are open.
        search: Whoever the wizard (AC 3 [16], HD 7*, hp 30, buffet 2d6, Mv 120 fly 360, Ml 9) buffets saves or goes out of a window, for 3d6. He dreads being laughed at, and chases a mocker first. The chest holds 600 gp.
  - name: Raven Mill
    walls: rock
    closer: Name an apprentice, and the miller must let you guess which raven he is. Guess right, and the miller dies; guess wrong, and you become a raven. The grammar is in 6.
    way-in: The mill door opens on 1 for anyone who asks for work. The rest is cellars. The sack hoist’s chain runs down to 3.
    passages: [west-1 door, 1-2 stairs, 2-3 door, 2-4 door, 3-5 door, 4-6 door, 5-6 door, north-3 narrow]
    nook: 3
    rooms:
      - name: Meal Floor
        at: 0,2
        size: 5x5
        shape: octagon
        features: [rack]
        look: Twelve floury smocks hang on a rack. A thirteenth is new, and just the size of one visitor.
        search: Whoever puts it on is an apprentice, and a raven out of doors until the miller dies.
      - name: The Dead Stones
        at: 7,2
        size: 3x7
        features: [machine]
        look: A machine of black gears drives two millstones. The hopper is the size of a bed, and has straps.
        search: An iron bar in the gears delays the grinding a day, and brings the miller. Whoever sets it saves or takes d8.
      - name: Flour Store
        at: 12,1
        size: 4x4
        features: [shelves]
        look: Forty small sacks sit on shelves, each with a name and a year. They sigh, and the air is thick.
        search: A flame explodes the dust, for 2d6. Families give 10 gp for each sack brought home.
      - name: Apprentices’ Loft
        at: 12,6
        size: 5x3
        features: [beds]
        look: Beds stand in a row, with a perch over each. A boy sits on the last, giving away his things.
        search: He is Juro, the next to be ground, and will agree on a signal. Unless it is whispered, a senior apprentice overhears and copies it.
      - name: The Perch Room
        at: 18,1
        size: 4x3
        features: [rack]
        look: A long pole rests on a rack, under a shaft of daylight. A raven with a blue ribbon is chained to it.
        search: "Challengers pick from the twelve ravens here. This raven is a girl who picked wrong; the miller’s death restores her. In shadow she can speak: the miller blindfolds anyone who looks confident, so the signal must include a sound."
      - name: The Black School
        at: 18,5
        size: 4x5
        shape: hexagon
        features: [table, chest]
        look: A one-eyed man sits at a table, with a horse’s skull for a lamp. A chest is chained to his chair.
        search: This is the miller (AC 6 [13], HD 6*, hp 24, black bolt 2d6, Mv 120, Ml 10), with the chest’s key at his neck. The chest holds 800 gp and the grammar, a spellbook that teaches raven shape, for an hour a day.
  - name: Cockscomb Dome
    walls: stone
    closer: Anyone pecked by the cockatrice (AC 6 [13], HD 5*, hp 21, peck d6, Mv 90, Ml 7) saves or turns to stone. A lantern slowly unshuttered behind red cloth makes any cock crow.
    way-in: A slatted ramp by the stone dog leads to 1. The telescope slot is a squeeze into 2. Rooms 4 and 5 are unlit vaults.
    passages: [west-1 door, 1-2 door, 2-3 door, 3-4 stairs, 4-5 door, north-2 narrow]
    nook: 3
    rooms:
      - name: Legging Room
        at: 0,2
        size: 3x3
        features: [statue]
        look: Statues of men stand in a row, each with one arm curled around nothing. One holds up a mirror.
        search: They brought roosters, and were pecked on the ankle. Thick leg wrappings, from the pegs here, give +2 to saves against the peck.
      - name: Orrery
        at: 4,0
        size: 7x7
        shape: round
        features: [machine]
        look: A brass machine of planets whirls under the dome. Its sun is a lantern, and a live rooster dozes on its moon.
        search: The lantern’s shutter opens as slowly as dawn. Fetching lantern or bird takes a roll under Dexterity, or a planet strikes for d6. The rooster can be carried like a parcel, but flees at a shout or a sudden glare.
      - name: The Wizard’s Bed
        at: 12,0
        size: 3x5
        features: [beds]
        look: A bed is hung with thin red silk. A stone cat sleeps on the pillow.
        search: A diary complains that lamplight through the silk made the roosters crow. Unhooking the silk (40 gp) takes a turn; tugging it drops the canopy for d4, and brings the cockatrice.
      - name: The Standing Hall
        at: 17,0
        size: 5x3
        features: [statue]
        look: Statues crowd the dark. A woman with a healer’s bag shields a child, and a delighted old man holds out corn.
        search: Their families pay 360 gp if woman and child are restored. The old man is the wizard; restored, he claims the gold. The bag holds two healing drafts (d6).
      - name: The Nest Egg
        at: 17,4
        size: 5x4
        shape: round
        features: [nest]
        look: A rooster as tall as a pony, with a lizard’s tail, sits on a nest of coins.
        search: The prize egg is under this cockatrice, with the 1,250 gp, and its yolk restores three statues. Lantern and silk take three rounds to make a rooster crow, and the cockatrice goes for the lantern bearer. In a fight on the nest, any attack roll of 1 breaks the egg.
