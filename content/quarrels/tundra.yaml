format: 1
quarrels:
  - realm: The Guestlands
    title: The Landlady Stirs
    teaser: The bear who let them in has been asleep ever since, and she is beginning to turn over.
    rumor: A bear measured my kitchen last week. Ask Hedda Skarrowmoen why, and keep your voice down.
    names: [Ombrega, Joss Ullvang, Sunniva Orre]
    told: The first settlers asked shelter of Ombrega, the mother of bears, who said that they might stay until she got up. That was six hundred years ago. Lately the ground shakes with her yawning, and bears have been seen looking over people’s houses. Two have moved into the oldest, [lodge].
    truth: Ombrega lies at [spot], and is waking because a trapper stole the cub that slept against her. She can be put back to sleep, or woken and asked for better terms. No grown bear has dared go near her for centuries, and only the cub knows the way.
    factions:
      - name: The Quiet Lodgers
        charge: crescent
        leader: "Hedda Skarrowmoen: goes about [town] in felt slippers, and speaks in a whisper."
        wants: Ombrega asleep again, before she sees what has been done to the place.
        offers: Felt overshoes for all, in which the party surprises others on 3 in 6, and 100 gp toward costs.
        crossed: It empties the party’s flasks by night, and refills them with poppy milk. Drinkers save or sleep for a day.
        met: Five wardens (AC 7 [12], HD 1, hp 4, padded club d4, Mv 120, Ml 7) are tying up the jaws of a peddler’s dogs.
      - name: The Bears of the House
        charge: acorn
        leader: "Uncle Burrumund: is a talking bear, who sits politely in [seat] on what is left of a chair."
        wants: Ombrega woken, and house rules agreed. The bears do not mind guests, but are tired of being made into rugs.
        offers: No bear attacks the party, and each that they meet gives up a day’s meat.
        crossed: Bears visit the party’s camp on 3 in 6 each night, and eat d6 rations.
        met: Two bears (AC 6 [13], HD 4, hp 17, paw d8, Mv 120, Ml 8) are staring at a traveler’s coat, and think that they knew it.
    trail: What a Good Guest Brings
    steps:
      - "The cub: Trapper Joss Ullvang is teaching it to dance, a mile from [other landmark]. He sells it for 150 gp, or stakes it against 50 gp on a bout of wrestling (AC 8 [11], HD 2, hp 11, fist d3, Mv 120, Ml 8). Once off its chain, the cub leads the way home."
      - "The lullaby: Blind Sunniva Orre, the last to know it, camps near [landmark]. She teaches it to anyone who can sit silent all night with a flea in each sleeve. That takes a save, and each pupil may try nightly. It goes, “Lie long, old mother, the snow is deep. / Your guests go softly. Sleep, now, sleep.”"
      - "The guest gift: [lodge] is the settlers’ turf hall. They promised Ombrega a honeycomb of solid amber (400 gp), which is still on the mantel. Two bears (AC 6 [13], HD 4, hp 17, paw d8, Mv 120, Ml 8) hand it to any caller who knocks, wipes both feet and wears no fur. They tell any other which rule was broken, and then attack."
    signs:
      The cub: Far off, a man is piping a jig to something small on a chain.
      The lullaby: A blind woman is camped nearby, humming very softly.
    places:
      lodge: {name: First Lodging, drawing: house, lies: near}
    spot:
      name: The Landlady’s Room
      drawing: cave
      look: A black opening in a hill of rock. Warm air blows out of it, stops, and is drawn back in.
      closer: Ombrega (AC 4 [15], HD 8, hp 50, paw 2d8, Mv 120, Ml 11) fills the cave, with one eye half open. She wakes at any shout or blow, and swats at all but the one who leads her cub, for three rounds or until she hears the lullaby. Then she asks what her guests have brought her, and turns them out unless it is the honeycomb. Her bedding is full of pilgrims’ silver, worth 600 gp, which she thinks of as crumbs and lets anyone sweep up.
    weeks:
      - A yawn knocks the pots off every shelf in [town].
      - Bears begin moving into houses in [seat], and wait for the people to finish packing.
      - Ombrega gets up, and asks why everyone is still here.
    endings:
      - "Five more minutes: Before she wakes, lay the cub against her and sing the lullaby. She sleeps for a year, or for another age with the honeycomb under her paw. The Lodgers pay 750 gp, and bells and drums are banned for good."
      - "House rules: Wake her, and give her the cub and the honeycomb. People may stay for as long as they kill no bear, and she stays up to see to it. Burrumund pays 800 gp from dead hunters’ purses, and bears guide the lost home."
      - "Morning: She turns out one settlement each month, without hurting anyone who leaves promptly. The roads south fill with sledges."

  - realm: The White Jarldom
    title: The Second White Jarl
    teaser: It was the only peace that the clans ever had, and now somebody else has been found sitting in the snow.
    rumor: Our new jarl hasn’t moved or spoken since they found her, and we’ve never been better governed.
    names: [Ketta Vuolab, Pell Ruusk, Eino, Torunn Hask]
    told: The clans have obeyed only one ruler, a frozen man who favored nobody. Last month they were arming again, when word came that a woman had been found upright and white with rime. They have sworn a truce in her name at [camp], and mean to enthrone her.
    truth: She is Ketta Vuolab, a shaman, and is alive, in a trance that keeps her frosted in any season. She sat down at [spot] in a blizzard, and sent out her breath, her shadow and her voice to help three lost travelers. None of these three strays has come back, and without them she is dying. Each will follow whoever frees it and says her name, even into a jar. They hide from the Listeners, her guards, who alone know where she sits.
    factions:
      - name: The Listeners
        charge: crown
        leader: "Arnljot Greyvadmal: has buried four sons in the feuds, and keeps the truce from a stool in [town]. Runners tell him how she has creaked, and he reads her rulings in that."
        wants: Ketta kept as she is. One life is a small price. If her three strays are shut in jars, she will never wake, die or rot.
        offers: Three stone jars, and 150 gp for each brought back full.
        crossed: It puts the party outside the truce. In each settlement, a bored young spearman fights one of them to first blood, for the loser’s weapon.
        met: Six spearmen (AC 6 [13], HD 1, hp 5, spear d6, Mv 90, Ml 8) of two clans are hauling one throne, and not speaking.
      - name: The Drum Kin
        charge: mullet
        leader: "Little Aslat Vuolab: is twelve, and sits up in [seat] drumming for his mother to come home."
        wants: Ketta woken. He has told everyone where he dreamed her strays to be, but his kin are watched and dare not go.
        offers: A drumstick that twitches when a stray is within a mile, and a sledge with two deer.
        crossed: He drums in their dreams. Each night, one of them saves or gets no rest.
        met: Four aunts (AC 8 [11], HD 1, hp 4, lasso and knife d4, Mv 120, Ml 9) are calling a name into the wind.
    trail: Three Strays
    steps:
      - "Her breath: It is in the chest of Pell Ruusk, a peddler camped near [landmark], whose own lungs froze. Without it he dies, unless he is first given healing magic or two days’ nursing by a fire."
      - "Her shadow: [camp] is two clans’ tents, a spear’s throw apart. The shadow led a boy named Eino out of the blizzard to the wrong clan’s tents, and still hides him there from his family’s enemies. A torch shows the shadow as a patch that stays dark. It will not leave until he is home. Six spearmen (AC 6 [13], HD 1, hp 5, spear d6, Mv 90, Ml 8) search whatever crosses the gap, unless drawn into an argument, and anyone who strikes a blow has both clans to fight."
      - "Her voice: It called a hunter home, and then a raven (AC 6 [13], HD 1, hp 2, beak d2, Mv 30 fly 360, Ml 5) swallowed it. The bird tells fortunes in sight of [other landmark], and coughs it up if made to laugh or held upside down. The voice tells where Ketta is."
    signs:
      Her breath: A peddler is camped nearby, breathing as slowly as a sleeper.
      Her voice: Within sight, a raven is telling fortunes in a woman’s voice.
    places:
      camp: {name: Truce Camp, drawing: camp, lies: near}
    spot:
      name: The Jarl’s Seat
      drawing: cairn
      look: A tall cairn, white with frost. Somebody is sitting very straight on the far side.
      closer: Captain Torunn Hask (AC 4 [15], HD 3, hp 15, axe d8, Mv 90, Ml 10) guards Ketta with six spearmen, like those on the road. She lets in anyone who comes to ask for a ruling. Each stray takes a round to slip back in. Torunn notices on 2 in 6 each time, unless someone keeps her talking, and attacks. With all three Ketta wakes, but stays rigid if asked in a whisper. The guards give up if they see her stand. Offerings worth 500 gp lie around her.
    weeks:
      - Word of a creak from the frozen woman settles a forty-year quarrel at [camp].
      - The Listeners catch the raven, and keep it caged in [town].
      - Ketta’s heart stops. Aslat goes on drumming.
    endings:
      - "A mother home: Wake her openly. She pays 750 gp in amber, and will heal the party whenever asked. The clans go back to their feuds."
      - "A jarl enthroned: Give Arnljot all three jars, for 600 gp more. Or wake her secretly, and ask her to sit frosted one day a month and go home between. She agrees, and so does Arnljot, who pays the same and squares the guards. Either way, the truce holds."
      - "The thaw: She begins to rot, and each clan blames another. Any band met on the road attacks strangers on 2 in 6."

  - realm: The Antler Marches
    title: The Mice Hold the Line
    teaser: The border has been inside the mice ever since, and they would like a word about it.
    rumor: A mouse has come asking for wages, and Gunvor Elgstrand isn’t laughing. She’s seen the footprints.
    names: [Hrolleif, Brita Snell, Corporal Nib]
    told: A giant named Hrolleif once swore never to step over the line of antlers that marked the border. The mice ate the antlers, and still he stayed away. But huge footprints have appeared in three places, the deepest at [print], and a mouse has come asking for wages.
    truth: The oath passed into the mice, who have stood along the border for generations, a yard apart, being eaten by owls. The line winds around every settlement, and only its gaps matter. Now the mice are deserting. Three gaps have opened, and Hrolleif has tried each with one foot. He waits at [spot], where the line’s two ends meet, until one is wide enough for his mammoths. Neither faction will work at a gap until somebody has made it safe.
    factions:
      - name: The Standing Mice
        charge: garb
        leader: "Marshal Tiddevik: addresses the public from a thimble in [seat], and has one ear."
        wants: To keep the post, for a tenth of the country’s barley and a ban on cats.
        offers: A mouse scout, who reports what is in the next room, and recruits to fill any gap made safe.
        crossed: Straps are gnawed by night. In each fight, one character’s shield or armor falls off on 2 in 6.
        met: A column of deserters (AC 9 [10], HD 3, hp 12, swarm of bites d6, Mv 60, Ml 6) demands one ration from each traveler.
      - name: The Restakers
        charge: mallet
        leader: "Gunvor Elgstrand: buys antlers in [town], and has never trusted anything that she could not hit."
        wants: A border that cannot go on strike. She will not pay barley while children are short of it.
        offers: A sledge of tarred antlers, too foul to gnaw, and 90 gp a gap for staking them.
        crossed: She sends a crier after the party’s hirelings, who check morale or leave to join her.
        met: Five stakers (AC 7 [12], HD 1, hp 5, mallet d6, Mv 120, Ml 7) are driving a dozen cats north, slowly.
    trail: Walking the Border
    steps:
      - "The owls’ gap: Three great owls (AC 7 [12], HD 2, hp 8, talons d6, Mv 30 fly 240, Ml 7) feed on the line near [landmark], and carry off any antler for their nest. They move if beaten, or for ten rations. Any mouse on the line can tell where the giant waits."
      - "The widow’s gap: The line runs through the tent of Brita Snell, a mile from [other landmark], and she has trapped forty sentries. Her lost husband told her to wait there. She moves for 60 gp, or if a cairn is built to tell him where she has gone."
      - "The last sentry’s gap: [print] is a bootprint as long as a boat. Corporal Nib holds it alone, besieged in a nail hole by an ermine (AC 4 [15], HD 1, hp 3, bite d4, Mv 150, Ml 9). Any blow that misses the ermine buries Nib on 2 in 6, and digging him out takes an hour. The ermine can be lured into a sack with meat. Nib alone remembers the oath, which is “By this I hold, I keep my side, till ice is hot and seas are dried.”"
    signs:
      The owls’ gap: Three great owls are wheeling nearby, low over one strip of ground.
      The widow’s gap: Far off stands a lone tent, ringed with mousetraps.
    places:
      print: {name: Giant’s Tread, drawing: pool, lies: near}
    spot:
      name: Border’s End
      drawing: arch
      look: An arch of bare rock. A row of mice runs across its foot, all facing the same way.
      closer: Hrolleif (AC 4 [15], HD 8, hp 40, goad 3d6, Mv 120, Ml 9) sits behind the arch, with two hundred mammoths a day’s walk back. He cannot step or strike across the line. He must renew his oath if the border is whole and Nib says the words to him, and then forfeits an arm ring worth 700 gp. While any gap is open, he only laughs. He swears on one thing only, so gaps filled partly with mice and partly with antlers do not count.
    weeks:
      - The mice stand two yards apart. A mammoth calf wanders into [seat].
      - Gunvor lays poison at [print], and a whole regiment resigns.
      - Hrolleif whistles up his herd.
    endings:
      - "A paid army: Fill all three gaps with mice, and have him swear on a mouse. Tiddevik pays 600 gp in coins lost down cracks. Bread costs a tenth more, and cats are smuggled."
      - "A proper fence: Stake all three, and have him swear on an antler. Gunvor pays 500 gp, and stakes the rest. The discharged mice move into the granaries."
      - "Open range: The herd grazes the country bare. Fodder triples in price, and the party’s camp is trampled on 1 in 6 each night (save or take d8)."

  - realm: The Land of Late Dawn
    title: Payable at Sunrise
    teaser: No debt here falls due until the debtor sees the sun come up, and thirty families have been careful not to.
    rumor: Thirty families owe that Belisarde woman money, and she’s sent for mirrors instead of bailiffs.
    names: [Tuva, Benno Oake, Ragnvald Tuft]
    told: Ever since a trader was kept waiting eleven weeks, debts here fall due when the debtor next sees a sunrise. Nine years ago, the thirty families of [hamlet] borrowed 3,000 gp for grain in a famine, and vanished. The lender’s daughter thinks that they are underground, and has sent south for mirrors.
    truth: They live in an old mine at [spot], and come out only after dark, or hooded. The children’s legs are bending for want of light. Interest has made the debt 9,000 gp, and the penalty is bond service. Only the families know the place, and their envoy, Oddny, will not tell even a friend. The courts now find one sunrise in every day. In the long night it is the red glow at noon, and under the midnight sun it is the hour after midnight. Otherwise it comes at dawn. A mirror can catch any of these, except in fog or storm.
    factions:
      - name: The Late Sleepers
        charge: crescent
        leader: "Mother Oddny Kvalsund: buys candles in [seat], well away from the mine, and wears a blindfold until after lunch."
        wants: The interest struck off. They have saved the 3,000 gp, but one sunrise makes the whole sum due.
        offers: A guide who sees in the dark, Wan Petter (AC 8 [11], HD 1, hp 5, pick d6, Mv 120, Ml 8), who is sworn not to show the way to the mine.
        crossed: The party’s wicks are doctored. Each of their lights goes out on 3 in 6 when a fight begins.
        met: Six pale foragers (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 6) are running from the dawn with sacks on their heads.
      - name: The House of Belisarde
        charge: sun
        leader: "Corvina Belisarde: shivers in [town]. Her father fed those families, and died ruined."
        wants: One beam of sunrise down that hole, before witnesses. She has forty creditors of her own.
        offers: 150 gp for finding the families, and a tent with a stove.
        crossed: She has the party watched. Anything that they owe, to anyone, is demanded at every dawn, with a tenth added.
        met: Five porters (AC 7 [12], HD 1, hp 5, staff d6, Mv 90, Ml 7) are edging a tall mirror past a jealous musk ox.
    trail: Before the Siege
    steps:
      - "The runaway: [hamlet] is thirty empty huts, with a bill nailed to each door. Tuva, aged eight and too young to owe, crept here to look for the sun, and lies lamed on a roof. Two wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 6) are trying the woodpile as a stair. She tells the way home to whoever carries her."
      - "The great mirror: No other can throw a beam to the bottom of a mine. Carter Benno Oake is bogged with it a mile from [other landmark], unpaid. It goes with whoever digs him out and pays his 80 gp. It breaks at one blow."
      - "The last letter: Corvina’s father went looking for the families, and died in [room] of [ruin]. Neither leader has had the heart to look. A turn’s search finds his bones. His letter says, “I forgive the interest. I came only to see whether the children had lived.” It is unwitnessed, and Corvina calls it a forgery unless she can see the children herself."
    signs:
      The great mirror: Something flashes far off, where a cart is sunk to its axles.
      The last letter: A pen and a rag of fine southern cloth have been dropped here.
    places:
      hamlet: {name: Debtors’ Row, drawing: village, lies: beside}
    spot:
      name: Neverrise
      drawing: mine
      look: A timbered mine mouth and an ore cart. The opening faces due east, and is hung with black hides.
      closer: Foreman Ragnvald Tuft (AC 6 [13], HD 3, hp 14, pick d8, Mv 90, Ml 9) holds the door with eight foragers, and lets anyone who brings Tuva or the letter come and go. The families sleep at the foot of a straight, sloping shaft. For a beam to reach them, the hides must be down and the mirror held in the doorway for three rounds at sunrise. They have dug out garnets worth 500 gp, besides their savings.
    weeks:
      - Corvina’s men try small mirrors at every fox hole in the country. Herders take Tuva in, and camp with her at [hamlet].
      - Benno’s mirror reaches [town].
      - A forager is followed home, and the siege begins.
    endings:
      - "Paid in full: Shine the sunrise down the shaft. Corvina pays 1,200 gp. The families work ten years for her, in the open air, and the children mend."
      - "Forgiven: Corvina comes to the mine if the party has the mirror, whole or in pieces. Read her the letter in front of the children, and she takes 3,000 gp. The families give the party their garnets, and 600 gp more within the year."
      - "Lights out: Ragnvald pulls the entrance down. Knocking is heard for six days, and debtors are jailed on sight thereafter."

  - realm: The Thawing Kingdom
    title: Three Lumps of a Reign
    teaser: Not all of the last block melted, however, and the man who was crowned on it has been unable to die.
    rumor: Someone’s leaving notes on the old cairn, and since he read one, Brandolf keeps prodding the ground.
    names: [King Isleif, Maren Tolk, Ulfketil]
    told: Each king was crowned on a block of ice, and reigned until it melted. The last lost his block in one warm week, two hundred years ago, and walked off into exile. Somebody has been leaving notes at [cairn], where the block stood. They say, in very old spelling, “Please find the rest of it.”
    truth: Three courtiers each saved a lump, and King Isleif must live until all are water. The notes are his, and his dead bodyguard delivers them. He lives at [spot], and while he does, the ground of the tundra stays frozen hard. Without a king it would soften into bog. The lumps do not melt by themselves, but an hour in a pot over a fire does it. Both leaders have only just learned all this, and neither knows where he lives.
    factions:
      - name: The Kindly Heirs
        charge: chalice
        leader: "Solvei Isleifsdatter: is descended from him, and nurses the dying in [seat]."
        wants: All three lumps melted, and an old man let go. Houses can be put on stilts.
        offers: A copper pot, two healing draughts (d6+1 each), and 80 gp for each lump melted.
        crossed: A cousin in disguise hires on as the party’s cook. Any lump that they carry goes in the soup, unless someone looks within the hour.
        met: Four cousins (AC 8 [11], HD 1, hp 4, hot poker d6, Mv 120, Ml 8) are boiling every odd piece of ice that they find.
      - name: The Cellarers
        charge: tun
        leader: "Brandolf Telemyr: stores half the country’s meat, and is seen in [town] prodding the ground."
        wants: At least one lump safe forever. Every larder, road and grave on the tundra depends on hard ground.
        offers: Free rations, a chest of sawdust, and 120 gp a lump on delivery.
        crossed: Water is poured into the party’s scabbards by night. In their next fight, each blade takes d4 rounds to draw.
        met: Five ice cutters (AC 7 [12], HD 1, hp 6, ice saw d6, Mv 90, Ml 7) are searching travelers’ baggage for anything cold.
    trail: The Rest of the Block
    steps:
      - "The chancellor’s lump: [cairn] is a hollow heap of stones, with the lump inside, in a fur hat. Four cousins (AC 8 [11], HD 1, hp 4, hot poker d6, Mv 120, Ml 8) and five cutters (AC 7 [12], HD 1, hp 6, ice saw d6, Mv 90, Ml 7) stop each other from digging. If they are set quarreling, someone unarmored can wriggle in (save or take d6 from a falling stone). A note in the hatband tells that the king meant to retire to [spot], and says, “Melt nothing until you have heard him.”"
      - "The nurse’s lump: Her heir, Maren Tolk, keeps a sick tent near [landmark], and uses it to break fevers. Three children need it for four more days, unless they are cured some other way."
      - "The fool’s lump: He dropped it, and a musk ox (AC 6 [13], HD 4*, hp 20, horns d8, Mv 120, Ml 9) swallowed it. She has not aged since, and grazes near [other landmark]. Her breath does d6 of cold to one foe, save for none. A pound of salt makes her sick it up."
    signs:
      The nurse’s lump: Children are coughing in a tent nearby.
      The fool’s lump: A musk ox is grazing nearby, and frost forms wherever she breathes.
    places:
      cairn: {name: Crowning Cairn, drawing: cairn, lies: near}
    spot:
      name: The Winter Palace
      drawing: house
      look: A small stone house with half a roof. The chimney has not smoked in a very long time.
      closer: Isleif is as light as a bird, and very tired. His dead bodyguard, Ulfketil (AC 4 [15], HD 4, hp 19, axe d8, Mv 90, Ml 12), attacks anyone who brings fire, but obeys whoever holds a lump. The king tells visitors that anyone whom he crowns on all three lumps takes his place, aging and never dying. He has never thought of asking Ulfketil, who is past aging, and willing. The crown jewels, worth 700 gp, go to whoever ends the reign.
    weeks:
      - The Heirs kill the ox, unless the party has been first, and melt her lump. The tundra roads turn spongy.
      - They melt Maren’s. Houses lean, and Brandolf doubles his guards.
      - Cousins and cutters fight over the hat at [cairn], and it falls in a campfire.
    endings:
      - "Rest: Melt all three, and Isleif dies smiling as the ground softens. Or have Ulfketil crowned, and Isleif dies with the ground still hard. Solvei pays 500 gp for either."
      - "Long live the king: Give Brandolf a lump to bury where nobody will find it. He pays 600 gp, the roads stay firm, and Isleif goes on waiting. If Ulfketil was crowned first, both leaders pay."
      - "Slush: The king dies alone, with nobody ready. The larders rot, and travel takes half as long again."

  - realm: The Nine Hearths
    title: The Borrowed Fire
    teaser: The true number was eight, and the people who lent the ninth fire have come to ask for it back.
    rumor: The old man waiting for the stove has been dead a thousand years. He says we’ve something of his.
    names: [Ashild, Hallgrim Vedde, Dagrun Holt, Audhumla the Elder]
    told: Most hearth fires in the country descend from nine that outlasted the worst winter, and each household knows which is its own. For a month, those who burn the Ninth fire have woken to find dead strangers sitting at the hearth, with their hands held out. They are thickest at [beacon].
    truth: The ninth keeper, Ashild, let her fire die, and took a coal from the dead in their mound at [spot]. They have waited three centuries, out of politeness. Three flames were lit straight from that coal, and the dead will be content with all three, carried back alight. The dead have lost their way home, but any of the three flames leans toward the mound.
    factions:
      - name: The Ninth Household
        charge: sun
        leader: "Yrsa Glodhammer: speaks for two hundred hearths, and has singed off her eyebrows in [seat]."
        wants: To keep its fire, and be rid of the dead. A family with no fire of its own has no voice at any council, and a newly struck fire does not count.
        offers: Six flasks of oil, and her nephew Kol (AC 6 [13], HD 2, hp 10, spear d6, Mv 120, Ml 9).
        crossed: One house in nine refuses the party shelter, and its people throw snow on their campfire on 2 in 6 each night.
        met: Five neighbors (AC 8 [11], HD 1, hp 4, firebrand d4, Mv 120, Ml 7) are carrying a dead man out of a hut, for the third time.
      - name: The Cold Sitters
        charge: key
        leader: "Grandfather Eyvaldr: has been dead for a thousand years, and waits his turn at a stove in [town]."
        wants: Its fire carried home. The dead cannot do it, since any flame that they lift goes out.
        offers: No undead strikes first at a party that bears fire for them.
        crossed: A dead woman gets into one character’s blankets each night. That sleeper loses d4 hit points to cold.
        met: Four of the dead (AC 8 [11], HD 2, hp 8, cold hands d6, Mv 60, Ml 12) are huddled around a dropped pipe.
    trail: Three Flames to Carry
    steps:
      - "The forge: Smith Hallgrim Vedde keeps the first flame in [seat], and will not give it up until his masterwork is done. That takes a day, with two people at the bellows. The work is a set of three fire pots, which he lends. In any other vessel, a flame dies on 1 in 6 each day, and a day is lost in relighting it from the last camp’s embers."
      - "The beacon: [beacon] is a fire on a stone tower, with the dead sitting all up its stair. Dagrun Holt has tended the fire since her son was lost, twenty years ago. The dead took him in, and one of those at her fire wears her knitting. She has not dared to look, but that one is her son. Once someone turns his face to her, she gives up the second flame."
      - "The lamp: Ashild crept away with the third flame to [room] of [ruin], and died there. It still burns under her cloak, and shows as a spark when all other lights are out. Her bones beg to be taken along."
    signs:
      The forge: A smith is calling for two people to work his bellows.
      The lamp: There is a smell of lamp smoke here, and a very faint whispering.
    places:
      beacon: {name: Holt’s Beacon, drawing: lighthouse, lies: near}
    spot:
      name: The Lenders’ Mound
      drawing: tomb
      look: A smooth mound with a stone doorway. Frost grows out of the door like fur.
      closer: Sixty more of the dead sit around a bare hearth. Their queen, Audhumla the Elder (AC 5 [14], HD 4*, hp 20, grip d8, Mv 90, Ml 12), puts out one flame within 30 feet each round if struck or robbed, and falls to ash if all three are thrown on her at once. The rest never fight. If the hearth is lit and Ashild’s bones beg her pardon, she gives the party a coal, to keep. Her grave gold is worth 800 gp.
    weeks:
      - There are three dead at every Ninth hearth, and no room for the children.
      - The dead start trying the other eight fires, beginning in [town].
      - They crowd so close that the fires begin going out.
    endings:
      - "Returned: Light the hearth with all three. The dead go home, and pay with the gold. Every Ninth fire dies, unless the party brings Yrsa the queen’s coal to relight them. She pays 650 gp for it."
      - "Kept: Destroy the queen, which drags all her dead home, and wall up the door. Take the gold, and 550 gp from Yrsa. The Ninth burns on, and everyone who sits by it hears faint shivering."
      - "Eight hearths: Two hundred families lose their fire, and become servants to their neighbors. The dead stay, and every campfire draws d4 of them."

  - realm: The Long Night Marches
    title: The Lost Rearguard
    teaser: Its rearguard never got home at all, and is still marching, under a mile of darkness that moves with it.
    rumor: There’s a patch of night out there with a drum in it, and it comes closer every time around.
    names: [Wat Limmery, Biret Somby, Aubrec Stroyle]
    told: Ninety years ago, an army crossed this country in the dark, and came out two hundred men short. A patch of night has roamed the barrens ever since, with a drum beating inside it. It used to keep to empty ground, but its round is widening toward [camp] and [town].
    truth: The men are alive, and think that it is still the same night. A shaman sewed the dark onto their banner, so that they would never find a village to burn, but the stitches are fraying. They never tire, and halt only every third day, at [spot], taking it for a new place each time. Neither leader knows of the halt, though d4 days of following the drum finds it. The dark is far blacker than the long night, and neither sun nor common lights pierce it. Sentries, with the figures of the colonel’s guards, shoot anyone without the password.
    factions:
      - name: The Relief Expedition
        charge: bugle horn
        leader: "Philippa Daunceworth: has come to [town], at sixty, to look for a grandfather of twenty-four."
        wants: The dark lifted, and the men brought home.
        offers: Four storm lanterns, which shine 10 feet even in that dark, and 100 gp toward costs.
        crossed: Her bugler trails the party for a week, and sounds the charge whenever they try to parley. Reaction rolls are at -4.
        met: Five volunteers (AC 7 [12], HD 1, hp 4, sword d8, Mv 90, Ml 7), roped together, are calling a roll into the fog.
      - name: The Needle Women
        charge: crescent
        leader: "Ravdna Guovssa: is the shaman’s granddaughter, and sews with her eyes shut in [seat]."
        wants: The column turned north for good, in the dark. It burned six villages on the way here, and its orders still stand.
        offers: Soot for the eyelids, which gives 60 feet of sight in any darkness for an hour. There are six doses.
        crossed: She sews a little night onto one character’s hood. The wearer attacks at -2 until it is found and cut off.
        met: Four herders (AC 8 [11], HD 1, hp 5, bow d6, Mv 120, Ml 8) are dragging a tent out of the path of a distant drum.
    trail: On the Column’s Track
    steps:
      - "The straggler: [camp] is twenty tents in the column’s path. Its people caught Fifer Wat Limmery, who fell out last week, and mean to leave him for the wolves. They trade him for a day’s help in moving the tents behind a ridge. Wat knows the password, “Plum duff,” and the way to the halt, and asks how his mother is."
      - "The courier: He was sent to call the column home, and lies frozen near [landmark], where a fox spirit (AC 5 [14], HD 3*, hp 12, bite d6, Mv 180, Ml 6) wears his satchel. It can vanish once a day, and trades the satchel for any true secret. Inside are the order of recall (“The war is over. March home.”) and a blank sheet already sealed."
      - "The survivor: Biret Somby, aged ninety-seven, camps near [other landmark] with the shaman’s needle, which alone can unpick the dark or sew it tight. At seven, she watched from under a sledge as the column burned her village. She lends it only to someone who swears to tell the colonel her story."
    signs:
      The courier: A fox with a satchel sits nearby, beside a frozen soldier.
      The survivor: A very old woman is camped nearby, with a long needle in her collar.
    places:
      camp: {name: Herders’ Camp, drawing: camp, lies: near}
    spot:
      name: The Night Halt
      drawing: tower
      look: A broken tower, standing in a ring of road worn knee deep. There are thousands of old campfires.
      closer: The column is here on arrival, or within two days. Colonel Aubrec Stroyle (AC 3 [16], HD 4, hp 20, saber d8, Mv 90, Ml 10) sits in the tower with the banner and four guards (AC 5 [14], HD 1, hp 5, crossbow d6, Mv 90, Ml 8). A shout brings 2d6 more. With the password, the party are taken for scouts. He obeys any sealed order, and gives its bearers his pay chest (700 gp) and leave to mend the banner. Unpicking or resewing takes a turn.
    weeks:
      - The dark passes over [camp]. Unless the tents were moved, it leaves only ashes, and Wat.
      - The drum can be heard in [town] at night.
      - The column blunders into [town], at what should be noon.
    endings:
      - "Daybreak: Deliver the recall, and unpick the banner. Two hundred young men go home to strangers, and Philippa pays 800 gp. The colonel, once he has heard Biret’s story, spends his life herding her deer."
      - "Forward march: Write an order to go north on the sealed sheet, and resew the banner, or they are back in a month. The drum fades for good, and Ravdna pays 850 gp in furs."
      - "Billeted: The column occupies [town], and its night settles there. Torches cost ten times the usual price."

  - realm: The Rime Hundreds
    title: The Unwritten Hundred
    teaser: One hundred households were still in line when the pen stopped, and nobody has been able to see them since.
    rumor: All my life I’ve put out milk and found the floor swept. Now they’ve stopped, and left a note.
    names: [Steinar Voll, Aud Kolbein, Notker Blaafinger]
    told: When the land was shared out, the ink froze before the last district, [pasture], was written down. Those households faded from sight. Their descendants show only as outlines in hard frost, and have always done small chores for a dish of milk. This month they have stopped, and ask to be counted.
    truth: The Unwritten grow fainter with each generation, and their newest babies cannot be felt. They turn solid if their district is added to the roll, which is written on a stone at [spot]. Any change takes the old ink, and the votes of the country’s two land reeves, who alone know where the stone is. The reeves have never yet agreed on anything.
    factions:
      - name: The Unwritten
        charge: mullet
        leader: "Nobody’s Ingeleiv: is a dent in a cushion in [seat], and writes in the hearth ash."
        wants: Bodies, and the district that was promised.
        offers: An unseen helper, who carries a pack and lifts latches from the inside.
        crossed: People begin to overlook one character, who is not served, paid or healed unless they shout. It lasts a week.
        met: Six sets of footprints (AC 5 [14], HD 1, hp 3, thrown stone d4, Mv 120, Ml 6) are rocking a cradle that seems to be empty.
      - name: The Written
        charge: garb
        leader: "Torbjorg Hafstad: doles out the relief barley in [town], and knows to a cupful what is left."
        wants: The roll closed. The Unwritten eat almost nothing now, and five hundred real mouths would mean hunger for all.
        offers: 200 gp, and a bag of flour for throwing, which makes the unseen AC 9 [10].
        crossed: She strikes the party off her lists. Settlements sell them one day’s food at a time.
        met: Five crofters (AC 8 [11], HD 1, hp 5, flail d6, Mv 120, Ml 7) are beating the air around a haystack.
    trail: Two Votes and the Ink
    steps:
      - "The upper reeve: [pasture] looks empty, but a hundred threads of smoke rise from its bare grass. Steinar Voll keeps his herd here. He leads the party to the stone and votes as they ask, if they rid his herd of a wolverine (AC 6 [13], HD 3, hp 14, bite d8, Mv 120, Ml 10), which comes nightly."
      - "The lower reeve: Aud Kolbein camps in sight of [other landmark], and votes against everything. She often tells how, as a child, she was pulled from a drift by hands that she never saw. Ingeleiv still has Aud’s mitten, and lends it if asked. Shown it, Aud comes and votes for the Unwritten. For 250 gp, she votes either way."
      - "The ink: The clerk, in his shame, hid the frozen inkhorn in [room] of [ruin]. A turn’s search finds a patch of black frost. It thaws only against bare skin, doing d4 damage, and holds enough for one line."
    signs:
      The lower reeve: A woman is camped within sight, and is already shaking her head.
      The ink: A few specks of black frost glitter here.
    places:
      pasture: {name: Upper Pasture, drawing: farm, lies: near}
    spot:
      name: The Roll Stone
      drawing: obelisk
      look: A tall, four-sided stone, covered with small, inky writing. The last line stops in the middle of a word.
      closer: The clerk, Notker Blaafinger (AC 6 [13], HD 4*, hp 17, penknife d4, Mv 90, Ml 12), is dead but still on duty. Anyone he hits must save or be unseen and unheard for a day. He fights whoever writes or digs without both votes. His last line reads “To the last hundred, the upper pastu” and lacks only two letters. If anyone speaks of hunger, he recalls that the district came with a year’s barley, frozen sound. It lies a day’s digging under the stone, with 600 gp in fees.
    weeks:
      - With the chores undone, cattle go unmilked and floors unswept on every croft.
      - The Unwritten begin taking visible babies to [pasture] to hold, and bring them back by morning.
      - Ingeleiv’s cushion is smooth. She was the first to go.
    endings:
      - "Counted: With both votes, finish the line. Five hundred people appear, and pay 700 gp in things found under floors. Food costs double for a year, unless the barley is dug up, which contents even Torbjorg."
      - "Closed: With both votes, ink a stroke under the roll. The Unwritten are freed from the land, and drift away on the wind without pain. Torbjorg pays 800 gp, and nobody goes hungry."
      - "Blank: They fade, and what is left is spite. Each night outdoors, something of the party’s is broken on 2 in 6."

  - realm: The Reindeer Crown
    title: Where the Deer Cross
    teaser: The rule was never given up, and after forty years away, the royal herd is coming back.
    rumor: The royal herd’s back after forty years, and if it steps on Osvald’s field, it isn’t his field.
    names: [Old Gabba, Mikkel Raud, Inga Sarre, Niilas, Ristiina]
    told: Whatever ground the royal herd crosses is open pasture for that year, as it was under the old queens. The herd left forty years ago, and crofters have since drained and planted its best grazing, at [meadows]. All six thousand deer are back, thin and wandering.
    truth: The queens never followed the deer. They led them with salt, from a secret spring at [spot], and the last queen died without telling her daughter. The herd is sick for want of it, and will follow anyone who has a sackful. Common salt does not tempt them. Both leaders suspect a trick, but the herd is holy, and only outsiders can pry into it without being stoned. Neither knows of the spring.
    factions:
      - name: The Followers
        charge: crown
        leader: "Elle-Risten Magga: is the last queen’s daughter, and mends other people’s harness in [seat]."
        wants: The herd led across [meadows]. Her people have had no pasture for forty years.
        offers: A riding deer for each of the party, and a dog who can turn a stampede on 4 in 6.
        crossed: The party’s animals are whistled away by night, and cost 20 gp each to get back.
        met: Six riders (AC 7 [12], HD 1, hp 4, lance d6, Mv 180, Ml 7) are quietly pulling up a fence.
      - name: The Ditchers
        charge: garb
        leader: "Osvald Torvmyr: sells turnips in [town], and lost a foot in digging his field."
        wants: The herd led around by the stony ground behind the crofts, where it can just survive. Eighty families live off those meadows.
        offers: 150 gp, and a bed and supper at any croft.
        crossed: Wolf fat is rubbed into the party’s boots. For a week, no deer lets them within 60 feet unless they go barefoot.
        met: Five crofters (AC 8 [11], HD 1, hp 5, spade d6, Mv 90, Ml 8) are putting up scarecrows dressed as wolves.
    trail: How to Lead a Herd
    steps:
      - "The crown: [meadows] is all turnips and ditches. A crofter, Bodil Grefsen, dug up the last queen’s crown there, and stands her kettle on it. She gives it for an oath to spare her field, and her geese wake at a thief on 4 in 6. The crown is silver (300 gp), with hollow tines full of red salt. A map to the spring is scratched inside the band."
      - "The lead doe: The herd goes nowhere without Old Gabba, and waits near [landmark], where she has been snared. The trapper, Mikkel Raud (AC 7 [12], HD 2, hp 9, bow d6, Mv 120, Ml 7), means to auction her. He takes 120 gp, or runs if he is threatened and fails a morale check."
      - "The caller: Inga Sarre, who called deer for the queen, lives a mile from [other landmark]. Her son Niilas is a Ditcher, and her daughter Ristiina a Follower. She teaches the call, “Hoo-lo, hoo-lo, walk with me,” to anyone who gets both to one supper. Both are visiting, but camp a mile apart and do not speak. Each comes if told that the other asked first."
    signs:
      The lead doe: Thousands of thin deer stand nearby, around one tethered doe.
      The caller: Far off, an old woman is laying three places for supper.
    places:
      meadows: {name: Three Meadows, drawing: farm, lies: near}
    spot:
      name: The Queens’ Lick
      drawing: pool
      look: A small pool among rocks, with one stunted tree. The rim is crusted red, and old trails run in from every side.
      closer: A bear (AC 6 [13], HD 5, hp 24, paw 2d6, Mv 120, Ml 8) has the lick, but leaves for a day if given five rations. An hour’s scraping fills a sack. The queens’ offerings, worth 500 gp, lie in the shallows. With salt and Gabba, the party can lead the herd by either route in three days. Without Inga’s call, it stampedes on 2 in 6 each day, and all must save or take 2d6.
    weeks:
      - Deer are dying by the dozen. The Ditchers begin a turf wall at [meadows].
      - Mikkel sells Gabba to Osvald, who keeps her in [town] and lends her only to friends. The herd drifts after her.
      - The starving deer break the wall, and the crofters take down their bows.
    endings:
      - "Across: Lead the herd over the meadows. Elle-Risten pays 800 gp in deer, and the crofters must hire on as herdsmen."
      - "Around: Lead it by the stony ground, and Osvald pays 650 gp. Or let it graze the meadows only after each harvest, and dung them. The leaders take that plan only from Inga’s children, speaking together, and pay 400 gp each."
      - "Venison: The herd is slaughtered among the ruined crops. Meat is free for a month, and after that all food costs triple."

  - realm: The Last Parishes
    title: The Forty-First Bell
    teaser: One church was built without any, and at long last a bell is on its way.
    rumor: A dead man stopped me on the road to ask if I’d heard a bell. Deacon Amabel knows which.
    names: [Old Omma, Old Antlers]
    told: The missionaries hung forty bells, and each drove the small gods farther into the barrens. The forty-first church got none, and its whereabouts are forgotten. Its dead have started walking the roads, asking to be rung to rest, and a bell has been cast for them at [foundry].
    truth: The church is at [spot]. Most of the land’s small gods have crowded into it, since it is the last roof out of earshot, and their noise has woken the graveyard. One stroke there would lay the dead, and kill the gods. The gods will not say where they are, even to their shaman, and the dead cannot remember.
    factions:
      - name: The Northern Mission
        charge: bell
        leader: "Deacon Amabel Thrupwick: collects pennies in [town], and gives her own bed to the walking dead."
        wants: The bell hung and rung. Those ninety converts were promised rest. Her own carriers have all run away.
        offers: Four flasks of holy water, and an ox sledge for the bell.
        crossed: The party is prayed against by name. No priest heals them for a week.
        met: Six dead parishioners (AC 8 [11], HD 1, hp 4, fists d4, Mv 60, Ml 12) ask whether anyone has heard it yet, and grab whoever says yes.
      - name: The Small Gods
        charge: fir tree
        leader: "Juhvo Pieski: is their shaman, and lives in [seat], with wool in his ears and the god of lost mittens in his hood."
        wants: Somewhere to live. They have moved forty times, and have run out of wilderness.
        offers: The loan of the god of dry socks. The party ignores the first harm from cold each day.
        crossed: The god of knots resigns. Each rope that the party ties slips on 2 in 6.
        met: The god of biting flies (AC 5 [14], HD 2, hp 7, bite d4, Mv 30 fly 180, Ml 6) is begging by the road for a single prayer.
    trail: The Road to the Last Church
    steps:
      - "The bell: [foundry] is a furnace in a yard full of new holes. The bell lies in one, and needs a sledge or six carriers. The god of sudden holes (AC 4 [15], HD 3*, hp 13, bite d6, Mv 90, Ml 7) sits on the bell. One foe a round must save or sink to the waist, and lose a round. He flees from any ringing metal, or leaves if promised a hearing."
      - "The register: The last missionary died in [room] of [ruin]. A turn’s search finds his body, wrapped around a book. It gives the way to the church, and the names of all ninety dead, to be read in the graveyard “if no bell comes.”"
      - "The great drum: Juhvo’s teacher, Old Omma, camps near [other landmark]. Her drum can carry any number of gods, deaf to everything, for a week. It needs a new skin, from a wild ox (AC 6 [13], HD 4, hp 18, horns d8, Mv 120, Ml 8) or for 100 gp."
    signs:
      The register: A missionary’s black hat lies here, stiff with age.
      The great drum: An old woman is camped nearby, beside a huge drum with a split skin.
    places:
      foundry: {name: Mission Foundry, drawing: vent, lies: near}
    spot:
      name: Number Forty-One
      drawing: chapel
      look: A half-fallen chapel among a few gravestones. It hums like a hive, and has no bell.
      closer: Three hundred gods, none above knee height, pack the rafters. Their eldest, Old Antlers (AC 4 [15], HD 6, hp 27, horns 2d4, Mv 150, Ml 10), swells to the size of an elk and charges strangers. He parleys instead with anyone who brings the drum or lends him the bell’s clapper, and leads the gods into the drum if promised a home. Hanging the bell takes six turns. The altar plate is worth 500 gp.
    weeks:
      - The dead reach [seat], and stand listening outside people’s doors.
      - Amabel finds new carriers, who move the bell from [foundry] a few miles each day.
      - Her carriers meet a god, and threaten him until he shows them the way.
    endings:
      - "Rung: Hang the bell and ring it. The dead lie down, and Amabel pays 800 gp. If the gods were first carried off in the drum, they live, and must be let out in some ruin that has no bell. Juhvo pays 400 gp for that."
      - "Read: Sink or break the bell, and read the ninety names aloud in the graveyard, which takes a turn. No player need recite them. The dead come back and lie down. Juhvo pays 900 gp in old offerings, and Amabel, who promised them a bell, gives up the Mission."
      - "Silence: The bell is rung, and the gods die. Lost mittens stay lost, and foraging fails twice as often."

  - realm: The Frost’s Freehold
    title: The Cold Is Summoned
    teaser: Somebody now claims to have proof that it did leave, once, for an afternoon.
    rumor: Halldis Nuvvort is taking the cold to court, and the cold has hired a lawyer.
    names: [Grimhalla, Pirr, Judge Thorgaut]
    told: A judge gave this country to the cold, because it had never left. It has taken its rent in fingers and toes ever since. But he allowed one appeal, to be heard by himself, and a woman with no fingers has lodged it. Her case rests on some dead trees, at [orchard].
    truth: The cold did leave, three hundred years ago, to look at those trees in blossom, one step over the border. It killed the orchard by arriving, and has never got over it. Summers and warm districts do not count, since the cold is always at home somewhere, a foot under the moss. Three witnesses remain. The judge sits frozen at [spot], and both leaders know the way. He will wake only once, and rules for the side that two witnesses support. Neither leader may fetch a witness, and none will come alone.
    factions:
      - name: The Appellants
        charge: sun
        leader: "Halldis Nuvvort: has lost all ten fingers, and turns the pages of law books in [town] with her nose."
        wants: The cold evicted, and a country where children keep their toes.
        offers: Fur suits for everyone, and 75 gp for each witness who speaks for her.
        crossed: She summons the party as witnesses, to the wrong place. They lose a day, or pay a fine of 50 gp.
        met: Five limping trappers (AC 7 [12], HD 1, hp 5, hatchet d6, Mv 90, Ml 8) are nailing a notice to a snowdrift.
      - name: The Landlord’s Friends
        charge: key
        leader: "Mister Nithering: is the cold’s attorney, and is made of it. He keeps a room in [seat], with the fire out."
        wants: The appeal dismissed. He points out, truly, that the cold keeps most fevers, locusts and invading kings off the tundra.
        offers: A remission of rent. The party takes no harm from weather while it works for him.
        crossed: Rent is collected. Each night, one character saves or loses a toe and 1 hit point.
        met: Three bailiffs of packed snow (AC 7 [12], HD 2, hp 9, icicle d6, Mv 90, Ml 12) are counting a herder’s fingers.
    trail: Three Witnesses
    steps:
      - "The troll: Grimhalla (AC 4 [15], HD 6, hp 28, fist d10, Mv 90, Ml 8) lives near [landmark], and never starts a fight. She took her coat off that day, and is ashamed of it. She swears either way for whoever brings her a new one, of ten hides (80 gp)."
      - "The butterfly: [orchard] is forty apple trees in full flower, all ice. The butterfly hatched that afternoon, and is frozen to a top twig. A climber rolls under Dexterity, or the petals fall like knives, for d6 to all below. Warmed in the hands, it talks for one turn and dies, so it must be kept frozen for the court. It tells the truth if anyone asks about the sun, and otherwise remembers only cold."
      - "The coachman: The north wind’s youngest son, Pirr, drove the cold that day, and sulks in a gully near [other landmark]. He comes if beaten in a race (he moves 180, but stops to bow if cheered), or dared into a bag. He tells his captor of the orchard, and says in court whatever he is told to."
    signs:
      The troll: A troll sits nearby, clutching a worn-out coat tightly about her.
      The coachman: A sulky little wind is kicking things about nearby.
    places:
      orchard: {name: Glass Orchard, drawing: tree, lies: edge}
    spot:
      name: The Court of Appeal
      drawing: stones
      look: A ring of standing stones, hung with icicles. Under the tallest sits a lump of ice in a wig.
      closer: Judge Thorgaut wakes when a fire is lit, and hears the witnesses. The cold attends as a tall, shy woman (AC 2 [17], HD 8*, hp 36, touch 2d6, Mv 120, Ml 9), whom only fire harms. If she loses, she attacks, unless someone speaks kindly of the orchard, or gives her the butterfly before its turn is up. It does not die in her hands. The court awards 500 gp in costs to the witnesses’ escort.
    weeks:
      - Every door in [town] freezes shut for a morning, as a reminder to the tenants.
      - Three snow bailiffs are posted near each witness, to drive off Halldis’s friends.
      - The appeal is called, and Halldis sets out for it alone.
    endings:
      - "Evicted: Have two witnesses swear that the cold left. She keeps only the nights, and nobody loses a finger again. Halldis pays 600 gp. Barley grows, and a southern duke sends for maps."
      - "Upheld: Have two swear that she stayed. Nithering pays 1,000 gp in diamonds, which are real. If given the butterfly, she also lets children off the rent."
      - "Dismissed with costs: Halldis is found a mile short of the court. The rent goes up, and each night without a fire does d6."

  - realm: The Ivory Barrens
    title: What Left the Tusks
    teaser: Nobody asked how all those tusks had got there, until fresh ones began falling from the sky.
    rumor: A ball of hair as big as a hut fell out of the sky, with two tusks in it. And where are our oxen?
    names: [Ulla Brekk, Red Sakku, Anguti]
    told: The tusks that once covered these barrens were all sold, and their people have been poor ever since. This month three new pairs have dropped out of the night, each packed in a ball of red hair as big as a hut. Two balls were soon stripped, but [ball] is still whole. Oxen are going missing by the team, and something has been seen waving from [crag].
    truth: The old tusks were coughed up by giant owls, and one has come back to nest at [spot]. She hunts mammoths far to the north, but a harpoon in her wing has festered. The three hairballs were her last proper meals, and she is making do with smaller game. She flies silently and only by night, so nobody has followed her. In the long night or the midnight sun, she still hunts while people sleep, and sleeps while they work. Each step gives a bearing, and any two cross at the nest.
    factions:
      - name: The Carvers’ Remnant
        charge: mallet
        leader: "Evander Tannskurd: is a master of ivory, and has spent his life in [town] making bone buttons."
        wants: The creature, whatever it is, kept alive and breeding. One tusk feeds a family for a year.
        offers: 60 gp for each bearing taken, and white cloaks, under which the owl overlooks anyone who lies still.
        crossed: A lure of squeaking reeds is sewn into the party’s baggage. Night encounters are twice as likely until it is found.
        met: Five carvers (AC 8 [11], HD 1, hp 4, chisel d4, Mv 120, Ml 6) are tethering somebody else’s ox on a hilltop.
      - name: The Roofless
        charge: arrow
        leader: "Saila Qorvik: speaks for the tent people in [seat]. Her brother went out to the oxen one night, and was lifted."
        wants: The creature gone or dead, and her brother found.
        offers: Two barbed harpoons with lines (d8), which keep anything hit from flying for d4 rounds.
        crossed: Hunters cut the party’s tents to ribbons, to show them what it is like. Nobody heals in the open until new ones are bought.
        met: Six hunters (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 8) are walking with spikes strapped upright on their backs.
    trail: Three Bearings
    steps:
      - "The ox pens: Drover Ulla Brekk has four beasts left, near [landmark], and pays 50 gp for a night’s watch. The owl takes one, unless a fire is waved in her face. Either way, she flies straight home. The watchers see an old harpoon in her wing."
      - "The hairball: [ball] is a reeking mound of hair and ribs, with two tusks (200 gp each) and a furrow that points back along the owl’s flight. Four poachers (AC 7 [12], HD 1, hp 4, saw d6, Mv 120, Ml 6) under Red Sakku are cutting it open, and will share for help with the hauling."
      - "The dropped man: [crag] is a lone stack, forty feet high. Saila’s brother, Anguti, fell on top from the owl’s claws, and has been living on moss, with a broken leg. A climber saves or falls for 2d6, and Anguti must be lowered by rope. He saw which way she flew, carrying an egg in her other foot, and can teach the peep that it made, a rising “pee-wip.”"
    signs:
      The ox pens: A drover nearby has four oxen penned, and keeps looking at the sky.
    places:
      ball: {name: Great Hairball, drawing: bones, lies: near}
      crag: {name: Rag Rock, drawing: spire}
    spot:
      name: The Nest
      drawing: bones
      look: A huge rib cage on a rise, stuffed with red hair. Part of the snow on it turns its head.
      closer: The owl (AC 5 [14], HD 8, hp 38, talons 2d8, Mv 30 fly 360, Ml 9) sleeps by day, waking on 1 in 6 each turn that people are near. She never strikes anyone who peeps like her egg. Drawing the harpoon wakes her, and takes three rounds. The egg weighs as much as a man. If it is moved, she finds it each night, and attacks unless someone peeps. Three tusks (200 gp each) lie loose.
    weeks:
      - The oxen of [town] are all indoors, and she starts on the dogs.
      - She takes a tent near [seat], with a family in it.
      - The egg hatches, and there are two to feed.
    endings:
      - "Mended: Draw the harpoon. She goes back to mammoths, and tusks fall every month, now and then through a tent, which Saila does not forgive. Evander pays 600 gp."
      - "Moved on: Kill her, or haul the egg off the north edge of the map, where she stays with it, mended or not. Saila pays 700 gp, and 200 gp more for Anguti. The country stays poor and safe."
      - "Small game: The chick is raised on people, and never learns to like anything else. Night travelers are attacked on 1 in 6."

  - realm: The Sunless Riding
    title: The King’s Daughter
    teaser: He had come looking for just such a place, and he went home with one sledge fewer.
    rumor: Four hundred years the Night Lady took one cup and no more. Now there’s three been found empty.
    names: [Princess Ermengild, Lambekin, Musti, Liv, Odo Renvall, Jukka]
    told: The king who named this country left his daughter here, because she had risen from her grave and could no longer bear the sun. For four centuries, as the Night Lady, she has carried lost travelers to safety, and taken a cup of blood for it. This month, three were found drained, and one of them now lies at [vault].
    truth: Princess Ermengild is a vampire, but innocent. Her page, Lambekin, a small boy who shares her curse, tired of living on cupfuls. He has chained her in her coffin at [spot], and goes out in her veil. Those she saved were always carried blindfold, so neither faction knows the place. Only silver, magic, stakes and sunlight harm these vampires. The veil keeps off even the midnight sun. In the long night, the twilight at noon counts as sunlight.
    factions:
      - name: The Cupbearers
        charge: chalice
        leader: "Sigvat Orrhane: was carried out of a blizzard at six, and shows the scar on his wrist to all of [town]."
        wants: The Lady found and cleared. She has saved nine hundred lives.
        offers: 150 gp, and a white armband, which brings food and shelter from anyone she ever saved.
        crossed: Its members swap the party’s silver weapons and stakes for tin and cork, which break at the first blow.
        met: Four old people (AC 9 [10], HD 1, hp 3, staff d4, Mv 90, Ml 10) sit in the snow with a cup, trying to get lost.
      - name: The Noon Watch
        charge: sun
        leader: "Katrin Solbakke: sharpens stakes and recruits in [seat], having buried one of the three, her daughter Liv, who weighed nothing."
        wants: Every blood drinker dragged into the light, guilty or not yet.
        offers: Six stakes of imported ash, two silver daggers and a mirror.
        crossed: The party is seized and examined for bites, and held until the next noon.
        met: Six watchers (AC 7 [12], HD 1, hp 5, stake d4, Mv 120, Ml 8) are making a pale peddler eat garlic.
    trail: The Three Dead
    steps:
      - "The trapper: His body lies near [landmark], guarded by his dog, Musti (AC 7 [12], HD 2, hp 8, bite d6, Mv 180, Ml 9). The footprints around it are a child’s. If fed, and allowed to see his master buried, Musti follows the prints to the lair."
      - "The bride: [vault] is a stone hut for the dead, and six watchers (AC 7 [12], HD 1, hp 5, stake d4, Mv 120, Ml 8) have come with crowbars to make sure of Katrin’s daughter. Liv (AC 7 [12], HD 2*, hp 8, bite d4, Mv 120, Ml 5) has risen, harmed nobody, and is holding the door shut. The watchers gladly leave the job to any volunteer. Liv saw a boy’s face under the veil, and tore a key from his neck. She gives it for a promise to tell her mother nothing."
      - "The priest: Father Odo Renvall was drained near [other landmark], and his servant Jukka still camps there, drunk. Sobered, he admits that he ran, and that the killer stopped to count the beads of a broken rosary. Jukka hands over sixty beads."
    signs:
      The trapper: A dog stands over a body nearby, and growls at all comers.
      The priest: A drunken man is camped nearby, fumbling with a handful of beads.
    places:
      vault: {name: Solbakke Vault, drawing: tomb, lies: near}
    spot:
      name: The Dower House
      drawing: keep
      look: A small, broken castle in a southern style. Every window has been carefully stopped with turf.
      closer: Lambekin (AC 4 [15], HD 4*, hp 18, bite d8, Mv 150, Ml 8) receives guests in the veil, standing on a stool. Spilled beads halt him for d4 rounds. The chain opens to Liv’s key, or an hour’s filing. Ermengild (AC 2 [17], HD 7*, hp 30, bite d10, Mv 150, Ml 10) is starving, and attacks unless at once offered a cup (d4 hit points). Shut in, she is harmless. Her dowry is worth 800 gp.
    weeks:
      - Five travelers die within a mile of shelter, and nobody comes for them.
      - The Watch burns Sigvat’s house in [town]. A fourth body is found.
      - Lambekin hauls the coffin outdoors, and bores holes in it for the sun.
    endings:
      - "The Lady walks: Free and feed her, and she deals with Lambekin. She gives the party her dowry, and takes Liv as her new page. Sigvat pays 500 gp. Anyone lost at night is rescued on 4 in 6."
      - "Broad day: Destroy the page, and open the coffin outdoors at noon. Keep the dowry, and Katrin adds 650 gp, or nothing for the page alone. Liv flees north, and about two people a year are lost in the snow."
      - "The new Lady: Lambekin keeps the veil, and makes playmates. Night encounters are with d4 drained children (Liv’s figures) on 1 in 6."

  - realm: The Lichen Throne
    title: The Judgment of Beasts
    teaser: Something has evidently found it, for the animals have begun handing down sentences.
    rumor: My cousin was tried by a sheep, and it knew everything. Serjeant Quoile can’t find what to offer it.
    names: [Hroald the Founder, Vemund, Tordis Aune, Big Hauk]
    told: The founder judged from a boulder, which grew so shaggy that it was lost. Lately a hare, a ewe and an ox have each spoken in his voice, and tried the nearest person. They cannot be bribed, and they are always right about the facts. The penalties are eight hundred years old, as anyone can see at [court], where the hare sits.
    truth: The lichen soaked up every word that Hroald the Founder said, and whatever eats it judges as he did, for a year. The three beasts strayed over the boulder at [spot], and have since gone on circuit. Nobody whom they sentence can walk away until it is carried out or lifted. Each beast tells where it grazed, but only to an advocate who has won a case before it. No local pleader dares to try. Whoever attacks a beast must first save or be sentenced to stand still for a day. Killing one lifts none of its sentences.
    factions:
      - name: The Plain Suitors
        charge: axe
        leader: "Gudda Reinlav: lost her farm to a bought judge, and now carries hay for the honest ones in [seat]."
        wants: The boulder found and farmed, and a judging beast in every village.
        offers: 50 gp a case, and a witness to the party’s good character, who gets one fine lifted.
        crossed: She lays a true charge against one of the party. No beast will hear them plead until that case has been tried.
        met: Six peasants (AC 9 [10], HD 1, hp 4, hayfork d6, Mv 120, Ml 8) are explaining a boundary dispute to an ordinary goat.
      - name: The Society of Pleaders
        charge: key
        leader: "Serjeant Fabian Quoile: takes bribes in [town], and has used them to save forty people from the rope."
        wants: The boulder scraped bare. It took eight centuries to get some mercy into the law.
        offers: A book of the founder’s own rulings. Once, it shows the party how to win a case.
        crossed: A writ holds the party’s baggage in the next settlement, until they pay 75 gp.
        met: Four clerks (AC 8 [11], HD 1, hp 4, scraper d4, Mv 120, Ml 6) are shaving a rock, and have done two hundred.
    trail: Three Cases
    steps:
      - "Before the hare: [court] is a fish rack and a chopping block, where a boy named Vemund is to lose a hand for taking a fish. The hare (AC 7 [12], HD 1*, hp 2, kick d2, Mv 180, Ml 12) frees him if shown that the owner was repaid sevenfold, or that the boy was starving, which he is too proud to say."
      - "Before the ewe: Near [other landmark], Tordis Aune must fight her slanderer, Big Hauk (AC 6 [13], HD 3, hp 15, club d6, Mv 120, Ml 7). She is eighty. The ewe (AC 8 [11], HD 1*, hp 5, butt d4, Mv 120, Ml 12) allows a champion, and Hauk yields at half his hit points."
      - "Before the ox: The ox (AC 7 [12], HD 3*, hp 15, horns d8, Mv 90, Ml 12) sits in [seat], and is trying the whole place for failing to keep up a beacon that Hroald ordered. Any fire on a pole satisfies it, but none of the accused may light one. It then remarks that Hroald grew kinder with age, and took to judging from a low seat."
    signs:
      Before the ewe: Nearby, a ewe presides over an old woman and a huge man with a club.
      Before the ox: An ox sits in the midst of the people, calling for order.
    places:
      court: {name: Hare’s Assize, drawing: gibbet, lies: near}
    spot:
      name: The Throne
      drawing: spire
      look: A tall rock with a low one beside it, both so deep in gray lichen that they seem to be breathing.
      closer: The lichen rises in the shape of Hroald (AC 7 [12], HD 6*, hp 26, fist d10, Mv 60, Ml 12), and names each visitor’s worst deed (ask the players). Whoever denies it must save or stand rooted for a turn. He attacks whoever cuts or scrapes, unless they have won two cases, and fire does him double damage. The lichen on the low rock, where he sat, is from his old age, and is merciful. His chain, worth 600 gp, lies under it.
    weeks:
      - A flock of ptarmigan finds the boulder, and sits as a jury.
      - Eleven people are standing at [court], under sentence. Their families bring soup.
      - A herd of two thousand deer grazes over the place.
    endings:
      - "The bench: Bring Gudda a living slab of lichen, for 800 gp. Trials are quick and honest thereafter. Thieves lose a hand, unless the slab came from the low rock."
      - "The bare rock: Scrape or burn it all, which takes a day and lifts every sentence. Quoile pays 1,000 gp, or half if a merciful slab was saved, or nothing if any other was. Justice is gentle again, and for sale."
      - "The assizes: Every deer in the country is a judge. Any herd that the party meets tries one of them, and fines them a tenth of their goods."

  - realm: The Wintering Lands
    title: Waiting for Spring
    teaser: It has lately come out that Spring was the name of their guide.
    rumor: A dog brought a note from Spring, asking what’s keeping us. Jorunn’s had her hat on ever since.
    names: [Spring Aldermay, Biscuit, Ansgar Lomme]
    told: Three hundred years ago, the ancestors stopped at [halt] to wait for spring. Last month a dog trotted into [town] with a note on its collar, in fresh ink. It said, “Found the way. Holding the gate. What is keeping you? Spring.”
    truth: Spring Aldermay, their guide, went ahead to scout, and found a gate into a green country, at [spot]. She is holding its grating up on her shoulders, and wrote the note with one hand. A century passes here for each hour there, so she thinks that she has been gone since lunch. She can last two more seconds, which is three weeks here. Only her dog knows the way, and he has bolted from the crowds.
    factions:
      - name: The Packed
        charge: wheel
        leader: "Jorunn Farweather: sits on her family’s bundle in [town], with her hat on."
        wants: To finish the journey. A thousand people are ready, and will follow as soon as a road is marked.
        offers: The pick of three centuries’ unused traveling gear, free, and 100 gp.
        crossed: Helpful people pack the party’s things. Each night, one useful item goes to the bottom of a stranger’s bundle.
        met: Six pilgrims (AC 8 [11], HD 1, hp 4, staff d4, Mv 90, Ml 8) are following the wrong dog.
      - name: The Unpacked
        charge: tower
        leader: "Eskil Husavold: was the first of his line to put up a shelf, and lives in [seat]."
        wants: The gate let down before anyone goes. If the young leave, those too old to walk will starve.
        offers: 150 gp, and a team of six dogs with a sledge.
        crossed: It builds a hut around the party as they sleep, with a shelf but no door. Breaking out takes d6 hours.
        met: Five householders (AC 7 [12], HD 1, hp 5, hammer d6, Mv 120, Ml 7) are taking the runners off a neighbor’s sledge.
    trail: Before Setting Out
    steps:
      - "The dog: Biscuit has been taken in by a wolf pack near [landmark]. There are four wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 6), who stand off for fire or fresh meat. Biscuit comes to anyone who calls “Spring,” and leads the way to her."
      - "The prop: [halt] is the ancestors’ camp, never struck. Its great tent stands on a folding iron pole that nothing can bend, and shelters twelve old people. They give up the pole once a hut is built for them, in two days, or it can be pulled out as they sleep."
      - "The one who came back: Ansgar Lomme found the gate as a boy, stepped through for half an hour, and came home fifty years late. He camps near [other landmark], and has forgotten the way. For a kind hearing, he warns of the lost time, and says that the gate’s bronze porter cannot refuse a drink or a riddle. Any riddle will do, since he never guesses one."
    signs:
      The dog: Four wolves are trotting about nearby, and so is one cheerful dog.
      The one who came back: A young man in old-fashioned clothes is camped nearby, looking lost.
    places:
      halt: {name: First Halt, drawing: camp, lies: near}
    spot:
      name: Spring’s Gate
      drawing: gate
      look: A gateway in a broken wall, with its grating a little raised. A smell of cut grass comes from underneath.
      closer: Spring kneels on the far side, with the grating on her back, so slow that she seems carved. For each round that anyone spends there, three months pass here. From this side, the pole can prop the grating, and a noose can drag her out. If she is dragged without the prop, the grating kills her on 3 in 6. The porter, a bronze man (AC 2 [17], HD 5, hp 25, fist d10, Mv 60, Ml 12), stands on this side. He attacks meddlers until the grating is propped or down, but a riddle or a drink occupies him for the turn that the work takes. His toll box holds 600 gp.
    weeks:
      - The Packed sell their houses, and nobody in [town] is laying in food.
      - They set out, and get as far as [halt], a thousand strong.
      - Spring’s knees give way.
    endings:
      - "Onward: Prop the gate, and lead Jorunn to it. She pays 900 gp, having no more use for money. A thousand people leave with Spring. The old refuse to be carried, and Eskil takes them in. Houses can be had for nothing."
      - "Home: Drag Spring out, and let the grating fall. She tells the Packed that it was mostly nettles, which is a lie. They at last build chimneys, and Eskil pays 850 gp."
      - "Left behind: The gate falls, and kills her. The Packed wander until their food is gone, and then turn bandit."

  - realm: The North Remainder
    title: The Unfinished Map
    teaser: It has been a refuge for exiles ever since, and the first expedition sent to map it is overdue.
    rumor: Twenty surveyors went out to map us and never came back. Lady Honoria’s paying, and few are sorry.
    names: [Nuka Tervo, Dunstan Prewitt, Ensign Tolley, Old Qillaq, Sir Everard Vantreece]
    told: This country was left out when the empire was divided, so no southern law reaches it, and many of its people have fled from something. Last year, one of the three kings who share the rest sent twenty surveyors to put it on paper. They set out from [depot] two months ago, and have not been seen since.
    truth: Their guide, Nuka Tervo, is an exile, and led them astray on purpose. Then she could not bring herself to leave them. Eleven are alive at [spot], too weak to walk, and live on what she can hunt. The map is finished. If it goes south, magistrates will follow. Each faction has searched, and spent its time hindering the other.
    factions:
      - name: The Search Committee
        charge: anchor
        leader: "Lady Honoria Vantreece: has sold her house to look for her husband, Sir Everard, the chief surveyor, and keeps a lamp lit in [town]."
        wants: The men saved, and the map too, since their families get no pension without it.
        offers: Two sledges with dogs, and 50 gp for each man brought in alive.
        crossed: She writes home about the party. A bounty hunter (AC 5 [14], HD 3, hp 14, crossbow d6, Mv 120, Ml 9) arrives in a week.
        met: Five searchers (AC 7 [12], HD 1, hp 4, cutlass d6, Mv 90, Ml 7) are tying messages to live foxes.
      - name: The Struck Off
        charge: sword
        leader: "Doctor Casimir Wolodny: was sentenced to death for a pamphlet, and pulls teeth in [seat]."
        wants: The map burned. He would like the men to live, if they can be made to hold their tongues.
        offers: New names and papers for anyone, and a forger, Pia, who comes along and can copy any map wrongly in a night.
        crossed: Nobody has ever heard of anything. The party gets no rumors or directions for a week.
        met: Six exiles (AC 8 [11], HD 1, hp 5, knife d4, Mv 120, Ml 9), one a former bishop, are kicking over a surveyor’s cairn.
    trail: The Expedition’s Track
    steps:
      - "The depot: [depot] is a fort of crates on the border. Quartermaster Dunstan Prewitt (AC 7 [12], HD 2, hp 9, axe d8, Mv 120, Ml 6) has been eating the stores instead of searching, and shouts that there is plague inside. Two hundred rations are left. He gives them up to anyone who promises not to tell."
      - "The messenger: Ensign Tolley went for help, and died in [room] of [ruin]. His red scarf is tied outside, and a turn’s search finds him. His notebook gives the camp’s position, and says that the guide has been giving away her own share."
      - "The shaman: Old Qillaq, near [other landmark], saw the surveyors pass, and tells where they went for a good knife. He warns that a full meal kills a starved man, and teaches a broth (moss and marrow, a spoonful an hour) to anyone who spends a day cutting moss for him."
    signs:
      The messenger: A few threads of red wool lead in here, and do not lead out.
      The shaman: An old man nearby is cutting moss with a very bad knife.
    places:
      depot: {name: Survey Depot, drawing: camp, lies: edge}
    spot:
      name: Camp Forty
      drawing: wreck
      look: The ribs of a boat, far from any water. Half its planks have gone for firewood, and a rag of sail still flies.
      closer: Sir Everard Vantreece (AC 8 [11], HD 3, hp 6, sword d8, Mv 30, Ml 11) sleeps on the map. He has guessed what Nuka did, and means to hang her. He relents if read the notebook, and will then give up the map, sign a false one, or swear his men to silence. Each survivor can walk after three days and seven rations, but without the broth dies of his first meal on 2 in 6. A white bear (AC 6 [13], HD 6, hp 27, paw 2d6, Mv 120, Ml 8) comes nightly, but not past a fire. The instruments are worth 500 gp.
    weeks:
      - Nine are alive. A fox is caught near [town], wearing a message from the searchers.
      - Six are alive. Nuka is hanged, and there is nobody to hunt.
      - The last man buries the map under a cairn, with a flag on it.
    endings:
      - "On the map: Bring the men and their map to Honoria, who adds 600 gp. Within a year there are magistrates, a hospital and a gallows, and the exiles move on."
      - "Off the map: Burn it, and have the men sworn to silence. Casimir pays 800 gp. Or swap it for Pia’s copy, which shows only bog, and have Sir Everard sign that. Then Casimir still pays, the pensions are safe, and Honoria adds 300 gp."
      - "Found next year: The map goes south with the bones. The crown calls it murder, and sends a regiment."

  - realm: The Sledge Kings’ Road
    title: Why the Kings Kept Moving
    teaser: There was something behind them all that time, and it has nearly dug itself out.
    rumor: Every dog we have is howling in one direction, and Hjalmar Okstind has started drilling farmers.
    names: [Ragna the Sitter, The Glutton, Sanna Tuulik, Orm Skalle, Ketilbjorn]
    told: The sledge kings drove all their lives, by no fixed road, and never slept twice in one place. The last, Queen Ragna the Sitter, stopped at [hall] a century ago, and the far camps have had no judge or letters since. This month, the sledge dogs have all started howling in one direction.
    truth: The kings were bait. The Glutton, a wolverine as big as a barn, follows whoever wears the royal collar, and eats nothing else while it has that scent. It sleeps ten hours a day, light or dark, so a good team can stay ahead forever, on snow or moss. Ragna lured it behind a waterfall at [spot], which froze too thick for any summer to thaw. It has almost clawed through. Both leaders have guessed this much, but the howling gives them only a rough bearing, and neither has found a volunteer.
    factions:
      - name: The Old Relays
        charge: horseshoe
        leader: "Vigdis Meiholm: keeps a team harnessed in [seat] day and night, as her mothers did."
        wants: The beast let out, and a new driver ahead of it. She thinks that no weapon can keep it dead, and the far camps need visiting.
        offers: A racing sledge and eight dogs (Mv 180), changed free at any settlement.
        crossed: Her drivers lash one sleeper to a sledge, and whip up the team. It stops in a neighboring hex, chosen at random.
        met: Four drivers (AC 7 [12], HD 1, hp 5, whip d4, Mv 180, Ml 8) are racing, and take any refusal to join as an insult.
      - name: The Standing Spears
        charge: arrow
        leader: "Hjalmar Okstind: is Ragna’s great-grandson, and drills farmers in [town] from an armchair."
        wants: The beast killed. Nobody should have to spend a life as bait.
        offers: 200 gp, and four spearmen (AC 6 [13], HD 1, hp 5, spear d6, Mv 90, Ml 8), who will go once the place is found.
        crossed: Hjalmar makes the party his practice beast. Once a day, six recruits charge them with padded pikes, and each of the party saves or takes 1 damage.
        met: Six recruits (AC 8 [11], HD 1, hp 4, pike d6, Mv 90, Ml 6) are charging a haystack, and losing.
    trail: What the Kings Left
    steps:
      - "The collar: [hall] is shut up, and forty stray dogs howl on its roof. Ragna left the collar under her bed, sealed in a pot of fat. The dogs mob whoever carries it out (save or take d6 and drop it), unless thrown five rations. The collar is gold (400 gp), and stinks. Once it is unsealed, its wearer always feels which way the beast lies."
      - "The driver: Sanna Tuulik, exiled for winning a race against a jarl, lives near [landmark] and cannot bear to keep still. She takes the collar gladly from anyone who frees her lead dog, which the bailiff Orm Skalle (AC 6 [13], HD 2, hp 10, mace d6, Mv 120, Ml 7) holds nearby against a fine of 100 gp. In a fight, she can lead the beast past the party every other round."
      - "The harpoon: Ragna’s smith, Ketilbjorn, made it for the Glutton, and lost his nerve. His ghost sits on it near [other landmark], and gives it to anyone who admits to being afraid. It does 3d6 to the beast, which stays dead only if the harpoon strikes the last blow."
    signs:
      The driver: A woman nearby paces in circles, glaring at a man with a chained dog.
      The harpoon: A pale, sooty man sits nearby on a harpoon, and casts no shadow.
    places:
      hall: {name: Sitter’s Hall, drawing: house, lies: near}
    spot:
      name: Ragna’s Door
      drawing: falls
      look: A frozen waterfall in a rocky hill. Something dark is moving behind the ice, from side to side.
      closer: The Glutton (AC 4 [15], HD 8*, hp 44, bite 2d8, Mv 150, Ml 12) breaks out a turn after the collar is brought here unsealed, or after an hour’s chopping. It ignores everyone but the wearer. It catches a starting dog team on 2 in 6, unless someone shows it the harpoon and makes it flinch. Its shoulders stick in the hole for the first four rounds. If slain without the harpoon, it gets up next day. The royal sledge lies inside, with fittings worth 600 gp.
    weeks:
      - The dogs have howled themselves hoarse, and none but Sanna’s will go within a mile of the place.
      - A claw comes through the ice. Herds are moving out of the country.
      - The Glutton is loose, and has no scent to follow.
    endings:
      - "The road reopened: Let it out behind Sanna, or any driver in the collar. Vigdis pays 900 gp. News and letters reach every camp monthly, with a day’s warning to stand aside."
      - "The end of the road: Kill it with the harpoon. Hjalmar pays 800 gp, and the pelt roofs a hall. The relays are sold, and the far camps are forgotten."
      - "Off the leash: It eats one camp a week, beginning with those nearest [seat], until somebody puts on the collar."
