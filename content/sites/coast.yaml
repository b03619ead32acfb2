format: 1
realms:
  - The Salvage Coast
  - The Cinque Havens
  - The Ebb Shires
  - The Lordship of Wrack
  - The Gannet Kingdom
  - The Lee Shore
  - The Wreckers’ Shore
  - The Ebb Counties
  - The Herring Crown
  - The Lee Lordships
  - The Admiralty of Gulls
  - The Seven Havens
  - The Tide’s Remainder
  - The Kelp Liberties
  - The Foghorn March
  - The Limpet Duchy
  - The Widows’ Strand
areas:
  - Widowmaker Sands
  - The Teeth
  - Samphire Flats
  - The Long Shingle
  - Cape Contrary
  - Kittiwake Ness
  - The Strandings
  - Deadman’s Elbow
troubles:
  - Each year the lord of [town] marries the sea with a gold ring. This year’s was brass, and she has found out. Every tide at [town] comes a foot higher and does not go back. The real ring went with the goldsmith to [ruin]. Its return is worth 1,000 gp. In ((2d6+10)) days the sea reaches the upstairs windows.
  - A fleet that sank forty years ago is walking home along the bottom, a mile a day, toward the light that wrecked it. Fishers have seen the masts. The aldermen of [town], who were young and poor then, hid that lamp at [ruin]. They offer 900 gp to have it lit somewhere else within ((3d6+8)) days.
  - Raiders have beached thirty ships and ask only for their king’s daughter, who came ashore to be married and never arrived. The groom’s people in [town] swear that they know nothing. She is at [ruin], by choice, spending the dowry. In ((2d6+8)) days the raiders start on the villages. Either side will pay 800 gp to have her found.
  - Something’s egg was netted, shown at the fair in [town], and stolen by a collector who took it to [ruin]. Since then its mother has been breaking the town’s boats, and the poor are eating limpets. The fishers have pooled 700 gp for the egg’s return. In ((3d6+6)) days it hatches, and calls her ashore.
  - Three hundred sailors are home from the war, and lie off [town] under a plague flag, forbidden to land. They look perfectly well. They are owed seven years’ prize money by the shipowners, who appoint the health officer. The ship’s surgeon swam ashore, and was hunted to [ruin]. In ((2d6+9)) days the ship is to be burned, with the crew’s families watching.
  - Half the mothers in [town] came out of the sea, and their husbands keep the sealskins hidden at [ruin]. Now mold has got into the skins, and holes are opening in the women. They have ((2d6+10)) days. The husbands offer 800 gp for a cure that leaves the skins locked up. The children have collected 11 sp, and cannot agree what for.
  - A fog is spreading from [ruin], and inside it is a morning nineteen years ago, before the great storm. The drowned are alive in there, and people are walking in to see them. Anyone born since then vanishes on entering. The fog reaches [town] in ((3d6+8)) days. Young parents offer 800 gp to have it stopped, but the old want it to come.
  - The pirates are electing a king at [ruin], for the first time in fifty years, and both candidates have promised to sack [town]. The vote is in ((2d6+10)) days. The council has no fleet, but it has read the rules, and finds that almost anyone may stand. It offers 1,000 gp and a hat to whoever will run against them.
ruins:
  - name: The Stump Light
    drawing: tower
    dungeon: wizard
    look: Half a lighthouse, whose beam still sweeps from the empty air above it.
    story: Its keeper made the top half invisible to dodge a window tax. The stairs are there, mostly; every ninth step is gone, with a 60-foot drop.
    prize: an invisible lamp lens
    rumor: Gulls sit on nothing over that tower, all in a ring. There’s rooms up there.
    lie: The top of that tower’s in fairyland. Run up the stairs with your eyes shut and you’re there.
    truth: It is merely invisible, and steps are missing.
  - name: Saint Limpet’s
    drawing: chapel
    dungeon: temple
    look: A conical chapel on a reef, crusted with shells to its weathercock.
    story: The chapel clamps shut, airtight, when the tide covers it or anyone touches the altar plate. There is air for six people for six hours.
    prize: the saint’s mother-of-pearl chalice
    rumor: You can sit out a whole tide dry in that chapel, if there’s not too many of you breathing.
    lie: Grab the plate from that chapel and run. It hasn’t even got a door.
    truth: The whole building clamps down.
  - name: The Royal Anne
    drawing: wreck
    dungeon: keep
    look: A four-decked warship, wedged upright between two cliffs, high above the tide.
    story: A great wave left her here with the fleet’s pay. For each 1,000 coins removed she shifts, and on 1 in 6 drops a deck’s height.
    prize: the admiral’s speaking shell
    rumor: There’s a ship stuck up a cliff with the navy’s wages aboard. She groans if a gull lands.
    lie: That ship’s wedged so tight you could take a cart and horses through her.
    truth: She slips as she is lightened.
  - name: Mermaids’ Jail
    drawing: cave
    dungeon: cave
    look: A sea cave closed by a rusted grille, with combs wedged in the bars.
    story: "A lord kept mermaids here for their tears, which were pearls. Their songs still echo: a listener saves, or weeps a pearl (10 gp) and loses d4 hp."
    prize: the jailer’s wax-lined helmet
    rumor: I went in that cave and cried for my mother, and look, it paid for these boots.
    lie: Sit in that cave a day and cry yourself a fortune. It does you no harm.
    truth: Each pearl costs blood, and some have died rich.
  - name: Jet Stairs
    drawing: mine
    dungeon: mine
    look: Black ladders down a black cliff, to holes just above the surf.
    story: A bead of the jet mined here takes away a mourner’s grief, and stores it. The galleries hold a century’s worth. Whoever breaks a bead saves or sobs for a turn.
    prize: a queen’s mourning brooch
    rumor: My mother got a bead from that cliff when Father drowned, and was singing by supper. It was horrible.
    lie: Smash the black beads in that mine. There’s a diamond in every tenth one.
    truth: They hold only other people’s grief.
  - name: Sandcastle
    drawing: keep
    dungeon: wizard
    look: A full-sized castle of wet sand, with a giant scallop for a gate.
    story: A wizard’s dead child rebuilds this castle after each spring tide, to a new plan. Compliments open its doors. Kicking anything brings down the ceiling.
    prize: a small tin spade
    rumor: That castle washes away twice a month, and next morning there’s little footprints and it’s back.
    lie: It’s only sand, that castle. Dig straight through the walls to the treasure.
    truth: Damage brings the roof down, and a tantrum.
  - name: The Oar Barrow
    drawing: tomb
    dungeon: crypt
    look: A boat-shaped mound on a headland, with forty oars sticking out.
    story: A sea king’s crew row on below, and the headland moves a yard a year. An hour at an oar earns a 100 gp arm ring.
    prize: the sea king’s steering oar
    rumor: Those oars move. Put your hand on one. That whole headland’s putting out to sea.
    lie: Take the empty seat at the stern in that barrow, and the crew will hail you king.
    truth: That seat is the sacrifice’s; rowers get the rings.
  - name: Chain Gate
    drawing: gate
    dungeon: keep
    look: Two squat towers flanking a drowned inlet, with a vast chain between them.
    story: The chain pens a 15 HD sea serpent. Scrap dealers, who get 50 gp a link, have filed halfway through it, and the inlet has started to breathe.
    prize: the windlass pawl
    rumor: They’re getting fifty a link for that chain. Funny thing, all its spikes point inward.
    lie: That chain was only to keep pirates out. Let it down, and there’s a treasure fleet behind.
    truth: It pens a 15 HD sea serpent.
  - name: Captain’s Rest
    drawing: house
    dungeon: crypt
    look: A tall house shaped like a ship’s stern, rocking gently on dry land.
    story: A pirate retired here, and killed his old crew one by one as they came for their shares. Each grave in the cellars holds a scrap of his treasure chart.
    prize: the captain’s glass-bottomed tankard
    rumor: Nineteen old shipmates went to visit at that house, and I never saw one leave.
    lie: The old pirate’s gold is under his hearthstone there. One heave and it’s yours.
    truth: The hearth covers the bosun; the gold is elsewhere.
  - name: Wrack Mill
    drawing: mill
    dungeon: mine
    look: A tide mill with a great sieve for a wheel, over flooded diggings.
    story: The mill strains gold from the sea, 5 gp a tide, and has run untended for years. Its hopper lies below, past chambers that flood one after another.
    prize: the golden sieve cloth
    rumor: That mill’s been panning the sea since before I was born, and nobody’s emptied the drawer.
    lie: Jam the wheel of that mill and the cellars drain dry. Then just walk down.
    truth: The wheel is the pump; jammed, they flood.
  - name: Neap Temple
    drawing: temple
    dungeon: temple
    look: Green marble columns marching down a beach and on under the sea.
    story: Each hall lies a fathom lower, and stays dry while somebody sings. The sea waits overhead like a ceiling. The gold is nine halls down.
    prize: the precentor’s coral tuning fork
    rumor: My cousin walked down there singing, dry as toast, with fish going by. Then he got the hiccups.
    lie: One hymn at the door of that temple holds the sea back all day.
    truth: It falls one round after the singing stops.
  - name: The Giant’s Pier
    drawing: bridge
    dungeon: cave
    look: A bridge of basalt columns, striding out to sea and stopping short.
    story: A giant drowned while building this bridge to his sweetheart. The hollow piers hold his outsized courting gifts. She still wades in yearly to look for him.
    prize: a giant’s love letter
    rumor: There’s an earring in that bridge you could bowl like a hoop, all gold. He never got to give it.
    lie: Walk off the end of that bridge with a brave heart, and it carries on, invisible.
    truth: It ends, eighty feet above rocks.
  - name: Old Lookout
    drawing: statue
    dungeon: temple
    look: A colossal bronze fisherman, waist deep in surf, with a door in his hat.
    story: Name any sunken thing at the altar in his belly, and he lands it by dawn. He uses one of the asker’s company as bait.
    prize: the fisher god’s hook
    rumor: They asked that statue for a sunken bell, and got it. Five went out, and four carried it home.
    lie: That bronze fisherman will fetch you anything off the seabed, and all he asks is a herring.
    truth: He takes one of the party.
  - name: The Lazaret
    drawing: house
    dungeon: wizard
    look: A long white hospital on a spit, flying a yellow flag.
    story: The doctor here drew diseases out into bottles, where they grew faces. Each disease offers to strike down an enemy of whoever pulls its cork.
    prize: a bottled sneeze
    rumor: There’s shelves of fevers in that place, and they tap on the glass as you pass.
    lie: Every bottle in that hospital’s a sovereign cure. Drink any one you like.
    truth: They are the diseases.
  - name: Guano Keep
    drawing: keep
    dungeon: mine
    look: A sea fort, white to the battlements and screaming with birds.
    story: Forty feet of droppings have buried the lower floors, and diggers’ tunnels wind through the staterooms. Anyone who runs in the fumes must save or faint.
    prize: the governor’s whitened wig
    rumor: There’s a whole furnished palace under the bird muck there. Walk slow and breathe shallow.
    lie: That fort’s built of solid white marble, worth a fortune by the block.
    truth: It is not marble.
  - name: Sailors’ Tithe
    drawing: chapel
    dungeon: crypt
    look: A tarred chapel, its ceiling hung with hundreds of little ships.
    story: Each model is bound to a real vessel, which shares its fate. Wreckers have been sinking models in a washtub. The drowned arrive in the crypt, asking for their names.
    prize: a model of the royal flagship
    rumor: A boy dropped one of the toy boats there, and that same hour the real one broke her back.
    lie: Take a little ship from that chapel, set it in the sea, and it grows full size.
    truth: It sinks, and so does a real one.
  - name: The Gullet
    drawing: cave
    dungeon: cave
    look: A round cave that gulps the sea, and spits out planks.
    story: Every wreck for fifty miles ends up inside, sorted by weight, gold deepest. Slack water lasts six turns; then the whirlpool returns for 4d6.
    prize: a ship’s strongbox, never opened
    rumor: All that sinks on this coast fetches up in that cave. You get an hour, and not a breath more.
    lie: That cave stays dry from one full moon to the next. Take your time.
    truth: Slack water lasts one hour.
  - name: Windseller’s
    drawing: tower
    dungeon: wizard
    look: A leaning tower webbed with knotted ropes, all humming in a dead calm.
    story: A witch tied up winds for sale, and died with a full stock. Ropes bar every stair. Cutting a rope looses a gale, which does 2d6.
    prize: a cord with three knots
    rumor: Every knot in that tower’s got a wind in it. Skippers pay a hundred apiece, still tied.
    lie: Just hack through the ropes in that tower. They’re only there to dry fish.
    truth: Each holds a gale.
landmarks:
  - name: The Bridesmaids
    drawing: stones
    look: Seven white sea stacks in a row, and a gap for an eighth.
    story: Each stack calls out one true warning and one spiteful lie to passing boats. The shortest stack, if complimented, says which was which.
    prize: the missing bride’s veil
    rumor: Those rocks shout advice at you. Be nice to the little one.
    lie: Trust whatever the tallest of those rocks tells you. She’s never sunk a soul.
    truth: Half of what each one says is false.
  - name: The Darkhouse
    drawing: lighthouse
    look: A black tower, whose turning beam is a bar of night.
    story: Anything that the beam touches is invisible until the next sunrise or sunset. The keeper charges 20 gp a head, and sells his customers’ names to the revenue officers.
    prize: a wick that burns black
    rumor: Stand in the beam there and your own dog will walk into you.
    lie: The keeper of that black tower has never told on a customer.
    truth: The revenue gets the list weekly.
  - name: Keelhaul Arch
    drawing: arch
    look: A great sea arch, scraped smooth inside, with green water racing through.
    story: Swimming through on the rising tide scours off any curse, and 2d6 hp of skin. The curses collect in a pool beyond, and infect anyone who bathes there.
    prize: a cursed ring, washed clean
    rumor: I went through that arch with a hex on me and came out raw as a ham, but free.
    lie: Bathe in the quiet pool behind that arch. It’s the same cure, without the scraping.
    truth: That is where the curses collect.
  - name: The Lodger
    drawing: bones
    look: A whale’s ribs on the shingle, roofed with sailcloth, with a stovepipe.
    story: A man lived nine years in this whale, and won’t move out. He knows where it swallowed each thing, and trades wreck sites for fresh vegetables.
    prize: a chart drawn on baleen
    rumor: Take a cabbage to the fellow in the whale. He’s seen every wreck from underneath.
    lie: The old man in those ribs is sitting on a ton of ambergris, and he’s deaf.
    truth: He has none, and keeps a harpoon ready.
  - name: Three Tides
    drawing: gibbet
    look: An iron cage on a reef, marked by a tall barnacled pole.
    story: A young pirate, caged to drown, has survived two tides by breathing through a reed. Tonight’s is higher. She honestly offers a ship for rescue, but ((d4+2)) bailiffs watch with crossbows.
    prize: the pirate’s lucky caul
    rumor: They’ve a pirate lass in that cage who won’t drown, and the betting’s up to five hundred.
    lie: That girl in the cage is some poor fisher’s child, and never hurt a soul.
    truth: She has sunk nine ships, and keeps her word.
  - name: Salmon Stair
    drawing: falls
    look: A white waterfall dropping straight into the sea, flickering with leaping fish.
    story: "Whatever climbs the fall is promoted: salmon become otters, and otters become children. A person who makes three climbing rolls gains 1 Wisdom, once. A fall does 6d6."
    prize: a salmon with fingers, stuffed
    rumor: My neighbor’s boy came up that fall as an otter. Good lad. Eats lying on his back.
    lie: Dive down that waterfall and you’ll come up a god.
    truth: Going down, you come out an otter.
  - name: The Bellows
    drawing: vent
    look: A clifftop hole that blasts spray sixty feet high, with a groan.
    story: "The sea is stammering a name: Agnes, as any old sailor knows. The hole coughs up ((2d6x50)) gp for the right guess, and pelts wrong guessers with shingle for 2d6."
    prize: a list of wrong guesses
    rumor: That blowhole’s been going Aaa-gnuh for ten years. There’s a fortune for whoever works out who it means.
    lie: Shout your own name down that hole, and the sea will never drown you.
    truth: It starts trying to.
  - name: Sweetwater Eye
    drawing: well
    look: A stone wellhead standing in the sea, a bowshot from shore.
    story: A skinful of its fresh water, poured overboard, calms the sea for a day. The storm is saved up for your next voyage.
    prize: the well’s chained dipper
    rumor: A drop from that well will flatten any sea. Mind, I’ve not dared get in a boat since.
    lie: Carry water from that well and you’ll never meet a storm again.
    truth: Storms are postponed, and add up.
  - name: Wives’ Cairn
    drawing: cairn
    look: A tall cairn on a cliff, with a knitted sleeve tied to every stone.
    story: Unravel a sleeve and the yarn crawls toward its owner’s body. Families pay 30 gp for bones. One sleeve’s yarn heads inland, to a tavern.
    prize: an unfinished blue jersey
    rumor: The wool on that cairn finds drowned men. Widow Prout’s keeps pointing the wrong way.
    lie: Wear a sleeve off that cairn and you can never drown.
    truth: It drags you toward someone who did.
  - name: Line of Battle
    drawing: obelisk
    look: A clifftop pillar stuck with ships’ rams, under a bronze admiral.
    story: Hoist any flag here and a sunken fleet surfaces to salute, for ten minutes. Rowing out takes eight of them. Each minute spent aboard yields d6x50 gp.
    prize: the admiral’s signal book
    rumor: Hoist a shirt on that pillar and twelve wrecks come up. My nephew rowed out and got a candlestick.
    lie: Those wrecks stay up as long as your flag flies. Go below and search properly.
    truth: They dive after ten minutes, dragging boats under.
  - name: Scold of the Sea
    drawing: statue
    look: A stone king on a throne at the tideline, one palm held out.
    story: Whoever sits in the king’s lap and orders the tide back is obeyed for an hour, baring a mile of wrecks. Then the sea returns all at once.
    prize: the king’s wet slipper
    rumor: Sit on that statue and the sea does as it’s told, for an hour. Then run.
    lie: The sea stays out as long as someone sits on that throne. Leave a friend and take a cart.
    truth: It comes back in an hour, regardless.
  - name: The Glad Tidings
    drawing: wreck
    look: A merchant ship on the sands, with sails set and washing hung out.
    story: The captain will not leave his ship, since she would then be salvage. Forty wreckers sit waiting in a ring. He offers 200 gp to have her refloated.
    prize: the ship’s bill of lading
    rumor: That skipper’s been aground three years, and there’s folk camped round him with carts, asking after his cough.
    lie: That ship’s abandoned, cargo and all. First aboard owns her.
    truth: The captain is aboard, with a crossbow.
  - name: Oyster Oak
    drawing: tree
    look: A huge dead oak in the shallows, its boughs hung with oysters.
    story: One oyster in twenty has a 50 gp pearl. Opening twenty takes a turn, and on 1 in 6 the other oysters scream, which brings giant crabs.
    prize: a black pearl acorn
    rumor: Pearls grow on a tree there. Pick quick, and stop when they start to hum.
    lie: Every oyster on that tree has a pearl, and nothing guards them but gulls.
    truth: One in twenty does, and giant crabs come.
  - name: The Lending Pool
    drawing: pool
    look: A deep, violet rock pool, under a crag painted with a white hand.
    story: A webbed hand lends any ordinary tool or weapon, finely made. If a loan is not returned in seven days, the hand comes for it through the nearest water.
    prize: an overdue silver trident
    rumor: I borrowed an anchor from that pool. My neighbor kept a knife, and was pulled into his own soup.
    lie: Ask that pool for anything and it’s yours to keep.
    truth: It is a loan, for seven days.
  - name: Saint Wrack’s
    drawing: shrine
    look: A driftwood shrine on tall piles, hung with cork floats and crutches.
    story: Anyone who vows a tenth of their next treasure here will float, even in plate armor. Anyone who then fails to pay will sink, even in a bath.
    prize: the saint’s cork sandal
    rumor: I saw a knight bob ashore in full armor, and go straight there with his purse out.
    lie: Promise that saint whatever you like. She’s never been known to check.
    truth: Defaulters sink in any water.
  - name: Puffin Steeple
    drawing: spire
    look: A sheer rock needle offshore, with a rope dangling and a door on top.
    story: A hermit hauls up one visitor a day, and truly foretells a month’s weather. In fact he is dead, and puffins in his robe do the work, for fish.
    prize: the hermit’s weather book
    rumor: The hermit there’s never wrong about a storm. He’s got very short, and only takes sprats.
    lie: The hermit on that rock will teach you to walk on water.
    truth: He is dead, and puffins wear his robe.
  - name: Seal Fair
    drawing: cave
    look: A tall, pointed cave in a white cliff, with rows of pegs inside.
    story: Selkies rent out sealskins for 25 gp a day, and keep the customer’s own skin as a deposit. Some wear it to town meanwhile, and run up bills.
    prize: an unclaimed human skin
    rumor: I was a seal for a day there. Best day of my life, and I came home engaged.
    lie: Hire a sealskin there and just keep swimming. What can they do?
    truth: They keep your skin, and your life with it.
  - name: The Wet Way
    drawing: bridge
    look: A mile of low stone arches across a bay, with a refuge box midway.
    story: The crossing saves half a day, but floods in ((d4+2)) turns. The refuge holds four people, and its keeper raises his price as the water climbs.
    prize: the true tide table
    rumor: That crossing’s quick if you’re quick. If not, there’s a man in a box who’ll take all you’ve got.
    lie: The tide table posted at that crossing is good to the minute.
    truth: The man in the refuge wrote it.
settlements:
  - name: Port Pardon
    kind: town
    drawing: harbor
    look: A crowded harbor where every ship’s name has been freshly painted over.
    story: Pirates may buy amnesty here until the month’s end. Nine crews are ashore, spending their loot first. The navy waits offshore, and means to attack a week early.
    ruler: Governor Lucasta Brill
    prize: the sealed amnesty
    rumor: Every pirate afloat is there getting forgiven, and they’re selling maps for the price of a drink.
    lie: You can’t be arrested in that port for anything, until the month’s out.
    truth: The navy lands a week early.
  - name: Murex
    kind: town
    drawing: harbor
    look: Purple walls, purple gutters, and a stink that reaches a mile to sea.
    story: The town’s dye is failing. It all comes from one giant snail, which the guild keeps secretly chained under the vats, and she is dying. Another would fetch 1,500 gp.
    ruler: Dyemaster Corvin Thole
    prize: a bolt of imperial purple
    rumor: The purple’s coming out pink there, and the guild’s been sending down for a horse doctor.
    lie: Any whelk off the beach there is worth its weight in gold.
    truth: The dye comes from one captive giant.
  - name: Herringbone
    kind: town
    drawing: harbor
    look: Steep zigzag lanes, roofed with nets and glittering with scales.
    story: The king of the herring is captive in a tub at the guildhall. He offers three wrecks for his freedom. The town wants him to order his subjects into its nets.
    ruler: Portreeve Maud Garvie
    prize: the herring king’s crown
    rumor: They’ve got a fish in the guildhall there with its own guard, and it’s asked for a lawyer.
    lie: Eat the crowned fish they’ve got there, and you’ll understand all languages.
    truth: You would understand only that the herring never return.
  - name: Undercliff
    kind: town
    drawing: town
    look: Houses cut into a chalk cliff, nine streets high, linked by baskets.
    story: Smugglers have tunneled the cliff hollow. A mason said that it would fall in ((2d6)) weeks, and was jailed for slander. Her daughter offers 150 gp to free her.
    ruler: Alderwoman Thirza Peake
    prize: the mason’s crack gauge
    rumor: You can cross that whole town by the cellars. Put a marble down, though, and it rolls seaward.
    lie: Houses are going cheap there, and that cliff’s good for a thousand years.
    truth: It will fall within weeks.
  - name: Mussel Row
    kind: village
    drawing: stilts
    look: Tarred huts on piles, with a trapdoor and a lamp in every floor.
    story: By old treaty, everyone here has a second spouse under the sea. One widow has refused hers, and his family are sawing through the piles. She offers 150 gp for help.
    ruler: Goodman Enoch Slake
    prize: the two-sided marriage register
    rumor: They all marry twice there, once upstairs and once down, and they’ve never had an empty net.
    lie: Marry into that village and you get a house, a boat and nothing to do.
    truth: You spend alternate weeks underwater.
  - name: Saint Petrel
    kind: village
    drawing: abbey
    look: A gray priory on a tidal rock, its bell tolling in all weathers.
    story: The monks row out to every wreck, and so many have drowned that they take any volunteer. One night’s rowing absolves any crime. A storm is building.
    ruler: Prior Anselm Oar
    prize: the lifeboat’s rudder
    rumor: Pull an oar one night for those monks and no court can touch you. One in three comes back.
    lie: Sign on with those monks and get your pardon. They’ve not launched in years.
    truth: They launch tonight, into a gale.
  - name: Pans
    kind: village
    drawing: camp
    look: Shallow white ponds and smoking sheds, worked by people with cracked hands.
    story: Castaways are rescued here, then collared until they work off the bill. One says truly that she is an ambassador. Her country would pay 1,000 gp for her, or send warships.
    ruler: Overseer Jago Trewin
    prize: the ambassador’s pickled passport
    rumor: They’ll pull you out of the sea there, all right. My brother’s got six years left to pay.
    lie: Kindest folk on the coast, there. Wash up with nothing and they’ll find you a place.
    truth: The place comes with a collar.
  - name: Nobody Saw
    kind: village
    drawing: village
    look: Whitewashed cottages, all with their windows on the landward side.
    story: On moonless nights everyone faces the wall while the smugglers’ ponies pass. Lately the ponies carry gagged people. A child who peeked offers her savings, 3 gp, to have them freed.
    ruler: Squire Digory Vosper
    prize: the lead pony’s muffled bell
    rumor: Face the wall there when you hear hooves, and there’s brandy by morning. I never knew ponies could sob.
    lie: It’s only brandy they run there. Lend a hand and you’ll get a share.
    truth: The cargo is captives, and helpers join it.
  - name: The Ferry Arms
    kind: village
    drawing: inn
    look: "A rambling inn with its own jetty, and two ferries: one white, one black."
    story: The black ferry takes the dead at midnight. Its rower is ill, and ((3d6)) dead passengers are waiting in the taproom. Whoever rows them over keeps the fares, but must not step ashore.
    ruler: Hostess Keziah Lugg
    prize: the black ferry’s oar
    rumor: The taproom there’s packed, and dead quiet, and everyone’s got two pennies.
    lie: Row the black boat there and you can step ashore on the far side for a look round.
    truth: Whoever steps ashore stays.
  - name: Marram
    kind: village
    drawing: farm
    look: Thatched farms among dunes, with sand up to the seaward eaves.
    story: Only the grass holds back the dunes, and white horses from the surf graze an acre nightly. They drown any rider. The village offers 200 gp to stop them.
    ruler: Dunereeve Alys Bent
    prize: a halter of plaited grass
    rumor: White horses come out of the waves there by night, and they’re eating the place out from under.
    lie: Jump on one of the white horses there, and it’s yours for life.
    truth: It runs into the sea, and you cannot let go.
  - name: Crabwise
    kind: village
    drawing: village
    look: Cottages made of boats, each facing sideways to its own front path.
    story: The village sits on a giant sleeping crab, and everyone walks softly. A new landlord will start driving piles for a pier in ((d6)) days.
    ruler: Boatswain Tam Hockin
    prize: the felt-headed mallet
    rumor: No dancing there, no hammering, and the whole street goes up and down a bit with the tide.
    lie: There’s a hollow under that village, full of treasure. Stamp and you’ll hear it. Take a pick.
    truth: The hollow sound is a shell, and occupied.
  - name: Castle Davit
    kind: castle
    drawing: castle
    look: A black castle on a stack, with a crane overhanging the channel.
    story: The lord hoists passing boats with his crane until they pay toll. A disguised princess has dangled for nine days, and her maid offers 500 gp for a rescue.
    ruler: Lord Mawgan Scaur
    prize: the crane’s golden hook
    rumor: There’s six boats hanging off that castle like kippers, with folk still in them.
    lie: Slip past that castle by night and the crane can’t find you.
    truth: The crane crew are paid double for nights.
  - name: Beacon Royal
    kind: castle
    drawing: tower
    look: A watchtower with an unlit iron basket, and sentries staring out to sea.
    story: The invasion beacon was lit in error last year, to general ridicule. Now raiders really are coming, but the garrison will not light it until someone brings in a captured raider.
    ruler: Constable Ede Pellow
    prize: the beacon’s tinderbox
    rumor: They could see the devil’s own fleet from that tower and they’d want a second opinion.
    lie: Those sails they’ve sighted there are only herring boats. Sleep easy.
    truth: They are raiders, ((d4+2)) days out.
  - name: Seawall
    kind: castle
    drawing: castle
    look: A fortress built into a dike, with its battlements facing the waves.
    story: At each spring tide, barnacled men climb out of the sea and storm the wall. The next assault is in ((d6+1)) days. Defenders get 10 gp, and any pearls on the slain.
    ruler: Dikegrave Wouter Haak
    prize: a captured coral standard
    rumor: They man the walls there against the tide, and I laughed, till I saw the wounded.
    lie: Easiest pay on the coast, there. You stand on a wall and poke the waves.
    truth: The waves hold ((4d10)) barnacled men.
wants:
  - because their ancestors promised it to the sea, which meanwhile takes a fisher yearly. Pays ((2d6x20)) gp.
  - because a shipowner’s son died going after it, and she wants it for his grave. Offers free passage for life.
  - because it came off a ship that they wrecked, and could hang them. Pays 400 gp.
  - because a fisher stole it from the seal folk, and sold it. They have his daughter. Offers a sound boat.
  - because a drowned crew swore to fetch it, and knock nightly to apologize. The street has raised ((3d6x20)) gp.
  - because a smuggler scratched the bearings of a cache on it. Pays ((d4+2)) kegs of brandy, worth 60 gp each.
  - since a foreign captain claims it as an heirloom. He is blockading them meanwhile. Offers 500 gp in salt cod.
  - because it was aboard a missing ship, and would prove the wreck to the insurers. The widows offer 300 gp.
  - because their saint blessed it against fog, and a verger sold it. Offers a pilot’s services for life.
  - because a dead pirate’s will leaves everything to whoever holds it. His cook offers 250 gp.
people:
  - trade: net mender
    wants: to know what made a hole forty feet wide and then tied it up neatly; pays 20 gp
  - trade: beachcomber
    wants: the other half of a message in a bottle, and offers half of the half that mentions gold
  - trade: harbor pilot
    wants: a secret pair of eyes aboard for a week, having gone blind in spring; pays 3 gp a day
  - trade: oyster opener
    wants: a finger returned to its owner, with the ring; it was in an oyster, and still beckons
  - trade: figurehead carver
    wants: a model with a really terrible scowl, for 15 gp; the ship will then follow that person about
  - trade: lobster potter
    wants: a rival’s pots lifted by night, to see why they scream; pays 25 gp and a lobster
  - trade: tattooist
    wants: a sailor found who left with the only copy of a chart on one shoulder; pays 80 gp
  - trade: sailmaker
    wants: help digging up a shipmate, who was sewn in with the good needle and a 300 gp ruby
  - trade: wreck auctioneer
    wants: three strangers to bid up a sealed crate, for 5 gp each; nobody else is going to bid
  - trade: bait digger
    wants: an escort to a door in the sand, bare only at the year’s lowest tide, which is tomorrow
  - trade: ship’s cook
    wants: to be hidden until a certain ship sails, and will pay with what the captain wants back
  - trade: cliff egger
    wants: a fallen partner’s rope examined by somebody impartial, before the village sees the cut end; pays 30 gp
  - trade: fish gutter
    wants: a gray sealskin stolen from a spouse’s sea chest, and will bring up any one sunken thing
  - trade: retired harpooner
    wants: rowers for one last try at an old enemy, at 10 gp each; it is waiting off the pier
inns:
  - "The Drowned Rat: bunks 3 sp; the ground floor is half price, and floods at four in the morning"
  - "The King’s Shilling: beds 2 sp; the tankards have glass bottoms, and the press gang drinks next door"
  - "The Mermaid’s Purse: beds 6 sp; pays cash for anything found on a beach, and asks only which beach"
  - "The Spyglass: attic beds 8 sp; the window commands the anchorage, and a candle in it brings a boat"
  - "The Plank: hammocks 2 sp; brawlers are put out by the seaward door, twenty feet above the water"
  - "The Safe Return: beds 5 sp, free to the shipwrecked; several guests arrive wet on purpose every night"
  - "The Pickled Admiral: cabins 1 gp; the rum is excellent, and something in the cask gives sailing advice"
  - "The Limpet: box beds 4 sp; it has outlasted three cliff falls, and every guest is issued a rope"
goods:
  - {name: cork jacket, gp: 6, use: Floats a wearer in mail; no shield.}
  - {name: tide almanac, gp: 4, use: Gives the safe hours for any cave or causeway.}
  - {name: glass-bottomed bucket, gp: 3, use: See five fathoms down in calm water.}
  - {name: spout lantern, gp: 8, use: Shows a light in one direction only.}
  - {name: egger’s rope and stake, gp: 5, use: "Two hundred feet, sheathed against sharp rock."}
  - {name: oilskin sack, gp: 2, use: Keeps a spellbook dry for an hour underwater.}
  - {name: keg of storm oil, gp: 10, use: Flattens the surf for one landing.}
  - {name: baby’s caul, gp: 30, use: Reroll one save against drowning; sailors pay double.}
  - {name: limpet gloves, gp: 18, use: Climb wet rock as a thief; slow to unstick.}
  - {name: waxed wool, gp: 1, use: "Stops the ears: +4 against songs, and deaf."}
  - {name: sounding lead, gp: 2, use: "Its tallow brings up a sample, or a coin."}
  - {name: revenue coat, gp: 20, use: "Clears a beach in moments, or draws arrows."}
hirelings:
  - {trade: sand guide, gp: 2, note: Never wrong about quicksand; charges extra halfway across.}
  - {trade: sponge diver, gp: 4, note: Holds breath four minutes; deaf in both ears.}
  - {trade: tub carrier, gp: 1, note: "Carries double up cliffs, silently, only by night."}
  - {trade: boat handler, gp: 3, note: Brings a skiff for six; cannot swim.}
  - {trade: reformed wrecker, gp: 2, note: "Spots false lights, and criticizes the workmanship."}
  - {trade: marooned marine, gp: 3, note: Morale 9; still takes orders from a coconut.}
chief-towns:
  - name: Flotsam Regis
    kind: town
    drawing: harbor
    look: Quays paved with hatch covers, and a figurehead over every front door.
    story: The town lives by salvaging wrecks, but its young people are building a lighthouse. Their parents pull it down nightly. Each side pays helpers 5 gp a night.
    ruler: Receiver Honor Tregear
    prize: the unlit lighthouse’s first wick
    rumor: They’re putting up a lighthouse there, and it gets shorter every morning.
    lie: There’s a fine new light at that port. You can run straight in on the darkest night.
    truth: Any light there is a wrecker’s.
  - name: Bellwater
    kind: town
    drawing: harbor
    look: A steep harbor, with the steeples of an older town standing in the bay.
    story: The drowned parish still votes, by ringing its bells, and blocks all dredging. Merchants want the clappers stolen. The fishers want them guarded, since the bells also warn of storms.
    ruler: Provost Emmet Carne
    prize: the drowned parish’s ballot bell
    rumor: They ask the bay before they do anything there, and the bay rings back.
    lie: Those sunken churches are stuffed with plate, and not a soul to mind it.
    truth: Every pew is occupied.
  - name: Queen’s Ransom
    kind: town
    drawing: harbor
    look: Silk awnings over tarry quays, where well-dressed foreigners stroll about in light chains.
    story: The town boards pirates’ hostages for a fee. The hostages now outnumber the citizens, and want votes. Their landladies want the ransoms to go on getting lost in the mail.
    ruler: Comptroller Isaude Venn
    prize: a sack of undelivered ransoms
    rumor: There’s a duke there been waiting eleven years to be paid for. He’s opened a shop.
    lie: Slip any prisoner out of that port and the family will make you rich.
    truth: Most families have paid twice, and will arrest you.
  - name: Oystermouth
    kind: town
    drawing: harbor
    look: White lanes of crushed shell, climbing from a harbor crowded with diving boats.
    story: Divers’ children are given gills at seven, and can never live ashore again. The mothers have hidden this year’s twelve. The pearl guild offers 50 gp for each child found.
    ruler: Pearlmaster Osric Dunn
    prize: the gill-cutter’s silver lancet
    rumor: You see women there sitting on the harbor steps at dusk, reading stories to the water.
    lie: A barber there will give you gills for ten gold, and no harm done.
    truth: Your lungs close within a month.
  - name: Hulks
    kind: town
    drawing: harbor
    look: Old warships moored gunwale to gunwale along the quay, with chimneys and window boxes.
    story: The townsfolk descend from prisoners of war and their guards, and live on the crown’s prison allowance. A lost peace treaty would end that. Half want it found, and half want it burned.
    ruler: Commodore Bettany Roake
    prize: the undelivered peace treaty
    rumor: They’re all prisoners of war there, fourth generation. The baker escapes every spring, for the exercise.
    lie: Say you’re the enemy there and you get free board for life, and leave when you like.
    truth: Newcomers are guarded in earnest.
  - name: Twelve Fathom
    kind: town
    drawing: harbor
    look: Houses on towering quays, with ladders down to boats that lie in the mud.
    story: Each low tide bares miles of seabed, and the first to reach any salvage owns it. The rich have bought horses. The poor, who run, are moving the posts that mark the quicksand.
    ruler: Tidereeve Col Hannaford
    prize: the starter’s conch
    rumor: When the sea goes out there, the whole town runs after it with sacks.
    lie: The tide there comes back at a stroll. Just keep ahead of it.
    truth: It outruns a horse.
  - name: Grandam Haven
    kind: town
    drawing: harbor
    look: A snug harbor behind a long, gray, barnacled breakwater, which sometimes spouts.
    story: The breakwater is a whale. Two centuries ago she promised to stay one winter, and now she wants to go. The pilots would release her, but the shipowners are forging chains.
    ruler: Harbormistress Loveday Orme
    prize: the whale’s written promise
    rumor: You don’t drive a mooring spike at that port. You ask, and tie on to a barnacle.
    lie: That harbor wall’s a dead whale, and full of ambergris. Bring a spade.
    truth: She is alive, and has a tail.
  - name: Brandywick
    kind: town
    drawing: harbor
    look: Prim, shuttered houses around a customs hall far larger than the harbor needs.
    story: Smugglers and revenue men have shared the takings for years, and stage their chases. Now an honest officer has come. Half the town wants her drowned, and half wants her promoted elsewhere.
    ruler: Collector Jabez Noon
    prize: the schedule of surprise raids
    rumor: They’ve a battle on the beach there every Friday, and the same man’s been killed nine times.
    lie: The revenue there’s all for show. Land what you like under their noses.
    truth: One of them now uses real bolts.
  - name: Stormgate
    kind: town
    drawing: harbor
    look: A walled harbor with iron shutters, and rope handrails along every street.
    story: A storm has besieged the town for nine years, demanding a sailor who insulted her. His family wants him to apologize. The millers, grown rich on the wind, have kidnapped him.
    ruler: Warden Petra Skerry
    prize: the sailor’s written apology
    rumor: It’s blown a gale there since my wedding, and if you listen it’s asking for somebody called Denzil.
    lie: Shout back at the wind there, and it drops at once. It’s only a bully.
    truth: It adds your name to its demands.
  - name: Lantern Quay
    kind: town
    drawing: harbor
    look: Hundreds of colored lamps burn along the waterfront, one for each boat at sea.
    story: Each lamp goes out when its boat’s crew dies. Insurers pay the lamplighters to relight them, so as to delay claims. The wives want one night with no relighting, to learn the truth.
    ruler: Lampwarden Sabra Keel
    prize: a lamp that relit itself
    rumor: There’s a woman there whose man’s lamp has burned thirty years. She’s noticed it changes color.
    lie: So long as your lamp’s kept lit at that port, you can’t drown.
    truth: The lamps only report it.
  - name: Shagstone
    kind: town
    drawing: harbor
    look: Black slate roofs around a fish dock, with a ringed bird on every post.
    story: Debtors wear a throat ring, like the fishing birds, and can swallow only crumbs. A locksmith is freeing them. The lenders offer 400 gp to have her hands cut off.
    ruler: Syndic Malachi Crake
    prize: the master key to the rings
    rumor: Borrow there and they fit you for a collar. You’ll work, they say, when you can’t swallow.
    lie: Easiest credit on the coast, there. They only ask you to wear a bit of jewelry.
    truth: It tightens with the interest.
  - name: Farewell
    kind: town
    drawing: harbor
    look: Long emigrant sheds beside a deep harbor, and every wall chalked with messages.
    story: Emigrant ships leave monthly for a golden land, and secretly sell their passengers at a reef. The shipping agents are hiring guards. The emigrants’ families will pay someone to stow away.
    ruler: Agent-General Lisle Amory
    prize: a letter from the golden land
    rumor: Ten thousand have sailed from there, and all write home in the same lovely handwriting.
    lie: Five gold buys passage from that port to a country where nobody’s poor.
    truth: The ships unload at a reef, to a buyer.
