format: 1
ruins:
  - name: The Icebound
    entrances:
      - "The sailcloth flap: up a ramp of frozen slops, then down through the hold"
      - "The spoon tunnel: dug outward in the ninth year, it surfaces a bowshot from the hull"
    rooms:
      - name: Muster Hatch
        role: entrance
        features: [table]
        look: Cellars run off from the hold, cut in frozen peat. On a table, sixty tin plates are stacked, and one laid.
        search: "A token appears in each visitor’s pocket. Roll to see whose is black: everything aboard attacks that person first. The black token returns if thrown away, but can be given to anyone who accepts it."
      - name: Drawing Room
        role: heart
        features: [throne]
        look: A stout, well-preserved man sits frozen on a throne of sea chests, holding out a canvas bag.
        search: The captain’s lottery bag has a false seam, so its holder chooses who draws black. He lets go of it once everyone present has drawn a new token. If the black token is slipped into his own pocket, everything aboard comes for him instead.
      - name: Winter Theater
        role: hall
        features: [dais, pews]
        look: Pews face a dais with a painted summer garden. Nine playbills hang beside it, each with a shorter cast.
        search: The last playbill announces a monologue. Anyone who performs on the dais makes every creature in the room do nothing but watch for d6 rounds, or until struck.
      - name: The Galley
        role: chamber
        features: [cauldron]
        look: A cauldron hangs beneath a menu board. The first year’s dishes are beef and peas. Later ones have surnames.
        search: The cook’s log notes that the captain never once drew black. A pot of mustard stands by it. A smear makes anything edible, or makes a biting creature let go.
      - name: The Abstainers
        role: chamber
        features: [beds]
        look: Five thin men lie in their beds behind a barricade, hands folded. A boot, half eaten, sits on a dish.
        search: The five men starved rather than draw lots. If asked, a dead hand opens for the black token, and everything aboard hunts that corpse for six turns before the token returns.
      - name: Trade Goods
        role: chamber
        features: [crates]
        look: Crates stenciled for the tropics have been broken open in despair. Parasols and fans litter the frost.
        search: Silk worth 120 gp remains. The ship’s orders show that the captain had his map upside down, and had been told so.
      - name: Boy’s Hiding Place
        role: cell
        features: [barrels]
        look: One barrel has a blanket in it, and a peephole. A row of black tokens is lined up on the rim.
        search: The barrel hid the ship’s boy, who drew black six times and listened while others were taken in his place. Whoever sits in it cannot be smelled, heard or found by magic.
      - name: Surgeon’s Berth
        role: chamber
        features: [table, shelves]
        look: Jars line the shelves above a scrubbed table. A chart gives every sailor’s weight, month by month, with the heaviest circled.
        search: The surgeon weighed men for the captain, and the circled man nearly always drew black next. Reading the chart aloud makes the dead crew stop for d6 rounds. One jar holds three doses of laudanum (save or sleep for an hour).
    map: The map shows the cellars dug beneath the ship, walled with blocks of frozen peat laid like masonry. The round corner rooms began as wells.
    monsters:
      - name: ninth-winter survivor
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, sharpened spoon d4, Mv 120, Ml 6
        special: Alive, and white-haired. Plants the black token on others by offering a handshake.
        abilities: 0
        wants: To be taken home, and asked nothing.
        doing: [counting a handful of loose teeth, boiling a strip of sailcloth, saying grace over an empty hand]
      - name: soup skeleton
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, split bone d8, Mv 90, Ml 12
        special: Boiled bones of several men. Rises again in a turn unless scattered.
        abilities: 1
        doing: [trying on a third arm, rattling like a stirred pot, dripping cold broth on the floor]
      - name: starved rope
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, lash d4, Mv 60, Ml 12
        special: Trips whoever it hits. Lies still if rubbed with fat.
        abilities: 0
        doing: [sucking old grease from a pulley, "tying a slow, careful noose", inching along the ceiling]
    traps:
      - {name: Meat snare, sign: "A ship’s biscuit lies in a ring of tarred line.", effect: "Take the biscuit: save or be hoisted by the wrist and slammed into the roof for [damage]."}
      - {name: Swivel gun, sign: "A brass muzzle peers from the peat, with a lanyard across the floor.", effect: "Trip the lanyard: it fires forks and buttons for [damage]; save for half."}
      - {name: Slop hole, sign: "A square of sailcloth on the floor sags in the middle.", effect: "Step on the cloth: save or drop among frozen bone splinters for [damage]."}
    specials:
      - {look: "A swollen tin of beef stands alone, with a ribbon around it.", search: "The crew saved the tin for the day of rescue. Whoever eats it saves or takes d6 from poison; on a success, they need no food for a week."}
      - {look: "A bosun’s whistle hangs from a nail, furred with frost.", search: "Blow it, and a dead sailor comes to do one heavy job. He then holds out his hand for a ration, and bites for d6 if refused."}
    containers: [Sea chest with nine names crossed out, "Padlocked biscuit locker, much gnawed", Purser’s brass-bound strongbox, Empty rum cask with a hasp]
    hiding: [inside a coil of frozen cable, sewn into a spare hammock, under a heap of boiled boot soles]
    objects: ["a gold chronometer, stopped", a silver soup tureen with tooth marks, a string of sailors’ gold earrings]
    keys: ["a key filed from a mess spoon, in a tin mug", "the steward’s key, frozen into a ball of tallow"]
    secrets: [A ship’s plank is set in the peat wall; pull its one brass nail., A tally of days stops at a crack in the wall; push the last mark.]
    clues: ["A sailor’s will, pricked into a biscuit, leaves his messmates what he hid in [room]."]
    levers: ["A pump handle juts from the floor. Working it floods [room] ankle deep with bilge, which freezes slick in a turn."]
    quarrels: ["This side wants the ship’s last tin of tobacco, which is kept in [room]. Fetching it earns 40 gp and a warning before any ambush."]
    signs:
      - Pebbles rattle in a canvas bag, somewhere ahead, and then stop.
      - A smell of thin broth and mustard hangs in the cold air.
      - The peat wall is scalloped all over with the marks of spoons.
      - A torn paper parasol lies open on the floor, furred with frost.
      - One hoarse voice recites a love scene, taking both the parts.
      - A rope’s end draws back around the corner, chewed to a tassel.
    finds:
      - A twist of ship’s mustard. One smear makes a biting creature let go.
      - A sandalwood fan painted with palm trees, never opened (15 gp).
      - A playbill. Read out in the Winter Theater, it serves as a performance.
      - A silver spoon, worn down to half a bowl by digging (8 gp).
      - A child’s drawing of a barrel. It shows the way to the Boy’s Hiding Place.
      - The mate’s gold ring, bound with yarn to fit a thinner finger (40 gp).
    trouble:
      opens: Six black tokens are passing from pocket to
      title: Turn Out Your Pockets
      blurb: Six black tokens are going around [town], and they come back if thrown away. People have sewn their pockets shut. Far out on the moss stands [ruin], a ship that had food for one winter and lasted nine.
      village: "The new coat: A beggar, Tove, has fled here with one of the six tokens, and nobody will sit near her. If someone accepts it, she gives them her 20 gp, and says that Pernille Lom paid her to take it."
      lead: "The whistle: A ragpicker in [town] says that a salvager got off that ship alive, by piping orders at the dead. He is camped near [landmark], drinking."
      landmark: "The bosun’s pipe: A salvager, Torkel, camps nearby. For 60 gp or a keg, he parts with Bosun Hroar’s cracked whistle. Its last two blasts each hold the crew of [ruin] at attention for a turn, enough to rob the Drawing Room."
      hook: "The change: One of the party takes a handful of coins in [town], and finds a black token among them. It returns if thrown away. An old cooper turns white, and says, “That came from [ruin].”"
      people:
        - "Eilif Scantle: A cooper in [town], once the ship’s boy. The tokens came first to his six grandchildren. He saw the false seam in the captain’s lottery bag, but has never understood it."
        - "Pernille Lom: Eilif’s daughter, in [town]. She pays beggars 20 gp to accept tokens, and slips the rest into strangers’ change. She would do worse for her children."
        - "Bosun Hroar: First of the six dead men, at [ruin]. He believes that the draws were fair, and that only the boy cheated. He wants Eilif eaten."
      town: People walk with their pockets sewn shut. Nobody will shake hands or take a parcel, and coins are counted out singly on the ground. Several beggars have new coats.
      rumors:
        - says: Old Scantle won’t touch meat, and sleeps in a barrel. He went to sea once, as a boy.
        - says: Put one of those tokens on a dog, and let them eat that.
          but: Only a living person can accept one of the six.
      rooms:
        - name: Sailmaker’s Bench
          role: chamber
          features: [table]
          look: Six canvas bibs lie on a table, freshly hemmed. Under them is a much older paper pattern, for a bag.
          search: The pattern shows a hidden pocket, “for the captain.” A note adds, “The boy saw me sew it. The captain will make sure that he draws black.” The crew cannot read patterns, and will believe only the bag itself.
        - name: The Sixth Mess
          role: hall
          features: [table, bones]
          look: Six skeletons, scored with knife marks, sit at a table among spare bones. They are lashing together a butcher’s sled.
          search: The six skeletons (AC 7 [12], HD 2, hp 9, cleaver d6, Mv 90, Ml 12) are Bosun Hroar and his messmates. They harm no holder of the town’s six tokens before the deadline. If smashed, they rise again in a turn. They call in the tokens in return for Eilif Scantle. They also do so if shown the seam in the captain’s bag, from the Drawing Room, and the chart from the Surgeon’s Berth.
      notes:
        The Sixth Mess: "Bringing Eilif here ends it, as “Deliver the boy.” Showing Hroar the captain’s bag and the surgeon’s chart ends it as “Expose the captain.” Hroar takes five rounds to work it out, and the six stand idle while the captain fights for the bag. Only living people can hold the tokens, and the crew follow them anywhere. Burning the ship brings the crew to [town] within two nights, walking under any water."
        Drawing Room: "Take this bag to the Sixth Mess, for “Expose the captain.” Once it leaves this room, the captain (AC 7 [12], HD 4, hp 18, cutlass d8, Mv 60, Ml 12) cracks free, and comes to get it back. Slipping him a black token turns the hunt here, but recalls none of the six in [town]."
        Surgeon’s Berth: "Reading the chart aloud only delays the crew. Shown to Bosun Hroar along with the captain’s bag, it proves the cheat, for “Expose the captain.”"
        The Abstainers: "These men cannot keep any of the six tokens that came from [town]. Each returns to its holder after six turns."
        Winter Theater: "These survivors never saw the seam, and Hroar would not take their word."
      sides:
        dead messmate: "The dead messmates are not among Hroar’s six, and cannot call in a token."
        marooned salvager: "The salvagers are Torkel’s old partners, and side with nobody."
      wanderers:
        - "The measurer: A dead cook (AC 7 [12], HD 2, hp 9, knife d6, Mv 90, Ml 12) pinches everyone’s arms. He grumbles that the captain always knew who would be next."
        - "A token holder: A beggar in a new coat has come to get it over with. She asks the way to the Galley."
      abroad:
        - "Firewood: Three dead sailors (AC 7 [12], HD 2, hp 9, knife d6, Mv 90, Ml 12) from [ruin] are taking a herder’s tent poles, and eyeing the herder. If challenged, they must draw lots. On 4 in 6 they lose, and go; otherwise they attack the challenger."
        - "The forger: A mob chases a forger out of [town], for planting false black tokens and charging to take them back. If the party hides him, he hands over his last three. At [ruin], the dead chase a thrown one for a round."
      soon: The price for holding a token reaches 100 gp. A blind man is found with three in his bowl.
      later: The holders are chained to a post outside [town], so that the crew need not come in. Anyone seen with a token is hunted.
      last: Fifty dead sailors haul a cauldron toward [town], singing. Eilif sets out to meet them, but his daughter locks him in.
      endings:
        - "Deliver the boy: Eilif comes to the Sixth Mess if the party brings him Hroar’s demand, and gets him past Pernille. The six eat him, and the tokens vanish. He leaves the party his savings, 700 gp, and Pernille hires a killer."
        - "Expose the captain: In the Sixth Mess, show Hroar the captain’s bag and the surgeon’s chart. The crew call in the tokens, eat the captain, and give the party his 500 gp. They burn the bag. With no lottery to bind them, they wander the realm hungry."
        - "Too late: The crew eat six people in the market, and hand out new tokens. From now on, [town] draws every month."
      secret: The crew of [ruin] drew lots for nine winters, and ate the losers. They are dead now, and still hungry. Their captain rigged every draw with a false seam in his bag, choosing the heaviest man on the surgeon’s weight chart, or the boy, who had seen the seam. His frozen body still holds the bag.
      plan:
        walls: timber
        map: Rooms 1 to 4 are in the hull. The rest are cellars, cut in the peat beside it.
        passages: [north-1, 1-2 door, 1-3 door, 3-4 door, 1-5 stairs, 3-6 stairs, west-5 narrow, 5-6, 6-7 stuck, 5-8, 8-9 stuck, 6-9 door, 9-10 locked, 7-10 secret]
        key: 4
        held: 5
        rooms:
          - {name: Muster Hatch, at: "5,0", size: 8x5}
          - {name: Surgeon’s Berth, at: "0,0", size: 4x5, shape: apse, facing: west, special: A swollen tin, treasure: {container: Brass-bound medicine chest, valuables: ["a case of silver lancets, 200 gp"], magic: ["Draft of fasting: The drinker needs no food or warmth for nine days."]}}
          - {name: The Galley, at: "14,0", size: 5x5, monster: d4 soup skeleton}
          - {name: Boy’s Hiding Place, at: "20,0", size: 5x5, shape: pentagon, facing: east, treasure: {hidden: under the blanket, valuables: ["a string of sailors’ gold earrings, 150 gp"]}}
          - {name: Trade Goods, at: "5,8", size: 7x4, shape: ragged, trap: Meat snare}
          - {name: Sailmaker’s Bench, at: "14,8", size: 5x4, shape: ragged, monster: d6 starved rope}
          - {name: The Abstainers, at: "21,8", size: 5x4, shape: ragged}
          - {name: Winter Theater, at: "4,14", size: 8x6, shape: ragged, facing: west, monster: d4 ninth-winter survivor}
          - {name: The Sixth Mess, at: "13,14", size: 7x6, shape: ragged}
          - {name: Drawing Room, at: "21,14", size: 5x6, shape: ragged, facing: east, trap: Swivel gun, treasure: {container: The throne’s topmost sea chest, lock: "The captain must be lifted off it first, by three people.", valuables: [500 gp in unpaid wages, "a gold chronometer, stopped, 300 gp"]}}
  - name: Sun’s Cellar
    entrances:
      - "The gilded stair: down between the posts, through flowers and rising warmth"
      - "The melt hole: a steaming burrow in the snow, where foxes go to sleep"
    rooms:
      - name: Coat Room
        role: entrance
        features: [rack]
        look: "Furs hang steaming on a rack. A sign in old runes begs pilgrims to tiptoe: the sun has had a long year."
        search: Six pairs of felt overshoes lie under the rack, and make their wearers silent on stone. Anyone who goes on in furs or plate fights at -1 from the heat.
      - name: The Sun’s Bed
        role: heart
        features: [dais]
        look: A red-gold globe, twice your height, glows on a dais heaped with quilts. One loose flake shines like a shield.
        search: The globe is a dragon’s egg, and the loose flake is the scale of the sun. Any flake heats a house for a year, and fetches 200 gp. The egg has only now ripened, so roll d6 as each is taken. If the roll is no more than the number taken this year (none so far), a hungry red dragon (AC 2 [17], HD 9, hp 40, bite 3d6, Mv 90, Ml 9) hatches, too young to breathe fire. Then all but five flakes go cold and worthless.
      - name: Midwinter Garden
        role: hall
        features: [stream]
        look: Poppies and beans crowd along a warm stream, all leaning the same way. Bees work in the red gloom.
        search: The plants point to the egg through any wall. There is food here for twenty days. The honey gives +2 against fire until the next meal.
      - name: Lullaby School
        role: chamber
        features: [pews]
        look: Little pews face a wall of music. Every verse is some form of “not yet.”
        search: The music is a lullaby, written by priests who knew what they were guarding. Sung through, it puts a newly hatched dragon to sleep for a year, or until a loud noise. An older dragon yawns, and loses a round.
      - name: Candling Room
        role: chamber
        features: [table]
        look: Smoked glasses lie on a table, beside three hundred yearly drawings of the sun. It has a spot.
        search: "The drawings move when riffled: the spot grows wings, turns over, and at last looks at the artist. A sage would pay 100 gp for them."
      - name: Borrowers’ Hall
        role: chamber
        features: [shelves]
        look: Clay pots wait on shelves, each marked with a village and lined with ash. Some hold children’s thank-you drawings.
        search: The pots are for carrying flakes of the sun, which burn through any other container in an hour. Seven villages depend on those flakes, and have no other fuel.
      - name: Mother’s Message
        role: cell
        features: []
        look: Four claw marks score the rock, glazed like pottery. Worshipers have gilded them.
        search: The claw marks are dragon writing. A priest of this place, or a spell, can read them. They say “Back soon,” and give the mother’s name, Haurrask. The hatchling obeys one order from whoever speaks that name.
      - name: Chapel of Dawn
        role: chamber
        features: [bell, altar]
        look: A gold bell hangs over an altar, its clapper bound in fleece. Pilgrims have scratched pleas for spring all around it.
        search: Priests rang the bell each spring only in mime. Unmuffled, each ringing counts as two flakes taken from the egg, with a roll for hatching. The bell is worth 150 gp, and weighs 15 pounds.
    map: The map shows the pilgrims’ temple at the foot of the stair, cut in warm rock beneath the ring of posts.
    monsters:
      - name: hushing priest
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, felted staff d4, Mv 120, Ml 9
        special: Once a day, hums so that one listener saves or sleeps for a turn.
        abilities: 1
        wants: One more quiet year.
        doing: [humming through cracked lips, gluing a gold chip onto gauze, listening to the floor through a horn]
      - name: yolk drip
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, burn d8, Mv 60, Ml 12
        special: Leaked from a crack in the egg. Sticks for d4 a round until doused.
        abilities: 1
        doing: [sizzling slowly across the floor, budding something like a claw, pulsing with a quick heartbeat]
      - name: sun-blind pilgrim
        number: d6
        mind: person
        stats: AC 9 [10], HD ½, stick d4, Mv 60, Ml 7
        special: Fights as well in darkness. Knows the way to the egg by warmth.
        abilities: 0
        wants: To touch the sun once before dying.
        doing: [shuffling forward with palms held out, peeling a strip of sunburn, whispering a hymn to the morning]
    traps:
      - {name: Gilded step, sign: "One gilded floor slab makes the air above it shimmer.", effect: "Tread on the slab: it burns through boots for [damage]; save to hop clear."}
      - {name: Steam crack, sign: "Moss grows thick along a crack, which sighs once a minute.", effect: "Cross during a sigh: steam scalds for [damage]; save for half."}
      - {name: Quilt drop, sign: "A bulging quilt is slung overhead, tied to a tiny chime.", effect: "Speak above a whisper: the quilt falls, full of hot sand, for [damage]; save to dodge."}
    specials:
      - {look: "A crumb of golden shell glows in a snuff dish.", search: "Swallow the crumb to ignore cold for a week. The eater saves or also takes d6, and coughs smoke whenever hiding."}
      - {look: "A bronze listening horn is set into the floor.", search: "The listener hears something dreaming, and may ask where the nearest gold lies. The answer is true, but on 2 in 6 a hot tremor does d4 to all here."}
    containers: [Soot-lined offering urn with a lock, "Gilded coffer, hot to the touch", Quilted chest with muffled hinges, Pilgrim’s birch-bark trunk]
    hiding: [under a mat of flowering thyme, inside a scorched bolster, behind a gilt plaster sunburst]
    objects: [a gold sun mask with closed eyes, a pair of smoked crystal spectacles, "a silver rattle, stuffed with wool"]
    keys: ["a gold-rayed key, cooling in a cup of water", "a key in a knitted sleeve, hung where it cannot clink"]
    secrets: [A painted sun on the wall has one eye open; press it shut., A vine grows straight into the wall; pull it gently.]
    clues: ["A pilgrim’s prayer ribbon says that she hid her offering in [room], for the sun to find on waking."]
    levers: ["A gilded damper chain hangs here. Pulling it turns the heat into [room], doing d4 a turn to anything there that is not already burning hot."]
    quarrels: ["This side wants the priests’ silver tuning fork, which is kept in [room]. Fetching it earns 50 gp and a fireproof pot."]
    signs:
      - A bee goes by, heavy with pollen, and the air smells of bean flowers.
      - The wall is as warm as a cheek. Something behind it shifts and settles.
      - Somebody is humming a cradle song, very low, over and over.
      - Red light swells along the passage and fades, as slow as breathing.
      - Felt has been tacked over every hinge, latch and loose flagstone.
      - A yellow smear crosses the floor, still hot, and smelling of sulfur.
    finds:
      - A disk of smoked glass in a gold rim, for looking at the sun (25 gp).
      - A small clay pot lined with ash. It carries one flake without burning.
      - A slate with the whole lullaby. Sung, it puts a hatchling to sleep.
      - A comb of dark red honey. It gives +2 against fire until the next meal.
      - A pilgrim’s gilt sunburst, its jingles stopped with wax (12 gp).
      - A potted poppy, which leans toward the Sun’s Bed through any wall.
    trouble:
      opens: Two thousand people are practicing on pots and
      title: Who Will Wake the Sun?
      blurb: The people of [town] have burned their furs and taken up gongs. A widow has promised them that winter can be ended forever, if they make noise enough at [ruin], where flowers grow in the snow.
      village: "The convert: A boy of nine, Pauli, has hitched a ride here, barefoot, with a saucepan, to call people to the waking. His toes are blackening. Carry him home to [town], and his father lends the party a dog team for a month."
      lead: "The nurse: A water carrier in [town] says that the widow still heeds one person, the woman who nursed her children. She has gone to [landmark] to grieve."
      landmark: "The children’s nurse: Old Maaret sits in a tent close by, and comes along for anyone who hears her story out. At [ruin], the guards in the Vigil will not fight or sound a gong before her. If Rauha recants, Maaret leads her safely away."
      hook: "The whisperer: A mob is beating Brother Onni, a priest of [ruin], who will not cry out. If rescued, he whispers, “It is not the sun. She will not believe me, but there are drawings.”"
      people:
        - "Rauha Kivela: The widow, who has gone ahead to [ruin] to fast. She lost three children in one night. She is honest, and can bear anything but having no purpose."
        - "Brother Onni: A priest, begging for quiet in [town]. He serves at [ruin], and wants the egg left asleep, since seven villages burn its flakes. He knows the priests’ lullaby, and will come to read the claw marks in Mother’s Message."
        - "Hartvig Tolle: A coppersmith in [town], who has made 900 gp from gongs. He has guessed the truth, and has a sledge packed. He pays the party 300 gp not to tell on him."
      town: Gongs and kettles are beaten from dawn to dusk, and all talk is shouted. Believers have burned their furs and firewood, since they will not need them. Furs cost a tenth of the usual.
      rumors:
        - says: The man who makes the gongs has sent his own children to their cousins, a long way off.
        - says: Just stop that widow’s mouth, and the rest will go home.
          but: They march for a martyr, unless she recants.
      rooms:
        - name: Wakers’ Camp
          role: chamber
          features: [crates]
          look: Crates of new gongs are stacked here. A deaf old woman is knitting a sun hat on top of them.
          search: The old woman minds the gongs for Rauha, and thinks that the sun smells of lizard. She has seen pictures of it in the Candling Room, and claw marks that the priests will not explain. One gong, struck, counts as a flake taken from the egg.
        - name: The Vigil
          role: hall
          features: [brazier]
          look: A gaunt woman kneels by an unlit brazier, with three small pairs of boots before her. Five men with mallets stand guard.
          search: Rauha Kivela (AC 9 [10], HD 1, hp 4, ladle d3, Mv 120, Ml 12) hears anyone out. Her five guards (AC 7 [12], HD 1, hp 5, mallet d6, Mv 120, Ml 9) fight if she is touched, and one runs for a gong. She recants only on seeing the drawings from the Candling Room, or the dragon itself. The priests’ lullaby makes her do nothing but weep for a turn.
      notes:
        The Vigil: "Showing Rauha the drawings from the Candling Room ends it, as “Show her the drawings.” Riffling them takes three rounds, and her guards attack whoever does it, crying forgery, while one runs for a gong. Once she has seen them all, she recants, word reaches [town] within two days, and nobody marches. If she is killed or abducted, the crowd arrives within four days, by sledge and boat, and digs through any barrier."
        Candling Room: "These drawings prove that the sun is an egg. Take them to Rauha in the Vigil, for “Show her the drawings.”"
        Chapel of Dawn: "Ringing this bell until the egg hatches begins “Hatch it early.” Someone must be at the Sun’s Bed, ready with the name from Mother’s Message. The first stroke brings the priests from the Lullaby School, who fight to save the villages’ fuel."
        The Sun’s Bed: "Saying “Haurrask” to the hatchling, and ordering it away forever, ends it, as “Hatch it early.” If it is only lulled to sleep, Rauha’s crowd will wake it. Striking or moving the egg hatches it."
        Coat Room: "Count the flakes taken from the egg, starting at none. A gong struck or a cheer counts as one flake, and the chapel’s bell as two. Roll d6 each time that the count rises. If the roll is no more than the count, the egg hatches, in the Sun’s Bed."
      sides:
        flake runner: "The flake runners are thieves, who have taken nothing yet. They side with neither Rauha nor the priests."
      wanderers:
        - "Early risers: d4 believers (AC 9 [10], HD 1, hp 3, pan d4, Mv 120, Ml 7) are about to try a small cheer. It would count as a flake taken from the egg."
        - "A stretch: Something turns over in the egg. A wave of heat does d4 to anyone in furs or plate."
      abroad:
        - "No more winter: Six believers (AC 9 [10], HD 1, hp 3, pan d4, Mv 120, Ml 7), bound for [ruin], are joyfully burning a herder’s whole woodpile. Unless shamed or scattered, they tag along with the party, banging their pans."
        - "The wool merchant: She is leaving [town] ruined, since its people expect endless summer, and sells her last bale for 1 gp. It is one person’s load. A turn’s work with it muffles every gong at [ruin], so that none can be sounded."
      soon: Believers pull the shutters off every house in [town], for a bonfire. A night there without a bedroll costs d4 hp.
      later: Seven villages send eighty spears to bar the way to [ruin]. They turn back anyone who carries a pan.
      last: The crowd gathers at [ruin] in summer clothes, with the children in front so that they can see.
      endings:
        - "Show her the drawings: Bring the Candling Room’s drawings to the Vigil. Rauha recants, and her guards turn on her unless the party gets her away. The priests give 600 gp in offerings. The egg remains, and now everyone knows what it is."
        - "Hatch it early: Ring the bell in the Chapel of Dawn until the egg hatches. At the Sun’s Bed, speak the name from Mother’s Message, and order the dragon away forever. The party keeps five flakes (1,000 gp) as the rest go cold. Seven villages have no fuel next year."
        - "Too late: The dragon eats the crowd, follows its tracks back to [town], and nests there."
      secret: "[ruin] is a buried temple, whose priests keep the egg asleep and give its hot flakes to seven villages. Every flake taken, gong struck or bell rung may hatch it. Their yearly drawings show the dragon growing inside. The hatchling will obey one order given in its mother’s name."
      plan:
        walls: rock
        map: All of it is underground, and grows warmer and brighter toward room 10.
        passages: [north-1 stairs, west-2 narrow, 1-2, 1-3 door, 2-4, 4-5 narrow, 3-6 door, 6-7 door, 4-8 locked, 7-9 door, 9-10 double, 6-10 door, 4-10 secret]
        key: 7
        held: 4
        rooms:
          - {name: Coat Room, at: "11,1", size: 5x3, trap: Quilt drop}
          - {name: Midwinter Garden, at: "0,0", size: 9x5, shape: cave, monster: d6 sun-blind pilgrim, trap: Steam crack}
          - {name: Wakers’ Camp, at: "20,0", size: 5x5, shape: octagon}
          - {name: Borrowers’ Hall, at: "4,7", size: 3x7, special: A crumb of golden shell}
          - {name: Mother’s Message, at: "0,9", size: 3x3, shape: cave, treasure: {hidden: "in the deepest claw mark, under the gilding", valuables: ["a dragon’s broken claw tip, 250 gp"]}}
          - {name: Chapel of Dawn, at: "19,8", size: 7x5, shape: apse, facing: east, treasure: {container: "Soot-lined offering urn, behind the altar", valuables: [220 gp in pilgrims’ coins, "a gold sun mask with closed eyes, 300 gp"]}}
          - {name: Lullaby School, at: "20,16", size: 5x5, monster: d4 hushing priest}
          - {name: Candling Room, at: "3,16", size: 5x4, treasure: {container: Quilted chest with muffled hinges, valuables: ["a pair of smoked crystal spectacles, 150 gp", "a book of gold leaf, 130 gp"], magic: ["Candling lens: Once a day, with a flame behind a closed box or door, it shows the shadow of whatever is inside or between."]}}
          - {name: The Vigil, at: "10,17", size: 7x4}
          - {name: The Sun’s Bed, at: "9,6", size: 9x9, shape: round}
  - name: Tusk Hall
    entrances:
      - "The guest door: a hide between two tusks, lifted for you from within"
      - "The eye socket: pull out the moss, and wriggle through a skull"
    rooms:
      - name: Welcome Bowl
        role: entrance
        features: [brazier]
        look: Two dry, brown hands reach through a curtain, holding a dish of gray lumps over a brazier. They wait.
        search: "The dish offers guest right. Nothing in the hall harms a visitor who eats, until that visitor strikes a blow. The food is 3,000 years old: each eater saves or fights at -2 for a day."
      - name: The Host’s Place
        role: heart
        features: [cauldron, throne]
        look: A withered man in amber beads leans from a throne of jaws, stirring a cauldron. He looks delighted to see you.
        search: The host gives amber (50 gp) once to each guest who takes seconds, and a flint spear that hurts spirits for thirds. Each helping means a save, or -2 for a day. His ivory ladle fills any bowl with stew. He gives it to whoever cooks him so much as a ration, which nobody has ever done.
      - name: The Long Feast
        role: hall
        features: [table, bones]
        look: Thirty dead diners sit close along a table of mammoth bones, passing dishes. They shuffle up to leave a gap.
        search: The diners ask for news of people 3,000 years dead. A kind lie earns directions to any room. They notice food slipped under the table on 2 in 6, and the culprit loses guest right.
      - name: Meat Pit
        role: chamber
        features: [pit]
        look: A pit holds joints of animals that nobody has seen alive. One haunch has stripes, and one has fingers.
        search: Six portions at the bottom of the pit have stayed frozen and wholesome. A guest who secretly eats one in place of the host’s food needs no save.
      - name: Guest Furs
        role: chamber
        features: [beds]
        look: Beds of lion skin are turned down. In one lies a man in modern boots, with his own unopened rations.
        search: The dead man declined supper, because his guidebook says to touch no food here. Its author is his business partner and heir. His purse holds 60 gp.
      - name: Painted Manners
        role: chamber
        features: [hearth]
        look: "Ocher figures dance above a hearth: a stranger arrives, eats, pats his belly, and emits a large red spiral."
        search: The red spiral is a belch, the only polite way to end a meal here. The dead press no more food on a guest who belches.
      - name: The Dog’s Corner
        role: cell
        features: [bones]
        look: The bones of a very early dog lie curled on a mat. The tail thumps twice.
        search: The dog follows the party under any table, and secretly eats one helping a turn for them. If thrown a stick, it comes along for good.
      - name: Parting Gifts
        role: chamber
        features: [shelves]
        look: Bundles wait on shelves of shoulder blades, each tied with sinew and marked with a red handprint. One print matches your hand.
        search: "Each guest who has eaten may take one bundle: a fire drill, fur socks and an amber bead (20 gp). Anyone who takes two, or has not eaten, loses the use of that hand until the bundles are returned."
    map: The map shows the burrows beneath the longhouse, ribbed with tusks. Each niche is a dead diner’s sleeping place.
    monsters:
      - name: dead serving child
        plural: dead serving children
        number: d6
        mind: person
        stats: AC 8 [11], HD ½, bone skewer d4, Mv 120, Ml 8
        special: Follows anyone who has not eaten, offering food and calling the adults.
        abilities: 0
        wants: To be told that it was delicious.
        doing: [carrying a brimming bowl with care, wiping a spoon on a dry knee, playing knucklebones with a loose hand]
      - name: dead doorkeeper
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, mammoth rib d8, Mv 90, Ml 12
        special: Never harms an eater. Anyone else that it hits saves or is pinned and fed.
        abilities: 1
        wants: No empty bellies in the hall.
        doing: [sniffing the air for hungry breath, rebraiding a beard that has come off, brushing snow from a guest’s cloak]
      - name: crawling leftover
        number: d4
        mind: mindless
        stats: AC 9 [10], HD 1+1, smother d4, Mv 30, Ml 12
        special: Climbs into mouths. Swallowing some counts as eating here, with the usual save.
        abilities: 0
        doing: [oozing out of a cracked bowl, growing a coat of gray fur, heaving toward the nearest spoon]
    traps:
      - {name: Tusk deadfall, sign: "A tusk is propped overhead, beside a picture of a man eating.", effect: "Pass beneath without having eaten here: the tusk swings down for [damage]; save to duck."}
      - {name: Boiling hole, sign: "A hide on the floor steams at the edges.", effect: "Step on the hide: save or plunge into ancient broth for [damage]."}
      - {name: Flint curtain, sign: "A curtain of hanging sinews glitters with small black flakes.", effect: "Push through: the flints slice for [damage]. Lifting the curtain with a pole is safe."}
    specials:
      - {look: "A skin of fermented mare’s milk hangs from a peg, still fizzing.", search: "A drinker speaks the language of the dead for a day, and gets +2 to their reactions. The drinker also saves or sleeps for d6 turns."}
      - {look: "A dish of wet red ocher stands below a wall of handprints.", search: "Add a handprint to become kin: it heals d6 at once. Kin who die anywhere come back to this hall, and cannot be raised."}
    containers: ["Mammoth skull, plugged and pegged shut", Hollow tusk with a locking cap, Hide trunk laced with sinew, Stone fat box with a pinned lid]
    hiding: [behind the moss in an eye socket, beneath a drift of cracked marrow bones, rolled in a bald lion skin]
    objects: ["an ivory horse, worn smooth by thumbs", an amber cup with a spider in it, a cape of ten thousand shell beads]
    keys: ["a notched bone key, standing in a bowl of cold fat", "an antler latch hook, on a necklace of fox teeth"]
    secrets: [One skull in the wall has no moss in its eyes; reach in and pull., A painted mouth gapes on the wall; put any food in it.]
    clues: ["An ocher drawing shows a guest too full to carry his gifts, burying them in [room]."]
    levers: ["A hide drum is lashed to the wall. Beating it announces a new course in [room], and all the dead go there for a turn."]
    quarrels: ["This side wants the hall’s only lump of salt, which is kept in [room]. Fetching it earns an amber bead worth 60 gp."]
    signs:
      - A smell of stew drifts past, with something very old underneath it.
      - Bone dishes clack from hand to hand nearby. Nobody is talking.
      - Small, greasy handprints run along the wall at the height of a child.
      - A tail thumps on a mat, with a sound like dice in a cup.
      - A trail of gray gravy crosses the floor, and goes up the wall.
      - An ocher man is painted here, with a red spiral coming from his mouth.
    finds:
      - An ivory spoon, its handle carved as a swimming reindeer (35 gp).
      - A throwing stick, much chewed. It wins the dog in the Dog’s Corner.
      - A pouch of bitter willow bark. It gives +2 on one save against the food.
      - A necklace of lion’s teeth, strung on plaited human hair (20 gp).
      - A steel table knife, dropped by some later guest (5 gp).
      - A hide bib with a deep pocket. It hides one helping from the diners.
    trouble:
      opens: Two lines of antler stakes have appeared overnight
      title: Guests and Game
      blurb: Two lines of antler stakes now lead from [town] to a new pit. The livestock is gone, and dry brown figures squat on the skyline, counting people. At [ruin], travelers say, supper is still being served, and guests leave with amber.
      village: "Cut from the herd: A drover, Sakke, has staggered here, daubed with ocher. Two dead hunters (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 11) come for him at dusk. Saved, he gives the party his hidden pony."
      lead: "Real meat: A tanner in [town] says that the dead hunters keep drawing mammoths on the ground. He has heard of one thawing out, on the way to [landmark]."
      landmark: "The last mammoth: A frozen haunch juts from a bank on the way here. Fetching it takes half a day and a sled. Given it in the Hunters’ Lodge at [ruin], Kaaru weeps, hands over her fizzing milk, and puts off the drive for four days."
      hook: "The red daub: The party wakes in [town] with ocher crosses on their thighs, as does everyone at breakfast but one amber trader. He admits that he once dined at [ruin]."
      people:
        - "Joska Brusk: An amber trader in [town], whom the hunters greet as a friend. He knows that one mouthful makes a guest, and that the host has a ladle that never runs dry."
        - "Kaaru: The dead huntress, at [ruin]. She bears nobody ill will. She must find meat until the guest of honor has had enough, since he eats only roasts."
        - "Ennu: The guest of honor at [ruin], a foreigner. Among his people it is rude to stop before the host does. He has been full for thirty centuries."
      town: Brown, dry figures squat on the skyline, counting. Everyone plump has been daubed with ocher. Most of the livestock has been taken, and meat and mounts cost triple.
      rumors:
        - says: Those dead hunters walked straight past Joska the amber man, and one of them patted his belly.
        - says: Pull up their stakes, and they’ll have to give up.
          but: They are back by dawn, and the puller is taken first.
      rooms:
        - name: Hunters’ Lodge
          role: chamber
          features: [rack]
          look: A dead woman is fitting new flints to a rack of spears. A fizzing skin of mare’s milk hangs at her hip.
          search: Kaaru (AC 6 [13], HD 4, hp 18, spear d8, Mv 120, Ml 11) talks only to those who have eaten here. She says that the feast ends when Ennu shows that he is full, but manners forbid anyone here to tell him. She trades her milk for any steel blade.
        - name: Seat of Honor
          role: hall
          features: [throne, bones]
          look: A vast, leathery man in foreign beads sits on a throne, walled in by gnawed bones. He chews with a look of despair, while four dead servers bring more.
          search: Ennu (AC 8 [11], HD 3, hp 14, thighbone d6, Mv 10, Ml 6) longs to stop, but has never seen the pictures in Painted Manners. Told about the belch, he tries, and has no breath. Kaaru’s fizzing milk would supply it. If he is harmed, four servers (AC 7 [12], HD 2, hp 9, flint d6, Mv 90, Ml 12) attack, and seat his attacker in his place, to be fed until rescued.
      notes:
        Seat of Honor: "Telling Ennu about the belch, and giving him Kaaru’s fizzing milk, ends it, as “End the feast.” Only a guest who carries a bundle from Parting Gifts may come near him, to say goodbye. The servers put anyone else out of the room. Ennu drinks only with someone who first matches him for three helpings, saving at each or taking d6. Anyone who hides a helping instead is spotted on 2 in 6, and the servers attack."
        The Host’s Place: "Winning this ladle, and serving everyone in [town] from it for a day, ends it, as “Make them all guests.” The host warns that it pours outside the hall only for kin, who have left an ocher handprint in Painted Manners. Ennu eats no stew, so the hunt for his roasts moves elsewhere. Other food carried out makes no guests, and only one townsperson in ten dares dine here. Manners forbid the host to stop eating before Ennu does."
        Painted Manners: "A visitor’s belch excuses only that visitor. Ennu, in the Seat of Honor, must belch too, for “End the feast.”"
        Hunters’ Lodge: "Kaaru’s fizzing milk gives Ennu the breath to belch, for “End the feast.” Ale is too weak. She warns that his servers let nobody near him without a bundle from Parting Gifts. Pulled stakes and slain hunters return to [town] by dawn, over land or water. Ten cattle, driven in from elsewhere, buy one day."
      wanderers:
        - "Beaters: Three dead hunters (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 11) practice on anyone who has not eaten here, driving them toward the Meat Pit."
        - "A sample: A live tax gatherer is carried past, slung from a pole. One bite of the hall’s food would save him."
      abroad:
        - "A small drive: Four dead hunters (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 11) from [ruin] are stampeding a sledge of pilgrims toward a bluff, with fire pots. Leaping aboard and turning it takes a Dexterity roll. The hunters attack whoever tries."
        - "The apothecary: She has crept out of [town], but dares not pass the dead hunters’ line of stakes alone. For half a day’s escort she gives three charcoal biscuits. Each gives +4 on one save against the food at [ruin]."
      soon: The hunters take stragglers. Anyone traveling near [town] is stalked by d4 of them, on 2 in 6 each day.
      later: Drying racks go up beside the pit, a mile of them. Families who try to leave [town] are turned back with torches.
      last: Four hundred hunters lie in a crescent behind [town], with fire pots and rattles. Joska is selling useless crumbs from the feast, at 50 gp each.
      endings:
        - "End the feast: Carry a bundle from Parting Gifts to the Seat of Honor, match Ennu for three helpings, and get a belch out of him. The dead lie down for good, and he leaves the party his beads (800 gp). The ladle runs dry, and lost travelers have one shelter fewer."
        - "Make them all guests: Cook for the host in the Host’s Place, win his ladle, become his kin, and serve everyone in [town]. All sicken, and twenty of the frail die. The town pays 500 gp, and the party keeps the ladle. The hunters look farther off."
        - "Too late: Half of [town] goes into the pit. The survivors are invited to dinner."
      secret: "[ruin] is a longhouse where everyone is dead, and nothing harms a visitor who eats, though the food sickens. The feast ends only when Ennu, the guest of honor, belches. Nobody has told him so. The host’s ladle makes endless stew, and one mouthful turns game into a guest."
      plan:
        walls: timber
        map: It is one longhouse, walled with skulls, and its doors are hides laced over bone.
        passages: [west-1 door, 1-2, 1-3 door, 2-4 door, north-4 narrow, 4-5 door, 2-6, 2-7 door, 5-8 door, 2-9 double, 9-10 double, 8-10 door, 7-9 secret]
        held: 7
        rooms:
          - {name: Welcome Bowl, at: "0,7", size: 4x5, shape: apse, facing: west, monster: d4 dead doorkeeper}
          - {name: The Long Feast, at: "5,7", size: 11x5}
          - {name: Parting Gifts, at: "1,13", size: 4x3, trap: Flint curtain, treasure: {container: "Hollow tusk with a cap, on the top shelf", valuables: ["an ivory horse, worn smooth by thumbs, 250 gp"], magic: ["Guest’s knucklebone: Whoever shares a meal with its bearer must save to strike the bearer before the next dawn."]}}
          - {name: Guest Furs, at: "5,2", size: 5x4, monster: d6 dead serving child, treasure: {hidden: rolled in a bald lion skin, valuables: ["a cape of ten thousand shell beads, 350 gp"]}}
          - {name: Painted Manners, at: "11,2", size: 5x4, special: A dish of wet red ocher}
          - {name: The Dog’s Corner, at: "7,13", size: 2x2, treasure: {hidden: "under the mat, with other buried things", valuables: ["a carved ivory spear thrower, 120 gp"]}}
          - {name: Meat Pit, at: "12,13", size: 8x4, trap: Boiling hole}
          - {name: Hunters’ Lodge, at: "17,2", size: 9x4}
          - {name: The Host’s Place, at: "17,7", size: 4x5, treasure: {container: "Mammoth skull, pegged shut, behind the throne", valuables: ["an amber cup with a spider in it, 200 gp", "twelve ivory spoons, 180 gp"]}}
          - {name: Seat of Honor, at: "22,7", size: 6x5, shape: apse, facing: east}
  - name: Century Hole
    entrances:
      - "The blue tunnel: smooth as a throat, sloping down past last year’s flies"
      - "The moulin: a meltwater shaft from the hilltop, forty feet, and no handholds"
    rooms:
      - name: Living Memory
        role: entrance
        features: [cart]
        look: A peddler and his cart hang in the blue wall, mid-stride. Someone has chipped as far as his purse.
        search: The peddler’s tray holds three ice picks, just within reach. An hour’s chipping frees anyone in these walls, alive on 2 in 6. The winding tunnels grow a century older every hundred feet.
      - name: The First Murder
        role: heart
        features: [statue]
        look: Two brothers stand like statues in black ice. One is falling. The other holds a flint, and has just begun to understand.
        search: The flint knife, still bloody, takes an hour to chip free. It wounds anything, even things that cannot die. Each brother is alive on 2 in 6. If the victim lives and is given any healing, nobody in the realm can kill their own kin for a year.
      - name: The Migration
        role: hall
        features: [pillars]
        look: A whole people walks through pillars of clear ice, with sleds and babies. Every one is looking back.
        search: The rear guard’s bronze shield (90 gp) takes an hour to chip out. A second hour bares one claw of the thing that they were fleeing. The beast (AC 4 [15], HD 10, hp 45, claw 2d8, Mv 120, Ml 10) is always alive.
      - name: The Bride’s Sleigh
        role: chamber
        features: [cart]
        look: A gilded sleigh, large as a cart, hangs overturned in the wall. Spilled pearls hover around a furious young woman.
        search: The pearls come free at 40 gp for each hour’s chipping, 120 gp in all, and the third hour frees the woman. If alive (2 in 6), she is Sunniva, rightful queen of the next realm south, four centuries late.
      - name: Robbers’ Progress
        role: chamber
        features: [crystals]
        look: Behind a fur of frost crystals, a man is robbing a frozen knight. A second man, in later clothes, is robbing him.
        search: "The knight’s ring, which both thieves are reaching for, is worth 140 gp. Chipping here brings slush down from the roof: the chipper saves or is frozen in beside them, until chipped out."
      - name: Thawing Room
        role: chamber
        features: [brazier, beds]
        look: Beds stand around a brazier. Phrases are painted on the wall in a dozen languages, all meaning “Please sit down.”
        search: The brazier and beds were a scholar’s. Anyone from the ice who is thawed slowly here lives on 4 in 6, and is calmed by the phrases. There is charcoal for two thawings.
      - name: The Vacancy
        role: cell
        features: []
        look: A hollow in the ice has the shape of someone nine feet tall. It was broken from the inside.
        search: A bone whistle lies in the hollow. If it is blown, its nine-foot owner (AC 6 [13], HD 6, hp 27, fist 2d6, Mv 120, Ml 8) arrives in d6 turns, wanting only to be told where everyone went.
      - name: The Plague Year
        role: chamber
        features: [cart, bones]
        look: A cart of bones has melted out of the wall. Behind it, still in the ice, a masked doctor holds up a flask.
        search: An hour’s chipping frees the flask, which holds three doses that cure any disease. The doctor is alive on 2 in 6. Anyone who touches the bones saves or runs a fever, fighting at -2 for a week.
    map: The map shows the hollows that meltwater has opened inside the hill of ice, along the course of the blue tunnel.
    monsters:
      - name: woken spearman
        plural: woken spearmen
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, bronze spear d6, Mv 90, Ml 8
        special: Believes that an hour has passed. Checks morale if shown a modern coin.
        abilities: 0
        wants: To rejoin a column that marched ages ago.
        doing: [wringing out a red cloak, shouting a password at the ice, chipping toward a comrade’s face]
      - name: thawed cave hyena
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, bite 2d4, Mv 150, Ml 7
        special: A bite on 19 or 20 crushes a shield, or disables an arm for a month.
        abilities: 1
        wants: The meat that shows through the walls.
        doing: [gnawing toward a frozen ankle, giggling and shaking off slush, skidding on splayed paws]
      - name: ancient breath
        number: d6
        mind: mindless
        stats: AC 7 [12], HD ½, choke d4, Mv 0 fly 60, Ml 12
        special: A bubble of old air. Bursts when hit, shouting someone’s last word.
        abilities: 0
        doing: [wobbling out of a crack, rolling along the ceiling, muttering behind a skin of frost]
    traps:
      - {name: Rotten ice, sign: "The floor is gray here, and a hat lies beneath it.", effect: "Cross the gray patch: save or drop into a meltwater pocket for [damage]."}
      - {name: Bent bow, sign: "An archer in the wall has thawed as far as his drawn arrow.", effect: "Bring a flame near: the string slips, and the arrow does [damage]; save to dodge."}
      - {name: Icicle fall, sign: "Long icicles hum overhead, above a ring of shards.", effect: "Shout or chip ice here: everyone saves or is speared for [damage]."}
    specials:
      - {look: "A frozen hand sticks out of the wall, offering a wineskin.", search: "The wine is six centuries old, and heals d6. Whoever takes it saves, or the hand grips their wrist until chipped away, which takes three turns."}
      - {look: "A lit candle hangs inside a loose lump of ice, its flame quite still.", search: "The lump gives light for as long as it stays frozen. If it melts, three centuries of heat come out at once, for 2d6 within ten feet."}
    containers: ["Bronze-bound coffer, half out of the ice", Dripping saddle trunk of antique make, Locked reliquary of a forgotten god, Tax gatherer’s frost-split strongbox]
    hiding: [behind a pane of refrozen meltwater, under a heap of ice chippings, in the pannier of a frozen mule]
    objects: [a diadem from a kingdom nobody remembers, "a jade belt hook, still on its belt", a bronze mirror with a gold rim]
    keys: ["a bronze key, just under the surface of the ice", "a key of antique pattern, in a thawed glove"]
    secrets: ["A frozen traveler points at a blank wall; it is an inch thick, so kick it.", "A rope runs into the ice wall; pull, and a slab pivots."]
    clues: ["A chipper’s chalk note on the ice records three centuries of takings, hidden in [room]."]
    levers: ["A wooden plug is hammered into the ice. Pulling it sends meltwater through [room], knocking down anyone who stands there and dousing all flames."]
    quarrels: ["This side wants a scholar’s word list of dead languages, which is kept in [room]. Fetching it earns 60 gp in antique coin."]
    signs:
      - A hand sticks out of the blue wall, with a pale band where a ring was.
      - The ice groans, one long low note, and frost sifts from the roof.
      - Bare footprints, each as long as a forearm, wander up and back.
      - A high, giggling whoop echoes down the tunnel, with a wet dog smell.
      - Deep in the wall hangs a dropped doll, and beyond it a reaching child.
      - A warm sigh passes, smelling of flowers that no longer grow anywhere.
    finds:
      - A bag of charcoal, enough for one more thawing in the Thawing Room.
      - A handful of coins, each a century older than the last (30 gp).
      - A scholar’s phrase card. Read aloud, it calms one person from the ice.
      - A bronze sled bell, stuffed with grass so as to make no sound (10 gp).
      - A beaked mask, packed with herbs. Its wearer is safe from fever bones.
      - A white satin slipper, sewn with seed pearls, still frozen (25 gp).
    trouble:
      opens: Every good house now has a servant from
      title: Every One Looking Back
      blurb: Every good house in [town] has a silent servant, cut alive from the ice at [ruin]. They sleep in their shoes, and every night they all scream the same word. Centuries of travelers hang in those blue walls, purses and all.
      village: "The spilled load: A dealer’s sled has overturned here, leaving an old man in a block of ice. Thawed overnight, he lives. He draws a saw touching a huge eye, and gives the party his bronze armlet (50 gp)."
      lead: "The quitter: A stable boy in [town] says that one of the dealer’s sawyers ran off, with his hair turned white. He took his tools, and made for [landmark]."
      landmark: "The hot wire: A runaway sawyer, Brede, hides a short walk away. For 50 gp, he gives up his copper wire and charcoal pan. At [ruin], they do an hour’s chipping in a turn, four times: enough to free the First Murder’s knife and bare the beast’s throat."
      hook: "The runaway: A barefoot woman in bronze earrings hides among the party’s baggage. She draws a line of people, a saw, and something huge behind them. Then she points toward [ruin], and holds out the earrings."
      people:
        - "Aamu: A runaway servant, in [town]. Her son is still in the ice. She shows by drawings that spears never hurt the beast, and that her people’s tales tell of a first knife that would."
        - "Torgeir Vesterlid: The dealer, at [ruin]. Two in three of those he cuts out die, which he calls breakage. He takes the dark mass ahead of his saws for rock."
        - "Gjertrud Melby: A midwife in [town], who nurses the sick servants. She has collected 600 gp to end the trade."
        - "The beast: Frozen through the whole hill at [ruin], and waking. It wants to finish its hunt."
      town: Silent people with tattooed chins carry everyone’s water. They sleep in their shoes, and keep looking the same way. One can be bought for 30 gp, and runs off that night.
      rumors:
        - says: My ice girl has packed a bag for each of my children. She keeps trying to lead them away.
        - says: That word they keep screaming only means “thank you.” The dealer told me.
          but: It means “behind us.”
      rooms:
        - name: Breakage
          role: chamber
          features: [cart, bones]
          look: A cart stands among the bones of those who did not wake. Their belongings are sorted into heaps.
          search: A painted hide shows spears bouncing off a beast, then two brothers and a bloody flint. The flint is the knife in the First Murder. A tally shows ninety people sold, and three hundred still in the ice.
        - name: The Saw Face
          role: hall
          features: [machine, pillars]
          look: Five men work a treadle saw, which bites into pillars of ice full of running people. The wall behind the pillars is dark, and has an eyelid.
          search: Torgeir (AC 6 [13], HD 3, hp 14, ice ax d8, Mv 120, Ml 8) has four sawyers (AC 7 [12], HD 1, hp 5, ice saw d6, Mv 120, Ml 7). They fight, but flee if a lantern makes the eye open. The beast winds through the whole hill; its stats are in the Migration. Only the flint knife kills it. Three hours’ chipping bares its throat, and the killer saves or takes 2d8. Two people can topple the saw in three rounds, which buries this room and the Migration a turn later (4d6).
      notes:
        The Saw Face: "Baring the beast’s throat and using the flint knife ends it, as “Cut its throat.” Toppling the saw ends it as “Bring down the roof.” Stopping the sawyers gains only a week, for the beast is already cracking the ice. Once free, it runs or swims to [town] within a night. Aamu’s son is in these pillars, unless met on his way out. He lives if thawed, and she then begs the party to free the rest of her people."
        The First Murder: "This knife is the only weapon that kills the beast. Carry it to the Saw Face, for “Cut its throat.”"
        The Migration: "The claw belongs to the beast at the Saw Face. It strikes anyone in reach, but the beast cannot be freed or killed from here. Seen whole, it is a white-furred serpent on a hundred clawed legs, with a wolf’s head as big as a wagon. The spearmen here will join anyone who attacks the sawyers."
      sides:
        pocket chipper: "The pocket chippers are Torgeir’s rivals, and will not fight for him."
      wanderers:
        - "A delivery: Two sawyers (AC 7 [12], HD 1, hp 5, ice saw d6, Mv 120, Ml 7) drag a block with a boy in it. He is Aamu’s son. They would take 30 gp."
        - "A crack: The beast flexes, and the ice splits from floor to roof. Everyone saves or takes d6 from shards."
      abroad:
        - "Strayed stock: Three sawyers (AC 7 [12], HD 1, hp 5, ice saw d6, Mv 120, Ml 7) from [ruin] are smoking a tattooed family out of a snow hole. They offer 10 gp for help. If saved, the father draws an eye in the snow, and a lantern, and men running."
        - "Faulty goods: A draper from [town] is marching his servant back to [ruin] for a refund, because she screams. He would take 15 gp. She was her people’s ice cutter, and if freed she halves any chipping there, but will not go near the saw."
      soon: Twenty more servants reach [town], and these have claw wounds. Dogs will not face toward [ruin].
      later: The servants try to flee together, carrying their owners’ babies to safety. They are caught, and chained indoors.
      last: A long howl comes from [ruin]. The servants stop struggling, and begin to paint their faces for burial.
      endings:
        - "Cut its throat: At the Saw Face, kill the beast with the First Murder’s flint knife, which shatters. Gjertrud pays 600 gp. A hundred more of the frozen can be woken, and they want the servants freed and land from [town]."
        - "Bring down the roof: Topple the saw in the Saw Face, and run. Gjertrud pays 600 gp, and the party keeps the knife, if already fetched. Three hundred people are buried with the beast. Unless her son was saved, Aamu never speaks again."
        - "Too late: The beast comes to [town], and kills in every house that kept a servant. The survivors start walking, looking back."
      secret: "[ruin] is a tunnel through ice that grows older with depth. Travelers of every age are frozen in it, and some live if chipped out. The migration fled a beast as long as the hill. Only one weapon kills it: the flint knife of the first murder, frozen deepest. The screamed word means “Behind us.”"
      plan:
        walls: cave
        map: The tunnels are drawn short, and wind downward in the order of the rooms, into older ice; the moulin drops into room 3. The secret way from 2 to 7 is the dealer’s stair.
        passages: [west-1, 1-2, 2-3, north-3 narrow, 3-4, 4-5, 4-6 secret, 5-7, 2-7 secret, 7-8, 7-9, 8-9, 8-10 stairs]
        held: 2
        rooms:
          - {name: Living Memory, at: "0,0", size: 7x4, shape: cave}
          - {name: Thawing Room, at: "9,0", size: 6x4, shape: cave, treasure: {hidden: under the scholar’s mattress, valuables: [180 gp in coins of thirty reigns], magic: ["Scholar’s ear trumpet: For one turn a day, its user understands any speech, though not how to answer."]}}
          - {name: The Plague Year, at: "18,0", size: 7x5, shape: cave, trap: Rotten ice}
          - {name: The Bride’s Sleigh, at: "21,7", size: 6x5, shape: cave, special: A frozen hand}
          - {name: Robbers’ Progress, at: "15,8", size: 4x4, shape: cave, trap: Icicle fall}
          - {name: The Vacancy, at: "23,13", size: 3x3, shape: cave, treasure: {hidden: under the shards of the broken hollow, valuables: ["a jade belt hook as long as a forearm, 400 gp"]}}
          - {name: Breakage, at: "8,7", size: 5x5, shape: cave, monster: d4 thawed cave hyena, treasure: {container: "Torgeir’s frost-split strongbox, under the cart", valuables: [260 gp from the sale of servants, "a bronze mirror with a gold rim, 160 gp"]}}
          - {name: The Migration, at: "9,16", size: 12x6, shape: cave, monster: d4 woken spearman}
          - {name: The Saw Face, at: "0,14", size: 7x8, shape: cave}
          - {name: The First Murder, at: "23,18", size: 4x3, shape: cave}
  - name: Aurora Mast
    entrances:
      - "The green door: buzzing copper, which does d6 unless opened with something wooden"
      - "The grounding trench: a buried cable melts a crawlway under the drifts"
    rooms:
      - name: Earthing Room
        role: entrance
        features: [rack]
        look: Glass-soled clogs stand in a rack, below a scorched outline of a man reaching for a wire. Your hair lifts.
        search: Any wire that runs to the sky does 3d6 to whoever touches it. The four pairs of clogs prevent this, but halve the wearer’s speed and shatter in a fall.
      - name: The Sky Loom
        role: heart
        features: [machine]
        look: Wires come down through the roof into a tall machine. A strip of green light ripples on it, murmuring.
        search: "The strip is the scarf of northern lights, woven from nine dead grandmothers. It gives light, and answers one question a day. Three wires join it to the sky, and each does 3d6 to whoever cuts it. The grandmothers would rather be unraveled, which takes a turn, and in return will tell where 400 gp is buried: under a split boulder, a mile north."
      - name: Bolt Store
        role: hall
        features: [shelves]
        look: Rose and violet light leaks from long bundles on the shelves. The whispering stops, then starts again, about you.
        search: The three bolts of cloth are worth 300 gp each, and are woven from the dead. They shout for help whenever they pass a relative. A local hireling is a relative on 2 in 6.
      - name: Tackle Room
        role: chamber
        features: [table]
        look: "Kites and silver hooks cover a table. The bait is laid out in trays: baby shoes, wedding bread, a fiddle."
        search: A kite, flown by night with a dead person’s keepsake as bait, hooks that ghost for three questions. Whoever holds the line without dry mittens takes 3d6.
      - name: Carding Room
        role: chamber
        features: [barrels]
        look: Iron combs lie across barrels of gray fluff. It is all that was combed out to make the colors pure.
        search: The fluff is the grudges of the dead. Anyone who gets a handful in the face must save or take up a stranger’s feud, attacking whoever has the longest beard for d6 rounds.
      - name: Fitting Room
        role: chamber
        features: [statue]
        look: A wizard stands stiff as a statue in a magnificent shining robe. Its collar is very tight.
        search: The robe strangled the wizard for cutting a family in two. It gives AC 4 [15] to a wearer who promises to find its offcuts, which are in the Rag Bag. After a month without them, it strangles for d6 a round.
      - name: Rag Bag
        role: cell
        features: []
        look: Glowing snippets creep about the floor like caterpillars, each saying half a word.
        search: The snippets, gathered up, light ten feet forever. Three turns’ sewing makes them into one confused uncle, who knows the way to any room here.
      - name: The Keep Net
        role: chamber
        features: [cage]
        look: A cage of copper mesh is full of slow green light. Faces rise to the mesh, look at you, and sink.
        search: The cage holds twelve of the dead, caught but never woven. Its latch does 3d6 unless lifted with wood. Freed, they stream up the wires, and light the party’s way on every night for a year.
    map: The map shows the weaving vaults that spread beneath the tower. Its wires come down to them through copper pipes.
    monsters:
      - name: bobbin apprentice
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, copper rod d4, Mv 90, Ml 7
        special: Shocked so often that wires do no harm. A touch does 1 damage.
        abilities: 0
        wants: To learn whether a certain voice is Mother’s.
        doing: [smoothing hair that will not lie flat, apologizing to a spool of thread, sucking a blackened fingertip]
      - name: live wire
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 2, spark d8, Mv 60, Ml 12
        special: Strikes metal armor at +2. Dies if pinned to the ground with iron.
        abilities: 1
        doing: [rearing up and spitting sparks, groping along the wall, dragging an empty silver hook]
      - name: flying shuttle
        number: d6
        mind: mindless
        stats: AC 6 [13], HD ½, point d4, Mv 0 fly 150, Ml 12
        special: Two hits on one target stitch the legs together for a round.
        abilities: 0
        doing: [darting from wall to wall, trailing a yard of rose light, weaving a cobweb into plaid]
    traps:
      - {name: Fallen wire, sign: "A copper wire lies in a puddle, ringed with dead moths.", effect: "Step in the puddle: the leaking charge does [damage]; save or drop everything held."}
      - {name: Night line, sign: "Silver hooks hang at face height, baited with locks of hair.", effect: "Brush a hook: it bites and reels up for [damage]; save or dangle until cut down."}
      - {name: Storm jar, sign: "A foil-wrapped jar on the floor makes nearby buckles hum.", effect: "Carry metal within five feet: a spark leaps for [damage]; save for half."}
    specials:
      - {look: "A pincushion glows violet, and whimpers around its pins.", search: "Pull the pins, and the freed ghost answers one question about this place. On 2 in 6 it then clings to the puller’s hair, shining, and spoils surprise for a day."}
      - {look: "A copper earpiece dangles on a thread, whispering names.", search: "A listener may speak with one dead relative for a turn, then saves or floats a foot off the ground for a day, at half speed."}
    containers: [Green copper trunk on glass feet, Cedar cloth press with a padlock, Wizard’s locked tackle box, Lead-lined workbasket that mutters]
    hiding: [inside a huge empty bobbin, under a heap of burned kites, behind a loose sheet of copper]
    objects: [a gold thimble that hums, a set of silver sky hooks, a glove that ripples green and rose]
    keys: ["a glass key, threaded on a shining hair", "a copper key, stuck to the wall by its own charge"]
    secrets: [Green light leaks along a seam in the wall; draw out the thread that laces it., One copper rivet is not green; press it with something wooden.]
    clues: ["A pattern book’s margin notes that the wizard hid the price of his last bolt in [room]."]
    levers: ["A copper switch has a glass handle. Throwing it charges the floor of [room] for a round, doing d6 to any living creature there that is not proof against shocks."]
    quarrels: ["This side wants a bobbin wound with the ghost of a lullaby singer, which is kept in [room]. Fetching it earns 50 gp and a glass-handled knife."]
    signs:
      - Every buckle hums, and blue sparks crawl along the edges of blades.
      - Green light slides across the ceiling, with a murmur of old women.
      - A glowing thread inches along the floor, saying half of a name.
      - Gray fluff drifts by. Whoever it brushes recalls an old insult.
      - Something small clacks from wall to wall ahead, faster than a bird.
      - A copper wire has burned its own shadow deep into the plaster.
    finds:
      - A boxwood hook. It lifts the latch of the Keep Net without harm.
      - A silver fishhook, baited with a curl of white hair (10 gp).
      - A bobbin of violet thread, which sighs when it is unwound (45 gp).
      - Dry mittens in an oilskin bag, fit for flying the Tackle Room’s kites.
      - One glass clog sole. Stood on, it stops one shock, and then cracks.
      - A pair of gold-handled shears, with the tips melted round (30 gp).
    trouble:
      opens: Thirty sleepers lie breathing, and cannot be woken
      title: Thirty Who Will Not Wake
      blurb: Thirty people lie in a barn in [town], breathing, and nothing will rouse them. At night a thin bright line rises from each. The northern lights have never been so lovely, above all over [ruin], where cloth shines by itself.
      village: "The unsold pledge: A peddler, Jeppe, has come here with a sleeper’s fiddle from Sperling’s pawnshop. He sells it for 15 gp, and says that everything else went to [ruin]. Played in the barn at [town], it gains the sleepers two days."
      lead: "The old hand: A dyer in [town] says that a woman who once worked the wizard’s loom lives near [landmark]. She was struck by the wires, and learned to handle them."
      landmark: "The glass needle: A scarred weaver, Sylvi, has a hut nearby. She lends her needle to anyone who swears to spare Inkeri, her old pupil. It unpicks the veil at [ruin] in one turn instead of three, and its user needs no clogs."
      hook: "The tug: One of the party wakes at night, a yard above the bed, with a shining line running toward [ruin]. It snaps. A trinket stolen from that character last week is being used as bait."
      people:
        - "Ludvik Sperling: The pawnbroker, in [town]. He cheated all thirty. He knows that weavers comb out a soul’s grudges, and offers 900 gp to have the sleepers returned without theirs."
        - "Unni Frostad: A laundress in [town]. Her sleeping sister had at last resolved to leave a cruel husband. Unni wants her woken with that anger intact."
        - "Inkeri: The dead wizard’s best apprentice, at [ruin]. She has never had such warm thread, and avoids wondering why. The veil is her masterpiece."
      town: Sleepers lie in a row in a barn, each with one lip lifted as if by a hook. Thin bright lines rise from them at night. Nobody will lend or pawn a keepsake.
      rumors:
        - says: Every one of those sleepers had a pawn ticket, and Sperling’s shelves are bare.
        - says: Cut the shining line over a sleeper, and they’ll wake right up.
          but: The cutter takes 3d6, and the sleeper dies.
      rooms:
        - name: Bait Bench
          role: chamber
          features: [table]
          look: Spoons, dolls and wedding rings cover a table, each on a silver hook. Each trails a snipped string.
          search: Anything stolen from the party is here. A work note says, “Sperling’s pawn tickets sent to Bolt Store unread, for labels. Thirty carded. Grudges in the red barrel, Carding Room. Odd how they kick.”
        - name: The Veil
          role: hall
          features: [machine]
          look: A young woman works at a lace frame hung with wires. The veil on it is pink as skin, and breathing. Two shuttles dart about her like wasps.
          search: Inkeri (AC 8 [11], HD 3, hp 11, charged needle d8, Mv 120, Ml 8) and two shuttles (AC 6 [13], HD ½, hp 3, point d4, Mv 0 fly 150, Ml 12) defend the veil. Shown a pawn ticket from the Bolt Store, she sees that her thread is alive, and helps. Unpicking takes three turns, and does 3d6 to an unpicker without clogs from the Earthing Room. The souls fly straight home, without their grudges, unless first rubbed with fluff from the Carding Room’s red barrel.
      notes:
        The Veil: "Unpicking the veil ends it. With fluff from the red barrel rubbed in first, that is “Send them home whole.” Without, it is “Send them home sweet.” As the work begins, the buyer’s two couriers (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) burst in to save the veil, whatever Inkeri says. An unpicker who is hit saves, or falls and shatters the clogs. Cutting or burning the veil kills the sleepers. Stealing it, or killing Inkeri, wakes nobody. Sperling pays only after he has met them awake."
        Carding Room: "One barrel is red, and holds the thirty sleepers’ grudges. Carry its fluff to the Veil, for “Send them home whole.” The apprentices guard it for Inkeri, until shown a pawn ticket from the Bolt Store."
        The Keep Net: "None of these twelve is from [town], and freeing them wakes nobody. The sleepers’ souls are all in the Veil."
        The Sky Loom: "Cutting these wires or unraveling the scarf wakes no sleeper. Inkeri weaves on a frame of her own, in the Veil."
        Bolt Store: "None of this cloth is woven from the sleepers of [town]. Its labels are the backs of their pawn tickets, dated this year, which proves that the owners are alive. Unpinning one makes the cloth shout, and d4 flying shuttles come in two rounds."
      sides:
        raveled ghost: "The raveled ghosts are long dead, and none comes from [town]."
        cloth smuggler: "The smugglers are robbing Inkeri, and will not defend her."
      wanderers:
        - "A loose end: A thread of rosy light asks whether anyone has fed its goat. It is a sleeper from [town], trailing from the veil, and can be followed there."
        - "The buyer’s men: Two couriers (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) have come to fetch the veil for a countess who lives a month’s ride away and knows nothing of the sleepers. They stop anyone who means to harm it."
      abroad:
        - "A bite: Two apprentices (AC 8 [11], HD 1, copper rod d4, Mv 90, Ml 7) from [ruin] are reeling in a kite baited with a doll. A hooked soul cries for its mother. If they are talked or beaten into letting it go, a child wakes in [town]."
        - "Adrift: A shepherd is being towed out of [town] by his sleeping wife, who floats a yard up on a shining line. Three people can haul her home in half a day. She mutters of [ruin]: “Wood for the door, glass for the feet, and never cut the cloth.”"
      soon: Five more people fail to wake. The sleepers’ hair is plaiting itself together, from bed to bed.
      later: The sleepers’ skin shows a pattern of lace. A crowd burns the pawnshop, and Sperling hides in its cellar.
      last: The oldest sleeper dies. At [ruin], Inkeri begins the hem.
      endings:
        - "Send them home whole: In the Veil, rub in fluff from the Carding Room’s red barrel, and unpick the weave. The families give 400 gp. Unni’s sister leaves her husband, two old feuds resume, and Sperling is found in a ditch."
        - "Send them home sweet: In the Veil, unpick the weave as it is, and Sperling pays 900 gp. The sleepers wake smiling, forgive everyone, and can never refuse anybody again. Unni swears revenge on the party."
        - "Too late: The sleepers are buried. A foreign bride is married in a veil that begs, all through the service, to go home to [town]."
      secret: "[ruin] is a copper tower, where a wizard, now dead, hooked ghosts from the northern lights and wove them into cloth. Any wire that runs to the sky shocks. Each soul has its grudges combed out before weaving. The sleepers’ grudges survive, as fluff in a red barrel."
      plan:
        walls: timber
        map: "The copper tower’s floors are drawn apart: 1 and 2 are at ground level, 3 and 4 are cellars, and the rest climb in order, to 9 and 10 under the roof."
        passages: [west-1 door, 1-2 door, 2-3 stairs, south-3 narrow, 3-4 secret, 5-1 stairs, 6-2 stairs, 5-6 door, 7-5 stairs, 8-6 stairs, 7-8 door, 9-8 stairs, 9-10 locked]
        key: 6
        held: 3
        rooms:
          - {name: Earthing Room, at: "0,16", size: 5x6, shape: apse, facing: west}
          - {name: Fitting Room, at: "6,16", size: 5x6, shape: apse, facing: east, special: A pincushion, treasure: {hidden: in the dead wizard’s pocket, valuables: ["a gold thimble that hums, 200 gp"]}}
          - {name: Bolt Store, at: "14,16", size: 10x5}
          - {name: Rag Bag, at: "25,17", size: 2x2, treasure: {container: Lead-lined workbasket that mutters, valuables: ["gold shears, 250 gp"], magic: ["Spool of dawn thread: Its 200 feet of thread glow faintly, and wind themselves back to the spool when called."]}}
          - {name: Carding Room, at: "0,8", size: 5x6, shape: apse, facing: west, monster: d4 bobbin apprentice}
          - {name: Tackle Room, at: "6,8", size: 5x6, shape: apse, facing: east, trap: Night line, treasure: {container: Wizard’s tackle box, trap: "Stored spark, d6 damage. Sign: dust stands on end on the lid", valuables: ["a set of gold sky hooks, 300 gp", 180 gp from cloth buyers]}}
          - {name: The Keep Net, at: "0,0", size: 5x6, shape: apse, facing: west, trap: Fallen wire}
          - {name: Bait Bench, at: "6,0", size: 5x6, shape: apse, facing: east, monster: d6 flying shuttle}
          - {name: The Veil, at: "16,0", size: 7x7, shape: round}
          - {name: The Sky Loom, at: "16,8", size: 7x7, shape: round, monster: d4 live wire}
  - name: Convicts’ Luck
    entrances:
      - "The headframe: a bucket on a frosted rope, and a long way down"
      - "Grave 114: the marker hinges, over a shaft dug from beneath"
    rooms:
      - name: Ironing Room
        role: entrance
        features: [forge]
        look: Rusty fetters are heaped behind a forge, a set for every convict. The roof is gravel, glittering with frost.
        search: The roof, here and throughout the mine, is held up only by frost. Each turn that a torch burns in a room, that roof falls on 1 in 6, for 2d6. Lanterns are safe.
      - name: Number One’s Face
        role: heart
        features: [pillars, bones]
        look: A convict’s bones sit against a pillar of dirty ice, with a black chain on one ankle.
        search: He is Number One, the first convict. The sooty golden fetter (400 gp) on his ankle is frozen deep into the pillar, which holds up the roof. Chipping it out takes six turns. Melting it out takes one turn, and the roof falls three rounds later (4d6). In his hand is a pardon for the whole gang, which he refused to sign, since freed men leave their irons behind.
      - name: The Long Chain
        role: hall
        features: [rails]
        look: A black chain runs beside the rails, through a gang’s ankle rings. It hangs oddly heavy, and has not rusted.
        search: The chain is gold under the soot, and is frozen to the floor. Twelve links come free, worth 10 gp each. Prying at the rest (2,000 gp) brings down the roof, for 2d6, and buries it.
      - name: Soot Kitchen
        role: chamber
        features: [hearth]
        look: Pots of lampblack and fish glue stand by a tiny hearth. Bread molds hang above, all shaped like links.
        search: The blacking makes gold pass for iron under any inspection short of lifting. There is enough to disguise a thousand coins.
      - name: Warden’s Office
        role: chamber
        features: [table]
        look: Reports cover a table, each regretting that no gold was found, and praising the wonderful spirit of the men.
        search: The reports say that the nine convicts in graves 12 to 20 were buried in their irons (30 gp each). The warden’s black paperweight, a gift from the men, is gold worth 80 gp.
      - name: Slumped Gallery
        role: chamber
        features: [rubble]
        look: A burned-out torch sticks from a slope of rubble, with a hand still around it. The walls weep.
        search: The rubble hides the dead man’s pack, a turn’s digging down. It holds a jar of live glowworms and a gold shackle pin (50 gp). After two turns, body heat brings this roof down (2d6).
      - name: The Cooler
        role: cell
        features: []
        look: One ring is set in the wall. Around it someone has drawn a farm, in great detail, with prices.
        search: The prices add up to 400 gp, the worth of one golden fetter. The farm is just outside the nearest town, and Sunniva, the woman drawn at its gate, will shelter anyone who tells her how her husband died here.
      - name: Fever Ward
        role: chamber
        features: [beds]
        look: Plank beds stand in a row, each with a number and a groove worn by a chain. One blanket is folded.
        search: Under the blanket is a pact, thumb-marked in soot, leaving each man’s irons to his family. It gives twenty addresses, all within a week’s walk. Each family that is brought even one gold link will hide the party from any law.
    map: The map shows the galleries below the headframe, dug through frozen gravel and joined by the convicts’ rails.
    monsters:
      - name: convict’s heir
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, shovel d6, Mv 120, Ml 7
        special: Carries a lantern, and attacks anyone holding a torch.
        abilities: 0
        wants: One particular number’s grave, and his irons.
        doing: [rereading a letter about heavy boots, checking numbers against a tattooed wrist, touching the roof for damp]
      - name: dead tracking hound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, bite d8, Mv 150, Ml 11
        special: Goes for anyone carrying chain. Whoever is bitten saves or is dragged down.
        abilities: 1
        wants: A runaway to bring back.
        doing: [snuffling along the floor without breathing, worrying a numbered cap, baying up a puff of frost]
      - name: soot shadow
        number: d6
        mind: mindless
        stats: AC 8 [11], HD ½, smudge d3, Mv 90, Ml 12
        special: A hit blackens the victim’s gold, so that it passes for iron until scrubbed.
        abilities: 0
        doing: [swinging the shadow of a pick, blacking a fleck in the wall, shuffling as if in irons]
    traps:
      - {name: Thawed patch, sign: "The roof drips here, and pebbles patter down.", effect: "Pass beneath with any flame: gravel falls for [damage]; save to jump back."}
      - {name: Warden’s mantrap, sign: "A loaf, hard as stone, sits on a suspiciously level patch of gravel.", effect: "Reach for the loaf: iron jaws close for [damage]; save or be held until pried out."}
      - {name: Informer’s drop, sign: "Planks cross the floor, and one is chalked with a rat.", effect: "Tread on the chalked plank: save or fall down a shaft for [damage]."}
    specials:
      - {look: "A black iron ball lies here, far too heavy for its size.", search: "The ball has a gold core worth 100 gp, and weighs 50 pounds. Its open shackle snaps onto whoever lifts it and fails a save, halving their speed until picked."}
      - {look: "A tin mug hangs by a pipe that runs into the wall.", search: "Tap the pipe, and a dead convict taps back where the nearest danger is. On 2 in 6, the knocking also shakes down gravel, for d4 to all."}
    containers: [Guard’s locked ration box, Ore tub with a padlocked lid, Trunk of confiscated belongings, "Soot-black tool chest, oddly heavy"]
    hiding: [under the false bottom of a slop pail, inside a hollowed pit prop, behind gravel stuck on with fish glue]
    objects: ["a gold spoon, painted to look like tin", a set of blackened gold dominoes, the warden’s silver whistle and chain]
    keys: ["a soft black key, gold where it is scratched", "a turnkey’s key, in a bowl of frozen gruel"]
    secrets: [A number is painted upside down on the wall; push the number., "A patch of wall is blanket, stiff with glued gravel; lift it."]
    clues: ["A work song scratched on a shovel hints, verse by verse, at what the gang hid in [room]."]
    levers: ["A stovepipe damper juts from the wall. Opening it lets warm air into [room], where the roof falls a turn later, for 2d6."]
    quarrels: ["This side wants the convicts’ link mold, which is kept in [room]. Fetching it earns five gold links, worth 10 gp each."]
    signs:
      - Gravel ticks down from the roof wherever anyone’s breath touches it.
      - A chain drags somewhere ahead, with a duller note than iron makes.
      - The air smells of lampblack and fish glue, and the walls are smudged.
      - Ankle high on a corner post, a scrape in the wood glints yellow.
      - Paw prints cross the frost, casting from side to side after a scent.
      - A row of numbers is scratched here, each with a little house beside it.
    finds:
      - A black spoon, oddly heavy. Under the soot it is gold (35 gp).
      - A miner’s cold lantern of rotten, glowing wood. It thaws no roof.
      - A fine steel chisel. It halves the chipping at Number One’s Face.
      - A guard’s silver whistle, with tooth marks in it (12 gp).
      - A screw prop. It holds the Slumped Gallery’s roof for two more turns.
      - A letter, “Wait one more year, love,” around a small nugget (20 gp).
    trouble:
      opens: Respectable people are begging to be put in
      title: Gone to Prison, Back Rich
      blurb: Half the shops in [town] are shut, and children are running the rest. Their parents have gone singing to [ruin], the old prison mine, and begged to be put in irons. No convict there ever asked to have his chains off.
      village: "The wood sleds: A carter, Ulf Haugen, has stopped here with six loads of firewood for [ruin]. He wonders why a frozen mine wants it. Buying the lot (60 gp), or scattering his ponies, puts off the thaw by three days."
      lead: "The convict’s daughter: A child shopkeeper in [town] remembers a woman asking after her father, a convict. She had a list of names, and went on to [landmark]."
      landmark: "Number One’s daughter: Gray-haired Eldrid camps nearby, and comes along if promised her father’s bones. No dead convict or hound at [ruin] attacks her companions. At Number One’s Face, she recites the Fever Ward’s pact, so the party need not fetch it."
      hook: "The empty town: The party’s landlord hands them his keys, his baby and a list of feeding times. He is off to [ruin], to be a convict. On the street, an old man in a numbered cap is weeping."
      people:
        - "Number Ninety: The last living convict, begging in [town]. He knows what fire does to that roof. He says that the dead gang would march out with their chain, if someone promised to honor the pact in the Fever Ward."
        - "Asgaut Lusk: The warden’s son, at [ruin]. His father died a laughingstock. He means to dig the chain from the rubble afterward, and share with nobody."
        - "Bodil Nyhus: Gang boss at [ruin], and until lately the town’s baker. The volunteers trust her, and she can judge a weight to the ounce."
      town: Half the shops are shut, with “Gone to prison” on the door. Children run some of the rest. Most of the firewood has been carted away, and prices are doubled.
      rumors:
        - says: Young Lusk never stands under that roof without looking up. And he’s ordered just one sledge for the trip home.
        - says: My cousin scratched his fetters there, and they’re solid gold underneath.
          but: They are iron, with gilt paint under the soot.
      rooms:
        - name: Paint Shop
          role: chamber
          features: [table]
          look: Rusty fetters lie on a table, between a pot of gilt and a pot of soot. A pair of scales pokes out from under a sack.
          search: Lusk fakes the volunteers’ irons here. On the scales, a true link from the Long Chain weighs over twice as much as one of these. A scrawl on the sack says, “Plan of fires locked in Warden’s Office.”
        - name: The Happy Gang
          role: hall
          features: [rails, crates]
          look: Fifty plump people in leg irons pass crates of kindling along the rails, singing. The roof drips on them from their own breath. A swordsman and three guards look on.
          search: The volunteers ignore warnings, but follow Bodil Nyhus. A true link from the Long Chain shows her that their irons are fakes, but she stays for the chain until she sees Lusk’s plan, from the Warden’s Office. Asgaut Lusk (AC 6 [13], HD 3, hp 13, sword d8, Mv 120, Ml 8) has three guards (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 6). They club any stranger who nears Bodil. If exposed, Lusk lights the kindling in three rounds. This roof falls a turn later, for 2d6.
      notes:
        The Happy Gang: "Giving Bodil a true link and Lusk’s plan ends it, as “Weigh the irons.” The party’s landlord is here. The other volunteers camp above, and come down for the thaw. Without Lusk, they light the fires themselves. They replace wood stolen from the mine in a day, and never all leave the mine."
        Number One’s Face: "He signs if the party swears to honor the pact from the Fever Ward, and brings lampblack from the Soot Kitchen. Signing takes a turn, and his rattling brings Lusk and the guards to tear up the pardon. The signature ends it, as “Sign the pardon.” His fetter slides safely free, and the dead carry their chain out. They bear it behind the party to the twenty families, on farms around [town], a month’s round, and hunt the party if that is not done in a year."
        Fever Ward: "Carry this pact to Number One’s Face, and swear there to honor it, for “Sign the pardon.” Its last line reads, “Number One signs only in lampblack, from the Soot Kitchen.”"
        The Long Chain: "Firewood is stacked along the chain. Bodil must handle a loose link, for “Weigh the irons.” Burying the chain only sets Lusk’s volunteers to digging it out."
        Warden’s Office: "Lusk’s plan of the fires lies among the reports. It marks one safe spot, for one man."
        Paint Shop: "The heirs here will help anyone against Lusk."
      sides:
        fettered dead man: "The dead men will not leave the mine until Number One signs the pardon."
        former guard: "The former guards are squatting here, and hate Lusk."
      wanderers:
        - "Informers: d4 volunteers (AC 9 [10], HD 1, hp 3, shovel d6, Mv 60, Ml 6) accuse the party of jumping the line, and shout for the guards."
        - "A dead convict: A numbered corpse (AC 7 [12], HD 2, hp 9, chain d8, Mv 60, Ml 11) is carrying firewood back out. No dead man leaves, he says, until Number One signs the pardon."
      abroad:
        - "The fuel party: Two guards (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 6) and a singing chain gang from [ruin] are pulling down a widow’s hut for firewood. The gang refuses rescue, believing that its irons are gold. They feel oddly light."
        - "Stand and deliver: A deacon of [town], turned away from [ruin] for want of a crime, holds up the party with a ladle. He begs to be marched there as their prisoner. His captors are let in as constables, and may wander until they touch something."
      soon: Fifty more volunteers leave [town]. Those turned away commit small crimes in hope of arrest, and the party’s packs are stolen and returned.
      later: A side gallery falls at [ruin], killing six. Their neighbors fight over the irons.
      last: Lusk announces a bonfire and a release party, and has every volunteer locked to the rails for a last roll call.
      endings:
        - "Weigh the irons: Hand Bodil a true link and Lusk’s plan, in the Happy Gang. She marches everyone home. The town pays 700 gp. Her people return with props, and strip the gold left to the convicts’ families."
        - "Sign the pardon: Take lampblack to Number One’s Face, and swear to honor the Fever Ward’s pact. His bones sign, and the dead carry their chain out, leaving Lusk nothing to thaw. The party gets the golden fetter (400 gp), must deliver the chain to twenty families, and is hated in [town]."
        - "Too late: The roof falls on every volunteer. The children of [town] go on minding the shops."
      secret: "[ruin] is a prison mine, roofed only by frost. Its convicts secretly forged their chain from gold, and made a pact leaving it to their families. They died refusing a pardon, since freed men leave their irons behind. Their leader, Number One, still holds it. The volunteers’ irons are fakes, far lighter than a true link."
      plan:
        walls: mine
        map: "All of it is underground: the headframe drops into room 1, and the shaft from the grave into room 6."
        passages: [north-1, 1-2 locked, 1-3 door, 1-4, 3-4 door, 3-5 bars, 4-6 door, west-6 narrow, 6-7 secret, 7-8, 4-9, 9-10, 8-10 narrow]
        key: 7
        held: 4
        rooms:
          - {name: Ironing Room, at: "9,0", size: 5x4, special: A tin mug}
          - {name: Warden’s Office, at: "2,0", size: 5x4, trap: Warden’s mantrap, treasure: {container: Trunk of confiscated belongings, valuables: [240 gp in guards’ pay, "the warden’s silver whistle and chain, 90 gp"]}}
          - {name: Paint Shop, at: "16,0", size: 5x4, monster: d4 convict’s heir}
          - {name: The Long Chain, at: "1,6", size: 21x3}
          - {name: The Cooler, at: "23,1", size: 2x2, treasure: {hidden: behind gravel stuck on with fish glue, valuables: ["a gold spoon, painted to look like tin, 120 gp"]}}
          - {name: Fever Ward, at: "0,11", size: 4x7, treasure: {hidden: under the false bottom of a slop pail, valuables: ["a set of blackened gold dominoes, 280 gp"]}}
          - {name: Soot Kitchen, at: "6,12", size: 5x3, monster: d6 soot shadow, treasure: {container: "Soot-black tool chest, oddly heavy", valuables: ["a crucible with gold cooled in it, 300 gp"], magic: ["Miner’s cold candle: It lights twenty feet with a flame that gives no heat, and burns for thirty hours in all."]}}
          - {name: Slumped Gallery, at: "2,19", size: 13x3, shape: ragged, trap: Thawed patch}
          - {name: The Happy Gang, at: "13,11", size: 13x5}
          - {name: Number One’s Face, at: "17,18", size: 6x4, shape: ragged}
  - name: Fort Farthest
    entrances:
      - "The heaved gate: frost has lifted one post, leaving a gap to crawl under"
      - "The sunk bastion: frost has split one arrow loop wide, level with the moss"
    rooms:
      - name: Orders Board
        role: entrance
        features: [table]
        look: Everything slopes. A table is nailed down beneath the standing orders, which end, “By command, the Lamp.”
        search: "A card on the table gives the lamp’s code: one flicker for yes, two for no, and a whole alphabet. Anything round that is dropped in the fort rolls toward the lamp."
      - name: Commandant’s Room
        role: heart
        features: [throne, table]
        look: A brass lamp in a tiny sash stands on a throne. The logbook lies open on a table before it.
        search: "The commanding lamp, relit, flickers one excellent order a day: all who obey get +2 on their rolls for that task. It burns three flasks a night. When oil runs short, it observes that a person renders down to nine flasks, and suggests who. Lifting it without saluting springs a crossbow (d6)."
      - name: Parade Floor
        role: hall
        features: [rack]
        look: Spears stand dressed by height in a rack. A painted sun is hung on pulleys, with a roster for raising it.
        search: The painted sun, when hauled up, gives everyone watching a new save against fear or madness. Undead who see it rise must check morale.
      - name: Polling Room
        role: chamber
        features: [barrels]
        look: Three barrels are labeled Captain Orre, Lieutenant Vey and The Lamp. The last is full of buttons.
        search: The barrels are ballot boxes, and the captain’s own silver button (15 gp) is among the lamp’s votes. Anyone fairly elected leader here gets +1 to hirelings’ morale for a month.
      - name: Rendering Shed
        role: chamber
        features: [cauldron]
        look: Thirty uniforms are folded beside a greasy cauldron, each with its boots on top. There is no sign of a struggle.
        search: A roster shows that the men went in order, and each tended the fire for the man before him. Nine flasks of clear oil remain, labeled with a corporal’s name. It burns twice as long as any other.
      - name: Battle Models
        role: chamber
        features: [table]
        look: A sand table shows six sieges of the fort, by wolves, giants and worse. All were won without a loss.
        search: The sand table teaches one of the lamp’s tricks, for an hour’s study. The party then wins surprise in its next fight against greater numbers.
      - name: Mutineer’s Bunk
        role: cell
        features: [beds]
        look: The last soldier lies in bed, in the dark, with a candle snuffer held like a sword.
        search: The soldier was next for the cauldron, and put the lamp out instead. His snuffer kills any flame within thirty feet, once a day. The lamp fears it, and will bargain with whoever holds it.
      - name: The Dark Cell
        role: chamber
        features: [cage]
        look: An iron cage is wrapped in black blankets. Inside, someone has scratched the same small flame hundreds of times.
        search: Doubters were shut here until they loved the lamp. Anyone who stays a full turn inside sees in the dark for a day, but must save to disobey whoever is holding a light.
    map: The map shows the fort’s ground floor. Its log walls and four round bastions stand on footings of coursed stone. Every floor slopes.
    monsters:
      - name: returned patrolman
        plural: returned patrolmen
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, spear d6, Mv 90, Ml 8
        special: Was on a long patrol during the rendering. Obeys anyone who flashes the lamp’s code.
        abilities: 0
        wants: To know where everybody is.
        doing: [calling a roll that nobody answers, reading the name on an oil flask, unstrapping a worn-out snowshoe]
      - name: midwinter gloom
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, chill d6, Mv 90, Ml 12
        special: A hit puts out one light; the victim saves or loses a round weeping.
        abilities: 1
        doing: [pooling at the low end of the floor, swallowing a glint of frost, whispering the days until spring]
      - name: empty uniform
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, belt buckle d4, Mv 120, Ml 12
        special: Halts for a round if saluted.
        abilities: 0
        doing: [marching with sleeves swinging, "folding up neatly, then unfolding", polishing a pair of empty boots]
    traps:
      - {name: Greased slope, sign: "The tilted floor shines, and spear points stick out of the low wall.", effect: "Cross without a rope: save or slide into the spears for [damage]."}
      - {name: Lamp’s ambush, sign: "A neat chalk cross marks the floor, beneath a slung log.", effect: "Stand on the cross: the log swings for [damage], striking exactly where a dodger would go. Standing still is safe."}
      - {name: Heaved timber, sign: "One wall log bows outward, creaking, held by a single peg.", effect: "Lean on the wall or pull the peg: the log springs for [damage]; save for half."}
    specials:
      - {look: "A sealed order is nailed up, addressed to the intruders.", search: "The lamp foresaw the party. Whoever reads the order gets +2 in the next fight, then saves or leaves all the party’s oil here, for the lamp."}
      - {look: "A tallow candle stands in a boot, with a sergeant’s stripes cut in it.", search: "Lit, the candle bawls warnings for six turns, so the party cannot be surprised. It cannot be hushed, and draws a wanderer on 1 in 6 each turn."}
    containers: ["Quartermaster’s oil locker, licked dry", Footlocker wedged against the slope, Iron dispatch box marked with a flame, Padlocked candle chest]
    hiding: ["inside a frozen, rolled-up flag", in a gap between two heaved logs, under a stack of greasy mess tins]
    objects: ["a gold medal, sized for a lamp", a pair of silver wick scissors, "a captain’s sword belt, sewn with garnets"]
    keys: ["a greasy key, in the pocket of a folded tunic", "a brass key, rolled into the lowest corner"]
    secrets: [A soot mark on the wall has no sconce below it; hold a flame there., "One log in the wall lies level, unlike the rest; pull it."]
    clues: ["A page from the logbook records the lamp’s order to hide the garrison’s valuables in [room]."]
    levers: ["A shutter cord hangs here. Pulling it drops blackout curtains across [room], where nobody can see beyond arm’s length."]
    quarrels: ["This side wants the garrison’s bugle, which is kept in [room]. Fetching it earns 30 gp and four flasks of oil, with no name on them."]
    signs:
      - A dropped button rolls away down the passage, and turns a corner.
      - The logs are slick with old grease, and smell faintly of roast pork.
      - Boots march past in perfect step, too lightly to have feet in them.
      - A pulley squeaks, and a painted yellow ray dips past a doorway.
      - Chalked on the wall, in many hands, is VOTE FOR LIGHT.
      - The dark lies thick in one corner, and the lantern makes no dent in it.
    finds:
      - A lieutenant’s silver gorget, folded neatly in a handkerchief (30 gp).
      - A drill card on saluting. Following it spares the commandant’s crossbow.
      - A stub of white candle, labeled “Drummer.” It burns for twelve hours.
      - A tin giant from the Battle Models, with garnet eyes (15 gp).
      - A medal “For Brightness,” cut from a brass wick holder (5 gp).
      - A strip of black blanket. As a blindfold, it ends the Dark Cell’s hold.
    trouble:
      opens: A sealed order arrives each dawn, and is
      title: Orders at Dawn
      blurb: Each dawn a sealed order reaches [town] from [ruin], and it is never wrong. The roofs are mended, the wolves are gone, and everyone is growing plump. Nobody has met the commandant. Today’s order mentions you by name.
      village: "The butter levy: A buyer, Oline, has come here with orders to fetch all the fat that she can to [town]. Help her haul it, and she pays 30 gp and shows her list. It ends, “Also 400 empty barrels, to [ruin].”"
      lead: "Out of bounds: A sweeper in [town] whispers that the orders forbid anyone to visit [landmark]. A man in the fort’s uniform has been seen there, and he may know why."
      landmark: "The deserter: Private Eskil hides nearby, and cannot bear a flame. He comes along if the party travels one night unlit. When he tells the six men in the New Works at [ruin] what he saw, two vote against the lamp without a roll."
      hook: "By name: Today’s order is read out in [town]. It names each of the party, and says, “These people will go to [ruin], and try to stop me. Give them breakfast.” Breakfast is brought."
      people:
        - "Hedvig Brattli: The crier of [town], who reads out the orders. One of them saved her son. She is uneasy that so many now concern eating more butter."
        - "Adjutant Sverre: At [ruin]. He came back from patrol to an empty fort and a rack of orders, and sends one daily, by raven. He dares not light the lamp until he has oil enough."
        - "Corporal Tapani: Hauling stores from [town] to [ruin]. He has found his brother’s name on an oil flask, and dreads to learn why."
        - "The Lamp: The commandant, unlit on its throne at [ruin]. It wants oil, and to burn forever."
      town: The streets are swept, the roofs are mended, and everyone is putting on weight. Nobody will answer a question, or name a price, without checking the orders on the wall.
      rumors:
        - says: Corporal Tapani cries all the way here and all the way back. He carries a little flask, and talks to it.
        - says: Bring proof that the orders are wicked, and we’ll stop.
          but: Last week’s order warned of strangers with forged proof.
      rooms:
        - name: Dispatch Room
          role: chamber
          features: [rack]
          look: Sealed orders fill a dated rack. The slot for today holds an extra one, addressed to the party.
          search: It reads, “The town has sealed copies of everything, so burning these is useless. It will accept a countermand only from my adjutant’s mouth. He obeys the elected commandant. Do not go to the Polling Room, or the Mutineer’s Bunk.”
        - name: The New Works
          role: hall
          features: [cauldron, barrels]
          look: Six soldiers scour an enormous cauldron, while an officer looks on. Empty barrels wait, each with a family’s name.
          search: Adjutant Sverre (AC 5 [14], HD 3, hp 14, sword d8, Mv 90, Ml 11) has six men (AC 6 [13], HD 1, hp 4, spear d6, Mv 90, Ml 8). If asked, he lets anyone stand against the lamp for commandant. Make a reaction roll for each man, at +2 if shown the roster from the Rendering Shed; on 9 or more, that man votes against the lamp. Four votes win, and each character may stand once. The lamp, if relit, countermands anything if shown the snuffer.
      notes:
        Polling Room: "Sverre holds the vote here. Taking four of his men’s votes from the lamp ends it, as “Win the election.”"
        The New Works: "Ask Sverre for a vote, and he marches his men to the Polling Room. Beating the lamp there ends it, as “Win the election.” Only these six and Tapani may vote. Sverre can reach [town] within two days, by sledge or skiff. Threats and gifts of oil do not move him. If he dies, Tapani becomes adjutant. Nobody in [town] heeds a warning."
        Commandant’s Room: "Lighting the lamp and showing it the snuffer ends it, as “Threaten the lamp.” It foresaw this, and takes four rounds to flicker its surrender. In the first, four of Sverre’s men march in, with an old order to seize the snuffer. Stealing or smashing the lamp stops nothing, since its orders are already written. If it is snuffed after the bargain, an order already written renews the march."
        Mutineer’s Bunk: "Shown this snuffer, the lamp in the Commandant’s Room countermands the march, for “Threaten the lamp.”"
      sides:
        tallow soldier: "The tallow soldiers side with the lamp, but have no vote."
        lamp recruit: "The recruits side with the lamp, but have no vote."
      wanderers:
        - "Corporal Tapani: The corporal (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 7) asks to be told what the Rendering Shed is for. He has a seventh vote in any election, which is the party’s if they tell him."
        - "Foreseen: A note on the floor says “Duck.” Anyone who does not is hit by a swinging log, for d6."
      abroad:
        - "Requisition: Two soldiers (AC 6 [13], HD 1, hp 4, spear d6, Mv 90, Ml 8) from [ruin] are seizing a trapper’s oil. Their order says, “Strangers will interfere. You will lose.” They fight glumly. If spared, both have +2 on later reaction rolls."
        - "Left out: A very thin man sits weeping outside [town]. The orders name everyone but him, since he is “not worth the fuel.” He would like to be needed. Nothing that he does is foreseen, so a party that he leads at [ruin] has surprise once."
      soon: The order has [town] dig a ditch, just before a flash flood. The last doubters apologize in public.
      later: The order has everyone weighed, and the figure painted on their foreheads. Strangers who refuse are sold no food.
      last: The order says to wash well, and fold all spare clothes. People tidy their houses, and sleep soundly.
      endings:
        - "Win the election: Beat the lamp in the Polling Room. The new commandant sends Sverre to countermand the march. The party gains the fort and its 500 gp pay chest. Helpless [town] now expects a perfect order daily, and blames them for every death."
        - "Threaten the lamp: Light it in the Commandant’s Room, and show it the snuffer from the Mutineer’s Bunk. It sends Sverre to countermand the march, and reveals 900 gp buried under the flagpole outside. Its price is to stay lit, on three flasks a night from [town]. It begins a longer plan."
        - "Too late: The people of [town] go in order, each tending the fire for the one before. The lamp has oil for sixteen years."
      secret: The soldiers of [ruin] elected a lamp as commandant, and it had them boiled for oil. The last man snuffed it, and died holding the snuffer, which it fears. The adjutant, a corporal and six men, back from patrol, still serve it. They obey whoever is elected, and anyone may stand.
      plan:
        walls: timber
        map: The four corner rooms are bastions, and room 3 is the one that has sunk.
        passages: [south-1 narrow, 1-2 double, 1-3 door, west-3 narrow, 1-4 door, 4-5 door, 2-5 door, 2-6 door, 6-7 door, 7-8 stuck, 2-9 double, 9-10 locked, 5-10 secret]
        key: 6
        held: 2
        rooms:
          - {name: Orders Board, at: "7,17", size: 11x3, trap: Greased slope}
          - {name: Parade Floor, at: "6,7", size: 13x9}
          - {name: Battle Models, at: "0,16", size: 5x5, shape: octagon, trap: Lamp’s ambush, treasure: {hidden: under the sand of the table, valuables: ["a garrison of silver toy soldiers, 220 gp"]}}
          - {name: Polling Room, at: "20,16", size: 5x5, shape: octagon, special: A tallow candle}
          - {name: Dispatch Room, at: "20,7", size: 5x7}
          - {name: Rendering Shed, at: "0,10", size: 5x4, monster: d6 empty uniform}
          - {name: The Dark Cell, at: "1,6", size: 3x3, monster: d4 midwinter gloom}
          - {name: Mutineer’s Bunk, at: "0,0", size: 5x5, shape: octagon, treasure: {container: Footlocker wedged against the slope, valuables: ["a captain’s sword belt, sewn with garnets, 300 gp"], magic: ["Sentry’s wick: Any lantern fitted with it flickers twice when someone unseen is watching its bearer."]}}
          - {name: The New Works, at: "7,0", size: 11x6}
          - {name: Commandant’s Room, at: "20,0", size: 5x5, shape: octagon, treasure: {container: The fort’s iron pay chest, lock: "Adjutant Sverre has the key, and gives it to the elected commandant.", valuables: [500 gp in pay, "a gold medal, sized for a lamp, 120 gp"]}}
  - name: Saint Chilblain
    entrances:
      - "The mitten door: its latch is lifted from inside, by something small"
      - "The toe path: a tiny beaten track leads to a gap under the sill"
    rooms:
      - name: Mitten Porch
        role: entrance
        features: [rack]
        look: Mittens cover a rack from floor to rafters. Several are occupied. Beyond lies a crypt far bigger than the church.
        search: "A mitten left on the rack for a turn attracts a finger on 3 in 6, which adopts the mitten’s owner. Roll d6: on 1 it was a thief’s, on 2 a wizard’s; otherwise it is just affectionate."
      - name: The Saint’s Hand
        role: heart
        features: [altar]
        look: On the altar, a black thumb stands upright on a cushion. Thousands of fingers lie around it, bent at the knuckle.
        search: The saint’s black thumb keeps its bearer’s party from frostbite. It goes with whoever beats it at thumb wrestling, by making two Strength rolls out of three. A loser’s own thumb stays here, and that hand is -1 to hit. If it is snatched, the fingers swarm over the thief, doing d4 a round and undoing every buckle.
      - name: Toe Pasture
        role: hall
        features: [brazier]
        look: Herds of toes huddle around a low brazier, wiggling. A big one stands guard.
        search: The toes bolt a round before any wandering monster arrives. If someone feeds the brazier, a dozen toes join the party and patter ahead, finding pits and tripwires.
      - name: Thieves’ Corner
        role: chamber
        features: [chest]
        look: Slim fingers are busy at a chest with seven locks. They open it, look disappointed, and lock it again.
        search: The fingers were thieves’. One that adopts a visitor picks locks on 2 in 6, and steals something unasked in every town. The party’s own purses are already in the chest.
      - name: Wizards’ Row
        role: chamber
        features: [circle]
        look: Inky forefingers trace a circle in the dust, over and over. One keeps getting it wrong, and sparks.
        search: The fingers were wizards’. One that adopts a visitor casts a random first-level spell daily, at whatever it finds interesting. If lent a living thumb, they finish the circle, and one adopts the lender.
      - name: Ring Fingers
        role: chamber
        features: [shelves]
        look: Fingers lie in pairs along the shelves, and a few lie alone. Those wear rings, and all point different ways.
        search: Each lone finger points toward its owner’s widow. The rings are worth 130 gp in all. If robbed, the fingers point at the thief instead, through walls, for life.
      - name: The Nose
        role: cell
        features: []
        look: On a small shelf by itself, under a knitted cover, sits a nose.
        search: The nose came by mistake, and is lonely. Carried in a warm pocket, it sneezes at poison, gas and the undead.
      - name: Knitting Chapel
        role: chamber
        features: [web]
        look: A web of gray wool fills the room. Hundreds of fingers run along it, knitting mittens that drop softly to the floor.
        search: The fingers knit for people who are freezing, or soon will be. A mitten, worn, tugs toward its intended owner, d6 miles off. Anyone who cuts the wool saves or is knitted in for three turns.
    map: The map shows the great crypt beneath the tiny church, with a nave and chapels worn smooth at ankle height.
    monsters:
      - name: stump pilgrim
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, strapped-on hook d4, Mv 60, Ml 7
        special: Cannot be disarmed. Knows which fingers are safe to adopt.
        abilities: 0
        wants: To find the very fingers that were lost.
        doing: [calling softly to a lost thumb, holding out a mitten by the teeth, trying a stranger’s finger for size]
      - name: frostbite weasel
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, nip d6, Mv 120, Ml 12
        special: Made of black cold. Whoever is bitten saves or loses a finger, which crawls away.
        abilities: 1
        doing: [herding a stray toe along, nosing into an empty boot, leaving a thin trail of rime]
      - name: archer’s pair
        number: d6
        mind: mindless
        stats: AC 6 [13], HD ½, flicked nail d3, Mv 60, Ml 12
        special: Two bowman’s fingers, which shoot nails thirty feet with a loop of yarn.
        abilities: 0
        doing: [stretching a length of yarn, working a nail out of the wall, taking aim at a moth]
    traps:
      - {name: Cold handle, sign: "A frosted iron ring is set in the wall, with skin on it.", effect: "Grasp the ring barehanded: it freezes on, and tearing free does [damage]."}
      - {name: Cat’s cradle, sign: "Yarn crisscrosses the floor, with a finger waiting at each end.", effect: "Step into the yarn: save or be tripped onto upturned mitten nails for [damage]."}
      - {name: Pointing finger, sign: "A scorched forefinger lies on a ledge, aimed at a scorched wall.", effect: "Pass in front of it: it looses a spark for [damage]; save for half. Covering it with a mitten is safe."}
    specials:
      - {look: "A little finger lies in a dish, crooked as if for a promise.", search: "Link fingers and promise something, to get +2 on rolls toward it for a day. If the promise is unkept in a week, the swearer’s own little finger leaves."}
      - {look: "A pot of the saint’s goose grease stands open, full of fingerprints.", search: "A smear heals d6 of cold damage; there are three. For a turn afterward, the user drops any weapon on an attack roll of 1 to 5."}
    containers: [Alms box with five tiny keyholes, Locked glove chest of carved pine, Reliquary shaped like a boot, Wool bin with a hasp]
    hiding: [in one mitten among a hundred, "down a finger-wide hole, on a thread", inside a great ball of yarn]
    objects: [a silver hand with jointed fingers, a rosary of gold thimbles, a bishop’s glove sewn with seed pearls]
    keys: ["a small key, with a finger curled asleep through its bow", "a wooden key, in the thumb of a red mitten"]
    secrets: [Five small holes are bored in the wall; put a finger in each., "A carved hand juts from the wall, bare; put a mitten on it."]
    clues: ["A finger writes in the dust, again and again, that its owner’s savings are hidden in [room]."]
    levers: ["A bell pull ends in a tiny loop. Tugging it sends every loose finger to [room], where they untie and unbuckle whatever is worn or carried there."]
    quarrels: ["This side wants the saint’s own darning needle, which is kept in [room]. Fetching it earns 40 gp and the loan of a lockpicking finger."]
    signs:
      - A sound like light rain comes from the floor, and stops when you do.
      - Knitting needles tick, hundreds of them, behind a smell of damp wool.
      - Seven locks click open, one by one. After a pause, they click shut.
      - Small inky circles are drawn all along the foot of the wall.
      - Something very small sneezes in the dark, and sniffs.
      - A bowstring creaks nearby, though there is no room for an archer.
    finds:
      - A silver thimble, still warm inside, as if just taken off (8 gp).
      - A lump of rosin. It gives +2 on one roll to wrestle the saint’s thumb.
      - A red child’s mitten. Hung in the Mitten Porch, it always draws a finger.
      - A signet ring, sawn through to get it off a swollen knuckle (35 gp).
      - A brick of sweet peat, enough to feed the brazier in the Toe Pasture.
      - A set of ivory knitting needles, no longer than pins (15 gp).
    trouble:
      opens: Gray mittens are turning up on every doorstep
      title: A Pair for Everyone
      blurb: Gray mittens have been left on every doorstep in [town], a perfect fit for each person, down to the babies. Now everyone’s fingertips are turning white. Tiny tracks lead away toward [ruin], where the things that frost takes are said to go.
      village: "The lost post: Twelve fingers have dragged a baby’s mittens here by mistake, and lie stiff with cold. If warmed and pointed toward [town], they leave one of their number behind. It leads the way to the harper at [ruin]."
      lead: "The harp maker: A tavern singer in [town] says that a woman near [landmark] spent six years building something for Vilho Rautio. He left before it was done."
      landmark: "The thumb harp: Its maker, Tyra, is camped within sight of here, and asks 80 gp or a week’s meat. It needs only two thumbs, and plays six plain tunes. Offered it at [ruin], and shown the Great Circle’s map, Vilho gives up his fingers without a roll, and still has music."
      hook: "A perfect fit: Each of the party finds a pair of gray mittens in their bedding. Inside one is a small, anxious finger. It writes “HELP HIM” in the ashes, and points toward [ruin]."
      people:
        - "Vilho Rautio: The harper, at [ruin]. Frost left him only his thumbs, and he has just learned to play again. He does not know what his hands do while he sleeps."
        - "Kerttu Rautio: His wife, in [town]. She fed him with a spoon for six years, and has never seen him so happy. She has noticed chalk under his new nails, and comes if asked."
        - "Old Gamli: A retired watchman in [town], who turned the wizards away. He knows that the saint’s thumb protects anyone holding its bearer’s hand, however long the chain."
        - "The eight forefingers: On Vilho’s hands, at [ruin]. They want revenge on the town that shut their wizards out."
      town: Everyone’s fingertips are white, and ache. Cups are dropped, and buttons left undone. Anyone who picks a lock or strings a bow here fumbles it on 2 in 6.
      rumors:
        - says: Gamli shut a door on eight scholars once, in a blizzard. His mittens came first.
        - says: Wear the gray mittens, and no frost can touch you. That’s why they were sent.
          but: They are kindly meant, and only wool.
      rooms:
        - name: Harper’s Corner
          role: chamber
          features: [beds]
          look: A harp leans on a bed. Chalky fingerprints lead away from the blankets, with drag marks, as if hands had towed a sleeper.
          search: A friendly finger has written in the dust, “They leave if he tells them to, and has somewhere warm to put them. Eight mittens, new, from the Knitting Chapel. They undo any knot but a thief’s.” Vilho’s letter home says that he would sooner die than lose his music again.
        - name: The Great Circle
          role: hall
          features: [circle]
          look: A sleeping man is dragged around a chalk circle by his own hands. All eight of his fingers are inky forefingers.
          search: The circle holds a map of [town] and the spell’s date, and redraws itself if smudged. Vilho Rautio (AC 9 [10], HD 2, hp 8, frost spark d8, Mv 120, Ml 12) fights in his sleep if hindered, until a shout wakes him. Shown the map, he gives up the fingers on a reaction roll of 9 or more, or if his wife asks. Without new mittens to hold them, they scatter and find another host.
      notes:
        The Great Circle: "Persuading Vilho, and bagging his fingers in eight new mittens, tied by a finger from Thieves’ Corner, ends it, as “Take his fingers.” They go in spitting frost. Whoever holds the mittens saves four times, and each failure does d4 and costs a finger. If Vilho is killed, bound or maimed, the fingers take a pilgrim as host, and lose one day. The cold follows townsfolk who flee, and no fire or mitten stops it."
        The Saint’s Hand: "Win this thumb, and have all [town] hold hands with its bearer through the night of the spell. That ends it, as “Hold hands.” The fingers here first write a warning that every beast in town will freeze."
        Knitting Chapel: "Eight new mittens from this floor will hold Vilho’s fingers, for “Take his fingers.” Mittens already sent to someone will not do. Those knitted for [town] tug toward it, however far off. Cutting the wool does not stop the spell."
        Wizards’ Row: "These are not the eight forefingers that threaten [town], and their circle has no part in the spell. Those eight are in the Great Circle."
        Thieves’ Corner: "One of the thieves’ fingers comes along for any coin, and will tie the mittens shut on Vilho’s eight fingers, for “Take his fingers.”"
      sides:
        finger catcher: "The finger catchers would cut the eight forefingers off Vilho, which only sends them to a new host."
      wanderers:
        - "The knitters’ post: Forty fingers drag a bale of tiny mittens toward [town]. They stop to point the way to the harper."
        - "A trial frost: Black cold creeps along the floor. Anyone with bare hands saves or takes d4, and drops whatever they hold."
      abroad:
        - "A trial piece: Two weasels of black cold (AC 6 [13], HD 2, nip d6, Mv 120, Ml 12) have come out of a chalk ring near [ruin], and are at a trapper’s hands. Anyone bitten saves or loses a finger. Two rounds spent scuffing out the ring ends both."
        - "The champion: The best thumb wrestler in [town] is walking south while she still has thumbs, and wants one last match. Whoever beats her with a Strength roll, or loses 20 gp with good grace, learns her grip: +2 to wrestle any thumb at [ruin]."
      soon: Water freezes beside the fires of [town]. The first fingernails come off.
      later: A seamstress wakes to see her little finger leaving by the window. Many craftsmen stop work, and repairs cost triple.
      last: The air over [town] is so still and cold that birds drop. Mothers are teaching children to eat without hands.
      endings:
        - "Take his fingers: Persuade Vilho in the Great Circle, and have a thief’s finger tie the eight into new mittens. The spell dies, and the craftsmen of [town] pay 800 gp. Without the thumb harp, he never plays again."
        - "Hold hands: Win the thumb in the Saint’s Hand, and have all [town] hold hands with its bearer through the night. The spell is spent, and so is the thumb. Every beast in town freezes. Vilho keeps his music, and gives the party his savings (500 gp)."
        - "Too late: Twenty thousand fingers crawl away to [ruin]. Nobody left in [town] can strike a light."
      secret: "[ruin] is a church, to whose crypt crawl all fingers lost to frost. Most are friendly. The wizards’ eight grow on the harper’s hands, and stop only if he orders them into new mittens. The saint’s thumb, on the altar, wards off frostbite, and goes with whoever beats it at wrestling."
      plan:
        walls: timber
        map: Rooms 1 and 2 are the little church, and the crypt below spreads out like a hand.
        passages: [south-1 door, 1-2 door, west-2 narrow, 1-3 stairs, 2-3 stairs, 3-4, 3-5, 3-6, 3-7, 3-8 door, 8-9 door, 7-9 secret, 8-10 locked]
        key: 6
        held: 3
        rooms:
          - {name: Mitten Porch, at: "9,18", size: 3x3, monster: d6 stump pilgrim}
          - {name: Toe Pasture, at: "3,18", size: 5x3, special: A pot of the saint’s}
          - {name: Knitting Chapel, at: "1,10", size: 15x6}
          - {name: The Nose, at: "1,7", size: 2x2, treasure: {hidden: inside the knitted cover, valuables: ["a diamond nose stud, 90 gp"]}}
          - {name: Ring Fingers, at: "4,2", size: 3x7, shape: apse, facing: north, trap: Cat’s cradle, treasure: {hidden: "down a finger-wide hole, on a thread", valuables: ["a rosary of gold thimbles, 250 gp"]}}
          - {name: Thieves’ Corner, at: "8,0", size: 3x9, shape: apse, facing: north, monster: d6 archer’s pair, treasure: {hidden: "under the chest, where the fingers never look", valuables: [210 gp from pilgrims’ purses]}}
          - {name: Wizards’ Row, at: "12,1", size: 4x8, shape: apse, facing: north, trap: Pointing finger}
          - {name: Harper’s Corner, at: "19,11", size: 5x4}
          - {name: The Great Circle, at: "18,1", size: 7x7, shape: round}
          - {name: The Saint’s Hand, at: "18,17", size: 7x4, shape: apse, facing: east, treasure: {container: Reliquary shaped like a boot, lock: "It has five tiny keyholes, and any adopted finger can open it.", valuables: ["a silver hand with jointed fingers, 300 gp", "a bishop’s glove sewn with seed pearls, 240 gp"], magic: ["Saint’s mitten: Once a day, the hand inside it can hold anything, however hot, cold or venomous, for a turn."]}}
  - name: Wind’s Door
    entrances:
      - "The blowing door: crawl in on ropes and spikes; a slip costs 2d6"
      - "The intake: a hole behind the bank, which sucks in snow, hares and hats"
    rooms:
      - name: The Draft
        role: entrance
        features: [pillars]
        look: Old spikes lead from pillar to pillar. The wind has polished everything, including a man’s boots, still roped on.
        search: The wind blows anyone unroped out of the front door, for 2d6, unless they save in each room. It puts out all lights but lanterns. The rope on the boots is long enough to cross one room.
      - name: The White Mare
        role: heart
        features: [cage]
        look: The gale pours from a broken cage of icicles. Something huge and white rears inside, with a silver bridle in its midst.
        search: The white mare is a blizzard. Her bridle, when shaken, raises or stills a snowstorm once a day. Reaching her takes three Strength rolls, one a round, with d6 cold damage each round. She stands still if offered sugar. Unbridled, she leaves for good, and the wind here stops.
      - name: The Stalls
        role: hall
        features: [cage]
        look: "Snow whirls in a row of cages, each with a brass nameplate: Widow, Three-Day, Lambkiller, Little Nip."
        search: Each cage holds a blizzard. A freed blizzard leaves by the shortest way, taking everything loose, and doing 2d6 to anyone unroped. Only Little Nip is tame, and will hide the party’s tracks for a week.
      - name: Blizzard Tack
        role: chamber
        features: [rack]
        look: Lead boots and a saddle with no underside hang on a rack, streaming sideways.
        search: The three pairs of lead boots are proof against any wind, but halve the wearer’s speed. The saddle can be thrown over a storm, which carries its rider d6 hexes downwind.
      - name: Feed Store
        role: chamber
        features: [barrels]
        look: Barrels are roped to the floor, labeled Warmth, Breath and Sense of Direction. Most are licked clean.
        search: The barrels hold what blizzards take from their victims. One scoop of Sense of Direction remains. Whoever swallows it cannot get lost for a month, and longs for a stranger’s home.
      - name: Stud Book
        role: chamber
        features: [table]
        look: A slate book is bolted to a table. Its pedigrees have death tolls where the prizes would be.
        search: The book says that a new blizzard will be foaled in a month, on the pastures of the nearest village. A warning would save 200 herders, who give six reindeer in thanks.
      - name: The Eye
        role: cell
        features: [beds]
        look: Not a breath stirs. A bed, a candle and a house of cards stand in perfect quiet.
        search: The sorcerer lies dead in the bed, having never dared go out again. His whip has one crack left in it, which makes any wind lie down for a turn.
      - name: Storm Farrier
        role: chamber
        features: [forge]
        look: A forge burns blue, and gives off cold. Horseshoes of black ice swing from its hood, chiming.
        search: Four ice shoes, nailed to any mount, let it gallop over snow or water until they next come near a fire. Working one loose barehanded does d4. The forge freezes anything put in it within a round.
    map: The map shows the sorcerer’s stables, dug deep into the bank. The wind has scoured each room to a different shape.
    monsters:
      - name: stable hand
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, snow fork d6, Mv 90, Ml 7
        special: Walks at a slant, and never needs a rope. Falls over in still air.
        abilities: 0
        wants: Sugar, and word of the sorcerer.
        doing: [mucking out a heap of hail, clucking to calm a gust, coiling a frozen lead rope]
      - name: storm-taken traveler
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, icy clutch d6, Mv 0 fly 120, Ml 12
        special: A corpse carried home by a blizzard. Whoever it hits saves or loses hold of the rope.
        abilities: 1
        doing: [tumbling past with arms outstretched, flapping from one snagged bootlace, bumping along the ceiling]
      - name: stable draft
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, nip d3, Mv 0 fly 180, Ml 6
        special: A terrier-sized wind. Gets inside lanterns, and puts them out on 2 in 6.
        abilities: 0
        wants: A neck to get down.
        doing: [chasing a scrap of straw, whining at a crack in the wall, worrying a lost scarf]
    traps:
      - {name: Loose spike, sign: "One spike in a line of handholds has a bright, bent shank.", effect: "Trust the spike: it pulls out; save or be flung against the wall for [damage]."}
      - {name: Hail chute, sign: "The wall opposite a round hole is pitted like a thimble.", effect: "Cross before the hole upright: hailstones hit for [damage]. Crawling is safe."}
      - {name: Sudden lull, sign: "A leather flap in the wall slams shut at every tenth breath.", effect: "Lean into the wind as it shuts: save or pitch onto ice spikes for [damage]."}
    specials:
      - {look: "A cord with three knots streams from a nail.", search: "Untying the first knot gives a fair breeze for a day, and the second a gale that fells foes for a round. The third hurls the untier thirty feet, for 2d6."}
      - {look: "A nosebag hangs here, swollen and faintly warm.", search: "The bag holds the stolen warmth of a dozen herders. Breathing it heals d6, once, but the breather saves or is smelled out by every storm here, and attacked first."}
    containers: ["Lead chest, bolted to the floor", Tack trunk polished by the wind, "Locked sugar bin, deeply scored", Strongbox straining at its chain]
    hiding: [under a drift that never shifts, in a wad of blown-in hats, behind a brass nameplate]
    objects: ["a silver currycomb, rimed with frost", "a gilt weathercock, torn from some steeple", a pair of crystal stirrups]
    keys: ["a key on a string, streaming straight out from the wall", "a lead key, too heavy to blow away"]
    secrets: [Blown snow vanishes into one crack in the wall; pry there., "A hitching ring hangs still, whatever the wind; twist it."]
    clues: ["A groom’s slate notes that everything valuable the storms bring home is hidden in [room]."]
    levers: ["An iron vane turns on a post. Swinging it sends the full gale through [room], where anyone not roped, weighted or made of wind saves or is knocked flat."]
    quarrels: ["This side wants the sorcerer’s last sugarloaf, which is kept in [room]. Fetching it earns 40 gp and 100 feet of spiked rope."]
    signs:
      - The wind rises to a whinny, and something kicks a wall of ice.
      - Hoofprints of black frost run along the floor, and then the ceiling.
      - A hat bowls past, followed by a mitten and somebody’s map.
      - Horseshoes chime far off, and the air turns cold enough to hurt teeth.
      - A voice in the gale keeps asking whether this is the way home.
      - For one step the air is dead still, and smells of candle wax.
    finds:
      - A nose bag of stolen warmth. Opened, it heals d6 of damage from cold.
      - A silver curry comb, with hailstones caught in its teeth (25 gp).
      - Twenty feet of rope and two spikes, enough to cross one room safely.
      - A brass nameplate from an empty stall, reading “Orphan Maker” (6 gp).
      - Felt-wrapped tongs. They pull the Storm Farrier’s shoes without harm.
      - A prize rosette of white gold, for “Most Cattle, One Night” (50 gp).
    trouble:
      opens: A striped post of solid ice stands in
      title: Nine Laps of Winter
      blurb: A striped post of ice has appeared in the market of [town], and nothing will shift it. Pale strangers are booking all the upper windows. Each morning brings a worse gale out of [ruin], where a sorcerer once kept storms in stalls.
      village: "The stray: A knee-high whirl of snow has blown in here, trailing a halter, and is putting out fires. A Dexterity roll or a sweet catches it. Returned to [ruin], it earns one reroll in any wager with Lady Hoarfrost."
      lead: "The old jockey: A farrier in [town] says that one mortal has ridden a blizzard and lived. It threw her off near [landmark], where she has stayed ever since."
      landmark: "A riding lesson: One-legged Sanna has a hut nearby. For a bottle of brandy, she spends a day dragging one character behind a kite. In Lady Hoarfrost’s sprint at [ruin], that rider’s first roll succeeds, and losing does no damage."
      hook: "The tip: A frostbitten stable lad offers to sell the party a sure thing for 1 gp. His tip is to leave [town]. Fed, he adds that a better rider than the gentry at [ruin] could get the course changed."
      people:
        - "Nilas Gaup: The stable lad, hiding in [town]. He has six lumps of sugar. He knows that Little Nip is quickest on a short course, and that every blizzard follows the White Mare."
        - "Lady Hoarfrost: Steward of the race, at [ruin]. She has not grasped that people mind dying. She has never declined a wager or broken her word."
        - "Turid Mossige: A carter in [town], who holds its 700 gp reward. Her living, like that of half the north, depends on snow for sledges."
      town: Pale people in splendid coats are pacing out the streets, and booking the upper windows. They pay in diamonds, which melt. Each morning’s trial gallop strips a few more roofs.
      rumors:
        - says: That white lady bet her own left eye on a snowflake, and paid up laughing.
        - says: Let those storms out of their stalls early, and there’ll be no race.
          but: The lords whistle them back, unless the White Mare leads them.
      rooms:
        - name: Weighing Room
          role: chamber
          features: [table]
          look: Racing silks of frost lie on a table, beside a slate of rules. A jockey has been frozen to the wall for arguing.
          search: The rules say that any mounted person may challenge the steward to a sprint, and that the winner moves the post. The jockey whispers that a storm needs the saddle from Blizzard Tack, and goes faster in the Storm Farrier’s shoes.
        - name: Owners’ Enclosure
          role: hall
          features: [dais]
          look: Three tall, white, beautiful people sip sleet on a dais. The wind goes around them. One wears an eye patch.
          search: The three owners (AC 3 [16], HD 8, hp 36, cold touch 2d6, Mv 150, Ml 9) are Lady Hoarfrost, in the eye patch, and two lords. They merely throw out anyone who attacks. She takes any challenge, and stakes the post; a loser takes 2d6 from cold. The sprint, run outside, is three Dexterity rolls, and the rider must make two. Only Little Nip, from the Stalls, will obey a mortal. The Storm Farrier’s ice shoes give one reroll, and sugar another. Each character may ride once.
      notes:
        Owners’ Enclosure: "Challenging Lady Hoarfrost here, and beating her on Little Nip, ends it, as “Win the sprint.” The party must name a new place for the post. That place must have fifty roofs. Warned, its people lose only their homes; unwarned, they die. On any other wager she stakes only 100 gp, once."
        The White Mare: "Unbridling her ends it, as “Loose the mare,” once the Stalls are opened too. Any blizzard left caged will still race. The bridle alone stills just one racer. Lady Hoarfrost comes when it is touched, warns that the snow would leave for good, and offers her sprint instead."
        The Stalls: "Little Nip is the mount for “Win the sprint.” The other cages are locked, and marked “Keys in Blizzard Tack.” The stable hands fight anyone who tries to unlock them. Opening every cage, with the White Mare unbridled, ends it, as “Loose the mare.” Otherwise the lords recatch freed blizzards."
        Blizzard Tack: "Nobody can ride Little Nip without this saddle, so “Win the sprint” needs it. The keys of the Stalls hang beside it, for “Loose the mare.”"
      sides:
        yearling squall: "The squalls are too young to ride or race."
        storm rustler: "The rustlers serve nobody, and would steal Little Nip."
      wanderers:
        - "Exercise: A groom leads the blizzard Lambkiller past on a chain, back to the Stalls. Everyone saves or takes d6 from hail, and loses a hat."
        - "A bookmaker: An icicle imp (AC 6 [13], HD 1, hp 4, jab d4, Mv 120, Ml 5) offers five to one against the party, up to 40 gp. He pays in real coin."
      abroad:
        - "The first bend: Three stable hands (AC 7 [12], HD 1, snow fork d6, Mv 90, Ml 7) from [ruin] are pulling down a herder’s hut, to clear a racecourse. They move the course for anything sweet. They walk at a slant, and fall over out of the wind."
        - "Roof lead: A plumber is carting off the temple roof of [town], reasoning that it is doomed anyway. Turning him in earns 30 gp. For silence he offers two lead aprons, whose wearers need no rope at [ruin], but move at half speed."
      soon: A trial gallop buries the roads around [town]. Travel there takes twice as long.
      later: Grandstands of ice rise on all sides of [town]. The stewards flatten a street, which spoiled the turn.
      last: Three black clouds stand in a row over [ruin], stamping. People in [town] are roping their children to the hearths.
      endings:
        - "Win the sprint: Challenge Lady Hoarfrost in the Owners’ Enclosure, and beat her on Little Nip. Turid pays 700 gp. The party must name another inhabited place for the post, and has a month to warn it. The lady wants a rematch yearly."
        - "Loose the mare: Unbridle the White Mare, and open the Stalls with the keys from Blizzard Tack. Every blizzard follows her away forever, and the party keeps the bridle. Little snow falls again. Sledges stand idle, and Turid pays only 300 gp."
        - "Too late: The blizzard Widow wins by a length. Months later, people come to dig for [town]."
      secret: "[ruin] is a dead sorcerer’s stable for blizzards, whose gale blows out anyone unroped. The gale comes from the White Mare, a great storm held by a silver bridle. Only the smallest blizzard, Little Nip, will carry a mortal. Whoever beats the race’s steward in a sprint moves the post."
      plan:
        walls: rock
        map: The gale blows from room 10, straight through rooms 2 and 1, and out of the door.
        passages: [west-1, 1-2, 1-3 door, north-3 narrow, 3-4 door, 2-4, 4-5 locked, 1-6 door, 6-7 door, 2-7 door, 7-8 double, 2-10, 9-10 secret]
        key: 6
        held: 1
        rooms:
          - {name: The Draft, at: "0,8", size: 7x4, trap: Loose spike}
          - {name: The Stalls, at: "9,7", size: 10x6, shape: niches, facing: east, monster: d4 stable hand}
          - {name: Feed Store, at: "1,2", size: 5x4, monster: d6 stable draft, special: A nosebag}
          - {name: Storm Farrier, at: "9,1", size: 5x4, trap: Hail chute}
          - {name: Blizzard Tack, at: "16,1", size: 4x4, treasure: {container: Tack trunk polished by the wind, valuables: ["a pair of crystal stirrups, 350 gp", "a silver currycomb, rimed with frost, 150 gp"]}}
          - {name: Stud Book, at: "1,15", size: 4x4, treasure: {container: "Lead chest, bolted under the table", valuables: [300 gp in stud fees]}}
          - {name: Weighing Room, at: "9,15", size: 5x4}
          - {name: Owners’ Enclosure, at: "16,15", size: 9x6, shape: apse, facing: east}
          - {name: The Eye, at: "23,1", size: 3x3, shape: round, treasure: {hidden: under the sorcerer’s pillow, valuables: ["a gold racing cup, 300 gp"], magic: ["Candle of calm: While it burns, no wind blows within ten feet of it. It lasts six turns in all."]}}
          - {name: The White Mare, at: "21,6", size: 7x8, shape: round}
  - name: Sledge Queen
    entrances:
      - "The traces: follow the stone harness back from the dogs, into the mound"
      - "The dog flap: a low slab in the mound’s side, swinging on stone pins"
    rooms:
      - name: Harness Porch
        role: entrance
        features: [rack]
        look: Forty collars hang on a rack, the first eight lettered. An inscription says that the queen never once got a name wrong.
        search: "The collars give eight of the dogs’ names, such as Bitter, Sleet and Moth. Nobody need memorize any. Just count the names that the party gathers, from rooms or people: every lot adds in full, and forty are needed."
      - name: The Queen’s Sledge
        role: heart
        features: [cart, tomb]
        look: A woman in white furs stands on a sledge, long as a cart, above her own unused tomb. Her arm is raised.
        search: The queen’s walrus-hide whip, in her raised hand, goes to whoever takes her place on the sledge. She steps aside, but stays standing. If the party has counted forty names, and that person calls them, the stone dogs drag the sledge out through the mound’s side, and will run a hundred miles a night, over land or water. Calling with too few, or including Mercy, Harald or Biter, is a mistake. Then the stone dogs (AC 3 [16], HD 2, hp 10, bite d6, Mv 180, Ml 12) attack, d6 of them arriving each round.
      - name: The Great Run
        role: hall
        features: [pillars]
        look: "A race is carved around the pillars: a sledge, a box of medicine, and Death on skis, a length behind."
        search: "The carvings give twelve of the dogs’ names. A thirteenth, Mercy, is shown dying on the way. Calling the dead dog’s name counts as a mistake, and makes the team howl."
      - name: Feeding Floor
        role: chamber
        features: [bones]
        look: Stone bowls stand in rows among fish bones, each with a name on the bottom. The king’s is smallest.
        search: "The bowls give eight of the dogs’ names. A ninth, Harald, is the king’s, and counts as a mistake. A dog whose bowl is filled with real meat will never bite the giver."
      - name: Whelping Room
        role: chamber
        features: [nest]
        look: Pebbles lie heaped in a nest of stone straw. They have ears, and one yawns.
        search: The yawning pebble is a stone puppy. It follows whoever names it, weighs 30 pounds, and growls at thin ice. The team will then expect forty-one names.
      - name: Thief’s Recital
        role: chamber
        features: [bones]
        look: Well-chewed bones lie scattered around a slate. On it is a long list, with one word smudged.
        search: The slate lists twenty of the dogs’ names, but only eight count as new. The dead thief got another wrong, writing “Biter” for “Bitter.” A garnet collar stud, worth 70 gp, is lodged in his ribs.
      - name: Old Leader’s Bed
        role: cell
        features: [tomb]
        look: A small tomb has been worn to a hollow on top, as if someone sat here often. A locket lies in the hollow.
        search: The tomb is that of the queen’s first dog. The locket is hers, engraved with his name, Button. Speaking that name calls off the attacking team, once.
      - name: The Saved Town
        role: chamber
        features: [statue]
        look: Statues of children crowd the room, each holding up a fish, but for one with a vial. Every one has a healed rash carved on its cheeks.
        search: "These are the children whom the queen’s medicine saved. The fish bear four of the dogs’ names. The vial is the last of that medicine, and cures any fever; taking it without thanks sets every statue wailing, which brings a wandering monster."
    map: The map shows the passages inside the long mound. Each niche is a stone kennel, with a bowl.
    monsters:
      - name: dead kennelman
        plural: dead kennelmen
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, fish knife d4, Mv 90, Ml 10
        special: Gives two true names to anyone who shows kindness to a dog.
        abilities: 0
        wants: News of how dogs are treated now.
        doing: [greasing a harness gone to stone, "calling softly, name after name", chopping a fish as dry as bark]
      - name: stone harness
        plural: stone harnesses
        number: d4
        mind: mindless
        stats: AC 4 [15], HD 2, whip d6, Mv 60, Ml 12
        special: Whoever is hit saves or is harnessed, and dragged thirty feet a round until freed by a Strength roll.
        abilities: 1
        doing: [grinding along link by link, opening and closing a collar, casting about for something to pull]
      - name: granite flea
        number: 2d4
        mind: beast
        stats: AC 5 [14], HD ½, bite d3, Mv 120, Ml 6
        special: Fist-sized. Jumps thirty feet, and prefers the best armored.
        abilities: 0
        wants: Something harder to bite.
        doing: [clacking from wall to wall, drilling into a carved paw, shedding a skin of grit]
    traps:
      - {name: Sledge run, sign: "Two polished grooves cross the floor, from a dark slot.", effect: "Step between the grooves: a stone sled shoots out for [damage]; save to leap clear."}
      - {name: Carved muzzle, sign: "A stone dog’s head juts from the wall, with rags in its teeth.", effect: "Pass without saying “Good dog”: it bites for [damage]."}
      - {name: Thin ice, sign: "A floor slab is carved with cracks, and carved paw prints go around it.", effect: "Tread on the slab: save or fall into a pit of icy water for [damage]."}
    specials:
      - {look: "A stone ball lies here, covered in tooth marks.", search: "Throw it, and any stone dog chases it for a turn. The dog brings it back at a run, and the thrower saves or is bowled over for d6."}
      - {look: "A flask of the queen’s trail tea hangs by its strap, still hot.", search: "A drinker needs no sleep for three days, and remembers two more of the dogs’ names. The drinker then sleeps for a full day, wherever they are."}
    containers: [Sledge box lashed with stone thongs, Medicine chest with a royal seal, Locked bin of dried fish, Coffer carved like a sleeping dog]
    hiding: [buried under a slab scratched by paws, beneath an upturned stone bowl, in a bale of white dog hair]
    objects: [a string of silver harness bells, ivory snow goggles rimmed with gold, a jeweled brake hook]
    keys: ["a bone-shaped key, half buried in a corner", "a bronze key, worn as a tag on a stone collar"]
    secrets: [A carved dog on the wall has one ear worn smooth; scratch it., A carved dog holds up a paw; shake it.]
    clues: ["A carving shows one of the dogs stealing from the queen’s pack, and burying the prize in [room]."]
    levers: ["A sledge brake juts from the floor. Stamping on it raises stone teeth across the floor of [room], halving all movement there."]
    quarrels: ["This side wants the mason’s tally of the dogs, which is kept in [room]. Fetching it earns 30 gp and six true names."]
    signs:
      - Stone claws click on stone, keeping pace on the far side of the wall.
      - Two runner grooves are worn in the floor, polished as smooth as glass.
      - The passage smells of dried fish and wet fur, though all is stone.
      - A pebble by the wall whimpers in its sleep, and paddles its feet.
      - Something the size of a fist hops past, and chips the floor on landing.
      - An old man’s voice calls a long roll of names, clucking after each.
    finds:
      - A silver harness bell, engraved with a true dog’s name, Cinder (15 gp).
      - A frozen slab of real seal meat, enough for one Feeding Floor bowl.
      - Four dog boots of red leather, stitched with gold thread (30 gp).
      - A name hunter’s note, with “Harald” struck out. It saves one mistake.
      - A walrus ivory toggle, carved as a sleeping puppy (20 gp).
      - A driver’s belt with a hook. It stops the damage of one spill from a sledge.
    trouble:
      opens: A fever that ended centuries ago has come
      title: Forty Dogs and a Fever
      blurb: Half the children of [town] have a rash like a paw print, not seen for centuries. An old song tells how a queen once brought the cure through the snow. She stands at [ruin] still, with her stone team in harness.
      village: "Sent away: A girl, Vanamo, was sent here from [town] to escape the fever, and now has the rash. Nobody dares touch her. Whoever nurses her through one night hears her skipping rhyme, which gives six true names of the queen’s dogs."
      lead: "The kennel line: A dog breeder in [town] says that the family of the queen’s kennelman still recites half her team every night. The last of them camps at [landmark]."
      landmark: "The name cord: Blind Mahtte camps behind a rock nearby. He trades his knotted cord for a live puppy, or a day’s hunting. Its knots spell twenty of the forty dogs’ names that are needed at the Queen’s Sledge in [ruin]. He warns against calling “Harald.”"
      hook: "The ski track: Ski tracks cross the party’s path toward [ruin], and every plant between them is dead. Helmi Suvela, with a feverish child on her back, is following them, to plead. She is about to collapse."
      people:
        - "Helmi Suvela: A mother just outside [town], carrying her sick daughter toward [ruin]. She knows the old song of the race, and ten of the dogs’ names from it. She would gladly go in her daughter’s place."
        - "Doctor Amund: At the fever house in [town], with three hundred patients and the town’s 800 gp. He could brew enough cure from one vial of the old medicine, if it reached him ahead of Death."
        - "Death: At [ruin], lean and tired. He is not cruel. Long ago he was sent for either the children or the queen, and has had neither."
      town: One child in two has a rash like a paw print. Straw is laid in the streets to quiet the wheels. Every dog in town sits facing the same way, with its hackles up.
      rumors:
        - says: The old queen never lay down, they say. She’s dead on her feet, and her grave’s still empty.
        - says: A good fresh team could beat that skier here.
          but: Only the stone dogs are fast enough.
      rooms:
        - name: The Last Camp
          role: chamber
          features: [hearth]
          look: A stone kettle sits on a hearth. A carving shows the old queen waving away a bed, and looking back for something.
          search: The inscription says, “I will lie down when Button is with me.” Button was her first dog. Her locket, in the Old Leader’s Bed, holds his hair, and would do. A second line says that the team will never rise once she lies down.
        - name: A Length Behind
          role: hall
          features: [pews]
          look: A thin man in a gray hood sits on a stone pew, waxing a ski. His boots are worn through to the bone.
          search: Death cannot be harmed, and does not strike back. He will go home if the queen is laid in her tomb. He will also race anyone to [town], for the lives of the sick. The driver needs the queen’s whip, all forty names, and the vial from the Saved Town. The driver wins by making one Dexterity roll in three tries; each failure does d6, and a third loses the sick their lives. Death corrects one wrong name, out of fairness.
      notes:
        The Queen’s Sledge: "Putting Button’s locket in her hand, and lifting her into the tomb, ends it, as “Lay her down.” Lifting her takes a turn, and d4 dead kennelmen come to prevent it, since the team would never run again. “Race him” needs her whip and forty names, counted as in the Harness Porch."
        A Length Behind: "Challenge Death here. Beating him to [town], with the queen’s team and the vial, ends it, as “Race him.” He takes no substitute, finds the sick wherever they lie, and is as fast without skis."
        Old Leader’s Bed: "The locket holds Button’s hair. Put it in the queen’s hand, at the Queen’s Sledge, for “Lay her down.”"
        The Saved Town: "From this vial Doctor Amund can brew a cure for everyone in an hour, but only if it beats Death to [town] in “Race him.” Death sets off as soon as the vial leaves the mound, and only the queen’s team can outrun him."
        Harness Porch: "Any forty names will do for “Race him”: this room 8, Feeding Floor 8, Great Run 12, Thief’s Recital 8, Saved Town 4, Mahtte’s cord 20, Helmi 10, Vanamo 6, the ragman’s quilt 5, the small ghost 4. Mercy, Harald and Biter are mistakes."
      sides:
        half-carved dog: "The half-carved dogs are not among the forty, and cannot outrun Death."
        name hunter: "The name hunters want the team for themselves."
        queen’s-blood husky: "The huskies are not among the forty, and cannot outrun Death."
      wanderers:
        - "The fever: It runs ahead of its master as a spotted hound (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 9). Anyone bitten saves or fights at -2 for a day."
        - "A small ghost: A girl from [town], dead of the fever, is looking for the dogs. She has learned four of their names."
      abroad:
        - "Run to earth: A spotted hound (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 9) from [ruin] is digging into a snow house, where a boy from [town] is hidden. The hound is the fever, and breaks in after four rounds. It will chase any sledge."
        - "The quilt: A ragman is carting bedding out of [town], to burn. One old quilt is stitched with running dogs, and five true names of the team at [ruin]. Whoever digs it out of the heap saves, or runs a fever and fights at -2 for three days."
      soon: Six children die in [town]. The rash appears on grown people of the old families.
      later: The healthy turn out the sick, who lie in tents outside [town]. Nobody who has touched them may come back in.
      last: Every patient wakes clearheaded, and says that someone is coming down the hill very fast.
      endings:
        - "Race him: Bring the Saved Town’s vial to Amund ahead of Death, on the Queen’s Sledge. All recover, Amund pays 800 gp, and the party keeps the team. Death is now one length behind the driver, who saves against death at -2 for life."
        - "Lay her down: At the Queen’s Sledge, put the Old Leader’s locket in the queen’s hand, and lift her into her tomb. Death leaves with her, and the fever breaks. Amund pays 800 gp, but the stone dogs never run again, for anyone’s need."
        - "Too late: Death passes through [town] without slowing. Three hundred go after him, in a line."
      secret: The dead queen stands on her sledge in [ruin], and will not lie down without the locket that holds her first dog’s hair. Her forty stone dogs run for whoever takes her whip and calls their names, which are carved throughout the tomb. One vial of her medicine remains there.
      plan:
        walls: rock
        map: The rooms lie on one level inside the mound, and the stone dogs wait outside room 1.
        passages: [east-1, 1-2 door, north-2 narrow, 1-3, 2-3, 1-4 door, 2-5, 5-6 door, 3-7 locked, 3-8 door, 8-9, 9-10 door, 6-10 secret]
        key: 4
        held: 3
        rooms:
          - {name: Harness Porch, at: "23,8", size: 4x5, monster: d4 stone harness}
          - {name: Feeding Floor, at: "18,2", size: 8x4, monster: d4 dead kennelman}
          - {name: The Great Run, at: "9,8", size: 13x5, trap: Sledge run}
          - {name: Thief’s Recital, at: "23,15", size: 4x3, trap: Carved muzzle, treasure: {hidden: "in the thief’s torn pack, under the slate", valuables: ["a string of silver harness bells, 200 gp"]}}
          - {name: Whelping Room, at: "12,2", size: 4x4, shape: round, special: A stone ball}
          - {name: Old Leader’s Bed, at: "3,2", size: 3x3, treasure: {hidden: under a slab scratched by paws, valuables: ["a gold collar, worn thin, 300 gp"]}}
          - {name: The Saved Town, at: "14,15", size: 7x6, shape: apse, facing: south, treasure: {container: Medicine chest with a royal seal, valuables: [280 gp in a town’s thank offerings], magic: ["Runner wax: A sledge or a pair of skis rubbed with it glides over bare ground for a day. There is enough for five days."]}}
          - {name: The Last Camp, at: "8,15", size: 4x4, shape: round}
          - {name: A Length Behind, at: "0,16", size: 6x4}
          - {name: The Queen’s Sledge, at: "0,7", size: 8x7, shape: apse, facing: west, treasure: {container: Sledge box lashed with stone thongs, valuables: ["ivory snow goggles rimmed with gold, 150 gp", "a jeweled brake hook, 250 gp"]}}
  - name: The Snow Mill
    entrances:
      - "The loading door: dig to it through a snowdrift, which refills in a turn"
      - "The sail: ride a turning sail up, and step off into the hoist shaft"
    rooms:
      - name: Weighing In
        role: entrance
        features: [cart]
        look: A cart stands by the scales, its boards sprouting daisies. Receipts are spiked on the wall, signed by hungry men.
        search: The receipts show that villages sold their summers here, each for a winter’s flour. A village would feast the party for a week in return for its receipt, and for life in return for its summer.
      - name: The Millstones
        role: heart
        features: [machine]
        look: Gold light trickles into a black machine, with a sound of larks. Snow comes out. One fat sack hangs above the hopper.
        search: The sack of summer, when opened, gives a mile of June for a day, with wasps. Whoever reaches over the millstones for it must save, or lose the use of a hand for a month, and all memory of childhood summers. Stopping the mill first, with the brake here, is safe, but fills the room chest deep with snow.
      - name: Sack Store
        role: hall
        features: [crates]
        look: Limp sacks lie over crates, each stenciled with a year. Two in the corner are warm, and buzzing.
        search: The two warm sacks hold whole summers, and one of those was a drought, which withers every plant for a mile. Mice have nibbled both, so each bursts on 1 in 6 for every day that it is carried.
      - name: The Bolting Room
        role: chamber
        features: [barrels]
        look: "What would not grind has been sieved into barrels: cherry stones, wasp stings, and a few first kisses."
        search: The stings make 20 doses of blade venom (+1 damage). A kiss, slipped into a drink, makes the drinker fond (+2 to reactions) for an hour.
      - name: Flake Cutting
        role: chamber
        features: [table]
        look: Tiny scissors lie on a table, beside a ledger of patterns, each ticked off as used.
        search: A locket in the ledger holds the only two snowflakes that the witch ever cut alike. Whatever is whispered to one flake is heard at the other, until they melt.
      - name: Witch’s Sunroom
        role: chamber
        features: [pool]
        look: A deck chair faces a lily pool, in one slanting patch of late afternoon. It comes from no window.
        search: The sunlight is the best hour of every year, kept back by the witch. An hour in the chair heals d6, once a day. The sitter must then save, or stay until dragged away.
      - name: Cat’s Cupboard
        role: cell
        features: []
        look: A cat sleeps on a very small bag, in a ring of green grass.
        search: The bag holds one summer day from the cat’s kittenhood, enough to thaw a door or a frozen friend. The cat follows the bag, resentfully.
      - name: The Spilled July
        role: chamber
        features: [pool]
        look: A woman’s shawl and boots lie in a warm pool, among buttercups. A split sack floats beside them, and two buckets stand by the door.
        search: The pool is what remains of the witch, and would just fill both buckets. It answers three questions about the mill, if promised a place in the shade. Left outdoors for an hour to freeze, the water becomes the witch again, who pays 200 gp and resumes buying summers.
    map: The map shows the cellars beneath the windmill, where the witch kept her stones and her stock.
    monsters:
      - name: mill child
        plural: mill children
        number: d6
        mind: person
        stats: AC 9 [10], HD ½, flour scoop d3, Mv 120, Ml 5
        special: Was playing in a summer when it was bagged. Knows which sacks are safe.
        abilities: 0
        wants: To be home in time for supper.
        doing: [shivering barefoot in a straw hat, nursing a jar of tadpoles, "counting to a hundred, eyes covered"]
      - name: August wasp
        number: d6
        mind: beast
        stats: AC 6 [13], HD 1, sting d6, Mv 30 fly 150, Ml 9
        special: Hawk-sized. Whoever is stung saves or swells, fighting at -2 for an hour.
        abilities: 1
        wants: Anything sweet.
        doing: [chewing a way out of a sack, crawling drunkenly over a plum, buzzing against the frosted wall]
      - name: thunder husk
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, spark d6, Mv 0 fly 90, Ml 12
        special: Sieved from a summer storm. Rumbles a round before striking, and soaks torches.
        abilities: 0
        doing: [raining on one flagstone, grumbling along the ceiling, flickering with heat lightning]
    traps:
      - {name: Snow chute, sign: "A hatch overhead bulges, and powder sifts from its edges.", effect: "Pull or brush its cord: snow buries all beneath for [damage]; save or be stuck for a turn."}
      - {name: Drive belt, sign: "A leather belt races along at knee height, hidden by blown snow.", effect: "Step through the blown snow: save or be dragged into the gears for [damage]."}
      - {name: Spilled noon, sign: "A patch of floor is dry, cracked and too bright to look at.", effect: "Cross it bareheaded: sunstroke does [damage]; save for half."}
    specials:
      - {look: "One ripe strawberry lies on the frost.", search: "Eating it heals d6. The eater saves or cannot bear the cold afterward, and is at -1 on all rolls until next warm by a fire."}
      - {look: "A little hand mill has a drawer full of snow.", search: "Tell it a happy memory and turn the crank: the memory is gone forever. It makes a snowball that puts out any fire, or does 3d6 to a fiery creature."}
    containers: [Meal ark with grass at the seams, Witch’s black toll box, "Locked picnic hamper, faintly warm", Frosted bin stenciled with a year]
    hiding: [under a drift that smells of hay, inside a dead wasps’ nest, in a sack labeled February]
    objects: ["a gold scoop, warm as a cheek", a sunbeam in a crystal bottle, a daisy chain turned to silver]
    keys: ["an iron key, in a ring of melted snow", a key tied up in a plait of fresh hay]
    secrets: [Honeysuckle grows from a crack in the wall; pull the stem., One stone in the wall is free of frost; lean on it.]
    clues: ["A tally on a sack label shows that the witch skimmed every sale, and hid the takings in [room]."]
    levers: ["A chute lever is marked with a snowflake. Pulling it fills [room] waist deep with snow, halving movement there."]
    quarrels: ["This side wants a jar of the last August’s honey, which is kept in [room]. Fetching it earns 40 gp and a guide to the safe sacks."]
    signs:
      - A lark sings somewhere below, and is cut off by a grinding of stone.
      - One warm breath of mown hay goes by, and then the cold shuts again.
      - A line of daisies grows across the floor, where a sack has leaked.
      - A deep, drowsy buzzing comes through the boards overhead.
      - Thunder mutters in the next passage, small and dry, with no rain.
      - Paper-thin clippings of ice lie in drifts, each with six corners.
    finds:
      - A ripe strawberry, warm from the sun. Eating it heals d4.
      - A long ash hook. It gives +2 on the save for reaching over the Millstones.
      - A pair of silver scissors, no bigger than a barleycorn (25 gp).
      - A sack needle and waxed twine. A sack patched with them cannot burst.
      - A jar holding one August evening, with its fireflies (40 gp).
      - A miller’s brass scoop, gilded inside by years of sunlight (15 gp).
    trouble:
      opens: Snowmen are measuring the fields for sacks. The
      title: All Summers to Come
      blurb: Snowmen stand in the gardens of [town], and nobody built them. Seeds will not sprout, and the old people cannot remember swallows. Out at [ruin] the black sails turn without wind, and lost Junes are said to hang there in sacks.
      village: "The surveyor: A snowman has come here by mistake, and is stuck, thawing, beside a fire. Dragged into the cold, it says that Sabbe, foreman at [ruin], has eleven children, and obeys only the witch. Left to melt, it delays the collection two days."
      lead: "The hired girl: A beekeeper in [town] says that the witch once kept a maid, who knew all her ways. The maid now sells tea to travelers near [landmark]."
      landmark: "The witch’s maid: Old Dorte keeps a kettle on the way here. If promised the summer day from the Cat’s Cupboard at [ruin], she lends her mistress’s copper bath. Frozen in that, the melted witch wakes good-humored, and takes none of Signhild’s gold."
      hook: "The missing day: A snowman bumps one of the party, who at once forgets a happy day of childhood. It tips its hat, drops something golden into a bag, and says, “On account. Apply to [ruin].”"
      people:
        - "Signhild Eskola: A seed keeper in [town], whose grandfather signed the pledge. She has gathered 700 gp to redeem it. She knows that only the witch can cancel a sale."
        - "Foreman Sabbe: The oldest snowman, at [ruin]. He has built eleven snow children, and will do anything to keep them from melting. He has no use for gold."
        - "The witch: A warm pool at [ruin], in the Spilled July. She is tired of being wet, and thinks that Sabbe has got above himself."
      town: Snowmen stand in the gardens with knotted strings, and are closer whenever anyone looks. Seeds will not sprout, even indoors. Old people stop in the street, trying to remember what swallows were.
      rumors:
        - says: The witch isn’t dead, only runny. Leave her out on a cold night and see.
        - says: The receipt just hangs on a spike in that mill. Anyone could burn it.
          but: Sabbe ate it for safety, and has it in his chest.
      rooms:
        - name: Snow Nursery
          role: chamber
          features: [beds]
          look: Eleven small snow children sit up in beds of slush. One asks whether it is true that there is a thing called warm.
          search: The children are harmless, and melt in an hour if the mill stops or any summer is opened in it. They chatter freely. Their father, Sabbe, fears the two buzzing sacks in the Sack Store, and never goes near the puddle with the shawl in it.
        - name: Sack Sewing
          role: hall
          features: [table]
          look: Four snowmen at a long table are stitching a sack as big as a field. The eldest has a paper showing dimly through his chest.
          search: Foreman Sabbe (AC 6 [13], HD 5, hp 22, shovel d8, Mv 90, Ml 11) and three snowmen (AC 7 [12], HD 2, hp 9, needle d4, Mv 90, Ml 10) defend the sack and receipt, and heal d6 a round. A whole summer, opened here, melts them and the receipt in three rounds. They obey the witch at once, if she is frozen solid again and brought here.
      notes:
        Sack Sewing: "Keeping a whole summer open here for three rounds ends it, as “Melt the foreman.” The snowmen rush whoever holds the sack, and the first to hit snatches it and sews it shut. The receipt melts with Sabbe, and so do his eleven children. His snowmen reach [town] overnight, as falling snow. Torches only make him drip, and the receipt will not come out while he lives."
        The Millstones: "Leaving the brake on for an hour ends it, as “Melt the foreman.” Sabbe and his eleven children melt, wherever they are. Sabbe and his three snowmen come in a turn to free the brake, and a short stop harms nobody. The mill is too caked with snow to burn."
        The Spilled July: "Outdoors, the mill’s snow freezes this pool in an hour, in any season. Meanwhile, three snowmen come from Sack Sewing to kick the vessel over. If spilled, she trickles back here by dawn. Newly frozen, she cannot walk, and warns that she would melt again here or in her Sunroom. Carrying her to Sack Sewing by another way, such as up through the mill, ends it, as “Freeze the witch.”"
        Weighing In: "The receipt from [town] is not on the wall. Foreman Sabbe keeps it inside his chest, in Sack Sewing."
        Sack Store: "A summer melts Sabbe only if opened beside him, in Sack Sewing. Opened elsewhere in the mill, it melts just his children."
      sides:
        snow miller: "The snow millers obey Foreman Sabbe."
        summerless farmer: "The farmers will fight to keep a sack of summer from being opened."
      wanderers:
        - "A collector: A snowman (AC 7 [12], HD 2, hp 9, shovel d6, Mv 90, Ml 10) carries a bag of happy days from [town], including the party’s. Opened, it heals everyone d4."
        - "A snow child: It has slipped out of bed, and wants to hold the lantern. Its hand is already melting."
      abroad:
        - "Gleaning: Two snowmen (AC 7 [12], HD 2, hp 9, shovel d6, Mv 90, Ml 10) are bagging the warmth of a hot spring, and its bather is frozen in to the waist. Opened here, the bag frees her. If saved for [ruin], it stops snowmen healing for a fight."
        - "The cooper: He is leaving [town], where there will be no more butter, and his cart is in a ditch. For two hours’ digging he gives a tub with a clamped lid. It holds two bucketfuls, and if kicked over at [ruin], it spills only on 2 in 6."
      soon: The snowmen take the smell of hay from [town], and every green leaf. Fodder costs triple.
      later: Families leave [town] on foot, but the cold goes with them. No village will take them in.
      last: A sack a mile wide is spread over the fields. The sun looks small, and a little frayed.
      endings:
        - "Melt the foreman: Hold a warm sack from the Sack Store open beside Sabbe in Sack Sewing, or stop the Millstones for an hour. He melts, with the receipt and all eleven children. Signhild pays 700 gp."
        - "Freeze the witch: Freeze her pool from the Spilled July outdoors, and carry her to Sabbe in Sack Sewing. She cancels the pledge, taking half of Signhild’s gold; the party gets 350 gp, and 200 gp from the witch. The snow children live. She starts buying summers from poorer places."
        - "Too late: Summer never comes to [town] again. The snow that falls for years afterward smells of strawberries."
      secret: At [ruin], a witch bought summers and ground them into snow. One summer split its sack and melted her, but she revives if frozen. The foreman keeps the receipt inside his chest. He and his eleven snow children all melt if the millstones stop for an hour, or a sack of summer is opened beside him.
      plan:
        walls: stone
        map: The round rooms are the mill’s floors, rising from 1 through 6, 7 and 8 to the loft, 9, where the sail passes; the rest are sheds at its foot, and the secret door hides a ladder. An outside stair climbs from 5 to 9.
        passages: [west-1 stuck, 1-2 door, 2-3 door, 3-4 door, 3-5 door, 6-1 stairs, 7-6 stairs, 8-7 stairs, 9-8 stairs, east-9, 9-5 stairs, 5-10 double, 6-10 secret]
        held: 1
        rooms:
          - {name: Weighing In, at: "0,15", size: 7x7, shape: round}
          - {name: The Spilled July, at: "10,16", size: 6x5, trap: Spilled noon, treasure: {hidden: in the toe of the witch’s boot, valuables: ["a daisy chain turned to silver, 200 gp"]}}
          - {name: Witch’s Sunroom, at: "18,16", size: 6x5, treasure: {container: "Picnic hamper, faintly warm", valuables: ["a sunbeam in a crystal bottle, 300 gp"], magic: ["Straw hat of June: Its wearer is as warm as on a summer morning, for one hour in each day."]}}
          - {name: Cat’s Cupboard, at: "25,17", size: 2x2, special: One ripe strawberry}
          - {name: Snow Nursery, at: "20,9", size: 5x5}
          - {name: The Bolting Room, at: "1,9", size: 5x4, shape: round, monster: d6 August wasp}
          - {name: The Millstones, at: "0,0", size: 7x6, shape: round, trap: Drive belt, treasure: {container: Witch’s black toll box, valuables: [320 gp in tolls, "a gold scoop, warm as a cheek, 180 gp"]}}
          - {name: Flake Cutting, at: "11,1", size: 5x5, shape: round, monster: d6 mill child, treasure: {hidden: in a drawer of the table, valuables: ["six pairs of gold scissors, 150 gp"]}}
          - {name: Sack Store, at: "19,0", size: 7x6, shape: round, monster: d4 thunder husk}
          - {name: Sack Sewing, at: "9,9", size: 9x5}
  - name: Bear’s Bedroom
    entrances:
      - "Between the skulls: leave your spear outside, and go in with your hat off"
      - "The breathing hole: a frost-rimmed chimney, which smells of old fur"
    rooms:
      - name: Place of Washing
        role: entrance
        features: [pool]
        look: A pool is ringed with red handprints. In the water, behind your reflection, several animals are waiting.
        search: The animals are the ghosts of every beast that the party ate this month, and follow them from here. Ask the players what was in the rations. Washing gives +1 on reaction rolls for apologies.
      - name: The First Bear
        role: heart
        features: [altar, bones]
        look: Bones as big as boat ribs lie curled around an altar. One paw rests on a scrap of birch bark.
        search: "The bark is the first bear’s pardon: no beast attacks its bearer first. The bear lifts her paw for anyone who both apologizes on behalf of all people and gives up meat or furs for life. If the bark is pulled out, the first bear (AC 4 [15], HD 9, hp 42, maul 2d6, Mv 120, Ml 12) rises and attacks."
      - name: Hall of Dinners
        role: hall
        features: [pillars]
        look: Pale hares, hens and herring stand among claw-marked pillars, with one part of a pig. They are all listening.
        search: The ghosts expect an apology from each person who ate them; make a reaction roll. A good result earns a hare’s speed (Mv 180) or a fish’s breath underwater, for one turn. A bad result brings a fight with one ghost (AC 7 [12], HD 2, hp 9, bite d6, Mv 120, Ml 10).
      - name: Boaster’s End
        role: chamber
        features: [bones]
        look: A fine hunting costume lies over a wide area, with bones in it. A trophy list is still clutched in one glove.
        search: The hunter boasted here, and every beast on his list came, at the size that he claimed. A round after any new boast here, the boasted beast (AC 6 [13], HD 4, hp 18, maul d10, Mv 150, Ml 12) arrives likewise. The hunter’s bow is worth 90 gp.
      - name: Excuse Wall
        role: chamber
        features: [statue]
        look: Little clay statues of hunters point at one another. Pictures above them show a bear falling onto a spear by accident.
        search: The pictures show two worn-out excuses, “It was an accident” and “Someone else did it.” Any apology that uses one fails. One statue simply hangs its head. Whoever carries that statue may try a failed apology again.
      - name: Sending-Home Room
        role: chamber
        features: [table]
        look: A table is laid with berries and tiny snowshoes, so that the guest of honor can walk back to the sky.
        search: The table sends animals home. A wild beast whose skull is laid here returns next spring, and offers itself to the hunter. A dead mount or dog comes back alive in a week.
      - name: The Cub’s Bed
        role: cell
        features: [nest]
        look: A small ghost turns round and round in a nest of moss. Nobody ate it; it simply waited for its mother.
        search: The ghost cub adopts anyone who wears bearskin, and climbs them when danger is near. Burying the bearskin lays cub and mother to rest, and heals its owner fully.
      - name: Retired Spears
        role: chamber
        features: [rack]
        look: Old spears lie in a rack, each bandaged and tucked under a scrap of fur. Their points are turned to the wall.
        search: Hunters blamed these spears, and left them as prisoners. One is a spear +1 that weeps when it kills. Whoever takes it inherits its forty bears, and must apologize to one in a dream each night or heal nothing by rest.
    map: The map shows the cave behind the skulls, which generations of hunters have carved into a nave and side chapels.
    monsters:
      - name: tongue-tied hunter
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, skinning knife d4, Mv 120, Ml 6
        special: Trailed by a ghost seal, and cannot leave without apologizing.
        abilities: 0
        wants: Help with the wording.
        doing: [starting a sentence and giving up, twisting a fur hat in both hands, counting past dinners on a cord]
      - name: walking bearskin
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, claws d8, Mv 90, Ml 12
        special: Wraps whoever it hits, for d4 a round. Ignores anyone who wears no fur.
        abilities: 1
        doing: [sniffing about for a missing skull, "rearing up, flat and empty", rippling along the floor]
      - name: ghost shoal
        number: d4
        mind: beast
        stats: AC 8 [11], HD 1, nibbles d4, Mv 0 fly 120, Ml 6
        special: Herring from a thousand breakfasts. Expects a separate apology for each, or one song.
        abilities: 0
        wants: To be counted.
        doing: [turning all at once in midair, streaming through the wall, circling a smell of vinegar]
    traps:
      - {name: Hunter’s turn, sign: "A honey cake sits under a propped slab, at just a person’s height.", effect: "Take the cake: the slab drops for [damage]; save to roll clear."}
      - {name: Biting skull, sign: "A bear skull on the floor has its jaws tied open with grass.", effect: "Step over it without a greeting: it snaps for [damage]."}
      - {name: Ghost snare, sign: "A pale noose hangs in the air, with nothing holding it.", effect: "Walk through it wearing fur: save or be throttled for [damage], and feel what the hare felt."}
    specials:
      - {look: "A birch-bark mask of a hare hangs on a peg.", search: "The wearer hears like a hare for a day, and cannot be surprised. The wearer must also save or flee in the first round of any fight."}
      - {look: "A bowl of berries and fat is set out for the guest of honor.", search: "Add a ration, and the next ghost met is friendly. Eating from the bowl heals d6, once, but the next ghost attacks without listening."}
    containers: [Birch chest bound in bear sinew, "Locked honey tub, deeply clawed", Offering box with a jawbone hasp, "Hollow log, plugged and barred"]
    hiding: [inside a red-painted bear skull, under an old bed of moss and hair, behind a row of tiny snowshoes]
    objects: [a bear’s tooth capped in gold, "an amber cub, curled asleep", a silver bowl for the first blood]
    keys: ["a key carved from a bear’s claw, on a red thread", "a copper key, lodged in an old salmon’s spine"]
    secrets: ["Claw marks score the wall, very high; drag a blade down them.", A painted bear on the wall turns its back; say “Sorry.”]
    clues: ["A hunter’s confession, drawn on bark, shows the price of a pelt hidden in [room] out of shame."]
    levers: ["A bone rattle is tied to the wall. Shaking it calls the ghosts of eaten beasts to [room], where any living person checks morale."]
    quarrels: ["This side wants a honeycomb meant for the first bear, which is kept in [room]. Fetching it earns 40 gp and one unused, excellent apology."]
    signs:
      - Small hooves and webbed feet patter behind you, stopping when you stop.
      - A cold flicker of herring passes along the roof, all turning together.
      - Claw marks score the rock, higher than a spear could reach.
      - Something small is crying for its mother, hoarsely, and turning around.
      - A man’s voice begins, “I only wanted to say,” and then begins again.
      - Drops of salt water lead along the floor, as if a spear had wept here.
    finds:
      - A birch cup of cloudberries. Offered, they give +1 to one apology.
      - A bear’s tooth capped with silver, and scratched “Forgive me” (20 gp).
      - A tiny pair of snowshoes, woven of gold wire and grass (35 gp).
      - A sable’s skull. Laid in the Sending-Home Room, it yields a pelt by spring.
      - A boaster’s hunting horn, ringed with tally marks and bitten (15 gp).
      - A cap of bearskin. The ghost in the Cub’s Bed adopts whoever wears it.
    trouble:
      opens: Boots, belts and candles are crawling out of
      title: The Night the Boots Walked
      blurb: Boots, belts and candles are crawling out of [town]. Sausages twitch on their hooks, and fur coats must be tied up at night. The tracks all lead to [ruin], where hunters once went bareheaded. What did you have for dinner?
      village: "The runaway saddle: A courier, Henrika, has chased her saddle here, and it has gone to ground, kicking (d4). It lies still if thanked. She pays 40 gp for the mail in its bags, and adds that the butcher of [town] has stopped apologizing at [ruin]."
      lead: "The ox’s bell: A milkmaid in [town] says that the butcher’s sister has not spoken to him in ten years. She took something from his shop, and moved near [landmark]."
      landmark: "The butcher’s sister: Gunhild Raudi herds geese nearby, and keeps the bell that Rusko wore. She gives it to anyone who goes a day without meat. If Arnulf rings it in the Waiting Herd at [ruin], he weeps, and has +2 on his apology."
      hook: "The boots: In [town], the party’s boots walk off in the night, with every strap and purse that they own. Their landlord lends them straw shoes. The tracks lead toward [ruin]."
      people:
        - "Arnulf Raudi: The butcher of [town]. He stopped going to apologize after he slaughtered the old ox that he had loved as a boy, and could not face its ghost. Its skull hangs in his shop. He has 600 gp of fees."
        - "Aili Lehtola: Arnulf’s apprentice, in [town]. She knows that he spends the day of apology in the ox’s stall. She will lend the skull, but he comes only if brought the ox’s yoke, from Returned Goods."
        - "Rusko: The ghost of the ox, at [ruin], speaking for ninety thousand dinners. He only wants to know why Arnulf never came."
      town: People go in straw shoes and sacking. Sausages twitch on their hooks, and fur coats have to be tied up at night. Leather armor left unwatched escapes on 3 in 6.
      rumors:
        - says: Raudi goes off each year to say sorry for us, and comes back with clean boots, smelling of beer.
        - says: Eat nothing but turnips from now on, and they’ll pass you over.
          but: They are counting ten years of dinners.
      rooms:
        - name: Returned Goods
          role: chamber
          features: [bones]
          look: Boots, harness and candles are sorting themselves into the shapes of cattle, among heaps of soup bones. Each shape has a hollow, waiting.
          search: Anything that has walked or swum away from the party is here, and comes back if thanked. One ox is complete but for its skull. Its yoke is carved, in a child’s letters, “Rusko, who is Arnulf’s.”
        - name: The Waiting Herd
          role: hall
          features: [pillars]
          look: Pale beasts stand packed between the pillars, and far back into the rock. An old ox with yoke galls steps forward.
          search: Rusko (AC 5 [14], HD 6, hp 27, horns 2d4, Mv 120, Ml 12) fights only if struck, and returns if slain. He accepts the pardon from the First Bear. He will also hear Arnulf, who needs 8 or more on a reaction roll. The Place of Washing gives +1, and laying Rusko’s skull in the Sending-Home Room gives +2. The bowed statue from the Excuse Wall allows a second try.
      notes:
        The Waiting Herd: "A good apology from Arnulf here ends it, as “Bring the butcher.” Feeding Rusko the bark from the First Bear ends it as “Spend the pardon.” If Arnulf fails or dies, only the bark will do. Rusko hears no stand-in, and fasting or fleeing saves nobody."
        The First Bear: "The bark protects only its bearer until it is fed to Rusko, in the Waiting Herd. That saves [town], as “Spend the pardon.” It works even if taken by force. Giving up meat doubles the cost of rations, and giving up furs rules out leather too. The first bear comes for whoever lapses."
        Sending-Home Room: "Laying Rusko’s skull here does not send his ghost away. It gives Arnulf +2 on his apology, for “Bring the butcher.”"
        Hall of Dinners: "Apologies here settle only the party’s own meals. The beasts that [town] ate are in the Waiting Herd."
        Returned Goods: "Shown this yoke in [town], Arnulf agrees to come, for “Bring the butcher.” Nothing else moves him, and Rusko will not hear a man who was dragged here."
      wanderers:
        - "A herd of boots: Sixty stampede past. Everyone saves or is kicked for d4, and anyone’s own boots try to join."
        - "An early claim: A ghost sow (AC 7 [12], HD 2, hp 9, bite d6, Mv 120, Ml 10) wants her ham back from the heaviest character. She accepts an apology."
      abroad:
        - "Repossession: Two ghost rams (AC 7 [12], HD 2, hp 9, butt d6, Mv 120, Ml 10) from [ruin] are unraveling a peddler’s clothes, miles from any fire. They stop for an apology, on a reaction roll of 8 or more, and charge anyone who makes an excuse."
        - "The parson: He is leaving [town] barefoot, with a black eye from his own kid gloves, to which he made excuses. For a blanket, he shares what calmed his fur hat: hang your head, and give no reason. That is +1 to any apology at [ruin]."
      soon: The blankets and wool leave [town]. A night there without a fire costs d4 hp.
      later: The glue goes, and all the furniture in [town] falls apart. People find hoof shapes moving under their skin.
      last: A ghost beast stands beside every person in [town], looking at one particular part.
      endings:
        - "Bring the butcher: Show Arnulf the yoke, and have him apologize to Rusko, in the Waiting Herd. The goods come home, and Arnulf gives the party his 600 gp. Rusko’s terms are that [town] go meatless for one month each winter. Some will starve."
        - "Spend the pardon: One of the party gives up meat or furs for life, and feeds the First Bear’s bark to Rusko, in the Waiting Herd. All is forgiven, and the grateful town pays 1,000 gp. It learns nothing."
        - "Too late: The herds walk away whole. What is left of each person in [town] weighs about as much as a coat."
      secret: "[ruin] is a cave where the ghosts of eaten beasts wait for an apology. They are led by Rusko, an ox that the butcher loved and killed. The bones of the first bear lie deepest, guarding a scrap of birch bark. That bark is a pardon, which every beast honors."
      plan:
        walls: cave
        map: It is all natural cave, and the breathing hole drops twenty feet into room 6.
        passages: [south-1, 1-2, 1-3, 1-4 narrow, 2-5, 3-5, 5-6 narrow, west-6 narrow, 2-7, 2-8, 8-9, 7-10, 9-10 secret]
        held: 7
        rooms:
          - {name: Place of Washing, at: "10,17", size: 6x4, shape: cave}
          - {name: Hall of Dinners, at: "8,9", size: 10x6, shape: cave}
          - {name: Retired Spears, at: "2,17", size: 5x4, shape: cave, monster: d4 walking bearskin, treasure: {hidden: under the fur that covers the spears, valuables: ["a bear’s tooth capped in gold, 150 gp"]}}
          - {name: Boaster’s End, at: "19,16", size: 7x5, shape: cave, trap: Hunter’s turn, treasure: {hidden: in the hunter’s scattered game bag, valuables: [190 gp in coin, "a gold-mounted hunting horn, 260 gp"]}}
          - {name: Excuse Wall, at: "1,10", size: 5x4, shape: cave, monster: d4 tongue-tied hunter}
          - {name: The Cub’s Bed, at: "0,4", size: 3x3, shape: cave, treasure: {hidden: deep in the nest of moss, valuables: ["an amber cub, curled asleep, 200 gp"]}}
          - {name: Sending-Home Room, at: "21,10", size: 5x4, shape: cave, special: A bowl of berries}
          - {name: Returned Goods, at: "5,1", size: 5x5, shape: cave, trap: Ghost snare}
          - {name: The Waiting Herd, at: "12,0", size: 8x7, shape: cave}
          - {name: The First Bear, at: "22,0", size: 6x7, shape: cave, treasure: {container: Offering box with a jawbone hasp, valuables: ["a silver bowl for the first blood, 300 gp"], magic: ["Thanking knife: A beast butchered with it, and thanked aloud, gives twice the meat, and the meat never spoils."]}}
  - name: Ivory Shafts
    entrances:
      - "The slumping ramp: gray mud and duckboards, down between two hairy walls"
      - "The trunk hole: a ribbed, leathery shaft, with a faint draft in and out"
    rooms:
      - name: Sawyers’ Lobby
        role: entrance
        features: [rack]
        look: Saws hang on a rack pegged into brown hair. A pan of water on the floor shivers, once.
        search: The water shivers with the herd’s heartbeat, which comes once a turn and doubles with each tusk sawn. A tusk takes three turns to saw, and fetches 200 gp. Two have been sawn so far, and the sixth wakes the herd.
      - name: Middle of the Herd
        role: heart
        features: [pillars]
        look: Legs rise like pillars, all facing outward. In the space that they were guarding stands a calf, with frost on its lashes.
        search: The calf’s first tusk (300 gp) is loose, and wiggles out if the calf is given something sweet. Sawn or yanked, it counts as three of the six tusks that wake the herd. Then the walls walk, doing 3d6 a turn to everyone in the mine, except those standing with the calf.
      - name: Tusk Avenue
        role: hall
        features: [rails]
        look: Rails run beneath an arch of crossed tusks, six on each side. Chalk numbers are on them, and a price.
        search: The twelve tusks here are the easiest to saw, and each stump bleeds warm. If a stump is packed at once with snow and moss, on 3 in 6 that tusk does not count toward waking the herd.
      - name: The Eye Level
        role: chamber
        features: [rubble]
        look: A fall of rubble has bared an eye as big as a plate. It is open, and somebody has hung a hat over it.
        search: The eye is the matriarch’s, and she remembers whatever she sees. If the herd wakes, it steps over anyone who wiped the grit from her eye.
      - name: Buttercup Drift
        role: chamber
        features: [stream]
        look: A stream of meltwater runs from a vast mouth. Buttercups, half chewed, are still yellow between the teeth.
        search: The buttercups are of an extinct kind that slows the heart. Whoever eats one seems dead for a day. The whole bunch, pushed down the mammoth’s throat, undoes the waking effect of two sawn tusks.
      - name: Foreman’s Hut
        role: chamber
        features: [table, hearth]
        look: A hearth has been built against a flank, and the hair singed off. On the table is a pulse chart.
        search: The chart climbs steeply, and ends “Owners say carry on.” The pay tin holds 85 gp. The hearth was lit only once, for minutes. Each hour that a fire burns in it counts as one tusk toward waking the herd.
      - name: The Hunter
        role: cell
        features: [bones]
        look: Flat bones lie under an enormous foot, with one arm free, holding up an ivory flute.
        search: The flute plays a note too low for people to hear, which means “all is well.” Any mammoth that hears it stands still for d6 rounds.
      - name: The Rear Guard
        role: chamber
        features: [bones, rubble]
        look: An old bull stands in the rubble, facing the way that the storm came. The bones of six great cats lie under his tusks.
        search: "The cats’ fangs are worth 90 gp. The bull’s tusks are splintered and worthless, and he is nearest to waking: any loud noise here makes him sweep the room with his trunk, for d8. Stroking the trunk quiets him."
    map: The map shows the diggings beneath the pits. The rails wind between the mammoths, whose flanks are the walls.
    monsters:
      - name: pulse listener
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, mallet d4, Mv 120, Ml 7
        special: A miner who quit. Knows exactly how near the herd is to waking.
        abilities: 0
        wants: Every saw in the mine broken.
        doing: [pressing an ear to the wall, blunting a stolen saw, bandaging the stump of a tusk]
      - name: groping trunk
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, squeeze d8, Mv 0, Ml 9
        special: Reaches ten feet from the wall. Holds whoever it hits until they save.
        abilities: 1
        wants: To find the calf, even asleep.
        doing: [feeling along the floor, "breathing out one long, sour cloud", turning a miner’s helmet over]
      - name: gut worm
        number: d6
        mind: beast
        stats: AC 8 [11], HD 1, rasp d4, Mv 60, Ml 7
        special: As long as a rope. Salt does it d6.
        abilities: 0
        wants: A warmer host.
        doing: [sliding out of the gray mud, knotting and unknotting slowly, tasting a dropped glove]
    traps:
      - {name: Sprung tusk, sign: "A half-sawn tusk is bent back by a creaking chain.", effect: "Touch the chain: the tusk whips around for [damage]; save to duck."}
      - {name: Belly gas, sign: "A hairy wall bulges and hisses, and flames lean toward it.", effect: "Bring a flame within five feet: it explodes for [damage] to all; save for half."}
      - {name: Dreaming foot, sign: "A huge foot hangs raised over a round, flat patch of mud.", effect: "Cross the patch: the foot stamps for [damage]; save to dodge."}
    specials:
      - {look: "A tap has been driven into the hairy wall, above a tin cup.", search: "A cup of the slow blood gives +2 Strength for a day. The drinker saves or also acts last in every round, until the next dawn."}
      - {look: "The edge of a vast ear sticks out of the mud.", search: "The first song sung into the ear earns a reaction roll. A good result undoes the waking effect of one sawn tusk; a bad one counts as a tusk."}
    containers: [Sawyer’s long locked tool case, Mud-caked chest covered in hide, Ivory buyer’s iron cashbox, Hollow tusk butt with a padlock]
    hiding: [plaited into a curtain of brown hair, under a loose duckboard, in a sack of ivory dust]
    objects: ["an ivory chess set, half carved", a gold-mounted ivory scale, "an ancient jade spearhead, cut from a flank"]
    keys: ["an ivory key, tangled in coarse hair", "a muddy key, hanging from a tusk tip"]
    secrets: [The hair on one wall has been combed to a parting; push through it., "A tail hangs from the wall; pull it, and a leg shifts."]
    clues: ["A sawyer’s count, cut in an ivory offcut, shows that he cheated his partners and hid the difference in [room]."]
    levers: ["A goad is sunk in the hairy wall. Leaning on it makes a mammoth shift in [room], where everyone saves or is squeezed for d6."]
    quarrels: ["This side wants the foreman’s tin of barley sugar, which is kept in [room]. Fetching it earns an ivory offcut worth 50 gp."]
    signs:
      - The wall thumps once under your hand. Much later, it thumps again.
      - Brown hair hangs from the roof in ropes, stirring with a slow draft.
      - A chewed buttercup floats by in the gutter, as yellow as yesterday.
      - A wet snuffling feels its way along the floor around the corner.
      - A long gurgle travels through the wall, with something moving in it.
      - Ivory dust lies thick here, and a dropped saw is red to the handle.
    finds:
      - A long-handled brush. It quiets the Rear Guard’s bull from out of reach.
      - A sawyer’s offcut of ivory, half carved into a chess queen (25 gp).
      - A wad of moss and pitch. Packed on a sawn stump, it works on 5 in 6.
      - A foreman’s silver listening horn, for taking a wall’s pulse (30 gp).
      - A clean silk kerchief, fit to wipe the great eye at the Eye Level.
      - A flint spearhead, grown into a ball of ancient gristle (10 gp).
    trouble:
      opens: The grown people are standing in a ring
      title: Too Low to Hear
      blurb: The parents of [town] stand in a ring around their children, facing outward, with frost on their lashes. They have not moved for days. Meanwhile there is ivory for the sawing at [ruin], where the walls are made of hair.
      village: "A ring of two: A tinker and his wife halted here, and stand rigid with their baby shut between them. Working it free takes a Dexterity roll. Brought to Liisa in [town], it earns her trust, and 100 gp in advance."
      lead: "The mother: A childless baker in [town] says that the mine’s engineer has a mother, who writes weekly and is never answered. She has come as far as [landmark]."
      landmark: "Yngve’s mother: Dagrun is stranded close by with a lame pony, and has seen the ring. If carried to [ruin], she walks straight up to the Great Horn. Yngve needs no other proof, the pumpers quit, and he clears the mine of workers in three turns."
      hook: "Between the legs: A girl, Liisa, crawls out of the ring in [town], and asks the party to help feed ninety children. She can feel a hum through her bare feet, and has paced it out. It comes from [ruin]."
      people:
        - "Liisa: A girl of ten, who now runs the nursery inside the ring in [town]. Her mother has not blinked for three days. She knows where the town keeps 600 gp for emergencies."
        - "Engineer Yngve: At [ruin]. He built the horn after a dreaming mammoth’s twitch killed his brother. He has not heard about [town], and will be horrified."
        - "Randalin Skaug: The mine’s owner, at [ruin]. She has heard about the ring, and has kept it from him. She wants a month’s trial of the horn before any more tusks are sawn."
      town: Many parents stand shoulder to shoulder in the market, with frost on their lashes. Their neighbors do double work. Any character who has a child saves each dawn, or joins the ring.
      rumors:
        - says: My wife’s in that ring. I listened at her chest, and it’s once a minute now.
        - says: Stop whatever’s humming, and they’ll all wake up.
          but: They stand until they hear that the storm is over.
      rooms:
        - name: Tuning Room
          role: chamber
          features: [table]
          look: Trays of sand cover a table, each shaken into a different pattern. A letter has been used to level one leg.
          search: The patterns are labeled “storm,” “all is well” and “calf in danger.” Yngve’s notes say that he cannot make the second, though some ancient hunter had a flute that did. The letter, to Randalin, begs her to stop, and describes the ring.
        - name: The Great Horn
          role: hall
          features: [machine]
          look: A bellows feeds a machine of hollow tusks, driven into the floor. It makes no sound, but teeth ache and eyes blur. Four men pump and one tends the valves, under a woman with a whip.
          search: Randalin Skaug (AC 7 [12], HD 3, hp 13, whip d6, Mv 120, Ml 8) has four pumpers (AC 8 [11], HD 1, hp 4, saw d6, Mv 120, Ml 7), who guard the horn. They quit if Yngve, at the valves, is shown the letter from the Tuning Room. Slitting the bellows stops the horn, but frees nobody. The flute from the Hunter, played into it, needs no bellows, and frees the town. So does the herd’s trumpeting, if it wakes. Both carry fifty miles through the ground, even under water.
      notes:
        The Great Horn: "Playing the Hunter’s flute into the horn for three rounds ends it, as “Play the flute.” The bellows must be still, and each round takes a Constitution roll. A failure sounds “calf in danger,” counts as one tusk, and must be played again. The horn must be stopped before anyone can “Wake the herd.” Yngve believes only the letter, or his mother. He then helps, but has no call that frees [town]."
        The Hunter: "This flute frees nobody in [town] until it is played into the Great Horn, for “Play the flute.”"
        Middle of the Herd: "With the Great Horn stopped and one more tusk sawn, yanking the calf’s tusk ends it, as “Wake the herd.” Only those beside the calf are safe. In three turns the herd is gone, leaving open sky."
        Tusk Avenue: "Sawing here while the Great Horn sounds brings Randalin and two pumpers, to fight the thieves. Once the horn is stopped, reaching the sixth tusk ends it, as “Wake the herd.”"
        Sawyers’ Lobby: "Keep one count of tusks, starting at two. Each tusk sawn adds one, as does each hour of fire in the Foreman’s Hut. The calf’s tusk adds three, and the flowers in Buttercup Drift take off two. At six the herd wakes, but never while the Great Horn sounds."
      sides:
        tusk sawyer: "The sawyers are poachers, and will not fight for Randalin."
      wanderers:
        - "The call: The hum swells, or echoes on if stopped. Everyone saves or stands guard over the smallest character for a turn, facing outward."
        - "Engineer Yngve: The engineer (AC 9 [10], HD 1, hp 3, wrench d4, Mv 120, Ml 6) has left his valves to check pulses, and proudly tells the party that nobody will ever be hurt here again."
      abroad:
        - "No news: Three pumpers (AC 8 [11], HD 1, hp 4, saw d6, Mv 120, Ml 7) from [ruin] have stopped the mail sledge, and are burning every letter from [town]. If caught, one admits that a letter got through, and now props up a table at the mine."
        - "On stilts: A piper on stilts is leaving [town], where a hum in the ground has entranced his wife. If shamed into going back to feed his children, he first teaches his breathing: +2 on rolls to play any flute at [ruin]."
      soon: The cattle and dogs of [town] form rings of their own. Food costs triple.
      later: Wolves have found that the ring does not fight back. The children keep them off with stones.
      last: The people in the ring are cold to the touch. Liisa has the children say goodnight to them.
      endings:
        - "Play the flute: Sound “all is well” through the Great Horn, on the flute from the Hunter. The ring breaks, and [town] pays 600 gp. The herd sinks too deep ever to wake, so the party may saw three tusks (600 gp) before others strip the rest, calf and all."
        - "Wake the herd: Stop the Great Horn and saw one tusk, then yank the calf’s tusk in the Middle of the Herd, and stay beside the calf. The ring breaks, and [town] pays 600 gp. The mine is destroyed, with any miner not warned. The mammoths walk free, and hunt whoever carries their ivory."
        - "Too late: The ring freezes solid. Ninety orphans live inside it, out of the wind."
      secret: "[ruin] is a mine through a frozen herd of mammoths, alive and standing guard around their calf. They wake when six tusks are gone; two have been sawn, and the calf’s counts as three. Silencing the engineer’s horn frees nobody. The town must hear the herd trumpet, or a dead hunter’s flute played through that horn. Anyone dragged from the ring stays entranced."
      plan:
        walls: mine
        map: The walls are the flanks of mammoths, and the squeezes pass between their legs.
        passages: [west-1, 1-2 locked, 1-3, 3-4, east-4 narrow, 4-5, 5-6, 6-7 narrow, 3-8 door, 8-9 door, 5-10 narrow, 6-10 narrow, 8-10 secret]
        key: 8
        held: 3
        rooms:
          - {name: Sawyers’ Lobby, at: "0,0", size: 5x4, monster: d4 pulse listener}
          - {name: Foreman’s Hut, at: "0,7", size: 4x3, treasure: {container: Ivory buyer’s iron cashbox, valuables: [380 gp in coin, "a gold-mounted ivory scale, 170 gp"]}}
          - {name: Tusk Avenue, at: "7,1", size: 13x3, trap: Sprung tusk}
          - {name: Buttercup Drift, at: "22,0", size: 5x5, shape: ragged, monster: d6 gut worm}
          - {name: The Eye Level, at: "22,8", size: 5x4, shape: ragged, special: The edge of a vast ear}
          - {name: The Rear Guard, at: "19,15", size: 8x6, shape: ragged, treasure: {hidden: tangled in the bull’s hair, valuables: ["an ancient jade spearhead, 250 gp"]}}
          - {name: The Hunter, at: "14,18", size: 3x3, shape: ragged, trap: Dreaming foot, treasure: {hidden: "in a hide pouch, beside the free arm", valuables: ["a string of amber beads, 200 gp"], magic: ["Hunter’s heel bone: Held to the ground, it lets its bearer count all creatures walking within 200 feet, once a day."]}}
          - {name: Tuning Room, at: "6,8", size: 4x5}
          - {name: The Great Horn, at: "3,15", size: 9x6, shape: octagon}
          - {name: Middle of the Herd, at: "12,6", size: 8x8, shape: round}
  - name: Rime Bridge
    entrances:
      - "The toll tower: its ice door asks your business, and opens to the truth"
      - "The icicle: climb down the pier into the mist, and in at a drip hole"
    rooms:
      - name: Declaration Room
        role: entrance
        features: [table]
        look: "Mist shows through the floor. On a table of ice, a visitors’ list gives purposes: “Burglary,” “Burglary,” “Pilgrimage,” and a hole."
        search: The hole was made by the false pilgrim. A lie told in any room melts its floor in three rounds, over a 100-foot drop (10d6). Jokes and “I’m fine” only make it drip.
      - name: Vault of the Oath
        role: heart
        features: [statue, dais]
        look: A statue of clear ice bars a dais, where a puff of white breath hangs. It asks, “What have you come for?”
        search: The statue stands aside for any true answer, even “robbery.” The white breath is the frozen oath, “I will come back,” and whoever thaws it must come home yearly, or die. Once it is lifted, the bridge falls in six turns, unless someone breathes a new vow in its place.
      - name: The Span
        role: hall
        features: [chasm]
        look: The floor is gone but for a rib of ice across the chasm. A herald’s trumpet is frozen to the edge.
        search: The floor melted when a herald read out his master’s titles. Each painful truth told aloud restores a yard, and five yards are missing. Anyone crossing by the rib makes a Dexterity roll or falls 100 feet.
      - name: Lovers’ Gallery
        role: chamber
        features: [pews]
        look: Pews for two line the wall, where couples came to ask each other things. There are many neat holes.
        search: A ring worth 100 gp lies on the lip of one hole. One pew is worn deep, and carved with sixty anniversaries. Sitting in it heals d4, once a day.
      - name: Envoys’ Room
        role: chamber
        features: [table]
        look: A treaty lies on a table, between two rows of chairs. It is one line long, and nobody has signed.
        search: The inkwell holds meltwater from the bridge. Anything false written with it runs off the page. There is enough for six sentences, and a court would pay 20 gp for each.
      - name: Her Window
        role: chamber
        features: [beds]
        look: A bed faces the far side of the gorge. The ice by the pillow is worn thin from being wiped.
        search: The bed is that of the woman who was promised “I will come back.” The bridge stands for as long as her lover means it. Her comb, taken outside, tugs toward the prison where he is held.
      - name: Child’s Puddle
        role: cell
        features: []
        look: A dent in the floor, the size of a saucer, lies next to an empty jam pot.
        search: "The dent was melted by a child’s fib about the jam. Scratched beside it is the culprit’s discovery: questions, songs and “my brother says” melt nothing at all."
      - name: Deathbed Room
        role: chamber
        features: [beds, brazier]
        look: A bed stands by a cold brazier. Families carried their dying here, to be sure of the last words, which hang overhead as icicles.
        search: "There are six icicles. Each, melted, speaks one true thing. Roll d6: 1-3 a declaration of love, 4-5 a theft, news of which earns 50 gp in the nearest town, 6 that 100 gp is buried at the bridge’s far end. Lighting the brazier melts them all at once, uselessly."
    map: The map shows the halls inside the bridge, with a round tower at each corner. White seams divide the ice into courses, like masonry.
    monsters:
      - name: silent witness
        plural: silent witnesses
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, staff d4, Mv 120, Ml 8
        special: Came to testify, and dares not speak. Writes answers, which melt nothing.
        abilities: 0
        wants: The courage to say one thing aloud.
        doing: [opening and closing a dry mouth, chalking a sentence and erasing it, edging around a thin place]
      - name: gorge echo
        plural: gorge echoes
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, cold breath d6, Mv 0 fly 120, Ml 12
        special: When first wounded, repeats an old lie, and the floor melts in three rounds.
        abilities: 1
        doing: [seeping up through the floor as mist, mouthing the start of a boast, wearing a falling man’s face]
      - name: ice mender
        number: d6
        mind: mindless
        stats: AC 5 [14], HD 1, trowel d4, Mv 60, Ml 12
        special: Made of frozen breath. Attacks whoever speaks. A hit plasters the mouth shut for a turn.
        abilities: 0
        doing: [breathing a skin over a hole, smoothing a crack with one palm, collecting drips in a cupped hand]
    traps:
      - {name: Skinned-over lie, sign: "A round patch of floor is clearer than the rest, and ticks.", effect: "Step on the patch: save or break through to the armpits, taking [damage] from the edges."}
      - {name: Flattering plaque, sign: "A plaque is headed “Read aloud,” above a refrozen puddle.", effect: "Read it aloud: it says “I have never been afraid,” and that small lie drops icicles for [damage]; save to dodge."}
      - {name: Polished slope, sign: "The floor tilts toward a gap in the wall, and has fingernail marks.", effect: "Cross without spikes or a rope: save or slide into the jagged sill for [damage]."}
    specials:
      - {look: "A hand mirror of ice lies here, unfogged by any breath.", search: "Whoever looks may ask one question about themselves, and hears the truth. They then save or are at -1 on all rolls for a day."}
      - {look: "A small puff of frozen breath sits in an eggcup.", search: "It is a child’s vow, “I’ll look after you.” Whoever thaws it gets +2 to AC when shielding a companion, but can never flee before the others have."}
    containers: [Clear ice coffer with a steel lock, "Toll chest, honestly labeled", Envoy’s sealed dispatch case, Hope chest frozen to the floor]
    hiding: [behind the one clouded block of ice, hung under the floor on a wire, beneath a drift of hoarfrost]
    objects: [a judge’s silver chain, "a pair of wedding cups, one unused", "a diamond, found at last among the ice"]
    keys: ["a key of ice, hanging under a label that says what it opens", "a steel key, caught on the lip of a melted hole"]
    secrets: [A door’s outline shows in the ice; tell it something that you are ashamed of., Two handprints are sunk in the wall; two people must press them.]
    clues: ["A thief’s frozen words hang here; warmed, they admit that he hid his takings in [room]."]
    levers: ["A speaking tube of ice runs into the wall. A lie told into it melts the floor of [room], and not this one."]
    quarrels: ["This side wants an icicle holding a dying miser’s last words, which is kept in [room]. Fetching it earns 50 gp and one honest answer."]
    signs:
      - A round hole in the floor has smooth edges, and a hat lying beside it.
      - Your last words come back out of the gorge, put more honestly.
      - Icicles chime overhead, and one murmurs, “It was always you.”
      - Someone is patting wet snow into a crack, with small, quick hands.
      - Two sets of footprints are melted into the ice. One set goes on.
      - A child’s jammy thumbprint is frozen deep inside the clear wall.
    finds:
      - A pair of ice spikes. Their wearer crosses the Span’s rib without a roll.
      - An envoy’s gold pen, with a nib that has never been wetted (40 gp).
      - Fifty feet of silk line, with a note, “Tie on before you speak.”
      - Half of a lover’s silver coin, rubbed almost smooth (5 gp).
      - A dried ink cake from the Envoys’ Room, good for one true sentence.
      - A herald’s badge, with eleven titles in very small enamel (25 gp).
    trouble:
      opens: Promises have stopped holding, one after another. Every
      title: No Promise Holds
      blurb: Wedding rings lie in the gutters of [town]. Debts go unpaid, apprentices wander off, and the oath ice drips over every door. It was all cut from [ruin], a bridge of clear ice where nobody has ever told a lie twice.
      village: "The lapsed nurse: Jorunn has come here from [town], leaving her bedridden husband a week’s food, and cannot think why she ever stayed. Whoever goes to feed him gets her ring (40 gp). The husband used to cut oath ice, and knows that Ingvild still lives at [ruin]."
      lead: "The letter carrier: A turnkey in [town] says that one woman brought the prisoner’s mail for twenty years, and knows both the sweethearts. She has retired near [landmark]."
      landmark: "The carrier’s way: Old Gudrun fishes not far off. For a true secret from each visitor, she tells of a mender’s door in the Lovers’ Gallery at [ruin]. It opens behind Ingvild, unseen by two debtors on guard. “Never ask those men why. They’ll lie.”"
      hook: "The broken word: Whoever last promised the party anything in [town] shrugs, and does not do it. Then a jailer stops them. Her oldest prisoner begs that someone take a question to [ruin]: “Do you still want me?”"
      people:
        - "Trygve Ahti: The prisoner, forty years into a life sentence in [town]. He will trust only an answer in the ink from the Envoys’ Room, which cannot write a lie."
        - "Ingvild: His sweetheart, at [ruin]. She stopped loving him last spring, quite gently, and has not dared to speak or send a letter since. She would like to go and live somewhere warm."
        - "Jailer Tordis: In [town]. She keeps the town’s oath ice, and the 800 gp in fees paid on it. Her own oath to keep the cells locked is going."
      town: A chip of ice hangs over every door, dripping. Apprentices wander off, and wedding rings lie in the gutter. Everything must be paid for in advance, and hirelings check morale daily.
      rumors:
        - says: A letter came to the jail from that bridge every week for thirty-nine years. Then nothing.
        - says: The woman on the bridge is dead. That’s all it is.
          but: She is alive, and afraid to say what she feels.
      rooms:
        - name: Unsent Letters
          role: chamber
          features: [table]
          look: Fifty sheets lie on a table, each headed “My dear Trygve.” Below that, the ink has run off every one.
          search: Scratches left by the pen all read “I love you still.” One sheet has kept a line, “Do you remember the geese?” Questions and songs do not run, as the Child’s Puddle shows. The ink here is used up.
        - name: The Thin Place
          role: hall
          features: [pool, throne]
          look: A gray-haired woman sits in a high-backed chair, with a packed bag on her knees. A pool of meltwater surrounds her. Two men with swords stand in front of her.
          search: Ingvild (AC 9 [10], HD 1, hp 3, stick d4, Mv 90, Ml 7) answers a kind question truthfully. Given ink from the Envoys’ Room, she will write either the truth, or anything misleading that the party can word without a lie. Two debtors (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 7) keep visitors away, wanting the bridge down. Asked why, they lie, and the floor melts in three rounds, under Ingvild too.
      notes:
        Vault of the Oath: "Lifting the oath, and breathing a lifelong vow in its place, ends it, as “Take his place.” If the bridge falls instead, every oath in [town] fails. The statue refuses a vow that costs nothing. It accepts a vow never to lie, or never to sleep twice under one roof."
        The Thin Place: "Have Ingvild write a letter that misleads without lying, such as “I think of you every day. Do you remember the geese?” Carrying it to Trygve, in [town], ends it, as “Deceive him truly.” He first asks the bearer, “Is she happy?” The answer takes a Charisma roll. On a failure he doubts, and a second letter must be fetched. Trygve knows her handwriting, and would read the truth in her face. Bringing him here fulfills his vow, and the bridge falls. If she dies, only “Take his place” will do."
        Envoys’ Room: "Trygve trusts only a letter in this ink. The inkwell refills only for Ingvild. Take it to Ingvild in the Thin Place, for “Deceive him truly.”"
        Her Window: "The bed is Ingvild’s, and she is in the Thin Place. Her comb tugs toward the jail in [town]."
      wanderers:
        - "A bridegroom: A young man (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 6) is hacking at a wall, to be rid of his vows. Asked why, he starts to lie."
        - "A lapse: A slab drops out of the floor, murmuring someone’s wedding vow. The rearmost character saves or hangs by the fingers, taking d4."
      abroad:
        - "Hurrying it along: Two debtors (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 7) are hauling stolen salt to [ruin], to melt the bridge and void their debts. The salt’s owner limps behind. The two promise the party 50 gp to help pull, and will not pay."
        - "The advocate: She is leaving [town], where contracts are now waste paper. She has never told a lie, or given a true impression. For 20 gp in advance, she coaches one character, who has +2 on any roll to mislead without lying."
      soon: Debts lapse in [town], and the lenders hire thugs. Nothing left in anyone’s keeping is given back.
      later: The watch goes home, and the nurses leave the sick. Three old feuds reopen in one night.
      last: Tordis unlocks the cells. Trygve stays in his, and asks her what Ingvild looked like.
      endings:
        - "Deceive him truly: Take ink from the Envoys’ Room to Ingvild, in the Thin Place. Bring Trygve her letter, which must mislead without lying. The ice hardens, and Tordis pays 800 gp. Ingvild must stay at her window, writing such letters, until one of them dies."
        - "Take his place: One of the party lifts the frozen oath, and breathes a lifelong vow in the Vault of the Oath. Tordis pays 800 gp, and Ingvild goes free. Trygve dies of her honest letter. If the new vow is ever broken, the bridge falls."
        - "Too late: The bridge falls. Nobody in [town] can be bound by their word again, and all trade goes elsewhere."
      secret: "[ruin] is made of ice, and any lie told inside melts the floor. The prisoner’s vow hangs in its vault, as a puff of frozen breath, and another person’s vow could replace it. His sweetheart no longer loves him, and cannot write that she does, since the only ink he trusts will not lie. Oaths sworn afresh fail too."
      plan:
        walls: timber
        map: Rooms 1, 2, 6 and 7 are the roadway, iced shut at its far end; 3, 8 and 9 are above, and 4, 5 and 10 in the piers; the secret door hides the mender’s stair.
        upright: yes
        passages: [west-1 door, 1-2 double, 1-3 locked, 1-4 stairs, south-4 narrow, 4-5 door, 2-5 stairs, 2-6, 6-7 double, 8-7 stairs, 8-9 door, 2-9 secret, 7-10 stairs]
        key: 5
        held: 2
        rooms:
          - {name: Declaration Room, at: "0,8", size: 5x5, shape: octagon, trap: Skinned-over lie}
          - {name: Lovers’ Gallery, at: "6,9", size: 8x3}
          - {name: Envoys’ Room, at: "0,2", size: 5x5, shape: octagon, trap: Flattering plaque, treasure: {container: Envoy’s sealed dispatch case, valuables: ["400 gp, labeled “Bribe”", "a judge’s silver chain, 150 gp"], magic: ["Envoy’s ice ring: It never melts, but drips when someone shaking the wearer’s hand means to break the bargain."]}}
          - {name: Child’s Puddle, at: "1,16", size: 3x3, shape: round, special: A small puff}
          - {name: Deathbed Room, at: "7,15", size: 5x5, monster: d4 silent witness, treasure: {hidden: under the mattress, valuables: ["a diamond, left out of a will, 300 gp"]}}
          - {name: The Span, at: "15,9", size: 7x3, monster: d4 gorge echo}
          - {name: Unsent Letters, at: "23,8", size: 5x5, shape: octagon, treasure: {hidden: "under the sheets, in an envelope marked “Fare south”", valuables: [120 gp in coin]}}
          - {name: Her Window, at: "23,1", size: 5x5, shape: octagon, treasure: {container: Hope chest frozen to the floor, valuables: ["a pair of silver wedding cups, never used, 200 gp"]}}
          - {name: The Thin Place, at: "10,1", size: 9x5}
          - {name: Vault of the Oath, at: "22,15", size: 6x6, shape: octagon}
  - name: The Stone Host
    entrances:
      - "Between the feet: step over the bones, and sit a moment at the hearth"
      - "The armpit: climb the boulders to a smoke hole, which drops into the caves"
    rooms:
      - name: Pursuers’ Limit
        role: entrance
        features: [bones, hearth]
        look: Flattened bones ring a hearth, with badges among them. Not one lies past the ashes.
        search: The bones are those of pursuers. The stone giant guards forever anyone who has slept a night here, and crushes (4d6) whoever comes to seize them. One badge is gold, worth 60 gp.
      - name: The Oldest Guest
        role: heart
        features: [beds, pillars]
        look: Two stone ankles come down through the roof like pillars. Between them, a dead man lies in bed, gripping a long notched staff.
        search: "The staff is the outlaw’s tally of years, and any court accepts its sixty-one notches as time served. Its dead owner is still guarded: pulling brings a stone heel down (4d6). He lets go if told that nobody is looking for him now."
      - name: Common Room
        role: hall
        features: [table]
        look: A table is carved with the names of famous robbers, and under them, a rota for washing up.
        search: The house rules are carved on the table too. Anyone who has slept a night in the caves is a guest, and may take whatever other guests have left, but nothing out of a guest’s hand.
      - name: Useless Riches
        role: chamber
        features: [chest]
        look: A chest props up a wobbly shelf. Crowns are in use as bowls, and a tapestry as a doormat.
        search: "The chest holds the best of the loot, worth 140 gp and all famously stolen. The crowns are gilded tin. There was nothing here to buy: a ledger shows one onion changing hands for a duchy."
      - name: The Lookout’s Seat
        role: chamber
        features: [throne]
        look: A throne of turf, with a chess game beside it, faces a hand-wide crack that slants up to daylight. At its far end is a very similar seat.
        search: A thief played this game for thirty years against the sheriff outside, by shouting, and died one move from winning. Finding that move (Intelligence roll) opens a drawer of fine lockpicks (25 gp).
      - name: Runaways’ Nursery
        role: chamber
        features: [beds]
        look: Small beds line the wall, under chalk drawings of a big stone man holding hands with everybody.
        search: A pebble doll lies under one pillow. Thrown down, it becomes a stone wall ten feet wide between the thrower and any pursuer. It works once.
      - name: The Hard Case
        role: cell
        features: []
        look: A niche has been walled up, very quietly, with stones wrapped in rags. Something behind them is breathing.
        search: The stones hide a murderer whom the other outlaws feared, but could not harm under the giant’s guard. For his freedom, he tells truly of 1,000 gp under a lone birch, a mile from these caves. The prisoner (AC 6 [13], HD 4, hp 18, bite d8, Mv 120, Ml 10) has not eaten for ninety years, and attacks unless fed at once.
      - name: The Mother’s Cairn
        role: chamber
        features: [tomb, rubble]
        look: A small tomb stands amid leftover rubble. A woman’s worn-out carrying strap lies on it, beside a boy’s cap.
        search: The woman buried here piled up the giant, stone by stone, after her son was dragged away and hanged. The strap lets its wearer carry twice the usual load. It strangles for d6 a round if its wearer hands anyone over to the law.
    map: The map shows the caves beneath the stone giant, which outlaws have widened and furnished for generations.
    monsters:
      - name: cave-born grandchild
        plural: cave-born grandchildren
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, jeweled dagger d4, Mv 120, Ml 6
        special: Has never been outside. Trades a pearl (10 gp) for any fresh food.
        abilities: 0
        wants: To know whether it is safe to go out.
        doing: [playing marbles with pearls, drawing a tree from hearsay, practicing an ancestor’s alias]
      - name: giant’s knuckle
        number: d4
        mind: mindless
        stats: AC 3 [16], HD 2, roll d8, Mv 60, Ml 12
        special: A loose boulder. Attacks whoever runs after anyone, or carries manacles.
        abilities: 1
        doing: [rolling slowly on patrol, nudging a blanket over a sleeper, grinding a badge into the floor]
      - name: lost bloodhound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 7
        special: Gave up the chase to survive. Bays at anyone with a price on their head.
        abilities: 0
        wants: A master who hunts nobody.
        doing: ["sniffing a trail, then thinking again", carrying a flattened hat, cringing at a creak of stone]
    traps:
      - {name: Robber’s welcome, sign: "A purse lies in plain view, with a thread running from it.", effect: "Lift the purse: a crossbow fires for [damage]; save to dodge."}
      - {name: Runner’s lintel, sign: "A slab overhead is stained, and someone has chalked WALK beneath it.", effect: "Run under the slab: it drops for [damage]; save for half. Walkers are safe."}
      - {name: Coin slide, sign: "A slope of loose copper coins glitters, with a boot sticking out.", effect: "Climb or dig in the coins: save or be buried for [damage]. The coins total 8 gp."}
    specials:
      - {look: "A blank reward poster hangs here, with a stick of charcoal.", search: "Draw a pursuer on it, and that pursuer loses the party’s trail for good. The artist’s own face then appears on posters in the next town, at 50 gp."}
      - {look: "A pillow-shaped stone has a hollow worn in it.", search: "A turn’s nap on the stone heals d6. The napper saves or sleeps six turns, and any attempt to drag them off brings down rocks, for d6."}
    containers: ["Mail coach strongbox, never opened", Bishop’s stolen vestment chest, Tax coffer used as a stool, Sea chest with five owners’ initials]
    hiding: [under a mattress stuffed with reward posters, behind a stone marked with a thieves’ sign, inside a hollow wooden leg]
    objects: ["a stolen coronet, used as a colander", "a sheriff’s gold chain, pressed flat", a highwayman’s pearl-sewn mask]
    keys: ["a skeleton key, retired to a nail with a ribbon", "a jailer’s key, mounted like a hunting trophy"]
    secrets: ["A thieves’ chalk sign for “safe house” marks the wall; knock twice, then once.", One boulder in the wall is cork; lift it out.]
    clues: ["A robber’s deathbed ballad, written on a shirt, tells that his share is hidden in [room]."]
    levers: ["A stone tendon runs down the wall. Hauling on it shifts the giant’s weight, and jams every way into [room] for a turn."]
    quarrels: ["This side wants the only onion in the caves, which is kept in [room]. Fetching it earns a stolen ruby worth 60 gp."]
    signs:
      - The roof creaks as a great weight shifts from one foot to the other.
      - A hound bays, far off and very tired, on a trail that is decades cold.
      - A chalk giant on the wall holds hands with a row of tiny people.
      - Slow breathing comes from behind stones that are wrapped in rags.
      - A jeweled cup has been left on the floor, to catch a drip.
      - A knuckle of rock raps twice on the wall, as if asking who is there.
    finds:
      - A bailiff’s silver badge, pressed as thin as a leaf (10 gp).
      - A scrap of chess notes. It gives the winning move at the Lookout’s Seat.
      - A blank pardon, sealed. A cave-born grandchild guides the party for it.
      - A bishop’s ring, long used as a weight on a fishing line (55 gp).
      - A whole smoked cheese, enough to feed the prisoner in the Hard Case.
      - A pair of filed-off manacles, made into a baby’s rattle (5 gp).
    trouble:
      opens: Boulders are gathering around the gallows, a few
      title: A Boulder at Every Door
      blurb: A murderer is to hang in [town], and he cannot stop smiling. Each night more boulders gather around the gallows. At [ruin], a stone giant spreads its arms over generations of outlaws’ loot, and no lawman has ever passed its feet.
      village: "Followed: A cobbler, Sten, has fled here from [town], with a boulder a mile behind him. It only sits and waits. Escorted home, he pays 30 gp, and recalls Kolgrim’s boast, “The old mother never asks what her guests have done.”"
      lead: "The other runaway: A washerwoman in [town] says that the drowned wife had a childhood friend, who once ran away with her. That friend now traps hares near [landmark]."
      landmark: "Elvy’s friend: Ragnfrid sets her snares nearby, and comes along if promised that Kolgrim will hang. She is a guest of [ruin], so nothing there but Drude attacks those holding her hands. She leads them to Elvy’s plait, in its Runaways’ Nursery."
      hook: "Stop that man: The condemned man, Kolgrim, bolts past the party in [town], and they are swept into the crowd that catches him. He looks them over, smiling. “Now it will want you too,” he says. “Ask at [ruin].”"
      people:
        - "Kolgrim Vebjorn: The murderer, in the cells of [town]. He slept under the giant a week before the killing. He has already chosen another wife."
        - "Aslaug: Mother of Elvy, the drowned wife, in [town]. She has the right to demand the rope, and will not be bought. She recalls that Elvy once ran away to [ruin] as a child, and slept there."
        - "Mother Drude: The ghost of the woman who built the giant, at [ruin]. Her son was hanged, and she has never asked what any guest has done."
      town: Boulders sit in the lanes, one outside each house that joined the chase. Moved, they are back by morning. A merchants’ purse of 800 gp is nailed up for whoever saves the town.
      rumors:
        - says: No court can hang a man who’s served sixty years, and there’s a stick in those caves that says so.
        - says: Knife him quietly in his cell, and the giant need never know.
          but: It knows, and sets out at once.
      rooms:
        - name: Wall of Guests
          role: chamber
          features: [pillars]
          look: Hundreds of sooty handprints climb the pillars, each with a name. The newest is large, and signed with a flourish.
          search: The newest print is Kolgrim’s. A turn’s search finds a child’s, low down, marked “Elvy, third bed.” In the Runaways’ Nursery, that bed still holds her plait, cut off and tied with a name ribbon.
        - name: The Mother’s Hearth
          role: hall
          features: [hearth, rubble]
          look: A gray, stooping ghost carries stones from a heap of rubble to a hearth. She whispers to each, and it rolls away. Two boulders follow at her heels.
          search: Mother Drude cannot be harmed, and will not hear of guilt or law. Two boulders (AC 3 [16], HD 2, hp 9, roll d8, Mv 60, Ml 12) attack anyone who threatens her. She listens only to someone who brings her son’s cap, from the Mother’s Cairn. If then shown Elvy’s plait, from the Runaways’ Nursery, she understands that one of her guests has killed another, and disowns Kolgrim.
      notes:
        The Oldest Guest: "Bringing this staff to the court in [town] ends it, as “Buy his life.” It counts as Kolgrim’s time served, and he walks free. Aslaug’s curse puts the party at -1 to saves for as long as he lives. Breaking him out of jail works too, but the party is outlawed and unpaid. Kolgrim’s next bride, if not yet met, is hiding here. She begs the party to try Mother Drude instead."
        The Mother’s Hearth: "Bringing Drude her son’s cap, and then Elvy’s plait, ends it, as “Tell the mother.” Her first answer is to set both boulders on the bearer, guest or not. If the plait is still held up after three rounds, she calls them off. She disowns Kolgrim, and he hangs. She takes nobody’s word in place of the plait."
        The Mother’s Cairn: "Mother Drude listens only to whoever brings this cap to the Mother’s Hearth, for “Tell the mother.”"
        Runaways’ Nursery: "The third bed holds a child’s plait, with a ribbon marked “Elvy.” Show it to Mother Drude, for “Tell the mother.”"
        Pursuers’ Limit: "A pursuer who sleeps here is spared, but the caves bed only ten a night, and the giant still flattens [town]. Killing Kolgrim another way, or jailing him for life, brings the giant too. It wades any water, and arrives the same day. Toppled stones climb back."
      sides:
        sheltered outlaw: "The outlaws despise Kolgrim, but will steal Elvy’s plait if they learn that it could cost them the giant’s guard."
      wanderers:
        - "A boulder, leaving: The boulder (AC 3 [16], HD 2, hp 9, roll d8, Mv 60, Ml 12) stops before each person who chased Kolgrim, and takes their measure. It attacks only those who run."
        - "A runaway bride: Kolgrim’s next choice has come here to hide. She knew Elvy, and has seen her name in the Wall of Guests."
      abroad:
        - "A misunderstanding: Two boulders (AC 3 [16], HD 2, hp 9, roll d8, Mv 60, Ml 12) from [ruin] have cornered a boy who was chasing his goat. They attack only those who run, and he is about to. Anyone who walks in calmly can walk him out."
        - "Left behind: A family from [town] is racing to gain the giant’s protection at [ruin], and has set Grandmother down to go faster. Carrying her there halves the party’s speed. She hid there in her thieving days, and points out every trap."
      soon: The giant at [ruin] turns its head toward [town]. A boulder rolls over the hangman’s foot.
      later: A mob tries to free Kolgrim, and Aslaug’s kin beat it back. Four people die.
      last: The giant has lifted one foot, and cups rattle in [town]. Aslaug sits on the gallows, tying the knot herself.
      endings:
        - "Buy his life: Bring the outlaw’s tally, from the Oldest Guest, to the court. Kolgrim walks free, and the boulders leave. The party takes the 800 gp, and Aslaug’s curse. He marries again in spring."
        - "Tell the mother: Bring Drude her son’s cap and Elvy’s plait, at the Mother’s Hearth, and she disowns Kolgrim. He hangs, and the party takes the 800 gp. She never trusts a guest again, and the giant lowers its arms. Within a month, every runaway that it guarded has been seized."
        - "Too late: The giant walks through [town] street by street, and carries Kolgrim home in its hand."
      secret: Drude, now a ghost, built the giant over the caves of [ruin]. She will disown a guest only for killing another guest, and the drowned wife was one. A dead outlaw there holds a notched staff, which courts accept as time served. The merchants offer 800 gp to save [town].
      plan:
        walls: cave
        map: The giant stands over room 1; its smoke hole slants down to room 3, and its ankles to room 10, the deepest cave.
        passages: [west-1, 1-2, 2-3, north-3 narrow, 3-4, 4-5 narrow, 1-6 stairs, 4-7, 6-7, 6-8, 8-9, 7-10 stairs, 9-10 secret]
        held: 4
        rooms:
          - {name: Pursuers’ Limit, at: "0,0", size: 7x6, shape: cave, trap: Runner’s lintel}
          - {name: The Lookout’s Seat, at: "10,1", size: 5x4, shape: cave, special: A blank reward poster}
          - {name: Common Room, at: "18,0", size: 9x6, shape: cave, monster: d6 cave-born grandchild, treasure: {hidden: inside a hollow leg of the table, valuables: [240 gp from a mail coach]}}
          - {name: Useless Riches, at: "21,9", size: 6x4, shape: cave, trap: Coin slide, treasure: {hidden: under the tapestry, valuables: ["a sheriff’s gold chain, pressed flat, 260 gp"]}}
          - {name: The Hard Case, at: "23,16", size: 3x3, shape: cave, treasure: {hidden: "behind the stones, with the murderer", valuables: ["a highwayman’s pearl-sewn mask, 350 gp"], magic: ["Outlaw’s felt soles: For one hour a day, their wearer leaves neither track nor scent."]}}
          - {name: Wall of Guests, at: "5,8", size: 6x5, shape: cave}
          - {name: Runaways’ Nursery, at: "13,9", size: 6x4, shape: cave}
          - {name: The Mother’s Cairn, at: "0,9", size: 4x4, shape: cave, monster: d4 giant’s knuckle}
          - {name: The Mother’s Hearth, at: "0,16", size: 9x6, shape: cave}
          - {name: The Oldest Guest, at: "13,16", size: 7x5, shape: cave, treasure: {hidden: under a mattress stuffed with reward posters, valuables: ["a bishop’s stolen ring, 200 gp"]}}
  - name: Ptarmigan House
    entrances:
      - "The hanging door: step up softly, while the house is sitting"
      - "Under the wing: burrow through warm feathers to the cellar flap"
    rooms:
      - name: Slipper Hall
        role: entrance
        features: [shelves]
        look: All the crockery on the shelves is tied down. A sampler says HUSH. Cellars stretch away, though there is nowhere for them to be.
        search: At any shout, fight or forced door, the house bolts d6 miles in a random direction, cellars and all. This takes a turn, and leaves plain tracks. Everyone inside saves or falls over. Jumping out while it runs does 2d6.
      - name: Brooding Room
        role: heart
        features: [nest]
        look: In a nest of quilts lies a speckled egg, waist high, with a tiny door knocker. The ceiling presses on it tenderly.
        search: The house’s egg, if kept warm, hatches a walking privy that will grow into a cottage in ten years. Something equally warm and heavy must be left in the nest. Otherwise the house notices in three rounds, bolts, and kicks (3d6) at whoever comes out.
      - name: The Gizzard
        role: hall
        features: [rubble]
        look: Rounded rubble is heaped on a floor of loose pebbles, mixed with doorknobs and a worn-down anvil. The walls are ridged, and flex.
        search: The whole floor grinds whenever the house runs, doing d6 a round to anyone here. Among the stones are three tumbled agates (40 gp each) and most of a tax collector’s chain (30 gp).
      - name: Witch’s Kitchen
        role: chamber
        features: [hearth]
        look: An old woman sits dead by the hearth. The house has tucked a rug around her, and keeps bringing her tea.
        search: The teacups around the dead witch number four hundred. If she is buried decently where the house can watch, it will come to the party’s whistle once, from anywhere.
      - name: Steering Room
        role: chamber
        features: [machine]
        look: Reins run from a machine like a spinning wheel, up a ladder and out. A willow twig dangles from a fishing rod.
        search: The twig is bait. Whoever climbs up, dangles it before the gable and takes the reins can steer the running house on 4 in 6. Steered, it keeps going at twenty miles an hour, and flutters over any water. It will not go within a mile of a fox.
      - name: Molting Closet
        role: chamber
        features: [crates]
        look: Crates overflow with shed shingles, brown in one and white in the next. They are soft at the edges.
        search: The shingles are feathers, enough for two cloaks at three turns’ sewing each. A cloak changes color with the season, and hides a motionless wearer on 4 in 6.
      - name: Lodger’s Room
        role: cell
        features: [beds]
        look: "A peddler lies on the bed, in his socks. He holds up a card: “Please. It is nearly back at my village.”"
        search: The peddler came in six years ago, and his cough keeps setting the house running. He has mapped the whole realm through a knothole, and will trade the map for a cure, such as honey or any healing spell.
      - name: The Crop
        role: chamber
        features: [barrels, rubble]
        look: Barrels have tumbled into a soft-walled pouch of a room, among rubble, willow twigs and most of a fence.
        search: The house swallows whatever it pecks up. A turn’s search finds a herder’s pack, with 60 gp and six rations. Each turn spent here, the room gulps on 2 in 6, squeezing everyone for d6.
    map: The map shows the house’s cellars, which are far larger than the house, and travel with it.
    monsters:
      - name: stranded caller
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, umbrella d4, Mv 90, Ml 6
        special: Came to consult the witch, and was carried off. Gags anyone who starts to shout.
        abilities: 0
        wants: To get off somewhere near home.
        doing: ["walking on tiptoe, shoes in hand", turning a map around and around, cradling a jar of warts]
      - name: witch’s cleaver
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 2, chop d8, Mv 0 fly 90, Ml 12
        special: Attacks anyone child-sized first. A miss clangs, and the house bolts on 2 in 6.
        abilities: 1
        doing: [dicing a turnip very finely, stropping against a loose strap, hovering at the height of a child]
      - name: broody broom
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, swat d4, Mv 120, Ml 12
        special: Sweeps small dropped things away, and sits on them.
        abilities: 0
        doing: [sweeping feathers into a ring, settling on a ball of wool, ruffling up every bristle]
    traps:
      - {name: Pan stack, sign: "Saucepans are piled to the ceiling, swaying with the house’s breath.", effect: "Brush past: save or they fall for [damage], and the house bolts."}
      - {name: Pin feathers, sign: "New quills poke up between the floorboards, sharp as awls.", effect: "Walk there without looking: take [damage], and save or cry out."}
      - {name: Sliding flatiron, sign: "A flatiron rests at the top of a long scrape in the floor.", effect: "Tread on the ticklish board below it: the house twitches, and the iron flies for [damage]; save to dodge."}
    specials:
      - {look: "A cup of tea slides up to you, still steaming.", search: "Drinking it heals d4, and the house takes the drinker for family. It will then try to keep that person in, sticking every door that they touch."}
      - {look: "A patch of soft down grows on the wall.", search: "Stroke it, and the house dozes through the next loud noise. On 1 in 6 it is tickled instead, and bolts at once."}
    containers: ["Linen chest, strapped to the floor", Witch’s locked herb cabinet, Speckled trunk with scaly feet, Tea caddy as big as a keg]
    hiding: [deep in a drift of white down, inside a china nest egg, under a floorboard that flinches]
    objects: [a silver tea strainer on a bird’s foot, a witch’s jet spectacles, "a gold leg ring, as wide as a belt"]
    keys: ["a key cut from a quill, stuck in a pincushion", "an iron key, in a sock so that it cannot jingle"]
    secrets: [The wallpaper’s feathers lie the wrong way in one place; smooth them., A knothole in the wall blinks; offer it a willow bud.]
    clues: ["The witch’s last shopping list ends with a reminder that her savings are hidden in [room]."]
    levers: ["A tendon runs up the wall like a bell rope. Plucking it makes the house scratch, tipping everyone in [room] off their feet."]
    quarrels: ["This side wants the witch’s cough syrup, which is kept in [room]. Fetching it earns 40 gp and four pairs of silent slippers."]
    signs:
      - The floor rises and settles, and white down puffs between the boards.
      - A cup of tea slides past along the floor, steaming, without a spill.
      - Stones grind together somewhere below, with a clank of old iron.
      - A man is trying very hard not to cough, and losing.
      - A broom has swept straw and socks into a corner, and is sitting on them.
      - From deep in the house comes a faint tap, like a very small door knocker.
    finds:
      - A horehound lozenge. It cures the cough in the Lodger’s Room.
      - A silver teaspoon with a bird’s foot for a handle (12 gp).
      - A stone hot water bottle, huge. Filled, it passes for the egg for a turn.
      - A doorknob of rock crystal, polished round in the Gizzard (30 gp).
      - A pot of goose grease. It lets one stuck door be forced in silence.
      - A locket of two small sisters, one in white and one in red (20 gp).
    trouble:
      opens: A red manor house on four black paws
      title: Something Is Eating the Sheds
      blurb: A red manor house has lain down outside [town], with its chimneys pricked. The privies went first, then the henhouses. Out on the snow, [ruin] crouches on two feathered legs, keeping very still. Go in quietly, and do not sneeze.
      village: "The pellet: A ball of nails and planks, coughed all the way from [town], has landed here, and someone inside is knocking. Three turns’ prying frees Lasse, a hen keeper. He says that the manor bolted after a lame goose, and took hours to find its way back."
      lead: "The witch’s driver: An egg seller in [town] says that the dead witch had a boy to steer her house. He fell off near [landmark], and is waiting for it still."
      landmark: "The driver: Pekka, now fifty, keeps a lookout close by. Told gently that his mistress is dead, he hands over his driving gloves. In the Steering Room of [ruin], their wearer steers on 5 in 6, and can halt the house once when it bolts."
      hook: "The stable: A crunch wakes the party in [town]. The shed that held their baggage is sliding down a long red hallway. A footman leans out, and says that complaints go to Madam, at [ruin]."
      people:
        - "Madam Rannveig: The dead witch’s sister, at [ruin]. She wants the egg, to raise as a guest wing. She crossed the kitchen with her eyes shut, because her sister’s body sits there."
        - "Footman Ossian: At the manor’s door, outside [town]. He has been swallowed twice. He confides that the manor will chase any bird that limps, and has no sense of direction."
        - "Carpenter Sampo: In [town], holding the householders’ 700 gp. He built those sheds, and has timber for three more."
      town: There is not a privy or henhouse left. People have smeared their homes with mustard, and sleep in the street. Anything stored in an outbuilding is gone by morning. Weapons only scratch the manor.
      rumors:
        - says: That red house coughs up pellets, all nails and hinges. Its mistress can make it cough up people, too.
        - says: One torch would rid us of the brute. It’s only a house.
          but: It rolls on the town to put itself out.
      rooms:
        - name: Trick Cupboard
          role: chamber
          features: [shelves]
          look: The witch’s notebooks line the shelves. One lies open at a drawing of a fox, with her sister’s hat on.
          search: "The open page reads: “When Rannveig comes, unhook the left shutter so that it drags. Bait the rod with fresh willow, from the Crop. Steer upwind, a mile off, and let her brute see us. Then run.” The shutter unhooks from this room. The house is driven from the Steering Room."
        - name: Spare Parlor
          role: hall
          features: [hearth, table]
          look: A sharp-faced lady in red sits at a table by the hearth. Whenever she reaches for the teapot, the floor tips it away.
          search: Madam Rannveig (AC 6 [13], HD 6*, hp 24, hatpin d6, Mv 120, Ml 8) turns an attacker into a stool for a turn (save to resist). The house has shut her in, and jams even hidden doors against her, so she needs the egg fetched from the Brooding Room. She pays 400 gp, and calls off the manor. She will not stop it from chasing this house, which she thinks good exercise. Any shout or fight sets the house running.
      notes:
        Spare Parlor: "Handing Rannveig the egg from the Brooding Room ends it, as “Give her the egg.” With the egg as hostage, she makes the house let her out. She whistles, and the manor runs or swims straight to her. If she is slain, or the manor (AC 4 [15], HD 20, hp 90, bite 4d6, Mv 180, Ml 10) is hurt, it starts on houses at once. A common limping bird distracts it for an hour."
        Brooding Room: "Two people can lift this egg. Carrying it to Rannveig, in the Spare Parlor, ends it, as “Give her the egg.” The white house (AC 5 [14], HD 12, hp 54, kick 3d6, Mv 240, Ml 7) hunts the party ever after, and finds them on 1 in 6 each week. A fox’s smell keeps it off."
        Steering Room: "A shout starts the house. This dry twig steers it anywhere but toward the manor. For that, it needs a fresh twig from the Crop. Rannveig calls from below that luring the manor away loses whatever it has swallowed. With the shutter dragging, three good steering rolls past [town] end it, as “Play the broken wing.” The manor gives chase from a mile off, and the house has the party back by dawn. After three failures the manor turns back, and cannot be lured until next day."
        Trick Cupboard: "Unhook the shutter here, so that the house seems to limp. Then drive from the Steering Room, for “Play the broken wing.”"
      sides:
        egg poacher: "The poachers are not in Rannveig’s pay. They want the egg for another buyer, and will trail whoever has it."
      wanderers:
        - "A fox-red footstool: The footstool (AC 7 [12], HD 1, hp 5, bite d4, Mv 150, Ml 7) is the manor’s cub, sniffing for the egg. It yaps if kicked, and the house bolts."
        - "A scent: The house smells fox, and freezes in a crouch. Everyone saves or falls; a dropped shield would set it running."
      abroad:
        - "Cubs at play: Three fox-red footstools (AC 7 [12], HD 1, hp 5, bite d4, Mv 150, Ml 7) are worrying a tent, with a tinker in it. They chase anyone who limps. Unless beaten or lost, they follow the party to [ruin], yapping."
        - "The last henhouse: A widow is wheeling her henhouse out of [town], disguised as a haystack. For half a day’s pushing she gives her goose-down bolster. Stuffed with hot stones, it passes at [ruin] for a very large egg."
      soon: The manor eats a barn, with a cowman in it. He can be seen at an upstairs window, waving.
      later: The manor has begun burying cottages for later. One in six buildings in [town] is underground.
      last: The manor flattens itself in the grass, wiggles its back porch, and fixes every window on [town].
      endings:
        - "Give her the egg: Carry it to the Spare Parlor. Rannveig pays 400 gp, makes the manor cough up what it can, and leaves. Sampo pays 700 gp. The white house mourns its empty nest, and hunts the party ever after."
        - "Play the broken wing: Drop the Trick Cupboard’s shutter, and drive the house past [town] from the Steering Room with a twig from the Crop, making three steering rolls (4 in 6; a failure does d6 to all aboard). The manor chases it out of the realm, and is lost, with everything that it swallowed. Sampo pays 700 gp, and the house adopts the party."
        - "Too late: The manor eats [town], and has a litter in the cellars."
      secret: "[ruin] is a living white house on bird’s legs, whose witch is dead. Any loud noise sends it running, and it can be steered from the attic. Its egg lies in the cellars. With one shutter dragging like a broken wing, the house would lure the manor away. Each shed fed to the manor buys a day."
      plan:
        walls: timber
        map: Room 5 is the attic, and rooms 6 to 9 are the cellars, which travel with the house; the secret door hides a ladder.
        passages: [north-1 door, 1-2 door, 1-3 door, 3-4 door, 5-3 stairs, 1-6 stairs, 6-7 door, south-7 narrow, 6-8, 3-8 stairs, 8-9 door, 3-10 door, 9-10 secret]
        held: 7
        rooms:
          - {name: Slipper Hall, at: "17,6", size: 4x5, trap: Pan stack}
          - {name: Lodger’s Room, at: "22,7", size: 3x3}
          - {name: Witch’s Kitchen, at: "8,6", size: 8x5, monster: d4 witch’s cleaver, treasure: {container: Tea caddy as big as a keg, valuables: [260 gp in fees for charms, "a silver tea strainer on a bird’s foot, 120 gp"]}}
          - {name: Trick Cupboard, at: "14,3", size: 2x2, treasure: {hidden: behind the notebooks, valuables: ["a witch’s jet spectacles, 180 gp"], magic: ["Hush feather: Stuck into a door, bell or suit of armor, it keeps that thing silent for a turn, once a day."]}}
          - {name: Steering Room, at: "7,0", size: 5x4, shape: pentagon, facing: north, special: A patch of soft down}
          - {name: The Crop, at: "15,14", size: 6x5, shape: cave, monster: d4 stranded caller}
          - {name: Molting Closet, at: "22,14", size: 4x4, trap: Pin feathers}
          - {name: The Gizzard, at: "7,13", size: 7x7, shape: cave}
          - {name: Brooding Room, at: "0,14", size: 6x6, shape: round, treasure: {hidden: deep in the quilts, valuables: ["a gold leg ring, as wide as a belt, 450 gp"]}}
          - {name: Spare Parlor, at: "1,6", size: 6x5, shape: apse, facing: west}
  - name: Jarl’s Larder
    entrances:
      - "The barred gate: nine beams, all on your side, behind a heap of bowls"
      - "The begging hatch: a slot at child height, widened from within by teeth"
    rooms:
      - name: Hall of Bowls
        role: entrance
        features: [rubble]
        look: Rubble was piled against the gate from this side, then clawed away again. The smell of ham is wonderful.
        search: "The smell draws anyone who has not eaten today: they must save or make for the nearest meat. Whoever takes one bite of the hams needs triple rations until the curse is lifted, or the jarl dies."
      - name: The Jarl’s Table
        role: heart
        features: [table, throne]
        look: On a throne, at a bare table, sits a crowned mouth. The rest of him has dwindled to a sort of strap.
        search: "This is Grimolf. The jarl’s larder key, which opens any store of food, shows through the skin of his stomach. He cannot move, and begs to be fed. Reaching down his throat costs 2d6. If someone freely gives him their last ration, he chews for five rounds, and is full at last: he dies, and the hams rot."
      - name: Ham Gallery
        role: hall
        features: [rack]
        look: Ten years’ meat hangs from rack after rack, pink and glistening. Every ham has exactly one bite gone.
        search: The hams grow back all but that first bite. Any monster thrown a ham stops to eat it, is cursed with hunger, and afterward follows the party for more.
      - name: Housecarls’ Mess
        role: chamber
        features: [bones]
        look: Twelve mail shirts lie around a full platter, with thin bones inside. Their belts have been let out, and then taken in.
        search: "The twelve guards starved while eating. One mail shirt is sound, and its owner scratched on the platter the names of those he turned away: Aud, Ketil and little Groa. Reading them aloud gives a cursed eater a save to recover."
      - name: Seed Corn
        role: chamber
        features: [barrels]
        look: Sealed barrels are marked with the signs of thirty farms. These alone have not been touched.
        search: The barrels hold seed corn, which the jarl only borrowed, so it is not cursed. It ripens in three weeks, even on frozen ground. There are four sacks’ worth, at 100 gp each, and one would save a village.
      - name: Daughter’s Room
        role: chamber
        features: [beds]
        look: A bed stands under a tiny air hole, with a long string and a little basket.
        search: The basket is the one in which the jarl’s daughter lowered her dinners to the crowd, until she starved. It produces one plain meal daily, which its holder can only give away.
      - name: Steward’s Tally
        role: cell
        features: [table]
        look: One sum is worked on a table, over and over, in knife cuts. It always comes out the same.
        search: The sum shows that there was enough food for everyone, with two hams over. If told this figure, the jarl is too stunned to bite for three rounds.
      - name: The Listening Wall
        role: chamber
        features: [throne]
        look: A padded throne is drawn up to a crack in the outer wall. A napkin lies over one arm.
        search: The jarl dined here, to hear the crowd beg. The crack still whispers their pleas. Anyone who pushes a ration through it is immune to the hams’ smell and curse for a day. Anyone who eats here takes d6.
    map: The map shows the hold’s one windowless floor. The niches along its passages were built for cheeses and casks.
    monsters:
      - name: famine ghost
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, wooden bowl d4, Mv 90, Ml 9
        special: Fades for good if given honest food. Will not touch the hams.
        abilities: 0
        wants: A share, however late.
        doing: [holding out an empty bowl, hushing a bundle that makes no sound, reading a farm’s mark on a sack]
      - name: cast-off stomach
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, acid d8, Mv 60, Ml 12
        special: One of many that the jarl outgrew. Each hit also dissolves d4 of the victim’s rations.
        abilities: 1
        doing: [growling like a distant dog, squeezing along in slow gulps, turning inside out over a crumb]
      - name: sausage string
        number: d6
        mind: mindless
        stats: AC 8 [11], HD ½, choke d4, Mv 60, Ml 12
        special: Aims for the mouth. On a roll of 20, the victim has taken a bite.
        abilities: 0
        doing: [dangling at the height of a mouth, "sizzling, though quite cold", looping along like a caterpillar]
    traps:
      - {name: Thief hook, sign: "A loaf hangs from the ceiling on a very stout chain.", effect: "Pull the loaf: a meat hook swings down for [damage]; save to duck."}
      - {name: Brine pit, sign: "A crust of salt on the floor has a hand-shaped hole in it.", effect: "Cross the crust: save or fall into burning brine for [damage]."}
      - {name: Cheese ramp, sign: "A cheese as big as a millstone is held on a slope by one wedge.", effect: "Jog the wedge: it rolls for [damage]; save to jump."}
    specials:
      - {look: "A loaf of bark and sawdust lies on a scrap of shawl.", search: "This is famine bread. A cursed eater who finishes it gets a save to recover. Anyone who eats it takes d4 from the splinters."}
      - {look: "A jeweled belt lies here, with forty extra holes punched in it.", search: "The wearer needs no food while it is tightened one hole a day. Each day costs 1 hp, which returns only when the belt is given away. It is worth 60 gp."}
    containers: [Triple-locked bread bin, Salt chest with a gnawed lid, Coffer of rings traded for crusts, Iron-hooped butter cask with a padlock]
    hiding: [inside a hollow wax cheese, at the bottom of a salt tub, under a heap of licked plates]
    objects: ["a gold fork, worn to stubs", "a bride’s crown, traded for one herring", a silver platter licked thin]
    keys: ["a pantry key, bent by teeth", "a greasy key, pushed deep into a cheese rind"]
    secrets: [Tooth marks surround one stone in the wall; pull that stone., A meat hook on the wall hangs empty; hang any weight on it.]
    clues: ["The steward’s list of heirlooms taken for food says that they were hidden in [room]."]
    levers: ["A smokehouse damper is set in the wall. Opening it fills [room] with the smell of ham, drawing every hungry creature there for a turn."]
    quarrels: ["This side wants the jarl’s walrus-ivory carving fork, which is kept in [room]. Fetching it earns a silver arm ring worth 50 gp."]
    signs:
      - A smell of hot, glazed ham comes down the passage like a warm hand.
      - Many voices whisper through the stone, all saying “please.”
      - Something wet and empty drags itself along nearby, rumbling.
      - The door frame has been gnawed to a curve, as high as a man can reach.
      - A little basket bumps against a wall, somewhere overhead.
      - A greasy, linked track winds across the floor and up into the rafters.
    finds:
      - A wooden nose peg. Its wearer need not save against the smell of ham.
      - A housecarl’s silver buckle, on a belt with eleven new holes (20 gp).
      - A gold toothpick, engraved with the jarl’s mark (25 gp).
      - A clean oatcake in a child’s kerchief. It is one ration, and not cursed.
      - A bride’s amber necklace, tagged “Offered for one loaf” (50 gp).
      - A mail gauntlet, long in the cuff. It halves the harm of the jarl’s bite.
    trouble:
      opens: Every locked pantry was found bare on the
      title: Not a Crumb in the House
      blurb: On one morning, every pantry in [town] was found bare, with the locks unbroken. Now neighbors watch each other’s mouths. The wind from [ruin] smells wonderfully of ham, and even the starving do not dare to follow it yet.
      village: "The lock seller: A peddler, Snorre, has come here with splendid new locks from [town], and sold three. Whatever they shut is gone by morning. Find the buyers before dark, and they give the party twenty rations, and 30 gp."
      lead: "The ones turned away: A gravedigger in [town] says that a child survived the jarl’s famine, and is alive yet. She lives near [landmark], and keeps something of his daughter’s."
      landmark: "Svala’s spoon: Ancient Torunn, once fed from Svala’s basket, shelters nearby. She gives a long horn spoon to whoever shares a meal with her. The jarl at [ruin] knows it for his daughter’s, and will not bite while it fishes out his key. Allowed to keep it, he never takes food from [town] again."
      hook: "The crust: In [town], a thin, transparent girl offers the party a crust. She says, “Father has taken it all again. He is at [ruin]. Nobody ever gave him anything, you know.”"
      people:
        - "Svala: The ghost of the jarl’s daughter, going from door to door in [town]. She wants her father at peace. She warns that all the food he has claimed will rot when he dies, wherever it is."
        - "Reidar Tuomo: The locksmith, hiding in his shop in [town]. He has made 700 gp, and will give it all. He knows that only the jarl’s own key opens the lock that he copied."
        - "Steward Sigvat: Dead, and still at work in [ruin]. He will serve nothing until he has counted it all."
        - "Jarl Grimolf: On his throne in [ruin]. He wants all the food there is."
      town: Neighbors accuse each other, and break down doors to find the same bare shelves. Rations cost five times the price. Any food that the party locks up here is gone by morning.
      rumors:
        - says: Old Risten never could afford a lock, and she’s the only one of us who still has a cheese.
        - says: Take the new locks off, and the food will come back.
          but: What has gone stays in the jarl’s hold.
      rooms:
        - name: Locksmith’s Camp
          role: chamber
          features: [table]
          look: Wax impressions and brass filings cover a table. Someone worked here for weeks, with a peg on his nose.
          search: Reidar’s notes say that the great lock cannot be picked or forced. Its key shows through the jarl’s stomach, and he might hold still if told the sum in the Steward’s Tally. The Seed Corn, he notes, was never the jarl’s.
        - name: The New Store
          role: hall
          features: [cage, barrels]
          look: Barrels, loaves and a child’s birthday cake fill an iron cage with a splendid lock. A dry figure is counting them through the bars, while three dead porters wait.
          search: The town’s food is in the cage, which only the jarl’s key opens. Steward Sigvat (AC 6 [13], HD 3, hp 14, carving fork d6, Mv 90, Ml 11) and three porters (AC 8 [11], HD 1, hp 4, hook d6, Mv 90, Ml 12) attack anyone who tries the bars. They obey whoever holds the key, and will haul everything home within two nights, walking over any water. If the jarl dies, they crumble, and the food rots.
      notes:
        The Jarl’s Table: "Pulling out his key begins “Take the key.” That needs two good Strength rolls, at one try a round. His gagging brings Sigvat and the porters in the second round, and they fight until the key is out. Weapons cannot harm him. A last ration begins “Feed him,” unless the giver has food put by. He shouts for joy, and in the second round of his chewing, Sigvat and the porters come to pull the uncounted ration from his mouth. If he finishes it, all the food of [town] rots with the hams."
        The New Store: "Opening the cage with the jarl’s key, and ordering the porters to haul the food home, ends it, as “Take the key.” Removing the locks in [town] returns nothing. Slaying Sigvat, or spoiling his count, gains one day, once. Food from farther off is safe if never locked up, but a cartload feeds [town] for only a day."
        Seed Corn: "This corn does not rot when the jarl dies. Carry all four sacks to [town], each one person’s load, for “Feed him.” Thirty people starve before it ripens."
      sides:
        hunger peddler: "The peddlers live by the curse, and will fight to keep the jarl alive."
      wanderers:
        - "A starving father: A gaunt man (AC 9 [10], HD 1, hp 3, knife d4, Mv 120, Ml 9) has come from [town], and is leaving with a cursed ham for his children."
        - "The appetizer: A dead porter (AC 8 [11], HD 1, hp 4, hook d6, Mv 90, Ml 12) demands one ration from each visitor, for the jarl."
      abroad:
        - "Collection: Three dead porters (AC 8 [11], HD 1, hp 4, hook d6, Mv 90, Ml 12) are dragging six live reindeer to [ruin], because their pen had the jarl’s lock. The herder clings to the last. The porters give up anything sworn to be borrowed."
        - "The tanner: He has left [town] to look for moss to boil, and has had no sense of smell for years. For six rations, sent home to his children, he comes to [ruin]. Its cursed hams cannot tempt him, and he holds back one companion who is tempted."
      soon: The dogs of [town] are eaten. Anyone seen chewing is followed by a crowd.
      later: A mob hangs a miller for hoarding, and finds his bins empty. People begin to talk about the hams at [ruin].
      last: Sigvat ties a napkin around the jarl. Half of [town] is on the way, carrying bowls.
      endings:
        - "Take the key: Reach down his throat at the Jarl’s Table, and have the porters haul the food home from the New Store. Reidar pays 700 gp. The jarl lives, the hams go on cursing travelers, and he draws off a tenth of the food in [town] every winter."
        - "Feed him: At the Jarl’s Table, someone freely gives him the last ration that they carry. He dies, the locks lose their power, and all the food rots. Bring the Seed Corn to [town], where thirty die before it ripens. Reidar pays 700 gp, and Svala lets the party keep the basket from the Daughter’s Room."
        - "Too late: The people of [town] break in and eat. Then they start on the rest of the realm."
      secret: "In a famine, the jarl shut himself in [ruin] with all the food. One bite of it brings endless hunger. He lives on, as little but a mouth, and has swallowed his key. The free gift of someone’s last ration would kill him. Of his old store, only some borrowed seed corn is uncursed. No neighbor has food to spare."
      plan:
        walls: masonry
        map: The hold has one floor and no windows, and the crowd stood all around it.
        passages: [south-1 bars, 1-2 door, 1-3 door, south-3 narrow, 1-4 double, 3-5 door, 4-5 door, 4-6 door, 4-7 door, 5-8 door, 4-9 double, 9-10 locked, 8-9 secret]
        key: 2
        held: 4
        rooms:
          - {name: Hall of Bowls, at: "6,15", size: 10x5, monster: d6 famine ghost}
          - {name: The Listening Wall, at: "0,15", size: 5x5, treasure: {hidden: under the throne’s padding, valuables: ["a gold fork, worn to stubs, 100 gp", "a silver platter licked thin, 150 gp"]}}
          - {name: Housecarls’ Mess, at: "17,15", size: 7x5, monster: d4 cast-off stomach, special: A loaf of bark}
          - {name: Ham Gallery, at: "0,9", size: 18x5, trap: Thief hook}
          - {name: Locksmith’s Camp, at: "19,6", size: 5x8, trap: Brine pit}
          - {name: Steward’s Tally, at: "14,6", size: 4x2}
          - {name: Seed Corn, at: "0,4", size: 5x4}
          - {name: The New Store, at: "14,0", size: 10x5}
          - {name: The Jarl’s Table, at: "6,0", size: 7x8, treasure: {container: Coffer behind the throne, valuables: ["forty rings traded for crusts, 400 gp", "a bride’s crown, traded for one herring, 300 gp"]}}
          - {name: Daughter’s Room, at: "0,0", size: 5x3, treasure: {hidden: under the mattress, valuables: ["a girl’s garnet necklace, 250 gp"], magic: ["Svala’s bread knife: A loaf or ration cut with it feeds two, once a day, if the cutter eats neither half."]}}
  - name: The Green Pit
    entrances:
      - "The crater slope: slide down loose clods, into a smell of wet leaves"
      - "The warm crack: a steaming slit nearby, ringed with dead moths like plates"
    rooms:
      - name: The Brown Edge
        role: entrance
        features: [rubble]
        look: Snow sifts over rubble and blackened fronds. A dragonfly as big as a goose lies there, one wing ticking.
        search: The dragonfly lives if warmed inside a coat. From the party’s first visit, the cold kills one more chamber each day, nearest first, until nothing lives. Blocking the way in, a day’s work for six people, saves the rest.
      - name: Last Warm Place
        role: heart
        features: [pool]
        look: One tree fern spreads over a steaming pool. Everything that can still crawl is packed beneath it, hunter and hunted, watching you.
        search: The last giant fern (500 gp) takes three turns to dig up, and dies in an hour, or in a week if wrapped warmly. The starving beasts keep their truce until they see food or blood, then swarm for 2d6 a round. Ten rations, scattered well away, distract them for all three turns.
      - name: Scale-Tree Forest
        role: hall
        features: [pillars]
        look: Trunks like scaly pillars are dropping their leaves all at once. The air is so rich that your torch roars.
        search: The rich air doubles all fire damage here. Any open flame sets the wood alight on 1 in 6 each turn. The blaze does 2d6 a round, but holds off the cold for a week.
      - name: Hatchery
        role: chamber
        features: [nest]
        look: A sail-backed lizard lies dead across a nest, her body curled to the side that the draft comes from.
        search: Three of the nine eggs are still warm. Carried against the skin, they hatch in a week. The hatchlings fetch 100 gp each, and cry when their carrier leaves.
      - name: Amber Spring
        role: chamber
        features: [stream]
        look: A slow stream of golden resin crosses the floor, with beetles in it, and a collector’s net.
        search: The resin traps anyone who wades in and fails a save, until two people pull them out. A creature coated in it sleeps unharmed for a month. Hard lumps along the bank are worth 90 gp.
      - name: Choked Vent
        role: chamber
        features: [mushrooms, rubble]
        look: Mushrooms twenty feet tall lean toward a heap of rubble, which is hissing and too hot to touch.
        search: The rubble blocks a hot spring. Six turns’ digging frees it, and each digger then saves or is scalded for 2d6. The spring keeps the cold from killing any more chambers.
      - name: Somebody’s Home
        role: cell
        features: []
        look: A very small hammock hangs beside a row of shell cups. There are five, and four are upside down.
        search: "The hammock’s owner hides in the roof: a knee-high, feathered person, the last of her kind. She learns a word an hour, knows every beast here, and wants boots."
      - name: Glow Marsh
        role: chamber
        features: [pool, mushrooms]
        look: Mushrooms shine like noon over a shallow pool. Ice is growing from one side, and small finned things crawl out ahead of it.
        search: The mushrooms are these caves’ sun. A cap lights thirty feet for a month, if kept warm. Each one picked kills a tenth of the plants here. A pair of the finned things, carried in water, fetches 100 gp. Three pairs are left.
    map: The map shows the warm caves that open off the crater’s floor, roofed with rock and crowded with growth.
    monsters:
      - name: frantic naturalist
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, specimen knife d4, Mv 120, Ml 8
        special: Has given away every warm garment. Knows which creatures are venomous.
        abilities: 0
        wants: Blankets, and help blocking the way in.
        doing: [sketching a beetle before it dies, tucking a sock around a seedling, breathing on a cupped egg]
      - name: sickle-toed runner
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, kick d8, Mv 180, Ml 8
        special: Leaps twenty feet for double damage, when charging. Balks at snow.
        abilities: 1
        wants: Meat, for chicks that are already dead.
        doing: [sneezing at a snowflake, shedding feathers from a thin neck, tapping one long claw]
      - name: plank millipede
        number: d4
        mind: beast
        stats: AC 4 [15], HD 1+1, nip d4, Mv 60, Ml 6
        special: Eight feet long. Coils around any lantern bearer for warmth, pinning the arms.
        abilities: 0
        wants: Green leaves.
        doing: [rippling over blackened fronds, curling into a cartwheel, dragging a frozen rear half]
    traps:
      - {name: Pitcher plant, sign: "A round green lid lies flush with the floor, and smells of honey.", effect: "Step on the lid: save or slide into acid for [damage]."}
      - {name: Frost-split trunk, sign: "A scaly trunk leans overhead, cracking as its sap freezes.", effect: "Touch it or shout: it falls for [damage]; save to dodge."}
      - {name: Seed cannon, sign: "Swollen pods point every way, and the wall is studded with seeds.", effect: "Bring a flame near: the pods burst for [damage] to all; save for half."}
    specials:
      - {look: "A single flower, the first that ever grew, is closing in the cold.", search: "Kept warm, it is worth 120 gp. Whoever smells it saves or is drenched in pollen, and draws every insect here for a day."}
      - {look: "A soft, fist-sized fruit hangs from a dying vine.", search: "Eating it heals d8. The eater saves or turns cold-blooded for a week, moving at half speed unless near a fire."}
    containers: [Collector’s locked specimen case, "Herder’s sled box, fallen with the roof", "Giant clam, clamped shut", Zinc seed trunk with air holes]
    hiding: [inside a hollow horsetail stem, under a slump of dead fronds, in the shell of a huge snail]
    objects: [a coiled shell turned to opal, a fan of golden beetle wings, an amber lump holding a tiny feathered hand]
    keys: ["a collector’s key, stuck in a dribble of resin", "a brass key, woven into a bower of bright things"]
    secrets: [Warm air stirs a curtain of creepers; part them., "A huge snail is stuck to the wall; tickle it, and it slides off a gap."]
    clues: ["A collector’s sodden notebook says that he hid his best finds in [room], and meant to return with blankets."]
    levers: ["A thick root plugs a hole in the wall. Pulling it lets freezing air into [room], where any beasts move at half speed."]
    quarrels: ["This side wants a clutch of warm, speckled eggs, which is kept in [room]. Fetching it earns 60 gp and a sack of hot stones."]
    signs:
      - A frond as long as a boat lets go overhead, and falls, brown and stiff.
      - Three-toed tracks cross the mud, with a slash beside each print.
      - The air smells of warm resin, and a beetle hangs in a golden drip.
      - A rippling like a thousand knitting needles passes under the leaves.
      - A small voice in the roof tries out a word that you have just said.
      - Rock hisses somewhere ahead, and the mushrooms all lean that way.
    finds:
      - A pair of child’s boots, just the size for the owner of Somebody’s Home.
      - A naturalist’s sketchbook of nine unknown beasts, in color (45 gp).
      - A quilted oilskin apron. It halves one scalding at the Choked Vent.
      - A dragonfly’s wing, as long as an arm and clear as glass (15 gp).
      - A fleece-lined specimen sack. It keeps the giant fern alive for a week.
      - A shed sickle claw, sharp enough to serve as a dagger (10 gp).
    trouble:
      opens: The market square is swelling like a boil
      title: Steam Under the Cobbles
      blurb: The market of [town] has swollen into a hill, and eggs cook in the gutters. Out at [ruin], the frozen ground has opened on a jungle older than mankind. Its creatures fetch fortunes alive, and its leaves are turning brown.
      village: "The escaped specimen: A newt as long as a bench has been carted here by a herder, and lies dying by the nearest fire. Its collar reads “Sir Aksel Hakon. One of the last, shortly.” Kept warm and carried to [ruin], it wins the trust of Five Cups, who then guides the party there."
      lead: "The lid maker: A smith in [town] says that the man who built a gentleman’s great iron lid was turned off unpaid. He is nursing his scalds at [landmark]."
      landmark: "The bleed valve: A fitter, Leidulf, lies bandaged nearby. For any healing, or 70 gp, he gives up the brass valve that Sir Aksel thought needless. If it is fitted to the Cap at [ruin] before the screws are eased, no street bursts, and Magnhild pays in full."
      hook: "The message: A dragonfly as big as a goose drops dead at the party’s feet. Tied to it is a leaf, on which someone has drawn [ruin], a plugged pipe, and [town] flying through the air."
      people:
        - "Magnhild Oddvar: A well digger in [town], holding its 800 gp reward. She knows that capped steam must be let out all at once, or bled off slowly by a second vent."
        - "Sir Aksel Hakon: The collector, at [ruin]. He has caged six pairs of beasts, whose price doubles once their kin are dead. He thinks [town] ugly."
        - "Five Cups: The last of a small, feathered people, hiding in Somebody’s Home, at [ruin]. She drew the message. Her four kin died of the cold, and she wants what is left to live."
      town: The houses lean away from the market, which is now a hill. Cellars whistle, and eggs cook in the gutters. Anyone who digs here saves or is scalded for d6.
      rumors:
        - says: A gentleman bought two tons of lead and a great iron lid, the week before the ground got hot.
        - says: Lance the swelling with a good long pole, and it’ll go down.
          but: That blows up one street, at once.
      rooms:
        - name: Heated Cages
          role: chamber
          features: [cage, brazier]
          look: Strange beasts doze in pairs, in a cage beside a brazier. One perch, labeled “Feathered Person,” is empty.
          search: The six pairs fetch 100 gp each, or 200 gp if the caves die. Sir Aksel’s diary warns that knocking off the cap would boil every cave within a turn. If the Choked Vent were dug out first, the cap could be eased off safely.
        - name: The Cap
          role: hall
          features: [well, machine]
          look: A machine of screws, locked by one great pin, holds a shuddering lid on a well. A man in furs is crossing beasts off a list, while four men with nets stand by.
          search: Sir Aksel Hakon (AC 6 [13], HD 3, hp 13, sword cane d6, Mv 120, Ml 7) has four netters (AC 7 [12], HD 1, hp 4, goad d6, Mv 120, Ml 7). He surrenders if his cages are threatened. One blow on the pin frees the cap; a turn later, steam does 4d6 to everything in the caves, and takes an hour to clear. With the Choked Vent open, the screws can be eased safely, in three turns.
      notes:
        The Cap: "Striking the pin ends it, as “Knock out the pin.” With the Choked Vent dug out, opening the cap slowly ends it as “Ease the screws.” With the vent still choked, easing the screws blows the cap off, as the pin would. The netters ring the cap, and anyone who nears it saves or is netted for d4 rounds. No missile shifts the pin. Digging into the swelling in [town] blows up one street, and relieves nothing. The steam gets there by cracks too narrow to follow."
        Choked Vent: "Digging out this vent does not save [town] by itself. It makes the Cap safe to open slowly, for “Ease the screws.” The noise of digging brings two netters from the Cap, to stop it."
        The Brown Edge: "Blocking both cave mouths here keeps out the cold, but does nothing for [town]. The steam must be let out at the Cap."
      sides:
        menagerie catcher: "The catchers are Sir Aksel’s rivals. They would rob his cages, but also want the caves dead."
      wanderers:
        - "Five Cups: A knee-high, feathered person tugs the party toward the Choked Vent, and mimes digging. She flees from any net."
        - "Netters: Two hired men (AC 7 [12], HD 1, hp 4, goad d6, Mv 120, Ml 7) are smashing eggs for Sir Aksel. They offer 100 gp for the feathered person."
      abroad:
        - "Making it rarer: Three netters (AC 7 [12], HD 1, hp 4, goad d6, Mv 120, Ml 7) are driving a shovel-nosed lizard away from [ruin], to freeze. It has an hour left. If rescued, warmed and led home, it halves the time of any digging there."
        - "The stoker: The baths of [town] now boil by themselves, and their stoker is tramping off in her quilted leathers. She sells them for 25 gp, and they halve any scalding at [ruin]. Her advice is free: “Never pull a pin that you can’t outrun.”"
      soon: A geyser takes the roof off a house in [town]. The market is now higher than the chimneys.
      later: The drinking water of [town] boils. Families camp outside in the cold, and looters work the hot streets in clogs.
      last: The whistling stops. Cobbles are popping out of the market, one by one, and landing a mile away.
      endings:
        - "Knock out the pin: Strike it at the Cap, and run. The swelling sinks that night, and Magnhild pays 800 gp. Everything left in the caves is boiled, and whatever the party carried out is the last of its kind."
        - "Ease the screws: Dig out the Choked Vent, then open the Cap slowly. The caves live, and Five Cups joins the party. The change of pressure bursts one street of [town], and Magnhild pays only 400 gp."
        - "Too late: Pieces of [town] fall for half a mile around. In a few years, ferns grow in the hole."
      secret: "[ruin] is a crater, opening on warm caves full of creatures extinct elsewhere. Knocking the pin from the collector’s cap frees the steam at once, and boils them all. If an old choked vent is dug out first, the cap’s screws can be eased, and the caves live. Once the party arrives there, the cold kills one chamber a day."
      plan:
        walls: cave
        map: Room 1 is the floor of the crater, open to the sky, and the rest are caves.
        passages: [north-1, 1-2, 2-3, 3-4 secret, 1-5, 5-6, west-6 narrow, 6-7, 2-8, 5-8, 8-9, 9-10 narrow, 7-10]
        held: 2
        rooms:
          - {name: The Brown Edge, at: "0,0", size: 7x7, shape: round, trap: Frost-split trunk}
          - {name: Scale-Tree Forest, at: "9,0", size: 9x7, shape: cave}
          - {name: Hatchery, at: "20,1", size: 4x5, shape: cave, monster: d4 sickle-toed runner}
          - {name: Somebody’s Home, at: "25,2", size: 3x3, shape: cave, treasure: {hidden: "in a bower of bright things, above the hammock", valuables: ["a fan of golden beetle wings, 200 gp"], magic: ["Ember snail: It keeps one coat or box as warm as a summer day, for as long as it gets a green leaf weekly."]}}
          - {name: Glow Marsh, at: "0,9", size: 8x5, shape: cave, monster: d4 frantic naturalist}
          - {name: Choked Vent, at: "0,16", size: 7x6, shape: cave, special: A single flower}
          - {name: Amber Spring, at: "9,17", size: 7x4, shape: cave, trap: Pitcher plant, treasure: {hidden: under dead fronds on the bank, valuables: ["an amber lump holding a tiny feathered hand, 250 gp"]}}
          - {name: Heated Cages, at: "11,9", size: 6x5, shape: cave, monster: d4 plank millipede, treasure: {container: Collector’s specimen case, lock: Sir Aksel wears the key on his watch chain., valuables: [280 gp in netters’ wages, "a coiled shell turned to opal, 350 gp"]}}
          - {name: The Cap, at: "19,8", size: 7x7, shape: cave}
          - {name: Last Warm Place, at: "18,17", size: 9x5, shape: cave}
troubles:
  - opens: A guest was murdered at the high table
    hook: "The cold cradle: Elder Torunn Hauge asks the party to hold her newborn grandson inside their coats while she talks. She offers 900 gp to get the killer out of [ruin] without laying hands on him."
    people:
      - "Elder Torunn Hauge: At the feast hall in [town]. She wants the killer hanged. Pressed, she admits that the dead guest traded in slaves, and that she has his account book."
      - "Eirik Vasse: The killer, a guest at [ruin]. The dead man sold his sister, and Eirik wants her found. Nobody has told him about the cold hearths."
      - "Gunnhild: His host at [ruin], a huge old woman who has never given up a guest. She is sick of feeding him, and would welcome a lawful reason to stop."
    town: The hearths burn brightly, and frost grows on the pots above them. Families sleep in heaps among their dogs. A night indoors heals nothing unless the sleeper shares a bed.
    rumors:
      - says: That murdered guest had a sledge full of small shackles. Elder Torunn took his account book away quickly.
      - says: The killer’s host is only some old granny. Walk in and drag him out.
        but: Gunnhild is eight feet tall, and bound to defend him.
    rooms:
      - name: The Woodpile
        role: chamber
        features: [hearth]
        look: Logs are stacked by a great hearth. A servant girl is splitting more, and stops to ask for news of the town.
        search: The girl serves Gunnhild, and knows guest law. A guest must leave if he insults the food, draws a weapon, or is asked for in person by the mother of a suffering child.
      - name: The Guest’s Chair
        role: hall
        features: [table, brazier]
        look: A young man sits at a table beside a roaring brazier. An enormous old woman is filling his bowl.
        search: Eirik Vasse (AC 7 [12], HD 2, hp 9, knife d4, Mv 120, Ml 8) is careful to give his host no offense. Gunnhild (AC 5 [14], HD 7, hp 33, poker 2d6, Mv 90, Ml 11) must fight anyone who touches him. He walks out if told of the freezing children and promised a search for his sister. If taunted about her, he draws his knife, and forfeits his place.
    wanderers:
      - "Gunnhild’s girl: The servant, hauling logs, offers bread and salt. Whoever eats is Gunnhild’s guest: she will defend them, and they may not draw steel."
      - "The dead man’s partners: Three slavers (AC 6 [13], HD 2, hp 9, ax d6, Mv 120, Ml 8) are stalking Eirik. They sold his sister to a salt boiler, six days away."
    soon: Nothing can be cooked or thawed in [town]. The first old man is found dead, with his feet in the fire.
    later: All [town] is living in the cattle sheds. Anyone who sleeps elsewhere in town saves each night or loses d4 hp and a toe.
    last: Torunn and the other elders dress for burial, and give their furs to the babies. The fathers set out to kill Eirik.
    endings:
      - "Walk him out: Get Eirik over Gunnhild’s threshold lawfully, and Torunn pays 900 gp. He is hanged, and the hearths warm. His sister is still a slave, and will hear who did it."
      - "Pay the price: Get Torunn to read out the dead man’s account book, and the fine for killing him falls to 300 gp. Paying it warms the hearths and makes Eirik a sworn follower, but earns no reward."
      - "Too late: The fathers kill Eirik at table, and guest law dies with him. The hearths warm again, too late for the babies, and no door in [town] opens to a stranger."
  - opens: The herds have not come
    hook: "The missing son: Herder Biret Somby stops the party at the storehouse door. Her boy went to [ruin] on the day that the drumming began. The town offers 800 gp, and she begs them to get there first."
    people:
      - "Biret Somby: In the herders’ camp outside [town]. She wants her son alive. She once served the dead shaman, and knows that the drum’s rhythms are knotted into the shaman’s belt."
      - "Storekeeper Aslak Juuso: At the storehouses in [town], behind hired spears. He holds the 800 gp, and wants the herds led to town. He turned the boy away hungry, and hides it."
      - "Niko: Biret’s son, aged eleven, at [ruin]. He took the drum from the shaman’s grave to call one deer for his mother. He wants to be allowed to stop."
    town: Herders sit in silent rows outside the storehouses, with empty dog harness in their laps. Puddles shiver to a distant beat. Rations cost triple, and an unwatched pack animal is eaten within the hour.
    rumors:
      - says: Biret’s boy was asking where the old shaman was buried, the day before the deer turned.
      - says: One arrow in that drummer, and the deer will come trotting home.
        but: If the beat stops, ninety thousand deer stampede.
    rooms:
      - name: Shaman’s Bundle
        role: chamber
        features: [bones]
        look: The bones of a shaman lie unwrapped in an antler cap, with the hands pried open. Knots run along her belt, in groups.
        search: "The knots record three drum rhythms: one gathers deer, one leads them, and one dismisses them. Learning all three takes a turn. Deer stand aside for whoever wears the shaman’s antler cap."
      - name: The Drummer
        role: hall
        features: [circle]
        look: A boy sits in a circle of trampled ground, beating a drum with bleeding hands. He is asleep. Dust falls in time.
        search: Niko cannot stop, and if the beat breaks the herds stampede, doing 4d6 to anyone outside. Taking over the drum needs a Dexterity roll. On a failure, a ghost stag (AC 5 [14], HD 5, hp 23, antlers 2d4, Mv 180, Ml 12) charges the fumbler while Niko drums on. The new drummer can stop safely only by playing the dismissal knotted into the shaman’s belt.
    wanderers:
      - "Deer in step: Forty have strayed inside, and trot through to the drum’s beat. Everyone saves vs. paralysis or is trampled for d6."
      - "Starving herders: d4+1 (AC 8 [11], HD 1, hp 4, spear d6, Mv 120, Ml 8) mean to kill the drummer, not knowing that it is Niko. Food stops them."
    soon: The deer have worn a trench around [ruin]. Anyone crossing it makes a Dexterity roll or is trampled for 2d6.
    later: The herders rush a storehouse, and Juuso’s guards kill nine. Nobody in [town] will sell food, and packs are searched at the gate.
    last: The calves are down, and the rest of the deer walk over them. The herders have lashed their tent poles into siege ladders.
    endings:
      - "Beat the dismissal: Send the herds on, and bury the drum with its owner. Juuso pays 800 gp. The deer are thin, and the herders want Niko handed over for judgment."
      - "Lead them: March the herds to [town], drumming. Everyone is fed, and Juuso pays. The deer now follow that drummer everywhere, and the herders follow the deer."
      - "Too late: A ring of carcasses a mile wide feeds every foul thing in the north. The herders sack [town] and turn bandit. Double all encounters near [ruin]."
  - opens: A strip of ground is thawing from
    hook: "The cellar floor: Sexton Vigdis Moen takes the party downstairs and holds a lantern to the ice. Bronze helmets stand in ranks below. She offers the town’s 1,100 gp, and says to ask Pekka about his sunburn."
    people:
      - "Sexton Vigdis Moen: At the ice cellar in [town], where her family has always watched the frozen army. She holds the reward, and knows that the sun shard was wrapped in nine hides."
      - "Blind Pekka: An ivory hunter, begging at a tavern in [town]. He unwrapped the shard and looked at it. His fine new boots are the ninth hide, and he will sell them for 100 gp."
      - "Rurik Stang: The hunters’ boss, at [ruin]. He clears 200 gp of ivory a day, and wants one more month. He fears only his late grandmother, who is buried nearby."
    town: Cellar walls sweat, doors jam, and the houses have begun to lean. People with an ear to the floor hear armor creaking. The streets are deep mud, which halves all movement.
    rumors:
      - says: Pekka came home blind and sunburned, in boots that steam. Ask him where he got the leather.
      - says: Tip a sledge of snow on that bit of sun, and it’ll go out like a candle.
        but: Snow makes scalding steam. Only the nine hides will smother it.
    rooms:
      - name: The Wrappings
        role: chamber
        features: [crates]
        look: Eight huge hides lie flung over crates of ivory, each scorched less than the last. Slit goggles hang nearby.
        search: The hides are numbered, and must go back on the shard in order. The ninth is now Pekka’s boots, but any magic cloak would do instead. The four pairs of goggles prevent blinding.
      - name: Noon Underground
        role: hall
        features: [pit]
        look: Something too bright to look at lies in a pit of boiling mud. Sunburned men are raking out tusks, and singing.
        search: The sun shard blinds for a turn anyone without goggles who fails a save, and does d6 a round within ten feet. Wrapping it takes a round for each hide, and only all nine will smother it. Rurik Stang and five hunters (AC 7 [12], HD 2, hp 9, rake d6, Mv 120, Ml 8) offer a share, then fight. They run from Stang’s grandmother, or word that she has thawed.
    wanderers:
      - "A thawed calf: This young mammoth (AC 6 [13], HD 4, hp 18, butt d8, Mv 120, Ml 6) has lost its mother, and adopts whoever wears the most fur."
      - "Stang’s grandmother: Newly thawed (AC 7 [12], HD 3, hp 13, ladle d6, Mv 60, Ml 12), she wants a word with her Rurik. She hits anyone carrying ivory."
    soon: Sledges bog down between [ruin] and [town], and travel there takes twice as long. A wet mammoth is seen, looking for the others.
    later: Ancestors arrive in [town], wanting their beds back. One has a cough that nobody has had for a thousand years.
    last: Spear points are coming up through the market square. Under the mud a voice is calling a roll, and every name is answered.
    endings:
      - "Wrap it up: Put all nine hides back on the shard, and Vigdis pays 1,100 gp. The frost returns in a week, but whatever has already got up stays up, and is hungry."
      - "Carry it off: Wrap the shard in eight hides, and sledge it out of the realm. Vigdis pays, but the bundle leaks heat, and the party’s trail is lined with waking things."
      - "Too late: Four thousand bronze spearmen take [town], and resume their war. The land from there to [ruin] is a warm, stinking marsh, with mammoths in it and no night."
  - opens: The northern lights are coming lower
    hook: "The empty boots: Trapper Joavna Utsi shows the party his wife’s boots, found standing on a hilltop. He offers the families’ 700 gp, and says that the weaver has been carrying porridge toward [ruin]."
    people:
      - "Joavna Utsi: At the trappers’ lodge in [town]. He wants his wife back from the sky. He has heard the lights counting, and knows that they are one short."
      - "Kaisa Niemi: A weaver in [town], who buried her daughter last winter. She leaves food outside [ruin], but dares not go in, since she could never give the child up twice."
      - "Suvi: Kaisa’s daughter, who died at five, and is hiding at [ruin]. She has a list of things to do while alive, and will go back once it is finished."
    town: Green light slides along the streets at night, and pauses at each child’s window. People go out roped to their doorposts. Nobody will guide, guard or open a shop after dusk.
    rumors:
      - says: Kaisa the weaver buried her only child, so who is she knitting those little mittens for?
      - says: Whistle at the lights, and they’ll drop everyone they’ve taken.
        but: They come down and take the whistler.
    rooms:
      - name: A Child’s List
        role: chamber
        features: [hearth]
        look: Someone small has been playing house by a hearth. A list is drawn in soot, with most of the pictures crossed off.
        search: "The list is Suvi’s. She has eaten an egg, got wet and had a scab. Three wishes remain: to pat a dog, to lose a tooth, and to be carried to bed by her mother. One front tooth is already loose, and a crust would do it."
      - name: Under the Blankets
        role: hall
        features: [beds]
        look: Green light leaks from under a bed heaped with furs. A ribbon of the same light is feeling along the ceiling.
        search: Suvi is under the bed, and flies off at Mv 180 if grabbed. She will go home once she has patted a dog, lost a tooth and been carried by her mother. The ribbon is her dead grandfather (AC 3 [16], HD 5, hp 22, chill d8, Mv 180, Ml 10). He attacks anyone hiding her, but will wait if shown her list.
    wanderers:
      - "A green ribbon: One of the dead (AC 3 [16], HD 2, hp 9, chill d6, Mv 180, Ml 10) counts heads, and tries to carry off the smallest character."
      - "Suvi, exploring: A faintly glowing child asks whether anyone has a dog, or a way to loosen teeth. If grabbed, she flies back under her bed."
    soon: The lights brush the ridges. Anyone on high ground at night saves or is lifted, looked at, and dropped for 2d6.
    later: The lights begin taking children of about Suvi’s size. The people of [town] sleep in cellars, and Joavna starts watching Kaisa’s door.
    last: The weathercocks are gone. Faces fill the sky from edge to edge, and each person hears a dead relative asking them up.
    endings:
      - "Finish the list: Grant Suvi’s three wishes, ending with Kaisa carrying her up a hill asleep. The taken are set down, and Joavna pays 700 gp. Kaisa tries to follow her daughter."
      - "Make up the number: The dead only count heads, so a volunteer may go in Suvi’s place. She grows up, faintly green. The lights leave, but keep those they took in the search, and Joavna pays nothing."
      - "Too late: The lights sweep [town] from the upper floors down, before they find Suvi. Half the townsfolk are in the sky now, and will answer questions on clear nights."
  - opens: A frost giant has given
    hook: "The fool: Porter Lauri Kettu, who said thank you, begs the party to carry the town’s answer to [ruin]. The council has collected 900 gp for whoever saves it. He suggests seeing the giant’s steward first."
    people:
      - "Lauri Kettu: The gate porter of [town], now living in the stocks. He wants to make amends, and would give the giant his own right hand if someone took him there."
      - "Steward Ylva: At the best inn in [town], counting heads. She was mayor of the giant’s third town, and wants him beaten. She hints that the price of a gift means nothing to him."
      - "Hrim Openhand: The giant, at [ruin]. He wants, just once, to be outdone. He cannot refuse any gift, and must serve for a year whoever gives him a better one."
    town: The silver mammoth blocks the market, and people spit as they pass it. Nobody dares to give, lend or thank. Even directions must be paid for, at 1 sp a question.
    rumors:
      - says: That steward says the giant yawned at a crown, but once nearly wept over a child’s mitten.
      - says: Melt the mammoth down and send it back with a ruby on top. That’s a better gift.
        but: The giant counts only what a gift costs the giver.
    rooms:
      - name: Unwanted Presents
        role: chamber
        features: [shelves]
        look: Crowns, harps and a stuffed whale are crammed on shelves, still in their ribbons. One child’s mitten has a shelf to itself.
        search: The tag on each present names a town now in thrall. The mitten’s tag says only “Nearly.” The child who gave it had no other, and lost the hand.
      - name: The Generous Host
        role: hall
        features: [throne]
        look: A blue giant sits on a throne of packed snow, practicing a look of polite disappointment. Thralls are polishing his next gift.
        search: Hrim Openhand (AC 4 [15], HD 10, hp 48, ax 4d6, Mv 120, Ml 9) values a gift by what it costs the giver, and always knows. Each visitor may offer one gift. Anything irreplaceable beats him, such as a name, an eye or an only friend. He also cannot refuse a gift, however ruinous it is to keep.
    wanderers:
      - "Thralls: d6 former mayors (AC 8 [11], HD 1, hp 4, fists d2, Mv 120, Ml 5) carry a gold bathtub. They whisper, “Whatever he gives you, don’t thank him.”"
      - "A little something: Hrim’s page presents each character with a fur worth 100 gp. Whoever says thank you owes the giant a better gift, or becomes his thrall."
    soon: Collectors go through [town] for rings and spoons. Strangers are charged a tenth of all that they carry, at the gate.
    later: "Ylva delivers a second present: two thousand iron collars, beautifully lined, in everybody’s size. The council starts listing people’s daughters."
    last: The town’s whole wealth sets out on nineteen sledges. Ylva glances at it, and asks when the gift is coming.
    endings:
      - "Give till it hurts: One of the party, or Lauri, gives up something irreplaceable. Hrim weeps, and is the giver’s thrall for a year. The council pays 900 gp."
      - "Give him the town: Present Hrim with the people of [town] as guests, to be feasted forever. He flees rather than feed them. The council grudges 400 gp, and the giant’s mother (AC 4 [15], HD 12, hp 55, ax 4d6, Mv 120, Ml 10) comes to avenge the insult."
      - "Too late: The people of [town] are marched off to carve ice. The silver mammoth stands in an empty square, and Hrim is wrapping something for the next place."
  - opens: Thirty hunters were snowed in at
    hook: "The wife: Runa Haldor offers the families’ 700 gp, and asks the party to search the winter camp at [ruin]. She will not say why she no longer visits her husband in the jail."
    people:
      - "Runa Haldor: At her tannery in [town], with the door nailed shut. Her husband Sten is one of the six. When she kissed him, his face moved under her lips like a loose glove."
      - "Sten Haldor: In the jail at [town], cheerful and well liked. He is the eater, wearing the real Sten’s face, and slips between the bars at night. He wants nobody to visit [ruin]."
      - "Old Tok: In the same cell, with two other hunters and a pair of twins. All five repeat what Sten taught them. Questioned out of Sten’s sight, Tok whispers, “Look in the pit.”"
    town: Doors are barred by midafternoon, and families count each other aloud each morning. Firewood is being stacked before the jail. Anyone seen outdoors at night is shot at, without a challenge.
    rumors:
      - says: Five of those six huddle at one end of the cell. Old Tok hasn’t shut his eyes in days.
      - says: It’s the twins. I saw them turn down bread, and then stare at the jailer’s arm.
        but: They ate human flesh once, but the killer is Sten.
    rooms:
      - name: Winter Quarters
        role: chamber
        features: [beds]
        look: Thirty beds of moss are ranged around the walls. Five have been dragged together, as far as possible from a sixth.
        search: Old Tok’s diary lies under the moss. It says that Sten brought meat every day, and that the twins ate it once. An earlier page, in the same hand, records Sten’s death.
      - name: The Cache
        role: hall
        features: [bones, pit]
        look: The bones of two dozen hunters ring a frosty pit. At the bottom lies a man, whole but for his face.
        search: The body is the real Sten’s. The eater has hidden its heart, a lump of black ice, in his chest. Touching the heart raises three gnawed hunters (AC 7 [12], HD 2, hp 9, bite d6, Mv 90, Ml 12). Melting it takes six turns over a fire, and kills the eater (AC 5 [14], HD 8, hp 36, bite 2d6, Mv 150, Ml 10), which comes in d6 turns.
    wanderers:
      - "Gnawed hunters: d4 of those who never came home (AC 7 [12], HD 2, hp 9, bite d6, Mv 90, Ml 12) seek their missing parts. Food distracts them."
      - "The hunger: A cold draft smells of roast meat. Everyone saves vs. spells or eats a day’s rations at once, and eyes the nearest hireling."
    soon: The jailer is missing, though all six are still locked in. Sten volunteers to be burned first, and people weep.
    later: Old Tok has bitten through his own tongue, and can only draw a pit. Nobody in [town] will share a room, or open a door after dark.
    last: Six stakes are set up, and the families arm to prevent the burning. Sten asks that the children be let in to watch.
    endings:
      - "Melt the heart: Hold off the eater, or keep the fire away from it, until the ice is gone. Five go free, and Runa pays 700 gp. The twins will always need watching."
      - "Show the body: Sledge the real Sten home, and let Runa name him before the town. The eater flees, and she pays. Whoever keeps its heart can command it, and is always hungry."
      - "Too late: Five die, and the eater steps out of the fire and into the crowd. Now it might be anyone in [town], and takes one person a week."
  - opens: At seventy, the people of
    hook: "The errand: Councilor Leif Brekke offers 800 gp to recover the stores from [ruin], and cannot say why he will not go himself. His small daughter runs after the party with a message for her grandmother: “I kept your chair.”"
    people:
      - "Councilor Leif Brekke: At the empty storehouse in [town]. He walked his mother out three winters ago, and took back her blanket. He would do almost anything rather than face her."
      - "Tuva Brekke: His daughter, aged eight, at home in [town]. She has been meeting her grandmother in secret. She knows the way to [ruin], and her message will get the party in."
      - "Grandmother Ingrith: Leif’s mother, who leads the old people at [ruin]. She wants him to spend one night in the snow, as she did. She has never meant the children to starve."
    town: There is not one white head in the streets, and every house has an empty chair. The storehouse stands open, swept, with its key left neatly in the lock. Rations cost double.
    rumors:
      - says: Little Tuva Brekke has new mittens in her granny’s pattern, and her granny was walked out three winters back.
      - says: They’re only eighty old dodderers. Show them a sword, and they’ll hand the food over.
        but: They will burn the stores if anyone draws a weapon.
    rooms:
      - name: Sentry Post
        role: chamber
        features: [rack]
        look: Walking sticks fill a rack, each sharpened. A very old sentry is asleep beside a pot of broth, kept hot for newcomers.
        search: The sentry, if woken kindly, asks after his son and warns that the stores are rigged to burn. Anyone who brings a message from Tuva or another grandchild is passed through as family.
      - name: Council of Elders
        role: hall
        features: [barrels, brazier]
        look: Eighty old people sit on barrels of the town’s food, around a brazier. They want to know who your parents are.
        search: The barrels are soaked in oil. Grandmother Ingrith (AC 8 [11], HD 3, hp 10, harpoon d8, Mv 60, Ml 12) tips the brazier over them if anyone draws a weapon. She demands that Leif spend a night in the snow. The rest (AC 9 [10], HD 1, hp 3, stick d4, Mv 60, Ml 11) only want to be asked home, and overrule her if three are won over (a reaction roll each).
    wanderers:
      - "Raiding party: Six grandparents (AC 9 [10], HD 1, hp 3, sharpened stick d4, Mv 60, Ml 11) drag in the town’s cheese, and tell you to carry it."
      - "A newcomer: A man who turned seventy yesterday has followed the smell of broth, barefoot. Whoever brings him in gets +2 to the elders’ reactions."
    soon: Rations are halved, and cost triple. Leif finds his own baby blanket on the doorstep, folded, with no note.
    later: A war party comes home without its boots, ambushed by the people who taught it. The council lowers the walking age to sixty.
    last: Smoke rises from [ruin], where Ingrith has burned one barrel as a warning. In [town], the first children are being dressed for the walk.
    endings:
      - "Ask them home: Bring Leif to ask in person; he must sleep a night in the snow, unless Ingrith is overruled. The food returns, with eighty more mouths to eat it. Leif pays 800 gp, but [town] goes hungry every winter from now on."
      - "Take the stores: Steal or storm them, and collect the 800 gp. Ingrith and the rest die where they sit. Their ghosts are met afterward on the snow, giving wrong directions."
      - "Too late: The stores burn. By spring [town] has walked out everyone over forty, and is ruled by frightened youths who do not know where anything is."
  - opens: Having failed three times to reach the North
    hook: "The surveyor’s pegs: Surveyor Dagny Holm shows the party her line of pegs, which a glacier is eating at a steady rate. She offers the town’s 1,000 gp, and tells them to follow any compass to [ruin]."
    people:
      - "Surveyor Dagny Holm: On the highest roof in [town], measuring. She holds the reward, and lends a compass. She knows that the glaciers will turn around as soon as the North leaves."
      - "Lord Averill: The explorer, dying at [ruin]. He wants to walk the last ten steps to the North on his own feet. His footmen are paid only while he lives, and will not let him."
      - "Panik: The guide who really fetched the North, now sulking at [ruin]. She wants her 50 gp, or her name in Averill’s book. She alone knows how to carry the thing."
    town: Every weathercock points toward [ruin], whatever the wind, and dropped nails creep along the street that way. Ice can be heard grinding at night. Furs and firewood cost triple.
    rumors:
      - says: His lordship never fetched the North. A woman called Panik did, walking backward, and she’s not been paid.
      - says: Get a good iron chain around that North, and any ox could drag it home.
        but: Iron sticks to it, along with whoever is holding the iron.
    rooms:
      - name: Base Camp
        role: chamber
        features: [crates]
        look: Crates of wine and flags are stacked to the roof. Every nail in them has worked loose, and points the same way.
        search: Panik, the guide, is sulking behind the crates. For 50 gp or a promise of credit, she explains that the North can be moved only by bearers who walk backward and carry no iron.
      - name: The North
        role: hall
        features: [pillars, throne]
        look: A pillar of black frost turns slowly, with stars around its top. A gentleman in a wheeled throne sits for his portrait.
        search: The pillar is the North. Anyone within twenty feet takes d6 cold a turn, and anyone wearing iron saves or sticks to it. Two people without iron can carry it unharmed, walking backward. Lord Averill begs to walk the last ten steps. His four footmen (AC 7 [12], HD 2, hp 9, pole d6, Mv 120, Ml 9) keep everyone back, including him, unless paid 25 gp each.
    wanderers:
      - "The North turns: All iron lurches toward it. Anyone in metal armor saves vs. paralysis or is dragged thirty feet, for d6."
      - "An ice bear: It (AC 6 [13], HD 6, hp 27, maul 2d6, Mv 120, Ml 9) has come to fetch the North home. It spares anyone walking backward."
    soon: Geese circle [ruin] in thousands. Every direction from there is south, and travelers leaving it get lost on 4 in 6.
    later: Ice bears walk through [town] on their way to the North. A night near [ruin] without a fire costs 2d6 hp.
    last: A wall of blue ice stands over [town], and Dagny’s last peg is gone. Nails are pulling out of the houses.
    endings:
      - "Take it back: Carry the North out of the realm, walking backward, and leave it with the ice bears. Dagny pays 1,000 gp. Every map is slightly wrong afterward, and Averill’s heirs sue."
      - "Let him arrive: Help Averill walk the ten steps. He dies happy, and wills the North to the party. Dagny pays once it is out of the realm, and winter goes wherever they put it."
      - "Too late: The ice closes over [town], whose people survive in tunnels. Night there lasts six months, and explorers keep turning up to discover everyone."
