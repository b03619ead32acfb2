format: 1
realms:
  - The Debatable Downs
  - The Barrow Ridings
  - The Woolsack Marches
  - The Lordship of Scaur
  - The Seven Grievances
  - The Hollow Uplands
  - The Crooked Ridings
  - The Barrow Shires
  - The Seven Feuds
  - The Tup’s Inheritance
  - The Honor of Gorse
  - The Hollow Wolds
  - The Reivers’ Portion
  - The Up-and-Down
  - The Lordship of Cairns
  - The Bracken Throne
  - The Drovers’ March
  - The Quarreling Dales
namings:
  The Debatable Downs: Two kings once claimed these hills, and each, after one visit, spent the rest of his reign insisting that they were the other’s.
  The Barrow Ridings: The first settlers shared out the land by riding from one grave mound to the next, and then plowed those mounds flat to prevent a recount.
  The Woolsack Marches: A captive queen was once ransomed with the whole country’s fleeces, and the border was fixed where the line of sacks ended.
  The Lordship of Scaur: The name is an old word for a bare cliff, which was all that the first lord’s brothers left him; his heirs have quarried most of it away.
  The Seven Grievances: The name comes from a list of complaints once nailed to a king’s door; he granted the hills their freedom sooner than hear it read.
  The Hollow Uplands: The first plowmen heard their oxen’s hooves echo under the turf, and for a generation nobody here would dig a grave or a well.
  The Crooked Ridings: The bounds were laid out long ago by a dying earl, tied to his saddle, and nobody had the heart to correct the horse.
  The Barrow Shires: Each district once settled its quarrels on a grave mound, so that the dead could hear who lied; the liars have since leveled those mounds.
  The Seven Feuds: The name recalls the wars of the founding families, which ended in one winter, when too few were left to bury the rest.
  The Tup’s Inheritance: A childless king once willed his lands to whoever first entered his death chamber, and a ram had got into the house.
  The Honor of Gorse: The land was first granted for a rent of one yellow sprig, due in every month that the bushes flowered, and it was never missed.
  The Hollow Wolds: In the old invasions the people hid underground with their flocks, and the enemy marched home reporting a country with nobody in it.
  The Reivers’ Portion: When two kingdoms made peace long ago, they paid off their hired cattle thieves with the only land that neither wanted.
  The Up-and-Down: It had a grander name once, but the packmen who carried salt across it called it this, and theirs were the only maps.
  The Lordship of Cairns: Men going to the old wars each left a stone on a heap, and took one off on returning; what remained has long since gone into field walls.
  The Bracken Throne: The first queen was crowned while in hiding, on a heap of cut fern, and her heirs long kept a frond under the cushion.
  The Drovers’ March: Cattlemen held this border for one whole summer after the king’s army ran, and were given the naming of it as their only pay.
  The Quarreling Dales: The valleys once met to choose a name for their country, and after eleven years of meetings their neighbors chose one for them.
abouts:
  - Stone walls climb every slope, and curlews call over the tops. Every flock is claimed by two farms at least. Before praising anyone’s sheep, find out whose land you are on, and whose sheep they were last week.
  - At sunset the low light picks out the traces of old graves on every ridge, dozens where noon showed none. Shepherds camp beside them, but never on top, and never pick up anything that the rabbits have dug out.
  - The wind smells of wet wool and peat smoke, and the ground rings hollow under a horse. Bracken covers the miners’ open shafts, some of them a hundred feet deep. Walk where the sheep walk, in single file.
  - Cloud comes down in minutes here, and leaves only the sound of water and a bell somewhere above. Sit still until it lifts. If you must move, keep one hand on a wall; every wall ends at a farm.
  - Gorse covers whole hillsides, and smells of honey when it flowers. Small cairns beside the road mark where someone died on the way home. Add a stone to all of them or to none, because somebody is watching.
  - Green drove roads run along the ridges, forty feet wide and loud with larks. By old custom, travelers are left alone on them by day. After dark, hoofbeats mean a raid, and wise people put out the fire.
  - Every crest turns out to have a higher one behind it, blue and then paler blue. The wind hums in your ears. A path that winds around a slope is nearly always quicker than the straight way over.
  - Sheep cough in the dark exactly like old men, and their eyes shine green beyond the fire. They make good sentries. When a whole flock gets up and moves, look at the place that it left.
  - Whistles pass from slope to slope, and far below a dog turns a flock like a spoon stirring milk. Shepherds have a whistle for strangers, too. Expect your number and weapons to be known at the next door.
  - Gray heaps of mine spoil streak the slopes, and nothing grows on them. The streams below run very clear and taste sweetish. Drink only where there is cress or a snail, for the rest is full of lead.
  - Cloud shadows slide over the turf, each as large as a parish. It seems impossible that anything could hide here. Yet the ground is all folds, and fifty riders can wait unseen within a bowshot of the road.
  - Frost and mist collect in the valley bottoms at evening, while the tops roar with wind. Halfway up is the place to sleep. The old sheepfolds, rank with dung and nettles, were built there for that reason.
  - A stream chuckles along beside the path, then drops into a hole and is gone. These hills are riddled with caves. Keep out of any neat, round dip in the grass, however sheltered it looks for a tent.
  - Lone stones stand along the skyline, rubbed greasy by generations of sheep. At dusk each one looks like a watcher in a cloak. Count them when you make camp, and count them again before you sleep.
  - Ravens tumble over the crags, croaking, and the sound comes back from across the valley. They gather for anything that lies still. A shepherd will thank you for looking, and often pays in cheese for a rescued ewe.
  - Rain comes up the valley like a gray curtain, and you can smell wet stone before it arrives. Short grass on a steep slope is then as slick as ice. Riders should get down and lead.
  - Gates of bleached oak clack in the wind, each tied with its own peculiar knot. Leave every one as you found it. People here will forgive a theft sooner than a day spent sorting two flocks.
  - Ditches and banks ring the highest summits, softened by grass, and the wind drops suddenly inside them. Whoever dug them chose well. They are still the best places to see from, and the worst for finding water.
  - Heather covers the tops like a brown pelt, and grouse burst out of it, shouting. The flat ground up there is the wettest. Where rushes or bright red moss grow, a pony can sink to the saddle.
  - Lanes run deep between banks of root and stone, smelling of fern and sheep. They are one cart wide. On hearing a drove ahead, go back to the last gap, because three hundred animals will not.
  - Roofless farms stand at the heads of the valleys, each with a rowan creaking by the door. Anyone may shelter in them. It is the custom to greet the old owners aloud, and to leave the hearth swept.
  - Loose slates clink down the slopes with a noise like dropped coins. Nobody crosses such ground quietly. People with enemies like to camp above it, and may roll a boulder at visitors who do not call out.
  - In the first light each valley shows its few threads of blue smoke, and a cock can be heard two miles off. Neighboring valleys seldom talk. Fresh news from over the ridge will generally buy a supper.
  - The turf is cropped as close as a carpet, and smells of thyme where you sit. Rabbits have tunneled under all of it. A galloping horse will break a leg here, so even pursuits go at a trot.
areas:
  - The Sleepers
  - Tup Fells
  - Leadman’s Rake
  - The Long Sulk
  - Whinny Moor
  - Cold Shoulders
  - The Knuckles
  - Harrow Downs
troubles:
  - The feud was to end with a wedding at [town] in ((2d6+10)) days, between a Garrow groom and a Tulk bride. Now the groom has vanished, and his horse has been found at [ruin] with his own clan’s knife in the saddle. Six hundred armed guests are on the road. The bride knows that her mother took him, and needs strangers to fetch him back.
  - Silver is being spent in [town], in coins a thousand years old. Someone has tunneled from [ruin] into the barrows’ treasury. The dead have counted their loss, and take sheep every night as interest. The town’s flocks will last ((3d6+14)) days, after which the dead start on shepherds. There are 4,000 coins to get back, and everybody has some.
  - The hills are settling. Old workings run from [ruin] to beneath [town], and the knockers, the little folk who kept up the props, have downed tools. Nobody has left them a crust in ten years. A street falls in every week, and in ((4d6+12)) days it will be the one with the reservoir. The knockers’ terms are chalked at the very bottom.
  - A red scab is killing the flocks of [town], which has mortgaged every pasture to a kindly wool factor. The debts fall due in ((3d6+15)) days, when two thousand people will be turned off the land. The factor’s own sheep are thriving. They are dipped by night at [ruin], where the cure is kept in one vat and the scab in another.
  - It has become impossible to stay angry in [town]. A friar at [ruin] is feeding its grudges to a beast, and the town has never been so pleasant. It has forgiven its debtors, its wolves and a poisoner, who has gone back to work. Few want this stopped. But the beast is nearly full, and in ((2d6+12)) days it will burst.
  - "The big hill is in lamb: it is about to give birth. Any shepherd in [town] can tell that the little one is lying wrong. Someone with long ropes must go in by way of [ruin] and turn it, or in ((2d6+10)) days the mother will roll on the town. The mine owners have heard that a newborn hill has a heart of silver."
  - The sheepdogs left home on the same night, all around [town], and they have begun bringing in people. A shepherd of ninety, whose wits have gone, is whistling them from [ruin]. Half the town’s farms are empty. In ((2d6+10)) days he will have his full flock, and drive it home by a road that has since been quarried away.
  - No law runs while the ball is up. So says the charter of [town], whose yearly match between Uppers and Downers is usually over by dusk. This year a robber carried the ball off to [ruin], and her gang has been lawfully plundering the town ever since. In ((3d6+10)) days, by the same charter, whatever anyone holds is theirs for good.
ruins:
  - name: Spite Peel
    drawing: tower
    dungeon: keep
    look: A tower house with windows on one side only, all facing another tower’s stump.
    story: Its laird spent forty years building one enormous crossbow to shoot his neighbor, and died the day it was wound. It fires (6d6) if its silver bolt is lifted.
    prize: a bolt engraved with a name
    rumor: There’s a crossbow in that tower as big as a barn door, loaded with sixty pounds of silver.
    lie: The silver bolt there just lifts out. The string rotted years ago.
    truth: The string is steel, and looses for 6d6.
    closer: The bolt (600 gp) lies in the crossbow, and an hour’s cranking slackens the string safely. It is engraved RAB TULK. The neighbor is long dead, so a shot now flies to his great-grandson, also Rab, who is four.
    sought: because a boy named Rab Tulk is fostered here, and dreams nightly of something silver coming through the wall. His foster mother, Ishbel Cawthra, pays 300 gp, and does not want the silver.
    abroad: "The ranging shot: A six-foot iron bolt stands in a split oak. Its brass tag reads “Year 31. Pulls left.” A passing smith offers 40 gp for any working crossbow from [site]."
    gossip: Crank that great bow backward for an hour and it’s harmless. My father forged the ratchet for the laird there.
    trouble: Iron bolts as long as oars are falling outside [town], one each noon, and each nearer than the last. The servants at [ruin] still fight their dead laird’s war on his neighbor, Rab Tulk. A peddler told them that Rab had moved to town. In ((2d6+10)) days they will have the range, and change to fire bolts.
    occupants:
      monsters:
        - name: walking arbalest
          number: d4
          mind: mindless
          stats: AC 5 [14], HD 2, bolt d8, Mv 60, Ml 12
          special: A crossbow on three legs. Shoots every other round; never at anyone waving.
          doing: [winding up with a slow ticking, stalking a moth on three legs, tugging a spent bolt from the wall]
      bandits:
        - name: Garrow bolt hunter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crossbow d6, Mv 120, Ml 8
          special: Checks morale on learning that the target is four years old.
          wants: To fire the silver bolt, and kill one of the rival Tulk clan from afar.
          doing: [testing the floor ahead with a pole, greasing crossbows with mutton fat, scratching a dead brother’s name on a bolt]
      food-animals:
        - name: target goat
          number: d6
          mind: beast
          stats: AC 6 [13], HD 1, butt d4, Mv 150, Ml 6
          special: 6 days’ food each. Bred from the laird’s targets; missiles are at −4.
          wants: Something solid to stand behind.
          doing: [zigzagging from wall to wall, chewing the feathers off a bolt, dropping flat at a faint click]
      valuable-animals:
        - name: steelsilk spider
          number: d4
          mind: beast
          stats: AC 4 [15], HD 1, bite d4, Mv 90, Ml 7
          special: Spins bowstrings. 80 gp each alive, but cuts through any sack.
          wants: Wire and filings to eat.
          doing: [eating a length of rusty wire, plucking one bright thread for the note, wrapping a mouse in steel]
  - name: Wheal Patience
    drawing: mine
    dungeon: mine
    look: A tall chimney and a shaft, with thirty dinner pails set neatly around it.
    story: The owner sealed thirty miners in, to smother a fire, which still burns. Their widows lower dinners to the dead, and the pails come back with ore in them.
    prize: the owner’s sealing order
    rumor: Leave a pasty at that shaft and you’ll find silver in the pail. Fifty years, they’ve been down.
    lie: The men in that mine are alive, and you’ve only to break the seal to be a hero.
    truth: The fire is alive. The men are not.
    closer: The order is nailed to the sealing wall, and is safe to take. It is dated before the fire, and would hang the owner, who still lives. The fire calls for help in men’s voices. An hour at the pump drowns it.
    sought: because a miner’s daughter here, Runa Slinger, means to see the mine’s old owner hanged, and no judge will hear her without that paper. She pays 200 gp.
    abroad: "The thirtieth pail: A widow has fallen on her yearly walk to [site]. She begs someone to lower her dead husband’s dinner into it. The pail always comes back with ore in it."
    gossip: The men there knock, and chalk notes. They never shout. If you hear shouting, that’s not the men.
    trouble: The hearths have begun to speak with the voices of the dead. A widow brought a live coal home to [town] from [ruin], believing that it was her husband, and every neighbor begged a light. It is the mine’s fire, and water will not quench it. In ((2d6+10)) days it will be strong enough to leave every grate at once.
    occupants:
      monsters:
        - name: ember child
          plural: ember children
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, burning hug d6, Mv 120, Ml 7
          special: A scrap of the fire, in human shape. A skin of water does d8.
          wants: Someone with hands to break the seal.
          doing: [crying for help in a grown man’s voice, eating a pick handle from one end, leaving small scorched footprints]
      bandits:
        - name: pail robber
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pail hook d6, Mv 120, Ml 6
          special: Blacked with soot to pass for dead. Flees from any real ghost.
          wants: The widows’ ore, before it goes up the rope.
          doing: [eating a dead man’s pasty, swapping gravel for the ore in a pail, rubbing on fresh soot]
      food-animals:
        - name: crust rat
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 90, Ml 5
          special: 2 days’ food each, already smoked. Bolts a round before fire comes.
          wants: The crimped end of a pasty.
          doing: [dragging a pudding cloth along, sleeping against a warm wall, waddling off with half an onion]
      valuable-animals:
        - name: cinder linnet
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, hot beak d2, Mv 10 fly 180, Ml 5
          special: Glows like a lantern. 70 gp each; burns through all but iron cages.
          wants: Charcoal, and a sight of the sky.
          doing: [whistling a hymn learned from the dead, bathing in hot ash, shedding sparks at every wingbeat]
  - name: Queen’s Howe
    drawing: tomb
    dungeon: crypt
    look: A steep green barrow with chariot ruts running up to the door, freshly cut.
    story: Its queen was buried with a chariot that seems to need no horses. Each midnight it drives around her old borders, and will carry anyone brave enough.
    prize: the queen’s bronze bridle
    rumor: An empty chariot comes out of that mound at midnight. My nephew jumped on and saw four counties.
    lie: Stand in front of the chariot there and it has to stop and serve you.
    truth: It has scythes (3d6), and never stops.
    closer: The chariot is drawn by invisible ghost horses, and one wears the bridle. Unless fed oats first, it bolts over any thief (3d6). Removing the bridle ends the rides. A living horse that wears it never tires by night.
    sought: because a woman here is near her time, her mother lives a night’s ride away, and a horse in that bridle never tires after dark. Her husband, Adam Birkrigg, pays 250 gp.
    abroad: "The passenger: A man in a nightshirt lies here with a broken leg. He jumped off a horseless chariot, and his daughter did not. He offers 60 gp to fetch her from [site], where she still clings aboard."
    gossip: I left oats by the ruts there one midnight. Something I couldn’t see snatched a mouthful, and it had whiskers.
    trouble: A scythed chariot circles the town every night, one field closer each time. Surveyors from [town] dug up the boundary stone of the queen who lies at [ruin], and so reminded her that their county never paid its tribute. She wants one barrel of its earth. In ((2d6+10)) days the chariot will reach the streets.
    occupants:
      monsters:
        - name: queen’s outrunner
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, bronze javelin d6, Mv 180, Ml 10
          special: Dead. Spares anyone who stands against a wall with bowed head.
          wants: The way kept clear for the queen.
          doing: [binding up feet worn to the bone, sweeping pebbles from the floor, crying “Make way” in dry whispers]
      bandits:
        - name: midnight smuggler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cargo hook d6, Mv 120, Ml 7
          special: Wears iron shin guards. For 20 gp, tells how to board, by leaping on as it turns.
          wants: The chariot left running, since it passes every customs post.
          doing: [padding a brandy keg with fleece, practicing a running jump, whittling new wooden feet]
      food-animals:
        - name: stowaway hen
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 5
          special: 1 day’s food each. Flutters high a round before the chariot comes.
          wants: The farmyard that it was swept out of, a mile off.
          doing: [pecking at wheat from another county, walking in dizzy circles, trying to hatch a glass bead]
      valuable-animals:
        - name: half-seen foal
          number: d2
          mind: beast
          stats: AC 4 [15], HD 2, kick d4, Mv 210, Ml 6
          special: Sired by a ghost horse. 300 gp each; invisible when frightened.
          wants: Oats, from a very still hand.
          doing: [fading in and out while dozing, nuzzling at empty air, rolling in dust that shows the ribs]
    formerly:
      - "Its queen was buried with a chariot that needs no horses. Each midnight it drives around her old borders, and will carry anyone brave enough."
  - name: Saint Crook’s
    drawing: chapel
    dungeon: temple
    look: A turf-roofed chapel with a sheep gate for a door, and very low pews.
    story: Its priest blessed a flock so thoroughly that the sheep acquired souls. Their gospel lies below. If it got out, mutton would be murder.
    prize: the gospel of the flock
    rumor: The sheep buried at that chapel have headstones, and I’m told they chose the verses.
    lie: Any ewe driven through that chapel comes out with a fleece of gold.
    truth: She comes out with a conscience.
    closer: The gospel lies under the salt altar, and slides out only for someone who has gone a day without meat. Any sheep that hears it gains a soul, and tells others. Butchers would pay 400 gp to burn it.
    sought: because a girl’s pet lamb here has spoken once, to ask what it is for, and that book has the answer (“Not for dinner”). Her father, Colm Haygarth, pays 150 gp.
    abroad: "The pilgrim ewe: A ewe has written SANCTUARY in the mud with her hoof. A butcher is a minute behind, and wants 4 gp for her. She needs an escort to [site]."
    gossip: The altar there won’t give up its book to anyone with meat on their breath. Live on turnips for a day.
    trouble: Nobody can bear to be the odd one out. A hooded preacher has sprinkled all [town] with sheep dip from [ruin], and now the people do everything together, at the sound of his bell. He is a wolf, who overheard the sheep’s gospel and gained a soul. In ((2d6+10)) days he will lead them on a pilgrimage to his pack.
    occupants:
      monsters:
        - name: ram penitent
          plural: rams penitent
          number: d4
          mind: person
          stats: AC 6 [13], HD 3, butt d8, Mv 120, Ml 10
          special: Has a soul. Attacks anyone in sheepskin, unless they kneel.
          wants: A decent burial for every fleece.
          doing: [kneeling with bloodied horns, bleating a psalm for the eaten, scraping a grave for a mutton bone]
      bandits:
        - name: butchers’ bravo
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cleaver d6, Mv 120, Ml 7
          special: Eats meat daily, and has not guessed why the altar stays shut.
          wants: To burn the gospel before any flock hears it.
          doing: [gnawing cold chops, chiseling the verse off a small headstone, whetting cleavers with shaking hands]
      food-animals:
        - name: unblessed goat
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 7
          special: 6 days’ food each, and no soul. Eating one keeps the altar shut.
          wants: To eat the gospel.
          doing: [chewing a page of hymns, keeping well over to the left, tugging a wreath apart]
      valuable-animals:
        - name: choir lamb
          number: d4
          mind: person
          stats: AC 8 [11], HD ½, butt d2, Mv 120, Ml 5
          special: A showman pays 150 gp each. Sings only if it came willingly.
          wants: News of its mother, who was sold for mutton.
          doing: [singing a descant of great sweetness, tracing letters with one hoof, praying for the wolves by name]
  - name: Cupel House
    drawing: house
    dungeon: wizard
    look: A slate house with a furnace chimney, on a hillside where nothing grows.
    story: "An alchemist built a chair that draws silver from the sitter’s blood: 10 gp for each hit point, lost forever. His lodgers made him rich."
    prize: the silver-drawing needle
    rumor: Folk go up to that house poor and come down with silver, looking as white as chalk.
    lie: There’s a chair in that house that turns lead to silver, and costs you nothing.
    truth: It draws on the sitter’s blood, for good.
    closer: The needle unscrews from the chair’s arm, but does d4 damage to an ungloved hand. On its own, it draws poison out of a wound. Sitters can regain what they lost by swallowing the very coins that they bled. The chair fails after yielding 500 gp.
    sought: because a child here drank quicksilver, and the needle can draw metal out of blood. Her father, the gilder Emeric Dowbiggin, pays 280 gp.
    abroad: "The crawling coin: A silver coin inches along the road. It leads to a chalk-white woman under a hedge, who swallows it and revives. More coins, made from her blood, are at [site]."
    gossip: My brother swallowed the coins he got there, and his cheeks came back. It has to be your own.
    trouble: Three hundred people are growing paler by the night. A veiled lady gave out silver fever charms in [town], and each one drinks from its wearer, then crawls home to [ruin]. She is the alchemist’s daughter, and is gathering blood to make her father flesh again. In ((2d6+10)) days she will have enough, and the wearers will be dead.
    occupants:
      monsters:
        - name: bled lodger
          number: d6
          mind: person
          stats: AC 8 [11], HD 1, bite d4, Mv 90, Ml 9
          special: Smells silver at sixty feet. Stops to swallow any that is thrown.
          wants: The coins bled from it, now in the alchemist’s chest.
          doing: [licking a coin and spitting it out, feeling for a pulse, crawling after a rolling silver piece]
      bandits:
        - name: debt buyer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cosh d4, Mv 120, Ml 7
          special: Strikes to stun. Captives wake in the chair.
          wants: Big, healthy people to sit down for a minute.
          doing: [feeding liver to a bound debtor, counting coins that are still warm, sewing a longer strap]
      food-animals:
        - name: pudding pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, bite d4, Mv 90, Ml 6
          special: 12 days’ food each. Bred for blood puddings; the first meal heals d4.
          wants: Anything green.
          doing: [rooting in a lodger’s carpet bag, lying flushed and snoring, offering scarred ears for bleeding]
      valuable-animals:
        - name: sterling leech
          plural: sterling leeches
          number: d6
          mind: beast
          stats: AC 3 [16], HD ½, bite d3, Mv 30, Ml 10
          special: Sheds silver skins. 60 gp each; dies unless fed 1 hp daily.
          wants: A warm wrist.
          doing: [peeling out of bright foil skin, inching along with a faint clink, lying curled like dropped bracelets]
  - name: The Gowk Hole
    drawing: cave
    dungeon: cave
    look: A funnel in the moor, swallowing a stream, fenced with rusty swords.
    story: Two feuding clans throw their victims down here, but a ledge catches them. Now ((2d4)) couples of old enemies live below, with a peace treaty and a secret way out.
    prize: a treaty written on sheepskin
    rumor: Plenty of people thrown down that hole weren’t dead. I’ve heard a fiddle down there, and a baby.
    lie: That hole has no bottom. Whatever you drop there is never heard of again.
    truth: A ledge forty feet down catches everything.
    closer: An old couple keep the treaty, whose terms would end the feud of the Garrows and Tulks. They lend it to anyone who swears to read it to both chiefs, and to tell nobody who is alive below. The way out is a crack behind a rowan.
    sought: because two families here have begun killing each other, and both will accept terms that worked for worse enemies. A neighbor, Phoebe Tatterson, pays 200 gp to hear it read.
    abroad: "The sack: Four clansmen (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 8) carry a kicking sack toward [site]. The woman inside offers 50 gp for rescue."
    gossip: I saw a murdered man buying baby linen last week. I followed him there, and he vanished behind a rowan.
    trouble: Two clans have stopped their feud to burn a town. Brooches worn by their murdered kin, who were thrown down [ruin], have turned up for sale in [town]. The Garrows and Tulks conclude that its people rob the dead. In truth the owners are alive, and sold them for medicine. The clans attack in ((2d6+10)) days.
    occupants:
      monsters:
        - name: ledge snatcher
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, long arms d8, Mv 90, Ml 7
          special: A blind cave ape. Attacks only the prone, the bound and the wounded.
          wants: Whoever misses the ledge.
          doing: [listening upward with open arms, sucking a knotted rope, trying on a torn plaid]
      bandits:
        - name: clan finisher
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, dirk d4 or spear d6, Mv 120, Ml 8
          special: Feigns a broken leg, to be taken in and nursed.
          wants: To kill a witness, thrown down last spring and now married below.
          doing: [strapping dirks inside splints, studying a small bare footprint, unpicking clan badges]
      food-animals:
        - name: washed-down duck
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 60 swim 120, Ml 5
          special: 1 day’s food each. The cave’s couples count the eggs, and will notice.
          wants: Running water, and company.
          doing: [dabbling in a puddle, trailing ribbons of two plaids, quacking at the echo]
      valuable-animals:
        - name: ghost otter
          number: d3
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 90 swim 180, Ml 7
          special: Alive, but pure white. Pelt 120 gp; the cave’s children have named each.
          wants: To trade things from the stream for fish.
          doing: [juggling a murdered man’s ring, "sliding by, sleek and wet", carrying a baby’s rattle]
  - name: Dun Ravel
    drawing: keep
    dungeon: keep
    look: Seven rings of turf rampart, coiled like a rope, with a hall at the center.
    story: Whoever walks the whole spiral arrives on the night that the fort fell, with an hour to carry things out. Whoever climbs straight across finds only nettles.
    prize: the last chief’s drinking horn
    rumor: Go the long way round those ramparts and you’ll smell roast ox. Leave before the horns blow.
    lie: Skip the spiral at that fort and climb straight over. The gold’s in the middle either way.
    truth: The shortcut leads to nettles and a pit.
    closer: The attack comes on the sixth turn, and does d6 a round until the visitors leave. The chief gives his horn to whoever tells him truthfully how tonight ends. Ale from it makes six people fearless for one fight.
    sought: because six brothers here must soon fight to settle a feud, and ale from that horn would keep them standing. The eldest, Rollo Sedgwith, pays 240 gp.
    abroad: "The hot joint: A boy has a thousand-year-old rib of ox that never cools, and a bronze spearhead in his shoulder. He has come far to find help for a scullion trapped inside [site]."
    gossip: The chief there knows that something is wrong. Tell him the truth to his face, and he’ll give you what he’s holding.
    trouble: The same dusk keeps happening, and lasts longer daily. A looter came home to [town] with a red thread caught on his heel, and it runs all the way back to [ruin]. The chief’s wife there is spinning the town’s hours into the cloth that holds off her last morning. In ((2d6+10)) days, [town] will have no mornings left.
    occupants:
      monsters:
        - name: early spearman
          plural: early spearmen
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, bronze spear d6, Mv 120, Ml 9
          special: An attacker’s scout, seen in both times. If slain, returns next dusk.
          wants: To stay hidden until the horns blow.
          doing: [blacking spearheads with soot, counting the minutes on a knotted cord, fingering wounds not yet received]
      bandits:
        - name: hour thief
          plural: hour thieves
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, short sword d6, Mv 150, Ml 6
          special: Knows the night by heart, and is never surprised. Leaves on turn five.
          wants: No newcomers upsetting the order of events.
          doing: [shaking a sandglass anxiously, stuffing a sack with bronze cups, rehearsing a run with eyes shut]
      food-animals:
        - name: feast goose
          plural: feast geese
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 8
          special: 2 days’ food each. Honks a turn before the attack, always unheeded.
          wants: Somebody to pay attention.
          doing: [hissing toward the outer wall, running about half plucked, tearing at a clump of nettles]
      valuable-animals:
        - name: chief’s deerhound
          number: d3
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 210, Ml 9
          special: A lost breed, 200 gp each. Leaves only if the chief bids it.
          wants: To be beside the chief at the end.
          doing: [whining with hackles up, ignoring a fresh ox bone, pacing in gold-studded leather]
  - name: Stamp Mill
    drawing: mill
    dungeon: mine
    look: A mill of twelve iron-shod stamps, straddling the only way into a mine.
    story: The ore-crushing stamps still fall (3d6), to a local skipping rhyme, and pause once in its last verse. Behind them lies the mine’s last month of silver, 1,200 gp.
    prize: the millwright’s brass cam
    rumor: The children’s skipping song gets you through the hammers there. Learn the last verse properly.
    lie: The hammers at that mill stop on holy days, and you can stroll in.
    truth: They pause for one beat, in the last verse.
    closer: The pause follows the words “and Mother comes home.” The silver weighs 300 pounds. A brass cam makes the stamps pause, and is worth 200 gp to a millwright. Knocking it off its turning shaft risks 2d6, and the stamps never pause again.
    sought: because a millwright lodging here, Anson Kellet, once maimed a child with his hammers, and that cam would give his next machine a pause. He pays 220 gp.
    abroad: "The skipping rope: Three girls sing a rhyme that stops dead after “and Mother comes home.” For a sweet each they teach it, and say that it opens the way into [site]."
    gossip: Don’t touch the brass cam there until you’ve got the silver out. It’s what makes those hammers pause.
    trouble: Every noon, half the hearts in town stop together. All who ever skipped to the old rhyme in [town] keep time with the stamps at [ruin], and somebody is stretching the pause. The millwright’s daughter wants it long enough for her dead mother to walk out. In ((2d6+10)) days it will last ten minutes, and nobody will get up.
    occupants:
      monsters:
        - name: flattened man
          plural: flattened men
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, smother d6, Mv 90, Ml 10
          special: Dead, and an inch thick. Slides under doors; clubs do no harm.
          wants: To hear how the last verse goes.
          doing: [peeling slowly off the floor, mouthing three verses over and over, rippling in the draft]
      bandits:
        - name: stranded robber
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, crowbar d6, Mv 120, Ml 7
          special: Deafened, so surprised on 4 in 6. Lost the gang’s only singer.
          wants: A hostage who knows the rhyme, for hauling the silver out.
          doing: [skipping rope with grim attention, shouting a plan at full volume, boiling a belt for supper]
      food-animals:
        - name: thump eel
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 30 swim 120, Ml 6
          special: 2 days’ food each. Moves only on the beat, so is easily grabbed.
          wants: The worms that the pounding brings up.
          doing: [crossing the floor in rhythmic jerks, gulping worms from a crack, lying knotted in a shivering puddle]
      valuable-animals:
        - name: rhyming starling
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, peck d2, Mv 10 fly 240, Ml 5
          special: Sings the rhyme, pause and all. 60 gp each; flees through the stamps.
          wants: A new tune.
          doing: [singing in a little girl’s voice, imitating a thud and a scream, bathing in silver grit]
    formerly:
      - "The pause follows the words “and Mother comes home.” The silver weighs 300 pounds. The cam makes that pause, and is worth 200 gp to a millwright. Knocking it off its turning shaft risks 2d6, and the stamps never pause again."
  - name: The Pit Mother
    drawing: statue
    dungeon: temple
    look: A kneeling woman of black lead, forty feet tall, holding up an overhang.
    story: Each miner gave her a finger, and no roof fell. Her shrine holds 3,000 fingers, many with rings. Each ring stolen collapses a working mine tunnel somewhere.
    prize: the first miner’s finger
    rumor: There are rings on the fingers under that statue, and miners’ lives hang on them.
    lie: The mines that statue looked after are all shut. Her offerings are anybody’s now.
    truth: Two hundred people still work in them.
    closer: The first miner’s finger is in the mouth of a smaller statue in the shrine. No roof falls on its bearer. Unless a fresh finger is freely given in its place, the shrine collapses in three turns. Sixty rings come off; each fetches 10 gp, and kills d6 of her two hundred miners.
    sought: because a child here is foretold to die under a falling roof, and none drops on whoever carries that finger. Her mother, Lettice Ormrod, pays 300 gp.
    abroad: "The ring seller: A thief (AC 7 [12], HD 3, hp 13, sword d8, Mv 120, Ml 7) offers six rings, cheap. Nine-fingered women are following him, and want the rings returned to [site]."
    gossip: The owners never gave a finger there. Theirs are wax, and you could have those rings and hurt nobody.
    trouble: Forty boulders hang in the sky above the roofs. They are rockfalls that the statue at [ruin] once stopped, and a miner’s widow has towed them to [town]. Its people bought twelve rings stolen from that shrine, and her husband died of it. Unless the rings go back in ((2d6+10)) days, she will speak the names that drop the stones.
    occupants:
      monsters:
        - name: lead daughter
          number: d4
          mind: mindless
          stats: AC 3 [16], HD 3, shears d6, Mv 60, Ml 12
          special: Ignores the nine-fingered. Takes a finger on a 20, then stops.
          doing: [pressing both palms to the ceiling, counting a string of knucklebones, smoothing a crack shut with one thumb]
      bandits:
        - name: ring stripper
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, knife d4, Mv 120, Ml 6
          special: Believes the mines are shut. Shown otherwise, half change sides.
          wants: Time to strip all sixty loose rings, starting tonight.
          doing: [greasing a pair of pliers, reading a pamphlet about closed mines, glancing up at a trickle of dust]
      food-animals:
        - name: offering rabbit
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, bite d2, Mv 150, Ml 4
          special: 1 day’s food each. Left by miners’ children; never sits under loose rock.
          wants: Dandelions.
          doing: [nibbling a wilted posy, wearing ribbons with fathers’ names, thumping at a distant rumble]
      valuable-animals:
        - name: prop bat
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, bite d2, Mv 10 fly 180, Ml 5
          special: Screams before a roof falls. 50 gp each; daylight kills it.
          wants: A sound ceiling.
          doing: [tapping the roof with one claw, hanging from a hairline crack, circling with a thin anxious squeak]
  - name: Blackmail Gate
    drawing: gate
    dungeon: keep
    look: A gatehouse across a gully, with a slot for coins and a rack for hats.
    story: Bandits sold protection here, and honored it. The vault still holds ((3d6)) of their lead tokens; each obliges any hill bandit to help the bearer once.
    prize: a bag of reivers’ tokens
    rumor: Show a lead token from that gatehouse and any robber in the hills must hold your horse.
    lie: Drop a coin in the slot there and no bandit can ever touch you.
    truth: Only the tokens count; the slot is a slot.
    closer: The tokens lie in an unlocked chest, under a row of hanged bandits’ boots. Whoever takes them must leave a tenth of their money. Otherwise the boots drop, and kick the thief out of the gate for d6 a round.
    sought: because four bandits, two miles off, are holding a girl from here, and each token obliges one of them to help bring her home. Her father, Garth Yewdall, pays 260 gp.
    abroad: "The honest holdup: Six bandits (AC 7 [12], HD 1, hp 4, lance d6, Mv 120, Ml 8) ask to see a lead token from [site]. Without one, the toll is 10 gp a head."
    gossip: Leave a tenth of your purse in the chest there. My cousin didn’t, and you can still see the boot marks.
    trouble: Every bandit in the hills is sharpening something. A century ago, [town] bought a hundred years of protection at [ruin], and it has forgotten why the great bands stay away. The term ends in ((2d6+10)) days. Its protectors are dead or doddering, so there is nobody to renew with, and three captains have already divided up the streets.
    occupants:
      monsters:
        - name: hanged reiver
          number: d4
          mind: person
          stats: AC 6 [13], HD 3, noose d6, Mv 90, Ml 11
          special: Dead and barefoot. Cannot harm anyone who holds out a true token.
          wants: One last client to protect, paid in advance.
          doing: ["walking sentry, crooked at the neck", biting a lead disk to test it, feeling about for a pair of boots]
      bandits:
        - name: upstart reiver
          number: 2d6
          mind: person
          stats: AC 7 [12], HD 1, short lance d6, Mv 120, Ml 7
          special: Sells protection and gives none, but dares not refuse a true token.
          wants: Every token melted, by someone who will brave the boots.
          doing: [painting out a price for a higher one, nursing boot-shaped bruises, writing the same threat ten times]
      food-animals:
        - name: tribute bullock
          number: d4
          mind: beast
          stats: AC 7 [12], HD 3, horns d6, Mv 120, Ml 6
          special: 30 days’ food each. Bears the old band’s brand, which bandits avenge.
          wants: Hay, and the way out.
          doing: [eating a straw hat, blocking the way with wide horns, licking saltpeter off the wall]
      valuable-animals:
        - name: reiver’s sleuthhound
          number: d3
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 150, Ml 8
          special: Tracks stolen goods. 120 gp each; bays at anyone carrying some.
          wants: A trail to follow.
          doing: [snuffling along a trail years cold, baying at a stolen spoon, asleep on a dead man’s glove]
  - name: Dowser’s Folly
    drawing: tower
    dungeon: wizard
    look: A forked tower, like a hazel rod, bending visibly toward the ground.
    story: The tower is a dowsing rod, built to find silver. It has found something alive, and dips a foot a year. The left tip is now ((d4+1)) feet off the ground.
    prize: the whalebone dowsing rod
    rumor: That whole tower’s a dowsing rod, and whatever it’s pointing at has started coming up to meet it.
    lie: Dig where that tower points and you’ll hit the biggest lode in the world.
    truth: It points at something that breathes.
    closer: A smaller rod, clamped inside the tower, was cut from the calf of a whale that swims in stone. The mother is rising, and leaves if given the calf’s other bones, which are crated in the cellars. Unclamped, the rod finds whatever its holder names, but the tower springs straight (2d6).
    sought: because a child wandered off nine days ago, and the rod would find her, alive in a hermit’s care three miles away. Her mother, Nessa Woodrup, offers 180 gp.
    abroad: "The spout: The turf bulges, sighs and blows gravel forty feet high, with 15 gp of silver in it. The bulge moves off toward [site]. A cottage stands in the way."
    gossip: A crate of little bones went up to that tower from the quarry. The ground there has been moaning ever since.
    trouble: People are sinking into the ground, an inch at a time. All [town] has been wearing a sweet gray perfume, scraped from the cellars of [ruin]. A whale that swims in the stone there takes it for the scent of her lost calf, and is calling the wearers down. In ((2d6+10)) days their heads will go under.
    occupants:
      monsters:
        - name: stone-whale louse
          plural: stone-whale lice
          number: d6
          mind: beast
          stats: AC 4 [15], HD 2, claws d6, Mv 60, Ml 8
          special: Dog-sized. Swims through stone, but cannot pass wood.
          wants: A large warm body to cling to.
          doing: [surfacing through the floor, sinking into the wall tail first, gnawing a flake of gray hide]
      bandits:
        - name: claim jumper
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 8
          special: Checks morale whenever the ground breathes, 1 round in 6.
          wants: Silver under the tower, and no talk of anything alive.
          doing: [hammering in a claim stake, walking at a practiced slant, blaming the moaning on the drains]
      food-animals:
        - name: slate herring
          number: 2d6
          mind: beast
          stats: AC 6 [13], HD ½, nip d2, Mv 120, Ml 4
          special: 1 day’s food each, gritty. Swims in stone; catch it mid-leap.
          wants: To keep ahead of the whale.
          doing: [leaping from the floor and back in, flapping stranded on a dropped shingle, flickering just under the stone]
      valuable-animals:
        - name: forked stoat
          number: d3
          mind: beast
          stats: AC 6 [13], HD ½, bite d3, Mv 150, Ml 6
          special: Its twin tails dip at silver. 130 gp each; robs its owner nightly.
          wants: Coins for its nest.
          doing: [pointing both tails at the floor, rolling a silver button along, darting into a dropped glove]
    formerly:
      - "The rod inside was cut from the calf of a whale that swims in stone. The mother is rising, and leaves if given the calf’s other bones, which are crated in the cellars. Unclamped, the rod finds whatever its holder names, but the tower springs straight (2d6)."
  - name: Weeping Bridge
    drawing: bridge
    dungeon: crypt
    look: A packhorse bridge with coffin-shaped niches in its piers, all dripping.
    story: The dead can’t cross running water, so restless corpses were walled up in the middle pier. The stream has nearly silted up; a day’s digging would restore it.
    prize: a hanged laird’s signet
    rumor: The bad dead were put inside that bridge, rings and all. It’s safe while the water runs.
    lie: Dam the stream at that bridge and you can get at the coffins dry-shod.
    truth: Only running water keeps them in.
    closer: One corpse, a laird, dangles a hand from his tomb, and offers his signet for damming the stream. Pulling it off takes Strength 16; he grips anyone weaker (d6 a round) until splashed with water. Any order sealed with the signet is obeyed by one walking corpse, once a night.
    sought: because a widow here, Agnes Thackwray, is visited nightly by her husband’s corpse, and one order under that seal would lay it down. She pays 220 gp.
    abroad: "The wet coffin: An undertaker trots beside a cart, pouring water over a coffin bound for [site]. His last bucket is empty. The occupant (AC 7 [12], HD 3, hp 14, claws d8, Mv 90, Ml 12) stirs."
    gossip: If the laird there gets you by the wrist, empty your flask on him. He lets go like a scalded cat.
    trouble: A wet corpse knocks at one door each night. By morning, someone in that house in [town] is dead. A dying magistrate has the restless dead carried out of [ruin], over the stream that holds them, and sends them to all who ever crossed him. He has ((2d6+10)) days to live, and with his last strength he will dam the water.
    occupants:
      monsters:
        - name: dried-out sinner
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, claws d6, Mv 90, Ml 10
          special: Dead. Cannot cross water while it is being poured.
          wants: A living back to ride over the stream.
          doing: [edging around a wet patch, carrying silt in cupped hands, whispering the way to an old house]
      bandits:
        - name: ring dredger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, spade d6, Mv 120, Ml 6
          special: Dams water to get at coffins, and does not believe in ghosts.
          wants: The last of the stream stopped by morning.
          doing: [filling a sandbag with silt, wringing out wet stockings, working a ring off a twitching finger]
      food-animals:
        - name: coffin crayfish
          plural: coffin crayfish
          number: 2d6
          mind: beast
          stats: AC 5 [14], HD ½, pinch d2, Mv 30, Ml 6
          special: 1 day’s food each. The eater dreams of one dead person’s crime.
          wants: Deeper water.
          doing: [dragging a strip of shroud, crowding into a shrinking puddle, backing out of a jawbone]
      valuable-animals:
        - name: weeping toad
          number: d3
          mind: beast
          stats: AC 7 [12], HD 1, bite d3, Mv 30, Ml 6
          special: Streams water that undead cannot cross. 140 gp each; drinks six gallons daily.
          wants: To sit under a drip.
          doing: [leaving a trickle that keeps running, gulping at a damp wall, blinking out enormous tears]
    formerly:
      - "The laird’s hand hangs out of his tomb, and he offers the signet for damming the stream. Pulling it off takes Strength 16; he grips anyone weaker (d6 a round) until splashed with water. Any order sealed with it is obeyed by one walking corpse, once a night."
  - name: The Iron Mole
    drawing: wreck
    dungeon: wizard
    look: A rusted screw as long as a barn, sticking out of a hillside, tail up.
    story: This is an inventor’s digging engine, with his workshops strung along its tunnel. If six people wind it, it bores sixty feet toward the nearest great treasure.
    prize: the diamond nose cone
    rumor: That contraption was making straight for something when it ran down, and it’s only got yards to go.
    lie: The man who built that engine struck gold, and it’s all in the back, bagged.
    truth: He struck a barrow, and was kept.
    closer: The engine’s nose stopped inside a barrow, whose dead king keeps the inventor as cupbearer. The nose cone (900 gp) unscrews only from within his tomb. Nobody leaves the tomb without a barrow coin, sifted from the engine’s sacks of clay, unless the engine is wound until it bores right through.
    sought: because an heiress here, Clemence Vayro, cannot open her father’s strongbox, and no other drill will bite. She pays 400 gp for a month’s loan.
    abroad: "The deserter: A man with one huge arm is drinking by the road. He left his master in a tomb at [site], and offers 30 gp for company going back."
    gossip: Sift the clay there before you go near the front end. You’ll want an old coin to get out again.
    trouble: A line of molehills is heading straight for town. The dead king at [ruin] has run out of guests, and has had his captive inventor build a second digging engine. Whatever its tunnel touches becomes part of his tomb, which nobody can leave. It will come up in the middle of [town] in ((2d6+10)) days.
    occupants:
      monsters:
        - name: barrow usher
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, bronze staff d6, Mv 90, Ml 11
          special: Dead. Drags captives to the king’s tomb; a barrow coin buys release.
          wants: More servants for the king’s feast.
          doing: [sniffing at a smear of grease, laying rushes along the floor, holding out an empty wine cup]
      bandits:
        - name: crank ganger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, wrench d6, Mv 120, Ml 7
          special: Fights to capture, and will not do any winding personally.
          wants: Six prisoners to wind the engine toward the treasure.
          doing: [laying out six sets of leg irons, bandaging badly blistered palms, reading a diagram upside down]
      food-animals:
        - name: bore worm
          number: d4
          mind: beast
          stats: AC 9 [10], HD 1, slap d2, Mv 30, Ml 5
          special: 5 days’ food each. Eight feet long; either half crawls off if cut.
          wants: Freshly turned clay.
          doing: [oozing out of the wall, swallowing a spilled bolt, lying stretched out like a hose]
      valuable-animals:
        - name: velvet pilot mole
          number: d3
          mind: beast
          stats: AC 7 [12], HD 1, claws d4, Mv 60 dig 30, Ml 6
          special: Trained to sniff out gold. 110 gp each; escapes any earth floor.
          wants: To stay near the engine, which it takes for its mother.
          doing: [nuzzling a rusty cog, wearing tiny brass harness, snuffling at a speck of gilt]
    formerly:
      - "The nose stopped inside a barrow, whose king keeps the inventor as cupbearer. The cone (900 gp) unscrews only from that side. Nobody leaves the tomb without a barrow coin, sifted from the engine’s sacks of clay, unless the engine is wound on through."
  - name: Blue John’s
    drawing: cave
    dungeon: cave
    look: A cave mouth banded in purple and gold, with a miner’s hat on a stick.
    story: Its dripping water turns anything to gemstone in a year. A dozen people who dozed off here are now worth 300 gp each; their families want them buried.
    prize: a gemstone lamb
    rumor: Leave a boot under the drip there and next year it’s jewelry. Don’t nod off.
    lie: The statues in that cave were carved by dwarves, and nobody has any claim on them.
    truth: They are local people, with living kin.
    closer: The lamb (250 gp) lies in a stone shepherdess’s lap, and she lets go if called Annis. Anyone near her saves each turn, or sleeps until shaken. A yellow pool turns gemstone back to flesh, but holds enough for only one person.
    sought: because the shepherdess who holds it was born here, and her blind mother wants something of hers to touch. The mother, Sabra Hutchon, pays 300 gp.
    abroad: "The heavy crate: Five carters (AC 7 [12], HD 1, hp 5, cudgel d4, Mv 120, Ml 7) lead a drugged boy and an empty crate his size. They ask the way to [site]."
    gossip: My purple boot fell in a yellow puddle there, and by morning it was only a boot again.
    trouble: The people who survived the fever are turning to gemstone. A healer saved two hundred lives in [town] with violet water from [ruin], dose after dose, and now their joints glitter and will not bend. In ((2d6+10)) days the stone will reach their hearts. She has gone back to the cave for a remedy, and has not returned.
    occupants:
      monsters:
        - name: crusted badger
          number: d4
          mind: beast
          stats: AC 2 [17], HD 2, bite d6, Mv 60, Ml 10
          special: Half gemstone, and in pain. A hammer blow makes it AC 7 [12].
          wants: Someone to scratch the crust off.
          doing: [grinding one flank against the wall, snarling through purple teeth, clinking along on stiff legs]
      bandits:
        - name: statue dealer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, mallet d6, Mv 120, Ml 7
          special: Wears oilskins. Offers drugged tea; save or sleep an hour.
          wants: New sleepers, in graceful poses.
          doing: [sketching a reclining figure, chewing nettles to stay awake, wrapping purple fingers in straw]
      food-animals:
        - name: drowsy dormouse
          plural: drowsy dormice
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, bite d2, Mv 30, Ml 4
          special: 1 day’s food each. The eater saves or sleeps for an hour.
          wants: A dry pocket until spring.
          doing: [snoring under glittering fur, nodding off in midstep, hoarding nuts that have turned purple]
      valuable-animals:
        - name: banded snail
          number: d6
          mind: beast
          stats: AC 3 [16], HD ½, rasp d2, Mv 10, Ml 12
          special: Gemstone shell, 50 gp. Clings high up; shatters unless caught when pried.
          wants: To graze where the drip falls.
          doing: [crossing the ceiling like stained glass, laying a trail of violet glass, drinking from a slow drip]
  - name: Ninefathers
    drawing: tomb
    dungeon: crypt
    look: One long mound with two doors, and a different clan’s badge over each.
    story: "Both doors lead to the same nine coffins: the feuding Garrows and Tulks are one family. Each clan would pay 500 gp to hide the proof."
    prize: the shared family tree
    rumor: I went in at one door of that tomb, and met a Tulk who’d come in the other.
    lie: The ram that began the feud is buried there, and bringing it out would end everything.
    truth: No ram; only ancestors in common.
    closer: The proof, a family tree, is embroidered on one shroud that runs through all nine coffins. As it is pulled, each corpse asks, “Whose child are you?” Any answer but “Yours” earns a blow (d6). Both clans’ grandmothers know, and have killed to hide it.
    sought: because a Garrow and a Tulk here are to duel in ten days, and the law forbids it between kin. One wife, Elsbet Garrow, pays 350 gp.
    abroad: "The two wreaths: Two men of feuding clans, each bound for [site] to honor an ancestor, are dueling. They have the same nose. Each offers 20 gp for help."
    gossip: When the old men there ask whose child you are, just say theirs. It’s likely true anyhow.
    trouble: Strangers to the feud are waking with the family nose. Each morning a few more people in [town] are Garrows or Tulks, and hate the other kind. The clans have run short of sons, so their two grandmothers are stitching townsfolk onto the family tree at [ruin]. In ((2d6+10)) days they will finish, and the town will go to war with itself.
    occupants:
      monsters:
        - name: two-faced forebear
          number: d4
          mind: person
          stats: AC 6 [13], HD 3, two dirks d8, Mv 90, Ml 10
          special: Dead, with a face for each clan. Called Grandfather, it stops a round.
          wants: To be mourned under one name.
          doing: [quarreling from both mouths at once, tearing two plaids into strips, trying to walk two ways]
      bandits:
        - name: tomb silencer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, dirk d4, Mv 120, Ml 9
          special: Hired by both clans’ grandmothers. Lets people in, and attacks those leaving.
          wants: Nobody to go home knowing.
          doing: [scrubbing a stain off the floor, chipping a surname from the wall, eating cake from a knitted bag]
      food-animals:
        - name: twice-offered wether
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
          special: 8 days’ food each. The dead here call any eater a guest.
          wants: To get out by either door.
          doing: [eating a funeral garland, wearing both clans’ ribbons, bleating for an answer]
      valuable-animals:
        - name: herald raven
          number: d2
          mind: beast
          stats: AC 6 [13], HD 1, beak d3, Mv 10 fly 240, Ml 7
          special: Recites the true pedigree. 200 gp to a blackmailer; never keeps quiet.
          wants: An eye, or an egg.
          doing: [croaking out who begat whom, unpicking a gold thread, calling a Garrow name and then a Tulk]
    formerly:
      - "The tree is embroidered on one shroud that runs through all nine coffins. As it is pulled, each corpse asks, “Whose child are you?” Any answer but “Yours” earns a blow (d6). Both clans’ grandmothers know, and have killed to hide it."
  - name: Hush Level
    drawing: mine
    dungeon: mine
    look: A low tunnel with a felt-lined door, and clogs left in rows outside.
    story: The roof is so rotten that a shout drops it (2d6). The miners worked in slippers, by hand signs, and fled a rich seam when one of them got hiccups.
    prize: a felt-headed silver pick
    rumor: Best ore in the hills is down that mine, if you can fight without making a noise.
    lie: Sing out loudly in that mine and the knockers will lead you to the silver.
    truth: Any shout brings the roof down.
    closer: The pick lies at the seam, in the hand of the one miner who did not get out. It silently cuts 100 gp a turn, for eight turns. Whoever takes it catches his hiccups, which only a fright will cure.
    sought: because a wrongly condemned woman is chained to a stone here, and that pick cuts without a sound. Her brother, Jowan Caygill, pays 250 gp.
    abroad: "The silent crew: Four old miners argue furiously, in hand signs. They chalk an offer of 60 gp to anyone who will bring their friend’s body out of [site]."
    gossip: The poor lad’s hiccups are still in his pick there. Take a friend along who can give you a quiet fright.
    trouble: A whole town has the hiccups, and cannot sleep. A woman caught them at [ruin], from kissing her dead sweetheart’s hand, and brought them home to [town]. They are his hiccups, and no common fright cures them. The sufferers are falling into step. In ((2d6+10)) days all will hiccup as one, and shake down every roof.
    occupants:
      monsters:
        - name: felt strangler
          number: d4
          mind: mindless
          stats: AC 8 [11], HD 2, smother d6, Mv 90, Ml 12
          special: Made to stifle noise. Wraps the head of whoever last spoke.
          doing: [creeping along like a gray blanket, smothering a noisy drip, closing over a squeaking rat]
      bandits:
        - name: slippered cutthroat
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, sandbag d4, Mv 120, Ml 7
          special: Surprises on 4 in 6. Surrenders to anyone who threatens to scream.
          wants: Someone else to pick up the silver pick.
          doing: [signing a long and filthy joke, pinching back sneezes, wrapping coins singly in wool]
      food-animals:
        - name: slipper hare
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD ½, kick d2, Mv 150, Ml 4
          special: 2 days’ food each. Screams unless killed at one blow.
          wants: Felt for a nest.
          doing: [shredding a felt slipper, raising one foot to thump and stopping, washing in perfect silence]
      valuable-animals:
        - name: hush owl
          number: d2
          mind: beast
          stats: AC 6 [13], HD 1, talons d4, Mv 10 fly 240, Ml 7
          special: No sound within five feet. 250 gp alive; its catcher cannot hear warnings.
          wants: Mice.
          doing: [gliding by in a patch of silence, hooting without a sound, swallowing mice whole]
  - name: Fane of Amends
    drawing: temple
    dungeon: temple
    look: A hilltop ring of columns, around a pair of scales big enough for cattle.
    story: A killer who pays the victim’s weight in silver sees the corpse rise, but must pay again yearly. One killer has fallen behind, and ((2d4)) of his victims, now old, are failing fast.
    prize: the scales’ jade counterweight
    rumor: My grandfather was murdered once. They weighed him out at that temple and he lived to be ninety.
    lie: Anyone can buy back the dead at that temple, if they’ve the silver.
    truth: Only the killer’s own silver counts.
    closer: The debtor, a bandit of ninety, begs for work on the road nearby. He owes 120 gp; wages would count as his own silver. Unless he pays, everyone raised here dies in twelve days. Unhooking the counterweight (500 gp), downstairs, cancels all debts and ends the raisings forever.
    sought: because a woman here was raised on those scales, and her killer is dying without heirs. Removing the weight would cancel his debt. Her daughter, Averil Spensley, pays 300 gp.
    abroad: "The penitent: A man hauls a handcart with his brother’s salted body and 150 gp in silver. He offers 30 gp for an escort to [site]. Four robbers (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7) are following."
    gossip: An old robber begs for work on the road there. Hire him. There’s more than his supper hanging on it.
    trouble: Nine leading citizens were murdered, and are back at work. A silver lord killed them, and paid to raise them on the scales at [ruin]. They live only while he keeps paying, so they do as he says. In ((d3+8)) days they will sign over every house and field in [town], or he will let their payments lapse.
    occupants:
      monsters:
        - name: lapsed victim
          number: 2
          mind: person
          stats: AC 8 [11], HD 2, cold hands d6, Mv 90, Ml 10
          special: Half alive on late payments. Weeps and stops fighting if given silver.
          wants: Its killer, the old bandit on the road, made to pay.
          doing: [holding old wounds shut, breathing on purpose and losing count, asking the walls what day it is]
      bandits:
        - name: silver-hungry killer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d4, Mv 120, Ml 10
          special: Never kills. Robs only of silver, unaware that loot will not count.
          wants: This year’s 120 gp, to keep a victim alive.
          doing: [weighing spoons in each hand, counting the same coins again, kissing a victim’s portrait]
      food-animals:
        - name: proving calf
          plural: proving calves
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
          special: 10 days’ food each. Raised once to test the scales; tastes of silver.
          wants: Milk.
          doing: [showing neat scars across the throat, sucking on a coin bag, standing quite still to be weighed]
      valuable-animals:
        - name: blood-guilt dove
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, peck d2, Mv 10 fly 240, Ml 5
          special: Reddens near a murderer. 90 gp each; only the innocent can catch one.
          wants: A shoulder with no blood on it.
          doing: [blushing pink and fading again, pecking at an old stain, cooing a dead man’s name]
    formerly:
      - "A killer who pays the victim’s weight in silver sees the corpse rise, but must pay again yearly. One killer has fallen behind, and ((2d4)) old people are failing fast."
      - "The debtor, a bandit of ninety, begs for work on the road nearby. He owes 120 gp; wages would count as his own silver. Otherwise everyone raised here dies in twelve days. Unhooking the counterweight (500 gp), downstairs, cancels all debts and ends the raisings forever."
  - name: Fiddler’s Sink
    drawing: cave
    dungeon: cave
    look: A crack in a green hill, with the grass before it worn into a ring.
    story: A dance has gone on below for a century; each turn spent listening is a day outside. The lost dancers’ heirs dread their return.
    prize: the fiddle’s one gut string
    rumor: My great-aunt went into that hill for one dance. If she comes out, I lose the farm.
    lie: Spend all night in that hill if you like. You come out the minute you went in.
    truth: Each turn of the music costs a day.
    closer: Plugged ears stop the loss of time. The string is the fiddler’s own gut, and cutting it kills him. He gives it up if someone plays a tune through (a Dexterity check); whoever fails replaces him. Nobody dies while the string is played.
    sought: because a dying woman’s son is a month from home, and nobody dies while that string is played. The woman, Marget Lodwick, pays 200 gp.
    abroad: "The late dancer: A young man in antique clothes asks the way to a farm that burned eighty years ago. He left [site] for air, days ago; his wife is still dancing."
    gossip: That fiddler’s weeping, if you look. He’d give anything for somebody there to take just one tune off him.
    trouble: Nobody can die, and no baby can be born. After a great fire in [town], a mother ran to [ruin] and had the town’s name called into the endless dance. Thirty people who were burned past saving still breathe, and beg to stop. Nine women are long overdue. In ((2d6+10)) days the dance comes full circle, and it will be so forever.
    occupants:
      monsters:
        - name: footless partner
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, whirl d6, Mv 150, Ml 9
          special: Dead. On a hit, save or be danced into the next room.
          wants: One slow tune, and to sit down.
          doing: [spinning on worn ankle bones, bowing to an empty space, holding out a hand on the beat]
      bandits:
        - name: heirs’ hireling
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, club d4, Mv 120, Ml 7
          special: Ears plugged with wax. Unplugged, must save or dance.
          wants: The dance kept going, and all musicians turned away.
          doing: [stamping on a tin whistle, softening wax over a candle, holding one tapping foot down]
      food-animals:
        - name: raffle piglet
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, nip d2, Mv 150, Ml 5
          special: 3 days’ food each. Greased a century ago; a Dexterity check to hold.
          wants: Dropped pie.
          doing: [trotting by in strict reel time, trailing blue ribbons, licking up spilled ale]
      valuable-animals:
        - name: reel cricket
          number: d6
          mind: beast
          stats: AC 5 [14], HD ½, nip d2, Mv 90, Ml 5
          special: Food keeps near its song. 60 gp each; the carrier oversleeps by hours.
          wants: A warm hearth.
          doing: [chirping the second fiddle part, hopping eight steps and back, sitting on a century-old fresh rose]
  - name: Seven Lows
    drawing: tomb
    dungeon: crypt
    look: A great barrow on a chalk ridge, ringed by small ones, where no lark sings.
    story: A wight king (AC 5 [14], HD 7, hp 28, ax d8, Mv 90, Ml 12) steals shepherds for his ghostly flocks. Six buried retainers lend him their strength.
    prize: the wight king’s gold cape
    rumor: The king under that ridge has a cape of beaten gold, and the strength of seven men.
    lie: Leave the little graves there alone. Go straight for the big one, and he’ll fall to dust.
    truth: He is strongest while his six men lie undisturbed.
    closer: Each retainer lies helpless, with a 50 gp oath ring. Each ring removed costs the king 1 HD and 4 hp; after the third, he comes to see why. He wears the cape (900 gp). Three stolen shepherds still live.
    sought: because the wight once stole a man from here, whose family will not go out after dark until they see that cape. His son, Torquil Kitching, pays 400 gp.
    abroad: "The night drove: Gray sheep pour silently through a wall. A living shepherd stumbles behind, tethered to a skeleton (AC 7 [12], HD 1, hp 5, spear d6, Mv 90, Ml 12). They are going back to [site]."
    gossip: My uncle pulled a ring off a dead man there, and the hand shook his. Something farther in groaned.
    trouble: Sleepers are waking with a red brand on their backs. Diggers from [town] broke into [ruin], and the wight king there has claimed all their neighbors as his fine. Each night the souls of the branded trot away as gray sheep, and return wearier. In ((2d6+10)) days he will pen them for good.
    occupants:
      monsters:
        - name: barrow herdsman
          plural: barrow herdsmen
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, bronze crook d6, Mv 90, Ml 12
          special: On a hit, save or be hooked and dragged toward the king.
          doing: [dragging a shepherd’s empty cloak, notching a tally on a shinbone, whistling through a broken jaw]
      bandits:
        - name: gold digger
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, mattock d6, Mv 120, Ml 7
          special: Knows what the oath rings do, and has not dared touch one.
          wants: Someone else to be holding the third ring.
          doing: [sieving chalk for beads, drawing straws with a shaking hand, chalking arrows toward the way out]
      food-animals:
        - name: strayed ewe
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
          special: 8 days’ food each. Leads the way to a stolen shepherd.
          wants: The shepherd who raised it.
          doing: [bleating into the dark, sniffing at a dropped cap, shivering under a frosted fleece]
      valuable-animals:
        - name: goldback beetle
          number: d6
          mind: beast
          stats: AC 3 [16], HD ½, nip d2, Mv 60, Ml 6
          special: Shell plated with grave gold, 40 gp. Clicks loudly when carried.
          wants: Gold leaf to graze on.
          doing: [gleaming in a crack, rolling an amber bead along, rasping the gilt off a pin]
  - name: Blackgrape Vault
    drawing: tomb
    dungeon: crypt
    look: A marble mausoleum among abandoned vineyards, with a cooper’s cart at the door.
    story: A ghoul vintner (AC 5 [14], HD 5, hp 22, claws d8, Mv 90, Ml 9) ages the dead here in wine. Three grape pickers are in casks, alive, awaiting tomorrow’s filling.
    prize: the ghoul’s silver tasting cup
    rumor: The old wine lord there still orders barrels. They’re all six feet long, and he’s been dead since my christening.
    lie: The old lord there is lonely, and gives a cask to any picker who calls. Go unarmed.
    truth: The caller goes inside the cask.
    closer: His claws paralyze (save). He must taste any wine offered, and will stake the captives on naming its hillside. He is never wrong, but a blend baffles him. His plate is worth 1,100 gp. The cup, on his neck, names whatever is poured in.
    sought: because an elder here died after one drink, and that cup would name what was in the dregs (his nephew’s eye drops). The widow, Ursel Brunskill, pays 300 gp.
    abroad: "The delivery: A cooper is carting three long casks to [site]. A grape picker is knocking inside one. The cooper has been paid 40 gp not to hear it, and would like someone else to."
    gossip: The dead man there can tell you the very row a grape grew in. But he’s never in his life drunk tavern slops.
    trouble: Respectable people are digging up the graveyard by night. A black wine from [ruin] has been sold all over [town], and each glass brings the sweet memories of someone dead. It also brings an appetite. The ghoul who makes it has only servants, and longs for dinner guests. In ((2d6+10)) days, two hundred drinkers will be ghouls.
    occupants:
      monsters:
        - name: pickled guest
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, sodden fists d6, Mv 60, Ml 12
          special: Steeped in brandy. Fire does double damage, and spreads to anyone adjacent.
          doing: [leaving wet purple footprints, wearing barrel hoops like belts, dripping steadily from both sleeves]
      bandits:
        - name: cask filler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, adze d6, Mv 120, Ml 7
          special: Offers drugged wine; save or sleep for an hour.
          wants: Well-fed strangers, at 30 gp a head.
          doing: [scrubbing at red-stained hands, sorting a heap of pickers’ shoes, chalking a year on a barrel lid]
      food-animals:
        - name: vineyard snail
          number: 2d6
          mind: beast
          stats: AC 6 [13], HD ½, rasp d2, Mv 10, Ml 12
          special: 1 day’s food each. The eater tastes too bitter for a ghoul.
          wants: Vine leaves.
          doing: [grazing along a pale root, leaving dark red trails, clinging to a funeral wreath]
      valuable-animals:
        - name: garnet moth
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, sip d2, Mv 10 fly 150, Ml 5
          special: Dyers pay 60 gp each. The wings are spoiled by a touch.
          wants: A leaking cask.
          doing: [sipping at a spilled drop, fanning wings like red glass, circling an old cork]
  - name: Sin Eater’s
    drawing: house
    dungeon: crypt
    look: A turf longhouse at the end of a moorland track, with bread heaped outside.
    story: Old Mabon (AC 6 [13], HD 5, hp 24, throttle d8, Mv 60, Ml 12) ate the sins of everyone buried below. Now dead, he commits them, and any newly confessed.
    prize: the sin eater’s maple bowl
    rumor: The old man there swallowed four hundred people’s sins, and died with the lot inside him.
    lie: That old man’s a saint. Go in and confess to him, and you’ll come out clean.
    truth: He does to you whatever you confess.
    closer: Slain, he rises at dusk. He lies down if offered bread and salt, and rests forever once they are eaten off his chest. Each eater takes on one vice for a month. His bowl then lifts three curses. His fees total 240 gp.
    sought: because a child here was born under her grandfather’s curse, and a meal from that bowl would lift it. Her mother, Keziah Orton, pays 300 gp.
    abroad: "The loaf: An old woman carries bread and salt toward [site]. She has set out nine times, and always turned back. She offers 40 gp for company; the dead man there was her father."
    gossip: I saw the sin eater at the door there, black as a leech. He pointed at my loaf, and then at his own chest.
    trouble: "Old crimes are being done again, one each night. The dead sin eater of [ruin] steps out of doorways in [town], where he once ate, and repeats each sin in the order that he swallowed it. In ((2d6+10)) days he will reach the last: a man barred the doors on a wedding, and burned the house. This time it will be every house."
    occupants:
      monsters:
        - name: spilled sin
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, cold fingers d6, Mv 120, Ml 8
          special: A shadow that mimes a theft. Vanishes if its sin is named aloud.
          wants: A living person to commit it again.
          doing: [smothering a child who is not there, counting another man’s coins, creeping along with a shadow knife]
      bandits:
        - name: secret seller
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, knife d4, Mv 120, Ml 6
          special: For 20 gp, tells that the rich Harbottles, nearby, drowned an heir.
          wants: Mabon kept walking, so that his sins can be written down.
          doing: [copying a name off a coffin plate, listening with a pencil ready, sealing a threatening letter]
      food-animals:
        - name: crust grouse
          plural: crust grouse
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 60 fly 180, Ml 5
          special: 1 day’s food each. The eater must tell one needless lie.
          wants: Funeral bread.
          doing: [pecking at a salted crust, hiding crumbs under one wing, feigning lameness]
      valuable-animals:
        - name: spotless ferret
          number: d3
          mind: beast
          stats: AC 6 [13], HD ½, bite d3, Mv 150, Ml 6
          special: Eats nightmares. 120 gp each; bites anyone with a bad conscience.
          wants: A troubled sleeper.
          doing: [lapping at a shadow, washing already white fur, curling up among skulls]
  - name: Drum Howe
    drawing: tomb
    dungeon: crypt
    look: A white chalk barrow on the downs, from which a slow beat sounds after rain.
    story: Twelve chalk warriors (AC 5 [14], HD 2, hp 9, ax d6, Mv 90, Ml 12) guard a dead child and her amber (1,000 gp). They move only to a drumbeat.
    prize: a child’s carved chalk drum
    rumor: There’s a little girl in that mound, covered in amber, and chalk men with axes standing round.
    lie: The guards in that mound are only carvings. Go on a wet day, when nobody’s about.
    truth: Rain beats the drum, and they wake.
    closer: Water drips onto the child’s drum for a week after rain, and it rained yesterday. A cloak tossed over the drum stills the warriors, as does patching the turf outside. If the drum is carried off, one warrior follows, and obeys whoever beats it.
    sought: because an old man here, Barnet Swinbank, has outlived the sons who guarded him, and a chalk warrior will serve whoever beats that drum. He pays 350 gp.
    abroad: "The white footprints: A chalk warrior (AC 5 [14], HD 2, hp 9, ax d6, Mv 90, Ml 12) from [site] advances at each tap of a tinker’s hammer. The tinker, who stole one bead, works on."
    gossip: A badger dug a hole in the top of that mound, and the drumming there began with the very next shower.
    trouble: A giant cut in the turf has left her hillside. She is the mother of the child at [ruin], and has heard the drum with which her daughter called her at night. She is sliding toward her old home, where [town] now stands, and all that she crosses turns to bare chalk. She will arrive in ((2d6+10)) days.
    occupants:
      monsters:
        - name: chalk hound
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, bite d6, Mv 150, Ml 12
          special: Needs no drum. A flask of vinegar does it 2d6.
          doing: [leaving white paw prints, worrying a robber’s boot, nosing a small wooden ball along]
      bandits:
        - name: amber hunter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pick d6, Mv 120, Ml 7
          special: Forbids all drumming, tapping and marching, at knifepoint.
          wants: Someone expendable to test whether the guards are awake.
          doing: [wrapping both boots in fleece, holding out palms for drips, binding ax wounds]
      food-animals:
        - name: downland rabbit
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, bite d2, Mv 150, Ml 4
          special: 1 day’s food each. Thumps when startled, waking a stilled warrior for a round.
          wants: To dig in peace.
          doing: [kicking out a spray of chalk, nibbling a withered garland, sitting up with ears twitching]
      valuable-animals:
        - name: amber bee
          number: d6
          mind: beast
          stats: AC 5 [14], HD ½, sting d3, Mv 10 fly 120, Ml 7
          special: A living jewel, 50 gp. Hardens for good if chilled.
          wants: Flowers for the dead child.
          doing: [carrying thyme blossom, glowing like small coals, humming a scrap of lullaby]
  - name: Redcap Hall
    drawing: keep
    dungeon: keep
    look: A gutted border keep, with boulders strewn around it and brown stains down the walls.
    story: A redcap (AC 4 [15], HD 4, hp 18, pike d10, Mv 180, Ml 10) dies if the blood in his cap dries. He keeps five chained travelers, and bleeds one nightly.
    prize: the redcap’s iron boots
    rumor: The little man in that keep dips his hat every evening. You can hear his boots a long way off.
    lie: That goblin there wears iron boots. If he spots you, just run.
    truth: Nothing on foot can outrun him.
    closer: He naps at noon, with the cap on. Quicklime, which stands in barrels in the keep, dries it in two rounds, as does a held torch. His boots let anyone run at Mv 180, deafeningly. His victims’ purses hold 800 gp.
    sought: because a healer lodging here, Idony Haythorn, once reached a sick child too late, and those boots would outpace a horse. She pays 280 gp.
    abroad: "The tether: A drover, bled white by a goblin, escaped from [site] in chains. His wife, Alison, is still there, and may last a week. He offers twelve cattle for her rescue."
    gossip: The masons left their quicklime there, and the redcap won’t go near it. He won’t even sit by a fire.
    trouble: Iron boots are heard in the streets after dark. Long ago the people of [town] rolled a sorcerer lord in lead, and left him at [ruin]. His servant, the redcap, has learned that their descendants’ blood softens the metal, and runs to town nightly for a jugful. In ((2d6+10)) days the lord will be out.
    occupants:
      monsters:
        - name: browncap
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, rusty pike d6, Mv 150, Ml 7
          special: A lesser goblin, nearly dried out. Drops everything to mop up spilled blood.
          wants: One good soaking.
          doing: [wringing stiff brown caps, licking an old stain, sharpening long yellow thumbnails]
      bandits:
        - name: false guide
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d4, Mv 120, Ml 6
          special: Poses as an escaped prisoner, and leads rescuers to the redcap.
          wants: Fresh travelers to trade for dead men’s purses.
          doing: [trying on false manacles, painting a sign for lodgings, counting out sticky coins]
      food-animals:
        - name: bled bullock
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, horns d4, Mv 90, Ml 5
          special: 20 days’ food each. Kept for lean weeks; lows when iron boots approach.
          wants: Grass and daylight.
          doing: [swaying on weak legs, licking at bandages, dragging broken halters]
      valuable-animals:
        - name: gore crow
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, beak d3, Mv 10 fly 240, Ml 6
          special: Finds any wounded person within a mile. 80 gp each; pecks at bandages.
          wants: The drippings.
          doing: [preening scarlet feathers, imitating the clank of boots, tugging at a red thread]
  - name: The Glass Dun
    drawing: keep
    dungeon: keep
    look: Rings of rampart melted into green glass, flashing for miles, with a hall on top.
    story: A firedrake (AC 3 [16], HD 6, hp 27, bite d10, Mv 90, Ml 9) melted this fort, and stayed. Gold worth 2,400 gp lies sealed in a floor of unbreakable glass.
    prize: a gold collar cased in glass
    rumor: You can see the gold there, right under your feet. You can see the people who owned it, too.
    lie: The drake there burned itself out years ago. All you need is a good hammer.
    truth: It still breathes fire, and hammers bounce off.
    closer: The drake breathes (3d6) at any reflection of itself. After its third breath in a day, it sleeps for six turns. Its soot dulls the glass. A patch polished over the gold reflects the drake, melts under its fire, and stays soft for three turns. The collar (500 gp) lies uppermost.
    sought: because a dying woman here has vowed her saint some gold from a drake’s hoard. Her son, Lambert Coulthard, pays 550 gp.
    abroad: "The burned peddler: A mirror seller limps along under a melted pack. Last week, at [site], something ignored him to attack the stock. He sells the last mirror for 10 gp."
    gossip: That drake can’t abide another drake. I saw it go for a puddle there, and boil it dry.
    trouble: A second drake appears on walls, and the first burns it. A mirror maker at [ruin] has learned to throw the firedrake’s image for miles, and it flies out to destroy whatever the image touches. He was whipped out of [town], and is burning his way back, farm by farm. In ((2d6+10)) days he will have the streets in focus.
    occupants:
      monsters:
        - name: glazed warrior
          number: d4
          mind: mindless
          stats: AC 4 [15], HD 2, glass spear d6, Mv 60, Ml 12
          special: Bones cased in glass. Shatters on a blunt hit of 5 or more.
          doing: [walking with a thin grinding sound, holding up melted shields, picking at glass-sealed lips]
      bandits:
        - name: glass knapper
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, glass knife d6, Mv 120, Ml 6
          special: Wears nothing shiny, and attacks anyone who does.
          wants: Loose shards to sell, and the drake left calm.
          doing: [rubbing soot on a buckle, bandaging badly cut fingers, packing green shards in moss]
      food-animals:
        - name: basking goat
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 6
          special: 6 days’ food each. Bolts a round before the drake arrives.
          wants: A warm floor.
          doing: [skating on splayed hooves, dozing with singed whiskers, licking salt from the glass]
      valuable-animals:
        - name: glass lizard
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, nip d2, Mv 120, Ml 5
          special: Clear as water, 90 gp each. Breaks if dropped.
          wants: Heat, and moths.
          doing: [showing every tiny heartbeat, digesting visible moths, tinkling up the wall]
    formerly:
      - "The drake breathes (3d6) at any reflection of itself. After its third breath in a day, it sleeps for six turns. Its soot dulls the glass. A patch polished over the gold draws its fire, and stays soft for three turns. The collar (500 gp) lies uppermost."
  - name: Slumber Spital
    drawing: keep
    dungeon: keep
    look: A windowless stronghold on a moor road, with one door and a smell of tallow.
    story: Ten robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) hold this old hospice. They burn a hanged man’s hand, and strip farms while the households sleep.
    prize: the hanged man’s hand
    rumor: That gang’s never had to fight. Folk wake at noon with the very beds gone from under them.
    lie: If the gang there lights that candle, just throw water on it.
    truth: Only milk puts it out.
    closer: While the hand burns, no sleeper within a hundred feet can wake; only milk quenches it. The gang sleeps by day, with two lookouts. Their peat hatch is never barred. The hand lies, with three nights’ burning left, on 1,300 gp of loot.
    sought: because a man here must lose a leg, and could not wake under the saw while that hand burned. His sister, Bridie Akrigg, pays 200 gp.
    abroad: "The sleeping farm: Two robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) from [site] are loading a cart. A maid, awake with toothache, signals desperately from the loft."
    gossip: I deliver the peat there, through a hatch round the back. Most of them are snoring by breakfast, and nobody ever bolts it.
    trouble: Six honest people are waiting to be hanged. Stolen silver was found under their pillows in [town], put there as they slept. The robbers at [ruin] have nearly burned up their hanged man’s hand, and have bought the hangman. With twelve new hands they can hold the whole town asleep. The hanging is in ((2d6+10)) days.
    occupants:
      monsters:
        - name: one-handed corpse
          number: d4
          mind: person
          stats: AC 8 [11], HD 2, noose d6, Mv 90, Ml 11
          special: Helps anyone who promises to return its hand.
          wants: The hand that the robbers burn, which it takes for its own.
          doing: ["feeling along the wall, stump first", comparing a glove to one wrist, sniffing after burned tallow]
      bandits:
        - name: housebreaker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, crowbar d6, Mv 120, Ml 6
          special: Has never fought anyone awake. Checks morale at the first wound.
          wants: A place in the gang, and a share.
          doing: [chewing bitter seeds to stay awake, trying on stolen nightcaps, oiling a ring of keys]
      food-animals:
        - name: stolen nanny goat
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 6
          special: 6 days’ food each, or a pint of milk daily.
          wants: To be milked.
          doing: [chewing a stolen pillow, bleating to be milked, trailing a farm child’s ribbon]
      valuable-animals:
        - name: wakeful cockerel
          number: d2
          mind: beast
          stats: AC 7 [12], HD ½, spur d3, Mv 90, Ml 8
          special: Its crow ends any magic sleep but the hand’s. 100 gp; crows hourly.
          wants: To get the string off its beak.
          doing: [scratching at beak ties, glaring with bloodshot eyes, strutting in furious silence]
  - name: Muirburn Kirk
    drawing: chapel
    dungeon: temple
    look: A roofless church, black with soot, at the center of a wheel of burned heather.
    story: A cult hunts captives across the moor with its god, a running flame (AC 5 [14], HD 5, hp 22, burn 2d6, Mv 180, Ml 12). Between hunts, the flame sleeps on the altar.
    prize: the cult’s bronze fire pot
    rumor: The worshipers there give you a hundred yards’ start, and then they light the moor.
    lie: If the cult sets the fire on you there, run uphill into the deep heather.
    truth: Only burned ground is safe.
    closer: Four captives are to run two days after the party arrives. The flame cannot cross anything already burned, so a ring of ash pens it. Starved for an hour, it creeps into its pot, and serves whoever feeds it. Offerings total 900 gp.
    sought: because a sickroom here must be burned clean, and the flame in that pot burns only where it is told. A neighbor, Hosea Wharfe, pays 300 gp.
    abroad: "The runner: A barefoot man, hunted for days, bursts from the heather, with a line of fire behind him. Three cultists (AC 8 [11], HD 1, hp 4, torch d4, Mv 120, Ml 8) from [site] follow, cheering."
    gossip: One lass lived through the fire hunt there. She burned a patch with her own tinderbox, and stood in the middle.
    trouble: A road of cut heather is creeping across the country. For years [town] quietly sent its prisoners to be hunted at [ruin], and this year it refused. The cult is laying a path by which its god can run to the streets and hunt everyone. It will be finished in ((2d6+10)) days.
    occupants:
      monsters:
        - name: charred runner
          number: d4
          mind: mindless
          stats: AC 8 [11], HD 2, hot grasp d6, Mv 150, Ml 12
          special: Dead, and still fleeing. Attacks only those in its way.
          doing: [running with arms raised against the heat, shedding flakes of ash, beating at smoldering sleeves]
      bandits:
        - name: heather burner
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, torch d4, Mv 120, Ml 8
          special: Wears a charred cloak, which the running flame will not touch.
          wants: Fast strangers, to give the god good sport.
          doing: [rubbing soot into both cheeks, binding torches of heather, singing a hymn between coughs]
      food-animals:
        - name: smoked grouse
          plural: smoked grouse
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 60 fly 180, Ml 4
          special: 1 day’s food each. Always flees toward ground that cannot burn.
          wants: Green heather shoots.
          doing: [preening singed wings, pecking through warm cinders, crying “Go back” from a corner]
      valuable-animals:
        - name: ash adder
          number: d3
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 7
          special: Fireproof skin, worth 110 gp. Bitten, save or be at −2 for a day.
          wants: Warm embers.
          doing: [peeling out of gray skin, coiling around a live coal, tasting the smoke slowly]
  - name: The Treading Floor
    drawing: temple
    dungeon: temple
    look: A pillared temple above wild vine terraces, with its steps stained purple.
    story: Twelve revelers (AC 8 [11], HD 2, hp 9, nails d6, Mv 150, Ml 11) have danced here for ninety years, among gold vessels worth 1,500 gp. They tear apart anyone sober.
    prize: the god’s ivy-wood cup
    rumor: The dancers there are still at their harvest feast. We find bits of people who only went to look.
    lie: Keep a clear head in that temple. Touch no wine, and they can’t touch you.
    truth: The revelers kill only the sober.
    closer: A wine-soaked shirt and a stagger fool them. Anyone who really drinks must save or join them. Their leader carries the cup, in which a drop of wine becomes a gallon. Water drunk from it sobers a reveler, who remembers everything.
    sought: because a man here, Matthias Leng, has one drop left of the wine that his dead wife made, and that cup would turn it into a gallon. He pays 450 gp.
    abroad: "The garland: A reveler (AC 8 [11], HD 2, hp 9, nails d6, Mv 150, Ml 11) from [site] dances up with a ram’s torn head. She holds out a wineskin, and watches to see who refuses."
    gossip: My cousin fell in the vat there, and came out reeling and purple. They kissed him, and let him walk home.
    trouble: Vines are coming up through every floor, heavy with grapes. The feast at [ruin] cannot end until its harvest queen treads the last basket, and she ran away to [town] ninety years ago. Now she is dying, and the god is coming to fetch her. In ((2d6+10)) days he will bring the dance into the streets.
    occupants:
      monsters:
        - name: vine leopard
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, bite d8, Mv 150, Ml 8
          special: Always drunk. Falls over for a round whenever it misses.
          wants: Meat, steeped in wine.
          doing: [lapping at a purple puddle, clawing at ivy collars, snoring on a torn cloak]
      bandits:
        - name: wine thief
          plural: wine thieves
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, mallet d6, Mv 120, Ml 6
          special: Only acts drunk. Flees if loudly accused of being sober.
          wants: To get one full cask outside.
          doing: [practicing a convincing stagger, pouring wine down one sleeve, plugging a cask with rag]
      food-animals:
        - name: garlanded kid
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, butt d2, Mv 120, Ml 5
          special: 3 days’ food each. The eater smells of wine for a day.
          wants: Vine shoots.
          doing: [eating a wreath of ivy, hiccuping and walking sideways, skidding on grape skins]
      valuable-animals:
        - name: purple thrush
          plural: purple thrushes
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, peck d2, Mv 10 fly 180, Ml 5
          special: Its song cures melancholy. 70 gp each; sings only when tipsy.
          wants: Fermented grapes.
          doing: [singing an antique drinking song, flying in a wavering line, bathing in spilled wine]
  - name: House of Heads
    drawing: temple
    dungeon: temple
    look: A small shrine atop a gritstone tor, with rough faces carved beside the path.
    story: A priestess (AC 7 [12], HD 3, hp 13, sickle d6, Mv 120, Ml 9) keeps twenty severed heads alive in a spring, and sells their knowledge. Their bodies are her servants.
    prize: a jar from the living spring
    rumor: A priestess has got a doctor, a judge and a mapmaker there, all in one basin. Ten gold a question.
    lie: Show the priestess there how clever you are, and she’ll let you go with a gift.
    truth: She collects the heads of clever people.
    closer: The heads are gagged between questions, because each body obeys its own head’s voice. Ungagged, they turn on her at once. Her fees total 1,200 gp. Her one jar of spring water is full. A jarful rejoins any severed part, and takes a day to gather.
    sought: because a fiddler here has lost a hand, which is packed in salt. That water would join it on again. Her friend Cissy Outhwaite pays 260 gp.
    abroad: "The servant: A headless body (AC 8 [11], HD 2, hp 9, fists d4, Mv 90, Ml 12) in a doctor’s gown carries a sack toward [site]. The head in the sack asks quietly for help."
    gossip: One of the heads there sneezed its gag out, and across the room a servant dropped the tray and went for her throat.
    trouble: A spotted fever is spreading, and the doctor has no head. Doctor Linacre had just found the cure when she was taken from [town] to [ruin]. The priestess there knows what the answer is worth, and asks 5,000 gp, or the three cleverest children. In ((2d6+10)) days the first hundred patients will die.
    occupants:
      monsters:
        - name: stone head
          number: d4
          mind: mindless
          stats: AC 3 [16], HD 2, crush d6, Mv 60, Ml 12
          special: Carved from gritstone. Bellows for the priestess when it sees a book.
          doing: [rolling along with a low rumble, grinding blunt gray teeth, staring from a dark corner]
      bandits:
        - name: head taker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, ax d6, Mv 120, Ml 7
          special: Asks a riddle first. Attacks whoever answers it.
          wants: A scholar’s head, for the priestess’s 100 gp bounty.
          doing: [lining a basket with wet moss, honing broad axes, memorizing a riddle with difficulty]
      food-animals:
        - name: spring duck
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 60 swim 120, Ml 5
          special: 1 day’s food each. Runs about for a day after beheading.
          wants: To get back in the water.
          doing: [waddling along without a head, shaking off bright drops, nibbling a lock of gray hair]
      valuable-animals:
        - name: listening jackdaw
          number: d3
          mind: beast
          stats: AC 7 [12], HD ½, peck d2, Mv 10 fly 240, Ml 6
          special: Answers learned questions, 2 in 6. 150 gp each; steals keys.
          wants: Anything shiny.
          doing: [reciting the bones of the hand, quoting a point of law, picking at knotted gags]
  - name: The Hushings
    drawing: mine
    dungeon: mine
    look: The deepest of many pits in a scoured hillside, below a brimming turf dam.
    story: An ogre (AC 5 [14], HD 5, hp 24, shovel d10, Mv 90, Ml 9) works this lead mine with eight captives. Each dusk he opens the dam, and flushes out whoever dug least.
    prize: the ogre’s sluice crank
    rumor: There’s a roar in that hill at sunset, and afterward you find ore in the gully, and sometimes a man.
    lie: Slip into that mine at dusk. The ogre’s always away up the hill then.
    truth: He is opening the dam on it.
    closer: The flood does 3d6 in the main galleries; the captives shelter in one side room. At noon the ogre naps in a gallery, on 1,200 gp of silver. He leaves the sluice crank at the dam, where anyone could flood him. The crank lets one hand raise any gate.
    sought: because a widow’s savings lie behind the jammed gate of a tomb a mile off, and that crank raises any gate. The widow, Oda Mudd, pays 220 gp.
    abroad: "The washed man: A battered miner has limped for days in search of help. An ogre flushed him out of [site] for digging slowly, and still has his daughter. He offers 70 gp, and begs for haste."
    gossip: The ogre there snores away every noon, right in the watercourse. Nobody’s ever got loose to go up and turn the handle.
    trouble: The water has turned sweet, and people’s gums are blue. The ogre at [ruin] has struck a soft white ore, and each dusk his flood washes it down a swallow hole that feeds all the water of [town]. A silver buyer there knows, and says nothing. In ((2d6+10)) days the poisoning will be past cure.
    occupants:
      monsters:
        - name: scoured miner
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, pick d6, Mv 90, Ml 12
          special: Bones polished by floods. Climbs a wall one round before water comes.
          doing: [digging with frantic speed, pouring gravel out of empty eye sockets, clinging to a crack in the wall]
      bandits:
        - name: ore buyer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d4, Mv 120, Ml 7
          special: Knows the hour of the flood, and gives strangers a wrong one.
          wants: Cheap silver, and new diggers to trade for it.
          doing: [checking a sandglass nervously, wringing out wet clothes, weighing ore with a false weight]
      food-animals:
        - name: stranded trout
          plural: stranded trout
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, nip d2, Mv swim 120, Ml 4
          special: 1 day’s food each. Found only where the flood reaches.
          wants: The next flood.
          doing: [flapping in a shallow puddle, gasping on wet gravel, nosing along a trickle]
      valuable-animals:
        - name: mine dipper
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, peck d2, Mv 30 fly 180, Ml 5
          special: Fetches silver from under water. 80 gp each; pines away from streams.
          wants: Bright pebbles.
          doing: [bobbing on a wet stone, walking along under a puddle, carrying a silver flake]
    formerly:
      - "The flood does 3d6 in the main galleries; the captives shelter in side rooms. At noon he naps in a gallery, on 1,200 gp of silver. He leaves the crank at the dam, where anyone could flood him. It lets one hand raise any gate."
  - name: Wyvern Slates
    drawing: mine
    dungeon: mine
    look: A blue slate crag, full of holes and ladders, with sheep bones on every ledge.
    story: A wyvern (AC 4 [15], HD 6, hp 28, sting 2d8, Mv 60 fly 240, Ml 9) nests on the quarry’s strongbox (1,400 gp). It swallows anything woolly, without chewing.
    prize: the wyvern’s slate-blue egg
    rumor: The quarrymen there ran off without their wages. That beast bolts anything in a fleece, and never chews.
    lie: Crawl into that quarry under a sheepskin, and the wyvern won’t give you a glance.
    truth: It swallows anything in a fleece.
    closer: It cannot turn around in the galleries. A ten-ton slate wagon stands chocked above the quarry’s shaft, with a chain and hook. Hidden in a fleece, the hook is swallowed, and the loosed wagon drags the wyvern down. The egg (600 gp) lies in the nest.
    sought: because a beast tamer lodging here, Zenobia Dugdill, longs to rear the hatchling as a night guard. She pays 600 gp.
    abroad: "The shadow: A wyvern (AC 4 [15], HD 6, hp 28, sting 2d8, Mv 60 fly 240, Ml 9) from [site] circles overhead. Below it, a deaf old shepherd walks on in his sheepskin coat."
    gossip: We left a full wagon chocked at the shaft there, hook and all. I’ve often thought it’s like a fishing line.
    trouble: Five people have been swallowed, and are still alive. The wyvern of [ruin] has run short of sheep, and now takes anyone in [town] who wears wool. She is storing them whole in her crop, as the first meal for her chick. The egg will hatch in ((2d6+10)) days.
    occupants:
      monsters:
        - name: wyvern chick
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, sting d6, Mv 90, Ml 7
          special: Last year’s brood. Swallows anything thrown, and chokes for a round.
          wants: To be fed.
          doing: [gaping and shrieking for food, "dripping venom, sting raised", coughing up a ball of wool]
      bandits:
        - name: egg stealer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, slate knife d6, Mv 120, Ml 6
          special: Wears slate armor that shatters on the first hit, stopping it.
          wants: The egg, and someone in wool to go first.
          doing: [padding a basket with moss, coiling a quarry rope, picking wool off one sleeve]
      food-animals:
        - name: cragfast ewe
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 4
          special: 8 days’ food each. Its bleat brings the wyvern, 1 in 6.
          wants: A way home.
          doing: [pressing flat against the wall, licking water off the slate, "limping, scored with claw marks"]
      valuable-animals:
        - name: quarry falcon
          number: d2
          mind: beast
          stats: AC 6 [13], HD 1, talons d4, Mv 10 fly 360, Ml 7
          special: Fearless of dragons. 150 gp each; must be hooded to be held.
          wants: The wyvern’s scraps.
          doing: [plucking a gray pigeon, mantling over a lamb’s leg, screaming from a high crack]
  - name: Spriggan Bal
    drawing: mine
    dungeon: mine
    look: Two timbered tunnels in a gorse hillside, one of them burst open from within.
    story: Six spriggans (AC 6 [13], HD 2, hp 9, fist d6, Mv 90, Ml 9) hoard 1,600 gp of stolen silver here. These knee-high goblins double in size each round while angry.
    prize: the spriggans’ tin crown
    rumor: The ugly little men in that mine swell up when they’re crossed. One took the roof off.
    lie: Call those little men out of the mine and fight them in the open. They’re only knee-high.
    truth: Outdoors they grow as tall as towers.
    closer: Outdoors they grow until their fists do 4d6. They hate praise, and “pretty” most of all. In the tunnels, three rounds of compliments swell one until it is wedged, helpless for an hour. Their eldest sits on the hoard, wearing the crown, which doubles its wearer’s height once a day.
    sought: because a very small man here must wrestle a bully to settle a feud, and that crown would double his height. His aunt, Bertha Clapperton, pays 250 gp.
    abroad: "The small toll: A knee-high goblin (AC 6 [13], HD 2, hp 9, fist d6, Mv 90, Ml 9) from [site] is stealing a mug. Its owner is about to kick him. Anger doubles the goblin’s size."
    gossip: My little girl called one a pretty dear, there in the tunnel. He stuck like a cork, and she walked off with his spoon.
    trouble: A goblin as tall as a tower is sitting outside town. He came from [ruin] to steal spoons, and a bride in [town] called him a pretty little poppet. He has been too angry to shrink ever since. He is counting to a million, as his mother taught him. In ((2d6+10)) days he will finish, and stamp on everything.
    occupants:
      monsters:
        - name: spriggan brat
          number: d6
          mind: person
          stats: AC 7 [12], HD 1, pinch d4, Mv 120, Ml 7
          special: Swells to fill a doorway when teased, and sticks there.
          wants: Something to break.
          doing: [puffing up and shrinking again, biting a silver thimble flat, pulling faces in a tin plate]
      bandits:
        - name: ousted tinner
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 7
          special: Whispers and flatters from habit. Attacks anyone who raises a voice.
          wants: The mine back, with the roof still on.
          doing: [measuring the width of the passage, shoring up a cracked beam, leaving a pasty as a bribe]
      food-animals:
        - name: puffed toad
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, bite d2, Mv 30, Ml 5
          special: 1 day’s food each, or 4 if annoyed first.
          wants: To be left alone.
          doing: [swelling at a drip, squatting among tin cups, deflating with a long sigh]
      valuable-animals:
        - name: tin-nosed pony
          plural: tin-nosed ponies
          number: d2
          mind: beast
          stats: AC 7 [12], HD 2, kick d4, Mv 120, Ml 6
          special: Paws the ground over ore. 140 gp each; must be blindfolded in daylight.
          wants: An apple.
          doing: [pawing at a dull gray vein, "standing about, mane full of knots", hauling a sack of spoons]
    formerly:
      - "Outdoors they grow until their fists do 4d6. In the workings, three rounds of compliments wedge one helplessly for an hour. They hate praise, and “pretty” most of all. Their eldest sits on the hoard, wearing the crown, which doubles its wearer’s height once a day."
  - name: Blue Vinny
    drawing: cave
    dungeon: cave
    look: A cave arched like a cellar door, in a limestone cliff, smelling of cheese.
    story: A blind troll wife (AC 5 [14], HD 6, hp 26, ladle d10, Mv 90, Ml 9) keeps four stolen dairymaids here. She eats whatever does not smell of cheese or milk.
    prize: the troll’s hundred-year cheese
    rumor: The best cheese in the world comes out of that cave. So did my sister’s shoe.
    lie: The troll there is stone blind. Wash well, walk softly, and she’ll never know you came.
    truth: She smells anyone clean at a hundred feet.
    closer: Anyone smeared with ripe cheese is taken for one, and shelved. She heals 3 a round, unless the wound is salted. Thirty cheeses are worth 40 gp each. She sleeps hugging the oldest, which has twelve slices; each cures a festering wound.
    sought: because a man here has a festering wound, and the mold of that cheese stops any rot. His wife, Annis Redmayne, pays 320 gp.
    abroad: "The message: A carrier has cut open a cheese for his dinner. Inside are a hairpin and a note from four dairymaids at [site]. The youngest is soon to be eaten by a troll."
    gossip: My sister fell in the curds there. The troll picked her up, sniffed her, and put her on a shelf. That’s how she escaped.
    trouble: Twelve trolls have been invited to dinner. The great cheese at [ruin] is about to turn a hundred, and its maker has promised each of her sisters a slice, with [town] to follow. They are blind like her, so she has had a trail of rind laid to its streets. They arrive in ((2d6+10)) days.
    occupants:
      monsters:
        - name: cheese mite
          number: d6
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 7
          special: Dog-sized. Attacks whoever smells most of cheese.
          wants: Rind.
          doing: [burrowing into a fallen rind, shedding a fine brown dust, waving long pale bristles]
      bandits:
        - name: cheese runner
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, cheese wire d6, Mv 120, Ml 6
          special: Smeared with curd. Throws water over enemies, and calls the troll.
          wants: Cheeses to sell, and the dairymaids left at work.
          doing: [rubbing rind behind both ears, rolling a cheese along quietly, gagging into handkerchiefs]
      food-animals:
        - name: whey pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, bite d4, Mv 90, Ml 6
          special: 12 days’ food each. The troll never notices anyone who is carrying one.
          wants: More whey.
          doing: [slurping at a white puddle, "snoring, crusted with curds", chewing a wad of cheesecloth]
      valuable-animals:
        - name: cave ewe
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
          special: Gives blue milk, prized for cheese. 90 gp each; fears the sky.
          wants: To be milked by warm hands.
          doing: [grazing on blue mold, blinking huge pale eyes, wearing dairymaids’ garters]
  - name: The Coneygarth
    drawing: cave
    dungeon: cave
    look: A sandstone knoll riddled with holes, where thousands of rabbits sit perfectly still.
    story: A twenty-foot stoat (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 180, Ml 8) hunts this warren. Whoever watches her dance must save or stand gazing until eaten.
    prize: the great stoat’s white pelt
    rumor: Something dances there at dusk, the loveliest thing you ever saw. It gets a bit nearer with each turn.
    lie: Keep your eyes fixed on the beast there, and it won’t dare come at you.
    truth: Watching her dance is what holds you.
    closer: She dances for three rounds before biting, and a slap frees any watcher. The warrener’s great nets still hang in the caves, and hold her for d6 rounds. Her pelt fetches 800 gp, or half if cut. Victims’ jewelry (500 gp) lines her nest.
    sought: because a furrier lodging here, Casimir Peltz, owes a duke an ermine robe, and cannot find three hundred skins. He pays 850 gp.
    abroad: "The audience: A tinker’s family has stood for days, smiling at an empty hillside. A slap wakes them. A giant stoat, who hunts all these hills, ate their pony, and danced off toward [site]. They beg a ride to any town."
    gossip: The old warrener there hung nets that would stop a bull. He’d have had her, if he’d kept his eyes shut.
    trouble: Each dusk a dancer leads a few more people away. Sabine Corrow learned her steps from the great stoat at [ruin], and pays for her lessons with audiences from [town]. She has one figure left to learn, and its price is everyone. In ((2d6+10)) days, teacher and pupil will dance together in the streets.
    occupants:
      monsters:
        - name: stoat kit
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, bite d6, Mv 150, Ml 7
          special: Wolf-sized. Dances badly; watchers save or lose one round.
          wants: Something to practice on.
          doing: [tumbling head over tail, dragging a boot by the laces, bobbing up and down to stare]
      bandits:
        - name: blinkered poacher
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, spade d6, Mv 120, Ml 6
          special: Wears blinkers, so is surprised on 4 in 6.
          wants: The pelt uncut, and a stranger to distract the stoat.
          doing: [mending a purse net, walking along with eyes shut, slapping one cheek for practice]
      food-animals:
        - name: gazing rabbit
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, kick d2, Mv 150, Ml 4
          special: 1 day’s food each. Can be picked up; always faces toward the stoat.
          wants: To see the dance again.
          doing: ["staring at nothing, bolt upright", swaying slightly from side to side, holding unchewed dandelions]
      valuable-animals:
        - name: silver coney
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, kick d2, Mv 180, Ml 4
          special: Born blind, so never entranced. Fur worth 50 gp; hears any footstep.
          wants: A deeper burrow.
          doing: [feeling along with long whiskers, grooming shining fur, thumping a warning twice]
  - name: Midwife’s Knowe
    drawing: gate
    dungeon: cave
    look: A small door in a bank of foxgloves, with a horse’s hoofprints leading in.
    story: Fairies have kept a midwife here since their queen gave birth. Visitors see a palace. An eye touched with the baby’s ointment sees wet caves, and which gold is real.
    prize: the box of eye ointment
    rumor: Our midwife was fetched there by night. They’ve heaps of gold, and nearly all of it’s leaves.
    lie: If you see through the fairies’ tricks there, tell them so. They’ll reward your wit.
    truth: They put out the eye that sees truly.
    closer: The midwife holds six doses. Real gold totals 900 gp. Eight courtiers (AC 5 [14], HD 2*, hp 9, thorn d6, Mv 150, Ml 8) blind anyone caught seeing truly. Quieting the baby frees the midwife; its silk cradle is really nettles.
    sought: because someone here is paying in gold that turns to leaves, and the ointment would show who (a lodging peddler). One victim, Hew Bousfield, pays 240 gp.
    abroad: "The question: A fairy gentleman is robbing a cart, unseen by its driver. A one-eyed beggar whispers not to notice him. Fairies took her eye for noticing, at [site]."
    gossip: That baby there has screamed for a year, in a cradle of the finest silk. I’d like to know what the silk really is.
    trouble: Everyone is eating well, and everyone is starving. The fairies of [ruin] have taken all the food in [town] for a naming feast, and left leaves and moss that look the same. Whatever is brought in is changed by morning. The feast waits until their baby stops crying. In ((2d6+10)) days, people will begin to die.
    occupants:
      monsters:
        - name: eye taker
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, rush spear d6, Mv 150, Ml 8
          special: Asks “Which eye do you see me with?” Ignores those who stay silent.
          wants: To catch somebody noticing.
          doing: [sharpening a green rush, bowing to a toadstool, stringing something round on a thread]
      bandits:
        - name: dazzled robber
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, club d4, Mv 120, Ml 8
          special: Sees a palace. Fights to the death for a sack of leaves.
          wants: To carry off more treasure.
          doing: [stuffing a sack with dead leaves, admiring a crown of brambles, eating moss with great relish]
      food-animals:
        - name: borrowed cow
          number: d3
          mind: beast
          stats: AC 8 [11], HD 2, horns d4, Mv 90, Ml 5
          special: 25 days’ food each. Looks like a white hind to the unanointed.
          wants: Her own calf, on a farm a mile off.
          doing: [wearing a wreath of foxgloves, lowing for a lost calf, dripping milk on the floor]
      valuable-animals:
        - name: red-eared whelp
          number: d3
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 180, Ml 7
          special: Growls at illusions. 160 gp each; runs home unless fed salt.
          wants: Someone to chase.
          doing: [growling at a heap of leaves, scratching scarlet ears, chewing a tiny riding boot]
  - name: Barghest Ghyll
    drawing: cave
    dungeon: cave
    look: A cave at the head of a dry ravine, its rocks polished by a dragging chain.
    story: A black hound (AC 4 [15], HD 6, hp 27, bite 2d6, Mv 180, Ml 12) is chained inside. Each kill adds a link to its chain. The hound ranges the ravine, and nearly reaches a farm.
    prize: the barghest’s first link
    rumor: The dog there couldn’t reach daylight in my gran’s time. Now it’s had a man off the path.
    lie: That dog’s chained up. Stand outside the cave there, and you can shoot it at your ease.
    truth: The chain reaches the whole ravine.
    closer: Only magic harms the hound, but it chases anything, and five circuits of a stalagmite wind its chain tight. The first link, at the stake, is a silver dog collar (200 gp). Unbuckling it ends the hound. Victims’ bones wear 700 gp in rings.
    sought: because a black dog has begun to follow a girl here, and that collar will bind any such beast. Her father, Angus Lupton, pays 280 gp.
    abroad: "The measure: A farmer shows a knotted cord at every crossroads. The hound chained at [site] is that far from her door, nine links, and each kill adds one. She offers 90 gp for help."
    gossip: The black hound chased my ram round and round a rock there, until it couldn’t stir. It took all night to unwind.
    trouble: Every dog in town is turning black, and growing. A gray she-hound has come to find her mate, who is chained at [ruin] to a stake forged in [town]. She calls to its dogs each night, and they are forgetting their names. In ((2d6+10)) days she will tell them to kill.
    occupants:
      monsters:
        - name: link ghost
          number: d6
          mind: person
          stats: AC 7 [12], HD 1, cold touch d4, Mv 90, Ml 9
          special: One of the hound’s victims. Cannot move ten feet from the chain.
          wants: The hound ended, and its own link broken.
          doing: [clutching at old bite wounds, polishing one iron link, running hard without gaining ground]
      bandits:
        - name: dog feeder
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, goad d6, Mv 120, Ml 7
          special: Knows the exact reach of the chain, and shoves enemies inside it.
          wants: The chain long enough to reach a rival’s farm.
          doing: [chalking a line on the floor, dragging a sack that whimpers, measuring with a knotted cord]
      food-animals:
        - name: bait sheep
          plural: bait sheep
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 4
          special: 8 days’ food each. Each that the hound kills adds a link.
          wants: To be untied.
          doing: [trembling at a distant clink, hobbling on tied legs, chewing through tethers]
      valuable-animals:
        - name: saucer-eyed pup
          number: d2
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 150, Ml 8
          special: Its eyes light thirty feet. 180 gp each; howls before any death.
          wants: To be let off the lead.
          doing: [casting two red beams about, teething on a rusty link, padding along without any sound]
    formerly:
      - "A black hound (AC 4 [15], HD 6, hp 27, bite 2d6, Mv 180, Ml 12) is chained inside. Each kill adds a link. It ranges the ravine, and nearly reaches a farm."
      - "Only magic harms the hound, but it chases anything, and five circuits of a stalagmite wind it tight. The first link, at the stake, is a silver dog collar (200 gp). Unbuckling it ends the hound. Victims’ bones wear 700 gp in rings."
  - name: The Dale Table
    drawing: tower
    dungeon: wizard
    look: A hilltop tower with a great lens on top, overlooking fields full of huge paw prints.
    story: The lens throws a living picture of the dale onto a table. Whatever touches the picture touches the dale. A dead wizard’s cat has taken to hunting there.
    prize: the butler’s ivory tweezers
    rumor: Something invisible flattened my barn, and then I heard purring. It never happens at night, or in fog.
    lie: The picture on the table there is only a picture. Poke it all you like.
    truth: A fingertip flattens a real house.
    closer: A brass butler (AC 3 [16], HD 4, hp 18, fist d8, Mv 60, Ml 12) uncaps the lens each dawn, until dismissed. His tweezers alone move things safely, into or out of the picture. Nine tiny captives, plucked from the dale, sit among 1,000 gp of tribute.
    sought: because a woman from here is one of that tower’s nine tiny captives, and only those tweezers can set her down, full size. Her husband, Dunstan Ayrton, pays 300 gp.
    abroad: "The hair: A carter is hauling a gray cat’s hair, forty feet long, in search of anyone who will believe him. It fell from the sky near [site], and killed his ox."
    gossip: The brass man there takes the cap off the glass every morning. Nobody has ever told him that he can go.
    trouble: Paw prints as big as ponds are coming nearer. A rent collector at [ruin] is cranking out the great lens, so that the picture on its table takes in more country every day. He means to hold his thumb over [town], and name a price. The cat has noticed the new ground. The streets will be on the table in ((2d6+10)) days.
    occupants:
      monsters:
        - name: table fly
          plural: table flies
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, bite d6, Mv 30 fly 180, Ml 7
          special: Flew into the picture, and came back up the hill pony-sized.
          wants: Something rotten.
          doing: [rubbing huge forelegs together, walking upside down overhead, sucking at a stain]
      bandits:
        - name: tribute taker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, sword d6, Mv 120, Ml 7
          special: Threatens to put a thumb on the party’s horses.
          wants: The dale paying rent again, and the cat caught.
          doing: [shaking a box of dried fish, sucking scratched hands, marking farms on a list]
      food-animals:
        - name: thimble sheep
          plural: thimble sheep
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, nip d2, Mv 30, Ml 5
          special: Plucked from the picture. 1 day’s food each, swelling in the pot.
          wants: A patch of moss.
          doing: [grazing on a crumb of moss, bleating like a gnat, sheltering in a dropped glove]
      valuable-animals:
        - name: wizard’s kitten
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, claws d2, Mv 120, Ml 5
          special: Sees the invisible. 90 gp each; makes for the table if startled.
          wants: The small moving things on the table.
          doing: [batting a tiny haycart about, licking thatch from one paw, stalking a spot of light]
    formerly:
      - "A brass butler (AC 3 [16], HD 4, hp 18, fist d8, Mv 60, Ml 12) uncaps the lens each dawn, until dismissed. His tweezers alone move things safely, into or out of the picture. Nine tiny captives sit among 1,000 gp of tribute."
  - name: Improver’s Hall
    drawing: house
    dungeon: wizard
    look: A gaunt manor among model sheep pens, with every door clawed from the inside.
    story: "A wizard bred a beast (AC 5 [14], HD 6, hp 26, bite 2d6, Mv 120, Ml 9) with three heads: ram, sheepdog and wolf. It ate him, and raids the dale."
    prize: the breeder’s silver whistle
    rumor: The thing from that hall has three heads. Two went for me, and the middle one looked ashamed.
    lie: Kill the dog’s head first, on the beast there. That’s the vicious one.
    truth: The dog’s head is all that restrains it.
    closer: The dog’s head controls the legs, and obeys any shepherd’s command for one round. It always obeys the whistle, which lies in the wizard’s bones, in the beast’s bed. His trophies are worth 1,100 gp. The beast’s fleece yields 200 gp a year, for five years.
    sought: because a dead man’s dogs have turned on his children here, and no dog can disobey that whistle. His widow, Tamar Ellwand, pays 220 gp.
    abroad: "The gather: A three-headed beast (AC 5 [14], HD 6, hp 26, bite 2d6, Mv 120, Ml 9) is herding two children the long way to [site]. Its dog’s head keeps glancing at the party for orders."
    gossip: I shouted “Lie down!” at the beast there, out of pure habit. And it did, just long enough.
    trouble: This year’s lambs were all born with fangs. The flock owners of [town] hired a wonderful stud from the wizard’s apprentice at [ruin], and never asked to see all of its heads. Two thousand lambs are now growing fast, in every yard and pasture, and no fence holds them. In ((2d6+10)) days they will be weaned.
    occupants:
      monsters:
        - name: wolf-toothed ewe
          number: d6
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 120, Ml 8
          special: Looks harmless, and surprises on 4 in 6.
          wants: Meat.
          doing: [chewing cud with bones in it, bleating on a low growl, licking red lips]
      bandits:
        - name: stock thief
          plural: stock thieves
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, catch pole d6, Mv 120, Ml 7
          special: On a hit, may pin a neck instead of wounding.
          wants: The beast alive, to show at fairs.
          doing: [testing a triple muzzle, reading a chewed stud book, baiting a very large snare]
      food-animals:
        - name: six-legged hogget
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 180, Ml 5
          special: 12 days’ food each, mostly leg. Cannot turn corners at speed.
          wants: A long straight field.
          doing: [tripping over the middle pair, scratching both ears at once, wearing faded blue rosettes]
      valuable-animals:
        - name: silk lamb
          number: d3
          mind: beast
          stats: AC 8 [11], HD ½, butt d2, Mv 90, Ml 4
          special: Grows silk. 130 gp each; rain ruins the coat.
          wants: To be combed.
          doing: [trailing shining threads behind, sliding about on glossy fleece, sucking on a paper label]
  - name: Hare Mill
    drawing: mill
    dungeon: wizard
    look: A broken windmill on a high down, with hares’ tracks running in from all sides.
    story: Five witches (AC 8 [11], HD 3, hp 12, curse d8, Mv 120, Ml 8) lie senseless below each night, while their spirits run as hares and suck the herds dry.
    prize: the witches’ milking rope
    rumor: The cows are dry for ten miles round, and yet they’re selling butter out of that mill.
    lie: Go to that mill by day. Witches are helpless in sunlight.
    truth: They are awake by day, and helpless by night.
    closer: A witch turned face down cannot return to her body, and will bargain. The hares race home a turn after any noise. The witches have 950 gp from selling butter. The eldest wears the rope, which draws milk from any cow that its holder names.
    sought: because orphaned twins here will take milk only from a cow that has been sold, and that rope draws it from any distance. Their grandmother, Hepsy Calvert, pays 200 gp.
    abroad: "The coursing: A hare, chased far from home, dives into someone’s pack, and begs in a woman’s voice to be hidden from the hounds. She promises 50 gp, payable at [site], and keeps her word."
    gossip: My gran always said to turn a witch over while she’s out. She can’t find her own mouth to get back in there.
    trouble: The young are waking with gray hair. The witches of [ruin] have found that their rope will milk years as well as cows, and they have a list of every name in [town]. They are churning the years into one pat of butter, for a countess of ninety. She will eat it in ((2d6+10)) days, when it has set.
    occupants:
      monsters:
        - name: butter cat
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, smother d6, Mv 120, Ml 12
          special: Made of yarn and stolen butter. Fire does double damage.
          doing: [leaving greasy paw prints, retching up a pint of cream, unraveling at one hind leg]
      bandits:
        - name: butter smuggler
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, paddle d4, Mv 120, Ml 6
          special: Bangs a pail when alarmed, which calls the hares home.
          wants: The witches undisturbed, and the price of butter high.
          doing: [stamping a false farm’s mark on butter, tiptoeing with two full pails, leaving out a bunch of parsley]
      food-animals:
        - name: true hare
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, kick d2, Mv 180, Ml 4
          special: 2 days’ food each. On 1 in 6 it is a witch after all.
          wants: A mate, among these strange does.
          doing: [boxing with a shadow, sniffing a woman’s shoe, crouching with ears laid flat]
      valuable-animals:
        - name: milk hedgehog
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, spines d2, Mv 30, Ml 6
          special: Gives a gallon of somebody’s milk daily. 80 gp each; farmers kill it.
          wants: A sleeping cow.
          doing: [sloshing faintly at each step, dripping cream from every spine, rolling up around a spoon]
    formerly:
      - "A witch turned face down cannot return to her body, and will bargain. The hares race home a turn after any noise. Their butter money is 950 gp. The eldest wears the rope, which draws milk from any cow that its holder names."
landmarks:
  - name: The Dueling Ring
    drawing: stones
    look: A ring of leaning stones, its turf very green and much repaired.
    story: Wounds taken inside the ring don’t open until the wounded person leaves. A champion, nine times stabbed, lives here and teaches swordplay (+1 to hit, one fight) for food.
    prize: the champion’s notched sword
    rumor: The best blade in the hills lives inside those stones, and she’ll teach you, but she won’t see you out.
    lie: Nobody can be hurt inside those stones. Fight all you like.
    truth: Every wound opens at the edge.
    closer: Her nine wounds will kill her at the edge, unless three healing spells or potions are used as she crosses. She gives her +1 sword to whoever gets her out alive, or beats her.
    sought: because the champion’s daughter, Ysanne Bellerby, lives here, and must fight a duel of her own in a month. She pays 200 gp.
    abroad: "The winner: A young man is being carted home, with cuts that opened as he left [site]. He begs someone to deliver the sack of food that he owes his teacher there."
    gossip: The champion there asks every visitor whether they know a priest. A healer at the edge might just get her home.
    who:
      name: Averil Ninewounds
      unique: true
      mind: person
      stats: AC 4 [15], HD 7, sword d8+1, Mv 120, Ml 11
      special: Cannot be killed in the ring, but yields when hit three times.
      wants: Fresh bread, and to step outside the stones alive.
      doing: ["the champion, pacing a groove one step inside the stones"]
  - name: Rag Thorn
    drawing: tree
    look: A lone hawthorn on a summit, bent double and fluttering with strips of shroud.
    story: Tie on a wet rag from a dead friend’s clothes, and the friend can talk until it dries, in about an hour. Shepherds sell water.
    prize: a rag that never dries
    rumor: I had an hour with my mother at that tree. She spent it on my hair.
    lie: Tie a rag of your own shirt to that tree and death will think it’s had you.
    truth: An empty shroud comes to claim the shirt’s owner.
    closer: The rag that never dries hangs on the topmost twig, torn from a drowned girl’s dress. She has talked for sixty years, and lets it go to anyone who promises to bury it afterward. Until it is buried, she talks all night, and any rag knotted to hers stays wet too.
    sought: because an apprentice here, Merrin Cowling, was only half taught when her master died, and an hour at a time is too short for lessons. She pays 180 gp.
    abroad: "The promise: A shroud with nobody in it (AC 7 [12], HD 3, hp 13, strangle d6, Mv 90, Ml 12) trails a weeping man. He tied his own shirt to [site], and must untie it."
    gossip: There’s a drowned lass at the top of that tree who never dries out. She’d dearly like some sleep.
    who:
      name: water shepherd
      number: d3+1
      mind: person
      stats: AC 8 [11], HD 2, crook d6, Mv 120, Ml 7
      special: Charges 1 sp for the first cup, and doubles it for each after.
      wants: Dry, windy days, and the wet rag left out of reach.
      doing: [waiting beside a mourner with a dripping ladle]
  - name: Dew Eye
    drawing: pool
    look: A perfectly round hilltop pond, blue even under cloud, that sometimes blinks.
    story: The pond is the hill’s eye, and can show anything that it has ever seen. A sword is lodged in one corner, and hurts.
    prize: the sword in the eye
    rumor: Take that sword out of the pond there and the hill will owe you a favor.
    lie: Throw silver in that pond and it will show you your true love.
    truth: It is an eye, and the hill flinches.
    closer: Drawing the +1 sword takes a Strength check, waist-deep; each failure makes the hill flinch (d6 to all on it). Once the sword is out, the hill shows any one scene on request, whenever its helper returns. It has seen only sky, and whoever leaned over. The blade bears the name of Col Ferrar, a missing drover. The pond saw his partner, Simon Lusk, throw it in. Lusk (AC 8 [11], HD 2, hp 9, hayfork d6, Mv 120, Ml 7) farms a mile off, with Col under his barn. Shown the sword, he runs to bar the barn door.
    sought: because a missing man’s name is on the blade, and his wife, Rhoda Fawdon, who lives here, cannot remarry until the sword is found. She pays 250 gp.
    abroad: "The salt stream: A brook has run warm and salt for a year, and a farmer’s barley is dying. She offers 50 gp to stop it at the source, [site]."
    gossip: Whoever threw that sword leaned over to do it. The pond there would show you his face, if it stopped hurting.
    who:
      name: lash heron
      number: d4
      mind: beast
      stats: AC 6 [13], HD 2, beak d8, Mv 90 fly 180, Ml 9
      special: Picks out whatever enters the eye. Ignores waders who have washed first.
      wants: To keep the water clean.
      doing: [tugging uselessly at the sword’s hilt]
  - name: Curse Heap
    drawing: cairn
    look: An enormous cairn, with a worn path and a sign asking for one stone each.
    story: Every passerby adds a stone to keep a tyrant down. Wall builders have been stealing the stones by the cartload, and a hand is showing, with rings.
    prize: the tyrant’s thumb ring
    rumor: There’s a hand sticking out of that cairn with three rings on. Last week it was just fingers.
    lie: A saint lies under that cairn, and blesses whoever digs him out.
    truth: A tyrant, who needs only a few stones off.
    closer: Seven more stones off will free the tyrant; ten cartloads back will bury him. Three wallers come for more stones a day after the party arrives, and take a cartload unless paid 30 gp or scared off. His thumb ring makes one hearer a day save or kneel for a turn; two other rings are worth 100 gp each. His hand seizes whoever pulls off a ring, and lets go only if a stone is taken off the cairn.
    sought: because one family here swore to the tyrant on that ring, and their children are still born kneeling. Their elder, Osbert Dinnis, pays 300 gp to see it smashed.
    abroad: "The muttering wall: Three wallers are peddling stones that each mutter a curse. They got them free at [site], and are going back there with a bigger cart."
    gossip: Seven stones, my father reckoned, between us and him. Take one up there with you, and don’t shake hands.
    who:
      name: Black Osmund
      unique: true
      mind: person
      stats: AC 4 [15], HD 8*, grip d10, Mv 90, Ml 11
      special: Pinned for now. Whoever he grips takes d10 a round.
      wants: The stones off, and the name of everyone who added one.
      doing: ["the dead tyrant, flicking pebbles off the cairn with his free hand"]
    formerly:
      - "Every passerby adds a stone to keep a tyrant down. Wallers have been stealing them by the cartload, and a hand is showing, with rings."
  - name: Both Ways Gibbet
    drawing: gibbet
    look: A double gibbet on a ridge, its two skeletons still kicking at each other.
    story: Two men of feuding clans, a Garrow and a Tulk, were hanged for stealing the same ram. Each will reveal a cache of ((2d6x20)) gp to whoever hangs him higher than the other.
    prize: a brass ram’s bell
    rumor: Either of those hanged men will tell you where his money is, for six inches of chain.
    lie: Cut both those skeletons down and they’ll shake hands and reward you.
    truth: They fight on, and through anyone between.
    closer: The bell hangs inside the Tulk’s ribs, and he kicks anyone who reaches in. Any ram follows its sound. Both caches lie under the gibbet’s own posts. Either man pays just as gladly to have his rival lowered.
    sought: because a drover lodging here, Fergal Mounsey, has lost his prize ram, and any ram will follow that bell home. He pays 140 gp.
    abroad: "The chain carriers: A widow hurries to [site] with a ladder, to hang her grandfather’s corpse above his enemy’s. That enemy’s grandson follows. Each offers 15 gp to have the other delayed."
    gossip: Those two never had time to carry their money far. I’d dig right under the posts there, if not for the kicking.
    who:
      name: hanged rustler
      number: "2"
      mind: person
      stats: AC 7 [12], HD 3, kick d6, Mv 120, Ml 12
      special: Cut down, each attacks the other and anyone in between.
      wants: To hang higher than the other one.
      doing: [swinging hard to land one more kick]
    formerly:
      - "A Garrow and a Tulk were hanged for stealing the same ram. Each will reveal a cache of ((2d6x20)) gp to whoever hangs him higher than the other."
  - name: Worm’s Girdle
    drawing: bones
    look: A spine of white bones, wound three times around a hill.
    story: A hero cut this dragon in half, and the halves are creeping together. Only his spiked +1 armor, wedged between them, keeps them apart.
    prize: the wormslayer’s spiked helm
    rumor: There’s a hero’s armor stuck in that backbone, good as new. Nobody near there will touch it.
    lie: That worm’s been dead for centuries. Pull the armor out; what could happen?
    truth: The halves meet, and it wakes.
    closer: The helm can be worked loose from the armor in a turn, but the gap then closes in a month. Anything that bites its wearer takes d6. An iron anvil would wedge the halves as well as the armor does.
    sought: because a ghoul comes by night to gnaw one old man’s head, and a bite of that helm would drive it off for good. His wife, Dinah Capstick, pays 260 gp.
    abroad: "The stray joint: A vertebra as big as a barrel (AC 4 [15], HD 3, hp 14, roll d8, Mv 60, Ml 12) trundles toward [site], crushing fences. A farmer offers 40 gp to stop it."
    gossip: The smith says any good lump of iron would hold that backbone apart. Nobody there will spare the anvil.
    who:
      name: The Girdle Worm
      unique: true
      mind: beast
      stats: AC 3 [16], HD 8*, bite 2d8, Mv 90, Ml 10
      special: Has no lungs to breathe fire. Cannot move or bite until joined, then heals 3 a round, unless iron is in the wound.
      wants: To be whole, and then to eat.
      doing: ["a dragon’s skeleton, straining until the armor creaks"]
  - name: Miner’s Breath
    drawing: vent
    look: A stone chimney on bare moor, sighing warm air that smells of pasties.
    story: It carries voices from every mine in the hills. A trapped miner is calling out directions, and can live ((d4+2)) more days by eating candles.
    prize: a trapped miner’s chalk map
    rumor: Put your ear to that chimney. There’s a man down there offering half of something.
    lie: The voice in that chimney is a devil. Decent folk drop a rock down.
    truth: It is a trapped miner, with enough troubles.
    closer: The miner lies ninety feet down the chimney, which only the unarmored can enter. Digging him out of a rockfall takes two people a day. He gives his rescuers the map, drawn on his shovel, and half of the 600 gp lode that it shows, a mile off.
    sought: because the miner’s wife, Loveday Trenear, lives here, and his map shows the lode that would pay their debts. She offers 150 gp, and double with him alive.
    abroad: "The rock carriers: Six villagers have had a boulder blessed, and are carting it back to [site], to silence a devil that keeps calling for Tamsin. One of them, Tamsin, has begun to have doubts."
    gossip: That voice there knew my name and asked after my leg. It’s no more than ninety feet down, by the echo.
    who:
      name: Jory Penhallow
      unique: true
      mind: person
      stats: AC 9 [10], HD 2, shovel d6, Mv 60, Ml 8
      special: Has overheard every mine in the hills, and trades one true rumor for food.
      wants: Water first, then a rope.
      doing: ["the trapped miner, singing hoarsely up the chimney"]
  - name: The Needle’s Eye
    drawing: arch
    look: A thin limestone arch on a ridge, polished by centuries of squeezing.
    story: Nothing stolen can pass through it, so courts send suspects through. The heap of dropped loot is worth ((3d6x20)) gp, and every piece would be recognized.
    prize: a bishop’s stolen ring
    rumor: My uncle went through that arch and came out the other side without his boots or his teeth.
    lie: Pass stolen goods through that arch and they’re yours in law forever.
    truth: They drop off, in front of witnesses.
    closer: The ring (200 gp) lies at the bottom of the heap, where the present bishop lost it on his way through. He stole it from the true bishop, who is locked in a cellar two miles off. Two jailers (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7) there obey whoever wears the ring. The false bishop’s verger watches to see who finds it.
    sought: because a lodger here, Philippa Eglin, swears that her brother, locked up as a madman, is the real bishop, and the ring would prove it. She pays 220 gp.
    abroad: "The accused: A constable leads a roped girl to [site], over a necklace that she truthfully swears was her mother’s. Her rich accuser offers 40 gp to see that they never arrive."
    gossip: The bishop went through the arch there, and came out with a bare finger. He’s had it watched ever since.
    who:
      name: Verger Maudsley
      unique: true
      mind: person
      stats: AC 5 [14], HD 4, mace d6, Mv 120, Ml 9
      special: Cannot follow through the arch without losing his stolen armor, mace and boots.
      wants: The ring left buried, and any finder silenced.
      doing: ["the bishop’s man, sketching every visitor’s face"]
  - name: Gray Wethers
    drawing: stones
    look: A flock of gray boulders on a slope, with one upright among them.
    story: These are a shepherd and his flock, turned to stone. At the right whistle they follow until dusk, flattening walls. An old sheepdog nearby barks when a guess is close.
    prize: the stone shepherd’s crook
    rumor: Those boulders were on the other hill when I was young. A man whistled, is all.
    lie: Those stones turn back into sheep at midnight, and belong to whoever pens them.
    truth: They move, but stay two tons each.
    closer: The whistle is two notes rising and one long fall. The shepherd was cursed for turning a stranger out into snow. His crook comes free for anyone who puts a cloak on him; once a day it moves a boulder sixty feet.
    sought: because a dead miser here hid his savings under a boulder, and the crook can lead any stone aside. His son, Ezra Stainthorp, pays 200 gp.
    abroad: "The stray: A boulder (AC 2 [17], HD 4, hp 18, shove d10, Mv 60, Ml 7) has followed a whistling boy for days, through wall after wall. He begs help leading it back to [site]."
    gossip: That shepherd grudged a beggar his coat. I hung my scarf on him there once, and I swear his fingers loosened.
    who:
      name: Old Whin
      unique: true
      mind: beast
      stats: AC 7 [12], HD 3, bite d6, Mv 120, Ml 10
      special: Barks once for each right note. Cannot die until the flock is folded.
      wants: To bring the flock in to its old fold, a mile downhill.
      doing: ["the sheepdog, creeping around a boulder that has strayed"]
  - name: Ransom Force
    drawing: falls
    look: A waterfall in a black gorge, with a rope and basket hanging behind it.
    story: Kidnappers from two feuding clans collect their ransoms here. The basket now holds ((4d6x10)) gp, and a child’s life depends on its staying there.
    prize: a ransom note, with a curl
    rumor: There’s often money in the basket behind that waterfall. Ask yourself who’s waiting on it.
    lie: The gold behind that waterfall is a fairy gift, for whoever finds it first.
    truth: It is a child’s ransom.
    closer: The note is pinned in the basket, and written on a page from a mill’s ledger. The child, Effie, is in that mill’s loft, two miles upstream, with three more watchers on the stairs. The sack hoist reaches her from outside, and the mill wheel drowns its noise. The kidnappers, Garrows at feud with her Tulk family, haul up the basket at dusk. Her parents would give the ransom to a rescuer.
    sought: because the curl would prove whether the stolen child is one who vanished from here last year (she is not). The lost girl’s father, Alban Gomersal, pays 120 gp.
    abroad: "The second demand: A father left a ransom at [site], and has been asked for more. He is selling his boots. He offers next year’s wool to anyone who finds his daughter."
    gossip: The rope behind that waterfall is always white with flour. Now who up there would have floury hands?
    who:
      name: basket watcher
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, short bow d6, Mv 120, Ml 7
      special: One runs to warn the mill as soon as a fight starts.
      wants: The ransom, and no witnesses.
      doing: [lying in the ferns above the falls]
    formerly:
      - "Kidnappers of both clans collect their ransoms here. The basket now holds ((4d6x10)) gp, and a child’s life depends on its staying there."
  - name: Surveyor’s Tooth
    drawing: obelisk
    look: A black obelisk on a summit, with a sighting hole bored at eye level.
    story: Seen through the hole, the hills are transparent, with every lode and barrow showing. Each minute, on 1 in 6, something buried notices the watcher.
    prize: the crystal from the sighting hole
    rumor: Look through that stone and you see what’s under the hills. One of them waved.
    lie: Stare through that stone as long as you like. What’s underground can’t see you.
    truth: It can, and starts digging upward.
    closer: A minute’s look shows one thing worth digging up, an urn with 120 gp, a mile north. The crystal twists out in three minutes, with an eye to the hole throughout. Carried, it shows what lies behind ten feet of stone, at the same risk. Whatever notices a watcher tunnels up under that person’s bed three nights later.
    sought: because a widow here, Judith Hoggarth, has heard knocking in her husband’s grave, and will not open it without looking first. It is only rats. She pays 280 gp.
    abroad: "The tree sleeper: A surveyor has not touched the ground since she looked through [site]. A dead thing (AC 5 [14], HD 4, hp 18, claws d8, Mv 60, Ml 12) waits under her oak."
    gossip: If anything looks back at you there, you have three nights. Sleep on a boat, or up a tree.
    who:
      name: upward digger
      number: d3
      mind: person
      stats: AC 5 [14], HD 4, claws d8, Mv 60 dig 10, Ml 12
      special: Long buried. Attacks only those who have looked through the hole.
      wants: To put out the eye that saw it naked in its grave.
      doing: [plugging the sighting hole with clay]
  - name: Grudge Well
    drawing: well
    look: A stone trough on a hillside, its water black and slightly simmering.
    story: Whoever washes here loses their bitterest hatred. The next person to drink gains it, with +2 to hit the one hated. Peacemakers and clan recruiters both visit.
    prize: a flask of someone’s hatred
    rumor: I drank at that well, and now I’d gladly strangle a woman named Bess. Never met her.
    lie: A drink from that well makes you brave, and there’s no more to it.
    truth: It gives you a stranger’s enemy.
    closer: The flask is in a recruiter’s coat, and costs 60 gp. It holds a widow’s hatred of Peg Laidlaw, an alewife two miles off, who informed on the widow’s husband. A drinker is cured by washing here. A hatred bailed out onto bare rock is gone for good.
    sought: because a widow here, Senga Mallinder, washed away her hatred, and finds that it was her last memory of her husband. She pays 130 gp.
    abroad: "The stranger’s enemy: A mild tailor (AC 9 [10], HD 2, hp 8, shears d4, Mv 120, Ml 12) attacks one of the party, sobbing apologies. He drank at [site], and begs to be dragged back and washed."
    gossip: A man there bottles the water when folk have washed, and writes a name on the cork. He’s raising an army with it.
    who:
      name: Dand Sourmilk
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, sword d8, Mv 120, Ml 8
      special: Offers travelers a cup, drawn just after one of his clan has washed.
      wants: Ten strangers who will kill for nothing.
      doing: ["a clan recruiter, rinsing cups and smiling"]
  - name: Old Bellwether
    drawing: statue
    look: A bronze ram as big as a cottage, its forehead rubbed bright.
    story: Whoever butts the ram takes d6 damage, and for a week cannot be moved backward by fear, by blows or by good sense.
    prize: the bronze ram’s clapper
    rumor: Our lads all butt that ram before a raid. Never a one’s run away, nor many come home.
    lie: Butt heads with that statue and no weapon can hurt you for a week.
    truth: You merely cannot retreat.
    closer: The clapper hangs in the bell at the ram’s neck. Taking it wakes the ram for one charge. Struck on any shield, the clapper frees all hearers from the ram’s gift, and from any other magic that forbids flight.
    sought: because three brothers here butted the ram and cannot back down from a hopeless feud. The clapper would release them. Their mother, Bathsheba Tyson, pays 240 gp.
    abroad: "The narrow bridge: Two lads with bruised foreheads have stood nose to nose on a plank for two days. Neither can back up, since butting the ram at [site]. They beg for help."
    gossip: That ram’s clapper would call the lads off again, if anyone there dared take it and bang a shield.
    who:
      name: The Bronze Tup
      unique: true
      mind: mindless
      stats: AC 2 [17], HD 7, butt 3d6, Mv 180, Ml 12
      special: Charges a thief once, dead straight. Save to sidestep, unless you butted it.
      doing: ["the great ram, humming faintly from the last blow"]
  - name: Keener’s Seat
    drawing: spire
    look: A pinnacle with a hollow at the top, where the wind howls in words.
    story: Whoever sits there overnight hears the next three local deaths, with causes. Preventing one adds the listener’s name to the list.
    prize: the keener’s black shawl
    rumor: The wind up that rock sings who’s to die. My aunt goes, and then makes offers on furniture.
    lie: Sit a night on that rock and you’ll come down a poet, or at least rich.
    truth: You come down knowing three deaths.
    closer: The next three, all within two miles, are a drover (gored at noon, when a wasp stings his bull), a baby (choked at dusk, by a nest in the chimney) and a miller (poisoned by his wife’s midnight posset). The wind says where each lives. The keener’s ghost sits up top, an eighty-foot climb. She gives her shawl to whoever prevents a death. A listener who prevents one is named next, to die by a fall in a week. The shawl saves each wearer from one foretold death.
    sought: because a woman here saved a child whom the wind had named, and has now been named herself. The shawl would hide her. The child’s father, Ned Airey, pays 250 gp.
    abroad: "The listener: A girl who spent a night on [site] heard that a certain tinker will drown. She has trailed him for days, but dares not warn him herself, and begs the party to."
    gossip: One man there saved his brother and lived to be old. He went about in a woman’s black shawl ever after.
    who:
      name: Sorcha Graymouth
      unique: true
      mind: person
      stats: AC 5 [14], HD 5**, wail d8, Mv 120 fly 120, Ml 10
      special: Only silver or magic harms her. Her wail hits all within ten feet.
      wants: To be wrong, just once.
      doing: ["the dead keener, combing her hair into the wind"]
  - name: The Corpse Light
    drawing: lighthouse
    look: A stone lantern tower on a high moor, burning blue with nobody to tend it.
    story: Its beam rests on the nearest unburied body. Whoever buries that body is safe from undead for a night. For a week the beam has followed a peddler.
    prize: the blue lantern pane
    rumor: That light points out dead men, so we can fetch them in. Lately it’s pointing at one who sells ribbons.
    lie: Where the beam from that tower falls, there’s silver under the turf.
    truth: There is a corpse on top of it.
    closer: The peddler died in his sleep under a wall, and has not noticed. He lies down to be buried if someone buys his last ribbon and promises to take it to his daughter, three miles off. The pane lifts out, forty feet up; through it, the walking dead shine blue.
    sought: because someone here came home from a journey very cold and quiet, and the pane would show whether she is dead (she is). Her husband, Crispin Hirstle, pays 200 gp.
    abroad: "The searchers: Three women with a stretcher have walked all week after a lost brother, a peddler. The beam from [site] should have shown where he lies, but it kept moving. They offer 35 gp to learn why."
    gossip: I bought a ribbon off that peddler there, and his breath didn’t smoke. He’s saving the green one for his girl.
    who:
      name: Lanty Furness
      unique: true
      mind: person
      stats: AC 8 [11], HD 3, cold grip d6, Mv 90, Ml 9
      special: Attacks anyone who tries to bury him by force.
      wants: To get warm, and bring his daughter a green ribbon.
      doing: ["the peddler, come to complain about the light in his eyes"]
  - name: Drover’s Saint
    drawing: shrine
    look: A drystone shrine heaped with dog collars, and a bowl that is always wet.
    story: Leave your dead dog’s collar here, and its ghost walks with you to the hills’ edge, barking before each ambush. Anyone who takes a collar is bitten.
    prize: a collar of silver bells
    rumor: I left old Tip’s collar there, and she saw me home past two lots of robbers.
    lie: Take any collar from that shrine and a ghost hound will fight for you.
    truth: It attacks the thief, for d6 a night.
    closer: The silver collar lies at the bottom of the heap, and belonged to the saint, who was a dog. She lends it to anyone who brings a living stray and keeps it. The loan lasts for that dog’s life, and passes to whoever takes the dog. Its bells ring only before an ambush.
    sought: because a peddler lodging here, Polly Kendray, has been ambushed three times this year, and those bells would warn her. She pays 240 gp, and will keep a dog.
    abroad: "The warning: Barking comes from an empty road. Just ahead wait five robbers (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7). Afterward, paw prints lead away toward [site]."
    gossip: The saint there had four legs, whatever the priest says. She’ll do anything for someone who takes in a stray.
    who:
      name: Saint Nettle
      unique: true
      mind: beast
      stats: AC 4 [15], HD 4, bite d6, Mv 180, Ml 11
      special: Bites a collar thief once every night, anywhere, until it is returned.
      wants: A home for every dog.
      doing: ["a ghost sheepdog, lapping at the bowl without lowering it"]
  - name: Lovers’ Oven
    drawing: cave
    look: A low cave under a capstone, black with soot, with a bed of fresh heather.
    story: Nobody inside can be found by anyone who hates them. Lovers from feuding clans, a Garrow and a Tulk, have raised five children here; the youngest needs a doctor.
    prize: a cradle quilt of two plaids
    rumor: I can see smoke at that cave as plain as day, and my brother, who’s a Garrow, can’t.
    lie: Nothing can find you in that cave, not wolves nor bailiffs nor anything.
    truth: It stops only hatred; hunger walks right in.
    closer: The baby has croup, and will die in three days without a healing spell or a doctor’s medicine. Both local doctors, two miles off, hate one parent or the other, and so cannot find the cave. The quilt is all that the parents can pay; a child wrapped in it is hidden from hatred anywhere.
    sought: because an infant heir here has an uncle who wants her dead, and the quilt hides a child from hatred. Her nurse, Goda Lofthouse, pays 300 gp.
    abroad: "The lost doctor: A physician rides the hills, seeking a stranger. His niece is sick at [site], which magic hides from him because he hates her father. He offers 40 gp to have medicine carried in."
    gossip: The doctor means well, but he can’t find the door there. He’d have to forgive his sister’s man first.
    who:
      name: Marsaili Garrow
      unique: true
      mind: person
      stats: AC 8 [11], HD 2, sling d4, Mv 120, Ml 10
      special: Trusts anyone who can see her, since they cannot hate her.
      wants: A healer, before the third night.
      doing: ["the mother, holding a coughing baby over a kettle"]
    formerly:
      - "Nobody inside can be found by anyone who hates them. A Garrow and a Tulk have raised five children here; the youngest needs a doctor."
  - name: Coffin Crossing
    drawing: bridge
    look: A single slab, forty feet long, laid across a chasm and barely a yard wide.
    story: Funeral parties cannot fall from it. Anyone else who crosses must save or be blown off (4d6). A boy rents out a corpse to carry, for 5 gp.
    prize: the boy’s well-traveled shroud
    rumor: Hire the dead man at that bridge. It’s dear, but I’ve seen what’s at the bottom.
    lie: The corpse at that bridge is a swindle. Anyone sober can walk across.
    truth: The wind spares only funerals.
    closer: The corpse is the boy’s grandfather, whose idea this was. His shroud has made 900 crossings, and no wind can move its wearer. The boy trades it for an apprenticeship, or 100 gp and a proper burial for the old man.
    sought: because a roofer lodging here, Jem Midgley, lost two brothers to gales, and no wind moves the shroud’s wearer. He pays 180 gp.
    abroad: "Short of bearers: Two sisters are dragging their father’s coffin to [site]. They offer free passage over the chasm, and a ham, to anyone who will take the other end."
    gossip: The corpse for hire there is the lad’s own grandfather. He’d bury him tomorrow if someone would teach him a trade.
    who:
      name: Wee Gib
      unique: true
      mind: person
      stats: AC 9 [10], HD 1, sling d4, Mv 120, Ml 6
      special: If cheated, shouts “It’s no funeral!” at midspan, and the wind hears.
      wants: Any other work.
      doing: ["the boy, combing his dead grandfather’s beard between customers"]
  - name: The Chalk Mare
    drawing: shrine
    look: A little shrine on a post, hung with trowels, above an overgrown chalk horse.
    story: Six people can scour the horse white in a day. That night she rises, and carries them all to any hilltop within a hundred miles.
    prize: the scourers’ bronze trowel
    rumor: Weed the old horse there from nose to tail, and she’ll take you a hundred miles by morning.
    lie: Just clear the head of that horse. She’ll rise for that, and it saves hours.
    truth: Half scoured, she rises maimed and furious.
    closer: Left half scoured at dusk, she tramples the scourers. The turf closes again after each ride. The bronze trowel is buried in her eye, and turns up in a full scouring. Once a month, a small horse cut with it in any turf comes alive for a night, and carries one rider up to a hundred miles.
    sought: because an exile lodging here, Tancred Vipont, longs to ride home for one night, and a horse cut with that trowel would serve. He pays 260 gp.
    abroad: "The rider: A woman’s son lies sick a hundred miles away. The chalk horse at [site] would carry her to him overnight, but she needs five helpers to scour it."
    gossip: There’s something metal in that horse’s eye. My dad cut a foal on our lawn with it once, and rode it to the fair.
    who:
      name: The Pale Dam
      unique: true
      mind: beast
      stats: AC 4 [15], HD 7, trample 2d6, Mv 360, Ml 11
      special: Rises only after dusk. Thrown turf does her d6.
      wants: To be white all over, and to run.
      doing: ["the chalk horse, twitching one ear under the grass"]
  - name: Thirsty Stones
    drawing: stones
    look: A row of nine tall stones on a moor, with deep ruts leading downhill.
    story: At each new moon the stones go down to drink, for two turns. Under each lies a pit with 40 gp of ancient gold.
    prize: a gold sickle from the pits
    rumor: Those stones go for a drink on dark nights, and leave their money lying open.
    lie: Once the stones there go down to drink, you’ve got until cockcrow.
    truth: They are back in twenty minutes.
    closer: They next go in d6 nights. Each ten-foot pit takes a turn to empty. A returning stone does 6d6 to anyone in its pit. The sickle (400 gp) lies under the tallest, which comes back first. Salt rubbed on a stone keeps it drinking for another turn.
    sought: because an herbalist lodging here, Sidony Blamire, must cut her herbs with gold, and her own sickle was stolen. She pays 450 gp.
    abroad: "The partner: A beggar offers half of a fortune to anyone who will climb into a pit at [site]. He will hold the rope. He has had three partners, and wears their rings."
    gossip: The sheep rubbed a salt lick on one of the stones there, and that one stayed down drinking long after the rest.
    formerly:
      - "At each new moon the stones go down to drink, for two turns. Under each lies a pit with 100 gp of ancient gold."
    who:
      name: Gerent Mawgan
      unique: true
      mind: person
      stats: AC 8 [11], HD 3, knife d4, Mv 120, Ml 6
      special: Hauls up the gold first, and then leaves his partner in the pit.
      wants: A new partner before the new moon.
      doing: ["a beggar, measuring the ruts with a rope"]
  - name: Supper Clump
    drawing: tree
    look: Five great beeches alone on a bare down, with a path worn around them.
    story: Run around the trees backward seven times, and a devil brings out soup. Whoever eats needs no food or sleep for a year, and then belongs to him.
    prize: the devil’s horn spoon
    rumor: There’s a gentleman in those beeches who’ll stand you supper. My brother hasn’t slept since.
    lie: The soup there is free, so long as you say grace first.
    truth: Whoever swallows it is his in a year.
    closer: The debt is void if the devil himself tastes the soup, which he does if told that it needs salt. He drops his spoon when he sees the trick, and never falls for it again. An eater still in debt is carried off for good when the year is up. The spoon makes any food safe, however poisoned or enchanted.
    sought: because a rich invalid here fears poison, and hires children as tasters. That spoon makes any dish safe. A taster’s mother, Kate Ullock, pays 300 gp.
    abroad: "The last week: A hollow-eyed plowman is working by starlight, to leave his family provided for. He ate at [site] almost a year ago, and offers his oxen for any way out."
    gossip: The gentleman there is vain of his cooking. I said it smelled flat, and he had the spoon halfway to his mouth.
    who:
      name: Goodman Pottage
      unique: true
      mind: person
      stats: AC 3 [16], HD 7*, hot ladle d10, Mv 120, Ml 10
      special: Cannot leave the trees, except to collect. Only silver or magic harms him.
      wants: A clean bowl, and a compliment.
      doing: ["a devil in an apron, stirring a pot among the trees"]
  - name: Pony Tarn
    drawing: pool
    look: A black tarn under a crag, with small hoofprints leading into the water.
    story: The sleek pony grazing here is a water horse. Its back lengthens to fit any number of riders, who stick fast. It has drowned eleven children.
    prize: the water horse’s silver bit
    rumor: There’s a pony by that water with room on his back for everybody. Count your children.
    lie: The pony there is a stray, and quiet as a lamb. Whoever rides him home can keep him.
    truth: Riders stick to him, and he dives.
    closer: Wool grease keeps a hand from sticking. Cutting oneself free does d4 damage, and anyone carried under drowns in three rounds. Whoever pulls the silver bit from its mouth, with a Strength check, commands it while holding the bit. It then hauls as much as ten horses. The children’s bones lie under the crag; their parents offer 200 gp for them.
    sought: because a widow here, Hester Braith, has vowed a ten-ton stone for her husband’s grave, and the bit’s holder commands a beast that could haul it. She pays 350 gp.
    abroad: "The twelfth child: A boy cut off his own finger to get free of a pony at [site]. However far his family moves, wet hoofprints circle the house. He begs for a guard."
    gossip: Our shearer patted that pony there, straight from work, and his hand slid off. It gave him such a look.
    who:
      name: Slick Dobbin
      unique: true
      mind: beast
      stats: AC 5 [14], HD 5*, bite d10, Mv 180 swim 180, Ml 9
      special: Whoever touches it sticks, and is carried under in two rounds.
      wants: Riders, the more the better.
      doing: ["a water horse, kneeling invitingly, with weed in its mane"]
  - name: The Upfall
    drawing: falls
    look: A thin waterfall off a high moorland edge, which the wind often blows straight upward.
    story: On a windy day, 3 in 6, the spray lifts anyone with a spread cloak three hundred feet. Halfway up is a ledge that no climber can reach.
    prize: a cloak of gray plover feathers
    rumor: When that water goes up, you can go up with it. There’s something shining on a ledge there.
    lie: The wind at that fall never drops. Jump whenever you like, and it’ll catch you.
    truth: It fails whenever the plovers stop calling.
    closer: The plovers go quiet a round before the wind drops; anyone who stays aloft falls for 6d6. On the ledge lie a dead flier, 300 gp and her cloak, whose wearer falls like a leaf. A sylph wants the body buried before anything is taken.
    sought: because a rope dancer lodging here has lost her nerve, and that cloak’s wearer falls like a leaf. Her partner, Nico Popple, pays 240 gp.
    abroad: "The dry rain: Dried trout and a hat drop from the sky, after weeks aloft. A note in the hatband says that its owner is stuck on a ledge at [site], and will pay 60 gp. She has since died there."
    gossip: Listen to the plovers there. As long as they’re crying, the wind will hold you. When they hush, grab something.
    who:
      name: Aurelle of the Edge
      unique: true
      mind: person
      stats: AC 3 [16], HD 4, gust d6, Mv fly 360, Ml 8
      special: Catches one falling person a day, if she likes them.
      wants: Her dead friend carried up to the moor and buried.
      doing: ["a sylph, drawing the spray upward through her fingers"]
  - name: Hammer Cairns
    drawing: cairn
    look: Two cairns on a ridge, one tall and one knocked low, amid deeply dented turf.
    story: Two giant brothers shared one hammer, and tossed it between these heaps. One missed his catch, and died. The other still calls to anyone near his brother’s cairn, and throws the hammer if they wave.
    prize: the wedge from the giant’s hammer
    rumor: The giant there shouts “Yours!” before he throws. He doesn’t mean any harm, and he’s killed nine.
    lie: If the giant there calls out to you, stand still and wave. He only wants a greeting.
    truth: A wave is the signal to throw.
    closer: The living giant is nearly blind, and throws (4d6, save to dodge) only when someone waves or answers. Led to feel his brother’s bones, he understands that his brother is dead, and gives away the hammer’s iron wedge and 500 gp. Once a day, the wedge splits any stone at one blow.
    sought: because a witch shut one of its boys inside a stone, where he can still be heard. That wedge splits any stone. His father, Seth Gelder, pays 300 gp.
    abroad: "The overthrow: A hammer as big as a cart lies in a crushed sheepfold. A giant from [site] has groped after it for days, and will tread on the cottage next unless guided."
    gossip: The giant’s brother is lying right there under the heather, with a broken skull. Nobody’s had the heart to take him over and show him.
    who:
      name: Old Cormorrow
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, fist 2d8, Mv 120, Ml 9
      special: Attacks at −4, being almost blind. Takes any deep voice for his brother’s.
      wants: To hear his brother answer.
      doing: ["a hill giant, shading his eyes toward the other cairn"]
    formerly:
      - "Two giant brothers shared one hammer, and tossed it between these heaps. One missed his catch, and died. The other still throws it at anyone near his brother’s cairn."
  - name: Shepherds’ Lamp
    drawing: lighthouse
    look: A timber beacon on a summit, with sheep tracks running to it from every side.
    story: While it burns, nobody within sight of it can die of cold or lose their way. A wraith has come each night for a week, and blown it out.
    prize: the keeper’s horn lantern
    rumor: I lay three nights in a drift, with that light in my eye, and walked home with all my toes.
    lie: That light never fails. You can cross the tops in any weather there.
    truth: Something has been putting it out.
    closer: The wraith (AC 4 [15], HD 4*, hp 18, chill d8, Mv 120, Ml 10) lost its way and froze, before the lamp was built. It drains only warmth, never levels. Led by hand to any farmhouse door, it rests. The keeper then gives her lantern, which does the beacon’s work within thirty feet.
    sought: because a man here, Ruald Tiplady, lost his father to a night on the moor, and nobody dies of cold beside that lantern. He pays 280 gp.
    abroad: "The search: A farmer’s two sons crossed the tops last night by the light of [site], which shows all over the hills, and it went out. He offers 60 gp to have them found by dark. They lie chilled in a sheepfold, a mile north."
    gossip: That thing doesn’t hate the light there. I heard it crying, and asking which way the farm was.
    who:
      name: Hawise Pendle
      unique: true
      mind: person
      stats: AC 8 [11], HD 3, oak staff d6, Mv 90, Ml 9
      special: Senses anyone out on the moor. Tonight a drover is lost, a mile north.
      wants: One night’s help in keeping the beacon lit.
      doing: ["the beacon’s keeper, binding up her frostbitten hands"]
  - name: Wisht Thorn
    drawing: tree
    look: A huge dead thorn tree on a skyline, with a hundred rotten leashes tied to it.
    story: A dead huntsman kennels his ghost hounds here by day. He tosses passersby a share of his kill, in a sack. It holds the corpse of someone they love.
    prize: the huntsman’s black leash
    rumor: My neighbor asked the rider there what sport he’d had. He was thrown a sack, and he knew the shoes.
    lie: Call out to the huntsman there for a share. He’s generous with his venison.
    truth: The sack holds someone you love.
    closer: "That person dies only if the sack is opened. Hung on the thorn, it empties. The huntsman then offers a wager: outrun his hounds for a mile, or take 3d6. Three drystone walls cross the course, and vaulting two (Dexterity checks) wins. The first winner gets 400 gp and the leash, which holds any ghost."
    sought: because a ghost stands by one child’s bed here, and that leash would hold it long enough to be led away. Her mother, Elva Dobbing, pays 240 gp.
    abroad: "The bundle: A farmer has a small, warm sack, tossed to him by the far-riding huntsman of [site]. He thinks that it is a fawn, and asks to borrow a knife for the knot. If he opens it, his daughter dies."
    gossip: My mother was thrown a sack there, and had the sense to hang it straight back up. I’d been ill that week.
    who:
      name: Squire Mordaunt
      unique: true
      mind: person
      stats: AC 4 [15], HD 6, whip d8, Mv 240, Ml 10
      special: His twenty hounds (Mv 150) cannot cross a drystone wall, and must go around.
      wants: Better sport.
      doing: ["the dead huntsman, knotting the neck of a sack"]
    formerly:
      - "A dead huntsman kennels his ghost hounds here by day. He tosses passersby a share of his bag, in a sack. It holds the corpse of someone they love."
  - name: Midsummer Wheel
    drawing: gibbet
    look: A wagon wheel bound with straw, on a tall pole above a steep slope of vineyards.
    story: If the wheel is rolled burning to the bottom, the vines thrive for a year. For three years, gray mildew men have risen from the rows and smothered it.
    prize: the wheel’s gilded hub
    rumor: Fast runners are wanted there, to go down beside a burning wheel. The last lot came back furry.
    lie: The gray men there are only mold. Walk up and brush them off.
    truth: Their spores choke whoever strikes them.
    closer: The run takes five rounds, and any night will do. Each round a mildew man leaps at the wheel, and puts it out unless a runner hits him first. Success destroys them all. The ten growers, who live at the foot of the slope, give 250 gp and the hub, near which nothing molds or rots.
    sought: because a widow here, Cecily Harkaby, is losing her husband’s letters to mold, and nothing rots near that hub. She pays 220 gp.
    abroad: "The gray cart: A vintner hauls moldy vines away from [site]. A mildew man (AC 8 [11], HD 2, hp 9, smother d6, Mv 120, Ml 12) is rising from the load behind her."
    gossip: The cooper burns sulfur in his casks there, and the gray men won’t come within ten yards of his apron.
    who:
      name: mildew man
      plural: mildew men
      number: 5
      mind: mindless
      stats: AC 8 [11], HD 2, smother d6, Mv 120, Ml 12
      special: Whoever hits one saves or loses a round to coughing. Shuns sulfur.
      doing: [lying between the vine rows like gray fleeces]
  - name: The Chalk Sea
    drawing: bones
    look: The ribs and spine of some great swimming beast, weathering out of a chalk down.
    story: On moonlit nights the sea that made these hills returns, as a green light. People can swim in it, and breathe. The owner of the bones swims too.
    prize: a coiled shell of pearl
    rumor: I’ve swum over the treetops there, with fish going through my fingers. Be down before the moon is.
    lie: Nothing in that ghost sea can touch you. Swim as high as you like, all night.
    truth: The beast bites, and swimmers fall at moonset.
    closer: Pearly shells drift two hundred feet up; a turn’s hunting catches one (150 gp, four in all), and draws the beast on 2 in 6. Swimmers fall at moonset (d6 per ten feet). A shell, blown, lets its holder swim through air for a turn, once.
    sought: because a bedridden girl here longs to fly, and one blast on that shell would let her swim through the air. Her father, Wilmot Nattrass, pays 250 gp.
    abroad: "The stranded boy: A boy is stuck atop a tall elm. He went swimming in moonlit air at [site], and a tide swept him here. His sister was higher up, and clings to a crag, half a mile on."
    gossip: The big one there won’t come down among the gorse. Keep your belly to the grass, and it just sails over.
    who:
      name: Longjaw
      unique: true
      mind: beast
      stats: AC 5 [14], HD 7, bite 2d8, Mv swim 240, Ml 9
      special: Solid only by moonlight. Never comes within ten feet of the ground.
      wants: Anything that swims.
      doing: ["a sea lizard’s ghost, circling above its own ribs"]
  - name: Mazed Stoop
    drawing: obelisk
    look: A lettered stone pillar on a wide moor, with a deep path circling it.
    story: Whoever reads this guidepost is led in circles by pixies, for 2d6 days. A wool buyer has been walking around it for a week, and will not last another night.
    prize: the pixies’ tin lantern
    rumor: You can walk all day from that post and fetch up with your hand on it.
    lie: If the mist comes down there, follow the little light. It’s the shepherd’s wife, showing the way.
    truth: The light leads in circles, then into a mire.
    closer: A coat turned inside out breaks the spell, and shows the pixies. The buyer pays 120 gp for rescue. The pixies trade their lantern to anyone who can get them lost, as by tricking them into reading the post. Whoever follows its light walks in a circle for an hour.
    sought: because a woman here, Oonagh Rushby, is hunted by her dead husband’s kin, and that lantern would lead them in circles. She pays 280 gp.
    abroad: "The third meeting: A tinker passes the party for the third time, weeping with tiredness. A pixie from [site] is riding on his pack, and offers 10 gp for their silence."
    gossip: My husband’s such a sloven that he went by there with his coat on inside out. He was home in an hour.
    who:
      name: moor pixie
      number: 2d4
      mind: person
      stats: AC 4 [15], HD 1, thorn d4, Mv 120, Ml 6
      special: Invisible, except to someone wearing a turned coat.
      wants: To see how long a person can keep walking.
      doing: [riding on a weary man’s hat and shoulders]
  - name: Knucker Shaft
    drawing: well
    look: A roofed wellhead high on the dry downs, with a bitten bucket beside it.
    story: A water dragon has moved into the only well for miles. It lets the farms draw one bucket for each sheep that they feed it, and the sheep are running out.
    prize: the knucker’s green gallstone
    rumor: There’s a worm in that well who’ll eat anything you lower. He’s especially fond of pudding.
    lie: Poison a sheep and drop it down the well there. That’ll be the end of the dragon.
    truth: He survives, and the well is ruined.
    closer: The farms stand too high to haul water from elsewhere. The dragon comes up for any new dish. A hundred pounds of suet pudding leaves it too heavy to move for an hour. If threatened then, it buys its life with 700 gp from the shaft, and coughs up the gallstone, which sweetens a barrel of foul water daily.
    sought: because a sickly child here can keep down only the purest water, and that stone sweetens a barrel a day. Her father, Giles Tomlin, pays 260 gp.
    abroad: "The last ewe: A girl has fled [site] with her pet ewe, who was to be traded for one bucket of water. She asks whether the party has anything else that a dragon might like."
    gossip: The worm there stole a dumpling off my sill, and lay groaning on the grass till teatime.
    who:
      name: The Knucker
      unique: true
      mind: person
      stats: AC 3 [16], HD 7, bite 2d8, Mv 90 swim 180, Ml 8
      special: Drops down the shaft if wounded, and heals in a day.
      wants: Something other than mutton.
      doing: ["a water dragon, resting its chin on the well’s rim"]
  - name: Petal Well
    drawing: well
    look: A stone well with a long sweep, surrounded by pictures made of flower petals.
    story: Press a hurt person’s likeness here in petals, showing them whole, and they heal as it fades. It takes a day, and mends even blindness or a lost limb.
    prize: the dresser’s boxwood bodkin
    rumor: I had my picture made there in bluebells, with both legs. By the time it withered I was walking.
    lie: Make your own picture at that well, as handsome as you please, and you’ll grow to match.
    truth: A self-portrait withers its maker, for 2d6.
    closer: The well heals each person only once. Gorse supplies petals in every season. A self-portrait withers its maker (2d6). The old woman who makes the pictures is going blind, and nobody has thought to make hers. She gives her bodkin to whoever does. A wound pinned with it closes, healing d6, once a day.
    sought: because a boy here bleeds for days from any cut, and that bodkin closes wounds. His uncle, Rufus Cleasby, pays 280 gp.
    abroad: "The flower cart: A one-armed soldier is wheeling his blinded friend to [site]. He gathers gorse flowers for the cure as he goes, and keeps dropping them. He asks for a hand."
    gossip: The old woman there sorts the petals by smell now. All those people cured, and nobody’s ever asked how she is.
    who:
      name: Emmot Redfern
      unique: true
      mind: person
      stats: AC 9 [10], HD 2, bodkin d4, Mv 60, Ml 9
      special: Never asks for anything. No beast will attack within sight of her.
      wants: To finish a lame child’s picture while she can still see.
      doing: ["the well dresser, holding a petal very close to one eye"]
  - name: Tramps’ Kiln
    drawing: vent
    look: The stone chimney of a buried limekiln, smoking with nobody to feed it.
    story: A salamander lives in the kiln, and keeps it warm for tramps. Its fumes deepen their sleep, and it draws one in each week.
    prize: a shed salamander skin
    rumor: That kiln’s the warmest bed in the hills. There’s a lot of spare boots lying about.
    lie: Sleep on the lee side there, right in the smoke. It’s good for the chest.
    truth: Sleepers in the smoke do not wake.
    closer: Anyone sleeping downwind must save or be dragged in (2d6 a round). Water thrown on the lime boils up, doing the salamander 2d6 a bucket. Its shed skin hangs just inside the mouth, and halves fire damage. The ashes hold 180 gp, melted.
    sought: because a woman here was scarred, and dares not go near a fire without that skin, which halves any burn. Her husband, Evan Uttley, pays 300 gp.
    abroad: "The boots: A tramp carries a second pair of boots, with the toes burned off. His friend burned in them, asleep at [site]. He offers them, and 4 gp, for revenge."
    gossip: Something in that kiln screams when it rains hard. Wet lime’s hotter than fire, and it’s lying in a bed of the stuff.
    who:
      name: Old Limey
      unique: true
      mind: beast
      stats: AC 4 [15], HD 5, burning tongue d8, Mv 90, Ml 8
      special: Its tongue reaches twenty feet. Will not leave the kiln in rain.
      wants: Sleepers.
      doing: ["a salamander, breathing out a sweet and drowsy warmth"]
  - name: Mist Kitchen
    drawing: cave
    look: A cave in a moorland cliff, from which white fog pours downhill like milk.
    story: A hag boils the moor’s fogs here, and gathers up whoever walks over an edge in them. Her larder holds their goods, worth 650 gp.
    prize: the hag’s kettle lid
    rumor: Every fog on that moor starts from the one hole. She comes round afterward with a basket.
    lie: Go up there in the thickest fog you can. She’ll never see you coming.
    truth: She sees only in fog.
    closer: She sees perfectly in fog, and is blind in clear air. Clapping the lid on her kettle clears the cave in two rounds; she uses the lid as a stool. Held up, the lid parts any fog for sixty feet.
    sought: because a woman here, Marion Sunley, lost one son in a fog, and that lid would clear the way for the other, who must travel. She pays 230 gp.
    abroad: "The kind voice: Fog comes down, and an old woman calls “This way, dears.” She is a hag (AC 6 [13], HD 5, claws d8, Mv 120, Ml 8) from [site], standing beyond a thirty-foot drop."
    gossip: The wind got in there once and cleared the place, and she went groping round the walls like a mole.
    who:
      name: Gammer Roke
      unique: true
      mind: person
      stats: AC 6 [13], HD 5, claws d8, Mv 120, Ml 8
      special: In fog, surprises on 5 in 6. In clear air, attacks at −4.
      wants: Broken bones, for the marrow.
      doing: ["a hag, feeding wet heather to the fire under her kettle"]
  - name: Cradle Tor
    drawing: spire
    look: A granite pulpit on the moor, broader at the top, which rocks gently all day.
    story: A giantess left her baby asleep inside this rock, and never returned. One family has rocked it for nine generations. The last rocker is eighty, and sleeps only in snatches.
    prize: the giant baby’s coral rattle
    rumor: You can rock that whole tor with one hand. Once you’ve started, the old man begs you not to stop.
    lie: Wedge that rock still, and it’ll crack open and show you a treasure.
    truth: It holds a hungry infant, twenty feet tall.
    closer: An hour’s stillness wakes the hungry baby (AC 6 [13], HD 6, hp 30, grab 2d6, Mv 60, Ml 12). A windmill (80 gp) could do the rocking. For that, the old man gives the rattle (400 gp), which calms any giant for a turn.
    sought: because a man here owes an old debt to a giant, and that rattle would calm the giant enough to forgive it. The man, Hamish Rukin, pays 350 gp for its loan.
    abroad: "The runaway: A hired girl fled [site] days ago, leaving an old man to rock a stone alone. She keeps dreaming that it hatches, and asks someone to go back with her."
    gossip: That rock there only needs a push now and then. I’ve often thought a little windmill would do it.
    who:
      name: Digory Penhale
      unique: true
      mind: person
      stats: AC 9 [10], HD 2, stick d4, Mv 60, Ml 10
      special: Whispers, and strikes anyone who does not.
      wants: One whole night’s sleep.
      doing: ["the last rocker, pushing the tor with one worn shoulder"]
  - name: Hob’s Hump
    drawing: cave
    look: A grassy hillock with a small dark doorway, and a cream jug on the step.
    story: A naked hob lives here. For a jug of cream he does ten men’s work in a night, anywhere within six miles. Given clothes, he must leave forever.
    prize: the hob’s little flail
    rumor: Leave cream there and say what needs doing. He built my barn between supper and breakfast.
    lie: The poor thing there is freezing. Take him a coat, and he’ll serve you for life.
    truth: Clothes banish him, and three farms starve.
    closer: Three widows’ farms depend on him. A neighbor who wants their land has sewn a tiny coat, and offers strangers 30 gp to deliver it. Whoever warns the hob gets his spare flail, which threshes or fights (d6) alone for a turn daily.
    sought: because an old widow here is bullied by her stepsons, and that flail fights alone. Her neighbor Tilda Wadsley pays 200 gp.
    abroad: "The parcel: A smiling farmer offers 30 gp to have a tiny coat left at [site]. The gift would banish a goblin who works his neighbors’ farms."
    gossip: That big farmer’s been buying green cloth, half a yard. He’s had his eye on the widows’ fields there for years.
    who:
      name: Hob Roughshanks
      unique: true
      mind: person
      stats: AC 5 [14], HD 3, flail d6, Mv 180, Ml 8
      special: Stronger than an ox. Ties mockers to the top of a tree.
      wants: Cream, hard work and no thanks.
      doing: ["a shaggy little man, asleep with his feet out of the door"]
  - name: Hairy Hands
    drawing: bridge
    look: A stone bridge at the foot of a steep moor road, its parapet much mended.
    story: A pair of huge, bodiless hands seizes the reins of whoever crosses, and steers them over the side (3d6). Six wrecked carts lie below.
    prize: the dead carter’s whip
    rumor: Something takes hold of the reins on that bridge. You can see the hair on its knuckles.
    lie: Take that bridge at a gallop, and hold tight. Nothing can catch you.
    truth: Speed only makes the fall worse.
    closer: The hands were a carter’s, who swerved here for a child and died. They swerve still. They rest if a child is led safely across in front of them. Below lie 380 gp of goods and his whip, whose crack stops any runaway beast.
    sought: because a carter lodging here, Jonas Whaley, lost a child to a bolting team, and that whip stops any runaway. He pays 170 gp.
    abroad: "The passenger: A driverless cart rattles by, with two great hands (AC 6 [13], HD 3, throttle d6, Mv fly 120, Ml 11) on the reins, driving their old round back to [site]. A woman is screaming in the back."
    gossip: A cart always gets pulled left there, at the same spot, as if there were something small standing in the road.
    who:
      name: carter’s hand
      number: "2"
      mind: mindless
      stats: AC 6 [13], HD 3, throttle d6, Mv fly 120, Ml 11
      special: Seizes reins or a walker’s collar. A Strength check breaks the grip.
      doing: [drumming thick fingers on the parapet]
  - name: The Lady’s Coach
    drawing: wreck
    look: A black coach sunk to its axles on the moor, beside one bald patch of turf.
    story: A lady who poisoned four husbands must pluck this hill bare, one blade a night. She offers travelers a seat. Whoever gets in takes over the task.
    prize: the lady’s four wedding rings
    rumor: A lady sits in that coach, and steps down at midnight to pick one blade of grass.
    lie: Accept a seat in that coach, and the lady will drive you wherever you wish.
    truth: The passenger is left to do her plucking.
    closer: Her sentence says that the hill must be bare, but not who must strip it. Two hundred sheep would do it in a week, or fire in an hour. A passenger cannot leave the hill until it is bare, or someone else takes the seat. Once freed, the lady leaves her rings (600 gp), each with a dose of poison under the stone (save or die, if swallowed).
    sought: because one of her husbands was born here, and his ghost will not rest until his ring is back. His heir, Lionel Yorke, pays 250 gp.
    abroad: "The footman: A skeleton in livery (AC 7 [12], HD 2, hp 9, cane d6, Mv 120, Ml 12) presents a card, inviting one person to sit with a lady at [site]. It follows until somebody accepts."
    gossip: My ewes cleared more of that hill in a morning than she has in a century. She watched them there ever so thoughtfully.
    who:
      name: Lady Oriel Mohun
      unique: true
      mind: person
      stats: AC 4 [15], HD 6*, cold hand d8, Mv 120, Ml 10
      special: Only silver or magic harms her. Cannot force anyone into the coach.
      wants: To be finished.
      doing: ["a dead lady, holding the coach door open"]
  - name: The Moor Pound
    drawing: stones
    look: A square pen of upright stones and stakes, high on a fell, where something always bleats.
    story: "A dead pound keeper shuts up whatever is lost on the moor: sheep, purses, children. Each is freed to whoever names it truly and pays 1 gp. Unclaimed things never age."
    prize: the pound keeper’s iron horn
    rumor: Whatever you lose on that moor ends up there. My mother got her brother back, and he was still six.
    lie: If you miss your way on that moor, ask the old man there. Just tell him you’re lost.
    truth: He impounds anyone who admits it.
    closer: He also impounds anyone who admits to being lost. Inside are 320 gp in purses, and three children who remember only their lullabies. Nan Thackray, a retired midwife two miles off, can name each child from the tune. They are Alys, Robin and Gillian. If all three are claimed, he gives up his horn, which calls back one stray within a mile.
    sought: because an old man here wanders off every night, and that horn calls strays home. His daughter, Bethia Duxbury, pays 190 gp.
    abroad: "The claim: A woman of eighty is climbing to [site] with one gold coin, to name Robin, the twin whom she lost at five. Her legs have failed. She offers her cottage for a lift."
    gossip: One little girl there hums all day. If anybody knew whose lullaby that was, they’d have her name.
    who:
      name: Jethro Pinfold
      unique: true
      mind: person
      stats: AC 5 [14], HD 5*, crook d8, Mv 150, Ml 11
      special: Whoever he hooks must save or be shut in the pen. Rises again if slain.
      wants: An empty pound.
      doing: ["the dead keeper, asking each traveler, “Are you lost?”"]
  - name: Grandmother Vine
    drawing: tree
    look: One enormous vine smothering an old tree, alone on a slope of fallen terraces.
    story: Each bunch of her grapes heals d8, and six are ripe. She strangles pickers, but has not been pruned in thirty years, and is dying of her own weight.
    prize: a rooted slip of the vine
    rumor: One bunch from that vine will close a wound. Mind, there’s a man’s ribs grown into the trunk.
    lie: Cut that vine through at the root, and you can pick at your leisure.
    truth: She fights, and the grapes wither at once.
    closer: She fruits in any season, but only six bunches a year. She holds still for anyone who cuts dead wood first. A day’s pruning earns all six bunches, and she lowers a rooted slip, which bears one bunch a year. Her dead pickers’ purses hang in the branches, with 210 gp.
    sought: because a woman here sickens every year, and a potted slip of that vine would bear her a yearly cure. Her son, Aldo Winspear, pays 300 gp.
    abroad: "The old pruner: A man of ninety is being wheeled toward [site], with a pruning knife in his lap. He promised the vine that he would return. His barrow’s wheel has broken."
    gossip: I snapped off a dead branch there, only for firewood, and a tendril came down and stroked my hair.
    who:
      name: The Old Vine
      unique: true
      mind: beast
      stats: AC 6 [13], HD 7*, tendrils 2d6, Mv 0, Ml 12
      special: Reaches thirty feet. Whoever is hit must save or be held, until a Strength check breaks the grip.
      wants: To be pruned.
      doing: ["a vast grapevine, creaking under her own dead wood"]
  - name: Hungry Grass
    drawing: stones
    look: Two lines of gaunt stones across a moor, with very long, pale grass between them.
    story: Famine victims died along this road, walking to a granary that stayed shut. Whoever treads the grass starves, losing d4 hit points in any turn without a mouthful.
    prize: a famine child’s wooden bowl
    rumor: Carry a crust in your pocket over that moor. Strong men have died there an hour after dinner.
    lie: The green road there is the easy way over. Travel light, and eat on the far side.
    truth: Crossing takes six turns, and starves the walker.
    closer: Crossing takes six turns. A gaunt man begs halfway. Whoever gives him their last food ends the curse, and receives his daughter’s bowl, which fills with porridge each dawn. Dead travelers in the grass carry 260 gp.
    sought: because a mother here, Maisie Thorp, once lost a child to hunger, and wants that bowl for the one who is left. She pays 120 gp, all that she has.
    abroad: "The crawler: A stout merchant kneels, eating moss. He has been starving since he crossed [site], and offers 50 gp for bread. A meal would also save his servant, who lies nearby."
    gossip: Plenty have thrown the thin man there a crust they could spare. I don’t think that’s what he’s waiting for.
    who:
      name: The Lean Walker
      unique: true
      mind: person
      stats: AC 7 [12], HD 4, withering touch d8, Mv 60, Ml 12
      special: Attacks only those who eat in front of him.
      wants: To see one person go hungry for his sake.
      doing: ["a famine ghost, holding out a small bowl"]
  - name: The Dwarf’s Fire
    drawing: vent
    look: A tall flame among moorland rocks, burning day and night, with nobody beside it.
    story: After dark, travelers find a snug hut around this fire. Its sullen owner dares them to fetch a log from the far corner. That corner is really a cliff (5d6).
    prize: the dwarf’s black firestone
    rumor: I sat all night in a hut there. At cockcrow there was no hut, and my boots were over the edge.
    lie: Do whatever the little man there asks, and he’ll give you gold in the morning.
    truth: His errand leads over a cliff.
    closer: The dwarf cannot touch anyone who stays seated. A guest who sits until dawn wins the stone from the fire, which burns forever without fuel. His victims lie at the cliff’s foot with 420 gp. Anything thrown at the far corner drops from sight.
    sought: because an old woman here shivers whenever her fire sinks, and that stone burns forever. Her son, Edwy Coverdale, pays 280 gp.
    abroad: "The light: A shepherd’s coat is in rags, because his dog dragged him back from a lit hut at [site] last week. His brother went in. He offers 20 gp for news of him."
    gossip: Sit tight there, however cold you get and whatever he calls you. Last till morning, and he has to pay.
    who:
      name: Roarie Moleskin
      unique: true
      mind: person
      stats: AC 4 [15], HD 4, gatepost d8, Mv 90, Ml 8
      special: Vanishes at dawn. Cannot harm anyone who is sitting down.
      wants: To hear a long fall.
      doing: ["a moor dwarf, snapping a gatepost over his knee for the fire"]
  - name: Dun Cow’s Pine
    drawing: tree
    look: A lone pine on a rock by a drove road, its branches tufted with dun hair.
    story: A huge dun cow stands here each dawn, and fills one vessel for anyone. A pailful feeds six, and heals each 1 hit point. A witch is coming with a sieve.
    prize: a horn tip from the cow
    rumor: Take any pail you like to that tree, and she’ll fill it. She’s fed the dale through three bad winters.
    lie: Bring a vessel with a hole in it there, and she’ll give milk all day.
    truth: Milked dry, she goes mad and kills.
    closer: The witch (AC 8 [11], HD 3, hp 12, curse d8, Mv 120, Ml 7) comes tomorrow, with her sieve disguised as a pail. It never fills, and an hour’s milking drives the cow mad. Whoever prevents it gets a shed horn tip, which fills with milk daily. The milk heals a drinker only once a day.
    sought: because an old bachelor here, Silas Hunton, has taken in a foundling, and that horn fills with milk each day. He pays 140 gp.
    abroad: "The heavy pail: An old woman asks the party to carry her pail to [site], and keep her place in line. Daylight shows through the bottom. She offers 20 gp."
    gossip: There’s a dairywoman been ruined by all that free milk. She was asking there how long the cow could keep it up.
    who:
      name: The Dun Mother
      unique: true
      mind: beast
      stats: AC 5 [14], HD 8, horns 2d8, Mv 120, Ml 10
      special: Never stops until the vessel is full. If maddened, attacks everyone.
      wants: To see everybody fed.
      doing: ["a cow as tall as a hayrick, scratching her neck on the pine"]
  - name: Rainbow’s Foot
    drawing: arch
    look: A lone stone arch on a sheep walk, with faint colors soaked into the masonry.
    story: Every rainbow in these hills ends here. For a turn after a shower it is solid, and can be climbed. Small gold dishes lie along the top.
    prize: a dish of rainbow gold
    rumor: The rainbow really does come down there, and you can put your foot on it. It rings like glass.
    lie: The bow there stays firm as long as you can see it. Take your time.
    truth: It softens while still bright, violet first.
    closer: Showers come daily on 2 in 6. Each minute’s climb reaches a dish (60 gp) and adds d6 to any fall; descent takes as long. One color softens each minute, from violet in the fourth to red in the tenth, and drops anyone standing on it. Only five dishes are left. Water from a dish cures one fever a day.
    sought: because three little sisters here have a spotted fever, and water drunk from that dish would break it. Their nurse, Nance Ibbotson, pays 180 gp.
    abroad: "The stained man: A man dyed violet from head to foot lies in a haystack, with both ankles broken. He climbed a rainbow at [site], and fell off it here. He offers one gold dish for a ride."
    gossip: Keep to the red, if you go up there. It’s the outside edge and it’s frightening, but it’s the last to go.
    who:
      name: bow magpie
      number: d6
      mind: beast
      stats: AC 6 [13], HD 2, beak d4, Mv 30 fly 240, Ml 7
      special: Mobs anyone holding a dish; save or lose a minute.
      wants: Every dish for its own nest.
      doing: [watching the clouds from the top of the arch]
  - name: Candle Gibbet
    drawing: gibbet
    look: An iron gibbet on a lead miners’ moor, its empty cage packed with melted candles.
    story: An ore thief was hanged here, and never told where he found his lode. A candle lit in the cage leans toward the lode. The dead thief walks behind whoever carries the flame.
    prize: the thief’s iron candlestick
    rumor: Light a candle in that cage, and it’ll lead you to silver. Just don’t let it go out.
    lie: Once the candle there shows you the spot, blow it out and save the stub.
    truth: The hanged man strikes when it goes dark.
    closer: The candle lasts six turns, and the walk to the lode takes two each way. Digging yields 150 gp a turn, until the last 900 gp is gone. The thief attacks if the flame goes out before it is back in the cage. His candlestick, stuck in the lode, holds a flame through any wind.
    sought: because a dead man here will walk unless one flame burns for nine nights, and none goes out in that holder. His widow, Grizelda Foss, pays 160 gp.
    abroad: "The last inch: A woman has been lost for days, lighting one candle from another, with a hanged man just behind her. She is down to a stub, and begs for more, and an escort back to [site]."
    gossip: The hanged man never said you couldn’t light a second candle off the first. My cousin took a dozen there, and bought a farm.
    who:
      name: Gaunt Rowbotham
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, strangle d10, Mv 120, Ml 12
      special: Cannot touch anyone while the flame from his cage still burns.
      wants: A gust of wind.
      doing: ["the hanged thief, pursing his dry lips to blow"]
    formerly:
      - "An ore thief was hanged here, and never told where he found his lode. A candle lit in the cage leans toward it. He walks behind whoever carries the flame."
settlements:
  - name: Staple
    kind: town
    drawing: town
    look: Tall wool warehouses around a square, with fluff drifting down every street.
    story: The year’s wool, insured for 20,000 gp, is full of moth. The guild is hiring bad guards for the convoy, and good robbers to burn it.
    ruler: Staplemaster Hew Cardew
    prize: the guild’s lead seal
    rumor: The guild there is hiring guards for the wool convoy, and turning away anyone who looks competent.
    lie: Guarding the wool out of that town is the softest job in the hills.
    truth: The owners have arranged an ambush.
    closer: Eight robbers (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7) will burn the wagons in three days, at a ford two miles out, with the guards tied inside. Sorter Avelina Brack has proof of the moth, but porters search all that leaves the warehouses, except a cat’s basket. The insurers’ agent, at the inn, pays 500 gp for it.
    sought: because a trader lodging here bought wool under that seal, and rightly suspects forgery. The guild’s porter lends it for a month, for 30 gp. The trader, Joris Vandeleur, pays 150 gp.
    abroad: "The new guard: A half-blind old man asks to be led to [site]. He is proud to have been hired for the wool convoy, when younger men were refused."
    gossip: The guild there has bought forty gallons of lamp oil, and not one sack of oats for the journey home.
    inn: "The Long Fleece: a bed on the bales, 4 sp; fleeces are auctioned over supper, while an inch of candle burns"
    people:
      - {name: Avelina Brack, trade: wool sorter, manner: rubs every sleeve between finger and thumb, wants: "a moth-eaten fleece smuggled to the insurers before her father rides as a guard; pays 40 gp"}
      - {name: Sefton Haigh, trade: convoy master, manner: smells strongly of cedar, wants: "four more guards, the drunker the better, since the guild’s ruin would starve the town; promises 50 gp each, on arrival"}
      - {name: Marget Ollerton, trade: spinner, manner: white with fluff to the eyebrows, wants: "her missing cat found, for 10 gp; it is shut in the third warehouse, fat on moths"}
    goods:
      - {name: cedar ball, gp: 2, use: Insects save or keep five feet away.}
      - {name: woolsack, gp: 5, use: Halves the damage of a fall onto it.}
      - {name: bale hook, gp: 1, use: As a dagger; +1 in 6 to climb timber.}
      - {name: tub of wool grease, gp: 2, use: Keeps one pack dry through a swim.}
      - {name: bag of fluff, gp: 1, use: "Thrown, shows drafts and invisible things."}
    hirelings:
      - {trade: rejected guard, gp: 3, note: Turned down by the guild; fights at +1.}
      - {trade: bale porter, gp: 1, note: Carries double; sneezes when hiding.}
    amid: "The convoy cannot leave until the trouble is over; count its three days from then. Meanwhile, the moths go on eating."
    ruling: "Scratches under his collar as he talks. Means to wave the convoy off himself, and be seen at prayer when it burns."
  - name: Two Kirks
    kind: town
    drawing: town
    look: A town with two of everything, and a white line painted down the middle.
    story: The Garrow clan lives on the left, and the rival Tulks on the right. A rich stranger has died exactly on the line, and somebody moves him an inch each night.
    ruler: Provost Elspeth Rennie
    prize: the official line-painting brush
    rumor: There’s been a corpse in the high street there all week, with a full purse and forty people watching.
    lie: Step over the white line in that town and you’re shot, no matter who you are.
    truth: Strangers may cross, and are paid to carry insults.
    closer: Whichever side the dead man lies on inherits his 700 gp. Sexton Gavrin Teasdale moves him left and right by turns, so that neither side despairs and riots. The forty watchers leave only for midnight prayers. A letter in the dead man’s boot names his daughter, Isbel Fairgrieve, a weaver three miles off, who pays 100 gp for the body.
    sought: because two brothers here are at war over a boundary, and nobody disputes a line from that brush. The painter lends it for a new ladder. Their mother, Alison Dent, pays 120 gp.
    abroad: "The insult runner: A hoarse woman has lost her voice halfway to [site]. She offers 10 gp to whoever will tell the Tulk clan there that their mother was shorn by mistake, and won a prize."
    gossip: Nobody there has dared to pull that dead man’s boots off, and one of them crackles like paper.
    inn: "The Half and Half: 4 sp; the white line crosses the taproom, and strangers earn drinks by passing the salt"
    people:
      - {name: Gavrin Teasdale, trade: sexton of both churches, manner: yawns and holds his back, wants: "the corpse taken out of town unseen, before either clan can claim it; pays 45 gp"}
      - {name: Rhona Garrow, trade: left-side butcher, manner: carries a brass ruler, wants: "the corpse shifted a clear foot to the left by a neutral hand; pays 70 gp"}
      - {name: Wystan Tulk, trade: right-side baker, manner: keeps gazing across the street, wants: "his oven surveyed, for 15 gp; it crosses the line, so half his bread is Garrow bread"}
    goods:
      - {name: pot of line paint, gp: 3, use: Any Garrow or Tulk hesitates a round before crossing it.}
      - {name: passing pole, gp: 2, use: "Twelve feet long, with a basket and a hook."}
      - {name: sealed insult, gp: 4, use: One clansman saves or charges the reader.}
      - {name: stranger’s white sash, gp: 6, use: Neither clan shoots first at the wearer.}
      - {name: corner mirror, gp: 8, use: Watch a street or passage from cover.}
    hirelings:
      - {trade: insult carrier, gp: 2, note: Repeats any speech exactly; runs at Mv 150.}
      - {trade: line watcher, gp: 1, note: Notices anything moved by an inch.}
    amid: "Each clan blames the other for the trouble. The corpse lies in salt, unclaimed, until it is over."
    ruling: "Walks only on the white line, heel to toe. Means to put off any verdict until somebody finds a third heir."
    formerly:
      - "Garrows live left and Tulks right. A rich stranger has died exactly on the line, and somebody moves him an inch each night."
  - name: Galena
    kind: town
    drawing: town
    look: Gray terraces up a gray hill, with a shaft in the market square.
    story: A new lode runs beneath the graveyard. The miners are undercutting the coffins; the dead have hired a lawyer and want bodyguards for her.
    ruler: Barmaster Tobit Slee
    prize: the standard ore dish
    rumor: The dead are going to law there, and they pay in lovely old money.
    lie: The dead have risen in that town and are eating the miners.
    truth: So far they have only sued.
    closer: The lawyer, Honor Trevanion, knows that the lode can be reached from below, sparing the graves, at a cost of 400 gp. Six miners (AC 7 [12], HD 1, hp 5, pick d6, Mv 120, Ml 7) mean to drop her down the shaft before she can say so. They lure her there with a note, signed by a dead client.
    sought: because a prospector lodging here was cheated with a deep dish. The assayer lends the true one against a 50 gp pledge. The prospector, Abner Quayle, pays 160 gp.
    abroad: "The witness: A skeleton in its best suit is walking to [site], to testify. Dogs have taken one leg. It offers two ancient gold coins, worth 20 gp, for a lift."
    gossip: The miners there could get at that lode from underneath and never touch a coffin. It’s only the cost of the timber.
    inn: "The Bucket and Windlass: 3 sp; at midnight a dozen of the dead come up the market shaft, and sit quietly by the fire"
    people:
      - {name: Honor Trevanion, trade: lawyer to the dead, manner: has grave mold on her cuffs, wants: "guards for three nights, until she can put her plan to the miners’ meeting; pays 150 gp in old coin"}
      - {name: Caleb Rosewarne, trade: shift captain, manner: blue-scarred and very thin, wants: "his own mother’s coffin moved by force, so that sixty hungry families can work; pays 60 gp"}
      - {name: Wenna Bolitho, trade: ore washer, manner: wears a man’s boots, wants: "her husband’s skull, which fell into the workings, for 20 gp; a pit boy is using it as a candlestick"}
    goods:
      - {name: lead sling shot, gp: 1, use: Ten shots at +1 damage.}
      - {name: coffin bell, gp: 3, use: Rings when anything digs within thirty feet.}
      - {name: lead-lined box, gp: 12, use: Hides a small thing from magical searching.}
      - {name: chain ladder, gp: 10, use: Thirty feet; cannot be burned or gnawed.}
      - {name: graveyard ore, gp: 5, use: A gift worth +1 to reactions from the dead.}
    hirelings:
      - {trade: coffin shorer, gp: 2, note: Opens a tomb without waking its owner on 4 in 6.}
      - {trade: dead plaintiff, gp: 1, note: Needs no air; will not go out by day.}
    amid: "The miners’ meeting, and the plot against the lawyer, wait until the trouble is over. Count her three nights from then."
    ruling: "Licks a stone before he will discuss it. Means to rule for whichever side is still standing after the miners’ meeting."
  - name: Howe Market
    kind: town
    drawing: town
    look: A town built among barrows, with a little door in each beside the shopfronts.
    story: The dead lend grave gold at five percent, with the borrower’s body as security. A popular baker has defaulted, and will be collected in ((d4+1)) days.
    ruler: Burgrave Ailsa Mort
    prize: the barrows’ loan book
    rumor: You can borrow five hundred gold there on no security but yourself. Do read the end.
    lie: Borrow from the mounds there and just leave town. The dead can’t travel.
    truth: They travel slowly, and never stop.
    closer: Baker Ibbot Pye owes 320 gp, which she spent feeding the town through a famine. Three collectors (AC 6 [13], HD 3, hp 13, grip d6, Mv 60, Ml 12) will come. Instead of her, they would accept a year’s labor from each of forty volunteers, served after death. Her neighbors all sign, once one of the party has.
    sought: because a dead man’s children here must know if he pledged their bodies too (he did). The barrows lend it for a living hostage. The eldest, Miriam Earnshaw, pays 200 gp.
    abroad: "The slow pursuit: A corpse (AC 6 [13], HD 3, hp 13, grip d6, Mv 60, Ml 12) plods after an exhausted man. He offers his horse to anyone who will carry his last 30 gp to [site]."
    gossip: The dead there will split a debt, if enough people each pledge a year. Nobody likes to go first.
    inn: "The Little Door: 5 sp; the back room is a barrow, and a dry hand passes out the change"
    people:
      - {name: Ibbot Pye, trade: baker, manner: gives away more than she sells, wants: "someone to ask her neighbors for help, since she is too proud; offers her shop’s takings, 30 gp"}
      - {name: Silvan Tordoff, trade: loan broker, manner: wears a bronze torc over his collar, wants: "the baker watched so that she cannot run, or the dead will call in every loan; pays 50 gp"}
      - {name: Hob Wetherall, trade: turf cutter, manner: bows to every barrow door, wants: "a word with his pledged father, for 15 gp; the old man sweeps the fourth barrow, and answers to three knocks"}
    goods:
      - {name: honey grave cake, gp: 2, use: One walking corpse stops a round to smell it.}
      - {name: forfeited bronze sword, gp: 15, use: As a short sword; never rusts.}
      - {name: barrow knocker, gp: 6, use: Tapped on a tomb; the wakeful dead knock back.}
      - {name: grave touchstone, gp: 10, use: Turns cold against stolen grave goods.}
      - {name: debtor’s shoes, gp: 4, use: Walk one more hour a day without tiring.}
    hirelings:
      - {trade: barrow interpreter, gp: 3, note: Speaks the tongue of the old dead.}
      - {trade: desperate borrower, gp: 2, note: Takes any risk for a 50 gp bonus.}
    amid: "The dead collect no debts until the trouble is over; count the baker’s days from then. Meanwhile, they are lending faster than ever."
    ruling: "Speaks low, as if someone slept next door. Means to let the baker be taken, unless the town itself offers better terms."
  - name: Yeanling
    kind: village
    drawing: farm
    look: Stone pens and low cottages, with a lantern burning in every shed.
    story: Shepherds dress orphan lambs in dead lambs’ skins, to fool the ewes. Something from the moor has learned the trick, and is living here as a lost boy.
    ruler: Flockmistress Nan Herdwick
    prize: a small, neatly sewn skin
    rumor: A boy there was lost three nights and came home. He’s fine, but he’s got a seam.
    lie: The lost boy there came home by a miracle, and his touch cures the sick.
    truth: It is not the boy.
    closer: The real boy died of cold. The thing in his skin (AC 7 [12], HD 3, hp 12, claws d6, Mv 150, Ml 6) is an orphan too, and harmless while mothered. The boy’s mother, Sidony Fawcett, knows. The thing outgrows the skin in three months, and will need another; fine calfskin would do.
    sought: because a child here also has a seam, and its parents only want to know if the stitching matches (it does). The wearer trades for a larger skin. The father, Luke Hird, pays 140 gp.
    abroad: "The small grave: A shepherd found a child’s body near [site], expertly skinned. He knew the clogs, and has walked the wrong way with them since. He offers 10 gp to have them taken home."
    gossip: The mother of that boy who came back there lets out the seam in his skin herself, every Sunday night, with the shutters closed.
    inn: "The Lambing Shed: straw, 1 sp; ewes here lamb all year, so every guest is handed a bottle and an orphan lamb to feed at midnight"
    people:
      - {name: Sidony Fawcett, trade: shepherd and mother, manner: has needle pricks on every finger, wants: "a calfskin fine enough to pass for a boy’s, and no questions; pays 60 gp, all that she has"}
      - {name: Tibby Hewitson, trade: lamb nurse, manner: carries feeding bottles in her armpits, wants: "an orphan lamb dressed in a dead one’s skin; the lost boy helps, and is far too good at it; pays 8 gp"}
      - {name: Jethro Kearton, trade: lantern filler, manner: sleeps on his feet between sentences, wants: "the search lanterns fetched off the moor, now that the boy is home; someone small lies by the last; pays 15 gp"}
    goods:
      - {name: flask of first milk, gp: 3, use: Wakes anyone who has fainted from cold.}
      - {name: shed lantern, gp: 6, use: "Stays lit in any gale; horn panes, half the light."}
      - {name: fostering grease, gp: 5, use: "For a day, one beast takes you for its young, 3 in 6."}
    hirelings:
      - {trade: night lamber, gp: 2, note: "Keeps watch till dawn, and never dozes."}
      - {trade: lamb coat stitcher, gp: 2, note: "Sews wounds shut: 1 hp back after each fight."}
    ruling: "Looks at everyone’s teeth on meeting them. Has noticed the boy’s seams, and means to count the other children every night."
  - name: Widdershaws
    kind: village
    drawing: village
    look: Cottages with no doors at ground level, and hoofprints on every path.
    story: The village is raided so often that it keeps one herd just for stealing. This time the raiders drove off the herd boy too, without noticing.
    ruler: Grieve Sandy Pringle
    prize: the much-stolen cowbell
    rumor: Those people can tell you the night they’ll be robbed, and they want someone to go along.
    lie: That village has never once fought back, and there’s a fortune under the floors.
    truth: It owns nine tired cows.
    closer: Eight raiders (AC 7 [12], HD 1, hp 4, lance d6, Mv 120, Ml 7) return the cows each month, to have something to steal. The boy has seen their faces, and is hiding among the herd. Bessie Nixon knows their camp, three miles off.
    sought: because rustlers are hunting a lodger here, and that bell would lure them away for good. The lead cow wears it; her owner takes a heifer in trade. The lodger, Conn Rutherlea, pays 110 gp.
    abroad: "The old routine: Eight raiders are parading nine tired cows around the hills. A boy clinging under one whispers that he is from [site], and that the raiders have not seen him yet."
    gossip: The raiders bring the cows back there once a month, after dark. They’d never bring back a witness.
    inn: "The Drawn Ladder: loft 2 sp; the ladder comes up at dusk, and guests watch the raid over supper"
    people:
      - {name: Bessie Nixon, trade: cowkeeper, manner: leaves every gate unlatched, wants: "her grandson fetched home without bloodshed, by people willing to be stolen in the next raid, in four days; pays 50 gp"}
      - {name: Archie Hyslop, trade: ladder maker, manner: tests each rung with his teeth, wants: "his ladder back; the raider who broke it is so ashamed that he would let the herd boy slip away; pays 10 gp"}
      - {name: Grizel Jardine, trade: butter maker, manner: shouts everything from an upstairs window, wants: "the herd for stealing fattened up; the raiders have left a note, threatening the good one; pays 20 gp"}
    goods:
      - {name: folding ladder, gp: 7, use: "Reaches twelve feet, and packs down to three."}
      - {name: hoof-soled clogs, gp: 4, use: The wearer leaves the tracks of a cow.}
      - {name: ham for stealing, gp: 1, use: Painted wood. Camp thieves take it and go.}
    hirelings:
      - {trade: raid lookout, gp: 2, note: "Counts riders by ear, a mile off."}
      - {trade: ladder boy, gp: 1, note: "Climbs any house wall, and lets down a rope."}
    ruling: "Conducts all business from halfway up a ladder. Means to raise no alarm, for fear that the raiders will count their cows."
  - name: Tailings
    kind: village
    drawing: camp
    look: Tents on a spoil heap, and children washing gravel in frying pans.
    story: A girl found a 900 gp nugget and has hidden it. She wants escorting to a bank before her eleven uncles finish digging up the camp.
    ruler: Claim Boss Dorcas Tripp
    prize: a nugget like a fist
    rumor: Some child there has struck it rich, and all at once she’s got no end of family.
    lie: Nuggets lie about there like potatoes. A claim’s only fifty gold.
    truth: There was one, and it is hidden.
    closer: Nessa Odgers has baked the nugget into her doll’s head. Only two of the uncles (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 6) are real. The rest scatter if asked her mother’s name, which was Kerra.
    sought: because a widow here, Eulalia Firbank, has vowed her saint a crown from one nugget. The girl sells for 900 gp, which the widow supplies, with 150 gp more for fetching it.
    abroad: "The twelfth uncle: A man with a new spade is learning a girl’s name off his cuff. He offers 20 gp to anyone who will swear at [site] that he is family."
    gossip: That child there never cared for dolls until last week. Now she needs both arms to carry one.
    inn: "The Frying Pan: tent floor, 2 sp; lodgers may keep whatever they sift from under their own blankets"
    people:
      - {name: Nessa Odgers, trade: gravel washer, manner: nine years old and drags a big doll, wants: "an escort by night to Dame Hosken, who banks gold and takes pupils at a farm five miles off; pays a tenth, 90 gp"}
      - {name: Digory Hichens, trade: pan mender, manner: wears a frying pan against the rain, wants: "his tent guarded for a night; all the uncles tunnel in, and only two of them have the girl’s nose; pays 12 gp"}
      - {name: Loveday Jenkyn, trade: camp cook, manner: picks through every spoonful before swallowing, wants: "her hen back before an uncle guts it; it has pecked 25 gp of gold out of the girl’s doll; offers half"}
    goods:
      - {name: riffled frying pan, gp: 2, use: A day’s washing of mine gravel yields d6 sp.}
      - {name: quill of quicksilver, gp: 8, use: "Clings to true gold, and rolls off gilt paint."}
      - {name: scree sled, gp: 3, use: Takes one rider down loose slopes at Mv 240.}
    hirelings:
      - {trade: gravel picker, gp: 1, note: "Spots dropped coins and gems, 4 in 6."}
      - {trade: claim sitter, gp: 2, note: "Guards a camp with a shovel, and cannot be talked away."}
    ruling: "Bites every coin, and most other things. Means to award the nugget to the girl’s kin, once she learns which are real."
  - name: Saint Ulf’s
    kind: village
    drawing: abbey
    look: A squat abbey with a lych-gate at each end and a very busy carpenter.
    story: The monks are paid to bury the dead of two feuding clans, and keep the feud going with forged insults. A novice has the drafts, and wants to escape.
    ruler: Prior Anselm Dray
    prize: a bundle of forged insults
    rumor: Whenever the Garrows and Tulks rest from their feud, somebody gets a nasty letter. Beautiful handwriting, like they teach at that abbey.
    lie: The monks there are close to making peace, and need only a little more money.
    truth: They keep the feud going.
    closer: Novice Cuddy Rafe wrote the letter that got his own brother killed. The drafts are under the lining of a finished coffin. The feuding Garrows or Tulks pay 200 gp for them, then burn the abbey, unless told of the twenty orphans inside.
    sought: because a man here is to hang for a letter that he never wrote. The novice trades the drafts for his freedom. The man’s wife, Janet Kaye, pays 180 gp.
    abroad: "The letter: A lame monk from [site] offers 2 gp to have a note left at the next farm. It is an unforgivable insult, forged in a rival clan’s name."
    gossip: The carpenter there starts on the coffins before the letters arrive. He’s never had one left over.
    inn: "The Mourners’ Dole: pallets, 2 sp; mourners of the feuding Garrows and Tulks dine at separate hours, off the same ham"
    people:
      - {name: Cuddy Rafe, trade: novice, manner: scrubs at his inky fingers, wants: "to be carried out in a coffin, with his papers; offers a silver inkwell worth 45 gp"}
      - {name: Brother Osmund Heathcote, trade: abbey carpenter, manner: measures visitors with one eye shut, wants: "this month’s coffin order checked; it was placed before the killings, and has the right sizes; pays 10 gp"}
      - {name: Elspet Kinnaird, trade: grave tender, manner: has earth on both knees, wants: "to know who leaves violets on her son’s grave; it is his killer, who still has a forged letter; pays 25 gp"}
    goods:
      - {name: elm coffin, gp: 6, use: "Watertight. Floats one person, or a party’s packs."}
      - {name: mourner’s black hood, gp: 2, use: "Local raiders let the wearer pass, 4 in 6."}
      - {name: flask of lych-gate water, gp: 20, use: "Thrown, does d8 to the walking dead."}
    hirelings:
      - {trade: lay gravedigger, gp: 1, note: "Digs six feet in two hours, in any ground."}
      - {trade: corpse fetcher, gp: 2, note: "Drags the fallen out of a fight, and never checks morale."}
    ruling: "Mouths other people’s phrases, saving them for later. Means to find the missing drafts, and searches every cart, though never a coffin."
    formerly:
      - "The monks are paid to bury both clans’ dead, and keep the feud going with forged insults. A novice has the drafts, and wants to escape."
  - name: Drovers’ Halt
    kind: village
    drawing: inn
    look: A long inn amid walled paddocks, with more dogs than people at the bar.
    story: Drovers bank here, 6,000 gp in a cellar guarded by their retired dogs. The landlord has died, and the dogs admit nobody.
    ruler: Alewife Morag Kyloe
    prize: the landlord’s old coat
    rumor: There’s six thousand in the cellar there, and a tenth for anyone who gets by without hurting a dog.
    lie: The dogs at that inn have gone mad, and there’s a bounty on each.
    truth: The drovers would hang anyone who harmed one.
    closer: Twenty dogs (AC 7 [12], HD 1, hp 4, bite d4, Mv 120, Ml 11) are waiting for their master. They obey anyone in his coat, but he was buried in it. Potgirl Sib Cardle can win his widow’s consent to open the grave. The drovers pay 600 gp to get their savings out. Forty of them wait upstairs to count it, and they hang thieves.
    sought: because a lodger’s dogs, which the dead landlord raised, have turned savage. The coat lies in the landlord’s grave, and his widow must consent. The lodger, Barty Heseltine, pays 130 gp.
    abroad: "The stalled drove: Two hundred cattle block the road. Their drover cannot pay a toll, since her savings are under guard at [site]. She offers a bullock to whoever gets them out."
    gossip: The dogs there aren’t guarding the money. They’re lying on his slippers, and watching the stairs for that old coat.
    inn: "The Dog and Strongbox: settles 2 sp, dogs free; at closing time a long howl comes up through the floor"
    people:
      - {name: Sib Cardle, trade: potgirl, manner: has bacon rind in her apron, wants: "the starving dogs saved; pays 12 gp, and says that the widow would open the grave to have her ring buried with her husband"}
      - {name: Dougal Kinloch, trade: cattle shoer, manner: talks around a mouthful of nails, wants: "a lame bull held down in the paddock (horns d8); the widow’s lost ring is in its hoof; pays 30 gp"}
      - {name: Effric Imrie, trade: paddock keeper, manner: whistles instead of calling people, wants: "to know who leaves her a bullock nightly; her shy suitor has the dogs’ poison, and would obey her; pays 15 gp"}
    goods:
      - {name: drover’s whistle, gp: 2, use: "Strange dogs stop and listen for a round, 4 in 6."}
      - {name: spiked dog collar, gp: 3, use: Whatever bites the wearer’s throat takes d4.}
      - {name: blood and oatmeal cake, gp: 1, use: Three days’ food for a walker or a dog.}
    hirelings:
      - {trade: retired drover, gp: 2, note: Knows free grazing and a way around every toll.}
      - {trade: kennel girl, gp: 2, note: Brings a heeler that can turn any herd.}
    ruling: "Shouts over barking, even when there is none. Means to hold off the drovers three more days, then let them use poison."
  - name: Waulking
    kind: village
    drawing: mill
    look: A cloth mill where women sit at a long table, pounding tweed and singing.
    story: Cloth sung over here turns blades like mail, until one of the singers stops loving the wearer. The chief’s coat has just failed, and he wants her name.
    ruler: Songmistress Una Tweedie
    prize: a bolt of sung tweed
    rumor: A coat from there will stop a spear, so long as you keep on the right side of the weavers.
    lie: Steal a coat from that mill and you’ll never need armor again.
    truth: On a thief it is only tweed.
    closer: The singer who stopped loving him is Eilidh Marr, whose son he hanged. His six guards (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) will burn the mill in a week, unless she is named. If he begged her pardon publicly, the coat would hold again.
    sought: because an old swordswoman here is too frail for mail. The singers give cloth only once they have met and loved her. Her son, Magnus Mawson, pays 300 gp.
    abroad: "The proof: A young man in tweed charges 1 gp to stab him. The cloth turns blades while its makers at [site] love him. Today there is a loose thread."
    gossip: One of the singers there only moves her lips now. It started the week her boy was hanged.
    inn: "The Thumping Board: 3 sp; guests take a turn at the cloth, and the singers make up a verse about each"
    people:
      - {name: Eilidh Marr, trade: cloth singer, manner: beats time with a clenched fist, wants: "her son’s body brought down from the chief’s gallows, two miles off, before she gives herself up; two guards watch it, but shelter from any rain; offers a coat, sung for the bearer"}
      - {name: Oighrig Kennacraig, trade: dyer, manner: is stained brown to the shoulders, wants: "a sack of lichen scraped from the crag behind the mill; nesting ravens mob climbers (save or fall, 2d6); pays 18 gp"}
      - {name: Torquil Heddle, trade: weaver, manner: nods in time to the pounding, wants: "a vest tested with a real blade while he wears it; his wife sang over it, and he must know; it holds; pays 12 gp"}
    goods:
      - {name: plain tweed cloak, gp: 6, use: Not sung over. Gives +2 in 6 to hide in heather.}
      - {name: crock of stale wash, gp: 1, use: The reek spoils any scent trail for an hour.}
      - {name: teasel glove, gp: 2, use: "Grips wet rope, eels and greased thieves."}
    hirelings:
      - {trade: cloth pounder, gp: 2, note: Has huge forearms; +1 in 6 to force doors.}
      - {trade: chorus leader, gp: 2, note: Her songs get a fifth more work from diggers or rowers.}
    ruling: "Hears a false note in any speech, and winces. Knows whose voice failed, and means to name herself to the chief instead."
  - name: Underhowe
    kind: village
    drawing: village
    look: Turf houses dug into a hillside, with smoke rising from the grass.
    story: Every man here died in one pit fall. The widows have hidden it, and still draw forty wages. The owner inspects in ((d4+1)) days, so they are hiring stand-ins.
    ruler: Headborough Gillian Urry
    prize: the pit’s doctored pay book
    rumor: You can get two gold a day there to carry a pick and answer to Albert.
    lie: The women there murdered all their husbands, and want fresh ones.
    truth: The owner’s cheap props killed them.
    closer: Annot Heslop has kept one of the rotten props that caused the fall. The owner knows every miner’s face, so stand-ins will fail. Once underground among the creaking props, he would grant forty pensions to get out. Only news of a rich new vein will bring him down.
    sought: because two brothers from here went to that pit, and have stopped writing home. The widows lend it to anyone who swears silence. The father, Eli Waggett, pays 120 gp.
    abroad: "The recruiter: A woman holds a miner’s jacket up against each of the party. She offers 2 gp a day to wear it at [site], and cries when it fits."
    gossip: The owner there has never once been down his own pit. He’d sign anything, if he heard those props creak.
    inn: "The Forty Pegs: 2 sp; lodgers are given the best chair, a warm pair of slippers and somebody else’s name"
    people:
      - {name: Annot Heslop, trade: lamp keeper, manner: fills forty lamps every morning, wants: "the owner brought down to the place where the men died, unharmed; the widows pay 160 gp"}
      - {name: Isabel Hindmarsh, trade: turf roofer, manner: "wears a man’s boots, stuffed with straw", wants: "forty men’s shirts hung out for the inspection; one widow refuses, and means to confess all; pays 10 gp"}
      - {name: Peggy Iceton, trade: pit pony keeper, manner: keeps glancing toward the pithead, wants: "lessons in spitting and swearing, to pass for her husband; he did neither, as the owner knows; offers a pony"}
    goods:
      - {name: well-kept miner’s lamp, gp: 4, use: Burns blue in bad air. Initials on the base.}
      - {name: secondhand pit helmet, gp: 3, use: Halves the damage from falling stones.}
      - {name: roll of living turf, gp: 1, use: "Hides a hole or a cache, and roots in a week."}
    hirelings:
      - {trade: windlass woman, gp: 2, note: Lowers and raises an armored man unaided.}
      - {trade: coal hauler, gp: 1, note: "She crawls at full speed, dragging a load."}
    ruling: "Wears her husband’s coat and a wool beard. Means to drill forty stand-ins until each can answer to a dead man’s name."
  - name: Castle Gimmer
    kind: castle
    drawing: castle
    look: A stout castle whose courtyard, stairs and battlements are full of sheep.
    story: The old lord left everything to his ewe. Her steward governs in her name; she died last week, and he needs an exact match.
    ruler: Steward Lachlan Orde
    prize: the ewe’s coronet
    rumor: A man from that castle is going round the fairs, looking sheep in the face and weeping.
    lie: The lady of that castle is under a spell, and will marry whoever breaks it.
    truth: She was always a sheep.
    closer: If the death is known, the land passes to a nephew who will evict everyone. Shepherd Maidie Thorburn has the ewe’s twin, but its black ear is on the wrong side. The steward pays 300 gp for a sheep that passes.
    sought: because a bride here must wed crowned, and her family’s crown was stolen. The steward lends the coronet to anyone who keeps his secret. Her father, Humphrey Danby, pays 130 gp.
    abroad: "The nephew: A gentleman with four bailiffs is riding to [site] to pay his respects to a sheep. He offers 100 gp for proof that she is dead."
    gossip: Her ladyship there had a twin, sold as a lamb. They were as like as a face and a mirror.
    inn: "Her Ladyship’s Arms: 4 sp; no mutton is served, and all must stand when a sheep comes in"
    people:
      - {name: Maidie Thorburn, trade: tenant shepherd, manner: keeps one ewe under a blanket, wants: "a dye and a bleach that will survive rain (the cook’s walnut juice and lye), to save ninety tenants; offers half the steward’s reward"}
      - {name: Hamish Keddie, trade: stair sweeper, manner: carries a shovel like a halberd, wants: "a ram fetched down from the gatehouse roof; it butts (d6), but follows the ewe that it is watching; pays 15 gp"}
      - {name: Annis Jopling, trade: castle cook, manner: sighs over a pot of turnips, wants: "the smell of roast mutton traced before she is blamed; two guards are roasting her ladyship; pays 20 gp"}
    goods:
      - {name: livery fleece, gp: 5, use: "Worn on all fours, passes for a sheep at sixty feet."}
      - {name: court hoof polish, gp: 2, use: Adds a tenth to the price of any hoofed beast.}
      - {name: battlement hurdle, gp: 3, use: A light wicker fence; bars a passage for two rounds.}
    hirelings:
      - {trade: sheep’s footman, gp: 1, note: Carries any beast or casualty upstairs without complaint.}
      - {trade: flock guard, gp: 3, note: Fights at +1 against wolves and dogs.}
    ruling: "Begins each order with “Her ladyship feels.” Means to keep the ewe’s curtains drawn, and bleat behind them, until a match arrives."
  - name: Balefire
    kind: castle
    drawing: tower
    look: A border tower with an iron fire basket, and small faces at the top window.
    story: Six children are held here as pledges for a truce, to be hanged if it breaks. It broke yesterday. The man bringing the news is ((d4+1)) days off, on foot.
    ruler: Warden Isobel Kerrow
    prize: the bond for six hostages
    rumor: There’s a man walking to that tower with bad news, and six mothers would pay to have him dawdle.
    lie: The children in that tower are at school, and a cheaper one you won’t find.
    truth: They are hostages, and the truce has failed.
    closer: The warden must hang the children only when told the news to her face. The messenger, a sworn herald (AC 7 [12], HD 3, hp 14, staff d6, Mv 90, Ml 11), cannot be bribed. Nurse Kirsty Dodd knows that the bond lapses in seven days.
    sought: because one hostage was born here, and a burned bond hangs nobody. The warden wears it, and would not resist a robber. An aunt, Sarai Longmire, pays 250 gp.
    abroad: "The slow herald: A gray man with a black staff is walking to [site], as slowly as his oath allows. He mentions, twice, that he is lost and believes any directions."
    gossip: The bond on those children runs out within the week. The warden there has taken to stuffing her ears with wool.
    inn: "The Beacon Foot: 3 sp; children lower a basket each evening, and trade riddles for apples"
    people:
      - {name: Kirsty Dodd, trade: hostages’ nurse, manner: counts to six under her breath, wants: "the herald kept from the gate for seven days, alive, since his death also hangs them; the mothers pay 180 gp"}
      - {name: Ninian Kerse, trade: beacon tender, manner: has no eyebrows left, wants: "an owl’s nest moved out of the fire basket, eighty feet up; she attacks (d4) unless the chicks go first; pays 15 gp"}
      - {name: Marion Halliday, trade: apple seller, manner: "mutters riddles, trying the answers", wants: "her stolen apples traced; the sentry takes them for the children, and if caught will lend the gate key; pays 6 gp"}
    goods:
      - {name: beacon brick, gp: 3, use: "Pitch and tow. Burns an hour, and shows ten miles off."}
      - {name: basket and long cord, gp: 1, use: "Lifts ten pounds to a window, without a sound."}
      - {name: child’s riddle book, gp: 4, use: "Holds the answer to any riddle, 2 in 6."}
    hirelings:
      - {trade: beacon watcher, gp: 2, note: "Reads fire signals, and knows a banner at two miles."}
      - {trade: border rider, gp: 4, note: "Brings a pony and lance, and never gets lost at night."}
    ruling: "Turns her back on anyone who looks like bringing news. Means to be out hunting, or asleep, whenever the herald calls."
  - name: Harthacnoll
    kind: castle
    drawing: castle
    look: A new castle on an old green mound, cracked from gate to turret.
    story: "The dead king in the mound turns over a little each night, cracking the walls. Someone must go down and ask why: a foundation post is in his back."
    ruler: Thane Murdo Blackadder
    prize: the mason’s buried plumb line
    rumor: That castle groans all night, and it’s not the timbers. The thane’s looking for someone thin.
    lie: The cracks in that castle go right through to the treasury, and nobody’s watching them.
    truth: They lead to an uncomfortable dead king.
    closer: The post holds up the great tower, which falls if it is simply cut. Mason Gamel Orrock drove it knowingly. Shoring up the tower first takes three days’ work beside the king (AC 4 [15], HD 6, hp 27, fist d10, Mv 60, Ml 11), who sleeps if sung to.
    sought: because a builder here distrusts his work, and that line shows where walls will fail. The dead king holds it until the post is out. The builder, Thurstan Noddle, pays 170 gp.
    abroad: "The thin man: A chimney sweep, white-haired overnight, is running from [site]. Something down a crack there begged him for help. He sells his rope and directions for 5 gp."
    gossip: The mason there heard a groan when the big post went in. He told the lads to keep hammering.
    inn: "The Wedge: 3 sp; the beds are roped to the wall, and the ale slops over at midnight"
    people:
      - {name: Gamel Orrock, trade: master mason, manner: flinches at every creak, wants: "a singer and three strong backs to go under the tower with him, telling nobody why; pays 220 gp"}
      - {name: Edith Ketley, trade: chambermaid, manner: steps over cracks without looking, wants: "her mistress’s earring fished from a crack in the hall; the crack snaps shut at midnight (2d6); pays 20 gp"}
      - {name: Wulfric Hoyland, trade: well sinker, manner: holds every cup up to the light, wants: "the dry castle well cleared; the dead king’s shield (60 gp) stops the spring, and moving it wakes him; offers the shield"}
    goods:
      - {name: mason’s crack bell, gp: 2, use: "Wedged in a wall, rings a round before it shifts."}
      - {name: set of oak wedges, gp: 1, use: "Jams three doors, or one sliding slab."}
      - {name: bed rope and hooks, gp: 2, use: Sleep safely on a ledge or in a tree.}
    hirelings:
      - {trade: crack stopper, gp: 2, note: "Tells which wall will fall next, 4 in 6."}
      - {trade: buttress rigger, gp: 2, note: Bridges a fifteen-foot gap with poles in two turns.}
    ruling: "Dates each new crack in the plaster, in chalk. Means to have the foundation post sawn through, once he hears of it."
  - name: Vinegar Stone
    kind: village
    drawing: village
    look: A gray dale village behind a rope, where coins lie in a hollow full of vinegar.
    story: The village has shut itself in with the plague. Each death follows a knock at night. Nobody has been seen in the street but a man in a fine new coat.
    ruler: Rector Theophila Mompas
    prize: the tailor’s pattern book
    rumor: The villagers there have sworn not to leave until the plague’s over. Leave bread at the rope, and stand upwind.
    lie: The plague there is over. There’s good clothes going for nothing, if you’ll fetch them.
    truth: The plague lives in the cloth.
    closer: The coat (AC 7 [12], HD 3, hp 14, embrace d6, Mv 120, Ml 12) is empty. Cut from infected cloth, it visits the dead tailor’s customers in order. Seamstress Keziah Nadin has his list. Whoever the coat embraces saves or has the plague, fatal in a week. Burning the coat ends the plague, and earns 200 gp.
    sought: because a man here bought a shirt from the dead tailor, and that book would show if its cloth is infected (it is). The seamstress gives up the book, once fumigated. The man, Noah Pawson, pays 150 gp.
    abroad: "The sweetheart: A young man has a sour-smelling letter each week from a girl in [site], which is roped off for plague. This week none came. He offers 30 gp to anyone who will go in."
    gossip: People are dying there in the very order that they were measured for their wedding clothes.
    inn: "The Boundary Barn: straw outside the rope, 1 sp, paid into vinegar; the village sings to its guests each evening"
    people:
      - {name: Keziah Nadin, trade: seamstress, manner: holds her own sleeves away from her, wants: "someone to answer her door tonight with a torch, since her name is next; pays 40 gp"}
      - {name: Emmott Hadfield, trade: dairymaid, manner: calls from well behind the rope, wants: "her stray cow back from a peddler behind the barn; he leaves at dawn, with the tailor’s spare cloth; pays 8 gp"}
      - {name: Josiah Kyte, trade: choirmaster, manner: beats time with a sprig of rue, wants: "to know who answers the evening hymn from the field; his runaway daughter hides there, in a new dress; pays 20 gp"}
    goods:
      - {name: jug of herb vinegar, gp: 2, use: Wash in it for +2 on a day’s saves against disease.}
      - {name: six-foot tongs, gp: 3, use: Lift a suspect thing without touching it.}
      - {name: brimstone candle, gp: 2, use: Smokes the vermin out of one room in a turn.}
    hirelings:
      - {trade: boundary carrier, gp: 2, note: "Lives outside the rope. Throws a parcel sixty feet, dead true."}
      - {trade: pox-scarred nurse, gp: 3, note: From a farm outside. Her patients may save twice against fever.}
    ruling: "Dips all letters in vinegar, and has a carrying voice. Means to keep the rope up until the last villager is dead."
  - name: Hailmark
    kind: village
    drawing: farm
    look: A farm among orchards and vineyards, with tall poles standing in every row.
    story: Cloud sailors flatten the grapes with hail each year, and haul them aloft. The village has caught one sailor, who slid down an anchor rope. His ship returns in ((d4+1)) days.
    ruler: Vinemaster Ottilie Marchbank
    prize: the cloud sailor’s anchor
    rumor: Hail falls there every harvest, and afterward there’s not one grape on the ground. Where do they go?
    lie: The man they’re holding there is a harmless lunatic. Let him out, and he’ll reward you.
    truth: He would signal his ship to attack.
    closer: Twelve sailors (AC 7 [12], HD 1, hp 4, hook d6, Mv 120, Ml 7) will come down for the prisoner. They cannot make wine, and would trade gentle rain for lessons. The vines keep their own calendar, and are ripe now, in any season. Weather watcher Benet Pettifer sells the sailors the harvest date. The village pays 300 gp for peace.
    sought: because a lodger here means to visit the clouds, and that anchor would moor one overhead. The growers sell it for 100 gp. The lodger, Cosmo Lightowler, pays 300 gp.
    abroad: "The dragging anchor: A silver anchor plows across the hillside, on a rope that goes up into a cloud. A goat is caught on it. The cloud is making for [site]."
    gossip: That prisoner there had never tasted wine. They only eat the grapes, up above. He cried when he tried it.
    inn: "The Dented Roof: 3 sp; wine is cooled with last year’s hailstones, some of which have thumbprints"
    people:
      - {name: Benet Pettifer, trade: weather watcher, manner: has the only unbroken windows, wants: "the prisoner got away before he names Benet as the sailors’ informer; pays 70 gp, in very cold coin"}
      - {name: Perpetua Ivatt, trade: vine dresser, manner: looks up every few words, wants: "a sailor’s boot fetched off a pole; its wearer is forty pounds lighter, and can board the cloud ship; offers the boot"}
      - {name: Lucan Hazlitt, trade: icehouse keeper, manner: wears mittens in all weathers, wants: "a tapping hailstone thawed gently; a live swallow is inside, carrying the sailors’ thanks to Benet; pays 30 gp"}
    goods:
      - {name: hail hat, gp: 3, use: Quilted tin. Sling stones do 1 less damage.}
      - {name: great hailstone in straw, gp: 2, use: "Keeps a wound, a fish or a corpse cold for three days."}
      - {name: bruised-grape brandy, gp: 4, use: A swallow gives +2 to save against cold.}
    hirelings:
      - {trade: pole climber, gp: 2, note: Goes up any mast or trunk at walking pace.}
      - {trade: storm ringer, gp: 1, note: Smells hail or thunder an hour before it comes.}
    ruling: "Wears a dented pot under her hat. Means to tie the prisoner among the ripest vines, where hail must hit him first."
    formerly:
      - "Cloud sailors flatten the grapes with hail each year, and haul them aloft. The village has caught one, who slid down an anchor rope. His ship returns in ((d4+1)) days."
  - name: Toadstone
    kind: village
    drawing: village
    look: Stone huts on a quarry floor, around a split block with a hollow inside.
    story: The quarrymen split a block, and found a live toad. In the air it has doubled daily. Now cow-sized, it is shut in the chapel, and a child is missing.
    ruler: Quarry Reeve Absalom Pounder
    prize: the jewel from the toad’s brow
    rumor: The quarrymen there found a toad in solid rock, and kept it in a cup. Then a bucket. Then the chapel.
    lie: The toad there is stuffed with jewels. One good stab and they all spill out.
    truth: Its burst skin poisons everyone near.
    closer: The toad (AC 7 [12], HD 4*, hp 20, gulp d8, Mv 60, Ml 8) sprays poison (d6) when cut. Sealed from air, it shrinks, and disgorges the child alive. Plasterer Jennet Rumbelow needs an hour to seal the chapel. The village pays 180 gp.
    sought: because someone (his nurse) is poisoning an old man here, and that jewel sweats near venom. The toad sheds it on shrinking. The man’s daughter, Rosamund Ive, pays 240 gp.
    abroad: "The second block: A carter is hauling a stone from [site], and something inside it has begun to croak. A crack is spreading. He offers 15 gp for clay, quickly."
    gossip: That toad went down a size the night they kept it in the crock with the lid on. Somebody there felt sorry for it.
    inn: "The Plug and Feathers: stone bunks, 2 sp; guests may split a nodule for a penny, and keep what is inside"
    people:
      - {name: Jennet Rumbelow, trade: plasterer, manner: "white to the elbows, and never sits", wants: "the toad kept from the door for an hour, and nobody to stab it, since it has swallowed her son; pays 50 gp"}
      - {name: Enoch Jewkes, trade: block splitter, manner: puts his ear to every stone, wants: "a ticking block split; it holds 50 gp of amethyst, and another toad, which grows unless corked; offers half"}
      - {name: Keren Hodgkiss, trade: nodule seller, manner: rattles wherever she walks, wants: "her goat fetched off a ledge on the quarry face; the ledge bears one hundred pounds and no more; pays 10 gp"}
    goods:
      - {name: iron splitting wedges, gp: 5, use: Crack a boulder or a stone door in three turns.}
      - {name: bag of quick plaster, gp: 2, use: "Sets in a turn. Casts a key, or splints a leg."}
      - {name: toad-shaped pebble, gp: 15, use: "Sweats when held over poison, 4 in 6."}
    hirelings:
      - {trade: quarry sounder, gp: 2, note: "Finds hollows in stone with a hammer, 3 in 6."}
      - {trade: sledge hauler, gp: 1, note: "Shifts a ton on rollers, thirty feet a turn."}
    ruling: "Taps things twice with a hammer before deciding. Means to send in men with picks tomorrow, before the toad outgrows the chapel."
  - name: Peat Fire
    kind: village
    drawing: inn
    look: A long turf-roofed inn on the moor’s crest, with peat smoke rolling off it.
    story: The inn’s fire has not gone out in two hundred years, because of what lies under the hearth. Rain has ruined the peat, and ((d4+1)) days’ fuel is left.
    ruler: Moor Reeve Lambert Oddie
    prize: the inn’s iron firedog
    rumor: The people at that inn have burned the benches, and started on the stairs. They won’t say why.
    lie: That everlasting fire’s just a tale for visitors. Douse it, and you’ll find gold under the hearth.
    truth: The dead man beneath it rises.
    closer: The first landlord murdered an exciseman (AC 5 [14], HD 5, hp 23, cold grip d8, Mv 90, Ml 12), who rises if the hearthstone cools. Shown his killer’s grave, he rests. Potboy Wilkin Oxtoby knows that it is behind the stable. The household pays 160 gp.
    sought: because a dead man here keeps walking, and no corpse can rise under that warm iron. The inn gives it once safe. His widow, Ellen Skaife, pays 200 gp.
    abroad: "The fuel party: Three people from [site] have come this far for dry wood, and are pulling down a hut while its shepherd fights them. They offer 5 gp for anything that will burn."
    gossip: When the fire’s low there you can hear him under the stone. He only ever asks for one man, and that man’s long dead.
    inn: "The Undying Turf: 2 sp, or an armful of fuel; one guest is always asked to sit up with the fire"
    people:
      - {name: Wilkin Oxtoby, trade: potboy, manner: flinches whenever a coal settles, wants: "someone to stand beside him when the stone lifts, since he is the murderer’s descendant, and has his face; offers 25 gp"}
      - {name: Hester Jowsey, trade: peat cutter, manner: wrings out her skirt as she talks, wants: "dry peat begged from her rival’s stack; he gives it only if she admits aloud that his is better; offers a 40 gp armlet"}
      - {name: Seth Knaggs, trade: ham smoker, manner: "red-eyed, and brown as a kipper", wants: "his hams defended from the household, who have noticed how well fat burns; each buys the fire an hour; pays 12 gp"}
    goods:
      - {name: ember pot, gp: 3, use: Keeps a coal from the old fire alive for a week.}
      - {name: chimney ham, gp: 4, use: "Ten days’ food. Beasts stop for a slice, 4 in 6."}
      - {name: bog boards, gp: 2, use: "Strapped on, they cross a mire at half speed."}
    hirelings:
      - {trade: fire sitter, gp: 1, note: "Lights a fire in any rain, and keeps it in all night."}
      - {trade: moor guide, gp: 2, note: "Finds firm ground in fog, by the smell."}
    ruling: "Eyes every wooden thing that visitors carry. Means to charge each guest a walking stick or a clog, and never say why."
  - name: Skullmare
    kind: village
    drawing: village
    look: Round huts in a high valley, with a verse chalked on every door.
    story: On certain nights a mare’s skeleton knocks and sings a verse. Unless answered in rhyme, it enters and takes someone. The village’s rhymer has lost his voice.
    ruler: Headwoman Angharad Prothero
    prize: the gray mare’s ribbons
    rumor: A dead horse comes round the doors there, singing. They’re paying well for anyone quick with a rhyme.
    lie: Just bar the door and keep quiet there, and the dead horse will pass on.
    truth: Silence lets her in.
    closer: The mare (AC 5 [14], HD 5, hp 22, bite d10, Mv 150, Ml 12) comes tonight. Players must rhyme aloud to “I’m cold without my skin,” “I smell a child in bed” and “Who’ll ride with me?” Rhymer Iolo Meredydd knows that she must answer their verses too; ending one on a rhymeless word, like “month,” banishes her forever. The village pays 220 gp.
    sought: because a stammering youth here must speak his wedding vows, and those ribbons cure any stumbling tongue. The mare drops them if beaten. His mother, Prudence Hodd, pays 160 gp.
    abroad: "The poet hunt: Two shepherds from [site] have a ballad seller tied across a pony. They will free him, and pay 20 gp, if anyone else can make a couplet on the spot."
    gossip: That mare there has to answer back, you know. Their rhymer was always too frightened to go first.
    inn: "The Latch and Verse: 2 sp; supper is served only to those who ask for it in rhyme"
    people:
      - {name: Iolo Meredydd, trade: rhymer, manner: "writes on a slate, with flannel round his throat", wants: "a quick tongue at his own door tonight, where his granddaughter sleeps; pays with his harp, worth 60 gp"}
      - {name: Gwenllian Hopcyn, trade: door chalker, manner: counts syllables on her fingers, wants: "a rhyme for her own name, before the mare finds one; there is none, so it would beat the mare; pays 8 gp"}
      - {name: Cadoc Ifans, trade: pony breeder, manner: hums before he speaks, wants: "a love verse for the ribbon weaver; unless stopped, he goes out to recite it tonight, and meets the mare; offers a pony"}
    goods:
      - {name: rhyming slate, gp: 3, use: "Lists forty rhymes. Once a day, ask the GM for one."}
      - {name: honey and sage gargle, gp: 2, use: Restores a lost voice for one turn.}
      - {name: stick of door chalk, gp: 1, use: "Shows white in the dark, and stands up to rain."}
    hirelings:
      - {trade: doorstep singer, gp: 2, note: Keeps any talking creature in talk for d6 rounds.}
      - {trade: bone gatherer, gp: 1, note: "Names any beast from one bone, and how it died."}
    ruling: "Avoids any word that is hard to rhyme. Means to lodge strangers in the first hut that the mare will reach."
  - name: Pomace
    kind: village
    drawing: farm
    look: A thatched farm in steep cider orchards, where everyone wears a veil and walks slowly.
    story: Wasps as big as dogs have nested in the press house, and are walling it up with paper. The cider maker is inside, alive, being kept for the grubs.
    ruler: Pressmaster Hezekiah Rowell
    prize: a sheet of giant wasp paper
    rumor: The wasps there carried off a calf. They’re chewing up the barn doors to build with.
    lie: Smoke puts those wasps to sleep. Light a good fire under the nest there.
    truth: The nest is paper, with a man inside.
    closer: Ten wasps (AC 6 [13], HD 1, hp 5, sting d6, Mv 30 fly 150, Ml 9) guard grubs that hatch in three days. Strong cider leaves eight of the wasps too drunk to fly or sting for an hour. Tabitha Mogridge has the only cask. The village pays 170 gp.
    sought: because a scholar here, Ambrose Stell, has twice lost his life’s work to mice, and nothing will gnaw that paper. Whoever clears the nest may cut some. Stell pays 110 gp.
    abroad: "The windfall: A giant wasp (AC 6 [13], HD 1, hp 5, sting d6, Mv 30 fly 150, Ml 9) lies drunk in the road, clutching a live lamb. Its owner says that there is worse at [site]."
    gossip: One of those wasps got into the slops there, and flew into the same wall four times. They’ve no head for it.
    inn: "The Lidded Mug: apple loft, 2 sp; supper is eaten under a net, and nobody takes jam"
    people:
      - {name: Tabitha Mogridge, trade: cider maker’s bride, manner: has one hand swollen like a loaf, wants: "her man cut out of the nest; gives up their wedding cask as bait, and 35 gp"}
      - {name: Ambrose Hurford, trade: apple grafter, manner: "speaks softly, hardly moving his lips", wants: "a cutting from the last golden pippin, which overhangs the orchard cliff; its trunk is rotten (save or fall, 2d6); pays 25 gp"}
      - {name: Charity Kerslake, trade: veil netter, manner: tucks in other people’s collars, wants: "her pig found; it lies drunk on cider dregs in the lowest ditch, beside a wasp that is just as helpless; pays 10 gp"}
    goods:
      - {name: picker’s veil and gloves, gp: 4, use: Swarms of ordinary insects cannot sting the wearer.}
      - {name: onion poultice, gp: 1, use: "Heals 1 hp from any sting, once per sting."}
      - {name: jar of plum jam, gp: 1, use: "Opened, draws every insect within sixty feet."}
    hirelings:
      - {trade: slow picker, gp: 1, note: "Creeps past beasts without alarming them, 4 in 6."}
      - {trade: barrel roller, gp: 2, note: "Bowls a cask downhill at foes: d8, save to dodge."}
    ruling: "Never raises his voice or his veil. Means to leave the wasps in peace, since nobody robs the orchard now."
  - name: Saint Tunne’s
    kind: village
    drawing: abbey
    look: A tall abbey above walled vineyards, with more cellar doors than windows.
    story: The abbey’s famous wine owes everything to a devil, whom the founder shut in the great cask. It is nearly empty. When the last cup is drawn, he goes free.
    ruler: Abbess Clemence Rivaux
    prize: the founder’s silver spigot
    rumor: The wine there makes you feel you could do anything. They’ve started serving it in thimbles.
    lie: The big cask there is bottomless. Creep down and draw all you like.
    truth: Nine cups are left, and then a devil.
    closer: The devil (AC 3 [16], HD 6, hp 27, horns 2d6, Mv 120, Ml 9) is nine cups from freedom. Only a gift of wine can refill the cask. The abbey has ruined every grower, but one, a mile downhill, would give his last gallon for an apology. Cellarer Odile Pinchbeck pays 200 gp for that gallon.
    sought: because an imp torments an old man here, and that spigot draws any spirit into a cask. The nuns lend it once they are safe. His daughter, Lydia Crossthwaite, pays 250 gp.
    abroad: "The begging nun: A nun has walked from [site], begging each ruined vintner for a gift of wine. This one is loosing his dog. He might listen to somebody else."
    gossip: The nuns there took an old man’s vineyard for debt. He’s one gallon left, and he’d give it for a plain apology.
    inn: "The Thimble: guest cells, 4 sp; a voice from the cellar warmly urges everyone to have another"
    people:
      - {name: Odile Pinchbeck, trade: cellarer, manner: raps every cask that she passes, wants: "a guard on the great cask for three nights, since it whispers to the novices; two sleepwalk down each night, with cups; pays 45 gp"}
      - {name: Sister Avice Jourdain, trade: keeper of the keys, manner: leans sideways under her key ring, wants: "her spare key tried in an ivied door; inside are six bottles (90 gp) seized from the grower downhill; offers two"}
      - {name: Tancred Hulot, trade: cooper, manner: sniffs a person before shaking hands, wants: "his apprentice found; the boy lies senseless from fumes in a treading vat, with an hour to live; pays 30 gp"}
    goods:
      - {name: sealed bottle of old abbey red, gp: 25, use: "As a gift, +2 to a noble’s reaction."}
      - {name: cellarer’s gimlet, gp: 1, use: "Bores a spyhole through a door in a turn, silently."}
      - {name: blessed bung, gp: 8, use: "No spirit can leave a jar that it stops, for a day."}
    hirelings:
      - {trade: abbey taster, gp: 3, note: "Detects anything added to a drink, 5 in 6."}
      - {trade: cellar sister, gp: 2, note: Never loses count of turnings in the dark.}
    ruling: "Sniffs each visitor, and names the district. Means to water the last cups for years, sooner than apologize to any grower."
  - name: Summer Shieling
    kind: village
    drawing: camp
    look: Low huts on a high pasture, with churns at the doors and no men in sight.
    story: The dale’s girls herd here alone, and call the cows by singing. One has hit a new note, and something in the hill sings back. It is nearer every dusk.
    ruler: Dairy Mother Ishbel Rattray
    prize: the singer’s birch horn
    rumor: The girls up there have stopped calling the cows. They go out and fetch them, on tiptoe.
    lie: That’s only an echo there. Give it a good shout, and hear for yourself.
    truth: It comes to whoever calls.
    closer: A barn-sized stone calf (AC 4 [15], HD 7, hp 32, trample 2d8, Mv 120, Ml 10) takes Teenie Pirie for its mother, and will flatten the huts in three days. Her song could lead it to its real mother, a boulder two miles off. The girls’ parents pay 210 gp. Warm springs keep the pasture green all year.
    sought: because a drover lodging here has lost his herd, and any cow comes to that horn. The singer gives it for her rescue. The drover, Murdo Gilchrist, pays 190 gp.
    abroad: "The answer: A long, sweet call runs under all the hills, and the party’s animals bolt toward [site]. A girl is running after forty cows, and begs for help in turning them."
    gossip: That thing there is no wolf. It makes the very noise a calf does, only the ground shakes.
    inn: "The Spare Bothy: heather beds, 1 sp; guests churn for their supper, and are begged not to whistle"
    people:
      - {name: Teenie Pirie, trade: herd girl, manner: "twelve years old, and keeps her mouth covered", wants: "someone to carry her on a fast pony while she sings, and no harm done to the beast; offers a heifer"}
      - {name: Mysie Keillor, trade: churn girl, manner: rocks to and fro even when resting, wants: "to know why her butter will not come; a rival soaps it, and means to sing the new note; offers six cheeses"}
      - {name: Beathag Innes, trade: cheese maker, manner: has a kid goat under one arm, wants: "her cheeses fetched back; the hill’s song rolled them all the way to a cow-shaped boulder; offers 7 gp"}
    goods:
      - {name: cow-calling pipe, gp: 2, use: "Carries two miles. Cattle come to it, 4 in 6."}
      - {name: keg of bog butter, gp: 3, use: "A week’s food, or grease for ten feet of floor."}
      - {name: rowan cow collar, gp: 4, use: A beast wearing it saves at +2 against spells.}
    hirelings:
      - {trade: cow caller, gp: 1, note: Sings a message from one hilltop to the next.}
      - {trade: sling girl, gp: 2, note: Has kept off wolves all summer; +1 to hit with a sling.}
    ruling: "Hushes anyone who so much as hums. Means to drive everyone downhill in two days, though the cheese is lost."
  - name: Great Clipping
    kind: village
    drawing: farm
    look: Cottages and stone pens, with ladders everywhere and wool as thick as rope on the walls.
    story: Each year the village shears a giant’s ram, and keeps the wool. For each nick, the giant takes a shearer. He is due in ((d4+1)) days, and the ram has broken out.
    ruler: Shearmaster Barnaby Metcalf
    prize: the five-foot shears
    rumor: One fleece keeps that whole village for a year. They go up it with ladders.
    lie: The big ram there is soft as butter. Walk up in front and take him by the horn.
    truth: He charges anything in front of him.
    closer: The ram (AC 5 [14], HD 7, hp 32, butt 3d6, Mv 150, Ml 8) roams the moor, and charges anything ahead of it, but follows salt meekly. Shearer Dinah Postlethwaite needs it penned without a scratch. Each shearer makes a Dexterity check to avoid a nick. The giant heeds no season. The village pays 250 gp.
    sought: because a girl here has hair like iron wire, and only those shears will cut it. The shearers lend them after the clip. Her mother, Effie Brockbank, pays 130 gp.
    abroad: "The tick: A sheep tick as big as a hog (AC 4 [15], HD 2, hp 10, bite d6, Mv 60, Ml 9) drops from a wall. Hanks of wool like cables lead toward [site]."
    gossip: That great ram there once followed the salt cart nine miles, meek as a lamb, and slept on the tollhouse.
    inn: "The One Fleece: 3 sp; all the beds are stuffed from one sheep, and guests must be dug out at breakfast"
    people:
      - {name: Dinah Postlethwaite, trade: head shearer, manner: holds her hands out to check for trembling, wants: "four steady people on the ladders, since her father was taken for the last nick; pays 15 gp each"}
      - {name: Reuben Kettlestang, trade: shear grinder, manner: has a bandage on every finger, wants: "his grindstone hauled from the blistering sheep dip (d4); sharp shears let each shearer reroll once; pays 20 gp"}
      - {name: Nancy Iveson, trade: rope spinner, manner: walks backward out of habit, wants: "her toddler dug out of last year’s fleece; he answers to singing, and has the only block of salt; pays 15 gp"}
    goods:
      - {name: single-strand wool rope, gp: 4, use: "Fifty feet. Stretches, so a fall on it does no harm."}
      - {name: giant’s-wool jerkin, gp: 25, use: "As leather armor, and proof against frost."}
      - {name: hooked shearing ladder, gp: 5, use: "Grips fur, thatch or ivy, fifteen feet up."}
    hirelings:
      - {trade: ladder shearer, gp: 3, note: "Clings to a huge beast’s back, 5 in 6."}
      - {trade: tar boy, gp: 1, note: "Stops any bleeding in a round, with a hot brush."}
    ruling: "Clicks a pair of shears while he thinks. Means to put hired strangers on the ladders, so that any nick is theirs."
  - name: Fool’s Green
    kind: village
    drawing: village
    look: A stone village around a green, where six men in ribbons stand in a ring.
    story: Each year the sword dancers behead their Fool, and the Doctor’s bottle revives him. This year the bottle was stolen in mid-dance. He can be raised for ((d4+2)) more days.
    ruler: Captain of Dancers Elkanah Mossop
    prize: the mummers’ black bottle
    rumor: The dancers there really do take the Fool’s head off, and he’s always been up again for the dinner.
    lie: That beheading is all a trick. Go and pull the dancers’ swords apart, and you’ll see.
    truth: Parting the swords kills the Fool for good.
    closer: If the dancers unlock their swords, the Fool stays dead. Drusilla Ottaway, the Doctor, sold the bottle to a quack with three guards (AC 7 [12], HD 1, hp 5, club d4, Mv 120, Ml 7), camped three miles off. The quack has forty copies, but the true bottle is warm. It works only on the Fool. Returning it earns 190 gp.
    sought: because a widower here, Walter Snowden, has heard that the bottle raises the dead, and will not be told otherwise. The dancers lend it between feasts. He pays 150 gp.
    abroad: "The demonstration: A showman with a copy of the black bottle of [site] is about to behead a volunteer, to prove that it raises the dead. It will not work. The crowd is paying."
    gossip: The Doctor there paid off all her debts the morning of the dance. She thought plain water would do as well.
    inn: "The Lock of Swords: 2 sp; guests take turns spooning broth into six men who cannot move"
    people:
      - {name: Drusilla Ottaway, trade: village Doctor, manner: wears a tall hat and cannot stop crying, wants: "the bottle fetched back without anyone asking how it left; pays the 60 gp that she got for it"}
      - {name: Barnabas Huggins, trade: fiddler, manner: "plays the same eight bars, very tired", wants: "new strings, or the tune stops and the dancers drop; his wife withholds them until he spares her an evening; pays 10 gp"}
      - {name: Mercy Jagger, trade: ribbon maker, manner: has pins all along her cuff, wants: "her hobbyhorse costume back; two boys haunt the churchyard in it by night, and saw the Doctor sell the bottle there; pays 12 gp"}
    goods:
      - {name: two-handled dancing sword, gp: 8, use: "Bends around corners, and slips under door bars."}
      - {name: Fool’s spare wooden head, gp: 3, use: "Held around a corner, draws the first blow."}
      - {name: set of shin bells, gp: 2, use: "Strung on a cord, they guard a camp from surprise."}
    hirelings:
      - {trade: spare sword dancer, gp: 3, note: Leaps blades and tripwires; +2 to save against traps.}
      - {trade: mummer, gp: 2, note: "Plays a knight, a doctor or a corpse convincingly."}
    ruling: "Gives orders from the ring, with shaking arms and jingling knees. Means to hold the swords locked until he drops."
  - name: Greenbairn
    kind: village
    drawing: mill
    look: A white windmill and a few flint cottages, beside an old chalk pit.
    story: Two green children climbed out of the pit, following sheep bells. The boy is dying of daylight. A showman has offered 300 gp for the girl, and the village is poor.
    ruler: Miller Jocosa Rusbridge
    prize: a pod of twilight beans
    rumor: There’s two children there as green as leeks, who’ll eat nothing but beans and cry at the sun.
    lie: Those green children are goblin spies. Put them out in the noon sun, and they’ll confess.
    truth: They are lost, and sunlight kills them.
    closer: The children’s way home opens in the pit at dusk, if the bell that they followed rings. Shepherd Alban Reddle sold the sheep that wears it. The showman has four bullies (AC 7 [12], HD 1, hp 5, club d4, Mv 120, Ml 7). The children’s parents give 350 gp for their return.
    sought: because a sick boy here can eat nothing grown in sunlight, and those beans need none. The green girl gives them to anyone kind. His mother, Jessamy Kell, pays 180 gp.
    abroad: "The searcher: At dusk a green woman, with her eyes bandaged, is feeling every sheep’s bell. She has two small pairs of shoes. She has not heard of [site], and speaks no known tongue."
    gossip: The little girl there runs to every sheep that goes by, listens to its bell, and shakes her head.
    inn: "The Sack Floor: 2 sp; the shutters stay closed all day, and supper is always beans"
    people:
      - {name: Alban Reddle, trade: shepherd, manner: carries a small boy under his cloak, wants: "his old bellwether bought back from a butcher three miles off, within two days; the showman has just bought its bell; offers his crook and 12 gp"}
      - {name: Phoebe Jenner, trade: flint knapper, manner: has tiny scars all over her knuckles, wants: "a great flint dug from the chalk pit’s overhang; it falls on the digger (2d6) unless propped first; pays 14 gp"}
      - {name: Silas Hoather, trade: sail mender, manner: turns his face to every breeze, wants: "old sails rigged to shade the green boy’s bed; the showman has just bought every yard; offers honey, worth 18 gp"}
    goods:
      - {name: flint razor, gp: 1, use: "As a dagger, with no iron in it; breaks on a 1."}
      - {name: sack of dried beans, gp: 1, use: "A week’s food. Spilled, runners save or fall."}
      - {name: sailcloth hood, gp: 2, use: "Shields weak eyes from sun, glare or a sudden flash."}
    hirelings:
      - {trade: chalk digger, gp: 1, note: "Cuts steps up soft rock, ten feet a turn."}
      - {trade: mill hand, gp: 1, note: "Can stop, start or wreck any geared machine."}
    ruling: "Rubs flour between her fingers, reckoning. Means to take the showman’s money when the boy dies, unless someone finds the children’s home."
  - name: Spindle Heugh
    kind: castle
    drawing: castle
    look: A castle on a whinstone crag, with a smooth groove worn around the rock.
    story: A great worm coils around the crag each night, and drinks the milk of seven cows. The castle offers 500 gp for its head. The heiress vanished on the night it came.
    ruler: Castellan Ranulf Musgrove
    prize: the stepmother’s ivory spindle
    rumor: The worm there has never hurt a soul. It just lies looking up at one window.
    lie: The worm there ate the young lady. Kill it, and you’ll have the thanks of her ghost.
    truth: The worm is the young lady.
    closer: The worm (AC 3 [16], HD 7, hp 31, bite 2d8, Mv 90, Ml 8) is the heiress. Three kisses restore her; for each, save or take d6 from her breath. The spell then recoils on her stepmother, Sabeth Morwick (AC 9 [10], HD 3, hp 10, spindle d4, Mv 120, Ml 7), who cast it. The heiress pays 600 gp.
    sought: because one of its sons was turned into a goat, and that spindle unwinds such spells. The stepmother keeps it in her sleeve. The goat’s mother, Hawise Nelthorpe, pays 260 gp.
    abroad: "The champion: A knight with a spiked lance asks the way to [site]. An old nurse hobbles after him, begging anyone to stop him. The serpent there has her lost darling’s eyes."
    gossip: The worm there has a ring of hers, jammed on one tooth. And it always did take its milk warm, same as she did.
    inn: "The Seven Pails: 4 sp; there is no milk, and at night the walls creak as something settles around them"
    people:
      - {name: Sabeth Morwick, trade: the heiress’s stepmother, manner: spins without ever looking down, wants: "the worm killed quickly, from a distance, and not listened to; adds 100 gp of her own"}
      - {name: Oswin Harle, trade: cowman, manner: "carries a pail in each hand, always", wants: "a cup of milk for his newborn; the worm, if asked, gently gives up a whole pail of its own; pays 9 gp"}
      - {name: Jacinth Ilderton, trade: falconer, manner: talks with one fist held level, wants: "her hawk fetched from the worm’s coils; it is unhurt, and its jesses are tied in a lady’s bow; pays 30 gp"}
    goods:
      - {name: shed worm scale, gp: 12, use: "Serves as a shield, at half the weight."}
      - {name: whinstone hone, gp: 3, use: An hour’s work gives +1 damage on the next hit.}
      - {name: crag climber’s resin, gp: 2, use: "+1 in 6 to climb smooth stone, for a turn."}
    hirelings:
      - {trade: pail carrier, gp: 1, note: Walks up to any monster without spilling a drop.}
      - {trade: knight’s stranded squire, gp: 3, note: "Arms a fighter in half the time, and holds horses steady."}
    ruling: "Glances at the stepmother before he answers anything. Means to poison the worm’s milk, if no champion comes within the week."
  - name: Millstone Edge
    kind: castle
    drawing: castle
    look: A battered timber fort below a gritstone edge, with millstones lying all around it.
    story: Goblins hold the old quarry above, and roll one millstone down each night. The stockade will stand ((d4+2)) more hits. Sixty people shelter inside.
    ruler: Constable Petronel Mauley
    prize: the quarry’s iron crowbar
    rumor: That village is under siege, and the enemy’s never come within bowshot. It’s all downhill for them.
    lie: The goblins there have run out of stones. You can walk straight up the slope.
    truth: They have two hundred more (4d6 each).
    closer: Twenty goblins (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7) sleep by day beneath two hundred stacked stones. Knocking out one chock drops the stack on them. Stonecutter Obed Ramsden knows a hidden climb to the chock, where one sentry dozes against a gong. The fort pays 350 gp.
    sought: because a widow’s savings lie under a fallen stone, and that bar lets one man shift a ton. The goblins’ chief has it. The widow, Mab Tunstall, pays 160 gp.
    abroad: "The stray shot: A millstone that has been rolling for days bounds by (4d6, save to dodge), with a dizzy goblin wedged in the eye. For his life, he will tell all about the siege of [site]."
    gossip: The goblins have made their den right under the stack there. Any quarryman could tell them what’s holding it up, and it’s one wedge.
    inn: "The Downhill Side: 3 sp; beds cost more the farther they are from the uphill wall"
    people:
      - {name: Obed Ramsden, trade: stonecutter, manner: knows each millstone by its sound, wants: "three climbers to go with him at noon, since he stacked those stones and blames himself; pays 40 gp"}
      - {name: Hannah Kenyon, trade: fort baker, manner: ducks at every loud noise, wants: "her savings dug from under a millstone; four people need until dusk, when the next (4d6) rolls there; pays 15 gp of 60"}
      - {name: Eli Horsfall, trade: stockade carpenter, manner: has splinters in his beard, wants: "a millstone rolled in to patch the gate, which buys one more night; it is the best ever cut, and the miller wants it; offers a pup"}
    goods:
      - {name: gritstone hand quern, gp: 3, use: "Grinds grain, bone or gems. Dropped on a foe, d8."}
      - {name: ash lever, gp: 2, use: Doubles one person’s strength for shifting a weight.}
      - {name: listening drum, gp: 2, use: Dried peas on it dance when anything heavy moves nearby.}
    hirelings:
      - {trade: stone spotter, gp: 2, note: "Shouts in time: +2 to save against falling things."}
      - {trade: millstone dresser, gp: 2, note: "Chisels handholds in stone, ten feet an hour."}
    ruling: "Sleeps in armor, in snatches, often while being spoken to. Means to lead all sixty out by night when the stockade falls."
  - name: Castle Luck
    kind: castle
    drawing: tower
    look: A slim tower above a green dale, with straw laid thick under every window.
    story: The tower will stand as long as a glass cup, snatched from the fairies, stays whole. They cannot enter, so they have taught the household’s baby to climb.
    ruler: Dame Idonea Rookby
    prize: the painted fairy glass
    rumor: Everyone goes in stockings there, for the sake of one cup. If it breaks, down comes the lot.
    lie: That cup’s unbreakable. Toss it in the air there, and they’ll stand you a dinner.
    truth: It is thin glass, and the tower falls.
    closer: The twelve fairies (AC 5 [14], HD 1−1, hp 2, thorn d4, Mv 120, Ml 6) want only to drink from the cup once a year, at their spring, a mile off. Butler Crispin Ribblesdale has heard their offer, but fears to carry the cup there. Once they have drunk, the tower no longer depends on it. The household pays 280 gp.
    sought: because a mother here, Leah Winskill, dreams of her roof falling, and no house falls that holds that glass. The household lends it once the fairies are content. She pays 300 gp.
    abroad: "The gift: A tiny lady in green offers 25 gp to have a present taken to the baby at [site]. It is a beautiful little hammer, just right for breaking glass."
    gossip: There’s singing at the spring there every night, and the butler goes out and argues with it. They’re only asking for a loan.
    inn: "The Stockinged Foot: 4 sp; boots are left at the gate, and all drink from leather mugs"
    people:
      - {name: Crispin Ribblesdale, trade: butler, manner: "walks with both hands held out, ready", wants: "the baby watched for three nights, since he found her on top of the dresser at dawn; pays 75 gp"}
      - {name: Rosamund Kirkbride, trade: straw layer, manner: "tiptoes, even out of doors", wants: "straw spread under every shelf; the carter is in fairy pay, and his bales hide cobbles; offers a 40 gp brooch"}
      - {name: Giles Huddart, trade: castle smith, manner: "whispers, and has felt on his hammer", wants: "a cage fitted around the cup, without one clink; he has made it half an inch too small; pays 25 gp"}
    goods:
      - {name: roll of stair felt, gp: 3, use: Silences all footsteps on twenty feet of floor.}
      - {name: down-lined cup case, gp: 6, use: One flask inside survives any fall.}
      - {name: cold iron cradle nail, gp: 4, use: Fairies must save to touch a bed that holds it.}
    hirelings:
      - {trade: catching page, gp: 2, note: "Catches anything dropped within ten feet, 5 in 6."}
      - {trade: soft-footed housemaid, gp: 1, note: Opens any unlocked door without a sound.}
    ruling: "Snatches at anything near a table’s edge. Means to send the baby away to be fostered, and never risk the cup."
wants:
  - because a slain cousin’s kin have named it as blood price, thinking it impossible to get. Pays ((3d6x15)) gp.
  - because the Garrows carried it off in a raid, and then sold it as an insult. Pays ((2d6x25)) gp.
  - as proof of going there, since the Tulks say that nobody here would dare. Pays ((2d6x20)) gp and a song.
  - because a lad from there once stole it from a barrow a mile off. The barrow has taken the lad. His mother offers ((3d6)) ewes.
  - because a knocker has followed an old miner there, and raps all night for it. The neighbors offer ((4d6x10)) gp.
  - because a drunken father swore that it was in his daughter’s dowry. He pays ((2d4x25)) gp.
  - because two clans swore their truce on it, and will renew the oath on nothing else. Offers ((d4+1)) hill ponies.
  - to show to an antiquary who swears that it is buried among their graves, and has brought forty diggers. Pays ((2d6x15)) gp.
  - because a dead prospector scratched the way to his lode on it. His partner offers 400 gp.
  - because a dying grandmother says that she left it there, and nobody believes her. She has ((3d6x20)) gp.
people:
  - trade: shearer
    wants: a second pair of hands for a sheep that growls, and will split its 40 gp fleece
  - trade: feud reckoner
    wants: one death proved accidental, which would leave the feuding Garrows and Tulks exactly even; offers 150 gp
  - trade: ore dresser
    wants: a sweetheart’s bones brought up from a flooded mine, and will tell where the silver was hidden
  - trade: mole catcher
    wants: to return a small gold crown to the grave that the moles robbed, before its dead owner calls again
  - trade: knitter
    wants: a sweater delivered to a hostage, unexamined, for 15 gp; the pattern is a map
  - trade: professional mourner
    wants: to know who has booked a lament for next week, in the mourner’s own name; offers 35 gp; it is a jealous pupil
  - trade: drystone waller
    wants: help rebuilding one gap that a sleepwalking neighbor knocks down nightly, always from the inside; 3 gp a night
  - trade: dog breaker
    wants: a pup recovered from a thieving neighbor before it learns to herd people, and offers the next litter’s best
  - trade: cheese factor
    wants: a wheel carried between the feuding Garrows and Tulks for 25 gp; it is heavier than cheese, and must arrive before the wedding
  - trade: retired rustler
    wants: to put back one bull, forty years late, or at least a descendant; pays 60 gp
  - trade: candle seller
    wants: a debt collected from a miner who died owing it and is still buying; keep half
  - trade: barrow guide
    wants: someone to wear a bracelet from a tomb for one night, and see what comes for it (a child’s ghost); 20 gp
  - trade: bonesetter
    wants: an ancient king’s thighbone from a burial mound, to settle a point of anatomy, and will mend the party free for life
  - trade: piper
    wants: an armed audience for a tune that the feuding Garrows and Tulks have both banned, at 5 gp a listener
inns:
  - "The Borrowed Ram: box beds, 4 sp; two doors, two hearths, and you are judged by which you use"
  - "The Pick and Pasty: beds by the shift, 1 sp; the cellar connects with three mines"
  - "The Quiet Neighbor: dry rooms against a barrow wall, 3 sp; knock twice and something tells the hour"
  - "The Fleeced Stranger: wool mattresses, 5 sp; dice every night, and the landlord accepts maps as stakes"
  - "The Hot Trod: settles, 2 sp; guests must join any pursuit of rustlers, and share the reward"
  - "The Last Word: stone beds, 3 sp; weapons go down the well in a bucket until morning"
  - "The Dipped Ewe: clean straw, 2 sp; the compulsory bath kills lice, ticks and minor curses"
  - "The Silver Lining: faded suites, 1 gp; the walls are pasted with mine shares, and one is still good"
goods:
  - {name: caged linnet, gp: 3, use: Faints a turn before bad air harms you.}
  - {name: reversible plaid, gp: 8, use: Pass as kin to either of two feuding clans.}
  - {name: iron-shod crook, gp: 2, use: As a staff; a hit may trip instead.}
  - {name: hat candles, gp: 1, use: "Six hours of light, with both hands free."}
  - {name: barrow penny, gp: 10, use: "An undead tomb guard takes it as toll, 3 in 6."}
  - {name: pot of raddle, gp: 1, use: Red sheep dye; marks anything for a month.}
  - {name: screw pit prop, gp: 9, use: Holds a ceiling or a closing wall one turn.}
  - {name: hazel fork, gp: 15, use: "Dips within ten feet of silver, 3 in 6."}
  - {name: oiled hill cloak, gp: 5, use: Sleep out in any rain without harm.}
  - {name: knocker’s pasty, gp: 1, use: Mine goblins trade one warning of danger for it.}
  - {name: hard ewe’s cheese, gp: 2, use: "A week’s food; thrown, d4."}
  - {name: pocket genealogy, gp: 12, use: Claim kinship with anyone local; +1 to reactions.}
hirelings:
  - {trade: hill shepherd, gp: 1, note: Foretells tomorrow’s weather; counts the party aloud.}
  - {trade: old hewer, gp: 2, note: "Spots bad roofs, 4 in 6. Coughs when hiding."}
  - {trade: clanless reiver, gp: 3, note: A mounted raider; every local clan shoots at him.}
  - {trade: barrow crawler, gp: 2, note: "Fits any gap in a tomb, and apologizes to the dead."}
  - {trade: pony driver, gp: 1, note: "Brings three ponies, who set the hours."}
  - {trade: go-between, gp: 3, note: No local will strike one who bears this white staff.}
chief-towns:
  - name: Tenterhook
    kind: town
    drawing: town
    look: Stone walls hung from end to end with wet red cloth, which dyes the ditch.
    story: A weaver is hiding a loom that works by itself. The masters offer 300 gp to have it found; the apprentices offer the same to have it smashed.
    ruler: Aulnager Maud Fairbairn
    prize: the tireless loom’s shuttle
    rumor: There’s one cottage there turning out forty yards a night, and the old girl’s got no hands to speak of.
    lie: That red cloth is dyed in blood, and they buy it by the stranger.
    truth: It is madder root, and sells well.
    closer: The loom, in Alison Brearley’s cellar, is worked by the ghost of her daughter, whom the masters’ mill killed. It stops for good if she is told that her mother is provided for. A pension of 10 gp a month would do, sworn before the loom.
    sought: because a bride here must weave forty yards before she may marry, and that shuttle will have one night’s weaving left. Its owner parts with it for a pension. The groom, Robin Shackle, pays 250 gp.
    abroad: "The night carrier: A boy hides forty yards of flawless red cloth under turnips. Three apprentices (AC 8 [11], HD 1, hp 4, club d4, Mv 120, Ml 7) from [site] are twisting his arm for the weaver’s address."
    gossip: I heard humming over the hidden loom there, and it was the tune the weaver’s dead girl used to hum.
    inn: "The Red Hand: 5 sp; the sheets dye every sleeper pink, so the watch knows who stayed in"
    people:
      - {name: Alison Brearley, trade: weaver, manner: keeps her crushed hands under a shawl, wants: "her loom moved gently to a new cellar, past prowling apprentices, since it is all her family; it clacks unless sung to; pays 70 gp"}
      - {name: Jabez Sugden, trade: apprentices’ leader, manner: red to the elbows and hoarse, wants: "the loom smashed before two hundred apprentices lose their places; pays 40 gp of the 300 in advance"}
      - {name: Phebe Lumb, trade: tenter watcher, manner: squints along every wall, wants: "to know who cuts a yard from her cloth each night, for 20 gp; a sentry is clothing a foundling in the gatehouse"}
    goods:
      - {name: bag of tenterhooks, gp: 2, use: "Scattered, halves the speed of pursuers."}
      - {name: madder cake, gp: 1, use: Turns a pool or a shirt convincingly bloody.}
      - {name: forty yards of red cloth, gp: 20, use: Bears two climbers; seen at three miles.}
      - {name: cropping shears, gp: 7, use: Cuts any rope or web in one round.}
      - {name: alum lump, gp: 3, use: "Stops bleeding: heals 1 after a fight."}
    hirelings:
      - {trade: cloth hanger, gp: 2, note: Climbs town walls as a daily chore.}
      - {trade: idle apprentice, gp: 1, note: Can wreck any machine in a turn.}
    amid: "Half the looms stand idle because of the trouble, and apprentices are being laid off. Yet one back street sends out as much cloth as ever."
    ruling: "Can name any cloth’s weaver by touch. She has halted her search for the loom since feeling a dead girl’s work."
  - name: Hostage Cross
    kind: town
    drawing: town
    look: Two rival towers over one gabled town, joined at the top by a clothesline.
    story: Two feuding clans, the Garrows and Tulks, each raise the other’s heir. Both heirs are now grown, and refuse to swap back. Their mothers hire kidnappers; their foster mothers hire guards.
    ruler: Arbiter Ninian Scrope
    prize: the heirs’ exchanged christening spoons
    rumor: The young Garrow there talks just like a Tulk, and he’ll fight you if you say he isn’t one.
    lie: The heirs are kept in chains there, and either would give a fortune to be rescued.
    truth: Both are happy, and well armed.
    closer: The feuding clans’ heirs, Torquil Garrow and Isa Tulk, have secretly married; their notes cross on the clothesline. Each was raised to lead the wrong clan. Laundress Meggot Sim knows that both mothers would yield to news of the coming grandchild. Each tower has six guards inside, and five kidnappers outside (all AC 7 [12], HD 1, hp 4, club d4, Mv 120, Ml 7). None searches the laundry.
    sought: because two feuding families here plan to exchange children, and think the spoons lucky. The heirs give them once both mothers yield. Their go-between, Ann Ley, pays 200 gp.
    abroad: "The wrong sack: Five kidnappers (AC 7 [12], HD 1, hp 4, club d4, Mv 120, Ml 7) from [site] have carried off a dancing master by mistake. They are deciding whether to drown him."
    gossip: The same sock goes back and forth on the clothesline there every day, and it’s never wet.
    inn: "The Fair Exchange: 5 sp; each party swaps one member with another table for supper, as a pledge of good behavior"
    people:
      - {name: Meggot Sim, trade: laundress to both towers, manner: talks around a mouthful of pegs, wants: "a midwife brought into the Garrow tower unseen, past guards and kidnappers alike; the heirs pay 120 gp"}
      - {name: Dame Euphan Garrow, trade: birth mother, manner: carries a very small pair of shoes, wants: "her son Torquil brought to her for one evening, bound if need be; pays 200 gp"}
      - {name: Ringan Howatt, trade: rope maker, manner: always looking upward, wants: "to learn what is fraying the clothesline, for 20 gp; a hired kidnapper practices crossing it at three each morning"}
    goods:
      - {name: padded kidnap sack, gp: 4, use: Carries a person unhurt and unheard.}
      - {name: line and pulley, gp: 9, use: Sends thirty pounds across a hundred-foot gap.}
      - {name: bed alarm, gp: 3, use: Rings if a sleeper is lifted.}
      - {name: straw heir, gp: 6, use: Passes for a sleeper by candlelight.}
      - {name: wrist razor, gp: 5, use: Cuts the wearer’s bonds in a turn.}
    hirelings:
      - {trade: off-duty kidnapper, gp: 3, note: Takes a surprised foe alive on 4 in 6.}
      - {trade: foster brother, gp: 2, note: Has a bed and a welcome in both clans.}
    amid: "Each mother calls the trouble one more reason to have her own child home at once."
    ruling: "Nods left, then right, before every remark. Any agreement will do for him, provided that both mothers announce it."
    formerly:
      - "Each clan raises the other’s heir. Both are now grown, and refuse to swap back. Their mothers hire kidnappers; their foster mothers hire guards."
  - name: Old King’s Lap
    kind: town
    drawing: town
    look: Walls and steep roofs between two long barrows, with a chimney smoking on each.
    story: A dead king holds a council seat, and has voted no for nine centuries. Reformers want him reburied; the poor, whose rents he froze, stand guard.
    ruler: Portreeve Edda Thirlwall
    prize: the dead king’s voting ball
    rumor: You can rent a house there for fourpence, thanks to a corpse. You can’t get the drains mended.
    lie: The king there is a dummy on strings, and there’s a fortune in his robes.
    truth: He is real, and has a long reach.
    closer: The king (AC 4 [15], HD 7, hp 32, long arm d10, Mv 60, Ml 12) votes no because he cannot understand modern speech. Schoolmistress Aud Selwyn has nearly learned his language. If asked in it, he would mend the drains and keep the rents low. His guards (AC 9 [10], HD 1, hp 3, stick d4, Mv 120, Ml 9) admit anyone bringing firewood.
    sought: because a man here is to be voted out of his own family, and no motion passes near that ball. The king lends it if asked in his tongue. The man, Jude Umney, pays 220 gp.
    abroad: "The fever cart: A mother is wheeling two sick children away from the drains of [site]. She offers her fourpenny house to anyone who gets them to a healer."
    gossip: That word the king says there isn’t no. My gran had some old speech, and she said it means say that again.
    inn: "The Fourpenny Bed: 1 sp, fixed for nine centuries; guests cross the flooded taproom on planks"
    people:
      - {name: Aud Selwyn, trade: schoolmistress, manner: mutters verbs in a dead language, wants: "a rubbing of the inscription inside the king’s barrow, past his guard of twenty paupers, to finish her grammar; pays 80 gp"}
      - {name: Doctor Piers Malham, trade: reformer, manner: holds a vinegar rag to his nose, wants: "the king carried off and reburied before fever kills another child; pays 250 gp"}
      - {name: Wilmot Scurr, trade: barrow stoker, manner: sooty and soft-spoken, wants: "the second barrow’s chimney cleared, for 25 gp; the dead queen has stuffed it with her wig, to get some attention"}
    goods:
      - {name: drain stilts, gp: 3, use: Cross three feet of water or filth dry.}
      - {name: fever pomander, gp: 6, use: +2 to saves against disease for a week.}
      - {name: penny of the old king, gp: 8, use: Barrow guards let the bearer speak first.}
      - {name: barrow coal, gp: 2, use: Burns all night and gives no light.}
      - {name: ancient lease, gp: 40, use: "A room here for life, at fourpence a year."}
    hirelings:
      - {trade: king’s pauper, gp: 1, note: Never checks morale against the dead.}
      - {trade: drain wader, gp: 2, note: Immune to stench; finds any outfall.}
    amid: "The council meets daily about the trouble, but no remedy gets past him, so people do what they can without permission."
    ruling: "Shouts every motion into the king’s ear, slowly. After one more fever season, she will side with those who want him reburied."
  - name: Tupmarket
    kind: town
    drawing: town
    look: An unwalled town of pens and gabled inns, around a gilded ram on a pole.
    story: Lawsuits here are settled by rams, head to head. One breeder has won half the town. The losers want her ram drugged, and she wants guards.
    ruler: Ringmaster Jock Elphin
    prize: the champion’s brass horn caps
    rumor: Don’t go to law there unless you own a good sheep. I lost a barn in four seconds.
    lie: Any stranger can beat the champion ram there. It’s blind, and the odds are fifty to one.
    truth: It is blind, and has never missed.
    closer: The champion (AC 6 [13], HD 4, hp 22, butt 2d6, Mv 150, Ml 11) is blind, and aims at the bell that every rival must wear. A wad of wool in that bell would beat him. Breeder Zillah Routh would return all her winnings to save him from harm.
    sought: because a drover lodging here has staked everything on a ram fight. The breeder gives up the caps when her champion retires. The drover, Callum Waddle, pays 180 gp.
    abroad: "The appeal: A ruined farmer is training a huge ram (AC 7 [12], HD 3, hp 15, butt d8, Mv 150, Ml 10) for [site]. It has broken its rope, and takes the party for opponents."
    gossip: That champion there stood like a lamb the day the other ram’s bell fell off. They called it a false start.
    inn: "The Second Opinion: 5 sp; disputed bills are settled in the yard, against the landlord’s ram"
    people:
      - {name: Zillah Routh, trade: ram breeder, manner: sleeps in the pen and shows it, wants: "her old ram guarded for three nights, until his last bout; the losers will lower drugged turnips from the roof; pays 120 gp or a house"}
      - {name: Anders Kipling, trade: former landowner, manner: wears a fine coat and no shirt, wants: "poppy juice slipped into the champion’s mash, so that thirty families get their homes back; pays 150 gp afterward"}
      - {name: Posy Alderson, trade: gilder, manner: has gold leaf in her hair, wants: "the thief who strips the gilded ram by night, for 20 gp; jackdaws have lined the church tower with it"}
    goods:
      - {name: horn-plated cap, gp: 12, use: Butt for d4 without harm to yourself.}
      - {name: poppy mash, gp: 8, use: A beast that eats it saves or sleeps.}
      - {name: ram’s blinkers, gp: 2, use: A led animal ignores frightening sights.}
      - {name: yearling fighting ram, gp: 30, use: Opens stuck doors on 3 in 6.}
      - {name: headache plaster, gp: 3, use: Wakes a stunned person in one round.}
    hirelings:
      - {trade: ram handler, gp: 2, note: Turns aside a charging beast on 3 in 6.}
      - {trade: ringside tipster, gp: 1, note: Tells any creature’s Hit Dice at a glance.}
    amid: "No rams fight until the trouble is over, though the suits pile up. Count the champion’s three nights from then."
    ruling: "Lowers his head and scrapes one foot when contradicted. He checks every ram for drugs, but has never looked inside a bell."
  - name: Sough Head
    kind: town
    drawing: town
    look: Soot-black walls and slate gables, with a warm orange stream running out under the gate.
    story: One tunnel drains every mine, and its owner takes a sixth of the ore. The miners are secretly digging their own, which will dry up the washerwomen’s hot spring.
    ruler: Soughmaster Anne Vermuy
    prize: the key to the great sluice
    rumor: The laundresses there have taken to carrying cudgels, and listening to the ground with a glass.
    lie: That orange water’s full of gold. Leave a fleece in it overnight and see.
    truth: It is rust, and ruins the fleece.
    closer: The new tunnel is nine days from the spring, which will boil thirty diggers when they strike it. Washerwoman Grace Hallam has heard how close they are. If told of the new tunnel, the old one’s owner, Anne Vermuy, would settle for a tenth of the ore.
    sought: because a man from here lies drowned just behind that sluice, under that town’s gate. The keeper lends the key for 60 gp. The man’s sister, Wynne Allonby, pays 200 gp for the body.
    abroad: "The spoil carriers: Twelve miners are shaking gravel out of their trouser legs, having filled every nearer ditch. One has scalded hands. They offer 10 gp for silence at [site]."
    gossip: The diggers there are coming home with blisters, and it’s not from the picks. That rock’s getting hot.
    inn: "The Orange Tub: 4 sp with a hot bath; bathers come out rust-colored, and heal 1 extra hit point"
    people:
      - {name: Grace Hallam, trade: washerwoman, manner: carries a drinking glass and a cudgel, wants: "the new tunnel’s mouth found before her son is boiled in it; pays 70 gp; it is under the chapel coal heap"}
      - {name: Ezra Wragg, trade: miners’ steward, manner: has wet boots in all weathers, wants: "the washerwomen kept from listening for nine more days, by any noise at all; pays 90 gp"}
      - {name: Lettice Bagshaw, trade: tunnel boatwoman, manner: stoops even out of doors, wants: "whatever rocks her boat in the drain, for 25 gp; it is a blind six-foot carp, which follows a trail of cheese"}
    goods:
      - {name: listening glass, gp: 4, use: +1 in 6 to hear through stone.}
      - {name: hot spring bottle, gp: 2, use: Stays warm for two nights.}
      - {name: flask of rust water, gp: 6, use: Seizes an iron lock or hinge overnight.}
      - {name: tarred waders, gp: 8, use: Dry to the chest; Mv 90 at best.}
      - {name: laundry bat, gp: 1, use: As a club; a slap carries half a mile.}
    hirelings:
      - {trade: drain legger, gp: 2, note: Works a boat through any tunnel in the dark.}
      - {trade: listening laundress, gp: 2, note: Hears digging at sixty feet.}
    amid: "The secret digging has stopped until the trouble is over; count its nine days from then. The owner still demands her full sixth."
    ruling: "Watches a bowl of water on her floor for the tremor of picks. Once sure of a rival tunnel, she will bargain."
  - name: Tinder
    kind: town
    drawing: town
    look: A new timber stockade around new timber houses, with numbered beams and wheels on the church.
    story: Raiders burn the town every few years, and its carpenters have grown rich. The widows are raising money for stone walls; the carpenters are paying the raiders.
    ruler: Bailie Thomasin Wright
    prize: the town’s numbered building plan
    rumor: The carpenters can put that whole town up again in nine days. Funny how the timber’s always ready cut.
    lie: That town’s charmed against fire. It’s the safest place in the hills to store your goods.
    truth: It has burned nineteen times.
    closer: The next raid is in ten days, by twenty riders (AC 7 [12], HD 1, hp 4, lance d6, Mv 120, Ml 7). They camp three miles off. They get 200 gp from the carpenters, and would take 250 to stay home. Widow Barbary Milburn has the money, but no proof that the raids are paid for.
    sought: because a family here was burned out, and has no notion how to rebuild. The carpenters lend the plan to anyone who buys their timber. The father, Saul Blakey, pays 180 gp.
    abroad: "The early order: Six wagons of numbered beams are bound for [site], marked “To replace the bakery.” The carter has heard that the bakery is still standing, and wants advice."
    gossip: When the carpenters there send their children to the country, it’s time to grease the wheels on the church.
    inn: "The Twentieth Phoenix: 4 sp; each bed has a bucket and a rope, and there is a drill at midnight"
    people:
      - {name: Barbary Milburn, trade: treasurer of the wall fund, manner: has a burn scar and no eyebrows, wants: "the carpenters’ go-between caught with the raiders’ fee; pays 100 gp; he leaves on the eve of the raid, in a sawdust cart"}
      - {name: Noll Charlton, trade: master carpenter, manner: measures everything by eye, wants: "the wall fund stolen before it ruins sixty joiners; the thief may keep all 400 gp; it is inside the church bell, which rings if touched"}
      - {name: Dilly Robson, trade: church hauler, manner: greasy to the shoulders, wants: "the church’s missing linchpin, for 15 gp; the priest hid it, hoping for a stone church"}
    goods:
      - {name: soaked hide cloak, gp: 7, use: Halves fire damage for three turns.}
      - {name: pegged hut, gp: 35, use: One mule load; sleeps four; up in an hour.}
      - {name: thatch hook, gp: 3, use: Fifteen feet long; pulls down roofs and riders.}
      - {name: clay burying jar, gp: 2, use: Keeps papers safe through any fire.}
      - {name: bolt-on wheels, gp: 10, use: One person can move a chest or statue.}
    hirelings:
      - {trade: bucket captain, gp: 2, note: Smells smoke a turn before anyone else.}
      - {trade: speed joiner, gp: 3, note: Builds a ladder or barricade in a turn.}
    amid: "The raiders will not ride until the trouble is over; count their ten days from then. Anything here that seems old was saved from the last fire, or copied afterward."
    ruling: "Sniffs for smoke between sentences. Prove that the raiders are paid, and she orders stone, though her father is a carpenter."
  - name: Keening
    kind: town
    drawing: town
    look: Gray walls and narrow towers, with a black flag or a white at every gable.
    story: Its hired mourners have begun lamenting people a day early, and are never wrong. Half the town wants them gagged; half pays to listen.
    ruler: Dame Provost Oona Garvie
    prize: tomorrow’s list of laments
    rumor: The mourners there sang for my cousin on the Monday. He laughed about it right up to Tuesday.
    lie: Pay the mourners there to skip your name, and you can’t die.
    truth: They take the money, and hum it.
    closer: The names come to Morven Tague in her sleep, from the dead, who like to know whom to expect. Nobody so named dies until the name is sung aloud. She has held back her own son’s name for a month, and cannot last much longer.
    sought: because an old man here dares not sleep until he sees one such list without his name. The mourners sell a copy for 50 gp. His daughter, Thomasin Cockett, pays 200 gp.
    abroad: "The sung man: A healthy cooper hears by pigeon that the mourners of [site] have foretold his death. He offers 100 gp for a day’s guarding. A wasp is following him. Its sting will kill him."
    gossip: The chief mourner there hasn’t opened her mouth in a month. She’s holding a name in, and it’s working.
    inn: "The Day’s Grace: 4 sp, free to anyone just lamented; they get the best bed, and choose the supper"
    people:
      - {name: Morven Tague, trade: chief mourner, manner: keeps her jaw bound with linen, wants: "a dying volunteer to answer to her son’s name when she sings it, which will satisfy the dead; pays 200 gp; the old gravedigger would agree"}
      - {name: Fergus Doune, trade: glover, manner: wears earmuffs indoors, wants: "the mourners gagged for a week, because his wife died of fright at her lament; pays 120 gp"}
      - {name: Bridie Lorn, trade: flag sewer, manner: has black and white threads in her teeth, wants: "to know who turns her own flag to black each night, for 15 gp; her lodger hopes to get the house cheap"}
    goods:
      - {name: mourner’s lozenge, gp: 2, use: One shout carries a mile.}
      - {name: black and white flags, gp: 3, use: Signal life or death at three miles.}
      - {name: tear bottle, gp: 15, use: "Full, it burns undead for d6."}
      - {name: keener’s veil, gp: 6, use: No clansman will lift it or ask a name.}
      - {name: seat at the dawn singing, gp: 10, use: Hear who in town will die tomorrow.}
    hirelings:
      - {trade: apprentice keener, gp: 3, note: Starts humming a round before an ambush.}
      - {trade: daily listener, gp: 2, note: "Was not lamented today, so is fearless until tomorrow night."}
    amid: "No new names come to the mourners during the trouble, so for once nobody knows who will live. Morven Tague can hold back her son’s until it is over."
    ruling: "Says goodbye instead of good night, and refuses to gag the mourners because she wants her own day’s warning."
  - name: Strays
    kind: town
    drawing: town
    look: An unwalled hilltop town of mismatched gables, with every clan’s plaid flying upside down.
    story: Anyone disowned may live here, nameless. One woman has just inherited a chiefdom, and does not want it. Some would trade her to its envoys for a charter; others hide her.
    ruler: Pinder Nobody Elliot
    prize: the book of surrendered names
    rumor: You hand in your surname at that town, and they give you a bed and a number of friends.
    lie: No warrant runs in that town. Do what you like, and then go there.
    truth: They hand over anyone who boasts.
    closer: The heir is the beekeeper who goes by Linnet Noname. The six envoys (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) have never seen her. They would accept anyone who knew her birth name, Catriona Mure. The town’s cook would love to be chief, but jumps up to clear the plates after every meal.
    sought: because a dying father here seeks the son he disowned. The gatekeeper lends the book if the son, Tuesday Hatdrawn, agrees. The father, Gideon Dawber, pays 160 gp.
    abroad: "The disowned: A starving boy of twelve sits by the road, with the clan badge cut from his coat. He asks whether [site] really takes in outcasts."
    gossip: Those envoys there have no notion what she looks like. All they have is a name to ask for.
    inn: "The No Questions: 3 sp; each newcomer draws a name from a hat, and is toasted by it"
    people:
      - {name: Linnet Noname, trade: beekeeper, manner: never lifts her bee veil, wants: "the town’s cook coached to pass for a chief’s daughter within five days; pays with her signet, worth 150 gp"}
      - {name: Abel Formerly, trade: alderman, manner: starts to sign things and stops, wants: "the heir pointed out, since without a charter any clan may burn the town; pays 130 gp"}
      - {name: Tuesday Hatdrawn, trade: cobbler, manner: studies every stranger’s chin, wants: "to know if the old beggar at the gate is his mother, for 20 gp; she is, and left everything to follow him"}
    goods:
      - {name: secondhand surname, gp: 12, use: "Comes with a badge, three cousins and one enemy."}
      - {name: undyed plaid, gp: 3, use: Marks the wearer as outside every feud.}
      - {name: walnut hair dye, gp: 2, use: Kin fail to know you on 4 in 6.}
      - {name: stray’s knot, gp: 5, use: Any outcast will hide the wearer one night.}
      - {name: veiled hive, gp: 10, use: "Thrown, clears a room for a turn."}
    hirelings:
      - {trade: disowned swordsman, gp: 3, note: Never deserts anyone who gives him a surname.}
      - {trade: former heiress, gp: 2, note: Knows the back stairs of every tower house.}
    amid: "No clan will help these outcasts in the trouble. The envoys will choose nobody until it is over; count the cook’s five days from then."
    ruling: "Stops his ears against real names. “The envoys may have a volunteer,” he says, “and no one else.”"

afoot:
  - "The hay wagon: Six goblins (AC 7 [12], HD ½, hp 3, pitchfork d6, Mv 90, Ml 7) hurtle downhill on a stolen wagon, screaming. Whoever leaps aboard and finds the brake gets their 40 gp. Otherwise they crash, and come up fighting."
  - "Hillside ninepins: An ogre (AC 6 [13], HD 5, hp 22, rolled rock 2d6, Mv 90, Ml 9) bowls at travelers from a hilltop, and has five rocks left. Anyone who falls over counts as a point. At three points he cheers and goes home."
  - "The updraft: A griffon (AC 5 [14], HD 7, hp 31, beak 2d8, Mv 120 fly 240, Ml 8) hangs on the wind above the ridge, waiting for a horse or a straggler. The sheltered side takes three hours longer, but she is too lazy to flap there."
  - "The skyline army: Forty spearmen line the ridge, and a voice demands 20 gp a head. Only four are bandits (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 6), and the rest are straw. A crow is eating one’s face."
  - "The hollow path: The hillside gives way, dropping the leader onto a pony-sized badger (AC 5 [14], HD 4, hp 18, bite d10, Mv 90, Ml 10). She fights until the daylight is shut out. A cloak spread over the hole sends her back to sleep."
  - "Lids of turf: Three round patches of the slope have no dew on them. Under each waits a giant spider (AC 7 [12], HD 2*, hp 9, bite d6, Mv 90, Ml 7). Anyone heavy can hold a lid shut by standing on it."
  - "Under the gibbet: Three ghouls (AC 7 [12], HD 2*, hp 9, claws d6, Mv 120, Ml 9) stand on each other’s shoulders to reach a hilltop cage. The poacher inside is still alive. Freed, he guides the party for a week."
  - "The slope runner: Its left legs are shorter than its right, so this tusked beast (AC 6 [13], HD 5, hp 22, gore d12, Mv 150, Ml 9) charges around the hill in one direction only. Tricked into turning, it rolls to the bottom."
  - "The helpful echo: Every shout across this valley comes back with “This way” added. Two harpies (AC 7 [12], HD 2*, hp 9, talons d6, Mv 60 fly 150, Ml 7) are calling from above a hidden quarry. Followers save or fall for 2d6."
  - "Out of spikes: A manticore (AC 5 [14], HD 6, hp 27, claws 2d6, Mv 120 fly 150, Ml 8) lies on a crag, threatening to shoot unless fed. His tail is stuck with gorse twigs. Anyone who laughs must fight him."
  - "Burning the heather: Eight kobolds (AC 8 [11], HD ½, hp 2, sling d4, Mv 90, Ml 6) set fire to the slope below, and wait with nets on the crest. Climb into their ambush, or run down through the flames for d6."
  - "The lame centaur: Too proud to mention the flint in her hoof, a centaur (AC 6 [13], HD 3, hp 13, kick d8, Mv 90, Ml 8) claims to be admiring the view. Pity gets a kick. Tactful help gets the baggage carried all day."
  - "Falling venison: Five wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) drive deer over a bluff, and the party is walking below. Run clear, or save against a falling stag for d8. It is ten days’ food, and the wolves want it."
  - "Hold the hill: Seven skeletons (AC 7 [12], HD 1, hp 4, pike d6, Mv 90, Ml 12) defend a rotted banner on the only easy ridge. Going around costs half a day. If anyone salutes and says “You are relieved,” they fall to pieces."
  - "The higher hill: Nine pilgrims (AC 9 [10], HD 1, hp 4, shovel d4, Mv 90, Ml 9) are carrying off a rival saint’s summit in baskets, to raise their own. Haul for an hour and share their dinner. They fight anyone who objects."
  - "Rooting uphill: An owlbear (AC 5 [14], HD 5, hp 23, claws 2d6, Mv 120, Ml 9) digs for roots up a slope while two children pick their way down it. They meet in four rounds. Shouting enrages it; food thrown wide draws it off."
  - "The dry bridge: A troll (AC 5 [14], HD 6*, hp 27, claws 2d6, Mv 120, Ml 9) weeps under his bridge, since a rockfall turned the stream and everyone walks around. He attacks those who do. Crossing properly, for one copper, earns his lifelong friendship."
  - "Stone rabbits: Dozens of lifelike carvings dot a sandy hillside, worth 5 gp each. A cockatrice (AC 6 [13], HD 4*, hp 17, peck d4 and save or petrify, Mv 90, Ml 7) lives in the warren. Each one lifted brings it out on 1 in 6."
  - "The wicker man: Left unburned at midsummer, a basketwork giant (AC 8 [11], HD 6, hp 25, grab d8, Mv 90, Ml 12) strides the hilltops, stuffing people into its chest. Two peddlers are inside. Fire destroys it in three rounds, and them in four."
  - "The land grab: A stone wall (AC 3 [16], HD 4, hp 18, flung rock d8, Mv 30, Ml 12) creeps over a widow’s field, stealing it for a neighbor. It pelts witnesses. Pulling its end stone kills it. She pays 40 gp."
  - "The homing boulder: Quarrymen levered it off its summit, and now the boulder (AC 2 [17], HD 5, hp 24, crush 2d6, Mv 30, Ml 12) is grinding back up, straight toward a cottage. Three people pushing can turn it. The grateful owner gives 30 gp."
  - "Mirror talk: Three orc scouts (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 7) are flashing signals from the next rise, to call twenty more by dusk. Any mirror can garble the message, and send the war band into the wrong valley."
  - "The cold kiln: Rain sweeps the hillside, and the only shelter is a lime kiln where six stirges (AC 7 [12], HD 1, hp 4, beak d3, Mv 30 fly 180, Ml 9) hang asleep. Any talk wakes them. Staying outside spoils two days’ food."
  - "The sunken lane: Between ten-foot banks, a boar (AC 7 [12], HD 2, hp 9, tusks d8, Mv 150, Ml 10) comes pelting downhill ahead of the hounds. Climb, or stand and fight. The huntsmen, a turn behind, pay 25 gp for the head."
  - "The moving slope: Cracks open in the wet turf, and the fence posts begin to lean. Drop all packs and run clear, or keep them and save or be buried for 2d6. Digging out the packs takes half a day."
  - "Hair on end: Thunder gathers over the bare ridge, and every buckle hums. Going down costs three hours. If the party stays high, whoever wears the most metal is struck for 3d6 on 2 in 6."
  - "The false summit: Beyond each crest stands another, with the same thistle on top. This goes on until someone says aloud that the hill has won. Anyone who turns back before that finds the day gone, and the foot ten paces away."
  - "The cloud shadow: A patch of shade crosses the hills against the wind, under a clear sky. Whoever steps into it is set down twelve miles east an hour later, unharmed, wet through and smelling of rain."
  - "The last climb: An old woman is crawling up to see the valley where she was born. Carrying her takes two hours. From the top she points out every spring and shortcut, and the party cannot get lost for a week."
  - "The cheese race: A whole village tumbles down a steep slope after a rolling cheese, which is bouncing straight at the party. Whoever stops it takes d4, keeps a week’s food, and must wrestle last year’s winner or hand it over."
  - "Counting sheep: A shepherd falls asleep whenever he counts his flock, and the buyer is about to leave. Whoever counts for him saves or sleeps for three hours. The first to finish earns a fleece coat and 10 gp."
  - "The swallow hole: A stream vanishes into the hillside, and a dog barks somewhere below. Fetching her takes 40 feet of rope, and a save against d6 from the torrent. She has been guarding a drowned man with 90 gp."
  - "Beating the bounds: Villagers are walking their border, and need a stranger to bump on each marker, so that someone will remember it. A volunteer takes d4, earns 20 gp, and is fed at every farm nearby."
  - "The birdman: Strapped into goose-feather wings, a tailor asks for a push off the brow of the hill. Pushed, he flies on 2 in 6, and returns with a map of six miles around. Otherwise he needs carrying home."
  - "The ridge lunch: A shepherd’s lunch sits in a hollow rock on the ridge, beside a chalked note: “Eat, and leave something.” Those who do both climb all day without tiring. Those who only eat meet a headwind until dark."
  - "The runaway bell: Two carters are losing their grip on a temple bell, halfway down a slope above a school. Helpers with 25 total Strength hold it, and earn supper and beds. Otherwise someone has three rounds to clear out the children."
