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
namings:
  The Salvage Coast: Its first settlers were all shipwrecked here, and built their halls from the vessels that had brought them.
  The Cinque Havens: Five ports once swore to lend each other ships, and the name has outlasted both the oath and the ports.
  The Ebb Shires: An early king granted his followers whatever land the tide left bare, and their heirs have never been allowed to forget it.
  The Lordship of Wrack: Its first lord was given no rents, only the right to whatever washed ashore, and died the richest man of his age.
  The Gannet Kingdom: Its old kings proved their blood by diving from a cliff on crowning day, and the line was a short one.
  The Lee Shore: Sailors named it in the days before charts, when a ship blown toward this land seldom clawed off again.
  The Wreckers’ Shore: The name recalls one starving winter, long ago, when the people hung out false lights and lived on what came in.
  The Ebb Counties: Their courts once sat on the sands, so that every quarrel had to be settled before the water came back.
  The Herring Crown: A queen once ransomed the country with a single autumn’s catch, and wore a circlet of tin fishes ever after.
  The Lee Lordships: They were founded by captains who ran here for shelter from a storm, and found reasons not to sail home.
  The Admiralty of Gulls: A fleet was once promised to guard this shore, and the name is what people called the only squadron that came.
  The Seven Havens: Seven ships fled a burning country in the old days, and each crew gave thanks at a different landing, all long since washed away.
  The Tide’s Remainder: The country was twice as wide until one night’s flood, and the survivors named what they saw in the morning.
  The Kelp Liberties: Its people won their freedom from an abbey’s tithes in a game of football, played on the sands with a ball of knotted kelp.
  The Foghorn March: Its border was fixed on a day of thick mist, as far out as the first lord’s horn could be heard.
  The Limpet Duchy: An emperor spent eleven years trying to pry its first duke loose, and the insult that he left behind was adopted.
  The Widows’ Strand: One gale took the whole fleet, generations ago, and the women who were left governed for the next forty years.
abouts:
  - Surf booms under the turf, and the air tastes of salt a mile inland. The cliff path is undercut in many places. Where the sheep leave the grass long, walk well back from the edge.
  - At low water the sands shine to the horizon, ribbed and empty, and curlews call across them. The tide returns from behind, up the gullies. When the wading birds rise together, make for the shore.
  - Fog comes in at noon, smelling of cold weed, and beads on every sleeve. Bells and barking seem to sound from all sides. Keep the rattle of the shingle on one hand, and trust no light that moves.
  - "Each tide leaves a long brown line of kelp, corks, planks and sometimes a shoe. Driftwood burns blue and green here. Ask whose it is before you take any: a heap with a stone on top has been claimed."
  - Thorn trees grow bent double, all pointing inland, and dry stalks shake on the ledges. There is water everywhere and little to drink. Look for a green streak down a cliff, and fill every skin there.
  - On still nights the waves break in pale fire, and seals moan on the outer rocks like people in pain. Camp above the highest line of dry weed. Locals never answer a voice that calls from the water.
  - Gulls hang level with the cliff top, screaming, and the ledges below are white and reeking. Coves that look a short stroll apart may have a deep inlet between them. The inland path is usually quicker.
  - Pebbles roar as each wave drags back, and they slide and clatter under every step. Experienced walkers wait for the ebb, and use the strip of firm sand that it uncovers.
  - Tar, fish guts and wet rope can be smelled well before any roof shows. People who live by the sea count time in tides. When they agree to meet you, ask whether they mean high water or low.
  - Every rock pool is a small garden of red weed and shuffling crabs. It is easy to linger with your back to the sea. Now and then one wave comes twice as far as the others.
  - Long, oily swells roll in under a clear sky and fall with a thud like a door closing. They have outrun a storm. Fishers who hear that sound haul their boats right up onto the grass.
  - The ribs of ships stand out of the sand, black and bearded with weed. Currents scour a soft pit around each hull. Anyone curious about a wreck should send a long pole ahead of their feet.
  - Salt gets into everything here. It whitens the eyebrows, stiffens the blankets and brings out rust on a sword overnight. Soldiers posted to this shore rub their mail with mutton fat, and can be smelled coming.
  - Caves gulp and sigh all along the foot of the cliffs, breathing out cold air. Some look dry enough to sleep in. Check the roof first, because limpets overhead mean that the sea fills the place.
  - Behind the beach run dunes, hissing with sharp gray grass. The hollows are snug and wonderfully quiet, and each looks like the last. A party could pass within twenty feet of you there, in either direction.
  - Toward sunset the whole sea turns to hammered copper, too bright to face. A boat coming out of that glare cannot be seen until its keel grates. Raiders know the hour as well as anyone.
  - Mussels crackle on the rocks as the water leaves them, blue and thick as cobbles. A hatful makes a supper. Gather only where the birds are feeding too, and leave any that gape.
  - Where a stream crosses the beach it spreads into bright braids, chattering over the stones. Wade at the widest part. The narrow place upstream has steep banks of gray mud, which have kept whole horses.
  - Rows of small wooden markers face the water, humming in the wind. Most bear no name, only the color of a jersey. Whoever finds a drowned stranger is expected to stop and dig, whatever their hurry.
  - By day the breeze blows in from the sea, cold and clean. After dark it turns around and smells of earth. Hunters here move their watch at dusk, since anything downwind has changed sides too.
  - Foam blows over the headlands in yellow clots, and lodges trembling in the grass. A shout is lost at ten paces. Companions should agree on hand signals before they set out, especially one for “behind you.”
  - Between the breakers lie lanes of smooth, dark water, streaked with sand. They look like the safest places to swim, and they run straight out to sea. Anyone caught should strike sideways, along the beach.
  - Islands float above the horizon on calm mornings, with a line of sky beneath them. Some are real, and most are farther than they look. Hire a rower who has been there, and pay on returning.
  - Red clay slides from the bluffs with a wet slap, and stains the surf for a mile. Each fall uncovers stone shells and old bones. Collect them quickly, for one fall is generally followed by another.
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
    closer: The keeper is dead, but clockwork still turns his lamp. Its lens, atop the unseen stair, unclips in a turn and shows hidden things to whoever looks through it. Take it, and a ship is wrecked that night unless another light is hung. A fall does 6d6.
    sought: because an unseen imp sits on a sick boy’s chest every night, and would flee for good once seen through the lens. His father, Emmet Varlowe, pays 300 gp.
    abroad: "The headless peddler: A living man’s collar ends in air. Varnish from [site] made his head invisible, and his children scream at him. He offers 40 gp for an escort to his cottage, two miles off."
    gossip: The keeper there hasn’t bought a loaf in years. It’s clockwork turns that light, and every passing ship depends on it.
    trouble: Forty sons vanished on the morning of the muster. Their mothers painted them with varnish at [ruin], to keep them from the war. Now the varnish is stopping their pores, and they lie there sick and unseen. In ((2d6+10)) days the last of them will die, and the recruiting captain will march forty fathers out of [town] instead.
    occupants:
      monsters:
        - name: varnished mastiff
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 150, Ml 8
          special: Invisible but for the teeth. Attacks on it are at −4 until it is dusted.
          wants: Supper, and a new keeper.
          doing: [showing only as a floating snarl, leaving wet paw prints in circles, whining over an old leather leash]
      bandits:
        - name: varnish thief
          plural: varnish thieves
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, unseen sword d6, Mv 120, Ml 7
          special: Looks unarmed. The first blow is at +4.
          wants: Varnish off the unseen stair, to hide a getaway boat.
          doing: [groping about for a dropped sword, whetting thin air with a stone, admiring half-vanished fingers]
      food-animals:
        - name: stunned goose
          plural: stunned geese
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 30, Ml 5
          special: Two days’ food. Flew into the unseen tower, and may come round in the sack.
          wants: To rejoin the flock.
          doing: [walking in small left-handed circles, lying flat with both feet up, hissing suspiciously at empty air]
      valuable-animals:
        - name: beam moth
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, no attack, Mv 30 fly 120, Ml 5
          special: Glows like a candle; 30 gp alive. Dives into any flame it sees.
          wants: A brighter light.
          doing: [flashing once every ten seconds, opening wings as wide as plates, sipping at a smear of lamp oil]
  - name: Saint Limpet’s
    drawing: chapel
    dungeon: temple
    look: A conical chapel on a reef, crusted with shells to its weathercock.
    story: The chapel clamps shut, airtight, when the tide covers it or anyone touches the altar plate. There is air for six people for six hours.
    prize: the saint’s mother-of-pearl chalice
    rumor: You can sit out a whole tide dry in that chapel, if there’s not too many of you breathing.
    lie: Grab the plate from that chapel and run. It hasn’t even got a door.
    truth: The whole building clamps down.
    closer: The chapel is a living limpet, and the chalice (400 gp) stands among the altar plate. Putting everything back opens the shell at the next ebb. Butter rubbed into the floor opens it for one round, enough for a thief.
    sought: because a couple who drink from it can never be parted, and a bride’s soldier has been ordered abroad. Her aunt, Sibley Orrant, pays 450 gp.
    abroad: "The butter cart: A widow hauls six tubs toward [site], where her son suffocated last month. Butter, she has learned, opens the door. She offers 30 gp to fetch his body."
    gossip: My gran always took a pound of butter to service there. She said the floor was ticklish.
    trouble: Little shell chapels are growing over the roofs. A nun gave them out in [town] as house blessings, but they are the living young of [ruin]. Twice a day they clamp their houses shut, airtight, and each time for longer. They snap down on anyone who packs to leave. In ((2d6+10)) days they will close for good.
    occupants:
      monsters:
        - name: drill whelk
          number: d4
          mind: beast
          stats: AC 3 [16], HD 2, boring tongue d8, Mv 30, Ml 9
          special: Big as a calf. Bores an air hole through the chapel’s shell in six turns.
          wants: To eat the chapel alive.
          doing: [rasping neat round holes, dribbling acid that smokes, "tasting the floor, snout outstretched"]
      bandits:
        - name: plate robber
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, crowbar d6, Mv 120, Ml 7
          special: If the chapel shuts, kills strangers to save air.
          wants: Someone else to touch the altar plate first.
          doing: [practicing holding a long breath, sawing a ship’s spar into props, working out hours of air in chalk]
      food-animals:
        - name: chapel spat
          plural: chapel spat
          number: 2d6
          mind: beast
          stats: AC 2 [17], HD ½, no attack, Mv 10, Ml 12
          special: A young limpet, hat-sized. One day’s food, but comes loose only if surprised.
          wants: A rock on which to grow into a church.
          doing: [sprouting tiny shell steeples, grazing a clean stripe through the weed, chiming faintly from inside]
      valuable-animals:
        - name: pearl chiton
          number: d4
          mind: beast
          stats: AC 3 [16], HD 1, no attack, Mv 20, Ml 8
          special: Eight shining plates, 60 gp in all. Any blow cracks them; it must be pried loose.
          wants: Darkness, and spilled candle wax.
          doing: [throwing rainbows across the ceiling, curling up tight and shining, licking up old candle drips]
  - name: The Royal Anne
    drawing: wreck
    dungeon: keep
    look: A four-decked warship, wedged upright between two cliffs, high above the tide.
    story: A great wave left her here with the fleet’s pay. For each 1,000 coins removed she shifts, and on 1 in 6 drops a deck’s height.
    prize: the admiral’s speaking shell
    rumor: There’s a ship stuck up a cliff with the navy’s wages aboard. She groans if a gull lands.
    lie: That ship’s wedged so tight you could take a cart and horses through her.
    truth: She slips as she is lightened.
    closer: The dead admiral is lashed in his cabin with 6,000 sp and his shell, which carries a voice five miles. Swap the coins for an equal weight of ballast and she stays still. She has not dropped yet. Each drop does d6, and the fourth 10d6.
    sought: because a goatherd’s child strayed and died within a mile of home, and the shell could call her others in. The mother, Jess Coolter, has raised 250 gp.
    abroad: "Falling silver: A runaway boy is spending navy shillings that he found last week on the beach under [site]. Two deserters (AC 7 [12], HD 1, hp 5, cutlass d6, Mv 120, Ml 7) have just seized him."
    gossip: The carpenter stayed six years up there, knocking in wedges. He said she had three falls left in her, and no fourth.
    trouble: Dead marines are going through everybody’s small change. Silver has been leaking from [ruin] for years, and much of it was spent in [town]. Now the drowned admiral has noticed. His orders pass inland along a chain of sentries, and whoever holds a navy coin is flogged. In ((2d6+10)) days he will hang one person in ten.
    occupants:
      monsters:
        - name: dead marine
          number: d6
          mind: person
          stats: AC 6 [13], HD 2, boarding pike d6, Mv 90, Ml 11
          special: Hears coins clink at 60 feet. Ignores anyone who carries none.
          wants: To guard the fleet’s pay until the admiral’s shell says to stop.
          doing: [standing sentry at a steep slant, whitening rotten belts, pouring old seawater out of a boot]
      bandits:
        - name: cliff smuggler
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, hatchet d6, Mv 120, Ml 7
          special: Wears a safety line, and is never hurt when the ship drops.
          wants: To take the silver slowly, and to stop anyone who would hurry.
          doing: [weighing pebbles against silver coins, creeping along in stocking feet, watching a marble roll downhill]
      food-animals:
        - name: ship’s goat
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 6
          special: Five days’ food. Braces itself one round before the ship drops.
          wants: Anything green.
          doing: [chewing through a tarred rope, standing halfway up the wall, eating a signal flag]
      valuable-animals:
        - name: admiral’s falcon
          number: d2
          mind: beast
          stats: AC 7 [12], HD ½, talons d3, Mv 10 fly 360, Ml 7
          special: Bred from the admiral’s pair; 150 gp. Comes only to the glove on his dead hand.
          wants: Fresh meat, and a wrist to sit on.
          doing: [plucking a pigeon in the gloom, tugging at a scrap of gold braid, screaming at each creak of the hull]
  - name: Mermaids’ Jail
    drawing: cave
    dungeon: cave
    look: A sea cave closed by a rusted grille, with combs wedged in the bars.
    story: "A lord kept mermaids here for their tears, which were pearls. Their songs still echo: a listener saves, or weeps a pearl (10 gp) and loses d4 hp."
    prize: the jailer’s wax-lined helmet
    rumor: I went in that cave and cried for my mother, and look, it paid for these boots.
    lie: Sit in that cave a day and cry yourself a fortune. It does you no harm.
    truth: Each pearl costs blood, and some have died rich.
    closer: The mermaids died in their neck irons, in the middle of a song. Opening all seven irons, a turn each, lets it end. The jailer’s skeleton sits where it is loudest, in a helmet proof against all songs; unstrapping that takes three rounds. Only a listener’s first five pearls have value.
    sought: because a voice has sung away two of a weaver’s three sons. It would leave for good if anyone heard it out unmoved. The weaver, Ada Thrumley, pays 300 gp.
    abroad: "The pearl farmer: A man (AC 7 [12], HD 3, hp 14, whip d4, Mv 120, Ml 7) with wax in his ears leads four roped orphans toward [site]. He calls it an apprenticeship."
    gossip: The mermaids there never get to the end of their song. I think they would, if someone took the irons off.
    trouble: A tune with no ending has got into every head. A fiddler learned it at [ruin], and played it once in [town]. Whoever hums it weeps seed pearls, and cannot stop humming. At first people were glad of the money. Now they are drying up like leaves, and in ((2d6+10)) days the first hundred will die.
    occupants:
      monsters:
        - name: mermaid’s daughter
          number: d4
          mind: person
          stats: AC 7 [12], HD 3, coral knife d6, Mv 30 swim 180, Ml 9
          special: Attacks anyone who carries a pearl. The song cannot hurt her.
          wants: Her mother’s irons opened. The touch of iron burns her.
          doing: [singing the harmony under the echo, binding fingers burned by iron, crawling along with heirloom combs]
      bandits:
        - name: tear farmer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, weighted net d4, Mv 120, Ml 7
          special: Deaf with wax. Takes prisoners, and unstops their ears.
          wants: Fresh captives to weep pearls.
          doing: [kneading wax into earplugs, sieving the sand for pearls, dragging away a shriveled body]
      food-animals:
        - name: jailer’s mullet
          plural: jailer’s mullet
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, no attack, Mv 10 swim 90, Ml 4
          special: Stocked to feed the captives. One day’s food, so salty that it doubles thirst.
          wants: A way through the grille.
          doing: [flopping from puddle to puddle, mouthing in time to the song, nosing at a tress of green hair]
      valuable-animals:
        - name: weeping seal
          number: d3
          mind: beast
          stats: AC 8 [11], HD 1, bite d4, Mv 30 swim 150, Ml 5
          special: Sheds a 10 gp pearl weekly, if kept miserable. Sells for 200 gp.
          wants: To find the singers and comfort them.
          doing: [howling along with the song, dripping seed pearls from wet whiskers, offering a fish to the empty air]
  - name: Jet Stairs
    drawing: mine
    dungeon: mine
    look: Black ladders down a black cliff, to holes just above the surf.
    story: A bead of the jet mined here takes away a mourner’s grief, and stores it. The galleries hold a century’s worth. Whoever breaks a bead saves or sobs for a turn.
    prize: a queen’s mourning brooch
    rumor: My mother got a bead from that cliff when Father drowned, and was singing by supper. It was horrible.
    lie: Smash the black beads in that mine. There’s a diamond in every tenth one.
    truth: They hold only other people’s grief.
    closer: A bead takes the love along with the grief. The brooch is on a statue, out on a plank that bears one unarmored person; anyone heavier falls, for d6. Whoever pins it on misses a dead king terribly, and knows every door of his palace.
    sought: because a local man’s daughter is locked in the old royal palace, a month’s ride away, and the brooch’s wearer knows every secret door. The father, Colm Estridge, pays 350 gp.
    abroad: "The merry funeral: Six mourners skip behind a coffin, wearing beads from [site]. One small girl has refused hers. She asks the party to get her mother’s sorrow back. Breaking the mother’s bead does it."
    gossip: My sister left her grief there, and now she can’t think why she ever married him. It takes the love too.
    trouble: The new black monument has begun to crack. It was cut from one great trunk of jet at [ruin], and set up in [town]. Nobody knew that it was full. It holds the grief of a huge beast, the last of her kind, and is now too frail to move. In ((2d6+10)) days it bursts, and every heart within a mile will stop.
    occupants:
      monsters:
        - name: spilled grief
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, cold embrace d6, Mv 90, Ml 10
          special: A veiled shape from a broken bead. Save when hit, or sob for a round.
          wants: To be carried home to its mourner, Ned Polwhele, a cooper who lives a mile along the cliff.
          doing: [repeating one name over and over, folding and refolding a child’s shirt, rocking slowly in black veiling]
      bandits:
        - name: bead slinger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1*, sling d4, Mv 120, Ml 9
          special: Has one full bead to shoot. Its target saves or sobs for a turn.
          wants: The worst griefs in the mine, to use in robberies.
          doing: [reading bead tags and laughing, packing black beads in wool, whistling over a dead comrade]
      food-animals:
        - name: crape pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 180, Ml 4
          special: One day’s food. Check its crop for swallowed beads, or the cook weeps all night.
          wants: Funeral cake crumbs.
          doing: [pecking up beads for grit, cooing in a widow’s voice, trailing a length of black ribbon]
      valuable-animals:
        - name: jet-black pit pony
          plural: jet-black pit ponies
          number: d3
          mind: beast
          stats: AC 7 [12], HD 2, kick d4, Mv 150, Ml 6
          special: Sheds real tears. Undertakers pay 120 gp, but it must be hoisted up the cliff.
          wants: Grass, which it has never seen.
          doing: [pacing at a slow funeral step, weeping steadily into the dust, stepping carefully around a fallen bead]
  - name: Sandcastle
    drawing: keep
    dungeon: wizard
    look: A full-sized castle of wet sand, with a giant scallop for a gate.
    story: A wizard’s dead child rebuilds this castle after each spring tide, to a new plan. Compliments open its doors. Kicking anything brings down the ceiling.
    prize: a small tin spade
    rumor: That castle washes away twice a month, and next morning there’s little footprints and it’s back.
    lie: It’s only sand, that castle. Dig straight through the walls to the treasure.
    truth: Damage brings the roof down, and a tantrum.
    closer: The child drowned on this beach, and nobody has called her home. Her spade, in the throne room, digs ten feet of sand a turn. Snatching it drops ceilings, for 2d6. She swaps it for a better toy, or gives it up on hearing “Time to come in now, Minnow.”
    sought: because a local widow’s son lies under a fallen sandbank nearby, and no ordinary shovel can keep ahead of the sand. The widow, Bryde Askell, pays 200 gp.
    abroad: "The sand pony: A five-legged horse of damp sand stands trembling before a puddle. Carried across, it bears one rider to [site], where its maker is missing it."
    gossip: A little girl’s father used to call her in from that beach, every evening. Minnow, he called her. Nobody’s done it since.
    trouble: Stone walls are turning to damp sand overnight. A master builder told the dead child at [ruin] that her castle was not a patch on [town]. She has locked him up, and is redoing the town her way, a street each night. Whatever she builds falls down at the spring tide, however far from the sea. That is in ((d4+9)) days.
    occupants:
      monsters:
        - name: sand knight
          number: d6
          mind: mindless
          stats: AC 7 [12], HD 2, razor shell d6, Mv 90, Ml 12
          special: Attacks only the rude. A bucket of water does it 2d6.
          doing: [saluting with lopsided arms, patting fallen features back on, marching behind a seaweed flag]
      bandits:
        - name: flatterer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, knife d4, Mv 120, Ml 6
          special: Tells the dead child lies about rivals, to turn her against them.
          wants: To coax the child into digging under a treasury.
          doing: [praising the walls through gritted teeth, crossing used compliments off a list, dangling a cheap rag doll]
      food-animals:
        - name: moat shrimp
          plural: moat shrimp
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, nip 1, Mv 60, Ml 4
          special: Cat-sized, and one day’s food. Each is the child’s pet; eat it outside.
          wants: To be put back in the sea.
          doing: [wearing bows of green weed, flicking backward out of a bucket, burrowing down to the eyes]
      valuable-animals:
        - name: jeweled hermit crab
          number: d6
          mind: beast
          stats: AC 4 [15], HD ½, pinch d2, Mv 60, Ml 5
          special: The child stuck her mother’s garnets on it (40 gp). Burrows into walls if chased.
          wants: A plainer shell.
          doing: [glittering along the foot of the wall, towing a mussel-shell carriage, trying on thimbles]
  - name: The Oar Barrow
    drawing: tomb
    dungeon: crypt
    look: A boat-shaped mound on a headland, with forty oars sticking out.
    story: A sea king’s crew row on below, and the headland moves a yard a year. An hour at an oar earns a 100 gp arm ring.
    prize: the sea king’s steering oar
    rumor: Those oars move. Put your hand on one. That whole headland’s under way.
    lie: Take the empty seat at the stern in that barrow, and the crew will hail you king.
    truth: That seat is the sacrifice’s; rowers get the rings.
    closer: An empty seat at the stern stabs sitters (3d6). The dead (AC 6 [13], HD 2, fist d8, Mv 90, Ml 11) bind anyone in boots. Any visitor who rows must save, or row in their sleep forever after. Six rings are left, one to a rower. The king’s oar holds any course. He gives it to whoever rows an hour and then tells him that the sea lies astern.
    sought: because a dead helmsman walks here nightly, steering with empty hands. Burying it with him would end that. His son, Davit Kelsall, pays 400 gp.
    abroad: "The sleep rower: A woman lies in the road, snoring and rowing. She once took an oar at [site]. Woken, she offers 60 gp to whoever gets its dead king to discharge her."
    gossip: Leave your boots and shield at the door there, and the dead take you for crew. Keep them on, and you’re cargo.
    trouble: Half the town is eleven feet from where it was. Ninety people of [town] earned gold rings at the oars of [ruin], and now row in their sleep. The dead mate has got them pulling in time, and they drag their streets along with them. In ((2d6+10)) days he calls for ramming speed, and the town will tear in two.
    occupants:
      monsters:
        - name: off-watch rower
          number: d6
          mind: person
          stats: AC 6 [13], HD 2, fist d8, Mv 90, Ml 11
          special: Dead, with huge shoulders. Ties up anyone in boots, as loose cargo.
          wants: A first sight of land.
          doing: [greasing palms worn to the bone, coiling a rope of tree roots, humming a slow hauling song]
      bandits:
        - name: ring crimp
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, cudgel d6, Mv 120, Ml 7
          special: Goes barefoot, so the dead take it for crew and side with it.
          wants: Captives to row an hour each, and hand over the arm rings.
          doing: [biting a gold arm ring, rowing the air while fast asleep, knotting a rope into wrist loops]
      food-animals:
        - name: wake mole
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 60, Ml 5
          special: Follows the ship as a porpoise would. Two days’ food, tasting of earth.
          wants: The worms that the oars turn up.
          doing: [leaping out of the floor and back, sucking down a yard of worm, surfacing with a snort]
      valuable-animals:
        - name: land-finding raven
          number: d3
          mind: beast
          stats: AC 7 [12], HD ½, beak d3, Mv 30 fly 240, Ml 6
          special: Loosed at sea, flies to the nearest land. Worth 100 gp; unties any cage.
          wants: To report land, and be believed.
          doing: [pecking the ground and croaking “Land”, preening soil out of glossy feathers, hiding a bit of gold wire]
    formerly:
      - "The stern seat stabs sitters (3d6). The dead (AC 6 [13], HD 2, fist d8, Mv 90, Ml 11) bind anyone in boots. Living rowers save, or row in their sleep forever. Six rings are left, one to a rower. The king’s oar holds any course. He gives it to whoever rows an hour, then tells him that the sea lies astern."
  - name: Chain Gate
    drawing: gate
    dungeon: keep
    look: Two squat towers flanking a drowned inlet, with a vast chain between them.
    story: The chain pens a 15 HD sea serpent. Scrap dealers, who get 50 gp a link, have filed halfway through the chain, and the inlet has started to heave with the serpent’s breathing.
    prize: the windlass pawl
    rumor: Scrap dealers get fifty a link for that chain. Funny thing, all its spikes point inward.
    lie: That chain was only to keep pirates out. Let it down, and there’s a treasure fleet behind.
    truth: It pens a 15 HD sea serpent.
    closer: The serpent (AC 3 [16], HD 15, hp 68, bite 4d6, Mv 0 swim 180, Ml 10) was a prince’s pet. The fort’s muffled bell lulls it for an hour. The unbendable pawl alone holds the chain’s windlass; an iron bar in its place lasts d6 days. Ports would pay 500 gp for mending the chain. Dealers will buy ten links at most.
    sought: because a local man turns beast every month, and has bent each bar put across his cage. The pawl cannot be bent. His wife, Marta Ulverley, pays 500 gp.
    abroad: "The scrap wagon: Oxen strain at one spiked iron link from [site]. The carter’s four partners vanished there one lunchtime. She offers 50 gp to anyone who will go back and look."
    gossip: The keepers used to toll a muffled bell there every evening, very soft, and the whole inlet went flat as milk.
    trouble: Every nail is creeping out of its beam. For years the smiths of [town] have made their wares from spare links of the chain at [ruin], and that iron still remembers its duty. Now that the great chain is half cut, all of it is straining to go back and help. In ((2d6+10)) days it will tear loose together, through walls and people.
    occupants:
      monsters:
        - name: serpent louse
          plural: serpent lice
          number: d6
          mind: beast
          stats: AC 4 [15], HD 2*, hooks d6, Mv 90, Ml 8
          special: Dog-sized. Clings after a hit, for d4 a round. Fresh water makes it let go.
          wants: A host with thinner skin than the serpent’s.
          doing: [gnawing a shed green scale, hanging from the ceiling by seven legs, "dragging along, swollen with blood"]
      bandits:
        - name: scrap dealer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, sledge d6, Mv 120, Ml 7
          special: Calls the serpent a tale. Flees at any sight of it.
          wants: To cut the chain and sell it all, before a rival does.
          doing: [sharpening four-foot files, sweeping iron filings into a sack, calling for a missing partner]
      food-animals:
        - name: tribute sheep
          plural: tribute sheep
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 4
          special: Bred to feed the serpent. Six days’ food. Its bleat makes the chain jerk.
          wants: To stay far from the water.
          doing: [licking salt off the wall, shivering in a rust-red fleece, backing away from a wet patch]
      valuable-animals:
        - name: serpent fry
          plural: serpent fry
          number: d3
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 60 swim 150, Ml 7
          special: Menageries pay 200 gp. Doubles in length every month.
          wants: The open sea.
          doing: [slipping through a link of chain, swallowing a glove whole, rearing up two feet and hissing]
    formerly:
      - "The chain pens a 15 HD sea serpent. Scrap dealers, who get 50 gp a link, have filed halfway through it, and the inlet has started to breathe."
      - "The serpent (AC 3 [16], HD 15, hp 68, bite 4d6, Mv 0 swim 180, Ml 10) was a prince’s pet. The fort’s muffled bell lulls it for an hour. The unbendable pawl alone holds the windlass; an iron bar instead lasts d6 days. Ports would pay 500 gp for mending the chain. Dealers will buy ten links at most."
  - name: Captain’s Rest
    drawing: house
    dungeon: crypt
    look: A tall house shaped like a ship’s stern, rocking gently on dry land.
    story: A pirate retired here, and killed his old crew one by one as they came for their shares. Each grave in the cellars holds a scrap of his treasure chart.
    prize: the captain’s glass-bottomed tankard
    rumor: Nineteen old shipmates went to visit at that house, and I never saw one leave.
    lie: The old pirate’s gold is under his hearthstone there. One heave and it’s yours.
    truth: The hearth covers the bosun; the gold is elsewhere.
    closer: The hearthstone, rumored to hide gold, covers only the bosun’s corpse. Each corpse gives up its scrap for any coin. The captain, dead by his own poison, yields his tankard to whoever drinks its dregs (save or 3d6). Stand it on all nineteen scraps, and a scratch on its bottom marks an island hoard of 5,000 gp.
    sought: because a local pirate’s widow, Roxana Dauntry, has copied the chart from memory, and lacks only the cross scratched on that glass. She pays 400 gp, or a tenth share.
    abroad: "The twentieth guest: An old pirate (AC 7 [12], HD 4, hp 15, cutlass d8, Mv 60, Ml 9), just out of prison, carries an invitation to [site]. He knifes anyone who slanders his captain."
    gossip: The sexton says those dead sailors there will let go of anything for a penny. They only ever wanted their share.
    trouble: Black spots have appeared on seventy respectable palms. All belong to people in [town] who descend from the pirates murdered at [ruin]. The captain’s daughter has read out the ship’s articles there, by which unpaid shares pass to the last heir living. In ((2d6+10)) days the spots reach their hearts. Some heirs are not waiting.
    occupants:
      monsters:
        - name: chest-burier
          number: d4
          mind: person
          stats: AC 8 [11], HD 2, spade d6, Mv 90, Ml 11
          special: Killed on the treasure island, and walked here. Has no tongue, but can steer to the hoard, six days out.
          wants: To bury the captain as the captain buried him.
          doing: [leaking white sand from split bones, pacing out twenty steps and turning, digging a hole six feet long]
      bandits:
        - name: shipmate’s heir
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, cutlass d6, Mv 120, Ml 8
          special: Trusts nobody. Will betray the rest for one scrap of chart.
          wants: A murdered father’s share.
          doing: [studying a locket portrait of a pirate, being seasick in a corner, sniffing a drink for poison]
      food-animals:
        - name: larder turtle
          number: d4
          mind: beast
          stats: AC 3 [16], HD 1, bite d4, Mv 20, Ml 8
          special: Bought for a guest’s dinner. Ten days’ food, and weighs as much as a man.
          wants: To be carried to any beach.
          doing: [sliding to and fro as the house rocks, wearing chalked dinner dates, plodding steadily toward the sea]
      valuable-animals:
        - name: cutpurse monkey
          number: d3
          mind: beast
          stats: AC 6 [13], HD ½, bite d3, Mv 150, Ml 6
          special: Trained to search guests for paper. Thieves pay 80 gp. It steals the party’s map.
          wants: Rum-soaked raisins.
          doing: [going through a dead man’s coat, miming a stab and a fall, holding a paper up to the light]
    formerly:
      - "The hearth hides only the bosun. Each corpse gives up its scrap for any coin. The captain, dead by his own poison, yields his tankard to whoever drinks its dregs (save or 3d6). Set on all nineteen scraps, its scratched bottom marks an island hoard of 5,000 gp."
  - name: Wrack Mill
    drawing: mill
    dungeon: mine
    look: A tide mill with a great sieve for a wheel, over flooded diggings.
    story: The mill strains gold from the sea, 5 gp a tide, and has run untended for years. Its hopper lies below, past chambers that flood one after another.
    prize: the golden sieve cloth
    rumor: That mill’s been panning the sea since before I was born, and nobody’s emptied the drawer.
    lie: Jam the wheel of that mill and the cellars drain dry. Then just walk down.
    truth: The wheel is the pump; jammed, they flood.
    closer: The hopper has rotted, and keeps only 140 gp. The cloth above it strains 5 gp a tide on any shore, for 100 more tides. Unlacing it jams the wheel, which drives the pump; six turns later, every room is flooded. The drowned miller’s boots hold 110 gp more.
    sought: because the only medicine for a sick woman here is half poison, and a cloth that strains gold from water would strain it safe. Her son, Edric Pallant, pays 500 gp.
    abroad: "The gilded gull: A gull too heavy to fly walks along the road, its feet crusted with 6 gp of gold. A ragged prospector is following its tracks backward to [site]."
    gossip: The miller drowned there with his boots full of gold dust. He’d have floated, if he’d only kicked them off.
    trouble: All the writing is fading from every page. A runaway bondwoman has put a second sieve into [ruin], woven from the paper of [town], and each tide strains out more of the town’s ink. She wants to erase two hundred bonds of labor. Letters, cures and prayers are going too. In ((2d6+10)) days the last word will be gone.
    occupants:
      monsters:
        - name: gold-plated lobster
          number: d4
          mind: beast
          stats: AC 2 [17], HD 3, 2 claws d4, Mv 30, Ml 9
          special: Man-sized. Grips a leg and waits for the flood. Its shell holds 30 gp of gold.
          wants: Drowned meat.
          doing: [scraping along under a load of gold, sifting silt through busy jaws, snipping a boot into strips]
      bandits:
        - name: tide panner
          number: 2d4
          mind: person
          stats: AC 9 [10], HD 1, shovel d6, Mv 120, Ml 6
          special: Knows which room floods next, and retreats through it.
          wants: To keep the mill turning, and strangers away from its wheel.
          doing: [swirling silt in a tin pan, wringing a shirt out over a cup, counting the minutes aloud]
      food-animals:
        - name: sluice flounder
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, no attack, Mv 10 swim 90, Ml 4
          special: One day’s food, with 1 sp of gold grit in the gills.
          wants: The next flood.
          doing: [gasping in an inch of water, copying the pattern of the floor, flapping toward the nearest drain]
      valuable-animals:
        - name: silk mussel
          number: 2d4
          mind: mindless
          stats: AC 4 [15], HD ½, snap d2, Mv 0, Ml 12
          special: Spins gold thread, 25 gp a beard. Cutting one takes a turn, with the water coming.
          doing: [trailing tufts of gold thread, gaping for the next flood, squirting thin glittering jets]
  - name: Neap Temple
    drawing: temple
    dungeon: temple
    look: Green marble columns marching down a beach and on under the sea.
    story: Each hall lies a fathom lower, and stays dry while somebody sings. The sea waits overhead like a ceiling. The gold is nine halls down.
    prize: the precentor’s coral tuning fork
    rumor: My cousin walked down there singing, dry as toast, with fish going by. Then he got the hiccups.
    lie: One hymn at the door of that temple holds the sea back all day.
    truth: It falls one round after the singing stops.
    closer: The sea falls one round after the singing stops, for 2d6; humming counts as song. A statue in the ninth hall holds the fork, which keeps water back for a turn when struck. The statue trades it for a song that it has never heard. The gold there is worth 140 gp.
    sought: because a local child lies drowned in a deep pit of water nearby, and the fork would hold the water back while she is fetched. Her mother, Linnet Sarsden, pays 300 gp.
    abroad: "The hoarse diver: A woman whispers that her brother is living on shrimp in an air pocket in [site], above a huge throne. Her voice gave out. She offers 60 gp to anyone who can sing."
    gossip: You needn’t know the words there. My uncle hummed his way down three halls and back, with his mouth full.
    trouble: Whenever the singing stops, people drown on dry land. A new bell was cast for [town] from bronze found at [ruin], and the dead precentor counts all who heard its first peal as his congregation. Their lungs fill unless someone near is singing. They sing in shifts, day and night, and in ((2d6+10)) days the last voice will fail.
    occupants:
      monsters:
        - name: hush eel
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 30 swim 150, Ml 8
          special: Strikes from the sea overhead. A bitten singer saves or loses the tune.
          wants: To stop the song, and feed when the water falls.
          doing: [dangling headfirst from the watery ceiling, swaying toward the loudest voice, swallowing a scrap of white surplice]
      bandits:
        - name: shanty looter
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, boathook d6, Mv 120, Ml 7
          special: Wears cork and swims well. If losing, stops singing.
          wants: A fresh singer, willing or not.
          doing: [croaking the ninetieth verse of a shanty, sucking lemons between choruses, prying up gilt tiles in rhythm]
      food-animals:
        - name: fallen cod
          plural: fallen cod
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, no attack, Mv 10 swim 120, Ml 4
          special: Swam too low and dropped out of the sea. Two days’ food; nobody can sing while eating.
          wants: To be thrown back up.
          doing: [landing with a wet slap, leaping for the water overhead, gaping upward from the marble]
      valuable-animals:
        - name: descant snail
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, no attack, Mv 10, Ml 6
          special: Its humming keeps a yard of air dry. Divers pay 90 gp. Falls silent if handled roughly.
          wants: A tune to follow.
          doing: [humming one pure high note, gliding along inside bubbles, waving both horns in time]
  - name: The Giant’s Pier
    drawing: bridge
    dungeon: cave
    look: A bridge of basalt columns, striding out to sea and stopping short.
    story: A giant drowned while building this bridge to his sweetheart. The hollow piers hold his outsized courting gifts. She still wades in yearly to look for him.
    prize: a giant’s love letter
    rumor: There’s an earring in that bridge you could bowl like a hoop, all gold. He never got to give it.
    lie: Walk off the end of that bridge with a brave heart, and it carries on, invisible.
    truth: It ends, eighty feet above rocks.
    closer: His sweetheart (AC 4 [15], HD 12, hp 54, fist 3d6, Mv 150, Ml 10) thinks that he jilted her. Moving his letter, a door-sized slate, or the gold earring beside it (140 gp), brings her in six turns. She cannot read. Whoever reads the letter to her earns one day’s service.
    sought: because a jilted giant keeps a baby here awake, howling that no giant ever loved truly. That letter would send him home. The mother, Polly Hendrake, pays 350 gp.
    abroad: "The big question: A sixty-foot woman kneels to ask whether anyone has seen the mason who was building [site]. She offers a whale for news, and flattens trees if lied to."
    gossip: That giant never ran off. At dead low water you can see his hand down there, still holding up a stone.
    trouble: A wedding invitation has flattened a barn. The giantess who waited so long at [ruin] has accepted another suitor. A matchmaker told her that her first love ran off with a woman from [town], so she has chosen that town for her dancing floor. Thirty giants are coming, in clogs, in ((2d6+10)) days.
    occupants:
      monsters:
        - name: giant’s flea
          number: d6
          mind: beast
          stats: AC 5 [14], HD 2, bite d6, Mv 180, Ml 7
          special: Leaps 40 feet. The target saves or is knocked flat.
          wants: Blood, after years without the giant.
          doing: [clinging to a hair as thick as rope, rebounding off the ceiling, lying flat and papery with hunger]
      bandits:
        - name: gift breaker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, saw d6, Mv 120, Ml 6
          special: Terrified of the giantess. Scatters at any loud ringing.
          wants: To cut the gifts small enough to sell.
          doing: [sawing at a yard-wide button, rolling up forty feet of ribbon, listening for very large footsteps]
      food-animals:
        - name: courting dove
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, peck d4, Mv 60 fly 180, Ml 5
          special: Pony-sized, and twelve days’ food. Its mate follows the killer, calling.
          wants: To be released at a wedding.
          doing: [cooing hard enough to shake down dust, trailing a sail tied in a bow, bowing and turning in circles]
      valuable-animals:
        - name: lap bear
          number: d2
          mind: beast
          stats: AC 6 [13], HD 3, hug d8, Mv 120, Ml 7
          special: Bred as a giantess’s pet; 250 gp to a showman. Insists on being carried.
          wants: To be picked up and stroked.
          doing: [sitting up to beg, scratching at pink silk ribbons, licking honey off both paws]
  - name: Old Lookout
    drawing: statue
    dungeon: temple
    look: A colossal bronze fisherman, waist deep in surf, with a door in his hat.
    story: Name any sunken thing at the altar in his belly, and he lands it by dawn. He uses one of the asker’s company as bait.
    prize: the fisher god’s hook
    rumor: Some fishers asked that statue for a sunken bell, and got it. Five went out, and four carried it home.
    lie: That bronze fisherman will fetch you anything off the seabed, and all he asks is a herring.
    truth: He takes one of the party.
    closer: He picks the youngest, who saves or is gone. A half-made feather lure in his workshop, finished in an hour, fools him on 5 in 6. His hook hangs over the altar, and any line tied to it never misses a fish. Untying it takes a sailor one turn. He lands 2,000 gp of treasure at most.
    sought: because the god took a local girl as bait, and her brother, Garth Ismond, means to melt it down before another is taken. He pays 450 gp.
    abroad: "A generous employer: A merchant offers 100 gp to the youngest of the party, just to walk with him to [site] and watch him pray. His ship sank last month."
    gossip: That statue likes them young. The last priest was making a dummy out of feathers, but he never finished.
    trouble: The young have never looked so plump and glossy. A kind old exile has given soft moss beds to two hundred of them in [town], and calls them her little company. The moss is from [ruin]. In ((2d6+10)) days she will ask the bronze fisherman there for her sunken homeland, and a catch so large needs a great deal of bait.
    occupants:
      monsters:
        - name: bait worm
          number: d4
          mind: beast
          stats: AC 8 [11], HD 3, jaws d8, Mv 60, Ml 9
          special: Ten feet long. A blow of 6 or more cuts it into two worms, sharing the hit points.
          wants: To get away from the god’s fingers.
          doing: [rippling a thousand red bristles, squeezing into a crack too small, dragging a torn-off bronze barb]
      bandits:
        - name: bait seller
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, sap d4, Mv 120, Ml 7
          special: Gray-haired, and so safe from the god. Tries to carry off the youngest foe.
          wants: Young captives, to sell to owners of sunken cargoes.
          doing: [baiting a sack with sweets, reading a list of lost cargoes, rubbing ash into already gray whiskers]
      food-animals:
        - name: offering herring
          plural: offering herring
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, no attack, Mv 10 swim 120, Ml 4
          special: One day’s food. Left by hopeful fishers, it cannot die until it is carried outside.
          wants: The sea.
          doing: [flipping about in a black ribbon, breathing air with no trouble, wriggling out of a paper prayer]
      valuable-animals:
        - name: god’s cormorant
          number: d3
          mind: beast
          stats: AC 7 [12], HD 1, beak d4, Mv 60 fly 150, Ml 7
          special: Dives for any coin-sized thing named. Worth 150 gp, but swallows one find in three.
          wants: The bronze ring off its neck.
          doing: [spreading green bronze wings to dry, coughing up an old key, eyeing every buckle and button]
  - name: The Lazaret
    drawing: house
    dungeon: wizard
    look: A long white hospital on a spit, flying a yellow flag.
    story: The doctor here drew diseases out into bottles, where they grew faces. Each disease offers to strike down an enemy of whoever pulls its cork.
    prize: a bottled sneeze
    rumor: There’s shelves of fevers in that place, and they tap on the glass as you pass.
    lie: Every bottle in that hospital’s a sovereign cure. Drink any one you like.
    truth: They are the diseases.
    closer: The doctor died of a consumption that he loved. An uncorked disease strikes its target that night, then d6 neighbors. Each lies abed a month, then saves or dies. The sneeze is caged in the dispensary; opened or jolted, it knocks down everyone within 30 feet.
    sought: because their richest man, Obadiah Plumtre, has been about to sneeze for three years, and rightly believes that this is the one he lost. He pays 250 gp, unopened.
    abroad: "The small voice: A bottle from [site] lies in the ditch, and the spotted face inside begs to go home. A farmer with a grudge offers 30 gp for it."
    gossip: Years back, my uncle pulled a cork there to settle a rival. It did, and then it took five of the neighbors.
    trouble: A fever that laughs is going from house to house. A tenant uncorked it at [ruin] to kill his landlord in [town], and it has not stopped. The town’s physician is there, consulting the gray plague, which sells one true answer for each of its three chains. She needs all three. In ((2d6+10)) days her own son reaches the crisis, and she will ask them.
    occupants:
      monsters:
        - name: uncorked ague
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, clammy touch d4, Mv 0 fly 90, Ml 8
          special: A face in yellow mist. Save when hit, or shiver at −2 for a day. Flees vinegar.
          wants: A warm body to live in.
          doing: [chattering misty teeth, sniffing at a stained nightshirt, trying to get back into a bottle]
      bandits:
        - name: fever peddler
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, tongs d4, Mv 120, Ml 6
          special: Threatens to smash a bottled pox, but is too frightened to do it.
          wants: Quiet diseases, to sell to impatient heirs.
          doing: [haggling with a small green bottle, checking both armpits for lumps, dripping wax over a cork]
      food-animals:
        - name: broth hen
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, peck 1, Mv 90, Ml 4
          special: One day’s food. Its broth gives a new save against any fever.
          wants: Grain that does not taste of vinegar.
          doing: [brooding on a stray cork, scratching through old bandages, strutting about with tiny yellow tags]
      valuable-animals:
        - name: doctor’s leech
          plural: doctor’s leeches
          number: d6
          mind: beast
          stats: AC 9 [10], HD ½, bite d3, Mv 30, Ml 9
          special: Draws out one poison. Worth 50 gp if delivered hungry, but it bites its carrier.
          wants: A patient.
          doing: [looping along toward warmth, rearing up as long as a forearm, blushing from black to crimson]
    formerly:
      - "The doctor died of a consumption that he loved. An uncorked disease keeps its word, then spreads to d6 neighbors. The sneeze is in a padded cage in the dispensary; opened or jolted, it knocks down everyone within 30 feet."
  - name: Guano Keep
    drawing: keep
    dungeon: mine
    look: A sea fort, white to the battlements and screaming with birds.
    story: Forty feet of droppings have buried the lower floors, and diggers’ tunnels wind through the staterooms. Anyone who runs in the fumes must save or faint.
    prize: the governor’s whitened wig
    rumor: There’s a whole furnished palace under the bird muck there. Walk slow and breathe shallow.
    lie: That fort’s built of solid white marble, worth a fortune by the block.
    truth: It is not marble.
    closer: The governor would not give way to birds, and is still on his throne. A turn’s gentle chiseling frees his wig, whose wearer no bird will attack. One hard blow brings down the roof (3d6), faster than anyone can walk clear. Vinegar rags give +4 against the fumes.
    sought: because a pair of eagles has twice tried for a baby, and would never touch a child in that wig. The father, Wystan Corlett, pays 200 gp.
    abroad: "The white wagon: A load from [site] has overturned, and its driver has fainted. Her dropped pipe smolders near a sack of niter, which explodes in three rounds for 3d6."
    gossip: The diggers there tie vinegar rags over their faces, and they won’t have a torch near the yellow crystals.
    trouble: Gannets are pacing out the rooftops, in pairs. A mining company means to blow the top off [ruin], and the birds there know it. Their scouts have chosen [town] as the new colony, because the woman who sheltered their ancestors lives there. The blast is in ((2d6+10)) days. A million birds will move that afternoon.
    occupants:
      monsters:
        - name: muck beetle
          number: d6
          mind: beast
          stats: AC 4 [15], HD 2, jaws d6, Mv 90, Ml 8
          special: Just faster than a walk. Buries the fainted alive, as food for grubs.
          wants: Prey that runs.
          doing: [rolling a white ball with a boot inside, tunneling out of the wall, "wearing candle stubs, stuck on like horns"]
      bandits:
        - name: claim jumper
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pick d6, Mv 60, Ml 8
          special: Never runs. Frightens others into running, then robs them where they faint.
          wants: The governor’s wig, before the lawful diggers reach it.
          doing: [wetting face rags with vinegar, chipping a teapot out of the wall, strolling along with bloody tools]
      food-animals:
        - name: fat gannet chick
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, jab d2, Mv 30, Ml 5
          special: Two days’ food, or a flask of lamp oil. Spits at whoever picks it up.
          wants: Fish, at once.
          doing: [gaping and shrieking to be fed, waddling in a coat of down, sleeping among ladies’ slippers]
      valuable-animals:
        - name: ballroom swiftlet
          number: 2d4
          mind: beast
          stats: AC 5 [14], HD ½, no attack, Mv 10 fly 300, Ml 4
          special: Builds edible nests of gilt and spit; 40 gp alive. Chasing one means running.
          wants: Flakes of gold leaf.
          doing: [clicking through the dark, peeling gilt from a buried cornice, darting past at knee height]
  - name: Sailors’ Tithe
    drawing: chapel
    dungeon: crypt
    look: A tarred chapel, its ceiling hung with hundreds of little ships.
    story: Each model is bound to a real vessel, which shares its fate. Wreckers have been sinking models in a washtub. The drowned arrive in the crypt, asking to be told their own names.
    prize: a model of the royal flagship
    rumor: A boy dropped one of the toy boats there, and that same hour the real one broke her back.
    lie: Take a little ship from that chapel, set it in the sea, and it grows full size.
    truth: It sinks, and so does a real one.
    closer: An insurer picks the victims, and the wreckers’ list names him. The flagship’s model hangs twenty feet above the altar, among hundreds that a climber may knock down. The real ship carries 600; d20 drown whenever the model’s bearer falls. Knitted swatches in the crypt match the drowned men’s jerseys, and name them.
    sought: because a local widow’s four sons were pressed aboard the real ship, and she wants the model kept safe in a feather bed. The widow, Joan Atherby, has raised 400 gp.
    abroad: "The nameless sailor: A drowned man in a blue jersey has lost the way to [site]. Anyone who guides him there and finds his name (Sam Hoskin) learns where his cargo lies: 200 gp of tin, on the beach below the chapel."
    gossip: The fishwives knit each family its own pattern, and hang a swatch there. That’s how you put a name to a drowned man.
    trouble: The streets have started to pitch and roll. An insurer has had a model of [town] built at [ruin], with a keel under it and a splinter from every door. He has insured it abroad as a ship, for a fortune. The policy takes effect in ((2d6+10)) days, and he has a barrel of water ready.
    occupants:
      monsters:
        - name: name-starved sailor
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, cold grip d6, Mv 60, Ml 11
          special: Takes the first name it hears spoken. The owner forgets it until the sailor is laid to rest.
          wants: Anyone’s name.
          doing: [mouthing the alphabet through seawater, puzzling over blurred tattoos, scratching at blank wooden tags]
      bandits:
        - name: washtub wrecker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, hooked pole d6, Mv 120, Ml 7
          special: Holds a model hostage, with thirty real lives aboard.
          wants: To sink the week’s ships without being seen.
          doing: [boring a pinhole in a little hull, drying both sleeves to the elbow, blowing hard on a toy sail]
      food-animals:
        - name: thank-offering pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, bite d4, Mv 120, Ml 5
          special: Eight days’ food. Left by a saved crew; no sailor will ship with its eater.
          wants: To root among the models.
          doing: [chewing a very small mast, scratching tarry flanks, trotting about in wilted garlands]
      valuable-animals:
        - name: rigging spider
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, bite 1, Mv 60, Ml 5
          special: Mends a model’s ropes, and so the real ship’s. Worth 70 gp; sits where a grab wrecks something.
          wants: A torn shroud to repair.
          doing: [spinning a perfect rope ladder, splicing a thread with four legs, lowering a tiny anchor]
    formerly:
      - "Each model is bound to a real vessel, which shares its fate. Wreckers have been sinking models in a washtub. The drowned arrive in the crypt, asking for their names."
  - name: The Gullet
    drawing: cave
    dungeon: cave
    look: A round cave that gulps the sea, and spits out planks.
    story: Every wreck for fifty miles ends up inside, sorted by weight, gold deepest. Slack water lasts six turns; then the whirlpool returns for 4d6.
    prize: a ship’s strongbox, never opened
    rumor: All that sinks for fifty miles fetches up in that cave. You get an hour, and not a breath more.
    lie: That cave stays dry from one full moon to the next. Take your time.
    truth: Slack water lasts one hour.
    closer: The strongbox plugs the deepest pit, and holds 900 gp. Levering it out takes two turns, and brings the whirlpool a turn early. Anyone caught inside should get into a barrel, and will be spat out with only d6 damage.
    sought: because it holds the savings of forty emigrants, who drowned on their way home. A mother here, Oona Kinvig, wants her son’s letter from it, and the heirs let the party keep 500 gp.
    abroad: "The cask: A battered barrel lies knocking. The salvager inside was spat out of [site], miles away. He offers 50 gp to recover his partner, who went back for more. The partner lies drowned among the masts inside."
    gossip: Cooper’s boy got caught in there, climbed into a barrel, and came out of the cliff like a cork. He lived.
    trouble: A dimple has appeared in the marketplace, slowly turning. A widow has strung a net inside [ruin], to catch the drowned and give them burial. It catches everything else too. The starving cave has bored a second throat, all the way to [town], and heavy things are sliding toward it. In ((2d6+10)) days it swallows.
    occupants:
      monsters:
        - name: gizzard crab
          number: d4
          mind: beast
          stats: AC 3 [16], HD 3, crusher d8, Mv 60, Ml 9
          special: On a hit, spends the next round dragging the victim deeper.
          wants: To put everything with other things of the same weight.
          doing: [hefting a skull in each claw, cracking a plank to get the nails, wedging in tight for the next flood]
      bandits:
        - name: slack-water diver
          number: 2d4
          mind: person
          stats: AC 9 [10], HD 1, pry bar d6, Mv 150, Ml 6
          special: Always knows the time left. Sets rivals’ boats adrift.
          wants: Others to haul the gold up, and then to drown.
          doing: [shaking a stuck sandglass, paying out a knotted lifeline, running with armfuls of wet candlesticks]
      food-animals:
        - name: dizzy tuna
          plural: dizzy tuna
          number: d3
          mind: beast
          stats: AC 8 [11], HD 2, tail d4, Mv 10 swim 240, Ml 5
          special: Twenty days’ food. Butchering it takes two turns of slack water.
          wants: Deep water that holds still.
          doing: [thrashing round and round on the stone, lying tangled in a ship’s flag, rolling enormous eyes]
      valuable-animals:
        - name: ship’s cat
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, claws d2, Mv 150, Ml 6
          special: Has outlived a wreck, so skippers pay 60 gp for its luck. Takes a turn to coax.
          wants: To be dry.
          doing: [washing salt from torn ears, climbing to the roof well ahead of time, mewing beside a sailor’s cap]
  - name: Windseller’s
    drawing: tower
    dungeon: wizard
    look: A leaning tower webbed with knotted ropes, all humming in a dead calm.
    story: A witch tied up winds for sale, and died with a full stock. Ropes bar every stair. Cutting a rope looses a gale, which does 2d6.
    prize: a cord with three knots
    rumor: There’s winds tied up in that tower. Skippers pay a hundred for a good knot, still tied.
    lie: Just hack through the ropes in that tower. They’re only there to dry fish.
    truth: Each holds a gale.
    closer: The cord ties the dead witch’s braid, behind ropes that take three Dexterity rolls to pass; each failure snaps one. Its knots hold a breeze, a gale and a hurricane. She labeled all her knots backward, so the one marked “breeze” is the hurricane. Skippers pay 100 gp for each of the three.
    sought: because a cloud of biting flies follows one local man everywhere, and a good gale would clear it. His wife, Prue Gaskarth, pays 350 gp, if told which knot to untie.
    abroad: "The loose gale: A wind (AC 4 [15], HD 4, hp 18, buffet d8, Mv 0 fly 240, Ml 8) from [site] is stripping a cottage roof, trailing its cut rope. Knotting the rope captures it."
    gossip: My husband bought a breeze there, and it took the masts out of her. That witch wrote every label backward.
    trouble: Eleven people have hung in the air for thirty years. A whirlwind had just lifted them over [town] when the witch of [ruin] tied it in a knot. She retied it every spring until she died. Now the rope is down to three strands. In ((2d6+10)) days it parts, and the wind will go on from where it stopped.
    occupants:
      monsters:
        - name: frayed squall
          number: d4
          mind: beast
          stats: AC 5 [14], HD 2, rope’s end d6, Mv 0 fly 180, Ml 8
          special: Half out of its knot. Snuffs all torches. Pulling the knot tight ends the fight.
          wants: To work the rest of the way loose.
          doing: [lashing a rope’s end against the wall, juggling dust and dead leaves, moaning through a crack]
      bandits:
        - name: becalmed pirate
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1*, marlinspike d4, Mv 120, Ml 7
          special: Carries no blade, for fear of the ropes. Cornered, unties a gale (2d6 to all).
          wants: A wind that will outrun the navy.
          doing: [holding a knot to one ear, greasing both shoulders with tallow, picking splinters out of matted hair]
      food-animals:
        - name: blown-in quail
          plural: blown-in quail
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, no attack, Mv 60 fly 120, Ml 4
          special: Was tied up inside a south wind. One day’s food, tasting of cloves.
          wants: To finish migrating.
          doing: [flying hard and getting nowhere, tumbling past in a draft, shaking out red desert sand]
      valuable-animals:
        - name: witch’s petrel
          number: d3
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 30 fly 240, Ml 6
          special: Cries a day before any storm. Worth 100 gp. Always perches just behind a rope.
          wants: Foul weather.
          doing: [pattering on the air as if on water, plucking at a humming knot, hovering without a wingbeat]
landmarks:
  - name: The Bridesmaids
    drawing: stones
    look: Seven white sea stacks in a row, and a gap for an eighth.
    story: Each stack calls out one true warning and one spiteful lie to passing boats. The shortest stack, if complimented, says which was which.
    prize: the missing bride’s veil
    rumor: Those rocks shout advice at you. Be nice to the little one.
    lie: Trust whatever the tallest of those rocks tells you. She’s never sunk a soul.
    truth: Half of what each one says is false.
    closer: The bride walked into the sea to escape her wedding, and her maids were turned to stone while they waited. Her veil is snagged in the gap, above breakers (save or 2d6). Its wearer hears every lie as a shriek, for one turn a day. Today the stacks call “Rocks to your left” (true) and “The gap is calm” (false).
    sought: because a widow, Lavinia Dorrick, has three suitors, all swearing that they love her and not her money. The veil would shriek at all but the ugliest. She pays 300 gp.
    abroad: "The worried man: A rock at [site] told a fisherman that his wife is faithless and his mast is rotten. One is true. He offers 20 gp to learn which. It is the mast."
    gossip: There’s a veil caught between those rocks, white as the day it was sewn. They say you can’t be lied to in it.
    who:
      name: Azenor the Unwed
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, cold hands d6, Mv 90 swim 150, Ml 8
      special: If she stands in the gap, she turns to stone and her maids wake.
      wants: Her maids freed, by some other bride standing in the gap.
      doing: ["the drowned bride, hiding from her maids behind a boulder"]
  - name: The Darkhouse
    drawing: lighthouse
    look: A black tower, whose turning beam is a bar of night.
    story: Anything that the beam touches is invisible until the next sunrise or sunset. The keeper charges 20 gp a head to stand in it, and sells his customers’ names to the revenue officers.
    prize: a wick that burns black
    rumor: Stand in the beam there and your own dog will walk into you.
    lie: The keeper of that black tower has never told on a customer.
    truth: The revenue gets the list weekly.
    closer: Four revenue officers (AC 7 [12], HD 1, hp 5, cutlass d6, Mv 120, Ml 7) hold the keeper’s son in a cellar half a mile off, and hang him if the weekly list of names stops. They flour the stairs to show invisible feet, but forget the coal chute. The keeper gives the spare wick around his neck to the boy’s rescuer. In any lantern it sheds 30 feet of darkness. Anyone hidden by the beam reappears on attacking.
    sought: because a local child was born unable to bear light, and has never been outdoors by day. Her father, Amos Quessy, pays 250 gp.
    abroad: "Footprints: A hunted smuggler begs to hide her tracks among the party’s. She paid to be made invisible at [site] last week, and offers 50 gp to learn who informed. Its keeper did."
    gossip: The keeper there had a boy, till the revenue came calling. He still lays two places at supper.
    who:
      name: Obadiah Murke
      unique: true
      mind: person
      stats: AC 7 [12], HD 3, wick shears d6, Mv 120, Ml 7
      special: Fights in total darkness without penalty.
      wants: His son back from the revenue’s cellar.
      doing: ["the keeper, asking each customer how their name is spelled"]
    formerly:
      - "Anything that the beam touches is invisible until the next sunrise or sunset. The keeper charges 20 gp a head, and sells his customers’ names to the revenue officers."
  - name: Keelhaul Arch
    drawing: arch
    look: A great sea arch, scraped smooth inside, with green water racing through.
    story: Swimming through on the rising tide scours off any curse, and 2d6 hp of skin. The curses collect in a pool beyond, and infect anyone who bathes there.
    prize: a cursed ring, washed clean
    rumor: I went through that arch with a hex on me and came out raw as a ham, but free.
    lie: Bathe in the quiet pool behind that arch. It’s the same cure, without the scraping.
    truth: That is where the curses collect.
    closer: The ring lies on the bottom of the pool, twelve feet down. A diver catches a stranger’s curse, such as never sleeping indoors; a grapnel avoids that. Clean, the ring is worth 300 gp, and turns black near anything cursed.
    sought: because everything in one household goes wrong, and the ring, which blackens near a curse, would show what to burn (the marriage bed). The wife, Hetty Malpass, pays 350 gp.
    abroad: "The litter: Two sons carry their father, who drops a live toad with every word, toward [site]. The cure there may kill him. They offer 60 gp for a healer’s company."
    gossip: There’s a gold ring shining in the pool there. Use a hook. My cousin used his arm, and now milk screams at him.
    who:
      name: shed curse
      number: d4
      mind: person
      stats: AC 7 [12], HD 2, clutch d4, Mv 60 swim 90, Ml 9
      special: Save when hit, or roll at −1 until you swim the arch.
      wants: A new owner.
      doing: [crawling from the pool in borrowed scraps of skin]
  - name: The Lodger
    drawing: bones
    look: A whale’s ribs on the shingle, roofed with sailcloth, with a stovepipe.
    story: A man lived nine years in this whale, and won’t move out. He knows where it swallowed each piece of wreckage, and trades those wreck sites for fresh vegetables.
    prize: a chart drawn on baleen
    rumor: Take a cabbage to the fellow in the whale. He knows where the wrecks lie.
    lie: The old man in those ribs is sitting on a ton of ambergris, and he’s deaf.
    truth: He has none, and keeps a harpoon ready.
    closer: He stays because the whale beached herself to let him out, and he will not leave her to the gulls. The chart is his bed board, and marks the only three wrecks with any treasure, 200 gp each, two miles out and five fathoms down. He gives it to whoever buries her, a week’s digging.
    sought: because a ship sank with a local orphan’s whole inheritance aboard, and only that chart shows where. Her guardian, Silvan Otterby, pays 300 gp.
    abroad: "The bone cart: Three corset makers with saws ask the way to [site], and offer 40 gp for help evicting a squatter. A girl carrying cabbages hurries ahead to warn him."
    gossip: The old man there talks to those ribs at night. He says the whale beached herself on purpose, to let him out.
    who:
      name: Jonas Quoit
      unique: true
      mind: person
      stats: AC 8 [11], HD 4, harpoon d8, Mv 90, Ml 10
      special: Bleached white, and sees in the dark. Acid cannot hurt him.
      wants: A decent grave for the whale, and a leek.
      doing: ["the whale’s tenant, rubbing oil into her ribs"]
    formerly:
      - "A man lived nine years in this whale, and won’t move out. He knows where it swallowed each thing, and trades wreck sites for fresh vegetables."
  - name: Three Tides
    drawing: gibbet
    look: An iron cage on a reef, marked by a tall barnacled pole.
    story: A young pirate, caged to drown, has survived two tides by breathing through a reed. Tonight’s is higher. She honestly offers a ship for rescue, but ((d4+2)) bailiffs watch with crossbows.
    prize: the pirate’s lucky caul
    rumor: There’s a pirate lass in that cage who won’t drown, and the betting’s up to five hundred.
    lie: That girl in the cage is some poor fisher’s child, and never hurt a soul.
    truth: She has sunk nine ships, and keeps her word.
    closer: She has sunk nine ships. The bailiffs (AC 7 [12], HD 1, hp 5, crossbow d6, Mv 120, Ml 7) have bet on her death, but one sells the key for 100 gp. Rescuers get her leaky sloop (500 gp), hidden in a cove two miles off, and the caul in her boot, which rerolls saves against drowning.
    sought: because a fortune-teller says that their heir will drown before he is ten, and his birthday is near. His mother, Averil Destrey, pays 300 gp.
    abroad: "The reed cutter: A cabin boy is cutting breathing reeds for his captain, who is sentenced to the cage at [site]. He cannot get past her guards, and offers his earring (15 gp)."
    gossip: The bailiffs there have all bet on her drowning, bar one, and he’s the one with the key.
    who:
      name: Kezzy Marlinspur
      unique: true
      mind: person
      stats: AC 8 [11], HD 4, fist d4, Mv 120, Ml 10
      special: Holds her breath five minutes. Never breaks a promise or forgets a spectator.
      wants: To be out before dark.
      doing: ["the caged pirate, measuring her reed against the barnacles"]
  - name: Salmon Stair
    drawing: falls
    look: A white waterfall dropping straight into the sea, flickering with leaping fish.
    story: "Whatever climbs the fall is promoted: salmon become otters, and otters become children. A person who makes three climbing rolls gains 1 Wisdom, once. A fall does 6d6."
    prize: a salmon with fingers, stuffed
    rumor: My neighbor’s boy came up that fall as an otter. Good lad. Eats lying on his back.
    lie: Dive down that waterfall and you’ll come up a god.
    truth: Going down, you come out an otter.
    closer: Anyone who dives down comes out an otter, and must climb back up to be cured. The stuffed salmon stands on a ledge behind the fall; reaching it takes one climbing roll. Its finger points at anyone born an animal. The otters give it up to whoever carries one of them to the top.
    sought: because a local foundling has begun to bite, and the salmon’s finger would show that he was born an otter. His foster father, Ned Luttrey, pays 150 gp.
    abroad: "The new child: A whiskered girl is eating raw fish in the road. She was an otter until she climbed [site], and begs help for her brother, who keeps slipping."
    gossip: Somebody gaffed a salmon halfway up there, and it had hands. It’s behind the water now, and the otters bring it flowers.
    who:
      name: aspiring otter
      number: 2d4
      mind: person
      stats: AC 6 [13], HD 1, bite d4, Mv 90 swim 180, Ml 7
      special: Knows a few words. Guides a climber (+2) in return for a ride up.
      wants: To be a child, and have shoes.
      doing: [practicing walking upright at the foot of the fall]
  - name: The Bellows
    drawing: vent
    look: A clifftop hole that blasts spray sixty feet high, with a groan.
    story: "The sea is stammering a name: Agnes, as any old sailor knows. The hole coughs up ((2d6x50)) gp for the right guess, and pelts wrong guessers with shingle for 2d6."
    prize: a list of wrong guesses
    rumor: That blowhole’s been going Aaa-gnuh for ten years. There’s a fortune for whoever works out who it means.
    lie: Shout your own name down that hole, and the sea will never drown you.
    truth: It starts trying to.
    closer: The sea pays once. It misses a girl who sang here; sailors hide her name, lest it take her. Whoever shouts their own name must save each voyage or be washed overboard. Ptolemy Scrase trades his list of 900 wrong guesses, all dated, for the answer.
    sought: because it dates every guess, and would prove that a local man was away shouting “Agatha” when his brother was murdered. His wife, Cissy Rendle, pays 200 gp.
    abroad: "The inland wife: A farmer’s wife named Agnes finds seaweed on her doorstep every morning. She used to sing at [site], and offers 40 gp for an escort there, to say goodbye."
    gossip: There was a girl used to sing on that cliff every evening. The groaning started the week she married.
    who:
      name: Ptolemy Scrase
      unique: true
      mind: person
      stats: AC 5 [14], HD 2, slate d4, Mv 90, Ml 8
      special: Wears a pot and a mattress. Tackles anyone who seems about to guess right.
      wants: To guess the name first. He tries only rare, learned ones.
      doing: ["a bruised scholar, shouting “Agapanthus” down the hole"]
  - name: Sweetwater Eye
    drawing: well
    look: A stone wellhead standing in the sea, a bowshot from shore.
    story: A skinful of its fresh water, poured overboard, calms the sea for a day. Any storm so calmed is saved up for your next voyage.
    prize: the well’s chained dipper
    rumor: A drop from that well will flatten any sea. Mind, I’ve not dared get in a boat since.
    lie: Carry water from that well and you’ll never meet a storm again.
    truth: Storms are postponed, and add up.
    closer: The well is the eye of a storm, sunk here by a saint. The dipper’s chain runs down to it, and cutting the chain takes a turn and sets d3 waterspouts on the cutter. Any water drunk from the dipper is fresh and wholesome.
    sought: because an old woman here, Augusta Threave, is sure that her heirs are poisoning her cup, and any water drunk from that dipper is wholesome. She pays 400 gp.
    abroad: "The debtor: A skipper has put off eleven storms with water from [site]. He offers his boat for 10 gp, not mentioning that all eleven storms will follow it."
    gossip: You can drink bilge from the dipper there and it’s like spring water. Don’t pull on the chain, though. Something pulls back.
    who:
      name: saved-up waterspout
      number: d3
      mind: mindless
      stats: AC 5 [14], HD 4, lash d8, Mv 0 swim 180, Ml 12
      special: Attacks only chain cutters and those who owe a storm. Oil stills it.
      doing: ["circling the well, no taller than a man"]
    formerly:
      - "A skinful of its fresh water, poured overboard, calms the sea for a day. The storm is saved up for your next voyage."
  - name: Wives’ Cairn
    drawing: cairn
    look: A tall cairn on a cliff, with a knitted sleeve tied to every stone.
    story: Each sleeve was a lost sailor’s. Unravel one and the yarn crawls toward his body. Families pay 30 gp for bones brought home. One sleeve’s yarn heads inland, to a tavern.
    prize: an unfinished blue jersey
    rumor: The wool on that cairn finds drowned men. Widow Prout’s keeps pointing the wrong way.
    lie: Wear a sleeve off that cairn and you can never drown.
    truth: It drags you toward someone who did.
    closer: A sleeve drags its wearer toward the body too. Only six of the bodies can be reached. The man in the tavern, two miles inland, is Widow Prout’s husband, alive. She is knitting a jersey for him; when it is finished, a week after the party comes, he drowns. She gives it up if he comes to beg her pardon. He bolts at the sight of the sea, and must be brought blindfolded or drunk.
    sought: because Widow Prout’s runaway husband has a sister here, who has heard that he will drown when the knitting is finished. The sister, Dilys Haskoll, pays 200 gp.
    abroad: "The crawling yarn: A blue thread from [site] inches across the road, followed by a worn-out girl. It leads to her father’s bones, in the den of a wolf (AC 7 [12], HD 2, hp 10, bite d6, Mv 180, Ml 8)."
    gossip: Widow Prout’s knitting a new jersey there, with a stitch I never saw. I wouldn’t be the man it’s meant for.
    who:
      name: Widow Prout
      unique: true
      mind: person
      stats: AC 9 [10], HD 3*, needles d4, Mv 90, Ml 10
      special: Her yarn binds one foe a round, who saves or cannot move until cut free.
      wants: To hear her husband say why he left. He was afraid of the sea.
      doing: ["the cairn’s keeper, knitting with her back to the sea"]
    formerly:
      - "Unravel a sleeve and the yarn crawls toward its owner’s body. Families pay 30 gp for bones. One sleeve’s yarn heads inland, to a tavern."
  - name: Line of Battle
    drawing: obelisk
    look: A clifftop pillar stuck with ships’ rams, under a bronze admiral.
    story: Hoist any flag here and a sunken fleet surfaces to salute, for ten minutes. Rowing out takes eight of those minutes. Each minute spent aboard yields d6x50 gp.
    prize: the admiral’s signal book
    rumor: Hoist a shirt on that pillar and twelve wrecks come up. My nephew rowed out and got a candlestick.
    lie: Those wrecks stay up as long as your flag flies. Go below and search properly.
    truth: They dive after ten minutes, dragging boats under.
    closer: The ships drag boats under as they dive; everyone aboard saves or takes 3d6. The signal book is in the bronze admiral’s hand, forty feet up, guarded by his dead signalman. With it, flags can hold the fleet up for an hour, or send its crews to rest. The fleet holds 800 gp in all.
    sought: because a local woman’s husband went down with that fleet, and she wants the signal made that sends him home. The widow, Maud Yeolande, pays 300 gp.
    abroad: "The racing crew: Six rowers carry a light boat toward [site], where sunken warships surface for ten minutes. They need two fighters to board, for half shares."
    gossip: That bronze admiral there is holding a real book. I’ve seen the wind turn its pages.
    who:
      name: Signalman Tapscott
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, flagstaff d8, Mv 90, Ml 11
      special: Climbs like a spider. Obeys anyone in the bronze admiral’s hat, which lifts off.
      wants: An officer’s leave to signal the retreat.
      doing: ["a drowned midshipman, sorting rotten flags on top of the pillar"]
    formerly:
      - "Hoist any flag here and a sunken fleet surfaces to salute, for ten minutes. Rowing out takes eight of them. Each minute spent aboard yields d6x50 gp."
  - name: Scold of the Sea
    drawing: statue
    look: A stone king on a throne at the tideline, one palm held out.
    story: Whoever sits in the king’s lap and orders the tide back is obeyed for an hour, baring a mile of wrecks. Then the sea returns all at once.
    prize: the king’s wet slipper
    rumor: Sit on that statue and the sea does as it’s told, for an hour. Then run.
    lie: The sea stays out as long as someone sits on that throne. Leave a friend and take a cart.
    truth: It comes back in an hour, regardless.
    closer: The king’s slipper lies where the sea threw it, at the far end of the bared mile. Mud makes that three turns each way, with none to spare for looting or fights. A turn’s looting finds 50 gp, up to 300 gp in all. The returning sea does 4d6. The slipper’s wearer can walk on water, hopping.
    sought: because a holy man lodging here, Ninian Sprule, has promised to walk across a vat of water at the next feast, and has lost his nerve. He pays 250 gp.
    abroad: "The salvage outing: A family with three handcarts is bound for [site]. Grandfather will order the tide back there, while they loot the bared wrecks. They invite the party along."
    gossip: There’s a red slipper a mile out from that statue, standing on top of a puddle. Nobody’s got it back in time.
    who:
      name: stranded wolf fish
      plural: stranded wolf fish
      number: d4
      mind: beast
      stats: AC 7 [12], HD 3, bite d8, Mv 30 swim 150, Ml 9
      special: Locks its jaws on a leg. Prying it off takes a turn.
      wants: To hold a meal until the sea comes back.
      doing: [waiting in the shallows for someone to sit down]
  - name: The Glad Tidings
    drawing: wreck
    look: A merchant ship on the sands, with sails set and washing hung out.
    story: The captain will not leave his ship, since she would then be salvage. Forty wreckers sit waiting in a ring. He offers 200 gp to have her refloated.
    prize: the ship’s bill of lading
    rumor: That skipper’s been aground three years, and there’s folk camped round him with carts, asking after his cough.
    lie: That ship’s abandoned, cargo and all. First aboard owns her.
    truth: The captain is aboard, with a crossbow.
    closer: The wreckers (AC 8 [11], HD 1, hp 4, gaff d6, Mv 120, Ml 7) fill in the captain’s escape channel nightly. Guard it three nights, and she floats. Only 2d4 dig each night, and on the third another pretends to drown, to draw the guards off. The bill of lading, in his hat, shows that the cargo is gravel. It would send the wreckers home, but he is ashamed to show it. He hands it over to anyone who hears the truth without laughing.
    sought: because a youth from here sits waiting among the wreckers, and one look at the bill would bring him home. His mother, Greta Hallowby, pays 200 gp.
    abroad: "The supply run: A captain’s daughter is taking bread and cough syrup to [site]. Three wreckers (AC 8 [11], HD 1, hp 4, gaff d6, Mv 120, Ml 7) have stopped her, and are eating it."
    gossip: That skipper digs a channel every day there, and every night somebody fills it in. I’ve seen the shovels.
    who:
      name: Captain Erasmus Dace
      unique: true
      mind: person
      stats: AC 7 [12], HD 4, crossbow d6, Mv 90, Ml 11
      special: Never surprised. Digs from the end of a rope, so as to remain aboard.
      wants: To deliver one cargo, whatever it is.
      doing: ["the ship’s master, hiding a cough as he pegs out shirts"]
  - name: Oyster Oak
    drawing: tree
    look: A huge dead oak in the shallows, its boughs hung with oysters.
    story: One oyster in twenty has a 50 gp pearl. Opening twenty takes a turn, and on 1 in 6 the other oysters scream, which brings giant crabs.
    prize: a black pearl acorn
    rumor: Pearls grow on a tree there. Pick quick, and stop when they start to hum.
    lie: Every oyster on that tree has a pearl, and nothing guards them but gulls.
    truth: One in twenty does, and giant crabs come.
    closer: Only two hundred oysters are left. They hum for a round before they scream; a picker who stops then is safe. The acorn (400 gp) grows in the topmost oyster, thirty feet up, which always screams. Planted in salt water, it grows another such tree in twenty years.
    sought: because a bankrupt jeweler lodging here could grow a pearl tree from it, in a tub of brine. His creditor, Jasper Monteve, pays 450 gp.
    abroad: "The screaming sack: A thief runs past with oysters stolen from [site], and drops them at the party’s feet. A giant crab (AC 3 [16], HD 2, hp 9, claw d8, Mv 60, Ml 8) has followed the noise for days."
    gossip: The top oyster there is big as a saddle, and I saw it yawn. There’s something black inside, with a little cap on.
    who:
      name: giant root crab
      number: d4+1
      mind: beast
      stats: AC 3 [16], HD 3, 2 claws d6, Mv 60, Ml 8
      special: Cannot climb. Waits below until the tide lifts it to the boughs.
      wants: Whatever falls from the tree.
      doing: ["lying buried among the roots, with only the eyes showing"]
  - name: The Lending Pool
    drawing: pool
    look: A deep, violet rock pool, under a crag painted with a white hand.
    story: A webbed hand lends any ordinary tool or weapon, finely made. If a loan is not returned in seven days, the hand comes for it through the nearest water.
    prize: an overdue silver trident
    rumor: I borrowed an anchor from that pool. My neighbor kept a knife, and was pulled into his own soup.
    lie: Ask that pool for anything and it’s yours to keep.
    truth: It is a loan, for seven days.
    closer: The trident (+1) lies in the weed ten yards from the pool, with its borrower’s skeleton; he was nearly in time. Whoever lifts it takes on his debt, with seven days to pay. Handed back, it earns one loan that never falls due.
    sought: because a woman here, Thirza Boyland, has lost a knife that the hand lent her. Returning the trident herself would clear her debt. She pays 200 gp.
    abroad: "The dry man: A parched carpenter lost a saw lent by a webbed hand at [site], and dares not go near water. He offers 50 gp for someone to plead for him."
    gossip: A man dropped dead ten yards from that pool, running to bring something back. There’s something silver under his bones.
    who:
      name: Webbed Lender
      unique: true
      mind: person
      stats: AC 4 [15], HD 6, grip d8, Mv 0 swim 240, Ml 10
      special: Reaches ten feet from any water. Debtors save or are pulled in, for d6 a round until hauled out.
      wants: Everything back in its place.
      doing: ["a long white arm in the pool, polishing a returned adze"]
  - name: Saint Wrack’s
    drawing: shrine
    look: A driftwood shrine on tall piles, hung with cork floats and crutches.
    story: Anyone who vows a tenth of their next treasure here will float, even in plate armor. Anyone who then fails to pay will sink, even in a bath.
    prize: the saint’s cork sandal
    rumor: I saw a knight bob ashore in full armor, and go straight there with his purse out.
    lie: Promise that saint whatever you like. She’s never been known to check.
    truth: Defaulters sink in any water.
    closer: A defaulter can clear the debt by paying double. The sandal hangs over the offering box, and its wearer cannot sink in water, mud or snow. The verger lends it to anyone who brings in a defaulter alive. One, a knight (AC 3 [16], HD 3, hp 14, sword d8, Mv 60, Ml 8), is stranded at a ford two miles off. He must be carried over, and fights anyone who says so before witnesses. Whoever steals the sandal sinks like any defaulter.
    sought: because a local couple’s savings lie in a dead messenger’s pack, on a quicksand a mile off. Someone in the sandal could walk out to it. The husband, Alban Crisford, pays 200 gp.
    abroad: "The ford: A rich vintner stands before six inches of water, sweating. He cheated [site], and is cursed to sink. He offers 50 gp to be carried there dry."
    gossip: The saint there will forgive you at double the price. Her verger was a defaulter himself, and walked back along the bottom.
    who:
      name: Verger Ambrose Plumb
      unique: true
      mind: person
      stats: AC 3 [16], HD 3, crutch d6, Mv 60, Ml 9
      special: Wears plate and walks on water. Knows a defaulter on sight.
      wants: To reach each defaulter before the water does.
      doing: ["the shrine’s keeper, bobbing under the piles in full armor"]
  - name: Puffin Steeple
    drawing: spire
    look: A sheer rock needle offshore, with a rope dangling and a door on top.
    story: A hermit hauls up one visitor a day, and truly foretells a month’s weather. In fact he is dead, and puffins in his robe do the work, for fish.
    prize: the hermit’s weather book
    rumor: You’ll never be told wrong about a storm there. The hermit looks very short lately, and it’s sprats or nothing.
    lie: The hermit on that rock will teach you to walk on water.
    truth: He is dead, and puffins wear his robe.
    closer: The puffins loved the hermit, and keep his bones warm in the bed. His book is under the pillow, and gives the weather for nine more years. They need no book, and trade it for a barrel of sprats and a promise of silence.
    sought: because a storm killed a shepherd’s son far from shelter, and the book gives every storm for nine years. The shepherd, Una Teggart, has two sons left, and pays 400 gp.
    abroad: "The sprat carrier: A lame fishwife offers 5 gp to have her salted sprats taken to [site]. She has fed its hermit for thirty years, and he no longer knows her."
    gossip: The hermit there wrote down the weather for years ahead. I went up last spring, and his sleeve laid an egg.
    who:
      name: robed puffin
      number: 2d6
      mind: person
      stats: AC 7 [12], HD 1, beak d3, Mv 30 fly 180, Ml 7
      special: If threatened, lets go of the rope. The drop does 6d6.
      wants: Sprats, and nobody to look in the bed.
      doing: ["stacked inside a habit, nodding wisely"]
  - name: Seal Fair
    drawing: cave
    look: A tall, pointed cave in a white cliff, with rows of pegs inside.
    story: Selkies rent out sealskins for 25 gp a day, and keep the customer’s own skin as a deposit. Some wear it to town meanwhile, and run up bills.
    prize: an unclaimed human skin
    rumor: I was a seal for a day there. Best day of my life, and I came home engaged.
    lie: Hire a sealskin there and just keep swimming. What can they do?
    truth: They keep your skin, and your life with it.
    closer: The unclaimed skin belongs to a magistrate, who has been a happy seal for six years. It fits anyone, and passes for him everywhere. The six selkies here sell it for 300 gp, toward his unpaid rent. A hired skin makes its wearer a seal, who swims 180 and dives for a turn. Anyone with no skin at all cannot heal.
    sought: because it is a missing magistrate’s, and his wife, Leonora Paskell, lives here and wants something to bury, or else to keep aired. She pays 400 gp.
    abroad: "The stranded customer: A seal lies miles from the water. It scratches in the dirt that a selkie from [site] has stolen its human skin, and offers 80 gp. The thief is a mile up the road, wearing it as Tam Keverne, a peddler who eats fish raw."
    gossip: There’s a big gray seal off there that barks for order when the others squabble. We lost a magistrate about that time.
    who:
      name: Mother Sleek
      unique: true
      mind: person
      stats: AC 7 [12], HD 4, bite d8, Mv 90 swim 180, Ml 8
      special: Can strip a foe’s skin on a 20, painlessly, and hold it for ransom.
      wants: To try a day as a soldier or a wizard.
      doing: ["the eldest selkie, brushing a customer’s skin on its peg"]
  - name: The Wet Way
    drawing: bridge
    look: A mile of low stone arches across a bay, with a refuge box midway.
    story: The crossing saves half a day, but floods in ((d4+2)) turns. The refuge holds four people, and its keeper raises his price as the water climbs.
    prize: the true tide table
    rumor: That crossing’s quick if you’re quick. If not, there’s a man in a box who’ll take all you’ve got.
    lie: The tide table posted at that crossing is good to the minute.
    truth: The man in the refuge wrote it.
    closer: The keeper posts a false table, an hour wrong, and keeps the true one in his boot. A place in his refuge starts at 5 gp and doubles each minute. Anyone left outside saves or is swept off, for 3d6. Carters would pay 200 gp for the true table, and hang him.
    sought: because a local man drowned on that crossing, and the true table would prove that it was murder. His widow, Rhoda Selwick, pays 250 gp.
    abroad: "The barefoot family: Four travelers in their underclothes paid all that they had for refuge at [site]. There was no room for Grandmother, who drowned. They ask for justice."
    gossip: The man in the box there always has his kettle on an hour before the posted tide. How does he know?
    who:
      name: Habakkuk Dryfoot
      unique: true
      mind: person
      stats: AC 6 [13], HD 3, boathook d6, Mv 120, Ml 7
      special: Fights from atop his ladder. Anyone hit saves or falls in the sea.
      wants: One rich party, caught late.
      doing: ["the refuge’s keeper, drawing up his ladder and calling out a price"]
settlements:
  - name: Port Pardon
    kind: town
    drawing: harbor
    look: A crowded harbor where every ship’s name has been freshly painted over.
    story: Pirates may buy amnesty here until the month’s end. Nine crews are ashore, spending their loot first. The navy waits offshore, and means to attack a week early.
    ruler: Governor Lucasta Brill
    prize: the sealed amnesty
    rumor: Nine shiploads of pirates have gone there to be forgiven, and they’re drinking their loot first.
    lie: You can’t be arrested in that port for anything, until the month’s out.
    truth: The navy lands a week early.
    closer: The governor’s secretary, Anwen Fitchet, has seen the navy’s orders to land five days after the party comes. An amnesty binds the navy once it is read aloud on the flagship’s deck. She pays 300 gp to have it carried past a guard boat of eight sailors (AC 7 [12], HD 1, hp 5, cutlass d6, Mv 120, Ml 8).
    sought: because a local boy turned pirate, and his mother wants his name added. The governor lends it if a hostage is left. The mother, Bess Trimlow, pays 200 gp.
    abroad: "The late penitent: A gouty pirate is being wheeled to [site] in a barrow, sitting on 500 gp. Bounty hunters are an hour behind. He offers a fifth for an escort."
    gossip: The navy’s bought up every bandage near there, to be delivered a week before the month’s end.
    inn: "The Honest Living: hammocks 5 sp; pirates try out their honest new names at supper, and forget to answer to them"
    people:
      - {name: Anwen Fitchet, trade: governor’s secretary, manner: bites her nails and watches the horizon, wants: "the nine captains sobered up and brought to sign the amnesty, without starting a panic that would burn her street; pays 90 gp"}
      - {name: Digby Yelland, trade: rope merchant, manner: wears mourning for three sons, wants: "the pirates kept drinking and unpardoned until the navy lands, since they killed his boys; pays 150 gp"}
      - {name: Bathsheba Tarr, trade: pirate bosun, manner: stiff in a new flowered dress, wants: "the daughter whom she left here twenty years ago, and who is now the town’s jailer; pays 60 gp"}
    goods:
      - {name: treasure map, gp: 1, use: "One in six is true, and leads to 300 gp."}
      - {name: tattoo lye, gp: 4, use: "Removes any brand or mark, for d4 damage."}
      - {name: pawned boarding axe, gp: 3, use: "Does d6, and opens a door in two rounds."}
      - {name: retired black flag, gp: 15, use: Merchant crews who see it check morale.}
      - {name: quick-drying paint, gp: 2, use: Disguises a boat or wagon in one turn.}
    hirelings:
      - {trade: pardoned boarder, gp: 3, note: First through any door; pockets things from habit.}
      - {trade: ship’s name painter, gp: 1, note: Copies any lettering or coat of arms.}
    amid: "The navy stands off until the trouble is over, and the amnesty stays on sale. Count the five days to the landing from then. Meanwhile the pirates drink on."
    ruling: "Signs everything left-handed, her right being a hook. Knows nothing of the navy’s plan, and means to fill the treasury first."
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
    closer: The snail is starving for living kelp; the guild feeds her bran. No other such snail lives within a month’s sail. Her keeper, Ione Sallowby, knows that a month in the bay would cure her, and pays 200 gp to get her there. She fits only the great drain, whose six guards (AC 6 [13], HD 1, hp 5, paddle d6, Mv 120, Ml 8) run from the stink whenever a vat is emptied.
    sought: because a prince died under their roof, and may be buried only in purple. The guild’s last true bolt costs 300 gp. The prince’s steward, Casimir Oude, pays 500 gp.
    abroad: "The snail hunters: Purple-armed dyers from [site] are dragging a pond. They will not say what for, but offer 20 gp for word of any slime trail wider than a cart."
    gossip: Forty sacks of bran go into the dye works there every week, and they haven’t got a horse.
    inn: "The Mordant: beds 6 sp, nose pegs free; the sheets leave every guest faintly violet for a week"
    people:
      - {name: Ione Sallowby, trade: under-vat keeper, manner: purple to the shoulders and red-eyed, wants: "a cartload of living kelp smuggled in under the bran, to give the snail strength to move; pays with a purple cloak"}
      - {name: Bertrand Ockley, trade: guild treasurer, manner: breathes through a scented glove, wants: "the snail squeezed for one last batch, and her keeper kept away while it is done; pays 120 gp"}
      - {name: Blanche Pridmore, trade: laundress, manner: the only person dressed in white, wants: "a purple sheet bleached before the guild sees; pays 15 gp; only the snail’s spit works"}
    goods:
      - {name: thief’s purple, gp: 12, use: A thrown bladder marks one creature for a year.}
      - {name: dyer’s nose peg, gp: 1, use: Gives +2 to saves against stench.}
      - {name: purple hem, gp: 40, use: "Sewn on a cloak, it passes the wearer as noble."}
      - {name: vat waders, gp: 9, use: Keep out acid and slime for three turns.}
      - {name: jar of vat dregs, gp: 2, use: No hound will follow a trail past it.}
    hirelings:
      - {trade: vat stirrer, gp: 2, note: Brings a ten-foot paddle; immune to smells.}
      - {trade: color matcher, gp: 3, note: Spots forged cloth or fresh paint at a glance.}
    amid: "The guild tells buyers that the trouble is what has turned its purple pale. The vat hands know better."
    ruling: "Hides his unstained hands in purple gloves. Means to keep the snail chained and secret until his hunters find another."
  - name: Herringbone
    kind: town
    drawing: harbor
    look: Steep zigzag lanes, roofed with nets and glittering with scales.
    story: The king of the herring is captive in a tub at the guildhall. He offers three wrecks for his freedom. The town wants him to order his subjects into its nets.
    ruler: Portreeve Maud Garvie
    prize: the herring king’s crown
    rumor: There’s a fish in the guildhall there with its own guard, and it’s asked for a lawyer.
    lie: Eat the crowned fish they’ve got there, and you’ll understand all languages.
    truth: You would understand only that the herring never return.
    closer: The king’s three wrecks lie two miles out, in shallows, and hold 150 gp each. If he dies, the herring never return, and he is sickening. Two guards (AC 7 [12], HD 1, hp 5, gaff d6, Mv 120, Ml 7) know him only by his crown. His keeper, Ishbel Cran, could get him to grant the town one shoal in ten, once he is in the sea.
    sought: because a herring wearing it draws fish to any net, and a ruined fisherman lodges here. The king gives it only to his rescuer. The fisherman’s niece, Effie Dunlin, pays 300 gp.
    abroad: "The embassy: Hundreds of herring have flung themselves up a stream, and lie spelling HELP HIM and the name of [site]. One still living holds a gold coin in its mouth."
    gossip: That royal fish there is losing his scales, and if he dies, they’ll never see another herring.
    inn: "The Gutting Knife: lofts 3 sp; at supper the whole room stands and drinks the captive king’s health"
    people:
      - {name: Ishbel Cran, trade: keeper of the royal tub, manner: curtsies with a bucket in each hand, wants: "help carrying the king down nine flights of lanes to the sea, unseen; pays 80 gp, besides his wrecks"}
      - {name: Walter Skipsey, trade: master curer, manner: smells of smoke and speaks softly, wants: "the herring queen netted off the pier, to make the king obey; has 200 hungry workers, and pays 150 gp"}
      - {name: Teenie Drummock, trade: net girl, manner: fingers bound up in rags, wants: "her ring begged back from the king’s tub; he gasps that if he dies, the herring go for good; pays 10 gp"}
    goods:
      - {name: red herring, gp: 1, use: Draws tracking beasts off a trail for an hour.}
      - {name: roofing net, gp: 6, use: "Twenty feet square, and catches a falling person."}
      - {name: scale lantern, gp: 8, use: Gives cold light for ten feet; lasts three nights.}
      - {name: lane cleats, gp: 3, use: The wearer never slips on slime or ice.}
      - {name: keg of hard cure, gp: 4, use: Two weeks’ rations that never spoil.}
    hirelings:
      - {trade: gutting girl, gp: 2, note: Two dagger attacks a round against anything scaly.}
      - {trade: shoal spotter, gp: 2, note: Sees movement under water from any height.}
    amid: "With the trouble at the door, every family wants a winter’s fish in the barrel. Hard voices say that the herring king has been coaxed long enough."
    ruling: "Knits through every hearing, and counts stitches aloud. Means to keep the king in his tub until he gives the order."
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
    closer: The mason, Alberta Quoyne, is right. Forty props (480 gp) in the lowest cellar would save the town, but ten smugglers (AC 8 [11], HD 1, hp 4, cudgel d6, Mv 120, Ml 7) keep everyone out. The mason’s jailer frees her if her gauge, left on a crack overnight, has moved.
    sought: because a widower here must know if the crack in his wife’s gravestone is growing (it is not). The mason’s jailer sells the gauge for 30 gp. The widower, Horace Ludgrove, pays 150 gp.
    abroad: "The bargain: Newlyweds are carting their furniture to a house at [site], bought for 12 gp. A chalky old man, going the other way, begs the party to stop them."
    gossip: The jail there is on the bottom street, and the mason keeps asking for a cell higher up.
    inn: "The Ninth Basket: cave beds 4 sp; guests are winched to their rooms, and the doors need planing every morning"
    people:
      - {name: Alberta Quoyne, trade: jailed mason, manner: keeps one ear against the wall, wants: "her daughter got out of town before the cliff goes, willing or not; pays 100 gp, buried under her anvil"}
      - {name: Maurice Ullage, trade: wine merchant, manner: chalk dust in his eyebrows, wants: "one more month of quiet to clear his cellars, and the cracks plastered over meanwhile; pays 200 gp"}
      - {name: Minna Whitlow, trade: basket winder, manner: huge arms and a tiny voice, wants: "to know why her basket is heavy at midnight; smugglers ride under it to their cellar hatch; pays 12 gp"}
    goods:
      - {name: glass telltale, gp: 2, use: "Glued over a crack, it snaps a round before a collapse."}
      - {name: screw prop, gp: 12, use: Holds up one ceiling or portcullis.}
      - {name: basket and pulley, gp: 9, use: One person can hoist another sixty feet.}
      - {name: true marble, gp: 1, use: Shows the slightest slope in a floor.}
      - {name: chalk saw, gp: 5, use: Cuts a crawlway through soft stone in six turns.}
    hirelings:
      - {trade: cellar guide, gp: 3, note: Finds hidden doors on 3 in 6; sleeps outdoors.}
      - {trade: cliff swinger, gp: 2, note: Works head down on a rope at any height.}
    amid: "Streets here are ledges, and the wells and pastures are on the clifftop. Each new crack is blamed on the trouble, but the cliff holds until that is over. Count the mason’s weeks from then."
    ruling: "Brushes fallen chalk from her papers without looking up. Means to keep the mason jailed until her own house is sold."
  - name: Mussel Row
    kind: village
    drawing: stilts
    look: Tarred huts on piles, with a trapdoor and a lamp in every floor.
    story: By old treaty, everyone here has a second spouse under the sea. One widow has refused hers, and his family are sawing through the piles. She offers 150 gp for help.
    ruler: Goodman Enoch Slake
    prize: the two-sided marriage register
    rumor: Folk all marry twice there, once upstairs and once down, and they’ve never had an empty net.
    lie: Marry into that village and you get a house, a boat and nothing to do.
    truth: You spend alternate weeks underwater.
    closer: Everyone spends alternate weeks below. The widow, Tamsyn Boscawen, rightly believes that her sea husband drowned her land one. Four brothers of his (AC 7 [12], HD 1, hp 5, saw d6, Mv 60 swim 120, Ml 7) work the saws. The marriage register’s underwater half records his threat, “I’ll sink him, and keep her all year.” Read aloud, it voids the match, and he attacks alone (AC 6 [13], HD 4, hp 18, saw d8, Mv 60, Ml 9).
    sought: because a local bridegroom leaves wet footprints, and the register names his sea wife. The goodman lends it for a barrel of ale. The bride’s father, Rollo Hembry, pays 150 gp.
    abroad: "The truant: A man from [site] is fleeing the week that he owes his undersea wife. He offers 40 gp to anyone who will wear his coat and go instead."
    gossip: That widow’s first man drowned in his own kitchen there, with the trapdoor open. It’s all written on the wet side of the register.
    inn: "The Upstairs Downstairs: dry beds 4 sp, wet beds 1 sp; supper is handed up through the floor, still moving"
    people:
      - {name: Tamsyn Boscawen, trade: mussel raker, manner: sits on her nailed-down trapdoor, wants: "someone to sit under her floor tonight and stop the sawing, since only two piles are left; pays 40 gp"}
      - {name: Jenifry Spernon, trade: lamp trimmer, manner: talks to the gaps in the floor, wants: "her sea-born son coaxed out from under her hut; he has hidden there since he saw who drowned the widow’s husband; pays 20 gp"}
      - {name: Hedrek Ustick, trade: pile tarrer, manner: wears a wedding ring on each hand, wants: "his land wife and sea wife overheard beneath the jetty; he fears poison, but they are planning for his blindness; pays 15 gp"}
    goods:
      - {name: bridal kelp, gp: 25, use: One person who chews it breathes water for three turns.}
      - {name: mussel-beard rope, gp: 6, use: "Fifty feet; its end glues itself to wet stone."}
      - {name: trapdoor lamp, gp: 12, use: Burns for an hour underwater on one filling.}
    hirelings:
      - {trade: undersea cousin, gp: 4, note: "Breathes water; must be doused hourly on land."}
      - {trade: hut raiser, gp: 2, note: "Wades neck deep all day; knows rotten timber by touch."}
    ruling: "Wrings out his beard before every speech. Means to save the treaty by handing over the widow, unless shown lawful cause."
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
    closer: The lifeboat launches tonight, to a wreck a mile out. Two rowers in three drown, because the boat is rotten and the monks think it holy. A lay sister, Ia Bulteel, has secretly built a sound one, and pays 90 gp to see it used. Each rower must pass three saves or drown; in her boat, only one.
    sought: because it swings toward anyone in danger, and a local child is forever getting lost. The prior yields it once his boat is replaced. The child’s father, Tobias Wenlow, pays 300 gp.
    abroad: "The race for sanctuary: A poacher with an arrow in her leg is limping to [site] to row for her pardon. Two foresters (AC 7 [12], HD 2, hp 9, bow d6, Mv 120, Ml 8) are in sight."
    gossip: You can push your thumb through that lifeboat there. And someone’s been hammering in the priory’s barn at night.
    inn: "The Thwart: guest cells free; each bed has a dead rower’s boots beneath it, for whoever they fit"
    people:
      - {name: Ia Bulteel, trade: lay sister and boatwright, manner: has wood shavings in her veil, wants: "the holy lifeboat stove in before tonight, so that the monks must launch hers; two novices pray in it, and leave only if the priory bell stops; pays 90 gp"}
      - {name: Brother Winwaloe Sleeman, trade: bell ringer, manner: has rope burns on both wrists, wants: "one night’s sleep, while somebody tolls the priory bell; a drowned monk climbs the tower at three, only to help; pays 20 gp"}
      - {name: Loveday Tregonwell, trade: pilgrim, manner: carries a newly knitted stocking, wants: "her son’s grave found; the sexton kept a matching stocking, and the rotten lifeboat plank that he died clutching; pays 30 gp"}
    goods:
      - {name: rower’s lifeline, gp: 5, use: A belt and sixty feet of line that floats.}
      - {name: priory cordial, gp: 15, use: "Revives anyone drowned within the last turn, 3 in 6."}
      - {name: petrel feather, gp: 4, use: Trembles an hour before any storm.}
    hirelings:
      - {trade: absolved murderer, gp: 2, note: "Survived a night in the lifeboat; morale 11 in any rescue."}
      - {trade: novice bailer, gp: 1, note: "Keeps a holed boat afloat; knows the prayers for the dying."}
    ruling: "Shouts as if into a gale, even at prayer. Means to steer the old boat himself tonight, as long as it floats."
  - name: Pans
    kind: village
    drawing: camp
    look: Shallow white ponds and smoking sheds, worked by people with cracked hands.
    story: Castaways are rescued here, then collared until they work off the bill. One says truly that she is an ambassador. Her country would pay 1,000 gp for her, or send warships.
    ruler: Overseer Jago Trewin
    prize: the ambassador’s pickled passport
    rumor: The salters will pull you out of the sea there, all right. My brother’s got six years left to pay.
    lie: Kindest folk on the coast, there. Wash up with nothing and they’ll find you a place.
    truth: The place comes with a collar.
    closer: The overseer gets his castaways by wrecking ships with a false lamp. The ambassador, Sefira Oran-Tey, has seen the lamp in his chimney; shown it, the villagers free everyone. His eight guards (AC 7 [12], HD 1, hp 4, rake d6, Mv 120, Ml 7) attack anyone who goes near the chimney, or takes her without paying her 600 gp bill.
    sought: because a spy lodging with them needs a diplomat’s papers. The overseer keeps it in a brine jar, and would take 100 gp. The spy, Felix Aumerle, pays 350 gp.
    abroad: "The message in the salt: A peddler’s salt block from [site] holds a plea for rescue, in three languages. He wants 5 gp, or he will tell the overseer there. The writer is a captive ambassador."
    gossip: There’s a wreck there every time the salt pans are short of hands. The overseer buys a lot of lamp oil.
    inn: "The Warm Blanket: cots 2 sp, or on credit; every spoonful of soup is chalked on a slate above the bed"
    people:
      - {name: Sefira Oran-Tey, trade: collared salt raker, manner: stands very straight on bleeding feet, wants: "a letter carried to her country’s warship, anchored three miles off, before it burns the village with all thirty castaways in it; the guards keep every oar in their hut; pays 200 gp"}
      - {name: Ruan Skewes, trade: brine boiler, manner: wraps his split fingers in rags, wants: "a body raked from the farthest salt pond and buried; it is his runaway brother, whom he betrayed for soup; gives 12 gp"}
      - {name: Oyelle Zabrin, trade: collared ship’s cook, manner: sniffs every pot that passes, wants: "her saffron back from the store, where it passes for rust beside the overseer’s 40 kegs of lamp oil; gives half (60 gp)"}
    goods:
      - {name: first-skim salt, gp: 3, use: A bagful keeps a carcass or corpse fresh for a month.}
      - {name: raker’s goose grease, gp: 1, use: Gives +2 to any roll to slip ropes or manacles.}
      - {name: castaway’s sea chest, gp: 8, use: "Watertight, and floats with one person clinging to it."}
    hirelings:
      - {trade: freed castaway, gp: 2, note: "Speaks four foreign tongues; will wear nothing around the neck."}
      - {trade: salt carrier, gp: 1, note: "Carries a double load, and needs half the water."}
    ruling: "Licks a finger and tastes whatever he is shown. Means to double the ambassador’s bill, and lets nobody sweep his chimney."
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
    closer: The smugglers’ chief (AC 6 [13], HD 4, hp 19, sword d8, Mv 120, Ml 8) sells vagrants and hired helpers to a galley. His six drovers never fight, and flee if the villagers look at them. The child, Mab Trounson, saw her brother Jacka on a pony. Shout his name, and the whole village turns around.
    sought: because the ponies will follow it anywhere, and a stolen daughter is due among their loads. The smugglers’ groom would take 50 gp. The girl’s father, Denzil Harbord, pays 250 gp.
    abroad: "The stray pony: A pony with muffled hooves carries a gagged man, tied like a keg. He was bound for [site] with his wife, who is still on the next pony."
    gossip: The Trounson boy there was supposed to have gone for a sailor. He left his boots behind, and his dog.
    inn: "The Blind Eye: beds 3 sp; each faces the wall, and guests who sleep soundly find brandy on the pillow"
    people:
      - {name: Mab Trounson, trade: "goose girl, aged eight", manner: looks straight at everything, wants: "someone to follow her brother’s dog, which knows the cave, a mile off, where the captives wait for the galley; gives her best goose"}
      - {name: Emblyn Skinnard, trade: whitewasher, manner: speaks with her eyes lowered, wants: "a seaward window cut in her cottage for her dying father; the mason will object, since his brandy fills that wall; pays 20 gp"}
      - {name: Zacky Treloar, trade: farrier, manner: walks without making any sound, wants: "the ghost in his stable loft laid; it is a revenue man, who saw the captives and dares not come out; pays 25 gp"}
    goods:
      - {name: felt pony shoes, gp: 4, use: One mount moves silently for a night.}
      - {name: wall-facer’s mirror, gp: 6, use: "Pins to a cuff; shows what is behind the wearer."}
      - {name: doorstep brandy, gp: 5, use: "A keg of ten drams; each restores 1 hp, once daily."}
    hirelings:
      - {trade: blind fiddler, gp: 2, note: "Counts passing feet by ear, and knows armed from unarmed."}
      - {trade: night pony boy, gp: 1, note: Leads animals through pitch darkness without a stumble.}
    ruling: "Talks to visitors with his back turned. Means to go on believing that the loads are brandy, unless his neighbors look first."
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
    closer: The rower, Madern Garrick, is shamming, because his wife is among the dead and he cannot bear to take her. On the far shore, an hour’s row away, any other rower sees dead loved ones beckon; save, or step ashore and stay forever. Each fare is two ancient pennies, worth 10 gp.
    sought: because one family’s dead will not stay buried, and would follow that oar away for good. The rower lends it once the taproom is cleared. The family’s heir, Mabyn Scawen, pays 300 gp.
    abroad: "One penny short: A dead girl sits on a milestone, robbed of half her ferry fare. She asks for a penny, and for company to [site]. She fears the dark."
    gossip: The ferryman there took to his bed the day his wife died. She’s in the taproom, by the fire, waiting.
    inn: "The Ferry Arms: beds 5 sp; the living are served in the kitchen, and asked not to answer the midnight bell"
    people:
      - {name: Madern Garrick, trade: rower of the black ferry, manner: coughs whenever he is looked at, wants: "someone to ask his dead wife whether she minds waiting, and to bring back her true answer (she does); pays 50 gp"}
      - {name: Cordelia Wendron, trade: chambermaid, manner: warms her hands under her arms, wants: "a dead guest in the taproom asked where he buried his savings; he will tell only on the far side; gives 30 gp of them"}
      - {name: Perran Yolland, trade: rower of the white ferry, manner: will not wear anything black, wants: "a stowaway taken off his ferry at the jetty; she is a dead child, who wants someone to hold her hand; pays 25 gp"}
    goods:
      - {name: pair of eyelid pennies, gp: 10, use: A corpse that wears them cannot rise as undead.}
      - {name: midnight ale, gp: 3, use: "Poured out for a ghost, it gives +2 to reactions."}
      - {name: black ferry tar, gp: 8, use: "Smeared on a face, it fools mindless undead for a turn."}
    hirelings:
      - {trade: taproom potboy, gp: 1, note: "Used to the dead; never checks morale against them."}
      - {trade: jetty porter, gp: 2, note: Can tell at a glance whether a stranger is alive.}
    ruling: "Feels each guest’s wrist before choosing a room. Means to have her taproom back, and offers every stranger the black oar."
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
    closer: The six horses (AC 7 [12], HD 3, hp 14, hooves d8, Mv 240, Ml 8) come for a foal that Ludger Sheaf caught in a grass halter and hides in his barn. Unhalter it in the surf, and they never return. The halter tames one beast of up to 6 HD, while it is worn.
    sought: because it tames wild beasts, and a showman lodging here has a bear that mauls him. Ludger Sheaf gives it up with the foal. The showman, Orlando Zeal, pays 200 gp.
    abroad: "The white mare: A dripping horse (AC 7 [12], HD 3, hp 14, hooves d8, Mv 240, Ml 8) from the surf at [site] is searching every barn in the land, whinnying. She kneels to be mounted, and drowns any rider."
    gossip: Farmer Sheaf there carries seawater to his barn every night, and he says it’s for the rats.
    inn: "The Shovel: beds 3 sp; guests go in by the door at night, and out by the chimney in the morning"
    people:
      - {name: Ludger Sheaf, trade: dune farmer, manner: sleeves always wet to the elbow, wants: "a real pony for his lame daughter, who loves the sea foal in his barn; gives 30 gp and the foal"}
      - {name: Tibby Sandover, trade: grass planter, manner: spits sand between sentences, wants: "her mother’s cottage dug out of a dune; it takes until dark, when the six horses come to graze; gives its silver spoons (35 gp)"}
      - {name: Aldous Woolacombe, trade: thatcher, manner: wears boards strapped to his feet, wants: "whoever milks his ewes by night caught; it is Ludger Sheaf, who carries the pail to his barn; pays 10 gp and a lamb"}
    goods:
      - {name: dune boards, gp: 3, use: "Strapped to the feet, they cross quicksand or mud."}
      - {name: bag of marram roots, gp: 5, use: "Planted at dusk, they bind a loose slope by dawn."}
      - {name: thatcher’s sand probe, gp: 2, use: "Twelve feet long; finds buried roofs, chests and hollows."}
    hirelings:
      - {trade: door digger, gp: 1, note: Shifts sand or earth as fast as three people.}
      - {trade: dune watcher, gp: 2, note: "Reads day-old tracks in sand; refuses to ride anything."}
    ruling: "Paces out distances while she talks, and writes them on her arm. Means to dig pits for the horses, which will fail."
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
    closer: The third pile wakes the crab, which walks into the sea with the village. The landlord, Montague Prideaux, thinks that the tale is a trick to lower rents. Take him down the well to see the crab’s eye, and he gives up the pier. The village pays 200 gp.
    sought: because it drives nails in silence, and a widow’s restless husband will stay buried if nailed in without waking. The boatswain gives it to whoever stops the pier. The widow, Nessa Culshaw, pays 250 gp.
    abroad: "The pile driver: Twelve oxen haul a huge iron ram toward [site]. A woman in felt slippers whispers an offer of 60 gp, if it should happen to lose a wheel."
    gossip: Don’t look down the well there with a lantern. It’s got a lid at the bottom, and the lid opens.
    inn: "The Tiptoe: hammocks 3 sp, slippers included; the tankards are leather, and songs are mouthed"
    people:
      - {name: Montague Prideaux, trade: new landlord, manner: raps everything with an iron-shod cane, wants: "guards for his pile driver, or else solid proof of why his tenants keep wrecking it; pays 70 gp"}
      - {name: Morwen Trebilcock, trade: slipper maker, manner: speaks only in a whisper, wants: "her baby carried beyond the last cottage, to cry aloud for once; if he cries sooner, the street tilts; pays 12 gp"}
      - {name: Obed Scantlebury, trade: retired drummer, manner: sits on his twitching hands, wants: "his confiscated drum stolen back, with his pension inside; one beat stirs the crab enough to convince the landlord; gives 25 gp of it"}
    goods:
      - {name: village slippers, gp: 5, use: "Wearers out of metal armor move silently, 3 in 6."}
      - {name: hush snuff, gp: 1, use: "Sniffed, it stifles coughs and sneezes for an hour."}
      - {name: screw nails and driver, gp: 3, use: "Spike a door shut without a sound; six uses."}
    hirelings:
      - {trade: hush warden, gp: 2, note: Teaches the party twenty hand signals in one evening.}
      - {trade: crockery catcher, gp: 1, note: "Catches anything dropped within reach, 5 in 6."}
    ruling: "Gives orders by eyebrow, with a cushion under each foot. Means to sink the pile driver, if it can be done quietly."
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
    closer: The princess is fleeing a match with this very lord, and dares not pay, since her gold bears her crest. Her maid, Melisande Aubrey, knows that the four cranemen (AC 7 [12], HD 1, hp 5, maul d6, Mv 120, Ml 7), paid double at night, will lower every boat to catch a richer one.
    sought: because it lifts any weight, and a local miser lies with his money under a ten-ton gravestone. The lord trades it for news of his runaway bride. The miser’s niece, Lettice Garvock, pays 500 gp.
    abroad: "The dropped note: A gull has a lace cuff tied to its leg. It says that six boats hang from a crane at [site], with water running low and a baby aboard."
    gossip: The lord there is sulking because his bride never came. He ought to look out of the window more.
    inn: "The Long Dangle: bunks 6 sp; relatives of the hoisted sit on its roof, throwing them loaves"
    people:
      - {name: Melisande Aubrey, trade: lady’s maid, manner: hoarse from calling up to a boat, wants: "a barge dressed up as a treasure ship, so that the crane will lower her mistress to seize it; pays 500 gp"}
      - {name: Gawen Trestrail, trade: chain greaser, manner: black with grease to the eyebrows, wants: "food and water rowed out to the six hanging boats, one with a baby aboard; a sailor will slide down the rope to escape; gives half the 80 gp takings"}
      - {name: Honor Vellacott, trade: loaf thrower, manner: has one very thick arm, wants: "her husband’s boat redeemed at the castle gate; his toll is long paid, but the gatekeeper courts her, and hides it; pays 20 gp"}
    goods:
      - {name: crane hand’s tackle, gp: 18, use: "Lets one person lift 600 pounds, slowly."}
      - {name: throwing loaf, gp: 1, use: "A day’s food; flies sixty feet, and does d2."}
      - {name: forfeited skiff, gp: 25, use: "Seats five; has a hook hole in each end."}
    hirelings:
      - {trade: hook setter, gp: 3, note: "Lands a grapnel on the first throw, 5 in 6."}
      - {trade: boatless skipper, gp: 2, note: "Hung a month for toll; has lost all fear of heights."}
    ruling: "Guesses the weight of everyone he meets. Sighs over his runaway bride, and means to leave every boat hanging until it pays."
  - name: Beacon Royal
    kind: castle
    drawing: tower
    look: A watchtower with an unlit iron basket, and sentries staring out to sea.
    story: The invasion beacon was lit in error last year, to general ridicule. Now raiders really are coming, but the garrison will not light it until someone brings in a captured raider.
    ruler: Constable Ede Pellow
    prize: the beacon’s tinderbox
    rumor: The watch could see the devil’s own fleet from that tower and they’d want a second opinion.
    lie: Those sails they’ve sighted there are only herring boats. Sleep easy.
    truth: They are raiders, ((d4+2)) days out.
    closer: Sentry Cadan Lanyon lit the beacon last year, rightly; the raiders saw it and turned back. All sixty are still at sea, but their scout (AC 6 [13], HD 3, hp 14, axe d8, Mv 120, Ml 9) now lodges here as a cheese seller. Lanyon knows his face. The crown pays 300 gp for the scout.
    sought: because it lights anything, and the lamp that a man here keeps for his dead wife will not relight. The constable lends it once her beacon burns. The widower, Aldous Penwarne, pays 200 gp.
    abroad: "The sounding party: Three raiders (AC 6 [13], HD 1, hp 5, axe d8, Mv 120, Ml 8) are counting barns and cattle. One of them, brought alive to [site], would rouse the whole realm."
    gossip: There’s a cheese seller there who’s never sold a cheese. He spends all day pacing out the beach.
    inn: "The False Alarm: bunks 3 sp; anyone who calls for a light is cheered, and must buy the garrison a round"
    people:
      - {name: Cadan Lanyon, trade: disgraced sentry, manner: wears a paper torch pinned to his back, wants: "the cheese seller’s cheeses cut open before witnesses; one holds a plan of the beach; pays 25 gp, all he has"}
      - {name: Isolde Stallabrass, trade: beacon wood keeper, manner: picks splinters from her sleeves, wants: "the beacon’s woodpile refilled from the beach, or it cannot burn; she gave it all to freezing families; pays 30 gp and a good axe"}
      - {name: Florian Tuckerman, trade: garrison trumpeter, manner: blushes whenever he is saluted, wants: "his trumpet fetched from the tower’s cistern; the cheese seller asked which call was the alarm, then jogged it; pays 12 gp"}
    goods:
      - {name: sentry’s spyglass, gp: 45, use: Counts people or sails at three miles.}
      - {name: beacon pitch, gp: 4, use: "Lights in any rain; its smoke shows for ten miles."}
      - {name: watchman’s chin spike, gp: 1, use: "Worn on the collar, it makes dozing impossible."}
    hirelings:
      - {trade: long-sighted lookout, gp: 2, note: "Never surprised outdoors by day; slow to raise an alarm."}
      - {trade: beacon runner, gp: 2, note: Carries a message forty miles in a day.}
    ruling: "Reddens at any laughter, and asks what is funny. Will light nothing without a prisoner, but keeps a torch ready."
  - name: Seawall
    kind: castle
    drawing: castle
    look: A fortress built into a dike, with its battlements facing the waves.
    story: At each spring tide, barnacled men climb out of the sea and storm the wall. The next assault is in ((d6+1)) days. Defenders get 10 gp, and any pearls on the slain.
    ruler: Dikegrave Wouter Haak
    prize: a captured coral standard
    rumor: Soldiers man the walls there against the tide, and I laughed, till I saw the wounded.
    lie: Easiest pay on the coast, there. You stand on a wall and poke the waves.
    truth: The waves hold thirty barnacled men.
    closer: The thirty barnacled men (AC 3 [16], HD 2, hp 9, spade d6, Mv 30, Ml 12) are the dike’s builders, drowned outside it when its last gap was closed. Each carries a 10 gp pearl. Old Marijke Stroom would open the gate; once home, they lie down and die.
    sought: because a drowned man drips nightly at a child’s bedside, and would follow it away for good. The dikegrave gives it to anyone who holds his wall a night. The father, Joss Verlan, pays 300 gp.
    abroad: "The recruiter: A one-armed sergeant from [site] offers 10 gp a night to fight men from the sea. The last that she killed had her grandfather’s tattoo."
    gossip: Those things that climb the wall there carry spades, not spears. And they all make for the old street doors.
    inn: "The Spring Tide: bunks 2 sp, free to the wounded; the whole seaward wall sweats and knocks at high water"
    people:
      - {name: Marijke Stroom, trade: gatekeeper’s widow, manner: very old and carries a man’s cap, wants: "her father picked out from the attackers, by his missing thumb, and brought to her unbroken; pays 120 gp"}
      - {name: Sanne Verhulst, trade: dike mole catcher, manner: lays her ear to every wall, wants: "a leak traced along the dike’s landward foot; it starts in the cook’s secret beer cellar, and needs ten sandbags; pays 40 gp"}
      - {name: Joost Zeelen, trade: garrison surgeon, manner: smells of vinegar and never sits, wants: "a soldier fetched from the sluice tunnel; she is hiding the barnacles on her wound, which fresh water would kill; pays 30 gp"}
    goods:
      - {name: barnacle maul, gp: 9, use: "Does d6, with +2 to hit shells or stone."}
      - {name: dike clay, gp: 2, use: One lump seals a leak or a door’s edges for a day.}
      - {name: ladder fork, gp: 3, use: Topples a ladder or a climber from ten feet away.}
    hirelings:
      - {trade: spring tide veteran, gp: 3, note: "Morale 10 behind any wall; sleeps in wet boots."}
      - {trade: sluice hand, gp: 2, note: "Can drain a flooded room, given a day and a slope."}
    ruling: "Wears a pearl for each assault survived, and rattles. Means to brick up the gate before old Marijke can open it."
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
    wants: the other half of a torn message from a bottle, and offers half of the gold that it mentions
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
    wants: to be hidden until a certain ship sails, and will pay with the captain’s stolen spyglass
  - trade: cliff egger
    wants: a fallen partner’s rope examined by somebody impartial, before the village sees the cut end; pays 30 gp
  - trade: fish gutter
    wants: a sealskin stolen from a spouse’s chest, so as to be a seal again; will fetch up any one sunken thing
  - trade: retired harpooner
    wants: rowers for one last try at an old enemy, at 10 gp each; the whale is waiting offshore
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
  - {name: cork jacket, gp: 6, use: "Floats a wearer in mail, but not with a shield."}
  - {name: tide almanac, gp: 4, use: Gives the safe hours for any cave or causeway.}
  - {name: glass-bottomed bucket, gp: 3, use: See five fathoms down in calm water.}
  - {name: spout lantern, gp: 8, use: Shows a light in one direction only.}
  - {name: egger’s rope and stake, gp: 5, use: "Two hundred feet, sheathed against sharp rock."}
  - {name: oilskin sack, gp: 2, use: Keeps a spellbook dry for an hour underwater.}
  - {name: keg of storm oil, gp: 10, use: Flattens the surf for one landing.}
  - {name: baby’s caul, gp: 30, use: Reroll one save against drowning; sailors pay double.}
  - {name: limpet gloves, gp: 18, use: Climb wet rock as a thief; slow to unstick.}
  - {name: waxed wool, gp: 1, use: "Stops the ears: +4 against songs, and deaf."}
  - {name: sounding lead, gp: 2, use: "Measures depth; its sticky end picks up coins."}
  - {name: revenue coat, gp: 20, use: "Smugglers take the wearer for the law, and flee."}
hirelings:
  - {trade: sand guide, gp: 2, note: Never wrong about quicksand; charges extra halfway across.}
  - {trade: sponge diver, gp: 4, note: Holds breath four minutes; deaf in both ears.}
  - {trade: tub carrier, gp: 1, note: "Carries double up cliffs, silently, only by night."}
  - {trade: boat handler, gp: 3, note: Brings a skiff for six; cannot swim.}
  - {trade: reformed wrecker, gp: 2, note: Knows a true beacon from one lit to wreck ships.}
  - {trade: marooned marine, gp: 3, note: Morale 9; still takes orders from a coconut.}
chief-towns:
  - name: Flotsam Regis
    kind: town
    drawing: harbor
    look: Quays paved with hatch covers, and a figurehead over every front door.
    story: The town lives by salvaging wrecks, but its young people are building a lighthouse. Their parents pull it down nightly. Each side pays helpers 5 gp a night.
    ruler: Receiver Honor Tregear
    prize: the unlit lighthouse’s first wick
    rumor: The young folk are putting up a lighthouse there, and it gets shorter every morning.
    lie: There’s a fine new light at that port. You can run straight in on the darkest night.
    truth: Any light there is a wrecker’s.
    closer: The parents (AC 8 [11], HD 1, hp 5, gaff d6, Mv 120, Ml 7) show false lights, kill any survivors, and bury them on the reef. They fear the gallows and hunger. Kerensa Vyvyan, who leads the builders, could win them over with a pilots’ charter, which brings fees and a pardon. Receiver Tregear sells one for 400 gp.
    sought: because a sailor’s widow here, Merryn Oddleigh, wants a wick never lit for wrecking, for his funeral lamp. The builders trade it for a night’s guard. She pays 120 gp.
    abroad: "The lamp glass: Two youths carry a great lens toward [site] in a mattress. Their own fathers (AC 8 [11], HD 1, hp 5, gaff d6, Mv 120, Ml 7) wait in masks at the next bend."
    gossip: Forty years of wrecks there, and never one survivor. The old folk won’t have anyone digging on the reef.
    inn: "The Captain’s Table: cabins 6 sp; every plate bears a different ship’s name, and guests sometimes recognize one"
    people:
      - {name: Kerensa Vyvyan, trade: apprentice mason, manner: asleep on her feet and limed white, wants: "one survivor of the next wreck got ashore alive, and hidden from her father; offers 60 gp, her year’s wages"}
      - {name: Jethro Vyvyan, trade: salvage master, manner: has mortar under his nails each morning, wants: "his daughter kept off the lighthouse, so that he can bring it all down; pays 50 gp"}
      - {name: Zillie Basset, trade: figurehead painter, manner: talks to the doorways, wants: "to learn why one figurehead weeps; the man of that house killed her captain; pays 30 gp"}
    goods:
      - {name: hatch-cover shield, gp: 12, use: Floats one armored person.}
      - {name: claiming brand, gp: 5, use: Marks salvage as yours under coast law.}
      - {name: unopened sea chest, gp: 20, use: "Holds wet clothes, or on 1 in 6, 100 gp."}
      - {name: wrecker’s drag, gp: 4, use: Three hooks on 100 feet of line.}
      - {name: drowned officer’s coat, gp: 10, use: Sailors obey it until they look closely.}
    hirelings:
      - {trade: hull breaker, gp: 2, note: Opens any wooden wall in a turn.}
      - {trade: young hod carrier, gp: 1, note: Builds a waist-high wall in an hour; will not steal.}
    amid: "Since the trouble began, the old salvagers say openly that only a rich wreck will see the town through. Their children hear this, and mix more mortar."
    ruling: "Twists a drowned woman’s rings while she bargains. She wants to sell the salvagers a pilots’ charter, because its pardon would cover her too."
  - name: Bellwater
    kind: town
    drawing: harbor
    look: A steep harbor, with the steeples of an older town standing in the bay.
    story: The drowned parish still votes, by ringing its bells, and blocks all dredging. Merchants want the clappers stolen. The fishers want them guarded, since the bells also warn of storms.
    ruler: Provost Emmet Carne
    prize: the drowned parish’s ballot bell
    rumor: The council there asks the bay before doing anything, and the bay rings back.
    lie: Those sunken churches are stuffed with plate, and not a soul to mind it.
    truth: Every pew is occupied.
    closer: The dead fill every sunken pew, and dredging would cut through their graveyard. Their beadle (AC 6 [13], HD 3, hp 13, staff d6, Mv 60, Ml 11) guards the bells. The sexton, Keyne Tolhurst, rightly believes that they would vote yes if the graves were moved first. That takes divers a month, and costs 500 gp. The merchants pay 800 gp for a yes.
    sought: because a rich man here left no will, and could answer on that bell (the cook is to have it all). The sexton lends it between votes. A nephew, Basil Stroude, pays 300 gp.
    abroad: "The wet clapper: A thief staggers along with a bronze clapper stolen from the bay at [site]. A drowned beadle (AC 6 [13], HD 3, hp 13, staff d6, Mv 60, Ml 11) never stops following."
    gossip: It’s not the dredging the old parish minds, there. It’s that the channel goes straight through their churchyard.
    inn: "The Ayes and Noes: beds 5 sp; the bay is asked about closing time, and rings its answer"
    people:
      - {name: Keyne Tolhurst, trade: sexton, manner: counts distant bells on her fingers, wants: "an escort down to the drowned vestry, to propose moving its graves; lends a diving bell, and pays 100 gp"}
      - {name: Roderick Bolitho, trade: grain shipper, manner: wears wool in both ears, wants: "all five clappers stolen before the next vote, since silence counts as consent; pays 60 gp each"}
      - {name: Jinifer Gannaway, trade: crabber, manner: leaves every door open behind her, wants: "to know who rings one small bell on her birthday; her dead twin fears for her grave; pays 20 gp"}
    goods:
      - {name: storm handbell, gp: 25, use: Rings by itself an hour before a gale.}
      - {name: clapper muffle, gp: 1, use: Silences one bell or alarm.}
      - {name: water trumpet, gp: 6, use: Carries speech to and from the bottom.}
      - {name: lead-soled shoes, gp: 8, use: Walk the seabed at Mv 30.}
      - {name: drowned church candle, gp: 10, use: Burns under water for six turns.}
    hirelings:
      - {trade: bell reader, gp: 3, note: Can talk with the drowned by tapping.}
      - {trade: idle dredger, gp: 1, note: Digs twice as fast in mud.}
    amid: "The trouble falls on the living, up the hill. Every remedy must wait for the bells, and the dead are in no hurry."
    ruling: "Will allow no dredging until his drowned ancestors consent, and pauses after each sentence in case they ring."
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
    closer: Most families have paid twice, and now arrest anyone who asks for money. The postmistress, Araminta Dowrick, hides the ransoms in her loft, because she loves a hostage duke. Only the hostages can cash the bills, but 500 gp is in small coin. She gives up the ransoms if shown loving letters from the duke’s wife, which lie unopened there too.
    sought: because a local heir’s ransom is in it, sent twice over. The postmistress hides it, and fears only exposure. The heir’s mother, Helewise Darcott, pays 600 gp.
    abroad: "The third ransom: A gray-haired squire is taking 300 gp to [site], to free his master. Two ransoms were lost, so he offers 30 gp for guards."
    gossip: The post office ceiling there has had to be propped, and it clinks when a cart goes by.
    inn: "The Gilded Fetter: suites 2 gp; guests are seated by the size of their ransoms, and the free eat in the scullery"
    people:
      - {name: Araminta Dowrick, trade: postmistress, manner: blushes and stands before the loft ladder, wants: "to know whether Duke Ladislas could ever love her, without his learning who asks; pays 80 gp"}
      - {name: Ladislas Valdrosse, trade: hostage duke and grocer, manner: loops his chain over one arm, wants: "the post office searched, to learn whether his wife ever tried to buy him back; pays 150 gp"}
      - {name: Ulla Brathwick, trade: chain fitter, manner: glances at everyone’s ankles, wants: "a missing hostage found before the pirates count heads; the postmistress locked him in her clinking loft; pays 40 gp"}
    goods:
      - {name: slip-link fetters, gp: 10, use: "Look locked, but open with a twist."}
      - {name: pirate’s safe-conduct, gp: 50, use: Honored by pirates on 4 in 6.}
      - {name: book of ransoms, gp: 15, use: Gives the price of any noble captive.}
      - {name: pawned court suit, gp: 25, use: Gives +1 on reactions among the gentry.}
      - {name: wax ear, gp: 2, use: Passes for a real one in a letter.}
    hirelings:
      - {trade: paroled knight, gp: 4, note: Fights as HD 2; must be back each Sunday.}
      - {trade: go-between, gp: 3, note: Talks any ransom down by a quarter.}
    amid: "The hostages have helped with the trouble, chains and all, and think that this should settle the matter."
    ruling: "Guesses each visitor’s ransom aloud, to the coin. She would give the hostages votes tomorrow, if they promised never to go home."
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
    closer: Lungs close a month after the cutting. The gill-cutter, Evadne Lisk, is sheltering the twelve in a cistern under the guildhall. She is building a diving bell that would make gills needless. It lacks 300 gp of bronze, and one volunteer, who saves or takes 2d6 from a leak.
    sought: because a local child is dying of weak lungs, and could live in a tub. The gill-cutter would gladly lose it. The mother, Ailsa Brennick, pays 200 gp.
    abroad: "The tub: A woman wheels a gilled boy in a barrel, to show him a horse and a tree before going home to [site]. The barrel has sprung a leak."
    gossip: The gill-cutter there lives alone, and she’s hanging out twelve small shirts.
    inn: "The Harbor Steps: beds 4 sp; half the taproom is flooded, so that families can eat together"
    people:
      - {name: Evadne Lisk, trade: gill-cutter, manner: keeps her shaking hands in her apron, wants: "the twelve children moved to a new hiding place, before the guild drains its cistern; the only unwatched way out is a flooded drain; pays a 200 gp pearl"}
      - {name: Jowan Spargo, trade: gilled foreman, manner: speaks from the water in short gasps, wants: "his own daughter found and given gills, so that he can hold her at last; pays 100 gp"}
      - {name: Prue Nacker, trade: shell burner, manner: white with lime and always chewing, wants: "her storybook back from a gilled girl, who reads it aloud up the guildhall drain every night; pays 10 gp"}
    goods:
      - {name: tortoiseshell goggles, gp: 8, use: See clearly under water for 60 feet.}
      - {name: slate storybook, gp: 3, use: Can be read and written in under water.}
      - {name: diver’s stone, gp: 1, use: Sinks its holder ten fathoms in a round.}
      - {name: shark rattle, gp: 6, use: Sharks that hear it check morale.}
      - {name: pearl needle, gp: 12, use: Tells a true gem from a false one.}
    hirelings:
      - {trade: gilled diver, gp: 5, note: Never needs air; must travel in a full barrel.}
      - {trade: line tender, gp: 1, note: Reads any tug on a rope; never lets go.}
    amid: "The older children call up from the harbor all night for news of the trouble. The guild will not drain its cistern until the trouble is over."
    ruling: "Rolls a pearl along his knuckles, and cannot swim. Unless a diving bell is proved first, the twelve get gills when found."
  - name: Hulks
    kind: town
    drawing: harbor
    look: Old warships moored gunwale to gunwale along the quay, with chimneys and window boxes.
    story: The townsfolk descend from prisoners of war and their guards, and live on the crown’s prison allowance. A lost peace treaty would end that. Half want it found, and half want it burned.
    ruler: Commodore Bettany Roake
    prize: the undelivered peace treaty
    rumor: Folk there are all prisoners of war, fourth generation. The baker escapes every spring, for the exercise.
    lie: Say you’re the enemy there and you get free board for life, and leave when you like.
    truth: Newcomers are guarded in earnest.
    closer: The only prisoners really guarded are newcomers. The treaty is under the wallpaper in the oldest hulk’s nursery, where the schoolmaster, Anatole Desroches, has found one corner. Its unread last clause gives every family ten acres ashore, contenting both sides. Steaming it off takes a night.
    sought: because their oldest soldier still ambushes foreigners, and will stop only on seeing it. The schoolmaster lends it, once found. A neighbor, Walt Pomeray, pays 200 gp.
    abroad: "The spring escape: A hereditary prisoner from [site] asks to be hidden from his guard, who is strolling behind with both their lunches. This year he means to see his ancestors’ country."
    gossip: The damp’s lifting the paper in the nursery there, and there’s a great red seal showing through the ducks.
    inn: "The Black Hole: hammocks 3 sp; guests sign in as prisoners or guards, and both answer the morning roll call"
    people:
      - {name: Anatole Desroches, trade: prisoners’ schoolmaster, manner: wears a flag he has never seen flown, wants: "the old nursery cleared of babies and nurses for one night, without the jailer asking why; pays 90 gp"}
      - {name: Georgina Turnbuckle, trade: hereditary jailer, manner: uses her keys as a baby’s rattle, wants: "the treaty burned unread, since six hundred people eat by the allowance; pays 150 gp"}
      - {name: Gaspard Lemoine, trade: bone carver, manner: squints and smells of glue, wants: "his great-grandfather’s tunnel explored; it comes up in the old nursery, unknown to the jailer; pays 25 gp"}
    goods:
      - {name: loaf with a file, gp: 2, use: "A day’s food, and cuts one bar."}
      - {name: soup-bone lockpicks, gp: 15, use: Pass any search; break on a failure.}
      - {name: dummy sleeper, gp: 4, use: Fools a guard by lantern light.}
      - {name: blanket rope, gp: 1, use: Forty feet long; worn as a cloak.}
      - {name: tunneler’s bellows, gp: 7, use: Sends fresh air 100 feet.}
    hirelings:
      - {trade: champion escaper, gp: 3, note: Slips any bonds in a turn; always goes home after.}
      - {trade: fourth-generation sentry, gp: 2, note: Never sleeps on watch; has never hit anyone.}
    amid: "Decks serve for streets here, and holds for cellars; the wells and pastures lie behind the quay. Prisoner and guard share the trouble alike."
    ruling: "Wears full dress uniform, let out for four generations. Bring her the treaty, and she reads every clause before choosing a side."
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
    closer: The returning tide outruns a horse. Bryher Sandry moved the posts because a rider trampled her son, but repents now that the quicksand has taken a young groom. The tidereeve will ban horses if a runner beats the fastest rider to a wreck. Bryher pays 70 gp for that. Winning takes three Constitution rolls, or just one along her secret line.
    sought: because its note carries six miles, and a lame herder here needs an alarm. The tidereeve gives it to whoever wins a race. The herder, Kit Haverly, pays 180 gp.
    abroad: "The riderless horse: A racer that bolted from [site] days ago, caked in sand, has a silver ewer (60 gp) in its saddlebag. A child’s boot is still in the stirrup."
    gossip: Follow the barefoot prints there, and never mind the posts. The runners know where they moved them from.
    inn: "The Turn of the Tide: beds 4 sp; everyone sleeps dressed, and the house empties at the sound of a conch"
    people:
      - {name: Bryher Sandry, trade: mud runner, manner: wears a child’s sack around her neck, wants: "the posts put back by night, along a line that only she knows, before anyone else dies; pays 30 gp"}
      - {name: Lysander Crowle, trade: stable owner, manner: keeps wiping his spotless boots, wants: "whoever moves the posts caught in the act, and his drowned groom dug out for burial; pays 200 gp"}
      - {name: Mylor Eddery, trade: ladder keeper, manner: counts everyone down and up again, wants: "to know why one more climbs up than went down; the drowned groom’s ghost goes to Bryher’s door; pays 20 gp"}
    goods:
      - {name: mud pattens, gp: 3, use: Cross quicksand at half speed.}
      - {name: salvage sled, gp: 8, use: One person drags 300 pounds over wet ground.}
      - {name: throwing flag, gp: 1, use: Claims a find from 60 feet away.}
      - {name: tide candle, gp: 2, use: Whistles a turn before the water returns.}
      - {name: vaulting pole, gp: 4, use: Clears a fifteen-foot gully or pit.}
    hirelings:
      - {trade: sack runner, gp: 2, note: Mv 180 unarmored; leaves when the conch blows.}
      - {trade: sand prodder, gp: 2, note: Finds pits and soft ground on 4 in 6.}
    amid: "The tidereeve will judge no race until the trouble is over. Meanwhile a few people slip out to win back their losses on the sands, and turn for home later each day."
    ruling: "Ends every audience the moment the tide turns. Once a runner himself, he longs to see the horses beaten."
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
    closer: The whale promised to stay until spring was declared, and the council has never declared it. Crowning a May queen on the quay, in any month, would free her, and in thanks she would push up a real breakwater. The pilot Senara Jelbert pays 150 gp to see it done.
    sought: because a giant keeps taking one man’s goats, and the same wording would bind it to stop. The harbormistress gives it up once the whale is gone. The goatherd, Ewan Tarnock, pays 300 gp.
    abroad: "The anchor wagons: Smiths are hauling barbed chains to [site], and hiring guards at 2 gp a day. Far out at sea something huge keeps pace with them, calling for its mother."
    gossip: It’s been winter there for two hundred years, by law. They fine you for picking a primrose.
    inn: "The Blowhole: beds 5 sp; the house rises and falls with each slow breath, and nobody sleeps better anywhere"
    people:
      - {name: Senara Jelbert, trade: senior pilot, manner: rests one hand on the breakwater, wants: "the shipowners’ barbed chains sunk in the harbor, before one is bolted to the whale; four smiths (AC 8 [11], HD 1, hp 5, hammer d6, Mv 120, Ml 7) sleep on them; pays 100 gp"}
      - {name: Horatio Blanchard, trade: shipowner, manner: wears furs in all weathers, wants: "the first chain bolted on by night, because one gale without the whale would drown the lower town; pays 300 gp"}
      - {name: Pip Arkwell, trade: barnacle scraper, manner: shouts from long habit, wants: "help finding what makes the whale groan; rid of an old harpoon, she asks if it is spring; pays 20 gp"}
    goods:
      - {name: whale-speech horn, gp: 30, use: Asks any whale one simple question.}
      - {name: barnacle glue, gp: 5, use: Sets in a round and holds a person’s weight.}
      - {name: shed baleen, gp: 2, use: A springy strip that lifts latches.}
      - {name: spout water, gp: 8, use: A swallow doubles the time one breath lasts.}
      - {name: legal winter cloak, gp: 6, use: Gives +2 to saves against cold.}
    hirelings:
      - {trade: whale groom, gp: 2, note: Can calm any beast larger than a house.}
      - {trade: chain smith’s striker, gp: 3, note: Breaks or mends any link in a turn.}
    amid: "The shipowners say that the trouble makes this no year to lose her. She has heard the same about every other year."
    ruling: "Goes mittened past the flowers, remarking on the frost. She will declare no spring until she is sure of another breakwater."
  - name: Brandywick
    kind: town
    drawing: harbor
    look: Prim, shuttered houses around a customs hall far larger than the harbor needs.
    story: Smugglers and revenue men have shared the takings for years, and stage their chases. Now an honest officer has come. Half the town wants her drowned, and half wants her promoted elsewhere.
    ruler: Collector Jabez Noon
    prize: the schedule of surprise raids
    rumor: There’s a battle on the beach there every Friday, and the same man’s been killed nine times.
    lie: The revenue there’s all for show. Land what you like under their noses.
    truth: One of them now uses real bolts.
    closer: The officer, Constance Ferrier (AC 6 [13], HD 3, hp 14, crossbow d6, Mv 120, Ml 10), shoots real bolts. Six smugglers (AC 8 [11], HD 1, hp 4, oar d6, Mv 120, Ml 7) mean to drown her at Friday’s mock battle. One great seizure would get her promoted first. That needs 300 gp of brandy, and a volunteer villain.
    sought: because their carrier has been raided three times, and wants to know the next date. Any revenue man sells it for 40 gp. The carrier, Seth Wagstaffe, pays 150 gp.
    abroad: "The real wound: A smuggler who fled [site] last Friday sits in a ditch, still astonished by the bolt in his thigh. He offers his two kegs (40 gp) to be carried home unseen."
    gossip: The smugglers have dug a real grave there for this Friday’s battle. It’s a woman’s length.
    inn: "The Seized Goods: beds 5 sp; raided nightly at nine, when the officers take their usual table"
    people:
      - {name: Constance Ferrier, trade: revenue officer, manner: eats alone with her back to the wall, wants: "four honest deputies to stand beside her at the next mock battle; pays 25 gp each, from her own purse"}
      - {name: Barty Nankivell, trade: smugglers’ leading man, manner: dies beautifully on request, wants: "a stranger to be caught with a huge cargo, so that the officer is promoted alive; pays 100 gp and an escape"}
      - {name: Tryphena Hoad, trade: churchwarden, manner: sloshes slightly when she walks, wants: "her late husband’s coffin found; smugglers have it, and have chalked the officer’s name on it; pays 35 gp"}
    goods:
      - {name: bladder of stage blood, gp: 1, use: Foes take the wearer for dead on 4 in 6.}
      - {name: folding cutlass, gp: 6, use: Seems to run a person through.}
      - {name: hollow petticoat, gp: 9, use: Hides two gallons or a short sword.}
      - {name: duty-paid seal, gp: 20, use: Gets one load past any toll.}
      - {name: backward horseshoes, gp: 4, use: Trackers go the wrong way.}
    hirelings:
      - {trade: professional casualty, gp: 2, note: Falls twenty feet unhurt; draws off pursuers.}
      - {trade: revenue rummager, gp: 3, note: Finds false bottoms on 4 in 6.}
    amid: "The mock battles are called off until the trouble is over, and the drowning is set for the first Friday after that. Meanwhile the townsfolk reckon their profits behind shutters."
    ruling: "Winks even when he is serious. He has the officer’s promotion written out, and needs only a captured cargo to justify it."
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
    closer: The storm also demands anyone who shouts back, and buffets them for d6 a day until they apologize. The sailor, Denzil, who called her a draft, is in the tallest windmill under five guards (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 7). His sister, Morva Hocking, pays 200 gp to have him read his apology from the harbor wall.
    sought: because its words would soften two feuding families here. The sailor’s sister gives it up once he has read it out. A go-between, Irene Maddrey, pays 150 gp.
    abroad: "The inquiry: A small, cold whirlwind from [site] lifts each traveler’s hat and looks at the face. It buffets for d6 anyone who laughs, and pushes helpers along at double speed."
    gossip: The tallest mill there takes in a dinner every day, and someone’s been dropping notes in the flour.
    inn: "The Lee Side: box beds 5 sp, with straps; the chimney asks each new guest whether his name is Denzil"
    people:
      - {name: Morva Hocking, trade: sailor’s sister, manner: leans forward even indoors, wants: "a rope and a file got to her brother, inside the dinner that the millers send up daily; gives his boat"}
      - {name: Everard Grist, trade: master miller, manner: has gold weights sewn in his hems, wants: "a fresh insult shouted at the storm by some stranger, in case Denzil escapes; pays 250 gp"}
      - {name: Tressa Fairlead, trade: handrail splicer, manner: clips on to whoever is nearest, wants: "her hat, with 40 gp in it, back from the spire, which faces Denzil’s window; gives half"}
    goods:
      - {name: street harness, gp: 5, use: "Clipped on, the wearer cannot be blown or swept away."}
      - {name: gale lantern, gp: 12, use: No wind can put it out.}
      - {name: lead-tipped arrows, gp: 6, use: Twenty; they ignore wind but fly half as far.}
      - {name: message kite, gp: 3, use: Carries a line 300 feet downwind.}
      - {name: book of hand signs, gp: 2, use: Two readers can talk without sound.}
    hirelings:
      - {trade: sail reefer, gp: 3, note: Climbs anything that moves; cannot whisper.}
      - {trade: street ferryman, gp: 2, note: Weighs 300 pounds; anchors any rope.}
    amid: "The gale drops for an hour at a time, while she listens. People hurry out in those lulls to deal with the trouble."
    ruling: "Bellows indoors, and has stones sewn in her coat. Tell her which mill holds the sailor, and she lends six watchmen."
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
    closer: Sixty lamps have been relit, and the head lighter, Isambard Wyke, knows which. Seen through water, a relit lamp looks green. Wyke would stop for one night if someone first freed his son from the insurers’ house. Its two porters (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7) admit anyone delivering oil. The claims come to 6,000 gp.
    sought: because a local mother rightly hopes that it is her son’s. The lampwarden yields it to whoever finds him, beached and alive a mile from the quay. The mother, Sanna Colbrand, pays 200 gp.
    abroad: "The dead man: A castaway, six years gone, is walking home to [site]. He fears that his wife has remarried, and asks the party to go ahead and look. She has not."
    gossip: Look at the lamps there through a glass of water. The ones that have been relit show green.
    inn: "The Long Watch: window seats 3 sp, beds free; the wives never use the beds"
    people:
      - {name: Isambard Wyke, trade: head lamplighter, manner: will not meet any woman’s eye, wants: "someone to tell one woman the truth, since he has relit her husband’s lamp for nine years; pays 100 gp"}
      - {name: Melyor Coverack, trade: skipper’s wife, manner: polishes one blue lamp all day, wants: "the relighting to go on, because she knows that her man is dead, and her children do not; pays 30 gp to have the lighters guarded"}
      - {name: Fulke Ormerod, trade: glass stainer, manner: has fingers of six colors, wants: "to learn who tends a lamp for no boat; an orphan does, and she sees which are relit; pays 15 gp"}
    goods:
      - {name: life lamp, gp: 40, use: Goes out when one named person dies.}
      - {name: lighter’s pole, gp: 3, use: Lights or snuffs a flame fifteen feet away.}
      - {name: set of colored panes, gp: 5, use: Sends lantern signals two miles.}
      - {name: widow’s oil, gp: 4, use: One flask burns for three nights.}
      - {name: vigil tea, gp: 1, use: Keeps a watcher awake until dawn.}
    hirelings:
      - {trade: lamp boy, gp: 1, note: Relights a torch in one round in any weather.}
      - {trade: waiting wife, gp: 2, note: Spots a sail or rider at twice the distance.}
    amid: "Meanwhile the women face the trouble alone, and take turns minding one another’s lamps. Many badly need the insurance money."
    ruling: "Can name the crew of every lamp, and does. She puts off the wives’ request because her daughter’s lamp is among them."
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
    closer: Rings tighten as the interest grows, and a wearer loses 1 Constitution a month until freed. The locksmith, Damaris Latch, made them herself, and hides in the bird lofts. Burning the lenders’ tally sticks would open all 300 rings. Four bailiffs (AC 6 [13], HD 2, hp 9, club d6, Mv 120, Ml 8) guard the sticks in the counting house, where they hang drying over the stove.
    sought: because a debtor has fled to them, and is starving in her ring. The locksmith lends it to anyone who helps her. The debtor’s father, Lorens Achurch, pays 150 gp.
    abroad: "The thin man: A debtor from [site] lies starving, his throat locked in a ring. A collector (AC 7 [12], HD 2, hp 9, club d6, Mv 120, Ml 8) is tying his ankles."
    gossip: Each ring there is tied to a notched stick in the counting house. A mouse ate one, and the ring fell off.
    inn: "The Full Gullet: beds 4 sp, cash only; the kitchen serves broth through a straw at the back door, free"
    people:
      - {name: Damaris Latch, trade: bird-loft sweeper, manner: hides fine hands in big gloves, wants: "a starving boy smuggled to her loft, past the bailiffs, before his ring closes; pays with a key to any one lock"}
      - {name: Cornelius Uren, trade: moneylender, manner: eats constantly from a paper of shrimps, wants: "the locksmith found and held for the hatchet; pays 400 gp, or cancels any one debt"}
      - {name: Colan Sprague, trade: cormorant fisher, manner: whispers past a tight brass ring, wants: "his birds’ debt queried, which gets the asker near the tallies; gives half his catch"}
    goods:
      - {name: ringed cormorant, gp: 25, use: Catches a day’s food in an hour.}
      - {name: debtor’s broth, gp: 1, use: A day’s food in one sip; tastes vile.}
      - {name: throat shim, gp: 6, use: "Worn under a noose or collar, it prevents choking."}
      - {name: beast ring, gp: 15, use: Stops a creature from swallowing anyone.}
      - {name: black slate knife, gp: 3, use: Does d4; cannot rust.}
    hirelings:
      - {trade: ringed debtor, gp: 1, note: Needs no rations but crumbs; fits through bars.}
      - {trade: bird handler, gp: 2, note: Her cormorant fetches small things from deep water.}
    amid: "The trouble has driven forty more families to the moneylenders. The newest throat rings are in children’s sizes."
    ruling: "Strokes the scar where his own ring used to be. He paid his debt, and expects the locksmith’s customers to pay theirs."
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
    closer: The emigrants’ happy letters home are forged by Lavinia Penhale, who has listed every victim. The buyer at the reef (AC 5 [14], HD 6, hp 27, whip d6, Mv 120, Ml 9) works the emigrants in his coral quarry, four days’ sail off. He keeps no guards, only the key to the fresh water. Her list, read aloud in the sheds, would raise 400 rescuers.
    sought: because a girl here means to sail, and her father would show her that her cousin’s letter is in the same hand. An emigrant’s mother lends hers, for a promise of news. The father, Hugh Devonal, pays 100 gp.
    abroad: "The leaving party: A whole hamlet is walking to [site], singing, to emigrate. They show a glowing letter from a cousin who, one child remarks, could never write."
    gossip: The ships from there are back in nine days, and the golden land is supposed to be three months off.
    inn: "The Last Night Ashore: floor space 1 sp; emigrants leave their door keys on its rafters, ten thousand so far"
    people:
      - {name: Lavinia Penhale, trade: agents’ penwoman, manner: wears a brace on her writing wrist, wants: "one emigrant brought back alive from the reef, since nobody will believe a forger; pays 180 gp"}
      - {name: Magnus Fairweather, trade: shipping agent, manner: gives every child an orange, wants: "guards for the next sailing, who will stay on deck and ask nothing; pays 50 gp each"}
      - {name: Morag Colquhoun, trade: wall chalker, manner: reads every message aloud as she passes, wants: "the man who chalks “Wait for me, Nan” found; Nan’s letters keep coming, but she died on the quay; pays 10 gp"}
    goods:
      - {name: stowaway’s cask, gp: 10, use: "Holds one person and a week’s water, and opens from inside."}
      - {name: settler’s outfit, gp: 8, use: "Axe, spade, seed and tent; half price, never used."}
      - {name: weatherproof chalk, gp: 1, use: Its marks last a year under rain or sea.}
      - {name: homing pigeon, gp: 12, use: Brings one true letter back here.}
      - {name: split coin, gp: 2, use: Each half grows warm within a mile of the other.}
    hirelings:
      - {trade: brother left behind, gp: 1, note: Morale 11 while searching for any missing person.}
      - {trade: dismissed deckhand, gp: 3, note: Knows the emigrant ships’ course; drinks to forget it.}
    amid: "No ship sails until the trouble is over, and every day of it sends more people to the sheds to wait for a berth."
    ruling: "Waves off every ship with a yellow scarf. If exposed, he offers a chart of the reef in exchange for his life."

afoot:
  - "The stranded shark: A shark (AC 6 [13], HD 4, hp 18, bite 2d6, Mv 180, Ml 9) circles a rock in a tide pool, where a girl sits. The tide covers the rock in three turns. Fresh meat distracts the shark long enough to fetch her."
  - "The egg gatherer: A man dangles from the cliff, while three harpies (AC 7 [12], HD 2*, hp 9, talons d6, Mv 60 fly 150, Ml 7) pick at his rope. It parts in five rounds, unless someone makes him return their egg, worth 100 gp."
  - "The gauntlet: Small seals are racing for the surf, and six giant skuas (AC 7 [12], HD 1, hp 4, beak d6, Mv 30 fly 180, Ml 7) are eating them. Whoever fights the birds off will be carried ashore by a seal, once, when drowning."
  - "The swollen whale: Four ghouls (AC 7 [12], HD 2*, hp 9, claws d6 + paralysis, Mv 120, Ml 9) are gnawing a bloated whale, but would prefer the party. An arrow bursts the whale, doing 2d6 to all within 20 feet. Inside is 150 gp of ambergris."
  - "The sand castle: A young giant (AC 5 [14], HD 6, hp 27, spade 2d6, Mv 120, Ml 7) wants the party to garrison his sand castle, and fights if refused. The tide soon collapses it, doing d6. He gives each defender a 20 gp pearl."
  - "The wrack line: A heap of kelp (AC 7 [12], HD 5, hp 22, 2 lashes d6, Mv 60, Ml 12) has a boot sticking out of it. It drags anyone who touches it toward the surf. Hauled onto dry sand, it withers, leaving 85 gp among bones."
  - "Breathing holes: Water spurts from the flats ahead. Six giant razor clams (AC 4 [15], HD 1, hp 4, slash d8, Mv 10, Ml 12) stab upward at footsteps. Going around takes two hours. Salt poured down a hole brings one up helpless, and it feeds four."
  - "The cattle raid: Eight sea raiders (AC 6 [13], HD 1, hp 5, ax d8, Mv 120, Ml 8) are shoving a stolen bull up a gangplank. One thrown stone sets it goring them. Its owner, hiding in the dunes, offers 50 gp for its return."
  - "The paced treasure: Six pirates (AC 7 [12], HD 1, hp 4, cutlass d6, Mv 120, Ml 7) have dug forty holes, and seize strangers to dig more. Their map is signed by a dwarf. Anyone who follows it with short paces finds the chest, holding 240 gp."
  - "The beach master: A wagon-sized bull seal (AC 6 [13], HD 5, hp 24, bite d12, Mv 60, Ml 10) roars among his cows, on the only strip between cliff and surf. He charges anything taller than himself. Crawling past is safe, but slow and filthy."
  - "The landing party: Five fish men (AC 6 [13], HD 1, hp 5, trident d6, Mv 60 swim 150, Ml 7) are exploring the beach in helmets full of water, and want a human specimen. They will settle for a candle. A cracked helmet sends its wearer running."
  - "The new shell: A giant hermit crab (AC 3 [16], HD 3, hp 13, claw d8, Mv 60, Ml 9) has outgrown its rowboat, and wants a hut with a fisherman inside. For two rounds between homes it is AC 9 [10], and flees if hit. He pays 20 gp."
  - "The figurehead: An oak woman (AC 5 [14], HD 5, hp 22, fist 2d6, Mv 30, Ml 10) crawls from a wreck, and grabs someone to be her ship. She fights if put down. Carried in front for a mile, she reveals 90 gp of her cargo."
  - "The mermaid’s lift: A stranded mermaid (AC 7 [12], HD 3, hp 13, bite d8, Mv 180, Ml 8) offers a 60 gp pearl to be carried to the water, then keeps saying, “A little deeper.” Dropped at knee depth, she sulks and pays. Waist deep, she attacks."
  - "The flower pool: Three table-sized anemones (AC 8 [11], HD 3*, hp 13, sting d6 and save or be held, Mv 0, Ml 12) bloom in a rock pool around a 130 gp silver helmet. Fed a day’s rations, one stays shut for a turn."
  - "The limpets: Seven kobolds (AC 5 [14], HD ½, hp 2, pick d4, Mv 60, Ml 6) creep about under giant limpet shells, cutting purses. When threatened, they clamp down, and no blow can hurt them. Tapping a shell for a turn makes its owner surrender everything."
  - "The filling footprints: The party’s footprints are filling with blood. A wraith (AC 4 [15], HD 4*, hp 18, chill d6, Mv 150, Ml 12) is stepping in each one, and catches up in a turn. Only silver hurts it. Wading through the surf breaks the trail."
  - "The cliff angler: From the clifftop, an ogre (AC 6 [13], HD 5, hp 22, gaff 2d6, Mv 90, Ml 9) lowers a hooked ham to the beach. Whoever takes it saves or is reeled up. Three people pulling together bring him over the edge, for 3d6."
  - "The drying wings: A sodden wyvern (AC 4 [15], HD 7*, hp 31, sting 2d6 + poison, Mv 60 fly 210, Ml 8) spreads its wings on a sea rock, watching the party. It can fly in three turns, and will hunt them. The nearest cave is two turns away."
  - "The salt boilers: Six lepers (AC 9 [10], HD 1, hp 3, rake d4, Mv 90, Ml 9) are boiling seawater, and throw stones, expecting to be driven off. Anyone who eats with them stays healthy, and learns a tidal shortcut that saves half a day."
  - "The starfish war: Five yard-wide starfish (AC 6 [13], HD 2*, hp 9, grip d6, Mv 30, Ml 12) are crawling up the beach toward a sleeping oysterman. He has been chopping them up for weeks. Blades double their number; fire kills them."
  - "The lifeboat crew: Eight skeletons (AC 7 [12], HD 1, hp 4, oar d6, Mv 90, Ml 12) strain to launch a lifeboat buried in shingle. They strike anyone who walks by without helping. After an hour’s digging they row out, and return with a living sailor."
  - "The castaway: A show bear (AC 6 [13], HD 6, hp 26, claws 2d6, Mv 120 swim 90, Ml 8) has swum ashore from a wreck, starving. It is heading for some children at the rock pools. Ten days’ rations, or a fight, will stop it."
  - "The sand hoppers: Out of the dry seaweed spring twelve cat-sized sand fleas (AC 7 [12], HD ½, hp 2, bite d3, Mv 150, Ml 7). They leap at bare skin, but will not follow into the surf. An angler nearby pays 3 gp each for bait."
  - "The loose kegs: Six kegs of brandy, worth 30 gp each, tumble in the surf. Whoever lands one saves or takes d4. A revenue officer arrives in a turn, and seizes all that he sees. He is too polite to ask anyone who is sitting to get up."
  - "Around the headland: The tide is closing the beach below a cliff. Anyone who wades around now saves or takes d6 on the rocks and loses a carried item. Waiting on a ledge costs six hours, and yields two days’ mussels each."
  - "The shining sand: A cockle picker has sunk to her thighs in quicksand, and the tide is a turn away. Anyone who walks out sinks too; anyone who crawls on a shield or plank does not. Saved, she guides the party for two days."
  - "The fresh fall: The cliff has just collapsed, spilling half a graveyard onto the beach. Four rings glint among the bones. Each turn of searching finds one, worth 30 gp, and brings down more cliff on 2 in 6, for 2d6."
  - "The long net: A whole village is hauling a net up the beach, and losing. Adding 40 total Strength lands it, and earns a week’s fish and a feast. If the haul fails, anyone who does not let go is dragged through the surf for d4."
  - "The listening shell: A pink conch lies on the sand, shouting faintly. A marooned sailor has its twin, and describes the stars over his island. Taking the message to any port gets him rescued, and he sends 100 gp, and keeps talking."
  - "The singing sands: This white beach squeaks underfoot, and repeats the last words of whoever walked here before. They are smugglers’ words, and tell which boulder hides 70 gp of lace. The next comers will hear whatever the party says, and the smugglers are next."
  - "The beached pod: Nine porpoises lie gasping on the sand, while an old woman runs between them with one bucket. Keeping them wet until the tide returns takes half a day. Afterward they follow the party along the shore, driving fish to them for a week."
  - "The sea cure: A gouty duchess is adrift in her wheeled bathing hut, which the tide has lifted off the beach. Her footmen cannot swim. Whoever takes a rope out earns 75 gp, or nothing if they are seen to laugh."
  - "The tide writing: Each wave leaves a line of writing on the sand, and the next wipes it away. It answers one written question about anything that lies under the sea. Then it asks for the writer’s boots, and takes them with a d6 wave if refused."
  - "The amber storm: Last night’s gale has strewn the shallows with amber, and breakers are still pounding in. Each turn of wading gathers 20 gp, up to 120 gp. Each turn, a wader who is not roped saves or is dragged out, taking d8."
  - "The driftwood fire: A beachcomber invites the party to dry off at his blue-burning fire. Each plank shows, in the flames, how its ship was lost. Whoever watches for an hour can foretell storms for a month, but must save to board any boat."
