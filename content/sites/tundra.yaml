format: 1
realms:
  - The Guestlands
  - The White Jarldom
  - The Antler Marches
  - The Land of Late Dawn
  - The Thawing Kingdom
  - The Nine Hearths
  - The Long Night Marches
  - The Rime Hundreds
  - The Reindeer Crown
  - The Last Parishes
  - The Frost’s Freehold
  - The Ivory Barrens
  - The Sunless Riding
  - The Lichen Throne
  - The Wintering Lands
  - The North Remainder
  - The Sledge Kings’ Road
areas:
  - The Barrens
  - Mosquito Moss
  - The Long Cold
  - Lemming Heath
  - The Hummocks
  - Wolf’s Larder
  - The Great Numb
  - Cloudberry Waste
troubles:
  - A guest was murdered at the high table in [town], and until the death is paid for, the town’s hearths give light but almost no heat. The killer has fled to [ruin] and been taken in there, so cannot lawfully be touched. The elders offer 900 gp to anyone who can make him leave. The old and the newborn have ((2d6+8)) days.
  - The herds have not come to [town]. Ninety thousand deer are walking in a ring around [ruin], where somebody is beating a dead shaman’s drum and cannot stop. The herders have eaten their dogs and are gathering outside the town’s storehouses. The town offers 800 gp to have the deer freed. In ((3d6+6)) days they begin to drop.
  - "A strip of ground is thawing from [ruin] toward [town], because ivory hunters have unwrapped a fallen piece of the sun. Whatever lay frozen in its path is getting up: mammoths, plagues, ancestors. Under [town] lies an army that its founders were lucky to freeze. The town offers 1,100 gp to stop the thaw, which arrives in ((2d6+12)) days."
  - The northern lights are coming lower each night, and have begun taking people off the hills around [town]. The lights are the dead, looking for a child who climbed down and is hiding at [ruin], wanting to be alive a little longer. The families of the taken offer 700 gp to get them back. In ((3d6+8)) nights the lights reach the rooftops.
  - A frost giant has given [town] a life-sized mammoth of solid silver, and some fool said thank you. By the law of the north, whoever cannot return a better gift becomes the giver’s thrall. The giant has collected eight towns this way. He will wait at [ruin] for ((2d6+12)) days, and is known to have everything.
  - Thirty hunters were snowed in at [ruin], and six came home to [town], looking well. Since then somebody has been eaten every third night. All six are in jail, and tell the same story in the same words. In ((2d6+9)) days they will be burned together, to be safe. Their families offer 700 gp to learn which of them is the eater.
  - At seventy, the people of [town] are walked out into the snow. It now appears that none has died of it for twenty years. They are living at [ruin], they know where every key is kept, and they have taken the winter’s stores. The council, who are their children, offer 800 gp to get the food back. The town can last ((2d6+10)) days.
  - Having failed three times to reach the North, a rich explorer has had it brought to him at [ruin]. Compass needles have begun to swing that way, and frost is spreading from the door. The glaciers have noticed, and are following. They will cross [town] in ((3d6+10)) days. The town offers 1,000 gp to have the North put back.
ruins:
  - name: The Icebound
    drawing: wreck
    dungeon: keep
    look: A three-masted ship standing in open moss, roofed over with her own sails.
    story: "The crew spent nine winters here, digging cellars and drawing lots for who would be eaten. The lottery still runs: each visitor finds a token, and everything aboard hunts whoever has the black one."
    prize: the captain’s lottery bag
    rumor: That ship had food for one winter and lasted nine. Turn out your pockets when you go aboard.
    lie: Draw the black token on that ship and you win the captain’s whole fortune.
    truth: Everything aboard hunts whoever holds it.
  - name: Sun’s Cellar
    drawing: temple
    dungeon: temple
    look: A ring of gilded posts round a stair, up which comes a warm red glow.
    story: Pilgrims believed that the sun wintered here. The glow really comes from a dragon’s egg, whose shell is flaking. Each flake heats a house for a year, and fetches 200 gp.
    prize: a scale of the sun
    rumor: Flowers grow round that stair in any weather. One flake from the bottom kept our village warm all year.
    lie: That’s the sun itself asleep down there. Wake it and we’ll have summer forever.
    truth: It is a very old red dragon’s egg.
  - name: Tusk Hall
    drawing: house
    dungeon: crypt
    look: A longhouse of mammoth skulls, with every eye socket stuffed with moss.
    story: "The dead keep guest law here: nothing harms a visitor who eats. The food is 3,000 years old, so eaters must save or sicken. Taking seconds earns gifts."
    prize: the host’s ivory ladle
    rumor: Clean your plate at that hall and they’ll send you home with amber. It’s not easy, the plate.
    lie: Touch no food in that hall, and the dead there can’t lay a finger on you.
    truth: Only those who eat are protected.
  - name: Century Hole
    drawing: cave
    dungeon: cave
    look: A round blue tunnel into a hill of ice, with dark shapes in the walls.
    story: Every hundred feet, the ice is a century older, with that age’s travelers frozen in its walls. An hour’s chipping frees a traveler, who is alive on 2 in 6.
    prize: a flint knife, still bloody
    rumor: You can walk down that tunnel and pick out who you’d like to rob, like a shop.
    lie: Everyone in the ice there is stone dead. Chip away, and never mind the big ones.
    truth: One in three wakes.
  - name: Aurora Mast
    drawing: tower
    dungeon: wizard
    look: A copper tower, green with age, trailing long wires into the sky.
    story: A wizard fished for the northern lights and wove them. Bolts of the cloth lie below, worth 300 gp each; they whisper, and are somebody’s ancestors.
    prize: a scarf of northern lights
    rumor: There’s cloth in that tower that shines and ripples by itself. My aunt recognized her mother in it.
    lie: Grab a wire at that tower and it’ll lift you gently up to heaven.
    truth: It does 3d6, like lightning.
  - name: Convicts’ Luck
    drawing: mine
    dungeon: mine
    look: A stockade and a headframe, beside a graveyard with numbers for names.
    story: The prisoners struck gold, told nobody, and made their chains of it, blacked with soot. Only frost holds up the galleries, and the heat of a torch can bring them down.
    prize: a sooty golden fetter
    rumor: No convict there ever asked to have his irons off. Wouldn’t be parted from them. Think about that.
    lie: That mine never gave an ounce. There’s nothing there but old iron chains.
    truth: The chains are gold.
  - name: Fort Farthest
    drawing: keep
    dungeon: keep
    look: A log fort, heaved up and tilted by frost, with its flag frozen stiff.
    story: The garrison, mad with the long dark, elected a lamp as commandant. Its orders fill the logbook, and were all excellent. If relit, it gives new orders, and wants people rendered for oil.
    prize: the commanding lamp
    rumor: That fort never lost a man while they did what the lamp said. Then the oil ran out.
    lie: Light the lamp in that fort and do all it says. It only wants what’s best for you.
    truth: It wants oil, and knows that people contain some.
  - name: Saint Chilblain
    drawing: chapel
    dungeon: temple
    look: A tiny stave church, with hundreds of mittens nailed to its walls.
    story: Fingers and toes lost to frost come here, and creep about the crypt. A finger may adopt a visitor who leaves a mitten. Some belonged to thieves or wizards.
    prize: the saint’s black thumb
    rumor: I left three fingers on the ice and got three back there. This one can pick locks.
    lie: The saint there will grow back any limb, good as new, and your very own.
    truth: Only fingers and toes, and other people’s.
  - name: Wind’s Door
    drawing: gate
    dungeon: wizard
    look: A stone doorway in a bank, from which the wind always blows outward.
    story: A sorcerer stabled blizzards here, each in its own stall. Going in takes ropes and spikes. Anyone who loses hold is blown back out, for 2d6 damage.
    prize: a blizzard’s bridle
    rumor: All our worst weather comes out of that one door. Somebody ought to go and shut it.
    lie: It’s dead calm just inside that door. You only need to jump.
    truth: It blows harder all the way in.
  - name: Sledge Queen
    drawing: tomb
    dungeon: crypt
    look: A long mound, with forty stone dogs in harness strung out before it.
    story: The dead queen’s stone dogs run for whoever holds her whip and calls all forty names, which are carved throughout the tomb. After one wrong name, they attack.
    prize: the queen’s walrus-hide whip
    rumor: Learn those stone dogs’ names and they’ll take you a hundred miles a night. Get them right, though.
    lie: Just crack the whip from that tomb and the stone dogs are yours.
    truth: Without their names, they attack.
  - name: The Snow Mill
    drawing: mill
    dungeon: wizard
    look: A black windmill turning in still air, with snow pouring from its loft.
    story: A witch ground summers into snow here. A few whole summers remain in sacks. Opening a sack gives a mile of June for a day, with wasps.
    prize: a sack of summer
    rumor: My grandmother remembers a year with no summer. It’s in that mill, in a bag.
    lie: The white stuff pouring out of that mill is finest flour, free for the shoveling.
    truth: It is snow, and buries shovelers.
  - name: Bear’s Bedroom
    drawing: cave
    dungeon: temple
    look: A cave mouth ringed with bear skulls on poles, all facing inward.
    story: Hunters came here to apologize to their prey. The ghost of each beast that a visitor ate this month waits within. A good apology earns a gift, and a poor one starts a fight.
    prize: the first bear’s pardon
    rumor: Before you go in that cave, think back over your dinners, and have something nice to say.
    lie: Boast of your kills in that cave, and the bear god makes you a mighty hunter.
    truth: Everything you boast of attacks.
  - name: Ivory Shafts
    drawing: mine
    dungeon: mine
    look: Gray, slumping pits, with tusks stacked like firewood and a terrible smell.
    story: The mine runs through a frozen herd of mammoths, still standing. Tusks fetch 200 gp. The herd shares one slow heartbeat, and wakes when the sixth tusk is sawn.
    prize: a calf’s first tusk
    rumor: The walls of that mine are hair. Put your hand on them, and wait, and there’s a thump.
    lie: Those mammoths are dead as mutton. Saw off all you can carry.
    truth: The sixth tusk wakes the herd.
  - name: Rime Bridge
    drawing: bridge
    dungeon: keep
    look: A towered bridge of clear ice, over a gorge full of mist.
    story: The bridge is the frozen breath of an oath. Any lie told inside melts the floor of that room. A guardian in the vault asks visitors what they have come for.
    prize: the frozen oath
    rumor: Tell the truth on that bridge, even if it’s that you’ve come to rob it. Especially then.
    lie: Say you’re the rightful heir at that bridge, and every door opens.
    truth: A lie melts the floor.
  - name: The Stone Host
    drawing: statue
    dungeon: cave
    look: A giant of piled boulders, arms spread, with a hearth between its feet.
    story: The giant forever guards anyone who has slept in the caves below, and crushes their pursuers. Generations of outlaws left their loot inside. Lawmen’s bones ring the door.
    prize: an outlaw’s tally of years
    rumor: No one can be dragged out of that place. The big stone fellow sees to it.
    lie: There’s a fat bounty on the folk in those caves. Just go in and haul them out.
    truth: The statue crushes pursuers (4d6).
  - name: Ptarmigan House
    drawing: house
    dungeon: wizard
    look: A white house on two feathered legs, crouched, with its door hanging open.
    story: The witch who lived here is dead, and her house is brooding an egg. Loud noises send the house running d6 miles, with everyone aboard. The cellars somehow come along.
    prize: the house’s egg
    rumor: I went in that house for a minute, sneezed, and had a two-day walk home.
    lie: Feed that house a handful of corn and it’ll follow you anywhere.
    truth: It bolts, or kicks for 3d6.
  - name: Jarl’s Larder
    drawing: keep
    dungeon: crypt
    look: A windowless stone hold, barred from outside, with bowls heaped at the gate.
    story: In a famine the jarl locked himself in with the food, and his people barred the gate behind him. The hams still look fresh, but one bite brings endless hunger.
    prize: the jarl’s larder key
    rumor: There’s ten years’ meat in that hold, and starving folk won’t touch it. They know what he turned into.
    lie: One bite from the stores there and you’ll never be hungry again.
    truth: You need triple rations until a curse is lifted.
  - name: The Green Pit
    drawing: cave
    dungeon: cave
    look: A raw round crater, with clods flung for half a mile around.
    story: A collapse has opened warm caves, full of things extinct elsewhere. The cold is killing them, a chamber a day. Live specimens fetch ((2d6x20)) gp.
    prize: the last giant fern
    rumor: There’s a jungle down that hole, going brown at the edges. I saw a dragonfly like a goose.
    lie: Everything in that hole has frozen stiff by now. Just stroll down and collect.
    truth: The survivors are crowded at the bottom, starving.
landmarks:
  - name: The Nail
    drawing: obelisk
    look: A thirty-foot iron spike, around which the stars seem to turn.
    story: A knife rubbed on the spike points here forever, so its owner is never lost. Bare skin freezes to the iron, and tearing free does d4. Several tongues remain.
    prize: a filing from the sky’s nail
    rumor: Stroke your knife on that spike and you’ll always know your way. Keep your mittens on.
    lie: Kiss that iron pillar and you’ll never feel the cold again.
    truth: You will be there until someone brings warm water.
  - name: Old Woman’s Pot
    drawing: pool
    look: A steaming green pool, under a tall white plume, ringed with folded clothes.
    story: An hour’s soak heals d6. All bathers are under truce, including bears and worse. The truce ends at the water’s edge, so nobody wants to get out first.
    prize: a bather’s forgotten torc
    rumor: I shared that pool with an ice bear for two days. Neither of us liked to get out first.
    lie: Nothing can harm you within a mile of that hot pool.
    truth: The truce ends at the water’s edge.
  - name: The Last Tree
    drawing: tree
    look: A single thin larch, hung with gifts and visible for ten miles.
    story: Burning one twig keeps a party alive through any night. The tree has ((2d6+3)) twigs left, and every herder counts them. Whoever takes one without dire need is outlawed.
    prize: the larch’s only cone
    rumor: One twig of that tree saved eleven of us. We still send it presents.
    lie: That tree grows back overnight, so take an armful and be warm.
    truth: It grows one twig in ten years.
  - name: The Deer Fence
    drawing: stones
    look: Two lines of stone men, miles long, narrowing toward a cliff.
    story: Anything that runs between the lines must save to turn aside before the cliff. Hunters pay 100 gp to a runner who lures a mammoth in, and promise that there is a ledge.
    prize: the lead runner’s antler cap
    rumor: Whatever’s chasing you, lead it between those stone men. There’s a ledge on the left, at the end.
    lie: Run down between those stones at full tilt. It’s the quick way to shelter.
    truth: It ends at a cliff.
  - name: Stopped Water
    drawing: falls
    look: A waterfall frozen in mid-leap, with a man in a boat halfway down.
    story: The man is alive, and falls an inch a year, mouthing a warning. His boat holds ((2d6x50)) gp of sables. Anyone who touches the ice is slowed as he is.
    prize: the boatman’s paddle
    rumor: There’s a fellow going over that fall since before I was born. So far he’s said, look out for.
    lie: Climb up and help yourself to that frozen boatman’s furs. It’s five minutes’ work.
    truth: Five minutes on that ice lasts a year outside.
  - name: Talking Cairn
    drawing: cairn
    look: A tall cairn crowned with antlers, its chinks stuffed with lumps of ice.
    story: "Each lump of ice is a traveler’s message, frozen as spoken. Thawing a lump takes a turn. Roll d6: 1-3 a true warning, 4-5 directions to a cache, 6 a scream that brings wolves."
    prize: a frozen proposal of marriage
    rumor: I thawed a lump from that cairn in my soup, and it told me where some furs were.
    lie: The biggest lump in that cairn is a king’s last words, telling where his gold is.
    truth: It is a mammoth’s trumpeting, and the herd answers.
  - name: Jawbone Gate
    drawing: arch
    look: A whale’s jaws set upright on a ridge, hung with small bells.
    story: Anyone who walks through backward seems dead until their next meal. The undead leave them alone, but the living mourn them and divide their goods.
    prize: a shaman’s backward coat
    rumor: Go through those jaws backward and no ghost will trouble you. My wife remarried, mind.
    lie: Walk through those jaws and you can visit your dead, and be home for supper.
    truth: It only makes you seem dead.
  - name: The Snorer
    drawing: vent
    look: A mound that puffs a ring of steam once every minute.
    story: A giant hibernates below. Campers by the hole stay warm and share his dream, learning where he buried ((2d6x100)) gp. He learns where they live, and wakes within weeks.
    prize: a lock of the sleeper’s beard
    rumor: Warmest camp in the barrens, that. Everyone who sleeps there dreams of the same three rocks.
    lie: That giant won’t wake for a thousand years. Dig up his gold and never worry.
    truth: He wakes in ((2d6)) weeks, and counts it.
  - name: The Shut Door
    drawing: gibbet
    look: A house door, hung from a tall whalebone gallows, banging in the wind.
    story: The door’s owner once shut it on a guest. It opens to any knock, onto his warm, well-stocked house, for one night. His ghost then begs entry; whoever refuses takes his place.
    prize: the miser’s door latch
    rumor: Knock at that hanging door and there’s a bed behind it. You’ll hear scratching. Do as you think right.
    lie: Whatever you do in the house behind that door, don’t let the scratching thing in.
    truth: Whoever refuses him takes his place.
  - name: The Kneeling Cow
    drawing: bones
    look: A mammoth’s skeleton on its knees, polished by the touch of many trunks.
    story: Living mammoths come to mourn here on 2 in 6 each day. They befriend anyone seen returning a bone. Anyone who takes a bone is hunted by them for life.
    prize: the matriarch’s missing rib
    rumor: Bring a stray bone back to that skeleton, and let the mammoths see you do it.
    lie: The ivory there’s lying about unguarded. Mammoths never come that way.
    truth: They visit often, and follow thieves.
  - name: Second Moon
    drawing: lighthouse
    look: A tower of stacked sod, topped by a round, pale, enormous lamp.
    story: Hunters built this false moon to work by, but it changes werewolves too. The keeper has been bitten. He left 150 gp for whoever gets past him and douses the lamp.
    prize: the moon’s oil can
    rumor: There’s a full moon every night out there, and something very hairy keeps filling it.
    lie: Put a silver arrow in the beast at that lamp, and the hunters will thank you.
    truth: It is their keeper, and much loved.
  - name: The Fishing Hole
    drawing: well
    look: A ring of ice blocks, with a tall bone rod, around black water.
    story: A woman under the water holds the game animals in her tangled hair. A diver who combs it saves or takes 2d6 from cold, and then forages successfully for a month.
    prize: the deep woman’s comb
    rumor: When the hunting fails, we send someone down that hole with a comb. She likes to be asked about herself.
    lie: Cut a lock from the woman down that hole, and game will follow you forever.
    truth: All game shuns you for a year.
  - name: Sun Catcher
    drawing: spire
    look: A lone black pinnacle, whose gilded tip is lit even at midnight.
    story: A flask opened on top fills with an hour of true daylight, which undead cannot bear. The icy climb is 200 feet, and takes two climbing rolls.
    prize: a flask of midnight sun
    rumor: We bottle daylight on top of that rock. It keeps, and you should see what it does to a wight.
    lie: The top of that rock is solid gold. Take a saw.
    truth: It is only sunlight.
  - name: Balloon Camp
    drawing: wreck
    look: A vast rag of striped silk, flapping from a wicker boat.
    story: Three explorers crashed this balloon. If patched and fed ten flasks of oil, it carries four people downwind for a day. Their diary ends, “Someone is knocking.”
    prize: the aeronauts’ diary
    rumor: Some gentlemen fell out of the sky there in a basket. It only wants sewing.
    lie: That flying basket goes wherever you tell it, and needs no fuel.
    truth: It drinks oil and follows the wind.
  - name: Grease Face
    drawing: statue
    look: A squat wooden idol, twenty feet high, its mouth shining with fat.
    story: Feeding the idol a day’s rations makes tomorrow’s weather mild. Whipping it makes the weather mild for a week, then murderous for two weeks.
    prize: the idol’s copper eye
    rumor: Butter that idol and you’ll have a fine day. Some fool’s been at it with a whip, so wrap up.
    lie: Thrash that idol soundly and it’ll give you good weather all year. It respects firmness.
    truth: One good week, then two terrible ones.
  - name: Cradle Rock
    drawing: shrine
    look: A little red-roofed shrine on a boulder, hung with tiny fur boots.
    story: Infants left here in famine years have become owls. An owl that is given a name will scout for a week, if it is sung to each dawn.
    prize: a very small fur boot
    rumor: The owls there will follow anyone who gives them a name. Be kind. You know what they were.
    lie: Those owls are demons, and there’s ten gold a head for them.
    truth: They are lost children, and the herders avenge them.
  - name: The Wanderers
    drawing: stones
    look: Five house-sized boulders, each at the end of a long, straight furrow.
    story: The boulders are trolls, walking home at a yard a year. They have seen everything that ever happened here, and answer one question a night for anyone who gives them a push.
    prize: a troll’s pebble baby
    rumor: Give those boulders a shove the way they’re going, and stay the night. They’ve seen it all.
    lie: Roll one of those boulders back a bit. There’s gold under every one.
    truth: You undo a year’s walk, and it wakes.
  - name: Wolf Mother’s
    drawing: cave
    look: A den in a high gravel ridge, with a trampled path and no bones.
    story: "An old wolf keeps guest law: three nights’ warmth and chewed meat for anyone. She will return the visit someday, with thirty relations."
    prize: a collar of braided hair
    rumor: I lodged with a wolf there, and she was a lovely host. Then they all came to us for midwinter.
    lie: That old wolf’s alone and toothless, with a pelt worth three hundred.
    truth: Her family is thirty strong, and near.
settlements:
  - name: Pelt
    kind: town
    drawing: town
    look: A stockade of drying frames, around warehouses with iron shutters.
    story: The fur company pays its trappers in brass tokens, and keeps them all in debt. A very fine new fur is coming in, and some of the pelts have tattoos.
    ruler: Chief Factor Sunniva Roke
    prize: the company’s token die
    rumor: There’s a new fur selling there, soft as anything, and a whole valley of bear folk gone quiet.
    lie: The company there pays the best prices in the land, cash down.
    truth: It pays in tokens, good only there.
  - name: Hotfoot
    kind: town
    drawing: town
    look: Turf roofs and cabbage beds, wrapped in steam from a hundred hot gutters.
    story: One family owns the hot spring’s valve, and freezes any street that is late with the rent. The orphanage is cut off tonight. The plumbers offer 300 gp to have the valve stolen.
    ruler: Steamwarden Hekla Brand
    prize: the great brass stopcock
    rumor: They grow cabbages there in the snow. You can tell who’s behind with the rent by the icicles.
    lie: The heat’s free to all there, so leave your furs at home.
    truth: It is metered, and strangers pay treble.
  - name: Lawrock
    kind: town
    drawing: town
    look: Stone booths roofed with sailcloth, around a crag where someone is always reciting.
    story: One woman recites the whole law yearly, and whatever she forgets is repealed. Someone is drugging her, and she reaches the law against murder on Thursday.
    ruler: Lawspeaker Thordis Unn
    prize: the lawspeaker’s knotted cord
    rumor: The old woman there skipped sheep stealing last week, and now it’s legal. People are taking an interest.
    lie: There’s no law left at all in that town. Do as you please.
    truth: Nearly all of it stands, so far.
  - name: Winterlong
    kind: town
    drawing: town
    look: A town of low mounds and chimneys, with hardly anybody about.
    story: Nine in ten citizens hibernate, by turns, to save food. Those now awake are selling the sleepers’ goods, and do not mean to ring the waking bell.
    ruler: Wakeman Eyvind Sull
    prize: the waking bell’s clapper
    rumor: Most of that town’s asleep on shelves, and the ones who aren’t have very nice coats.
    lie: Pay five gold there, sleep till better times, and wake with your purse safe.
    truth: The wakers rob sleepers, and wake nobody.
  - name: Two Sleds
    kind: village
    drawing: camp
    look: Hide tents in two clusters, with a drum set on the ground between.
    story: Quarrels here are settled by insulting songs, and the loser walks into the snow. A stammering boy must sing tomorrow. His mother offers six deer to anyone who takes his place.
    ruler: Eldest Aput Naaja
    prize: the dueling drum
    rumor: They fight with songs there, and it’s killed more than knives would. A good rhymer can name a price.
    lie: The song fights there are all in fun. Join in and lose gracefully.
    truth: The loser is exiled without a coat.
  - name: Stockfish
    kind: village
    drawing: stilts
    look: Storehouses on tall legs, among racks of fish that clack in the wind.
    story: Something tall has been eating the fish from the top racks, and leaving payment in ancient gold. The village is rich, and will starve in ((2d6)) weeks.
    ruler: Rackmaster Oddny Skarv
    prize: a plate-sized gold coin
    rumor: They’ll give you gold for a loaf there. They’ve plenty of gold.
    lie: A monster’s robbing that village. Kill it and they’ll be grateful.
    truth: It pays, and half the village would defend it.
  - name: Saint Ember
    kind: village
    drawing: abbey
    look: A turf cloister, where every monk carries a small smoking pot.
    story: The monks carry fire to any hearth that fails. Three have been found frozen, their fire pots licked clean. The abbey offers 200 gp to anyone who will act as bait.
    ruler: Abbess Ragna Coal
    prize: the founder’s fire pot
    rumor: Something’s been following those monks and eating their fire. They still go out.
    lie: Carry a fire pot from that abbey and nothing in the wild will touch you.
    truth: It is exactly what the thing hunts.
  - name: Latchstring
    kind: village
    drawing: inn
    look: One long turf house, with ropes running out from its door in all directions.
    story: The ropes guide lost travelers in. For two days something has been tugging one rope, from much farther off than the rope is long. Whoever follows it eats free for life.
    ruler: Hostess Gudrun Vik
    prize: the end of the longest rope
    rumor: Find a rope in the snow out there and it’ll lead you to soup. One of them’s got longer.
    lie: Every rope out there leads to that inn, whichever way you follow it.
    truth: One now leads somewhere else.
  - name: Qiviut
    kind: village
    drawing: farm
    look: Stone pens of musk oxen, and wool snagged on every wall.
    story: Each night the oxen form a ring, as they do against wolves, and lower their horns at one house. A monster came home last month in its owner’s shape. His wife prefers it.
    ruler: Herdmother Siku Anders
    prize: a cobweb-fine wedding shawl
    rumor: The oxen there won’t turn their backs on one man, and his wife says to leave it alone.
    lie: It’s the wife who’s the monster there. Ask anyone who’s tried to warn her.
    truth: The husband is; she prefers it.
  - name: Lemming
    kind: village
    drawing: village
    look: Crowded huts, each with a packed sled standing ready at the door.
    story: Every eleventh year, the whole village is compelled to walk off a certain cliff. The next walk is in ((d6+1)) days. The villagers offer 250 gp to be stopped.
    ruler: Headman Toivo Rask
    prize: the pipe that calls them
    rumor: They’re buying rope there, and hiring strangers who are good at knots and don’t listen to pleading.
    lie: That village is about to set off for a secret land of plenty. Tag along.
    truth: They are going over a cliff.
  - name: Starfall Forge
    kind: village
    drawing: mill
    look: A wind-driven hammer thudding among huts, beside a pitted black boulder.
    story: The smiths make +1 blades (400 gp) from chips of a fallen star. The star is hollow and occupied. They have uncovered a hinge, and are split over going on.
    ruler: Smith Ilmar Rauta
    prize: the star’s door handle
    rumor: Best knives in the world, there, off a rock that fell from the sky. It’s started knocking back.
    lie: That star’s solid iron right through, and they’ll sell you the whole thing.
    truth: It is hollow, and occupied.
  - name: Castle Narwhal
    kind: castle
    drawing: castle
    look: A gray keep, its gate bristling with spiral ivory horns.
    story: The lord sells narwhal tusks abroad as unicorn horns, proof against poison. A king died trusting one. Now the king’s heir has come to dinner, with a vial for the lord to drink.
    ruler: Jarl Ketil Longtooth
    prize: a true unicorn’s horn
    rumor: The jarl there’s been asked to demonstrate his own goods, and he’s offering anything for a real one.
    lie: A cup from there makes any poison harmless. Stake your life on it.
    truth: They are whales’ teeth, and do nothing.
  - name: Wintergard
    kind: castle
    drawing: castle
    look: A black fortress, with fires burning all along one wall.
    story: The garrison has burned its furniture, floors and gate to keep a frost witch warm, since nothing can hold her once she freezes. The fuel runs out in ((d6+1)) days. Wood fetches any price.
    ruler: Marshal Asta Frey
    prize: the frost witch’s collar
    rumor: They’ll give you a gold piece for a broom handle there, and they run indoors with it.
    lie: They’re roasting some poor woman alive in that castle. Put the fires out and save her.
    truth: Once cold, she has 11 HD and a grudge.
  - name: Guestright
    kind: castle
    drawing: tower
    look: A tall tower with its door off, and an armed camp sitting all round.
    story: The host and his mortal enemy, a guest, have dined together for eleven years, since neither may strike first. Each offers 400 gp to have the other provoked into it.
    ruler: Thane Orm Halfhand
    prize: the guest’s bread knife
    rumor: Two men there have been passing each other the salt for eleven years, and it’s terrible to see.
    lie: Knife either of those two at table, and the other will make you rich.
    truth: Both households would be bound to kill you.
wants:
  - because a guest was rashly promised any parting gift, named that, and is still eating. Offers ((2d6x20)) gp in furs.
  - because a thawed ancestor says that it was buried with her, and asks who sold it. Offers ((d4+1)) lumps of amber.
  - because a trader stole it from their herd shrine. The deer have stayed away since. Offers a sled and eight dogs.
  - because three elders dreamed that the sun will not rise after midwinter without it. Pays 300 gp.
  - because a rival has always longed for it, and could never repay such a gift. Pays ((2d4x50)) gp in ivory.
  - because the ghost of a rudely killed bear names it as amends. Offers the pelt, and a place at every fire.
  - since the shaman’s soul went traveling and got stuck in it. The body needs feeding. Offers three true forecasts.
  - because a grain merchant collects such things, and the stores fail in ((2d6+4)) days. Can offer only adoption.
  - because a hunter died going to fetch it. His ghost keeps coming home empty-handed. Pays 200 gp.
  - because the teacher has described it for years, and the children call her a liar. She has saved ((3d6x10)) gp.
people:
  - trade: dog breeder
    wants: a lead dog fetched back from the wolves, which it is now organizing; offers the pick of the litter
  - trade: ice cutter
    wants: a second opinion on the face under the pond, which was deeper yesterday; pays 10 gp
  - trade: ivory carver
    wants: a chess piece back from a grave, since the dead opponent has cheated; pays 45 gp
  - trade: boot chewer
    wants: a set of teeth, from anything, and will make boots that leave no tracks
  - trade: trapper
    wants: to know who keeps resetting the traps, larger, and baiting them with tobacco; pays in six fox pelts
  - trade: shaman’s apprentice
    wants: guards for a body during three nights out of it, for 30 gp; others will try to move in
  - trade: deer gelder
    wants: a white calf smuggled away before the sacrifice, and offers a riding deer, trained
  - trade: lamp tender
    wants: a cask of oil replaced before anyone finds it was drunk, and knows who else is stealing
  - trade: exiled poet
    wants: a flattering ode carried south, for 50 gp; the first letters of the lines spell treason
  - trade: snow builder
    wants: someone to sleep in a new design, for 5 gp; it keeps out everything but one thing
  - trade: berry picker
    wants: an escort to the best cloudberries, which grow in the shape of a buried ship; offers half
  - trade: grave thawer
    wants: firewood enough for one burial, from anywhere, since the deceased is getting restless; offers the man’s sword
  - trade: great-grandparent
    wants: to be walked out onto the ice, as is proper, by way of an old enemy’s house; leaves everything
  - trade: thawed flint knapper
    wants: news of a family last seen 9,000 years ago, and can lead the way to their painted cave
inns:
  - "The Dog Pile: a place among the huskies, 2 sp; they wake for anything dead within a mile"
  - "The Third Night: beds free, then 2 gp from the fourth night; the host is counting on a blizzard"
  - "The Blubber Lamp: shelves 4 sp; guests leave so greasy that they save at +1 against cold"
  - "The Thawed Mammoth: furs 6 sp; the same joint has been served for nine years, and a spearhead just turned up"
  - "The Nine Toes: bunks 3 sp; the landlord amputates free, and knows every route by what it cost"
  - "The Hot Stone: sweat-house benches 5 sp; no weapon, clothing or disguise gets past the inner door"
  - "The Roof Hatch: beds 4 sp; entered by the chimney, and the last guest in digs everyone out"
  - "The Late Sunrise: beds 1 gp a night; ask how long the night is before agreeing"
goods:
  - {name: white stalking screen, gp: 2, use: "Creep within bowshot on snow, 4 in 6."}
  - {name: skis, gp: 8, use: "Double pace on snow; downhill, roll under Dexterity."}
  - {name: snow knife, gp: 3, use: Builds a warm shelter for four in an hour.}
  - {name: pemmican brick, gp: 4, use: Ten days’ food at the weight of three.}
  - {name: moss-wick lamp, gp: 5, use: Warms a snow hut on one ration of fat.}
  - {name: ice claws, gp: 2, use: Climb out of broken ice in one round.}
  - {name: guest token, gp: 15, use: A known family’s mark; +2 to hosts’ reactions.}
  - {name: rancid seal fat, gp: 1, use: Prevents frostbite; anything with a nose can follow.}
  - {name: sunstone, gp: 35, use: Finds the sun in fog; lost 1 less in 6.}
  - {name: eiderdown bag, gp: 20, use: Sleep without a fire in any cold.}
  - {name: bear bell line, gp: 3, use: Rings round a camp; no surprise by night.}
  - {name: fish-skin sled, gp: 6, use: Hauls three loads; can be eaten at need.}
hirelings:
  - {trade: dog driver, gp: 4, note: Brings sled and team; feeds them before you.}
  - {trade: ice sounder, gp: 2, note: Walks ahead with a pole; paid each morning.}
  - {trade: guest-law pleader, gp: 3, note: "Gets you into any house, and usually out."}
  - {trade: bear spearer, gp: 5, note: Morale 11; apologizes aloud to everything killed.}
  - {trade: thawed tracker, gp: 1, note: Tracks 5 in 6; terrified of wheels.}
  - {trade: fire carrier, gp: 1, note: Never lost a flame; sleeps curled around it.}
chief-towns:
  - name: Mammothgate
    kind: town
    drawing: town
    look: Stone walls with a gate at each end, forty feet high and never shut.
    story: Mammoths walk through yearly, to mourn at a grave under the market. Ivory traders are tunneling toward the grave. Householders, who fear a trampling, are digging to cut them off.
    ruler: Gatereeve Solveig Tarn
    prize: the old matriarch’s tusk ring
    rumor: Once a year they take in their washing there, and stand quiet while the mammoths pay their respects.
    lie: There’s a fortune in ivory under that market, and nobody left to miss it.
    truth: Two hundred mammoths would.
  - name: Nightmarket
    kind: town
    drawing: town
    look: An unwalled town of lamplit arcades, with a black awning over every street.
    story: Vampires come north for the long night, and pay lavishly. The innkeepers want them to stay longer. The servants, whose blood is drunk, have altered the almanac so that sunrise will catch the guests.
    ruler: Burgrave Anneke Frost
    prize: the true date of sunrise
    rumor: Very grand folk winter there, and tip in gold. All the chambermaids wear scarves.
    lie: They pay ten gold a night there, just for sitting up with invalids.
    truth: The invalids take a pint each.
  - name: Plankdelve
    kind: town
    drawing: town
    look: A stockade of silvered logs, no two alike, all full of old nail holes.
    story: Every beam here is dug from one buried ship, a mile long. The miners have reached a cabin, and can hear snoring. The priests want the digging stopped, but the poor need firewood.
    ruler: Woodward Halla Birk
    prize: a nail from the great ship
    rumor: They mine planks there. Ready planed, some of them, and with bits of a name on.
    lie: There’s a whole forest under that town, free to anyone with a shovel.
    truth: It is a ship, and the owner is aboard.
  - name: Dogsthorpe
    kind: town
    drawing: town
    look: A stockade full of kennels, with carved doors and better roofs than the houses.
    story: Sled dogs saved the founders, and were given half the votes. The drivers interpret for them, profitably. A girl who really understands dogs needs bodyguards until the council sits.
    ruler: Speaker Joren Mush
    prize: the first dog’s chain of office
    rumor: Half the council there’s dogs, and it’s the half that can’t be bribed with money.
    lie: A string of sausages will get you any verdict you like in that town.
    truth: Bribing a dog is a hanging matter.
  - name: Hornlight
    kind: town
    drawing: town
    look: Gray walls around one tall tower, where a flame burns behind sheets of horn.
    story: The tower’s flame guides travelers in, but burns a third of the fat that the town could eat. The hungry want it doused. People whose lives it saved guard the stair.
    ruler: Lightkeeper Marit Eld
    prize: the roll of the saved
    rumor: Children go to bed hungry there so that strangers can see the way. I was one of the strangers.
    lie: That light burns by a miracle, and there’s vats of spare oil for the asking.
    truth: It is rationed from people’s plates.
  - name: Thingstead
    kind: town
    drawing: town
    look: An unwalled market of turf-roofed halls, each with a painted shield hung face inward.
    story: Feuds are halted here by freezing a jar of each side’s blood. Now the vault is thawing. The old families are hauling in ice, but the young want every feud melted and fought out.
    ruler: Peaceholder Arnvid Grey
    prize: the oldest jar of blood
    rumor: One jar dripped there last week, and two old friends killed each other over a goat from before the flood.
    lie: There’s a cellar of rare red wine in that town, and they never touch it.
    truth: Drinking gives you somebody’s feud.
  - name: Amberhithe
    kind: town
    drawing: town
    look: Stone towers with windows of amber, so that the whole town glows at dusk.
    story: The amber panes give off ancient summer light, which grows barley indoors. Merchants are selling them abroad at 300 gp each. The barley growers break the fingers of anyone caught removing a pane.
    ruler: Glazier-Royal Edda Lund
    prize: a pane with a bee inside
    rumor: I got sunburned in a cellar there, at midnight, by a summer older than people.
    lie: Nobody there would miss one little yellow windowpane. They’ve thousands.
    truth: Each feeds a family, who sleep under it.
  - name: Exile’s End
    kind: town
    drawing: town
    look: A stockade of log palaces, with painted marble fronts and patched smoke holes.
    story: Five deposed monarchs live here with their courts. A pardon has come for one, but the name is smudged. Each monarch will pay to get hold of it, and their creditors want it burned.
    ruler: Commandant Ilse Varga
    prize: the smudged pardon
    rumor: The man who sold me turnips there used to be an emperor, and the woman next stall deposed him.
    lie: Lend a hundred to any king there, and you’ll be a duke by spring.
    truth: Every dukedom has been promised eleven times.
