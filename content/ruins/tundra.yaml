format: 1
ruins:
  - name: The Icebound
    entrances:
      - "The sailcloth flap: up a ramp of frozen slops, then down through the hold"
      - "The spoon tunnel: dug outward in the ninth year, it surfaces a bowshot from the hull"
    rooms:
      - name: Muster Hatch
        role: entrance
        features: [table]
        look: Cellars run off from the hold, cut in frozen peat. On a table, sixty tin plates are stacked, and one laid.
        search: Each visitor now has a token in a pocket; dice for whose is black. Everything aboard attacks that person first. Thrown away, it returns; it can be given, if accepted.
      - name: Drawing Room
        role: heart
        features: [throne]
        look: A stout, well-preserved man sits frozen on a throne of sea chests, holding out a canvas bag.
        search: The captain’s lottery bag has a false seam, so its holder picks who draws black. He lets go once everyone present has drawn again. Slip the black token into his own pocket, and everything aboard comes for him instead, with forks.
      - name: Winter Theater
        role: hall
        features: [dais, pews]
        look: Pews face a dais with a painted summer garden. Nine playbills hang beside it, each with a shorter cast.
        search: The last is a monologue. Anyone performing here holds every creature in the room spellbound for d6 rounds; they have been so bored.
      - name: The Galley
        role: chamber
        features: [cauldron]
        look: A cauldron hangs beneath a menu board. The first year’s dishes are beef and peas. Later ones have surnames.
        search: The cook’s log notes that the captain never once drew black. A pot of his mustard makes anything edible, and any biter let go.
      - name: The Abstainers
        role: chamber
        features: [beds]
        look: Five thin men lie in their beds behind a barricade, hands folded. A boot, half eaten, sits on a dish.
        search: They refused to draw. Any of them, asked, opens a hand for the black token, and the hunt passes to him for six turns.
      - name: Trade Goods
        role: chamber
        features: [crates]
        look: Crates stenciled for the tropics have been broken open in despair. Parasols and fans litter the frost.
        search: Silk worth 120 gp remains. The ship’s orders show that the captain had the chart upside down, and a lieutenant’s note that he was told.
      - name: Boy’s Hiding Place
        role: cell
        features: [barrels]
        look: One barrel has a blanket in it, and a peephole. A row of black tokens is lined up on the rim.
        search: He was drawn six times, and never found. Whoever sits in the barrel cannot be smelled, heard or scried.
  - name: Sun’s Cellar
    entrances:
      - "The gilded stair: down between the posts, through flowers and rising warmth"
      - "The melt hole: a steaming burrow in the snow, where foxes go to sleep"
    rooms:
      - name: Coat Room
        role: entrance
        features: [rack]
        look: "Furs hang steaming on a rack. A sign in old runes begs pilgrims to tiptoe: the sun has had a long year."
        search: Felt overshoes, six pairs, make their wearers silent on stone. Anyone who goes on in furs or plate fights at -1 from the heat.
      - name: The Sun’s Bed
        role: heart
        features: [dais]
        look: A red-gold globe, twice your height, glows on a dais heaped with quilts. One loose flake shines like a shield.
        search: "The globe is an egg, and that flake the scale of the sun. Any flake heats a house for a year, and fetches 200 gp. For each peeled, roll d6: on the number taken or less, a red dragon hatches (9 HD), hungry."
      - name: Midwinter Garden
        role: hall
        features: [stream]
        look: Poppies and beans crowd along a warm stream, all leaning the same way. Bees work in the red gloom.
        search: The plants point to the egg through any wall. There is food here for twenty days. The honey gives +2 against fire until the next meal.
      - name: Lullaby School
        role: chamber
        features: [pews]
        look: Little pews face a wall of music. Every verse is some form of “not yet.”
        search: The high priests knew. Sung through, the song sends any dragon under a day old to sleep, and makes older ones yawn, losing a round.
      - name: Candling Room
        role: chamber
        features: [table]
        look: Smoked glasses lie on a table, beside three hundred yearly drawings of the sun. It has a spot.
        search: "Riffled, the drawings move: the spot grows wings, turns over, and in the last few looks at the artist. A sage would pay 100 gp."
      - name: Borrowers’ Hall
        role: chamber
        features: [shelves]
        look: Clay pots wait on shelves, each marked with a village and lined with ash. Some hold children’s thank-you drawings.
        search: A flake burns through anything else in an hour. Seven villages live by this cellar, and have nothing else to burn.
      - name: Mother’s Message
        role: cell
        features: []
        look: Four claw marks score the rock, glazed like pottery. Worshipers have gilded them.
        search: To anyone who reads the dragon tongue, they say “Back soon,” and give her name. Spoken, it makes the hatchling obey one order.
  - name: Tusk Hall
    entrances:
      - "The guest door: a hide between two tusks, lifted for you from within"
      - "The eye socket: pull out the moss, and wriggle through a skull"
    rooms:
      - name: Welcome Bowl
        role: entrance
        features: [brazier]
        look: Two dry, brown hands reach through a curtain, holding a dish of gray lumps over a brazier. They wait.
        search: "Nothing in the hall harms a visitor who eats, until that visitor strikes. The food is 3,000 years old: save, or be at -2 for a day."
      - name: The Host’s Place
        role: heart
        features: [cauldron, throne]
        look: A withered man in amber beads leans from a throne of jaws, stirring a cauldron. He looks delighted to see you.
        search: Seconds earn an amber lump (50 gp), and thirds a flint spear that hurts spirits; save for each helping. The host’s ivory ladle, which never serves an empty bowl, goes to whoever cooks him something, since nobody has ever asked if he is hungry.
      - name: The Long Feast
        role: hall
        features: [table, bones]
        look: The dead sit close along a table of mammoth bones, passing dishes. They shuffle up to leave a gap.
        search: Each asks for news of someone three millennia gone. Kind lies earn directions to any room. Food slipped under the table is noticed on 2 in 6.
      - name: Meat Pit
        role: chamber
        features: [pit]
        look: A pit holds joints of animals that nobody has seen alive. One haunch has stripes, and one has fingers.
        search: Right at the bottom, the cold has kept six portions wholesome. Palmed and eaten in place of dinner, they need no save.
      - name: Guest Furs
        role: chamber
        features: [beds]
        look: Beds of lion skin are turned down. In one lies a man in modern boots, with his own unopened rations.
        search: He declined supper. His guidebook says to touch no food here, and names the author, who has inherited his business. His purse holds 60 gp.
      - name: Painted Manners
        role: chamber
        features: [hearth]
        look: "Ocher figures dance above a hearth: a stranger arrives, eats, pats his belly, and emits a large red spiral."
        search: A belch ends the meal with honor, and nothing more is pressed on that guest. It is the only polite way to stop.
      - name: The Dog’s Corner
        role: cell
        features: [bones]
        look: The bones of a very early dog lie curled on a mat. The tail thumps twice.
        search: It will follow under any table and dispose of one helping a turn, unseen. Thrown a stick, it comes along for good.
  - name: Century Hole
    entrances:
      - "The blue tunnel: smooth as a throat, sloping down past last year’s flies"
      - "The moulin: a meltwater shaft from the hilltop, forty feet, and no handholds"
    rooms:
      - name: Living Memory
        role: entrance
        features: [cart]
        look: A peddler and his cart hang in the blue wall, mid-stride. Someone has chipped as far as his purse.
        search: Each hundred feet is a century deeper. An hour’s chipping frees anyone, alive on 2 in 6. His tray has three ice picks, just within reach.
      - name: The First Murder
        role: heart
        features: [statue]
        look: Two brothers stand like statues in black ice. One is falling. The other holds a flint, and has just begun to understand.
        search: An hour’s chipping frees the flint knife, still bloody; it wounds anything, even things that cannot die. Both brothers are alive on 2 in 6. The victim can be saved with any healing, and then nobody in the realm can kill kin for a year.
      - name: The Migration
        role: hall
        features: [pillars]
        look: A whole people walks through pillars of clear ice, with sleds and babies. Every one is looking back.
        search: The rear guard’s bronze shield (90 gp) is an hour in. Two hours in is the tip of what they are looking at. It always wakes.
      - name: The Bride’s Sleigh
        role: chamber
        features: [cart]
        look: A gilded sleigh, large as a cart, hangs overturned in the wall. Spilled pearls hover around a furious young woman.
        search: Each hour frees 40 gp of pearls; the third frees her. If alive, she is the rightful queen of somewhere, four centuries late.
      - name: Robbers’ Progress
        role: chamber
        features: [crystals]
        look: Behind a fur of frost crystals, a man is robbing a frozen knight. A second man, in later clothes, is robbing him.
        search: "A ring worth 140 gp has nearly changed hands twice. The roof here drops slush on anyone who chips: save, or join them."
      - name: Thawing Room
        role: chamber
        features: [brazier, beds]
        look: Beds stand around a brazier. Phrases are painted on the wall in a dozen languages, all meaning “Please sit down.”
        search: A scholar’s work. Anyone thawed slowly here lives on 4 in 6, and the phrases prevent a fight. Charcoal remains for two.
      - name: The Vacancy
        role: cell
        features: []
        look: A hollow in the ice has the shape of someone nine feet tall. It was broken from the inside.
        search: The wet prints lead nowhere, and are fresh each visit. Its dropped bone whistle brings it in d6 turns, wanting only to be told where everyone went.
  - name: Aurora Mast
    entrances:
      - "The green door: copper, and buzzing; open it with something wooden"
      - "The grounding trench: a buried cable melts a crawlway under the drifts"
    rooms:
      - name: Earthing Room
        role: entrance
        features: [rack]
        look: Glass-soled clogs stand in a rack, below a scorched outline of a man reaching for a wire. Your hair lifts.
        search: Any bare wire here does 3d6, like lightning. The clogs, four pairs, prevent it, but halve speed and shatter in a fall.
      - name: The Sky Loom
        role: heart
        features: [machine]
        look: Wires come down through the roof into a tall machine. A strip of green light ripples on it, murmuring.
        search: The scarf of northern lights gives light, and the advice of nine grandmothers. It is still joined to the sky by three live wires (3d6 each to cut). They would rather be unraveled, which takes a turn, and will pay with a hoard’s whereabouts.
      - name: Bolt Store
        role: hall
        features: [shelves]
        look: Rose and violet light leaks from long bundles on the shelves. The whispering stops, then starts again, about you.
        search: Three bolts, worth 300 gp each, are somebody’s ancestors; on 2 in 6, a local hireling’s. They shout for help whenever they pass a relative.
      - name: Tackle Room
        role: chamber
        features: [table]
        look: "Kites and silver hooks cover a table. The bait is laid out in trays: baby shoes, wedding bread, a fiddle."
        search: Flown by night with a keepsake, a kite hooks that dead person for three questions. Hold the line in dry mittens, or take 3d6.
      - name: Carding Room
        role: chamber
        features: [barrels]
        look: Iron combs lie across barrels of gray fluff. It is all that was combed out to make the colors pure.
        search: "These are the dead’s grudges. A handful, blown in someone’s face, gives them a stranger’s feud: save, or attack whoever has the longest beard."
      - name: Fitting Room
        role: chamber
        features: [statue]
        look: A wizard stands stiff as a statue in a magnificent shining robe. Its collar is very tight.
        search: He cut across a family. The robe gives AC 4 [15] to anyone who promises to reunite it with its offcuts, and strangles (d6 a round) after a month.
      - name: Rag Bag
        role: cell
        features: []
        look: Glowing snippets creep about the floor like caterpillars, each saying half a word.
        search: Gathered, they light ten feet forever. Sewn together in three turns, they make one confused uncle, who knows the way to any room here.
  - name: Convicts’ Luck
    entrances:
      - "The headframe: a bucket on a frosted rope, and a long way down"
      - "Grave 114: the marker hinges, over a shaft dug from beneath"
    rooms:
      - name: Ironing Room
        role: entrance
        features: [forge]
        look: Rusty fetters are heaped behind a forge, far more than would be spare. The roof is gravel, glittering with frost.
        search: Only frost holds the galleries. Each turn that a torch burns in one room, its roof falls on 1 in 6, for 2d6. Lanterns are safe.
      - name: Number One’s Face
        role: heart
        features: [pillars, bones]
        look: A convict’s bones sit against a pillar of dirty ice, with a black chain on one ankle.
        search: The sooty golden fetter is frozen deep into the pillar, which holds up the roof. Chipping it out takes six turns. Flame takes one, and then the roof comes down in three rounds (4d6). In his teeth is a pardon, refused.
      - name: The Long Chain
        role: hall
        features: [rails]
        look: A black chain runs beside the rails, through a gang’s ankle rings. It hangs oddly heavy, and has not rusted.
        search: It is gold under the soot, and frozen to the floor. Twelve links, at 10 gp, come free; prying at the rest brings down the roof, for 2d6.
      - name: Soot Kitchen
        role: chamber
        features: [hearth]
        look: Pots of lampblack and fish glue stand by a tiny hearth. Bread molds hang above, all shaped like links.
        search: The blacking makes gold pass for iron under any inspection short of lifting. There is enough to disguise a thousand coins.
      - name: Warden’s Office
        role: chamber
        features: [table]
        look: Reports cover a table, each regretting that no gold was found, and praising the wonderful spirit of the men.
        search: A list gives the numbers of nine who died in irons and were buried so. His own paperweight, a gift from the men, is worth 80 gp.
      - name: Slumped Gallery
        role: chamber
        features: [rubble]
        look: A burned-out torch sticks from a slope of rubble, with a hand still around it. The walls weep.
        search: "Even body heat loosens this roof after two turns. One turn’s digging finds his pack: a jar of glowworms, alive, and a 50 gp shackle pin."
      - name: The Cooler
        role: cell
        features: []
        look: One ring is set in the wall. Around it someone has drawn a farm, in great detail, with prices.
        search: It adds up to the weight of his chain. The farm is real, and the woman drawn at its gate still keeps a place laid.
  - name: Fort Farthest
    entrances:
      - "The heaved gate: frost has lifted one post, leaving a gap to crawl under"
      - "The sunk bastion: its arrow loops are now level with the moss"
    rooms:
      - name: Orders Board
        role: entrance
        features: [table]
        look: Everything slopes. A table is nailed down beneath the standing orders, which end, “By command, the Lamp.”
        search: "A card gives the flicker code: one for yes, two for no, and a whole alphabet. Anything round that is dropped rolls toward the lamp."
      - name: Commandant’s Room
        role: heart
        features: [throne, table]
        look: A brass lamp in a tiny sash stands on a throne. The logbook lies open on a table before it.
        search: "Relit, the commanding lamp flickers one excellent order a day: +2 to all who obey. It burns three flasks a night. When those run short, it observes that a person renders to nine, and suggests who. Lifting it unlit, without saluting, springs a crossbow (d6)."
      - name: Parade Floor
        role: hall
        features: [rack]
        look: Spears stand dressed by height in a rack. A painted sun is hung on pulleys, with a roster for raising it.
        search: Hauling it up gives everyone watching a new save against fear or madness. Undead who see it must check morale, just in case.
      - name: Polling Room
        role: chamber
        features: [barrels]
        look: Three barrels are labeled Captain Orre, Lieutenant Vey and The Lamp. The last is full of buttons.
        search: The captain’s silver button (15 gp) is in the lamp’s barrel. Anyone elected here by a fair vote has hirelings at +1 morale for a month.
      - name: Rendering Shed
        role: chamber
        features: [cauldron]
        look: Thirty uniforms are folded beside a greasy cauldron, each with a medal on top.
        search: The citations all read “For illumination.” Nine flasks of clear oil remain, labeled with a corporal’s name. It burns twice as long, and hums.
      - name: Battle Models
        role: chamber
        features: [table]
        look: A sand table shows six sieges of the fort, by wolves, giants and worse. All were won without a loss.
        search: "An hour’s study teaches one of the lamp’s tricks: the party wins surprise in its next fight against greater numbers."
      - name: Mutineer’s Bunk
        role: cell
        features: [beds]
        look: The last soldier lies in bed, in the dark, with a candle snuffer held like a sword.
        search: He was next. His snuffer puts out any flame within thirty feet, once a day. The lamp knows it by sight, and will bargain.
  - name: Saint Chilblain
    entrances:
      - "The mitten door: its latch is lifted from inside, by something small"
      - "The toe path: a tiny beaten track leads to a gap under the sill"
    rooms:
      - name: Mitten Porch
        role: entrance
        features: [rack]
        look: Mittens cover a rack from floor to rafters. Several are occupied. Steps go down into a crypt far bigger than the church.
        search: "Leave a mitten for a turn, and on 3 in 6 a finger adopts you: d6, 1 a thief’s, 2 a wizard’s, otherwise just affectionate."
      - name: The Saint’s Hand
        role: heart
        features: [altar]
        look: On the altar, a black thumb stands upright on a cushion. Thousands of fingers lie around it, bent at the knuckle.
        search: "The saint’s black thumb keeps its bearer’s company from frostbite. It goes with whoever beats it at thumb wrestling (Strength roll, best of three, bare-handed; the loser’s thumb stays). Snatch it, and the congregation swarms: d4 a round, and every buckle undone."
      - name: Toe Pasture
        role: hall
        features: [brazier]
        look: Herds of toes huddle around a low brazier, wiggling. A big one stands guard.
        search: They bolt a round before any wanderer comes. Feed the fire, and a dozen trail after the party, pattering over pits and tripwires first.
      - name: Thieves’ Corner
        role: chamber
        features: [chest]
        look: Slim fingers are busy at a chest with seven locks. They open it, look disappointed, and lock it again.
        search: One, adopted, picks locks on 2 in 6, and on each visit to town steals something unasked. The chest holds only the visitors’ own purses.
      - name: Wizards’ Row
        role: chamber
        features: [circle]
        look: Inky forefingers trace a circle in the dust, over and over. One keeps getting it wrong, and sparks.
        search: One, adopted, casts a random first-level spell daily, at whatever it finds interesting. Five together could finish the circle, and are waiting for a thumb.
      - name: Ring Fingers
        role: chamber
        features: [shelves]
        look: Fingers lie in pairs along the shelves, and a few lie alone. Those wear rings, and all point different ways.
        search: Each points to its widow. The rings total 130 gp; pulled off, they leave the fingers pointing at the thief, through walls, for life.
      - name: The Nose
        role: cell
        features: []
        look: On a small shelf by itself, under a knitted cover, sits a nose.
        search: It came by mistake, and is lonely. Carried in a warm pocket, it sneezes at poison, gas and anything dead that is moving.
  - name: Wind’s Door
    entrances:
      - "The blowing door: crawl in on ropes and spikes; a slip costs 2d6"
      - "The intake: a hole behind the bank, which sucks in snow, hares and hats"
    rooms:
      - name: The Draft
        role: entrance
        features: [pillars]
        look: Old spikes lead from pillar to pillar. The wind has polished everything, including a man’s boots, still roped on.
        search: Unroped, save in each room or be blown outside in one round, for 2d6. Only lanterns stay lit. His rope reaches as far as any one room.
      - name: The White Mare
        role: heart
        features: [cage]
        look: The gale pours from a broken cage of icicles. Something huge and white rears inside, with a silver bridle in its midst.
        search: The blizzard’s bridle, shaken, raises or stills a snowstorm daily. Its buckle has galled her for a century. Reaching it takes three Strength rolls and d6 cold a round; offered sugar, she stands. Unbridled, she leaves for good, and so does the wind.
      - name: The Stalls
        role: hall
        features: [cage]
        look: "Snow whirls in a row of cages, each with a brass nameplate: Widow, Three-Day, Lambkiller, Little Nip."
        search: Unlatched, one leaves by the shortest way, taking everything loose. Little Nip is tame, and will hide a party’s tracks for a week.
      - name: Blizzard Tack
        role: chamber
        features: [rack]
        look: Lead boots and a saddle with no underside hang on a rack, streaming sideways.
        search: "There are three pairs of boots: no wind moves the wearer, who walks at half speed. The saddle rides any storm d6 hexes, downwind."
      - name: Feed Store
        role: chamber
        features: [barrels]
        look: Barrels are roped to the floor, labeled Warmth, Breath and Sense of Direction. Most are licked clean.
        search: "This is what blizzards eat. One scoop of the last remains: whoever swallows it cannot get lost for a month, and longs for a stranger’s home."
      - name: Stud Book
        role: chamber
        features: [table]
        look: A slate book is bolted to a table. Its pedigrees have death tolls where the prizes would be.
        search: A foal is due, out of Widow by the Great Frost, and the date and valley are given. A warning would save 200 herders.
      - name: The Eye
        role: cell
        features: [beds]
        look: Not a breath stirs. A bed, a candle and a house of cards stand in perfect quiet.
        search: The sorcerer lies here, having never dared go out again. His whip cracks once more, and makes any wind lie down for a turn.
  - name: Sledge Queen
    entrances:
      - "The traces: follow the stone harness back from the dogs, into the mound"
      - "The dog flap: a low slab in the mound’s side, swinging on stone pins"
    rooms:
      - name: Harness Porch
        role: entrance
        features: [rack]
        look: Forty collars hang on a rack, the first eight lettered. An inscription says that she never once got a name wrong.
        search: "Eight names are here, the rest carved throughout the tomb: a turn’s search in any room finds four. Invent them aloud; the players may not take notes."
      - name: The Queen’s Sledge
        role: heart
        features: [cart, tomb]
        look: A woman in white furs stands on a sledge, long as a cart, above her own unused tomb. Her arm is raised.
        search: The queen’s walrus-hide whip goes to whoever takes her place on the runners. Call all forty names, and the stone dogs run a hundred miles a night. One wrong name and they turn (AC 2 [17], HD 2, bite d6), d6 arriving a round.
      - name: The Great Run
        role: hall
        features: [pillars]
        look: "A race is carved around the pillars: a sledge, a box of medicine, and Death on skis, a length behind."
        search: Twelve names are here. One dog is shown falling, and is replaced in the next scene; calling his name counts as wrong, and makes the rest howl.
      - name: Feeding Floor
        role: chamber
        features: [bones]
        look: Stone bowls stand in rows among fish bones, each with a name on the bottom. The king’s is smallest.
        search: Eight names, and a ninth, Harald, which is the king’s and counts as wrong. Fill a bowl with real meat, and that dog will never bite the giver.
      - name: Whelping Room
        role: chamber
        features: [nest]
        look: Pebbles lie heaped in a nest of stone straw. They have ears, and one yawns.
        search: A stone puppy, unnamed. It follows whoever names it, weighs 30 pounds, and growls at thin ice. The team will now expect forty-one names.
      - name: Thief’s Recital
        role: chamber
        features: [bones]
        look: Well-chewed bones lie scattered around a slate. On it is a long list, with one word smudged.
        search: "Twenty names, all right but for one: he has “Biter” for “Bitter.” A collar stud in his ribs is a garnet, worth 70 gp."
      - name: Old Leader’s Bed
        role: cell
        features: [tomb]
        look: A small tomb has been worn to a hollow on top, as if someone sat here often.
        search: Her first dog, whose name, Button, is in the queen’s own locket, left here. Spoken, it calls off the team, once.
  - name: The Snow Mill
    entrances:
      - "The loading door: dig through the drift beneath the loft, which refills in a turn"
      - "The sail: ride one up, and step off into the hoist shaft"
    rooms:
      - name: Weighing In
        role: entrance
        features: [cart]
        look: A cart stands by the scales, its boards sprouting daisies. Receipts are spiked on the wall, signed by hungry men.
        search: Villages sold their summers here, for a winter’s flour. Any of them would feast for a week whoever brought the receipt home, and more for the summer.
      - name: The Millstones
        role: heart
        features: [machine]
        look: Gold light trickles into a black machine, with a sound of larks. Snow comes out. One fat sack hangs above the hopper.
        search: "The sack of summer gives a mile of June for a day, with wasps. It hangs over the turning stones: save when reaching, or lose a hand’s use and all memory of childhood holidays. Stop the mill, and the loft’s snow slumps in, chest deep."
      - name: Sack Loft
        role: hall
        features: [crates]
        look: Limp sacks lie over crates, each stenciled with a year. Two in the corner are warm, and buzzing.
        search: "Both are whole summers, but mouse-nibbled: carried, each bursts on 1 in 6 a day. One is the year of the drought."
      - name: The Bolting Room
        role: chamber
        features: [barrels]
        look: "What would not grind has been sieved into barrels: cherry stones, wasp stings, and a few first kisses."
        search: The stings make 20 doses of blade venom (+1 damage). A kiss, slipped into a drink, makes the drinker fond and useless for an hour.
      - name: Flake Cutting
        role: chamber
        features: [table]
        look: Tiny scissors lie on a table, beside a ledger of patterns, each ticked off as used.
        search: The witch made two alike, once, and kept them in a locket. Whatever is whispered to one is heard at the other, until they melt.
      - name: Witch’s Sunroom
        role: chamber
        features: [pool]
        look: A deck chair faces a lily pool, in one slanting patch of late afternoon. It comes from no window.
        search: She kept back the best hour of each year. Resting here heals d6; save, or stay another hour, and another, until fetched.
      - name: Cat’s Cupboard
        role: cell
        features: []
        look: A cat sleeps on a very small bag, in a ring of green grass.
        search: The bag holds one day of the cat’s kittenhood, enough to thaw a door or a frozen friend. The cat comes too, resentfully.
  - name: Bear’s Bedroom
    entrances:
      - "Between the skulls: leave your spear outside, and go in with your hat off"
      - "The breathing hole: a frost-rimmed chimney, which smells of old fur"
    rooms:
      - name: Place of Washing
        role: entrance
        features: [pool]
        look: A pool is ringed with red handprints. In the water, behind your reflection, several animals are waiting.
        search: The ghost of each beast eaten this month follows its eater from here. Ask the players what was in the rations. Washing gives +1 to apologies.
      - name: The First Bear
        role: heart
        features: [altar, bones]
        look: Bones as big as boat ribs lie curled around an altar. One paw rests on a scrap of birch bark.
        search: "The bark is the first bear’s pardon: no beast attacks its bearer first. She lifts her paw for one who apologizes on behalf of all people, and gives up meat or furs for life. Pulled out, it wakes her (9 HD, 2d6)."
      - name: Hall of Dinners
        role: hall
        features: [pillars]
        look: Pale hares, hens and herring stand among claw-marked pillars, with one part of a pig. They are all listening.
        search: "Each eater apologizes aloud. A good one earns a gift: a hare’s speed or a fish’s breath, for one turn. A poor one gets a fight (HD 2, d6)."
      - name: Boaster’s End
        role: chamber
        features: [bones]
        look: A fine hunting costume lies over a wide area, with bones in it. A trophy list is still clutched in one glove.
        search: Everything he boasted of came, at the size he claimed. His bow is worth 90 gp. Any boast made here arrives likewise, in a round.
      - name: Excuse Wall
        role: chamber
        features: [statue]
        look: Little clay statues of hunters point at one another. Pictures above them show a bear falling onto a spear by accident.
        search: The old excuses, all worn out; using one counts as a poor apology. One figure just hangs its head. Carrying it allows a second try.
      - name: Sending-Home Room
        role: chamber
        features: [table]
        look: A table is laid with berries and tiny snowshoes, so that the guest of honor can walk back to the sky.
        search: Lay out any beast’s skull with these, and it returns next spring and offers itself. Done for a dead mount or dog, it comes back in a week.
      - name: The Cub’s Bed
        role: cell
        features: [nest]
        look: A small ghost turns round and round in a nest of moss. Nobody ate it; it simply waited for its mother.
        search: It adopts whoever wears bearskin, and warns of danger by climbing them. Burying the fur lets both go, and heals the giver fully.
  - name: Ivory Shafts
    entrances:
      - "The slumping ramp: gray mud and duckboards, down between two hairy walls"
      - "The trunk hole: a ribbed, leathery shaft, with a faint draft in and out"
    rooms:
      - name: Sawyers’ Lobby
        role: entrance
        features: [rack]
        look: Saws hang on a rack pegged into brown hair. A pan of water on the floor shivers, once.
        search: "That is the herd’s heartbeat: once a turn, doubling with each tusk sawn. Tusks fetch 200 gp and take three turns. The sixth wakes the herd."
      - name: Middle of the Herd
        role: heart
        features: [pillars]
        look: Legs rise like pillars, all facing outward. In the space that they were guarding stands a calf, with frost on its lashes.
        search: "The calf’s first tusk is loose, and comes out with a gentle wiggle and something sweet. Sawn or yanked, it counts as three. If the herd wakes, the walls walk: 3d6 a turn to all inside, except anyone standing with the calf."
      - name: Tusk Avenue
        role: hall
        features: [rails]
        look: Rails run beneath an arch of crossed tusks, six on each side. Chalk numbers are on them, and a price.
        search: These are the easiest to reach. Each stump bleeds warm. Packing one at once with snow and moss keeps it from counting toward the six, on 3 in 6.
      - name: The Eye Level
        role: chamber
        features: [rubble]
        look: A fall of rubble has bared an eye as big as a plate. It is open, under somebody’s hat.
        search: The matriarch remembers whatever she sees done. Anyone who wipes the grit from her eye will be stepped over, later.
      - name: Buttercup Drift
        role: chamber
        features: [stream]
        look: A stream of meltwater runs from a vast mouth. Buttercups, half chewed, are still yellow between the teeth.
        search: The plant is extinct, and slows the heart. One flower feigns death for a day; the whole bunch, pushed down the throat, cancels two tusks.
      - name: Foreman’s Hut
        role: chamber
        features: [table, hearth]
        look: A hearth has been built against a flank, and the hair singed off. On the table is a pulse chart.
        search: It climbs steeply, and ends “Owners say carry on.” The pay tin holds 85 gp. Lighting the fire counts as a tusk each hour.
      - name: The Hunter
        role: cell
        features: [bones]
        look: Flat bones lie under an enormous foot, with one arm free, holding up an ivory flute.
        search: It plays a note too low to hear, which means “all is well.” Any mammoth hearing it stands still for d6 rounds.
  - name: Rime Bridge
    entrances:
      - "The toll tower: its ice door asks your business, and opens to the truth"
      - "The icicle: climb down the pier into the mist, and in at a drip hole"
    rooms:
      - name: Declaration Room
        role: entrance
        features: [table]
        look: "Mist shows through the floor. On a table of ice, a visitors’ list gives purposes: “Burglary,” “Burglary,” “Pilgrimage,” and a hole."
        search: Each lie told on the bridge melts that room in three rounds; then it is 100 feet down. Jokes and “I’m fine” make it drip.
      - name: Vault of the Oath
        role: heart
        features: [statue, dais]
        look: A statue of clear ice bars a dais, where a puff of white breath hangs. It asks, “What have you come for?”
        search: It stands aside for any true answer, even robbery, then asks what will become of the prize. The frozen oath, “I will come back,” binds whoever thaws it. Once it is lifted, the bridge lasts six turns, unless someone breathes a vow in its place.
      - name: The Span
        role: hall
        features: [chasm]
        look: The floor is gone but for a rib of ice across the chasm. A herald’s trumpet is frozen to the edge.
        search: He read out his master’s titles. Each painful truth told aloud here freezes a yard of floor back; it needs five, or a Dexterity roll each.
      - name: Lovers’ Gallery
        role: chamber
        features: [pews]
        look: Pews for two line the wall, where couples came to ask each other things. There are many neat holes.
        search: A ring worth 100 gp lies on the lip of one. One seat is worn deep, and carved with sixty anniversaries; sitting there heals d4.
      - name: Envoys’ Room
        role: chamber
        features: [table]
        look: A treaty lies on a table, between two rows of chairs. It is one line long, and nobody has signed.
        search: The inkwell holds bridge water. Anything false written with it runs off the page; there is enough for six sentences, worth 20 gp each.
      - name: Her Window
        role: chamber
        features: [beds]
        look: A bed faces the far side of the gorge. The ice by the pillow is worn thin from being wiped.
        search: The oath was sworn to the woman who slept here, and the bridge stands because he still means it. Her comb, taken outside, tugs toward wherever he is held.
      - name: Child’s Puddle
        role: cell
        features: []
        look: A dent in the floor, the size of a saucer, lies next to an empty jam pot.
        search: "Small lies do small harm. Scratched beside it is the culprit’s discovery: questions, songs and “my brother says” melt nothing at all."
  - name: The Stone Host
    entrances:
      - "Between the feet: step over the bones, and sit a moment at the hearth"
      - "The armpit: climb the boulders to a smoke hole, which drops into the caves"
    rooms:
      - name: Pursuers’ Limit
        role: entrance
        features: [bones, hearth]
        look: Flattened bones ring a hearth, with badges among them. Not one lies past the ashes.
        search: "Whoever sleeps a night within is guarded forever. The giant crushes (4d6) anyone who comes to seize them, here or at the door. One badge is gold: 60 gp."
      - name: The Oldest Guest
        role: heart
        features: [beds, pillars]
        look: Two stone ankles come down through the roof like pillars. Between them is a bed, and a long notched staff.
        search: "The outlaw’s tally of years has sixty-one notches; any court accepts it as time served. Its dead owner holds it, and is still a guest: pulling brings a stone heel down (4d6). Tell him that nobody is looking for him now, and he lets go."
      - name: Common Room
        role: hall
        features: [table]
        look: A table is carved with the names of famous robbers, and under them, a rota for washing up.
        search: "The house rules are here too: what is left by a guest may be taken by a guest. Anyone who has slept here may loot, except from a guest’s hand."
      - name: Useless Riches
        role: chamber
        features: [chest]
        look: A chest props up a wobbly shelf. Crowns are in use as bowls, and a tapestry as a doormat.
        search: There was nothing to buy. The best of it makes 140 gp, all famously stolen. A ledger shows one onion changing hands for a duchy.
      - name: The Lookout’s Seat
        role: chamber
        features: [throne]
        look: A throne of turf faces a crack of daylight. Opposite, outside, is a very similar seat.
        search: A thief and a sheriff sat thirty years, and played chess by shouting. The game is unfinished; make her winning move, and a hidden picklock drops out.
      - name: Runaways’ Nursery
        role: chamber
        features: [beds]
        look: Small beds line the wall, under chalk drawings of a big stone man holding hands with everybody.
        search: Not all who fled here were guilty. A pebble doll under one pillow, thrown down, becomes a wall ten feet wide between bearer and pursuer, once.
      - name: The Hard Case
        role: cell
        features: []
        look: This door was walled up from outside, by the other guests, gently, while someone slept.
        search: The giant guards even him. A voice asks to be let out, and offers a true map to 1,000 gp. It has asked for ninety years.
  - name: Ptarmigan House
    entrances:
      - "The hanging door: step up softly, while the house is sitting"
      - "Under the wing: burrow through warm feathers to the cellar flap"
    rooms:
      - name: Slipper Hall
        role: entrance
        features: [shelves]
        look: All the crockery on the shelves is tied down. A sampler says HUSH. Cellar stairs descend, though there is nowhere for them.
        search: Any shout, fight or forced door sends the house running d6 miles, cellars and all. Everyone saves or falls; leaving meanwhile is a 2d6 drop.
      - name: Brooding Room
        role: heart
        features: [nest]
        look: In a nest of quilts lies a speckled egg, waist high, with a tiny door knocker. The ceiling presses on it tenderly.
        search: The house’s egg hatches a walking privy, which will be a cottage in ten years. It must be kept warm. Unless something as warm and heavy is left instead, the house notices in three rounds, bolts, and kicks (3d6) at whoever comes out.
      - name: The Gizzard
        role: hall
        features: [rubble]
        look: Rounded rubble covers the floor, mixed with doorknobs and a worn-down anvil. The walls are ridged, and flex.
        search: "When the house runs, this room grinds: d6 a round. Among the stones are three tumbled agates (40 gp each) and most of a tax collector’s chain."
      - name: Witch’s Kitchen
        role: chamber
        features: [hearth]
        look: An old woman sits dead by the hearth. The house has tucked a rug around her, and keeps bringing her tea.
        search: There are four hundred cups. Bury her decently where it can watch, and the house will come once, from anywhere, when whistled.
      - name: Steering Attic
        role: chamber
        features: [machine]
        look: Reins run from a machine like a spinning wheel, up a ladder and out. A willow twig dangles from a fishing rod.
        search: With the twig hung before the gable, a running house can be steered on 4 in 6. It will not cross water or approach a fox.
      - name: Molting Closet
        role: chamber
        features: [crates]
        look: Crates overflow with shed shingles, brown in one and white in the next. They are soft at the edges.
        search: "Three turns’ sewing makes a cloak that matches the season: hidden on 4 in 6 when still. There is enough for two, and the dust causes sneezing."
      - name: Lodger’s Room
        role: cell
        features: [beds]
        look: "A peddler lies on the bed, in his socks. He holds up a card: “Please. It is nearly back at my village.”"
        search: He came in six years ago, and has a cough. He has mapped the whole realm from the window, and trades the map for one quiet day.
  - name: Jarl’s Larder
    entrances:
      - "The barred gate: nine beams, all on your side, behind a heap of bowls"
      - "The begging hatch: a slot at child height, widened from within by teeth"
    rooms:
      - name: Hall of Bowls
        role: entrance
        features: [rubble]
        look: Rubble was piled against the gate from this side, then clawed away again. The smell of ham is wonderful.
        search: Anyone who has not eaten today saves or makes for the nearest meat. One bite of the stores means triple rations, until a curse is lifted.
      - name: The Jarl’s Table
        role: heart
        features: [table, throne]
        look: On a throne, at a bare table, sits a crowned mouth. The rest of him has dwindled to a sort of strap.
        search: The jarl’s larder key, which opens any store of food, has been swallowed, and shows through him. Reaching in costs 2d6. He cannot move, and begs. Food freely given from someone’s last ration fills him at last; he dies, and the hams rot.
      - name: Ham Gallery
        role: hall
        features: [rack]
        look: Ten years’ meat hangs from rack after rack, pink and glistening. Every ham has exactly one bite gone.
        search: The bites grow back. Any monster thrown a ham stops to eat, is cursed likewise, and afterward follows the party for more.
      - name: Housecarls’ Mess
        role: chamber
        features: [bones]
        look: Twelve mail shirts lie around a full platter, with thin bones inside. Their belts have been let out, and then taken in.
        search: They starved while eating. One shirt is sound. Its owner scratched the names of those he turned away; reading them aloud gives a new save against the curse.
      - name: Seed Corn
        role: chamber
        features: [barrels]
        look: Sealed barrels are marked with the signs of thirty farms. These alone have not been touched.
        search: It was only borrowed, so the curse passed it by. It ripens in three weeks, on frozen ground. A sack is worth 100 gp, or a village.
      - name: Daughter’s Room
        role: chamber
        features: [beds]
        look: A bed stands under an arrow slit, with a long string and a little basket.
        search: The jarl’s daughter lowered her dinners to the crowd until she died. The basket produces one plain meal daily, for anyone except whoever is holding it.
      - name: Steward’s Tally
        role: cell
        features: [table]
        look: One sum is worked on a table, over and over, in knife cuts. It always comes out the same.
        search: There was enough for everyone, with two hams over. Shown the figure, the jarl shuts his mouth for three rounds.
  - name: The Green Pit
    entrances:
      - "The crater slope: slide down loose clods, into a smell of wet leaves"
      - "The warm crack: a steaming slit nearby, ringed with dead moths like plates"
    rooms:
      - name: The Brown Edge
        role: entrance
        features: [rubble]
        look: Snow sifts over rubble and blackened fronds. A dragonfly as big as a goose lies there, one wing ticking.
        search: The cold takes a chamber a day, starting here. Warmed inside a coat, the dragonfly lives. Blocking the hole, a day’s work for six, saves the rest.
      - name: Last Warm Place
        role: heart
        features: [pool]
        look: One tree fern spreads over a steaming pool. Everything that can still crawl is packed beneath it, hunter and hunted, watching you.
        search: The last giant fern can be dug up in three turns, and dies in an hour unless wrapped warm. The starving beasts keep their truce until food is shown or blood drawn, then swarm (2d6 a round). Ten rations, scattered, buy the time.
      - name: Scale-Tree Forest
        role: hall
        features: [pillars]
        look: Trunks like scaly pillars are dropping their leaves all at once. The air is so rich that your torch roars.
        search: "Fire does double damage here, and on 1 in 6 takes the whole wood: 2d6 a round, but it holds off the cold for a week."
      - name: Hatchery
        role: chamber
        features: [nest]
        look: A sail-backed lizard lies dead across a nest, her body curled to the side that the draft comes from.
        search: Three of nine eggs are still warm. Carried against the skin, they hatch in a week, and will sell as live specimens, if anyone can bear to.
      - name: Amber Spring
        role: chamber
        features: [stream]
        look: A slow stream of golden resin crosses the floor, with beetles in it, and a collector’s net.
        search: Wading means a save or being stuck. Anything coated in it keeps alive and asleep for a month. Hard lumps along the bank make 90 gp.
      - name: Choked Vent
        role: chamber
        features: [mushrooms, rubble]
        look: Mushrooms twenty feet tall lean toward a heap of rubble, which is hissing and too hot to touch.
        search: The collapse blocked a hot spring. Six turns’ digging, with a save against scalding (2d6) at the end, stops the cold’s advance at this room.
      - name: Somebody’s Home
        role: cell
        features: []
        look: A very small hammock hangs beside a row of shell cups. There are five, and four are upside down.
        search: A knee-high, feathered person hides in the roof, the last one. She learns a word an hour, knows every beast here, and wants boots.
troubles:
  - opens: A guest was murdered at the high table
    rooms:
      - name: The Woodpile
        role: chamber
        features: [hearth]
        look: Flames stand in a hearth, with frost on them. A girl is splitting logs anyway, and has been crying.
        search: "She serves the host, and knows the law: a guest must leave who insults the food, draws steel or is asked for by a bereaved mother, in person."
      - name: The Guest’s Chair
        role: hall
        features: [table, brazier]
        look: A young man sits at table by the only warm brazier in the realm. An enormous old woman is filling his bowl.
        search: Eirik Sool killed the man who sold his sister, and is scrupulously polite. His host Gunnhild (AC 5 [14], HD 7, hp 33, poker 2d6, Mv 90, Ml 11) must defend him. Nobody has told him about the fires. He would leave for a promise to find the sister, or if goaded about her.
    soon: Nothing can be cooked or thawed. A night’s rest heals nobody unless they sleep in a heap with dogs.
    later: All [town] is living in the cattle sheds. Travelers save each night or lose d4 hp and a toe.
    last: The elders have dressed for burial, and given their furs to the babies. The fathers set out to break guest law.
    endings:
      - "Walk him out: Get him over the threshold lawfully, for 900 gp. He is hanged and the fires warm. His sister is still a slave, and will hear who did it."
      - "Pay the price: Prove what the dead man was, and his blood price falls to 300 gp. Whoever pays it relights the realm and gains a sworn follower, but no reward."
      - "Too late: The fathers kill him at table, and guest law dies too. The fires warm again over many small graves, and no door in the realm opens to a stranger."
  - opens: The herds have not come
    rooms:
      - name: Shaman’s Bundle
        role: chamber
        features: [bones]
        look: The bones of a shaman lie unwrapped, with the hands pried open. Knots run along her belt, in groups.
        search: "The knots are drumbeats: one rhythm gathers, one leads, one dismisses. A turn’s practice learns them. Her antler cap makes deer stand aside."
      - name: The Drummer
        role: hall
        features: [circle]
        look: A boy sits in a circle of trampled ground, beating a drum with bleeding hands. He is asleep. Dust falls in time.
        search: Niko only wanted food. If the beat stops, the herds stampede. Taking over needs a Dexterity roll, and a save to stop again. A ghost stag (AC 5 [14], HD 5, hp 23, antlers 2d4, Mv 180, Ml 12) charges whoever fumbles. Only the shaman’s knotted rhythms send the deer away calmly.
    soon: The ring is a trench, shoulder deep. Crossing it takes a Dexterity roll or 2d6, and wolves have come from everywhere.
    later: The herders rush a storehouse, and nine are killed. Nobody in [town] will sell food, and packs are searched at the gate.
    last: The calves are down, and the rest walk over them. The herders have lashed their tent poles into ladders.
    endings:
      - "Beat the dismissal: Send the herds on and bury the drum with its owner, for 800 gp. The deer are thin, and the herders want the boy handed over."
      - "Lead them: March the herds to [town], drumming. All are fed and the reward is paid, but the deer now follow that drummer everywhere, and the herders follow the deer."
      - "Too late: A ring of carcasses a mile wide feeds every foul thing in the north. The herders sack [town] and turn bandit; double all encounters near [ruin]."
  - opens: The ground is thawing outward from
    rooms:
      - name: The Wrappings
        role: chamber
        features: [crates]
        look: Nine huge hides lie flung over crates of ivory, each scorched less than the last. Slit goggles hang nearby.
        search: The hides are numbered, and must go back on in order; the ninth has been cut up for boots. The four pairs of goggles prevent blinding.
      - name: Noon Underground
        role: hall
        features: [pit]
        look: Something too bright to look at lies in a pit of boiling mud. Sunburned men are raking out tusks, and singing.
        search: Save or be blind for a turn; within ten feet it burns for d6 a round. Wrapping it takes nine rounds and nine hides. Six hunters (AC 7 [12], HD 2, hp 9, rake d6, Mv 120, Ml 8) clear 200 gp a day, and offer a share. Threatened with their thawed grandmothers, they run.
    soon: Sledges bog down, and travel takes twice as long. A wet mammoth is seen, looking for the others.
    later: Ancestors arrive in [town], wanting their beds back. One has a cough that nobody has had for a thousand years.
    last: Spear points are coming up through the market square like crocuses. Under the mud, someone is calling a roll.
    endings:
      - "Wrap it up: Put back the hides and collect 1,100 gp. The frost returns in a week, but whatever has already got up stays up, and is hungry."
      - "Carry it off: Sledge it, wrapped, to some enemy’s land or the open sea. The town pays, but the bundle leaks, and the party’s trail is lined with waking things."
      - "Too late: Four thousand bronze spearmen take [town], and resume their war. The realm is a warm, stinking marsh, with mammoths in it and no night."
  - opens: The northern lights are coming lower
    rooms:
      - name: A Child’s List
        role: chamber
        features: [hearth]
        look: Someone small has been playing house by a hearth. A list is drawn in soot, with most of the pictures crossed off.
        search: "Eat an egg; get wet; have a scab. Three remain: pat a dog, lose a tooth, be carried to bed. The mother’s house mark is drawn beside the last."
      - name: Under the Blankets
        role: hall
        features: [beds]
        look: Green light leaks from under a bed heaped with furs. A ribbon of the same light is feeling along the ceiling.
        search: "Suvi died at five, and will go home once her list is done: a dog, a tooth, her mother. Seized, she flies at Mv 180. The ribbon is her grandfather (AC 3 [16], HD 5, hp 22, chill d8, Mv 180, Ml 10), who takes anyone hiding her, but could be talked into waiting."
    soon: The lights brush the ridges. Anyone outdoors on high ground at night saves or is lifted, looked at, and dropped for 2d6.
    later: They have begun taking children of about the right size. The people of [town] sleep in cellars, and nobody travels after dark.
    last: The weathercocks are gone. Faces fill the sky from edge to edge, and each person hears a dead relative asking them up.
    endings:
      - "Finish the list: Give her three more things, and carry her up a hill asleep. The taken are set down and the 700 gp is paid. Her mother tries to follow."
      - "Make up the number: The dead only count heads. Someone willing may go in her place, and she grows up, faintly green. The taken stay taken, and their families pay nothing."
      - "Too late: The lights sweep [town] from the upper floors down, and find her. Half its people are in the sky now, and will answer questions on clear nights."
  - opens: A frost giant has given
    rooms:
      - name: Unwanted Presents
        role: chamber
        features: [shelves]
        look: Crowns, harps and a stuffed whale are crammed on shelves, still in their ribbons. One child’s mitten has a shelf to itself.
        search: Each tag names a town now in thrall. The mitten’s says “Nearly.” It was warm when he got it, and the giver had needed it.
      - name: The Generous Host
        role: hall
        features: [throne]
        look: A blue giant sits on a throne of packed snow, practicing a look of polite disappointment. Thralls are polishing his next gift.
        search: "Hrim Openhand (AC 4 [15], HD 10, hp 48, ax 4d6, Mv 120, Ml 9) values a gift by what it costs the giver, and always knows. Each visitor may try once. Something truly irreplaceable beats him: a name, an eye, an only friend. He also cannot refuse a gift, however ruinous to keep."
    soon: Collectors go through [town] for rings and spoons. Strangers are assessed at the gate, at a tenth of all they carry.
    later: "A second present arrives: two thousand iron collars, beautifully lined, in everybody’s size. The council starts looking at people’s daughters."
    last: The town’s whole wealth sets out on nineteen sledges. The giant’s steward glances at it, and asks when the gift is coming.
    endings:
      - "Give till it hurts: One of the party gives up something for good. The giant weeps, and is their thrall for a year. The town pays the 900 gp it had collected."
      - "Give him the town: Present him with [town] as honored guests, to be feasted forever. He flees rather than pay. The council grudges 400 gp, and his mother takes offense."
      - "Too late: The people of [town] are marched off to carve ice. The silver mammoth stands in an empty square, and the giant is wrapping something for the next place."
  - opens: Thirty hunters were snowed in at
    rooms:
      - name: Winter Quarters
        role: chamber
        features: [beds]
        look: Thirty beds of moss are ranged around the walls. Six have been dragged together, as far as possible from a seventh.
        search: A diary says that Ulla, Bram and Old Tok never touched the meat, and the twins only once. Kettil brought it. An earlier page records Kettil’s death.
      - name: The Cache
        role: hall
        features: [bones, pit]
        look: Bones are stacked tidily around a frosty pit. At the bottom lies a man in his underclothes, whole but for his face.
        search: This is Kettil; the thing in town wears the rest. Its heart, a lump of black ice, is hidden in his chest. Touching that raises three gnawed hunters (AC 7 [12], HD 2, hp 9, bite d6, Mv 90, Ml 12). Melting it takes six turns, and its owner comes running, a mile a minute.
    soon: The jailer is missing, though all six are still locked in. Kettil, who is everyone’s favorite, volunteers to be burned first.
    later: The twins have begun to look at people oddly. Nobody in [town] will share a room, or open a door after dark.
    last: Six stakes are set up, and the families arm to prevent it. One prisoner seems to be looking forward to the thaw.
    endings:
      - "Melt the heart: Hold off its owner (HD 8) until the ice is gone. Five go free, and their kin pay 700 gp. The twins will need watching all their lives."
      - "Show the body: Sledge Kettil home, and let his wife see both. The thing flees, and the reward is paid. Whoever keeps its heart can command it, and is always hungry."
      - "Too late: Five die, and the sixth steps out of the fire and into the crowd. Now it might be anyone in [town], and takes one person a week."
  - opens: At seventy, the people of
    rooms:
      - name: Sentry Post
        role: chamber
        features: [rack]
        look: Walking sticks fill a rack, each sharpened. A very old sentry is asleep beside a pot of broth, kept hot for newcomers.
        search: Woken kindly, he shows the keepsakes that each was left with, and asks after his son. Anyone bringing a grandchild’s message is passed through as family.
      - name: Council of Elders
        role: hall
        features: [barrels, brazier]
        look: Eighty old people sit on barrels of the town’s food, around a brazier. They want to know who your parents are.
        search: The barrels are soaked in oil. Grandmother Aud (AC 8 [11], HD 3, hp 10, harpoon d8, Mv 60, Ml 12) tips the brazier if anyone draws. She wants her son to spend one night in the snow. The rest would settle for being asked home; three of them, won over singly, can outvote her.
    soon: Rations are halved, and cost triple. Each councilor finds their own baby blanket on the doorstep, folded, with no note.
    later: A war party comes home without its boots, ambushed by the people who taught it. The age is lowered to sixty.
    last: Smoke rises from [ruin], one barrel as a warning. The first children are being dressed for the walk.
    endings:
      - "Ask them home: Bring the councilors to say it in person. The food returns, with eighty more mouths. The 800 gp is paid, but every winter from now on is short."
      - "Take the stores: Steal or storm them, and collect the 800 gp. The old die where they sit, and afterward are met on the snow, giving wrong directions."
      - "Too late: The stores burn. By spring [town] has walked out everyone over forty, and is ruled by frightened youths who do not know where anything is."
  - opens: Having failed three times to reach the North
    rooms:
      - name: Base Camp
        role: chamber
        features: [crates]
        look: Crates of wine and flags are stacked to the roof. Every nail in them has worked loose, and points the same way.
        search: "The guide who really got there is sulking here, unpaid. For 50 gp or a line in the book, she explains: it must be carried backward, without iron."
      - name: The North
        role: hall
        features: [pillars, throne]
        look: A pillar of black frost turns slowly, with stars around its top. A gentleman in a wheeled throne sits for his portrait.
        search: Within twenty feet, it does d6 cold a turn, and anyone in iron saves or sticks. Two can carry it. Lord Averill, dying, wants only to walk the last ten steps; four footmen (AC 7 [12], HD 2, hp 9, pole d6, Mv 120, Ml 9) keep everyone back, including him.
    soon: Geese circle [ruin] in thousands. Every direction from it is south, and travelers get lost on 4 in 6.
    later: Ice bears walk through [town] on their way. The sun barely rises, and a night without fire costs 2d6 hp.
    last: A wall of blue ice is on the horizon, on all sides, coming in. Nails are pulling out of the houses.
    endings:
      - "Take it back: Carry it out of the realm, walking backward, and hand it to the bears. The town pays 1,000 gp. Every map is slightly wrong afterward, and Averill’s heirs sue."
      - "Let him arrive: Help him walk the ten steps. He dies happy, and wills it to the party, who get the 1,000 gp if it leaves. Winter goes wherever they put it."
      - "Too late: The ice closes over the realm, and [town] survives in tunnels. Night lasts six months, and explorers keep turning up to discover everyone."
