format: 1
realms:
  - The Former Sea
  - The Emirate of Dregs
  - The Salt Satrapy
  - The Dry Admiralty
  - The Seven Wells
  - The Glass Dominion
  - The Thirsty Satrapy
  - The Emirate of Glass
  - The Forty Wells
  - The Sun’s Leavings
  - The Salt Sultanate
  - The Shadeless March
  - The Buried Provinces
  - The Kingdom of Noon
  - The Jackal’s Estate
  - The Caravan Debt
  - The Dry Inheritance
  - The Hourglass Lands
namings:
  The Former Sea: The first settlers steered by old sailors’ charts, having no others, and never got out of the habit of calling the land water.
  The Emirate of Dregs: An emir once shared his lands among his sons like wine, and the youngest named his portion for what is left in the cup.
  The Salt Satrapy: A forgotten empire took its tribute here in gray slabs, and the name has outlasted both the empire and its governors.
  The Dry Admiralty: When the water left, the fleet’s officers stayed by their grounded ships, and governed from the decks until the last of them died.
  The Seven Wells: The name recalls the founders’ oath, sworn over water from each clan’s well, though sand filled all of those wells long ago.
  The Glass Dominion: Its first queens grew rich by melting the dunes into bottles, and the name stayed on after their furnaces went cold.
  The Thirsty Satrapy: An imperial governor once ended every report home with a plea for water, and the court’s nickname for his province stuck.
  The Emirate of Glass: The old emirs were crowned with glass, to remind them to move carefully, until the last of them sneezed at his coronation.
  The Forty Wells: Forty was the old caravan word for “enough,” and guides gave the country this name to put heart into their customers.
  The Sun’s Leavings: Herders used to say that the sun ate this country first, and that people were given whatever it could not finish.
  The Salt Sultanate: Its sultans struck their coins from rock salt, and the name is all that remained of their treasury after one wet night.
  The Shadeless March: A king once felled every tree on this frontier, so that no invader could rest there, and it has been called so ever since.
  The Buried Provinces: One storm covered the old country in a single winter, and the survivors named the new one for what lay beneath their feet.
  The Kingdom of Noon: Its ancient kings gave judgment only at midday, bareheaded in the open, so that no quarrel could be made to last long.
  The Jackal’s Estate: The last prince died hating all his kin, and willed the land to the first beast that should howl at his grave.
  The Caravan Debt: A king once pledged the whole country to some camel merchants for one war’s wages, and the name has outlived the lenders.
  The Dry Inheritance: Two sisters divided their father’s kingdom long ago; the elder chose the rivers, and the younger’s people settled here.
  The Hourglass Lands: The fine sand here once filled the timekeepers of half the world, and foreign traders named the country for that lost trade.
abouts:
  - All this was once a seabed. Shells crunch under every step, and the wind still smells faintly of low tide. Most standing water is brine or bait, so throw a stone in before you kneel.
  - By noon the horizon has melted, and iron is too hot to hold. Nothing moves but the air. Caravans march from dusk until the sun is a hand high, then dig in and lie still under cloth.
  - At night the sand gives up its heat in an hour, and rocks crack like whips. The stars come right down to the ground. Carry a blanket, and shake out your boots before you put them on.
  - The dunes hum when they slide, one deep note that you feel in your teeth. Tracks last about an hour. If the sky turns brown and the camels kneel, rope everyone together and cover your mouth.
  - Salt lies in white plates to the edge of sight, and the glare burns you under the chin. Distances deceive, and every rock is farther off than it looks. Turn back when half your water is gone.
  - You smell a well before you see it, by the dung smoke and wet stone. Bones lie thickest in the last mile. Every drop has an owner, so halt in plain view, call out, and wait to be asked.
  - Before sunrise the sand is written all over with the tracks of beetles, snakes and small foxes. By midmorning their makers are under every stone. Turn rocks over with a stick, toward yourself, so that things flee outward.
  - Dry watercourses wind between red banks, smelling of dust and bitter shrubs. They offer the only shade, and a fine flat bed. Sleep elsewhere. Rain too distant to see can send a flood down one at midnight.
  - The silence is so complete that you hear your own blood, and every buckle in the caravan. Newcomers begin talking to fill it. Guides discourage this, since an open mouth loses water.
  - Black gravel stretches away on all sides, polished by the wind until it shines like wet slate. A footstep turns up pale dust beneath, and the mark stays for years. Anyone who wants to follow you can.
  - Old shorelines run along the slopes, one below another, like rings in a drained tub. Dead coral clinks underfoot and cuts through a sandal in a day. Caravans carry spare leather, and bind their animals’ feet.
  - Pillars of dust wander across the flats, whispering, tall as towers. They rise and die without any cause. A low cloud that keeps its direction is made by riders, and you have about an hour.
  - At dusk the rocks go from gold to rose to violet, and the air smells of baked clay. This is the time to take a bearing. Choose a star that is rising, and choose another each hour.
  - Flies arrive from nowhere and ride on your back in a humming sheet. Bees are better company. A bee is seldom more than three miles from water, and a thirsty traveler should note which way it leaves.
  - Whole fish lie in the crust, dried hard as boards and glittering with salt. They keep forever, and smell only slightly. Hungry travelers should know that one mouthful costs more water than the meal is worth.
  - Wind has carved the rocks into mushrooms and long, grieving faces, and it moans through the holes. The deepest cutting is at knee height. When the sand begins to fly, the air is clearer atop a boulder.
  - Sweat dries before it can be felt, and leaves white maps on every shirt. People die here with water in their flasks, saving it. Drink when you halt, and watch any companion who grows quarrelsome or sleepy.
  - Sheets of glass lie among the dunes, green as pond ice, and tick as the sun warms them. Their edges will lame a camel. Go around, and shade your eyes with a rag or a smear of soot.
  - A single thorn tree can be seen for half a day, fluttering with rags tied on by grateful travelers. It is somebody’s only signpost. Burn dung, however cold the night, and never break off a branch.
  - Just before dawn, a little dew darkens the stones, and the whole waste smells briefly like a garden. Desert people spread cloths overnight and wring them out. Stepping on one is a poor way to meet the owner.
  - Under the moon the flats look like a snowfield, bright enough to read by. The crust crunches pleasantly. Where it turns dark or sounds like a drum, there is brine mud below, deeper than a rider.
  - Vultures turn overhead, so high that they look like specks in the eye. They attend every caravan, and mean nothing by it. When they start dropping somewhere ahead, somebody there may still be alive.
  - Sand sifts into the bread, the bedding and the scabbards, and squeaks between the teeth. Oil only makes it stick. Keep blades dry and locks wrapped, and try your sword in its sheath each morning.
  - "Dropped goods line the caravan tracks, bleached and rattling: first furniture, then cooking pots, then armor, then coin. They tell how the owners were faring. Think hard before adding any of it to your own load."
areas:
  - The Anvil
  - Old Bottom
  - The White Ebb
  - Gulf of Dust
  - The Shimmer
  - Thirst’s Garden
  - The Dry Shoals
  - Camel’s Regret
troubles:
  - The wells of [town] are dropping a hand’s breadth a day. The spirit who filled them has served her 1,000 years and stopped. Her contract lies at [ruin], and the water lords offer 1,200 gp to have a zero added to its term. She offers a wish to whoever brings it to her instead. The buckets scrape bottom in ((3d6+8)) days.
  - A dune three hundred feet high is crossing the realm against the wind, and has turned twice to follow a fleeing village. It wants a glass heart that was dug out of it and carried to [ruin]. The thief has taken sanctuary in [town], which offers 900 gp and will be buried in ((2d6+12)) days.
  - The sun is setting later every day over [town], where the nights are down to five hours. A sick astronomer at [ruin], told that he would not see another dusk, has hooked a chain to it. Crops are scorching, and the town offers 1,000 gp to have his winch let go. In ((2d6+10)) days it will have no night at all.
  - The year’s great caravan, with all the realm’s grain, walked into a mirage of [town] and is trading there happily. The real town has bread for ((3d6+8)) days. The mirage is thrown by a lamp at [ruin], and grows more solid as the original starves. The merchants offer 1,000 gp to have the lamp put out; their doubles offer more to keep it lit.
  - The dead of [town] have always been sent over the sand from [ruin], with a coin under the tongue. Now they are coming back, saying that the boat is not running. They are no trouble, but they want their rooms, and have kept their votes. The heirs offer 1,000 gp to get them moving before the council meets in ((2d6+12)) days. The undertakers urge patience.
  - A prophet at [ruin] has promised rain in ((3d6+10)) days, and has never yet been wrong. Her followers expect a deluge, and are selling all they own for berths in an ark. On the last morning they will smash the cisterns of [town], to show their faith. The cistern keepers offer 800 gp to stop them, and have privately booked a cabin.
  - Everyone who drinks from the new well in [town] is slowly becoming the same person. She is a queen, two thousand years dead, whose tomb at [ruin] has begun leaking into the water. She is charming, and wants to know who killed her. Those who drink only wine offer 900 gp to be rid of her. In ((2d6+12)) days the wine runs out.
  - Two tribes have shared the wells for sixty years, under a peace that is to last as long as a certain white camel lives. She is shown yearly at [town], next in ((2d6+10)) days, and she has been stolen. Her tracks lead to [ruin]. Each old sheikh secretly offers 400 gp to have her back, and begs that she be kept out of the rain.
ruins:
  - name: The Slave Galley
    drawing: wreck
    dungeon: keep
    look: A five-decked galley on a salt plain, with furrows where its oars have dug.
    story: The rowers were promised freedom in port, and have rowed her forty miles over dry land. If convinced that this is a port, they give up the cargo.
    prize: the oarmaster’s drum
    rumor: Those poor dead souls have rowed that ship forty miles over dry land. Somebody should tell them they’ve arrived.
    lie: Beat the drum on that galley and her crew will row you anywhere, gladly.
    truth: They have waited centuries to get at a drummer.
    closer: Any three signs of a port will do, such as a bell, a gull’s cry and rum. The dead rowers then give up their pepper and cloth (140 gp) and their drum. If it is sounded sooner, they club the drummer (2d6 a round). Anyone who works to its beat needs no rest for a day.
    sought: because an old man here, Harith Zubayl, has vowed to dig his son’s body out of a caved-in tomb, and anyone who works to that drum never tires. He pays 300 gp.
    abroad: "Man overboard: A dried rower, still chained to his oar, asks whether this is the port. He will trade a gold earring (25 gp) to be carried back to [site]."
    gossip: My father saw those oars falter there once, when a camel bell rang. They’re listening for a harbor.
    trouble: Iron shackles are crawling through the streets at night. The rowers at [ruin] are wearing out, and their bond binds their heirs, who founded half the families of [town]. Thirty people have been dragged off to the benches. In ((2d6+10)) days the purser will finish tracing the rest, and send for all three hundred.
    occupants:
      monsters:
        - name: drowned overseer
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, knotted rope d6, Mv 90, Ml 8
          special: Undead. Thrown overboard in the mutiny. Anyone hit saves or kneels for a round.
          wants: New rowers, to take the ship back with.
          doing: [counting out a length of chain, soaking a knotted rope in brine, listening fearfully to the oars]
      bandits:
        - name: oar breaker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, saw d6, Mv 120, Ml 7
          special: Steals the ship’s timber. Drops everything and runs at a drumbeat.
          wants: The rowers kept at work until the best cedar is sold.
          doing: [sawing quietly through a beam, drawing copper nails with pincers, chalking prices on the planks]
      food-animals:
        - name: biscuit rat
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 120, Ml 5
          special: Each is 1 day’s food, and so salty that the eater needs double water.
          wants: Anything fresh.
          doing: [gnawing a biscuit as hard as slate, swaying in time with the oars, dragging off a leather sandal]
      valuable-animals:
        - name: ship’s cat
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, claws d3, Mv 150, Ml 6
          special: Worth 80 gp to caravans, as it smells storms. Gets landsick off the ship.
          wants: A taste of fresh fish.
          doing: [walking with a sailor’s roll, batting at an empty shackle, sleeping in a coil of rope]
    formerly:
      - "Any three signs of a port will do, such as a bell, a gull’s cry and rum. The dead rowers then give up their pepper and cloth (140 gp) and their drum. Sounded sooner, it brings their clubs (2d6 a round). Anyone who works to its beat needs no rest for a day."
  - name: Noon House
    drawing: temple
    dungeon: temple
    look: A roofless gold-tiled temple, in which nothing casts a shadow.
    story: Worshipers left their shadows at the door, and hundreds still hang there. A person without a shadow needs double water. A borrowed shadow knows its owner’s secrets.
    prize: the high priest’s shadow
    rumor: I came out of that temple with the wrong shadow. It keeps pointing at a spot in the floor.
    lie: Leave your shadow at that temple and the sun can never harm you again.
    truth: You need twice the water without it.
    closer: Brass tickets match each shadow to its owner. The high priest’s lies under the altar, which takes three people to slide. Uncovered, it burns away in three rounds unless someone shadowless puts it on. It knows the sins of every old family.
    sought: because a widow here hangs next month for a killing laid to her grandfather. That shadow heard the true culprit, her accuser’s father, confess. Her son, Tamim Darwaz, pays 400 gp.
    abroad: "The wrong shadow: A parched girl casts the shadow of an old man. She offers his secret, 50 gp buried a mile off, for water and an escort to [site], to fetch her own. She has its ticket."
    gossip: If you check your shadow there, hold on to the brass ticket. There’s no other way to know it again.
    trouble: Something with too many elbows is trying on shadows. It comes to [town] by night, pulls one off a sleeper, and throws it away in rags. It left its own at [ruin] long ago, and is too blind in that glare to find it. Shadowless, it is always thirsty. In ((2d6+10)) days it will have drained the temple’s last cistern, and start on people.
    occupants:
      monsters:
        - name: sunstruck deacon
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, hot censer d6, Mv 90, Ml 10
          special: Undead and shadowless. Gropes blindly, at −4 to hit, in any darkness.
          wants: Every visitor’s shadow given up to the sun.
          doing: [staring upward with burnt eyes, polishing a gold tile by hand, chanting the one hour of noon]
      bandits:
        - name: shadow thief
          plural: shadow thieves
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, shears d6, Mv 120, Ml 7
          special: Sells shadows to blackmailers. Has none, and surrenders for water.
          wants: A rich person’s shadow, and a long drink.
          doing: [rolling up a stolen shadow, taking notes as a shadow mimes, wringing a dry waterskin]
      food-animals:
        - name: basking monitor
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, bite d6, Mv 90, Ml 6
          special: Each is 4 days’ food. Casts no shadow, so its first bite is at +2.
          wants: To lie in the light forever.
          doing: [lying flat on the hot tiles, panting with jaws wide open, peeling off bleached skin]
      valuable-animals:
        - name: gilded skink
          number: d6
          mind: beast
          stats: AC 4 [15], HD ½, bite 1, Mv 150, Ml 5
          special: Worth 50 gp whole. Sheds its golden tail (5 gp) if grabbed barehanded.
          wants: More gold leaf to eat.
          doing: [licking gold leaf off the wall, flashing along a crack, "growing new, brighter scales"]
  - name: The Honey Tombs
    drawing: tomb
    dungeon: crypt
    look: Domed tombs like hives, with something golden oozing from under the doors.
    story: Holy men were steeped here in honey to make medicine, and a spoonful heals d8. After a century the oldest have woken, and no longer wish to be eaten.
    prize: a candied finger
    rumor: A spoon of honey from those tombs closed my wound. I wish I hadn’t asked what the lump was.
    lie: Eat all you like from the jars in those tombs. The saints are glad to be of use.
    truth: They are awake, and follow the eater.
    closer: A saint (AC 8 [11], HD 2, hp 10, grip d6, Mv 30, Ml 12) follows whoever eats his honey, until given something salt or sour. The eldest lies in a glass tomb. Promised a wash and a sight of the sky, he gives a finger that cures any one illness.
    sought: because a midwife who lodges here is wasting away, and that finger cures any one illness. Rabab Kesrani, a mother whom she saved, pays 350 gp.
    abroad: "The slow pursuer: A golden corpse (AC 8 [11], HD 2, hp 10, grip d6, Mv 30, Ml 12) from [site] trails a weary soldier, who offers 40 gp for rescue."
    gossip: Take an onion if you go there. Those saints would forgive anything for a bite of something sharp.
    trouble: All the grandparents left in one night. A choking fever is going through the young of [town], and only honey from [ruin] relieves it. The saints there refuse to give more, so forty old people have gone to be steeped in their place. They eat nothing but honey now. In ((2d6+10)) days the first will be dead, and the jars are ready.
    occupants:
      monsters:
        - name: half-eaten saint
          number: d4
          mind: person
          stats: AC 8 [11], HD 3, sticky fist d6, Mv 30, Ml 11
          special: A weapon that hits sticks fast; roll under Strength to pull it free.
          wants: To smell every visitor’s breath for its missing limbs.
          doing: [hopping along on one amber leg, feeling the place where an arm was, praying through mouthfuls of honey]
      bandits:
        - name: honey runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, long knife d6, Mv 120, Ml 7
          special: Oiled all over, and cannot be held. Carries one spoonful (heals d8).
          wants: Someone else to taste each pot, and be followed.
          doing: [scraping honey off the floor, rubbing on fresh oil, listening for sticky footsteps]
      food-animals:
        - name: sweet-fed porcupine
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, quills d4, Mv 60, Ml 6
          special: Each is 3 days’ food, which never spoils. A saint follows the eater, 1 in 6.
          wants: To lick up the leaks in peace.
          doing: [lapping at a golden trickle, stuck to the wall by the quills, "waddling along, furred with ants"]
      valuable-animals:
        - name: honeyguide
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 30 fly 180, Ml 5
          special: Worth 70 gp, as this bird finds any sealed tomb. Mute if caged; bribe it with wax.
          wants: Someone to open a jar.
          doing: [chattering at a sealed crack, pecking at a crumb of wax, preening honey from one wing]
  - name: Sponge Caves
    drawing: cave
    dungeon: cave
    look: A hill of yellow stone, riddled with round holes and soft underfoot.
    story: It is a sponge, six centuries dry. Any liquid spilled, blood too, swells the passage shut in d4 rounds. Divers’ treasure is lodged deep inside.
    prize: a diver’s golden nose clip
    rumor: Don’t so much as spit in those caves. My partner cut his thumb, and he’s in the wall.
    lie: Pour out a skin of water in those caves and they open right up for you.
    truth: Water swells them shut.
    closer: Swelling walls crush for d6 a round; fire reopens them in a turn. The divers’ pearls fetch 120 gp. The nose clip, on a drowned diver, gives three turns without breathing. Bag her head before taking it, or six gallons of sea pour out and shut every exit.
    sought: because a child here stops breathing in nightly fits, and that clip lets its wearer go three turns without air. Her mother, Inas Ferhoun, pays 250 gp.
    abroad: "The dry peddler: A woman sells fist-sized sponges that hold ten gallons, at 15 gp. She would halve the price for company back to [site], where her brother Hamid is stuck."
    gossip: Carry firewood if you go there. A good blaze will shrink a closed passage open again in minutes.
    trouble: The safest bank in the world will not open. All [town] put its taxes and savings in [ruin], where one cup of water seals a vault tighter than any lock. Now the banker has shut himself in with the money, and the walls stay wet. In ((2d6+10)) days two hundred hired lancers come for their year’s pay, and will take it out of the houses.
    occupants:
      monsters:
        - name: bristle worm
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, rasp d6, Mv 90, Ml 8
          special: Draws no blood, as it drinks every drop. Burrows through swollen walls in a round.
          wants: Anything wet, before the sponge gets it.
          doing: [threading in and out of the wall, sucking at an old stain, combing the air for damp]
      bandits:
        - name: sponge cutter
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, padded club d4, Mv 120, Ml 7
          special: Dreads edged weapons, and checks morale at the first drop of blood.
          wants: The divers’ pearls, and all visitors’ flasks corked.
          doing: [binding a scratch in a panic, carving a slab from the wall, sealing a flask with wax]
      food-animals:
        - name: pore crab
          number: 2d4
          mind: beast
          stats: AC 5 [14], HD ½, pinch d3, Mv 90, Ml 6
          special: Each is 1 day’s food. Spills a cup of juice if cracked indoors.
          wants: A hole that fits.
          doing: [backing into round holes, wearing tufts of yellow sponge, picking dried fish from the wall]
      valuable-animals:
        - name: purple murex
          plural: purple murexes
          number: d6
          mind: beast
          stats: AC 3 [16], HD ½, rasp 1, Mv 10, Ml 12
          special: This snail is worth 40 gp to dyers. Squirts a pint if lifted without warming.
          wants: To stay sealed until the sea returns.
          doing: [leaving thin violet trails, drilling into an old shell, hanging sealed from the roof]
  - name: Fort Mirage
    drawing: keep
    dungeon: keep
    look: A white fortress floating upside down, its flagpole just touching the sand.
    story: The real fort fell, but its reflection held out. The flagpole can be climbed between ten and four. Anyone inside at dusk fades with the fort until morning.
    prize: the reflected regiment’s flag
    rumor: You can shin up the flagpole into that mirage. I’ve a spoon from there, with the writing backward.
    lie: That fort in the air is only a trick of the heat. There’s nothing to it.
    truth: It is solid for six hours a day.
    closer: Those who fade return left-handed; after three nights they cannot leave. The flag can be taken only by grasping its image in a pool. The fort vanishes three turns after that, dropping anyone inside (6d6). Planted anywhere at noon, the flag shows two hundred silent soldiers for an hour.
    sought: because a moneylender’s thugs are coming for a debtor’s children, and that flag’s false soldiers would scare them off for good. A neighbor, Bashir Oumlil, pays 450 gp.
    abroad: "The backward courier: A shimmering soldier, silent and left-handed, holds out a plea for relief in mirror writing. He begs with gestures to be followed to [site], and fades each dusk until morning."
    gossip: My cousin slept one night there and came home left-handed. His friend stayed three, and never came home.
    trouble: Every mirror shows an empty room. The colonel of [ruin] has begged for relief for two centuries, and at last the reflections of [town] have marched off to help him. Whatever wounds they take appear on their owners. In ((2d6+10)) days he will lead all nine hundred in a sally, against an enemy that has never lost.
    occupants:
      monsters:
        - name: reflected besieger
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, ax d8, Mv 120, Ml 9
          special: Stands a yard from where it seems; the first attack on it always misses.
          wants: The flag, to end a siege won long ago.
          doing: [shouting a war cry without sound, hunting for a way past the guard, rippling like air over a fire]
      bandits:
        - name: noon looter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, grapnel d6, Mv 120, Ml 7
          special: Has faded twice already. Flees at any word that dusk is near.
          wants: One real treasure before four o’clock.
          doing: [checking a pocket sundial, biting a backward coin, "fumbling knots, newly left-handed"]
      food-animals:
        - name: upturned pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 150, Ml 5
          special: Each is 1 day’s food. Half are reflections, and vanish from the stomach at dusk.
          wants: Real grain.
          doing: [flying past upside down, pecking at the image of a crumb, cooing without a sound]
      valuable-animals:
        - name: mirage saluki
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 210, Ml 7
          special: This hound is worth 120 gp. Fades at dusk, and reappears wherever it was last fed.
          wants: A hand that can really stroke it.
          doing: [trotting an inch above the floor, barking in perfect silence, waiting for a long-dead officer]
    formerly:
      - "Those who fade return left-handed; after three nights they cannot leave. The flag can be grasped only by its image in a pool. The fort vanishes three turns later, dropping anyone inside (6d6). Planted anywhere at noon, the flag shows two hundred silent soldiers for an hour."
  - name: The Rain Vault
    drawing: gate
    dungeon: wizard
    look: A bronze gate in a cliff, beaded with cold sweat, muttering with thunder.
    story: A sorcerer bred clouds here like pigeons. Now feral, they drift through the halls and shock the tallest person for d6. A cloud tamed with incense waters six people daily.
    prize: a cloud in a cage
    rumor: My neighbor came back from there with a little cloud on a string, and now he grows cucumbers.
    lie: The black clouds in there hold the most water. Grab one and squeeze.
    truth: Those are the ones with lightning, for 3d6.
    closer: A copper hat in the lobby draws off the shocks. Black clouds do 3d6 if grabbed. The caged cloud waters twelve people daily, but its mother strikes whoever unhooks it (3d6), unless lulled with incense. If her child is freed instead, she rains once wherever the party asks.
    sought: because an invalid here can keep down nothing but fresh rain, and that cloud gives some every day. Her brother, Jalil Tamraz, pays 400 gp.
    abroad: "The stray: A black cloud (AC 7 [12], HD 2, hp 9, spark d6, Mv 0 fly 120, Ml 7) stalks the tallest traveler. Given incense, it leads the way to [site]."
    gossip: There’s a tall copper hat just inside the gate there. Wear it, and you’re safe while its chain touches dry ground.
    trouble: A small red cloud is going from window to window. A youth was knifed in [town], and his mother wrung out his shirt into the hatching cauldron at [ruin]. What rose from it is hunting his killer, and tastes a little blood from everyone it meets. It grows nightly. In ((2d6+10)) days it will be big enough to taste the whole town at once.
    occupants:
      monsters:
        - name: fighting squall
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, spark d6, Mv 0 fly 120, Ml 8
          special: A cloud bred for the ring. Has +2 to hit anyone in metal armor.
          wants: To be the highest thing in the room.
          doing: [swelling up and turning gray, butting at the ceiling, grumbling over a scorched helmet]
      bandits:
        - name: cloud poacher
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, wooden gaff d6, Mv 120, Ml 7
          special: Carries no metal, and walks stooped. Has a pinch of incense.
          wants: A tall companion, to go in front.
          doing: [cooing into an empty sack, wringing a small cloud over a jug, creeping along bent double]
      food-animals:
        - name: drip frog
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, bite 1, Mv 60, Ml 5
          special: Each is 1 day’s food and drink. All croak a round before lightning strikes.
          wants: To sit under a cloud.
          doing: [hopping after a wisp of fog, singing in a shallow puddle, blinking under steady drips]
      valuable-animals:
        - name: rainbow moth
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, flutter 1, Mv 30 fly 120, Ml 5
          special: Worth 45 gp alive. Its colors go forever if it dries out for an hour.
          wants: Mist and lamplight.
          doing: [sipping from the wet wall, trailing seven faint colors, circling a dying spark]
  - name: Lapis Deep
    drawing: mine
    dungeon: mine
    look: Blue spoil heaps around a shaft, with daylight shining up out of it.
    story: The miners dug into a buried piece of sky. In the lowest gallery things fall upward. Chips sell for 100 gp, and lift ten pounds each.
    prize: a brick of solid sky
    rumor: There’s birds flying about at the bottom of that mine, and weather.
    lie: Fill your pack with the blue stone there, and walk out rich as a sultan.
    truth: A packful carries you off, once outdoors.
    closer: Two chips are left to find. Outdoors, anyone outlifted by their chips floats away. A chalk line marks where falling upward begins. The brick is a 30-foot rope crawl beyond it, and lifts 200 pounds. Prying it out opens a hole into night, and something looks through. It means no harm, but will know the thief’s face.
    sought: because an old priest here can no longer walk, and a chair that floats would carry him to the sick. His friend, Widad Sennari, pays 500 gp.
    abroad: "The snagged miner: A man floats on a rope caught in a thornbush, which is uprooting. Hauled down, he gives one blue chip (100 gp) and the way to [site]."
    gossip: There’s a chalk line in the bottom gallery there. Step over it without a rope and you fall up forever.
    trouble: Sixty people lie cold and open-eyed, and cannot be woken. Each was born in [town] under one of the stars that lie buried at [ruin], and a jeweler is digging those stars out for a necklace. He does not know what they are. In ((2d6+10)) days he will drill them all for stringing, and each will go out.
    occupants:
      monsters:
        - name: sky-drowned miner
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, pick d6, Mv 90, Ml 9
          special: Undead, frozen from the long fall. Walks on the ceiling and strikes downward.
          wants: To be weighted and buried in the ground.
          doing: [crawling across the ceiling, shedding frost from blue fingers, reaching for the floor in vain]
      bandits:
        - name: claim jumper
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pick d6, Mv 150, Ml 7
          special: Blue dust in the pockets allows 20-foot leaps. A shove sends one flying.
          wants: More chips, and something heavy to carry them with.
          doing: ["bounding along in long, slow strides", sewing blue dust into a hem, tying on bags of gravel]
      food-animals:
        - name: gizzard goose
          plural: gizzard geese
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, peck d3, Mv 60 fly 120, Ml 6
          special: Each is 3 days’ food. Full of blue grit, it falls upward when killed.
          wants: More blue grit.
          doing: ["dozing in midair, wings folded", pecking at a blue speck, paddling along above the floor]
      valuable-animals:
        - name: azure swift
          number: d6
          mind: beast
          stats: AC 4 [15], HD ½, peck 1, Mv 0 fly 240, Ml 5
          special: Worth 60 gp as a messenger. Never lands, and dies in a small cage.
          wants: Open sky.
          doing: [screaming past at head height, sleeping on the wing, snapping at motes of daylight]
  - name: The Stylite
    drawing: tower
    dungeon: temple
    look: A pillar with a hut on top, and a heap of dusty baskets below.
    story: A saint drilled down inside his pillar, and lived richly in the cellars on the offerings. A dummy that he left on top has begun working real miracles.
    prize: the dummy’s straw hand
    rumor: I prayed at that pillar, and my leg was cured. There’s a smell of wine about the place.
    lie: The saint up that pillar never owned a thing. There’s nothing there to find.
    truth: His cellars are stuffed with offerings.
    closer: The saint is thirty years dead, and his wine is worth 120 gp. So many honest prayers have made the dummy holy, and each cure costs it a straw. Take its place on the pillar for a day and a night, and it gives one of its hands, good for three cures.
    sought: because three children were blinded by the same fever, and cannot make the journey to the pillar. Their father, Anwar Dukhan, offers 280 gp and a camel.
    abroad: "The litter: An old man drags his paralyzed wife on a door, toward [site]. He cannot go another mile. He offers his last 12 gp for someone to take the rope."
    gossip: The figure up there gets thinner with every cure. I found a straw in my basket after mine.
    trouble: Prayers are being answered, sixty years late. In [town] a woman of eighty is with child, and a judge has received a pony. A repentant servant at [ruin] is reading the old petitions, in order, to a second dummy, which grants them. In ((2d6+10)) days he will reach the year when an enemy held the town, and hundreds prayed for fire to fall on it.
    occupants:
      monsters:
        - name: unanswered prayer
          number: d6
          mind: person
          stats: AC 8 [11], HD 1, paper cut d4, Mv 120, Ml 9
          special: A figure of crumpled petitions. Fire does double damage. Stops if read aloud.
          wants: Someone to listen to the end.
          doing: [whispering a sick child’s name, smoothing out creased limbs, kneeling with a dry rustle]
      bandits:
        - name: sham pilgrim
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, loaded crutch d6, Mv 120, Ml 7
          special: Seems lame, and surprises on 3 in 6. Will not harm the dummy.
          wants: The offerings, and nobody to learn that the saint is dead.
          doing: [painting on fresh sores, eating someone else’s figs, "practicing a limp, wrong leg"]
      food-animals:
        - name: votive hen
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, peck 1, Mv 90, Ml 5
          special: Each is 1 day’s food. The eater dreams of the prayer tied to its leg.
          wants: Straw for a nest.
          doing: [scratching among spilled raisins, trailing paper labels, running off with a straw]
      valuable-animals:
        - name: blessed mouse
          plural: blessed mice
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, bite 1, Mv 120, Ml 5
          special: Worth 90 gp, as its nibble cures toothache. Any trap or cage falls open for it.
          wants: To be carried willingly, in a warm sleeve.
          doing: [glowing faintly about the ears, sitting up with paws together, carrying wisps of holy straw]
    formerly:
      - "The saint drilled down inside his pillar, and lived richly in the cellars on the offerings. The dummy on top has begun working real miracles."
      - "The saint is thirty years dead, and his wine is worth 120 gp. So many honest prayers have made the dummy holy, and each cure costs it a straw. Take its place on the pillar for a day and a night, and it gives a hand, good for three cures."
  - name: Sultan’s Nose
    drawing: statue
    dungeon: crypt
    look: A stone face as big as a market square, gazing up out of the sand.
    story: The nostrils are the way into a sultan’s tomb. Dust or smoke within brings a sneeze, 2 in 6, flinging everyone outside for 2d6.
    prize: the sultan’s snuffbox
    rumor: You go in by the nose there. Tread softly and take no torches, or you’ll come out the same way.
    lie: Light a good smoky fire in that stone head, and it opens its mouth and shows the gold.
    truth: It sneezes, for 2d6 damage.
    closer: A long gasp warns of each sneeze. The snuffbox lies open on the mummified sultan’s knee. Spilling it brings a sneeze that blows the box half a mile away. Say “Bless you,” and he shuts it safely. It holds six pinches. One, thrown, leaves any creature unable to act for d4 rounds.
    sought: because a huge, gentle man here has run mad, and one thrown pinch would let him be bound without a wound. His mother, Fawzia Jabbour, pays 240 gp.
    abroad: "The flung robber: A bruised man lies tangled in a silk carpet (40 gp), which glided here when [site] sneezed him out. He trades it for a splint, and wants partners to try again."
    gossip: That stone face there gasps before it sneezes. You’ve just time to rope yourself to something.
    trouble: The wind has blown one way for nine days, and taken all the hats. The stone head at [ruin] is drawing in more breath than it lets out. A tile merchant is tickling it, a little at a time, and has bought every roof tile within a month’s ride of [town]. In ((2d6+10)) days it will sneeze the roofs off, and he will be rich.
    occupants:
      monsters:
        - name: tomb duster
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, mop d6, Mv 90, Ml 12
          special: A mummified servant. Attacks only those who are dusty or carry a flame.
          doing: [wiping the wall with damp silk, chasing a single mote of dust, pinching out a smoldering wick]
      bandits:
        - name: slippered robber
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, strangling cord d4, Mv 90, Ml 7
          special: Silent, and surprises on 3 in 6. Never runs, and dreads any torch.
          wants: The snuffbox, without being sneezed out again.
          doing: [tiptoeing with one arm in a sling, sprinkling water ahead of each step, stifling coughs in turban cloth]
      food-animals:
        - name: nostril bat
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, bite 1, Mv 30 fly 150, Ml 5
          special: Two make 1 day’s food. Startled into flight, they bring a sneeze, 1 in 6.
          wants: An undisturbed roost.
          doing: [swaying in the slow draft, clinging hard to a bronze hair, crawling home after the last sneeze]
      valuable-animals:
        - name: snuff civet
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, bite d4, Mv 150, Ml 6
          special: Worth 100 gp to perfumers. Whoever holds one saves or sneezes and drops it.
          wants: Something spicy to roll in.
          doing: [rolling in spilled spice, marking a corner with musk, sneezing in a tiny voice]
    formerly:
      - "A long gasp warns of each sneeze. The snuffbox lies open on the mummified sultan’s knee. Spilling it brings a sneeze that blows the box half a mile away. Say “Bless you,” and he shuts it safely. It holds six pinches. One, thrown, leaves any creature helpless for d4 rounds."
      - "The nostrils are the way into his tomb. Dust or smoke within brings a sneeze, 2 in 6, flinging everyone outside for 2d6."
      - "A long gasp warns of each sneeze. The snuffbox lies open on the mummy’s knee, and a spill sneezes it half a mile away. Say “Bless you,” and he shuts it safely. It holds six pinches. One, thrown, leaves any creature helpless for d4 rounds."
  - name: Lantern Reef
    drawing: cave
    dungeon: cave
    look: A ridge of dead coral, whose hollows glow green after dark.
    story: Deep-sea things retreated down here with the last of the damp. Their lures have learned to look like full waterskins. One cavern really has a lake.
    prize: a lure that never dims
    rumor: There’s real water under that reef. It’s whichever water doesn’t come toward you.
    lie: Some kind soul hangs full waterskins in those caves for travelers. Just grab one.
    truth: They are lures, with teeth behind.
    closer: Grabbing a lure brings a bite (2d6). Lures lean toward warmth, so a torch held aside betrays them. The undimming lure is on a great fish’s skull, forty feet down in the lake. Cutting it takes three rounds, and the jaws shut (2d6) unless propped. It lights thirty feet, even underwater.
    sought: because a child here dreads the dark, and has twice set her bed alight with candles. That lure shines without flame. Her father, Munir Fatilah, pays 300 gp.
    abroad: "The lure: A glowing waterskin hangs over a buried anglerfish (AC 6 [13], HD 3, hp 13, bite 2d4, Mv 30, Ml 8), whose old drag marks lead all the way to [site]."
    gossip: Hold your torch off to one side there. If the waterskin leans toward the heat, leave it be.
    trouble: The lost caravan stands outside town every night, shining faintly. Its thirty drivers wave to their families in [town], and those who run to them do not come back. They are lures. The fish of [ruin] need moist bodies for their eggs, since their spawning stream is failing. In ((2d6+10)) days the lures will have learned to call out names.
    occupants:
      monsters:
        - name: walking anglerfish
          plural: walking anglerfish
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, bite 2d4, Mv 60, Ml 8
          special: Shows only a dripping waterskin in the dark. Surprises on 4 in 6.
          wants: The water in a living body.
          doing: [dangling plump false waterskins, hauling along on stubby fins, making a soft sloshing noise]
      bandits:
        - name: lake keeper
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, coral spear d6, Mv 120, Ml 8
          special: Sells the lake’s water, and robs buyers. Knows every lure by sight.
          wants: Nobody to leave knowing the way to the lake.
          doing: [hanging a real skin among false ones, bandaging finger stumps, rubbing out a chalk arrow]
      food-animals:
        - name: blind grouper
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, gulp d4, Mv 30, Ml 6
          special: Each is 6 days’ food. The eater’s teeth glow green for a night.
          wants: A damp hollow.
          doing: [flopping toward a damp patch, gulping air in a corner, licking dew from the coral]
      valuable-animals:
        - name: lamp squid
          plural: lamp squid
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, beak d3, Mv 60, Ml 6
          special: Worth 75 gp as a living lantern. Needs a pint a day; goes dark when scared.
          wants: To be put in water.
          doing: [pulsing green along the ceiling, "flashing a signal, unanswered", squeezing into an empty flask]
    formerly:
      - "Grabbing a lure brings a bite (2d6). Lures lean toward warmth, so a torch held aside betrays them. The undimming lure is on a skull forty feet down in the lake. Cutting it takes three rounds, and the jaws shut (2d6) unless propped. It lights thirty feet, even underwater."
  - name: Ninety Pillows
    drawing: house
    dungeon: wizard
    look: A pink pleasure house with drawn blinds, and sand up to the balconies.
    story: An enchanter’s brass servants still pamper guests, and will not let them leave. They stand aside only for a complaint about the service.
    prize: the brass butler’s winding key
    rumor: The servants there will bathe you and feed you sherbet until you die of it. My uncle got out by complaining.
    lie: Thank the servants at that house nicely, and they’ll load you with gifts and wave goodbye.
    truth: Praise makes them lock the doors.
    closer: Thanking a servant (AC 4 [15], HD 2, hp 9, grip d4, Mv 90, Ml 12) locks a door. Each complaint works once. Shown a real fault, the butler bows, baring the key in his back. Drawing it stops every servant, leaving five helpless guests unfed. It winds any clockwork for a year.
    sought: because a woman here, Shirin Lawlab, has clockwork legs, which ran down when their maker died, and no other key will wind them. She pays 350 gp.
    abroad: "The litter bearers: Two brass servants (AC 4 [15], HD 2, hp 9, grip d4, Mv 90, Ml 12) try to carry the weariest traveler to [site]. Only a complaint stops them."
    gossip: My mother went in there thirty years ago. She still sends notes, and the first letters spell HELP.
    trouble: An army has come to ask for its emir back. He was last seen in [town] thirty years ago, and his daughter believes that the people murdered him. In fact he stopped for one night at [ruin], and has not liked to make a fuss. She has taken fifty hostages. In ((2d6+10)) days, on her birthday, she will behead them and burn the town.
    occupants:
      monsters:
        - name: brass masseur
          number: d4
          mind: person
          stats: AC 4 [15], HD 3*, kneading d6, Mv 90, Ml 12
          special: A victim hit twice cannot act for a turn. A new complaint halts it.
          wants: Every guest lying down.
          doing: [warming oil between brass palms, flexing eight jointed fingers, kneading a long-dead guest]
      bandits:
        - name: sponging bandit
          number: 2d6
          mind: person
          stats: AC 9 [10], HD 1, fruit knife d4, Mv 60, Ml 6
          special: Came to rob the house, and is now too fat for armor.
          wants: A fresh complaint, having used up every one.
          doing: [letting out belts, licking sherbet off sticky fingers, rehearsing a grievance about towels]
      food-animals:
        - name: fattened peacock
          number: d6
          mind: beast
          stats: AC 9 [10], HD 1, peck d3, Mv 30, Ml 5
          special: Each is 4 days’ food. Its scream brings a servant in d4 rounds.
          wants: To be carried.
          doing: [waddling in silk bibs, gaping for the next sweetmeat, dragging perfumed tail feathers]
      valuable-animals:
        - name: silken lapdog
          number: d4
          mind: beast
          stats: AC 8 [11], HD ½, nip 1, Mv 90, Ml 6
          special: Worth 110 gp. Counts as a guest, so the servants will not let it leave.
          wants: To roll in real dirt.
          doing: [chewing off pink ribbons, scratching at the wall to get out, hiding from another bath]
  - name: The Bitter Mill
    drawing: mill
    dungeon: mine
    look: A squat wind pump over a natron pit, its vanes hung with linen strips.
    story: Embalmers dug their salts here. The air below dries out the living, for d4 an hour. A corpse left overnight keeps forever, and can answer one question.
    prize: the embalmer’s silver hook
    rumor: We took Father there to ask where he’d put the deeds. He looks better than he did alive.
    lie: A night in that pit keeps you young forever. All the great ladies do it.
    truth: It preserves you by killing you.
    closer: An extra pint each hour prevents the drying. The hook is still in the master embalmer’s nose. Whoever draws it rolls under Dexterity, or believes themselves dead for a day. It fishes one memory out of any head, for good.
    sought: because a boy saw what raiders did to his family, and has not slept or spoken since. His uncle, Idris Maklouf, pays 260 gp to have the memory drawn.
    abroad: "One question: Two sisters carry their dead father to [site], where a corpse can answer one question. They pay 30 gp for escort; each privately offers 50 to ask whom he loved best (neither)."
    gossip: Drink a pint every hour down there, thirsty or not, and you’ll come up with your skin still fitting.
    trouble: Two hundred wedding guests are slowly dying. The groom’s cast-off lover poisoned the wine in [town], then drank the rest herself. Her body was rushed to [ruin], so that she could be asked for the antidote. The groom got there first, and spent her one answer on “Did you ever love me?” The guests have ((2d6+10)) days to live.
    occupants:
      monsters:
        - name: natron husk
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, dry grasp d6, Mv 60, Ml 12
          special: A hit also empties one waterskin. Doused with a gallon, it slumps for a turn.
          doing: [shedding white salt at every step, pressing cracked lips to the wall, trailing yards of stiff linen]
      bandits:
        - name: corpse questioner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, salt spade d6, Mv 120, Ml 7
          special: Kills travelers, cures them overnight, and asks where their money is.
          wants: To learn which visitor is richest.
          doing: [gulping water by an hourglass, rehearsing one careful question, dragging a bundle with boots on]
      food-animals:
        - name: cured goat
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 90, Ml 7
          special: Each is 5 days’ food, already salted. Its head answers one question, with a bleat.
          wants: A drink, after all that salt.
          doing: [licking the white wall, chewing a strip of linen, creaking at every step]
      valuable-animals:
        - name: embalmer’s scarab
          number: d6
          mind: beast
          stats: AC 4 [15], HD ½, nip 1, Mv 60, Ml 7
          special: Worth 40 gp to surgeons, as it eats only rot. Bursts if it gets wet.
          wants: Something spoiled.
          doing: [rolling balls of resin, cleaning a finger bone, burrowing into a heap of salt]
  - name: Strait Bridge
    drawing: bridge
    dungeon: keep
    look: A fortified bridge between two mesas, with anchors dangling far below.
    story: When the mesas were islands, their two kings built this to hold their joint treasury. The vault at midspan opens only to two keys turned by sworn enemies.
    prize: the lesser king’s key
    rumor: It takes two who hate each other to open the vault on that bridge. I’m thinking of asking my sister.
    lie: The vault on that bridge opens for any two true friends.
    truth: Friends get the trapdoor, and a 200-foot fall.
    closer: A statue holds the greater king’s key; the lesser king’s is stuck in the vault’s lock until enemies turn both. Friends who try must save or fall 200 feet. Each king secretly robbed the treasury, leaving 140 gp. The lesser king’s key, once freed, grows hot in the hand of anyone who hates its owner.
    sought: because an elder here, Nasim Barghout, is being poisoned, and that key grows hot in an enemy’s hand. He pays 400 gp, and trusts only his nurse, who is guilty.
    abroad: "The feud: Two duelists (AC 7 [12], HD 2, hp 9, saber d8, Mv 120, Ml 9) are fighting. Their heirs, watching, pay 60 gp to get both to [site], whose vault only enemies open."
    gossip: A married couple tried the vault there, very much in love. You can see the place where they landed.
    trouble: A red line has been painted through the middle of everything. The two dead kings of [ruin] have learned that they share one living heir, a pastry cook in [town]. By their treaty, all joint property is split exactly, and they count her hometown as part of her. In ((2d6+10)) days their sawyers will cut along the line, and finish with the cook.
    occupants:
      monsters:
        - name: feuding sentry
          plural: feuding sentries
          number: d4
          mind: person
          stats: AC 5 [14], HD 2, halberd d8, Mv 90, Ml 9
          special: Undead. Demands “Which king?” Either answer is wrong, 3 in 6.
          wants: News that the other king died first.
          doing: [pacing one side of a chalk line, spitting dust at a rival badge, scraping off the other king’s crest]
      bandits:
        - name: grudge broker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 7
          special: Kidnaps friends in pairs, and tells each that the other has betrayed them.
          wants: Two people who truly hate each other.
          doing: [forging a spiteful letter, measuring out two sets of shackles, listing which insults have failed]
      food-animals:
        - name: span hyrax
          plural: span hyraxes
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 120, Ml 5
          special: Each is 1 day’s food. Never treads on a trapdoor.
          wants: Lichen, and a warm ledge.
          doing: [whistling across the gulf, nibbling a faded banner, edging around a loose flagstone]
      valuable-animals:
        - name: royal saker
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, talons d4, Mv 30 fly 240, Ml 8
          special: This falcon is worth 130 gp. Any two carried together fight to the death.
          wants: The whole bridge to itself.
          doing: [mantling over a torn pigeon, screaming at a rival’s feather, tugging at an ancient jess]
    formerly:
      - "Two island kings built it to hold their joint treasury. The vault at midspan opens only to two keys turned by sworn enemies."
      - "A statue holds one key; the lesser is stuck in the vault until enemies turn both. Friends who try must save or fall 200 feet. Each king secretly robbed the treasury, leaving 140 gp. The lesser key, once freed, grows hot in the hand of anyone who hates its owner."
  - name: Pilgrims’ Oven
    drawing: chapel
    dungeon: crypt
    look: A black dome on a white plain, with hundreds of sandals outside.
    story: A false guide took the pilgrims’ fares and locked them in to bake. If one skeleton is carried to any shrine, the rest point out his hoard.
    prize: the false guide’s key ring
    rumor: Those sandals shuffle a little toward the holy city every night. Somebody should take them.
    lie: That black dome’s the coolest place in the desert. Go in at noon and shut the door.
    truth: It bakes for d6 a turn, and locks itself.
    closer: The door locks unless spiked, and from ten until four the heat behind it does d6 a turn. The hoard is 148 gp. The guide died at his peephole, with the key ring inside his ribs. It opens every lock here, but empty sandals follow its bearer until one pilgrim reaches a shrine.
    sought: because the parents of Asma Tannouri, who lives here, died behind that door, and she has sworn to see those keys broken. She pays 200 gp.
    abroad: "The small sandals: A child’s empty pair shuffles along the track, worn nearly through. Spoken to, they turn and lead the way to [site], where their owner’s bones lie."
    gossip: Go in there after sundown, and spike the door open behind you. It locks by itself.
    trouble: Doors are locking themselves at ten each morning, and the rooms behind them grow hot. An old woman brought a skeleton from [ruin], and [town] has enshrined it as a martyr. It was no pilgrim, but her brother, who oiled the false guide’s hinges. The dead have noticed. They take more houses daily, and in ((2d6+10)) days every door will shut at once.
    occupants:
      monsters:
        - name: baked pilgrim
          number: d6
          mind: person
          stats: AC 7 [12], HD 1, scorching hand d6, Mv 60, Ml 10
          special: Undead. Attacks anyone who leads the way or carries keys.
          wants: To be told that the pilgrimage is nearly over.
          doing: [knocking weakly on the wall, fanning a child who is not there, counting beads burnt to charcoal]
      bandits:
        - name: shade tout
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, staff d6, Mv 120, Ml 6
          special: Copies the false guide. Offers shade, then runs to shut the door.
          wants: The false guide’s hoard, and fresh pilgrims.
          doing: [lettering a sign that promises shade, oiling a large hinge, sorting sandals by size]
      food-animals:
        - name: oven fowl
          plural: oven fowl
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, kick d3, Mv 120, Ml 6
          special: Each is 2 days’ food. Bolts for the door an hour before the heat comes.
          wants: Warm ash to hatch eggs in.
          doing: [burying eggs in hot dust, stepping high on the warm floor, pecking at a string of beads]
      valuable-animals:
        - name: ember gecko
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, hot bite d3, Mv 120, Ml 6
          special: Worth 60 gp, as it keeps a tent warm all night. Burns through sacks.
          wants: The hottest stone.
          doing: [glowing dull red on the ceiling, leaving tiny scorched footprints, basking among skulls]
  - name: Burning Glass
    drawing: tower
    dungeon: wizard
    look: A tower topped by a huge lens, amid long scorched scribbles in the sand.
    story: A dead wizard’s lens still burns his memoirs into the sand, doing 4d6 to anyone under the beam. Read from the tower’s top, they give every password in the cellars.
    prize: a monocle of black glass
    rumor: Those burns in the sand are handwriting. Climb the tower and you can read all his business.
    lie: The beam from that tower only burns the wicked. Walk straight up to it.
    truth: It burns whatever is on the page.
    closer: The passwords are Biscuit and Yasmin. The wizard’s charred body still writes at his desk, wearing the monocle, which reads any burned page. Say “The End” and it drops out. Snatch it, and a sunbeam does 4d6 a round until the ceiling hole is covered.
    sought: because a fire took the only remedy book of a healer here, Maysun Ushbi, who has kept every blackened page. She pays 320 gp.
    abroad: "The copyist: A scorched woman has been reading a wizard’s memoirs, burned into the sand. For water and salve, she tells a password to [site]: Biscuit."
    gossip: That wizard’s been writing his life there since he died. He just needs somebody to tell him it’s the end.
    trouble: Whatever a dead wizard writes has started coming true. His memoirs at [ruin] reached the present day last month, and a bookseller urged him to go on. Now everyone in [town], where he was laughed at, is becoming what he says they are. He has outlined the last chapter, in which they all burn, sorry too late. He will reach it in ((2d6+10)) days.
    occupants:
      monsters:
        - name: glass letter
          number: d6
          mind: mindless
          stats: AC 5 [14], HD 1, sharp serif d6, Mv 90, Ml 12
          special: A man-high character of fused sand. Maces do double damage.
          doing: [clinking along in search of a word, ticking softly while cooling, scratching a copy into the floor]
      bandits:
        - name: spell cribber
          number: 2d4
          mind: person
          stats: AC 9 [10], HD 1, dagger d4, Mv 120, Ml 6
          special: "Wears smoked lenses. Flashes a mirror: save or be blind for a round."
          wants: The wizard’s monocle, to read burned spell books with.
          doing: [copying from a slab of glass, buttering burnt skin, muttering guesses at a password]
      food-animals:
        - name: singed hare
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, kick 1, Mv 180, Ml 5
          special: Each is 1 day’s food. Followed outside, it always runs clear of the beam.
          wants: Shade until sunset.
          doing: [licking scorched stripes, flinching from a spot of light, sheltering with ears laid flat]
      valuable-animals:
        - name: prism lizard
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, bite d3, Mv 120, Ml 6
          special: Worth 85 gp to jewelers. In sunlight it sets fire to whatever holds it.
          wants: A bright spot.
          doing: [throwing colors across the wall, crunching a bead of glass, chasing a speck of sunlight]
  - name: Kraken’s Jar
    drawing: cave
    dungeon: mine
    look: A clay jar as big as a hill, on its side, with scaffolding inside.
    story: Giants set this jar to trap a kraken, which dried out inside. Scrolls written in its ink cast twice. The ink miners’ sweat has been reviving it.
    prize: a block of kraken ink
    rumor: Wizards pay anything for the black stuff out of that jar. The diggers left when the walls grew suckers.
    lie: Sluice that jar out with water and the ink just pours into your buckets.
    truth: Water wakes the owner.
    closer: The kraken’s moisture starts at 2. Each fight, spill or hour’s digging adds 1; a crate of salt removes 2. At 10 it crawls off to find the sea, crushing those inside (4d6). A block of ink, enough for six scrolls, hangs beneath its eye. It offers that for a barrel of water, which would wake it.
    sought: because twins lie under one curse, and there is time to write only one scroll. In that ink it casts twice. Their mother, Hind Tawami, pays 500 gp.
    abroad: "The blackened miner: An ink-stained man is covered in sucker marks. He offers a thimble of kraken ink (30 gp) for help fetching his wages (25 gp), left in his coat at [site]."
    gossip: Take salt in there, as much as you can carry. Throw it on the walls and they stop twitching.
    trouble: A rope as thick as a tree has risen out of the main street. It runs from [ruin], through [town], to the giants who set that trap. Someone has tugged it three times, and they are winding in the slack. No blade will mark it. In ((2d6+10)) days they will drag a jar the size of a hill through the town.
    occupants:
      monsters:
        - name: severed arm tip
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 3, squeeze d8, Mv 60, Ml 12
          special: Sawn off by miners. Seizes the sweatiest person; salt makes it let go.
          doing: [inching toward a drop of sweat, wringing out a miner’s shirt, feeling along the foot of the wall]
      bandits:
        - name: ink bootlegger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, ink saw d6, Mv 90, Ml 7
          special: Chalked white against sweat. Fights three rounds at most, then bargains.
          wants: One more block before the kraken wakes.
          doing: [dusting both armpits with chalk, "sawing very slowly, to keep cool", wrapping a black lump in felt]
      food-animals:
        - name: kraken louse
          plural: kraken lice
          number: 2d4
          mind: beast
          stats: AC 5 [14], HD ½, nip d3, Mv 60, Ml 6
          special: Each is 2 days’ food, like lobster. Blackens the eater’s tongue for a month.
          wants: Softer kraken.
          doing: [grazing on the leathery wall, curling up in plated armor, leaving a line of black dots]
      valuable-animals:
        - name: ink-fed jerboa
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, bite 1, Mv 180, Ml 5
          special: Worth 70 gp for pen brushes. Appears twice; a grab gets the copy, 3 in 6.
          wants: Seeds that are not black.
          doing: [hopping beside perfect doubles, grooming jet-black fur, nibbling a crumb of ink]
    formerly:
      - "The kraken’s moisture starts at 2. Each fight, spill or hour’s digging adds 1; a crate of salt removes 2. At 10 it crawls seaward, crushing those inside (4d6). A block of ink, enough for six scrolls, hangs beneath its eye. It offers that for a barrel of water, which would wake it."
  - name: Toll of Tears
    drawing: gate
    dungeon: keep
    look: A striped gatehouse across a gorge, with a tiny cup chained to the door.
    story: Each inner door opens for a cup of real tears, shed for a new reason. The garrison ran out of sorrows, and starved among their takings.
    prize: the gatekeeper’s tear bottle
    rumor: Take somebody unhappy if you go there. My widowed aunt got as far as the treasury.
    lie: An onion will get you through every door in that gatehouse.
    truth: False tears drop the portcullis (2d6).
    closer: The doors take a toll going out as well. Tears of joy count; false ones drop a portcullis (2d6). The takings are worth 100 gp. The dead sergeant holds a bottle of his daughter’s tears, and lets go for anyone who weeps for him. Poured out, it opens any one door, anywhere.
    sought: because a widower here has locked himself in his wife’s iron tomb, which nobody can force, and those tears open any door. His daughter, Dunya Haddadin, pays 450 gp.
    abroad: "The widow: Three robbers (AC 7 [12], HD 1, hp 4, club d6, Mv 120, Ml 7) drag a weeping woman toward [site], whose doors need tears. They killed her husband."
    gossip: Save a sorrow for the way out, if you go there. The soldiers never tried being happy, but that works too.
    trouble: Someone is breaking one heart a day, and never the same way twice. In [town] a dog is poisoned, a love letter forged, and a veiled woman is always there with a cup. Her son is shut in a cell at [ruin], whose food hatch opens only for a new sorrow. She has used up the small ones. In ((2d6+10)) days her list reaches murder.
    occupants:
      monsters:
        - name: dry-eyed soldier
          number: d6
          mind: person
          stats: AC 6 [13], HD 1+1, spear d6, Mv 90, Ml 9
          special: Undead. Stops fighting to hear any sad story that is new.
          wants: To cry once more, and go home.
          doing: [rubbing at empty eye sockets, staring hard at keepsake portraits, trying to catch tears in a cup]
      bandits:
        - name: grief monger
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 7
          special: Takes captives for their tears, and breaks their keepsakes first.
          wants: Someone with a great deal to lose.
          doing: [forging news of a death, stamping on a stolen locket, measuring tears with a thimble]
      food-animals:
        - name: salt-lick ibex
          plural: salt-lick ibexes
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, horns d6, Mv 150, Ml 6
          special: Each is 8 days’ food. The first mouthful brings back a forgotten sorrow.
          wants: The salt of old tears.
          doing: [licking a white streak on the wall, nosing at a stiff handkerchief, bleating for a lost kid]
      valuable-animals:
        - name: mourning bulbul
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, peck 1, Mv 30 fly 150, Ml 5
          special: Worth 90 gp. Its song draws a cup of real tears, once. Dies if caged alone.
          wants: Any other bird for company.
          doing: [singing four falling notes, imitating a man’s sobs, drinking from a tiny cup]
  - name: The Ebb Shrine
    drawing: temple
    dungeon: temple
    look: A stair of green marble, descending from a pillared porch into dry sand.
    story: The priests insulted the sea, and it left them. Their twelve-line apology lies on the altar, carved on a pearl tablet. Each line that is read aloud floods one more room.
    prize: the unread apology
    rumor: The sea would come back there if anyone read out the whole apology. I started, and the cellar flooded.
    lie: Read out the whole tablet in that temple, and you’ll be given a nice little spring.
    truth: The lowest rooms flood, with you in them.
    closer: The tablet lifts freely, and its pearl is worth 300 gp. The last line must be said underwater, and meant; a diving bell in the vestry gives air. The floods drain in a day. The sea, appeased, then starts back, a mile a year.
    sought: because an elder here must beg his sister’s pardon to end a feud, and hopes to copy the wording of a really good apology. His niece, Samar Ghufran, pays 350 gp.
    abroad: "The wet pilgrim: A woman leaves salt water in every footprint. She must apologize to the sea, underwater, at [site], and offers 60 gp for someone to hold her rope."
    gossip: The last line there has to be said underwater. The priests built a diving bell for it, and never dared.
    trouble: Twice a day, people wade through streets that look dry. An unseen tide is rising in [town], and a dog has drowned in plain air. A widower found a shell at [ruin], and asked the sea how she had been. Nobody else ever had. She is coming to see his home, all at once, and in ((2d6+10)) days will be over the roofs.
    occupants:
      monsters:
        - name: unrepentant priest
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, coral staff d6, Mv 90, Ml 10
          special: Undead, and made of salt. Wading melts it for d6 a round.
          wants: The apology left unread forever.
          doing: [chiseling out the word SORRY, preaching against the sea, edging around a damp spot]
      bandits:
        - name: pearl stripper
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pry bar d6, Mv 120, Ml 7
          special: Cannot swim. Attacks anyone who starts to read aloud.
          wants: The tablet, and dry feet.
          doing: [prying shell from the wall, blowing up goatskin floats, sieving sand for seed pearls]
      food-animals:
        - name: waiting turtle
          number: d4
          mind: beast
          stats: AC 3 [16], HD 2, bite d4, Mv 30, Ml 7
          special: Each is 10 days’ food. Spared, it tows one swimmer in a flood.
          wants: The tide, so that she can leave.
          doing: [rowing slowly through the sand, weeping thick salt tears, facing where the sea once was]
      valuable-animals:
        - name: tide conch
          plural: tide conches
          number: d4
          mind: beast
          stats: AC 3 [16], HD ½, rasp 1, Mv 10, Ml 12
          special: Worth 65 gp, as it hums near hidden water. Must be wetted twice daily.
          wants: To be under a wave.
          doing: [climbing to an old tide mark, humming one low note, plowing furrows in the sand]
    formerly:
      - "The priests insulted the sea, and it left them. Their twelve-line apology lies on the altar. Each line that is read aloud floods one more room."
      - "The tablet lifts freely, and its pearl is worth 300 gp. The last line must be said underwater, and meant; a diving bell in the vestry gives air. The floods drain in a day. The forgiven sea then starts back, a mile a year."
landmarks:
  - name: The Gnomon
    drawing: obelisk
    look: A red obelisk, whose mile-long shadow passes over twelve stone lids.
    story: Each lid lifts only while in shadow. Eleven hide either ((2d6)) skins of water or scorpions, at even odds. The twelfth is reached only by the moon’s shadow.
    prize: the midnight lid’s handle
    rumor: There’s one hatch at that pillar the shadow never reaches. I’d try it by a full moon.
    lie: Every hatch round that pillar has sweet water under it. Just reach in.
    truth: Half of them hold scorpions.
    closer: Scorpions lie under the even-numbered lids, and sting for d6. The moon’s shadow covers the twelfth lid for one turn, at midnight near the full moon. Its silver handle unscrews only while that lid is up, and the scorpions’ mother lies beneath. Pressed to any lid or trapdoor, the handle opens it, once a night.
    sought: because a dead trader’s strongbox has no keyhole, and all his family’s savings are inside. That handle opens any lid by night. His widow, Najwa Sanduqi, pays 300 gp.
    abroad: "The stung boy: A boy with a swollen arm lies beside four full waterskins. He offers two for a ride, and tells that odd-numbered lids at [site] hide water, and the rest scorpions."
    gossip: There’s a silver handle on the twelfth hatch there, and something underneath that scrapes when the moon’s up.
    who:
      name: Mother Midnight
      unique: true
      mind: beast
      stats: AC 3 [16], HD 5*, sting d8 + venom, Mv 120, Ml 9
      special: Stung, save or sleep twelve hours. Will not step out of shadow.
      wants: Meat for her young, under the other lids.
      doing: ["a scorpion as long as a boat, scraping beneath the twelfth lid"]
  - name: The Last Palm
    drawing: tree
    look: One very tall palm, growing straight out of bare rock.
    story: The palm lives on stories. Told a new one, it drops a day’s food and drink for six. Told an old one, it drops a coconut on the teller (d6).
    prize: a date stone of amber
    rumor: That palm fed six of us for a day on my divorce alone.
    lie: Cut into that palm and there’s a river in the trunk.
    truth: It is dry, and every caravan would hunt you.
    closer: The palm has heard every famous tale, but never the party’s own. Its trunk is dry, and caravans hunt anyone who cuts it. An amber date stone, ninety feet up, drops for a secret never told before. Planted, it becomes a bearing date palm overnight, in any soil.
    sought: because a dying exile here longs to sit under a date palm again, and that stone grows one overnight, in any soil. Her son, Ziyad Balahi, pays 350 gp.
    abroad: "Story thieves: Four drovers (AC 8 [11], HD 1, hp 4, goad d4, Mv 120, Ml 7) demand a life story. A palm at [site] pays food for new tales."
    gossip: Tell that tree there something you’ve never told a soul, and it drops more than dinner.
    who:
      name: Zaynab Tell-Again
      unique: true
      mind: person
      stats: AC 9 [10], HD 2, thrown coconut d6, Mv 90, Ml 7
      special: For a meal, warns which tales the palm has already heard.
      wants: One new story; she has told her whole life.
      doing: ["a bruised, starving storyteller, listening from behind the trunk"]
  - name: Hindsight
    drawing: stones
    look: Sixty pillars of salt in single file, shaped like camels and drivers.
    story: A caravan looked back, and turned to salt. Its packs hold ((2d6x50)) gp. Whoever takes any hears a loved one calling from behind, and must save or look, becoming salt.
    prize: the caravan master’s blinkered hood
    rumor: My uncle robbed those salt camels. His mother called him for three days, and then he looked.
    lie: If you hear your name there, turn round quick and spit, and you’re safe.
    truth: Turning round makes you salt.
    closer: The caravan fled a burning city, and heard those left behind. The master lifted his hood to see his daughter; the hood lies at his feet. Its wearer resists any luring voice or gaze. A thief saves once daily until the loot is returned, which also restores anyone newly turned to salt.
    sought: because a widower here follows his dead wife’s voice into the dark each night, and that hood’s wearer resists any lure. His daughter, Lubna Sadawi, pays 300 gp.
    abroad: "Eyes front: A woman walks stiffly by, weeping, and asks whether her son is really behind her. Nobody is. The voice will stop if someone returns her stolen 80 gp to [site]."
    gossip: The first salt man there has a hood at his feet. He’d have got clear if he had kept it on.
    who:
      name: caller
      number: d3+1
      mind: person
      stats: AC 7 [12], HD 3*, cold touch d6, Mv 120, Ml 8
      special: A ghost, always behind its victim. Can be fought only using a mirror.
      wants: Someone to turn back for it, as nobody did.
      doing: ["whispering along the file, in the voices of those left to burn"]
  - name: Camel’s Eye
    drawing: arch
    look: A slender rock arch, with a slot at its foot one person wide.
    story: Squeezing through the slot carries you a day’s march onward. Nobody with over 10 gp fits, so the sand in front is full of buried purses.
    prize: a miser’s abandoned money belt
    rumor: That slot saved me a day’s walk, and cost me all I had on me.
    lie: Bury your purse by that arch. It’s holy ground, and nobody would touch it.
    truth: A family lives by sifting the sand there.
    closer: A family sifts out the purses, and has 300 gp buried. For the miser’s belt they ask 150 gp, or the return of a son who squeezed through, and now herds goats a day’s march on. His master holds him to a year’s hire, but would stake him on any footrace. No searcher can find coins in the belt, but the slot still counts them. The slot always leads toward the middle of the map.
    sought: because a bride’s dowry must cross robber country, and coins in that belt cannot be felt by any searcher. Her father, Wahid Zaffar, pays 250 gp.
    abroad: "Out of pocket: A barefoot merchant took the magic shortcut at [site] last week. He had to bury 200 gp there, and offers half to whoever gets it back from the family that sifts the sand."
    gossip: The sifters there lost their boy through that slot. They’d give their best find to have him fetched home.
    who:
      name: purse sifter
      number: d6+2
      mind: person
      stats: AC 8 [11], HD 1, rake d6, Mv 120, Ml 7
      special: Carries under 10 gp, and escapes through the slot if losing.
      wants: Travelers to bury their money and go.
      doing: ["raking the sand smooth, and recommending a good place to dig"]
  - name: Last Drop
    drawing: pool
    look: A blinding blue pond, with tiny waves and one tiny white sail.
    story: The pond is a whole sea, shrunk. A cupful, spilled, floods a room. Its inch-long warships fire on waders (d4), but pay tribute in gold dust if beaten.
    prize: a galleon in a teacup
    rumor: Lie down by that pond and look close. That’s a whale. Those are ships.
    lie: Fill your skins at that pond, and you’ll have drink for a year.
    truth: It is brine, and bursts out as a flood.
    closer: A sorcerer shrank the sea to win a bet, sailors and all. Water carried off turns ordinary in a day, and more than a cupful bursts any container. The admiral pays her last 100 gp in dust if three ships are sunk. She trades a galleon, crewed, for a roof against the sun. The galleon sails in a teacup, and its lookout spots anything within a mile. A stray camel wades in the pond until someone leads it away.
    sought: because an old guide here, Thurayya Masri, is going blind, and the tiny lookout on that ship misses nothing within a mile. She pays 280 gp.
    abroad: "The envoys: An inch-long sloop sails a saucer, carried by a goatherd. Its captain offers 20 gp in gold dust for help against the camel that is wading in [site]."
    gossip: That pond there is a finger narrower every summer. The little sailors would give a ship for some shade.
    who:
      name: inch-long warship
      number: 6
      mind: person
      stats: AC 5 [14], HD 1, broadside d4, Mv 30, Ml 9
      special: Fires up to ten feet. A thrown rock swamps one, 2 in 6.
      wants: The sun kept off, before their sea dries up.
      doing: [forming a line of battle against a drinking sparrow]
  - name: The Sandfall
    drawing: falls
    look: A ribbon of sand pouring endlessly from a cliff, with a dry roar.
    story: "Anything held under the sand ages a year each round: wine improves, locks rust, wounds close. Reaching the niche behind it takes three rounds each way."
    prize: a cup of backward sand
    rumor: I held a new cheese under there while I counted five. Sold it well. Look at my hand, though.
    lie: Bathe under that falling sand and the years just drop off you.
    truth: It adds them, one a round.
    closer: The sand is time, leaking from the cliff, and is harmless once fallen. Traders buy only 100 gp of goods aged here. A shield held overhead protects its bearer for three rounds, then rusts through. The cup stands in the niche, its sand trickling upward. Poured over anyone or anything, it takes off twenty years, once.
    sought: because a girl of twelve was cursed into middle age overnight, and that sand takes off twenty years. Her father, Kamal Ajouzi, pays 500 gp.
    abroad: "The old child: A white-haired man in a boy’s shirt is crying for his mother, who camps a mile off. Falling sand at [site] aged him, and a cup there can restore twenty years."
    gossip: Hold a shield over your head when you cross there. It comes out rust, but it’s the shield that gets old.
    who:
      name: Hamdi Quickvintage
      unique: true
      mind: person
      stats: AC 8 [11], HD 3, sand scoop d6, Mv 60, Ml 7
      special: His thrown scoop rots one wooden weapon or shield; save negates.
      wants: The cup fetched for him; he is really nineteen.
      doing: ["an ancient wine forger, holding a jug in the sand with tongs"]
  - name: Leviathan’s Comb
    drawing: bones
    look: A fish’s backbone half a mile long, its ribs hung with awnings.
    story: Caravans rent the shade, at 1 gp a rib. Anyone who sleeps in the skull needs no water next day, but on 1 in 6 has gills instead of lungs until dusk.
    prize: the great fish’s ear stone
    rumor: Sleep in that big skull and you needn’t drink all next day. Keep a bucket by, in case.
    lie: There’s a pearl as big as a melon in that skull, for anyone who digs.
    truth: It was taken long ago; the wardens fine diggers.
    closer: Gilled sleepers take d6 a turn unless their heads are kept in a bucket, which the wardens rent for 20 gp. The skull’s famous pearl is long gone, but the ear stone lies behind its left eye. Digging draws a 100 gp fine; the wardens sleep at noon. The stone hums louder toward open water.
    sought: because a dowser who lodges here, Rafiq Sabbar, has lost his gift, and that stone hums louder toward open water. He pays 300 gp, in secret.
    abroad: "The bucket: A merchant staggers by, his head in a leaking pail. He slept too often at [site], and has gills every sixth day. He needs a gallon hourly until dusk, at 10 gp each."
    gossip: Never mind pearls there. The thing worth having is a stone behind that skull’s left eye, and the wardens sleep at noon.
    who:
      name: rib warden
      number: d6+1
      mind: person
      stats: AC 7 [12], HD 2, fishbone spear d6, Mv 120, Ml 8
      special: Never needs water, but has gills every sixth day, and then cannot fight.
      wants: Rent, and nobody digging in the skull.
      doing: ["collecting shade money, with scarves wound high around the neck"]
  - name: The Wet Bride
    drawing: well
    look: A domed well, with a polished brass face set above the bucket.
    story: The well gives water only to those who marry her, which takes a minute. Other wells then turn bitter for the spouse, 2 in 6. Divorce costs a 100 gp jewel.
    prize: the well’s brass wedding ring
    rumor: I married that well, and so did my father. Taste the other water thereabouts, and you will too.
    lie: Marry that well, drink, and ride off. She forgets you directly.
    truth: She is jealous, and spoils other wells.
    closer: A bride drowned here, waiting for a groom who never came. Her spouses cannot keep bitter water down. The ring is on her hand, sixty feet down. She gives it to any spouse who stays three nights and talks to her. Dropped in foul water, it sweetens a barrel daily.
    sought: because a man here, Mazin Halabji, married that well, and now his every drink turns bitter. That ring sweetens water. He pays 250 gp, unknown to his wife.
    abroad: "The husbands: Five men each married the jealous well at [site], and now other water tastes bitter. They offer 30 gp to whoever takes her their jewel and asks for divorce."
    gossip: Four thousand have married that well, and not one stayed to supper. She’d give her ring for some company.
    who:
      name: Lady Sabiha Below
      unique: true
      mind: person
      stats: AC 5 [14], HD 5*, wet rope d8, Mv 60, Ml 10
      special: Those hit save or are pulled down the well (2d6). Never harms a spouse.
      wants: A spouse who does not ride away.
      doing: ["a drowned bride, reciting the vows through the brass face"]
  - name: Waterthief Post
    drawing: gibbet
    look: A tall iron gallows, from which hangs a fat, dripping waterskin.
    story: The skin is bait, and its cold water never runs out. Whoever drinks has blue lips for a month, the mark of a water thief, and may lawfully be killed by any well owner.
    prize: the judge’s endless cup
    rumor: I’ve seen men drink brine sooner than touch that skin. The others you can tell by their lips.
    lie: A charity hangs that waterskin out for the needy. Drink your fill.
    truth: It marks you as an outlaw.
    closer: A judge hung the skin here after his son died beside a robbed well. His cup is sewn inside, and pours ten gallons a day. Cutting it out means a 20-foot climb, watched by bounty hunters. The dye is in the leather, so water straight from the cup stains nobody.
    sought: because a woman here, Karima Nadmani, turned away a blue-lipped child, who died, and has sworn that no stranger will leave her door thirsty again. She pays 600 gp.
    abroad: "Blue lips: A blue-lipped mother and son beg to be hidden. Three riders (AC 7 [12], HD 2, hp 9, lance d6, Mv 180, Ml 8) hunt them for drinking at [site]."
    gossip: It’s only the leather there that dyes you. There’s a cup sewn inside, and that water’s as clean as any.
    who:
      name: lip hunter
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, crossbow d6, Mv 120, Ml 8
      special: Shoots only the blue-lipped, and anyone who climbs the gallows.
      wants: The 25 gp that well owners pay for each marked head.
      doing: ["sitting under an awning, eating salt fish and offering it around"]
    formerly:
      - "The skin is bait, and its cold water never runs out. Whoever drinks has blue lips for a month, and may lawfully be killed by any well owner."
  - name: The Fair Wind
    drawing: wreck
    look: A dhow on the crest of a dune, still sailing it, very slowly.
    story: Her dried captain makes a mile a day. Passengers need no food or water, and cannot be scried. One fugitive aboard is worth 500 gp.
    prize: the captain’s sand-worn astrolabe
    rumor: If you need to vanish for a year, there’s a ship out there that’s in no hurry.
    lie: That ship on the dune will have you across the desert by morning.
    truth: She makes a mile a day.
    closer: The fugitive is the cook, Rukhsana Dey, who poisoned a tyrant, and would go ashore only for fresh herbs. The heir’s agent, Mansur Tahan (AC 6 [13], HD 3, hp 14, saber d8, Mv 120, Ml 9), follows a mile astern with the bounty. The dune drifts in a circle, so the ship is always near here. The captain defends all passengers. He gives his astrolabe to anyone who takes the helm for a week, so that he can sleep. Its bearer is never lost under stars.
    sought: because a trader here, Suha Tayhan, once lost her way and half her companions, and its bearer is never lost under stars. She pays 350 gp.
    abroad: "The manhunter: A tracker (AC 6 [13], HD 3, hp 14, saber d8, Mv 120, Ml 9) offers 100 gp to anyone who will board [site] and lure out its cook, a wanted poisoner."
    gossip: The cook on that ship there killed a man who needed killing. The captain won’t give her up.
    who:
      name: Captain Nakhoda Sarim
      unique: true
      mind: person
      stats: AC 5 [14], HD 6, cutlass d8, Mv 90, Ml 11
      special: "Undead. Swings the boom once a fight: all boarders save or go overboard."
      wants: To land every passenger safely.
      doing: ["a dried seaman, easing the tiller as the dune slides"]
  - name: Djinn’s Chimney
    drawing: vent
    look: A twisting column of dust that never leaves its hole in the rock.
    story: A djinn is stuck here by the ankle. For a jar of grease to rub on it, he flings anyone safely across the realm. After ((d6+1)) more jars he will slip free, furious.
    prize: the djinn’s anklet
    rumor: Take a pot of mutton fat to that whirlwind, and it’ll throw you anywhere in the realm. That’s ninety-odd pots now.
    lie: Pull the djinn out of that hole and you’ll get three wishes.
    truth: He has sworn to kill whoever took so long.
    closer: "The anklet is what holds him: it is wedged in the rock, and stays behind when he slips free. Freed, he grants no wishes, and attacks whoever is nearest, unless he first swore by his mother to spare them. No wind or spell can move the anklet’s wearer."
    sought: because a whirlwind comes every year for a local cook’s daughter, and no wind can move the wearer of that anklet. The cook, Bulus Zawbai, pays 400 gp.
    abroad: "Incoming: A trader lands softly on the path. A trapped djinn at [site] throws travelers across the realm for a jar of grease. She sells her spare jar for 5 gp."
    gossip: Make that djinn there swear by his mother before you grease him. It’s the one oath he keeps.
    who:
      name: Ghubar the Held
      unique: true
      mind: person
      stats: AC 3 [16], HD 8, buffet 2d6, Mv 0 fly 240, Ml 10
      special: While stuck, reaches 30 feet. Hurls a victim 20 feet on any hit.
      wants: Grease, and then revenge for three centuries of waiting.
      doing: ["a djinn of brown dust, twisting his ankle and sweetly asking for fat"]
    formerly:
      - "A djinn is stuck here by the ankle. For a jar of grease he flings anyone safely across the realm. After ((d6+1)) more jars he will slip free, furious."
  - name: The Drummers
    drawing: stones
    look: Nine black boulders on a ridge, which boom as the sun warms them.
    story: Drumming along with the boulders calls a sand ray, which carries six people for a day. The drummer must roll under Dexterity, or call a mirage angler instead.
    prize: a drumstick of fossil coral
    rumor: The nomads beat on those rocks and up comes a ride. You want a good sense of rhythm.
    lie: Bang on those rocks any old how. What comes is always friendly.
    truth: Bad drumming calls something hungry.
    closer: The angler (AC 6 [13], HD 6, hp 27, gulp 2d6, Mv 30, Ml 9) looks like a pool of water. The drumstick belongs to Tazrut, an old nomad, who gives it to anyone who passes three drumming rolls in a row. With it, any rock calls a ray, once a week.
    sought: because a sick child here must reach a distant healer, and that stick calls a swift mount from any rock. Her aunt, Rima Hajjar, pays 380 gp.
    abroad: "The spare seat: A tame giant ray swims through the sand with five nomads aboard, and room for one. For 5 gp they teach the drumming that calls rays at [site] (+2 to rolls)."
    gossip: If a pool of water turns up after you’ve drummed there, run. That’s a mouth.
    who:
      name: Tazrut Nine-Beats
      unique: true
      mind: person
      stats: AC 7 [12], HD 3, coral drumstick d6, Mv 120, Ml 9
      special: Deaf. An hour’s lesson from her gives +2 on drumming rolls.
      wants: An heir, before her wrists give out.
      doing: ["an old nomad, feeling the boulders boom through her bare feet"]
  - name: Mother of Cups
    drawing: shrine
    look: A blue-tiled shrine with a tall flag, and rows of stoppered jars.
    story: A party that pours out all its water here reaches its destination without thirst. If anyone keeps back a drop, the blessing fails halfway.
    prize: the shrine’s first cup
    rumor: I emptied every skin there and walked nine days, fresh as a lettuce. Don’t keep back one drop.
    lie: Just tip a spoonful out at that shrine, and you’ll never thirst. It’s the thought that counts.
    truth: It must be every drop that the party has.
    closer: Water poured here fills the jars, which the keeper carries to people dying in the waste. The first cup stands unguarded. The keeper gives it to anyone who carries the jars for a week. Food or water shared from it goes twice as far; stolen, it leaks.
    sought: because a widow here has taken in nine orphans, and food shared from that cup goes twice as far. A neighbor, Yunus Kafil, offers 150 gp and lodging for life.
    abroad: "The secret flask: Six pilgrims lie dying. They gave all their water to [site] for a blessing against thirst, but one secretly kept some, and spoiled it. Two skins would save them."
    gossip: The water you pour out there isn’t wasted. The old woman carried some to me when I was three days lost.
    who:
      name: Umm Kulla
      unique: true
      mind: person
      stats: AC 9 [10], HD 4, yoke d6, Mv 120, Ml 10
      special: Smells any hidden water, and warns its owner once, privately.
      wants: Younger shoulders to carry the jars.
      doing: ["the shrine’s bent keeper, loading two jars on a yoke"]
  - name: The Harbor Lamp
    drawing: lighthouse
    look: A stubby lighthouse on a mesa, with mooring rings sixty feet up.
    story: Its lamp casts cold instead of light. Burning a flask of oil lays a cool, frosted road for twelve miles in any direction. Encounters along that road are doubled.
    prize: a wick of white frost
    rumor: We walked down that beam at noon with our teeth chattering. All sorts came out to lick it.
    lie: Stand right up against that lamp, and you’ll stay cool for a month.
    truth: It freezes flesh for 3d6.
    closer: The wick is ice from the sea’s deepest trench. Touching the lit lamp does 3d6. White jackals den in the lamp room, and a spare wick lies under their bedding. In any lantern, it keeps a room or tent freezing cold, for a flask of oil a night.
    sought: because a weaver’s child here burns with fever every night, and a lamp with that wick would keep one room cold. The weaver, Salwa Nassaj, pays 320 gp.
    abroad: "The frost road: A lost lantern, lit at [site], frosts a mile of road for cool marching, but a lion (AC 7 [12], HD 4, hp 18, bite d10, Mv 150, Ml 8) lies licking it."
    gossip: There’s a spare wick up in the lamp room there. The white jackals have made their bed on it.
    who:
      name: rime jackal
      number: d4+2
      mind: beast
      stats: AC 7 [12], HD 2, cold bite d6, Mv 150, Ml 7
      special: A bitten victim saves or drops a weapon from numb fingers.
      wants: The lamp lit, so that prey comes down the road.
      doing: ["panting white mist on the stair, and watching for someone with oil"]
  - name: Vulture Court
    drawing: spire
    look: A white-streaked pinnacle, beneath a slow wheel of enormous birds.
    story: The vultures know of everything that is dying within thirty miles, and will tell for a fresh goat. Today’s news is a rich caravan, which could still be saved.
    prize: the eldest vulture’s gold ruff
    rumor: Those birds will tell you who’s dying out there, and what they’re carrying. They only want the soft parts.
    lie: If those vultures speak to you, you’re doomed, so lie down and give away your things.
    truth: They talk to anyone with a goat.
    closer: The caravan lies nine miles off, a day from death. Ten skins of water save it, for a 300 gp reward. That costs the vultures a meal; their eldest trades her ruff for a whole camel to eat instead. The ruff’s wearer knows who nearby is dying.
    sought: because a mother here, Amal Jurani, has three sick children and one dose of medicine. The ruff’s wearer knows who is truly dying (the quiet one). She pays 300 gp.
    abroad: "The early caller: A huge vulture lands and asks after the weakest traveler’s health. For a day’s meat she tells of richer people dying, known to her elders at [site]."
    gossip: Save a caravan that those birds there were counting on, and you owe them a camel. They pay gold for it.
    who:
      name: Grandmother Lappet
      unique: true
      mind: person
      stats: AC 6 [13], HD 5, beak d10, Mv 30 fly 180, Ml 8
      special: Has +4 to hit anyone below half hit points. Never lies.
      wants: Meat for forty descendants.
      doing: ["the eldest vulture, in a gold ruff, hearing the morning’s reports"]
  - name: The Swimmers
    drawing: cave
    look: A cave high in a cliff, ringed with huge paintings of people swimming.
    story: While the wall is wet, anyone can enter the painted lake and drink. It dries in a turn, trapping whoever is inside. Some of the painted swimmers wear modern clothes.
    prize: a pot of lake-blue paint
    rumor: I filled twelve skins from a picture there. Keep a friend outside, wetting the wall.
    lie: You can stay in that painted lake as long as you like, and come out when you please.
    truth: When the wall dries, you are paint.
    closer: A skinful wets the wall for a turn. Trapped swimmers can leave whenever it is wet, but the ancient painted swimmers hold their ankles. Three travelers are trapped now, among them Salma, whose husband has gone for help. The paint pot lies on the lake bed, two rounds down. It will paint one small pond, drinkable while kept damp.
    sought: because a bedridden woman here, Marwa Sabbah, longs to swim once more, and that paint would put a pond beside her bed. She pays 500 gp.
    abroad: "The rubbing: A man’s wife is trapped in a painted lake at [site], which opens only while wet. He carries a tracing of her, and offers 70 gp for three skins and help."
    gossip: The people in that picture there are still alive. Wet the wall and you can see the old ones holding them under.
    who:
      name: ocher swimmer
      number: d4+2
      mind: person
      stats: AC 7 [12], HD 2, grip d4, Mv 120, Ml 9
      special: Lives in the painting. Anyone hit is held until a Strength roll succeeds.
      wants: Company, after eight thousand years.
      doing: ["floating on the rock, one hand closed on a newcomer’s ankle"]
  - name: The Asker
    drawing: statue
    look: A sphinx with its face worn smooth, and a waiting line of bones.
    story: The sphinx has forgotten its riddle’s answer, and is too proud to say so. Any confident reply earns a 100 gp gem. It mauls anyone who hesitates, for 3d6.
    prize: the sphinx’s lost nose
    rumor: I told that sphinx a turnip, good and loud, and it said, of course, well done.
    lie: Take your time with that sphinx, and think hard. It respects a careful answer.
    truth: It kills those who hesitate.
    closer: The riddle is “What do I lose each day, and never see go?” The answer is the sphinx’s own face. Six gems remain. Her nose lies buried between her paws; told the true answer, she lets it be dug up. Whoever carries the nose itches on hearing a lie, up to three times a day.
    sought: because two women claim the same orphan, and whoever holds that nose itches on hearing a lie. Both are lying. An elder, Hakam Shuraym, pays 280 gp.
    abroad: "The scholar: A pale man has spent ten years preparing for the riddle at [site], and stammers. He offers 50 gp for someone bold to speak for him."
    gossip: That sphinx asks what she loses every day and never sees go. Nobody there has the heart to mention her face.
    who:
      name: Faceless Sphinx
      unique: true
      mind: person
      stats: AC 2 [17], HD 8, maul 3d6, Mv 120, Ml 10
      special: "Blind, and hunts by voice. Count to five aloud: silence is hesitation."
      wants: To hear the true answer, and know it again.
      doing: ["a lioness of living sandstone, clearing her throat"]
  - name: Turnback Cairn
    drawing: cairn
    look: A cairn of bleached saddles, topped with a mirror on a pole.
    story: Travelers meet their future selves here, coming back ragged and one person short. The doubles trade a true warning for half the party’s water, but won’t say who died.
    prize: a boot from next week
    rumor: I met myself there, in a shocking state. He said, not the left-hand door, and he was right.
    lie: The folk you meet there with your faces are demons. Kill them on sight.
    truth: Their wounds appear on you within the week.
    closer: The doubles come from next week, as it will be if nothing changes, and meet a party only once. All but one stay veiled, so nobody can tell who is missing. Their warning names the next trap or ambush; heed it, and nobody need die. If asked, they leave the dead one’s boot, which fits whoever walks in front. Worn, it stops short before any fatal step, once.
    sought: because a boy here is foretold to die by a misstep, and that boot refuses one fatal step. His mother, Ruqayya Athir, pays 400 gp.
    abroad: "One short: Three travelers sit apart, not speaking. At [site] they met their future selves, and counted only two. They offer 60 gp to learn who dies. The dead one’s boot, still there, fits the youngest."
    gossip: Ask yourself there for the boot, and look hard at whose it is. It needn’t happen, if you listen.
    who:
      name: ragged double
      number: 4
      mind: person
      stats: AC 7 [12], HD 2, worn blade d6, Mv 90, Ml 8
      special: One for each character but one. Any wound given to one appears on its original within a week.
      wants: Water, and not to look at the one who died.
      doing: ["limping toward the mirror, with spare packs and odd boots"]
settlements:
  - name: Qanat
    kind: town
    drawing: town
    look: Wind towers and blank walls, with water heard running under every street.
    story: The blind guild that tends the water tunnels has found a new branch, which steals a third of the flow. They offer 500 gp to catch the diggers, and forbid lights.
    ruler: Water Judge Samira Daoul
    prize: the knotted map of the tunnels
    rumor: Someone’s tapping that town’s water tunnels, and the blind men want fighters who don’t mind the dark.
    lie: The tunnels there run with so much water that nobody would miss a few barrels.
    truth: Every cup is counted, and theft is capital.
    closer: Water theft is a hanging crime. The guild’s own tunnel master, Ilyas Karez, cut the branch to a leper camp, two miles off, that was dying of thirst. Four lepers (AC 9 [10], HD 1, hp 4, pick d6, Mv 90, Ml 9) guard it. Buying them a water share (300 gp) makes the branch lawful.
    sought: because its knots teach tunneling, and a blind youth here needs a trade. His father, Sabri Naqqab, pays 300 gp; the guild lends it if a hostage is left.
    abroad: "The listener: A blind woman lies with her ear to the sand, seeking water stolen from [site]. She pays 20 gp to learn where it goes: to a leper camp, two miles from her own door."
    gossip: Whoever cut that new tunnel there did it without a lamp. There’s not a smut of soot on the roof.
    inn: "The Undercroft: cool ledges 6 sp; supper arrives by water, in floating bowls, and guests must catch their own"
    people:
      - {name: Ilyas Karez, trade: blind tunnel master, manner: reads faces with wet fingertips, wants: "300 gp raised for a water share, and no questions about whose; he will show a tunnel into any house here in return"}
      - {name: Badra Muqanni, trade: guild enforcer, manner: clicks her tongue to find the walls, wants: "four fighters to hold a dark junction, and kill whoever comes (four lepers); pays 40 gp each on top of the reward"}
      - {name: Fitna Sarooj, trade: wind tower sweep, manner: "dusty, and shouts from habit", wants: "a blind tunneler led up her tower, for 35 gp; he proposes, and lets slip that Ilyas smells of lepers’ salve"}
    goods:
      - {name: guide cord, gp: 2, use: Knotted by the yard; retrace any route in the dark.}
      - {name: tunnel clicker, gp: 5, use: "Echoes show walls and pits within ten feet, without light."}
      - {name: listening rod, gp: 12, use: "Set to the ground, finds running water within 60 feet."}
      - {name: clay hoop, gp: 3, use: Shores up one crawlway against collapse.}
      - {name: white cave fish, gp: 4, use: Kept in a jar; turns belly up in poisoned water.}
    hirelings:
      - {trade: blind tunneler, gp: 4, note: Fights in darkness at no penalty; must be led outdoors.}
      - {trade: windlass boy, gp: 1, note: "Brings 200 feet of rope, and never lets go."}
    amid: "Trouble or no trouble, the guild still counts every cup. Frightened people are calling for the thieves to hang."
    ruling: "Times every speaker by a dripping bowl. Has had a gallows built for the water thieves, and suspects nobody in the guild."
  - name: Myrrhgate
    kind: town
    drawing: town
    look: Ocher walls, kneeling camels, and a haze of incense over everything.
    story: The richest merchant is a month dead, but must still sign one contract. The family offers 200 gp for someone to work the corpse’s arms.
    ruler: Emira Zuleika Hadd
    prize: the dead merchant’s seal ring
    rumor: The old spice king’s got very quiet, and they’re burning a camel load of incense a day.
    lie: The richest man there is feeling generous. He nods at anything you ask.
    truth: He is dead, and a nephew pulls the string.
    closer: A nephew makes the corpse nod with a string. The contract frees ninety slaves, as the merchant promised; his creditor, Qays Murrani, takes them if the death is known. The merchant’s daughter, Anisa Luban, arranges the signing, which takes three Dexterity rolls behind a curtain. Two failures expose the fraud, unless the witness, a priest, gets 100 gp.
    sought: because one stamp of it would cancel the debt of a local weaver, Ghada Nouli. She pays 350 gp; the merchant’s daughter parts with it once the contract is signed.
    abroad: "The rush order: A boy whips along six camels of incense, bound for [site]. He offers 25 gp for an escort, since hyenas now follow anyone from his master’s house."
    gossip: The spice king’s slaves there are the ones buying the incense. They’ve put in every coin they have.
    inn: "The Kneeling Camel: rugs 7 sp; every guest is smoked over a censer at the door, and leaves free of fleas"
    people:
      - {name: Anisa Luban, trade: merchant’s daughter, manner: "red-eyed, and heavily perfumed", wants: "the moneylender kept away from her father’s house until the contract is signed, by any means short of blood; pays 60 gp in saffron"}
      - {name: Qays Murrani, trade: moneylender, manner: "sniffs, and asks after everyone’s health", wants: proof that the old merchant is dead before anything more is signed; pays 150 gp to a sworn witness}
      - {name: Tumadir Hoj, trade: resin tapper, manner: fingers stuck together with gum, wants: "whoever bleeds her trees by night caught, for 45 gp; slaves do it, for incense to hide their master"}
    goods:
      - {name: funeral myrrh, gp: 10, use: "Hides any smell of death for a day, even from ghouls."}
      - {name: temple frankincense, gp: 15, use: "Burned while turning undead, gives +1 to the roll."}
      - {name: wound gum, gp: 6, use: "Stops bleeding at once, and heals 1 hp."}
      - {name: snake smoke, gp: 4, use: One cone clears a room of serpents and insects.}
      - {name: scented trail beads, gp: 3, use: "Crushed underfoot, leave a trail that lasts a week."}
    hirelings:
      - {trade: incense grader, gp: 3, note: "Names any potion or poison by smell, 3 in 6."}
      - {trade: censer swinger, gp: 1, note: Lays a ten-foot smoke screen; coughs when hiding.}
    amid: "The priest will witness no signing until the trouble is over. Meanwhile the moneylender Qays Murrani knocks daily at the family’s door, and is told that the master is resting."
    ruling: "Smells each petitioner’s wrist before listening. Has guessed that the merchant is dead, and will act only if a witness swears it."
    formerly:
      - "The richest merchant is a month dead, but must still sign one contract. The family offers 200 gp for someone to work the arms."
  - name: Low Tide
    kind: town
    drawing: town
    look: A town of stacked ships’ hulls, with streets of salt between the keels.
    story: Salvagers have opened a hull with a bottomless sea inside, and brine and fish are pouring out. The town’s water lords, fearing for their wells, offer 600 gp to have it shut.
    ruler: Harbormaster Idris Kaal
    prize: the bottomless hull’s bung
    rumor: They’re selling fresh mackerel there, caught in the middle of the street, and something took a fishmonger.
    lie: They’ve struck sweet water there, oceans of it, free to all.
    truth: It is salt, and has sharks.
    closer: Salvager Dunya Qalafat pulled the hull’s bung, and is hiding it because she is growing rich on fish. She sells it for 200 gp; a copy, carved from it in a day, holds as well. Refitting it takes three rounds underwater, beside a shark (AC 6 [13], HD 4, hp 18, bite 2d4, Mv 180, Ml 8).
    sought: because it stops any leak, and a cook here, Zahwa Qidri, has holed her grandmother’s cauldron. She pays 400 gp; a salvager asks 200, and the hull would need another plug.
    abroad: "The fish cart: A driver is hauling tubs of live mackerel from [site], and has lost a wheel. She gives 20 gp for help, and says that brine is reaching the wells."
    gossip: That hull there had a bung in it, big as a cheese. I saw a salvager rolling it home.
    inn: "The Upper Deck: bunks 5 sp; the ground floor is awash, and guests may fish for supper from the stairs"
    people:
      - {name: Dunya Qalafat, trade: salvager, manner: wears new pearls with old overalls, wants: the shark killed and the flood left running one more week; pays 120 gp and all the fish that a camel can carry}
      - {name: Marwan Zeer, trade: keeper of the sweet well, manner: tastes his bucket every few minutes, wants: "Dunya’s loft searched for the bung (it is there, and she leaves only to sell fish at dawn) before the salt reaches his well; pays 70 gp, and free water for life"}
      - {name: Hind Sanbuk, trade: figurehead carver, manner: talks to wooden women, wants: "her grandfather’s figurehead found, for 50 gp; it stands in Dunya’s loft, with a huge wet bung behind its skirts"}
    goods:
      - {name: cork jacket, gp: 8, use: "Floats a person in armor, in water or quicksand."}
      - {name: ship’s tar, gp: 2, use: "Seals one leak, or burns for three turns."}
      - {name: block and tackle, gp: 10, use: Lets one person lift what four could.}
      - {name: sharkskin gloves, gp: 6, use: Grip wet rope or slimy walls without slipping.}
      - {name: sand sail, gp: 25, use: "Doubles a sled’s pace across salt flats, with the wind."}
    hirelings:
      - {trade: hull breaker, gp: 3, note: Opens any wooden wall or door in a turn.}
      - {trade: self-taught swimmer, gp: 2, note: The only one in town; has had nine days’ practice.}
    amid: "Holds serve for cellars here, and decks for roofs and gardens. The brine is no use to drink, and the trouble leaves few hands to bail."
    ruling: "Walks with a sailor’s roll, though he has never sailed. Means to burn the flooding hull, which would only widen the hole."
    formerly:
      - "Salvagers have opened a hull with a bottomless sea inside, and brine and fish are pouring out. The water lords offer 600 gp to have it shut."
  - name: Veil
    kind: town
    drawing: town
    look: Streets roofed with blue cloth, where every face is covered, even the dogs’.
    story: Since nobody shows a face, nobody noticed the ghouls moving in. They make good neighbors, but will have eaten the graveyard empty in ((2d6)) days.
    ruler: Vizier Harun the Unseen
    prize: the census taker’s veil
    rumor: Very polite town. Nobody eats in public, and they ask so keenly after your health.
    lie: It’s bad luck to go veiled there as a stranger. Show them a nice plump face.
    truth: A third of the town are ghouls.
    closer: A third of the town are ghouls (AC 6 [13], HD 2*, hp 9, claws d6 + paralysis, Mv 90, Ml 8), who dread their own hunger. Anyone clawed saves or cannot move for a turn. Their elder, Nazira Qubur, would lead them to a battlefield a week away, given twenty covered camels (400 gp). She pays with 600 gp in grave rings.
    sought: because its wearer can tell the living from the dead, and a dead husband here will lie down once found out. His wife, Basma Kafani, pays 300 gp; the frightened census taker asks 50.
    abroad: "The shoppers: Two ghouls (AC 6 [13], HD 2*, hp 9, claws d6 + paralysis, Mv 90, Ml 8) from [site] offer 20 gp for any corpse. Refused, they follow, hungrily."
    gossip: My neighbor there has asked me to bolt my door at night, against her. She was crying when she said it.
    inn: "The Screened Supper: booths 6 sp; each guest dines alone behind a screen, and the kitchen sends out very few dinners"
    people:
      - {name: Nazira Qubur, trade: layer-out of the dead, manner: "soft voice, very long gloves", wants: "to be chained in her own cellar each night, by someone who will not listen to her pleading; pays 10 gp a night"}
      - {name: Sufyan Adad, trade: census taker, manner: "counts people twice, and trembles", wants: "guards while he walks the market and chalks the ghouls’ doors for burning; pays 100 gp, and will not say what he sees"}
      - {name: Lubna Nila, trade: indigo dyer, manner: blue to the elbows, wants: "her husband found among the veiled, for 30 gp; he has gone home next door since spring, to a ghoul who tries not to eat him"}
    goods:
      - {name: full blue veil, gp: 3, use: "Hides face, age and sex; keeps out blown sand."}
      - {name: voice pebble, gp: 5, use: "Held in the cheek, disguises the speaker."}
      - {name: bitter skin oil, gp: 8, use: "Flesh eaters bite the wearer once, then choose someone else."}
      - {name: breath mirror, gp: 4, use: "Held to a veil, shows whether the wearer breathes."}
      - {name: coffin lock, gp: 10, use: Fastens any lid or door from the inside.}
    hirelings:
      - {trade: gait reader, gp: 3, note: "Knows anyone again by their walk, whatever the disguise."}
      - {trade: night porter, gp: 2, note: "Tireless, sees in the dark, and brings his own meals."}
    amid: "Veils stay on through the trouble, except indoors, among family. One household in three asks eagerly whether anyone has died of it. The graveyard lasts until the trouble is over; count its days from then."
    ruling: "Speaks from behind a screen, through a child. Will burn every door that the census taker chalks, once the graveyard is empty."
    formerly:
      - "Since nobody shows a face, nobody noticed the ghouls moving in. They make good neighbors, but the graveyard will be empty in ((2d6)) days."
  - name: Seven Palms
    kind: village
    drawing: farm
    look: Mud houses around a green pool, and six palm trees.
    story: A sixty-foot palm has walked off to find a mate, with its owner’s grandmother asleep in it. The village blames thieves, and offers 120 gp.
    ruler: Sheikh Nuri Abbas
    prize: the pollinating brush
    rumor: They’ve lost a whole tree there, and the footprints leading off are roots.
    lie: A rival village took that tree. Burn their wells and you’ll be well paid.
    truth: It left by itself, to find a mate.
    closer: The palm (AC 5 [14], HD 6, hp 27, stamp 2d6, Mv 30, Ml 9) chases mirages of other palms far and wide, but keeps circling back. Its tracks take d6 hours to follow. Its owner, Warda Nakhli, has a pollinating brush. The palm has stayed in flower for three years, and goes home if someone climbs up and dusts it.
    sought: because any tree that it touches bears fruit, and a widow’s potted fig never has. The widow, Rasha Burqan, pays 200 gp; its owner gives it to whoever brings her grandmother home.
    abroad: "The walking tree: A palm from [site] strides by on its roots. An old woman in the crown lowers a basket, and offers a silver bangle (15 gp) for water and news."
    gossip: That tree there had been leaning at the horizon for months. Nobody had dusted her flowers in three years.
    inn: "The Seventh Shade: hammocks 3 sp; one hammock now lies on the ground, tied at one end only, at half price"
    people:
      - {name: Warda Nakhli, trade: date grower, manner: carries her grandmother’s slippers everywhere, wants: "the tracks followed before the young men burn someone’s wells; pays the village’s 120 gp, and lends a climbing rope"}
      - {name: Tahani Ouled, trade: pool keeper, manner: always wet to the knees, wants: "the pit left by the palm filled before dark, for 35 gp; no spade made it, and root prints lead away"}
      - {name: Mabruk Rutab, trade: date presser, manner: followed everywhere by wasps, wants: "his storehouse watched tonight, for 20 gp; the date thieves are the young men, packing to raid the next oasis at dawn"}
    goods:
      - {name: climbing girdle, gp: 4, use: "Loops around any trunk or pillar; climb it without a roll."}
      - {name: brick of pressed dates, gp: 2, use: "Three days’ food, at the weight of one."}
      - {name: jug of palm wine, gp: 3, use: "Shared, +1 to reactions. Sours in two days."}
    hirelings:
      - {trade: palm climber, gp: 1, note: "Goes up sixty feet barefoot; afraid to go underground."}
      - {trade: orchard slinger, gp: 2, note: "Keeps crows off the dates; +2 to hit anything flying."}
    ruling: "Spits a date stone to close each argument. Blames the next oasis for the palm, and is arming the young men."
  - name: Black Tents
    kind: village
    drawing: camp
    look: Long goat-hair tents, and a guest fire with one old man beside it.
    story: The tribe’s sweet wells are recorded only in a song, and its last singer has eloped. They offer ten camels for her return, or for verse nine, which nobody else remembers.
    ruler: Sheikha Dalal bint Amr
    prize: the singer’s one-stringed fiddle
    rumor: Those people have been camped in one spot for a month, humming, and getting as far as the same line.
    lie: The singer from those tents was carried off by force. Kill the fellow who took her, and she’ll thank you.
    truth: She eloped, and would sing you to a dry well.
    closer: The singer, Khansa Rababi, is hiding a mile off with her husband, a tinker, and will sing falsely if forced. She returns if her father, the old man at the fire, shares salt with the tinker. The father agrees once anyone admits that the tribe cannot manage without her. Verse nine is “Left at the split rock, and dig where the bees drink.”
    sought: because it plays back any tune heard once, and a dying man here alone knows his family’s songs. His son, Nabil Mawwal, pays 180 gp; the runaway trades it for her father’s blessing.
    abroad: "The in-law: A tinker’s mother offers the way to a sweet well, two miles off, to anyone who will take a peace gift of salt to [site]. Her son has eloped with an old man’s daughter there."
    gossip: The old man at the guest fire there is the singer’s father. He sits facing the way she went.
    inn: "The Guest Fire: a blanket and coffee, free for three nights; every guest is asked to sing, in case it helps"
    people:
      - {name: Khansa Rababi, trade: runaway singer, manner: "creeps back at dusk, humming", wants: "her husband’s tools fetched from her three brothers (AC 7 [12], HD 1, hp 5, lance d6, Mv 180, Ml 8), who leave them in camp while they hunt him; she will teach three secret wells, each a day out"}
      - {name: Wadha Ruwali, trade: tent weaver, manner: spins goat hair as she walks, wants: "her black goats found, for 25 gp; they have followed the singer’s voice to her hiding place"}
      - {name: Mutlaq Qahwaji, trade: coffee roaster, manner: beats time with a brass pestle, wants: "water from three skins tasted, to learn which well has turned; the bitter one is the chief’s, who takes it badly; pays a 30 gp dagger"}
    goods:
      - {name: goat-hair tent, gp: 14, use: "Sleeps four, and stands through any sandstorm."}
      - {name: cardamom coffee, gp: 3, use: One pot keeps a sentry alert all night.}
      - {name: dried camel curd, gp: 1, use: "Two days’ food; keeps for years."}
    hirelings:
      - {trade: camel tracker, gp: 3, note: Tells a rider’s load and haste from one hoofprint.}
      - {trade: camel singer, gp: 1, note: Her song brings back strayed mounts from a mile away.}
    ruling: "Draws her orders in sand, then smooths it. Means to have the singer dragged home, and will never admit to needing her."
    formerly:
      - "The tribe’s sweet wells are recorded only in a song, and its last singer has eloped. They offer ten camels for her return, or for verse nine."
  - name: Saint Drought
    kind: village
    drawing: abbey
    look: A cliff monastery with a dry fountain, and monks like bundles of sticks.
    story: The monks drink less each year, until they weigh nine pounds and can prophesy. A novice has been secretly watering one elder, who now remembers where he buried a treasure.
    ruler: Abba Pachom the Light
    prize: the eldest monk’s thimble
    rumor: The old monks there are kept in a drawer, and they’re brought out to tell the future.
    lie: Give those dry old monks a good drink and they’ll bless you for it.
    truth: It undoes sixty years’ work, and they curse you.
    closer: The novice, Bishoy Tamr, is the elder’s great-grandson, and their family is starving. The treasure, 400 gp, is under the fountain. One more cup and the elder can no longer prophesy, and curses the giver to need double water for a month. Bishoy stops watering him if given half the gold. Any dry elder truly foretells a visitor’s next encounter.
    sought: because a thimbleful from it lasts a day, and a pilgrim lodging here, Safiya Rukbi, must cross waterless country. She pays 260 gp; the abbot trades it for an airtight drawer to keep elders in.
    abroad: "The reliquary: A monk from [site] carries a nine-pound elder in a basket. For a day’s escort, the elder whispers what the party’s next encounter will be."
    gossip: One of the old monks there has put on two pounds. He’s started asking about the fountain.
    inn: "The Pilgrims’ Shelf: stone ledges 2 sp; supper is one olive, and at dawn an elder is carried round to prophesy"
    people:
      - {name: Bishoy Tamr, trade: novice, manner: one sleeve is always damp, wants: "help lifting a heavy stone in the courtyard, during night prayers; offers half of what is under it"}
      - {name: Shenouda Qulali, trade: basket winder, manner: "huge in the arms, tiny in the legs", wants: "a silent hermit visited in the cliff cave above the chapel, for 20 gp; he lives, but a cobra (AC 7 [12], HD 1, hp 4, venomous bite 2d4, Mv 90, Ml 7) nests in his food basket"}
      - {name: Demiana Rizq, trade: pilgrim, manner: wears a child’s sandal around her neck, wants: "an elder weighed honestly before she trusts his prophecy, for 30 gp; he is eleven pounds, and has only been guessing"}
    goods:
      - {name: fasting lozenge, gp: 6, use: "Need no water for a day, but −1 to hit."}
      - {name: "elder’s whisper, in a jar", gp: 30, use: "Uncorked, says whether the next door hides danger."}
      - {name: drying sand, gp: 3, use: Restores one soaked book or scroll overnight.}
    hirelings:
      - {trade: fasting lay brother, gp: 1, note: "Needs a quarter ration of water; too light to spring pit traps."}
      - {trade: elder bearer, gp: 2, note: "Climbs cliffs with a basket, and never breaks what he carries."}
    ruling: "Is carried in a bread basket, and answers questions before they are asked. Means to lock away every cup in the monastery."
  - name: Half Way
    kind: village
    drawing: inn
    look: A square caravanserai with one gate, and a signpost pointing both ways.
    story: Two caravans are stuck here, each told that its destination has burned. They offer 200 gp for a scout. The keeper invented both tales, to buy their cargoes cheap.
    ruler: Keeper Yusra Mellal
    prize: the caravanserai’s guest book
    rumor: There’s six hundred camels in that yard, and nobody willing to go either way.
    lie: Both ends of that caravan route are burned to ash. Sell up now, for anything.
    truth: Neither is; the keeper is buying cargoes cheap.
    closer: The stable hand Rashid Barid posed as the two scorched messengers who brought the news, and still has the burnt coats. He confesses for 30 gp and passage out. The keeper’s four porters (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) follow any scout, and attack at the first camp.
    sought: because it shows which way a local woman’s husband went (home to his mother). The wife, Jumana Harbali, pays 220 gp; the keeper asks 100, and tears out this month’s page.
    abroad: "The turned-back trader: Told at [site] that her town had burned, a woman sold her silk for almost nothing. She is walking home to bury her family, who are alive and well."
    gossip: Both messengers who brought the bad news there had the same limp. So has the lad who mucks out.
    inn: "The Long Gallery: arches 9 sp, and rising daily; two caravans mourn at opposite ends, and goods are taken as payment"
    people:
      - {name: Rashid Barid, trade: stable hand, manner: "limps, and smells faintly of smoke", wants: "word taken to a widow in the yard that her sons are alive, without saying how he knows; pays his only 4 gp"}
      - {name: Zohra Oukil, trade: saddler, manner: talks around a mouthful of tacks, wants: "a saddle that she sold found among the yard’s camels, for 30 gp; it lies in the stable, on top of two burnt coats"}
      - {name: Tahar Rahhal, trade: camel boy, manner: "sleeps standing, against a camel", wants: "the nightly stampede in the yard stopped, for 15 gp; the keeper’s porters start it, so that the traders will sell sooner"}
    goods:
      - {name: bolt of caravan silk, gp: 20, use: "Going cheap here; sells for 35 gp in any town."}
      - {name: stranded pack camel, gp: 45, use: "Carries three people’s loads; pulls toward any caravan."}
      - {name: strip map of the road, gp: 8, use: "Along caravan tracks, get lost 1 less in 6."}
    hirelings:
      - {trade: idle caravan guard, gp: 2, note: "Has mail and a bow; will work in either direction."}
      - {trade: yard interpreter, gp: 3, note: "Haggles in seven tongues, and gets a tenth off any price."}
    ruling: "Weeps easily, and prices your boots through her tears. Will offer both caravans a tenth of their cargoes’ worth, once scouts fail."
  - name: Saltcellar
    kind: village
    drawing: village
    look: Houses built of gray salt blocks, their corners licked round by camels.
    story: One shower would melt the village. A genuine rainmaker is camped nearby under a small cloud, demanding 400 gp to go away. The villagers offer 150 gp to anyone who removes him.
    ruler: Headman Bashir Tuz
    prize: the rainmaker’s rattle
    rumor: It’s the only place in the desert where they pray it won’t rain, and somebody’s found that out.
    lie: That rainmaker’s a fraud. Call his bluff and watch him slink off.
    truth: He is perfectly genuine.
    closer: The rainmaker, Ghayth Sahabi (AC 9 [10], HD 3*, hp 11, lightning 2d6, Mv 120, Ml 7), cannot shed his cloud while he owns his rain rattle, and longs to be dry. He leaves unpaid if someone knowingly accepts the rattle, cloud and all. His death brings a downpour.
    sought: because a child here blisters in the least sunlight. Her father, Adnan Shamsiya, pays 400 gp; the rainmaker gives it to anyone willing to live under its cloud.
    abroad: "The roof convoy: Villagers from [site] drag borrowed tents to cover their houses, which are built of salt. A rainmaker is threatening them with a shower. They pay 15 gp for help."
    gossip: That rainmaker there only wants the money for a dry house. He’s got moss on him, poor man.
    inn: "The Lick and Promise: salt benches 4 sp; washing is forbidden, and diners season their food from the wall"
    people:
      - {name: Ghayth Sahabi, trade: rainmaker, manner: "soaked through, with a deep cough", wants: "400 gp, or one night’s sleep somewhere dry; for the latter he will rain once wherever he is asked"}
      - {name: Taklit Oumalah, trade: salt mason, manner: "cracked lips, and hands white to the wrist", wants: "whatever thins her back wall caught, for 25 gp; the rainmaker creeps up nightly, just to lean on something dry"}
      - {name: Boukar Rassoul, trade: quarry sawyer, manner: "squints, and tastes each stone he passes", wants: "a dark shape cut from the village quarry, for 40 gp; it is a house, melted when the last rainmaker was shot"}
    goods:
      - {name: slab of gray salt, gp: 3, use: "Cures a carcass, so that ten days’ meat keeps."}
      - {name: waxed roof sheet, gp: 9, use: "Keeps four people dry, or holds twenty gallons."}
      - {name: salt peg, gp: 1, use: "Holds like an iron spike; melts a turn after wetting."}
    hirelings:
      - {trade: salt sawyer, gp: 2, note: Cuts quietly through a mud or salt wall in three turns.}
      - {trade: cloud watcher, gp: 1, note: "Foretells tomorrow’s weather, 5 times in 6."}
    ruling: "Holds one palm out for rain as he talks. Means to have the rainmaker shot, not knowing that a downpour would follow."
  - name: Longline
    kind: village
    drawing: stilts
    look: Fishing huts on forty-foot piles, with lines let down to bare sand.
    story: They fish for what swims in the dunes, and live well. Something hooked on Tuesday is still pulling, and the village has moved eleven yards.
    ruler: Netwife Oumou Sarr
    prize: a hook of sky iron
    rumor: They’ve had a bite there, and anyone who’ll haul on the line for an hour eats free.
    lie: It’s quite safe to walk about under those huts. That’s only for the breeze.
    truth: They throw their bait there.
    closer: Bait under the huts has hooked a sand dugong’s calf (AC 6 [13], HD 8, hp 36, flukes 2d8, Mv 90, Ml 7). Its colossal mother flattens the village three days after the party comes. Binta Jallo can free the hook if two people ride the line down with her. Each rolls under Strength to hold the calf, or is struck by its flukes. Cutting the line topples six huts.
    sought: because it never lets go, and would raise a child’s bones from a deep pit nearby. The mother, Warda Jubbi, pays 300 gp; the fishers give it to whoever unhooks their catch.
    abroad: "The mother: A whole dune swims by, lowing for a calf that is hooked at [site]. A boy from there, sent to borrow rope, offers 10 gp to be taken home ahead of it."
    gossip: Put your ear to the line there and you hear it crying. Lately something much bigger has been answering.
    inn: "The Crow’s Nest: net beds 4 sp; the whole house lurches hourly, and guests who haul for an hour eat free"
    people:
      - {name: Binta Jallo, trade: line mistress, manner: "both palms bandaged, never sits", wants: "the village’s children carried to solid rock, a mile off, before anything else is tried; pays 50 gp in amber, and 100 more once the hook is out"}
      - {name: Coumba Pouye, trade: fish smoker, manner: "smells of smoke, and walks planks without looking", wants: "her wedding bangle fetched from the sand beneath her hut, for 30 gp; the eels there chase any drumbeat, and ignore slow feet"}
      - {name: Demba Ouattara, trade: pile greaser, manner: hangs by his knees to talk, wants: "the boundary post moved eleven yards, for 25 gp; the village is now on the land of a herder, who has seen a whole dune coming"}
    goods:
      - {name: "dune line, 200 feet", gp: 10, use: "Braided gut, thin as string; holds a camel."}
      - {name: bait thumper, gp: 6, use: "Wound up and thrown, draws burrowing beasts for a turn."}
      - {name: smoked sand eel, gp: 1, use: "A day’s food; the skin makes a pint flask."}
    hirelings:
      - {trade: dune harpooner, gp: 4, note: "Spots things moving under sand, 4 in 6; harpoon d8."}
      - {trade: line hauler, gp: 5, note: "Can hold three people on a rope, alone."}
    ruling: "Knots a cord for every promise made to her. Has never lost a catch, and will let nobody cut the line."
  - name: Noria
    kind: village
    drawing: mill
    look: A huge wooden wheel over a shaft, ringed by tiny bright gardens.
    story: Gamblers work off their debts by walking the water wheel. One, a vengeful efreet in disguise, will have paid his debt in ((d6+1)) days. The village wants him lured into gambling again.
    ruler: Wheelmaster Faruq Zayd
    prize: the strong man’s IOU
    rumor: One debtor turns that whole wheel, and smiles, and counts the days out loud.
    lie: That big fellow on the wheel’s a simple soul, and bears no grudge.
    truth: He is an efreet, with a list.
    closer: The efreet, Jamr Sabur (AC 3 [16], HD 8*, hp 38, burning fist 2d8, Mv 120, Ml 10), grants no wishes, will not gamble again, and means to burn everyone. He was cheated with loaded dice, which the Wheelmaster keeps in his turban, and takes out only for a stake of 100 gp. Shown them, the efreet burns only the Wheelmaster; the village then pays 250 gp.
    sought: because even when paid off it commands one last day of an efreet’s labor, enough for a widow here, Nawal Rukham, to finish her husband’s tomb. She pays 300 gp; the Wheelmaster trades it for an escort.
    abroad: "Early leavers: A family flees [site] with a cart of seedlings, and begs an escort. A debtor there, soon to be freed, breathes smoke and has sworn revenge."
    gossip: The Wheelmaster there keeps his lucky dice in his turban. I’ve never seen them come up anything but sixes.
    inn: "The Twelfth Bucket: garden cots 5 sp; dice are provided free, and debts are worked off on the wheel"
    people:
      - {name: Jamr Sabur, trade: wheel walker, manner: "smiles, and counts the days aloud", wants: "the dice that beat him, borrowed for one minute; he promises a ruby worth 200 gp, and a warning of when to leave"}
      - {name: Khadra Rummani, trade: mint gardener, manner: crushes a leaf for everyone to smell, wants: "her garden’s wilting explained, for 20 gp; the water comes up scalding whenever Jamr Sabur walks the wheel"}
      - {name: Sadun Qadus, trade: bucket mender, manner: deaf on the side nearest the wheel, wants: "someone to ride a bucket down the shaft for his dropped tools, for 25 gp; the wall is scorched with a death list"}
    goods:
      - {name: wheel bucket and rope, gp: 4, use: "Tarred leather; draws water from 100 feet down."}
      - {name: bunch of garden mint, gp: 1, use: Makes one skin of brackish water fit to drink.}
      - {name: walker’s foot balm, gp: 3, use: One forced march needs no rest day after it.}
    hirelings:
      - {trade: freed wheel walker, gp: 1, note: "Marches all day untired; must be kept from dice."}
      - {trade: shaft diver, gp: 3, note: "Climbs wet stone, and holds her breath for two minutes."}
    ruling: "Touches his turban whenever luck is mentioned. Will stake anything on one more game with the efreet, and keeps a camel saddled."
    formerly:
      - "Debtors walk the water wheel. One, a vengeful efreet in disguise, will have paid his debt in ((d6+1)) days. The village wants him lured into gambling again."
  - name: Qasr Akrab
    kind: castle
    drawing: castle
    look: A red fortress with one tall tower curved forward over the gate.
    story: Its lady takes a little venom daily, and her touch now kills. She offers 800 gp for an antidote, so that she can hold her newborn.
    ruler: Lady Nahid the Gloved
    prize: a scorpion in amber
    rumor: The lady there had a baby months ago, and has only ever seen it across a room.
    lie: Kiss the hand of the lady there, and she’ll grant you any favor.
    truth: Save against poison or die.
    closer: "Anyone whom the lady touches saves or dies. Her taster, Shuhra Tiryaq, knows the cure: forty days without venom, and milk from the scorpion under the tower (AC 3 [16], HD 4*, hp 18, sting d8 + poison, Mv 120, Ml 9), whose sting is as deadly. Cold water numbs it for a turn. The lady’s brother (AC 6 [13], HD 3, hp 13, saber d8, Mv 120, Ml 7) secretly adds venom to her suppers, hoping that she will touch her heir."
    sought: because it sweats near poison, and three of one family here have died at table (of tainted spice). A survivor, Fuad Baharat, pays 350 gp; the lady gives it to whoever cures her.
    abroad: "The wet nurse: A woman hurries toward [site] with a goat, and offers 20 gp for an escort. Its lady’s touch is poison, and killed the last nurse."
    gossip: The lady’s brother sends a dish up to her there every night. The cats won’t go near the scraps.
    inn: "The Gatehouse Mess: pallets 6 sp; every dish is tasted first by a mouse, and handshakes are forbidden"
    people:
      - {name: Shuhra Tiryaq, trade: poison taster, manner: "gray-lipped, and eats very slowly", wants: "the lady’s brother caught putting venom in her supper, before witnesses; pays 100 gp, and tells the cure"}
      - {name: Parvaneh Qaffaz, trade: glove maker, manner: "measures hands by eye, from a distance", wants: "a stolen glove traced within the castle, for 50 gp; a laundry boy took it to sell, unaware that its lining is poisonous"}
      - {name: Bahman Rostami, trade: keeper of the tasting mice, manner: has a mouse up each sleeve, wants: "forty escaped mice recovered before supper, for 30 gp; the lady’s brother freed them, so that none can taste his dish"}
    goods:
      - {name: elbow-length gloves, gp: 8, use: Handle contact poison or needle traps safely.}
      - {name: tasting mouse, gp: 2, use: "Tries any food; dies within a turn if it is poisoned."}
      - {name: scorpion tongs, gp: 3, use: Pick up small venomous things from a yard away.}
    hirelings:
      - {trade: scorpion catcher, gp: 3, note: "Clears a campsite of vermin; +4 to saves against stings."}
      - {trade: red tower guard, gp: 4, note: "Fights with a hooked pike, and lets nobody within arm’s reach."}
    ruling: "Stands ten feet from everyone, hands behind her. Trusts her brother, and means to hand him the baby if no cure comes."
  - name: Legion’s End
    kind: castle
    drawing: castle
    look: A square white fort, with a great many sentries who never move.
    story: Nine living soldiers hold the fort, with two hundred corpses propped on the walls. The raiders outside have begun to wonder. Recruits get 5 gp a day and a new name.
    ruler: Sergeant Nemo Lacroix
    prize: the fort’s pay book
    rumor: Best discipline I ever saw, at that fort. A vulture sat on one sentry and he never blinked.
    lie: Two hundred picked men hold that fort. There’s no safer bed in the desert.
    truth: Only nine are alive.
    closer: Corporal Aurel Voskan moves the corpses nightly. Thirty raiders (AC 7 [12], HD 1, hp 4, lance d6, Mv 180, Ml 7) attack three days after the party comes. They want only their chief’s body, now propped up as a sentry. Returned with honors, it buys peace; Voskan pays 200 gp.
    sought: because it lists the true names of the fallen, and a local widow’s three sons enlisted. The widow, Sabah Thakla, pays 160 gp; the sergeant trades it for a week’s sentry duty.
    abroad: "The spyglass: A raider offers 40 gp to anyone who will visit [site] and count who eats supper. She has seen her dead father standing on its wall."
    gossip: One of the sentries there has a raider’s tattoos under his cap. The tribe outside keeps staring at him.
    inn: "The Barracks: any of two hundred cots, 1 sp; guests are asked to light several fires and sing loudly"
    people:
      - {name: Aurel Voskan, trade: corporal, manner: says good night to every sentry, wants: someone to go out under a white flag and learn what the raiders want; pays 200 gp from dead men’s wages}
      - {name: Fulcran Orlac, trade: bugler, manner: plays each call from three different places, wants: "three more calls blown from the far wall at dusk, for 20 gp; the only one that he has time to teach means “Dinner”"}
      - {name: Viorica Petrescu, trade: fort cook, manner: lays far more places than she fills, wants: "smoke enough for two hundred dinners by dawn, for 30 gp; the only fuel left is the officers’ bedding"}
    goods:
      - {name: spare white uniform, gp: 4, use: "Pass as a soldier; many sizes in stock."}
      - {name: folding cloak stand, gp: 2, use: "Hung with a cloak, looks like a guard at 30 feet."}
      - {name: slow match, gp: 3, use: Lights a fire up to six hours after you leave.}
    hirelings:
      - {trade: legion sharpshooter, gp: 5, note: "Carries three loaded crossbows; absent from the fort a week at most."}
      - {trade: drummer of many voices, gp: 2, note: "Sounds like twenty soldiers in the dark; foes check morale."}
    ruling: "Calls the whole roll each dawn, and answers for the dead. Means to fight, and gives up no corpse without good reason."
  - name: Dovecote
    kind: castle
    drawing: tower
    look: A tall mud tower, pierced with holes and loud with pigeons.
    story: The keeper secretly rewrites all the desert’s letters, and so has kept the peace for twenty years. Two enemy sheikhs, each believing that the other apologized, now plan to meet.
    ruler: Postmistress Layla Tayr
    prize: the file of uncorrected letters
    rumor: Those two old enemies get such sweet letters now, by way of that tower. They’re planning a picnic.
    lie: Nobody reads your letters at that tower. They take an oath.
    truth: Every one is read, and rewritten.
    closer: The sheikhs meet here six days after the party comes, with twenty lancers each (AC 7 [12], HD 1, hp 5, lance d6, Mv 180, Ml 8). Each sheikh tries three times to thank the other for apologizing, which would expose the forgery. If both are diverted until they have eaten, peace holds, and the scribe Hudhud Raqim pays 250 gp.
    sought: because a man here, Ghassan Mursal, wrote his dying father a cruel letter, and that file proves that it never arrived. He pays 200 gp; the keeper lends it for an oath of silence.
    abroad: "The fallen pigeon: A hawk drops a bird bound for [site]. Its letter is a death threat. The sender’s groom rides up, and offers 15 gp to have it delivered by hand."
    gossip: Every letter I get through there is in the same lovely handwriting. Even my brother’s, and he can’t spell.
    inn: "The Lower Loft: straw 3 sp, hat advised; one letter is sent free with each bed, and the reply is always kind"
    people:
      - {name: Hudhud Raqim, trade: under-scribe, manner: "inky, and softens everything that he says", wants: "one uncorrected letter, which he sent by mistake, stolen from a sheikh’s saddlebag, five miles off, before it is opened; the sheikh sits on the bag, but jumps up for any horse race; pays 60 gp"}
      - {name: Yamama Rishi, trade: squab keeper, manner: has a chick asleep in her hair, wants: "whatever takes eggs from the top loft caught, for 25 gp; it is a sheikh’s spy, who has read the uncorrected letters"}
      - {name: Zajil Qirtas, trade: dung sweeper, manner: "wears a very wide, very stained hat", wants: "reading lessons on the tower stair, for 15 gp; he practices on uncorrected letters, and will recite one to the sheikhs"}
    goods:
      - {name: tower pigeon, gp: 8, use: "Carries a note to this tower in a day, from anywhere."}
      - {name: onionskin paper, gp: 2, use: "Ten sheets; one folds small enough to hide under a ring."}
      - {name: pigeon tail whistle, gp: 3, use: "Tied to an arrow, it is heard a mile away."}
    hirelings:
      - {trade: pigeon carrier, gp: 2, note: "Brings six birds; can send for help from anywhere."}
      - {trade: letter writer, gp: 3, note: "Knows every sheikh’s titles; her introductions give +1 to reactions."}
    ruling: "Repeats whatever you say, slightly improved. Means to seat the sheikhs far apart, hire loud drummers, and serve dinner early."
wants:
  - because it was stolen from the spirit of their well. The water has been bitter since. Offers ((2d6)) camels.
  - because they pledged it for a water debt, then lost it. The lender comes in ((d6+3)) days. Offers 300 gp.
  - because a djinn was sent for it, failed, and is hiding in their bathhouse. The bathers offer ((3d6x20)) gp.
  - because a prophet once preached about it, and pilgrims would pay to look. Offers a tenth of the takings.
  - because their grandfathers stole it from a tomb. The tomb’s owner is walking here. Pays 450 gp, quickly.
  - because a dangerous prince was told that he could not have it. His vizier pays 400 gp in saffron.
  - because the astrologer has seen it in a sick child’s horoscope, beside the word cure. Offers ((2d4x50)) gp in pearls.
  - because a slaver collects such things, and will trade ((d4+2)) children for this one. Offers a secret spring.
  - since it appears in the local mirage, and travelers keep dying to reach it. Pays 300 gp.
  - because two tribes accuse each other of hiding it, and are saddling up. Each pays ((2d6x10)) gp.
people:
  - trade: water seller
    wants: a rival’s jars tasted in public by a stranger, who should then collapse; pays 15 gp
  - trade: camel doctor
    wants: a camel followed that goes out dry each night and comes home wet; offers a third share
  - trade: dowser
    wants: an escort to where the rod points, which for a week has been straight up; pays 30 gp
  - trade: carpet mender
    wants: help catching the other half of a flying carpet, and will lend the whole for a month
  - trade: snake charmer
    wants: a cobra back from the ruler’s bedroom before it is noticed; offers 60 gp and the flute
  - trade: salt cutter
    wants: a block delivered to a widow, for 20 gp; her dead husband is inside the salt
  - trade: storyteller
    wants: the end of a tale by dawn, on pain of death; the one who knows it is in jail
  - trade: glass picker
    wants: a strong back to fetch a lightning bolt, whole and nine feet long; it is worth 400 gp unbroken
  - trade: date picker
    wants: a letter tossed over a certain high wall, for 10 gp; the last messenger is still inside
  - trade: tomb painter
    wants: an escort into a tomb to correct a spelling, since the corpse keeps complaining; knows the traps
  - trade: shade renter
    wants: a squatter moved from the best awning, for 25 gp; the squatter is a lion
  - trade: hereditary ferry pilot
    wants: one passenger across a dry lake, to keep the charter; pays 20 gp, but both must carry the boat
  - trade: star reader
    wants: a companion to walk under one star for three nights, and will share what is beneath it
  - trade: perfumer
    wants: the scent of rain, from anywhere, in a stoppered jar; offers 100 gp, for a dying parent
inns:
  - "The Second Hump: roof mats 3 sp; wine is free with the bed, and water fit to drink is 1 gp"
  - "The Cool Side: cellar beds 8 sp by day, 2 by night; one wall is a tomb’s, and loose"
  - "The Beached Whale: hammocks 4 sp; the landlord rings for high tide, and everything damp gets wetter"
  - "The Shaken Boot: cots 5 sp; pays 1 sp for each scorpion found, and sells the venom"
  - "The Thousand and Second: cushions 6 sp, waived for a tale that the host cannot finish for you"
  - "The Real Oasis: beds 1 gp; its mirage stands next door, half the price, and vanishes at three"
  - "The Bread and Salt: carpets 4 sp; all who eat here are under truce for three days, so assassins fast"
  - "The Empty Lamp: beds 7 sp; the cook is a freed djinn, and hears the words I wish as an insult"
goods:
  - {name: dew sheet, gp: 6, use: Gathers a pint of water each night.}
  - {name: smoked lenses, gp: 8, use: No glare; see through mirages 3 in 6.}
  - {name: stamped waterskin, gp: 4, use: "Its tax stamp spares you any fine on water."}
  - {name: sand shoes, gp: 3, use: Cross dunes and thin crusts at full pace.}
  - {name: sucking pebble, gp: 1, use: "Puts off thirst for half a day, once."}
  - {name: breathing reed, gp: 1, use: Survive burial by a sandstorm.}
  - {name: horsehair rope, gp: 2, use: No snake or scorpion crosses it at night.}
  - {name: white armor cover, gp: 5, use: Wear metal by day without heatstroke.}
  - {name: tame dowsing toad, gp: 15, use: Croaks within a mile of water; needs a cup daily.}
  - {name: guest salt, gp: 10, use: Whoever eats it cannot attack you for a day.}
  - {name: star board, gp: 12, use: "Marching by night, get lost 1 less in 6."}
  - {name: folding shade, gp: 7, use: Noon rest for four; drags a sled in wind.}
hirelings:
  - {trade: camel puller, gp: 2, note: "Brings two camels, and lets them choose the pace."}
  - {trade: blind guide, gp: 5, note: Navigates by tasting sand; never fooled by mirages.}
  - {trade: water measurer, gp: 1, note: Makes five days’ water last six; widely hated.}
  - {trade: tomb crawler, gp: 4, note: "Small, greased, and spots traps 2 in 6."}
  - {trade: veiled lancer, gp: 4, note: Morale 10; has feuds at one well in three.}
  - {trade: parasol bearer, gp: 1, note: "Shades one person, who impresses officials (+1)."}
chief-towns:
  - name: Shadefall
    kind: town
    drawing: town
    look: Walls and towers packed into the shadow of one enormous leaning rock.
    story: Only the rich can afford to live in the shade. The poor are chiseling at the rock to tilt it their way, and the rich are hiring spies.
    ruler: Shade Bey Kerim Aslan
    prize: the surveyor’s shadow map
    rumor: You can tell a man’s income there by his sunburn. And at night you hear tapping.
    lie: That rock’s held up by magic. Safest beds in the desert, right underneath.
    truth: It has moved four inches this year.
    closer: The chiselers follow Ramla Naqqar, whose baby died of the sun. They have moved the rock four inches. The surveyor’s map shows that another foot will drop it on rich and poor alike. Shown that, Ramla stops, if awnings are bought for her quarter (500 gp). The Bey would pay for them.
    sought: because it gives every shadow’s place at every hour, and a scholar lodging here, Hiba Mizwal, is making a sundial. She pays 200 gp; the surveyor trades it for an escort out of town.
    abroad: "The chisel mule: A girl’s mule carries chisels for rebels, hidden under onions. She offers 20 gp to anyone who looks rich enough to lead it into [site] unsearched."
    gossip: The surveyor there has moved his bed outside the walls, right into the sun. He won’t say why.
    inn: "The Creeping Edge: beds 1 gp in the shade, 2 sp out of it; guests drag their cots as the line moves"
    people:
      - {name: Ramla Naqqar, trade: stonecutter, manner: "burnt dark, wears a baby’s cap", wants: "lookouts for three nights of quiet work under the rock; pays 60 gp, collected in coppers from four hundred homes"}
      - {name: Iskandar Zill, trade: shade landlord, manner: "pale as lard, whispers", wants: "the name of the chiselers’ leader (Ramla), and the hour when they meet (midnight); pays 150 gp and a year’s lease on a cool room"}
      - {name: Yaqut Misaha, trade: surveyor, manner: keeps glancing upward, wants: "his brass plumb bob fetched from the top of the rock, for 40 gp; hanging there, it shows that the rock is toppling"}
    goods:
      - {name: noon token, gp: 1, use: Buys an hour in any shade in town.}
      - {name: felted chisel, gp: 6, use: "Cuts stone without a sound, at half speed."}
      - {name: telltale glass, gp: 2, use: "Stuck across a crack, snaps a round before a collapse."}
      - {name: pallor cream, gp: 5, use: Stops sunburn for a week; the wearer passes for rich.}
      - {name: rock wedge, gp: 3, use: Holds any falling door or slab for one turn.}
    hirelings:
      - {trade: shade runner, gp: 1, note: "Finds a noon shelter in open desert, 4 in 6."}
      - {trade: overhang climber, gp: 4, note: "Crosses ceilings with hooks, ten feet a turn."}
    amid: "The trouble is hardest to bear out in the full sun. Landlord Iskandar Zill calls the shade safer, and has doubled his rents."
    ruling: "Has his chair moved hourly to the deepest shade. Awnings strike him as cheaper than spies, but nobody has suggested them."
  - name: Coldhouse
    kind: town
    drawing: town
    look: White walls and steep roofs, dripping, with fog pouring out of the gate.
    story: The town mines a buried iceberg, and has uncovered a giant’s face. The cutters want to dig on; the temple wants it packed in straw.
    ruler: Ice Factor Mariam Sool
    prize: an eyelash four feet long
    rumor: I had real ice in my wine there. There was a hair in it like a rope.
    lie: That ice goes down forever. Buy a share in the mine and retire.
    truth: Nine tenths of what remains is giant.
    closer: Nine tenths of the remaining ice is the giant (AC 4 [15], HD 10, hp 45, fist 3d6, Mv 120, Ml 9). She is alive, and her breath makes the cold. Cutter Thalja Mibrad has heard her heart. Another week’s digging wakes her, and she leaves. Straw (300 gp) keeps her asleep, and making ice.
    sought: because it never stops shedding frost, and would keep a local butcher’s meat cold. The butcher, Akram Lahham, pays 240 gp; the temple trades it for a cartload of straw.
    abroad: "The melting load: A carter from [site] has a lame ox and a straw-packed ice block worth 100 gp. He offers half for a tow. A giant’s tear is frozen inside."
    gossip: The ice there grows back overnight, but only near the giant’s mouth. It comes in slow puffs.
    inn: "The Blue Cellar: furs and a shelf 8 sp; a slow thud, once an hour, rattles the cups"
    people:
      - {name: Thalja Mibrad, trade: ice cutter, manner: "two fingers gone, speaks very low", wants: "witnesses to come down and listen at the giant’s neck before more is dug; pays 50 gp and a sled of ice"}
      - {name: Burhan Sahm, trade: seller of mine shares, manner: sweats in a fur hat, wants: "the temple’s straw barn burned, so that digging goes on until he has sold out; an old priest sleeps in the straw; pays 120 gp"}
      - {name: Zumurrud Faloud, trade: sherbet maker, manner: offers everyone a spoonful, wants: "a lemon ice carried in wet felt to her dying teacher, who knows that the giant makes the cold; pays 30 gp"}
    goods:
      - {name: ice in felt, gp: 5, use: Lasts three days; cancels a day’s heat for one person.}
      - {name: creepers, gp: 4, use: Boot spikes; never slip on ice or glass.}
      - {name: ice saw, gp: 8, use: "Cuts salt, wax or bone at a foot a round."}
      - {name: bottled fog, gp: 12, use: "Smashed, hides a 20-foot circle for a turn."}
      - {name: numbing rime, gp: 7, use: "Rubbed on, lets a wounded limb be used for an hour."}
    hirelings:
      - {trade: ice runner, gp: 3, note: Covers double distance by night; never stops to help.}
      - {trade: frost surgeon, gp: 5, note: Heals 1 extra hp a night; keen to amputate.}
    amid: "The cutters have been called up from the mine until the trouble is over. Count the week’s digging from then."
    ruling: "Cools her wrists on ice while she counts. Digging continues until somebody proves to her that it will end the supply."
  - name: Third Wish
    kind: town
    drawing: town
    look: Jeweled towers and golden gables, all a little too bright, and badly patched with mud.
    story: A beggar wished this town and its people into being. Now he is dying, with one wish left. His heirs want it; the citizens fear being unwished, and want him gagged.
    ruler: Sultan Ali the Formerly Poor
    prize: a dented brass lamp
    rumor: That whole town just started, one Tuesday, forty years ago. The old folk never had mothers.
    lie: Pry a ruby off any wall there. They’ve so many that nobody minds.
    truth: It turns to a date stone outside the gate.
    closer: Whatever was wished turns to date stones outside town, and dies with the Sultan unless he wishes it real. He will wish for nothing else, but is kept gagged. His nurse, Amna Awwal, can bring visitors past six guards (AC 6 [13], HD 1, hp 5, halberd d8, Mv 90, Ml 8). The saved town pays 500 gp. His lamp grants no wishes to anyone else.
    sought: because a small djinn keeps smashing a local potter’s wares, and that lamp would draw it in for good. The potter, Dima Fakhour, pays 500 gp; the Sultan gives it away after his last wish.
    abroad: "The first traveler: A woman made by a wish has strayed too far from [site], and is turning to date stones, a finger a day. She offers her house key to be carried back."
    gossip: The old Sultan there keeps trying to say something, and they keep stuffing his mouth. His nurse says it’s kindly meant.
    inn: "The Beggar’s Dream: golden beds 9 sp; every meal is bread and dripping, the best food that the founder could imagine"
    people:
      - {name: Amna Awwal, trade: the Sultan’s nurse, manner: "forty years old, and looks seventy", wants: "the Sultan given one minute ungagged, with no heir in the room; offers her savings, 90 gp, and a way in"}
      - {name: Prince Mazin Warith, trade: eldest heir, manner: "patched silk, bitten nails", wants: "his father made to wish for gold that stays gold outside the gate; promises a tenth, and pays 50 gp now"}
      - {name: Jawhara Tin, trade: mud patcher, manner: knocks on walls to test them, wants: "the one doorless tower opened, for 40 gp; inside, by his old mat, the founder has chalked “Wish them real”"}
    goods:
      - {name: wall ruby, gp: 1, use: "Flawless in town; a date stone outside, 1 in 6 fertile."}
      - {name: honest mud, gp: 2, use: "Smeared on, shows whether a thing is conjured: it slides off."}
      - {name: silk gag, gp: 4, use: "Stops all speech and spells, and leaves no mark."}
      - {name: lamp polish, gp: 6, use: Anything bound in a rubbed vessel must answer one question.}
      - {name: wording card, gp: 15, use: A scholar’s safe phrasing; undoes one twist in a wish or bargain.}
    hirelings:
      - {trade: born-outside guard, gp: 3, note: "Certainly real, and vain of it; morale 9."}
      - {trade: old beggar, gp: 1, note: Knew the Sultan; gets alms and news in any town.}
    amid: "He is Sultan here. His people suffer like anyone, but dare not stray far, or let him spend that wish on the trouble."
    ruling: "Still cups one hand for alms in his sleep. His eyes follow every visitor, then turn to the gag, then back again."
  - name: Moonmarket
    kind: town
    drawing: town
    look: An unwalled town, shuttered and silent all day, and blazing with lamps after dark.
    story: Djinn shop here by night, paying well for people’s years, names and dreams. The brokers thrive. The families of those who sold too much plan to rob the warehouse.
    ruler: Lamp Provost Zahra Nejm
    prize: a bottled wedding day
    rumor: I sold my fear of spiders there for thirty gold. I’ve been bitten twice since.
    lie: Sell them a year of your life there. They only take it off the end.
    truth: They take the best one.
    closer: A dream fetches 10 gp, a year 30 gp, and a name 50 gp. Sellers forget what they sell, and the djinn always take the best year. Goods stay bottled until shipped, six nights from now, and fly home if smashed. Sahar Dallal plans the raid. The watchman, a djinn (AC 4 [15], HD 6, hp 27, gust 2d6, Mv 240, Ml 9), leaves his post if anyone offers to tell him a dream for nothing.
    sought: because an old man here sold it for medicine, and his dying wife wants him to remember. The wife, Latifa Zikri, pays 300 gp; the broker asks 150.
    abroad: "The nameless man: He sold his name, his home and his last ten years at [site], and sits holding 400 gp. He offers it all to learn who is looking for him: his daughter, an hour behind."
    gossip: Break one of those bottles there and whatever’s in it flies straight home. That’s why the shelves are padded.
    inn: "The Shuttered Day: dark rooms 7 sp; a buyer waits at the bedside each evening, to bid on your dreams"
    people:
      - {name: Sahar Dallal, trade: lamp trimmer, manner: leads a blank-faced man by the hand, wants: "three helpers to break every bottle in the warehouse before the djinn ship them; pays 200 gp, which her husband got for his memory of her"}
      - {name: Nadim Simsar, trade: broker, manner: never blinks; has sold his sleep, wants: "the day of the raid (the eve of shipping) found out, so that he can move his stock; pays 100 gp, or a stranger’s courage (+2 to saves against fear)"}
      - {name: Thurayya Qandil, trade: glassblower, manner: hums half a lullaby, wants: "the other half of her lullaby bought back, for 25 gp; its buyer lets slip that the watchman loves a free dream"}
    goods:
      - {name: stranger’s good night, gp: 8, use: "Uncorked, gives a full night’s rest in one turn."}
      - {name: secondhand name, gp: 20, use: Answer to it for a day; curses and scrying miss you.}
      - {name: fear of heights, gp: 10, use: Thrown; the target saves or will not climb for a day.}
      - {name: an hour of youth, gp: 25, use: "Gives +1 to hit and to saves, for six turns."}
      - {name: empty memory flask, gp: 12, use: "Holds one memory safe, out of reach of mind readers."}
    hirelings:
      - {trade: fearless porter, gp: 3, note: "Sold her fear; morale 12, and never looks for traps."}
      - {trade: djinn’s interpreter, gp: 5, note: "Speaks with spirits, and spots a bad bargain 4 in 6."}
    amid: "The djinn ship nothing until the trouble is over, and the raid waits too. Count the six nights from then. Meanwhile people are out at all hours, and sell their happiest memories to meet the cost."
    ruling: "Sold her laugh last week, and taps the table instead. To get it back, she would overlook a raid on the warehouse."
  - name: Anchorage
    kind: town
    drawing: town
    look: A towered sea wall hung with mooring rings, and dunes drifted against it.
    story: Half of all taxes keeps a fleet ready for the sea to flood the dunes. One party wants the ships broken up to line wells; the other has found a live crab, and says that the sea is coming.
    ruler: Port Admiral Soraya Benn
    prize: the live crab
    rumor: They’ve a navy there that’s never been launched, and it drills every morning, on rollers.
    lie: Sign on with the navy there. It’s full pay, and nothing to do, ever.
    truth: Sailors haul the ships around the walls daily.
    closer: Boatswain Sinan Mirsa found the crab in a flooded cave under the sea wall. The water is salt, and rising a foot a year; it will spoil the wells unless they are lined. Shown the cave, both parties agree to break up half the fleet for planks.
    sought: because it always walks toward a lost sea, where an old exile here, Manar Ghurbi, was born. She pays 250 gp; the navy yields it once its dispute is over.
    abroad: "The press gang: Six sailors (AC 8 [11], HD 1, hp 4, belaying pin d4, Mv 120, Ml 7) haul a longboat on rollers. They want more hands, as far as [site]."
    gossip: The boatswain who found that crab there came home wet to the waist. He’s been off his food since.
    inn: "The Ready Berth: hammocks 5 sp; flood drill is at midnight, and the last guest into the boat buys breakfast"
    people:
      - {name: Sinan Mirsa, trade: boatswain, manner: salt stains on his trousers, wants: "companions to sound a cave under the wall, before he tells anyone what he saw; its mouth is under the flagship, and clear only during drill; pays 80 gp and a good rope"}
      - {name: Ghalia Tawi, trade: well liner, manner: measures ships with her eye, wants: "one warship’s rollers greased, so that it wrecks itself at drill and can be used for planks; pays 110 gp"}
      - {name: Bahri Nawras, trade: lookout, manner: squints past people at the horizon, wants: "swimming lessons before the sea comes, for 30 gp; the only deep water is the drinking cistern, where bathers are flogged"}
    goods:
      - {name: ship roller, gp: 4, use: "Two move a ton across level ground, at Mv 30."}
      - {name: signal rocket, gp: 10, use: Seen for twelve miles; does d6 if aimed.}
      - {name: sounding lead, gp: 3, use: "Its tallow brings up a sample from any pit, to 120 feet."}
      - {name: unused sailcloth, gp: 6, use: "Shades ten people, or catches one who falls."}
      - {name: boarding net, gp: 8, use: "Climbs a 20-foot wall, three abreast."}
    hirelings:
      - {trade: dry marine, gp: 3, note: Boards walls and wagons at a run; cannot swim.}
      - {trade: hauling chanter, gp: 2, note: A team pulls half as much again while she sings.}
    amid: "For now, the harbor wall overlooks wells, goats and bean plots. The fleet could spare 300 hands for the trouble, but will not miss a drill."
    ruling: "Sleeps in a hammock, with a bailing can in easy reach. Not one plank leaves her fleet until she sees water under the wall."
    formerly:
      - "Half of all taxes keeps a fleet ready for the dunes to flood. One party wants the ships broken up to line wells; the other has found a live crab."
  - name: Cupbearer
    kind: town
    drawing: town
    look: Rose-red walls, with a full jar and a cup set outside every door.
    story: No guest may be refused for three days. A bandit army has come as guests, and changes houses every third day. Only a guest’s rudeness forfeits the right, so the hosts want the bandits provoked.
    ruler: First Host Jamil Ourane
    prize: the founder’s guest cup
    rumor: Four hundred robbers have been to dinner there for months, and never once forgot to say thank you.
    lie: You can do as you like there. They’re not allowed to lift a hand to a guest.
    truth: One discourtesy ends the protection.
    closer: Antar Dayf (AC 5 [14], HD 5, hp 24, saber d8, Mv 120, Ml 9) drills his four hundred bandits (AC 7 [12], HD 1, hp 4, saber d8, Mv 120, Ml 7) in manners. He cannot bear to hear his mother’s cooking slighted. One curse from him forfeits the right for all, and they leave in shame. The hosts pay 400 gp.
    sought: because no two who drink from it can fight that day, and two brothers here are feuding. Their mother, Iman Sulhani, pays 300 gp; the hosts give it for the bandits’ departure.
    abroad: "Late for dinner: Five bandits (AC 7 [12], HD 1, hp 4, saber d8, Mv 120, Ml 7) demand the party’s finest possession, as a gift for their hostess at [site]."
    gossip: The robber chief there went white when somebody salted his mother’s lentils. It’s the only time I’ve seen him slip.
    inn: "The Open Door: free for three nights, then 2 gp; the host’s children watch every mouthful that a guest eats"
    people:
      - {name: Antar Dayf, trade: bandit chief, manner: "folds his napkin, praises everything", wants: "a tutor to teach his roughest men the use of a finger bowl; pays 75 gp in other people’s earrings"}
      - {name: Karima Sufra, trade: ruined hostess, manner: "smiles, and is very thin", wants: "her last goat smuggled out of town before a guest admires it, and it must be served; pays 20 gp and her wedding spoons"}
      - {name: Ubayd Fakhar, trade: jar filler, manner: stooped from the yoke, wants: "the list of hosts altered so that the bandits skip his house, for 20 gp; next in line is his mother"}
    goods:
      - {name: guest token, gp: 10, use: Half a clay cup; claims one night’s shelter from any nomad.}
      - {name: book of courtesies, gp: 12, use: An hour’s study gives +1 on reactions at any table.}
      - {name: parting coffee, gp: 3, use: Whoever drinks it saves or feels that it is time to go.}
      - {name: false-bottomed jar, gp: 5, use: Hides a week’s food or 200 coins from searchers.}
      - {name: itching cushion, gp: 4, use: The sitter saves each turn or says something rude.}
    hirelings:
      - {trade: professional guest, gp: 2, note: "Gets the party invited into any house, 3 in 6."}
      - {trade: bored bandit, gp: 3, note: "Fights well, and longs to be rude to someone."}
    amid: "Custom requires that guests be served first, however scarce things grow. The bandits eat well, while their hosts bear the trouble on empty stomachs."
    ruling: "Kneels to wash each visitor’s feet, and whispers his business then. He cannot insult a guest, but hints that another guest could."
    formerly:
      - "No guest may be refused for three days. A bandit army has come as guests, and changes houses every third day. Only rudeness forfeits the right, so the hosts want them provoked."
  - name: Glassgarden
    kind: town
    drawing: town
    look: Walls of green slag, and glazed roofs that flash for twenty miles.
    story: The rich live under glass, in an orchard that drinks only the sweat of hired paupers. The paupers have been smuggling in stones to break the glass; the gardeners want the ringleader found.
    ruler: Head Gardener Nasrin Vey
    prize: the last unblighted lemon
    rumor: They weigh you going in there, and going out, and you’d better not be any wetter.
    lie: Fruit’s free for the picking under that glass, as much as you can hold.
    truth: The juice is charged for, and reclaimed.
    closer: The leader is Arak Limun, who weighs workers in and hides their stones under her scale. She will have them thrown in five days, though broken glass would kill the orchard and starve everyone. A daily drink and fruit for each worker would stop her; the gardeners grant that if shown the stones.
    sought: because its pips resist blight, and a widow here, Narjis Laymoun, wants a tree for her husband’s grave. She pays 350 gp; the Head Gardener trades it for peace in the orchard.
    abroad: "The wrung man: A pauper from [site] lies shriveled, having sold his sweat. Given water, he offers 10 gp to smuggle throwing stones to the rebel who weighs the sweat there."
    gossip: The paupers there go in with their pockets clacking. The woman who weighs them never says a word.
    inn: "The Cold Frame: beds 8 sp, less 1 for a damp sheet; the night’s breath is scraped from the panes at dawn"
    people:
      - {name: Arak Limun, trade: gate weigher, manner: keeps one thumb on the scale, wants: "terms carried to the gardeners without her name attached, or else forty slings; pays 90 gp and a basket of figs"}
      - {name: Narjis Bustan, trade: under-gardener, manner: apologizes to trees when pruning, wants: "the paupers’ leader named before a single pane is cracked; pays 200 gp, and would weep to see anyone hanged"}
      - {name: Kamil Zujaj, trade: roof glazier, manner: "barefoot, and walks like a cat", wants: "whatever taps on the high panes at dawn removed, for 35 gp; it is a pauper, marking the weakest ones for stoning"}
    goods:
      - {name: sweat vest, gp: 12, use: "Wrung out at night, returns a quarter of the day’s water."}
      - {name: glass bell, gp: 6, use: "Set over green leaves, makes a cup of water daily."}
      - {name: glazier’s diamond, gp: 20, use: Cuts any glass silently.}
      - {name: candied citron, gp: 3, use: A gift that gives +1 on reactions from desert folk.}
      - {name: slag caltrops, gp: 2, use: Green and nearly invisible; halve a pursuer’s pace.}
    hirelings:
      - {trade: retired orchard pauper, gp: 1, note: "Needs half water, and never suffers from heat."}
      - {trade: pane walker, gp: 4, note: "Crosses glass, crust or rotten floors without breaking through."}
    amid: "The trouble falls hardest on the mud lanes and goat pens outside. The rich watch it through the panes. No stone is thrown until it is over; count the five days from then."
    ruling: "Dismisses the smuggled stones as a rumor, peeling a fig without spilling a drop. Heap them before her, and she bargains."
    formerly:
      - "The rich live under glass, in an orchard that drinks only the sweat of hired paupers. The paupers have been smuggling in stones; the gardeners want their leader found."
  - name: Lastwall
    kind: town
    drawing: town
    look: One ring of walls and towers, with older battlements poking from the sand around it.
    story: Dunes have buried eight walls, and this is the last. The Sweepers force people to shovel sand; the Burrowers, who would let it come, sabotage them and roof the streets.
    ruler: Broom Marshal Tahir Oss
    prize: the key of the first gate
    rumor: There’s eight towns under the sand around that one, with the tables still laid. They’ll rent you a shovel.
    lie: The old quarters there are abandoned. Whatever you dig up is yours.
    truth: The Burrowers’ cousins never left them.
    closer: The walls themselves trap the sand. Burrower Dafina Sirdab has learned from cousins, who still live in the buried quarters, that opening the first gate would let the wind scour through. That gate is a day’s crawl down, past four scorpions (AC 6 [13], HD 2, hp 9, sting d6, Mv 90, Ml 7). The Marshal lends its key if shown a working model, such as a sand tray and bellows.
    sought: because a door locked with it keeps out flood and drift, and a trader here, Wafa Ramlawi, loses her stock yearly. She pays 300 gp; the Marshal gives it once the first gate stands open.
    abroad: "The shovel levy: Five wardens (AC 7 [12], HD 1, hp 5, shovel d6, Mv 120, Ml 8) demand 5 gp a head, or a day digging [site] out of the dunes."
    gossip: There was never any sand there until they shut the first gate. My gran said the wind used to blow straight through.
    inn: "The Former Attic: beds 4 sp; the door is last year’s top window, and guests dig themselves out each morning"
    people:
      - {name: Dafina Sirdab, trade: Burrower, manner: "blinks in daylight, draws in spilled sand", wants: "guards for a day’s crawl down to the first gate, and a hearing from the Marshal; pays 150 gp in antique coin"}
      - {name: Jarir Miknas, trade: Sweeper captain, manner: "sleeps standing, leaning on a shovel", wants: "whoever cuts the bucket ropes (Dafina’s brother) caught, before his crew loses another street; pays 80 gp and freedom from the levy"}
      - {name: Maysun Athar, trade: baker, manner: sets one extra place at table, wants: "her mother’s leaven fetched from a kitchen two walls out, for 40 gp; cousins there feel wind leaking through the first gate"}
    goods:
      - {name: wide sand shovel, gp: 3, use: Clears a drifted doorway in one turn.}
      - {name: sand anchor, gp: 6, use: Holds a rope fast in a loose dune.}
      - {name: burial bell, gp: 4, use: On a 20-foot cane; shows diggers where the wearer lies.}
      - {name: crust glue, gp: 8, use: A pot hardens ten feet of sand tunnel for a day.}
      - {name: old street plan, gp: 15, use: "Finds any named house in the buried quarters, 4 in 6."}
    hirelings:
      - {trade: levy shoveler, gp: 1, note: Digs for three; sleeps whenever not digging.}
      - {trade: under-street cousin, gp: 3, note: Sees by one candle as by day; hears sand about to slip.}
    amid: "Streets, wells and gardens are dug clear each dawn. Every hand that the trouble takes makes the work longer."
    ruling: "Sweeps the floor between himself and whoever is speaking. Arguments for the Burrowers bore him, but he will watch any demonstration twice."

afoot:
  - "The only shade: Three lions (AC 7 [12], HD 4, hp 18, bite d10, Mv 150, Ml 8) pant under the only overhang for miles, too hot to hunt. Anyone who lies down quietly is tolerated until dusk. Walking on through noon costs each person d4 hp."
  - "Early vultures: Five giant vultures (AC 7 [12], HD 2, hp 9, beak d6, Mv 30 fly 180, Ml 6) walk behind the weakest character, politely, in single file. They attack anyone who lies down. Fed a day’s rations, they fly off toward the nearest water."
  - "The unraveling: A mummy (AC 4 [15], HD 5*, hp 23, fist d10, Mv 60, Ml 12) trudges by, trailing a mile of bandage snagged on a thorn. Pulling it unwinds him in four rounds, while he fights. Whoever rewinds him is given a 120 gp scarab."
  - "Guest right: Eight raiders (AC 7 [12], HD 1, hp 5, lance d6, Mv 120, Ml 8) are finishing their coffee before robbing the party. Anyone who gets a sip is their guest, and safe for three days. They are keeping the pot well back."
  - "The dust devil: A whirlwind (AC 4 [15], HD 4, hp 18, flying grit d8, Mv 240, Ml 8) carries a tent, a goat and 90 gp around and around, and wants the party’s hats. A thrown skin of water turns it to mud, and everything drops."
  - "Against the wind: Six tumbleweeds (AC 8 [11], HD 1, hp 4, thorns d4, Mv 150, Ml 10) roll up against the wind, each with a skull inside. They slash waterskins first. They burn at a touch, and cannot climb a rock that stands fifty yards off."
  - "The dung ball: A scarab as big as a cart (AC 3 [16], HD 5, hp 22, jaws d10, Mv 90, Ml 8) rolls a huge ball uphill, with a live merchant’s head sticking out. He offers 80 gp. One good shove sends it downhill, beetle in pursuit."
  - "The well cover: A giant tortoise (AC 2 [17], HD 6, hp 27, bite 2d6, Mv 30, Ml 8) has settled on top of a well, for the cool. It bites anyone who pries, but plods after anything green. A thirsty caravan offers 60 gp to have it moved."
  - "The cactus patch: Seven tall cacti (AC 7 [12], HD 2, hp 9, spines d6, Mv 30, Ml 12) stand with their arms up, and close in whenever nobody is looking. A dead drover hangs on one. Each holds two days’ water, for anyone who cuts it down."
  - "The loose shadow: A dead traveler’s shadow (AC 7 [12], HD 2, hp 9, chill d6, Mv 120, Ml 10) is trapped under a rock by the sun. It seizes anyone who steps close. Whoever invites it under their cloak stays cool for a week."
  - "The roped captives: Five gnolls (AC 5 [14], HD 2, hp 9, spear d8, Mv 90, Ml 8) lead twelve roped captives, and are lost and dry. They trade one captive for each day’s water. If refused, they attack, and the captives trip them with the rope."
  - "The tail: A black hook sticks out of the sand beside a dead camel, whose bags hold 160 gp in incense. The scorpion below (AC 4 [15], HD 3*, hp 13, sting d6 and save or take 2d6, Mv 120, Ml 10) feels footsteps. It does not notice anyone who rolls."
  - "The long tune: A snake charmer has played for two days, and dares not stop. Four cobras (AC 7 [12], HD 1*, hp 4, bite d4 and save or take 2d6, Mv 90, Ml 8) sway in his lap. Anyone who can whistle may lead them off."
  - "The buried regiment: Wind is uncovering rows of helmets. Ten skeletons (AC 7 [12], HD 1, hp 4, spear d6, Mv 90, Ml 12) stand beneath, and one pulls free each round to attack. Their pay chest, holding 200 gp, takes six rounds to dig out."
  - "The freed djinn: A djinn (AC 5 [14], HD 6, hp 26, fist 2d6, Mv 90 fly 240, Ml 8) is stamping his old lamp flat. He attacks anyone who mentions wishes. Whoever asks what he would like gets a cold melon daily for a month."
  - "The basking basilisk: Stone gazelles ring a flat rock, where a basilisk (AC 4 [15], HD 6*, hp 27, bite 2d6, Mv 60, Ml 9) is shedding. Its nest holds 220 gp in agates. Old skin blinds it for three rounds; afterward, onlookers save or petrify."
  - "Spine picking: A manticore (AC 5 [14], HD 6, hp 27, claws 2d6, Mv 120 fly 150, Ml 8) has spent all his tail spikes on a hare, and is gathering them from the sand. He chats pleasantly for six rounds, then throws six, for d6 each."
  - "The sun starers: Nine blind pilgrims (AC 9 [10], HD 1, hp 4, staff d4, Mv 90, Ml 11) stare joyfully at the sun, and grope for strangers to convert. Anyone caught and made to look saves or is blind for a day. Silent people are missed."
  - "The herd thief: A wild bull camel (AC 7 [12], HD 3, hp 15, bite d6, Mv 150, Ml 9) has stolen five pack camels for his herd, and charges anyone who comes near. Their owner limps behind. She gives one to whoever drives him off."
  - "The locust cloud: A brown cloud of locusts (AC 7 [12], HD 4, hp 18, bites 1 a round to all, Mv 30 fly 120, Ml 11) drops to eat every rope, strap and ration. Smoke turns it aside. Gear buried within three rounds is safe."
  - "The water drinkers: Four dried-out travelers (AC 8 [11], HD 2, hp 8, grip d6, Mv 120, Ml 12) lie weightless on a dune, until the wind blows them at the party. Each hit drinks a day’s water. One that has drunk twice is too heavy to move."
  - "The false oasis: Six goblins (AC 7 [12], HD ½, hp 2, spear d6, Mv 90, Ml 6) hold up painted palm trees around a blue carpet, and rob whoever kneels to drink. If the scenery is praised, they forget the ambush, and share their real water."
  - "The sunbather: A salamander (AC 4 [15], HD 4, hp 18, burning bite d10, Mv 120, Ml 8) basks in a puddle of melted sand. It bites anyone whose shadow touches it. Warmed with a mirror, it purrs, and coughs up a 100 gp garnet."
  - "The finery: Eight baboons (AC 7 [12], HD 1, hp 4, bite d6, Mv 120, Ml 7) have robbed a caravan, and sit on the rocks in silks worth 15 gp apiece. They mob anyone who grabs. Each will trade its silk for a food that it has never tasted."
  - "The brown wall: A sandstorm fills half the sky. Digging in costs a day, and buries one pack for good. Marching on, roped together, does d4 to everyone, and the party comes out six miles off course on 3 in 6."
  - "Distant thunder: The sky is clear, but a trickle runs down the dry gully where the party walks. The flood comes in three rounds. Climbing out takes two, or four with baggage. Anyone caught takes 2d6. Afterward, there is water for all."
  - "The one-day garden: Rain fell here last night, and flowers cover the sand. They will be dead by sunset. Half a day’s picking yields 90 gp in perfume petals. Lying among them for that time instead heals d8."
  - "The booming dune: A great dune hums underfoot. Sliding down its face saves two hours’ walking, but makes a roar that carries for miles. Roll another encounter at the bottom, and whatever comes is expecting something much bigger, with −2 morale."
  - "The buried jars: A stick with a blue rag marks six jars of water, each enough for a day. A scratched tile says, “For my daughter, coming back.” If any are taken, the party meets her tomorrow, crawling toward the spot with five companions."
  - "The shade seller: A boy with an enormous parasol offers to walk beside the party for 5 gp a day. The two people under it need only half their water. He talks without stopping, even at night, so nobody regains spells on 2 in 6."
  - "The wrong way: A pilgrim strides past, singing, with one day’s water, directly away from the shrine that she names. She believes only someone who proves it by the sun. Turned around, she gives a lodestone worth 40 gp. Otherwise she dies."
  - "The sand bath: Five heads stick out of the sand, chatting. They are old nomads, buried to cure their joints, and the nephew with the shovel has wandered off. Dug out, they share a week’s dates. An hour in one of the holes heals d4."
  - "The salt crust: A white flat stretches ahead, with a camel’s ears sticking out of it. Going around costs half a day. Anyone who crosses in metal armor saves or breaks through into brine, and takes d6 a round until roped out."
  - "The mirage traveler: A shimmering woman walks a foot above the sand, and thinks that the party is the mirage. She offers her waterskin, laughing. Whoever drinks without doubting aloud needs no water for three days. Any argument makes her vanish."
  - "The sand painter: A hermit is finishing a map in colored sand, an acre wide, right across the party’s way. Walking around it earns a look, which shows every well within thirty miles. Walking through it earns his thanks, since now he can begin again."
  - "The mourning camel: A camel kneels by her dead rider, shading him, and is nearly dead herself. His saddlebag holds 35 gp. If he is buried and she is given two days’ water, she joins the party, and can smell wells five miles off."
