format: 1
quarrels:
  - realm: The Widow’s Third
    title: The Goat in the Middle
    teaser: The king’s chimera was divided in the same way, and the sons’ two shares have come looking for hers.
    rumor: Half a lion ate my ox. The front half. That herald, Quarterlain, was delighted to hear it.
    names: [Old Betwixt, Rampant, Volant, Perrin Goadby]
    told: When the old king died, all that he had was cut in three, even his chimera. One son took the lion and the other the dragon, and in time the beasts ruined both their kingdoms. The widow took the goat. After two centuries the lion and dragon have crossed the border, and are killing cattle at [farm].
    truth: The goat, Old Betwixt, was the part that had the sense, and the other two are mad for lack of her. She lives at [spot], where her milk is drawn as a cure for fever. Both leaders know the place, but have nobody who dares to lead the beasts there. They can be sewn back on to her, or killed in her sight. Killed anywhere else, they rise whole in a day.
    factions:
      - name: The College of Arms
        charge: crown
        leader: "Herald Quarterlain: lodges in [town], and has painted the whole animal on everything he owns."
        wants: The chimera sewn together. While it was whole, no bandit lasted a week.
        offers: 120 gp for each beast sent to the goat, and a weighted net, which pins one for three rounds on a hit.
        crossed: He grants the party a coat of arms, with a hare on it, and publishes it. Their hirelings have −2 morale for a month.
        met: Four heralds’ clerks (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 6) are sketching a paw print, and disputing its color.
      - name: The Widow’s Dairy
        charge: tun
        leader: "Gunnild Wheyland: doses the sick in [seat], with a very small spoon."
        wants: Both beasts killed for good. The milk saves fifty lives a year, and a chimera gives none.
        offers: Three flasks of the milk. Each heals d6, or cures a fever.
        crossed: Her maids smear the party’s packs with goat butter. The dragon raids their next camp.
        met: Five dairymaids (AC 8 [11], HD 1, hp 5, churn staff d6, Mv 120, Ml 9) are carrying one small jug in convoy.
    trail: Collecting the Pieces
    steps:
      - "The lion: At [farm], the family has been on the roof for days. Rampant (AC 6 [13], HD 4, hp 20, bite d10, Mv 90, Ml 10) drags himself about the yard on his only two legs. He talks, and attacks anyone who does not bow. Told where the goat is, he goes there, and lurks until the party comes. If flattered, he admits that mutton puts him to sleep for a turn."
      - "The dragon: Volant (AC 4 [15], HD 4*, hp 17, bite d8, Mv fly 180, Ml 8) is all neck, wings and tail, and breathes fire daily (2d6, save for half). She circles a mile from [landmark], over the drover Perrin Goadby, who is under his cart and smells of goat. She takes directions as the lion does. Perrin, once saved, tells that she wastes her fire on any mirror."
      - "The workbag: The tailor who cut up the chimera died hiding in [room] of [ruin]. A turn’s search finds his bag. The shears in it do 2d6 to either beast, and its gold thread (200 gp) is the only kind that will hold them."
    signs:
      The dragon: Far off, something all neck and wings is circling over a cart.
      The workbag: A tailor’s thimble lies here, and a scatter of pins.
    places:
      farm: {name: Jointure Farm, drawing: farm, lies: near}
    spot:
      name: The Dower Rock
      drawing: spire
      look: A tall splinter of rock. Near the top, a goat with no front legs is sitting up like a dog.
      closer: Old Betwixt (AC 7 [12], HD 3, hp 14, butt d6, Mv 60, Ml 9) has enjoyed the quiet, but agrees to be sewn if she is promised the deciding vote. The lion rushes in, and the dragon three rounds later, and they will maul her unless stopped. Sewing one on takes three rounds, while it sleeps, is netted, or is held by a combined Strength of 30. The goat gives her jeweled collar (600 gp) to whoever settles the matter.
    weeks:
      - The lion eats the last ox at [farm], and the dragon burns the barn.
      - The dragon takes to following dairymaids. No milk reaches [seat].
      - Both beasts have the goat’s scent, and are heard quarreling over who goes in front.
    endings:
      - "One beast: Sew both on. Quarterlain pays 900 gp. The chimera clears the roads of bandits, and fever takes its fifty a year."
      - "One goat: Kill both in her sight. Wheyland pays 550 gp, and a flask a month for life. The fevers are cured, and the bandits thrive. If one is killed and one sewn on, each leader pays half."
      - "No middle: They tear the goat apart, and join without her. The result raids a settlement every month, and cannot be reasoned with."

  - realm: The Pawned Counties
    title: The Enemy Is Unwell
    teaser: The war was against a gorgon, who has had them both on her terrace ever since, and she is failing.
    rumor: The gorgon who rid us of our landlord is poorly. Goodman Nethercrop’s sending her jelly.
    names: [Queen Sthenoba, Doctor Ferrimond, Lisbet Chisholt, Joan Bungwell]
    told: Three centuries ago a king pawned this country to make war on a gorgon, Queen Sthenoba. His lender went along to watch the money. She turned both to stone, with four hundred pressed men, and few have paid rent since. This month a foreign peddler met her, and was only stiff for a week. He is telling the story at [inn].
    truth: Sthenoba lies sick at [spot], as both leaders know. She must shed her skin or die, and cannot see the point of going on. If she sheds, she lives three centuries more. If she dies content, her statues wake. If she is killed or dies wretched, they wake as stone, and mad. Three comforts would fit her for either good end, but she admits nobody from this country unless strangers bring them.
    factions:
      - name: The Sitting Tenants
        charge: garb
        leader: "Goodman Nethercrop: drinks the gorgon’s health in [town], and has worked out the interest."
        wants: Sthenoba cured. If the lender wakes, he owns every farm.
        offers: A hamper of jellies, a hand mirror each, and 100 gp for every comfort that reaches her.
        crossed: He tells the farms that the party are rent collectors. None will feed or shelter them.
        met: Five farmers (AC 9 [10], HD 1, hp 4, hayfork d6, Mv 120, Ml 7) are catching mice, as a present for the invalid’s hair.
      - name: The Kin of the Levy
        charge: sword
        leader: "Avice Tarrowgate: lays a place in [seat] every night, for a boy who marched at fifteen."
        wants: A peaceful death for the gorgon, and the four hundred home. They never asked to go.
        offers: 250 gp that was saved for a ransom, and a mule.
        crossed: Her people steal one comfort from the party’s camp, unless two keep watch. They return it for an oath to let her die.
        met: Six kinsmen (AC 8 [11], HD 1, hp 5, spear d6, Mv 120, Ml 8) are carrying trunks of clothes, long out of fashion.
    trail: Three Comforts
    steps:
      - "The veil: The peddler stole it, and paid his bill with it at [inn], a roadhouse hung with garlands. The landlady, Joan Bungwell, means to be married in it. She gives it up for 80 gp, or if shown the small snake asleep in its hem. While Sthenoba wears it her gaze is harmless, and she can look at a face that goes on moving."
      - "The physician: Doctor Ferrimond is blind, and treats snakes. He is in sight of [landmark], where three showmen (AC 7 [12], HD 2, hp 9, whip d4, Mv 120, Ml 7) keep him to tend their adders. They sell him for 150 gp, or stake him against 50 gp on one even throw of the dice. He can stop the queen’s pain."
      - "The friend: Lisbet Chisholt, a sculptor, wrote to Sthenoba for thirty years. She stopped on learning how the queen’s statues were made, and sulks in a hut near [other landmark]. She comes if someone criticizes her work honestly. She throws out flatterers for a day."
    signs:
      The physician: Within sight, three showmen watch a blind man tend a basket of snakes.
      The friend: Angry chiseling comes from a hut nearby, among some lumpy statues.
    places:
      inn: {name: Forfeit Inn, drawing: inn, lies: near}
    spot:
      name: Castle Standstill
      drawing: keep
      look: A square castle with half its roof gone. Something inside is coughing, in a great many small voices.
      closer: The army stands behind the castle. Sthenoba (AC 7 [12], HD 4*, hp 12, snakes d6, Mv 30, Ml 9) lies indoors. Until she is veiled, whoever meets her eye must save or be stone for a week. Holding her hair still for the doctor takes three rolls under Dexterity, with a bite (d6) for each failure. Given all three comforts, she asks the party frankly whether she should go on, and takes their advice. With two, she takes it 3 times in 6, or else waits for the third. With fewer, she will not discuss it. Once decided, she gives them the king’s war chest, 700 gp.
    weeks:
      - Dead snakes are found around [inn], dropped by crows.
      - A stone soldier walks into [seat], and stands in a doorway, trying to speak.
      - Stone drums are heard, a day’s walk from the castle.
    endings:
      - "A new skin: Advise her to live. Nethercrop pays 700 gp. The farms stay free, the soldiers stay stone, and Lisbet moves in."
      - "A good death: Advise her to let go. Tarrowgate pays 600 gp. Four hundred men come home, the king takes to drink, and the lender claims a fifth of every crop."
      - "The levy returns: She dies wretched. Stone soldiers (AC 3 [16], HD 2, hp 10, fist d8, Mv 60, Ml 12) roam in sixes, breaking into houses in search of their own."

  - realm: The Debatable Land
    title: Neither Up nor Down
    teaser: Heaven and Hell could never agree on it either, and each has at last sent someone to collect its dead.
    rumor: An angel asked me for my late mother’s address. Gaffer Twyborder says to tell it nothing.
    names: [Ammeriel, Gnathrax, Sim Pounceby, Red Malkin Scrage, Sister Wilgefort]
    told: While two crowns claimed this land, its people told each tax man that the other had just been. Heaven and Hell were never sure of the border either, since its only mark is [gibbet], which has often been moved. So most of the dead have gone to neither place. An angel and a devil have now been seen on the roads, each with a list.
    truth: The dead lodge at [spot], in a ruined inn, as both leaders know. The angel Ammeriel and the devil Gnathrax will not speak to each other, and a treaty forbids either to take what the other has collected. A forged receipt apiece, in the other’s name (“Collected, all the dead of this land”), would send them home. A forged invitation apiece (“I was wrong. Come and talk”) would make them sit down together, and judge fairly. Either fraud needs a quill, a seal and a forger. Angel and devil can tell when a native lies, so it needs outsiders too.
    factions:
      - name: The Old Dodgers
        charge: tun
        leader: "Gaffer Twyborder: lives in [town] under two names, and is out under both."
        wants: The receipts delivered. He means to join his wife at the inn, and doubts that they would be sent the same way.
        offers: 200 gp down, and false papers for everybody.
        crossed: Everyone gives the party wrong directions. Their next two journeys each take a day longer.
        met: Five smugglers (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7) are changing the names on some gravestones.
      - name: The Plaintiffs
        charge: bell
        leader: "Hawise Sablewick: wears black in [seat], for a daughter who now shares a fireside with her murderer."
        wants: The invitations delivered, and everyone judged.
        offers: Four flasks of holy water, and 90 gp each for the quill, the seal and the forger.
        crossed: She gives the devil their names. Each has −1 to saves until blessed by a priest.
        met: Six mourners (AC 9 [10], HD 1, hp 4, staff d6, Mv 120, Ml 9) are taking down a gravedigger’s evidence.
    trail: The Makings of a Fraud
    steps:
      - "The forger: Sim Pounceby sits in the cage at [gibbet], while two hangmen (AC 7 [12], HD 2, hp 9, cudgel d6, Mv 120, Ml 7), one from each side, dispute whose he is. If slipped pen and paper, he forges his own pardon. He knows every hand, above or below. He writes receipts gladly, and invitations only if someone swears to speak for him when he dies."
      - "The quill: Ammeriel (AC 2 [17], HD 8, hp 36, sword 2d6, Mv fly 240, Ml 12) rests near [landmark], and never strikes first. The angel gives a feather to anyone who confesses a real sin and makes it good. Plucking one unfelt takes a roll under Dexterity."
      - "The seal: Gnathrax (AC 3 [16], HD 6, hp 27, fork d10, Mv 120, Ml 8) camps a mile from [other landmark], and fights only if robbed. He lends his seal to whoever beats him at cheating, by two of three rolls under Intelligence. Each failed roll costs a year of life."
    signs:
      The quill: An angel is resting nearby, and frowning over a long list.
      The seal: Far off, someone with horns is shuffling cards by a campfire.
    places:
      gibbet: {name: Border Gibbet, drawing: gibbet, lies: edge}
    spot:
      name: The Halfway House
      drawing: house
      look: A roofless house with one tall chimney. It sounds as if thousands of people were having a quiet drink inside.
      closer: Angel and devil follow the party here, and wait on opposite sides. Each sees through a letter 2 times in 6 for each of quill, seal and forger that was lacking, and then takes no other for a week. The dead soon guess the plan. Against invitations, the murderer Red Malkin Scrage and three cronies (AC 7 [12], HD 2, hp 9, cold hands d6, Mv 120, Ml 8) try to snatch the letters. Against receipts, Sister Wilgefort, who has earned Heaven, means to tell all, unless slipped into the angel’s bag (a roll under Dexterity). The till holds 800 gp in burial pennies, for whoever succeeds.
    weeks:
      - The angel opens graves near [town], and leaves them tidier than before.
      - The devil offers 500 gp in [seat] for the way to the inn.
      - Both find the inn, and send home for carts.
    endings:
      - "Paid elsewhere: Get both receipts believed. Twyborder pays 600 gp. The inn stays open to good and bad alike, and a dead character can be visited there."
      - "Judgment: Get both invitations believed. Hawise pays 750 gp. Nine in ten go up, Scrage goes down, and the inn closes."
      - "A scramble: Each grabs whoever is nearest, and half the dead go to the wrong place. Their kin dream of it, and in [town] nobody heals by resting for a month."

  - realm: The Duchy of Orrow
    title: The King Never Got Down
    teaser: Every duke after him had a hump under his cloak, and with the last duke dead, the hump is asking strangers for a lift.
    rumor: If a hurt man asks you to carry him, keep walking. Ask Maudlin Sheargold what her husband got by it.
    names: [King Gaudemar, Dame Hautclere, Wat Furlonger, Nurse Embling]
    told: The plowman Orrow carried a wounded king from battle, and was given all that he had crossed. The last of his line has died at [hall]. Since then a bleeding old man has lain by the roads, begging to be carried. He runs each bearer to death, but waste ground that they cross turns to good soil, and goes to their kin.
    truth: He is King Gaudemar, and every duke carried him in secret. The living cannot hurt him or pull him off, and he moves only to a willing back. His bearer loses 1 Constitution a day, regained by rest, and dies at 0. He is fleeing Dame Hautclere, the dead champion who wounded him. She agreed to wait on the battlefield, at [spot], while Orrow’s line lasted, and will soon ride. She shows herself only if he is brought. Neither leader knows where the field is.
    factions:
      - name: The Bearers’ Widows
        charge: rose
        leader: "Maudlin Sheargold: has come to [town] from ninety new acres, and cannot look at them."
        wants: The king carried back, and the blow finished. Eleven have died under him.
        offers: 300 gp from the sale of her land, and a strong farmhand.
        crossed: The widows keen outside the party’s camp for three nights. Each caster must save, or regain no spells.
        met: Five widows (AC 9 [10], HD 1, hp 4, sickle d4, Mv 120, Ml 9) are dragging a young volunteer home by his belt.
      - name: The Waiting List
        charge: horseshoe
        leader: "Hodge Landlack: keeps the list in [seat], and is next on it, with six children and no field."
        wants: The champion beaten, so that the king can be carried at a walk. A bearer might then last ten years.
        offers: Two porters, and 150 gp that was collected in coppers.
        crossed: His men get ahead of the party, and offer the king a fresh back. Finding him again takes two days.
        met: Six laborers (AC 9 [10], HD 1, hp 5, spade d6, Mv 120, Ml 8) are in training, with sacks of stones.
    trail: Carrying Him Back
    steps:
      - "The collar: Every chair at [hall] has a hole in its back, and all are being auctioned. The last lot is Orrow’s padded ox collar. The rival faction bids up to 120 gp, and if outbid sends its widows or laborers to snatch it. The collar has a week’s wear left, in which a bearer loses no Constitution, and cannot be steered."
      - "The bearer: Wat Furlonger is staggering in circles near [landmark], with the king on his back. He wants ten more acres for his mother. He gives up his load for 100 gp, or if told that she would rather have him. A new bearer must save each morning, or be steered in circles all day."
      - "The nurse: Old Nurse Embling dressed the king’s wound for three dukes, and lives in sight of [other landmark]. She tells the way to [spot] once she has heard what the party means to do, and believes it. She adds that the king is quiet while his hand is held, and that the champion cannot strike his bearer."
    signs:
      The bearer: A young man staggers in circles nearby, with an old man on his back.
      The nurse: Within sight, an old woman is hanging out a long line of bandages.
    places:
      hall: {name: Plowman’s Hall, drawing: castle, lies: near}
    spot:
      name: Orrow’s Headland
      drawing: cairn
      look: A tall heap of stones, raised over the dead of a battle. One old furrow runs up to it, and stops.
      closer: Dame Hautclere (AC 3 [16], HD 6, hp 28, lance d10, Mv 120, Ml 12) steps out of the cairn, and asks politely for the king. In terror he throttles his bearer, for d4 a round, unless someone else holds his hand. Once calm, he gets down if asked kindly. If the party refuses her, she fights, and yields at half her hit points. She cannot strike him while he is carried, nor his bearer, who attacks at −2. Her armor, left behind either way, is worth 900 gp.
    weeks:
      - Wat dies, unless relieved, and another takes his place. His mother gets sixty acres.
      - Men in [seat] fight for the next turn, and a boy of fourteen wins.
      - A horse is heard being saddled, all over the country.
    endings:
      - "Set down: Coax him off, and let her strike. He says that it was not so bad. Maudlin pays 700 gp, and no more land is made."
      - "At a walk: Make her yield, and she gives up her claim. Hodge takes the king, and the List pays 500 gp and forty acres. A farm is made each month, and a bearer buried every ten years."
      - "The pursuit: She rides after him, and the king bolts through [town], killing a bearer a day. They never stop, and whoever meets them on a road must save or be trampled for 2d6."

  - realm: The King’s Leavings
    title: Gods to Good Homes
    teaser: He used it to store the gods of the nations that he beat, and the last three have got out.
    rumor: A little god came to my back door, begging for stale prayers. Mistress Almondine wants it.
    names: [Victory, Ghurrush, Nim-Nim, Ullo Paxamat, Barnaby Tickwell]
    told: None of the conqueror’s captains asked for this country, so he dumped his unwanted plunder here, including forty captured gods. Four centuries later, three knee-high idols have been seen running across country. They beg at doors for worship, and are plainly terrified. One was let in at [village], which has sent no word since.
    truth: The conqueror also left his own goddess, Victory, when he had no more use for her. She sits in the storehouse at [spot], and eats one beaten god every ten years or so, which keeps her quiet. These three are the last. Unfed, she will go out and find a new conqueror. A god with one sworn worshiper can stand up to her, but no native dares to be that one. It takes the words “You are my god, and I have no other,” and a vow. The god then follows its worshiper. Both leaders know the storehouse, but the gods run from its keepers.
    factions:
      - name: The Storekeepers
        charge: key
        leader: "Custodian Verrowby: has brought the inventory to [seat], with thirty-seven lines ruled through."
        wants: The three fed to her. That is thirty years of peace, and nobody has to fight a goddess.
        offers: 150 gp a god, and three lead-lined sacks, in which a god is powerless.
        crossed: He lists the party’s gear as stolen stores. It is impounded at the next settlement, until they pay 50 gp.
        met: Five storemen (AC 7 [12], HD 1, hp 5, crowbar d6, Mv 120, Ml 7) are kneeling by a box trap, praying as bait.
      - name: The Friends of Strays
        charge: chalice
        leader: "Mistress Almondine: keeps nineteen cats in [town], and has cleared a shelf."
        wants: The three adopted, and Victory beaten, though a failure would set her loose.
        offers: 80 gp for each adoption, and two potions that heal d6 + 1.
        crossed: Her cats follow the party for a week. In the first round of every fight, one character must save or fall over one.
        met: Four Friends (AC 9 [10], HD 1, hp 3, stick d4, Mv 120, Ml 8) are putting out saucers of incense.
    trail: Three Strays
    steps:
      - "The god of rust: Ghurrush (AC 5 [14], HD 3*, hp 12, butt d4, Mv 90, Ml 6) cowers near [landmark]. Any iron that strikes him crumbles. He can be sacked by a roll under Dexterity, one try an hour. His worshiper must give him a good sword, and never polish anything again."
      - "The god of excuses: Ullo Paxamat is in sight of [other landmark], in the pack of Barnaby Tickwell, a peddler who owes everybody and has never been so well believed. Barnaby will not swear to him, and sells him for 120 gp, or for a new excuse (any that makes the table laugh). Ullo’s worshiper must never admit a fault."
      - "The goddess of naps: Everyone in [village] lies asleep, down to the hens, and will until Nim-Nim leaves. She is in one of its six cottages. Whoever enters one, or lifts her without a sack, must save or sleep for a turn. Her worshiper must lie down for an hour each noon, wherever that may be."
    signs:
      The god of rust: Something knee high cowers nearby, at the end of a trail of rust.
      The god of excuses: Within sight, a peddler is explaining something, and so is his pack.
    places:
      village: {name: Great Bustling, drawing: village, lies: near}
    spot:
      name: The Storehouse
      drawing: temple
      look: A temple with half its columns down. Small stone hands and feet lie about the steps, like crumbs.
      closer: Victory (AC 2 [17], HD 8, hp 36, sword 2d6, Mv 120, Ml 12) is a winged bronze, who fights only those who challenge her or keep a god from her. Each god who is here with a worshiper does one thing. Ghurrush corrodes her to AC 8 [11]. Nim-Nim makes her doze through every second round. Ullo gives her a reason to stop at half her hit points, which counts as a defeat. A god in a sack pleads with the party by name. Her gold wreath (800 gp) goes to whoever beats her or feeds her all three.
    weeks:
      - Every game in [town] ends in a fight, since nobody can bear to lose.
      - Boys in [seat] begin drilling, and cannot say who told them to.
      - Something with bronze wings is seen by night, looking in at young people’s windows.
    endings:
      - "Thirty years: Feed her all three. Verrowby pays 600 gp, and starts asking abroad for more gods. Fewer buy ten years each, and pay in proportion."
      - "Defeat: Beat her, and she shrinks to knee height and asks for a home. Almondine pays 750 gp. Each worshiper may reroll one save a week, while the vow is kept."
      - "A new conqueror: She picks a goose girl, who cannot lose. One in five of the country’s young people marches abroad behind her, and hirelings cost triple."

  - realm: The Seven Wardenries
    title: Seven Princes Too Many
    teaser: The seven have got out of their graves to look again, and each of them has found him.
    rumor: A dead man took the cooper’s baby, and bowed to it first. Joss Hooperell is raising a rescue.
    names: [Lord Ormesby Tane, Prince Emmerin, Tibby Marlspike, Goody Ansell]
    told: Seven wardens held this land for the lost infant Prince Emmerin, three centuries ago. Their treasury at [vault] still feeds every foundling, in case one should be he. Last month they rose from their graves there, and each carried off a baby with the royal mark, a folded left ear.
    truth: The prince’s nurse stole him, to spare him the job. He lived to be eighty, and half the country has inherited the ear. The wardens cannot count years, and are nursing the babies well at [spot], where both leaders have traced them. They have routed one rescue, and now admit only strangers with evidence. Proof that he grew up will free the babies. If they also learn that he died, their trust is over, and the treasury shuts itself forever.
    factions:
      - name: The Seven Cradles
        charge: mallet
        leader: "Joss Hooperell: makes barrels in [town], and has not taken his daughter’s washing off the line."
        wants: The babies home, and the wardens told everything, so that they lie down for good.
        offers: 100 gp for each proof, and a handcart, with two fathers to push it.
        crossed: If he finds one of the party alone in a settlement, that one must save or be nailed into a barrel for d6 hours.
        met: Five mothers (AC 9 [10], HD 1, hp 4, cleaver d6, Mv 120, Ml 11) are walking abreast, calling seven names.
      - name: The Foundling Houses
        charge: acorn
        leader: "Matron Pottlebury: feeds sixty children in [seat], and addresses each as Your Highness."
        wants: The babies home, and the death kept quiet. Three hundred foundlings live on that treasury.
        offers: 200 gp, and grown foundlings everywhere, who will lodge the party free.
        crossed: Her children glue down one sleeper’s left ear. Next night a warden comes to carry that one off, unless it has been soaked free.
        met: Six big orphans (AC 8 [11], HD 1, hp 4, sling d4, Mv 120, Ml 7) are rubbing mud into old inscriptions.
    trail: Proofs of a Life
    steps:
      - "The milk teeth: [vault] has seven open graves, and a bronze door with an alms slot. The prince’s nurse pushed a box in, as her family still tells. The door admits only orphans, real or well acted, and lets nobody out with a coin. The box holds the christening spoon (150 gp), and twenty teeth, each labeled with the prince’s age."
      - "The razor: It has the prince’s name, and a lifetime’s wear. Tibby Marlspike (AC 6 [13], HD 3, hp 14, razor d6, Mv 120, Ml 8) inherited it, and robs travelers with it near [landmark]. She yields it if beaten, or on learning that her own folded ear makes the babies her cousins."
      - "The headstone: It stands a mile from [other landmark], and is a load for two. It reads “Emmerin, Once a Prince, Grandfather of Thirty,” and below that, “Died Content.” Goody Ansell tends it, and lends it to those who swear to bring it back. An hour’s chiseling would remove the last two words, and leave a mere monument."
    signs:
      The razor: A woman with a folded ear loiters nearby, stropping a razor.
      The headstone: Far off, an old woman is scrubbing a lone headstone.
    places:
      vault: {name: Wardens’ Vault, drawing: tomb, lies: near}
    spot:
      name: The Wardens’ Nursery
      drawing: tower
      look: A broken tower. From inside come the bleat of a nanny goat, and a lullaby in seven very dry voices.
      closer: Each warden (AC 4 [15], HD 3, hp 13, sword d8, Mv 90, Ml 12) has a baby on one arm, and any attack on him that rolls a 1 hits the child. Slain wardens rise in a day. Each proof makes two hand theirs over. The seventh, Lord Ormesby Tane, has grown fond of his, and yields only when the other six have, and he is promised visits. He then asks where the prince is now, and believes any answer, unless the stone still says that he died. The reward for news is 700 gp.
    weeks:
      - A wet nurse is carried off from [seat], with great courtesy.
      - Seven proclamations appear, each calling six babies impostors.
      - Each warden begins digging up his old retainers.
    endings:
      - "Discharged: Free the babies, and say that he died. The wardens fall to dust, and Hooperell pays 650 gp. The foundlings are put out to beg."
      - "Still looking: Chisel the headstone, free the babies, and say that he is traveling. Pottlebury pays 850 gp. The foundlings eat, and every year or so some grandfather is carried off to be crowned."
      - "The war of the cradles: Seven dead armies skirmish on the roads, each with a baby for its banner. Travelers must guess which is the prince, and are attacked 6 times in 7."

  - realm: The Outer Hundreds
    title: The News from the Capital
    teaser: Its riders are still arriving, six centuries late, and the next three bring word that it has fallen.
    rumor: The last ghost rider said the capital was quite safe. Reeve Aquilard went white when he heard.
    names: [Postmaster, Decima Cursor, Old Sextus, Corm Ironneck]
    told: This was the last province that the empire’s riders reached, and their ghosts still bring its news, six centuries late. Many of its works, such as [cistern], stand like new. Its sentences hold too, and the heirs of its convicts are born in collars that no file will cut. Three riders have just crossed the border, in mourning.
    truth: The empire’s works hold because they have not been told. Each rider has a copy of the news (“The capital has fallen. No reply is needed”) for the bronze Postmaster at [spot]. Once he has read two, the collars and the masonry will fail together. Copies cannot be destroyed, and creep toward him if dropped, but one marked with his stamp goes on to the next province, and there is none. Only the riders know the way, and they will not speak to provincials.
    factions:
      - name: The Cistern Reeves
        charge: tower
        leader: "Reeve Aquilard: lodges in [town], and lowers his voice near masonry."
        wants: Two copies stamped and sent on. Twenty hamlets draw their water from [cistern], and nobody knows how to build another.
        offers: Riding horses on loan, and 110 gp for each copy found.
        crossed: He has the party posted as mail robbers. A ghostly lash does d4 to each of them on their next three days of travel.
        met: Five masons (AC 8 [11], HD 1, hp 5, hammer d6, Mv 120, Ml 7) are singing the imperial anthem to a culvert.
      - name: The Collared
        charge: axe
        leader: "Livia Gyvesdaughter: breaks stones in [seat], for a loaf that was stolen twenty generations ago."
        wants: Two copies read. Five hundred people must break stones daily, or their collars tighten.
        offers: A sledgehammer +1, and 60 gp for each copy found.
        crossed: Unless a watch is kept, a dead convict’s collar is shut on one sleeper, who must break stones an hour a day or take d6.
        met: Six convicts (AC 8 [11], HD 1, hp 6, sledge d8, Mv 90, Ml 9) are hurrying along, breaking a pebble now and then.
    trail: Three Riders
    steps:
      - "The swift rider: Decima Cursor (AC 5 [14], HD 3, hp 14, saber d8, Mv 240, Ml 10) circles near [landmark], hunting for a milestone that is long gone. She hands her copy to anyone who beats her, or who stands ready with a horse and shouts “Relay!” She tells a relay to ride for [spot]."
      - "The robbed rider: The convict Corm Ironneck (AC 7 [12], HD 2, hp 11, sledge d8, Mv 90, Ml 9) stole this rider’s copy, and camps with it in sight of [other landmark], lost. He has not noticed which way it creeps. He gives it to anyone who swears to deliver it, and comes along to see it done."
      - "The frightened rider: [cistern] is a vaulted tank on a hundred pillars. Old Sextus has read his copy, and knows that he will end when it is believed. He paces the brink, and if threatened reads it aloud, bringing down stones on everyone (save or take d8). He gives it up for a promise either to send it on or to remember him. He tells the way, and lends his post rider’s badge."
    signs:
      The swift rider: A pale rider gallops around and around nearby, looking for something.
      The robbed rider: A man in an iron collar is camped within sight, looking lost.
    places:
      cistern: {name: Great Cistern, drawing: well, lies: near}
    spot:
      name: The Last Stage
      drawing: gate
      look: A great barred gateway, in a stump of wall. The brass on its bell pull is freshly polished.
      closer: The Postmaster (AC 2 [17], HD 6, hp 30, fist d10, Mv 60, Ml 12) sits inside, and fights only those who pass his counter without a badge. He leaves his stamp for three rounds whenever the bell is rung, and stamping a copy takes two. The other faction’s masons or convicts have followed, and try to seize the copies. If he reads two, the gateway falls in three rounds, for 3d6 to all within. His cash box, behind the counter, holds 750 gp.
    weeks:
      - The convicts down tools in [seat], and four are strangled.
      - Corm delivers his copy, if he still has it. A crack opens in [cistern].
      - The riders’ horns are heard together, all going one way.
    endings:
      - "Delivered: Have two copies read. The collars drop, and Livia pays 600 gp. [cistern] falls in, but nobody is hurt if the party has warned Aquilard first. Twenty hamlets must move."
      - "Forwarded: Stamp two copies. Aquilard pays 900 gp. The water holds, and the next child is born in iron."
      - "Without warning: The news arrives by night. The convicts go free, two hundred people die under falling stone, and the survivors blame everyone with a pale ring on the neck."

  - realm: The Bastard’s Portion
    title: A Politer Name
    teaser: She was as blunt about the three who stayed away, and somebody has been unwise enough to soften it.
    rumor: Three lovely gentlefolk have come to the country. Gammer Spadecall says to count your servants.
    names: [Lord Bonamy, Lady Balmly, Sir Modest, Pim Tallowby]
    told: The king’s bastard sat by his deathbed while his three lawful children stayed away, and she never minced a word afterward. Whatever she carved on her Blunt Stone stuck. Families that she called Slack or Pinchspoon are so to this day. Last month, reformers chiseled off its three rudest lines, and it cracked. It would fall if it lost another. Three charming strangers have since rented [lodge].
    truth: The lawful children became monsters, and those lines held them under the stone, at [spot]. They are out, under pretty names. No weapon hurts one until it has been called by its right name, a plain word for what it does. The reformers were too polite to remember the words, but any near one will serve. Both leaders know the stone, but the three avoid all their people. They gather there if anyone sets a chisel to it.
    factions:
      - name: The Plain Speakers
        charge: mallet
        leader: "Gammer Spadecall: sits in [town], telling passersby what is wrong with them."
        wants: The three words carved again, and the stone left standing. It is sure, and nobody need win a fight.
        offers: A mason’s tools, and 100 gp for each word.
        crossed: She gives one character a nickname, such as Butterfingers, and it sticks for a week. Once a day, a good roll that belies it is rolled again.
        met: Four carters (AC 8 [11], HD 1, hp 5, whip d4, Mv 120, Ml 8) are painting a signpost back to Stinking Bottom.
      - name: The Society for Kinder Names
        charge: rose
        leader: "Tobias Pinchspoon: teaches school in [seat], and returns the spoons every evening."
        wants: The three killed, and then the stone thrown down. He is sorry about the chisel, but forty families are born to their faults.
        offers: 250 gp, and a silvered mace +1, whose owner he is trying to trace.
        crossed: His cousins cannot help themselves. The party loses one small valuable at each settlement.
        met: Five of the Slack family (AC 9 [10], HD 1, hp 4, stick d4, Mv 60, Ml 6) are lying by the road, on their way to help.
    trail: Three Right Names
    steps:
      - "The host: Lord Bonamy keeps a free table under an awning near [landmark]. Each night one guest stays on to help with the dishes. Anyone who counts the guests, or looks in the stockpot, has his word, which is Cannibal. Named, he flees."
      - "The nurse: Lady Balmly tends sick travelers in sight of [other landmark]. They adore her, and none gets well. A character who feigns illness is given broth (save or lose d6 hit points), and has her word, Poisoner. Named, she flees, and leaves six patients who need carrying."
      - "The friend: [lodge] is a pretty villa, with new bars on its nursery. Sir Modest shows callers around, and admires their necks. His page, Pim Tallowby, cannot speak for fright, and wears a scarf. If someone draws Sir Modest away, and Pim is promised an escort, the boy takes it off, and shows the finger marks. The word is Strangler. Named, Sir Modest flees."
    signs:
      The host: A fine smell of stew comes from a crowded table under an awning nearby.
      The nurse: Within sight, a gracious lady is carrying broth to six sickbeds.
    places:
      lodge: {name: Sweetness Lodge, drawing: house, lies: near}
    spot:
      name: The Blunt Stone
      drawing: obelisk
      look: A tall, pointed stone, carved from top to bottom with short words. Three lines have been freshly chipped away.
      closer: The three (each AC 6 [13], HD 3*, hp 14, nails d8, Mv 120, Ml 10) arrive two rounds after the first tap, with compliments. Whoever would attack one that has not been named must save, or apologize instead. One that has been named here cannot flee. Carving a word takes three rounds, and drags its owner under the stone. A wrong word does nothing. Their jewels, 300 gp each, are left behind either way. Toppling the stone takes a day’s digging, and frees any who are under it.
    weeks:
      - Nine travelers are missing, and everyone agrees that they have moved somewhere nicer.
      - The three are invited to [town], and dine in a different house each night.
      - They open [lodge] as an orphanage.
    endings:
      - "Plain words: Carve all three, or kill those left uncarved, and leave the stone up. Spadecall pays 600 gp. The Pinchspoons go on stealing."
      - "A clean slate: Kill all three, and topple the stone. Tobias pays 800 gp, most of it his own. Forty families may turn out however they like."
      - "Good society: The three have the stone ground to gravel, and settle in [town]. Someone vanishes every week, and it is thought rude to mention it."
