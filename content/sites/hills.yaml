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
  - name: Wheal Patience
    drawing: mine
    dungeon: mine
    look: A tall chimney and a shaft, with thirty dinner pails set neatly around it.
    story: The owner sealed thirty miners in, to smother a fire, which still burns. Their widows lower dinners to the dead, and the pails come back with ore in them.
    prize: the owner’s sealing order
    rumor: Leave a pasty at that shaft and you’ll find silver in the pail. Fifty years, they’ve been down.
    lie: The men in that mine are alive, and you’ve only to break the seal to be a hero.
    truth: The fire is alive. The men are not.
  - name: Queen’s Howe
    drawing: tomb
    dungeon: crypt
    look: A steep green barrow with chariot ruts running up to the door, freshly cut.
    story: Its queen was buried with a chariot that needs no horses. Each midnight it drives around her old borders, and will carry anyone brave enough.
    prize: the queen’s bronze bridle
    rumor: An empty chariot comes out of that mound at midnight. My nephew jumped on and saw four counties.
    lie: Stand in front of the chariot there and it has to stop and serve you.
    truth: It has scythes (3d6), and never stops.
  - name: Saint Crook’s
    drawing: chapel
    dungeon: temple
    look: A turf-roofed chapel with a sheep gate for a door, and very low pews.
    story: Its priest blessed a flock so thoroughly that the sheep acquired souls. Their gospel lies below. If it got out, mutton would be murder.
    prize: the gospel of the flock
    rumor: The sheep buried at that chapel have headstones, and I’m told they chose the verses.
    lie: Any ewe driven through that chapel comes out with a fleece of gold.
    truth: She comes out with a conscience.
  - name: Cupel House
    drawing: house
    dungeon: wizard
    look: A slate house with a furnace chimney, on a hillside where nothing grows.
    story: "An alchemist built a chair that draws silver from the sitter’s blood: 10 gp for each hit point, lost forever. His lodgers made him rich."
    prize: the silver-drawing needle
    rumor: Folk go up to that house poor and come down with silver, and they never get their color back.
    lie: There’s a chair in that house that turns lead to silver, and costs you nothing.
    truth: It draws on the sitter’s blood, for good.
  - name: The Gowk Hole
    drawing: cave
    dungeon: cave
    look: A funnel in the moor, swallowing a stream, fenced with rusty swords.
    story: Two feuding clans throw their victims down here, but a ledge catches them. Now ((2d4)) couples of old enemies live below, with a peace treaty and a secret way out.
    prize: a treaty written on sheepskin
    rumor: Half the people thrown down that hole weren’t dead. I’ve heard a fiddle down there, and a baby.
    lie: That hole has no bottom. Whatever you drop there is never heard of again.
    truth: A ledge forty feet down catches everything.
  - name: Dun Ravel
    drawing: keep
    dungeon: keep
    look: Seven rings of turf rampart, coiled like a rope, with a hall at the center.
    story: Whoever walks the whole spiral arrives on the night that the fort fell, with an hour to carry things out. Whoever climbs straight across finds only nettles.
    prize: the last chief’s drinking horn
    rumor: Go the long way round those ramparts and you’ll smell roast ox. Leave before the horns blow.
    lie: Skip the spiral at that fort and climb straight over. The gold’s in the middle either way.
    truth: The shortcut leads to nettles and a pit.
  - name: Stamp Mill
    drawing: mill
    dungeon: mine
    look: A mill of twelve iron-shod stamps, straddling the only way into a mine.
    story: The ore-crushing stamps still fall (3d6), to a local skipping rhyme, and pause once in its last verse. Behind them lies the mine’s last month of silver, 1,200 gp.
    prize: the millwright’s brass cam
    rumor: The children’s skipping song gets you through the hammers there. Learn the last verse properly.
    lie: The hammers at that mill stop on holy days, and you can stroll in.
    truth: They pause for one beat, in the last verse.
  - name: The Pit Mother
    drawing: statue
    dungeon: temple
    look: A kneeling woman of black lead, forty feet tall, holding up an overhang.
    story: Each miner gave her a finger, and no roof fell. Her shrine holds 3,000 fingers, many with rings. Each ring stolen collapses a working mine tunnel somewhere.
    prize: the first miner’s finger
    rumor: There’s a ring on every other finger under that statue, and a miner’s life on every ring.
    lie: The mines that statue looked after are all shut. Her offerings are anybody’s now.
    truth: Two hundred people still work in them.
  - name: Blackmail Gate
    drawing: gate
    dungeon: keep
    look: A gatehouse across a gully, with a slot for coins and a rack for hats.
    story: Bandits sold protection here, and honored it. The vault still holds ((3d6)) of their lead tokens; each obliges any hill bandit to help the bearer once.
    prize: a bag of reivers’ tokens
    rumor: Show a lead token from that gatehouse and any robber in the hills must hold your horse.
    lie: Drop a coin in the slot there and no bandit can ever touch you.
    truth: Only the tokens count; the slot is a slot.
  - name: Dowser’s Folly
    drawing: tower
    dungeon: wizard
    look: A forked tower, like a hazel rod, bending visibly toward the ground.
    story: The tower is a dowsing rod, built to find silver. It has found something alive, and dips a foot a year. The left tip is now ((d4+1)) feet off the ground.
    prize: the whalebone dowsing rod
    rumor: That whole tower’s a dowsing rod, and whatever it’s pointing at has started coming up to meet it.
    lie: Dig where that tower points and you’ll hit the biggest lode in the world.
    truth: It points at something that breathes.
  - name: Weeping Bridge
    drawing: bridge
    dungeon: crypt
    look: A packhorse bridge with coffin-shaped niches in its piers, all dripping.
    story: The dead can’t cross running water, so restless corpses were walled up in the middle pier. The stream has nearly silted up; a day’s digging would restore it.
    prize: a hanged laird’s signet
    rumor: They put the bad dead inside that bridge, rings and all. It’s safe while the water runs.
    lie: Dam the stream at that bridge and you can get at the coffins dry-shod.
    truth: Only running water keeps them in.
  - name: The Iron Mole
    drawing: wreck
    dungeon: wizard
    look: A rusted screw as long as a barn, sticking out of a hillside, tail up.
    story: This is an inventor’s digging engine, with his workshops strung along its tunnel. If six people wind it, it bores sixty feet toward the nearest great treasure.
    prize: the diamond nose cone
    rumor: That contraption was making straight for something when it ran down, and it’s only got yards to go.
    lie: The man who built that engine struck gold, and it’s all in the back, bagged.
    truth: He struck a barrow, and was kept.
  - name: Blue John’s
    drawing: cave
    dungeon: cave
    look: A cave mouth banded in purple and gold, with a miner’s hat on a stick.
    story: Its dripping water turns anything to gemstone in a year. A dozen people who dozed off here are now worth 300 gp each; their families want them buried.
    prize: a gemstone lamb
    rumor: Leave a boot under the drip there and next year it’s jewelry. Don’t nod off.
    lie: The statues in that cave were carved by dwarves, and nobody has any claim on them.
    truth: They are local people, with living kin.
  - name: Ninefathers
    drawing: tomb
    dungeon: crypt
    look: One long mound with two doors, and a different clan’s badge over each.
    story: "Both doors lead to the same nine coffins: the feuding Garrows and Tulks are one family. Each clan would pay 500 gp to hide the proof."
    prize: the shared family tree
    rumor: I went in at one door of that tomb, and met a Tulk who’d come in the other.
    lie: The ram that began the feud is buried there, and bringing it out would end everything.
    truth: No ram; only ancestors in common.
  - name: Hush Level
    drawing: mine
    dungeon: mine
    look: A low tunnel with a felt-lined door, and clogs left in rows outside.
    story: The roof is so rotten that a shout drops it (2d6). The miners worked in slippers, by hand signs, and fled a rich seam when one of them got hiccups.
    prize: a felt-headed silver pick
    rumor: Best ore in the hills is down that mine, if you can fight without making a noise.
    lie: Sing out loudly in that mine and the knockers will lead you to the silver.
    truth: Any shout brings the roof down.
  - name: Fane of Amends
    drawing: temple
    dungeon: temple
    look: A hilltop ring of columns, around a pair of scales big enough for cattle.
    story: A killer who pays the victim’s weight in silver sees the corpse rise, but must pay again yearly. One killer has fallen behind, and ((2d4)) old people are failing fast.
    prize: the scales’ jade counterweight
    rumor: My grandfather was murdered once. They weighed him out at that temple and he lived to be ninety.
    lie: Anyone can buy back the dead at that temple, if they’ve the silver.
    truth: Only the killer’s own silver counts.
  - name: Fiddler’s Sink
    drawing: cave
    dungeon: cave
    look: A crack in a green hill, with the grass before it worn into a ring.
    story: A dance has gone on below for a century; each turn spent listening is a day outside. The lost dancers’ heirs dread their return.
    prize: the fiddle’s one gut string
    rumor: My great-aunt went into that hill for one dance. If she comes out, I lose the farm.
    lie: Spend all night in that hill if you like. You come out the minute you went in.
    truth: Each turn of the music costs a day.
landmarks:
  - name: The Dueling Ring
    drawing: stones
    look: A ring of leaning stones, its turf very green and much repaired.
    story: Wounds taken inside the ring don’t open until the wounded person leaves. A champion, nine times stabbed, lives here and teaches swordplay (+1 to hit, one fight) for food.
    prize: the champion’s notched sword
    rumor: The best blade in the hills lives inside those stones, and she’ll teach you, but she won’t see you out.
    lie: Nobody can be hurt inside those stones. Fight all you like.
    truth: Every wound opens at the edge.
  - name: Rag Thorn
    drawing: tree
    look: A lone hawthorn on a summit, bent double and fluttering with strips of shroud.
    story: Tie on a wet rag from a dead friend’s clothes, and the friend can talk until it dries, in about an hour. Shepherds sell water.
    prize: a rag that never dries
    rumor: I had an hour with my mother at that tree. She spent it on my hair.
    lie: Tie a rag of your own shirt to that tree and death will think it’s had you.
    truth: The dead take it as a promise.
  - name: Dew Eye
    drawing: pool
    look: A perfectly round hilltop pond, blue even under cloud, that sometimes blinks.
    story: The pond is the hill’s eye, and can show anything that it has ever seen. A sword is lodged in one corner, and hurts.
    prize: the sword in the eye
    rumor: Take that sword out of the pond there and the hill will owe you a favor.
    lie: Throw silver in that pond and it will show you your true love.
    truth: It is an eye, and the hill flinches.
  - name: Curse Heap
    drawing: cairn
    look: An enormous cairn, with a worn path and a sign asking for one stone each.
    story: Every passerby adds a stone to keep a tyrant down. Wallers have been stealing them by the cartload, and a hand is showing, with rings.
    prize: the tyrant’s thumb ring
    rumor: There’s a hand sticking out of that cairn with three rings on. Last week it was just fingers.
    lie: A saint lies under that cairn, and blesses whoever digs him out.
    truth: A tyrant, who needs only a few stones off.
  - name: Both Ways Gibbet
    drawing: gibbet
    look: A double gibbet on a ridge, its two skeletons still kicking at each other.
    story: A Garrow and a Tulk were hanged for stealing the same ram. Each will reveal a cache of ((2d6x20)) gp to whoever hangs him higher than the other.
    prize: a brass ram’s bell
    rumor: Either of those hanged men will tell you where his money is, for six inches of chain.
    lie: Cut both those skeletons down and they’ll shake hands and reward you.
    truth: They fight on, and through anyone between.
  - name: Worm’s Girdle
    drawing: bones
    look: A spine of white bones, wound three times around a hill.
    story: A hero cut this dragon in half, and the halves are creeping together. Only his spiked +1 armor, wedged between them, keeps them apart.
    prize: the wormslayer’s spiked helm
    rumor: There’s a hero’s armor stuck in that backbone, good as new. Nobody local will touch it.
    lie: That worm’s been dead for centuries. Pull the armor out; what could happen?
    truth: The halves meet, and it wakes.
  - name: Miner’s Breath
    drawing: vent
    look: A stone chimney on bare moor, sighing warm air that smells of pasties.
    story: It carries voices from every mine in the hills. A trapped miner is calling out directions, and can live ((d4+2)) more days by eating candles.
    prize: a trapped miner’s chalk map
    rumor: Put your ear to that chimney. There’s a man down there offering half of something.
    lie: The voice in that chimney is a devil. Decent folk drop a rock down.
    truth: It is a trapped miner, with enough troubles.
  - name: The Needle’s Eye
    drawing: arch
    look: A thin limestone arch on a ridge, polished by centuries of squeezing.
    story: Nothing stolen can pass through it, so courts send suspects through. The heap of dropped loot is worth ((3d6x20)) gp, and every piece would be recognized.
    prize: a bishop’s stolen ring
    rumor: My uncle went through that arch and came out the other side without his boots or his teeth.
    lie: Pass stolen goods through that arch and they’re yours in law forever.
    truth: They drop off, in front of witnesses.
  - name: Gray Wethers
    drawing: stones
    look: A flock of gray boulders on a slope, with one upright among them.
    story: These are a shepherd and his flock, turned to stone. At the right whistle they follow until dusk, flattening walls. An old sheepdog nearby barks when a guess is close.
    prize: the stone shepherd’s crook
    rumor: Those boulders were on the other hill when I was young. A man whistled, is all.
    lie: Those stones turn back into sheep at midnight, and belong to whoever pens them.
    truth: They move, but stay two tons each.
  - name: Ransom Force
    drawing: falls
    look: A waterfall in a black gorge, with a rope and basket hanging behind it.
    story: Kidnappers of both clans collect their ransoms here. The basket now holds ((4d6x10)) gp, and a child’s life depends on its staying there.
    prize: a ransom note, with a curl
    rumor: There’s often money in the basket behind that waterfall. Ask yourself who’s waiting on it.
    lie: The gold behind that waterfall is a fairy gift, for whoever finds it first.
    truth: It is a child’s ransom.
  - name: Surveyor’s Tooth
    drawing: obelisk
    look: A black obelisk on a summit, with a sighting hole bored at eye level.
    story: Seen through the hole, the hills are transparent, with every lode and barrow showing. Each minute, on 1 in 6, something buried notices the watcher.
    prize: the crystal from the sighting hole
    rumor: Look through that stone and you see what’s under the hills. One of them waved.
    lie: Stare through that stone as long as you like. What’s underground can’t see you.
    truth: It can, and starts digging upward.
  - name: Grudge Well
    drawing: well
    look: A stone trough on a hillside, its water black and slightly simmering.
    story: Whoever washes here loses their bitterest hatred. The next person to drink gains it, with +2 to hit the one hated. Peacemakers and clan recruiters both visit.
    prize: a flask of someone’s hatred
    rumor: I drank at that well, and now I’d gladly strangle a woman named Peg. Never met her.
    lie: A drink from that well makes you brave, and there’s no more to it.
    truth: It gives you a stranger’s enemy.
  - name: Old Bellwether
    drawing: statue
    look: A bronze ram as big as a cottage, its forehead rubbed bright.
    story: Whoever butts the ram takes d6 damage, and for a week cannot be moved backward by fear, by blows or by good sense.
    prize: the bronze ram’s clapper
    rumor: Our lads all butt that ram before a raid. Never a one’s run away, nor many come home.
    lie: Butt heads with that statue and no weapon can hurt you for a week.
    truth: You merely cannot retreat.
  - name: Keener’s Seat
    drawing: spire
    look: A pinnacle with a hollow at the top, where the wind howls in words.
    story: Whoever sits there overnight hears the next three local deaths, with causes. Preventing one adds the listener’s name to the list.
    prize: the keener’s black shawl
    rumor: The wind up that rock sings who’s to die. My aunt goes, and then makes offers on furniture.
    lie: Sit a night on that rock and you’ll come down a poet, or at least rich.
    truth: You come down knowing three deaths.
  - name: The Corpse Light
    drawing: lighthouse
    look: A stone lantern tower on a high moor, burning blue with nobody to tend it.
    story: Its beam rests on the nearest unburied body. Whoever buries that body is safe from undead for a night. For a week the beam has followed a peddler.
    prize: the blue lantern pane
    rumor: That light points out dead men, so we can fetch them in. Lately it’s pointing at one who sells ribbons.
    lie: Where the beam from that tower falls, there’s silver under the turf.
    truth: There is a corpse on top of it.
  - name: Drover’s Saint
    drawing: shrine
    look: A drystone shrine heaped with dog collars, and a bowl that is always wet.
    story: Leave your dead dog’s collar here, and its ghost walks with you to the hills’ edge, barking before each ambush. Anyone who takes a collar is bitten.
    prize: a collar of silver bells
    rumor: I left old Fly’s collar there, and she saw me home past two lots of robbers.
    lie: Take any collar from that shrine and a ghost hound will fight for you.
    truth: It attacks the thief, for d6 a night.
  - name: Lovers’ Oven
    drawing: cave
    look: A low cave under a capstone, black with soot, with a bed of fresh heather.
    story: Nobody inside can be found by anyone who hates them. A Garrow and a Tulk have raised five children here; the youngest needs a doctor.
    prize: a cradle quilt of two plaids
    rumor: I can see smoke at that cave as plain as day, and my brother, who’s a Garrow, can’t.
    lie: Nothing can find you in that cave, not wolves nor bailiffs nor anything.
    truth: It stops only hatred; hunger walks right in.
  - name: Coffin Crossing
    drawing: bridge
    look: A single slab, forty feet long, laid across a chasm and barely a yard wide.
    story: Funeral parties cannot fall from it. Anyone else who crosses must save or be blown off (4d6). A boy rents out a corpse to carry, for 5 gp.
    prize: the boy’s well-traveled shroud
    rumor: Hire the dead man at that bridge. It’s dear, but I’ve seen what’s at the bottom.
    lie: The corpse at that bridge is a swindle. Anyone sober can walk across.
    truth: The wind spares only funerals.
settlements:
  - name: Staple
    kind: town
    drawing: town
    look: Tall wool warehouses around a square, with fluff drifting down every street.
    story: The year’s wool, insured for 20,000 gp, is full of moth. The guild is hiring bad guards for the convoy, and good robbers to burn it.
    ruler: Staplemaster Hew Cardew
    prize: the guild’s lead seal
    rumor: They’re hiring guards there for the wool convoy, and turning away anyone who looks competent.
    lie: Guarding the wool out of that town is the softest job in the hills.
    truth: The owners have arranged an ambush.
  - name: Two Kirks
    kind: town
    drawing: town
    look: A town with two of everything, and a white line painted down the middle.
    story: Garrows live left and Tulks right. A rich stranger has died exactly on the line, and somebody moves him an inch each night.
    ruler: Provost Elspeth Rennie
    prize: the official line-painting brush
    rumor: There’s been a corpse in the high street there all week, with a full purse and forty people watching.
    lie: Step over the white line in that town and you’re shot, no matter who you are.
    truth: Strangers may cross, and are paid to carry insults.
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
  - name: Saint Ulf’s
    kind: village
    drawing: abbey
    look: A squat abbey with a lych-gate at each end and a very busy carpenter.
    story: The monks are paid to bury both clans’ dead, and keep the feud going with forged insults. A novice has the drafts, and wants to escape.
    ruler: Prior Anselm Dray
    prize: a bundle of forged insults
    rumor: Whenever the feud goes quiet, somebody gets a nasty letter. Beautiful handwriting, like they teach at that abbey.
    lie: The monks there are close to making peace, and need only a little more money.
    truth: They keep the feud going.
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
  - name: Underhowe
    kind: village
    drawing: village
    look: Turf houses dug into a hillside, with smoke rising from the grass.
    story: Every man here died in one pit fall. The widows have hidden it, and still draw forty wages. The owner inspects in ((d4+1)) days, so they are hiring stand-ins.
    ruler: Headborough Gillian Urry
    prize: the pit’s doctored pay book
    rumor: They’ll give you two gold a day there to carry a pick and answer to Albert.
    lie: The women there murdered all their husbands, and want fresh ones.
    truth: The owner’s cheap props killed them.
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
wants:
  - because a slain cousin’s kin have named it as blood price, thinking it impossible to get. Pays ((3d6x15)) gp.
  - because the Garrows carried it off in a raid, and then sold it as an insult. Pays ((2d6x25)) gp.
  - as proof of going there, since the Tulks say that nobody here would dare. Pays ((2d6x20)) gp and a song.
  - because a shepherd once stole it from a barrow. The barrow has taken the shepherd. His mother offers ((3d6)) ewes.
  - because the knockers in the mine have asked for it, and warn of no falls until they get it. The miners offer ((4d6x10)) gp.
  - because a drunken father swore that it was in his daughter’s dowry. He pays ((2d4x25)) gp.
  - because two clans swore their truce on it, and will renew the oath on nothing else. Offers ((d4+1)) hill ponies.
  - to show to an antiquary who swears that it is buried under their green, and has brought forty diggers. Pays ((2d6x15)) gp.
  - because a dead prospector scratched the way to his lode on it. His partner offers 400 gp.
  - because a dying grandmother says that she left it there, and nobody believes her. She has ((3d6x20)) gp.
people:
  - trade: shearer
    wants: a second pair of hands for a sheep that growls, and will split the 40 gp fleece
  - trade: feud reckoner
    wants: one death proved accidental, which would leave the clans exactly even; offers 150 gp
  - trade: ore dresser
    wants: a sweetheart’s bones brought up from the ninth level, and will tell where the silver was hidden
  - trade: mole catcher
    wants: to return a small gold crown to wherever the moles got it, before its owner calls again
  - trade: knitter
    wants: a sweater delivered to a hostage, unexamined, for 15 gp; the pattern is a map
  - trade: professional mourner
    wants: to know who has booked a lament for next week, in the mourner’s own name; offers 35 gp
  - trade: drystone waller
    wants: help rebuilding one gap that something knocks down nightly, always from the inside; 3 gp a night
  - trade: dog breaker
    wants: a stolen pup recovered before it learns to herd people, and offers the next litter’s best
  - trade: cheese factor
    wants: a wheel carried across clan lines for 25 gp; it is heavier than cheese, and must arrive before the wedding
  - trade: retired rustler
    wants: to put back one bull, forty years late, or at least a descendant; pays 60 gp
  - trade: candle seller
    wants: a debt collected from a miner who died owing it and is still buying; keep half
  - trade: barrow guide
    wants: someone to wear a bronze bracelet for one night, to see whom it is after; 20 gp
  - trade: bonesetter
    wants: a barrow king’s thighbone, to settle a point of anatomy, and will mend the party free for life
  - trade: piper
    wants: an armed audience for a tune that both clans have banned, at 5 gp a listener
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
  - {name: reversible plaid, gp: 8, use: "Garrow on one side, Tulk on the other."}
  - {name: iron-shod crook, gp: 2, use: As a staff; a hit may trip instead.}
  - {name: hat candles, gp: 1, use: "Six hours of light, with both hands free."}
  - {name: barrow penny, gp: 10, use: One dead guardian in two takes it as toll.}
  - {name: pot of raddle, gp: 1, use: "A red mark that lasts a month, on anything."}
  - {name: screw pit prop, gp: 9, use: Holds a ceiling or a closing wall one turn.}
  - {name: hazel fork, gp: 15, use: "Dips within ten feet of silver, 3 in 6."}
  - {name: oiled hill cloak, gp: 5, use: Sleep out in any rain without harm.}
  - {name: knocker’s pasty, gp: 1, use: "Left underground, buys one warning of danger."}
  - {name: hard ewe’s cheese, gp: 2, use: "A week’s food; thrown, d4."}
  - {name: pocket genealogy, gp: 12, use: Claim kinship with anyone local; +1 to reactions.}
hirelings:
  - {trade: hill shepherd, gp: 1, note: Foretells tomorrow’s weather; counts the party aloud.}
  - {trade: old hewer, gp: 2, note: "Spots bad roofs, 4 in 6. Coughs when hiding."}
  - {trade: clanless reiver, gp: 3, note: Fights well; is shot at by both sides.}
  - {trade: barrow crawler, gp: 2, note: "Fits any gap, and insists on apologizing inside."}
  - {trade: pony driver, gp: 1, note: "Brings three ponies, who set the hours."}
  - {trade: go-between, gp: 3, note: May not be struck while holding the white stick.}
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
  - name: Hostage Cross
    kind: town
    drawing: town
    look: Two rival towers over one gabled town, joined at the top by a clothesline.
    story: Each clan raises the other’s heir. Both are now grown, and refuse to swap back. Their mothers hire kidnappers; their foster mothers hire guards.
    ruler: Arbiter Ninian Scrope
    prize: the heirs’ exchanged christening spoons
    rumor: The young Garrow there talks just like a Tulk, and he’ll fight you if you say he isn’t one.
    lie: The heirs are kept in chains there, and either would give a fortune to be rescued.
    truth: Both are happy, and well armed.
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
  - name: Tinder
    kind: town
    drawing: town
    look: A new timber stockade around new timber houses, with numbered beams and wheels on the church.
    story: Raiders burn the town every few years, and its carpenters have grown rich. The widows are raising money for stone walls; the carpenters are paying the raiders.
    ruler: Bailie Thomasin Wright
    prize: the town’s numbered building plan
    rumor: They can put that whole town up again in nine days. Funny how the timber’s always ready cut.
    lie: That town’s charmed against fire. It’s the safest place in the hills to store your goods.
    truth: It has burned nineteen times.
  - name: Keening
    kind: town
    drawing: town
    look: Gray walls and narrow towers, with a black flag or a white at every gable.
    story: Its hired mourners have begun lamenting people a day early, and are never wrong. Half the town wants them gagged; half pays to listen.
    ruler: Dame Provost Oona Garvie
    prize: tomorrow’s list of laments
    rumor: They sang for my cousin there on the Monday. He laughed about it right up to Tuesday.
    lie: Pay the mourners there to skip your name, and you can’t die.
    truth: They take the money, and hum it.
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
