format: 1
ruins:
  - name: Wader’s Tower
    entrances:
      - "The shin ladder: rungs climb one iron leg, past a heron’s nest, to a hatch"
      - "The lifted foot: its sole hangs open ten feet up, and the leg is hollow"
    rooms:
      - name: Boot Room
        role: entrance
        features: [rack]
        look: Waders swing on a rack, though there is no draft. A notice asks callers to be seated while the house is moving.
        search: Whenever the tower takes a step, anyone not seated or tied must save or fall for d4 damage. The longest waders keep out leeches, rot grubs and water.
      - name: The Wheelhouse
        role: heart
        features: [throne, machine]
        look: "Up six steps, the top floor: a skeleton sits strapped in a throne, steering a dead machine toward the horizon."
        search: "The skeleton grips the ivory tiller. Promised a ride home, eleven miles off, he lets go. If the tiller is wrenched away, the tower stamps: d6 damage to everyone inside. Each cask of oil in the hip buys one mile, in circles if nobody has the tiller."
      - name: The Hip
        role: hall
        features: [machine, barrels]
        look: An iron ball joint, big as a haystack, fills a machine furred with rust. Casks lie drained around its funnel.
        search: One cask of oil is still full. Poured into the funnel, it sets the tower walking a mile at once, steered or not. Lard also works, with a limp.
      - name: Gimbal Kitchen
        role: chamber
        features: [hearth, table]
        look: Hearth and table hang in brass rings, perfectly level. It is the floor that is crooked.
        search: "A bowl on the table cannot be spilled, even upside down: 90 gp. The frying oil, skimmed and strained, makes half a cask."
      - name: Sole Scrapings
        role: chamber
        features: [crates]
        look: "Crates hold things pried from the tower’s feet, all flat: a punt, a helmet, most of a shrine."
        search: Each flattened thing is tagged with its owner’s name and an apology. Any owner pays 20 gp to have one back. The helmet can be thrown as an ax.
      - name: Homecoming Room
        role: chamber
        features: [shelves]
        look: Shelves of wrapped presents run from a rattle, through dolls and dancing shoes, to a shawl for an old woman.
        search: The presents are for the wizard’s daughter, who still keeps a lamp lit. They would sell for 120 gp. If they are delivered, she gives the party his spare spellbook.
      - name: Knee Locker
        role: cell
        features: []
        look: A cable as thick as a thigh runs from floor to ceiling, humming. A mallet hangs beside a painted cross.
        search: "The cross marks the tower’s reflex. Struck with the mallet, once a day, it makes the lifted leg kick: 6d6 damage to whatever stands in front of the tower."
      - name: Chart Room
        role: chamber
        features: [table]
        look: A map is nailed to a table. A line of pins crosses it, turns aside again and again, and stops just short of a drawn cottage.
        search: Each detour is labeled with something that the wizard wanted to see first. The pins mark ground firm enough for the tower; following them, a party is never mired. Guides pay 80 gp for the map.
    map: The map shows the tower’s one broad deck, slung between the legs. The Wheelhouse is raised a few steps above it.
    monsters:
      - name: trodden fenman
        plural: trodden fenmen
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, flat eel spear d6, Mv 90, Ml 9
        special: Dead, and an inch thick. Slides under doors, and surprises on 4 in 6.
        abilities: 1
        wants: The tower never to take another step.
        doing: [peeling slowly off the wall, pouring sand into an oil pipe, flapping a little in the draft]
      - name: stoker imp
        number: d6
        mind: person
        stats: AC 7 [12], HD ½, spanner d4, Mv 120, Ml 6
        special: Bound to serve until the journey ends. Obeys whoever brings oil.
        abilities: 0
        wants: To arrive.
        doing: [asking how far it is now, tightening a bolt with both feet, sucking on an oily rag]
      - name: loose mainspring
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, lash d8, Mv 120, Ml 12
        special: Runs down after four rounds, and must rewind for one.
        abilities: 0
        doing: [coiling tighter with a steady click, walking end over end, scoring bright curves in the floor]
    traps:
      - {name: Piston, sign: "A round patch of floor is hammered bright, under a greasy hole.", effect: "Step on the patch: a piston drops for [damage]; save to dodge."}
      - {name: Sliding counterweight, sign: "A lead block rests at the high end of a long scrape.", effect: "Cross the scrape: the floor dips, and the block slides for [damage]; save to jump."}
      - {name: Rusted plate, sign: "Daylight shows through pinholes in one floor plate.", effect: "Tread on the plate: save or drop into the mire below for [damage], and climb a leg to return."}
    specials:
      - {look: "A brass spyglass is clamped to the wall, aimed at one spot.", search: "It shows a lamp in a cottage window. A watcher cannot get lost for a week, but must save or weep for a turn."}
      - {look: "A pair of small iron boots marks time in a corner.", search: "Oiled and worn, they walk all night while the wearer sleeps. Each night, on 1 in 6, they head for the wizard’s home instead."}
    containers: [Sea chest lashed to ringbolts, Drained oil drum with a padlock, Traveling trunk with many labels, Riveted tool locker]
    hiding: [inside a dry oil pipe, behind an inspection plate, in a hammock slung against the ceiling]
    objects: [a gold spirit level, a silver oilcan with a heron’s beak, a jeweled dial that counts miles]
    keys: ["a winding key, swinging on a plumb line", "an iron key, jammed between two cogs"]
    secrets: [One wall plate has wing nuts instead of rivets; unscrew them., A dry oil cup juts from the wall; fill it.]
    clues: ["A loading plan on the wall blames the tower’s limp on the weight of coin hidden in [room]."]
    levers: ["A handle is marked TRIM. Pulling it tips [room] steeply, and everyone there saves or falls for d4."]
  - name: Saint Wenna’s
    entrances:
      - "The belfry louvers: step from the gutter, and take a tarred stair down to the crypt"
      - "The rose window: a short dive, guided by a skipping rope tied to the tracery"
    rooms:
      - name: Mothers’ Landing
        role: entrance
        features: [pews]
        look: Dry shawls lie folded along a pew. The doorpost is notched with children’s heights, the same notches cut deeper every year.
        search: A slate begs visitors not to mention dates. A child who is told the year weeps until comforted, flooding the room by a foot each turn.
      - name: Wenna’s Lap
        role: heart
        features: [statue, tomb]
        look: The saint’s statue sits on her own tomb, one hand raised. Small wet footprints lead up to her knees and away.
        search: The saint’s horn comb lifts freely from her hand. One child who wears it can leave and grow up, but must never take it out. Any other child carried outside drowns again. All nineteen children know this. They have drawn straws, and the losers are being brave.
      - name: The Long Playtime
        role: hall
        features: [boat]
        look: Damp children crew a rowboat on the dry floor, under a sail of christening gowns. They are short of a sea monster.
        search: Anyone who plays the monster for a turn is shown one trap or secret door. The captain, Perrin, has been six for twenty years, and is tired of it.
      - name: Waking Beds
        role: chamber
        features: [beds]
        look: Little beds stand ready, each with a towel and a bucket. One pillow is freshly dented.
        search: A drowned child laid in these beds coughs and wakes in an hour. Nobody else does. Under one bed lies a drowned man, whose mother folded him up as small as she could.
      - name: Toy Harbor
        role: chamber
        features: [pool]
        look: Hundreds of toy boats circle a black pool, with no wind to move them.
        search: A toy boat, launched in a living person’s name, sinks if that person will be in danger on water this week. The children use it to learn who is coming to play.
      - name: Mending Corner
        role: chamber
        features: [table]
        look: A table is heaped with small clothes, patched until little but the patches remains. None has ever been let out.
        search: A letter in the workbasket offers a farm to whoever brings little Tilly home. Her mother, who wrote it, is eighty, and Tilly no longer recognizes her.
      - name: Best Hiding Place
        role: cell
        features: [coffins]
        look: Behind a stack of short coffins, somebody is trying very hard not to giggle.
        search: The giggler, Wilkin, has been winning hide-and-seek for sixty years. If the party keeps his secret, he whispers what has passed this way today.
      - name: Birthday Room
        role: chamber
        features: [table]
        look: Nineteen places are laid at a low table. One cake has five candles, and holes where there have been many more.
        search: The mothers bring one cake for everyone. Eleven place cards are turned over, for children whom nobody visits now. Anyone who gives one of those a present cannot drown for a year.
    map: The map shows the crypt beneath the sunken chapel. The saint keeps the water out, and children sleep in the niches.
    monsters:
      - name: mother who stayed
        plural: mothers who stayed
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, sewing shears d4, Mv 90, Ml 11
        special: White-haired and half blind. Her scream brings a wandering monster.
        abilities: 0
        wants: Someone to look after her child when she dies.
        doing: [calling a child in to supper, darning a sock by touch, hiding gray hair under a scarf]
      - name: undertow
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, drag d6, Mv 90, Ml 12
        special: Water that wants its dead back. Its victim saves or chokes for d4 rounds.
        abilities: 1
        doing: [flowing uphill after small footprints, feeling along the wall with wet fingers, carrying off a little shoe]
      - name: made-up bear
        number: d2
        mind: beast
        stats: AC 8 [11], HD 2, hug d6, Mv 90, Ml 8
        special: The children invented it. Cannot see anyone whose eyes are covered.
        abilities: 0
        wants: To chase somebody who will shriek.
        doing: [growling the actual word growl, shedding blue chalk from five legs, peering around for someone to chase]
    traps:
      - {name: Hopscotch, sign: "Chalk squares cross the floor. Number four has a sad face.", effect: "Step on the fourth square: it tips into a grave for [damage]; save to hop clear."}
      - {name: Bucket prank, sign: "A string runs up to a stone font, balanced on a ledge.", effect: "Trip the string: the font falls for [damage]; save to dodge. The children forget that people can die."}
      - {name: Weeping wall, sign: "A rag doll is stuffed into a dripping crack.", effect: "Touch the doll: it pops out, and a jet of water deals [damage] and douses all lights."}
    specials:
      - {look: "A tin cup hangs on a string that vanishes into the wall.", search: "A child answers one question about the crypt, then sets a dare, such as going ten steps with no light. Whoever refuses the dare gets no save against the next trap."}
      - {look: "A wooden top spins by itself, and never slows.", search: "Whoever stops it grows a year younger, once. They must save, or forget that year and one spell or skill learned in it."}
    containers: [Toy box painted with ducks, Small unused coffin, Parish poor box on a chain, Trunk of dressing-up clothes]
    hiding: [inside a rocking horse, under a heap of outworn shoes, in a niche walled up with toy bricks]
    objects: [a silver rattle with coral teeth, a gold locket holding a wet curl, an ivory ark with nineteen animals]
    keys: ["a church key, used as a doll’s sword", "a brass key, at the end of a trail of chalk arrows"]
    secrets: [A door is chalked on the wall at child height; knock and ask to play., Small handprints climb the wall; press the highest.]
    clues: ["A child’s pirate map, in chalk, puts a large cross on real treasure in [room]."]
    levers: ["A bell rope ends in a rag handle. Pulling it rings bedtime in [room], where creatures save or sleep for a turn."]
  - name: Bloodiron Pits
    entrances:
      - "The first ladder: wooden pegs under the headframe, where buckles begin to tug"
      - "The sword run: a gully scored bright by blades creeping in from the fen"
    rooms:
      - name: Ladder Foot
        role: entrance
        features: [rack]
        look: Wooden shovels and bone-toggled coats hang on a rack. Its one iron hook points sideways, trembling.
        search: Beyond the rack, iron armor halves its wearer’s speed, and a dropped blade slides off 10 feet a round. The six coats are quilted, and give AC 7 [12].
      - name: The Hedgehog
        role: heart
        features: [crystals]
        look: Centuries of swords bristle from a mass of black crystals, hilts outward. Another scrapes across the floor to join them.
        search: "A fist of black lodestone lies at the core, reached by an hour’s prying. Anyone in iron armor within ten feet sticks fast. When the lodestone is pulled out, all 900 swords fall: everyone near saves or takes 3d6 damage. Twelve of the swords are sound."
      - name: Blade Road
        role: hall
        features: [stream]
        look: A red stream crosses the floor. Knives, scythes and fishhooks inch along its bed like caddis worms.
        search: The stream is red with rust. Its blades all crawl toward the lodestone, and cut anyone wading against them for d4 damage. One dagger is struggling the other way.
      - name: Knight’s Wall
        role: chamber
        features: [bones]
        look: A suit of plate is spread-eagled on the wall, six feet up. Its owner’s bones have dribbled out below.
        search: "The armor takes four people to peel off. It is sound, but tugs toward the lodestone forever, like a compass. Scratched inside the visor: “Squire went for help.”"
      - name: Bronze Smithy
        role: chamber
        features: [forge]
        look: Every tool at this forge is bronze. The anvil, which is not, strains at four ropes.
        search: If its ropes are cut, the anvil flies across the room, smashing a door or doing 3d6 damage. A bronze sword and two bronze picks here ignore the lodestone.
      - name: Uphill Tramway
        role: chamber
        features: [rails, cart]
        look: An iron-shod cart stands chocked on oak rails, at the bottom of a slope, facing up.
        search: Unchocked, the cart races uphill toward the lodestone. Riders save or take 2d6 damage at the buffer. A week’s wages, 45 gp, are hidden under its seat.
      - name: Surgeon’s Crevice
        role: cell
        features: [beds]
        look: A cot with straps faces a wall stuck all over with arrowheads, nails and one pair of scissors.
        search: The cot is for surgery. After a turn on it, any iron in the patient’s body leaves by the shortest way, doing d4 damage and curing old wounds.
      - name: Nail Garden
        role: chamber
        features: [stalagmites]
        look: Iron filings have grown into furry black stalagmites, all bowing one way. They turn a little to follow a helmet.
        search: Anyone in iron armor who brushes one is furred over, and blind for a turn. A bagful, thrown, does the same to an armored foe. There is enough loose for three bags.
    map: The map shows the workings below the first ladder. Their rails are oak, because iron ones would not stay down.
    monsters:
      - name: knife shoal
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, blades d8, Mv 90, Ml 12
        special: Clings to iron armor, hitting every round until scraped off.
        abilities: 1
        doing: [rippling over the floor like sprats, circling a dropped buckle, splitting around a stone and rejoining]
      - name: stranded squire
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, wooden mallet d4, Mv 120, Ml 6
        special: Can strip anyone of armor in two rounds.
        abilities: 0
        wants: Help to pry a master off a wall, somewhere.
        doing: [hauling on a leashed sword, calling a knight’s name hoarsely, holding up hose with no buckle]
      - name: red digger
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, antler pick d6, Mv 90, Ml 8
        special: Drank the ponds for years. Too full of iron to climb the ladder.
        abilities: 0
        wants: The lodestone carried off, so as to go home.
        doing: [leaning hard against nothing, coughing rust into a rag, picking pins off one cheek]
    traps:
      - {name: Tethered scythe, sign: "A scythe blade floats level, straining at a rotten cord.", effect: "Brush the cord: the blade flies for [damage]; save to duck."}
      - {name: Lodestone seam, sign: "Hobnails and a helmet are stuck to the roof.", effect: "Walk beneath in iron armor: save or be snatched up for [damage], and hang until unbuckled."}
      - {name: Keg of nails, sign: "A small keg bulges on one side, prickling with points.", effect: "Jar the keg: it bursts, and all nearby take [damage]; save for half."}
    specials:
      - {look: "A black whetstone hangs on a thong, furred with filings.", search: "A blade stroked on it is +1 to hit iron armor for a day. On a roll of 1, it sticks to the foe."}
      - {look: "A clay cup catches a drip as red as blood.", search: "The rusty water heals d4 hp. For a day, iron weapons are +1 to hit the drinker."}
    containers: [Oak chest with wooden pegs, Iron box stuck to the wall, Bronze ore tub with a lid, Clay-lined assay case]
    hiding: [under a crust of red ochre, inside a clot of horseshoes, behind a shield stuck flat to the rock]
    objects: [a gold hilt with the blade rusted away, a silver compass that only spins, a bronze helm with garnet eyes]
    keys: ["an iron key, straining at the end of a string", "a key carved from antler, hung on a peg"]
    secrets: [Nails cling to the wall in the outline of a door; push it., An iron bead sits in a groove in the wall; slide it against the pull.]
    clues: ["A tally cut on an oak slat shows that the diggers hid everything that was not iron in [room]."]
    levers: ["A wooden crank raises a clay shutter. While it is up, all iron in [room] slams against one wall, wearers included."]
  - name: Fort Wicker
    entrances:
      - "The woven gate: ten minutes with an axe, and it heals in one turn"
      - "The badger run: a crawl beneath the roots, kept open by nightly gnawing"
    rooms:
      - name: Hurdle Porch
        role: entrance
        features: [rack]
        look: A weapon rack has sprouted. Axes hang at all heights in the walls, with withies grown neatly through their handles.
        search: The walls close any hole in one turn, and weave in anything set down as quickly. Fire only makes them smoke. Three of the axes can be freed.
      - name: Captain’s Basket
        role: heart
        features: [throne, chest]
        look: A wicker officer sits on a wicker throne, boots on a pay chest, one arm reaching for a shoot he missed.
        search: That wicker hand holds the captain’s pruning hook, whose cuts never regrow. Once it is taken, the walls close in five feet a round. Freeing the pay chest takes four rounds of chopping. It holds this room’s treasure, in packets marked with soldiers’ names.
      - name: Green Parade
        role: hall
        features: [pillars]
        look: Forty man-shaped baskets stand in ranks between living pillars. Catkins hang from their chins. Wrens go in and out.
        search: Each basket holds a soldier’s bones. They obey one shouted drill order a day, moving a step each round, and can form a wall or a corridor.
      - name: Pruners’ Roster
        role: chamber
        features: [table]
        look: "A table has rooted by all four legs. The roster on it gives every man the same duty, every hour: pruning."
        search: The roster’s last entry grants everyone a night off for the captain’s birthday. A note adds that salt keeps a cut in the walls open for a day.
      - name: Bark Infirmary
        role: chamber
        features: [beds]
        look: The cots have grown wicker lids. Under one lid, fingers are laced through the weave from inside. Strips of bark hang above.
        search: Six strips of bark each cure a fever. Anyone who lies on a cot is woven in, and shoots pierce them for d4 damage a turn until they are cut out.
      - name: Osier Armory
        role: chamber
        features: [shelves]
        look: Shields are ripening along the shelves, still on the stalk. The smallest are no bigger than saucers.
        search: Three shields are ripe. Each mends itself overnight if stood in water. A shield left on bare earth for a week starts growing a new fort.
      - name: The Last Gap
        role: cell
        features: [bones]
        look: Bones lie before a patch of wall paler than the rest, among heaps of tiny shavings.
        search: This soldier had a penknife, and cut exactly as fast as the wall grew. His diary names the sergeant who watered the fort with troll’s blood, and where she retired.
      - name: Well of the Root
        role: chamber
        features: [well]
        look: Roots as thick as legs crowd down a well. The water at the bottom is dark red, and the roots can be heard swallowing.
        search: Troll’s blood still taints the water. A drink heals d6 hp, but the drinker saves or sprouts twigs. A sack of salt, tipped in, stops all the walls from growing for a week.
    map: The map shows the fort’s ground floor. Every wall and corner tower is living willow, woven a yard thick.
    monsters:
      - name: grafted soldier
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, branch arm d6, Mv 60, Ml 9
        special: Half willow, and still alive. Takes root if still for a turn.
        abilities: 0
        wants: To be pruned, and to have his pay sent home.
        doing: [snapping buds off one elbow, shuffling to keep from rooting, whispering a sweetheart’s address]
      - name: strangling withy
        plural: strangling withies
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, whip d4, Mv 30, Ml 12
        special: A hit binds one limb, until cut for a round.
        abilities: 1
        doing: [weaving a basket around a rat, groping toward the warmth, threading through an empty boot]
      - name: bark hornet
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, sting d4, Mv 30 fly 150, Ml 8
        special: Chews through a wall in a round, and knows every shortcut.
        abilities: 0
        wants: Dry wood, such as spear shafts, to make paper.
        doing: [rasping a strip from a pike, drinking at a bleeding twig, squeezing out through the weave]
    traps:
      - {name: Bent sapling, sign: "One wall stave is bowed to the floor, held by a tendril.", effect: "Step on the tendril: the stave whips up for [damage]; save to dodge."}
      - {name: Eel-trap weave, sign: "Sharp rods ring the way ahead, all slanting inward.", effect: "Back up or turn among the rods: take [damage]. Going straight on is safe."}
      - {name: Spear shoots, sign: "Hard red buds stud the floor, around a pierced boot.", effect: "Stand still on the buds: they shoot up for [damage]; save or be pinned."}
    specials:
      - {look: "A willow bugle grows from the wall, by its mouthpiece.", search: "Blow it, and the nearest wall parts for one round. Whoever goes through last saves, or is caught for d6."}
      - {look: "A green slip stands in a helmet full of water.", search: "Bound to a wound, it heals d8 hp. Unless it is pulled out by dusk, that limb turns to stiff wood."}
    containers: [Hamper grown shut, Footlocker gripped by roots, Wicker arrow case in leaf, Iron ration bin split by shoots]
    hiding: [inside a swollen gall, under a wren’s nest in the weave, behind a patch of plaited bark]
    objects: [a silver gorget with a twig through it, a birthday cup engraved to the captain, a pair of gilded pruning shears]
    keys: ["a key, carried ten feet up by a growing branch", "a key of green wood, ripe on the stalk"]
    secrets: [One rod in the wall is dead and gray; draw it out., The weave runs backward in one patch of wall; unpick the top knot.]
    clues: ["Letters cut in the bark, stretched by years of growth, tell where the mess fund was hidden in [room]."]
    levers: ["A taut root crosses the wall. Plucking it makes every way out of [room] weave shut, until cut open."]
  - name: The Bride Barge
    entrances:
      - "The stern cabin: walk down the tilted deck, through the bows, into the tomb they broke"
      - "The robbers’ hatch: a slab in the reeds, shifted from below by somebody barefoot"
    rooms:
      - name: The Stove Bow
        role: entrance
        features: [boat, rubble]
        look: A gilded boat’s prow juts through the tomb wall, over rubble. Its plaster cupid has lost his head.
        search: "The barge’s helm is lashed on course with a garter. Its hull plugs the breach: stripping the gilding, worth 100 gp, lets the fen in ankle-deep."
      - name: The Dowry Spill
        role: heart
        features: [tomb]
        look: Something glints in the silt, all across the floor. On a stranger’s tomb, someone has laid out a wedding dress and veil.
        search: Under the veil is a turnip. The unsigned marriage contract is pinned to the dress; whoever signs becomes spouse and heir to a vile old lord. The glints are the 2,000 gp dowry, six turns’ raking. The bride, now a grandmother, wants none of it.
      - name: Wedding Breakfast
        role: hall
        features: [table, coffins]
        look: A banquet table has slid in whole and fetched up among the coffins. The place cards have been moved onto the lids.
        search: The dead in these coffins have never been invited to anything before. If someone toasts the bride, they all knock once, and that person’s next save against undead succeeds.
      - name: Groom’s Gifts
        role: chamber
        features: [crates, cage]
        look: Ribboned crates have burst around a gilt cage, tall enough to stand in, with a cushion.
        search: "The crates hold the groom’s gifts: slippers with lead soles, and a bridle made for a woman’s head. The cage’s silver padlock, worth 70 gp, cannot be picked."
      - name: Musicians’ Shoal
        role: chamber
        features: [pool]
        look: Viols and a drum drift on a pool, nudging each other. Six pairs of shoes are lined up at its edge.
        search: The bride warned the musicians, who swam off. The drum holds their signed oath of silence. The groom would pay 140 gp for it, and hunt down all six.
      - name: The Host’s Niche
        role: chamber
        features: [statue]
        look: A statue of the tomb’s owner, a stern old abbess, has one arm newly broken so that it points.
        search: "The statue points at a loose stone. Behind it is the bride’s note: “Thank you for the habit.” Any fugitive who rests here heals twice as fast."
      - name: Practice Closet
        role: cell
        features: [barrels]
        look: A water barrel stands under a wall of chalked numbers, rising from twelve to two hundred and six.
        search: "The numbers are seconds: the bride came here for a year, learning to hold her breath. Her spare cork corset, behind the barrel, will float someone in chain mail."
      - name: Chaperone’s Rest
        role: chamber
        features: [bones]
        look: Bones in gray silk sit against the wall. A chain runs from one wrist to an open bracelet.
        search: The chaperone unlocked the bride, and could not swim herself. Her prayer book holds a farewell. The bride never knew who freed her, and would give a 150 gp necklace to read it.
    map: The map shows the sunken tomb that the barge broke into. Only the bow is inside; wedding goods washed down the passages.
    monsters:
      - name: tomb sister
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, candlestick d6, Mv 60, Ml 10
        special: A dead nun, who gives sanctuary to anyone running from anything.
        abilities: 0
        wants: The bride’s secret kept from the groom.
        doing: [sweeping away a barefoot print, trying on a ribbon in private, mopping up fen water]
      - name: rotten garland
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1+1, thorns d4, Mv 60, Ml 12
        special: A hit ties the victim’s wrist to the nearest person’s, until cut.
        abilities: 1
        doing: [slithering along shedding black petals, tying two old bones together, curling into a lover’s knot]
      - name: groom’s bloodhound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, bite d6, Mv 150, Ml 10
        special: Drowned, and still hunting. Attacks anyone carrying the bride’s things.
        abilities: 0
        wants: A scent that was lost in the water.
        doing: [snuffling at a satin slipper, baying a gurgle of black water, casting about in circles]
    traps:
      - {name: Swollen rice, sign: "Burst sacks of wedding rice bulge from a high niche.", effect: "Disturb the sacks: the niche collapses for [damage]; save or be buried to the waist."}
      - {name: Saluting crossbow, sign: "A white ribbon runs ankle-high to a bunch of silk flowers.", effect: "Snag the ribbon: a hidden crossbow fires for [damage]; save to duck. It was meant to stop the bride."}
      - {name: Carpeted grave, sign: "A sodden red carpet sags in the middle.", effect: "Walk on the carpet: save or plunge into a flooded grave for [damage], wrapped tight."}
    specials:
      - {look: "A bouquet lies on the floor, perfectly fresh.", search: "Thrown, it makes whoever catches it save or adore the next person they see, for a day. On a miss it returns to the thrower."}
      - {look: "A two-handled loving cup stands full of wine.", search: "Two who drink together may share their hit points for a day. Neither can go more than thirty feet from the other."}
    containers: [Bridal chest with two painted crests, Lead casket of a nun, Ribboned plate hamper, Locked trunk of linen]
    hiding: [inside a plaster wedding cake, under a drift of rotten petals, behind a skull crowned with orange blossom]
    objects: [a pearl tiara bent by a heel, a miniature of the groom with gold teeth, a wedding ring with inward spikes]
    keys: ["a gilt key, on a white satin cushion", "a tomb key, filed from a hairpin"]
    secrets: [A shred of lace is caught in a wall joint; push beside it., A carved nun on the wall holds a finger to her lips; press the finger.]
    clues: ["A bridesmaid’s list of wedding gifts marks the best as hidden from the groom in [room]."]
    levers: ["A mooring line runs through the wall. Hauling on it shifts the barge, and floods [room] waist-deep for a turn."]
  - name: Elver Temple
    entrances:
      - "The grooved steps: slick as soap, and easier on the belly than on foot"
      - "The elver pass: a wet stone pipe in the mound, just wider than shoulders"
    rooms:
      - name: Shedding Porch
        role: entrance
        features: [pews]
        look: Robes lie along the pews, still belted and buttoned, with the sandals side by side beneath.
        search: "The robes were left by priests who became eels. Each collar counts its owner’s sips from the font: two stitches, and a needle left ready. The pockets hold 30 gp."
      - name: Font of Three Sips
        role: heart
        features: [fountain]
        look: Green water twists up out of a font and back in, without a splash. A cup swims around the basin.
        search: A sip from the font gives gills for d6 hours; the third in a lifetime makes the drinker an eel. The cup is the slippery chalice, which keeps the water potent anywhere. Only a hand gritted with sand or ash can catch it. Anyone else is splashed, and saves or swallows a sip.
      - name: The Wet Choir
        role: hall
        features: [pool, pillars]
        look: Between green pillars, a pool seethes with eels. At intervals they all rise together and open their mouths.
        search: The eels are the clergy. If someone gives the response carved on the pillars, “And also downstream,” they fetch anything lost underwater here. Eating an eel counts as one sip from the font.
      - name: Salvors’ Vestry
        role: chamber
        features: [shelves]
        look: "Shelves sag with things from the bottom: anchors, spectacles, a weathercock, each dripping on its label."
        search: A chart marks a sunken wool ship with 900 gp aboard, forty feet down. Its last owner noted that it needs three dives.
      - name: Hall of Letting Go
        role: chamber
        features: [machine]
        look: A machine of padded hoops runs from barrel width down to bracelet width. Murals show a smiling man, progressively limbless.
        search: The hoops trained priests for eelhood. Whoever wriggles as far as the fifth takes d4 damage, and for a week can slip ropes and pass between prison bars.
      - name: Visiting Trough
        role: chamber
        features: [stream]
        look: A stream runs along a stone trough with stools beside it. An alphabet is cut in the bottom.
        search: An eel, once Brother Anse, spells by nosing the letters. He reveals a secret door if the party will tell his wife that he is happy. Then he slowly spells COLD.
      - name: The One Who Stayed
        role: cell
        features: [beds]
        look: "A bed stands on stilts, as far from the damp as possible. The walls are scratched with one word: No."
        search: The last priest took two sips and lived forty years thirsty. Three bitter lozenges lie under his pillow. Each cancels one sip from the font, if sucked within the hour.
      - name: Chapel of the Sea
        role: chamber
        features: [altar]
        look: A great shell lies on an altar, under a ceiling painted with floating weed. The air tastes of salt.
        search: The shell sounds the call that draws eels to the sea. A listener always knows the way to open water. Anyone who has sipped from the font must save, or go at once to sip again.
    map: The map shows the nave and chapels inside the mound, beneath the green columns. A wet groove runs along every floor.
    monsters:
      - name: returned priest
        number: d4
        mind: person
        stats: AC 8 [11], HD 1+1, crook d6, Mv 60, Ml 7
        special: One of the few who came back. Slips out of any hold.
        abilities: 0
        wants: To be taught the use of hands again.
        doing: [practicing walking with great care, trying to remember how to blink, lying full length in a puddle]
      - name: temple conger
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, bite d8, Mv 60 swim 150, Ml 9
        special: Holds on and spins, for d4 a round.
        abilities: 1
        wants: To eat whoever smells of smoked eel.
        doing: [tying and untying a slow knot, wearing a mitre pushed far down, gaping from a drain hole]
      - name: elver tide
        number: d2
        mind: mindless
        stats: AC 9 [10], HD 2, smother d4, Mv 60, Ml 12
        special: Thousands of finger-long eels. Anyone running through them falls.
        abilities: 0
        doing: [pouring up the wall like wet glass, seething along a groove, carrying a sandal away]
    traps:
      - {name: Slime chute, sign: "A groove in the floor deepens, and shines with slime.", effect: "Step in the groove: save or slide into a stone grating for [damage]."}
      - {name: Baptismal spout, sign: "A carved eel gapes at face height, over a green stain.", effect: "Step on the stain: it squirts font water. Save or swallow one sip."}
      - {name: Poacher’s comb, sign: "Barbed tines glint in a slot at knee height.", effect: "Pass upright: the tines spring for [damage]; save to leap. Crawlers are safe."}
    specials:
      - {look: "A pot of gray chrism stands open, with a thumbprint in it.", search: "Anointed skin cannot be grabbed or bound for a day. Anointed hands drop a weapon on any attack roll of 1 to 3."}
      - {look: "A copper eel is coiled on the wall, ticking faintly.", search: "Gripping it does d4 damage. The gripper’s next touch does 2d6, to friend or foe."}
    containers: [Green bronze offering trap, Long narrow reliquary, Vestment chest sealed with wax, Salvaged sea chest]
    hiding: [an arm’s length down a drain, under a mat of dried slime, in a heap of outgrown gloves]
    objects: [a gold collar too narrow for any neck, a jade eel swallowing its tail, a psalter engraved on mother-of-pearl]
    keys: ["a wavy bronze key, made to be held in the teeth", "a key, inside a shed human skin"]
    secrets: [A groove in the floor runs straight into the wall; push at ankle height., A carved eel on the wall has dry gills; wet them.]
    clues: ["A novice’s farewell, scratched low on the wall, leaves his worldly goods hidden in [room]."]
    levers: ["A bronze fin sticks out of the wall. Turning it coats the floor of [room] with slime; anyone fighting there saves or falls."]
  - name: Dropsy Hall
    entrances:
      - "The front door: swollen in its frame, it opens if asked to say ah"
      - "The scullery drain: it weeps steadily, and can be stretched by two people"
    rooms:
      - name: Waiting Room
        role: entrance
        features: [pews]
        look: The pews are feverishly warm. A voice from the chimney wheezes that it is good of you to come, Doctor.
        search: "The voice is the sorcerer’s. He offers his fee, in gold doorknobs, for lancing the Cellar. Broken doors bleed, and after the third he swallows: d6 damage to everyone in a corridor."
      - name: The Cellar
        role: heart
        features: [pit, barrels]
        look: Down four steps, a tight yellow dome bulges from a pit among the wine barrels. It throbs in time with the floor.
        search: Lancing the boil takes 10 damage from spears in one round. Everyone within twenty feet then saves or is sick for a day. A gallstone like a cabbage bobs up in the mess; its owner may move one illness into it. The sorcerer pays, weeping with relief.
      - name: The Long Lung
        role: hall
        features: [web]
        look: The walls draw in and out. Gray webs of damp hang from the rafters and rattle at every breath.
        search: "Smoke or dust makes the room cough: everyone saves or is thrown 20 feet, for d6 damage. If the webs are cleared (three turns), the grateful sorcerer opens any one lock."
      - name: Gouty Wing
        role: chamber
        features: [pillars]
        look: One pillar is red, shiny and twice its proper size. Cushions have been tied all around it.
        search: The red pillar has gout. If it is touched, the house screams, bringing a wandering monster. If it is only threatened, the sorcerer tells what is in any one room.
      - name: Minor Ailments
        role: chamber
        features: [crates]
        look: Crates of small complaints are stacked to the ceiling, stenciled Hiccups, Warts, Dread on Waking.
        search: Whoever opens a crate suffers its ailment for a week, with no save. Four crates are small enough to throw. The sorcerer denies that Baldness was ever his.
      - name: The Perfect Body
        role: chamber
        features: [beds]
        look: On a bed lies a rosy, splendid man of thirty, breathing gently, with dust on his eyeballs.
        search: This is the sorcerer’s own body, which he left and cannot reenter. It walks wherever it is led. Any ghost would trade all that it knows to have it.
      - name: Inner Ear
        role: cell
        features: [machine]
        look: A small machine of hammer, anvil and stirrup quivers at each footstep, beside a spiral of pink plaster.
        search: "The sorcerer takes anything whispered here for his own idea. Spinning the spiral makes the house dizzy for a turn: floors tilt, and everyone attacks at −2."
      - name: Heart Closet
        role: chamber
        features: [hearth]
        look: A red hearth clenches and opens, with no fire in it. Every ninth beat is missing.
        search: The sorcerer’s life is here. Dealing it 20 damage kills him, and the house collapses in three turns, with his fee unpaid. Foxglove from the mantel steadies the beat, and he answers three questions.
    map: The map shows the manor’s ground floor. Its rooms have swollen out of square, and the passages between them have stretched.
    monsters:
      - name: bedside servant
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, warming pan d6, Mv 90, Ml 7
        special: Knows where the house is ticklish, and can open any stuck door.
        abilities: 0
        wants: One night’s sleep.
        doing: [sponging down the wall, spooning broth into a knothole, taking the floor’s temperature]
      - name: escaped cough
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 1, rack d4, Mv 0 fly 120, Ml 12
        special: Its victim saves, or coughs for a day and cannot sneak or cast.
        abilities: 1
        doing: [barking along the ceiling, hanging in the air like gray wool, rattling in a keyhole]
      - name: walking wen
        number: d4
        mind: beast
        stats: AC 8 [11], HD 2, stray teeth d6, Mv 60, Ml 8
        special: Clubs do it no harm.
        abilities: 0
        wants: Somebody warm to grow on.
        doing: [budding off from the plaster, rolling along in a tuft of hair, trying out a new tooth]
    traps:
      - {name: Cramp, sign: "The floorboards are knotted, and twitching.", effect: "Tread on them: the floor clenches for [damage]; save or be held a turn."}
      - {name: Heartburn, sign: "A floor grate gurgles. The boards around it are eaten away.", effect: "Step near the grate: acid wells up for [damage]; save for half."}
      - {name: Loose tooth, sign: "A yellow ceiling boss hangs by a red thread.", effect: "Shout or slam a door: it drops for [damage]; save to dodge."}
    specials:
      - {look: "A patch of wallpaper has a rash, just out of reach of a nail.", search: "Scratch it, and the house sighs up a 30 gp doorknob, once. The scratcher saves, or itches for a day, at −1 to hit."}
      - {look: "A silver tube is stuck in a blue vein in the wall.", search: "A drink from the tube gives one casting of a first-level spell. The drinker saves, or swells too much for armor until dawn."}
    containers: [Medicine chest with forty drawers, Clammy linen press, Strongbox half healed into the wall, Padlocked walnut commode]
    hiding: [under a yard-wide mustard plaster, in a fold of sagging wall, behind a row of stitches]
    objects: [a gold bleeding bowl, a crystal flask for inspecting urine, a set of ivory teeth on silver springs]
    keys: ["a key, lodged in the wall like a splinter", "a warm key, at the bottom of a gargling glass"]
    secrets: [A long scar runs down the wall; unpick it., One patch of wall has gooseflesh; warm it with a hand.]
    clues: ["A physician’s chart notes a hard lump, which clinks when pressed, hidden in [room]."]
    levers: ["A raw nerve hangs like a bell pull. Tugging it throws [room] into spasm, for d4 damage to everyone there."]
  - name: Reckoner’s Mill
    entrances:
      - "The bucket chain: ride it through forty feet of water, and up into trapped air"
      - "The clerk’s stair: behind the meal bins, bricked up in a hurry, and dry"
    rooms:
      - name: Bucket Landing
        role: entrance
        features: [machine, pool]
        look: The chain machine clanks up out of a pool and back in. A pencil hangs on a string beside it.
        search: Riding the chain takes three rounds underwater; anyone in metal armor saves or takes d6 damage. Drafts of notes litter the floor, each asking more politely for a rope.
      - name: The Reckoning
        role: heart
        features: [table, cage]
        look: A lift cage with no rope stands by a counting table. A pen moves over a ledger, held by a wet sleeve.
        search: The sleeve is the drowned reckoner, who cannot close his books until thirty miners are hauled up. His paperweight is an amber with a key inside. He trades it for 100 feet of rope, and the dead go home, dripping. If it is stolen, the mine floods in six turns.
      - name: The Amber Face
        role: hall
        features: [crystals]
        look: Honey-colored crystals glow in a wall of blue clay. Picks rise and fall along it, with water running down their handles.
        search: The picks are swung by unseen drowned miners, who send up amber so as not to be forgotten. Any miner called by his name hands over 10 gp of it.
      - name: Tally Pegs
        role: chamber
        features: [rack]
        look: Thirty name tags hang on a rack marked Below. One hangs on the side marked Above.
        search: The tags name the drowned. The one under Above is the owner’s, who sold the lift rope and still lives. Anyone whose name hangs under Below needs no air, but cannot leave.
      - name: Answers Received
        role: chamber
        features: [shelves]
        look: Scraps of paper have been dried and set out on shelves like holy relics.
        search: "The scraps are replies from the surface: “Who is this?” “More amber first.” “Next week.” The miners’ unsent answer says that the key in the amber opens the owner’s strongroom."
      - name: Inclusions
        role: chamber
        features: [crates]
        look: "Crates hold the amber that nobody would buy, with things inside: a thimble, an eye, a very small horse."
        search: Melting a lump of amber frees its contents unharmed. Whoever holds the eye can see through it. The horse, four inches high, is furious.
      - name: Air Pocket
        role: cell
        features: [bones]
        look: Bones sit on a high ledge, with the skull tipped back against the roof.
        search: The bones are a boy’s. His stoppered flask holds one turn of air, which he was saving for his father. The drowned stand aside for whoever carries it.
      - name: Dinner Hole
        role: chamber
        features: [pews]
        look: Thirty dinner pails stand along a pew. Each has been opened, and its food cut into thirty pieces.
        search: The men shared everything, and lasted nine days. Each lid has a message scratched in it. A family that receives one shelters the party for life, and tells how the owner sold the rope.
    map: The map shows the galleries under the mill. The shaft is flooded, but trapped air keeps these workings open.
    monsters:
      - name: drowned pit pony
        plural: drowned pit ponies
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, kick d6, Mv 120, Ml 8
        special: Given an apple, leads the way to the shaft.
        abilities: 0
        wants: To see grass.
        doing: [plodding along in an empty harness, streaming water from both nostrils, waiting for a boy’s whistle]
      - name: resin creep
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, smear d6, Mv 30, Ml 12
        special: Its victim saves or sticks, and is sealed in amber in three rounds.
        abilities: 1
        doing: [closing over a struggling beetle, dripping from the roof like honey, carrying a lit candle deep inside]
      - name: miner’s orphan
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, hand pick d4, Mv 120, Ml 8
        special: No drowned miner will harm anyone holding this youngster’s hand.
        abilities: 0
        wants: To find a father, having brought ten feet of clothesline.
        doing: [calling a name down a crack, rereading a sodden note, shivering in a man’s coat]
    traps:
      - {name: Air plug, sign: "A wooden bung whistles in the roof, with a cord dangling.", effect: "Pull the cord: air escapes and water slams in for [damage]; save for half. It stays waist-deep."}
      - {name: Blue clay, sign: "A smooth patch of floor has a cap lying on it.", effect: "Step on the patch: save or sink to the neck, taking [damage] each turn until dug out."}
      - {name: Runaway bucket, sign: "A loaded bucket hangs from a rail by one rusted link.", effect: "Jostle the rail: the bucket swings for [damage]; save to duck."}
    specials:
      - {look: "A slate and chalk hang on a nail. The slate is wet.", search: "A drowned miner answers any question about the mine that is written here. He then asks for rope; promise it falsely, and choke for d6."}
      - {look: "A knob of amber, rubbed smooth, makes the hair rise.", search: "Rubbed with wool, it gives torchlight for an hour. Each time, on 1 in 6, it shocks the holder for d6."}
    containers: [Lidded dredge bucket, Tarred amber chest, Owner’s box marked Samples, Tool bin swollen shut]
    hiding: [in a plug of blue clay, under a bucket wired to the floor, inside a hollow pit prop]
    objects: [an amber rosary with a fly in each bead, a silver shift whistle, a pair of gold amber scales]
    keys: ["a key, tied to a rope made of beard hair", "a green key, in a bottle with a note"]
    secrets: [Bubbles creep from a crack in the wall; pry there., Three knocks sound behind the wall; knock three times back.]
    clues: ["An unsent note offers a rescuer all the men’s savings, which are hidden in [room]."]
    levers: ["A clutch handle shakes with the mill’s turning. Throwing it empties the buckets into [room], dousing every light there."]
  - name: The Otter Gate
    entrances:
      - "The arch: row through under the portcullis, and run aground on a dry street"
      - "The postern: dive to it from outside, and fall through into air"
    rooms:
      - name: Portcullis Winch
        role: entrance
        features: [machine]
        look: A winch machine holds up the portcullis by one rope. As you watch, a strand parts and curls back.
        search: The rope has six strands left, and each hour one parts on 2 in 6. When the portcullis drops, the citadel floods in three rounds. Two people with 50 feet of rope can splice it.
      - name: Mayor’s Parlor
        role: heart
        features: [throne, table]
        look: The mayor sits enthroned at the council table, hair floating straight up, holding a mace out as if calling for order.
        search: The mayor has been drowning, very slowly, for centuries. His otter-head mace lets its bearer swim like an otter. Pulling it from him snaps two strands of the portcullis rope. If someone moves to adjourn and someone seconds, he hands it over and dies.
      - name: Dry Fish Market
        role: hall
        features: [fountain]
        look: Pike and perch swim through the air above a dusty fountain. Green light wobbles on the cobbles.
        search: The fish swim in the flooded citadel, which overlaps this dry one. They scatter a round before any monster arrives. Whoever steps into the fountain joins them, thirty feet underwater.
      - name: Ropewalk
        role: chamber
        features: [rack]
        look: Hemp hangs combed on a rack, beside a fine new cable that stops six feet short of finished.
        search: The cable is the portcullis’s new rope, and its order is marked “No hurry.” Finishing it takes two turns. It weighs 200 pounds, and would hold for a century.
      - name: Otter Court
        role: chamber
        features: [pool, statue]
        look: A bronze otter stands over a stone pool, paw out. Little collars with aldermen’s badges lie around it.
        search: An inscription says that otters guarded the city for a fish a day, until the council economized. Whoever lays a fish in the paw is towed clear of the next flood.
      - name: Salvager’s Camp
        role: chamber
        features: [boat]
        look: A modern punt lies on the flagstones, loaded with candlesticks. Its owner’s hat is stuck to the ceiling.
        search: The candlesticks are worth 130 gp. A receipt names the dead salvager’s guide, who drops the portcullis on his clients, winds it up again, and collects their loot.
      - name: Upturned Bell
        role: cell
        features: [bell]
        look: A bell hangs low from a beam, with a stool and a blanket wedged up inside it.
        search: If the citadel floods, the bell holds air for three people for six turns. The way to the Portcullis Winch is scratched inside, counted in swimming strokes.
      - name: Bakehouse
        role: chamber
        features: [hearth]
        look: Loaves are still browning in a hearth. Bubbles rise from the flames, and a minnow circles the chimney.
        search: It is always the morning of the flood here. Each of six loaves holds a lungful of air in its crumb, good for five rounds underwater. They go stale a day after leaving the arch.
    map: The map shows the drowned citadel as it is for those who come in dry. Green water hangs overhead like a ceiling.
    monsters:
      - name: slow-drowning burgher
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, walking stick d4, Mv 30, Ml 7
        special: Moves as if underwater, and always acts last.
        abilities: 0
        wants: To be led out through the arch, and breathe.
        doing: [running for the gate very slowly, letting out one silver bubble, reaching after a floating hat]
      - name: stone otter
        number: d2
        mind: beast
        stats: AC 4 [15], HD 2, bite d6, Mv 120, Ml 10
        special: Swims through masonry. Attacks anyone carrying the citadel’s goods.
        abilities: 1
        wants: Everything put back.
        doing: [surfacing from the flagstones, cracking a carved mussel, rolling over and over in the wall]
      - name: hemp crab
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, snip d3, Mv 60, Ml 6
        special: Goes for ropes, straps and bowstrings first.
        abilities: 0
        wants: The portcullis rope.
        doing: [teasing out a strand of hemp, sidling toward the gate, snipping up a bootlace]
    traps:
      - {name: Wet patch, sign: "A column of air wobbles, with duckweed hanging in it.", effect: "Walk into it: the whole depth of the mere lands on you for [damage]; save for half."}
      - {name: Anchor from above, sign: "A chain hangs out of nowhere, swaying, over a gouged floor.", effect: "Touch the chain: a fisherman far above drops his anchor for [damage]; save to dodge."}
      - {name: Baited line, sign: "A fat worm hangs in midair, on a glint of wire.", effect: "Brush the worm: save or be hooked for [damage], and hauled ten feet up each round."}
    specials:
      - {look: "A water clock drips upward.", search: "Turn it over, and one parted strand of the portcullis rope mends. Each later turning parts two, on 3 in 6."}
      - {look: "An otter-skin cap hangs on a peg, dripping.", search: "Its wearer breathes water and chokes in air. Getting it off takes a save, which can be tried each round."}
    containers: [Guild coffer crusted with mussels, Chest floating on a short chain, Otter-footed linen chest, Lead-lined fish locker]
    hiding: [in a sack bobbing against the ceiling, behind a curtain of waving weed, under a paving stone carved with a paw]
    objects: [an alderman’s chain of silver fish, a gold otter with a pearl in its paws, a crystal flood gauge]
    keys: ["a fish-shaped key, drifting at eye level", "a bronze key, under a sleeping snail"]
    secrets: [Minnows swim in and out of one wall; push where they vanish., A carved otter on the wall has an empty mouth; put in any food.]
    clues: ["A half-packed bag holds a note, telling a wife to fetch the silver hidden in [room] before the water comes."]
    levers: ["A sluice wheel is set in the wall. Turning it lets the mere into [room] alone, for three rounds."]
  - name: Tanned Kings
    entrances:
      - "The ninth mound: walk in by the spade cut, between walls of wet peat"
      - "The priests’ creep: a plank tunnel under the first mound, marked by a knotted cord"
    rooms:
      - name: Cutter’s Bench
        role: entrance
        features: [cart]
        look: A peat cart stands half loaded. On it are a spade, a wrapped lunch, and a note in a shaking hand.
        search: "The note is a peat cutter’s: “I have put the collar back. It was too late for my wife and boys.” Whoever eats his lunch must save or die in six days."
      - name: The Ninth King
        role: heart
        features: [throne]
        look: A man of brown leather sits enthroned, gold at his throat. His belly is as tight as a drum, and it ticks.
        search: "The ninth king’s torc is worth 500 gp. Removing it lets out the Red Sweat: everyone present saves or dies in six days, infecting others meanwhile. A cord tied above the torc first, with the stranglers’ knot, holds the plague in. The king hums if the knot is slipping."
      - name: Eight Bellies
        role: hall
        features: [coffins]
        look: Eight log coffins lie open, each with a swollen king and a gleam of gold. Every face is patient.
        search: "Each king’s torc is worth 500 gp, and holds in the plague pictured on his lid: boils, blindness, dancing, and five worse. The third torc is cracked, and hisses. Wax would seal it."
      - name: Knot School
        role: chamber
        features: [rack]
        look: Cords hang from a rack, over a wooden neck worn thin with practice.
        search: An hour’s study and a Dexterity check teach the stranglers’ knot, which no sickness can pass. Tied on a limb, it also stops poison for a day.
      - name: The Royal Gruel
        role: chamber
        features: [cauldron]
        look: A cauldron is crusted with black gruel. The walls show a crowd coughing into it, and one man with a spoon.
        search: The cauldron still works. If every sufferer from a plague spits in it, whoever eats the gruel takes the sickness from them all. The eater must then be strangled within the hour.
      - name: Thank Offerings
        role: chamber
        features: [shelves]
        look: "Shelves carry thousands of clay babies, each the size of a thumb: one for everyone who lived."
        search: A clay baby, taken with a word of thanks, gives +2 to saves against disease until it breaks. Anyone who takes a second hears all the rest begin to cry.
      - name: The Runner-Up
        role: cell
        features: [bones]
        look: Bones in a fine cloak sit facing the wall. A plain gold collar, never bent, lies just out of reach.
        search: This man was chosen king and refused, so his brother was strangled instead. The collar holds no plague, and is worth 140 gp. Its wearer cannot volunteer for anything without a save.
      - name: The Tenth Place
        role: chamber
        features: [tomb]
        look: An open tomb has been cut to a person’s size and lined with fresh moss. There is no name on it.
        search: It waits for the next plague. Whoever lies in it dreams where sickness will next break out, and is cured of any now. From then on, the dead here bow and offer that person a cord.
    map: The map shows the plank-lined passages that join the nine mounds underground. The kings’ households lie in the niches.
    monsters:
      - name: leaked pox
        plural: leaked poxes
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, breath d4, Mv 0 fly 60, Ml 12
        special: Its victim saves, or heals nothing for a week. Vinegar repels it.
        abilities: 1
        doing: [drifting along like red pollen, raising blisters on the peat, settling over a dead mouse]
      - name: tanned queen
        number: d2
        mind: person
        stats: AC 6 [13], HD 2, bronze pin d6, Mv 60, Ml 10
        special: Knows on sight who is sick, and with what.
        abilities: 0
        wants: To hear that her husband’s death saved somebody.
        doing: [braiding hair dyed red by the bog, carrying a bowl of last gruel, keening with no breath]
      - name: barrow hound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 120, Ml 10
        special: Boneless leather. Lets anyone in, but nobody out with gold.
        abilities: 0
        wants: A king’s hand on its head.
        doing: [lying folded like an old coat, sniffing the floor for gold, wagging a flat brown tail]
    traps:
      - {name: Priest’s noose, sign: "A greased loop of sinew hangs among the roots, at chin height.", effect: "Walk into the loop: save or be throttled for [damage] each round until cut down."}
      - {name: Quicklime hurdle, sign: "White dust sifts from a wicker panel overhead.", effect: "Knock the panel’s prop: lime falls for [damage]; save or be blind for a turn."}
      - {name: Staked bog hole, sign: "The planks give way to bright green moss.", effect: "Step on the moss: save or drop onto hazel stakes for [damage]."}
    specials:
      - {look: "A griddle cake lies broken in nine, with one piece burnt.", search: "Roll d10 for an eater. On 1, the burnt piece: the dead here hunt that person. Otherwise, +2 to saves for a day."}
      - {look: "A small keg of butter is stamped with a crown.", search: "Smeared on, it tans the skin: AC is 1 better for a week. The wearer saves, or stiffens to half speed for as long."}
    containers: [Bog-oak chest tied with nine knots, Bronze pail sealed with wax, Hollow log pegged shut, Stitched hide coffer]
    hiding: [in a tub of ancient butter, behind a loose turf, under a flattened brown horse]
    objects: [a gold sickle worn thin, an amber cup for a last drink, a bronze mask with a calm face]
    keys: ["a bronze latch lifter, on a knotted cord", "a yew key, in a leathery fist"]
    secrets: [A knotted cord hangs from the wall; draw the knot tight., One turf in the wall is laid grass side in; pull it out.]
    clues: ["Pictures burned on a plank show grateful survivors burying their gifts in [room]."]
    levers: ["A bronze stopper is set in the wall. Drawing it fills [room] with juniper smoke, which drives out creatures for a turn."]
  - name: Belcher’s Hole
    entrances:
      - "The lips: ride the indrawn air across the mud, any time in fifty minutes"
      - "The nostril: a chimney among dead reeds, which whistles just before the gas comes"
    rooms:
      - name: The Gullet
        role: entrance
        features: [boat]
        look: A punt is wedged in the roof, scorched on one side. Rags tied along it all stream the same way.
        search: The rags show the cave’s breath, and droop a round before it turns. It inhales for fifty minutes, then blows gas for ten, when any flame does 3d6 damage to everyone near.
      - name: The Crop
        role: heart
        features: [boat, pool]
        look: Swallowed boats turn slowly in a pool of fat bubbles. The one in the middle flies the revenue flag.
        search: The tax boat’s strongbox is chained aboard, and reached by hopping across the wrecks. Filing the chain takes eleven minutes. A hammer takes seven, but on 1 in 6 strikes a spark, igniting any gas. Inside are this room’s treasure and a list of informers.
      - name: The Bellows
        role: hall
        features: [chasm]
        look: A chasm with soft gray edges opens and narrows, opens and narrows. It sounds very like snoring.
        search: The snoring is only gas from rotting peat. The chasm shuts for one round each hour. While the cave is blowing out, anyone who spreads a cloak can float across.
      - name: Collector’s Camp
        role: chamber
        features: [bones]
        look: Bones in a chain of office sit behind a mud wall, holding a pipe and a tinderbox.
        search: The tax collector lasted nine days by his hourglass, which is marked to show when the gas comes. His diary ends, “Surely just one pipe.” His chain is worth 80 gp.
      - name: Cold Lamps
        role: chamber
        features: [mushrooms]
        look: Mushrooms like drowned ears give a green light. Now and then they all blush orange.
        search: The mushrooms turn orange when there is gas. A picked one lights ten feet for a day, without flame. Whoever eats one can belch once for d6 damage.
      - name: Hat Drift
        role: chamber
        features: [nest]
        look: "Everything light that the cave ever inhaled has settled in one great nest: hats, washing, thatch, kites."
        search: A turn’s rummage finds any common garment, or a stranger’s love letter. It is all tinder, and burns for a full turn if gas is lit here.
      - name: Bladder Works
        role: cell
        features: [rack]
        look: Pigs’ bladders are tied to a rack by their necks. They are all straining upward.
        search: Eight bladders are full of marsh gas. Lit and thrown, each does 2d4 damage within five feet. Any flame in this room sets off all eight.
      - name: Sweet Pocket
        role: chamber
        features: [hearth]
        look: A hearth of boat nails and clay stands behind three wet leather curtains. Its ashes are warm, and the air is clean.
        search: Gas never reaches this room while the curtains hang, so flame is safe. A castaway lived here for years. One curtain, worn as a wet cloak, halves the damage of a blast.
    map: The map shows the mud caverns behind the mouth, at their widest. The walls draw in a little at every breath.
    monsters:
      - name: singed castaway
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, broken oar d6, Mv 120, Ml 7
        special: Always knows the minute. Attacks anyone with a flame.
        abilities: 0
        wants: A boat, and a hot meal outside.
        doing: [breathing through a wet sock, feeling for eyebrows long gone, muttering the minutes aloud]
      - name: flint beetle
        number: d4
        mind: beast
        stats: AC 4 [15], HD 1, jaws d4, Mv 90, Ml 7
        special: Fireproof. Sparks when struck with steel, lighting any gas.
        abilities: 1
        wants: Cooked meat.
        doing: [grazing on a scorched rat, clicking two stony wing cases, waiting for the wind to turn]
      - name: gullet worm
        number: d2
        mind: beast
        stats: AC 8 [11], HD 2, rasp d8, Mv 30, Ml 9
        special: Feels the air for prey, and misses anyone who holds their breath.
        abilities: 0
        wants: Whatever blows in.
        doing: [streaming in the draft like a stocking, spreading a sticky fan, spitting out a wad of feathers]
    traps:
      - {name: Gas blister, sign: "The mud floor bulges in a tight gray dome.", effect: "Step on the dome: it bursts for [damage], doubled if anyone carries a flame; save for half."}
      - {name: Swinging tinderbox, sign: "A flint and steel dangle from one string, an inch apart.", effect: "Brush the string: a spark lights a pocket of gas, for [damage] to all near; save for half."}
      - {name: Suck hole, sign: "Straws and feathers stream into a hole at hip height.", effect: "Pass within a yard: save or be sucked against it for [damage], and held until the cave exhales."}
    specials:
      - {look: "A reed pipe is stuck in the mud, playing one note.", search: "Stop it with a finger, and the next gas comes ten minutes late. It then lasts twice as long."}
      - {look: "A silver bubble as big as a head rests in a hollow.", search: "Worn over the head, it gives clean air for an hour. Any hit pops it, deafening the wearer for a day."}
    containers: [Scorched boat locker, Eel catcher’s padlocked well box, Peddler’s pack baked hard, Mud-caked revenue crate]
    hiding: [inside a hardened mud bubble, under an upturned coracle, behind a plaster of blown leaves]
    objects: [a silver pipe never lit, a revenue officer’s gilt speaking horn, a weathercock with ruby eyes]
    keys: ["a key, tied to the tail of a kite", "a sooty key, blown an inch into the wall"]
    secrets: [A slit in the wall whistles; widen it by hand., A flap of mud wall trembles with each breath; lift it as the cave inhales.]
    clues: ["A boatman’s last message, scratched on a paddle, says that he buried his cargo in [room]."]
    levers: ["An oar is wedged in a vent. Pulling it out sends gas into [room] for a turn, whatever the hour."]
  - name: Halfpenny Span
    entrances:
      - "The toll gate: up the ramp, into the rooms that fill the arches"
      - "The pier foot: a gap scraped between two stones, about as wide as a thin man"
    rooms:
      - name: Toll Slot
        role: entrance
        features: [well]
        look: A slot is worn in the lid of a stone well. Beside it is a second, larger slot, with handles.
        search: "The small slot takes the toll, any coin each. After a turn, the floor tips nonpayers toward the large slot: they save, or fall (2d6 damage) into the pier, behind the Bottom Door."
      - name: The Bottom Door
        role: heart
        features: [pillars]
        look: The middle pier stands among lesser pillars, with an iron door bulging from it. Green coins ooze around the hinges.
        search: "Opening the door looses four tons of copper, worth 800 gp: 3d6 damage to everyone before it, save for half. Last out come the late payers’ bones, and the prisoners’ worn-out spoon, which digs through a foot of mortar an hour. Anyone trapped inside can dig out with it."
      - name: Distraint Hall
        role: hall
        features: [cart, cage]
        look: "Seized goods fill the vault: a hay cart, a goose cage, a wooden leg, each ticketed one halfpenny."
        search: Whoever pays a ticket may keep that item, which becomes as good as new. Whoever takes one without paying finds all their coins turned to copper by dawn.
      - name: River Room
        role: chamber
        features: [table]
        look: A table holds a model of the country, with a blue ribbon pinned under the bridge and then pinned elsewhere.
        search: The ribbon is the river, which moved to avoid the toll. Pinning it back under the model bridge brings the real river back for a day, ten feet deep.
      - name: Lord’s Economy
        role: chamber
        features: [beds, hearth]
        look: A great bed is made up with sacks. In the hearth is one coal, painted red.
        search: The lord froze to death in this bed. His candle end, under the sacks, never burns down, but only the person holding it can see by its light.
      - name: Listening Gallery
        role: chamber
        features: [pews]
        look: A cushioned pew faces a brass ear trumpet set into the masonry.
        search: "The lord used the trumpet to hear coins land. It now carries every sound in the bridge, including a dead prisoner’s advice about the Bottom Door: “Stand to the hinge side.”"
      - name: Spoon Tunnel
        role: cell
        features: [rubble]
        look: Fine rubble lies under a hole in the wall. Names run along the hole, a new one every yard.
        search: Eleven prisoners dug here in turn, each leaving his name and the spoon to the next. The last died four inches from daylight. One kick opens a way out.
      - name: Waiting Side
        role: chamber
        features: [beds]
        look: Beds of rags lie below a grating that looks toward the far bank. A family’s names cover the wall, three generations long.
        search: They paid to get on the bridge, and could not pay to get off. Their jar holds a farthing. Add any coin, and unseen hands press back a ring that lets its wearer pass one guard unnoticed.
    map: The map shows the rooms inside the bridge, under the roadway. The round ones are the towers at its four corners.
    monsters:
      - name: tollman
        plural: tollmen
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, halberd d8, Mv 60, Ml 10
        special: A green-stained skeleton. Lets anyone by for a coin, at each meeting.
        abilities: 0
        wants: The toll, exactly.
        doing: [biting a coin with a bare jaw, holding out a bony palm, dragging an empty sack for defaulters]
      - name: verdigris patch
        plural: verdigris patches
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, green touch d6, Mv 30, Ml 12
        special: Its victim saves or retches for d4 rounds. Vinegar does it d8.
        abilities: 1
        doing: [creeping over a spilled coin, furring the wall with green, holding the shape of a hand]
      - name: pier rat
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, bite d3, Mv 120, Ml 6
        special: Comes running at the sound of a falling coin.
        abilities: 0
        wants: Whatever drops next.
        doing: [staring hopefully at the ceiling, tugging at a finger bone, squeezing out of the mortar]
    traps:
      - {name: Turnstile, sign: "A spiked arm bars the way, beside a worn slot.", effect: "Push through without paying a coin: it spins for [damage]; save to duck."}
      - {name: Choked chute, sign: "A tin pipe sags overhead, dribbling halfpennies.", effect: "Take a coin from it: the pipe bursts for [damage]; save for half. The spill is worth 3 gp."}
      - {name: Cheap mortar, sign: "The floor joints are filled with moss and nothing else.", effect: "Cross two abreast: the slabs drop both for [damage]; save to catch the edge."}
    specials:
      - {look: "A gold piece is nailed to the floor, worn by fingernails.", search: "Pried up, it returns to its spender each dawn. Each merchant cheated so learns the spender’s name, on 2 in 6."}
      - {look: "A brass scale has a halfpenny in one pan, and nothing in the other.", search: "Anything put in the empty pan weighs as little as that coin for a day. On 1 in 6 it becomes a halfpenny."}
    containers: [Toll box with a narrow slot, Coffer patched with tin, Seized peddler’s trunk, Keg marked Foreign Coin]
    hiding: [under a layer of worthless tokens, behind a cushion of moss, inside a blocked coin pipe]
    objects: [a silver toll plate worn thin, a bishop’s ring left as a pledge, a gold-rimmed glass for examining coins]
    keys: ["a key, hammered out of six halfpennies", "a toll key, on a string knotted many times to save buying more"]
    secrets: [A slot in the wall has no label; put in a coin., One wall stone is set in bread instead of mortar; pull it out.]
    clues: ["A tollman’s private tally shows that he skimmed off the good coin, and hid it in [room]."]
    levers: ["A handle is marked ARREARS. Pulling it rains old copper on [room], for d6 damage to everyone there, once."]
  - name: Mother Mud
    entrances:
      - "Between her feet: a doorway of wet clay, with steps going down under her"
      - "The kiln flue: it comes up behind her heel, warm and furred with soot"
    rooms:
      - name: Handprint Porch
        role: entrance
        features: [pool]
        look: A pool of gray slip lies under walls covered in handprints. Half of the prints have no lines on them.
        search: "The pool is a test: a clay doll’s hand softens in it. Dolls also have smooth palms. The newest prints, sixty from one hamlet, are all smooth."
      - name: The Womb Kiln
        role: heart
        features: [forge, altar]
        look: A kiln glows like a forge between two clay knees. On the altar before it, something under a wet cloth is breathing.
        search: Under the cloth is a crock of living clay, enough for one adult. Shaped and fired overnight, a doll lives a year and obeys its maker. Mother Mud’s price is a pound of flesh (d6 hp, forever). If the crock is stolen, every floor turns to knee-deep mud.
      - name: Modeling Floor
        role: hall
        features: [table, statue]
        look: "Half-made statues stand about a long table: husbands, babies, a dog. Locks of hair are pressed into their heads."
        search: The clay dog is finished and alive, with a month left. It obeys whoever wipes its eyes. The rest are copies of the dead, abandoned when their makers could not recall the faces.
      - name: Shard Yard
        role: chamber
        features: [rubble]
        look: The rubble is all faces and fingers. Each heap has been swept together carefully, and some have flowers.
        search: Dolls come here to crumble on their last day. A face that is pieced together speaks one sentence. Eleven faces are the same little girl, asking, “Was I right this time?”
      - name: The Petition
        role: chamber
        features: [pews]
        look: Three gray villagers sit very straight on a pew, holding an umbrella. A crack runs down the eldest’s cheek.
        search: The three are dolls. Their hamlet’s last living woman made all sixty of them, then died. They have three weeks left, and offer their harvest to whoever shapes them heirs.
      - name: Glaze Store
        role: chamber
        features: [shelves]
        look: Jars of glaze line the shelves, in every color of skin, with one jar of gold.
        search: Glaze makes a doll rainproof. On a living person, a coat improves AC by 2 until the first hit. The gold glaze, worth 110 gp, gives one doll a second year.
      - name: Potter’s Stool
        role: cell
        features: [machine]
        look: A potter’s wheel, a plain foot-driven machine, is still turning. The seat is warm, and slightly sticky.
        search: Forty notes by the wheel read, “Remember to make yourself again,” each in a clumsier hand. The potter was a doll. Her last copy lies unfinished under the stool.
      - name: Room of Last Days
        role: chamber
        features: [beds]
        look: A bed stands ready, with two stools beside it. Tiny clay shoes line the wall, each pair marked with a single year.
        search: Makers sit here with their dolls at the end. A pinch of dust from the bed, worked into new clay, lets a doll remember its last life. Nobody has told the makers.
    map: The map shows the temple dug under the statue, in the pit that her clay came from.
    monsters:
      - name: grieving maker
        number: d4
        mind: person
        stats: AC 9 [10], HD 1−1, modeling knife d4, Mv 60, Ml 10
        special: Has paid too often, and is mostly bandages.
        abilities: 0
        wants: Someone else’s pound of flesh, for one more year.
        doing: [pinching the same small face in clay, rewinding a stained bandage, kissing a lock of hair]
      - name: slip crawler
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, smother d6, Mv 60, Ml 12
        special: A hit coats the face; save or choke a round. Fire hardens it.
        abilities: 1
        doing: [putting out fingers and losing them, oozing along in a borrowed footprint, trying to stand up]
      - name: mud-dauber
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1, sting d4, Mv 30 fly 150, Ml 7
        special: Its nests are living clay, and cry out when anyone passes.
        abilities: 0
        wants: A sleeper to wall up for its grubs.
        doing: [rolling a squirming pellet of clay, plastering over a live frog, buzzing inside a hollow head]
    traps:
      - {name: Kiln vent, sign: "One patch of floor is baked red, below a round hole.", effect: "Step on the patch: heat blasts for [damage]; save for half."}
      - {name: Body mold, sign: "Two hollows, each half a person, face each other across the way.", effect: "Walk between them: they clap shut for [damage]; save or be held until pried out."}
      - {name: Mother’s hand, sign: "Five soft ridges cross the clay floor.", effect: "Tread on the ridges: they close for [damage]; save or be cradled for a turn."}
    specials:
      - {look: "A fist of wet clay sits on a tile, with a pulse.", search: "Pressed into a wound, it heals 2d4 hp, once. In a year it crumbles, and does the same damage."}
      - {look: "A blank clay mask hangs on a peg, still soft.", search: "Worn, it takes any face that the wearer remembers, for a day. The wearer must save or obey the first order given."}
    containers: [Lidded urn with a wire seal, Terracotta chest shaped like a cradle, Potter’s damp box, Hollow clay torso with a hasp]
    hiding: [inside an unfired loaf, under a fresh smear of slip, in a stack of cracked molds]
    objects: [a pair of sapphire eyes never set, a gold modeling tool, a porcelain hand mended with silver]
    keys: ["a key of fired clay, still warm", "a bronze key, pressed into the wall like a currant"]
    secrets: [A huge thumbprint marks the wall; press it with both hands., One stretch of wall is still wet; walk slowly through it.]
    clues: ["A clay tablet, in a doll’s careful writing, leaves a year’s wages hidden in [room]."]
    levers: ["A clay damper slides in the wall. Closing it heats [room] until everyone there leaves or takes d4 a turn."]
  - name: The Leechery
    entrances:
      - "The patients’ door: it has a brass plate, and a mat that says Forget It"
      - "The culture drain: a brick culvert, best waded quickly and with tucked trousers"
    rooms:
      - name: Admissions
        role: entrance
        features: [table]
        look: A register lies open on a table. Each patient signed in firmly, and signed out with a cross.
        search: The register matches patients to their jars of memories. One of the party signed it eight years ago, and does not remember. Somebody else paid the fee.
      - name: The Locked Stack
        role: heart
        features: [shelves, pool]
        look: Shelves of jars rise around a pool of black water. On an island in it stands one jar with a wax seal.
        search: The sealed one is the jar marked Chancellor. Leeches in the pool take d4 hp and one memory (a spell, if any) from each wader. The jar’s leech, applied once for 1 hp, shows where the Chancellor abandoned the true heir. He is now a kind man, and has no idea.
      - name: Useful Trades
        role: hall
        features: [shelves]
        look: Jars crowd the shelves, labeled Cooper, Midwife, Three Languages. A fat leech in each turns to follow you.
        search: Applying a leech costs 1 hp and gives a stranger’s best trade for a month. On 2 in 6 the jar was misfiled, and gives their worst secret instead.
      - name: Drawing Room
        role: chamber
        features: [beds]
        look: Leather beds face a painted ceiling, on which is written, Now Think Of It.
        search: Three hungry leeches wait in a dish. Each can draw off one chosen memory, ending a fear, grief or charm. The next person that it bites gains the memory.
      - name: Doctors’ Commons
        role: chamber
        features: [table, hearth]
        look: "Armchairs surround a table by the hearth. Little jars stand on it like a dessert: First Kiss, Snow, Father Home."
        search: Five jars hold happy memories, which the doctors stole and relived until they starved. Each heals d6 hp, but the user must save or spend a turn craving another.
      - name: The Breakage
        role: chamber
        features: [rubble]
        look: A rubble of broken glass covers the floor. Among it, one leech as long as an arm has arranged some labels.
        search: The leech ate the others, and holds forty people’s memories. Its labels spell HELP US. Carried in a wet sack, it spells out answers to local questions, correctly on 3 in 6.
      - name: Porter’s Own
        role: cell
        features: [chest]
        look: "A small chest sits under a coat hook, with a card: Mine. Do Not Open. You Asked Me Not To."
        search: The chest holds the porter’s own jar. Its leech gives the memory of every secret door in the college, and of what he saw the doctors doing to his son.
      - name: Discharge Ward
        role: chamber
        features: [rack]
        look: Coats hang on a rack, each with a label sewn in the cuff, giving a name, a street and “You like plums.”
        search: These patients walked out without their labels. Twelve families still offer 25 gp each for news. Anyone who wears a coat for a day knows where its owner is now, and begins to like plums.
    map: The map shows the college’s ground floor. Each room has an odd shape, to help forgetful patients tell them apart.
    monsters:
      - name: emptied patient
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, fists d3, Mv 90, Ml 5
        special: Believes whatever it is told about itself.
        abilities: 0
        wants: A name, and somebody who is glad to see it.
        doing: [studying a wedding ring with interest, starting a sentence again and again, reading a label on one wrist]
      - name: spilled nightmare
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, terror d6, Mv 120, Ml 12
        special: Its victim saves or flees for d4 rounds, from a stranger’s fear.
        abilities: 1
        doing: [flickering like a house on fire, making footsteps on an unseen stair, leaking out of a cracked jar]
      - name: duelist’s leech
        plural: duelist’s leeches
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1, lancet d4, Mv 60, Ml 9
        special: Remembers forty duels. Always accepts a challenge, and a surrender.
        abilities: 0
        wants: Satisfaction.
        doing: [saluting with a lancet, lunging at a shadow, measuring out ten very short paces]
    traps:
      - {name: Ceiling culture, sign: "A wet black fringe hangs from a crack overhead.", effect: "Walk beneath: leeches drop for [damage]; save or forget the way out."}
      - {name: Scarifier, sign: "A brass floor plate is cut with twelve neat slits.", effect: "Step on the plate: blades spring up for [damage]; save to hop off."}
      - {name: Forgotten trap, sign: "A chalked warning is on the floor, in the reader’s own handwriting.", effect: "Step past the chalk: a needle deals [damage]; save or forget it, and step there again."}
    specials:
      - {look: "A jar with no label holds a leech that is trying to get out.", search: "It holds a spell. Applied, for 1 hp, it gives one casting of sleep, and takes the memory of the user’s mother."}
      - {look: "Twelve leeches sit in a ring of bottles, under a tiny bell.", search: "Carried, they ring the bell when anyone near tells a lie. Each needs blood: 1 hp a day for the set."}
    containers: [Doctor’s bag with a brass lock, Case of patients’ valuables, Great pierced leech jar, Cabinet labeled Do Not Recall]
    hiding: [in a jar labeled Nothing Much, under a tray of wet moss, inside a plaster model of a head]
    objects: [a gold leech tube, a locket that its owner no longer wanted, a silver head mapped into memories]
    keys: ["a key, with a knotted handkerchief for a reminder", "a glass key, at the bottom of an occupied jar"]
    secrets: [A note on the wall says that there is no door here; push it., One round window is painted on the wall; turn its frame.]
    clues: ["A miser’s case notes record the memory drawn from him, of hiding his money in [room]."]
    levers: ["A tap is marked VAPORS. Opening it makes everyone in [room] save or forget the last turn."]
  - name: Alder Vaults
    entrances:
      - "The root arch: wade in under the trees, and feel the island dip"
      - "The brandy hatch: a turf lid among the trunks, with a rope and a hook"
    rooms:
      - name: The Gauge Root
        role: entrance
        features: [pillars]
        look: Roots stand like pillars in shin-deep water. One is painted with rings, numbered up to nine, where there is a skull.
        search: The painted root is a gauge. The roof starts nine feet above the water, and sinks a foot for each visitor. Six visitors must stoop (−2 to hit), eight lose their torches, and nine drown.
      - name: The Hanging Cellar
        role: heart
        features: [barrels]
        look: Casks hang from the roots overhead like fruit, dripping. The air alone would get a bishop singing.
        search: "Each cask of brandy is worth 50 gp, and floats. The highest one does not slosh: it holds the smugglers’ list of customers, which names two judges. Every third cask cut down lifts the island a foot, with a lurch, and everyone saves or is ducked."
      - name: The Nine
        role: hall
        features: [bones]
        look: Nine sets of bones are tangled in the roof, their faces pressed up into the roots, where the last air was.
        search: The leader’s tally shows eight, crossed out, and “cousin came too.” Each skeleton has a sack with 10 gp. Cutting them all loose raises the roof a foot.
      - name: Ballast Room
        role: chamber
        features: [crates]
        look: Crates of stones are slung from ropes, each with a knife tied handily beside it.
        search: The crates are ballast, for sinking the island when the tax men called. If all four are cut loose, the roof leaps four feet, and everyone saves or falls.
      - name: The Mooring
        role: chamber
        features: [machine]
        look: A windlass, the only machine here, holds a chain that goes straight down, creaking.
        search: The chain is the island’s anchor. If it is let go, the island drifts a mile a day downwind. Winding it in lowers the roof a foot a round.
      - name: Tasting Raft
        role: chamber
        features: [table]
        look: A table floats at its tether, with glasses set in holes. The chairs have cork feet.
        search: One bottle on the table is full, and worth 60 gp; a glass gives +2 to saves against cold and fear. One person can ride the table without weighing down the island.
      - name: Breathing Tree
        role: cell
        features: []
        look: A hollow trunk opens overhead, showing a coin of sky. Its lip has been gripped until it shines.
        search: The trunk holds air for one person, even with the island fully sunk. The smugglers’ lookout survived here by kicking the others away. He carved an apology to each of the nine.
      - name: Weighing Room
        role: chamber
        features: [machine]
        look: A steelyard, a machine as tall as a man, hangs from the roots. Names and weights are chalked beside it, the fattest crossed out.
        search: Four harnesses of cork and bladders hang behind it. A wearer floats, and does not lower the roof, but moves at half speed. Any hit from a blade bursts one.
    map: The map shows the hollows among the roots, under the floating island. Every floor is a mat of roots, shin-deep in water.
    monsters:
      - name: drowned exciseman
        plural: drowned excisemen
        number: d4
        mind: person
        stats: AC 7 [12], HD 1+1, cutlass d6, Mv 60 swim 90, Ml 10
        special: Floats, adding no weight. Ignores anyone who carries no drink.
        abilities: 0
        wants: The name of whoever sank the island on him.
        doing: [drifting face up with a dead lantern, chalking a seizure mark on a root, sniffing the water for brandy]
      - name: thirsty root
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, grip d6, Mv 30, Ml 12
        special: Its victim saves or is held under. Lets go for brandy.
        abilities: 1
        doing: [feeling around for a bung, swaying drunkenly from the roof, sucking at an empty bottle]
      - name: root catfish
        plural: root catfish
        number: d2
        mind: beast
        stats: AC 8 [11], HD 2, bite d6, Mv 30 swim 120, Ml 7
        special: Gets +2 to hit anyone who is stooping.
        abilities: 0
        wants: The roof to come lower.
        doing: [nudging a floating hat, cruising with whiskers above the water, waiting with a wide patient mouth]
    traps:
      - {name: Thin mat, sign: "The water underfoot is blacker and colder in one place.", effect: "Wade there: save or drop through the roots, taking [damage] before finding the hole again."}
      - {name: Swinging cask, sign: "A cask of stones is hauled to one side, on a tarred line.", effect: "Snag the line: the cask swings for [damage]; save to duck."}
      - {name: Brandy fumes, sign: "The air shimmers over a stove-in keg, and stings the eyes.", effect: "Bring a flame near: blue fire deals [damage] to all; save for half."}
    specials:
      - {look: "A dark lantern hangs on a root, with a code scratched on it.", search: "Flash it outdoors by night, and a smugglers’ punt comes within the hour. On 2 in 6, the revenue comes instead."}
      - {look: "A flask is labeled Angels’ Share, and tugs upward on its string.", search: "A drinker weighs nothing for an hour, and is too drunk to fight at better than −2. Two swallows remain."}
    containers: [Cask with a false end, Tarred chest on cork floats, Oilskin bale chained to a root, Coffin that never held a body]
    hiding: [on a sunken line tied to a cork, in a hollow root, inside a wooden decoy duck]
    objects: [a silver tasting cup, a bolt of smuggled lace in waxed silk, a judge’s gold snuffbox left in payment]
    keys: ["a key, bobbing on a cork", "a key that doubles as a corkscrew, stuck in a root"]
    secrets: [A curtain of roots is tied with a sailor’s knot; slip it., A spigot is driven into the wall; turn it.]
    clues: ["Notches on a cask stave, in an easy code, show that the gang’s takings are hidden in [room]."]
    levers: ["A tarred rope ends in a toggle. Pulling it ducks [room] underwater for two rounds."]
  - name: Wispwright’s
    entrances:
      - "The sooty door: at the tower’s foot, with a stair down to the cloister"
      - "The great flue: climb down from the lantern, among glass chimneys that whisper"
    rooms:
      - name: Hush Lobby
        role: entrance
        features: [rack]
        look: "Gauze masks hang on a rack under a sign: Breathe Gently, Some Of Us Cannot."
        search: Loose flames drift toward any unmasked mouth. Two empty lamp glasses stand under the rack. If one is held to a dying person’s lips, that person becomes a talking lamp.
      - name: The Sixty
        role: heart
        features: [shelves, altar]
        look: Sixty small blue flames burn on shelves around an altar. They all lean toward you, and begin asking at once.
        search: Each lamp answers one question, from what it knew in life, in return for being broken. If one is cheated, they all scream. The murdered reeve’s lamp is under the altar, in a lead hood. He refuses to be broken until he has named his killer in court.
      - name: Deathbed Ward
        role: hall
        features: [beds]
        look: Beds stand in rows, each under a glass funnel on a jointed arm. The funnels swivel toward whoever is most hurt.
        search: "The pillows have tooth marks: the order did not always wait for a last breath. A funnel, unscrewed, still points toward the nearest dying person, and sells for 15 gp."
      - name: Glassblowers’ Fire
        role: chamber
        features: [forge]
        look: Blowpipes lean on a small forge, among lamp chimneys as thin as onion skin.
        search: Blowing a lamp glass here costs 1 hp. The glass stores twenty words of the blower’s choosing, and speaks them to whoever breaks it.
      - name: Index of Lights
        role: chamber
        features: [table]
        look: A ledger on a table lists sixty names, each with a trade, a date and a column headed Good For.
        search: The ledger finds a lamp that can answer any local question, on 4 in 6. Number 31, a child, is marked “Knows nothing. Keep for the color.”
      - name: The Ones That Blew
        role: chamber
        features: [cage]
        look: A wire cage hangs open under a scorch mark. Broken glass is swept into the corner.
        search: A label on the cage explains that lamps broken by accident become wisps, still owing an answer. Baited with a question, the cage traps one wisp, which must then guide truly.
      - name: Founder’s Glass
        role: cell
        features: [dais]
        look: One great lamp stands on a dais, polished daily for years, and unlit.
        search: The lamp was meant for the founder, who refused to be kept. Her last breath is in a corked flask behind it. Uncorked, it puts out every flame and lamp in the building.
      - name: Visitors’ Grille
        role: chamber
        features: [pews]
        look: One worn pew faces a lamp bracket. Someone has left fresh flowers and a half-knitted lamp cover.
        search: A widow comes weekly to talk with number 12, and is careful never to ask him a question. Her note begs visitors to spare him, and offers her 60 gp instead. He was a locksmith.
    map: The map shows the order’s cloister and chapels, which spread underground from the foot of the tower.
    monsters:
      - name: unasked wisp
        number: d2
        mind: person
        stats: AC 4 [15], HD 1, cold flame d6, Mv 0 fly 150, Ml 8
        special: Its lamp broke by accident. Goes out once it answers a question.
        abilities: 0
        wants: To be asked something that it knows.
        doing: [offering facts about barley, bumping against the ceiling, hovering over broken glass]
      - name: death rattle
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1+1, stolen breath d4, Mv 0 fly 90, Ml 12
        special: Its victim saves or cannot speak for a turn.
        abilities: 1
        doing: [dragging in and never out, misting the air at mouth height, clattering in a glass chimney]
      - name: wick trimmer
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, snuffers d4, Mv 90, Ml 8
        special: A living lay sister, who knows every lamp by name.
        abilities: 0
        wants: The courage to break them all.
        doing: [whispering good night sixty times, wiping soot from a lamp glass, hefting a hammer and lowering it]
    traps:
      - {name: Breath funnel, sign: "A glass cone juts from the wall, and dust drifts into it.", effect: "Speak near the cone: it sucks out the breath for [damage]; save for half."}
      - {name: Hanging chimneys, sign: "Hundreds of lamp glasses hang overhead on scorched threads.", effect: "Carry a torch beneath: the threads part, and glass falls for [damage]; save for half."}
      - {name: Soot fall, sign: "Black flakes sift from a flue, onto a loose tile.", effect: "Tread on the tile: soot puts out all lights, and everyone saves or chokes for [damage]."}
    specials:
      - {look: "A corked vial holds a tiny golden flame, labeled First Breath.", search: "It revives someone dead less than a turn, once. That person has a newborn’s mind for d6 days."}
      - {look: "A small bellows on a hook is breathing by itself.", search: "It gives one person air for an hour, anywhere. At each use, on 1 in 6, it screams its owner’s last words."}
    containers: [Straw-packed crate for lamp glasses, Lead-lined lamp case, Chest of deathbed bequests, Soot-black vestry coffer]
    hiding: [up a cold flue, inside a smoked lamp glass, in a pillow that is oddly heavy]
    objects: [a silver mirror for testing breath, a lamp chimney of rock crystal, a pair of gold wick scissors]
    keys: ["a key, sealed inside a glass bulb", "a black key, hanging in a flue"]
    secrets: [A small mirror is set in the wall; breathe on it., Soot streaks bend toward a crack in the wall; pull the nearest bracket.]
    clues: ["A deathbed transcript breaks off just after the speaker admits to hiding money in [room]."]
    levers: ["A chain works a great snuffer. Pulling it puts out every ordinary flame in [room]."]
  - name: Gaunt’s Sump
    entrances:
      - "The wheel stair: down the pit wall, past the treadwheel, which somebody must walk"
      - "The pump main: a wooden pipe, passable only while the wheel stands still"
    rooms:
      - name: Gauge Room
        role: entrance
        features: [machine]
        look: Pump rods pass through a machine with a painted dial. The dial has pictures of rooms, and a fish for a needle.
        search: "The dial shows the water level. Unless someone walks the treadwheel outside, one room floods every two turns: the Governor’s Stope first, this room last. A walker tires after six turns."
      - name: Governor’s Stope
        role: heart
        features: [crystals, chest]
        look: Wire silver sprouts like white crystals from the lowest rock. An official dispatch chest is doing duty as a step.
        search: The chest holds a bundle of undelivered pardons, which the governor withheld from his best diggers. Four of those men still live, as outlaws. Mining the silver yields 60 gp a turn for ten turns. This room floods first, and the chest floats off.
      - name: Chain Gallery
        role: hall
        features: [rails]
        look: One long chain lies beside the rails, with forty ankle rings. Thirty-nine are locked, and still have ankles in them.
        search: The fortieth convict was on the treadwheel, and walked away. Anyone who follows the chain by hand reaches the Gauge Room, even underwater and in the dark.
      - name: Election Room
        role: chamber
        features: [table]
        look: Straws, dice and a bloodied shovel lie on a table, under a list headed Who Walks.
        search: The convicts voted here on whom to trust with the treadwheel. Anyone elected unanimously at this table can walk it all day without tiring, and knows if a voter is drowning.
      - name: Eel Ceiling
        role: chamber
        features: [pool]
        look: A pool fills the floor’s low end. Tide marks stripe the walls, and there are snails on the roof.
        search: The pool bubbles one turn before any room floods. On its bottom lies a convict’s hoard of silver, molded to look like a loaf, worth 120 gp.
      - name: Warders’ Lifeboat
        role: chamber
        features: [boat]
        look: A neat boat sits on chocks, far underground. It has six seats, with cushions, and spikes along the gunwale.
        search: In a flood, the boat crushes its passengers against the roof. Turned upside down, it holds air for four people for three turns, and can be walked along the bottom.
      - name: Short-Timer’s Hole
        role: cell
        features: [beds]
        look: A plank bed lies under a wall of crossed-off days. The crosses go on long past the one that is circled.
        search: A wooden horse, carved for a son, waits in the straw. The son is now a magistrate, and has always been told that his father ran off.
      - name: Pump Valve
        role: chamber
        features: [machine]
        look: A leather-lunged machine wheezes against the wall. Its valve has been patched with pieces of convicts’ shirts.
        search: A turn’s work with a hide or leather armor mends the valve. Rooms then flood half as fast when the treadwheel stops. While the work goes on, the pumps do nothing.
    map: The map shows the galleries that open off the bottom of the pit. All slope down toward the Governor’s Stope.
    monsters:
      - name: bloated warder
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, wet lash d6, Mv 60, Ml 9
        special: A hit snaps on a leg iron; save or move at half speed.
        abilities: 1
        wants: Forty convicts at roll call. Anyone will do.
        doing: [calling a roll through a throatful of water, counting to thirty-nine again, dragging a spare shackle]
      - name: sump lamprey
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, suck d4, Mv 30 swim 120, Ml 8
        special: Arrives just ahead of rising water.
        abilities: 0
        wants: Ankles.
        doing: [squirming out of a seep, clinging to the wall at the tide mark, rasping at a boot sole]
      - name: deserted prospector
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 6
        special: Has survived three floods, and knows where the air collects.
        abilities: 0
        wants: To find the friend who left the wheel.
        doing: [wringing out a shirt, breathing deeply while there is time, scratching a friend’s name on a blade]
    traps:
      - {name: Pump rod, sign: "A greased beam lies across the way, with scrapes on either side.", effect: "Step over the beam: it lurches for [damage]; save to time it."}
      - {name: Caulked seam, sign: "A silver nugget sits in a crack that is stuffed with rags.", effect: "Pull the nugget (10 gp): the fen jets in for [damage]; save or be swept off your feet."}
      - {name: Flooded winze, sign: "One puddle has a ladder’s top rung in it.", effect: "Step in the puddle: it is thirty feet deep. Save or take [damage], doubled in metal armor."}
    specials:
      - {look: "A signal cord hangs by a sign: One For Faster, Two For Rest.", search: "One tug, and a dead convict walks the treadwheel for six turns. Then the tugger must walk six, or be dragged there."}
      - {look: "An open ankle ring lies on the floor, made of pure silver.", search: "It is worth 50 gp, and locks on whoever lifts it. Its wearer can breathe water, and cannot swim or run."}
    containers: [Ore box with the governor’s seal, Warder’s watertight locker, Bullion keg on a float line, Crate of spare leg irons]
    hiding: [inside a hollow iron ball, on a ledge above the tide mark, in a dead length of pump pipe]
    objects: [a chess set of chewed silver wire, the governor’s gilt hourglass, an ingot stamped with a broad arrow]
    keys: ["a key, cast in silver from a soap mold", "a warder’s key, caught in a drain grating"]
    secrets: [Water drains away under one wall; lift there., A ringbolt in the wall has no chain; twist it.]
    clues: ["A convicts’ work song, scratched on a shovel, tells verse by verse of silver hidden in [room]."]
    levers: ["A sluice handle drips. Throwing it floods [room] waist-deep for two turns."]
  - name: The Great Lodge
    entrances:
      - "The plunge hole: a dripping ramp under the logs, polished by enormous bellies"
      - "The smoke vent: climb the dome, and drop through where the sticks are thinnest"
    rooms:
      - name: Drying Shelf
        role: entrance
        features: [pool]
        look: A pool laps a mud ledge. Overhead, among the oak trunks, are a church door, a mast and a yellow glint.
        search: The glint is a gold bar, worth 200 gp. Like every bar here, it holds up a ceiling. Pulling it out does 3d6 damage to everyone beneath, unless a prop goes in first.
      - name: The Old Dam’s Bed
        role: heart
        features: [nest, bones]
        look: The bones of a beaver as big as an ox lie in a nest of shredded tapestry. Five gold bars meet overhead.
        search: A yard-long orange tooth is sunk in the main post, where the beaver died gnawing. It can fell a tree in a round. Pulling it out brings down the roof in d4+1 rounds, for 3d6 damage. Each of the five 200 gp bars then takes a day to dig out.
      - name: Treasury Wall
        role: hall
        features: [pillars]
        look: Marble pillars have been laid in with the logs, gnawed to points. A strongroom door is daubed in sideways, still locked.
        search: Three gold bars show in the wall, worth 200 gp each. Pulling one drops the ceiling for 3d6 damage. Tapping finds the loosest, which does so on only 2 in 6.
      - name: Winter Pantry
        role: chamber
        features: [pool]
        look: Whole trees are stuck upright in a cold pool, still in leaf. Some are of kinds that nobody has seen for centuries.
        search: One tree bears four silver pears, each a week’s food. A live cutting from it would fetch 140 gp. The straight trunks make six good ceiling props.
      - name: Kits’ Corner
        role: chamber
        features: [statue]
        look: A statue of a king has been used for teething. It is now about the shape of a pear.
        search: The statue’s bronze scepter was too hard for the young beavers. It extends from two feet to twelve, and will prop up any weight, once.
      - name: Castor Mound
        role: chamber
        features: [rubble]
        look: A mound of mud and rubble gives off a smell of vanilla and wet dog that makes the eyes run.
        search: "The mound holds six pounds of beaver musk, worth 20 gp a pound. For a week, animals take whoever handled it for a giant beaver: wolves flee, and otters pester."
      - name: Treasurer’s Nook
        role: cell
        features: [table]
        look: A clerk’s table has been built into the wall with its inkwell, its stool, and a pair of shoes.
        search: The treasurer would not leave his post. His plan, on the table, marks every gold bar, including one in this floor (200 gp) that holds up nothing.
      - name: Stolen Cottage
        role: chamber
        features: [hearth, beds]
        look: Half a cottage has been built into the wall, with its hearth and bed. The bed is made.
        search: Its owner came with it, and stayed. Her diary lists the beavers’ tail signals. Slapped on mud, one sends every beast in the lodge to hide for a turn. It works twice.
    map: The map shows the chambers gnawed out inside the dome. Every wall is logs and mud, many yards thick.
    monsters:
      - name: treasury guard
        number: d4
        mind: person
        stats: AC 5 [14], HD 1+1, gnawed halberd d6, Mv 60, Ml 10
        special: Bones and mud, daubed in with the gold. Smells a stolen bar.
        abilities: 0
        wants: Every bar to stay where it is.
        doing: [pulling one leg out of the wall, standing guard under a yellow glint, picking twigs from between bare ribs]
      - name: beaver tick
        number: d6
        mind: mindless
        stats: AC 6 [13], HD 1, bite d4, Mv 30, Ml 12
        special: Plate-sized, and starved for centuries. Drains d4 a round until burned off.
        abilities: 1
        doing: [lying flat as a dry leaf, waving two hooked legs, creeping out of a mat of old fur]
      - name: lodger otter
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 90 swim 180, Ml 7
        special: Bolts one round before any ceiling falls.
        abilities: 0
        wants: To be left its dry corner.
        doing: [juggling a treasury seal, cocking an ear at the roof, sliding down a mud ramp]
    traps:
      - {name: Gnawed post, sign: "A trunk is chewed to an hourglass, a finger thick at the waist.", effect: "Brush against it: logs fall for [damage]; save to jump clear."}
      - {name: Brass bar, sign: "A yellow bar juts from the wall, green at one corner.", effect: "Pull the bar: it is brass, and a log swings loose for [damage]; save to duck."}
      - {name: Mud slide, sign: "The floor slopes, polished, toward a thicket of pointed stumps.", effect: "Step on the slope: save or slide onto the points for [damage]."}
    specials:
      - {look: "A pat of wet mud bears the print of a huge paw.", search: "It sets like stone in a round, and will seal one door or secure one ceiling. The user saves, or a hand is set in too."}
      - {look: "A peeled stick, chewed in patterns, smells of sweet sap.", search: "Whoever chews it can bite through wood for a day, for d6. That person must save to pass running water without damming it."}
    containers: [Treasury chest with tooth marks, Church coffer daubed into the wall, Hollow log plugged with clay, Mint crate wedged under a beam]
    hiding: [under a yard of wood chips, inside a ball of shed fur, in a bell used as a brick]
    objects: [a crown flattened by a tail, a gilt bedpost gnawed at both ends, a pair of silver coin dies]
    keys: ["a vault key, woven in among the twigs", "an iron key, with a bite out of the bow"]
    secrets: [One log in the wall is sawn instead of gnawed; pull it., A wardrobe door is daubed into the wall; scrape it clear and turn the knob.]
    clues: ["A carpenter’s sketch of the lodge circles some treasure in [room] that bears no weight."]
    levers: ["A long pole runs away through the wall. Leaning on it shakes logs down in [room], for d6 to everyone there."]
troubles:
  - opens: The water is rising an inch a day
    hook: "The cracked peal: Sexton Winnet asks the party to guard her new bell, which thieves have tried for twice. She offers 150 gp to learn why. The thieves, Haddow’s men, rowed off toward [ruin]."
    people:
      - "Alderman Haddow: At his mansion on the highest ground in [town]. He has bought two pieces of the plug and wants the third, for a flood will make him everyone’s landlord."
      - "Sexton Winnet: At the bell tower in [town]. She had the third piece cast as a bell, in memory of her son. She will part with it only if shown Jessop’s bills of sale."
      - "Foreman Jessop: Hiding at [ruin], sick with shame. His drainers pulled the plug. He kept the bills of sale, and will testify to anyone who gets him safely home."
    town: The low streets are ankle-deep, and families are carrying their beds upstairs. Crossing town takes an hour by plank, or 1 sp by punt. A new bronze bell rings each inch.
    rumors:
      - says: Alderman Haddow’s bought three hundred tents, and he started before anyone’s feet were wet.
      - says: Jessop the drainer ran off rich with that plug. He’ll be drinking it in some city.
        but: He is at [ruin], penniless, and longs to confess.
    rooms:
      - name: Drainers’ Camp
        role: chamber
        features: [table, crates]
        look: Crowbars and a bronze saw lie on a table, among crates. A coughing man is building a very small boat.
        search: The man is Jessop. His bills of sale show that Haddow bought two pieces of the plug, and Winnet the third. He warns that Haddow’s bargemen are here now, to sink their two.
      - name: The Plughole
        role: hall
        features: [well, boat]
        look: Water stands up from a well as wide as a cartwheel, in a smooth column. Men are unloading a boat beside it.
        search: Haddow’s six bargemen (AC 7 [12], HD 1, hp 5, boathook d6, Mv 120, Ml 7) are about to drop two 300-pound pieces of the plug into a sump. Reminded that their own homes will flood, they test morale. A person lying in the well can replace the missing third piece, and does not drown.
    wanderers:
      - "Haddow’s lookouts: Two of his six bargemen (AC 7 [12], HD 1, boathook d6, Mv 120, Ml 7) are hunting Jessop. Both live on low ground."
      - "A surge: The open plughole belches, and water runs chest deep for a turn. Everyone saves vs. breath or loses one thing held."
    soon: The causeways into [town] go under. Walking there takes half again as long, and boats double in price.
    later: Ground floors in [town] are given up to eels. Haddow rents out tents on his high ground, at 1 gp a night.
    last: Grain is being passed up to the roofs by hand. Food costs triple, and every boat has an armed guard.
    endings:
      - "Put it back: win Haddow’s two pieces at [ruin], talk Winnet out of her bell, and have a smith braze all three together in the well (two days, 50 gp). The water falls. Haddow is ruined, but can still afford two assassins (AC 7 [12], HD 3, hp 12, knife d6, Mv 120, Ml 8)."
      - "Stop the gap: plug the well with two pieces and a volunteer, who lies there awake until relieved. Jessop offers to go first. The water falls, and [town] needs a new volunteer yearly."
      - "Too late: the granaries burst. Every low hex needs a boat, bread costs fivefold, and Haddow is lord of the only island, taking oaths for rent."
  - opens: For centuries the bog was given one life
    hook: "The thatcher’s child: Hesper Quarrell has found wet footprints under her daughter’s window. She offers her house to anyone who will go to [ruin] and learn why the bog refused her dummy."
    people:
      - "Hesper Quarrell: At her thatching yard in [town]. Her daughter, aged eight, drew last year’s lot, so Hesper made the dummy. She will give her own life if nothing else serves."
      - "The Straw Man: At [ruin], where the bog sent him back alive. He spent a year below with the dead, knows what the queen intended, and longs to be of use."
      - "Queen Ysmay: Rising at [ruin]. She was the first to drown, and went willingly. She comes to collect one missed payment, and does not know that hundreds were drowned after her."
    town: Each morning there is peat on another doorstep, and an empty bed inside. Families sleep roped together. No door opens to a knock after dark, so the party must find beds by dusk.
    rumors:
      - says: Hesper Quarrell’s dummy got up and walked. My brother saw it going into [ruin], wringing its hands.
      - says: The dead only want the Quarrell girl. Put her in the bog and they’ll all lie down.
        but: She is unwilling, and only a willing life counts.
    rooms:
      - name: The Straw Man
        role: chamber
        features: [pews]
        look: A straw dummy sits on a pew, in a garland, dripping. It turns its sacking face and apologizes for being no good.
        search: The Straw Man explains that Ysmay died to buy one year’s firm paths, and never meant to start a custom. He would gladly drown for the town, but his life will not count until someone has named him, fed him and would miss him.
      - name: The Queen’s Rising
        role: hall
        features: [pool, throne]
        look: A throne is inching up through a pool of peat. A crowned brown head has cleared the surface, and is whispering the names of living children.
        search: Ysmay (AC 5 [14], HD 7, hp 32, strangling cord d8, Mv 90, Ml 11) will take every descendant unless slain or given one willing life. The Straw Man’s life counts if someone has named him, fed him and would miss him. Told of the later victims, she is appalled, and offers to revoke the bargain.
    wanderers:
      - "The bog’s dead: d4 leathery victims (AC 7 [12], HD 2, cord d6, Mv 60, Ml 12) feel each face for a family likeness, and seize any townsfolk."
      - "Soft going: The floor turns to peat, now that the bog is unpaid. The leader saves vs. paralysis or sinks, and drowns in six rounds unless pulled out."
    soon: The last ten victims stand outside their families’ doors in [town]. Each night one relative follows them out, barefoot.
    later: The paths near [town] go soft. Travelers there stray into quickmud, 1 in 6 daily, and meet leathery strangers in antique clothes.
    last: Three hundred dead kneel along the way from [ruin], waiting for Ysmay. Hesper kisses her daughter and sets out alone.
    endings:
      - "Give her a life: let Hesper drown, or the Straw Man, once he is loved. The dead lie down and the paths hold, but the bog expects another life next year."
      - "Break the bargain: slay Ysmay, or have her revoke it. Nobody is given to the bog again, and no path to [town] stays firm: every journey needs a guide."
      - "Too late: Ysmay holds court in [town] and calls her descendants under, a street each month. Only foreigners are safe, and parents beg travelers to take their children."
  - opens: Salt has tripled in price
    hook: "The voice in the well: Envoy Ulmoss calls up to the party as they draw water. He offers 1,000 gp to save the pools. First, will they ask Tunnicliffe who is buying the salt?"
    people:
      - "Envoy Ulmoss: A slugman (AC 7 [12], HD 3, hp 13, spear d6, Mv 60, Ml 10), guarding the eggs in a well in [town]. He once wrote to a drowned boy’s mother, and had no reply. He can recite the boy’s last words."
      - "Benet Tunnicliffe: At his salt warehouse in [town]. For 20 gp he names his buyer, Widow Garrity, and sells places on her next boat. He holds her 1,000 gp reward."
      - "Widow Garrity: At [ruin], beside the salt. Her only son drowned in a spawning pool, and she believes that the slugmen watched. She has sold everything to kill their young."
    town: Salt is sold by the spoon, under guard, and preserved rations cost double. Every bucket comes up from the wells with a gray jelly in it, and something below asks for it back.
    rumors:
      - says: Tunnicliffe sends a boatload of salt to [ruin] every night, and the orders come edged in black.
      - says: The slugs held the Garrity boy under until he stopped kicking. Ask anyone.
        but: Three slugmen died trying to pull him out.
    rooms:
      - name: Tally of Sacks
        role: chamber
        features: [crates, table]
        look: Salt crates reach the roof. On a table, among the receipts, stands a child’s shoe with a silvery crust.
        search: Under the shoe is Ulmoss’s letter to Garrity, unopened. It says that three slugmen died trying to save her son, whose last words were, “Tell Mam I slipped.”
      - name: Spawning Pools
        role: hall
        features: [pool, machine]
        look: Forty tons of salt hang in a timber tipping machine, above warm, milky pools. A woman in black sits by the lever.
        search: Garrity (AC 9 [10], HD 1, hp 3, no attack, Mv 90, Ml 12) can tip the salt with one pull. Eight porters (AC 7 [12], HD 1, hp 5, shovel d6, Mv 120, Ml 7) guard her. Five slugman nurses (AC 8 [11], HD 2, hp 8, rasp d4, Mv 60, Ml 10) remain below, with hatchlings too young to move. Hearing her son’s last words, she lets go. Wetted salt sets solid in three turns.
    wanderers:
      - "Salt porters: d4 of Garrity’s eight (AC 7 [12], HD 1, shovel d6, Mv 120, Ml 7) trudge by under sacks. They take strangers for new hands."
      - "A slugman nurse: One of the five (AC 8 [11], HD 2, rasp d4, Mv 60, Ml 10) begs you to carry out a hatchling in a bucket."
    soon: The wells of [town] taste of oysters. Drinkers save or lose a day to cramps, and beer costs double.
    later: Unsalted fish rots in the market of [town]. Rations bought there spoil in three days, and Ulmoss’s pickets search every boat.
    last: The eggs have eyes. Ulmoss and his spearmen ring each well in [town], facing a crowd with boiling kettles.
    endings:
      - "Spare the pools: stop Garrity, by force or with her son’s last words. Ulmoss pays 1,000 gp and takes the eggs home. Tunnicliffe, his best customer gone, has every shop overcharge you."
      - "Tip the salt: then clear the wells of eggs and of Ulmoss’s twelve spearmen (AC 7 [12], HD 1, spear d6, Mv 60, Ml 8), and Tunnicliffe pays Garrity’s 1,000 gp. The slugmen dwindle, and their last generation has nothing to do but hunt you."
      - "Too late: Garrity salts the pools, and the eggs hatch in the wells. Ten thousand infant slugmen think [town] is home. Their parents besiege it, and all water must be bought."
  - opens: A healer is curing the ague
    hook: "The leaf: Thomasin Gault shows the party a leaf that she pulled from her husband’s ear. She offers 300 gp to find where the snuff comes from. Lambkin’s supply boat leaves tonight."
    people:
      - "Thomasin Gault: At her apothecary’s shop in [town]. Her husband is one of the twelve earliest patients. She wants him back, ague and all, and supplies masks and a sack of salt."
      - "Novice Lambkin: Handing out snuff in the market of [town], and rowing to [ruin] for more. The cure saved his mother. He means everyone to have it, asked or not."
      - "Brother Fennimore: The healer, at [ruin]. He took the first pinch himself, and has put down roots. He suspects what he has done, and answers any question truthfully."
    town: A cheerful line waits for snuff in the market. People stand on the roofs with their faces tilted up, and do not blink. While the sun is out, half the shops are untended.
    rumors:
      - says: Gault the apothecary shut her husband in a cupboard for two days, and he almost knew her.
      - says: Brother Fennimore’s gone off to cure the king. That’s why we never see him now.
        but: He is at [ruin], rooted to the floor.
    rooms:
      - name: Drying Loft
        role: chamber
        features: [rack]
        look: Yellow flowers hang drying on a rack. A casebook lies open beneath it, its handwriting sprouting little curls.
        search: The casebook is Fennimore’s. It shows that a week of total darkness kills the seedling inside a patient, though the ague returns. The last page reads, “I can feel it behind my eyes.”
      - name: The Yellow Root
        role: hall
        features: [pit, pillars]
        look: A vine as thick as a horse climbs the pillars from a pit. A smiling man stands ankle-deep beside it.
        search: "The man is Fennimore. The vine (AC 7 [12], HD 6, hp 30, 3 tendrils d6, Mv 0, Ml 12) puffs pollen: anyone unmasked saves or defends it for d4 rounds. A sack of salt kills it. Fennimore warns that he will die with it, as will the twelve earliest patients, unless they first spend a week in darkness."
    wanderers:
      - "Novice Lambkin: He (AC 9 [10], HD 1, no weapon, Mv 120, Ml 10) has come for more snuff, and blows a pinch at anyone who looks pale."
      - "A runner: The vine’s tendril (AC 7 [12], HD 2, squeeze d6, Mv 30, Ml 12) gropes toward the brightest light. It shrinks from salt."
    soon: Forty people stand in the square at [town], turning with the sun. Their shops are open and untended.
    later: Lambkin puts snuff in the inn’s stew. Anyone who eats there must save, or becomes a patient and craves sunshine.
    last: Three hundred heads are swollen, and rattle when they turn. Gault is sewing masks, and watching which way the wind blows.
    endings:
      - "Kill the root now: Fennimore and twelve patients die, Gault’s husband among them. The rest wake with ague, and never quite forgive you."
      - "Wean them first: shut the twelve in darkness for a week, against Lambkin and twenty patients (AC 9 [10], HD 1, club d4, Mv 120, Ml 7), then kill the root. Only Fennimore dies. Gault pays 300 gp. Lambkin keeps a cutting."
      - "Too late: the patients burst into seed. Yellow flowers cover [town] and each hex downwind, where travelers save daily or stop walking. Nobody there will ever have ague again."
  - opens: The bounty on hydra heads
    hook: "The same scar: Treasurer Prewitt has noticed that all four hundred heads have the same scar. She offers 400 gp for proof of fraud, and suggests following Farrago’s empty cart out of town."
    people:
      - "Treasurer Prewitt: At the counting house in [town]. The law makes her pay for every head. She wants the list of shareholders, and can have the bounty repealed with it."
      - "Councillor Farrago: At a newly gilded house in [town]. He owns the hydra, and his cart fetches its heads from [ruin]. He offers any nosy stranger a 200 gp share."
      - "Gam Huckle: The chief stockman, at [ruin]. He raised the hydra from the egg, and hates the chopping. He knows the lullaby that brings up its first head."
    town: Hydra heads are stacked outside the counting house like cabbages, drawing flies. The watch has not been paid for a month, and answers no call without 5 gp in advance.
    rumors:
      - says: Councillor Farrago’s slain ninety hydras this year, and I’ve seen him beaten by a flight of stairs.
      - says: All those heads are leather and sawdust. There’s no more a hydra at [ruin] than in my hat.
        but: The hydra is real, and has hundreds of heads.
    rooms:
      - name: Shipping Room
        role: chamber
        features: [barrels, table]
        look: Barrels of brine stand by a table, a snout showing in each. They are all the same snout.
        search: The share book on the table lists Farrago and half the council. A note from Huckle warns that the first head, which has a notched ear, keeps all the others alive.
      - name: The Head Farm
        role: hall
        features: [pit, machine]
        look: Necks fill a pit like worms in a cup, beneath a chopping machine. A stockman is oiling the one chain, which groans.
        search: The hydra (AC 5 [14], HD 12, hp 60, 6 bites d6, Mv 30, Ml 12) has hundreds of heads; six can reach. It dies if the notch-eared head is severed and the stump burned. Finding that head takes d6 rounds in the pit, or a lullaby. Huckle, the stockman, knows the tune, but offers 500 gp for help rechaining it instead, with a spare anchor chain. That takes three turns, while he sings it quiet.
    wanderers:
      - "Farrago’s carters: Four (AC 7 [12], HD 1, cleaver d6, Mv 120, Ml 7) wheel out six heads, worth 300 gp in bounty. One still bites, for d6."
      - "Gam Huckle: The stockman (AC 8 [11], HD 2, goad d6, Mv 120, Ml 8) fetches eels, humming the hydra’s lullaby. A listener learns it in a turn."
    soon: Heads arrive in [town] by the cartload. Prewitt pays in paper, and new taxes add half to every price.
    later: The hydra’s fodder runs short. Cattle vanish, then beggars. Farrago offers strangers well-paid night work at [ruin].
    last: The chain can be heard five miles off. Farrago is moving his family, and selling shares to his neighbors.
    endings:
      - "Kill it: sever the first head and burn the stump. Prewitt pays her 400 gp, and 50 gp for one head. Farrago bids 1,000 gp for the share book. Huckle never forgives you."
      - "Repeal the bounty: bring Prewitt the share book, and help Huckle rechain the beast. Left unpruned, it sheds a head a day. Farrago and the ruined councillors turn bandit."
      - "Too late: the hydra breaks loose and wallows in the main channel, too heavy to go farther. No boat passes, [town] withers, and heroes keep coming and making it worse."
  - opens: The mosquitoes have been at something
    hook: "The curate’s net: Curate Sayle, veiled to the knees, offers the party 250 gp of church plate. He sent a vampire hunter to [ruin] a month ago, and wants to know why she stopped writing."
    people:
      - "Curate Sayle: At the church in [town], unbitten and afraid. He buried the priest, and lends nets and holy water. His bedridden sister is dancing, and a cure will kill her."
      - "Keziah Pike: A vampire hunter, camped at [ruin]. She staked the count forty years ago, but never finished the job. She knows how, and is too badly bitten to want to."
      - "Count Vaszary: In his coffin at [ruin], staked, awake and helpless. The mosquitoes have been drinking him all year. He wants the stake out, and keeps his word."
    town: Shutters stay closed until noon, and the garlic seller has gone out of business. Everyone is rosy and friendly, and stands a little too close. Nothing can be bought in the morning.
    rumors:
      - says: Curate Sayle’s sister hadn’t walked in nine years. Last night I saw her on the church roof.
      - says: Old Keziah Pike burned the count to ashes forty years back, so it can’t be him.
        but: She only staked him. He lies awake at [ruin].
    rooms:
      - name: Hunter’s Kit
        role: chamber
        features: [beds]
        look: An old woman lies on a camp bed under three layers of netting, with a mallet on her chest.
        search: The woman is Keziah Pike (AC 7 [12], HD 4, hp 16, mallet d6, Mv 120, Ml 9). She admits that the count must be beheaded and burned. Her arthritis is gone, so she begs for one more week, and will beg again next week.
      - name: The Count’s Puddle
        role: hall
        features: [coffins, pool]
        look: An open coffin lies awash in a pool. Its tenant has a stake through him, and a gray fur that whines.
        search: The fur is a mosquito swarm (AC 7 [12], HD 5, hp 22, bites d4 to all, Mv fly 120, Ml 12), which smoke drives off. Count Vaszary cannot move. He swears, if unstaked, to call his blood out of everyone, harming none. Freed, he is weak for a month (AC 4 [15], HD 7, hp 20, bite d10, Mv 120, Ml 11). Beheading and burning him also cures everyone, but old ailments return at once.
    wanderers:
      - "Mosquitoes: A red cloud gives 2d6 bites to anyone without net or smoke. The bitten heal 1 hp, and cast a fainter shadow."
      - "Bathers: d6 former invalids (AC 9 [10], HD 1, bite d4, Mv 150, Ml 9) stroll bare-armed, collecting their hundred bites. They attack anyone carrying a stake."
    soon: The bitten cannot cross running water, which cuts [town] into eleven parts. Anyone unbitten can earn 1 gp a message.
    later: The market opens at dusk. Anyone who sleeps without a net must save, or gains 1 Strength and fights at −2 in sunlight.
    last: The butchers are sold out of blood. Sayle’s sister stands at his door all night, asking nicely to be invited in.
    endings:
      - "Destroy the count: behead and burn him. Everyone is cured by dawn, and thirty invalids die that week, Sayle’s sister first. Sayle pays his 250 gp, and the families know who did it."
      - "Pull the stake: Vaszary takes back every drop, gently, sparing the invalids, and pays 1,000 gp. The realm has a whole vampire again, who considers you friends. Pike hunts you and him."
      - "Too late: the hatch darkens the sky. All [town] is one-tenth vampire, awake by night and civil to visitors, who pay for their beds in pints."
  - opens: A fire is burning under the peat
    hook: "The bucket brigade: Councillor Blythe offers the party 900 gp to douse one hearth at [ruin]. As they leave, a laundress, Sukey, begs them to carry a loaf to the old man who tends it."
    people:
      - "Councillor Blythe: At the council hall in [town]. She flooded the village of Ember Hythe to spare the town, and would do it again. She holds the reward, and has land to grant."
      - "Sukey Lumb: At a washhouse in [town]. She speaks for the thirty scattered families of Ember Hythe, who want a street of their own. Her grandfather, Tolly, trusts her friends."
      - "Gaffer Tolly: At [ruin], where he carried the village’s hearth fire on the night of the flood. He wants it to outlive him, and does not know that it has spread."
    town: The ground is warm underfoot, and cats lie all over the streets. Smoke hides anything beyond sixty feet. Anyone who sleeps here gets a new save against fever.
    rumors:
      - says: Sukey at the washhouse says her grandfather talks to that fire, and I’ve heard that it answers.
      - says: It’s one old man and a few sods burning at [ruin]. A bucket would earn the reward.
        but: The fire is alive, and kills whoever brings water.
    rooms:
      - name: Village in a Room
        role: chamber
        features: [shelves]
        look: Thirty door knockers are laid out on shelves, in the order of a street. Each has a cold lamp before it.
        search: "The knockers come from drowned Ember Hythe. A tablet gives the village’s one law: its fire will move only to a hearth that is freely given, with neighbors around it."
      - name: The Kept Fire
        role: hall
        features: [hearth, chasm]
        look: A tiny old man feeds a hearth. Behind it the floor has burned through, into a red chasm that breathes.
        search: The man is Tolly. His fire (AC 4 [15], HD 8, hp 36, burn 2d6, Mv 60, Ml 12) fights only if he is hurt or water is brought near. Each bucket does it d6, and its death quenches the peat. Honestly promised a home, it draws in its roots and climbs into a pot.
    wanderers:
      - "A root of fire: The floor glows and sags. The leader saves vs. breath or goes through to the knee, for d6. Probing ahead finds it."
      - "Bucket men: Four council laborers (AC 8 [11], HD 1, shovel d6, Mv 120, Ml 6) grope through the smoke. They mean to drag Tolly out, roughly."
    soon: Smoke rises in lines from the fields of [town]. Anyone off the paths there breaks through, 1 in 6 daily, for 2d6 damage.
    later: The ditches around [town] are hot enough to bathe in. Snakes and everything else come indoors; sight is down to thirty yards.
    last: Floors glow along the edge of [town]. Blythe marks another village for flooding, and sends men with spades.
    endings:
      - "Quench it: kill the fire, or breach a dike over it. Blythe pays 900 gp. Tolly dies that night, and the town’s fevers return with the damp."
      - "Carry it home: get Blythe to give Sukey’s thirty families a street, which she does if shown that dousing the fire brings back the fevers. Then bring the fire there in a pot. Nobody pays you, but no fire in the realm will burn you again."
      - "Too late: [town] sinks by streets into hot ash. Its people live on rafts, the hexes around it smolder for years, and much that was buried lies bare."
  - opens: Reflections are deserting
    hook: "The ninth funeral: Guildmistress Tarr has just buried her sister, a ferrywoman. She offers the party 800 gp to fetch the reflections home, and a boat for following them along the ditches tonight."
    people:
      - "Guildmistress Tarr: At the ferry steps in [town]. She wants the drownings stopped, and holds the reward. Her dead sister’s reflection is at [ruin], and helps anyone who names Tarr."
      - "Judge Stannard: At the courthouse in [town], with every mirror covered. He drowned his ward for her fortune, and only his reflection saw. He offers 500 gp to have it smashed."
      - "The Other Judge: Stannard’s reflection, who leads the runaways at [ruin]. It wants Stannard tried. It knows that the deserted drown, and has not told its followers."
    town: People stop at every puddle to make sure of themselves. Some walk down the exact middle of the street, wearing corks. Ferries cost triple, and passengers must first look into a bucket.
    rumors:
      - says: Judge Stannard’s went first, the very week that his ward drowned. He’s not shaved straight since.
      - says: Some witch at [ruin] is stealing them. Break her big mirror and they’ll all come home.
        but: They left freely, and there is no witch.
    rooms:
      - name: Left Luggage
        role: chamber
        features: [pool]
        look: A pool shows a room crowded with bundles and hats, though the room itself has none. One face looks out, wretchedly.
        search: The face is the reflection of Tarr’s drowned sister. It writes, backward, that the runaways never knew that they held people up in water. Only their leader knew.
      - name: The Still Country
        role: hall
        features: [pool, dais]
        look: A dais overlooks a pool like black glass. In it, hundreds of people are building a town, and dancing badly, each differently.
        search: The Other Judge (AC 6 [13], HD 5, hp 23, glass sword d8, Mv 120, Ml 9) climbs out to meet threats. Anyone who looks into the pool must save or lose their reflection. Constant ripples drive all the runaways home. Told of the drownings, they offer to return, for Stannard’s trial and one free night a month.
    wanderers:
      - "New arrivals: d6 reflections slide from puddle to puddle, carrying bundles. One character’s own waves to them, and leaves too unless a save vs. spells succeeds."
      - "Stannard’s bailiffs: Three (AC 7 [12], HD 2, hammer d6, Mv 120, Ml 7) smash every shiny thing, your gear included. None has a reflection, or can float."
    soon: One person in five in [town] casts no reflection, and sinks like a stone. Tarr’s ferries refuse to carry them.
    later: The party’s reflections start to lag and look over their shoulders. Each character saves nightly, or has none by morning.
    last: Nobody in [town] will go near water, so no fish is landed. Boats are losing their reflections too, and sinking at their moorings.
    endings:
      - "Trouble the water: dig a ditch to drip into the pool, a day’s work while the Other Judge fights back. The reflections come back, and Tarr pays 800 gp. Stannard goes free, and every mirror in the realm looks at you with hatred."
      - "Strike a bargain: bring Stannard to trial, carrying the Other Judge to court in a mirror as witness. The reflections return and Tarr pays. At each new moon they take their night off, and nobody in [town] floats."
      - "Too late: the runaways shut the pool behind them. No native or boat of [town] floats again. Stilts and causeways are everything, and foreigners who can swim name their price."
