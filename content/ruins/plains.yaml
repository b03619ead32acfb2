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
        search: "The letters are three khans’ bids for the wagon, delivered: 2,000 gp, 300 mares, and a son in marriage. Each khan promises war on anyone who sells to a rival."
      - name: Driver’s Box
        role: heart
        features: [throne, machine]
        look: An iron throne faces a slit full of horizon. Before it, a machine of levers strains against one slender stick.
        search: "The stick is the wagon master’s goad, wedged in as a brake. Unless a sword takes its place, pulling it out makes the wagon lurch: everyone aboard saves or takes d6. The levers steer. Anyone pricked with the goad works tirelessly for a day, then sleeps for two."
      - name: Treadwheels
        role: hall
        features: [machine]
        look: Two wheels of a towering machine stand ready, ten worn places in each. A fingertip sets them rocking.
        search: The wheels need twenty walkers, living or dead, to drive the wagon a mile a day through anything. With fewer, the wheels spin backward, and each walker saves or takes d8.
      - name: Plow Hopper
        role: chamber
        features: [rubble, bell]
        look: Rubble of six different colors fills an iron hopper. A village bell lies on top, flattened like a hat.
        search: The rubble is all that remains of six towns in the wagon’s path. An hour’s sifting finds one town’s charter, for which its refugees, a day’s walk back, would give 120 gp.
      - name: Grease Kitchen
        role: chamber
        features: [cauldron, barrels]
        look: Ox horns are heaped between a cauldron and numbered barrels. The numbers stop at 399.
        search: The barrels hold the oxen, boiled down for axle grease. A handful silences a suit of armor for a day, but all cattle within a mile come to stare at the wearer.
      - name: Convoy Chart
        role: chamber
        features: [table]
        look: Nine iron toy wagons are set on a map table. Seven lie on their sides. One of the others is creeping forward.
        search: Each toy moves as its real wagon does. The creeping toy is the Fourth Wagon, lost with all hands. It is coming here at a mile a day.
      - name: Drover’s Bunk
        role: cell
        features: [beds]
        look: Above a narrow bed, someone has carved the names of oxen, covering the wall and half the ceiling.
        search: "Every name is crossed out but Buttercup. If called from the tailgate, she arrives in d4 days: an ancient ox who can pull as much as ten."
      - name: Axle Chapel
        role: chamber
        features: [altar]
        look: A greased shaft as thick as an oak runs overhead. Beneath it, an altar is heaped with crushed shoes.
        search: The crew left one shoe here for each person run over. Anyone who pairs a shoe with one of their own, and walks on barefoot, cannot be hurt by this wagon’s machinery or traps.
    map: The map shows the wagon’s main deck, walled with iron plates riveted in courses. The round rooms at the corners house its four wheels.
    monsters:
      - name: axle greaser
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, grease paddle d4, Mv 120, Ml 7
        special: Born aboard, and too slippery to grab. Thinks the wagon is still moving.
        abilities: 0
        wants: News of when they will arrive.
        doing: [oiling a rivet with a feather, swaying to an imagined motion, listening for a squeak]
      - name: flattened townsman
        plural: flattened townsmen
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, smother d6, Mv 90, Ml 10
        special: Dead. Wraps whoever he hits, for d6 a round until peeled off.
        abilities: 1
        wants: To find whoever was driving.
        doing: [unrolling from around a shaft, searching for a front door key, picking gravel from a paper-thin face]
      - name: iron-boring grub
        number: d6
        mind: beast
        stats: AC 5 [14], HD 1, rasp d4, Mv 30, Ml 8
        special: A hit on metal armor makes its AC 1 worse until mended.
        abilities: 1
        wants: Fresh iron.
        doing: [drilling a neat hole in the deck, leaving a trail of filings, sucking on a bolt head]
    traps:
      - {name: Drive rod, sign: "A bright, oily streak runs along one wall at chest height.", effect: "Tread on the loose deck plate: a rod shoots along the wall for [damage]; save to duck."}
      - {name: Boarder’s hatch, sign: "One square of deck has hinges, and no dust.", effect: "Step on it: save or drop ten feet into the mud under the wagon, for [damage]."}
      - {name: Spare tire, sign: "An iron hoop, nine feet high, leans on a single wedge.", effect: "Brush past it: the hoop topples across the room for [damage]; save or be pinned until three people lift it."}
    specials:
      - {look: "A brass mile counter is bolted to the wall, with a thumb wheel.", search: "Wind it back: the winder loses all fatigue and heals d4. On 1 in 6 it slips forward instead, aging the winder five years."}
      - {look: "A drover’s whip hangs on a hook, twitching.", search: "Crack it: unseen oxen heave, and the nearest locked or stuck door bursts open. The deck tilts, and everyone saves or falls for d4."}
    containers: ["Iron tool locker, black with grease", Oat bin with a riveted lid, Wagon master’s chained pay box, Hollow spare hub with a hasp]
    hiding: [beneath a deck plate with false rivets, sunk in a pail of cold grease, in the padding of an ox collar]
    objects: [a lead ox’s silver nose ring, "a gold model wheel, an envoy’s gift", a mile chart painted on white oxhide]
    keys: ["a square iron key, wired to a wrench", "a greasy key, inside an ox bell"]
    secrets: [One wall plate has painted rivets; slide it sideways., "A small crank juts from the wall, free of rust; give it nine turns."]
    clues: ["A wheelwright’s diagram, scratched in the iron, marks a cavity that serves no purpose in [room]."]
    levers: ["A clutch handle stands in a slot. Throwing it sets gears spinning in [room] for a turn, too loud for speech or spells."]
    quarrels: ["This side wants the oxherd’s brass roll-call whistle, which is kept in [room]. Fetching it earns 50 gp and a warning of every trap aboard."]
    signs:
      - Rancid beef fat drips from every rivet overhead.
      - Something huge rocks on its axle, ticks twice, and settles.
      - A woman’s voice, thin and brassy, hums along the wall plates.
      - Crumbs of brick, in six colors, have sifted into the floor seams.
      - The iron is bored with neat holes, and filings trickle from one.
      - Bare footprints, black with grease, lead away from a dropped shoe.
    finds:
      - A brass ox bell, stamped with the number 212, worth 10 gp.
      - A tin of horn polish with a broker’s mark, nearly new (5 gp).
      - A rusty sword, sound enough to wedge the levers in the Driver’s Box.
      - A pot of axle grease, which silences one suit of armor for a day.
      - An envoy’s silver lance pennon, worth 25 gp to his khan.
      - A weathercock from a crushed town, rolled flat; its gilding is worth 30 gp.
    trouble:
      opens: A second iron wagon has come over the
      title: A Mile a Day
      blurb: An iron wagon as big as a castle has come over the horizon, and nothing turns it. Red stakes mark its path through [town]. Three khans are bidding for its twin, which stands rusting in the grass.
      village: "The widow’s loom: Anfisa Dray has carted her loom far out of the wagon’s way, and can go no farther. For a day’s hauling she gives 30 gp, and a warning: the wagon went through a hill, so no ditch will hold it."
      lead: "The ox driver: A carter in [town] says that an old woman at [landmark] comes of the convoy’s drovers, and knows how they got aboard a moving wagon."
      landmark: "The drover’s heir: Old Bortala camps within sight of it. For a pair of good boots, she blesses the party’s feet. While barefoot, they cannot be hurt by the gears or traps of either wagon, and need not visit the Axle Chapel at [ruin]."
      hook: "The flat farm: Dorrit Haverlock shows the party her front door, pressed as thin as a plate. The threatened streets have raised 700 gp. She has heard the wagon’s horn answered from [ruin]."
      people:
        - "Dorrit Haverlock: A farmer, sleeping under a cart in [town]. Her husband tried to board the Fourth Wagon, and its gears killed him. She wants it stopped forever."
        - "Ispen Quarrender: A broker, aboard [ruin]. With three khans bidding for one wagon, he sounded the distress horn to get a second. He cannot make that one turn, and is terrified."
        - "Driver Maugrith: Dead, at the levers of the Fourth Wagon. She lost the convoy once, and will not fail it again. She takes orders only from whoever holds the wagon master’s goad."
      town: "Two rows of red stakes mark the wagon’s path through the streets. Families between them are taking their houses apart. Crockery rattles day and night, and a cart costs five times its price."
      rumors:
        - says: "A broker bought a tin of horn polish here, and asked the way to [ruin]. That thing appeared a week after."
        - says: "Dig a good ditch, and that wagon will tip in and stick."
          but: "It has already gone through a hill."
      rooms:
        - name: Signal Locker
          role: chamber
          features: [shelves, table]
          look: "Rotted flags fill the shelves. A convoy manual lies open on a table, with a fresh bookmark."
          search: "The manual says that any blast of the convoy horn calls a wagon, but only rapping the horn with the goad from the Driver’s Box halts one. To be steered, a wagon must be boarded. Its gears do 3d6 to boarders who lack the Axle Chapel’s blessing."
        - name: The Convoy Horn
          role: hall
          features: [machine]
          look: "A brass machine ends in a horn as wide as a door. A sweating man and four guards listen to a woman’s voice from it: “Hold on, Ninth. We are coming.”"
          search: "Quarrender (AC 9 [10], HD 1, hp 4, dagger d4, Mv 120, Ml 5) has four guards (AC 6 [13], HD 1, hp 5, saber d8, Mv 120, Ml 7). He yields the horn for a promise of silence. Wrecking it stops nothing. Maugrith answers questions through it: her twenty walkers long for rest, and a halt would crumble them and seize the wheels."
      notes:
        Treadwheels: "Moving this wagon does not turn the Fourth, which steers for where the call was sounded. The Fourth crosses any water along the bottom, and is one mile from [town] for each day left."
        Driver’s Box: "Both good endings need this goad. The levers here steer only this wagon, and do nothing to the Fourth."
        Axle Chapel: "This blessing also protects against the Fourth Wagon’s gears. Boarding that wagon barefoot and showing Maugrith the goad ends it, as “Board and steer.” Maugrith (AC 5 [14], HD 3, hp 14, wrench d8, Mv 60, Ml 12) attacks boarders who lack it."
        The Convoy Horn: "Rapping the horn with the goad from the Driver’s Box, and telling Maugrith to stop, ends it, as “Order the halt.” The four guards are in the khans’ pay, and fight anyone who brings the goad here, whatever Quarrender has promised. Maugrith obeys after three unbroken rounds of rapping."
      wanderers:
        - "An envoy’s scouts: Three dismounted riders (AC 7 [12], HD 1, hp 4, saber d8, Mv 120, Ml 8) hunt Quarrender. They pay 50 gp to learn who will get the Fourth Wagon."
        - "The answering horn: A far-off blast shakes every plate in the hull. Nobody can speak or cast for d4 rounds."
      abroad:
        - "Clearing the way: Three riders (AC 7 [12], HD 1, hp 4, saber d8, Mv 120, Ml 8) are felling a widow’s orchard, to give their khan’s new wagon a road home from [ruin]. She begs for help. Told of a higher bid, they gallop off to report it."
        - "The flat boot: A tinker tried to board the iron wagon that is rolling on [town], and its gears took his foot. Carried to a surgeon, he tells what the dead driver called down to him: “Shoes off in the chapel, and show me the goad.”"
      soon: "The Fourth Wagon goes through a hamlet by night. Sixty homeless people reach [town], and beds cost triple."
      later: "Each khan sends two hundred riders to follow the wagon. They rob travelers near [town], 2 in 6 a day."
      last: "The wagon’s shadow lies across [town]. Some old people have carried chairs to their doorsteps, and will not be moved."
      endings:
        - "Order the halt: rap the Convoy Horn with the goad from the Driver’s Box, and speak. The crew crumbles, at rest. Dorrit pays 700 gp. The wagon never rolls again, and the cheated khans put 200 gp on each character’s head."
        - "Board and steer: leave shoes in the Axle Chapel, climb barefoot through the Fourth Wagon’s gears, and show Maugrith the goad. The wagon is the party’s, and worth 2,000 gp. Its dead walk on, Dorrit pays nothing, and a sale starts a war."
        - "Too late: a road sixty feet wide runs through [town], paved with what stood there. One khan takes both wagons."
      secret: "The ruin is the Ninth Wagon, a castle-sized war engine. A broker, Quarrender, blew its horn to summon a second wagon for three rival khans. The Fourth’s dead driver, Maugrith, obeys only the wagon master’s goad, a stick kept aboard the Ninth. Halting her lays her crew to rest. Killing her leaves the wagon rolling straight on. It is a mile from [town] for each day left, over dry land, and slow enough to walk beside."
      plan:
        walls: timber
        map: The map shows the wagon’s one deck, walled in iron, with the tailgate at the west end and the driver at the east.
        passages: [west-1, south-3 narrow, 1-2 door, 1-3 double, 2-3 door, 3-4 double, 4-5 door, 4-6 stuck, 4-7 door, 7-8 door, 8-9 door, 9-10 door, 6-9 secret]
        held: 1
        rooms:
          - {name: Yoke Deck, at: "0,0", size: 6x11}
          - {name: Grease Kitchen, at: "0,12", size: 6x5, monster: d6 axle greaser, treasure: {hidden: in a pail of cold grease, valuables: ["a lead ox’s silver nose ring, 120 gp"]}}
          - {name: Axle Chapel, at: "7,0", size: 3x17, trap: Drive rod}
          - {name: Treadwheels, at: "11,5", size: 6x7, trap: Spare tire}
          - {name: Drover’s Bunk, at: "11,13", size: 2x3, special: A drover’s whip, treasure: {hidden: in an ox collar used as a pillow, valuables: [180 gp in drover’s wages], magic: ["Drover’s bell: Rung, it makes one bolting or charging beast stand still for a turn. It works once a day."]}}
          - {name: Plow Hopper, at: "14,13", size: 9x4, monster: d4 flattened townsman}
          - {name: Convoy Chart, at: "11,0", size: 6x4, treasure: {container: "Wagon master’s pay box, chained to the table", lock: Its bolt turns with the axle of any toy wagon., valuables: [450 gp in coin, "a mile chart painted on white oxhide, 150 gp"]}}
          - {name: Signal Locker, at: "18,0", size: 4x4}
          - {name: The Convoy Horn, at: "18,5", size: 5x7, treasure: {container: Quarrender’s traveling trunk, valuables: ["a gold model wheel from a khan, 300 gp"]}}
          - {name: Driver’s Box, at: "24,6", size: 4x5, shape: apse, facing: east}
  - name: Hundred Wives
    entrances:
      - "The least mound: its turf has slumped, baring a tunnel dug with a hand mirror"
      - "The masons’ plug: a slab in the great mound’s flank, an hour’s work for crowbars"
    rooms:
      - name: Youngest’s Mound
        role: entrance
        features: [beds, rubble]
        look: A bridal bed stands in rubble, stripped of its slats. Scratches run along the wall at eye level.
        search: "Men see only scratches. A woman reads: “Someone is knocking. I am digging toward her. If you come after us, sister, never stand where he can see you.”"
      - name: The Khan Alone
        role: heart
        features: [throne, tomb]
        look: A gilded skull glares from a throne, beside a tomb scraped bare. One hundred braids are knotted across the ceiling.
        search: "The khan’s gilded skull is tied to the braids, which hold up the roof. Lifting it from the front drops the roof on everyone: 3d6, save for half. Anyone behind the throne sees a slipknot that frees it safely. The gilding is worth 300 gp."
      - name: Wives’ Parliament
        role: hall
        features: [pews, hearth]
        look: Pews of packed earth ring a tiny hearth. Worn spoons, combs and mirrors lie in rows, like honored weapons.
        search: "Scratches on the pews record eleven weeks of meetings, in fewer and fewer hands. A woman can read the last vote: to dig outward. Since the wives died, each spoon has gained the power to dig earth at ten feet an hour."
      - name: Hammering Room
        role: chamber
        features: [forge]
        look: A forge has been made from a helmet, with a wineskin for bellows. The floor glitters faintly.
        search: "The glitter is dust from the khan’s gold, worth 30 gp if swept up. A woman can read scratches on the forge: “We hid it where he never looked.” They mean cradles, cookpots and washtubs."
      - name: Cradle Mound
        role: chamber
        features: [beds]
        look: A very small bed has been carved from a saddle. The wall above is scratched with one long lullaby.
        search: "The lullaby, which only a woman can read, says “under the baby”: gold beads worth 140 gp lie beneath the bed. Its last verse says that the child was pushed out through an air hole, alive."
      - name: First Wife’s Mound
        role: chamber
        features: [statue, cauldron]
        look: A clay statue of a stout woman points sternly at a gleaming cauldron. Her other hand is behind her back.
        search: "The cauldron is poisoned brass: whoever touches it saves or loses the use of that hand for a week. A woman can read its label, “For his brothers.” The statue’s hidden fist holds the khan’s signet (100 gp)."
      - name: The One Who Stayed
        role: cell
        features: [coffins]
        look: A coffin lies neatly shut, among cushions. A tunnel was dug to here from outside, and then filled in again.
        search: The coffin holds the one wife who loved the khan. If his skull is brought to her, she unclasps her hands and gives up a ring, which grows warm near anyone who loves its wearer.
      - name: The Way Out
        role: chamber
        features: [rubble, bones]
        look: A tunnel climbs through rubble, and stops. Small bones lie at its end, with grass roots wound through the fingers.
        search: The last digger died one foot short of the open air. A turn’s work finishes her tunnel, as an exit. If she is carried through it, a cool hand plucks each bearer clear of the next trap.
    map: The map shows the burial chambers under the mounds, and the passages that the wives dug to join them.
    monsters:
      - name: digging wife
        plural: digging wives
        number: d4
        mind: person
        stats: AC 8 [11], HD 2, sharpened comb d6, Mv 90, Ml 9
        special: Dead. Never attacks women. Collapses a passage behind her if chased.
        abilities: 1
        wants: To be shown the sky.
        doing: [scraping earth with a hand mirror, "knocking, and waiting for an answer", binding up worn fingertips]
      - name: clay handmaid
        number: d6
        mind: mindless
        stats: AC 6 [13], HD 1, clay fist d4, Mv 60, Ml 12
        special: Tries to undress visitors for burial. Softens to mud if doused.
        abilities: 0
        doing: [folding a rotted veil, offering an empty tray, combing a fallen lock of hair]
      - name: jewel-box scorpion
        number: d4
        mind: beast
        stats: AC 6 [13], HD ½, sting d2, Mv 60, Ml 8
        special: Looks like a gold brooch. Stung, save or lie helpless for a turn.
        abilities: 1
        wants: A warm collar to hide under.
        doing: [lying still and glittering, backing into an earring case, dragging a beetle by one leg]
    traps:
      - {name: Braid snare, sign: A loop of black hair lies in the dust. Women can read a warning beside it., effect: "Step in the loop: save or be hoisted by the ankle and swung into the wall, for [damage]."}
      - {name: Hairpin hedge, sign: Tiny jade flowers dot the floor in rows., effect: "Walk among the flowers: they head poisoned hairpins, set in the earth, which do [damage]; save for half."}
      - {name: Man-high blade, sign: "A groove runs around the walls, just over five feet up.", effect: "Cross the room: a sprung saber sweeps along the groove. Anyone taller saves or takes [damage]."}
    specials:
      - {look: "A pot of red face paint stands open, still moist.", search: "A man who wears the paint can read the wives’ scratches for a day. It is mixed with poison, and he saves or takes d6."}
      - {look: "A bronze hand mirror, worn down by digging, shows a woman’s face.", search: "Ask her about the next room, and she nods or shakes her head three times. A fourth question swaps the asker’s voice for her whisper, for a week."}
    containers: ["Lacquered dowry box, scraped by digging", Cookpot with a wired-down lid, "Cedar cradle, boarded over", Washtub under a locked cover]
    hiding: [in a bundle of swaddling clothes, under the ashes of a tiny cooking fire, inside a ball of spun wool]
    objects: [a quarter of the khan’s gold breastplate, a bridal headdress of coral and coins, a baby’s rattle made from gold teeth]
    keys: ["a key filed from a hairpin, stuck in the wall", "a bronze key, plaited into a cut braid"]
    secrets: [A small handprint is pressed into the clay wall; lay a woman’s hand in it., "A line of scratches ends at a blank wall; knock three times, and push."]
    clues: ["A recipe is scratched low on the wall. Any woman sees that its last step is to hide gold in [room]."]
    levers: ["A silk sash hangs from a hole. Pulling it drops a curtain of earth in [room], blinding everyone there for d4 rounds."]
    quarrels: ["This side wants the ivory comb that began the first tunnel, which is kept in [room]. Fetching it earns 60 gp in beads and a true reading of any scratches."]
    signs:
      - The tunnel wall is scalloped all over with the marks of spoons.
      - Several women are humming one slow tune, deep in the earth.
      - A town cobblestone lies in a trail of freshly spilled soil.
      - Specks of gold wink in the dust, trodden here by small bare feet.
      - A thread of air smells of grass, though no daylight shows.
      - Something with many legs clicks inside a half-buried jewel box.
    finds:
      - An ivory comb, its teeth worn to stubs by digging (15 gp).
      - A wife’s spoon, which digs earth at ten feet an hour.
      - One gold earring, hammered from a piece of a man’s belt (35 gp).
      - A bronze hand mirror, its rim ground into a spade edge (20 gp).
      - A baby’s felt bootee; a digging wife who is given it stands still a turn.
      - A bridal veil sewn with seed pearls, knotted into a dirt sack (50 gp).
    trouble:
      opens: Something knocks at night beneath every cradle in
      title: Knocking Under the Cradle
      blurb: Every night, something knocks beneath the cradles of [town]. Walls are cracking, and the streets sound hollow. Gray hands have left a comb from [ruin], where a khan was buried with all his wives and all his gold.
      village: "The sunken cot: Tilde Marrowby has fled here with her twins, and left 80 gp in her sinking house in [town]. She gives half for fetching it. Gray hands took each twin, she says, felt its face, and tucked it in again."
      lead: "The shepherd’s child: A nurse in [town] says that an old herdswoman at [landmark] grew up beside the mounds, and has something that was found there long ago."
      landmark: "The swaddling cloth: Oyuna, ninety, grazes goats nearby. As a girl she found baby Ennet, and kept the wrapping. She gives it for a day’s herding. Shown the cloth in the Long Dig at [ruin], Sarangul understands how long it has been, and halts the digging for three days."
      hook: "The hole in the nursery: Wendrel Oxlade shows the party where gray hands took his daughter, felt her face, and put her back. They left a comb from [ruin]. He and his neighbors offer 600 gp."
      people:
        - "Wendrel Oxlade: A cooper in [town], who sleeps with his baby tied to his chest. He means to pour burning pitch down the holes, which would fire the whole street."
        - "Widow Ennet Molehill: His grandmother, aged eighty, in [town]. She was found as a baby on the grass at [ruin]. She hums a tune that nobody taught her. She would like to meet her mother, and also to see spring."
        - "Sarangul: The ninetieth wife, dead at nineteen, who directs the digging from [ruin]. She does not know how long it has been, and is looking for an infant."
      town: "Cradles hang from the rafters, and cracks climb every wall. Anyone who runs in the street breaks through, 1 in 6, and falls for d6 into a crawlway that has already caved in at both ends."
      rumors:
        - says: "Old Ennet sings to the knocking, and it stops to listen. She was a foundling, you know."
        - says: "Those things from [ruin] eat babies. Three gone already, I heard."
          but: "The wives have not hurt one baby."
      rooms:
        - name: Room of Wrong Babies
          role: chamber
          features: [shelves]
          look: "Clay faces of infants line the shelves, dozens of them, each modeled by touch. All have been gently crossed out."
          search: "A woman can read the scratches: “Not mine. Mine will know the song in the Cradle Mound.” Another hand adds: “We are tired. If the Way Out were finished, we would give up the search, and go and see the sky.”"
        - name: The Long Dig
          role: hall
          features: [rubble, pillars]
          look: "Nine veiled women pass baskets of rubble between earthen pillars, out of a hole barely shoulder wide. The youngest has an empty sling at her breast."
          search: "The one with the sling is Sarangul. The nine wives (AC 8 [11], HD 2, hp 9, comb d6, Mv 90, Ml 9) fight only if the digging is hindered. They hear out anyone who sings the lullaby from the Cradle Mound, which is Ennet’s tune. Given her daughter, Sarangul will never let go. Offered the sky, the others outvote her and carry her along."
      notes:
        Cradle Mound: "The baby was Ennet. The lullaby runs, “Sleep, my foal, with gold under the baby. Up, my foal, through the hole to the sky. I will dig till I find you.” If all of it is sung to Ennet, she agrees to come, by cart or boat, at twelve miles a day. Wendrel and three neighbors (AC 9 [10], HD 1, hp 4, mallet d6, Mv 120, Ml 8) fight to keep her home. Any woman of [town] will come here and read the lullaby out."
        The Way Out: "Finishing this tunnel and leading the wives through it from the Long Dig ends it, as “Show them the sky.” A curse forbids them to dig this last foot, or reach daylight any other way. The noise of the work brings Sarangul and two loyal wives in d4 rounds, to claw down the roof. If she has two rounds unhindered, it falls for 2d6, and the work begins again. Once the three are held or felled, the rest only watch."
        The Long Dig: "Bringing Ennet here to Sarangul ends it, as “Bring the daughter.” Once the Way Out is finished, the wives will follow the party there instead. Any other child or woman is felt over, and handed back. The hole runs under any water, and the dead crawl to [town] nightly, however far."
      wanderers:
        - "Basket line: d4 dead wives (AC 8 [11], HD 2, hp 9, comb d6, Mv 90, Ml 9) haul earth mixed with cobblestones. They feel each face, and pass on. Their tracks lead to the Long Dig."
        - "Knocking: Three knocks come from the wall. If they are answered, a thin arm breaks through and points the way to the Cradle Mound."
      abroad:
        - "The air shaft: Two dead wives (AC 8 [11], HD 2, hp 9, comb d6, Mv 90, Ml 9) from [ruin] have come up under a herder’s tent, and are feeling his baby’s face. He is raising an ax. If he is held back, they tuck the child in and go."
        - "The pitch cart: A load of pitch for [town] has dropped a wheel into a tunnel. Lifting it out earns 20 gp, and leaving it may save a street from fire. Any woman can read scratches in the hole: “We dig for the baby, but long for the sky.”"
      soon: "A bakehouse in [town] drops into the ground with its ovens lit. Bread costs double."
      later: "Wendrel pours his pitch, and six houses burn. The wives stop putting babies back, and lay them safe in the Long Dig."
      last: "Every door in [town] has jammed in its frame. Ennet sets out for [ruin] alone, on two sticks."
      endings:
        - "Bring the daughter: Ennet goes to the Long Dig if someone sings her the whole lullaby, and dies that night in her mother’s arms. The wives pack every tunnel firm, and give the party 900 gp of the khan’s gold. Wendrel pays nothing, and never forgives it."
        - "Show them the sky: hold off Sarangul, finish the Way Out, and lead the wives up. They turn to grass at sunrise, Sarangul still calling. Ennet lives, and Wendrel pays 600 gp. The tunnels stay open, and one street a year falls in."
        - "Too late: half of [town] sinks in a night. The wives search the wreckage, and dig on toward the next town."
      secret: "A khan’s hundred wives were sealed in mounds around his tomb. All are dead, and only women can read their scratched messages. The baby lived, and is now old Widow Ennet. Her mother, Sarangul, will stop for her. The other wives would rather finish their escape tunnel, and see daylight. Slain wives are digging again by the next night."
      plan:
        walls: rock
        map: The great mound covers rooms 3 to 5, and the wives’ tunnels join it to the small mounds.
        passages: [north-1 narrow, south-3 stuck, 1-2, 1-6, 2-3, 3-4, 2-5, 4-5, 6-7 secret, 5-6 narrow, 5-8, 8-9, 8-10, south-10 narrow]
        held: 4
        exits: ["The wives’ hole: a squeeze that runs toward town, but caves in behind each shift"]
        rooms:
          - {name: Youngest’s Mound, at: "0,0", size: 5x5, shape: round, special: A pot of red}
          - {name: First Wife’s Mound, at: "0,8", size: 5x5, shape: round, treasure: {hidden: under the ashes beneath the cauldron, valuables: ["a quarter of the khan’s gold breastplate, 400 gp"]}}
          - {name: Hammering Room, at: "0,16", size: 6x5, shape: ragged, monster: d4 jewel-box scorpion, treasure: {container: Cookpot with a wired-down lid, valuables: [350 gp in hammered scraps]}}
          - {name: Wives’ Parliament, at: "9,16", size: 7x5, shape: round, trap: Man-high blade}
          - {name: The Khan Alone, at: "9,7", size: 7x7, shape: round}
          - {name: Cradle Mound, at: "10,0", size: 5x5, shape: round, trap: Braid snare}
          - {name: The One Who Stayed, at: "17,1", size: 3x3, shape: round, monster: d6 clay handmaid, treasure: {container: Lacquered dowry box, valuables: ["a bridal headdress of coral and coins, 450 gp"], magic: ["Wife’s hairpin: Pushed into a wall and held in the teeth, it carries every sound through thirty feet of earth."]}}
          - {name: Room of Wrong Babies, at: "20,8", size: 5x5, shape: round, monster: d4 digging wife}
          - {name: The Way Out, at: "21,0", size: 3x6, shape: ragged}
          - {name: The Long Dig, at: "18,15", size: 9x6, shape: ragged}
  - name: Lark Tower
    entrances:
      - "The speckled door: wade down a stair ankle-deep in feathers, with the tune growing louder at each step"
      - "The fledging ledge: twenty feet up, then down the shaft by rope, through a blizzard of birds"
    rooms:
      - name: Wax Lobby
        role: entrance
        features: [barrels]
        look: A barrel of beeswax stands under a sign reading EARS. Overhead, something small is singing the ceiling blue.
        search: The wax makes earplugs, which shut out all song and speech. Anyone who goes on without them hums the larks’ tune until dawn, and cannot surprise anything.
      - name: The Singing Master
        role: heart
        features: [dais, nest]
        look: A one-armed skeleton sits on a dais, hand raised to conduct. A nest fills its ribs, and larks wait on every ledge.
        search: "The mage’s bone flute, made from his missing arm, is woven into the nest under four eggs. Whoever unpicks it must roll under Dexterity or break an egg, and then the flock sings fire at everyone: 3d6, save for half. The larks follow whoever plays the flute."
      - name: Choir Loft
        role: hall
        features: [pews, pillars]
        look: Song pours down between pillars ringed with perches. The one pew is scorched at one end and frosted at the other.
        search: "An hour on the pew teaches anyone a random first-level spell, good for one casting. Roll secretly: on 1 in 6 the birds have it wrong, and the spell strikes its caster."
      - name: Wrong Notes
        role: chamber
        features: [cage, statue]
        look: Hooded cages hang around the statue of an apprentice, who has a lark on his finger and a doubtful look.
        search: "Each cage holds a lark that learned its spell wrong. Unhooded, it sings at the nearest person, who saves or suffers for a day (d4): 1 shrinks, 2 floats, 3 sleeps, 4 turns to stone."
      - name: Hatchery
        role: chamber
        features: [nest, brazier]
        look: Nests lie in labeled trays around a brazier. Some eggs smoke, one floats, and one tray seems to hold nothing.
        search: The trays hold d6 live eggs, and another that is invisible. Kept warm for a week, each hatches a lark that casts one first-level spell every dawn, wanted or not.
      - name: Seed Loft
        role: chamber
        features: [crates]
        look: Crates of millet are stenciled with an army’s arrow. Somebody has stamped each one MUNITIONS, DO NOT SPILL.
        search: A thrown handful of millet brings two hundred larks, which blind everyone within ten feet for d4 rounds. Once fed, they make no error in the next spell that they teach.
      - name: The Cat’s Cell
        role: cell
        features: [cage]
        look: A cage with nine locks holds a cat’s collar and a tidy heap of tiny feet. The locks are all fastened.
        search: The mage’s cat ate forty larks and left between the bars. Ringing the collar’s bell silences every bird and spell within thirty feet for a round. It works three times.
      - name: Molting Room
        role: chamber
        features: [pit]
        look: A shallow pit is filled with brown feathers. They stir by themselves, and each one hums a single note.
        search: A turn’s sorting finds a scale of eight feathers. Stroked in order, they let one person fall gently from any height, once. Wading in stirs up a chord that deafens for an hour, unless the wader saves.
    map: The map shows the aviary vaults beneath the tower. The tower itself is a hollow shaft for the birds.
    monsters:
      - name: half-fledged apprentice
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, tuning fork d4, Mv 120, Ml 6
        special: Listened too long, and is growing feathers. Can speak only in song.
        abilities: 0
        wants: One hour of silence.
        doing: ["plucking a forearm, and wincing", pecking millet from a cupped hand, trying to stop humming]
      - name: battle cuckoo
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, beak d6, Mv 60 fly 180, Ml 8
        special: Repeats the last spell cast in earshot, aimed at the caster.
        abilities: 1
        wants: To be fed by everyone.
        doing: ["gaping for food, as big as a calf", shoving an egg along the floor, stalking a lark’s song note by note]
      - name: loose refrain
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 1, shrill note d4, Mv fly 120, Ml 12
        special: A tune without a bird. Cannot hurt anyone with stopped ears.
        abilities: 0
        doing: [circling as a ripple in the dust, "repeating four bars, ever faster", rattling a loose pane of horn]
    traps:
      - {name: Tuned flagstones, sign: Five flagstones are marked with musical notes., effect: "Step on them out of the larks’ order: a blast of sound does [damage]; save for half."}
      - {name: Fowler’s net, sign: Small lead weights hang in a ring below the ceiling., effect: "Cross beneath: save or be netted for a turn, while larks peck for [damage]."}
      - {name: Sentry lark, sign: "One hooded lark sits on a perch, with a thread from its hood to the floor.", effect: "Snag the thread: the hood lifts, and the lark sings lightning for [damage]; save for half."}
    specials:
      - {look: A silver tuning fork stands upright in a crack., search: "Strike it: the next spell cast or learned by the striker cannot go wrong. On 2 in 6, every glass thing that the party carries shatters."}
      - {look: "A blown eggshell rests on a cushion, plugged with wax, chirping.", search: "Held to the ear and unplugged, it teaches one casting of a spell of sleep. The learner saves or dozes for a turn first."}
    containers: [Seed bin with a beak-proof lock, Felt-lined army egg case, Long box for sheet music, Birdhouse with a padlocked roof]
    hiding: [under a crust of old droppings, woven into an abandoned nest, inside a cracked organ pipe]
    objects: [a clockwork lark with garnet eyes, "an ivory baton, scorched at the tip", a gold birdbath the size of a saucer]
    keys: ["a key shaped like a clef, hung on a perch", "a tiny key, tied to a dead lark’s leg"]
    secrets: ["Five lines are ruled on the wall, with three notes; whistle them.", Larks fly in and out of a chink in the wall; reach in and lift the latch.]
    clues: ["A lark repeats the mage’s voice, reminding himself that he hid his valuables in [room]."]
    levers: ["A cord is labeled with a musical rest. Pulling it lowers felt over the walls of [room], where no sound carries for a turn."]
    quarrels: ["This side wants the mage’s silver pitch pipe, which is kept in [room]. Fetching it earns 40 gp and an egg that floats."]
    signs:
      - One phrase of birdsong is sung, stopped, and sung again a little better.
      - Mortar runs from the wall in a thin, steady stream.
      - Millet husks crunch underfoot, and there is a smell of warm beeswax.
      - A brown feather drifts past, humming a single note.
      - A stick raps three times on wood, and every bird falls silent.
      - Half an eggshell bobs against the ceiling, smoking slightly.
    finds:
      - A silver tuning fork, engraved “From the choir,” worth 25 gp.
      - Two pairs of wax earplugs, which shut out all song and speech.
      - A twist of millet; thrown, it brings larks that blind a foe for d4 rounds.
      - A tiny leather hood, which keeps a bird from Wrong Notes quiet.
      - A stone lark, perfect to the last feather, worth 30 gp.
      - An ear trumpet of horn and silver, thrown down and cracked (15 gp).
    trouble:
      opens: Larks are gathering over the rooftops, all rehearsing
      title: When the Larks Get It Right
      blurb: Larks are gathering over [town] in their thousands, and their song grows lovelier every dawn. Crowds weep to hear it. Chimneys pour away like sand. At [ruin], they say, an hour’s listening will teach anyone a spell.
      village: "The first bar: Six larks roost here, and each dawn their song turns a little stone to sand. Netting them alive takes a roll under Dexterity, and earns 40 gp. Kept caged, they are missed from the flock, and the performance is delayed a day."
      lead: "The old pupil: A chorister in [town] says that the choirmaster’s best pupil has gone to [landmark], and that he never doubted a word from her."
      landmark: "The pupil’s ear: Linnea Voss sits nearby, writing down birdsong. For 30 gp or an escort home, she marks on a score where the stones begin to fall. Shown it in the Rehearsal at [ruin], Odalric is convinced without seeing the Proving Room."
      hook: "The seventh bar: As larks sing overhead, a chimney beside the party pours away like sand. Merlisse Ombersley knows her father’s phrasing. She offers 650 gp, the choir’s whole fund, to stop his work at [ruin]."
      people:
        - "Merlisse Ombersley: Leader of the choir in [town]. She has hidden her father’s failing ears for years. She lends a slate and chalk, since he can no longer follow speech."
        - "Odalric Ombersley: The choirmaster, at [ruin]. Birdsong is the last sound that he can hear. He is finishing the piece as a gift to his neighbors, and has no idea what it does."
        - "Pipit Tirrilee: A half-fledged apprentice, hiding at [ruin]. He knows the spell, and cannot warn anyone except in song, which Odalric cannot hear. He wants to be taken somewhere quiet."
      town: "Crowds stand in the streets at dawn, weeping at the beauty of the larks. Afterward they sweep up the mortar. Anyone who harms a bird is mobbed, and glassware cannot be had."
      rumors:
        - says: "Old Ombersley went off to [ruin] with a ream of music paper. The birds have been getting better ever since."
        - says: "That song’s a blessing on us. When it’s finished, nobody here will ever be ill again."
          but: "When it is finished, no two stones will hold together."
      rooms:
        - name: Proving Room
          role: chamber
          features: [table, rubble]
          look: "A model city has slumped into fine rubble on a table. A feathered youth crouches beneath it, with his arms over his head."
          search: "The youth is Pipit. He sings that the flock is now correcting itself, so removing Odalric will not help. The bone flute could lead it away. Or a bird from the room of Wrong Notes could spoil the song, if Odalric, whom the larks trust, taught them its mistake."
        - name: The Rehearsal
          role: hall
          features: [dais, pillars]
          look: "An old man conducts from a dais, radiant with joy. Thousands of larks cling to the pillars, which are smoking with dust."
          search: "Odalric (AC 9 [10], HD 1, hp 3, baton 1, Mv 90, Ml 10) reads warnings on a slate, but believes them only when shown the model in the Proving Room, which he has never stopped to look at. If he is handled roughly, the flock sings fire: 3d6 to his attackers, save for half. Once convinced, he will teach the larks a wrong note, though he begs to hear the piece whole, just once, somewhere empty."
      notes:
        The Singing Master: "Playing this flute draws off the whole flock, and Odalric follows. A day’s march into empty country ends it, as “Let it be sung.”"
        Wrong Notes: "Loosing these birds does not spoil the song. One must be carried, hooded, to Odalric in the Rehearsal."
        The Rehearsal: "Giving Odalric a bird from the Wrong Notes, once he is convinced of the danger, ends it, as “Teach a wrong note.” He needs three rounds to learn its mistake, and whoever holds it unhooded saves against its song each round. Two battle cuckoos (AC 7 [12], HD 2, hp 9, beak d6, Mv 60 fly 180, Ml 8) dive at the holder. A hit for 5 or more kills the held lark, and another must be fetched."
      wanderers:
        - "A finished phrase: Six larks fly by in harmony. One piece of pottery, glass or stone that the party carries turns to sand."
        - "The understudy: A calf-sized cuckoo (AC 7 [12], HD 2, hp 9, beak d6, Mv 60 fly 180, Ml 8) follows the party, bawling for food. Fed, it waddles to the Rehearsal."
      abroad:
        - "Sectional practice: Forty larks from [ruin] are drilling one bar over a stone sheepfold, with the shepherd asleep under its arch. The arch falls in three rounds, for 2d6. Singing off key stops them, and they stay to correct the singer."
        - "The bird catcher: A fowler has been stoned out of [town] for netting larks. For a meal and a bandage, he gives his wicker cage, proof against the giant cuckoos of [ruin]. Killing larks is useless, he says. Only the choirmaster can change their tune."
      soon: "The larks master the first movement. Every statue in [town] loses its face."
      later: "Stone stairs in [town] give way, 1 in 6, for d6 damage. Pilgrims are arriving to hear the birds, and sleep in the cellars."
      last: "A million larks settle on [town] in perfect silence. People are saving places for the morning."
      endings:
        - "Let it be sung: with the bone flute from the Singing Master, lead the flock a day into empty country. The song levels a hill, and kills every lark and Odalric, who will not stand back. The party, listening from afar, learns one casting that fells a tower. Merlisse pays 325 gp."
        - "Teach a wrong note: bring a bird from the Wrong Notes to Odalric, in the Rehearsal. He spoils the piece, and never makes music again. Merlisse pays 650 gp. Each spring the song makes all of [town] float for an hour."
        - "Too late: the performance lasts eleven minutes, and [town] is a dune by the end of it."
      secret: "The mage is long dead. He stored spells in the larks of his tower, who still follow his bone flute. The choirmaster, Odalric, is nearly deaf and means no harm. The flock now corrects itself, so it must be led away, or taught a mistake from a caged, faulty bird. Nets, hawks and fire only scatter the flock briefly."
      plan:
        walls: stone
        map: "The tower is drawn in tiers: 1 to 4 are half underground, 5 to 7 are above them, and 8 to 10 are at the top."
        upright: yes
        passages: [south-1 stairs, west-2 narrow, 1-2 door, 1-3 door, 3-4 secret, 5-1 stairs, 6-2 stairs, 5-6 door, 5-7 door, 7-3 stairs, 8-6 stairs, 8-9 door, 9-10 door]
        held: 6
        rooms:
          - {name: Wax Lobby, at: "9,17", size: 5x5, shape: round}
          - {name: Molting Room, at: "2,17", size: 5x5, shape: round, monster: d4 half-fledged apprentice}
          - {name: Hatchery, at: "16,17", size: 5x5, shape: round, monster: d2 battle cuckoo, treasure: {container: Felt-lined army egg case, valuables: ["a clockwork lark with garnet eyes, 400 gp"]}}
          - {name: The Cat’s Cell, at: "22,18", size: 3x3, treasure: {hidden: under the cage, valuables: ["a gold birdbath the size of a saucer, 300 gp"], magic: ["Lark’s egg whistle: It stores one spoken message of ten words, and sings it to the person named, within a mile. It works once a day."]}}
          - {name: Choir Loft, at: "8,8", size: 7x7, shape: round, trap: Tuned flagstones}
          - {name: Seed Loft, at: "2,9", size: 5x5, shape: round, special: A blown eggshell}
          - {name: Wrong Notes, at: "16,9", size: 5x5, shape: round, trap: Sentry lark}
          - {name: Proving Room, at: "2,1", size: 5x5, shape: round, treasure: {container: Long box for sheet music, valuables: ["an ivory baton with a scorched tip, 150 gp", 300 gp in army pay]}}
          - {name: The Rehearsal, at: "8,0", size: 7x7, shape: round}
          - {name: The Singing Master, at: "16,1", size: 5x5, shape: round}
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
        search: The overseer’s cold lantern lights thirty feet and ignites nothing. One of his fists is frozen to it; the other holds a flint against his steel buckle. Prying the lantern loose strikes a spark, 3 in 6, and everyone here takes 3d6. Wetting the flint first makes it safe.
      - name: Keg Gallery
        role: hall
        features: [barrels, rails]
        look: Barrels line wooden rails, each bedded in fleece like an egg. A black trickle crosses the floor.
        search: "One keg is still sealed. It weighs 50 pounds, and sells for 100 gp or explodes for 3d6, breaking any door. The trickle is powder: whoever treads in it trails a fuse behind them."
      - name: Slipper Room
        role: chamber
        features: [rack]
        look: Felt slippers hang on a rack, by numbers. Along the wall runs a row of black silhouettes, one scratching its head.
        search: The slippers make a wearer’s steps silent and sparkless. In this mine, hobnails or dropped steel set off blasts just as flame does. One silhouette points at a loose stone, which hides 35 gp.
      - name: Leaching Vats
        role: chamber
        features: [pool]
        look: The fumes from a pool of yellow lye sting the eyes. Stiff blankets are stacked on the brink.
        search: "A blanket soaked in the pool halves its wearer’s damage from blasts for six turns. It stinks of stables: reactions are 2 worse until the wearer has bathed twice."
      - name: Cold Canteen
        role: chamber
        features: [table, hearth]
        look: A table is laid with raw turnips, before a hearth with a fire painted in it. The painting is very good.
        search: The painted fire is really warm, after twelve years of miners’ longing. It cooks food and dries clothes, but ignites nothing. Chiseled out whole, the slab weighs 60 pounds.
      - name: Smoker’s Corner
        role: cell
        features: [bones]
        look: Bones sit in irons, gazing at a filled pipe nailed to the wall just out of reach.
        search: If the pipe is lit outdoors, the dead miner appears in the smoke and tells where three of the mine’s traps are. Lit here, it risks a blast like any flame.
      - name: Bat Gallery
        role: chamber
        features: [cart]
        look: A wooden cart stands under a roof black with sleeping bats. Their droppings have turned to white spikes.
        search: The cart holds a sack of pure crystals, worth 60 gp. Shifting it wakes the bats, 3 in 6, who knock loose anything held. A dropped steel weapon risks a blast, as flame does.
    map: The map shows the workings at the foot of the shafts. The rails are wooden, so as to strike no sparks.
    monsters:
      - name: flame warden
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, wet sack d4, Mv 120, Ml 10
        special: Half mad. Tackles anyone with a flint, and ignores everyone else.
        abilities: 0
        wants: Every tinderbox handed over.
        doing: [sniffing the air for smoke, pulling nails from a lost boot, wringing out a wet sack]
      - name: flint-toothed rat
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, bite d3, Mv 120, Ml 6
        special: Biting metal armor strikes a spark, 1 in 6, for a d6 flash.
        abilities: 1
        wants: Leather and tallow.
        doing: [gnawing close to an iron nail, rolling in spilled powder, grinding teeth that glint]
      - name: blast shadow
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, scorching touch d6, Mv 120, Ml 12
        special: A dead miner’s silhouette. Can be scrubbed out with water, for d8.
        abilities: 0
        doing: ["sliding along the wall, arms flung up", swinging the shadow of a pick, patting shadow pockets for a pipe]
    traps:
      - {name: Flint seam, sign: "A band of glassy black stone crosses the floor, dusted gray.", effect: "Cross in nailed boots: the dust flashes for [damage]; save for half."}
      - {name: Hanging crust, sign: White spikes on the ceiling shiver at each word., effect: "Speak above a murmur: they fall for [damage]; save to dodge."}
      - {name: Lye pocket, sign: "One patch of the floor’s white crust is yellow, and sags.", effect: "Step on it: the leg plunges into dry lye, which burns for [damage] and ruins the boot."}
    specials:
      - {look: "A twist of paper holds three gray lozenges, marked with a pick.", search: "Sucking one gives double strength for a turn. For an hour afterward, the eater’s breath explodes for d6 near any flame."}
      - {look: "A stuffed canary hangs in a wicker ball, white with crystals.", search: "Carried, it sings a round before any blast or trap. It also sings whenever the bearer tries to hide, 2 in 6."}
    containers: [Oak box with wooden hinges, "Copper-hooped keg, locked shut", Felt-wrapped locker for confiscated pipes, Lead-lined sample case]
    hiding: [behind a sheet of white crust, at the bottom of a sand bucket, in the toe of a felt overshoe]
    objects: [a sparkless bronze pick with silver bands, "a meerschaum pipe, never lit", a flawless crystal the length of a forearm]
    keys: ["a boxwood key, on a woolen cord", "a copper key, furred with white crystals"]
    secrets: [The crust on one wall has a straight crack; pry it with something wooden., A crossed-out candle is painted upside down; press the wick.]
    clues: ["A miner’s chalk drawing shows him hiding his pipe and his wages in [room]."]
    levers: ["A wooden handle is painted with a raindrop. Pulling it dumps sand over [room], where nothing can explode for six turns."]
    quarrels: ["This side wants the shift boss’s boxwood whistle, which is kept in [room]. Fetching it earns 40 gp and a jar of glowworms for each character."]
    signs:
      - The air stings like pepper, and white fur grows along the props.
      - A thin black trickle of powder runs down the middle of the floor.
      - Many people are breathing somewhere, with a crackle like frost.
      - A rat gnaws at the rock, and a tiny spark jumps from its teeth.
      - One wall is pleasantly warm, though there is no smell of smoke.
      - A reek of stables and lye makes the eyes run.
    finds:
      - A jar of glowworms, which lights ten feet and ignites nothing.
      - One pair of felt slippers, which make the wearer’s steps sparkless.
      - A copper chisel, which cuts out the painted fire without a spark.
      - A confiscated pipe with an amber stem, never smoked (20 gp).
      - A spray of crystals like a white fern, worth 30 gp unbroken.
      - A sponge in an oilskin bag, damp enough to wet the overseer’s flint.
    trouble:
      opens: White crystals are growing on people’s skin, and
      title: Light No Fire
      blurb: No chimney smokes in [town]. White crystals are growing on three hundred people, and one man has exploded at his own hearth. The old miners of [ruin] knew a cure. Leave your torches at the top.
      village: "The glittering guest: Hamo Tarn has come here from [town], hiding his crusted hands in gloves, and means to sleep by a fire. He will explode for 2d6. Whoever coaxes him outdoors gets 30 gp, and hears that he sickened after eating Pellmarsh’s bacon."
      lead: "The warden who left: A nurse in [town] has heard that a former flame warden lives near [landmark], and that the eldest warden in the mine is her brother."
      landmark: "The warden’s sister: Maudlin Ketterick, once a flame warden, has a hut nearby. For a winter’s firewood (20 gp), she writes offering all six wardens a home. Given her letter in the Salt Ward at [ruin], Ketterick yields the painted fire without the lantern."
      hook: "The dark street: Physician Ysmene Kennerley knocks the light from a character’s hand, and shows her own glittering wrist. The miners of [ruin] had a cure, she says. She offers 750 gp for it."
      people:
        - "Ysmene Kennerley: Nursing the sick by glowworm in [town]. She has read that the miners either washed the crust off or sweated it out. Real fire would kill her patients."
        - "Dunnic Pellmarsh: The butcher who bought the cheap salt, now at [ruin]. He fed it to his own family first. He followed the worst cases there, and tries remedies on himself."
        - "Warden Ketterick: Eldest of the flame wardens at [ruin]. The painted fire in the Cold Canteen is the only warmth that he has known for forty years. He will not part with it for money."
      town: "No chimney smokes. People eat raw meal and go to bed at dusk, and the sick glitter at their windows. Flints are seized. An open flame indoors sets someone off, 1 in 6, for 2d6."
      rumors:
        - says: "Pellmarsh the butcher got his salt for nothing, out at [ruin]. It’s only his customers who have the crust."
        - says: "A good hot bath by the stove takes it right off."
          but: "A sufferer who sits by a stove explodes."
      rooms:
        - name: Miners’ Sick Bay
          role: chamber
          features: [beds]
          look: "Man-shaped crusts lie split open on the beds, like the husks of cicadas. Two pictures are chalked on the wall."
          search: "One picture shows a bucket from the Leaching Vats, mixed with three of water, poured over a man; of ten such men, one is crossed out. The other shows a crowd sweating before the Cold Canteen’s painted fire. All walk away, but the fire is drawn smaller after each."
        - name: The Salt Ward
          role: hall
          features: [pillars, barrels]
          look: "Forty white figures sit against the pillars, breathing with a crackle. A raw-armed man rolls empty barrels among them. Six old men with wet sacks keep watch."
          search: "The raw-armed man is Pellmarsh. He knows that lye works, but not how far to dilute it. He has six barrels, a hoist and a mule cart ready, but needs help past the rats. The six wardens (AC 8 [11], HD 1, hp 4, wet sack d4, Mv 120, Ml 10), led by Ketterick, fight anyone who takes the painted fire. They yield it for the cold lantern from the White Face, and homes in town. A spark here does 3d6 to all, and kills the sick."
      notes:
        Leaching Vats: "Filling Pellmarsh’s six barrels from this pool, and carting them to the sick, ends it, as “Wash them.” The lye kills unless mixed with three parts of water, as chalked in the Miners’ Sick Bay. The cart makes twelve miles a day, and sealed barrels float."
        Cold Canteen: "Carrying this slab to the sick ends it, as “Sweat them.” It cures thirty in an hour. Chiseling brings Ketterick and five wardens from the Salt Ward, unless he has given leave. Leave or no leave, three blast shadows (AC 7 [12], HD 2, hp 9, scorching touch d6, Mv 120, Ml 12) slide off the wall to defend their fire. A steel chisel risks a blast, as flame does. Bringing the sick here fades the painting just the same."
        The White Face: "Ketterick, in the Salt Ward, will give up the painted fire for this lantern and homes in town, which Ysmene will find."
      wanderers:
        - "Too far gone: A crusted townswoman (AC 7 [12], HD 2, hp 8, fists d6, Mv 60, Ml 12) gropes toward any warmth. Flame explodes her for 2d6. Led by the hand, she is quiet."
        - "Ketterick’s round: Two wardens (AC 8 [11], HD 1, hp 4, wet sack d4, Mv 120, Ml 10) have left the Salt Ward to search the party for flints. They talk fondly of the fire in the Cold Canteen."
      abroad:
        - "The fire patrol: Three wardens from [ruin] (AC 8 [11], HD 1, hp 4, wet sack d4, Mv 120, Ml 10) are beating out a drover’s campfire, and the drover. A salt-crusted woman shuffles toward the embers. In three rounds she explodes, for 2d6."
        - "Cheap bacon: A peddler from [town] is frying rashers for a family of six, who have not yet eaten. The bacon, cured with blasting salts, spits violet sparks. He sells the lot for 15 gp, and adds a sparkless copper chisel."
      soon: "Someone in [town] lights a candle for a sick child, and four houses are gone."
      later: "The healthy begin driving the sick into the fields. Ysmene can no longer bend her fingers, and asks the party to write for her."
      last: "The sick stand motionless in the streets of [town], too stiff to be moved. A thunderstorm is building."
      endings:
        - "Wash them: cart six barrels of lye from the Leaching Vats to [town], and dilute it. It scars all the sick and kills one in ten, Pellmarsh among them. Ysmene pays 750 gp, and the wardens add a 100 gp keg."
        - "Sweat them: chisel the painted fire out of the Cold Canteen, by Ketterick’s leave or over his body. Everyone lives, and Ysmene pays 750 gp. The painting fades to bare stone. With no wardens left below, [ruin] blows up within the year."
        - "Too late: three hundred hearts stop, and the dead walk home to their hearths. The first family to light a fire ends most of [town]."
      secret: "The ruin is a mine of blasting salts, where any flame may explode. It holds two cures: a vat of harsh lye, and a painted fire that gives real warmth. Six living wardens keep sparks out, and love that painting. They would trade it for the dead overseer’s flameless lantern, and homes in town. No other lye or warmth shifts the crust."
      plan:
        walls: mine
        map: The ladder comes down at 1, and the workings drop by steps to the deepest level, rooms 8 to 10.
        passages: [north-1, east-4 narrow, 1-2 door, 2-3, 3-4, 1-5 stairs, 3-7 stairs, 5-7, 5-6 secret, 5-8 stairs, 8-9 door, 7-9 stairs, 9-10]
        held: 4
        rooms:
          - {name: Glowworm Counter, at: "4,0", size: 4x4}
          - {name: Slipper Room, at: "9,0", size: 3x4, monster: d4 blast shadow}
          - {name: Keg Gallery, at: "13,1", size: 9x3, trap: Flint seam}
          - {name: Bat Gallery, at: "23,0", size: 5x6, shape: cave, trap: Hanging crust}
          - {name: Cold Canteen, at: "4,7", size: 6x5, treasure: {container: Felt-wrapped locker for confiscated pipes, valuables: ["a meerschaum pipe that was never lit, 120 gp", 280 gp in fines]}}
          - {name: Smoker’s Corner, at: "0,8", size: 2x3, treasure: {hidden: behind the nailed pipe, valuables: ["a sparkless bronze pick with silver bands, 250 gp"], magic: ["Felt snuffer: Pinched shut, it puts out every flame within thirty feet. It works once a day."]}}
          - {name: Leaching Vats, at: "13,7", size: 7x5, shape: ragged, monster: d6 flint-toothed rat}
          - {name: Miners’ Sick Bay, at: "3,15", size: 5x4, special: A stuffed canary}
          - {name: The Salt Ward, at: "10,14", size: 10x7, shape: ragged}
          - {name: The White Face, at: "22,14", size: 6x6, shape: cave, treasure: {hidden: behind a curtain of crystals, valuables: ["a flawless crystal the length of a forearm, 450 gp"]}}
  - name: Our Lady of Hay
    entrances:
      - "The harvest door: it opens inward a foot, and then you must burrow"
      - "The owl hole: high in the gable, with a long soft slide beyond"
    rooms:
      - name: Sickle Porch
        role: entrance
        features: [pews]
        look: Nineteen pairs of little clogs wait under a pew. Hay bulges from every crack, green and warm, and somebody shushes somebody.
        search: A raider’s torch lies in the hay, sprouting. The hay takes a full turn to catch fire, and hidden children are heard coughing first. The clogs bear initials, but no names.
      - name: The Saint’s Lap
        role: heart
        features: [statue, altar]
        look: A statue of a broad farm woman sits behind an altar, finger to her lips. Her apron is heaped with hay.
        search: The parish baptism roll is under the statue’s other hand, which lifts for anyone who disarms and says that the raiders have gone. Nineteen of its 200 names are unfaded. Calling one brings that child out of the hay, sixty years late, asking for its mother.
      - name: The Great Mow
        role: hall
        features: [pillars]
        look: Hay is packed between the pillars to the rafters, riddled with the children’s tunnels. Giggles keep just ahead of you.
        search: The children in the hay cannot be caught. Each turn of calling out saints’ names, which nobody has tried, brings one out, 1 in 20. Anyone who hides here and counts to a hundred emerges a year later, no older.
      - name: Mothers’ Wall
        role: chamber
        features: [shelves]
        look: Shelves hold sixty years of birthday cakes, the oldest gone to dust. The latest has one shaky candle.
        search: "A note by the newest cake reads: “Tib, I was only going to be a minute. I have forgotten your church name. Your sister.” The name is Tabitha. The sister would give her farm for the child."
      - name: Raider’s Rest
        role: chamber
        features: [cart]
        look: A hay cart stands with its shafts up. From the load stick two spurred boots and the butt of a pitchfork.
        search: The boots belong to a raider, whom the saint froze in mid-thrust. Pulled out, the raider (AC 7 [12], HD 1, hp 5, pitchfork d6, Mv 120, Ml 6) is twenty years old, drunk and horrified. His pitchfork had stopped an inch from a child’s braid.
      - name: Christening Room
        role: chamber
        features: [fountain]
        look: A stone fountain drips into a basin full of clover. The drips sound oddly like syllables.
        search: "Whoever listens to the drips for a turn hears one hidden child’s name: Osmund, Perpetua, Wystan or Avice. Anyone who listens a second time forgets their own name until dawn."
      - name: The Seeker’s Nook
        role: cell
        features: []
        look: A boy of six stands with his face to the wall and his hands over his eyes, counting very high numbers.
        search: The boy was told that it was a game, and will come along to seek. He knows the nineteen hidden children only by nicknames, which do not work. He finds any hidden object, 4 in 6.
      - name: Harvest Supper
        role: chamber
        features: [table]
        look: A table is laid with warm bread and cider for forty. Every cup was knocked over toward the door.
        search: The parents ran out from here to draw the raiders away, and few came back. A loaf still heals d4; there are six. Whoever eats one must save or spend a turn calling for a child.
    map: The map shows the nave and side chapels as they would be if emptied. Hay lines every wall and passage.
    monsters:
      - name: harvest mother
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, sickle d6, Mv 120, Ml 10
        special: A ghost. Can remember everything about her child except the name.
        abilities: 0
        wants: To hear her child’s name spoken.
        doing: [parting the hay with both arms, calling out a pet name, holding a small coat open]
      - name: raider’s shade
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, pitchfork d8, Mv 120, Ml 8
        special: Surprises on 3 in 6, stabbing from inside the hay.
        abilities: 1
        wants: To find the children.
        doing: [stabbing the hay at every step, promising sweets in a hoarse voice, blowing on a torch that will not light]
      - name: corn dolly
        plural: corn dollies
        number: 2d4
        mind: mindless
        stats: AC 7 [12], HD ½, straw pin d2, Mv 120, Ml 12
        special: Plaited by the children. Steals one small item on a hit, and runs.
        abilities: 0
        doing: [dancing in a ring of chaff, dragging a stolen spoon, playing dead very badly]
    traps:
      - {name: Buried rake, sign: A row of wooden teeth shows through the loose hay., effect: "Wade through without probing: a harvest rake springs up for [damage]."}
      - {name: Drowsy clover, sign: "The hay here is purple with clover, and bees lie asleep on it.", effect: "Disturb the clover: save or sleep for d6 turns, while hay creeps over the sleeper."}
      - {name: Bale fall, sign: A rope runs up from ankle height to a bulge overhead., effect: "Trip the rope: wet bales, meant for raiders, drop for [damage]; save to dodge."}
    specials:
      - {look: "A small hand pokes from the hay, offering half an apple.", search: "Trade any toy or sweet for it, and the apple heals d6. Grab at the hand, and the hay swallows the grabber for a turn."}
      - {look: "A needle stands upright in the hay, shining.", search: "Whoever takes it finds the next thing that they search for at once. Each time they sleep, they lose one small possession, until it is returned."}
    containers: [Parish chest stuffed with chaff, Reaper’s long tool box, Tithe bin with three locks, Cider cask with a hasp]
    hiding: [in the heart of a tied sheaf, "under a sitting hen, sixty years broody", "in a child’s den, behind a plug of straw"]
    objects: [a silver christening shell, a harvest crown of gold wire, a reaper’s prize sickle with a pearl grip]
    keys: ["a church key, tied into a corn dolly", "a small key, on a child’s hair ribbon"]
    secrets: [Giggling comes from behind a painted sheaf; say “I give up.”, One wisp of hay sticks out of solid wall; pull it.]
    clues: ["Children’s voices chant a counting rhyme about where the priest hid the silver, in [room]."]
    levers: ["A hoist rope hangs from the rafters. Hauling on it buries [room] chest-deep in hay, halving all movement there."]
    quarrels: ["This side wants a rag doll dropped on the day of the raid, which is kept in [room]. Fetching it earns 30 gp and one hidden child’s baptismal name."]
    signs:
      - A giggle breaks out inside the hay, and is quickly shushed.
      - A small voice is counting, somewhere past nine hundred million.
      - An old man is weeping, and trying to do it quietly.
      - The passage smells of warm bread and spilled cider.
      - Water drips on stone, and each drip is almost a syllable.
      - A plaited straw figure has turned its head since you passed.
    finds:
      - A christening spoon (15 gp) marked Osmund; the name calls out that child.
      - A raider’s silver spur, with clover growing through it (20 gp).
      - A harvest loaf, still warm after sixty years; it heals d4.
      - A new nightcap with a name tape; the child’s parents give 10 gp for it.
      - A string of coral teething beads, worth 25 gp.
      - A wooden top; spun, it draws the hidden children near enough to talk.
    trouble:
      opens: Each morning more children’s beds hold only hay
      title: Nothing in the Cot but Clover
      blurb: Each morning, more of the children’s beds in [town] hold only warm hay. Parents sit up all night, and it makes no difference. At [ruin], where the hay has stayed green for sixty years, passersby hear giggling.
      village: "The hidden boy: Alys Fenner has brought her son here from [town], and hay is already sprouting in his hair. She pays 25 gp for a night’s watch. At midnight, a watcher hears a frightened woman whisper, “Quickly, child, the bad man is back.”"
      lead: "The old neighbor: A sexton in [town] says that a man at [landmark] saw the raid sixty years ago, and has never told all that he saw."
      landmark: "The hedge witness: Old Cuddy Marl cuts rushes nearby. Promised that nobody will call him coward for hiding, he tells how he saw both raiders’ pitchforks stay clean. Told this in the Penitent at [ruin], Hroth lays down his saber and goes to see his twin."
      hook: "Twice lost: Edwyth Ellerby shows the party a cot full of warm clover. She called her son out of the hay at [ruin], and lost him again from her arms. The parents offer 600 gp."
      people:
        - "Edwyth Ellerby: A weaver, who speaks for the parents of [town]. She saw an old man’s bootprints in the chapel, and heard weeping. She does not care what becomes of him."
        - "Hroth Vannick: The raider, now eighty, hiding at [ruin]. He and his twin went into the hay with pitchforks. He heard a child scream, and ran. He has come to learn what they did."
        - "Goody Bethune Haysom: Aged seventy, in [town]. The raiders killed her parents, and her sister Tib is still in the hay. She has kept a rope for sixty years."
        - "The Saint: Our Lady of Hay, unseen at [ruin]. She wants every child safe, and hides them until both raiders are gone or dead."
      town: "The streets smell of new hay, and nobody is playing in them. Parents sit up all night, tied to their children. Strangers are asked their business by d6 fathers with flails."
      rumors:
        - says: "An old foreigner asked me the way to [ruin], the day before it began. He knew what color the door was."
        - says: "The saint has turned wicked. Burn her hay and she’ll give them up."
          but: "She is frightened, and the children would burn."
      rooms:
        - name: The New Nests
          role: chamber
          features: [nest]
          look: "Fresh nests have been hollowed in the hay, each with a nightcap in it. A small voice says, “She says the bad man is back.”"
          search: "The hidden children whisper that the saint will not rest until both raiders are gone or dead. One is old, and cries. The other is in the cart at the Raider’s Rest. A sleepy girl adds that she screamed that day only because she saw a mouse."
        - name: The Penitent
          role: hall
          features: [altar, pillars]
          look: "An old man kneels at a side altar, with a rusty saber across his knees. Four nurses made of hay stand between the pillars, shaking."
          search: "Hroth (AC 8 [11], HD 2, hp 6, saber d8, Mv 60, Ml 11) will not leave alive until his twin’s clean pitchfork is brought from the Raider’s Rest. Then he will go wherever he is told. The twin, once pulled from the cart, follows him. The four hay nurses (AC 8 [11], HD 2, hp 9, smother d6, Mv 90, Ml 11) attack anyone who draws steel or brings in the pitchfork."
      notes:
        The New Nests: "Edwyth’s son is among these children."
        The Saint’s Lap: "Her hand still lifts, but words do not calm her. Any child called out vanishes again by night, until both twins are gone or dead."
        Raider’s Rest: "This is Hroth’s twin. Shown the clean pitchfork, Hroth agrees to leave, and the twin follows him. Removing only one of them ends nothing."
        The Penitent: "Leading both twins out to Bethune, or killing both, ends it, as “Give them up.” Smuggling them two days away, by land or water, ends it, as “Get them away.” Each day, 3 in 6, six fathers (AC 9 [10], HD 1, hp 4, flail d6, Mv 120, Ml 8) search the load for children, and seize any raider that they find."
      sides:
        child stealer: "The child stealers have caught nobody. The saint fears only the twins, so driving the stealers off ends nothing."
      wanderers:
        - "A searching father: He is hoarse from calling, and carries a lit torch. Unless calmed, he drops it in the hay, which catches in a turn. That room then burns for an hour, for d6 a round, but the children scramble clear."
        - "A new arrival: A hay nurse (AC 8 [11], HD 2, hp 9, smother d6, Mv 90, Ml 11) hurries by with a sleeping child, toward the New Nests."
      abroad:
        - "The empty wagon: Two hay nurses from [ruin] (AC 8 [11], HD 2, hp 9, smother d6, Mv 90, Ml 11) are smothering a drover, who drew a knife when they took his daughter. He has three rounds. They let go at once if all steel in sight is dropped."
        - "The wrong old man: Six fathers from [town] are about to hang an old foreign tinker as a child stealer. Any fair argument saves him, on a reaction roll. He shows his thanks by lending his hay cart, which has a false floor with room for two."
      soon: "The saint takes the apprentices too. Half the workshops in [town] close."
      later: "Bethune learns who is in the chapel. She camps outside [ruin] with thirty neighbors and her rope."
      last: "One baby is left in [town], watched by two hundred people. Stone is growing across the chapel’s door."
      endings:
        - "Give them up: bring Hroth from the Penitent, and his twin from the Raider’s Rest, to Bethune, who hangs them, the young one screaming. The children can be called home. Edwyth pays 600 gp, and Bethune adds her farm. The saint never again shelters anyone in the party."
        - "Get them away: smuggle the twins two days’ journey from [ruin], under a load of hay. The children can be called home, and Hroth gives up 500 gp, buried under the chapel’s gatepost. Bethune learns of it, and turns the parents against paying."
        - "Too late: the chapel seals itself, with every child of [town] safe inside. The town grows old and empties."
      secret: "The chapel’s saint keeps children ageless in her hay, until called by baptismal name. She hid nineteen in the raid, and froze a raider in a hay cart, still twenty years old. His twin, Hroth, has returned to repent. Neither hurt a child. Both must be gone or dead. Children taken far away vanish just the same."
      plan:
        walls: stone
        map: This is a chapel with a nave, aisles and an apse, all on one floor and packed with hay, with the owl hole in a side gable.
        passages: [west-1 narrow, north-3 narrow, 1-2 double, 2-3, 2-4, 4-5 door, 2-6 door, 6-7 door, 3-8 narrow, 8-9, 2-8 narrow, 9-10, 7-9 secret]
        held: 4
        rooms:
          - {name: Sickle Porch, at: "0,7", size: 3x4, trap: Buried rake}
          - {name: The Great Mow, at: "4,6", size: 11x6, monster: 2d4 corn dolly, special: A small hand}
          - {name: Mothers’ Wall, at: "4,1", size: 6x4, monster: d4 harvest mother}
          - {name: Christening Room, at: "3,13", size: 5x5, shape: octagon, treasure: {hidden: under the clover in the basin, valuables: ["a silver christening shell, 200 gp"]}}
          - {name: The Seeker’s Nook, at: "0,14", size: 2x3, treasure: {hidden: "in a child’s den, behind a plug of straw", valuables: ["a harvest crown of gold wire, 350 gp"], magic: ["Hiding straw: Whoever holds it in the teeth and keeps still is overlooked by all searchers for a turn. It works once a day."]}}
          - {name: Harvest Supper, at: "9,13", size: 7x5, treasure: {container: Tithe bin, valuables: [300 gp in tithes, "a prize sickle with a pearl grip, 150 gp"]}}
          - {name: Raider’s Rest, at: "17,13", size: 4x5}
          - {name: The New Nests, at: "11,1", size: 10x4, trap: Drowsy clover}
          - {name: The Penitent, at: "16,6", size: 5x6}
          - {name: The Saint’s Lap, at: "22,6", size: 5x6, shape: apse, facing: east}
  - name: Fort Hindmost
    entrances:
      - "The welcome gate: it stands wide open, and every ballista swivels to watch you in"
      - "The shirkers’ drain: dug from inside, it ends in a ditch bristling with old bolts"
    rooms:
      - name: Stragglers’ Pen
        role: entrance
        features: [rack]
        look: Thrown-away shields fill a rack, all undented. A line is painted on the floor, with the words WALK, DO NOT RUN.
        search: Painted footprints mark the way out, a short pace apart. Anyone who leaves faster than a walk is shot at by a ballista (attacks as HD 4, for 2d6) each round, for 300 yards.
      - name: Provost’s Bench
        role: heart
        features: [throne, table]
        look: A skeleton in a black sash sits enthroned at a table of death warrants. There is a bolt in its back.
        search: The provost ran too, in the end. His black sash lifts off freely. The ballistas spare its wearer, and shoot anyone whom the wearer calls a coward, but the wearer must save to retreat from anything. One warrant is blank, and the engines shoot once at whoever is named in it.
      - name: Ballista Walk
        role: hall
        features: [machine]
        look: Great machines creak on their pivots, winding themselves. Through the slits they follow a distant hare, and lose interest when it stops.
        search: A ballista takes a turn to unstring, and shoots anyone who backs away meanwhile (as HD 4, for 2d6). Each weighs 400 pounds. Set up elsewhere, it shoots whoever runs from that place.
      - name: Confiscations
        role: chamber
        features: [crates, shelves]
        look: Candlesticks, quilts and stuffed geese overflow crates and shelves, each ticketed with the name of a man shot.
        search: The crates yield d4 × 10 gp in bulky plate for each of three turns’ search. As the party leaves the fort, 2 in 6, a dish drops and rolls away. The ballistas shoot anyone who chases it.
      - name: Excuses Office
        role: chamber
        features: [table]
        look: A table is buried in notes from mothers, surgeons and gods. One worn-out boot props up its short leg.
        search: "The boot hides the only pass ever granted: “Bearer is advancing in another direction.” The ballistas let one person run while holding it overhead."
      - name: Pacing School
        role: chamber
        features: [machine, circle]
        look: A ticking machine swings its pendulum over a circle worn into the floor. Painted wolves leap from every wall.
        search: The painted wolves howl and snap at anyone walking the circle, who must save or bolt. Whoever keeps strolling for six turns gains +2 on saves against fear for a month.
      - name: The Runner’s Cell
        role: cell
        features: [bones]
        look: Long-legged bones lie under a blanket, still clutching a dispatch case. One bolt pins bones and case together.
        search: "The case holds the message that he was running to deliver: “We have won. Stand down.” Read aloud at the Provost’s Bench, it stills the ballistas for good."
      - name: Surgeon’s Ward
        role: chamber
        features: [beds]
        look: Rows of beds have a hole cut in each pillow, so that the patients could lie face down.
        search: Under one mattress is a backplate made from a stove door. It weighs 30 pounds, and halves damage from behind. A hand mirror on a shoulder bracket lets its wearer walk backward at full speed.
    map: The map shows the older stone fort inside the earth ramparts. Its ballistas can shoot through loopholes at every way out.
    monsters:
      - name: backward soldier
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, spear d6, Mv 60, Ml 11
        special: Dead, with a bolt in the back. Will never turn away from anyone.
        abilities: 0
        wants: To have the bolt pulled out.
        doing: [edging along with back to the wall, groping between the shoulder blades, explaining about going for more arrows]
      - name: provost’s file closer
        number: d4
        mind: person
        stats: AC 5 [14], HD 2, halberd d8, Mv 90, Ml 12
        special: Dead. Gets a free blow at anyone who steps back.
        abilities: 1
        wants: Everyone to advance.
        doing: [drawing a line with a halberd, inspecting footprints for direction, knotting a fresh noose]
      - name: ballista whelp
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1, dart d4, Mv 60, Ml 8
        special: A crossbow on legs. Shoots only at whoever moved fastest last round.
        abilities: 0
        wants: Wax for a dry string.
        doing: [tracking a fly across the wall, winding up with small clicks, fetching back a spent dart]
    traps:
      - {name: One-way spikes, sign: "Hinged spikes lie flat in the floor, all pointing inward.", effect: "Cross them heading out: they rise for [damage]; save for half."}
      - {name: Pace wires, sign: "Wires cross the floor at short, even intervals, like a ladder.", effect: "Take a long or running stride: a wall crossbow shoots for [damage]."}
      - {name: Coward’s door, sign: A painted doorway is marked with a running man and an arrow., effect: "Push on it: save or a hot iron brands the forehead, for [damage]."}
    specials:
      - {look: A white feather lies on a black cushion., search: "Its bearer gains 30 Mv. The fort’s ballistas shoot at the bearer at any pace, until it is handed to someone else."}
      - {look: A flask of issue rum is chained to the wall., search: "A swallow makes the drinker proof against fear for six turns. The drinker must also attack the next creature met, or save to hold back."}
    containers: [Ticketed trunk of a shot man, Iron-bound bolt case, Provost’s black evidence box, Knapsack locker with a wax seal]
    hiding: [under a heap of thrown-away boots, inside a coil of ballista cord, behind a painted target of a man’s back]
    objects: ["a medal for valor, pierced from behind", "a looted silver teapot, ticketed", the provost’s gold pace stick]
    keys: ["a key on a lanyard, pinned to the wall by a bolt", "a black key, inside a folded blindfold"]
    secrets: [Heel marks lead up to a blank wall; walk into it backward., A bolt sticks from the wall at an odd angle; pull it down.]
    clues: ["A condemned man’s last letter tells his wife that his loot is hidden in [room]."]
    levers: ["A crank is marked with an eye. Turning it swings a wall crossbow to cover [room], shooting the next runner there for d6."]
    quarrels: ["This side wants a discharge token of stamped tin, which is kept in [room]. Fetching it earns 50 gp in confiscated spoons."]
    signs:
      - A windlass creaks somewhere, winding itself, and clicks home.
      - Bootprints lead toward the gate, all of them made walking backward.
      - Small iron feet patter along a beam, and stop when you stop.
      - A slow pendulum ticks, and something howls in time with it.
      - Old bolts stand in the wall, all at the height of the shoulder blades.
      - A tired woman’s voice is reading out a list of streets.
    finds:
      - A ticketed silver candlestick, dropped on the way to the cellars (30 gp).
      - A mother’s note begging leave for her son, with 5 gp sewn inside.
      - A ballista bolt with a steel head, which serves as a spear.
      - A medal for steadiness, with a hole through it from behind (15 gp).
      - A surgeon’s barbed probe; it draws a bolt or dart, and heals 1 hit point.
      - A runner’s brass badge (10 gp), scratched “Dispatch with me, in the cells.”
    trouble:
      opens: Six hundred raiders are coming, and nobody is
      title: Nobody Leaves
      blurb: Six hundred raiders are riding on [town], and its people cannot run. Crossbows on legs perch along the roofs, and shoot any householder who tries. They came from [ruin]. Strangers may still come and go.
      village: "The one who got out: Piers Lathom has fled here from [town], with two darts in his back. A walking crossbow (AC 6 [13], HD 1, hp 4, dart d4, Mv 60, Ml 8) is on his trail. Saved, he gives 40 gp."
      lead: "The survivor: A veteran in [town] says that one trooper lived through Captain Stannick’s last retreat. He begs at [landmark], and she does not know it."
      landmark: "The last of the column: Lame Corporal Edric Noy begs within sight of it. He will come if given a mount. In the Captain’s Post at [ruin], he tells Stannick that her retreat saved him. She then allows the dispatch to be read, and leaves with the townsfolk."
      hook: "The loaded cart: Eldad Winnow’s wife lies wounded beside their cart, ten paces out of town. Strangers are not on the roll, and may go. He offers the neighbors’ 700 gp to silence [ruin]."
      people:
        - "Eldad Winnow: A chandler in [town], with five children. He has counted ninety people fit to fight. He knows a hiding place for everyone: a chalk cave, a mile from [town]."
        - "Captain Rohaise Stannick: At [ruin], with the roll. She once ordered a retreat from these raiders, and saw her whole column ridden down. She dares not touch the provost’s sash."
        - "Targut Nine-Scalps: The raiders’ chief, out on the plains. He burns what is abandoned, and kills all who resist. He always rides up first, to hear a town’s answer himself. Until then he is far off the map."
      town: "Crossbows on legs perch along the roofs, turning to follow anyone with a bundle. Grandmothers drill with rakes. Residents pay 5 gp to have a letter or a keepsake carried out."
      rumors:
        - says: "Captain Stannick copied every name in town into a black book, and rode off to [ruin]. The crossbows came next day."
        - says: "Leave after dark and those things can’t see you."
          but: "They shoot as well by night, for d4 each."
      rooms:
        - name: Muster Office
          role: chamber
          features: [table, rack]
          look: "Rows of little perches stand empty on a rack. A crossbow with a broken leg drags itself around a table of standing orders."
          search: "The orders say that a name once enrolled cannot be struck off, even by burning the roll. Only a runner’s dispatch to stand down ends the duty, and it is void once a new battle begins. The ballistas shoot whomever the wearer of the provost’s sash calls a coward. So do the walking crossbows, once the wearer has signed these orders."
        - name: The Captain’s Post
          role: hall
          features: [table, pillars]
          look: "A gray-haired woman moves buttons over a street plan on a table. Six crossbows roost on the pillars above her. She has not slept for days."
          search: "Stannick (AC 4 [15], HD 4, hp 18, sword d8, Mv 90, Ml 11) has six crossbows (AC 6 [13], HD 1, hp 4, dart d4, Mv 60, Ml 8). She comes to stop any reading at the Provost’s Bench, unless told of Eldad’s hiding place. She knows that Targut’s band would break without him, and will lead the defense if someone else wears the sash."
      notes:
        Muster Office: "The enrolled are shot for leaving [town] at any pace, by land or water. The fort replaces any smashed walking crossbow by dawn."
        Provost’s Bench: "Reading the runner’s dispatch here ends it, as “Stand down.” That takes three rounds, and a wound makes the reader begin again. Two dead file closers (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 12) step from behind the throne to silence such talk. Wearing this sash to meet Targut at [town], and calling him a coward, ends it, as “Call him coward.” The crossbows obey only a wearer who has signed the orders in the Muster Office. The blank warrant only wounds Targut (AC 5 [14], HD 5, hp 24, lance d8, Mv 240 mounted, Ml 10)."
        The Runner’s Cell: "Two dead jailers (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 12) guard the dispatch, and yield it only for the pass from the Excuses Office. The dispatch also stills the walking crossbows, but is void once the raiders attack."
        Ballista Walk: "Unstringing the ballistas frees nobody in [town], where their whelps, the walking crossbows, keep watch. A ballista set up there would only shoot those who flee."
      wanderers:
        - "Reinforcements: d4 walking crossbows (AC 6 [13], HD 1, hp 4, dart d4, Mv 60, Ml 8) file out toward town. They shoot only at someone who runs."
        - "Stannick’s orderly: A boy creeps by with cold soup. He has seen a dispatch case in the Runner’s Cell, and is afraid to tell her."
      abroad:
        - "The draft: Four walking crossbows (AC 6 [13], HD 1, hp 4, dart d4, Mv 60, Ml 8) from [ruin] have surrounded a family of shepherds, and will shoot whoever runs. The smallest child is about to bolt, unless someone reaches her."
        - "The thrown scout: A young raider, sent to count the roofs of [town], lies pinned under his dead horse. If freed and let go, he says that no man may call his chief a coward, and that the whole band would scatter if the chief fell."
      soon: "Smoke stands on the horizon. Refugees enter [town], and Stannick’s orderly writes down their names as well."
      later: "Forty people rush the road together, and eleven are shot. Weapons in [town] cost triple."
      last: "Campfires ring half the sky. Eldad is hiding his children up the chimney."
      endings:
        - "Stand down: read the dispatch from the Runner’s Cell at the Provost’s Bench. The people escape, and Eldad pays 700 gp. Targut burns a third of the empty town, and Stannick dies defending it alone, unless Corporal Noy has spoken to her."
        - "Call him coward: sign in the Muster Office, meet Targut in the sash from the Provost’s Bench, and say the word. The crossbows kill him. His riders slay thirty townsfolk and flee, leaving 1,000 gp. Nobody on the roll can ever leave [town]."
        - "Too late: the people of [town] are caught between the lances and the crossbows. The survivors are still on the roll, and must live in the ashes."
      secret: "The fort was built to shoot deserters. Its garrison is dead, but its engines obey. Captain Stannick cannot undo the roll. Only a dead runner’s dispatch, ordering the fort to stand down, can do that. The dead provost’s sash makes the engines shoot anyone whom its wearer calls a coward, even the raiders’ chief. Killing Stannick frees nobody. The chief takes no ransom."
      plan:
        walls: rock
        map: The walls are earth. Rooms 3, 5, 8 and 10 are in four of the star’s points, and the rusted bars of 8 take a turn to force.
        passages: [south-1 double, west-3 narrow, 1-2 door, 2-3 door, 1-4 door, 4-5 door, 1-6 double, 2-7 door, 6-7 door, 7-8 bars, 6-9 door, 9-10 door, 4-9 secret]
        held: 1
        rooms:
          - {name: Stragglers’ Pen, at: "10,15", size: 6x5, trap: One-way spikes}
          - {name: Surgeon’s Ward, at: "5,13", size: 4x6, monster: d6 backward soldier}
          - {name: Confiscations, at: "0,14", size: 4x6, shape: pentagon, facing: south, treasure: {container: Ticketed trunk of a shot man, valuables: ["a looted silver teapot, 180 gp", 320 gp in coin]}}
          - {name: Pacing School, at: "17,13", size: 4x6, trap: Pace wires}
          - {name: Excuses Office, at: "22,14", size: 4x6, shape: pentagon, facing: south, special: A white feather, treasure: {container: Provost’s black evidence box, valuables: [250 gp in bribes], magic: ["Straggler’s bootlace: Once a day, its wearer may walk out of a fight without being struck or followed for a round."]}}
          - {name: Ballista Walk, at: "10,2", size: 6x12, shape: apse, facing: north, monster: d4 ballista whelp}
          - {name: Muster Office, at: "5,3", size: 4x9}
          - {name: The Runner’s Cell, at: "1,2", size: 3x5, shape: pentagon, facing: north}
          - {name: The Captain’s Post, at: "17,3", size: 4x9}
          - {name: Provost’s Bench, at: "22,1", size: 5x6, shape: pentagon, facing: north, treasure: {hidden: under the seat of the throne, valuables: ["the provost’s gold pace stick, 400 gp"]}}
  - name: The Sod Palace
    entrances:
      - "The front door: down six turf steps, between sheep who will not move"
      - "The cold chimney: the only one of forty with a lamb bleating at the bottom"
    rooms:
      - name: Old Growth
        role: entrance
        features: [pillars, hearth]
        look: The pillars have bark, and the hearth has gone woody. A portrait of a magician is putting out white shoots.
        search: "The magician’s almanac hangs on a nail: “New room monthly. Pick gold green, and sun it within the week or it rots. Never sleep in anything unripe.”"
      - name: The Mother Tuber
        role: heart
        features: [dais, web]
        look: A wrinkled brown closet squats on a dais, in a web of pale roots. Its brass knob shines like new.
        search: The knob is the seed doorknob. Twisting it off takes a roll under Strength, and each try makes the roots lash everyone for d6. Planted anywhere, it grows a room a month, downward, and no more bud here. Inside the closet sits the magician, with shoots growing from his eyes.
      - name: Unripe Ballroom
        role: hall
        features: [pillars]
        look: Everything is white and damp. The pillars bend if leaned on, and the chandelier is still a tight bud.
        search: The soft floor shows the footprints of all who crossed it this month. Beside anyone who stands still for a turn, it sprouts a faceless dancing partner, who follows them until daylight wilts it.
      - name: Treasury Patch
        role: chamber
        features: [chest]
        look: Soft chests lie along a vine like squashes. One has split, showing rows of pale green coins.
        search: The chests hold 140 coins, as soft as cheese. A day’s sun hardens them to gold; a week in the dark rots them. Each bears the face of whoever picked it. The vine fruits twice more, and dies.
      - name: Budding Bedroom
        role: chamber
        features: [beds]
        look: A bed is unfurling from the floor, its pillows downy as a peach. It is exactly your size.
        search: A night in the bed heals all wounds, but the sleeper wakes rooted and takes d6 tearing free. A month later the bed bears a pale copy of the sleeper, which comes looking for its original.
      - name: Blighted Wing
        role: chamber
        features: [mushrooms, table]
        look: A table has slumped to black mush, under gray mushrooms. The smell gets into your teeth.
        search: The mush is a blight, and clings to boots until they are scorched. Tracked about, it rots one room of this palace a day, and later any wooden door or deck that the wearer kicks.
      - name: This Month’s Room
        role: cell
        features: []
        look: The walls are wet and faintly pulsing. Small bumps on the floor have not yet decided what to be.
        search: The room listens. Describe an armory, library or bath to it for a turn, and it becomes that by next month. Whatever grows in it needs a day’s sun to harden, and none of it is treasure.
      - name: Seedling Kitchen
        role: chamber
        features: [hearth, shelves]
        look: Soft copper pans hang in bunches from the shelves. In the hearth, a pale green fire is just coming up.
        search: The fire is cold, and can be picked. After a day’s sun it burns for a month without fuel. Anyone who eats from the green pans saves or takes d6 from cramps.
    map: The map shows the rooms grown so far beneath the turf, swelling like tubers along their connecting stems.
    monsters:
      - name: seed courtier
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, thorn rapier d6, Mv 120, Ml 6
        special: Budded last month. Believes in a king who has not yet grown.
        abilities: 0
        wants: To be presented at court.
        doing: [bowing until something snaps, trimming shoots from one ear, practicing gossip about nobody]
      - name: wainscot wireworm
        number: d4
        mind: beast
        stats: AC 5 [14], HD 2, bite d8, Mv 60, Ml 8
        special: Bores through these walls at full speed, and surprises on 3 in 6.
        abilities: 1
        wants: Tender new rooms.
        doing: [tunneling through a cornice, shedding a yellow skin, dragging off a soft candlestick]
      - name: runner footstool
        number: d6
        mind: mindless
        stats: AC 7 [12], HD 1, butt d4, Mv 90, Ml 12
        special: Tethered by a twenty-foot stem. Wilts if the stem is cut.
        abilities: 0
        doing: [tottering on new legs, straining at the end of a stem, sprouting a pale tassel]
    traps:
      - {name: Unripe floor, sign: "The tiles here are pale green, and weep when pressed.", effect: "Walk across: save or sink to the armpits in pulp, which stings for [damage]."}
      - {name: Ripe chandelier, sign: A swollen brown chandelier hangs by a withered stalk., effect: "Pass beneath: it drops for [damage]; save to dodge."}
      - {name: Seed-pod sconces, sign: "Wall sconces bulge like dry pods, and rattle.", effect: "Bring a flame near: they burst, shooting brass seeds for [damage]; save for half."}
    specials:
      - {look: A soft white dagger is budding from the wall., search: "Picked and sunned for a day, it is a dagger +1. The wall spurts sap, and the picker saves or is glued there for a turn."}
      - {look: "A watering can stands here, full of brown liquor.", search: "Poured on any small object, it grows a copy overnight; there are two doses. Splashed skin sprouts roots, costing 1 Dexterity for a week."}
    containers: [Gourd shaped like a strongbox, Woody wardrobe with a budding lock, Pod with brass hinges, Gardener’s tin seed safe]
    hiding: [under the peel of the wall, in a knot of white roots, inside a cushion that has gone to seed]
    objects: ["a sun-ripened gold candlestick, with stalk", the magician’s silver pruning knife, "a string of pearls, still in the pod"]
    keys: ["a green key, dangling from a tendril", "a woody key, stuck in a flowerpot"]
    secrets: ["One wall has an eye, like a potato’s; dig it out.", A door-shaped patch of wall is thin and translucent; peel it from the corner.]
    clues: ["A gardener’s label records that something valuable was heeled in for the winter in [room]."]
    levers: ["A thick root crosses the wall, pulsing. Pinching it makes [room] wilt for a turn, so that its doors sag open."]
    quarrels: ["This side wants the magician’s grafting wax, which is kept in [room]. Fetching it earns sixty unripe coins, picked today."]
    signs:
      - The wall is cool, damp and faintly green, and smells of cut potato.
      - Many whetstones are working together, a long way down.
      - A white stem as thick as a wrist runs along the floor, pulsing.
      - A footstool has put out runners, and is rooting in the corner.
      - A whiff of black rot comes and goes, and leaves a taste on the teeth.
      - A doorway the size of a hand is budding in the wainscot.
    finds:
      - A pod of twelve soft green coins, which a day’s sun hardens to gold.
      - A lidded crock, which carries blight without spreading any.
      - A pruning hook, grown in one piece; it does d6.
      - A child’s toy boat, carved from memory; Corwen parleys with its bearer.
      - An unripe silver goblet, worth 25 gp after a day in the sun.
      - A cutting of cold green fire; sunned for a day, it burns for a month.
    trouble:
      opens: A woman came home last night to find
      title: Home Before You
      blurb: A woman of [town] came home to find herself already there. Thirty of her neighbors now bar their shutters at dusk, and find white rootlets on the sills. Under the turf roof of [ruin], rooms grow like potatoes, and so does gold.
      village: "The healed man: Osric Bellhouse, who has flawless new skin, is hiding here. He dreams nightly of sharpening a hook in a white room. He pays 50 gp to have his two daughters fetched from [town], before something with his face calls for them."
      lead: "The gardener: A seed seller in [town] says that the magician’s old gardener works near [landmark], and knows how to handle whatever grows in that palace."
      landmark: "The grafting knife: Gardener Hob Sallow tends a plot a stone’s throw off. For a day’s digging, he lends his horn knife and shows the stroke. It takes the seed doorknob off the Mother Tuber at [ruin] with no roll, and the roots lie still."
      hook: "Two wives: Gerolt Timbrell begs the party to look into his kitchen, where two women claim the same chair. One has a stalk behind her ear. The healed families offer 650 gp to keep the rest at [ruin]."
      people:
        - "Doctor Irmela Esterhay: The surgeon in [town] who carried the burned to the bed, one after another. She read the magician’s warning against sleeping there, and told nobody. She would do it again."
        - "Pale Annic: The copy of Gerolt Timbrell’s wife, now in his kitchen in [town]. She tore free and came home early. She loves him, and is horrified by what the others plan. She will guide the party, traveling by night."
        - "Pale Corwen: The copy of a carpenter, and the leader at [ruin]. He remembers going back into the fire for his sons. He cannot see why another man should have them."
      town: "One street is a row of charred beams. Thirty people with flawless skin bar their shutters at dusk, and find white rootlets on the sills at dawn. Neighbors check behind each other’s ears."
      rumors:
        - says: "Doctor Esterhay hasn’t slept since she brought those people back from [ruin]. She keeps counting days."
        - says: "They’re only turnips with faces. They don’t feel a thing."
          but: "The copies feel all that their originals would."
      rooms:
        - name: Drying Room
          role: chamber
          features: [rack, table]
          look: "White clothes, grown in one piece, hang on a rack. A table is covered with letters, each beginning “My dear.”"
          search: "The letters tell thirty families not to grieve for the impostor. A gardener’s note warns that mush from the Blighted Wing kills anything still joined to the palace, and all its crop. Another says that the seed doorknob, if planted with a memory in mind, grows that very room."
        - name: The Forcing House
          role: hall
          features: [beds, pillars]
          look: "Twenty-eight pale people sit among the pillars, sharpening hooks. They are joined by long stems to a row of beds, where one more lies ripening."
          search: "The 28 copies (AC 8 [11], HD 1, hp 4, hook d6, Mv 90, Ml 9) wait here on their stems until the last one ripens. Their leader, Corwen, will talk. He would settle for the doorknob from the Mother Tuber, ground to plant it in, and one evening a week with his sons. Reaching a stem takes two rounds among their hooks, and if shot at, they cut themselves free and charge. Blight smeared on any stem kills every copy within the hour."
      notes:
        The Mother Tuber: "Taking the knob stops new rooms, but the copies go on ripening. Corwen, in the Forcing House, would settle for it."
        Budding Bedroom: "The copies have been moved to the Forcing House, so destroying this bed does them no harm."
        Blighted Wing: "Mush that is only tracked about never reaches the copies in time. It must be smeared on a stem in the Forcing House."
        The Forcing House: "Smearing blight on a stem ends it, as “Bring the blight.” Giving Corwen the seed doorknob, ground and visits ends it, as “Plant a second street.” Corwen wants the visits promised in writing, from [town]. The families sign if Pale Annic pleads with them there. Cutting a stem frees that copy; killing the unripe one frees all. Freed copies float over any water, and make fifteen miles a night toward [town]."
      wanderers:
        - "Hook bearers: Two unripe footmen (AC 8 [11], HD 2, hp 9, grip d6, Mv 90, Ml 10) carry pruning hooks to the Forcing House. They try to put any wounded character to bed."
        - "A creeping stem: It ends in an ear, and follows the party for a turn. Corwen hears whatever they say."
      abroad:
        - "The whetstone run: Two unripe footmen (AC 8 [11], HD 2, hp 9, grip d6, Mv 90, Ml 10) are dragging a knife grinder and his wheel to [ruin], to sharpen thirty hooks. They walk under a wagon cover, since sunlight turns them to wood."
        - "Two small boys: A carpenter’s sons have run away from [town] to see the other father whom they dream of. They are lost and hungry. Taken home, they chalk “Come on Sundays” on a shingle, and their real father grimly signs it."
      soon: "The real Annic pushes her copy into the sun, and one of the copy’s arms turns to wood."
      later: "Frightened neighbors drive the thirty healed people out of their lodgings. They camp outside [town], with no doors to bar."
      last: "A bed at [ruin] opens its last pair of eyes. In [town], the carpenter’s sons say that their father has been calling from the garden."
      endings:
        - "Bring the blight: carry mush from the Blighted Wing to a stem in the Forcing House. All thirty copies die, Pale Annic too, asking for their families. The palace rots within a month. The families pay 650 gp."
        - "Plant a second street: give Corwen the seed doorknob in the Forcing House, and talk the families into visits. Doctor Esterhay gives her garden and 400 gp; the families pay nothing. The copies dig in beneath [town], and some children come to prefer them."
        - "Too late: thirty people are buried in their own gardens, and thirty pale ones keep the shutters closed."
      secret: "A dead magician grew this palace underground, like a potato, from a seed doorknob that still sprouts rooms wherever it is planted. The copies hang on its stems, and mean to kill their originals. A blight in one wing would kill them all. Their leader, Corwen, would accept homes instead. The palace is too wet to burn."
      plan:
        walls: cave
        map: The rooms swell from the roots like potatoes, with the oldest just under the turf and the newest deepest.
        passages: [north-1 stairs, north-2 narrow, 1-2 door, 1-3 door, 1-4 stairs, 2-5 stairs, 4-5, 4-6, 6-7 secret, 5-8, 4-8 stairs, 8-9 door, 9-10]
        held: 5
        rooms:
          - {name: Old Growth, at: "10,0", size: 7x4, shape: round}
          - {name: Seedling Kitchen, at: "20,0", size: 5x4, shape: round, special: A watering can}
          - {name: Blighted Wing, at: "1,0", size: 6x4, shape: cave, monster: d4 wainscot wireworm, treasure: {container: Gardener’s tin seed safe, valuables: ["the magician’s silver pruning knife, 150 gp", "a sun-ripened gold candlestick, 300 gp"]}}
          - {name: Unripe Ballroom, at: "9,7", size: 9x6, shape: round, monster: d4 seed courtier}
          - {name: Treasury Patch, at: "21,7", size: 5x5, shape: round, trap: Seed-pod sconces}
          - {name: Budding Bedroom, at: "2,7", size: 5x4, shape: round, treasure: {hidden: inside a pillow that has gone to seed, valuables: ["a string of pearls in the pod, 400 gp"]}}
          - {name: This Month’s Room, at: "3,12", size: 3x3, shape: round, treasure: {hidden: in a knot of white roots, valuables: ["a ripe gold door knocker, 200 gp"], magic: ["Ladder seed: Planted and watered, it grows a thirty-foot ladder in a turn. The top rung bears one new seed."]}}
          - {name: Drying Room, at: "20,15", size: 5x5, shape: round, trap: Unripe floor}
          - {name: The Forcing House, at: "8,15", size: 10x7, shape: round}
          - {name: The Mother Tuber, at: "1,17", size: 5x5, shape: cave}
  - name: Bonemeal Mill
    entrances:
      - "The sack door: behind the millstones, a ramp runs down to the diggings"
      - "The green furrow: follow the rankest grass to where the turf has fallen in"
    rooms:
      - name: Grinding Floor
        role: entrance
        features: [machine, crates]
        look: The machine still turns when the wind blows, muttering names. Crates of white meal are addressed to farms.
        search: An order book lists thirty fields that were spread with the meal. Anyone who stirs up the dust saves, or dreams that night of a soldier’s last morning and gets no rest.
      - name: The Sifting Room
        role: heart
        features: [machine, table]
        look: A shaking machine hangs over a table. Its mesh is made of hundreds of wedding rings, wired together, chiming.
        search: The mesh is the miller’s sieve of rings, and unhooks in a round. Bones shaken in it sort themselves into persons, and give their names. All night, 300 voices beg its carrier to take their rings home. If a ring is sold (5 gp), its dead owner chokes the seller nightly, for d4, until it is bought back.
      - name: The Cavalry Seam
        role: hall
        features: [bones, rails]
        look: Rails end at a cliff of bones, horses and riders together, still in the order of the charge.
        search: "A turn’s digging fills a 40-pound sack with bones. For each sack reburied outside, a voice reveals one hiding place: a secret door here, or d6 × 10 gp under some distant hearth. The dead know of six such hearths."
      - name: Grading Benches
        role: chamber
        features: [table, barrels]
        look: Barrels beside a long table are marked OURS, THEIRS and HORSE. All three feed the same chute.
        search: The chute holds five pinches of old enemies, ground up together. A thrown pinch raises a screaming dust cloud ten feet across, in which nobody can speak, cast or aim for d6 rounds.
      - name: Trial Beds
        role: chamber
        features: [crates]
        look: Barley grows in open crates of earth, without light, tall as pikes. It comes to attention as you enter.
        search: The barley speaks, but gives only name and rank unless addressed as by an officer. Then it reports everything that has passed here this week. It screams if reaped.
      - name: Miller’s Find
        role: chamber
        features: [cart, bones]
        look: A cart stands half loaded. One set of bones has been lifted out again, and wrapped in a floury coat.
        search: "The wrapped bones are the miller’s son, whom he knew by a mended arm. If the boy is buried, the miller’s voice tells where his savings are: 130 gp, under the cart."
      - name: Bag Store
        role: cell
        features: [shelves]
        look: New sacks lie folded on shelves, each printed with a smiling sheaf. One is breathing slowly.
        search: The breathing sack holds an army surgeon, finely ground. A handful of him heals d6, and complains. There are four handfuls, but he would rather be buried.
      - name: Drummers’ Pocket
        role: chamber
        features: [bones]
        look: A side working holds only small bones, lying close together among burst drums. The diggers left their picks at the threshold.
        search: These were twelve drummer boys, and fill one sack. If they are reburied, faint drumming warns the party of its next three ambushes. Taking their silver badges (60 gp) sets them drumming for wandering monsters instead.
    map: The map shows the diggings under the mill. Rails for the bone carts follow the lines where the regiments fell.
    monsters:
      - name: mill hand’s ghost
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, scoop d4, Mv 90, Ml 7
        special: Choked on the dust. Speaks in a different soldier’s voice each round.
        abilities: 0
        wants: To remember which name is the right one.
        doing: [coughing up white powder, answering a roll call many times over, tying the neck of an unseen sack]
      - name: mismatched charger
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, hooves d8, Mv 150, Ml 12
        special: Horse and human bones together. Its first charge does double damage.
        abilities: 1
        doing: [pawing the ground with a human hand, wheeling at an unheard trumpet, shaking a skull in a bridle]
      - name: marrow weevil
        number: 2d4
        mind: beast
        stats: AC 6 [13], HD ½, bite d3, Mv 60, Ml 6
        special: Attacks anyone with a broken bone or half hit points first.
        abilities: 0
        wants: Fresher bones.
        doing: [boring into a thighbone, rolling a ball of meal, climbing out of an eye socket]
    traps:
      - {name: Bone slide, sign: One wall of packed bones bulges behind a single prop., effect: "Jostle the prop: the wall pours down for [damage]; save or be buried to the waist."}
      - {name: Old caltrops, sign: Rusty points show among the white chips on the floor., effect: "Cross without sweeping: take [damage], and move at half speed for a day."}
      - {name: Buried crossbow, sign: "A skeletal arm sticks from the wall, holding a spanned crossbow.", effect: "Pass in front: the finger tightens, for [damage]; save to duck."}
    specials:
      - {look: "A dented trumpet sticks out of the wall, with a jawbone behind it.", search: "Blow it, and the bones shift to open a crawlway into the next room. On 2 in 6 it closes on the last crawler, for d6."}
      - {look: A heel of gray bread lies on a miner’s cloth., search: "The eater gains a dead veteran’s skill, +1 to hit for a day, and falls screaming for a round on first seeing a horse."}
    containers: [Meal bin with a padlock, Dug-up regimental strongbox, Miller’s box of sorted buckles, "Surgeon’s chest, caked with clay"]
    hiding: [inside a horse’s rib cage, halfway down a sack of meal, beneath a stack of nested helmets]
    objects: ["a colonel’s gorget, scored by a millstone", a jar of gold teeth, a locket with two painted children]
    keys: ["a key ground thin, in a heap of meal", "an iron key, in a bony fist"]
    secrets: ["A row of skulls is set in the wall, one facing inward; turn it around.", White dust blows from a crack; give a name and rank.]
    clues: ["A whisper in the dust gives a name and rank, and says that its owner’s pay lies hidden in [room]."]
    levers: ["A chute rope hangs here. Pulling it fills [room] with bone dust for a turn, in which nobody can see past five feet."]
    quarrels: ["This side wants a regiment’s brass seal, which is kept in [room]. Fetching it earns the whereabouts of 60 gp, under a hearth in town."]
    signs:
      - White dust hangs in the air, whispering names and ranks.
      - A marching song comes up the passage, in the voices of housewives.
      - Hundreds of tiny rings chime together, and fall still.
      - Pale barley sprouts from the wall in perfectly straight ranks.
      - A slack drum is tapped, very softly, by someone still learning.
      - Hoofprints cross the meal, and no two of the hooves match.
    finds:
      - A trooper’s silver gorget, scored by a millstone (25 gp).
      - An officer’s sash; the barley in the Trial Beds reports to its wearer.
      - A stout sack, big enough for all the bones in the Drummers’ Pocket.
      - A locket with a girl’s portrait, and “Wait for me” on the lid (20 gp).
      - A carter’s flour mask, which keeps out the dust and its dreams.
      - A twist of paper holding six gold teeth, worth 5 gp each.
    trouble:
      opens: People are waking up with dead soldiers’ names
      title: The Regiment in the Bread
      blurb: Two hundred people in [town] have woken with the names of dead soldiers, and do not know their own families. They stand guard, and ask the way to vanished villages. Out at [ruin], the carts are loading night and day.
      village: "The deserter: A girl of ten has marched here, giving her name as Pikeman Orrel. Her father, in [town], pays 50 gp for her return. Orrel begs one more week alive. Granted that, he guides the party through [ruin] to his sergeant, Hurrock."
      lead: "The soldier’s widow: A baker in [town] says that a very old woman at [landmark] followed that regiment as a bride, and still has something of theirs."
      landmark: "The colonel’s whistle: Granny Isaut Garnet sells eggs nearby. She gives the whistle to whoever swears to bury the regiment’s drummer boys. One blast at [ruin] holds the eight soldiers of the Night Shift at attention for a turn, so that they can be sifted unhurt."
      hook: "The stranger at table: Thirzah Rudkin’s daughter, aged sixteen, gives her name as Trooper Skelding and asks the way home. Thirzah offers 700 gp, raised by the families, to follow the meal carts to [ruin]."
      people:
        - "Thirzah Rudkin: A laundress in [town]. At night she hears her real daughter whispering from the bread crock. She wants her back, whatever becomes of the trooper."
        - "Trooper Skelding: Dead sixty years, and living in Thirzah’s daughter, in [town]. He is ashamed of it. He wants only to see his wife’s grave, behind the mill, and will guide the party."
        - "Sergeant Madoch Hurrock: At [ruin], in a carter’s body. He swore to bring every man home. He cannot bear to enter the Drummers’ Pocket, where his youngest lie."
      town: "Children and old wives stand about like soldiers, asking after villages that nobody knows. Loaves whisper on the shelves. A character who eats bread here saves, or answers to another name for a day."
      rumors:
        - says: "That carter from [ruin] gives his meal away now. He’s taken to marching, too."
        - says: "A sound beating drives the soldier out."
          but: "It only hurts the body, and the soldier hits back."
      rooms:
        - name: Orderly Room
          role: chamber
          features: [table, crates]
          look: "A muster book lies on a table, among crates of meal. Two hundred names have a living person’s name written beside them."
          search: "A note in the book warns sentries to guard against the sieve in the Sifting Room: a borrowed body that is dusted through it gives up its soldier at once. The last page lists twelve drummer boys, and has been wept on. Hurrock will not give them bodies, or speak of them."
        - name: The Night Shift
          role: hall
          features: [machine, bones]
          look: "Eight townsfolk in nightshirts feed bones into a hand-turned machine, singing a marching song. A stout carter calls the time."
          search: "Hurrock (AC 7 [12], HD 3, hp 14, shovel d6, Mv 120, Ml 10) wears the carter’s body. Eight soldiers (AC 9 [10], HD 1, hp 4, shovel d6, Mv 120, Ml 8) wear the others. Killing one kills the body’s owner. Hurrock parleys with anyone who has buried the boys from the Drummers’ Pocket. For the sieve’s 300 rings, and leave to carry them home, he swears to return every body, even after the last day."
      notes:
        Grinding Floor: "Stopping this machine frees nobody. Hurrock does his own milling by hand, in the Night Shift."
        The Sifting Room: "Shaking flour through this sieve over each borrowed head, here and in [town], ends it, as “Sift them out.” No soldier dares touch the sieve while it is whole. Unhooking it brings Hurrock and his eight from the Night Shift in two rounds. He fights unless it is hung back up, or his drummer boys have been buried."
        Drummers’ Pocket: "Hurrock will not enter this room. He parleys with whoever has carried these boys to [town], and paid 60 gp for twelve graves there. No nearer ground contents him."
        The Night Shift: "Giving Hurrock the rings of the sieve from the Sifting Room, and leave to carry them home, ends it, as “Grant them leave.”"
      sides:
        half-ground trooper: "The troopers obey Hurrock, and come if he shouts."
        bone carter: "The carters are Hurrock’s living hirelings, and will not fight for him."
      wanderers:
        - "A work party: d4 borrowed townsfolk (AC 9 [10], HD 1, hp 4, shovel d6, Mv 120, Ml 8) haul sacks. They offer fresh bread, and are hurt by a refusal."
        - "A mislaid voice: A girl whispers from a drift of meal that she is cold, and wants her mother. She can direct the party to the Sifting Room."
      abroad:
        - "Free samples: Four townsfolk possessed by dead soldiers (AC 9 [10], HD 1, hp 4, shovel d6, Mv 120, Ml 8) are handing haunted loaves from [ruin] to hungry laborers. The four fight anyone who interferes. Killing one kills the body’s owner."
        - "The old address: A stout matron from [town], who says that she is Corporal Yarrow, sits weeping at a fallen cottage. Asked kindly, she says that her sergeant at [ruin] will hear nobody until his drummer boys lie in a proper graveyard."
      soon: "The soldiers in [town] elect corporals and move into one barn. Their families bring them dinner."
      later: "The first enemy soldiers wake, from the same bread. There are knifings between people who were married last week."
      last: "The voices in the bread crocks are almost too faint to hear. The regiment is packing to leave."
      endings:
        - "Sift them out: take the sieve from the Sifting Room, and shake flour through it over each borrowed head. Everyone is back in two days, and Thirzah pays 700 gp. The soldiers plead to the last, and the fields scream at every harvest."
        - "Grant them leave: bury the drummer boys, and give Hurrock the sieve’s rings, in the Night Shift. The soldiers walk them home, then lie quiet. The bodies return in three months, all but nine. Thirzah pays 350 gp, and Hurrock reveals a pay chest of 800 gp under the mill’s doorstep."
        - "Too late: the regiment marches off from [town] in two hundred stolen bodies. The bread there whispers for one more winter."
      secret: "The mill ground a battlefield’s bones for fertilizer. Its sieve, woven from 300 soldiers’ wedding rings, sorts the dead from the living: flour shaken through it frees a borrowed body. Sergeant Hurrock would return the bodies if his men might first carry those rings home to their families. Killing Hurrock, or burning the mill and bread, frees nobody."
      plan:
        walls: mine
        map: Room 1 is the foot of the windmill, and all the rest are diggings in the battlefield beneath it.
        passages: [west-1 door, east-5 narrow, 1-2 stairs, 3-6 door, 2-4, 4-5, 2-6, 6-7, 5-7, 7-8 narrow, 6-9 door, 9-10 door, 3-10 secret]
        held: 5
        rooms:
          - {name: Grinding Floor, at: "0,0", size: 5x5, shape: round, monster: d4 mill hand’s ghost}
          - {name: Grading Benches, at: "8,1", size: 7x4, monster: 2d4 marrow weevil, treasure: {container: Miller’s box of sorted buckles, valuables: ["a jar of gold teeth, 250 gp", "a colonel’s scored gorget, 200 gp"]}}
          - {name: The Sifting Room, at: "1,8", size: 5x5}
          - {name: Bag Store, at: "17,1", size: 3x3, special: A heel of gray bread}
          - {name: Trial Beds, at: "22,0", size: 5x5, shape: ragged, trap: Old caltrops}
          - {name: The Cavalry Seam, at: "9,8", size: 11x5, shape: ragged, monster: d2 mismatched charger, trap: Bone slide}
          - {name: Miller’s Find, at: "22,8", size: 5x4, shape: ragged, treasure: {hidden: beneath a stack of nested helmets, valuables: ["a locket with two painted children, 150 gp"]}}
          - {name: Drummers’ Pocket, at: "22,15", size: 5x4, shape: cave}
          - {name: Orderly Room, at: "13,16", size: 5x4, treasure: {container: Dug-up regimental strongbox, valuables: [400 gp in old coin], magic: ["Roll-call button: Laid on any bones, it speaks their owner’s name and home."]}}
          - {name: The Night Shift, at: "1,15", size: 10x6, shape: ragged}
  - name: The Dry Span
    entrances:
      - "The bridgehead: a ramp climbs from the grass to a gate hacked nearly through"
      - "The water stair: it starts eight feet up a pier, beside a mooring ring"
    rooms:
      - name: Roll Call
        role: entrance
        features: [rack]
        look: Twelve pegs make a rack, with a name over each. Eleven names are gilded. The last has been spat on.
        search: "The last name is Wilkin Farthing. A duty slate says: “Midnight, the Gap, all hands.” Anyone who hangs a cloak on his peg is mistaken for him, and ghosts hiss “Coward.”"
      - name: The Gap
        role: heart
        features: [statue, rubble]
        look: Eleven statues lock shields across a bank of rubble, leaving room for one more. A shield leans there, unscratched.
        search: "The shield is the absent twelfth’s, and can be lifted only at midnight, when the statues fight. Whoever fills the gap faces two spears a round (attacking as HD 2, for d6). Lasting six rounds wins the shield, and opens an armory under the rubble: twelve spears, one of them +1."
      - name: The Thousands
        role: hall
        features: [bones, pillars]
        look: Bones lie in drifts against the pillars, all facing one way. The farthest back are holding lunch.
        search: "The bones are the attackers, who rise as mist just before midnight. Tell them a frightening rumor and roll reaction: on a good result, only one spear a round attacks the Gap."
      - name: Last Supper Mess
        role: chamber
        features: [table, barrels]
        look: A table is laid for twelve, beside a small barrel. Eleven cups are upside down. One is still full.
        search: The full cup gives its drinker 6 extra hp until dawn. At midnight the drinker’s legs march to the Gap by the shortest way, whatever their owner thinks.
      - name: Toll Keeper’s View
        role: chamber
        features: [boat]
        look: A boat hangs from the ceiling. Through the loophole comes a smell of river, though there is only grass below.
        search: A ghostly river runs under the bridge for an hour from midnight. Launched then, the boat carries six people up to thirty miles along the old course, and grounds in a field.
      - name: Ballad Room
        role: chamber
        features: [table]
        look: Drafts of a ballad litter a table. The poet has had great trouble finding a rhyme for eleven.
        search: "Notes in the ballad’s margins tell how the enemy thrust: low, then high. A turn’s study makes the reader’s AC 2 better in the Gap. The finished song would earn a month’s suppers."
      - name: The Latched Privy
        role: cell
        features: [bones]
        look: The latch has dropped on the outside. Within, armored bones lie with their fists worn down to the wrists.
        search: This is Wilkin Farthing, the twelfth defender, who never ran. Carried to the Gap at midnight, he takes every second spear meant for his bearer. Afterward his name is gilded, and the battle ends for good.
      - name: Eleven Bundles
        role: chamber
        features: [shelves]
        look: Eleven bundles lie on the shelves, each tied up neatly and labeled for home. Nobody ever came for them.
        search: Each bundle holds keepsakes and 5 gp. Swear aloud to deliver them all, and a ghost takes the first spear that would kill the swearer. Steal one, and the defenders leave the thief’s flank open, for AC 2 worse.
    map: The map shows the fortified gatehouse that covers the middle of the bridge, with a tower on each corner pier.
    monsters:
      - name: looter of the slain
        plural: looters of the slain
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, knife d4, Mv 120, Ml 6
        special: A ghost. Attacks only the fallen or sleeping, and takes their boots.
        abilities: 0
        wants: The battle to go on forever.
        doing: [trying a ring on each finger, waiting with an open sack, counting the hours to midnight]
      - name: drowned pikeman
        plural: drowned pikemen
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, pike d6, Mv 60, Ml 10
        special: A hit fills the lungs with water; save or lose the next round.
        abilities: 1
        wants: A hand up out of the river.
        doing: [swimming slowly through the air, pouring water from a helmet, clawing at an armor strap]
      - name: battle crow
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, beak d3, Mv 10 fly 240, Ml 6
        special: Starved by feeding on ghosts. Mobs whoever is bleeding.
        abilities: 0
        wants: One real corpse.
        doing: [pecking at a bloodstain, mimicking a dying man’s call, tugging at an empty sleeve]
    traps:
      - {name: Murder hole, sign: "A black ring stains the floor, under a hole in the ceiling.", effect: "Stand in the ring: ghostly pitch pours down for [damage]; save for half."}
      - {name: Sawn planks, sign: "A patch of floor is boarded, and shows daylight at the edges.", effect: "Step on it: save or drop through onto a ledge of the pier, for [damage]."}
      - {name: Last volley, sign: "One wall is furred with arrows, all at chest height.", effect: "Walk upright past it: the volley comes again, for [damage]; save to drop flat."}
    specials:
      - {look: "A whetstone lies here, worn into eleven grooves.", search: "A blade drawn across it cuts a twelfth, and gains +1 to hit until dawn. Its owner must save to retreat from any fight."}
      - {look: "A fishing line runs out through a chink in the floor, taut.", search: "Haul it in. On 1 to 4 it brings up a dripping purse of 30 gp, until three have been caught. Otherwise a dead hand yanks back, for d6."}
    containers: [Toll box with a slotted lid, "Arrow chest, nearly empty", Hacked footlocker numbered twelve, Tarred ferry trunk]
    hiding: [behind a loose stone in an arrow slit, under a coil of mooring rope, inside a split shield’s boss]
    objects: [the toll keeper’s silver scales, "an enemy captain’s gilt helmet, cloven", a river god’s image in green jade]
    keys: ["a gate key, bent by a blow", a key on a cork float]
    secrets: [Eleven tally marks are cut in the wall; scratch a twelfth., A mooring ring hangs on an inside wall; twist it.]
    clues: ["A pact signed by eleven hands leaves their pay to the survivor, and says that it is hidden in [room]."]
    levers: ["A windlass is wound with rusty chain. Releasing it drops a grating across the middle of [room], until two people wind it up."]
    quarrels: ["This side wants the toll keeper’s last ferry token, which is kept in [room]. Fetching it earns 40 gp, still wet, and advice on the midnight battle."]
    signs:
      - Fists hammer on a wooden door, and a man shouts, “I’m coming!”
      - The stones sweat, and smell strongly of river mud.
      - A timber pump thuds and sucks, somewhere beneath the floor.
      - Eleven voices are singing a round, with a gap left for one more.
      - A fish that you can see through flaps in a dry corner.
      - Mist creeps past at knee height, keeping in step.
    finds:
      - A toll collector’s brass scoop, with 12 gp rusted into it.
      - A foreign officer’s wet chalk, in a silver holder (20 gp).
      - A pair of oarlocks, which fit the boat in the Toll Keeper’s View.
      - A scrap of ballad, “Low, then high”; its reader dodges one spear at the Gap.
      - An attacker’s gilded cheek guard, with a spear hole in it (35 gp).
      - A cork float belt, which gives +2 to a rower’s save at the sluice.
    trouble:
      opens: An army of ghosts is waiting for a
      title: Midnight at the Ford
      blurb: Each dawn, more doors in [town] bear a foreign chalk mark. The cabbages are cold and faintly transparent. At [ruin], eleven ghosts still hold a bridge against thousands, and now they have sent to ask the living for help.
      village: "The chalker: A dead scout comes here at midnight, wet to the chest, and chalks a count of the sleepers. Told that a great army guards [town], he carries the tale back, and his marshal waits two more days. If attacked, he melts into mist."
      lead: "The coward’s kin: An innkeeper in [town] says that the family of the bridge’s missing twelfth soldier lives near [landmark], shunned, and has kept his armor."
      landmark: "The Farthing helmet: Nan Farthing’s hovel is just out of sight. She lends her ancestor’s helmet to anyone who will say aloud that he was no coward. The eleven ghosts at [ruin] close ranks around its wearer, who takes half damage in the Gap."
      hook: "The wet sentry: A ghost named Corporal Aveza Pontifer wakes the party, and reports that the river is down to her waist. She must be back at [ruin] by midnight. She offers the bridge’s buried tolls, 700 gp."
      people:
        - "Corporal Aveza Pontifer: One of the eleven dead defenders, at [ruin] each midnight. She died to keep this army from the town, and wants it finished. She still curses Wilkin Farthing, the twelfth, as a coward."
        - "Wessel Achterberg: A well digger, tending the pump that he built at [ruin]. Forty farms live by it, and one is his. He has seen a figure of mist measuring the water, and told nobody."
        - "Marshal Oversk: Leader of the dead attackers, at [ruin]. He is courteous and patient, and has orders to leave nothing alive in the town. He believes any report that flatters him."
      town: "Farmers are selling huge, cold, faintly transparent cabbages. Each dawn, more doors bear a chalk mark in an old foreign script. Anyone who can read it finds the number of people inside."
      rumors:
        - says: "Achterberg’s ditches only fill at midnight, and there are fish in them that you can see through."
        - says: "Just smash that pump at [ruin], and the river will come back."
          but: "Too much has been drawn off, and the rest is draining by itself."
      rooms:
        - name: The Marshal’s Gauge
          role: chamber
          features: [table, pillars]
          look: "A wet measuring rod leans between pillars. A figure of mist bends over a table, marking off the days."
          search: "Oversk (AC 4 [15], HD 5, hp 22, sword d8, Mv 120, Ml 10) fights only if struck, and re-forms each midnight. He admits that all twelve of the old garrison, standing in the Gap, would end his war. Told by a well digger or a flatterer that the ford is ready, he marches that night."
        - name: The Pump Room
          role: hall
          features: [machine, pool]
          look: "A timber machine lifts gray water through the floor into a brimming pool. Drowned faces turn over in it. Six men with spades stand guard."
          search: "The six farmers (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 8), led by Wessel, defend the pump, but will hear any plan that spares it. The pool holds a year’s river. Its sluice opens only from below, at midnight, from the boat in the Toll Keeper’s View. Wessel has heard knocking from the Latched Privy."
      notes:
        The Gap: "The statues are the eleven ghosts, Aveza among them. Standing here six rounds at midnight, with Wilkin’s bones from the Latched Privy, ends it, as “Fill the line.” Without his bones, the battle returns next midnight."
        Toll Keeper’s View: "The river still floats this boat. Rowed under the Pump Room at midnight, it reaches the sluice. Only Aveza can find the 700 gp buried here."
        The Marshal’s Gauge: "Convincing Oversk that the ford is ready puts his army in the riverbed at midnight. Unless the sluice is opened then, he crosses, and is in [town] before dawn, however far. No other water stops the dead. His horsemen (AC 6 [13], HD 2, hp 9, spear d6, Mv 240, Ml 10) fade at dawn."
        The Pump Room: "Opening the sluice from the boat, while Oversk is in the ford, ends it, as “Drown the army.” Rowers save or take 2d6. Opening it sooner wastes the pool, and gains three days."
      wanderers:
        - "Sounding party: d4 dead scouts (AC 6 [13], HD 2, hp 9, spear d6, Mv 90, Ml 10) stay risen all day. Last midnight’s river wet them only to the belt. They are too cheerful to start a fight."
        - "A farmer’s boy: He carries grease to the Pump Room, and shouts for his father at the sight of a crowbar."
      abroad:
        - "The guide: At dusk, three dead scouts (AC 6 [13], HD 2, hp 9, spear d6, Mv 90, Ml 10) from [ruin] are ducking a shepherd in a trough, to learn the road to [town]. They let him go for any confident directions, true or not."
        - "The old play: Mummers bound for [town] are rehearsing The Eleven, and need someone to be pelted as the coward. The volunteer takes d4 from turnips, but learns the enemy’s thrusts, and dodges the first spear that would hit at [ruin]."
      soon: "Dead scouts swim the river. A shepherd is found speared, halfway to [town]."
      later: "Ghostly horsemen cross each midnight. Anyone between [ruin] and [town] at that hour meets d4 of them, 2 in 6."
      last: "The river is ankle deep. Thousands of cold campfires burn along its bank, and the eleven have stopped singing."
      endings:
        - "Fill the line: carry Wilkin’s bones from the Latched Privy to the Gap, and stand with him for six rounds. Both armies rest, and Aveza leaves the 700 gp. The river vanishes with them, and forty farms fail."
        - "Drown the army: lure Oversk into the ford, and open the sluice under the Pump Room from the boat. Rowers save or take 2d6. The farms keep their pump, and pay 900 gp. The eleven must fight the remnant nightly, forever."
        - "Too late: the army walks past the bridge while the eleven scream at it to turn and fight. By dawn, every chalked house in [town] is silent."
      secret: "Eleven ghosts hold this bridge over a dry riverbed, with a gap in their line. The twelfth, Wilkin Farthing, was no coward: he died latched in the privy. With his bones in place, the battle can end. Or the pump’s sluice could drown Marshal Oversk’s army as it fords beside the bridge. Stopping the pump comes too late to raise the river."
      plan:
        walls: stone
        map: Rooms 1, 3, 6 and 7 are the roadway, with towers to the north, and the rooms to the south are down inside the piers. The gate at the east end of 7 is walled up.
        passages: [west-1 double, south-2 stairs, 1-2 stairs, 1-3 double, 3-4 door, 4-5 door, 3-6, 6-7, 7-8 door, 6-9 stairs, 9-10 door, 5-6 door, 7-10 secret]
        held: 4
        rooms:
          - {name: Roll Call, at: "0,7", size: 4x4, trap: Murder hole}
          - {name: Toll Keeper’s View, at: "0,14", size: 5x5, shape: pentagon, facing: south, special: A fishing line, treasure: {container: Toll box with a slotted lid, valuables: ["the toll keeper’s silver scales, 150 gp", "a river god in green jade, 350 gp"]}}
          - {name: The Thousands, at: "5,7", size: 9x4, monster: d4 looter of the slain}
          - {name: Ballad Room, at: "7,1", size: 5x5, shape: round, trap: Last volley}
          - {name: Eleven Bundles, at: "15,1", size: 5x5, shape: round, monster: d4 drowned pikeman}
          - {name: The Gap, at: "15,7", size: 6x4, treasure: {hidden: under the attackers’ side of the rubble, valuables: ["an enemy captain’s cloven gilt helmet, 300 gp"]}}
          - {name: Last Supper Mess, at: "22,6", size: 5x6, monster: 2d4 battle crow, treasure: {container: Footlocker numbered twelve, valuables: [120 gp in Wilkin’s savings], magic: ["Sentry’s horn: Its owner’s friends hear it anywhere within a mile, through any door, and nobody else does."]}}
          - {name: The Latched Privy, at: "23,3", size: 2x2}
          - {name: The Marshal’s Gauge, at: "15,14", size: 5x6, shape: pentagon, facing: south}
          - {name: The Pump Room, at: "22,14", size: 5x7, shape: pentagon, facing: south}
  - name: Marmot Town
    entrances:
      - "The big hole: a smooth ramp, announced by whistling from every heap around"
      - "The old back door: a burrow under a thornbush, passable without a pack"
    rooms:
      - name: Whistle Stop
        role: entrance
        features: [pit, rubble]
        look: A knight’s legs stick out of a pit, amid fresh rubble. Small round faces watch from holes, without sympathy.
        search: The floors are hollow throughout. In each room, anyone in metal armor breaks through, 2 in 6, and falls for d6. The marmots whistle just before a floor gives.
      - name: The Best Thing
        role: heart
        features: [dais, nest]
        look: Thousands of buttons spiral inward, dullest to brightest, to an earthen dais. On top, in a nest, one flashes like ice.
        search: The bright one is a general’s diamond button. The dais bears only 60 pounds, over a 30-foot drop (3d6). If the button is stolen, the marmots dig away the floor under the thief, 4 in 6 in each room. They gladly trade it for anything shinier, such as a mirror.
      - name: Hall of Round
        role: hall
        features: [pillars]
        look: "Between pillars of packed earth, everything round has been graded by size: beads, coins, bucklers, kneecaps, a wagon wheel."
        search: The coins come to 120 gp, and take a turn for every 20 gp to pick out. Unless a pebble is left in each gap, the marmots whistle until a wandering monster comes.
      - name: Hall of Pointed
        role: chamber
        features: [rack]
        look: Roots form a rack for everything sharp, from needles up to lances. All of it points at you.
        search: The floor slopes down toward the lances, and anyone crossing faster than a creep takes d4. Three silver arrowheads are filed between the thorns and the teeth.
      - name: Winter Quarters
        role: chamber
        features: [nest]
        look: A nest of shredded battle flags rises and falls. Several hundred fat bodies are snoring in it.
        search: One flag is whole, and its regiment would pay 100 gp for it. Whoever draws it out must roll under Dexterity or wake the marmots, who bite for d6 in all. Anyone who lies down here saves or sleeps until shaken.
      - name: Undecided
        role: chamber
        features: [rubble]
        look: Odd objects sit apart on the rubble, each ringed by a path that has been paced for generations.
        search: The marmots cannot decide how to file a corkscrew, a glass eye and a fishhook. If anyone rules that one is round or pointed, a grateful old marmot guides the party over sound floor.
      - name: The Sutler
        role: cell
        features: [bones]
        look: A peddler’s bones have been arranged by length, very nicely. His tray is untouched, being square.
        search: The tray holds a tinderbox, loaded dice, soap, and a square tin mirror, lying face down. The marmots have never seen its bright side, and would trade anything for it.
      - name: Hall of Long
        role: chamber
        features: [rubble]
        look: Belts, bowstrings, bandages and a dead snake lie side by side on the rubble, in order of length.
        search: The longest item is eighty feet of silk rope, laid in a zigzag, and the ninth is a money belt with 45 gp. Unless something equally long is left in each place, the marmots take the party’s laces and bowstrings at the next halt.
    map: The map shows the main galleries, which are big enough to stand in. Countless smaller burrows riddle the floors.
    monsters:
      - name: sorted soldier
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, thighbone d4, Mv 60, Ml 8
        special: A skeleton with every round part missing, including the kneecaps.
        abilities: 0
        wants: A skull, two kneecaps and eleven buttons.
        doing: [feeling about for a skull, holding a buttonless coat shut, scratching a plea in the dirt]
      - name: burrow viper
        number: d3
        mind: beast
        stats: AC 6 [13], HD 1, bite d3, Mv 90, Ml 7
        special: Bitten, save or take 2d4 more, and swell out of any armor.
        abilities: 1
        wants: A warm hole.
        doing: [sliding from one hole to another, digesting a marmot-shaped lump, lying straight among old belts]
      - name: sentry marmot
        number: d6
        mind: beast
        stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 9
        special: Wears a gauntlet’s cuff. Whistles up a wandering monster, 2 in 6.
        abilities: 0
        wants: Visitors to leave their buttons.
        doing: ["standing bolt upright, staring", drumming with one hind foot, confiscating a smaller marmot’s bead]
    traps:
      - {name: Button slope, sign: A tilted stretch of floor gleams with tiny round things., effect: "Step on them: save or skid into the wall for [damage], with a great clatter."}
      - {name: Needle store, sign: A patch of floor glitters like frost., effect: "Kneel or tread there: a thousand filed needles do [damage]."}
      - {name: Shot overhead, sign: "The ceiling sags, and a lead pellet drops from it now and then.", effect: "Touch the ceiling or raise a pole: a ton of sling shot falls for [damage]; save for half."}
    specials:
      - {look: A marmot-sized hole has a worn trading stone in front of it., search: "Leave something round, and within a turn it is swapped (d6): 1–2 for a pebble, 3–5 a gold piece, 6 a pearl (50 gp). After a pearl, the next hand there is bitten for d4."}
      - {look: A bronze ball with a fuse sits on a little mound of earth., search: "It is a live bomb, good for 2d6. Lifting it without leaving another ball brings d6 biting marmots, for 1 damage each."}
    containers: [Pay chest with gnawed corners, "Round cheese box, much admired", "Officer’s trunk, sunk through the roof", Arrow case packed in dry grass]
    hiding: [behind a plug of chewed grass, under a drift of horn buttons, an arm’s length down a side burrow]
    objects: [a set of twelve gold coat buttons, a general’s monocle on a chain, "a silver spur rowel, polished by paws"]
    keys: ["a key, filed among the forks", "a ring-headed key, laid between the round things and the pointed"]
    secrets: [Paw prints run straight into an earthen wall; dig for a round., A shield is set in the wall like a plug; roll it aside.]
    clues: ["A trail of dropped sequins, worn in by small feet, leads to a hiding place in [room]."]
    levers: ["A lance shaft props up a bank of earth. Pulling it drops the floor of [room] by five feet, throwing everyone there flat."]
    quarrels: ["This side wants a perfectly round glass marble, which is kept in [room]. Fetching it earns 45 gp, sorted by size."]
    signs:
      - A sharp whistle sounds ahead, and is passed on into the distance.
      - The floor booms like a drum, and sags a little underfoot.
      - Pebbles line the passage, graded exactly from pea to plum.
      - Several hundred small animals are snoring behind the wall.
      - A young man is whistling one phrase badly, and being corrected.
      - A wide, smooth track shows where something round was rolled.
    finds:
      - A dozen silver coat buttons, matched for size, worth 24 gp.
      - An ivory die, thrown out for being square (5 gp).
      - A surveyor’s brass plumb bob, with tooth marks (15 gp).
      - A bag of round pebbles, to leave in place of coins in the Hall of Round.
      - A hundred feet of measuring string, a fair swap in the Hall of Long.
      - A gold snuffbox, dropped in a quarrel over its hinge (45 gp).
    trouble:
      opens: Ten thousand marmots are digging a perfect circle
      title: A Perfect Circle
      blurb: Ten thousand marmots are digging a trench around [town], true to the inch. They pace the streets with bits of string, and steal every button. Under the heaps of [ruin] lie a whole battlefield’s coins, and one very large diamond.
      village: "The wheel thieves: Forty marmots have come here, and are rolling away every wheel, plate and bucket lid. Getting them back earns 35 gp. The marmots drop anything that is put in a square box, and would swap the lot for one shiny button."
      lead: "The trapper: A furrier in [town] says that a trapper at [landmark] has given up killing marmots, and has learned some of their manners."
      landmark: "The whistled appeal: Trapper Senga Orlu has a tent close by. For 20 gp or a steel knife, she teaches the three notes with which a marmot disputes a filing. Whistled in the Space Reserved at [ruin], they win an appeal at once, and the Curator accepts any square object as proof."
      hook: "The neat trench: Surveyor Quenilda Chainey shows the party a trench, true to the inch, and confesses that marmots took her map. She offers 600 gp to follow them to [ruin] before anyone else works it out."
      people:
        - "Quenilda Chainey: A surveyor, lodging in [town]. She gilded the dot to flatter the place. She knows that her assistant went after the map, and lends ink, a pen and a ruler."
        - "Nobbin Longstaffe: Her assistant, at [ruin]. The marmots have filed him under Longer. He has learned forty whistles, and is happier than he has ever been."
        - "The Old Curator: A gray marmot as big as a sheep, at [ruin]. She has never been wrong about a shape. She wants one great acquisition before she dies."
      town: "Planks cross a deepening trench on every road. Marmots pace the streets with bits of string, and whistle at corners. Each night, every character loses a button, ring or coin, unless it is kept in a square box."
      rumors:
        - says: "They’ve had every plate in my house, and never touched the bricks or the books. They can’t abide a square."
        - says: "Kill the big gray one at [ruin], and the rest will go home."
          but: "They would finish the work as her memorial."
      rooms:
        - name: Hall of Longer
          role: chamber
          features: [rack]
          look: "Pikes, poles and a flagstaff lie on a rack of roots. Between two of them lies a thin young man, who waves."
          search: "The young man is Nobbin. He interprets for anyone who does not try to rescue him. The Curator, he says, hears appeals only from someone who has settled a case in the room called Undecided. She would need to be shown a true square, like the Sutler’s tray. She has never seen a mirror."
        - name: The Space Reserved
          role: hall
          features: [dais]
          look: "An enormous round pit has been swept and left ready. On a dais, a gray marmot gazes at a map with one gold dot. Twelve more stand sentry."
          search: "The Curator (AC 6 [13], HD 3, hp 14, bite d6, Mv 60, Ml 9) has twelve sentries (AC 6 [13], HD 1, hp 4, bite d4, Mv 90, Ml 9). Stealing the map changes nothing. If an appeal is heard, she lets the dot be inked square, and then sends inspectors. Given the Sutler’s mirror, she sees a round, bright eye, and forgets everything else."
      notes:
        The Best Thing: "The Sutler’s mirror, if traded here, is carried straight to the Curator, which ends it, as “Give her a mirror.”"
        Undecided: "Ruling on any one of these wins the right to appeal to the Curator, in the Space Reserved."
        The Sutler: "The Curator must be shown this square tray, or given this mirror. Other marmots cannot call off the digging."
        The Space Reserved: "Showing the Sutler’s tray at an appeal, and redrawing the dot, ends it, as “Prove it square.” Handing over the Sutler’s mirror ends it, as “Give her a mirror.” The Curator’s fee is every round thing that the party carries, coins included. Redrawing takes a roll under Dexterity, made easier by 4 with a ruler. A wobble sets the sentries on the forger, and no new appeal is heard for two days. If the Curator dies, the digging goes on. No other mirror or gold dot tempts her. Her orders are whistled to [town] by a tunnel that runs under any water, and fits only marmots."
      wanderers:
        - "Returning shift: 2d6 muddy marmots (AC 7 [12], HD ½, hp 2, bite d3, Mv 90, Ml 6) roll a town clock’s face toward the Space Reserved. They flatten whoever stays in the way, for d4."
        - "An appraiser: One marmot measures each character’s head with a string. The roundest is followed by admirers, and cannot surprise anything."
      abroad:
        - "An acquisition: Twelve marmots (AC 7 [12], HD ½, hp 2, bite d3, Mv 90, Ml 6) are rolling a huge cheese to [ruin], with the dairymaid’s foot still caught in its net. They bite rescuers, but would swap it for anything rounder, such as a shield."
        - "The geometer: A schoolmaster is stuck head down in a burrow near [town], where he went to reason with the marmots. Pulled out, he says that a hearing costs every round thing you carry. He gives his set square, as good as any ruler."
      soon: "The trench is ten feet deep. Wagons cannot enter [town], and food costs double."
      later: "The whole of [town] turns a few degrees in the night. No street meets its road."
      last: "Soup tilts in the bowls. The marmots have withdrawn to a safe distance, and are sitting in rows."
      endings:
        - "Prove it square: rule on an object in Undecided. Then show the Curator the Sutler’s tray, in the Space Reserved, and redraw the dot. The marmots refill their trench, and Quenilda pays 600 gp. Their inspectors stay, and [town] can never again own a wheel or a barrel."
        - "Give her a mirror: take the Sutler’s mirror to the Space Reserved. The Curator stops the digging, and gives up the diamond button. Quenilda pays only 300 gp, since the trench stays open. The marmots gaze for months, and most starve."
        - "Too late: [town] drops forty feet, fairly level, and loses every chimney. It then begins moving toward [ruin], at a yard a day."
      secret: "These marmots dig up a battlefield and file everything by shape. Their Curator will stop if the town is proved square, but hears only those who have first ruled on a doubtful object. A dead sutler, or army peddler, left a square tray that would convince her, and a mirror that would enthrall her. A filled trench is dug again overnight."
      plan:
        walls: cave
        map: Each hall is a burrow, high enough to stand in. Room 9 is the great pit itself.
        passages: [north-1, west-4 narrow, 1-2, 1-3, 3-4 narrow, 2-5, 4-6, 2-4, 5-7 narrow, 6-8, 8-9, 9-10, 5-10 secret]
        held: 5
        rooms:
          - {name: Whistle Stop, at: "11,0", size: 5x4, shape: cave, trap: Shot overhead}
          - {name: Hall of Round, at: "10,6", size: 7x7, shape: round, trap: Button slope, treasure: {container: "Round cheese box, much admired", valuables: ["a set of twelve gold coat buttons, 360 gp"]}}
          - {name: Hall of Pointed, at: "2,0", size: 7x4, shape: cave, monster: d4 sorted soldier}
          - {name: Winter Quarters, at: "1,6", size: 5x5, shape: cave}
          - {name: Undecided, at: "20,6", size: 6x6, shape: cave, special: A bronze ball}
          - {name: Hall of Long, at: "0,13", size: 9x3, shape: ragged, monster: d3 burrow viper, treasure: {hidden: an arm’s length down a side burrow, valuables: ["a general’s long gold chain, 400 gp"]}}
          - {name: The Sutler, at: "21,1", size: 4x3, shape: cave, treasure: {hidden: behind a plug of chewed grass, valuables: [240 gp in the peddler’s takings], magic: ["Square penny: Set on a floor, it spins if the next ten feet will not bear its owner."]}}
          - {name: Hall of Longer, at: "0,18", size: 12x3, shape: ragged}
          - {name: The Space Reserved, at: "14,15", size: 7x7, shape: round}
          - {name: The Best Thing, at: "22,16", size: 5x5, shape: round, monster: d6 sentry marmot}
  - name: The Sky’s Table
    entrances:
      - "The top stair: climb the blue steps and go down again, well before noon"
      - "The ox tunnel: a ramp at the foot, choked with a century of tumbleweed"
    rooms:
      - name: Tethering Place
        role: entrance
        features: [rack]
        look: Lead boots and ropes hang on a rack. The ceiling is dented, and there is a hat stuck to it.
        search: At noon, anything on the platform outside falls upward for good. Anyone in this room hits the ceiling for d6, and drops a turn later for d6 more. The lead boots hold a wearer down.
      - name: The Sky’s Mouth
        role: heart
        features: [altar, well]
        look: An altar stands beneath a well that goes up. A blue bowl hovers in the shaft, upside down, and something rumbles.
        search: The sky priest’s blue bowl plugs the shaft, twenty feet up. Whoever frees it is sucked into the sky, unless roped down or unless 100 pounds of meat is sent up first. Water poured from the bowl falls as rain for a mile around. Hungry clouds follow its owner, and steal a ration a day.
      - name: Sacred Stockyard
        role: hall
        features: [pillars, cart]
        look: Gilded halters hang from blue pillars. A cart stands loaded with salt, parsley and one enormous napkin.
        search: An ox left on the platform at noon buys a week of any weather, or a month if seasoned from this cart. A smaller beast buys only an hour.
      - name: Bill of Fare
        role: chamber
        features: [table]
        look: "Tiles on a long table pair beasts with weathers: ox and rain, goat and breeze. The last has been turned over."
        search: "The last tile pairs a man with lightning striking a crown: one human offering kills any ruler, at any distance. The tile is worn with handling, and bears a fresh thumbprint."
      - name: Leavings
        role: chamber
        features: [bones]
        look: Bones lie heaped under a chute, every one clean, frosted, and broken by a long fall.
        search: The bones are what the sky spat out, and not all are cattle. Among them lie a priest’s belt (70 gp) and a hailstone that never melts, with a tooth mark in it.
      - name: Last Priests’ Mess
        role: chamber
        features: [cauldron]
        look: Blue robes lie around a cauldron with an ox skull in it. The roof above has been clawed from outside.
        search: The robes belonged to priests who ate the sky’s ox in a famine, and never dared go outdoors again. Anyone who wears one under open sky is struck by lightning within the hour (3d6).
      - name: Cloud Pantry
        role: cell
        features: [shelves]
        look: Stoppered blue jars tremble on shelves. Their labels say Drizzle, Fair Later, and Not Indoors.
        search: Each jar works once, when unstoppered. Drizzle douses all fire in a room. Fair Later stops any storm for an hour. Not Indoors is a whirlwind, which does 2d6 to everyone near.
      - name: Pit of Lightness
        role: chamber
        features: [pit]
        look: Feathers, leaves and a child’s kite lie on the ceiling, above a tiled pit. Dust trickles upward from it.
        search: Whoever stands in the pit for a turn weighs nothing for the next hour, and can walk on ceilings. Outdoors, they drift off into the sky unless roped. The kite’s tail is strung with 40 gp in silver bells.
    map: The map shows the temple inside the platform. The flat top, where offerings are left, is its roof.
    monsters:
      - name: crawling priest
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, carving knife d6, Mv 60, Ml 8
        special: Dead. Grips the floor at all times, and panics if lifted.
        abilities: 0
        wants: Someone else to be offered.
        doing: [creeping from handhold to handhold, sharpening a carving knife, apologizing to the ceiling]
      - name: spat-out offering
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, frozen horns d8, Mv 90, Ml 12
        special: An ice-coated ox carcass. Whoever it gores saves or is numbed, striking last.
        abilities: 1
        doing: [dripping meltwater and parsley, walking on four broken legs, butting a blue tile]
      - name: kitchen draft
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, buffet d2, Mv fly 180, Ml 6
        special: A scrap of wind. Snatches food, and blows out one light a round.
        abilities: 0
        wants: Crumbs to carry upward.
        doing: [twirling a wisp of straw, sniffing along the floor, whistling through a marrowbone]
    traps:
      - {name: Serving hatch, sign: "A circle of floor is swept clean, beneath a spiked grating.", effect: "Step in the circle: save or fall upward onto the spikes, for [damage]."}
      - {name: Hail tile, sign: One white tile among the blue is rimmed with frost., effect: "Tread on it: fist-sized hail fills the room for [damage]; a raised shield halves it."}
      - {name: Thunder wire, sign: "A copper strip crosses the floor, and nearby hair stands up.", effect: "Cross it wearing metal: lightning jumps for [damage]; save for half."}
    specials:
      - {look: A little dinner gong hangs upward from its hook., search: "Strike it and throw up a ration: a breeze guides the party toward the nearest treasure. Strike it with no food, and the striker is sucked against the ceiling for d6."}
      - {look: A blue saltcellar stands in a ring of dead flies., search: "Anything sprinkled falls upward for one round; there are three pinches. Whoever carries it outdoors is followed by a small, rumbling cloud."}
    containers: [Blue-tiled spice chest, Meat safe chained to the floor, Lead-bottomed offering box, Long case for carving knives]
    hiding: ["stuck to the ceiling, behind a tile", inside a sack of coarse salt, under a lead floor weight]
    objects: [a gold carving fork four feet long, a lapis platter painted with clouds, a silver weathercock with sapphire eyes]
    keys: ["a blue key, lying on the ceiling", "a lead key, tied to an ox halter"]
    secrets: [One painted cloud drifts against the others; blow on it., A tile shows an open mouth; put food in it.]
    clues: ["A priest’s seating plan shows that the best plate was hidden from the sky in [room]."]
    levers: ["A chain runs up to a roof shutter. Pulling it makes everything on the floor of [room] fall to the ceiling for one round."]
    quarrels: ["This side wants the priests’ lapis salt spoon, which is kept in [room]. Fetching it earns 50 gp and a pair of lead boots."]
    signs:
      - Dust trickles up the wall, and gathers along the ceiling.
      - A long rumble comes from overhead, exactly like an empty stomach.
      - Knees and elbows have polished a track along the blue tiles.
      - Something rattles down a distant chute, and a chill follows it.
      - A warm, wet draft passes over each face, slowly, from chin to brow.
      - A woman is praying in a foreign tongue, in a dry, steady voice.
    finds:
      - A lead sandal; strapped on, it holds one person down at noon.
      - A gilded horn tip from a sacred ox, worth 25 gp.
      - A priest’s box of salt and parsley, enough to season one ox.
      - A foreign coin with the king’s face gouged out (5 gp).
      - A big needle and twine, fit for sewing up a dummy in a turn.
      - A lapis tile showing a goat and a breeze, worth 30 gp.
    trouble:
      opens: At noon each day, small things fall upward
      title: Indoors by Noon
      blurb: At noon in [town], small things fall upward. It began with hats and hens; now the children are kept on ropes. Clean, frosted bones patter down each afternoon. A long cloud stretches from [ruin], where priests once bought any weather they liked.
      village: "What came down: A frosted leather case has dropped here out of a clear sky. Inside are 30 gp and a farewell: “Zareen, let my death be the only one. Live.” If Zareen is shown it at [ruin], she hears the party out before fighting."
      lead: "The sacred herd: A butcher in [town] says that a herder at [landmark] keeps the last of the blue cattle that the sky’s priests used to breed."
      landmark: "The blue ox: Herder Temur Ashak grazes blue cattle within sight of it. He sells one for 60 gp, or gives it for a night’s watch against wolves. Offered at [ruin], it needs no seasoning, and so pleases the sky that one ox a year will do."
      hook: "The rising baby: At noon a baby rises from its basket, and the party can just catch it. Its mother, Keziane Twyner, points to a cloud like a tongue, trailing off toward [ruin]. Her street offers 700 gp."
      people:
        - "Keziane Twyner: A ropemaker in [town], who now tethers children for nothing. She rented a room to two foreigners, and saw only the wife come back from their walk."
        - "Zareen Vashtal: The exile, at [ruin]. The tyrant’s son has proved worse than his father, and she means to offer herself to kill him. She does not know what she has woken."
        - "Brother Ozmer: A dead priest, who crawls the floors of [ruin]. He knows the sky’s appetites, and longs for someone living to serve as its priest."
        - "The Sky: Overhead, with its mouth at [ruin]. It has tasted a man, and wants more."
      town: "A bell rings before noon, and everyone runs indoors. Children wear stones in their pockets. Each afternoon, clean frosted bones patter on the roofs: sparrows at first, and now cats."
      rumors:
        - says: "A foreign king was struck dead on his throne, out of a clear sky. It was the day before our hens went up."
        - says: "Send up one murderer from the jail, and it’ll be satisfied."
          but: "Each person eaten doubles its strength."
      rooms:
        - name: The Sky’s Kitchen
          role: chamber
          features: [table, cauldron]
          look: "A dead priest clings to the leg of a table, reading recipes from the side of a cauldron."
          search: "Ozmer (AC 8 [11], HD 1, hp 4, knife d6, Mv 60, Ml 8) knows two cures. An ox, seasoned from the Sacred Stockyard, brings the sky back to beef, if a sworn priest serves one monthly. Or a dummy, in a robe from the Last Priests’ Mess and stuffed with the Cloud Pantry’s jar marked Not Indoors, will sicken it of people."
        - name: The Waiting Room
          role: hall
          features: [pews, circle]
          look: "A woman in white sits on a pew, facing a circle of daylight. A man’s shoes stand side by side in the circle."
          search: "The circle lifts whatever stands in it at noon. Zareen (AC 7 [12], HD 3, hp 13, knife d4, Mv 120, Ml 11) is fasting, and will step in on the last day. She fights anyone who would spoil the sky’s appetite, until shown her husband’s ringed hand, among the bones in the Leavings. Then she listens, and would serve as priest."
      notes:
        Leavings: "The ringed hand of Zareen’s husband lies on top."
        Sacred Stockyard: "Offering an ox seasoned from this cart, with a sworn priest, ends it, as “Set the table.” With no priest, it buys only weather. Only Ozmer, in the Sky’s Kitchen, can swear one in. Zareen comes to stop the offering, unless she has been won over. The priest, roped down, must hold the ox for three rounds, while the sky tries to take the priest instead. Two tongues of cloud (AC 7 [12], HD 2, hp 9, hail d6, Mv fly 120, Ml 8) lash at the priest’s rope, and three hits on AC 7 [12] part it. Any farm sells an ox for 30 gp."
        Last Priests’ Mess: "A dummy in one of these robes draws the lightning too, so it must be carried to the Waiting Room under cover, and held upright in the circle, on a pole, at noon. Tumbleweed will stuff it."
        Cloud Pantry: "The jar marked Not Indoors must go into the dummy still stoppered. Once opened, it cannot sicken the sky."
        The Waiting Room: "Standing a robed dummy in this circle at noon, with the jar marked Not Indoors inside it, ends it, as “Turn its stomach.” The offerings come down on everyone here, for 2d6, save for half. Stopping Zareen does not save [town]."
      sides:
        rain seller: "The rain sellers try to steal any ox that the party brings."
        ceiling goat: "The sky will not take these goats in place of an ox."
        sky-blue calf: "A sky-blue calf is too small to offer in place of an ox."
      wanderers:
        - "A tongue of cloud: The tongue (AC 7 [12], HD 2, hp 9, hail d6, Mv fly 120, Ml 8) licks each character, and follows the plumpest. A thrown ration distracts it."
        - "A second exile: An old man brings Zareen water, and news that the tyrant’s son has hanged her brother. He begs the party to leave her be."
      abroad:
        - "A taste: A tongue of cloud (AC 7 [12], HD 2, hp 9, hail d6, Mv fly 120, Ml 8) from [ruin] is licking a shepherd boy toward a bare hilltop. At noon, in four rounds, he will fall upward from there. A thrown ration distracts the tongue for a round."
        - "The prisoner: Four men from [town] are marching a sheep thief off to feed the sky, hoping to content it. He begs for help. They sell him for 20 gp, or free him if convinced that the sky would want more. He knows where to steal an ox."
      soon: "Dogs and lambs go up. Anyone outdoors in [town] at noon must hold on to any weapon smaller than a sword."
      later: "A boy of five is taken, rope and all. Thatch is peeling from the roofs, and nobody works by day."
      last: "The sky over [town] is ridged and pink, like the roof of a mouth. Zareen washes her hair."
      endings:
        - "Set the table: offer an ox, seasoned in the Sacred Stockyard, on the platform at noon, with Zareen or a character sworn as priest. Keziane pays 700 gp, and the party chooses the first month’s weather. [town] owes an ox a month forever, and the tyrant’s son reigns on."
        - "Turn its stomach: dress a dummy in a priest’s robe, with the jar marked Not Indoors inside. Carry it under cover to the circle in the Waiting Room. The sky retches up 900 gp in old offerings, and never eats again. Keziane pays 700 gp. No rain falls for a year, except from the blue bowl."
        - "Too late: Zareen goes up, and a distant prince dies. The sky feeds on [town] every noon thereafter."
      secret: "Whatever is left on this temple platform falls upward at noon, and buys weather. The priests are dead. A seasoned ox and a new priest would wean the sky from people. A dummy hiding a jarred whirlwind would sicken it for good. The temple’s blue bowl pours rain. Staying indoors serves until the last day, when the roofs go too."
      plan:
        walls: stone
        map: The rooms lie inside the stepped platform, with 1 just under its top and 3 at its foot.
        passages: [north-1 stairs, west-3 double, 1-2 stairs, 2-3 door, 3-4 door, 2-5 door, 3-6 door, 2-6 door, 5-7 locked, 6-8 door, 8-9 door, 9-10 door, 4-8 secret]
        key: 6
        held: 3
        rooms:
          - {name: Tethering Place, at: "10,0", size: 6x3}
          - {name: Bill of Fare, at: "9,5", size: 8x4, trap: Hail tile}
          - {name: Sacred Stockyard, at: "2,5", size: 6x9, treasure: {container: Blue-tiled spice chest, valuables: ["a gold carving fork four feet long, 400 gp"]}}
          - {name: Leavings, at: "0,15", size: 6x6, monster: d4 spat-out offering}
          - {name: Pit of Lightness, at: "18,5", size: 5x4, trap: Serving hatch, special: A little dinner gong}
          - {name: Last Priests’ Mess, at: "9,10", size: 7x5, monster: d4 crawling priest}
          - {name: Cloud Pantry, at: "20,10", size: 3x3, treasure: {container: Lead-bottomed offering box, valuables: ["a silver weathercock with sapphire eyes, 450 gp"], magic: ["Cloud napkin: Held overhead by its corners, it keeps all rain, hail and snow off six people."]}}
          - {name: The Sky’s Kitchen, at: "7,16", size: 6x5, treasure: {hidden: behind a ceiling tile, valuables: ["a lapis platter painted with clouds, 300 gp"]}}
          - {name: The Waiting Room, at: "14,16", size: 5x5}
          - {name: The Sky’s Mouth, at: "20,15", size: 7x7, shape: round}
  - name: Stirrup Gate
    entrances:
      - "The horse ramp: between the stone forelegs, where all the hoofprints point inward"
      - "The grooms’ way: a low arch behind one stone tail, stopped with old saddles"
    rooms:
      - name: Mounting Block
        role: entrance
        features: [dais, bell]
        look: A worn dais stands beside a bell hung with horsehair. Your breath smokes, and so does something else’s, at horse height.
        search: Whoever rings the bell and names a dead friend may race for that friend’s life, at the Winning Post, within the hour. Anyone who came without a horse hears only laughter.
      - name: Winning Post
        role: heart
        features: [pillars, throne]
        look: A track loops around two pillars. A black bridle hangs from the judge’s throne, and a rider’s shape waits in the dust.
        search: The race is three laps. In each, the living rider rolls d6, plus 1 per 60 Mv, against the dead rider’s d6+5. Ties are rerolled. Winning two laps frees a dead friend; losing forfeits the horse. To race for the bridle of black hair, which any horse obeys, the rider’s own life is the stake.
      - name: Losers’ Paddock
        role: hall
        features: [pool]
        look: Gray horses stand around a black pool, in harness of every age. One or two are still partly brown.
        search: The horses were lost in races, and are fading. Leading out one that is still brown costs a year of your life. A horse that drinks here adds 1 to each lap’s roll, and loses its shadow.
      - name: The Clans’ Stand
        role: chamber
        features: [pews]
        look: The dead sit along stone pews in their best hats, perfectly still. Each holds out a coin.
        search: The dead are betting on the race. Each visitor may take one coin (10 gp), once, and loses a finger if the living rider is beaten. The party’s own dead sit at the back, looking hopeful.
      - name: Cold Farrier
        role: chamber
        features: [forge]
        look: A forge burns with frost. Tongs lie on the anvil, among horseshoes with their nail holes on the wrong side.
        search: A horse shod at this forge can run on air for a round, cutting a corner, so its rider may reroll one lap of the race. It screams throughout the shoeing.
      - name: Champion’s Stall
        role: chamber
        features: [tomb]
        look: A small tomb is heaped with wreaths. The carving shows a bowlegged girl, looking back over her shoulder.
        search: The tomb names the dead champion, Altani, who still hopes that her mother will come for her. If someone calls her name in the race, she looks back, and takes 3 off her roll for that lap. She is fooled only once in a race.
      - name: Weighing Room
        role: cell
        features: [machine]
        look: A weighing machine has a saddle on one arm. On the other sits a lump of something dark and damp.
        search: The machine weighs the grief of whoever sits in the saddle. A rider who truly misses the dead friend then adds 1 to each lap’s roll. One who only wants something from them subtracts 1.
      - name: Hall of Saddles
        role: chamber
        features: [rack]
        look: Thousands of saddles hang on a rack that climbs out of sight. The nearest is small, and still warm.
        search: Each saddle belongs to a rider who will die this year. An hour’s search shows whether a character’s is here, 1 in 6. Whoever steals their own saddle survives their next mortal wound, and no horse will carry them again.
    map: The map shows the galleries at the foot of the ramp. The niches are stalls, where the dead stable their horses.
    monsters:
      - name: grave groom
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, hoof knife d4, Mv 120, Ml 8
        special: Was killed to serve a khan. Can judge any horse at a glance.
        abilities: 0
        wants: To touch a warm horse again.
        doing: [currying the empty air, plaiting a hank of black mane, carrying a bucket of dust]
      - name: newly dead rider
        number: d3
        mind: person
        stats: AC 6 [13], HD 2, saber d8, Mv 120, Ml 9
        special: Does not know it yet. A hit chills; save or drop what is held.
        abilities: 1
        wants: Directions back to camp.
        doing: [calling for a missing brother, puzzling over a bloodless wound, looking for the way back up]
      - name: bone foal
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, kick d3, Mv 180, Ml 5
        special: Follows anyone who feeds it, rattling too loudly for surprise.
        abilities: 0
        wants: A mare.
        doing: [tottering on clicking legs, sucking at a leather strap, shying at a warm breath]
    traps:
      - {name: Starting rope, sign: A horsehair rope lies slack across the floor., effect: "Step over it: it snaps up, and unseen horses burst past for [damage]; save to get clear."}
      - {name: Kicking stall, sign: Hoof-shaped dents cover one wall at chest height., effect: "Pass within five feet: an unseen horse kicks for [damage]. Speaking softly first prevents it."}
      - {name: Dragging stirrup, sign: "A lone stirrup lies on the floor, its strap leading into the dark.", effect: "Step near it: save or be caught by the foot and dragged thirty feet, for [damage]."}
    specials:
      - {look: "A skin of mare’s milk hangs on a peg, crusted with frost.", search: "A drinker passes for dead among the dead for six turns. During that time, no healing works on the drinker."}
      - {look: A horse-head fiddle with one string leans against the wall., search: "Play it and name a dead friend, who answers one question. The player must save or weep, useless, for a turn."}
    containers: [Painted saddle chest, Locked pannier of grave gifts, Bronze-bound oat bin, Stake box sealed with horsehair]
    hiding: [inside a horse’s skull, under a folded saddle blanket, at the bottom of a nose bag]
    objects: ["a pair of gold stirrups, child-sized", a racing whip with an amber handle, a felt saddlecloth stitched with silver deer]
    keys: ["a key forged from a horseshoe nail, in a hoofprint", "a bronze key, braided into a horse’s tail"]
    secrets: [Hoofprints lead into a solid wall; click the tongue twice., A carved horse wears a real bit; draw back the reins.]
    clues: ["Knots in a hanging rein, which any clan rider can read, say that a loser’s stake is hidden in [room]."]
    levers: ["A starter’s flag stands in a socket. Dropping it sends ghostly horses through [room], where any living creature saves or is knocked flat."]
    quarrels: ["This side wants a dead rider’s lucky knucklebone, which is kept in [room]. Fetching it earns 50 gp and one true tip about the race."]
    signs:
      - Hoofbeats circle somewhere below, and a great crowd makes no sound.
      - A hammer rings on iron, and frost creeps along the wall.
      - Something unseen breathes on your neck, smelling of cold hay.
      - A pleasant voice is calling out children’s names, one by one.
      - Tiny hoofprints cross the dust, with a rattle of bones ahead.
      - Withered flowers from a victor’s wreath are strewn along the floor.
    finds:
      - A bettor’s gold coin, with a finger bone stuck to it (10 gp).
      - A child’s whip marked Altani; her name, called out, makes her look back.
      - A pair of silver stirrups, shortened for a girl (40 gp).
      - A horseshoe that never warms; it keeps a pack of meat fresh for a month.
      - A mourner’s plait of hair, bound with gold wire (15 gp).
      - A lump of gray sugar; any horse of the dead follows its holder for a turn.
    trouble:
      opens: Four hundred people have woken with a hoofprint
      title: Four Hundred Gray Horses
      blurb: The young of [town] have woken cold, each with a hoofprint over the heart. At night a riderless gray horse waits at every door. Below the stone horses of [ruin], the dead will race the living for any stake.
      village: "The horse that followed: Young Ansa Keel has ridden here to escape her mark, and a gray horse has walked after her. She gives her mare (Mv 240) to anyone who will try [ruin]. Everyone marked, she has noticed, was delivered by the same midwife."
      lead: "The old jockey: A saddler in [town] says that a woman at [landmark] once raced the dead and won, and remembers every yard of the track."
      landmark: "The inside line: One-armed Gulsen Tay breaks colts nearby. She teaches any rider who can stay on her worst horse (roll under Dexterity, or take d6 and try again). Knowing where the track is firm adds 1 to each lap at the Winning Post of [ruin]."
      hook: "The cold mark: Sunngifu Merriden, the midwife, opens a baby’s shirt to show the party the print, and tells them everything. The marked families offer 800 gp for a cure. She lends a good horse (Mv 240) for [ruin]."
      people:
        - "Sunngifu Merriden: The midwife, still at work in [town], where nobody yet knows her part. She has offered her own life, and been refused. She will not give up her son."
        - "Tavric Merriden: Her son, twenty, drowned and now alive in [town]. He is to be married next month. He is marked too, and would go back if anyone told him the truth."
        - "Gray Mongke: A dead horse dealer, at [ruin]. He has never told a lie or given a fair bargain. He cannot resist a bet against a living rider."
      town: "Nearly everyone under thirty is cold to the touch, and dogs will not go near them. At night, riderless gray horses stand at their doors, one for each, already bridled."
      rumors:
        - says: "The midwife’s boy was three days dead. Now he’s up and courting, and she can’t look at a child."
        - says: "Ride far enough from [ruin] and the mark fades."
          but: "The gray horse follows, and arrives on the day."
      rooms:
        - name: The Dealer’s String
          role: chamber
          features: [rack, table]
          look: "Hundreds of new halters hang on a rack, some very small. A dead groom sits at a table, over a knotted rein with a woman’s thumbprint on it."
          search: "The groom reads the knots aloud: the pledge is void if Tavric rides back on his own saddle, which is frozen to peg 903 in the Hall of Saddles. Only the Cold Farrier’s tongs will shift it. Cutting the rein does nothing. He adds that the champion can be beaten, by one who first visits the Cold Farrier and the Champion’s Stall."
        - name: Mongke’s Sale Ring
          role: hall
          features: [circle, throne]
          look: "A small, smiling dead man sits on a throne of saddles. Gray horses walk around a circle before him, and he calls each by a living person’s name."
          search: "Mongke (AC 5 [14], HD 5, hp 22, whip d6, Mv 120, Ml 9) rises again at dusk if slain, and the debt stands. He will take Tavric back. Or he stakes all four hundred on one race at the Winning Post, against the rider’s life and horse. If that rider loses, he offers the next the same terms. He permits any trick."
      notes:
        Cold Farrier: "The tongs on this anvil can free Tavric’s saddle. The grooms serve Mongke, but lend the tongs for the touch of a warm horse."
        Mounting Block: "This bell offers races only for the dead. A race for the four hundred must be agreed with Mongke."
        Winning Post: "Winning two laps on Mongke’s wager ends it, as “Race for them all.” A loser forfeits both life and horse."
        Hall of Saddles: "No search finds Tavric’s saddle without its peg number, from the Dealer’s String. It is frozen on, and only the Cold Farrier’s tongs can free it. As it comes loose, Mongke strolls in, warns that it means the boy’s death, and offers a race instead. If Tavric is given the saddle and told the truth, he rides straight to Mongke, over land or water, which ends it, as “Return the winnings.”"
      wanderers:
        - "A gray horse: The horse (AC 7 [12], HD 2, hp 9, kick d6, Mv 240, Ml 8) trots toward town with a child’s name on its bridle. Its tracks lead back to the Sale Ring."
        - "Mongke’s tout: A dead boy offers a splendid horse for “only what is behind you.” He means the rest of the party."
      abroad:
        - "The fitting: A dead boy from [ruin] is measuring a doomed girl for stirrups, while a gray horse (AC 7 [12], HD 2, hp 9, kick d6, Mv 240, Ml 8) pins her father to a gate. The boy bets on anything. If he loses, he names the champion jockey, Altani."
        - "The last fling: Six youths from [town], doomed by the hoofprints over their hearts, are racing their horses to death. A character who beats their best rider (d6 against d6, staking 20 gp) wins his mare (Mv 300)."
      soon: "The marked stop casting shadows. They sleep fourteen hours a day, and dream of riding."
      later: "Sunngifu confesses, and her house is stoned. Tavric is locked in a cellar by neighbors who have guessed the remedy."
      last: "The marked stand in their doorways in traveling clothes, stroking the horses. Mothers are lifting babies down from the saddles, again and again."
      endings:
        - "Race for them all: win two laps of three at the Winning Post, with the rider’s life at stake. Every mark fades, and Tavric lives. The families pay 800 gp. Out of spite, Mongke sees that no dead character is ever raised or won back."
        - "Return the winnings: free Tavric’s saddle in the Hall of Saddles, and tell him the truth. He rides down on it, and the marks fade. The families pay 800 gp. Sunngifu never delivers another child, and Tavric’s bride sets out to race for him."
        - "Too late: four hundred riders leave [town] at a walk, Tavric among them. Hardly anyone left there is under thirty."
      secret: "The ruin is the gate of the dead, where a living rider may race their champion for a soul. The dealer, Mongke, will stake all four hundred on one race. The pledge is also void if the son, Tavric, returns to death on his own saddle, which hangs inside. Any other death of his settles nothing."
      plan:
        walls: rock
        map: The ramp runs down from the west to a buried racecourse, with its stables to the north and its market to the south.
        passages: [west-1 stairs, north-2 narrow, 1-2, 1-3 door, 2-4 double, 4-5 door, 5-6, 6-7, 3-7 door, 3-8 door, 7-9 door, 9-10, 6-10 secret]
        held: 4
        rooms:
          - {name: Mounting Block, at: "0,9", size: 4x5, monster: d6 bone foal}
          - {name: Hall of Saddles, at: "0,1", size: 8x4, monster: d3 newly dead rider, treasure: {container: Painted saddle chest, valuables: ["a felt saddlecloth stitched with silver deer, 300 gp"]}}
          - {name: Weighing Room, at: "5,10", size: 3x3, trap: Starting rope}
          - {name: Losers’ Paddock, at: "9,0", size: 8x6, shape: round, trap: Kicking stall}
          - {name: Cold Farrier, at: "18,1", size: 9x3, monster: d4 grave groom}
          - {name: The Clans’ Stand, at: "24,5", size: 3x9}
          - {name: Winning Post, at: "9,7", size: 14x8, shape: round, treasure: {container: "Stake box, sealed with horsehair, under the throne", valuables: [400 gp in coin, "a racing whip with an amber handle, 200 gp"]}}
          - {name: Champion’s Stall, at: "4,15", size: 5x4, shape: apse, facing: west, special: A horse-head fiddle, treasure: {hidden: under the wreaths, valuables: ["a pair of child-sized gold stirrups, 350 gp"], magic: ["Altani’s girth: Nobody can be thrown or pulled from a saddle that it fastens."]}}
          - {name: The Dealer’s String, at: "11,17", size: 8x3}
          - {name: Mongke’s Sale Ring, at: "22,15", size: 6x6, shape: round}
  - name: Spoils House
    entrances:
      - "The marble porch: it came from somewhere hot, and does not quite meet the wall"
      - "The ship’s hatch: set in the larder roof, and barnacled on the wrong side"
    rooms:
      - name: Stolen Vestibule
        role: entrance
        features: [statue]
        look: Half a statue is built into the wall, cut clean. Every door in sight has been padded with old socks.
        search: Any door in this house, if slammed, opens for one turn on the palace that its room was stolen from. In d6 rounds, d6 guards (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9) come. Anyone still on the far side afterward is 900 miles from home.
      - name: The Enemy’s Study
        role: heart
        features: [table, throne]
        look: A throne is drawn up to a table of war maps. The tea is still warm. One door has a jade knob.
        search: "The jade knob is a doorknob from the enemy’s palace: any door fitted with it opens there. Unscrewing it takes a turn, and a draft slams the door unless it is wedged. It then opens on six guards (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9) and an old king, who has waited forty years for his desk."
      - name: The Queen’s Bath
        role: hall
        features: [pool, pillars]
        look: Steam drifts over a pool among rose-colored pillars. Gold pipes run into the wall and stop, but still gush.
        search: A soak in the pool heals d4, once a day. If slammed, the door opens on a queen in a tin tub, in a bare yard. She offers a county for her room back, and throws soap accurately.
      - name: Northern Larder
        role: chamber
        features: [barrels]
        look: Snow lies on the barrels, and goes on falling. The beams are carved with bears in a foreign style.
        search: The barrels were a besieged city’s winter stores. If slammed, the door opens on that city, where thin children are still waiting. Ten barrels can be rolled through before it closes, and each saves a street.
      - name: Borrowed Dungeon
        role: chamber
        features: [cage]
        look: A man in the rags of a court dress sits in a cage, doing sums. He begs you to close things gently.
        search: The prisoner was stolen with the room on the eve of his beheading, and has not aged. If slammed, the door opens on the headsman, who offers 100 gp for him.
      - name: Half a Library
        role: chamber
        features: [shelves]
        look: Lacquered shelves hold an encyclopedia in a graceful script. It ends, with the wall, in the middle of M.
        search: The encyclopedia answers any question on a subject from A to M, 3 in 6. If slammed, the door opens on the librarians who have the rest. They will swap answers, through gritted teeth.
      - name: The Wizard’s Own
        role: cell
        features: [beds]
        look: A plank bed, a peg and a rag rug. It is the only room in the house that is not magnificent.
        search: This was the wizard’s boyhood room. If slammed, its door opens on a cottage, where his very old mother asks whether he is coming in for supper. She has his spellbook (hold portal, knock and wizard lock).
      - name: Stolen Nursery
        role: chamber
        features: [beds]
        look: A gilded cradle stands among small beds, under a painted foreign sky. One blanket has been turned back.
        search: A baby prince was stolen with this room. If slammed, the door opens on his mother, who pays 150 gp for news, once. A note in the cradle says that the wizard left the baby with shepherds.
    map: The map shows the whole house. No two rooms match, since each was stolen from a different building.
    monsters:
      - name: lost ambassador
        number: d2
        mind: person
        stats: AC 8 [11], HD 1, dress sword d6, Mv 120, Ml 6
        special: Was stolen with a waiting room. Knows which palace each door opens on.
        abilities: 0
        wants: An audience with anyone royal.
        doing: [rehearsing a forty-year-old greeting, brushing a threadbare sash, eating a wax fruit]
      - name: royal repossessor
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, hooked pole d6, Mv 120, Ml 9
        special: On a hit, save or be dragged toward the nearest door.
        abilities: 1
        wants: One room back, piece by piece if need be.
        doing: [prying up a floor tile, numbering the wall panels in chalk, unscrewing a gilt hinge]
      - name: half a guardian lion
        plural: halves of guardian lions
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 2, stone paw d6, Mv 60, Ml 12
        special: Cut lengthwise with its wall. Blind and helpless on the flat side.
        abilities: 0
        doing: [hopping along on two legs, leaning a flat side against the wall, roaring half a roar]
    traps:
      - {name: Bad join, sign: "A black crack, a hand wide, runs across the floor and whistles.", effect: "Step on it: the foot comes down 900 miles away, and is wrenched back for [damage]."}
      - {name: Tyrant’s welcome, sign: "A fine carpet has one worn path, which swerves around its center.", effect: "Cross the center: blades spring through the pile for [damage]; save for half."}
      - {name: Stolen ceiling, sign: A heavy painted vault overhead rests on nothing at one corner., effect: "Make any loud noise: plaster cherubs fall for [damage]; save to dodge."}
    specials:
      - {look: "A bell pull hangs here, its cord ending in midair.", search: "Pull it, and a gloved hand delivers a fine hot meal. On 2 in 6, or any second pull, the hand holds a dagger (d4)."}
      - {look: "A little window, cut from another wall, shows a harbor at sunrise.", search: "An arm can reach through to a fruit seller’s cash bowl, for 2d6 gp. On 2 in 6 she slams the shutter, for d4."}
    containers: ["Lacquered cabinet, sawn from a wall", Sandalwood chest with foreign seals, "Sea captain’s locker, still wet", "Half a wardrobe, boarded up"]
    hiding: [in the gap between two mismatched walls, behind a portrait of a foreign king, up a chimney that smells of another country]
    objects: [a porcelain stove tile painted with cranes, one arm of a crystal chandelier, a royal chamber pot of beaten gold]
    keys: ["a palace key, with a tassel and a luggage tag", "a foreign key, in a lock sawn out of its door"]
    secrets: ["Two wallpapers meet, and one is loose; peel it back.", "A painted door has a real keyhole; close it gently, as if it were open."]
    clues: ["The wizard’s packing list notes that one stolen room came with its owner’s savings, still hidden in [room]."]
    levers: ["A knotted cord runs along the cornice. Tugging it slams a door in [room], which opens on an angry palace for one turn."]
    quarrels: ["This side wants a foreign chamberlain’s ivory door wedge, which is kept in [room]. Fetching it earns 60 gp and word of what lies behind any one door."]
    signs:
      - A door slams, far off, and then again exactly a turn later.
      - The floor changes from marble to teak in the middle of a step.
      - Snow blows along the passage, and melts in a drift of rose-scented steam.
      - The air smells of oranges and hot dust, from nowhere nearby.
      - Two stone paws scrape past around a corner, both of them left ones.
      - A man’s voice is patiently doing long division.
    finds:
      - Half a porcelain vase, sliced clean; a collector gives 20 gp.
      - A thick wool sock, which keeps one door from slamming.
      - A baby’s gold rattle, engraved with a crescent (45 gp).
      - An ambassador’s seal; palace guards parley with whoever shows it.
      - A cake of rose soap with a royal crest, dented by a throw (5 gp).
      - A peacock fan with ivory sticks, worth 30 gp.
    trouble:
      opens: Rooms are vanishing from houses, with everyone inside
      title: One Room at a Time
      blurb: In [town], people open a door and find bare earth where the kitchen was. Rooms are vanishing, with everyone inside. The only clue is a foreign tile from [ruin], a mansion built of stolen palaces. Close its doors gently.
      village: "The man of forty: Shearer Col Dunnock has fled here, having lost two bedrooms in [town]. Tonight his lodging goes too, unless he sleeps outdoors. For company on that watch he pays 20 gp, and says that foreigners have been peering at men’s necks."
      lead: "The wizard’s porter: A joiner in [town] says that the man who carried the wizard’s tools lives at [landmark], and still has one that he stole."
      landmark: "The doorstop: Old Jankin Rudge mends chairs in a lean-to nearby. For 40 gp he sells the wizard’s brass wedge. It holds a slammed door at [ruin] open on its far country for an hour, time enough to fetch the book from the Wizard’s Own safely."
      hook: "The missing kitchen: Elfleda Crome opens her kitchen door on a square of bare earth. Her mother was in there. A foreign tile lies in the middle, like those at [ruin]. The robbed households offer 700 gp."
      people:
        - "Elfleda Crome: A wool carder in [town], married to Tupp. She knows that shepherds found him in a silk blanket. She has burned the blanket, and will lie to keep him."
        - "Tupp Crome: A shearer of forty in [town], with three daughters and a crescent birthmark on his neck. He has never been ten miles from home, and has no idea that he is a prince."
        - "Queen Mehrinaz: Nine hundred miles away, behind a door at [ruin]. She is seventy, and has thought of one thing for forty years. She treats her captives well."
      town: "Houses gape like mouths with teeth drawn. Each missing room had a man of about forty in it, or his coat. People sleep in the street. A rented room vanishes overnight, 1 in 20."
      rumors:
        - says: "It’s rooms with men of forty in them that go. And Elfleda Crome has made her Tupp wear a scarf, even in bed."
        - says: "Those rooms are ground to dust, and the people too."
          but: "All are alive, in a palace garden."
      rooms:
        - name: The Wizard’s Workroom
          role: chamber
          features: [table, circle]
          look: "Saws and plumb lines lie on a table. A chalk circle on the floor is surrounded by sketches of rooms."
          search: "A diary says that the spell can be undone: read it backward from the spellbook in this circle, and every room ever stolen by it goes home, with whoever is inside. The reader has one turn to leave the house, and the spell never works again. The wizard’s mother has the book, through the slammed door of the Wizard’s Own."
        - name: The Audience Chamber
          role: hall
          features: [throne, pillars]
          look: "A door between lacquered pillars is slammed every turn by a tired page. Beyond it, an old woman on a throne holds a baby’s shoe, behind six guards."
          search: "Mehrinaz speaks across the threshold, behind six guards (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9). She returns everything for her son, who has a crescent on his neck. Paint will not fool her, and she will not hear of visits. The note in the Stolen Nursery tells what sort of people raised him."
      notes:
        The Queen’s Bath: "The queen in the tub is not Mehrinaz. She sent the repossessors, who care nothing for the lost prince."
        Stolen Nursery: "The mother is Queen Mehrinaz. She pays for news, but goes on taking rooms until her son is brought to the Audience Chamber."
        The Wizard’s Own: "This spellbook is needed in the Wizard’s Workroom. His mother parts with it after half an hour’s talk, and the door shuts in ten minutes. A friend on this side can slam it open again, but each slam draws a wandering monster; otherwise it is a two-month walk back."
        The Wizard’s Workroom: "Reading the spellbook backward in this circle ends it, as “Undo the spell.” The reading takes six rounds. Queen Mehrinaz hears it from next door, begs for her son, and then sends her guards. Anyone still indoors a turn later goes 900 miles with the room."
        The Audience Chamber: "Sending Tupp across this threshold ends it, as “Send the prince.” He comes if told the truth, but Elfleda and her four brothers (AC 8 [11], HD 1, hp 5, shears d6, Mv 120, Ml 9) waylay the party to take him home. Every room taken from [town] is returned. Anyone else who crosses is held with her captives. If the queen (AC 9 [10], HD 1, hp 3, no attack, Mv 60, Ml 12) is killed, her court takes the town that night."
      wanderers:
        - "The queen’s measurers: Two measurers (AC 6 [13], HD 2, hp 9, hooked pole d6, Mv 120, Ml 9) inspect every man’s neck. They escort anyone with news to the Audience Chamber."
        - "An escaped grandmother: Elfleda’s mother has slipped back through a door, with a ladle, but will not go home without her kitchen. She reports good food, and a queen who cries at night."
      abroad:
        - "The chalk line: Two measurers from [ruin] (AC 6 [13], HD 2, hp 9, hooked pole d6, Mv 120, Ml 9) are chalking around a hut where a man of forty lies ill. It vanishes in four rounds, unless the line is scuffed or they see he has no birthmark."
        - "The claimant: A barber’s lodger has left [town] with a crescent painted on his neck, to try for a throne at [ruin]. He offers a dukedom for an escort. He fools nobody there, but keeps any six guards busy for three rounds."
      soon: "The schoolroom of [town] goes, with its master and nineteen pupils."
      later: "Men of forty are driven out to sleep in the fields. A barber remembers Tupp’s birthmark, and offers to sell the name for 50 gp."
      last: "A chalk line has drawn itself around [town]. The air inside it smells of oranges."
      endings:
        - "Send the prince: bring Tupp to the queen in the Audience Chamber. He goes willingly, and is never allowed back. Every room is returned. The households pay 700 gp and the queen 500 gp. Elfleda stays, and hates the party."
        - "Undo the spell: get the book through the door of the Wizard’s Own, read it backward in the Wizard’s Workroom, and run. All the rooms go home, and [ruin] is gone with its treasures. The households pay 700 gp. The queen dies without seeing her son."
        - "Too late: there is a flat brown patch where [town] stood. Its people live on in a foreign garden, under guard."
      secret: "A wizard built this mansion of rooms looted in war. Slam any room’s door, and it opens for a turn on its old home. The queen’s son is Tupp, a local shearer. Read backward, the wizard’s spellbook sends every stolen room home. The wizard’s mother keeps it, beyond his bedroom door. Hiding Tupp elsewhere does not stop the queen."
      plan:
        walls: stone
        map: The mansion has one floor, and every room keeps the shape that it had in its own country. The page’s door is in the north wall of 9.
        passages: [south-1 double, west-2 narrow, 1-2 door, 1-3 door, 1-4 door, 2-5 door, 3-6 door, 4-7 door, 5-6 door, 6-8 door, 6-9 door, 7-9 secret, 9-10 door]
        held: 1
        rooms:
          - {name: Stolen Vestibule, at: "9,16", size: 6x4}
          - {name: Northern Larder, at: "2,15", size: 6x5, trap: Bad join}
          - {name: The Queen’s Bath, at: "8,8", size: 7x7, shape: octagon, monster: d4 royal repossessor, treasure: {hidden: in a gold pipe that does not gush, valuables: ["a rope of rose pearls, 400 gp"]}}
          - {name: Half a Library, at: "16,16", size: 7x4, shape: apse, facing: east, monster: d2 lost ambassador}
          - {name: Borrowed Dungeon, at: "3,8", size: 4x5, special: A bell pull}
          - {name: The Wizard’s Workroom, at: "3,1", size: 11x5, treasure: {container: "Lacquered cabinet, sawn from a wall", valuables: ["one arm of a crystal chandelier, 250 gp"], magic: ["Joiner’s chalk: A line drawn around a shut door seals it for an hour. There is enough for six doors."]}}
          - {name: Stolen Nursery, at: "17,9", size: 5x5, shape: round, treasure: {container: Sandalwood chest with foreign seals, valuables: ["a royal chamber pot of beaten gold, 450 gp"]}}
          - {name: The Wizard’s Own, at: "0,2", size: 2x3}
          - {name: The Audience Chamber, at: "15,0", size: 7x7, shape: cross}
          - {name: The Enemy’s Study, at: "23,1", size: 5x5, shape: hexagon, trap: Tyrant’s welcome}
  - name: The Oubliettes
    entrances:
      - "The shifted lid: a rope of plaited rags hangs twenty feet into a grain pit"
      - "The escape tunnel: it comes up under a molehill, four yards inside the old fence"
    rooms:
      - name: Receiving Pit
        role: entrance
        features: [bones, table]
        look: "Bones sit in line before a table made of packed chaff. Scratched above it: NEW MEN REPORT HERE. ANY NEWS?"
        search: A voice asks who won the war. If told that nobody remembers, the ghosts put out all lights for a turn. An offer to carry a letter brings a rustle from every pit.
      - name: Exchange Office
        role: heart
        features: [table, pillars]
        look: An officer’s coat sits upright at a table, between pillars of bundled letters. A little white ship rests by its cuff.
        search: The prisoners built this ship of soup bones to go home in. Their colonel, in the coat, gives it to whoever swears to deliver ten letters. If it is snatched, the roof falls (2d6 to all). His papers show that he refused their release, over a point of rank.
      - name: The Theater
        role: hall
        features: [dais, pews]
        look: Earthen pews face a dais, with a curtain of sewn sacks. A straw wig lies where the heroine fell.
        search: The ghosts perform for an hour to anyone who sits, and are dreadful. If applauded, they reveal one secret door. An honest critic gets a bowl to the head (d4).
      - name: Letter Pit
        role: chamber
        features: [shelves]
        look: Letters fill shelves cut in the clay, written on shirt tails, in soot. Each is folded to show the address.
        search: "Each letter’s ghost tells its carrier half a secret now, and half on delivery: 100 gp under that doorstep, or that the rich man next door is a groom’s son. Only three know of gold. The sweethearts addressed are ninety, or dead."
      - name: Tunnel Committee
        role: chamber
        features: [machine, cart]
        look: A bellows machine made of boots wheezes beside a tiny cart. A plan on the wall shows every tunnel meeting another.
        search: On the cart lies a needle that points at the nearest prisoner, which is why every tunnel only reached another pit. The plan shows all the corridors here, but no doors.
      - name: The Guard Who Fell
        role: chamber
        features: [bones, hearth]
        look: By a little hearth lie bones in the other side’s uniform, tucked up in the best blanket.
        search: This guard went on lowering bread after his army left, until the rope broke. For his burial the ghosts reveal three traps or hiding places here. Whoever takes his blanket gets no sleep until it is returned.
      - name: Calendar Pit
        role: cell
        features: []
        look: Tally marks spiral up the wall to the height of a man on another man’s shoulders. The last is fresh.
        search: An unseen prisoner still marks each day. Told that he may stop, he drops the nail that he uses. Any lock scratched with it daily opens on the seventh day.
      - name: Sun Pit
        role: chamber
        features: [circle]
        look: A thread of daylight falls from a cracked lid. Its path across the floor is marked by a circle of worn hollows.
        search: Each prisoner had one minute a day in the light. Anyone who waits a turn and then gives up their place to the empty air is healed d6, once a day. Blocking the beam brings a rain of unseen fists, for d6.
    map: The map shows the grain pits and the tunnels that join them. The niches are bunks, dug by the prisoners.
    monsters:
      - name: camp informer
        number: d2
        mind: person
        stats: AC 8 [11], HD 2, strangling cord d6, Mv 120, Ml 6
        special: A plump ghost. Offers to guide, and strangles the last in line.
        abilities: 1
        wants: To be spoken to again.
        doing: [listening at the wall, eating something behind one hand, noting down names on a cuff]
      - name: homesick ensign
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, cold fingers d4, Mv 90, Ml 6
        special: A ghost of sixteen. Clings to anyone who mentions a hometown.
        abilities: 0
        wants: Help with spelling a letter.
        doing: [drawing a farmhouse in the dust, chewing a pen made of bone, reciting the streets of a town]
      - name: blanket of lice
        plural: blankets of lice
        number: d3
        mind: mindless
        stats: AC 8 [11], HD 1, bites d3, Mv 60, Ml 12
        special: Whoever is bitten saves or has a fever, −1 on rolls until bathed.
        abilities: 1
        doing: [rippling across the floor, keeping the shape of a sleeper, creeping toward any warmth]
    traps:
      - {name: Bed-slat shoring, sign: The roof is held up by bowed slats and string., effect: "Bump a slat: earth falls for [damage]; save or be buried to the neck."}
      - {name: Rotten grain, sign: A smooth patch of floor smells of beer., effect: "Step on it: save or sink into old grain, choking for [damage] each round until pulled out."}
      - {name: Guard catcher, sign: "A heel of bread sits in the open, on a thread.", effect: "Lift the bread: a sock full of stones swings down for [damage]."}
    specials:
      - {look: A chess set made of bread stands in mid-game., search: "Make a move, and an unseen player replies. Roll under Intelligence to win the location of one trap. A loser forfeits all carried food."}
      - {look: A dummy head of clay and real hair lies on a rag pillow., search: "Left in a bedroll, it fools any watcher, and snores. On 1 in 6 each night, it screams for its mother."}
    containers: [Grain bin with an army padlock, "Relief parcel crate, never opened", Mess box pieced from bed slats, "Guard’s locker, fallen from above"]
    hiding: [inside a hollowed clay loaf, behind a plug of chaff and spit, in the hem of a rotted greatcoat]
    objects: [a straw-work box showing a harbor, "an officer’s gold neck chain, short three links", a set of dominoes carved from bone]
    keys: ["a key carved from a soup bone, under a bowl", "a key cast from tunic buttons, still in its clay mold"]
    secrets: [A patch of wall is sacking smeared with clay; lift the corner., Faint tapping comes from one wall; tap the same pattern back.]
    clues: ["A letter home, with every fifth word underlined, reveals that the escape fund is hidden in [room]."]
    levers: ["A lookout’s string runs into the wall. Tugging it rattles a tin in [room], where every creature hides for a turn."]
    quarrels: ["This side wants the camp’s only pencil, which is kept in [room]. Fetching it earns the secret of 60 gp, buried by a milestone."]
    signs:
      - A nail scratches once on clay, and then there is silence.
      - A hoarse falsetto declaims a love scene, to thin applause.
      - Boots wheeze like bellows, somewhere down a very low tunnel.
      - A living man is begging somebody for a second crumb.
      - Ears have worn a row of smooth hollows in the wall.
      - A gray blanket lies ahead, and its whole surface is moving.
    finds:
      - A chess set of chewed bread, as hard as ivory (15 gp).
      - A stick of soot ink and a quill, enough to write out sixty letters.
      - A crust of bread; for it, a ghost points out the Listening Gallery.
      - A wedding ring, hidden for years inside a boot heel (20 gp).
      - A blackmailer’s notebook; three people in it would each give 10 gp.
      - A straw-work box with a harbor on the lid, worth 35 gp.
    trouble:
      opens: Every midnight, a voice under the street tells
      title: Every Midnight, One Secret
      blurb: A voice under the streets of [town] tells one secret each midnight, and each is worse than the last. Soon it will reach the granary fire. The trail leads to [ruin], where forgotten prisoners pay well for a postman.
      village: "The runaway: Draper Simkin Orde has bolted here before the voice can reach his own secret, a second wife. He offers 60 gp to have it silenced. He saw Scrivel Pratchard burn a bundle of letters written on shirt tails, the day before it began."
      lead: "The enemy’s grandson: A peddler in [town] says that a foreigner at [landmark] has come to see where his grandfather’s prisoners were kept, and seems ashamed."
      landmark: "The colonel’s coat: Anders Holm, an enemy colonel’s grandson, camps close by. For a promise to bury the guard who died at [ruin], he gives his grandfather’s uniform, badges and all. Its wearer can sign in the Exchange Office there with no other disguise, and saluting ghosts point out every trap."
      hook: "The midnight voice: The party hears the ground announce who waters the milk. Next morning Alderman Amyot Verrinder, gray with fear for the public peace, offers them 800 gp to quiet [ruin]."
      people:
        - "Amyot Verrinder: The best-loved man in [town], who supports the orphans of the granary fire. He caused it, drunk, twelve years ago. A quarter of the town is his kin, and would fight for him."
        - "Rhodda Coldridge: A dyer in [town], who lost both sons in that fire. She wants the name. She will follow the party, and offers 300 gp to hear it first."
        - "Scrivel Pratchard: The letter burner, now held at [ruin]. He has a perfect memory, which made him a fine blackmailer. He read every letter before he burned it."
        - "Sergeant Pluckrose: A dead prisoner, at [ruin]. He picks each night’s secret, and wants the burned letters delivered."
      town: "Crowds gather at midnight to listen, and go home by separate ways. Three marriages have ended. Each night, 1 in 6, the secret told is a character’s."
      rumors:
        - says: "Pratchard came back from [ruin] knowing everybody’s business, and had a bonfire. Then the ground swallowed him."
        - says: "It was the tinkers who burned the granary. We needn’t wait to be told."
          but: "It was Alderman Verrinder."
      rooms:
        - name: The Punishment Pit
          role: chamber
          features: [cage]
          look: "A plump living man crouches in a cage of bed slats. Unseen hands pass him one crumb at a time."
          search: "Pratchard can recite all sixty burned letters, which takes two days. He trades that for his release, which the ghosts allow once all are written down and addressed. He never read the addresses, but the ensigns in the Letter Pit know them. He has also learned that the colonel would sign the exchange even now, with an enemy of equal rank. An enemy uniform is on the Guard Who Fell, and has no badges."
        - name: The Listening Gallery
          role: hall
          features: [pews, table]
          look: "Ten ghosts sit on earthen pews with their ears to the wall. A sergeant at a table sorts scraps of shirt into order. One scrap lies apart, face down."
          search: "The last scrap names Verrinder. The eleven ghosts (AC 8 [11], HD 1, hp 4, cold fingers d4, Mv 90, Ml 9), led by Sergeant Pluckrose, know it by heart, and re-form nightly if slain. They will stop for an oath to deliver the burned letters, and tell the name to its swearer alone. They will gladly carve a colonel’s badges, and lend the uniform, for a false exchange. They advise a rehearsal in the Theater."
      notes:
        Exchange Office: "Signing the exchange here, in the guard’s uniform and a colonel’s badges, ends it, as “Stage the exchange.” The colonel first asks the signer’s regiment, years of service, and which of them should salute first. The signer must roll under Charisma, made easier by 4 after an hour’s rehearsal in the Theater. On a failure, he brings the roof down (2d6 to all), and someone else must wear the uniform. Swearing to ten letters wins only the ship."
        Letter Pit: "These are not the burned letters, and carrying them does not stop the voice. Only Pratchard, in the Punishment Pit, knows those sixty. The ensigns know the sixty addresses, and trade them for an hour’s help with spelling. Slain ensigns re-form nightly."
        The Guard Who Fell: "This uniform is needed in the Exchange Office. The ghosts in the Listening Gallery permit the loan, and carve its badges."
        The Listening Gallery: "Swearing here to deliver the sixty letters, written out from Pratchard’s memory and addressed in the Letter Pit, ends it, as “Carry the letters.” The voice stops at once, and resumes if a season passes with any undelivered. If Verrinder flees or confesses, the knives turn on his kin."
      sides:
        secret monger: "The secret mongers are imitating Pratchard, and never saw his sixty letters."
      wanderers:
        - "The midnight speaker: A hoarse ghost rehearses tonight’s secret. For a piece of bread, he tells it early (the miller chalks his flour) and points out the Listening Gallery."
        - "Verrinder’s nephews: Three men (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 7) have come to fill in the pits, and do not care who is down them."
      abroad:
        - "Listeners: Three ghosts from [ruin] (AC 8 [11], HD 1, hp 4, cold fingers d4, Mv 90, Ml 9) stand buried to the ears beside the road, taking notes. They have heard a character’s secret. For bread, or news of the war, they will not tell it in town."
        - "The tinkers: A family is leaving [town] in a scorched wagon, blamed once again for the granary fire. Three louts (AC 9 [10], HD 1, hp 4, club d4, Mv 120, Ml 6) are stoning them. If helped, they will forge any badge or medal from tin."
      soon: "The voice moves on to thefts and false weights. Half the shops in [town] are shuttered, and a man is ducked."
      later: "The voice names children’s true fathers. Rhodda’s neighbors, tired of waiting, burn a tinker’s wagon."
      last: "The voice says only, “Tomorrow.” Verrinder’s kin have barricaded their street."
      endings:
        - "Carry the letters: write out and address Pratchard’s sixty, and swear in the Listening Gallery to deliver them abroad within a season. Verrinder pays 800 gp, and the letters earn 600 gp. The party learns the name, and must face Rhodda."
        - "Stage the exchange: wear the guard’s uniform, with a colonel’s badges, and sign in the Exchange Office. The prisoners march home, leaving the bone ship. Verrinder pays 800 gp. All their secrets go with them, and [town] goes on blaming the tinkers."
        - "Too late: the name is spoken, and Verrinder is dead by dawn. His kin answer in kind, and the feud empties [town]."
      secret: "Prisoners of war died in these grain pits, because their colonel would sign an exchange only with an enemy of equal rank. A disguise would satisfy his ghost. Or the burner, Pratchard, can recite the sixty letters for delivery. Alderman Verrinder, who hires the party, caused the fire; tinkers were blamed. Neither filled pits nor ringing bells can muffle the voice."
      plan:
        walls: rock
        map: Each room is a round grain pit, twenty feet deep, and the prisoners dug the tunnels between them.
        passages: [north-1, west-3 narrow, 1-2, 2-3, 3-4 narrow, 1-4, 4-5, 5-6, 1-6, 6-7 secret, 3-8, 8-9, 9-10]
        held: 5
        rooms:
          - {name: Receiving Pit, at: "9,0", size: 5x5, shape: round, trap: Rotten grain}
          - {name: The Guard Who Fell, at: "1,0", size: 5x5, shape: round, treasure: {container: "Guard’s locker, fallen from above", valuables: [200 gp in coin, "a straw-work box showing a harbor, 120 gp"]}}
          - {name: Tunnel Committee, at: "1,8", size: 5x5, shape: round, monster: d2 camp informer, trap: Bed-slat shoring}
          - {name: The Theater, at: "8,7", size: 7x7, shape: round}
          - {name: Sun Pit, at: "17,8", size: 5x5, shape: round, special: A chess set}
          - {name: Letter Pit, at: "17,0", size: 5x5, shape: round, monster: d6 homesick ensign}
          - {name: Calendar Pit, at: "24,1", size: 3x3, shape: round, treasure: {hidden: behind a plug of chaff and spit, valuables: ["an officer’s gold neck chain, 450 gp"], magic: ["Tapping spoon: Whatever is tapped with it is heard by one named friend within a mile."]}}
          - {name: The Punishment Pit, at: "1,16", size: 5x5, shape: round}
          - {name: The Listening Gallery, at: "8,16", size: 11x5, shape: round}
          - {name: Exchange Office, at: "20,15", size: 7x7, shape: round, treasure: {container: "Relief parcel crate, never opened", valuables: [300 gp in ransom money]}}
  - name: The Wooden Horse
    entrances:
      - "The saddle hatch: climb a knotted rope to the horse’s back, and drop in"
      - "The off hind hoof: a cat flap, enlarged over three generations"
    rooms:
      - name: The Belly
        role: entrance
        features: [pews, rack]
        look: Pews for two hundred face a rack of swords wrapped in wool. Every wall says HUSH, in older and newer spelling.
        search: "Anyone who speaks above a whisper is shushed by two hundred ghosts, and saves or is mute for a turn. A standing order reads: “Once through a gate, any gate, spare nobody.”"
      - name: The Lookout’s Eye
        role: heart
        features: [throne, bones]
        look: Tiny old bones sit on a throne of saddles. They watch for the city to open, through a tube of mirrors that runs up to the horse’s eye.
        search: The bones are the last lookout’s. She gives up the signal horn, never blown, to anyone who promises to keep her watch, one night a month. Blown inside any walls, it looses two hundred ghosts to sack the place for a night. Blown on open grass, it sends them home.
      - name: Cellar Farm
        role: hall
        features: [mushrooms, well]
        look: Mushrooms grow in ranks around a well with a padded bucket. A goat’s skeleton wears four felt boots and a gag.
        search: The mushrooms make twenty days’ food. Whoever eats any can make no sound for six turns, and so cannot cast spells or call for help.
      - name: Left Haunch
        role: chamber
        features: [beds]
        look: Small beds hang like swallows’ cups. The toys are a rattle with nothing in it and a drum made of fleece.
        search: A child’s sampler teaches the garrison’s hand speech in an hour. A is for Ambush. If anyone signs to them, the children’s ghosts shyly point out one danger.
      - name: Model of the City
        role: chamber
        features: [table]
        look: A city of chewed bread covers a table. Every house is labeled with who will get it.
        search: The model is accurate, though the real city is long gone. Pacing it out from the horse’s hooves leads to the buried treasury, where two days’ digging finds 140 gp.
      - name: Wheel Pits
        role: chamber
        features: [machine]
        look: A machine of oak rollers has been greased every day for ninety years. A tow rope lies coiled, with a gift tag.
        search: On these rollers, thirty oxen could haul the horse three miles a day. Its ghosts sack any town that takes it in. A lord would pay 500 gp to send it to a rival.
      - name: Shouting Box
        role: cell
        features: []
        look: Quilts line the walls, a yard thick. A sandglass hangs by a list of names, booked years ahead.
        search: Each soldier was allowed one minute’s screaming here a year, and the quilts soaked it up. Slitting a quilt forces a morale check on everything within 60 feet. Three quilts can be carried off.
      - name: Whispering Chapel
        role: chamber
        features: [altar]
        look: Wedding wreaths of wood shavings hang over an altar. The hymnbook holds only drawings of hands.
        search: Three generations married here without a word. Two people who clasp hands at the altar can hear each other’s thoughts within sixty feet, until either speaks aloud. That word then does d4 to both.
    map: The map shows the cellars that spread far beyond the horse’s hooves. The garrison walled them with stone like a fort, round towers and all.
    monsters:
      - name: hushing grandmother
        number: d3
        mind: person
        stats: AC 8 [11], HD 2, pillow d6, Mv 90, Ml 10
        special: A ghost. Smothers whoever last spoke, for d6 a round until they struggle free.
        abilities: 1
        wants: Quiet, for the children’s sake.
        doing: [knitting with padded needles, raising one finger in warning, rocking a bundle that makes no sound]
      - name: garrison child
        plural: garrison children
        number: d6
        mind: person
        stats: AC 9 [10], HD ½, wooden dagger d2, Mv 120, Ml 5
        special: A ghost. Has never heard music, and will follow it anywhere.
        abilities: 0
        wants: To be told what outside is like.
        doing: [playing a silent clapping game, drawing a horse from the inside, laughing with both hands over the mouth]
      - name: deathwatch borer
        number: d4
        mind: beast
        stats: AC 5 [14], HD 1, jaws d6, Mv 60, Ml 7
        special: Ticks loudly when hurt, drawing a wandering monster, 2 in 6.
        abilities: 0
        wants: Seasoned oak.
        doing: [chewing through a roof prop, wriggling out of a woolen gag, spilling a stream of sawdust]
    traps:
      - {name: Creaking board, sign: "One floorboard is painted red, and the dust shows everyone stepping over it.", effect: "Step on it: it creaks, and a sandbag drops to silence the offender, for [damage]."}
      - {name: Sally pikes, sign: A row of wool plugs dots one wall., effect: "Lean on or search that wall: pikes slide out for [damage]; save for half."}
      - {name: Fleece pit, sign: A deep rug sags slightly in the middle., effect: "Cross it: save or drop into ten feet of fleece, where no cry is heard, smothering for [damage]."}
    specials:
      - {look: A corked jar is labeled with a baby’s name and a date., search: "It holds her first cry. Uncorked, it stuns every ghost in the room for d4 rounds. The opener saves or is deaf for an hour."}
      - {look: "A pair of knitted boot covers hangs on a peg, much darned.", search: "Their wearer moves silently, 5 in 6, but cannot speak above a whisper until a day after taking them off."}
    containers: [Quilted arms chest with leather hinges, "Empty plunder trunk, labeled in advance", "Carpenter’s box, padded with fleece", Three generations’ ration locker]
    hiding: [behind a wooden knot that pulls out, inside a wad of soundproofing wool, under the one board that never creaks]
    objects: ["a general’s silver helmet, worn thin by polishing", a wedding ring cut from a gold arrowhead, "a toy horse of ivory, full of tiny men"]
    keys: ["an oak key, wrapped in a sock", a key sewn into a pillow]
    secrets: [A painted face holds a finger to its lips; stay silent for a full minute., One wall peg is darker than the rest; draw it out slowly.]
    clues: ["A sampler of hand signs spells out that the garrison’s war chest is hidden in [room]."]
    levers: ["A felt-wrapped handle is marked with an ear. Pulling it carries every whisper from [room] to this spot, for a turn."]
    quarrels: ["This side wants the garrison’s one squeaky toy, confiscated long ago, which is kept in [room]. Fetching it earns 40 gp and a lesson in hand speech."]
    signs:
      - Someone just behind you says “Shh,” though nobody spoke.
      - Every hinge and floorboard has been wrapped in gray wool.
      - Fresh wood shavings curl along the floor, smelling of old pine.
      - A slow ticking comes from inside the beams, and dust sifts down.
      - Small, sticky handprints run along the wall, and they are jam.
      - A cellar smell of mushrooms rises, with a trace of goat.
    finds:
      - A pair of felt overshoes; the wearer’s steps make no sound.
      - A child’s card of six hand signs, including “friend” and “surrender.”
      - A dried mushroom; its eater can make no sound for six turns.
      - A bronze helmet crest, polished daily and never worn (30 gp).
      - A door key stolen from town, which will serve at the Council of War.
      - A wedding ring carved from a spear butt, inlaid with silver (15 gp).
    trouble:
      opens: Two hundred toy horses have been given away
      title: A Gift for Every Child
      blurb: Every child in [town] has been given a wooden horse, and burning the toys does no good. Bolts are found drawn. Dogs are found muzzled with wool. Out on the plain stands [ruin], eighty feet high and perfectly silent.
      village: "One toy too far: A child visiting here has brought a toy horse. At midnight a ghostly soldier climbs out, finds himself in the wrong place, and despairs. Carried back to [town], he teaches enough hand speech to say “We come to talk.”"
      lead: "The deserter’s daughter: A midwife in [town] says that a woman at [landmark] never speaks aloud, and that her mother climbed down out of the great horse."
      landmark: "The hand talker: Tace Underhoof keeps bees in view of it. For a promise that no ghost child will be hurt, she comes along to interpret. General Husht, at [ruin], is her cousin. Asked by Tace, she accepts a surrender of only ten houses."
      hook: "The hatch: Nurse Dorcie Lullington shows the party a toy horse, and the tiny rope ladder that hangs from it each morning. She has burned it twice. The parents offer 600 gp to trace it to [ruin]."
      people:
        - "Dorcie Lullington: A nursemaid in [town]. She has seen a ghost climb out at night, inspect the locks, and then stand for an hour watching the baby sleep."
        - "Gepp Whittaw: A toymaker, at [ruin]. A silent gentleman offered him free timber, if he would give the toys away. He has understood too late, and is gagged with wool."
        - "General Ismenia Husht: Third of her line, born and dead inside [ruin]. She has never seen a city, or hurt anyone. She must take a town, or her family waited for nothing."
      town: "Every child has a wooden horse on wheels, and many have begun talking with their hands. A toy that is burned or thrown out is back by morning. Bolts are found drawn, and dogs muzzled with wool."
      rumors:
        - says: "My youngest says the man in her horse is sorry about what’s coming, and wants to know what jam is."
        - says: "Those toys are lucky. No harm will ever come to a house that has one."
          but: "Each such house is marked down for looting."
      rooms:
        - name: Toymaker’s Bench
          role: chamber
          features: [table, crates]
          look: "A gagged man sits at a table, carving with a padded knife. Crates of shavings surround him."
          search: "The man is Whittaw. Ungagged, he whispers that each toy is a door from this horse, and that the horn in the Lookout’s Eye could send every ghost home. He has also seen the general’s rule book: a town that surrenders may not be sacked. The general heeds only hand speech, which is taught in the Left Haunch."
        - name: Council of War
          role: hall
          features: [table, pews]
          look: "Six ghosts in felt slippers sit in the pews, arguing furiously with their fingers. A woman moves toy horses across a table."
          search: "Husht (AC 5 [14], HD 4, hp 18, sword d8, Mv 120, Ml 10) and six officers (AC 7 [12], HD 2, hp 9, sword d6, Mv 120, Ml 10) attack anyone who speaks aloud twice, or shows the horn. She will accept a surrender made in hand speech, with a door key from town. Each soldier must get a house, as promised on the Model of the City."
      notes:
        The Lookout’s Eye: "Blowing this horn on open grass ends it, as “Sound the horn.” Blown inside [town], it starts the sack at once. Taking the horn brings Husht and her officers through the walls next round, to block the door. She signs that a surrender would do, and then fights for the horn."
        Wheel Pits: "Hauling the horse away does not save [town]. The toys are doors from it at any distance."
        Council of War: "Handing Husht a door key from [town], with a surrender in the hand speech of the Left Haunch, ends it, as “Surrender the town.” Dorcie will lend hers. No town may yield without a blow, so a character must first beat one officer in a silent duel. Unless Tace interprets, the speaker then rolls under Dexterity. A slip of the fingers is an insult, and means another duel. The army marches in through the toys."
      wanderers:
        - "A returning scout: A ghost (AC 7 [12], HD 2, hp 9, sword d6, Mv 120, Ml 10) is back from town, with jam on his face. He will do a favor to anyone who promises not to tell."
        - "Ghost children: d6 of them are packing for the town, where they have friends now. They sign eager questions, and lead the way to the Left Haunch."
      abroad:
        - "Gifts: Two ghosts from [ruin] (AC 7 [12], HD 2, hp 9, sword d6, Mv 120, Ml 10) are tiptoeing up to a farm gate with a toy horse. They attack anyone who shouts a warning. Caught quietly, they blush, and trade the toy for anything sweet."
        - "The runaway: A girl of seven has left [town] with her toy horse, so that the ghost inside will not have to hurt her mother. She is lost. Taken home, she teaches three hand signs: “friend,” “sorry,” and “I give up.”"
      soon: "Every bell in [town] is found with its clapper wrapped in wool."
      later: "Weapons vanish from houses with toys. Children cry at bedtime, and beg their parents to go and stay with friends."
      last: "The toys have all rolled to the foot of the parents’ beds. Not a hinge in [town] will squeak."
      endings:
        - "Sound the horn: promise to keep the watch in the Lookout’s Eye, and blow the horn on open grass. Every ghost goes home, the children too. The parents pay 600 gp. Whoever promised must spend a night at [ruin] each month, or lose their voice."
        - "Surrender the town: yield a door key from [town] at the Council of War, in hand speech. Husht marches in weeping, and gives the party her 900 gp war chest. Two hundred houses gain a ghost, and nobody in [town] may raise their voice again."
        - "Too late: [town] is sacked in perfect silence, by soldiers who hate every minute. Only the nurseries are spared."
      secret: "The ruin is a siege horse that no city ever took in. Its soldiers hid in silence for three generations, and are all ghosts now, who speak by hand signs. Their signal horn, blown on open grass, sends them home. Their own rules forbid sacking a town that surrenders. Burning the horse sends the ghosts into town that night."
      plan:
        walls: timber
        map: The horse is drawn from the side, facing east, and ladders in its legs go down to the cellars, rooms 5 to 10.
        upright: yes
        passages: [north-1 door, west-5 narrow, 1-2 door, 1-3 door, 3-4 door, 2-5 stairs, 3-7 stairs, 5-6, 6-7, 7-8 door, 6-9 door, 9-10 door, 7-10 secret]
        held: 6
        rooms:
          - {name: The Belly, at: "6,4", size: 11x4, trap: Creaking board}
          - {name: Left Haunch, at: "0,4", size: 5x5, shape: apse, facing: west, special: A corked jar, treasure: {hidden: under the one board that never creaks, valuables: ["an ivory toy horse full of tiny men, 300 gp"]}}
          - {name: Whispering Chapel, at: "18,4", size: 4x5, monster: d3 hushing grandmother}
          - {name: The Lookout’s Eye, at: "18,0", size: 8x3, shape: apse, facing: east}
          - {name: Wheel Pits, at: "1,13", size: 4x4, shape: ragged, monster: d4 deathwatch borer}
          - {name: Cellar Farm, at: "6,13", size: 10x4, shape: ragged, trap: Fleece pit}
          - {name: Model of the City, at: "17,13", size: 6x4, shape: ragged, treasure: {container: "Plunder trunk, labeled in advance", valuables: ["a general’s silver helmet, 350 gp"]}}
          - {name: Shouting Box, at: "24,14", size: 2x2, treasure: {hidden: inside a wad of soundproofing wool, valuables: ["three wedding rings cut from gold arrowheads, 270 gp"], magic: ["Hushing fleece: Whatever is wrapped in it, up to the size of a child, makes no sound."]}}
          - {name: Toymaker’s Bench, at: "8,18", size: 5x4, shape: ragged}
          - {name: Council of War, at: "14,18", size: 9x4, shape: ragged}
  - name: The Countermine
    entrances:
      - "The red flag: a timbered mouth, sealed with hides that suck inward when cut"
      - "The blue flag: the other side’s tunnel, behind a foot of rammed clay"
    rooms:
      - name: Red Sap Head
        role: entrance
        features: [rails, table]
        look: Rails run past a table with two candle clocks on it. As the air comes in, something far off begins to hiss.
        search: The hiss is two fuses, in the Red Charge and the Blue Charge. Start counting turns now. Either blast does 6d6 in its own room and 2d6 in all the others, and buries the exits under a day’s digging.
      - name: Listening Post
        role: heart
        features: [table, bones]
        look: Two sets of bones sit at a table, in different uniforms, ears bent to one drum. Dried peas dance on its skin.
        search: The bones are the rival master sappers, who met here too late to stop the fuses. They release the listening drum if their free hands are joined. Its peas hop toward any sound within 100 feet, even through rock, and toward both fuses at any distance.
      - name: Red Charge
        role: hall
        features: [barrels, pillars]
        look: Barrels are stacked to the roof between tarred pillars. A spark is strolling along a cord, high up among them.
        search: "The spark is the Red fuse. Climbing up to pinch it out takes a turn and a roll under Dexterity; a failed climber falls for d6. Chalked on the top keg: THEY HAVE ONE TOO."
      - name: Blue Charge
        role: chamber
        features: [barrels, pool]
        look: Barrels stand on an island in a black pool. Six cords lead to them through lead pipes, all smoking.
        search: The Blue fuse is in the only warm pipe. The other five are decoys, and spray quicklime (d6) on whoever cuts them. Soaking the barrels from the pool also works, but takes three turns.
      - name: Double Pay Chest
        role: chamber
        features: [chest, table]
        look: A red chest and a blue one share a table. The same handwriting is on both sets of books.
        search: The books show that one clerk drew pay from both armies, and kept the war going. Each chest holds 70 gp in copper, weighs 750 pounds and takes a turn to force.
      - name: The Breakthrough
        role: chamber
        features: [rubble, bones]
        look: Two tunnels meet a yard out of true. Bones fill the rubble, fighting with picks in a space too low to kneel.
        search: Crawling through the bones takes a turn. Their hands will pass a person along in one round, but first a voice asks, “Red or Blue?” Whichever the answer, the other side punches for d4.
      - name: Air Boy’s Stool
        role: cell
        features: [machine]
        look: A fan machine stands by a child’s stool. Its crank has been tied down with a bootlace, in a careful bow.
        search: A boy stopped this fan to starve the fuses, and suffocated at his post. Cranking it backward halts both fuses while someone keeps turning. After three turns of that, all torches go out, and after six the cranker faints.
      - name: Truce Hole
        role: chamber
        features: [table]
        look: A plank table spans a gap in the wall. Two hands of cards lie on it, with red tobacco and blue brandy.
        search: The sentries met here in secret, and a note between them warns that Blue’s true fuse is in the warm pipe. Their stakes come to 35 gp. Anyone who looks at both hands of cards is tripped by a ghost, and loses the first round of the next fight.
    map: The map shows both armies’ tunnels, railed for carting out earth. They have broken into one another so often that they form a single mine.
    monsters:
      - name: tunnel fighter
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, sharpened spade d8, Mv 60, Ml 10
        special: Dead. Puts out lights first, and fights in darkness without penalty.
        abilities: 1
        wants: To know which color the party is.
        doing: [feeling along a sleeve for buttons, crawling with a knife between the teeth, blacking a blade with soot]
      - name: fuse tender
        number: d3
        mind: person
        stats: AC 8 [11], HD 1, linstock d4, Mv 90, Ml 8
        special: Dead. Runs to relight any fuse that is put out, unless held.
        abilities: 0
        wants: An order to stand down.
        doing: [blowing gently on a slow match, measuring cord by the arm’s length, counting backward in a whisper]
      - name: stinkpot fume
        number: d3
        mind: mindless
        stats: AC 8 [11], HD 1, choke d4, Mv fly 60, Ml 12
        special: Weapons do half damage. Fanning it with a cloak does d6.
        abilities: 1
        doing: [seeping from a cracked clay pot, coiling along at knee height, tarnishing a row of buttons]
    traps:
      - {name: Listener’s spear, sign: A fist-sized hole in the wall has an ear trumpet beside it., effect: "Talk nearby: a sprung spear jabs out for [damage]; save to twist aside."}
      - {name: Burned props, sign: The roof timbers here are charred to the thickness of a wrist., effect: "Run or fight beneath them: the roof falls for [damage]; save for half."}
      - {name: Lime pot, sign: "A sealed jar hangs from a wire, with a skull daubed on it.", effect: "Snag the wire: the jar breaks, and quicklime burns the eyes for [damage]."}
    specials:
      - {look: "A sapper’s hourglass stands on a ledge, running upward.", search: "Turn it over: both fuses gain two turns. Each later turning gains two more on 1 to 3, and otherwise loses three."}
      - {look: "A leather air bag hangs from a nail, still plump.", search: "It holds three turns of breath. Whoever breathes it saves, or takes one army’s side and for three turns attacks anyone wearing the other’s color, red or blue."}
    containers: ["Red tool chest, overpainted blue", Powder box with a copper lock, Clay-sealed ration locker, Surveyor’s long instrument case]
    hiding: [inside one sandbag among dozens, behind a roof prop’s wedge, at the end of an abandoned bore hole]
    objects: [a silver plumb bob, a sapper’s compass in a gold case, a medal struck by both sides for the same day]
    keys: [a key on a length of scorched fuse, "a two-ended key, half red and half blue"]
    secrets: [The clay of one wall bears trowel marks; kick it in., A red arrow and a blue arrow point at the same plank; lift it.]
    clues: ["A captured tunnel plan has a cross in [room], where an officer hid the company’s valuables."]
    levers: ["A rope is tied to a distant prop. Hauling on it brings down part of the roof in [room], for d6 to everyone there."]
    quarrels: ["This side wants a sapper’s copper fuse cutter, which is kept in [room]. Fetching it earns 40 gp and directions to both charges."]
    signs:
      - A thin hiss comes from two directions at once.
      - The air smells of tar and scorched cord, and is hardly worth breathing.
      - The props change from red paint to blue, and back again.
      - A woman is arguing fast, with a pause for breath after each sentence.
      - Picks clink on picks, in some very cramped place.
      - A flat pig’s bladder lies beside the print of a lady’s heel.
    finds:
      - A blown bladder, holding a turn’s good air for one person.
      - Sapper’s copper snips, which cut a fuse in one round.
      - A handsome share certificate, which passes for 10 gp in town.
      - A small garnet, dropped from a lady’s hem (50 gp).
      - A pair of climbing irons; no roll is needed to reach the Red fuse.
      - A silver tobacco box, red on one side and blue on the other (20 gp).
    trouble:
      opens: Everybody has bought shares in a buried fortune
      title: Picnic on a Powder Keg
      blurb: Everyone in [town] will be rich next month. They have all bought shares in two armies’ pay, sealed up at [ruin], and the band is rehearsing for the opening. One old sapper keeps shouting about fuses.
      village: "The share seller: Young Lucan Tibbs has come here selling shares at 10 gp, and believes in them. Three families are about to spend their seed money. Talked out of it, they give the party a mule. Lucan’s free sample share bribes any company guard."
      lead: "The other veteran: A barmaid in [town] says that a sapper from the Blue side is still alive at [landmark], and talks about his fuse when drunk."
      landmark: "The Blue sapper: Old Matthis Krell sleeps under a cart nearby. For a bottle of brandy, he draws the shortest way to the Blue Charge at [ruin], and says to cut only the warm pipe. His map also saves two turns in reaching the Court-Martial."
      hook: "The wet blanket: Old sapper Gunnar Aldersnap is thrown out of a meeting at the party’s feet. He says that the fuses at [ruin] are alive. He offers his life’s savings, 400 gp, to save the fools."
      people:
        - "Gunnar Aldersnap: A one-eared veteran in [town], whose daughters have bought shares. He warns that going in wakes both fuses, and that the fan at the Air Boy’s Stool can hold them."
        - "Fidelia Gildersleeve: The company’s founder, held at [ruin]. She crept in, letting no air follow her, to hide 3,000 gp and fetch it later. Her grandfather was paymaster to both armies, and she has his face."
        - "Chairman Horace Pumphret: A grocer in [town], who has pledged his shop and the orphans’ fund. He takes every warning for a rival’s trick. He will believe only account books."
      town: "Everyone is rich, starting next month. Shares pass for money, and prices have doubled. Children are rehearsing a song for the opening. Anyone who mentions fuses is pelted."
      rumors:
        - says: "Miss Gildersleeve bought sixty pig’s bladders and a mule, the night she left. The mule came back from [ruin] alone."
        - says: "There’s a million in gold down there, and the powder’s as damp as porridge."
          but: "There is 140 gp in copper, and the powder is dry."
      rooms:
        - name: Gildersleeve’s Camp
          role: chamber
          features: [crates, table]
          look: "Flat bladders lie heaped on crates. On a folding table is a seating plan, held down by a lady’s shoe."
          search: "The plan puts six hundred people directly over the two charges. Gildersleeve’s diary gives her date of birth, admits the fraud, and says that the books at the Double Pay Chest prove how little is here. Drag marks lead toward the Court-Martial, and following them saves a turn of searching."
        - name: The Court-Martial
          role: hall
          features: [table, barrels]
          look: "Six dead sappers in red and blue share one table. A living woman stands on a barrel, sipping air through a reed in the roof and talking for her life."
          search: "Six sappers (AC 7 [12], HD 2, hp 9, pick d6, Mv 90, Ml 10) take Gildersleeve for her grandfather. Her 3,000 gp in gems is their evidence. The books from the Double Pay Chest date his frauds, and the diary in Gildersleeve’s Camp shows that she was not yet born. The two together clear her, after a turn’s argument, and the court gives up her and the gems. The sappers beg that the charges be fired, since only that will let them rest."
      notes:
        Air Boy’s Stool: "Coming in by this tunnel also wakes both fuses. Count turns, as told at the Red Sap Head."
        Red Sap Head: "Opening either tunnel starts one count for both fuses, which burn for the number of turns given in the ruin’s story. The count stops while someone cranks the fan at the Air Boy’s Stool. Letting in air and walking away saves the picnic, but buries Gildersleeve and the gems. [town] demands 3,000 gp of the party."
        Red Charge: "This fuse and the Blue must both be put out for “Save the mine.” Either blast before the picnic, with Gildersleeve out, counts as “Fire it early.”"
        Blue Charge: "Putting out both fuses, then showing Pumphret the books and returning the gems, ends it, as “Save the mine.”"
        Double Pay Chest: "These books, with the diary from her camp, clear Gildersleeve at the Court-Martial. They are also the only proof that Pumphret will believe."
        The Court-Martial: "Getting Gildersleeve and the gems outside, and leaving the fuses to burn, ends it, as “Fire it early.”"
      wanderers:
        - "Early shareholders: Two brothers (AC 9 [10], HD 1, hp 3, spade d6, Mv 120, Ml 6) have followed the party in, with torches. They head for the nearest barrels."
        - "The court’s usher: A dead sapper (AC 7 [12], HD 2, hp 9, pick d6, Mv 90, Ml 10) wants a counsel for the defense, and leads any volunteer straight to the Court-Martial."
      abroad:
        - "The summons: Two dead sappers (AC 7 [12], HD 2, hp 9, pick d6, Mv 90, Ml 10) have tunneled out from [ruin], sealing the way behind them, and are pulling a clerk underground to testify at a trial. They let him go if someone promises to attend instead."
        - "Fireworks: A carter is hauling rockets from [town] for the grand opening, guarded by two company men (AC 8 [11], HD 1, hp 4, club d4, Mv 120, Ml 7). He has doubts. For 20 gp he loses his way, and the picnic is put off one day."
      soon: "Carpenters start a grandstand at [ruin]. Shares double, and farmers are selling their seed corn to buy."
      later: "Gunnar is locked up for spreading alarm. The company posts six guards at the tunnels, who can be bribed with a share (10 gp)."
      last: "All of [town] has set out with hampers. The children have been given the front row."
      endings:
        - "Save the mine: put out the Red Charge and the Blue Charge, show Pumphret the books and return the gems. Gunnar pays 400 gp, and the shareholders 300 gp. Gildersleeve hangs. The dead sappers stay at their posts, and in a year will have laid new fuses."
        - "Fire it early: get Gildersleeve and the gems out of the Court-Martial, and let the fuses burn. The sappers rest, and Gunnar pays 400 gp. Gildersleeve bids half the gems to go free. Repaid or not, [town] blames the party for a lost million."
        - "Too late: both charges explode under the picnic. Hats come down for miles, and [town] is left to those who were too poor to buy shares."
      secret: Two armies, Red and Blue, each left a powder charge here. Opening either tunnel wakes both fuses, which reach the powder within hours. The fortune is a lie, as the old pay books prove. Dead sappers are trying the founder, Gildersleeve, for her grandfather’s frauds. The stolen money is with her, in gems.
      plan:
        walls: mine
        map: Red’s tunnel runs east along the top and Blue’s runs west along the bottom, each to a charge under the other’s lines.
        passages: [west-1 door, east-5 stuck, 1-2, 2-3, 3-4 narrow, 4-5, 5-6 door, 6-7, 2-8 narrow, 8-9 narrow, 8-10, 6-10 door, 3-10 secret]
        held: 4
        rooms:
          - {name: Red Sap Head, at: "0,1", size: 7x3, trap: Lime pot}
          - {name: Gildersleeve’s Camp, at: "9,0", size: 5x4, treasure: {container: Gildersleeve’s traveling case, valuables: ["a sapper’s compass in a gold case, 300 gp"]}}
          - {name: Red Charge, at: "17,0", size: 10x5, monster: d3 fuse tender}
          - {name: Truce Hole, at: "23,9", size: 4x3, shape: ragged, special: A leather air bag}
          - {name: Air Boy’s Stool, at: "23,16", size: 4x3}
          - {name: Double Pay Chest, at: "15,15", size: 6x5, trap: Listener’s spear, treasure: {hidden: inside one sandbag among dozens, valuables: ["a medal struck by both sides for the same day, 200 gp"]}}
          - {name: Blue Charge, at: "0,14", size: 8x7, shape: ragged, monster: d3 stinkpot fume}
          - {name: The Breakthrough, at: "9,8", size: 5x3, shape: ragged}
          - {name: Listening Post, at: "2,7", size: 4x4, treasure: {container: Surveyor’s long instrument case, valuables: ["a master sapper’s gold chain, 400 gp"], magic: ["Sapper’s plumb bob: It hangs toward the nearest open air, and never straight down."]}}
          - {name: The Court-Martial, at: "16,7", size: 5x5}
  - name: The Wolf Minster
    entrances:
      - "The she-wolves: walk between them, and each stone nose is briefly wet on your hand"
      - "The cubs’ run: a crawl under a fallen wall, polished by small knees"
    rooms:
      - name: Leaving Step
        role: entrance
        features: [statue, shelves]
        look: A wolf statue lies curled around a hollow the size of a baby. Half-coins and ribbons crowd the shelves.
        search: Each token was left with a baby, and matches one kept by its mother. The wolf growls at anyone armed. Whatever is laid in the hollow cannot be harmed until morning.
      - name: The Great Dam
        role: heart
        features: [statue, fountain]
        look: A colossal wolf statue stands over a fountain of gray milk. Stone children crowd beneath her, one holding up a silver cup.
        search: Each cup of milk makes the drinker’s AC 1 better and Mv 30 slower, forever; four cups make a statue. The boy holding the foundlings’ silver cup is not quite stone. Asked kindly, he lets go, which takes six hours. If his fingers are broken, the wolf bites (3d6).
      - name: Slow Procession
        role: hall
        features: [pillars, statue]
        look: Statues of young people stand among the pillars, all in mid-stride. There is no dust on their leading feet.
        search: The statues are orphans who drank too much. They are awake, and are leaving at a yard a year. One carried outdoors (400 pounds) smiles within a month. The first three each point toward 100 gp, buried ten paces off.
      - name: Weaning Room
        role: chamber
        features: [cauldron, table]
        look: Tiny bowls line a table, by a cauldron of bitter green paste. The spoons have been bitten through.
        search: The cauldron holds five bowlfuls of paste. Eaten within a day, one bowlful undoes one cup of wolf’s milk, with cramps for d6. Smeared on, it softens a square foot of any stone.
      - name: Recruiter’s Desk
        role: chamber
        features: [table, rack]
        look: A rack of very small helmets stands by a table. The ledger has columns for Age, Cups and Price.
        search: The ledger shows that the last abbot gave orphans three cups of milk each, then sold them as living shields. Eleven went to guard one lord’s gate. The abbot’s 110 gp is in the smallest helmet.
      - name: Howling Choir
        role: chamber
        features: [pews]
        look: The pews are chewed at the corners. The hymnbook has one word in it, eleven pages long.
        search: The hymn is a howl. If the party sings it together, real wolves answer from outside, and no wolf or dog will attack the singers for a month.
      - name: Abbot’s Penance
        role: cell
        features: [statue]
        look: A statue of a fat cleric cowers against the wall, with a funnel in its mouth.
        search: The statue is the abbot, to whom the orphans fed four cups of milk, less a sip. He can still move one eye, and answers yes or no to anything, hoping for a cure.
      - name: The Den
        role: chamber
        features: [nest]
        look: Altar cloths and fur are trodden into one great nest. Small hollows in it still hold the shapes of sleepers.
        search: Anyone who sleeps here unarmed wakes healed of d6, and licked clean. A stone tooth in the bedding, worn as a charm, wakes its wearer when a child is in danger nearby. Sleeping armed brings a bite, for d6.
    map: The map shows the nave under the broken dome, and the side chapels where the orphans slept.
    monsters:
      - name: wolf-reared foundling
        number: d6
        mind: person
        stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 8
        special: Has drunk one cup. Has no speech, and trusts whoever shares food.
        abilities: 0
        wants: The other half of a broken coin.
        doing: [sniffing at a faded ribbon, loping along on gray knuckles, trying out one human word]
      - name: returned living shield
        number: d2
        mind: person
        stats: AC 3 [16], HD 2, stone fist d8, Mv 30, Ml 11
        special: Sold as a child. Arrows and sling stones cannot hurt one.
        abilities: 1
        wants: To get hold of anyone dressed as clergy.
        doing: [snapping old arrowheads out of one shoulder, measuring a height against a childhood mark, taking one slow step]
      - name: milk moth
        number: 2d4
        mind: beast
        stats: AC 5 [14], HD ½, stony wing d2, Mv fly 60, Ml 6
        special: Heavy as a cobble. Dives at lights, and smashes lanterns on a hit.
        abilities: 0
        wants: Milk or flame.
        doing: [clattering against the ceiling, sipping from a gray stain, "crawling, too heavy to take off"]
    traps:
      - {name: Nursing jaws, sign: "A stone wolf’s head juts from the wall at waist height, jaws wide.", effect: "Pass it with a drawn weapon: it snaps for [damage], and holds on until the weapon is dropped."}
      - {name: Milk drip, sign: Gray drops fall from the ceiling onto a little stalagmite., effect: "Walk beneath: save or one joint of armor or clothing turns to stone, costing 30 Mv until chipped free."}
      - {name: Dome stone, sign: "Fresh chips litter the floor, under a cracked rib of the vault.", effect: "Shout or fight here: a block falls for [damage]; save to dodge."}
    specials:
      - {look: "A small round cheese, gray and very heavy, sits under a cloth.", search: A slice makes the eater’s AC 2 better for an hour; there are four. The eater saves or cannot bend at the knees for that hour.}
      - {look: "A stone cub lies on its back, with its belly worn bright.", search: "Rub the belly, and it sniffs out the nearest hidden thing. Stop too soon (under a turn), and it yelps, drawing a wandering monster."}
    containers: [Foundling box with a turning lid, Milk churn with a locked collar, "Abbot’s coffer, scored by teeth", Clothes press full of tiny shirts]
    hiding: [down the throat of a carved wolf, under a mat of shed gray fur, among bones buried in one corner]
    objects: [a silver feeding horn, a noble baby’s coral teething ring, a wolf collar set with moonstones]
    keys: ["a tooth-marked key, on a baby’s ribbon", a key in a dish of milk that has set to stone]
    secrets: [Small handprints and paw prints end at a wall; push at knee height., A carved wolf has one ear pricked; scratch behind it.]
    clues: ["A child’s charcoal drawing shows a fat priest hiding something shiny in [room]."]
    levers: ["A chain ends in a bronze wolf’s tail. Pulling it makes the carvings in [room] howl, and any wolf there howls back. Other creatures there check morale."]
    quarrels: ["This side wants a foundling’s half of a silver penny, which is kept in [room]. Fetching it earns 40 gp and a bowl of the paste that undoes the milk."]
    signs:
      - Slow, heavy footsteps grind on stone, one to every three of yours.
      - Gray milk has dripped along the floor, and set as hard as flint.
      - Bent arrowheads lie in a little heap, as if picked out at leisure.
      - The doorposts are gnawed, at the height of a toddler’s mouth.
      - A bitter green smell comes down the passage, like crushed nettles.
      - A full cask rumbles somewhere, and is stood on end.
    finds:
      - Half a gold coin on a faded ribbon; its mother would give 25 gp.
      - A dab of green paste, which undoes one cup of milk drunk that day.
      - A very small helmet with a silver number on it, worth 15 gp.
      - A pewter feeding bottle, turned to marble from the teat down (20 gp).
      - A tuft of wolf fur; no wolf here attacks its holder first.
      - An almoner’s seal marked A. F. (10 gp); the abbot’s eye rolls at it.
    trouble:
      opens: Eleven gray soldiers have come home to be
      title: Who Sold Us?
      blurb: Travelers are being found on the roads to [town], turned to stone, with funnels in their mouths. The same question is written on every door. At [ruin], where the war’s orphans were left, the stone wolves still give milk.
      village: "Half a coin: Gray-haired Sabeth Orlin has come here from [town], and dares not go on to [ruin]. She left a son there thirty years ago, and was never paid a penny. Escorted to the Leaving Step, she claims him, and one gray soldier will not fight."
      lead: "The wet nurse: A beggar in [town] says that the minster’s last servant lives at [landmark], and remembers every baby that was left there."
      landmark: "The cradle names: Blind Hawise spins in a hut nearby. If the party hears out her confession, she tells what each mother called her baby. At [ruin], any gray soldier called by that name stops fighting. First Shield was Wren."
      hook: "The statue in the road: A carter stands turned to stone, with a funnel in his mouth and a notice around his neck. Merewen Burdock reads it and goes white. She offers 500 gp for a parley at [ruin]."
      people:
        - "Merewen Burdock: A respected wife in [town]. Thirty years ago, starving in the war, she gave up a baby to the wolves. She wears half a coin, and has never told her husband."
        - "Deacon Ambrus Fitch: The aged almoner of [town]. He carried the babies to [ruin], took a third of each price, and told the mothers that they had died. He feeds two hundred poor a day."
        - "First Shield: Merewen’s daughter, who leads the eleven at [ruin]. She knows no other name, and has ninety arrowheads in her. She wants to ask one person why."
      town: "The notice has been copied onto every door: WHO SOLD US? Nobody will drink milk, or anything from a stranger. Certain gray-haired women have stopped meeting each other’s eyes."
      rumors:
        - says: "In the hungry year, Deacon Fitch took a cartload of babies to [ruin]. He built his soup kitchen the next spring."
        - says: "A few good archers will settle those stone brutes."
          but: "Arrows cannot hurt them."
      rooms:
        - name: Cask Store
          role: chamber
          features: [barrels, cart]
          look: "Barrels of gray milk stand ready by a cart, each chalked with the name of a street. Funnels hang from the shafts."
          search: "Staving in the barrels delays the eleven by two days. A page torn from the Recruiter’s Desk shows a third of each price paid to “our friend in town.” Under it is scrawled: “The mothers?” Nobody has thought to ask the statue in the Abbot’s Penance, who knows that it was Fitch."
        - name: The Shield Wall
          role: hall
          features: [pillars, pews]
          look: "Eleven gray figures sit on children’s pews between the pillars, picking arrowheads out of one another. Each has a number cut in the brow."
          search: "The eleven gray soldiers (AC 3 [16], HD 2, hp 11, fist d8, Mv 30, Ml 11) are proof against missiles, and easily outrun. First Shield will talk. She spares the town for the seller, if the abbot confirms the name. Or let the mothers come and match the tokens at the Leaving Step, before their neighbors: nobody keeps half a coin for a child that she sold."
      notes:
        Recruiter’s Desk: "The ledger lists First Shield as left by Merewen Burdock."
        The Great Dam: "The milk cannot be stopped or fouled."
        Leaving Step: "Merewen’s claiming her token here, before her neighbors and the eleven, ends it, as “Match the coins.” She comes if told that First Shield is her daughter, as the abbot’s ledger shows. Fitch hears of it, and sends six paupers (AC 9 [10], HD 1, hp 4, sledge d6, Mv 120, Ml 7) to take her half coin on the road. Without it she has no claim."
        Abbot’s Penance: "Asked whether Deacon Fitch sold the babies, the abbot signals yes. First Shield comes to see that, and accepts no other witness."
        The Shield Wall: "Handing over Fitch here, once the abbot has confirmed his name, ends it, as “Give them the seller.” Fitch (AC 9 [10], HD 1, hp 3, staff d4, Mv 90, Ml 6) comes only by force or trickery. The eleven never sleep, and wade under any water, making fifteen miles a day. They leave for [town] just in time."
      sides:
        milk-hardened brigand: "The brigands are not among the eleven. They steal the milk, and hide from First Shield."
      wanderers:
        - "A cask bearer: A gray soldier (AC 3 [16], HD 2, hp 11, fist d8, Mv 30, Ml 11) plods by from the Shield Wall. He asks whether a woman in town has a nose like his."
        - "Fitch’s men: Three paupers (AC 9 [10], HD 1, hp 4, sledge d6, Mv 120, Ml 7) have been sent to smash the abbot’s statue. They do not know why, and ask the way."
      abroad:
        - "The funnel: Two gray soldiers from [ruin] (AC 3 [16], HD 2, hp 11, fist d8, Mv 30, Ml 11) are pouring milk into a friar, a cup every two rounds, asking “Who sold us?” Four cups make a statue. They stop for a promise to find out."
        - "The quarrymen: Six men from [town] are off to smash the gray soldiers with sledges, and will all be killed. Talked out of it, they lend a handcart, and show an unsigned note that offers 50 gp for breaking the abbot’s statue at [ruin]."
      soon: "Two more travelers are found as statues. Carters refuse the roads to [town], and food costs double."
      later: "Fitch preaches against unnatural mothers. A woman is named, and her windows are broken."
      last: "Eleven figures and a cart stand just outside [town]. They have knocked down a barn by walking through it."
      endings:
        - "Give them the seller: have the statue in the Abbot’s Penance confirm it, and bring Fitch to the Shield Wall to drink four cups. The eleven go away, still motherless. Merewen pays 500 gp, with her secret safe. The soup kitchen closes, and two hundred go hungry."
        - "Match the coins: persuade Merewen to claim her token at the Leaving Step. Her husband turns her out penniless, but seven mothers follow her. Fitch flees. The three unclaimed shields serve the party for a year."
        - "Too late: the eleven go from house to house, slowly. Those who cannot run stand in [town] to this day, awake."
      secret: "Stone wolves here give a milk that hardens flesh; four cups make a statue. The abbot is one now, but can still signal. His partner was Deacon Fitch. The mothers took nothing, and each keeps half a coin, whose other half lies at the door. The abbot’s testimony or the matched coins will stop the eleven. If everyone flees, the eleven hold the town forever."
      plan:
        walls: stone
        map: The church is shaped like a T, with the broken dome over room 10 and the orphanage built against the nave.
        passages: [south-1, west-4 narrow, 1-2 double, 2-3 door, 3-4, 4-5 door, 2-6 door, 6-7 door, 6-8 door, 8-9 door, 2-10, 5-10, 9-10 secret]
        held: 3
        rooms:
          - {name: Leaving Step, at: "11,18", size: 5x3}
          - {name: Slow Procession, at: "11,8", size: 5x9, trap: Dome stone}
          - {name: Weaning Room, at: "6,10", size: 4x5, special: A small round cheese}
          - {name: The Den, at: "0,9", size: 5x5, shape: round, treasure: {hidden: under a mat of shed gray fur, valuables: ["a wolf collar set with moonstones, 400 gp"], magic: ["Den blanket: Whoever is wrapped in it cannot freeze, and stops bleeding."]}}
          - {name: Howling Choir, at: "0,1", size: 9x5, shape: apse, facing: west, monster: d6 wolf-reared foundling}
          - {name: Recruiter’s Desk, at: "17,14", size: 5x4, trap: Nursing jaws, treasure: {container: "Abbot’s coffer, scored by teeth", valuables: [350 gp in coin]}}
          - {name: Abbot’s Penance, at: "23,15", size: 2x2, treasure: {hidden: in the statue’s robe, valuables: ["a silver feeding horn, 200 gp"]}}
          - {name: Cask Store, at: "17,8", size: 6x5, monster: 2d4 milk moth}
          - {name: The Shield Wall, at: "18,1", size: 9x5, shape: apse, facing: east}
          - {name: The Great Dam, at: "10,0", size: 7x7, shape: round}
  - name: Thunder Hollow
    entrances:
      - "The buffalo jump: forty feet of rope, down a face worn smooth by falling hides"
      - "The butchers’ crack: a greasy cleft beyond the trampled ground, which breathes dust at intervals"
    rooms:
      - name: Foot of the Jump
        role: entrance
        features: [bones]
        look: Bones are packed as hard as paving. Pebbles begin to skip, and handprints climb the wall to a ledge.
        search: A ghostly herd stampedes through every room each third turn, doing 3d6 to anyone on the floor. Skipping pebbles give a round’s warning. Most rooms have ledge space for all but one of the party.
      - name: The Turning
        role: heart
        features: [pillars, chasm]
        look: A beaten track swings around a rock pillar, on the lip of a chasm. The pillar is deeply scored at shoulder height.
        search: The lead bull, the only solid beast, swings close to the pillar. To take his horn, roll under Dexterity to drop on him (failure does 3d6), then under Strength to wrench it off. The herd follows the horn ever after, even if it is thrown into the chasm.
      - name: The Long Straight
        role: hall
        features: [bones]
        look: The floor is flat as a threshing ground. Gold glints all down the middle, among bones pressed thin as leaves.
        search: The gold is hunters’ armbands, trodden into foil. Each turn’s peeling yields 20 gp, up to 140 gp. Climbing to the ledges takes two rounds, and the stampede gives only one round’s warning.
      - name: Hunters’ Ledge
        role: chamber
        features: [hearth]
        look: A hearth sits on a high shelf of rock. Above it, painted men drive painted cattle, then cover their faces.
        search: The paintings show hunters killing four thousand beasts and eating six. Dried meat lies by the hearth. The herd’s next pass parts around anyone who eats a scrap and gives thanks.
      - name: Calves’ Eddy
        role: chamber
        features: [stalagmites]
        look: Small hoofprints wander among the stalagmites. Something knee-high and nearly invisible butts your leg, and bawls.
        search: The creature is a ghost calf, and the herd runs in search of it. It follows anyone who has salt, or salted rations. If it is led to the Turning, the stampede halts for six turns.
      - name: Drivers’ Masks
        role: chamber
        features: [rack]
        look: Wolf skins hang on a rack of antlers, with rattles and burnt-out torches. They swing each time the floor shakes.
        search: Anyone who wears a skin and howls at the stampede turns it down a chosen passage, 4 in 6. On a failure, the herd remembers its killers and tramples the wearer for double damage.
      - name: Counter’s Niche
        role: cell
        features: [bones]
        look: Bones sit in a cleft, a knotted cord in hand. One leg sticks out, and is much wider than the other.
        search: "The cord’s knots time the herd, and give whoever counts along them a full turn’s warning. The last knot is unfinished: its maker had just learned that every tenth pass comes early."
      - name: The Wallow
        role: chamber
        features: [pool]
        look: The track divides around a pool of warm, red mud. Huge shapes have rolled in it, and left no hair.
        search: The herd never enters the pool, which has room for three. Anyone coated in its mud smells like a bison, and takes half damage from the next stampede. The mud dries and flakes off in six turns.
    map: The map shows the caverns below the sinkhole. The herd’s track runs through all of them, under narrow ledges.
    monsters:
      - name: decoy runner
        number: d3
        mind: person
        stats: AC 8 [11], HD 1, bone knife d4, Mv 180, Ml 7
        special: A ghost in a calf skin, who led the herd over the edge.
        abilities: 0
        wants: To stop running for a little while.
        doing: [gasping with hands on knees, glancing back every few steps, retying a calf-skin hood]
      - name: following wolf
        plural: following wolves
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 8
        special: Fell with the herd. A hit drags the victim off any ledge.
        abilities: 1
        wants: A straggler.
        doing: [trotting along on shattered legs, sniffing at fresh hoofprints, cringing at a distant rumble]
      - name: ghost-fed tick
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, bite d3, Mv 30, Ml 10
        special: Fist-sized and transparent. Stays attached, for 1 damage a round.
        abilities: 0
        wants: Warm blood, for a change.
        doing: [waving forelegs from the ceiling, dropping off something unseen, crawling along a tuft of wool]
    traps:
      - {name: False ledge, sign: "One ledge is cracked underneath, and has no handprints.", effect: "Climb onto it: it breaks off for [damage], leaving the climber on the floor."}
      - {name: Horn thicket, sign: "Broken horns stick out of one wall, all pointing the same way.", effect: "Squeeze past against the points: take [damage]; save for half."}
      - {name: Shaken roof, sign: Stone spikes overhead are ringed with fresh cracks., effect: "Stand beneath when the floor trembles: one falls for [damage]; save to dodge."}
    specials:
      - {look: A small stone carved like a bison hops about on the floor., search: "Held, it kicks two rounds before each stampede. Each time, the holder saves or runs with the herd for a round."}
      - {look: "A hide drum sits on a rock, throbbing by itself.", search: "Beat it slowly, and the next stampede comes a turn late. The drummer rolls under Dexterity; a failure brings the herd at once."}
    containers: ["Rawhide trunk, laced and locked", "Hunter’s cache box, wedged overhead", Strongbox dented by hooves, Hollow log bound in copper]
    hiding: [inside a hollow horn, under a mat of trampled wool, in a crack above the highest handprint]
    objects: ["a gold armband, trodden into a plate", a white bison robe, a spear point of clear crystal]
    keys: ["a flattened key, pressed into the floor", "a horn key, hung from a high ledge"]
    secrets: [One painted bison faces against the herd; press its eye., Dust puffs from a crack at each rumble; lever it wider.]
    clues: ["A hunter’s ocher painting shows the chief’s share being hidden high up in [room]."]
    levers: ["A rawhide rope holds back a pile of boulders. Cutting it blocks the track, so that the next stampede misses [room]."]
    quarrels: ["This side wants a hunter’s bison-shaped salt lick, which is kept in [room]. Fetching it earns 50 gp in gold foil and first claim on any ledge."]
    signs:
      - Pebbles shiver on the floor, and dust sifts from the roof.
      - The walls are polished to shoulder height, and smell of wet hide.
      - Something small is bawling, far off, and nothing answers.
      - A thread of air smells of clover and freshly broken stone.
      - Red mud has been splashed up the wall, and is still warm.
      - Wolf tracks follow the hoofprints, keeping close to the side.
    finds:
      - A lump of rock salt; the ghost calf follows whoever carries it.
      - A hunter’s gold nose ring, trodden as thin as a leaf (20 gp).
      - A digger’s spike and sling, which make ledge room for one more person.
      - A strip of old dried meat; eaten with thanks, it parts the herd once.
      - A spear point of clear quartz, too fine ever to have been used (35 gp).
      - A little bison carved from a tooth, worth 15 gp.
    trouble:
      opens: The ghostly herd has smelled grass at last
      title: Four Thousand Head
      blurb: Every half hour, cups walk off the shelves in [town], and pebbles skip in a straight line through the market. The noise comes from [ruin], where a dead herd has stampeded for centuries over a floor of hunters’ gold.
      village: "The stray: One ghostly bison has squeezed out of [ruin] and come here. It circles all night, bawling, and has flattened two sheds. It follows anyone who carries salt. Leading it away earns 40 gp, and shows that the ghosts can be led."
      lead: "The old song: A hide buyer in [town] says that a woman at [landmark] learned the hunters’ calling song, and can make any herd stand still."
      landmark: "The calling song: Cowherd Ama Redgrass waters her cattle nearby. She teaches the song to anyone who fasts a day with her. Sung at [ruin], it slows the stampede to a harmless walk, for three passes in all. The ghost calf follows the singer."
      hook: "The old trail: Kessuk Two-Rivers shows the party pebbles skipping in a straight line through the market. His ancestors drove the herd into [ruin]. The households on that line offer 700 gp to turn it."
      people:
        - "Kessuk Two-Rivers: The last of the hunters’ people, a hide scraper in [town]. He wants the herd to reach its pasture. He knows the trail, and a way around the houses."
        - "Jorunda Rakestraw: Chief of the gold hunters, at [ruin]. She has lost five diggers trying to close her tunnel again. She wants the herd destroyed, and will lend ropes and hands."
        - "Old Thunder: The lead bull, at [ruin]. He led his herd over the edge, and has not let it stop since. He cannot be reasoned with, but he knows the voice of the lost calf."
      town: "Cups walk off shelves every half hour. Along one broad strip of town, cattle face the same way and will not lie down. Houses on the strip are for sale, and their neighbors’ rents have tripled."
      rumors:
        - says: "Jorunda Rakestraw hired twenty diggers for [ruin]. Now she’s sent for timber and stone, as if she’d changed her mind."
        - says: "Ghosts go straight through things. We’ll only feel a draft."
          but: "The stampede does 3d6, to walls as well as people."
      rooms:
        - name: Diggers’ Ledge
          role: chamber
          features: [beds, crates]
          look: "Bedrolls and crates crowd a high shelf of rock. Five of the beds have flattened boots laid on them, and a man lies in a sixth."
          search: "He is a digger with a crushed leg, and tells what he has seen: the herd goes wherever the bull’s horn goes, and a wolf’s howl drives the bull against the pillar at the Turning. It would take Jorunda’s whole gang, on a rope, to pull the horn off. Something small cries in the Calves’ Eddy, and every head swings toward it. If the creature were brought to the herd, he thinks, the beasts might walk."
        - name: The Breach
          role: hall
          features: [rubble, cart]
          look: "A new tunnel climbs through rubble, past a splintered cart, where a woman and six diggers are stacking stones. Its end wall is dented by horns, and a draft there smells of clover."
          search: "The seven diggers (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 7), led by Jorunda, rebuild a barrier after every pass. They can open the wall in a turn, but only for a plan that spares the town. While the ghost calf halts the herd, Old Thunder (AC 5 [14], HD 6, hp 28, gore 2d6, Mv 180, Ml 11) lets his horn be taken without a roll."
      notes:
        The Turning: "Dropping the horn into this chasm ends it, as “Throw the horn.” The bull has grown wary, and now swings close only when howled at by someone in a skin from the Drivers’ Masks. A roll under Strength is no longer enough. Whoever drops on him must rope the horn, and Jorunda’s diggers, fetched from the Breach, haul it off. While the calf halts the herd, the horn can simply be taken."
        Calves’ Eddy: "Finding the calf does not end it. Led to the Turning, it halts the herd, which afterward follows the horn at a walk."
        Drivers’ Masks: "Howling turns the herd for one pass only. On the next, it batters the Breach again."
        The Breach: "Having this wall opened, and carrying the horn out with the calf and around [town], ends it, as “Lead them home.” Let out anywhere else, the herd stampedes to [town] at fifteen miles an hour. Led, it walks twenty miles a day. It treads on water as on land. On the way, three ghostly wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) go for the calf. Each time that one bites it, the herd bolts for a round, and the horn’s bearer saves or takes 3d6."
      sides:
        thunder calf: "A live thunder calf will not halt the herd, which seeks only the ghost in the Calves’ Eddy."
      wanderers:
        - "Timber gang: Three diggers (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 7) run for the Breach with a beam. They will fight for ledge space."
        - "A breath of pasture: Warm air blows through, smelling of grass. The next stampede comes a turn early."
      abroad:
        - "Horns in the turf: The ghostly herd of [ruin] runs just below, and a wagon is sinking with two children. Pebbles skip a round before each pass, which does 3d6 to anyone in the hole. The next is five rounds off, and each child takes two to lift out."
        - "The house on rollers: A family is hauling its cottage out of [town], and has stuck fast on the ghostly herd’s old trail. Half a day’s pushing gets it clear. They pay with their sixty feet of hawser and a block of salt."
      soon: "A crack opens in the turf near [ruin]. Single ghostly bison squeeze out by night, and gallop through [town]."
      later: "Chimneys fall along the old trail. Families on it try to move in with their neighbors, and there are fights."
      last: "Dust stands over [ruin] like a thunderhead. Kessuk sits down in the market, on the line, and begins to sing."
      endings:
        - "Throw the horn: with Jorunda’s help, tear it from Old Thunder at the Turning, and drop it into the chasm. The herd falls a second time, forever. The households pay 700 gp, and Jorunda adds 300 gp. Kessuk has followed, and jumps in too, unless held."
        - "Lead them home: bring the calf to the Turning, take the horn, and have the Breach opened. With its calf found, the herd walks, and can be led around [town]. The households pay 700 gp. Kessuk adds a white robe that gives AC 5 [14], but the herd tramples six farms each spring."
        - "Too late: the herd leaves [town] in two halves, and will come back the same way each year."
      secret: "Hunters drove the herd into this sinkhole, and its ghosts circle the caves every third turn, seeking a lost calf. They follow the horn of their lead bull, wherever it is taken or thrown. With the calf restored, they will walk. The Breach is the gold hunters’ unfinished tunnel. Caving it in gains only a day."
      plan:
        walls: cave
        map: The herd’s main track runs through 1, 2, 7, 8 and 4, in that order. The dented wall is at the east end of 10.
        passages: [north-1, west-3 narrow, 1-2, 1-4, 3-4 stairs, 4-6 narrow, 4-8, 7-8, 2-7, 2-5 secret, 6-9, 9-10, 8-10]
        held: 3
        rooms:
          - {name: Foot of the Jump, at: "7,0", size: 6x5, shape: cave}
          - {name: The Long Straight, at: "14,0", size: 13x4, shape: ragged, trap: False ledge}
          - {name: Hunters’ Ledge, at: "0,9", size: 5x4, shape: cave, treasure: {container: "Hunter’s cache box, wedged overhead", valuables: ["a spear point of clear crystal, 300 gp"]}}
          - {name: The Wallow, at: "7,8", size: 6x8, shape: cave, monster: d6 ghost-fed tick}
          - {name: Counter’s Niche, at: "15,6", size: 3x3, shape: cave, treasure: {hidden: in a crack above the highest handprint, valuables: ["four gold armbands, 400 gp"], magic: ["Hunter’s pebble: It skips in the hand when anything bigger than a man moves within sixty feet."]}}
          - {name: Calves’ Eddy, at: "1,15", size: 5x4, shape: cave, trap: Shaken roof}
          - {name: Drivers’ Masks, at: "21,6", size: 5x4, shape: cave, monster: d3 decoy runner, special: A hide drum}
          - {name: The Turning, at: "15,12", size: 13x6, shape: cave}
          - {name: Diggers’ Ledge, at: "2,21", size: 8x4, shape: cave, treasure: {container: Strongbox dented by hooves, valuables: [350 gp in trodden gold foil]}}
          - {name: The Breach, at: "16,20", size: 10x4, shape: ragged}
  - name: Heavylids
    entrances:
      - "The black door: it stands open at the end of the dead grass; walk beside the line, not on it"
      - "The ghouls’ scrape: a hole under the back wall, ringed with cracked bones"
    rooms:
      - name: Porch of Veils
        role: entrance
        features: [rack, bones]
        look: "Black veils hang on a rack. The bones of birds lie in a straight line across the floor."
        search: "A carving shows two servants with forks, and courtiers hurrying behind a throne. The veils are woven with lead: each gives +2 to one save against the king’s look, then crumbles."
      - name: The Earth King
        role: heart
        features: [throne]
        look: "A squat giant, caked in soil, fills a throne. His iron eyelids hang to the floor. Two ghouls lean on long forks."
        search: "He never stirs. When he hears intruders, the ghouls (AC 6 [13], HD 2, hp 9, claws d6, Mv 90, Ml 9) lift his lids in three rounds; anyone then before him saves or dies. Whoever they claw saves or is paralyzed for a turn. They drop both forks for meat. He sits on 1,400 gp, which takes three turns to rake out. The seeing stone in his lap reveals invisible things."
      - name: Last Audience
        role: hall
        features: [pews, pillars]
        look: "Forty withered courtiers sit in pews between black pillars. Every one has an arm flung across the face."
        search: "Their chains of office are worth 120 gp in all. A page, who crouched behind a pillar, lived to scratch a warning: “When he asks for his lids, get behind him.”"
      - name: Fork Smithy
        role: chamber
        features: [forge]
        look: "Bent forks, twelve feet long, lean around a cold forge. Plates of black iron are stacked against it."
        search: "The plates are spares for the king’s eyelids, enough for two large patches. A turn’s work straightens a fork, which can pin a man-sized foe to a wall on a hit; save to wriggle free."
      - name: Sealed Larder
        role: chamber
        features: [barrels]
        look: "Barrels stand inside a ring of holy signs. Outside the ring, claws have worn the floor into grooves."
        search: "Undead cannot cross the ring. The barrels hold six hams, packed in salt and still good. Every ghoul within 100 feet smells an unpacked ham, and comes in d4 rounds."
      - name: Assassin’s Rest
        role: chamber
        features: [statue]
        look: "A statue of a kneeling woman holds up something round, wrapped in sacking and wired to her wrists."
        search: "It is a silver mirror, a yard across (150 gp). Her epitaph says that the king would have died of his own look, if she had not dropped it. Pulling the wires topples her for d8; cutting them is safe."
      - name: Pool of Tears
        role: chamber
        features: [pool]
        look: "Rusty water drips into a pool. Blind white flowers grow all around the rim."
        search: "These are the king’s tears. A drink lets one see through earth and stone for ten feet, for a turn. A second drink seals the eyelids for a day."
      - name: The Queen’s Room
        role: cell
        features: [beds]
        look: "A bed holds a small skeleton in a crown of dried poppies. Its arms are open."
        search: "A tablet says that the king looked at his wife once, at her own asking, when she was very old. If her poppies are laid on his knee, he answers one question about anything buried."
    map: "The map shows the burial vaults beneath the black dome, which spread well beyond its walls."
    monsters:
      - name: clay courtier
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, rod d6, Mv 90, Ml 9
        special: "Has no face, and cannot be harmed by any gaze."
        abilities: 0
        wants: To present every visitor to the king.
        doing: [bowing to a blank wall, rehearsing a list of titles, sweeping up dead flies]
      - name: stray glance
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 2, withering d8, Mv fly 90, Ml 12
        special: A patch of gray light. Cannot hurt anyone whose eyes are shut.
        abilities: 1
        doing: [sliding slowly along the wall, shriveling a patch of moss, lingering on a dead mouse]
      - name: king’s mole
        number: d6
        mind: beast
        stats: AC 7 [12], HD 1, claws d4, Mv 60, Ml 7
        special: "As big as a dog. Comes up underfoot, surprising on 3 in 6."
        abilities: 0
        wants: "Worms, and no footsteps overhead."
        doing: [heaving up a flagstone, tasting the air with pink feelers, dragging a root through the dirt]
    traps:
      - {name: Iron lash, sign: "A row of black spikes curves down from the ceiling.", effect: "Walk beneath: the row sweeps down like an eyelid for [damage]; save to dive clear."}
      - {name: Peephole, sign: "A carved eye has a hole for a pupil. Dead flies lie below it.", effect: "Look in or pass close: a stored glance does [damage]; save for half."}
      - {name: Hungry soil, sign: "One patch of floor is fresh black earth, without a footprint.", effect: "Step on it: save or sink to the neck, taking [damage] each turn until dug out."}
    specials:
      - {look: "Two iron coins lie on a scrap of black velvet.", search: "Laid on the eyes, they give a night’s rest in one turn, once. The sleeper saves or cannot lift either eyelid without a finger, for a day."}
      - {look: "A corked black jar is labeled with an open eye.", search: "Uncorked, it looks at whatever it faces, once, for 2d6. The opener rolls under Dexterity or is the one seen."}
    containers: [Basalt casket with a drooping lid, "Iron tribute urn, streaked with rust", Long case for a fork head, Root-bound chest of bog oak]
    hiding: [under a drift of dead moths, "behind a carved, closed eye", inside a clod of black earth]
    objects: [a jet cup carved with roots, "a silver fork tip, bent by use", a blindfold sewn with black pearls]
    keys: [a key forged from an iron eyelash, "a black key, pushed into a gnawed shinbone"]
    secrets: ["A stone face has one eye shut; lift the lid.", "Two notches sit high in the wall; push both at once with poles."]
    clues: ["A dying robber has scratched an arrow and a sketch, showing that he hid his takings in [room]."]
    levers: ["A chain ends in an iron eye. Pulling it puts out every flame in [room]."]
    quarrels: ["This side wants the fork bearers’ horn oil flask, which is kept in [room]. Fetching it earns 50 gp and a warning of where not to stand."]
    signs:
      - Red dust lies on everything, and the air tastes of rust.
      - Dead beetles lie across the floor in a perfectly straight line.
      - A slow, rusty drip echoes, with a sigh after each drop.
      - Two long poles are being dragged over stone, somewhere ahead.
      - A faint smell of ham hangs here, and the wall is clawed.
      - The floor heaves in a long ridge, as something burrows beneath it.
    finds:
      - A scrap of lead veil, which gives +2 to one save against the king’s look.
      - A courtier’s jet ring, carved with a closed eye (30 gp).
      - A ham bone with meat on it; a ghoul will drop its fork for this.
      - A gauze box of live iron moths, which eat through a lock in a night.
      - An iron eyelash a yard long, which serves as a crowbar.
      - A gold poppy, fallen from a queen’s slipper, worth 40 gp.
    trouble:
      opens: A thread of death is creeping across the
      title: The Gray Line
      blurb: A line of dead grass is creeping toward [town], straight as a rule. Birds drop when they cross it, and walls do not stop it. It starts at the black door of [ruin], where a king sits on his gold.
      village: "Across the road: A splinter of the gray line from [ruin] now cuts the way here. A boy and thirty goats are stranded beyond it. Crossing does 2d6, but a search finds a ditch by which they can crawl under. Getting them all across earns 30 gp."
      lead: "The lid maker: A smith in [town] says that a tinker at [landmark] comes of the family that forged the earth king’s eyelids, and has their tools."
      landmark: "The black rivets: Tinker Zsofia Kolar has her cart nearby. For 50 gp, or a day at her bellows, she gives six black rivets. Moths cannot eat a patch fixed with them, so the Earth King at [ruin] can be mended without killing the swarm."
      hook: "The gray line: A deer runs across the road ahead of the party, and drops dead. Ysmena Karavay, planting warning flags, shouts at them to stop. She begs them to follow the line back to [ruin]."
      people:
        - "Ysmena Karavay: A shepherd of [town], who lost her brother to the line. She wants the king dead, and offers her flock, worth 400 gp."
        - "Tivadar Halmagy: A moth breeder, hiding at [ruin]. He loosed his stock on the finest rust in the world, and is too ashamed to go home."
        - "Iluska Dobrosz: A dowser in [town]. She warns that the king holds up the ground water, and that half the farms will go dry without him."
        - "The Earth King: A living giant, on his throne at [ruin]. He means no harm, and wants his eyelid mended."
      town: "A row of flags points at the town like an arrow. Out in the fields, crossing the gray line does 2d6, unless one crawls under it. People in its path are moving out."
      rumors:
        - says: "Halmagy took six boxes of moths to [ruin]. He said they would come back worth a fortune."
        - says: "A good thick wall will stop it. The masons start tomorrow."
          but: "It has already passed through a barn and a hill."
      rooms:
        - name: Breeder’s Camp
          role: chamber
          features: [crates, table]
          look: "Gauze-topped crates surround a table. A man sits there, with one arm withered to the shoulder."
          search: "Tivadar (AC 9 [10], HD 1, hp 3, net 1, Mv 120, Ml 5) tried to plug the hole with his thumb. He says that plates from the Fork Smithy would patch it, riveted on from the side. He has also seen the mirror in Assassin’s Rest."
        - name: The Rust Swarm
          role: hall
          features: [pillars, nest]
          look: "A swarm of red moths clings to one great nest of cocoons among the pillars. A thread of gray light crosses the room at waist height."
          search: "The thread does 2d6. The swarm (AC 4 [15], HD 4, hp 18, rasping wings d6, Mv fly 120, Ml 8) goes for whoever wears the most iron, and will follow dragged armor into the thread, and die. While it lives, it eats any patch in a night."
      notes:
        The Earth King: "He asks for his lids only out of fright. Riveting on plates, with the swarm dead, ends it, as “Patch the lid.” Letting the ghouls lift his lids before the mirror ends it, as “Show him the mirror.” If the ghouls are dead, two people can work the forks from behind him."
        Fork Smithy: "These plates will cover the pinhole, riveted on from the side in three turns. Rivets lie with them. The king flinches at the hammer, and each turn the riveter rolls under Dexterity or is caught by the glance, for 2d6. The moths in the Rust Swarm must die first. No other cover stops the glance."
        Assassin’s Rest: "This mirror kills the king only when his lids are lifted. His glance through the pinhole is too thin. A smaller mirror only cracks."
        The Rust Swarm: "Killing the moths does not close the pinhole or save [town]. It only lets a patch last. The thread runs through hills and over water, a little farther each day."
      sides:
        blindfolded ghoul: "These two ghouls take turns with the pair who lift the king’s lids, and come if he calls."
        ironlash moth: "These moths have strayed from the swarm, and are too few to eat a patch."
      wanderers:
        - "Hungry bearer: A third ghoul (AC 6 [13], HD 2, hp 9, claws d6, Mv 90, Ml 9) sniffs at the packs. Whoever it claws saves or is paralyzed for a turn. For meat, it leads the way to the king."
        - "The king’s voice: The floor murmurs, “I cannot shut my eye. What is that little town?” He takes no offense at any answer."
      abroad:
        - "Rust: A stray swarm of moths from [ruin] (AC 4 [15], HD 2, hp 9, rasping wings d6, Mv fly 120, Ml 8) is eating the armor off a knight, who is backing toward a gray line in the air. The line does 2d6, and kills moths lured across it."
        - "The wall: Masons from [town] have walled off the killing glance from [ruin], and are moving their families in behind. Shown that a leaf withers there anyway, they give a lead mask, good for +2 on one save against a deadly look."
      soon: "The line crosses the main road to [town], and kills a team of oxen. Carters stay away."
      later: "A second pinhole opens. The new line wanders, and catches travelers near [town], 1 in 6 a day, for 2d6."
      last: "Everyone in [town] feels watched. Leaves fall green from the trees."
      endings:
        - "Patch the lid: destroy the Rust Swarm, get the ghouls’ forks away, and rivet plates from the Fork Smithy onto the Earth King. The grateful king gives his seeing stone and 700 gp. He can still kill, and Ysmena keeps her flock."
        - "Show him the mirror: carry it from Assassin’s Rest, stand it before the Earth King, and let the ghouls lift. He crumbles to loam, leaving all his gold. Ysmena gives her flock. Within a year, half the farms around [town] are dry."
        - "Too late: the lid falls at noon. Everything in [town] is left standing, and nothing is left alive."
      secret: "The king is a living giant, seated in his tomb. Whatever he sees dies, so he keeps his iron eyelids shut, unless two ghouls lift them with forks. He means no harm. Spare plates would mend the lid, once the moths are dead. A mirror would kill him. Weapons only sink into him, and his head cannot be turned. His glance already reaches the fields of [town]."
      plan:
        walls: rock
        map: The king’s glance runs from 10 out of the black door, waist high through 9, 2 and 1, and does 2d6 to whoever touches it.
        passages: [west-1, north-5 narrow, 1-2, 2-3 door, 3-4 door, 4-5 door, 2-6 door, 6-7 door, 7-9 door, 2-9, 9-10, 4-9 door, 8-10 secret]
        held: 4
        cast: [blindfolded ghoul]
        rooms:
          - {name: Porch of Veils, at: "0,8", size: 4x5}
          - {name: Last Audience, at: "5,7", size: 8x7, special: Two iron coins}
          - {name: Pool of Tears, at: "6,1", size: 5x5, shape: round, trap: Hungry soil}
          - {name: Fork Smithy, at: "14,1", size: 5x5, treasure: {container: Long case for a fork head, valuables: ["a bent silver fork tip, 120 gp"]}}
          - {name: Sealed Larder, at: "21,1", size: 5x4, monster: d6 king’s mole}
          - {name: Assassin’s Rest, at: "6,15", size: 5x5, shape: octagon, monster: d4 clay courtier, trap: Peephole}
          - {name: Breeder’s Camp, at: "14,15", size: 5x4, treasure: {container: Tivadar’s cash box, valuables: [90 gp in coin]}}
          - {name: The Queen’s Room, at: "22,16", size: 3x3, treasure: {container: Basalt casket with a drooping lid, valuables: ["a blindfold sewn with black pearls, 350 gp"], magic: ["Queen’s poppy head: Shaken, it shuts the eyes of one creature within thirty feet for a round. It works once a day."]}}
          - {name: The Rust Swarm, at: "14,7", size: 5x7}
          - {name: The Earth King, at: "20,7", size: 7x7, shape: round, facing: east}
  - name: The Outriders’ Barrow
    entrances:
      - "The riders’ ramp: a turf door, tall enough for a horseman, which swings at a push"
      - "The robbers’ shaft: a knotted rope hangs down it from the top of the mound"
    rooms:
      - name: Mounting Yard
        role: entrance
        features: [bones, cart]
        look: "A funeral cart stands on four tall wheels. The bones of robbers are heaped in it, each ribcage holed by a lance."
        search: "One robber clutches a note: “Fast horse no good. Pieter got as far as the plowland, and they stood at the edge all night.” His spurs are silver (40 gp)."
      - name: The Scaled Queen
        role: heart
        features: [tomb]
        look: "A tall woman lies on an open tomb, in a coat of gold scales. Her head rests on a golden plowshare."
        search: "The coat is worth 1,500 gp, and comes off easily. One turn after any of it leaves the mound, her twelve riders follow. The plowshare (400 gp) can be slid out without rousing them. Dragged on a rope, it cuts a furrow as fast as one can run."
      - name: The Twelve
        role: hall
        features: [pillars]
        look: "Twelve dead riders sit dead horses, propped against twelve pillars. Chaff trickles from their stitches."
        search: "The riders (AC 6 [13], HD 2, hp 9, lance d8, Mv 240, Ml 12) move only if struck, or to hunt the queen’s gold. They cannot cross a furrow, and collapse if ringed by one until dawn. Each girth quietly cut delays that rider a turn."
      - name: Stuffing Room
        role: chamber
        features: [table, barrels]
        look: "A stained table stands among barrels of chaff. Curved needles are stuck along its edge."
        search: "A wound packed with this chaff and stitched heals d6, once a person. The patient rustles for a week, and cannot bear to cross plowed ground without a save."
      - name: First Furrow
        role: chamber
        features: [statue]
        look: "A statue of the queen leans on a plow. A groove runs from her feet, right around the room."
        search: "Painted horsemen kneel outside the groove, swearing never to trample what she has plowed. No undead can cross it, so the party can rest inside. Prying out her amber eyes (80 gp) ends that."
      - name: Mares’ Milk Hall
        role: chamber
        features: [cauldron]
        look: "A bronze cauldron holds sour white liquor. Thirteen cups hang from its rim, one of them gold."
        search: "A drink from a plain cup lets one ride any horse for a day. The gold cup is the queen’s (100 gp): whoever drinks from it saves or is thrown by every mount for a month."
      - name: Saddle Store
        role: chamber
        features: [rack]
        look: "Felt saddles fill a rack, sewn with red stags and griffins. One is still warm."
        search: "The warm saddle is worth 120 gp. A horse that wears it runs a whole day without tiring, then saves or dies. The rest fall to dust, and set everyone sneezing for a turn."
      - name: The Seamstress
        role: cell
        features: [beds]
        look: "A dead woman sits up in bed, threading a needle with gold wire. She misses the eye every time."
        search: "She sews back whatever the riders bring home. For threading her needle, she gives a spare gold scale (10 gp), the only one that they will not hunt. Anyone who jogs her arm is stitched to the bed for a turn."
    map: "The map shows the timbered galleries inside the long mound, all high enough for a mounted rider."
    monsters:
      - name: strangled cupbearer
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, ladle d4, Mv 120, Ml 8
        special: "Dead, and can only whisper. Knows who has touched the queen’s gold."
        abilities: 0
        wants: The cord loosened at last.
        doing: [carrying a brimming wooden bowl, tugging at a knotted neck cord, listening for the queen’s call]
      - name: hollow horse
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, hooves d8, Mv 180, Ml 12
        special: "An empty hide. Wraps anyone it hits, unless they save, and gallops off."
        abilities: 1
        doing: [pawing at the packed earth, sagging against the wall, trotting in a tight circle]
      - name: barrow eagle
        number: d2
        mind: beast
        stats: AC 7 [12], HD 1+1, talons d6, Mv 10 fly 240, Ml 8
        special: "Snatches anything gold, and drops it outside the mound."
        abilities: 0
        wants: Something bright to carry.
        doing: [tearing at a scrap of felt, shaking a rotted leg bell, glaring from a ledge]
    traps:
      - {name: Set lance, sign: "A bronze point shows in the wall, at the height of a rider’s chest.", effect: "Tread on the hoofprint before it: the lance springs out for [damage]; save to twist aside."}
      - {name: Chaff fall, sign: "Husks sift from a sagging hide overhead.", effect: "Carry a flame beneath: the dust explodes for [damage] to all nearby; save for half."}
      - {name: Hobble cord, sign: "A rawhide cord is stretched low between two pegs.", effect: "Trip on it: a roof log drops for [damage]; save or be pinned for a turn."}
    specials:
      - {look: "A bronze bit hangs from a peg, wet with foam.", search: "Whoever bites it runs twice as fast for a turn, and must save or obey the next command that anyone shouts."}
      - {look: "A tiny felt tent covers a dish of seeds and warm stones.", search: "Breathing the smoke shows the next room, as it was on the burial day. The breather saves or howls with joy, drawing a wanderer."}
    containers: [Saddlebag with a bronze lock, Larch chest carved with stags, Bow case plated with horn, Stitched horsehide trunk]
    hiding: [inside a stuffed foal, under a square of cut turf, in the hollow of a wagon pole]
    objects: [a gold stag from a shield, a comb topped with fighting horsemen, a bridle hung with amber]
    keys: ["a bronze key, plaited into a horse’s tail", "a key made from a cheekpiece, in a feed bag"]
    secrets: ["A horse’s skull is set in the wall; pull down the jaw.", "Hoofprints lead up to a wall of logs; click the tongue twice."]
    clues: ["A felt hanging shows the funeral, with one mourner stooping to bury something in [room]."]
    levers: ["A pair of reins comes out of the wall. Pulling them sends a din of hooves through [room], and any living creature there checks morale."]
    quarrels: ["This side wants the queen’s ivory whip handle, which is kept in [room]. Fetching it earns 50 gp and a sound horse."]
    signs:
      - Chaff lies along the passage in two thin, even trails.
      - A bit jingles in the dark, but no horse breathes.
      - The air smells of sour milk, old felt and hot pitch.
      - An old woman tuts, and says, “Missed the eye again.”
      - A dry voice is counting, and stops each time at the same number.
      - Somebody is roasting a rat, and trying to fan away the smoke.
    finds:
      - A bronze needle threader, which delights the Seamstress.
      - A robber’s hooked knife, which cuts a girth without a sound.
      - A felt stag from a saddlecloth, still bright red (20 gp).
      - A pouch of stuffing chaff; stitched into a wound, it heals d6.
      - A greyhound’s collar set with turquoise, worth 45 gp.
      - A robber’s own gold earring (15 gp), which the riders do not hunt.
    trouble:
      opens: Dead horsemen ride through the streets every night
      title: With This Ring
      blurb: Dead horsemen ride through [town] every night, and each night they leave with one wedding ring and the hand that wore it. Their tracks lead back to [ruin], where a queen lies in a coat of gold.
      village: "The bridegroom: Jani Orsos has run here with his wedding ring, and a dead rider comes for it tonight. He gives 40 gp to keep his hand. Whoever takes the ring is hunted instead. A furrow plowed around its holder stops the rider until dawn."
      lead: "The plowman: A carter in [town] says that a farmer near [landmark] once robbed the queen’s mound, and is the only one who lived."
      landmark: "The one who got away: Old Pieter lives nearby, inside nine rings of plowland. For a promise to bury his friends, he gives a sack of seed barley. Sown in a furrow around [ruin], it sprouts by dusk, and the queen’s herald dares not fill the furrow in."
      hook: "The ring in the cup: A weeping bride drops her ring in a character’s drink, and runs. That midnight, a lance comes through the shutters. The hoofprints lead back to [ruin]."
      people:
        - "Marusya Voyt: The bride who dropped her ring, hiding in [town]. She is sorry, and knows who bought the other rings. Their owners hide them, each hoping that the riders will call elsewhere."
        - "Lazlo Ferrecz: The thief, trapped at [ruin]. He has swallowed one more scale, and dares not leave the mound."
        - "Bogdan Ashkel: A goldsmith in [town], who knew what he was melting. He will give 500 gp to have it ended without his name being spoken."
        - "Skolot: The queen’s dead herald, who commands the riders at [ruin]. He wants her coat whole by the feast."
      town: "Doors are splintered at the height of a lance. Six people have bandaged stumps, and nobody wears a ring openly. The streets are too hard to plow with iron."
      rumors:
        - says: "Ashkel had no gold for months, and then he had rings for everybody."
        - says: "Throw your ring away, and they will leave you alone."
          but: "They hunt whoever touched it last."
      rooms:
        - name: Thief’s Corner
          role: chamber
          features: [hearth]
          look: "A thin man roasts a rat at a hearth of broken saddles. He has scratched a ring around himself."
          search: "Lazlo (AC 8 [11], HD 1, hp 4, knife d4, Mv 120, Ml 5) names Ashkel. He says that the riders are always home by dawn, and that the golden plowshare could ring the whole mound before dusk. He has heard the Seamstress say that any gold would mend the coat, if freely given and beaten into scales."
        - name: The Feast Laid
          role: hall
          features: [table, brazier]
          look: "Six hands lie on a long table, each with a ring. A dead herald is dipping arrows in pitch beside a brazier."
          search: "Skolot (AC 6 [13], HD 3, hp 14, ax d8, Mv 120, Ml 12), the herald, fights only if robbed. He counts aloud the gold still outside the mound: 340 gp. He calls off the hunt if the Seamstress says that the coat is whole. For that she needs the gold, made into scales by a goldsmith, and a living helper to sew three nights."
      notes:
        The Scaled Queen: "Ringing the mound with this plowshare by day, and keeping the furrow whole until dawn, ends it, as “Plow them in.” The herald comes out at midnight, and fills a gap in one unhindered turn. If Old Pieter’s barley stops him, the riders try to burn it. Whoever beats out the flames faces three volleys of d4 fire arrows (as HD 2, for d6)."
        The Twelve: "They ride to [town] every night, over any distance or water, and are home by dawn. Any that are cut down are stitched up again by dusk. An iron plow’s furrow halts them, but never fells them. They shoot fire arrows over it."
        The Seamstress: "She cannot sew coin or plate, so Ashkel must first beat the gold into scales, which takes a day in [town]. Giving her 340 gp in scales, and sewing with her for three nights, ends it, as “Mend the coat.” Returned rings count 10 gp each, but do not spare the sewing."
      wanderers:
        - "A rider stirs: One outrider (AC 6 [13], HD 2, hp 9, lance d8, Mv 240, Ml 12) walks its horse about, sniffing for the queen’s gold. It attacks only a ring bearer."
        - "Dropped ring: A wedding ring (10 gp) lies in the chaff. Whoever takes it outside is hunted."
      abroad:
        - "The turnip patch: At dusk, a dead rider from [ruin] (AC 6 [13], HD 2, hp 9, lance d8, Mv 240, Ml 12) circles a tiny plowed field, lighting an arrow. A peddler crouches in the middle, with a ring stuck on his finger. Whoever takes it off is hunted."
        - "A bargain: A smiling man from [town] offers three gold wedding rings for 1 gp, and will not stay for supper. Dead riders come at midnight for whoever touched one last. Each ring counts as 10 gp toward the gold that was stolen from [ruin]."
      soon: "Rings are being slipped into strangers’ pockets. Each day in [town], a character gains one, 1 in 6."
      later: "The riders trample a watchman who barred their way. A mob drives three young couples out of [town]."
      last: "Twelve horsemen stand around [town] at dusk, each beside a small fire."
      endings:
        - "Plow them in: ring the mound with the Scaled Queen’s golden plowshare by day, and keep the furrow whole until dawn, while the herald tries to fill it. The riders collapse. Ashkel pays 500 gp. Robbers soon strip the queen, and raiders who feared her riders return."
        - "Mend the coat: have Ashkel beat 340 gp of gold into scales, and sew with the Seamstress for three nights. The helper’s hair turns white. Ashkel pays 500 gp, and the herald grants the plowshare. The coat stays, and so do its guards."
        - "Too late: [town] burns. For a month, dead men sieve the ashes through their helmets."
      secret: A dead queen lies in this mound, and twelve dead riders hunt any gold taken from her coat. They cannot cross a furrow, and her own golden plowshare could ring them in. Or her dead seamstress could mend the coat with other gold. The goldsmith, Ashkel, melted the scales.
      plan:
        walls: rock
        map: The chambers lie under the long mound, with the riders’ road down the middle.
        passages: [west-1 double, north-4 narrow, 1-2 double, 1-3 door, 3-4 door, 4-5, 2-5 door, 2-6 door, 6-7 door, 7-8 door, 2-8 double, 8-9 door, 8-10 door, 5-8 secret]
        held: 4
        rooms:
          - {name: Mounting Yard, at: "0,6", size: 5x6, monster: d2 barrow eagle}
          - {name: The Twelve, at: "6,6", size: 10x6}
          - {name: Saddle Store, at: "0,1", size: 5x4, monster: d2 hollow horse, treasure: {container: Saddlebag with a bronze lock, valuables: ["a bridle hung with amber, 200 gp"]}}
          - {name: Stuffing Room, at: "6,1", size: 5x4, trap: Chaff fall}
          - {name: Mares’ Milk Hall, at: "12,1", size: 9x4, monster: d4 strangled cupbearer, special: A tiny felt tent}
          - {name: First Furrow, at: "8,14", size: 5x5, shape: round, treasure: {hidden: under a square of cut turf, valuables: ["a gold stag from a shield, 150 gp"]}}
          - {name: Thief’s Corner, at: "15,15", size: 7x3, shape: ragged}
          - {name: The Feast Laid, at: "17,6", size: 5x8}
          - {name: The Seamstress, at: "23,6", size: 3x3, treasure: {container: Larch chest carved with stags, valuables: ["an ivory comb topped with fighting horsemen, 180 gp"], magic: ["Gold-eyed needle: It sews a cut rope, strap or sail so that the join can never be found."]}}
          - {name: The Scaled Queen, at: "23,10", size: 5x5, shape: apse, facing: east, trap: Set lance}
  - name: Shroudeater’s Acre
    entrances:
      - "The family stair: a slab between the gateposts lifts on a ring, and is freshly oiled"
      - "The sunken grave: the turf gives way forty paces off, above a slope of coffin wood"
    rooms:
      - name: Sexton’s Lodge
        role: entrance
        features: [table, rubble]
        look: "A burial register lies on a table. A heap of old bricks has been tipped in the corner, like rubble."
        search: "Every burial is marked “bricked” until Dame Orsolya’s, where the handwriting changes. Fifty-one weekly deaths follow. There are d6 whole bricks in the heap, each shaped to fit a mouth."
      - name: Dame Orsolya
        role: heart
        features: [tomb]
        look: "A plump, rosy corpse lies in an open tomb, chewing. Nine yards of linen trail from her mouth."
        search: "A brick wedged between her jaws stills her forever; roll under Dexterity or be bitten for d6, and try again. If the shroud is first cut or pulled, Orsolya (AC 5 [14], HD 5, hp 24, bite 2d6, Mv 90, Ml 12) rises. Her rings are worth 700 gp. No undead bites anyone wrapped in the shroud."
      - name: The New Coffins
        role: hall
        features: [coffins]
        look: "Fifty-one coffins stand in rows, each cheaper than the last. The newest are made from doors."
        search: "Every body weighs no more than a coat. One holds a locket (60 gp) and a letter, from a father who begs the finder to save his last child, Mattis. Reading it aloud makes all the lids knock, and draws a wanderer."
      - name: The Bricked Elders
        role: chamber
        features: [coffins]
        look: "Six ancient coffins lie open. Each skull has a brick in its jaws, worn halfway through."
        search: "Under each brick is a gold piece of an old king, worth 20 gp. A skull left unbricked for a round bites for d6, and the skeleton (AC 7 [12], HD 1, hp 5, bite d6, Mv 60, Ml 12) climbs out."
      - name: Family Tree
        role: chamber
        features: [statue]
        look: "A marble statue of a tree spreads across the ceiling. Most of its named leaves lie on the floor."
        search: "Nine leaves still hang, and the next to die is trembling. Whoever reads the fallen leaves for a turn learns enough to pass as a cousin, whom the dead of this family will hear out."
      - name: Weaving Room
        role: chamber
        features: [machine]
        look: "A loom fills the room, a great black machine with sixty notches in its beam."
        search: "Orsolya’s diary says that she wove her own shroud, and that none of them should outlive her. An hour at the loom makes a hood that hides its wearer from undead for one turn. The weaver loses d4 hit points."
      - name: Funeral Table
        role: chamber
        features: [table]
        look: "A table is spread with cakes from many funerals. The freshest are only days old."
        search: "Eating a cake and naming one of the dead gives +1 to saves in these vaults. Twenty silver spoons are worth 80 gp; whoever takes them is ravenous, and eats double rations until they are sold."
      - name: The Lead Closet
        role: cell
        features: [cage]
        look: "A cage of thick lead-sheathed bars stands open. Its latch can be worked from across the room, by a chain."
        search: "It was built for an earlier ancestor, whose tooth marks are in the bars. Nothing dead can break out. The latch is stiff, and fails on 2 in 6 unless it has been oiled."
    map: "The map shows the family vaults that lie under the grass behind the two gateposts."
    monsters:
      - name: hired mourner
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, crape-wound staff d4, Mv 120, Ml 6
        special: "Lives here between funerals. A wail brings a wanderer, 2 in 6."
        abilities: 0
        wants: One week with nobody to bury.
        doing: [wringing out a black handkerchief, eating a stale seed cake, sleeping in a borrowed veil]
      - name: crawling winding-sheet
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, strangle d6, Mv 60, Ml 12
        special: "After a hit, strangles each round. Fire does double damage."
        abilities: 1
        doing: [inching along like a caterpillar, "lying folded, and breathing", trying on the shape of a body]
      - name: coffin beetle
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, nip d3, Mv 90, Ml 7
        special: Ticks loudly near whoever has the fewest hit points.
        abilities: 0
        wants: Soft wood and old cloth.
        doing: [boring through a coffin handle, ticking in time with the chewing, rolling a ball of lint]
    traps:
      - {name: Stacked lids, sign: "Coffin lids lean overhead, held up by a black ribbon.", effect: "Brush the ribbon: they fall for [damage]; save to jump clear."}
      - {name: Grave breath, sign: "A candle stub by a crack in the floor burns blue.", effect: "Stoop or linger there: foul air does [damage]; save for half."}
      - {name: Waiting grave, sign: "A black carpet sags in the middle.", effect: "Step on it: save or drop into a grave dug in advance, for [damage]."}
    specials:
      - {look: "A mourning ring of plaited hair lies on a prayer book.", search: "Its wearer hears any undead within sixty feet as a sound of chewing. Each dawn, 1 in 6, the wearer loses a hit point until it is taken off."}
      - {look: "A tiny bell hangs from a wire that runs into the wall.", search: "Ring it, and a dead voice answers one question about this family. On 2 in 6 it then screams to be let out, for a turn."}
    containers: [Child’s coffin with a brass hasp, Linen press smelling of camphor, Black tin deed box, Undertaker’s trunk with plumed corners]
    hiding: [under a heap of withered wreaths, behind a loose name plate, in the hem of a black curtain]
    objects: [a jet necklace of sixty beads, "a silver christening cup, much dented", "a gold thimble, bitten flat"]
    keys: ["a black key, tied up in crape", "a coffin key, baked into a funeral cake"]
    secrets: ["One epitaph has no date of death; press the blank.", "A linen thread runs into a crack in the wall; wind it in."]
    clues: ["A will, dropped unsigned, leaves to a favorite niece whatever is hidden in [room]."]
    levers: ["A bell pull is bound in crape. Pulling it slams every door of [room], and holds them for a turn."]
    quarrels: ["This side wants the family’s seal ring, which is kept in [room]. Fetching it earns 60 gp and a good brick."]
    signs:
      - The chewing stops, as if to listen, and then goes on.
      - A length of red thread is caught on the wall, at a woman’s waist.
      - Something as flat as paper has just slid under a door.
      - A marble leaf falls somewhere, and shatters on the flagstones.
      - The passage smells of caraway cake and damp linen.
      - Teeth grind slowly on brick, in six different places.
    finds:
      - Half a brick, shaped for a mouth; it holds Orsolya’s jaws for a turn.
      - A vial of sewing oil, enough for the latch in the Lead Closet.
      - A silver thimble, worn right through (10 gp).
      - A mourning brooch, plaited from the hair of nine people (30 gp).
      - A boy’s drawing signed Mattis; Katalin holds her fire to look at it.
      - A gold ring that slid off a wasted finger, worth 25 gp.
    trouble:
      opens: Everyone is losing weight, and hears chewing at
      title: Nine Yards Left
      blurb: Everyone in [town] is growing thinner, and no meal does any good. They wake with lint on their tongues. At night they hear chewing, and so does anyone who stands between the gateposts of [ruin].
      village: "The thin carrier: Postboy Imre Sool has collapsed here, as light as a child, though he eats for three. Delivering his bag earns 25 gp. He remembers a woman who begged at every door in [town] for her son, and then bought red thread."
      lead: "The sacked sexton: A gravedigger in [town] says that the man who used to tend the family’s vaults drinks at [landmark], and knows what was left undone."
      landmark: "The sexton’s tongs: Old Barnabas Teleki sleeps rough nearby. He was dismissed the day before Orsolya’s burial. For 20 gp he gives his tongs, which set a brick with no roll, and a sworn note. Shown it at [ruin], Katalin believes that bricks harm no heir."
      hook: "The loose belt: After one night in [town], each character wakes thinner, with linen lint on the tongue. Doctor Anzelm Pruth says that nobody who leaves recovers. He has seen this sickness in just one family, who lie at [ruin]."
      people:
        - "Anzelm Pruth: A physician in [town], who has attended fifty-one deathbeds. He offers his savings, 450 gp, and dreads a town of invalids."
        - "Katalin Szendry: An embroiderer, keeping watch at [ruin]. She begged from door to door for help, and none was given. She has buried three children."
        - "Mattis Szendry: Her last living child, aged seven, lodging in [town]. He is the only person there with red cheeks."
        - "Dame Orsolya: Dead, and chewing in her tomb at [ruin]. She wants none of her family to outlive her."
      town: "Clothes hang loose, and people rest halfway up the stairs. The bakers cannot keep up, and no meal does any good. Anyone who has slept here has −1 to damage."
      rumors:
        - says: "The Szendry woman bought a mile of red thread, and she has not been seen since."
        - says: "It is worms. Burn the flour, and we shall all be well."
          but: "It is a name sewn on a shroud."
      rooms:
        - name: Sewing Corner
          role: chamber
          features: [beds]
          look: "A pallet bed is littered with red thread. A town’s name has been practiced on scraps, over and over."
          search: "Katalin’s notes say that the first letters are already swallowed, and that unpicking the rest would tug the cloth. A brick would stop the wasting where it is. Only drawing the eaten letters back out would undo it. She has sketched the Lead Closet, and written “Oil the latch.”"
        - name: The Mother’s Watch
          role: hall
          features: [pews, brazier]
          look: "A gaunt woman sits on a pew by a brazier, with a crossbow. Three paper-thin children lean against her."
          search: "Katalin (AC 9 [10], HD 1, hp 4, crossbow d6, Mv 120, Ml 10) and three dead children (AC 8 [11], HD 1, hp 4, cold hands d6, Mv 90, Ml 10) hunt anyone who meddles. She believes that a brick would choke Mattis too. The register in the Sexton’s Lodge shows that bricks never harmed an heir, and wins her help."
      notes:
        Dame Orsolya: "Wedging a brick ends it, as “Brick her.” Hauling out the swallowed letters (three rounds), then killing or caging her, ends it, as “Draw it out.” Killing her with the letters inside counts as bricking. Stitching on a new name wakes her."
        Sexton’s Lodge: "This register shows that no brick ever harmed an heir. Shown it, Katalin stops hunting the party, and helps."
        The Lead Closet: "Latching Orsolya in here, once the letters are out of her throat, completes “Draw it out.” She need not be killed."
      wanderers:
        - "A thin child: A dead child (AC 8 [11], HD 1, hp 4, cold hands d6, Mv 90, Ml 10) slides under a door, stares, and runs to tell Katalin."
        - "A gulp: The chewing stops, and something gulps. Everyone who has slept in the stricken town saves or loses 1 hit point."
      abroad:
        - "The brick cart: Three paper-thin dead children from [ruin] (AC 8 [11], HD 1, hp 4, cold hands d6, Mv 90, Ml 10) are smashing a carter’s bricks, and reaching for the carter. Asked why, they whisper, “Mother says that bricks would hurt our brother.”"
        - "The giant: A fairground strongman is fleeing [town], and has shrunk too much to pull his own cart. A lift to the next inn earns his iron gauntlet, which saves its wearer from one bite, and is then chewed flat."
      soon: "The oldest people in [town] take to their beds. No porter can be hired."
      later: "Neighbors notice the boy’s red cheeks, and lock Mattis up as a witch."
      last: "Nobody in [town] can stand. The chewing is loud enough to ripple water."
      endings:
        - "Brick her: wedge a brick from the Sexton’s Lodge in Dame Orsolya’s jaws. The deaths end, and Pruth pays 450 gp. Strangers mend in a month, but a third of [town] stays frail for life."
        - "Draw it out: haul the embroidered linen from Dame Orsolya’s throat. She rises and gives chase, and must be killed or shut in the Lead Closet. All recover. Pruth pays 450 gp, and [town] adds a house. If caged, she calls to passersby ever after."
        - "Too late: [town] is found in bed, as light as dry leaves. Mattis walks out of it alone."
      secret: "The dead woman is Dame Orsolya. Her family bury their dead with a brick in the mouth, and hers was forgotten. Bricking her now stops the wasting. Pulling out the swallowed linen cures it, but wakes her. The mother, Katalin, guards her, wrongly believing that a brick would choke her son, Mattis. Orsolya chews through any other gag in a day. Wasting characters lose 1 Strength every second day, wherever they go."
      plan:
        walls: rock
        map: The chewing grows louder from west to east.
        passages: [west-1 stairs, south-3 narrow, 1-2 door, 2-3 door, 2-4 door, 4-5 door, 5-6 secret, 2-6 double, 3-7 door, 6-7 door, 6-9 door, 9-10 door, 8-9 door]
        held: 2
        rooms:
          - {name: Sexton’s Lodge, at: "0,8", size: 3x4, monster: d4 hired mourner}
          - {name: Funeral Table, at: "4,7", size: 5x6, special: A mourning ring}
          - {name: The New Coffins, at: "2,14", size: 11x6, shape: niches, trap: Stacked lids}
          - {name: The Bricked Elders, at: "3,1", size: 7x5, shape: niches, monster: d6 coffin beetle, treasure: {hidden: behind a loose name plate, valuables: ["a jet necklace of sixty beads, 240 gp"]}}
          - {name: Weaving Room, at: "11,1", size: 4x4, monster: d4 crawling winding-sheet, treasure: {container: Linen press smelling of camphor, valuables: ["a gold thimble bitten flat, 150 gp"], magic: ["Orsolya’s shuttle: Wound with a person’s hair, it stays warm for as long as that person lives."]}}
          - {name: Family Tree, at: "10,6", size: 7x7, trap: Waiting grave}
          - {name: Sewing Corner, at: "14,14", size: 3x4, treasure: {container: Katalin’s workbox, valuables: ["Mattis’s silver christening cup, 90 gp"]}}
          - {name: The Lead Closet, at: "19,14", size: 3x3, treasure: {hidden: under the cage floor, valuables: ["an ancestor’s bitten gold collar, 160 gp"]}}
          - {name: The Mother’s Watch, at: "18,7", size: 4x6}
          - {name: Dame Orsolya, at: "23,7", size: 5x6, shape: apse, facing: east}
  - name: Three Hoops
    entrances:
      - "The tallest hive: a low door, sealed with pitch that has been freshly chipped away"
      - "The main gutter: a dry brick drain, wide enough to crawl along without a pack"
    rooms:
      - name: Drying Porch
        role: entrance
        features: [rack]
        look: "Dozens of waterskins hang on a rack, all slit. Letters a foot high say NOTHING WET PAST HERE."
        search: "A mural shows a cask, three buckets, and then a burning city. A box of blotting sand lies under the rack: a handful soaks up a gallon, and there are six handfuls."
      - name: The Cask
        role: heart
        features: [barrels, dais]
        look: "One oak barrel stands on a dais, bound with three iron hoops. A silver mallet lies on top. A dry voice asks for water."
        search: "A deathless warlock, Kostrub, is inside. Each bucket buys one true answer, and bursts a hoop. The third frees the warlock (AC 3 [16], HD 8, hp 36, touch 2d6, Mv 150, Ml 11), who attacks. If asked, he reveals 900 gp walled up in the Victims’ Gallery. The mallet is free to take; nothing that it knocks shut opens for a day."
      - name: Victims’ Gallery
        role: hall
        features: [coffins]
        look: "Two hundred dried bodies stand in brick coffins along the walls, all with their mouths open."
        search: "Behind the one with a missing thumb is 900 gp, which takes twenty turns to find unless the warlock says which. Wetting any body’s lips makes it whisper a warning, “Never the third,” and then beg so loudly that a wanderer comes."
      - name: Cooperage
        role: chamber
        features: [forge, table]
        look: "Staves and drawknives cover a table beside a small forge. A fourth hoop lies there, not yet riveted."
        search: "An hour’s work finishes the hoop. Driven on with the silver mallet, it replaces one that has burst. The hammering draws wanderers on 3 in 6."
      - name: The Kiln
        role: chamber
        features: [hearth]
        look: "A brick hearth gapes, big enough for an ox. A man’s outline is scorched into its floor."
        search: "Here the warlock was dried for forty days, and charcoal enough for one more firing remains. Words over the arch say that a night in it strikes him dumb for a century, and stops all his curses. His fallen rings lie in the ash (110 gp)."
      - name: Gutter Cistern
        role: chamber
        features: [well]
        look: "Every drain runs to a well with a chained lid. Three buckets stand beside it, nailed to the floor."
        search: "The well holds good rainwater. Past askers, whose burst hoops a cooper replaced, scratched their answers on the lid. One is still useful: “His disciples can cross no line of salt.”"
      - name: Salt Beds
        role: chamber
        features: [crystals]
        look: "White crystals grow over the floor, knee deep. The air cracks the lips."
        search: "Each turn here spoils a day’s water. A warlock hunter lies under the crust, perfectly kept, with a silver dagger and 70 gp. Digging him out takes two turns."
      - name: The Watchman’s Cell
        role: cell
        features: [beds]
        look: "A skeleton lies on a plank bed, with wax in its ears and a full cup chained out of reach."
        search: "His diary lists the prisoner’s tricks: a child’s voice, a saint’s voice, a cry of fire. Whoever reads it knows the warlock’s lies on hearing them. Only answers that are paid for must be true."
    map: "The map shows the dry vaults that join the brick hives below ground."
    monsters:
      - name: gutter warden
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, pitch mop d6, Mv 120, Ml 9
        special: "Sworn to keep the vaults dry. Seizes all liquids, even ink."
        abilities: 0
        wants: Help with a leak in the roof.
        doing: [caulking a hairline crack, feeling the wall for damp, sucking a pebble for thirst]
      - name: thirst
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, parching touch d6, Mv 120, Ml 12
        special: "A shimmer in the air. Whoever is hit must drink next round, or faint for a turn."
        abilities: 1
        doing: [wavering like a far-off lake, licking a stain from the bricks, curling the pages of a book]
      - name: brick wasp
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, sting d4, Mv 30 fly 150, Ml 8
        special: "Goes for eyes and mouths, to get at the moisture."
        abilities: 0
        wants: Mud for building.
        doing: [chewing mortar into paste, circling a drop of sweat, walling up a dead lizard]
    traps:
      - {name: Quicklime sill, sign: "White powder lies thick on the floor, around a burned boot.", effect: "Cross it with wet feet or a dripping skin: it boils up for [damage]; save for half."}
      - {name: Sprung hoop, sign: "An iron band lies bent open on the floor, quivering.", effect: "Step inside: it snaps shut for [damage]; save or be bound until it is filed through."}
      - {name: Sand hopper, sign: "Fine sand trickles from a wooden hatch overhead.", effect: "Tread on the raised brick below: hot sand pours down for [damage], and puts out all lights."}
    specials:
      - {look: "A wooden spigot sticks out of the wall, with a thimble under it.", search: "A thimble of blood poured in buys a true yes or no about these vaults. The giver takes d4, and the warlock learns the giver’s name."}
      - {look: "A dried rose stands in an empty glass.", search: "Watered, it blooms, and its scent heals everyone d4, once. On 2 in 6, the smell of water brings a wanderer at a run."}
    containers: [Pitch-sealed keg with a locked bung, Brick coffer with an iron lid, Cooper’s long tool chest, Salt box bound in three bands]
    hiding: [under a drift of dry sand, inside a stopped drainpipe, behind a brick laid without mortar]
    objects: [a silver dipper with its bowl pierced, "a crystal tear bottle, empty", a cooper’s gold guild chain]
    keys: [a key crusted with salt, "a key bent from hoop iron, in a dry bucket"]
    secrets: ["One patch of mortar is soft and pale; wet it.", "A bung is set in the brickwork; knock it inward."]
    clues: ["A past asker has chalked down the answer that she bought, which is that treasure lies hidden in [room]."]
    levers: ["A sluice handle is wired shut. Turning it dumps dry sand into [room], knee deep, halving movement there."]
    quarrels: ["This side wants the cooper’s brass hoop gauge, which is kept in [room]. Fetching it earns 50 gp and a full waterskin."]
    signs:
      - Lips split and eyes itch; the air here has never been damp.
      - Oak staves creak, as if something inside had turned over.
      - Salt crunches underfoot, and glitters in the mortar.
      - A saintly old voice asks down the drain for just one sip.
      - A handprint has been scorched into the brick, quite lately.
      - Wasps drone inside the wall, and red dust spills from their holes.
    finds:
      - A pouch of salt, enough for one doorway that disciples cannot cross.
      - Two cooper’s rivets; with them, the spare hoop takes half as long.
      - A silver cup, its bottom pierced by order of the watchmen (20 gp).
      - A twist of blotting sand, which soaks up a gallon.
      - A pair of fine kid gloves, scorched from the inside (5 gp).
      - A victim’s opal ring, crazed by the dryness, worth 35 gp.
    trouble:
      opens: Water is boiling away in every cup and
      title: One Bucket, One Answer
      blurb: Water is boiling away in every cup and trough of [town], and rain hisses off above the roofs. Nobody knows why. But there is a voice at [ruin] that answers any question truly, and all that it asks is a drink.
      village: "The thirsty herd: Drover Milos Harn has brought sixty dying cattle here from [town], and is being refused water. Winning him a share earns 40 gp. He saw the preacher Osvat digging in a street by night, and steam rising from his gloves."
      lead: "The runaway: A brewer in [town] says that one of the oracle’s servants has run away. She is hiding at [landmark], and is terribly thirsty."
      landmark: "The lapsed disciple: Cracked-lipped Dita Moravec lies in the shade nearby, and cannot touch water. Fed milk from a spoon, she gives her bag of black salt, which cannot be swept away. A line of it across the door of the Kiln at [ruin] keeps Osvat’s disciples out all night."
      hook: "The three questions: The party’s waterskins burst into steam on entering [town]. Elder Zofia Brandysz offers 500 gp to carry three questions to [ruin]: where the curse lies, how to lift it, and who laid it."
      people:
        - "Zofia Brandysz: An elder of [town], who has given her own ration to her grandchildren. She takes the prisoner for a harmless oracle."
        - "Brother Osvat: A gentle preacher, now at [ruin]. He suggested the three questions, leads the disciples, and always wears gloves."
        - "Pavlina Drumwright: The last of the cooper’s line, in [town]. She wants the cask silenced for good, and offers her shop, worth 300 gp."
        - "Kostrub: The warlock, in his cask at [ruin]. He wants three buckets, and freedom."
      town: "Steam rises from every gutter, and rain hisses away above the roofs. Cattle have been driven off to drink. Beer costs ten times the usual, and guards sit on the barrels."
      rumors:
        - says: "That preacher’s tea boiled in his hand, a week before anyone else’s did."
        - says: "The oracle at [ruin] always grants three questions. It is bad luck to ask fewer."
          but: "The third bucket frees a warlock."
      rooms:
        - name: Disciples’ Lodging
          role: chamber
          features: [beds, table]
          look: "Six beds surround a table of dry crusts. Every cup has been scorched black."
          search: "A letter signed by Osvat boasts that he laid the curse, so that question need not be asked. It orders the others to keep strangers out of the Cooperage and the Kiln. A spade beside it is caked with street mud."
        - name: The Welcome
          role: hall
          features: [altar, pews]
          look: "A red robe is laid out on an altar. Six cracked-lipped people rise from the pews, smiling, and point to three full buckets."
          search: "Osvat (AC 7 [12], HD 3, hp 13, scalding touch d8, Mv 120, Ml 9) and five disciples (AC 8 [11], HD 1, hp 4, yoke d6, Mv 120, Ml 8) cannot touch water, and need a stranger to pour. They attack whoever stops at two. The warlock’s answers: the curse is a jar under Zofia’s doorstep, and it must be smashed with silver."
      notes:
        The Cask: "He tells where the curse lies (under Zofia’s doorstep) and how to lift it (with silver). Moving the jar does nothing. Smashing it with this mallet, or other silver, ends it, as “Ask two questions.” Kostrub is a brown husk with bright eyes, folded knees to chin."
        The Kiln: "Firing the cask here for a whole night ends it, as “Fire the Kiln.” Rolling the cask takes two people, and its rumble brings Osvat and his five disciples before the door can be salted. Any who are driven off attack again before dawn. Common salt delays them an hour, until they sweep it away."
        Cooperage: "This hoop makes a third question safe, but lifts no curse. The hammering brings Osvat’s disciples from the Welcome."
      sides:
        warlock’s disciple: "These disciples obey Osvat, and must be cleared out before the kiln can be fired."
      wanderers:
        - "A pilgrim: An old woman hurries toward the Cask with a bucket, to ask where her son is. Unless stopped, she bursts a hoop in three turns."
        - "A child’s voice: It sobs through the drains that it is locked in a barrel, and so thirsty."
      abroad:
        - "The kind request: Two disciples from [ruin] (AC 8 [11], HD 1, hp 4, yoke d6, Mv 120, Ml 8), in thick gloves, are coaxing a boy to take a “sick man” water. If he goes, the warlock’s cask loses a hoop. They fight any meddler, but cannot cross salt."
        - "The water cart: A carter has hauled six barrels toward [town], and they have begun to boil. He is trapped on the seat, and they burst in d4+1 rounds, for d6. Cut free, he gives a sack of salt. He was warned never to bring any near [ruin]."
      soon: "A house burns in [town], and there is nothing to throw on it."
      later: "Zofia sends a second party, with one bucket. Unless they are overtaken, a hoop bursts."
      last: "The last barrel in [town] is broached. A hundred people set out for [ruin], meaning to fill buckets on the way."
      endings:
        - "Ask two questions: learn where and how at the Cask, fight clear of the disciples, and smash the jar with the silver mallet. Zofia pays 500 gp. The warlock is one drink from freedom, or two if the Cooperage’s hoop is fitted."
        - "Fire the Kiln: roll the cask there, and hold off the disciples for a night. The curse fails, and Pavlina gives her shop. The warlock answers nobody for a century, and Zofia, who had a question of her own, pays nothing."
        - "Too late: the crowd pours all three buckets. The warlock walks to [town], and drinks whoever is left."
      secret: "The deathless warlock lies dried in a cask. Each bucket of water buys a true answer and bursts one of its three hoops. His disciple Osvat laid the curse: a jar under Zofia’s doorstep, which only silver can smash. Baking the cask in the old kiln would also end it. Water boils at the townsfolk’s lips, even at a distant river. Strangers can drink anywhere outside [town]."
      plan:
        walls: stone
        map: Each round room is a brick hive, joined to its neighbors by low arches.
        passages: [south-1 stuck, west-3 narrow, 1-2, 1-4 door, 2-3, 3-6, 4-6, 5-6 door, 6-7 door, 7-8 door, 7-9 door, 9-10 door, 6-10 secret]
        held: 5
        rooms:
          - {name: Drying Porch, at: "8,16", size: 5x5, shape: round, trap: Quicklime sill}
          - {name: Salt Beds, at: "1,16", size: 5x5, shape: round, monster: d2 thirst}
          - {name: Gutter Cistern, at: "1,8", size: 5x5, shape: round, monster: d4 gutter warden}
          - {name: Cooperage, at: "15,16", size: 5x5, shape: round, trap: Sprung hoop, treasure: {container: Cooper’s long tool chest, valuables: ["a cooper’s gold guild chain, 250 gp"]}}
          - {name: The Kiln, at: "7,2", size: 5x5, shape: round}
          - {name: Victims’ Gallery, at: "7,8", size: 14x5, monster: d6 brick wasp}
          - {name: Disciples’ Lodging, at: "22,8", size: 5x5, shape: round, treasure: {container: Salt box bound in three bands, valuables: [200 gp in alms]}}
          - {name: The Watchman’s Cell, at: "23,15", size: 3x3, shape: round, special: A dried rose, treasure: {hidden: behind a brick laid without mortar, valuables: ["a crystal tear bottle, 120 gp"], magic: ["Pierced dipper: Clean water stays in it, and anything foul or poisoned runs through."]}}
          - {name: The Welcome, at: "21,0", size: 7x7, shape: round}
          - {name: The Cask, at: "13,0", size: 7x7, shape: round}
  - name: Whistler’s Stockade
    entrances:
      - "The kitchen gate: knock and say that you can cook; it has never been refused"
      - "The leeward logs: two have rotted at the foot, behind a drift of blown hats"
    rooms:
      - name: Purse Yard
        role: entrance
        features: [cart, crates]
        look: "A cart lies upside down on a heap of crates. Hundreds of empty purses are nailed to the logs."
        search: "A board reads COOK WANTED, NO PICKLES. One crate, marked for burning, holds a dozen lemons. Iron handles are bolted to the floor: anyone gripping one saves at +4 against a blast."
      - name: Solovar’s Roost
        role: heart
        features: [nest, chest]
        look: "A barrel-chested man with a gold tooth sprawls in a nest of nine oak boughs, one foot on a chest."
        search: "Solovar (AC 6 [13], HD 4, hp 19, club d6, Mv 120, Ml 8) whistles for 2d6 along sixty feet; save for half. He tastes anything that a cook brings. Sour food puckers him for an hour, and toffee plugs the tooth. Pulled, it whistles once a week. The chest holds 1,600 gp."
      - name: Mess Hall
        role: hall
        features: [table]
        look: "A long table is bolted down. The plates are chained to it, and the robbers’ orders are chalked on the wall."
        search: "The chalk explains the band’s hand signs, which a turn’s study teaches. They include “friend,” “new cook” and “lie flat.” Any robber who is given that last sign obeys at once."
      - name: Kitchen
        role: chamber
        features: [hearth, cauldron]
        look: "A cauldron hangs in the hearth. A woman in a merchant’s furs is chained beside it, peeling turnips."
        search: "She is the latest cook, and her husband pays 150 gp for her. She has hoarded sugar and butter enough for toffee, which takes three turns to boil. The smell brings a wanderer."
      - name: Practice Gallery
        role: chamber
        features: [statue, rubble]
        look: "A statue of a horseman, its face worn smooth, stands amid the rubble of several others."
        search: "A chalk diagram shows that the blast is five feet wide, and stops at sixty feet. The statue’s bronze shield is curved like a plow. Its bearer takes no damage from one whistle, and then it is torn away."
      - name: Tooth Drawer’s Room
        role: chamber
        features: [throne, shelves]
        look: "A padded throne has straps on its arms. Shelves hold drills, pliers and brown bottles."
        search: "The pliers draw a tooth from a held or sleeping man in one round. One bottle holds two doses of poppy syrup: save or sleep for an hour. Gold filings on the floor are worth 35 gp."
      - name: Caravan Loft
        role: chamber
        features: [barrels]
        look: "Bales and barrels are piled to the roof. One barrel is roped off, with a skull painted on it."
        search: "The feared barrel holds vinegar. Three bolts of silk are worth 60 gp each, but they prop up the pile: whoever pulls one saves or takes d8."
      - name: The Flogged Cook
        role: cell
        features: [cage]
        look: "An old man lies on his face in a cage, with his back bandaged. A sprig of sorrel is nailed above him."
        search: "He put sorrel in the soup, and saw it stop Solovar’s whistle for an hour. Freed, he says so, and serves the party for a year. He cannot walk faster than 30 feet a turn for a week."
    map: "The map shows the stone footings of an older fort, with four round towers. The robbers’ log walls stand on these, roofed with turf."
    monsters:
      - name: runaway scullion
        number: d4
        mind: person
        stats: AC 9 [10], HD ½, skillet d4, Mv 120, Ml 5
        special: "Hides in the walls, and knows what Solovar cannot eat."
        abilities: 0
        wants: To get past the gate unseen.
        doing: [licking a stolen spoon, creeping along under a washtub, stuffing rags into both ears]
      - name: leftover gust
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, buffet d6, Mv fly 180, Ml 12
        special: "An old whistle, still going. Whoever is hit saves or is thrown ten feet."
        abilities: 1
        doing: [bowling a hat along the floor, shrilling through a knothole, worrying a scrap of canvas]
      - name: earless mastiff
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 8
        special: "Stone deaf. Feels footsteps through the floor, and obeys hand signs."
        abilities: 0
        wants: Kitchen scraps.
        doing: [sleeping with chin to the ground, leaning into a wind that has stopped, gnawing a mule’s shoe]
    traps:
      - {name: Bottled blast, sign: "A corked jug is lashed to a post, with a string across the way.", effect: "Snag the string: a stored whistle does [damage]; save for half."}
      - {name: Swinging log, sign: "Two ropes run up into the dark, and the floor is scraped between them.", effect: "Step on the loose plank: a log swings down for [damage]; save to duck."}
      - {name: Blown nails, sign: "One wall is stuck full of nails, points outward.", effect: "Cross before it: a shutter opens opposite, and the draft throws one person on them for [damage]; save to hold on."}
    specials:
      - {look: "A clay bird whistle sits on a ledge, half full of water.", search: "Blown, it gives Solovar’s own signal. Any robber who sees it raised to the lips lies flat for a round. On 2 in 6 Solovar answers, and comes to look."}
      - {look: "A tight bladder is tied to a nail, and hums.", search: "It holds one of Solovar’s breaths. Sucked in, it lasts a turn under water or in smoke. The breather saves or hiccups a gale, putting out all lights."}
    containers: ["Caravan strongbox, dented on one side", Sugar chest with three hasps, Mule pannier bound in wire, Hollow log with an iron door]
    hiding: [in a purse nailed among empty ones, under a crust of spilled sugar, inside a blown-out boot]
    objects: [a gold toothpick in a pearl case, a silver sugar bowl from a bishop’s baggage, a set of jeweled harness bells]
    keys: [a hollow key that whistles in a draft, "a sticky key, sunk in a honey pot"]
    secrets: ["Air sings through one knothole; stop it with a thumb.", "One log in the wall has no bark; roll it to the left."]
    clues: ["A recipe card has a cook’s note on the back, about stolen wages hidden in [room]."]
    levers: ["A rope works a roof vent. Pulling it sends a gale through [room], which puts out flames and spoils all shooting."]
    quarrels: ["This side wants the last cook’s book of sweets, which is kept in [room]. Fetching it earns 50 gp and the band’s hand signs."]
    signs:
      - Every splinter on the log walls points the same way.
      - A gust comes around the corner by itself, and takes a hat.
      - Burnt sugar and turnip steam drift along the passage.
      - Someone is filing bronze, and stops often to admire it.
      - A chalk scrawl on the wall shows a hand held flat, and a man lying down.
      - A big dog’s claws click past; it pays no heed to any noise.
    finds:
      - A shriveled lemon, sour enough to stop the whistle for an hour.
      - A lump of old toffee, which would plug a tooth.
      - A silver bell clapper, engraved with a saint’s name (30 gp).
      - A purse that blew behind a log, with 18 gp in it.
      - A ball of casting clay in wet sacking, enough for the trumpet’s throat.
      - A brown bottle with one dose of poppy syrup; save or sleep an hour.
    trouble:
      opens: A robber has stolen every bell for miles
      title: Cook Wanted, No Pickles
      blurb: Every bell for miles has been stolen, and each noon a far-off note strips more tiles from [town]. The robber of [ruin] can whistle a horse off its feet. He wants 5,000 gp, and somebody to make his dinner.
      village: "The last bell: A sexton has come here with a chapel bell hidden under turnips, and four deaf robbers are an hour behind him. Hiding it earns 30 gp. Solovar is short of bronze, and without this bell his trumpet takes two days longer."
      lead: "The sweet maker: A grocer in [town] says that the only cook who ever left the stockade with a pension now keeps a stall at [landmark]."
      landmark: "The favorite dish: Mother Zdena Halva sells cakes beside the way. For 25 gp, she bakes the plum dumplings that Solovar’s band loved. The smell empties the Great Trumpet’s room at [ruin] for three turns, and Solovar swallows anything hidden in one."
      hook: "The tribute of cooks: To buy time, [town] has promised Solovar a kitchen staff, and all of them have fled. Reeve Dunja Oskerry holds out their aprons to the party. Whatever they find at [ruin] is theirs."
      people:
        - "Dunja Oskerry: A reeve of [town], who lost an eardrum taking Solovar its answer. She wants him alive, toothless and in the stocks."
        - "Havel Zvonar: A bell founder, captive at [ruin]. The trumpet is the best work of his life, and he cannot bring himself to spoil it."
        - "Nightjar: Solovar’s feathered daughter, at [ruin]. She would betray him for the tooth, and swears to take it far away."
        - "Solovar: The whistling robber, in his roost at [ruin]. He wants 5,000 gp, a good cook, and to hear his trumpet."
      town: "The belfries are empty, and nobody knows the hour. Roofs are roped down to stakes. Every noon a far-off note strips a few more tiles, and anyone on a ladder saves or falls."
      rumors:
        - says: "They took Zvonar along with the bells. He told me once that a thumb of clay in the wrong place will burst any casting."
        - says: "We need only sit in the cellars until he runs out of breath."
          but: "The houses will come down on the cellars."
      rooms:
        - name: Casting Floor
          role: chamber
          features: [forge, bell]
          look: "One last bell waits beside a forge. A man in leg irons is polishing a bronze mouthpiece."
          search: "The man is Havel. He admits that clay packed in the trumpet’s throat would turn the blast backward. He will show where, if promised that nobody will blame his casting. His molding clay takes a turn to pack, and the trumpet’s guards leave only for a hot dinner, which takes them three turns."
        - name: The Great Trumpet
          role: hall
          features: [machine]
          look: "A bronze machine on twelve wheels runs the length of the room. Saints’ names can still be read on it. Six robbers with axes lean on the wheels."
          search: "Six deaf robbers (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 8) guard the trumpet. Solovar comes each noon to practice, and is in a fine mood for dessert afterward. Finished, the trumpet carries forty miles, over land or water. Without his tooth it is only bronze, enough to recast every bell."
      notes:
        Solovar’s Roost: "Pulling his tooth, alive or dead, ends it, as “Draw the tooth.” Lemons and toffee only silence him for a while. At noon he is at the Great Trumpet."
        Tooth Drawer’s Room: "These pliers are needed for “Draw the tooth.” The poppy syrup can be hidden in Solovar’s dessert."
        The Great Trumpet: "Packing the throat with clay where Havel shows, while the guards are at dinner, ends it at the next noon, as “Stop the throat.” The packer must crawl down the bore, and roll under Dexterity or stick there until the guards are back. Wrecking the trumpet, or freeing Havel, gains a week, and Solovar whistles down a street in revenge."
      wanderers:
        - "Solovar’s daughter: Nightjar (AC 7 [12], HD 2, hp 9, talons d6, Mv 120, Ml 8) knows that the party are no cooks. For a promise of the tooth, she fetches poppy syrup from the Tooth Drawer’s Room."
        - "Tuning: A note shakes the stockade. Everyone saves or drops what they hold."
      abroad:
        - "Bronze wanted: Four deaf robbers from [ruin] (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 8) are taking the bells off a herd of cows, and beating the cowherd for hiding one. They hear nobody coming, and drop flat if anyone puckers up."
        - "The cook in the hedge: One of the cooks promised by [town] is hiding here, and begs not to be sent back. Let go, she gives up the list of foods that the robber has banned: pickles, lemons, sorrel and toffee. Handed in, she is worth 20 gp."
      soon: "A trial blast takes the roofs off a hamlet. Its people crowd into [town]."
      later: "Collectors go through [town] seizing spoons and rings. Strangers are taxed 20 gp each."
      last: "Forty mules drag the trumpet to the gate of [ruin]. In [town], people tie their children to trees."
      endings:
        - "Draw the tooth: stop his whistle with lemons or toffee in Solovar’s Roost, and use the pliers. His chest is the party’s. The bells are recast, and Dunja grants free lodging for life. His band scatters along the roads, and Nightjar hunts the tooth unless she is given it."
        - "Stop the throat: pack the Great Trumpet with clay before noon. The blast kills Solovar and his guards, and does 2d6 to anyone else in that room. His chest is the party’s. The tooth and the bells are blown to dust."
        - "Too late: one long, sweet note is heard, and [town] is spread over nine miles of grass."
      secret: "Solovar is a living man, whose whistle comes from a drilled gold tooth. Sour food or toffee stops it long enough to pull the tooth, and he tastes whatever a cook brings. Or clay, packed into his trumpet, would turn the blast on him. His chest holds 1,600 gp. If paid, he demands as much again next month."
      plan:
        walls: timber
        map: The log halls stand wall to wall, with the trumpet’s shed along the north side and Solovar’s roost up a ladder.
        passages: [south-1 double, west-4 narrow, 1-2 door, 2-3 door, 2-4 door, 1-5 double, 5-6 door, 6-7 door, 4-8 door, 5-8 double, 8-9 double, 10-6 stairs, 6-9 secret]
        held: 5
        rooms:
          - {name: Purse Yard, at: "10,16", size: 9x5, monster: d4 earless mastiff}
          - {name: Kitchen, at: "1,15", size: 8x5}
          - {name: The Flogged Cook, at: "6,11", size: 3x3, treasure: {hidden: inside a blown-out boot, valuables: ["a gold toothpick in a pearl case, 150 gp"]}}
          - {name: Caravan Loft, at: "0,5", size: 4x9, monster: d4 runaway scullion, treasure: {container: "Caravan strongbox, dented on one side", valuables: ["a set of jeweled harness bells, 300 gp"], magic: ["Windproof hat: No wind can move its wearer, or blow out a flame that the wearer holds."]}}
          - {name: Mess Hall, at: "10,10", size: 9x5, special: A tight bladder}
          - {name: Practice Gallery, at: "20,5", size: 4x9, monster: d2 leftover gust, trap: Blown nails}
          - {name: Tooth Drawer’s Room, at: "25,8", size: 3x3, treasure: {container: Sugar chest with three hasps, valuables: ["a bishop’s silver sugar bowl, 180 gp"]}}
          - {name: Casting Floor, at: "5,5", size: 10x4, trap: Bottled blast}
          - {name: The Great Trumpet, at: "8,0", size: 16x4}
          - {name: Solovar’s Roost, at: "22,16", size: 5x5, shape: octagon}
  - name: Kennel Dykes
    entrances:
      - "The barking gate: two sentries sniff all comers, and pass anyone who smells of the pack"
      - "The airing wall: climb the rampart where several filthy blankets hang, and take one each"
    rooms:
      - name: Sniffing Post
        role: entrance
        features: [pillars, pool]
        look: "A greasy pillar stands beside a shallow pool. Every raider who comes in rubs against the pillar."
        search: "Rubbing on it passes one as kin for three turns; a raider’s blanket lasts until washed. The pool is for scrubbing captives, and one splash removes either disguise."
      - name: The Pack Mother
        role: heart
        features: [beds]
        look: "A huge gray dog-headed woman lies on a bed of coins and rugs. She scratches and scratches under a spiked collar."
        search: "The pack mother (AC 5 [14], HD 4, hp 20, bite d10, Mv 150, Ml 9) sleeps on 1,100 gp. She takes off the collar for anyone who smells right and offers to scratch, and dozes after a turn of it. No dog will attack its wearer, and that includes her raiders."
      - name: The Heap
        role: hall
        features: [hearth, bones]
        look: "Thirty raiders sleep in one snoring heap, between a hearth and a midden of bones."
        search: "The raiders (AC 7 [12], HD 1+1, hp 6, spear d6, Mv 150, Ml 8) are nearly blind; ten more are on watch or abroad. Anyone who smells of the pack can walk over them and lift d6 blankets. A thrown bone starts a brawl for a turn."
      - name: The Sty
        role: chamber
        features: [cage]
        look: "Nine plump, miserable people sit in a wooden cage, among nutshells and milk pails."
        search: "The bar lifts from outside. Each captive needs a blanket, and moves at 60. One, a midwife, has been starving herself and holding out a stick when they feel her arm; she knows every room. Their families pay 30 gp a head."
      - name: Feast Kitchen
        role: chamber
        features: [cauldron, shelves]
        look: "A cauldron big enough to bathe in has been scoured bright. One jar on the shelves is sealed in three layers of wax."
        search: "The jar holds pepper, taken from a caravan and greatly feared. There are eight handfuls, each of which blinds a raider’s nose for a turn. Whoever opens it saves or sneezes."
      - name: Whelping Den
        role: chamber
        features: [nest]
        look: "Seven dog-headed infants tumble in a nest of stolen shawls. Their eyes are not yet open."
        search: "They adopt anyone who feeds them, and their licking gives the pack’s smell for a day. If one squeals, d6 raiders come in a round. The pack will trade any captive for a pup."
      - name: Old Armory
        role: chamber
        features: [rack]
        look: "The fort’s old weapons rust on a rack, with every grip chewed off."
        search: "A dead officer’s kit is wedged behind the rack. It holds a silver whistle (25 gp) that people cannot hear. One blast makes every raider in earshot howl for a round; a second brings them running."
      - name: The Noseless One
        role: cell
        features: [beds]
        look: "An old raider with a scarred muzzle sits alone on a straw bed. He peers hard at visitors."
        search: "He lost his sense of smell, and has learned to use his eyes, so no disguise fools him. The pack shuns him. For a kind word and a place by a fire, he keeps the secret and interprets."
    map: "The map shows the old stone fort inside the earth ramparts, with its four round towers."
    monsters:
      - name: feral foundling
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, bite d4, Mv 150, Ml 7
        special: "A human raised by the pack. Has good eyes, and sees through blankets."
        abilities: 0
        wants: To learn human speech.
        doing: ["practicing a bark, badly", hunting fleas in a blanket, studying a reflection in a spoon]
      - name: mad outcast
        number: d2
        mind: person
        stats: AC 7 [12], HD 2, bite d8, Mv 150, Ml 12
        special: "A foaming dog-head. Bitten, save or have −2 to hit for a week. Flees from water."
        abilities: 1
        wants: The pain to stop.
        doing: [snapping at empty air, dragging a broken chain, staggering in a slow circle]
      - name: fist-sized flea
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, bite d3, Mv 150, Ml 6
        special: Hides in blankets. Whoever is bitten saves or throws off all wraps.
        abilities: 0
        wants: Thinner skin.
        doing: [springing from wall to wall, lying gorged and shiny, burrowing into shed fur]
    traps:
      - {name: Buried bone pit, sign: "The floor has been dug over, and patted down by large paws.", effect: "Walk on it: save or drop among splintered bones for [damage]."}
      - {name: Wash bucket, sign: "A bucket is balanced on a beam, and the air smells of lye.", effect: "Jog the prop: it scalds for [damage], and washes off every scent; save to dodge."}
      - {name: Catch collar, sign: "An open iron collar lies in the straw, on a taut chain.", effect: "Step in it: it snaps shut for [damage], and rings a bell; save to pull back."}
    specials:
      - {look: "A knotted rag hangs from a peg, stiff with many smells.", search: "It is the pack’s chronicle. A long sniff teaches their barking for a day; the sniffer saves or retches for a turn."}
      - {look: "A leather ball, much chewed, rests in a place of honor.", search: "Thrown, it makes every raider in earshot save or chase it. They bring it back to the thrower, and sniff very closely."}
    containers: [Chewed oak pay chest, Walnut bin with a barred lid, "Milk churn, chained shut", "Captive’s trunk, smelling of lavender"]
    hiding: ["in a hole, under a buried bone", beneath a mat of shed fur, in a sack of empty nutshells]
    objects: [a gold-mounted drinking bowl, "a captive’s pearl earrings, on a string", a silver flea comb]
    keys: ["a tooth-marked key, tied to a bone", a key on a worn leather leash]
    secrets: ["The foot of one wall is scratched by claws; push low down.", "One stone is dark from rubbing noses; press it."]
    clues: ["A captive has written in milk, now browned, that she saw the raiders bury something in [room]."]
    levers: ["A chain hangs over a pulley. Pulling it flushes [room] with ditch water, washing every scent from those inside."]
    quarrels: ["This side wants the pack’s carved marrow spoon, which is kept in [room]. Fetching it earns 40 gp and a ripe blanket each."]
    signs:
      - The corners are greasy at shoulder height, and stink of wet dog.
      - Thirty throats snore together, with now and then a whimper.
      - Nutshells crack somewhere, and a person is crying with a full mouth.
      - Tiny squeaks come from behind the wall, with a smell of warm milk.
      - One long howl rises, and is answered from very far away.
      - A flea as big as a fist hops out of a heap of shed hair.
    finds:
      - A rag of unwashed blanket, which passes one person as kin for an hour.
      - A twist of pepper, which blinds one raider’s nose for a turn.
      - A back scratcher of carved bone (10 gp), just right for the pack mother.
      - A captive’s ring, cut off when her finger grew too plump (25 gp).
      - A marrowbone; thrown among raiders, it starts a brawl for a turn.
      - An officer’s silver cup, buried like a bone and forgotten (40 gp).
    trouble:
      opens: Every doorpost has been smeared with something rank
      title: Marked for the Larder
      blurb: Something rank has been smeared on every doorpost in [town], and the dogs have left. Howling comes from a new quarter each night. At [ruin], the sentries have muzzles, and nine captives are being very well fed.
      village: "The runner: A dog-headed messenger lies here in a wolf trap, and people want him stoned. Spared, he limps home without fetching his pack, and the raid comes two days late. Killed, he leaves a blanket that passes one person as kin at [ruin]."
      lead: "The foundling: A tanner’s boy in [town] says that a wild woman at [landmark] was raised by the dog-heads, and can still howl like one."
      landmark: "The pack’s foster child: Wild Yip dens in a bank nearby. For a whole sheep, she teaches the howl that calls off a hunt, and the throat hold that ends a pack quarrel. With that hold, one hit wins the wrestling on the Howling Floor at [ruin]."
      hook: "The boy in the blanket: A fat, filthy boy stumbles into the party’s camp, with hunters baying behind him. Jurek Malinov has escaped from [ruin]. His sister is still there, and he knows what the marks in [town] mean."
      people:
        - "Jurek Malinov: A goose boy of [town], eleven years old. He can draw the way to the Sty, and will go back alone if nobody else does."
        - "Ottla Grebenar: A tanner in [town], who has found that nothing scrubs the marks off. The householders have left 500 gp with her, for whoever saves them."
        - "Sabo Crull: A human go-between at [ruin], who painted the doors by night. He has just learned that he is on the menu."
        - "The Pack Mother: Chief of the dog-heads, in her bed at [ruin]. She wants to feast six packs in style, and to be scratched."
      town: "The stink catches in the throat. Every dog has left, or lies under a bed. Howling comes from a new quarter each night, and people carry pepper in their sleeves."
      rumors:
        - says: "Crull the nut seller went round every door with a brush, and said that it kept off woodworm."
        - says: "Burn the doorposts, and they will never find us."
          but: "The smell has soaked into the streets."
      rooms:
        - name: Go-Between’s Room
          role: chamber
          features: [barrels, table]
          look: "A man is packing a bag at a table, between two reeking barrels. He has been given a bowl of nuts and milk."
          search: "Sabo (AC 7 [12], HD 1, hp 4, club d6, Mv 120, Ml 6) talks for safe passage. The barrels hold the larder scent, and the packs would attack this fort if one were broken in the Sty and one in the Heap. Or whoever wears the pack mother’s collar may howl the hunt off; the Noseless One knows the howl."
        - name: The Howling Floor
          role: hall
          features: [dais]
          look: "Six strange dog-heads sit on a dais, under a smoke hole. One after another, they howl to their distant packs."
          search: "The six envoys (AC 6 [13], HD 2, hp 9, spear d6, Mv 150, Ml 9) know the local pack only by its blankets. Their howls are passed on over any distance, and their packs swim and run forty miles a night. Killing them stops nothing. They obey a howl from the collar’s wearer, but the hungriest first demands a bout of wrestling: the first to land three hits wins."
      notes:
        The Sty: "One of the nine is Jurek’s sister, Anezka."
        The Pack Mother: "Killing her does not stop the six packs. Her collar must be worn on the Howling Floor to call them off."
        The Noseless One: "To a friend, he teaches the howl that calls off the hunt: two long notes, then a yelp."
        Go-Between’s Room: "Breaking one barrel in the Sty and one in the Heap ends it, as “Mark the fort.” Each barrel takes two people to roll. Breaking the first spoils every disguise, and three rounds later the Heap wakes and hunts the party. The packs come on the last night, and eat everyone left inside. Spilled anywhere else, the scent delays the packs only d4 days."
        The Howling Floor: "Howling the hunt off here, in the pack mother’s collar, and outwrestling the hungriest envoy ends it, as “Howl them home.” A loser is stripped, smelled out and thrown into the Sty, and the envoy keeps the collar until beaten."
      sides:
        raiders’ go-between: "The go-betweens serve the pack, until Sabo tells them that they are on the menu too."
      wanderers:
        - "Pinchers: Two raiders (AC 7 [12], HD 1+1, hp 6, spear d6, Mv 150, Ml 8) are going to the Sty with a measuring cord, and hand the milk pails to anyone who smells of the pack."
        - "Far howls: A distant pack answers. Every raider stands still to listen, for d4 rounds."
      abroad:
        - "Pinching day: Four dog-heads from [ruin] (AC 7 [12], HD 1+1, hp 6, spear d6, Mv 150, Ml 8) are feeling a row of pilgrims, and roping the plump ones. They are nearly blind, and the party is downwind. Each wears a blanket that smells of the pack."
        - "The dogs leave: Thirty dogs are trotting away from [town], with their tails down. One old mastiff keeps looking back. Fed and praised, he joins the party, and growls a turn before any dog-head comes. He will even follow them into [ruin]."
      soon: "A marked farm outside [town] is found empty, with the table laid."
      later: "Two packs have arrived. They take travelers near [town], 2 in 6 a night."
      last: "Eyes ring [town] at dusk. Nothing barks."
      endings:
        - "Howl them home: get the collar, learn the howl, and outwrestle the hungriest envoy on the Howling Floor. The packs turn back, and Ottla pays 500 gp. The wearer now leads forty hungry raiders, who will raid again unless fed."
        - "Mark the fort: get any captives out, and break the barrels from the Go-Between’s Room in the Sty and the Heap. The six packs devour their hosts, pups and all, and go home full. Ottla pays 500 gp. Whoever was splashed is hunted by dogs for a year."
        - "Too late: the people of [town] are driven off in herds, to be fattened on nuts and milk."
      secret: "The dog-heads are forty living raiders, nearly blind, who trust anyone who smells of the pack. Whoever wears their pack mother’s collar can howl the hunt off, before the other packs’ envoys. Or the marking scent, two barrels of it, could be spilled in their own fort. If the townsfolk flee, the packs track them. Nine captives are eaten first: count the days to that feast from reaching town."
      plan:
        walls: rock
        map: The rooms are dug into the old fort’s earth ramparts, with a round bastion at each corner.
        passages: [south-1 double, north-6 narrow, 1-2 door, 1-3, 1-4 door, 2-5 door, 3-5, 5-6 door, 3-7, 4-8 door, 8-9 door, 3-10 door, 9-10 secret]
        held: 5
        rooms:
          - {name: Sniffing Post, at: "10,16", size: 6x4, monster: d4 feral foundling, trap: Wash bucket}
          - {name: The Sty, at: "0,15", size: 6x6, shape: round}
          - {name: The Heap, at: "8,7", size: 10x7}
          - {name: Old Armory, at: "20,15", size: 6x6, shape: round, monster: d2 mad outcast, treasure: {container: Chewed oak pay chest, valuables: [220 gp in coin]}}
          - {name: Feast Kitchen, at: "1,8", size: 4x5, trap: Catch collar}
          - {name: Whelping Den, at: "0,0", size: 6x6, shape: round, special: A leather ball}
          - {name: The Noseless One, at: "8,3", size: 3x2, treasure: {hidden: "in a hole, under a buried bone", valuables: ["a silver flea comb, 120 gp"], magic: ["Hound’s tooth: Held under the tongue, it lets one follow a scent for an hour a day."]}}
          - {name: Go-Between’s Room, at: "21,9", size: 4x4, treasure: {container: Sabo’s half-packed bag, valuables: ["a captive’s pearl earrings, 200 gp"]}}
          - {name: The Howling Floor, at: "19,0", size: 8x7, shape: round, treasure: {hidden: under the dais, valuables: ["a gold-mounted drinking bowl, 180 gp"]}}
          - {name: The Pack Mother, at: "12,1", size: 6x5}
  - name: Quillgate
    entrances:
      - "The toll arch: the gate hangs open, behind a row of scarecrows shot to rags"
      - "The coin chute: a slot in the side wall, widened by rust; slide in without armor"
    rooms:
      - name: Toll Passage
        role: entrance
        features: [table, bones]
        look: "Bones lie before a toll table, pinned to the floor in tight groups of six spines."
        search: "A dying archer chalked three strokes on the table, then “EMPTY, and it ran.” The table top comes off, and shelters two people from one volley. The drawer holds 30 gp."
      - name: The Counting Room
        role: heart
        features: [nest]
        look: "A lion with an old man’s face lies on a nest of coins. It squints into a shining shield, an inch from its nose."
        search: "The manticore (AC 4 [15], HD 6, hp 27, bite 2d4 or spines d6 each, Mv 120, Ml 9) has eighteen spines, and flings six at any human shape, dummies included. With none left it hides for a week, while they regrow, leaving 1,300 gp. The mirror shield turns back one missile a round."
      - name: Muster Hall
        role: hall
        features: [rack, pillars]
        look: "Six suits of parade armor stand on a wheeled rack between the pillars. The floor is smooth and level."
        search: "Each suit can be stuffed and mounted on a wheel in a turn, and draws a whole volley. The wheels shriek unless greased, bringing a wanderer. The gilded helmets are worth 20 gp each, unpierced."
      - name: Seized Goods
        role: chamber
        features: [crates]
        look: "Crates of confiscated goods are stacked under a painted list of tolls. A wooden hand sticks out of one."
        search: "The hand belongs to a dressmaker’s dummy. A turn’s rummaging also finds one of these, each only once (d4): 1 a keg of brandy, 2 saffron worth 90 gp, 3 a stout net, 4 a nest of hornets, for d6."
      - name: The Larder
        role: chamber
        features: [bones, well]
        look: "Half-eaten antelopes and older bones lie around a well. Someone down it is whispering a prayer."
        search: "A carrier has stood on a ledge for three days, with a spine through his thigh. Hauled up, he gives 40 gp, and says that the beast walked right past him while he was on all fours."
      - name: Molting Post
        role: chamber
        features: [pillars]
        look: "A stone pillar has been rubbed to a waist. Shed spines lie around it, ankle deep."
        search: "Hurrying here does d4. A turn’s sorting yields 2d6 sound spines, which serve as javelins. One in six is still wet, and whoever it hits saves or has half Mv for a day."
      - name: Barrier Winch
        role: chamber
        features: [machine]
        look: "A machine of drums and chains holds up an iron grating, which hangs flat beneath the ceiling."
        search: "Kicking out the pawl drops the grating on the middle of the room: 2d6, and anything beneath is pinned until it saves. Winding it up again takes two people a turn."
      - name: Toll Keeper’s Bed
        role: cell
        features: [beds]
        look: "A uniform is laid out on a narrow bed. A portrait above it shows an old man with a squint."
        search: "The face is the manticore’s. His diary tells how he grew greedier and hairier year by year. Anyone who wears the uniform and announces an inspection makes the beast freeze for a round."
    map: "The map shows the ground floor of the toll fort, with a round tower at each corner."
    monsters:
      - name: stranded pilgrim
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, staff d4, Mv 60, Ml 6
        special: "Goes on all fours under a hide, so as not to look human."
        abilities: 0
        wants: "To stand up straight, far from here."
        doing: [crawling along under a cowhide, rubbing a pair of raw knees, practicing a convincing moo]
      - name: pinned guardsman
        plural: pinned guardsmen
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, halberd d8, Mv 60, Ml 12
        special: "Dead, and bristling with spines. Whoever hits one in melee saves or takes d3."
        abilities: 1
        doing: [holding out a palm for the toll, scraping spines along the wall, barring the way with a halberd]
      - name: spine shrike
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, beak d3, Mv 10 fly 240, Ml 7
        special: "Screams at anything upright, which alerts the next room."
        abilities: 0
        wants: Scraps to hang up.
        doing: [impaling a mouse on a spine, tugging straw from a sleeve, scolding from a high crack]
    traps:
      - {name: Spine mat, sign: "Black points show through a spread of straw.", effect: "Walk on it: spines go through the boots for [damage]; save or limp for a day."}
      - {name: Toll bar, sign: "A striped pole stands upright beside a slotted box.", effect: "Pass without putting in a coin: the pole falls for [damage]; save to duck."}
      - {name: Gatherers’ bow, sign: "A bent plank is tied back with gut, and a thread crosses the floor.", effect: "Break the thread: three spines fly for [damage]; save for half."}
    specials:
      - {look: "A brass toll stamp sits on a pad that is still wet.", search: "A stamped hand is ignored by the fort’s dead guards and its traps for an hour. The stamped person saves or cannot bear to spend money for a week."}
      - {look: "A tuft of red mane is caught on a nail.", search: "Worn, it makes beasts check morale before attacking. The manticore smells a rival, and gives the wearer its first volley."}
    containers: [Slotted toll box on a chain, Smuggler’s trunk with a lead seal, Arms chest stuck with spines, Iron-bound case of weights]
    hiding: [inside a scarecrow’s chest, under the pan of a broken scale, in a hairball as big as a loaf]
    objects: [a set of silver toll weights, a toll keeper’s enameled badge, "a gold hand mirror, licked dull"]
    keys: [a key pinned to the wall by a spine, "a brass key, inside a chewed glove"]
    secrets: ["One spine in the wall is made of iron; pull it down.", "A coin slot is cut in bare stone; put in a copper."]
    clues: ["A page of the toll book shows a shortfall every week, and a small sketch of a hiding place in [room]."]
    levers: ["A handle is marked CLOSED. Pulling it drops a toll bar across each door of [room], which takes a round to climb."]
    quarrels: ["This side wants the toll keeper’s brass hand bell, which is kept in [room]. Fetching it earns 50 gp and two straw dummies."]
    signs:
      - Six black spines stand in a door, grouped as close as fingers.
      - A treadle creaks, with the thin shriek of glass on stone.
      - An old man’s voice is counting coins, and purring between them.
      - A lion’s musk hangs here, over the sweetness of old meat.
      - Men go by in the distance, bleating without conviction.
      - A mouse has been neatly impaled on a splinter, by some bird.
    finds:
      - A cracked lens as wide as a plate, which lights tinder in the sun (20 gp).
      - A pair of strap-on antelope horns; the beast takes the wearer for game.
      - A pot of wheel grease, enough to quiet the armor in the Muster Hall.
      - A toll keeper’s brass stamp and badge, worth 15 gp.
      - A pilgrim’s hat and cloak, which make a dummy when hung on a spear.
      - A gold toll token, bitten by three rows of teeth (25 gp).
    trouble:
      opens: The man-eater is about to get its eyesight
      title: The Man-Eater Squints
      blurb: A demand for tolls has been nailed up in [town] with a yard-long black spine. The lens grinder is missing, and there are scarecrows on every roof. The manticore of [ruin] lies on a bed of coins.
      village: "The second grinder: Two men in antelope horns have come here, hunting a peddler of spectacles named Wick Amory. Their chief wants a spare grinder. Hiding Wick earns 35 gp. If the two are caught, their horns let two people pass as beasts before the manticore of [ruin]."
      lead: "The apprentice: A glazier in [town] says that the lens grinder’s apprentice got away from her captors, and is hiding at [landmark] with some of her tools."
      landmark: "The proving glass: Young Pim Sorrel hides in a ditch within sight of it. For safe passage home, he gives up his mistress’s test mirror. With it and a wet spine, Irenka can grind the lenses false in the Grinding Shop at [ruin], and nobody need steal the beast’s shield."
      hook: "The glass message: A peddler sells the party a flawed lens from [ruin]. Sunlight through it throws tiny scratched words on the wall: “Held here. Cannot stall much longer. My shop to whoever comes. Irenka Luzhin.”"
      people:
        - "Irenka Luzhin: The lens grinder, chained at [ruin]. She has cracked five lenses on purpose, and will lose a finger for the sixth."
        - "Gellert Thornycroft: Chief of the spine gatherers at [ruin]. He means to lead the beast from town to town, collecting tolls."
        - "Bendegor Lorrimer: A saddler in [town], and the vanished toll keeper’s son. He has guessed whose face the beast wears, and offers 300 gp to have it spared."
        - "The Manticore: Once Bendegor’s father, now on its gold at [ruin]. It wants to see a face again, and to take tolls."
      town: "A notice on the market cross sets a toll of 1 gp a head, weekly. It is nailed up with a black spine. Scarecrows stand on every roof, and people are strapping doors to their backs."
      rumors:
        - says: "Some men ordered a spectacle frame from the smith, two feet across."
        - says: "Our scarecrows will draw its fire, the same as ever."
          but: "With spectacles, it will know straw from flesh."
      rooms:
        - name: Grinding Shop
          role: chamber
          features: [table, machine]
          look: "A woman is chained to a treadle machine. Two lenses like dinner plates lie on her table."
          search: "Irenka can grind the lenses false in a night, if given a wet spine from the Molting Post to etch them, and the mirror shield to test them on. The beast would then see every person as a towering giant. If she simply flees, Gellert will steal another grinder."
        - name: The Fitting Room
          role: hall
          features: [dais, cage]
          look: "A great brass spectacle frame rests on a dais. Two travelers sit in a cage, with letters painted on their shirts. Five men in antelope horns stand guard."
          search: "The travelers are the beast’s eye test. Gellert (AC 5 [14], HD 3, hp 14, spine javelin d6, Mv 120, Ml 8) has four gatherers (AC 7 [12], HD 1, hp 4, spine javelin d6, Mv 120, Ml 7), and the key to Irenka’s chain. All five wear antelope horns, so as not to look human. Bareheaded, they draw volleys like anyone else."
      notes:
        The Counting Room: "Driving the beast off ends nothing, since the spectacles still get made. Out of spines, it hides in the Larder. Irenka needs this shield."
        The Larder: "The manticore hides here once its spines are spent, and can only bite. Slaying it, here or anywhere, ends it, as “Kill the beast.”"
        Grinding Shop: "Given a wet spine and the mirror shield from the Counting Room, Irenka spoils the lenses overnight. A common mirror is not true enough. She warns that Gellert and his four gatherers search this room at midnight. Someone must stay to hold the mirror, and is found and attacked on 3 in 6. If Gellert finds any mirror, he puts off the fitting. Otherwise the fitting is next morning."
        The Fitting Room: "Letting Gellert fit the beast with Irenka’s false lenses ends it, as “Grind them false.” Killing Gellert, or smashing the lenses, gains a week, until the beast finds a new helper. With true lenses it makes straight for [town], over land or water."
      sides:
        manticore cub: "The cubs obey nobody, and never leave the fort."
        spine gatherer: "These gatherers take their orders from Gellert."
      wanderers:
        - "Feeding time: Two horned gatherers (AC 7 [12], HD 1, hp 4, spine javelin d6, Mv 120, Ml 7) drag a dead sheep toward the Counting Room, bleating as they go."
        - "A cracked voice: The manticore calls through the fort, “Is it ready? I should so like to see a face again.”"
      abroad:
        - "The new toll: Three men in antelope horns (AC 7 [12], HD 1, hp 4, spine javelin d6, Mv 120, Ml 7) demand 1 gp a head. They are painting letters on a penniless pilgrim, as an eye test for the beast of [ruin]. It takes anyone in horns for game."
        - "Straw men: A farmer is carting six scarecrows to [town], where they fetch 5 gp each. One is a live tailor, sneaking home past the toll takers. For silence, the farmer gives two, each of which draws a volley of the manticore’s spines."
      soon: "Gellert’s men collect the first toll in [town], and nail a defaulter’s hat to his door."
      later: "With one trial lens, the beast kills a carter at two hundred paces. Dummies now fool it only on 3 in 6."
      last: "Something on the skyline flashes twice, like a pair of windows, and turns toward [town]."
      endings:
        - "Kill the beast: draw all three volleys with dummies, and corner it in the Larder. Its gold is the party’s, and Irenka gives her shop, worth 400 gp. Bendegor buries it under his father’s name, and curses the party."
        - "Grind them false: bring the mirror shield and a wet spine to the Grinding Shop, and let Gellert use the Fitting Room. The beast sees giants, tramples Gellert, and flees to the wilds. Bendegor pays 300 gp. Irenka goes home, but lone herders vanish for years."
        - "Too late: the manticore sits on a roof in [town], and picks out whom it likes."
      secret: The manticore was this fort’s toll keeper, changed by greed. It flings three volleys of spines at any human shape, even a dummy, and then has only its bite. With its mirror shield and one of its spines, still wet, Irenka, the captive grinder, could grind the lenses false, so that everyone looks like a giant.
      plan:
        walls: masonry
        map: The fort is a square with a tower at each corner, and the toll road enters from the south.
        passages: [south-1 double, east-5 narrow, 1-2 door, 1-3 secret, 1-4 double, 2-6 door, 4-6 door, 6-7, 7-10, 4-8 door, 5-8 door, 8-9 door, 9-10 double]
        held: 2
        rooms:
          - {name: Toll Passage, at: "9,15", size: 4x6, trap: Toll bar}
          - {name: Barrier Winch, at: "0,15", size: 6x6, shape: octagon}
          - {name: Toll Keeper’s Bed, at: "14,16", size: 3x3, special: A brass toll stamp, treasure: {container: Iron-bound case of weights, valuables: ["a set of silver toll weights, 200 gp"], magic: ["Toll keeper’s badge: Once a day, one person whom its wearer orders to halt saves or stands still for a round."]}}
          - {name: Muster Hall, at: "7,8", size: 11x6, monster: d4 pinned guardsman}
          - {name: Seized Goods, at: "19,15", size: 6x6, shape: octagon, monster: d4 stranded pilgrim, treasure: {container: Smuggler’s trunk with a lead seal, valuables: ["a gold hand mirror, 180 gp"]}}
          - {name: Molting Post, at: "1,8", size: 4x6, monster: d6 spine shrike, trap: Spine mat}
          - {name: The Larder, at: "0,0", size: 6x6, shape: octagon}
          - {name: Grinding Shop, at: "20,8", size: 4x6, treasure: {hidden: under the treadle, valuables: ["a flawless crystal lens, 100 gp"]}}
          - {name: The Fitting Room, at: "19,0", size: 6x6, shape: octagon, treasure: {container: Gellert’s arms chest, valuables: [150 gp in coin]}}
          - {name: The Counting Room, at: "8,0", size: 9x6}
  - name: The Blind Granary
    entrances:
      - "The loading door: barred within, but opened at dusk for any cart that carries food"
      - "The tribute hole: where the paths meet, a gnawed tunnel just wide enough for shoulders"
    rooms:
      - name: Weighing Floor
        role: entrance
        features: [machine]
        look: "Rats file across a weighing machine, each with an ear of wheat. A row of cats’ skulls is nailed above."
        search: "Anyone who lays food on the scale is given a rat’s tail, a pass that the king’s subjects honor for a day. The brass weights are worth 40 gp, and are missed within a turn."
      - name: The Knot
        role: heart
        features: [throne]
        look: "Thirty gray rats sit in a ring on a throne of loaves, tails knotted. One crown rests on the knot. They speak in unison."
        search: "The king (AC 7 [12], HD 4, hp 18, bites 2d6, Mv 30, Ml 9) calls d6 giant rats (AC 7 [12], HD ½, hp 2, bite d3, Mv 120, Ml 8) each round. A gift to one head sets all squabbling for a turn. Cutting the knot makes them common rats. The throne holds 1,200 gp. The crown’s wearer understands vermin."
      - name: The Great Bin
        role: hall
        features: [pit]
        look: "A plank crosses a floor of deep wheat, which sags into a pit. A gloved hand sticks up from the grain."
        search: "Here is a famine’s worth of grain. Anyone who steps on it saves or sinks, and smothers in six rounds unless roped. The drowned thief wears a ring worth 100 gp."
      - name: Hall of Spoons
        role: chamber
        features: [shelves]
        look: "Shelves hold thousands of stolen trifles, sorted by shine: thimbles, buttons, spoons and spectacles."
        search: "A turn’s search finds any small household thing, and d6 of the thirty silver spoons (3 gp each). Rats count the shelves hourly. Any single trifle is gift enough to make the king’s heads jealous."
      - name: War Room
        role: chamber
        features: [table]
        look: "A low table bears a map of ten miles of country, made of seeds. Every barn has a tooth stuck in it."
        search: "The map shows every cellar and drain, and a copy is worth 80 gp to a thief. Three black beans mark next week’s raids. Moving the beans really does send the rats elsewhere."
      - name: Cat Court
        role: chamber
        features: [cage, dais]
        look: "A one-eared tomcat crouches in a cage, facing a dais with twelve tiny seats."
        search: "He is to be drowned tomorrow. Freed, he follows the party, and hisses a round before any rats arrive. No rat will honor a pass or a bargain while he is in sight."
      - name: Spoiled Bin
        role: chamber
        features: [mushrooms]
        look: "Purple mushrooms cover a slope of wet rye. The rats’ paths all bend around it."
        search: "A sack of this rye puts any rats that eat it into a stupor for an hour. Whoever gathers it without covering the face saves or sees fire everywhere, and has −2 to hit for three turns."
      - name: The Thirty-First
        role: cell
        features: [nest]
        look: "An old rat with a stump for a tail lies in a nest of torn books. It says good evening."
        search: "It gnawed itself free of the king, and its wits are fading. For cheese, it tells the heads’ grudge: each thinks that the rest are better fed. It knows that the one white tail, pulled, slips the whole knot without a blade."
    map: "The map shows the storage floor of the fortress. The round rooms at the corners are silos."
    monsters:
      - name: kept baker
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, bread peel d4, Mv 120, Ml 5
        special: Carried here to bake for the king. A rat in the hat listens.
        abilities: 0
        wants: "Daylight, but dares not say so."
        doing: [kneading dough in the dark, shaping thirty identical rolls, winking and pointing hatward]
      - name: coat of rats
        plural: coats of rats
        number: d2
        mind: person
        stats: AC 8 [11], HD 2, bites d8, Mv 90, Ml 9
        special: "Fifty rats in a man’s clothes. Spills into the armor of whoever it hits, for 1 a round."
        abilities: 1
        wants: To pass for a person at market.
        doing: [practicing a human walk, adjusting a lumpy glove, rehearsing the price of wheat]
      - name: giant weevil
        number: d6
        mind: beast
        stats: AC 4 [15], HD 1, snout d4, Mv 60, Ml 7
        special: A hit also ruins a day’s rations.
        abilities: 0
        wants: Flour of any kind.
        doing: [boring into a fallen loaf, pulling a tiny sledge, "lying still, legs folded"]
    traps:
      - {name: Man trap, sign: "A whole cheese sits on a plank, beside a great coiled spring.", effect: "Touch the cheese or the plank: an iron bar snaps over for [damage]; save to snatch back."}
      - {name: Gnawed boards, sign: "Fresh sawdust outlines a square of floor.", effect: "Put more than a rat’s weight on it: save or fall ten feet for [damage]."}
      - {name: Grain spout, sign: "Wheat dribbles from a chute, whose cord is chewed nearly through.", effect: "Pass beneath: a ton of grain falls for [damage]; save or be buried for a turn."}
    specials:
      - {look: "A loop of gray tails hangs on a nail, twitching.", search: "Two people who hold it share thoughts for a day. Each also takes 1 damage whenever the other is hurt."}
      - {look: "A doll’s table is laid with a thimble of wine and one gilded grain.", search: "The grain feeds a person for a week. The eater saves or grows whiskers, and must obey the king’s first command."}
    containers: [Tin-lined meal ark, Seed chest with gnawed corners, Cheese safe of pierced iron, Farmer’s strongbox on tiny rollers]
    hiding: [inside a hollowed loaf, at the bottom of a sack of bran, an arm’s length down a rat hole]
    objects: [a silver grain scoop, "a gold harvest brooch, nibbled", a necklace of thirty christening spoons]
    keys: ["a key with a loop of string, for dragging", "a small key, baked in a roll"]
    secrets: ["A greasy rat run ends at blank stone; press at ankle height.", "A carved wheat sheaf has one ear bent; straighten it."]
    clues: ["A strip of tiny, neat writing lists goods withheld from the king, and hidden in [room]."]
    levers: ["A wooden slide is marked with a sheaf. Drawing it pours grain into [room], a foot deep each round for four rounds."]
    quarrels: ["This side wants the granary’s silver measuring cup, which is kept in [room]. Fetching it earns 50 gp and a rat’s tail pass each."]
    signs:
      - Thousands of small feet run overhead, all in the same direction.
      - Thirty thin voices say one word together, and then argue about it.
      - Wheat whispers as it slides, somewhere deep and wide.
      - A cat yowls once, and a tiny gavel raps for order.
      - A sour purple smell seeps from one side; the rat tracks avoid it.
      - New bread is baking somewhere, and a man is sobbing over it.
    finds:
      - A silver thimble (5 gp), gift enough for one of the king’s heads.
      - A rind of good cheese; the Thirty-First will talk for it.
      - A dried rat’s tail, which the king’s subjects honor as a pass for a day.
      - A tortoiseshell comb, tagged with a schoolmistress’s name (15 gp).
      - A halberd six inches long, with a real gold tassel (20 gp).
      - A pearl earring, gnawed to see if it was a pea (35 gp).
    trouble:
      opens: There is no bread, and the rats have
      title: The Rats Offer Terms
      blurb: There is not a crust left in [town]. Each morning one perfect loaf appears in the square, and rats line the gutters to see who takes it. Every little path through the grass leads to [ruin], and so did the harvest.
      village: "The last sack: Borka Sime has come here with the only seed corn saved from [town]. Rats will come for it tonight. Hung over water or ringed with fire, it survives. She gives 20 gp and a cheese that any rat would talk for."
      lead: "The banished scribe: A miller in [town] has seen a white rat writing in the dust at [landmark]. It seems to have quarreled with its king."
      landmark: "The king’s old scribe: A white rat with an inky tail lives under a stone nearby. For a week’s food, it rides along in a pocket. At the Knot in [ruin], it names four of the king’s heads that can be bought, and carries each its gift unseen."
      hook: "The ambassador: A white rat walks down the party’s table, dips its tail in the gravy, and writes. The king needs neutral witnesses to his treaty with [town]. It offers them safe conduct into [ruin]."
      people:
        - "Libusha Perenyi: A schoolmistress in [town], first on the list of thirty. She is growing her hair, because her pupils are fainting in class."
        - "Dezso Haszek: A grain dealer, at [ruin]. He told the rats where every bin was, and is to be their governor."
        - "Stanko Kopriva: A ratcatcher in [town], whose dogs were all killed in one night. He wants the knot cut, and lends a pair of shears."
        - "The Rat King: Thirty knotted rats, enthroned at [ruin]. He wants human minds to think with, though his heads disagree."
      town: "The ovens are cold, and rations cost five times their price. Each morning one perfect loaf is left in the square. Rats sit along the gutters to watch who takes it."
      rumors:
        - says: "Haszek has not lost a grain, or a pound of his weight."
        - says: "The thirty will only have to sit on a council, and can come home at night."
          but: "Nobody tied to the king has a thought of their own again."
      rooms:
        - name: Treaty Room
          role: chamber
          features: [table]
          look: "A long treaty lies on a table, in thirty different tiny hands. Much of it is crossed out."
          search: "The drafts show that twelve heads fear being outvoted by human minds. Four more would make a majority for selling the grain instead. The rat called the Thirty-First knows which four can be bought, each with a secret gift from the Hall of Spoons."
        - name: The Braiding Hall
          role: hall
          features: [pews, circle]
          look: "Thirty seats have been cut from pews and set in a circle, facing outward. A fat man is laying out combs, guarded by six armed rats."
          search: "Haszek (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 7) has six rat halberdiers (AC 7 [12], HD 1, hp 4, sickle d6, Mv 120, Ml 8). His purse holds 200 gp. He warns that leaderless rats will gorge on the grain, unless first drugged with rye from the Spoiled Bin."
      notes:
        The Knot: "Killing the king, or cutting or slipping the knot, ends it, as “Cut the knot.” Cutting takes three rounds, and the first snip ends any squabble. Secret gifts to the right four heads end it, as “Win the vote.” Each gift takes a roll under Dexterity; on a failure it is seen, and that head needs another. Haszek and his halberdiers burst in to stop the vote, and must be held off for d4+1 rounds."
        The Great Bin: "This is the grain of [town]. While the king rules, rats fetch back overnight whatever is carried out. Burning it starves the town. The rats run to the town in relays, and swim. Once they stop stealing, one cartload feeds the town for a week."
        War Room: "Moving the beans changes next week’s raids, but returns no grain and does not delay the treaty."
        The Thirty-First: "For cheese, it names four heads to bribe from the Hall of Spoons. Notch covets a thimble, Blear spectacles, Soot a button and Dainty a spoon."
      wanderers:
        - "One head’s envoy: A mouse brings a note from the king’s ninth head, asking what the others have been offered."
        - "Hair tribute: Forty rats carry locks of hair, each with a name tag, toward the Braiding Hall."
      abroad:
        - "Customs: Four rat halberdiers from [ruin] (AC 7 [12], HD 1, hp 4, sickle d6, Mv 120, Ml 8) have halted a woman, and are confiscating her baby’s porridge. They take any food in its place, and give a rat’s tail as a receipt, which is a pass for a day."
        - "The shaved man: A notary, ninth on the list of the wise, has shaved his head and fled [town]. His wife will be taken instead. Shamed into going home, he gives the party his spectacles, which he has seen one of the king’s envoys admire."
      soon: "The poor of [town] boil harness for soup. Somebody steals the party’s mule or rations."
      later: "Three of the thirty walk to [ruin] early, and their street is sent a cart of flour."
      last: "Thirty people sit in the square of [town], while their families comb out their hair."
      endings:
        - "Cut the knot: distract the heads in the Knot with a gift, and cut. The king’s gold and crown are the party’s. The rats spoil half the grain, or a quarter if drugged first, and [town] has a lean year and a plague of vermin."
        - "Win the vote: bribe four heads in the Knot, unseen by the rest. The king sells back all the grain for a tenth of each harvest, and pays the party 500 gp as brokers. Nobody starves, and he grows stronger yearly."
        - "Too late: [town] is well fed and very orderly. Its council speaks in unison."
      secret: "The king is thirty rats with knotted tails, who share one mind and envy each other. Cutting the knot makes them common rats. Twelve heads would sooner sell the grain back, and four more can be bribed with trifles. An old rat who left the knot knows which. Any food carted, caught or bought for [town] is stolen overnight."
      plan:
        walls: masonry
        map: The granary has no windows, and its rooms are packed around the great round bin. The pit in 3 leaves only a ledge around the wall.
        passages: [west-1 double, south-2 narrow, 1-2 door, 1-3 double, 2-4 door, 4-5 narrow, 1-6 door, 6-7 door, 3-7 door, 3-4 door, 3-8 door, 8-9 door, 9-10 double, 7-10 secret]
        held: 7
        rooms:
          - {name: Weighing Floor, at: "0,7", size: 6x7, trap: Man trap}
          - {name: Spoiled Bin, at: "0,15", size: 6x6, shape: round, monster: d6 giant weevil}
          - {name: The Great Bin, at: "7,6", size: 9x9, shape: round, trap: Grain spout}
          - {name: Hall of Spoons, at: "7,16", size: 12x4, monster: d2 coat of rats, treasure: {container: Farmer’s strongbox on tiny rollers, valuables: ["a nibbled gold harvest brooch, 200 gp"]}}
          - {name: The Thirty-First, at: "20,17", size: 2x2, treasure: {hidden: an arm’s length down a rat hole, valuables: ["a silver grain scoop, 120 gp"], magic: ["Rat’s whisker: Worn in the hair, it lets one feel walls and pits within ten feet, in the dark."]}}
          - {name: Cat Court, at: "1,1", size: 5x5, special: A doll’s table}
          - {name: War Room, at: "7,0", size: 8x5}
          - {name: Treaty Room, at: "17,9", size: 3x6, treasure: {container: Seed chest with gnawed corners, valuables: [180 gp in earnest money]}}
          - {name: The Braiding Hall, at: "21,7", size: 7x8, shape: octagon}
          - {name: The Knot, at: "20,0", size: 8x6, shape: octagon}
  - name: The Threshing Floor
    entrances:
      - "The steps: they go down between two columns, and the doorkeepers ignore anyone slack-faced"
      - "The chaff vent: a square hole at the paving’s edge, which breathes out dust; drop ten feet"
    rooms:
      - name: Hiring Porch
        role: entrance
        features: [table, rack]
        look: "Sacking smocks hang on a rack. A price list lies on a table: REAPERS, 1 SP A DAY, NO FOOD NEEDED."
        search: "A smock and a slack face pass anyone as threshed. The hiring book under the list shows where sixty bodies are working, and their old names. Their families would give 100 gp for it."
      - name: The High Winnower
        role: heart
        features: [dais, chest]
        look: "A broad woman in a straw crown sits on a dais, beside a chest. The barley in her flat basket is whispering."
        search: "Drahomira (AC 6 [13], HD 4, hp 18, flail d8, Mv 120, Ml 9), the high winnower, has sixty souls in the basket, and 800 gp in the chest. She hands the basket to any threshed servant while she eats. Tossed from it in a wind, the souls fly home within the hour, however far. Shaken over the possessed, it expels the spirit."
      - name: The Beating Floor
        role: hall
        features: [circle, pillars]
        look: "A circle of polished clay lies between pillars. Four hooded figures beat it in rhythm, with flails."
        search: "The winnowers (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 8) order any idle servant to sweep. Whoever is felled by one of their flails lives, but drops a soul like a barleycorn, and obeys anyone holding a flail."
      - name: Brewhouse
        role: chamber
        features: [cauldron, barrels]
        look: "A copper cauldron has been scoured and filled, and the fire laid. One small barrel is left from last year."
        search: "Holing the copper delays the brewing by a week. The barrel holds six cups. Each gives a stranger’s trade and memories for a day; the drinker saves or answers only to that stranger’s name."
      - name: Husks’ Stable
        role: chamber
        features: [beds]
        look: "Ten people lie on plank beds with their eyes open. Each has a number painted on the forehead."
        search: "The threshed bodies (AC 8 [11], HD 1+1, hp 5, scythe d8, Mv 90, Ml 12) obey the nearest flail, and a spare one hangs on the door. One woman’s hands keep rocking a baby that is not there. Hurting a body leaves its soul no home."
      - name: The Corn Mother
        role: chamber
        features: [statue]
        look: "A statue of plaited straw reaches the ceiling. Her face has been turned to the wall."
        search: "This was her temple before the cult came. Turned around, she drops a straw bracelet, whose wearer’s soul cannot be beaten out. The creaking brings a wanderer, 3 in 6."
      - name: Fan Room
        role: chamber
        features: [machine]
        look: "A wooden machine with eight vanes faces a wall gray with dust. Its crank is worn bright."
        search: "Cranking it fills this room with blinding chaff for d6 rounds. A lost soul is lodged in the vanes, a peddler whose body has died. Carried in the ear, he warns of one ambush, and is gone."
      - name: Waiting Pen
        role: cell
        features: [cage]
        look: "A tinker sits in a wicker cage, letting his jaw hang and practicing a shuffle."
        search: "He is to be threshed tomorrow. He has noticed that the priests test a doubtful servant with a pin, always in the left arm. He has padded his own, and has leather enough for two more."
    map: "The map shows the temple under the paved floor. The ring of columns stands on its roof."
    monsters:
      - name: half-threshed pilgrim
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, fists d3, Mv 90, Ml 6
        special: The soul hangs by a thread. Forgets everything each turn.
        abilities: 0
        wants: "To be told a name, and have it stick."
        doing: ["holding one ear shut, carefully", starting a sentence over again, staring at a wedding ring]
      - name: straw man
        plural: straw men
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, sickle d8, Mv 120, Ml 12
        special: Stuffed with threshed-out sins. Whoever is hit saves or attacks a friend once.
        abilities: 1
        doing: [muttering other people’s grudges, binding a loose wrist with twine, hanging limp from a hook]
      - name: soul-fed mouse
        plural: soul-fed mice
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, bite d2, Mv 120, Ml 5
        special: "Has eaten a soul, and screams in a human voice when struck."
        abilities: 0
        wants: More of that barley.
        doing: [humming a lullaby in a corner, trying to walk upright, weeping over a crumb]
    traps:
      - {name: Hung flails, sign: "Six flails hang from a roller overhead, and the floor beneath is dented.", effect: "Tread on the dents: the roller spins for [damage]; save for half."}
      - {name: Threshing sledge, sign: "A board studded with flints leans at the top of a greased ramp.", effect: "Kick its chock in passing: it slides down for [damage]; save to leap it."}
      - {name: Sieve floor, sign: "Part of the floor is wicker, and a draft comes through.", effect: "Cross in armor: save or break through, and fall ten feet for [damage]."}
    specials:
      - {look: "A corn doll hangs from a nail, with its mouth open.", search: "Whoever breathes into it is immune to fear and charm while it stays whole. If it is burned or crushed, the breather takes 2d6."}
      - {look: "A hand sieve lies on a folded cloth.", search: "Shaken over a person, it sifts out one curse or disease, once. The person saves or also loses a dear memory."}
    containers: [Lead-lined seed bin, Wicker hamper with an iron hasp, Wage box marked with a flail, "Malt chest, warm to the touch"]
    hiding: [under a drift of chaff, in the heart of a bound sheaf, inside a hollow flail handle]
    objects: [a gold ear of barley, a silver-rimmed harvest cup, a string of reapers’ wedding rings]
    keys: [a key plaited into a straw wreath, "a wooden key, hung on a flail’s thong"]
    secrets: ["Chaff clings along a crack in the wall; blow it clear and push.", "One carved sheaf is worn by blows; strike it three times."]
    clues: ["A threshed hand has traced the same picture in the dust many times, showing something buried in [room]."]
    levers: ["A rope opens a wind shutter. Pulling it fills [room] with flying chaff, so that nobody there can see for d4 rounds."]
    quarrels: ["This side wants the brewer’s horn tasting spoon, which is kept in [room]. Fetching it earns 50 gp and a flail that the threshed obey."]
    signs:
      - Four flails beat in turn, steady as a pulse, beneath the floor.
      - Chaff hangs in the air, and settles on the tongue.
      - A barleycorn in a crack whispers, “Is it morning?”
      - Bare feet have shuffled along here, in single file, for years.
      - One man is holding a conversation in five different voices.
      - The passage smells of malt and freshly scoured copper.
    finds:
      - A leather sleeve pad, which turns the priests’ testing pin.
      - A sacking smock with a number on it; it passes a wearer as threshed.
      - A wedding ring, tagged “No longer needed” (15 gp).
      - A squire’s seal, dropped at the signing; he gives 50 gp to have it back.
      - A brewer’s steel spike, which holes the copper in one blow.
      - A tasting cup of horn and silver, worth 20 gp.
    trouble:
      opens: Two hundred debtors have been sold for their
      title: Reapers Who Never Rest
      blurb: Silent gangs reap by moonlight around [town], and never stop to eat. Some have faces that people used to know. Now a flail has been chalked on two hundred doors, and the priests of [ruin] are buying rope.
      village: "The stray reaper: A slack-faced woman has wandered here with a scythe, and is mowing everything in her way. She obeys anyone who holds a flail. Her brother pays 40 gp to have her kept safe. Her numbered smock passes one person into [ruin]."
      lead: "The old priestess: A gleaner in [town] says that the priestess whom the Winnowers drove from their temple is living at [landmark], and still plaits straw."
      landmark: "The last sheaf: Mother Jarmila Zrno gleans the verges nearby. To anyone who swears to turn her goddess’s statue around, she gives two straw bracelets. No flail at [ruin] can beat out a wearer’s soul, and nobody in the Husks’ Stable will strike a wearer."
      hook: "The grain in the thimble: Little Zuzka Rezny shows the party a barleycorn, which she stole from a priest’s sleeve. Held to the ear, it is her father, telling the way into [ruin] and begging them to hurry."
      people:
        - "Zuzka Rezny: A gleaner of nine, in [town]. Her mother is on the list of debtors. She has nothing to pay with."
        - "Squire Ratibor Velk: The chief landowner of [town]. He says, truly, that the harvest will rot without more hands. He would pay 600 gp to keep the sixty until it is in."
        - "Prior Eustrat Saal: The cult’s bargainer, at [ruin]. He has drunk so many souls that he is not sure which is his own."
        - "Drahomira: The high winnower, on her dais at [ruin]. She wants two hundred more souls for the brewing."
      town: "Silent gangs reap by moonlight, and free laborers stand idle. Two hundred doors bear a chalked flail. Bailiffs watch the roads, and search every cart that leaves."
      rumors:
        - says: "The squires put their seals to something, and the prior took it back to [ruin]. They would hate to hear it read aloud."
        - says: "It is only for one harvest, and then they put your soul back."
          but: "The souls are brewed and drunk."
      rooms:
        - name: Contract Room
          role: chamber
          features: [shelves, table]
          look: "Empty seed packets fill the shelves, each with a name. A parchment with nine seals lies on the table."
          search: "The contract proves that the squires knew about the brewing. The cult’s rule book, beside it, says that souls rise only on a wind, and that whoever threshes the high winnower takes her place. A note warns against turning the Corn Mother around."
        - name: The Harvest Muster
          role: hall
          features: [cart]
          look: "Neck ropes for two hundred lie coiled in a cart. A thin priest is counting them in several different voices, to four hooded helpers."
          search: "Saal (AC 6 [13], HD 3, hp 13, flail d6, Mv 120, Ml 8) has four winnowers (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 8). Called by the name of a soul that he has drunk, such as Anka Drozd in the Hiring Porch’s book, he saves or stands lost for d4 rounds. Without the basket, the cult can keep no souls, and breaks up."
      notes:
        Contract Room: "Burning the contract cancels nothing. Paying the debts (4,000 gp) saves the two hundred, but not the sixty."
        The High Winnower: "There is no wind here. Tossing the souls outdoors, or in the Fan Room with the crank turning, and keeping the basket, ends it, as “Toss the basket.” If the basket leaves this room, Drahomira gives chase, calling Saal and every winnower. Felling her with a cult flail ends it, as “Take her place.”"
        Brewhouse: "Holing the copper also puts off the seizing of the debtors by a week, but does not cancel the sale. Once brewed, the sixty are lost, but either ending still saves the debtors."
        Husks’ Stable: "The spare flail here is a cult flail, and will serve to thresh the high winnower."
      wanderers:
        - "Returning gang: Six threshed reapers (AC 8 [11], HD 1+1, hp 5, scythe d8, Mv 90, Ml 12) shuffle by. One is Zuzka’s father, whose soul is in her thimble. The party can fall in behind."
        - "The pin: A winnower (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 8) jabs a servant’s left arm. Save or flinch, unless it is padded."
      abroad:
        - "A sample: Three winnowers from [ruin] (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 8) have beaten out a shepherd’s soul, and lost it in the grass. It looks like barley, and a hen is near it. The shepherd obeys whoever holds a flail."
        - "The hay load: A debtor and her two sons are hidden in a cart from [town], and a bailiff is coming with a pitchfork. If he is drawn off or bribed (10 gp), she gives three sacking smocks, like those of the cult’s reapers. Betraying her pays 15 gp."
      soon: "A family is caught fleeing [town], and put in the stocks."
      later: "Debtors burn a squire’s ricks. Unknown travelers in [town] are arrested and added to the list, 1 in 6 a day."
      last: "The debtors are penned in the square of [town], and told to eat nothing."
      endings:
        - "Toss the basket: carry it from the High Winnower to the Fan Room or the open air. Every unbrewed soul flies home, and the cult scatters. Read aloud, the contract ruins the squires and cancels the debts. The freed give 300 gp. A third of the harvest rots, and a lean year follows."
        - "Take her place: fell the High Winnower on her dais with a cult flail, cancel the sale, and hold the souls through three weeks of harvest. Velk pays 600 gp, and nobody starves. Five bodies die of the work, and the debts stand."
        - "Too late: [town] has its best harvest ever, and nobody sings at it."
      secret: The Winnowers are a living cult, who beat out souls with flails, hire out the bodies, and brew the souls into beer. Their rites ripen crops in any season. Their high winnower keeps sixty in a basket; tossed in a wind, they fly home. Whoever fells her with a flail leads the cult. The cult’s contract with the squires, read aloud, would ruin them. The sixty will be brewed days before the debtors are seized.
      plan:
        walls: rock
        map: The cellars ring the beating floor, which lies directly under the columns.
        passages: [north-1 stairs, west-2 narrow, 1-2 door, 1-3 double, 1-4 door, 4-5 door, 2-6 door, 3-6 door, 6-7 secret, 3-8 door, 3-9 double, 8-10 door, 9-10 door]
        held: 2
        rooms:
          - {name: Hiring Porch, at: "9,0", size: 7x4, monster: d4 half-threshed pilgrim}
          - {name: Fan Room, at: "1,0", size: 5x5, special: A hand sieve}
          - {name: The Beating Floor, at: "8,6", size: 9x9, shape: round}
          - {name: Husks’ Stable, at: "18,0", size: 7x4, trap: Hung flails}
          - {name: Waiting Pen, at: "20,5", size: 3x2}
          - {name: Brewhouse, at: "0,7", size: 6x7, monster: d6 soul-fed mouse, treasure: {container: "Malt chest, warm to the touch", valuables: ["a silver-rimmed harvest cup, 150 gp"]}}
          - {name: The Corn Mother, at: "1,16", size: 5x6, shape: apse, facing: south, monster: d4 straw man, treasure: {hidden: in the heart of a bound sheaf, valuables: ["a gold ear of barley, 350 gp"], magic: ["Gleaner’s apron: Shaken out at dawn, it drops grain enough to feed one person."]}}
          - {name: Contract Room, at: "19,9", size: 5x4, trap: Sieve floor, treasure: {container: Wage box marked with a flail, valuables: ["a string of reapers’ wedding rings, 200 gp"]}}
          - {name: The Harvest Muster, at: "8,17", size: 9x5, treasure: {container: Saal’s wicker hamper, valuables: [120 gp in deposits]}}
          - {name: The High Winnower, at: "18,15", size: 7x7, shape: octagon}
  - name: Saint Zhiva’s Waters
    entrances:
      - "The mourners’ door: between the two runnels, at the end of a path worn by bare feet"
      - "The black culvert: crawl up the dark runnel, which closes small cuts on the way"
    rooms:
      - name: Foot Washing
        role: entrance
        features: [pool]
        look: "Worn-out shoes line a shallow pool. Spurs and stirrups lie in a heap, each bitten in two."
        search: "A painted verse says, “Come walking, come weeping; the black to mend, the clear to wake.” Whoever washes here is rid of all weariness. The feet of anyone who rode here stain the water red, and stay red for a day."
      - name: The Two Springs
        role: heart
        features: [fountain]
        look: "A white serpent is coiled around a double fountain. One spout runs black, the other clear."
        search: "The serpent (AC 4 [15], HD 7, hp 32, bite 2d6, Mv 90, Ml 10) admits only mourners who came on foot, and sleeps an hour after milk. This year’s one waking is unused. Black water mends a corpse under three days dead, and clear then wakes it; clear alone makes a ghoul. Under her coils is a flask that keeps a dose of each fresh."
      - name: Nave of the Woken
        role: hall
        features: [pews]
        look: "Unused shrouds hang above the pews like banners, one for each year. Each has a letter pinned to it."
        search: "The letters tell what the woken did with their lives. An hour’s reading finds one still living, a rich horse dealer who gives 100 gp, once, to a party that brings a corpse here. The serpent attacks anyone who carries a shroud."
      - name: Mending Room
        role: chamber
        features: [table]
        look: "A stone table has a gutter around it. Diagrams on the wall show how to lay out a body that is in pieces."
        search: "A crust of black water in the gutter makes three doses of salve, each healing d6. Used on anyone with a foreign object in the wound, it seals that in, for 1 damage a day until cut out."
      - name: The Dairy
        role: chamber
        features: [shelves]
        look: "Milk pails stand on cool shelves, left by mourners. One is still sweet."
        search: "The sweet pail is enough to put the serpent to sleep. Carrying it through a fight or a fall takes a roll under Dexterity. Coins have been dropped in the sour ones, 45 gp in all."
      - name: The Second Comers
        role: chamber
        features: [coffins]
        look: "Small and large coffins lie in rows. These are the dead who arrived after the year’s waking was spent."
        search: "Each has a gift on its lid, worth 150 gp together. A thief is followed by the sound of weeping, and surprises nobody, until it is put back. Adding a gift grants +1 to saves for a day."
      - name: Zhiva’s Tomb
        role: chamber
        features: [tomb]
        look: "A plain tomb shows a woman refusing a cup. A snake is carved asleep on her breast."
        search: "Her epitaph says that she gave her own waking to a stranger, and that the springs may lend from years to come. Her wooden cup lies within. The serpent will hear out anyone who carries it."
      - name: The Walled Penitent
        role: cell
        features: [cage]
        look: "A ghoul in a nun’s habit sits in a cage, and has thrown the key out of reach."
        search: "The nun (AC 6 [13], HD 2, hp 9, claws d6, Mv 90, Ml 9) was given the clear water alone. Anyone she claws saves or is paralyzed for a turn. She explains that black must come before clear, and begs for the black, which will lay her to rest. Her silver beads (60 gp) are the reward."
    map: "The map shows the pilgrims’ church cut in the rock beneath the little round chapel."
    monsters:
      - name: waiting mourner
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, staff d4, Mv 90, Ml 9
        special: "Came too late for a loved one, and never left. Attacks anyone who cheats."
        abilities: 0
        wants: To help carry somebody who is in time.
        doing: [binding up blistered feet, counting to three on stiff fingers, folding a child’s shirt]
      - name: mismended man
        plural: mismended men
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, three fists d4 each, Mv 90, Ml 12
        special: Joined from several corpses. Heals 1 a round while wet.
        abilities: 1
        doing: [walking in two directions, trying a spare hand on each wrist, dripping black water from every seam]
      - name: runnel leech
        plural: runnel leeches
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 30, Ml 10
        special: "Cut in half, it joins up again in a round. Salt kills it."
        abilities: 0
        wants: Warm ankles.
        doing: [looping along a wet crack, swelling in a black puddle, groping toward a drop of blood]
    traps:
      - {name: Black drip, sign: "Dark water drips from above. A mouse below has no mouth or eyes.", effect: "Pass under it: save or the lips heal shut, and cutting them open does [damage]."}
      - {name: Slick steps, sign: "Three steps shine with green slime.", effect: "Take them at more than a mourner’s pace: save or fall for [damage], spilling anything carried."}
      - {name: Stone fangs, sign: "A carved snake gapes overhead, above a scatter of spurs.", effect: "Pass beneath in boots: the jaw drops for [damage]; save to dodge."}
    specials:
      - {look: "A cast snakeskin is folded on a stool.", search: "Wrapped in it for a turn, one sheds all scars and heals d8, once. The new skin is tender, and AC is 1 worse for a day."}
      - {look: "A dead wren lies by a thimble of black water and a thimble of clear.", search: "Given both in order, it wakes, and leads the way to the springs. Given the clear first, it attacks the eyes for d4."}
    containers: [Offering chest carved with a snake, Dripping lead reliquary, Litter box with carrying poles, Milk churn with a locked lid]
    hiding: [in the toe of a worn-out shoe, under a stone in a gutter, rolled in a shed snakeskin]
    objects: [a cup of jet and crystal, "a silver heart, mended with gold wire", a serpent’s scale set as a brooch]
    keys: ["a broken key, healed with a black seam", a key at the bottom of a milk jug]
    secrets: ["Two damp streaks run down the wall; touch the dark one, then the pale.", "A stone snake holds out a dry saucer; fill it."]
    clues: ["A thank-you letter says that the writer’s whole fortune has been left for the saint, hidden in [room]."]
    levers: ["A stone stopcock drips. Turning it floods [room] ankle deep with icy water, which shows the steps of anything unseen."]
    quarrels: ["This side wants the saint’s bone needle, which is kept in [room]. Fetching it earns 50 gp and a pail of fresh milk."]
    signs:
      - Two trickles share the gutter, one black and one clear, and never mix.
      - Scales slide over wet stone, for a very long time.
      - A cool smell of milk comes down the passage, mostly sour.
      - Bottles clink, and a man says, “That’s another dozen.”
      - A woman is saying her prayers, through too many teeth.
      - Bare footprints go by, and some of them are stained red.
    finds:
      - A stoppered vial of black water, enough to lay one ghoul to rest.
      - A white scale as broad as a palm, worth 20 gp to a healer.
      - Half a gilded spur, bitten through by something large (10 gp).
      - A skin of sweet milk, which puts the serpent to sleep for an hour.
      - A mourner’s tear bottle in a silver sleeve, worth 30 gp.
      - A plumber’s mallet, which breaks the lead pipe in one round.
    trouble:
      opens: Twenty families are hiding someone in the cellar
      title: Voices from the Cellar
      blurb: The fever has left [town], but twenty houses keep their shutters closed. Meat costs triple, and the cats are gone. Two springs rise at [ruin], one black and one clear, where a serpent gives back one life a year.
      village: "The litter: Anton Breza has carried his dead son here, on the way to [ruin], and has bought clear water from a stranger. Unless stopped, he uses it tonight, and makes a ghoul. He can describe the seller’s lead pipe and two partners."
      lead: "The woken woman: A priest in [town] says that a woman at [landmark] was once brought back by the springs, and that their serpent is fond of her."
      landmark: "The serpent’s godchild: Vesna Dol, who drowned at nine and is now sixty, cuts reeds nearby. She comes if the party will walk all the way. In her company, the serpent of [ruin] forgives past riding, and needs no milk to let a barrel be filled."
      hook: "The butcher’s order: Milena Tarkhov asks the party to help carry half a pig down her cellar steps. Her daughter is chained there, and says hello. Milena has the peddler’s bottle, stamped with the sign of [ruin]."
      people:
        - "Milena Tarkhov: A weaver in [town], who speaks for the twenty families. They will give all that they have, 400 gp, for their dead alive again."
        - "Fyodor Vodnar: The peddler, hiding at [ruin]. He truly thought that the clear water was the cure, and tried it first on his wife."
        - "Captain Velimira Orlec: Head of the watch in [town]. She has guessed the secret, and will burn the houses if she must. She offers 500 gp for a quieter end."
        - "The Serpent: Guardian of the springs at [ruin]. She wants the theft of her water stopped."
      town: "Meat costs triple, and the cats are gone. Twenty houses keep their shutters closed. At night, voices under the street ask their mothers for something to eat."
      rumors:
        - says: "Twenty died of the fever, and the gravedigger has not been paid for one."
        - says: "Another dose of the same water will finish the cure."
          but: "It makes them hungrier."
      rooms:
        - name: Peddler’s Hole
          role: chamber
          features: [cart, barrels]
          look: "A handcart holds two empty barrels. A man sits against it, roped to a ghoul in a wedding shawl."
          search: "The ghoul (AC 6 [13], HD 2, hp 9, claws d6, Mv 90, Ml 9) is Fyodor’s wife, and attacks anyone who threatens him. Anyone she claws saves or is paralyzed for a turn. He knows that black water lays a ghoul to rest. It keeps for a week in his pitch-lined barrels, which float, but spoils within the hour in any other cask. He has read on Zhiva’s Tomb that wakings can be borrowed, but dares not face the serpent."
        - name: The Robbed Channel
          role: hall
          features: [stream, rubble]
          look: "A clear stream pours through rubble into a lead pipe. Three men are filling bottles from it."
          search: "The three men (AC 7 [12], HD 1, hp 5, short sword d6, Mv 120, Ml 7) are Fyodor’s old partners, with 180 gp, and orders from two more towns. The serpent grants nothing until their pipe is broken. The town’s twenty ghouls were dosed within three days of death, so both waters could still wake them properly."
      notes:
        Peddler’s Hole: "Steel also kills the twenty, but their families fight for them, and nobody pays."
        The Two Springs: "The black spout only drips until the pipe in the Robbed Channel is broken, as the serpent complains. Filling a barrel from the Peddler’s Hole with black water, and carrying it to every cellar, ends it, as “Lay them to rest.” Asking for twenty wakings, with Zhiva’s cup in hand and the pipe broken, ends it, as “Borrow the years.” Before drinking any milk, the serpent says that Zhiva’s cup could buy twenty lives. If she dies, both springs fail."
        Zhiva’s Tomb: "Whoever carries this cup to the serpent, having come on foot, may ask for twenty wakings instead of one. Boats are allowed, but a rider must walk here afresh from [town]."
        The Robbed Channel: "This pipe drains both springs. Until it is broken, the serpent lends no wakings, and the black spout gives only a cupful a day. The three men fight to protect the pipe. Breaking it cures nobody by itself."
      sides:
        wrongly woken pilgrim: "These ghouls are strangers, and not among the twenty from [town]."
        water thief: "The thieves rode here, so the serpent refuses them. They know nothing of the pipe in the Robbed Channel."
      wanderers:
        - "A daughter: A ghoul (AC 6 [13], HD 2, hp 9, claws d6, Mv 90, Ml 9) has slipped her chain and walked here. Anyone she claws saves or is paralyzed for a turn. She asks to be tied up before she forgets."
        - "The serpent’s voice: A hiss runs along the gutters: “Who has been selling my water?” She remembers any lie."
      abroad:
        - "Spoiled goods: Two water sellers from [ruin] (AC 7 [12], HD 1, hp 5, short sword d6, Mv 120, Ml 7) are burying a customer, who woke as a ghoul and is pleading from the sack. They offer 20 gp for silence, or fight. One has a sketch of a lead pipe."
        - "The night walk: A man is leading his dead wife out of [town] on a chain, to hunt rabbits. She (AC 6 [13], HD 2, hp 9, paralyzing claws d6, Mv 90, Ml 9) asks the party to stand farther off. For meat, he warns them never to ride to [ruin]."
      soon: "A ghoul gets loose in [town], kills a neighbor’s cow, and goes home crying."
      later: "Velimira burns one house. The other families arm themselves, and admit no visitors."
      last: "The voices under [town] have stopped using words."
      endings:
        - "Lay them to rest: break the pipe, give the serpent milk, fill Fyodor’s barrel with black water at the Two Springs, and go from cellar to cellar. Each ghoul has time to say goodbye. Velimira pays 500 gp, and the families never speak to the party again."
        - "Borrow the years: break the Robbed Channel’s pipe, and walk to the Two Springs with the cup from Zhiva’s Tomb. The serpent lends twenty wakings. Given black water and then clear, all twenty live. Milena pays 400 gp. The springs then run dry for twenty years, whoever comes."
        - "Too late: the cellars open. By morning, [town] has two hundred dead and no water to wake them."
      secret: "The chapel has two springs: black water mends a corpse, and clear then wakes it. Black alone lays a ghoul to rest. The springs’ guardian serpent allows one waking a year. She will lend twenty wakings to whoever walks here, stops the water thieves, and shows the dead saint’s cup. The black runnel outside is too weak, and only closes cuts."
      plan:
        walls: stone
        map: The round chapel stands over the springs’ two channels, and rooms 8 to 10 are down in its crypt.
        passages: [south-1 door, west-3 narrow, 1-2 double, 2-3 door, 1-4 door, 2-5 door, 4-5 door, 5-6 door, 6-7 secret, 3-8 stairs, 2-10 stairs, 8-9, 9-10 narrow]
        held: 4
        rooms:
          - {name: Foot Washing, at: "10,18", size: 5x4, monster: d6 runnel leech}
          - {name: Nave of the Woken, at: "8,8", size: 9x9, shape: round, monster: d4 waiting mourner, special: A dead wren}
          - {name: Mending Room, at: "1,10", size: 5x5, monster: d2 mismended man, trap: Black drip}
          - {name: The Dairy, at: "16,18", size: 6x4, treasure: {container: Milk churn with a wired lid, valuables: ["a serpent’s scale set as a brooch, 200 gp"]}}
          - {name: The Second Comers, at: "18,9", size: 4x8, shape: niches, trap: Stone fangs}
          - {name: Zhiva’s Tomb, at: "23,10", size: 4x5, shape: apse, facing: east, treasure: {hidden: under the carved snake, valuables: ["a silver heart mended with gold wire, 350 gp"]}}
          - {name: The Walled Penitent, at: "23,6", size: 3x3, treasure: {container: Dripping lead reliquary, valuables: ["a cup of jet and crystal, 400 gp"], magic: ["Serpent’s thread: Tied around a corpse’s wrist, it keeps the body as on its first day dead, for a week."]}}
          - {name: Peddler’s Hole, at: "1,5", size: 5x3, shape: ragged}
          - {name: The Robbed Channel, at: "0,0", size: 8x4, shape: ragged}
          - {name: The Two Springs, at: "9,0", size: 7x6, shape: round}
  - name: Fourface
    entrances:
      - "The horse door: wide open, and just tall enough for a mare, with white hairs caught on the lintel"
      - "The hay hatch: under the lowest roof, reached by a notched pole"
    rooms:
      - name: Porch of Boots
        role: entrance
        features: [rack]
        look: "Pairs of scorched boots have been set out on a rack. Leather pads with straps hang below them, worn through."
        search: "The pads are the priests’ kneepads, and come with mittens shaped like hooves. Six sets are usable, and let one crawl at half speed. One boot holds 25 gp, melted into a lump."
      - name: The Idol’s Nave
        role: heart
        features: [statue]
        look: "An oak statue with four faces looks down every aisle. It holds a great horn, eight feet up. White horses doze at its feet."
        search: "Anyone upright here draws lightning each round: 3d6, save for half. Anything on four legs is spared. The horn can be lassoed from below, with a hit on AC 5 [14]. It holds 1,200 gp. Filled with mead, it foretells by its level whether a venture will prosper."
      - name: The White Stalls
        role: hall
        features: [pillars]
        look: "Carved pillars divide a stable fit for kings. One stallion stands apart, sweating, as if ridden all night."
        search: "The god rides him in the dark. The stallion (AC 7 [12], HD 3, hp 15, hooves d8, Mv 240, Ml 9) kicks anyone who brings a halter. Whoever rubs him down may cling beneath his belly, and be carried safely anywhere in the temple."
      - name: Spear Walk
        role: chamber
        features: [rack]
        look: "Nine spears lie across the floor in rows, below an empty rack. Hoofprints pass between them."
        search: "Whoever asks a question and crawls over the spears, touching none, hears a true yes or no; roll under Dexterity. It works once each. Touching a spear brings a shock for d4."
      - name: Mead Cellar
        role: chamber
        features: [barrels]
        look: "Barrels lie on their sides, with the taps at ankle height. Drinking bowls are set on the floor."
        search: "Four gallons of holy mead remain, worth 20 gp each, and one fills the idol’s horn. A bowlful heals d4; the drinker saves or stands up to propose a toast at the worst moment."
      - name: Vestry
        role: chamber
        features: [shelves]
        look: "Low shelves hold white robes with tails. Four purple hoods, each as big as a tent, are folded beside a long pole."
        search: "The hoods covered the idol’s faces while the priests cleaned it. Hooding one face from the floor takes a round and a hit on AC 7 [12]. It sees nothing on a hooded side."
      - name: The Great Cake
        role: chamber
        features: [altar]
        look: "A honey cake as tall as a man stands on an altar, as hard as a millstone."
        search: "Words on the altar say, “Hide behind my gift, and none shall see you.” Anyone who hides wholly behind the cake is invisible for the next turn, once. A gold bee is baked into it (90 gp), and digging that out ends the charm."
      - name: The Last Priest
        role: cell
        features: [beds]
        look: "An old man lies curled on a bed of hay. His knees are like a camel’s, and his back will not straighten."
        search: "He has not stood up for sixty years, and speaks mostly to horses. He tells anyone who gets down to his level that the idol spares whatever goes on all fours. He longs to be carried out to see a horizon."
    map: "The map shows the temple’s one floor, with its timber aisles and the chapels under the lesser roofs."
    monsters:
      - name: crawling novice
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, hoof mitten d4, Mv 60, Ml 8
        special: "Drags down anyone who stands, meaning to save them."
        abilities: 0
        wants: To be reborn as a horse.
        doing: [eating oats from the floor, plaiting a false tail, practicing a humble whinny]
      - name: ball lightning
        plural: balls of lightning
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 1, shock d8, Mv fly 90, Ml 12
        special: Always attacks whoever is tallest. Thrown metal draws it off.
        abilities: 1
        doing: [drifting along at head height, fizzing around a nail, leaving a smell of storms]
      - name: holy horsefly
        plural: holy horseflies
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, bite d3, Mv fly 150, Ml 7
        special: "Bitten, a crawler saves or leaps upright."
        abilities: 0
        wants: "A broad, slow back."
        doing: [droning just under the rafters, sipping at spilled mead, cleaning enormous green eyes]
    traps:
      - {name: Copper thread, sign: "Hair stands on end near a bright wire, strung at chest height.", effect: "Walk into it: a shock does [damage], or double in metal armor; save for half."}
      - {name: Watching mask, sign: "A carved face looks across the room at a scorched patch of wall.", effect: "Pass upright between them: a spark does [damage]; save for half."}
      - {name: Kicking post, sign: "A wooden horse leg is drawn back against the wall.", effect: "Tread on the board behind it: it kicks for [damage]; save to dodge."}
    specials:
      - {look: "A little four-faced doll stands on a peg.", search: "Its holder sees in all directions, and cannot be surprised. Each fight begins with a save, or a round of dizziness."}
      - {look: "A horseshoe hangs on a nail, crackling.", search: "Touched to a weapon, it adds d6 to the next hit. Whoever takes it down with a bare hand suffers d4."}
    containers: [Oat chest with four carved lids, Scorched oak tithe box, Low coffer on wooden hooves, Harness trunk with copper bands]
    hiding: [at the bottom of a nose bag, behind a carved face near the floor, under a mat of white horsehair]
    objects: [a silver curry comb, a branch of glass made by lightning, a white bridle with gold studs]
    keys: [a key fused to a horseshoe nail, "a four-sided key, tied in a hank of mane"]
    secrets: ["A wooden face is carved at knee height; cover its eyes.", "Two hollows are worn in the floor by the wall; kneel in them."]
    clues: ["A picture carved along the skirting, seen only by a crawler, shows offerings being hidden in [room]."]
    levers: ["A copper rod slides in the wall. Pushing it home makes all metal in [room] spark, for 1 damage a round to its wearers."]
    quarrels: ["This side wants the priests’ amber mane comb, which is kept in [room]. Fetching it earns 50 gp and a set of kneepads each."]
    signs:
      - Hair rises, and blue sparks crawl along the buckles.
      - Two grooves are worn in the floor, a pair of knees apart.
      - Unshod hooves clop by, unhurried, on the other side of the wall.
      - The air smells of honey, hay and scorched oak.
      - Every carving above waist height is charred black.
      - An old man is gossiping in a low voice, and a horse snorts back.
    finds:
      - A pair of priest’s kneepads, which let one crawl at half speed.
      - A braid of white tail hair, worth 25 gp to any horse breeder.
      - Four purple cords, of the right length for tying the idol’s hoods.
      - A thief’s lasso, which gives +2 to catch the idol’s horn.
      - A belt buckle and ten gold coins, fused into one lump (12 gp).
      - A silver currycomb (35 gp); the white stallion stands quiet for it.
    trouble:
      opens: A thundercloud with four faces has stopped overhead
      title: Keep Your Head Down
      blurb: A thundercloud with four faces has stopped over [town], and strikes whatever stands tallest. The spires are gone, and it has started on the chimneys. The same four faces are carved at [ruin], where an idol holds a horn of gold.
      village: "The singed thief: Horse thief Radu Bell is hiding here, and will not stand up. For a meal and a promise of silence, he says that the idol spares anything on four legs. Handed over in [town], he is worth 50 gp, and tells nothing."
      lead: "The old groom: A farrier in [town] says that a bent man at [landmark] served the god’s horses as a boy, and came away with something of theirs."
      landmark: "The horsehair cloak: Stooped Bohdan Siv keeps a donkey nearby. For a day’s chores, he lends a cloak woven from the white herd’s combings. The idol of [ruin] takes it for a horse’s hide, so its wearer can stand upright in the Idol’s Nave unharmed."
      hook: "The white stallion: As the party enters [town], lightning splits a tree beside them. A white horse is waiting in the smoke. It looks toward one shuttered stable, then toward [ruin], and kneels."
      people:
        - "Dorota Vielle: A lame stable girl in [town], who has raised the foal by hand. She leans on it to walk, and it will follow nobody else."
        - "Kazimir Konyar: The horse thief, back at [ruin] for another mare. He believes that he can blind the god."
        - "Matyas Grell: A mason in [town], who has lost his roof. He offers 600 gp to be rid of the idol for good."
        - "The Idol: A four-faced storm god, in his nave at [ruin]. He wants the foal home, with the girl who nursed it."
      town: "It is dark at noon. Every spire and treetop is a black stump, and people stoop in the streets. Anyone on a roof is struck, 1 in 6 a turn, for 3d6."
      rumors:
        - says: "The lightning never touches Dorota’s stable. She has been buying a great deal of milk."
        - says: "Kill the white foal, and the god will have no reason to stay."
          but: "It would burn the town that same hour."
      rooms:
        - name: Empty Stall
          role: chamber
          features: [altar]
          look: "A stall is hung with black ribbons. On a low altar, a carving shows a child being led in beside a foal."
          search: "The carving gives the law: whoever has nursed a holy foal belongs to the god with it, for seven years. Such a groom is healed of every hurt, and may never stand upright under this roof."
        - name: Thieves’ Camp
          role: hall
          features: [brazier, crates]
          look: "Five men with singed hair crouch behind crates, around a brazier. They are sewing sacks into one big, bad hood."
          search: "Kazimir (AC 6 [13], HD 3, hp 13, sword d8, Mv 120, Ml 8) has four thieves (AC 7 [12], HD 1, hp 4, lasso and knife d4, Mv 120, Ml 7) and 150 gp. He knows that the cloud goes blind if all four faces are covered and tied. He has not found the real hoods in the Vestry, but has four of the priests’ purple cords, and warns that the idol burns through common rope. He trades the cords for a white mare, and will send the party into the nave first."
      notes:
        The Idol’s Nave: "Dorota’s crawling in beside the foal ends it, as “Bring the foal home.” Tying hoods over all four faces, with purple cords, ends it, as “Hood the idol.” The god demands his foal of all who enter. Each miss with a hood draws a spark for d6, even on a crawler."
        Vestry: "A hood that is only thrown on blinds the idol here, but not the cloud. Once all four are on, anyone may stand and tie them, in a turn. Common rope burns through. Only the priests’ purple cords will hold, and Kazimir has a set in the Thieves’ Camp."
        Empty Stall: "Dorota agrees to come only if told this whole law. She and the foal make twelve miles a day, and will take a boat. Kazimir and his four thieves waylay them near [ruin], to steal the foal. A foal dragged here alone is refused. If the two flee, the cloud burns [town], then follows."
      sides:
        sacred-horse thief: "These thieves take their orders from Kazimir."
        oracle foal: "The god knows these foals, and will not mistake one for the foal that he lost."
      wanderers:
        - "The dam’s sister: A white mare, heavy with milk, nuzzles everyone who has been near the foal. She leads them to the Empty Stall."
        - "Thunder indoors: Four voices ask, “Where is the little one?” Anyone who stays upright saves or takes d6."
      abroad:
        - "The white mare: Three singed thieves (AC 7 [12], HD 1, hp 4, lasso and knife d4, Mv 120, Ml 7) have roped a mare from [ruin], and thunder is gathering. In three rounds it strikes whoever stands tallest, for 3d6. Anyone on all fours is safe."
        - "The stilt walker: A troupe is marching toward [town], with a girl on stilts in front. Lightning strikes her in two rounds, for 3d6. Brought down in time, she gives the party a pantomime horse. The idol of [ruin] spares any two who wear it."
      soon: "The last chimney in [town] falls. Nobody dares to light a fire upstairs."
      later: "Upper floors are burning. Neighbors find the foal, and Dorota bars the stable against them."
      last: "All of [town] goes about on hands and knees. A man who forgets is killed."
      endings:
        - "Bring the foal home: Dorota must crawl into the Idol’s Nave beside it, and agrees if told the whole law. Her leg is healed, and she serves seven years. The god gives the party his horn and its gold. Grell pays nothing."
        - "Hood the idol: tie all four hoods from the Vestry over its faces with purple cords, in the Idol’s Nave. The cloud drifts off, Dorota keeps her foal, and Grell pays 600 gp. Thieves take the herd, and summer rain fails around [town] one year in three."
        - "Too late: [town] is a field of boots. A white foal walks out of it unhurt."
      secret: "The idol is a living storm god, who blasts anyone upright in his nave and spares whatever goes on four legs. By his law, the girl who nursed the foal must come with it, and serve seven years. Four hoods, tied over his faces, would blind the cloud. Taking fire or an ax to him draws lightning, even crawling."
      plan:
        walls: timber
        map: The idol stands where four aisles meet, and sees only what is in its own nave.
        passages: [south-1, west-3 narrow, 1-2, 2-3 door, 3-4 door, 2-10, 4-10, 4-5 door, 5-6 door, 6-10, 6-7 secret, 2-8 door, 8-9 door, 9-10]
        held: 6
        rooms:
          - {name: Porch of Boots, at: "10,19", size: 7x3, monster: d2 ball lightning}
          - {name: The White Stalls, at: "8,14", size: 11x4, trap: Kicking post}
          - {name: The Last Priest, at: "3,14", size: 4x3}
          - {name: Spear Walk, at: "1,7", size: 8x5, trap: Copper thread}
          - {name: Vestry, at: "3,1", size: 6x4, monster: d4 crawling novice, treasure: {container: Harness trunk with copper bands, valuables: ["a white bridle with gold studs, 220 gp"]}}
          - {name: The Great Cake, at: "10,0", size: 7x5, shape: apse, facing: north, special: A little four-faced}
          - {name: Mead Cellar, at: "18,1", size: 4x4, monster: d6 holy horsefly, treasure: {container: Low coffer on wooden hooves, valuables: ["a branch of glass made by lightning, 200 gp"], magic: ["Thunder nail: Driven into a roof or mast, it keeps lightning from all beneath it."]}}
          - {name: Empty Stall, at: "20,14", size: 3x4, treasure: {hidden: under a mat of white horsehair, valuables: ["a silver curry comb, 90 gp"]}}
          - {name: Thieves’ Camp, at: "18,7", size: 8x5}
          - {name: The Idol’s Nave, at: "10,6", size: 7x7, shape: cross}
  - name: The Early Mass
    entrances:
      - "The great door: its hinges are rust by day, and swing freely from midnight"
      - "The bier hole: a low arch in a side wall, behind nettles, where coffins were slid in"
    rooms:
      - name: Cloak Porch
        role: entrance
        features: [rack]
        look: "Eighty moldy cloaks hang on a rack. Shreds of newer cloth are caught in every crack of the floor."
        search: "A shred of paper reads, “Leave before the amen, cousin, and wear your cloak loose.” The old cloaks can be borrowed. Each one dropped holds the pursuing dead for a round."
      - name: The Altar
        role: heart
        features: [altar]
        look: "By day, nettles cover a bare altar. From midnight it blazes with silver, and a dead priest sings behind it."
        search: "The silver (1,000 gp) and the chalice exist only from midnight to dawn, unless carried out. Whoever holds the collection plate may take anything. Any other hand brings the amen at once. The priest is one of the eighty dead. Water from his chalice cures one person of plague a day."
      - name: The Congregation
        role: hall
        features: [pews]
        look: "Snow lies on the pews in any season. From midnight they hold eighty bowed heads, in the clothes of one hard winter."
        search: "The eighty dead parishioners (AC 8 [11], HD 1, hp 4, nails d4, Mv 90, Ml 12) tear apart anyone living at the last amen, just before dawn. They stop to shred any dropped cloak. A character who sits is warned by a neighbor, once."
      - name: Wardens’ Vestry
        role: chamber
        features: [table, shelves]
        look: "A pewter collection plate lies on a table, under shelves of swollen hymnals."
        search: "The plate is here by day and night. Its bearer must offer it to anyone met, and must not run. A hymnal gives the order of service: the amen follows the hymn with nine verses, which lasts one turn."
      - name: Ringing Chamber
        role: chamber
        features: [bell]
        look: "A bell lies on the ground, cracked. Its rope rises into empty air, and hangs there."
        search: "Pulling the rope rings a bell that is not there. One stroke makes all the dead kneel for a round. A third stroke in one night tells them that it is dawn, and brings the amen."
      - name: The Font
        role: chamber
        features: [fountain]
        look: "A stone font is frozen solid, though it trickles like a fountain at the rim. A christening spoon lies in the ice."
        search: "Thawing the ice takes a turn and a fire. It yields the spoon (50 gp) and three flasks of holy water. A baby cries until someone gives it a name, and draws a wanderer each turn meanwhile."
      - name: The Winter Pit
        role: chamber
        features: [pit]
        look: "A long pit has been neatly filled, except at one end. A spade stands there, in a grave for one."
        search: "Seventy-nine names are cut on a board, all in the same hand. The priest outlived his whole parish, and dug this last place for himself. The spade strikes undead as a magic weapon, for d6."
      - name: The Priest’s Bed
        role: cell
        features: [beds]
        look: "A skeleton kneels against a bed, with blistered gloves still on its hands."
        search: "These are the priest’s own bones. His diary ends, “Nobody is left to say the words over me, so I had better go on.” Whoever reads his prayer book aloud for a turn is taken for a parishioner until the amen."
    map: "The map shows the church and its side chapels. Their walls stand high, and ivy has matted over the open top."
    monsters:
      - name: living widow
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, stick d4, Mv 90, Ml 7
        special: "Comes nightly to glimpse a dead face, and knows just when to leave."
        abilities: 0
        wants: "One word with the dead, in safety."
        doing: [loosening the pin of a cloak, watching a marked candle burn, mouthing the words of a hymn]
      - name: frozen chorister
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, icy fingers d4, Mv 120, Ml 9
        special: A dead child. Whoever hears a whole verse saves or stands listening for a turn.
        abilities: 1
        wants: Someone to take the low part.
        doing: [breathing frost on a hymnal, playing a silent clapping game, "holding one high, thin note"]
      - name: fallen gargoyle
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 2, stone jaws d6, Mv 30, Ml 12
        special: "Wingless. Spits icy gutter water, which puts out a light."
        abilities: 0
        doing: [dragging a broken wing, gargling a throatful of old rain, trying to climb the wall]
    traps:
      - {name: Loose keystone, sign: "Fresh mortar dust lies under an arch.", effect: "Speak aloud beneath it: the stone drops for [damage]; save to jump clear."}
      - {name: Hollow ledger stone, sign: "A grave slab in the floor rocks slightly.", effect: "Step on it: save or drop into the grave for [damage], and the slab swings shut."}
      - {name: Killing draft, sign: "A stripe of frost crosses the floor, with a dead dove on it.", effect: "Cross without a cloak: the cold of that winter does [damage]; save for half."}
    specials:
      - {look: "A candle stub burns with a blue flame, and gives no heat.", search: "Its bearer sees the church as it is at midnight, hidden doors included. The dead see the bearer just as clearly, and react at −2."}
      - {look: "A loaf marked with a cross lies on a napkin, still soft.", search: "A bite stops the heart for an hour, harmlessly, and the dead ignore the eater. Save, or it also stops the legs for a turn."}
    containers: [Parish chest with three hasps, Frost-furred poor box, Vestment press of black oak, "Candle locker, nibbled by mice"]
    hiding: [inside a rotted kneeler, behind a memorial brass, in a hymnal with its pages cut out]
    objects: ["a silver censer, cold as ice", a prayer book with garnet clasps, a gold-thread altar cloth]
    keys: ["a church key, frozen to the wall", "a small key, marking a page in a psalter"]
    secrets: ["A hymn board shows one number upside down; turn it.", "A stone angel has a finger to its lips; pull the hand away."]
    clues: ["A churchwarden’s last note says that the parish savings were put out of the looters’ way, in [room]."]
    levers: ["An organ stop juts from the wall. Drawing it sounds a chord in [room], where any of the dead stand to attention for a round. Others there cannot be heard meanwhile."]
    quarrels: ["This side wants the choirmaster’s tuning pipe, which is kept in [room]. Fetching it earns 50 gp and a signal before the amen."]
    signs:
      - Snow lies along the foot of the wall, whatever the season.
      - A pen scratches steadily, and never pauses for ink.
      - A bell rope creaks overhead, where there is only sky.
      - Shreds of good cloth are trodden into every crack.
      - Ice ticks in a stone basin, and a baby draws breath to cry.
      - The passage smells of snuffed candles and freshly sawn coffin wood.
    finds:
      - A moldy cloak; dropped, it holds the pursuing dead for a round.
      - A hymn sheet; the churchwardens will not touch anyone singing from it.
      - A widow’s jet rosary, cold enough to sting (25 gp).
      - A child’s mitten, with 5 gp inside it for the collection.
      - A silver pew plate, engraved with a family’s name (20 gp).
      - A sexton’s sandglass, which runs out a turn before the amen.
    trouble:
      opens: Three hundred people have been invited to church
      title: Leave Before the Amen
      blurb: Three hundred people in [town] have had black-edged cards from their dead. Each night they get up, asleep, and walk a little farther toward [ruin]. It has no roof, but before dawn its windows shine, and the altar is heaped with silver.
      village: "The sleepwalker: Young Jitka, sent here for safety, walks in her sleep on bleeding feet, with a card in her fist. Her husband pays 30 gp to have her brought home to [town]. Anyone who reads the card starts walking too, and is expected at [ruin]."
      lead: "The choirboy: A bell ringer in [town] says that one child left that parish before the bad winter. He is gray now, and sings at [landmark]."
      landmark: "The last parishioner: Ballad singer Ondra Vesely sleeps nearby. For a promise to put flowers on his mother’s grave, he teaches the parish’s burial hymn. While it is sung at [ruin], the churchwardens take off their hats, and themselves carry the priest’s bones to the Winter Pit."
      hook: "The card on the pillow: One character wakes a mile outside [town], barefoot, among a crowd of sleepers facing [ruin]. In that character’s hand is a black-edged card, kindly worded and signed by a long-dead cousin."
      people:
        - "Agnesa Holub: A baker in [town], who ropes her family to their beds. The households have left 500 gp with her, for whoever stops the walking."
        - "Father Ambroz Tichy: The dead priest, at the altar of [ruin] each midnight. He only wants a full church, and remembers nothing of what follows the amen."
        - "Old Wenzel Marrish: A fiddler in [town], who goes monthly to hear his dead mother sing. He begs the party not to silence her."
      town: "Doors are barred from outside at night, and sleepers climb from the windows. Each dawn, carts go out to fetch them back. Everyone’s best clothes have been brushed, by nobody."
      rumors:
        - says: "Father Tichy said the words over that whole parish. I never heard who buried him."
        - says: "Burn the card, and you will sleep sound."
          but: "Reading it once is enough."
      rooms:
        - name: Writing Room
          role: chamber
          features: [table]
          look: "A pen moves by itself at a table, addressing black-edged cards from a parish register."
          search: "Whoever has read a card sleepwalks toward the church, a little farther each night, unless tied. On the last night, no distance or water stops them. Breaking the pen stops new cards only. A note in the register says that the service must be held until its priest is buried. A sheet of music beside it is a round, whose last line leads back to the first; it is marked “For the choristers, but never in church.”"
        - name: The New Seats
          role: hall
          features: [pews]
          look: "Fresh pews have been built from coffin lids. Each place has a name card, and one is a character’s. Two dead men are dusting them."
          search: "The two churchwardens (AC 7 [12], HD 2, hp 9, staff d6, Mv 90, Ml 11) seize anyone carrying the priest’s bones, but will not touch a person singing a hymn. The congregation takes up any tune that is led from the front, once the choristers from the Wardens’ Vestry join in."
      notes:
        Writing Room: "The cards read, “It is forty years, and we miss you all. Do come to church. We have saved you a seat.”"
        Wardens’ Vestry: "The endless tune from the Writing Room cannot be started without these choristers. They follow anyone who offers to sing the low part, and are back next midnight if struck down."
        The Altar: "Leading the Writing Room’s endless tune here at midnight, with the choristers from the Wardens’ Vestry, ends it, as “Start the round.” If struck down, the priest is back next midnight."
        The Winter Pit: "Laying the priest’s bones in this grave, and reading his prayer book over them, ends it, as “Bury the priest.” The words work only after midnight, and take four rounds, in which the reader cannot sing. Each round, two of the Congregation arrive to drag their priest back."
        The Priest’s Bed: "Reading the book here lays nobody to rest. Bones and book must go to the Winter Pit, and the wardens from the New Seats try to seize the bearer, even by day."
      wanderers:
        - "An early guest: A girl in a nightgown walks in, asleep, with bleeding feet. Woken, she must be got out before dawn."
        - "The dead cousin: A figure with a character’s family features says, “I had to sign it. Do not stay.” The figure leaves a cloak behind."
      abroad:
        - "The post: A dead churchwarden from [ruin] (AC 7 [12], HD 2, hp 9, staff d6, Mv 90, Ml 11) is holding out a black-edged card to a girl who has just learned to read. If she reads it, she will sleepwalk there. He will not touch anyone singing a hymn."
        - "The ford: At night, nine sleepers from [town] are walking into deep water, and drown in five rounds. Waking one takes a round. The eldest gives her hymnal in thanks. Its hymns calm the wardens of [ruin], her dead mother has told her."
      soon: "The sleepers get three miles from [town], and one drowns in a ditch."
      later: "Six walkers whom the carts missed reach [ruin]. Scraps of their nightshirts are found on the graves."
      last: "The invited of [town] dress in their best at dusk, with their eyes shut, and no rope holds them."
      endings:
        - "Bury the priest: carry his bones from the Priest’s Bed to the Winter Pit, and read his prayer book over them. The parish sleeps, and any silver left inside is gone forever. Agnesa pays 500 gp. Wenzel does not live out the year."
        - "Start the round: bring the choristers to the Altar at midnight, lead the Writing Room’s endless tune, and slip away. The amen never comes, so the guests visit their dead and walk home. Agnesa pays 500 gp. The dead can never rest, and whoever led loses the voice for a year."
        - "Too late: the singing is heard for miles. Next night, the congregation is nearly four hundred."
      secret: "One hard winter killed all eighty of this parish. They worship from midnight, and at the last amen tear apart anyone living. The service goes on because nobody was left to bury the priest. Burying his bones ends it. An endless tune, once begun, would put off the amen forever. On the last night, every rope and lock falls open."
      plan:
        walls: stone
        map: The church is roofless, with its tower at the west end, and room 7 is a walled yard beside it.
        passages: [west-1 double, south-7 narrow, 1-2 door, 1-3 double, 3-4, 3-5 door, 5-6 door, 4-7 door, 3-9, 7-8 door, 8-9 door, 9-10, 6-9 secret]
        held: 4
        rooms:
          - {name: Cloak Porch, at: "0,7", size: 3x5, trap: Loose keystone}
          - {name: Ringing Chamber, at: "0,2", size: 4x4, monster: d2 fallen gargoyle, treasure: {hidden: under the cracked bell, valuables: ["a silver censer, 200 gp"], magic: ["Sexton’s candle: It cannot be blown out, and gutters a turn before dawn."]}}
          - {name: The Congregation, at: "4,7", size: 11x6}
          - {name: The Font, at: "4,14", size: 5x5, shape: octagon, trap: Killing draft}
          - {name: Wardens’ Vestry, at: "8,2", size: 6x4, monster: d6 frozen chorister, treasure: {container: Vestment press of black oak, valuables: ["a gold-thread altar cloth, 250 gp"]}}
          - {name: The Priest’s Bed, at: "15,3", size: 4x3, treasure: {container: Frost-furred poor box, valuables: [60 gp in coin]}}
          - {name: The Winter Pit, at: "10,15", size: 6x5, monster: d4 living widow}
          - {name: Writing Room, at: "17,14", size: 4x5, special: A candle stub}
          - {name: The New Seats, at: "16,7", size: 5x6}
          - {name: The Altar, at: "22,7", size: 6x6, shape: apse, facing: east}
  - name: Emmet Diggings
    entrances:
      - "The old adit: its timbers are polished by passing ants, and unguarded for the hour of noon"
      - "The spoil hole: climb the glittering slope, and crawl in between two loads"
    rooms:
      - name: Lamp Room
        role: entrance
        features: [rack, bones]
        look: "Miners’ lamps hang on a rack, above clean-picked bones. Two ants are carrying out a dead one."
        search: "A sunbeam crosses a chalk mark at noon, and leaves another an hour later. Between the marks, the ants rest. A crushed ant lies in the corner, with juice enough to smear three people."
      - name: Rubbish Gallery
        role: heart
        features: [rubble, bones]
        look: "Gold dust lies in drifts among rubble and bones. The husk of an ant as big as a pony sits on top."
        search: "Ants carry anyone smeared with dead ant here, unharmed, and carry them back if they are seen walking out. The dust is worth 1,800 gp, and takes four turns to bag. The husk is the last queen’s. Her gland, cut from under the jaw, makes insects obey, six times."
      - name: The Highway
        role: hall
        features: [rails, cart]
        look: "Fox-sized ants stream along the rails in both directions, around an abandoned cart."
        search: "The colony has fifty ants (AC 4 [15], HD 1, hp 5, bite d6, Mv 180, Ml 12), and d6 turn aside each round for an intruder. Scrubbing out a yard of their trail halts them all for a turn. The cart still rolls, and outruns them."
      - name: Meat Store
        role: chamber
        features: [bones]
        look: "Jointed cattle are stacked like firewood, on a floor of bones. A man’s boot twitches in the stack."
        search: "A prospector lies there, stung stiff but alive. Wine or a turn’s rubbing revives him. He has a nugget worth 70 gp in his cheek, and offers half. Moving any meat brings d4 ants in a turn."
      - name: Fungus Beds
        role: chamber
        features: [mushrooms]
        look: "Gray mushrooms grow in tidy rows, on chewed pit props. The roof creaks."
        search: "Each of six ripe caps makes the eater smell like a nestmate for a turn, free to walk anywhere. Burned, the beds give off a smoke that kills grubs. Any heavy blow here drops rock for d6 on everyone."
      - name: Assay Office
        role: chamber
        features: [table, forge]
        look: "Scales stand on a table beside a little forge. The ants have walled the assayer into his chair."
        search: "His notes say that ants cannot cross a line of his acid, and two flasks remain, good for ten feet each. Thrown, a flask does d8. A test ingot in the forge is worth 80 gp."
      - name: The Sump
        role: chamber
        features: [pool]
        look: "Black water fills a pool. A bridge of living ants spans it, locked leg to jaw."
        search: "The bridge bears one person at a time, and never attacks. Ants will not swim, so the water is a refuge. The mine’s pay box lies ten feet down, with 120 gp. A swim washes off any scent."
      - name: The Last Miner
        role: cell
        features: [beds]
        look: "A woman lives behind a barricade of beds. She is caked in something brown, and smells of vinegar."
        search: "She has played dead for a year, and been thrown out with the rubbish every day. She teaches how to go limp. She will guide the party for a tenth of the gold, but has forgotten how to hurry."
    map: "The map shows the old gold workings under the mound. The ants’ own tunnels are too small to draw."
    monsters:
      - name: gold-mad panner
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 90, Ml 9
        special: So laden with dust that any shove topples one.
        abilities: 0
        wants: A bigger sack.
        doing: [sifting dirt through a hat, sewing dust into a trouser leg, licking the wall for color]
      - name: ant lion
        number: d2
        mind: beast
        stats: AC 5 [14], HD 2, sickle jaws d8, Mv 30, Ml 9
        special: Flings sand. Save or slide into reach of the jaws.
        abilities: 1
        wants: Anything that slips.
        doing: [digging a funnel in the floor, tossing out a drained husk, waiting with only the jaws showing]
      - name: guest beetle
        number: d4
        mind: beast
        stats: AC 4 [15], HD 1, nip d4, Mv 90, Ml 6
        special: Smells like an ant. Ants defend whoever is carrying one.
        abilities: 0
        wants: To be fed without working.
        doing: [begging with waving feelers, riding on a scrap of meat, oozing a sweet brown drop]
    traps:
      - {name: Chewed prop, sign: "One timber is gnawed as thin as a wrist.", effect: "Brush against it: the roof falls for [damage]; save for half."}
      - {name: Acid blister, sign: "A yellow bubble bulges from the wall, above a bleached patch of floor.", effect: "Bring a flame near: it bursts for [damage]; save or metal armor is 1 worse."}
      - {name: Ant shaft, sign: "A crust of yellow clay covers the floor, pricked with air holes.", effect: "Walk on it: save or drop ten feet for [damage]."}
    specials:
      - {look: "A severed feeler lies on the floor, still waving.", search: "Held to the forehead, it tells where the nearest ants are, for a day. The holder saves or spends a turn carrying rocks."}
      - {look: "A bead of amber syrup hangs from the roof, as big as a plum.", search: "Eating it doubles what one can carry for an hour. The sweet breath draws ants to the eater first."}
    containers: [Ore box cemented to the floor, Assayer’s iron sample case, Dinner pail with a padlock, "Powder-dry tool chest, scored by jaws"]
    hiding: [inside an empty cocoon, under a plug of chewed clay, in the hollow head of a dead ant]
    objects: [a nugget shaped like a thumb, a pair of jeweler’s scales in ivory, "an ant’s jaw, plated with gold by digging"]
    keys: ["a brass key, stuck in a ball of clay", a key clamped in a dead ant’s jaws]
    secrets: ["A line of tiny ants vanishes into the rock; push there.", "One patch of wall is smooth, dried spittle; wet it."]
    clues: ["A miner’s tally stick has a map on the back, marking where he hid his pickings in [room]."]
    levers: ["A points lever stands by the wall. Throwing it sends a runaway ore tub through [room], for d6 to anyone who fails a save."]
    quarrels: ["This side wants the foreman’s pocket sundial, which is kept in [room]. Fetching it earns 60 gp in dust and a jar of dead ant."]
    signs:
      - The air is sharp with vinegar, and the walls are polished smooth.
      - A sound like steady rain comes from deep in the dry earth.
      - A thin trail of gold dust runs along the floor, swept to one side.
      - The props are chewed to lace, and furred with gray mushrooms.
      - A cow’s leg goes by at the end of the passage, upright.
      - The floor slopes into a neat funnel of sand, which twitches.
    finds:
      - A dead ant’s head, with juice enough to smear one person.
      - A dried gray cap; its eater smells like a nestmate for a turn.
      - A goose quill packed with gold dust (20 gp), which smells of the nest.
      - A shed wing a yard long, clear as glass, worth 15 gp.
      - A raider’s hourglass, which times the ants’ noon rest (10 gp).
      - A vial of assayer’s acid, enough for a line three feet long.
    trouble:
      opens: Winged ants as big as foxes are ready
      title: Gold Dust and Wings
      blurb: Everyone in [town] has a little gold dust, and nobody admits it. Now cones of yellow earth are rising in the cellars, and the dogs are disappearing. At [ruin], ants as big as foxes throw out gold with the rubbish.
      village: "The marked purse: A peddler has spent gold dust here, and a scout ant (AC 4 [15], HD 1, hp 5, bite d6, Mv 180, Ml 12) has followed. Killing it before it reports earns 25 gp. Its juice disguises three people at [ruin]."
      lead: "The ant hunter: A gold buyer in [town] says that a woman at [landmark] robbed the diggings for ten years, and was never bitten once."
      landmark: "The smudge pot: Retired raider Shirin Dask has a tent a bowshot away. For 40 gp, she sells a clay pot of slow-burning herbs. Lit in the Hall of Wings at [ruin], it makes every ant in the mine, even the soldiers, rest for three turns."
      hook: "The change: The party is paid its change in gold dust. That night an ant comes up through the floor, touches the purse with its feelers, and marks the bedpost. Beekeeper Oriska Falun knows a scout when she sees one."
      people:
        - "Oriska Falun: A beekeeper in [town], who has traced the dust to [ruin]. She lends her smoker and veils, and says that smoke needs acid to kill cocoons."
        - "Dragan Copperhithe: Chief of the noon raiders, camped inside [ruin]. He wants the ants alive and digging, and would pay 700 gp to see the swarm sent elsewhere."
        - "Provost Hermina Ulbrecht: An officer of [town], who has tried and failed to make people give up their dust. She offers 400 gp for the swarm destroyed."
        - "The Young Queens: Still in their cocoons at [ruin]. They want cellars to nest in, and meat."
      town: "Everyone has a little gold, and nobody admits it. Cones of yellow earth stand in the cellars. Dogs are vanishing, and any unwatched meat is gone within an hour."
      rumors:
        - says: "Copperhithe has seen wings down there, hundreds of pairs. He told his men to keep quiet about it."
        - says: "Wash the gold in vinegar, and they will lose the scent."
          but: "The scouts have already marked the houses."
      rooms:
        - name: Raiders’ Bolt-Hole
          role: chamber
          features: [crates]
          look: "Four men smeared with brown paste sit behind crates, watching an hourglass."
          search: "Dragan (AC 6 [13], HD 3, hp 13, shovel d6, Mv 150, Ml 7) has three raiders (AC 8 [11], HD 1, hp 4, shovel d6, Mv 150, Ml 6). He knows that the gland in the Rubbish Gallery could send the swarm away, if first steeped in the Sump. He attacks anyone seen carrying fuel from the Fungus Beds."
        - name: Hall of Wings
          role: hall
          features: [nest]
          look: "Two hundred cocoons are racked in one great nest. Wet wings move inside them, with a sound like rain. Four big-jawed ants stand guard."
          search: "Four soldier ants (AC 3 [16], HD 2, hp 9, jaws d8, Mv 150, Ml 12) stand guard, even at noon. They ignore anyone who has eaten a cap from the Fungus Beds. Three armloads of that fungus, burned here with a flask of acid from the Assay Office, kill the brood in a turn. Ordering the queens elsewhere takes all six uses of the gland, which must first be steeped in the Sump."
      notes:
        The Sump: "Steeping the gland from the Rubbish Gallery in this pool takes a turn, and washes off the holder’s disguise."
        Rubbish Gallery: "The gland must reach the Hall of Wings with all six uses unspent, or it cannot command the young queens."
        Fungus Beds: "Burning the beds here does not harm the young queens. Three armloads must be carried to the Hall of Wings, and burned with a flask of acid from the Assay Office."
        Hall of Wings: "Burning three armloads of fungus here, with the acid, ends it, as “Smoke the brood.” Spending all of the steeped gland on the cocoons ends it, as “Send them away.” Spending the gland takes six rounds. Its reek spoils any disguise, and the soldiers attack its holder as a false queen. If a smudge pot has lulled them, they wake for the last three rounds. The cocoons are too wet to burn, and stabbing one brings the whole colony, which gives chase only as far as daylight. Hatched queens fly straight to [town]."
      sides:
        noon raider: "These raiders take their orders from Dragan."
        winged ant princess: "The princesses hatched too soon to fly, and the swarm will not follow them."
      wanderers:
        - "Scout: An ant (AC 4 [15], HD 1, hp 5, bite d6, Mv 180, Ml 12) hurries toward the Hall of Wings with a child’s shoe. Scouts never rest."
        - "Dust storm: A gale of dust roars through the workings. Open flames go out."
      abroad:
        - "Provisions: Four ants from [ruin] (AC 4 [15], HD 1, hp 5, bite d6, Mv 180, Ml 12) are carrying off a stung, living drover, as meat for the young queens. They trade him for any larger carcass. One ant’s juice disguises three people."
        - "The miser: A man is fleeing [town] with 60 gp in dust sewn into his coat, and a scout ant fifty yards behind. He will not part with a grain. If the coat is got off him, ants follow it wherever it is thrown, and heed nothing else for a turn."
      soon: "A cellar floor in [town] gives way, and a cooper is pulled down it."
      later: "The first queen flies early, and takes over a bakehouse. People leave [town], taking their gold and its smell."
      last: "The mound at [ruin] glitters with wings. The air over [town] is warm and perfectly still."
      endings:
        - "Smoke the brood: burn the fungus with the assayer’s acid in the Hall of Wings, and flee fifty ants. Hermina pays 400 gp. The colony dies out within a year, no more gold is dug, and Dragan wants revenge."
        - "Send them away: steep the gland in the Sump, and spend it all in the Hall of Wings, ordering the queens into empty country. Dragan pays 700 gp, and [town] stays rich. In three years, herders far away begin to lose cattle, and then children."
        - "Too late: [town] is a bare yellow mound, with a weathercock sticking out of it."
      secret: "Giant ants hold this gold mine. They go by smell, and rest for an hour at noon. The young queens are still in their cocoons, where the colony’s own fungus, burned with acid, would smoke them to death. A scent gland, cut from the last queen’s husk, could order them elsewhere. The cellars are already marked, so removing the gold is useless."
      plan:
        walls: mine
        map: The squared rooms are the old mine, and the ants dug the rounded ones below it.
        passages: [west-1, north-4 narrow, 1-2, 1-3 door, 2-4, 2-5, 5-6 secret, 2-7 stairs, 4-8 stairs, 7-8, 7-9, 8-10, 9-10 narrow]
        held: 7
        rooms:
          - {name: Lamp Room, at: "0,6", size: 4x4}
          - {name: The Highway, at: "5,6", size: 14x3, trap: Chewed prop}
          - {name: Assay Office, at: "0,12", size: 4x4, monster: d4 gold-mad panner, treasure: {container: Assayer’s iron sample case, valuables: ["a pair of jeweler’s scales in ivory, 150 gp"]}}
          - {name: Meat Store, at: "21,4", size: 6x6, shape: cave, trap: Ant shaft}
          - {name: Raiders’ Bolt-Hole, at: "9,0", size: 5x4, treasure: {container: Dinner pail with a padlock, valuables: [250 gp in gold dust]}}
          - {name: The Last Miner, at: "4,1", size: 3x3, treasure: {hidden: under a plug of chewed clay, valuables: ["a nugget shaped like a thumb, 120 gp"], magic: ["Emmet’s feeler: Laid on a footprint, it bends the way that its maker went, for a turn a day."]}}
          - {name: The Sump, at: "8,11", size: 7x4, shape: cave, special: A bead of amber}
          - {name: Fungus Beds, at: "19,12", size: 8x3, shape: cave, monster: d4 guest beetle}
          - {name: Rubbish Gallery, at: "4,17", size: 11x4, shape: cave}
          - {name: Hall of Wings, at: "17,16", size: 11x6, shape: cave}
  - name: The Knapperies
    entrances:
      - "The deep hole: a notched tree trunk leads down, and a voice below asks who is there"
      - "The choked pit: the third old pit from the hole; dig through brambles and flint chips for a turn"
    rooms:
      - name: Visitors’ Gallery
        role: entrance
        features: [table]
        look: "A guest book lies open on a chalk table, with a pen. A sign says PLEASE SIGN IN FULL."
        search: "Any name written or spoken here is an arrowhead in three turns. It cannot miss its owner, and does 3d6; a false name sends it back at the archer. The book’s last ten names are crossed out, except for “Nobody Much.”"
      - name: The Master’s Floor
        role: heart
        features: [throne, chest]
        look: "An old goblin sits on a throne of black flint, tapping with an antler hammer. An arrowhead hangs at his neck, and a chest serves as his bench."
        search: "The master knapper (AC 6 [13], HD 3, hp 13, hammer d6, Mv 90, Ml 8) wears the arrowhead with his own name. Snatching it takes a hit at −2, and then he yields. The chest holds 1,100 gp. His hammer splits a cubic yard of stone a turn."
      - name: Chipping Hall
        role: hall
        features: [rubble, pillars]
        look: "Eight goblins squat on a floor of flint chips, among rubble and chalk pillars. They stop work, and cup their ears."
        search: "The goblins (AC 7 [12], HD 1−1, hp 3, flint knife d6, Mv 90, Ml 7) would rather chat than fight, and ask after everyone’s family. They sell any finished arrowhead for 100 gp, even to its target. Running on the chips does d4."
      - name: The Ears
        role: chamber
        features: [machine]
        look: "Dozens of cow horns stick down from the roof, joined by gut into one listening machine."
        search: "Each horn hears a different place above ground. A turn’s listening gives a true rumor, or warns of the next wanderer. Shouting into the machine deafens every goblin in the mine for a turn."
      - name: Stock Room
        role: chamber
        features: [shelves]
        look: "Thousands of arrowheads lie on chalk shelves, each on a scrap of moss. Each whispers a name when touched."
        search: "A turn’s search finds any given local person’s, 2 in 6. Most people would give 25 gp to own theirs. Breaking one is safe, but it screams its name, and a wanderer comes."
      - name: The Black Seam
        role: chamber
        features: [crystals]
        look: "Glossy flints bulge from the wall like crystals. A row of antler picks lies where the first miners left them."
        search: "A raw flint swallows the first name spoken to it. That person cannot be named by anyone, friend or goblin, until it is broken. Prying one out takes a turn, and drops chalk for d6 on 2 in 6."
      - name: Proving Butts
        role: chamber
        features: [statue, bones]
        look: "A chalk statue stands at the far end, untouched. Goblin bones lie at the shooting mark, each skull with an arrow in it."
        search: "These archers shot at false names. A tally on the wall shows that a name given up before witnesses counts as false. Their six bows are sound, and one has silver tips (60 gp)."
      - name: The Nameless Girl
        role: cell
        features: [cage]
        look: "A girl of twelve sits in a cage of antlers. Sweets and toys are piled just outside it."
        search: "The goblins have coaxed her for a month, and she has not told them her name. She knows all of theirs but the master’s: Snick, Spall, Chert, Nib, Skelp, Grit, Tack and Mump. Any goblin called by name checks morale. Her parents will give 80 gp."
    map: "The map shows the chalk galleries at the foot of the deep hole, with the goblins’ sledge rails."
    monsters:
      - name: first miner
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, antler pick d6, Mv 90, Ml 9
        special: "Dead for ages, and white with chalk. Has outlived any name."
        abilities: 0
        wants: The goblins out of the holy pit.
        doing: [levering at a flint with an antler, pressing a handprint on the wall, trimming a chalk lamp]
      - name: orphaned arrow
        number: d4
        mind: mindless
        stats: AC 3 [16], HD ½, point d8, Mv fly 240, Ml 12
        special: Its target died first. Attacks anyone who answers the name that it whispers.
        abilities: 1
        doing: [nosing along the wall, "hovering, and whispering a name", turning like a compass needle]
      - name: long-eared bat
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, bite d2, Mv 10 fly 180, Ml 6
        special: Flies to the goblins with any name that it hears.
        abilities: 0
        wants: A moth for each name.
        doing: [hanging with both ears spread, creeping nearer along the roof, squeaking two syllables over and over]
    traps:
      - {name: Flint edge, sign: "A black line glints across the way, at shin height.", effect: "Walk into it: a blade of flint does [damage]; save or move at half speed for a day."}
      - {name: Backfilled shaft, sign: "Chalk blocks bulge overhead, behind one antler peg.", effect: "Knock the peg: they fall for [damage]; save for half."}
      - {name: Spark floor, sign: "The floor is paved with flints, and dusted with yellow powder.", effect: "Cross in nailed boots: the sulfur flares for [damage]; save for half."}
    specials:
      - {look: "A fat little chalk goddess sits in a niche, with one hand out.", search: "Whoever gives her a nickname never hears it again, and the next arrow aimed at the giver misses. Whoever gives a true name has told the goblins."}
      - {look: "A round flint rattles when shaken.", search: "Cracked open, it holds a living toad, which croaks the true name of the next foe met. On 2 in 6 it croaks its finder’s instead."}
    containers: [Chalk coffer with an antler bolt, "Customer’s strongbox, name filed off", "Hide quiver case, laced with wire", "Split flint boulder, hinged and hasped"]
    hiding: [under a heap of flint flakes, inside a hollow antler, behind a plug of wet chalk]
    objects: [a leaf-thin dagger of honey flint, a silver ear trumpet, a fossil urchin set in gold]
    keys: ["a key chipped from flint, very sharp", "an antler key, with a blank label"]
    secrets: ["An ear is carved in the chalk; whisper any name into it.", "One flint in the wall rings when tapped; strike it twice."]
    clues: ["A customer’s note says that payment has been left as agreed, hidden in [room]."]
    levers: ["An antler handle opens a speaking hole. While it is held down, every word said in [room] is heard throughout the mine."]
    quarrels: ["This side wants a gray arrowhead that bears their leader’s name, which is kept in [room]. Fetching it earns 60 gp and a promise to forget the party’s names."]
    signs:
      - The tapping stops whenever anyone speaks, and then starts faster.
      - A cow horn pokes from the roof, and turns slightly to follow you.
      - A murmur like a distant market comes through the chalk.
      - An arrow drifts by at walking pace, looking for someone.
      - Black flakes, sharp as razors, glitter all over the floor.
      - A trail of sweets has been laid toward a side passage.
    finds:
      - A raw black flint, which swallows the first name spoken to it.
      - A blank arrowhead of honey-colored flint, worth 15 gp.
      - An arrowhead that whispers a reeve’s name; he gives 25 gp for it.
      - A goblin’s mug, marked Snick; called by name, he checks morale.
      - A tax gatherer’s silver inkhorn, worth 20 gp.
      - A pair of thick hide soles, proof against running on flint chips.
    trouble:
      opens: Somebody has read the tax roll down a
      title: An Arrow with Your Name
      blurb: An arrow has turned a corner in [town] and killed the crier. Its tag read “One of nine hundred.” Nobody there will answer to a name now. Down the deep hole at [ruin], the tapping never stops.
      village: "The starling: A starling has come here from [ruin], and sits about, learning names. It flies home at dusk. Catching it takes a roll under Dexterity, and earns 30 gp. Taught false names instead and let go, it wastes two days of the goblins’ work."
      lead: "The goblin’s mother: A flint seller in [town] says that an ancient she-goblin lives at [landmark], and complains that her son, the master knapper, never visits."
      landmark: "The master’s name: Old Mother Cobble squats under a bank nearby. For a pound of tobacco and an hour’s listening, she lets slip that she called her son Dimple. Spoken on the Master’s Floor at [ruin], it freezes him, and his arrowhead can be snatched without a roll."
      hook: "The sample: An arrow turns a corner, passes between two characters, and kills the town crier. Its tag reads “One of nine hundred.” His widow, Rozalia Hlasny, sees that strangers are not on the roll, and offers them 550 gp to go to [ruin]."
      people:
        - "Rozalia Hlasny: The crier’s widow, in [town]. She has taken up his bell, and can get the whole town into the square in an hour."
        - "Ignac Pellory: A dismissed tax gatherer, now at [ruin]. He read out the roll, and has realized that his mother is on it."
        - "Captain Seven: The mercenary, inspecting his order at [ruin]. He wants the town’s keys. Nobody living knows his name."
        - "The Master Knapper: An old goblin, at [ruin]. He wants to finish the greatest order of his life."
      town: "People answer only to “you there.” Names have been chiseled off shop signs, and a new baby has been left unchristened. Some wear iron pots, which will not help."
      rumors:
        - says: "Pellory took the tax roll with him when he was sacked. He was seen at [ruin], hoarse as a crow."
        - says: "Stay indoors, and the arrows cannot find you."
          but: "They come down chimneys."
      rooms:
        - name: Reader’s Nook
          role: chamber
          features: [table]
          look: "A hoarse man sits at a table with a long scroll, trying to scrape off one line."
          search: "Ignac (AC 9 [10], HD 1, hp 3, penknife d3, Mv 120, Ml 5) helps anyone who will save his mother. He says that only the master’s hammer can break so many flints at once. A tally in the Proving Butts, he adds, shows that names can be given up."
        - name: The Great Order
          role: hall
          features: [crates]
          look: "Arrowheads are being packed in crates, street by street. Together they murmur like a market day. An armored man and five archers look on."
          search: "Seven (AC 4 [15], HD 4, hp 18, sword d8, Mv 90, Ml 9) has five archers (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 7) with him. Each arrowhead flies a mile, around any corner. Stolen heads are simply chipped again, unless the master is made to swear off the order. One blow of his hammer shatters a whole crate. Seven carries 300 gp."
      notes:
        The Master’s Floor: "Once he yields, he will swear off the order and give up his hammer. The heads already chipped must still be broken, in the Great Order."
        Stock Room: "No arrowhead for anyone in [town] is here. Those are sent to the crates of the Great Order."
        Proving Butts: "Shown a copy of this tally and one of these skulls, the people of [town] will give up their names in the square. That ends it, as “Rename the town.” Copying takes a turn, and brings the eight goblins from the Chipping Hall, who fight to keep the tally from their customers."
        The Great Order: "Smashing the crates with the master’s hammer, once he has sworn off, ends it, as “Break the order.” There are nine crates, and Seven and his archers fight for them. If Seven dies, his lieutenant takes delivery. If he is outbid, the master chips him a second set."
      sides:
        hired archer: "The archers serve Captain Seven, and none of them knows his name."
      wanderers:
        - "Friendly goblin: A knapper (AC 7 [12], HD 1−1, hp 3, flint knife d6, Mv 90, Ml 7) calls out, “Wait, is it not young Tom?” and hopes to be corrected."
        - "A dropped head: An arrowhead on the floor whispers “Rozalia Hlasny.”"
      abroad:
        - "Target practice: Three archers (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 7) have an arrowhead from [ruin] to test. It cannot miss, and does 3d6. It was chipped for a goatherd, who has a count of fifty to run. They have reached forty."
        - "The old friend: A jolly stranger near [town] is sure that he knows a character, and buys drinks until he gets the name. He sells names at [ruin]. The name given is on an arrowhead when the party arrives. If it is false, the arrow kills its archer."
      soon: "A second sample kills the best swordsman in [town], in his bath."
      later: "Seven offers people their own arrowheads at 100 gp each. The rich of [town] buy their neighbors’ too."
      last: "Forty archers camp outside [town], and do not trouble to face it."
      endings:
        - "Break the order: snatch the master’s own arrowhead on the Master’s Floor, make him swear to stop, and take his hammer to the Great Order. Rozalia pays 550 gp. Seven’s company marches away unharmed, and he starts asking what the characters are called."
        - "Rename the town: with the Proving Butts’ tally as proof, have everyone give up their names in the square. The first volley kills all forty archers. Rozalia pays 550 gp, and their gear fetches 400 gp. Nobody in [town] may ever use an old name again."
        - "Too late: [town] opens its gates. Seven keeps the crates by his bed, and takes one out whenever he is displeased."
      secret: An arrowhead chipped for a name cannot miss, but one shot at a false or abandoned name kills the archer. A tally in the mine proves it. The master goblin obeys whoever seizes the arrowhead bearing his own name, and only his hammer can smash the nine hundred made for the town.
      plan:
        walls: cave
        map: Low galleries spread through the chalk from the foot of the deep hole, at 1.
        passages: [north-1, west-4 stuck, 1-2, 1-3, 3-4, 4-5 narrow, 2-5, 2-6, 6-7 secret, 5-8, 2-9, 9-10, 8-9 narrow]
        held: 6
        rooms:
          - {name: Visitors’ Gallery, at: "11,0", size: 5x5, shape: round}
          - {name: Chipping Hall, at: "10,7", size: 7x6, shape: cave}
          - {name: The Ears, at: "5,1", size: 4x3, shape: cave, monster: d6 long-eared bat}
          - {name: The Black Seam, at: "0,0", size: 4x6, shape: cave, monster: d4 first miner, treasure: {hidden: behind a plug of wet chalk, valuables: ["a fossil urchin set in gold, 200 gp"]}}
          - {name: Proving Butts, at: "0,8", size: 9x3, shape: ragged, monster: d4 orphaned arrow}
          - {name: Stock Room, at: "19,7", size: 7x5, shape: ragged, trap: Flint edge}
          - {name: The Nameless Girl, at: "21,2", size: 3x3, shape: cave, special: A round flint, treasure: {hidden: among the toys outside the cage, valuables: ["a silver ear trumpet, 150 gp"], magic: ["Whispering flint: It grows cold whenever its bearer’s name is spoken within a mile."]}}
          - {name: Reader’s Nook, at: "3,15", size: 3x4, shape: cave, treasure: {container: Ignac’s tax box, valuables: [110 gp in coin]}}
          - {name: The Great Order, at: "8,15", size: 10x6, shape: ragged}
          - {name: The Master’s Floor, at: "20,15", size: 6x6, shape: round, trap: Spark floor}
  - name: Toothpull Adit
    entrances:
      - "The adit: walk in over the sacking, and be careful to drop nothing"
      - "The air shaft: on top of the bluff, under a tarpaulin; twenty feet by rope"
    rooms:
      - name: Searching Room
        role: entrance
        features: [table, rack]
        look: "Pocketless smocks hang on a rack by a table. The floor is boarded, and a sign says NO TOOTH TOUCHES DIRT."
        search: "A tooth is wedged between two boards, a finger’s width above the soil. Drawing it out takes a roll under Dexterity. If it falls, a warrior (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) springs up, and attacks the sower unless shown a foe."
      - name: Pay Office
        role: heart
        features: [chest]
        look: "An iron chest hangs from the roof on a chain, over bare earth. Two bronze warriors stand beneath it, back to back."
        search: "The two warriors (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) fight each other if hit by a stone from hiding. The chest holds 900 gp and a bag of seven dragon’s teeth. Opened while hanging, it spills them. A sown warrior attacks his sower, unless shown a foe."
      - name: The Dropped Basket
        role: hall
        features: [pit, rubble]
        look: "A basket lies by a pit of burst earth and rubble. Eighteen warriors in bronze stand about it, all with the same face."
        search: "The warriors (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) challenge any comer to name their enemy, and attack if there is no answer. If an unseen hand throws a stone among them, they kill each other. Each helmet is worth 10 gp."
      - name: The Jaw
        role: chamber
        features: [bones]
        look: "A jawbone as long as the room curves out of the rock. Scaffolding climbs the bones, past rows of empty sockets."
        search: "One cracked tooth remains, and takes two turns to draw. It yields a one-armed warrior of 1 HD. Deep in the last socket is a red nerve; touching it shakes the mine, and everyone saves or falls for d4."
      - name: Packing Room
        role: chamber
        features: [crates]
        look: "Crates of wool stand ready, with labels addressed to six different kings."
        search: "The teeth have gone, but the order book would fetch 120 gp from any of those kings’ neighbors. Directions in each lid read, “Sow, point at the enemy, and say THERE. Do not be the nearest.”"
      - name: The Gullet
        role: chamber
        features: [chasm]
        look: "A ribbed chasm slopes away in the floor. Warm air rises from it, about once a minute."
        search: "A knight’s gilded shield (140 gp) is lodged twenty feet down. A flame lowered after it lights the fumes, for 2d6 to anyone on the rope. A bottle of the fumes burns like oil."
      - name: Winch House
        role: chamber
        features: [machine]
        look: "Iron pincers as long as a man hang from a machine of ropes and drums."
        search: "The winch pulls anything out of anything, within a turn: a door, a bar or a boulder. Its rope reaches any room in the mine. Unless the frayed part is spliced, it snaps on 2 in 6, for d8."
      - name: The Boy Who Tripped
        role: cell
        features: [barrels]
        look: "Someone is breathing inside one of three barrels. A heap of pebbles lies within reach of the bunghole."
        search: "He dropped the basket, and has hidden ever since. He once flicked a pebble at a warrior, who at once knocked down his neighbor. He can hit anything at thirty feet, and wants his mother told that he is sorry."
    map: "The map shows the workings inside the bluff, which follow the line of the buried skull."
    monsters:
      - name: barricaded miner
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 6
        special: "Lays sacking before every step, and panics if anything is dropped."
        abilities: 0
        wants: "Wages, and a clear run to daylight."
        doing: [unrolling a strip of sacking, sewing up a pocket, listening for bronze footsteps]
      - name: tooth worm
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, boring bite d8, Mv 60, Ml 9
        special: "Whoever is bitten saves or has toothache, and cannot cast for a turn."
        abilities: 1
        wants: "Ivory, or any bone."
        doing: [boring out of the wall, coiling around a splinter of fang, giving off a rotten sweetness]
      - name: sprouted arm
        number: d6
        mind: mindless
        stats: AC 7 [12], HD ½, short sword d6, Mv 10, Ml 12
        special: "Grown from a splinter. Rooted, and strikes only at legs."
        abilities: 0
        doing: [groping about in the dirt, saluting nobody in particular, sharpening a blade on a stone]
    traps:
      - {name: Spear crop, sign: "Bronze points show through the earth in rows, like seedlings.", effect: "Step among them: they shoot up for [damage]; save for half."}
      - {name: Sacking over nothing, sign: "One sheet of sacking stirs in a draft from below.", effect: "Walk on it: save or fall down a shaft for [damage]."}
      - {name: Dragon’s spittle, sign: "Green drops hang from a seam, above a pitted floor.", effect: "Pass beneath: they fall and burn for [damage]; save to dodge."}
    specials:
      - {look: "A dragon’s scale leans on the wall, as big as a tray.", search: "It serves as a shield, and halves damage from fire. Any sown warrior who sees it takes the bearer for the enemy."}
      - {look: "A thimble of ivory dust stands beside a wet finger mark.", search: "Rubbed on the gums, it gives +1 to hit for a day. The user saves or must answer any insult with a blow."}
    containers: [Wool-lined tooth case, Tool chest raised on bricks, King’s payment coffer with foreign seals, "Bronze box, grown in one piece"]
    hiding: [under three layers of sacking, in a hollow of old bone, inside a dented bronze helmet]
    objects: [a drinking cup of dragon ivory, a pair of silver-handled pincers, a bronze crest with garnet studs]
    keys: ["an ivory key, wrapped in wool", "an iron key, slung from the roof on a string"]
    secrets: ["A rib of bone shows in the wall; lean on it.", "A strip of sacking runs under solid rock; pull it."]
    clues: ["A miner’s note, stuffed in a glove, tells his brother to look for their nest egg in [room]."]
    levers: ["A rope is tagged DANGER. Pulling it whisks the sacking off the floor of [room], where anything on legs saves or falls."]
    quarrels: ["This side wants the foreman’s ivory tally, which is kept in [room]. Fetching it earns 50 gp and a sling with twenty good stones."]
    signs:
      - A warm wind blows down the passage, stops, and blows back.
      - Bronze sandals tramp somewhere, all exactly in step.
      - Every yard of the floor is covered with sacking, pinned at the edges.
      - A pebble clicks off the wall, from no direction that you can find.
      - The rock gives way to something yellow and smooth, like old ivory.
      - Bronze fingers stick out of the dirt, opening and closing.
    finds:
      - A handful of smooth pebbles, just right for throwing from cover.
      - A splicing spike and twine, to mend the rope in the Winch House.
      - A slab of dragon’s enamel, worth 40 gp to an armorer.
      - A miner’s wool-lined tin, which carries one tooth safely.
      - A king’s letter ordering fifty teeth; his neighbor would give 30 gp.
      - A bronze ear, perfectly formed, that sprouted by itself (10 gp).
    trouble:
      opens: An army is being grown for one purpose
      title: Five Hundred Teeth
      blurb: A warrior in bronze has marched into [town] and declared war. Nobody there has ever seen him before. Outside [ruin], where miners used to dig for dragon’s teeth, his brothers are plowing a very large field.
      village: "The keepsake: A miner’s child has brought a dragon’s tooth here, and is tossing it over bare earth. The tooth goes to whoever gets it from her safely (roll under Dexterity). Sown, it makes one warrior, who attacks the sower unless shown a foe."
      lead: "The tooth drawer: A rope seller in [town] says that the mine’s chief engineer fled to [landmark], and that she once found a way to numb the dragon."
      landmark: "The oil of cloves: Engineer Katya Brandt is camped nearby, on a floor of planks. For 30 gp, she gives a keg of clove oil. Poured on the nerve in the Jaw at [ruin], the oil lets that nerve be drawn with no falling rock."
      hook: "The declaration: A bronze warrior marches into [town], drives his spear into the ground before the party, and declares war. He takes them for its champions, and grants them safe conduct to [ruin] to view the army."
      people:
        - "Firstborn: The warriors’ captain, at [ruin], who sprang up a moment before the rest. He wants his war, but has never seen a town, and asks what the enemy is like."
        - "Osip Garrowby: The foreman, a prisoner at [ruin]. He pointed without thinking, and his own children live in the town."
        - "Marshal Teodora Harsany: She drills the sixty militia of [town]. She offers 500 gp for ending the war, and would dearly like a few teeth to sow herself."
      town: "Shopkeepers drill with hay forks. Every yard and lane is being covered with planks and carpets, in case a tooth is thrown in. Sacking costs ten times the usual."
      rumors:
        - says: "Garrowby only pointed. If he had pointed at the moon, they would be building ladders."
        - says: "They are only seedlings, and the first frost will kill them."
          but: "They are bronze, and feel no weather."
      rooms:
        - name: Foreman’s Prison
          role: chamber
          features: [cage]
          look: "A man sits in an ore cage, with his right arm tied out straight, still pointing."
          search: "Osip says that the warriors will accept a new enemy only from him, and only one that they can see. He once brushed a red nerve in the Jaw, and the Gullet roared. If the pincers from the Winch House drew that nerve, every tooth still in the skull would die."
        - name: The Upper Jaw
          role: hall
          features: [stalagmites, bones]
          look: "Rows of teeth stand like stalagmites in a ridge of half-dug bones. A crested warrior directs the digging."
          search: "Firstborn (AC 4 [15], HD 4, hp 19, spear d8, Mv 120, Ml 12) sprang up apart from the twenty, and is too proud to be fooled by a pebble. No tooth is yet cut from its root. If he is shown the Gullet roaring, and Osip points to it as the enemy, he leads everyone down it."
      notes:
        The Upper Jaw: "If Firstborn dies, a tooth drops, and sprouts a successor. Once sown, the army marches forty miles in a day and night, and wades under any water."
        The Dropped Basket: "Their enemy is [town], and only Osip can name another. A stone still sets them killing each other, but Firstborn digs on without them."
        The Jaw: "Drawing the red nerve with the pincers from the Winch House ends it, as “Draw the nerve.” The pull takes six rounds, and the first tug brings Firstborn to cut the rope. As it comes free, everyone here takes 2d6; save for half."
        The Gullet: "Having Osip point down this chasm, while Firstborn hears it roar, ends it, as “Point again.” The chasm roars only while someone prods the red nerve in the Jaw. It also belches flame, and Osip will stand there only behind a character, who takes 2d6; save for half. Firstborn comes if asked. If Osip points while it is silent, Firstborn sees a mere hole, takes offense, and attacks."
        Foreman’s Prison: "Osip must be brought alive to the Gullet to name a new enemy. His cage is only pinned shut. Untying his arm does not call off the war."
      wanderers:
        - "Plow team: Two warriors (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) from the Dropped Basket drag a plow toward daylight. They salute the party as the enemy’s champions, unless they see a theft."
        - "A twinge: The whole mine groans. A splinter drops from the roof, and a bronze hand starts clawing out of the dirt."
      abroad:
        - "The levy: Two bronze warriors from [ruin] (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) are taking a farmer’s plow, and harnessing the farmer to it. If a stone is thrown from hiding, each blames the other, and they fight to the death."
        - "The deserter: A militiaman is fleeing [town] with his sling, and can hit a hat at forty paces. He would sooner do anything than stand in a line. Promised that he need only throw stones from hiding, he comes to [ruin] for nothing."
      soon: "Warriors pace out a camp in sight of [town], with room for five hundred."
      later: "They burn the outlying farms, as practice. Food in [town] costs double."
      last: "A long field lies plowed and harrowed before [ruin]. Baskets stand at the end of each furrow."
      endings:
        - "Draw the nerve: rig the winch in the Jaw, and pull. The five hundred teeth go black, and falling rock does 2d6 to all present; save for half. Teodora pays 500 gp. Firstborn, and any warriors left, are too few to take a town, and hunt the party for revenge."
        - "Point again: free Osip, make the Gullet roar, and have him point down it. The army is sown, and marches in. Firstborn leaves the party the pay chest, and Teodora pays 500 gp. Earthquakes trouble [town] ever after, for the dragon is not quite dead."
        - "Too late: [town] falls in an hour. The victors ask the survivors who is next."
      secret: "The miners dug into a buried dragon, whose teeth become warriors on touching earth. Only the foreman, Osip, can point out a new enemy, and the dragon’s gullet would do, if made to roar. Or the mine’s winch could draw the nerve from its jaw, killing every tooth not yet cut free. Caving in the mine snaps off the teeth, and sows them."
      plan:
        walls: mine
        map: The mine runs east into the dragon’s head, with a jaw on either side and the gullet at the far end.
        passages: [west-1, north-3 narrow, 1-2, 1-3 door, 1-4 door, 4-5 secret, 4-6, 2-6, 6-7, 3-8 door, 8-9, 7-9, 2-10 door]
        held: 3
        rooms:
          - {name: Searching Room, at: "0,8", size: 4x5, special: A thimble}
          - {name: The Dropped Basket, at: "6,7", size: 8x7, shape: ragged}
          - {name: Packing Room, at: "0,2", size: 4x4, treasure: {container: King’s payment coffer with foreign seals, valuables: [300 gp in coin]}}
          - {name: Winch House, at: "0,14", size: 5x5, monster: d4 barricaded miner, trap: Sacking over nothing}
          - {name: The Boy Who Tripped, at: "1,20", size: 3x2, treasure: {hidden: inside a dented bronze helmet, valuables: ["a bronze crest with garnet studs, 150 gp"], magic: ["Milk tooth: Sown, it springs up as a bronze boy who runs one errand, and then crumbles."]}}
          - {name: The Jaw, at: "6,15", size: 20x4, shape: ragged, monster: d2 tooth worm, treasure: {hidden: in a hollow of old bone, valuables: ["a drinking cup of dragon ivory, 200 gp"]}}
          - {name: The Gullet, at: "21,7", size: 6x6, shape: cave, monster: d6 sprouted arm, trap: Dragon’s spittle}
          - {name: Foreman’s Prison, at: "6,2", size: 3x3, treasure: {hidden: under three layers of sacking, valuables: ["a pair of silver-handled pincers, 90 gp"]}}
          - {name: The Upper Jaw, at: "10,1", size: 16x4, shape: ragged}
          - {name: Pay Office, at: "15,8", size: 4x4}
  - name: Ruddle Pit
    entrances:
      - "The cage: the headframe’s wheel lowers it for anyone who rings twice and looks like a carter"
      - "The drain level: a red ditch leads to a low tunnel, which the miners never go near"
    rooms:
      - name: Pit Bottom
        role: entrance
        features: [cart, rack]
        look: "A cart holds two muddy coffins. Thirty oilskin hats hang on a rack, under a sign: WASHING IS FORBIDDEN."
        search: "The coffins are empty, but still bear their name plates. Shown to the right miner, a plate is proof of his death. Red dust from the floor disguises a living person as a worker."
      - name: Overseer’s Office
        role: heart
        features: [table, chest]
        look: "A very rosy man sits at a table under an umbrella, with his boots on a chest. His neck is not quite straight."
        search: "Brannock (AC 6 [13], HD 3, hp 14, whip d6, Mv 120, Ml 8) is painted too, and does not know it. A bucket of water kills him. The chest holds 1,300 gp in unpaid wages, and a pot of deep red ocher. Each of its five coats wakes a corpse until rain."
      - name: The Red Face
        role: hall
        features: [rails, rubble]
        look: "Thirty red miners shovel rubble along the rails. They talk about what they will do when the shift ends."
        search: "The miners (AC 8 [11], HD 1+1, hp 5, pick d6, Mv 90, Ml 10) all think that it is still their first day. They defend the pit if Brannock calls. Shown proof of death, all thirty turn on him. Washed, a miner dies again."
      - name: Painting Room
        role: chamber
        features: [table, cauldron]
        look: "A dead woman lies on a table, red from the feet to the waist. A cauldron of grease and ocher stands by."
        search: "There is just enough to finish her. She wakes, asks for her children, and will help anyone who promises to take her home. Her burial ring (40 gp) is in the painter’s apron."
      - name: Effects Store
        role: chamber
        features: [shelves]
        look: "Shelves hold thirty bundles of grave clothes, with wreaths, coffin plates and letters of farewell."
        search: "Any bundle is proof of death to its owner. The pennies from their eyes and other keepsakes come to 90 gp. A miner who is handed his own letter sits down, and asks to have it read aloud."
      - name: The Old Fall
        role: chamber
        features: [pit]
        look: "A broken ladder hangs over a pit, thirty feet deep. Red handprints lead away from the edge."
        search: "At the bottom lie Brannock’s hat, a great deal of dried blood and a burst keg of ocher. A watchman’s diary, dropped there, says “Brannock broke his neck, stone dead. Then he got up.” The climb needs a rope, or does 2d6 on 2 in 6."
      - name: Pump Room
        role: chamber
        features: [machine, pool]
        look: "A pumping machine nods over a pool of clear water. A canvas hose is coiled behind a warning rope."
        search: "The hose is long enough to reach any room. With two people pumping, it washes one painted corpse a round. If the pump is broken, the mine is knee deep in a day."
      - name: The Oldest Miner
        role: cell
        features: [tomb]
        look: "A skeleton in shell beads sits on a slab tomb. It is red to the marrow, and is carving a little horse."
        search: "She was buried here before there were plows, and knows perfectly well that she is dead. By signs, she teaches words that let a painted corpse lie down content: “Your work is done.” For news of the sky, she gives the horse (100 gp)."
    map: "The map shows the one working level at the foot of the shaft, red from floor to roof."
    monsters:
      - name: searching widow
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, mop d4, Mv 120, Ml 8
        special: "Carries a bucket of water, and has not decided whether to use it."
        abilities: 0
        wants: To find one face among the miners.
        doing: [holding up a small portrait, rubbing red dust on both cheeks, "calling a name, very softly"]
      - name: painted leftover
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, grasp d6, Mv 60, Ml 12
        special: "Odd limbs, splashed by accident. Holds on after a hit, for d4 a round."
        abilities: 1
        doing: [dragging a shovel by the blade, leaving red handprints everywhere, trying to pull on a boot]
      - name: red canary
        plural: red canaries
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, peck 1, Mv 10 fly 150, Ml 6
        special: "Dead, so sings merrily in the worst air."
        abilities: 0
        wants: "Seed, which it cannot swallow."
        doing: [singing with a broken neck, taking a dust bath in ocher, pecking at the same crumb]
    traps:
      - {name: Dead air, sign: "A lamp on the floor has gone out, with plenty of oil in it.", effect: "Walk on past it: bad air does [damage] to the living; save for half."}
      - {name: Greased incline, sign: "The floor shines with red fat, and slopes toward a heap of picks.", effect: "Step on it: save or slide into them for [damage]."}
      - {name: Unpropped roof, sign: "Red dust sifts down, and a flattened hat lies below.", effect: "Shout or run here: a slab falls for [damage]; save to dodge."}
    specials:
      - {look: "A stick of deep red chalk lies in a saucer.", search: "A beast drawn with it walks off the wall, and serves for a turn, once. The artist saves or has no pulse for a day, and cannot be healed."}
      - {look: "A shift whistle hangs on a nail, furred with dust.", search: "Blown, it makes every painted miner in earshot down tools for a turn. Brannock comes to see who did it, 3 in 6."}
    containers: [Short coffin used as a locker, Watertight tin trunk, Ocher keg with a barred head, "Wage box, its hinges never worn"]
    hiding: [in a tub of red grease, under a stack of coffin lids, in a dinner pail that was never opened]
    objects: ["a gold burial mask, smeared red", a necklace of ancient shells, a silver-knobbed umbrella]
    keys: [a key that stains the fingers red, a key tied to a corpse’s toe tag]
    secrets: ["One red handprint among many has six fingers; press it.", "A painted bison faces a crack in the rock; push its horn."]
    clues: ["A carter has chalked a reminder that he hid what he took from the bodies in [room]."]
    levers: ["A valve wheel is tied with red rag. Turning it sprays [room] with water for a round, washing any paint from those inside."]
    quarrels: ["This side wants the painter’s badger-hair brush, which is kept in [room]. Fetching it earns 50 gp and an oilskin coat."]
    signs:
      - Red handprints cover the walls, greasy and never quite dry.
      - Men are chatting over their shovels, and none is out of breath.
      - A pump nods and gulps, and every red footprint turns away from it.
      - A bitter white dust catches in the throat, with a taste of metal.
      - A canary sings on and on, without once stopping for air.
      - A funeral wreath has been dropped here, and trodden flat.
    finds:
      - A coffin plate, which proves to one miner that he is dead.
      - A full waterskin with a spout, enough to wash one painted corpse.
      - Two gold pieces from a dead man’s eyes, in a silk jaw cloth (5 gp).
      - A doctor’s vial, holding one cure for the poisoned salt.
      - A string of very ancient shell beads, stained red (30 gp).
      - A cake of fine common ocher, worth 15 gp to a dyer.
    trouble:
      opens: Carts of empty coffins are waiting outside the
      title: Next Month’s Shift
      blurb: The strongest people in [town] are taking to their beds, with white lines across their nails. Carts of empty coffins already wait outside. The carters have red cuffs, like everyone from [ruin], where the miners never come up for air.
      village: "The salt seller: A carter with red cuffs has come here, selling salt at half price and feeling people’s arms. Exposing him earns 40 gp. His cart gets the party into [ruin] unquestioned. He knows that only Doctor Mirecourt can brew a cure."
      lead: "The night watchman: A dyer in [town] says that the pit’s old watchman ran away to [landmark], raving about something that he saw happen to the overseer."
      landmark: "The witness: Watchman Havlik Ston hides nearby, and washes ten times a day. For 20 gp he writes out how Brannock broke his neck and got up. Shown this in the Overseer’s Office at [ruin], Brannock believes it, and nobody need fetch his diary from the Old Fall."
      hook: "The red messenger: A painted miner stops the party in a drizzle, with his face running. He says that he has seen his own wife’s name on next month’s shift list at [ruin]. Then the rain finishes him."
      people:
        - "Jolana Kovarik: The red messenger’s widow, a smith in [town], and very sick. She wants every stolen body home and buried."
        - "Doctor Lubomir Mirecourt: Brannock’s agent, at [ruin]. He sold the salt, measured the buyers, and keeps the antidote for himself."
        - "Stepan Barvik: A dyer in [town], whose trade depends on the pit. He would pay 600 gp to keep it open under a tamer master."
        - "Overseer Brannock: In his office at [ruin], dead without knowing it. He wants three hundred more hands for the new seam."
      town: "Porters and plowmen lie groaning, with white lines across their nails. The salt has been thrown out, too late. Carters with red cuffs offer 20 gp for a body, in advance."
      rumors:
        - says: "That salt seller felt my husband’s arms, and gave him a second bag free."
        - says: "Those carters are from a charity, and bury the poor for nothing."
          but: "Every body goes to the mine."
      rooms:
        - name: Hiring Office
          role: chamber
          features: [table, shelves]
          look: "Three hundred new hats fill the shelves. A shift list lies on a table, with a starting date by each name."
          search: "A note from Mirecourt says that only he can brew the antidote, and only on Brannock’s order. It adds, for his own safety, that the overseer must never be allowed to look into the Old Fall. A notice tells the miners to heed nobody but a workmate, and that new hands wear these new hats."
        - name: The White Seam
          role: hall
          features: [crystals, cauldron]
          look: "White crystals fur the walls. A masked man stirs a cauldron, while four others fill salt bags."
          search: "Mirecourt (AC 8 [11], HD 2, hp 8, poisoned lancet d8, Mv 120, Ml 6) has four carters (AC 7 [12], HD 1, hp 5, spade d6, Mv 120, Ml 7). His flask holds ten cures. He brews enough for all in a day if Brannock orders it, or if Brannock is dead and the miners are at his door. The cure fills one keg, and keeps."
      notes:
        Overseer’s Office: "Showing him the diary from the Old Fall, bucket in hand, ends it, as “Tell Brannock.” He first flies into a rage, and must be fought for three rounds without being killed. A hit on the bucket’s holder spills it. There are buckets in the Pump Room. Killing him cures nobody, unless the miners then march on Mirecourt."
        The Red Face: "Handing out the bundles from the Effects Store ends it, as “Tell the miners.” The miners accept proof only from a workmate, which takes a new hat from the Hiring Office and red dust from the Pit Bottom. Brannock interrupts, whip in hand, to warn that a hundred living workers need the pit. Given the bundles, the miners kill him. Mirecourt then runs for the lift cage at the Pit Bottom, with his four carters. He must be stopped, so that the miners can make him brew."
        Pump Room: "Washing the dead cures nobody. With Brannock and the miners all gone, nothing will make Mirecourt brew."
        The White Seam: "Mirecourt must live for either good ending, since nobody else can brew the antidote. Threats and bribes win only his flask, for he trusts the ocher to raise him."
      sides:
        ruddled miner: "These miners are among the thirty, and have strayed from the Red Face."
        corpse carter: "These carters take their orders from Mirecourt."
      wanderers:
        - "An early recruit: A freshly painted porter (AC 8 [11], HD 1+1, hp 5, pick d6, Mv 90, Ml 10) says that his stomach ache has quite gone, and asks the way home."
        - "Salt cart: Two carters (AC 7 [12], HD 1, hp 5, spade d6, Mv 120, Ml 7) push bags labeled for another town. They offer the party a free sample."
      abroad:
        - "Recruiting: Three carters from [ruin] (AC 7 [12], HD 1, hp 5, spade d6, Mv 120, Ml 7) are digging up a fresh grave, with the widow tied to a tree. They fight any witness. Their cart holds red dust and three new miners’ hats."
        - "Paid in advance: A sick porter from [town] has sold his own body for 20 gp, and is walking to [ruin] to save his wife the cartage. Talked into going home, he gives up his receipt. It gets one person carried in by coffin, unsearched."
      soon: "Nobody in [town] can lift a full sack. The carters begin chalking numbers on doors."
      later: "The gravedigger is found to have sold the plots and the bodies both. A mob hangs him."
      last: "The carts roll into [town], and park one to a street."
      endings:
        - "Tell the miners: dress as workmates, and hand out the Effects Store’s bundles at the Red Face. They tear Brannock apart, make Mirecourt brew, and walk home to say goodbye. They leave the party half of their 1,300 gp. The pit closes, and a hundred dyers and carriers lose their living."
        - "Tell Brannock: show him the diary from the Old Fall in the Overseer’s Office, with a bucket in hand. He orders the antidote, and obeys the party ever after. Stepan pays 600 gp. The thirty dig on, never knowing, and Jolana spits at the party’s feet."
        - "Too late: three hundred people get up feeling much better, and go to work."
      secret: This mine’s red ocher wakes corpses, who do not know that they died; washing kills them again. Its thirty miners are dead, and so is Brannock. Their grave clothes would convince the miners, and a watchman’s diary would convince Brannock. Once convinced, he or they can make the agent, Mirecourt, brew an antidote.
      plan:
        walls: mine
        map: The cage comes down at 1, and the red face and the new seam lie on the lowest level.
        passages: [north-1, west-5 narrow, 1-2 door, 1-3 door, 2-4 door, 1-6 stairs, 5-6, 6-7 narrow, 3-8 door, 8-9 secret, 6-9, 6-10, 4-5 stairs]
        held: 3
        cast: [ruddled miner]
        rooms:
          - {name: Pit Bottom, at: "11,0", size: 5x5, monster: d6 red canary}
          - {name: Painting Room, at: "5,1", size: 5x4, monster: d4 painted leftover}
          - {name: Hiring Office, at: "17,1", size: 8x3}
          - {name: Effects Store, at: "0,1", size: 4x5, monster: d4 searching widow, treasure: {container: Short coffin used as a locker, valuables: ["a gold burial mask smeared red, 300 gp"]}}
          - {name: Pump Room, at: "0,9", size: 5x5, special: A shift whistle}
          - {name: The Red Face, at: "7,9", size: 11x4, shape: ragged}
          - {name: The Oldest Miner, at: "7,15", size: 4x4, shape: cave, treasure: {hidden: under the slab, valuables: ["a necklace of ancient shells, 150 gp"], magic: ["Ocher handprint: This flat stone, laid on a corpse, lets it nod or shake its head once."]}}
          - {name: The Old Fall, at: "20,5", size: 5x4, shape: cave, trap: Unpropped roof}
          - {name: Overseer’s Office, at: "20,10", size: 5x4}
          - {name: The White Seam, at: "12,15", size: 9x6, shape: ragged, trap: Dead air, treasure: {container: Mirecourt’s watertight tin trunk, valuables: [250 gp in salt money]}}
  - name: Ironnose’s Stud
    entrances:
      - "The dark mouth: past the twelve stakes, where a voice calls out that there is work for a groom"
      - "The muck hole: behind the hill, above a steaming heap; climb up and crawl in"
    rooms:
      - name: Hiring Stall
        role: entrance
        features: [table]
        look: "Bread and beer are set on a table. Eleven pairs of boots stand under it, in order of size."
        search: "Words burned into the table offer a foal to whoever rounds up three mares by dawn. The beer is drugged: save or sleep for six turns. A groom has scratched under the rim, “Use your nose.”"
      - name: Ironnose’s Kitchen
        role: heart
        features: [hearth]
        look: "An old woman lies along the hearth, raking the coals with her iron nose. A horsehair halter hangs from her wrist."
        search: "The hag (AC 4 [15], HD 6, hp 26, iron nose 2d6, Mv 120, Ml 9) lends the halter, which restores true shapes, to anyone who takes her test. Her daughters, the three mares, hide as a bat, a stone and a puddle. She eats those who fail, and keeps her word to winners."
      - name: The Foaling Cave
        role: hall
        features: [cage]
        look: "Four glossy foals prance in a cage of ribs. A scabby runt lies in the muck outside it."
        search: "A winner may choose one. The glossy foals (AC 7 [12], HD 2, hp 9, bite d8, Mv 210, Ml 8) eat their riders. The runt, once washed, outruns the wind and is worth 1,000 gp. If stolen, it screams for the hag."
      - name: Bat Roost
        role: chamber
        features: [stalagmites]
        look: "Hundreds of bats hang above the stalagmites. The room smells of droppings, and faintly of horse."
        search: "The eldest mare is the one bat that sleeps upright, twenty feet up. She comes down for oats or an apple. Startled, the whole roost puts out the lights, and she hides among them for another hour."
      - name: The Stone Field
        role: chamber
        features: [rubble]
        look: "Round gray stones cover the floor, like the rubble of a wall. Flies keep settling on one of them."
        search: "The second mare is that stone, warm and smelling of horse. Unless haltered first, she kicks whoever lifts her for d8. Under a neighboring stone is a dead groom’s purse of 45 gp."
      - name: Dripping Cave
        role: chamber
        features: [pool]
        look: "Dozens of puddles surround a pool. One puddle shivers when a drip strikes it."
        search: "The youngest mare is that puddle, which smells of horse, and runs downhill from a heavy step. Haltered, she weeps. She is tired of being beaten for every lost test, and gives a true answer for a kind word."
      - name: Tack Cave
        role: chamber
        features: [rack]
        look: "Saddles of pale leather sit on a rack. A comb, a towel and a whetstone hang beside them."
        search: "Thrown behind a runner, the comb becomes a thicket, the towel a stream and the whetstone a wall. Each works once, and delays pursuit for a turn. The hag smells the theft in six turns."
      - name: The Nose Forge
        role: cell
        features: [forge]
        look: "A little forge is littered with iron filings. An oak stump beside it is full of deep, pointed holes."
        search: "Here the hag sharpens her nose. She charges anyone who mocks it. If that person dodges before the stump, she saves or sticks fast for three turns. A spare silver nose, for holidays, is worth 110 gp."
    map: "The map shows the caves inside the green hill, all of them trodden by hooves."
    monsters:
      - name: shod man
        plural: shod men
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, iron-shod fist d6, Mv 150, Ml 6
        special: Ridden nightly by the hag. Obeys anyone who says whoa.
        abilities: 0
        wants: "The horseshoes drawn, gently."
        doing: [limping along with a clatter, chewing oats without pleasure, "sleeping upright, and twitching"]
      - name: hag’s hand
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, throttle d6, Mv fly 90, Ml 12
        special: "A bodiless servant. After a hit, chokes each round until struck."
        abilities: 1
        doing: [sweeping with a birch broom, plaiting knots in horsehair, sharpening a wooden stake]
      - name: stable mouse
        plural: stable mice
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, nip 1, Mv 120, Ml 5
        special: "If fed, runs ahead to the nearest hidden mare."
        abilities: 0
        wants: "A crust, freely given."
        doing: [sitting up and begging, dragging away a single oat, washing a torn ear]
    traps:
      - {name: Horsehair snare, sign: "A few long black hairs hang from the roof to the floor.", effect: "Walk through them: they tighten for [damage]; save or hang until cut down."}
      - {name: Biting skull, sign: "A horse’s skull is wedged in the wall, with fresh blood on its teeth.", effect: "Pass within reach: it bites for [damage], and neighs; save to dodge."}
      - {name: Deep litter, sign: "The straw here is wet, and bubbles.", effect: "Step on it: save or sink into hot muck for [damage], and smell nothing else for an hour."}
    specials:
      - {look: "A hoofprint in the rock is full of clear water.", search: "A sip gives a horse’s speed and nose for an hour. The drinker saves or can only whinny for that time."}
      - {look: "A wrinkled apple sits on a ledge, with one bite gone.", search: "Any horse that is given it speaks truthfully for a turn. A person who eats it saves or sleeps for three turns."}
    containers: [Oat bin with a horseshoe hasp, "Groom’s box, with a name scratched out", Iron mortar with a chained lid, Horsehide trunk that flinches]
    hiding: [under a heap of wet straw, in the stuffing of a saddle, inside a horse’s skull]
    objects: [a set of four silver horseshoes, "a groom’s prize buckle, in gold", a copper bridle set with turquoise]
    keys: [a key knotted in a tangle of mane, "a horseshoe nail, bent into a key"]
    secrets: ["A tethering ring hangs where no horse could stand; twist it.", "The rock has one pointed hole at nose height; push a spike in."]
    clues: ["A groom has scratched a farewell to his mother, saying that his savings are hidden in [room]."]
    levers: ["A whip stands in a socket. Cracking it sends an unseen lash through [room], where creatures check morale or bolt for the nearest door."]
    quarrels: ["This side wants the hag’s bone hoof pick, which is kept in [room]. Fetching it earns 40 gp and the hiding place of one mare."]
    signs:
      - Iron scrapes on a whetstone, followed by a long sniff.
      - A strong smell of horse hangs where no horse could fit.
      - A wet hoofprint shines on the rock, with no others near it.
      - Foals whinny somewhere, and something crunches like bone.
      - A blue haze of army tobacco lies along the roof.
      - A man’s footprints go by, each with a horseshoe nailed to it.
    finds:
      - A wrinkled apple, which brings the eldest mare down from the Bat Roost.
      - A groom’s hat with a silver badge; his mother would give 20 gp.
      - A bar of saddle soap, enough to wash the runt foal.
      - A cavalry officer’s tobacco box, enameled with a charger (30 gp).
      - A dancing slipper, wet through; Sivka comes quietly to its bearer.
      - A gold-mounted hoof pick with a colonel’s crest, worth 25 gp.
    trouble:
      opens: Forty young people wake each morning lathered in
      title: Three Mares by Dawn
      blurb: Since the fair, forty young people of [town] have woken each morning lathered in sweat. They refuse meat, and their fingers are growing together. Hoofprints lead to [ruin], where a hag offers a wonderful foal for one night’s work.
      village: "The bolter: A lad from [town] has galloped here on all fours, and stands trembling in a horsehair bracelet. He comes quietly for an apple. His parents pay 40 gp for him. He says that the hag’s youngest daughter wept, and might help."
      lead: "The twelfth groom: An ostler in [town] says that one groom escaped the hag, and lives at [landmark] with a dog that can find any horse."
      landmark: "The horse hound: Hatless Janko Reve has a shelter nearby. He lends his old hound to anyone who swears to bring her back. Even through tobacco smoke, she points out each hidden mare at [ruin] within a round of entering its cave."
      hook: "The farrier’s daughter: Bartos Kelemen asks the party into his forge, and bolts the door. His daughter has asked him to shoe her. He offers 450 gp to whoever brings back the halter from [ruin], which restores true shapes."
      people:
        - "Bartos Kelemen: A farrier in [town]. He has found that the bracelets turn any blade, and that hoofprints lead from every bedroom toward [ruin]."
        - "Sivka: The hag’s youngest daughter, at [ruin], who hides as a puddle. She liked the dancing, and is ashamed."
        - "Colonel Ferenz Strakosh: A buyer of cavalry horses, waiting at [ruin]. He knows that they were people, and likes a mount that understands orders."
        - "Ironnose: The hag, on her hearth at [ruin]. She wants forty horses to sell, and another groom to eat."
      town: "The young stand in the fields at dusk, all facing one way. They refuse meat, and shy at loud noises. Their parents are widening the doors."
      rumors:
        - says: "The smallest of those three sisters cried when she tied the bracelet on. She left wet footprints."
        - says: "A good priest can pray those bracelets off."
          but: "Only the hag’s halter, or the givers’ own teeth, will part them."
      rooms:
        - name: The New Stalls
          role: chamber
          features: [rack]
          look: "Forty new bridles hang on a rack. Each has a young person’s name on the brow band."
          search: "Sivka has written in the damp on the wall that a winner of her mother’s test may ask to keep the halter, instead of a foal. Or the sisters could bite off the bracelets, if they were led out of the hill while their mother was stuck in the stump at the Nose Forge."
        - name: The Buyer’s Camp
          role: hall
          features: [brazier, crates]
          look: "An officer warms his hands at a brazier. His four men are unpacking branding irons from crates."
          search: "Strakosh (AC 4 [15], HD 3, hp 14, saber d8, Mv 90, Ml 8) has four troopers (AC 6 [13], HD 1, hp 5, saber d8, Mv 120, Ml 7) and a deposit of 400 gp. If the party takes the test, he has strong tobacco burned in every cave, so that nothing can be smelled. Killing him only brings another buyer."
      notes:
        Ironnose’s Kitchen: "Bringing her all three mares by dawn, and asking for the halter, ends it, as “Win the halter.” The halter leads only one mare at a time, and Strakosh and his troopers waylay the third. Killing the hag also wins the halter. Until won, its cures last only inside these caves."
        The Foaling Cave: "A winner gets a foal or the halter, never both. The runt follows the mares, without screaming, if they are led out."
        The Nose Forge: "Leading all three mares out of the hill, while the hag is stuck in this stump, ends it, as “Free the daughters.” She sticks for only three turns, so find them first. They gallop straight to [town], over land or water."
      wanderers:
        - "A dream gallop: The shadow of a girl runs past on all fours, with the hag’s shadow on her back."
        - "Smokers: Two troopers (AC 6 [13], HD 1, hp 5, saber d8, Mv 120, Ml 7) stroll by, with enormous pipes. Nobody can smell anything here for a turn."
      abroad:
        - "A trial ride: Two troopers from [ruin] (AC 6 [13], HD 1, hp 5, saber d8, Mv 120, Ml 7) are spurring a horse that has a girl’s eyes, and scrapes HELP in the dust. They want 75 gp for her. Freed, she can smell out one of the hag’s hidden mares."
        - "The bargain team: A carter near [town] has hitched two bewitched lads to his wagon, and says that they begged him to. They did. He frees them for 10 gp or a good fright. They dream of a bat at [ruin] that sleeps upright and begs for apples."
      soon: "The first of the forty loses the power of speech."
      later: "Six of them jump a fence and run for [ruin]. The rest are tethered in the square of [town]."
      last: "Bartos lights his forge, and begins making a hundred and sixty shoes."
      endings:
        - "Win the halter: round up all three mares by dawn, and ask for it in Ironnose’s Kitchen, in place of a foal. It cures all forty, and Bartos pays 450 gp. The hag flogs her daughters, and goes on hiring grooms."
        - "Free the daughters: get the hag’s nose stuck in the Nose Forge, and lead the three mares out. They bite off the bracelets, Bartos pays 450 gp, and the runt follows the mares out and is the party’s. The forty keep their manes, and Ironnose hunts the party for life."
        - "Too late: a fine troop of horses is led through [town]. Each one stops at a different door."
      secret: The hag, Ironnose, has three daughters, who are mares and hide in other shapes. Whoever finds them by dawn may claim her halter, which restores true shapes, or her priceless runt foal. The daughters would bite off the bracelets, if freed while the hag’s nose is stuck in a stump.
      plan:
        walls: cave
        map: The caves wind under the green hill, with the hag’s own rooms deepest in.
        passages: [south-1, north-4 narrow, 1-2, 1-3, 2-4, 4-5, 3-6, 2-6, 5-6, 6-7, 7-8, 5-9, 9-10, 7-9 secret]
        held: 6
        cast: [flesh-eating colt]
        rooms:
          - {name: Hiring Stall, at: "1,16", size: 5x4, shape: cave}
          - {name: The Foaling Cave, at: "0,7", size: 7x7, shape: cave}
          - {name: Tack Cave, at: "9,17", size: 5x4, shape: cave, monster: d2 hag’s hand, treasure: {container: Horsehide trunk that flinches, valuables: ["a copper bridle set with turquoise, 350 gp"]}}
          - {name: Bat Roost, at: "1,0", size: 6x5, shape: cave, trap: Deep litter}
          - {name: Dripping Cave, at: "9,0", size: 7x5, shape: cave, special: A hoofprint}
          - {name: The Stone Field, at: "9,8", size: 7x6, shape: cave, trap: Horsehair snare}
          - {name: The New Stalls, at: "18,9", size: 10x4, shape: ragged, monster: d4 shod man}
          - {name: The Buyer’s Camp, at: "19,15", size: 7x6, shape: cave, treasure: {container: Strakosh’s baggage, valuables: ["a groom’s prize buckle in gold, 250 gp"]}}
          - {name: Ironnose’s Kitchen, at: "18,1", size: 6x6, shape: cave}
          - {name: The Nose Forge, at: "25,2", size: 3x4, shape: cave, treasure: {hidden: inside a horse’s skull, valuables: ["a set of four silver horseshoes, 320 gp"], magic: ["Hag’s nail: A horse shod with it leaves no tracks."]}}
  - name: Woe’s Fold
    entrances:
      - "The boulder door: open from dawn to dusk, and rolled shut all night"
      - "The smoke crack: on top of the outcrop; a greasy thirty-foot climb down, without armor"
    rooms:
      - name: The Counting Gap
        role: entrance
        features: [rubble]
        look: "Walls of rubble narrow to a gap, one sheep wide. A gold crook leans there, with a withered hand stuck to it."
        search: "At dawn the giantess feels each back that passes, and lets out whatever is woolly. The crook is worth 300 gp. Like all her gold, it sticks to bare skin and shouts for her, unless the hand is greased with sheep’s fat."
      - name: Woe’s Bed
        role: heart
        features: [nest]
        look: "A bed of fleeces fills half the cave. Golden shears hang beside it. From dusk, a blind giantess lies there, listening."
        search: "Woe (AC 5 [14], HD 8, hp 38, crook 2d8, Mv 120, Ml 9) is out by day. If within a mile, she comes in a turn when her gold shouts. The shears cut any rope, chain or bar, and stick like the rest. A gold comb (400 gp) lies under her pillow."
      - name: The Fold
        role: hall
        features: [pillars]
        look: "Hurdles are lashed between pillars of rock. The floor is deep in droppings, and by night in sheep."
        search: "A person can cling under one of the big rams; roll under Strength when the giantess pats it. A gold milking stool (400 gp) stands in plain view. Strangers set the flock bleating, unless they bring salt."
      - name: Rendering Cave
        role: chamber
        features: [cauldron]
        look: "A cauldron of cold white fat stands under a row of hooks. Huge finger marks are scooped in it."
        search: "There is sheep’s fat here for any number of hands. A coat lasts three turns, and greased hands drop a weapon on an attack roll of 1. Warm fat also frees anyone who is already stuck."
      - name: Cheese Cave
        role: chamber
        features: [shelves]
        look: "Cheeses like millstones ripen on rock shelves. A gold cheese knife is stuck in one."
        search: "The knife is worth 300 gp, and sticks and shouts. Each cheese is thirty days’ food. One has been hollowed out by an earlier guest, and will hide two people."
      - name: Wool Store
        role: chamber
        features: [nest]
        look: "Fleeces are heaped in a great nest. A man’s skeleton lies in it, sewn neatly into one."
        search: "His disguise was good, but he left his boots on; they are crushed flat. A turn’s sewing makes a fleece suit that passes her touch. Fire here fills the caves with smoke for an hour, for d4 a turn."
      - name: Guests’ Corner
        role: chamber
        features: [bones, hearth]
        look: "Human bones are stacked by a hearth, with a spit across it. A tally is scratched on the wall."
        search: "The tally shows that she eats one guest a night, the loudest. It adds that she will spare a good singer for as long as the songs are new. The guests’ buckles and coins come to 75 gp."
      - name: The Eye
        role: cell
        features: [pool]
        look: "Something like a pale melon lies at the bottom of a small, deep pool. It turns to follow the light."
        search: "It is Woe’s eye, put out by a guest long ago and still alive. Whoever holds it sees in the dark, and sees every sorrow of those nearby. She would give anything for it, and keeps a sworn word."
    map: "The map shows the caves within the outcrop. Every passage is high enough for a stooping giantess."
    monsters:
      - name: one-handed thief
        plural: one-handed thieves
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, hatchet d6, Mv 120, Ml 7
        special: "Chops at once at any hand that sticks to gold, meaning well."
        abilities: 0
        wants: "Revenge, or the other hand back."
        doing: [rebinding an old stump, whetting a hatchet held between the knees, glaring at a glint of gold]
      - name: giant sheep tick
        number: d6
        mind: beast
        stats: AC 5 [14], HD 1, bite d4, Mv 30, Ml 10
        special: "Clings after a hit, and drains d4 a round. Grease makes it let go."
        abilities: 1
        wants: Anything in a fleece.
        doing: [waving both forelegs slowly, lying swollen like a wineskin, crawling out of a tuft of wool]
      - name: blind sheepdog
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, nip d6, Mv 180, Ml 9
        special: "As big as a calf. Herds people toward the fold, and bites only strays."
        abilities: 0
        wants: Everyone in one tidy group.
        doing: ["circling, low to the ground", sniffing along the wall, lying with both ears pricked]
    traps:
      - {name: Gilded step, sign: "One flat stone is painted gold, and a torn boot sole is stuck to it.", effect: "Tread on it: it grips and yells. Tearing free does [damage]; grease avoids that."}
      - {name: Wolf deadfall, sign: "A slab is propped on a shinbone, over a scrap of mutton.", effect: "Jog the bone: the slab falls for [damage]; save to roll clear."}
      - {name: Sheep dip, sign: "A crust of wool floats level with the floor, and stinks of tar.", effect: "Step on it: save or plunge into lye, for [damage]."}
    specials:
      - {look: "A ram’s bell hangs on a peg, with wool stuffed in it.", search: "The flock follows whoever rings it, and the giantess takes the ringer for a sheep. Any real ram charges the ringer for d6."}
      - {look: "A lump of rock salt has been licked into the shape of a face.", search: "A lick lets one speak with sheep for a day; they know where everything is. The licker saves or bleats when startled."}
    containers: [Giant’s snuffbox of ram’s horn, Salt chest under a heavy stone, "Guest’s pack, wired shut", Butter tub with a pegged lid]
    hiding: [inside a rotten cheese, under a foot of dry droppings, in a ball of yarn as big as a barrel]
    objects: [a silver sheep bell, a guest’s jeweled eye patch, an ivory spindle as long as a sword]
    keys: [a key slippery with tallow, a key in the grip of a dried hand]
    secrets: ["A greasy handprint marks the rock, twelve feet up; push it with a pole.", "Wool is caught all down one crack; pull the stone beside it."]
    clues: ["A guest has scratched on a shoulder blade that his goods are hidden in [room], and that he is next."]
    levers: ["A rope of plaited wool hangs down. Pulling it tips salt into [room], and a dozen sheep arrive in a round."]
    quarrels: ["This side wants the giantess’s bone darning needle, which is kept in [room]. Fetching it earns 50 gp and a fleece suit each."]
    signs:
      - The rock is greasy with wool, up to twice a man’s height.
      - A small golden voice calls “Mistress?” and waits.
      - Ripe cheese and cold mutton fat thicken the air.
      - A huge hand has felt its way along this roof, night after night.
      - A dog snuffles close by, and bumps into the wall.
      - Pale light wobbles on the ceiling, as if something turned under water.
    finds:
      - A pot of sheep’s fat, enough to grease two pairs of hands.
      - A lump of salt, which keeps the flock in the Fold from bleating.
      - A pair of fleece boot covers, which pass the giantess’s touch.
      - A dead minstrel’s book of twelve new songs, worth 20 gp.
      - A thief’s silver ring, still on a severed finger (15 gp).
      - A gilded tip from a lamb’s horn (25 gp); it neither sticks nor shouts.
    trouble:
      opens: Coins are sticking to people’s hands, and screaming
      title: The Coins Are Screaming
      blurb: The money in [town] sticks to people’s hands and shrieks for its mistress. Every day a blind giantess comes and adds more boulders to a wall around the houses. Her cave, [ruin], is littered with tools of solid gold.
      village: "The stuck coin: A tinker has come here with a gold piece stuck to his palm, screaming. The giantess will follow it tomorrow. Warm sheep’s fat frees it. Carrying it far off earns 30 gp, and draws her away from her wall for a day."
      lead: "The singer: A wool buyer in [town] says that a ballad singer at [landmark] spent forty nights in the giantess’s cave, and walked out alive."
      landmark: "The milking song: Hoarse Dorka Lant rests nearby. For a new song in trade, she teaches the one that the giantess’s mother sang at milking. Sung at [ruin], it makes Woe sit weeping and harmless, and her gold keep silent, for three turns. It works once."
      hook: "The bad penny: A coin in the party’s change sticks to a character’s palm, and shrieks “Here, mistress!” Fat loosens it, but it goes on calling that character’s name. Far off, something very tall turns its head."
      people:
        - "Yarmila Lojka: A tallow chandler in [town], who has greased off and collected most of the coins. She has a screaming sack, and nobody to carry it to [ruin]."
        - "Miklos Szarka: The thief, who went back to [ruin] for more. The pail’s handle is stuck to him, and he dares not leave."
        - "Warden Kresimir Oult: Head of the watch in [town], who has lost nine men to the giantess. He pays 600 gp if she never harms its people again."
        - "Woe: The blind giantess, at [ruin] from dusk to dawn. She wants her mother’s pail, and her eye."
      town: "A wall of boulders curves around the houses. People shout to be heard over their own purses. Each afternoon a huge hand gropes down one street, and takes whoever is not wearing wool."
      rumors:
        - says: "She does not want the money. She keeps asking for her mother’s pail."
        - says: "Bury the coins, and she will go away."
          but: "She hears them through ten feet of earth."
      rooms:
        - name: Thief’s Ledge
          role: chamber
          features: [forge]
          look: "A man in a fleece crouches by a makeshift forge. A curved gold bar is stuck to his cheek, gagged with wool."
          search: "Miklos (AC 8 [11], HD 1, hp 4, knife d4, Mv 120, Ml 5) has the clay mold that he took of the pail. With the handle and Yarmila’s sack, it could be cast again here in six turns. He has also seen something looking up from a pool, in the cave called the Eye."
        - name: The New Pens
          role: hall
          features: [cage, table]
          look: "Five townspeople huddle in a cage of tree trunks. A huge table holds a pot of red dye for marking them. Two pony-sized rams roam loose."
          search: "The rams (AC 6 [13], HD 3, hp 14, butt d8, Mv 150, Ml 9) butt anything on two legs. The captives say that Woe comes here at dusk to count them, and talks. She will trade the town for her pail, whole, or swear any one oath for her eye."
      notes:
        Woe’s Bed: "By day she is laying boulders at [town], too far off to answer her gold. She strides there and back daily, wading any water, and visits the New Pens before bed. Killing her earns Oult’s pay, but her gold screams forever."
        The Eye: "Giving this to Woe, after she swears to leave [town] and its people alone, ends it, as “Return her eye.” Her one oath does not cover the party, and she tries out the eye by hunting them. The boulder is shut, so their way out is the smoke crack, which is too narrow for her."
        Thief’s Ledge: "The pail can be cast here only with Yarmila’s sack of coins and the handle. Taken outdoors, the handle screams through its gag. Sheep’s fat frees it from Miklos’s cheek."
        The New Pens: "Handing Woe the recast pail, when she comes here at dusk, ends it, as “Recast the pail.” She will also bargain here for her eye. She refuses loose coins, and they lure her off for a day at most."
      wanderers:
        - "A rolling coin: A gold piece trundles toward Woe’s Bed, crying “Nearly home!” It sticks to anyone who stops it."
        - "The wall builder: By night, Woe (AC 5 [14], HD 8, hp 38, crook 2d8, Mv 120, Ml 9) gropes through, and finds anyone who moves or speaks. By day, there are only her footprints."
      abroad:
        - "Rounded up: Two calf-sized blind sheepdogs (AC 7 [12], HD 2, hp 9, nip d6, Mv 180, Ml 9) are herding five pilgrims to [ruin], for their mistress’s supper. They bite only strays, and go after any louder noise. The party may join the flock."
        - "The sheep: A flock is leaving [town], and six of the sheep are wearing boots. A real sheepdog has cornered them, and they dare not stand up. If it is called off, they give two spare fleece suits, which pass the touch of a blind giantess."
      soon: "The wall cuts the main road to [town]. Carts must be unloaded and carried over."
      later: "Woe marks fifty people with red dye, and tries shearing one."
      last: "One gap is left, and all of [town] is fighting to get through it. A boulder stands ready."
      endings:
        - "Recast the pail: bring Yarmila’s sack to the Thief’s Ledge, and give Woe the result. She frees the town and her captives, and gives the party her gold comb and shears, silenced. She still eats any townsfolk who stray near, so Oult pays nothing."
        - "Return her eye: fish it from its pool, but make her swear first to leave [town] and its people alone. Oult pays 600 gp. She keeps the oath, but no fleece will ever fool her again, and she starts to range farther afield."
        - "Too late: the boulder rolls shut. Woe takes good care of [town], and eats only one a night."
      secret: "The giantess, Woe, keeps sheep in these caves, and eats one visitor or captive a night. All her gold sticks to skin and shouts for her, unless greased. She would free [town] for her pail, recast from the coins. Her lost eye, alive in a pool, would buy any one oath. She hears anyone who climbs her wall, and eats that one first."
      plan:
        walls: cave
        map: All the caves are tall enough for the giantess, except for the thief’s ledge and the pool of her eye.
        passages: [south-1, north-4 narrow, 1-2, 2-3, 3-4, 4-5 secret, 2-5, 3-6, 6-7 narrow, 1-8 narrow, 2-9, 5-10, 9-10]
        held: 3
        rooms:
          - {name: The Counting Gap, at: "11,18", size: 4x4, shape: cave, trap: Gilded step}
          - {name: The Fold, at: "9,9", size: 9x8, shape: cave, monster: d2 blind sheepdog}
          - {name: Rendering Cave, at: "1,9", size: 6x5, shape: cave}
          - {name: Guests’ Corner, at: "1,1", size: 6x5, shape: cave, treasure: {container: "Guest’s pack, wired shut", valuables: ["a jeweled eye patch, 200 gp"]}}
          - {name: Cheese Cave, at: "10,1", size: 6x5, shape: cave, trap: Wolf deadfall, special: A lump of rock salt}
          - {name: Wool Store, at: "1,16", size: 5x5, shape: cave, monster: d6 giant sheep tick, treasure: {hidden: in a ball of yarn as big as a barrel, valuables: ["an ivory spindle as long as a sword, 180 gp"], magic: ["Woe’s yarn: Knotted around a sleeper’s wrist, it keeps off all cold until morning."]}}
          - {name: The Eye, at: "7,18", size: 3x3, shape: cave}
          - {name: Thief’s Ledge, at: "18,18", size: 7x4, shape: cave, treasure: {hidden: under the makeshift forge, valuables: [90 gp in ordinary coin]}}
          - {name: The New Pens, at: "20,9", size: 8x7, shape: cave}
          - {name: Woe’s Bed, at: "18,0", size: 9x7, shape: cave, treasure: {container: Giant’s snuffbox of ram’s horn, valuables: ["a silver sheep bell, 120 gp"]}}
  - name: Caller’s Earth
    entrances:
      - "The pit: thirty feet down by rope, toward a voice that is begging for help"
      - "The porcupine run: a burrow in the grass, strewn with quills, too tight for the beast"
    rooms:
      - name: Rescuers’ Landing
        role: entrance
        features: [bones, rubble]
        look: "Cut ropes lie over rubble and bones. A little girl’s voice calls from the dark, “Is that you, Father? I hurt my leg.”"
        search: "She says the same words, whatever is asked. Every skeleton faces inward. Cloven tracks run past in one direction only, and a dropped lantern and 100 feet of rope are still good."
      - name: The Caller’s Bed
        role: heart
        features: [nest]
        look: "A nest of hair and clothing has a tunnel-shaped groove worn right through it. Purses lie trodden into the sides."
        search: "The caller (AC 5 [14], HD 6, hp 28, bite 2d8, Mv 180, Ml 8) passes through every third turn, running its loop. It repeats only last words. It cannot turn in a tunnel. Those behind it there get one round of blows at +4, unanswered, before it runs on. The purses hold 950 gp. The stone in its left eye, held under the tongue, copies any voice."
      - name: The Turning Place
        role: hall
        features: [pillars]
        look: "A wide cave has one pillar, polished at the height of a stag’s shoulder. Tracks sweep around it."
        search: "The beast needs this much room to turn. A rope stretched from the pillar trips it unless it saves, and it takes d4 rounds to get up. A hunter has sketched it on the wall, with a ruler for a backbone."
      - name: Gallery of Echoes
        role: chamber
        features: [crystals]
        look: "Pale crystals line the walls, and murmur. Each holds a few words that the beast has practiced here."
        search: "A crystal snapped off speaks its words once more, when warmed. Families would give 20 gp each for six of them. Snapping one brings the beast in d6 rounds, on 2 in 6."
      - name: The Hunter’s Niche
        role: chamber
        features: [bones]
        look: "A slot in the rock holds the bones of a man with a boar spear. He has no wound."
        search: "He waited here to strike from behind, until he heard his wife’s voice and could not do it. The slot hides two people. His spear does double damage to a beast that cannot face it."
      - name: Shoe Midden
        role: chamber
        features: [pit]
        look: "A shallow pit is full of shoes, buckles and whatever else the beast cannot digest."
        search: "A turn’s digging finds a sound helmet, and a second turn finds the only ring (70 gp). A small red shoe matches the child’s voice in the Rescuers’ Landing. Her father, if shown it, will stop searching, and gives his mule."
      - name: Drinking Place
        role: chamber
        features: [stream]
        look: "A stream crosses a floor of soft clay. The same four hoofprints are sunk deep at its edge."
        search: "The beast drinks here each dusk, deaf for a turn with its ears under water. Clay plugs shut out its voices. Digging out the bank makes a bog that holds it for three rounds."
      - name: The Silent Man
        role: cell
        features: [beds]
        look: "A living man lies on a bed of coats, in a cranny. He has tied a gag on himself."
        search: "He is determined that it shall not have his voice to call his sons with. For anyone who will take him out, he writes that the beast passes every third turn, always the same way around. A broken ankle halves his speed."
    map: "The map shows the burrows off the pit. The beast runs through them in a loop, always the same way."
    monsters:
      - name: answering mourner
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, cudgel d4, Mv 120, Ml 9
        special: "Protects the beast, since it has all that is left of a loved one."
        abilities: 0
        wants: To hear one voice again.
        doing: [calling a name down the tunnel, setting out a bowl of meat, whispering one half of a talk]
      - name: voiceless dead
        plural: voiceless dead
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, throttle d6, Mv 90, Ml 12
        special: Goes for whoever spoke last. A hit strikes dumb for a turn.
        abilities: 1
        doing: [mouthing the same few words, feeling a torn throat, following an echo along the wall]
      - name: bone-cracker beetle
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, jaws d4, Mv 90, Ml 7
        special: Scatters into cracks a round before the caller comes.
        abilities: 0
        wants: The beast’s leavings.
        doing: [splitting a rib lengthwise, dragging away a shoe, feeling the ground for hoofbeats]
    traps:
      - {name: Polished chute, sign: "The floor slopes, and is worn as smooth as glass.", effect: "Hurry across: save or slide into the rock for [damage]."}
      - {name: Hunter’s spring spear, sign: "A bent sapling is pegged along the wall, at the height of a stag’s ribs.", effect: "Touch the cord: a spear whips across for [damage]; save to duck."}
      - {name: Undermined floor, sign: "A faint cry comes from under a cracked patch of clay.", effect: "Go to it: the crust breaks; save or fall for [damage]. The cry is only an echo."}
    specials:
      - {look: "A child’s tin trumpet lies in the dirt.", search: "Whatever is said into it comes out of the next room, a round later. On 2 in 6 the caller hears, and comes."}
      - {look: "A ridge of bone, like one long tooth, is stuck in the wall.", search: "Pulled free, it is a sword that never dulls. Its bearer mutters the last words of whatever it has killed, and cannot surprise."}
    containers: [Rescuer’s medicine chest, Peddler’s pack with a bitten strap, "Ransom box, lowered on a rope", "Traveling trunk, dragged and scored"]
    hiding: [in a ball of coughed-up hair, at the back of a porcupine’s cranny, in the lining of a torn coat]
    objects: ["a silver hunting horn, bitten through", a locket with two portraits, a child’s coral teething ring]
    keys: [a house key on a loop of red wool, a key etched by a stomach]
    secrets: ["An echo comes back late from one wall; push there.", "Quills stick out of a crack in the clay; dig beside them."]
    clues: ["A dying man has scratched, since he dared not say it, that his money is hidden in [room]."]
    levers: ["A hunter’s rope runs up to a wedge. Pulling it drops earth in [room], narrowing it for good so that no large beast can turn there."]
    quarrels: ["This side wants a drover’s brass whistle, which is kept in [room]. Fetching it earns 50 gp and the timing of the beast’s round."]
    signs:
      - A man calls, “Hold on, I’m coming down,” again and again.
      - Both walls are rubbed smooth, and all the hairs lie one way.
      - Cloven tracks overlie each other, hundreds deep, and none turns back.
      - A murmur of many people comes from a crack that glints.
      - A shoe lies here, wet and bleached, with the laces still tied.
      - A crossbow is being wound, slowly, so as to make no noise.
    finds:
      - A pair of clay earplugs, which shut out the beast’s voices.
      - A green hunting glove with a royal cipher; the dowager gives 50 gp.
      - A rescuer’s rope, thirty feet long, enough to trip the beast.
      - A murmuring crystal that says, “Tell Anna”; Anna would give 20 gp.
      - A silver hunting horn, bitten flat, worth 25 gp.
      - A showman’s iron pin, which locks the cage in the Prince’s Fall.
    trouble:
      opens: Thirty hostages will hang for one missing prince
      title: Someone Is Calling for Help
      blurb: A prince has vanished while hunting, and his mother’s army is building a gallows for thirty people of [town]. A shepherd swears that he has heard the young man shouting from the pit at [ruin]. Many voices call from down there.
      village: "The thirty-first: Lise Marant drew a hostage’s lot, and has fled here with her baby. Six soldiers are a day behind. Handing her over earns 40 gp. If hidden, she tells how she mended Sir Valdemar’s torn sleeve, on the night that the prince vanished."
      lead: "The showman: A carpenter in [town] says that a showman at [landmark] once tried to take something alive from that pit, and still has his gear."
      landmark: "The showman’s bait: Ruined showman Baltazar Quill lives in his wagon nearby. For 35 gp, he lends a mule, a hoist and a reed that cries like a child. Blown behind the cage in the Prince’s Fall at [ruin], the reed brings the beast straight in, within a round."
      hook: "The lot: Soldiers draw hostages by lot in [town], and take the party’s host from the supper table. That night a shepherd, Ilya Bereny, whispers that he has heard the prince shouting at [ruin], a week after he vanished."
      people:
        - "Ilya Bereny: A shepherd of [town], whose wife is among the thirty. He ran before he caught the words, and will hold the party’s rope."
        - "Dowager Oksana Thule: The prince’s mother, camped outside [town]. She will not go near [ruin], and will believe nothing but her son’s own voice."
        - "Sir Valdemar Ketch: The prince’s cousin and heir, at [ruin]. He pushed the prince in, and claims to be seeking the body."
        - "The Caller: The beast, running its loop at [ruin]. It wants more rescuers to eat."
      town: "Carpenters are being made to build a very long gallows. Thirty people sit in a cattle pen, and their families pass food through the rails. Soldiers watch every road, but let searchers pass."
      rumors:
        - says: "The prince rode out with his cousin, and the cousin came back with a torn sleeve."
        - says: "The prince is alive down that pit. People have heard him."
          but: "The beast ate him, and kept the voice."
      rooms:
        - name: The Prince’s Fall
          role: chamber
          features: [bones, cart]
          look: "Fresh bones in hunting green lie beside a long, narrow cage on cart wheels, left by some showman."
          search: "The dead hand grips a strip of sleeve with Valdemar’s crest, which alone will not satisfy the dowager. The cage just fits the beast, which would run straight in if it were set in a tunnel. Roping it up the pit takes an hour, and four people or a mule. It rolls twelve miles a day, and floats."
        - name: The Cousin’s Ambush
          role: hall
          features: [stalagmites]
          look: "A knight and three huntsmen wait behind stalagmites. Far off, a young man screams, “Valdemar, no! I will give her up, I swear!”"
          search: "Valdemar (AC 3 [16], HD 3, hp 15, sword d8, Mv 90, Ml 8) and three huntsmen (AC 7 [12], HD 1, hp 4, crossbow d6, Mv 120, Ml 7) mean to kill the beast and all who have heard it, but lose their nerve each time it passes. The prince had stolen his bride. If cornered, he offers 800 gp to have the death called an accident."
      notes:
        The Cousin’s Ambush: "Dragged before the dowager, Valdemar denies everything, and is believed."
        The Caller’s Bed: "Killing the beast silences the prince’s words. Using its eye stone outside the dowager’s tent, as her son, ends it, as “Borrow his voice.” Accusing Valdemar in that voice also works: he hangs, and nobody pays. The caller is a hyena as tall as a stag, with one eye of stone."
        Gallery of Echoes: "No crystal holds the prince’s words yet, so none will satisfy the dowager."
        The Prince’s Fall: "Trapping the beast in this cage, and wheeling it before the dowager, ends it, as “Bring it alive.” The caged beast’s screams bring Valdemar and his huntsmen, who offer 800 gp for silence, and attack if refused."
      sides:
        caller’s whelp: "The whelps have neither the prince’s voice nor stones in their eyes."
        echo jackdaw: "The jackdaws have not learned the prince’s voice."
      wanderers:
        - "The prince’s voice: The caller (AC 5 [14], HD 6, hp 28, bite 2d8, Mv 180, Ml 8) makes an extra pass, crying “Valdemar, no!” The party has two rounds to get out of its way. It never leaves its loop for a narrow tunnel."
        - "A deserter: A huntsman, sick of the business, begs to be shown the way out. He will swear to nothing."
      abroad:
        - "No witnesses: Three huntsmen (AC 7 [12], HD 1, hp 4, crossbow d6, Mv 120, Ml 7) ask a goose girl whether she has heard any voices at [ruin]. She is about to say yes, and they will shoot her if she does. They ask the party next."
        - "The rope walk: A ropemaker is hauling thirty nooses to [town], very slowly, since one is for his son. Two soldiers prod him on. If his cart is wrecked, the hanging waits a day. He slips the party a block and tackle, as good as four people."
      soon: "The dowager hangs one hostage, to show that she means it, and takes another by lot."
      later: "Valdemar sends for barrels of pitch, to burn out [ruin]. His men stop anyone going there, 2 in 6."
      last: "Thirty ropes are hung in [town]. The dowager has her chair set facing them."
      endings:
        - "Bring it alive: trap the beast in the cage from the Prince’s Fall, and wheel it before the dowager. She hangs Valdemar, frees the hostages, and pays 700 gp. She keeps the beast, to hear her son, and feeds it on prisoners."
        - "Borrow his voice: kill the beast at the Caller’s Bed, take the stone from its eye, and speak outside her tent as her son, saying that he fell. She goes home comforted, and the hostages are freed. Valdemar pays 800 gp if he lives, and will be a cruel ruler."
        - "Too late: thirty people hang, and the army leaves. Valdemar leads the mourning."
      secret: "The caller, a beast like a stag-sized hyena, repeats its victims’ last words, and cannot turn in a tunnel. The killer is the prince’s cousin, Valdemar, who has come to silence it. A showman’s cage below would hold it alive. A stone in its eye lets anyone copy any voice. If the hostages are rescued, the army takes sixty."
      plan:
        walls: cave
        map: The beast runs its loop through 1, 2, 5, 10, 9, 8 and 7, in that order, once every three turns.
        passages: [north-1, west-3 narrow, 1-2, 2-3 narrow, 2-5, 3-4 narrow, 4-5 narrow, 1-6 secret, 1-7, 7-8, 8-9, 9-10, 5-10]
        held: 3
        rooms:
          - {name: Rescuers’ Landing, at: "12,0", size: 6x6, shape: round, monster: d4 voiceless dead}
          - {name: Gallery of Echoes, at: "0,1", size: 10x4, shape: cave, monster: d4 answering mourner, special: A child’s tin trumpet}
          - {name: Shoe Midden, at: "0,7", size: 4x4, shape: cave, treasure: {hidden: in a ball of coughed-up hair, valuables: ["a locket with two portraits, 150 gp"]}}
          - {name: The Hunter’s Niche, at: "0,13", size: 3x3, shape: cave, trap: Hunter’s spring spear}
          - {name: The Turning Place, at: "5,8", size: 8x11, shape: cave, monster: d6 bone-cracker beetle}
          - {name: The Silent Man, at: "14,8", size: 3x3, shape: cave, treasure: {container: Rescuer’s medicine chest, valuables: ["a silver hunting horn, 200 gp"], magic: ["Listener’s shell: Held to the ear, it rings whenever a voice that is heard is not the speaker’s own."]}}
          - {name: The Prince’s Fall, at: "20,0", size: 7x5, shape: cave, treasure: {hidden: in the lining of the prince’s torn coat, valuables: ["a gold chain of rank, 300 gp"]}}
          - {name: Drinking Place, at: "22,8", size: 5x5, shape: cave, trap: Undermined floor}
          - {name: The Cousin’s Ambush, at: "21,15", size: 7x6, shape: cave}
          - {name: The Caller’s Bed, at: "14,15", size: 5x5, shape: cave}
  - name: Twain’s Den
    entrances:
      - "The root hole: follow the shed skin down, under the poplar’s upturned roots"
      - "The hollow trunk: crawl in at the fallen crown, and along sixty feet of rotten wood"
    rooms:
      - name: Under the Roots
        role: entrance
        features: [web]
        look: "Roots hang in a thick web. A shed skin runs through them and away in two directions."
        search: "Anyone who follows the skin for a turn sees that its scales change direction halfway, and that it has no tail. A yard of it makes a waterproof cloak. Cutting roots drops earth for d4."
      - name: The Red Head
        role: heart
        features: [nest]
        look: "A serpent’s head, red and as big as a rowboat, rests on a nest of coins. Its body runs off into a hole."
        search: "The red head (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 60, Ml 9) guards 700 gp, and spares anyone who offers to lead it to the thief that it hears. Brought face to face, the two heads swallow each other. All that is left is a ring, whose wearer never needs sleep."
      - name: The Gray Head
        role: hall
        features: [nest, stalagmites]
        look: "A gray serpent’s head lies among stalagmites, on a nest of coins. Its eyes are red from watching."
        search: "The gray head (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 60, Ml 9) guards 700 gp, and follows anyone who promises it the thief. It has never dared to sleep. Given a sworn watchman, it naps for three turns, and counts its coins on waking."
      - name: The Middle
        role: chamber
        features: [rubble]
        look: "A scaly wall, chest high, slides through the rubble. It is red at one end of the room and gray at the other."
        search: "The body is tugged each way in turn; climbing over takes a roll under Dexterity, or d6. A pinch here brings a roar from two directions. Twenty points of damage cut it through, making two whole serpents."
      - name: The Woodcutter
        role: chamber
        features: [bones]
        look: "Crushed bones lie beside a great ax. A short, two-headed snake has been nailed to the wall in four pieces."
        search: "Each piece has grown two heads, and is alive. The dead man’s notes say, “Cutting only makes more.” His ax is silvered (90 gp). Freed, the pieces bite for d4 and flee."
      - name: Still Water
        role: chamber
        features: [pool]
        look: "A black pool reflects the roof like a mirror. The rock around it is smashed and scored by fangs."
        search: "Each head has seen itself here, and thinks that it knows the thief’s face. A head that is led past stops to fight the water for a turn. Broken fangs lie on the bottom, six of them, worth 15 gp each."
      - name: Egg Chamber
        role: chamber
        features: [nest]
        look: "Leathery eggs roll about in a nest of poplar leaves, each trying to go two ways."
        search: "Each head thinks that the thief laid them. One egg has swallowed a gold armlet (100 gp), and clinks. Catching it takes a roll under Dexterity; each failure breaks another, whose hatchling bites for d4."
      - name: The Surveyor
        role: cell
        features: [table]
        look: "A woman sits at a folding table, drawing a map of one very long line."
        search: "She has traced the serpent from end to end, and both heads called her a liar. Her map shows the way to either one. She gives it for an escort out, and asks to watch if they are ever introduced."
    map: "The map shows the larger caves under the poplar. The serpent’s body winds between them through holes of its own."
    monsters:
      - name: tribute bearer
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, staff d6, Mv 120, Ml 7
        special: "Worships one head, and fights anyone who praises the other."
        abilities: 0
        wants: Proof that the other serpent is the false one.
        doing: [painting half a face red, carrying a trussed hen, chalking out a rival’s prayer]
      - name: walking slough
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, engulf d6, Mv 90, Ml 12
        special: "An empty skin. Swallows whoever it hits, until slit open."
        abilities: 1
        doing: [rustling along in a draft, "gaping with clear, blind eyes", trying to swallow a stone]
      - name: root grub
        number: d6
        mind: beast
        stats: AC 7 [12], HD 1, bite d4, Mv 30, Ml 7
        special: "Drops from the roof, surprising on 3 in 6."
        abilities: 0
        wants: "Sap, or something like it."
        doing: [chewing through a poplar root, dangling by the hind end, curling into a white ring]
    traps:
      - {name: Sudden coil, sign: "A smooth trough crosses the floor, with scales caught in its sides.", effect: "Stand in it: a loop of serpent whips through for [damage]; save to jump."}
      - {name: Shed fang, sign: "Something white and wet sticks up from a drift of leaves.", effect: "Wade through the leaves: old venom does [damage]; save for half."}
      - {name: Taut root, sign: "A root as thick as an arm hums across the way.", effect: "Cut it or climb on it: it tears loose and lashes for [damage]; save to duck."}
    specials:
      - {look: "A forked twig lies on a stone, twitching at both ends.", search: "It points to the nearest treasure and the nearest danger. It does not say which end is which, and snaps after three uses."}
      - {look: "A clear scale from a serpent’s eye leans on the wall.", search: "Whoever looks through it sees what is behind them, and cannot be backstabbed. After an hour’s use, save or refuse all help for a day, suspecting theft."}
    containers: ["Tribute casket, painted red", "Tribute casket, painted gray", "Traveler’s box, squeezed to a waist", Root-wrapped chest with a lid at each end]
    hiding: [inside a roll of shed skin, in an empty eggshell, behind a curtain of root hairs]
    objects: [a gold torc with two snake heads, a belt of red and gray scales, a two-spouted silver jug]
    keys: [a key with a bit at each end, a key grown into a root]
    secrets: ["Two roots stick out of the wall; pull both at once.", "A strip of snakeskin is pinched in the rock; push above it."]
    clues: ["A strip of bark bears an informer’s accounts, and shows that he hides his fees in [room]."]
    levers: ["A root is worn smooth by hands. Pulling it tickles the serpent, whose thrashing knocks down anyone standing in [room]."]
    quarrels: ["This side wants a red and gray scale from the serpent’s middle, which is kept in [room]. Fetching it earns 50 gp and a good word with either head."]
    signs:
      - Scales rasp one way behind the wall, pause, and rasp back.
      - A hiss of “Thief!” comes from ahead, and another from behind.
      - The tracks of a limping man go both ways, many times over.
      - A leathery egg rolls past, stops, and rolls back again.
      - Red scales and gray lie mingled in the same drift.
      - A fang as long as a forearm has been driven into the wet rock.
    finds:
      - A rosette, red on one face and gray on the other; it passes with either side.
      - A yard of shed skin, which makes a waterproof cloak (10 gp).
      - A calf’s silver bell, tied with a red ribbon, worth 15 gp.
      - A surveyor’s ball of twine, marked with the way to the Middle.
      - A knife with a Szurkey crest, newly forged; Erzsi would give 40 gp.
      - A coin from a head’s hoard; that head hears out whoever returns it.
    trouble:
      opens: Two great families are arming for war in
      title: Red Door, Gray Door
      blurb: Every door in [town] is painted red or gray, and chains are stretched across the streets. Two great families are arming for war, and each hints at a monstrous ally. Both send calves, by night, to [ruin].
      village: "The elopers: A Rothvar girl and a Szurkey boy have fled here, with cousins of both colors close behind. Either family pays 50 gp for its own. If hidden, the two compare stories, and find that both houses employ a snake charmer with a limp."
      lead: "The tailor: A dyer in [town] says that a tailor left in a hurry for [landmark], after making one very odd coat for someone who serves both families."
      landmark: "The turncoat’s tailor: Ferko Nadel sews in a tent nearby, in fear of his life. Promised protection, he gives up Twill’s signed order for a coat of two colors. It brings Erzsi and Anton to [ruin] under truce, and convicts Twill without his account books."
      hook: "Hired twice: On the same evening, two veiled strangers each slip the party 50 gp to kill the other family’s serpent at [ruin]. The maps that they hand over show the same hole."
      people:
        - "Dame Erzsi Rothvar: Head of the red faction in [town]. Her son was knifed last spring, and she blames the Szurkeys."
        - "Anton Szurkey: Head of the gray faction in [town]. His warehouse was burned. He is tired, and would make peace if he could do it without kneeling."
        - "Szilard Twill: The go-between and both families’ snake charmer, at [ruin], in a coat that is red on one side and gray on the other. He did both the knifing and the burning."
        - "The Serpent: In the caves of [ruin], with a head at each end. Each head wants the thief that it hears."
      town: "Every door is painted red or gray, and chains are stretched across the streets. Strangers are asked their color. Whichever they answer, there is a brawl on 2 in 6."
      rumors:
        - says: "The Rothvars’ snake charmer and the Szurkeys’ have the same limp. You never see them together."
        - says: "Whichever serpent wins, that will be the end of it."
          but: "They are two ends of one animal."
      rooms:
        - name: Changing Room
          role: chamber
          features: [rack, table]
          look: "Red and gray wigs hang on a rack. Two account books lie side by side on a table."
          search: "The books are in one hand, and record the knifing and the fire as expenses. Either family would come here under truce to see them. Only the sight of the cave called the Middle will convince them about the serpent."
        - name: The Harness Cave
          role: hall
          features: [cart]
          look: "Two enormous collars lie in a cart, one red and one gray. A limping man is paying off four drovers with spears."
          search: "Twill (AC 7 [12], HD 3, hp 12, poisoned knife d8, Mv 90, Ml 7) has four spearmen (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7). He means to loot the town as it falls. If threatened, he runs to the nearer head, and names the party as the thief. The families will march with or without him. Led out, the serpent stretches to a mile long, swims, and makes thirty miles a day."
      notes:
        The Red Head: "This is the Rothvars’ serpent. Leading it to the Gray Head ends it, as “Introduce the heads.” Twill and his spearmen bar the way, calling the party thieves."
        The Gray Head: "This is the Szurkeys’ serpent. Leading it to the Red Head ends it, as “Introduce the heads.” Twill and his spearmen bar the way."
        The Middle: "Bringing Erzsi and Anton here, with Twill’s books, ends it, as “Show them the Middle.” If still at large, Twill and his spearmen attack in gray, to kill Erzsi (AC 9 [10], HD 1, hp 5, dagger d4, Mv 90, Ml 9) and break the truce. Cutting the body gives each family a real serpent, and both still march."
        Changing Room: "These books bring both families here under truce, but taking them alerts Twill, next door. The Surveyor’s map does not convince them; they must see the Middle."
      sides:
        serpent’s informer: "The informers are in Twill’s pay, and run to warn him."
      wanderers:
        - "Red bravos: Three Rothvar swordsmen (AC 7 [12], HD 1, hp 5, sword d8, Mv 120, Ml 7) bring a calf for their serpent, and demand the party’s color."
        - "Tug of war: Both heads lunge at once. The caves shake, and everyone saves or falls."
      abroad:
        - "Both colors: Three spearmen from [ruin] (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7) are firing a barn, and scattering gray rosettes. Red ones fill their other pockets. A calf is still inside. If caught, they say that a limping man pays them."
        - "The last calf: Two men of the feuding families of [town] have drawn swords over a farmer’s only calf, which each needs for “a pet.” The party must judge. The winner gives a rosette that passes his family’s guards, and the loser bears a grudge."
      soon: "A Szurkey is found drowned in red dye. Half the stalls in [town] close."
      later: "Both families hire mercenaries, and burn the street that lies between them."
      last: "Two processions leave [ruin] by different holes, each with a head in a collar."
      endings:
        - "Introduce the heads: lead the Red Head to the Gray Head, and take the ring and both hoards. Each family thinks that its serpent won and was murdered. The town is spared, but the feud goes on with knives, and both sides hate the party."
        - "Show them the Middle: bring Erzsi and Anton there, with Twill’s books. They hang Twill, make peace, and pay 400 gp each. They keep the serpent as the emblem of [town], guard its gold, and feed it at the public cost."
        - "Too late: the heads sight each other across [town], and charge. The body draws tight around everything between."
      secret: "There is only one serpent, with a red head at one end and a gray at the other. Each head takes the other for a thief. Face to face, they swallow each other, leaving a magic ring. The go-between, Twill, caused the feud, as his account books prove. If one head is slain, the other’s family marches at once."
      plan:
        walls: cave
        map: The serpent’s body lies from 10 through 6, 3 and 5 to 7, and leaves room to edge past.
        passages: [north-1, west-2 narrow, 1-2, 1-3, 3-4 secret, 3-5, 3-6, 5-7, 1-8, 8-9, 6-9, 6-10, 2-5]
        held: 2
        rooms:
          - {name: Under the Roots, at: "10,0", size: 6x5, shape: cave, monster: d6 root grub}
          - {name: The Woodcutter, at: "1,1", size: 5x4, shape: cave, trap: Taut root}
          - {name: The Middle, at: "9,8", size: 9x4, shape: cave}
          - {name: The Surveyor, at: "12,14", size: 3x3, shape: cave, treasure: {hidden: in her instrument case, valuables: ["a two-spouted silver jug, 150 gp"], magic: ["Two-ended cord: Cut in half, each piece twitches when the other is tugged, at any distance."]}}
          - {name: Still Water, at: "1,7", size: 6x5, shape: cave, trap: Sudden coil, special: A clear scale}
          - {name: Egg Chamber, at: "19,10", size: 7x4, shape: cave, monster: d2 walking slough}
          - {name: The Gray Head, at: "0,14", size: 9x7, shape: cave, treasure: {container: "Tribute casket, painted gray", valuables: ["a belt of red and gray scales, 120 gp"]}}
          - {name: Changing Room, at: "19,0", size: 5x3, shape: cave}
          - {name: The Harness Cave, at: "19,4", size: 8x5, shape: cave}
          - {name: The Red Head, at: "18,15", size: 9x7, shape: cave, treasure: {container: "Tribute casket, painted red", valuables: ["a gold torc with two snake heads, 250 gp"]}}
  - name: The Hare House
    entrances:
      - "The tradesmen’s door: two doors of wire, one after the other; ring, and call “Greens!”"
      - "The cold chimney: cut the netting on top, and climb down thirty feet of frosted brick"
    rooms:
      - name: Wire Lobby
        role: entrance
        features: [crates]
        look: "Crates of wilted greens are stacked under a sign: SHUT THE DOOR. A frozen man still has his hand on the latch."
        search: "An armful of greens passes anyone as a tradesman. One crate holds fresh parsley, which the true hare cannot resist. The frozen man has a net and 30 gp, and thaws alive beside a fire."
      - name: Vashko’s Study
        role: heart
        features: [throne, chest]
        look: "A man like a bundle of sticks sits on a frosted throne, by a chest. Three swords are stuck through him."
        search: "Vashko (AC 7 [12], HD 5, hp 20, frost 2d6, Mv 60, Ml 10) heals fully each round, and attacks anyone not selling greens. Those he fells are frozen, and thaw alive beside a fire. The chest holds 1,700 gp. His hare bolts through here hourly, and comes to parsley. If it is killed, a duck flies out, and Vashko attacks. Caught, the duck lays an egg with a needle in it, whose holder commands him."
      - name: The Long Gallery
        role: hall
        features: [pillars]
        look: "Turf has been laid between the pillars. Dozens of hares sit up at the sound of the door."
        search: "All are decoys but one, which is here on 3 in 6, and quacks. The true hare (AC 3 [16], HD 1, hp 4, kick 1, Mv 240, Ml 4) cannot be run down. Once out of it, the duck (AC 5 [14], HD 1, hp 3, peck 1, Mv fly 240, Ml 4) makes for the highest point of any room."
      - name: Housekeeper’s Room
        role: chamber
        features: [hearth, table]
        look: "A young woman in three shawls mends netting at a table, beside a hearth with a painted fire."
        search: "She has kept house for nearly seven years. She knows that the duck must be loosed in a low room, with the doors shut. She helps anyone who swears to take her home, and can call Vashko away for a turn."
      - name: Game Larder
        role: chamber
        features: [rack]
        look: "A hawk, a hound and a pike hang from a rack, each in a block of ice."
        search: "A hero brought them to catch the hare, the duck and the egg. Each takes a turn to thaw, and then serves its rescuer for a day. The hawk takes any duck in one round; the hound barks, and draws a wanderer."
      - name: Earlier Hiding Places
        role: chamber
        features: [shelves]
        look: "Shelves hold a split oak chest, a stuffed goat and a cracked jar. Each is labeled with a span of years."
        search: "These once held his death. A trace lingers in the jar: a weapon wiped in it gives him wounds that take a turn to heal. Whoever breathes over the jar saves or takes d8."
      - name: The Dining Room
        role: chamber
        features: [table]
        look: "A feast is frozen to a long table. One chair is worn, and the plate before it is spotless."
        search: "Vashko has not tasted anything for three centuries. The silver is worth 160 gp, and takes the skin off bare fingers for 1 damage a piece. He will listen for a turn to anyone who describes a meal well."
      - name: The Boot Cupboard
        role: cell
        features: [barrels]
        look: "The ceiling here is five feet high. A barrel of duck feed stands under a net, rigged to drop."
        search: "A thief prepared this room, and never came back. A duck loosed here is caught at once. The thief’s note warns that the egg is slippery, and that snapping the needle kills Vashko and melts all that he froze."
    map: "The map shows the manor’s ground floor, whose odd rooms and long halls were built for a hare to run in."
    monsters:
      - name: former housekeeper
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, broom d4, Mv 90, Ml 7
        special: "Served seven years, and is too cold to leave. Knows every room."
        abilities: 0
        wants: To be warm once more.
        doing: [darning a hole in the netting, sweeping up hare droppings, blowing on blue fingers]
      - name: hoarfrost hound
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, bite d6, Mv 150, Ml 12
        special: "Bitten, save or move at half speed for a turn. Fire does double damage."
        abilities: 1
        doing: [sniffing along the foot of the wall, leaving paw prints of ice, standing guard over a mousehole]
      - name: deathless fly
        plural: deathless flies
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, bite d2, Mv fly 120, Ml 9
        special: "Has fed on Vashko. Revives a round after each swat, unless shut in something."
        abilities: 0
        wants: Something that can rot.
        doing: [buzzing while squashed flat, butting at the wire netting, crawling out of a candle flame]
    traps:
      - {name: Fox wire, sign: "A bright wire is strung at knee height, well above a hare’s ears.", effect: "Walk into it: it cuts and freezes for [damage]; save for half."}
      - {name: Icicle rack, sign: "Long icicles hang overhead, and tinkle at each step.", effect: "Slam a door or shout: they fall for [damage]; save to dodge."}
      - {name: False egg, sign: "A white egg sits on a cushion, in a ring of frost.", effect: "Touch it: it bursts into needles for [damage]; save for half."}
    specials:
      - {look: "A pincushion holds a hundred needles, and one is black.", search: "Whoever pricks a thumb with it ignores the next killing blow. Until then, that person cannot taste, or heal by resting."}
      - {look: "A nest of painted wooden dolls stands on a ledge.", search: "Anything coin-sized that is shut in the smallest cannot be found by magic. Opening them all frees a wasp, which stings for d4."}
    containers: [Iron chest inside an oak one, Hutch with a silver padlock, Frost-welded traveling trunk, Egg crate lined with sable]
    hiding: [under a square of indoor turf, in a pot of frozen parsley, inside a stuffed hare]
    objects: [an enameled egg that opens, a hare’s collar of seed pearls, "a knight’s gold spur, rimed with frost"]
    keys: [a key frozen into an icicle, "a thin key, like a needle with teeth"]
    secrets: ["A hare-sized arch is cut in the paneling; reach in and up.", "One panel has no frost on it; breathe on it."]
    clues: ["A housekeeper’s list of chores includes dusting something that is hidden in [room]."]
    levers: ["A bell pull is labeled DRAFTS. Pulling it drops wire netting over every way out of [room], which takes a turn to cut."]
    quarrels: ["This side wants the hare’s silver feeding dish, which is kept in [room]. Fetching it earns 50 gp and a bunch of fresh parsley."]
    signs:
      - Frost furs the wire netting, and every gap has been darned.
      - A muffled quack comes from something running on four feet.
      - An old man’s voice calls, “Puss, puss, puss,” and steel scrapes the wall.
      - A thread of warm air smells of mustard and charcoal.
      - A fly, swatted flat on the wall, peels itself off and flies on.
      - Very tiny church bells are ringing, somewhere in the house.
    finds:
      - A sprig of frozen parsley, which the true hare cannot resist.
      - A twist of mustard, enough to make the hare cough up the duck.
      - A wool mitten, which holds the slippery egg safely.
      - A hero’s sword hilt, set with garnets; the blade is in Vashko (45 gp).
      - A small silver feeding dish, engraved “Hare,” worth 20 gp.
      - An icicle that lasts as long as Vashko; a vintner would give 25 gp.
    trouble:
      opens: Snow is falling on one town and nowhere
      title: Snow on One Town Only
      blurb: Snow is falling on [town] and nowhere else, and it follows those who leave. At [ruin] lives a sorcerer with three swords through him and a chest of gold. His doors open only for the greengrocer.
      village: "The snow’s guest: Old Vilem Kos has come here from [town], and his own small snowfall is killing every green thing near him. People want him gone. Escorting him home earns 30 gp, and a basket of greens, which gets the party into [ruin]."
      lead: "The earlier housekeeper: A poulterer in [town] says that a woman at [landmark] once kept house for the sorcerer, and left with all her fingers."
      landmark: "The duck call: Frost-scarred Bozka Lind raises ducks nearby. For a wool blanket and a day’s woodcutting, she gives the reed call that she used at [ruin]. Once out of the hare, Vashko’s duck flies straight to whoever blows it, in any room, and lays its egg."
      hook: "The parsley cart: A frostbitten greengrocer, Ruzhena Petrzel, presses her reins into a character’s hand. Under the load for [ruin] is a note from the housekeeper: “He is measuring the town. Come as tradesmen. Come soon.”"
      people:
        - "Ruzhena Petrzel: A greengrocer of [town], and the housekeeper’s mother. She wants Vashko dead, and offers her market garden, worth 350 gp."
        - "Danica Petrzel: The housekeeper at [ruin]. She hates Vashko, but has nursed the old hare for years, and will not watch it killed."
        - "Bailiff Jaromil Strazny: An officer of [town]. He thinks that a sorcerer on a leash would be the making of the place, and offers 800 gp for the needle."
        - "Vashko: The sorcerer, in his study at [ruin]. He wants his death hidden safely."
      town: "Drifts reach the windowsills, and end in a clean line a mile out. People who leave find the snow following them. A night without a fire does d4, and firewood is sold by the stick."
      rumors:
        - says: "The hare at [ruin] has gone gray, and he has been asking for the parsley chopped."
        - says: "We need only sit it out until the thaw."
          but: "It is his own frost, and will never thaw while he wills it."
      rooms:
        - name: The Hare’s Sickroom
          role: chamber
          features: [beds, brazier]
          look: "A tiny bed stands by a brazier, the only warm thing in the house. Gray fur lies on the pillow."
          search: "The true hare sleeps here from midnight to dawn. Danica’s notes say that it coughs up the duck, unharmed, if fed the mustard on the sill. Vashko feels that at once, and arrives in six rounds."
        - name: The Town in Ice
          role: hall
          features: [table]
          look: "A model town, carved in ice, covers a table. Snow falls on it from the ceiling, and tiny people move in the streets. Two frozen knights stand by."
          search: "The two knights (AC 4 [15], HD 2, hp 9, icy sword d8, Mv 60, Ml 12) guard the model. They stop fighting to shut any open door. A torch held near gives the real town one day more. Breaking the model breaks real houses, at any distance. Vashko alone can step through it into the real streets. Only Vashko’s word or his death ends the spell."
      notes:
        Vashko’s Study: "Ordering him, needle in hand, to thaw [town] slowly ends it, as “Hold the needle.” Breaking it, here or anywhere, ends it, as “Snap the needle.” Chaining or burying him does not stop the snow."
        Housekeeper’s Room: "This is Danica. She will not help to kill the hare, but tells of the mustard in the Hare’s Sickroom."
        The Boot Cupboard: "A caught duck takes d6+2 rounds to lay the egg, and Vashko arrives six rounds after the duck leaves the hare. Holding the slippery egg to crack it takes a roll under Dexterity, or a mitten. Breaking the needle inside ends it, as “Snap the needle,” and floods a street of [town]."
        The Long Gallery: "From midnight to dawn the true hare is never here or in the study. It is asleep in the Hare’s Sickroom."
      sides:
        death poacher: "The poachers offer to help find the needle, and then try to steal it."
        decoy hare: "None of these hares holds the needle."
        deathless duckling: "The needle is not in a duckling, but in the duck inside the true hare."
      wanderers:
        - "The master walks: Vashko (AC 7 [12], HD 5, hp 20, frost 2d6, Mv 60, Ml 10) shuffles by, calling his hare. He asks any tradesman to name the dullest person in town."
        - "A gray hare: It limps past, quacks, and stops to rest. It bolts from anyone without parsley. After midnight, it heads back to bed."
      abroad:
        - "The greens tax: A frozen knight from [ruin] (AC 4 [15], HD 2, hp 9, icy sword d8, Mv 60, Ml 12) is stripping a cottager’s parsley bed, and has raised his sword to her. He breaks off any fight to shut an open door or gate."
        - "The hot cart: A mustard seller is hauling firewood to [town], and his mule is down in a drift. An hour’s digging frees it, and does d4 in frostbite. He gives a pot of his strongest, and says that the sorcerer has forbidden it near his hare."
      soon: "Birds drop frozen in the streets of [town]. People are burning their furniture."
      later: "The first family is found at table, alive and solid. Their eyes move."
      last: "The snow stops. A thin old man is expected in [town] at dawn, with a hare under his arm."
      endings:
        - "Snap the needle: get the duck out of the hare, catch it in the Boot Cupboard, and break the needle in its egg. Vashko falls to dust, and his gold is the party’s. Ruzhena gives her garden. All his ice melts in an hour, and the flood carries off a street of [town]."
        - "Hold the needle: order a slow thaw in Vashko’s Study, which harms nobody. Strazny pays 800 gp for the needle, or the party may keep it. Vashko obeys each command to the letter, and spends every other moment plotting to get it back."
        - "Too late: [town] glitters under clear ice. To kill Vashko, someone would have to break everyone in it."
      secret: "Vashko cannot die while his needle is whole. It is in an egg, in a duck, in a hare that runs loose in his manor. Mustard makes the hare cough up the duck, which must be caught in a low room. Whoever holds the needle commands him. The manor is too cold to burn."
      plan:
        walls: stone
        map: The manor has two wings joined by its gallery, with the servants to the west and the master to the east.
        passages: [west-1 door, north-5 narrow, 1-2 door, 2-3 door, 1-4 door, 1-6 double, 4-5 door, 5-6 door, 6-7 door, 6-9 double, 9-10 door, 8-9 secret, 5-8 door]
        held: 5
        rooms:
          - {name: Wire Lobby, at: "0,7", size: 4x4}
          - {name: Housekeeper’s Room, at: "0,12", size: 5x5}
          - {name: The Boot Cupboard, at: "1,18", size: 2x2, treasure: {hidden: in the barrel of duck feed, valuables: ["a hare’s collar of seed pearls, 200 gp"], magic: ["Thief’s mitten: Nothing that it holds can slip, wriggle or be knocked from it."]}}
          - {name: Game Larder, at: "0,1", size: 5x5, monster: d2 hoarfrost hound}
          - {name: The Dining Room, at: "6,2", size: 9x4, special: A nest of painted}
          - {name: The Long Gallery, at: "5,7", size: 17x3, trap: Fox wire}
          - {name: The Hare’s Sickroom, at: "12,11", size: 3x3, shape: apse, facing: south, treasure: {hidden: under the pillow, valuables: ["an enameled egg that opens, 180 gp"]}}
          - {name: Earlier Hiding Places, at: "16,2", size: 11x3, monster: d6 deathless fly, trap: False egg}
          - {name: The Town in Ice, at: "23,6", size: 5x6, treasure: {hidden: in a frozen knight’s boot, valuables: ["a gold spur rimed with frost, 100 gp"]}}
          - {name: Vashko’s Study, at: "22,13", size: 6x7, shape: apse, facing: south}
  - name: Twist Tower
    entrances:
      - "The spiral door: it turns in its frame like a screw; step through between two dust devils"
      - "The grain hatch: where the harvests are dropped in; slide down a slope of straw"
    rooms:
      - name: Landing Floor
        role: entrance
        features: [rubble, cart]
        look: "A cart is wedged upside down in the rubble of several roofs. A tress of gray hair lies across the floor."
        search: "The tress is a shed one, thirty feet long, and as strong as chain. A sign forbids scissors, on pain of being dropped. In the cart is a pair of sheep shears that the wizard’s servants have missed."
      - name: The Wizard’s Couch
        role: heart
        features: [throne, chest]
        look: "A man three feet tall, with a bandaged leg, sits on a throne beside a chest. His beard runs out through the door."
        search: "Vihor (AC 3 [16], HD 7, hp 30, buffet 2d6, Mv 120 fly 360, Ml 9), the wizard, is as strong as a giant, and has 1,200 gp. His ninety feet of beard trail behind him wherever he goes. Cutting it at the chin takes shears and a round, or a blade and three; he then surrenders. Whirled overhead, the cut beard flies one person a mile, daily."
      - name: Eleven Harvests
        role: hall
        features: [pillars]
        look: "Wheat, hay and apples circle between the pillars in a slow, roaring ring, never touching the floor."
        search: "Crossing upright does d6; crawling is safe. Anything thrown in comes round again a turn later. A farmer’s strongbox (130 gp) goes by every minute, and can be netted with a hit on AC 4 [15]."
      - name: Combing Room
        role: chamber
        features: [beds]
        look: "Five women in tattered wedding gowns sit on five beds, with combs. Long gray hairs cover their skirts."
        search: "The brides know that the wizard’s strength is in his beard, but are allowed nothing sharp. Every sixth turn he dozes outside the door while they comb the end of it, and would feel a cut a round late. Each bride’s family pays 50 gp."
      - name: Wind Cellar
        role: chamber
        features: [barrels]
        look: "Four barrels strain against their chains, marked with the four quarters of the sky."
        search: "Each holds a gale. Unbunged, it flattens everyone in front for d6, and holds the wizard off for two rounds. One person can roll a barrel, but it bursts if dropped."
      - name: The Bloody Knife
        role: chamber
        features: [table]
        look: "A kitchen knife lies under a glass dome on a table, hedged about with warning signs."
        search: "A farm wife once threw it into his whirlwind. Thrown, it always hits him or any dust devil, and he cannot fly for a turn. Lifting the dome sets a whistle shrieking, unless its air hole is plugged."
      - name: Garden of Gifts
        role: chamber
        features: [fountain]
        look: "A fountain twists upward like a rope. Jewels and gowns lie around it, where they were thrown."
        search: "The brides have refused them all. The jewels are worth 150 gp. A plain cap among them makes its wearer invisible while it is worn backward, for three turns in all; one sneeze blows it off."
      - name: The Still Room
        role: cell
        features: [circle]
        look: "A circle is painted on the floor. Inside it, a feather lies perfectly still."
        search: "No wind or flying thing can enter the circle, which holds four people. The wizard walks in here when he is giddy. His diary, in the middle, admits that he has forgotten how to stop, and dreads being laughed at."
    map: "The map shows the vaults beneath the tower, which is only a chimney for the wind."
    monsters:
      - name: dropped bridegroom
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, sword d8, Mv 90, Ml 8
        special: "Came to the rescue, and was spun. Staggers left when charging."
        abilities: 0
        wants: "A pair of scissors, and the right room."
        doing: [walking in a slow curve, clutching a flattened bouquet, holding on to the floor]
      - name: living combings
        plural: living combings
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, strangle d6, Mv 90, Ml 12
        special: Grips like a grown man after a hit. Shears kill it in one.
        abilities: 1
        doing: [rolling along like tumbleweed, knotting around a spoon, bending an iron bar]
      - name: beard louse
        plural: beard lice
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, bite d4, Mv 60, Ml 7
        special: "As big as a cat, and strong enough to drag a man."
        abilities: 0
        wants: A new head of hair.
        doing: [carrying off an anvil, climbing a single gray hair, hiding from a comb]
    traps:
      - {name: Updraft, sign: "Straws stand on end above a grating in the floor.", effect: "Step on it: save or be flung against the ceiling for [damage]."}
      - {name: Circling slates, sign: "A ring of scratches runs around the walls, and something whirs.", effect: "Walk upright: flying roof slates do [damage]; save for half."}
      - {name: Twisting floor, sign: "The flagstones are laid in a spiral, with a polished center.", effect: "Cross the center: it spins and throws for [damage]; save or drop everything held."}
    specials:
      - {look: "A cord with three knots hangs from a nail, fluttering.", search: "The first knot undone looses a breeze, and the second a wind that clears smoke or gas. The third throws everyone down for d6."}
      - {look: "A pot of beard oil stands open, smelling of thunder.", search: "Rubbed on the chin, it grows a yard of beard and gives +2 damage for a day. The wearer trips on an attack roll of 1."}
    containers: ["Dowry chest, dented by a fall", Corn bin with thatch still on it, Corkscrew-twisted iron coffer, "Barber’s case, chained shut"]
    hiding: [in a drift of chaff and petals, inside a ball of gray combings, under a fallen weathercock]
    objects: [a gilded weathercock, a bridal crown of silver wheat, a tortoiseshell comb two feet long]
    keys: [a key twisted like a corkscrew, a key circling near the ceiling on a draft]
    secrets: ["Dust spins before one patch of wall; turn around three times there.", "A gray hair is caught in the masonry; pull it gently."]
    clues: ["A bride has stitched a plan on her veil, marking where she saw the wizard hide something in [room]."]
    levers: ["A damper handle rattles in the wall. Pulling it sets a whirlwind going in [room] for a turn, and no missile flies true there."]
    quarrels: ["This side wants the wizard’s ivory mustache comb, which is kept in [room]. Fetching it earns 50 gp and a hidden razor."]
    signs:
      - The draft blows always to the left, whichever way you face.
      - A gray hair lies along the passage, and both ends are out of sight.
      - An apple bowls past at head height, followed by some straw.
      - Chains creak below, and something howls through a bunghole.
      - Five women are talking in whispers, to the sound of combs.
      - A deep hum rises through the floor, a little higher each minute.
    finds:
      - A pair of embroidery scissors, which cut the beard in two rounds.
      - A refused betrothal ring, thrown hard enough to bend it (40 gp).
      - A gilt invitation; the wizard’s servants let its bearer pass.
      - Twenty feet of plaited beard combings, as strong as chain.
      - A plug of wax, which fits the air hole over the Bloody Knife.
      - A gilded weathercock, twisted like a corkscrew, worth 20 gp.
    trouble:
      opens: A wind has begun to circle the town
      title: The Whole Town Is Invited
      blurb: A wind has begun to circle [town], and the hens are leaving the ground. Gilt cards rain down, bidding everyone to a wedding at [ruin]. The bridegroom has already carried off eleven harvests and five brides.
      village: "The dropped dressmaker: Seamstress Olga Pirk has fallen here out of a dust devil, with a broken ankle and half a veil. For being carried to [town], she gives her shears. The wizard dozes every sixth turn, she says, while the brides comb his beard."
      lead: "The wizard’s nurse: A thatcher in [town] says that the woman who nursed the wizard is still alive at [landmark], and tells embarrassing stories about him."
      landmark: "The fidget: Ancient Nana Vetra sits nearby, tied to her chair. For an afternoon’s company, she tells how the wizard could never sit still, and lends his baby rattle. Told this at [ruin], Lenka knows what task to set him. The rattle calms his dust devils for a turn."
      hook: "The invitation: Gilt cards rain on [town], bidding everyone to a wedding at [ruin], with transport provided. One lands at the party’s feet, with a message pricked in it by a pin: “My fault. Bring shears. Lenka.”"
      people:
        - "Lenka Zoravec: A bride held at [ruin], who has put the wizard off for three years with impossible tasks. She will marry him sooner than see anyone killed."
        - "Pavo Tillery: Her groom, a thatcher in [town]. He has been dropped twice, and has both legs in splints. He offers his savings, 300 gp."
        - "Goodwife Brona Hruby: An old farmer in [town], who lamed the wizard with a knife. She says that a wound-up wind must be unwound, or it will go somewhere."
        - "Vihor: The whirlwind wizard, at [ruin]. He wants to marry Lenka, and never breaks his word."
      town: "Smoke, washing and birds all go around the same way. Walking against the wind takes twice as long. Hens have begun to leave the ground, and small children are kept on strings."
      rumors:
        - says: "He has done every task that girl set him. He is very proud of never breaking his word."
        - says: "He will set us down again as gently as eggs."
          but: "He has never landed a building in one piece."
      rooms:
        - name: The Wedding Hall
          role: chamber
          features: [table, altar]
          look: "A table is laid for a thousand, before a stolen altar. A list of tasks is pinned up, all ticked but the last."
          search: "The list bears his oath: Lenka may change her task once, and if he fails it, he frees all five brides. She has not found anything that he cannot do. His diary in the Still Room shows that he cannot stay still for an hour."
        - name: The Great Winding
          role: hall
          features: [machine]
          look: "A machine like a huge spindle is twisting the air into a rope, which runs up the tower. Three dust devils whirl around it."
          search: "The three dust devils (AC 5 [14], HD 2, hp 9, grit d4, Mv 180, Ml 12) turn the spindle. The rope reaches [town] over any distance. Only the wizard, at full strength, can unwind it safely. If it is broken, or his beard is cut, the wind flies loose across the farms. He rebuilds a broken spindle in a day."
      notes:
        The Wedding Hall: "If the townsfolk walk here, or Lenka gives in, the wizard unwinds the wind and marries her. He keeps all five brides, and nobody pays."
        The Wizard’s Couch: "Shearing or killing him ends it, as “Cut the beard,” and looses the wind on the farms. Lenka’s asking him to sit still an hour ends it, as “Change the task.” She knows that he hears tasks only here. The dust devils in the Great Winding try to carry her back as she passes."
        Combing Room: "Lenka is one of these five. Told what the diary in the Still Room says, she will change her task. Dust devils carry back any bride who leaves. Shearing the wizard at the chin as he dozes ends it, as “Cut the beard,” but the three dust devils from the Great Winding guard him. Lenka warns that snipping the combed end only wakes him to fight, and that shearing him looses the wind on the farms."
        The Still Room: "Even in this circle he cannot sit still for an hour. His diary gives Lenka the one task that he must fail."
        The Great Winding: "Breaking the spindle ends nothing. It wrecks the farms, and he has a new one turning in a day. The rope is only wind, and cannot be climbed."
      wanderers:
        - "Beard on the move: Yards of gray hair slither past, with two bearers (AC 8 [11], HD 1, hp 4, iron comb d6, Mv 120, Ml 7). It is gone in three rounds, or at once if touched."
        - "An early guest: A cow, a gate and a bewildered priest drop through a vent. Save or take d6."
      abroad:
        - "The catering: Two dust devils from [ruin] (AC 5 [14], HD 2, hp 9, grit d4, Mv 180, Ml 12) are carrying off a bake oven for the wedding, with the baker clinging to it. She rises ten feet a round. They drop everything to chase a flung hat."
        - "On foot, thank you: A family in its best clothes is walking from [town] to the wedding, sooner than be carried. Grandfather is worn out. If he is given a ride, they share their gilt invitations, which get four people past the servants at [ruin]."
      soon: "The thatch leaves [town], and circles above it."
      later: "Sheds and carts go up. Entering or leaving [town] takes a save, or d6 from flying rubbish."
      last: "The houses of [town] creak, and rise an inch. People rope themselves to trees."
      endings:
        - "Cut the beard: shear it at the chin, on the Wizard’s Couch or as he dozes. He surrenders his gold and his brides, and Pavo pays 300 gp. The loosed wind misses [town], but flattens this year’s crops and a dozen farms."
        - "Change the task: have Lenka ask him to sit still for an hour on the Wizard’s Couch. He fails, unwinds the wind, and frees all five. Pavo pays 300 gp, and each character is owed one flight anywhere. The wizard keeps his beard, and will go courting again."
        - "Too late: [town] arrives at the wedding from a height of four hundred feet."
      secret: The wizard is a tiny man who travels as a whirlwind, and has stolen five brides. His strength is in his ninety-foot beard, but shearing it looses the wind. His oath lets one bride, Lenka, change the task that she set him, once, and frees all five if he fails. He cannot sit still.
      plan:
        walls: stone
        map: "The tower is drawn in tiers: 1 to 4 are at its foot, 5 to 7 are at the kink, and 8 to 10 are at the top."
        upright: yes
        passages: [south-1 door, west-2 narrow, 1-2, 1-3 door, 3-4 secret, 5-1 stairs, 5-6 door, 6-3 stairs, 6-7 door, 8-5 stairs, 8-9 door, 9-10 door, 9-6 stairs]
        held: 5
        rooms:
          - {name: Landing Floor, at: "8,17", size: 5x5, shape: round, trap: Circling slates}
          - {name: Eleven Harvests, at: "0,16", size: 7x6, shape: round}
          - {name: Wind Cellar, at: "14,17", size: 5x5, shape: round, monster: d4 dropped bridegroom, special: A cord with three}
          - {name: The Bloody Knife, at: "20,18", size: 3x3, shape: round, treasure: {container: "Barber’s case, chained shut", valuables: ["a tortoiseshell comb two feet long, 150 gp"], magic: ["Feather of calm: Whoever holds it falls no faster than it does. It works once a week."]}}
          - {name: Garden of Gifts, at: "8,10", size: 5x5, shape: round, trap: Updraft}
          - {name: Combing Room, at: "14,10", size: 5x5, shape: round, treasure: {container: "Dowry chest, dented by a fall", valuables: ["a bridal crown of silver wheat, 250 gp"]}}
          - {name: The Still Room, at: "20,11", size: 3x3, shape: round, treasure: {hidden: under the diary, valuables: ["a bag of wedding rings, 200 gp"]}}
          - {name: The Wedding Hall, at: "4,1", size: 10x7, shape: round, monster: d6 beard louse, treasure: {hidden: under the stolen altar, valuables: ["a gilded weathercock, 120 gp"]}}
          - {name: The Great Winding, at: "15,2", size: 5x5, shape: round}
          - {name: The Wizard’s Couch, at: "21,2", size: 5x5, shape: round}
  - name: Raven Mill
    entrances:
      - "The mill door: it opens by itself for anyone who asks for work, and a trap leads down"
      - "The sack hoist: ride the chain down its shaft, while the ravens are at their evening meal"
    rooms:
      - name: Meal Floor
        role: entrance
        features: [rack, crates]
        look: "Twelve floury smocks hang on a rack, above crates of meal. A thirteenth is new, and just the size of one visitor."
        search: "Whoever puts it on is an apprentice, and becomes a raven out of doors until the miller dies. The names in the collars have been unpicked and resewn many times. The meal has a tooth in it."
      - name: The Black School
        role: heart
        features: [table, chest]
        look: "A one-eyed man sits at a table with a horse’s skull for a lamp. A chest is chained to his chair."
        search: "Havran (AC 6 [13], HD 6, hp 24, black bolt 2d6, Mv 120, Ml 10), the miller, must grant the test to anyone who asks for an apprentice by name. Pick that one from twelve ravens, and Havran dies; miss, and be a raven until he does. His key opens the chest, which holds 800 gp and the black grammar, which teaches raven shape for an hour a day."
      - name: The Dead Stones
        role: hall
        features: [machine]
        look: "A machine of black gears drives two millstones. The hopper is the size of a bed, and has straps."
        search: "These stones grind one apprentice a year. An iron bar in the gears stops them for a day, and brings the miller in d6 rounds. Whoever sets it saves or takes d8. Rings and buttons worth 60 gp lie in the spout."
      - name: Apprentices’ Loft
        role: chamber
        features: [beds]
        look: "Twelve beds stand in a row, with a perch over each. A boy sits on the last, giving away his things."
        search: "He is Juro, and is next to be ground. He will agree on a signal for the test, such as a head tucked under the left wing. He warns that the senior apprentices listen at doors, and will copy any signal that they overhear."
      - name: The Perch Room
        role: chamber
        features: [rack]
        look: "A long pole rests on a rack, under a shaft of daylight. The floor below is white."
        search: "The test is held here, since the daylight makes ravens of the apprentices. The miller blindfolds anyone who seems too confident. A second signal, by sound, defeats that. One of his own feathers lies here, and deflects one black bolt from its bearer."
      - name: Flour Store
        role: chamber
        features: [shelves]
        look: "Forty small sacks sit on shelves, each with a name and a year. They sigh."
        search: "A pinch on the tongue gives one casting of a first-level spell, and a memory of the hopper; save or shake, at −2 to hit, for a turn. A flame here explodes the dust for 2d6. Families give 10 gp for each sack brought home."
      - name: Slate Room
        role: chamber
        features: [pews]
        look: "Slates lie along low pews, with today’s lesson still on them: how to dry up a well."
        search: "A turn’s study teaches anyone a small charm, good once: to sour milk, stop a wheel or darken a lamp. Whoever wipes a slate hears the miller ask, “Who is that?” and must answer."
      - name: The Sweetheart
        role: cell
        features: [cage]
        look: "A raven with a blue ribbon on its leg sits alone in a cage."
        search: "She came for her lad, and picked the wrong bird. Let out, she is a girl again while indoors. She says that she was too proud to arrange a sign, and that the doomed raven was the only one trembling."
    map: "The map shows the cellars under the windmill, which are far wider than the mill above."
    monsters:
      - name: night carter
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, whip d4, Mv 120, Ml 7
        special: "Brings sacks at the dark of the moon, and has sworn never to look inside."
        abilities: 0
        wants: To be let off the next trip.
        doing: [dragging a sack that rattles, muttering a prayer backward, brushing flour from a black coat]
      - name: walking sack
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, smother d6, Mv 60, Ml 12
        special: "Bags whoever it hits, unless they save, and hops toward the millstones."
        abilities: 1
        doing: [slumping against the wall, shuffling along on two corners, "gaping open, quite empty"]
      - name: one-eyed cat
        number: d2
        mind: beast
        stats: AC 6 [13], HD 1, claws d4, Mv 150, Ml 8
        special: "The miller sees through the missing eye, unless the cat is asleep."
        abilities: 0
        wants: "Cream, and a nap."
        doing: [staring without a blink, leaving black prints in the flour, toying with a long feather]
    traps:
      - {name: Sack trap, sign: "Two flaps in the floor meet at a leather hinge.", effect: "Step on them: save or drop into a meal bin for [damage]."}
      - {name: Running belt, sign: "A leather belt hums along the wall, with a scrap of sleeve in it.", effect: "Brush against it: save or be dragged into the pulley for [damage]."}
      - {name: Flour sign, sign: "A five-pointed star is drawn in spilled flour.", effect: "Smudge it: black fire does [damage]; save for half."}
    specials:
      - {look: "A black quill stands in a pot of red ink.", search: "Whoever signs the wall with it can fly as a raven for one turn, once. The miller then knows that name, and has +2 to hit its owner."}
      - {look: "A hand mill turns backward by itself.", search: "A drop of blood in it heals d8, once each. The giver is a year older, and somewhere the miller laughs."}
    containers: [Tarred meal ark, "Apprentice’s box, with many names inside", Toll chest with a raven’s claw hasp, Iron-cornered book press]
    hiding: [in a sack of black bran, in a nest of stolen trinkets, under a worn-out millstone]
    objects: [a silver toll dish, a raven’s skull with jet eyes, a gold ring made of plaited hair and wire]
    keys: [a key shaped like a feather, "a floury key, on a loop of sack twine"]
    secrets: ["Floury footprints walk into the wall; walk at it backward.", "A raven is burned into a beam; croak three times."]
    clues: ["Beak marks on a slate spell out that an apprentice hid his escape money in [room]."]
    levers: ["A brake rope hangs from the roof. Pulling it shakes down flour in [room], outlining anything unseen and choking speech for a round."]
    quarrels: ["This side wants a dead apprentice’s wooden spoon, which is kept in [room]. Fetching it earns 40 gp and the name of the miller’s spy."]
    signs:
      - Flour sifts from the ceiling, and sighs as it lands.
      - Bird tracks cross the dust, and turn into bare footprints.
      - A chisel taps on stone, falters, and starts again.
      - Boys’ voices chant a lesson, with a croak at the end of each line.
      - A broom is sweeping just around the corner, always the same spot.
      - A one-eyed cat watches from a beam, and leaves as if sent for.
    finds:
      - A sheet of paper and a lump of wax, for a rubbing of the Dead Stones.
      - A flask of water, enough to turn one flour wraith to dough.
      - A raven’s hoard of bright buttons and one gold ring (25 gp).
      - A tin clicker, small enough for a beak; it makes a signal by sound.
      - A smock collar stitched with six names; each family gives 5 gp for news.
      - A silver slate pencil, worth 15 gp, which squeaks near the miller.
    trouble:
      opens: Black feathers are sprouting on a hundred children
      title: A Hundred Little Perches
      blurb: Black feathers are sprouting on the children of [town]. They perch on fences and hoard bright things, and their mothers pluck them every night. All of them keep looking toward [ruin], whose sails turn against the wind.
      village: "The black cart: A carter has stopped here overnight, with forty white loaves as a gift for any children. Whoever eats one grows feathers. Destroying the load earns 30 gp. The miller waits for those extra children, and so starts his stones two days late."
      lead: "The talking bird: A schoolgirl in [town] says that a tame raven at [landmark] talks like a boy, and claims to have worked at the mill."
      landmark: "The runaway apprentice: A raven roosting nearby is a youth, Stashek, under any roof. For a promise to kill the miller, he comes along. In the Perch Room at [ruin], he croaks when the chooser’s hand is over the right bird, even if the chooser is blindfolded."
      hook: "The schoolroom window: A small girl falls off a roof at the party’s feet, having tried to fly. Her teacher, Korbin Orlo, pulls a feather from her neck, and turns white. He ran from [ruin] as a boy, and begs them to go in his place."
      people:
        - "Korbin Orlo: A teacher in [town], who fled the mill before signing on, and left his brother there. He knows that picking out a named raven kills the miller, and offers his one spell book, worth 400 gp."
        - "Lyshko Vranik: The senior apprentice at [ruin]. He has been promised that no apprentice need be ground after this year, and will betray anyone for that."
        - "Hedvika Stane: A millstone dresser, held at [ruin]. She has only now learned what the stones are for."
        - "Master Havran: The miller, in his cellars at [ruin]. He wants a hundred more years of life."
      town: "Children perch along the fences, and hoard bright things. Mothers pluck them each night, and the gutters are full of down. Nets have been hung over the schoolyard."
      rumors:
        - says: "That bread came in a black cart, and the carter would not take a crust of it himself."
        - says: "Keep them indoors on the day, and they will be safe."
          but: "They will go up the chimneys."
      rooms:
        - name: Dresser’s Shop
          role: chamber
          features: [table, rubble]
          look: "A woman with a chisel sits at a table, ankle deep in stone rubble. Her hands are shaking."
          search: "Hedvika’s leg chain reaches the new stones, and takes a turn to file. She says that the miller’s death would free the children, but every apprentice would lose his magic and his years of learning. Or she could cut the last furrow backward, given a rubbing of the pattern on the Dead Stones, so that the new pair grinds out the bread’s spell instead."
        - name: The Hundred-Year Stones
          role: hall
          features: [machine]
          look: "A new machine fills the room, with stones twelve feet across. A hundred little perches lead up to the hopper. A youth and two shapes of flour stand guard."
          search: "Lyshko (AC 7 [12], HD 2, hp 9, sack hook d6, Mv 120, Ml 8) guards it with two flour wraiths (AC 7 [12], HD 2, hp 9, choking dust d6, Mv 90, Ml 10), which water turns to dough. He leaves only to eavesdrop on visitors. Recutting the stone takes Hedvika three turns."
      notes:
        Flour Store: "One sack, marked Radim Orlo, is Korbin’s brother."
        The Black School: "Asking here for an apprentice by name starts the test, in the Perch Room. The miller’s death by any means frees the children. Korbin’s book holds light, read magic and sleep."
        The Perch Room: "Picking out the named apprentice here ends it, as “Take the test.” Lyshko overhears any plan on 3 in 6, and copies the signal, so that the chooser must roll under Wisdom to tell the two apart. As Havran dies, he flings one last black bolt at the chooser."
        The Dead Stones: "Jamming these does not delay the new pair. A rubbing of their pattern is what Hedvika needs, in the Dresser’s Shop. With sacking and soot, one can be taken in a turn from a cracked spare stone."
        The Hundred-Year Stones: "Guarding Hedvika here for three turns, while she works from the rubbing, ends it, as “Cut it backward.” Smashing the stones, or freeing her, gains only a week."
      sides:
        flour wraith: "These wraiths have slipped the miller’s hold, and will fight the two that guard the Hundred-Year Stones."
        senior apprentice: "These apprentices are among the twelve, and side with Lyshko."
      wanderers:
        - "An early bird: A very small raven tumbles in, and becomes a boy of five. He wants his mother, loudly."
        - "A listener: An apprentice (AC 8 [11], HD 1, hp 4, sack hook d6, Mv 120, Ml 7) follows with a broom, and reports any signal that is discussed."
      abroad:
        - "The weighing: In a wayside barn, two apprentices from [ruin] (AC 8 [11], HD 1, hp 4, sack hook d6, Mv 120, Ml 7) have hung a feathered girl on a scale, to set the new millstones by. They mean to keep her. Driven outdoors, they become ravens."
        - "Up a tree: A feathered boy from [town] is forty feet up a poplar, and means to fly. Fetching him takes a roll under Dexterity, or a fall for 2d6. He gives his best treasure, a tin clicker. A raven could hide it in its beak, as a signal."
      soon: "The children of [town] lose their speech for an hour at each dusk."
      later: "Ten of them change outright, and sit on the school roof. Nobody can tell whose is whose."
      last: "A hundred young ravens line the roofs of [town], all facing [ruin]."
      endings:
        - "Take the test: arrange a secret signal with Juro or another apprentice, and pick him out in the Perch Room. The miller dies, the children molt, and Korbin gives his book. The apprentices are left with no magic and no trade, and Lyshko swears revenge."
        - "Cut it backward: bring Hedvika the Dead Stones’ pattern, and guard her work on the Hundred-Year Stones. The stones free the children, then burst. Korbin gives his book, and the parents add 500 gp. The miller lives, and goes on grinding one a year."
        - "Too late: the sails turn all night. The miller comes to [town] next market day, looking about twenty."
      secret: "The miller is a wizard, who grinds one apprentice a year to lengthen his life. The next will be ground days before the children fly. Outdoors, his twelve apprentices are ravens. He dies if anyone asks for one by name and picks that bird out. Or the new millstones could be cut backward, from a rubbing of the old pair. If the children are caged, he comes to fetch them."
      plan:
        walls: rock
        map: Room 1 is the foot of the windmill, and the rest are its cellars.
        passages: [north-1 door, west-2 narrow, 1-3 stairs, 2-3 door, 3-4 door, 4-5 door, 5-6 secret, 4-7 door, 2-8 door, 8-9 door, 3-9 double, 7-10 door, 9-10 door]
        held: 4
        rooms:
          - {name: Meal Floor, at: "8,0", size: 5x5, shape: round, monster: d4 night carter}
          - {name: Flour Store, at: "0,8", size: 5x5, monster: d4 walking sack, treasure: {hidden: in a sack of black bran, valuables: ["a silver toll dish, 150 gp"]}}
          - {name: The Dead Stones, at: "7,7", size: 7x7, shape: octagon, trap: Running belt}
          - {name: Slate Room, at: "16,8", size: 6x4, special: A black quill}
          - {name: Apprentices’ Loft, at: "15,3", size: 9x3, treasure: {container: "Apprentice’s box, with many names inside", valuables: ["a gold ring of plaited hair and wire, 120 gp"]}}
          - {name: The Sweetheart, at: "25,3", size: 2x3, treasure: {hidden: in a nest of stolen trinkets, valuables: ["a raven’s skull with jet eyes, 250 gp"], magic: ["Raven’s quill: Whatever it writes can be read only by the person addressed."]}}
          - {name: The Perch Room, at: "23,8", size: 4x10, monster: d2 one-eyed cat, trap: Flour sign}
          - {name: Dresser’s Shop, at: "0,16", size: 5x4}
          - {name: The Hundred-Year Stones, at: "7,15", size: 8x7}
          - {name: The Black School, at: "17,14", size: 5x6}
  - name: Cockscomb Dome
    entrances:
      - "The hen door: a ramp with slats leads to a hatch, beside the stone dog"
      - "The telescope slot: rusted a foot open; squeeze through, and climb down the gears"
    rooms:
      - name: Boot Room
        role: entrance
        features: [statue]
        look: "Three statues of men stand in a row, each with an empty crook of the arm. One holds up a mirror."
        search: "They brought roosters, which have wandered off. All three were pecked on the ankle, so the mirror was no use. It is worth 30 gp. Thick leg wrappings would have helped: they give +2 to the save against a peck."
      - name: The Roost
        role: heart
        features: [nest]
        look: "A rooster as tall as a pony, with a lizard’s tail, sits on a nest of coins. It is pitch dark here."
        search: "Anyone pecked by the cockatrice (AC 6 [13], HD 5, hp 21, peck d6, Mv 90, Ml 7) saves or turns to stone. A cock’s crow kills it, and a lantern slowly unshuttered behind red cloth makes any cock crow in three rounds. The nest holds 1,250 gp and a leathery egg, whose yolk restores three statues."
      - name: The Standing Hall
        role: hall
        features: [statue, pillars]
        look: "Among the pillars, a statue of a woman with a healer’s bag shields a small stone child."
        search: "Their families would give 180 gp for each one restored. Her bag has not turned, and holds two healing drafts (d6) and a bunch of rue. The cockatrice will not peck a hand rubbed with rue, for one round."
      - name: The Wizard
        role: chamber
        features: [statue, table]
        look: "A statue of a delighted old man bends over a table, holding out a pinch of corn."
        search: "His notes say that the beast dies at cockcrow, and that he has therefore bricked up every window. His ring (120 gp) comes off only with the finger. Restored, he is grateful, and quite unteachable."
      - name: Orrery
        role: chamber
        features: [machine]
        look: "A brass machine of planets fills the room. Its sun is a shuttered lantern, on a rising arm."
        search: "The lantern comes off, and its shutter opens as slowly as dawn. Reaching it means dodging the planets: roll under Dexterity or take d6. The moon is solid silver (80 gp)."
      - name: Henhouse
        role: chamber
        features: [cage]
        look: "Rows of cages stand open. One live rooster dozes on top, with his head under his wing."
        search: "He has thought it night for months. He can be carried like a parcel, but flees at a shout or sudden glare. A sack of corn here will hold the cockatrice’s attention for d4 rounds."
      - name: Hatching Room
        role: chamber
        features: [brazier, pit]
        look: "A cold brazier stands by a pit of old dung. A huge toad squats there, on a china egg."
        search: "The toad (AC 7 [12], HD 2, hp 9, bite d4, Mv 60, Ml 8) hatched the cockatrice, which still will not harm it or its bearer. It weighs forty pounds, and goes quietly only if the china egg comes too."
      - name: The Wizard’s Bed
        role: cell
        features: [beds]
        look: "A bed is hung with curtains of thin red silk. A stone cat sleeps on the pillow."
        search: "The silk is worth 40 gp, and a lamp behind it looks just like sunrise. A diary complains that reading in bed kept setting off the roosters. Pulling the curtains down topples the canopy for d4; unhooking them takes a turn."
    map: "The map shows the windowless vaults under the observatory, where the wizard kept his poultry."
    monsters:
      - name: half-stone servant
        number: d4
        mind: person
        stats: AC 4 [15], HD 1, stone fist d6, Mv 30, Ml 8
        special: "Was only grazed. Still does the chores, very slowly."
        abilities: 0
        wants: A drop of yolk.
        doing: [dragging one granite leg, scattering corn for stone hens, oiling a stiff gray elbow]
      - name: serpent-tailed hen
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, tail bite d6, Mv 120, Ml 8
        special: "A failed breeding. Bitten, save or be stiff and act last for a turn."
        abilities: 1
        wants: Something to sit on.
        doing: [sitting broodily on a doorknob, "hissing at one end, clucking at the other", scratching for stone beetles]
      - name: gravel mite
        number: d6
        mind: beast
        stats: AC 4 [15], HD ½, nip d3, Mv 60, Ml 7
        special: "Eats statues, a finger a day. Looks like a pebble."
        abilities: 0
        wants: Stone that was once flesh.
        doing: [nibbling at a stone ear, lying in a heap like gravel, leaving a trail of fine sand]
    traps:
      - {name: Tottering statue, sign: "A stone thief stands on one leg, rocking slightly.", effect: "Pass close: he falls for [damage]; save to dodge."}
      - {name: Molted quills, sign: "Gray feathers stick up from the floor, among stone mice.", effect: "Tread on one: it does [damage]; save or that foot is stone for an hour."}
      - {name: Counterweight, sign: "A chain runs up into the dark, above a cracked flagstone.", effect: "Step on the crack: a weight from the dome drops for [damage]; save to jump clear."}
    specials:
      - {look: "A brass eyepiece sticks out of the wall.", search: "It shows the stars of tomorrow night, and the viewer may reroll one save before then. On 2 in 6, the viewer is dazzled for a turn."}
      - {look: "A stone egg sits in a cup, beside a real spoon.", search: "Tapped, it cracks, and the gray yolk makes the eater’s AC 2 better for a day. The eater moves at half speed, and sinks in water."}
    containers: [Corn bin pecked full of dents, Padded egg chest, Long brass telescope case, "Leather trunk, turned to stone"]
    hiding: [under a stone hen, in a nesting box full of gravel, behind a painted star]
    objects: [a silver astrolabe, "a stone butterfly, perfect in every scale", a pair of gold fighting spurs]
    keys: [a key on a stone ribbon, "a brass key, at the bottom of a feed scoop"]
    secrets: ["A painted sun sits on a painted horizon; slide it upward.", "A weathercock is fixed to the wall; turn it to face east."]
    clues: ["A star chart has a floor plan on the back, with a cross marking something hidden in [room]."]
    levers: ["A crank is marked with a moon. Turning it lights false stars in [room], just bright enough to fight by."]
    quarrels: ["This side wants the wizard’s pocket almanac, which is kept in [room]. Fetching it earns 50 gp and a pair of padded leggings."]
    signs:
      - A stone beetle lies on the floor, with one leg lifted.
      - Claws scratch twice in the dark, and a heavy tail drags after.
      - Brass gears tick overhead, and something large swings by.
      - Gray down has drifted into the corner, and clinks when stirred.
      - Every window has been bricked up, very neatly, from inside.
      - Something croaks, deep and slow, amid a stink of old dung.
    finds:
      - A red silk handkerchief, big enough to make a lantern look like dawn.
      - A pair of quilted leggings, which give +2 to the save against a peck.
      - A stone mouse, perfect to the whiskers, worth 20 gp.
      - A pocketful of corn, which distracts the cockatrice for d4 rounds.
      - A little brass planet with a silver ring, worth 30 gp.
      - Elbow-length gloves, which let gray down be handled safely.
    trouble:
      opens: People are waking with cheeks of stone. A
      title: Choose Your Pose
      blurb: People in [town] are waking with cheeks of stone. Six are statues already, and the gray is spreading in eighty more. In the weeds around [ruin] lie stone hens and a stone dog, and something inside roosts on a wizard’s gold.
      village: "The wedding present: A pillow from [town] has been sent here as a gift, and a newborn is to be laid on it tonight. Its label shows a dome. Burning it in time earns 20 gp, and a rooster that crows at any light."
      lead: "The wizard’s hen wife: A poulterer in [town] says that the woman who fed the wizard’s birds now lives at [landmark], and was never once pecked."
      landmark: "The hen wife’s apron: Dorrie Kokosh scatters corn nearby. For 30 gp, or a promise to restore her stone dog, she lends her apron. The cockatrice of [ruin] knows its smell, and lets the wearer reach under it in the Roost, once, for the egg."
      hook: "The soft bed: A character wakes in [town] on the one pillow that was missed, with an ear turned to stone. The maid, Tereza Perina, holds up her own gray hand. The pillow’s label shows a dome like the one at [ruin]."
      people:
        - "Tereza Perina: A chambermaid in [town], who plumped every pillow. Her little brother is one of the six statues."
        - "Octavian Sochar: A statue dealer, at [ruin]. He sold the pillows cheap, and has already taken orders for eighty garden figures."
        - "Magister Ondrasz Pellucar: The wizard of [ruin], a statue for three years. He alone knows how to stretch one yolk, and he loves his bird."
        - "The Cockatrice: On its nest at [ruin]. It wants beetles, darkness and its egg left alone."
      town: "People talk from one side of the mouth, and knock against doorframes. The worst afflicted are choosing their poses. Everyone sleeps on bare boards."
      rumors:
        - says: "The man who sold those pillows wore gloves to the elbow, and asked which of us were thought handsome."
        - says: "One raw egg from that creature will cure the whole town."
          but: "Raw, it restores only three."
      rooms:
        - name: Feather Store
          role: chamber
          features: [crates, shelves]
          look: "Crates of gray down stand under shelves of the wizard’s books. One book lies open."
          search: "It says that the beast’s death ends any change still unfinished, but restores no statue. A margin note boasts that the author could make one dose of yolk cure a hundred, statues included, using a drop of the living bird’s blood. Handling the down bare-handed does d4."
        - name: The Showroom
          role: hall
          features: [dais, cart]
          look: "Eighty empty plinths stand on a dais, each with a price. A padded man and three porters are greasing a small cart."
          search: "Sochar (AC 5 [14], HD 3, hp 13, mallet d6, Mv 60, Ml 7) has three porters (AC 5 [14], HD 1, hp 4, mallet d6, Mv 60, Ml 7) and 350 gp in deposits. They wring the neck of any rooster that they see, and fight anyone who makes for the Roost. Sochar gathers feathers safely by carrying the toad from the Hatching Room."
      notes:
        The Roost: "Any real cock’s crow here, or slaying the beast, ends it, as “Make the cock crow.” The beast charges the first gleam of light, and pecks at the lantern’s holder until the crow comes. For “Wake the wizard,” the bird must live, and the egg must be stolen from under it."
        The Wizard: "This is Pellucar. Restoring him with one dose of yolk, while his bird lives, ends it, as “Wake the wizard.” He draws the drop of blood himself. His cure takes a day to brew and fills one flask. Both it and the yolk keep for a month. The secret door here is barred on the Roost’s side, and opens only from there."
        The Standing Hall: "Each dose spent here is one fewer for the six statues in [town]. Pellucar’s cure would restore these two as well."
        Henhouse: "Sochar’s porters have missed this rooster, and wring his neck if they see him carried."
      sides:
        half-hatched cockatrice: "Half-hatched cockatrices have no yolk left, and their blood is of no use in the cure."
        statue dealer: "These dealers work for Sochar."
        abandoned rooster: "These roosters have breathed the gray down. Their throats are stone, and none can crow."
      wanderers:
        - "Sweepers: Two padded porters (AC 5 [14], HD 1, hp 4, mallet d6, Mv 60, Ml 7) carry a sack of down. If it bursts, everyone saves or takes d4."
        - "Scratching: The cockatrice (AC 6 [13], HD 5, hp 21, peck d6, Mv 90, Ml 7) struts by, hunting beetles. It ignores anyone who stands like a statue, and its nest is unguarded for a turn."
      abroad:
        - "No crowing: Three padded porters from [ruin] (AC 5 [14], HD 1, hp 4, mallet d6, Mv 60, Ml 7) are wringing the neck of every rooster on a farm, and leaving pillows in payment. One bird is left, under a small girl’s skirt. Its rescuer may borrow it."
        - "The pose: A half-gray dancer from [town] has stuck fast in a ford, on her way to sell herself as a statue. The water is rising. Carried out by two people, she gives her red silk scarf. A lamp behind it once set all her neighbor’s cocks crowing."
      soon: "Sochar’s agent calls on the sick of [town], offering their families 10 gp each."
      later: "Half of the eighty cannot walk. An afflicted character has −2 to hit."
      last: "Eighty people are carried into the sun in [town], and try to smile."
      endings:
        - "Make the cock crow: carry the Henhouse’s rooster, or one from outside, to the Roost, and fake a sunrise. The beast dies, the eighty recover, and its gold is the party’s. The yolk restores three statues. The party must choose which, with six families of [town] watching."
        - "Wake the wizard: steal the egg from the Roost, and spend a dose on the Wizard, Pellucar. He cures everyone, statues and all, and [town] gives 500 gp. His price is that the bird and its gold be left alone. Within a year he has bred four more."
        - "Too late: Sochar’s carts come to [town], well packed with straw."
      secret: "The feathers are from a cockatrice, which roosts here and petrified its own breeder, the wizard Pellucar. A cock’s crow kills it, and a false sunrise will make a cock crow. Its egg holds three doses of yolk, each restoring a statue. Pellucar could make one dose cure everyone. No crow from outside reaches the vaults."
      plan:
        walls: stone
        map: The dome is over room 4, and rooms 8 to 10 are vaults below ground, with no light, reached by the stairs or the sloping secret passage.
        passages: [west-1 door, north-4 narrow, 1-2 door, 1-3 door, 3-4 double, 4-5 door, 5-6 door, 2-7 door, 3-7 door, 7-8 stairs, 8-9 door, 9-10 door, 5-10 secret]
        held: 4
        rooms:
          - {name: Boot Room, at: "0,5", size: 3x4, trap: Tottering statue}
          - {name: Henhouse, at: "0,11", size: 5x4, monster: d4 serpent-tailed hen}
          - {name: The Standing Hall, at: "4,4", size: 7x6, monster: d6 gravel mite}
          - {name: Orrery, at: "12,2", size: 9x9, shape: round, special: A brass eyepiece}
          - {name: The Wizard, at: "22,4", size: 5x6, treasure: {container: Long brass telescope case, valuables: ["a silver astrolabe, 250 gp"]}}
          - {name: The Wizard’s Bed, at: "23,0", size: 3x3, treasure: {hidden: behind a painted star, valuables: ["a pair of gold fighting spurs, 180 gp"], magic: ["Gizzard stone: Swallowed, it gives +4 on the next save against turning to stone."]}}
          - {name: Hatching Room, at: "6,11", size: 5x4, trap: Molted quills}
          - {name: Feather Store, at: "5,17", size: 6x4, treasure: {container: Padded egg chest, valuables: ["a perfect stone butterfly, 100 gp"]}}
          - {name: The Showroom, at: "12,15", size: 8x7}
          - {name: The Roost, at: "21,15", size: 7x7, shape: round}
troubles:
  - opens: Someone at [ruin] has found the old army’s bugle
    hook: "The morning wash: Councilor Hulda Brandreth stops the party in the street and shows them forty dead men shaving in her horse trough. She offers the council’s 1,000 gp, and lends a mule for the trip."
    people:
      - "Councilor Hulda Brandreth: At the council house in [town], sleepless. She wants the bugle under lock and key. She has noticed that the calls stop every evening at a child’s bedtime."
      - "Gammer Sefa Askew: Dying in the almshouse of [town]. She keeps asking for her husband, Corporal Jonas, who marched off sixty years ago. She gave his bugle to her granddaughter, now missing."
      - "Pippa Askew: The granddaughter, aged nine, at [ruin]. She is raising the army one regiment at a time to find Jonas and bring him home. She will trust anyone who has visited Gammer Sefa."
    town: Dead soldiers queue at every pump, holding razors. Old women walk along the lines, looking into each face. A bugle sounds far off all day, and hirelings must check morale to leave town.
    rumors:
      - says: Old Gammer Askew at the almshouse had a bugle over her bed. There’s only the nail now.
      - says: It’s a necromancer blowing that horn at [ruin], seven feet tall. Shoot first, I say.
        but: The bugler is Pippa Askew, aged nine.
    rooms:
      - name: Practice Room
        role: chamber
        features: [table, bones]
        look: A tutor book lies open on a table, ticked as far as page nine. The bones of a sergeant stand by, wincing.
        search: "Pippa has written in the margin: “None of them is Grandad yet.” The page that teaches Dismiss, which lays the dead to rest, is torn out. The sergeant will hum that call for anyone who salutes him."
      - name: Reveille
        role: hall
        features: [dais, rack]
        look: A small girl stands on a dais, murdering a bugle call. Dead officers wait by a rack of colors, with terrible patience.
        search: "Four dead officers (AC 5 [14], HD 2, hp 9, saber d8, Mv 90, Ml 12) guard Pippa, and long for the Charge. The muster roll, hidden behind the colors, shows that they hanged Jonas for desertion, and buried him at the nearest crossroads. If threatened, Pippa blows Alarm, and d6 soldiers (AC 7 [12], HD 1, hp 4, pike d6, Mv 90, Ml 12) arrive each round."
    wanderers:
      - "Wash parade: 2d6 dead soldiers (AC 7 [12], HD 1, pike d6, Mv 90, Ml 12) file by with towels. They arrest anyone who fails to salute."
      - "A call comes right: The bugle sounds Assembly. Everyone saves vs. spells or marches toward it for a turn, in step, making a din."
    soon: Pippa masters the call for Forage. Dead soldiers strip the farms of hay for horses that they no longer have, and fodder costs triple.
    later: Pippa masters Picket. Dead sentries hold the roads to [town], and turn back anyone who lacks the old password. Gammer Sefa remembers it, “Home by harvest.”
    last: Nine thousand dead stand in line a mile from [town], lances level. Far off, someone keeps fluffing the same high note.
    endings:
      - "Take the bugle: Hulda pays 1,000 gp and locks it up. Gammer Sefa dies still asking. The regiments stay standing in the wheat, awaiting orders, and every warlord hears of it."
      - "Teach her Dismiss: Pippa will learn it, in two days, once Jonas’s bones are carried to Gammer Sefa. The dead lie down. Hulda pays only half, because the child keeps the bugle."
      - "Too late: the charge goes through [town] and on over the horizon, leaving a road of splinters. It comes back every new moon. Pippa walks behind, still looking."
  - opens: No foal has been born alive this year
    hook: "The veiled lady: Lady Borte has the party brought to her tent after dark. She offers 700 gp to quiet her stepson’s grave at [ruin], and forbids them to read anything that they find there."
    people:
      - "Lady Borte: The dead boy’s stepmother, in a white tent at the edge of [town]. She wants the foals saved and her husband’s name kept clean. She can lend fast horses, and a key to any one lock at [ruin]."
      - "Khan Uzlan: Borte’s husband, drinking at the horse market in [town]. He buried his son with a toy to save 400 gp, and lets the clans blame the plows. Drunk, he weeps and confesses."
      - "Temur: The khan’s son, dead at fifteen and buried at [ruin]. He cannot ride to his ancestors without a horse, so he takes the foals from the womb, hoping that one will bear him."
    town: Each dawn the clans lay the night’s dead foals in a row across the road, and ride away without a word. Nobody dares plow. Horses cost double, and riders react at 2 worse to townsfolk.
    rumors:
      - says: Khan Uzlan buried his boy with his best stallion. So what’s that he was riding on market day?
      - says: It’s our iron plows that kill the foals. Break every share in town, and the mares will mend.
        but: The plows are harmless; the dead boy Temur takes the foals.
    rooms:
      - name: Undertaker’s Bill
        role: chamber
        features: [table, cart]
        look: A toy horse on wheels lies by a funeral cart, its head pulled off. A bill is weighted to a table.
        search: "The bill, under Khan Uzlan’s seal, reads: “One stallion for the grave, 400 gp, canceled. One substitute, 2 sp.” It would convince any clan. The name Temur is painted on the toy."
      - name: The Unborn Herd
        role: hall
        features: [tomb, circle]
        look: Hundreds of tiny, transparent foals run in a circle around a tomb. A dead youth tries to mount one, and it crumples.
        search: Temur (AC 4 [15], HD 4, hp 19, whip d8, Mv 120, Ml 10) is ashamed, and fights only if mocked or attacked. He frees the foals if a horse that somebody loves is killed here for him, or if a person carries him on their back until dawn, aging ten years. If slain, he rises again the next night.
    wanderers:
      - "Unborn foals: A dozen, cat-sized and transparent, nuzzle the party for milk. If followed, they lead to Temur’s tomb in two turns."
      - "Uzlan’s grooms: Three (AC 7 [12], HD 2, saber d8, Mv 120, Ml 7) come to burn an undertaker’s bill. They taught Temur to ride, and are ashamed."
    soon: The clans pull up the boundary stones of [town] and cut the plow oxen’s traces. No horse is for sale there at any price.
    later: Two thousand riders camp around [town]. Temur has begun trying grown horses in their sleep, and the party’s mounts lose 30 Mv.
    last: The last mare is in labor, in a ring of silent men holding unlit torches. Lady Borte has packed.
    endings:
      - "Give Temur a mount: a loved horse dies, or whoever carried him comes back gray and ten years older. The last foal lives, and Lady Borte pays 700 gp for silence."
      - "Show the clans the bill: they spare [town], and bury the stallion beside Temur, with Khan Uzlan alive in its saddle. The foals live. Nobody pays, and the clans fight over the succession."
      - "Too late: [town] burns, the foals die anyway, and Temur moves on to other herds. In a few years the clans are on foot, and a horse costs ten times the price."
  - opens: The locusts have a queen this year
    hook: "The tinker’s pack: Edda Sparling, a grain factor, shows the party a tinker’s pack, found beside cart tracks that lead to [ruin]. She asks them to follow the tracks, and offers 900 gp for the queen’s head."
    people:
      - "Edda Sparling: Chief of the grain factors, at the corn exchange in [town]. She wants the harvest saved, and does not ask how. She can supply smoke pots, which put locusts to sleep."
      - "Reeve Godric Hames: A village headman, found buying rope in the market of [town]. He has carted three neighbors to [ruin] to save his own children. If accused, he breaks down and offers to guide."
      - "Clem Tolliver: A tinker, now caged at [ruin]. He carried the queen’s terms to five villages, and knows that she tells each one it is winning. He is to be eaten next."
    town: The butchers’ hooks are bare, and no dog barks. Names of the missing are chalked up in the market. Meat costs five times its price, and anyone out alone after dark is followed, 2 in 6.
    rumors:
      - says: Reeve Hames drove out three times with a neighbor beside him, and three times he came home alone.
      - says: We’re well ahead on meat, I hear. One more cartload and the locusts will pass us by.
        but: The queen tells everyone so, and her brood will spare nobody.
    rooms:
      - name: Weighing In
        role: chamber
        features: [machine, cage]
        look: A weighing machine stands by a cage. A slate scores five villages, in pounds. Some of the entries have surnames.
        search: The slate shows that Reeve Hames has delivered three neighbors. Clem Tolliver lies in the cage. He whispers that the queen admits anyone bringing meat, and that the other captives are still alive.
      - name: The Laying Floor
        role: hall
        features: [nest, throne]
        look: The floor is one frothy nest, ticking. On a throne of saddles lies a wagon-sized locust, holding a pen.
        search: The queen (AC 4 [15], HD 6, hp 28, bite 2d6, Mv 30, Ml 9) lies on six living captives, laid by for her young. Each hit on her hatches a swarm, which does 1 damage a round to everyone until smoked. Her brood will spare nobody, she admits, but for forty cattle (800 gp) she will point the eggs at another realm.
    wanderers:
      - "Tribute: Four villagers (AC 9 [10], HD 1, flail d6, Mv 120, Ml 6) haul a kicking sack to the queen. They are guessing your weight."
      - "Early hatchlings: A swarm (AC 7 [12], HD 3, bites 1 to all, Mv fly 120, Ml 11) eats a day’s rations each round. Smoke stuns it."
    soon: The last mules and old oxen vanish from the farms. Villagers are suddenly very hospitable to strangers, and ask what they weigh.
    later: Reeve Hames leads night raids, with carts. Anyone sleeping outside [town] is attacked, 2 in 6, by 2d6 shamefaced farmers (AC 9 [10], HD 1, hp 4, flail d6, Mv 120, Ml 6).
    last: The ground hums for miles around [ruin]. Edda Sparling has sent her grain abroad, and bread is 1 gp a loaf.
    endings:
      - "Take her head: Edda pays 900 gp. Burning the eggs takes a day more. If the party reads out the slate, Reeve Hames hangs; if not, he lives next door to the people he sold."
      - "Turn the brood: for forty cattle the queen frees her captives and points her eggs at the next realm. Edda secretly pays double. The survivors over the border will find out why."
      - "Too late: everything green is eaten, Hames’s village first. For a year rations cost five times as much, and there is no grazing. Three young queens have sent terms."
  - opens: The wind has stopped
    hook: "The ransom note: Barnet Gowdy, a miller, begs the party to read a note in private. Robbers want 500 gp for a bag. He offers 600 gp to fetch it from [ruin] instead, unopened."
    people:
      - "Barnet Gowdy: At his idle mill in [town]. He bought the wind to ruin a rival, and now means to sell it by the cupful. He swears that the bag holds only feathers."
      - "Aunt Zhuldyz: A weather seller, at a stall in the market of [town]. She bagged the wind, and is sorry. She will teach anyone its three knots: undo one a day, outdoors."
      - "Half-Ear Mungo: The robbers’ chief, at [ruin]. He thought that he was stealing gold. He is terrified of the bag, and would drop his price for a safe way to be rid of it."
    town: The wind still blows high overhead and out on the plain, but not a breath reaches the streets. Flies settle on everything. With the wind pumps idle, a skin of water costs 5 sp.
    rumors:
      - says: Gowdy the miller left Aunt Zhuldyz’s stall with a bag that was kicking. We’ve not had a breath since.
      - says: That bag at [ruin] is full of the miller’s gold. One slit with a knife and you’re rich.
        but: It holds the wind, and a slit does 4d6 to everyone near.
    rooms:
      - name: Robbers’ Peek
        role: chamber
        features: [rubble, bones]
        look: "Everything here has been blown against one wall: rubble, bedding, bones. A deaf robber sits in the wreck, shouting politely."
        search: "The robber says that Mungo loosened the bag’s cord one inch, to see the gold. He still has Aunt Zhuldyz’s label: “Three knots. Undo one a day, outdoors, mouth pointing away from anything you like.”"
      - name: The Bag
        role: hall
        features: [pillars, web]
        look: An oxhide bag fills the room, bulging between the pillars in a web of ropes. It creaks. Barefoot men whisper around it.
        search: "Mungo and five robbers (AC 7 [12], HD 1, hp 4, padded club d4, Mv 120, Ml 7) want 500 gp, and hold a pin. Any miss with a blade bursts the bag, 1 in 6: everyone here takes 4d6, and the wind goes home to town. The bag is weightless, and takes a turn to knead through each door. The wind inside begs."
    wanderers:
      - "A leaked gust: It whimpers around the party’s ankles, blowing out one light a round. Spoken to gently, it leads the way to the bag."
      - "Pin patrol: Two of Mungo’s robbers (AC 7 [12], HD 1, padded club d4, Mv 120, Ml 7) tiptoe up, and insist on corking every blade and arrow."
    soon: The air of [town] has begun to stink. Sail wagons are selling for firewood, and water costs 1 gp a skin.
    later: Herds die around the still pumps, and flies blanket [town]. Anyone who wears armor there saves each day or loses d4 hp.
    last: The bag has bulged out of [ruin], and can be seen for miles. Everyone is digging a hole to lie in.
    endings:
      - "Undo the knots: it takes three days outdoors, holding off Gowdy’s six mill hands (AC 8 [11], HD 1, hp 4, cudgel d6, Mv 120, Ml 7). One gale wrecks whatever the bag was aimed at. The grateful wind is at the party’s back for life."
      - "Return the bag: Gowdy pays 600 gp and lets the wind out by the cupful. The pumps turn again, for subscribers, and he is soon the real master of [town]."
      - "Too late: nothing stands within twenty miles of [ruin]. The wind has gone wild, and hates millers; one day in six, travel is impossible and arrows are useless."
  - opens: A grassfire has been burning in one spot
    hook: "The bridal fitting: Old Matthis Coyle pulls the party into a doorway to watch his daughter being pinned into a dress of tinder. He offers 800 gp if they will go to [ruin] and talk to the groom."
    people:
      - "Matthis Coyle: Once mayor, now sitting by the kitchen stove of his house in [town]. He made the bargain before he had a child. He recalls that the contract names nobody, and is at [ruin]."
      - "Avelina Coyle: His daughter, the midwife, on her rounds in [town]. She is afraid, but will go to the fire before she lets it reach children whom she delivered. She can salve any burn."
      - "Master Tinder: The fire, as he signs himself, waiting at [ruin]. He has kept his word for thirty years, and is lonely. He has never seen Avelina, and does not know that she would die."
    town: Wedding garlands hang in every street, and nobody will look at the bride. Her neighbors watch the roads in case she runs. Strangers who ask about her are followed by d6 of them.
    rumors:
      - says: Old Coyle promised that fire the warmest heart in his house. Never said whose. I was there.
      - says: The midwife’s fireproof, you know, born with a caul. She’ll come to no harm, so leave it be.
        but: She will burn, and the speaker knows it.
    rooms:
      - name: Hearth Tribute
        role: chamber
        features: [cart, rack]
        look: A cart of cedar and cinnamon waits by a rack of wedding gifts, all slightly melted. One is a picture frame.
        search: The frame holds the contract, burned into a shingle and signed by Matthis Coyle. It promises only “the warmest heart in my house.” Coyle’s kitchen stove fits those words as well as Avelina does.
      - name: The Bridegroom
        role: hall
        features: [brazier, circle]
        look: A tall flame paces inside a circle of ash, beside a brazier laid for two. It has made itself a hat.
        search: Master Tinder (AC 5 [14], HD 6, hp 27, embrace 2d6, Mv 180, Ml 10) takes d8 from each bucket of water. He does not believe that his touch would kill Avelina. Shown what it does to a leg of mutton, he is appalled, and will consider any bride who can last the night.
    wanderers:
      - "Groomsmen: d4 knee-high flames (AC 7 [12], HD 1, burn d4, Mv 150, Ml 8) try to shake hands with every guest. A skin of water kills one."
      - "Neighbors: Three women from town bring cedar for the groom, and the bride’s measurements. They shout for him if anyone speaks against the match."
    soon: Love letters appear, burned into the pastures in words a furlong high. Grazing is short, and the drovers want Avelina handed over now.
    later: Every candle in [town] leans toward Avelina’s window. Any fire that the party lights listens, and reports to Master Tinder.
    last: A ring of flame ten miles across closes on [town] at the pace of a wedding march. Avelina has put on the dress.
    endings:
      - "Find him a match: carry Master Tinder in a pot to Coyle’s stove, and stand witness. Coyle pays 800 gp. With the groom settled indoors, nothing keeps other fires from the fields of [town]."
      - "Put him out: it takes a fight, best fought with buckets of water. Coyle pays, but no flame in the realm will light for the party again without ten minutes’ coaxing."
      - "Too late: Avelina walks out to him, and [town] is spared. Two fires roam the plain together now, and the smaller one remembers everybody who stayed indoors."
  - opens: The great khan has been dead eleven months
    hook: "A dutiful son: Prince Jebke shows the party a letter from his father that says “please.” He offers 900 gp if they will carry a gift of plums to [ruin], and watch the old man eat one."
    people:
      - "Prince Jebke: The khan’s eldest son, camped at the race course of [town]. He wants the throne before his two brothers hear anything. He can supply a pass that the bodyguards must honor."
      - "Cook Oyuna: The khan’s cook, at [ruin]. She has written every order since he died, and keeps his seal in her apron. Custom would bury her alive with him, along with sixty other servants."
      - "Doctor Ferenc Salt: The embalmer, missing from his shop in [town] and chained up at [ruin]. He wants to go home, and knows that the body will stand only one more outing."
    town: Criers read out the khan’s new decrees, on drains and the price of onions. Three princes’ riders jostle in the streets. Each day, 2 in 6, some of them demand to know whom the party favors.
    rumors:
      - says: The embalmer was called out to [ruin] eleven months ago, for a sick dog. He’s sent for more salt twice.
      - says: The old khan’s never been better. My cousin saw him nod and wave from his litter.
        but: He is dead, and his cook was working the reins.
    rooms:
      - name: Saddler’s Secret
        role: chamber
        features: [table, barrels]
        look: Barrels of salt and glue stand by a table. On it lie a spare mustache and a list of things to grunt.
        search: Doctor Salt is chained to a barrel. For his freedom he tells how the khan died, and shows how the body is worked, which gives +4 to Dexterity for that roll.
      - name: The Rest Cure
        role: hall
        features: [throne, machine]
        look: A magnificent old man glares from a throne, a little lopsided. Behind him, a machine of reins is being hastily covered.
        search: Cook Oyuna works the dead khan. Four bodyguards (AC 5 [14], HD 2, hp 10, saber d8, Mv 120, Ml 10) face burial with him, so they kill to keep the secret, but will hear any plan of escape. The body will last one more public appearance. Whoever works the reins must roll under Dexterity, or the head falls off.
    wanderers:
      - "Two bodyguards: They (AC 5 [14], HD 2, saber d8, Mv 120, Ml 10) say that the khan is resting. Anyone who mentions the smell may not leave."
      - "Doomed servants: d6 of the khan’s sixty carry in a dinner, and eat it around the corner. They will trade his secret for a way out."
    soon: Prince Jebke’s two brothers reach [town], with 500 riders each. All three princes are buying steel, and weapons cost double.
    later: Vultures have begun to circle [ruin]. Each prince separately tries to hire the party to get close enough to sniff.
    last: Twelve clans sit mounted around a race course with nobody on it. The townsfolk are burying their spoons.
    endings:
      - "Let him ride: strap the khan to a horse, have him name Oyuna regent, and send him galloping into the sunset. With no body there is no burial. The new regent thinks that the party knows too much."
      - "Bring out the body: Jebke pays 900 gp, spares [town], and takes the horde abroad. Oyuna and sixty servants go living into the barrow, unless someone gets them away first."
      - "Too late: the khan’s head comes off at the first fence. Three hordes fight over the realm for years; every road has a toll, and [town] changes hands monthly."
  - opens: Two heralds have measured out a battlefield
    hook: "The surveyor’s peg: Clerk Winifred Ludlow asks the party to help pull up a peg that six men cannot shift. It is marked CENTER. She offers the council’s 1,000 gp to take an appeal to [ruin]."
    people:
      - "Winifred Ludlow: Clerk to the council, in the record room of [town]. She has found the list of those killed last time, and it is everybody. She knows that the kings’ heralds take bribes in wine."
      - "King Aldebrand the Red: Dead, and enthroned at [ruin]. He has won four battles of eight and is sick of war, but will never say so first. He cannot resist a wager."
      - "King Yorvath the Blue: Dead, and seated opposite Aldebrand. He has forgotten what the war was about, and is afraid that someone will ask. He obeys any rule that is shown to him in writing."
    town: Two dead heralds pace the streets with a measuring chain, and chalk doors as cover or obstacle. Families are leaving with handcarts. Houses sell for 10 gp, but a bed with a view costs triple.
    rumors:
      - says: Those heralds keep a rule book out at [ruin]. Clerk Ludlow says any battle can be moved, if you know how.
      - says: It’s only ghosts. They go straight through you, and it’s a lovely show. I’ve booked a window.
        but: The weapons are real, and the last battle left nobody alive.
    rooms:
      - name: Heralds’ Office
        role: chamber
        features: [table, shelves]
        look: Two dead heralds in tabards share one table. The shelves hold centuries of fixtures, bound in calf, with scores.
        search: The rule book says that five champions a side may settle the battle, and that it must move if the field holds a royal grave. For a cask of wine (30 gp), the heralds (AC 7 [12], HD 3, hp 13, staff d6, Mv 90, Ml 9) will certify any bones as royal.
      - name: The Game Board
        role: hall
        features: [table, throne]
        look: Two dead kings lean from thrones over a table of living turf. Tiny real smoke rises from a tiny town.
        search: "Aldebrand and Yorvath (AC 3 [16], HD 5, hp 22, scepter d8, Mv 60, Ml 11) both attack anyone seen touching the table. Whatever is done to the turf happens outside: a thumbprint makes a crater, and turning the board moves the battle. Any wager distracts both kings for a round. Either king will accept five champions, to fight his rival’s five guards (AC 5 [14], HD 2, hp 9, sword d8, Mv 90, Ml 12)."
    wanderers:
      - "The two heralds: They (AC 7 [12], HD 3, staff d6, Mv 90, Ml 9) have left their office to look for wine. A drink gets their advice."
      - "Recruiters: Three dead sergeants (AC 5 [14], HD 2, sword d8, Mv 90, Ml 12) press a red or blue coin on each character. Taking one means enlisting."
    soon: White lines appear across the fields, and straight through houses. Dead surveyors chalk a number on each member of the party.
    later: Grandstands of turf rise around [town]. Everyone there wakes wearing Aldebrand’s red or Yorvath’s blue, and must save to be civil to the other color.
    last: Twenty thousand dead are drawn up on either side of [town], and a herald is asking people to move their washing.
    endings:
      - "Fight as champions: win or lose, the match is settled, and Winifred pays 1,000 gp. The losing king demands a return bout in a year, against the same five."
      - "Move the battle: plant bones in [town] and bribe the heralds, or turn the board while both kings are distracted. Winifred pays. The battle falls on a village instead, and the party must choose which."
      - "Too late: the battle lasts three days and is a draw. Half of [town] is rubble, its dead have been drafted into both armies, and a replay is announced."
  - opens: The grass is growing a foot a day
    hook: "The lost herd: Tilda Marrable, a grazier, has the party listen at the edge of town. Her son and 200 cattle are calling, somewhere in the grass. She offers 800 gp to follow the mower’s huge bootprints to [ruin]."
    people:
      - "Tilda Marrable: Speaker for the graziers, at the stock pens of [town]. She wants the grass cut before it dries. She knows that the last sheaf was always left standing, and who took it."
      - "Lemuel Duckett: The tax farmer, at the toll house in [town]. He has the sheaf in his strongroom, valued at 2 sp. He will part with it, but apologizes only if frightened or publicly shamed."
      - "Old Mother Swathe: The mower, twelve feet tall, in bed at [ruin]. She has cut these pastures nightly for 900 years, for one sheaf a year. She wants her wages, an apology and an apprentice."
    town: Grass is lifting the cobbles, and has to be cut from the doors each morning. Children go out on leashes. Anyone who leaves the road within a mile of town gets lost, 3 in 6.
    rumors:
      - says: Duckett the tax man took the last sheaf out of the field. The grass started that very night.
      - says: All that grass wants is a torch put to it. It’d be cleared in an afternoon.
        but: The fire would take the town, and everyone lost in the grass.
    rooms:
      - name: The Idle Scythe
        role: chamber
        features: [rack, barrels]
        look: A scythe twelve feet long rests on a rack, by barrels of harvest beer. Straw crosses cover the wall.
        search: Each straw cross was made from one year’s sheaf, and this year’s nail is bare. Two people together can swing the scythe. It clears a road at walking pace, or strikes last in a fight for 2d6.
      - name: The Mower’s Bed
        role: hall
        features: [beds, pillars]
        look: A huge old woman lies on a bed of hay between the pillars, boots off. Grass is sprouting from everything but her.
        search: Mother Swathe (AC 6 [13], HD 7, hp 33, whetstone 2d6, Mv 120, Ml 10) will not get up until Lemuel Duckett returns her sheaf with an apology, and she has an apprentice. She gladly lends her boots, which shrink to fit. Whoever wears them must mow from dusk to dawn, every night, until someone else puts them on.
    wanderers:
      - "A surge of grass: It fills thirty feet of corridor, head high and dry. Cutting through takes a turn; a torch ignites it, for 2d6 to all."
      - "A lost bull: He (AC 7 [12], HD 4, gore 2d4, Mv 120, Ml 8) has eaten his way in, and charges lights. Alive, he fetches 30 gp."
    soon: The grass is over a rider’s head for a day’s ride around [town]. Travel there takes twice as long, and even the roads are lost.
    later: Outlying farms signal by kite, and some have stopped. Tilda’s son is no longer heard. Hunting beasts surprise 4 in 6, right up to the houses.
    last: The grass stands higher than the roofs of [town], and has turned yellow. Every fire is forbidden. There is thunder about.
    endings:
      - "Pay her wages: Duckett must carry the sheaf to Mother Swathe on his knees, and she must have an apprentice. Tilda’s son is willing, if cut free with the giant scythe. Tilda pays 800 gp. Duckett audits the party for life."
      - "Take the boots: one of the party mows every night, and [town] is safe within a week. Tilda pays, but the mower keeps the post until another fool tries the boots on."
      - "Too late: lightning strikes, and the whole plain burns in a night. The realm is black, bare and hungry, and every buried door and barrow on it lies exposed."
