format: 1
ruins:
  - name: Ormund’s Dodge
    entrances:
      - "The front door: it has a neat, charred hole in it at the height of a hat"
      - "The kink: climb forty feet to where the tower flinched and the stones gape"
    rooms:
      - name: Slipper Hall
        role: entrance
        features: [rack]
        look: A quilted robe hangs on a rack above a pair of slippers. A scorch mark loops around them like a dog’s path.
        search: The robe opens any lock here; the slippers are silent. Wearing either brings the thunderbolt in d6 rounds, for 4d6. Thrown off in time, they fool it.
      - name: The Best Chair
        role: heart
        features: [throne, crystals]
        look: A wing chair stands enthroned amid crystals of fused floor. Blue light circles it, humming, and stops to consider you.
        search: "The second-best hat hangs on the chair, reached only by climbing onto the seat. The thunderbolt strikes whoever sits, stands there or wears the hat: 4d6. Carried, the hat is safe and holds one extra spell. Once it hits Ormund, the bolt goes home."
      - name: Hall of Decoys
        role: hall
        features: [statue, rubble]
        look: Forty plaster statues of one stooping man have been blown to rubble from the neck up. One is still whole.
        search: Dressed in anything of Ormund’s, the whole one draws the thunderbolt, which then lies spent for an hour. It takes two to carry.
      - name: The Offense
        role: chamber
        features: [table]
        look: A manuscript lies on a table, burned through the middle. Its title is “Thunder Explained Without Gods.”
        search: The argument is sound. Read a page aloud and the thunderbolt arrives in a round, then hangs doubting itself for d4 turns. Six pages are legible.
      - name: Jar Trap
        role: chamber
        features: [machine, shelves]
        look: A copper machine trails wires to shelves of foil-lined jars. Three jars tick. Your hair rises toward them.
        search: "Each ticking jar holds a shaving of the bolt: thrown, 2d6. With a slipper for bait, the machine bottles all of it for a day, 4 in 6."
      - name: Laundry Copper
        role: chamber
        features: [cauldron]
        look: Nightshirts soak in a cauldron. Every name tape has been unpicked, and another sewn in that says “Not Ormund.”
        search: "One tape was missed: whoever rummages finds it stuck to a sleeve, 2 in 6, and counts as Ormund. It can be stuck to someone else."
      - name: The Glass-Leg Bed
        role: cell
        features: [beds]
        look: An ancient, bareheaded man crouches on a bed with bottles for legs. He says at once that he is the lodger.
        search: He is Ormund (2 hp), sixty years in hiding. He teaches a spell to whoever gets him outdoors alive. Saying his name calls the bolt.
  - name: Castle Wager
    entrances:
      - "The parted gate: one leaf is red, one white, and each has its own bell"
      - "The drain mouth: a crawl through sixty feet of ash, much dug by earlier hopefuls"
    rooms:
      - name: Notary’s Lodge
        role: entrance
        features: [table]
        look: A stripe of paint divides the floor, the table and the inkwell. A notice is nailed exactly on the line.
        search: "It gives the terms: whoever finds the die, and calls its face before looking, owns the land. Two witnesses must sign the book here first."
      - name: The Great Sump
        role: heart
        features: [pool, pillars]
        look: Every drain ends at this black pool. Among the pillars, one upturned chamber pot sits on a ledge, beyond the water.
        search: "The lost ivory die lies under the pot, as it fell, showing a two. The pool is eight feet deep. Call the face before lifting the pot and the land is yours, with both families’ hatred. A wrong call wins only the die."
      - name: Gaming Hall
        role: hall
        features: [table, bones]
        look: Two sets of charred bones lie under a gaming table, each with an arm down the same hole in the floor.
        search: The stakes are gone; a note says “Wages.” Anything dropped down the hole rattles toward the die, and can be followed by ear for a turn.
      - name: Red Lord’s Closet
        role: chamber
        features: [forge]
        look: A jeweler’s forge stands in a scorched red room. Spoiled ivory cubes lie about it, each drilled on one side.
        search: Red loaded the die. These practice pieces roll a five or a two, and nothing else, which narrows the call to a coin toss.
      - name: White Lord’s Store
        role: chamber
        features: [barrels]
        look: White barrels of lamp oil stand along the wall, with a fuse laid ready. Somebody else’s fire got here first.
        search: Each lord meant to burn the other out. Two barrels survive, twenty flasks apiece. A dropped torch finds the fuse, and in three rounds does 3d6.
      - name: Sieving Room
        role: chamber
        features: [crates, rubble]
        look: A gray-haired woman sieves rubble into crates, labeled Buttons, Teeth and Nearly. She does not look up.
        search: She is the last heir of both houses, nineteen years at it. She knows every trap here, and trades them for a promise of the gatehouse.
      - name: Potboy’s Corner
        role: cell
        features: [beds]
        look: A child’s bed is wedged under a drainpipe. Sooty drawings cover the wall beside it, low down.
        search: They show a boy covering a cube with a pot, then hiding from two angry men. The cube has an even number of spots, smudged.
  - name: Saint Anyone’s
    entrances:
      - "The vestry steps: they go down behind the altar, white with plaster footprints"
      - "The saint’s way out: a hole of about your size, punched outward through the foundations"
    rooms:
      - name: Candle Porch
        role: entrance
        features: [brazier, shelves]
        look: A brazier warms shelves of votive candles, each before a portrait of the saint. No two show the same face.
        search: One portrait is of a party member, and still wet. Its candle, carried, gutters whenever someone within 60 feet is praying or in pain.
      - name: The Under-Niche
        role: heart
        features: [altar, dais]
        look: Over an altar on a dais is the chapel’s empty niche again, exactly. A tin ring hangs in it, at head height.
        search: The saint’s tin halo comes loose only for someone standing in the niche. That person hears every local prayer, can heal d6 three times, and must grant one prayer within the week or turn to plaster. The duty cannot be passed on.
      - name: Former Saints
        role: hall
        features: [statue, pews]
        look: Eleven plaster statues sit along the pews, in boots and backpacks. Most have their hands over their ears.
        search: Each failed to grant a prayer, which is written on its brow. Grant it and that one revives, as a grateful 2nd-level follower. Plaster chips easily.
      - name: Prayer Cistern
        role: chamber
        features: [well]
        look: A well murmurs like a crowd in another street. Now and then one voice comes clear, and says please.
        search: "Listen a turn for a prayer that could be granted (d4): a lost cow, a 90 gp debt, a son home from the bandits, a husband’s death."
      - name: Thank Offerings
        role: chamber
        features: [chest, rack]
        look: Little silver legs, eyes and babies hang on a rack above an open chest. A card says “For the saint.”
        search: They are worth 120 gp, and honest pay for anyone who has stood in the niche. Any other taker loses the use of one such part until dawn.
      - name: Tinker’s Bench
        role: chamber
        features: [forge]
        look: A traveling forge stands by one mended kettle, which has been polished and set on a cushion like a relic.
        search: "A scratched note: “Picked the smallest prayer. It counts.” Water boiled in the kettle softens plaster, and buys a failing saint one more day, three times."
      - name: Saint’s Day Off
        role: cell
        features: [beds]
        look: A narrow bed has its pillow torn open. Two plugs of wool lie beside a letter addressed “To anyone.”
        search: "It reads: “Three hundred years, and nobody asked how I was.” She now keeps goats. The plugs shut out all voices, including harpies and commands."
  - name: The Nursery
    entrances:
      - "The little door: shift the toys, knock politely, and go in on your knees"
      - "The nurse’s door: full size, behind the marble, and painted to look like more marble"
    rooms:
      - name: Hopscotch Porch
        role: entrance
        features: [bones]
        look: Numbered squares are inlaid in the floor. Long-striding bones lie across them. Crayon on the wall says “MY RULES.”
        search: Crossing on two feet brings darts, for d6. Every door here wants a hop, a hiding or a forfeit; forcing one does d6 and screams “Cheat!”
      - name: King of the Castle
        role: heart
        features: [tomb, dais]
        look: A very short tomb tops a dais of giant building blocks. A small voice starts counting to twenty, and skips twelve.
        search: The boy king’s hobbyhorse lies on the tomb. All not hidden at twenty save vs. spells or stand frozen a day. Whoever stays hidden three turns (2 in 6, more if clever) wins it. Letting him find you, laughing, wins it too, and he sleeps.
      - name: Musical Coffins
        role: hall
        features: [coffins, machine]
        look: Dead courtiers stand around a ring of open coffins. A music machine starts to tinkle. There is one coffin too few.
        search: When it stops, the worst initiative is out, and shrinks to three feet for a day. Jamming the machine lets the court lie down, whispering one trap’s secret.
      - name: Forfeit Box
        role: chamber
        features: [chest]
        look: A painted toy chest has a slot like a mouth. It asks for something that you will really miss.
        search: It holds 90 gp in rings, and a wooden leg. A forfeit opens the next three doors. It is returned for standing on your head and crowing.
      - name: Wooden Army
        role: chamber
        features: [table]
        look: Five hundred gilded soldiers are drawn up on a table, facing one stuffed rabbit. The rabbit has been winning.
        search: The gold is paint. Take the rabbit and they fire, d4 a round until you fall down and count ten. No door here harms whoever hugs it.
      - name: Council Tea
        role: chamber
        features: [table, throne]
        look: Dead ministers sit at a low table, knees to their chins, before a high-chair throne. The cups are empty.
        search: Pretending to drink heals d4, once. The chancellor’s cuff hides a confession that he smothered the king, for which his heirs would pay 140 gp.
      - name: Naughty Corner
        role: cell
        features: [cage]
        look: A bearded robber stands in an unlocked cage, facing the wall. He whispers that he only ran a little.
        search: He has stood here six years, unfed and unharmed. Anyone who says “You may come out now” frees him, and takes his place unless hopping.
  - name: Gallowglass Pit
    entrances:
      - "The winding wheel: its bucket drops past eight bare levels, and stops at the ninth"
      - "The spoil chute: a steep slide under the broken swords; go on a shield"
    rooms:
      - name: Ninth Landing
        role: entrance
        features: [rails, rack]
        look: Rails start beside a rack of mail gloves. A painted order reads “If it pulls, LET GO.”
        search: Blades sprout from every wall here; running does d4 a round. Six gloves are sound. Each slips off when gripped, which has saved many arms.
      - name: The Hilt Face
        role: heart
        features: [crystals, bones]
        look: Perfect swords bristle like crystals from the rock, points outward. Bones hang among them. Deep in the stone, something shifts its grip.
        search: The half-grown sword hangs low down, in a child-sized fist. It comes free if traded for a toy, and becomes +1 in a year. Any other needs 30 total Strength; failure drags the puller onto the points (2d6), and success brings out the arm.
      - name: Dagger Beds
        role: hall
        features: [stalagmites, stream]
        look: Rows of young knives stand up like stalagmites beside a rust-red stream. The smallest are still soft.
        search: A dozen daggers are ripe. One planted by the root and given a cup of blood daily is a sword in a month, and has knuckles in two.
      - name: Pruning Shop
        role: chamber
        features: [forge, barrels]
        look: A forge stands among barrels of steel roots. The last barrel holds steel fingers, and has a weight on its lid.
        search: The long shears here cut a hand from its hilt in three rounds. The freed sword is +1, and all the other hands drum for an hour.
      - name: Captain’s Plan
        role: chamber
        features: [table]
        look: A chart of the seam covers a table. Someone has joined up the dots, and then been sick.
        search: The swords stand in ranks, ten thousand strong, and rise a foot a year. A commander or a sage would pay 140 gp for the chart.
      - name: Tug of War
        role: chamber
        features: [machine, cart]
        look: A winch machine strains at a chain that runs into solid rock. An ore cart has been dragged halfway in after it.
        search: "The winch counts as 20 Strength, and two can move it. Knocking out its pawl whips the chain away: 2d6 to all standing, save for none."
      - name: The Handshake
        role: cell
        features: []
        look: One steel hand sticks out of the wall, open and empty. A miner’s lunch has been left on the palm.
        search: It has lost its sword. Give it any, and it raps an order; the next hand that you pull against lets go. Shaking it does d6.
  - name: The Long Yawn
    entrances:
      - "The mouth: step between the paired boots, against a slow, warm breath"
      - "The snore hole: a shaft in the ground above, which whistles every half minute"
    rooms:
      - name: Visiting Hours
        role: entrance
        features: [shelves]
        look: Shelves of rock hold thirty portraits, with flowers and clean socks. Your own boots begin to feel very heavy.
        search: Each offers 50 gp for a sleeper’s return. Save vs. spells hourly in these caves or doze a year, unaging. Sleepers wake if robbed, or carried into daylight.
      - name: The First Sleeper
        role: heart
        features: [dais, stalagmites]
        look: Someone very long lies on a dais of moss. Stalagmites have grown through the blanket. The air comes from those lips.
        search: The first sleeper’s nightcap is on that head; its wearer sleeps soundly anywhere, and heals double. Save each round within reach. Swap another hat for it, or the sleeper mutters and turns over, dropping roof for 2d6 and waking all thirty, armed.
      - name: The Dormitory
        role: hall
        features: [beds, mushrooms]
        look: Two dozen treasure hunters lie in beds of soft mushrooms, swords in hand, dressed in the fashions of a century.
        search: Each has 5 gp, and wakes fighting if it is touched (HD 1, sword d8). Carrying one out takes two people, who save at -2 for the effort.
      - name: Bitter Spring
        role: chamber
        features: [pool]
        look: A brown pool steams and smells burnt. The bats above it are wide awake, and trembling.
        search: A cupful gives +4 against sleep for three hours, and -2 with missiles. A third cup means no rest or spells for two nights.
      - name: The Clever Party
        role: chamber
        features: [machine, bell]
        look: Four people snore around a machine of ropes, built to ring a bell hourly. A sock is stuffed in the bell.
        search: One of them did it, and is smiling. Unstuffed, the bell lets all within 100 feet reroll a failed save, and calls a wandering monster, 2 in 6.
      - name: Dream Seep
        role: chamber
        features: [crystals]
        look: Small bright pictures drift through the crystals overhead, of kitchens, mostly. One shows these caves, and you in them.
        search: These are the sleepers’ dreams. Speak to one and its dreamer answers one question about the caves, or sleepwalks where told, 3 in 6.
      - name: The Wife’s Place
        role: cell
        features: [beds]
        look: An old woman sleeps on a camp bed, holding the hand of a man of twenty. A note is pinned to her.
        search: "It says: “Leave us be.” Their son is offering 50 gp for each. The purse under her pillow holds 101 gp, marked “To outbid him.”"
  - name: Dunning Hall
    entrances:
      - "The bricked porch: a civil gentleman with a paper will lend you his crowbar"
      - "The warm chimney: forty feet down on a rope, with a small fire at the bottom"
    rooms:
      - name: Bailiff’s Doormat
        role: entrance
        features: [circle, crates]
        look: A circle of salt crosses the threshold. Crates of unopened letters stand inside it. Everything in sight has a lot number.
        search: The salt keeps the devil out. He serves his writ on whoever carries anything past it, even a letter. Break the circle and he strolls in.
      - name: Not at Home
        role: heart
        features: [hearth, throne]
        look: A tiny old man sits on a throne of ledgers, feeding the last banister to the hearth. He says he is out.
        search: The conjurer’s signed bond is sewn into his dressing gown; it will not burn. He gives it gladly, since the debt goes with anything carried out. Clause nine, found in an hour’s reading, voids it if the devil ever enters uninvited, or is rude.
      - name: What It Bought
        role: hall
        features: [fountain, statue]
        look: A wine fountain plays among gilded statues of the owner, looking tall. Small red tags flutter on everything.
        search: Each loose trinket is worth 40 gp, and brings the whole writ. Wine that leaves inside you does not count; the devil has lost that case before.
      - name: Law Library
        role: chamber
        features: [shelves, table]
        look: Shelves of infernal law surround a table. The margins are full of hope in ink, struck out in later ink.
        search: "A turn’s study finds one sound ruling: goods thrown out, or carried by a beast, are served on nobody. It works once; then he amends the writ."
      - name: Everlasting Pantry
        role: chamber
        features: [barrels]
        look: One barrel among dozens is still full, of herring. Tally marks cover the walls, with remarks about herring.
        search: It refills nightly, on credit. The conjurer would tell any secret of the house for an apple, and weep while he ate it.
      - name: Pledge Room
        role: chamber
        features: [cage]
        look: Five birdcages hang in a cage of iron. Each holds a small gray flutter, labeled with a burglar’s name.
        search: These defaulted, and await collection. Freed, each flies home to a living, listless thief, who owes you a job. The devil adds 100 gp apiece to your account.
      - name: The Letter Slot
        role: cell
        features: []
        look: One brick is missing from the wall. A pleasant eye appears at the gap, and asks if this is a bad time.
        search: He answers three questions about the house truly, and offers to waive one writ for the conjurer, delivered. Insults make him smoke a little; nine make him swear.
  - name: The Grudge Mill
    entrances:
      - "The wheel pit: a ladder goes down beside the treads; mind your timing"
      - "The pump outfall: a pipe two feet wide, dry for a slow count of thirty"
    rooms:
      - name: Under the Treads
        role: entrance
        features: [machine]
        look: The bottom of the great machine sweeps past, each tread bending under nobody. Names are scratched all over the frame.
        search: Speak a hated name, or your own, and its owner treads here in dreams, healing nothing until the wheel breaks. There are 212 names, one a party member’s.
      - name: Overseer’s Walk
        role: heart
        features: [machine, bones]
        look: The wheel’s axle drives a pumping machine as big as a barn. Bones in a fine coat go round in the gears.
        search: "The overseer’s whistle is in the skull’s teeth: snatch it with a Dexterity check, or take 2d6. One blast gives every dreamer a night off. Three stop the wheel, which breaks and frees them all; the diggings then flood in six turns."
      - name: Night Shift
        role: hall
        features: [pews, pillars]
        look: Faint people in nightshirts slump on pews between the pillars, rubbing their calves and waiting for their turn.
        search: They are dreamers, and remember on waking. A landlord, a judge and a girl of ten each beg to know who named them. The judge pays 100 gp.
      - name: Convict Lines
        role: chamber
        features: [beds]
        look: Plank beds are threaded on one long chain. The same name is cut into every plank, very deep.
        search: It is the overseer’s, the first ever spoken. A file hidden in a plank cuts one name off the wheel’s frame, freeing that person, and then snaps.
      - name: Dry for Now
        role: chamber
        features: [pit, cart]
        look: A cart of bright ore stands by a pit, where black water rises and sinks in time with the wheel.
        search: The ore is worth 130 gp, and fresh. Its digger’s notebook lists people to be hated next, as the pumps need more legs. He lives in the nearest settlement.
      - name: Grease Store
        role: chamber
        features: [barrels]
        look: Barrels catch a yellow drip from the bearings overhead. It smells of sweat, and makes you think about your brother.
        search: This is rendered spite. A smeared blade is +2 against someone you know by name, for one fight. Tasting it means a save, or you blurt out a name.
      - name: The Soft Cell
        role: cell
        features: [cage]
        look: A punishment cage stands open, with daisies scratched on its floor. The thud of the wheel cannot be heard here.
        search: One convict forgave everybody, and was locked up for it. A night in the cage frees a named sleeper who forgives the namer aloud, and means it.
  - name: Triumph Gate
    entrances:
      - "The wicket: a small door in the great one, which opens without touching the bar"
      - "The sally port: a mousehole at the tower’s foot, larger with each step toward it"
    rooms:
      - name: Gate Street
        role: entrance
        features: [cart]
        look: Knee-high houses line the walls. A life-size hay cart is stuck among them, half folded. Tiny bells sound the alarm.
        search: The citizens, an inch tall, think the siege is still on. Walk carelessly and their catapults do d4 a round. They beg friends to lift the bar.
      - name: Palace Square
        role: heart
        features: [dais, fountain]
        look: A waist-high palace stands on a dais, by a fountain like a teacup. Every wall is creased, and creaks with strain.
        search: "The key of the city is the palace flagpole. The queen trades it for proof that the war is over; snatching it draws 2d6 in arrows. It unlocks the gate’s bar. Lifted, that unfolds the city, crushing all within a mile in ten minutes."
      - name: Market Day
        role: hall
        features: [crates, well]
        look: Four thousand tiny people haggle around a well like a thimble. Their crates of goods would fit in your pocket.
        search: One ration feeds them for a week, and buys a crumb-sized horse, ladder or boat. Each springs to full size on leaving the gatehouse, pocket or no pocket.
      - name: Folders’ Row
        role: chamber
        features: [table]
        look: A street of colleges runs along a table, where scholars are pacing out a huge sheet of creased paper.
        search: They know what unfolding would do, and are forbidden to say. Given a week and a long rope, they can rig the bar to lift from a mile away.
      - name: The Breach
        role: chamber
        features: [rubble, machine]
        look: A toy siege machine stands in a spill of rubble. Two tiny armies pause in their fighting to look up.
        search: Three hundred besiegers were folded in too. They offer to pick any lock from inside, for a lift to the palace, which they will then sack.
      - name: Temple Hill
        role: chamber
        features: [altar]
        look: An altar of ordinary size has a whole parish built on it. Smoke rises, and a thin hymn, apparently to you.
        search: They ask a miracle against the mouse that takes a citizen nightly. Oblige, and their forty clerics can heal d6 daily between them. Refuse, and they burn their prophet.
      - name: Bad Crease
        role: cell
        features: []
        look: An alley runs up the wall and across the ceiling. Washing hangs sideways. One corner sticks out like a tab.
        search: "Pulling the tab unfolds one tenement into the room: save or take 2d6. Nine full-sized people climb out of it, free, homeless and three centuries behind."
  - name: Kneeling Tyrant
    entrances:
      - "The chest door: climb the clasped hands; a stair inside goes down below his knees"
      - "The left heel: mourners have kicked a hole in it, one kick a year each"
    rooms:
      - name: The Answer
        role: entrance
        features: [pews]
        look: Pews face a stone pipe that whispers “please.” The word NO has been cut on every surface, in nine hundred hands.
        search: Saying no to the pipe gives +1 to saves in these vaults. It learns your names, and pleads by them, warning truly of one trap to seem kind.
      - name: Where It Beats
        role: heart
        features: [cage, chest]
        look: A lump of iron knocks slowly in a hanging cage, above a chest with a crown on its lock.
        search: "The tyrant’s iron heart lifts out: 30 pounds, and begging. Say that he is forgiven and it opens on the treasury key, which fits this chest (all that remains: 140 gp). The speaker is cursed by nine hundred families, and heals under no roof."
      - name: The Nine Hundred
        role: hall
        features: [coffins, pillars]
        look: Coffins are stacked into pillars, so that the whole weight of the king rests on his victims. Each has fresh flowers.
        search: Each lid tells what he did. Whoever reads for a turn is proof against his pleading. One coffin is empty; its owner informed on the rest, and still lives.
      - name: Carvers’ Lodge
        role: chamber
        features: [statue, rack]
        look: Trial statues of the king’s face stand by a rack of kitchen knives and spoons, all worn to stubs.
        search: They carved him with these. A stub does d10 to anything of stone, or anyone crowned. One trial face looks truly sorry, and was rejected.
      - name: Tear Gutter
        role: chamber
        features: [pool]
        look: Salt water drips from the eyes far above, into a pool. It stops when it thinks that nobody is looking.
        search: Whoever drinks can weep at will for a day, at +2 to reactions, but must save vs. spells on next hearing “please,” or forgive.
      - name: The Forgiver
        role: chamber
        features: [beds, bones]
        look: Bones in a friar’s habit lie on a bed of sacking, with a splint that never knit. Nobody has brought flowers.
        search: His diary says that he meant it, and put the key back. The curse lifts if any one family takes you in; he asked 899. The last is named.
      - name: Small Grave
        role: cell
        features: [tomb]
        look: One small tomb is set apart, with no accusation on it. The whispering does not come in here.
        search: This is his own daughter, the first victim. Speak her name, cut inside the lid, and he is silent for a year. The families would pay 100 gp.
troubles:
  - opens: The old duke died without an heir
    rooms:
      - name: Courier’s Halt
        role: chamber
        features: [bones, crates]
        look: A horse’s bones lie behind a barricade of crates. Three arrows stick in the saddle, each with different feathers.
        search: "All three cousins had him shot at. His log ends: “Going farther in. Will hand it to nobody who cannot say what the duke had for breakfast.” Gruel."
      - name: Probate
        role: hall
        features: [table, brazier]
        look: A dead courier sits upright at a table, gripping a sealed case. Three lawyers wait around a brazier, watching each other.
        search: "He lets go for the word “gruel”; otherwise he fights (AC 6 [13], HD 4, hp 20, sword d8, Mv 90, Ml 12). Each lawyer has two bravos (AC 7 [12], HD 1, hp 5, sword d8, Mv 120, Ml 7) and means to burn it. It names Bet Ladle, the duke’s cook and daughter."
    soon: Recruiters for three armies work the same street in [town]. Hirelings ask double, and desert for triple.
    later: Foragers strip the farms. Every road has a picket of 2d6 spears, who ask which cousin you are for.
    last: Three camps ring [town], and the troops are chalking claims on its gates. Nobody gets in without a cousin’s pass.
    endings:
      - "Sell it unread: One cousin pays 1,000 gp, burns it and forges a better. The other two go home to plot, and a cook in [town] is found drowned."
      - "Crown the cook: Read it out before the troops, half of whom she has fed. They change sides. She can pay only in dinners, and three cousins hire assassins."
      - "Too late: The worst cousin wins, and [town] is sacked for three days. Its shops are bare for a season, and two beaten armies turn bandit."
  - opens: Nobody in the realm has died for a month
    rooms:
      - name: Bailiff’s Things
        role: chamber
        features: [rack, table]
        look: A gray coat hangs on a rack. On a table, a long list is getting longer by itself.
        search: "The first name not struck off is Wren, aged seven. Small print allows a substitute, if willing. Nothing that is dead will attack whoever wears the coat."
      - name: The Sickroom
        role: hall
        features: [chest, beds]
        look: A woman sits on a knocking chest, reading aloud to a gray little girl in a bed. She has a hatchet.
        search: The key is around the mother’s neck (AC 9 [10], HD 2, hp 9, hatchet d6, Mv 120, Ml 12). Nobody can die here either; those at 0 hp go on hurting until the trunk opens. Wren is very tired, and will tell a stranger so. Her mother would yield if she heard it.
    soon: The butchers of [town] close, since the meat will not keep still. Rations cost triple, and are all turnip.
    later: Bandits notice that they cannot be killed, and never check morale. The hospice is laying people in the street.
    last: One door in ten has frost on it. Roll d10 for each character and hireling; on a 1, theirs does.
    endings:
      - "Open the trunk: The hospice pays 800 gp for the key. A month’s deaths fall in one minute, Wren’s first, and include anyone who reached 0 hp meanwhile."
      - "Find a substitute: Bring someone willing from the hospice, or give ten years each. Wren lives and the bailiff goes back to work, but he remembers faces: -1 to saves against death."
      - "Too late: Death walks through the realm in an afternoon. One in ten is gone from every settlement, and nobody can be raised within its borders again."
  - opens: Every child in [town] has begun to sleepwalk
    rooms:
      - name: Little Coat Pegs
        role: chamber
        features: [rack, crates]
        look: A low rack of pegs has a name over each. Masons’ crates stand beneath, with trowels of a child’s size.
        search: "A slate confesses, in thirty signatures: “We said Miss was a witch because she kept us in.” The grown-ups believed them. One signer is alive in town, aged 94."
      - name: The Schoolroom
        role: hall
        features: [pews, rubble]
        look: Small pews face a rough brick wall, footed in rubble. Behind it a dry voice reads names, and waits after each.
        search: She wants the class to own up. Two turns’ digging frees her (AC 5 [14], HD 6, hp 27, ruler d8 and save or sit silent a turn, Mv 90, Ml 12). Any adult may answer to a child’s name and take that place. Given a true confession, she dismisses the class.
    soon: The children get a mile out before dawn, and must be fetched. They have begun to write in an antique hand.
    later: Parents walk beside them all night with lanterns. Wolves follow the column, and [town] begs for an escort.
    last: Two hundred children stand in line in sight of [ruin], asleep. Whatever lives there has come out to look.
    endings:
      - "Silence her: Break the wall and destroy her. The parents pay 900 gp. The children wake having forgotten their letters, and none of them can ever learn again."
      - "Own up: Carry the last living pupil to the wall to confess. It kills him, and she rests. His family runs [town], and sees that only half the reward is paid."
      - "Too late: The children dig her out and sit down. School is kept at [ruin] forever, and [town], with no young, will pay anything for one truant."
  - opens: A free company of 400 lances won
    rooms:
      - name: Escort’s Last Meal
        role: chamber
        features: [table, bones]
        look: The bones of six guards sit around a table, with a hamper and a card wishing them a safe journey.
        search: The wine is poisoned still (save or die). The card is in the treasurer’s writing, and the hamper is charged to his office, with a receipt.
      - name: The Pay Wagon
        role: hall
        features: [cart, brazier]
        look: An iron-bound cart stands on blocks, brought here in pieces. Five sullen people at a brazier ask if you are the relief.
        search: The robbers (AC 6 [13], HD 2, hp 9, crossbow d6, Mv 120, Ml 7) have not been paid either, and would testify for a pardon. The wagon holds 4,200 gp, stamped with the company’s mark and weighing 420 pounds. The treasurer has spent the other 800, and sends poisoned wine on Friday.
    soon: The treasurer’s searchers, a drunk and two poets, set off the wrong way. He has the party followed.
    later: Farm families fill [town], each with a courteous receipt. Food costs double, and lancers are measuring the walls.
    last: The company’s captain sends in a list of the houses to be burned, with apologies. The treasurer is packing.
    endings:
      - "Pay the lances: Haul the wagon to them and make up the missing 800 gp, by loan or loot. They leave, and owe the party one battle. The treasurer stays in office."
      - "Hand him over: Bring the captain proof and the treasurer. The company takes his estates instead, and settles there for good. Anyone spending its marked coin is hanged."
      - "Too late: The company takes [town] in an hour, and keeps it. Its captain rules, every road has a toll, and the treasurer is still treasurer."
  - opens: Gold coins with an unknown queen’s face
    rooms:
      - name: The Queen’s Mint
        role: chamber
        features: [forge, crates]
        look: Diggers with shining eyes tend a forge, filling crates with new coins. They press a handful on you, for nothing.
        search: Each handful is 20 gp; spending any means a save vs. spells, or loyalty. The gold is pared from her crown, which regrows. Only this forge can melt it.
      - name: Her Majesty
        role: hall
        features: [throne, pillars]
        look: Between pillars hung with homemade banners, a withered woman on a throne wears a crown too heavy for her neck.
        search: She cannot rise until a town acclaims her (AC 4 [15], HD 7, hp 30, one command a round, save or obey, Mv 0, Ml 12). Eight bewitched townsfolk shield her with their bodies. The crown melts in three turns of forge heat. She was a good queen, and offers a county to be fetched.
    soon: One coin in five in the party’s change is hers. Check each purse; a hireling has started humming an anthem.
    later: Half the watch wears her colors. Speaking against her in [town] starts a brawl, and shops refuse other money.
    last: A gilded litter waits inside the gate, with four hundred bearers. The disloyal are being held down and made to shop.
    endings:
      - "Melt the crown: Her subjects wake, bereft, and every coin of hers turns to lead. The lump is worth 1,500 gp, but [town] is bankrupt and knows whom to blame."
      - "Treat with her: She frees the dreamers if [town] will choose her waking. Win that vote and the party has a county, under a just queen who will never die or be contradicted."
      - "Too late: She is carried in and crowned. The realm is orderly and adoring, all its coin is hers, and wagons of it are leaving for the neighbors."
  - opens: A dragon lent [town] the money for its walls
    rooms:
      - name: Decoy Boxes
        role: chamber
        features: [shelves, bones]
        look: Shelves hold nine hundred identical deed boxes. The bones of a clerk sit below them, looking satisfied.
        search: "All are decoys, and one in six spits acid (d6). His cuff says: “The real one does not burn.” His diary admits that the last payment was gilded lead."
      - name: Safe Deposit
        role: hall
        features: [statue, shelves]
        look: A bronze statue of a porter stands among shelves of countless loose papers. It holds out a hand for your ticket.
        search: The ticket is lost. The porter (AC 2 [17], HD 6, hp 28, fist 2d6, Mv 60, Ml 12) attacks whoever removes a paper, but goes off duty if there are none left. Searching takes d6 days. Fire leaves only the receipt, on dragon skin, and destroys every title deed in the realm.
    soon: The dragon flies over [town], counting the towers. Horses bolt, and the orphans are given unusually good dinners.
    later: The list is short, so the council widens the meaning of orphan. Any character without a living parent is on it.
    last: The dragon lies around the walls with its spectacles on. Forty children in clean smocks are being taught to curtsy.
    endings:
      - "Show the receipt: The dragon apologizes, and the council pays 1,200 gp. Reminded, it goes home to look at that last payment, and finds the lead within the year."
      - "Return the walls: Tell the dragon everything, and offer the security instead. It carries off every stone, and trusts the party for life. The council pays nothing, and [town] lies open."
      - "Too late: The dragon takes forty orphans as interest, and will call yearly. It is raising them as clerks, and they remember who drew up the list."
  - opens: A gray fever is going from house to house
    rooms:
      - name: Trial Ward
        role: chamber
        features: [cage, table]
        look: Gray rats lie in one cage, and sleek ones frisk in another. Notes cover a table, weighted with a bloodstained cobble.
        search: The cobble was thrown at her. The notes trace the fever to the alderman’s dye vats, which is why he cried witch. They give half the cure.
      - name: The Dispensary
        role: hall
        features: [cauldron, shelves]
        look: A woman with a scarred brow stirs a cauldron among shelves of books. A cushion lies on the floor before her, unused.
        search: Doctor Avice Lorne (AC 9 [10], HD 3, hp 10, flask of fumes, save or sleep, Mv 120, Ml 10) has brewed enough for everyone, and keeps a foot on the tipping bar. She wants the alderman on that cushion. She has the fever herself, and has sworn not to drink first.
    soon: Gray crosses mark one street in three. Each night in [town], save vs. poison or catch it.
    later: Archers watch the borders, and no goods come in. A quack sells chalk at 20 gp, and denounces his rivals.
    last: Carts of pitch are drawn up at every border. The healthy of [town] mean to break out at dawn, in all directions.
    endings:
      - "Bring the knees: Get the alderman to [ruin], by shame or in a sack. She cures everyone, and the party gratis for life. His family and his dyers, now idle, want revenge."
      - "Take the cure: Seize the cauldron and her books. Dosed by guesswork, four in five recover. She dies at [ruin], and the fever is back next year, its cause unknown."
      - "Too late: The lords burn every village and ring the realm with gibbets. Nobody may leave for a year, and smugglers ask 200 gp a head."
  - opens: The boundary stones are walking inward
    rooms:
      - name: Forgotten Camp
        role: chamber
        features: [beds, table]
        look: There are four beds, and a table laid for four. You keep losing count. Somebody seems to be shouting.
        search: A digger stands here, forgotten, and is noticed only while touched. She knows that the stone walks home by itself if every coin is put back.
      - name: The Socket
        role: hall
        features: [pit, machine]
        look: A gray stone hangs from a hoisting machine, kicking like a calf. Three men are bagging gold in the pit beneath.
        search: The diggers (AC 7 [12], HD 2, hp 8, pick d6, Mv 120, Ml 8) have 2,000 gp, a coin for each field in the realm. Cutting the rope drops the stone (4d6). It seats wherever the gold lies, but each missing coin leaves a field forgotten. Whoever it kicks is forgotten by one friend.
    soon: The outermost farms fade from the party’s map. A hireling cannot say where she was born, and is frightened.
    later: The stones’ grinding carries for miles. Anyone who crosses their line comes back a stranger, with no credit or friends.
    last: The stones are rocking on their heels, like runners. People in [town] are tattooing their children’s names on their arms.
    endings:
      - "Put it all back: Reseat the stone on every coin. The boundary trudges home and the villages are remembered. Nobody recalls any danger, so there is no reward but 2,000 gp left lying."
      - "Keep some gold: Reseat it on less. The stones halt short, and the party is richer by a ring of forgotten country, where no law runs and the people know who did it."
      - "Too late: The stones meet at [ruin]. The world forgets the realm and all who were in it; no trade or help comes, and the party’s names mean nothing anywhere."
  - opens: People are waking with a chalk line
    rooms:
      - name: Detention
        role: chamber
        features: [table, rack]
        look: A boy in black sits at a table by a rack of blunt knives, writing “I must not tuck them in.”
        search: He is Nib, twelve, and bought like all the pupils. Those who fail are next year’s practice. He knows the rule that any visitor may set a harder paper.
      - name: Examination Hall
        role: hall
        features: [beds, dais]
        look: Straw sleepers lie in rows of belled beds. A tiny old lady on a dais marks you down for breathing.
        search: The Principal (AC 3 [16], HD 7, hp 26, hatpin d4 and poison, Mv 120, Ml 10) keeps the pupils’ bills of sale in her knitting. Ten pupils (AC 7 [12], HD 1, hp 4, dagger d4, Mv 120, Ml 6) are under the beds, and obey whoever holds those. She never breaks school rules.
    soon: One of the party wakes chalked, with a note giving four out of ten for their watch.
    later: The thirty are paying beggars to sleep in their beds. Locks cost triple in [town], and someone jumpy has shot the baker.
    last: Gentlemen from several courts take the best rooms in [town], to watch and hire. Nobody in the place means to sleep.
    endings:
      - "Set a harder paper: Offer the party as the examination, and live from dusk to dawn. The thirty pay. The whole class fails, and the Principal disposes of it unless someone buys them."
      - "Close the school: Take the bills of sale from her. The thirty pay, and the party owns thirty children with one skill. Her former pupils, all over the world, were fond of her."
      - "Too late: Twenty-nine pass. The school settles at [ruin] for good, a murder costs only 50 gp anywhere in the realm, and Nib is not seen again."
  - opens: A girl of three has been granted a wish
    rooms:
      - name: Drafting Room
        role: chamber
        features: [table, shelves]
        look: A table is buried in drafts of one sentence. Shelves hold confiscated toys, and a one-eared cloth donkey.
        search: "The sentence is “I wish that the Syndicate owned everything.” Each partner has a private version. She will do anything for whoever brings the donkey."
      - name: The Lesson
        role: hall
        features: [circle, beds]
        look: A cross little girl sits on a bed in a chalk circle. Gentlemen kneel around her with cake, mouthing a long word.
        search: Four guards in felt slippers (AC 5 [14], HD 3, hp 14, padded club d6, Mv 120, Ml 8) dare not upset her. Nor should anyone. Each round that she is frightened, 1 in 6, she wishes (d4) that everyone would go away, be quiet, be a donkey, or that Mama was here.
    soon: Her mother goes from door to door in [town], with 11 gp. The partners are borrowing heavily against everything.
    later: She can say “sindicate.” Agents go about with labels, pricing houses, horses and the party’s boots.
    last: People in [town] are eating, drinking and burning what they own. The partners have begun to poison each other.
    endings:
      - "Let her spend it: Take her home, and let her wish as she likes. Her mother pays 11 gp. It rains warm milk on Tuesdays forever, and the ruined partners blame the party."
      - "Teach her another: Coax her into a wish of the party’s own, in six short words at most. She gets one word wrong, of the GM’s choosing, and her mother tells everyone."
      - "Too late: She says it. The last living partner owns every field, sword and shirt in the realm, and they crawl back to him unless rent is paid weekly."
  - opens: Iron is going rotten all over the realm
    rooms:
      - name: Keepers’ Mess
        role: chamber
        features: [rack, barrels]
        look: Leather armor and wooden clubs hang on a rack. Barrels of nails are marked Feed, and one of vinegar is marked Never.
        search: There are four suits. Moths will not settle on anything wiped with vinegar, for a day. The wage book bears the seal of the bronze founders’ guild.
      - name: The Moth House
        role: hall
        features: [web, rack]
        look: Red cocoons hang in webs from rack after rack of crumbling armor. Something with wings like rusty shields is laying more.
        search: The mother moth (AC 3 [16], HD 5, hp 22, touch rots iron, Mv 60 fly 150, Ml 8) leads her brood after the best steel in sight. Three keepers (AC 7 [12], HD 2, hp 9, bronze ax d8, Mv 120, Ml 7) defend her. Burned cocoons hatch first, 1 in 6.
    soon: Horses cast their shoes and doors drop off. Each night outdoors, one iron thing of the party’s rots, 2 in 6.
    later: The jail of [town] falls open, and so does the portcullis. Bronze weapons cost ten times the price of steel.
    last: The sky over [ruin] is red at noon. Raiders with flint spears have gathered at the border, and are in no hurry.
    endings:
      - "Burn the brood: Kill the mother and fire the racks. The smiths pay with a suit of plate each, once there is iron. The founders, who also cast the coinage, never forget."
      - "Lead her away: Walk ahead of her with a magic blade, over the border, and leave it there. The realm is saved, the smiths pay the same, and a neighbor is ruined."
      - "Too late: The swarm rises. No iron lasts a week in the realm; plows are wood, armor is hide, and the bronze founders own [town]."
  - opens: No dough has risen and no ale has worked
    rooms:
      - name: Last Worshiper
        role: chamber
        features: [hearth, table]
        look: A very old baker kneads at a table by a hearth. Her one small loaf is rising, slightly.
        search: "She knows the rite that everyone dropped: the first crust, thrown in the fire, with thanks. Each person who does it sincerely gives the god another hour."
      - name: The God’s Deathbed
        role: hall
        features: [cauldron, barrels]
        look: Something vast, pale and kindly sags over the rim of a cauldron, sighing. Men with spades wait beside empty barrels.
        search: Six relic dealers (AC 7 [12], HD 2, hp 8, spade d6, Mv 120, Ml 7) mean to sell it by the pound, and are not quite waiting. It can be saved by a thousand thanks in one day, or pass its office to anyone who eats its heart. It would rather like to stop.
    soon: The last ale in [town] sells at 1 gp a mug. Hirelings who go without are at -1 morale.
    later: Milk will not turn to cheese, nor cabbage to pickle. People drink from the wells, and one in six has the flux.
    last: Nothing ripens or rots any longer. Sober, hungry crowds in [town] have decided that it is the bakers’ fault.
    endings:
      - "Get it thanked: Persuade all [town] to burn a crust on one day, against the priests’ orders. The god rallies. The brewers grant free ale for life, and the temple cries heresy."
      - "Take the office: Someone eats the heart and lets it die. Bread rises within thirty miles of that person, who swells a little each year, and whom the realm will never let leave."
      - "Too late: It dies, and is sold. The realm lives on flat cake and bad water, no food keeps, and a smuggled keg buys a horse."
  - opens: The dead have begun writing home
    rooms:
      - name: Sorting Office
        role: chamber
        features: [shelves, crates]
        look: Shelves of stolen diaries are filed by family. Crates of black-edged paper stand ready, beside a pan of grave dirt for scent.
        search: A ledger gives each victim’s worth, and the buyer of their land. One tray, marked “Not ours,” holds six letters that nobody here wrote. All say “Stop him.”
      - name: The Scriptorium
        role: hall
        features: [table, pit]
        look: Chained scribes copy at a long table. A man in beautiful mourning stands by a newly dug pit, practicing a welcome.
        search: Mr. Solace (AC 7 [12], HD 5, hp 21, sword cane d6 and poison, Mv 120, Ml 8) has 1,400 gp in deeds, four mutes (AC 7 [12], HD 2, hp 9, cudgel d6, Mv 120, Ml 9) and three hundred cups. He offers a third share. One sleeping scribe’s letters are real.
    soon: One of the party gets a letter from someone they lost. It knows a pet name, and asks for nothing yet.
    later: Widows in [town] are selling their houses for a song, and buying traveling clothes. Doubters get stones through their windows.
    last: Three hundred people set out for [ruin] in their best, singing, with presents. They will fight anyone who stands in the way.
    endings:
      - "Show them the files: Bring the ledger and a scribe to [town]. The heirs pay a tenth of the deeds. The bereaved lose their dead twice, and some never forgive it."
      - "Write once more: Remove Solace quietly, and forge three hundred farewells that say to live. Nobody pays or knows. The real dead object to being quoted, and begin writing to the party."
      - "Too late: They drink at the pit’s edge. Solace owns a third of [town], and three hundred new dead at [ruin] know that they were cheated."
  - opens: Twelve jurors once took ten minutes
    rooms:
      - name: The Evidence
        role: chamber
        features: [table, rack]
        look: A knife, a shawl and a muddy shoe lie ticketed on a table. Twelve nooses hang ready on a rack.
        search: The shoe is too small for the accused, and has a built-up heel. Eleven jurors were only in a hurry for dinner. The foreman limps.
      - name: The Retrial
        role: hall
        features: [cage, dais]
        look: Respectable people sit in a caged jury box. On a dais, a gaunt man in a sacking wig calls for order.
        search: Garrod Vetch (AC 6 [13], HD 6, hp 29, quarry hammer d10, Mv 120, Ml 11) holds a lever that drops all twelve seats. Six convicts are ushers (AC 8 [11], HD 2, hp 8, chain d6, Mv 120, Ml 9). He hears any advocate fairly. Shown his wife’s killer, he wants only that one.
    soon: Another juror is taken, from a locked room. The foreman hires the party as bodyguards, and asks them to shoot first.
    later: Nobody in [town] will sit on a jury, so nobody is tried. Thieves work openly, and the watch just beats people.
    last: The foreman vanishes too. Every household gets a ticket for the verdict, and the militia plans to storm [ruin], hostages or no.
    endings:
      - "Plead the case: Prove the foreman guilty, and leave him to Vetch. Eleven families pay 80 gp each. The court of [town], shown up, charges the party with abetting a murder."
      - "Storm the court: Reach the lever first. The families pay in full, and the foreman adds 500 gp and his friendship. Within the year another woman is killed in the same way."
      - "Too late: Twelve hang. The poor begin taking their own cases to [ruin], and Vetch’s ushers serve summonses all over the realm, one of them on the party."
  - opens: Words are going missing, in alphabetical order
    rooms:
      - name: Killing Jars
        role: chamber
        features: [shelves]
        look: Shelves of stoppered jars flutter faintly. A net leans beside them. You have something on the tip of your tongue.
        search: Each jar holds a word not yet pinned. Opened, it is shouted by everyone for a mile; among them are “charge,” “down” and “fire.” The net catches a spoken spell.
      - name: The Dictionary
        role: hall
        features: [table, pillars]
        look: A ten-foot book lies on a table between pillars of index cards. Small bright things twitch on its pages, on pins.
        search: The scholar (AC 8 [11], HD 5, hp 16, pin d4, Mv 120, Ml 9) pins one verb a round, which nobody can then do for a turn; she starts with “strike.” Her memory is failing, and she only wants to keep them. Pulling the pins takes a day. Burning the book kills the words.
    soon: Everything up to C is gone. Players who say “ale,” “armor” or “bed” in character must mime it instead.
    later: The loss reaches F. Nobody in [town] can cry “fire,” and a street burns. Spells named from A to F fail.
    last: Mothers are calling “help” from the windows, just to hear it. Trade is by pointing, and every bargain ends in blows.
    endings:
      - "Pull the pins: The words fly home, a few to the wrong meanings, and the lawyers of [town] pay 900 gp. The scholar is left with none at all, and nobody to nurse her."
      - "Leave her some: Persuade her to keep only words that nobody wants, and read to her monthly. The lawyers pay half. She picks “tax,” “trespass” and, by mistake, the name of one character."
      - "Too late: She goes on to Z. The realm is mute; no spell is cast or order given in it, and outsiders who stay a week begin to lose their own words."
  - opens: Heroes are the chief trade of
    rooms:
      - name: Returns Counter
        role: chamber
        features: [rack, crates]
        look: Racks of rope, lanterns and swords are being cleaned and crated. Some of the price tags are eleven deep.
        search: The ropes are cut half through and the lanterns hold ten minutes’ oil, like all those sold in town. A daybook names each innkeeper’s share, and a prisoner.
      - name: Behind the Scenes
        role: hall
        features: [pit, machine]
        look: A heap of gold glitters across a covered pit. Behind a roaring machine, somebody in half a monster suit is eating lunch.
        search: The gold is brass, and the pit does 2d6. Six stagehands (AC 6 [13], HD 2, hp 10, hooked pole d6, Mv 120, Ml 8) strip the fallen. The prince is alive, kept to work the bellows, and has lost a hand. He has sworn to see the whole town burn, children and all.
    soon: The party’s drinks are free in [town], and everyone wants them to try on a fine cloak with a crest.
    later: Witnesses are rehearsing in the taprooms. A signet ring turns up in the party’s baggage, and the gates are watched.
    last: Imperial outriders surround [town], and begin counting its people and its trees. The innkeepers come for the party with a rope.
    endings:
      - "Bring him out: Free the prince, and talk him down to nine innkeepers. The empress gives 1,500 gp and hangs them. With its trade gone, [town] has no bed or welcome for the party."
      - "Give her a monster: Dress a carcass in the suit, and see that the prince never talks. The innkeepers pay 1,000 gp and a share in the business, which goes on."
      - "Too late: The empress gets no answer, and hangs every tenth householder. She leaves a garrison in [town], and adventuring anywhere in the realm is a capital crime."
