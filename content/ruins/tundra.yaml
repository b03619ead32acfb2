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
        search: "A token appears in each visitor’s pocket. Roll to see whose is black: everything aboard attacks that person first. The black token returns if thrown away, but can be given to anyone who accepts it."
      - name: Drawing Room
        role: heart
        features: [throne]
        look: A stout, well-preserved man sits frozen on a throne of sea chests, holding out a canvas bag.
        search: The captain’s lottery bag has a false seam, so its holder chooses who draws black. He lets go of it once everyone present has drawn a new token. If the black token is slipped into his own pocket, everything aboard comes for him instead.
      - name: Winter Theater
        role: hall
        features: [dais, pews]
        look: Pews face a dais with a painted summer garden. Nine playbills hang beside it, each with a shorter cast.
        search: The last playbill announces a monologue. Anyone who performs on the dais holds every creature in the room spellbound for d6 rounds.
      - name: The Galley
        role: chamber
        features: [cauldron]
        look: A cauldron hangs beneath a menu board. The first year’s dishes are beef and peas. Later ones have surnames.
        search: The cook’s log notes that the captain never once drew black. A pot of mustard stands by it. A smear makes anything edible, or makes a biting creature let go.
      - name: The Abstainers
        role: chamber
        features: [beds]
        look: Five thin men lie in their beds behind a barricade, hands folded. A boot, half eaten, sits on a dish.
        search: The five men starved rather than draw lots. If asked, a dead hand opens for the black token, and everything aboard hunts that corpse for six turns before the token returns.
      - name: Trade Goods
        role: chamber
        features: [crates]
        look: Crates stenciled for the tropics have been broken open in despair. Parasols and fans litter the frost.
        search: Silk worth 120 gp remains. The ship’s orders show that the captain had the chart upside down, and a lieutenant’s note that he was told.
      - name: Boy’s Hiding Place
        role: cell
        features: [barrels]
        look: One barrel has a blanket in it, and a peephole. A row of black tokens is lined up on the rim.
        search: The barrel hid the ship’s boy, who drew black six times and listened while others were taken in his place. Whoever sits in it cannot be smelled, heard or found by magic.
      - name: Surgeon’s Berth
        role: chamber
        features: [table, shelves]
        look: Jars line the shelves above a scrubbed table. A chart gives every sailor’s weight, month by month, with the heaviest circled.
        search: The surgeon weighed men for the captain, and the circled man always drew black next. Reading the chart aloud makes the dead crew stop for d6 rounds. One jar holds three doses of laudanum (save or sleep).
    map: The map shows the cellars dug beneath the ship, walled with peat. The round corner rooms began as wells.
    monsters:
      - name: ninth-winter survivor
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, sharpened spoon d4, Mv 120, Ml 6
        special: Alive, and white-haired. Plants the black token on others by offering a handshake.
        abilities: 0
        wants: To be taken home, and asked nothing.
        doing: [counting a handful of loose teeth, boiling a strip of sailcloth, saying grace over an empty hand]
      - name: soup skeleton
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, split bone d8, Mv 90, Ml 12
        special: Boiled bones of several men. Rises again in a turn unless scattered.
        abilities: 1
        doing: [trying on a third arm, rattling like a stirred pot, dripping cold broth on the floor]
      - name: starved rope
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, lash d4, Mv 60, Ml 12
        special: Trips whoever it hits. Lies still if rubbed with fat.
        abilities: 0
        doing: [sucking old grease from a pulley, "tying a slow, careful noose", inching along the ceiling]
    traps:
      - {name: Meat snare, sign: "A ship’s biscuit lies in a ring of tarred line.", effect: "Take the biscuit: save or be hoisted by the wrist and slammed into the roof for [damage]."}
      - {name: Swivel gun, sign: "A brass muzzle peers from the peat, with a lanyard across the floor.", effect: "Trip the lanyard: it fires forks and buttons for [damage]; save for half."}
      - {name: Slop hole, sign: "A square of sailcloth on the floor sags in the middle.", effect: "Step on the cloth: save or drop among frozen bone splinters for [damage]."}
    specials:
      - {look: "A swollen tin of beef stands alone, with a ribbon around it.", search: "The crew saved the tin for the day of rescue. Whoever eats it saves or takes d6 from poison; on a success, they need no food for a week."}
      - {look: "A bosun’s whistle hangs from a nail, furred with frost.", search: "Blow it, and a dead sailor comes to do one heavy job. He then holds out his hand for a ration, and bites for d6 if refused."}
    containers: [Sea chest with nine names crossed out, "Padlocked biscuit locker, much gnawed", Purser’s brass-bound strongbox, Empty rum cask with a hasp]
    hiding: [inside a coil of frozen cable, sewn into a spare hammock, under a heap of boiled boot soles]
    objects: ["a gold chronometer, stopped", a silver soup tureen with tooth marks, a string of sailors’ gold earrings]
    keys: ["a key filed from a mess spoon, in a tin mug", "the steward’s key, frozen into a ball of tallow"]
    secrets: [A ship’s plank is set in the peat wall; pull its one brass nail., A tally of days stops at a crack in the wall; push the last mark.]
    clues: ["A sailor’s will, pricked into a biscuit, leaves his messmates what he hid in [room]."]
    levers: ["A pump handle juts from the floor. Working it floods [room] ankle deep with bilge, which freezes slick in a turn."]
  - name: Sun’s Cellar
    entrances:
      - "The gilded stair: down between the posts, through flowers and rising warmth"
      - "The melt hole: a steaming burrow in the snow, where foxes go to sleep"
    rooms:
      - name: Coat Room
        role: entrance
        features: [rack]
        look: "Furs hang steaming on a rack. A sign in old runes begs pilgrims to tiptoe: the sun has had a long year."
        search: Six pairs of felt overshoes lie under the rack, and make their wearers silent on stone. Anyone who goes on in furs or plate fights at -1 from the heat.
      - name: The Sun’s Bed
        role: heart
        features: [dais]
        look: A red-gold globe, twice your height, glows on a dais heaped with quilts. One loose flake shines like a shield.
        search: The globe is a dragon’s egg, and the loose flake is the scale of the sun. Any flake heats a house for a year, and fetches 200 gp. Roll d6 as each is taken. If the roll is no more than the number taken so far, a hungry red dragon (AC 2 [17], HD 9, hp 40, bite 3d6, Mv 90, Ml 9) hatches.
      - name: Midwinter Garden
        role: hall
        features: [stream]
        look: Poppies and beans crowd along a warm stream, all leaning the same way. Bees work in the red gloom.
        search: The plants point to the egg through any wall. There is food here for twenty days. The honey gives +2 against fire until the next meal.
      - name: Lullaby School
        role: chamber
        features: [pews]
        look: Little pews face a wall of music. Every verse is some form of “not yet.”
        search: The music is a lullaby, written by priests who knew what they were guarding. Sung through, it puts a newly hatched dragon to sleep. An older dragon yawns, and loses a round.
      - name: Candling Room
        role: chamber
        features: [table]
        look: Smoked glasses lie on a table, beside three hundred yearly drawings of the sun. It has a spot.
        search: "The drawings move when riffled: the spot grows wings, turns over, and at last looks at the artist. A sage would pay 100 gp for them."
      - name: Borrowers’ Hall
        role: chamber
        features: [shelves]
        look: Clay pots wait on shelves, each marked with a village and lined with ash. Some hold children’s thank-you drawings.
        search: The pots are for carrying flakes of the sun, which burn through any other container in an hour. Seven villages depend on those flakes, and have no other fuel.
      - name: Mother’s Message
        role: cell
        features: []
        look: Four claw marks score the rock, glazed like pottery. Worshipers have gilded them.
        search: The claw marks are dragon writing. They say “Back soon,” and give the mother’s name. The hatchling obeys one order from whoever speaks that name.
      - name: Chapel of Dawn
        role: chamber
        features: [bell, altar]
        look: A gold bell hangs over an altar, its clapper bound in fleece. Pilgrims have scratched pleas for spring all around it.
        search: Priests rang the bell each spring only in mime. Unmuffled and rung, it counts as two flakes taken from the egg, with a roll for hatching. The bell is worth 150 gp, and weighs 40 pounds.
    map: The map shows the pilgrims’ temple at the foot of the stair, cut in warm rock beneath the ring of posts.
    monsters:
      - name: hushing priest
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, felted staff d4, Mv 120, Ml 9
        special: Once a day, hums so that one listener saves or sleeps for a turn.
        abilities: 1
        wants: One more quiet year.
        doing: [humming through cracked lips, gluing a gold chip onto gauze, listening to the floor through a horn]
      - name: yolk drip
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, burn d8, Mv 60, Ml 12
        special: Leaked from a crack in the egg. Sticks for d4 a round until doused.
        abilities: 1
        doing: [sizzling slowly across the floor, budding something like a claw, pulsing with a quick heartbeat]
      - name: sun-blind pilgrim
        number: d6
        mind: person
        stats: AC 9 [10], HD ½, stick d4, Mv 60, Ml 7
        special: Fights as well in darkness. Knows the way to the egg by warmth.
        abilities: 0
        wants: To touch the sun once before dying.
        doing: [shuffling forward with palms held out, peeling a strip of sunburn, whispering a hymn to the morning]
    traps:
      - {name: Gilded step, sign: "One gilded floor slab makes the air above it shimmer.", effect: "Tread on the slab: it burns through boots for [damage]; save to hop clear."}
      - {name: Steam crack, sign: "Moss grows thick along a crack, which sighs once a minute.", effect: "Cross during a sigh: steam scalds for [damage]; save for half."}
      - {name: Quilt drop, sign: "A bulging quilt is slung overhead, tied to a tiny chime.", effect: "Speak above a whisper: the quilt falls, full of hot sand, for [damage]; save to dodge."}
    specials:
      - {look: "A crumb of golden shell glows in a snuff dish.", search: "Swallow the crumb to ignore cold for a week. The eater saves or also takes d6, and coughs smoke whenever hiding."}
      - {look: "A bronze listening horn is set into the floor.", search: "The listener hears something dreaming, and may ask where the nearest gold lies. The answer is true, but on 2 in 6 a hot tremor does d4 to all here."}
    containers: [Soot-lined offering urn with a lock, "Gilded coffer, hot to the touch", Quilted chest with muffled hinges, Pilgrim’s birch-bark trunk]
    hiding: [under a mat of flowering thyme, inside a scorched bolster, behind a gilt plaster sunburst]
    objects: [a gold sun mask with closed eyes, a pair of smoked crystal spectacles, "a silver rattle, stuffed with wool"]
    keys: ["a gold-rayed key, cooling in a cup of water", "a key in a knitted sleeve, hung where it cannot clink"]
    secrets: [A painted sun on the wall has one eye open; press it shut., A vine grows straight into the wall; pull it gently.]
    clues: ["A pilgrim’s prayer ribbon says that she hid her offering in [room], for the sun to find on waking."]
    levers: ["A gilded damper chain hangs here. Pulling it turns the heat into [room], doing d4 a turn to everyone there."]
  - name: Tusk Hall
    entrances:
      - "The guest door: a hide between two tusks, lifted for you from within"
      - "The eye socket: pull out the moss, and wriggle through a skull"
    rooms:
      - name: Welcome Bowl
        role: entrance
        features: [brazier]
        look: Two dry, brown hands reach through a curtain, holding a dish of gray lumps over a brazier. They wait.
        search: "The dish offers guest right. Nothing in the hall harms a visitor who eats, until that visitor strikes a blow. The food is 3,000 years old: each eater saves or fights at -2 for a day."
      - name: The Host’s Place
        role: heart
        features: [cauldron, throne]
        look: A withered man in amber beads leans from a throne of jaws, stirring a cauldron. He looks delighted to see you.
        search: The host gives amber (50 gp) to a guest who takes seconds, and a flint spear that hurts spirits for thirds. Each helping means a save, or -2 for a day. His ivory ladle fills any bowl with stew. He gives it to whoever cooks for him, which nobody has ever done.
      - name: The Long Feast
        role: hall
        features: [table, bones]
        look: The dead sit close along a table of mammoth bones, passing dishes. They shuffle up to leave a gap.
        search: The diners ask for news of people 3,000 years dead. A kind lie earns directions to any room. They notice food slipped under the table on 2 in 6, and the culprit loses guest right.
      - name: Meat Pit
        role: chamber
        features: [pit]
        look: A pit holds joints of animals that nobody has seen alive. One haunch has stripes, and one has fingers.
        search: Six portions at the bottom of the pit have stayed frozen and wholesome. A guest who secretly eats one in place of the host’s food needs no save.
      - name: Guest Furs
        role: chamber
        features: [beds]
        look: Beds of lion skin are turned down. In one lies a man in modern boots, with his own unopened rations.
        search: The dead man declined supper, because his guidebook says to touch no food here. Its author is his business partner and heir. His purse holds 60 gp.
      - name: Painted Manners
        role: chamber
        features: [hearth]
        look: "Ocher figures dance above a hearth: a stranger arrives, eats, pats his belly, and emits a large red spiral."
        search: The red spiral is a belch, the only polite way to end a meal here. The dead press no more food on a guest who belches.
      - name: The Dog’s Corner
        role: cell
        features: [bones]
        look: The bones of a very early dog lie curled on a mat. The tail thumps twice.
        search: The dog follows the party under any table, and secretly eats one helping a turn for them. If thrown a stick, it comes along for good.
      - name: Parting Gifts
        role: chamber
        features: [shelves]
        look: Bundles wait on shelves of shoulder blades, each tied with sinew and marked with a red handprint. One print matches your hand.
        search: "Each guest who has eaten may take one bundle: a fire drill, fur socks and an amber bead (20 gp). Anyone who takes two, or has not eaten, loses the use of that hand until it is returned."
    map: The map shows the burrows beneath the longhouse, ribbed with tusks. Each niche is a dead diner’s sleeping place.
    monsters:
      - name: dead serving child
        plural: dead serving children
        number: d6
        mind: person
        stats: AC 8 [11], HD ½, bone skewer d4, Mv 120, Ml 8
        special: Follows anyone who has not eaten, offering food and calling the adults.
        abilities: 0
        wants: To be told that it was delicious.
        doing: [carrying a brimming bowl with care, wiping a spoon on a dry knee, playing knucklebones with a loose hand]
      - name: dead doorkeeper
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, mammoth rib d8, Mv 90, Ml 12
        special: Never harms an eater. Anyone else that it hits saves or is pinned and fed.
        abilities: 1
        wants: No empty bellies in the hall.
        doing: [sniffing the air for hungry breath, rebraiding a beard that has come off, brushing snow from a guest’s cloak]
      - name: crawling leftover
        number: d4
        mind: mindless
        stats: AC 9 [10], HD 1+1, smother d4, Mv 30, Ml 12
        special: Climbs into mouths. Swallowing some counts as eating here, with the usual save.
        abilities: 0
        doing: [oozing out of a cracked bowl, growing a coat of gray fur, heaving toward the nearest spoon]
    traps:
      - {name: Tusk deadfall, sign: "A tusk is propped overhead, beside a picture of a man eating.", effect: "Pass beneath without having eaten here: the tusk swings down for [damage]; save to duck."}
      - {name: Boiling hole, sign: "A hide on the floor steams at the edges.", effect: "Step on the hide: save or plunge into ancient broth for [damage]."}
      - {name: Flint curtain, sign: "A curtain of hanging sinews glitters with small black flakes.", effect: "Push through: the flints slice for [damage]. Lifting the curtain with a pole is safe."}
    specials:
      - {look: "A skin of fermented mare’s milk hangs from a peg, still fizzing.", search: "A drinker speaks the language of the dead for a day, and gets +2 to their reactions. The drinker also saves or sleeps for d6 turns."}
      - {look: "A dish of wet red ocher stands below a wall of handprints.", search: "Add a handprint to become kin: it heals d6 at once. Kin who die anywhere come back to this hall, and cannot be raised."}
    containers: ["Mammoth skull, plugged and pegged shut", Hollow tusk with a locking cap, Hide trunk laced with sinew, Stone fat box with a pinned lid]
    hiding: [behind the moss in an eye socket, beneath a drift of cracked marrow bones, rolled in a bald lion skin]
    objects: ["an ivory horse, worn smooth by thumbs", an amber cup with a spider in it, a cape of ten thousand shell beads]
    keys: ["a notched bone key, standing in a bowl of cold fat", "an antler latch hook, on a necklace of fox teeth"]
    secrets: [One skull in the wall has no moss in its eyes; reach in and pull., A painted mouth gapes on the wall; put any food in it.]
    clues: ["An ocher drawing shows a guest too full to carry his gifts, burying them in [room]."]
    levers: ["A hide drum is lashed to the wall. Beating it announces a new course in [room], and all the dead go there for a turn."]
  - name: Century Hole
    entrances:
      - "The blue tunnel: smooth as a throat, sloping down past last year’s flies"
      - "The moulin: a meltwater shaft from the hilltop, forty feet, and no handholds"
    rooms:
      - name: Living Memory
        role: entrance
        features: [cart]
        look: A peddler and his cart hang in the blue wall, mid-stride. Someone has chipped as far as his purse.
        search: The peddler’s tray holds three ice picks, just within reach. An hour’s chipping frees anyone in these walls, alive on 2 in 6. Each hundred feet of tunnel is a century older.
      - name: The First Murder
        role: heart
        features: [statue]
        look: Two brothers stand like statues in black ice. One is falling. The other holds a flint, and has just begun to understand.
        search: The flint knife, still bloody, takes an hour to chip free. It wounds anything, even things that cannot die. Each brother is alive on 2 in 6. If the victim lives and is given any healing, nobody in the realm can kill their own kin for a year.
      - name: The Migration
        role: hall
        features: [pillars]
        look: A whole people walks through pillars of clear ice, with sleds and babies. Every one is looking back.
        search: The rear guard’s bronze shield (90 gp) takes an hour to chip out. A second hour bares one claw of the thing that they were fleeing (AC 4 [15], HD 10, hp 45, claw 2d8, Mv 120, Ml 10). It is always alive.
      - name: The Bride’s Sleigh
        role: chamber
        features: [cart]
        look: A gilded sleigh, large as a cart, hangs overturned in the wall. Spilled pearls hover around a furious young woman.
        search: The pearls come free at 40 gp for each hour’s chipping, and the third hour frees the woman. If alive (2 in 6), she is the rightful queen of a nearby land, four centuries late.
      - name: Robbers’ Progress
        role: chamber
        features: [crystals]
        look: Behind a fur of frost crystals, a man is robbing a frozen knight. A second man, in later clothes, is robbing him.
        search: "The knight’s ring, which both thieves are reaching for, is worth 140 gp. Chipping here brings slush down from the roof: the chipper saves or is frozen in beside them."
      - name: Thawing Room
        role: chamber
        features: [brazier, beds]
        look: Beds stand around a brazier. Phrases are painted on the wall in a dozen languages, all meaning “Please sit down.”
        search: The brazier and beds were a scholar’s. Anyone from the ice who is thawed slowly here lives on 4 in 6, and is calmed by the phrases. There is charcoal for two thawings.
      - name: The Vacancy
        role: cell
        features: []
        look: A hollow in the ice has the shape of someone nine feet tall. It was broken from the inside.
        search: A bone whistle lies in the hollow. If it is blown, its nine-foot owner (AC 6 [13], HD 6, hp 27, fist 2d6, Mv 120, Ml 8) arrives in d6 turns, wanting only to be told where everyone went.
      - name: The Plague Year
        role: chamber
        features: [cart, bones]
        look: A cart of bones has melted out of the wall. Behind it, still in the ice, a masked doctor holds up a flask.
        search: An hour’s chipping frees the flask, which holds three doses that cure any disease. The doctor is alive on 2 in 6. Anyone who touches the bones saves or runs a fever, fighting at -2 for a week.
    map: The map shows the hollows that meltwater has opened inside the hill of ice, along the course of the blue tunnel.
    monsters:
      - name: woken spearman
        plural: woken spearmen
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, bronze spear d6, Mv 90, Ml 8
        special: Believes that an hour has passed. Checks morale if shown a modern coin.
        abilities: 0
        wants: To rejoin a column that is dust.
        doing: [wringing out a red cloak, shouting a password at the ice, chipping toward a comrade’s face]
      - name: thawed cave hyena
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, bite 2d4, Mv 150, Ml 7
        special: A bite on 19 or 20 crushes a shield or breaks an arm.
        abilities: 1
        wants: The meat that shows through the walls.
        doing: [gnawing toward a frozen ankle, giggling and shaking off slush, skidding on splayed paws]
      - name: ancient breath
        number: d6
        mind: mindless
        stats: AC 7 [12], HD ½, choke d4, Mv 0 fly 60, Ml 12
        special: A bubble of old air. Bursts when hit, shouting someone’s last word.
        abilities: 0
        doing: [wobbling out of a crack, rolling along the ceiling, muttering behind a skin of frost]
    traps:
      - {name: Rotten ice, sign: "The floor is gray here, and a hat lies beneath it.", effect: "Cross the gray patch: save or drop into a meltwater pocket for [damage]."}
      - {name: Bent bow, sign: "An archer in the wall has thawed as far as his drawn arrow.", effect: "Bring a flame near: the string slips, and the arrow does [damage]; save to dodge."}
      - {name: Icicle fall, sign: "Long icicles hum overhead, above a ring of shards.", effect: "Shout or chip ice here: everyone saves or is speared for [damage]."}
    specials:
      - {look: "A frozen hand sticks out of the wall, offering a wineskin.", search: "The wine is six centuries old, and heals d6. Whoever takes it saves, or the hand grips their wrist until chipped away, which takes three turns."}
      - {look: "A lit candle hangs inside a loose lump of ice, its flame quite still.", search: "The lump gives light for as long as it stays frozen. If it melts, three centuries of heat come out at once, for 2d6 within ten feet."}
    containers: ["Bronze-bound coffer, half out of the ice", Dripping saddle trunk of antique make, Locked reliquary of a forgotten god, Tax gatherer’s frost-split strongbox]
    hiding: [behind a pane of refrozen meltwater, under a heap of ice chippings, in the pannier of a frozen mule]
    objects: [a diadem from a kingdom nobody remembers, "a jade belt hook, still on its belt", a bronze mirror with a gold rim]
    keys: ["a bronze key, just under the surface of the ice", "a key of antique pattern, in a thawed glove"]
    secrets: ["A frozen traveler points at a blank wall; it is an inch thick, so kick it.", "A rope runs into the ice wall; pull, and a slab pivots."]
    clues: ["A chipper’s chalk note on the ice records three centuries of takings, hidden in [room]."]
    levers: ["A wooden plug is hammered into the ice. Pulling it sends meltwater through [room], knocking down everyone there and dousing all flames."]
  - name: Aurora Mast
    entrances:
      - "The green door: copper, and buzzing; open it with something wooden"
      - "The grounding trench: a buried cable melts a crawlway under the drifts"
    rooms:
      - name: Earthing Room
        role: entrance
        features: [rack]
        look: Glass-soled clogs stand in a rack, below a scorched outline of a man reaching for a wire. Your hair lifts.
        search: Any bare wire in the tower does 3d6 to whoever touches it. The four pairs of clogs prevent this, but halve the wearer’s speed and shatter in a fall.
      - name: The Sky Loom
        role: heart
        features: [machine]
        look: Wires come down through the roof into a tall machine. A strip of green light ripples on it, murmuring.
        search: The strip is the scarf of northern lights, woven from nine dead grandmothers. It gives light and advice. Three wires join it to the sky, and each does 3d6 to whoever cuts it. The grandmothers would rather be unraveled, which takes a turn, and will tell where a hoard lies in return.
      - name: Bolt Store
        role: hall
        features: [shelves]
        look: Rose and violet light leaks from long bundles on the shelves. The whispering stops, then starts again, about you.
        search: The three bolts of cloth are worth 300 gp each, and are woven from the dead. They shout for help whenever they pass a relative. A local hireling is a relative on 2 in 6.
      - name: Tackle Room
        role: chamber
        features: [table]
        look: "Kites and silver hooks cover a table. The bait is laid out in trays: baby shoes, wedding bread, a fiddle."
        search: A kite, flown by night with a dead person’s keepsake as bait, hooks that ghost for three questions. Whoever holds the line without dry mittens takes 3d6.
      - name: Carding Room
        role: chamber
        features: [barrels]
        look: Iron combs lie across barrels of gray fluff. It is all that was combed out to make the colors pure.
        search: The fluff is the grudges of the dead. Anyone who gets a handful in the face must save or take up a stranger’s feud, attacking whoever has the longest beard.
      - name: Fitting Room
        role: chamber
        features: [statue]
        look: A wizard stands stiff as a statue in a magnificent shining robe. Its collar is very tight.
        search: The robe strangled the wizard for cutting a family in two. It gives AC 4 [15] to a wearer who promises to find its offcuts. After a month without them, it strangles for d6 a round.
      - name: Rag Bag
        role: cell
        features: []
        look: Glowing snippets creep about the floor like caterpillars, each saying half a word.
        search: The snippets, gathered up, light ten feet forever. Three turns’ sewing makes them into one confused uncle, who knows the way to any room here.
      - name: The Keep Net
        role: chamber
        features: [cage]
        look: A cage of copper mesh is full of slow green light. Faces rise to the mesh, look at you, and sink.
        search: The cage holds twelve of the dead, caught but never woven. Its latch does 3d6 unless lifted with wood. Freed, they stream up the wires, and light the party’s way on every night for a year.
    map: The map shows the weaving vaults that spread beneath the tower. Its wires come down to them through copper pipes.
    monsters:
      - name: bobbin apprentice
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, copper rod d4, Mv 90, Ml 7
        special: Shocked so often that wires do no harm. A touch does 1 damage.
        abilities: 0
        wants: To learn whether a certain voice is Mother’s.
        doing: [smoothing hair that will not lie flat, apologizing to a spool of thread, sucking a blackened fingertip]
      - name: live wire
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 2, spark d8, Mv 60, Ml 12
        special: Strikes metal armor at +2. Dies if pinned to the ground with iron.
        abilities: 1
        doing: [rearing up and spitting sparks, groping along the wall, dragging an empty silver hook]
      - name: flying shuttle
        number: d6
        mind: mindless
        stats: AC 6 [13], HD ½, point d4, Mv 0 fly 150, Ml 12
        special: Two hits on one target stitch the legs together for a round.
        abilities: 0
        doing: [darting from wall to wall, trailing a yard of rose light, weaving a cobweb into plaid]
    traps:
      - {name: Fallen wire, sign: "A copper wire lies in a puddle, ringed with dead moths.", effect: "Step in the puddle: the leaking charge does [damage]; save or drop everything held."}
      - {name: Night line, sign: "Silver hooks hang at face height, baited with locks of hair.", effect: "Brush a hook: it bites and reels up for [damage]; save or dangle until cut down."}
      - {name: Storm jar, sign: "A foil-wrapped jar on the floor makes nearby buckles hum.", effect: "Carry metal within five feet: a spark leaps for [damage]; save for half."}
    specials:
      - {look: "A pincushion glows violet, and whimpers around its pins.", search: "Pull the pins, and the freed ghost answers one question about this place. On 2 in 6 it then clings to the puller’s hair, shining, and spoils surprise for a day."}
      - {look: "A copper earpiece dangles on a thread, whispering names.", search: "A listener may speak with one dead relative for a turn, then saves or floats a foot off the ground for a day, at half speed."}
    containers: [Green copper trunk on glass feet, Cedar cloth press with a padlock, Wizard’s locked tackle box, Lead-lined workbasket that mutters]
    hiding: [inside a huge empty bobbin, under a heap of burned kites, behind a loose sheet of copper]
    objects: [a gold thimble that hums, a set of silver sky hooks, a glove that ripples green and rose]
    keys: ["a glass key, threaded on a shining hair", "a copper key, stuck to the wall by its own charge"]
    secrets: [Green light leaks along a seam in the wall; draw out the thread that laces it., One copper rivet is not green; press it with something wooden.]
    clues: ["A pattern book’s margin notes that the wizard hid the price of his last bolt in [room]."]
    levers: ["A copper switch has a glass handle. Throwing it charges the floor of [room] for a round, doing d6 to everyone there."]
  - name: Convicts’ Luck
    entrances:
      - "The headframe: a bucket on a frosted rope, and a long way down"
      - "Grave 114: the marker hinges, over a shaft dug from beneath"
    rooms:
      - name: Ironing Room
        role: entrance
        features: [forge]
        look: Rusty fetters are heaped behind a forge, far more than would be spare. The roof is gravel, glittering with frost.
        search: The roof, here and throughout the mine, is held up only by frost. Each turn that a torch burns in a room, that roof falls on 1 in 6, for 2d6. Lanterns are safe.
      - name: Number One’s Face
        role: heart
        features: [pillars, bones]
        look: A convict’s bones sit against a pillar of dirty ice, with a black chain on one ankle.
        search: The sooty golden fetter on his ankle is frozen deep into the pillar, which holds up the roof. Chipping it out takes six turns. Melting it out takes one turn, and the roof falls three rounds later (4d6). In his hand is a pardon, which he refused.
      - name: The Long Chain
        role: hall
        features: [rails]
        look: A black chain runs beside the rails, through a gang’s ankle rings. It hangs oddly heavy, and has not rusted.
        search: The chain is gold under the soot, and is frozen to the floor. Twelve links come free, worth 10 gp each. Prying at the rest brings down the roof, for 2d6.
      - name: Soot Kitchen
        role: chamber
        features: [hearth]
        look: Pots of lampblack and fish glue stand by a tiny hearth. Bread molds hang above, all shaped like links.
        search: The blacking makes gold pass for iron under any inspection short of lifting. There is enough to disguise a thousand coins.
      - name: Warden’s Office
        role: chamber
        features: [table]
        look: Reports cover a table, each regretting that no gold was found, and praising the wonderful spirit of the men.
        search: The reports list nine convicts who died and were buried in their irons, with their grave numbers. The warden’s black paperweight, a gift from the men, is gold worth 80 gp.
      - name: Slumped Gallery
        role: chamber
        features: [rubble]
        look: A burned-out torch sticks from a slope of rubble, with a hand still around it. The walls weep.
        search: The rubble hides the dead man’s pack, a turn’s digging down. It holds a jar of live glowworms and a gold shackle pin (50 gp). After two turns, body heat brings this roof down (2d6).
      - name: The Cooler
        role: cell
        features: []
        look: One ring is set in the wall. Around it someone has drawn a farm, in great detail, with prices.
        search: The prices add up to the worth of one golden chain. The farm is real, and the woman drawn at its gate still lays a place for the convict who died here.
      - name: Fever Ward
        role: chamber
        features: [beds]
        look: Plank beds stand in a row, each with a number and a groove worn by a chain. One blanket is folded.
        search: Under the blanket is a pact, thumb-marked in soot, leaving each man’s irons to his family. It gives twenty addresses. Each family that is brought even one gold link will hide the party from any law.
    map: The map shows the galleries below the headframe, dug through frozen gravel and joined by the convicts’ rails.
    monsters:
      - name: convict’s heir
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, shovel d6, Mv 120, Ml 7
        special: Carries a lantern, and attacks anyone holding a torch.
        abilities: 0
        wants: One particular number’s grave, and his irons.
        doing: [rereading a letter about heavy boots, checking numbers against a tattooed wrist, touching the roof for damp]
      - name: dead tracking hound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, bite d8, Mv 150, Ml 11
        special: Goes for anyone carrying chain. Whoever is bitten saves or is dragged down.
        abilities: 1
        wants: A runaway to bring back.
        doing: [snuffling along the floor without breathing, worrying a numbered cap, baying up a puff of frost]
      - name: soot shadow
        number: d6
        mind: mindless
        stats: AC 8 [11], HD ½, smudge d3, Mv 90, Ml 12
        special: A hit blackens the victim’s gold, so that it passes for iron until scrubbed.
        abilities: 0
        doing: [swinging the shadow of a pick, blacking a fleck in the wall, shuffling as if in irons]
    traps:
      - {name: Thawed patch, sign: "The roof drips here, and pebbles patter down.", effect: "Pass beneath with any flame: gravel falls for [damage]; save to jump back."}
      - {name: Warden’s mantrap, sign: "A loaf, hard as stone, sits on a suspiciously level patch of gravel.", effect: "Reach for the loaf: iron jaws close for [damage]; save or be held until pried out."}
      - {name: Informer’s drop, sign: "Planks cross the floor, and one is chalked with a rat.", effect: "Tread on the chalked plank: save or fall down a shaft for [damage]."}
    specials:
      - {look: "A black iron ball lies here, far too heavy for its size.", search: "The ball has a gold core worth 100 gp, and weighs 50 pounds. Its open shackle snaps onto whoever lifts it and fails a save, halving their speed until picked."}
      - {look: "A tin mug hangs by a pipe that runs into the wall.", search: "Tap the pipe, and a dead convict taps back where the nearest danger is. On 2 in 6, the knocking also shakes down gravel, for d4 to all."}
    containers: [Guard’s locked ration box, Ore tub with a padlocked lid, Trunk of confiscated belongings, "Soot-black tool chest, oddly heavy"]
    hiding: [under the false bottom of a slop pail, inside a hollowed pit prop, behind gravel stuck on with fish glue]
    objects: ["a gold spoon, painted to look like tin", a set of blackened gold dominoes, the warden’s silver whistle and chain]
    keys: ["a soft black key, gold where it is scratched", "a turnkey’s key, in a bowl of frozen gruel"]
    secrets: [A number is painted upside down on the wall; push the number., "A patch of wall is blanket, stiff with glued gravel; lift it."]
    clues: ["A work song scratched on a shovel hints, verse by verse, at what the gang hid in [room]."]
    levers: ["A stovepipe damper juts from the wall. Opening it lets warm air into [room], where the roof falls a turn later, for 2d6."]
  - name: Fort Farthest
    entrances:
      - "The heaved gate: frost has lifted one post, leaving a gap to crawl under"
      - "The sunk bastion: its arrow loops are now level with the moss"
    rooms:
      - name: Orders Board
        role: entrance
        features: [table]
        look: Everything slopes. A table is nailed down beneath the standing orders, which end, “By command, the Lamp.”
        search: "A card on the table gives the lamp’s code: one flicker for yes, two for no, and a whole alphabet. Anything round that is dropped in the fort rolls toward the lamp."
      - name: Commandant’s Room
        role: heart
        features: [throne, table]
        look: A brass lamp in a tiny sash stands on a throne. The logbook lies open on a table before it.
        search: "The commanding lamp, relit, flickers one excellent order a day: all who obey get +2 on their rolls for that task. It burns three flasks a night. When oil runs short, it observes that a person renders down to nine flasks, and suggests who. Lifting it without saluting springs a crossbow (d6)."
      - name: Parade Floor
        role: hall
        features: [rack]
        look: Spears stand dressed by height in a rack. A painted sun is hung on pulleys, with a roster for raising it.
        search: The painted sun, when hauled up, gives everyone watching a new save against fear or madness. Undead who see it rise must check morale.
      - name: Polling Room
        role: chamber
        features: [barrels]
        look: Three barrels are labeled Captain Orre, Lieutenant Vey and The Lamp. The last is full of buttons.
        search: The barrels are ballot boxes, and the captain’s own silver button (15 gp) is among the lamp’s votes. Anyone fairly elected leader here gets +1 to hirelings’ morale for a month.
      - name: Rendering Shed
        role: chamber
        features: [cauldron]
        look: Thirty uniforms are folded beside a greasy cauldron, each with its boots on top. There is no sign of a struggle.
        search: A roster shows that the men went in order, and each tended the fire for the man before him. Nine flasks of clear oil remain, labeled with a corporal’s name. It burns twice as long as any other.
      - name: Battle Models
        role: chamber
        features: [table]
        look: A sand table shows six sieges of the fort, by wolves, giants and worse. All were won without a loss.
        search: The sand table teaches one of the lamp’s tricks, for an hour’s study. The party then wins surprise in its next fight against greater numbers.
      - name: Mutineer’s Bunk
        role: cell
        features: [beds]
        look: The last soldier lies in bed, in the dark, with a candle snuffer held like a sword.
        search: The soldier was next for the cauldron, and put the lamp out instead. His snuffer kills any flame within thirty feet, once a day. The lamp fears it, and will bargain with whoever holds it.
      - name: The Dark Cell
        role: chamber
        features: [cage]
        look: An iron cage is wrapped in black blankets. Inside, someone has scratched the same small flame hundreds of times.
        search: Doubters were shut here until they loved the lamp. Anyone who stays a full turn inside sees in the dark for a day, but must save to disobey whoever is holding a light.
    map: The map shows the fort’s ground floor, with a round log bastion at each corner. Every floor slopes.
    monsters:
      - name: returned patrolman
        plural: returned patrolmen
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, spear d6, Mv 90, Ml 8
        special: Was on a long patrol during the rendering. Obeys anyone who flashes the lamp’s code.
        abilities: 0
        wants: To know where everybody is.
        doing: [calling a roll that nobody answers, reading the name on an oil flask, unstrapping a worn-out snowshoe]
      - name: midwinter gloom
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, chill d6, Mv 90, Ml 12
        special: A hit puts out one light; the victim saves or sits weeping for a round.
        abilities: 1
        doing: [pooling at the low end of the floor, swallowing a glint of frost, whispering the days until spring]
      - name: empty uniform
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, belt buckle d4, Mv 120, Ml 12
        special: Halts for a round if saluted.
        abilities: 0
        doing: [marching with sleeves swinging, "folding up neatly, then unfolding", polishing a pair of empty boots]
    traps:
      - {name: Greased slope, sign: "The tilted floor shines, and spear points stick out of the low wall.", effect: "Cross without a rope: save or slide into the spears for [damage]."}
      - {name: Lamp’s ambush, sign: "A neat chalk cross marks the floor, beneath a slung log.", effect: "Stand on the cross: the log swings for [damage], striking exactly where a dodger would go. Standing still is safe."}
      - {name: Heaved timber, sign: "One wall log bows outward, creaking, held by a single peg.", effect: "Lean on the wall or pull the peg: the log springs for [damage]; save for half."}
    specials:
      - {look: "A sealed order is nailed up, addressed to the intruders.", search: "The lamp foresaw the party. Whoever reads the order gets +2 in the next fight, then saves or pours all the party’s oil into a flask for the lamp."}
      - {look: "A tallow candle stands in a boot, with a sergeant’s stripes cut in it.", search: "Lit, the candle bawls warnings for six turns, so the party cannot be surprised. It cannot be hushed, and doubles wandering monster checks."}
    containers: ["Quartermaster’s oil locker, licked dry", Footlocker wedged against the slope, Iron dispatch box marked with a flame, Padlocked candle chest]
    hiding: ["inside a frozen, rolled-up flag", in a gap between two heaved logs, under a stack of greasy mess tins]
    objects: ["a gold medal, sized for a lamp", a pair of silver wick scissors, "a captain’s sword belt, sewn with garnets"]
    keys: ["a greasy key, in the pocket of a folded tunic", "a brass key, rolled into the lowest corner"]
    secrets: [A soot mark on the wall has no sconce below it; hold a flame there., "One log in the wall lies level, unlike the rest; pull it."]
    clues: ["A page from the logbook records the lamp’s order to hide the garrison’s valuables in [room]."]
    levers: ["A shutter cord hangs here. Pulling it drops blackout curtains across [room], where nobody can see beyond arm’s length."]
  - name: Saint Chilblain
    entrances:
      - "The mitten door: its latch is lifted from inside, by something small"
      - "The toe path: a tiny beaten track leads to a gap under the sill"
    rooms:
      - name: Mitten Porch
        role: entrance
        features: [rack]
        look: Mittens cover a rack from floor to rafters. Several are occupied. Beyond lies a crypt far bigger than the church.
        search: "A mitten left on the rack for a turn attracts a finger on 3 in 6, which adopts the mitten’s owner. Roll d6: on 1 it was a thief’s, on 2 a wizard’s; otherwise it is just affectionate."
      - name: The Saint’s Hand
        role: heart
        features: [altar]
        look: On the altar, a black thumb stands upright on a cushion. Thousands of fingers lie around it, bent at the knuckle.
        search: The saint’s black thumb keeps its bearer’s party from frostbite. It goes with whoever beats it at thumb wrestling, by making two Strength rolls out of three. A loser’s own thumb stays here. If it is snatched, the fingers swarm over the thief, doing d4 a round and undoing every buckle.
      - name: Toe Pasture
        role: hall
        features: [brazier]
        look: Herds of toes huddle around a low brazier, wiggling. A big one stands guard.
        search: The toes bolt a round before any wandering monster arrives. If someone feeds the brazier, a dozen toes join the party and patter ahead, finding pits and tripwires.
      - name: Thieves’ Corner
        role: chamber
        features: [chest]
        look: Slim fingers are busy at a chest with seven locks. They open it, look disappointed, and lock it again.
        search: The fingers were thieves’. One that adopts a visitor picks locks on 2 in 6, and steals something unasked in every town. The chest holds only the party’s own purses, just stolen.
      - name: Wizards’ Row
        role: chamber
        features: [circle]
        look: Inky forefingers trace a circle in the dust, over and over. One keeps getting it wrong, and sparks.
        search: The fingers were wizards’. One that adopts a visitor casts a random first-level spell daily, at whatever it finds interesting. They cannot finish their circle without a thumb.
      - name: Ring Fingers
        role: chamber
        features: [shelves]
        look: Fingers lie in pairs along the shelves, and a few lie alone. Those wear rings, and all point different ways.
        search: Each lone finger points toward its owner’s widow. The rings are worth 130 gp in all. If robbed, the fingers point at the thief instead, through walls, for life.
      - name: The Nose
        role: cell
        features: []
        look: On a small shelf by itself, under a knitted cover, sits a nose.
        search: The nose came by mistake, and is lonely. Carried in a warm pocket, it sneezes at poison, gas and the undead.
      - name: Knitting Chapel
        role: chamber
        features: [web]
        look: A web of gray wool fills the room. Hundreds of fingers run along it, knitting mittens that drop softly to the floor.
        search: The fingers knit for travelers who are freezing now. A mitten, worn, tugs toward its intended owner, d6 miles off. Anyone who cuts the wool saves or is knitted in for three turns.
    map: The map shows the great crypt beneath the tiny church, with a nave and chapels worn smooth at ankle height.
    monsters:
      - name: stump pilgrim
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, strapped-on hook d4, Mv 60, Ml 7
        special: Cannot be disarmed. Knows which fingers are safe to adopt.
        abilities: 0
        wants: To find the very fingers that were lost.
        doing: [calling softly to a lost thumb, holding out a mitten by the teeth, trying a stranger’s finger for size]
      - name: frostbite weasel
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, nip d6, Mv 120, Ml 12
        special: Made of black cold. Whoever is bitten saves or loses a finger, which crawls away.
        abilities: 1
        doing: [herding a stray toe along, nosing into an empty boot, leaving a thin trail of rime]
      - name: archer’s pair
        number: d6
        mind: mindless
        stats: AC 6 [13], HD ½, flicked nail d3, Mv 60, Ml 12
        special: Two bowman’s fingers, which shoot nails thirty feet with a loop of yarn.
        abilities: 0
        doing: [stretching a length of yarn, working a nail out of the wall, taking aim at a moth]
    traps:
      - {name: Cold handle, sign: "A frosted iron ring is set in the wall, with skin on it.", effect: "Grasp the ring barehanded: it freezes on, and tearing free does [damage]."}
      - {name: Cat’s cradle, sign: "Yarn crisscrosses the floor, with a finger waiting at each end.", effect: "Step into the yarn: save or be tripped onto upturned mitten nails for [damage]."}
      - {name: Pointing finger, sign: "A scorched forefinger lies on a ledge, aimed at a scorched wall.", effect: "Pass in front of it: it looses a spark for [damage]; save for half. Covering it with a mitten is safe."}
    specials:
      - {look: "A little finger lies in a dish, crooked as if for a promise.", search: "Link fingers and promise something, to get +2 on rolls toward it for a day. If the promise is unkept in a week, the swearer’s own little finger leaves."}
      - {look: "A pot of the saint’s goose grease stands open, full of fingerprints.", search: "A smear heals d6 of cold damage; there are three. For a turn afterward, the user drops any weapon on an attack roll of 1 to 5."}
    containers: [Alms box with five tiny keyholes, Locked glove chest of carved pine, Reliquary shaped like a boot, Wool bin with a hasp]
    hiding: [in one mitten among a hundred, "down a finger-wide hole, on a thread", inside a great ball of yarn]
    objects: [a silver hand with jointed fingers, a rosary of gold thimbles, a bishop’s glove sewn with seed pearls]
    keys: ["a small key, with a finger curled asleep through its bow", "a wooden key, in the thumb of a red mitten"]
    secrets: [Five small holes are bored in the wall; put a finger in each., "A carved hand juts from the wall, bare; put a mitten on it."]
    clues: ["A finger writes in the dust, again and again, that its owner’s savings are hidden in [room]."]
    levers: ["A bell pull ends in a tiny loop. Tugging it sends every loose finger to [room], where they untie and unbuckle everyone present."]
  - name: Wind’s Door
    entrances:
      - "The blowing door: crawl in on ropes and spikes; a slip costs 2d6"
      - "The intake: a hole behind the bank, which sucks in snow, hares and hats"
    rooms:
      - name: The Draft
        role: entrance
        features: [pillars]
        look: Old spikes lead from pillar to pillar. The wind has polished everything, including a man’s boots, still roped on.
        search: The wind blows anyone unroped out of the front door, for 2d6, unless they save in each room. It puts out all lights but lanterns. The rope on the boots is long enough to cross one room.
      - name: The White Mare
        role: heart
        features: [cage]
        look: The gale pours from a broken cage of icicles. Something huge and white rears inside, with a silver bridle in its midst.
        search: The white mare is a blizzard. Her bridle, when shaken, raises or stills a snowstorm once a day. Reaching her takes three Strength rolls, one a round, with d6 cold damage each round. She stands still if offered sugar. Unbridled, she leaves for good, and the wind here stops.
      - name: The Stalls
        role: hall
        features: [cage]
        look: "Snow whirls in a row of cages, each with a brass nameplate: Widow, Three-Day, Lambkiller, Little Nip."
        search: Each cage holds a blizzard. A freed blizzard leaves by the shortest way, taking everything loose. Only Little Nip is tame, and will hide the party’s tracks for a week.
      - name: Blizzard Tack
        role: chamber
        features: [rack]
        look: Lead boots and a saddle with no underside hang on a rack, streaming sideways.
        search: The three pairs of lead boots are proof against any wind, but halve the wearer’s speed. The saddle can be thrown over a storm, which carries its rider d6 hexes downwind.
      - name: Feed Store
        role: chamber
        features: [barrels]
        look: Barrels are roped to the floor, labeled Warmth, Breath and Sense of Direction. Most are licked clean.
        search: The barrels hold what blizzards take from their victims. One scoop of Sense of Direction remains. Whoever swallows it cannot get lost for a month, and longs for a stranger’s home.
      - name: Stud Book
        role: chamber
        features: [table]
        look: A slate book is bolted to a table. Its pedigrees have death tolls where the prizes would be.
        search: The book says that a new blizzard is about to be foaled, and gives the date and the valley. A warning would save 200 herders.
      - name: The Eye
        role: cell
        features: [beds]
        look: Not a breath stirs. A bed, a candle and a house of cards stand in perfect quiet.
        search: The sorcerer lies dead in the bed, having never dared go out again. His whip has one crack left in it, which makes any wind lie down for a turn.
      - name: Storm Farrier
        role: chamber
        features: [forge]
        look: A forge burns blue, and gives off cold. Horseshoes of black ice swing from its hood, chiming.
        search: Four ice shoes, nailed to any mount, let it gallop over snow or water until they next come near a fire. Working one loose barehanded does d4. The forge freezes anything put in it within a round.
    map: The map shows the sorcerer’s stables, dug deep into the bank. The wind has scoured each room to a different shape.
    monsters:
      - name: stable hand
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, snow fork d6, Mv 90, Ml 7
        special: Walks at a slant, and never needs a rope. Falls over in still air.
        abilities: 0
        wants: Sugar, and word of the sorcerer.
        doing: [mucking out a heap of hail, clucking to calm a gust, coiling a frozen lead rope]
      - name: storm-taken traveler
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, icy clutch d6, Mv 0 fly 120, Ml 12
        special: A corpse carried home by a blizzard. Whoever it hits saves or loses hold of the rope.
        abilities: 1
        doing: [tumbling past with arms outstretched, flapping from one snagged bootlace, bumping along the ceiling]
      - name: stable draft
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, nip d3, Mv 0 fly 180, Ml 6
        special: A terrier-sized wind. Gets inside lanterns, and puts them out on 2 in 6.
        abilities: 0
        wants: A neck to get down.
        doing: [chasing a scrap of straw, whining at a crack in the wall, worrying a lost scarf]
    traps:
      - {name: Loose spike, sign: "One spike in a line of handholds has a bright, bent shank.", effect: "Trust the spike: it pulls out; save or be flung against the wall for [damage]."}
      - {name: Hail chute, sign: "The wall opposite a round hole is pitted like a thimble.", effect: "Cross before the hole upright: hailstones hit for [damage]. Crawling is safe."}
      - {name: Sudden lull, sign: "A leather flap in the wall slams shut at every tenth breath.", effect: "Lean into the wind as it shuts: save or pitch onto ice spikes for [damage]."}
    specials:
      - {look: "A cord with three knots streams from a nail.", search: "Untying the first knot gives a fair breeze for a day, and the second a gale that fells foes for a round. The third hurls the untier thirty feet, for 2d6."}
      - {look: "A nosebag hangs here, swollen and faintly warm.", search: "The bag holds the stolen warmth of a dozen herders. Breathing it heals d6, but the breather saves or is smelled out by every storm here, and attacked first."}
    containers: ["Lead chest, bolted to the floor", Tack trunk polished by the wind, "Locked sugar bin, deeply scored", Strongbox straining at its chain]
    hiding: [under a drift that never shifts, in a wad of blown-in hats, behind a brass nameplate]
    objects: ["a silver currycomb, rimed with frost", "a gilt weathercock, torn from some steeple", a pair of crystal stirrups]
    keys: ["a key on a string, streaming straight out from the wall", "a lead key, too heavy to blow away"]
    secrets: [Blown snow vanishes into one crack in the wall; pry there., "A hitching ring hangs still, whatever the wind; twist it."]
    clues: ["A groom’s slate notes that everything valuable the storms bring home is hidden in [room]."]
    levers: ["An iron vane turns on a post. Swinging it sends the full gale through [room], where everyone saves or is knocked flat."]
  - name: Sledge Queen
    entrances:
      - "The traces: follow the stone harness back from the dogs, into the mound"
      - "The dog flap: a low slab in the mound’s side, swinging on stone pins"
    rooms:
      - name: Harness Porch
        role: entrance
        features: [rack]
        look: Forty collars hang on a rack, the first eight lettered. An inscription says that she never once got a name wrong.
        search: The collars give eight of the dogs’ forty names. A turn’s search in any other room finds four more. Make the names up and say them aloud; the players may not take notes.
      - name: The Queen’s Sledge
        role: heart
        features: [cart, tomb]
        look: A woman in white furs stands on a sledge, long as a cart, above her own unused tomb. Her arm is raised.
        search: The queen’s walrus-hide whip, in her raised hand, goes to whoever takes her place on the sledge. If that person calls all forty names, the stone dogs will run a hundred miles a night. After one wrong name they attack (AC 3 [16], HD 2, hp 10, bite d6, Mv 180, Ml 12), with d6 dogs arriving each round.
      - name: The Great Run
        role: hall
        features: [pillars]
        look: "A race is carved around the pillars: a sledge, a box of medicine, and Death on skis, a length behind."
        search: The carvings give twelve of the dogs’ names, and a thirteenth for a dog shown dying on the way. Calling the dead dog’s name counts as a mistake, and makes the team howl.
      - name: Feeding Floor
        role: chamber
        features: [bones]
        look: Stone bowls stand in rows among fish bones, each with a name on the bottom. The king’s is smallest.
        search: The bowls give eight of the dogs’ names. A ninth, Harald, is the king’s, and counts as a mistake. A dog whose bowl is filled with real meat will never bite the giver.
      - name: Whelping Room
        role: chamber
        features: [nest]
        look: Pebbles lie heaped in a nest of stone straw. They have ears, and one yawns.
        search: The yawning pebble is a stone puppy. It follows whoever names it, weighs 30 pounds, and growls at thin ice. The team will then expect forty-one names.
      - name: Thief’s Recital
        role: chamber
        features: [bones]
        look: Well-chewed bones lie scattered around a slate. On it is a long list, with one word smudged.
        search: The slate lists twenty of the dogs’ names. The dead thief got one wrong, writing “Biter” for “Bitter.” A garnet collar stud, worth 70 gp, is lodged in his ribs.
      - name: Old Leader’s Bed
        role: cell
        features: [tomb]
        look: A small tomb has been worn to a hollow on top, as if someone sat here often.
        search: The tomb is that of the queen’s first dog. Her locket lies on it, engraved with his name, Button. Speaking that name calls off the attacking team, once.
      - name: The Saved Town
        role: chamber
        features: [statue]
        look: Statues of children crowd the room, each holding up a fish. Every one has a healed rash carved on its cheeks.
        search: These are the children whom the queen’s medicine saved. The fish bear four of the dogs’ names. One child holds the last real vial, which cures any fever; taking it without thanks sets every statue wailing for a turn.
    map: The map shows the passages inside the long mound. Each niche is a stone kennel, with a bowl.
    monsters:
      - name: dead kennelman
        plural: dead kennelmen
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, fish knife d4, Mv 90, Ml 10
        special: Gives two true names to anyone who shows kindness to a dog.
        abilities: 0
        wants: News of how dogs are treated now.
        doing: [greasing a harness gone to stone, "calling softly, name after name", chopping a fish as dry as bark]
      - name: stone harness
        plural: stone harnesses
        number: d4
        mind: mindless
        stats: AC 4 [15], HD 2, whip d6, Mv 60, Ml 12
        special: Whoever is hit saves or is harnessed, and dragged thirty feet a round.
        abilities: 1
        doing: [grinding along link by link, opening and closing a collar, casting about for something to pull]
      - name: granite flea
        number: 2d4
        mind: beast
        stats: AC 5 [14], HD ½, bite d3, Mv 120, Ml 6
        special: Fist-sized. Jumps thirty feet, and prefers the best armored.
        abilities: 0
        wants: Something harder to bite.
        doing: [clacking from wall to wall, drilling into a carved paw, shedding a skin of grit]
    traps:
      - {name: Sledge run, sign: "Two polished grooves cross the floor, from a dark slot.", effect: "Step between the grooves: a stone sled shoots out for [damage]; save to leap clear."}
      - {name: Carved muzzle, sign: "A stone dog’s head juts from the wall, with rags in its teeth.", effect: "Pass without saying “Good dog”: it bites for [damage]."}
      - {name: Thin ice, sign: "A floor slab is carved with cracks, and carved paw prints go around it.", effect: "Tread on the slab: save or fall into a pit of icy water for [damage]."}
    specials:
      - {look: "A stone ball lies here, covered in tooth marks.", search: "Throw it, and any stone dog chases it for a turn. The dog brings it back at a run, and the thrower saves or is bowled over for d6."}
      - {look: "A flask of the queen’s trail tea hangs by its strap, still hot.", search: "A drinker needs no sleep for three days, and may ask the GM to repeat one dog’s name. The drinker then sleeps for a full day, wherever they are."}
    containers: [Sledge box lashed with stone thongs, Medicine chest with a royal seal, Locked bin of dried fish, Coffer carved like a sleeping dog]
    hiding: [buried under a slab scratched by paws, beneath an upturned stone bowl, in a bale of white dog hair]
    objects: [a string of silver harness bells, ivory snow goggles rimmed with gold, a jeweled brake hook]
    keys: ["a bone-shaped key, half buried in a corner", "a bronze key, worn as a tag on a stone collar"]
    secrets: [A carved dog on the wall has one ear worn smooth; scratch it., A carved dog holds up a paw; shake it.]
    clues: ["A carving shows one of the dogs stealing from the queen’s pack, and burying the prize in [room]."]
    levers: ["A sledge brake juts from the floor. Stamping on it raises stone teeth across the floor of [room], halving all movement there."]
  - name: The Snow Mill
    entrances:
      - "The loading door: dig to it through a snowdrift, which refills in a turn"
      - "The sail: ride a turning sail up, and step off into the hoist shaft"
    rooms:
      - name: Weighing In
        role: entrance
        features: [cart]
        look: A cart stands by the scales, its boards sprouting daisies. Receipts are spiked on the wall, signed by hungry men.
        search: The receipts show that villages sold their summers here, each for a winter’s flour. A village would feast the party for a week in return for its receipt, and for life in return for its summer.
      - name: The Millstones
        role: heart
        features: [machine]
        look: Gold light trickles into a black machine, with a sound of larks. Snow comes out. One fat sack hangs above the hopper.
        search: The sack of summer, when opened, gives a mile of June for a day, with wasps. Whoever reaches over the millstones for it must save, or lose the use of a hand and all memory of childhood summers. Stopping the mill first is safe, but fills the room chest deep with snow.
      - name: Sack Store
        role: hall
        features: [crates]
        look: Limp sacks lie over crates, each stenciled with a year. Two in the corner are warm, and buzzing.
        search: The two warm sacks hold whole summers, and one of those was a drought. Mice have nibbled both, so each bursts on 1 in 6 for every day that it is carried.
      - name: The Bolting Room
        role: chamber
        features: [barrels]
        look: "What would not grind has been sieved into barrels: cherry stones, wasp stings, and a few first kisses."
        search: The stings make 20 doses of blade venom (+1 damage). A kiss, slipped into a drink, makes the drinker fond and useless for an hour.
      - name: Flake Cutting
        role: chamber
        features: [table]
        look: Tiny scissors lie on a table, beside a ledger of patterns, each ticked off as used.
        search: A locket in the ledger holds the only two snowflakes that the witch ever cut alike. Whatever is whispered to one flake is heard at the other, until they melt.
      - name: Witch’s Sunroom
        role: chamber
        features: [pool]
        look: A deck chair faces a lily pool, in one slanting patch of late afternoon. It comes from no window.
        search: The sunlight is the best hour of every year, kept back by the witch. An hour in the chair heals d6. The sitter must then save, or stay until dragged away.
      - name: Cat’s Cupboard
        role: cell
        features: []
        look: A cat sleeps on a very small bag, in a ring of green grass.
        search: The bag holds one summer day from the cat’s kittenhood, enough to thaw a door or a frozen friend. The cat follows the bag, resentfully.
      - name: The Spilled July
        role: chamber
        features: [pool]
        look: A woman’s shawl and boots lie in a warm pool, among buttercups. A split sack floats beside them.
        search: The pool is what remains of the witch. It answers three questions about the mill, if promised a place in the shade. Carried outdoors and frozen, the water becomes the witch again, who pays 200 gp and resumes buying summers.
    map: The map shows the cellars beneath the windmill, where the witch kept her stones and her stock.
    monsters:
      - name: mill child
        plural: mill children
        number: d6
        mind: person
        stats: AC 9 [10], HD ½, flour scoop d3, Mv 120, Ml 5
        special: Was playing in a summer when it was bagged. Knows which sacks are safe.
        abilities: 0
        wants: To be home in time for supper.
        doing: [shivering barefoot in a straw hat, nursing a jar of tadpoles, "counting to a hundred, eyes covered"]
      - name: August wasp
        number: d6
        mind: beast
        stats: AC 6 [13], HD 1, sting d6, Mv 30 fly 150, Ml 9
        special: Hawk-sized. Whoever is stung saves or swells, fighting at -2 for an hour.
        abilities: 1
        wants: Anything sweet.
        doing: [chewing a way out of a sack, crawling drunkenly over a plum, buzzing against the frosted wall]
      - name: thunder husk
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, spark d6, Mv 0 fly 90, Ml 12
        special: Sieved from a summer storm. Rumbles a round before striking, and soaks torches.
        abilities: 0
        doing: [raining on one flagstone, grumbling along the ceiling, flickering with heat lightning]
    traps:
      - {name: Snow chute, sign: "A hatch overhead bulges, and powder sifts from its edges.", effect: "Pull or brush its cord: snow buries all beneath for [damage]; save or be stuck for a turn."}
      - {name: Drive belt, sign: "A leather belt races along at knee height, hidden by blown snow.", effect: "Step through the blown snow: save or be dragged into the gears for [damage]."}
      - {name: Spilled noon, sign: "A patch of floor is dry, cracked and too bright to look at.", effect: "Cross it bareheaded: sunstroke does [damage]; save for half."}
    specials:
      - {look: "One ripe strawberry lies on the frost.", search: "Eating it heals d6. The eater saves or cannot bear the cold afterward, and is at -1 on all rolls until next warm by a fire."}
      - {look: "A little hand mill has a drawer full of snow.", search: "Tell it a happy memory and turn the crank: the memory is gone forever. It makes a snowball that puts out any fire, or does 3d6 to a fiery creature."}
    containers: [Meal ark with grass at the seams, Witch’s black toll box, "Locked picnic hamper, faintly warm", Frosted bin stenciled with a year]
    hiding: [under a drift that smells of hay, inside a dead wasps’ nest, in a sack labeled February]
    objects: ["a gold scoop, warm as a cheek", a sunbeam in a crystal bottle, a daisy chain turned to silver]
    keys: ["an iron key, in a ring of melted snow", a key tied up in a plait of fresh hay]
    secrets: [Honeysuckle grows from a crack in the wall; pull the stem., One stone in the wall is free of frost; lean on it.]
    clues: ["A tally on a sack label shows that the witch skimmed every sale, and hid the takings in [room]."]
    levers: ["A chute lever is marked with a snowflake. Pulling it fills [room] waist deep with snow, halving movement there."]
  - name: Bear’s Bedroom
    entrances:
      - "Between the skulls: leave your spear outside, and go in with your hat off"
      - "The breathing hole: a frost-rimmed chimney, which smells of old fur"
    rooms:
      - name: Place of Washing
        role: entrance
        features: [pool]
        look: A pool is ringed with red handprints. In the water, behind your reflection, several animals are waiting.
        search: The animals are the ghosts of every beast that the party ate this month, and follow them from here. Ask the players what was in the rations. Washing gives +1 on reaction rolls for apologies.
      - name: The First Bear
        role: heart
        features: [altar, bones]
        look: Bones as big as boat ribs lie curled around an altar. One paw rests on a scrap of birch bark.
        search: "The bark is the first bear’s pardon: no beast attacks its bearer first. The bear lifts her paw for anyone who apologizes on behalf of all people, and gives up meat or furs for life. If the bark is pulled out, she rises and attacks (AC 4 [15], HD 9, hp 42, maul 2d6, Mv 120, Ml 12)."
      - name: Hall of Dinners
        role: hall
        features: [pillars]
        look: Pale hares, hens and herring stand among claw-marked pillars, with one part of a pig. They are all listening.
        search: The ghosts expect an apology from each person who ate them; make a reaction roll. A good result earns a hare’s speed or a fish’s breath, for one turn. A bad result brings a fight (AC 7 [12], HD 2, hp 9, bite d6, Mv 120, Ml 10).
      - name: Boaster’s End
        role: chamber
        features: [bones]
        look: A fine hunting costume lies over a wide area, with bones in it. A trophy list is still clutched in one glove.
        search: The hunter boasted here, and every beast on his list came, at the size that he claimed. Any beast boasted of here arrives likewise, in a round. His bow is worth 90 gp.
      - name: Excuse Wall
        role: chamber
        features: [statue]
        look: Little clay statues of hunters point at one another. Pictures above them show a bear falling onto a spear by accident.
        search: The pictures show worn-out excuses, and any apology that uses one fails. One statue simply hangs its head. Whoever carries that statue may try a failed apology again.
      - name: Sending-Home Room
        role: chamber
        features: [table]
        look: A table is laid with berries and tiny snowshoes, so that the guest of honor can walk back to the sky.
        search: The table sends animals home. A wild beast whose skull is laid here returns next spring, and offers itself to the hunter. A dead mount or dog comes back alive in a week.
      - name: The Cub’s Bed
        role: cell
        features: [nest]
        look: A small ghost turns round and round in a nest of moss. Nobody ate it; it simply waited for its mother.
        search: The ghost cub adopts anyone who wears bearskin, and climbs them when danger is near. Burying the bearskin lays cub and mother to rest, and heals its owner fully.
      - name: Retired Spears
        role: chamber
        features: [rack]
        look: Old spears lie in a rack, each bandaged and tucked under a scrap of fur. Their points are turned to the wall.
        search: Hunters blamed these spears, and left them as prisoners. One is a spear +1 that weeps when it kills. Whoever takes it inherits its forty bears, and must apologize to one in a dream each night or wake unrested.
    map: The map shows the cave behind the skulls, which generations of hunters have carved into a nave and side chapels.
    monsters:
      - name: tongue-tied hunter
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, skinning knife d4, Mv 120, Ml 6
        special: Trailed by a ghost seal, and cannot leave without apologizing.
        abilities: 0
        wants: Help with the wording.
        doing: [starting a sentence and giving up, twisting a fur hat in both hands, counting past dinners on a cord]
      - name: walking bearskin
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, claws d8, Mv 90, Ml 12
        special: Wraps whoever it hits, for d4 a round. Ignores anyone who wears no fur.
        abilities: 1
        doing: [sniffing about for a missing skull, "rearing up, flat and empty", rippling along the floor]
      - name: ghost shoal
        number: d4
        mind: beast
        stats: AC 8 [11], HD 1, nibbles d4, Mv 0 fly 120, Ml 6
        special: Herring from a thousand breakfasts. Expects a separate apology for each, or one song.
        abilities: 0
        wants: To be counted.
        doing: [turning all at once in midair, streaming through the wall, circling a smell of vinegar]
    traps:
      - {name: Hunter’s turn, sign: "A honey cake sits under a propped slab, at just a person’s height.", effect: "Take the cake: the slab drops for [damage]; save to roll clear."}
      - {name: Biting skull, sign: "A bear skull on the floor has its jaws tied open with grass.", effect: "Step over it without a greeting: it snaps for [damage]."}
      - {name: Ghost snare, sign: "A pale noose hangs in the air, with nothing holding it.", effect: "Walk through it wearing fur: save or be throttled for [damage], and feel what the hare felt."}
    specials:
      - {look: "A birch-bark mask of a hare hangs on a peg.", search: "The wearer hears like a hare for a day, and cannot be surprised. The wearer must also save or flee in the first round of any fight."}
      - {look: "A bowl of berries and fat is set out for the guest of honor.", search: "Add a ration, and the next ghost met is friendly. Eat from the bowl to heal d6, and the next ghost attacks without listening."}
    containers: [Birch chest bound in bear sinew, "Locked honey tub, deeply clawed", Offering box with a jawbone hasp, "Hollow log, plugged and barred"]
    hiding: [inside a red-painted bear skull, under an old bed of moss and hair, behind a row of tiny snowshoes]
    objects: [a bear’s tooth capped in gold, "an amber cub, curled asleep", a silver bowl for the first blood]
    keys: ["a key carved from a bear’s claw, on a red thread", "a copper key, lodged in an old salmon’s spine"]
    secrets: ["Claw marks score the wall, very high; drag a blade down them.", A painted bear on the wall turns its back; say “Sorry.”]
    clues: ["A hunter’s confession, drawn on bark, shows the price of a pelt hidden in [room] out of shame."]
    levers: ["A bone rattle is tied to the wall. Shaking it calls the ghosts of eaten beasts to [room], where creatures check morale."]
  - name: Ivory Shafts
    entrances:
      - "The slumping ramp: gray mud and duckboards, down between two hairy walls"
      - "The trunk hole: a ribbed, leathery shaft, with a faint draft in and out"
    rooms:
      - name: Sawyers’ Lobby
        role: entrance
        features: [rack]
        look: Saws hang on a rack pegged into brown hair. A pan of water on the floor shivers, once.
        search: The water shivers with the herd’s heartbeat, which comes once a turn and doubles with each tusk sawn. A tusk takes three turns to saw, and fetches 200 gp. The sixth wakes the herd.
      - name: Middle of the Herd
        role: heart
        features: [pillars]
        look: Legs rise like pillars, all facing outward. In the space that they were guarding stands a calf, with frost on its lashes.
        search: The calf’s first tusk is loose, and wiggles out if the calf is given something sweet. Sawn or yanked, it counts as three of the six tusks that wake the herd. Then the walls walk, doing 3d6 a turn to everyone in the mine, except those standing with the calf.
      - name: Tusk Avenue
        role: hall
        features: [rails]
        look: Rails run beneath an arch of crossed tusks, six on each side. Chalk numbers are on them, and a price.
        search: The twelve tusks here are the easiest to saw, and each stump bleeds warm. If a stump is packed at once with snow and moss, on 3 in 6 that tusk does not count toward waking the herd.
      - name: The Eye Level
        role: chamber
        features: [rubble]
        look: A fall of rubble has bared an eye as big as a plate. It is open, under somebody’s hat.
        search: The eye is the matriarch’s, and she remembers whatever she sees. If the herd wakes, it steps over anyone who wiped the grit from her eye.
      - name: Buttercup Drift
        role: chamber
        features: [stream]
        look: A stream of meltwater runs from a vast mouth. Buttercups, half chewed, are still yellow between the teeth.
        search: The buttercups are of an extinct kind that slows the heart. Whoever eats one seems dead for a day. The whole bunch, pushed down the mammoth’s throat, undoes the waking effect of two sawn tusks.
      - name: Foreman’s Hut
        role: chamber
        features: [table, hearth]
        look: A hearth has been built against a flank, and the hair singed off. On the table is a pulse chart.
        search: The chart climbs steeply, and ends “Owners say carry on.” The pay tin holds 85 gp. Each hour that a fire burns here counts as one tusk toward waking the herd.
      - name: The Hunter
        role: cell
        features: [bones]
        look: Flat bones lie under an enormous foot, with one arm free, holding up an ivory flute.
        search: The flute plays a note too low for people to hear, which means “all is well.” Any mammoth that hears it stands still for d6 rounds.
      - name: The Rear Guard
        role: chamber
        features: [bones, rubble]
        look: An old bull stands in the rubble, facing the way that the storm came. The bones of six great cats lie under his tusks.
        search: "The cats’ fangs are worth 90 gp. The bull’s tusks are splintered and worthless, and he is nearest to waking: any loud noise here makes him sweep the room with his trunk, for d8. Stroking the trunk quiets him."
    map: The map shows the diggings beneath the pits. The rails wind between the mammoths, whose flanks are the walls.
    monsters:
      - name: pulse listener
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, mallet d4, Mv 120, Ml 7
        special: A miner who quit. Knows exactly how near the herd is to waking.
        abilities: 0
        wants: Every saw in the mine broken.
        doing: [pressing an ear to the wall, blunting a stolen saw, bandaging the stump of a tusk]
      - name: groping trunk
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, squeeze d8, Mv 0, Ml 9
        special: Reaches ten feet from the wall. Holds whoever it hits until they save.
        abilities: 1
        wants: To find the calf, even asleep.
        doing: [feeling along the floor, "breathing out one long, sour cloud", turning a miner’s helmet over]
      - name: gut worm
        number: d6
        mind: beast
        stats: AC 8 [11], HD 1, rasp d4, Mv 60, Ml 7
        special: As long as a rope. Salt does it d6.
        abilities: 0
        wants: A warmer host.
        doing: [sliding out of the gray mud, knotting and unknotting slowly, tasting a dropped glove]
    traps:
      - {name: Sprung tusk, sign: "A half-sawn tusk is bent back by a creaking chain.", effect: "Touch the chain: the tusk whips around for [damage]; save to duck."}
      - {name: Belly gas, sign: "A hairy wall bulges and hisses, and flames lean toward it.", effect: "Bring a flame within five feet: it explodes for [damage] to all; save for half."}
      - {name: Dreaming foot, sign: "A huge foot hangs raised over a round, flat patch of mud.", effect: "Cross the patch: the foot stamps for [damage]; save to dodge."}
    specials:
      - {look: "A tap has been driven into the hairy wall, above a tin cup.", search: "A cup of the slow blood gives +2 Strength for a day. The drinker saves or also acts last in every round, until the next dawn."}
      - {look: "The edge of a vast ear sticks out of the mud.", search: "The first song sung into the ear earns a reaction roll. A good result undoes the waking effect of one sawn tusk; a bad one counts as a tusk."}
    containers: [Sawyer’s long locked tool case, Mud-caked chest covered in hide, Ivory buyer’s iron cashbox, Hollow tusk butt with a padlock]
    hiding: [plaited into a curtain of brown hair, under a loose duckboard, in a sack of ivory dust]
    objects: ["an ivory chess set, half carved", a gold-mounted ivory scale, "an ancient jade spearhead, cut from a flank"]
    keys: ["an ivory key, tangled in coarse hair", "a muddy key, hanging from a tusk tip"]
    secrets: [The hair on one wall has been combed to a parting; push through it., "A tail hangs from the wall; pull it, and a leg shifts."]
    clues: ["A sawyer’s count, cut in an ivory offcut, shows that he cheated his partners and hid the difference in [room]."]
    levers: ["A goad is sunk in the hairy wall. Leaning on it makes a mammoth shift in [room], where everyone saves or is squeezed for d6."]
  - name: Rime Bridge
    entrances:
      - "The toll tower: its ice door asks your business, and opens to the truth"
      - "The icicle: climb down the pier into the mist, and in at a drip hole"
    rooms:
      - name: Declaration Room
        role: entrance
        features: [table]
        look: "Mist shows through the floor. On a table of ice, a visitors’ list gives purposes: “Burglary,” “Burglary,” “Pilgrimage,” and a hole."
        search: The hole was made by the false pilgrim. A lie told in any room melts its floor in three rounds, over a 100-foot drop. Jokes and “I’m fine” only make it drip.
      - name: Vault of the Oath
        role: heart
        features: [statue, dais]
        look: A statue of clear ice bars a dais, where a puff of white breath hangs. It asks, “What have you come for?”
        search: The statue stands aside for any true answer, even “robbery.” The white breath is the frozen oath, “I will come back,” which binds whoever thaws it. Once it is lifted, the bridge falls in six turns, unless someone breathes a new vow in its place.
      - name: The Span
        role: hall
        features: [chasm]
        look: The floor is gone but for a rib of ice across the chasm. A herald’s trumpet is frozen to the edge.
        search: The floor melted when a herald read out his master’s titles. Each painful truth told aloud restores a yard, and five yards are missing. Anyone crossing by the rib makes a Dexterity roll or falls 100 feet.
      - name: Lovers’ Gallery
        role: chamber
        features: [pews]
        look: Pews for two line the wall, where couples came to ask each other things. There are many neat holes.
        search: A ring worth 100 gp lies on the lip of one hole. One pew is worn deep, and carved with sixty anniversaries. Sitting in it heals d4.
      - name: Envoys’ Room
        role: chamber
        features: [table]
        look: A treaty lies on a table, between two rows of chairs. It is one line long, and nobody has signed.
        search: The inkwell holds meltwater from the bridge. Anything false written with it runs off the page. There is enough for six sentences, and a court would pay 20 gp for each.
      - name: Her Window
        role: chamber
        features: [beds]
        look: A bed faces the far side of the gorge. The ice by the pillow is worn thin from being wiped.
        search: The bed belonged to the woman who was promised “I will come back.” The bridge stands because her lover still means it. Her comb, taken outside, tugs toward the prison where he is held.
      - name: Child’s Puddle
        role: cell
        features: []
        look: A dent in the floor, the size of a saucer, lies next to an empty jam pot.
        search: "The dent was melted by a child’s fib about the jam. Scratched beside it is the culprit’s discovery: questions, songs and “my brother says” melt nothing at all."
      - name: Deathbed Room
        role: chamber
        features: [beds, brazier]
        look: A bed stands by a cold brazier. Families carried their dying here, to be sure of the last words, which hang overhead as icicles.
        search: "Each icicle, melted, speaks one true thing. Roll d6: 1-3 a declaration of love, 4-5 a confession worth 50 gp to someone, 6 where 100 gp is buried. Lighting the brazier melts them all at once, uselessly."
    map: The map shows the halls inside the bridge, hanging over the gorge, with a round ice tower at each corner.
    monsters:
      - name: silent witness
        plural: silent witnesses
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, staff d4, Mv 120, Ml 8
        special: Came to testify, and dares not speak. Writes answers, which melt nothing.
        abilities: 0
        wants: The courage to say one thing aloud.
        doing: [opening and closing a dry mouth, chalking a sentence and erasing it, edging around a thin place]
      - name: gorge echo
        plural: gorge echoes
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, cold breath d6, Mv 0 fly 120, Ml 12
        special: When first wounded, repeats an old lie, and the floor melts in three rounds.
        abilities: 1
        doing: [seeping up through the floor as mist, mouthing the start of a boast, wearing a falling man’s face]
      - name: ice mender
        number: d6
        mind: mindless
        stats: AC 5 [14], HD 1, trowel d4, Mv 60, Ml 12
        special: Made of frozen breath. Tries to plaster shut the mouth of anyone who speaks.
        abilities: 0
        doing: [breathing a skin over a hole, smoothing a crack with one palm, collecting drips in a cupped hand]
    traps:
      - {name: Skinned-over lie, sign: "A round patch of floor is clearer than the rest, and ticks.", effect: "Step on the patch: save or break through to the armpits, taking [damage] from the edges."}
      - {name: Flattering plaque, sign: "A plaque is headed “Read aloud,” above a refrozen puddle.", effect: "Read it aloud: it says “I have never been afraid,” and that small lie drops icicles for [damage]; save to dodge."}
      - {name: Polished slope, sign: "The floor tilts toward a gap in the wall, and has fingernail marks.", effect: "Cross without spikes or a rope: save or slide into the jagged sill for [damage]."}
    specials:
      - {look: "A hand mirror of ice lies here, unfogged by any breath.", search: "Whoever looks may ask one question about themselves, and hears the truth. They then save or are at -1 on all rolls for a day."}
      - {look: "A small puff of frozen breath sits in an eggcup.", search: "It is a child’s vow, “I’ll look after you.” Whoever thaws it gets +2 to AC when shielding a companion, but can never flee before the others have."}
    containers: [Clear ice coffer with a steel lock, "Toll chest, honestly labeled", Envoy’s sealed dispatch case, Hope chest frozen to the floor]
    hiding: [behind the one clouded block of ice, hung under the floor on a wire, beneath a drift of hoarfrost]
    objects: [a judge’s silver chain, "a pair of wedding cups, one unused", "a diamond, found at last among the ice"]
    keys: ["a key of ice, hanging under a label that says what it opens", "a steel key, caught on the lip of a melted hole"]
    secrets: [A door’s outline shows in the ice; tell it something that you are ashamed of., Two handprints are sunk in the wall; two people must press them.]
    clues: ["A thief’s frozen words hang here; warmed, they admit that he hid his takings in [room]."]
    levers: ["A speaking tube of ice runs into the wall. A lie told into it melts the floor of [room], and not this one."]
  - name: The Stone Host
    entrances:
      - "Between the feet: step over the bones, and sit a moment at the hearth"
      - "The armpit: climb the boulders to a smoke hole, which drops into the caves"
    rooms:
      - name: Pursuers’ Limit
        role: entrance
        features: [bones, hearth]
        look: Flattened bones ring a hearth, with badges among them. Not one lies past the ashes.
        search: The bones are those of pursuers. The stone giant guards forever anyone who has slept a night here, and crushes (4d6) whoever comes to seize them. One badge is gold, worth 60 gp.
      - name: The Oldest Guest
        role: heart
        features: [beds, pillars]
        look: Two stone ankles come down through the roof like pillars. Between them is a bed, and a long notched staff.
        search: "The staff is the outlaw’s tally of years, and any court accepts its sixty-one notches as time served. Its dead owner grips it in the bed, and is still guarded: pulling brings a stone heel down (4d6). He lets go if told that nobody is looking for him now."
      - name: Common Room
        role: hall
        features: [table]
        look: A table is carved with the names of famous robbers, and under them, a rota for washing up.
        search: The house rules are carved on the table too. Anyone who has slept a night in the caves is a guest, and may take whatever other guests have left, but nothing out of a guest’s hand.
      - name: Useless Riches
        role: chamber
        features: [chest]
        look: A chest props up a wobbly shelf. Crowns are in use as bowls, and a tapestry as a doormat.
        search: "The chest holds the best of the loot, worth 140 gp and all famously stolen. There was nothing here to buy: a ledger shows one onion changing hands for a duchy."
      - name: The Lookout’s Seat
        role: chamber
        features: [throne]
        look: A throne of turf faces a long crack that slants up to daylight. At its far end is a very similar seat.
        search: A chess game is laid out by the throne. A thief played it for thirty years against the sheriff outside, by shouting. Making her winning move (Intelligence roll) opens a drawer of fine lockpicks.
      - name: Runaways’ Nursery
        role: chamber
        features: [beds]
        look: Small beds line the wall, under chalk drawings of a big stone man holding hands with everybody.
        search: A pebble doll lies under one pillow. Thrown down, it becomes a stone wall ten feet wide between the thrower and any pursuer. It works once.
      - name: The Hard Case
        role: cell
        features: []
        look: A niche has been walled up, very quietly, with stones wrapped in rags. Something behind them is breathing.
        search: The wall holds a murderer whom the other outlaws feared, but could not harm under the giant’s guard. He offers a true map to 1,000 gp for his freedom. He (AC 6 [13], HD 4, hp 18, bite d8, Mv 120, Ml 10) has not eaten for ninety years.
      - name: The Mother’s Cairn
        role: chamber
        features: [tomb, rubble]
        look: A small tomb stands amid leftover rubble. A woman’s worn-out carrying strap lies on it, beside a boy’s cap.
        search: She piled up the giant, stone by stone, after her son was dragged away and hanged. The strap lets its wearer carry twice the usual load. It strangles for d6 a round if its wearer hands anyone over to the law.
    map: The map shows the caves beneath the stone giant, which outlaws have widened and furnished for generations.
    monsters:
      - name: cave-born grandchild
        plural: cave-born grandchildren
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, jeweled dagger d4, Mv 120, Ml 6
        special: Has never been outside, or done anything wrong. Trades gems for fresh food.
        abilities: 0
        wants: To know whether it is safe to go out.
        doing: [playing marbles with pearls, drawing a tree from hearsay, practicing an ancestor’s alias]
      - name: giant’s knuckle
        number: d4
        mind: mindless
        stats: AC 3 [16], HD 2, roll d8, Mv 60, Ml 12
        special: A loose boulder. Attacks whoever runs after anyone, or carries manacles.
        abilities: 1
        doing: [rolling slowly on patrol, nudging a blanket over a sleeper, grinding a badge into the floor]
      - name: lost bloodhound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 7
        special: Gave up the chase to survive. Bays at anyone with a price on their head.
        abilities: 0
        wants: A master who hunts nobody.
        doing: ["sniffing a trail, then thinking again", carrying a flattened hat, cringing at a creak of stone]
    traps:
      - {name: Robber’s welcome, sign: "A purse lies in plain view, with a thread running from it.", effect: "Lift the purse: a crossbow fires for [damage]; save to dodge."}
      - {name: Runner’s lintel, sign: "A slab overhead is stained, and someone has chalked WALK beneath it.", effect: "Run under the slab: it drops for [damage]; save for half. Walkers are safe."}
      - {name: Coin slide, sign: "A slope of loose copper coins glitters, with a boot sticking out.", effect: "Climb or dig in the coins: save or be buried for [damage]."}
    specials:
      - {look: "A blank reward poster hangs here, with a stick of charcoal.", search: "Draw a pursuer on it, and that pursuer loses the party’s trail for good. The artist’s own face then appears on posters in the next town, at 50 gp."}
      - {look: "A pillow-shaped stone has a hollow worn in it.", search: "A turn’s nap on the stone heals d6. The napper saves or sleeps six turns, and any attempt to drag them off brings down rocks, for d6."}
    containers: ["Mail coach strongbox, never opened", Bishop’s stolen vestment chest, Tax coffer used as a stool, Sea chest with five owners’ initials]
    hiding: [under a mattress stuffed with reward posters, behind a stone marked with a thieves’ sign, inside a hollow wooden leg]
    objects: ["a stolen coronet, used as a colander", "a sheriff’s gold chain, pressed flat", a highwayman’s pearl-sewn mask]
    keys: ["a skeleton key, retired to a nail with a ribbon", "a jailer’s key, mounted like a hunting trophy"]
    secrets: ["A thieves’ chalk sign for “safe house” marks the wall; knock twice, then once.", One boulder in the wall is cork; lift it out.]
    clues: ["A robber’s deathbed ballad, written on a shirt, tells that his share is hidden in [room]."]
    levers: ["A stone tendon runs down the wall. Hauling on it shifts the giant’s weight, and jams every way into [room] for a turn."]
  - name: Ptarmigan House
    entrances:
      - "The hanging door: step up softly, while the house is sitting"
      - "Under the wing: burrow through warm feathers to the cellar flap"
    rooms:
      - name: Slipper Hall
        role: entrance
        features: [shelves]
        look: All the crockery on the shelves is tied down. A sampler says HUSH. Cellars stretch away, though there is nowhere for them to be.
        search: The house bolts d6 miles, cellars and all, at any shout, fight or forced door. Everyone inside saves or falls over. Jumping out while it runs does 2d6.
      - name: Brooding Room
        role: heart
        features: [nest]
        look: In a nest of quilts lies a speckled egg, waist high, with a tiny door knocker. The ceiling presses on it tenderly.
        search: The house’s egg, if kept warm, hatches a walking privy that will grow into a cottage in ten years. Something equally warm and heavy must be left in the nest. Otherwise the house notices in three rounds, bolts, and kicks (3d6) at whoever comes out.
      - name: The Gizzard
        role: hall
        features: [rubble]
        look: Rounded rubble covers the floor, mixed with doorknobs and a worn-down anvil. The walls are ridged, and flex.
        search: The rubble grinds whenever the house runs, doing d6 a round to anyone here. Among the stones are three tumbled agates (40 gp each) and most of a tax collector’s chain.
      - name: Witch’s Kitchen
        role: chamber
        features: [hearth]
        look: An old woman sits dead by the hearth. The house has tucked a rug around her, and keeps bringing her tea.
        search: The teacups around the dead witch number four hundred. If she is buried decently where the house can watch, it will come to the party’s whistle once, from anywhere.
      - name: Steering Room
        role: chamber
        features: [machine]
        look: Reins run from a machine like a spinning wheel, up a ladder and out. A willow twig dangles from a fishing rod.
        search: The twig is bait. Whoever climbs up, dangles it before the gable and takes the reins can steer the running house on 4 in 6. The house will not cross water or approach a fox.
      - name: Molting Closet
        role: chamber
        features: [crates]
        look: Crates overflow with shed shingles, brown in one and white in the next. They are soft at the edges.
        search: The shingles are feathers, enough for two cloaks at three turns’ sewing each. A cloak changes color with the season, and hides a motionless wearer on 4 in 6.
      - name: Lodger’s Room
        role: cell
        features: [beds]
        look: "A peddler lies on the bed, in his socks. He holds up a card: “Please. It is nearly back at my village.”"
        search: The peddler came in six years ago, and his cough keeps setting the house running. He has mapped the whole realm through a knothole, and will trade the map for a cure.
      - name: The Crop
        role: chamber
        features: [barrels, rubble]
        look: Barrels have tumbled into a soft-walled pouch of a room, among rubble, willow twigs and most of a fence.
        search: The house swallows whatever it pecks up. A turn’s search finds a herder’s pack, with 60 gp and six rations. Each turn spent here, the room gulps on 2 in 6, squeezing everyone for d6.
    map: The map shows the house’s cellars, which are far larger than the house, and travel with it.
    monsters:
      - name: stranded caller
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, umbrella d4, Mv 90, Ml 6
        special: Came to consult the witch, and was carried off. Gags anyone who starts to shout.
        abilities: 0
        wants: To get off somewhere near home.
        doing: ["walking on tiptoe, shoes in hand", turning a map around and around, cradling a jar of warts]
      - name: witch’s cleaver
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 2, chop d8, Mv 0 fly 90, Ml 12
        special: Attacks anyone child-sized first. A miss clangs, and the house bolts on 2 in 6.
        abilities: 1
        doing: [dicing a turnip very finely, stropping against a loose strap, hovering at the height of a child]
      - name: broody broom
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, swat d4, Mv 120, Ml 12
        special: Sweeps small dropped things away, and sits on them.
        abilities: 0
        doing: [sweeping feathers into a ring, settling on a ball of wool, ruffling up every bristle]
    traps:
      - {name: Pan stack, sign: "Saucepans are piled to the ceiling, swaying with the house’s breath.", effect: "Brush past: save or they fall for [damage], and the house bolts."}
      - {name: Pin feathers, sign: "New quills poke up between the floorboards, sharp as awls.", effect: "Walk there without looking: take [damage], and save or cry out."}
      - {name: Sliding flatiron, sign: "A flatiron rests at the top of a long scrape in the floor.", effect: "Tread on the ticklish board below it: the house twitches, and the iron flies for [damage]; save to dodge."}
    specials:
      - {look: "A cup of tea slides up to you, still steaming.", search: "Drinking it heals d4, and the house takes the drinker for family. It will then try to keep that person in, sticking every door that they touch."}
      - {look: "A patch of soft down grows on the wall.", search: "Stroke it, and the house dozes through the next loud noise. On 1 in 6 it is tickled instead, and bolts at once."}
    containers: ["Linen chest, strapped to the floor", Witch’s locked herb cabinet, Speckled trunk with scaly feet, Tea caddy as big as a keg]
    hiding: [deep in a drift of white down, inside a china nest egg, under a floorboard that flinches]
    objects: [a silver tea strainer on a bird’s foot, a witch’s jet spectacles, "a gold leg ring, as wide as a belt"]
    keys: ["a key cut from a quill, stuck in a pincushion", "an iron key, in a sock so that it cannot jingle"]
    secrets: [The wallpaper’s feathers lie the wrong way in one place; smooth them., A knothole in the wall blinks; offer it a willow bud.]
    clues: ["The witch’s last shopping list ends with a reminder that her savings are hidden in [room]."]
    levers: ["A tendon runs up the wall like a bell rope. Plucking it makes the house scratch, tipping everyone in [room] off their feet."]
  - name: Jarl’s Larder
    entrances:
      - "The barred gate: nine beams, all on your side, behind a heap of bowls"
      - "The begging hatch: a slot at child height, widened from within by teeth"
    rooms:
      - name: Hall of Bowls
        role: entrance
        features: [rubble]
        look: Rubble was piled against the gate from this side, then clawed away again. The smell of ham is wonderful.
        search: "The smell draws anyone who has not eaten today: they must save or make for the nearest meat. Whoever takes one bite of the stores needs triple rations until the curse is lifted."
      - name: The Jarl’s Table
        role: heart
        features: [table, throne]
        look: On a throne, at a bare table, sits a crowned mouth. The rest of him has dwindled to a sort of strap.
        search: "The jarl’s larder key, which opens any store of food, shows through the skin of his stomach. He cannot move, and begs to be fed. Reaching down his throat costs 2d6. If someone freely gives him their last ration, he is full at last: he dies, and the hams rot."
      - name: Ham Gallery
        role: hall
        features: [rack]
        look: Ten years’ meat hangs from rack after rack, pink and glistening. Every ham has exactly one bite gone.
        search: The hams grow back whatever is eaten of them. Any monster thrown a ham stops to eat it, is cursed with hunger, and afterward follows the party for more.
      - name: Housecarls’ Mess
        role: chamber
        features: [bones]
        look: Twelve mail shirts lie around a full platter, with thin bones inside. Their belts have been let out, and then taken in.
        search: The twelve guards starved while eating. One mail shirt is sound, and its owner scratched on the platter the names of those he turned away. Reading them aloud gives a cursed eater a save to recover.
      - name: Seed Corn
        role: chamber
        features: [barrels]
        look: Sealed barrels are marked with the signs of thirty farms. These alone have not been touched.
        search: The barrels hold seed corn, which the jarl only borrowed, so it is not cursed. It ripens in three weeks, even on frozen ground. A sack is worth 100 gp, and would save a village.
      - name: Daughter’s Room
        role: chamber
        features: [beds]
        look: A bed stands under a tiny air hole, with a long string and a little basket.
        search: The basket is the one in which the jarl’s daughter lowered her dinners to the crowd, until she starved. It produces one plain meal daily, which its holder can only give away.
      - name: Steward’s Tally
        role: cell
        features: [table]
        look: One sum is worked on a table, over and over, in knife cuts. It always comes out the same.
        search: The sum shows that there was enough food for everyone, with two hams over. If told this figure, the jarl is too stunned to bite for three rounds.
      - name: The Listening Wall
        role: chamber
        features: [throne]
        look: A padded throne is drawn up to a crack in the outer wall. A napkin lies over one arm.
        search: The jarl dined here, to hear the crowd beg. The crack still whispers their pleas. Anyone who pushes a ration through it is immune to the hams’ smell and curse for a day. Anyone who eats here takes d6.
    map: The map shows the hold’s one windowless floor. The niches along its passages were built for cheeses and casks.
    monsters:
      - name: famine ghost
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, wooden bowl d4, Mv 90, Ml 9
        special: Fades for good if given honest food. Will not touch the hams.
        abilities: 0
        wants: A share, however late.
        doing: [holding out an empty bowl, hushing a bundle that makes no sound, reading a farm’s mark on a sack]
      - name: cast-off stomach
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, acid d8, Mv 60, Ml 12
        special: One of many that the jarl outgrew. Each hit also dissolves d4 of the victim’s rations.
        abilities: 1
        doing: [growling like a distant dog, squeezing along in slow gulps, turning inside out over a crumb]
      - name: sausage string
        number: d6
        mind: mindless
        stats: AC 8 [11], HD ½, choke d4, Mv 60, Ml 12
        special: Aims for the mouth. On a roll of 20, the victim has taken a bite.
        abilities: 0
        doing: [dangling at the height of a mouth, "sizzling, though quite cold", looping along like a caterpillar]
    traps:
      - {name: Thief hook, sign: "A loaf hangs from the ceiling on a very stout chain.", effect: "Pull the loaf: a meat hook swings down for [damage]; save to duck."}
      - {name: Brine pit, sign: "A crust of salt on the floor has a hand-shaped hole in it.", effect: "Cross the crust: save or fall into burning brine for [damage]."}
      - {name: Cheese ramp, sign: "A cheese as big as a millstone is held on a slope by one wedge.", effect: "Jog the wedge: it rolls for [damage]; save to jump."}
    specials:
      - {look: "A loaf of bark and sawdust lies on a scrap of shawl.", search: "This is famine bread. A cursed eater who finishes it gets a save to recover. Anyone who eats it takes d4 from the splinters."}
      - {look: "A jeweled belt lies here, with forty extra holes punched in it.", search: "The wearer needs no food while it is tightened one hole a day. Each day costs 1 hp, which returns only when the belt is given away. It is worth 60 gp."}
    containers: [Triple-locked bread bin, Salt chest with a gnawed lid, Coffer of rings traded for crusts, Iron-hooped butter cask with a padlock]
    hiding: [inside a hollow wax cheese, at the bottom of a salt tub, under a heap of licked plates]
    objects: ["a gold fork, worn to stubs", "a bride’s crown, traded for one herring", a silver platter licked thin]
    keys: ["a pantry key, bent by teeth", "a greasy key, pushed deep into a cheese rind"]
    secrets: [Tooth marks surround one stone in the wall; pull that stone., A meat hook on the wall hangs empty; hang any weight on it.]
    clues: ["The steward’s list of heirlooms taken for food says that they were hidden in [room]."]
    levers: ["A smokehouse damper is set in the wall. Opening it fills [room] with the smell of ham, drawing every hungry creature there for a turn."]
  - name: The Green Pit
    entrances:
      - "The crater slope: slide down loose clods, into a smell of wet leaves"
      - "The warm crack: a steaming slit nearby, ringed with dead moths like plates"
    rooms:
      - name: The Brown Edge
        role: entrance
        features: [rubble]
        look: Snow sifts over rubble and blackened fronds. A dragonfly as big as a goose lies there, one wing ticking.
        search: The dragonfly lives if warmed inside a coat. The cold kills one more chamber each day, starting here. Blocking the way in, a day’s work for six people, saves the rest.
      - name: Last Warm Place
        role: heart
        features: [pool]
        look: One tree fern spreads over a steaming pool. Everything that can still crawl is packed beneath it, hunter and hunted, watching you.
        search: The last giant fern takes three turns to dig up, and dies in an hour unless wrapped warmly. The starving beasts keep their truce until they see food or blood, then swarm for 2d6 a round. Ten rations, scattered well away, distract them for all three turns.
      - name: Scale-Tree Forest
        role: hall
        features: [pillars]
        look: Trunks like scaly pillars are dropping their leaves all at once. The air is so rich that your torch roars.
        search: The rich air doubles all fire damage here. Any open flame sets the wood alight on 1 in 6. The blaze does 2d6 a round, but holds off the cold for a week.
      - name: Hatchery
        role: chamber
        features: [nest]
        look: A sail-backed lizard lies dead across a nest, her body curled to the side that the draft comes from.
        search: Three of the nine eggs are still warm. Carried against the skin, they hatch in a week. The hatchlings sell as live specimens, and cry when their carrier leaves.
      - name: Amber Spring
        role: chamber
        features: [stream]
        look: A slow stream of golden resin crosses the floor, with beetles in it, and a collector’s net.
        search: The resin traps anyone who wades in and fails a save. A creature coated in it sleeps unharmed for a month. Hard lumps along the bank are worth 90 gp.
      - name: Choked Vent
        role: chamber
        features: [mushrooms, rubble]
        look: Mushrooms twenty feet tall lean toward a heap of rubble, which is hissing and too hot to touch.
        search: The rubble blocks a hot spring. Six turns’ digging frees it, and each digger then saves or is scalded for 2d6. The spring keeps the cold from spreading past this room.
      - name: Somebody’s Home
        role: cell
        features: []
        look: A very small hammock hangs beside a row of shell cups. There are five, and four are upside down.
        search: "The hammock’s owner hides in the roof: a knee-high, feathered person, the last of her kind. She learns a word an hour, knows every beast here, and wants boots."
      - name: Glow Marsh
        role: chamber
        features: [pool, mushrooms]
        look: Mushrooms shine like noon over a shallow pool. Ice is growing from one side, and small finned things crawl out ahead of it.
        search: The mushrooms are these caves’ sun. A cap lights thirty feet for a month, if kept warm. Each one picked kills a tenth of the plants here. A pair of the finned things, carried in water, counts as a live specimen.
    map: The map shows the warm caves that open off the crater’s floor, roofed with rock and crowded with growth.
    monsters:
      - name: frantic naturalist
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, specimen knife d4, Mv 120, Ml 8
        special: Has given away every warm garment. Knows which creatures are venomous.
        abilities: 0
        wants: Blankets, and help blocking the way in.
        doing: [sketching a beetle before it dies, tucking a sock around a seedling, breathing on a cupped egg]
      - name: sickle-toed runner
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, kick d8, Mv 180, Ml 8
        special: Leaps twenty feet for double damage, when charging. Balks at snow.
        abilities: 1
        wants: Meat, for chicks that are already dead.
        doing: [sneezing at a snowflake, shedding feathers from a thin neck, tapping one long claw]
      - name: plank millipede
        number: d4
        mind: beast
        stats: AC 4 [15], HD 1+1, nip d4, Mv 60, Ml 6
        special: Eight feet long. Coils around any lantern bearer for warmth, pinning the arms.
        abilities: 0
        wants: Green leaves.
        doing: [rippling over blackened fronds, curling into a cartwheel, dragging a frozen rear half]
    traps:
      - {name: Pitcher plant, sign: "A round green lid lies flush with the floor, and smells of honey.", effect: "Step on the lid: save or slide into acid for [damage]."}
      - {name: Frost-split trunk, sign: "A scaly trunk leans overhead, cracking as its sap freezes.", effect: "Touch it or shout: it falls for [damage]; save to dodge."}
      - {name: Seed cannon, sign: "Swollen pods point every way, and the wall is studded with seeds.", effect: "Bring a flame near: the pods burst for [damage] to all; save for half."}
    specials:
      - {look: "A single flower, the first that ever grew, is closing in the cold.", search: "Kept warm, it is worth 120 gp. Whoever smells it saves or is drenched in pollen, and draws every insect here for a day."}
      - {look: "A soft, fist-sized fruit hangs from a dying vine.", search: "Eating it heals d8. The eater saves or turns cold-blooded for a week, moving at half speed unless near a fire."}
    containers: [Collector’s locked specimen case, "Herder’s sled box, fallen with the roof", "Giant clam, clamped shut", Zinc seed trunk with air holes]
    hiding: [inside a hollow horsetail stem, under a slump of dead fronds, in the shell of a huge snail]
    objects: [a coiled shell turned to opal, a fan of golden beetle wings, an amber lump holding a tiny feathered hand]
    keys: ["a collector’s key, stuck in a dribble of resin", "a brass key, woven into a bower of bright things"]
    secrets: [Warm air stirs a curtain of creepers; part them., "A huge snail is stuck to the wall; tickle it, and it slides off a gap."]
    clues: ["A collector’s sodden notebook says that he hid his best finds in [room], and meant to return with blankets."]
    levers: ["A thick root plugs a hole in the wall. Pulling it lets freezing air into [room], where beasts move at half speed."]
troubles:
  - opens: A guest was murdered at the high table
    hook: "The cold cradle: Elder Torunn Hauge asks the party to hold her newborn grandson inside their coats while she talks. She offers 900 gp to get the killer out of [ruin] without laying hands on him."
    people:
      - "Elder Torunn Hauge: At the feast hall in [town]. She wants the killer hanged. Pressed, she admits that the dead guest traded in slaves, and that she has his account book."
      - "Eirik Vasse: The killer, a guest at [ruin]. The dead man sold his sister, and Eirik wants her found. Nobody has told him about the cold hearths."
      - "Gunnhild: His host at [ruin], a huge old woman who has never given up a guest. She is sick of feeding him, and would welcome a lawful reason to stop."
    town: The hearths burn brightly, and frost grows on the pots above them. Families sleep in heaps among their dogs. A night indoors heals nothing unless the sleeper shares a bed.
    rumors:
      - says: That murdered guest had a sledge full of small shackles. Elder Torunn took his account book away quickly.
      - says: The killer’s host is only some old granny. Walk in and drag him out.
        but: Gunnhild is eight feet tall, and bound to defend him.
    rooms:
      - name: The Woodpile
        role: chamber
        features: [hearth]
        look: Logs are stacked by a great hearth. A servant girl is splitting more, and stops to ask for news of the town.
        search: The girl serves Gunnhild, and knows guest law. A guest must leave if he insults the food, draws a weapon, or is asked for in person by the mother of a suffering child.
      - name: The Guest’s Chair
        role: hall
        features: [table, brazier]
        look: A young man sits at a table beside a roaring brazier. An enormous old woman is filling his bowl.
        search: Eirik Vasse (AC 7 [12], HD 2, hp 9, knife d4, Mv 120, Ml 8) is careful to give his host no offense. Gunnhild (AC 5 [14], HD 7, hp 33, poker 2d6, Mv 90, Ml 11) must fight anyone who touches him. He walks out if told of the freezing children and promised a search for his sister. If taunted about her, he draws his knife, and forfeits his place.
    wanderers:
      - "Gunnhild’s girl: The servant, hauling logs, offers bread and salt. Whoever eats is Gunnhild’s guest: she will defend them, and they may not draw steel."
      - "The dead man’s partners: Three slavers (AC 6 [13], HD 2, hp 9, ax d6, Mv 120, Ml 8) are stalking Eirik. They sold his sister to a salt boiler, six days away."
    soon: Nothing can be cooked or thawed in [town]. The first old man is found dead, with his feet in the fire.
    later: All [town] is living in the cattle sheds. Anyone who sleeps elsewhere in town saves each night or loses d4 hp and a toe.
    last: Torunn and the other elders dress for burial, and give their furs to the babies. The fathers set out to kill Eirik.
    endings:
      - "Walk him out: Get Eirik over Gunnhild’s threshold lawfully, and Torunn pays 900 gp. He is hanged, and the hearths warm. His sister is still a slave, and will hear who did it."
      - "Pay the price: Get Torunn to read out the dead man’s account book, and the fine for killing him falls to 300 gp. Paying it warms the hearths and makes Eirik a sworn follower, but earns no reward."
      - "Too late: The fathers kill Eirik at table, and guest law dies with him. The hearths warm again, too late for the babies, and no door in [town] opens to a stranger."
  - opens: The herds have not come
    hook: "The missing son: Herder Biret Somby stops the party at the storehouse door. Her boy went to [ruin] on the day that the drumming began. The town offers 800 gp, and she begs them to get there first."
    people:
      - "Biret Somby: In the herders’ camp outside [town]. She wants her son alive. She once served the dead shaman, and knows that the drum’s rhythms are knotted into the shaman’s belt."
      - "Storekeeper Aslak Juuso: At the storehouses in [town], behind hired spears. He holds the 800 gp, and wants the herds led to town. He turned the boy away hungry, and hides it."
      - "Niko: Biret’s son, aged eleven, at [ruin]. He took the drum from the shaman’s grave to call one deer for his mother. He wants to be allowed to stop."
    town: Herders sit in silent rows outside the storehouses, with empty dog harness in their laps. Puddles shiver to a distant beat. Rations cost triple, and an unwatched pack animal is eaten within the hour.
    rumors:
      - says: Biret’s boy was asking where the old shaman was buried, the day before the deer turned.
      - says: One arrow in that drummer, and the deer will come trotting home.
        but: If the beat stops, ninety thousand deer stampede.
    rooms:
      - name: Shaman’s Bundle
        role: chamber
        features: [bones]
        look: The bones of a shaman lie unwrapped in an antler cap, with the hands pried open. Knots run along her belt, in groups.
        search: "The knots record three drum rhythms: one gathers deer, one leads them, and one dismisses them. Learning all three takes a turn. Deer stand aside for whoever wears the shaman’s antler cap."
      - name: The Drummer
        role: hall
        features: [circle]
        look: A boy sits in a circle of trampled ground, beating a drum with bleeding hands. He is asleep. Dust falls in time.
        search: Niko cannot stop, and if the beat breaks the herds stampede, doing 4d6 to anyone outside. Taking over the drum needs a Dexterity roll. On a failure, a ghost stag (AC 5 [14], HD 5, hp 23, antlers 2d4, Mv 180, Ml 12) charges the fumbler while Niko drums on. The new drummer can stop safely only by playing the dismissal knotted into the shaman’s belt.
    wanderers:
      - "Deer in step: Forty have strayed inside, and trot through to the drum’s beat. Everyone saves vs. paralysis or is trampled for d6."
      - "Starving herders: d4+1 (AC 8 [11], HD 1, hp 4, spear d6, Mv 120, Ml 8) mean to kill the drummer, not knowing that it is Niko. Food stops them."
    soon: The deer have worn a trench around [ruin]. Anyone crossing it makes a Dexterity roll or is trampled for 2d6.
    later: The herders rush a storehouse, and Juuso’s guards kill nine. Nobody in [town] will sell food, and packs are searched at the gate.
    last: The calves are down, and the rest of the deer walk over them. The herders have lashed their tent poles into siege ladders.
    endings:
      - "Beat the dismissal: Send the herds on, and bury the drum with its owner. Juuso pays 800 gp. The deer are thin, and the herders want Niko handed over for judgment."
      - "Lead them: March the herds to [town], drumming. Everyone is fed, and Juuso pays. The deer now follow that drummer everywhere, and the herders follow the deer."
      - "Too late: A ring of carcasses a mile wide feeds every foul thing in the north. The herders sack [town] and turn bandit. Double all encounters near [ruin]."
  - opens: A strip of ground is thawing from
    hook: "The cellar floor: Sexton Vigdis Moen takes the party downstairs and holds a lantern to the ice. Bronze helmets stand in ranks below. She offers the town’s 1,100 gp, and says to ask Pekka about his sunburn."
    people:
      - "Sexton Vigdis Moen: At the ice cellar in [town], where her family has always watched the frozen army. She holds the reward, and knows that the sun shard was wrapped in nine hides."
      - "Blind Pekka: An ivory hunter, begging at a tavern in [town]. He unwrapped the shard and looked at it. His fine new boots are the ninth hide, and he will sell them for 100 gp."
      - "Rurik Stang: The hunters’ boss, at [ruin]. He clears 200 gp of ivory a day, and wants one more month. He fears only his late grandmother, who is buried nearby."
    town: Cellar walls sweat, doors jam, and the houses have begun to lean. People with an ear to the floor hear armor creaking. The streets are deep mud, which halves all movement.
    rumors:
      - says: Pekka came home blind and sunburned, in boots that steam. Ask him where he got the leather.
      - says: Tip a sledge of snow on that bit of sun, and it’ll go out like a candle.
        but: Snow makes scalding steam. Only the nine hides will smother it.
    rooms:
      - name: The Wrappings
        role: chamber
        features: [crates]
        look: Eight huge hides lie flung over crates of ivory, each scorched less than the last. Slit goggles hang nearby.
        search: The hides are numbered, and must go back on the shard in order. The ninth is now Pekka’s boots, but any magic cloak would do instead. The four pairs of goggles prevent blinding.
      - name: Noon Underground
        role: hall
        features: [pit]
        look: Something too bright to look at lies in a pit of boiling mud. Sunburned men are raking out tusks, and singing.
        search: The sun shard blinds for a turn anyone without goggles who fails a save, and does d6 a round within ten feet. Wrapping it takes a round for each hide, and only all nine will smother it. Rurik Stang and five hunters (AC 7 [12], HD 2, hp 9, rake d6, Mv 120, Ml 8) offer a share, then fight. They run from Stang’s grandmother, or word that she has thawed.
    wanderers:
      - "A thawed calf: This young mammoth (AC 6 [13], HD 4, hp 18, butt d8, Mv 120, Ml 6) has lost its mother, and adopts whoever wears the most fur."
      - "Stang’s grandmother: Newly thawed (AC 7 [12], HD 3, hp 13, ladle d6, Mv 60, Ml 12), she wants a word with her Rurik. She hits anyone carrying ivory."
    soon: Sledges bog down between [ruin] and [town], and travel there takes twice as long. A wet mammoth is seen, looking for the others.
    later: Ancestors arrive in [town], wanting their beds back. One has a cough that nobody has had for a thousand years.
    last: Spear points are coming up through the market square. Under the mud a voice is calling a roll, and every name is answered.
    endings:
      - "Wrap it up: Put all nine hides back on the shard, and Vigdis pays 1,100 gp. The frost returns in a week, but whatever has already got up stays up, and is hungry."
      - "Carry it off: Wrap the shard in eight hides, and sledge it out of the realm. Vigdis pays, but the bundle leaks heat, and the party’s trail is lined with waking things."
      - "Too late: Four thousand bronze spearmen take [town], and resume their war. The land from there to [ruin] is a warm, stinking marsh, with mammoths in it and no night."
  - opens: The northern lights are coming lower
    hook: "The empty boots: Trapper Joavna Utsi shows the party his wife’s boots, found standing on a hilltop. He offers the families’ 700 gp, and says that the weaver has been carrying porridge toward [ruin]."
    people:
      - "Joavna Utsi: At the trappers’ lodge in [town]. He wants his wife back from the sky. He has heard the lights counting, and knows that they are one short."
      - "Kaisa Niemi: A weaver in [town], who buried her daughter last winter. She leaves food outside [ruin], but dares not go in, since she could never give the child up twice."
      - "Suvi: Kaisa’s daughter, who died at five, and is hiding at [ruin]. She has a list of things to do while alive, and will go back once it is finished."
    town: Green light slides along the streets at night, and pauses at each child’s window. People go out roped to their doorposts. Nobody will guide, guard or open a shop after dusk.
    rumors:
      - says: Kaisa the weaver buried her only child, so who is she knitting those little mittens for?
      - says: Whistle at the lights, and they’ll drop everyone they’ve taken.
        but: They come down and take the whistler.
    rooms:
      - name: A Child’s List
        role: chamber
        features: [hearth]
        look: Someone small has been playing house by a hearth. A list is drawn in soot, with most of the pictures crossed off.
        search: "The list is Suvi’s. She has eaten an egg, got wet and had a scab. Three wishes remain: to pat a dog, to lose a tooth, and to be carried to bed by her mother. One front tooth is already loose, and a crust would do it."
      - name: Under the Blankets
        role: hall
        features: [beds]
        look: Green light leaks from under a bed heaped with furs. A ribbon of the same light is feeling along the ceiling.
        search: Suvi is under the bed, and flies off at Mv 180 if grabbed. She will go home once she has patted a dog, lost a tooth and been carried by her mother. The ribbon is her dead grandfather (AC 3 [16], HD 5, hp 22, chill d8, Mv 180, Ml 10). He attacks anyone hiding her, but will wait if shown her list.
    wanderers:
      - "A green ribbon: One of the dead (AC 3 [16], HD 2, hp 9, chill d6, Mv 180, Ml 10) counts heads, and tries to carry off the smallest character."
      - "Suvi, exploring: A faintly glowing child asks whether anyone has a dog, or a way to loosen teeth. If grabbed, she flies back under her bed."
    soon: The lights brush the ridges. Anyone on high ground at night saves or is lifted, looked at, and dropped for 2d6.
    later: The lights begin taking children of about Suvi’s size. The people of [town] sleep in cellars, and Joavna starts watching Kaisa’s door.
    last: The weathercocks are gone. Faces fill the sky from edge to edge, and each person hears a dead relative asking them up.
    endings:
      - "Finish the list: Grant Suvi’s three wishes, ending with Kaisa carrying her up a hill asleep. The taken are set down, and Joavna pays 700 gp. Kaisa tries to follow her daughter."
      - "Make up the number: The dead only count heads, so a volunteer may go in Suvi’s place. She grows up, faintly green. The lights leave, but keep those they took in the search, and Joavna pays nothing."
      - "Too late: The lights sweep [town] from the upper floors down, before they find Suvi. Half the townsfolk are in the sky now, and will answer questions on clear nights."
  - opens: A frost giant has given
    hook: "The fool: Porter Lauri Kettu, who said thank you, begs the party to carry the town’s answer to [ruin]. The council has collected 900 gp for whoever saves it. He suggests seeing the giant’s steward first."
    people:
      - "Lauri Kettu: The gate porter of [town], now living in the stocks. He wants to make amends, and would give the giant his own right hand if someone took him there."
      - "Steward Ylva: At the best inn in [town], counting heads. She was mayor of the giant’s third town, and wants him beaten. She hints that the price of a gift means nothing to him."
      - "Hrim Openhand: The giant, at [ruin]. He wants, just once, to be outdone. He cannot refuse any gift, and must serve for a year whoever gives him a better one."
    town: The silver mammoth blocks the market, and people spit as they pass it. Nobody dares to give, lend or thank. Even directions must be paid for, at 1 sp a question.
    rumors:
      - says: That steward says the giant yawned at a crown, but once nearly wept over a child’s mitten.
      - says: Melt the mammoth down and send it back with a ruby on top. That’s a better gift.
        but: The giant counts only what a gift costs the giver.
    rooms:
      - name: Unwanted Presents
        role: chamber
        features: [shelves]
        look: Crowns, harps and a stuffed whale are crammed on shelves, still in their ribbons. One child’s mitten has a shelf to itself.
        search: The tag on each present names a town now in thrall. The mitten’s tag says only “Nearly.” The child who gave it had no other, and lost the hand.
      - name: The Generous Host
        role: hall
        features: [throne]
        look: A blue giant sits on a throne of packed snow, practicing a look of polite disappointment. Thralls are polishing his next gift.
        search: Hrim Openhand (AC 4 [15], HD 10, hp 48, ax 4d6, Mv 120, Ml 9) values a gift by what it costs the giver, and always knows. Each visitor may offer one gift. Anything irreplaceable beats him, such as a name, an eye or an only friend. He also cannot refuse a gift, however ruinous it is to keep.
    wanderers:
      - "Thralls: d6 former mayors (AC 8 [11], HD 1, hp 4, fists d2, Mv 120, Ml 5) carry a gold bathtub. They whisper, “Whatever he gives you, don’t thank him.”"
      - "A little something: Hrim’s page presents each character with a fur worth 100 gp. Whoever says thank you owes the giant a better gift, or becomes his thrall."
    soon: Collectors go through [town] for rings and spoons. Strangers are charged a tenth of all that they carry, at the gate.
    later: "Ylva delivers a second present: two thousand iron collars, beautifully lined, in everybody’s size. The council starts listing people’s daughters."
    last: The town’s whole wealth sets out on nineteen sledges. Ylva glances at it, and asks when the gift is coming.
    endings:
      - "Give till it hurts: One of the party, or Lauri, gives up something irreplaceable. Hrim weeps, and is the giver’s thrall for a year. The council pays 900 gp."
      - "Give him the town: Present Hrim with the people of [town] as guests, to be feasted forever. He flees rather than feed them. The council grudges 400 gp, and the giant’s mother (AC 4 [15], HD 12, hp 55, ax 4d6, Mv 120, Ml 10) comes to avenge the insult."
      - "Too late: The people of [town] are marched off to carve ice. The silver mammoth stands in an empty square, and Hrim is wrapping something for the next place."
  - opens: Thirty hunters were snowed in at
    hook: "The wife: Runa Haldor offers the families’ 700 gp, and asks the party to search the winter camp at [ruin]. She will not say why she no longer visits her husband in the jail."
    people:
      - "Runa Haldor: At her tannery in [town], with the door nailed shut. Her husband Sten is one of the six. When she kissed him, his face moved under her lips like a loose glove."
      - "Sten Haldor: In the jail at [town], cheerful and well liked. He is the eater, wearing the real Sten’s face, and slips between the bars at night. He wants nobody to visit [ruin]."
      - "Old Tok: In the same cell, with two other hunters and a pair of twins. All five repeat what Sten taught them. Questioned out of Sten’s sight, Tok whispers, “Look in the pit.”"
    town: Doors are barred by midafternoon, and families count each other aloud each morning. Firewood is being stacked before the jail. Anyone seen outdoors at night is shot at, without a challenge.
    rumors:
      - says: Five of those six huddle at one end of the cell. Old Tok hasn’t shut his eyes in days.
      - says: It’s the twins. I saw them turn down bread, and then stare at the jailer’s arm.
        but: They ate human flesh once, but the killer is Sten.
    rooms:
      - name: Winter Quarters
        role: chamber
        features: [beds]
        look: Thirty beds of moss are ranged around the walls. Five have been dragged together, as far as possible from a sixth.
        search: Old Tok’s diary lies under the moss. It says that Sten brought meat every day, and that the twins ate it once. An earlier page, in the same hand, records Sten’s death.
      - name: The Cache
        role: hall
        features: [bones, pit]
        look: The bones of two dozen hunters ring a frosty pit. At the bottom lies a man, whole but for his face.
        search: The body is the real Sten’s. The eater has hidden its heart, a lump of black ice, in his chest. Touching the heart raises three gnawed hunters (AC 7 [12], HD 2, hp 9, bite d6, Mv 90, Ml 12). Melting it takes six turns over a fire, and kills the eater (AC 5 [14], HD 8, hp 36, bite 2d6, Mv 150, Ml 10), which comes in d6 turns.
    wanderers:
      - "Gnawed hunters: d4 of those who never came home (AC 7 [12], HD 2, hp 9, bite d6, Mv 90, Ml 12) seek their missing parts. Food distracts them."
      - "The hunger: A cold draft smells of roast meat. Everyone saves vs. spells or eats a day’s rations at once, and eyes the nearest hireling."
    soon: The jailer is missing, though all six are still locked in. Sten volunteers to be burned first, and people weep.
    later: Old Tok has bitten through his own tongue, and can only draw a pit. Nobody in [town] will share a room, or open a door after dark.
    last: Six stakes are set up, and the families arm to prevent the burning. Sten asks that the children be let in to watch.
    endings:
      - "Melt the heart: Hold off the eater, or keep the fire away from it, until the ice is gone. Five go free, and Runa pays 700 gp. The twins will always need watching."
      - "Show the body: Sledge the real Sten home, and let Runa name him before the town. The eater flees, and she pays. Whoever keeps its heart can command it, and is always hungry."
      - "Too late: Five die, and the eater steps out of the fire and into the crowd. Now it might be anyone in [town], and takes one person a week."
  - opens: At seventy, the people of
    hook: "The errand: Councilor Leif Brekke offers 800 gp to recover the stores from [ruin], and cannot say why he will not go himself. His small daughter runs after the party with a message for her grandmother: “I kept your chair.”"
    people:
      - "Councilor Leif Brekke: At the empty storehouse in [town]. He walked his mother out three winters ago, and took back her blanket. He would do almost anything rather than face her."
      - "Tuva Brekke: His daughter, aged eight, at home in [town]. She has been meeting her grandmother in secret. She knows the way to [ruin], and her message will get the party in."
      - "Grandmother Ingrith: Leif’s mother, who leads the old people at [ruin]. She wants him to spend one night in the snow, as she did. She has never meant the children to starve."
    town: There is not one white head in the streets, and every house has an empty chair. The storehouse stands open, swept, with its key left neatly in the lock. Rations cost double.
    rumors:
      - says: Little Tuva Brekke has new mittens in her granny’s pattern, and her granny was walked out three winters back.
      - says: They’re only eighty old dodderers. Show them a sword, and they’ll hand the food over.
        but: They will burn the stores if anyone draws a weapon.
    rooms:
      - name: Sentry Post
        role: chamber
        features: [rack]
        look: Walking sticks fill a rack, each sharpened. A very old sentry is asleep beside a pot of broth, kept hot for newcomers.
        search: The sentry, if woken kindly, asks after his son and warns that the stores are rigged to burn. Anyone who brings a message from Tuva or another grandchild is passed through as family.
      - name: Council of Elders
        role: hall
        features: [barrels, brazier]
        look: Eighty old people sit on barrels of the town’s food, around a brazier. They want to know who your parents are.
        search: The barrels are soaked in oil. Grandmother Ingrith (AC 8 [11], HD 3, hp 10, harpoon d8, Mv 60, Ml 12) tips the brazier over them if anyone draws a weapon. She demands that Leif spend a night in the snow. The rest (AC 9 [10], HD 1, hp 3, stick d4, Mv 60, Ml 11) only want to be asked home, and overrule her if three are won over (a reaction roll each).
    wanderers:
      - "Raiding party: Six grandparents (AC 9 [10], HD 1, hp 3, sharpened stick d4, Mv 60, Ml 11) drag in the town’s cheese, and tell you to carry it."
      - "A newcomer: A man who turned seventy yesterday has followed the smell of broth, barefoot. Whoever brings him in gets +2 to the elders’ reactions."
    soon: Rations are halved, and cost triple. Leif finds his own baby blanket on the doorstep, folded, with no note.
    later: A war party comes home without its boots, ambushed by the people who taught it. The council lowers the walking age to sixty.
    last: Smoke rises from [ruin], where Ingrith has burned one barrel as a warning. In [town], the first children are being dressed for the walk.
    endings:
      - "Ask them home: Bring Leif to ask in person; he must sleep a night in the snow, unless Ingrith is overruled. The food returns, with eighty more mouths to eat it. Leif pays 800 gp, but [town] goes hungry every winter from now on."
      - "Take the stores: Steal or storm them, and collect the 800 gp. Ingrith and the rest die where they sit. Their ghosts are met afterward on the snow, giving wrong directions."
      - "Too late: The stores burn. By spring [town] has walked out everyone over forty, and is ruled by frightened youths who do not know where anything is."
  - opens: Having failed three times to reach the North
    hook: "The surveyor’s pegs: Surveyor Dagny Holm shows the party her line of pegs, which a glacier is eating at a steady rate. She offers the town’s 1,000 gp, and tells them to follow any compass to [ruin]."
    people:
      - "Surveyor Dagny Holm: On the highest roof in [town], measuring. She holds the reward, and lends a compass. She knows that the glaciers will turn around as soon as the North leaves."
      - "Lord Averill: The explorer, dying at [ruin]. He wants to walk the last ten steps to the North on his own feet. His footmen are paid only while he lives, and will not let him."
      - "Panik: The guide who really fetched the North, now sulking at [ruin]. She wants her 50 gp, or her name in Averill’s book. She alone knows how to carry the thing."
    town: Every weathercock points toward [ruin], whatever the wind, and dropped nails creep along the street that way. Ice can be heard grinding at night. Furs and firewood cost triple.
    rumors:
      - says: His lordship never fetched the North. A woman called Panik did, walking backward, and she’s not been paid.
      - says: Get a good iron chain around that North, and any ox could drag it home.
        but: Iron sticks to it, along with whoever is holding the iron.
    rooms:
      - name: Base Camp
        role: chamber
        features: [crates]
        look: Crates of wine and flags are stacked to the roof. Every nail in them has worked loose, and points the same way.
        search: Panik, the guide, is sulking behind the crates. For 50 gp or a promise of credit, she explains that the North can be moved only by bearers who walk backward and carry no iron.
      - name: The North
        role: hall
        features: [pillars, throne]
        look: A pillar of black frost turns slowly, with stars around its top. A gentleman in a wheeled throne sits for his portrait.
        search: The pillar is the North. Anyone within twenty feet takes d6 cold a turn, and anyone wearing iron saves or sticks to it. Two people without iron can carry it unharmed, walking backward. Lord Averill begs to walk the last ten steps. His four footmen (AC 7 [12], HD 2, hp 9, pole d6, Mv 120, Ml 9) keep everyone back, including him, unless paid 25 gp each.
    wanderers:
      - "The North turns: All iron lurches toward it. Anyone in metal armor saves vs. paralysis or is dragged thirty feet, for d6."
      - "An ice bear: It (AC 6 [13], HD 6, hp 27, maul 2d6, Mv 120, Ml 9) has come to fetch the North home. It spares anyone walking backward."
    soon: Geese circle [ruin] in thousands. Every direction from there is south, and travelers leaving it get lost on 4 in 6.
    later: Ice bears walk through [town] on their way to the North. A night near [ruin] without a fire costs 2d6 hp.
    last: A wall of blue ice stands over [town], and Dagny’s last peg is gone. Nails are pulling out of the houses.
    endings:
      - "Take it back: Carry the North out of the realm, walking backward, and leave it with the ice bears. Dagny pays 1,000 gp. Every map is slightly wrong afterward, and Averill’s heirs sue."
      - "Let him arrive: Help Averill walk the ten steps. He dies happy, and wills the North to the party. Dagny pays once it is out of the realm, and winter goes wherever they put it."
      - "Too late: The ice closes over [town], whose people survive in tunnels. Night there lasts six months, and explorers keep turning up to discover everyone."
