format: 1
realms:
  - The Former Sea
  - The Emirate of Dregs
  - The Salt Satrapy
  - The Dry Admiralty
  - The Seven Wells
  - The Glass Dominion
  - The Thirsty Satrapy
  - The Emirate of Glass
  - The Forty Wells
  - The Sun’s Leavings
  - The Salt Sultanate
  - The Shadeless March
  - The Buried Provinces
  - The Kingdom of Noon
  - The Jackal’s Estate
  - The Caravan Debt
  - The Dry Inheritance
  - The Hourglass Lands
areas:
  - The Anvil
  - Old Bottom
  - The White Ebb
  - Gulf of Dust
  - The Shimmer
  - Thirst’s Garden
  - The Dry Shoals
  - Camel’s Regret
troubles:
  - The wells of [town] are dropping a hand’s breadth a day. The spirit who filled them has served her 1,000 years and stopped. Her contract lies at [ruin], and the water lords offer 1,200 gp to have a zero added to its term. She offers a wish to whoever brings it to her instead. The buckets scrape bottom in ((3d6+8)) days.
  - A dune three hundred feet high is crossing the realm against the wind, and has turned twice to follow a fleeing village. It wants a glass heart that was dug out of it and carried to [ruin]. The thief has taken sanctuary in [town], which offers 900 gp and will be buried in ((2d6+12)) days.
  - The sun is setting later every day over [town], where the nights are down to five hours. A sick astronomer at [ruin], told that he would not see another dusk, has hooked a chain to it. Crops are scorching, and the town offers 1,000 gp to have his winch let go. In ((2d6+10)) days it will have no night at all.
  - The year’s great caravan, with all the realm’s grain, walked into a mirage of [town] and is trading there happily. The real town has bread for ((3d6+8)) days. The mirage is thrown by a lamp at [ruin], and grows more solid as the original starves. The merchants offer 1,000 gp to have the lamp put out; their doubles offer more to keep it lit.
  - The dead of [town] have always been sent over the sand from [ruin], with a coin under the tongue. Now they are coming back, saying that the boat is not running. They are no trouble, but they want their rooms, and have kept their votes. The heirs offer 1,000 gp to get them moving before the council meets in ((2d6+12)) days. The undertakers urge patience.
  - A prophet at [ruin] has promised rain in ((3d6+10)) days, and has never yet been wrong. Her followers expect a deluge, and are selling all they own for berths in an ark. On the last morning they will smash the cisterns of [town], to show their faith. The cistern keepers offer 800 gp to stop them, and have privately booked a cabin.
  - Everyone who drinks from the new well in [town] is slowly becoming the same person. She is a queen, two thousand years dead, whose tomb at [ruin] has begun leaking into the water. She is charming, and wants to know who killed her. Those who drink only wine offer 900 gp to be rid of her. In ((2d6+12)) days the wine runs out.
  - Two tribes have shared the wells for sixty years, under a peace that is to last as long as a certain white camel lives. She is shown yearly at [town], next in ((2d6+10)) days, and she has been stolen. Her tracks lead to [ruin]. Each old sheikh secretly offers 400 gp to have her back, and begs that she be kept out of the rain.
ruins:
  - name: The Slave Galley
    drawing: wreck
    dungeon: keep
    look: A five-decked galley on a salt plain, with furrows where its oars have dug.
    story: The rowers were promised freedom in port, and have rowed her forty miles over dry land. If convinced that this is a port, they give up the cargo.
    prize: the oarmaster’s drum
    rumor: Those poor dead souls have rowed that ship forty miles over dry land. Somebody should tell them they’ve arrived.
    lie: Beat the drum on that galley and her crew will row you anywhere, gladly.
    truth: They have waited centuries to get at a drummer.
  - name: Noon House
    drawing: temple
    dungeon: temple
    look: A roofless gold-tiled temple, in which nothing casts a shadow.
    story: Worshipers left their shadows at the door, and hundreds still hang there. A person without a shadow needs double water. A borrowed shadow knows its owner’s secrets.
    prize: the high priest’s shadow
    rumor: I came out of that temple with the wrong shadow. It keeps pointing at a spot in the floor.
    lie: Leave your shadow at that temple and the sun can never harm you again.
    truth: You need twice the water without it.
  - name: The Honey Tombs
    drawing: tomb
    dungeon: crypt
    look: Domed tombs like hives, with something golden oozing from under the doors.
    story: Holy men were steeped here in honey to make medicine, and a spoonful heals d8. After a century the oldest have woken, and no longer wish to be eaten.
    prize: a candied finger
    rumor: A spoon of honey from those tombs closed my wound. I wish I hadn’t asked what the lump was.
    lie: Eat all you like from the jars in those tombs. The saints are glad to be of use.
    truth: They are awake, and follow the eater.
  - name: Sponge Caves
    drawing: cave
    dungeon: cave
    look: A hill of yellow stone, riddled with round holes and soft underfoot.
    story: It is a sponge, six centuries dry. Any liquid spilled, blood too, swells the passage shut in d4 rounds. Divers’ treasure is lodged deep inside.
    prize: a diver’s golden nose clip
    rumor: Don’t so much as spit in those caves. My partner cut his thumb, and he’s in the wall.
    lie: Pour out a skin of water in those caves and they open right up for you.
    truth: Water swells them shut.
  - name: Fort Mirage
    drawing: keep
    dungeon: keep
    look: A white fortress floating upside down, its flagpole just touching the sand.
    story: The real fort fell, but its reflection held out. The flagpole can be climbed between ten and four. Anyone inside at dusk fades with the fort until morning.
    prize: the reflected regiment’s flag
    rumor: You can shin up the flagpole into that mirage. I’ve a spoon from there, with the writing backward.
    lie: That fort in the air is only a trick of the heat. There’s nothing to it.
    truth: It is solid for six hours a day.
  - name: The Rain Vault
    drawing: gate
    dungeon: wizard
    look: A bronze gate in a cliff, beaded with cold sweat, muttering with thunder.
    story: A sorcerer bred clouds here like pigeons. Now feral, they drift through the halls and shock the tallest person for d6. A cloud tamed with incense waters six people daily.
    prize: a cloud in a cage
    rumor: My neighbor came back from there with a little cloud on a string, and now he grows cucumbers.
    lie: The black clouds in there hold the most water. Grab one and squeeze.
    truth: Those are the ones with lightning, for 3d6.
  - name: Lapis Deep
    drawing: mine
    dungeon: mine
    look: Blue spoil heaps around a shaft, with daylight shining up out of it.
    story: The miners dug into a buried piece of sky. In the lowest gallery things fall upward. Chips sell for 100 gp, and lift ten pounds each.
    prize: a brick of solid sky
    rumor: There’s birds flying about at the bottom of that mine, and weather.
    lie: Fill your pack with the blue stone there, and walk out rich as a sultan.
    truth: A packful carries you off, once outdoors.
  - name: The Stylite
    drawing: tower
    dungeon: temple
    look: A pillar with a hut on top, and a heap of dusty baskets below.
    story: The saint drilled down inside his pillar, and lived richly in the cellars on the offerings. The dummy on top has begun working real miracles.
    prize: the dummy’s straw hand
    rumor: That holy man hasn’t moved in ninety years, and he cured my leg. There’s a wine smell from the pillar.
    lie: The saint up that pillar never owned a thing. There’s nothing there to find.
    truth: His cellars are stuffed with offerings.
  - name: Sultan’s Nose
    drawing: statue
    dungeon: crypt
    look: A stone face as big as a market square, gazing up out of the sand.
    story: The nostrils are the way into his tomb. Dust or smoke within brings a sneeze, 2 in 6, flinging everyone outside for 2d6.
    prize: the sultan’s snuffbox
    rumor: You go in by the nose there. Tread softly and take no torches, or you’ll come out the same way.
    lie: Light a good smoky fire in that stone head, and it opens its mouth and shows the gold.
    truth: It sneezes, for 2d6 damage.
  - name: Lantern Reef
    drawing: cave
    dungeon: cave
    look: A ridge of dead coral, whose hollows glow green after dark.
    story: Deep-sea things retreated down here with the last of the damp. Their lures have learned to look like full waterskins. One cavern really has a lake.
    prize: a lure that never dims
    rumor: There’s real water under that reef. It’s whichever water doesn’t come toward you.
    lie: Some kind soul hangs full waterskins in those caves for travelers. Just grab one.
    truth: They are lures, with teeth behind.
  - name: Ninety Pillows
    drawing: house
    dungeon: wizard
    look: A pink pleasure house with drawn blinds, and sand up to the balconies.
    story: An enchanter’s brass servants still pamper guests, and will not let them leave. They stand aside only for a complaint about the service.
    prize: the brass butler’s winding key
    rumor: They’ll bathe you and feed you sherbet there until you die of it. My uncle got out by being rude.
    lie: Thank the servants at that house nicely, and they’ll load you with gifts and wave goodbye.
    truth: Praise makes them lock the doors.
  - name: The Bitter Mill
    drawing: mill
    dungeon: mine
    look: A squat wind pump over a natron pit, its vanes hung with linen strips.
    story: Embalmers dug their salts here. The air below dries out the living, for d4 an hour. A corpse left overnight keeps forever, and can answer one question.
    prize: the embalmer’s silver hook
    rumor: We took Father there to ask where he’d put the deeds. He looks better than he did alive.
    lie: A night in that pit keeps you young forever. All the great ladies do it.
    truth: It preserves you by killing you.
  - name: Strait Bridge
    drawing: bridge
    dungeon: keep
    look: A fortified bridge between two mesas, with anchors dangling far below.
    story: Two island kings built it to hold their joint treasury. The vault at midspan opens only to two keys turned by sworn enemies.
    prize: the lesser king’s key
    rumor: It takes two who hate each other to open the vault on that bridge. I’m thinking of asking my sister.
    lie: The vault on that bridge opens for any two true friends.
    truth: Friends get the trapdoor, and a 200-foot fall.
  - name: Pilgrims’ Oven
    drawing: chapel
    dungeon: crypt
    look: A black dome on a white plain, with hundreds of sandals outside.
    story: A false guide took the pilgrims’ fares and locked them in to bake. If one skeleton is carried to any shrine, the rest point out his hoard.
    prize: the false guide’s key ring
    rumor: Those sandals shuffle a little toward the holy city every night. Somebody should take them.
    lie: That black dome’s the coolest place in the desert. Go in at noon and shut the door.
    truth: It bakes for d6 a turn, and locks itself.
  - name: Burning Glass
    drawing: tower
    dungeon: wizard
    look: A tower topped by a huge lens, amid long scorched scribbles in the sand.
    story: A dead wizard’s lens still burns his memoirs into the sand, doing 4d6 to anyone under the beam. Read from the tower’s top, they give every password in the cellars.
    prize: a monocle of black glass
    rumor: Those burns in the sand are handwriting. Climb the tower and you can read all his business.
    lie: The beam from that tower only burns the wicked. Walk straight up to it.
    truth: It burns whatever is on the page.
  - name: Kraken’s Jar
    drawing: cave
    dungeon: mine
    look: A clay jar as big as a hill, on its side, with scaffolding inside.
    story: Giants set this jar to trap a kraken, which dried out inside. Scrolls written in its ink cast twice. The ink miners’ sweat has been reviving it.
    prize: a block of kraken ink
    rumor: Wizards pay anything for the black stuff out of that jar. The diggers left when the walls grew suckers.
    lie: Sluice that jar out with water and the ink just pours into your buckets.
    truth: Water wakes the owner.
  - name: Toll of Tears
    drawing: gate
    dungeon: keep
    look: A striped gatehouse across a gorge, with a tiny cup chained to the door.
    story: Each inner door opens for a cup of real tears, shed for a new reason. The garrison ran out of sorrows, and starved among their takings.
    prize: the gatekeeper’s tear bottle
    rumor: Take somebody unhappy if you go there. My widowed aunt got as far as the treasury.
    lie: An onion will get you through every door in that gatehouse.
    truth: False tears drop the portcullis (2d6).
  - name: The Ebb Shrine
    drawing: temple
    dungeon: temple
    look: A stair of green marble, descending from a pillared porch into dry sand.
    story: The priests insulted the sea, and it left them. Their twelve-line apology lies on the altar. Each line that is read aloud floods one more room.
    prize: the unread apology
    rumor: The tide would come back to those steps if anyone said sorry. I tried, and got wet feet.
    lie: Read out the whole tablet in that temple, and you’ll be given a nice little spring.
    truth: The lowest rooms flood, with you in them.
landmarks:
  - name: The Gnomon
    drawing: obelisk
    look: A red obelisk, whose mile-long shadow passes over twelve stone lids.
    story: Each lid lifts only while in shadow. Eleven hide either ((2d6)) skins of water or scorpions, at even odds. The twelfth is reached only by the moon’s shadow.
    prize: the midnight lid’s handle
    rumor: There’s one hatch at that pillar the shadow never reaches. I’d try it by a full moon.
    lie: Every hatch round that pillar has sweet water under it. Just reach in.
    truth: Half of them hold scorpions.
  - name: The Last Palm
    drawing: tree
    look: One very tall palm, growing straight out of bare rock.
    story: The palm lives on stories. Told a new one, it drops a day’s food and drink for six. Told an old one, it drops a coconut on the teller (d6).
    prize: a date stone of amber
    rumor: That palm fed us for a week on my divorce alone.
    lie: Cut into that palm and there’s a river in the trunk.
    truth: It is dry, and every caravan would hunt you.
  - name: Hindsight
    drawing: stones
    look: Sixty pillars of salt in single file, shaped like camels and drivers.
    story: A caravan looked back, and turned to salt. Its packs hold ((2d6x50)) gp. Whoever takes any hears a loved one calling from behind, and must save or look, becoming salt.
    prize: the caravan master’s blinkered hood
    rumor: Take what you want from those salt camels. Only, whoever calls you after, keep walking.
    lie: If you hear your name there, turn round quick and spit, and you’re safe.
    truth: Turning round makes you salt.
  - name: Camel’s Eye
    drawing: arch
    look: A slender rock arch, with a slot at its foot one person wide.
    story: Squeezing through the slot carries you a day’s march onward. Nobody with over 10 gp fits, so the sand in front is full of buried purses.
    prize: a miser’s abandoned money belt
    rumor: That slot saved me a day’s walk, and cost me all I had on me.
    lie: Bury your purse by that arch. It’s holy ground, and nobody would touch it.
    truth: A family lives by sifting the sand there.
  - name: Last Drop
    drawing: pool
    look: A blinding blue pond, with tiny waves and one tiny white sail.
    story: The pond is a whole sea, shrunk. A cupful, spilled, floods a room. Its inch-long warships fire on waders (d4), but pay tribute in gold dust if beaten.
    prize: a galleon in a teacup
    rumor: Lie down by that pond and look close. That’s a whale. Those are ships.
    lie: Fill your skins at that pond, and you’ll have drink for a year.
    truth: It is brine, and bursts out as a flood.
  - name: The Sandfall
    drawing: falls
    look: A ribbon of sand pouring endlessly from a cliff, with a dry roar.
    story: "Anything held under the sand ages a year each round: wine improves, locks rust, wounds close. Reaching the niche behind it takes three rounds each way."
    prize: a cup of backward sand
    rumor: I held a new cheese under there while I counted five. Sold it well. Look at my hand, though.
    lie: Bathe under that falling sand and the years just drop off you.
    truth: It adds them, one a round.
  - name: Leviathan’s Comb
    drawing: bones
    look: A fish’s backbone half a mile long, its ribs hung with awnings.
    story: Caravans rent the shade, at 1 gp a rib. Anyone who sleeps in the skull needs no water next day, but on 1 in 6 has gills instead of lungs until dusk.
    prize: the great fish’s ear stone
    rumor: Sleep in that big skull and you needn’t drink all next day. Keep a bucket by, in case.
    lie: There’s a pearl as big as a melon in that skull, for anyone who digs.
    truth: It was taken long ago; the wardens fine diggers.
  - name: The Wet Bride
    drawing: well
    look: A domed well, with a polished brass face set above the bucket.
    story: The well gives water only to those who marry her, which takes a minute. Other wells then turn bitter for the spouse, 2 in 6. Divorce costs a 100 gp jewel.
    prize: the well’s brass wedding ring
    rumor: I married that well, and so did my father. Taste the other water thereabouts, and you will too.
    lie: Marry that well, drink, and ride off. She forgets you directly.
    truth: She is jealous, and spoils other wells.
  - name: Waterthief Post
    drawing: gibbet
    look: A tall iron gallows, from which hangs a fat, dripping waterskin.
    story: The skin is bait, and its cold water never runs out. Whoever drinks has blue lips for a month, and may lawfully be killed by any well owner.
    prize: the judge’s endless cup
    rumor: I’ve seen men drink brine sooner than touch that skin. The others you can tell by their lips.
    lie: A charity hangs that waterskin out for the needy. Drink your fill.
    truth: It marks you as an outlaw.
  - name: The Fair Wind
    drawing: wreck
    look: A dhow on the crest of a dune, still sailing it, very slowly.
    story: Her dried captain makes a mile a day. Passengers need no food or water, and cannot be scried. One fugitive aboard is worth 500 gp.
    prize: the captain’s sand-worn astrolabe
    rumor: If you need to vanish for a year, there’s a ship out there that’s in no hurry.
    lie: That ship on the dune will have you across the desert by morning.
    truth: She makes a mile a day.
  - name: Djinn’s Chimney
    drawing: vent
    look: A twisting column of dust that never leaves its hole in the rock.
    story: A djinn is stuck here by the ankle. For a jar of grease he flings anyone safely across the realm. After ((d6+1)) more jars he will slip free, furious.
    prize: the djinn’s anklet
    rumor: Take a pot of mutton fat to that whirlwind, and it’ll throw you anywhere you like. That’s ninety-odd pots now.
    lie: Pull the djinn out of that hole and you’ll get three wishes.
    truth: He has sworn to kill whoever took so long.
  - name: The Drummers
    drawing: stones
    look: Nine black boulders on a ridge, which boom as the sun warms them.
    story: Drumming along with the boulders calls a sand ray, which carries six people for a day. The drummer must roll under Dexterity, or call a mirage angler instead.
    prize: a drumstick of fossil coral
    rumor: The nomads beat on those rocks and up comes a ride. You want a good sense of rhythm.
    lie: Bang on those rocks any old how. What comes is always friendly.
    truth: Bad drumming calls something hungry.
  - name: Mother of Cups
    drawing: shrine
    look: A blue-tiled shrine with a tall flag, and rows of stoppered jars.
    story: A party that pours out all its water here reaches its destination without thirst. If anyone keeps back a drop, the blessing fails halfway.
    prize: the shrine’s first cup
    rumor: I emptied every skin there and walked nine days, fresh as a lettuce. My partner had a secret flask.
    lie: Just tip a spoonful out at that shrine, and you’ll never thirst. It’s the thought that counts.
    truth: It must be every drop that the party has.
  - name: The Harbor Lamp
    drawing: lighthouse
    look: A stubby lighthouse on a mesa, with mooring rings sixty feet up.
    story: Its lamp casts cold instead of light. Burning a flask of oil lays a cool, frosted road for twelve miles in any direction. Encounters along that road are doubled.
    prize: a wick of white frost
    rumor: We walked down that beam at noon with our teeth chattering. All sorts came out to lick it.
    lie: Stand right up against that lamp, and you’ll stay cool for a month.
    truth: It freezes flesh for 3d6.
  - name: Vulture Court
    drawing: spire
    look: A white-streaked pinnacle, beneath a slow wheel of enormous birds.
    story: The vultures know of everything that is dying within thirty miles, and will tell for a fresh goat. Today’s news is a rich caravan, which could still be saved.
    prize: the eldest vulture’s gold ruff
    rumor: Those birds will tell you who’s dying out there, and what they’re carrying. They only want the soft parts.
    lie: If those vultures speak to you, you’re doomed, so lie down and give away your things.
    truth: They talk to anyone with a goat.
  - name: The Swimmers
    drawing: cave
    look: A cave high in a cliff, ringed with huge paintings of people swimming.
    story: While the wall is wet, anyone can enter the painted lake and drink. It dries in a turn, trapping whoever is inside. Some of the painted swimmers wear modern clothes.
    prize: a pot of lake-blue paint
    rumor: I filled twelve skins from a picture there. Keep a friend outside, wetting the wall.
    lie: You can stay in that painted lake as long as you like, and come out when you please.
    truth: When the wall dries, you are paint.
  - name: The Asker
    drawing: statue
    look: A sphinx with its face worn smooth, and a waiting line of bones.
    story: The sphinx has forgotten its riddle’s answer, and is too proud to say so. Any confident reply earns a 100 gp gem. It mauls anyone who hesitates, for 3d6.
    prize: the sphinx’s lost nose
    rumor: I told that sphinx a turnip, good and loud, and it said, of course, well done.
    lie: Take your time with that sphinx, and think hard. It respects a careful answer.
    truth: It kills those who hesitate.
  - name: Turnback Cairn
    drawing: cairn
    look: A cairn of bleached saddles, topped with a mirror on a pole.
    story: Travelers meet their future selves here, coming back ragged and one person short. The doubles trade a true warning for half the party’s water, but won’t say who died.
    prize: a boot from next week
    rumor: I met myself there, in a shocking state. He said, not the left-hand door, and he was right.
    lie: The folk you meet there with your faces are demons. Kill them on sight.
    truth: Their wounds appear on you within the week.
settlements:
  - name: Qanat
    kind: town
    drawing: town
    look: Wind towers and blank walls, with water heard running under every street.
    story: The blind guild that tends the water tunnels has found a new branch, which steals a third of the flow. They offer 500 gp to catch the diggers, and forbid lights.
    ruler: Water Judge Samira Daoul
    prize: the knotted map of the tunnels
    rumor: Someone’s tapping that town’s only sweet water, and the blind men want fighters who don’t mind the dark.
    lie: The tunnels there run with so much water that nobody would miss a few barrels.
    truth: Every cup is counted, and theft is capital.
  - name: Myrrhgate
    kind: town
    drawing: town
    look: Ocher walls, kneeling camels, and a haze of incense over everything.
    story: The richest merchant is a month dead, but must still sign one contract. The family offers 200 gp for someone to work the arms.
    ruler: Emira Zuleika Hadd
    prize: the dead merchant’s seal ring
    rumor: The old spice king’s got very quiet, and they’re burning a camel load of incense a day.
    lie: The richest man there is feeling generous. He nods at anything you ask.
    truth: He is dead, and a nephew pulls the string.
  - name: Low Tide
    kind: town
    drawing: town
    look: A town of stacked ships’ hulls, with streets of salt between the keels.
    story: Salvagers have opened a hull with a bottomless sea inside, and brine and fish are pouring out. The water lords offer 600 gp to have it shut.
    ruler: Harbormaster Idris Kaal
    prize: the bottomless hull’s bung
    rumor: They’re selling fresh mackerel there, caught in the middle of the street, and something took a fishmonger.
    lie: They’ve struck sweet water there, oceans of it, free to all.
    truth: It is salt, and has sharks.
  - name: Veil
    kind: town
    drawing: town
    look: Streets roofed with blue cloth, where every face is covered, even the dogs’.
    story: Since nobody shows a face, nobody noticed the ghouls moving in. They make good neighbors, but the graveyard will be empty in ((2d6)) days.
    ruler: Vizier Harun the Unseen
    prize: the census taker’s veil
    rumor: Very polite town. Nobody eats in public, and they ask so keenly after your health.
    lie: It’s bad luck to go veiled there as a stranger. Show them a nice plump face.
    truth: A third of the town are ghouls.
  - name: Seven Palms
    kind: village
    drawing: farm
    look: Mud houses around a green pool, and six palm trees.
    story: A sixty-foot palm has walked off to find a mate, with its owner’s grandmother asleep in it. The village blames thieves, and offers 120 gp.
    ruler: Sheikh Nuri Abbas
    prize: the pollinating brush
    rumor: They’ve lost a whole tree there, and the footprints leading off are roots.
    lie: A rival village took that tree. Burn their wells and you’ll be well paid.
    truth: It left by itself, to find a mate.
  - name: Black Tents
    kind: village
    drawing: camp
    look: Long goat-hair tents, and a guest fire with one old man beside it.
    story: The tribe’s sweet wells are recorded only in a song, and its last singer has eloped. They offer ten camels for her return, or for verse nine.
    ruler: Sheikha Dalal bint Amr
    prize: the singer’s one-stringed fiddle
    rumor: Those people have been camped in one spot for a month, humming, and getting as far as the same line.
    lie: Their singer was carried off by force. Kill the fellow and she’ll thank you.
    truth: She eloped, and would sing you to a dry well.
  - name: Saint Drought
    kind: village
    drawing: abbey
    look: A cliff monastery with a dry fountain, and monks like bundles of sticks.
    story: The monks drink less each year, until they weigh nine pounds and can prophesy. A novice has been secretly watering one elder, who now remembers where he buried a treasure.
    ruler: Abba Pachom the Light
    prize: the eldest monk’s thimble
    rumor: The old monks there are kept in a drawer, and they’re brought out to tell the future.
    lie: Give those dry old monks a good drink and they’ll bless you for it.
    truth: It undoes sixty years’ work, and they curse you.
  - name: Half Way
    kind: village
    drawing: inn
    look: A square caravanserai with one gate, and a signpost pointing both ways.
    story: Two caravans are stuck here, each told that its destination has burned. They offer 200 gp for a scout. The keeper invented both tales, to buy their cargoes cheap.
    ruler: Keeper Yusra Mellal
    prize: the caravanserai’s guest book
    rumor: There’s six hundred camels in that yard, and nobody willing to go either way.
    lie: Both ends of that caravan route are burned to ash. Sell up now, for anything.
    truth: Neither is; the keeper is buying cargoes cheap.
  - name: Saltcellar
    kind: village
    drawing: village
    look: Houses built of gray salt blocks, their corners licked round by camels.
    story: One shower would melt the village. A genuine rainmaker is camped nearby under a small cloud, demanding 400 gp to go away. The villagers offer 150 gp to anyone who removes him.
    ruler: Headman Bashir Tuz
    prize: the rainmaker’s rattle
    rumor: It’s the only place in the desert where they pray it won’t rain, and somebody’s found that out.
    lie: That rainmaker’s a fraud. Call his bluff and watch him slink off.
    truth: He is perfectly genuine.
  - name: Longline
    kind: village
    drawing: stilts
    look: Fishing huts on forty-foot piles, with lines let down to bare sand.
    story: They fish for what swims in the dunes, and live well. Something hooked on Tuesday is still pulling, and the village has moved eleven yards.
    ruler: Netwife Oumou Sarr
    prize: a hook of sky iron
    rumor: They’ve had a bite there, and they’re paying five gold a day to anyone who can haul.
    lie: It’s quite safe to walk about under those huts. That’s only for the breeze.
    truth: They throw their bait there.
  - name: Noria
    kind: village
    drawing: mill
    look: A huge wooden wheel over a shaft, ringed by tiny bright gardens.
    story: Debtors walk the water wheel. One, a vengeful efreet in disguise, will have paid his debt in ((d6+1)) days. The village wants him lured into gambling again.
    ruler: Wheelmaster Faruq Zayd
    prize: the strong man’s IOU
    rumor: One man turns that whole wheel, and smiles, and counts the days out loud.
    lie: That big fellow on the wheel’s a simple soul, and bears no grudge.
    truth: He is an efreet, with a list.
  - name: Qasr Akrab
    kind: castle
    drawing: castle
    look: A red fortress with one tall tower curved forward over the gate.
    story: Its lady takes a little venom daily, and her touch now kills. She offers 800 gp for an antidote, so that she can hold her newborn.
    ruler: Lady Nahid the Gloved
    prize: a scorpion in amber
    rumor: The lady there had a baby months ago, and has only ever seen it across a room.
    lie: Kiss the hand of the lady there, and she’ll grant you any favor.
    truth: Save against poison or die.
  - name: Legion’s End
    kind: castle
    drawing: castle
    look: A square white fort, with a great many sentries who never move.
    story: Nine living soldiers hold the fort, with two hundred corpses propped on the walls. The raiders outside have begun to wonder. Recruits get 5 gp a day and a new name.
    ruler: Sergeant Nemo Lacroix
    prize: the fort’s pay book
    rumor: Best discipline I ever saw, at that fort. A vulture sat on one sentry and he never blinked.
    lie: Two hundred picked men hold that fort. There’s no safer bed in the desert.
    truth: Only nine are alive.
  - name: Dovecote
    kind: castle
    drawing: tower
    look: A tall mud tower, pierced with holes and loud with pigeons.
    story: The keeper secretly rewrites all the desert’s letters, and so has kept the peace for twenty years. Two enemy sheikhs, each believing that the other apologized, now plan to meet.
    ruler: Postmistress Layla Tayr
    prize: the file of uncorrected letters
    rumor: Those two old enemies write each other such sweet letters now, through that tower. They’re planning a picnic.
    lie: Nobody reads your letters at that tower. They take an oath.
    truth: Every one is read, and rewritten.
wants:
  - because it was stolen from the spirit of their well. The water has been bitter since. Offers ((2d6)) camels.
  - because they pledged it for a water debt, then lost it. The lender comes in ((d6+3)) days. Offers 300 gp.
  - because a djinn was sent for it, failed, and is hiding in their bathhouse. The bathers offer ((3d6x20)) gp.
  - because a prophet once preached about it, and pilgrims would pay to look. Offers a tenth of the takings.
  - because their grandfathers stole it from a tomb. The tomb’s owner is walking here. Pays 450 gp, quickly.
  - because a dangerous prince was told that he could not have it. His vizier pays 400 gp in saffron.
  - because the astrologer has seen it in a sick child’s horoscope, beside the word cure. Offers ((2d4x50)) gp in pearls.
  - because a slaver collects such things, and will trade ((d4+2)) children for this one. Offers a secret spring.
  - since it appears in the local mirage, and travelers keep dying to reach it. Pays 300 gp.
  - because two tribes accuse each other of hiding it, and are saddling up. Each pays ((2d6x10)) gp.
people:
  - trade: water seller
    wants: a rival’s jars tasted in public by a stranger, who should then collapse; pays 15 gp
  - trade: camel doctor
    wants: a camel followed that goes out dry each night and comes home wet; offers a third share
  - trade: dowser
    wants: an escort to where the rod points, which for a week has been straight up; pays 30 gp
  - trade: carpet mender
    wants: help catching the other half of a flying carpet, and will lend the whole for a month
  - trade: snake charmer
    wants: a cobra back from the ruler’s bedroom before it is noticed; offers 60 gp and the flute
  - trade: salt cutter
    wants: a block delivered to a widow, for 20 gp; the husband is in it
  - trade: storyteller
    wants: the end of a tale by dawn, on pain of death; the one who knows it is in jail
  - trade: glass picker
    wants: a strong back to fetch a lightning bolt, whole and nine feet long; it is worth 400 gp unbroken
  - trade: date picker
    wants: a letter tossed over a certain high wall, for 10 gp; the last messenger is still inside
  - trade: tomb painter
    wants: to go back in and correct a spelling, since the occupant keeps calling about it; knows the traps
  - trade: shade renter
    wants: a squatter moved from the best awning, for 25 gp; the squatter is a lion
  - trade: hereditary ferry pilot
    wants: one passenger, ever, to keep the charter; pays 20 gp, and the passenger must help carry
  - trade: star reader
    wants: a companion to walk under one star for three nights, and will share what is beneath it
  - trade: perfumer
    wants: the scent of rain, from anywhere, in a stoppered jar; offers 100 gp, for a dying parent
inns:
  - "The Second Hump: roof mats 3 sp; wine is free with the bed, and water fit to drink is 1 gp"
  - "The Cool Side: cellar beds 8 sp by day, 2 by night; one wall is a tomb’s, and loose"
  - "The Beached Whale: hammocks 4 sp; the landlord rings for high tide, and everything damp gets wetter"
  - "The Shaken Boot: cots 5 sp; pays 1 sp for each scorpion found, and sells the venom"
  - "The Thousand and Second: cushions 6 sp, waived for a tale that the host cannot finish for you"
  - "The Real Oasis: beds 1 gp; its mirage stands next door, half the price, and vanishes at three"
  - "The Bread and Salt: carpets 4 sp; all who eat here are under truce for three days, so assassins fast"
  - "The Empty Lamp: beds 7 sp; the cook is a freed djinn, and hears the words I wish as an insult"
goods:
  - {name: dew sheet, gp: 6, use: Gathers a pint of water each night.}
  - {name: smoked lenses, gp: 8, use: No glare; see through mirages 3 in 6.}
  - {name: stamped waterskin, gp: 4, use: "Satisfies any bailiff, however often refilled."}
  - {name: sand shoes, gp: 3, use: Cross dunes and glass crust at full pace.}
  - {name: sucking pebble, gp: 1, use: "Puts off thirst for half a day, once."}
  - {name: breathing reed, gp: 1, use: Survive burial by a sandstorm.}
  - {name: horsehair rope, gp: 2, use: No snake or scorpion crosses it at night.}
  - {name: white armor cover, gp: 5, use: Wear metal by day without heatstroke.}
  - {name: tame dowsing toad, gp: 15, use: Croaks within a mile of water; needs a cup daily.}
  - {name: guest salt, gp: 10, use: Whoever eats it cannot attack you for a day.}
  - {name: star board, gp: 12, use: "Marching by night, get lost 1 less in 6."}
  - {name: folding shade, gp: 7, use: Noon rest for four; drags a sled in wind.}
hirelings:
  - {trade: camel puller, gp: 2, note: "Brings two camels, both senior in rank."}
  - {trade: blind guide, gp: 5, note: Navigates by tasting sand; never fooled by mirages.}
  - {trade: water measurer, gp: 1, note: Makes five days’ water last six; widely hated.}
  - {trade: tomb crawler, gp: 4, note: "Small, greased, and spots traps 2 in 6."}
  - {trade: veiled lancer, gp: 4, note: Morale 10; has feuds at one well in three.}
  - {trade: parasol bearer, gp: 1, note: "Shades one person, who impresses officials (+1)."}
chief-towns:
  - name: Shadefall
    kind: town
    drawing: town
    look: Walls and towers packed into the shadow of one enormous leaning rock.
    story: Only the rich can afford to live in the shade. The poor are chiseling at the rock to tilt it their way, and the rich are hiring spies.
    ruler: Shade Bey Kerim Aslan
    prize: the surveyor’s shadow map
    rumor: You can tell a man’s income there by his sunburn. And at night you hear tapping.
    lie: That rock’s held up by magic. Safest beds in the desert, right underneath.
    truth: It has moved four inches this year.
  - name: Coldhouse
    kind: town
    drawing: town
    look: White walls and steep roofs, dripping, with fog pouring out of the gate.
    story: The town mines a buried iceberg, and has uncovered a giant’s face. The cutters want to dig on; the temple wants it packed in straw.
    ruler: Ice Factor Mariam Sool
    prize: an eyelash four feet long
    rumor: I had real ice in my wine there. There was a hair in it like a rope.
    lie: That ice goes down forever. Buy a share in the mine and retire.
    truth: Nine tenths of what remains is giant.
  - name: Third Wish
    kind: town
    drawing: town
    look: Jeweled towers and golden gables, all a little too bright, and badly patched with mud.
    story: A beggar wished this town and its people into being. Now he is dying, with one wish left. His heirs want it; the citizens fear being unwished, and want him gagged.
    ruler: Sultan Ali the Formerly Poor
    prize: a dented brass lamp
    rumor: Nobody there has a grandmother. They all just started, one Tuesday, forty years ago.
    lie: Pry a ruby off any wall there. They’ve so many that nobody minds.
    truth: It turns to a date stone outside the gate.
  - name: Moonmarket
    kind: town
    drawing: town
    look: An unwalled town, shuttered and silent all day, and blazing with lamps after dark.
    story: Djinn shop here by night, paying well for people’s years, names and dreams. The brokers thrive. The families of those who sold too much plan to rob the warehouse.
    ruler: Lamp Provost Zahra Nejm
    prize: a bottled wedding day
    rumor: I sold my fear of spiders there for thirty gold. I’ve been bitten twice since.
    lie: Sell them a year of your life there. They only take it off the end.
    truth: They take the best one.
  - name: Anchorage
    kind: town
    drawing: town
    look: A towered sea wall hung with mooring rings, and dunes drifted against it.
    story: Half of all taxes keeps a fleet ready for the dunes to flood. One party wants the ships broken up to line wells; the other has found a live crab.
    ruler: Port Admiral Soraya Benn
    prize: the live crab
    rumor: They’ve a navy there that’s never been launched, and it drills every morning, on rollers.
    lie: Sign on with the navy there. It’s full pay, and nothing to do, ever.
    truth: Sailors haul the ships around the walls daily.
  - name: Cupbearer
    kind: town
    drawing: town
    look: Rose-red walls, with a full jar and a cup set outside every door.
    story: No guest may be refused for three days. A bandit army has come as guests, and changes houses every third day. Only rudeness forfeits the right, so the hosts want them provoked.
    ruler: First Host Jamil Ourane
    prize: the founder’s guest cup
    rumor: Four hundred robbers have been to dinner there for months, and never once forgot to say thank you.
    lie: You can do as you like there. They’re not allowed to lift a hand to a guest.
    truth: One discourtesy ends the protection.
  - name: Glassgarden
    kind: town
    drawing: town
    look: Walls of green slag, and glazed roofs that flash for twenty miles.
    story: The rich live under glass, in an orchard that drinks only the sweat of hired paupers. The paupers have been smuggling in stones; the gardeners want their leader found.
    ruler: Head Gardener Nasrin Vey
    prize: the last unblighted lemon
    rumor: They weigh you going in there, and going out, and you’d better not be any wetter.
    lie: Fruit’s free for the picking under that glass, as much as you can hold.
    truth: The juice is charged for, and reclaimed.
  - name: Lastwall
    kind: town
    drawing: town
    look: One ring of walls and towers, with older battlements poking from the sand around it.
    story: Dunes have buried eight walls, and this is the last. The Sweepers force people to shovel sand; the Burrowers, who would let it come, sabotage them and roof the streets.
    ruler: Broom Marshal Tahir Oss
    prize: the key of the first gate
    rumor: There’s eight towns under the sand around that one, with the tables still laid. They’ll rent you a shovel.
    lie: The old quarters there are abandoned. Whatever you dig up is yours.
    truth: The Burrowers’ cousins never left them.
