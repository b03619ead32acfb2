format: 1
quarrels:
  - realm: The King’s Vert
    title: The Pawned Green
    teaser: One king pawned the color to the fairies, and they have come to collect.
    rumor: The woods are going white, and there’s outlaws in them now that you can count from the road.
    names: [King Odbert, Grizelda Crole, Wilkin Dabney, Gunnet, Mother Mordant]
    told: Every green leaf here was once the crown’s, and King Odbert pawned the green to the fairies to pay for a war. The loan is due, and whole groves are turning white overnight, beginning with [grove]. The trees take no harm, but nothing can hide in them. The pawn ticket names three other green things that will pay the debt instead, namely a certain stone, a jealousy and a youth.
    truth: The color is draining into a dye vat at [spot]. In winter, it goes from the firs, the ivy and the moss. Anyone who holds one of the three payments sees a green thread running there through the air. The fairies would rather keep the color, so they tell nobody the way, but their law forbids them to fetch or steal a payment. Nobody else has guessed that the youth need hand over only his greenness, meaning his innocence.
    factions:
      - name: The Kendal Coats
        charge: arrow
        leader: "Marigold Woadley: sells buttons in [town], and commands sixty outlaws who can now be seen a mile off."
        wants: The debt paid. Her people dare not travel to do it, and four have been hanged already.
        offers: 90 gp for each payment found, and a guide who halves the chance of getting lost.
        crossed: An arrow holes every waterskin and oil flask that the party carries, once a week.
        met: Five outlaws (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 7) are rolling each other in stolen flour.
      - name: The Dyers Under the Hill
        charge: trefoil
        leader: "Master Orpiment: is a fairy who lodges in [seat], three feet tall and stained to the elbows."
        wants: The forest’s green, since Elfland’s has faded. Carters, unrobbed at last, wish him luck.
        offers: 150 gp for each payment kept from the outlaws, and a dye that makes one cloak invisible for a day.
        crossed: The party’s gold is dyed brown, and passes only for copper for a week.
        met: Six fairies (AC 6 [13], HD ½, hp 2, bodkin d4, Mv 120, Ml 7) are putting an elm through a mangle, leaf by leaf.
    trail: Three Green Things
    steps:
      - "The stone: At [grove], every leaf is as white as paper. One patch of moss is still green, on a skeleton twenty feet up a beech. This thief swallowed Odbert’s emerald (400 gp), and hid there. An adder (AC 7 [12], HD ½*, hp 2, bite 1, Mv 60, Ml 7) lives in the ribs. A climber whom it bites saves or falls for 2d6. Shaking the bough brings down bones, stone and adder together."
      - "The jealousy: Grizelda Crole sits near [landmark], hating her sister’s happy marriage. The grudge is all the company that she has. Find her a friend, or hear her out for a whole night, and she coughs it up as a small frog."
      - "The youth: Wilkin Dabney, who believes everything, is digging a mile from [other landmark] for a rainbow’s end that he bought. He goes anywhere with anyone. His aunt Gunnet (AC 9 [10], HD 1, hp 4, flail d6, Mv 120, Ml 9) follows, and cries kidnap (−2 to reactions for a week) unless the party swears to bring him back."
    signs:
      The jealousy: A woman sits alone nearby, muttering about somebody’s lovely home.
      The youth: Some way off, a young man is digging a hole and whistling.
    places:
      grove: {name: Blanch Grove, drawing: tree, lies: near}
    spot:
      name: The Vat
      drawing: pool
      look: A round, reedy pool, so green that it hurts, in fading woods. Something is stirring it from below.
      closer: Mother Mordant (AC 5 [14], HD 4*, hp 19, paddle d8, Mv 90, Ml 9) rises to take payment. Whoever she hits saves or is a frog for a turn. Offered Wilkin, she keeps him unless someone points out that only green was promised. Then she wrings him, and he walks home shrewd. A 1st-level character will do instead, and can never again believe a compliment. Odbert pawned his silver too (800 gp), and it comes back with the color.
    weeks:
      - A third of the woods are white. Hawks grow fat.
      - Twelve outlaws are taken in one morning at [grove], standing behind a bush.
      - The last green leaf is carried off on a cushion.
    endings:
      - "Redeemed: Make all three payments at the Vat. The color returns in a night, and so does robbery. Woadley pays 600 gp, and her people never stop the party."
      - "Forfeit: Give Mordant any two payments as presents from Orpiment, so that the debt can never be paid. He pays 1,000 gp more, and takes only the leaves. The woods stay white, and the roads are safe."
      - "Bled white: With nobody to check them, the dyers take the grass and the cabbages too. The outlaws move into [town], and take up burglary."

  - realm: The Antlered Shires
    title: The Sheriff Rides
    teaser: One pair of those horns has found a new head, and is hanging people.
    rumor: Six hanged by a rider with antlers, and all six had it coming. Widow Culverhay wants more.
    names: [Idony Scrivens, Col Hathersage, Goody Swaddling, Nat Scrivens]
    told: The first sheriffs wore antlers, and were said to smell guilt. For a month, an antlered rider has been carrying people off by night to hang, starting at [hamlet]. All six so far were murderers whom the courts had missed. The rider chalks a noose on each victim beforehand, and three more people have woken up marked.
    truth: The rider is Idony Scrivens, fifteen, who found the horns and put them on to learn who killed her father. The horns took root and mastered her, and hanged the killer first. Having run out of murderers within reach, they are working down to smaller faults. Her gallows is at [spot], and only the marked know the way, from their dreams. Away from the gallows, she cannot be hurt or held, and rides any distance in an hour. She comes for each marked person on their first night with the party, and leaves if kept off for three rounds. Any hit keeps her off for that round. Otherwise she snatches the victim, who hangs the next night.
    factions:
      - name: The Unavenged
        charge: sword
        leader: "Widow Ansa Culverhay: sits in [town] with a list of forty killings that nobody tried."
        wants: The rider kept, and sent after the names on her list, all of whom have fled abroad.
        offers: A copy of the list, a bloodhound, and 100 gp for what each marked person knows of the rider.
        crossed: Mourners keen outside wherever the party lodges. For a week, only a camp in the wild gives rest.
        met: Six people in black (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 9) are setting out oats for the rider’s horse.
      - name: The Slightly Guilty
        charge: tun
        leader: "Barnaby Quoke: waters beer in [seat], and has not slept for a month."
        wants: The horns sawn off and burned, before they get down to him.
        offers: 150 gp for each marked person brought to him alive, and a bone saw.
        crossed: Its members confess their faults in one character’s name. That character wakes up marked.
        met: Four poachers (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 6) are bathing in vinegar, to hide the smell.
    trail: The Three Marked
    steps:
      - "The drover: Col Hathersage, who burned an empty barn, hides near [landmark]. He saw the last victim taken, and knows that the rider cannot touch anyone who is confessing aloud. Any true fault will do."
      - "The midwife: Goody Swaddling, who swapped a dead baby for an unwanted one, waits calmly a mile from [other landmark]. She refuses to run unless the party swears to keep her secret. Then she names the rider, whom she knew by a birthmark."
      - "The boy: At [hamlet], six shuttered cottages face a green. Nat Scrivens, nine, stole a pie, and the neighbors have tethered him outside so that the rider need not come in. Five of them (AC 9 [10], HD 1, hp 4, fork d6, Mv 120, Ml 6) stop anyone who unties him, but back away from a stick of chalk. Nat knows that his sister dug up some horns, and will face her if somebody holds his hand."
    signs:
      The drover: A man who smells of cattle ducks out of sight nearby.
      The midwife: Some way off, an old woman sits quite still, with her bag on her knees.
    places:
      hamlet: {name: Tine End, drawing: village, lies: near}
    spot:
      name: The Shire Gallows
      drawing: gibbet
      look: An iron cage hangs from a tall post. A crow sits on top, and the ground is all hoofprints.
      closer: The rider (AC 4 [15], HD 5*, hp 24, antlers 2d4, Mv 180, Ml 11) is here by day, and attacks. Instead of goring, she can point at anyone, who saves or kneels for a round. Called by name, Idony takes control for one round (once for each caller), or for a turn if Nat calls. It takes three such rounds to saw off the horns, or to read them a list of names, which they will keep to. The players need not recite it. Killing the rider kills Idony. The hanged, buried here, had 700 gp on them.
    weeks:
      - The rider hangs Col, unless he is with the party. Liars begin waking up marked.
      - She hangs the midwife. Priests hear confessions in shifts.
      - She takes her own brother from [hamlet] and hangs him, and nothing is left of Idony.
    endings:
      - "Sawn off: Remove the horns, and burn them. Idony lives, and remembers everything. Quoke pays 750 gp, mostly in clipped coin, and the forty killers die in bed."
      - "A warrant: Read the horns Culverhay’s list. Idony rides abroad for seven years, and then the horns drop off. The widow pays 900 gp, and the marks fade."
      - "A blameless country: One person hangs every night, for less and less. Each week, there is a 1 in 6 chance that a character wakes up marked."

  - realm: The Wardenry of Thorn
    title: Laying the Hedge
    teaser: Nobody asked what it was the border of, and the neighbors have been drifting in.
    rumor: Warden Ruddock’s girl went out for eggs and came home ninety. He wants the old hedge back.
    names: [Marquis of Thistledown, Hamo Gledstane, Avice Lunt]
    told: The wardens’ hedge was grubbed up eighty years ago, for firewood. It divided this country from Elfland, which lies behind every tree. Since then the two have been running together, so that milk sings, and at [meadow], where the first stretch was cut, it has been the same afternoon for years. Many people have married across the line. The leak is fast becoming a flood.
    truth: The hedge can be regrown in one night from its old gate at [spot], given a slip cut from the old thorn, the warden’s billhook and the hedge-laying song. The site is forgotten, but the slip leans toward it. Whoever sings decides whether the new hedge has a way through. An elf lord, the Marquis of Thistledown, will try to stop the work. Any elf can tell of his weakness for duels.
    factions:
      - name: The Plashers
        charge: axe
        leader: "Warden Tibalt Ruddock: has inherited the title and the hedging gloves, and wears both in [town]."
        wants: A hedge with no gap. His daughter went out for eggs, and came back ninety years old. He will not leave her.
        offers: 110 gp for each of slip, hook and song, and cold iron heads for twenty arrows.
        crossed: Hedgers test the party for elf blood at each settlement, with a hot horseshoe. It does 1 damage, or d6 to an elf.
        met: Five hedgers (AC 7 [12], HD 1, hp 5, billhook d6, Mv 90, Ml 8) are roped together, testing a meadow with a clock.
      - name: The In-Laws
        charge: rose
        leader: "Sillavane Hobbledown: is an elf who keeps house in [seat] for a mortal husband, and casts her shadow toward the sun."
        wants: A hedge with a gate. One without would send the elves home, and part two hundred couples. Her people cannot bear to touch the iron hook.
        offers: A charm for each character that stops any sleep spell, and a bottled hour, in which the party can rest unseen.
        crossed: The party’s next night’s sleep lasts three days.
        met: Three elvish uncles (AC 5 [14], HD 1, hp 5, sword d8, Mv 120, Ml 8) are lost on the way to a christening.
    trail: Slip, Hook and Song
    steps:
      - "The slip: One thorn survives, growing from the shoulder of Hamo Gledstane, who fell in the hedge as a baby. He lives near [landmark], and is fond of the wrens in it. He gives a cutting once their nest is safely moved, which takes two Dexterity checks (one try a day) or a bribe of mealworms."
      - "The hook: The last warden’s billhook was hidden by her elvish lover in [room] of [ruin], disguised as a dead bat. A turn’s search finds it, and it weighs four pounds. It is a +1 weapon, and elves hit by it check morale."
      - "The song: Old Avice Lunt knows it, but is shelling peas at [meadow], a hayfield in gold light where the bees hang still. Each turn spent inside costs a day outside. The lesson takes three turns. If hauled out with a rope, she is furious, and charges 50 gp. The song runs, “Cut her low and lay her long, ours to us and theirs be gone.” Its last verse leaves a way through: “But hang a gate and let it swing, for all who wear a wedding ring.”"
    signs:
      The slip: A man strolls nearby, with a bush on his shoulder and wrens in the bush.
      The hook: There is a faint smell of hedge clippings and oiled iron.
    places:
      meadow: {name: Lunt’s Meadow, drawing: farm, lies: near}
    spot:
      name: Warden’s Wicket
      drawing: gate
      look: A barred gate in a scrap of broken wall. It is morning on this side, and moonlight shows through the bars.
      closer: The slip must be planted, nicked with the hook and sung over for six rounds. The Marquis of Thistledown (AC 3 [16], HD 4*, hp 20, lance d8, Mv 180, Ml 9), who has been annexing the country, rides through with three white hounds (AC 7 [12], HD 1, hp 4, bite d6, Mv 180, Ml 7). A singer whom he hits saves or must begin again. He cannot refuse single combat, and the hounds sit while it lasts. His saddle, worth 800 gp, catches in the new thorns.
    weeks:
      - A cow in [town] gives birth to a harp.
      - A morning goes missing from [town], and is found in [seat].
      - The sun sets, and takes a long time to think about rising.
    endings:
      - "Stockproof: Sing without the last verse. Every elf born in Elfland wakes on the far side, and clocks agree again. Ruddock pays 900 gp. Many children ask where their mothers are."
      - "A kissing gate: Sing it all. The couples may stay, and pay 650 gp. One of the party must be porter, or find one, and something slips through about once a month."
      - "Annexed: The Marquis is lord here, and it is always dusk. Each day spent in these woods is d6 days beyond the border."

  - realm: The Unfelled Realm
    title: The Furniture Is in Bud
    teaser: The timber cut since then has just begun to grow again.
    rumor: My bed’s put down roots. Ask Rabbetts the joiner about it, if you can stand to see a man cry.
    names: [Perrine, Josse, Wilmot Yarnold, Tolly Finchum, Sergeant Oda Brakspear]
    told: The first settlers swore to fell no tree, and their children broke the oath. Sawn wood began to sprout in the timber stacks at [yard], and the growth has spread to [town] and [seat]. Doors root in their frames, carts must be moved hourly, and rafters bear pears, whatever the season. The first tree ever felled was a pear, and was made into a cradle, a fiddle and a wooden leg.
    truth: That tree’s dryad, Perrine, has woken in its stump at [spot], and is calling for her three missing pieces. Other timber from her woods hears her, however far off, and grows. Nobody knows where she is, but any of the three, set on the ground, shuffles toward her. She will stop if made whole, or if her stump is burned, which takes three rounds and kills her.
    factions:
      - name: The Joiners’ Company
        charge: mallet
        leader: "Ephraim Rabbetts: shaves his own stool every morning in [town], and is ruined."
        wants: Wood that stays dead. Two houses have burst already.
        offers: 120 gp for each piece, and iron hafts for the party’s weapons, which cannot sprout.
        crossed: A joiner loosens things. The first natural 1 that each character rolls breaks a weapon or shield.
        met: Four sawyers (AC 8 [11], HD 1, hp 5, ax d6, Mv 120, Ml 7) are cutting a carter out of his wagon.
      - name: The Rafter Pickers
        charge: garb
        leader: "Mother Linnea Scrump: feeds ninety beggars in [seat] from one bedstead."
        wants: The fruit to go on. No child has gone hungry since it began.
        offers: All the food that the party can carry, and six pears that heal d4 each.
        crossed: Children hide pear twigs in the party’s bedding. Each sleeper wakes caged in branches, and needs a Strength check (one try an hour) to get out.
        met: Seven pickers (AC 9 [10], HD 1, hp 3, pole d4, Mv 120, Ml 6) are harvesting a signpost.
    trail: Cradle, Fiddle and Leg
    steps:
      - "The cradle: Josse and Wilmot Yarnold camp near [landmark] with a baby who screams in any other bed. They have refused both leaders. The child loves the dryad’s humming in the wood. Anyone who listens for a night learns the tune, which has no words, and can teach it to the parents, who then give up the cradle."
      - "The fiddle: It was left for mending at [yard], where the stacked planks have grown into a thicket over the workshop. Its owner, Tolly Finchum, crawled in, and the fiddle has rooted in his beard. It shrieks when pulled, which brings down a stack (save or take d8), unless the strings are cut first. Tolly gives it up if freed unshaved (a Dexterity check), or for 20 gp."
      - "The leg: Sergeant Oda Brakspear, the fifth of her family to wear it, stood too long in sight of [other landmark], and is rooted. She (AC 6 [13], HD 2, hp 9, crossbow d6, Mv 0, Ml 10) shoots at helpers, but trades the leg for a 60 gp iron one, or for a ride home and no jokes."
    signs:
      The cradle: A young couple are camped nearby, beside a cradle that is in leaf.
      The leg: An old soldier stands very straight nearby, with leaves at her knee.
    places:
      yard: {name: Joiners’ Yard, drawing: house, lies: near}
    spot:
      name: Oathbreak Cottage
      drawing: house
      look: A roofless cottage with a tall chimney. Its bare rafters are knobbed with buds, and someone inside is humming.
      closer: The stump is the kitchen table. Perrine (AC 7 [12], HD 3*, hp 14, nails d4, Mv 30, Ml 10) lacks a lap, a voice for words, and one leg. Each round she can make one wooden weapon root to the ground unless its holder saves. She attacks whoever enters, unless they hum her tune or show a piece. The fiddle lets her talk. Her roots grip the first sawyer’s savings, 650 gp, which she gives up when whole or dead.
    weeks:
      - Barrels root, and the beer tastes of sap. Food has never been cheaper.
      - Coffins in [seat] send up saplings, with things caught in the branches.
      - Every door and lid in [town] grows shut.
    endings:
      - "Seasoned: Return all three pieces and ask for quiet, or burn the stump. The sprouting stops, and so does the fruit. Rabbetts pays 800 gp."
      - "The oath renewed: Return the pieces, and swear for Scrump that her people will guard the woods from the ax. Perrine quiets all wood but theirs, which bears forever. They scrape up 600 gp. Timber doubles in price, so Rabbetts pays nothing."
      - "Thicket: Each settlement becomes a pear grove with crockery in it. People live in tents, well fed, and no bow or cart lasts a week."

  - realm: The Honor of Hollin
    title: A Husband for the Holly
    teaser: The sprig must have berries on it, and the only tree that will serve has been widowed.
    rumor: Lady Hulverley has a bridegroom in a tub, and if he isn’t wed soon we’ll have a giant at the door.
    names: [Sir Ilex, Keziah Drane, Hedera, Gorm Underlease]
    told: The gentry hold this country from a giant, for one sprig of berried holly a year, cut from one tree. A she-holly bears berries only if she has a mate, and hers, who stood far away at [camp] and courted her by relays of bees, has blown down. The rent is due in three weeks. A he-holly has been woken by a druid and has agreed to marry her, but he must be walked there.
    truth: The bride stands at [spot], which only the groom and the giant can find now that the old rent bearer is dead. The groom, Sir Ilex, smells her on the wind. He follows the party about, but will not lead the way or marry until he has the three things that he thinks a bridegroom needs. The giant would honestly be a better landlord than the gentry.
    factions:
      - name: The Twelve Good Families
        charge: fir tree
        leader: "Lady Hersent Hulverley: keeps the groom in a tub in [town], and is scratched all over."
        wants: The wedding. Her own servants are all tenants, so she must trust him to strangers.
        offers: 200 gp in advance, and the groom (AC 5 [14], HD 4, hp 22, prickles d8, Mv 120, Ml 5), who walks by himself.
        crossed: She evicts anyone who shelters the party. Each such family comes to it next day, needing 20 gp or a roof.
        met: Three young gentlemen (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 6) are gluing red beads to a twig.
      - name: The Undertenants
        charge: garb
        leader: "Hodge Wattlebury: speaks in [seat] for the farmers, who pay the gentry a third of all they grow."
        wants: The lease to lapse, so that they can rent from the giant for a sprig themselves. It has not struck them that they would need berries too.
        offers: A bed in any cottage, a mule, and advice to take the lady’s job and so get hold of the groom.
        crossed: Every peasant gives wrong directions. The party loses half a day on each journey for a week.
        met: Six tenants (AC 9 [10], HD 1, hp 4, fork d6, Mv 120, Ml 7) are driving hungry goats toward anything prickly.
    trail: What a Bridegroom Needs
    steps:
      - "A ring: The groom wants the gold band (250 gp) that the dead mate wore. It is still on the trunk at [camp], where four tenants have pitched tents and are sawing logs. They take the band for brass, and ask 5 gp, or 150 gp if the buyer seems eager (a failed Charisma check). If the groom sees the saw, he bolts, and takes half a day to catch."
      - "A best man: Only bees can carry his vows, which are pollen. Keziah Drane keeps a hive near [landmark], but she is an undertenant, and lends it only if her 90 gp of arrears are paid. A stolen hive stings everyone for 1 hp a day."
      - "A last night out: Sir Ilex wishes to see some ivy. There is a notorious one, called Hedera, a mile from [other landmark]. By dawn she is all over him, and he is having doubts. It takes any speech in praise of the bride and a Charisma check to move him, or 12 points of damage to her. She does not fight."
    signs:
      A best man: A woman in a patched veil is tending a beehive nearby.
      A last night out: Some way off, a mass of glossy ivy waves at you, slowly.
    places:
      camp: {name: Windfall Camp, drawing: camp, lies: near}
    spot:
      name: The Rent Tree
      drawing: tree
      look: A huge, round-headed holly stands alone, without one berry. She turns her leaves away as you come.
      closer: The giant Gorm Underlease (AC 4 [15], HD 8, hp 38, staff 2d8, Mv 120, Ml 9) comes daily to look her over. He fights only if she is harmed. The wedding takes an hour, and she bears one berried sprig by morning, in any season. Unless the sprig is promised to Wattlebury, eight tenants (AC 9 [10], HD 1, hp 4, fork d6, Mv 120, Ml 7) trail the party here with goats, which eat d6 hp of groom a round. Gorm says, if asked, that he will rent to either side, but not to adventurers. He tips the bearer 500 gp.
    weeks:
      - Someone poisons the tub in [town], and the groom turns yellow. He recovers on the road.
      - The gentry collect next year’s rents early, in case.
      - Gorm walks into [town] with his hand out.
    endings:
      - "As you were: Marry the trees, and give Gorm the sprig in the families’ name. Lady Hulverley pays 1,000 gp, and gets it back from the tenants."
      - "New tenants: Marry them, and give it in Wattlebury’s name. The farmers pay 600 gp, and keep their crops. Twelve families with swords and no income take to the roads."
      - "Vacant possession: With no berries, nobody can rent from Gorm at all. He is sorry, and begins lifting off roofs, one parish a week."

  - realm: The Regent’s Chase
    title: The Black Hare
    teaser: That king is still waiting, aged two hundred, and has at last asked what the regent was hunting.
    rumor: Old Aumery’s two hundred and can’t die, and now he wants to know what those huntsmen are after.
    names: [Aumery, Madoc Tantivy]
    told: The regent hunted for thirty years, and never let the boy king Aumery be crowned. Aumery is now two hundred, and has not died, though he has tried. He lies in [town], as light as a dry leaf. The regent’s huntsmen still ride daily around his old house at [lodge], and will not say after what.
    truth: The regent saw the child’s death coming to the coronation, in the shape of a black hare. He put off the crowning, and chased the hare for love until he had it penned at [spot]. The warren has three far bolt-holes, each stopped with a keepsake of the boy’s, and these are working loose. The hare cannot move while any one is in place, and is too stiff to bolt before week 3 ends. It was sent for a child of seven, and may not know him now.
    factions:
      - name: The Royal Nursery
        charge: crown
        leader: "Nurse Melior Possett: is the ninth to hold the post, and turns Aumery hourly in [town]."
        wants: His death let out. She has had the hunt followed to all three holes, but her footmen dare not touch them.
        offers: 80 gp for each hole opened, and Aumery himself, who fits in a basket.
        crossed: She has the party named his playmates. A bailiff fines each 10 gp for every day of absence.
        met: Four footmen (AC 8 [11], HD 1, hp 4, staff d4, Mv 120, Ml 7) are laying a trail of lettuce toward [town].
      - name: The Earthstoppers
        charge: bugle horn
        leader: "Huntsman Gervase Tantivy: runs the hunt from [seat], so as not to leave his daughter, who is seven."
        wants: The hare kept in. The old stoppings are rotting, and his own people are too afraid to touch them.
        offers: The whole story, the way to the warren, a tub of mortar, and 150 gp for each hole sealed with its keepsake inside.
        crossed: The next time that the party goes into a cave or ruin, they stop up the way behind it. Digging out takes six turns.
        met: Three riders (AC 7 [12], HD 2, hp 9, whip d4, Mv 240, Ml 8) are checking the color of every hare that they see.
    trail: The Three Bolt-Holes
    steps:
      - "The shoe: At [lodge], a roofless hall hung with hare skins, a child’s red shoe plugs a frosted hole in the hearth. Three riders whip off anyone who lacks Tantivy’s leave, but will chase any hare or black cat. Whoever touches the shoe bare-handed saves or ages ten years. The regent’s note inside gives the way to the warren, and says, “The hare is your death, my boy, come for a child of seven. I have stopped three holes against it. Forgive me the crown.”"
      - "The hobbyhorse: It is rammed into a burrow near [landmark]. Old Madoc Tantivy, the huntsman’s uncle, has lived beside it for years, because his cough cannot kill him there. Opening or sealing the hole would end that. He (AC 8 [11], HD 1, hp 3, pike d6, Mv 60, Ml 10) fights, unless told that the hare might take his nephew’s little girl."
      - "The nightshirt: A badger (AC 5 [14], HD 2, hp 10, bite d6, Mv 90, Ml 11) has dragged it half out of its hole, a mile from [other landmark], and has cubs on it. Honey draws her off. The shirt still fits Aumery."
    signs:
      The hobbyhorse: An old man with a pike sits nearby, coughing, beside a wooden horse’s head.
      The nightshirt: Badger tracks lead away from here, past a shred of old white linen.
    places:
      lodge: {name: Regent’s Lodge, drawing: house}
    spot:
      name: The Regent’s Earth
      drawing: cave
      look: A black cave in a heap of rock. No bird sings, and something small is thumping inside.
      closer: The regent’s skeleton (AC 4 [15], HD 4, hp 18, boar spear d8, Mv 90, Ml 12) blocks the mouth, in gold spurs and chain worth 900 gp. He lies down for good if Aumery thanks him, or if told truly that all three holes are mortared. The hare, inside, cannot be hurt. Once all three holes are open, it knows Aumery only if he is carried in holding one of the keepsakes. Then it climbs into his lap.
    weeks:
      - Aumery asks every hour whether it has come yet.
      - The badger pulls the nightshirt free, and the other two keepsakes fall out. All three can still be put back.
      - The hare bolts, and goes to [seat] to look for a child of seven.
    endings:
      - "Bedtime: Open the holes, and bring Aumery and a keepsake to the cave. He dies smiling, and leaves the party 800 gp. The hunt disbands."
      - "Gone to ground: Mortar all three holes, and report it to the regent. Tantivy pays 600 gp more, and the children are safe for a century. Someone must tell Aumery."
      - "The wrong child: The hare takes Tantivy’s daughter, sees its mistake, and tries again each month. Aumery lives on."

  - realm: The Green Assize
    title: The Court Is in Leaf
    teaser: The oak withered in the middle of a murder trial, and fifty years later it has budded.
    rumor: They’re finishing a murder trial from fifty years back. Same judge, too, and we buried him.
    names: [Lord Estmere, Corbel, Piers Lyam, Emmot Sallis, Justice Harbottle]
    told: Judges here could sit only while their oak was in leaf. It died on the day that Maud Shawcross was tried for shooting Lord Estmere at [kennels], so she was neither hanged nor cleared, and turned outlaw. That was fifty years ago. This month, fresh oak leaves have come to three witnesses, as summonses. The judge is dead, but is said to be sitting.
    truth: Maud shot him, as he was setting his hounds on a child. Her own band salted the oak to stop the trial. The dead judge has forced it into leaf, whatever the season. The paths to the tree have grown over, but it stands at [spot], and each summons flutters toward it. The verdict depends on which witnesses are brought, and what they are asked.
    factions:
      - name: Maud’s Grandchildren
        charge: acorn
        leader: "Maud Shawcross: is seventy-four, and lives in an attic in [seat] under a false beard."
        wants: An acquittal, which would let ninety outlaws’ children come in from the woods. She says that she missed.
        offers: 75 gp for each witness, and her own +1 arrow. Her people would be arrested if they fetched anyone.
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
      - "The raven: Corbel, who talks, roosts near [landmark]. He saw Maud loose the arrow, and says so. He saw the hounds as well, but tells of them only if asked why she shot, or what else he saw. His fee is an eye, and a sheep’s will do if nobody tells him."
      - "The kennelman: Piers Lyam died at [kennels], a mossy yard where Rosamund’s four dogs (AC 7 [12], HD 1, hp 4, bite d6, Mv 180, Ml 7) run loose. His skull hides up a drain, with its summons in its teeth. It rolls out for a stranger’s whistle, and the dogs come too. In court, it tells of the shot. Only if promised burial does it admit to loosing the hounds on Estmere’s order."
      - "The child: Emmot Sallis, now fifty-eight, gathers sticks in sight of [other landmark], and hides her scarred legs. In court she tells of both shot and hounds, asked or not. On the way, she meets any of Rosamund’s four dogs that still live, out with a search party. If one reaches Emmot, she runs home, and must be fetched again."
    signs:
      The raven: A gray-headed raven sits nearby, with a fresh oak leaf under one foot.
      The child: A woman in very long skirts is limping about nearby, gathering sticks.
    places:
      kennels: {name: Estmere Kennels, drawing: farm, lies: near}
    spot:
      name: The Assize Oak
      drawing: tree
      look: A great oak in new leaf, with a hollow at its foot. Something in the hollow clears its throat.
      closer: Justice Harbottle (AC 3 [16], HD 6*, hp 27, gavel d8, Mv 0, Ml 12) is bones and ivy, and strikes only those who draw steel. Anyone who lies to him saves or is mute for a week. He rules when the party rests its case, and both leaders are fetched by a wind to hear it. Two witnesses to the shot convict, unless two tell of the hounds. He says “Guilty” or “Served him right,” and with fewer than two witnesses he adjourns. After a verdict, he pays Maud’s forfeited bail, 600 gp, to the party as costs.
    weeks:
      - Both sides hire ballad singers, and there is a riot in [town].
      - The outlaws try to salt the oak again, and three come back mute.
      - The leaves fall, with no witness heard.
    endings:
      - "Justified: Have two witnesses tell of the hounds. Maud pays 850 gp, and her people come home. Rosamund burns the chair."
      - "Guilty: Have the raven and the skull prove the shot, and no more. Maud hangs, with a good speech. Rosamund pays 1,000 gp, and the band stays in the woods, and stops being polite."
      - "Contempt: The judge outlaws the whole country for wasting his time. No oath or contract binds here for a year, and hirelings’ morale falls by 2."

  - realm: The Unfelled March
    title: The Enemy’s Horses
    teaser: The enemy had no riders, being centaurs, and they are back and asking for a road.
    rumor: There’s six hundred centaurs starving on the border, and the trees keep stepping in their way.
    names: [Corporal Ash, Private Elm, Lancer Yew, Pippin, Marshal Hildreth Coyne]
    told: These woods were left standing to stop an army of horses, in a war that nobody recalls. The horses were centaurs. Six hundred of their descendants wait at [camp], starving, with their plains burned behind them. They ask to pass through to the grass beyond. The thickets move to block them.
    truth: The woods still obey the last marshal, who sits dead at her post at [spot]. Nobody living knows the place. She sees through the eyes of three wooden sentries, each of which can point the way to her. She will change her orders only when two of the three posts fly the same flag, white for peace or red for attack. If she is destroyed, the woods keep to her old orders forever.
    factions:
      - name: The Burnt Herd
        charge: horseshoe
        leader: "Thessaly Roanmane: is a centaur who has squeezed through alone to [seat], with her flanks in ribbons."
        wants: White flags on the posts, and a lane opened. The foals are eating bark.
        offers: 150 gp in bridle silver for each post, and three white flags.
        crossed: No horse or mule will carry the party or its goods for two weeks.
        met: Two centaur scouts (AC 5 [14], HD 4, hp 16, lance d8, Mv 180, Ml 8) are wedged between trees, and too proud to say so.
      - name: The Stakemen
        charge: fir tree
        leader: "Captain Wystan Abbatis: drills farmers in [town], and can show where six hundred centaurs would graze."
        wants: Red flags, so that the trees drive the herd off. Any lane would cross the best barley fields, at [barley], and the herd would eat the crop, growing or stacked.
        offers: 120 gp for each post, three red flags, and two pikemen. His farmers will not go near the sentries.
        crossed: Abbatis conscripts the strongest character, who must drill in [town] for three days or find a substitute.
        met: Six pikemen (AC 7 [12], HD 1, hp 4, pike d6, Mv 90, Ml 6) have surrounded a cart horse, and are questioning it.
    trail: The Three Posts
    steps:
      - "Post One: Corporal Ash (AC 5 [14], HD 3, hp 14, halberd d10, Mv 60, Ml 12) guards a pole at [barley], amid barns and barley fields. The farmers ring a bell for six pikemen if they see a white flag. Like all the sentries, Ash is carved of wood, and holds up whatever flag he is given by someone with the password. Otherwise he must be chopped down, and the flag run up his pole."
      - "Post Two: Private Elm deserted, and is posing as a tent pole at [camp], among gaunt centaurs and peeled trees. The tent’s owner means to burn him, but will sell him for a week’s rations. Given a written pardon, Elm tells the password, “Fetlock,” and holds a flag anywhere, which counts as a post."
      - "Post Three: Lancer Yew (figures as Ash) stands a mile from [landmark], with a lost centaur foal, Pippin, held prisoner under one arm. He has been feeding her. Password or not, he takes no flag until someone signs for the prisoner, who must then be looked after. She knows of a burned-over ridge that would take the herd around the barley."
    signs:
      Post Three: Far off stands a wooden soldier, with something kicking under his arm.
    places:
      camp: {name: Centaur Camp, drawing: camp, lies: edge}
      barley: {name: Barley Garth, drawing: farm, lies: near}
    spot:
      name: Marshal’s Keep
      drawing: keep
      look: A small, broken castle. Every twig nearby points away from it, like a spear set against a charge.
      closer: Marshal Hildreth Coyne (AC 2 [17], HD 5, hp 23, sword d8, Mv 60, Ml 12) is a corpse in plate, bent over a map. She attacks anyone who arrives mounted, and hears anyone who salutes. With two flags agreed, she gives the order. A lane takes the straight way through the barley, unless she is told of Pippin’s ridge. Then she pays off the party, as the only troops left, with 700 gp.
    weeks:
      - The herd eats its tents, and keeps the poles. The thickets grow thorns.
      - Forty centaurs try to force a way from [camp], and are found hanging in the branches.
      - The herd sets fire to the woods.
    endings:
      - "A green lane: Report two white flags. The herd passes in a day, and Roanmane pays 650 gp. Bread costs triple for a year, unless the lane follows Pippin’s ridge, for which Abbatis adds 200 gp."
      - "The woods advance: Report two red flags. The trees march ten miles, and the herd scatters. Abbatis pays 900 gp, and the harvest is safe."
      - "A black road: The fire cuts a swath a mile wide, and takes the barley too. Half the herd gets through. The rest stay, as raiders."

  - realm: The Verderer’s Bounds
    title: Where the Boots Lie
    teaser: She buried a pair at each corner, and her ghost is about to walk the line again.
    rumor: The old verderer’s ghost is due to walk the bounds, and Sir Osmer is in a sweat about her boots.
    names: [Alys Farstride, Leveler, Dickon Assheton, Mistress Furze]
    told: The verderer Alys Farstride won all the land that she could walk around, and buried her worn boots to mark the corners. Her line winds all through the country, and inside it forest law forbids ax and plow. Once a century her ghost walks from boots to boots, and wherever she treads is the boundary. She is due in three weeks, and there have been blows already at [oaks], where the line cuts the oldest grove in two.
    truth: Of her nine pairs, five lie under boulders, but three can be shifted. At each of those corners, her worn path shows which side is in. Reburying a pair a mile inward or outward moves the line. She wears the ninth pair, in her lost grave at [spot], and every boot points its toe there. Her line also keeps out the Leveler, a mole as big as a barn that eats woods. Anyone who knocks at her grave can start the walk early.
    factions:
      - name: The Assarters
        charge: axe
        leader: "Jennet Stubbings: speaks in [seat] for those who want to clear land. She lost two fingers for growing beans, and holds up the rest at meetings."
        wants: The line drawn in, to free land for three hundred families. Her people are watched too closely to dig.
        offers: 70 gp for each pair moved inward, and good spades.
        crossed: They plant beans around the party’s camp, and call the foresters. One character spends a day in the stocks.
        met: Five cottagers (AC 9 [10], HD 1, hp 4, hoe d6, Mv 120, Ml 7) are carrying a vegetable garden on a door.
      - name: The Regarders
        charge: bugle horn
        leader: "Sir Osmer Vertue: commands the foresters, knows every tree by name, and is shy with the people of [town]."
        wants: The line pushed out, to save the old groves beyond it. His oath forbids him to touch the boots.
        offers: 150 gp for each pair moved outward, and a license to hunt.
        crossed: Foresters blunt whatever could hurt a tree. The party’s blades do 1 less damage until reground in a settlement.
        met: Four foresters (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 8) are bandaging a beech.
    trail: Three Loose Corners
    steps:
      - "The third pair: It lies near [landmark], under the hearth of Dickon Assheton, whose hut is half in and half out. He dodges the law by stepping across the room. He wants 80 gp, or a hut moved along with the boots. He has seen the Leveler turn back at the line."
      - "The sixth pair: Its corner is at [oaks], among trunks as wide as cottages. A looter put the boots on, and they are still marching his bones around the grove, well off the line. Tripping him takes a rope or a hit on AC 5 [14], and a miss earns a kick (d4). Whoever carries the pair overnight saves or walks until dawn."
      - "The eighth pair: It was buried a mile from [other landmark], and a speaking hedgehog, Mistress Furze, has a litter in the left one. She moves for a quart of milk and a better house. She has heard that Alys always waits for anyone with a blister."
    signs:
      The third pair: A hut stands nearby, with a deep, narrow path running straight through it.
      The eighth pair: A hedgehog hurries past, complaining under her breath.
    places:
      oaks: {name: Grandam Oaks, drawing: tree}
    spot:
      name: Journey’s End
      drawing: cairn
      look: A tall cairn of round stones. A path, one foot wide and very deep, leads away from it and comes back.
      closer: Alys walks the whole line in one ghostly night, and someone must keep up, to show her the new corners. Each companion makes three Constitution checks, with one reroll for showing her a blister. Once someone passes two (one try a night), she is back by dawn, and the Leveler (AC 5 [14], HD 6, hp 26, claws 2d6, Mv 60, Ml 8) comes up at the cairn, where the line is still open. Keep it fighting for three rounds, and she closes the line and shuts it out. She leaves her gold chain, worth 800 gp.
    weeks:
      - The old line is fading, and a grove in sight of [oaks] sinks into the ground.
      - Foresters burn eleven gardens. Cottagers ring the bark of eleven trees at [oaks].
      - Alys walks alone, and cannot find the sixth pair.
    endings:
      - "Drawn in: Move at least two pairs inward, and walk the line. Stubbings pays 600 gp. The Leveler eats the groves left outside, which saves the farmers the trouble."
      - "Thrown wide: Move two outward, and walk it. Vertue pays 800 gp. The groves are safe, and thirty more families are forbidden to dig."
      - "An open ring: The line never closes. Forest law ends, and the Leveler gets in, and turns a hex to bare earth every month."

  - realm: The Pannage
    title: The Long Drove
    teaser: This year the pigs ate the wrong acorns, and they would like a word.
    rumor: A sow has claimed sanctuary here, and she’s hiring guards. She corrected my grammar.
    names: [Gammon, Lucky Fettiplace, Brother Trotter, Little Runcible]
    told: The first settlers asked only to fatten pigs in the woods, and the country has lived on bacon ever since. A month ago, a hundred long-lost pigs came home to [sties] talking. The gift is wearing off. They mean to march to the place where they found it and eat enough to make it last, and they are hiring an escort.
    truth: They broke into an oracle’s store of sacred acorns at [spot], and fled from its keeper. Only three pigs led the way, and each recalls a third of the route. The thirds are “Go toward the smell of mushrooms,” “Turn left at the good scratching rock” and “Keep on until frightened,” and together they lead to that hex. The three have strayed. Each tells its part to whoever helps it, unless it hears that the acorns are to be burned. A second meal makes speech permanent, and it will breed true.
    factions:
      - name: The Sounder
        charge: acorn
        leader: "Madam Tantony: is a spotted sow, and insists on the proper word for a herd. She has claimed sanctuary in [town], and is losing her long words."
        wants: Her hundred brought alive to the acorns. They wait in [town] until fetched. On the road, wolves and thieves take d6 pigs on each night without a double watch.
        offers: A truffle worth 25 gp for each day on the road.
        crossed: Pigs eavesdrop on the party, and repeat its plans to whomever it visits next.
        met: Three boars (AC 7 [12], HD 2, hp 9, tusks d6, Mv 150, Ml 9) are trying to remember the word for Tuesday.
      - name: The Swineherds’ Friendly
        charge: tun
        leader: "Wat Chitterley: raised Madam Tantony by hand, and drinks in [seat] because of what she called him."
        wants: The acorns burned. If speech spreads to every sty, four hundred families will starve, for they cannot kill what says good morning.
        offers: 130 gp for each stray’s part of the route, and a call that halts any pig for a round.
        crossed: They mix fifty common pigs into the herd. Sorting them by interview takes a day.
        met: Five thin swineherds (AC 8 [11], HD 1, hp 4, staff d4, Mv 120, Ml 7) are looking sadly at a turnip.
    trail: Three Strays
    steps:
      - "The performer: Gammon does sums near [landmark] for a showman, Lucky Fettiplace, who wants 120 gp for him. Or he will stake Gammon against 40 gp on one guess at the pig’s riddle, “What is cured only after it dies?” The answer is ham, and Gammon whispers it if asked nicely. He has the route’s first third."
      - "The hermit: Brother Trotter has learned what sausages are. He has barred himself in the smokehouse at [sties], among a hundred empty pens, and asks passersby for a light. He comes out, and tells the second third, only for a reason to keep a mind. Any sincere one will do. If the door is forced, he sulks for a day."
      - "The hostage: Little Runcible is up a stump a mile from [other landmark], telling an endless story to four wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7). She is running out of nouns. She has the last third, and knows that the acorns’ keeper must answer any question put to it."
    signs:
      The performer: A showman nearby is bawling, “See the pig do sums!”
      The hostage: Far off, a small voice squeals “And then,” and something growls.
    places:
      sties: {name: Common Sties, drawing: farm, lies: near}
    spot:
      name: The Oracle’s Granary
      drawing: temple
      look: A row of broken columns on a stepped base. The steps are covered with small, muddy, pointed footprints.
      closer: Two parts of the route are enough, at the cost of a day’s casting about. The keeper, a bronze priestess (AC 3 [16], HD 5, hp 24, rake 2d4, Mv 60, Ml 12), attacks whoever nears her nine jars. She stops for a round to answer each new question, truly, but knows only about pigs and those who keep them. The herd needs ten rounds to eat, and a fire needs as long to spoil the acorns. Asked how the swineherds are to live, she says that talking pigs can find truffles to order. The jar lids are silver, and worth 700 gp.
    weeks:
      - The pigs lose the future tense, and are calmer.
      - Butchers come to [town] from abroad, with wax in their ears.
      - Madam Tantony says “please,” and then nothing more.
    endings:
      - "Citizens: Get fifty pigs to the jars. They dig up 800 gp in old coin for the party. The swineherds go hungry, unless someone proposes a partnership in truffles, for which Chitterley adds 200 gp."
      - "Bacon: Burn the acorns, and the pigs fall silent. Chitterley pays 900 gp, and keeps Madam Tantony until she dies of age. Nobody starves."
      - "The quiet sty: The pigs are slaughtered, some with a word or two left. Half the swineherds cannot bear the trade afterward, and turn robber."

  - realm: The Duchy Under Leaves
    title: Nothing Rots
    teaser: The creatures who live under leaves took it for a royal grant, and their duke has lost patience.
    rumor: That fish is a month old, and smell it. Nothing. The gravedigger says the worms are on strike.
    names: [Speaker Lob, Simeon Gudge, Necrophora, Dame Mildew, Duke Paddock IV]
    told: A mapmaker wrote “Duchy Under Leaves” across this country, and dropped a copy in the woods. The worms, beetles and molds read it, and elected a toad as duke. After a century without one invitation from his human neighbors, he has called them all out on strike. It began a month ago at [farm], and now nothing rots in or around [town] and [seat]. The soil is failing, and the strike is spreading.
    truth: The duke holds court at [spot], and any of his three estates (worms, beetles and molds) will tell a friend the way. They stay awake through any winter, out of indignation. He wants only to be bowed to, but is too proud to say so. Each estate has a grievance, which takes a day to make out without an ear trumpet or a lens. With two estates behind it, the party can end the strike, or make it permanent indoors.
    factions:
      - name: The Spade and Barrow Club
        charge: wheel
        leader: "Tabitha Mulcher: digs graves and gardens in [town], and neither kind is working."
        wants: Rot restored everywhere, on any terms. She has tried, but the estates will not talk to someone who cuts worms in half.
        offers: 90 gp for each estate won, and an ear trumpet for hearing very small voices.
        crossed: A month of unrotted fish heads is tipped on the party’s gear. Reactions are at −2 for a week.
        met: Four gardeners (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 7) are on their knees, pleading with a dung heap.
      - name: The Keepers
        charge: chalice
        leader: "Doctor Anselm Myrrhwood: has not lost a patient to gangrene in a month. His late wife sits by him in [seat], quite fresh."
        wants: Rot barred forever from every house, larder and wound. The estates flee from his smell of camphor.
        offers: Free surgery, which heals d6 once a day, and a lens for reading very small placards.
        crossed: He certifies one character dead. Until he takes it back, nobody will sell to, pay or obey that character.
        met: Three fishmongers (AC 8 [11], HD 1, hp 5, cleaver d6, Mv 120, Ml 7) are walking last month’s catch to market, in no hurry.
    trail: The Three Estates
    steps:
      - "The worms: They meet near [landmark], under Speaker Lob. An angler, Simeon Gudge, holds two hundred of them in a tub. He sells the lot for 50 gp, or can be robbed while he naps. The worms then back the party, and mention that nobody has ever bowed to the duke."
      - "The beetles: They picket the dunghill at [farm], which is as high as the barn and perfectly fresh. Their Sexton General, Necrophora, broke the strike to bury a mouse, and is trapped on the heap under a cup. Each climber makes a Dexterity check or treads on a picket, whose funeral takes a day. The beetles back whoever frees her and keeps quiet about the mouse."
      - "The molds: Dame Mildew covers a log a mile from [other landmark], and spells out her words in spots. She wants to travel. The molds back anyone who wears her, at −2 Charisma, until she has seen a settlement."
    signs:
      The worms: An angler dozes nearby, with one arm around a covered tub.
      The molds: A musty smell drifts from a distant log, which is covered in spots.
    places:
      farm: {name: Midden Farm, drawing: farm, lies: near}
    spot:
      name: The Ducal Seat
      drawing: well
      look: An old well with a bucket on a long pole. Two lines of snails are drawn up before it, at attention.
      closer: Duke Paddock IV sits on the map, in a cavern thirty feet down. His champion is a stag beetle as big as a pony (AC 3 [16], HD 4, hp 19, jaws 2d6, Mv 90, Ml 10), which attacks anyone who steps out of the bucket without bowing. The duke signs whatever two estates support, provided that it calls him Your Grace. He gives ambassadors a present from all that has ever been lost in the leaves, worth 900 gp.
    weeks:
      - Bread will not rise, and beer will not brew.
      - Dung and peelings lie waist deep in [town], and the gardens turn yellow.
      - The estates give up, and begin to emigrate, in a long column from [farm].
    endings:
      - "Dust to dust: Have the duke end the strike. Mulcher pays 650 gp, and buries the doctor’s wife. People here now raise their hats to toads."
      - "The threshold treaty: Have him end it out of doors only. Fields recover, and food and wounds stay sweet under any roof. Myrrhwood pays 1,000 gp. Many families keep their dead. There is no more cheese or beer, unless all three estates back an exception."
      - "Everything keeps: The duchy is empty. Crops dwindle each year, and whatever dies in these woods lies there, looking asleep."

  - realm: Wolf’s Portion
    title: The Wolf’s Wedding
    teaser: A marriage is about to join the two portions, if it can be settled who gives up which legs.
    rumor: The Dowager’s ordered a wedding gown with room for a tail. I know the woman who sewed it.
    names: [Edric Selion, Ashlin, Dame Bruna, Friar Benet Manciple, Jacquetta Perrot, Blackhackle]
    told: An old king left his fields to his sons and the rest to the beasts, and the heirs have been eating each other’s property ever since. At last Edric Selion, heir to the fields, is to marry Ashlin, heiress of the wolves. They are in love. One must take the other’s shape for life, and their children will rule both portions. Their kin have gathered at [inn] to argue over who must change.
    truth: The wedding is at [spot], where the couple are hiding from their relatives. Only three guests have been told the way, and all are stuck on the road. Each will guide the party, and brings a gift that can be made ready for a human household or a wolf’s. The couple wait for all three gifts, and then take whichever shape more of them suit. Each lover has offered to change, and dreads it. Neither knows that a tie would make both human by day and wolves by night.
    factions:
      - name: The Groom’s Side
        charge: garb
        leader: "Dowager Hawise Selion: has had a wedding gown made in [town], with room for a tail just in case."
        wants: A human bride, and an end to sheep killing. Both families have sworn not to approach the guests.
        offers: 150 gp for each gift made fit for a house.
        crossed: She sends an aunt to chaperone the party for a week. As any fight starts, the aunt faints on somebody, who loses a round.
        met: Four cousins (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 7) are taking up wolf traps, as slowly as they can.
      - name: The Bride’s Side
        charge: crescent
        leader: "Uncle Grizzlemaw: is a well-spoken wolf. Barred from the inn, he lies under a table in [seat], wearing a safe conduct."
        wants: A wolf groom, and an end to trapping. His pack is down to ninety.
        offers: Fresh venison daily, and a young wolf as a scout.
        crossed: Howling scatters the party’s animals each night, on a failed morale check.
        met: Five wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) are walking past a lamb, for practice.
    trail: Three Wedding Gifts
    steps:
      - "The bed: A she-bear, Dame Bruna, has collected a great heap of goose down near [landmark]. She (AC 6 [13], HD 4, hp 18, paws 2d4, Mv 120, Ml 8) is asleep on it, and if woken without honey, fights for two rounds before she recalls her manners. It will stuff a mattress or line a den, as the party says."
      - "The feast: Friar Benet Manciple is driving an ox, and is stuck a mile from [other landmark] because he has grown fond of it. Find him another, for 40 gp, and he will serve it roast or raw as the party says. He knows of the lovers’ dread, and what a tie would do."
      - "The ring: The goldsmith, Jacquetta Perrot, dares not leave the loft at [inn], with cousins in the taproom and wolves in the yard. She can be lowered from a window (a Strength check), or walk out during any wedding song, since both sides must join in. She then makes either a ring or a collar. She can make one of each, and then her gift counts for both sides."
    signs:
      The bed: Goose down drifts past, and something large is snoring nearby.
      The feast: Some way off, a friar is scratching an ox behind the ears.
    places:
      inn: {name: Cold Mutton Inn, drawing: inn, lies: near}
    spot:
      name: The Halfway Stones
      drawing: stones
      look: A ring of stones around a tall stone doorway. Flowers are laid on one side, and bones on the other.
      closer: Once the gifts arrive, the families are sent for, and come within four days. The couple need only walk through the doorway. As they start, a jilted wolf, Blackhackle (AC 6 [13], HD 4, hp 21, bite 2d4, Mv 180, Ml 10), goes for the groom (AC 9 [10], hp 5). A weapon that draws blood sets the families fighting, and ends the wedding. Wrestling is thought festive, and two Strength checks in one round pin him. The party gets the old king’s cup, worth 700 gp.
    weeks:
      - The families dine at [inn], and a lapdog goes missing.
      - A trap that was overlooked kills the bride’s brother.
      - No gifts have come, and Blackhackle finds the couple.
    endings:
      - "One shape: See them married, with more gifts for one side. The winning side pays 900 gp, the wolves’ share coming from travelers’ purses. There is peace on its terms, and one spouse often stands at the edge of the trees."
      - "Turn about: Give one side the bed and the other the feast, and bring both ring and collar. Each family grumbles, and pays 300 gp. Traps and raids both stop."
      - "A funeral instead: Edric is killed. The farmers put 20 gp on every wolf’s head, and the wolves stop confining themselves to sheep."

  - realm: The Nine Clearings
    title: The Dead Men’s Harvest
    teaser: Three of the nine have opened again, with wheat standing in them and the old farmers at work.
    rumor: Dead men reaped the flour in that loaf, crying all the while. Thomasin Garlake won’t touch it.
    names: [Miller, Annis Thrale, Perkin Oatway]
    told: The first settlers’ nine farms went back to trees long ago. Three have just reappeared, ripe in any season, with their dead owners reaping. One soon closed again, and its dead joined the rest at [piece] and [acre]. Each night the wheat grows back. The dead hand sacks of flour to anyone who asks, and it makes good bread. They weep as they work.
    truth: In their first famine, the settlers took bread from a stranger, and promised to work for him until the last sheaf was cut. He is the Miller, and he sees to it that one tuft in each field is always missed. Those tufts, once cut, are the last sheaves. He has worn out six families, and has just set the other three to work. Their carts set out at midnight for his mill at [spot], and anyone but a descendant can follow. If killed, the Miller is back by dusk.
    factions:
      - name: The Ninth Generation
        charge: bell
        leader: "Thomasin Garlake: has recognized her own chin on one of the reapers, and is raising money in [town]."
        wants: The three last sheaves cut and burned. Any descendant who enters a field starts reaping, and cannot stop until dragged out.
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
      - "The cat’s sheaf: At [piece], a line of thin reapers crosses ten acres of wheat, walled in by trees. The missed tuft is wherever a gray cat sits, and the dead cannot see it. The cat (AC 5 [14], HD 2, hp 8, claws d6, Mv 180, Ml 7) is the Miller’s, and fights for its place, but will leave it for a live mouse."
      - "The widow’s sheaf: At [acre], the wheat grows up to the door of a fallen cottage. Dead Annis Thrale leaves her tuft on purpose, because her baby is buried under it. She lets it be cut if the party promises the bones a decent grave. She adds that the Miller is weak while his sails are still."
      - "The stolen sheaf: Dead Perkin Oatway cut the third farm’s last tuft, which closed that field, and ran off. He lies under leaves near [landmark], at the end of a trail of chaff. He gives the sheaf to anyone who swears that he will not be sent back, and haunts an oath breaker (−1 to saves for a year)."
    signs:
      The stolen sheaf: A thin trail of chaff leads away to a long heap of leaves.
    places:
      piece: {name: Garlake’s Piece, drawing: farm, lies: near}
      acre: {name: Widow’s Acre, drawing: house}
    spot:
      name: The Tenth Clearing
      drawing: mill
      look: A stone windmill, hemmed in by trees. Its ragged sails are turning, and there is no wind.
      closer: The Miller (AC 4 [15], HD 6*, hp 28, mill pick d10, Mv 90, Ml 10) is white from head to foot. He heals 3 hp a round while the sails turn. A log in the gears (a Strength check) stops them, and at his next wound he yields, and gives up his toll chest of 850 gp. He snatches any sheaf that he sees (a hit, doing no damage), but must keep a bargain. The sheaves free the dead only if burned on his step, which takes three rounds.
    weeks:
      - Bread is free. Living farmers begin to give up.
      - The three families are wearing thin, and a reaper’s arm turns up in a sack in [seat].
      - The Miller sends for the descendants, and sixty walk out of [town] asleep.
    endings:
      - "Harvest home: Burn the three sheaves on the step. The dead lie down, and leave their good fields to whoever will plow. Garlake pays 750 gp. The next year is a hungry one."
      - "Seven years: Trade the Miller the sheaves for his word to supply flour that long, spare Perkin and the living, and then free the dead. Manchette pays 500 gp. The weeping can be heard on still nights."
      - "New hands: All nine clearings open, worked by the living. The bread is as good as ever, and most people go on eating it."

  - realm: The Bailiwick of Owls
    title: The Owls Elect
    teaser: The owls did answer, and have reported to his successors ever since. The post has just fallen vacant.
    rumor: The owls tell the bailiff all we do at night. The last one was deaf, but the next may not be.
    names: [Lady Tyto, Alderman Nibb, Old Hoolet, Miss Athene, Gib Springe, Bubo]
    told: The first bailiff had nobody to govern but owls, so he swore them in. They tell the holder of his office everything that is done here after dark. The old bailiff, who was deaf, has died at his post in [tower]. Three senior owls will choose the next, and a great many people are worried.
    truth: The owls vote in secret at [spot], and any of the three will lead the party there in return for a favor. Candidates are forbidden to canvass, so both need agents. Two votes win, and the winner must be brought there in person. The Speaker, a giant owl who counts the votes, would rather have no bailiff at all. The owls care nothing for policy, and will as readily elect any other person whom the party names.
    factions:
      - name: The Lantern League
        charge: sun
        leader: "Constance Pellew: stands for the office in [town], where her son was knifed in the dark."
        wants: Every owl’s report written down and acted on. She would end murder, and a good deal else.
        offers: 120 gp for each vote, and a lantern that wind cannot put out.
        crossed: She puts the party under curfew for a week. Any member seen in a settlement after dark is locked up until noon.
        met: Five watchmen (AC 7 [12], HD 1, hp 5, staff d4, Mv 120, Ml 7) are taking a statement from a nightjar.
      - name: The Friends of Evening
        charge: crescent
        leader: "Jolyon Moonrake: stands in [seat] for the poachers, lovers and runaway serfs, and promises not to listen."
        wants: Another deaf bailiff. He has bought the wax.
        offers: 80 gp for each vote, and a fence who pays full price.
        crossed: Love letters go out in one character’s name. At the next two settlements, someone is waiting to marry or to punch that character, at even odds.
        met: Four smugglers (AC 8 [11], HD 1, hp 4, cudgel d6, Mv 120, Ml 6) are crossing a glade disguised as a bush.
    trail: Three Votes
    steps:
      - "The Barn Member: Lady Tyto sits near [landmark], and votes for whoever feeds her best. She wants Alderman Nibb, a white mouse who lives nearby, can talk, and has a family. A mouse of lard and flour fools her on 4 in 6. Nibb, if spared, warns that the Speaker means to eat the winner."
      - "The Tawny Member: Old Hoolet lies with a broken wing atop [tower], a turret lined with perches. Five watchmen keep the door sealed until the election. They take 30 gp, or the ivy can be climbed (a Dexterity check, or fall for 2d6). Hoolet votes as his rescuers ask, if they carry him all the way, and he criticizes them throughout."
      - "The Little Member: Miss Athene is kept as a decoy by the fowler Gib Springe, a mile from [other landmark]. He wants 100 gp for her, and has two mastiffs (AC 7 [12], HD 2, hp 8, bite d6, Mv 150, Ml 8). Freed, she votes as asked. She saw who killed Pellew’s son. It was Moonrake’s brother Jude, and Moonrake does not know."
    signs:
      The Barn Member: A stout barn owl sits nearby, looking you over for anything edible.
      The Little Member: Far off, two big dogs are barking, and a small owl is scolding them.
    places:
      tower: {name: Listening Tower, drawing: tower, lies: near}
    spot:
      name: The House of Owls
      drawing: chapel
      look: A ruined chapel among a few graves. Its walls are streaked with white, and the path crunches with tiny bones.
      closer: The vote is held at midnight. The Speaker, Bubo (AC 6 [13], HD 5, hp 22, talons 2d6, Mv 30 fly 240, Ml 8), is eight feet tall, and has enjoyed having no master. He calls for all lights to be put out, and then dives on the winner (AC 9 [10], hp 4). A sudden light blinds him for three rounds. A Strength check then pins him, and he yields. A century of the bailiffs’ undrawn expenses, 750 gp, is in the font.
    weeks:
      - With nobody to report to, the owls begin telling wives.
      - They tell everyone in [town] about the neighbors. There are nine duels.
      - No vote has been held, and the Speaker takes the chair for life.
    endings:
      - "Bailiff Pellew: Win her two votes, and keep her alive. She pays 800 gp, and hangs Jude. The roads are safe by night, and every runaway is caught."
      - "A deaf ear: Seat Moonrake, who pays 900 gp, and the nights are private. Or seat a character, who gets no pay, but one true answer about last night each dawn, and very little sleep. Either way, Pellew pays 200 gp for the killer’s name."
      - "Hush money: Bubo sells silence, at a lamb a week from each settlement. Whatever the party does after dark is known to its enemies by morning."

  - realm: The Long Covert
    title: Coming, Ready or Not
    teaser: They stayed hidden because something in the woods agreed to shut its eyes and count. It has nearly finished.
    rumor: Do you hear counting in your sleep? Everyone born here does, and it’s getting near the end.
    names: [Old Tig, Bet Scantling, Ludo, Ortrud Kessack]
    told: A beaten army hid for forty years at [camp], and no invader has found its villages since. Children say that the general began a game of hide and seek with a giant called Old Tig, and that no invader can find the soldiers or their kin until Tig stops counting. Their descendants have begun to hear the count in their sleep. It has three weeks to run.
    truth: The children are right. Tig stands at [spot], and will seek everyone of the army’s blood, which is most of the country, and keep whom it finds. Any player can free them all by touching home, the rock where Tig counts. Or Tig can be made to lose count, and must start over. Three people each know one rule of the game, and only they can tell the way to the rock.
    factions:
      - name: The Lie-Lows
        charge: fir tree
        leader: "Goodman Ferris Doggo: receives callers in [town] from behind a curtain."
        wants: The count begun again, for two more centuries without an invader or a press gang. No grown native dares go near Tig.
        offers: 90 gp for each rule, and gray cloaks that hide a still wearer on 4 in 6.
        crossed: Everyone hides. For a week, the party can find no shopkeeper or innkeeper.
        met: Six villagers (AC 8 [11], HD 1, hp 4, sickle d6, Mv 120, Ml 6) are teaching toddlers to lie under leaves.
      - name: The Searchers
        charge: bell
        leader: "Merrily Vantage: lost her son a mile from home, and rings a handbell for him in [seat]."
        wants: The game ended. It hides some lost children as well as it hides the villages, and has forty so far.
        offers: 120 gp for each rule, and a potion that doubles one runner’s speed for a turn.
        crossed: They sew tiny bells into the party’s clothes. Nobody can sneak until a day is spent unpicking.
        met: Eight parents (AC 9 [10], HD 1, hp 4, stick d4, Mv 120, Ml 10) are beating the bracken in line.
    trail: The Rules of the Game
    steps:
      - "The champion: Bet Scantling, aged eight, holds court near [landmark], and talks only to someone who beats her at tag (two Dexterity checks of three). Her rule is that crossed fingers make you safe from Tig for one round, once."
      - "The drummer: Ludo, the army’s drummer boy, hid so well at [camp], among turf huts sunk in bracken, that he has not aged. No search finds him, and he pelts searchers with acorns. He comes out to gloat if they all give up aloud. His rule is that only a player can touch home, and that anyone becomes one by shouting “I’m playing.” He lends his drum, whose beat gives Tig −4 on saves."
      - "The general: The ghost of Ortrud Kessack paces a mile from [other landmark], ashamed, and speaks only when given a report, on any subject, with a salute. Her rule is that Tig must start over if it says a wrong number. She has tried shouting numbers, but it heeds only a voice right at its ear."
    signs:
      The champion: A small girl nearby is laying down the law to a ring of children.
      The general: Some way off, a gray figure in armor paces up and down without a sound.
    places:
      camp: {name: Hush Camp, drawing: camp}
    spot:
      name: Home
      drawing: spire
      look: A tall finger of rock. What seemed a second rock leans against it, with its face in its arms, muttering numbers.
      closer: Tig (AC 3 [16], HD 8*, hp 40, touch, Mv 150, Ml 12) is twenty feet tall, and ignores everyone but players, even if struck. Climbing to its ear takes two Dexterity checks, and a fall does 2d6. Whoever joins the game is whisked to three rounds’ run from the rock, and Tig breaks off counting to give chase. It grabs at two players a round, and whoever it hits vanishes until someone touches home. Beating Tig either way earns the army’s wager, 800 gp, from under its foot.
    weeks:
      - The count is heard by day. People dig cellars.
      - The children of [town] hide under beds, and will not come out.
      - The counting stops.
    endings:
      - "All in free: Touch the rock as a player. Tig laughs and leaves. Forty lost children walk home, and Vantage pays 600 gp. A foreign recruiting sergeant arrives within the month."
      - "One, two, three: Whisper any numbers in its ear until it fails a save. Each time it saves, it shakes its head, and the climber saves or falls. Doggo pays 900 gp. The country stays hidden, and so do the children."
      - "Found you: Tig takes a household every night, beginning with the worst hidden. The rock can still be touched, but Tig is never far from it."

  - realm: The Hornbeam Crown
    title: The Queen’s Yoke
    teaser: The hoop was cut from an ox yoke, and she has been pulling in it ever since.
    rumor: A sack he’d carried every day turned heavy and killed him. Big Aldith says it won’t be the last.
    names: [Queen Ebba, Hamnet, Gaffer Ruel, Richenda Orrel]
    told: Queen Ebba was crowned with a wooden hoop, and swore to bear a part of every burden in the land. She meant it. To this day, any load feels a third lighter here. But the weight has begun to come back without warning, and porters have been crushed on the steps at [stair]. Her grave is lost.
    truth: Ebba stands in her barrow at [spot], dead and still bearing, and the hoop is cracking. It can be passed to a living volunteer, such as the porter Hamnet, or broken. The old pilgrimage to her had three stations. At each a pilgrim takes up a load, and a party that carries all three feels them pull toward the barrow. Nothing else shows the way. The usual rules for encumbrance already allow for her help.
    factions:
      - name: The Porters’ Fellowship
        charge: wheel
        leader: "Big Aldith Hodsdon: carries millstones in [town], and has a back that will not stand the full weight."
        wants: A new bearer. Her brother Hamnet has volunteered, but has no head for roads.
        offers: 100 gp a station, and Hamnet (AC 9 [10], HD 2, hp 12, fists d4, Mv 120, Ml 11), who knows what he is offering.
        crossed: Porters lift the party in its sleep, bedding and all, and set it down one hex back the way that it came.
        met: Five porters (AC 8 [11], HD 1, hp 6, pole d6, Mv 90, Ml 8) are lifting a fallen bale off a sixth.
      - name: The Upright
        charge: crown
        leader: "Sister Wulfrun Tare: preaches in [seat] that masters have only made the sacks bigger. She is too lame to travel."
        wants: The hoop broken, the queen laid down, and nobody put in her place.
        offers: 60 gp a station, and a blessing that cures one wound a day for d4.
        crossed: She prays the party out of the queen’s care. For a week, each moves as if one step more encumbered.
        met: Four penitents (AC 9 [10], HD 1, hp 4, staff d4, Mv 60, Ml 9) carry stones, to make up what the queen takes.
    trail: The Three Stations
    steps:
      - "A load of wood: Pilgrims took up a stranger’s bundle near [landmark]. The only stranger there now is Gaffer Ruel, who sits on top of his, and must be carried too. He weighs as much as plate armor. He boasts that he was a wheelwright, and could split any hoop into a hundred rings."
      - "A load of iron: The chain that pilgrims wore was stolen, and dropped in [room] of [ruin]. A turn’s search finds it, as fine as a necklace and forty pounds in weight. Its wearer cannot be knocked down or crushed."
      - "A load of grief: At [stair], three hundred steps climb a wooded bank to an arch. Any climber in metal armor saves or tumbles back for d6. Richenda Orrel sits at the top, by the bale that crushed her husband. Whoever asks for her sorrow gets it, and cannot regain hit points by sleep until the barrow. She says that she only wanted to be told that she had done enough. Then she gets up and eats something."
    signs:
      A load of wood: An old man sits nearby on a bundle of firewood, looking expectant.
      A load of iron: A thin, deep groove runs underfoot, where something heavy was dragged.
    places:
      stair: {name: Porters’ Stair, drawing: arch, lies: near}
    spot:
      name: Ebba’s Barrow
      drawing: tomb
      look: A green mound with a stone doorway. The ground sags toward it on every side, like a mattress.
      closer: Anyone who enters saves each round or is pressed flat, taking d4 damage and getting no farther. The queen stands three rounds’ walk in, bent double, with the hoop sprouting into her skull. Its roots (AC 6 [13], HD 4, hp 20, lash d8, Mv 0, Ml 12) fight whoever touches it, unless the carrier of the grief first tells her that she has done enough. The weight lifts when the hoop comes off. Pilgrims’ offerings here come to 900 gp.
    weeks:
      - The weight returns for a whole hour. Two more porters die at [stair].
      - Masters order loads kept as they are, and the porters riot in [town].
      - The hoop snaps, at noon on a working day.
    endings:
      - "King Hamnet: Bind the hoop with the chain and crown him. He stands there for three centuries. Hodsdon pays 800 gp, and cannot look at the party."
      - "Laid down: Break it, and Tare pays 600 gp. The queen’s last strength lets the loads down gently, and work is harder forever. If Ruel splits it instead, a hundred porters wear a ring each and share the weight, and each leader pays 400 gp."
      - "All at once: Three centuries of borrowed weight come back for one breath. Every cart and loft in the country breaks, and two hundred people die."

  - realm: The Charcoal Counties
    title: The Great Sack Robbery
    teaser: One collector still takes that tax, and some outlaws mean to find out where it goes.
    rumor: One sack in three goes off by night, for a war that’s long over. And Tindle’s own grate is cold.
    names: [Old Clinker, Duchess, Nan Collyer, Rafe Sleck]
    told: In the iron wars, these woods paid their taxes in charcoal. The wars ended ninety years ago, but the Office of Fuel still takes one sack in three, and carts it off from [kilns] by night, arresting anyone who follows. Every winter, burners freeze beside their own kilns. Everyone supposes that the Office has a fortune hidden at the end of the road.
    truth: The sacks go to [spot], to feed Old Clinker, an iron giant built for the last battle and never used. He sits in a buried vault, gentle, and afraid that his fire will go out. The Office hides him, since the burners would douse him. He has the army’s pay chest in his lap. A cart that is trailed turns back, so a party needs the route, a pass and carters’ coats.
    factions:
      - name: The Sooty Faces
        charge: arrow
        leader: "Sukey Brazier: plans robberies in [seat], using lumps of charcoal to stand for the guards."
        wants: The Office’s fortune taken, and whatever eats the fuel put out. The guards know all her people by sight.
        offers: Half of the loot, and two lookouts who can do any bird.
        crossed: The party’s torches are swapped for green wood, and go out on 2 in 6 each turn.
        met: Six outlaws (AC 7 [12], HD 1, hp 4, cudgel d6, Mv 120, Ml 8) are holding up a cart, and giving the fuel to a widow.
      - name: The Office of Fuel
        charge: key
        leader: "Collector Ambrose Tindle: lives in one cold room in [town], and is hated."
        wants: The mule, the pass and the coats brought to him before the outlaws use them. He takes anyone who stops two of these leaks to see Clinker.
        offers: 150 gp for each leak, out of his own savings.
        crossed: The Office seizes as fuel all the party’s poles, bows and wooden shields, and gives a receipt.
        met: Four guards (AC 5 [14], HD 1, hp 5, halberd d10, Mv 90, Ml 8) walk beside a cart, which also carries a storybook.
    trail: Three Ways In, or Leaks
    steps:
      - "The route: A retired cart mule, Duchess, grazes near [landmark], and walks her old road to [spot] if harnessed. Her owner, Nan Collyer, will not sell to anyone, but lends her to whoever brings ten sacks of fuel (30 gp). For twice that, both will move to [town], under Tindle’s eye."
      - "The pass: A clerk froze at [kilns], a ring of smoking turf mounds, and the burners took his iron pass for a damper. Pulling it out does d4 heat, and spoils a kiln, for which they want 40 gp. The clerk scratched on the pass that the giant could live on a tenth as much if his flue were swept."
      - "The coats: Rafe Sleck, a dismissed carter, drinks a mile from [other landmark], and has kept three uniforms. He stakes them at dice against 60 gp, at even odds. He cries when he loses, and says that he misses reading to the big fellow, who longs for his discharge."
    signs:
      The route: An old mule stands nearby, with black dust worn into her coat.
      The coats: From some way off come a rattle of dice and a man’s drunken sniffling.
    places:
      kilns: {name: Tally Kilns, drawing: camp, lies: near}
    spot:
      name: Clinker’s Chimney
      drawing: vent
      look: Smoke rises from a heap of rocks, in slow, even puffs. The ground is warm, and it is humming a march.
      closer: Eight guards (AC 5 [14], HD 1, hp 5, halberd d10, Mv 90, Ml 8) watch a hatch, and admit anyone in uniform, if shown the pass. Clinker (AC 2 [17], HD 8, hp 40, fist 3d6, Mv 0, Ml 5) asks if the war is over. His chimney is rainproof, but the vault’s ten fire buckets, emptied into his belly, kill him. He fights only if one is lifted. He hands over the chest, 1,600 gp, to anyone who tells him that he is discharged, but he still needs fuel. Sweeping his flue takes a small person an hour, and three saves against d6 heat.
    weeks:
      - The outlaws stop every cart at [kilns]. Clinker shivers, and travelers report earthquakes.
      - Tindle burns his own furniture, and doubles the tax.
      - The last sack is used, and Clinker panics.
    endings:
      - "Cold iron: Douse him, and split the chest with Brazier. The tax ends, and every hearth is warm. Tindle stays by the chimney until he dies."
      - "Banked: Stop all three leaks. Tindle pays 800 gp from the chest, and the tax goes on. Sweep the flue as well, and it falls to one sack in thirty. Brazier accepts that, if the burners get the other 800 gp."
      - "He gets up: Clinker tears himself out of the ground and eats trees, green and burning, for nine days. He apologizes throughout. Three empty hexes are ash."

  - realm: The King’s Last Chase
    title: Calling Off the Hounds
    teaser: Nobody told the hounds, who are still running, and the horse has finally decided to talk.
    rumor: The old king’s horse has spoken, after three hundred years. Take her a pear if you want the rest.
    names: [King Ailmer, Belleman, Linny, Sorrow, Alban]
    told: King Ailmer rode after a white hart three centuries ago, and was last seen at [leap]. Only his horse came home. His hounds can still be heard at night, and they kill whatever is in their way. The horse has never died. Last month it spoke, and said that the hounds are gaining.
    truth: The hart was a fairy, and the king was eloping with him. The king took a stag’s shape, and the two have run ever since. Now the king is lame, and they have stopped at [spot]. The hounds are ghosts, and rise again next dusk if slain. They run in three packs, called relays. Each can be leashed, or put on the scent, and any hound that is won over will lead the way there.
    factions:
      - name: The Royal Stable
        charge: horseshoe
        leader: "Bayardine: is the horse, and is kept in [town] on a pension. She tells the truth to anyone who brings a pear."
        wants: The hounds leashed, and the pair left in peace. She is too stiff to go, and the hounds know her grooms for traitors.
        offers: A gold shoe, worth 150 gp, for each relay leashed, and leashes that hold ghosts.
        crossed: She sends warning to the hart, who then strikes first in every round against the party.
        met: Three grooms (AC 8 [11], HD 1, hp 4, fork d6, Mv 120, Ml 7) are dragging a herring across the path.
      - name: The Berners
        charge: bugle horn
        leader: "Talbot Lymerer: heads the family that kept the king’s hounds, and sits in [seat] with bleeding feet."
        wants: The hart killed. His whole family runs with the pack in their sleep, and none lives past forty. Awake, they are too lame to hunt.
        offers: 110 gp for each relay put on the scent, and a tuft of the hart’s hair to do it with.
        crossed: He rubs the tuft on the party’s gear. Two hounds attack on each of the next three nights.
        met: Five sleepers in nightshirts (AC 9 [10], HD 1, hp 4, bite d3, Mv 150, Ml 12) run by, baying.
    trail: The Three Relays
    steps:
      - "The first relay: Four hounds (AC 6 [13], HD 2, hp 8, bite d6, Mv 180, Ml 10) pass near [landmark] each midnight. Their leader, Belleman, has had a thorn in his foot for three centuries. They follow whoever draws it (a Dexterity check), and attack whoever fails."
      - "The middle relay: Two more hounds lie by day near [other landmark], with Lymerer’s daughter Linny, who is six, asleep between them. She has stopped waking up. They obey her, and in her sleep she obeys anyone who speaks like a mother. She wakes when they are leashed or the hunt ends."
      - "The last relay: The huntsman fell from the crag at [leap], and his bones lie on a ledge, under one blind hound, Sorrow. Climbing down takes a rope or a Dexterity check (fall for 2d6). She follows whoever takes his horn. The horn is engraved with two calls that end a hunt, the kill (one long note) and the recall (three falling ones). It says that only the king may blow the second."
    signs:
      The first relay: Big paw prints run past nearby, and every fourth one is bloody.
      The middle relay: A child’s bare footprints pass nearby, between those of two big hounds.
    places:
      leap: {name: Huntsman’s Leap, drawing: spire}
    spot:
      name: Hart’s Stand
      drawing: falls
      look: A waterfall drops over a dome of rock. Two sets of hoofprints go in behind it, and one of them drags.
      closer: The hart, Alban (AC 4 [15], HD 5, hp 22, antlers 2d6, Mv 240, Ml 12), stands over the king, and talks to anyone who disarms. Hounds put on the scent fight for the party. Any not yet won over arrive a turn later, from any distance, and attack everyone. The king can become a man to blow the recall, which takes three rounds, but his years will then kill him within the day. He will do it if told about Linny. His crown, worth 900 gp, is behind the water.
    weeks:
      - The hounds run through [town], and kill four.
      - Lymerer’s family can no longer be woken before noon.
      - The three relays meet at [leap], and find the scent.
    endings:
      - "The kill: Bring down Alban, and blow the horn. The hounds fade, and Lymerer pays 800 gp. A lame stag follows the party at a distance for years."
      - "Home, boys: Have the king blow the recall. The hounds fade, the sleepers rest, and each leader pays 400 gp. Or leash all three relays, for 600 gp from Bayardine. Then both lovers live, but the Berners sleep as if chained, and still die young."
      - "Riot: The hounds pull down both stags, with nobody to blow the kill. They take to hunting anything white, and the Berners run with them."
