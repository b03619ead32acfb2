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
        search: Whenever the tower steps, anyone not seated or tied saves or falls for d4. The longest waders keep out leeches, rot grubs and all wet.
      - name: The Wheelhouse
        role: heart
        features: [throne, machine]
        look: "Up six steps, the top floor: a skeleton sits strapped in a throne, steering a dead machine toward the horizon."
        search: He grips the ivory tiller. Promise to see him home, eleven miles off, and he lets go; wrench it away and the tower stamps, d6 to everyone inside. Each cask of oil in the hip buys one mile. Without the tiller it walks in circles.
      - name: The Hip
        role: hall
        features: [machine, barrels]
        look: An iron ball joint, big as a haystack, fills a machine furred with rust. Casks lie drained around its funnel.
        search: One cask is still full. Poured in, it buys a mile, starting at once, steered or not. Lard or brandy serves, but the tower limps or reels.
      - name: Gimbal Kitchen
        role: chamber
        features: [hearth, table]
        look: Hearth and table hang in brass rings, perfectly level. It is the floor that is crooked.
        search: "A bowl on the table cannot be spilled, even upside down: 90 gp. The frying oil, skimmed and strained, makes half a cask."
      - name: Sole Scrapings
        role: chamber
        features: [crates]
        look: "Crates hold things pried from the tower’s feet, all flat: a punt, a helmet, most of a shrine."
        search: Each is tagged with an owner and an apology, never sent. Deliver one for 20 gp and a friend. The flattened helmet throws as an axe.
      - name: Homecoming Room
        role: chamber
        features: [shelves]
        look: Shelves of wrapped presents run from a rattle, through dolls and dancing shoes, to a shawl for an old woman.
        search: All are for his daughter, who still keeps a lamp lit. They would sell for 120 gp. Brought to her, they earn his spare spellbook.
      - name: Knee Locker
        role: cell
        features: []
        look: A cable as thick as a thigh runs from floor to ceiling, humming. A mallet hangs beside a painted cross.
        search: "Strike the cross and the lifted leg kicks, oil or no oil: 6d6 to whatever stands before the tower. It works once a day."
  - name: Saint Wenna’s
    entrances:
      - "The belfry louvers: step from the gutter, and take a tarred stair down to the crypt"
      - "The rose window: a short dive, guided by a skipping rope tied to the tracery"
    rooms:
      - name: Mothers’ Landing
        role: entrance
        features: [pews]
        look: Dry shawls lie folded along a pew. The doorpost is notched with children’s heights, each notch cut deeper every year.
        search: A slate begs visitors not to mention dates. A child who is told the year weeps water, a foot deep in the room each turn, until comforted.
      - name: Wenna’s Lap
        role: heart
        features: [statue, tomb]
        look: The saint’s statue sits on her own tomb, one hand raised. Small wet footprints lead up to her knees and away.
        search: The saint’s horn comb lifts freely from her hand. Combed into a child’s hair, it lets that one leave, and must stay there for life; any other carried out drowns again. All nineteen children know. They have drawn straws.
      - name: The Long Playtime
        role: hall
        features: [boat]
        look: Damp children crew a rowboat on the dry floor, under a sail of christening gowns. They are short of a sea monster.
        search: Play for a turn and they show you one trap or secret door. The captain, Perrin, has been six for twenty years, and is tired of it.
      - name: Waking Beds
        role: chamber
        features: [beds]
        look: Little beds stand ready, each with a towel and a bucket. One pillow is freshly dented.
        search: A drowned child laid here coughs and wakes in an hour. Nobody else does. Under one bed lies a grown man, curled up small by someone hopeful.
      - name: Toy Harbor
        role: chamber
        features: [pool]
        look: Hundreds of toy boats circle a black pool, with no wind to move them.
        search: Name a living person and launch one. It sinks if they are to be in danger on water this week. The children think it a counting game.
      - name: Mending Corner
        role: chamber
        features: [table]
        look: A table is heaped with small clothes, patched until little but the patches remains. None has ever been let out.
        search: A letter in the workbasket offers a farm to whoever brings Tilly home. The writer is eighty, and Tilly no longer recognizes her.
      - name: Best Hiding Place
        role: cell
        features: [coffins]
        look: Behind a stack of short coffins, somebody is trying very hard not to giggle.
        search: Odo has been winning hide-and-seek for sixty years. Give him away and he sulks; keep quiet and he whispers what has passed by today.
  - name: Bloodiron Pits
    entrances:
      - "The first ladder: wooden pegs under the headframe, where buckles begin to tug"
      - "The sword run: a gully scored bright by blades creeping in from the fen"
    rooms:
      - name: Ladder Foot
        role: entrance
        features: [rack]
        look: Wooden shovels and bone-toggled coats hang on a rack. Its one iron hook points sideways, trembling.
        search: From here on, iron armor halves speed, and a dropped blade slides off 10 feet a round. The six quilted coats are AC 7 [12].
      - name: The Hedgehog
        role: heart
        features: [crystals]
        look: Centuries of swords bristle from a mass of black crystals, hilts outward. Another scrapes across the floor to join them.
        search: "A fist of black lodestone sits loose at the core, an hour’s prying in. Draw it and all the rest fall: save or 3d6. Anyone in iron within ten feet sticks fast. Of 900 swords, twelve are sound; a silver one has never come."
      - name: Blade Road
        role: hall
        features: [stream]
        look: A red stream crosses the floor. Knives, scythes and fishhooks inch along its bed like caddis worms.
        search: The red is only rust. Waders take d4 unless they shuffle with the traffic, which always heads for the lodestone. One dagger is struggling upstream.
      - name: Knight’s Wall
        role: chamber
        features: [bones]
        look: A suit of plate is spread-eagled on the wall, six feet up. Its owner’s bones have dribbled out below.
        search: "Four people can peel it off. It fits, but drags toward the lodestone forever, a sure compass. Scratched inside the visor: “Squire went for help.”"
      - name: Bronze Smithy
        role: chamber
        features: [forge]
        look: Every tool at this forge is bronze. The anvil, which is not, strains at four ropes.
        search: "Cut the ropes and the anvil crosses the room: 3d6, and through any door. A bronze sword and two bronze picks ignore the pull."
      - name: Uphill Tramway
        role: chamber
        features: [rails, cart]
        look: An iron-shod cart stands chocked on oak rails, at the bottom of a slope, facing up.
        search: Kick out the chock and it climbs at a gallop; riders save or take 2d6 at the buffer. A week’s wages, 45 gp, hide under its seat.
      - name: Surgeon’s Crevice
        role: cell
        features: [beds]
        look: A cot with straps faces a wall stuck all over with arrowheads, nails and one pair of scissors.
        search: Lie here a turn and any iron in the body leaves by the shortest way. It costs d4, and ends an old wound’s limp or ache.
  - name: Fort Wicker
    entrances:
      - "The woven gate: ten minutes with an axe, and it heals in one turn"
      - "The badger run: a crawl beneath the roots, kept open by nightly gnawing"
    rooms:
      - name: Hurdle Porch
        role: entrance
        features: [rack]
        look: A weapon rack has sprouted. Axes hang at all heights in the walls, with withies grown neatly through their handles.
        search: Any hole cut in the fort closes in one turn, and anything set down is woven in as quickly. Fire only smokes. Three axes can be freed.
      - name: Captain’s Basket
        role: heart
        features: [throne, chest]
        look: A wicker officer sits on a wicker throne, boots on a pay chest, one arm reaching for a shoot he missed.
        search: The captain’s pruning hook is in that hand, over the bones. Its cuts never regrow. Take it and the room starts closing, five feet a round. The pay chest needs four rounds’ chopping, and holds whatever treasure is here, in soldiers’ named packets.
      - name: Green Parade
        role: hall
        features: [pillars]
        look: Forty man-shaped baskets stand in ranks between living pillars. Catkins hang from their chins. Wrens go in and out.
        search: "Each holds a soldier’s bones. They still take drill, shouted properly: one order a day, obeyed a step each round, makes a wall or a corridor."
      - name: Pruners’ Roster
        role: chamber
        features: [table]
        look: A table has rooted by all four legs. The duty roster on it has one duty, for every man, every hour.
        search: The last entry grants a night off for the captain’s birthday. A note beneath it says that salt stops a cut closing for a day.
      - name: Bark Infirmary
        role: chamber
        features: [beds]
        look: The cots have grown lids. Strips of peeled bark hang above them, smelling clean and bitter.
        search: Six strips each cure a fever or restore 1 hp. Anyone who naps on a cot wakes basketed, and is pierced for d4 a turn until cut out.
      - name: Osier Armory
        role: chamber
        features: [shelves]
        look: Shields are ripening along the shelves, still on the stalk. The smallest are no bigger than saucers.
        search: Three are ready. Each mends itself overnight if stood in water. Left on bare earth for a week, one starts a new fort.
      - name: The Last Gap
        role: cell
        features: [bones]
        look: Bones lie before a patch of wall paler than the rest, among heaps of tiny shavings.
        search: He had a penknife, and cut exactly as fast as it grew. His diary names the sergeant who watered the walls with troll’s blood, and where she retired.
  - name: The Bride Barge
    entrances:
      - "The stern cabin: walk down the tilted deck, through the bows, into the tomb they broke"
      - "The robbers’ hatch: a slab in the reeds, shifted from below by somebody barefoot"
    rooms:
      - name: The Stove Bow
        role: entrance
        features: [boat, rubble]
        look: A gilded boat’s prow juts through the tomb wall, over rubble. Its plaster cupid has lost his head.
        search: "The helm was lashed dead on course with a garter. The hull plugs the breach: strip its gilding, 100 gp, and the fen comes in ankle-deep."
      - name: The Dowry Spill
        role: heart
        features: [tomb]
        look: Something glints in the silt, all across the floor. On a stranger’s tomb, someone has laid out a wedding dress and veil.
        search: Under the veil is a turnip. The unsigned marriage contract is pinned to the bodice; whoever signs is wife and heir to a vile old lord. The 2,000 gp dowry takes six turns to rake up. She has eleven grandchildren, and wants none of it.
      - name: Wedding Breakfast
        role: hall
        features: [table, coffins]
        look: A banquet table has slid in whole and fetched up among the coffins. The place cards have been moved onto the lids.
        search: The dead were never asked to anything before. Toast the bride and they knock once, all together; the toaster’s next save against undead succeeds.
      - name: Groom’s Gifts
        role: chamber
        features: [crates, cage]
        look: Ribboned crates have burst around a gilt cage, tall enough to stand in, with a cushion.
        search: They held slippers with lead soles, a bridle too small for a horse, and keys to nothing. The cage’s silver padlock, 70 gp, defeats any pick.
      - name: Musicians’ Shoal
        role: chamber
        features: [pool]
        look: Viols and a drum drift on a pool, nudging each other. Six pairs of shoes are lined up at its edge.
        search: She warned the band. In the drum is their signed oath never to tell, which the groom would buy for 140 gp, and then use.
      - name: The Host’s Niche
        role: chamber
        features: [statue]
        look: A statue of the tomb’s owner, a stern old abbess, has one arm newly broken so that it points.
        search: "It points at a loose stone, hiding an empty habit box and a note: “Thank you for the clothes.” Anyone fleeing anything heals double here."
      - name: Practice Closet
        role: cell
        features: [barrels]
        look: A water barrel stands under a wall of chalked numbers, rising from twelve to two hundred and six.
        search: She came here for a year, learning to hold her breath. Her cork-lined corset, left as a spare, floats anyone in chain mail.
  - name: Elver Temple
    entrances:
      - "The grooved steps: slick as soap, and easier on the belly than on foot"
      - "The elver pass: a wet stone pipe in the mound, just wider than shoulders"
    rooms:
      - name: Shedding Porch
        role: entrance
        features: [pews]
        look: Robes lie along the pews, still belted and buttoned, with the sandals side by side beneath.
        search: "Each has a tally sewn in the collar: two stitches, and a needle left ready. Their pockets hold 30 gp and several reminders to come back."
      - name: Font of Three Sips
        role: heart
        features: [fountain]
        look: Green water twists up out of a font and back in, without a splash. A cup swims around the basin.
        search: "A sip gives gills for d6 hours; the third in a lifetime makes you an eel. The slippery chalice escapes any hand not gritted with sand or ash. Each failed grab splashes: save, or swallow a sip. Water carried in it keeps its power."
      - name: The Wet Choir
        role: hall
        features: [pool, pillars]
        look: Between green pillars, a pool seethes with eels. At intervals they all rise together and open their mouths.
        search: These are the clergy. Give the response, “And also downstream,” and one fetches anything lost underwater here. Eating one counts as a sip.
      - name: Salvors’ Vestry
        role: chamber
        features: [shelves]
        look: "Shelves sag with things from the bottom: anchors, spectacles, a weathercock, each dripping on its label."
        search: A chart marks a sunken wool ship with 900 gp aboard, forty feet down. Its last owner noted that it needs three dives.
      - name: Hall of Letting Go
        role: chamber
        features: [machine]
        look: A machine of padded hoops runs from barrel width down to bracelet width. Murals show a smiling man, progressively limbless.
        search: Wriggle through to the fifth hoop, for d4 damage, and you can slip ropes and pass between prison bars for a week.
      - name: Visiting Trough
        role: chamber
        features: [stream]
        look: A stream runs along a stone trough with stools beside it. An alphabet is cut in the bottom.
        search: An eel spells by nosing letters. Brother Anse wants his wife told that he is happy, and will trade a secret door. He misspells happy.
      - name: The One Who Stayed
        role: cell
        features: [beds]
        look: "A bed stands on stilts, as far from the damp as possible. The walls are scratched with one word: No."
        search: The last priest took two sips and lived forty years thirsty. His bitter lozenges, three, each cancel a sip if sucked within the hour.
  - name: Dropsy Hall
    entrances:
      - "The front door: swollen in its frame, it opens if asked to say ah"
      - "The scullery drain: it weeps steadily, and can be stretched by two people"
    rooms:
      - name: Waiting Room
        role: entrance
        features: [pews]
        look: The pews are feverishly warm. A voice from the chimney wheezes that it is good of you to come, Doctor.
        search: The sorcerer repeats his offer for lancing the cellar, payable in gold doorknobs. Broken doors bleed; after the third he swallows, d6 to everyone in a corridor.
      - name: The Cellar
        role: heart
        features: [pit, barrels]
        look: Down four steps, a tight yellow dome bulges from a pit among the wine barrels. It throbs in time with the floor.
        search: Lancing takes a spear and 10 damage in one round. All within twenty feet save or are sick for a day. A gallstone like a cabbage bobs up in the mess; whoever keeps it may move one illness into it. He pays, weeping with relief.
      - name: The Long Lung
        role: hall
        features: [web]
        look: The walls draw in and out. Gray webs of damp hang from the rafters and rattle at every breath.
        search: "Smoke or dust brings a cough: save or be thrown 20 feet, d6. Clear the webs, three turns’ work, and he opens any one lock."
      - name: Gouty Wing
        role: chamber
        features: [pillars]
        look: One pillar is red, shiny and twice its proper size. Cushions have been tied all around it.
        search: Touch it and the house screams, bringing a wandering monster. Threaten to, and he tells what is in any room. Port has been poured down the floorboards.
      - name: Minor Ailments
        role: chamber
        features: [crates]
        look: Crates of small complaints are stacked to the ceiling, stenciled Hiccups, Warts, Dread on Waking.
        search: Whoever opens a crate gets its contents for a week, no save. Four are small enough to throw. He will deny that Baldness was ever his.
      - name: The Perfect Body
        role: chamber
        features: [beds]
        look: On a bed lies a rosy, splendid man of thirty, breathing gently, with dust on his eyeballs.
        search: The sorcerer moved out too much, and cannot get back. The body walks where it is led. Any ghost would give all it knows for it.
      - name: Inner Ear
        role: cell
        features: [machine]
        look: A small machine of hammer, anvil and stirrup quivers at each footstep, beside a spiral of pink plaster.
        search: "He believes that whatever is whispered here is his own idea. Spin the spiral and every floor tilts for a turn: all fight at −2."
  - name: Reckoner’s Mill
    entrances:
      - "The bucket chain: ride it through forty feet of water, and up into trapped air"
      - "The clerk’s stair: behind the meal bins, bricked up in a hurry, and dry"
    rooms:
      - name: Bucket Landing
        role: entrance
        features: [machine, pool]
        look: The chain machine clanks up out of a pool and back in. A pencil hangs on a string beside it.
        search: The passage takes three rounds; in metal armor, save or take d6. Drafts of notes litter the floor, each asking more politely for the rope.
      - name: The Reckoning
        role: heart
        features: [table, cage]
        look: A lift cage with no rope stands by a counting table. A pen moves over a ledger, held by a wet sleeve.
        search: The drowned reckoner’s books stay open until thirty men are hauled up. His paperweight is an amber with a key inside. He trades it for 100 feet of rope; snatched, it floods the mine in six turns. Given rope, the dead go home, dripping.
      - name: The Amber Face
        role: hall
        features: [crystals]
        look: Honey-colored crystals glow in a wall of blue clay. Picks rise and fall along it, with water running down their handles.
        search: The unseen shift digs 10 gp a day, as the price of being remembered. Call any man by name and he hands you a day’s amber.
      - name: Tally Pegs
        role: chamber
        features: [rack]
        look: Thirty name tags hang on a rack marked Below. One hangs on the side marked Above.
        search: The one is the owner’s, who sold the rope that morning and still lives. Hang your name under Below and you need no air here, but cannot leave.
      - name: Answers Received
        role: chamber
        features: [shelves]
        look: Scraps of paper have been dried and set out on shelves like holy relics.
        search: "They are the replies: “Who is this?” “More amber first.” “Next week.” An unsent answer offers the key in the amber, which opens the owner’s strongroom."
      - name: Inclusions
        role: chamber
        features: [crates]
        look: "Crates hold the amber that nobody would buy, with things inside: a thimble, an eye, a very small horse."
        search: Melted, a lump frees its contents as good as new. The eye sees for whoever holds it. The horse, four inches high, is furious.
      - name: Air Pocket
        role: cell
        features: [bones]
        look: Bones sit on a high ledge, with the skull tipped back against the roof.
        search: A stoppered flask holds the last breath, which the boy was saving for his father. It gives a turn of air. Carry it, and the drowned stand aside.
  - name: The Otter Gate
    entrances:
      - "The arch: row through under the portcullis, and run aground on a dry street"
      - "The postern: dive to it from outside, and fall through into air"
    rooms:
      - name: Portcullis Winch
        role: entrance
        features: [machine]
        look: A winch machine holds up the portcullis by one rope. As you watch, a strand parts and curls back.
        search: Six strands remain; each hour one goes, 2 in 6. When it drops, the citadel fills in three rounds. Splicing needs 50 feet of rope and someone holding on.
      - name: Mayor’s Parlor
        role: heart
        features: [throne, table]
        look: The mayor sits enthroned at the council table, hair floating straight up, holding a mace out as if calling for order.
        search: He is drowning, very slowly, and has been for centuries. The otter-head mace lets its bearer swim like an otter. Pull it from him and two strands of the gate rope snap. Move to adjourn, with a seconder, and he hands it over and dies.
      - name: Dry Fish Market
        role: hall
        features: [fountain]
        look: Pike and perch swim through the air above a dusty fountain. Sunlight wobbles on the cobbles.
        search: The fish are in the other, wet citadel, and scatter one round before anything arrives. Whoever steps into the fountain is there too, thirty feet under.
      - name: Ropewalk
        role: chamber
        features: [rack]
        look: Hemp hangs combed on a rack, beside a fine new cable that stops six feet short of finished.
        search: An order for the gate is pinned to it, marked “No hurry.” Two turns finish it. It weighs 200 pounds, and would hold for a century.
      - name: Otter Court
        role: chamber
        features: [pool, statue]
        look: A bronze otter stands over a stone pool, paw out. Little collars with aldermen’s badges lie around it.
        search: The otters kept the water out for a fish a day, until the council economized. Pay the paw a fish and you will be towed clear of any flood.
      - name: Salvager’s Camp
        role: chamber
        features: [boat]
        look: A modern punt lies on the flagstones, loaded with candlesticks. Its owner’s hat is stuck to the ceiling.
        search: The load is worth 130 gp. A receipt names the guide who brought him, and who drops the portcullis on clients, winds it up again, and collects.
      - name: Upturned Bell
        role: cell
        features: [bell]
        look: A bell hangs low from a beam, with a stool and a blanket wedged up inside it.
        search: When the water returns, it holds air for three people for six turns. Scratched within is the way to the winch, in swimming strokes.
  - name: Tanned Kings
    entrances:
      - "The ninth mound: walk in by the spade cut, between walls of wet peat"
      - "The priests’ creep: a plank tunnel under the first mound, marked by a knotted cord"
    rooms:
      - name: Cutter’s Bench
        role: entrance
        features: [cart]
        look: A peat cart stands half loaded. On it are a spade, a wrapped lunch, and a note in a shaking hand.
        search: His note says that he brought the collar back, too late for his village, and the sickness followed it in. Whoever eats the lunch saves or dies in six days.
      - name: The Ninth King
        role: heart
        features: [throne]
        look: A man of brown leather sits enthroned, gold at his throat. His belly is as tight as a drum, and it ticks.
        search: "The ninth king’s torc, 500 gp, untwists in a round and lets out the Red Sweat: save or die in six days, contagiously. A cord drawn tight above the torc first, with the stranglers’ knot, holds it in. He hums if it is slipping."
      - name: Eight Bellies
        role: hall
        features: [coffins]
        look: Eight log coffins lie open, each with a swollen king and a gleam of gold. Every face is patient.
        search: "Each 500 gp torc stoppers a plague, pictured on the lid: boils, blindness, dancing, and five worse. The third king’s is cracked, and hisses. Wax would mend it."
      - name: Knot School
        role: chamber
        features: [rack]
        look: Cords hang from a rack, over a wooden neck worn thin with practice.
        search: An hour’s study and a Dexterity check teach the stranglers’ knot, which no sickness can pass. Tied on a limb, it also stops poison for a day.
      - name: The Royal Gruel
        role: chamber
        features: [cauldron]
        look: A cauldron is crusted with black gruel. The walls show a crowd coughing into it, and one man with a spoon.
        search: It still works. If every sufferer spits in, whoever eats takes the whole plague, and has an hour to be strangled. The eater is lawfully king meanwhile.
      - name: Thank Offerings
        role: chamber
        features: [shelves]
        look: "Shelves carry thousands of clay babies, each the size of a thumb: one for everyone who lived."
        search: Taken with a word of thanks, one gives +2 against disease until it breaks. Anyone who takes a second hears all the rest begin to cry.
      - name: The Runner-Up
        role: cell
        features: [bones]
        look: Bones in a fine cloak sit facing the wall. A plain gold collar, never bent, lies just out of reach.
        search: He drew the lot and refused, so his brother went. The collar is clean, and worth 140 gp. Its wearer must save ever to volunteer.
  - name: Belcher’s Hole
    entrances:
      - "The lips: ride the indrawn air across the mud, any time in fifty minutes"
      - "The nostril: a chimney among dead reeds, which whistles just before the gas comes"
    rooms:
      - name: The Gullet
        role: entrance
        features: [boat]
        look: A punt is wedged in the roof, scorched on one side. Rags tied along it all stream the same way.
        search: The cave inhales for fifty minutes, then blows gas for ten, when any flame does 3d6 to all near. The rags droop one round before the change.
      - name: The Crop
        role: heart
        features: [boat, pool]
        look: Swallowed boats turn slowly in a pool of fat bubbles. The one in the middle flies the revenue flag.
        search: "The tax boat’s strongbox is chained to a thwart: eleven minutes’ filing, or seven with a hammer, which sparks on 1 in 6. The mud bears nobody, so hop the wrecks. Inside, with the takings, is a list of who informed on whom."
      - name: The Bellows
        role: hall
        features: [chasm]
        look: A chasm with soft gray edges opens and narrows, opens and narrows. It sounds very like snoring.
        search: There is no dragon, only rotting peat. At the turn of each hour the gap shuts for one round. In the blowing minutes, a spread cloak floats you over.
      - name: Collector’s Camp
        role: chamber
        features: [bones]
        look: Bones in a chain of office sit behind a mud wall, holding a pipe and a tinderbox.
        search: He lasted nine days by his hourglass, which is marked at fifty minutes and is accurate. The diary ends, “Surely just one.” Chain, 80 gp.
      - name: Cold Lamps
        role: chamber
        features: [mushrooms]
        look: Mushrooms like drowned ears give a green light. Now and then they all blush orange.
        search: They turn orange in gas. A picked one lights ten feet for a day, without flame. Eaten, it makes the next belch a d6 weapon.
      - name: Hat Drift
        role: chamber
        features: [nest]
        look: "Everything light that the cave ever inhaled has settled in one great nest: hats, washing, thatch, kites."
        search: A turn’s rummage finds any common garment, or a stranger’s love letter. It is all tinder, and burns for a full turn if gas is lit here.
      - name: Bladder Works
        role: cell
        features: [rack]
        look: Pigs’ bladders are tied to a rack by their necks. They are all straining upward.
        search: "Eight are full: lit and thrown, 2d4 within five feet. Together they lift twenty pounds. One flame in here sets off the lot."
  - name: Halfpenny Span
    entrances:
      - "The toll gate: up the ramp, into the rooms that fill the arches"
      - "The pier foot: a gap scraped between two stones, about as wide as a thin man"
    rooms:
      - name: Toll Slot
        role: entrance
        features: [well]
        look: A slot is worn in the lid of a stone well. Beside it is a second, larger slot, with handles.
        search: "A halfpenny in the first unbars the way. Anyone unpaid after a turn is tipped at the second: save, or fall (2d6) behind the Bottom Door."
      - name: The Bottom Door
        role: heart
        features: [pillars]
        look: The middle pier stands among lesser pillars, with an iron door bulging from it. Green coins ooze around the hinges.
        search: "Opening it looses four tons of copper, worth 800 gp: 3d6 to all before it, save for half. Last out come the late payers’ bones, and the prisoners’ worn-out spoon, which digs through a foot of mortar an hour. Anyone trapped inside may use it."
      - name: Distraint Hall
        role: hall
        features: [cart, cage]
        look: "Seized goods fill the vault: a hay cart, a goose cage, a wooden leg, each ticketed one halfpenny."
        search: Pay a ticket and the thing is yours, sound as new. Take it unpaid and every coin you carry turns to copper by dawn.
      - name: River Room
        role: chamber
        features: [table]
        look: A table holds a model of the country, with a blue ribbon pinned under the bridge and then pinned elsewhere.
        search: The river moved to avoid the toll. Repin the ribbon and it returns for a day, ten feet deep over the moss outside, and whatever is on it.
      - name: Lord’s Economy
        role: chamber
        features: [beds, hearth]
        look: A great bed is made up with sacks. In the hearth is one coal, painted red.
        search: He froze to death here. His candle-end, which he willed to himself, never burns down, but lights only one person’s way; nobody else can see by it.
      - name: Listening Gallery
        role: chamber
        features: [pews]
        look: A cushioned pew faces a brass ear trumpet set into the masonry.
        search: Here he listened to the coins land. It now carries any sound in the bridge, and an old voice advising, “Stand to the hinge side.”
      - name: Spoon Tunnel
        role: cell
        features: [rubble]
        look: Fine rubble lies under a hole in the wall. Names run along the hole, a new one every yard.
        search: Eleven prisoners dug in turn, passing down one spoon. They missed daylight by four inches. One kick makes a way out, and their families would like the names.
  - name: Mother Mud
    entrances:
      - "Between her feet: a doorway of wet clay, with steps going down under her"
      - "The kiln flue: it comes up behind her heel, warm and furred with soot"
    rooms:
      - name: Handprint Porch
        role: entrance
        features: [pool]
        look: A pool of gray slip lies under walls covered in handprints. Half of the prints have no lines on them.
        search: Dolls have smooth palms, and soften in water. Dip a hand here and anyone can tell. The newest prints, a whole village’s, are all smooth and dated last year.
      - name: The Womb Kiln
        role: heart
        features: [forge, altar]
        look: A kiln glows like a forge between two clay knees. On the altar before it, something under a wet cloth is breathing.
        search: That is a crock of living clay, enough for one adult. Shaped and fired overnight, a doll lives a year and obeys its maker. She lets the crock go for a pound of flesh (d6 hp, for good); stolen, the floor turns knee-deep.
      - name: Modeling Floor
        role: hall
        features: [table, statue]
        look: "Half-made statues stand about a long table: husbands, babies, a dog. Locks of hair are pressed into their heads."
        search: The dog is fired, and has a month left; it obeys whoever wipes its eyes. A copy knows only what its maker remembers of the dead.
      - name: Shard Yard
        role: chamber
        features: [rubble]
        look: The rubble is all faces and fingers. Each heap has been swept together carefully, and some have flowers.
        search: Dolls come back here on their last day. Fit a face together and it speaks one sentence. Eleven of them are the same little girl.
      - name: The Petition
        role: chamber
        features: [pews]
        look: Three gray villagers sit very straight on a pew, holding an umbrella. A crack runs down the eldest’s cheek.
        search: Their village’s last living woman made them all, and died. Their year is up in three weeks. They offer their harvest to anyone who will shape them sixty heirs.
      - name: Glaze Store
        role: chamber
        features: [shelves]
        look: Jars of glaze line the shelves, in every color of skin, with one jar of gold.
        search: A glazed doll can stand rain. On the living, a coat gives +2 AC until first hit. The gold, 110 gp, adds a second year to one doll.
      - name: Potter’s Stool
        role: cell
        features: [machine]
        look: A potter’s wheel, a plain foot-driven machine, is still turning. The seat is warm, and slightly sticky.
        search: A note reads, “Remember to make yourself by spring.” It is in forty copies, each clumsier. She was the last doll who knew how.
  - name: The Leechery
    entrances:
      - "The patients’ door: it has a brass plate, and a mat that says Forget It"
      - "The culture drain: a brick culvert, best waded quickly and with tucked trousers"
    rooms:
      - name: Admissions
        role: entrance
        features: [table]
        look: A register lies open on a table. Each patient signed in firmly, and signed out with a cross.
        search: It matches names to jar numbers. One of the party is in it, eight years ago, in their own handwriting. The fee is marked paid by someone else.
      - name: The Locked Stack
        role: heart
        features: [shelves, pool]
        look: Shelves of jars rise around a pool of black water. On an island in it stands one jar with a wax seal.
        search: That is the jar marked Chancellor. Waders lose d4 hp and a memory each, spells first. Its leech, applied for 1 hp, recalls where the true heir was left, and by whom. It works once. The Chancellor, now a kind man, has no idea.
      - name: Useful Trades
        role: hall
        features: [shelves]
        look: Jars crowd the shelves, labeled Cooper, Midwife, Three Languages. A fat leech in each turns to follow you.
        search: Apply one (1 hp) for a stranger’s best trade, lasting a month. On 2 in 6 it was misfiled, and you get their worst secret instead.
      - name: Drawing Room
        role: chamber
        features: [beds]
        look: Leather beds face a painted ceiling, on which is written, Now Think Of It.
        search: Three hungry leeches wait in a dish. Each takes one chosen memory, ending a fear, grief or charm. Whoever gets the leech next gets that.
      - name: Doctors’ Commons
        role: chamber
        features: [table, hearth]
        look: "Armchairs surround a table by the hearth. Little jars stand on it like a dessert: First Kiss, Snow, Father Home."
        search: The doctors stole these, and used them until they forgot to eat. One restores d6 hp; save, or spend a turn wanting another. Five are left.
      - name: The Breakage
        role: chamber
        features: [rubble]
        look: A rubble of broken glass covers the floor. Among it, one leech as long as an arm has arranged some labels.
        search: It ate the others, and is forty people. The labels spell HELP US. Carried in a wet sack, it answers any local question, 3 in 6, contradicting itself.
      - name: Porter’s Own
        role: cell
        features: [chest]
        look: "A small chest sits under a coat hook, with a card: Mine. Do Not Open. You Asked Me Not To."
        search: Inside is one jar. It recalls locking the doctors in, and every secret door in the college. It also recalls why, which costs a night’s sleep.
  - name: Alder Vaults
    entrances:
      - "The root arch: wade in under the trees, and feel the island dip"
      - "The brandy hatch: a turf lid among the trunks, with a rope and a hook"
    rooms:
      - name: The Gauge Root
        role: entrance
        features: [pillars]
        look: Roots stand like pillars in shin-deep water. One is painted with rings, numbered up to nine, where there is a skull.
        search: The roof is nine feet above the water, and settles a foot for each newcomer. At six, fight stooping (−2); at eight, torches drown; at nine, so do you.
      - name: The Hanging Cellar
        role: heart
        features: [barrels]
        look: Casks hang from the roots overhead like fruit, dripping. The air alone would get a bishop singing.
        search: "Each cask is worth 50 gp, and floats. The smugglers’ list of customers is inside the one that does not slosh, hung highest; it names two judges. Every third cask cut down lifts the island a foot, with a lurch: save or go under."
      - name: The Nine
        role: hall
        features: [bones]
        look: Nine sets of bones are tangled in the roof, faces pressed up into the roots. All have sacks.
        search: Their leader’s tally shows eight, crossed out, and “cousin came too.” Each sack holds 10 gp. Cutting them loose raises the roof a foot.
      - name: Ballast Room
        role: chamber
        features: [crates]
        look: Crates of stones are slung from ropes, each with a knife tied handily beside it.
        search: The smugglers sank the island with these when the revenue called. Cut all four and it leaps four feet; everyone saves or falls, and the noise carries.
      - name: The Mooring
        role: chamber
        features: [machine]
        look: A windlass, the only machine here, holds a chain that goes straight down, creaking.
        search: Slip it and the island drifts a mile a day downwind, with everything in it. Wind it in and the roof drops a foot a round.
      - name: Tasting Raft
        role: chamber
        features: [table]
        look: A table floats at its tether, with glasses set in holes. The chairs have cork feet.
        search: One bottle of the best is left, 60 gp; a glass gives +2 against cold and fear. The table will carry one person, who then weighs nothing aboard.
      - name: Breathing Tree
        role: cell
        features: []
        look: A hollow trunk opens overhead, showing a coin of sky. Its lip has been gripped until it shines.
        search: With the island fully under, there is air here for one. The lookout lived that way, and carved an apology to each of the nine, with addresses.
  - name: Wispwright’s
    entrances:
      - "The sooty door: at the tower’s foot, with a stair down to the cloister"
      - "The great flue: climb down from the lantern, among glass chimneys that whisper"
    rooms:
      - name: Hush Lobby
        role: entrance
        features: [rack]
        look: "Gauze masks hang on a rack under a sign: Breathe Gently, Some Of Us Cannot."
        search: The unmasked draw every loose flame toward their mouths. Anyone who dies in this place becomes a lamp, if a friend holds a glass ready. Two are here.
      - name: The Sixty
        role: heart
        features: [shelves, altar]
        look: Sixty small blue flames burn on shelves around an altar. They all lean toward you, and begin asking at once.
        search: Each answers one question, from what it knew alive, in return for being broken. The murdered reeve’s lamp is under the altar in a lead hood. He refuses breaking until he has named his killer in court. Cheat any lamp and the others scream.
      - name: Deathbed Ward
        role: hall
        features: [beds]
        look: Beds stand in rows, each under a glass funnel on a jointed arm. The funnels swivel toward whoever is most hurt.
        search: The pillows are worn through in the middle, from both sides. The order did not always wait. A funnel fetches 15 gp, and points at the dying.
      - name: Glassblowers’ Fire
        role: chamber
        features: [forge]
        look: Blowpipes lean on a small forge, among lamp chimneys as thin as onion skin.
        search: Blow one yourself, for 1 hp, and it keeps a spark of you, speaking twenty words of your choosing to whoever breaks it.
      - name: Index of Lights
        role: chamber
        features: [table]
        look: A ledger on a table lists sixty names, each with a trade, a date and a column headed Good For.
        search: It finds the right lamp for any local question, 4 in 6. Number 31, a child, is marked “Knows nothing. Keep for the color.”
      - name: The Ones That Blew
        role: chamber
        features: [cage]
        look: A wire cage hangs open under a scorch mark. Broken glass is swept into the corner.
        search: "Here is where wisps come from: lamps broken by accident, still owing an answer. The cage holds one, if baited with a question, and makes it guide truly."
      - name: Founder’s Glass
        role: cell
        features: [dais]
        look: One great lamp stands on a dais, polished daily for years, and unlit.
        search: The founder held her last breath rather than be kept. It is in the corked flask behind. Uncorked, it puts out every flame in the building, lamps included.
  - name: Gaunt’s Sump
    entrances:
      - "The wheel stair: down the pit wall, past the treadwheel, which somebody must walk"
      - "The pump main: a wooden pipe, passable only while the wheel stands still"
    rooms:
      - name: Gauge Room
        role: entrance
        features: [machine]
        look: Pump rods pass through a machine with a painted dial. The dial has pictures of rooms, and a fish for a needle.
        search: Unless someone walks the wheel, a gallery floods every two turns, the Governor’s Stope first and this last. A walker tires in six turns. A speaking tube reaches the rim.
      - name: Governor’s Stope
        role: heart
        features: [crystals, chest]
        look: Wire silver sprouts like white crystals from the lowest rock. An official dispatch chest is doing duty as a step.
        search: "It holds a bundle of undelivered pardons: the best diggers’, kept back for years. Four of the men still live, as outlaws. Silver comes away at 60 gp a turn for ten turns. This room floods first, and the chest floats off."
      - name: Chain Gallery
        role: hall
        features: [rails]
        look: One long chain lies beside the rails, with forty ankle rings on it. Thirty-nine are locked.
        search: The fortieth man was on the wheel the night it stopped. Followed by hand, the chain leads to the Gauge Room even underwater, in the dark.
      - name: Election Room
        role: chamber
        features: [table]
        look: Straws, dice and a bloodied shovel lie on a table, under a list headed Who Walks.
        search: The convicts voted for whom they trusted. Anyone named unanimously here, aloud, can walk the wheel all day without tiring, and knows if a voter is drowning.
      - name: Eel Ceiling
        role: chamber
        features: [pool]
        look: A pool fills the floor’s low end. Tide marks stripe the walls, and there are snails on the roof.
        search: "It bubbles one turn before any gallery floods. On the bottom, a convict’s hoard of silver is molded as a loaf: 120 gp."
      - name: Warders’ Lifeboat
        role: chamber
        features: [boat]
        look: A neat boat sits on chocks, far underground. It has six seats, with cushions, and spikes along the gunwale.
        search: It would have crushed them against the roof. Turned over, it holds air for four for three turns, and can be walked along the bottom.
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
        search: "The glint is a gold bar, 200 gp, and like all of them it holds up a ceiling: 3d6 to everyone beneath, unless a stout prop goes in first."
      - name: The Old Dam’s Bed
        role: heart
        features: [nest, bones]
        look: The bones of a beaver as big as an ox lie in a nest of shredded tapestry. Five gold bars meet overhead.
        search: A yard-long orange tooth is sunk in the king post, where she died gnawing. It fells a tree in a round. Drawing it brings down the roof in d4+1 rounds (3d6), gold and all. Each 200 gp bar then takes a day’s digging.
      - name: Treasury Wall
        role: hall
        features: [pillars]
        look: Marble pillars have been laid in with the logs, gnawed to points. A strongroom door is daubed in sideways, still locked.
        search: "Three bars show here, 200 gp each. Tapping tells which carries least: its ceiling (3d6) falls on only 2 in 6. The door opens on mud."
      - name: Winter Pantry
        role: chamber
        features: [pool]
        look: Whole trees are stuck upright in a cold pool, still in leaf. Some are of kinds that nobody has seen for centuries.
        search: One bears silver pears, four, each a week’s food. A live cutting would fetch 140 gp. The straight trunks make six good ceiling props.
      - name: Kits’ Corner
        role: chamber
        features: [statue]
        look: A statue of a king has been used for teething. It is now about the shape of a pear.
        search: His bronze scepter was too hard for them. It telescopes from two feet to twelve, locks, and will bear any weight, once.
      - name: Castor Mound
        role: chamber
        features: [rubble]
        look: A mound of mud and rubble gives off a smell of vanilla and wet dog that makes the eyes run.
        search: "Perfumers pay 20 gp a pound for six pounds. Whoever handles it is taken for a giant beaver by all animals for a week: wolves flee, otters pester."
      - name: Treasurer’s Nook
        role: cell
        features: [table]
        look: A clerk’s table has been built into the wall with its inkwell, its stool, and a pair of shoes.
        search: He would not leave his post. His plan marks every bar, updated as the beavers worked, and shows one in the floor that holds up nothing.
troubles:
  - opens: The water is rising an inch a day
    rooms:
      - name: Drainers’ Camp
        role: chamber
        features: [table, crates]
        look: Crowbars and a bronze saw lie on a table, among crates. A coughing man is building a very small boat.
        search: Jessop, the foreman, sold the thirds to a bell founder, a shrine and Alderman Voss, who owns the hill. Voss has sent two here to be sunk.
      - name: The Plughole
        role: hall
        features: [well, boat]
        look: Water stands up from a well as wide as a cartwheel, in a smooth column. Men are unloading a boat beside it.
        search: Voss’s six bargemen (AC 7 [12], HD 1, hp 5, boathook d6, Mv 120, Ml 7) are about to sink two pieces, 300 pounds each. Their own homes lie low, which none has considered. The third is now the town’s bell. A person lying in its gap also fits, and does not drown.
    soon: The causeways go under. Travel on foot takes half again as long, and boats double in price.
    later: Ground floors in [town] are given up to eels. Alderman Voss lets tent space on his hill at 1 gp a night.
    last: Grain is being passed up to the roofs by hand. Food costs triple, and every boat has an armed guard.
    endings:
      - "Put it back: win two pieces at [ruin], talk [town] out of its bell, and braze them. The water falls. Voss is ruined, and has money enough left for assassins."
      - "Stop the gap: fit two pieces and a volunteer, who lies there ageless until relieved. The realm dries, and must find a new stopper every year."
      - "Too late: the granaries burst. Every low hex needs a boat, bread costs fivefold, and Voss is lord of the only island, taking oaths for rent."
  - opens: For centuries the bog was given one life
    rooms:
      - name: The Straw Man
        role: chamber
        features: [pews]
        look: A straw dummy sits on a pew, in a garland, dripping. It turns its sacking face and apologizes for being no good.
        search: The bog sent it back alive. It says that the queen went willingly, for one year’s firm paths, and never meant a custom. It would love to be real enough.
      - name: The Queen’s Rising
        role: hall
        features: [pool, throne]
        look: A throne is inching up through a pool of peat. The crowned head has cleared the surface, and is counting.
        search: Queen Aud (AC 5 [14], HD 7, hp 32, cord d8 and choke, Mv 90, Ml 11) will claim every descendant unless slain or satisfied. Told of the later victims, she is appalled. She accepts one willing life, and the dummy’s counts if someone has named it, fed it and would miss it.
    soon: Last decade’s victims reach [town] and stand outside their families’ doors. Each night one relative follows them out.
    later: The paths have gone soft. Travelers stray into quickmud 1 in 6 each day, and meet brown strangers in antique clothes.
    last: Three hundred leathery dead line the way from [ruin], facing it, kneeling. People in [town] are burning their family trees.
    endings:
      - "Give her a life: a willing one, of flesh or beloved straw. The dead lie down and the paths hold, but the bog expects the same next year."
      - "Break the bargain: slay Aud, or have her revoke it. Nobody is ever drowned again, and no path stays firm: every journey needs a guide."
      - "Too late: Aud holds court in [town] and calls her children under, a street each month. The paths are superb. Only foreigners are safe, and everyone wants to be adopted."
  - opens: Salt has tripled in price
    rooms:
      - name: Tally of Sacks
        role: chamber
        features: [crates, table]
        look: Salt crates reach the roof. On a table, among the receipts, stands a child’s shoe with a silvery crust.
        search: The buyer is Widow Garrity, whose son fell into a spawning pool. A slugman’s letter, unopened, explains that three died trying to save him, and gives his last words.
      - name: Spawning Pools
        role: hall
        features: [pool, machine]
        look: Forty tons of salt hang in a timber tipping machine, above warm, milky pools. A woman in black sits by the lever.
        search: Garrity (AC 9 [10], HD 1, hp 4, Ml 12) has eight porters (AC 7 [12], HD 1, hp 5, shovel d6, Mv 120, Ml 7). One pull tips it. Eggs or no eggs, she wants the pools dead. Five slugman nurses stayed underneath. Wetting the load sets it solid in three turns.
    soon: The wells of [town] taste of oysters. Drinkers save or lose a day to cramps, and beer costs double.
    later: Unsalted fish rots on the quays. Rations spoil in three days, and slugman pickets search every boat.
    last: The eggs have eyes. Slugmen ring each well in [town] with spears, facing a crowd with kettles.
    endings:
      - "Spare the pools: stop Garrity, by force or with her son’s last words. The slugmen pay 1,000 gp, and fetch their eggs. Her porters’ families call you slug-lovers."
      - "Tip the salt: then clear the wells, and Garrity pays 1,000 gp. The slugmen dwindle, and their last generation has nothing to do but hunt you."
      - "Too late: the pools die and the wells hatch. Ten thousand infant slugmen think [town] is home, their parents besiege it, and all water must be bought."
  - opens: A healer is curing the ague
    rooms:
      - name: Drying Loft
        role: chamber
        features: [rack]
        look: Yellow flowers hang drying on a rack. A casebook lies open beneath it, its handwriting sprouting little curls.
        search: The healer, Brother Sallow, was the first patient, and suspects. His notes show that a week in total darkness kills the seedling in a patient, and the ague returns.
      - name: The Yellow Root
        role: hall
        features: [pit, pillars]
        look: A vine as thick as a horse climbs the pillars from a pit. A smiling man stands ankle-deep beside it.
        search: "The vine (AC 7 [12], HD 6, hp 30, 3 tendrils d6, Mv 0, Ml 12) puffs pollen: save or defend it for d4 rounds. The healer, Sallow, has taken root, and dies with it. So will twelve patients, he says truthfully, unless weaned first. A sack of salt kills the root."
    soon: Forty people stand in the square at [town], turning with the sun. Their shops are open and untended.
    later: The healer’s helpers put snuff in the common stew. Anyone eating at an inn saves, or starts to love sunshine.
    last: Three hundred heads are swollen and rattling. The well are sewing masks, and watching which way the wind blows.
    endings:
      - "Kill the root: at once, and twelve patients die with Sallow. The rest wake with ague, and never quite forgive the cure being taken."
      - "Wean them first: drag three hundred unwilling people into cellars for a week, then cut. Only Sallow dies. A grateful [town] houses you for life; somebody keeps a cutting."
      - "Too late: they seed. Yellow flowers cover [town] and each hex downwind, where travelers save daily or stop walking. Nobody there will ever have ague again."
  - opens: The bounty on hydra heads
    rooms:
      - name: Shipping Room
        role: chamber
        features: [barrels, table]
        look: Barrels of brine stand by a table, a snout showing in each. They are all the same snout.
        search: The share book lists half the council. A stockman’s note warns that the first head, with the notched ear, rules the rest. It comes up for a lullaby.
      - name: The Head Farm
        role: hall
        features: [pit, machine]
        look: Necks fill a pit like worms in a cup, beneath a chopping machine. One chain runs down among them, groaning.
        search: The hydra (AC 5 [14], HD 12, hp 60, 6 bites d6, Mv 30, Ml 12) has 212 heads, of which six can reach. Burning the stump of the notch-eared one kills it; finding that takes d6 rounds in the pit, or a lullaby. Four stockmen offer 500 gp for help rechaining it instead.
    soon: Heads arrive in [town] by the cartload. The treasury pays in paper, and the tax on everything doubles.
    later: Fodder runs short. Cattle vanish from the farms, then dogs; strangers are offered well-paid night work at [ruin].
    last: The chain can be heard five miles off. The shareholders are moving their families, and selling shares to their neighbors.
    endings:
      - "Kill it: burn the first neck. The treasurer pays 50 gp for one head, as the law allows, and the share book is worth far more in silence."
      - "Repeal the bounty: read the share book aloud in [town], and rechain the beast. Unlopped, it sheds a head a day. The ruined councillors turn bandit."
      - "Too late: it drags itself into the main channel, too heavy to go farther. No boat passes, [town] withers, and heroes keep coming and making it worse."
  - opens: The mosquitoes have been at something
    rooms:
      - name: Hunter’s Kit
        role: chamber
        features: [beds]
        look: An old woman lies on a camp bed under three layers of netting, with a mallet on her chest.
        search: Dorcas Pike staked a count here, and came back to check. He must be beheaded and burned. She is badly bitten, and feels too well to want to.
      - name: The Count’s Puddle
        role: hall
        features: [coffins, pool]
        look: An open coffin lies awash in a pool. Its tenant has a stake through him, and a gray fur that whines.
        search: The fur is a swarm (AC 7 [12], HD 5, hp 22, d4 to all, Mv fly 120, Ml 12); smoke parts it. The count, itching, begs to be unstaked, and swears truly to call his blood home. Destroying him cures everyone, but their old ailments return. Oiling the pool only delays things a week.
    soon: Nobody in [town] can cross running water, which cuts it into eleven parts. Porters charge 1 gp to carry them.
    later: The market opens at dusk. Anyone who sleeps unnetted saves, or gains 1 Strength and fights at −2 in sunlight.
    last: The butchers are sold out of blood. Neighbors stand at the doors of the unbitten, asking nicely to be invited in.
    endings:
      - "Destroy the count: everyone is cured by dawn, and thirty invalids who were dancing die that week. Their families know who did it."
      - "Pull the stake: he takes back every drop, gently, sparing the invalids, and pays 1,000 gp. The realm has one whole vampire again, who considers you friends."
      - "Too late: the hatch darkens the sky. All [town] is one-tenth vampire, awake by night and civil to visitors, who pay the gate toll in pints."
  - opens: A fire is burning under the peat
    rooms:
      - name: Village in a Room
        role: chamber
        features: [shelves]
        look: Thirty door knockers are laid out on shelves, in the order of a street. Each has a cold lamp before it.
        search: "This was Ember Hythe, flooded to spare the town. A tablet gives its law: the fire moves only to a hearth freely given, with a village round it."
      - name: The Kept Fire
        role: hall
        features: [hearth, chasm]
        look: A tiny old man feeds a hearth. Behind it the floor has burned through, into a red chasm that breathes.
        search: The fire is nine centuries old (AC 4 [15], HD 8, hp 36, burn 2d6, Mv 60, Ml 12), and fights only if Gaffer Tolly is hurt or water is brought. Killing it quenches every branch. For a true promise of a home, it draws in its roots and climbs into a pot.
    soon: Smoke rises from the fields in lines. Travelers off the paths break through the crust, 1 in 6 daily, for 2d6.
    later: The ditches around [town] are hot enough to bathe in. Snakes and everything else come indoors; sight is down to thirty yards.
    last: Cellars glow along the edge of [town]. The council marks another village for flooding, and sends men with spades.
    endings:
      - "Quench it: fight the fire, or breach a dike over it. The council pays 900 gp. Tolly dies that night, and the fevers return with the damp."
      - "Carry it home: make [town] give thirty scattered families a street, with a hearth. Nobody pays you, but no fire in the realm will ever burn you again."
      - "Too late: [town] sinks by streets into hot ash. Its people live on rafts, the hexes around it smolder for years, and much that was buried lies bare."
  - opens: Reflections are deserting
    rooms:
      - name: Left Luggage
        role: chamber
        features: [pool]
        look: A pool shows a room crowded with bundles and hats, though the room itself has none. One face looks out, wretchedly.
        search: It belongs to a ferrywoman who drowned for lack of it. In backward writing, it explains that none of them knew they held people up, and that their leader does.
      - name: The Still Country
        role: hall
        features: [pool, dais]
        look: A dais overlooks a pool like black glass. In it, hundreds of people are building a town, and dancing badly, each differently.
        search: A judge’s reflection leads them, sick of what it had to watch. It can climb out (AC 6 [13], HD 5, hp 23, glass sword d8, Mv 120, Ml 9). Yours each save or join it. Constant ripples drive them all home. Told of the drownings, most would return for one free night a month.
    soon: One person in five casts no reflection, and sinks like a stone. Ferries refuse them; barbers are busy.
    later: The party’s reflections start to lag and look over their shoulders. Each saves daily, or is gone by morning.
    last: Nobody in [town] will go near water, so no fish is landed. Boats are beginning to lose theirs.
    endings:
      - "Trouble the water: turn a stream into the pool. They come back, and the ferry guild pays 800 gp. Every mirror in the realm now looks at you with hatred."
      - "Strike a bargain: they return, if the judge is tried for what his saw. At each new moon nothing is reflected and nothing floats, and [town] stays home."
      - "Too late: they shut the pool behind them. No native or boat of the realm floats again. Stilts and causeways are everything, and foreigners who swim name their price."
