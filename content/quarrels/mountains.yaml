format: 1
quarrels:
  - realm: The Stairs of Heaven
    title: Bread for the Climb
    teaser: Nobody has left any for nine years, and the dead have begun coming back down to ask.
    rumor: My mother’s six years dead, and she was at the kitchen window again last night. She looked thin.
    names: [Bistgaun, Onna Cadruvi]
    told: The settlers left bread on the ridges for the climbing dead. The last baker of such bread died at [bakery] nine years ago, and since then the dead of the old settler families have been stuck on the mountain. At night they stand outside their old kitchens, and their families have grown used to the company.
    truth: Six hundred of them fade back each dawn to an arch at [spot], too weak to step through it. Their frosty footprints lead there from any kitchen window. One true loaf would feed them all, and where it is broken decides whether they all stay or all go. It takes the old leaven, flour that no coin has bought, and a mourner’s tears for salt. Any campfire will bake it. Both leaders know the recipe, but the Brothers are forbidden to ask for things, and the bereaved will not spend a night away from home.
    factions:
      - name: The Brothers of the Crust
        charge: garb
        leader: "Prior Gaudenz Tscharner: sits on a step in [town], looking meaningly at capable strangers."
        wants: The dead fed and gone, before hunger turns them savage.
        offers: 250 gp from the poor box, and two flasks of holy water.
        crossed: It reads the burial service over the party. For a week, the dead crowd their camp, and each sleeper must save or regain no spells or hit points.
        met: Four monks (AC 9 [10], HD 1, hp 4, baker’s peel d6, Mv 120, Ml 8) are gently turning a dead man to face uphill.
      - name: The Lit Windows
        charge: rose
        leader: "Menga Dermont: lives in [seat], and reads to her dead son through the shutter."
        wants: The dead fed at home, where they can stay.
        offers: A bed in any bereaved house, and one question a week put to the dead, who truly tell what they knew in life.
        crossed: A dead aunt trails the party, sighing, so that they never surprise anyone.
        met: Six widowers (AC 9 [10], HD 1, hp 3, stick d4, Mv 90, Ml 9) are carrying overcoats up the road.
    trail: The Makings of a Loaf
    steps:
      - "The leaven: [bakery] is shuttered, and its oven is cold. The dead baker comes back each night, hugging her crock, too weak to knead. She gives it to anyone who kneads to her satisfaction (roll under Strength, one try each a night). The leaven lives, but must be carried against the skin, so its bearer can wear no armor."
      - "The flour: Bistgaun the miller is grinding by hand near [landmark], having lost his mill by giving credit. He has sworn never to give away another ounce. He will gladly lose a sack at dice, or trade it for a day’s grinding."
      - "The salt: Little Onna Cadruvi herds goats a mile from [other landmark], and has never wept for her father, since she sees him nightly. If someone tells her honestly that he is dead and hungry, she cries enough for a loaf, and asks to come."
    signs:
      The flour: A floury man sits nearby, grinding grain with a hand mill.
      The salt: Goat bells sound some way off, and a little girl is singing to them.
    places:
      bakery: {name: Ridge Bakehouse, drawing: house, lies: near}
    spot:
      name: The Top Step
      drawing: arch
      look: A stone arch on a bare ridge, with peaks behind it. The frost all around is printed with feet.
      closer: The dead sit here by day, thin as smoke. Five who starved longest have become ghouls (AC 6 [13], HD 2*, hp 9, claws d6 and save or be paralyzed for a turn, Mv 90, Ml 9), and rush whoever has the loaf, or else the nearest. A ghoul called by name sits down and waits its turn. Onna’s father sits among the rest, and tells all five names, but only to her. They are Gion, Barla, Mattiu, Nesa and Old Plasch. The ghouls’ grave jewelry is worth 550 gp, and they drop it once fed or slain.
    weeks:
      - The dead stop waiting at windows, and try the latches. Hundreds line up at [bakery].
      - Every larder in [seat] is emptied in one night. Common bread does the dead no good.
      - A woman in [town] is bitten by her own mother.
    endings:
      - "The last step: Break the loaf under the arch. The dead file through, and do not come out on the other side. The Prior pays 750 gp, and his monks keep up the baking."
      - "A place at table: Show the loaf at the arch, and lead the dead down to break it at Menga’s. She can raise more from its crumbs, and pays 900 gp. They stay as mild lodgers, and none of their kin inherits anything again."
      - "The hungry years: Ten of the dead turn ghoul each week. Half of all night encounters are with d4 of them, and somebody knows their faces."

  - realm: The Cantons of Rime
    title: Any Other Business
    teaser: That meeting was never closed, and one item of business remains.
    rumor: The Frost wants to know if it’s been made a canton yet. Ask Zwyssig about it, and count his fingers.
    names: [Founder Jodok, Founder Verena, Founder Ulrix, Speaker Notker]
    told: The cantons’ founders met outdoors, talked until their beards froze, and never came home. Their last motion was to admit the Frost itself as a canton, with the high pastures at [alp] for its share. For two centuries the Frost has waited politely for the result. Now it has sent someone to ask.
    truth: Ten founders and their Speaker sit frozen and alive at [spot], tied five to five. Three more stepped out, and the cold has kept them alive too. Their votes decide it. None will go back, but each can vote by handing over a bronze tally and saying aye or no, and will tell its bearer the way. Neither leader knows the place. By the founders’ rule, only a stranger to the quarrel may carry a tally.
    factions:
      - name: The Frost’s Delegation
        charge: mullet
        leader: "Envoy Glatschina: waits in [seat], a tall, clear person who will not come near the stove."
        wants: An aye. As a member, the Frost would take the highest pastures, and be bound never to kill a citizen.
        offers: A cold kiss for each of the party, which halves all harm from cold for a month.
        crossed: For a week, the party’s fires light only on 2 in 6, with one try each night.
        met: Three white wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) are going from door to door with a petition.
      - name: The High Graziers
        charge: bugle horn
        leader: "Balzer Zwyssig: canvasses in [town], and has seven fingers left to point with."
        wants: A no. Eighty families live by those pastures.
        offers: A mule, furs for all, and 80 gp for each no.
        crossed: Its horns pass word ahead, and no guide, porter or mule can be hired.
        met: Six herders (AC 8 [11], HD 1, hp 5, torch d4, Mv 120, Ml 8) are melting an icicle that they suspect of listening.
    trail: Three Absent Members
    steps:
      - "The one who went for wood: Founder Jodok is still gathering sticks near [landmark], white as a candle, and thinks that he has been an hour. He gives his vote to whoever makes up his load, which takes a day. Told the true date, he crumbles, and his tally counts as a no."
      - "The one who stormed out: [alp] is a huddle of cheese huts. Founder Verena has barred herself in the dairy, freezing the milk, and six herders mean to burn her out. She left on being called a turnip. She votes as asked if the torches are stopped and someone apologizes, at length, before witnesses."
      - "The one who was bought: Founder Ulrix sits a mile from [other landmark], still waiting for his bribe. He was promised 150 gp and a ham. He votes as asked if he gets both, or if someone threatens to put this in the minutes."
    signs:
      The one who went for wood: A man as white as a candle is wandering nearby, looking for sticks.
      The one who was bought: Some way off sits a frosted old man, with one hand held out behind him.
    places:
      alp: {name: Topmost Alp, drawing: farm}
    spot:
      name: The Standing Committee
      drawing: stones
      look: A ring of tall stones, furred with rime. Some of the smaller ones have noses.
      closer: A fire in the ring thaws the founders in a turn. Before any count, Speaker Notker (AC 5 [14], HD 4*, hp 18, gavel d8, Mv 60, Ml 11) resumes his speech. Each turn, his chill makes hearers save or take d4, and he has six turns to go. He stops for a point of order (“The question has already been put”), which any of the three absentees will teach, or if his gavel is taken. He casts the vote of any missing tally against the party, unless they heard him out. On a tie, he adjourns until the last tally is brought. The meeting’s purse, 500 gp, goes to the tally bearers.
    weeks:
      - Every window in the country bears the words ANY NEWS, in frost.
      - Every bucket in [town] freezes. Zwyssig’s herders set fire to the Envoy’s lodging in [seat].
      - The Envoy begins to pack, and says that it was foolish to have hoped.
    endings:
      - "Carried: Have the count taken with more ayes than noes. The Envoy pays 1,000 gp in diamonds. The high pastures go under ice, and nobody here ever freezes to death again."
      - "Defeated: Have it taken with more noes. The Frost respects a fair vote, and goes back to its old ways. Zwyssig pays 650 gp, and the founders go home to complain."
      - "Lapsed: The Frost concludes that it has been snubbed. It takes the pastures anyway, and for a month each night spent outdoors does d4 damage, fire or no fire."

  - realm: The Overhung Kingdom
    title: Somebody Caught It
    teaser: Quarrymen have heard two voices under the rubble, and one is asking to be relieved.
    rumor: Three hundred years since that cliff fell on the king, and the quarrymen heard talking under it.
    names: [Orsola Broadnape, Luzi, Duri the Lame, Brother Sigisbert]
    told: Three hundred years ago, a cliff fell on the first king at his crowning. Last month some quarrymen from [hamlet] heard talk beneath it, and ran. They have sold the way there to two buyers, and both are hiring.
    truth: A giantess among the guests, Orsola Broadnape, caught the cliff. She holds it still, at [spot], and nobody under it has aged. The other guests fled. The king, Luzi, could walk out too, but will not leave her, and her strength is failing. Timber would snap, but three marvelous props would take the weight. Either leader gives the way, but the giants are too big to get in, and the parishes’ masons know too much about cliffs to try.
    factions:
      - name: The Giantess’s Kin
        charge: mallet
        leader: "Tumasch Broadnape: sits in [seat] with his knees drawn up, apologizing for the shade."
        wants: His grandmother out, whatever becomes of the people downhill.
        offers: To carry the party for one day each week, at three times their pace.
        crossed: A giant sets the party’s best weapon on top of a crag, sixty feet up, and asks them to think again.
        met: A giant’s child (AC 5 [14], HD 4, hp 18, slap d10, Mv 120, Ml 7) is testing pines by leaning on them.
      - name: The Undercliff Parishes
        charge: bell
        leader: "Reeve Annatina Pinösch: seeks help in [town], with a plumb line and a list of names."
        wants: The giantess to stay. If the cliff drops, the jolt will bury every house in [hamlet]. The Reeve will trust props only when she sees them hold.
        offers: 200 gp from the roof fund, and four haulers with an ox sledge.
        crossed: Its masons condemn any building where the party lodges, and have the roof off by midnight.
        met: Five masons (AC 8 [11], HD 1, hp 5, hammer d6, Mv 120, Ml 7) are pasting paper over a crack, to see if it tears.
    trail: Three Things That Bear Weight
    steps:
      - "The crutch: Duri the Lame, a beggar near [landmark], has a saint’s crutch that has never bent under anything. He gives it to whoever will carry him to [town], and he criticizes the whole way."
      - "The jack: [hamlet] is built under a leaning crag. A dwarf jack, no bigger than a jug, holds a boulder off its schoolhouse, and lifts any weight by one inch. The parents give it up only when the school has been moved, which takes the party two days. It shrieks at a thief, unless it is oiled first."
      - "The monk: Brother Sigisbert stands on his head a mile from [other landmark]. Nothing can crush him while he prays, and he needs no food. He will serve as a pillar for life, if persuaded that nobody will admire him for it."
    signs:
      The crutch: A beggar leans on a very straight crutch nearby, finding fault.
      The monk: Some way off, a monk is standing on his head.
    places:
      hamlet: {name: Nine Hamlets, drawing: village, lies: beside}
    spot:
      name: The Coronation Hall
      drawing: cave
      look: A huge mass of fallen rock, with one dark opening at its foot. Someone inside is breathing through her teeth.
      closer: Orsola (AC 4 [15], HD 8, hp 36, no hand free, Mv 0, Ml 12) kneels under the roof, harmless, while Luzi scratches her nose. Setting a prop takes one person three rounds. The first noise brings four rock lizards (AC 5 [14], HD 2, hp 9, bite d6, Mv 90, Ml 7), which have been nibbling her ankles. One or two props will hold the cliff without her for a turn, and all three hold it for good. She needs just that turn to widen the opening and crawl out. Luzi gives his rescuers the coronation plate, worth 600 gp.
    weeks:
      - Orsola shifts her grip. Crockery falls in every settlement.
      - Tumasch’s cousins begin carrying the people of [hamlet] off to safety, without asking.
      - One of her knees gives. Cracks open in the roads, and wagons stop.
    endings:
      - "Relieved: Set any prop, and get her out. Tumasch pays 800 gp. With fewer than three props, the cliff then drops and the hamlets are wrecked. With all three they stand, and Pinösch adds 300 gp. Luzi abdicates, and follows Orsola."
      - "Made comfortable: Set one or two props, kill or rout the lizards, and promise her visitors. So eased, she agrees to stay. Pinösch pays 950 gp, and the hall becomes a place of pilgrimage."
      - "The end of the reign: The cliff comes down on them both. Nine hamlets fall, and the giants stone any mason that they meet."

  - realm: The Nine Passes
    title: The Dragon’s Arrears
    teaser: The ice was bought from a dragon, on terms, and the last three payments are overdue.
    rumor: The ice in the passes has started dripping. Ask Warden Caflisch when we last paid the dragon.
    names: [Old Schneva, Flurin, Mother Scolastica, Conradin Sgier]
    told: When an emperor marched on these valleys by nine roads, the elders hired a white dragon to stop all nine with ice. Only goat tracks have crossed the range since. The empire is long gone, the payments have been let slip, and the ice at [pass] has started to drip.
    truth: All nine passes are thawing, but only [pass] still has a road. The dragon, Old Schneva, lies at [spot], on what was once the road to the ninth. She is owed a silver bell, a year of someone’s life and a true description of herself. Paid with the word “again,” she freezes the passes for another century. Paid with the word “quits,” she draws off the ice gently and leaves. Unpaid, she drops it all at once. Both leaders know the way, but she eats natives of the valleys on sight, for debt, and counts adventurers as strangers.
    factions:
      - name: The Wardens of the Ice
        charge: tower
        leader: "Warden Reto Caflisch: drills in [town] with eleven men, who are all the wardens left."
        wants: The bargain renewed. No army has crossed the range for four hundred years.
        offers: Spiked boots, a guide, and 200 gp toward costs.
        crossed: Its wardens stop the party as imperial spies, and keep every map and scroll for a week, to be read for ciphers.
        met: Four wardens (AC 6 [13], HD 1, hp 5, halberd d10, Mv 90, Ml 8) are catching drips in a measuring cup.
      - name: The Salt Carriers
        charge: horseshoe
        leader: "Seraina Vitalun: keeps sixty mules in [seat], and has buried two brothers off the goat tracks."
        wants: The account closed and the roads open. In the high valleys, salt costs ten times what it should.
        offers: A mule each, and a share in the first caravan, worth 300 gp.
        crossed: It salts the party’s stores. A week’s rations are ruined, and so is one potion.
        met: Five carriers (AC 7 [12], HD 1, hp 5, goad d6, Mv 120, Ml 7) are lowering a mule down a cliff in a sling.
    trail: Three Payments
    steps:
      - "The bell: [pass] is a customs house under a wall of ice. Flurin, sent to deliver the bell (300 gp), lost his nerve and dropped it down a crevasse here. He shows the place to anyone who promises to report him dead. Whoever is lowered for the bell must roll under Dexterity, or it rings, and ice falls on that person for d6."
      - "The year: Mother Scolastica, a hermit near [landmark], can draw a year of life into a jar. Any volunteer will do, and loses a point of Constitution. She offers her own, but admits if asked that it is her last."
      - "The description: The poet Conradin Sgier camps in sight of [other landmark], with two odes. One is flattery. The other runs, “Schneva is fat, and lives alone, and cannot tell a sheep from a stone.” He parts with it only for 50 gp or sincere praise."
    signs:
      The year: A very old hermit sits nearby, rinsing out a jar.
      The description: A man is camped nearby, reading verses aloud and wincing.
    places:
      pass: {name: First Pass, drawing: gate, lies: edge}
    spot:
      name: The Ninth Gate
      drawing: gate
      look: A broken wall with a barred gateway, across a road to nowhere. Cold pours through the bars like water.
      closer: Schneva (AC 3 [16], HD 7*, hp 32, bite 2d8 or frost breath 4d6 with a save for half, Mv 90 fly 240, Ml 9) lies behind the bars. She never attacks a stranger who says “payment.” Flattery earns one warning, and then the frost. She weeps at the true ode, or any words that call her fat, lonely and half blind, and accepts it. Paid in full, she counts out 600 gp in change for six rounds, and then obeys whichever word she heard last, “again” or “quits.” Three rival wardens (AC 6 [13], HD 1, hp 5, halberd d10, Mv 90, Ml 8) or carriers (AC 7 [12], HD 1, hp 5, goad d6, Mv 120, Ml 7) hide to shout theirs, and must be silenced. Steaming breath betrays them.
    weeks:
      - A slab of ice falls at [pass], and takes a sawmill with it.
      - Schneva flies over [town] at noon, and drops a copy of the bill.
      - Meltwater stands behind all nine walls of ice. The low farms empty.
    endings:
      - "Renewed: Give her all three, and say “again.” Caflisch pays 750 gp. The country stays poor and safe, and she will answer one question a year for the party."
      - "Quits: Give her all three, and say “quits.” Vitalun pays 800 gp. The roads open, and prices fall by a quarter. The first foreign surveyors arrive within the year."
      - "Foreclosed: The ice comes down in a night, and a third of the farms go with it. Schneva takes a cow a day from the rest."

  - realm: The Thin Air Marches
    title: The Long Breath
    teaser: The soldiers were not weaklings, for something up here has been breathing in ever since.
    rumor: That draft has blown one way all my life, and now it’s dropping. The Colonel very nearly sat up.
    names: [Gian Pitschun, Barbla Fümasch]
    told: The first soldiers sent up to guard the border at [pass] fainted on parade, and the air on the heights has grown thinner every year. There is always a slight draft up there, and it always blows the same way. This year it has begun to slacken.
    truth: A dragon as long as a valley sleeps under the range, with one nostril at [spot]. She has been drawing a single breath for two hundred years, and is nearly full. Then she will breathe out fire. A bent iron flue could aim the blast at anything within a hundred miles, or a certain lullaby could slow it to a sigh. Both leaders have traced the draft to the nostril, and sent men, who fainted short of it. Raiders come over [pass] each year, but the villages on its far side are innocent.
    factions:
      - name: The Ninth Mountain Foot
        charge: sword
        leader: "Colonel Ottavia Brunold: commands by runner from a couch in [town], in short sentences."
        wants: The blast turned on [pass], to melt it shut. The Colonel will not warn the villages beyond, lest the raiders hear of it.
        offers: Army rations, a month’s pay of 60 gp a head, and two stretcher bearers.
        crossed: It conscripts the party’s strongest, who must pay 100 gp or be hunted as a deserter.
        met: Six soldiers (AC 6 [13], HD 1, hp 4, pike d6, Mv 60, Ml 6) are marching past, and two more are being carried.
      - name: The Monks of the Slow Sigh
        charge: crescent
        leader: "Abbot Tenzo Ghirla: teaches in [seat], and breathes four times an hour."
        wants: The breath let out gently, over a century. Three hundred harmless people live beyond [pass].
        offers: A lesson that lets anyone hold a breath for a turn.
        crossed: A monk taps one of them on the ribs. Save or hiccup for a week, spoiling spells on 1 in 6.
        met: Three monks (AC 7 [12], HD 2, hp 8, palm d6, Mv 120, Ml 9) are following a feather, slowly.
    trail: Air, Iron and a Lullaby
    steps:
      - "The air: Gian Pitschun sells bladders of lowland air near [landmark], at 20 gp each. Half are filled with his own breath, and smell of onion. Caught out, he gives six good ones to keep it quiet."
      - "The flue: The smith Barbla Fümasch has forged it for the Colonel, a mile from [other landmark]. She has learned what it is for, and is sitting in it. She yields to 150 gp, or to a promise that the people beyond the pass will be warned. Two mules can drag it."
      - "The lullaby: In the windy notch of [pass], four raiders (AC 7 [12], HD 1, hp 5, axe d6, Mv 60, Ml 6) are dicing for a dead monk’s beads, and would trade them for a bladder of air. The song is knotted along the cord: “Out, old mother, soft and low, a hundred years to let it go.” A singer learns it in an evening. Any man or beast who hears it sung saves or sleeps for a turn."
    signs:
      The air: A peddler nearby is crying “Fresh air!” under a bunch of bladders.
      The flue: Some way off, a smith is sitting inside a great bent iron pipe.
    places:
      pass: {name: Raiders’ Pass, drawing: gate, lies: edge}
    spot:
      name: The Nostril
      drawing: vent
      look: A cleft among warm boulders, under a pillar of vapor. The vapor is going down into it.
      closer: Within a hundred yards, everyone saves each turn or faints until dragged clear. A good bladder spares one person for three turns. In the cleft live three fire mites as big as calves (AC 4 [15], HD 3, hp 13, bite d8, Mv 90, Ml 8), which attack whoever works there. Fitting the flue takes two turns. The lullaby must be sung down the hole for six turns, or for one through the fitted flue. Two centuries of hats, purses and medals have lodged just inside, worth 650 gp. The dragon herself cannot be hurt or woken.
    weeks:
      - The draft drops to a whisper. Flags hang straight for the first time in memory.
      - The ground grows warm, and the marmots leave in a body.
      - The mountains give three small catches, like someone about to sneeze.
    endings:
      - "Fire as ordered: Fit the flue, stand behind it, and tickle the cleft with a pole. The pass runs like wax. Brunold pays 900 gp, and the raids end. Unless warning was first taken to [pass], three hundred people die on the far side."
      - "A century’s sigh: Sing the lullaby to its end. A warm wind rises, and the air thickens until apricots will grow. The Abbot pays 600 gp. The raiders find the climb easier too."
      - "The sneeze: It goes straight up, and comes down as cinders. Every hex next to [spot] is burned bare, and the draft begins again."

  - realm: The Crown of Scree
    title: It Has Not Landed Yet
    teaser: That was eighty years ago, and the circlet is still rolling.
    rumor: I saw the last king’s crown go by on a ledge, still rolling. That’s why the Count won’t wear a hat.
    names: [Doctor Nuot Planzi, Curdin, Gnarf Dankhide]
    told: The last king threw his circlet down the scree from [summit], leaving the realm to whatever it landed on. It has never come to rest. It is seen now and then, bowling along a ledge, and it swerves from every hand. Each sighting is lower than the last.
    truth: The king’s words bound it, and it has put off the choice as long as it could. It is running out of mountain. It now circles a ledge above a waterfall at [spot], with one drop left. Whatever creature it lands on will be obeyed here, in all reasonable things, and a troll below means to be the one. Neither faction has found the waterfall, since each spends its time following the other. Any of the three steps reveals the place, and either leader will come along if asked.
    factions:
      - name: The Catchers
        charge: crown
        leader: "Count Fadri Salouf: goes about [town] bareheaded, looking up."
        wants: The circlet to land on him. He is vain, but he has good plans for the roads.
        offers: Fast ponies, and 150 gp for news of the place.
        crossed: His grooms shadow the party, and reach the waterfall an hour after them, with the Count.
        met: Five grooms (AC 7 [12], HD 1, hp 4, net pole d6, Mv 120, Ml 7) are pelting downhill after a barrel hoop.
      - name: The Friends of the Vacancy
        charge: acorn
        leader: "Ursina Tuffli: sells cheese in [seat], and thinks that eighty years without a king have gone well."
        wants: The circlet to land on something harmless. She has picked out a tortoise.
        offers: The tortoise, free board at any farm, and 100 gp in small coins.
        crossed: Every farmer gives them wrong directions. They get lost on 3 in 6 each day.
        met: Six dairymaids (AC 8 [11], HD 1, hp 5, churn staff d6, Mv 120, Ml 8) are forcing hats on passing noblemen.
    trail: The Race Downhill
    steps:
      - "The reckoner: Doctor Nuot Planzi has plotted every sighting, in a tent near [landmark]. A goat has eaten his last page. If someone catches the goat, or sits up all night doing sums for him, he names the place, and the very rock where the circlet will strike."
      - "The witness: [summit] is a stone seat atop a mile of scree, where climbers save or slide back for d4. The boy who saw the throw, Curdin, lives here at ninety, and visits the circlet yearly. To anyone who swears not to wear it, he tells the way, and the whistle that brings it down at once (two rising notes, as for a dog)."
      - "The cushion: A footman chased the circlet for years with its own velvet cushion, and died in [room] of [ruin]. A tassel shows among his bones. Set down, the cushion creeps toward the circlet, which will swerve ten feet to land on any creature wearing the cushion."
    signs:
      The reckoner: A man in a tent nearby is shouting at a goat, which is chewing paper.
      The cushion: A gold tassel shows among some bones here, and it twitches.
    places:
      summit: {name: King’s Throw, drawing: cairn}
    spot:
      name: The Last Drop
      drawing: falls
      look: A waterfall pours off a dome of rock. Something gold goes around the top, with a thin ringing sound.
      closer: Whistled, or startled by a climber (save or fall for 2d6), the circlet drops in three rounds. Six rocks stand in a row, five feet apart. Roll d6 for the one that it strikes, which Planzi can foretell. From bare rock it bounces back up for a day. Under the rocks lives the troll, Gnarf Dankhide (AC 5 [14], HD 5*, hp 22, claws d10, Mv 120, Ml 8, heals 2 a round). He makes for whichever rock the party favors, and his hits also shove the victim off. He will withdraw if promised a dukedom. His savings, 500 gp, are behind the water.
    weeks:
      - A ringing is heard in the hills at night. The price of hats collapses.
      - The Count’s grooms buy up every tortoise in [town], and both sides take up cudgels.
      - Both factions hear of the waterfall, and brawl on the road until neither can walk.
    endings:
      - "King Fadri: Bring the Count, and see that it lands on him. He pays 1,000 gp, mends the roads, and taxes cheese."
      - "Long live the tortoise: See that it lands on the tortoise, who is good for a century. Tuffli pays 800 gp. If it lands on one of the party instead, nobody pays, and the petitions start at dawn."
      - "King Gnarf: It drops on the troll. He claims every bridge in the realm, and one traveler in fifty."

  - realm: The Thin Air Cantons
    title: One Breath Each
    teaser: The summit court has now been called once more, because no courthouse will hold the accused.
    rumor: Eleven dead, and they found that giantess holding the end of the bridge. She won’t say one word.
    names: [Big Maschlina, Jachen Sprecha, Tumi Furbetg, Silvana, Dame Cilgia Orlik]
    told: The old assemblies met on a summit, where each speaker was allowed one breath. Their court has been revived to try Big Maschlina, a giantess, for pulling down [bridge] with eleven people on it. She was found holding the broken end, and will not say a word.
    truth: The bridge broke by itself. She held it up while forty others got across. She is silent from shame at having let go. The builder, Jachen Sprecha, had used rotten timber. He was among the dead, and if the fault is his, his guild must pay and be ruined. The court waits at [spot], and both leaders know the way. By its rules, only a stranger may fetch a witness, and only a witness may be heard.
    factions:
      - name: The Bridgewrights’ Guild
        charge: axe
        leader: "Mistress Aita Sprecha: mourns her brother in [town], and half suspects him."
        wants: The giantess banished, and the guild clear. It feeds ninety families, and keeps up most of the bridges.
        offers: Free crossings, 100 feet of fine rope, and 200 gp if the poacher and the apprentice swear to keep away.
        crossed: Planks are taken up ahead of the party. Each day’s travel loses one hex.
        met: Five carpenters (AC 8 [11], HD 1, hp 5, adze d6, Mv 120, Ml 8) are quietly replacing a beam by night.
      - name: The Forty Who Crossed
        charge: trefoil
        leader: "Peider Luminati: peddles needles in [seat], and is sure that he felt the bridge lift."
        wants: An acquittal. None of the forty looked down, so none can swear to anything.
        offers: A purse of 150 gp, and a friend in every settlement.
        crossed: It makes a song of the party’s worst blunder. Any foe who can talk has heard it, and adds 2 to morale against them.
        met: Seven pilgrims (AC 9 [10], HD 1, hp 3, staff d4, Mv 120, Ml 6) are carrying a very large pie uphill.
    trail: Three Witnesses
    steps:
      - "The poacher: Tumi Furbetg was under the bridge, and saw her take the weight. He lurks near [landmark], and will come only in disguise, or with his 80 gp fine paid. He stammers, and can get out only ten words in a breath."
      - "The apprentice: [bridge] hangs broken over a dry gorge. Silvana, who bought its timber on Jachen’s orders, crawled out to saw off the rotten ends, and is stuck. An unroped rescuer saves or falls for 2d6. Promised work elsewhere, she will bring the bill of sale to court, or burn it. It reads, “To J. Sprecha, twelve beams, rotten, at half price.”"
      - "The widow: Dame Cilgia Orlik keeps vigil at her husband’s grave, a mile from [other landmark]. She saw the giantess let go, with him still on the planks. She comes gladly, to accuse. Asked what the giantess’s hands looked like, she remembers that they were torn to the bone."
    signs:
      The poacher: A man with a bag of snares is lurking nearby, not very well.
      The widow: Some way off, a lady in black kneels beside a candle.
    places:
      bridge: {name: Sprecha’s Bridge, drawing: bridge, lies: near}
    spot:
      name: The Short Assize
      drawing: cairn
      look: A tall cairn among the peaks. Seven old people sit against it, saving their breath.
      closer: Maschlina (AC 4 [15], HD 8, hp 35, fist 2d8, Mv 120, Ml 5) sits below, and will not fight even for her life. The seven judges start five to two against her. A player must speak for each witness, in one real breath. Each witness who gets out a clear fact in her favor sways one judge. On the last ledge wait six sons of the victims (AC 7 [12], HD 1, hp 5, axe d6, Mv 120, Ml 8), to turn back the party. They stand aside for Cilgia. The court pays 120 gp a witness.
    weeks:
      - What is left of [bridge] is being painted, thickly.
      - Three giants come to sit in sight of [town]. They say that they are only waiting.
      - The judges run out of firewood, and call for the verdict.
    endings:
      - "Acquitted: Sway two judges. Luminati pays 600 gp, and Maschlina adds a 400 gp nugget. If the bill was read, the guild is broken, and she takes up work as a ferry."
      - "Banished: Bring Cilgia to accuse, and let no more than one judge be swayed. The sentence is exile. Sprecha pays 900 gp, and spends her life replacing beams. Unless the bill was burned, it comes out in a year and breaks the guild."
      - "Unheard: With no witnesses, the old law says death. Maschlina steps off the summit unasked, and her kin throw down every bridge in the country."

  - realm: The Toll Kingdoms
    title: The Rest of the Chain
    teaser: Nobody asked where all those chains came from, or what had been on the end.
    rumor: All the old toll chains were cut from one. Dalvai matched the links, and he hasn’t slept since.
    names: [Hrungla, King Bortolo, Queen Zelinda, King Ambros]
    told: Every petty king here once had a chain across a road, and one still hangs at [toll]. A smith has noticed that the surviving scraps all match, and were cut from one. And something has been howling in the high country, a little louder each night.
    truth: The chain held Hrungla, a wolf as big as a barn, at [spot]. The first toll kings stole it by the yard as she slept, and left her on a single link. She has woken, and is gnawing it. Once loose she will heed nobody, not even her kin. Three lengths survive, and any two will hold her. They belong to the last toll kings, who will not deal with either faction. Echoes hide the place from both leaders, but any length, hung loose, leans toward it.
    factions:
      - name: The Cold Iron Fellowship
        charge: anchor
        leader: "Forgemaster Zuan Dalvai: works in [town], and has not slept since he compared the links."
        wants: The wolf chained again. She once ate a valley’s cattle in a night.
        offers: A traveling forge with a smith, Nives, and silvering for three weapons.
        crossed: No smith will serve them, and their weapons break on an attack roll of 1.
        met: Four smiths (AC 6 [13], HD 1, hp 6, sledge d8, Mv 90, Ml 8) are measuring a farmer’s well chain.
      - name: The Wolf’s Grandchildren
        charge: crescent
        leader: "Gray Lupicina: sits in [seat] in a woman’s shape, and turns around twice before she does."
        wants: Her grandmother led away north, on a leash of two lengths. Six centuries is enough. Lupicina will come along to take the leash, if asked.
        offers: Peace with all wolves, and a fresh chamois every morning.
        crossed: Wolves sing around their camp. Each night, one pack animal bolts on 3 in 6.
        met: Five wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) are digging up an old tollhouse.
    trail: The Last Three Kings
    steps:
      - "King Bortolo: His whole realm is [toll], a gateway and eleven yards of footpath, held by four nephews (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 6). He will yield his chain only to conquest, and hints that an hour’s siege with honors of war would do. If anyone laughs, the nephews fight in earnest."
      - "Queen Zelinda: She is nine, and takes tolls in sight of [other landmark] to feed her blind father. She sells her chain for 200 gp, or for any steadier living. Her father knows the wolf’s cradle name, Smoke, and tells it if they deal fairly."
      - "The late King Ambros: He was deposed, and crept off to die in [room] of [ruin], wrapped in his chain. Rust stains lead to him. Whoever takes it without paying him a coin finds that it weighs as much as plate armor."
    signs:
      Queen Zelinda: A small girl in a crown is taking tolls nearby, beside a blind man.
      The late King Ambros: A trail of rust stains runs through here, as if iron had been dragged.
    places:
      toll: {name: Bortolo’s Bar, drawing: gate, lies: near}
    spot:
      name: The Stake
      drawing: obelisk
      look: A carved pillar, worn bright around the foot. The ground is trodden into a ring, and gray hair blows about.
      closer: Hrungla (AC 4 [15], HD 8, hp 40, bite 3d6, Mv 180, Ml 10) lies in a hollow behind the pillar, held by the one link, and bites whoever is within ten feet. Joining a length to her collar takes two rounds within that reach, and a hammer. She lies still for four rounds on hearing her cradle name, once only, and for two rounds for each whole carcass thrown. The early kings threw her a tithe of their tolls, for luck, and 650 gp lies in the ring, just within her reach.
    weeks:
      - Dogs leave home all over the country, heading uphill.
      - The smiths of [town] begin paying 10 gp a wolf skin, and the wolves begin on the smiths.
      - The howling stops, and there is a sound like a cracked bell.
    endings:
      - "Made fast: Join two lengths to her collar, and wrap them around the pillar. Dalvai pays 800 gp, and forges one of the party a sword +1. Wolves hate them for life."
      - "Walked home: Join two lengths, strike off the old link, and hand the end to Lupicina. She pays 900 gp in dead travelers’ rings. The wolves all go north, and chamois overrun the hay."
      - "Loose: Hrungla lies down across the road out of [town], and takes her own toll, which is one beast or person from every party."

  - realm: The Eyrie Lands
    title: The Ladder Is Still Up
    teaser: One family has never let its ladder down, because one band of raiders has never gone away.
    rumor: That Aldabrand woman came down a bedsheet to hire help. Her house has been besieged ninety years.
    names: [Maestra Fiorenza Daz, Friar Zaccaria, Isaura Aldabrand, Matyas Hadrovak, Great-Grandmother Hildeswind]
    told: In the raiding days, the Aldabrands climbed to their house on a rock and pulled up the ladder, and the Hadrovak band sat down to starve them out. That was ninety years ago. Both sides have had grandchildren since, and both have now sent out for professional help. They speak only through a friar, at [chapel].
    truth: The siege is at [spot], and either leader gives the way, or comes along if asked. The twelve on the rock live on eggs and a roof garden, and their cistern has cracked. The thirty below have become good farmers, but swore on their standard, a captured doll, not to lift the siege until their chief had entered the house. The Aldabrands will let in nobody but family. The treasure that began it all is a gilt soup tureen, worth 600 gp. Neither leader knows that their children are courting by kite.
    factions:
      - name: The House of Aldabrand
        charge: tower
        leader: "Gundelinde Aldabrand: came down on a bedsheet to hire help in [town], where level ground makes her sick."
        wants: The cistern mended and the besiegers gone, with no surrender.
        offers: 150 gp in antique coin, and a trained eagle that carries letters.
        crossed: Her eagles drop tortoises. Once a day, one of the party saves or takes d4.
        met: Two cousins (AC 8 [11], HD 2, hp 8, dropped rock d8, Mv 90, Ml 9) are up a tree, for comfort.
      - name: The Hadrovak Horde
        charge: arrow
        leader: "Warlord Benedek Hadrovak: is in [seat] selling the horde’s turnips."
        wants: To get inside, once, so that his people may go and live somewhere with better soil.
        offers: A captain’s share of the sack, with 100 gp in advance.
        crossed: Six raiders besiege the party wherever they next sleep, and stay three days.
        met: Six raiders (AC 7 [12], HD 1, hp 5, heirloom saber d6, Mv 120, Ml 6) are asking the way to a seed fair.
    trail: The Conduct of the Siege
    steps:
      - "The engineer: Maestra Fiorenza Daz is testing a folding ladder near [landmark]. It reaches 120 feet, and she lends it to anyone who will go up it first (save or fall for d6). For 50 gp she adds a pot of cistern cement."
      - "The back way: The house’s builder was stabbed for his fee, and died in [room] of [ruin]. A turn’s search finds his slate. It shows a chimney inside the rock, from behind the horde’s midden to the pantry."
      - "The go-between: [chapel] has two collection boxes and a loft full of kites. Friar Zaccaria walks over to the siege daily to confess both sides, the Aldabrands by basket. He has been sworn to silence, but not to sobriety. If someone matches him through a bottle (roll under Constitution), he names the lovers, Isaura Aldabrand and Matyas Hadrovak, and offers to marry them."
    signs:
      The engineer: A very tall ladder sways nearby, and a woman below is taking notes.
      The back way: An old skeleton lies here, with a mason’s rule in its belt.
    places:
      chapel: {name: Truce Chapel, drawing: chapel, lies: beside}
    spot:
      name: Aldabrand’s Perch
      drawing: spire
      look: A needle of rock, a hundred feet high. A thread of smoke rises from a cleft near the top, and the ground below is all turnips.
      closer: Four raiders (AC 7 [12], HD 1, hp 5, heirloom saber d6, Mv 120, Ml 6) guard the standard at the foot, and sleep after lunch. Any ladder is met by Great-Grandmother Hildeswind (AC 8 [11], HD 3, hp 11, hot porridge 2d4, Mv 30, Ml 12), who gets three throws. The doll is hers, as she shouts daily, and she will hear of no wedding until a Hadrovak returns it. Matyas will, if asked. She gives the tureen to whoever saves the house.
    weeks:
      - The cistern is half empty. The Aldabrands hang out wet washing, as a bluff.
      - Hadrovak hires twenty real mercenaries (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 8), to come when paid, and is frightened of them.
      - The mercenaries arrive unpaid, and begin stacking brushwood around the rock.
    endings:
      - "Stormed: Get Benedek inside, by ladder or chimney. He looks around, and leaves. He pays 550 gp and the tureen. The Aldabrands, disgraced, scatter as steeplejacks."
      - "The siege raised: Mend the cistern, then steal the standard, without which the horde disbands. Gundelinde pays 650 gp. Or return the doll and hold the wedding, so that Benedek enters as family. Then each side pays 450 gp."
      - "Done properly: The mercenaries smoke out the rock in a day, rob both families, and keep it as a base. Travelers meet them on 1 in 6."

  - realm: The Stair of Dukes
    title: The Seventh Duke’s Widow
    teaser: Each brother left his share to the next one up, however, and the youngest left a widow.
    rumor: The whole country’s been left to the seventh duke’s widow. I’d buy blankets, if I were you.
    names: [The Snow, Duke Settimo, Nonna Ghita, Lelio Fanfani]
    told: Seven brothers split the country by height, and as each line failed, its land passed to the share above. The last cousin died this year, so everything goes to the seventh duke’s widow. He had married the Snow herself, and was last seen at [hall]. She has begun moving in, one terrace at a time.
    truth: The Snow means no harm, but in any season her drifts lie roof deep, and no thaw shifts them. The seven shares lie in bands on every slope. She is looking for her husband, Duke Settimo, who went down to dine with his brothers at [hall], and never returned. The six of them murdered him, two centuries ago. She holds court at [spot], and both leaders know the way. She will stop for news of him, but will take nobody’s bare word, and must see his body or his ghost. Her servants dare not bring it up, and the natives dare not face her, since their ancestors helped in the deed.
    factions:
      - name: The Vintners of the Foot
        charge: tun
        leader: "Syndic Prospero Valzer: sits up in [town] with a brazier and his best vine."
        wants: The Snow sent back to the summits, with whatever lie will do it.
        offers: 200 gp, and twelve cups of a brandy that heals d4, once a day each.
        crossed: Someone drugs their next wine. Save or sleep for a day, and wake without boots.
        met: Six pruners (AC 8 [11], HD 1, hp 4, billhook d6, Mv 120, Ml 7) are wrapping a hillside in blankets.
      - name: The Dowager’s Household
        charge: fir tree
        leader: "Steward Albiez: is a snowman in good livery, who has come ahead to [seat], and keeps to the shade."
        wants: His mistress told the truth, and given her husband to bury.
        offers: A sledge that runs by itself on its own snow, at a walking pace, and seats six.
        crossed: Snow falls on the party alone for a week, halving their pace.
        met: Three snow footmen (AC 8 [11], HD 2, hp 9, icicle d6, Mv 90, Ml 12) are measuring a cottage for drifts.
    trail: Where the Duke Went
    steps:
      - "The body: [hall] is now a wine store, where one old vat is always frosted. The cellarer chills his best wine on that vat, and guards it unless paid 50 gp or made drunk. Inside is the duke, with six wounds. In his glove is a grape that he was taking home."
      - "The confession: Nonna Ghita, near [landmark], has a rhyme that the servants handed down: “Dukes One to Six, with a knife apiece, stabbed Seven at parting, and died in peace.” She recites it only for a promise that her family’s part, holding the horses, will be left out."
      - "The likeness: An actor, Lelio Fanfani, is stranded in sight of [other landmark]. He is the image of the duke on the old coins. For 100 gp he will play the ghost, and bid the Snow wait for him on the peaks. He has not been told that she may kiss him."
    signs:
      The confession: An old woman sits nearby, humming a rhyme, and stops when she is seen.
      The likeness: A man with a noble profile sits nearby, on a trunk of costumes.
    places:
      hall: {name: Brothers’ Hall, drawing: castle, lies: near}
    spot:
      name: The Dower House
      drawing: temple
      look: A hall of white pillars, half of them fallen. They are made of packed snow, and a table inside is laid for two.
      closer: The Snow (AC 3 [16], HD 8*, hp 34, touch 2d6 and save or be frozen for a turn, Mv 120, Ml 10) attacks only a liar whom she has found out, and never beyond her door. Lelio convinces her if he has the grape, or knows from the rhyme how he died. Otherwise he does so on 2 in 6. Convinced, she kisses him, and he dies unless pulled away at once. Shown the body, she storms for three rounds (d4 a round to all not under the table), and then demands the guilty. The rhyme shows her that all are long dead. For news of either kind she gives the silver on the table, worth 500 gp.
    weeks:
      - Snow covers the high pastures and the pines, and does not melt.
      - It takes the meadows and the fields. Herders crowd into [town].
      - It takes the chestnuts, and stands in a straight line above the vines at [hall].
    endings:
      - "A kind lie: Make her believe the ghost. She goes back to the peaks, to wait forever. Valzer pays 900 gp, and Lelio must repeat the part each year."
      - "A funeral: Bring the body, and satisfy her with the rhyme, or by swearing that the killers are dead. She keeps the high pastures for his tomb, and gives back the rest. Albiez pays 800 gp. No avalanche will ever touch the party."
      - "Vacant possession: She reaches the bottom, does not find him, and stays. All travel is halved, and food costs triple."

  - realm: The Rimward March
    title: Three Fingers
    teaser: The guard was never stood down, and it has just reported that something has a grip on the edge.
    rumor: There’s three new peaks on the last ridge, and Captain Strolz says they’ve got fingernails.
    names: [Odilo Mazzag, Gaspar Oss, Sister Kunigund]
    told: These peaks were once taken for the lip of the world, and a guard was posted, which still has its quarters at [barracks]. A month ago, three new pinnacles appeared on the last ridge. They have fingernails.
    truth: At [spot], and there only, the world does end, in a gap a mile wide with ordinary country all around it. The hand belongs to Sentry Odilo Mazzag, who fell off three centuries ago. Things grow when there is nothing to measure them by, and he is now a mile tall. He has climbed all the way back, and hangs there exhausted, crawling with lice that have grown too. Both leaders know the way. Their own people looked over the edge and came back witless, and no more will go unless someone leads.
    factions:
      - name: The Rim Guard
        charge: sword
        leader: "Captain Walburga Strolz: recruits in [town], for a regiment that was a joke until last month."
        wants: The fingers pried loose. Her one order is that nothing climbs over.
        offers: Crowbars, chain mail for two, and 10 gp a day.
        crossed: It declares that the party came over the edge. Any gate or door is shut to them on 3 in 6.
        met: Five guards (AC 5 [14], HD 1, hp 5, crowbar d6, Mv 90, Ml 8) are counting a traveler’s limbs.
      - name: The Mazzag Family
        charge: anchor
        leader: "Grandam Petronella Mazzag: keeps a place laid in [seat], as her family always has."
        wants: Him pulled up. She knew the bitten nails from the stories.
        offers: Eight stout cousins to haul, and his back pay to come.
        crossed: A cousin joins them as a hireling, and frays their rope. The next to climb it saves or falls for 2d6.
        met: Six Mazzags (AC 8 [11], HD 1, hp 5, flail d6, Mv 120, Ml 9) are borrowing every clothesline in the district.
    trail: Before Going to the Edge
    steps:
      - "The blinkers: Gaspar Oss looked over the edge, ran for days, and now sits near [landmark] with his face to a rock. He has made six pairs of leather blinkers, and gives them to anyone who hears him out. It takes all night. He saw a soldier’s buttons, and things crawling on them."
      - "The measure: [barracks] has a thousand bunks and one quartermaster. He issues the tape that measured Odilo for his uniform only against a form signed by three dead generals. He cannot read, and would die rather than admit it. Laid against anything from beyond the edge, man or louse, the tape shrinks it to its proper size in three rounds."
      - "The password: Sister Kunigund copies old muster rolls, a mile from [other landmark]. For a day’s help, or 50 gp, she finds Odilo’s watchword, which is “barley.” He will obey any order that follows it, even an order to let go."
    signs:
      The blinkers: A man sits nearby with his face to a rock, stitching leather.
      The password: Some way off, a nun is airing old army rolls on a clothesline.
    places:
      barracks: {name: Rim Barracks, drawing: keep, lies: beside}
    spot:
      name: The Lip
      drawing: spire
      look: Three tall pinnacles stand close together on the skyline. They are white at the knuckle.
      closer: Behind the fingers is no sky or ground. Anyone without blinkers saves or stands staring for a turn. Once the hand is touched, one pale louse as big as a pony (AC 6 [13], HD 2, hp 9, bite d8, Mv 120, Ml 10) climbs over each round, until there are six. Each has a 100 gp pearl for its one eye. Prying off a finger takes two people two rounds. Taping one takes a round, but Odilo falls as he shrinks, unless he is roped to four haulers or ordered to hang on. Shrunk, he sheds all the other lice into the gulf.
    weeks:
      - The fingers shift their grip, and the ground shakes. Sheep near the ridge are found sucked flat.
      - Guards and Mazzags fight over a cartload of rope in [seat], and two die.
      - A second hand comes over, and dawn is an hour late behind the top of a helmet.
    endings:
      - "Nothing to report: Pry off three fingers, or order him to let go. He salutes as he falls. Strolz pays 900 gp, and the edge closes into a common ridge."
      - "Relieved at his post: Shrink him with the tape, and pull him up. The edge closes behind him. Petronella pays 1,000 gp of his back pay. He joins the party if asked (as a guard, with Ml 12)."
      - "Over the top: He climbs out a mile tall, and walks off to report at [barracks]. He flattens it, and the lice drop off all over the country."

  - realm: The League of Passes
    title: Even in Time of War
    teaser: One valley has now invoked it, to make another dig out the road for the engine that will batter it down.
    rumor: Val Tschera has to dig out the road for the catapult that’s coming to flatten its own fort.
    names: [Tona Splerin, Luregn, Eusebi Gruvla, Castellan Mengiarda]
    told: The valleys swore to dig out one another’s roads, even in war. One of them, Val Sumbra, is besieging the last fort of another, Val Tschera, over a stolen stream. Sumbra’s great catapult, the Aunt, is coming in three wagons, which are stuck behind rockslides at [village], at [slide] and near [seat]. Tschera is bound by the oath to clear them. Both have agreed to hire neutral foremen.
    truth: The fort is at [spot], and both leaders know the way. All Tschera’s people who are not digging have moved into it. They did steal the water, because their own spring failed. If Tschera refuses to dig, no valley will ever dig for it again. So it digs very badly. Each slide holds up one wagon, bearing the Aunt’s arm, her counterweight or her shot. With the party as foremen, a slide takes a day to clear, once its difficulty is met. The wagon then goes on without them, at a walking pace. The Aunt needs all three loads, and can harm nothing if one is spoiled. By custom, a siege ends when its engine fails.
    factions:
      - name: Val Sumbra
        charge: wheel
        leader: "Marshal Gieri Capaul: has come to [town] to hire foremen, with a jar of dust from his own best field."
        wants: All three wagons at the fort, and its water back.
        offers: 150 gp for each wagon that gets through.
        crossed: It cries them as oath breakers. Nobody will pull them out of anything, or sell them rope.
        met: Six pikemen (AC 6 [13], HD 1, hp 5, pike d6, Mv 90, Ml 8) are watching their enemies shovel, and giving advice.
      - name: Val Tschera
        charge: mallet
        leader: "Headwoman Stina Beeli: buys blunt shovels in [seat], and is perfectly correct."
        wants: The oath kept to the letter, and the Aunt harmless on arrival.
        offers: 150 gp for each load spoiled without a scandal.
        crossed: Its diggers shift a heap onto the party’s baggage, and apologize. The most breakable thing in each pack is crushed.
        met: Eight diggers (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 8) are moving a heap back to where it was.
    trail: Three Slides
    steps:
      - "The arm: A slide blocks the one street of [village], below its parched terraces. Tona Splerin’s diggers strike for 30 gp of bacon. An hour alone with a saw would make the arm snap at the first shot, but a pikeman, Luregn, sleeps on the wagon."
      - "The weight: [slide] is a hill of boulders across the track, and a bear (AC 6 [13], HD 4, hp 18, claws 2d6, Mv 120, Ml 7) has denned in it, beside the wagon. Honey draws her off. The lead could be swapped for stones, which halves the range, and sold for 200 gp."
      - "The shot: It is stuck a mile from [seat], where it was quarried. An hour with a chisel would make the six stone balls burst harmlessly. The miner Eusebi Gruvla digs for anyone who takes him seriously. He says that Tschera’s spring is only choked, by a rock just behind the fort, which only a catapult could shift. Nobody listens, for he drinks."
    signs:
      The shot: A tipsy miner is telling everyone about a rock, and nobody listens.
    places:
      slide: {name: Great Slide, drawing: cairn, lies: beside}
      village: {name: Sumbra Village, drawing: village, lies: beside}
    spot:
      name: Sluice Castle
      drawing: keep
      look: A squat stone fort with a broken roof. A stolen stream runs in under the gate.
      closer: Ten pikemen (AC 6 [13], HD 1, hp 5, pike d6, Mv 90, Ml 8) build the Aunt 200 yards downhill. The party aims six shots, one a turn, hitting on 3 in 6, or 5 in 6 with Gruvla sighting. Three hits open the wall. After the first shot, Castellan Mengiarda (AC 4 [15], HD 3, hp 14, mace d6, Mv 90, Ml 9) sallies down a gully with ten diggers (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 8), unless told of the rock or of a spoiled load. They need three rounds beside the Aunt to burn her.
    weeks:
      - Tschera moves eleven yards of rubble at [slide]. The crop fails in [village].
      - A third valley refuses to dig for a fourth, and cites the example.
      - Sumbra gives up on the Aunt, and sends for ladders and knives.
    endings:
      - "A hit: Bring all three loads sound, and breach the wall. Capaul pays 900 gp, and Tschera goes dry. Or hit the choking rock once instead. Then both valleys have water, and each grudgingly pays 500 gp."
      - "A miss: Deliver all three, with one spoiled, and let the Aunt fail in public. Beeli pays 1,100 gp, and is praised for her good faith. Half of Sumbra emigrates."
      - "The oath lapses: Sixty die on the ladders, and nobody digs for anybody again. Each road is blocked on 1 in 6 a day, for half a day."

  - realm: The Goat King’s Roof
    title: May We Come In?
    teaser: That made the whole country one house, and certain people cannot enter a house unless they are asked.
    rumor: There’s a vampire at the border, waiting to be asked in. Deacon Prem’s selling garlic at cost.
    names: [Margravine Ilinca, Toldo, Aunt Resia, Chancellor, Pinot]
    told: The herdsman king called the peaks his rafters. That made the country a house, which no vampire may enter unasked. A vampire is waiting on the border, at [camp]. She is the Margravine Ilinca, driven from her lands with four hundred living tenants, who will not come in without her.
    truth: The country is a house while someone sleeps in the king’s bed, under a tree at [spot]. That person is the householder, and may ask her in or forbid her for good. The present one, old Toldo, is dying, and leaves the question to the next. That person must bring the king’s three tokens, which are his blanket, a coal from his fire and his goat’s heir. The leaders do not know the way, but the keepers of the coal and the goat do. The king barred from the bed anyone born indoors in this country, and anyone bitten, so both factions need an outsider. Any vampire already here was asked in long ago.
    factions:
      - name: The Doorkeepers
        charge: key
        leader: "Deacon Vigilio Prem: sells garlic at cost in [town]."
        wants: A householder who will say no. Once in, she can never be put out.
        offers: Three flasks of holy water, and 50 gp for each token.
        crossed: It rumors that they are bitten. Every settlement holds them until they have stood an hour in the sun.
        met: Five watchmen (AC 7 [12], HD 1, hp 5, stake d6, Mv 120, Ml 7) are showing a mirror to a shepherd.
      - name: The Margravine’s Tenants
        charge: chalice
        leader: "Bailiff Costin Dragomirel: is a pale man in a high collar, who has come ahead to [seat] to plead for her."
        wants: An invitation. She takes a cup a year from each, and has kept off every army but the last.
        offers: 200 gp, and a bat that scouts by night.
        crossed: She visits their dreams. Each night one of them saves, or tells her their plans.
        met: Six tenants (AC 8 [11], HD 1, hp 3, scythe d6, Mv 90, Ml 10) are begging milk, to carry back to their children.
    trail: The Household Goods
    steps:
      - "The blanket: [camp] is a row of carts, a yard outside the border. A tenant, Anca, bought the stolen blanket from a peddler for her sick child, since it is proof against any cold. She trades it for furs or a cure. At dusk the Margravine comes to the line, and asks what terms the party would set."
      - "The coal: Aunt Resia has tended the king’s cooking fire near [landmark] for fifty years, without a day off. She gives a coal to whoever minds it for one night. A storm comes, and the fire must be sheltered. The coal must be fed every four hours."
      - "The goat: The heir of the king’s flock is a billy named Chancellor (AC 7 [12], HD 2, hp 10, butt d6, Mv 150, Ml 11), who runs wild in sight of [other landmark]. The boy Pinot minds him, and explains that he follows whoever stands through three charges (save or fall, each time)."
    signs:
      The coal: A tired old woman is feeding a small cooking fire nearby.
      The goat: A boy nearby is picking himself up, watched by a large billy goat.
    places:
      camp: {name: Tenants’ Camp, drawing: camp, lies: edge}
    spot:
      name: The Best Bedroom
      drawing: tree
      look: One broad tree in a high meadow. An old man lies among the roots, with his boots set neatly beside him.
      closer: Toldo yields the bed to whoever has the three tokens, and gives up the housekeeping money, 500 gp. The newcomer must lie there until dawn. At midnight come four night hounds (AC 6 [13], HD 2, hp 9, bite d6, Mv 150, Ml 8), which the king once asked in. Two bites in a round drag the sleeper out, to try again next night. They shun a fire lit from the coal, but attack whoever goes for wood. At dawn there is a knocking from the mountains, and the householder answers aloud. Pinot, who was born in a field, dares not face this night, but will take the bed afterward.
    weeks:
      - Fever breaks out at [camp], and the first tenants die.
      - Toldo sleeps badly. The Margravine finds that she can put one foot over the line.
      - The Doorkeepers march out to burn [camp], and are seen coming.
    endings:
      - "Come in: Last the night, and invite her, on any three conditions, which bind her. Dragomirel pays 1,000 gp. She keeps the roads clear of bandits, and everyone is a little tired."
      - "Not at home: Last the night, and refuse. She orders her tenants in without her, and walks into the sunrise. Prem pays 800 gp. The tenants never forgive it."
      - "An empty house: Toldo dies, and the country is only outdoors. She enters on no conditions, and so do the others of her kind."

  - realm: The Echoing Cantons
    title: Out of Earshot
    teaser: The rule still stands, and there is one village so noisy that no law has ever been heard in it.
    rumor: That poisoner’s found a village too noisy for the law. The High Crier told us all, in confidence.
    names: [Doctor Malanser, Risch Cavegn, Leta, Clementina Arpagaus]
    told: Law here holds only as far as it has been shouted, from crier to crier, starting at [rock]. Somewhere behind a waterfall live two hundred runaways who have never heard any. A poisoner, Doctor Malanser, has joined them, and the criers who shout the law mean to be heard there at last.
    truth: The village is at [spot]. Most of its people fled from debt or from masters, and the old laws, once heard, would send them all back. They loathe Malanser, but have no law to put him out by. Only an outsider can cry a law, but the villagers stop their ears at the sight of any known crier. So it must be a stranger, who may choose what to cry. Both leaders know the way, and the difficulty is the noise. The fall never freezes or runs low, in any season.
    factions:
      - name: The College of Criers
        charge: bugle horn
        leader: "High Crier Bonifazi Vuschaun: can be heard anywhere in [town], even when confiding."
        wants: The whole code cried there. Law with a hole in it is no law.
        offers: 200 gp, a copy of the code, and messages shouted across the map in an hour.
        crossed: Their whereabouts are shouted from every height. Wandering encounters are doubled.
        met: Four criers (AC 8 [11], HD 1, hp 6, staff d6, Mv 120, Ml 8) are gargling beside the road.
      - name: The Unhearing
        charge: bell
        leader: "Goodwife Mariuschla: buys the village’s flour in [seat], and talks mostly with her hands."
        wants: Her people left free. She would not mind one small law, against poisoning.
        offers: A hiding place from any pursuit, a guide, and lessons in finger talk.
        crossed: Hot wax is dripped in one sleeper’s ears. That character is deaf for three days, and acts last in every fight.
        met: Five runaways (AC 8 [11], HD 1, hp 4, sling d4, Mv 120, Ml 7) go by with wax in their ears.
    trail: How to Be Heard
    steps:
      - "The sluice: Risch Cavegn keeps a dam near [landmark] whose water runs miles underground to the fall. He can stop the fall for ten minutes at an agreed noon. His daughter Leta ran away to the village. He does it only for a promise that she will not be sent back."
      - "The horn: [rock] is a pinnacle with a pulpit on top. The College’s brass trumpet hangs there, for whoever outshouts its keeper (roll under Constitution, or be mute for a day). Through it, a voice will beat the waterfall, but only for one sentence, and then it splits."
      - "The widow: Clementina Arpagaus, whose husband and sons Malanser killed, sharpens a knife a mile from [other landmark]. She has tracked him home. If taken along, she points him out under his new beard, and stabs him unless someone has promised her a trial."
    signs:
      The sluice: A man stands by a small dam nearby, with a girl’s shawl in his hands.
      The widow: Some way off, a woman in mourning is sharpening a knife.
    places:
      rock: {name: Criers’ Rock, drawing: spire, lies: near}
    spot:
      name: Pardon Falls
      drawing: falls
      look: A waterfall thunders over a dome of rock. There is washing hung out behind it.
      closer: No unaided speech or spell is heard while the water runs. If it stops, twenty runaways (AC 8 [11], HD 1, hp 4, sling d4, Mv 120, Ml 7) beat pans until chased off, unless Mariuschla is the party’s friend. The code takes nine minutes, and no player need recite it. It covers debt, service, theft and, last, murder. Malanser (AC 7 [12], HD 4*, hp 15, dart d4 and save or take d6 more and be mute for a round, Mv 120, Ml 8) shoots at whoever cries, unseen in the crowd unless pointed out. Once any law against him is heard, the villagers seize him in a round. He has 450 gp of his patients’ jewelry.
    weeks:
      - Two more murderers set out for the village, having heard that it works.
      - A man who complained of Malanser dies after supper. Mariuschla stops eating at home.
      - The creditors of [town] hire forty swords, observing that no law protects the place either.
    endings:
      - "The whole code: Stop the fall, and cry it to the end. Vuschaun pays 1,000 gp. Malanser hangs, and the runaways go back to their masters, but for any three whom the crier excepts by name."
      - "One law: Cry only that nobody shall kill, by horn or sluice. Mariuschla pays 850 gp. Malanser is handed over, and the village votes never to hear another."
      - "No redress: The hired swords sack the village, and break no law in doing it. Malanser gets away, and sets up practice in [seat]."

  - realm: The Scree Palatinate
    title: Loose Stones
    teaser: The general died very rich, and the beast that made him so left an egg, which has hatched.
    rumor: Something’s eating the scree by the acre, and leaving garnets. The Assayer licks them. I wouldn’t.
    names: [Gizzard, Baseli, Tresa Vieli, Major Gaudiosus]
    told: The general who was given these loose stones somehow died rich. Now something is eating the scree, by the acre, and the slopes that rested on it are sliding. Where it has fed, people find garnets as big as plums. It has lately been at [kiln] and [graves].
    truth: A wingless dragon, the Gizzard, swallows stones and coughs up the hard parts, polished. The general tamed her mother, and fed her where it did no harm. The daughter hatched last year, and nobody has taught her. She has raided three feeding grounds, and has gone home to digest at [spot]. Her furrow leads there from any of them, and neither leader has cared to follow it. Both factions have tried her with spears, and lost the spears.
    factions:
      - name: The Palatine Lapidaries
        charge: sun
        leader: "Assayer Eulalia Muntwyl: weighs garnets in [town], and licks each one first."
        wants: The dragon alive and in harness. The scree has nothing else to sell.
        offers: Full price for garnets, and 200 gp for an account of her habits.
        crossed: It declares their gems false. Nobody will pay more than a tenth for any.
        met: Five pickers (AC 8 [11], HD 1, hp 4, rake d6, Mv 120, Ml 6) are sieving a steaming heap.
      - name: The Terrace Holders
        charge: garb
        leader: "Josua Cavelmo: lodges in [seat], since his farm went past him in the night."
        wants: The dragon dead. Every field on these slopes stands on a wall of loose stones.
        offers: Six wallers with crowbars, for one fight.
        crossed: Wallers follow the party, and wall up the next cave or doorway that it enters. Digging out takes six turns.
        met: Six farmers (AC 8 [11], HD 1, hp 5, mattock d6, Mv 120, Ml 8) are carrying a field back uphill in baskets.
    trail: Three Feeding Grounds
    steps:
      - "The limekiln: [kiln] smokes under a bitten hillside, and Baseli’s boy is trapped under what slid. Digging him out takes six turns, shared among the diggers. The boy saw the dragon swallow quicklime, drink, and lie sick for an hour. Baseli gives a barrel of the lime."
      - "The graveyard: [graves] is a family plot, with its headstones eaten to stumps. Old Tresa Vieli sits on the last one with a broom. If that stone is carried to safety, she tells how the dragon purred when swept on a soft spot behind the jaw, and gives the broom."
      - "The grindstones: The dragon has eaten every grindstone in [seat], where the general’s heir, Major Gaudiosus, bores all comers. Anyone who sits through his ancestor’s memoirs (save or sleep, and try again next day) is given the mother’s feeding gong, which any of the breed will follow."
    signs:
      The grindstones: An old major with a thick book is looking for someone to read it to.
    places:
      kiln: {name: Baseli’s Kiln, drawing: vent, lies: near}
      graves: {name: Vieli Graves, drawing: tomb}
    spot:
      name: The Mother’s Ribs
      drawing: bones
      look: A great spine and ribs arch over furrowed ground. The few stones left are gnawed.
      closer: The Gizzard (AC 0 [19], HD 7*, hp 30, bite 2d8 or spit gravel 2d6 with a save for half, Mv 90, Ml 9) dozes among her mother’s bones. She eats any barrel that is dusted with gravel, and quicklime leaves her on her back for an hour, at AC 8 [11] and unable to spit. Her soft spot is AC 6 [13] to those who know of it. Three hits there with a broom tame her, though she snaps meanwhile for half damage. The gong makes her stop and beg for a round, once a turn. Her bed holds 700 gp in garnets.
    weeks:
      - The road out of [town] loses its footing in two places.
      - Pickers are caught smearing terrace walls with lard, to tempt her. One is hanged.
      - She discovers dressed stone, in the vault at [graves], and likes it better.
    endings:
      - "In harness: Tame her, and lead her with the gong to some barren slope. Muntwyl pays 600 gp, and a 20 gp garnet a month. The farmers stay bitter, unless given the garnets from her bed."
      - "In pieces: Kill her, and show Cavelmo a tooth. He pays 500 gp, and her crop holds 400 gp more in stones. The country stays poor, and stays where it is."
      - "Second helpings: She starts on bridges and farmhouses, at one a night, and grows a hit die every year."

  - realm: The Anvil Heights
    title: Left for Mending
    teaser: They always came back mended, and now the god has left a broken tool of his own.
    rumor: A year with no thunder on the tops, and then a cracked hammer turns up there, with a coin on it.
    names: [Old Tunn, Fraxa, Deaf Anselma]
    told: Herders used to leave broken tools on the summits, and the thunder mended them. The summits have had no thunder for a year, and the hay meadows under them no rain or snow, whatever falls elsewhere. Last month a hammer head as big as a calf was found on [peak], cracked through, with a coin on top.
    truth: The thunder god, Old Tunn, cannot mend his hammer without a hammer. He has taken the head back to his forge at [spot], and sits there hoping. Its smoke can be seen from any summit at dawn. The work needs a haft, sky iron for the weld, and a smith who dares. Nobody who grew up hearing him dares to go. The haft decides the hammer’s weight. It is no use asking him to take care with a heavy one, for it throws lightning where it likes.
    factions:
      - name: The Hay Commons
        charge: garb
        leader: "Alpmaster Kaspar Inalbon: waits in [town], and holds out his palm every few minutes."
        wants: The hammer as good as new, with all the storms that it ever made.
        offers: Two oxen, a sledge, and the god’s coin, which is worth 200 gp.
        crossed: It recalls that ducking a stranger brings rain. In each settlement, one of the party goes in the trough, pack and all, which spoils food and paper.
        met: Six mowers (AC 8 [11], HD 1, hp 5, scythe d6, Mv 120, Ml 7) are rolling a barrel of stones, to give the sky the idea.
      - name: The Struck
        charge: arrow
        leader: "Notburga Zenhäusern: lives in [seat], with a fern-shaped scar and no family left."
        wants: A lighter hammer, good for drizzle. The old one killed thirty people a year.
        offers: A copper anklet each, which halves harm from lightning.
        crossed: One of them shakes hands. The victim’s metal sparks for a week, and armor stings for 1 a day.
        met: Four survivors (AC 9 [10], HD 2, hp 8, shocking touch d6, Mv 120, Ml 9) are picnicking on a summit, because they can.
    trail: Haft, Iron and Smith
    steps:
      - "The haft: Only an ash that has survived lightning will serve. One stands near [landmark], and its dryad, Fraxa, is dying of thirst. She gives a limb for twenty buckets, carried a mile. She can spare only one, either stout or slender."
      - "The iron: [peak] is heaped with a year’s broken tools, and all have crept toward one lump of sky iron. Whoever reaches in among the scythes must roll under Dexterity until the lump is out, taking d4 at each failure. The lump clings to anyone in metal armor, who then moves at half speed until the armor comes off."
      - "The smith: Deaf Anselma shoes mules in sight of [other landmark]. She has never heard thunder, and thinks nothing of it. She comes if someone can explain the job without words, and the players must mime it."
    signs:
      The haft: A scarred ash tree stands nearby, and a dry voice is asking for water.
      The smith: A woman is shoeing a mule nearby, and does not turn when hailed.
    places:
      peak: {name: Mending Peak, drawing: cairn, lies: near}
    spot:
      name: The Smithy
      drawing: vent
      look: Smoke pours from a hearth of split boulders. The air smells of rain, and someone behind the smoke sighs.
      closer: Tunn, a small old man with huge forearms, cannot be harmed, and only watches. The weld takes six rounds, with Anselma at the anvil and two others holding the head. Each round a live spark (AC 5 [14], HD 1, hp 3, burn d6, Mv 180, Ml 12) jumps out and goes for a holder. A bucket of water kills one. A burned holder saves or lets go, and that round is lost. Then Tunn tries the heft, and asks whether it is the same as before. He accepts an honest reason, and strikes a liar deaf for a month. He pays 500 gp, and makes one weapon +1.
    weeks:
      - The last high spring fails, and the herds are driven down to [town].
      - The Commons begin killing their cattle. Someone burns Zenhäusern’s door in [seat].
      - Tunn tries working with a boulder. Dry lightning sets the pines alight below [peak].
    endings:
      - "Good as new: Mend it with the stout limb. It rains for three days. Inalbon pays 800 gp. The next hay is the best in memory, and lightning kills thirty people a year."
      - "A lighter touch: Mend it with the slender limb, and tell him why. He had not known about the thirty. Zenhäusern pays 650 gp. The rains are soft and scanty, and the herds shrink by a quarter."
      - "Closed for business: Tunn goes to look for a smith in another country, and the high meadows turn to dust. Every tool that he ever mended breaks again."

  - realm: The Hanging Valleys
    title: Hauling In
    teaser: The children were told the truth, and somebody overhead has begun to take up the slack.
    rumor: Poor Zurwerra came in to market, and his home went three hundred feet up. His wife’s still on it.
    names: [Dame Nubila, Madam Filanda, Lorz, Zefferin]
    told: The high pastures were said to have been let down from heaven on ropes. Last month the largest of these alps, [alp], rose three hundred feet in one night, with six hundred people on it. It has risen a little every night since.
    truth: A cloud giantess, Dame Nubila, set it out long ago to get some rain, as one does with a potted plant, and is now taking it in. Three guy ropes, invisible unless wet, run from the alp to the ground, and are all that slows her. Two of them come down far across the country, and all are too slick for a person to climb. Her gardener works the hoist from [spot], by way of a pulley in the clouds. Neither leader knows where that is, but a plucked guy hums toward it. The alp’s own people cannot get down, and those below are afraid of the ropes’ keepers.
    factions:
      - name: The Groundholders
        charge: anchor
        leader: "Meinrad Zurwerra: was at market in [town] when his home went up, and his wife is on it."
        wants: The guys made fast and the hoist stopped, so that the alp stays in the world.
        offers: Iron stakes, a maul, and Zurwerra’s market takings, 180 gp.
        crossed: It shackles two sleepers together, lest they rise. They must keep within five feet of each other until a smith is found.
        met: Six herders (AC 8 [11], HD 1, hp 5, crook d6, Mv 120, Ml 8) are flinging water at the empty air.
      - name: The Ascensionists
        charge: sun
        leader: "Mother Perpetua Lorenzetz: preaches in [seat], with her bag packed."
        wants: The guys cut. Up there is no frost, tax or war, and half of the alp has signaled that it wants to go.
        offers: A tuft of cloud each, which makes one fall harmless.
        crossed: Her nuns pray them light. For a day, any hit knocks them ten feet.
        met: Five nuns (AC 9 [10], HD 1, hp 4, shears d4, Mv 120, Ml 10) are walking along snipping at nothing.
    trail: Three Guy Ropes
    steps:
      - "The spider’s rope: It comes down near [landmark], and is home to a giant spider, Madam Filanda (AC 6 [13], HD 3*, hp 13, bite d6 and save or sleep for an hour, Mv 120, Ml 8). For a live sheep she will make it fast or bite it through."
      - "The giant’s rope: Its peg pulled out, and a young giant, Lorz (AC 5 [14], HD 4, hp 20, kick d10, Mv 120, Ml 7), has been holding the end for a month, a mile from [other landmark]. He bellows at all comers from cramp. He needs a new peg driven, or permission to let go. Freed, he gives a letter that slid down from the alp: “There are six hundred of us up here. Who is pulling?”"
      - "The loose rope: [alp] hangs over the raw hollow that it left, dropping clods. One guy sweeps back and forth below it, with a plow snagged on the end. Whoever grabs the plow saves or is dragged for d6, and must try again. Once caught, the rope can be cut or staked."
    signs:
      The spider’s rope: A spider as big as a calf sits in midair nearby, on nothing at all.
      The giant’s rope: Some way off, a young giant is hauling on nothing, and bellowing.
    places:
      alp: {name: Alp Serena, drawing: farm, lies: near}
    spot:
      name: The Hoist
      drawing: mill
      look: A stone windmill on a bare shoulder, turning against the wind. Something creaks above it, all the way up.
      closer: Nubila’s gardener, Zefferin (AC 4 [15], HD 5*, hp 21, gust d8 and save or be thrown 20 feet, Mv 120 fly 240, Ml 8), turns the sails. He is a wind, and has not been told that anyone lives on the alp. He stands aside only if shown a letter from it, or a weeping Zurwerra. A hit with an open sack traps him. The brake takes two people three rounds to set, and holds only if two guys are fast. A lever beside it, the high gear, works only if two are cut. His wages lie about in hailstone pearls, worth 750 gp.
    weeks:
      - The alp is a quarter mile up. Cheeses come down from it, with letters inside.
      - It is half a mile up, and its two parties are fighting with hay forks.
      - The guys begin to part unevenly, and the alp tilts. A barn slides off.
    endings:
      - "Made fast: Secure two guys, and set the brake. The alp sinks home, and Nubila gives it up as rooted. Zurwerra’s neighbors pay 850 gp."
      - "Taken in: Cut two guys, and throw in the high gear. Nubila, seeing people, hands down all who ask, and takes up the nuns. Mother Perpetua leaves the party her convent’s 900 gp. Cheese falls on them once a year."
      - "Spilled: The last guy holds, and the alp turns over like a tray. Two hundred people cling on, and the rest do not."

  - realm: The Avalanche See
    title: Twelve Days Under
    teaser: His monks have decided to find another in the same way, and forty novices have volunteered.
    rumor: The Abbot means to bury forty novices in the snow, and his own nephew’s first on the list.
    names: [Bishop Fridolin, Brother Gallus, Urezza Tall]
    told: The only bishop that these mountains ever had was dug alive from the snow after twelve days. The lowlands have stopped sending priests, and only a bishop can make more. So the monks of [abbey] mean to bury forty novices, and consecrate whoever lasts.
    truth: There was no miracle. Bishop Fridolin was a smuggler, who dived into his own secret cellar at [spot], and spent twelve days among hams. It is still there, under the same slope, which is deep in snow all year. The monks keep the site a secret, and have never dug. Their Abbot tells it to anyone who visits all three pilgrim stations, and has faith in such a person. Each station also holds a clue to the way. The Probers, who dig people out of avalanches, are not let near the stations.
    factions:
      - name: The Order of the Twelfth Day
        charge: chalice
        leader: "Abbot Pirmin Nuoffer: fasts in [town], and has put his own nephew first on the list."
        wants: A bishop. Soon nobody in the high valleys will be lawfully wed or buried. He would bury one candidate instead of forty, if he had faith in that one.
        offers: A healing potion at each station, and beds in its hospices.
        crossed: It prays for their humility. Every cure heals them by the least that it can, until they have lain an hour in a drift.
        met: Six novices (AC 9 [10], HD 1, hp 3, staff d4, Mv 120, Ml 11) are lying in a drift, for practice.
      - name: The Company of Probers
        charge: trefoil
        leader: "Tschanna Bardola: trains dogs in [seat], and has dug out 212 people, 31 of them alive."
        wants: The miracle disproved in public, so that nobody trusts snow again.
        offers: A dog, Zottel, who finds anything buried within 30 feet.
        crossed: It rescues them, forcibly, and carries them a day’s march back.
        met: Five probers (AC 7 [12], HD 1, hp 5, pole d6, Mv 120, Ml 9) are leading home a furious hermit.
    trail: The Three Stations
    steps:
      - "The relic: Brother Gallus shows the bishop’s shirt near [landmark], and never lets it be touched. It was let out at the seams after the miracle. In the hem is an iron key, with a tag that maps the way. Gallus prays with his eyes shut."
      - "The digger’s heirs: Urezza Tall keeps a shrine in sight of [other landmark], and lives on the pilgrims. Promised another living, or 100 gp, she tells the way, and the family secret. The bishop came up through a hearthstone, smelling of mustard."
      - "The cell: At [abbey], forty novices lie in rows in the cloister, practicing. The Abbot’s nephew, Placi, guards the bishop’s sealed cell, and opens it for anyone who gets him to admit that he is afraid. Inside are a map to [spot] and a confession: “It was a cellar, and I ate the hams. I have tried since to deserve it.”"
    signs:
      The relic: "A monk is showing an old shirt nearby, with a sign: DO NOT TOUCH."
      The digger’s heirs: A woman at a small shrine nearby is selling toy shovels to pilgrims.
    places:
      abbey: {name: Fridolin’s Abbey, drawing: abbey, lies: near}
    spot:
      name: The Holy Slope
      drawing: house
      look: A roofless cottage with a tall chimney, under a great smooth slope of snow. Everyone here whispers.
      closer: Under the hearthstone is a hatch that the iron key unlocks, and a cellar with air, brandy and 550 gp in smuggled silver. Forcing the hatch is loud for three rounds, and fighting is loud too. A wolverine (AC 6 [13], HD 3, hp 14, bite d8, Mv 120, Ml 11) has dug in at the back. Each loud round brings down the slope on 1 in 6, and all outside the cellar save or take 3d6. The Abbot comes when sent for. He lets a candidate choose where to stand, sounds a horn to start the slide, and digs after twelve days. Nobody else is buried meanwhile.
    weeks:
      - The novices give away their belongings. Their mothers gather at [abbey].
      - Probers carry off nine novices, and eleven more volunteer.
      - The forty walk to the slope, singing very softly.
    endings:
      - "A second miracle: Stock the cellar, and put a candidate by the hatch, either a pilgrim of the party or the nephew, Placi, who cheats only if shown the confession. Twelve days later there is a bishop. The Abbot pays 900 gp, and novices go on believing in snow."
      - "The hams: Show the Abbot the cellar and the confession, before witnesses. He calls it off, and the Order dwindles. Bardola pays 800 gp. Couples must walk to the lowlands to marry."
      - "The see stays empty: All forty are buried. The Probers dig out three, and the Abbot opens a new list."
