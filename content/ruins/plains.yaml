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
        search: The rubble is all that remains of six towns in the wagon’s path. An hour’s sifting finds one town’s charter, for which its refugees would give 120 gp.
      - name: Grease Kitchen
        role: chamber
        features: [cauldron, barrels]
        look: Ox horns are heaped between a cauldron and numbered barrels. The numbers stop at four hundred.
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
    map: The map shows the wagon’s main deck, walled in iron. The round rooms at the corners house its four wheels.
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
    trouble:
      opens: "A second iron wagon has come over the horizon, with dead men in its treadwheels. It is the lost Fourth Wagon, answering a distress call from [ruin], and [town] is in its way. It makes a mile a day and turns aside for nothing. In ((2d6+10)) days it will reach the first houses."
      hook: "The flat farm: Dorrit Haverlock shows the party her front door, pressed as thin as a plate. The threatened streets have raised 700 gp. She has heard the wagon’s horn answered from [ruin]."
      people:
        - "Dorrit Haverlock: A farmer, sleeping under a cart in [town]. Her husband tried to board the Fourth Wagon, and its gears killed him. She wants it stopped forever."
        - "Ispen Quarrender: A broker, aboard [ruin]. With three khans bidding for one wagon, he sounded the distress horn to get a second. He cannot make it turn, and is terrified."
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
          search: "The manual says that drivers obey whoever raps the convoy horn with the goad from the Driver’s Box, but only to come or to halt. To be steered, a wagon must be boarded. Its gears do 3d6 to boarders who lack the Axle Chapel’s blessing."
        - name: The Convoy Horn
          role: hall
          features: [machine]
          look: "A brass machine ends in a horn as wide as a door. A woman’s voice comes out of it: “Hold on, Ninth. We are coming.”"
          search: "Quarrender (AC 9 [10], HD 1, hp 4, dagger d4, Mv 120, Ml 5) has four guards (AC 6 [13], HD 1, hp 5, saber d8, Mv 120, Ml 7). He yields the horn for a promise of silence. Wrecking it stops nothing. Maugrith answers questions through it: her twenty walkers long for rest, and a halt would crumble them and seize the wheels."
      wanderers:
        - "An envoy’s scouts: Three riders on foot (AC 7 [12], HD 1, hp 4, saber d8, Mv 120, Ml 8) hunt Quarrender. They pay 50 gp to learn who will get the Fourth Wagon."
        - "The answering horn: A far-off blast shakes every plate in the hull. Nobody can speak or cast for d4 rounds."
      soon: "The Fourth Wagon goes through a hamlet by night. Sixty homeless people reach [town], and beds cost triple."
      later: "Each khan sends two hundred riders to follow the wagon. They rob travelers near [town], 2 in 6 a day."
      last: "The wagon’s shadow lies across [town]. Some old people have carried chairs to their doorsteps, and will not be moved."
      endings:
        - "Order the halt: rap the convoy horn with the goad, and speak. The crew crumbles, at rest. Dorrit pays 700 gp. The wagon never rolls again, and the cheated khans put 200 gp on each character’s head."
        - "Board and steer: leave shoes in the Axle Chapel, climb barefoot through the Fourth Wagon’s gears, and show Maugrith the goad. The wagon is the party’s, and worth 2,000 gp. Its dead walk on, Dorrit pays nothing, and a sale starts a war."
        - "Too late: a road sixty feet wide runs through [town], paved with what stood there. One khan takes both wagons."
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
        search: "The khan’s gilded skull is tied to the braids, which hold up the roof. Lifting it from the front drops the roof on everyone: 3d6, save for half. Anyone behind the throne sees a slipknot that frees it safely. His wives left him nothing else, not even teeth."
      - name: Wives’ Parliament
        role: hall
        features: [pews, hearth]
        look: Pews of packed earth ring a tiny hearth. Worn spoons, combs and mirrors lie in rows, like honored weapons.
        search: "Scratches on the pews record eleven weeks of meetings, in fewer and fewer hands. A woman can read the last vote: to dig outward. Each spoon here digs through earth at ten feet an hour."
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
        look: A coffin lies neatly shut, among cushions. A tunnel was dug to here from outside, and then politely filled in.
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
    trouble:
      opens: "Something knocks at night beneath every cradle in [town]. Eighty years ago, a wife buried alive at [ruin] pushed her baby out through an air hole. The dead wives have dug after that child ever since, and now they are searching under the streets. In ((2d6+10)) days their tunnels will bring the houses down."
      hook: "The hole in the nursery: Wendrel Oxlade shows the party where gray hands took his daughter, felt her face, and put her back. They left a comb from [ruin]. He and his neighbors offer 600 gp."
      people:
        - "Wendrel Oxlade: A cooper in [town], who sleeps with his baby tied to his chest. He means to pour burning pitch down the holes, which would fire the whole street."
        - "Widow Ennet Molehill: His grandmother, eighty, found as a baby on the grass at [ruin]. She hums a tune that nobody taught her. She would like to meet her mother, and also to see spring."
        - "Sarangul: The ninetieth wife, dead at nineteen, who directs the digging from [ruin]. She does not know how long it has been, and is looking for an infant."
      town: "Cradles hang from the rafters, and cracks climb every wall. Anyone who runs in the street breaks through, 1 in 6, and falls for d6 into a crawlway that has already caved in at both ends."
      rumors:
        - says: "Old Ennet sings to the knocking, and it stops to listen. She was a foundling, you know."
        - says: "Those things from [ruin] eat babies. Three gone already, I heard."
          but: "Every baby has been put back unhurt."
      rooms:
        - name: Room of Wrong Babies
          role: chamber
          features: [shelves]
          look: "Clay faces of infants line the shelves, dozens of them, each modeled by touch. All have been gently crossed out."
          search: "A woman can read the scratches: “Not mine. Mine will know the song in the Cradle Mound.” Another hand adds: “We are tired. If the Way Out were finished, we would leave her to it, and go and see the sky.”"
        - name: The Long Dig
          role: hall
          features: [rubble, pillars]
          look: "Veiled women pass baskets of rubble between earthen pillars, out of a hole too narrow for the living. The youngest has an empty sling at her breast."
          search: "Sarangul and eight wives (AC 8 [11], HD 2, hp 9, comb d6, Mv 90, Ml 9) fight only if the digging is hindered. They hear out anyone who sings the lullaby from the Cradle Mound, which is Ennet’s tune. Given her daughter, Sarangul will never let go. Offered the sky, the others outvote her and carry her along."
      wanderers:
        - "Basket line: d4 dead wives (AC 8 [11], HD 2, hp 9, comb d6, Mv 90, Ml 9) haul earth mixed with cobblestones. They feel each face, and pass on. Their tracks lead to the Long Dig."
        - "Knocking: Three knocks come from the wall. If they are answered, a thin arm breaks through and points the way to the Cradle Mound."
      soon: "A bakehouse in [town] drops into the ground with its ovens lit. Bread costs double."
      later: "Wendrel pours his pitch, and six houses burn. The wives stop putting babies back, and lay them safe in the Long Dig."
      last: "Every door in [town] has jammed in its frame. Ennet sets out for [ruin] alone, on two sticks."
      endings:
        - "Bring the daughter: Ennet goes if someone sings her the whole lullaby, and dies that night in her mother’s arms. The wives pack every tunnel firm, and give the party 900 gp of the khan’s gold. Wendrel never forgives it."
        - "Show them the sky: finish the Way Out, and lead the wives through it. They turn to grass at sunrise, Sarangul still calling. Ennet lives, and Wendrel pays 600 gp. The tunnels stay open, and one street a year falls in."
        - "Too late: half of [town] sinks in a night. The wives search the wreckage, and dig on toward the next town."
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
        search: "An hour on the pew teaches anyone a random spell, good for one casting. Roll secretly: on 1 in 6 the birds have it wrong, and the spell strikes its caster."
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
        search: The collar’s owner ate forty larks and left between the bars. Ringing the collar’s bell silences every bird and spell within thirty feet for a round. It works three times.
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
    trouble:
      opens: "Larks are gathering over the rooftops, all rehearsing one beautiful song. It is the spell with which the war mage of [ruin] shook a city to dust, and the birds have always had it wrong. Now a choirmaster from [town] is correcting them. In ((2d6+10)) days they will sing it perfectly, over his home."
      hook: "The seventh bar: As larks sing overhead, a chimney beside the party pours away like sand. Merlisse Ombersley knows her father’s phrasing. She offers 650 gp, the choir’s whole fund, to stop his work at [ruin]."
      people:
        - "Merlisse Ombersley: Leader of the choir in [town]. She has hidden her father’s failing ears for years. She lends a slate and chalk, since he can no longer follow speech."
        - "Odalric Ombersley: The choirmaster, at [ruin]. Birdsong is the last sound that he can hear. He is finishing the piece as a gift to [town], and has no idea what it does."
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
          search: "The youth is Pipit. He sings that the flock is now correcting itself, so removing Odalric will not help. The bone flute could lead it away. Or a bird from the room of Wrong Notes could spoil the song, if a teacher whom the larks trust presented it."
        - name: The Rehearsal
          role: hall
          features: [dais, pillars]
          look: "An old man conducts from a dais, radiant with joy. Thousands of larks cling to the pillars, which are smoking with dust."
          search: "Odalric (AC 9 [10], HD 1, hp 3, baton 1, Mv 90, Ml 10) reads a slate, but believes it only when shown the Proving Room. If he is handled roughly, the flock sings fire: 2d6 to his attackers, save for half. Once convinced, he will teach the larks a wrong note, though he begs to hear the piece whole, just once, somewhere empty."
      wanderers:
        - "A finished phrase: Six larks fly by in harmony. One piece of pottery, glass or stone that the party carries turns to sand."
        - "The understudy: A cuckoo as big as a calf (AC 7 [12], HD 2, hp 9, beak d6, Mv 60 fly 180, Ml 8) follows the party, bawling for food. Fed, it waddles to the Rehearsal."
      soon: "The larks master the first movement. Every statue in [town] loses its face."
      later: "Stone stairs in [town] give way, 1 in 6, for d6 damage. Pilgrims are arriving to hear the birds, and sleep in the cellars."
      last: "A million larks settle on [town] in perfect silence. People are saving places for the morning."
      endings:
        - "Let it be sung: with the bone flute, lead the flock a day into empty country. The song levels a hill, and kills every lark and Odalric, who will not stand back. The party, listening from afar, learns one casting that fells a tower. Merlisse pays 325 gp."
        - "Teach a wrong note: bring Odalric a bird from the Wrong Notes. He spoils the piece, and never makes music again. Merlisse pays 650 gp. Each spring the song makes all of [town] float for an hour."
        - "Too late: the performance lasts eleven minutes, and [town] is a dune by the end of it."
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
        search: The overseer’s cold lantern lights thirty feet and ignites nothing. One fist is frozen to it; the other holds a flint against his steel buckle. Prying the lantern loose strikes a spark, 3 in 6, and everyone here takes 3d6. Wetting the flint first makes it safe.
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
        look: A pool of yellow lye is the only wet thing in the mine. Stiff blankets are stacked on the brink.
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
    trouble:
      opens: "White crystals are growing on people’s skin, and a man has exploded at his own hearth. Three hundred in [town] ate bacon cured with scrapings from [ruin]. Now no fire may be lit there, and the worst cases have fled down the mine. In ((2d6+10)) days the crust will reach their hearts."
      hook: "The dark street: Physician Ysmene Kennerley knocks the light from a character’s hand, and shows her own glittering wrist. The miners of [ruin] had a cure, she says. She offers 750 gp for it."
      people:
        - "Ysmene Kennerley: Nursing the sick by glowworm in [town]. She has read that the miners either washed the crust off or sweated it out. Real fire would kill her patients."
        - "Dunnic Pellmarsh: The butcher who bought the cheap salt, now at [ruin]. He fed it to his own family first. He carried the worst cases there, and tries remedies on himself."
        - "Warden Ketterick: Eldest of the flame wardens at [ruin]. The painted fire in the Cold Canteen is the only warmth that he has known for forty years. He will not be parted from it."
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
          search: "One picture shows a bucket from the Leaching Vats poured over a man; of ten such men, one is crossed out. The other shows a crowd sweating before the Cold Canteen’s painted fire. All walk away, but the fire is drawn smaller after each."
        - name: The Salt Ward
          role: hall
          features: [pillars, barrels]
          look: "Forty white figures sit against the pillars, breathing with a crackle. A raw-armed man rolls empty barrels among them. Old men with wet sacks keep watch."
          search: "Pellmarsh has six barrels and a handcart ready, and knows that lye works. Ketterick and five wardens (AC 8 [11], HD 1, hp 4, wet sack d4, Mv 120, Ml 10) fight anyone who takes the painted fire. They yield it for the cold lantern from the White Face, and homes in town. A spark here does 3d6 to all, and kills the sick."
      wanderers:
        - "Too far gone: A crusted townswoman (AC 7 [12], HD 2, hp 8, fists d6, Mv 60, Ml 12) gropes toward any warmth. Flame explodes her for 2d6. Led by the hand, she is quiet."
        - "Ketterick’s round: Two wardens (AC 8 [11], HD 1, hp 4, wet sack d4, Mv 120, Ml 10) search the party for flints. They talk fondly of the fire in the Cold Canteen."
      soon: "Someone in [town] lights a candle for a sick child, and four houses are gone."
      later: "The healthy begin driving the sick into the fields. Ysmene can no longer bend her fingers, and asks the party to write for her."
      last: "The sick stand motionless in the streets of [town], too stiff to be moved. A thunderstorm is building."
      endings:
        - "Wash them: cart six barrels from the Leaching Vats to [town]. The lye scars all the sick and kills one in ten, Pellmarsh among them. Ysmene pays 750 gp, and the wardens add a 100 gp keg."
        - "Sweat them: chisel out the painted fire, by Ketterick’s leave or over his body. Everyone lives, and Ysmene pays 750 gp. The painting fades to bare stone. With no wardens left below, [ruin] blows up within the year."
        - "Too late: three hundred hearts stop, and the dead walk home to their hearths. The first family to light a fire ends most of [town]."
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
        look: Hay is packed between the pillars to the rafters, riddled with child-sized tunnels. Giggles keep just ahead of you.
        search: The children in the hay cannot be caught. Each turn of calling out guessed names brings one out, 1 in 20. Anyone who hides here and counts to a hundred emerges a year later, no older.
      - name: Mothers’ Wall
        role: chamber
        features: [shelves]
        look: Shelves hold sixty years of birthday cakes, the oldest gone to dust. The latest has one shaky candle.
        search: "A note by the newest cake reads: “Tib, I was only going to be a minute. I have forgotten your church name. Your sister.” The name is Tabitha. The sister would give her farm for the child."
      - name: Raider’s Rest
        role: chamber
        features: [cart]
        look: A hay cart stands with its shafts up. From the load stick two spurred boots and the butt of a pitchfork.
        search: The boots belong to a raider, whom the saint froze in mid-thrust. Pulled out, he (AC 7 [12], HD 1, hp 5, pitchfork d6, Mv 120, Ml 6) is twenty years old, drunk and horrified. His pitchfork had stopped an inch from a child’s braid.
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
    trouble:
      opens: "Each morning more children’s beds hold only hay. One of the raiders of sixty years ago has come back to [ruin], and its saint, in terror, is hiding every child in [town]. Those who are called out vanish again by night. In ((2d6+10)) days she will have them all, and will shut her doors for good."
      hook: "Twice lost: Edwyth Ellerby shows the party a cot full of warm clover. She called her son out of the hay at [ruin], and lost him again from her arms. The parents offer 600 gp."
      people:
        - "Edwyth Ellerby: A weaver, who speaks for the parents of [town]. She saw an old man’s bootprints in the chapel, and heard weeping. She does not care what becomes of him."
        - "Hroth Vannick: The raider, now eighty, hiding at [ruin]. He and his twin went into the hay with pitchforks. He heard a child scream, and ran. He has come to learn what they did."
        - "Goody Bethune Haysom: Aged seventy, in [town]. The raiders killed her parents, and her sister Tib is still in the hay. She has kept a rope for sixty years."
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
          look: "An old man kneels at a side altar, with a rusty saber across his knees. Straw women stand between the pillars, shaking."
          search: "Hroth (AC 8 [11], HD 2, hp 6, saber d8, Mv 60, Ml 11) will not leave alive until he sees his twin’s clean pitchfork, at the Raider’s Rest. Then he will go wherever he is told. The twin follows him. Four hay nurses (AC 8 [11], HD 2, hp 9, smother d6, Mv 90, Ml 11) attack anyone who draws steel."
      wanderers:
        - "A searching father: He is hoarse from calling, and carries a lit torch. Unless calmed, he drops it in the hay, which catches in a turn."
        - "A new arrival: A hay nurse (AC 8 [11], HD 2, hp 9, smother d6, Mv 90, Ml 11) hurries by with a sleeping child, toward the New Nests."
      soon: "The saint takes the apprentices too. Half the workshops in [town] close."
      later: "Bethune learns who is in the chapel. She camps outside [ruin] with thirty neighbors and her rope."
      last: "One baby is left in [town], watched by two hundred people. Stone is growing across the chapel’s door."
      endings:
        - "Give them up: bring both twins out to Bethune, who hangs them, the young one screaming. The children can be called home. Edwyth pays 600 gp, and Bethune adds her farm. The saint never again shelters anyone in the party."
        - "Get them away: smuggle the twins out of the realm under a load of hay. The children can be called home, and Hroth tells where he buried 500 gp. Bethune learns of it, and turns the parents against paying."
        - "Too late: the chapel seals itself, with every child of [town] safe inside. The town grows old and empties."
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
        search: The provost ran too, in the end. His black sash lifts off freely. The ballistas spare its wearer, and shoot anyone whom the wearer calls a coward, but the wearer must save to retreat from anything. One death warrant is still valid, with the name left blank.
      - name: Ballista Walk
        role: hall
        features: [machine]
        look: Six great machines creak on their pivots, winding themselves. Through the slits they follow a distant hare, and lose interest when it stops.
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
        look: Long-legged bones lie under a blanket, still clutching a dispatch case. The bolt went through both.
        search: "The case holds the message that he was running to deliver: “We have won. Stand down.” Read aloud at the Provost’s Bench, it stills the ballistas for good."
      - name: Surgeon’s Ward
        role: chamber
        features: [beds]
        look: Rows of beds have a hole cut in each pillow, so that the patients could lie face down.
        search: Under one mattress is a backplate made from a stove door. It weighs 30 pounds, and halves damage from behind. A hand mirror on a shoulder bracket lets its wearer walk backward at full speed.
    map: The map shows the stone blockhouse inside the earth ramparts. Its ballistas shoot through slits that cover every way out.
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
    trouble:
      opens: "Six hundred raiders are coming, and nobody is allowed to flee. A captain has entered all of [town] on the garrison roll at [ruin], and the fort has sent its walking crossbows to shoot any householder who leaves. She believes that a town which cannot run will win. The raiders arrive in ((2d6+10)) days."
      hook: "The loaded cart: Eldad Winnow’s wife lies wounded beside their cart, ten paces out of town. Strangers are not on the roll, and may go. He offers the neighbors’ 700 gp to silence [ruin]."
      people:
        - "Eldad Winnow: A chandler in [town], with five children. He has counted ninety people fit to fight. He knows a hiding place for everyone, a day’s march off."
        - "Captain Rohaise Stannick: At [ruin], with the roll. She once ordered a retreat from these raiders, and saw her whole column ridden down. She dares not touch the provost’s sash."
        - "Targut Nine-Scalps: The raiders’ chief, whose herald waits outside [town]. He burns what is abandoned, and kills all who resist. He always rides up first, to hear a town’s answer himself."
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
          search: "The orders say that a name once enrolled cannot be struck off, even by burning the roll. Only a runner’s dispatch to stand down ends the duty, and it is void once a new battle begins. The crossbows, like the ballistas, all shoot whomever the wearer of the provost’s sash calls a coward."
        - name: The Captain’s Post
          role: hall
          features: [table, pillars]
          look: "A gray-haired woman moves buttons over a street plan on a table. Crossbows roost on the pillars above her. She has not slept for days."
          search: "Stannick (AC 4 [15], HD 4, hp 18, sword d8, Mv 90, Ml 11) has six crossbows (AC 6 [13], HD 1, hp 4, dart d4, Mv 60, Ml 8). She comes to stop any reading at the Provost’s Bench, unless told of Eldad’s hiding place. She knows that Targut’s band would break without him, and will lead the defense if someone else wears the sash."
      wanderers:
        - "Reinforcements: d4 walking crossbows (AC 6 [13], HD 1, hp 4, dart d4, Mv 60, Ml 8) file out toward town. They shoot only at someone who runs."
        - "Stannick’s orderly: A boy creeps by with cold soup. He has seen a dispatch case in the Runner’s Cell, and is afraid to tell her."
      soon: "Smoke stands on the horizon. Refugees enter [town], and Stannick’s orderly writes down their names as well."
      later: "Forty people rush the road together, and eleven are shot. Weapons in [town] cost triple."
      last: "Campfires ring half the sky. Eldad is hiding his children up the chimney."
      endings:
        - "Stand down: read the dispatch from the Runner’s Cell at the Provost’s Bench. The people escape, and Eldad pays 700 gp. Targut burns a third of the empty town, and Stannick dies defending it alone."
        - "Call him coward: wear the provost’s sash to meet Targut, and say the word. The crossbows kill him. His riders slay thirty townsfolk and flee, leaving 1,000 gp. Nobody on the roll can ever leave [town]."
        - "Too late: the people of [town] are caught between the lances and the crossbows. The survivors are still on the roll, and must live in the ashes."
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
        search: The chests hold 140 coins, as soft as cheese. A day’s sun hardens them to gold; a week in the dark rots them. Each bears the face of whoever picked it.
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
        search: The room listens. Describe an armory, library or bath to it for a turn, and it becomes that by next month. Whatever grows in it needs a day’s sun to harden.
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
    trouble:
      opens: "A woman came home last night to find herself already there. After a fire in [town], thirty burned people were healed in a bed at [ruin], and the bed has borne a pale copy of each. The copies remember everything, and want their lives. In ((2d6+10)) days the last will ripen, and all will come home with pruning hooks."
      hook: "Two wives: Gerolt Timbrell begs the party to look into his kitchen, where two women claim the same chair. One has a stalk behind her ear. The healed families offer 650 gp to keep the rest at [ruin]."
      people:
        - "Doctor Irmela Esterhay: The surgeon in [town] who carried the burned to the bed, one after another. She read the warning and told nobody. She would do it again."
        - "Pale Annic: The copy of Gerolt’s wife, who tore free and came home early. She loves him, and is horrified by what the others plan. She will guide the party, traveling by night."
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
          look: "Pale people sit among the pillars, sharpening hooks. They are joined by long stems to a row of beds, where the last of them lies ripening."
          search: "Stems hold these 28 copies (AC 8 [11], HD 1, hp 4, hook d6, Mv 90, Ml 9) in this room until the last is ripe. Corwen will talk. He would settle for the doorknob from the Mother Tuber, ground to plant it in, and one evening a week with his sons. Blight smeared on any stem kills every copy within the hour."
      wanderers:
        - "Hook bearers: Two unripe footmen (AC 8 [11], HD 2, hp 9, grip d6, Mv 90, Ml 10) carry pruning hooks to the Forcing House. They try to put any wounded character to bed."
        - "A creeping stem: It ends in an ear, and follows the party for a turn. Corwen hears whatever they say."
      soon: "The real Annic pushes her copy into the sun, and one of the copy’s arms turns to wood."
      later: "Frightened neighbors drive the thirty healed people out of their lodgings. They camp outside [town], with no doors to bar."
      last: "A bed at [ruin] opens its last pair of eyes. In [town], the carpenter’s sons say that their father has been calling from the garden."
      endings:
        - "Bring the blight: carry mush from the Blighted Wing to a stem. All thirty copies die, Pale Annic too, asking for their families. The palace rots within a month. The families pay 650 gp."
        - "Plant a second street: give Corwen the seed doorknob, and talk the families into visits. Doctor Esterhay gives her garden and 400 gp; the families pay nothing. The copies dig in beneath [town], and some children come to prefer them."
        - "Too late: thirty people are buried in their own gardens, and thirty pale ones keep the shutters closed."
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
        search: The mesh is the miller’s sieve of rings, and unhooks in a round. Bones shaken in it sort themselves into persons, and give their names. All night, 300 voices beg its carrier to take their rings home. If a ring is sold, its dead owner comes for the seller.
      - name: The Cavalry Seam
        role: hall
        features: [bones, rails]
        look: Rails end at a cliff of bones, horses and riders together, still in the order of the charge.
        search: "A turn’s digging fills a 40-pound sack with bones. For each sack reburied outside, a voice reveals one hiding place: a secret door here, or d6 × 10 gp under some distant hearth."
      - name: Grading Benches
        role: chamber
        features: [table, barrels]
        look: Barrels beside a long table are marked OURS, THEIRS and HORSE. All three feed the same chute.
        search: The chute holds five pinches of old enemies, ground up together. A thrown pinch raises a screaming dust cloud ten feet across, in which nobody can speak, cast or aim for d6 rounds.
      - name: Trial Beds
        role: chamber
        features: [beds]
        look: Barley grows in raised beds, without light, tall as pikes. It comes to attention as you enter.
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
    map: The map shows the diggings under the mill, which follow the lines where the regiments fell.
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
    trouble:
      opens: "People are waking up with dead soldiers’ names. They ate bread grown on meal from [ruin], and two hundred in [town] now know nothing of their own families. A dead sergeant is milling more on purpose, to get his whole regiment out of the ground. In ((2d6+10)) days the borrowed bodies will be theirs for good."
      hook: "The stranger at table: Thirzah Rudkin’s daughter, aged sixteen, gives her name as Trooper Skelding and asks the way home. Thirzah offers 700 gp, raised by the families, to follow the meal carts to [ruin]."
      people:
        - "Thirzah Rudkin: A laundress in [town]. At night she hears her real daughter whispering from the bread crock. She wants her back, whatever becomes of the trooper."
        - "Trooper Skelding: Dead sixty years, and living in Thirzah’s daughter. He is ashamed of it. He wants only to learn what became of his wife, and will guide the party."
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
          look: "Townsfolk in nightshirts feed bones into a hand-turned machine, singing a marching song. A stout carter calls the time."
          search: "Hurrock (AC 7 [12], HD 3, hp 14, shovel d6, Mv 120, Ml 10) has eight soldiers in townsfolk’s bodies (AC 9 [10], HD 1, hp 4, shovel d6, Mv 120, Ml 8). Killing one kills the owner. He parleys with anyone who has buried the boys from the Drummers’ Pocket. For the sieve’s 300 rings, and leave to carry them home, he swears to return every body."
      wanderers:
        - "A work party: d4 borrowed townsfolk (AC 9 [10], HD 1, hp 4, shovel d6, Mv 120, Ml 8) haul sacks. They offer fresh bread, and are hurt by a refusal."
        - "A mislaid voice: A girl whispers from a drift of meal that she is cold, and wants her mother. She can direct the party to the Sifting Room."
      soon: "The soldiers in [town] elect corporals and move into one barn. Their families bring them dinner."
      later: "The first enemy soldiers wake, from the same bread. There are knifings between people who were married last week."
      last: "The voices in the bread crocks are almost too faint to hear. The regiment is packing to leave."
      endings:
        - "Sift them out: take the sieve, and shake flour through it over each borrowed head. Everyone is back in two days, and Thirzah pays 700 gp. The soldiers plead to the last, and the fields scream at every harvest."
        - "Grant them leave: give Hurrock the sieve to break up. The soldiers walk the rings home, and then lie quiet. The bodies return in three months, all but nine. Thirzah pays 350 gp, and Hurrock reveals a pay chest of 800 gp."
        - "Too late: the regiment marches off in a third of the bodies in [town]. The bread there whispers for one more winter."
  - name: The Dry Span
    entrances:
      - "The bridgehead: a ramp climbs from the grass to a gate hacked nearly through"
      - "The water stair: it starts eight feet up a pier, beside a mooring ring"
    rooms:
      - name: Roll Call
        role: entrance
        features: [rack]
        look: Twelve pegs make a rack, with a name over each. Eleven names are gilded. The last has been spat on.
        search: "The last name is Wilkin Farthing. A duty slate says: “Midnight, the Gap, all hands.” The bridge’s ghosts take anyone who hangs a cloak on his peg for him, and hiss “Coward.”"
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
      - {look: "A fishing line runs out through a chink in the floor, taut.", search: "Haul it in. On 1 to 4 it brings up a purse of 30 gp, dripping. Otherwise a dead hand yanks back, for d6."}
    containers: [Toll box with a slotted lid, "Arrow chest, nearly empty", Hacked footlocker numbered twelve, Tarred ferry trunk]
    hiding: [behind a loose stone in an arrow slit, under a coil of mooring rope, inside a split shield’s boss]
    objects: [the toll keeper’s silver scales, "an enemy captain’s gilt helmet, cloven", a river god’s image in green jade]
    keys: ["a gate key, bent by a blow", a key on a cork float]
    secrets: [Eleven tally marks are cut in the wall; scratch a twelfth., A mooring ring hangs on an inside wall; twist it.]
    clues: ["A pact signed by eleven hands leaves their pay to the survivor, and says that it is hidden in [room]."]
    levers: ["A windlass is wound with rusty chain. Releasing it drops a grating across the middle of [room], until two people wind it up."]
    quarrels: ["This side wants the toll keeper’s last ferry token, which is kept in [room]. Fetching it earns 40 gp, still wet, and advice on the midnight battle."]
    trouble:
      opens: "An army of ghosts is waiting for a river to fall. For centuries they have had to attack the bridge at [ruin], since a ghostly flood runs under it at midnight. Now farmers are pumping that water onto their fields. In ((2d6+10)) days the army will wade across, and finish its march on [town]."
      hook: "The wet sentry: A ghost named Corporal Aveza Pontifer wakes the party, and reports that the river is down to her waist. She must be back at [ruin] by midnight. She offers the bridge’s buried tolls, 700 gp."
      people:
        - "Corporal Aveza Pontifer: One of the eleven defenders. She died to keep this army from [town], and wants it finished. She still curses Wilkin Farthing, the twelfth, as a coward."
        - "Wessel Achterberg: A well digger, who built the pump at [ruin]. Forty farms live by it, and one is his. He has seen the mist measuring the water, and told nobody."
        - "Marshal Oversk: Leader of the dead attackers, at [ruin]. He is courteous and patient, and has orders to leave nothing alive in [town]. He believes any report that flatters him."
      town: "Farmers are selling huge, cold, faintly transparent cabbages. Each dawn, more doors bear a chalk mark in an old foreign script. Anyone who can read it finds the number of people inside."
      rumors:
        - says: "Achterberg’s ditches only fill at midnight, and there are fish in them that you can see through."
        - says: "Just smash that pump at [ruin], and the river will come back."
          but: "The river is already ebbing by itself; only a flood will raise it."
      rooms:
        - name: The Marshal’s Gauge
          role: chamber
          features: [table, pillars]
          look: "A wet measuring rod leans between pillars. A figure of mist bends over a table, marking off the days."
          search: "Oversk (AC 4 [15], HD 5, hp 22, sword d8, Mv 120, Ml 10) fights only if struck, and re-forms each midnight. He admits that a full line of twelve in the Gap would end his war. Told by a well digger or a flatterer that the ford is ready, he marches that night."
        - name: The Pump Room
          role: hall
          features: [machine, pool]
          look: "A timber machine lifts gray water through the floor into a brimming pool. Drowned faces turn over in it."
          search: "Wessel and five farmers (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 8) defend the pump, but will hear any plan that spares it. The pool holds a year’s river. Its sluice opens only from below, at midnight, from the boat in the Toll Keeper’s View. Wessel has heard knocking from the Latched Privy."
      wanderers:
        - "Sounding party: d4 dead scouts (AC 6 [13], HD 2, hp 9, spear d6, Mv 90, Ml 10) pass, wet only to the belt. They are too cheerful to start a fight."
        - "A farmer’s boy: He carries grease to the Pump Room, and shouts for his father at the sight of a crowbar."
      soon: "Dead scouts swim the river. A shepherd is found speared, halfway to [town]."
      later: "Ghostly horsemen cross each midnight. Anyone on the road to [town] at that hour meets d4 of them, 2 in 6."
      last: "The river is ankle deep. Thousands of cold campfires burn along its bank, and the eleven have stopped singing."
      endings:
        - "Fill the line: carry Wilkin’s bones from the Latched Privy to the Gap, and stand with him for six rounds. Both armies rest, and Aveza leaves the 700 gp. The river vanishes with them, and forty farms fail."
        - "Drown the army: lure Oversk into the ford, and open the sluice from the boat. Rowers save or take 2d6. The farms keep their pump, and pay 900 gp. The eleven must fight the remnant nightly, forever."
        - "Too late: the army walks past the bridge while the eleven scream at it to turn and fight. By dawn, every chalked house in [town] is silent."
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
        search: The bright one is a general’s diamond button. The dais bears only 60 pounds, over a 30-foot drop. If the button is stolen, the marmots dig away the floor under the thief, 4 in 6 in each room. They gladly trade it for anything shinier, such as a mirror.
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
        search: One flag is whole, and its regiment would pay 100 gp for it. Whoever draws it out must roll under Dexterity or wake the marmots. Anyone who lies down here saves or sleeps until shaken.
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
        search: The longest item is eighty feet of silk rope, and the ninth is a money belt with 45 gp. Unless something equally long is left in each place, the marmots take the party’s laces and bowstrings at the next halt.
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
    trouble:
      opens: "Ten thousand marmots are digging a perfect circle around [town]. They have stolen a map on which it appears as a dot of gold leaf, the finest round thing that they ever saw, and they mean to add it to their collection at [ruin]. In ((2d6+10)) days they will have cut it loose, and it will drop forty feet."
      hook: "The neat trench: Surveyor Quenilda Chainey shows the party a trench, true to the inch, and confesses that marmots took her map. She offers 600 gp to follow them to [ruin] before anyone else works it out."
      people:
        - "Quenilda Chainey: A surveyor, lodging in [town]. She gilded the dot to flatter the place. She knows that her assistant went after the map, and lends ink, a pen and a ruler."
        - "Nobbin Longstaffe: Her assistant, at [ruin]. The marmots have filed him under Long. He has learned forty whistles, and is happier than he has ever been."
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
          search: "Nobbin interprets for anyone who does not try to rescue him. The Curator, he says, hears appeals only from someone who has settled a case in the room called Undecided. She would need to be shown a true square, like the Sutler’s tray. She has never seen a mirror."
        - name: The Space Reserved
          role: hall
          features: [pit, dais]
          look: "An enormous round pit has been swept and left ready. On a dais, a gray marmot gazes at a map with one gold dot."
          search: "The Curator (AC 6 [13], HD 3, hp 14, bite d6, Mv 60, Ml 9) has twelve sentries (AC 6 [13], HD 1, hp 4, bite d4, Mv 90, Ml 9). Stealing the map changes nothing. If an appeal is heard, she lets the dot be inked square, and then sends inspectors. Given any mirror, she sees a round, bright eye, and forgets everything else."
      wanderers:
        - "Returning shift: 2d6 muddy marmots (AC 7 [12], HD ½, hp 2, bite d3, Mv 90, Ml 6) roll a town clock’s face toward the Space Reserved. They flatten whoever stays in the way, for d4."
        - "An appraiser: One marmot measures each character’s head with a string. The roundest is followed by admirers, and cannot surprise anything."
      soon: "The trench is ten feet deep. Wagons cannot enter [town], and food costs double."
      later: "The whole of [town] turns a few degrees in the night. No street meets its road."
      last: "Soup tilts in the bowls. The marmots have withdrawn to a safe distance, and are sitting in rows."
      endings:
        - "Prove it square: win a hearing in Undecided, show the Sutler’s tray, and redraw the dot. The marmots refill their trench, and Quenilda pays 600 gp. Their inspectors stay, and [town] can never again own a wheel or a barrel."
        - "Give her a mirror: the Sutler has one. She stops the digging, and gives up the diamond button. Quenilda pays only 300 gp, since the trench stays open. The marmots gaze all autumn, and most starve."
        - "Too late: [town] drops forty feet, fairly level, and loses every chimney. It then begins moving toward [ruin], at a yard a day."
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
        search: The sky priest’s blue bowl plugs the shaft, twenty feet up. Whoever frees it is sucked into the sky, unless roped down or unless 100 pounds of meat is sent up first. Water poured from the bowl falls as rain for a mile around. Hungry clouds follow its owner.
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
    levers: ["A chain runs up to a roof shutter. Pulling it makes everything loose in [room] fall to the ceiling for one round."]
    quarrels: ["This side wants the priests’ lapis salt spoon, which is kept in [room]. Fetching it earns 50 gp and a pair of lead boots."]
    trouble:
      opens: "At noon each day, small things fall upward. An exile fed her willing husband to the sky at [ruin], and its lightning killed the tyrant of their homeland. Now the sky has a taste for people, and has found [town]. It began with hats and hens. In ((2d6+10)) days it will be able to lift a grown man."
      hook: "The rising baby: At noon a baby rises from its basket, and the party can just catch it. Its mother, Keziane Twyner, points to a cloud like a tongue, stretching from [ruin]. Her street offers 700 gp."
      people:
        - "Keziane Twyner: A ropemaker in [town], who now tethers children for nothing. She rented a room to two foreigners, and saw only the wife come back from their walk."
        - "Zareen Vashtal: The exile, at [ruin]. The tyrant’s son has proved worse than his father, and she means to offer herself to kill him. She does not know what she has woken."
        - "Brother Ozmer: A dead priest, who crawls the floors of [ruin]. He knows the sky’s appetites, and longs for someone living to take up the carving knife."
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
          search: "Ozmer (AC 8 [11], HD 1, hp 4, knife d6, Mv 60, Ml 8) knows two cures. An ox, seasoned from the Sacred Stockyard, brings the sky back to beef, if a sworn priest serves one monthly. Or a dummy, in a robe from the Last Priests’ Mess and stuffed with the jar Not Indoors, will sicken it of people."
        - name: The Waiting Room
          role: hall
          features: [pews, circle]
          look: "A woman in white sits on a pew, facing a circle of daylight. A man’s shoes stand side by side in the circle."
          search: "The circle lifts whatever stands in it at noon. Zareen (AC 7 [12], HD 3, hp 13, knife d4, Mv 120, Ml 11) is fasting, and will step in on the last day. She fights anyone who would spoil the sky’s appetite, until shown her husband’s ringed hand, among the bones in the Leavings. Then she listens, and would serve as priest."
      wanderers:
        - "A tongue of cloud: It (AC 7 [12], HD 2, hp 9, hail d6, Mv fly 120, Ml 8) licks each character, and follows the plumpest. A thrown ration distracts it."
        - "A second exile: An old man brings Zareen water, and a list of those whom the tyrant’s son has hanged. He begs the party to leave her be."
      soon: "Dogs and lambs go up. Anyone outdoors in [town] at noon must hold on to any weapon smaller than a sword."
      later: "A boy of five is taken, rope and all. Thatch is peeling from the roofs, and nobody works by day."
      last: "The sky over [town] is ridged and pink, like the roof of a mouth. Zareen washes her hair."
      endings:
        - "Set the table: offer a seasoned ox at noon, with Zareen or a character sworn as priest. Keziane pays 700 gp, and the party chooses the first month’s weather. [town] owes an ox a month forever, and the tyrant’s son reigns on."
        - "Turn its stomach: carry the robed dummy to the circle under cover, with Not Indoors inside. The sky retches up 900 gp in old offerings, and never eats again. Keziane pays 700 gp. No rain falls for a year, except from the blue bowl."
        - "Too late: Zareen goes up, and a distant prince dies. The sky feeds on [town] every noon thereafter."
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
        search: The dead are betting on the race. Whoever takes a coin (10 gp) loses a finger if the living rider is beaten. The party’s own dead sit at the back, looking hopeful.
      - name: Cold Farrier
        role: chamber
        features: [forge]
        look: A forge burns with frost. The horseshoes on the anvil have their nail holes on the wrong side.
        search: A horse shod at this forge can run on air for a round, cutting a corner, so its rider may reroll one lap of the race. It screams throughout the shoeing.
      - name: Champion’s Stall
        role: chamber
        features: [tomb]
        look: A small tomb is heaped with wreaths. The carving shows a bowlegged girl, looking back over her shoulder.
        search: The tomb names the dead champion, Altani, who still hopes that her mother will come for her. If someone calls her name in the race, she looks back, and takes 3 off her roll for that lap.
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
    levers: ["A starter’s flag stands in a socket. Dropping it sends ghostly horses through [room], where everyone saves or is knocked flat."]
    quarrels: ["This side wants a dead rider’s lucky knucklebone, which is kept in [room]. Fetching it earns 50 gp and one true tip about the race."]
    trouble:
      opens: "Four hundred people have woken with a hoofprint over the heart. The midwife of [town] won back her dead son at [ruin], on a horse hired from the dead, and pledged for it “all that my hands have brought me.” She thought that meant her savings. In ((2d6+10)) days the dealer collects everyone whom she ever delivered."
      hook: "The cold mark: Sunngifu Merriden, the midwife, opens a baby’s shirt to show the party the print, and tells them everything. The marked families offer 800 gp for a cure. She lends a good horse (Mv 240) for [ruin]."
      people:
        - "Sunngifu Merriden: Still at work in [town], where nobody yet knows her part. She has offered her own life, and been refused. She will not give up her son."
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
          look: "Hundreds of new halters hang on a rack, some very small. A knotted rein lies on a table, with a woman’s thumbprint on it."
          search: "A dead groom reads the knots aloud: the pledge is void if the winnings are returned, on their own saddle from the Hall of Saddles. Cutting the rein does nothing. He adds that the champion can be beaten, by one who first visits the Cold Farrier and the Champion’s Stall."
        - name: Mongke’s Sale Ring
          role: hall
          features: [circle, throne]
          look: "A small, smiling dead man sits on a throne of saddles. Gray horses walk around a circle before him, and he calls each by a living person’s name."
          search: "Mongke (AC 5 [14], HD 5, hp 22, whip d6, Mv 120, Ml 9) rises again at dusk if slain, and the debt stands. He will take Tavric back. Or he stakes all four hundred on one race at the Winning Post, against the rider’s life and horse. If that rider loses, he offers the next the same terms. He permits any trick."
      wanderers:
        - "A gray horse: It (AC 7 [12], HD 2, hp 9, kick d6, Mv 240, Ml 8) trots toward town with a child’s name on its bridle. Its tracks lead back to the Sale Ring."
        - "Mongke’s tout: A dead boy offers a splendid horse for “only what is behind you.” He means the rest of the party."
      soon: "The marked stop casting shadows. They sleep fourteen hours a day, and dream of riding."
      later: "Sunngifu confesses, and her house is stoned. Tavric is locked in a cellar by neighbors who have guessed the remedy."
      last: "The marked stand in their doorways in traveling clothes, stroking the horses. Mothers are lifting babies down from the saddles, again and again."
      endings:
        - "Race for them all: win two laps of three at the Winning Post, with the rider’s life at stake. Every mark fades, and Tavric lives. The families pay 800 gp. Mongke sees that no character is ever raised or raced for."
        - "Return the winnings: find Tavric’s saddle in the Hall of Saddles, and tell him the truth. He rides down on it, and the marks fade. The families pay 800 gp. Sunngifu never delivers another child, and his bride sets out to race for him."
        - "Too late: four hundred riders leave [town] at a walk, Tavric among them. Nobody left there is under thirty."
  - name: Spoils House
    entrances:
      - "The marble porch: it came from somewhere hot, and does not quite meet the wall"
      - "The ship’s hatch: set in the scullery roof, and barnacled on the wrong side"
    rooms:
      - name: Stolen Vestibule
        role: entrance
        features: [statue]
        look: Half a statue is built into the wall, cut clean. Every door in sight has been padded with old socks.
        search: Any door in this house, if slammed, opens for one turn on the palace that its room was stolen from. In d6 rounds, d6 guards come (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9). Anyone still on the far side afterward is 900 miles from home.
      - name: The Enemy’s Study
        role: heart
        features: [table, throne]
        look: A throne is drawn up to a table of war maps. The tea is still warm. One door has a jade knob.
        search: "The jade knob is a doorknob from the enemy’s palace: any door fitted with it opens there. Unscrewing it takes a turn, and a draft slams the door unless it is wedged. It then opens on six guards (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9) and an old king, who has waited forty years for his desk."
      - name: The Queen’s Bath
        role: hall
        features: [pool, pillars]
        look: Steam drifts over a pool among rose-colored pillars. Gold pipes run into the wall and stop, but still gush.
        search: A soak in the pool heals d4. If slammed, the door opens on a queen in a tin tub, in a bare yard. She offers a county for her room back, and throws soap accurately.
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
        search: This was the wizard’s boyhood room. If slammed, its door opens on a cottage, where his very old mother asks whether he is coming in for supper. She has his spellbook.
      - name: Stolen Nursery
        role: chamber
        features: [beds]
        look: A gilded cradle stands among small beds, under a painted foreign sky. One blanket has been turned back.
        search: A baby prince was stolen with this room. If slammed, the door opens on his mother, who pays 150 gp for news. A note in the cradle says that the wizard left the baby with shepherds.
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
    trouble:
      opens: "Rooms are vanishing from houses, with everyone inside. A foreign queen has learned the spell that built [ruin], where her baby’s nursery was carried forty years ago. She has traced the child to [town], and is taking it a room at a time until she finds him. In ((2d6+10)) days she will lose patience and take it all."
      hook: "The missing kitchen: Elfleda Crome opens her kitchen door on a square of bare earth. Her mother was in there. A foreign tile lies in the middle, like those at [ruin]. The robbed households offer 700 gp."
      people:
        - "Elfleda Crome: A wool carder in [town], married to Tupp. She knows that shepherds found him in a silk blanket. She has burned the blanket, and will lie to keep him."
        - "Tupp Crome: A shearer of forty, with three daughters and a crescent birthmark on his neck. He has never been ten miles from [town], and has no idea that he is a prince."
        - "Queen Mehrinaz: Nine hundred miles away, behind a door at [ruin]. She is seventy, and has thought of one thing for forty years. She treats her captives well."
      town: "Houses gape like mouths with teeth drawn. Each missing room had a man of about forty in it, or his coat. People sleep in the street. A rented room vanishes overnight, 1 in 20."
      rumors:
        - says: "It’s rooms with men of forty in them that go. And Elfleda Crome has made her Tupp wear a scarf all summer."
        - says: "Those rooms are ground to dust, and the people too."
          but: "All are alive, in a palace garden."
      rooms:
        - name: The Wizard’s Workroom
          role: chamber
          features: [table, circle]
          look: "Saws and plumb lines lie on a table. A chalk circle on the floor is surrounded by sketches of rooms."
          search: "A diary says that the spell can be undone: read it backward in this circle, and every room ever stolen by it goes home, with whoever is inside. The reader has one turn to leave the house, and the spell never works again. “Left the book with Mother. Slam my own door.”"
        - name: The Audience Chamber
          role: hall
          features: [throne, pillars]
          look: "A door between lacquered pillars is slammed every turn by a tired page. Beyond it, an old woman on a throne holds a baby’s shoe."
          search: "Mehrinaz speaks across the threshold, behind six guards (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9). She returns everything for her son, who has a crescent on his neck. Paint will not fool her, and she will not hear of visits. The note in the Stolen Nursery tells what sort of people raised him."
      wanderers:
        - "The queen’s measurers: Two (AC 6 [13], HD 2, hp 9, hooked pole d6, Mv 120, Ml 9) inspect every man’s neck. They escort anyone with news to the Audience Chamber."
        - "An escaped grandmother: Elfleda’s mother has slipped back through a door, with a ladle. She reports good food, and a queen who cries at night."
      soon: "The schoolroom of [town] goes, with its master and nineteen pupils."
      later: "Men of forty are driven out to sleep in the fields. A barber remembers Tupp’s birthmark, and offers to sell the name for 50 gp."
      last: "A chalk line has drawn itself around [town]. The air inside it smells of oranges."
      endings:
        - "Send the prince: bring Tupp to the queen. He goes willingly, and is never allowed back. Every room is returned. The households pay 700 gp and the queen 500 gp. Elfleda stays, and hates the party."
        - "Undo the spell: get the book through the door of the Wizard’s Own, read it backward in the workroom, and run. All the rooms go home, and [ruin] is gone with its treasures. The households pay 700 gp. The queen dies without seeing her son."
        - "Too late: there is a flat brown patch where [town] stood. Its people live on in a foreign garden, under guard."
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
        search: "Each letter’s ghost tells its carrier half a secret now, and half on delivery: a buried 100 gp, a lord’s true father, a way into a castle. The sweethearts addressed are ninety, or dead."
      - name: Tunnel Committee
        role: chamber
        features: [machine, cart]
        look: A bellows machine made of boots wheezes beside a tiny cart. A plan on the wall shows every tunnel meeting another.
        search: On the cart lies a needle that points at the nearest prisoner, which is why every tunnel only reached another pit. The plan shows all the corridors here, but no doors.
      - name: The Guard Who Fell
        role: chamber
        features: [bones, hearth]
        look: By a little hearth lie bones in the other side’s uniform, tucked up in the best blanket.
        search: This guard went on lowering bread after his army left, until the rope broke. For his burial the ghosts reveal three traps or hiding places here. They hound anyone who takes his blanket.
      - name: Calendar Pit
        role: cell
        features: []
        look: Tally marks spiral up the wall to the height of a man on another man’s shoulders. The last is fresh.
        search: An unseen prisoner still marks each day. Told that he may stop, he drops the nail that he uses. Any lock scratched with it daily opens on the seventh day.
      - name: Sun Pit
        role: chamber
        features: [circle]
        look: A thread of daylight falls from a cracked lid. Its path across the floor is marked by a circle of worn hollows.
        search: Each prisoner had one minute a day in the light. Anyone who waits a turn and then gives up their place to the empty air is healed d6. Blocking the beam brings a rain of unseen fists, for d6.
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
    trouble:
      opens: "Every midnight, a voice under the street tells one secret. A man from [town] swore to carry the letters of the dead prisoners at [ruin], took their pay, and burned the bundle. Now they are telling all they know, from least to worst. In ((2d6+10)) days they name whoever caused the granary fire, and forty bereaved families are sharpening knives."
      hook: "The midnight voice: The party hears the ground announce who waters the milk. Next morning Alderman Amyot Verrinder, gray with fear for the public peace, offers them 800 gp to quiet [ruin]."
      people:
        - "Amyot Verrinder: The best-loved man in [town], who supports the orphans of the granary fire. He caused it, drunk, twelve years ago. A quarter of the town is his kin, and would fight for him."
        - "Rhodda Coldridge: A dyer in [town], who lost both sons in that fire. She wants the name. She will follow the party, and offers 300 gp to hear it first."
        - "Scrivel Pratchard: The letter burner, now held at [ruin]. He has a perfect memory, which made him a fine blackmailer. He read every letter before he burned it."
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
          search: "Pratchard can recite all sixty burned letters, which takes two days. He trades that for his release. He has also learned that the colonel would sign the exchange even now, with an enemy of equal rank. An enemy uniform is on the Guard Who Fell, and has no badges."
        - name: The Listening Gallery
          role: hall
          features: [pews, table]
          look: "Ghosts sit on earthen pews with their ears to the wall. A sergeant at a table sorts scraps of shirt into order. One lies apart, face down."
          search: "The last scrap names Verrinder. The sergeant and ten ghosts (AC 8 [11], HD 1, hp 4, cold fingers d4, Mv 90, Ml 9) know it by heart, and re-form nightly if slain. They will stop for an oath to deliver the burned letters, and tell the name to its swearer alone. They will gladly carve a colonel’s badges, and allow the uniform to be borrowed, for a false exchange."
      wanderers:
        - "The midnight speaker: A hoarse ghost rehearses tonight’s secret. For a piece of bread, he tells it early and points out the Listening Gallery."
        - "Verrinder’s nephews: Three men (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 7) have come to fill in the pits, and do not care who is down them."
      soon: "The voice reaches thefts and false weights. Half the shops in [town] are shuttered, and a man is ducked."
      later: "The voice reaches fathers of children. Rhodda’s neighbors burn a tinker’s wagon, to be going on with."
      last: "The voice says only, “Tomorrow.” Verrinder’s kin have barricaded their street."
      endings:
        - "Carry the letters: write out Pratchard’s sixty, and swear to deliver them, which takes a season. Verrinder pays 800 gp, and the letters earn 600 gp. The party learns who caused the fire, and must face Rhodda."
        - "Stage the exchange: wear the guard’s uniform, with a colonel’s badges, and sign in the Exchange Office. The prisoners march home, leaving the bone ship. Verrinder pays 800 gp. All their secrets go with them, and [town] goes on blaming the tinkers."
        - "Too late: the name is spoken, and Verrinder is dead by dawn. His kin answer in kind, and the feud empties [town]."
  - name: The Wooden Horse
    entrances:
      - "The belly hatch: a knotted rope, then a ladder down one leg to the cellars"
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
        search: The bones are the last lookout’s. She gives up the signal horn, never blown, to anyone who promises to keep her watch. Blown inside any walls, it looses two hundred ghosts to sack the place for a night. Blown on open grass, it sends them home.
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
    map: The map shows the cellars beneath the horse, which the garrison named for its parts. The round rooms underlie its hooves.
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
    trouble:
      opens: "Two hundred toy horses have been given away to children. They were carved from the timbers of [ruin], and each has been carried through a gate or door in [town], with room inside for one ghost. After ninety years, the stratagem has worked. The general attacks at the dark of the moon, in ((2d6+10)) days."
      hook: "The hatch: Nurse Dorcie Lullington shows the party a toy horse, and the tiny rope ladder that hangs from it each morning. She has burned it twice. The parents offer 600 gp to trace it to [ruin]."
      people:
        - "Dorcie Lullington: A nursemaid in [town]. She has seen a ghost climb out at night, inspect the locks, and then stand for an hour watching the baby sleep."
        - "Gepp Whittaw: A toymaker, at [ruin]. A silent gentleman offered him free timber, if he would give the toys away. He has understood too late, and is gagged with wool."
        - "General Ismenia Husht: Third of her line, born and dead inside [ruin]. She has never seen a city, or hurt anyone. She must take a town, or her family waited for nothing."
      town: "Every child has a wooden horse on wheels, and they have all begun talking with their hands. A toy that is burned or thrown out is back by morning. Bolts are found drawn, and dogs muzzled with wool."
      rumors:
        - says: "My youngest says the man in her horse is sorry about next month, and wants to know what jam is."
        - says: "Those toys are lucky. No house that has one has been robbed."
          but: "Ghosts are guarding the loot for themselves."
      rooms:
        - name: Toymaker’s Bench
          role: chamber
          features: [table, crates]
          look: "A gagged man sits at a table, carving with a padded knife. Crates of shavings surround him."
          search: "Whittaw whispers that each toy is a door from this horse, and that the horn in the Lookout’s Eye could send every ghost home. He has also seen the general’s rule book: a town that surrenders may not be sacked. She hears only hand speech, which is taught in the Left Haunch."
        - name: Council of War
          role: hall
          features: [table, pews]
          look: "Ghosts in felt slippers fill the pews, arguing furiously with their fingers. A woman moves toy horses across a table."
          search: "Husht (AC 5 [14], HD 4, hp 18, sword d8, Mv 120, Ml 10) and six officers (AC 7 [12], HD 2, hp 9, sword d6, Mv 120, Ml 10) attack anyone who speaks aloud twice, or shows the horn. She will accept a surrender made in hand speech, with a door key from town. Each soldier must get a house, as promised on the Model of the City."
      wanderers:
        - "A returning scout: A ghost (AC 7 [12], HD 2, hp 9, sword d6, Mv 120, Ml 10) climbs out of a toy, with jam on his face. He will do a favor to keep it quiet."
        - "Ghost children: d6 of them are packing for the town, where they have friends now. They sign eager questions, and lead the way to the Left Haunch."
      soon: "Every bell in [town] is found with its clapper wrapped in wool."
      later: "Weapons vanish from houses with toys. Children cry at bedtime, and beg their parents to go and stay with friends."
      last: "The toys have all rolled to the foot of the parents’ beds. Not a hinge in [town] will squeak."
      endings:
        - "Sound the horn: promise to keep the lookout’s watch, and blow it on open grass. Every ghost goes home, the children too. The parents pay 600 gp. Whoever promised must spend a night at [ruin] each month, or lose their voice."
        - "Surrender the town: yield a door key from [town], in hand speech. Husht marches in weeping, and gives the party her 900 gp war chest. Two hundred houses gain a ghost, and nobody in [town] may raise their voice again."
        - "Too late: [town] is sacked in perfect silence, by soldiers who hate every minute. Only the nurseries are spared."
  - name: The Countermine
    entrances:
      - "The red flag: a timbered mouth, sealed with hides that suck inward when cut"
      - "The blue flag: the other side’s tunnel, behind a foot of rammed clay"
    rooms:
      - name: Red Sap Head
        role: entrance
        features: [rails, table]
        look: Rails run past a table with two candle clocks on it. As the air comes in, something far off begins to hiss.
        search: The hiss is two fuses, Red and Blue, in rooms far apart. Start counting turns now. Either blast does 6d6 in its own room and 2d6 in all the others, and buries the exits.
      - name: Listening Post
        role: heart
        features: [table, bones]
        look: Two sets of bones sit at a table, in different uniforms, ears bent to one drum. Dried peas dance on its skin.
        search: The bones are the rival master sappers, who met here too late to stop the fuses. They release the listening drum if their free hands are joined. Its peas hop toward any sound within 100 feet, even through rock, and just now toward both fuses.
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
        search: The books show that one clerk drew pay from both armies, and kept the war going. Each chest holds 70 gp in copper, weighs 200 pounds and takes a turn to force.
      - name: The Breakthrough
        role: chamber
        features: [rubble, bones]
        look: Two tunnels meet a yard out of true. Bones fill the rubble, fighting with picks in a space too low to kneel.
        search: Crawling through the bones takes a turn. Their hands will pass a person along in one round, but first a voice asks, “Red or Blue?” Whichever the answer, the other side punches for d4.
      - name: Air Boy’s Stool
        role: cell
        features: [machine]
        look: A fan machine stands by a child’s stool. Its crank has been tied down with a bootlace, in a careful bow.
        search: A boy stopped this fan to starve the fuses, and suffocated at his post. Cranking it backward halts both fuses while someone keeps turning. After three turns of that, all torches go out.
      - name: Truce Hole
        role: chamber
        features: [table]
        look: A plank table spans a gap in the wall. Two hands of cards lie on it, with red tobacco and blue brandy.
        search: The sentries met here in secret, and a note between them warns that Blue’s true fuse is in the warm pipe. Their stakes come to 35 gp. Anyone who looks at both hands of cards is tripped by a ghost, and loses the first round of the next fight.
    map: The map shows both armies’ tunnels, which have broken into one another so often that they form a single mine.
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
      - {look: "A leather air bag hangs from a nail, still plump.", search: "It holds three turns of breath. Whoever breathes it saves, or takes one army’s side and attacks anyone wearing the other’s color, red or blue."}
    containers: ["Red tool chest, overpainted blue", Powder box with a copper lock, Clay-sealed ration locker, Surveyor’s long instrument case]
    hiding: [inside one sandbag among dozens, behind a roof prop’s wedge, at the end of an abandoned bore hole]
    objects: [a silver plumb bob, a sapper’s compass in a gold case, a medal struck by both sides for the same day]
    keys: [a key on a length of scorched fuse, "a two-ended key, half red and half blue"]
    secrets: [The clay of one wall bears trowel marks; kick it in., A red arrow and a blue arrow point at the same plank; lift it.]
    clues: ["A captured tunnel plan has a cross in [room], where an officer hid the company’s valuables."]
    levers: ["A rope is tied to a distant prop. Hauling on it brings down part of the roof in [room], for d6 to everyone there."]
    quarrels: ["This side wants a sapper’s copper fuse cutter, which is kept in [room]. Fetching it earns 40 gp and directions to both charges."]
    trouble:
      opens: "Everybody has bought shares in a buried fortune. A company promises [town] two armies’ pay, sealed up at [ruin], and swears that the fuses there died long ago. Its founder has vanished with the money, but the shareholders will not be put off. In ((2d6+10)) days they open both tunnels, with a band, and a picnic on top."
      hook: "The wet blanket: Old sapper Gunnar Aldersnap is thrown out of a meeting at the party’s feet. He says that the fuses at [ruin] are alive. He offers his life’s savings, 400 gp, to save the fools."
      people:
        - "Gunnar Aldersnap: A one-eared veteran in [town], whose daughters have bought shares. He warns that going in wakes both fuses, and that the fan at the Air Boy’s Stool can hold them."
        - "Fidelia Gildersleeve: The company’s founder, held at [ruin]. She crept in through wet hides to hide 3,000 gp and fetch it later. Her grandfather was paymaster to both armies, and she has his face."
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
          search: "The plan puts six hundred people directly over the two charges. Gildersleeve’s diary admits the fraud, and says that the books at the Double Pay Chest prove how little is here. Drag marks lead toward the Court-Martial, and following them saves a turn of searching."
        - name: The Court-Martial
          role: hall
          features: [table, barrels]
          look: "Dead sappers in red and blue share one table. A living woman stands on a barrel, sipping air through a reed in the roof and talking for her life."
          search: "Six sappers (AC 7 [12], HD 2, hp 9, pick d6, Mv 90, Ml 10) take Gildersleeve for her grandfather. Her 3,000 gp in gems is their evidence. The dates in the books from the Double Pay Chest clear her, in a turn, and the court hands over both. The sappers beg that the charges be fired, since only that will let them rest."
      wanderers:
        - "Early shareholders: Two brothers (AC 9 [10], HD 1, hp 3, spade d6, Mv 120, Ml 6) have followed the party in, with torches. They head for the nearest barrels."
        - "The court’s usher: A dead sapper (AC 7 [12], HD 2, hp 9, pick d6, Mv 90, Ml 10) wants a counsel for the defense, and leads any volunteer straight there."
      soon: "Carpenters start a grandstand at [ruin]. Shares double, and farmers are selling their seed corn to buy."
      later: "Gunnar is locked up for spreading alarm. The company posts six guards at the tunnels, who can be bribed with a share (10 gp)."
      last: "All of [town] is on the road with hampers. The children have been given the front row."
      endings:
        - "Save the mine: put out both fuses, show Pumphret the books and return the gems. Gunnar pays 400 gp, and the shareholders 300 gp. Gildersleeve hangs. The dead sappers stay at their posts, and in a year will have laid new fuses."
        - "Fire it early: get Gildersleeve and the gems out, and let the fuses burn. The sappers rest, and Gunnar pays 400 gp. Gildersleeve bids half the gems to go free. Repaid or not, [town] blames the party for a lost million."
        - "Too late: hats come down for miles, and [town] is left to those who were too poor to buy shares."
  - name: The Wolf Minster
    entrances:
      - "The she-wolves: walk between them, and each stone nose is briefly wet on your hand"
      - "The cubs’ run: a crawl under the fallen dome, polished by small knees"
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
        search: The statues are orphans who drank too much. They are awake, and are leaving at a yard a year. One carried outdoors (400 pounds) smiles within a month, and begins pointing toward 100 gp, buried nearby.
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
    levers: ["A chain ends in a bronze wolf’s tail. Pulling it makes the carvings in [room] howl, and creatures there check morale."]
    quarrels: ["This side wants a foundling’s half of a silver penny, which is kept in [room]. Fetching it earns 40 gp and a bowl of the paste that undoes the milk."]
    trouble:
      opens: "Eleven gray soldiers have come home to be avenged. As babies from [town] they were left at [ruin], whose abbot hardened them with its milk and sold them as living shields. They believe that their mothers took the money. They are filling casks now, and in ((2d6+10)) days will start making the whole town drink, four cups each."
      hook: "The statue in the road: A carter stands turned to stone, with a funnel in his mouth and a notice around his neck. Merewen Burdock reads it and goes white. She offers 500 gp for a parley at [ruin]."
      people:
        - "Merewen Burdock: A respected wife in [town]. Thirty years ago, starving in the war, she gave up a baby to the wolves. She wears half a coin, and has never told her husband."
        - "Deacon Ambrus Fitch: The aged almoner of [town]. He carried the babies to [ruin], took a third of each price, and told the mothers that they had died. He feeds two hundred poor a day."
        - "First Shield: Merewen’s daughter, who was never given another name. She leads the eleven at [ruin], and has ninety arrowheads in her. She wants to ask one person why."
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
          search: "The eleven (AC 3 [16], HD 2, hp 11, fist d8, Mv 30, Ml 11) are proof against missiles, and easily outrun. First Shield will talk. She spares the town for the seller, if the abbot confirms the name. Or let the mothers come and match the tokens at the Leaving Step, before their neighbors: nobody keeps half a coin for a child that she sold."
      wanderers:
        - "A cask bearer: One of the eleven (AC 3 [16], HD 2, hp 11, fist d8, Mv 30, Ml 11) plods by. He asks whether a woman in town has a nose like his."
        - "Fitch’s men: Three paupers (AC 9 [10], HD 1, hp 4, sledge d6, Mv 120, Ml 7) have been sent to smash the abbot’s statue. They do not know why, and ask the way."
      soon: "Two more travelers are found as statues. Carters refuse the roads to [town], and food costs double."
      later: "Fitch preaches against unnatural mothers. A woman is named, and her windows are broken."
      last: "Eleven figures and a cart stand just outside [town]. They have knocked down a barn by walking through it."
      endings:
        - "Give them the seller: have the abbot confirm it, and bring Fitch to drink four cups. The eleven go away, still motherless. Merewen pays 500 gp, with her secret safe. The soup kitchen closes, and two hundred go hungry."
        - "Match the coins: persuade Merewen to claim her token at the Leaving Step. Her husband turns her out, but seven mothers follow her. Fitch flees. The three unclaimed shields serve the party for a year."
        - "Too late: the eleven go from house to house, slowly. Those who cannot run stand in [town] to this day, awake."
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
        search: The gold is hunters’ armbands, trodden into foil. Each turn’s peeling yields 20 gp, up to 140 gp. The ledges are two rounds’ run away, and the stampede gives only one round’s warning.
      - name: Hunters’ Ledge
        role: chamber
        features: [hearth]
        look: A hearth sits on a high shelf of rock. Above it, painted men drive painted cattle, then cover their faces.
        search: The paintings show hunters killing four thousand beasts and eating six. Dried meat lies by the hearth. The herd’s next pass parts around anyone who eats a scrap and gives thanks.
      - name: Calves’ Eddy
        role: chamber
        features: [stalagmites]
        look: Small hoofprints wander among the stalagmites. Something knee-high and nearly invisible butts your leg, and bawls.
        search: The creature is a ghost calf, and the herd runs in search of it. It follows anyone who has salt. If it is led to the Turning, the stampede halts for six turns.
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
    trouble:
      opens: "The ghostly herd has smelled grass at last. Gold hunters at [ruin] began a tunnel to let the stampede out, and now four thousand dead bison batter it longer with every pass. In ((2d6+10)) days they will break through and take their old trail to the summer pastures. Since their day, [town] has been built across it."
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
          look: "Bedrolls and crates crowd a high shelf of rock. Five of the beds have a pair of flattened boots laid on them."
          search: "A digger with a crushed leg tells what he has seen: the herd goes wherever the bull’s horn goes, and the bull slows at the Turning. Something small cries in the Calves’ Eddy, and every head swings toward it. If it were brought to them, he thinks, they might walk."
        - name: The Breach
          role: hall
          features: [rubble, cart]
          look: "A new tunnel climbs through rubble, past a splintered cart. Its end wall is dented by horns, and a draft there smells of clover."
          search: "Jorunda and six diggers (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 7) rebuild a barrier after every pass. They can open the wall in a turn, but only for a plan that spares the town. While the ghost calf halts the herd, Old Thunder (AC 5 [14], HD 6, hp 28, gore 2d6, Mv 180, Ml 11) lets his horn be taken without a roll."
      wanderers:
        - "Timber gang: Three diggers (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 7) run for the Breach with a beam. They will fight for ledge space."
        - "A breath of summer: Warm air blows through, smelling of grass. The next stampede comes a turn early."
      soon: "A crack opens in the turf near [ruin]. Single ghostly bison squeeze out by night, and gallop through [town]."
      later: "Chimneys fall along the old trail. Families on it try to move in with their neighbors, and there are fights."
      last: "Dust stands over [ruin] like a thunderhead. Kessuk sits down in the market, on the line, and begins to sing."
      endings:
        - "Throw the horn: take it at the Turning, and drop it into the chasm. The herd falls a second time, forever. The households pay 700 gp, and Jorunda adds 300 gp. Kessuk goes over the edge after it, unless he is held."
        - "Lead them home: bring the calf to the Turning, take the horn, and have the Breach opened. With its calf found, the herd walks, and can be led around [town]. The households pay 700 gp. Kessuk adds a white robe (AC 5 [14]), but the herd tramples six farms each spring."
        - "Too late: the herd leaves [town] in two halves, and will come back the same way in the fall."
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
