format: 1
quarrels:
  - realm: The King’s Vert
    title: The Pawned Green
    teaser: One king pawned the color to the fairies, and they have come to collect.
    told: Every green leaf here was once the crown’s, and King Odbert pawned the green to pay for a war. Now whole groves are turning white overnight. The trees take no harm, but nothing can hide in them. The fairies will accept three other green things instead, namely a stone, a jealousy and a youth.
    truth: The color is draining into a dye vat at [spot]. Anyone who holds one of the three payments sees a green thread running there through the air. The fairies hope that the debt stays unpaid, and nobody else has guessed that the youth need hand over only his greenness.
    factions:
      - name: The Kendal Coats
        charge: arrow
        leader: "Marigold Woadley: sells buttons in [town], and commands sixty outlaws who can now be seen a mile off."
        wants: The debt paid. Her people dare not travel to do it, and four have been hanged already.
        offers: 100 gp for each payment found, and a guide who halves the chance of getting lost.
        crossed: An arrow holes every waterskin and oil flask that the party carries, once a week.
        met: Five outlaws (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 7) are rolling each other in stolen flour.
      - name: The Dyers Under the Hill
        charge: trefoil
        leader: "Master Orpiment: lodges in [seat], three feet tall and stained to the elbows."
        wants: The forest’s green, since Elfland’s has faded. Carters, unrobbed at last, wish him luck.
        offers: 150 gp for each payment brought to him, and a dye that makes one cloak invisible for a day.
        crossed: The party wakes bright scarlet, and can surprise nobody for a week.
        met: Six fairies (AC 6 [13], HD ½, hp 2, bodkin d4, Mv 120, Ml 7) are putting an elm through a mangle, leaf by leaf.
    trail: Three Green Things
    steps:
      - "The stone: A thief swallowed Odbert’s emerald (400 gp), and crawled off to die in [room] of [ruin]. A turn’s search finds his bones, on which the only moss is still green. An adder (AC 7 [12], HD ½*, hp 2, bite 1, Mv 60, Ml 7) lives in the ribs. Save against its bite, or fight at −2 for a day."
      - "The jealousy: Sabeth Crole sits near [landmark], hating her sister’s happy marriage. It is all the company that she has. Find her a friend, or hear her out for a whole night, and she coughs it up as a small frog."
      - "The youth: Wilkin Dabney, who believes everything, is digging a mile from [other landmark] for a rainbow’s end that he bought. He goes anywhere with anyone. His aunt Gunnet follows with a flail, and raises the cry of kidnap unless she is sworn his safe return."
    spot:
      name: The Vat
      drawing: pool
      look: A reedy pool, so green that it hurts, under one chalk-white tree. Something is stirring it from below.
      closer: Mother Mordant (AC 5 [14], HD 4*, hp 19, paddle d8, Mv 90, Ml 9) rises to take payment. Whoever she hits saves or is a frog for a turn. She reaches for Wilkin, and will keep him unless someone points out that only green was promised. Then she wrings him, and he walks home shrewd. She will wring a 1st-level character instead, who can never again believe a compliment. Odbert’s pawned plate, worth 800 gp, comes back with the color.
    weeks:
      - A third of the woods are white. Hawks grow fat.
      - Twelve outlaws are taken in one morning, standing behind a bush.
      - The last green leaf is carried off on a cushion.
    endings:
      - "Redeemed: Make all three payments at the Vat. The color returns in a night, and so does robbery. Woadley pays 600 gp, and her people never stop the party."
      - "Forfeit: Deliver any two payments to Orpiment, who spoils them, and pays 1,000 gp more. The woods stay white, and the roads are safe. Wilkin, if delivered, comes home a cynic."
      - "Bled white: With nobody to check them, the dyers take the grass and the cabbages too. The outlaws move into [town], and take up burglary."

  - realm: The Antlered Shires
    title: The Sheriff Rides
    teaser: One pair of those horns has found a new head, and is hanging people.
    told: The first sheriffs wore antlers, and were said to smell guilt. Now an antlered rider comes by night, and carries people off. All six so far were murderers whom the courts had missed. The rider chalks a noose on each victim beforehand, and three more people have woken up marked.
    truth: The rider is Idony Sprake, fifteen, who found the horns and put them on to learn who killed her father. They took root, and hanged him first. Having run out of murderers, they are working down to smaller faults. Her gallows is at [spot], and all the marked dream the way there.
    factions:
      - name: The Unavenged
        charge: sword
        leader: "Widow Ansa Culverhay: sits in [town] with a list of forty killings that nobody tried."
        wants: The rider kept, and sent after the names on her list, all of whom have fled abroad.
        offers: 100 gp for the true story of each marked person, and a bloodhound.
        crossed: Mourners keen outside wherever the party lodges. For a week, only a camp in the wild gives rest.
        met: Six people in black (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 9) are setting out oats for the rider’s horse.
      - name: The Slightly Guilty
        charge: tun
        leader: "Barnaby Quoke: waters beer in [seat], and has not slept for a month."
        wants: The horns sawn off and burned, before they get down to him.
        offers: 150 gp for each marked person brought to him alive, and a bone saw.
        crossed: Its members swear falsely against the party, who are fined 50 gp at the next settlement.
        met: Four poachers (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 6) are bathing in vinegar, to hide the smell.
    trail: The Three Marked
    steps:
      - "The drover: Col Hathersage, who burned an empty barn, hides near [landmark]. The rider comes for each of the marked on the first night that the party spends with them, and leaves if held off for three rounds. Col saw the last hanging, and knows that she cannot touch anyone who is confessing aloud."
      - "The midwife: Goody Prewitt, who swapped a dead baby for an unwanted one, waits calmly a mile from [other landmark]. She refuses to run unless the party swears to keep her secret. She knew the rider by a birthmark, and tells her name."
      - "The boy: Nat Sprake, nine, stole a pie. He crept into [room] of [ruin] to hide, and can be found by his hiccups. He knows that his sister dug up some horns, and will face her if somebody holds his hand."
    spot:
      name: The Shire Gallows
      drawing: gibbet
      look: An iron cage hangs from a black post. A crow sits on top, and the ground is all hoofprints.
      closer: The rider (AC 4 [15], HD 5*, hp 24, antlers 2d4, Mv 180, Ml 11) is here by day. Anyone she points at saves or kneels for a round. Called by name, Idony takes control for one round, or for a turn if Nat calls. Sawing takes three rounds. The horns can also be told a new list of names while she has control, and will keep to it. The hanged, buried here, had 700 gp on them.
    weeks:
      - The rider takes Col, unless he is with the party. Liars begin waking up marked.
      - She takes the midwife. Priests hear confessions in shifts.
      - She takes her own brother, and the last of Idony goes out.
    endings:
      - "Polled: Saw off the horns, and burn them. Idony lives, and remembers everything. Quoke pays 700 gp, mostly in clipped coin, and the forty killers die in bed."
      - "A warrant: Read the horns Culverhay’s list. Idony rides abroad for seven years, and then they drop off. The widow pays 900 gp, and the marks fade."
      - "A blameless country: One person hangs every night, for less and less. Each week, there is a 1 in 6 chance that a character wakes up marked."

  - realm: The Wardenry of Thorn
    title: Laying the Hedge
    teaser: Nobody asked what it was the border of, and the neighbors have been drifting in.
    told: The wardens’ hedge was grubbed up eighty years ago, for firewood. It divided this country from Elfland. Since then the two have been running together, so that milk sings and some afternoons last a week. Many people have married across the line. Now the leak is becoming a flood.
    truth: The hedge can be regrown in one night from its old gate at [spot], given a living slip, the warden’s billhook and the laying song. The wardens kept the site secret, but the slip leans toward it. Whoever sings decides whether the new hedge has a way through.
    factions:
      - name: The Plashers
        charge: axe
        leader: "Warden Tibalt Ruddock: has inherited the title and the gloves, and wears both in [town]."
        wants: A hedge with no gap. His daughter went out for eggs, and came back ninety years old.
        offers: 100 gp for each of the three things, and cold iron heads for twenty arrows.
        crossed: Thorns work into the party’s boots. They travel at half speed for three days.
        met: Five hedgers (AC 7 [12], HD 1, hp 5, billhook d6, Mv 90, Ml 8) are roped together, testing a meadow with a clock.
      - name: The In-Laws
        charge: rose
        leader: "Sillavane Hobbledown: keeps house in [seat] for a mortal husband, and casts her shadow toward the sun."
        wants: A gate that opens. A blind hedge would throw every elf back, and part two hundred couples.
        offers: A charm against sleep for each character, and a bottled hour, in which the party can rest unseen.
        crossed: The party’s next night’s sleep lasts three days.
        met: Three elvish uncles (AC 5 [14], HD 1, hp 5, sword d8, Mv 120, Ml 8) are lost on the way to a christening.
    trail: Slip, Hook and Song
    steps:
      - "The slip: One thorn survives, growing from the shoulder of Hamo Gledstane, who fell in the hedge as a baby. He lives near [landmark], and is fond of the wrens in it. He gives a cutting once their nest is safely moved, which takes two Dexterity checks or a bribe of mealworms."
      - "The hook: The last warden’s billhook was hidden by her elvish lover in [room] of [ruin], disguised as a dead bat. It is the only bat that weighs four pounds. It is a +1 weapon, and elves hit by it check morale."
      - "The song: Old Avice Lunt knows it, but is stuck in a long afternoon within sight of [other landmark]. Each turn spent inside costs a day outside. Teaching takes three turns, or she can be hauled out with a rope, furious. She knows a last verse, which leaves a gate."
    spot:
      name: Warden’s Wicket
      drawing: gate
      look: A barred gate in a scrap of broken wall. It is morning on this side, and moonlight shows through the bars.
      closer: The slip must be planted, nicked with the hook and sung over for six rounds. The Marquis of Thistledown (AC 3 [16], HD 4*, hp 20, lance d8, Mv 180, Ml 9), who has been annexing the country, rides through with three white hounds (AC 7 [12], HD 1, hp 4, bite d6, Mv 180, Ml 7). A singer whom he hits saves or must begin again. He cannot refuse a challenge to single combat. His saddle, worth 800 gp, catches in the new thorns.
    weeks:
      - Cattle in [town] give birth to harps.
      - A day goes missing everywhere, and is found in [seat].
      - The sun sets, and takes a long time to think about rising.
    endings:
      - "Stockproof: Sing without the last verse. Every elf of Elfland wakes on the far side, and clocks agree again. Ruddock pays 900 gp. Many children ask where their mothers are."
      - "A kissing gate: Sing it all. The couples may stay, and pay 700 gp. One of the party must be porter, or find one, and something slips through about once a month."
      - "Annexed: The Marquis is lord here, and it is always dusk. Each day spent in these woods is d6 days anywhere else."

  - realm: The Unfelled Realm
    title: The Furniture Is in Bud
    teaser: All the timber cut since then has just begun to grow again.
    told: The first settlers swore to fell no tree, and their children broke the oath. Now every sawn plank in the country is sprouting. Doors root in their frames, carts must be moved hourly, and rafters bear pears. The first tree ever felled was a pear, and was made into a cradle, a fiddle and a leg.
    truth: That tree’s dryad, Perrine, has woken in its stump at [spot], and is calling for her three missing pieces. All dead wood hears her. Any piece, set on the ground, shuffles toward her. She will stop if made whole, or if her stump is burned.
    factions:
      - name: The Joiners’ Company
        charge: mallet
        leader: "Ephraim Rabbetts: shaves his own stool every morning in [town], and is ruined."
        wants: Wood that stays dead. Two houses have burst already.
        offers: 120 gp for each piece, and iron hafts for the party’s weapons.
        crossed: A joiner loosens things. The first natural 1 that each character rolls breaks a weapon or shield.
        met: Four sawyers (AC 8 [11], HD 1, hp 5, ax d6, Mv 120, Ml 7) are cutting a carter out of his wagon.
      - name: The Rafter Pickers
        charge: garb
        leader: "Mother Linnea Scrump: feeds ninety beggars in [seat] from one bedstead."
        wants: The fruit to go on. No child has gone hungry since it began.
        offers: All the food that the party can carry, and six pears that heal d4 each.
        crossed: Children water the party’s gear by night. Bows and spears sprout, and are at −1 for a week.
        met: Seven pickers (AC 9 [10], HD 1, hp 3, pole d4, Mv 120, Ml 6) are harvesting a signpost.
    trail: Cradle, Fiddle and Leg
    steps:
      - "The cradle: Josse and Wilmot Arkle camp near [landmark] with a baby who screams in any other bed. They have refused both leaders. The child loves the dryad’s humming in the wood. Anyone who listens for a night learns the tune, and can teach it to the parents, who then give up the cradle."
      - "The fiddle: A busker named Tolly Finchum was chased into [room] of [ruin], and died hiding there. A spray of pear blossom shows where. The fiddle has rooted through his hands, and shrieks when pulled, which draws a wandering monster unless the strings are cut first."
      - "The leg: Sergeant Oda Brakspear, the fifth of her family to wear it, stood too long in sight of [other landmark], and is rooted. She keeps off all helpers with a crossbow (AC 6 [13], HD 2, hp 9, bolt d6, Mv 0, Ml 10). She trades it for a 60 gp iron one, or for a ride home and no jokes."
    spot:
      name: Oathbreak Cottage
      drawing: house
      look: A roofless cottage with a tall chimney. Its bare rafters are knobbed with buds, and someone inside is humming.
      closer: The stump is the kitchen table. Perrine (AC 7 [12], HD 3*, hp 14, nails d4, Mv 30, Ml 10) lacks a lap, a voice for words, and one leg. Each round she can make one wooden weapon root to the ground unless its holder saves. She attacks whoever enters, unless they hum her tune or show a piece. The fiddle lets her talk. Her roots grip the first sawyer’s savings, 650 gp, which she gives up when whole or dead.
    weeks:
      - Barrels root, and the beer tastes of sap. Food has never been cheaper.
      - Coffins send up saplings, with things caught in the branches.
      - Every door in [town] grows shut in one night.
    endings:
      - "Seasoned: Return all three pieces and ask for quiet, or burn the stump. The sprouting stops, and so does the fruit. Rabbetts pays 800 gp."
      - "The oath renewed: Return the pieces, and bring Scrump to swear that her people will fell nothing. Perrine quiets all wood but theirs, which bears forever. They scrape up 600 gp, and the price of timber doubles."
      - "Thicket: Each settlement becomes a pear grove with crockery in it. People live in tents, well fed, and no bow or cart lasts a week."

  - realm: The Honor of Hollin
    title: A Husband for the Holly
    teaser: The sprig must have berries on it, and the only tree that will serve has been widowed.
    told: The gentry hold this country from a giant, for one sprig of berried holly a year, cut from one tree. Her mate blew down, and she has borne nothing since. The rent is due in three weeks. A he-holly has been woken by a druid and has agreed to marry her, but he must be walked there.
    truth: The bride stands at [spot], which only the groom and the giant can find now that the old rent bearer is dead. The groom, Sir Ilex, smells her on the wind. He will not go without three things that he thinks a bridegroom needs. The giant would honestly be a better landlord than the gentry.
    factions:
      - name: The Twelve Good Families
        charge: fir tree
        leader: "Lady Ermengild Hulverley: keeps the groom in a tub in [town], and is scratched all over."
        wants: The wedding. Her own servants are all tenants, so she must trust him to strangers.
        offers: 200 gp in advance, and the groom (AC 5 [14], HD 4, hp 22, prickles d8, Mv 60, Ml 5), who walks by himself.
        crossed: Gamekeepers take the party’s bows and dogs, and want 40 gp to return them.
        met: Three young gentlemen (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 6) are gluing red beads to a twig.
      - name: The Undertenants
        charge: garb
        leader: "Hodge Wattlebury: speaks in [seat] for the farmers, who pay the gentry a third of all they grow."
        wants: The lease to lapse, so that they can rent from the giant for a sprig themselves.
        offers: A bed in any cottage, and a mule.
        crossed: Every peasant gives wrong directions. The party loses half a day on each journey for a week.
        met: Six cottars (AC 9 [10], HD 1, hp 4, fork d6, Mv 120, Ml 7) are driving hungry goats toward anything prickly.
    trail: What a Bridegroom Needs
    steps:
      - "A ring: He wants the gold band (250 gp) that the dead mate wore. A thief dropped it in [room] of [ruin], and has told both leaders so. It is a foot across, and has been taken for a pot stand. The groom waits outside, and wanders off if left alone."
      - "A best man: Only bees can carry his vows. Keziah Drane keeps a hive near [landmark], but she is an undertenant, and lends it only if her 90 gp of arrears are paid. A stolen hive stings everyone for 1 hp an hour."
      - "A last night out: He wishes to see some ivy. There is a notorious one, called Clemence, a mile from [other landmark]. By dawn she is all over him, and he is having doubts. It takes a good speech to move him, or 12 points of damage to her. She does not fight."
    spot:
      name: The Rent Tree
      drawing: tree
      look: A huge, round-headed holly stands alone, without one berry. She turns her leaves away as you come.
      closer: The giant Gorm Underlease (AC 4 [15], HD 8, hp 38, staff 2d8, Mv 120, Ml 9) comes daily to look her over. He fights only if she is harmed. With ring and bees, the wedding takes an hour, and she bears one sprig by morning. Eight cottars (AC 9 [10], HD 1, hp 4, fork d6, Mv 120, Ml 7) bring goats to stop it, unless Wattlebury is promised the sprig. Gorm has never cared who hands him the sprig, and says so if asked. He tips the bearer 500 gp.
    weeks:
      - Someone poisons the tub, and the groom turns yellow. He recovers on the road.
      - The gentry collect next year’s rents early, in case.
      - Gorm walks into [town] with his hand out.
    endings:
      - "As you were: Marry the trees, and give Gorm the sprig in the families’ name. Lady Hulverley pays 1,000 gp, and gets it back from the tenants."
      - "New tenants: Marry them, and give it in Wattlebury’s name. The farmers pay 600 gp, and keep their crops. Twelve families with swords and no income take to the roads."
      - "Vacant possession: With no berries, nobody can rent from Gorm at all. He is sorry, and begins lifting off roofs, one parish a week."

  - realm: The Regent’s Chase
    title: The Black Hare
    teaser: That king is still waiting, aged two hundred, and has at last asked what the regent was hunting.
    told: The regent hunted for thirty years, and never let the boy Aumery be crowned. Aumery has not died since, though he has tried. He lies in [town], as light as a dry leaf. The regent’s huntsmen still ride out daily, and will not say after what.
    truth: The regent saw the child’s death coming, in the shape of a black hare, and chased it for love until he had it penned at [spot]. The warren has three far bolt-holes, each stopped with a thing of the boy’s. The hare will bolt a week after the last is opened. It was sent for a child of seven, and may not know him now.
    factions:
      - name: The Royal Nursery
        charge: crown
        leader: "Nurse Philippa Possett: is the ninth to hold the post, and turns Aumery hourly in [town]."
        wants: His death let out. She has had the hunt followed to all three holes, but cannot leave him.
        offers: 100 gp for each hole opened, and Aumery himself, who fits in a basket.
        crossed: She has the party named his playmates. A bailiff fines each 10 gp for every day of absence.
        met: Four footmen (AC 8 [11], HD 1, hp 4, staff d4, Mv 120, Ml 7) are laying a trail of lettuce toward [town].
      - name: The Earthstoppers
        charge: bugle horn
        leader: "Huntsman Gervase Tantivy: kennels his hounds in [seat], and has a daughter of seven."
        wants: The hare kept in. The old stoppings are rotting, and his own people are too afraid to touch them.
        offers: The whole story, the way to the warren, and 150 gp for each hole mortared over its keepsake.
        crossed: Aniseed is put on the party’s packs. Wandering monsters are twice as likely for a week.
        met: Three riders (AC 7 [12], HD 2, hp 9, whip d4, Mv 240, Ml 8) are checking the color of every hare that they see.
    trail: The Three Bolt-Holes
    steps:
      - "The shoe: A child’s red shoe plugs a fist-sized hole in [room] of [ruin]. Frost around it gives it away. Whoever touches it bare-handed saves or ages ten years. The regent’s note inside tells the story, and where the warren is."
      - "The hobbyhorse: It is rammed into a bank near [landmark]. Old Madoc Tantivy, the huntsman’s uncle, has lived beside it for years, because his cough cannot kill him there. He begs to be left alone, and has a pike (AC 8 [11], HD 1, hp 3, pike d6, Mv 60, Ml 10)."
      - "The nightshirt: A sow badger has dragged it half out of its hole, a mile from [other landmark], and has cubs on it (AC 5 [14], HD 2, hp 10, bite d6, Mv 90, Ml 11). Honey draws her off. It still smells of the boy."
    spot:
      name: The Regent’s Earth
      drawing: cave
      look: A black cave in a heap of rock. No bird sings, and something small is thumping inside.
      closer: The regent’s skeleton (AC 4 [15], HD 4, hp 18, boar spear d8, Mv 90, Ml 12) blocks the mouth, in gold spurs and chain worth 900 gp. He lies down for good if Aumery thanks him, or if told truly that all three holes are mortared. The hare, inside, cannot be hurt, and cannot move while any hole is stopped. Once free, it knows Aumery only if he is carried in holding one of his three things. Then it climbs into his lap.
    weeks:
      - Aumery asks every hour whether it has come yet.
      - The badger pulls the nightshirt free, and the other two stoppings rot through.
      - The hare bolts, and goes looking for a child of seven.
    endings:
      - "Bedtime: Open the holes, and bring Aumery and a keepsake to the cave. He dies smiling, and leaves the party 800 gp. The hunt disbands."
      - "Gone to ground: Mortar all three holes. Tantivy pays 600 gp more, and the children are safe for a century. Someone must tell Aumery."
      - "The wrong child: The hare takes Tantivy’s daughter, sees its mistake, and tries again each month. Aumery lives on."

  - realm: The Green Assize
    title: The Court Is in Leaf
    teaser: The oak withered in the middle of a murder trial, and fifty years later it has budded.
    told: Judges here could sit only while their oak was in leaf. It died on the day that Maud Shawcross was tried for shooting Lord Estmere, so she was neither hanged nor cleared, and turned outlaw. Now oak leaves have come to three witnesses, as summonses. The judge is dead, but is said to be sitting.
    truth: Maud shot him, as he was setting his hounds on a child. Her own band salted the oak. The paths to it have grown over, but it stands at [spot], and each summons flutters toward it. The verdict depends on which witnesses are brought, and what they are asked.
    factions:
      - name: Maud’s Grandchildren
        charge: acorn
        leader: "Maud Shawcross: is seventy-four, and lives in an attic in [seat] under a false beard."
        wants: An acquittal, which would let ninety outlaws’ children come in from the woods. She says that she missed.
        offers: 100 gp for each witness, and her own +1 arrow. Her people would be arrested if they went.
        crossed: The party is robbed, politely, of a tenth of its coin on every journey for two weeks.
        met: Five young outlaws (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 8) are practicing how to eat at a table.
      - name: The Estmere Household
        charge: tower
        leader: "Rosamund Estmere: was six when her father died, and keeps his chair empty in [town]."
        wants: A conviction. She remembers a kind man, and the witnesses all hide from her servants.
        offers: 150 gp for each witness, and riding horses.
        crossed: She posts a 100 gp reward for the party, and a bounty hunter turns up weekly.
        met: Two bounty hunters (AC 5 [14], HD 2, hp 9, sword d8, Mv 90, Ml 8) are tugging at an old man’s beard.
    trail: Three Witnesses
    steps:
      - "The raven: Corbel, who talks, roosts near [landmark]. He saw Maud loose the arrow, and says so. He saw the hounds as well, but answers only what he is asked. His fee is an eye, and a sheep’s will do if nobody tells him."
      - "The kennelman: Piers Lyam fled to [room] of [ruin], and died there. A fresh oak leaf lies on his skull, which whistles for dogs. It can speak in court. It admits that he slipped the hounds on his lord’s order, but only if promised burial."
      - "The child: Emmot Sallis, now fifty-eight, gathers sticks in sight of [other landmark], and hides her scarred legs. She has never told anyone. She will come if no dog gets near her on the way, and the Estmere servants follow with four."
    spot:
      name: The Assize Oak
      drawing: tree
      look: A great oak in new leaf, with a hollow at its foot. Something in the hollow clears its throat.
      closer: Justice Harbottle (AC 3 [16], HD 6*, hp 27, gavel d8, Mv 0, Ml 12) is bones and ivy, and strikes only those who draw steel. Anyone who lies to him saves or is mute for a week. He rules when the party rests its case, and both leaders are fetched by a wind to hear it. One witness to the shot convicts, unless two tell of the hounds. He pays Maud’s forfeited bail, 600 gp, to the party as costs.
    weeks:
      - Both sides hire ballad singers, and there is a riot in [town].
      - The outlaws try to salt the oak again, and three come back mute.
      - The leaves fall, with no witness heard.
    endings:
      - "Justified: Have two witnesses tell of the hounds. Maud pays 700 gp, and her people come home. Rosamund burns the chair."
      - "Guilty: Prove the shot, and no more. Maud hangs, with a good speech. Rosamund pays 1,000 gp, and the band stays in the woods, and stops being polite."
      - "Contempt: The judge outlaws the whole country for wasting his time. No oath or contract binds here for a year, and hirelings’ morale falls by 2."

  - realm: The Unfelled March
    title: The Enemy’s Horses
    teaser: The enemy had no riders, being centaurs, and they are back and asking for a road.
    told: These woods were left standing to stop an army of horses, in a war that nobody recalls. The horses were centaurs. Now six hundred of them are camped on the border, starving, with their plains burned behind them. They ask to pass through to the grass beyond. The thickets move to block them.
    truth: The woods still obey the last marshal, who sits dead at her post at [spot]. She takes reports from three wooden sentries, each of which can point to her. She will change her orders only when two of the three posts fly the same flag, white for peace or red for attack.
    factions:
      - name: The Burnt Herd
        charge: horseshoe
        leader: "Thessaly Roanmane: has squeezed through alone to [seat], with her flanks in ribbons."
        wants: White flags on the posts, and a lane opened. The foals are eating bark.
        offers: 150 gp in bridle silver for each post, and three white flags.
        crossed: No horse or mule will carry the party or its goods for two weeks.
        met: Two centaur scouts (AC 5 [14], HD 4, hp 16, lance d8, Mv 180, Ml 8) are wedged between trees, and too proud to say so.
      - name: The Stakemen
        charge: fir tree
        leader: "Captain Wystan Abbatis: drills farmers in [town], and can show where six hundred centaurs would graze."
        wants: Red flags, so that the trees drive the herd off. Any lane would cross the only barley fields.
        offers: 100 gp for each post, three red flags, and two pikemen. His farmers will not go near the sentries.
        crossed: Pits are dug on the party’s road. Each day for a week, whoever walks first saves or takes d6.
        met: Six pikemen (AC 7 [12], HD 1, hp 4, pike d6, Mv 90, Ml 6) have surrounded a cart horse, and are questioning it.
    trail: The Three Posts
    steps:
      - "Post One: Corporal Ash (AC 5 [14], HD 3, hp 14, halberd d10, Mv 60, Ml 12) guards a pole near [landmark]. Like all the sentries, he is carved of wood, and holds up whatever flag he is given by someone with the password. Otherwise he must be chopped down, and the flag hoisted."
      - "Post Two: Private Elm deserted, and hides in [room] of [ruin], pretending to be a plank. He sneezes sawdust. He counts as a post wherever he stands outdoors, and knows that the password is “Fetlock.” He wants it in writing that he will not be burned."
      - "Post Three: Lancer Yew stands a mile from [other landmark], with a lost centaur foal, Pippin, held prisoner under one arm. He has been feeding her. He takes no flag until someone signs for the prisoner, who must then be looked after. She knows of a burned-over ridge that would take the herd around the barley."
    spot:
      name: Marshal’s Keep
      drawing: keep
      look: A small, broken castle. Every tree in sight leans away from it, like a spear set against a charge.
      closer: Marshal Hildreth Coyne (AC 2 [17], HD 5, hp 23, sword d8, Mv 60, Ml 12) is a corpse in plate, bent over a map. She attacks anyone who arrives mounted, and hears anyone who salutes. With two flags agreed, she gives the order. A lane takes the straight way through the barley, unless she is shown another. Then she pays off the party, as the only troops left, with 700 gp.
    weeks:
      - The herd eats its tents. Thorns close two roads.
      - Forty centaurs try to force a way, and are found hanging in the branches.
      - The herd sets fire to the woods.
    endings:
      - "A green lane: Report two white flags. The herd passes in a day, and Roanmane pays 700 gp. Bread costs triple for a year, unless the lane follows Pippin’s ridge."
      - "The woods advance: Report two red flags. The trees march ten miles, and the herd scatters. Abbatis pays 900 gp, and the harvest is safe."
      - "A black road: The fire cuts a swath a mile wide, and takes the barley too. Half the herd gets through. The rest stay, as raiders."

  - realm: The Verderer’s Bounds
    title: Where the Boots Lie
    teaser: She buried a pair at each corner, and her ghost is about to walk the line again.
    told: The verderer Alys Longshank won all the land that she could walk around, and buried her worn boots to mark the corners. Inside her line, forest law forbids ax, plow and bow. Once a century her ghost walks from boots to boots, and wherever she treads is the boundary. She is due in three weeks.
    truth: Five pairs lie under boulders, but three can be shifted. Moving a pair a mile inward or outward moves the line. She wears the ninth pair, in her grave at [spot], and every buried boot points its toe there. Her line also keeps out the Leveler, a thing like a mole that eats woods.
    factions:
      - name: The Assarters
        charge: axe
        leader: "Jennet Stubbings: lost two fingers for growing beans, and holds up the rest at meetings in [seat]."
        wants: The line drawn in, to free land for three hundred families. Her people are watched too closely to dig.
        offers: 100 gp for each pair moved inward, and good spades.
        crossed: Somebody steals every left boot. The party moves at half speed until it reaches a cobbler.
        met: Five cottagers (AC 9 [10], HD 1, hp 4, hoe d6, Mv 120, Ml 7) are carrying a vegetable garden on a door.
      - name: The Regarders
        charge: bugle horn
        leader: "Sir Osmer Vertue: knows every tree by name, and is shy with the people of [town]."
        wants: The line pushed out, to save the old groves beyond it. His oath forbids him to touch the boots.
        offers: 150 gp for each pair moved outward, and a license to hunt.
        crossed: The party is fined 5 gp a head for bruising moss, by every forester they meet.
        met: Four foresters (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 8) are bandaging a beech.
    trail: Three Loose Corners
    steps:
      - "The third pair: It lies near [landmark], under the hearth of Dickon Assheton, whose hut is half in and half out. He has lived for years by stepping across the room. He wants 80 gp, or a hut moved along with the boots. He has seen the Leveler turn back at the line."
      - "The sixth pair: A looter wore it into [room] of [ruin], and died there. It still taps its toes. Whoever carries it must save each hour or walk on through the night. Both leaders know its old corner, a mile from the ruin, and it counts once it is reburied inward or outward of that."
      - "The eighth pair: It was buried a mile from [other landmark], and a speaking hedgehog, Mistress Furze, has a litter in the left one. She moves for a quart of milk and a better house. She has heard that Alys cannot pass anyone with a blister."
    spot:
      name: Journey’s End
      drawing: cairn
      look: A tall cairn of round stones. A path, one foot wide and very deep, leads away from it and comes back.
      closer: Knock, and Alys sets out early. Someone must go with her to vouch for new corners and lead her past missing ones. The circuit takes one ghostly night and three Constitution checks, and one companion must pass two. She rests for a limper, which allows a reroll. At dawn the Leveler (AC 5 [14], HD 6, hp 26, claws 2d6, Mv 60, Ml 8) races her for the last gap. Hold it for three rounds and the line closes. She leaves her gold chain, worth 800 gp.
    weeks:
      - The old line fades, and a grove outside [seat] sinks into the ground.
      - Foresters burn eleven gardens. Cottagers ring the bark of eleven oaks.
      - Alys walks alone, and cannot find the sixth pair.
    endings:
      - "Drawn in: Move two pairs inward, and walk the line. Stubbings pays 600 gp. The Leveler eats the groves left outside, which saves the farmers the trouble."
      - "Thrown wide: Move two outward, and walk it. Vertue pays 800 gp. The groves are safe, and thirty more families are forbidden to dig."
      - "An open ring: The line never closes. Forest law ends, and the Leveler gets in, and turns a hex to bare earth every month."

  - realm: The Pannage
    title: The Long Drove
    teaser: This year the pigs ate the wrong acorns, and they would like a word.
    told: The first settlers asked only to fatten pigs in the woods, and the country has lived on bacon ever since. A month ago, a hundred pigs came home talking. The gift is wearing off. They mean to march to the place where they found it and eat enough to make it last, and they are hiring an escort.
    truth: They broke into an oracle’s store of sacred acorns at [spot], and fled from its keeper. Only three pigs led the way, and each recalls a third of the route. Those three have strayed. A second meal makes speech permanent, and it will breed true.
    factions:
      - name: The Sounder
        charge: acorn
        leader: "Madam Tantony: is a spotted sow, who has claimed sanctuary in [town] and is losing her long words."
        wants: Her hundred brought alive to the acorns. The herd loses d6 to wolves and thieves on each night without a double watch.
        offers: A truffle worth 25 gp for each day on the road.
        crossed: Pigs root through the party’s camp, eat all the rations, and repeat whatever they overheard.
        met: Three boars (AC 7 [12], HD 2, hp 9, tusks d6, Mv 150, Ml 9) are trying to remember the word for Tuesday.
      - name: The Swineherds’ Friendly
        charge: tun
        leader: "Wat Chitterley: raised Madam Tantony by hand, and drinks in [seat] because of what she called him."
        wants: The acorns burned. Four hundred families have nothing else to eat, and cannot kill what says good morning.
        offers: 100 gp for each stray’s part of the route, and a call that halts any pig for a round.
        crossed: Hog callers follow the party, and double its wandering monsters for three days.
        met: Five thin swineherds (AC 8 [11], HD 1, hp 4, staff d4, Mv 120, Ml 7) are looking sadly at a turnip.
    trail: Three Strays
    steps:
      - "The performer: Gammon does sums near [landmark] for a showman, Lucky Fettiplace, who wants 120 gp for him. He will also stake him on a riddle contest against the pig, who can be persuaded to lose."
      - "The hermit: Brother Trotter has learned what sausages are, and withdrawn to [room] of [ruin]. His snoring gives him away. He wants to forget, and tells his part only to someone who gives him one good reason to keep a mind."
      - "The hostage: Little Runcible is up a stump a mile from [other landmark], telling an endless story to four wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7). She is running out of nouns. She also knows that the keeper must answer any question put to it."
    spot:
      name: The Oracle’s Granary
      drawing: temple
      look: A row of broken columns on a stepped base. The steps are covered with small, muddy, pointed footprints.
      closer: Two parts of the route are enough, at the cost of a day’s casting about. A bronze priestess (AC 3 [16], HD 5, hp 24, rake 2d4, Mv 60, Ml 12) guards nine jars under the floor. She stops for a round to answer each new question, truly. The herd needs ten rounds to eat. Asked how the swineherds are to live, she says that talking pigs can find truffles to order. The jar lids are silver, and worth 700 gp.
    weeks:
      - The pigs lose the future tense, and are calmer.
      - Butchers come to [town] from abroad, with wax in their ears.
      - Madam Tantony says “please,” and then nothing more.
    endings:
      - "Citizens: Get fifty pigs to the jars. They dig up 800 gp in old coin for the party. The swineherds go hungry, unless someone proposes a partnership in truffles."
      - "Bacon: Burn the acorns. Chitterley pays 700 gp, and keeps Madam Tantony until she dies of age. Nobody starves."
      - "The quiet sty: The pigs are slaughtered, some with a word or two left. Half the swineherds cannot bear the trade afterward, and turn robber."

  - realm: The Duchy Under Leaves
    title: Nothing Rots
    teaser: Those who live under leaves took it for a grant, and their duke has lost patience.
    told: A mapmaker wrote “Duchy Under Leaves” across this country, and dropped a copy in the woods. The worms, beetles and molds read it, and elected a toad. After a century without one invitation, he has called them all out on strike. Nothing has rotted for a month, and the soil is failing.
    truth: The duke holds court at [spot], and any of his three estates will lead a friend there. He wants only to be bowed to, but is too proud to say so. Each estate has a grievance of its own. With two of them behind it, the party can end the strike, or make it permanent indoors.
    factions:
      - name: The Spade and Barrow Club
        charge: wheel
        leader: "Tabitha Mulcher: digs graves and gardens in [town], and neither kind is working."
        wants: Rot restored everywhere, on any terms. She has tried, but the estates will not talk to someone who cuts worms in half.
        offers: 100 gp for each estate won, and an ear trumpet for hearing very small voices.
        crossed: A month of unrotted fish heads is tipped on the party’s gear. Reactions are at −2 for a week.
        met: Four gardeners (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 7) are on their knees, pleading with a dung heap.
      - name: The Keepers
        charge: chalice
        leader: "Doctor Anselm Myrrhwood: has not lost a patient to gangrene in a month. His late wife sits by him in [seat], quite fresh."
        wants: Rot barred forever from every house, larder and wound. The estates flee from his smell of camphor.
        offers: Free surgery, which heals d6 a visit, and a lens for reading very small placards.
        crossed: No healer or grocer will serve the party for two weeks.
        met: Three fishmongers (AC 8 [11], HD 1, hp 5, cleaver d6, Mv 120, Ml 7) are walking last month’s catch to market, in no hurry.
    trail: The Three Estates
    steps:
      - "The worms: They meet near [landmark], under Speaker Lob. An angler, Simeon Gudge, holds two hundred of them in a tub. He sells at 50 gp, or can be robbed while he naps. The worms then back the party, and mention that nobody has ever bowed to the duke."
      - "The beetles: Their Sexton General, Necrophora, crossed the picket line to bury a mouse in [room] of [ruin], and is trapped there under a dropped cup. She can be heard ticking. The beetles follow whoever frees her and keeps quiet about the mouse."
      - "The molds: Dame Mildew covers a log a mile from [other landmark], and spells out her words in spots. She wants to travel. Someone must wear her for a week, at −2 Charisma, and show her a settlement."
    spot:
      name: The Ducal Seat
      drawing: well
      look: An old well with a bucket on a long pole. Two lines of snails are drawn up before it, at attention.
      closer: Duke Paddock IV sits thirty feet down, on the map. His champion is a stag beetle as big as a pony (AC 3 [16], HD 4, hp 19, jaws 2d6, Mv 90, Ml 10), which attacks anyone who steps out of the bucket without bowing. He signs whatever two estates support, provided that it calls him Your Grace. He gives ambassadors a present from all that has ever been lost in the leaves, worth 900 gp.
    weeks:
      - Bread will not rise, and beer will not brew.
      - Dead leaves lie waist deep on the roads. Travel takes half again as long.
      - The estates give up, and begin to emigrate.
    endings:
      - "Dust to dust: Have the duke end the strike. Mulcher pays 700 gp, and buries the doctor’s wife. People here now raise their hats to toads."
      - "The threshold treaty: Have him keep his people out of doors. Fields recover, and food and wounds stay sweet under any roof. Myrrhwood pays 1,000 gp. There is no more cheese or beer, and many families keep their dead."
      - "Everything keeps: The duchy is empty. Crops dwindle each year, and whatever dies in these woods lies there, looking asleep."

  - realm: Wolf’s Portion
    title: The Wolf’s Wedding
    teaser: A marriage is about to join the two estates, if it can be settled who gives up which legs.
    told: An old king left his fields to his sons and the rest to the beasts, and the heirs have been eating each other’s property ever since. Now Edric Selion, heir to the fields, is to marry Ashlin, heiress of the wolves. They are in love. One must take the other’s shape for life, and their children will rule both portions.
    truth: The wedding is at [spot], where the couple are hiding from their relatives. Three guests have been told the way, and each brings a gift that can be made ready for a human household or a wolf’s. The couple take whichever shape more of the gifts suit. Each has privately offered to change, and each dreads it.
    factions:
      - name: The Groom’s Side
        charge: garb
        leader: "Dowager Hawise Selion: has had a gown made in [town], with room for a tail just in case."
        wants: A human bride, and an end to sheep killing. Both families have sworn not to approach the guests.
        offers: 150 gp for each gift made fit for a house.
        crossed: Shepherds set their dogs on the party, which cannot rest near any farm for a week.
        met: Four cousins (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 7) are taking up wolf traps, as slowly as they can.
      - name: The Bride’s Side
        charge: crescent
        leader: "Uncle Grizzlemaw: lies under a table in [seat], with a safe conduct around his neck, and speaks well."
        wants: A wolf groom, and an end to trapping. Only ninety wolves are left.
        offers: Fresh venison daily, and a young wolf as a scout.
        crossed: Howling scatters the party’s animals each night, on a failed morale check.
        met: Five wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) are walking past a lamb, for practice.
    trail: Three Wedding Gifts
    steps:
      - "The bed: A she-bear, Dame Bruna, has collected a great heap of goose down near [landmark]. It can be sewn into a mattress or used to line a den. She is asleep on it. Woken without honey, she fights for two rounds (AC 6 [13], HD 4, hp 18, paws 2d4, Mv 120, Ml 8) before she recalls her manners."
      - "The feast: Friar Odo Manciple is driving an ox, and is stuck a mile from [other landmark] because he has grown fond of it. Find him another, for 40 gp, and he will serve it roast or raw as the party says. He has heard both lovers confess their dread."
      - "The ring: The goldsmith, Isaut Perrot, was robbed of all but the gold, and is hiding in [room] of [ruin]. She answers to the wedding march. If brought out safely, she makes either a ring or a collar. She can make one of each, and then her gift counts for both sides."
    spot:
      name: The Halfway Stones
      drawing: stones
      look: A ring of stones around a tall stone doorway. Flowers are laid on one side, and bones on the other.
      closer: The couple summon both families once the gifts arrive. They walk through the doorway, and it is done. As they start, the bride’s old suitor, Blackhackle (AC 6 [13], HD 4, hp 21, bite 2d4, Mv 180, Ml 10), goes for the groom (hp 5). Any weapon that draws blood starts a battle, but wrestling is thought festive. If the gifts are tied, both change, and are human by day and wolves by night. The ushers get the old king’s cup, worth 700 gp.
    weeks:
      - The families dine together, and a lapdog goes missing.
      - A trap that was overlooked kills the bride’s brother.
      - No gifts have come, and Blackhackle finds the couple.
    endings:
      - "One shape: Bring two gifts that agree. The winning side pays 900 gp, the wolves’ share coming from travelers’ purses. There is peace on its terms, and one spouse often stands at the edge of the trees."
      - "Turn about: Bring one gift for each side, with both ring and collar. Each family grumbles, and pays 300 gp. Traps and raids both stop."
      - "A funeral instead: Edric is killed. The farmers put 20 gp on every wolf’s head, and the wolves stop confining themselves to sheep."

  - realm: The Nine Clearings
    title: The Dead Men’s Harvest
    teaser: Three of the nine have opened again, with wheat standing in them and the old farmers at work.
    told: The first settlers’ nine farms went back to trees long ago. Now three have reappeared, ripe, with their dead owners reaping. Each night the wheat grows again. The dead hand sacks of flour to anyone who asks, and it makes good bread. They weep as they work.
    truth: In their first famine, the settlers promised a stranger to work for him until the last sheaf was cut. He is the Miller, and he sees to it that one tuft is always missed. He has worn out six families, and has just set the other three to work. His mill is at [spot], where their carts go at midnight.
    factions:
      - name: The Ninth Generation
        charge: bell
        leader: "Thomasin Garlake: has recognized her own chin on one of the reapers, and is raising money in [town]."
        wants: The three last sheaves cut and burned. Any descendant who enters a field starts reaping, and cannot stop.
        offers: 120 gp a sheaf, and four flasks of holy water.
        crossed: She names the party at the family graves. Undead attack them first, at +1, for a month.
        met: Five descendants (AC 9 [10], HD 1, hp 4, flail d6, Mv 120, Ml 8) are slitting flour sacks.
      - name: The Bread Line
        charge: garb
        leader: "Almoner Crispin Manchette: feeds five hundred in [seat], and buried thirty last year before the flour came."
        wants: The sheaves brought to the mill unburned, to bargain for seven more years of flour. He dares not leave his ovens.
        offers: 80 gp a sheaf, and as many porters as the party can use.
        crossed: Hungry children follow the party everywhere. Hirelings check morale daily until the party gives 50 gp.
        met: Six carriers (AC 9 [10], HD 1, hp 3, stick d4, Mv 90, Ml 9) are hauling flour, with their eyes on the ground.
    trail: Three Last Sheaves
    steps:
      - "Garlake’s Piece: The field lies near [landmark]. The missed tuft is wherever a gray cat sits, and the dead cannot see it. The cat (AC 5 [14], HD 2, hp 8, claws d6, Mv 180, Ml 7) is the Miller’s, and will leave its place for a live mouse."
      - "Widow’s Acre: It lies in sight of [other landmark]. Dead Annis Thrale leaves her tuft on purpose, because her baby is buried under it. She lets it be cut if the bones are moved to holy ground, or carried with respect. She tells that the Miller is weak while his sails are still."
      - "The stolen sheaf: Young Perkin Oatway cut his farm’s last tuft, and ran before it could be counted. His corpse is hiding in [room] of [ruin], at the end of a trail of chaff. He gives it up to anyone who swears that he will not be sent back."
    spot:
      name: The Tenth Clearing
      drawing: mill
      look: A stone windmill, hemmed in by trees. Its ragged sails are turning, and there is no wind.
      closer: The Miller (AC 4 [15], HD 6*, hp 28, mill pick d10, Mv 90, Ml 10) is white from head to foot. He heals 3 hp a round while the sails turn. A log in the gears stops them, and he then yields at the first wound. He tries to snatch any sheaf that he sees, but must keep a bargain. The sheaves count only if burned on his step, which takes three rounds. His toll chest holds 850 gp.
    weeks:
      - Bread is free. Living farmers begin to give up.
      - The three families are wearing thin, and a reaper’s arm turns up in a sack.
      - The Miller sends for the descendants, and sixty walk out of [town] asleep.
    endings:
      - "Harvest home: Burn the three sheaves on the step. The dead lie down, and leave three good fields to whoever will plow. Garlake pays 700 gp. The next year is a hungry one."
      - "Seven years: Trade the Miller the sheaves for his word to supply flour that long, spare the living, and then free the dead. Manchette pays 500 gp. The weeping can be heard on still nights."
      - "New hands: All nine clearings open, worked by the living. The bread is as good as ever, and most people go on eating it."

  - realm: The Bailiwick of Owls
    title: The Owls Elect
    teaser: The owls did answer, and have reported to his successors ever since. The post has just fallen vacant.
    told: The first bailiff had nobody to govern but owls, so he swore them in. They tell the holder of his office everything that is done here after dark. The old bailiff, who was deaf, has died. Three senior owls will choose the next, and a great many people are worried.
    truth: The owls vote at [spot], and any elector who has been obliged will lead the party there. Candidates are forbidden to canvass, so both need agents. Two votes win. The owls care nothing for policy, and will as readily elect any other person whom the party names.
    factions:
      - name: The Lantern League
        charge: sun
        leader: "Constance Pellew: stands for the office in [town], where her son was knifed in the dark."
        wants: Every owl’s report written down and acted on. She would end murder, and a good deal else.
        offers: 120 gp for each vote, and a lantern that wind cannot put out.
        crossed: Watchmen search the party at every settlement, which takes half a day and finds something.
        met: Five watchmen (AC 7 [12], HD 1, hp 5, staff d4, Mv 120, Ml 7) are taking a statement from a nightjar.
      - name: The Friends of Evening
        charge: crescent
        leader: "Jolyon Moonrake: stands in [seat] for the poachers, lovers and runaway serfs, and promises not to listen."
        wants: Another deaf bailiff. He has bought the wax.
        offers: 100 gp for each vote, and a fence who pays full price.
        crossed: One item vanishes from each character’s pack, and is sold back at half its value.
        met: Four smugglers (AC 8 [11], HD 1, hp 4, cudgel d6, Mv 120, Ml 6) are crossing a glade disguised as a bush.
    trail: Three Votes
    steps:
      - "The Barn Member: Lady Tyto sits near [landmark], and votes for whoever feeds her best. She wants the white mouse Alderman Nibb, who can talk, and has a family. A mouse of lard and flour fools her on 4 in 6. Nibb, if spared, warns that the Speaker means to eat the winner."
      - "The Tawny Member: Old Hoolet flew into [room] of [ruin], and broke a wing. He is hiding, but cannot help replying to “Tu-whit.” He votes as his rescuers ask, if they carry him all the way, and he criticizes them throughout."
      - "The Little Member: Miss Athene is kept as a decoy by the fowler Gib Springe, a mile from [other landmark]. He wants 100 gp for her, and has two mastiffs (AC 7 [12], HD 2, hp 8, bite d6, Mv 150, Ml 8). She saw who killed Pellew’s son. It was Moonrake’s brother Jude, and Moonrake does not know."
    spot:
      name: The House of Owls
      drawing: chapel
      look: A ruined chapel among a few graves. Its walls are streaked with white, and the path crunches with tiny bones.
      closer: The vote is at midnight, with the candidate present. The Speaker, Bubo (AC 6 [13], HD 5, hp 22, talons 2d6, Mv 30 fly 240, Ml 8), is eight feet tall, and has enjoyed having no master. He calls for all lights to be put out, and then stoops on the winner (hp 4). A sudden light blinds him for three rounds, and he yields if pinned. A century of the bailiffs’ undrawn expenses, 750 gp, is in the font.
    weeks:
      - With nobody to report to, the owls begin telling wives.
      - They tell everyone. There are nine duels in [town].
      - No vote has been held, and the Speaker takes the chair for life.
    endings:
      - "Bailiff Pellew: Win her two votes, and keep her alive. She pays 800 gp, and hangs Jude. The roads are safe by night, and every runaway is caught."
      - "A deaf ear: Seat Moonrake, who pays 900 gp, and the nights are private. Or seat a character, who gets no pay, but one true answer each dusk and very little sleep."
      - "Hush money: Bubo sells silence, at a lamb a week from each street. Whatever the party does after dark is known to its enemies by morning."

  - realm: The Long Covert
    title: Coming, Ready or Not
    teaser: They stayed hidden because something in the woods agreed to shut its eyes and count. It has nearly finished.
    told: A beaten army hid here for forty years, and no enemy has found its villages since. Children say that the general made a game of it with Old Tig, and that no search can find the soldiers or their kin until Tig stops counting. Lately everyone hears the count in their sleep. It has three weeks to run.
    truth: The children are right. Tig stands at [spot], and will seek everyone of the army’s blood, which is most of the country, and keep whom it finds. A player who touches home first frees them all. Or Tig can be made to lose count, and must start over. Three people each know one rule, and the way there.
    factions:
      - name: The Lie-Lows
        charge: fir tree
        leader: "Goodman Ferris Doggo: receives callers in [town] from behind a curtain."
        wants: The count begun again, for two more centuries without an invader or a press gang. No grown native dares go near Tig.
        offers: 100 gp for each rule, and gray cloaks that hide a still wearer on 4 in 6.
        crossed: Everyone hides. For a week, the party finds each settlement empty and its shops shut.
        met: Six villagers (AC 8 [11], HD 1, hp 4, sickle d6, Mv 120, Ml 6) are teaching toddlers to lie under leaves.
      - name: The Searchers
        charge: bell
        leader: "Merrily Vantage: lost her son a mile from home, and rings a handbell for him in [seat]."
        wants: The game ended. While it lasts, lost children cannot be found either.
        offers: 120 gp for each rule, and a potion of speed.
        crossed: They sew tiny bells into the party’s clothes. Nobody can sneak until a day is spent unpicking.
        met: Eight parents (AC 9 [10], HD 1, hp 4, stick d4, Mv 120, Ml 10) are beating the bracken in line.
    trail: The Rules of the Game
    steps:
      - "The champion: Bet Scantling, aged eight, holds court near [landmark], and talks only to someone who beats her at tag (two Dexterity checks of three). Her rule is that crossed fingers make you safe for one round, once. She has been to look at Tig, on a dare."
      - "The drummer: Ludo, the army’s drummer boy, hid so well in [room] of [ruin] that he has not aged. No search finds him, but he giggles at a joke. His rule is that only a player can touch home, and that anyone becomes one by shouting “I’m playing.” He is afraid to come out."
      - "The general: Her ghost, Ortrud Kessack, paces a mile from [other landmark], ashamed, and speaks only when given a military report. Her rule is that Tig must start over if it says a wrong number. She has tried shouting numbers, but it heeds only a voice right at its ear."
    spot:
      name: Home
      drawing: spire
      look: A tall finger of rock. What seemed a second rock leans against it, with its face in its arms, muttering numbers.
      closer: Tig (AC 3 [16], HD 8*, hp 40, touch, Mv 150, Ml 12) is twenty feet tall, and cannot be bothered with anyone but players, even if struck. Climbing to its ear takes two Dexterity checks, and a fall does 2d6. It stops counting to give chase if a player shouts “Ready!” That player must start from the trees, three rounds’ run from the rock. Tig grabs at one player a round, and whoever it hits vanishes until the game is won. The army’s stake, 800 gp, lies at its feet.
    weeks:
      - The count is heard by day. People dig cellars.
      - Every native child stands facing a wall, and will not say why.
      - The counting stops.
    endings:
      - "All in free: Touch the rock as a player. Tig laughs and leaves. Forty lost children walk home, and Vantage pays 700 gp. A foreign recruiting sergeant arrives within the month."
      - "One, two, three: Whisper numbers in its ear until it fails a save, at one try a round. Doggo pays 900 gp. The country stays hidden, and so do the children."
      - "Found you: Tig takes a household every night, beginning with the worst hidden. The rock can still be touched, but Tig is never far from it."

  - realm: The Hornbeam Crown
    title: The Queen’s Yoke
    teaser: The hoop was cut from an ox yoke, and she has been pulling in it ever since.
    told: Queen Ebba was crowned with a wooden hoop, and swore to bear a part of every burden in the land. She meant it. To this day, any load feels a third lighter here. But lately the weight has been coming back, without warning, and porters have been crushed. Her grave is lost.
    truth: Ebba stands in her barrow at [spot], dead and still bearing, and the hoop is cracking. It can be passed to a living volunteer, or broken. The old pilgrimage to her had three stations. At each a pilgrim takes up a load, and anyone who carries all three feels them pull toward the barrow.
    factions:
      - name: The Porters’ Fellowship
        charge: wheel
        leader: "Big Aldith Hodsdon: carries millstones in [town], and has a back that will not stand the full weight."
        wants: A new bearer. Her brother Noll has volunteered, but has no head for roads.
        offers: 100 gp a station, and Noll (AC 9 [10], HD 2, hp 12, fists d4, Mv 120, Ml 11), who knows what he is offering.
        crossed: Nobody will carry, load or stable anything for the party for a month.
        met: Five porters (AC 8 [11], HD 1, hp 6, pole d6, Mv 90, Ml 8) are lifting a fallen bale off a sixth.
      - name: The Upright
        charge: crown
        leader: "Sister Wulfrun Tare: preaches in [seat] that masters have only made the sacks bigger. She is too lame to travel."
        wants: The hoop broken, the queen laid down, and nobody put in her place.
        offers: 100 gp a station, and a blessing that cures one wound a day for d4.
        crossed: She prays the party out of the queen’s care. Each moves as if one step more encumbered.
        met: Four penitents (AC 9 [10], HD 1, hp 4, staff d4, Mv 60, Ml 9) carry stones, to make up what the queen takes.
    trail: The Three Stations
    steps:
      - "A load of wood: Pilgrims took up a stranger’s bundle near [landmark]. The only stranger there now is Gaffer Ruel, who sits on top of his, and must be carried too. He weighs as much as plate armor. An old wheelwright, he can split a hoop into a hundred rings, if anyone asks his trade."
      - "A load of iron: The chain that pilgrims wore was stolen, and dropped in [room] of [ruin]. It looks like a necklace, and weighs forty pounds. Its wearer cannot be knocked down or crushed."
      - "A load of grief: Sunniva Orrel, whose husband was crushed last month, sits a mile from [other landmark]. Whoever asks for her sorrow gets it, and cannot regain hit points by sleep until the barrow. She gets up and eats something."
    spot:
      name: Ebba’s Barrow
      drawing: tomb
      look: A green mound with a stone doorway. The ground sags toward it on every side, like a mattress.
      closer: Anyone who enters saves each round or is pressed flat for d4 damage. The queen stands three rounds’ walk in, bent double, with the hoop sprouting into her skull. Its roots (AC 6 [13], HD 4, hp 20, lash d8, Mv 0, Ml 12) fight whoever touches it, unless they have first told her that she has done enough. The weight lifts when the hoop comes off. Pilgrims’ offerings here come to 900 gp.
    weeks:
      - The weight returns for a whole hour. Two roofs fall in [town].
      - Masters order loads kept as they are, and the porters riot.
      - The hoop snaps, at noon on a working day.
    endings:
      - "King Noll: Bind the hoop with the chain and crown him. He stands there for three centuries. Hodsdon pays 700 gp, and cannot look at the party."
      - "Laid down: Break it, and Tare pays 600 gp. The queen’s last strength lets the loads down gently, and work is harder forever. If Ruel splits it instead, a hundred porters wear a ring each and share the weight, and both leaders pay 400 gp."
      - "All at once: Three centuries of borrowed weight come back for one breath. Every cart and loft in the country breaks, and two hundred people die."

  - realm: The Charcoal Counties
    title: The Great Sack Robbery
    teaser: One collector still takes that tax, and some outlaws mean to find out where it goes.
    told: In the iron wars, these woods paid their taxes in charcoal. The wars ended ninety years ago, but the Office of Fuel still takes one sack in three, and carts it off by night, arresting anyone who follows. Burners freeze beside their own kilns. Everyone supposes that the Office has a fortune hidden at the end of the road.
    truth: The sacks go to [spot], to feed Old Clinker, an iron giant built for the last battle and never used. He is buried to the crown of his head, gentle, and afraid of going out. He has the army’s pay chest in his lap. Three things will get a party in, namely the route, a pass and a carter’s coat.
    factions:
      - name: The Smutty Faces
        charge: arrow
        leader: "Black Sukey Brazier: plans robberies in [seat], with lumps of coal for the guards."
        wants: The fire out, the chest taken and the tax ended. The guards know all her people by sight.
        offers: Half of the chest, and two lookouts who can do any bird.
        crossed: The party’s torches are swapped for green wood, and go out on 2 in 6 each turn.
        met: Six outlaws (AC 7 [12], HD 1, hp 4, cudgel d6, Mv 120, Ml 8) are holding up a cart, and giving the fuel to a widow.
      - name: The Office of Fuel
        charge: key
        leader: "Collector Ambrose Tindle: lives in one cold room in [town], and is hated."
        wants: Three leaks stopped before the outlaws use them. He shows the secret to anyone who stops two.
        offers: 150 gp for each leak, out of his own savings.
        crossed: The party is assessed at ten sacks a head, or 30 gp, at every settlement.
        met: Four guards (AC 5 [14], HD 1, hp 5, halberd d10, Mv 90, Ml 8) walk beside a cart, which also carries a storybook.
    trail: Three Ways In, or Leaks
    steps:
      - "The route: A retired cart mule, Duchess, grazes near [landmark], and walks the old road if harnessed. Her owner, Nan Collyer, will not sell to anyone, but lends her to whoever brings ten sacks of fuel. Tindle wants them both moved to [town]."
      - "The pass: A clerk ran off with an iron pass, and died in [room] of [ruin]. The pass is still warm, and can be found by the crickets singing around it. With it is his note, which says that the giant could live on a tenth as much if his flue were swept."
      - "The coat: Rafe Sleck, a dismissed carter, drinks a mile from [other landmark], and has kept three uniforms. He will stake them at dice against 60 gp. He cries when he loses, and says that he misses reading to the big fellow."
    spot:
      name: Clinker’s Chimney
      drawing: vent
      look: Smoke rises from a heap of rocks, in slow, even puffs. The ground is warm, and it is humming a march.
      closer: Eight guards (AC 5 [14], HD 1, hp 5, halberd d10, Mv 90, Ml 8) watch a hatch, and admit anyone with coat and pass. Clinker (AC 2 [17], HD 8, hp 40, fist 3d6, Mv 0, Ml 5) asks if the war is over. He fights only once he sees water, and ten buckets down the chimney kill him. He hands over the chest, 1,600 gp, to anyone who tells him that he is discharged. Sweeping his flue takes a small person an hour, and three saves against d6 heat.
    weeks:
      - The outlaws stop every cart. Clinker’s shivering is felt in [town].
      - Tindle burns his own furniture, and doubles the tax.
      - The last sack is used, and Clinker panics.
    endings:
      - "Cold iron: Douse him, and split the chest with Brazier. The tax ends, and every hearth is warm. Tindle stays by the chimney until he dies."
      - "Banked: Stop the leaks, and Tindle pays 800 gp more, and the tax goes on. Sweep the flue as well, and it falls to one sack in thirty. Brazier accepts that, if the burners get half of the chest."
      - "He gets up: Clinker tears himself out of the ground and eats trees, green and burning, for nine days. He apologizes throughout. Three hexes are ash."

  - realm: The King’s Last Chase
    title: Calling Off the Hounds
    teaser: Nobody told the hounds, who are still running, and the horse has finally decided to talk.
    told: King Leofwin rode after a white hart three centuries ago, and only his horse came home. His hounds can still be heard at night, and they kill whatever is in their way. The horse has never died. Last month it spoke, and said that the hounds are gaining.
    truth: The hart was a fairy, and the king was eloping with him. The king took a stag’s shape, and the two have run ever since. Now the king is lame, and they have stopped at [spot]. The hounds run in three relays. Each relay can be leashed, or laid on the scent, and any hound will lead the way there.
    factions:
      - name: The Royal Stable
        charge: horseshoe
        leader: "Bayardine: is the horse, and is kept in [town] on a pension. She tells the truth to anyone who brings a pear."
        wants: The hounds leashed, and the pair left in peace. She is too stiff to go, and the hounds know her grooms for traitors.
        offers: A gold shoe, worth 150 gp, for each relay leashed, and leashes that hold ghosts.
        crossed: She has a word with the party’s mounts, which throw their riders at the start of any fight.
        met: Three grooms (AC 8 [11], HD 1, hp 4, fork d6, Mv 120, Ml 7) are dragging a herring across the path.
      - name: The Berners
        charge: bugle horn
        leader: "Talbot Lymerer: descends from the king’s huntsman, and paces in [seat] with bleeding feet."
        wants: The hart killed. His whole family runs with the pack in their sleep, and none lives past forty.
        offers: 100 gp for each relay laid on, and a tuft of white hair to do it with.
        crossed: He rubs the tuft on the party’s gear. Two hounds attack on each of the next three nights.
        met: Five sleepers in nightshirts (AC 9 [10], HD 1, hp 4, bite d3, Mv 150, Ml 12) run by, baying.
    trail: The Three Relays
    steps:
      - "The vanchasers: Four hounds (AC 6 [13], HD 2, hp 8, bite d6, Mv 180, Ml 10) pass [landmark] each midnight. All the hounds are ghosts, which rise again next dusk if slain. Their leader, Belleman, has had a thorn in his foot for three centuries. They follow whoever draws it."
      - "The middle relay: Two hounds lie by day near [other landmark], with Lymerer’s daughter Tib, who is six, asleep between them. She has stopped waking up. They obey her, and she obeys anyone who speaks like a mother. Leashing them wakes her."
      - "The old lymer: The last relay is one blind hound, Sorrow, curled in [room] of [ruin] on the bones of the huntsman. She whines at a whistle, and follows whoever takes his horn. Its band is engraved with two calls, the kill and the recall. Only the king may blow the second."
    spot:
      name: Hart’s Stand
      drawing: falls
      look: A waterfall drops over a dome of rock. Two sets of hoofprints go in behind it, and one of them drags.
      closer: The hart, Alban (AC 4 [15], HD 5, hp 22, antlers 2d6, Mv 240, Ml 12), stands over the king, and talks to anyone who lays down a bow. All loose hounds arrive a turn behind the party. The king can become a man to blow the recall, which takes three rounds, but his years will then kill him within the day. He will do it if told about Tib. His crown, worth 900 gp, is behind the water.
    weeks:
      - The hounds run through [town], and kill four.
      - Lymerer’s family can no longer be woken before noon.
      - The three relays meet, and find the scent.
    endings:
      - "The kill: Bring down Alban, and blow the horn. The hounds fade, and Lymerer pays 800 gp. A lame stag follows the party at a distance for years."
      - "Home, boys: Have the king blow the recall. The hounds fade, the sleepers rest, and each leader pays 400 gp. Or leash all three relays, for 600 gp from Bayardine. Then both lovers live, and the Berners sleep as if chained."
      - "Riot: The hounds pull down both stags, with nobody to blow the kill. They take to hunting anything white, and the Berners run with them."
