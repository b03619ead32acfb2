format: 1
quarrels:
  - realm: The Grazing of Kings
    title: The Last King’s Goats
    teaser: Now a distant throne stands empty, and two factions are combing the goat camps for its heir.
    rumor: Old Dame Fenwarden stopped me in the street and measured my nose. There’s a throne in it, she says.
    names: [King Orsolf, Count Ambrin Vauquel, Wenna Tolliver, Dob Tolliver, Old Hesper Quill]
    told: Sixty years ago, King Orsolf of Vessary lost a battle and was sent here with six goats, to live and die at [hut]. The usurper’s line has just died out. Whoever brings the old king’s heir and his signet to Vessary’s envoy, Count Ambrin Vauquel, who is waiting in [town], will be the power behind a throne.
    truth: The heir is Wenna Tolliver, who keeps goats at [spot] and knows perfectly well who she is. She will not go unless her flock is safe from the thing that preys on it. Her younger cousin Dob is also the king’s grandchild, and would love the crown. Neither leader knows where she lives, and the herders tell them nothing.
    factions:
      - name: The Court in Exile
        charge: crown
        leader: "Dame Ysolde Fenwarden: lodges in [town], at seventy, and still wears her page’s tabard."
        wants: The true heir on the throne, willing or not. It has waited three generations.
        offers: 100 gp for each thing learned of the heir, and the loan of a threadbare knight (AC 4 [15], HD 2, hp 9, lance d8, Mv 60, Ml 10).
        crossed: A herald follows the party for a week, announcing their faults. He corrects aloud any lie that they tell.
        met: Four courtiers (AC 8 [11], HD 1, hp 4, rapier d6, Mv 120, Ml 6) are holding the old king’s portrait up beside a goatherd’s nose.
      - name: The Vessary Loan Office
        charge: key
        leader: "Lucan Mordaunce: has taken rooms in [seat], and counts the stairs aloud."
        wants: Any heir who will sign for the old king’s debts. A fool would be best.
        offers: Loans of up to 300 gp, forgiven to whoever brings it an heir or the signet.
        crossed: It buys up the party’s inn bills, and sends its bailiffs to take their best weapon.
        met: Five bailiffs (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7) are chalking numbers on somebody’s goats.
    trail: Three Ways to an Heir
    steps:
      - "The cousin: Dob Tolliver camps in sight of [landmark], in a crown of straw. He has the royal nose. He tells where Wenna lives to anyone who kneels to him, which neither faction will do, and then insists on coming."
      - "The signet: [hut] is a turf hovel with a throne of milk pails, and a goat market has grown up around it. The king hung his ring (200 gp) in a goat bell, as the clapper. An hour’s listening finds the one goat in three hundred that rings flat. Her owner, Mab Curdle, asks 5 gp. If the party looks eager, five bailiffs (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7) bid up to 100 gp, and then try to seize the goat."
      - "The hunter: Old Hesper Quill sits up each night near [other landmark], watching for the griffon that took her horse. For a new horse, or 40 gp, she tells that it hunts at [spot] each dawn, and always stoops at white things first."
    signs:
      The cousin: A man in a straw crown is camped nearby, practicing a wave.
      The hunter: An old woman with a crossbow sits nearby, watching the sky.
    places:
      hut: {name: Orsolf’s Hut, drawing: house, lies: near}
    spot:
      name: Kingsfold
      drawing: stones
      look: A ring of standing stones, full of goats. A woman on top is watching the sky.
      closer: Wenna (AC 8 [11], HD 2, hp 10, sling d4, Mv 120, Ml 9) loses a goat every dawn to a griffon (AC 5 [14], HD 7, hp 28, beak 2d8, Mv 120 fly 360, Ml 8). A staked white fleece tangles it on the ground for three rounds, in which it cannot attack. It leaves for good once it has lost half its hit points. Wenna then gives the party the king’s gold plate (900 gp), which weights her cheese press, and agrees to go.
    weeks:
      - Every herder with a long nose is being followed. Three impostors are living well in [town].
      - The bailiffs carry Dob off to [town], unless he is with the party, and teach him to sign his name.
      - The envoy will wait no longer. Mordaunce shows him a forged signet, and Dob or a man very like him.
    endings:
      - "Queen Wenna: Bring her and the signet to the envoy. She takes the goats along, and disowns the debts. The Court pays 600 gp, and knights whoever asks."
      - "King Dob: Bring him and the signet instead. Mordaunce pays 800 gp. Wenna is so relieved that her fold is a safe camp forever."
      - "Too late: The envoy takes Mordaunce’s man. The new king pledges this country for his debts, and the bailiffs toll every road, at 1 gp a head."
  - realm: The Khanate of Ulm Tarn
    title: Why the Horse Stopped
    teaser: He is standing there still, and the clans’ horses have begun to limp in sympathy.
    rumor: Every horse I own is resting the same foot. So is Toregene Ubashi, and she’s been having dreams.
    names: [Ulm Tarn, Thirst, Granny Oyuna]
    told: Three hundred years ago the first khan’s horse, Ulm Tarn, stopped dead, and the clans settled around him. His ghost is said to stand there yet, though nobody recalls where. All that is left of him is one shoe, at [barrow]. This year the clans’ horses all rest the left forefoot when idle, and the wells on the plain taste of dust.
    truth: Ulm Tarn saw a demon called the Thirst climbing out of a well at [spot], and put his hoof on her fingers. He has kept it there ever since, and his leg is failing. Both leaders have dreamed as much, and of a shoe, a salve and a foal that he needs. Only the foal can find him. Each side drives off the other’s searchers, so both want strangers.
    factions:
      - name: The Khan’s Grooms
        charge: horseshoe
        leader: "Toregene Ubashi: sleeps among the horses in [town], and limps as they do."
        wants: The old horse let go, whatever comes up after him. He has done enough.
        offers: Riding horses on loan, and 80 gp apiece for the shoe, the salve and the foal.
        crossed: The word goes round the herds. For a week, the party’s mounts go at half speed.
        met: Six grooms (AC 7 [12], HD 1, hp 5, whip d4, Mv 120, Ml 8) are carrying their own saddles, to spare their horses.
      - name: The Melon Growers
        charge: trefoil
        leader: "Ferenc Dinnyes: measures the drinking water in [seat] every morning."
        wants: The horse made fit to stand another century. A lost fight would mean famine.
        offers: 150 gp in advance, and two potions of healing, which taste of rind.
        crossed: A seed is slipped into one character’s supper. Save or sprout a vine from one ear, and need triple water for a week.
        met: Five growers (AC 9 [10], HD 1, hp 4, hoe d6, Mv 120, Ml 7) are lowering a child down a dry hole to listen.
    trail: Shoe, Salve and Foal
    steps:
      - "The shoe: [barrow] is a green mound, ringed with stuffed horses, each resting its left forefoot. The silver shoe is nailed over the door. Two of the horses (AC 7 [12], HD 2, hp 9, kick d6, Mv 120, Ml 12) climb down to fight whoever pries it off, unless that person came limping as they do. The shoe strikes as a club +1."
      - "The salve: Granny Oyuna boils liniment near [landmark], and has quarreled with both leaders. She gives her last pot to whoever holds a kicking mule while she draws its tooth (three rolls under Strength, d4 damage for each failure). The pot cures one lame leg, even a ghost’s."
      - "The foal: Ulm Tarn’s last descendant is a wild filly, who grazes in sight of [other landmark]. She outruns all riders, but comes to anyone who sits still from dawn to noon. Then she leads that person to [spot]."
    signs:
      The salve: An old woman nearby stirs a reeking pot, well clear of her mule.
      The foal: A wild filly grazes in the distance, with one ear turned your way.
    places:
      barrow: {name: Khan’s Barrow, drawing: tomb, lies: near}
    spot:
      name: The Standing Place
      drawing: well
      look: A stone well, with a bucket on a long pole. The air beside it smells of sweating horse.
      closer: Ulm Tarn can be seen and spoken to by whoever touches the filly. Under his hoof are four gray fingers. If told to, he lifts it, and up comes the Thirst (AC 4 [15], HD 6*, hp 27, claw d10, Mv 90, Ml 10), whose claw makes a victim save or spend a round drinking. Only silver, magic and water hurt her, and a full waterskin burst on her does d8. If salved, the horse stays to pin her arm, so that she attacks only every other round. The khan’s saddle (700 gp) lies in the grass.
    weeks:
      - The drinking water in [seat] turns muddy. A clean skinful costs 1 sp.
      - None of the clans’ horses will gallop.
      - The ghost’s knee buckles, and every horse screams at once.
    endings:
      - "Turned out to grass: Tell him to walk on, and kill the Thirst. The Grooms pay 700 gp. The wells fill, the horses go sound, and the filly grows into a warhorse that never checks morale."
      - "Stand fast: Salve the leg, and nail on the shoe while he tilts the hoof. Roll under Dexterity until it is done, and the Thirst claws the shoer at each failure. The Growers pay 900 gp. The wells fill, and horses sigh when the party mounts."
      - "The dry years: The Thirst gets out and drinks a well each night. Travelers on the plain must carry all their water, and the clans begin to leave."
  - realm: The Forty Days
    title: The Forty-First Day
    teaser: The ride was never quite finished, and the last stretch is about to be run as a race.
    rumor: Oxenholt wants riders for a race, with the whole country as the stake. Ask what became of his last.
    names: [Judge Amabel Strake, Nimble Jurko, Steward Pell, Steward Ansa, Steward Bram]
    told: The first settlers were granted all the land that they could ride around, and rode for forty days. Their logbook has turned up, and shows that they stopped short of their own starting post, for a drink at [inn]. Whoever closes the ring may say what the land inside is for.
    truth: The ring takes in the whole country. The post is at [spot]. Its keeper, Judge Amabel Strake, is the last of the family that made the grant. She has called three heats and a final, and her stewards tell all who ride in a heat where the post is. Each faction has had its best riders lamed by the other. Whichever one the party rides against hires a jockey, Nimble Jurko. To beat him in a heat, one party rider must make two ability rolls out of three.
    factions:
      - name: The Plow Colors
        charge: garb
        leader: "Gaspard Oxenholt: shouts at a string of cart horses in [town]."
        wants: The land declared farmland. Two hundred families are waiting for fields.
        offers: Stolid horses (+2 in the night ride), and 150 gp for each heat won.
        crossed: A plowboy swaps the party’s girth for a rotten one. Their next failed riding roll throws the rider, for d6.
        met: Six plowboys (AC 8 [11], HD 1, hp 4, goad d4, Mv 120, Ml 7) are moving a signpost.
      - name: The Drove Colors
        charge: bugle horn
        leader: "Sarnai Quickhatch: takes bets in [seat] from a litter, with both legs in splints."
        wants: The land declared pasture. Her people have nowhere else to graze.
        offers: Quick ponies (+2 in the sprint), and odds of three to one on up to 100 gp.
        crossed: Beer is put in the party’s trough. On 2 in 6, each mount lies down at its next start.
        met: Four drovers (AC 7 [12], HD 1, hp 5, lasso and knife d4, Mv 120, Ml 8) are dyeing a famous horse brown.
    trail: The Three Heats
    steps:
      - "The sprint: Steward Pell starts it near [landmark] when the party comes. The rolls are under Dexterity. Jurko has a burr ready for the party’s saddle (-4), which anyone watching him sees."
      - "The night ride: Steward Ansa starts it a mile from [other landmark]. The rolls are under Wisdom. Halfway, Jurko is thrown, and lies groaning. Stopping for him forfeits the heat, but in thanks he holds his horse back in the final (-5 to his total)."
      - "The drinking mile: [inn] is a sod tavern, where the founders’ slate is still unpaid. Steward Bram runs the heat around it, with a quart at every third furlong. The rolls are under Constitution. No rule says that the rider must be the one who drinks, as Bram admits if asked, and a sober rider wins without rolling."
    signs:
      The sprint: A steward waits nearby with a flag, beside a starting line.
      The night ride: A row of unlit lanterns marks out a racecourse into the distance.
    places:
      inn: {name: Founders’ Rest, drawing: inn, lies: beside}
    spot:
      name: The Starting Post
      drawing: obelisk
      look: A tall stone needle, carved with small horses. An old woman sits against it, holding a flag.
      closer: The Judge runs the final once the party has tried all three heats, and lets them change sides first. Their rider and Jurko each roll 5d6, and the higher total wins. The party adds 3 for each heat that it won. Four ruffians (AC 7 [12], HD 2, hp 9, club d6, Mv 120, Ml 7), hired by the other side, lie in the grass with a rope. Anyone who walks the course finds them. Unless driven off, they cost the party’s rider one die. The winner gets the founders’ cup (600 gp).
    weeks:
      - Nobody sows or buys stock until the race is run. Food costs double.
      - Jurko takes pay from both sides at [inn], and starts on the heats alone.
      - The Judge gives up waiting, and calls the final.
    endings:
      - "Plow by a length: Win for Oxenholt, or lose for his rival. He pays a winning party 800 gp and forty acres. Villages spring up, and the herds dwindle."
      - "Drove by a neck: Win for Quickhatch, or lose for her rival. She pays a winning party 750 gp and a pony each. The plows stop where they are. A tie splits the land, and each side pays half."
      - "A walkover: Jurko trots in alone, and claims the land for himself. He makes it a racecourse, and fines anyone on foot 1 gp a day."
  - realm: The Unfenced Kingdom
    title: A Rail Against the Dead
    teaser: The riders whom he meant were the dead, and somebody has put up a rail.
    rumor: Varjassy reads to his wife every evening. We buried her after the fever, horse and all.
    names: [Ilka Sorrowby, Panni, Lenke, Mischa]
    told: The first king swore that no rail should stand between a rider and the horizon. The old riding families bury their dead on horseback at [graves], and the dead ride off at dusk. Those who died in the last fever have come home instead, to sit their horses outside the door. Many families are glad.
    truth: Only the riders buried at [graves] are affected. They leave the world through an arch at [spot], and cannot cross a rail. A carpenter, Ilka Sorrowby, has barred it with a lath, to keep her dead daughter Panni. She made three charmed rails as well, and set them far apart for safety. They hold the lath in place while any two stand. It takes a turn to fell a rail, or to make it fast for good. Neither leader knows where the arch is, for the dead forget it when turned back. They grow hungrier the longer they stay, and at last turn ghoul.
    factions:
      - name: The Porch Sitters
        charge: rose
        leader: "Benedek Varjassy: reads to his dead wife every evening in [town]."
        wants: More time. The fever took three hundred people, and nobody got to say goodbye.
        offers: 120 gp for each rail made fast, and a bed in any mourning house.
        crossed: Mourners weep outside the party’s lodging. They must save or lose that night’s rest.
        met: Five mourners (AC 9 [10], HD 1, hp 4, mallet d4, Mv 120, Ml 9) are hauling timber under a shroud.
      - name: The Outbound
        charge: crescent
        leader: "Captain Zoltane Verrick: waits on a dead horse in [seat], and is the only one of the dead who has kept his voice."
        wants: The road opened, before he forgets why he should not eat his sons.
        offers: Grave goods worth 100 gp for each rail that falls. The dead cannot touch one.
        crossed: A dead rider passes on his hunger. For a week, one character can eat only raw meat, and heals nothing without it.
        met: Four dead riders (AC 7 [12], HD 2, hp 9, saber d8, Mv 180, Ml 12) are staring at a lamb.
    trail: Three Rails
    steps:
      - "The ash rail: It stands in sight of [landmark], guarded by Lenke, aged nine, whose dead father waits behind it. She lies down across it if anyone lifts an axe. She moves if he tells her to, but he has no voice until given a cup of blood (d4 hp)."
      - "The iron rail: Behind it, near [other landmark], three of the dead have turned ghoul (AC 6 [13], HD 2*, hp 9, bite d6, Mv 90, Ml 9; save or be paralyzed for a turn). They spring at whoever touches it. One is a girl of Panni’s age."
      - "The toy rail: [graves] is a field of open mounds, each with a ramp. Ilka’s apprentice, Mischa, stands on a mound with a rail a foot long, turning it to face four hungry dead riders (AC 7 [12], HD 2, hp 9, saber d8, Mv 180, Ml 12). They can be fought, or drawn off with fresh meat. Once saved, he hands over the rail, to be snapped or nailed down anywhere, and tells the way to [spot]. He says that Panni keeps pointing at the arch, and Ilka will not look."
    signs:
      The ash rail: A small girl stands guard nearby, over one length of wooden rail.
      The iron rail: Three thin figures crouch behind an iron rail, some way off.
    places:
      graves: {name: Saddle Graves, drawing: tomb, lies: near}
    spot:
      name: The Last Gap
      drawing: arch
      look: An arch of bare rock, with sky in it. Hoofprints lead in, and none lead out.
      closer: Only a close look finds the thin lath across the opening. While two rails stand, it moves only for Ilka (AC 8 [11], HD 3, hp 13, adze d8, Mv 120, Ml 11). She defends it, with Panni on a pony beside her. Given a cup of blood, Panni asks aloud to go, and Ilka lifts the lath. If anyone else lifts it, the dead stampede, and all nearby save or take 2d6. Dropped grave gifts worth 600 gp lie about.
    weeks:
      - The dead stop answering to their names.
      - Sheep are found bitten near [graves]. The Sitters hush it up.
      - A dead man eats his widow in [seat].
    endings:
      - "The road opened: Get the lath down. The dead go by for three nights, and Verrick, the last, throws the party his gold belt (850 gp). The mourners never forgive them."
      - "A gate: Make two rails fast, so that Ilka feels safe, and tell her of the ghouls. She hangs the lath on a hinge. The dead get seven nights of goodbyes, in which none turns, and are let through. The Sitters pay 700 gp."
      - "Home for good: The fever’s dead all turn ghoul. One night encounter in three is with d6 of them, and everyone builds fences."
  - realm: The Bridle Lands
    title: The Trial of the Reins
    teaser: The reins still exist, and a chief is to be tried for breaking an oath sworn on them.
    rumor: They’ll hang Batbold’s niece in a pair of reins, and she won’t say one word to save herself.
    names: [Chief Arslana, Temmik, Little Odo, Kazimar Redcuff, Judge Ermengild]
    told: The old clans swore their oaths on a chief’s reins, and the greatest oaths are sworn so still. Chief Arslana swore never to leave her friend Temmik in a fight. She came back from a raid without him. He was last seen at [knoll], on the enemy’s border, where his kin dare not go. If she is found forsworn, she hangs in the reins, and her clan loses its grazing.
    truth: Temmik had sold the raid to the enemy. He repented, released Arslana from her oath, and took his death wound covering her flight. She will not testify, so that his children will not be outcasts. Neither leader knows any of this. The court sits under a tree at [spot], to which either leader gives directions. It hears no witness brought by a kinsman, so both sides need strangers.
    factions:
      - name: The Dun Mare Clan
        charge: horseshoe
        leader: "Uncle Batbold: goes from door to door in [town], begging for his niece’s life."
        wants: Arslana cleared, whether she likes it or not.
        offers: A good horse (75 gp) for each witness who helps her, and a guide.
        crossed: Its riders run off the party’s animals by night, and ask 20 gp a head for them.
        met: Five riders (AC 7 [12], HD 1, hp 5, bow d6, Mv 240, Ml 8) are shaving their heads in advance.
      - name: Temmik’s Tent
        charge: arrow
        leader: "Widow Chagatha: leads her husband’s riderless horse about [seat], with four children behind."
        wants: His good name kept, and the blood price that will feed her children.
        offers: 90 gp for each witness who tells against Arslana, and his bow +1 after the trial.
        crossed: She names the party oathless. For a month, no hireling will sign with them.
        met: Four of her brothers (AC 7 [12], HD 1, hp 6, spear d6, Mv 120, Ml 9) are teaching a shepherd what he saw.
    trail: Three Witnesses
    steps:
      - "The horse boy: Little Odo held the horses on the raid. He is herding near [landmark], and is afraid to come without a promise of protection. Asked what he saw, he says that Arslana galloped off. Asked what he heard, he says that Temmik shouted “Go!” He answers only what he is asked."
      - "The enemy: Kazimar Redcuff (AC 5 [14], HD 4, hp 18, saber d8, Mv 120, Ml 9) has come over to sell loot, and camps in sight of [other landmark]. He testifies if beaten at wrestling (two rolls under Strength out of three, one bout a day). He boasts, and will swear if asked, that he bribed Temmik, and that Arslana left Temmik to fight alone."
      - "The dead man: [knoll] bristles with arrows, and Temmik lies on top, with all his wounds in front. Four wild dogs (AC 7 [12], HD 1, hp 4, bite d4, Mv 180, Ml 6) are at him. If they are rushed, one makes off with the head, and drops it only for a hit or for better meat. His purse holds 200 gp in enemy coin. Any clansman knows that a skull, with the reins laid across it, answers one question truly."
    signs:
      The horse boy: A boy is herding horses nearby, and keeps them between you and him.
      The enemy: A man with red cuffs is camped nearby, boasting and doing stretches.
    places:
      knoll: {name: Arrow Knoll, drawing: cairn, lies: edge}
    spot:
      name: The Hitching Tree
      drawing: tree
      look: One broad tree, alone on the plain. Its bark is worn smooth at the height of a bridle.
      closer: Blind Judge Ermengild holds the reins, which choke anyone who lies while touching them (d6 a round until the lie is withdrawn). The party puts one question to each witness, and the first side to be helped by two answers wins. Until then the judge waits, and takes no hearsay. Arslana (AC 6 [13], HD 4, hp 19, saber d8, Mv 120, Ml 11) attacks anyone who asks about the bribe. The court pays 150 gp for each witness brought.
    weeks:
      - The two sides stop sharing wells.
      - A Dun Mare boy is shot outside [town], and both sides send for their cousins.
      - The judge will wait no longer.
    endings:
      - "Cleared: Win for Arslana, and her clan pays 950 gp. If the bribe came out, Temmik’s children are driven off to beg. If the party showed only that he sent her away, she adopts them, and the clans make peace."
      - "Forsworn: Win for the widow, who pays 800 gp out of the blood price. Arslana thanks the party and hangs. Her clan turns to banditry."
      - "Feud: Arslana hangs unheard, and her clan burns the tree. Nobody’s word is trusted, and every hireling wants a month’s pay in advance."
  - realm: The Old Front
    title: Over by Morning
    teaser: So have the soldiers, who are dead, and have started recruiting the living.
    rumor: There’s a dead marshal in my sister’s pantry, and she’s hiring. The milk’s frozen solid.
    names: [Corporal Ninian Fusk, Dorrit Ames, Colonel Harbin]
    told: Two empires faced each other here for sixty years, and both fell without recalling their troops. The ghosts have held the line ever since. This year both armies got orders for a great offensive. Drums are heard at [redoubt], and there are ghostly pickets in the bean rows at [farm].
    truth: The dead cannot take ground from the dead, but a living hand can take it by planting a flag, and no farmer will. The front has dwindled to three scattered outposts and a signal tower at [spot], and both armies have forgotten the way to the tower. Anyone living who has been to an outpost sees the tower’s light by night, however far off, and can follow it. The orders come from the dead signalman, Corporal Ninian Fusk, who forged them for both sides. He only wants someone to win, so that he can be relieved.
    factions:
      - name: The Army of the Dawn
        charge: sun
        leader: "Marshal Eudoxia Brandolin: has requisitioned a pantry in [town], a proper distance behind the lines, where the milk now freezes."
        wants: Victory, and then to march home to a city that is no longer there.
        offers: Four flags, 150 gp in old coin for each outpost, and the rank of captain all round.
        crossed: The party are posted as deserters. A ghost fires on each campfire that they light (d6 to one of them, save to avoid).
        met: Six pikemen (AC 6 [13], HD 1, hp 4, cold pike d6, Mv 90, Ml 10) are digging a trench, and moving no earth.
      - name: The Evening Legion
        charge: mullet
        leader: "Legate Corvane Ostrakon: sits up in [seat], where the mail goes from, writing to the mothers of the fallen."
        wants: Victory, and then to stay on and guard the farms, asking only to be saluted.
        offers: Four flags, 120 gp for each outpost, and a sentry who never sleeps.
        crossed: Its drummer marches behind the party for a week, and they can surprise nobody.
        met: Four lancers (AC 5 [14], HD 2, hp 8, cold lance d8, Mv 180, Ml 10) ask whether there has been any mail.
    trail: Three Outposts
    steps:
      - "The redoubt: [redoubt] has worn down to a few stones around a dent in the ground. Five ghosts (AC 6 [13], HD 1, hp 4, cold pike d6, Mv 90, Ml 10) of whichever army the party opposes hold it. Like all these dead, they are hurt by common weapons, and rise again next dusk. They surrender to the smell of frying bacon."
      - "The listening post: It is a scout’s helmet, lost in [room] of [ruin], and found by its whispering. A flag set beside it takes the post. Whoever wears the helmet hears one man rehearsing both armies’ orders, in two voices."
      - "The cookhouse: It stood at [farm], where Dorrit Ames now has a hut and a frostbitten crop. Men of both armies play cards among her bean poles nightly, and beg the party not to spoil it. If no flag is planted, they will swear to whatever the party tells the two leaders."
    signs:
      The listening post: A tinny whisper comes from somewhere low down, giving orders.
    places:
      redoubt: {name: Great Redoubt, drawing: stones}
      farm: {name: Ames’s Beans, drawing: farm, lies: near}
    spot:
      name: Signal Post Nine
      drawing: tower
      look: A round tower with a broken top. A pale light winks from it, first east and then west.
      closer: A flag on top wins the war. If the party brings one, the other army holds the stair, with Colonel Harbin (AC 4 [15], HD 4, hp 18, cold saber d8, Mv 120, Ml 11) and nine pikemen like the redoubt’s, less three for each outpost taken. Fusk confesses if accused, and hands a pay chest of 650 gp to whoever relieves him. His logbook shows that no true order has come in two centuries.
    weeks:
      - Ghostly surveyors peg out a line through [town].
      - The barrage begins, in silence. Everyone in [seat] wakes white with frost.
      - Both armies fix their pikes at [redoubt], and wait for dawn.
    endings:
      - "Victory: Plant either flag on the tower. The winner pays 750 gp, and the loser fades. The Dawn marches away for good. The Legion stays, and halves night encounters on the roads."
      - "Armistice: Ask Fusk to signal that the war is over. The leaders believe it at once if the card players back it. Otherwise each must be shown the logbook. Each pays 400 gp, and all the ghosts lie down."
      - "The big push: The armies charge through each other every night forever. Anyone asleep out of doors saves or takes d4 from cold."
  - realm: The Wide Dominion
    title: The Edge, as Ordered
    teaser: The other riders were told to bring the edge back with them, and at last they have done it.
    rumor: Drayhorn’s wagons keep coming in early, and my brother can’t find his bottom field.
    names: [Sergeant Wide, Trooper Hask, Trooper Imbry, Trooper Dole]
    told: A conqueror sent four riders to find the edge of his lands. One came back, and said “Wide.” That was five centuries ago. These days the carriers’ wagons come in early, fields go missing overnight, and nothing shows of [crease] but the chimney.
    truth: The other three riders found the edge of the world, roped it, and came home. They are dead, but conscientious. Their ropes run to a capstan at [spot], where the first to return, dead Sergeant Wide, is winding the country in like a tablecloth. The slack folds into creases, where the missing farms lie in the dark, and no farm comes out unless all the slack does. Only the Carriers know the short cuts over the creases, so all other travel takes as long as ever. Nothing cuts the ropes, but each runs straight from its rider to the capstan, and can be followed. Locals who tried turned back at the sight of the sergeant.
    factions:
      - name: The Carriers’ Company
        charge: wheel
        leader: "Philippa Drayhorn: is cheerfully repainting her timetables in [town]."
        wants: The winding stopped, but nothing let out again. Doctors now arrive in time.
        offers: Free rides between [town] and [seat], in half the usual time, and 125 gp for each rider who is halted.
        crossed: Her carters misdirect the party, who get lost on 2 in 6 each day for a week.
        met: Four carters (AC 8 [11], HD 1, hp 5, whip d4, Mv 120, Ml 7) have arrived a day early, and are fighting over the bonus.
      - name: The Folded
        charge: acorn
        leader: "Osgar Lindenmoot: lodges with a cousin in [seat], and has a door key but no door."
        wants: Every yard let out. His farm is in a crease, with his mother in it.
        offers: 200 gp, collected in a hat, and a dog that barks at creases.
        crossed: They lead the party over a crease. Each saves or loses one item until the land is let out.
        met: Seven farmers (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 8) are shouting into a wrinkle in the grass, which answers.
    trail: Three Riders, Three Ropes
    steps:
      - "The north rider: Trooper Hask (AC 5 [14], HD 3, hp 14, mace d6, Mv 60, Ml 12) hauls a frosty rope in sight of [landmark]. He stops if destroyed, or if given a signed receipt for one edge. Whoever signs gets the spare coil, which is fifty feet long."
      - "The south rider: Trooper Imbry, who fights like Hask, leans on her rope near [other landmark]. She halts only for a superior officer, and any loud person with a plume will do (roll under Charisma, one try each). She then tells that the sergeant takes orders from the conqueror’s baton alone."
      - "The west rider: [crease] is a chimney in a wrinkle of grass, with a rope running into it. Trooper Dole was dragged down the chimney in pieces. Anyone unarmored can follow, but saves or sticks for a turn. Lindenmoot’s mother will not leave her kitchen, and has tidied Dole into jars, which she trades for candles. He lets go if put back together, in three turns. The conqueror’s baton (300 gp), lent as their warrant, is in his boot."
    signs:
      The north rider: In the distance, a dead trooper hauls on a rope white with frost.
      The south rider: A dead trooper leans on a taut rope nearby, with her heels dug in.
    places:
      crease: {name: Lindenmoot Farm, drawing: farm, lies: near}
    spot:
      name: The Capstan
      drawing: spire
      look: A spike of rock, slowly turning. The grass around it lies in pleats.
      closer: The sergeant (AC 3 [16], HD 7, hp 32, capstan bar 2d6, Mv 90, Ml 12) has been stretched twelve feet tall by the work, and attacks whoever hinders it. He loses 2 HD and 9 hp for each rider halted. He obeys one order from the holder of the baton. If he falls, the rock spins loose unless someone wedges it with iron that round. The riders’ back pay, 600 gp, is stacked beside him.
    weeks:
      - Six more farms are missing. The Carriers put up their fares.
      - The chimney at [crease] stops smoking. A corner of [seat] goes into a crease.
      - Stars can be seen below the western skyline.
    endings:
      - "Make fast: Order a halt, or wedge the rock. The Carriers pay 900 gp, and the party keeps its free rides for life. The folded farms live on in the dark, and are fed through the cracks."
      - "Let go: Order the ropes loosed, or let the rock spin. All nearby save or are flung a hex away, for 2d6. The farms come back, and their people pay 850 gp."
      - "Delivered: The edge arrives, and the sergeant salutes it. The map’s western column of hexes now ends in a drop, with stars at the bottom."
  - realm: The Horse Lords’ Lease
    title: Four Hundred Sacks of Oats
    teaser: The landlords have come at last, and they turn out to be the horses.
    rumor: I saw Alderman Pottinger bowing to a pony. He says we’re four hundred years behind with the rent.
    names: [Hrimmady, Gudrun Sallow, Parsnip, Flense, Mumbudget]
    told: The first farmers rented this ground from the Horse Lords, for a sack of oats a year, to be left at [barn]. Nobody came for four centuries. At last a talking mare has arrived to demand the arrears, or the land. The nomads who made the bargain were only the staff.
    truth: The Lords are immortal horses, to whom four centuries are an afternoon. Their king, Hrimmady, waits at [spot], and the mare gives the way to anyone who asks politely. In place of four hundred sacks he will take three delicacies, each counting as one payment, and he will not show himself for fewer than two. He takes nothing from a hand that has held a plow, so the tenants cannot pay him themselves.
    factions:
      - name: The Sitting Tenants
        charge: garb
        leader: "Alderman Josse Pottinger: practices bowing to a pony in [town]."
        wants: The three payments made, and the lease renewed.
        offers: A cart, and 400 gp for expenses, half of it in advance.
        crossed: No farm sells the party bread or fodder for a week.
        met: Six farmers (AC 9 [10], HD 1, hp 4, fork d6, Mv 120, Ml 6) are pulling their own plow, while their horse watches.
      - name: The Unharnessed
        charge: horseshoe
        leader: "Lady Whinnevere: is the talking mare, and holds meetings for cart horses in [seat]."
        wants: One payment missed, so that the king will let her dictate new terms. She has seen the collar sores.
        offers: The speech of horses for a month, and 300 gp from a buried pot if she may eat one of the delicacies.
        crossed: The party’s mounts turn informer. She learns every plan that is made in their hearing.
        met: Three runaway dray horses (AC 7 [12], HD 3, hp 13, kick d6, Mv 120, Ml 8) are rolling a carter down the road.
    trail: The Rent, in Three Parts
    steps:
      - "The oats: One patch of the old black oats survives, near [landmark]. It belongs to Gudrun Sallow, who will not part with a sack until her dead husband’s gelding, Parsnip, is bought back from Flense the knacker, who lives next door and asks 60 gp. Parsnip then follows the party gratefully."
      - "The salt: [barn] has been a dance hall for centuries, and holds no oats. The fiddler’s seat is a block of rose salt that was put by for the Lords. Three runaway dray horses (AC 7 [12], HD 3, hp 13, kick d6, Mv 120, Ml 8) picket the door, and let the salt out only if the party wears their collars and pulls the cart. The block weighs as much as a man, and a wetting ruins it."
      - "The apples: A tree in sight of [other landmark] bears the last honey pippins, all year round. An ogre, Mumbudget (AC 5 [14], HD 4, hp 19, club d10, Mv 90, Ml 9), fattens pigs on them. He trades a basket for a pig, or for any pork recipe that a player cares to make up. Any unwatched horse eats the lot."
    signs:
      The oats: A woman nearby is weeding a small patch of black oats.
      The apples: In the distance, someone very large tends pigs under an apple tree.
    places:
      barn: {name: Rent Barn, drawing: farm, lies: near}
    spot:
      name: The Lords’ Watering
      drawing: pool
      look: A reedy pool under one tree. The mud is full of hoofprints as wide as shields.
      closer: Hrimmady (AC 3 [16], HD 8, hp 38, hooves 2d8, Mv 300, Ml 11) rises from the water at dusk. He fights only if someone arrives mounted, and stops when they get down. Having eaten, he asks the party’s own animals how they are treated. If they have none, he asks a cart horse, who has plenty to say. Talk of whips, hunger or overloading cancels one payment, unless Parsnip speaks up for humankind. Pearls worth 500 gp fall from his mane, for whoever offers to comb it.
    weeks:
      - Huge horses are seen looking over the fields, and discussing where to roll.
      - The plow teams walk off the job, and gather at [barn].
      - Notice to quit is kicked into every farm door.
    endings:
      - "Paid in full: Make all three payments stand. The Lords go off for another afternoon, and the Tenants pay 900 gp."
      - "New terms: Bring only two delicacies, or have a payment canceled, and the king leaves the matter to Whinnevere. The farmers stay, but horses get every third day off, and may give notice. She pays 650 gp, and a talking colt joins the party."
      - "Evicted: The Lords graze every field to the root in a night. Bread costs triple, and anyone seen riding is thrown."
  - realm: The Fallow Crown
    title: The Volunteer King
    teaser: Anything left fallow will sprout, and something has come up on the throne.
    rumor: Clemency Arbogast is knitting a robe for the new king. She says he’s nearly ripe.
    names: [Hayward Emmerich, Hayward Brisa, Hayward Ludo]
    told: After one ruinous reign, the people rested the throne for seven years, and found that they liked it. They carted it from [palace] to a ruin in a far field, and have put off fetching it for ninety years. Its keepers, the Three Haywards, who alone know the field, report that a king is growing on the throne. They must vote to reap him or plow him under.
    truth: The throne is at [spot], and any Hayward who has promised a vote will lead the party there. The king is a plant, asleep and nearly ripe, whatever the season. He sprang from the old tyrant, who was buried under the throne and lives on as a root. The king will take his character from three lessons, which are the first three things said to him when he wakes. The Haywards live far apart, and may not speak to either faction, so both sides need go-betweens.
    factions:
      - name: The Harvest Royalists
        charge: crown
        leader: "Clemency Arbogast: is knitting a coronation robe in [town], with room for growth."
        wants: A king. Hardly a road has been mended or a bandit hanged in ninety years.
        offers: 130 gp for each vote, and titles to follow.
        crossed: She puts the party on a list. If a king is ever reaped, they are outlaws, at 100 gp a head, until he pardons them.
        met: Five gentlemen (AC 7 [12], HD 1, hp 4, sword d8, Mv 120, Ml 6) are escorting a cart of the very best manure.
      - name: The Weeders
        charge: axe
        leader: "Tancred Hoebright: shows visitors to [seat] the tyrant’s thumbscrews, which were used on his grandmother."
        wants: The thing plowed under before it can give an order.
        offers: 110 gp for each vote, and a sack of salt (2d6 to a plant, three throws).
        crossed: Burrs are sewn into the party’s armor. They fight at -1 until a day is spent picking.
        met: Six Weeders (AC 8 [11], HD 1, hp 5, hoe d6, Mv 120, Ml 9) are beheading a thistle that looked proud.
    trail: Three Votes
    steps:
      - "The frightened vote: [palace] is let out as cow stalls. Hayward Emmerich is trapped in its gallery by five gentlemen and six Weeders, who wait at the two stairs with presents. If he takes a present, his vote is void. He votes as his rescuers like, if they get him out by rope, by disguise or among the cows."
      - "The angry vote: Hayward Brisa farms near [landmark], and is robbed monthly by five bandits (AC 7 [12], HD 1, hp 5, axe d6, Mv 120, Ml 7). If the party routs them, she votes for a king. If the party leads her neighbors to do so, she votes against. Either way she brings her plow team to the field."
      - "The honest vote: Hayward Ludo grafts pears in sight of [other landmark]. He asks each of the party for the worst thing that they have done with power, and votes with them if nobody lies. He also explains about the king’s first three lessons."
    signs:
      The angry vote: A woman nearby is plowing angrily, beside a plundered barn.
      The honest vote: A man is grafting pear trees nearby, and gives you a searching look.
    places:
      palace: {name: Fallow Palace, drawing: castle, lies: near}
    spot:
      name: The Throne Field
      drawing: keep
      look: A small ruined castle in a field, open to the rain. Something green is nodding inside.
      closer: Those Haywards who have promised a vote come here, and forbid any work until two agree. The king wakes at the first touch of sickle or plow. The tyrant’s old root (AC 6 [13], HD 6, hp 26, lash 2d4, Mv 0, Ml 12) then heaves up, and shouts one lesson a round, first “Trust nobody,” then “Take it all,” then “Burn the rest.” Anyone who spends that round talking in the king’s ear, and is not hit, gives the lesson instead, in any words that the player likes. The root reaches 20 feet, and a plow team tears it out in two rounds. It is wound about the crown (700 gp).
    weeks:
      - Every stalk in the country bows toward one place.
      - The king has a beard, of the barley sort. Both factions drill at [palace].
      - He ripens, with only the root for company.
    endings:
      - "Reaped: Win two votes for a king, and cut him free, which takes three rounds. The Royalists pay 850 gp. He reigns by his three lessons, quite literally, and seeds an heir each year."
      - "Plowed under: Win two votes against, destroy the root, and plow. The king asks why, and does not resist. The Weeders pay 900 gp. The next harvest is double, and the roads stay bad."
      - "Gone to seed: He bursts, and a small green tyrant comes up in every field. Each demands 1 gp of passersby, and screams for an hour if refused."
  - realm: The Lark’s Acre
    title: What the Larks Were For
    teaser: Last year the strips were plowed, and what slept in them has been walking about since.
    rumor: Something ate ten acres in a night, and Marthe Grundsel’s boy with them. She has the boot.
    names: [Rye Sow, Farmer Aldith, Deaf Cornel, Hob Wortley]
    told: Every plowman here used to leave one strip uncut for the larks. After two bad harvests, the strips went under the plow. Ever since, something as big as a hay wagon has eaten a field each night, and it has started on the farmhands. It was last heard at [ricks].
    truth: It is the Rye Sow, a harvest god, who makes the grain swell while she sleeps. She always slept in the uncut strips, with larks singing over her. She has now been awake for a year, and is mad with it. When the fields are bare she eats the ricks, and larks stay all year in the one strip left, at [strip]. She runs any distance in a night, and by day lies at [spot], with her eyes open. Nobody has dared to track her, and any one trail soon fades, but each feeding ground shows which way she went. On the players’ map, draw a line from each through her hex. Any two lines cross there.
    factions:
      - name: The Whole Field League
        charge: axe
        leader: "Marthe Grundsel: carries her dead son’s boot around [town]."
        wants: The Sow killed. The strips are a twelfth of the land, and children are hungry.
        offers: Boar spears all round, 200 gp down, and two beaters.
        crossed: The party’s packs are smeared with mash. Their next three nights each bring an encounter.
        met: Seven farmers (AC 8 [11], HD 1, hp 4, scythe d8, Mv 120, Ml 7) are digging a pit that is much too small.
      - name: The Birdnesters
        charge: trefoil
        leader: "Pim Tirralee: is twelve, and commands all the crow scarers from a barrel in [seat]."
        wants: The Sow put back to bed, and the strips restored. Children always knew about her.
        offers: A lookout in every field, and 200 gp in things that plows have turned up.
        crossed: Children swap the party’s arrows and sling stones for straws and blown eggs, as they learn in their next fight.
        met: Eight children (AC 9 [10], HD 1, hp 2, sling d4, Mv 120, Ml 6) are carrying a nest across country in a hat.
    trail: Where She Feeds
    steps:
      - "The haystacks: [ricks] is a farmyard strewn with what was twelve stacks. Farmer Aldith has caught one of the Sow’s piglets (AC 7 [12], HD 2, hp 9, bite d6, Mv 150, Ml 6), and means to eat it. She takes 80 gp or a week’s food instead. The Sow follows its squeal anywhere, and will not attack whoever has it on a rope."
      - "The last strip: [strip] is a ribbon of standing rye beside one tree, for Deaf Cornel never heard of the change. It holds the plain’s last larks, and the Sow has eaten all around it. Six League farmers, like those on the road, have come to burn it. They leave if beaten, or told that the larks are bait. Then Cornel lends a cage of larks."
      - "The malt heap: The Sow raided a brewer’s store in [seat], and left a tusk in a cask. The brewer, Hob Wortley, charges to see the tusk, and parts with it for 100 gp or a night’s guard duty. Lashed to a pole, it is a spear that does her triple damage. Given back, it keeps her still for a round."
    signs:
      The malt heap: A brewer is charging people to look at a cask with a tusk in it.
    places:
      ricks: {name: Aldith’s Ricks, drawing: farm, lies: near}
      strip: {name: Cornel’s Strip, drawing: tree}
    spot:
      name: The Wallow
      drawing: house
      look: A farmhouse with its roof stove in. The walls seem to be breathing.
      closer: The Rye Sow (AC 5 [14], HD 8*, hp 36, tusk 2d6, Mv 150, Ml 11) fills the ground floor. Whoever she hits saves or is knocked flat for a round. She sleeps after three rounds of larksong, if unhurt meanwhile, but the larks sing only while their cage is held high, in the open, by someone standing still. A blow wakes her, but does double damage. Her straw holds 600 gp in her victims’ purses and her own gold bristles.
    weeks:
      - Three more farms are eaten, near [town]. Bread doubles in price.
      - The League burns [strip], unless it is guarded. Cornel saves one cage of larks.
      - The Sow walks through [seat] at noon.
    endings:
      - "Bacon: Kill her. The League pays 900 gp, and the meat feeds the country for a year. Harvests are safe and middling ever after, and no lark sings."
      - "Lullaby: Put her to sleep, and bring Grundsel some of the rye that springs up around her. The strips are restored, and harvests double. The farmers’ children dig up 750 gp more for the party."
      - "Eaten bare: She finishes the grain, and goes on to the thatch. Rations cost five times as much, and she is one night encounter in six."
  - realm: The Threshing Lands
    title: The Siege of the Chaff
    teaser: All that chaff came down somewhere, and it has stood up and sent an ambassador.
    rumor: A fellow made of chaff got into my barn and took one seed. Factor Melmoth calls it war.
    names: [Wilmot Scrag, Awn, Goody Perrin, Captain Durrant, Great Rick]
    told: A vanished empire threshed all its grain at [floor], and the wind took the chaff. For a year past, people made of chaff have been about, light and whispering. These husks slip into granaries, and each takes a single seed. Whole barns have been found spoiled with mold afterward.
    truth: Six centuries of chaff drifted into a temple of the harvest at [spot], and its goddess pitied it. A husk that gets a seed becomes a living child in a year. The mold comes from their damp feet, and would stop if the seed were handed out at the door, which neither leader has guessed. Both leaders know the temple. The Watch means to storm it, the husks to hold it, and each side first wants three prizes, which are a fan, a catapult and a child.
    factions:
      - name: The Granary Watch
        charge: key
        leader: "Factor Isaura Melmoth: sleeps on the seed corn in [town], with a lantern."
        wants: The temple burned. A few more spoiled barns will leave nothing to sow.
        offers: 140 gp for each of the three prizes, and ten flasks of oil.
        crossed: The party are searched at every settlement, losing half a day and their oil.
        met: Six watchmen (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 8) are beating a haystack, and asking it questions.
      - name: The Winnowed
        charge: garb
        leader: "Ambassador Hushaby Glume: lodges in [seat], with stones in her pockets, well back from the fire."
        wants: One seed each for nine hundred husks, and a year of peace.
        offers: Imperial coins worth 150 gp for each prize, and a husk to carry messages downwind.
        crossed: Chaff works into the party’s clothes and bedding. For a week, any fire does them double damage.
        met: Five husks (AC 8 [11], HD 1, hp 2, rasp d4, Mv 180, Ml 7) are stuck in a thornbush, and too proud to ask for help.
    trail: Three Prizes of War
    steps:
      - "The fan: [floor] is a vast paved circle, ringed with barns. The chief winnower’s fan hangs on a post in the middle, and blows at all comers. Reaching it takes three rolls under Strength, and each failure bowls the walker over for d4. Crawling takes only one roll. The fan turns the wind for an hour a day."
      - "The engine: Wilmot Scrag has built a fire catapult near [landmark], and sells it to the first comer with 200 gp, or to anyone who will be its test shot (2d6, save for half). It comes with two oxen, and throws mud as well as fire."
      - "The child: The first husk to ripen is now a little girl, Awn, fostered in sight of [other landmark] by Goody Perrin. Perrin lets her go only with someone who swears to bring her back. Awn knows why the barns mold, and that a drain under the temple steps leads in and out, which either side can use for a surprise."
    signs:
      The engine: A man nearby is oiling a catapult, with a price chalked on its arm.
      The child: A little girl with straw-colored hair plays nearby, whispering.
    places:
      floor: {name: Imperial Floor, drawing: stones, lies: near}
    spot:
      name: The Drift
      drawing: temple
      look: A columned temple, half fallen. Yellow dust stirs on the steps, though the wind has dropped.
      closer: Both leaders follow the party here, and the Watch makes two assaults. For each, the party’s side rolls d6, plus 2 for each prize brought, and must beat the enemy’s d6+3. The party then decides the day by fighting either the Watch’s Captain Durrant (AC 4 [15], HD 4, hp 18, torch and flail d8, Mv 90, Ml 9) or the Great Rick, a heap of fighting husks (AC 8 [11], HD 4, hp 22, smother d8, Mv 60, Ml 10). For each roll that the party lost, four watchmen or husks join that foe. The goddess’s gold sieve (600 gp) is their loot or their reward.
    weeks:
      - A barn molds at [floor]. The Watch starts burning straw hats.
      - The Watch buys the catapult, if it is still for sale.
      - Two hundred watchmen march with torches.
    endings:
      - "Ashes: Take the temple for Melmoth, who pays 950 gp. It burns in a minute. The seed corn is safe, and Awn asks when her brothers are coming."
      - "A seed apiece: Hold the temple, or let Awn explain the mold to Melmoth, who listens only after an assault has failed. Nine hundred seeds prove to be one cupful. The Winnowed pay 800 gp, and next year the country has nine hundred children to raise."
      - "Fire on the wind: The Watch burns the temple in a gale, and the husks flee, alight. The fields burn for miles around, and grain costs triple."
  - realm: The Tallgrass Marches
    title: Beating the Bounds
    teaser: The neighbor across that border was the grass itself, and the lances have fallen down.
    rumor: The long grass came a furlong nearer last night, and Warden Gonfanon has got out his helmet.
    names: [Widow Ketterly, Ensign Maurice, Queen Fescuine]
    told: When this was a frontier, flags on lances marked the border through grass that hid a mounted man. Nobody remembers who lived on the other side. The tall grass is coming back in places, a furlong a night, and those who walk into it do not walk out. It has swallowed [hamlet] whole.
    truth: The grass is a nation, and it kept the treaty as long as three lances stood. It advances in any season, even through snow. It has taken forty people, who stand in it asleep, with roots. Each lance must be set up again by a stranger to both sides, on the old line or the new. The border winds all over the country, but at each lance the new line is the edge of the grass, a short walk off, and the old line is a socket stone a mile farther in. Once all three stand, they lean toward [spot], where the grass’s queen waits to confirm the border. Her envoy may not tell the way.
    factions:
      - name: The March Wardens
        charge: tower
        leader: "Warden Hereward Gonfanon: has inherited a helmet in [town], and only now learned what for."
        wants: The lances on the old line, which gives back thirty farms.
        offers: Stilts, three new flags, and 150 gp for each lance on the old line.
        crossed: The party are declared foreign agents. A hireling or beast of theirs is held hostage in [town] until a lance stands on the old line.
        met: Six mowers (AC 7 [12], HD 1, hp 5, scythe d8, Mv 120, Ml 7) are retreating in line from a lawn.
      - name: The Standing Host
        charge: arrow
        leader: "Envoy Issifer Panicle: stands in a pot in [seat], nine feet tall, and is very correct."
        wants: The lances on the new line. It has been mown and grazed for centuries without a word.
        offers: Three woven flags, and lost gold worth 175 gp for each lance on the new line.
        crossed: Each night for a week, grass grows through one sleeper’s clothes and hair. Being pulled up does d4 damage.
        met: Four grass lancers (AC 7 [12], HD 2, hp 8, blade d6, Mv 150, Ml 9) are standing over a cow, reading it the charges.
    trail: Three Lances
    steps:
      - "The bean pole: The first lance props Widow Ketterly’s beans, near [landmark]. The new line takes her house. The old line runs through a bed of the Host’s seedlings, which would be mown, and which can be heard singing. Moving them takes a day."
      - "The maypole: Only the roofs of [hamlet] show above the grass, and its forty people stand asleep in the street. The second lance is their maypole. The new line is at the village gate, and the old is a mile deeper in. Whoever enters the grass saves or sleeps until uprooted (d4 damage), unless on stilts or carrying a flag of the Host."
      - "The ensign: The third lance is still held by dead Ensign Maurice (AC 5 [14], HD 3, hp 13, lance d8, Mv 60, Ml 12), flat on his back near [other landmark]. If stood up, he marches to the old line. He must be fought, or shown any written order, to go to the new. He warns that the queen’s tiger cannot see what stands still."
    signs:
      The bean pole: A widow’s beans grow nearby, up a remarkably long and martial pole.
      The ensign: A dead soldier lies on his back nearby, holding a lance at attention.
    places:
      hamlet: {name: Lance End, drawing: village, lies: edge}
    spot:
      name: The Treaty Ribs
      drawing: bones
      look: The ribs of some huge beast, standing in a clearing. The grass all around leans in to listen.
      closer: Queen Fescuine speaks from every side. She confirms the line on which most lances stand, once the party has carried a flag three times around the ribs, which takes six rounds. Her tiger (AC 6 [13], HD 6, hp 26, bite 2d6, Mv 150, Ml 9) contests the old line, and attacks the nearest moving thing. Six of the Wardens’ mowers contest the new. The flag bearer may take the old treaty gifts (550 gp) from the bones.
    weeks:
      - A stand of the grass comes up in sight of [seat].
      - The grass takes ten more farms around [hamlet], and the Wardens talk of fire.
      - Another stand comes up in sight of [town], and sways when there is no wind.
    endings:
      - "The old line: Have it confirmed, and the Wardens pay 800 gp. The farms come back. The sleepers are kept as hostages, unless the party spared the seedlings."
      - "The new line: Have it confirmed, and the Host gives 650 gp. All the sleepers wake. The grass keeps the farms, and the party can never be lost in it."
      - "No border: The grass takes everything between the settlements. Travel is at half speed, and whoever camps off a road saves or sleeps until uprooted."
  - realm: The Nine Horizons
    title: The Ninth Sister’s Wedding
    teaser: Each of those skylines is a giantess lying on her side, and one has got up to be married.
    rumor: Mother Pruddle’s boy is marrying the western horizon. She’s been baking for a month.
    names: [Vesperine, Anselm, Tinker Jessamy, Old Yonder, Korvath]
    told: Herders reckoned this country nine horizons wide, and each horizon is a giantess lying on her side. Last month there were only eight. The westernmost, Vesperine, has got up to marry Anselm, a shepherd who looked at her from [fold] every evening for twenty years. The sun has lost its usual place to set, and hunts about for a while before night falls.
    truth: She waits at [spot], folded down to thirty feet, and both leaders give the way with the invitation. Giant custom calls for a ring, a giver to give her away and, if possible, a cup, all fetched by people who are kin to neither side. The families cannot agree on where the couple will live. If he went to her, she could lie down again, but he would be always in the distance.
    factions:
      - name: The Groom’s Side
        charge: rose
        leader: "Mother Agathe Pruddle: is baking in [town], and has been for a month."
        wants: Her son Anselm married, and living next door. Long evenings hurt nobody.
        offers: 90 gp for each errand, and as much pie as can be carried.
        crossed: She tells every mother in the country. Reaction rolls in settlements are at -2.
        met: Five cousins (AC 9 [10], HD 1, hp 5, crook d4, Mv 120, Ml 8) are driving a flock whose whole wool will make one veil.
      - name: The Eight Sisters
        charge: sun
        leader: "Aunt Meridiana: speaks for them in [seat], as a small blue figure who looks far off even indoors."
        wants: Vesperine back in her place, with her husband if she must. The others are stretched thin.
        offers: 300 gp in sunset gold, and one journey finished in a single step.
        crossed: One of the party is put in the distance for three days. Nobody can hear, heal or hand anything to that person.
        met: A hill giant usher (AC 4 [15], HD 8, hp 33, club 2d8, Mv 120, Ml 8) asks “Bride or groom?” He lets pass anyone who answers.
    trail: Ring, Cup and Giver
    steps:
      - "The ring: Only the gilt tire of a royal wagon will fit. Tinker Jessamy keeps one near [landmark], as a pen for her fighting geese, and asks 150 gp or a better pen. The tire must be bowled to the wedding. Each day, someone rolls under Dexterity, or half a day is lost in chasing it."
      - "The cup: The sisters’ loving cup shrank with distance, and a magpie left it in [room] of [ruin]. It looks like a thimble, and glows like a sunset. Words on the rim say that whichever of a bride and groom drinks from it first becomes the size of the other."
      - "The giver: [fold] is a sheep pen, with a bench worn hollow on its west side. The bride’s father, Old Yonder, has come to inspect it, and stays a mile off however one walks. He can be reached only backward. He consents if told any true thing to Anselm’s credit, such as that he never missed an evening. He warns that Korvath, an old suitor who dreads being laughed at, will object."
    signs:
      The ring: Geese are fighting nearby, inside a great gilded hoop.
      The cup: A speck of light glows in a corner, the color of sunset.
    places:
      fold: {name: Anselm’s Fold, drawing: farm, lies: near}
    spot:
      name: The Bride’s Seat
      drawing: cairn
      look: A tall heap of round stones, stacked like a cake. A very long shadow lies beside it.
      closer: Anselm, a quiet man, joins the party for the last mile, and takes their advice on anything but giving her up. The vows, in any words, need the ring and the giver. At the call for objections, in whirls Korvath, a dust devil (AC 4 [15], HD 6*, hp 25, buffet d8, Mv 240, Ml 8), whose victims save or are thrown 20 feet, for d6. Custom forbids the bride to strike him. Each good jeer from a player forces a morale check. Guests have tucked 600 gp among the stones, for the attendants.
    weeks:
      - The west stays red for three hours. The hens stop laying.
      - The west stays red until midnight, and nobody can be civil.
      - The setting sun bumps along the skyline, scorching it. Korvath comes for the bride.
    endings:
      - "She moves in: See them wed, with Vesperine drinking first, or no cup at all. Mother Pruddle sells the flock, and pays 750 gp. The sisters close the gap, and dusk is an hour late forever."
      - "He moves out: See them wed, with Anselm drinking first, so that he grows to match her. The Sisters pay 900 gp. The sun sets on time, and the west has two long hills."
      - "Carried off: Korvath takes her away. The sun comes down wherever it can, and starts a grassfire in a random hex each week."
  - realm: The Duchy of Stubble
    title: The March of the Geese
    teaser: The army sold the crop and buried the money, and only its geese remember where.
    rumor: The washerwoman’s geese march in step, and she thinks they know where an army left its money.
    names: [Major, Corporal Nokes]
    told: An army once reaped this whole country, and its general was made duke of what remained. It sold the crop, buried the money, and was wiped out a week later at [field]. The descendants of its sentry geese still try to march off along its route, and this year somebody has thought of following them.
    truth: The geese must visit three old camps, in whatever order they are driven, and only then make for the army’s depot at [spot], which nobody else can find. Any way between the camps will do, and the geese keep up with a walker. The flock numbers sixty, under a gander named Major whom no mishap ever takes, and is penned in [town]. The general’s heir owns the birds, and the gleaners, whose forebears grew the crop, own the right of way. Neither lets the other’s people drive them, so they have agreed on strangers, and each means to bribe the strangers.
    factions:
      - name: The Ducal Household
        charge: fleur-de-lis
        leader: "Honoria Stoppelgard: is the general’s heir, and takes in washing in [town]."
        wants: The money, to pay eleven old servants who have had no wages in thirty years.
        offers: 5 gp for each goose brought home, and her butler, who can carry anything.
        crossed: She (AC 9 [10], HD 1, hp 6, laundry bat d4, Mv 120, Ml 11) calls one of the party out to a duel. Refusal costs 1 from hirelings’ morale.
        met: Four aged footmen (AC 9 [10], HD 1, hp 3, staff d4, Mv 60, Ml 11) are sweeping the road ahead of the geese.
      - name: The Gleaners’ Union
        charge: garb
        leader: "Wat Leasing: keeps a list in [seat] of everyone who starved that year."
        wants: The money shared among the families whose harvest it was.
        offers: 200 gp in coppers, and a goose girl, who halves all losses of geese.
        crossed: Gleaners walk behind the party for a week, and take a tenth of any treasure that it finds, by ancient right.
        met: Six gleaners (AC 9 [10], HD 1, hp 4, sickle d4, Mv 120, Ml 8) are laying a trail of barley the wrong way.
    trail: Three Camps
    steps:
      - "The parade ground: The geese drill for a day near [landmark]. Corporal Nokes, a poacher, has set snares there, which take 3d6 birds unless someone walks ahead and catches him at it. If let go, he tells that Major obeys “Halt” and “Charge,” and the rest obey Major."
      - "The billet: Major marches into [ruin]. Unless penned, the flock follows, and loses d4 geese in each room. Major stops in [room], and pecks up the depot key, which the quartermaster hid there."
      - "The ambush: [field] is a hollow full of ribs and rusty helmets, where the geese stand a night’s vigil and cannot be moved. Four wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) come after dark. Each takes a goose every round that nobody is fighting it. An afternoon’s work makes a fence of old pikes, which lets in only one wolf at a time."
    signs:
      The parade ground: A patch of ground nearby is trodden flat and square, as if by drill.
      The billet: An old army mark, a goose over a key, is scratched here, low down.
    places:
      field: {name: Army’s End, drawing: bones}
    spot:
      name: Depot Number One
      drawing: mine
      look: A timbered doorway in a lump of rock, with a little cart outside. The geese form fours.
      closer: The inner door takes the key, or a day’s digging, during which 2d6 geese stray. Behind it stands the army’s iron sentry (AC 3 [16], HD 6, hp 27, halberd d10, Mv 60, Ml 12). It was built to be relieved by the geese, and stands easy if thirty march in. With fewer, a charge by the flock keeps it busy for one round for every five birds. The chests hold 6,000 gp, stamped and known to all, and the general’s sword (400 gp), which nobody claims.
    weeks:
      - The geese grow restless, and five get eaten by someone.
      - Treasure hunters steal ten more if the flock is unguarded, but find that geese will not march without Major.
      - Major breaks out of [town] by night, and leads off the rest.
    endings:
      - "Wages paid: Bring the chests to Honoria, who gives the party 1,000 gp. She pensions her servants and mends the roads. The gleaners burn a rick on the anniversary."
      - "Harvest home: Bring them to Leasing, who gives the party 900 gp. Every cottage gets a cow, and Honoria’s footmen go to the poorhouse. If the chests are split, each side grumbles and pays 400 gp. If the party keeps them, no shop takes the coin."
      - "Absent without leave: The geese go unwatched, and never return. People dig all over the country, and any galloping horse falls in a hole on 1 in 6."
  - realm: The Windward Hundreds
    title: The Hundred Never Counted
    teaser: The dust was no accident, and the people who raise it have not heard that the tax is over.
    rumor: The dust always blows from the one quarter. Bettrys Mangleby will pay whoever goes and stops it.
    names: [Linus Threlkeld, Old Tamsin Nobody, Reeve Ulick Nemo]
    told: The old kings’ tax men divided this plain into districts of a hundred hearths, until dust drove them from their office at [lodge]. Their rolls list twelve Hundreds, but they only ever found eleven. The kings are long gone. The dust still blows out of one brown cloud on the plain, and this year it is much worse.
    truth: The twelfth Hundred is at [spot], behind a dust storm that it has made by hand for two centuries, to hide from the assessor. The storm fills that one hex, and the other eleven Hundreds get what blows out of it, as the wind shifts. The people mistook a recent surveyor for the assessor, and doubled their efforts. They have now thrown nearly all their soil away. Both leaders have sent men into the storm, but nobody finds the place without one of its own people as a guide.
    factions:
      - name: The Laundresses’ Guild
        charge: bell
        leader: "Bettrys Mangleby: coughs in [town], and has not had a white sheet in her life."
        wants: The dust stopped. It killed her sister, and half the children wheeze.
        offers: 200 gp, and wet veils, which give +2 to saves against dust.
        crossed: The party’s things are seized and boiled. Leather armor shrinks past wearing, and one map or scroll comes out blank.
        met: Five laundresses (AC 9 [10], HD 1, hp 6, paddle d6, Mv 120, Ml 10) are marching upwind, roped together.
      - name: The Leeward Farmers
        charge: acorn
        leader: "Squire Amory Loess: grows enormous leeks in [seat], and tastes the air fondly."
        wants: The dust kept up, at its old rate. It is the best topsoil in the world, and feeds thousands.
        offers: 200 gp, and a mule that has never been lost.
        crossed: He gives out that the party are tax collectors. Dogs are set on them at every farm (d4, save to avoid).
        met: Six farmhands (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 7) are spreading blankets to catch the morning’s fall.
    trail: Into the Wind’s Teeth
    steps:
      - "The surveyor: [lodge] is drifted to the eaves, and Linus Threlkeld, who went in to read the rolls, is now shouting up the chimney. Digging him out takes a day, and each digger saves or is blind until morning. He gives up his six pairs of mica goggles, and the repeal, which he found unopened: “Hearths shall be free, and all arrears forgotten.”"
      - "The harrow team: Near [landmark], four masked youths (AC 8 [11], HD 1, hp 4, rake d4, Mv 120, Ml 6) drag thornbushes about to raise a false storm, as a decoy. They run from anyone with a pen. A captive guides the party to [spot] if promised a look at a town afterward."
      - "The exile: Old Tamsin Nobody was cast out for lighting a fire by day, and lives in sight of [other landmark]. She guides anyone who promises to plead for her. She says that her people believe nothing unless it comes from an assessor, and she sews an assessor’s gown."
    signs:
      The harrow team: A small dust storm is going up and down nearby, on eight legs.
      The exile: An old woman sits sewing nearby, beside a defiantly smoky fire.
    places:
      lodge: {name: Assessor’s Lodge, drawing: house, lies: near}
    spot:
      name: Nobody’s Hundred
      drawing: mill
      look: A battered windmill, whose turning drives the wind. Chimney pots stick out of the ground.
      closer: Anyone without goggles saves each turn or is blind for an hour. The people live underground, and turn the mill by treadwheel. Reeve Ulick Nemo (AC 6 [13], HD 3, hp 14, shovel d6, Mv 120, Ml 9) meets strangers with twelve shovelers like the youths, and denies that he is there. They surrender to anyone in the gown, or anyone with a pen who rolls under Charisma (one try). They then hand over what they have saved toward the tax, 900 gp.
    weeks:
      - Lamps are lit at noon in [town].
      - The dust turns from black to yellow, and the leeks sicken in [seat].
      - The shovelers strike gravel, and keep throwing.
    endings:
      - "Clear skies: Read them the repeal as an assessor, or beat them and break the mill. The Guild pays 800 gp. The Hundred comes up blinking, the children stop coughing, and Leeward crops fall by half."
      - "Nothing to report: As an assessor, announce that nobody lives here. Much relieved, they drop to the old rate. Loess pays 950 gp, and quietly carts them fresh dirt. The coughing goes on."
      - "Gravel: The Hundred digs through its own ceilings, and scatters as beggars. Before it does, flying stones strip every field downwind, and food costs double for a year."
  - realm: The Old Battlefields
    title: The Glorious Dead
    teaser: That is awkward, because a foreign princess is coming to see where her grandfather fell.
    rumor: There’s a princess here wants an escort round the war graves, and Madge Vivandier’s gone white.
    names: [Princess Radegund, Prince Baldwick, Gaffer Tull, Sergeant Obadiah, Count Ottokar]
    told: Neighboring kings once held their wars here, and the camp followers stayed to farm. One kingdom still sends 3,000 gp a year to tend the graves of its last great battle, fought at [acre] fifty years ago. Its Princess Radegund has come to [town] to tour the field, and needs an escort.
    truth: There was no battle. The sutlers, the women who sold the armies their beer, got both sides drunk, reported them slain, and married them. The princess’s grandfather, Prince Baldwick, grows beets at [spot], and lives in his own tomb. Her guidebook, which the sutlers wrote to tire visitors out, leads to three far-flung stations and then the tomb. She will skip none. A station passes if nothing there makes her doubt. She trusts no local guide, and believes only what she sees. She is deciding whether to avenge him with a war.
    factions:
      - name: The Sutlers’ Daughters
        charge: tun
        leader: "Madge Vivandier: sells relics in [town], still warm from the forge."
        wants: The princess fooled. The grave money keeps the school and the almshouse.
        offers: 125 gp for each station that passes, and a cart of beef bones.
        crossed: Whatever the party next buys is a replica, and breaks on first use.
        met: Five farmers (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 6) are planting rusty helmets in rows.
      - name: The Orphans of the Field
        charge: sword
        leader: "Sir Leofwin Sablecote: came to [seat] to mourn his father, and met him."
        wants: The truth told. His mother wore black for fifty years, and so did thousands.
        offers: 150 gp for each fraud that the princess sees through. She thinks him mad, and will not see him.
        crossed: He has the party listed among the fallen. Whatever they have left in any settlement is shipped to their next of kin.
        met: Four gray orphans (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 8) are chasing a very old man, calling “Papa!”
    trail: The Stations of the Tour
    steps:
      - "The field of honor: [acre] is forty rows of cabbages and a shed. The party has one night to dress it as a battlefield. Its owner, Gaffer Tull, is listed among the fallen, and introduces himself unless paid 50 gp or kept away."
      - "The Last Stand: The guidebook puts it in [room] of [ruin], and the princess (AC 4 [15], HD 2, hp 10, sword d8, Mv 90, Ml 11) insists on going in. The sutlers once hid a torn banner there, for effect. A turn’s search finds it, wrapped around the armies’ bar bill. The station passes if she gets the banner and not the bill."
      - "The Sole Survivor: Sergeant Obadiah recites the battle in sight of [other landmark]. He is sick of it. Sober, he tells the truth. With three drinks, he is magnificent. With four, he sings what both armies sang that night: “Oh, nobody died, and we each got a bride!” The station passes only at three."
    signs:
      The Last Stand: A few threads of scarlet and gold fringe lie underfoot.
      The Sole Survivor: An old soldier nearby is reciting a battle, in a very bored voice.
    places:
      acre: {name: Bloody Acre, drawing: farm, lies: near}
    spot:
      name: The Prince’s Tomb
      drawing: tomb
      look: A grassy mound with a stone door. There is a boot scraper beside the step.
      closer: Baldwick (3 hp), aged seventy-five, will lie in state if asked, but sneezes on 2 in 6. If two stations passed, the princess takes any sign of life for a miracle. If two failed, she pinches him, and he owns up. Her bodyguard, Count Ottokar (AC 3 [16], HD 4, hp 20, sword d8, Mv 90, Ml 10), wants the war, and has guessed the truth. He tries to slip in first and make the corpse real, and fights if stopped. Baldwick gives his armor (600 gp) to whoever protects him.
    weeks:
      - The princess interviews escorts, and starts counting the graves in her accounts.
      - If she still has no escort, she sets out with Ottokar, and finds cabbages at [acre].
      - Ottokar rides on alone to the tomb.
    endings:
      - "Glory: Send her home believing. The Daughters pay 800 gp, and the grave money is doubled. She declares her war, in someone else’s country, unless the party has dwelt on the horrors."
      - "Beets: Let her meet Baldwick alive. The Orphans pay 1,000 gp. The money stops, the school shuts, and the old men must write home. She calls off her war, and asks the sutlers how it was done."
      - "A fresh corpse: She finds her grandfather newly murdered, and Ottokar blames the locals. Within the year her army arrives, and the country has a battlefield."
  - realm: The Tithe of Barley
    title: The Queen’s Tenth
    teaser: She asked for one thing in return, and since it stopped she has been taking a tenth of the reapers.
    rumor: I dreamed of a tall woman counting, and woke with nine fingers. So did Goodwife Barm.
    names: [Queen Ordwina, Old Crispin]
    told: A dying queen left this tenth of her land to those who had reaped it, and no barley has failed here since. This year, reapers have been waking with nine fingers. There is no blood, and the stump is dry as straw. Each remembers a tall woman, counting.
    truth: "Queen Ordwina went into the barley when she died, and is its god. Her price was a cup of ale each year, brewed from a certain malt, water and yeast, and poured at her chapel at [spot]. The last alewife who knew the rite died at her inn, [alehouse], without an heir. The queen is parched, and takes her tithe as she can. Each finger lost costs a point of Dexterity. The whole rite is in the alewife’s rhyme: “Ten of her barley, paid for in red. Dew from a sheet that I wove for the dead. Yeast from my stick, and a night to stand. Then pour for the lady who gave us the land.” Both leaders know it, and where the three things are, but not where the chapel is. No local dares to try, for fear of losing more fingers."
    factions:
      - name: The Mash Sisters
        charge: chalice
        leader: "Goodwife Sunniva Barm: stirs a vat in [town], with a bandaged hand."
        wants: The ale brewed and poured, this year and always.
        offers: A brewing kit on a donkey, and 110 gp for each of the three things.
        crossed: All drink sours at the party’s touch for a week, including one potion.
        met: Four alewives (AC 9 [10], HD 1, hp 5, mash paddle d6, Mv 120, Ml 8) are sleeping in iron mittens.
      - name: The Ninefingers
        charge: axe
        leader: "Radulf Mowbrace: was the best fiddler in [seat], and now sharpens things."
        wants: The queen made drunk and cut down. A gift with a price is only rent.
        offers: 250 gp when the ale is brewed, and a cold iron sickle +1.
        crossed: They leave a barley doll in the party’s baggage. That night one sleeper saves or loses a finger.
        met: Six reapers (AC 8 [11], HD 1, hp 5, sickle d4, Mv 120, Ml 9) are burning a standing crop, which screams.
    trail: Malt, Water and Yeast
    steps:
      - "The malt: It must be cut by night from the queen’s own strip, which is always ripe, near [landmark], by someone who gives a drop of blood for each of ten handfuls (d6 hp in all). Three straw maids (AC 8 [11], HD 2, hp 8, sickle d6, Mv 120, Ml 12) count aloud, skipping seven, and attack whoever takes an eleventh, or stops short."
      - "The water: It must be a night’s dew or frost, wrung from a shroud of the alewife’s weaving. Her widower, Old Crispin, lives in sight of [other landmark], and is saving the last one for himself. He lends it to whoever promises to bury him. He used to carry the cup, so he can tell the way to [spot], and that the ale makes the queen mortal for a night."
      - "The yeast: [alehouse] is shuttered, and bulges. The alewife’s stick is still in the vat, and the froth (AC 9 [10], HD 3, hp 13, smother d6, Mv 30, Ml 12) has filled the taproom. The froth follows a trail of sugar or honey outdoors. A pound of salt flattens it for a turn. With all three parts, the ale is ready overnight, in any pot."
    signs:
      The malt: Three straw women stand nearby, in a strip of ripe barley.
      The water: An old man nearby is airing a shroud, and admiring the weave.
    places:
      alehouse: {name: Queen’s Head, drawing: inn, lies: near}
    spot:
      name: The Reapers’ Chapel
      drawing: chapel
      look: A little broken chapel, among a few graves. Barley grows on the sills, and some of the ears have fingernails.
      closer: The queen (AC 4 [15], HD 7*, hp 30, shears d10, Mv 120, Ml 11) comes at dusk, and counts the party’s fingers aloud. She attacks if struck, or if there is no ale. Whoever she hits saves or loses a finger. No weapon harms her until she tastes the ale. She drinks for three rounds without defending herself, and can be hurt until dawn. The altar holds her gold cup (500 gp) and the rings from the fingers, which their owners redeem for 200 gp.
    weeks:
      - She has been to every reaper, and starts on their families.
      - She takes one beast from every ten.
      - She is seen in [town], counting the children.
    endings:
      - "The cup poured: Let her finish, and show the Sisters the chapel. They pay 700 gp. The fingers come back with the next crop, a little green, and the barley never fails."
      - "The queen reaped: Kill her once she has drunk. The Ninefingers pay 1,000 gp. The land is theirs outright, and one harvest in five fails, as it does elsewhere."
      - "Paid in kind: Every tenth child walks into the barley. The crop is the finest ever seen, and nobody will eat it."
  - realm: The Unfenced Country
    title: The Hurdle Fire
    teaser: It has never gone out, and forty more runaways are trying to reach it.
    rumor: Forty serfs have run from the Margrave, and Dorcas Freeholt wants a word with any stranger.
    names: [Granny Zofia, Marysia, Old Stach, Jarek, Kuba, Huntsman Gerlach]
    told: The founders were runaway serfs, who burned their masters’ sheep fences, or hurdles, on the first night. The masters swore at last to claim nobody who had warmed their hands at that fire. No runaway has come in a generation. Now forty have, and their master, the Margrave of Ostrey, waits on the border at [camp], and threatens to burn the farms unless they are sent back.
    truth: The fire is kept at [spot], and serfs teach their children the way, so any of them can lead the party to it. One of the forty has been caught, and the rest are in two hidden bands. The Margrave’s huntsman has found the fire by its smoke, and waits there. The Margrave would honor the oath, or sell the forty their freedom, but leaves all dealing to the huntsman. Both factions are watched by his spies, and dare not fetch the bands themselves. His catchers, six at a time, find a band on the move on 1 in 6 each day.
    factions:
      - name: The Hurdle Burners
        charge: sun
        leader: "Dorcas Freeholt: wears her grandfather’s iron collar in [town], polished."
        wants: All forty brought to the fire, and not a penny paid for a human being.
        offers: Safe barns along the way, and 15 gp for each runaway freed.
        crossed: The party are named as catchers, and the runaways believe it. Each band bolts from them, and takes a day to round up.
        met: Five Burners (AC 8 [11], HD 1, hp 5, axe d6, Mv 120, Ml 10) are dragging a herring across the road.
      - name: The Border Parishes
        charge: bell
        leader: "Deacon Matthias Orlop: collects spoons in [seat], toward the price."
        wants: The forty brought to him, and bought. It is his people’s farms that will burn.
        offers: A covered wagon, a pass that turns the catchers away once, and 10 gp a head.
        crossed: Bells are rung wherever the party passes. The catchers find them on 3 in 6 each day.
        met: Six of the Margrave’s catchers (AC 6 [13], HD 1, hp 5, net and club d6, Mv 120, Ml 8) are letting the deacon’s clerk water their horses.
    trail: Forty to Fetch
    steps:
      - "The families: Twenty-four lie hidden near [landmark], with Granny Zofia. One, Marysia, is in labor. Waiting takes two days, with a roll for the catchers on each. Moving her needs a wagon. Zofia knows that a brand carried from the fire counts as the fire."
      - "The plowmen: Fifteen are camped in sight of [other landmark], with Old Stach. One of them, Jarek, leaves rags for the catchers, who hold his wife. The catchers find this band on 3 in 6, until a night’s watch exposes Jarek. If forgiven, he will send half of the huntsman’s men the wrong way."
      - "The swineherd: [camp] is a silk tent among kennels. The fortieth runaway, Kuba, is chained there to feed the hounds, and six catchers take turns to watch him. The key is on the cook’s belt, and every guard runs off to help if the Margrave’s pigs get loose. No hound will bite anyone beside Kuba."
    signs:
      The families: A woman groans somewhere nearby, and many voices hush her.
      The plowmen: A rag is tied to a stick nearby, beside the prints of many bare feet.
    places:
      camp: {name: Margrave’s Camp, drawing: camp, lies: edge}
    spot:
      name: The First Night’s Fire
      drawing: vent
      look: Smoke rolls up from a heap of blackened rocks. The ground is gray with very old ash.
      closer: The fire has sunk into a seam of coal. Huntsman Gerlach (AC 5 [14], HD 4, hp 18, spear d8, Mv 120, Ml 9) rings it with eight catchers and four hounds (AC 7 [12], HD 1, hp 5, bite d6, Mv 180, Ml 8). Each catcher not kept busy nets one runaway a round, in a dash of three rounds. Gerlach keeps the oath, and lets go anyone who has felt the heat. If beaten or outwitted, he leaves behind 600 gp in bounty money.
    weeks:
      - The catchers burn a barn near [seat], as a sample.
      - They take the plowmen, if still in hiding, and chain them at [camp].
      - They find the families, and the Margrave strikes his tent.
    endings:
      - "Warm hands: Get the runaways to the fire, or the fire to them. The Burners add 500 gp. The Margrave burns three empty farms and goes home, and hundreds more serfs set out."
      - "Bought and paid for: Lodge them with Orlop, and take his silver to Gerlach. Gerlach tries to keep both, but signs the sale once three of his men are down. Orlop adds 900 gp. No farm burns. The Margrave takes to letting serfs escape, for the income."
      - "Taken back: The forty are marched home, and Gerlach buries the fire. Catchers work the roads, and seize any traveler without papers."
