format: 1
quarrels:
  - realm: The Former Sea
    title: The Dry Tide
    teaser: The tide has taken them at their word, and people are drowning in their beds.
    rumor: I saw a barge go over my head last night, on nothing. Ask Skipper Ondaraz where not to sleep.
    names: [The Tide, Idir Amghar, Nuwara Belkis]
    told: The first settlers steered by sea charts, and everyone still calls the land water. For a year an unseen tide has crossed the flats at night. Boats float on it, a man’s height above the sand, and sleepers in low places drown with dry hair. It has emptied the village of [harbor].
    truth: The Tide is a blind spirit, left behind by the sea. She heard all the talk of bays and channels, and has gone back to work. She lives at [spot], in an old lighthouse, and goes wherever her chart says there is water, which is all the low ground in the desert. She will let the chart be corrected, but believes only soundings, which are fistfuls of dry ground taken at night from under the tide. She needs one from each of three charted places. Both leaders know this from sailors’ lore, but not where she lives.
    factions:
      - name: The Night Bargemen
        charge: anchor
        leader: "Skipper Ondaraz: lodges in [town], and sleeps on top of the furniture."
        wants: The Tide kept to marked channels. His barges have halved the price of bread.
        offers: 100 gp for each sounding, and night passage on a barge, at twice walking speed.
        crossed: He moves the warning poles. The party’s next camp is under the tide, and each sleeper must save or take d6.
        met: Six bargemen (AC 8 [11], HD 1, hp 4, boathook d6, Mv 120, Ml 7) are playing dice in a grounded boat, waiting for dark.
      - name: The Low Pastures
        charge: trefoil
        leader: "Mother Tazerwalt: came to [seat] with the four of her nine grandchildren who woke up."
        wants: The Tide ended. Her people’s grazing lies low, and so would any channel.
        offers: A camel for each sounding, and a herder to keep watch at night.
        crossed: Herders foul the party’s waterskins with salt, spoiling half.
        met: Five herders (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 8) are hauling goats up a rock, one by one.
    trail: Three Soundings
    steps:
      - "The shoal: It lies near [landmark], and neither side has dared to dive there. Whoever goes down for the sounding must roll under Constitution or take d6, while a shark’s ghost (AC 6 [13], HD 3, hp 13, bite d8, Mv fly 180, Ml 7) circles. Meat draws it off."
      - "The deep: At [deep], a hollow too deep to dive, Idir Amghar lives on stilts, and has a weighted line that brings up a sounding. He lends it to anyone who ropes his drowned wife as she drifts past (a roll under Dexterity, one try a night), and buries her high. He has watched every ebb run toward [spot]."
      - "The anchorage: At [harbor], barges are moored to the chimneys. The surveyor Nuwara Belkis has already taken this sounding, and six bargemen and five herders are about to fight over it. She gives it to whoever gets her away without bloodshed, and warns that the Tide hates to be called mistaken."
    signs:
      The shoal: Dry seaweed lies nearby in a long, wavy line, as if left by a tide.
    places:
      harbor: {name: Goat Harbor, drawing: village, lies: near}
      deep: {name: Amghar’s Deep, drawing: stilts}
    spot:
      name: Slackwater Light
      drawing: lighthouse
      look: A lighthouse on a hump of dry rock, with a cottage at its foot. Your hair lifts and sways as you approach.
      closer: "The Tide (AC 3 [16], HD 8*, hp 36, wave 2d6, Mv 240, Ml 10) is a cool weight in the cottage. Whoever she hits must save or lose a round choking. She attacks only those who call her wrong or cut her chart without leave, and stops at an apology. She fingers each sounding, and allows a third of her chart to be recut for it. The chart is a copper sheet, and a knife will do. The players need only say “channels” or “shore.” Her sweepings fill a corner: 650 gp in wreck silver."
    weeks:
      - A caravan drowns on level ground near [harbor], forty camels and all.
      - Fish bones rise out of the sand at night, and swim in shoals.
      - The tide reaches the doorsteps of [town].
    endings:
      - "Channels: Bring all three soundings, and cut lanes on the chart. Ondaraz pays 800 gp. Barges serve the whole desert, and the herders lose half their grazing."
      - "Dry land: Bring all three, and mark everything as shore. The Tide retires, with relief. Tazerwalt pays 600 gp, and bread doubles in price."
      - "High water: The Tide covers all the flats nightly. Anyone who camps in the open, off high ground, must save or take d6."

  - realm: The Emirate of Dregs
    title: The Bottom of the Cup
    teaser: A prophet has the very cup, and every disaster that she reads in it comes true.
    rumor: Hamdun Sarrafi pays to hear of every earthquake beforehand. Lately he’s been pricing crowbars.
    names: [Zubaida Qarn, Fadl Habbab, Sitt Marjana, Umm Tabaq]
    told: When the old emir shared out his lands like wine, his youngest son was left the dregs, and the cup. The cup has passed to an unseen prophet called the Lees Reader. She sends out word of sandstorms and earthquakes, to subscribers only, and is never wrong. Her latest storm buried [village].
    truth: "The dregs in the cup are the country in miniature, and what is done to them happens to it. The Reader, Zubaida Qarn, foresees nothing: she announces a storm, and then blows on them. She lives in a tower at [spot], and deals by pigeon. Both leaders have guessed the trick, but neither knows where she lives, and her spies know all their people by sight."
    factions:
      - name: The Subscribers
        charge: key
        leader: "Hamdun Sarrafi: insures caravans in [town], and has paid for eleven years of bad news."
        wants: The cup stolen, and sealed in a padded vault where nobody can touch it.
        offers: Up to 200 gp for expenses, and a burglar’s tools.
        crossed: He tells the Reader their route. A sandstorm costs them a day, once a week.
        met: Four loss adjusters (AC 7 [12], HD 1, hp 5, sword d8, Mv 120, Ml 7) are measuring a village that is due to fall down.
      - name: The Melon Growers
        charge: garb
        leader: "Widow Battikha: sells seed in [seat], and has dug her house out three times."
        wants: The cup stolen, and one drop of water put in it yearly. She is nearly sure that one is not too many.
        offers: 120 gp each for a way in, the cup’s lid and a way past the guard, and a hiding place at any farm.
        crossed: She sends the party a fine melon, full of hornets. Whoever cuts it must save or be stung blind for a day.
        met: Six growers (AC 9 [10], HD 1, hp 4, hoe d6, Mv 120, Ml 7) are throwing stones at a pigeon.
    trail: Planning the Theft
    steps:
      - "The way in: Fadl Habbab delivers the Reader’s pigeon feed, and rests his donkeys near [landmark]. He sells the way to [spot] for 100 gp, or tells it free on learning that the Reader made the storm that buried [village], his home. His sacks would each hide a person, and are hoisted straight to her top floor."
      - "The lid: Only the roofs show at [village]. Umm Tabaq, whose ancestor was the emir’s butler, begs there with the cup’s silver lid. While that is on, no jolt or breath reaches the dregs. She parts with it for 150 gp, or for the true cause of the storm. If told, she raises an outcry. The Reader hears by pigeon, and takes no nap for three days."
      - "The guard: Sitt Marjana, the Reader’s dismissed cook, keeps a stall in sight of [other landmark]. If the party eats her whole menu (one diner must save, or be ill for a day, at −2), she tells when the Reader naps, and that her guard ape sleeps for an hour after stewed figs. She supplies a pot."
    signs:
      The way in: A man is resting his donkeys nearby, and birdseed leaks from their sacks.
      The guard: A smell of stewed figs drifts from a cook’s stall nearby.
    places:
      village: {name: Kafr Shammam, drawing: village, lies: near}
    spot:
      name: The Reader’s Tower
      drawing: tower
      look: A broken tower, white with pigeon droppings. The air around it is perfectly still.
      closer: A great ape (AC 6 [13], HD 4, hp 19, fists 2d6, Mv 120, Ml 9) sits on the stair, the only way down, and roars at strangers. Zubaida (AC 9 [10], HD 2, hp 7, knife d4, Mv 120, Ml 6) sleeps at the top from noon until three, with the cup beside her and 800 gp under the bed. Awake, she threatens to drop the cup, but never would. Whoever runs or fights while holding it without the lid must roll under Dexterity, or an earthquake does d6 to everyone present, and flattens a distant village.
    weeks:
      - The Reader doubles her rates. A farm near [seat] that protests is buried.
      - A thumbprint, a mile wide, appears in the dunes beside [village].
      - She foretells an earthquake for [town], unless it sends 10,000 gp. It has nothing like that sum.
    endings:
      - "Under lock: Carry the cup to Sarrafi, who pays 900 gp. The desert has no more sandstorms, nor any rain."
      - "One drop: Carry it to Battikha, who pays 500 gp. Her first drop washes out every road for a week. Then the whole country flowers."
      - "As foretold: Zubaida taps the cup, and a third of [town] falls. Everyone subscribes, including travelers, at 5 gp a month."

  - realm: The Salt Satrapy
    title: What the Salt Was For
    teaser: The tribute never left the country, and whatever it was piled on has begun to stir.
    rumor: A snail ate Hajja Mirzaban’s date grove. One snail. She’ll show you the stump.
    names: [Irrigator, Abba Sawiris, Tekber Wult-Ali]
    told: A forgotten empire took its tribute here in gray slabs of salt, yet no such slab has ever been found abroad. Lately snails as big as calves have appeared, as far off as [grove]. They eat every green thing in their path, and a week later grass springs up in their tracks.
    truth: The empire stacked the salt at [spot], on top of a snail as big as a granary, called the Irrigator. Wind has worn three gaps in the heap. Her young have crept out, and she will soon follow. Only imperial slabs will plug the gaps, and three lie about the country. Both leaders have this from an old tax roll, which omits the place. Nobody has thought to trace a track backward.
    factions:
      - name: The Date Owners
        charge: acorn
        leader: "Hajja Mirzaban: has come to [town] with a stump, which she puts on the table."
        wants: The heap mended. A palm takes thirty years to replace, and her people are gardeners who cannot face the wilds.
        offers: 150 gp for each slab found, and a camel to carry them.
        crossed: She has the party’s packs rubbed with cabbage. For a week, a young snail catches up with their camp each dawn.
        met: Five gardeners (AC 9 [10], HD 1, hp 4, pruning hook d6, Mv 120, Ml 6) are pouring a ring of salt around one tree.
      - name: The Track Followers
        charge: escallop
        leader: "Ag Bessekh: wears a shell on his head in [seat], and preaches the coming of grass."
        wants: The mother snail set loose, and somehow steered. His landless herders have never had fat sheep before.
        offers: A guide, mutton every night, and 80 gp for each slab kept from the Date Owners.
        crossed: Slime is poured around the party’s camp. Everyone must save or lose their boots, and walk at half speed until shod again.
        met: Six herders (AC 8 [11], HD 1, hp 5, spear d6, Mv 120, Ml 8) are walking behind a snail, very slowly, singing.
    trail: Three Slabs
    steps:
      - "The altar: The date grove at [grove] is four hundred stumps, standing in new grass. Its hermit, Abba Sawiris, prays on a slab while a young snail (AC 4 [15], HD 3, hp 15, rasp d8, Mv 30, Ml 9) eats the last garden. He trades the slab for the snail’s removal. A thrown handful of salt does the snail d6, or it will follow a cabbage. Its track leads back to [spot]."
      - "The sample: An imperial inspector died in [room] of [ruin], sheltering from a storm. A turn’s search finds his body, a slab the size of a shield, and his report. It says that the Irrigator shrinks from imperial salt, and that three slabs on poles would steer her."
      - "The lick: Tekber Wult-Ali grazes camels in sight of [landmark], and they thrive on licking the third slab. She wants 120 gp, or a win in a camel race (best of three rolls under Dexterity). A loser may try again next day."
    signs:
      The sample: The air here tastes of salt, and a gray crust crunches underfoot.
      The lick: Some very sleek camels are jostling nearby to lick something.
    places:
      grove: {name: Stump Oasis, drawing: pool, lies: near}
    spot:
      name: The Tribute
      drawing: cairn
      look: A huge heap of gray blocks, narrowing to a point. Three holes near the foot are dripping.
      closer: The Irrigator (AC 2 [17], HD 8, hp 40, rasp 2d8, Mv 30, Ml 10) will not touch anyone who holds a slab. The heap has fused, and yields no spare slabs. Each gap takes a slab and three rounds to plug, while d3 young (AC 4 [15], HD 1, hp 4, rasp d4, Mv 30, Ml 9) come out of it. Hacking the gaps into one, an hour’s work, frees her instead. The last governor’s gold chain, worth 600 gp, glints inside the topmost block, and takes a turn to chip out.
    weeks:
      - A garden near [seat] is eaten to the ground. The Followers camp there, and wait for grass.
      - A dozen more young are abroad, and the roads are slippery.
      - Herders who pass near [spot] see two eyes on stalks above the horizon.
    endings:
      - "Salted down: Plug all three gaps. Mirzaban pays 800 gp. The groves are safe, the young dry up, and the herders go back to being poor."
      - "Under harness: Free her, and hand her over to the Followers, with the three slabs on poles to steer by. Bessekh pays 600 gp. Green roads cross the country, and she takes one grove a year by accident."
      - "At large: She gets out by herself, and eats every garden in [town]. Food costs triple for a year, though the grazing is superb."

  - realm: The Dry Admiralty
    title: The Court-Martial
    teaser: Dying has not ended their duties, and they have called a court-martial on the loss of the fleet.
    rumor: The dead navy’s arrested a girl of twelve, and their own bosun is in town looking for a lawyer.
    names: [Lulwa Bandari, Admiral Shahbandar, Tandil, Commodore, Umm Ghaith]
    told: When the water left, the fleet’s officers stayed by their grounded ships at [fleet] until they died. The dead crews still patrol the desert roads, and the dead officers mean to learn who failed to sail in time. They blame the boy on watch, and have seized his youngest descendant, Lulwa Bandari, aged twelve, to hang in his place.
    truth: The boy gave warning that the sea was going out. Admiral Shahbandar was at dinner, and would not be disturbed. He presides at the trial, on his flagship, which dragged her anchor to [spot]. If he is found guilty, the fleet is disbanded, and its patrols will no longer keep off raiders. Only strangers may act as counsel. If Lulwa is carried off, 2d6 dead sailors come for her every night.
    factions:
      - name: The Lower Deck
        charge: anchor
        leader: "Bosun Karrani: has been dead six centuries, and sits splicing in [town], where he has come for a lawyer."
        wants: The admiral convicted, so that nine hundred sailors can lie down.
        offers: Back pay of 120 gp a witness, and the way to the flagship. If it comes to blows, the party is to shout his name.
        crossed: A dead man pipes all hands at the party’s camp. For three nights nobody regains spells without a save.
        met: Six dried sailors (AC 7 [12], HD 1, hp 4, cutlass d6, Mv 60, Ml 12) are scrubbing a flat rock, and hate it.
      - name: The Convoy Merchants
        charge: ship
        leader: "Dame Firuzeh Talasi: buys pepper in [seat], and has not lost a load in twenty years."
        wants: The girl cleared and a fog blamed for hiding the ebb, so that the patrols go on.
        offers: A purse of 200 gp for expenses, and the way to the flagship.
        crossed: She reports the party as pirates. Each dead patrol that they meet confiscates one weapon.
        met: Four drivers (AC 8 [11], HD 1, hp 4, goad d4, Mv 120, Ml 6) are saluting a skeleton, who is checking their papers.
    trail: Three Witnesses
    steps:
      - "The steward: Thirty hulls lie in line at [fleet]. Tandil, who carried the warning to the admiral, is now a skull, and has been posted to a masthead to keep him from testifying. The climb takes a roll under Dexterity, or a fall does 2d6. Six dead sailors forbid it, but obey any order that is bellowed. Tandil is loyal, and will swear to fog, unless shown the log or told of the girl."
      - "The parrot: Commodore, the admiral’s parrot, has declined to die, and roosts near [landmark]. It repeats the whole dinner, including “Let it ebb, I am carving.” Catching it takes a roll under Dexterity, one try a day, or any hard biscuit. Given rum, it says only “Fog.”"
      - "The log: Umm Ghaith, a healer, camps a mile from [other landmark], and sells the ship’s log by the page, as a cure. The right page costs 80 gp, or a healing spell. It reads, “Six bells. Boy reports sea leaving. Admiral told, and is at dinner.” She could alter it to fog for 50 gp more."
    signs:
      The parrot: A nearly bald parrot sits nearby, asking someone to pass the gravy.
      The log: Some way off, a woman outside a tent is stirring torn paper into tea.
    places:
      fleet: {name: Dry Moorings, drawing: wreck}
    spot:
      name: The Flagship
      drawing: wreck
      look: A great ship lies with her ribs open to the sky, and a rag of sail on her mast. A new noose hangs from it.
      closer: Lulwa is aboard, fed on biscuit. Court sits when counsel arrives. Five captains vote, and three carry a verdict. One starts out for the truth and one for fog, and each witness, the log included, wins one more to its tale. If convicted, Shahbandar (AC 4 [15], HD 5, hp 22, sword d8, Mv 90, Ml 12) draws on counsel, but the crew drags him below if anyone shouts Karrani’s name. Any verdict earns the fee, a chest of 600 gp. With no majority, counsel may come again.
    weeks:
      - Lulwa’s mother walks from hull to hull at [fleet], asking for a lawyer.
      - The patrols are called in for the trial, and raiders burn a caravan near [seat].
      - A dead carpenter comes to [town] to buy a short coffin.
    endings:
      - "Guilty: Bring two witnesses to the truth. Lulwa goes home, and the fleet crumbles. Karrani leaves the party 800 gp. Caravans must hire guards."
      - "Fog: Bring two who say fog. Lulwa goes home, and Talasi pays 1,000 gp. The roads stay safe, and the sailors stay on duty forever."
      - "Undefended: Lulwa hangs. The crews mutiny, and bands of 2d6 dead sailors rob the roads that they used to guard."

  - realm: The Seven Wells
    title: The Oath in the Well
    teaser: The oath is still kept, by force, and the seven clans are about to vote on letting it go.
    rumor: Qadi Ummarah has never had to try a murder. If this vote goes wrong, she’ll get the practice.
    names: [Sabaa, Dahna, Sheikh Thabit, Tuffaha, Jarwal]
    told: The founders mixed water from seven wells, and swore over it, “Who spills one of us, may he dry.” Soon afterward the dunes swallowed six of the wells, and choked the seventh, at [well]. Ever since, anyone of the clans who kills another has dried to a husk by morning. The clans are now voting on whether to renew the oath or end it.
    truth: The mixed water became a spirit, Sabaa, who is bound at [spot] to punish killers. She is all seven springs, and they will flow again if she is freed. Each clan votes with a clay cup. Four cups, brought to her, decide it. Each faction holds two, and the other three clans will trust theirs only to outsiders. Both leaders know the way to her.
    factions:
      - name: The Oathkeepers
        charge: chalice
        leader: "Qadi Ummarah: judges the clans’ disputes in [town], and has never had to try a murder."
        wants: The oath renewed. She has read what the clans did to each other before it.
        offers: 100 gp a cup, and her own two cups once the party has won two.
        crossed: She declares the party outside the peace. Clansfolk react to them at −2.
        met: Four old men (AC 9 [10], HD 1, hp 3, staff d4, Mv 90, Ml 9) are carrying a husk from camp to camp, as an argument.
      - name: The Diggers
        charge: mallet
        leader: "Yaqzan Hufra: mends buckets in [seat], and lost a daughter to bad water."
        wants: The spirit freed. Thirst kills more in a year than feuds ever did.
        offers: His two cups on the same terms, and eight laborers whenever asked.
        crossed: He has the party adopted into his clan, without asking. One who kills any clansman must now save or dry to a husk.
        met: Five diggers (AC 8 [11], HD 1, hp 5, pick d6, Mv 120, Ml 8) are forty feet down a dry hole, and their ladder has broken.
    trail: Three Cups
    steps:
      - "The Banu Rih: They camp near [landmark]. Their chief, Dahna, gives her cup to whoever kills the lion (AC 6 [13], HD 4, hp 18, bite d10, Mv 150, Ml 8) that takes her foals. She mentions cheerfully that without the oath she would kill Sheikh Thabit."
      - "The Banu Milh: They camp around [well], and lower a bucket onto its sand every dawn. Sheikh Thabit dares not vote, since he once stole Dahna’s herd, and has buried his cup in the shaft. He digs it up for anyone who makes his peace with her. Dahna will take 200 gp, which he lacks, or his beard, which he gives up on a roll under Charisma."
      - "The Banu Layl: Only Tuffaha is left of them, aged nine, herding in sight of [other landmark]. Her uncle by marriage, Jarwal (AC 7 [12], HD 2, hp 9, knife d4, Mv 120, Ml 6), has taken her cup, and asks 150 gp. It counts only if she gives it, which she does for a new home."
    signs:
      The Banu Rih: Tents are pitched nearby, with an armed guard around the foals.
      The Banu Layl: A small girl is herding goats nearby, while a man lies and watches.
    places:
      well: {name: Mother Well, drawing: well, lies: near}
    spot:
      name: The Eighth Well
      drawing: well
      look: A round stone well, with a bucket on a long pole. Far down under the water, seven chains are creaking.
      closer: Sabaa (AC 4 [15], HD 7*, hp 30, touch 2d6, Mv 240, Ml 11) rises in the bucket, a tired woman of water. Only magic hurts her, but she fights only those who touch her chains, and obeys any four cups. Filling them renews the oath, and breaking them ends it, with no words needed. Six of the rival faction (AC 7 [12], HD 1, hp 5, net or cudgel d4, Mv 120, Ml 8) lie in wait to snatch the cups, and try not to kill. Sabaa gives the party the founders’ offerings, worth 600 gp, if anyone asks what she wants. She wants to stop.
    weeks:
      - Both sides give feasts at [well], and the undecided grow fat.
      - A man kills his cousin in [seat], and takes three days to dry. The oath is weakening.
      - Every smith in the country is sold out of spearheads.
    endings:
      - "Renewed: Fill four cups at the well. Ummarah pays 800 gp. The peace holds for another age, and so does the thirst."
      - "Released: Break four there. Water bursts from [well] and six dunes, and Hufra pays 700 gp. Feuding starts within the month, unless Dahna and Thabit were reconciled."
      - "Lapsed: With no vote, Sabaa loses her power but keeps her chains. The wells stay dry, and 1 in 6 road encounters is a war party."

  - realm: The Glass Dominion
    title: A Match for the Fire
    teaser: Each of those queens was married to the fire, and the widower is said to be ready to try again.
    rumor: Did you see that smoke ring? That was a proposal, and Mistress Zajjaja means someone to accept.
    names: [Prince Lahab, Barakat Kebabji, Balqama, Sinjar Attar]
    told: The first queens melted the dunes into bottles at [kiln], with no fuel at all. Each was wedded to a salamander, Prince Lahab. When the last queen died he went away to grieve, and the furnaces went cold. He has just sent out a smoke ring, which is how he proposes.
    truth: Lahab smolders at [spot]. He will marry whoever comes with his last wife’s ring, veil and blessing. The veil keeps a spouse from burning. His family wants him home under the earth, and he would follow the same three things if they were dropped down the crack that he lives in. Neither side knows where he is, or travels well.
    factions:
      - name: The Glassblowers
        charge: tun
        leader: "Mistress Zajjaja: makes beads in [town], over burning dung, and is ashamed of them."
        wants: A wedding. Her nephew Wisam is willing, being always cold, but any volunteer would do.
        offers: 90 gp apiece for the three things, and Wisam to carry the luggage.
        crossed: Her apprentices flash mirrors at the party from the dunes. For a week, their missiles are at −2 by day.
        met: Five apprentices (AC 9 [10], HD 1, hp 4, blowpipe d4, Mv 120, Ml 6) are serenading a campfire, on the chance.
      - name: The Groom’s Family
        charge: sun
        leader: "Aunt Sharara: is a salamander, and lives in a brazier in [seat], carried by two well-paid men."
        wants: The boy brought home. He has buried nine wives, and each one takes more out of him.
        offers: A coal that never goes out, and a 100 gp ruby for each of the three things.
        crossed: She breathes on the party’s coin, which runs into one lump. A smith will cut it up for a tenth.
        met: Three young salamanders (AC 5 [14], HD 2*, hp 8, bite d4, Mv 120, Ml 7) are eating a cart. Their bite sets clothes alight, for d4 next round.
    trail: The Trousseau
    steps:
      - "The veil: It is woven of stone fiber, and Barakat Kebabji uses it to handle skewers, at his stall near [landmark]. He parts with it for 150 gp, or for a day’s help with a hungry caravan. It comes clean in a fire."
      - "The ring: It is red glass, and the one hot thing at [kiln], where it floats in a molten puddle among cold chimneys. Hooking it out takes a roll under Dexterity, with d4 for each splash. It is too hot to hold without the veil (1 damage a round). Hung on a wire, it leans toward [spot]."
      - "The blessing: The last queen, Balqama, had her dying breath bottled. The peddler Sinjar Attar has it among 200 other bottles, in sight of [other landmark], at 1 gp a try. Anyone who feels them finds that only hers is warm. Uncorked a little, she asks what the party intends, and blesses either plan if they seem to care for Lahab. Her words for him are “Go on, you old fool, and be happy.”"
    signs:
      The veil: A man is grilling meat nearby, and handles the skewers with a bit of lace.
      The blessing: A peddler is resting nearby, hung all over with clinking bottles.
    places:
      kiln: {name: Queens’ Kiln, drawing: tower, lies: near}
    spot:
      name: The Widower’s Hearth
      drawing: vent
      look: Smoke pours from a crack among tumbled rocks. The sand around it has run to glass, in the shape of tears.
      closer: Lahab (AC 2 [17], HD 8*, hp 34, coils 2d8, Mv 120, Ml 8) does d4 a round to anyone within ten feet, except the veil’s wearer. He fights only if doused. First he talks about his wives for an hour, and anyone who interrupts must come back tomorrow. Then someone must walk in, veiled, and uncork the blessing. That person either puts on the ring, or drops ring, bottle and veil down the crack and runs, taking d4. His glass tears, worth 750 gp, are free to take.
    weeks:
      - Smoke rings drift over every settlement. Two hopeful girls are badly singed.
      - Every candle in the country leans toward the nearest unmarried person.
      - Lahab sets out for [town] to look for himself, and leaves a road of glass.
    endings:
      - "A wedding: Wisam, or anyone else, puts on the ring. The furnaces light, and Zajjaja pays 800 gp. The spouse rules the glass trade, and must be home every night."
      - "A funeral: Drop the three things in. Lahab follows them down, at peace. Sharara pays 900 gp in rubies, and the furnaces stay cold for good."
      - "A courtship: Lahab calls at [town], door to door, and burns a quarter of it. Then he sulks, and no fire in the country will boil water for a year."

  - realm: The Thirsty Satrapy
    title: The Governor’s Water
    teaser: His request has been approved, nine hundred years late, and the delivery needs his signature.
    rumor: Clay men came through with a jar as big as a house, and it sloshed. They wanted a signature.
    names: [Number One, Gushtasp, Dabir Mahoy]
    told: An imperial governor ended every report with a plea for water. Last month a caravan of clay porters came through [village] with one enormous jar. They asked for Governor Artabazu, would speak to nobody else, and marched off into the waste.
    truth: The jar holds a lake. The porters wait at [spot], at the gate of the vanished residency. They will pour it wherever the governor says, and know him by three proofs, which are his hat, his seal and the closing words of his reports. Artabazu (AC 6 [13], HD 3, hp 12, fist d6, Mv 60, Ml 10), a mummy, was robbed of the first two, and has forgotten the third, and the way home. Nobody followed the porters. His empty canals fan out from [village], the largest of the dry villages.
    factions:
      - name: The Dry Villages
        charge: garb
        leader: "Pourandokht: manages a troupe of actors in [town], and was born where they wash with sand."
        wants: Someone passed off as the governor, and the lake poured among the villages. Her own players are too frightened.
        offers: Costumes, coaching (+2 on rolls to deceive), and 100 gp for each proof.
        crossed: Her actors go ahead, dressed as the party, and run up bills. The party owes 3d10 gp in every settlement.
        met: Five villagers (AC 9 [10], HD 1, hp 3, yoke d4, Mv 120, Ml 6) are carrying water twelve miles, and one has just tripped.
      - name: The Residency
        charge: crown
        leader: "Governor Artabazu: has risen and taken a room in [seat], where he whispers and sheds flakes."
        wants: To sign for it himself. He will drink half, and die content. The rest will fill his canals, for which he alone knows the plans.
        offers: 200 gp in grave goods for each proof, and an imperial title for anyone who asks.
        crossed: He curses them with his thirst. Each must save or need double water for a week.
        met: Four mummified clerks (AC 8 [11], HD 1, hp 5, penknife d4, Mv 60, Ml 12) are putting up a notice about a lost hat.
    trail: Proofs of Identity
    steps:
      - "The hat: It is three feet high, and an ostrich (AC 7 [12], HD 3, hp 13, kick d8, Mv 240, Ml 8) is nesting in it near [landmark]. Her owner, Gushtasp, wants neither bird nor eggs harmed. The bird would swap the hat for a helmet with a warm lining. Gushtasp saw the porters march toward [spot]."
      - "The seal: The robber of the governor’s tomb got as far as [room] of [ruin], and died of thirst. A turn’s search finds him by his trail of empty flasks. The seal (100 gp) is in his cheek. Its bearer needs double water."
      - "The words: At [village], Dabir Mahoy teaches school in a dry canal, and uses the old reports as copy texts. He recites the ending for anyone who keeps his forty thirsty pupils seated for a day, by a story or six skins of water. The words are “I remain, sire, dry.” Mahoy adds that the governor never once said thank you."
    signs:
      The hat: An ostrich sits nearby in what seems to be a very large hat.
      The seal: An empty flask lies here, and beyond it another, and another.
    places:
      village: {name: Sandwash, drawing: village}
    spot:
      name: The Residency Gate
      drawing: gate
      look: A barred gate in a stump of wall, with nothing behind it. Rows of square footprints lead around to the shady side.
      closer: There stand twelve porters (AC 4 [15], HD 3, hp 14, fist d8, Mv 60, Ml 12) and the jar. Their foreman, Number One, passes anyone with all three proofs. With two, the claimant must roll under Charisma. The foreman then wishes the claimant joy, and one who thanks him is exposed. Frauds are thrown out, taking d6, and another may try. The porters also bring the governor’s back pay, 550 gp, which goes to the party whoever signs. If the jar is broken (20 damage), the lake is wasted here.
    weeks:
      - Three false governors set out to find the porters, and none returns.
      - Half the people of [village] give up, and camp outside [town].
      - Number One chalks “Not known at this address” on the jar.
    endings:
      - "An impostor signs: Pass as the governor, and say that it is for the villages. They get a lake, good for sixty years, and pay 600 gp. Artabazu stays thirsty, and writes to complain."
      - "The governor signs: Bring Artabazu, who is light to carry, and the proofs. He drinks, and crumbles, leaving the party 800 gp. His canals water half as many farms, but forever."
      - "Returned to sender: The porters carry the jar away. Artabazu takes to drinking wells, one a week, and water costs 1 gp a skin."

  - realm: The Emirate of Glass
    title: The Emir in Pieces
    teaser: The emir broke along with the crown, and three pieces of him are still walking about.
    rumor: I’ve met the old emir twice. One of him gave me his shirt, and the other one robbed me of it.
    names: [Emir Shaffaf, Mercy, Wrath, Caution]
    told: The last emir sneezed at his coronation, eighty years ago, and his glass crown shattered. So did he. Three men got up from the floor, all with his face, and left by different doors. None has aged. One has shut himself up at [house], and one has burned [camp]. All three have begun to crack, and there is talk of mending him.
    truth: The three pieces are the Emir Shaffaf’s Mercy, Wrath and Caution, and each has a third of the crown in his brow. Any who join hands in the coronation hall, at [spot], become one man, and any left out fall to sand. They all know the way, but loathe each other, and run from both factions, though not from strangers. Their wounds never heal. The sneeze was caused by pepper, which a page named Billawri put in the throne’s cushion.
    factions:
      - name: The Chamberlains
        charge: crown
        leader: "Grand Usher Billawri: tiptoes about [town] in felt slippers, at ninety-six."
        wants: All three joined. The emir was a middling man, but a whole one, and the country needs a judge.
        offers: 100 gp a piece, a padded litter, and another 200 gp if anyone mentions pepper.
        crossed: He has the party belled, by decree. For a week they must wear the bells, and surprise nobody, or pay 50 gp.
        met: Four footmen (AC 7 [12], HD 1, hp 4, staff d6, Mv 90, Ml 7) are clearing the road of pebbles, in case.
      - name: The Burned Tents
        charge: arrow
        leader: "Khawla Ramadiya: shows her scars in [seat] to anyone who talks of the good old days."
        wants: Wrath left out, to crumble. He burned her camp, and she will not see him crowned.
        offers: Two trackers, and 300 gp for proof that Wrath is sand.
        crossed: Her slingers snipe at any piece in the party’s care, once a day, for d4.
        met: Five slingers (AC 8 [11], HD 1, hp 4, sling d4, Mv 120, Ml 9) are practicing on a row of bottles.
    trail: Three Parts of an Emir
    steps:
      - "Mercy: He nurses lepers near [landmark], and has given away his clothes. He will not leave until someone takes his place, or 100 gp hires a nurse. He is a poor fighter (AC 9 [10], HD 2, hp 8, slap d2, Mv 120, Ml 4), as is Caution. On the road he gives away the party’s water."
      - "Wrath: He holds [camp], a ring of charred tent poles, with six bandits (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7). Wrath (AC 5 [14], HD 4, hp 18, scimitar d8, Mv 120, Ml 12) follows anyone who outwrestles him (two rolls under Strength), or says that he would not dare. Without him, he warns, no emir could say no."
      - "Caution: He has padded [house] with quilts, and ringed it with traps that he has since forgotten. He leaves only if someone walks the way out first, and returns unhurt (two saves, with d4 for a failure). He warns that the throne’s cushion was peppered and should be soaked, and recalls that young Billawri giggled."
    signs:
      Mercy: A naked man is washing bandages nearby, and glints as he moves.
    places:
      camp: {name: Ash Camp, drawing: camp}
      house: {name: Quilted House, drawing: house, lies: near}
    spot:
      name: The Hall of Stillness
      drawing: temple
      look: A row of pale columns holds up half a roof. The steps glitter with splinters.
      closer: The pieces must sit on the throne, holding hands, for six rounds. The cushion has bred a pepper devil (AC 5 [14], HD 3*, hp 13, sting d6, Mv fly 120, Ml 9), which bursts out when it is sat on. Everyone within ten feet must save each round or lose it sneezing, and a piece who sneezes takes d4 and starts the count again. A skin of water on the cushion beforehand drowns it. The coronation gifts, never unwrapped, are worth 800 gp.
    weeks:
      - Mercy loses two fingers, and gives them to a child.
      - Wrath feels his end coming, and burns three camps near [seat].
      - All three can be heard creaking from a mile off.
    endings:
      - "The whole man: Join all three. Billawri pays 900 gp. Shaffaf gives fair judgment, hangs bandits, and pays Khawla a blood price, which she throws at him."
      - "The better part: Join Mercy and Caution alone. Khawla pays 800 gp in all. The emir is loved, and can refuse nobody, so that bandits double. Any other pair makes a fool or a tyrant, and earns nothing."
      - "Swept up: All three shatter. Their splinters ride the wind, and anyone caught in a sandstorm must save or attack the nearest person for d4 rounds."

  - realm: The Forty Wells
    title: The Man Who Wants More
    teaser: One of the wells really does give enough, and the greediest man alive is on his way to drink from it.
    rumor: Qarun Jashi’s going on pilgrimage, him that charges for wear on the rope. He wants an escort.
    names: [Qarun Jashi, Blind Miskin, Dallala, Dalila, Kifaya]
    told: Forty was the caravan word for enough, and pilgrims say that whoever drinks at the Fortieth Well never wants anything more. Qarun Jashi owns half the desert’s water, starting with [well], and has not slept for coveting the rest. He has vowed to make the pilgrimage, and is advertising for an escort.
    truth: The Fortieth is at [spot], and works. It has water only for a pilgrim who has first given a gift, refused a bargain and left a meal unfinished, at three stations. Qarun (AC 9 [10], HD 1, hp 5, stick d4, Mv 90, Ml 5) waits in [town]. He trusts no local guide, and secretly means to buy the well. Both leaders know the stations, but not the way to the well.
    factions:
      - name: The Bucket Tenants
        charge: chalice
        leader: "Sakina Dalwani: draws water in [town], and pays Qarun for each bucket and for wear on the rope."
        wants: Qarun cured. A contented man would forget to charge.
        offers: A collection of 80 gp, in copper, whenever he passes a station.
        crossed: Wherever the party goes, the bucket is being mended. Finding water takes half a day.
        met: Six tenants (AC 9 [10], HD 1, hp 4, bucket d4, Mv 120, Ml 6) are sweeping the pilgrim road, and hiding anything that looks for sale.
      - name: The Works
        charge: wheel
        leader: "Overseer Muhandis: pays out wages in [seat], to four hundred diggers."
        wants: Qarun taken to the well, since he insists, and brought home as he is. His greed has sunk nineteen new wells, and nobody else’s virtue has sunk one.
        offers: 150 gp for each station that he fails, and fresh camels.
        crossed: He sends peddlers after the party. Qarun buys everything, and gives them 50 pounds more to carry each day.
        met: Five diggers (AC 8 [11], HD 1, hp 5, spade d6, Mv 120, Ml 7) have put up a sign on the road, which reads “Closing Sale.”
    trail: Three Stations
    steps:
      - "The gift: A beggar, Blind Miskin, sits near [landmark]. Qarun must give him something, freely, and keeps offering loans. At any station he yields to a good argument that virtue will pay, or to a character’s roll under Charisma, one try a day. Pass or fail, Miskin tells the way to [spot]."
      - "The bargain: In sight of [other landmark], Dallala the ghoul (AC 6 [13], HD 2*, hp 10, claws d6, Mv 90, Ml 8) offers pilgrims a real 300 gp pearl for one copper. Qarun must refuse. She attacks anyone else who tries to buy it, and her claws paralyze for a turn, unless the victim saves."
      - "The meal: Qarun was born at [well], and has fitted it with a turnstile. The hermit Dalila serves one perfect fig there, and half must be left. Qarun’s tenants crowd in to jeer, and he eats the whole fig from spite unless they are sent away. Left in peace, he weeps, and tells how his sisters starved. Anyone who hears him out needs no roll."
    signs:
      The gift: A blind beggar sits nearby, holding out an empty bowl.
      The bargain: A gaunt, veiled woman waits nearby, with one pearl on a tray.
    places:
      well: {name: Pennyworth Well, drawing: well, lies: near}
    spot:
      name: The Fortieth
      drawing: well
      look: A plain stone well with a bucket on a pole. The rim is heaped with things that people no longer wanted.
      closer: The heap is worth 850 gp. Its keeper, a sphinx named Kifaya (AC 3 [16], HD 7, hp 30, claws 2d6, Mv 180, Ml 10), lets visitors take it all, if they ask. She attacks anyone who offers to buy the well, and Qarun will, in the first minute, unless stopped. An apology calls her off. If he passed all three stations, the bucket comes up full. A whole cup ends all wanting, and she mentions, if asked, that a sip ends half. Qarun gulps unless the cup is snatched away. Anyone else who drains one gives up adventuring.
    weeks:
      - Qarun, still waiting for an escort, puts up the price at [well] to pass the time.
      - He buys up every well near [seat].
      - He sets out alone, with a bag of money.
    endings:
      - "Enough: Get him a whole cup. He gives away his wells, and the tenants pay 600 gp. The Works close. After only a sip he halves his prices and keeps digging, and each side pays 400 gp."
      - "More: Let him see the well, and bring him home uncured. Muhandis pays 900 gp. There is a new well every year, at 1 gp a bucket."
      - "No sale: Kifaya eats him. His nine heirs padlock every well that he owned until the estate is settled, and water costs 3 gp a skin."

  - realm: The Sun’s Leavings
    title: A Second Helping
    teaser: The sun is feeling hungry again, and has sent its taster ahead to try what is left.
    rumor: A burning lion licked my cousin’s garden down to the rock. Granny Hanzala says that was a taste.
    names: [Dhawwaq, Naqa bint Adham, Zafaran Kurkum]
    told: Herders say that the sun ate this country first, and left what it could not finish. Since then people have planted gardens. A burning lion has been seen licking them, most lately at [garden], and where it licks there is bare rock. Prophets agree that the sun is thinking of another meal.
    truth: The lion is Dhawwaq, the sun’s taster. Custom lets the country set him one dish of three ingredients, at the stone table at [spot]. A vile dish puts the sun off for a thousand years. A perfect one is carried up instead of the country, and the sun naps after it. Anything between whets its appetite. Both leaders know the custom, but not where the table is.
    factions:
      - name: The Spoilers
        charge: axe
        leader: "Granny Hanzala: boils something in [town], and has the street to herself."
        wants: The worst dish ever made. It is the safe course, and her knees will not carry her far.
        offers: 75 gp a foul ingredient, and a paste that makes any beast save or refuse to bite.
        crossed: She gets at the party’s rations. Each must save or be sick for a day, at −2.
        met: Five herders (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 7) are smearing a rose garden with dung, while its owner sobs.
      - name: The Sun’s Cooks
        charge: sun
        leader: "Chef Tabbakhi: plans menus in [seat], and faints at the sight of a cat."
        wants: A masterpiece, served by someone else. A well-fed sun would doze behind a cloud each noon.
        offers: 150 gp for each fine ingredient, and his recipe, which is a fresh egg and saffron, beaten into sweet cream.
        crossed: His scullions follow the party, and swap one ingredient for its opposite unless a watch is kept.
        met: Four scullions (AC 8 [11], HD 1, hp 4, cleaver d6, Mv 120, Ml 6) are chasing a lizard with a sprig of mint.
    trail: The Shopping
    steps:
      - "The egg: A giant vulture (AC 7 [12], HD 3, hp 14, beak d8, Mv fly 180, Ml 8) nests on the ground near [landmark], and leaves for an hour if shown carrion. She has a fresh egg and one that she has sat on for six years. Held to a light, the bad one is black. It bursts if its bearer falls."
      - "The spice: Half of [garden] is crocus beds, and half is rock too hot to cross (d4 each way, except in wet boots). The grower, Zafaran Kurkum, gives two jars to whoever carries his mother off a boulder in the middle. One is saffron (200 gp), and the other is powdered mummy. He switched the labels to fool thieves, but a taste tells which is which."
      - "The milk: Naqa bint Adham milks a white camel in sight of [other landmark]. For a night spent guarding it from four hyenas (AC 7 [12], HD 2, hp 8, bite d6, Mv 150, Ml 6), she gives sweet cream, or a cheese that her grandfather buried. She once tracked the lion to [spot], where he lies each noon, and knows that he never harms anyone in an apron."
    signs:
      The egg: A huge vulture squats on the ground nearby, and something smells of sulfur.
      The milk: A woman is milking a white camel nearby, with an eye out for hyenas.
    places:
      garden: {name: Licked Garden, drawing: farm, lies: near}
    spot:
      name: The Sun’s Table
      drawing: stones
      look: A slab lies across two huge uprights, with lesser stones around it like stools. The top is hot enough to fry on.
      closer: Dhawwaq (AC 2 [17], HD 8*, hp 36, bite 2d8, Mv 180, Ml 11) comes at noon, and those who strike him take d4 from the heat. He attacks anyone without an apron who climbs the table. Cooking takes three rounds on top, at 1 damage each. Three foul ingredients, or three fine, are sure to succeed. With two of a kind, the cook must roll under Wisdom, and on a failure Dhawwaq allows one last try, with fresh shopping. For a success he tips with a hair of his mane, 600 gp of gold.
    weeks:
      - An orchard near [seat] is licked away, with the topsoil.
      - The sun looks larger, and rises early.
      - A white cloud, folded like a napkin, appears beneath it.
    endings:
      - "Sent back: Serve the old egg, the mummy and the cheese. Hanzala pays 700 gp. The country is safe, and its fruit tastes faintly of that cheese forever."
      - "Compliments: Serve the fresh egg, saffron and cream. Tabbakhi pays 900 gp. There are two hours of cloud each noon, and the dish must be matched every year."
      - "A clean plate: The sun dines. Half the oases are bare rock by evening, and travelers need double water from then on."

  - realm: The Salt Sultanate
    title: The Sultan’s Salt
    teaser: Somebody is striking those coins again, and whoever tastes one cannot disobey him.
    rumor: Don’t lick your change. Mahtab Bekhabar’s husband did, and walked off into the desert, smiling.
    names: [Nimakzad, Ghulam Shor, Anahid Golab]
    told: The sultans made their coins of rock salt, and never faced a rebellion until one wet night melted the treasury. New salt coins have begun to turn up at [bazaar]. People lick them, to test them, and then put down their work and walk off into the desert.
    truth: Whoever eats the sultan’s salt must save or obey the master of the die, the iron stamp that strikes the coins. That is why the old treasurer let the rain in. A clerk, Nimakzad, has found the die, and works the old mine at [spot] with sixty such servants. Both leaders have guessed at the die, but every spy who followed a walker was fed, and stayed, so neither knows the place.
    factions:
      - name: The Unsalted
        charge: mallet
        leader: "Mahtab Bekhabar: eats only what she has cooked herself, in [town], and sets a place for her husband."
        wants: The die stolen and smashed, which will free everyone.
        offers: Safe rations, and 250 gp for her husband, who is one of the sixty.
        crossed: She names the party as coin lickers. Nobody will eat with them or lodge them for a week.
        met: Five wives (AC 8 [11], HD 1, hp 4, pestle d4, Mv 120, Ml 9) are sitting on a man who keeps trying to walk away.
      - name: The Road Wardens
        charge: sword
        leader: "Captain Sipahdar: has eleven men in [seat], to keep down six hundred bandits."
        wants: The die stolen and kept. He would give convicts a coin instead of the rope.
        offers: 200 gp in advance, and a warden (AC 5 [14], HD 2, hp 9, sword d8, Mv 90, Ml 9).
        crossed: He arrests the party as coiners. It costs two days or 100 gp.
        met: Four wardens (AC 6 [13], HD 1, hp 5, lance d6, Mv 180, Ml 8) are going through a beggar’s purse with tongs.
    trail: Robbing the Mint
    steps:
      - "The deserter: Ghulam Shor fell in a cistern, and came out free. He hides near [landmark] from three former workmates (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 12). If saved, he tells the way to [spot], and that a skin of water over the head frees anyone for a turn, and a long soak for good."
      - "The copy: The old treasurer fled to [room] of [ruin], and died there. A turn’s search finds his bones, and a false die that he never had the chance to use. It weighs the same as the true one. His note warns that the true one rests on a balance, which rings a gong."
      - "The delivery: Half the stalls at [bazaar] stand abandoned. The mine’s carters come a long way to buy biscuit from Anahid Golab, whose son is a servant. For a promise to bring him out, made where the carters cannot hear, she lends six of their smocks. She tells that every newcomer is handed a coin to lick, and bakes coins of sugar, to be licked instead."
    signs:
      The deserter: Three smiling men with picks are searching for something nearby.
      The copy: An old coin lies underfoot, white, and crumbling at the edge.
    places:
      bazaar: {name: Halfway Bazaar, drawing: camp, lies: near}
    spot:
      name: The Mint
      drawing: mine
      look: A timbered doorway in a gray hill, with rails and a cart. The people at work all wear the same smile.
      closer: The doorman hands each visitor a coin, and rings the gong unless it is licked. Sixty servants (AC 9 [10], HD 1, hp 3, pick d6, Mv 120, Ml 12) ignore anyone in a smock. At night the die lies on its balance beside the bed of Nimakzad (AC 9 [10], HD 2, hp 8, dagger d4, Mv 120, Ml 5), who has 800 gp of his servants’ savings. Swapping in the false die takes a roll under Dexterity, or the gong wakes him, and brings ten servants a round. Whoever grips the die and says “I am sultan” commands them all. Nimakzad mutters this in his sleep.
    weeks:
      - A whole caravan walks away from [bazaar], leaving its camels.
      - Salt coins are found ground up in the bread at [seat].
      - A free feast is announced in [town], by a well-wisher.
    endings:
      - "Smashed: Break the die with any hammer. The servants wake and go home, and Bekhabar pays 700 gp."
      - "In safe hands: Take it to Sipahdar, who pays 1,000 gp and frees the sixty. The roads are safe within a year. Within two, he is salting people who answer back."
      - "Long live the Sultan: Half of [town] attends the feast, and hails Nimakzad as sultan. Anyone who eats there afterward must save or obey him."

  - realm: The Shadeless March
    title: No Rest for the Invader
    teaser: The plan worked, for the invaders came, and three hundred years later they have still not sat down.
    rumor: That dead army’s gone in circles for three hundred years. Ask the Marshal why it’s turned our way.
    names: [Sergeant Khandaq, Atesha Nar, Corporal Didban, Sayeh Jangali, General Yesugen]
    told: A king felled every tree on the frontier, so that no invader could rest. The invaders had sworn not to halt until they sat in this country’s shade, and they are marching yet, as bones. They used to circle in the deep waste. This year they have turned toward the settlements, and have reached [lookout].
    truth: Their oath needs a frontier tree that stood on the day they swore it. A forester spared one, at [spot], and his family has hidden it since. The dead have caught its scent, and are casting about in three columns, far apart. A guard post faces each, and can be held or talked into standing aside. If their general sits under the tree they will all rest, and will have conquered the country, in name. Neither leader knows where the tree is, so both have the party followed.
    factions:
      - name: The Frontier Guard
        charge: tower
        leader: "Marshal Derbendi: drills forty men in [town], and cannot spare one."
        wants: The tree found and felled, so that the dead lose the scent and go back to the waste, unvictorious.
        offers: 150 gp for each post that is held, and a shield for everyone.
        crossed: He conscripts the party’s tallest member, who must drill in [town] one day a week, or be hunted as a deserter.
        met: Five guardsmen (AC 6 [13], HD 1, hp 5, spear d6, Mv 90, Ml 7) are pulling up a seedling, and writing a report.
      - name: The Footsore Host
        charge: bugle horn
        leader: "Herald Toqtamish: walks in small circles in [seat], under a flag of truce, on the stumps of his ankles."
        wants: To sit down. The Host asks only that the country admit defeat, and fly its flag.
        offers: Old plunder, worth 120 gp, whenever a post stands aside.
        crossed: The Host’s drums get into the party’s feet. For three evenings, each must save or march on for another hex.
        met: Six skeletons (AC 7 [12], HD 1, hp 4, spear d6, Mv 60, Ml 12) look at a flat rock with longing, and march on.
    trail: Three Posts
    steps:
      - "The ditch: Sergeant Khandaq holds it near [landmark], with six boys. Eight skeletons attack on the party’s first night there. Half a day’s digging halves their number. He would gladly stand aside, given a written order, and cannot read."
      - "The beacon: Atesha Nar keeps it, a mile from [other landmark]. Six skeletons come at dusk, to put it out, and leave if it burns for ten rounds. She will leave it dark only if told why they march. Her fuel includes one fresh frond, bought from a girl who came from [spot]."
      - "The lookout: The main column tramps around and around [lookout], a bare tower, with a gap in its ranks once an hour. Corporal Didban is on top. His horn blows the Host’s own calls, slow march and quick. He holds the post with it if someone shares a night’s watch. Sent home, he gives up post and horn."
    signs:
      The ditch: A sergeant and six boys are peering out of a shallow ditch nearby.
      The beacon: Some way off, a woman is stacking fuel on an unlit beacon.
    places:
      lookout: {name: Last Lookout, drawing: tower, lies: edge}
    spot:
      name: The Forester’s Fault
      drawing: tree
      look: One tall old palm stands in a hollow, in full leaf. The ground beneath is dark and cool.
      closer: "Sayeh Jangali (AC 8 [11], HD 2, hp 9, bow d6, Mv 120, Ml 11), the forester’s last heir, shoots at axemen, unless allowed to take offshoots. Felling takes twelve rounds, shared among up to three axes. Two rounds after a party starts chopping, General Yesugen (AC 4 [15], HD 4, hp 18, mace d8, Mv 60, Ml 12) arrives, and sits unless kept fighting. He brings twelve skeletons, less four for each post held. A party that wants him to sit must wait six rounds for him, holding off nine guardsmen with axes, less three for each post that stood aside. The horn delays or hastens him by three rounds. Win or lose, he leaves his armor, worth 650 gp."
    weeks:
      - The Host walks through a farm near [lookout], in at the doors and out through the walls.
      - It tries the shade of every awning near [seat], and wrecks them.
      - It overruns all three posts, and heads for [town].
    endings:
      - "Undefeated: Fell the tree. The Host wails, and goes back to circling. Derbendi pays 800 gp."
      - "Conquered: Let Yesugen sit. Five thousand dead take a turn in the shade, and fall to dust, from which a wood grows. Toqtamish leaves 900 gp. The Guard is disbanded in disgrace."
      - "Forced march: The Host never finds the tree, and tramples [town] looking. It keeps to the roads after that, and is met there 1 day in 6."

  - realm: The Buried Provinces
    title: The Storm’s Tent Pegs
    teaser: Somebody has come up from down there, and would like the sand taken off.
    rumor: A woman climbed out of a well last month, white as a root. She says there’s thousands more below.
    names: [Habub, Baba Mikhkub]
    told: One storm buried the old country in a single winter. Last month a pale woman climbed out of [well], and said that nine thousand people still live below, in roofed streets, and that their air is failing. She says that the storm never left, and can be made to.
    truth: The sand over those streets is the storm, Habub, lying down. A wizard pinned him with three pegs before he could finish, and set a fourth through his ear, at [spot], which neither leader can find. The pegs have worked loose, and his thrashing is crushing the air shafts. With all four drawn he will go, and with all four driven home he will lie still. The streets reach as far as [seat], but no shaft except [well] is wide enough for an adult.
    factions:
      - name: The People Underneath
        charge: key
        leader: "Envoy Zirzamin: stays indoors in [town], with a bandage over her eyes, and asks what birds are."
        wants: Every peg drawn. Her people have waited four centuries for the sky, but are too giddy under it to travel far.
        offers: An antique worth 150 gp for each peg.
        crossed: Her people listen under the party’s camp, and shout its secrets up every well. For a week, nobody believes the party’s lies.
        met: Four pale scouts (AC 7 [12], HD 1, hp 4, pick d6, Mv 90, Ml 6) are roped together, in case they should fall upward.
      - name: The People on Top
        charge: tower
        leader: "Alderman Rubamani: sells lentils in [seat], and has just learned that he grows them on somebody’s roof."
        wants: Every peg driven home. If the sand goes, so do the farms on it. He would dig more air shafts.
        offers: A sledgehammer, and 90 gp a peg. No local dares to touch one.
        crossed: His farmers winnow chaff upwind of the party’s camp. Each must save, or itch too much to wear armor that day.
        met: Five farmers (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 7) are capping a well that has been asking for help.
    trail: Three Pegs
    steps:
      - "The hand: A peg is a yard of brass, and takes a turn to draw or drive. At this one, near [landmark], a hand of sand (AC 6 [13], HD 4, hp 16, slap d8, Mv 0, Ml 12) swats whoever tries. A skin of water stiffens the hand for a turn. Its finger points the way to [spot]."
      - "The heel: Baba Mikhkub has tied his tent to this peg, in sight of [other landmark], and his wife is in labor inside. He lets nobody touch the peg for two days, unless someone helps with the birth. He knows that the storm, like a baby, is quieted by humming."
      - "The hem: Sixty feet down [well] is a tiled street, where pale people line up to breathe. The third peg is in its roof. Sand buries whoever shifts it (save or take d6), unless the roof is propped. The peg bears the wizard’s advice: “He keeps any promise made while the ear is pinned.”"
    signs:
      The hand: A brass peg stands nearby, in a heap of sand with five long ridges.
      The heel: Groans come from a tent nearby, and a man paces outside it, humming.
    places:
      well: {name: Envoy’s Well, drawing: well, lies: near}
    spot:
      name: The Ear Peg
      drawing: obelisk
      look: A tall, four-sided pillar, covered in writing. The dune curls around its base in a whorl, and sighs.
      closer: Habub (AC 2 [17], HD 8*, hp 38, blast 2d6, Mv 0, Ml 10) talks to visitors, and cannot chase anyone. The pillar is the fourth peg, and says “Do not remove” in nine languages. It goes in or out with six rounds of turning by two people, but only if the other three pegs have gone the same way. While it turns he howls, and all within sixty feet must save or lose the round. If it is going in, he also blasts them. Humming stops both. He offers a swallowed treasure chest (500 gp) for his freedom, and promises to leave gently only if asked. The pillar’s gold cap is worth 400 gp.
    weeks:
      - The dunes heave at night, and knocking is heard in every well.
      - Three air shafts close. Children are handed up a well near [seat], in buckets.
      - The knocking at [well] grows faint.
    endings:
      - "Uncovered: Draw all four. A country of blue domes comes to light, and Zirzamin pays 800 gp. The farms above it are destroyed, unless Habub promised to leave gently."
      - "Pinned: Drive all four. The shafts hold, and Rubamani pays 900 gp. The people below live on in the dark, and trade by bucket."
      - "Silence: The last shaft closes. A month later the nine thousand start coming up the wells, dead, d6 a night (AC 8 [11], HD 1, hp 4, claws d6, Mv 60, Ml 12)."

  - realm: The Kingdom of Noon
    title: The Star in the Cage
    teaser: One defendant could not appear at midday, being a star, and is still serving the sentence.
    rumor: See that gap in the stars? She’s in jail. Dalila Sarwan can tell you what for.
    names: [Rahila, Noon, Layli Siyah, Shahpur Gomshodeh]
    told: The old kings judged at [court], only at noon, and quickly. When a prince followed a star into the waste and never came back, the star was summoned, failed to appear, and was netted and caged. There has been a gap in the sky ever since. Astrologers say that it will soon close for good.
    truth: "The star, Rahila, hangs at [spot]. She did nothing: the prince was eloping. But she is the star of leaving home, and while she is caged few people here ever do. Her jailer is Noon itself, which has stood over the cage for three centuries. Locals who set out to find her get homesick, and turn back."
    factions:
      - name: The Night Guides
        charge: mullet
        leader: "Dalila Sarwan: teaches the constellations in [town], and leaves a pause where the star should be."
        wants: A jailbreak. Without that star to steer by, a caravan is lost every year.
        offers: 100 gp each for a key, a dark cloth and an alibi, and a star chart that prevents getting lost at night, 5 times in 6.
        crossed: She casts the party’s horoscopes, which are dreadful. Each must reroll the next save that succeeds.
        met: Four guides (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 7) are lying on their backs in the road, arguing.
      - name: The Full Tables
        charge: rose
        leader: "Matriarch Khanevadeh: dines in [seat] with sixty descendants, none of whom has ever moved away."
        wants: The star kept, and her rusting lock replaced. Desert villages live only because the young stay to dig the wells.
        offers: A new padlock, a cousin’s bed in every settlement, and 200 gp for any proof of the star’s innocence, which she burns.
        crossed: She writes to the party’s mothers. Each hireling must check morale or go home.
        met: Five aunts (AC 9 [10], HD 1, hp 4, slipper d2, Mv 120, Ml 10) are bringing back a young man who got two miles.
    trail: The Makings of a Jailbreak
    steps:
      - "The key: It hangs in the roofless hall at [court], where a dead judge tries each visitor for trespass. Whoever pleads in ten words or fewer may take it, and the wordy take d6 from the sun and may appeal. The key’s tag gives the way to [spot]. The old lock must be opened even to change it."
      - "The night: Layli Siyah weaves tents near [landmark], and has one cloth so black that it is midnight underneath. It covers four people. She lends it to whoever sits up until dawn combing wool. Each helper must save or doze off, and one awake is enough."
      - "The alibi: Shahpur Gomshodeh keeps goats in sight of [other landmark], and is the prince’s descendant. He has the marriage contract that clears the star, in which the prince swears, “I left home for this woman, and never once looked up.” He fears being made king, and gives it up only for an oath to leave his name out of it."
    signs:
      The night: A woman sits weaving nearby, beside a tent too black to look at.
      The alibi: A goatherd with a very noble nose sees you, and pulls down his hood.
    places:
      court: {name: Midday Court, drawing: temple, lies: near}
    spot:
      name: The Long Noon
      drawing: gibbet
      look: An iron cage hangs from a post, with something small and bright on its floor. The sun stands still here, whatever the hour.
      closer: Within a hundred paces, anyone not under the black cloth takes d4 a round, and the walk in takes three rounds. Noon (AC 3 [16], HD 6*, hp 26, rod 2d6, Mv 120, Ml 12) is a bareheaded bailiff, who gives off this heat, and cannot see under the cloth. He strikes anyone whom he sees touch the cage, but acquits Rahila if handed the contract, and stands aside for a new padlock. She is as big as a hen, and cannot rise until she is out of his light. The rays that she has shed are worth 650 gp.
    weeks:
      - The stars on either side of the gap begin to draw together.
      - A caravan of ninety misses [seat] by a mile, and is never seen again.
      - The gap is a hair wide. Something is heard crying at noon.
    endings:
      - "Sprung: Unlock the cage, and clear her or smuggle her out under the cloth. Sarwan pays 800 gp. No more caravans are lost, and one young person in five leaves home."
      - "Locked: Change the padlock. Khanevadeh pays 900 gp. The villages stay full, and the gap closes with Rahila alive below it."
      - "Adrift: The gap closes, the old lock crumbles, and Rahila breaks out with nowhere to go. She wanders the roads, and whoever sees her must save or follow for a day."

  - realm: The Jackal’s Estate
    title: The Race to Howl
    teaser: The jackal who howled has held the land ever since, and has now given notice.
    rumor: Our landlord’s a jackal, and she’s retiring. That’s why the Begum’s dog is having music lessons.
    names: [Madam Wawi, Sulahfa, Prince Kinavar]
    told: The last prince willed the land to the first beast that should howl at his grave. A jackal did, and has lived two hundred years at [den], an easy landlord who takes only scraps. She has announced her retirement. The next beast to howl at the grave gets everything.
    truth: The grave is at [spot], and only the jackal, Madam Wawi, knows it. To make a race, she has set out three clues. Each is a wordless scrap of map, and any two show the hex, with nothing to solve. A person who howls there counts as a beast, and becomes one for good. The factions have fetched no clue yet, being busy tripping each other, and each will trail a party that works for the other.
    factions:
      - name: The Prince’s Kin
        charge: fleur-de-lis
        leader: "Begum Mirasdar: keeps a threadbare court in [town], with a hound named Regent."
        wants: The land for her dog, and so for the family, which would mend the roads and tax them.
        offers: 100 gp for each clue, and Regent (AC 7 [12], HD 1, hp 5, bite d4, Mv 210, Ml 5), who howls only at flute music. She lends the flute.
        crossed: Her huntsmen make the party their quarry. Each dawn, on 2 in 6, four hounds like Regent run them down.
        met: Five cousins (AC 7 [12], HD 1, hp 4, spear d6, Mv 180, Ml 6) are giving a dog a singing lesson.
      - name: The Wild Tenantry
        charge: crescent
        leader: "Old Dabbuh: is a hyena, and holds meetings in [seat] after dark, in good grammar."
        wants: The land for his niece Kharkhar, who would keep it unfenced, for beasts and nomads alike.
        offers: A dug-up purse of 80 gp a clue, and Kharkhar (AC 7 [12], HD 2, hp 9, bite d6, Mv 150, Ml 7), who laughs when she should howl, unless told something sad.
        crossed: Foxes carry off one small item of the party’s each night, and bury it. A dog finds it in an hour.
        met: Six jackals (AC 7 [12], HD 1, hp 3, bite d4, Mv 150, Ml 6) are moving a signpost.
    trail: Three Clues
    steps:
      - "The bone: Wawi buried a scratched shoulder blade in [room] of [ruin]. Any dog or hyena finds it at once, and people in three turns. Besides its clue, it shows a picture of two doors, with the grander one crossed out."
      - "The tortoise: A clue is painted on the underside of Sulahfa, a giant tortoise near [landmark], who talks, and considers the request indecent. She can be persuaded by half a day’s conversation, or tipped over by a combined Strength of 40, after which she tells the rivals everything, and they reach the grave when the party does."
      - "The landlord: Wawi suns herself at [den], a hole under a rock, on two centuries of rent, which is mostly bones. She gives her clue for a roast chicken and an honest account of the party’s candidate, and at a lie she goes indoors until the next day. She adds that the prince gets up when visited, and cannot resist hearing ill of his relatives."
    signs:
      The bone: Small, neat paw prints wander all over this place.
      The tortoise: A tortoise as big as a cart is passing nearby, keeping very low.
    places:
      den: {name: Wawi’s Earth, drawing: cave, lies: near}
    spot:
      name: The Prince’s Grave
      drawing: tomb
      look: A bare mound with a stone doorway. The lintel reads “Go Away.”
      closer: The doorway is false, and hides a pit (d6). The true way in is a burrow behind. The howl must be given at the coffin, and last three rounds. Prince Kinavar (AC 5 [14], HD 4*, hp 18, grip d8, Mv 90, Ml 12) rises to stop it, and whoever he hits must save or lose their voice for a turn. He sits and listens while anyone abuses his family. The rival side’s five cousins or six jackals arrive ten rounds after the party, with their candidate. The prince was buried with 800 gp, so that nobody should have it.
    weeks:
      - Every dog in the country is being walked past every grave.
      - The Kin poison carcasses, and the hyenas raid a kennel in [town].
      - A mad wolf (AC 7 [12], HD 3, hp 14, bite d6, Mv 180, Ml 10), whom nobody thought of, is seen following Wawi’s old tracks from [den].
    endings:
      - "The dog: Have Regent howl. Mirasdar pays 900 gp. The roads are mended, and tolled at 1 gp a head."
      - "The hyena: Have Kharkhar howl. Dabbuh pays 600 gp, and no natural beast here attacks the party again. A character who howls instead gets the land, four legs and two centuries of life."
      - "The wolf: He howls first. Wild beasts take after their landlord, and those met on the road attack on sight."

  - realm: The Caravan Debt
    title: The Country in Pawn
    teaser: The merchants took their pledge away with them, and one bale of it has come up for redemption.
    rumor: This was all grass until a king pawned it. Sabzeh Marghzari says we could get some back.
    names: [Daftari, Farhad Korreh, Goharshad]
    told: A king pledged the country to some camel merchants for one war’s wages, and never paid. It was all green then. They rolled up most of the green like a carpet, and the desert is the bare floor. The merchants are long dead, but a notice has appeared on the king’s gate at [palace], offering the last bale to whoever clears the balance.
    truth: The lenders’ bookkeeper, a bound djinn named Daftari, keeps the bale at [spot], as the notice says. It holds twenty miles of meadow, taken from the land around that hex. The other bales were sold to repay the money. The balance is three things that the king promised besides, namely his sword, his horse and his thanks. Daftari is free once the account is closed, and deals only with outsiders, since nobody here has any credit.
    factions:
      - name: The Redeemers
        charge: garb
        leader: "Sabzeh Marghzari: carries a pressed buttercup around [town], and shows it for a copper."
        wants: The bale redeemed and unrolled. It would feed five thousand.
        offers: A string of six camels, and 120 gp a payment.
        crossed: She names the party as sureties for the debt. A tenth of any coin that they find vanishes, until the account is closed.
        met: Five plowmen (AC 9 [10], HD 1, hp 4, staff d6, Mv 120, Ml 7) are dragging a plow about, to be ready.
      - name: The People of the Floor
        charge: horseshoe
        leader: "Sheikh Hasirani: sells camels in [seat], and thinks that green is a vulgar color."
        wants: The bale redeemed and sent abroad. In this country it fits only where it came from, and his tribe’s wells and graves would be underneath.
        offers: A racing camel for each payment, worth 100 gp.
        crossed: His riders stampede the party’s animals, which take a day to gather.
        met: Six riders (AC 7 [12], HD 1, hp 5, lance d6, Mv 180, Ml 8) are piling rocks on their grandfathers’ graves, to make lumps in the meadow.
    trail: Three Payments
    steps:
      - "The king’s sword: The king hid it in [room] of [ruin], and told the lenders that it was lost. A turn’s search finds it, by its muttering. It is a sword +1, and begs the party not to hand it over. Daftari would take another magic weapon instead."
      - "The king’s horse: Its last descendant is a vicious gray (AC 7 [12], HD 3, hp 14, kick d8, Mv 240, Ml 9), running wild near [landmark]. Breaking it in takes three rolls under Dexterity, with d4 for each fall. The boy Farhad Korreh can lead it with a word, but only if he may stay on as its groom, which Daftari will allow."
      - "The king’s thanks: Every stone of [palace] has a pawn ticket on it. Goharshad dries dung in the throne room, and is the last of the king’s blood, so only she can tell Daftari, “Thank you for the loan.” She does not see what she has to be thankful for, and comes only if someone does her a real kindness. Her family recalls that the king’s army was rolled up too."
    signs:
      The king’s sword: A thin, metallic voice is muttering somewhere, too low to make out.
      The king’s horse: A gray horse gallops by, and a ragged boy trots after it.
    places:
      palace: {name: Pawned Palace, drawing: castle, lies: near}
    spot:
      name: The Counting House
      drawing: arch
      look: A great arch of bare rock. Somewhere behind it a lark is singing, muffled, as if in a carpet.
      closer: Daftari (AC 4 [15], HD 7, hp 30, ledger 2d6, Mv fly 240, Ml 12) fights only thieves. The bale lies behind the arch, as long as a street. Before he takes payment it must be opened for inspection, and out march ten of the king’s soldiers (AC 6 [13], HD 1, hp 5, spear d6, Mv 90, Ml 8), still unpaid. They attack unless given 20 gp each, or an order from Goharshad or the sword’s holder. Once paid, Daftari refunds 600 gp of interest, and delivers the bale anywhere.
    weeks:
      - A second notice appears at [palace], in red.
      - Foreign buyers pass through [town], asking about the drainage.
      - Daftari is seen measuring the gardens near [seat], since the bale alone may not cover the debt.
    endings:
      - "Unrolled: Make the three payments, and have it laid. Marghzari pays 800 gp. There are twenty miles of meadow, and a tribe with no home."
      - "Exported: Make them, and have it sent to any foreign buyer. Hasirani pays 500 gp, and the buyer 500 more. The desert stays as its people like it."
      - "Forfeit: Daftari sells the bale, and rolls up every garden and pond near [seat] for the shortfall. Water there costs 2 gp a skin."

  - realm: The Dry Inheritance
    title: The Elder Sister’s People
    teaser: The rivers have since drowned the elder’s country, and her people have come to ask for a share of this one.
    rumor: That beggar in the good coat has two thousand kin dying out there. He says we owe them a garden.
    names: [Sangin Marzban, Nilufar Sadd, Mahvash]
    told: Two sisters divided a kingdom, and the elder took the rivers. Her people laughed about it for three centuries. Floods have ruined them at last, and two thousand are dying in the desert, at [camp]. The younger sister once vowed that her kin could always have her garden, if they walked its bounds. They cannot find it.
    truth: The younger chose knowingly, for she had found a spring that never fails. It is the garden, at [spot]. Her heirs have kept it secret, and draw on it in the worst droughts. The garden’s bounds are three far-off marks, of which the tallest is [mark], and each has a bronze token. To gather the tokens, in any order, is to walk the bounds. Together the tokens open a sluice, and a buried channel takes the water to [camp]. Each side shoots the other’s people on the way to the marks, so both need outsiders.
    factions:
      - name: The River Cousins
        charge: ship
        leader: "Ferrymaster Abrizi: begs in [town], in what was a very good coat."
        wants: The bounds walked on his people’s behalf. They bury six a day.
        offers: A piece of family silver (100 gp) for each token, and a physician’s care.
        crossed: Thirty hungry children attach themselves to the party, and eat its rations.
        met: Six boatmen (AC 9 [10], HD 1, hp 3, oar d6, Mv 90, Ml 6) are walking at noon, without hats, the wrong way.
      - name: The Younger House
        charge: crescent
        leader: "Dowager Kuchakzai: keeps the drought rolls in [seat], and is sworn never to tell where the spring is."
        wants: The tokens brought to her, and the cousins sent onward. The spring can keep them, or save her own people in a dry year, but she doubts that it can do both.
        offers: 150 gp for each token, and a guide.
        crossed: Her archers shoot the party’s hats and awnings to rags. Until these are replaced, a day’s march does d4.
        met: Five archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 8) are turning back a family, and giving them their own lunch.
    trail: Walking the Bounds
    steps:
      - "The first mark: It is a post near [landmark], with its token, a spindle, on top. Sangin Marzban (AC 6 [13], HD 3, hp 14, spear d6, Mv 120, Ml 9) guards it, and takes nobody’s orders. He yields to anyone who outlasts him standing in the sun (three rolls under Constitution, of which two must succeed, one try a day)."
      - "The second mark: The sun has split the pillar at [mark]. Its token, a comb, lies deep in the crack, under a cobra (AC 7 [12], HD 1*, hp 5, bite d3 and save or take 2d6, Mv 90, Ml 7) that comes out for milk. The comb was the elder sister’s gift, and is engraved “Thank you for letting me win.”"
      - "The third mark: It holds up an awning at [camp], where the cousins lie under the boats that they dragged here. An engineer, Nilufar Sadd, has hidden its token, a cup, and will trade it only for getting her fevered son to a settlement. Any two tokens, laid together, make a map to [spot]."
    signs:
      The first mark: A bareheaded spearman stands nearby, by a post topped with bronze.
    places:
      camp: {name: Cousins’ Camp, drawing: camp, lies: edge}
      mark: {name: Sisters’ Pillar, drawing: obelisk}
    spot:
      name: The Younger’s Garden
      drawing: falls
      look: Water pours down the face of a lone rock, under green palms, and vanishes into the sand.
      closer: Behind the fall is a sluice with three sockets, and the younger sister’s ghost, Mahvash (AC 5 [14], HD 5*, hp 21, touch d6, Mv 120, Ml 10), whom only silver or magic hurts. She attacks any cousin who comes without all three tokens, and anyone who forces the sluice, but weeps and gives way at the sight of the comb. Her dowry, 800 gp, is for whoever brings all three tokens. Nilufar, if brought here, sees that half the water is lost in the sand, and that 400 gp of masonry would save it.
    weeks:
      - The cousins at [camp] eat their last pack animals.
      - They rush a well near [seat], and eleven people are killed.
      - Both sides are making spears out of tent poles.
    endings:
      - "Kin: Set the tokens in the sluice. The cousins settle, and Abrizi pays 500 gp. The next drought will kill hundreds, unless the masonry is built. Kuchakzai pays for it if Nilufar explains it to her."
      - "Strangers: Take the tokens to Kuchakzai, who pays 900 gp. She gives the cousins water for ten days’ march, and about half of them get across."
      - "War: The cousins seize the wells around [town]. The fighting lasts a year, and each side takes travelers for spies, 2 times in 6."

  - realm: The Hourglass Lands
    title: The Siege of Death’s Mill
    teaser: One customer, Death, never closed his account, and some very old people have cut off his supply.
    rumor: My wife’s in her tenth month, and nobody’s died of old age for weeks. The midwife knows why.
    names: [Death, Pirzan Halvai, Tahmtan, Kohan Lang, General Fartut]
    told: The sand here once filled half the world’s hourglasses. Old people say that Death still gets his from this country. For a month, nobody in [town] or [seat] has died of old age, and no child has been born in either, however overdue. Wounds and sickness kill as usual. Thirty beds are empty in the almshouse at [almshouse].
    truth: Death keeps a mill at [spot], where he grinds the worn-out lives of those two places into sand for new ones. Thirty old people from the almshouse, all due to die, went there in a stolen wagon, seized the mill and stopped it. He cannot take them until it turns, so he waits outside. This garrison has three hopes of making him bargain, which are a cart of supplies, the mill’s hidden crank, and his strayed donkey. Both leaders know the way to the mill.
    factions:
      - name: The Midwives
        charge: bell
        leader: "Dayeh Mamacheh: has a dozen women in [town] in their tenth month, and cannot leave them."
        wants: The mill retaken and started. The mothers cannot bear much more.
        offers: 100 gp for each hope that is kept from the garrison, and free healing, d6 a visit.
        crossed: No healer will treat the party for a month, at any price.
        met: Four husbands (AC 8 [11], HD 1, hp 5, cudgel d6, Mv 120, Ml 9) are carrying a ladder, and have not slept.
      - name: The Overdue
        charge: tower
        leader: "Grandfather Sadsaleh: raises supplies in [seat], and should have died on a Tuesday."
        wants: "The mill held until Death gives terms: a year’s warning for everyone, so that people can finish things."
        offers: 150 gp of burial money for each hope brought to the garrison. His own people are too slow.
        crossed: Old people everywhere stop the party to reminisce. Each visit to a settlement takes an extra day.
        met: Five ancients (AC 9 [10], HD 1, hp 2, crutch d4, Mv 30, Ml 12) are hurrying to the front.
    trail: The Garrison’s Three Hopes
    steps:
      - "The convoy: Pirzan Halvai is stuck near [landmark] with a broken cart of tea and liniment. It can be mended in half a day and brought in, or turned back. Her grandson Tahmtan (AC 6 [13], HD 3, hp 15, club d6, Mv 120, Ml 9) guards it, and his own wife is overdue."
      - "The crank: The garrison sent it back to [almshouse], where Kohan Lang sits on it in the empty ward, and throws chamber pots (d4) at thieves. He wants to be carried to the siege with it, but gives it up to anyone who will take a last message to his daughter in [town]: “Look in the blue jar. I was wrong about your husband.”"
      - "The hostage: Death’s gray donkey (AC 7 [12], HD 2*, hp 9, kick d4, Mv 120, Ml 7) bolted, and grazes in sight of [other landmark]. Whoever it kicks must save or age ten years. It follows anyone who offers funeral flowers. Death is fond of it, and would bargain to have it back."
    signs:
      The convoy: A cart stands nearby on a broken wheel, reeking of liniment.
      The hostage: A gray donkey in a black halter stands nearby, eating a wreath.
    places:
      almshouse: {name: Evening House, drawing: abbey, lies: near}
    spot:
      name: The Last Mill
      drawing: mill
      look: A stone windmill with ragged sails, standing still. Someone tall is sitting on a rock outside, with a pile of sacks.
      closer: Death is polite, and cannot be fought. General Fartut (AC 7 [12], HD 3, hp 9, saber d6, Mv 30, Ml 12) holds the door with twenty-nine ancients, who drop crockery (d4 a round) on attackers. He surrenders if shown that two hopes are lost. Death gives terms only if two reach the garrison. The mill starts with the crank, or with a turn’s hauling on the sails by a combined Strength of 50. Once it turns, Death tips 600 gp, in coins from dead men’s eyes.
    weeks:
      - The hens in [town] stop laying, and look strained.
      - The oldest people in [seat] are tired out, and beg to be let go.
      - The unborn can be heard talking.
    endings:
      - "The mill turns: Storm it or win its surrender, and start it. Thirty die, twelve are born, and Mamacheh pays 800 gp."
      - "Terms: Bring in two hopes, and start the mill once Death agrees. He takes a week over it, and two mothers are lost. Sadsaleh leaves 900 gp. Everyone here now gets a year’s notice of a natural death."
      - "Account closed: Death builds another mill abroad, and clears his arrears in one night. He calls here seldom and carelessly after that, and saves against death are at −2 for a year."
