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
        look: Pike and perch swim through the air above a dusty fountain. Sunlight wobbles on the cobbles.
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
troubles:
  - opens: The water is rising an inch a day
    hook: "The cracked peal: Sexton Winnet asks the party to guard her new bell, which thieves have tried for twice. She offers 150 gp to learn why. The thieves’ boat came from [ruin]."
    people:
      - "Alderman Haddow: At his mansion on the highest ground in [town]. He has bought two pieces of the plug and wants the third, for a flood will make him everyone’s landlord."
      - "Sexton Winnet: At the bell tower in [town]. She had the third piece cast as a bell, in memory of her son. She will part with it only if shown proof."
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
      - "Put it back: win Haddow’s two pieces at [ruin], talk Winnet out of her bell, and braze all three together. The water falls. Haddow is ruined, but can still afford assassins."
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
        search: The Straw Man explains that Ysmay died to buy one year’s firm paths, and never meant to start a custom. He would gladly drown for the town, but nobody would miss him.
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
      - "Envoy Ulmoss: A slugman, guarding the eggs in a well in [town]. He once wrote to a drowned boy’s mother, and had no reply. He can recite the boy’s last words."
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
        search: Garrity (HD 1, no attack) can tip the salt with one pull. Eight porters (AC 7 [12], HD 1, hp 5, shovel d6, Mv 120, Ml 7) guard her. Five slugman nurses remain below, with hatchlings too young to move. Hearing her son’s last words, she lets go. Wetted salt sets solid in three turns.
    wanderers:
      - "Salt porters: d4 of Garrity’s eight (AC 7 [12], HD 1, shovel d6, Mv 120, Ml 7) trudge by under sacks. They take strangers for new hands."
      - "A slugman nurse: One of the five (AC 8 [11], HD 2, rasp d4, Mv 60, Ml 10) begs you to carry out a hatchling in a bucket."
    soon: The wells of [town] taste of oysters. Drinkers save or lose a day to cramps, and beer costs double.
    later: Unsalted fish rots in the market of [town]. Rations bought there spoil in three days, and Ulmoss’s pickets search every boat.
    last: The eggs have eyes. Ulmoss and his spearmen ring each well in [town], facing a crowd with boiling kettles.
    endings:
      - "Spare the pools: stop Garrity, by force or with her son’s last words. Ulmoss pays 1,000 gp and takes the eggs home. Tunnicliffe, his best customer gone, has every shop overcharge you."
      - "Tip the salt: then clear the eggs from the wells, and Tunnicliffe pays Garrity’s 1,000 gp. The slugmen dwindle, and their last generation has nothing to do but hunt you."
      - "Too late: Garrity salts the pools, and the eggs hatch in the wells. Ten thousand infant slugmen think [town] is home. Their parents besiege it, and all water must be bought."
  - opens: A healer is curing the ague
    hook: "The leaf: Thomasin Gault shows the party a leaf that she pulled from her husband’s ear. She offers 300 gp to find where the snuff comes from. Lambkin’s supply boat leaves tonight."
    people:
      - "Thomasin Gault: At her apothecary’s shop in [town]. Her husband is one of the twelve earliest patients. She wants him back, ague and all, and can supply masks and salt."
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
      - "Wean them first: shut the twelve in darkness for a week, against a mob led by Lambkin, then kill the root. Only Fennimore dies. Gault pays 300 gp. Lambkin keeps a cutting."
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
        search: The hydra (AC 5 [14], HD 12, hp 60, 6 bites d6, Mv 30, Ml 12) has hundreds of heads; six can reach. It dies if the notch-eared head is severed and the stump burned. Finding that head takes d6 rounds in the pit, or a lullaby. Huckle, the stockman, knows it, but offers 500 gp for help rechaining it instead.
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
        search: The woman is Keziah Pike. She admits that the count must be beheaded and burned. Her arthritis is gone, so she begs for one more week, and will beg again next week.
      - name: The Count’s Puddle
        role: hall
        features: [coffins, pool]
        look: An open coffin lies awash in a pool. Its tenant has a stake through him, and a gray fur that whines.
        search: The fur is a mosquito swarm (AC 7 [12], HD 5, hp 22, bites d4 to all, Mv fly 120, Ml 12), which smoke drives off. Count Vaszary cannot move. If unstaked, he swears to call his blood out of everyone, harming none. Beheading and burning him also cures everyone, but old ailments return at once.
    wanderers:
      - "Mosquitoes: A red cloud gives 2d6 bites to anyone without net or smoke. The bitten heal 1 hp, and cast a fainter shadow."
      - "Bathers: d6 former invalids (AC 9 [10], HD 1, bite d4, Mv 150, Ml 9) stroll bare-armed, collecting their hundred bites. They attack anyone carrying a stake."
    soon: The bitten cannot cross running water, which cuts [town] into eleven parts. Anyone unbitten can earn 1 gp a message.
    later: The market opens at dusk. Anyone who sleeps without a net must save, or gains 1 Strength and fights at −2 in sunlight.
    last: The butchers are sold out of blood. Sayle’s sister stands at his door all night, asking nicely to be invited in.
    endings:
      - "Destroy the count: behead and burn him. Everyone is cured by dawn, and thirty invalids die that week, Sayle’s sister first. Their families know who did it."
      - "Pull the stake: Vaszary takes back every drop, gently, sparing the invalids, and pays 1,000 gp. The realm has a whole vampire again, who considers you friends. Pike hunts you both."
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
      - "Carry it home: make Blythe give Sukey’s thirty families a street, and bring the fire there in a pot. Nobody pays you, but no fire in the realm will burn you again."
      - "Too late: [town] sinks by streets into hot ash. Its people live on rafts, the hexes around it smolder for years, and much that was buried lies bare."
  - opens: Reflections are deserting
    hook: "The ninth funeral: Guildmistress Tarr has just buried her sister, a ferrywoman. She offers the party 800 gp to fetch the reflections home, and a boat for following them along the ditches tonight."
    people:
      - "Guildmistress Tarr: At the ferry steps in [town]. She wants the drownings stopped, and holds the reward. Her dead sister’s reflection is at [ruin], and will help anyone she sends."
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
      - "Trouble the water: turn a stream into the pool. The reflections come back, and Tarr pays 800 gp. Stannard goes free, and every mirror in the realm looks at you with hatred."
      - "Strike a bargain: bring Stannard to trial, with a mirror as witness. The reflections return and Tarr pays. At each new moon they take their night off, and nobody in [town] floats."
      - "Too late: the runaways shut the pool behind them. No native or boat of [town] floats again. Stilts and causeways are everything, and foreigners who can swim name their price."
