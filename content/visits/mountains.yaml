format: 1
visits:
  - name: Icicle Tower
    walls: stone
    closer: "Each thawed spell goes off at once, on the flame’s bearer (d4: sleep, web, darkness, magic missile). The icicle is in 6."
    way-in: A ledge under the overhang leads to 1, and an old rope climbs through falling water to a slit in 4 (save or slip, for 2d6). The floors are drawn side by side, from the root (2) down to the tip (6).
    passages: [west-1, 1-2 door, 2-3 stairs, 3-4 stairs, 4-5 stairs, 5-6 stairs, east-4 narrow]
    nook: 2
    rooms:
      - name: Snuffing Room
        at: 0,2
        size: 3x3
        features: [rack]
        look: Candle snuffers hang on a rack, under a sign reading PLEASE. Colors glimmer in the walls.
        search: Four jars of glowworms stand by the door. Each gives safe light for ten feet.
      - name: Root Hall
        at: 4,0
        size: 7x7
        shape: round
        features: [pillars]
        look: Cracked pillars of ice grip the rock overhead.
        search: A scale beside each crack shows how many turns of flame the tower can still bear. Three casks of water stand here, and each adds a turn if dashed on the cracks.
      - name: Fireball, Halted
        at: 13,0
        size: 4x4
        shape: round
        features: [brazier]
        look: An orange globe is unfolding in the wall, over a cold brazier.
        search: The globe is a fireball. One round of flame sets it off (6d6), and the tower falls a turn later. A thief’s hand is frozen to the brazier’s tongs, and wears a 250 gp ring.
      - name: Puddle of Spells
        at: 19,0
        size: 3x3
        shape: round
        features: [pool]
        look: Colored drips collect in a pool. A mouse with antlers floats above it.
        search: "A sip works for an hour (d4: invisible above the waist, weightless, glowing, mute). The mouse talks, and for cheese warns of the globe in 3."
      - name: The Last Summer
        at: 19,5
        size: 3x3
        shape: round
        features: [table]
        look: A yard of June afternoon is frozen around a rose on a table.
        search: It is the wizard’s last day with his wife. Leaning in heals d6, and counts as a turn of flame. A silver knife (50 gp) lies there, warm from the sun.
      - name: The Point
        at: 14,5
        size: 3x3
        shape: octagon
        features: [throne, crystals]
        look: Icicles hang like crystals around a man frozen into a throne. A gold storm turns in the longest icicle.
        search: Sucked, that icicle gives six turns of flight. It keeps a week in straw. Snapping it off counts as three turns of flame; cutting it with a warm knife counts as one. The wizard mouths “Gently,” and rolls his eyes up toward the knife in 5. He cannot be thawed alive.
  - name: Saint Vertigo
    walls: stone
    closer: Buried savings and goods left with friends count as owned; borrowed clothes do not. The purse is beyond the door of 6.
    way-in: Forty feet of pegs climb the back of the needle to 1. The great door, at the east end of 6, opens on air.
    passages: [west-1 door, 1-2 door, 1-3 door, 3-4 door, 4-5, 2-5 door, 5-6 double, east-6]
    nook: 4
    rooms:
      - name: Leaving-Off Room
        at: 0,0
        size: 4x3
        features: [shelves]
        look: Shelves hold shoes and purses, each with a note giving it to somebody.
        search: The purses hold 260 gp, promised to Sister Walpurg, who nurses paupers in a barn two miles off. One note says “Mine, back shortly.” Its writer’s bones lie far below the open door of 6.
      - name: Property Court
        at: 5,0
        size: 5x3
        features: [table]
        look: A gold tooth, a wig and a dog’s collar lie on a table, all badly dented.
        search: "Tags explain that each was forgotten by a novice who then fell. The tooth fetches 15 gp. Six plain robes hang under a sign: ON LOAN."
      - name: Not Quite Ready
        at: 0,4
        size: 3x3
        features: [beds]
        look: A very old novice sits on a bed, holding a wooden horse.
        search: The toy is all that he owns, and he will part with it only as a gift to a child whom the party can name. He then steps off from 6, and brings them the saint’s purse.
      - name: Abbot’s Harness
        at: 4,4
        size: 4x3
        features: [machine]
        look: A winding machine holds a reel of fine wire, ending in a belt.
        search: An abbot faked his miracles with it. The wire runs over the roof of 6, and can swing a person out to the purse. It is visibly filed near the belt, and snaps on 3 in 6 unless retied.
      - name: The Palm Print
        at: 11,0
        size: 4x7
        features: [rubble]
        look: One wall is pushed in, leaving rubble and the print of a hand twelve feet high.
        search: The unseen hand reached in here after a thief. It flicks anyone who passes with gold from 1, for 2d6, unless they mean to take it to the paupers.
      - name: The Step
        at: 16,1
        size: 5x5
        shape: apse
        facing: east
        features: [statue]
        look: A laughing woman’s statue points out of an open door. Beyond the sill, a limp purse hangs on nothing.
        search: The purse lies in the unseen hand, ten feet out over a 200-foot drop. Any hook thrown at it is handed back, but whoever steps out and is caught may pick it up. The hand is warm, and trembles. Whoever carries the purse, and keeps it empty, is caught in any fall.
  - name: Deepdelver’s End
    walls: mine
    closer: The eruption comes an hour after a sixth cut, and kills all within a mile. The vein is in 6, and two old rubies are in 2 and 3.
    way-in: An hour with picks opens the brickwork to 1. A crack in the scree leads to 5. It puffs steam once a minute. Anyone in metal armor is slow getting through, and is scalded for d6.
    passages: [west-1 stuck, 1-2, 1-3 door, 2-4, 3-5 narrow, 4-6 stairs, 5-6 stairs, south-5 narrow]
    nook: 3
    rooms:
      - name: The Apology
        at: 0,0
        size: 4x3
        features: [table, rubble]
        look: A scorched model village stands on a table, among rubble and dropped tools.
        search: "Runes give the cost of each ruby: a shiver, a landslide, a split peak, a boiled lake, this village. A sixth line is blank."
      - name: Shaken Gallery
        at: 6,0
        size: 8x3
        features: [chasm, rails]
        look: Hinged rails cross a chasm that opens and closes in slow time.
        search: Whoever crosses without counting the beat saves, or falls for 3d6. A dwarf’s pack, caught ten feet down, holds one old ruby (200 gp).
      - name: Runners’ Bunks
        at: 0,5
        size: 4x3
        features: [beds]
        look: Blankets trail from the beds. In one lies a dwarf with a shaved chin.
        search: He died of shame, with the other old ruby sewn into his chest. He is still warm, and whispers, “Put it back.”
      - name: Physician’s Post
        at: 16,0
        size: 4x3
        features: [machine]
        look: A brass machine holds a cup to the wall, and scratches a jagged line on lead.
        search: The line is the mountain’s pulse, weaker after each ruby. A note prescribes clay from the floor of 5 for the sockets in 6.
      - name: Tourniquet
        at: 8,5
        size: 5x3
        shape: ragged
        features: [machine]
        look: A machine with a huge screw cinches an iron band around a bulge in the rock. The floor is warm clay.
        search: Three turns of tightening delay an eruption by a day. Loosened, the bulge glows for a round, then sprays lava (4d6 to all here).
      - name: The Pulse
        at: 15,5
        size: 7x4
        shape: cave
        features: [crystals]
        look: A vein of red crystals, thick as an oak, clenches and loosens. Five sockets ooze.
        search: Only five beating rubies can be reached, and each takes a turn to cut; the old ones are still. Putting back an old ruby allows one new cut, with only a tremor. So does packing the five sockets with warm clay from 5, once. The tremor does d6 to all here.
  - name: The Cold Court
    walls: rock
    closer: Any fire larger than a lantern wakes a king. He lives one day, unless cured or refrozen in 4. The list is in 5.
    way-in: The blue stair leads down to 1. Anyone unroped saves, or slides in for d6. Every wall and door is ice.
    passages: [west-1 stairs, 1-2 door, 2-3 door, 2-4 door, 2-5 double]
    nook: 3
    rooms:
      - name: Admissions
        at: 0,1
        size: 4x3
        shape: octagon
        features: [table]
        look: A table of ice holds a register and little hammers. A sign forbids fires.
        search: The register lists seven kings, each with “a wasting fever.”
      - name: Loyal Household
        at: 5,1
        size: 8x3
        features: [statue]
        look: "Icy figures stand bowing like statues: pages, cooks, a laundress. None looks ill."
        search: These are living servants, and a lantern thaws one in a turn. For something hot to eat, the laundress tells that the third king has scurvy and the eldest was poisoned. The other five are merely old.
      - name: Cures to Date
        at: 4,5
        size: 4x3
        features: [shelves]
        look: Shelves hold dated bottles, which get cheaper, and then stop.
        search: Heirs sent a remedy each year. A crock of pickled limes cures scurvy. The last bottle, “For Dear Grandfather,” smells of mice, and is hemlock (save or die).
      - name: Freezing Bath
        at: 9,5
        size: 4x4
        shape: round
        features: [pool]
        look: A towel lies by a pool too cold to ripple. A girl of six sleeps in it, in a padded crown.
        search: The pool freezes a whole body unharmed, but a dipped finger snaps off unless its owner saves. The towel makes it safe to reach in. The girl was never ill, and has the best claim to a kingdom long gone. Warmed, she asks for her nurse, who is in 2. Her crown is worth 140 gp.
      - name: Ward of Kings
        at: 14,0
        size: 7x6
        shape: apse
        facing: east
        features: [coffins, throne]
        look: Seven kings sit in coffins of clear ice, swords on their knees. All eye one vacant throne.
        search: The third king has only scurvy. The list is in the eldest’s fist, and chipping it out wakes him on 2 in 6. It describes poisoning, and accuses his son, who sits beside him; if both wake, they fight. Each crown is worth 80 gp, and chipping one out wakes its king (AC 5 [14], HD 4, hp 9, sword d8, Mv 60, Ml 10).
  - name: Eyrie Keep
    walls: masonry
    closer: A griffon (AC 5 [14], HD 6, hp 27, beak 2d6, Mv 120 fly 360, Ml 8) gives one flight if fed a horse. The whistle is in 6.
    way-in: A ninety-foot climb ends at a talon-scored beam outside 1. A chimney in the crag, white with droppings, comes up in 5. A rope can be let down from 3. Room 6 is the top of the tower.
    passages: [west-1, 1-2 double, 1-3 door, 3-4 door, 2-4 door, 4-5 secret, 6-2 stairs, east-5 narrow]
    nook: 0
    rooms:
      - name: Alighting Deck
        at: 0,0
        size: 5x3
        shape: apse
        facing: west
        features: [rack]
        look: Long-girthed saddles sit on a rack. The straps have been chewed, by people.
        search: Three are sound (40 gp each). A bareback griffon rider saves on taking off, or falls for 3d6.
      - name: Last Mess
        at: 6,0
        size: 7x3
        features: [table, bones]
        look: The bones of twenty knights sit at a table. The plates hold buckles.
        search: The menus run for sixty days. From the fiftieth, two squires are missing, and there is meat. The spoons are worth 100 gp.
      - name: Rope of Banners
        at: 2,4
        size: 4x4
        shape: octagon
        features: [machine]
        look: A rope of banners and braided hair is wound on a machine at the window.
        search: It ends twenty feet short of the ground (2d6 to drop). The order’s great banner (75 gp), which would have made it long enough, hangs on the wall.
      - name: Clipping Room
        at: 7,4
        size: 4x3
        features: [cage]
        look: Shears hang by a burst cage. A warm draft stirs golden feathers along the east wall.
        search: A log tells that the griffons left on seeing a chick’s wings clipped. Throwing the shears away in front of a griffon gives +4 to its reaction. The draft marks a sliding panel to 5.
      - name: Egg Cupboard
        at: 12,5
        size: 3x3
        features: [nest]
        look: A small skeleton in a cap is curled in a nest of cloaks. A fresh hare lies beside it.
        search: The stable boy starved rather than eat the last egg. The griffon that hatched drops hares through the roof at dusk, and attacks anyone handling his bones. The cap lifts off without disturbing them, and no griffon harms its wearer.
      - name: Marshal’s Roost
        at: 16,0
        size: 5x5
        shape: round
        features: [throne, nest]
        look: A skeleton sits on a throne by a huge nest, head back, jaws to the wind.
        search: The whistle is in the marshal’s teeth. It sounds in the wind if drawn out without a thumb over its hole. A griffon that answers lands here in d6 rounds. Only each day’s first blast counts.
  - name: The Sky Barge
    walls: timber
    closer: Each turn of work on the ship, on 1 in 6, the giant feels a bite. The chain hums for three rounds, and he reels the ship in. He throws back anything small, from a mile up.
    way-in: A gash in the bow opens on 1. A thirty-foot climb up the hull finds a porthole into 2.
    passages: [west-1 narrow, 1-2 door, 1-3 door, 2-4 door, 3-4 door, 4-5 door, north-2 narrow]
    nook: 3
    rooms:
      - name: Rubble Nets
        at: 0,0
        size: 5x7
        shape: apse
        facing: west
        features: [rubble]
        look: Nets of rubble are strapped to the floor. Splinters lie about on the ceiling.
        search: The four nets hold the ship down. Cut one, and all save or fall prone. Cut all, and she floats away. Four pairs of lead boots stand here; a wearer moves at half speed, and can carry any number of planks without rising.
      - name: Cloud Hold
        at: 6,0
        size: 6x3
        features: [barrels]
        look: Three barrels are marked Fleecy, Mackerel and Do Not Shake. One leaks drizzle.
        search: Each holds a cloud. Fleecy carries six people for an hour, even from a mile up. Mackerel makes fog. The third, if opened or jolted, strikes the tallest person here with lightning (4d6).
      - name: Timber Nursery
        at: 6,4
        size: 6x3
        features: [crates]
        look: Saplings grow downward from crates bolted overhead.
        search: One is alive, and worth 220 gp to a shipwright. Each of its three nuts makes the eater fall upward for a turn.
      - name: Keel Shop
        at: 13,0
        size: 4x7
        features: [boat, machine]
        look: A half-built boat strains at its ropes. The anchor chain runs from a machine up through the roof, twitching.
        search: One plank waits in a vise. Twenty more, in the boat, take a turn each to pry free.
      - name: The Tin Lady
        at: 18,1
        size: 4x5
        shape: apse
        facing: east
        features: [cage]
        look: A cage holds a tin woman with feathers in her hair and a yard-long barb down her back.
        search: She is the giant’s lost lure, and asks to be taken home. When wet she sings, and listeners save or embrace her (d8). If she is tied to the chain in 4, the giant hauls up only her, and then sets the party down gently wherever they like.
  - name: Gate of Breath
    walls: masonry
    closer: The castellan still lives, a bladder at a time, on a three-year supply. He and the king’s breath are in 6.
    way-in: The road runs under the bladders, through the toll arch, 1, and out the far side. Rooms 2 and 3 are the feet of the two towers, and 4, 5 and 6 are upstairs.
    passages: [south-1, 1-2 door, 1-3 door, 4-2 stairs, 5-3 stairs, 4-6 door, 5-6 locked, north-1]
    nook: 3
    rooms:
      - name: Toll Bench
        at: 0,0
        size: 3x7
        features: [machine]
        look: A mouthpiece dangles from a bellows machine. A sign says “You Will Not Miss It Yet.”
        search: Whoever blows into it saves, or is winded (−1 to hit) for an hour. The toll box holds 120 gp and the key to the door between 5 and 6.
      - name: Sampling Room
        at: 4,0
        size: 5x3
        shape: octagon
        features: [table]
        look: Bladders lie on a table, in trays marked Singers, Clergy and Garlic.
        search: Each tray holds three. For an hour after inhaling, they lend a fine voice, one turning of undead as a first-level cleric, or a breath that repels vampires.
      - name: Bonded Store
        at: 4,4
        size: 5x3
        shape: octagon
        features: [rack]
        look: Racks of tagged bladders rise into the dark, whispering.
        search: Pricked, each speaks its owner’s last words. After a turn of this, one says “Under the toll bench,” where 200 gp is buried in 1.
      - name: Garrison’s Defense
        at: 11,0
        size: 5x3
        shape: octagon
        features: [machine]
        look: A machine like an organ aims its pipes at the stair. Its taut bag is as big as a haystack.
        search: "The top step is a pedal, and looses ten thousand death rattles: save or flee for a turn. A missed attack here bursts the bag on 1 in 6, for 2d6 to all."
      - name: First Breaths
        at: 11,4
        size: 5x3
        shape: octagon
        features: [beds]
        look: Over a row of tiny beds hangs one plum-sized bladder.
        search: It was meant for a stillborn child. It revives someone who died in the past round, crying, at 1 hp and −2 Constitution for good.
      - name: Castellan’s Bed
        at: 17,0
        size: 3x7
        features: [beds, barrels]
        look: A gray man lies in bed among barrels, emptying bladders into his mouth.
        search: The castellan dares not sleep, and bargains by signs. The king’s breath is under his pillow; one order spoken with it must be obeyed. He trades it for a night’s sleep while someone feeds him air. A lone feeder saves or nods off, and the castellan dies; two taking turns are safe. If robbed, he snatches it first on 3 in 6, and orders the thief out of the window (3d6).
  - name: Echo’s Cradle
    walls: cave
    closer: The oldest words gather in 6, with the shell. One loud noise there destroys them all.
    way-in: The curl of the ear leads to 1, against a draft of hallooing. A tube from a lower gully comes up in 4.
    passages: [west-1, 1-2, 2-3, 3-4, 4-5 narrow, 5-6 narrow, east-4 narrow]
    nook: 2
    rooms:
      - name: The Newly Dead
        at: 0,2
        size: 4x5
        shape: cave
        features: [stalagmites]
        look: Last week’s shouts flap among the stalagmites. Some of them are yours.
        search: A wet sack will catch one, to be let out later. One clings to the party on 2 in 6, muttering, and shouts aloud in room 6 unless caught.
      - name: Goat Calls
        at: 5,0
        size: 9x3
        shape: cave
        features: [nest]
        look: Nests crust the roof. Ten thousand herders are calling their goats.
        search: Anyone mountain born hears a dead parent, and saves or stays d6 turns. A call learned here brings d6 goats on any high slope, once.
      - name: The Drum
        at: 16,0
        size: 6x4
        shape: cave
        features: [chasm, web]
        look: A web of pale skin covers a chasm from wall to wall, and booms at every falling drip.
        search: It bears one person; two fall through, for 2d6. Boots on it deafen everyone here for an hour. Bare feet are silent.
      - name: Wax Works
        at: 17,5
        size: 5x4
        shape: cave
        features: [pool]
        look: Bubbles tremble in a pool of amber wax.
        search: Each holds a cry for help. One is two days old, from a herder down a cleft a mile uphill. Waders save or stick until hauled out. Wax from the edge muffles armor.
      - name: The Oracle’s Seat
        at: 12,6
        size: 4x3
        shape: cave
        features: [throne]
        look: A cushioned throne stands among jars labeled Yes, No, Beware and Perhaps.
        search: A false oracle answered pilgrims by uncorking echoes. Her takings, 265 gp, are in Perhaps. The coins jingle unless wrapped.
      - name: The Inmost Whorl
        at: 6,4
        size: 5x5
        shape: round
        features: [pool, crystals]
        look: Crystals fine as hair stand around a pool. Voices pass, too faint to stir it.
        search: One voice gives the password, “Daughter,” which opens any dwarf gate. The shell lies at arm’s depth. In it a famous guide confesses to cutting his partner’s rope, for which their porter hanged. Anyone in boots or unwaxed metal saves, or shatters a crystal, loudly. That destroys the password, though not the confession.
  - name: The Sitting God
    walls: rock
    closer: The pearl is in 6. Without it the god wakes, and stands up in a week.
    way-in: The monastery in the god’s lap opens on 1. The plan is laid on its side, so east is up, and every stair climbs toward the head, 6.
    passages: [west-1, 1-2 door, 3-1 stairs, 3-4 narrow, 5-3 stairs, 6-5 stairs, north-6 narrow]
    nook: 2
    rooms:
      - name: The Navel
        at: 0,0
        size: 4x4
        shape: round
        features: [circle]
        look: Mats lie in a circle, each with a chisel. Every tunnel is labeled “Not Here.”
        search: A rule on the wall says “Write down all you know before entering the Skull.” A day spent writing lets the lost level be relearned in a month. Ink and paper lie ready, with 200 gp in alms.
      - name: Question Mill
        at: 0,6
        size: 4x3
        features: [table, shelves]
        look: Drafts of one long sentence cover a table and fill the shelves.
        search: The last draft packs three questions into one. Recited in 6, it wins three answers, but a speaker who fails an Intelligence check loses two levels instead of one.
      - name: The Lungs
        at: 6,0
        size: 5x5
        shape: octagon
        features: [pillars, bell]
        look: A bell hangs aslant among branching pillars, though you feel no wind.
        search: The god has been breathing in for ninety years. Whoever breathes with it for three turns needs no air for six. The bell tolls if the pearl is moved.
      - name: Those Who Asked
        at: 6,6
        size: 5x3
        features: [beds]
        look: "Radiant old monks lie on their beds. Labels are pinned to everything: BED, FOOT, BROTHER ANSO."
        search: Each knows one great truth, and little else. Spoon-fed, Anso says that the god, if woken, will trample the valley until its pearl is put back. His hammock would net the pearl.
      - name: The Tongue
        at: 13,1
        size: 3x3
        features: [dais]
        look: A red dais is fenced by white boulders, with crushed sandals between them.
        search: Words said here carry twenty miles. At each speech the teeth close on 2 in 6, for 3d6.
      - name: The Skull
        at: 17,0
        size: 5x5
        shape: round
        features: [throne]
        look: Daylight falls through a great pearl onto a small stone throne.
        search: The throne answers only those with a level to lose. The pearl (800 gp) can be pushed out through the wall, but falls 300 feet unless netted. A crawl through the ear leads onto the brow, where netting it takes a turn. Anyone unroped there saves or falls to their death.
  - name: Gale Mill
    walls: mine
    closer: Without the mill, the air in 5 and 6 kills in a turn. The brake key is in 6.
    way-in: The mill’s door opens on 1, with steps down to 3. An adit ringed with dead marmots leads to 4.
    passages: [west-1 door, 1-2 door, 1-3 stairs, 3-4, 4-5, 5-6 stairs, south-4 narrow]
    nook: 3
    rooms:
      - name: Brake Floor
        at: 0,0
        size: 4x4
        shape: round
        features: [machine]
        look: An iron band grips the axle of a groaning machine. Its square socket is bare.
        search: This is the brake. A crowbar frees it, but kicks for d6 (save). With the key, one person can start the sails in a round, or stop them before they tear.
      - name: Miller’s Share
        at: 6,0
        size: 4x3
        features: [table, chest]
        look: A chest and a price list sit on a table, by a speaking tube. The only item is “Air.”
        search: The miller sold his men their air, and raised the price hourly. The chest holds 120 gp and nine wedding rings (5 gp each), which his miners sent up in a bucket. The tube carries speech to 6.
      - name: Bellows Gallery
        at: 0,6
        size: 6x3
        features: [machine]
        look: Leather lungs hang from a machine of rods. Ribbons are tied along a pipe that runs east.
        search: The ribbons droop a turn before the air fails, in every room below. One lung is split; stitching it gives an extra hour.
      - name: Candle Line
        at: 7,5
        size: 5x3
        features: [rails]
        look: Rails slope past a row of candle stubs, each burned less than the last.
        search: Bad air lies waist deep here, mill or no mill. Anyone short or stooping saves or faints, and dies in a turn unless lifted.
      - name: The Climb
        at: 13,5
        size: 4x4
        shape: ragged
        features: [bones]
        look: The bones of nine miners stand on each other’s shoulders, under a tiny hole in the roof.
        search: "Words are carved there: “Nine lifted me out. When the miller went down to his gold, I stopped his air.” Only a child would fit the hole."
      - name: The Gold End
        at: 12,0
        size: 7x3
        shape: cave
        features: [crystals, bones]
        look: Gold threads the quartz crystals. A man’s bones lie under the end of the pipe.
        search: The bones are the miller’s, with the brake key on his belt. Two diggers can each cut 100 gp an hour, up to 800 gp in all. Each hour of digging, on 2 in 6, falling rock crushes the pipe. Flames turn blue, and all take 1 damage a round for the d6 rounds that it takes to clear.
  - name: Devil’s Bargain
    walls: stone
    closer: Whoever first crosses the white line in 6 dies; goats do not count. If the devil is lured across first, the bargain is void.
    way-in: The road runs onto the bridge at 1. Rooms 3 and 5 are built out on its piers, 200 feet above the river. Sheer cliff shuts off the far end.
    passages: [west-1, 1-2, 2-3 door, 2-4, 4-5 secret, 4-6]
    nook: 3
    rooms:
      - name: Near End
        at: 0,0
        size: 3x3
        shape: octagon
        features: [cart]
        look: A bier stands ready on a cart. A carving says “The First Soul Across Is Mine.”
        search: The pallbearers’ safety rope, tied here, reaches only to 4.
      - name: Goat’s Reward
        at: 4,0
        size: 6x3
        shape: niches
        facing: east
        features: [statue]
        look: Among the tombs stands a statue of a goat. Its plinth bleats.
        search: The real goat is shut inside, unharmed and immortal. Let out, it will fetch the contract, but has a 2 in 6 chance of eating it.
      - name: The Volunteer
        at: 5,4
        size: 4x3
        shape: apse
        facing: south
        features: [beds]
        look: A packed bag lies on a bed. A much-rubbed slate says “Tomorrow.”
        search: A nun spent forty years here, meaning to cross. Her rosary, held up, makes a devil visible, and he must answer one question truly.
      - name: Halfway Houses
        at: 11,0
        size: 5x3
        features: [coffins]
        look: Coffins are jammed together. The foremost is on rollers, and something scratches in it.
        search: Afra Senn was buried alive in it. Opening the lid without chocking the rollers sends her over the line in 6, unless the coffin is caught in two rounds. Sooty hoofprints lead to a loose slab in the south wall, a secret door to 5.
      - name: Builder’s Lodge
        at: 11,4
        size: 5x4
        shape: hexagon
        features: [table]
        look: Lovely drawings cover a table. The stool has a hole for a tail.
        search: The drawings (140 gp) guess that from the near bank the arches look like wings. The devil’s diary says that he has never seen that view, and longs to.
      - name: The Far End
        at: 17,0
        size: 5x3
        shape: apse
        facing: east
        features: [table]
        look: A white line halves the room. Past it stand a table, heaped with gold, and a chair with a dented cushion.
        search: The contract and 400 gp are on the table, ten feet past the line. Reaching over with poles is safe, but the devil nudges the contract away on 3 in 6. He sits unseen in the chair, and no weapon touches him. He answers if greeted. Praise of the view from the near bank lures him across, but only if it is meant.
  - name: Starwatch
    walls: stone
    closer: Each catch whistles for 2d4 rounds as it falls. On 2 in 6 it hits every room (save for half), and otherwise lands within 600 yards.
    way-in: A dented door opens on 1. The newest crater, still warm, has broken into 4. Room 5 is the dome, drawn beside the ground floor.
    passages: [west-1 door, 1-2 door, 1-3 door, 3-4 door, 2-4 door, 5-2 stairs, south-4 narrow]
    nook: 2
    rooms:
      - name: Helmet Lobby
        at: 0,0
        size: 5x4
        shape: octagon
        features: [rack, circle]
        look: Dented helmets hang on a rack. A circle is painted on the floor, like a target.
        search: Five helmets are wearable, and each takes 2 off every die of damage from above. The target is never hit. It has room for four people, and is six rounds’ run from the winch in 5.
      - name: Trophy Wall
        at: 6,0
        size: 6x4
        features: [shelves]
        look: Black lumps sit on shelves, below the forty-foot outline of one that got away.
        search: All are plaster but one, worth 130 gp. The outline is labeled “Still has my hook in it. Circling.”
      - name: Little Moons
        at: 1,5
        size: 4x3
        features: [table]
        look: Four lures of mirror and comet hair lie on a table, each like a little moon.
        search: Any lure taken under the night sky draws a star (6d6), and both burn to ash. One snags unseen on the back of whoever leans closest, and tinkles as they walk. Tongs and a lead-lined creel hang here.
      - name: Astronomer’s Bed
        at: 6,5
        size: 6x3
        shape: ragged
        features: [beds, pit]
        look: Half a bed stands at the edge of a pit. The slippers are still side by side.
        search: "The edge crumbles: save, or fall for 3d6. The astronomer lies dead at the bottom, under a ton of common stone. He holds 110 gp and an unsent apology to a shepherd two miles off, whose daughter was killed by a wild cast."
      - name: The Winch
        at: 14,0
        size: 6x6
        shape: round
        features: [machine]
        look: A machine like a vast fishing reel pays a thin line up through the dome. A net beside it ticks.
        search: The ticking star in the net keeps perfect time, and never cools. It burns bare hands for d6, but can be carried with the tongs and creel from 3. The crank takes two people, and the aiming wheel does nothing. Only two catches are left. The line goes slack as one begins to fall.
  - name: The Wintering
    walls: cave
    closer: Wiped clean, a sleeper wakes in a turn. The crocks and the fork are in 6.
    way-in: A gap under the pine door is high enough to crawl through, to 1. A hole gnawed by a calf-sized mouse leads to 4.
    passages: [west-1 narrow, 1-2, 2-3, 2-4, 3-6, 4-5, 5-6, south-4 narrow]
    nook: 3
    rooms:
      - name: Boot Scraper
        at: 0,0
        size: 4x4
        shape: cave
        features: [crates]
        look: Crates overflow with hats and packs, tossed aside like carrot tops.
        search: The packs hold 245 gp, a century old. A calendar shows that the giants, asleep far away, return next year.
      - name: Rendering Hall
        at: 5,0
        size: 6x6
        shape: cave
        features: [pool]
        look: A cauldron like a pond is crusted with white fat. It smells of poppies.
        search: A silver horn (90 gp) lies out on the crust, which will not bear a person. Whoever is coated saves, or sleeps until wiped clean.
      - name: Labeling Table
        at: 12,0
        size: 4x4
        shape: cave
        features: [table]
        look: Picture labels as big as doors lie under a towering table.
        search: "They show the sleepers’ errands (d4: taking a pardon to the gallows, getting to her own wedding, collecting a dead king’s tax, warning of giants). One shows a spotted man, a black lid and a skull."
      - name: Mousetrap
        at: 11,6
        size: 4x3
        shape: cave
        features: [machine]
        look: A whole cheese lies on a plank, in a machine of bent pine and cable.
        search: The trap does 5d6 to anything on the plank. Once it is sprung, its twenty-foot beam can be pulled free. The cheese makes sixty rations.
      - name: Opened Last Year
        at: 17,6
        size: 4x3
        shape: cave
        features: [beds]
        look: A greasy man has made a bed in a broken crock. He asks who won.
        search: He is Veit, who was carrying an order to call off a battle that nobody now remembers. Told kindly how late he is, he helps to lower the crocks in 6, and warns against the black lid.
      - name: Top Shelf
        at: 17,0
        size: 5x5
        shape: cave
        features: [shelves, barrels]
        look: Crocks like barrels stand on shelves twenty feet up. A fork as long as a pike is wedged beneath.
        search: The fork (d10, two hands) lifts anyone unharmed from any pit, bog or jaws. Unless the beam from 4 takes its place, one crock falls each round. A fall kills the sleeper, and does 2d6 to anyone below (save). First to fall is one with a black lid, whose sleeper has plague (d4 hp daily for a week). Lowering a crock by rope takes a turn.
  - name: Guide’s Rest
    walls: stone
    closer: A corpse given its own boot, from the porch, walks home. The ledger and the courier are in 6.
    way-in: The porch, with its boots, opens on 1. Rooms 3 to 6 are the cellar. A wet crawl at the glacier’s snout reaches 5.
    passages: [west-1 door, 1-2 door, 1-3 stairs, 3-4 door, 3-5, 5-6, 4-6 door, south-5 narrow]
    nook: 3
    rooms:
      - name: Waiting Parlor
        at: 0,0
        size: 4x4
        features: [hearth, pews]
        look: An old woman in a yellowed veil sits on a pew by the hearth. She looks past you, hopefully.
        search: She is Dorle, and cannot manage the stairs. She lends a steel file to whoever will see if her bridegroom, in 6, was walking toward the church, or away.
      - name: Letters Held
        at: 0,5
        size: 4x3
        features: [shelves]
        look: Shelves are stuffed with letters to people in the ice. Some have one for every birthday.
        search: The courier’s daughter is still called a thief’s child. Her letter offers 300 gp to whoever delivers his jewels to Aurel Zgraggen, a jeweler at a villa three miles off.
      - name: Small Deliveries
        at: 7,0
        size: 4x3
        features: [shelves]
        look: Shelves hold pipes, sausages and a trumpet, all stretched long by the ice.
        search: A nine-foot ice ax serves as a pole arm. Five sips of brandy each heal d4.
      - name: Thawing Room
        at: 12,0
        size: 3x3
        features: [table, brazier]
        look: A body lies on a grooved table, by a cold brazier.
        search: "Thawed by the brazier, the body finishes its last words: “Bruno, why the knife?” Bruno Imhof, a retired judge at a lodge two miles off, cut the rope to inherit. Those words make him confess."
      - name: Odd Boots
        at: 7,4
        size: 7x4
        shape: coffin
        facing: east
        features: [coffins]
        look: Seven open coffins hold young people, each wearing one boot.
        search: Each corpse sent home leaves 20 gp. Only the ledger in 6 tells which numbered boot is whose. Given a wrong boot, a corpse limps after the giver forever.
      - name: Delivery Wall
        at: 16,0
        size: 5x8
        shape: ragged
        features: [table, crystals]
        look: A great book lies on a table, facing a wall of ice crystals. Two men hang inside, in mid-stride.
        search: The ledger names everyone in the ice, with dates. Filing its chain takes a turn. The man in front is the courier (AC 5 [14], HD 5, hp 22, ice ax d8, Mv 120, Ml 12), who rises to hunt anyone who keeps his 1,400 gp. Hacking him out early takes six turns, brings down the ice (3d6, save for half), and shatters the other man. That is Dorle’s bridegroom, who faces the church, ring in hand.
  - name: Thinstone Adit
    walls: mine
    closer: Anyone who takes more than a sackful outdoors rises forever, unless lead belts offset the lift. Only six sackfuls remain, in 2 and 6.
    way-in: Unlace a corner of the nets (drawn as bars) to reach 1. Unlacing more lets the boulders out, for 2d6 to anyone in the way.
    passages: [west-1 bars, 1-2, 2-3, 2-4 door, 3-5, 4-6 narrow, 5-6]
    nook: 2
    rooms:
      - name: Weighting Room
        at: 0,3
        size: 3x3
        features: [rack]
        look: "Lead belts hang on a rack, under a sign: “Empty Your Pockets BEFORE Going Outside.” Hats cover the ceiling."
        search: Each of six belts offsets one sack of ore. Anyone with two sacks and no belt rises ten feet a round.
      - name: Overhead Railway
        at: 4,3
        size: 7x3
        features: [rails, cart]
        look: Rails run along the roof. A loaded cart hangs on them, wheels up.
        search: "Two sacks of ore are all that keep it there. Unloaded, it drops: anyone beneath saves or takes 3d6."
      - name: Crushing Shed
        at: 12,0
        size: 4x3
        features: [machine]
        look: Glittering dust pours up from a machine, and lies in dunes among the rafters.
        search: Breathing it for a turn halves falling damage for a day, up or down. Eating a pinch pins the eater to the roof for d6 hours.
      - name: Old Hands’ Mess
        at: 11,6
        size: 4x3
        features: [beds]
        look: The beds have straps. An old man bobs in a corner of the ceiling.
        search: Utz has breathed too much dust to dare go out. Walked two miles home on a string, he pays 90 gp. He knows that a belt from 1, hung on the handle in 6, stops it kicking.
      - name: The Hanging Lake
        at: 17,0
        size: 5x3
        shape: cave
        features: [pool]
        look: A gray pool lies on the low ceiling. A drowned man looks down out of it.
        search: His buckle is worth 90 gp. Anyone who touches the water is drawn up, and drowns in six rounds unless roped down.
      - name: The High Pit
        at: 17,4
        size: 5x5
        shape: round
        features: [machine, pit]
        look: A taut rope runs from a winding machine up into a pit in the roof.
        search: The tethered lump hangs far up on the rope. Winding it down takes three turns; each turn the handle kicks for 2d6, on 1 in 6. It lifts 400 pounds, and hoists anyone who unties it, unless they wear two belts from 1. Four sacks lie at the top, among miners who fell up. Climbing the rope is safe; anyone who floats up without it hits the top, for 4d6.
  - name: Fane of Steps
    walls: stone
    closer: Whoever climbs the steps on their knees coughs up their own worst sin in 1. The king-killer’s pebble is in 6.
    way-in: The last step ends at a door just high enough for kneeling, into 1.
    passages: [west-1 narrow, 1-2, 2-3 door, 2-4 door, 4-5 door, 5-6 double]
    nook: 3
    rooms:
      - name: Knee Wash
        at: 0,2
        size: 3x3
        shape: octagon
        features: [fountain]
        look: A fountain runs pink over worn-out kneepads. Wooden tongs hang on a hook.
        search: A sin coughed up here is a pebble, and its owner loses both the sin and all skill at it. Pilgrims have left 220 gp in the basin.
      - name: Gravel Garden
        at: 4,0
        size: 6x7
        features: [rubble]
        look: Fine black rubble is raked into waves around wet stepping stones. It mutters.
        search: "Anyone who hurries saves, or falls and picks up a sin (d4: lying, arson, gluttony, cheating). They save daily or commit it, until their clothes are shaken out."
      - name: Sorting Trays
        at: 11,0
        size: 4x3
        features: [shelves]
        look: Shelves of pebbles are labeled in a calm hand. A curate’s glove lies in the tray for Burglary.
        search: Two Burglary pebbles remain. The holder of one picks locks on 4 in 6, and cannot pass a lock without trying.
      - name: Sweeper’s End
        at: 11,4
        size: 4x3
        features: [beds, bones]
        look: A monk’s bones lie on a bed. Eleven knives are stuck in the wall.
        search: A murderer’s pebble got into his sandal, and is there still. He fought it for thirty years, stabbing the wall instead. Its holder saves daily or attacks a friend. His broom sweeps one curse off a person, once. His tin box holds any pebble safely.
      - name: The Forgiving Room
        at: 16,4
        size: 5x3
        shape: octagon
        features: [well, pews]
        look: Pews face each other across a well. The wood is dented by gripping.
        search: A pebble dropped in by the person it wronged is gone for good. Any other flies back, for d4. Forgiving a real injury here lifts one curse, once per person.
      - name: Altar of the Worst
        at: 16,0
        size: 6x3
        shape: apse
        facing: east
        features: [altar]
        look: One black pebble lies on a white altar, which has cracked beneath it.
        search: This is the king-killer’s pebble. Its bearer hides and backstabs as a ninth-level thief, and must save daily or go after the nearest ruler. It rolls toward bare skin at a foot a round, and gets into a boot on 3 in 6 if nobody is watching it. The tongs from 1 hold it safely.
  - name: Last Redoubt
    walls: masonry
    closer: The treasury holds 700 gp; the village, sixty people. The lever and the surrender are in 5.
    way-in: A turn’s digging under the frozen shirt clears the door to 1. A crawl beside a greased cable leads to 6; hauling on the cable is the same as pulling the lever.
    passages: [west-1 stuck, 1-2 door, 2-3 door, 2-4 door, 3-5 door, 4-5 locked, 6-5 stairs, east-6 narrow]
    nook: 3
    rooms:
      - name: Sentry’s Log
        at: 0,2
        size: 4x5
        shape: pentagon
        facing: west
        features: [table]
        look: A spyglass and nineteen volumes lie on a table.
        search: Every page says “Nobody.” The spyglass (50 gp) shows children playing in the village. Getting everyone out would take a day.
      - name: Victory Stores
        at: 5,1
        size: 4x7
        features: [barrels, crates]
        look: Barrels and crates are stenciled “Not Until.”
        search: The garrison starved beside them, and its eight skeletons (AC 7 [12], HD 1, hp 4, spear d6, Mv 60, Ml 12) lie here until given orders. The wine is worth 100 gp. Six signal rockets still fly, and firing one makes the villagers flee within an hour.
      - name: Sand Table
        at: 10,1
        size: 4x3
        features: [table]
        look: A model of the slope fills a table, with a tiny lever and a hopper of gravel.
        search: Pulling the tiny lever buries the model’s village, and bares a treasury door just below the fort. With the model’s left props unhooked, the gravel runs down a gully instead.
      - name: The Garden
        at: 10,5
        size: 4x3
        features: [crates]
        look: A rose climbs from crates of earth, under a crack of daylight.
        search: Its roots have pried out a stone. Behind are the key to the east door, and an iron pin that will jam the lever in 5.
      - name: The Lever
        at: 15,1
        size: 3x7
        features: [machine, table]
        look: A lever labeled DRAWBRIDGE stands out of a machine. A skeleton sits at a table, pen lifted.
        search: The skeleton is the commander, and the surrender is under his elbow. His belt is hooked to the lever; moving him without unhooking it pulls the lever on 3 in 6. If anyone says “I accept,” he salutes and falls apart, harmlessly. That person commands the dead soldiers in 2.
      - name: Prop Gallery
        at: 19,0
        size: 3x9
        features: [pillars, rubble]
        look: Two rows of timber pillars lean under hanging rubble. A cable links them.
        search: An hour spent unhooking the left row, chalked with an L, sends the slide down an empty gully. Midway through, grit pours down; whoever stays put saves or takes 2d6.
  - name: Dragon’s Molt
    walls: cave
    closer: The dragon still sees through her old eyelid, in 6, whenever she blinks.
    way-in: Climb in at the skin’s split back, 1, and out between its jaws. A glazed smoke hole drops thirty feet into 3.
    passages: [west-1, 1-2, 2-3, 2-4 narrow, 3-6, 4-5, 5-6 narrow, north-3 narrow]
    nook: 5
    rooms:
      - name: Inside the Dragon
        at: 0,2
        size: 5x3
        shape: coffin
        facing: east
        look: You stand inside a clear dragon, every scale perfect. The wind makes it sigh.
        search: Each shield takes an hour to cut, and halves damage from fire. Left whole, the skin can be walked about by four people, and any monster that sees it checks morale.
      - name: Scratching Posts
        at: 6,1
        size: 4x6
        shape: cave
        features: [stalagmites]
        look: The stalagmites are worn thin in the middle. A lance is stuck high in one.
        search: The lance is +1. A hard pull snaps the stone, and the puller saves or takes 2d6; chipping it out takes a turn.
      - name: Ash Bath
        at: 11,1
        size: 5x4
        shape: cave
        features: [pool]
        look: A pit of soft ash holds the print of a huge back. The air above it quivers.
        search: Embers do 2d6 to anyone who wades across. A ledge skirts it. Cool ash from the rim, spread in 6, would cushion the eyelid’s fall.
      - name: Left Behind
        at: 10,6
        size: 4x3
        shape: cave
        features: [crates]
        look: Crates hold copper, portraits, and glass beads sorted by color.
        search: The copper is worth 60 gp, and weighs 600 pounds. Under the beads is a toy sheep, scorched and much sucked. The dragon gives 500 gp for it, less any coins taken.
      - name: Princess’s Room
        at: 15,6
        size: 3x3
        shape: cave
        features: [beds]
        look: Account books lie by a good bed. A note on the pillow says “Gone with her.”
        search: The books end with the dragon’s new address, a volcano a month’s walk away, and “No more rescuers, please.” Two people could catch the eyelid in the bed’s quilt.
      - name: The Old Bed
        at: 17,0
        size: 5x6
        shape: cave
        features: [nest, crystals]
        look: Coins stud a nest of melted rock. A clear dish a yard wide hangs from crystals overhead.
        search: "The dish is the eyelid, and anything seen through it shows its price. It hangs twenty feet up; if dropped, it cracks and is useless. Coins chisel out at 50 gp a turn, but each turn brings it down on 1 in 6. A slit pupil flickers in it: the dragon can read any message held up, and flies here in d6 days if shown her toy from 4."
  - name: The Breathless
    walls: stone
    closer: Each turn of panting, outside 1, brings one of six lords (AC 6 [13], HD 2, hp 9, claws d6, Mv 150, Ml 12) on 2 in 6. The mask is in 6.
    way-in: A low door opens on 1, and everyone arrives panting. A looters’ hole, marked by spat green leaves, leads to 4.
    passages: [west-1 narrow, 1-2, 2-3 narrow, 2-4 narrow, 2-6, 4-5 narrow, south-4 narrow]
    nook: 3
    rooms:
      - name: Place of Resting
        at: 0,0
        size: 4x4
        shape: round
        features: [statue]
        look: A priest’s statue has one hand over its mouth. Seats are cut in the wall.
        search: Sitting here ends panting at once.
      - name: The Runners’ Road
        at: 5,0
        size: 10x3
        features: [pillars, bones]
        look: Bones lie between humming pillars, all face down and pointing west.
        search: "The pillars carry sound: panting here brings a lord in d4 rounds. One skeleton’s sandals (40 gp) allow three rounds of running without panting."
      - name: Goldsmith’s Grave
        at: 4,4
        size: 4x4
        shape: round
        features: [forge]
        look: A dried smith sits at a clay forge, with a goatskin bellows.
        search: The bellows works after a turn’s stitching. Tied to a walking beast, or rolled down the slope outside, it pumps itself. All six lords chase it, and spend a turn tearing it up.
      - name: Drying Room
        at: 9,4
        size: 4x4
        shape: round
        features: [rack]
        look: Cloth bundles sit in a row on a rack. Each has a face, and one is weeping silently.
        search: Ruya, a looter, has hidden here for two days, too frightened to move. Led outside, she gives four leaves; chewing one stops panting for an hour.
      - name: The Seventh Lord
        at: 14,5
        size: 3x3
        shape: round
        features: [tomb]
        look: A dried boy sits in an open tomb. He has eyes, and turns to look.
        search: "He is the lords’ lookout, and has never told them a thing. Promised one sunrise, he draws in the dust: a bellows, and six figures running."
      - name: The Seated Six
        at: 17,0
        size: 5x5
        shape: round
        features: [dais]
        look: Six dried lords sit on a dais, around a stack of gold. Their eyelids are sewn shut.
        search: The eight ingots are worth 800 gp, and two make a heavy load. The eldest lord holds the mask, whose wearer needs no air for an hour daily. Taking it rouses him alone, and he gropes at −4 for anyone who is not panting.
  - name: Thunder King’s Tomb
    walls: stone
    closer: From noon to dusk, lightning strikes on 1 in 6 each turn, and wakes the king (AC 3 [16], HD 5*, hp 24, shock 2d6, Mv 90, Ml 12) in 5.
    way-in: The bronze doors to 1 are welded ajar; armor must be passed through separately. The iron rod can be reached from 5, or by climbing the dome.
    passages: [west-1 narrow, 1-2, 2-3 door, 2-4 door, 2-5 double, 5-6 secret]
    nook: 4
    rooms:
      - name: Porch of Ferns
        at: 0,0
        size: 3x4
        features: [bones]
        look: Branching burns cover the walls. A slate and a sandglass lie among bones.
        search: The slate gives the hours of the lightning, and warns that hair rises a round before it strikes. The glass runs three turns.
      - name: The King’s Walk
        at: 4,0
        size: 7x3
        shape: niches
        facing: east
        features: [pillars]
        look: Footprints are melted into the floor, between copper pillars.
        search: Woken, the king comes here first, searching every niche for his family. While he walks, sparks do 2d6 to anyone upright here in metal armor, save for half.
      - name: Captives’ Chain
        at: 3,4
        size: 4x4
        shape: octagon
        features: [statue]
        look: Statues of chiefs kneel in a ring, joined at the neck by a long green chain.
        search: The chain (150 gp) takes three turns to free, and keeps the king dead if run from the rod in 5 to the ground outside. Whoever is fastening it during a strike takes 3d6.
      - name: Amber Wardrobe
        at: 8,4
        size: 3x3
        features: [rack]
        look: Felt robes hang on a rack. A mural shows servants in them, combing the king’s beard.
        search: Each of the three robes halves damage from shocks, if no metal is worn. The king takes a wearer for a servant, unless robbed, and asks where his family is.
      - name: The Iron Bier
        at: 12,0
        size: 6x6
        shape: round
        features: [tomb]
        look: An iron rod comes down to a tomb. A blackened king lies on it, crowned, in a bed of coins.
        search: Touching the crown or the coins (500 gp) calls a bolt at any hour. The crown’s wearer is proof against lightning. Cracked plaster in the east wall hides a door to 6.
      - name: The Plastered Niche
        at: 19,1
        size: 3x4
        features: [coffins]
        look: Two coffins, long and short, are thickly coated in wax.
        search: The queen asked that she and her daughter be hidden from the lightning. Her pearls are worth 150 gp. Shown this room, the king kneels, and fights no more.
  - name: The Kind Hospice
    walls: stone
    closer: There are ten robbers (AC 7 [12], HD 1, hp 4, knife d6, Mv 120, Ml 7), and their chief wears the whistle in 6.
    way-in: Guests who knock are taken to 1. Anyone playing dead is hauled there by the dogs, unsearched. A greasy dog hatch at the back opens on 5.
    passages: [west-1 steel, 1-2 door, 1-3 door, 3-4 door, 2-4 door, 4-5 door, 2-6 door, east-5 narrow]
    cast: [false monk]
    nook: 0
    rooms:
      - name: Warming Room
        at: 0,0
        size: 4x4
        features: [hearth, beds]
        look: Clean beds face a roaring hearth. Two monks in short habits bring a cup.
        search: "These are robbers. The cup is drugged, like the dogs’ brandy: a drinker saves or sleeps for an hour. Sleepers are tied, left unwatched, and killed at midnight."
      - name: Refectory
        at: 5,0
        size: 8x3
        features: [table, cauldron]
        look: Five monks dice at a table, by a cauldron of soup. One hurriedly says grace.
        search: These robbers keep up the act while guests do. All ten eat from the cauldron at dusk.
      - name: Dead House
        at: 0,5
        size: 5x3
        features: [shelves]
        look: "Frozen bodies fill the shelves: old men with shaved crowns, travelers, and one woman who is not yet white."
        search: She is Liesl Tannauer, and dies in an hour unless warmed. Her husband, out searching the pass, would pay 100 gp. A dead monk, given a habit from 4, rises and drags one robber out into the snow.
      - name: Keg Room
        at: 6,4
        size: 4x3
        features: [barrels]
        look: Little kegs and three spare habits hang over barrels that smell of plums.
        search: Two barrels are good brandy (50 gp each). A jug of poppy syrup behind them would put twenty to sleep, with no save. A hooded habit fools the robbers.
      - name: The Kennel
        at: 11,5
        size: 5x3
        features: [nest]
        look: Six huge dogs lie in a nest of straw, all in front of one corner.
        search: The dogs (AC 7 [12], HD 2, hp 10, bite d6, Mv 150, Ml 9) guard Prior Emmeram, whose hip is broken. He tells that three short blasts of the stolen whistle turn the dogs on the robbers, but begs the party to use the syrup in 4 instead.
      - name: The Prior’s Parlor
        at: 14,0
        size: 5x3
        shape: apse
        facing: east
        features: [table, chest]
        look: A stout monk with a whistle weighs rings at a table. Two others sit on a chest.
        search: The chief, Gallus Harsch, knows only how to whistle the dogs to dinner. The chest holds 900 gp.
  - name: Alpenglow
    walls: masonry
    closer: Visitors become stone when the glow fades, unless lit by a red lantern. The rose is in 6.
    way-in: The thorn gate opens on 1, and a gardener’s wicket behind the briars on 4. Both are solid stone except at twilight.
    passages: [west-1 double, 1-2 door, 2-3 door, 2-4 door, 3-5 door, 5-6 door, 2-6 double, south-4 narrow]
    nook: 0
    rooms:
      - name: Lingering Guests
        at: 0,0
        size: 3x3
        shape: octagon
        features: [statue]
        look: Statues in many fashions crowd toward the gate. One, a girl with a tambourine, blinks.
        search: These guests wake with the court, but cannot cross the sill unless cured. The girl explains the curse, and saw a glazier take a red lantern to 4.
      - name: The Long Supper
        at: 4,0
        size: 10x3
        features: [table]
        look: Color runs back into twenty diners at a table.
        search: They press visitors to sit. Each course takes a turn and heals d4, and the eater saves or stays for the next.
      - name: Clock of Petals
        at: 8,4
        size: 3x3
        shape: round
        features: [machine]
        look: A page stands by a silver machine, which holds a rose of six petals.
        search: One petal closes each turn. The page has orders to say that it is earlier than it is, but tells the truth to whoever describes noon.
      - name: Glazier’s Bench
        at: 3,4
        size: 4x3
        features: [forge]
        look: Ruby glass glitters around a forge. A leather apron hangs on the wall.
        search: The red lantern is under the apron. It lights ten feet for six turns. Any blow breaks it.
      - name: The Late Thief
        at: 12,4
        size: 3x3
        features: [chest]
        look: A man kneels by a broken red lantern, with both arms in a chest.
        search: The lid has pinned him. Two people can lift it, for the 150 gp inside; each saves or takes d6. Freed, he warns that the queen dances too fast for most lantern bearers.
      - name: The Queen’s Garden
        at: 16,0
        size: 6x7
        shape: apse
        facing: east
        features: [throne, fountain]
        look: An elf queen sits on a throne by a fountain. One rose beside her is not stone.
        search: The rose cures petrification once. The queen (AC 4 [15], HD 4, hp 18, thorn d8, Mv 120, Ml 9) fights anyone who plucks it unasked. She trades it, and 800 gp from the basin, for one dance, which lasts seven turns. The dance goes on after dark if the lantern from 4 lights both dancers. Its bearer must pass a Dexterity check to keep up, or the dancers turn to stone.
  - name: House of Last Warmth
    walls: rock
    closer: Each garment shed costs d4 hp an hour, unfelt. Clothes knotted on by a friend stay on. The mantle is in 6.
    way-in: A stair inside the ring of columns goes down to 1, and seems to breathe warm air.
    passages: [west-1 stairs, 1-2, 2-3, 2-4 door, 4-5 door, 2-6 double, 5-6 secret]
    nook: 0
    rooms:
      - name: Disrobing Porch
        at: 0,2
        size: 4x4
        shape: round
        features: [rack]
        look: Furs hang on a long rack. The air feels like June, though breath smokes.
        search: "The forty coats are worth 5 gp each. One has a note in its pocket: “Tie each other in.”"
      - name: Summer Meadow
        at: 5,2
        size: 8x3
        features: [pillars]
        look: Twenty people lie hand in hand among frost flowers, under pillars carved as birches.
        search: Whoever sits saves or sleeps, losing d6 hp a turn until shaken. One girl is still alive. The dead wear 140 gp in rings.
      - name: The Hot Spring
        at: 4,6
        size: 5x3
        shape: cave
        features: [pool]
        look: Mist curls from a blue pool. Gold gleams on the bottom.
        search: Anything dipped comes out frozen stiff. Each round in the water costs d4 hp, kept secret by the GM, and brings up 40 gp, to a total of 200.
      - name: The Doubter
        at: 10,6
        size: 3x3
        features: [cage]
        look: A man in three coats sits in a cage. He alone is shivering.
        search: Thaddo came for his wife, a worshiper, who bolted him in until he feels warm. He knows that a fire in 6 would rout the cult, and that fuel is kept in 5.
      - name: Forbidden Things
        at: 15,6
        size: 4x3
        features: [crates]
        look: Crates marked with a black flame lie under a crust of ice.
        search: A turn’s chipping frees tinder, oil and dry pine, in bundles that fit under a coat. Bare footprints end at a panel in the north wall, a secret door to 6.
      - name: The Goddess
        at: 14,0
        size: 8x5
        shape: apse
        facing: east
        features: [statue, altar]
        look: A smiling statue in ermine stands over an altar of ice. Twelve people in linen bask at her feet.
        search: Her mantle (600 gp) stops all cold. The worshipers (AC 9 [10], HD 1, hp 4, icicle d4, Mv 90, Ml 11) attack whoever touches it, and smother torches at the double doors. Any real fire lit before her gives them back their pain, and they flee. Kindling one takes three rounds, or one with oil.
  - name: Harpies’ Dome
    walls: stone
    closer: The song of the five harpies makes listeners save or start stoking, for an hour. They and the flute are in 6.
    way-in: A cliff path leads to 1, which admits anyone carrying firewood. A greasy forty-foot chute climbs from the bone heap to 3.
    passages: [west-1 door, 1-2 door, 1-3 door, 3-4 door, 2-5 door, 4-5 door, 5-6, south-3 narrow]
    nook: 4
    rooms:
      - name: Wood Tally
        at: 0,0
        size: 4x3
        features: [crates]
        look: Two men count crates of kindling. A hot wind carries a scrap of song.
        search: These overseers (AC 7 [12], HD 1, hp 4, fire iron d6, Mv 120, Ml 7) never look under a load. Their pot of ear wax protects six people.
      - name: The Furnace
        at: 5,0
        size: 5x3
        shape: octagon
        features: [forge, machine]
        look: Eight chained travelers feed a forge. A machine above has a glowing handle, tied back.
        search: The handle shuts the damper, which grounds the harpies. It takes two people three rounds, and burns bare hands for d4. Three overseers, as in 1, have the keys. Unchained, with their ears plugged, the stokers fight for the party.
      - name: Marrow Kitchen
        at: 0,4
        size: 4x3
        features: [cauldron, bones]
        look: A gaunt harpy with one wing stirs a cauldron, among split bones.
        search: She has no song, and will not fight. Promised her life, she tells of the damper, and hands over a captive girl, Burgl, whose humming cancels the song within ten feet.
      - name: Laying-Out Room
        at: 5,4
        size: 5x3
        features: [table]
        look: A dead priest lies on a grooved table. Murals show birds taking the dead.
        search: If he is carried out to the vultures, the harpies will not attack his bearers unless struck. Taking his silver knives (120 gp) forfeits this.
      - name: Hall of Flags
        at: 11,0
        size: 3x7
        features: [pillars]
        look: Prayer flags stream between the pillars, on cords at every height.
        search: Any harpy lured in saves or hangs tangled. One flag is a scroll of bless.
      - name: The Roost
        at: 15,0
        size: 7x7
        shape: round
        features: [altar, nest]
        look: Five vast harpies wheel over a nest of shrouds on an altar, on hot air from a grating.
        search: The harpies (AC 7 [12], HD 3*, hp 13, talons d6, Mv 20 fly 150, Ml 7) drop a round after the damper in 2 shuts, and take d6 each. The nest holds 1,000 gp and the flute, which calls every vulture for miles.
  - name: The High Seabed
    walls: mine
    closer: Each round that anyone stands on bare rock, the shark (AC 3 [16], HD 6, hp 27, bite 2d6, Mv 150, Ml 9) shows its fin on 1 in 6, and bites a round later. It cannot pass through wood.
    way-in: Sixty feet of ladders climb to 1. Planks floor every passage, and cross each room from doorway to doorway, ending just inside 6.
    passages: [west-1, 1-2, 1-3, 2-4, 3-5, 4-5, 5-6]
    nook: 3
    rooms:
      - name: Hammock Room
        at: 0,1
        size: 3x7
        features: [planks, beds]
        look: "Beds hang from the roof on ropes, by a sign: FEET UP."
        search: Two spare planks, each ten feet long, are stacked here. A hat lies on the rock nearby, beside one bitten boot.
      - name: Stone Reef
        at: 4,0
        size: 6x4
        shape: cave
        features: [planks, stalagmites]
        look: Bright stone fish dart among stalagmites that branch like coral.
        search: Each fish is a 10 gp opal. Standing on rock, a fisher with a bucket catches one a round, up to twenty. The fish vanish a round before the fin shows.
      - name: Sorting Shed
        at: 4,5
        size: 5x3
        features: [planks, table, barrels]
        look: Shell chips cover a table. Barrels of pebbles are marked FOR THROWING.
        search: The shark chases any thrown stone for two rounds. Buckets, old bacon and stilts lie here. A stilt walker is safe, but must save to run.
      - name: The Marooned Man
        at: 11,0
        size: 4x4
        shape: cave
        features: [planks, cart]
        look: A miner crouches in a cart, twenty feet from the planks. A groove circles him.
        search: Anderl Kofler has lived on drips and oysters, and will not touch rock. Brought off, he gives a 100 gp opal, and explains the deck in 5.
      - name: The Timber Deck
        at: 10,5
        size: 6x3
        features: [machine]
        look: A hoisting machine dangles a hook over a half-built floor of beams.
        search: Three turns’ work finishes the floor. With meat on the hook, the shark leaps within a turn, and is stranded here. It still bites within five feet. Its teeth are worth 100 gp.
      - name: The Last Plank
        at: 17,0
        size: 5x8
        shape: cave
        features: [planks, crystals]
        look: The planks end in splinters. Beyond, among crystals, a coiled shell burns green and red. A fin circles it.
        search: The fin is the shark’s. The shell (500 gp) lies thirty feet beyond the planks. Prying it loose takes three rounds, and is impossible on stilts.
  - name: Goblins’ Flute
    walls: mine
    closer: There are twenty goblins (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7). Their king and his nose are in 5.
    way-in: The lower mouth is 1. The upper, an hour’s climb away over the pass, is 6. So the wind blows from west to east by day, and back by night. Its noise hides footsteps.
    passages: [west-1, 1-2, 2-3, 2-4 door, 3-5, 5-6, east-6]
    cast: [long-nosed goblin]
    nook: 4
    rooms:
      - name: The Mouthpiece
        at: 0,5
        size: 4x3
        features: [rails]
        look: Rails run past ribbons that show the wind. Two eyeless goblins sit with lifted noses.
        search: These goblins hoot for the rest if they smell anyone. People who keep downwind can walk past.
      - name: Grease Tubs
        at: 5,4
        size: 4x3
        features: [barrels]
        look: Barrels of gray grease stand open, with a ladle. The smell stings.
        search: There is enough to make five people smell like goblins. A goblin that touches a wearer finds out on 3 in 6. Inns refuse the wearers for a week.
      - name: The Pot
        at: 10,3
        size: 5x4
        shape: ragged
        features: [cauldron, table]
        look: Eight goblins at a table pass a boot from nose to nose. A cauldron simmers.
        search: If warned, they wait in ambush. They chase any strong new scent. A trussed perfumer, Fidelis Duft, knows when the king sleeps, and has three vials of musk; goblins attack whoever is hit by one.
      - name: The Bad Place
        at: 4,0
        size: 5x3
        shape: ragged
        features: [crates]
        look: Crates are sealed with pitch, and ringed with spikes at shin height.
        search: Anyone hurrying saves or takes d4. The crates hold six bundles of juniper. Goblins downwind smell an unwrapped bundle at once. Burning one leaves them helpless with sneezing for three turns.
      - name: The King’s Draft
        at: 16,4
        size: 5x5
        shape: octagon
        features: [throne, chest]
        look: Five goblins guard a chest. A sixth slumps on a throne, with a silver nose a foot long.
        search: King Snuffet sleeps from noon to dusk, with his false nose on a cushion. Its wearer tracks like a hound. The chest holds 1,000 gp in silver, which weighs as much as a man.
      - name: Air Doors
        at: 17,0
        size: 4x3
        features: [machine]
        look: Four goblins grease a machine that holds up two great leather flaps.
        search: Cutting its rope stills the wind for two turns. Goblins then smell only within ten feet, and attack at −2.
  - name: Marrow Crag
    walls: cave
    closer: The wyvern (AC 4 [15], HD 7*, hp 30, sting 2d6, Mv 60 fly 240, Ml 9) sleeps in 6. Anyone stung saves or takes 2d6 more from venom.
    way-in: A goat ledge, a foot wide, leads to 1. An eighty-foot chimney behind the burst armor climbs to 3, out of the wyvern’s sight.
    passages: [west-1, 1-2, 2-3 narrow, 2-4, 3-5, 4-5, 5-6, south-3 narrow]
    nook: 2
    rooms:
      - name: Shepherds’ Shelter
        at: 0,0
        size: 4x4
        shape: cave
        features: [hearth]
        look: Five fleeces hang by a hearth. A soot drawing shows a beast lifting a knight, while a shepherd waves.
        search: A fleece hides armor until its wearer runs or fights. Soot dulls a blade or helmet.
      - name: Eleven Shells
        at: 5,0
        size: 5x4
        shape: cave
        features: [rubble]
        look: Eleven suits of plate lie among rubble, each split down the back.
        search: Three turns’ work makes an armored dummy. Each crest fetches 20 gp. Unless the pieces are wrapped, their clanging wakes the wyvern on 2 in 6.
      - name: The Twelfth Knight
        at: 6,6
        size: 4x3
        shape: cave
        features: [bones]
        look: A woman in a quilted shirt lies behind a fence of bones, her leg in a splint.
        search: Dame Ortrud cut her own straps in midair. She explains how to use a dummy in 5. Carried down, she pays 100 gp.
      - name: The Hunter’s Engine
        at: 11,0
        size: 4x3
        shape: cave
        features: [machine]
        look: A machine like a huge crossbow points out of the cliff. Iron boots stand behind it.
        search: Its harpoon has sixty feet of sound chain. It has one shot left (3d6), but a hooked wyvern tears it loose, and the shooter saves or is dragged over the cliff.
      - name: The Anvil
        at: 11,5
        size: 5x4
        shape: cave
        features: [chasm]
        look: A boulder as big as a cow is poised over a chasm, 200 feet deep.
        search: The wyvern strikes within a turn at any metal shown here. Whoever she snatches is dropped down the chasm in three rounds, unless they first slip out of their armor, and fall for only d6. If she snatches at an armored dummy chained to the boulder, she breaks a wing, and crawls back up to fight, with 15 hp.
      - name: The Bright Bed
        at: 17,2
        size: 5x7
        shape: cave
        features: [nest]
        look: A wyvern lies on a nest of spurs and coins, with a gilded helm under her chin.
        search: The helm halves falling damage, and the nest holds 1,300 gp. Each 100 gp taken wakes the wyvern on 1 in 6, and the helm on 4 in 6. Wool protects no thief.
  - name: The Unpicked Glacier
    walls: cave
    closer: The hag must stop to mend any torn cloth, a turn for each garment. She and her needle are in 6.
    way-in: The funnel is sixty feet of smooth ice, down to 1; sliding does 2d6. Pulling the stitches from a loose seam opens a short drop into 4.
    passages: [west-1, 1-2, 1-3, 2-4 narrow, 3-5, 4-5 narrow, 5-6, north-4 narrow]
    nook: 0
    rooms:
      - name: The Catch Heap
        at: 0,2
        size: 5x5
        shape: round
        features: [rubble]
        look: Broken sledges lie in a rubble of snow. Their covers are beautifully mended.
        search: "One has words stitched in by another hand: TEAR SOMETHING AND RUN. A turn’s digging finds rope and three shirts."
      - name: Rag Bag
        at: 6,0
        size: 4x3
        shape: cave
        features: [crates]
        look: Crates hold thirty darned garments. A tapestry covers one wall.
        search: Tearing one takes a round, and brings the hag on 2 in 6. The tapestry is worth 200 gp whole; ripped, it keeps her mending for a day.
      - name: The Basted Crevasse
        at: 6,6
        size: 5x3
        shape: ragged
        features: [chasm]
        look: Huge, loose stitches draw a chasm almost shut. One end of the thread hangs near.
        search: The stitches bear anyone who crawls; a walker saves or falls, for 4d6. A hard pull undoes them all, and drops whoever is on them.
      - name: The Hair Garden
        at: 11,0
        size: 5x4
        shape: cave
        features: [beds]
        look: People lie sewn into three beds of ice, their hair trained up strings.
        search: Freeing each takes a turn. Traudl’s hair is thinning, and a guide and a nun have been giving her theirs. They know that the hag sleeps at noon.
      - name: The Quiet One
        at: 12,6
        size: 4x3
        shape: cave
        features: [cage]
        look: A bald man sits in a cage of icicles, with his lips sewn shut.
        search: The fourth captive cheated the hag, and is tomorrow’s dinner. With his lips freed, he warns of the seam in 6, but will sell the party to save himself.
      - name: The Sewing Room
        at: 17,3
        size: 5x6
        shape: cave
        features: [throne, chest]
        look: A long gray woman sews on a throne of ice, with her feet on a chest. A seam crosses the floor just before her.
        search: "The hag (AC 5 [14], HD 5, hp 22, shears d10, Mv 120, Ml 9) tugs the seam open under the first to cross: save, or fall for 2d6. Her needle sews up ice or stone, and is easily snatched while she mends. The chest holds 800 gp."
  - name: Specter Light
    walls: stone
    closer: Each shadow (AC 7 [12], HD 2, hp 9, grip d6, Mv 120, Ml 12) lasts until its light is covered. A cloak thrown over a lamp must hit AC 7 [12]. The lantern is in 6.
    way-in: The door stands open on 1. Rooms 1 to 4 are the wizard’s house. The tower’s two floors, 5 and 6, are drawn beside it.
    passages: [west-1, 1-2 door, 1-3 door, 2-4 door, 3-4 door, 5-4 stairs, 6-5 stairs]
    nook: 3
    rooms:
      - name: Black Cloaks
        at: 0,0
        size: 3x7
        features: [rack]
        look: Four black cloaks hang on a rack, under the words LIGHT GOES FIRST.
        search: A visitor’s shadow attacks only that visitor, and drains no Strength.
      - name: Mirror Closet
        at: 4,0
        size: 4x3
        features: [shelves]
        look: Round mirrors glint along the shelves.
        search: Any light brought in casts d4 shadows of its bearer, unless the mirrors are first turned in the dark. Six are silver (30 gp each). A silver one can throw light back through a shadow, and destroy it.
      - name: The Dark Room
        at: 4,4
        size: 4x3
        features: [beds]
        look: Rags stuff every crack. Someone on the bed whispers, “Put it out.”
        search: The apprentice, Quirin, has lived three years in the dark. He guides anyone who goes without light, and knows that a cloak would have saved his master.
      - name: Cloud Well
        at: 9,0
        size: 4x7
        features: [well, machine]
        look: Cloud boils out of a well. A machine holds a stone cap above it.
        search: Screwing down the cap takes a turn, and no new shadows rise for an hour. Then it rattles, and blows off for 2d6 to all here.
      - name: Gallery of Lamps
        at: 15,0
        size: 6x3
        shape: octagon
        features: [pillars, brazier]
        look: A brazier burns white by one wall. Pillars march away through the cloud.
        search: Whoever crosses saves to keep behind the pillars, or casts a shadow. The brazier’s lid, inlaid with 100 gp of silver, lies at the far end, and will cover it.
      - name: The Strangled Wizard
        at: 16,4
        size: 4x4
        shape: round
        features: [throne, chest]
        look: A corpse sits on a throne, a rainbow lantern behind it. A huge shadow crouches over a chest.
        search: The wizard’s own shadow guards 600 gp. If slain, it is cast again next round, until a cloak covers the lantern. Hugging the wall brings a person behind the light, casting no shadow. The lantern shines through any fog.
  - name: The Cold Still
    walls: timber
    closer: Each turn, on 1 in 6, the alchemist (AC 9 [10], HD 4*, hp 18, blood draw d6, Mv 0 fly 60, Ml 10) comes hunting from 6; noses bleed a round before. Weapons pass through him.
    way-in: A stuck copper door must be forced to reach 1. The tower’s floors are 2, 3, 5 and 6, from the ground up. Room 4 is a side turret.
    passages: [west-1 stuck, 1-2 door, 3-2 stairs, 3-4 door, 5-3 stairs, 6-5 stairs]
    nook: 3
    rooms:
      - name: Snow Porch
        at: 0,5
        size: 3x3
        features: [barrels]
        look: Barrels of snow stand under a hole in the roof. A copper shield is streaked red.
        search: A hit with snow-packed metal condenses the alchemist for three rounds, and bottling him takes one. The snow lasts six turns indoors.
      - name: Bottle Store
        at: 4,4
        size: 5x5
        shape: round
        features: [shelves]
        look: Shelves of bottles chink. One holds gold mist, one gray.
        search: "Any empty bottle will hold the alchemist. The gold mist heals 2d4. The gray is an assistant’s terror: all within ten feet save or flee for a turn."
      - name: Condensing Hall
        at: 11,4
        size: 5x5
        shape: round
        features: [pillars]
        look: Frosted copper pillars sweat into a gutter. The red stains stop at the doorways.
        search: The alchemist hurries through here, and never attacks. Bare skin sticks, for d4. Three plates come off, a turn each, and serve as snow-packed metal for an hour.
      - name: The Housekeeper
        at: 17,5
        size: 3x3
        shape: octagon
        features: [beds]
        look: A paper-white woman lies in bed, in a tent of frosted trays.
        search: Irmelin has fed her master blood for ten years. She tells how to bottle him, if he is promised a shelf with a view. Taken downhill, she recovers, and gives 80 gp.
      - name: The Last Bath
        at: 12,0
        size: 3x3
        shape: round
        features: [pool]
        look: A white crust in a dry pool has the outline of a man.
        search: It is the salt of the alchemist’s body. If anyone threatens to wet it, the alchemist offers his flask to stop them. A 100 gp ring lies where his hand was.
      - name: The Great Still
        at: 6,0
        size: 4x3
        shape: octagon
        features: [machine, cauldron]
        look: A machine of gold tubes drips into a flask. A man of red steam hangs over a cauldron.
        search: The red man is the alchemist, whom snow-packed metal from 1 will condense. Whoever drains the flask becomes steam for three turns. The gold tubing (700 gp) strips in three turns.
